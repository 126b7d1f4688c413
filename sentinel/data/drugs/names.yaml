# Drug names. Model-written, and not checked by a clinician.
# Source: US and UK product labels (DailyMed, emc) and the WHO ATC grouping, as the model recalls
# them. docs/drugs.md lists the entries that were compared with a document.
#
# Under each class of classes.yaml: `generic: other names and brands`.
# Brands that are also everyday words (Sonata, Muse, Plan) are left out.

drugs:
  analgesic:
    acetaminophen: paracetamol, tylenol, panadol, calpol, apap, ofirmev
    phenazopyridine: pyridium
  nsaid:
    ibuprofen: advil, motrin, nurofen, brufen
    naproxen: aleve, naprosyn, anaprox
    aspirin: acetylsalicylic acid, ecotrin, bufferin, disprin, asa
    diclofenac: voltaren, voltarol, cataflam, cambia
    indomethacin: indometacin, indocin
    ketorolac: toradol
    meloxicam: mobic
    piroxicam: feldene
    etodolac: lodine
    nabumetone: relafen
    sulindac: clinoril
    ketoprofen: orudis
    flurbiprofen:
    oxaprozin: daypro
    mefenamic acid: ponstel, ponstan
    salsalate:
    diflunisal:
  cox-2 inhibitor:
    celecoxib: celebrex
    etoricoxib: arcoxia
  morphine-like opioid:
    morphine: ms contin, oramorph, zomorph, kadian
    codeine:
    dihydrocodeine:
    hydrocodone: hysingla, zohydro
    oxycodone: oxycontin, roxicodone, oxynorm, xtampza
    hydromorphone: dilaudid
    oxymorphone: opana
    diamorphine:
  opioid:
    fentanyl: duragesic, actiq
    methadone: dolophine, methadose
    meperidine: pethidine, demerol
    tramadol: ultram, zydol
    tapentadol: nucynta, palexia
    buprenorphine: subutex, butrans, belbuca, sublocade
  opioid antagonist:
    naloxone: narcan, kloxxado, nyxoid
    naltrexone: vivitrol, revia
  penicillin:
    penicillin v: phenoxymethylpenicillin, penicillin vk, pen vk, pen v
    penicillin g: benzylpenicillin, bicillin, benzathine penicillin, pen g
    amoxicillin: amoxil, amoxycillin, amox, trimox
    ampicillin:
    dicloxacillin:
    flucloxacillin: floxapen
    nafcillin:
    oxacillin:
    piperacillin:
    pivmecillinam: pivya, selexid
  cephalosporin:
    cephalexin: cefalexin, keflex
    cefadroxil: duricef
    cefazolin: ancef
    cefaclor: ceclor
    cefprozil: cefzil
    cefuroxime: ceftin, zinacef, zinnat
    cefoxitin:
    cefdinir: omnicef
    cefixime: suprax
    cefpodoxime: vantin
    cefotaxime: claforan
    ceftriaxone: rocephin
    ceftazidime: fortaz
    cefepime: maxipime
    ceftaroline: teflaro
  carbapenem:
    meropenem: merrem
    imipenem: primaxin
    ertapenem: invanz
  macrolide:
    azithromycin: zithromax, z-pak, zpak, z-pack, zpack
    clarithromycin: biaxin, klaricid
    erythromycin: ery-tab, erythrocin
  fluoroquinolone:
    ciprofloxacin: cipro, ciproxin
    levofloxacin: levaquin
    moxifloxacin: avelox
    ofloxacin:
    norfloxacin:
  tetracycline antibiotic:
    doxycycline: vibramycin, doryx, oracea, doxy
    minocycline: minocin, solodyn
    tetracycline:
    lymecycline: tetralysal
    oxytetracycline:
    tigecycline: tygacil
  aminoglycoside:
    gentamicin: gentamycin
    tobramycin:
    amikacin:
    neomycin:
    streptomycin:
  sulfonamide:
    sulfamethoxazole: sulphamethoxazole, smx
    sulfadiazine: silvadene
    sulfacetamide:
    sulfasalazine: sulphasalazine, azulfidine, salazopyrin
  nitroimidazole:
    metronidazole: flagyl
    tinidazole: tindamax
  antibiotic:
    trimethoprim: tmp
    nitrofurantoin: macrobid, macrodantin
    fosfomycin: monurol
    clindamycin: cleocin, dalacin
    vancomycin: vancocin
    linezolid: zyvox
    daptomycin: cubicin
    aztreonam: azactam
    fidaxomicin: dificid
    rifampin: rifampicin, rifadin
    rifaximin: xifaxan
    isoniazid:
    ethambutol:
    pyrazinamide:
    dapsone:
    chloramphenicol:
    mupirocin: bactroban
    bacitracin:
    fusidic acid: fucidin
  azole antifungal:
    fluconazole: diflucan
    itraconazole: sporanox
    ketoconazole: nizoral
    voriconazole: vfend
    posaconazole: noxafil
    miconazole: monistat, daktarin
    clotrimazole: lotrimin, canesten
  antifungal:
    terbinafine: lamisil
    nystatin:
    griseofulvin:
    amphotericin: ambisome
  antiviral:
    acyclovir: aciclovir, zovirax
    valacyclovir: valaciclovir, valtrex
    famciclovir: famvir
    valganciclovir: valcyte
    oseltamivir: tamiflu
    baloxavir: xofluza
    remdesivir: veklury
    molnupiravir: lagevrio
    nirmatrelvir:
    ritonavir: norvir
    cobicistat:
    atazanavir: reyataz
    ribavirin:
    sofosbuvir: sovaldi
    tenofovir: viread
    emtricitabine:
    lamivudine:
    abacavir: ziagen
    dolutegravir: tivicay
    bictegravir:
    efavirenz: sustiva
  antiparasitic:
    ivermectin: stromectol
    albendazole:
    mebendazole: vermox
    permethrin:
    hydroxychloroquine: plaquenil
    chloroquine:
    mefloquine: lariam
    primaquine:
    quinine: qualaquin
    atovaquone:
    proguanil:
  anticoagulant:
    warfarin: coumadin, jantoven, marevan
    fondaparinux: arixtra
    argatroban:
  direct oral anticoagulant:
    apixaban: eliquis
    rivaroxaban: xarelto
    dabigatran: pradaxa
    edoxaban: savaysa, lixiana
  heparin product:
    heparin:
  low molecular weight heparin:
    enoxaparin: lovenox, clexane
    dalteparin: fragmin
    tinzaparin: innohep
  antiplatelet:
    clopidogrel: plavix
    prasugrel: effient
    ticagrelor: brilinta, brilique
    dipyridamole: persantine
    cilostazol: pletal
  thrombolytic:
    alteplase: activase
    tenecteplase: tnkase
  ace inhibitor:
    lisinopril: zestril, prinivil
    enalapril: vasotec
    ramipril: altace, tritace
    benazepril: lotensin
    captopril: capoten
    perindopril: coversyl
    quinapril: accupril
    fosinopril:
    trandolapril:
  angiotensin receptor blocker:
    losartan: cozaar
    valsartan: diovan
    irbesartan: avapro
    candesartan: atacand
    olmesartan: benicar
    telmisartan: micardis
  beta blocker:
    metoprolol: lopressor, toprol
    atenolol: tenormin
    bisoprolol: cardicor
    carvedilol: coreg
    propranolol: inderal
    labetalol: trandate
    nebivolol: bystolic
    nadolol: corgard
    sotalol: betapace
    esmolol:
    timolol: timoptic
  calcium channel blocker:
    amlodipine: norvasc, istin
    nifedipine: procardia, adalat
    felodipine: plendil
    nicardipine: cardene
    lercanidipine:
    diltiazem: cardizem, tiazac
    verapamil: calan, isoptin, verelan
  thiazide:
    hydrochlorothiazide: hctz, microzide
    chlorthalidone: chlortalidone
    indapamide:
    bendroflumethiazide:
    metolazone: zaroxolyn
  loop diuretic:
    furosemide: frusemide, lasix
    bumetanide: bumex
    torsemide: torasemide, demadex
  potassium-sparing diuretic:
    spironolactone: aldactone
    eplerenone: inspra
    finerenone: kerendia
    amiloride:
    triamterene: dyrenium
  antihypertensive:
    aliskiren: tekturna
    sacubitril:
    hydralazine: apresoline
    clonidine: catapres
    methyldopa: aldomet
    guanfacine: intuniv
    minoxidil: rogaine, regaine
  alpha blocker:
    doxazosin: cardura
    prazosin: minipress
    terazosin: hytrin
    tamsulosin: flomax
    alfuzosin: uroxatral
  nitrate:
    nitroglycerin: nitroglycerine, glyceryl trinitrate, gtn, ntg, nitrostat, nitrolingual, nitro-dur, nitro
    isosorbide mononitrate: imdur, ismn, isosorbide
    isosorbide dinitrate: isordil, isdn
    amyl nitrite:
    nicorandil:
  antiarrhythmic:
    amiodarone: cordarone, pacerone
    dronedarone: multaq
    flecainide: tambocor
    propafenone: rythmol
    dofetilide: tikosyn
    quinidine:
    procainamide:
    digoxin: lanoxin
  statin:
    atorvastatin: lipitor
    simvastatin: zocor
    rosuvastatin: crestor
    pravastatin: pravachol
    lovastatin: mevacor
    pitavastatin: livalo
    fluvastatin: lescol
  fibrate:
    gemfibrozil: lopid
    fenofibrate: tricor
  lipid-lowering drug:
    ezetimibe: zetia, ezetrol
    evolocumab: repatha
    alirocumab: praluent
    cholestyramine: colestyramine, questran
    icosapent ethyl: vascepa
  pde5 inhibitor:
    sildenafil: viagra, revatio
    tadalafil: cialis, adcirca
    vardenafil: levitra
    avanafil: stendra
  endothelin antagonist:
    bosentan: tracleer
    ambrisentan: letairis
    macitentan: opsumit
  antidiabetic:
    metformin: glucophage, glumetza, fortamet
    pioglitazone: actos
    repaglinide: prandin
    acarbose:
  sulfonylurea:
    glipizide: glucotrol
    glyburide: glibenclamide, diabeta
    glimepiride: amaryl
    gliclazide: diamicron
  dpp-4 inhibitor:
    sitagliptin: januvia
    linagliptin: tradjenta, trajenta
    saxagliptin: onglyza
  sglt2 inhibitor:
    empagliflozin: jardiance
    dapagliflozin: farxiga, forxiga
    canagliflozin: invokana
  glp-1 agonist:
    semaglutide: ozempic, wegovy, rybelsus
    liraglutide: victoza, saxenda
    dulaglutide: trulicity
    exenatide: byetta, bydureon
    tirzepatide: mounjaro, zepbound
  insulin:
    insulin glargine: glargine, lantus, basaglar, toujeo
    insulin detemir: detemir, levemir
    insulin degludec: degludec, tresiba
    insulin lispro: lispro, humalog
    insulin aspart: aspart, novolog, novorapid
    human insulin: humulin, novolin, nph insulin, regular insulin
  thyroid drug:
    levothyroxine: synthroid, levoxyl, euthyrox, unithroid, eltroxin
    liothyronine: cytomel
    methimazole: thiamazole, tapazole
    carbimazole:
    propylthiouracil: ptu
    radioactive iodine: radioiodine, i-131
  corticosteroid:
    prednisone: deltasone
    prednisolone: orapred
    methylprednisolone: medrol, solu-medrol
    dexamethasone: decadron
    hydrocortisone: cortef, solu-cortef, cortizone
    cortisone:
    fludrocortisone: florinef
    triamcinolone: kenalog, nasacort
    betamethasone: betnovate, celestone
    clobetasol: temovate, dermovate
    fluticasone: flonase, flovent, flixotide
    budesonide: pulmicort, rhinocort, entocort
    beclomethasone: beclometasone, qvar, clenil
    mometasone: nasonex, elocon
  ssri:
    sertraline: zoloft, lustral
    fluoxetine: prozac
    citalopram: celexa, cipramil
    escitalopram: lexapro, cipralex
    paroxetine: paxil, seroxat
    fluvoxamine: luvox
    vilazodone: viibryd
    vortioxetine: trintellix, brintellix
  snri:
    venlafaxine: effexor
    desvenlafaxine: pristiq
    duloxetine: cymbalta
    milnacipran: savella
  tricyclic antidepressant:
    amitriptyline: elavil
    nortriptyline: pamelor
    imipramine: tofranil
    clomipramine: anafranil
    desipramine: norpramin
    doxepin: silenor
  maoi:
    phenelzine: nardil
    tranylcypromine: parnate
    isocarboxazid: marplan
    moclobemide:
    selegiline: emsam, eldepryl
    rasagiline: azilect
  antidepressant:
    bupropion: wellbutrin, zyban
    mirtazapine: remeron
    trazodone: desyrel
    nefazodone:
  antipsychotic:
    quetiapine: seroquel
    olanzapine: zyprexa
    risperidone: risperdal
    paliperidone: invega
    aripiprazole: abilify
    brexpiprazole: rexulti
    cariprazine: vraylar
    lurasidone: latuda
    ziprasidone: geodon
    clozapine: clozaril
    haloperidol: haldol
    chlorpromazine: thorazine
    thioridazine:
    pimozide: orap
  benzodiazepine:
    alprazolam: xanax
    lorazepam: ativan
    diazepam: valium
    clonazepam: klonopin, rivotril
    temazepam: restoril
    oxazepam:
    chlordiazepoxide: librium
    midazolam:
    triazolam: halcion
    clobazam: onfi
  z-drug:
    zolpidem: ambien, stilnoct
    zopiclone: imovane, zimovane
    eszopiclone: lunesta
    zaleplon:
  sleep aid:
    melatonin: circadin
    ramelteon: rozerem
    suvorexant: belsomra
  stimulant:
    methylphenidate: ritalin, concerta
    dexmethylphenidate: focalin
    amphetamine: amfetamine, adderall
    dextroamphetamine: dexamfetamine, dexedrine
    lisdexamfetamine: vyvanse, elvanse
    modafinil: provigil
    phentermine: adipex
  anticonvulsant:
    valproate: valproic acid, divalproex, depakote, depakene, epilim
    carbamazepine: tegretol
    oxcarbazepine: trileptal
    phenytoin: dilantin, epanutin, fosphenytoin
    phenobarbital: phenobarbitone
    primidone: mysoline
    lamotrigine: lamictal
    levetiracetam: keppra
    topiramate: topamax
    lacosamide: vimpat
    zonisamide: zonegran
    ethosuximide: zarontin
  gabapentinoid:
    gabapentin: neurontin
    pregabalin: lyrica
  triptan:
    sumatriptan: imitrex, imigran
    rizatriptan: maxalt
    zolmitriptan: zomig
    eletriptan: relpax
    naratriptan: amerge
  ergot:
    ergotamine: cafergot, ergomar
    dihydroergotamine: migranal
    methylergonovine: methergine
  muscle relaxant:
    cyclobenzaprine: flexeril
    tizanidine: zanaflex
    baclofen: lioresal
    methocarbamol: robaxin
    carisoprodol:
    metaxalone: skelaxin
  antihistamine:
    cetirizine: zyrtec, zirtek
    levocetirizine: xyzal
    loratadine: claritin, clarityn
    desloratadine: clarinex
    fexofenadine: allegra
    diphenhydramine: benadryl
    chlorpheniramine: chlorphenamine, piriton
    doxylamine: unisom
    hydroxyzine: atarax, vistaril
    promethazine: phenergan
    meclizine: meclozine, antivert, bonine
    dimenhydrinate: dramamine
    cyclizine:
    azelastine: astepro
    olopatadine: pataday
  decongestant:
    pseudoephedrine: sudafed
    phenylephrine: sudafed pe
    oxymetazoline: afrin
  cough medicine:
    dextromethorphan: delsym, robitussin
    guaifenesin: mucinex
    benzonatate: tessalon
  bronchodilator:
    albuterol: salbutamol, ventolin, proair, proventil
    levalbuterol: xopenex
    terbutaline:
    salmeterol: serevent
    formoterol:
    vilanterol:
    ipratropium: atrovent
    tiotropium: spiriva
    umeclidinium: incruse
    theophylline: aminophylline
  proton pump inhibitor:
    omeprazole: prilosec, losec
    esomeprazole: nexium
    lansoprazole: prevacid
    pantoprazole: protonix
    rabeprazole: aciphex
    dexlansoprazole: dexilant
  h2 blocker:
    famotidine: pepcid
    cimetidine: tagamet
    ranitidine: zantac
  antacid:
    calcium carbonate: tums, rolaids
    aluminum hydroxide: aluminium hydroxide, maalox, mylanta
    sodium alginate: gaviscon
  antiemetic:
    ondansetron: zofran
    metoclopramide: reglan, maxolon
    prochlorperazine: compazine, stemetil
    domperidone: motilium
    scopolamine: hyoscine, buscopan
  laxative:
    polyethylene glycol: macrogol, miralax, movicol
    senna: senokot, sennosides
    bisacodyl: dulcolax
    docusate: colace
    lactulose:
    psyllium: metamucil, ispaghula, fybogel
    magnesium citrate:
    sodium phosphate: fleet enema
    magnesium hydroxide: milk of magnesia
    linaclotide: linzess
  antidiarrheal:
    loperamide: imodium
    bismuth subsalicylate: pepto-bismol, pepto, kaopectate
    diphenoxylate: lomotil
  immunosuppressant:
    methotrexate: trexall, otrexup, mtx
    azathioprine: imuran
    mercaptopurine: purinethol, 6-mp
    mycophenolate: mycophenolic acid, cellcept, myfortic
    cyclosporine: ciclosporin, cyclosporin, neoral, sandimmune
    tacrolimus: prograf
    sirolimus: rapamune
    leflunomide: arava
    teriflunomide: aubagio
    fingolimod: gilenya
    tofacitinib: xeljanz
    upadacitinib: rinvoq
  biologic:
    adalimumab: humira
    infliximab: remicade
    etanercept: enbrel
    rituximab: rituxan
    ustekinumab: stelara
    secukinumab: cosentyx
    dupilumab: dupixent
    omalizumab: xolair
    denosumab: prolia
    pembrolizumab: keytruda
    trastuzumab: herceptin
  cancer drug:
    cyclophosphamide: cytoxan
    fluorouracil: 5-fu, efudex
    capecitabine: xeloda
    cisplatin:
    carboplatin:
    paclitaxel: taxol
    doxorubicin: adriamycin
    hydroxyurea: hydroxycarbamide, hydrea
    imatinib: gleevec
    tamoxifen: nolvadex
    anastrozole: arimidex
    letrozole: femara
    leuprolide: leuprorelin, lupron
    thalidomide: thalomid
    lenalidomide: revlimid
    pomalidomide: pomalyst
  retinoid:
    isotretinoin: accutane, roaccutane, claravis, absorica, amnesteem
    acitretin: soriatane, neotigason
    tretinoin: retin-a
    tazarotene: tazorac
    adapalene: differin
  estrogen product:
    estradiol: oestradiol, estrace, vivelle, climara
    conjugated estrogens: premarin
    ethinyl estradiol: ethinylestradiol
  progestin:
    levonorgestrel: mirena, plan b one-step, levonelle
    norethindrone: norethisterone
    medroxyprogesterone: provera, depo-provera
    etonogestrel: nexplanon
    drospirenone: slynd
    norgestimate:
    desogestrel: cerazette
    progesterone: prometrium
  androgen:
    testosterone: androgel, testim
    danazol:
  5-alpha reductase inhibitor:
    finasteride: proscar, propecia
    dutasteride: avodart
  bisphosphonate:
    alendronate: alendronic acid, fosamax
    risedronate: actonel
    ibandronate: boniva
    zoledronic acid: zoledronate, reclast, zometa
  local anesthetic:
    lidocaine: lignocaine, xylocaine, lidoderm
    bupivacaine: marcaine
    benzocaine: orajel
  supplement:
    potassium chloride: kcl, klor-con, k-dur, sando-k, potassium supplement, potassium supplements, potassium supplementation, potassium tablets, oral potassium
    ferrous sulfate: ferrous sulphate, iron supplement, iron supplements, iron tablets
    ferrous fumarate:
    folic acid:
    cholecalciferol: colecalciferol, vitamin d3, vitamin d
    ergocalciferol: vitamin d2
    cyanocobalamin: vitamin b12
    pyridoxine: vitamin b6
    thiamine:
    magnesium oxide:
    st john's wort: st. john's wort, st johns wort, st. johns wort, saint john's wort
    ginkgo: ginkgo biloba
  live vaccine:
    mmr vaccine: mmr
    varicella vaccine: varivax, chickenpox vaccine
  other:
    lithium: lithobid, priadel, eskalith
    buspirone: buspar
    atomoxetine: strattera
    varenicline: chantix, champix
    disulfiram: antabuse
    acamprosate: campral
    donepezil: aricept
    rivastigmine: exelon
    memantine: namenda
    levodopa:
    carbidopa:
    pramipexole: mirapex
    ropinirole: requip
    amantadine:
    benztropine: cogentin
    rimegepant: nurtec
    ubrogepant: ubrelvy
    butalbital:
    sodium oxybate: xyrem
    ketamine:
    propofol: diprivan
    montelukast: singulair
    allopurinol: zyloprim, zyloric
    febuxostat: uloric
    colchicine: colcrys, mitigare
    probenecid:
    misoprostol: cytotec
    mifepristone: mifeprex
    clomiphene: clomifene, clomid
    raloxifene: evista
    oxytocin: pitocin
    desmopressin: ddavp
    cabergoline: dostinex
    calcitriol: rocaltrol
    sucralfate: carafate
    simethicone: simeticone, gas-x
    dicyclomine: dicycloverine, bentyl
    mesalamine: mesalazine, asacol, lialda, pentasa, 5-asa
    ursodiol: ursodeoxycholic acid
    orlistat: xenical
    oxybutynin: ditropan
    solifenacin: vesicare
    tolterodine: detrol
    mirabegron: myrbetriq
    ranolazine: ranexa
    ivabradine: corlanor
    riociguat: adempas
    midodrine:
    acetazolamide: diamox
    latanoprost: xalatan
    tranexamic acid: lysteda
    epinephrine: adrenaline, epipen, auvi-q, jext
    norepinephrine: noradrenaline, levophed
    atropine:
    glucagon: baqsimi, gvoke
    acetylcysteine:
    phytonadione: phytomenadione
    magnesium sulfate: magnesium sulphate
    methylene blue:
    benzoyl peroxide:
    clavulanate: clavulanic acid
    sulbactam:
    tazobactam:

# `ingredient + ingredient: names of the product`, in the order in which labels give the strengths.
combinations:
  amoxicillin + clavulanate: augmentin, co-amoxiclav, amox-clav
  ampicillin + sulbactam: unasyn
  piperacillin + tazobactam: zosyn, tazocin, pip-tazo
  sulfamethoxazole + trimethoprim: bactrim, septra, septrin, co-trimoxazole, cotrimoxazole, tmp-smx, smx-tmp, tmp-smz, trimethoprim-sulfamethoxazole, trimethoprim-sulfa
  neomycin + bacitracin: neosporin, triple antibiotic ointment
  nirmatrelvir + ritonavir: paxlovid
  emtricitabine + tenofovir: truvada, descovy
  bictegravir + emtricitabine + tenofovir: biktarvy
  atovaquone + proguanil: malarone
  oxycodone + acetaminophen: percocet, endocet
  hydrocodone + acetaminophen: vicodin, norco, lortab
  codeine + acetaminophen: co-codamol, tylenol 3, tylenol no. 3, tylenol with codeine, solpadol
  dihydrocodeine + acetaminophen: co-dydramol
  tramadol + acetaminophen: ultracet
  butalbital + acetaminophen: fioricet
  acetaminophen + aspirin: excedrin
  acetaminophen + diphenhydramine: tylenol pm
  ibuprofen + diphenhydramine: advil pm
  acetaminophen + dextromethorphan + doxylamine: nyquil
  acetaminophen + dextromethorphan + phenylephrine: dayquil
  guaifenesin + dextromethorphan: mucinex dm, robitussin dm
  guaifenesin + pseudoephedrine: mucinex d
  guaifenesin + codeine: cheratussin, robitussin ac
  loratadine + pseudoephedrine: claritin-d
  cetirizine + pseudoephedrine: zyrtec-d
  fexofenadine + pseudoephedrine: allegra-d
  diclofenac + misoprostol: arthrotec
  sumatriptan + naproxen: treximet
  buprenorphine + naloxone: suboxone, zubsolv
  naltrexone + bupropion: contrave
  phentermine + topiramate: qsymia
  sacubitril + valsartan: entresto
  lisinopril + hydrochlorothiazide: zestoretic
  losartan + hydrochlorothiazide: hyzaar
  triamterene + hydrochlorothiazide: dyazide, maxzide
  amlodipine + benazepril: lotrel
  amlodipine + valsartan: exforge
  amlodipine + atorvastatin: caduet
  ezetimibe + simvastatin: vytorin
  isosorbide dinitrate + hydralazine: bidil
  aspirin + dipyridamole: aggrenox
  sitagliptin + metformin: janumet
  empagliflozin + metformin: synjardy
  carbidopa + levodopa: sinemet, co-careldopa
  fluticasone + salmeterol: advair, seretide
  budesonide + formoterol: symbicort
  fluticasone + vilanterol: breo
  fluticasone + umeclidinium + vilanterol: trelegy
  ipratropium + albuterol: combivent, duoneb
  doxylamine + pyridoxine: diclegis, xonvea
  drospirenone + ethinyl estradiol: yaz
  norgestimate + ethinyl estradiol: sprintec, ortho tri-cyclen
  norethindrone + ethinyl estradiol: loestrin, junel
  levonorgestrel + ethinyl estradiol: microgynon, rigevidon
  etonogestrel + ethinyl estradiol: nuvaring

# Generics and classes sold without a prescription, in some form, in the US or the UK.
over_the_counter: >-
  acetaminophen, ibuprofen, naproxen, aspirin, phenazopyridine, naloxone, bacitracin, neomycin,
  miconazole, clotrimazole, terbinafine, permethrin, minoxidil, hydrocortisone, fluticasone,
  melatonin, cetirizine, levocetirizine, loratadine, fexofenadine, diphenhydramine,
  chlorpheniramine, doxylamine, meclizine, dimenhydrinate, azelastine, olopatadine,
  pseudoephedrine, phenylephrine, oxymetazoline, dextromethorphan, guaifenesin, omeprazole,
  esomeprazole, lansoprazole, famotidine, cimetidine, calcium carbonate, aluminum hydroxide,
  sodium alginate, polyethylene glycol, senna, bisacodyl, docusate, psyllium, magnesium citrate,
  sodium phosphate, magnesium hydroxide,
  loperamide, bismuth subsalicylate, simethicone, adapalene, benzoyl peroxide, lidocaine,
  benzocaine, ferrous sulfate, ferrous fumarate, folic acid, cholecalciferol, cyanocobalamin,
  pyridoxine, thiamine, magnesium oxide, st john's wort, ginkgo, analgesic, nsaid, antihistamine,
  decongestant, cough medicine, antacid, laxative, antidiarrheal, h2 blocker, sleep aid
