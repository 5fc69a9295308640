chest_pain:
  recipes:
    - CHEST|HEART + PAIN|BURNING unless heartburn
    - CHEST + AGONY
  phrases:
    en: [cp, grabbing|grabbed|holding|clutched (at) his|her chest]
    pt-BR: [mao no peito, segurando o peito]
    ru: [сердечн* боль|боли]
    hu: [szívéhez|mellkasához|melléhez|szívemhez kap*, fogja a mellkasát|szívét, mellkasát|szívét fogja]
severe_chest_pain:
  recipes:
    - chest_pain ~ SEVERE|WORST_EVER|PERSISTENT
    - chest_tightness ~ SEVERE
    - chest_pain ~ LASTING unless MILD
    - chest_pain & nitroglycerin + NOT_HELPING
    - ANGINA_RELIEF & NOT_HELPING|PERSISTENT|STILL_THERE|MORE_THAN_ONCE & PAIN|PRESSURE|TIGHT|angina_pectoris without
      TOOTH|SORES|mouth_ulcer|LUMP|LONG_STANDING
    - chest_pain & PERSISTENT & cold_sweat|pallor
    - ANGINA_RELIEF + MORE_THAN_ONCE & PERSISTENT|STILL_THERE|NOT_HELPING without
      TOOTH|SORES|mouth_ulcer|LUMP|LONG_STANDING
    - chest_pain & PILLS + NOT_HELPING without COUGH|heartburn|LONG_STANDING|MUSCLE
sudden_chest_pain:
  recipes:
    - chest_pain|chest_tightness ~ SUDDEN
chest_pressure:
  recipes:
    - CHEST + PRESSURE unless BLOCKED|COUGH|HIGH|LOW|NOT_THE_HEART
    - HEART + PRESSURE unless BLOOD_PRESSURE|RACING|PULSE
    - CHEST + SOMETHING_ON unless COUGH|BLOCKED
    - chest_pain ~ PRESSURE unless COUGH without PRESSING_IT
chest_tightness:
  recipes:
    - CHEST + TIGHT
spreading_chest_pain:
  recipes:
    - chest_pain|chest_tightness ~ RADIATING & ARM|JAW|NECK|BACK|SHOULDER|HAND|TOOTH
    - chest_pain|chest_tightness & ARM|JAW + ODD|NUMB|TINGLING|PRESSURE
    - CHEST + ODD|NUMB & RADIATING + ARM|JAW
    - CHEST & RADIATING + JAW|ARM unless rash|SPOTS|RED|ITCHY without rash|itching
    - ARM + PAIN + LEFT + RADIATING & sweating|breathlessness without NECK|injury
chest_pain_on_effort:
  recipes:
    - chest_pain|chest_tightness ~ ON_EFFORT
chest_pain_at_rest:
  recipes:
    - chest_pain|chest_tightness ~ AT_REST
chest_pain_on_breathing:
  recipes:
    - PAIN + BREATHE unless DIFFICULT|CANNOT|breathlessness|THROAT|NOSE|BELLY|BACK|HEAD|TOOTH
  phrases:
    en: [pleuritic (chest) (pain)]
    pt-BR: [dor pleuritica]
tearing_pain:
  recipes:
    - TEARING + CHEST|BACK|BELLY
    - chest_pain|back_pain|belly_pain ~ TEARING
    - TEARING & BACK|CHEST & SUDDEN|AGONY without injury|BY_ACCIDENT
    - PAIN + BETWEEN_BLADES & SUDDEN & WORST_EVER|AGONY|cold_sweat without BY_ACCIDENT
  phrases:
    en: [aortic dissection]
    pt-BR: [disseccao de|da aorta, disseccao aortica]
    ru: [расслоени* аорты]
    hu: [aortadissze*, aorta dissze*]
suspected_heart_attack:
  recipes:
    - heart_attack + NOW_HAPPENING|RECENT
    - PAIN|PRESSURE|TIGHT & LIKE_THE_LAST + HEART_EVENT
    - PAIN + LIKE_THE_LAST & HEART_EVENT without KNEE|FOOT|TOOTH|EAR|HEAD|THROAT|LEG
  phrases:
    en: [stemi, nstemi, st (segment) elevation*, acute coronary syndrome]
    pt-BR: [infartando, enfartando, supra (desnivel*) de|do (segmento) st, supradesnivel*, sindrome coronariana aguda]
    ru: [плохо с сердцем, сердечный приступ, подъем*|элеваци* (сегмента) st, остр* коронарн*, окс]
    hu: [st eleváci*, akut koronária*|coronaria*]
palpitations:
  recipes:
    - HEART + RACING|FAST
  phrases:
    en: [tachycardi*, pulse (is) thready]
    pt-BR: [taquicardia, batedeira]
    ru: [тахикарди*, сердцебиени*]
    hu: [szívdobog*]
lasting_racing_heart:
  recipes:
    - palpitations ~ PERSISTENT
irregular_heartbeat:
  recipes:
    - HEART + IRREGULAR
  phrases:
    ru: [мерцалк*]
hypertension:
  phrases:
    ru: [давление повышенное]
high_pressure_reading:
  recipes:
    - BLOOD_PRESSURE + HIGH + RECENT
low_pressure_reading:
  recipes:
    - BLOOD_PRESSURE + LOW
  phrases:
    en: [hypotensive]
    pt-BR: [hipotenso, hipotensa]
    ru: [гипотензи*, давление не определяется]
    hu: [hipotenzi*, hypotens*]
breathlessness:
  recipes:
    - BREATHE + DIFFICULT unless NOSE|BLOCKED
    - AND_BREATHE ~ DIFFICULT|CANNOT|BARELY unless NOSE
  phrases:
    en: [short|shortness|out of breath|breathe, dyspn*, winded, sob, cant|cannot catch (my|his|her) breath,
      breathlessness, not breathing well|right|properly|normally, not getting enough air, air hunger,
      cant|cannot (take|get) (a) deep|full breath, work of breathing, starved|hungry for air, puffed out,
      cant|cannot get (my|his|her) breath, puffing and, need air, huffing, breathing through a straw, not enough air,
      fighting for air, cant|cannot seem to take|get|catch (a) (full|deep) (my) breath, increased wob, sob at rest,
      im|hes|shes|get|gets|getting (so|really|very) puffed, getting no air,
      short|shortness|out of breast|bread|breadth|breeze]
    pt-BR: [falta|faltando (de|o) ar, sem folego, dispnei*, ofegante, cansaco para|pra respirar, ar (esta|ta) faltando,
      ar curto, respiracao curta, falta d ar, ar nao (vem|entra|chega), cansad* para|pra falar, arfando, arquej*, ofeg*,
      canseira no peito, puxando o folego|ar, falta de a|are|har, sem conseguir puxar (o) ar, cansaco no peito,
      folego curto, abafad* sem ar, ar|folego|respiracao (esta|ta|ficou) curto|curta]
    ru: [одышк*, отдышк*, не хватает воздуха, воздуха не хватает, нехватк* воздуха, воздуха (мне|ему|ей) мало,
      мало воздуха, не хватает (мне|ему|ей) воздуха|дыхания|кислорода, запыха*, не надышаться, не отдышаться,
      не продохнуть, не стало хватать воздуха, стало не хватать воздуха, не хватать|хватало воздуха,
      перестало хватать воздуха, диспноэ]
    hu: [nehézlégzés*, légszomj*, fullad, fulladok, fulladás*, kifullad*, kevés a levegő, liheg*, fullad*, fulladoz*,
      nem kap* elég levegőt, kevés levegőt kap*, elfogy a levegő*, légszom*, nincs levegő*, dyspn*, diszpn*, nehézlégz*]
severe_breathlessness:
  recipes:
    - BREATHE + CANNOT|BARELY unless NOSE|BLOCKED|DEEP
    - breathlessness ~ SEVERE
    - SPEAK|WORDS + CANNOT|BARELY & breathlessness|wheezing|asthma_attack
    - FEW_WORDS & breathlessness|wheezing|asthma_attack
    - breathlessness + SLIGHT_EFFORT unless LONG_STANDING
    - BREATHE + SLOW & drowsiness|confused_or_hard_to_wake|overdose|DRUG|ALCOHOL|PILLS
    - FEW_WORDS & BREATHE
    - breathlessness & BUBBLING + CHEST|BREATHE
    - BREATHE + SLOW & PUPILS + PINPOINT
    - BUBBLING + CHEST|BREATHE & MUST_SIT
    - BUBBLING & SMALL_CHILD|CHILD & face_swelling|blue_lips
    - NO_BREATH_IN without BACK|NOSE|RIBS
  phrases:
    en: [gasping, suffocating, respiratory distress|failure, accessory muscle*, tripod*,
      cant|cannot|unable (to) finish|complete (a) (full) sentence|sentences, like (im|hes|shes) drowning, silent chest,
      too breathless|winded to talk|speak, gulping (for) air, gasps, working (really|very|so) hard to breathe]
    pt-BR: [sufocando, sufocad*, sem ar, asfixi*, insuficiencia respiratoria, me|se afogando no seco,
      puxa|puxo o ar e nao vem, ar nao entra, morrendo sem ar, musculatura acessoria,
      desconforto|esforco respiratorio intenso|grave|importante, torax silencioso, mal respira|respirando,
      nao (me) deixa respirar, fazendo (muita) forca para|pra respirar, consigo|consegue respirar nao]
    ru: [задыха*, удушье, удушья, хватает ртом воздух, хватает|ловит|хватаю воздух, ртом воздух,
      воздух не проходит|идет|заходит, задохн*, захлебыва*, вспомогательн* мускулатур*|мышц*, немое легкое,
      дыхательн* недостаточност*, не дает дышать|вздохнуть|вдохнуть]
    hu: [fuldokl*, fuldokol*, megfulladok, nem|alig kap|kapok (rendesen) levegőt, levegő után kapkod*,
      kapkod* a levegő*, levegőért kapkod*|küzd*, megfullad*, nem jut* levegőhöz, tátog*, levegőt se kap*,
      nem megy be a levegő, levegőt sem|nem|alig kap|kapok, légzési segédizm*, légzési elégtelenség*, néma tüdő,
      küszköd* a levegő*, nem hagy lélegezni]
  unless: [NOSE]
breathless_at_rest:
  recipes:
    - breathlessness ~ AT_REST
sudden_breathlessness:
  recipes:
    - breathlessness ~ SUDDEN
    - breathlessness & SUDDEN + PAIN & CHEST|RIBS|FLANK|BACK|SHOULDER
breathless_lying_down:
  recipes:
    - breathlessness ~ LYING
    - breathlessness & MUST_SIT
  phrases:
    en: [orthopn*, paroxysmal nocturnal dyspn*]
    pt-BR: [ortopneia]
    ru: [ортопноэ]
    hu: [orthopn*, ortopn*]
fast_breathing:
  recipes:
    - BREATHE + FAST unless HEART|ON_EFFORT
    - BREATHE + DEEP & high_blood_sugar|type_1_diabetes & vomiting|drowsiness|thirst
    - BREATHE + AFTER_A_RUN
  phrases:
    en: [tachypn*, panting, hyperpn*, breathing deep and fast]
    pt-BR: [taquipnei*, respirando como|igual cachorr*, kussmaul, respira* fundo|funda|profund* e rapid*]
    ru: [тахипноэ, дышит как (загнанн*) собак*, дышит|дышу глубоко и часто, дышит|дышу шумно и часто]
    hu: [tachypn*, tahipn*, mélyen és gyorsan|szaporán léleg*|vesz*]
not_breathing:
  phrases:
    en: [not|isnt|stopped|stops|quit breathing, no heartbeat, cant|cannot find|feel (a|his|her) pulse,
      cardiac|respiratory arrest, doing|started cpr, pulseless, heart (has) stopped,
      cant|cannot tell if he|she|hes|shes (is) breathing, dont think he|she|hes|shes (is) breathing, no pulse,
      chest (is) not|isnt moving|rising, chest compressions, giving (him|her) cpr, doesnt|dont seem to be breathing,
      cant|cannot hear|see|feel him|her breath*]
    pt-BR: [nao (esta|ta) respira|respirando, parou de respirar, sem pulso|respirar|batimentos,
      parada cardiaca|respiratoria|cardiorrespiratoria, n (ta|esta) respira|respirando, nao sinto (o) pulso,
      massagem cardiaca, coracao parou, esta|ta respirando nao]
    ru: [не дышит, перестал* дышать, нет пульса|дыхания, пульса|дыхания нет, остановка сердца|дыхания,
      пульс не прощупывается, не слышу|чувствую дыхани*|пульс*, массаж сердца, дышать перестал*, сердце остановилось,
      сердце не бьется]
    hu: [nem lélegzik, nem vesz levegőt, nincs pulzusa|légzése, leállt a légzése|szíve, nem (is) lélegez*,
      nem érzem|találom a pulzus*, újraéleszt*, nem ver a szíve, megállt a szíve|légzése, szívmasszázs*]
  unless: [NOSE, snoring, sleep_apnoea, MY_PAUSES_IN_SLEEP]
pauses_in_sleep:
  recipes:
    - MY_PAUSES_IN_SLEEP
blue_lips:
  recipes:
    - LIPS|FACE|TONGUE|MOUTH + BLUE unless STRUCK|bruise
    - HAND|SKIN + BLUE & breathlessness
    - SMALL_CHILD|THIRD + BLUE & BREATHE|choking|LIMP|COUGH unless SPOTS|INHALER
    - TURNING_BLUE & BREATHE|COUGH|CRY|LIMP|SHAKING|choking|SMALL_CHILD|confused_or_hard_to_wake without
      FOOT|LEG|HAND|KNEE|SWOLLEN|bruise|STRUCK|SPOTS
    - NAILS + BLUE & breathlessness|drowsiness|OXYGEN without STRUCK|bruise
  phrases:
    en: [cyanosis, cyanotic, he|she|hes|shes|baby (is|has) turning|turned|going|went|gone blue|grey|gray]
    pt-BR: [cianose, cianotic*,
      ele|ela|bebe|nenem|filho|filha|todo|toda (ficou|ficando|esta|ta) (ficando) roxo|roxa|roxinho|roxinha]
    ru: [цианоз*, он|она|ребенок|малыш|весь|вся посинел|посинела|синеет, акроцианоз*]
    hu: [elkékült, cianózis, kékül]
  unless: [FOOT, LEG, ARM, KNEE, EYE, bruise, STRUCK, COLD]
low_oxygen:
  recipes:
    - OXYGEN + LOW
  phrases:
    en: [hypoxi*, hypoxemi*]
choking:
  recipes:
    - FOOD|OBJECT + STUCK + THROAT & breathlessness|cannot_swallow
    - CLUTCHING & FOOD|OBJECT|SWALLOWED
    - FOOD|OBJECT + STUCK & BREATHE + CANNOT|BARELY|DIFFICULT|NOISY
    - FOOD|OBJECT + STUCK + THROAT & TURNING_BLUE|blue_lips|CLUTCHING|NOISY
    - CHOKED without CLEARED
    - CHOKED & breathlessness|wheezing|stridor|TURNING_BLUE|blue_lips|DROOLING|LIMP|fainting
  phrases:
    en: [heimlich]
    pt-BR: [engasgad*, engasgando, heimlich]
    ru: [давится, не в то горло]
    hu: [torkán akadt, cigányútra, torkára ment|szaladt]
  unless: [USUAL]
stridor:
  recipes:
    - NOISY + BREATHING_IN
    - NOISY + BREATHE & barking_cough|DROOLING|chest_indrawing|VOICE_GOING unless NOSE
  phrases:
    en: [high pitched|squeaky|harsh (whistling) noise|sound when|on|with (he|she) breath*|inhal*|inspiration]
    pt-BR: [estridor]
wheezing:
  phrases:
    en: [wheez*]
    pt-BR: [chiado*, chiando, sibil*]
    ru: [хрип, хрипы, хрипит, свист* дыхан*, свист в груди]
    hu: [sípol*, zihál*]
asthma_attack:
  recipes:
    - asthma + WORSENING|SEVERE
    - asthma & breathlessness + WORSENING|SEVERE
  phrases:
    hu: [asztmás roham*]
inhaler_not_helping:
  recipes:
    - INHALER + NOT_HELPING
    - INHALER ~ NOT_HELPING & breathlessness|wheezing|asthma_attack
    - INHALER & NOT_HELPING & breathlessness|asthma_attack|chest_tightness
    - INHALER + MORE_THAN_ONCE|OFTEN & asthma_attack|breathlessness|wheezing & WORSENING unless
      LONG_STANDING|AS_PRESCRIBED
    - INHALER ~ USED_UP & breathlessness|asthma_attack without ROUTINE_REQUEST
    - asthma_attack ~ NOT_HELPING|PERSISTENT
cough:
  recipes:
    - COUGH
  phrases:
    ru: [покашлива*]
wet_cough:
  phrases:
    en: [phlegm, sputum, coughing up (green|yellow|thick) mucus]
    pt-BR: [catarro]
    ru: [мокрот*]
    hu: [köpet*]
coughing_blood:
  recipes:
    - COUGH + BLOOD unless NOSE|STOOL|URINE
    - COUGH & BLOOD + THROAT|MOUTH without NOSE|GUMS|TOOTH|STOOL
    - COUGH + RED unless THROAT|EYE|FACE|NOSE|rash|SPOTS|SKIN
  phrases:
    en: [hemoptysis, haemoptysis, spitting|spat (up|out) blood]
    pt-BR: [hemoptise]
    ru: [кровохаркан*, горлом (пошла|идет) (алая) кровь, кровь (пошла|идет) горлом]
    hu: [vérköpés*, haemopt*, hemopt*]
coughing_much_blood:
  recipes:
    - coughing_blood ~ MUCH unless MILD
    - coughing_blood & MUCH|SOAKED without MILD
runny_nose:
  recipes:
    - NOSE + RUNNING
  phrases:
    en: [rhinorrh*, sniffles]
    pt-BR: [coriza]
    ru: [насморк*, сопли]
    hu: [orrfolyás*]
blocked_nose:
  recipes:
    - NOSE + BLOCKED
    - NOSE + BREATHE + CANNOT|DIFFICULT
  phrases:
    en: [congestion, congested]
    ru: [нос не дышит]
    hu: [orrdugulás*]
sneezing:
  phrases:
    en: [sneez*]
    pt-BR: [espirr*]
    ru: [чиха*]
    hu: [tüsszög*, tüsszent*]
itchy_nose:
  recipes:
    - NOSE + ITCHY
cold_symptoms:
  phrases:
    pt-BR: [resfriad*, gripad*]
    ru: [простуд*, простыл*, орви]
    hu: [megfáz*, náth*]
nosebleed:
  recipes:
    - NOSE + BLOOD
  phrases:
    en: [epistaxis]
lasting_nosebleed:
  recipes:
    - nosebleed ~ PERSISTENT|HOURS|SOAKED
    - nosebleed & PERSISTENT|SOAKED & anticoagulant|dizzy_or_faint
    - NOSE + SOAKED & HOURS|LASTING|PERSISTENT|anticoagulant|dizzy_or_faint without runny_nose|sneezing|cold_symptoms
defibrillator_shock:
  recipes:
    - DEFIBRILLATOR + FIRED
frothy_sputum:
  recipes:
    - FROTH + PINK & COUGH|breathlessness|MOUTH
barking_cough:
  recipes:
    - COUGH + BARKING
