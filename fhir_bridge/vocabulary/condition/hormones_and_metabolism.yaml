diabetes:
  snomed: 73211009 Diabetes mellitus
  icd10: E14 Diabetes mellitus não especificado
  en: [Diabetes, diabetes mellitus, diabetic]
  pt-BR: [Diabetes, diabete, diabético, diabética]
  ru: [Сахарный диабет, диабет, диабетик]
  hu: [Cukorbetegség, cukorbeteg, cukorbaj, diabétesz]
type_1_diabetes:
  snomed: 46635009 Type 1 diabetes mellitus
  icd10: E10 Diabetes mellitus insulino-dependente
  is_a: [diabetes, autoimmune_disease]
  en: [Type 1 diabetes, diabetes type 1, type one diabetes, type I diabetes, type 1 diabetic, T1D, T1DM]
  pt-BR: [Diabetes tipo 1, diabetes mellitus tipo 1, diabetes tipo I, diabético tipo 1, diabética tipo 1, DM1]
  ru: [Сахарный диабет 1 типа, диабет 1 типа, диабет первого типа, сахарный диабет первого типа, СД1, СД 1 типа]
  hu: [1-es típusú cukorbetegség, 1-es típusú diabétesz, egyes típusú cukorbetegség, 1-es típusú cukorbeteg]
type_2_diabetes:
  snomed: 44054006 Type 2 diabetes mellitus
  icd10: E11 Diabetes mellitus não-insulino-dependente
  is_a: [diabetes]
  en: [Type 2 diabetes, diabetes type 2, type two diabetes, type II diabetes, type 2 diabetic, T2D, T2DM]
  pt-BR: [Diabetes tipo 2, diabetes mellitus tipo 2, diabetes tipo II, diabético tipo 2, diabética tipo 2, DM2]
  ru: [Сахарный диабет 2 типа, диабет 2 типа, диабет второго типа, сахарный диабет второго типа, СД2, СД 2 типа]
  hu: [2-es típusú cukorbetegség, 2-es típusú diabétesz, kettes típusú cukorbetegség, 2-es típusú cukorbeteg]
thyroid_disease:
  snomed: 14304000 Disorder of thyroid gland
  icd10: E07.9 Transtorno não especificado da tireóide
  en: [Thyroid disease, thyroid disorder, thyroid problem, thyroid problems]
  pt-BR: [Doença da tireoide, problema de tireoide, problema na tireoide, tireoidopatia]
  ru: [Заболевание щитовидной железы, болезнь щитовидной железы, проблемы с щитовидкой]
  hu: [Pajzsmirigybetegség, pajzsmirigy betegség, pajzsmirigybeteg, pajzsmirigyprobléma]
hypothyroidism:
  snomed: 40930008 Hypothyroidism
  icd10: E03.9 Hipotireoidismo não especificado
  is_a: [thyroid_disease]
  en: [Underactive thyroid, hypothyroidism, hypothyroid]
  pt-BR: [Hipotireoidismo, hipotiroidismo]
  ru: [Гипотиреоз]
  hu: [Pajzsmirigy-alulműködés, alulműködő pajzsmirigy, hipotireózis]
hyperthyroidism:
  snomed: 34486009 Hyperthyroidism
  icd10: E05.9 Tireotoxicose não especificada
  is_a: [thyroid_disease]
  en: [Overactive thyroid, hyperthyroidism, hyperthyroid]
  pt-BR: [Hipertireoidismo, hipertiroidismo]
  ru: [Гипертиреоз]
  hu: [Pajzsmirigy-túlműködés, túlműködő pajzsmirigy, hipertireózis]
high_cholesterol:
  snomed: 13644009 Hypercholesterolemia
  icd10: E78.0 Hipercolesterolemia pura
  en: [High cholesterol, hypercholesterolemia, hypercholesterolaemia, raised cholesterol]
  pt-BR: [Colesterol alto, colesterol elevado, hipercolesterolemia]
  ru: [Повышенный холестерин, высокий холестерин, гиперхолестеринемия]
  hu: [Magas koleszterinszint, magas koleszterin, hiperkoleszterinémia]
gestational_diabetes:
  snomed: 11687002 Gestational diabetes mellitus
  icd10: O24.4 Diabetes mellitus que surge durante a gravidez
  en: [Gestational diabetes, diabetes in pregnancy, diabetes during pregnancy]
  pt-BR: [Diabetes gestacional, diabetes na gravidez, diabetes na gestação]
  ru: [Гестационный диабет, гестационный сахарный диабет, диабет беременных, диабет при беременности]
  hu: [Terhességi cukorbetegség, terhességi diabétesz]
prediabetes:
  icd10: R73.0 Teste de tolerância a glicose anormal
  en: [Prediabetes, pre-diabetes, prediabetic, pre-diabetic, borderline diabetes]
  pt-BR: [Pré-diabetes, pré-diabete, pré-diabético, pré-diabética]
  ru: [Преддиабет, предиабет]
  hu: [Prediabétesz, cukorbetegség előtti állapot]
diabetes_insipidus:
  snomed: 15771004 Diabetes insipidus
  icd10: E23.2 Diabetes insípido
  en: [Diabetes insipidus]
  pt-BR: [Diabetes insípido]
  ru: [Несахарный диабет]
  hu: [Diabétesz inszipidusz]
hashimoto_thyroiditis:
  snomed: 21983002 Hashimoto thyroiditis
  icd10: E06.3 Tireoidite auto-imune
  is_a: [thyroid_disease, autoimmune_disease]
  en: [Hashimoto thyroiditis, Hashimoto's thyroiditis, Hashimoto's disease, Hashimoto's, Hashimoto]
  pt-BR: [Tireoidite de Hashimoto]
  ru: [Тиреоидит Хашимото]
  hu: [Hashimoto-betegség, Hashimoto-thyreoiditis]
graves_disease:
  snomed: 353295004 Graves' disease
  icd10: E05.0 Tireotoxicose com bócio difuso
  is_a: [hyperthyroidism, autoimmune_disease]
  en: [Graves' disease]
  pt-BR: [Doença de Graves]
  ru: [Болезнь Грейвса, диффузный токсический зоб, базедова болезнь]
  hu: [Basedow-kór, Graves-Basedow-kór]
thyroid_nodule:
  snomed: 237495005 Thyroid nodule
  icd10: E04.1 Bócio não-tóxico uninodular
  is_a: [thyroid_disease]
  en: [Thyroid nodule]
  pt-BR: [Nódulo na tireoide, nódulo de tireoide]
  ru: [Узел щитовидной железы]
  hu: [Pajzsmirigygöb]
obesity:
  snomed: 414916001 Obesity
  icd10: E66.9 Obesidade não especificada
  en: [Obesity, obese]
  pt-BR: [Obesidade, obeso, obesa]
  ru: [Ожирение]
  hu: [Elhízás]
dyslipidaemia:
  snomed: 370992007 Dyslipidemia
  icd10: E78.9 Distúrbio não especificado do metabolismo de lipoproteínas
  en: [Dyslipidemia, dyslipidaemia]
  pt-BR: [Dislipidemia]
  ru: [Дислипидемия]
  hu: [Diszlipidémia, zsíranyagcsere-zavar]
high_triglycerides:
  snomed: 302870006 Hypertriglyceridemia
  icd10: E78.1 Hipergliceridemia pura
  en: [High triglycerides, hypertriglyceridemia]
  pt-BR: [Triglicerídeos altos, triglicérides alto, hipertrigliceridemia]
  ru: [Повышенные триглицериды, гипертриглицеридемия]
  hu: [Magas trigliceridszint, magas triglicerid]
adrenal_insufficiency:
  snomed: 237785004 Hypoadrenalism
  icd10: E27.4 Outras insuficiências adrenocorticais e as não especificadas
  en: [Adrenal insufficiency]
  pt-BR: [Insuficiência adrenal, insuficiência suprarrenal]
  ru: [Надпочечниковая недостаточность]
  hu: [Mellékvesekéreg-elégtelenség, mellékvese-elégtelenség]
addison_disease:
  snomed: 363732003 Addison's disease
  icd10: E27.1 Insuficiência adrenocortical primária
  is_a: [adrenal_insufficiency]
  en: [Addison's disease]
  pt-BR: [Doença de Addison]
  ru: [Болезнь Аддисона]
  hu: [Addison-kór]
vitamin_d_deficiency:
  snomed: 34713006 Vitamin D deficiency
  icd10: E55.9 Deficiência não especificada de vitamina D
  en: [Vitamin D deficiency]
  pt-BR: [Deficiência de vitamina D, falta de vitamina D]
  ru: [Дефицит витамина D, дефицит витамина Д]
  hu: [D-vitamin-hiány, D-vitaminhiány]
vitamin_b12_deficiency:
  snomed: 190634004 Cobalamin deficiency
  icd10: E53.8 Deficiência de outras vitaminas especificadas do grupo B
  en: [Vitamin B12 deficiency, B12 deficiency]
  pt-BR: [Deficiência de vitamina B12, falta de vitamina B12]
  ru: [Дефицит витамина B12, дефицит витамина В12]
  hu: [B12-vitamin-hiány, B12-hiány]
goitre:
  snomed: 3716002 Goiter
  icd10: E04.9 Bócio não-tóxico, não especificado
  is_a: [thyroid_disease]
  en: [Goitre, goiter]
  pt-BR: [Bócio]
  ru: [Зоб щитовидной железы]
  hu: [Golyva, strúma]
high_uric_acid:
  snomed: 35885006 Hyperuricemia
  icd10: E79.0 Hiperuricemia sem sinais de artrite inflamatória e de doença com tofos
  en: [High uric acid, hyperuricemia]
  pt-BR: [Ácido úrico alto, hiperuricemia]
  ru: [Повышенная мочевая кислота, гиперурикемия]
  hu: [Magas húgysavszint]
overweight:
  snomed: 238131007 Overweight
  en: [Overweight]
  pt-BR: [Sobrepeso]
  ru: [Избыточный вес]
  hu: [Túlsúly]
insulin_resistance:
  en: [Insulin resistance]
  pt-BR: [Resistência à insulina, resistência insulínica]
  ru: [Инсулинорезистентность]
  hu: [Inzulinrezisztencia]
metabolic_syndrome:
  snomed: 237602007 Metabolic syndrome X
  en: [Metabolic syndrome]
  pt-BR: [Síndrome metabólica]
  ru: [Метаболический синдром]
  hu: [Metabolikus szindróma]
iron_deficiency:
  snomed: 35240004 Iron deficiency
  icd10: E61.1 Deficiência de ferro
  en: [Iron deficiency]
  pt-BR: [Deficiência de ferro]
  ru: [Дефицит железа]
  hu: [Vashiány]
haemochromatosis:
  snomed: 399187006 Hemochromatosis
  en: [Haemochromatosis, hemochromatosis]
  pt-BR: [Hemocromatose]
  ru: [Гемохроматоз]
  hu: [Hemokromatózis]
hyperparathyroidism:
  snomed: 66999008 Hyperparathyroidism
  icd10: E21.3 Hiperparatireoidismo não especificado
  en: [Hyperparathyroidism]
  pt-BR: [Hiperparatireoidismo]
  ru: [Гиперпаратиреоз]
  hu: [Mellékpajzsmirigy-túlműködés]
high_prolactin:
  snomed: 237662005 Hyperprolactinemia
  icd10: E22.1 Hiperprolactinemia
  en: [High prolactin, hyperprolactinemia]
  pt-BR: [Prolactina alta, hiperprolactinemia]
  ru: [Гиперпролактинемия]
  hu: [Magas prolaktinszint]
g6pd_deficiency:
  snomed: 124134002 Deficiency of glucose-6-phosphate dehydrogenase
  en: [G6PD deficiency]
  pt-BR: [Deficiência de G6PD]
  ru: [Дефицит глюкозо-6-фосфатдегидрогеназы]
  hu: [G6PD-hiány]
