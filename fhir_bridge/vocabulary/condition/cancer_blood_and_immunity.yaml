cancer:
  snomed: 363346000 Malignant neoplastic disease
  icd10: C80 Neoplasia maligna, sem especificação de localização
  en: [Cancer, malignant tumor, malignant tumour]
  pt-BR: [Câncer, tumor maligno, neoplasia maligna]
  ru: [Онкологическое заболевание, рак, онкология, злокачественная опухоль]
  hu: [Rákbetegség, rákos, rákbeteg, rosszindulatú daganat]
weak_immunity:
  snomed: 370388006 Patient immunocompromised
  icd10: D84.9 Imunodeficiência não especificada
  en: [Weakened immune system, immunocompromised, immunosuppressed, immunodeficiency]
  pt-BR: [Imunossupressão, imunossuprimido, imunossuprimida, imunodeprimido, imunodeprimida, imunocomprometido, imunocomprometida, imunodeficiência]
  ru: [Иммунодефицит, иммуносупрессия]
  hu: [Immunhiányos állapot, immunhiány, immunhiányos, immunszupprimált]
bleeding_disorder:
  snomed: 64779008 Blood coagulation disorder
  icd10: D69.9 Afecção hemorrágica não especificada
  en: [Bleeding disorder, bleeding tendency]
  pt-BR: [Doença hemorrágica, distúrbio hemorrágico]
  ru: [Повышенная кровоточивость, геморрагический диатез, плохая свёртываемость крови]
  hu: [Vérzékenység, vérzékeny]
sickle_cell_disease:
  snomed: 417357006 Sickling disorder due to hemoglobin S
  icd10: D57 Transtornos falciformes
  is_a: [weak_immunity]
  en: [Sickle cell disease, sickle cell anemia, sickle cell anaemia]
  pt-BR: [Doença falciforme, anemia falciforme]
  ru: [Серповидноклеточная болезнь, серповидноклеточная анемия, серповидно-клеточная анемия]
  hu: [Sarlósejtes betegség, sarlósejtes vérszegénység, sarlósejtes anémia]
autoimmune_disease:
  snomed: 85828009 Autoimmune disease
  icd10: M35.9 Comprometimento sistêmico não especificado do tecido conjuntivo
  en: [Autoimmune disease, autoimmune disorder, autoimmune condition]
  pt-BR: [Doença autoimune, doença auto-imune]
  ru: [Аутоиммунное заболевание, аутоиммунная болезнь]
  hu: [Autoimmun betegség]
breast_cancer:
  snomed: 254837009 Malignant tumor of breast
  icd10: C50.9 Neoplasia maligna da mama, não especificada
  is_a: [cancer]
  en: [Breast cancer]
  pt-BR: [Câncer de mama]
  ru: [Рак молочной железы, рак груди]
  hu: [Mellrák, emlőrák]
prostate_cancer:
  snomed: 399068003 Malignant tumor of prostate
  icd10: C61 Neoplasia maligna da próstata
  is_a: [cancer]
  en: [Prostate cancer]
  pt-BR: [Câncer de próstata]
  ru: [Рак простаты, рак предстательной железы]
  hu: [Prosztatarák]
lung_cancer:
  snomed: 363358000 Malignant tumor of lung
  icd10: C34.9 Neoplasia maligna dos brônquios ou pulmões, não especificado
  is_a: [cancer, lung_disease]
  en: [Lung cancer]
  pt-BR: [Câncer de pulmão]
  ru: [Рак лёгкого, рак лёгких]
  hu: [Tüdőrák]
bowel_cancer:
  snomed: 363508008 Malignant tumor of intestine
  icd10: C26.0 Neoplasia maligna do trato intestinal, parte não especificada
  is_a: [cancer]
  en: [Bowel cancer, intestinal cancer]
  pt-BR: [Câncer de intestino]
  ru: [Рак кишечника]
  hu: [Bélrák]
colon_cancer:
  snomed: 363406005 Malignant tumor of colon
  icd10: C18.9 Neoplasia maligna do cólon, não especificado
  is_a: [bowel_cancer]
  en: [Colon cancer]
  pt-BR: [Câncer de cólon]
  ru: [Рак ободочной кишки]
  hu: [Vastagbélrák]
stomach_cancer:
  snomed: 363349007 Malignant tumor of stomach
  icd10: C16.9 Neoplasia maligna do estômago, não especificado
  is_a: [cancer]
  en: [Stomach cancer, gastric cancer]
  pt-BR: [Câncer de estômago]
  ru: [Рак желудка]
  hu: [Gyomorrák]
cervical_cancer:
  snomed: 363354003 Malignant tumor of cervix
  icd10: C53.9 Neoplasia maligna do colo do útero, não especificado
  is_a: [cancer]
  en: [Cervical cancer]
  pt-BR: [Câncer de colo do útero, câncer do colo do útero, câncer de colo de útero]
  ru: [Рак шейки матки]
  hu: [Méhnyakrák]
thyroid_cancer:
  snomed: 363478007 Malignant tumor of thyroid gland
  icd10: C73 Neoplasia maligna da glândula tireóide
  is_a: [cancer, thyroid_disease]
  en: [Thyroid cancer]
  pt-BR: [Câncer de tireoide]
  ru: [Рак щитовидной железы]
  hu: [Pajzsmirigyrák]
skin_cancer:
  snomed: 372130007 Malignant neoplasm of skin
  icd10: C44.9 Neoplasia maligna da pele, não especificada
  is_a: [cancer]
  en: [Skin cancer]
  pt-BR: [Câncer de pele]
  ru: [Рак кожи]
  hu: [Bőrrák]
melanoma:
  snomed: 372244006 Malignant melanoma
  icd10: C43.9 Melanoma maligno de pele, não especificado
  is_a: [cancer]
  en: [Melanoma]
  pt-BR: [Melanoma]
  ru: [Меланома]
  hu: [Melanóma]
leukaemia:
  snomed: 93143009 Leukemia
  icd10: C95.9 Leucemia não especificada
  is_a: [cancer, weak_immunity]
  en: [Leukemia, leukaemia]
  pt-BR: [Leucemia]
  ru: [Лейкоз, лейкемия]
  hu: [Leukémia, fehérvérűség]
lymphoma:
  snomed: 118600007 Malignant lymphoma
  is_a: [cancer, weak_immunity]
  en: [Lymphoma]
  pt-BR: [Linfoma]
  ru: [Лимфома]
  hu: [Limfóma]
multiple_myeloma:
  snomed: 109989006 Multiple myeloma
  icd10: C90.0 Mieloma múltiplo
  is_a: [cancer, weak_immunity]
  en: [Multiple myeloma, myeloma]
  pt-BR: [Mieloma múltiplo]
  ru: [Множественная миелома, миеломная болезнь]
  hu: [Mielóma multiplex]
anaemia:
  snomed: 271737000 Anemia
  icd10: D64.9 Anemia não especificada
  en: [Anemia, anaemia, anemic, anaemic]
  pt-BR: [Anemia, anêmico, anêmica]
  ru: [Анемия, малокровие]
  hu: [Vérszegénység, vérszegény]
iron_deficiency_anaemia:
  snomed: 87522002 Iron deficiency anemia
  icd10: D50.9 Anemia por deficiência de ferro não especificada
  is_a: [anaemia]
  en: [Iron deficiency anemia, iron deficiency anaemia]
  pt-BR: [Anemia ferropriva, anemia por falta de ferro]
  ru: [Железодефицитная анемия]
  hu: [Vashiányos vérszegénység]
thalassaemia:
  snomed: 40108008 Thalassemia
  icd10: D56.9 Talassemia não especificada
  en: [Thalassemia, thalassaemia]
  pt-BR: [Talassemia]
  ru: [Талассемия]
  hu: [Talasszémia]
haemophilia:
  snomed: 90935002 Hemophilia
  is_a: [bleeding_disorder]
  en: [Hemophilia, haemophilia, hemophiliac, haemophiliac]
  pt-BR: [Hemofilia, hemofílico]
  ru: [Гемофилия]
  hu: [Hemofília]
von_willebrand_disease:
  snomed: 128105004 von Willebrand disorder
  icd10: D68.0 Doença de Von Willebrand
  is_a: [bleeding_disorder]
  en: [Von Willebrand disease]
  pt-BR: [Doença de von Willebrand]
  ru: [Болезнь Виллебранда]
  hu: [Von Willebrand-betegség]
thrombocytopenia:
  snomed: 302215000 Thrombocytopenic disorder
  icd10: D69.6 Trombocitopenia não especificada
  is_a: [bleeding_disorder]
  en: [Thrombocytopenia]
  pt-BR: [Trombocitopenia, plaquetopenia]
  ru: [Тромбоцитопения]
  hu: [Trombocitopénia]
thrombophilia:
  snomed: 234467004 Thrombophilia
  en: [Thrombophilia]
  pt-BR: [Trombofilia]
  ru: [Тромбофилия]
  hu: [Trombofília]
hiv:
  snomed: 86406008 Human immunodeficiency virus infection
  is_a: [weak_immunity]
  en: [HIV infection, HIV, HIV positive]
  pt-BR: [Infecção pelo HIV, HIV, HIV positivo]
  ru: [ВИЧ-инфекция, ВИЧ]
  hu: [HIV-fertőzés, HIV-pozitív]
transplant:
  icd10: Z94.9 Órgão e tecido não especificado transplantado
  is_a: [weak_immunity]
  en: [Organ transplant, transplant recipient]
  pt-BR: [Transplante de órgão, transplantado, transplantada]
  ru: [Пересаженный орган, пересадка органа, трансплантация органа]
  hu: [Szervátültetés, szervátültetett, szervtranszplantáció]
neutropenia:
  snomed: 303011007 Neutropenic disorder
  icd10: D70 Agranulocitose
  is_a: [weak_immunity]
  en: [Neutropenia, neutropenic]
  pt-BR: [Neutropenia]
  ru: [Нейтропения]
  hu: [Neutropénia]
lupus:
  snomed: 200936003 Lupus erythematosus
  is_a: [autoimmune_disease]
  en: [Lupus, lupus erythematosus]
  pt-BR: [Lúpus, lúpus eritematoso]
  ru: [Красная волчанка, волчанка]
  hu: [Lupusz]
systemic_lupus:
  snomed: 55464009 Systemic lupus erythematosus
  icd10: M32.9 Lúpus eritematoso disseminado [sistêmico] não especificado
  is_a: [lupus]
  en: [Systemic lupus erythematosus, systemic lupus, SLE]
  pt-BR: [Lúpus eritematoso sistêmico]
  ru: [Системная красная волчанка, СКВ]
  hu: [Szisztémás lupus erythematosus]
sjogren_syndrome:
  snomed: 83901003 Sjögren's syndrome
  icd10: M35.0 Síndrome seca [Sjögren]
  is_a: [autoimmune_disease]
  en: [Sjögren's syndrome, Sjögren's]
  pt-BR: [Síndrome de Sjögren]
  ru: [Синдром Шегрена]
  hu: [Sjögren-szindróma]
ovarian_cancer:
  snomed: 363443007 Malignant tumor of ovary
  icd10: C56 Neoplasia maligna do ovário
  is_a: [cancer]
  en: [Ovarian cancer]
  pt-BR: [Câncer de ovário]
  ru: [Рак яичников]
  hu: [Petefészekrák]
kidney_cancer:
  snomed: 363518003 Malignant tumor of kidney
  icd10: C64 Neoplasia maligna do rim, exceto pelve renal
  is_a: [cancer]
  en: [Kidney cancer]
  pt-BR: [Câncer de rim]
  ru: [Рак почки]
  hu: [Veserák]
pancreatic_cancer:
  snomed: 363418001 Malignant tumor of pancreas
  icd10: C25.9 Neoplasia maligna do pâncreas, não especificado
  is_a: [cancer]
  en: [Pancreatic cancer]
  pt-BR: [Câncer de pâncreas]
  ru: [Рак поджелудочной железы]
  hu: [Hasnyálmirigyrák]
bladder_cancer:
  snomed: 399326009 Malignant tumor of urinary bladder
  icd10: C67.9 Neoplasia maligna da bexiga, sem outra especificações
  is_a: [cancer]
  en: [Bladder cancer]
  pt-BR: [Câncer de bexiga]
  ru: [Рак мочевого пузыря]
  hu: [Hólyagrák]
uterine_cancer:
  snomed: 371973000 Malignant neoplasm of uterus
  icd10: C55 Neoplasia maligna do útero, porção não especificada
  is_a: [cancer]
  en: [Womb cancer, uterine cancer]
  pt-BR: [Câncer de útero]
  ru: [Рак матки]
  hu: [Méhrák]
testicular_cancer:
  snomed: 363449006 Malignant tumor of testis
  icd10: C62.9 Neoplasia maligna do testículo, sem outras especificações
  is_a: [cancer]
  en: [Testicular cancer]
  pt-BR: [Câncer de testículo]
  ru: [Рак яичка]
  hu: [Hererák]
liver_cancer:
  snomed: 93870000 Malignant neoplasm of liver
  icd10: C22.9 Neoplasia maligna do fígado, não especificada
  is_a: [cancer, liver_disease]
  en: [Liver cancer]
  pt-BR: [Câncer de fígado]
  ru: [Рак печени]
  hu: [Májrák]
oesophageal_cancer:
  snomed: 363402007 Malignant tumor of esophagus
  icd10: C15.9 Neoplasia maligna do esôfago, não especificado
  is_a: [cancer]
  en: [Oesophageal cancer, esophageal cancer]
  pt-BR: [Câncer de esôfago]
  ru: [Рак пищевода]
  hu: [Nyelőcsőrák]
rectal_cancer:
  snomed: 363351006 Malignant tumor of rectum
  icd10: C20 Neoplasia maligna do reto
  is_a: [bowel_cancer]
  en: [Rectal cancer]
  pt-BR: [Câncer de reto]
  ru: [Рак прямой кишки]
  hu: [Végbélrák]
scleroderma:
  snomed: 89155008 Systemic sclerosis
  icd10: M34.9 Esclerose sistêmica não especificada
  is_a: [autoimmune_disease]
  en: [Systemic sclerosis]
  pt-BR: [Esclerose sistêmica]
  ru: [Системная склеродермия]
  hu: [Szisztémás szklerózis]
antiphospholipid_syndrome:
  snomed: 26843008 Antiphospholipid syndrome
  is_a: [thrombophilia, autoimmune_disease]
  en: [Antiphospholipid syndrome]
  pt-BR: [Síndrome antifosfolípide]
  ru: [Антифосфолипидный синдром]
  hu: [Antifoszfolipid szindróma]
