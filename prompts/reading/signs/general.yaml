fever:
  recipes:
    - SMALL_CHILD + FEELS_HOT unless
      WATER|HEAT|FOOD|SCALDING|DRINK|HARMLESS_DRINK|ARM|LEG|KNEE|FOOT|HAND|EAR|SWOLLEN|RED|URINE|WEATHER
  phrases:
    en: [febrile, pyrexia, burning up, he|she|baby|old|son|daughter|forehead feels|felt (very|really|so) hot|warm,
      boiling hot]
    pt-BR: [febrao, corpo (muito) quente, ardendo em febre, febril, queimando de febre, pelando,
      ele|ela esta|ta (muito|todo|toda) quente|fervendo]
    ru: [температурит, лихорадит, весь|вся горит|горячий|горячая, жар, лихорадк*, горит|пылает весь|вся]
    hu: [lázam, láza, lázzal, lázat, lázas*, belázas*, hőemelkedés*, tűzforró]
high_fever:
  recipes:
    - fever + HIGH
chills:
  phrases:
    en: [shivering, shivers]
    pt-BR: [calafrio*]
    ru: [озноб*, знобит]
    hu: [hidegrázás*, ráz a hideg]
shaking_chills:
  recipes:
    - chills + SEVERE|PERSISTENT
  phrases:
    en: [rigors, teeth (are) chattering, shaking uncontrollably]
    pt-BR: [batendo (os) dente*|queixo, tremendo de frio, tremendo|treme|tremo de bater o queixo]
    ru: [зуб на зуб, колотит от озноба, потрясающ* озноб*]
    hu: [vacog*]
sweating:
  recipes:
    - SWEAT unless AT_NIGHT
  phrases:
    en: [diaphore*]
    pt-BR: [diafor*, sudoreic*]
    ru: [гипергидроз*]
cold_sweat:
  recipes:
    - SWEAT + COLD
    - SWEAT & COLD & low_pressure_reading|chest_pain|pallor without fever|cold_symptoms
    - SWEAT & GREY without night_sweats|fever|vaginal_discharge|COUGH
  phrases:
    en: [clammy, grey|gray and sweaty|sweating]
    pt-BR: [suor gelado|pegajoso]
    ru: [испарин*, холодным|липким потом, липкий|холодный пот*]
    hu: [lever* a (hideg) víz, kiver* a (hideg) víz|veríték|verejték, nyirkos]
night_sweats:
  recipes:
    - SWEAT + AT_NIGHT
fatigue:
  phrases:
    en: [fatigued, worn out]
    pt-BR: [cansad*, exaust*]
    ru: [устал*, нет сил, сил нет]
    hu: [fáradt*, fáradékony*, kimerült*]
general_weakness:
  recipes:
    - WEAK unless ARM|LEG|HAND|FOOT|FACE|ONE_SIDE|URINE|CRY|KNEE
body_aches:
  recipes:
    - BODY + PAIN
    - PAIN + ALL_OVER
  phrases:
    en: [myalgia*]
thirst:
  phrases:
    en: [thirsty, polydipsia, excessive|extreme|increased thirst, drinking a lot of water and urinating|peeing,
      drinking constantly, cant stop drinking water, drinking (water) all day|night|the,
      drinks (water) all day|night|the, gallons of water, drinks|drinking (water) nonstop]
    pt-BR: [muita sede, bebe|bebendo|bebo (muita) agua (o) dia|tempo todo, sede (o) dia|tempo todo, sede absurda|demais,
      bebe|bebendo|bebo agua sem parar]
    ru: [жажд*, пьет|пью литрами|ведрами, постоянно пьет|пью воду, не могу|может напиться, пьет|пью без конца]
    hu: [szomjas*, rengeteget iszik|iszom, literszám*, folyton iszik|iszom, szomjúság*]
poor_appetite:
  phrases:
    en: [no|poor|decreased appetite, anorexia]
    pt-BR: [sem apetite|fome]
    ru: [нет аппетита, аппетита нет]
    hu: [nincs étvágy*, étvágytalan*]
dehydration_signs:
  phrases:
    en: [dehydrat*, no tears, dry mucous membranes, eyes (are|look) sunken, sunken eyes|fontanel*,
      soft spot (is|looks) sunken, sunken soft spot, without tears]
    pt-BR: [desidrat*, olhos fundos, olho fundo, moleira (esta|ta) funda|afundada|baixa, sem lagrima*,
      olho|olhos (esta|ta|estao|tao) fundo|fundos]
    ru: [обезвож*, глаза запали|впали|ввалились, запавш*|впавш* глаз*|роднич*, родничок запал|впал|ввалился, без слез]
    hu: [kiszárad*, beesett* (a) szem*|kutacs*, szeme|kutacsa beesett|besüppedt, könny* nélkül]
pallor:
  recipes:
    - FACE|SKIN + PALE unless SPOTS
    - GREY & SWEAT unless TONGUE|STOOL|URINE|VAGINA|RUNNING|SPOTS|CLOTHES|COUGH
  phrases:
    en: [pale, ashen, pasty, white as a sheet|ghost, looks|looking|gone|went|turned grey|gray|white]
    pt-BR: [palid*, branc* (que) (nem|feito|como|igual) papel|cera, sem cor]
    ru: [бледн*, побледне*, бел* как мел|полотно|стена|бумага, серый весь, весь|вся сер*|бел*, посерел*]
    hu: ["*sápad*", falfehér*, hamuszürk*, elfehéredett, fehér mint a fal]
  unless: [STOOL, URINE]
mottled_skin:
  recipes:
    - SKIN + SPOTS + COLD
    - SKIN + BLOTCHY & fast_breathing|drowsiness|cold_hands_and_feet|shaking_chills
  phrases:
    en: [mottl*, cold (and) blotchy, blotchy and cold, delayed|prolonged capillary refill, marbled,
      lacy (purple) pattern]
    pt-BR: [pele marmor*|mosqueada, marmorizad*, pele (toda) rendilhad*|manchada e fria, livedo, moteament*,
      enchimento capilar lent*|prolongad*, ma perfusao]
    ru: [мраморн*]
    hu: [márványoz*, kapilláris újratelődés* megnyúlt]
too_faint_to_stand:
  recipes:
    - STAND + CANNOT|BARELY + WEAK|dizziness|feeling_faint unless PAIN
    - feeling_faint + STAND & BLOOD|black_stool|fever|diarrhoea
    - STAND + CANNOT & fever & WEAK|drowsiness|palpitations without PAIN
    - fainting + STAND + EACH_TIME
  phrases:
    en: [too|so weak|dizzy|faint (that) (i|he|she) to|cant|cannot (even) stand, septic shock, in shock,
      too weak to get up|out, too weak to walk|move]
    pt-BR: [choque septico|hipovolemico|cardiogenico]
    ru: [септическ*|геморрагическ*|кардиогенн* шок*]
    hu: [szeptikus|vérzéses|kardiogén sokk*, sokkos]
heavy_bleeding:
  recipes:
    - BLOOD + MUCH|PERSISTENT
    - BLEEDING ~ PERSISTENT
    - BLEEDING & PERSISTENT & WOUND|anticoagulant|SURGERY without PERIOD|NOSE|GUMS
    - SPURTING & PERSISTENT|SHARP_THING|POWER_TOOL|WOUND|ARM|LEG|NECK without PERIOD|NOSE|diarrhoea|VOMIT|pus|URINE
    - BLOOD + MOUTH|THROAT & MUCH|PERSISTENT without TOOTH|GUMS|MILD|NOSE
    - BLOOD & SOAKED without nosebleed|PERIOD|SWEAT|STAUNCHED
    - WOUND|POWER_TOOL & PERSISTENT + BLOOD without MILD|STAUNCHED|PERIOD
    - SOAKED & POWER_TOOL without MILD|SWEAT|STAUNCHED
    - SOAKED & WOUND + DEEP without SWEAT|pus|STAUNCHED
    - VESSEL + BURST & SOAKED|SPURTING|PERSISTENT without STAUNCHED|EYE
    - BLOOD + FILLED
    - BLOOD + VESSEL & CONTROL + CANNOT
  phrases:
    en: [hemorrhaging, haemorrhaging, bleeding out]
    pt-BR: [hemorragia]
    ru: [истека* кровью, артериальн* кров*]
    hu: [elvérzik, elvérez*]
  unless: [NOSE, nosebleed, GUMS, PERIOD, MILD, URINE, COUGH, STOOL, EYE]
heatstroke:
  recipes:
    - confusion|unconscious|seizure & HEAT
    - HEAT & NOT_SWEATING & dizzy_or_faint|vomiting|fever|UNSTEADY
    - HEAT & fever & UNSTEADY|SLURRING|LIMP
  phrases:
    en: [heat|sun stroke]
very_low_blood_sugar:
  recipes:
    - low_blood_sugar + SEVERE
    - low_blood_sugar & SLURRING|speech_trouble|UNSTEADY|trouble_swallowing
  phrases:
    en: [reads|reading|read|says|shows lo]
low_blood_sugar:
  recipes:
    - GLUCOSE + LOW
high_blood_sugar:
  recipes:
    - GLUCOSE + HIGH
fruity_breath:
  recipes:
    - FRUITY + SMELL|BREATHE unless URINE
    - FRUITY & diabetes|high_blood_sugar & vomiting|drowsiness|thirst unless SWALLOWED|URINE
  phrases:
    en: [kussmaul*, ketoacidosis, dka]
    pt-BR: [cetoacidose]
    ru: [кетоацидоз*, куссмаул*]
    hu: [ketoacidózis*]
high_ketones:
  recipes:
    - KETONES + HIGH|LARGE
  phrases:
    en: [ketonuria]
floppy:
  recipes:
    - LIMP & SMALL_CHILD unless LEG|FOOT|WALK|ARM|STOOL|TOOTH
    - LIMP + THIRD|CHILD|SMALL_CHILD unless LEG|FOOT|WALK|ARM|STOOL|TOOTH
  phrases:
    en: [hypotoni*, poor (muscle) tone]
    pt-BR: [largad* no colo|braco*, hipoton*]
    ru: [гипотони* мышц, мышечн* гипотони*]
chest_indrawing:
  recipes:
    - RIBS|CHEST + PULLING_IN
    - SKIN|BELLY|NECK|THROAT + PULLING_IN & BREATHE & SMALL_CHILD|CHILD
  phrases:
    en: [retractions, nasal flaring, nostrils (are) flaring, head bobbing]
    pt-BR: [tiragem, asa* do nariz]
    ru: [раздува* ноздри|крылья, крылья носа раздува*]
    hu: [orrszárny*]
grunting_or_pauses:
  recipes:
    - GRUNTING + BREATHE
    - pauses_in_sleep & SMALL_CHILD|BABY
  phrases:
    en: [pauses in (his|her) breathing]
    pt-BR: [gemente, gemendo para|pra respirar]
    ru: [замирает дыхание, паузы в дыхании]
    hu: [légzéskimarad*, kimarad a légzés*]
  unless: [MY_PAUSES_IN_SLEEP]
not_feeding:
  recipes:
    - FEED|DRINK + REFUSES & BABY unless PILLS|PERSISTENT without FEEDING_WELL
  phrases:
    en: [not feeding at all, hasnt|not fed (at) (all) since|for|in, too sleepy|weak|tired to feed|suck,
      wont wake (up) for|to feed*]
    pt-BR: [nao consegue mamar, nao mama|mamou desde|ha|faz|nada, sem mamar, sem forca para|pra mamar|sugar, nao suga,
      nao consegue sugar]
    ru: [не может сосать, не просыпается на кормлени*]
    hu: [nem szopott, nem ébred (fel) enni|szopni]
feeding_less:
  recipes:
    - FEED + LESS|DIFFICULT
  phrases:
    en: [not feeding, poor feeding]
    pt-BR: [nao (esta|ta) mama|mamando]
    ru: [не берет грудь, не сосет]
    hu: [nem szopik]
dry_nappies:
  phrases:
    en: [no wet diaper*|napp*, hasnt|not had (a|any) wet diaper*|napp*, diaper*|napp* (is|are|has) (been) dry,
      dry diaper*|napp*]
    pt-BR: [fralda* (esta) seca*, fralda* (esta|ta|continua|segue) seca*, nao molha|molhou (a|nenhuma) fralda]
    ru: [подгузник*|памперс* сух*, сух* подгузник*|памперс*, подгузник*|памперс* (весь) (день) сухой]
    hu: [száraz (a) pelenk*, pelenk*|pelus* száraz, száraz (a) pelus*, nem volt pisis pelenk*|pelus*]
abnormal_cry:
  recipes:
    - CRY + SHRILL
  phrases:
    en: [inconsolabl*]
    pt-BR: [inconsolavel]
    ru: [безутешн*]
    hu: [vigasztalhatatlan*]
bulging_soft_spot:
  recipes:
    - SOFT_SPOT + SWOLLEN|BULGING
    - SOFT_SPOT ~ BULGING
eye_pain:
  recipes:
    - EYE + PAIN unless BEHIND|LIGHT
severe_eye_pain:
  recipes:
    - eye_pain ~ SEVERE
    - eye_pain & AGONY
    - EYE + HARD & eye_pain|headache
pain_behind_eyes:
  recipes:
    - EYE + PAIN + BEHIND
red_eye:
  recipes:
    - EYE + RED
itchy_eyes:
  recipes:
    - EYE + ITCHY
watery_eyes:
  recipes:
    - EYE + RUNNING
vision_loss:
  recipes:
    - SEE + CANNOT + EYE|SUDDEN|ANYTHING
    - CURTAIN + SEE|EYE
    - EYE + LOST + SUDDEN
    - CURTAIN & flashes_or_floaters
    - SEE + CANNOT + LEFT|RIGHT|ONE|ONE_SIDE unless BLURRED|LONG_STANDING
    - SEE + LOST unless LONG_STANDING|feeling_faint|WEIGHT|SPOTS|STAND|STOOL|DOCTOR
    - SHADOW + SEE
    - SHADOW & flashes_or_floaters
    - EYE + LOST + LEFT|RIGHT|ONE & ALL_DARK unless STRUCK|bruise|SPOTS
  phrases:
    en: [went|gone|going blind, blind in (my|the) one|left|right, amaurosis, hemianop*, lost half (of) (my) vision,
      field (of) (vision) cut|defect]
    pt-BR: [fiquei|ficou cego|cega, nao (estou|to) enxergo|enxerga|enxergando (nada) de|do|com um|olho|o,
      nao enxergo|enxerga nada, parei de enxergar, sem enxergar, perdi a visao, parou de enxergar,
      olho (esquerdo|direito) apagou|escureceu, nao (estou|to|ta|esta) (mais) enxergando|vendo (mais) nada, cegueira]
    ru: [ослеп*, глаз (ничего) не видит, перестал* видеть, ничего не вижу, не вижу одним|левым|правым,
      не видит (левый|правый|один) глаз*, глазом не вижу|видит, ничего не видит, не вижу половин*]
    hu: [megvakul*, nem látok (semmit) (a|az) egyik|bal|jobb, nem látok semmit, szememre nem látok,
      nem lát (semmit) (a|az) egyik|bal|jobb, szemére nem lát, szememmel nem látok, elment a látás*,
      semmit (sem|nem) látok|lát]
blurred_vision:
  recipes:
    - SEE|EYE + BLURRED
double_vision:
  phrases:
    en: [diplopia, see double, seeing two of, two of everything, double vision]
    pt-BR: [vendo dobrado|duplo, ver|vejo|vendo|enxergando|enxergo (tudo) dobrado|duplo|duplicado|dois,
      vista dupla|dobrada, tudo duplicado|dobrado|duplo]
    ru: [двоится, двоение, двоиться, задвоил*, двоит]
    hu: [duplán lát*, kettőslátás*, kettőt lát*, kettős lát*, dupla lát*, mindent duplán]
flashes_or_floaters:
  phrases:
    en: [floaters, flashing lights, seeing spots|stars|flashes, sparkles, sparks, spots in (front) (of) my vision|eyes]
    pt-BR: [pontos|pontinhos brilhantes, estrelinhas, luzinhas, pontos luminosos, vendo estrelas|luzes|brilhos, flashes]
    ru: [мушки, вспышки, искры, мелькани*, мелькают]
    hu: [szikralát*, villanás*, szikrá*, szikráz*, csillagokat lát*, villog*, villódz*]
chemical_in_eye:
  recipes:
    - POISON + EYE
    - POISON & EYE + BURNING|SPLASHED|FLEW
eye_wound:
  recipes:
    - EYE + PIERCED
    - EYE + SHARP_THING + STUCK|STRUCK|FLEW
    - EYE + STRUCK & SEE + CANNOT|LOST|BLURRED
    - EYE + FLEW|STRUCK|STUCK & POWER_TOOL|SHARP_THING & PUPILS|BLOOD|RUNNING|JELLY|blurred_vision
    - EYE + WOUND + SHARP_THING
    - BLOOD + INSIDE_EYE & EYE
earache:
  recipes:
    - EAR + PAIN
  phrases:
    en: [otalgia]
blocked_ear:
  recipes:
    - EAR + BLOCKED
ear_discharge:
  recipes:
    - EAR + RUNNING
hearing_loss:
  recipes:
    - HEAR + LOST|DIFFICULT|CANNOT
sudden_hearing_loss:
  recipes:
    - hearing_loss ~ SUDDEN
swelling_behind_ear:
  recipes:
    - EAR + SWOLLEN + BEHIND & earache|fever unless GLANDS
sore_throat:
  recipes:
    - THROAT + PAIN|BURNING
    - SWALLOW + PAIN
  phrases:
    en: [scratchy throat, odynophagia, inflamed throat]
    ru: [першит, першение, воспалени* (в) горл*]
    hu: [kapar a torkom, begyulladt a tork*]
    pt-BR: [garganta (esta|ta) inflamada]
trouble_swallowing:
  recipes:
    - SWALLOW + DIFFICULT|CANNOT|BARELY unless PILLS
  phrases:
    en: [dysphagia]
cannot_swallow:
  recipes:
    - SWALLOW + CANNOT + SALIVA
    - trouble_swallowing|sore_throat & DROOLING
    - DROOLING & MUFFLED|stridor
    - FOOD + STUCK & SALIVA + CANNOT|VOMIT
    - SWALLOW + CANNOT & SALIVA & MUFFLED|stridor|DROOLING
    - sore_throat & MUFFLED & breathlessness|cannot_open_mouth|trouble_swallowing
cannot_open_mouth:
  recipes:
    - MOUTH|JAW + OPEN + CANNOT|BARELY
    - MOUTH|JAW + OPEN + DIFFICULT
  phrases:
    en: [trismus, lockjaw, jaw (is) locked|locking|clamped]
    pt-BR: [trismo, mandibula travada|travou]
    ru: [тризм*, рот (почти) не открывается, челюст* свело|сводит]
    hu: [szájzár*]
fast_neck_swelling:
  recipes:
    - NECK + SWOLLEN + FAST unless GLANDS
    - NECK|JAW|TONGUE + SWOLLEN & toothache|TOOTH & trouble_swallowing|DROOLING|breathlessness|MUFFLED
toothache:
  recipes:
    - TOOTH + PAIN
jaw_pain:
  recipes:
    - JAW + PAIN
    - JAW + PRESSURE|TIGHT & ARM|SWEAT
    - JAW + RUBBING & SWEAT
bleeding_gums:
  recipes:
    - GUMS + BLOOD
gum_swelling:
  recipes:
    - GUMS + SWOLLEN
malaria_area:
  recipes:
    - TRAVEL + MALARIA_REGION
weight_loss:
  phrases:
    en: [losing|lost (some) weight, weight loss]
    pt-BR: [emagrec*, perdendo|perdi peso]
    ru: [похудел*, худею]
    hu: [fogyok, fogytam]
very_high_blood_sugar:
  phrases:
    en: [reads|reading|read|says hi, shows|showing hi, too high to read|measure]
    pt-BR: [marca|marcando|marcou|deu|dando|mostra|aparece hi]
    ru: [показывает|пишет|показал hi, зашкалива* сахар*, сахар* зашкалива*]
    hu: [hi t (ír|mutat|jelez), mérhetetlenül magas]
type_1_diabetes:
  phrases:
    en: [im|am|is (a) type 1|one, t 1 d|dm]
sickle_cell_disease:
  phrases:
    en: [sickle cell]
cold_hands_and_feet:
  recipes:
    - HAND|FOOT|ARM|LEG + COLD & fever
tick_country:
  recipes:
    - OUTDOORS & fever
crying_more:
  recipes:
    - CRY + SEVERE|PERSISTENT|OFTEN & SMALL_CHILD|CHILD
    - CRY & KNEES_UP
halos:
  phrases:
    en: [halo, halos, haloes, rainbow* around|round, rings around (the) lights]
    pt-BR: [halo, halos, arco iris, circulos|aneis (coloridos) em volta|torno]
    ru: [радужн* круг*|ореол*|кольц*, ореол*, круги вокруг]
    hu: [szivárvány*, fényudvar*, színes karik*|gyűrű*]
unequal_pupils:
  recipes:
    - PUPILS + UNEQUAL
  phrases:
    en: [anisocoria]
    pt-BR: [anisocori*]
    ru: [анизокори*]
    hu: [anisocori*, anizokóri*]
hypothermia:
  recipes:
    - COLD_EXPOSURE & SLURRING|drowsiness|confused_or_hard_to_wake|NOT_SHIVERING|UNSTEADY without
      fever|COUGH|cold_symptoms
    - NOT_SHIVERING & COLD & SLURRING|drowsiness without fever
chemotherapy:
  phrases:
    en: [chemo]
    pt-BR: [quimio]
    ru: [химиотерап*, после|на|курс* химии, прохожу|проходит|делают|была химию|химия]
    hu: [kemó*, kemot]
anticoagulant:
  phrases:
    en: [thin|thins|thinning (the|my|his|her) blood, blood thinning]
    pt-BR: [afinar|afina|ralear|raleia (o) sangue]
    ru: [разжижа*|разжижени* кров*, кроверазжижа*]
    hu: [vérhígít*, véralvadásgátl*]
diabetes:
  phrases:
    en: [sugar trouble|disease, diabetic]
    pt-BR: [diabetic*]
    ru: [диабетик*]
    hu: [cukorbeteg*, cukros vagyok]
sickle_crisis:
  recipes:
    - PAIN ~ SEVERE|NOT_HELPING|AGONY & sickle_cell_disease
    - CRISIS & sickle_cell_disease & PAIN
malaise:
  recipes:
    - SPEAK|STAND|WALK + BARELY & low_pressure_reading
  phrases:
    en: [feel|feels|feeling awful|terrible|dreadful|rotten]
    pt-BR: [passando (muito) mal]
    ru: [мне|ему|ей (очень|совсем) плохо]
    hu: [rosszul van|vagyok|lett|lettem, rosszullét*]
transplant:
  phrases:
    pt-BR: [transplantad*]
    ru: [после пересадки|трансплантации, пересажен*]
    hu: ["*átültetett*", transzplantált*]
white_tonsils:
  recipes:
    - THROAT + COATING
tinnitus:
  recipes:
    - EAR + NOISE
adrenal_insufficiency:
  phrases:
    en: [addison*]
    pt-BR: [addison*]
    ru: [аддисон*]
    hu: [addison*]
