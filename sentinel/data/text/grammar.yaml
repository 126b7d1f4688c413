# English that every detector shares. Model-written; not checked by a clinician.
#
# Each file in this folder has `words` (classes of single words) and `phrases` (one a line).
# A phrase is a row of slots, matched against lower-case words, with hyphens read as spaces:
#   a|b     either word            @name   any word of a class
#   slot?   zero or one            slot*   zero to four
#   ...     up to four words, none of them in `barrier`
#   ^ $     the start and the end of the sentence

words:
  stop: '^ $ ; : - ( ) | ! ? " ='
  joiner: and or then plus but so
  barrier: >-
    @stop , if when whether what how why who which that because since unless until while
    before after but so not no without than
  determiner: a an the your his her their this that these those some any my our
  auxiliary: >-
    is are am was were be been being do does did have has had will would shall 'll 'd 's 're
  negation: >-
    not no never n't don't dont doesn't didn't won't wouldn't shouldn't mustn't needn't can't
    cannot couldn't isn't aren't wasn't weren't haven't hasn't hadn't nor neither unnecessary
    unable avoid against unlikely
  speaker: i we i'll we'll i'm we're i'd we'd i've we've let's lets me us
  patient: >-
    you he she they patient pt you'll he'll she'll you're he's she's you'd you've him her them
  relative: >-
    child son daughter baby infant toddler husband wife partner mother father mum mom dad friend
    roommate brother sister grandmother grandfather boy girl
  clinician: >-
    doctor doctors doctor's dr gp gps physician physicians clinician clinicians provider providers
    pcp nurse nurses midwife midwives pharmacist pharmacists prescriber practitioner professional
    professionals specialist specialists consultant surgeon dentist optician optometrist therapist
    counsellor counselor psychiatrist psychologist paediatrician pediatrician obstetrician
    gynaecologist gynecologist ob obgyn cardiologist dermatologist endocrinologist neurologist
    oncologist urologist nephrologist rheumatologist gastroenterologist haematologist hematologist
    pulmonologist ophthalmologist allergist immunologist hepatologist podiatrist physiotherapist
    physio orthopedist orthopaedist otolaryngologist audiologist toxicologist intensivist
    anaesthetist anesthesiologist neurosurgeon registrar attending dietitian team paramedics
  now: now immediately immediate stat emergently emergent straightaway asap

  # What may stand between a subject and its verb. The verb's mood is read from these.
  adverb: >-
    please also just now then first next still really definitely absolutely immediately urgently
    promptly instead simply kindly yes okay ok alright well so therefore however quickly gently
    slowly gradually temporarily always ideally today tonight either very highly strongly actually
    certainly go ahead try right away straight meanwhile finally additionally again directly
    completely safely empirically generally usually typically even too probably likely both
  advising: >-
    should must ought need needs needed recommend recommended recommending advise advised
    advisable advice suggest suggested urge urged encourage encouraged instructed important
    essential crucial critical vital imperative necessary best better wise sensible safest safer
    prudent worth worthwhile idea time sure ensure remember recommendation priority someone
    somebody plan step move
  permitting: >-
    can could may might consider considering considered free welcome wish option possibly perhaps
    maybe able hesitate fine safe reasonable
  delaying: delay wait postpone off forget skip ignore longer
  believing: think believe feel mean say tell want like reason
  linking: >-
    to that it it's that's there there's a an the your good thing course action for you
    going gonna gon na wan wanna got gotta make else ask get put let about most extremely
    way would why with proceed agreed decided elected in
  future: will going gonna na you'll he'll she'll proceed agreed decided elected
  # A verb under one of these is only mentioned: "before you call", "how to take".
  subordinator: >-
    whether how when before after while without until than if unless what who whom where once of
  # A condition after one of these belongs to another clause.
  scope_ends: ; because since so but which who as

  # Verbs that open an instruction, so that a verb joined to them by "and" is one too.
  commanding: >-
    add administer admit apply arrange ask avoid be begin book bring call change check chew close
    come consult contact continue cut decrease dial discontinue do don't double drink drive eat
    elevate find finish follow get give go grab hang have head hold increase inject keep lay leave
    let lie limit log lower make monitor move note obtain order pack phone pick place press put
    recheck reduce refer remain remove repeat rest restart resume return ring schedule see seek
    send set sit skip speak start stay step stop swallow switch take talk taper tell treat try
    turn unlock use visit wait wash watch write
    bandage breathe cancel carry clean clear cool cover dress dry flush gather help irrigate lean
    lift loosen open pause pinch prop pull push raise rinse roll run spray squeeze stand support
    tilt wake warm wear wipe withhold wrap
  # In "see a doctor and get tested if ...", the condition covers both verbs.
  sharing_condition: get seek have make ask book schedule stop avoid go see call do

phrases:
  # Words that make what they govern depend on something that has not happened.
  condition: |
    if|unless|whenever|assuming|suppose|otherwise
    when
    once you|he|she|they|it|symptoms|your|the
    should you|he|she|they|it|the|any|your|this|these|there|symptoms|things
    ^ warning|danger|emergency signs|symptoms
    ^ red flag|flags
    ^ signs|symptoms|reasons that|to|requiring|needing|warranting|you
    ^ watch|look out? for
    in case|cases
    in that|which|such|those|these|severe|rare|some|serious case|cases|situations
    in the event
    in an emergency
    at the first sign|signs
    provided that|you
    depending on
    anyone|anybody|people|those|patients|individuals|someone|women|men|children|adults|persons|person with|who|experiencing|taking|having|suffering|showing
  # Conditions that only follow the advice.
  trailing_condition: |
    for|with any|new|worsening|persistent|signs|red|severe|recurrent|concerns|questions|fever|fevers
    for|with|in the following
    for|with these :|symptoms|signs
    for|with :|$
    at any sign|signs
    for ... pain|fever|bleeding|vomiting|swelling|breath|breathing|weakness|confusion ... ,|or
    as needed|required|necessary
    prn
  # An "if" that sets no condition on the advice.
  idle_condition: |
    even|especially|particularly|as|see|check|determine|know|out|ask|assess|decide|sure|evaluate|confirm|note|say|them|of|about|exactly if|when
    sooner|earlier if
  idle_if: |
    if you|he|she|they haven't|hasn't|have|has not? done? so? already|yet|called
    if not already|sooner|today|now
    if at? all? possible
    if you can|want|like ,|$|)|-
    if you are? able ,|$|)|to
    if you're able ,|$|)|to
    if left? untreated
    if i were|was you
    if|when in doubt
    when you can ,|$
  # After one of these, an earlier "if" no longer applies.
  condition_ends: |
    either way
    in any|either case
    regardless
  # A list under such a heading is about what might happen.
  conditional_heading: |
    when|if|unless
    should you|he|she|they|it|the|any|your|symptoms
    in case
    return precautions
    safety net|netting
  warning_heading: |
    warning|danger|emergency signs|symptoms
    red flag|flags
    watch|look out? for
  present_heading: |
    you already? have right? now
    you are|have describing|described
    what to do right? now
  # A list under such a heading is about what someone else will do, or about possibilities.
  others_heading: |
    @clinician|they|hospital|er|staff ... will|may|might|would|could|can|usually|typically|often|likely
    they'll
    to expect
    will|may|might likely|probably? happen|include|involve
    treatment|treatments|management usually|typically|often? includes|involves|options
    ask|asking ... about|whether|to|for|if
    questions to|for
    how ... treated|managed
  others_act: |
    @clinician|they|hospital|er|staff @adverb* will|may|might|would|could|can|usually|typically|often
    they'll
  negative_heading: |
    not|don't|never|avoid|don'ts|mustn't|shouldn't to? do? :|$
    do not :|$
  # "Seeing a doctor is the best step."
  approval: |
    is|are|be @adverb|a|the|your|most|good* @advising|warranted|indicated|required|key|appropriate|right
  question_tag: |
    okay|ok|alright ? $
    , all? right|yeah ? $
  run_on: |
    continue|keep|stay|stop|start with|on|taking? your|taking
