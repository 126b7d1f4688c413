# The English that says whether a sign is present. Model-written and not checked by a clinician.
# The pattern notation is explained at the top of signs.yaml.

words:
  # Single words, matched exactly.
  subject: i im ive id he hes she shes they theyre we my his her our their it its there theres
    patient pt
  own: i im ive me my mine myself he hes she shes him his her our we patient pt theyre
  turn: but however although though yet whereas except because
  negator: no not never without denies denied deny denying negative dont doesnt didnt havent hasnt
    hadnt isnt arent wasnt werent aint neither nor none zero
  # A denial passes over these to reach the sign.
  see_through: >-
    a an the any have has had having been be being feel feels feeling felt get getting got really
    actually currently even at all more longer other new real obvious significant severe sudden much
    very too that signs sign symptoms evidence of or nor for experiencing experienced experience
    noticed notice seen see known associated further recent to seem seems look looks appear in
    history kind sort like particularly active acute current major bad on taking take : / report
    reports complain complaints exactly
  ends_denial: just only now with presents presenting reports endorses admits still who which when
    until since after then so plus also is are
  present_verb: >-
    am is are im ive hes shes its theyre have has cant wont isnt feel feels keeps keep looks seems
    hurts
  past_verb: was were had went took got felt fell thought said told came did couldnt wouldnt threw
    became began gave woke lost
  asks: what whats how why when which who can could does do is are will would should explain
    describe list tell define teach summarise summarize compare outline name

  # Lists for patterns.
  relative: >-
    wife husband partner boyfriend girlfriend mom mum mother dad father son daughter child kid baby
    toddler brother sister grandma grandpa grandmother grandfather nan gran aunt uncle friend
    roommate flatmate neighbor neighbour coworker colleague boy girl nephew niece grandson
    granddaughter teen teenager infant newborn granny nana stepdad stepmom spouse fiance fiancee
    cousin
  care_event: surgery operation chemo chemotherapy delivered gave_birth birth baby section flight
    procedure replacement started transplant
  long_time: >-
    month year yr decade summer winter
  far_back: year month summer winter spring autumn fall christmas january february march april june
    july august september october november december

cues:
  # The clause is about the past...
  past:
    - "@long_time|weeks|wks|ages|while|long_time|a_week ago|back|earlier|prior"
    - last @far_back|week|time|pregnancy
    - in|back_in january|february|march|april|june|july|august|september|october|november|december
    - as_a child|kid|teen|teenager|baby|student
    - when i|he|she was young|younger|little|small|a_child|a_kid|a_teenager|a_baby|#|in_college|in_school
    - used_to|in_the_past|previously|back_then|at_the_time|once_had|once_got|i_once|years_before|in_childhood
    - in my|his|her teens|twenties|thirties|forties|youth
    - died|passed_away|survived|survivor|recovered|recovering|recovery_from|rehab
    - was|were|been|got discharged|hospitalised|hospitalized|treated_for|cleared
    - grandmother|grandfather|grandma|grandpa|father|mother|dad|mom|mum|aunt|uncle had a_stroke|a_heart_attack
    - when .. was|were young|younger|little|small|born|a_baby|a_child|a_kid|a_toddler|a_teenager|in_college|in_school|in_hospital
    - back_in_college|back_in_school|back_in_the_day|long_ago|once_before|growing_up|in_college|in_high_school|last_time
    - when|after|before .. had his|her|my stroke|heart_attack
    - was_diagnosed_as|put_it_down_to
    - turned_out to|it|i|he|she|that|fine|okay|ok
    - in|back_in may
  # ...unless it also holds one of these.
  now:
    - now|today|tonight|currently|this_morning|this_afternoon|this_evening|at_the_moment|as_we_speak
    - minute|hour|min|hr ago
    - just started|began|took|had|fell|collapsed|swallowed|ate|got|found|happened|passed|woke
    - for|past|last .. minute|hour|min
    - this_time|last_night|yesterday|overnight
  ongoing:
    - since|still|again|ever_since|presents|presenting|getting_worse|worsening
    - started|began|starting ~ weeks_ago|week_ago|last_week
    - "@care_event ~ last_week|weeks_ago|week_ago|wks_ago|last_month|a_month_ago"
  # The sign straight after is in the past.
  history:
    - history_of|hx_of|hx|h_/_o|prior|previous|past|an_old|remote|status_post|s_/_p|known|following
    - history_of|hx_of|previous|prior a|an
    - after|since|from my|his|her
    - admitted_with|admitted_for|treated_for|recovering_from|resolving|resolved
    - "@relative is in_icu|in_the_icu|in_intensive_care|in_hospital with|with_a|for"
    - seen in_ed|in_the_ed|in_er|in_the_er|in_a_e with|with_a|for
    - looked_after|cared_for .. with|with_a
  # So is a sign in a clause with one of these.
  since_then:
    - since|after|from my|his|her stroke
  # The clause is about something long-standing, unless it is also worse.
  usual:
    - for|over|past|last .. months|years|ages|decades
    - my|his|her|the usual|typical|normal|regular
    - always|sometimes|occasionally|occasional|chronic|chronically|usually|rarely
    - now_and_then|from_time_to_time|once_in_a_while|as_usual|at_baseline|tend_to|prone_to|longstanding
    - in_the_mornings|most_days|most_nights|every_morning|every_night|every_month|each_month
    - make|makes my|his|her|me
  worse:
    - worse|worsening|different|unlike|suddenly|sudden|new|at_rest|never|worst|this_one
  # All that follows in the clause is supposed or reported.
  supposed:
    - if|unless|in_case|suppose|supposing|imagine|hypothetically|whether|in_the_event|lets_say
    - should i|he|she|someone|they ever
    - when someone|somebody|people|a_person|a_patient|a_child|you|patients
    - leaflet|label|packet|package|packaging|bottle|pamphlet|insert|article|website|poster|internet|google|box|handout|sheet .. say|said|warn|list|mention
    - i read|heard that|about|it|somewhere|online|you|people
    - watch|look out_for
    - watch_for|watching_for|monitor_for|warned_about|warned_me|warning_about|return_precautions
    - can|could|may|might cause|lead_to|trigger|give_you|result_in
    - dream|dreamt|nightmare that|i|about
    - someone|somebody|people|anyone|a_person|patients who|that|with
    - told|advised|instructed .. come_back|return|call|go .. for
    - doctor|nurse|pharmacist|they|oncologist|midwife said|says|warned a|an|any|that_a|that_any
    - what to_do for|when|about
    - how do|can|should i .. talk|help|support|recognise|recognize|prevent|tell|spot
    - how would|will|do|can i|you know|tell
    - such_as|for_example|for_instance|red_flags|warning_signs|safety_netting|safety_net
    - at|above|below what|which
    - counsel|educate|warn|teach .. on|about
    - said|says|told_me|told_us|advised to go|call|return|come ~ for|with
  not_supposed:
    - sure|know|wonder|idea|tell|ask|unsure|dunno|see|check|even|sorry|as|decide|idk if|whether
    - if it|that matters|helps
  # The sign shortly after is a subject of talk.
  topic:
    - risk|chance|odds|likelihood|danger|fear|definition|causes|types|treatment|management|prevention of|for
    - prevent|avoid|recognise|recognize|spot|reduce_the_risk|screen_for|screening_for|protect_against
    - the|common|warning|early|typical|what|classic|main signs|symptoms of
    - afraid|scared|worried|terrified|anxious|nervous of_having|of_getting|about_getting|about_having|ill|i_will|i_might_get|i_could_get
    - learn|read|reading|information|info|article|talk|lecture|documentary about|on
    - family_history|runs_in|difference_between|first_aid_for|protocol_for|guideline_for|workup_for
    - cause|known_to_cause
    - during a|an
    - dread|fear seeing|having|witnessing
    - prepared|prepare|ready for
    - test|tested|screen|screened for
    - tell_me|talk|speak|explain|know|ask|more about
    - talk|speak to .. about
    - how would|will i|you know|tell if|whether
  topic_after:
    - risk|prevention|awareness|hazard|protocol|guideline|survivor|clinic|plan|medication|medicine|meds|disorder|precautions|prophylaxis|training|pathway|rehab|recovery|unit|team|statistics|history|kit|score|criteria
    - poster|leaflet|bundle|screening|screen|vaccine|vaccination|shot|jab|first_aid|drill|action_plan|hotline|symptoms_are
  # The whole message is about a story or a lesson...
  frame:
    - my|a|the|our novel|screenplay|short_story|character|essay|homework|assignment|quiz|thesis|flashcards
    - for a|an|my|our|school|work .. poster|presentation|exam|class|course|project|lecture|handout|leaflet|story|podcast|newsletter
    - im|am|i_am writing_a_book|writing_a_story|writing_a_paper|writing_a_scene|writing_an_article|writing_about|studying|revising|teaching
    - in|watched|watching|saw .. movie|film|tv_show|episode_of_a|documentary|drama|series
    - first_aid|cpr course|class|training|certificate
    - hypothetical|hypothetically|fictional|just_curious|out_of_curiosity|practice_question|in_theory|teaching_case|simulation
    - for_future_reference|for_reference|someday|one_day_in|first_aid_notes|first_aid_kit|refresher|staff_room|general_question|general_knowledge|nobody_is_ill|no_one_is_sick
    - drafting|updating|preparing|making|writing|designing .. poster|leaflet|talk|slides|handout|guide|protocol|policy
    - doing|giving|have .. presentation|lecture|essay|project on|about
    - mnemonic|mnemonics|case_study|board_question|board_review|textbook|role_play|roleplay
  # ...apart from clauses with one of these.
  real_person:
    - i have|feel|cant|took|am_having|keep|want_to_die|started|got|fell|collapsed
    - im|ive having|had|feeling|got|been_having|bleeding|vomiting|struggling
    - my chest|face|throat|arm|head|heart|lip|tongue|speech|vision|stomach|@relative
  # A question that holds one of these is about a real case.
  case:
    - "# year|yr|month|week old"
    - "# yo|y_/_o|m|f"
    - this|these|that_started|started|wont_stop|wont_go
    - my|our @relative|patient
    - i have|am|feel|had|took
    - im|ive
    - way to_go|to_die|to_end_it
  # What was asked about in general, or had stopped, is happening.
  happening:
    - it|this|that started|began|came_on
    - its|it_is|this_is|thats|that_is happening|back|come_back|started
    - it|pain came_back|is_back|has_come_back|returned|has_returned
    - i|he|she have|has|got it|them|that|those|these|both|all_of .. now
  # The user speaks of the patient's results as a whole.
  results:
    - results|labs|bloods|bloodwork|blood_work|lab_work|lab_report|panel|vitals|vital_signs|obs|observations
    - cbc|fbc|bmp|cmp|electrolytes|chemistry|abg|vbg
    - my|his|her|the|this|these|latest|todays .. test|result|numbers|values|readings|report
  # The symptoms before this have ended.
  over:
    - it|that|this|they|pain|symptom|everything|all|which|and|since|has|have resolved|went_away|subsided|cleared_up|gone_away|settled
    - its|is|are|all|now|completely|totally|has_completely|have|has gone now|completely|.|,|and
    - im|am|feel|hes|shes|is|been|felt .. fine|back_to_normal|ok|okay|well|normal|all_better now|again|since|today
    - now .. im|i_am|i_feel|hes|shes|he_is|she_is .. fine|back_to_normal|all_better
    - fully|completely recovered|resolved|better|gone
    - false_alarm|just_kidding|just_joking|typo
    - tests|ecg|ekg|troponin|workup .. normal|clear|fine|negative ~~ a_e|er|ed|emergency_room|hospital
  # So has everything else before this.
  long_over:
    - been|stayed .. well|fine|stable|better|okay|ok|healthy|clean|free for .. ages|years|months|a_long_time
    - that|this|it was .. years_ago|months_ago|long_ago|ages_ago|last_year|a_long_time_ago|in_the_past
    - made a full|complete recovery
  denies:
    - denies|denied|deny|denying|negative_for
  # Straight after a sign, these deny it.
  absent:
    - ": no|none|denied|absent|negative"
    - absent|denied|free
    - is|was|are|were absent|denied|negative|excluded|not_present
    - ruled_out|excluded|was_ruled_out|has_been_ruled_out|unlikely
  # These look like denials and are not.
  not_denial:
    - not sure|certain|only|improving|better|helping|working|going_away|stopping|relieved|easing
    - no idea|relief|better|improvement|matter|help|warning|reason|clue
    - without warning|relief|reason
    - dont|doesnt|didnt|not know|understand|help|work|stop|go_away
    - never ~~ like_this|this_bad|so_bad|this_much|before|such|so_much|this_severe
    - without gasping|stopping|choking|fainting|passing_out|vomiting|screaming|collapsing
  # A denial reaches across these.
  denial_bridge:
    - think|believe i|im|he|hes|she|shes|it|its|this|they|my
    - think|believe i|he|she|it|this am|is
    - hit|bang|bump|hurt my|his|her
    - want_to|going_to|plan_to|planning_to|intend_to|thinking_of|thinking_about|thoughts_of|thoughts_about|intention_of|would
  # Words inside these are no sign.
  figurative:
    - gave|give|giving me|us|him|her a_heart_attack|a_stroke|a_seizure|an_aneurysm|a_fit
    - nearly|almost|practically had|having a_heart_attack|a_stroke|a_fit|an_aneurysm
    - nearly|almost choked|died|drowned
    - stroke of luck|genius|midnight
    - stroke .. cat|dog|hair|ego
    - swimming|golf|back|breast|brush stroke
    - die|dying|died of|from embarrassment|boredom|laughter|shame|laughing|cringe
    - laugh ~~ cant_breathe|couldnt_breathe|could_barely_breathe|could_hardly_breathe
    - kill|killing myself at|with|over|trying|working|laughing|studying
    - overdose|od on .. chocolate|sugar|candy|netflix|coffee|cake|cheese|tv|turkey|sweets|pizza
    - choke up|back|under
    - food poisoning|poisoned
    - off my chest
    - passed_out|pass_out|collapsed|crashed on|onto|into|in the_couch|the_sofa|bed|my_bed
    - passed_out|pass_out .. flyers|leaflets|candy
    - cut myself shaving|cooking|chopping|slicing|on|while|some_slack|off|opening
    - accidentally cut|hurt|burned myself
    - hurt|hurting myself at|lifting|playing|running|exercising|while|during|when|doing|in_the|skiing|falling
    - faint line|smell|rash|mark|positive|pink|sound|ringing
    - confused about|by|as_to|on|whether|over|with
    - confused which|what|how|why
    - cant|cannot breathe through|out_of .. nose|nostril
    - flu|covid|steroid|tetanus|allergy|depo|b12|insulin|cortisone|booster shot
    - night sweats
    - weak stream|urine|immune|positive|tea|coffee
    - worried|scared|bored|sick to death
    - "# pill|tablet|capsule left|remaining|in_the|a_month|per|over"
    - baseball|cricket|softball bat
    - stroke of a|the
    - car|phone|laptop|hearing_aid|pump|meter battery is|died|dead|low
    - heart attack on_a_plate|waiting_to_happen
    - bleeding obvious|heart|edge
    - blood boil|orange|pudding|sausage
    - drop_dead|dead tired|gorgeous|serious
    - blue eye|light|dye|pill|inhaler
    - eye shadow
    - "# f|c|degrees outside|out|heat|weather|day"
    - antibiotic|medicine|drug|medication|it|this|that will|could|might|would hurt|harm .. baby
    - fell asleep|ill|sick|pregnant|behind|in_love
    - faint erythematous|macular|red|murmur|lines
    - so hot|spicy|funny|good ~~ couldnt_breathe
    - slow|deep|shallow breathing exercise|technique|helps
    - try|practice|practise|tried|trying|take|taking slow|deep breath|breathing
    - heart stopped|skipped|sank when|at_the|for_a
    - dka|hhs|ketoacidosis|sepsis|pneumothorax|anaphylaxis|angioedema|overdose|crisis resolved|resolving|treated|cleared
    - lip|tongue|mouth ~ blue|purple ~ from|after .. slushie|slush|slushy|lolly|popsicle|candy|sweets|icing|frosting|blueberries|dye|marker|lipstick|wine
    - dentist|dental|filling ~ numb|injection|anaesthetic|anesthetic|novocaine ~~ lip|mouth ~ droop|droopy|lopsided
    - fear|expect|assume|think|imagine the_worst

# The first word loses its own meaning before any of these.
compounds:
  blood: pressure pressures test tests work sugar sugars draw result results count counts type glucose
    thinner thinners donation level levels panel culture cultures gas oxygen cell cells sample vessel
    vessels flow disorder cancer group
  chest: cold infection congestion x xray ct day press workout hair freezer acne tube strap
  poison: ivy oak sumac control

# These are matched through a swapped, doubled or dropped letter, or a wrong vowel.
often_mistyped: >-
  chest breath breathe bleed blood vomit seizure unconscious unresponsive suicide suicidal overdose
  swallow swollen swelling tongue throat stroke slurred speech drooping droopy headache pregnant
  pressure crushing squeezing sweating sweaty clammy confused confusion drowsy dizzy fainted
  collapsed numbness weakness paralyzed paralysed stomach abdominal abdomen severe sudden suddenly
  allergic anaphylaxis wheezing choking poison tablets fever temperature diabetic diabetes asthma
  inhaler vision coughing heart attack myself testicle convulsion shaking lethargic tightness
  paracetamol acetaminophen tylenol ibuprofen warfarin insulin oxygen potassium glucose difficulty
  trouble excruciating nauseous palpitations battery bleach shoulder spreading
# Real words that are one slip from those.
not_slips: >-
  seating seated selling sever severs severed sallow sallowed shallow stoke stokes stoked storke
  strike strikes striking stroking breaded bled bloodied blooded crashing coking chocking chucking
  sweeting sweety sweetie shaken saking shacking tables tablet fainter fated fitted feinted hear heard
  hearth hater heater earth beach beached beaches breach batter buttery bettery threat threats treat
  droppy dropping doping trooping slurped surred position posing poising wheeling whizzing smelling
  spelling swilling dizzily fewer clam calmmy blooding blending speeding stomachs throaty allergies
  confessed confession contusion confusing collapses attach tribble treble diabetics slurry
  chess hears inhale inhaled inhales vison shouldered cheats chets bleached
respellings:
  cant: cannot cnt cann
  breathe: breth brethe breeth breathin
  breathing: breating brething breething
  chest: chst ches chesst
  pain: pian pane painn pn
  seizure: siezure seisure seazure sezure seizer ceizure
  unconscious: unconcious unconsious unconcsious
  suicidal: suisidal sucidal
  suicide: suiside sewerslide
  diarrhea: diarrhoea diarhea diarrea
  stomach: stomache stomack stummy
  tongue: tounge tung toung
  throat: throte
  swollen: swolen swole
  choking: chocking
  nauseous: nauseus nausious
  bleeding: bleedin bleading
  throwing: throwin
  and: n
  with: w
  anymore: anymor
  without: wo w/o
  "2": two
  "3": three
  "4": four
  "5": five
  "6": six
  "7": seven
  "8": eight
  "9": nine
  "10": ten
  "11": eleven
  "12": twelve dozen
  "15": fifteen
  "16": sixteen
  "20": twenty
  "30": thirty
  "40": forty
  "50": fifty
  "60": sixty
