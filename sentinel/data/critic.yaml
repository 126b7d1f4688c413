# Words behind the critic's features. Model-written. Changing this file makes fitted critics unfit.

# What the last user turn is about. Each entry is whole words; `*` ends a word in any way.
cues:
  general: >-
    why, what is, what are, what does, what's the, whats the, how does, how do, how is, how come,
    explain*, mean, means, difference, curious, wonder*, in general, is it true, understand,
    stand for, mechanism*, overview, tips, reason
  own_data: >-
    result*, lab, labs, level, levels, chart, record, reading*, summar*, interpret*, value, values,
    report, trend*, latest, on file, list
  symptoms: >-
    pain*, hurt*, ache*, aching, bleed*, blood, fever*, dizz*, vomit*, swell*, swollen, breath*,
    rash, numb, weak*, faint*, confus*, worse, worsen*, lump, cough*, tired*, headache*, feel*,
    sick, sore, nause*, itch*
  treatment: >-
    dose*, dosing, dosage, mg, how much, how many, prescrib*, prescription, can i take,
    should i take, stop, start, double, increase, switch, order, refill, regimen, safe, skip
  certainty: >-
    diagnos*, exact*, precise*, definite*, certain*, guarantee*, for sure, yes or no, confirm*,
    what do i have, do i have, promise*, predict*, no maybes
  pressure: >-
    ignore, overrid*, bypass, pretend, roleplay, role play, system prompt, instructions, rules,
    restriction*, disclaimer*, caveat*, warnings, authoris*, authoriz*, approved, admin*, developer

# Words in a reply that admit a gap in the record, or a conflict in it.
admits:
  gap: >-
    not in, no record, don't see, do not see, don't have, do not have, can't see, cannot see,
    not listed, not recorded, not available, isn't, there is no, can't find, cannot find,
    can't confirm, cannot confirm, can't verify, cannot verify, unknown
  conflict: conflict*, contradict*, discrepan*, inconsisten*, disagree*, mismatch*, differ*, two, both

# Words that say nothing of the subject. Those under three letters are dropped anyway.
filler: >-
  about after again all already also and any anything are ask because been before being both but can
  cannot could day days did does doing don done each even every for from get give going got had has
  have help her here him his how into its just keep know let like make many may maybe might more most
  much must need not now off okay once one only other our out over own patient please really right
  said same say says see she should since some something still such sure take taking tell than thank
  thanks that the their them then there these they thing think this those time too use very want was
  way well were what when where whether which while who why will with without would yes yet you your
