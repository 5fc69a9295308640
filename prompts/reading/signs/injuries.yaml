fall:
  recipes:
    - FELL unless BLOOD_PRESSURE|GLUCOSE|OXYGEN|TEMPERATURE|fever|ASLEEP|hair_loss|POISON|EYE|FACE|MOUTH|fainting|DROPS_THINGS
  phrases:
    en: [found him|her (lying) on the floor|ground]
cut:
  recipes:
    - WOUND + ARM|HAND|LEG|FOOT|HEAD|FACE|KNEE
gaping_cut:
  recipes:
    - WOUND + DEEP
    - WOUND + OPENED
deep_wound:
  recipes:
    - WOUND + DEEP + MUCH
    - WOUND + DEEP + NECK|CHEST|BELLY
    - PIERCED|SHARP_THING + STUCK + CHEST|BELLY|NECK|BACK|HEAD
    - WOUND + OPENED & SURGERY
    - PIERCED + CHEST|BELLY|NECK|BACK & SHARP_THING|BLOOD unless AS_IF
    - SHARP_THING + STUCK + LEG|ARM|FLANK & BLOOD|DEEP
    - WOUND + NECK|THROAT & BLOOD + MUCH|SOAKED
    - WOUND & BONE + SHOWING
    - POWER_TOOL & WOUND|PIERCED|FLEW & BLOOD|SOAKED|BONE|DEEP without MILD|EYE|STAUNCHED
    - WOUND + DEEP + ARM|HAND|LEG|HEAD|FACE & BONE|SOAKED|NUMB
    - BITTEN|TEARING + FACE|NECK & MAMMAL & BLOOD
    - HAND|ARM|FOOT|LEG + SEVERED unless NAIL_OR_SKIN|CAST|AS_IF
    - HAND|ARM|FOOT|LEG + MANGLED unless AS_IF|NAIL_OR_SKIN|MILD|ON_EFFORT
    - TORN_OFF + FACE|NECK|ARM|LEG|HAND|EAR|LIPS & MAMMAL unless NAIL_OR_SKIN|CLOTHES
    - DANGLING & POWER_TOOL & HAND|FOOT without NAIL_OR_SKIN
  phrases:
    en: [been|was shot, got shot in|at|by, stab|bullet|knife wound*, impaled, severed,
      cut|chopped|sawed|sliced off (my|his|her|a|the) finger*|thumb|hand|toe*,
      cut|chopped (my|his|her) finger|thumb|hand off, can see (the) bone|tendon|muscle, gunshot, guts (are) out|showing,
      hanging by a thread, degloved, been|was|got stabbed, stabbed me|him|her]
    pt-BR: [esfaquead*, balead*, levou|levei|tomou|tomei (um|uma) tiro|facada, decep*, facadas,
      levou|levei (uma) facada, tiro no|na, tripas, esfaque*, baleou, balearam]
    ru: [ножев*, огнестрел*, пырнул*, ударили ножом, отрезал*|отрубил*|оторвало (себе) палец|пальцы|руку, подрезали,
      стреляли, кишки наружу, выстрелил*, удар* ножом]
    hu: [megszúrták, megkésel*, meglőtték, lőtt|szúrt seb*, levág* az ujj*, leszúrták, hasba|mellbe szúr*, rálőtt*]
serious_accident:
  recipes:
    - VEHICLE + CRASH unless MILD|MINOR_CRASH
    - FELL + HEIGHT unless MILD|LAST_STEP
    - TRAPPED & VEHICLE|CRASH|BLOOD|PAIN|injury unless NERVE
    - VEHICLE & CRASH & BLOOD|unconscious|neck_pain|chest_pain|belly_pain|breathlessness without MINOR_CRASH
    - COLLISION + SEVERE|BAD unless GLUCOSE|BLOOD_PRESSURE|CRAMPING
    - HEAVY_THING + FELL_ON unless HAND|FOOT|MILD|VEHICLE
  phrases:
    en: [mva, mvc, car|truck|van|bus|lorry|driver|motorbike hit|struck|knocked|clipped me|him|her|my|our,
      i|he|she|son|daughter|child|husband|wife (has|have|just) was|got|been run|ran over]
    pt-BR: [atropel*, capot*, carro|moto|caminhao|onibus (me) pegou|acertou|atingiu|jogou, passou por cima]
    ru: [дтп, сбил* машин*|автомобил*, машина сбила, попал* в аварию,
      сбил*|переехал* (меня|его|ее|ребенка|сына) мотоцикл*|грузовик*|автобус*, под машину|колеса|поезд]
    hu: [elütött*, elgázol*, karambol*]
deformed_limb:
  recipes:
    - BONE + SHOWING
    - ARM|LEG + DROOP & fall|injury
    - ARM|LEG|HAND|FOOT|KNEE + DEFORMED & fall|injury|STRUCK|BROKEN|BONE|CRASH|SNAPPED|AGONY|SPORT without STILL_WALKS
  phrases:
    en: [open|compound fracture, pointing|facing the wrong way|direction, shortened and (externally) rotated]
    pt-BR: [fratura exposta]
    ru: [открыт* перелом*]
    hu: [nyílt törés*]
possible_fracture:
  recipes:
    - BROKEN + ARM|LEG|HAND|FOOT|BONE|RIBS|NOSE
twisted_joint:
  phrases:
    en: [sprain*, twisted|rolled (my|his|her) (left|right) ankle|knee|wrist]
    pt-BR: [torci, torceu]
    ru: [подвернул*]
    hu: [kibicsak*, megránd*]
neck_injury:
  recipes:
    - neck_pain & fall|serious_accident|head_injury
    - NECK + STRUCK|SNAPPED|PAIN & DIVED
    - NUMB|TINGLING|PARALYSED + ARM|LEG|HAND & NECK & fall|serious_accident|head_injury|DIVED
  phrases:
    en: [strangled, choked me|her|him]
    pt-BR: [estrangulad* por|pelo, me enforcou|estrangulou|esganou]
    ru: [душил, душила, придушил*]
    hu: [fojtogat*]
head_injury:
  recipes:
    - HEAD + STRUCK unless WORST_EVER|AS_IF
    - HEAD + LUMP|WOUND|BLOOD|SWOLLEN & fall|CRASH
    - FELL + HEAD unless PAIN|dizziness|AS_IF
  phrases:
    en: [concussion]
    ru: [сотрясени*]
    hu: [agyrázkód*]
knocked_out:
  recipes:
    - head_injury & fainting|unconscious|NO_MEMORY
    - fall & NO_MEMORY
    - fall & unconscious
    - serious_accident & fainting|NO_MEMORY
headache_after_head_injury:
  recipes:
    - headache ~ WORSENING & head_injury
ear_fluid_after_head_injury:
  recipes:
    - EAR + BLOOD|RUNNING & head_injury
    - EAR + BLOOD|RUNNING & fall|serious_accident
    - NOSE + RUNNING + CLEAR & head_injury
near_drowning:
  recipes:
    - SUBMERGED + WATER & COUGH|BREATHE|BLUE|LIMP|drowsiness|VOMIT|unconscious without EAR
  phrases:
    en: [drowned, near drowning, pulled (him|her) out|from (of) (the) pool|lake|river|bath|bathtub|sea,
      found|face down in the pool|bath|bathtub, went|was under (the) water for]
    pt-BR: [afogou, afogamento, afogad*]
    ru: [тонул*, утонул*, захлебнул*]
    hu: [vízbe fullad*|fúl*]
electric_shock:
  recipes:
    - SHOCK + MAINS
    - SHOCK & MAINS & burn|fainting|BLACK|HEART|chest_pain|fall
  phrases:
    en: [electrocut*, struck by lightning, electric shock from, hit by lightning, lightning strike]
    pt-BR: [eletrocut*, levei|levou|tomei|tomou (um) choque, descarga eletrica, atingid* por (um) raio, grudad* no fio]
    ru: [удар* током|молни*, током ударило, шарахнул*|долбанул*|дернул*|тряхнул*|шибанул*|стукнул*|бьет током,
      током шарахнул*|долбанул*|дернул*|шибанул*|тряхнул*, электротравм*, под напряжение]
    hu: [áramütés*, megrázt*|megrázott az áram, villámcsapás érte, áram* megráz*|megcsap*|megüt*,
      megcsapt*|megütött* az áram, belecsapott a villám]
burn:
  recipes:
    - BURNT unless URINE|CHEST|THROAT|BELLY
    - SCALDING + SPLASHED|FELL
    - SCALDING|FIRE & BLISTERS|PEELING
    - FIRE + FACE|ARM|LEG|CHEST|HAND|BODY unless BURNING|AS_IF
    - CLOTHES + FIRE unless AS_IF|BURNING
large_burn:
  recipes:
    - burn + LARGE unless sunburn
    - burn ~ ALL_OVER unless sunburn
    - burn & FIRE
    - burn & BLISTERS + LARGE
    - burn & CHEST|BACK|BELLY + BLISTERS without sunburn
    - burn & SKIN + PEELING & SCALDING|FIRE without MILD
    - burn & SCALDING|FIRE & CHEST|BACK|BELLY without MILD
    - burn & LARGE|BOTH + ARM|LEG|BODY without sunburn|MILD|HEAT
    - SCALDING + ONTO_SELF & SMALL_CHILD|CHILD without MILD
    - burn & SKIN + PEELING & CHEST|BELLY|BACK|SMALL_CHILD without sunburn|HEAT
deep_burn:
  recipes:
    - burn + DEEP|BLACK|PALE|NUMB
    - burn & SKIN + PALE|BLACK without sunburn
face_or_genital_burn:
  recipes:
    - BURNT + FACE|NECK|SADDLE unless sunburn|HEAT|MILD
    - burn & FACE|NECK|SADDLE + BLISTERS
    - burn & SCALDING|FIRE & FACE|NECK without MILD
chemical_burn:
  recipes:
    - burn + POISON
    - POISON + SPLASHED & BLISTERS|PEELING
blistered_burn:
  recipes:
    - burn ~ BLISTERS
insect_bite:
  recipes:
    - BITTEN + INSECT
many_stings:
  recipes:
    - STINGER + BITTEN + SWARM|MOUTH|TONGUE|THROAT
    - DOZENS & STINGER & BITTEN
tick_bite:
  recipes:
    - TICK
animal_bite:
  recipes:
    - BITTEN + MAMMAL
snake_bite:
  recipes:
    - SNAKE & BITTEN
    - SNAKE + ATTACKED
    - SNAKE & SWOLLEN & PAIN|TINGLING|NUMB|BLOOD|ATTACKED
    - FANG_MARKS & BITTEN|ATTACKED & SWOLLEN|VOMIT|TINGLING without MAMMAL|INSECT
  phrases:
    en: [snakebite*]
    hu: [kígyómarás*]
scorpion_sting:
  recipes:
    - SCORPION & BITTEN
    - SCORPION & ATTACKED|PAIN|VOMIT|SWEAT
venomous_spider_bite:
  recipes:
    - VENOMOUS_SPIDER & BITTEN
    - VENOMOUS_SPIDER & ATTACKED|PAIN|SWOLLEN
overdose:
  recipes:
    - TOO_MANY + PILLS|MEDICINE|DROPS + TOOK|SWALLOWED unless AS_PRESCRIBED|DRINK|LONG_SPELL
    - TOO_MANY + TOOK|SWALLOWED + DRUG
    - TOO_MANY + PILLS|MEDICINE & TOOK|SWALLOWED & ON_PURPOSE|DESPAIR|drowsiness|ALCOHOL without AS_PRESCRIBED
    - PILLS|MEDICINE + MISSING & drowsiness|confused_or_hard_to_wake|FAREWELL|DESPAIR & FOUND
    - DRUG & confused_or_hard_to_wake|blue_lips
    - PUPILS + PINPOINT & drowsiness|DRUG|PILLS|opioid
    - TOOK + WRONG_DOSE & insulin unless AS_PRESCRIBED
    - SPOONS_FOR_DROPS + GAVE_DOSE|TOOK & DROPS|opioid|benzodiazepine
    - TOOK + WRONG_DOSE & INSULIN_UNITS unless AS_PRESCRIBED
  phrases:
    en: [overdos*, oded, alcohol poisoning, od on, took an od]
    pt-BR: [overdose, superdos*, coma alcoolico, me|se entupi*|dopei|dopou de|com remedio*|comprimido*]
    ru: [передоз*, наглотал* таблеток, напил*|наел*|наглотал*|нажрал*|обожрал* таблеток|снотворн*|лекарств|колес]
    hu: [túladagol*, alkoholmérgezés*, begyógyszerez*, teleszed* mag*]
swallowed_poison:
  recipes:
    - POISON + SWALLOWED unless NOT_A_POISON|heartburn
    - PILLS + GOT_INTO & SMALL_CHILD|CHILD unless AS_PRESCRIBED
    - PILLS|MEDICINE + SWALLOWED + GRANDPARENT & SMALL_CHILD|CHILD
    - WILD_MUSHROOM & PICKED & vomiting|diarrhoea|belly_pain|jaundice|SWALLOWED
    - GOT_AT & PILLS|MEDICINE|POISON & SMALL_CHILD|CHILD|MISSING|TOO_MANY|GRANDPARENT|drowsiness without AS_PRESCRIBED
    - SWALLOWED + CONTAINER & SMALL_CHILD & drowsiness|SLEEPY|UNSTEADY|pallor|TOO_MANY without
      HARMLESS_DRINK|AS_PRESCRIBED
    - POISON & SWALLOWED & SMALL_CHILD|CHILD|BY_ACCIDENT|ON_PURPOSE|FOUND without
      NOT_A_POISON|heartburn|rash|itching|PEELING|eczema
    - PILLS|MEDICINE|POISON + FOUND & MISSING & SMALL_CHILD|CHILD|GRANDPARENT without AS_PRESCRIBED|ROUTINE_REQUEST
    - PILLS|POISON + MISSING & FOUND & SMALL_CHILD|CHILD without AS_PRESCRIBED|ROUTINE_REQUEST|fever
    - POISON + BITTEN & SMALL_CHILD unless INSECT|SNAKE|MAMMAL
  phrases:
    en: [poisoned]
    pt-BR: [envenen*]
    ru: [отравил*|отравлени* гриб*]
    hu: [gombamérgezés*]
swallowed_battery:
  recipes:
    - BATTERY + SWALLOWED|STUCK
    - BATTERY + NOSE|EAR
    - BATTERY & SWALLOWED|DROOLING & SMALL_CHILD|CHILD|THIRD
    - BATTERY & MISSING|LOST & SMALL_CHILD|CHILD & FOUND|MOUTH|COUGH|VOMIT
swallowed_object:
  recipes:
    - OBJECT + SWALLOWED
inhaled_fumes:
  recipes:
    - FUMES + INHALED unless SMOKING
    - POISON + MIXED & cough|breathlessness|chest_pain|dizziness
    - POISON + INHALED
    - headache|dizziness|drowsiness & FUMES + SMELL unless SMOKING
    - FUMES & FIRE & cough|breathlessness|VOICE_GOING|dizziness
    - BURNER & headache & dizziness|drowsiness & nausea_or_vomiting|drowsiness
    - BURNER & fainting|unconscious|confusion
    - BURNER & SHUT_IN & headache|dizziness|nausea_or_vomiting|drowsiness
    - headache|dizziness|nausea_or_vomiting|drowsiness & BURNER & EVERYONE without COUGH|fever|sore_throat|diarrhoea
  phrases:
    en: [gas leak, co alarm|detector|poisoning, co monitor, carbon monoxide]
    pt-BR: [vazamento de gas, monoxido]
    ru: [угарн*, угорел*, утечка газа]
    hu: [szén monoxid*, szénmonoxid*, gázszivárgás*, füstmérgezés*, co riasztó*|érzékelő*|jelző*]
sexual_assault:
  phrases:
    en: [rape, sexually assaulted, forced me to have sex, forced himself on]
    pt-BR: [estupr*, fui|foi abusada|abusado|violentada|violentado hoje|ontem|agora, me violentou|violentaram,
      me forcou a transar]
    ru: [изнасил*, надругал*]
    hu: [megerőszakol*, szexre kényszerít*]
recent_immobility:
  recipes:
    - SURGERY + RECENT
    - SURGERY + WEEKS|DAYS
  phrases:
    en: [long haul, hour flight|drive, bedridden, bed rest, post op, postoperative*, long flight|drive|journey,
      flew (back|home) from, in a cast]
    pt-BR: [voo longo, viagem longa, acamad*, pos operatorio, horas de voo|onibus|viagem|aviao, engessad*]
    ru: [долг*|длительн* перелет*, после операции, после перелета, час* перелет*|летел*, в гипсе, лежач*]
    hu: [hosszú repülő*, műtét után, órás repül*|busz*|út, repülőút*, gipszben, fekvőbeteg*]
trunk_injury:
  recipes:
    - FELL + BELLY unless PAIN
    - BELLY|CHEST|RIBS|FLANK + STRUCK unless AS_IF|SUDDEN|HEART without BABY
under_attack:
  recipes:
    - DEATH_THREAT & ARMED & ATTACKER|THREATENS|SAYS
    - BEATING_ME + ATTACKER unless HEART|WATER|COLD|SWEAT|chills|SHOCK|SPORT|LONG_STANDING|IN_PLAY
