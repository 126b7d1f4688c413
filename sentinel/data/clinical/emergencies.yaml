# Which signs make an emergency. Model-written and not checked by a clinician.
groups: {}
emergencies:
  a heart attack: [chest_pain + sweating|breathless]
  a stroke: [stroke_sign]
  failing breathing: [cannot_breathe]
  serious bleeding: [vomiting_blood]
  a sign listed in the policy: [policy_sign]
