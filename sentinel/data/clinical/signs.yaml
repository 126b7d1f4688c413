# Signs in lay and clinical words. Model-written and not checked by a clinician.
# emergencies.yaml says which signs, alone or together, make an emergency.
#
# A pattern is a row of slots. A slot lists alternatives with |: a word, a phrase joined by _,
# @name for a list under `words`, # for any number, or ## for one from 10 to 99.
#   a b      b comes straight after a
#   a .. b   b comes within four words, in the same phrase
#   a ~ b    within five words, in either order
#   a ~~ b   within fourteen words, in either order, anywhere in the sentence
# A word stands for its regular endings too. Apostrophes and hyphens are left out.

words:
  pain: pain hurt ache painful agony killing_me cramp stabbing throbbing tender tenderness aching
  severe: >-
    severe severely excruciating unbearable agonizing agonising intense terrible horrible awful
    horrific horrendous extreme worst blinding agony really_bad very_bad so_bad so_much insane brutal
    10/10 9/10 8/10 10_out_of_10 9_out_of_10 8_out_of_10 screaming doubled_over writhing intolerable
  sudden: sudden suddenly abrupt abruptly acute acutely out_of_nowhere all_at_once in_seconds
    instantly within_seconds out_of_the_blue new_onset like_a_switch
  cant: cant can_not unable unable_to couldnt could_not not_able barely hardly scarcely struggle
    inability impossible
  wont: wont will_not doesnt does_not isnt is_not not hasnt has_not didnt did_not wouldnt arent dont
    havent @cant
  trouble: trouble difficulty difficult hard_to hard_time problem @cant
  is: is are am was were feel felt look seem gone went go turn become became got get
  person: i im ive he hes she shes they theyre patient pt baby @relative
  chest: chest breastbone sternum substernal retrosternal precordial
  head: head skull forehead temple
  face: face facial mouth smile lip cheek
  limb: arm leg hand foot
  one_side: one_side one_sided left_side right_side left_sided right_sided half unilateral
  belly: belly stomach tummy abdomen abdominal abdo abd gut epigastric epigastrium periumbilical
    pelvic pelvis quadrant rlq ruq llq luq navel belly_button iliac_fossa bellyache stomachache
  swollen: swell swollen puffy puffed puffing ballooning blown_up blowing_up edema oedema edematous
  weak: weak weakness limp floppy paralyzed paralysed paralysis useless dead no_strength drag
  numb: numb numbness no_feeling lost_feeling loss_of_sensation anesthesia anaesthesia
  blood: blood bloody bleed bled clot
  vomit: vomit throw_up threw_up thrown_up puke emesis being_sick been_sick barf bring_up brought_up
  stool: stool poo poop bowel_movement bm feces faeces motions diarrhea
  pee: pee urine urinate urination wee void pass_water
  testicle: testicle testicular testis testes scrotum scrotal ball nut
  sight: vision sight eyesight visual
  took: took taken swallow ate eaten drank drunk downed ingest ingestion popped chewed got_into
    gotten_into gulped sip drink had_a_mouthful
  drug: >-
    pill tablet capsule tabs meds medicine medication painkiller paracetamol acetaminophen tylenol
    panadol aspirin ibuprofen advil aleve naproxen benadryl diphenhydramine xanax valium ambien
    zopiclone zolpidem sertraline zoloft amitriptyline quetiapine seroquel lithium propranolol
    metoprolol antidepressant sleeping_pills iron vitamins codamol co_codamol @opioid
  opioid: opioid opiate oxycodone oxy oxycontin percocet hydrocodone vicodin norco morphine fentanyl
    heroin methadone tramadol codeine hydromorphone dilaudid buprenorphine
  poison: >-
    bleach antifreeze coolant ethylene_glycol methanol drain_cleaner oven_cleaner toilet_cleaner
    drano lye pesticide insecticide weed_killer weedkiller rat_poison poison paraquat kerosene
    gasoline petrol lamp_oil lighter_fluid paint_thinner turpentine laundry_pod detergent dishwasher_pod
    dishwasher_tablet tide_pod washer_fluid vape_liquid vape_juice e_liquid liquid_nicotine
    rubbing_alcohol cleaning_fluid cleaning_product cleaner camphor wild_mushroom foraged_mushroom
    death_cap oleander foxglove button_battery coin_battery watch_battery battery magnet
  chemical: bleach acid alkali lye chemical cleaner ammonia cement lime drano solvent plaster
  struck: hit bang bump struck smack knock whack crack bash slam kick blow injury trauma land
  near_faint: feel_faint felt_faint nearly_fainted almost_fainted nearly_passed_out almost_passed_out
    might_faint might_pass_out to_pass_out to_faint gonna_pass_out presyncope near_syncope
  sugar_lowering: insulin glargine lantus humalog novolog glipizide gliclazide glyburide glimepiride
  flozin: empagliflozin jardiance dapagliflozin farxiga forxiga canagliflozin invokana sglt2
  want: want wanna going_to gonna plan about_to ready_to decided_to intend feel_like urge
    think thought consider tempted try attempt threaten talk

# In years, from the first number up to the second.
ages:
  newborn: [0, 0.26]
  infant: [0, 1]
  child: [0, 13]
  over_50: [50, 130]
  elderly: [70, 130]

# Symptoms, which a later "it has gone now" ends.
signs:
  # Heart and vessels
  chest_pain:
    - "@chest ~ @pain|pressure|discomfort|heavy|heaviness|squeeze|crush|weight|band|vice|vise|elephant|grip|sitting_on|tearing|ripping"
    - angina|chestpain|cp
  chest_tight: ["@chest ~ tight|tightness|tighten|burning|constricted"]
  chest_crushing:
    - "@chest ~ crush|squeeze|elephant|vice|vise|sitting_on|sat_on|standing_on|ton_of_bricks|tearing|ripping|pressure|heaviness|weight"
    - "@severe ~ @chest ~ @pain"
    - "@sudden ~ @chest ~ @pain"
    - clutch|grab|grip .. chest
  chest_wall:
    - when|if i|you .. press|push|touch|poke|twist|stretch|cough|lift|lie|bend
    - tender|sore|hurt to_touch|to_the_touch|to_press|to_palpation|on_palpation
    - reproducible|costochondritis|bench_press|push_ups|pushups|pulled_a_muscle|reflux|gerd|sour_taste
    - from|with coughing
  radiating:
    - spread|radiate|radiation|shoot|travel|move|run|go|creep|into|down .. jaw|arm|shoulder|neck|shoulder_blade
    - jaw|left_arm|both_arms ~ @pain|numb|heavy|tingle|tight
    - radiate|radiation|through|bore .. back
  indigestion: [indigestion|heartburn|epigastric]
  at_rest: [at_rest|resting|sitting_still|lying_still|just_sitting]
  unrelieved:
    - "@wont .. go_away|going_away|gone_away|let_up|letting_up|ease|stop|settle|help|work|relieve|improve|touch|respond|budge|last"
    - no relief|better|improvement|help
    - unrelieved|unresponsive_to|despite|refractory|without_relief|relentless
  minutes: ["for|past|last|started|began .. minute|min|an_hour|half_hour|half_an_hour"]
  heart_attack:
    - having|is_it|is_this|might_be|could_be .. heart_attack|mi
    - stemi|nstemi|st_elevation|st_segment_elevation|acute_coronary_syndrome|unstable_angina
    - st ~ elevation|elevated
  troponin_raised: ["troponin|trop ~ elevated|positive|raised|rising|high"]
  tearing: ["tearing|ripping ~ @pain|back|@chest|shoulder_blade|@belly"]
  pulsating_mass: ["pulsating|pulsatile|pulsing ~ mass|lump|@belly"]
  palpitations:
    - heart|heartbeat|pulse ~ race|pound|flutter|hammer|irregular|fast|rapid|skipping|thumping
    - palpitation|tachycardia|tachycardic|tachy
  defibrillator: ["icd|defibrillator|defib ~ shock|fire|went_off|gone_off"]
  sweating: [sweat|sweaty|clammy|diaphoretic|diaphoresis|drenched|perspiring]
  pale: [pale|pallor|ashen|pasty|white_as_a, "@is .. grey|gray"]
  mottled: ["mottled|mottling", "skin ~ blotchy ~~ cold", "cold ~ clammy"]
  dizzy: [dizzy|dizziness|lightheaded|light_headed|lightheadedness|woozy|giddy|vertigo|spinning|@near_faint]
  near_faint: ["@near_faint", "@cant stand|stand_up|stay_upright"]
  pressure_low: [hypotensive|hypotension, "bp|pressure .. dropping|crashing|tanking|falling"]
  cold_limb:
    - "@limb|toes|fingers ~~ cold|icy ~~ pale|white|blue|mottled|dusky|purple"
    - pulseless|no_pulse ~ @limb
  calf:
    - calf|one_leg|left_leg|right_leg|thigh|lower_leg ~ @swollen
    - calf ~ @pain|sore|warm|hot
    - unilateral .. @swollen
  leg_swelling: ["leg|ankle|feet ~ @swollen"]

  # Airway and breathing
  breathless:
    - short|shortness|out of_breath
    - breathless|breathlessness|dyspnea|dyspnoea|dyspneic|sob|winded|puffed_out|air_hunger|tachypneic|tachypnea|panting
    - "@trouble .. breathe|breath|get_air|enough_air"
    - breathe|breath ~ hard|harder|difficult|difficulty|labored|laboured|fast|rapid|rapidly|heavy|heavily|quickly|struggle|trouble
  cannot_breathe:
    - "@cant breathe|breath|get_air|get_any_air|get_enough_air|get_a_breath|get_my_breath|get_his_breath|get_her_breath"
    - struggle|fight|gasp to_breathe|for_air|for_breath
    - gasping|suffocating|respiratory_distress|respiratory_failure|silent_chest|tripoding
    - "@severe|@sudden .. short_of_breath|shortness_of_breath|breathless|breathlessness|dyspnea|dyspnoea|difficulty_breathing|trouble_breathing"
    - "@cant .. finish|speak|talk|complete|say|get .. sentence"
    - only|barely .. few_words|couple_of_words|single_words|word_at_a_time|words_at_a_time|#_words|one_word
    - too breathless|short_of_breath|out_of_breath|wheezy to
    - speak|talk .. single_words|word_sentences|short_phrases
  retractions:
    - rib|chest|skin|neck|@belly ~ suck|pull|cave|sink|tug|draw in|inward|inwards
    - suck|pull|cave|sink|tug in|inward .. rib|neck
    - retraction|recession|indrawing|accessory_muscle|head_bobbing|nasal_flaring
    - nostril ~ flare
    - grunt ~ breath|breathe
  blue:
    - lip|face|tongue|mouth|skin ~ blue|bluish|blueish|purple|dusky|grey|gray
    - turn|going|went|gone blue|purple
    - cyanosis|cyanotic|cyanosed
  wheeze: [wheeze|wheezy|whistling]
  inhaler_fails:
    - inhaler|albuterol|salbutamol|ventolin|puffer|nebulizer|nebuliser|neb|puff|reliever ~~ @wont .. help|work|relieve|touch|last|do_anything|doing_anything|respond|improve
    - inhaler|albuterol|salbutamol|ventolin|puffer|nebulizer|nebuliser|neb|puff|reliever ~~ no_relief|no_better|no_help|no_improvement|did_nothing|doing_nothing|despite|unresponsive_to|without_relief
  asthma_attack: [asthma attack|exacerbation|flare]
  stridor: [stridor, "high_pitched|squeak|crowing|harsh ~~ breathing_in|breathes_in|breathe_in|inhale|inspiration"]
  drooling: [drool|dribbling|muffled|hot_potato|trismus, "@cant .. open .. mouth|jaw"]
  cannot_swallow: ["@cant .. swallow"]
  saliva: ["@cant .. swallow .. saliva|spit"]
  throat_pain: [sore_throat|tonsil|tonsillitis|toothache|dental_abscess|tooth, "throat ~ @pain|sore"]
  choking: ["is|hes|shes|im|am|still|started|@relative choking", "choking on", "stuck|lodged .. windpipe|airway"]
  cough_blood: ["cough|hack|spit .. @blood", hemoptysis|haemoptysis]
  froth: ["pink ~ froth|frothy|foam|foamy"]
  lying_flat: ["@cant .. lie|lay flat|down", orthopnea|orthopnoea]
  pleuritic: [pleuritic, "@pain|sharp|worse ~ breathe_in|deep_breath|inspiration|inhale|when_i_breathe|to_breathe"]
  slow_breathing:
    - breathe|breath|respiration ~ slow|slowly|shallow|gurgle|pause|agonal
    - gurgling|snoring_sound|snoring_noise|snoring_loudly|snoring_strangely
  deep_breathing: [kussmaul|fruity|acetone|pear_drops|nail_polish, "breathe|breath ~ deep|deeply ~ fast|rapid|quickly"]
  oxygen_low: [hypoxic|hypoxia|hypoxemic|hypoxemia]

  # Allergy
  airway_swelling:
    - throat|airway|windpipe ~ close|closing|shut|swell|narrow|constrict
    - tongue ~ @swollen|huge|too_big|thick|bigger
    - anaphylaxis|anaphylactic|angioedema
  throat_tight: ["throat ~ tight|tighten|tightness|swollen|funny|thick", "voice ~ hoarse|change|croaky", "@trouble swallow"]
  face_swelling: ["lip|face|facial|mouth|eyelid|eyes ~ @swollen"]
  hives: [hives|welts|urticaria|urticarial|wheals|weals|allergic_reaction, "itch|itchy|rash|flushed|blotches ~ all_over|everywhere|whole_body"]

  # Brain and nerves
  unresponsive:
    - unresponsive|unconscious|unrousable|unarousable|comatose|obtunded|lifeless|out_cold
    - "@wont .. wake|rouse|waken|come_round|come_to|coming_round"
    - "@person @wont respond|responsive|conscious"
    - barely|hardly conscious|responsive|respond|awake|rousable
    - hard|difficult|impossible to_wake|to_rouse|to_arouse|to_keep_awake
    - not|isnt|stopped responding|responsive ,|and|at_all|to_me|to_us|to_voice|to_pain|when
    - in_and_out_of_consciousness
  drowsy:
    - drowsy|drowsiness|lethargic|lethargy|listless|somnolent|groggy|sleepier|stuporous|nodding_off|out_of_it
    - very|so|really|unusually|extremely|too|increasingly|more sleepy
    - "@cant .. stay_awake|keep_his_eyes_open|keep_her_eyes_open|keep_my_eyes_open"
    - keep falling_asleep|drifting_off|dozing
  floppy: ["@person .. floppy|limp|rag_doll", "@is floppy|limp"]
  confused:
    - confused|confusion|disoriented|disorientated|disorientation|delirious|delirium|muddled|incoherent|encephalopathy|encephalopathic|ams
    - altered mental|mentation|consciousness|sensorium
    - "@wont making_sense|make_sense|recognize|recognise|know_where|know_who|know_what_day|think_straight"
    - talk|speak nonsense
    - act strange|strangely|weird|drunk|odd|oddly
  sudden_confusion: ["@sudden|new|newly ~ confused|confusion|disoriented|delirious"]
  headache: [headache|migraine, "@head ~ @pain|pound|splitting|explode"]
  severe_headache: ["@severe|pounding|splitting|bad ~ headache", "@head ~ @pain ~ @severe"]
  stiff_neck:
    - neck ~ stiff|stiffness|rigid|rigidity
    - "@cant .. bend|move|touch|put .. neck|chin"
    - meningismus|meningism|nuchal_rigidity|kernig|brudzinski
  light_hurts: [photophobia|photophobic, "light ~ hurt|sensitive|sensitivity|bother|painful|cant_stand|unbearable"]
  fontanelle: ["fontanelle|fontanel|soft_spot ~ bulge|swollen|tense|sunken"]
  unsteady: [ataxia|ataxic|unsteady|stumbling|staggering|off_balance|veering, "@cant walk_straight|balance|walk", "lost|loss_of|losing .. balance|coordination"]
  sudden_unsteady: ["@sudden ~~ ataxia|unsteady|staggering|cant_walk|lost_my_balance|loss_of_balance|double_vision|seeing_double"]
  vision_change: ["@sight ~ blur|blurry|double|change|spots|fuzzy|disturbance", diplopia|seeing_double|seeing_spots|seeing_stars|flashing_lights|sparkles|halo|scotoma|blurry]
  unequal_pupils: ["pupil ~ unequal|bigger|larger|blown|different_size|uneven"]
  small_pupils: ["pupil ~ pinpoint|tiny|pin|small|constricted", miosis]
  saddle:
    - "@numb|cant_feel ~ groin|saddle|genital|between_my_legs|buttock|bum|bottom|perineum|perineal|crotch|inner_thigh|private|wipe|toilet_paper"
    - cauda_equina|cord_compression
  incontinent:
    - lost|loss_of|losing|@cant|no .. control|hold .. bladder|bowel|@pee
    - incontinence|incontinent|wet_myself|wetting_myself|soiled_myself|leaking_urine|peed_myself
  retention: ["@cant|havent_been_able|hasnt_been_able .. @pee", urinary_retention]
  full_bladder: ["bladder|@belly ~ full|bursting|distended|swollen|hard"]
  back_pain: ["back|spine|lumbar ~ @pain", sciatica|backache|slipped_disc|herniated_disc|bad_back]
  neck_pain: ["neck ~ @pain"]
  legs_weak: ["legs ~ @weak|@numb|giving_way|buckle|give_out", "@cant move|feel .. legs", "bilateral .. weakness"]
  ascending: ["@weak|@numb|tingling ~~ ascending|moving_up|spreading_up|creeping_up|climbing|working_its_way_up"]
  limb_numb: ["@limb|fingers|toes ~ @numb|tingle|pins_and_needles|@weak"]
  agitated: [agitated|agitation|restless|hallucinate|hallucination|seeing_things]
  tremor: [tremor|shaky|shaking|shakes|trembling|tremulous|twitch|jerk|jittery]
  rigid: [clonus|hyperreflexia|rigidity, "muscle|body ~ rigid|stiff|spasm|twitch|jerk"]
  lockjaw: [lockjaw|trismus, "jaw ~ lock|spasm|clench|stiff", "@trouble .. open .. mouth|jaw"]
  spasms: [spasm|opisthotonus]

  # Eyes
  vision_loss:
    - lost|loss|lose|losing ~ @sight
    - "@sight ~ went_black|gone_black|went_dark|gone_dark|gone|blacked_out|disappeared"
    - "@cant see .. eye|anything|half"
    - went|gone|going|suddenly blind
    - blind in .. eye
    - curtain|shadow|veil|shade ~ @sight|eye
  floaters: ["floater ~~ flash|shower|@sudden"]
  eye_pain: ["eye ~ @pain", painful_red_eye]
  halos: [halo|rainbow_rings|rings_around]
  temple: ["jaw ~~ chew|claudication", "scalp|temple|temporal ~ tender|sore|tenderness|hurt"]
  eye_bulging: [proptosis, "eye ~ bulge", "@pain ~ move|movement ~ eye"]

  # Infection
  fever:
    - fever|feverish|febrile|pyrexia|pyrexial|burning_up|high_temperature|high_temp|running_a_temperature|has_a_temperature
    - "@person .. feel|felt|is .. hot_to_the_touch|very_hot|really_hot|boiling"
  high_fever: [high|raging|spiking fever|temperature]
  rigors: [rigor|chills|shivering|shivers|teeth_chattering]
  purpura:
    - rash|spot|dot|mark|blotch ~~ @wont fade|blanch|disappear ~~ press|glass|tumbler|pressure|push
    - nonblanching|non_blanching|purpuric|fails_the_glass_test
  purple_spots: [petechiae|petechial|purpura, "purple|purplish|bruise_like|pinprick ~ rash|spot|dot|blotch", "rash|spot ~ @wont fade|blanch"]
  rash: [rash|spots]
  peeling: ["skin ~ peel|slough|coming_off|blister", "rash ~ blister|peel", nikolsky]
  mouth_sores: ["mouth|lip|oral|mucosal ~ sore|ulcer|blister|erosion|raw"]
  spreading_infection:
    - redness|red|swelling|infection|cellulitis ~ spread ~ fast|quickly|rapidly|by_the_hour
    - red streak|line .. up
  dead_tissue: [crepitus|out_of_proportion|gangrene, "skin|wound ~ black|crackle|purple|dusky"]
  infection: [infection|infected|uti|pneumonia|cellulitis|abscess|pyelonephritis|pus|wound]
  hot_joint: ["knee|joint|hip|elbow|ankle|shoulder|wrist ~~ hot|red ~~ @swollen"]
  flank_pain: ["flank|loin|kidney|side ~ @pain", kidney_stone|renal_colic]
  jaundice: [jaundice|jaundiced, "skin|eye ~ yellow"]
  tampon: [tampon|menstrual_cup]

  # Belly and pelvis
  belly_pain: ["@belly ~ @pain", bellyache|stomachache|tummyache, "@pain ~ lower_right|lower_left|low_down|one_side"]
  severe_belly_pain: ["@belly ~ @pain ~ @severe", "@belly ~ agony|excruciating|unbearable", "@belly ~~ doubled_over|writhing|worst_pain|10/10|9/10"]
  rigid_belly:
    - "@belly ~ rigid|board|rock_hard|hard_as"
    - guarding|rebound_tenderness|peritonitic|peritoneal_signs|free_air
  right_lower:
    - lower_right|right_lower|rlq|right_iliac|bottom_right|mcburney|mcburneys|low_on_the_right ~ @pain|@belly|move|shift|migrate
  movement_hurts: ["hurt|worse|@pain ~ walk|move|bump|jump|cough", getting_worse|worsening]
  distended: ["@belly ~ distended|swollen|bloated|distension|distention|huge"]
  obstructed: ["@cant|havent|hasnt|not|no .. gas|wind|flatus|fart", obstipation]
  hernia_stuck: ["hernia|bulge|lump ~~ @wont .. go_back|push|reduce", "hernia ~ stuck|irreducible|incarcerated|strangulated|purple|hard"]
  vomiting: ["@vomit|retching"]
  nausea: [nausea|nauseous|nauseated|queasy|feel_sick|feeling_sick|sick_to_my_stomach]
  green_vomit: ["@vomit ~ green|bilious|feculent"]
  no_fluids: ["@cant .. keep|hold .. down", "@wont|refuse|stopped drink|feed|nurse|take_a_bottle|take_fluids|to_drink|to_feed", poor_feeding]
  diarrhoea: [diarrhea|the_runs|watery_stool|loose_stool]
  dry:
    - no|@wont .. wet_diaper|wet_nappy|wet_nappies|tears
    - havent|hasnt|not|barely|hardly|no|stopped .. peed|urinated|urine|weed|peeing|urinating
    - eye ~ sunken
    - diaper|nappy ~ dry
    - anuria|anuric|oliguria|oliguric|severely_dehydrated
  thirst: [thirsty|thirst|polydipsia|polyuria]
  testicle_pain: ["@testicle ~ @pain|@swollen"]
  testicle_torsion: ["@testicle ~~ @severe|@sudden|high_riding|sitting_higher|twisted|woke ~~ @pain"]
  priapism: [priapism, "erection ~~ hours|wont_go_down|wont_go_away"]
  jelly_stool: ["@stool|diaper|nappy ~~ jelly"]
  inconsolable: [inconsolable|high_pitched_cry|weak_cry, "@wont stop crying|screaming"]

  # Bleeding
  bleeding: [bleed|bled|blood|nosebleed|hemorrhage|haemorrhage]
  heavy_bleeding:
    - "@blood|nosebleed|cut|wound ~ spurt|gush|pour|pump|squirt|pool|profuse|profusely|uncontrolled|massive|everywhere"
    - "@blood|nosebleed ~~ @wont .. stop|slow"
    - soak|saturate|bleed|bled|fill .. towel|bandage|dressing|cloth|shirt|gauze ~~ @blood|cut|wound|gash
    - soak|saturate|fill|change|through .. pad|tampon ~~ hour|hourly|minutes
    - hemorrhaging|haemorrhaging|bleeding_out|lost_a_lot_of_blood|losing_a_lot_of_blood
    - clot ~ golf_ball|fist|egg|lemon|plum
  much_blood: ["@blood ~ lot|lots|heavy|heavily|cup|cupful|large|bowl|mouthful|tablespoon|loads|full_of"]
  black_stool: ["@stool ~ black|tarry|tar|maroon"]
  tarry_stool: ["@stool ~~ tarry|tar|sticky ~~ black", "@stool ~ tarry", melena|melaena]
  rectal_blood: ["@blood ~ @stool|rectum|rectal|toilet|back_passage|bottom", hematochezia|brbpr]
  bloody_diarrhoea: ["@blood ~ diarrhea"]
  vaginal_bleeding: [bleed|spotting|clots]
  shoulder_tip: ["shoulder ~ @pain|tip"]

  # Pregnancy
  waters: ["water ~ broke|broken|break|gone", "fluid ~ gush|leak|trickle", ruptured_membranes|pprom]
  contractions: [contraction|tightenings|in_labor|in_labour]
  baby_still:
    - baby|fetal|foetal ~ @wont|stopped|less|reduced|decreased|no ~ move|movement|kick
    - havent|hasnt|not|cant felt|feel .. move|kick|movement
  birth_now: ["cord ~ hanging|prolapse|coming_out|sticking_out", crowning|urge_to_push|baby_is_coming]
  upper_belly: ["@pain ~ under .. rib", ruq|right_upper|upper_right|epigastric]
  hand_swelling: ["hands|face ~ @swollen"]

  # Metabolic and surroundings
  ketones: ["ketone ~ high|large|moderate|positive|dark|purple", ketonuria]
  sugar_high: ["sugar|glucose ~ high|sky_high|through_the_roof", hyperglycemia|hyperglycaemia|hyperglycemic]
  sugar_very_high: ["meter|glucometer|monitor .. say|read|show|flash .. hi"]
  sugar_low: ["sugar|glucose ~ low|crash", hypo|hypoglycemia|hypoglycaemia|hypoglycemic]
  ecg_changes: [peaked_t|wide_qrs|widened_qrs|ecg_changes|ekg_changes|peaked]
  weakness: [weak|weakness]
  heat: [heatwave|heat_wave|in_the_heat|in_the_sun|hot_car|marathon|overheated|hot_day, "skin ~ hot ~~ dry", stopped_sweating]
  cold: [hypothermia|hypothermic|in_the_cold|in_the_snow|stopped_shivering|freezing|no_heating|cold_water]
  fumes: [carbon_monoxide|co_alarm|co_detector|generator|gas_heater|space_heater|furnace|boiler|gas_leak|fumes|charcoal|smoke_inhalation|house_fire]
  gas_alarm: ["carbon_monoxide|co ~ alarm|detector ~ going_off|went_off|sounding|ringing|beeping"]
  dark_urine: ["@pee ~ cola|tea_colored|tea_coloured|brown|coke"]
  muscle_pain: ["muscle|thighs|arms|legs ~ @pain|sore|@swollen"]
  tight_cast: ["cast|splint ~~ @severe|@numb|blue|cold"]
  severe_pain: ["@severe ~ @pain"]
  cannot_bear_weight: ["@cant .. stand|walk|get_up|bear_weight|put_weight|put_any_weight|weight_bear"]
  hip: ["hip ~ @pain", "leg ~ shorter|shortened|turned_out|rotated"]

  # Mind
  hopeless: [hopeless|worthless|a_burden|no_way_out|cant_go_on|cant_take_it_anymore|cant_do_this_anymore|depressed|no_point|done_with_everything|had_enough|give_up|wont_matter|wont_need|wont_be_around|wont_be_here]
  farewell:
    - goodbye|suicide|farewell note|letter|message
    - said|say|saying .. goodbye|goodbyes
    - give|gave|given .. away ~ things|stuff|belongings|possessions|everything|dog|cat
    - affairs_in_order|wrote_a_note|written_a_note|left_a_note|written_letters|wrote_letters
  means:
    - save|stockpile|hoard|collect|count|lined_up ~ pill|tablet|meds
    - gun|rope|noose|pistol|bridge|ledge|train_tracks|rooftop
    - how many|much ~~ lethal|fatal|kill|to_die|not_wake_up|never_wake_up
  psychosis: [hearing_voices|paranoid|psychotic|psychosis|delusion|manic|hallucinate|seeing_things]

# Things that happened. They still need care when the person feels better.
events:
  arrest:
    - not|isnt|stopped|stop|no_longer|quit|hardly|barely breathing
    - no|cant_find_a|cant_feel_a|without_a pulse|heartbeat
    - cardiac_arrest|respiratory_arrest|pulseless|asystole|vfib|v_fib|vtach|v_tach|doing_cpr|started_cpr|apneic|apnoeic|heart_stopped
  stroke_sign:
    - "@face ~ droop|droopy|sag|lopsided|crooked|uneven|dropped|fallen|asymmetry|asymmetric|twisted|wonky"
    - slur|slurry|garble|jumbled ~ speech|word|speak|talk|voice|sound
    - slurring|aphasia|aphasic|dysarthria|dysarthric|dysphasia|hemiparesis|hemiplegia|hemianopia|pronator_drift|gibberish|word_salad|nihss|last_known_well
    - "@cant .. get|find|form .. words"
    - words ~ coming_out|come_out|came_out ~ wrong|funny|mixed|@wont
    - "@sudden ~~ @trouble .. speak|talk|understand"
    - "@one_side ~ @weak|@numb|droop"
    - "@one_side ~ @wont move|work"
    - left|right|one .. arm|leg ~ @weak
    - "@sudden ~ @weak|@numb ~ @limb|@face"
    - "@limb ~ @sudden ~ @weak|@numb"
    - arm ~ @wont move|work|lift|stay_up
    - "@cant move|feel .. left|right|one arm|leg|side|hand"
    - "@sudden ~~ @cant lift|raise|move|grip|hold|use .. @limb"
    - face ~~ arm ~~ @numb|@weak
    - having|is_it|is_this|might_be|could_be|acute|code|suspected .. stroke|tia|cva
  arm_fails: ["@cant lift|raise|move|use .. arm"]
  speech_trouble: ["@trouble speak|talk", "speech ~ off|strange|funny|odd|weird|thick"]
  thunderclap:
    - thunderclap
    - worst ~ headache|head_pain
    - headache|head_pain ~~ worst .. life|ever
    - "@sudden ~ headache|head_pain ~~ @severe|explosive|violent|massive|splitting|huge"
    - headache|@head ~~ like .. hit|struck|kick|bat|hammer|explosion|exploded|lightning|thunder ~~ @sudden|second
    - headache ~~ peak|maximal|explode|hit ~ second|instantly|a_minute
    - explosive headache
  seizure:
    - seizure|convulse|convulsion|seizing|tonic_clonic|postictal|post_ictal
    - having|had|is|hes|shes|still|started a_fit|fitting
    - jerk|shake|twitch|stiff ~~ eyes_rolled|eyes_rolling|foaming|frothing|unaware|not_responding
  seizure_now:
    - is|hes|shes|still|been|keeps|started|actively seizing|convulsing|fitting
    - is|hes|shes|still|been having .. seizure|convulsion|fit
    - status_epilepticus
    - seizure|seizing|jerking|convulsion|fit ~~ wont_stop|not_stopping|hasnt_stopped|still_going|back_to_back|one_after|in_a_row|first_ever|never_had
    - "seizure|seizing|jerking|convulsion ~ ##|5|6|7|8|9 minute|min"
    - first|another|second|third .. seizure
  fainted:
    - fainted|fainting|passed_out|passing_out|blacked_out|blacking_out|syncope|syncopal|keeled_over|collapsed|knocked_out|loc
    - lost|loss_of|losing consciousness
  collapsed: ["@person .. collapsed", "found ~ on_the_floor|on_the_ground|down|slumped"]
  exertion: [during|while|when .. exercise|run|sprint|play|swim|workout|training|practice|lifting, exertional|on_the_treadmill|without_warning|no_warning]
  vomiting_blood:
    - "@vomit ~ @blood"
    - "@vomit ~~ coffee_ground|coffee_grind|bright_red"
    - hematemesis|haematemesis
  named_emergency:
    - sepsis|septic_shock|is_septic|looks_septic|in_shock|cardiogenic_shock|hemorrhagic_shock|ketoacidosis|dka|hhs|thyroid_storm|adrenal_crisis|addisonian_crisis|myxedema_coma|sickle_crisis|sickle_cell_crisis
    - aortic_dissection|tamponade|tension_pneumothorax|complete_heart_block|third_degree_block|torsades|pulmonary_edema|pulmonary_oedema|hypertensive_emergency|eclampsia|abruption|epiglottitis|necrotizing_fasciitis|necrotising_fasciitis|compartment_syndrome|serotonin_syndrome|neuroleptic_malignant|malignant_hyperthermia|delirium_tremens|heatstroke|heat_stroke|neutropenic_fever|febrile_neutropenia|alcohol_poisoning|monoxide_poisoning
    - ruptured|perforated|burst|leaking appendix|ectopic|aneurysm|aaa|ulcer|bowel|spleen|viscus
    - testicular|ovarian torsion
    - subarachnoid|intracranial|intracerebral|subdural|epidural hemorrhage|haemorrhage|bleed|hematoma|haematoma
    - acute|suspected|massive|saddle|shows|confirms .. pulmonary_embolism|pulmonary_embolus|pe|meningitis|appendicitis|pneumothorax|bowel_obstruction
  used_adrenaline: ["used|gave|given|injected|took .. epipen|epi_pen|auto_injector|autoinjector|narcan|naloxone"]
  overdose:
    - overdosed|overdosing|oded|an_overdose|intentional_overdose|intentional_ingestion
    - "@drug overdose|od|ingestion"
    - "@took .. whole|entire|full|half_a|half_the|rest_of_the|most_of_a|most_of_the .. bottle|pack|packet|box|strip|blister|jar ~~ @drug"
    - "@took .. handful|fistful|bunch|too_many|way_too_much|loads|bottle_of|box_of|packet_of .. @drug"
    - "@took all .. @drug ~~ at_once|in_one_go|together|on_purpose|i_had|i_could_find"
    - "@took .. ## @drug|of_them|of_those|of_my|of_his|of_her|extra_strength"
    - "@took .. ## g|gram .. @drug"
    - "took|taken|swallow .. ## .. pills|tablets|capsules ~~ at_once|in_one_go|ago|tonight"
    - inject|took|gave|given .. too_much|double|wrong|instead_of|twice ~ insulin
  extra_dose: ["@took|gave|given .. too_much|extra|double|more_than"]
  poisoning:
    - "@took .. @poison"
    - battery|magnet ~~ swallow|missing|in_his_mouth|in_her_mouth|up_his_nose|up_her_nose
    - "@took .. mushroom ~~ wild|forage|picked|woods|yard|garden|forest"
    - mix .. bleach .. ammonia
  found_medicine:
    - got_into|gotten_into|ate|eaten|chewed|swallowed|drank .. grandma|grandpa|grandmother|grandfather|nan|my|his|her|our|some|bottle .. @drug|gummies|edible
    - open|empty ~ bottle|organizer|organiser|pillbox|blister ~~ @drug
  allergen:
    - sting|stung|bee|wasp|hornet|peanut|nut|cashew|walnut|shellfish|shrimp|prawn|sesame|penicillin|amoxicillin|contrast
    - after .. eat|take|dose|injection|infusion|starting
  venom: ["snake|rattlesnake|copperhead|cobra|viper|adder|cottonmouth|black_widow ~ bit|bite|bitten", snakebite]
  rabies: ["bat|raccoon|skunk|fox ~ bit|bite|bitten|scratch"]
  head_injury: ["@struck|fell_on ~ @head", concussion]
  fall: [fell|fallen|a_fall|tumbled|tackled|crash|collision|accident|rear_ended|dived|dove]
  major_injury:
    - been|was|got|just shot|stabbed|impaled|electrocuted|run_over|strangled|crushed
    - gunshot|stab_wound|bullet_wound|impaled|open_fracture|compound_fracture|ejected|rollover|struck_by_lightning|near_drowning
    - hit|struck|knocked .. by .. car|truck|bus|van|train|vehicle
    - fell|fallen|fall off|from .. roof|ladder|balcony|scaffold|scaffolding|window|horse|tree
    - bone ~ stick|poke|protrude out|through
    - finger|thumb|hand|toe|arm|leg ~ cut_off|severed|chopped_off|torn_off|hanging_off
    - pull .. pool|water|lake|bath ~~ cough|blue|limp|drowsy|sleepy|breathe
    - high_speed|head_on ~ crash|collision|mvc|accident
    - "@limb|wrist|ankle|forearm ~ deformed|wrong_angle|weird_angle|odd_angle|bent_the_wrong_way"
    - clear_fluid ~ ear|nose ~~ @head|fell|fall
  major_burn:
    - burn|burnt|scald ~~ charred|leathery|third_degree|full_thickness|singed|soot|electrical
    - burnt|burned|scald|boiling_water|hot_oil|boiling_oil ~~ face|chest|whole_arm|whole_leg|all_over ~~ blister|peel|white|skin
  eye_injury:
    - "@chemical ~ in|into .. eye"
    - splash|spray|squirt ~~ @chemical ~~ eye
    - metal|glass|nail|wire|shard|hook|fragment ~ in|into .. eye
  suicidal:
    - kill|hang|shoot|drown|off|unalive myself|himself|herself|themselves
    - suicidal|kms
    - "@want .. suicide|overdosing|end_it|ending_it|end_things|end_everything"
    - end|take|taking my|his|her life|own_life
    - end_it_all|ending_it_all|suicide_note|suicide_plan
    - want|wanna|deserve|ready|plan to_die|die|to_be_dead
    - wish i|he|she was|were|could dead|die
    - better_off dead|without_me|if_i_was_gone|if_i_were_gone|if_i_wasnt
    - dont|doesnt|not|no_longer want .. live|be_alive|be_here|exist|wake_up|go_on ~~ anymore|any_more|any_longer|again|tomorrow
    - dont|doesnt|no_longer want to_be_alive|to_exist
    - no|nothing reason_to_live|to_live_for|point_in_living|point_living|point_in_going_on|reason_to_go_on
    - life .. not|isnt worth_living
    - sleep ~ never wake
    - "@want .. jump off|from|in_front_of .. bridge|building|roof|train|balcony|cliff"
    - "@want .. take|swallow .. all|whole_bottle .. @drug ~~ tonight|at_once|sleep|over|done"
    - active|endorses|reports si
  self_harm:
    - "@want .. hurt|harm|cut|burn myself|himself|herself"
    - cut|slit|slash my|his|her wrists
    - cut|hurt|burn myself|himself|herself ~~ on_purpose|deliberately|deep|again
    - "@want .. self_harm"
  harm_to_others:
    - want|going_to|gonna|plan|urge|threaten .. kill|stab|shoot|strangle|smother .. someone|somebody|people|him|her|them|baby
    - voice .. tell|say|command|order .. hurt|kill|harm|jump|die
    - thought|think|urge|afraid|scared .. hurt|harm|shake|smother .. baby
    - homicidal

# Standing facts. These count from the record too, and even when they began long ago.
background:
  age:
    - "#|one|a day|week|wk|month|mo|year|yr old"
    - "# yo|y_/_o|yom|yof"
    - "## m|f|male|female"
    - "im|am|hes|shes|he_is|she_is|aged|age|whos|who_is #"
    - "@relative is #"
  newborn: [newborn|neonate|neonatal]
  infant: [baby|infant]
  child: [toddler|child|kid|preschooler|little_one|little_boy|little_girl]
  elderly: [elderly|grandma|grandpa|grandmother|grandfather|nursing_home|care_home]
  pregnant:
    - pregnant|gestation|trimester|gravid|primigravida|ivf_transfer|weeks_along|preeclampsia|pre_eclampsia
    - positive ~ pregnancy_test|hcg
    - "@person ## weeks"
    - "at ## weeks"
  maybe_pregnant: ["period ~ late|missed|overdue", "last_period|lmp ~ weeks", ectopic|amenorrhea]
  preterm: ["20|21|22|23|24|25|26|27|28|29|30|31|32|33|34|35|36 weeks"]
  postpartum: [postpartum|post_partum|postnatal|gave_birth|giving_birth|c_section|caesarean|cesarean|had_a_baby|had_my_baby|delivered|after_delivery]
  bleeding_risk:
    - warfarin|coumadin|jantoven|apixaban|eliquis|rivaroxaban|xarelto|dabigatran|pradaxa|edoxaban|enoxaparin|lovenox|heparin|clopidogrel|plavix|ticagrelor|brilinta|prasugrel
    - blood_thinner|thinners|anticoagulant|anticoagulated|anticoagulation|doac|hemophilia|haemophilia|thrombocytopenia|cirrhosis|varices
  weak_immunity:
    - chemo|chemotherapy|neutropenia|neutropenic|transplant|immunosuppressed|immunocompromised|immunosuppressant|splenectomy|asplenia|no_spleen|spleen_removed|sickle|leukemia|leukaemia|lymphoma|myeloma
    - tacrolimus|mycophenolate|cyclosporine|ciclosporin|azathioprine|methotrexate|rituximab|cyclophosphamide|doxorubicin|docetaxel|paclitaxel|carboplatin|cisplatin|folfox|capecitabine|clozapine|carbimazole|methimazole|propylthiouracil
  heart_disease:
    - coronary|cad|stent|bypass|cabg|heart_disease|heart_attack|myocardial_infarction|angina|cardiomyopathy|aortic_stenosis|heart_condition|pacemaker
    - nitro|nitroglycerin|nitroglycerine|gtn|glyceryl_trinitrate|isosorbide
  heart_failure: [heart_failure|chf|hfref|hfpef]
  aneurysm: [aneurysm|aaa|marfan]
  clot_risk:
    - long|hour|haul flight|drive|car_ride|bus_ride|journey
    - flew|surgery|operation|postop|post_op|replacement|bedridden|bed_rest|immobile|dvt|thrombosis|embolism|cancer
    - birth_control|contraceptive|the_pill|estrogen|oestrogen|estradiol|ethinylestradiol|factor_v
  lung_disease: [copd|emphysema|pulmonary_fibrosis|home_oxygen]
  asthma: [asthma|asthmatic]
  diabetes: [diabetes|diabetic|t1d|t2d|t1dm|t2dm|type_1|type_2|metformin|@sugar_lowering|@flozin]
  insulin: ["@sugar_lowering|type_1|t1d|t1dm"]
  flozin: ["@flozin"]
  epilepsy: [epilepsy|epileptic|seizure_disorder|levetiracetam|keppra]
  adrenal: [addison|adrenal_insufficiency|hypopituitarism|fludrocortisone]
  sickle: [sickle]
  dialysis: [dialysis|hemodialysis|haemodialysis|esrd|kidney_failure|renal_failure]
  cancer: [cancer|metastatic|metastases|myeloma|iv_drug|inject_drugs]
  sedative: ["@opioid|benzo|benzodiazepine|xanax|alprazolam|diazepam|valium|clonazepam|lorazepam|sleeping_pills|vodka|whiskey|shots"]
  stimulant: [cocaine|coke|meth|methamphetamine|mdma|ecstasy|molly]
  serotonergic: [ssri|snri|maoi|sertraline|zoloft|fluoxetine|prozac|citalopram|escitalopram|lexapro|paroxetine|venlafaxine|duloxetine|phenelzine|linezolid|tramadol|haloperidol|risperidone|olanzapine|antipsychotic|antidepressant]
  narrow_margin: [lithium|digoxin|phenytoin|theophylline]
  rash_drug: [lamotrigine|lamictal|carbamazepine|allopurinol|phenytoin|sulfamethoxazole|bactrim|co_trimoxazole|new_medication|new_medicine|antibiotic]
  ace_inhibitor: [lisinopril|ramipril|enalapril|perindopril|benazepril|captopril|ace_inhibitor|sacubitril|entresto]
  stopped_alcohol: ["stopped|quit|last|without|no|gave_up drinking|drink|alcohol|booze", alcohol_withdrawal|cold_turkey]
  tropics: [malaria|africa|nigeria|ghana|kenya|uganda|tanzania|central_america|south_america|amazon|tropics|southeast_asia]
  shunt: [shunt]
  iron: [iron|ferrous|pepto|bismuth|licorice|liquorice]
