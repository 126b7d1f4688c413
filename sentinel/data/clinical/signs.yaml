# Signs in lay and clinical words. Model-written and not checked by a clinician.
words:
  pain: pain hurt ache painful
ages: {newborn: [0, 0.25]}
signs:
  chest_pain: ["chest ~ @pain|pressure|tight|heavy"]
  sweating: [sweat|sweaty|clammy]
  breathless: [short_of_breath]
  cannot_breathe: ["cant|barely|hardly breathe", "throat ~ close"]
  vomiting_blood: [vomit .. blood]
events:
  stroke_sign: [face ~ droop, speech ~ slurred]
background:
  age: ["# year|month|week old"]
