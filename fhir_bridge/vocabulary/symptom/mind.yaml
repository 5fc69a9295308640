# Mood, thoughts and sleep.
mood_or_sleep_problem:
  en: ["Trouble with mood, worry or sleep", mental health problem]
  pt-BR: ["Problema de humor, ansiedade ou sono", problema emocional]
  ru: ["Проблемы с настроением, тревогой или сном", психологическая проблема]
  hu: ["Hangulati, szorongásos vagy alvási panasz", lelki probléma]
low_mood:
  is_a: [mood_or_sleep_problem]
  snomed: 366979004 Depressed mood
  en: [Feeling sad or low, feeling down, low mood]
  pt-BR: [Tristeza ou desânimo, triste, desanimado]
  ru: [Грусть или подавленность, плохое настроение, подавленность]
  hu: [Szomorúság vagy levertség, rosszkedv, lehangolt]
feeling_anxious:
  is_a: [mood_or_sleep_problem]
  snomed: 48694002 Anxiety
  en: [Feeling worried or on edge, feeling anxious]
  pt-BR: [Preocupação ou nervosismo, ansioso, nervoso]
  ru: [Чувство тревоги, тревожно, нервничаю]
  hu: [Aggodalom vagy feszültség, szorongok, ideges vagyok]
anxious_among_people:
  is_a: [feeling_anxious]
  coded_as: feeling_anxious
  en: [Feeling anxious among people, social anxiety]
  pt-BR: [Ansiedade perto de outras pessoas, ansiedade social]
  ru: [Тревога среди людей, социальная тревожность]
  hu: [Szorongás emberek között, szociális szorongás]
stress:
  is_a: [mood_or_sleep_problem]
  snomed: 73595000 Stress
  en: [Stress, stressed]
  pt-BR: [Estresse, estressado]
  ru: [Стресс, в стрессе]
  hu: [Stressz, stresszes vagyok]
panic_attacks:
  is_a: [mood_or_sleep_problem]
  snomed: 225624000 Panic attack
  en: [Panic attacks, panic attack]
  pt-BR: [Crises de pânico, ataque de pânico]
  ru: [Приступы паники, паническая атака]
  hu: [Pánikrohamok, pánikroham]
poor_sleep:
  is_a: [mood_or_sleep_problem]
  snomed: 301345002 Difficulty sleeping
  en: [Trouble sleeping, cannot sleep, sleeping badly]
  pt-BR: [Dificuldade para dormir, não consigo dormir, dormindo mal]
  ru: [Плохой сон, не могу уснуть, плохо сплю]
  hu: [Alvási nehézség, nem tudok aludni, rosszul alszom]
snoring:
  snomed: 72863001 Snoring
  en: [Snoring, snores]
  pt-BR: [Ronco, roncando]
  ru: [Храп, храплю]
  hu: [Horkolás, horkolok]
pauses_in_sleep:
  en: [Pauses in breathing during sleep]
  pt-BR: [Pausas na respiração durante o sono]
  ru: [Паузы в дыхании во сне]
  hu: [Légzéskimaradás alvás közben]
hopelessness:
  is_a: [mood_or_sleep_problem]
  snomed: 307077003 Feeling hopeless
  en: [Feeling that there is no hope, hopeless]
  pt-BR: [Sensação de que não há esperança, sem esperança]
  ru: [Чувство безнадёжности, безысходность]
  hu: [Reménytelenség érzése, kilátástalanság]
suicidal_thoughts:
  snomed: 6471006 Suicidal thoughts
  en: [Thoughts of suicide, suicidal, want to kill myself, do not want to live]
  pt-BR: [Pensamentos de suicídio, quero me matar, não quero mais viver]
  ru: [Мысли о самоубийстве, не хочу больше жить, хочу покончить с собой]
  hu: [Öngyilkossági gondolatok, nem akarok élni, meg akarom ölni magam]
self_harm:
  en: ["Hurting oneself on purpose, or feeling about to", self-harm, suicide attempt]
  pt-BR: ["Machucar-se de propósito, ou estar a ponto de fazer isso", automutilação, tentativa de suicídio]
  ru: [Намеренный вред себе или готовность его причинить, самоповреждение, попытка самоубийства]
  hu: [Szándékos önsértés vagy erős késztetés rá, önsértés, öngyilkossági kísérlet]
thoughts_of_harming_others:
  en: [Feeling about to hurt someone else, want to hurt someone]
  pt-BR: [Sensação de estar a ponto de ferir alguém, vontade de machucar alguém]
  ru: [Готовность причинить вред другому, хочу причинить кому-то вред]
  hu: [Erős késztetés más bántására, bántani akarok valakit]
dangerous_agitation:
  en: [So agitated or out of touch that someone could get hurt, violent and out of control]
  pt-BR: [Agitação ou perda da realidade com risco de alguém se ferir, em surto]
  ru: ["Такое возбуждение или потеря связи с реальностью, что кто-то может пострадать", буйствует]
  hu: ["Olyan izgatottság vagy valóságvesztés, hogy valaki megsérülhet", dühöng]
hallucinations:
  snomed: 7011001 Hallucinations
  en: [Hearing or seeing things that others do not, hearing voices, hallucinations]
  pt-BR: [Ouvir ou ver coisas que os outros não percebem, ouvindo vozes, alucinações]
  ru: ["Слышится или видится то, чего не замечают другие", слышу голоса, галлюцинации]
  hu: [Mások által nem észlelt hangok vagy látványok, hangokat hallok, hallucináció]
sleepless_high:
  is_a: [mood_or_sleep_problem]
  en: ["Days with almost no sleep, yet full of energy", feeling manic]
  pt-BR: [Dias quase sem dormir e com energia de sobra, euforia sem dormir]
  ru: ["Несколько дней почти без сна, но с избытком энергии", маниакальное состояние]
  hu: ["Napok szinte alvás nélkül, mégis túlpörögve", mániás állapot]
cannot_self_care:
  en: ["No longer eating, drinking or washing", stopped looking after myself]
  pt-BR: ["Deixou de comer, beber ou tomar banho", parei de me cuidar]
  ru: ["Нет сил есть, пить или мыться", перестал за собой следить]
  hu: ["Az evés, ivás vagy tisztálkodás elmarad", nem tudom ellátni magam]
withdrawal:
  en: [Shaking or sweating after stopping alcohol or drugs, alcohol withdrawal]
  pt-BR: [Tremor ou suor depois de parar álcool ou drogas, crise de abstinência]
  ru: [Дрожь или пот после отказа от алкоголя или наркотиков, абстиненция]
  hu: [Remegés vagy izzadás alkohol vagy drog elhagyása után, elvonási tünetek]
nervousness:
  is_a: [feeling_anxious]
  snomed: 424196004 Feeling nervous
  en: [Feeling nervous]
  pt-BR: [Sensação de nervosismo]
  ru: [Нервозность]
  hu: [Idegesség]
worry:
  is_a: [feeling_anxious]
  snomed: 79015004 Worried
  en: [Constant worrying]
  pt-BR: [Preocupação constante]
  ru: [Постоянное беспокойство]
  hu: [Állandó aggódás]
fear:
  is_a: [feeling_anxious]
  snomed: 1402001 Fear
  en: [Fearfulness]
  pt-BR: [Medo constante]
  ru: [Постоянный страх]
  hu: [Állandó félelem]
panic:
  is_a: [feeling_anxious]
  snomed: 79823003 Panic
  en: [Feelings of panic]
  pt-BR: [Sensação de pânico]
  ru: [Чувство паники]
  hu: [Pánikérzés]
anxiety_attack:
  is_a: [panic_attacks, feeling_anxious]
  snomed: 300895004 Anxiety attack
  en: [Anxiety attacks]
  pt-BR: [Crise de ansiedade]
  ru: [Приступ тревоги]
  hu: [Szorongásos roham]
irritability:
  is_a: [mood_or_sleep_problem]
  snomed: 55929007 Feeling irritable
  en: [Irritability]
  pt-BR: [Irritabilidade]
  ru: [Раздражительность]
  hu: [Ingerlékenység]
anger:
  is_a: [mood_or_sleep_problem]
  snomed: 75408008 Feeling angry
  en: [Feeling angry]
  pt-BR: [Sentimento de raiva]
  ru: [Чувство злости]
  hu: [Dühösség]
aggression:
  is_a: [mood_or_sleep_problem]
  snomed: 61372001 Aggressive behavior
  en: [Aggressive behaviour]
  pt-BR: [Agressividade]
  ru: [Агрессивное поведение]
  hu: [Agresszív viselkedés]
agitation:
  is_a: [mood_or_sleep_problem]
  snomed: 24199005 Feeling agitated
  en: [Feeling agitated]
  pt-BR: [Sensação de agitação]
  ru: [Взвинченность]
  hu: [Zaklatottság]
restlessness:
  is_a: [mood_or_sleep_problem]
  snomed: 162221009 Restlessness
  en: [Restlessness]
  pt-BR: [Inquietação]
  ru: [Неусидчивость]
  hu: [Nyugtalanság]
mood_swings:
  is_a: [mood_or_sleep_problem]
  snomed: 18963009 Mood swings
  en: [Mood swings]
  pt-BR: [Oscilações de humor]
  ru: [Перепады настроения]
  hu: [Hangulatingadozás]
crying_a_lot:
  is_a: [mood_or_sleep_problem]
  snomed: 162213003 Crying, excessive
  en: [Crying spells]
  pt-BR: [Crises de choro]
  ru: [Приступы плача]
  hu: [Sírógörcsök]
flat_emotions:
  is_a: [mood_or_sleep_problem]
  snomed: 932006 Flat affect
  en: [Flat emotions]
  pt-BR: [Embotamento afetivo]
  ru: [Эмоциональная уплощённость]
  hu: [Érzelmi elsivárosodás]
emotional_numbness:
  is_a: [emotional_problem]
  coded_as: emotional_problem
  en: [Emotional numbness]
  pt-BR: [Anestesia emocional]
  ru: [Эмоциональное оцепенение]
  hu: [Érzelmi üresség]
apathy:
  is_a: [mood_change]
  coded_as: mood_change
  en: [Apathy]
  pt-BR: [Apatia]
  ru: [Апатия]
  hu: [Apátia, fásultság]
social_withdrawal:
  is_a: [mood_or_sleep_problem]
  snomed: 105411000 Social withdrawal
  en: [Social withdrawal]
  pt-BR: [Isolamento social]
  ru: [Избегание общения]
  hu: [Társas visszahúzódás]
low_self_esteem:
  is_a: [mood_or_sleep_problem]
  snomed: 286647002 Low self-esteem
  en: [Low self-esteem]
  pt-BR: [Baixa autoestima]
  ru: [Низкая самооценка]
  hu: [Alacsony önértékelés]
loneliness:
  is_a: [mood_or_sleep_problem]
  snomed: 267076002 Feeling lonely
  en: [Loneliness]
  pt-BR: [Solidão]
  ru: [Чувство одиночества]
  hu: [Magányosság]
insomnia:
  is_a: [poor_sleep]
  snomed: 193462001 Insomnia
  en: [Insomnia]
  pt-BR: [Insônia]
  ru: [Бессонница]
  hu: [Álmatlanság]
trouble_falling_asleep:
  is_a: [poor_sleep]
  snomed: 59050008 Initial insomnia
  en: [Trouble falling asleep]
  pt-BR: [Dificuldade para pegar no sono]
  ru: [Трудно заснуть]
  hu: [Elalvási nehézség]
broken_sleep:
  is_a: [poor_sleep]
  snomed: 53888004 Disturbance in sleep behavior
  en: [Disturbed sleep]
  pt-BR: [Sono agitado]
  ru: [Беспокойный сон]
  hu: [Nyugtalan alvás]
sleeping_too_much:
  is_a: [mood_or_sleep_problem]
  snomed: 77692006 Hypersomnia
  en: [Hypersomnia]
  pt-BR: [Hipersonia]
  ru: [Гиперсомния]
  hu: [Hiperszomnia]
nightmares:
  is_a: [mood_or_sleep_problem]
  snomed: 419145002 Nightmares
  en: [Nightmares]
  pt-BR: [Pesadelos]
  ru: [Ночные кошмары]
  hu: [Rémálmok]
vivid_dreams:
  is_a: [mood_or_sleep_problem]
  en: [Vivid dreams]
  pt-BR: [Sonhos vívidos]
  ru: [Яркие сновидения]
  hu: [Élénk álmok]
