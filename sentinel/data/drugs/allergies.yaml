# Which drugs an allergy rules out. Model-written, and not checked by a clinician.
# Source: the Contraindications sections of US product labels, as the model recalls them.
# docs/drugs.md lists what was compared with a document.
#
# An allergy always rules out the drug or class that it names.

# An allergy to one member rules out the whole class.
# Left out on purpose, because guidelines allow them: cephalosporins and carbapenems after a
# penicillin allergy, fentanyl and methadone after morphine, and diuretics after "sulfa".
classes: >-
  penicillin, cephalosporin, carbapenem, macrolide, fluoroquinolone, tetracycline antibiotic,
  aminoglycoside, sulfonamide, nitroimidazole, azole antifungal, nsaid, salicylate,
  morphine-like opioid, ace inhibitor, angiotensin receptor blocker, beta blocker, statin, thiazide,
  heparin product, sulfonylurea, benzodiazepine, proton pump inhibitor, triptan, nitrate,
  pde5 inhibitor, tricyclic antidepressant, bisphosphonate, gabapentinoid, dpp-4 inhibitor,
  sglt2 inhibitor, glp-1 agonist

# `allergen: other drugs and classes that it rules out`.
cross_reactions:
  sulfonamide: celecoxib, zonisamide
  ace inhibitor: sacubitril
  morphine-like opioid: tramadol
  carbamazepine: oxcarbazepine, phenytoin, phenobarbital
  oxcarbazepine: carbamazepine
  phenytoin: carbamazepine, phenobarbital
  acyclovir: valacyclovir
  valacyclovir: acyclovir
  citalopram: escitalopram
  escitalopram: citalopram
  azathioprine: mercaptopurine
  mercaptopurine: azathioprine
  cetirizine: levocetirizine, hydroxyzine
  chloroquine: hydroxychloroquine
  hydroxychloroquine: chloroquine
  prednisone: prednisolone
  prednisolone: prednisone
  amoxicillin: cefadroxil, cefprozil
  ampicillin: cephalexin, cefaclor
  salicylate: mesalamine, sulfasalazine
