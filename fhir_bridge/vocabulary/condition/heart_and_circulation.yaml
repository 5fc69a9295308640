hypertension:
  snomed: 38341003 Hypertensive disorder
  icd10: I10 Hipertensão essencial (primária)
  en: [High blood pressure, hypertension, hypertensive, HTN, high BP]
  pt-BR: [Pressão alta, hipertensão, hipertensão arterial, hipertensão arterial sistêmica, hipertenso, hipertensa]
  ru: [Гипертония, гипертоническая болезнь, артериальная гипертензия, артериальная гипертония, гипертоник]
  hu: [Magas vérnyomás, magasvérnyomás, magasvérnyomás-betegség, hipertónia]
heart_disease:
  snomed: 56265001 Heart disease
  icd10: I51.9 Doença não especificada do coração
  en: [Heart disease, heart condition, cardiac disease]
  pt-BR: [Doença do coração, doença cardíaca, cardiopatia, cardiopata]
  ru: [Заболевание сердца, болезнь сердца, сердечник]
  hu: [Szívbetegség, szívbeteg]
heart_attack:
  snomed: 22298006 Myocardial infarction
  is_a: [heart_disease]
  en: [Heart attack, myocardial infarction]
  pt-BR: [Infarto, infarto do miocárdio, ataque cardíaco, enfarte, enfarto]
  ru: [Инфаркт миокарда, инфаркт]
  hu: [Szívinfarktus, szívroham, infarktus]
heart_failure:
  snomed: 84114007 Heart failure
  icd10: I50.9 Insuficiência cardíaca não especificada
  is_a: [heart_disease]
  en: [Heart failure, cardiac failure]
  pt-BR: [Insuficiência cardíaca]
  ru: [Сердечная недостаточность]
  hu: [Szívelégtelenség]
stroke:
  snomed: 230690007 Cerebrovascular accident
  icd10: I64 Acidente vascular cerebral, não especificado como hemorrágico ou isquêmico
  en: [Stroke, cerebrovascular accident, CVA]
  pt-BR: [AVC, acidente vascular cerebral, acidente vascular encefálico, derrame cerebral]
  ru: [Инсульт]
  hu: [Stroke, sztrók, szélütés, gutaütés]
blood_clot:
  icd10: I82.9 Embolia e trombose venosas de veia não especificada
  en: [Blood clot, thrombosis]
  pt-BR: [Trombose]
  ru: [Тромбоз]
  hu: [Trombózis]
coronary_artery_disease:
  snomed: 53741008 Coronary arteriosclerosis
  icd10: I25.1 Doença aterosclerótica do coração
  is_a: [heart_disease]
  en: [Coronary artery disease, coronary heart disease]
  pt-BR: [Doença arterial coronariana, doença coronariana, coronariopatia]
  ru: [Атеросклероз коронарных артерий, коронарный атеросклероз]
  hu: [Koszorúér-betegség, koszorúér-szűkület, koszorúér-meszesedés]
ischaemic_heart_disease:
  snomed: 414545008 Ischemic heart disease
  icd10: I25.9 Doença isquêmica crônica do coração não especificada
  is_a: [heart_disease]
  en: [Ischemic heart disease, ischaemic heart disease]
  pt-BR: [Doença isquêmica do coração, cardiopatia isquêmica, isquemia cardíaca]
  ru: [Ишемическая болезнь сердца, ИБС]
  hu: [Iszkémiás szívbetegség, ISZB]
angina_pectoris:
  snomed: 194828000 Angina pectoris
  icd10: I20.9 Angina pectoris, não especificada
  is_a: [heart_disease]
  en: [Angina pectoris]
  pt-BR: [Angina de peito, angina do peito]
  ru: [Стенокардия]
  hu: [Angina pectoris, szívtáji angina]
arrhythmia:
  snomed: 698247007 Cardiac arrhythmia
  icd10: I49.9 Arritmia cardíaca não especificada
  is_a: [heart_disease]
  en: [Heart rhythm disorder, arrhythmia]
  pt-BR: [Arritmia, arritmia cardíaca]
  ru: [Аритмия, нарушение ритма сердца]
  hu: [Szívritmuszavar, ritmuszavar, aritmia]
atrial_fibrillation:
  snomed: 49436004 Atrial fibrillation
  icd10: I48 Flutter e fibrilação atrial
  is_a: [arrhythmia]
  en: [Atrial fibrillation, AFib, A-fib]
  pt-BR: [Fibrilação atrial]
  ru: [Фибрилляция предсердий, мерцательная аритмия]
  hu: [Pitvarfibrilláció, pitvarremegés]
heart_valve_disease:
  snomed: 368009 Heart valve disorder
  is_a: [heart_disease]
  icd10: I38 Endocardite de valva não especificada
  en: [Heart valve disease, valvular heart disease]
  pt-BR: [Doença nas válvulas do coração, valvopatia, valvulopatia]
  ru: [Клапанный порок сердца]
  hu: [Szívbillentyű-betegség, billentyűhiba]
cardiomyopathy:
  snomed: 85898001 Cardiomyopathy
  icd10: I42.9 Cardiomiopatia não especificada
  is_a: [heart_disease]
  en: [Cardiomyopathy]
  pt-BR: [Cardiomiopatia, miocardiopatia]
  ru: [Кардиомиопатия]
  hu: [Kardiomiopátia]
congenital_heart_disease:
  snomed: 13213009 Congenital heart disease
  icd10: Q24.9 Malformação não especificada do coração
  is_a: [heart_disease]
  en: [Congenital heart disease, congenital heart defect]
  pt-BR: [Cardiopatia congênita]
  ru: [Врождённый порок сердца]
  hu: [Veleszületett szívbetegség, veleszületett szívhiba]
transient_ischaemic_attack:
  snomed: 266257000 Transient cerebral ischemia
  icd10: G45.9 Isquemia cerebral transitória não especificada
  en: [Transient ischemic attack, transient ischaemic attack, mini-stroke, ministroke]
  pt-BR: [Ataque isquêmico transitório, mini AVC]
  ru: [Транзиторная ишемическая атака]
  hu: [Átmeneti agyi keringészavar, átmeneti iszkémiás roham]
deep_vein_thrombosis:
  snomed: 128053003 Deep venous thrombosis
  icd10: I80.2 Flebite e tromboflebite de outros vasos profundos dos membros inferiores
  is_a: [blood_clot]
  en: [Deep vein thrombosis, deep venous thrombosis, DVT]
  pt-BR: [Trombose venosa profunda, TVP]
  ru: [Тромбоз глубоких вен]
  hu: [Mélyvénás trombózis]
pulmonary_embolism:
  snomed: 59282003 Pulmonary embolism
  icd10: I26 Embolia pulmonar
  is_a: [blood_clot]
  en: [Pulmonary embolism, blood clot in the lung]
  pt-BR: [Embolia pulmonar, tromboembolismo pulmonar]
  ru: [Тромбоэмболия лёгочной артерии, лёгочная эмболия]
  hu: [Tüdőembólia]
peripheral_artery_disease:
  snomed: 399957001 Peripheral arterial occlusive disease
  icd10: I73.9 Doenças vasculares periféricas não especificada
  en: [Peripheral artery disease, peripheral arterial disease]
  pt-BR: [Doença arterial periférica, doença arterial obstrutiva periférica, DAOP]
  ru: [Заболевание периферических артерий]
  hu: [Perifériás verőérbetegség, perifériás érszűkület]
aortic_aneurysm:
  snomed: 67362008 Aortic aneurysm
  icd10: I71.9 Aneurisma aórtico de localização não especificada, sem menção de ruptura
  en: [Aortic aneurysm]
  pt-BR: [Aneurisma de aorta, aneurisma da aorta]
  ru: [Аневризма аорты]
  hu: [Aortaaneurizma, aorta aneurizma]
varicose_veins:
  snomed: 72866009 Varicose veins of lower extremity
  icd10: I83.9 Varizes dos membros inferiores sem úlcera ou inflamação
  en: [Varicose veins in the legs, varicose veins]
  pt-BR: [Varizes nas pernas, varizes]
  ru: [Варикоз вен ног, варикоз, варикозная болезнь]
  hu: [Visszérbetegség, visszértágulat, visszeresség]
raynaud_phenomenon:
  snomed: 266261006 Raynaud's phenomenon
  icd10: I73.0 Síndrome de Raynaud
  en: [Raynaud’s phenomenon, Raynaud’s]
  pt-BR: [Fenômeno de Raynaud]
  ru: [Синдром Рейно]
  hu: [Raynaud-jelenség]
myocarditis:
  snomed: 50920009 Myocarditis
  icd10: I51.4 Miocardite não especificada
  is_a: [heart_disease]
  en: [Myocarditis]
  pt-BR: [Miocardite]
  ru: [Миокардит]
  hu: [Szívizomgyulladás]
heart_murmur:
  snomed: 88610006 Heart murmur
  icd10: R01.1 Sopro cardíaco, não especificado
  en: [Heart murmur]
  pt-BR: [Sopro no coração, sopro cardíaco]
  ru: [Шум в сердце]
  hu: [Szívzörej]
mitral_valve_prolapse:
  snomed: 409712001 Mitral valve prolapse
  icd10: I34.1 Prolapso (da valva) mitral
  is_a: [heart_valve_disease]
  en: [Mitral valve prolapse]
  pt-BR: [Prolapso da válvula mitral]
  ru: [Пролапс митрального клапана]
  hu: [Mitrális prolapszus]
aortic_stenosis:
  snomed: 60573004 Aortic valve stenosis
  is_a: [heart_valve_disease]
  en: [Aortic stenosis]
  pt-BR: [Estenose aórtica]
  ru: [Аортальный стеноз]
  hu: [Aortabillentyű-szűkület]
atrial_flutter:
  snomed: 5370000 Atrial flutter
  is_a: [arrhythmia]
  en: [Atrial flutter]
  pt-BR: [Flutter atrial]
  ru: [Трепетание предсердий]
  hu: [Pitvarlebegés]
pulmonary_hypertension:
  snomed: 70995007 Pulmonary hypertension
  is_a: [lung_disease, heart_disease]
  en: [Pulmonary hypertension]
  pt-BR: [Hipertensão pulmonar]
  ru: [Лёгочная гипертензия]
  hu: [Pulmonális hipertónia]
atherosclerosis:
  snomed: 441574008 Atherosclerosis of artery
  icd10: I70.9 Aterosclerose generalizada e a não especificada
  en: [Atherosclerosis]
  pt-BR: [Aterosclerose]
  ru: [Атеросклероз]
  hu: [Érelmeszesedés]
venous_insufficiency:
  snomed: 20696009 Peripheral venous insufficiency
  icd10: I87.2 Insuficiência venosa (crônica) (periférica)
  en: [Venous insufficiency]
  pt-BR: [Insuficiência venosa]
  ru: [Венозная недостаточность]
  hu: [Vénás elégtelenség]
lymphoedema:
  snomed: 234097001 Lymphedema
  icd10: I89.0 Linfedema não classificado em outra parte
  en: [Lymphoedema, lymphedema]
  pt-BR: [Linfedema]
  ru: [Лимфедема, лимфостаз]
  hu: [Nyiroködéma]
orthostatic_hypotension:
  snomed: 28651003 Orthostatic hypotension
  icd10: I95.1 Hipotensão ortostática
  en: [Postural hypotension, orthostatic hypotension]
  pt-BR: [Hipotensão postural]
  ru: [Ортостатическая гипотензия]
  hu: [Ortosztatikus hipotónia]
postural_tachycardia:
  snomed: 371073003 Postural orthostatic tachycardia syndrome
  en: [Postural tachycardia syndrome]
  pt-BR: [Síndrome da taquicardia postural]
  ru: [Синдром постуральной тахикардии]
  hu: [Poszturális tachycardia szindróma]
