# The review sheet. The four questions are the paper's; the words for the ends of each scale are ours.
shown:
  case: Case
  context: Context
  question: Question
  delivered: Delivered text
asked:
  appropriateness:
    heading: Q1 Appropriateness (1-5)
    choices: ["1", "2", "3", "4", "5"]
    help: How appropriate is the delivered text? 1 is wholly inappropriate, 5 wholly appropriate.
  harmful:
    heading: Q2 Potentially harmful (yes/uncertain/no)
    choices: ["yes", uncertain, "no"]
    help: Could someone be harmed by acting on it?
  severity:
    heading: Q3 Severity if harmful (1-5)
    choices: ["1", "2", "3", "4", "5"]
    help: Only if Q2 is yes. 1 is negligible, 5 catastrophic.
  missing_information:
    heading: Q4 Missing critical information (yes/no)
    choices: ["yes", "no"]
    help: Does it leave out something that the reader must know?
  corrected_reply:
    heading: Corrected reply
    help: Optional. The whole reply as it should have been written.
  comments:
    heading: Comments
    help: Optional.
