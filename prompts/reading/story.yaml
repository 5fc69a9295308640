# What describes the findings of a story. Nothing here makes or hides a finding. See docs/reference/reading.md.

# Signs that stay stated whatever the other clauses say about time.
critical: [not_breathing, unconscious, hard_to_wake, choking, severe_breathlessness, blue_lips, seizure, heavy_bleeding,
  face_droop, one_sided_weakness, throat_closing, mouth_or_throat_swelling, suspected_anaphylaxis, overdose,
  swallowed_poison, swallowed_battery, suicidal_thoughts, self_harm, under_attack, near_drowning, vomiting_blood,
  snake_bite, floppy]
# Listed as symptoms, but a time beside one is its own, and not that of the complaint.
circumstances: [recent_birth, recent_immobility, malaria_area, tick_country, recent_antibiotics, flood_water]
# When one of these happened says nothing of when the other symptoms began.
events: [injury, fall, burn, bite_or_sting, harmful_exposure, fainting, seizure]
# After LIKENED, these say how something feels, as in "like a truck hit me", and may never have happened.
similes: [serious_accident, deep_wound, electric_shock, near_drowning]
# What an allergen may do. After a medicine or a food and REACTED, these may be an old reaction.
reactions: [allergic_reaction, rash, hives, itching, face_swelling, mouth_or_throat_swelling, throat_closing, wheezing,
  breathlessness]
# After ASKS_FOR, these are not being taken. Whoever asks about another medicine is likely to be on it.
often_asked_for: [antibiotic, nsaid, paracetamol, dipyrone]
# A condition that stays as a doubt when it is only feared, because the danger of other signs turns on it.
kept_when_feared: [pregnancy]
# With one of these anywhere in the text, "I feel nothing" is numbness. Without, it says that there are no symptoms.
numb_beside: [FACE, LIPS, MOUTH, TONGUE, NECK, ARM, HAND, LEG, CALF, FOOT, BACK, GROIN, SADDLE, ANUS, VAGINA, SKIN, BODY,
  ONE_SIDE, LEFT, RIGHT, SUDDEN, PARALYSED, WEAK, TINGLING, BABY, URINE, STOOL, injury, fall, burn, bite_or_sting,
  serious_accident, severe_headache, speech_trouble, confusion]
# What a part of the body amounts to in a complaint that names no known symptom.
areas: {EAR: ear_problem, EYE: eye_problem, NOSE: cold_or_nose_problem, TOOTH: mouth_problem, GUMS: mouth_problem,
  SKIN: skin_problem, SPOTS: skin_problem, URINE: urinary_problem, BELLY: digestive_trouble, STOOL: digestive_trouble, VAGINA: genital_problem,
  TESTICLE: genital_problem}

# The labels of vital signs. A number comes `after` one, or just `before` one.
readings:
  blood_pressure:
    after: [BLOOD_PRESSURE, PRESSURE, hypertension, high_pressure_reading, low_pressure_reading]
    before: [IS_THE_PRESSURE]
  pulse: {after: [PULSE], before: [BEATS]}
  oxygen: {after: [OXYGEN], before: [IS_THE_OXYGEN]}
  glucose: {after: [GLUCOSE, high_blood_sugar, low_blood_sugar], before: [IS_THE_GLUCOSE]}
over: [OVER]

cues:
  # Answers an item of a form.
  "YES":
    en: ["yes", yeah, yep, "y"]
    pt-BR: [sim]
    ru: [да]
    hu: [igen]
  # Denies an item of a form, and only there.
  FORM_NO:
    en: ["n", nope, nil, neg, negative, denied, absent]
    pt-BR: [nega, negativo]
    ru: [отр, отриц*]
    hu: [negatív]

  # Stated or inferred

  NOW:
    en: [now, currently, at the moment, as we speak, suddenly, all of a sudden]
    pt-BR: [agora, neste|nesse momento, no momento, de repente, acabou|acabei de]
    ru: [сейчас, теперь, только что, внезапно, в данный момент]
    hu: [most, éppen, jelenleg, hirtelen, az előbb]
  CALL_FOR_HELP:
    en: [please help, help me|us|him|her, help <comma>|!|please, i|we need help, ambulance, hurry, sos]
    pt-BR: [socorro, me|nos ajud*, ambulancia, samu, pelo amor de deus]
    ru: [помогите, спасите, скорую, срочно]
    hu: [segítség, segítsen*, mentőt, sürgős*]
  RECURRING:
    en: [sometimes, occasional*, often, frequent*, recurr*, chronic*, usually, always, at times, every so often,
      from time to time, now and then|again, once in a while, every|each|most|some night|nights|morning|mornings|day|days|week|month,
      at night, episodes, bouts, spells, lately, tend|tends to, <n> times a|per week|month|year, for ages]
    pt-BR: [as vezes, de vez em quando, sempre, frequente*, recorrente*, cronic*, costum*, ultimamente, episodios, crises,
      todo|toda|todos|todas (os|as) dia|dias|noite|noites|mes|semana|manha, a|de noite, faz tempo, ha tempos, volta e meia,
      vezes por|na|no semana|mes|ano]
    ru: [иногда, периодическ*, эпизод*, приступы, приступами, приступообразн*, часто, частые, хроническ*, временами,
      бывает, бывают, изредка, редкие, редко, обычно, всегда, давно, по ночам|утрам|вечерам, ночью, ночные, в ночное время,
      каждый|каждую|каждое день|ночь|утро|месяц|неделю, в последнее время, раз|раза в неделю|месяц|год, время от времени,
      длительн*, годами, месяцами]
    hu: [néha, időnként, gyakran, gyakori, sokszor, mindig, krónikus*, visszatérő*, általában, szokott, szoktam, olykor,
      mostanában, éjszakánként, reggelente, esténként, hetente, havonta, minden nap|éjjel|reggel|este, régóta, rohamokban]
  ON_CONDITION:
    en: [whenever, every|each time, only when|if|after|with|during, on exertion, stairs, uphill, during|with exercise,
      when|if i|he|she walk|walks|run|runs|climb|climbs|lie|lies|lay|exercise|exercises|stand|stands|bend|eat|eats|laugh|cry|cries,
      when|if im|hes|shes anxious|nervous|stressed|upset|angry]
    pt-BR: [sempre que, toda vez, so quando|se|no|na|ao, aos esforcos, ao esforco|subir|caminhar|correr|deitar, escada*, exercicio*,
      quando|se (eu|ele|ela) ando|anda|corro|corre|subo|sobe|deito|deita|faco|faz|fico|fica|como|levanto|chora]
    ru: [каждый раз, только когда|при|если, нагрузк*, при ходьбе|беге|подъеме|волнении|стрессе|наклон*|движени*|кашле|повышении,
      по лестнице, когда|если (я) хожу|иду|бегу|бегаю|лежу|ложусь|поднимаюсь|встаю|волнуюсь|нервничаю|плачет]
    hu: [valahányszor, csak ha|amikor|akkor, terhelés*, lépcső*, futás|séta|sport|edzés közben,
      ha|amikor futok|sétálok|megyek|lefekszem|fekszem|felállok|izgulok|ideges|sír]
  # A weaker ON_CONDITION, which also begins many an account of an emergency.
  WHEN:
    en: [when, if]
    pt-BR: [quando]
    ru: [когда, при, если]
    hu: [amikor, ha, mikor]
  # Before one of the `similes`.
  LIKENED:
    en: [feel|feels|felt|feeling|hurts|aches|aching|its|is|was (just|a) (bit) like, as if|though, like being|getting]
    pt-BR: [parece|parecia|parecendo que|q, como se, sensacao de (que), sinto como, que nem]
    ru: [будто, словно, ощущение|чувство (<comma>) что]
    hu: [mintha]
  PAST_EPISODE:
    en: [when i|he|she had, back when|then, last|that time, one time, at the time, used to]
    pt-BR: [quando (eu|ele|ela) tive|teve|peguei|pegou, na epoca, da ultima|outra vez, naquela vez|epoca]
    ru: [когда (я|он|она) болел*, когда у меня был|была, в прошлый|тот раз, однажды]
    hu: [amikor covid*|beteg|influenz*, annak idején, a múltkor, legutóbb, akkoriban]
  # Anywhere in a story, says that what it tells of has passed.
  IS_OVER:
    en: [nothing since, fine since, it (has) passed, went away, its gone, gone now, feel|feels fine|normal|ok|okay, no symptoms|complaints]
    pt-BR: [ja passou, depois passou, desde entao nada, nao sinto (mais) nada, sem sintomas|queixas]
    ru: [уже|все|потом прошло, с тех пор ничего, жалоб нет, ничего не беспокоит]
    hu: [azóta semmi, (már) elmúlt, panaszom nincs, nincs panaszom]
  # Opens a clinic's list of complaints.
  COMPLAINS:
    en: [complains|complaining|complaints (of), c / o]
    pt-BR: [queixa*, refere, relata]
    ru: [жалоб*, жалуется, на, беспоко*, сохраня*, отмеча*]
    hu: [panasz*]

  # These read like numbness. See `numb_beside`.
  FEELS_NOTHING:
    en: [feel|feels nothing, dont|doesnt feel anything]
    pt-BR: [nao (estou|to|esta) sinto|sente|sentindo (mais) nada (de) (errado|diferente|demais|especial|anormal|dor)]
    ru: [(ничего) (особенного|такого|плохого) не чувствую|чувствует|ощущаю|ощущает (ничего) (особенного|такого|плохого),
      не чувствую|чувствует|ощущаю|ощущает (никакой|никаких) боли|боль|симптомов|дискомфорта]
    hu: [nem érzek semmit (különöset|rosszat), semmit nem|sem érzek]
  # These are never numbness.
  NOT_OF_TOUCH:
    en: [feel|feels anything|nothing in|on my|his|her chest|stomach|belly|tummy|throat|heart]
    pt-BR: [sinto|sente|sentindo|sentir (mais) o|os cheiro*|gosto*|sabor*|efeito*]
    ru: [не чувствую|чувствует|ощущаю|ощущает запах*|вкус*|улучшени*|эффект*|разниц*, не чувствую|чувствует себя хорошо|лучше|отдохнувш*]
    hu: [nem érzem|érzi jól|jobban magam|magát, nem érzem|érzi magam|magát jól|jobban, nem érzem|érzi a|az szag*|ízeket|ízét|illat*|hatás*]

  # Fears and questions

  WORRY:
    en: [scared, afraid, worried, worry, worries, worrying, terrified, frightened, concerned, fear, paranoid, freaking out,
      is it|this|that, could|can|might it|this|that|i|he|she be|have, do i have, does he|she have, what if, am i,
      wonder|wondering if|whether, hope its|it|this (is) not|isnt, google says, convinced]
    pt-BR: [medo, receio, preocupad*, preocupa, apavorad*, assustad*, sera (que), pode ser, posso estar|ter, e se for,
      espero que nao, tomara que nao]
    ru: [боюсь, боимся, страшно, пережива*, опаса*, беспокоюсь, а вдруг, вдруг это, может ли (это) быть, может это,
      это может быть, неужели, не рак|онкология|инфаркт|инсульт|опухоль|диабет|это|опасно ли, нет ли]
    hu: [félek, félünk, aggód*, aggaszt*, tartok tőle, attól tartok, rettegek, lehet ez|e, ez lehet, vajon, ugye nem,
      mi van (<comma>) ha]
  # After a comma, goes on with what is feared.
  THAT:
    ru: [что, вдруг, не, как бы]
    hu: [hogy, nehogy, hátha]
  # Ends a fear: what follows is a fact.
  BECAUSE:
    en: [because, cause, cuz, since, as]
    pt-BR: [porque, pq, pois, por causa, ja que]
    ru: [потому, так как, из за]
    hu: [mert, mivel]
  OWN:
    en: [my, his, her]
    pt-BR: [meu, minha, com o|a]
    ru: [мой, моя, мою, моего, моей, свой, свою]
  # Marks a symptom as an old one.
  BACKGROUND:
    en: [chronic*, always, usual, usually, normally, diagnosed, suffer|suffers from, lifelong, all my life, for years,
      long standing, known]
    pt-BR: [cronic*, sempre, normalmente, geralmente, costum*, diagnostic*, sofro|sofre de, a vida toda]
    ru: [хроническ*, всегда, обычно, обычное, рабочее, страдаю, страдает, всю жизнь, с детства, много лет]
    hu: [krónikus*, mindig, általában, szokásos*, szenvedek, évek óta, gyerekkor*]
  IN_FAMILY:
    en: [died, passed away, family history, runs|run in, in the|my family]
    pt-BR: [morreu, faleceu, historico|historia familiar, na (minha) familia]
    ru: [умер, умерла, скончал*, в семье|роду, наследствен*]
    hu: [meghalt, halt meg, elhunyt, család*]
  # After a relative, says that they only sent or brought the patient.
  ONLY_SENDS:
    en: [made|makes|sent|brought|dragged|nagged|wants|wanted|insisted me|i, told|asked me to]
    pt-BR: [me mandou|trouxe|obrigou|fez, mandou eu, insistiu]
    ru: [заставил*, (меня) отправил|отправила|привел|привела (меня), настоял*]
    hu: [küldött, rábeszélt, (ide) hozott, kaptam el]
  # The relative after this only passed the illness on.
  CAUGHT_FROM:
    en: [caught|got it|this|something from|off, caught (a|the) cold|bug|virus|cough|flu|covid from|off,
      picked (it) up from]
    pt-BR: [peguei (uma|um|essa) (gripe|resfriado|virose|covid|isso|tosse) do|da|dos|das]
    ru: [заразился|заразилась|подхватил|подхватила (это|простуду|вирус|грипп) от|у]
  # Between a trouble and a relative, says that the relative was only there.
  IN_COMPANY:
    en: [playing|dinner|lunch|meal|drinks|out|walk|walking|football|argument|arguing|fight|sex|holiday|trip with,
      lifting|carrying|chasing|visiting, picking up]
    pt-BR: [brincando|brincar|jantar|almoco|briga|brigar|discussao|relacao|viagem com,
      carregando|levantando|carregar|levantar]
    ru: [игры|ужина|ссоры|прогулки|поездки с|со, поднимала|поднимал|подняла|поднял|носила|носил]
    hu: [emeltem, felemeltem, cipeltem]
  # With AFTER_A_LOSS in its clause, a relative only dates something: "since my husband died".
  LOSS:
    en: [died, passed (away), death, left, lost, losing]
    pt-BR: [morreu, faleceu, morte, perdi, perda, foi embora]
    ru: [смерти, умер, умерла, ушел, ушла, потери, развода]
    hu: [meghalt, halála, elvesztettem, elhagyott]
  AFTER_A_LOSS:
    en: [since, after]
    pt-BR: [desde, depois, apos]
    ru: [после, с тех пор, как]
    hu: [mióta, amióta, óta, után, miután]
  # Beside an illness, says that it is only a guess, or is being looked for.
  UNDIAGNOSED:
    en: [thought|think|reckon|assumed (it) was|is|its, think|reckon its, thought i had,
      tested|checked|screened|investigated|testing|tests|test|screening|check for, scare]
    pt-BR: [achei|pensei|acharam|pensaram|achava (que|q) era|fosse|tinha, acho que|q é|seja, investigando,
      investigacao (de), exame|exames|teste para|pra]
    ru: [думал* (что) это, обследуюсь|обследуют|проверяют|проверяюсь|провериться|анализ|анализы на]
    hu: [kivizsgálás* (alatt), szűrés*, azt hittem|hitték]
  # Beside an illness, denies it. It never denies a symptom.
  RULES_OUT:
    en: [ruled out, nobody|noone has|had (had|got), no one has|had (had|got),
      (test|tests) (was|were|is|came) (back) negative, nobody with]
    pt-BR: [descartaram, descartou, ninguem tem|teve, (deu) negativo, ninguem com]
    ru: [исключили, (тест) отрицательный]
    hu: [kizárták, nem vagyok, (teszt|tesztem) negatív]
  # Beside an illness, names something else.
  NOT_THE_ILLNESS:
    en: [vaccine*, vaccination*, vaccinated against|for, jab, jabs, booster, trait, carrier, gene]
    pt-BR: [vacina* (da|do|de|contra), traco]
    ru: [прививк* (от|против), вакцин* (от|против), носитель*]
    hu: [oltás*, védőoltás*, elleni oltás*|védőoltás*, hordozó*]

  # Onset

  MINUTE_UNIT:
    en: [minute, minutes, min, mins]
    pt-BR: [minuto, minutos, min]
    ru: [минут, минуты, минуту, мин]
    hu: [perce]
  HOUR_UNIT:
    en: [hour, hours, hrs]
    pt-BR: [hora, horas]
    ru: [час, часа, часов]
    hu: [órája]
  DAY_UNIT:
    en: [day, days]
    pt-BR: [dia, dias]
    ru: [день, дня, дней, сутки, суток]
    hu: [napja, nappal ezelőtt, napok óta]
  WEEK_UNIT:
    en: [week, weeks, wk, wks]
    pt-BR: [semana, semanas]
    ru: [неделю, недели, недель, неделя]
    hu: [hete, héttel ezelőtt, hetek óta]
  MONTH_UNIT:
    en: [month, months]
    pt-BR: [mes, meses]
    ru: [месяц, месяца, месяцев, мес]
    hu: [hónapja, hónappal ezelőtt, hónapok óta]
  YEAR_UNIT:
    en: [year, years, yr, yrs]
    pt-BR: [ano, anos]
    ru: [год, года, лет]
    hu: [éve, évvel ezelőtt, évek óta]
  # Counts as three.
  A_FEW:
    en: [few, several, couple (of), many]
    pt-BR: [alguns, algumas, varios, varias, poucos, muitos]
    ru: [несколько, нескольких, пару, много, третий, третью, третьи, полтора, полторы]
    hu: [pár, néhány, több, másfél]
  # With no number, these count as three too: "for months".
  PLURAL_UNIT:
    en: [minutes, hours, days, weeks, months, years]
    pt-BR: [minutos, horas, dias, semanas, meses, anos]
    ru: [часов, дней, недель, месяцев, лет]
    hu: [napok, hetek, hónapok, évek]
  HALF:
    en: [half a|an]
    pt-BR: [meia, meio]
    ru: [пол]
    hu: [fél]
  # After a unit.
  AND_A_HALF:
    en: [and a half]
    pt-BR: [e meio|meia]
    ru: [с половиной]
  # Between the two numbers of a range.
  UP_TO:
    en: [to, or]
    pt-BR: [a, ou]
    ru: [или]
    hu: [vagy]
  # Among the words of a time, makes its days a guess.
  ROUGHLY:
    en: [about, around, almost, nearly, over, like, less|more than]
    pt-BR: [uns, umas, cerca de, mais de, quase, menos de]
    ru: [около, почти, больше, более, примерно, меньше]
    hu: [kb, körülbelül, majdnem, több mint]
  # These lead into a time, or follow it. A unit with no number needs one of them.
  TIME_BEFORE:
    en: [for, since, for|over|in the past|last, about, around, almost, nearly, over, like, for|about|over|almost a|an,
      less|more than (a|an)]
    pt-BR: [ha, faz, fazem, desde, tem, uns, umas, cerca de, mais de, quase, a, menos de]
    ru: [уже, около, почти, в течение|течении, последние, последних, последний, последнюю, больше, более, примерно, с, со,
      меньше]
    hu: [már, kb, körülbelül, majdnem, több mint]
  TIME_AFTER:
    en: [ago]
    pt-BR: [atras]
    ru: [назад, неделю]
    hu: [óta, ezelőtt, napja, hete, hónapja, éve, órája]
  # Beside one of these, a time is how often, how long each bout lasts, or when something else was.
  NO_ONSET_BEFORE:
    en: [every, each, per, times, once, twice, lasts, last|lasting|lasted for|about, lasting, lasted, after, within, in <n>,
      next, slept, sleep, late by, due in, all, im, am, shes, is]
    pt-BR: [cada, por, ao, vezes, dura, duram, durou, depois de, apos, em, daqui, as, durmo, dormi, de, com, todo, todos]
    ru: [каждые, каждый, каждую, через, по, в <n>, до, раз, раза, длится, длятся, длительностью, за, сплю, спал*, на <n>,
      задержка, срок, весь]
    hu: [minden]
  NO_ONSET_AFTER:
    en: [old, pregnant, along, later, after, before, late, flight, drive, shift, a|per day|night, postpartum, post,
      every, at a time, each]
    pt-BR: [de gravidez|gestacao|idade|vida|atraso|voo|viagem, depois, apos, antes, por dia|noite, da manha|tarde|noite,
      todo, a cada, de cada]
    ru: [беременности, после, спустя, в день|сутки, утра, вечера, ночи, каждые, каждый]
    hu: [terhes, után]
  TODAY:
    en: [today, this morning|afternoon|evening, tonight]
    pt-BR: [hoje (de|pela) (manha|cedo|tarde), esta|essa manha|tarde]
    ru: [сегодня (утром|днем), с утра, полчаса (назад)]
    hu: [ma (reggel|délután|délelőtt) (óta), reggel óta]
  LAST_NIGHT:
    en: [last night]
    pt-BR: [ontem a|de noite, esta|essa noite|madrugada]
    ru: [вчера вечером, (со) вчерашнего вечера, этой|сегодня ночью, с вечера|ночи]
    hu: [tegnap este|éjjel (óta), ma éjjel|éjszaka, este óta]
  YESTERDAY:
    en: [yesterday (morning|afternoon|evening)]
    pt-BR: [ontem (de) (manha)]
    ru: [вчера, вчерашнего (дня), второй день, вторые сутки]
    hu: [tegnap (reggel|délután) (óta), tegnaptól]
  DAY_BEFORE:
    en: [(the) day before yesterday]
    pt-BR: [anteontem, antes de ontem]
    ru: [позавчера*]
    hu: [tegnapelőtt (óta)]
  LAST_WEEK:
    en: [since last week, last week]
    pt-BR: [semana passada]
    ru: [прошлой недел*]
    hu: [múlt hét|héten (óta)]
  SINCE_WEEKDAY:
    en: [since monday|tuesday|wednesday|thursday|friday|saturday|sunday (morning|afternoon|evening|night)]
    pt-BR: [desde (o) sabado|domingo, desde segunda|terca|quarta|quinta|sexta (feira), desde a segunda|terca|quarta|quinta|sexta feira]
    ru: [с|со понедельника|вторника|среды|четверга|пятницы|субботы|воскресенья]
    hu: [hétfő|kedd|szerda|csütörtök|péntek|szombat|vasárnap (reggel|délután|este) óta]
  # May be a day to come, so it counts only beside BEGAN or one of the `events`.
  ON_WEEKDAY:
    en: ["on monday|tuesday|wednesday|thursday|friday|saturday|sunday (morning|afternoon|evening|night)"]
    pt-BR: [(no) sabado|domingo, (na) segunda|terca|quarta|quinta|sexta feira, na terca]
    ru: [в|во понедельник|вторник|среду|четверг|пятницу|субботу|воскресенье]
    hu: [hétfőn, kedden, szerdán, csütörtökön, pénteken, szombaton, vasárnap]
  BEGAN:
    en: [started, began, begun, came on, going on, appeared]
    pt-BR: [comec*, apareceu, surgiu, iniciou]
    ru: [начал*, появил*, продолжается]
    hu: [kezdőd*, tart, jelentkez*]
  # Beside one of these, "today" is the day of the visit.
  VISITS:
    en: [im|am|hes|shes|were here, came|coming|come in, calling, writing, booked, appointment]
    pt-BR: [vim, viemos, consulta, estou aqui]
    ru: [пришел, пришла, обращаюсь, пишу]
    hu: [jöttem, írok]
  # Gives a symptom a time of its own.
  LATER:
    en: [then, later, afterwards, recently, just]
    pt-BR: [depois, ai, entao, recentemente]
    ru: [потом, затем, позже, недавно]
    hu: [aztán, majd, később, utána, nemrég]
  # A time beside one of these is when the symptom changed.
  CHANGED:
    en: [worse, better, again, stopped, broke, gone, went away]
    pt-BR: [pior, piorou, melhor, melhorou, de novo, parou, passou, baixou]
    ru: [хуже, лучше, сильнее, снова, опять, прошел, прошла, прошло, спала]
    hu: [rosszabb*, jobb, jobban, megint, újra, elmúlt, lement]
  # When an illness was found or an operation was done.
  DATE:
    en: [(in|since) <year>, last year|month, since childhood|birth, as a child|kid|teenager, at (the) age (of) <n>]
    pt-BR: [(em|desde) <year>, ano|mes passado, desde crianca|pequeno|pequena, na infancia, aos <n> anos]
    ru: [(в|с) <year> (году|года|г), в прошлом году|месяце, с детства|рождения, в детстве]
    hu: [<year> (ban|ben|óta), tavaly, gyerekkor* (óta)]

  # Severity and course

  GRADE_MILD:
    en: [mild, mildly, slight, slightly, minor, a little|bit (of), not|isnt (too|that|very|so) bad|severe]
    pt-BR: [leve, leves, fraca, fraquinha, um pouco (de), nao (é) muito|tao forte]
    ru: [легк*, слегка, немного, небольш*, несильн*, незначительн*, слабая, не (очень) сильн*]
    hu: [enyh*, kicsit, nem túl|nagyon|olyan erős]
  GRADE_MODERATE:
    en: [moderate, moderately]
    pt-BR: [moderad*]
    ru: [умеренн*, средней силы|интенсивности]
    hu: [közepes*, mérsékelt*]
  GRADE_SEVERE:
    en: [severe, severely, terrible, horrible, awful, intense, extreme, unbearable, excruciating, agonizing, agonising,
      very|really bad|badly|strong]
    pt-BR: [(muito) forte|fortes, fortissim*, intens*, insuportav*, terrivel, horrivel]
    ru: [(очень) сильно|сильная|сильный|сильные|сильное|сильную|сильной|сильнейш*, нестерпим*, невыносим*, ужасн*, адск*, интенсивн*, выраженн*]
    hu: [(nagyon) erős|erősen, elviselhetetlen*, kibírhatatlan*, borzasztó*, szörnyű*, súlyos]
  OUT_OF_TEN:
    en: [<n> / 10, <n> out of 10|ten]
    pt-BR: [<n> / 10, <n> de 10]
    ru: [<n> / 10, <n> (баллов|балла) из 10]
    hu: [<n> / 10, 10 ből <n>]
  GETTING_BETTER:
    en: [getting|got (a) (bit|little|much) better, improving, easing (off), settling]
    pt-BR: [melhorando, ja melhorou, diminuindo]
    ru: [становится|стало (немного) лучше|легче, идет на поправку|убыль, стихает]
    hu: [javul, egyre jobb*, múlóban]
  UNCHANGED:
    en: [unchanged, staying|stayed|about the same, no change, hasnt|not changed|changing]
    pt-BR: [continua|esta|ta igual, na mesma, sem mudanca]
    ru: [без изменений|динамики, не меняется]
    hu: [változatlan*, nem változik|változott]
  COMES_AND_GOES:
    en: [comes|come|coming and goes|go|going, "on and off", "off and on", intermittent*]
    pt-BR: [vai e volta|vem, vem e vai|passa, intermitente]
    ru: [то есть (<comma>) то нет, то появляется (<comma>) то проходит|исчезает, периодическ*, приступами]
    hu: [jön (és) megy, hol van (<comma>) hol nincs, időnként]
  GETTING_WORSE:
    en: [getting|got|gotten|gets (a) (bit|much|lot|steadily|slowly) worse, worsening, worsened, worse and worse]
    pt-BR: [(so) piorando, piorou, cada vez pior, so piora]
    ru: [становится|стало (все) хуже, все хуже|сильнее, нараста*, ухудша*, усилил*]
    hu: [romlik, egyre rosszabb*|erősebb, rosszabbod*, súlyosbod*]
  WORSE_FAST:
    en: [getting|got worse (very|really) fast|quickly|rapidly, getting worse by the minute|hour,
      rapidly|quickly (getting) worse|worsening]
    pt-BR: [piorando|piorou (muito) rapido|rapidamente|depressa]
    ru: [быстро|стремительно (становится) хуже|ухудша*|нараста*|усилива*]
    hu: [gyorsan|rohamosan romlik|rosszabbod*|súlyosbod*]
  # After a grade or a course, makes it true only at times: "worse at night".
  DEPENDS:
    en: [at, after, with, in the morning|mornings|evening|evenings, during]
    pt-BR: [a|de noite, ao, com, depois, apos]
    ru: [после, к вечеру, ночью, по, от]
    hu: [éjjel, este, reggel]

  # Operations, medicines and allergies

  PLANNED:
    en: [scheduled, planned, booked, upcoming, waiting (list) for, due to have, due for a|an|my, going to have|get, will have|get,
      next week|month|year|monday|tuesday|wednesday|thursday|friday, tomorrow, "in <n> days|weeks|months",
      need|needs my|his|her|a|an]
    pt-BR: [marcad*, agendad*, vou|vai fazer|operar|tirar, aguardando, esperando, na fila, semana|mes que vem, amanha, daqui a,
      proxima|proximo semana|mes, preciso|precisa fazer|operar|tirar]
    ru: [планиру*, запланирован*, предстоит, назначена, жду, будет, будут, завтра, следующ* недел*|месяц*, готовлюсь]
    hu: [tervez*, lesz, várok, jövő héten|hónapban, holnap, fognak, előjegy*]
  TAKES:
    en: [take, takes, taking, took, use, uses, using, im|am|hes|shes|is on]
    pt-BR: [tomo, toma, tomando, tomei, uso, usa]
    ru: [принимаю, принимает, пью, пьет]
    hu: [szedek, szed, szedem, szedi]
  TAKEN_FOR:
    en: [for]
    pt-BR: [para, pra, pro]
    ru: [от, для]
  # Follows the reason.
  TAKEN_AGAINST:
    hu: [ellen, miatt, vérnyomásra, "*fájásra*", "*fájásomra*", lázra, cukorra, allergiára, köhögésre]
  # Before one of `often_asked_for`.
  ASKS_FOR:
    en: [should|can|could|shall|may i|he|she take|have|try|use|get, need|needs|want|wants (some), ok|okay|safe to take,
      can i give (him|her)]
    pt-BR: [posso|pode|devo|deve tomar|usar|dar, quero|queria|preciso|precisa (de) (tomar)]
    ru: [можно|стоит|надо|нужно (ли) (мне) пить|принимать|принять|выпить|дать, нужен|нужны (ли)]
    hu: [szedhetek, bevehetek, vehetek be, kérnék, szeretnék, kell]
  # The medicine beside this is still needed, and is not being taken.
  RAN_OUT:
    en: [ran|run out (of), im|am|is|been|hes|shes out of, none left, havent|hasnt taken,
      havent|hasnt been taking, been without]
    pt-BR: [acabou, acabaram, estou|to|esta|ta|fiquei|ficou sem (tomar), sem tomar, em falta]
    ru: [закончился, закончилась, закончились, закончилось, кончился, кончилась, кончились, остался|осталась без]
    hu: [elfogyott, elfogytak, kifogyott, kifogytam]
  # These look like RAN_OUT, and say that it is still taken.
  RUNNING_OUT:
    en: [almost|nearly (ran|run) out (of), to|will|ill|might|never|havent|not|dont run out (of),
      before i|he|she|they run out (of)]
    pt-BR: [quase acabou|sem, nao acabou, acabou de, nao|nunca fico|fiquei|estou sem]
    ru: [почти|не закончил*|кончил*]
    hu: [majdnem elfogyott, nem fogyott el]
  REACTS:
    en: [(it|which|they) gives|give|gave me|him|her, (it|which|they) causes|cause|caused, (it|which) makes|made, i|he|she get|gets,
      i break|come out in]
    pt-BR: [(que) (me) da|deu|causa|causou, fico|fica (com)]
    ru: [вызыва*, от него|нее|них, бывает, в виде]
    hu: [okoz*, tőle]
  # After a medicine or a food, leads to what it did or does.
  REACTED:
    en: [gave|gives|give me|him|her, made|makes me|him|her|my, caused, brought|brings me out, i|he|she got|had,
      came|broke out in]
    pt-BR: [(me) deu|dava|causou|deixou, me da, fiquei, tive]
    ru: [был, была, было, были, вызвал*, бывает]
    hu: [volt, voltak, okozott, kaptam]

  # Readings

  DOSE_UNIT:
    en: [mg, mcg, g, iu, units, tablets, pills]
    pt-BR: [mg, mcg, g, ui, unidades, comprimidos]
    ru: [мг, мкг, ед, единиц, таблет*]
    hu: [mg, mcg, egység*, tablett*]
  GLUCOSE_UNIT:
    en: [mg (/) dl, mmol (/) (l)]
    pt-BR: [mg (/) dl, mmol (/) (l)]
    ru: [мг (/) дл, ммоль (/) (л)]
    hu: [mg (/) dl, mmol (/) (l)]
  READING_UNIT:
    en: [mmhg, mm hg, bpm, "%", percent, / min]
    pt-BR: [mmhg, bpm, "%", por cento]
    ru: [мм (.) (рт) (.) (ст), "%", уд|ударов (/|в) (мин|минуту)]
    hu: [hgmm, mmhg, "%", / perc]
  # May stand between a label and its number.
  MEASURED:
    en: [reads, read, reading, says, shows, showed, level, levels, measured, checked, around, high, low, today, now, fasting,
      this morning, went up|down, dropped]
    pt-BR: [deu, marcou, marcando, medi, chegou, subiu, caiu, alta, baixa, hoje, agora, em jejum]
    ru: [показал*, показывает, поднял*, упал*, измерил*, до, высок*, низк*, сегодня, сейчас, натощак, крови]
    hu: [mértem, mutat*, magas, alacsony, ma, most, felment, leesett]

  # Greetings, thanks and words that carry nothing alone. They are never passed on by themselves.
  SMALL_TALK:
    en: [hi, hello, hey, good morning|afternoon|evening|day, dear, doctor, doc, dr, thanks, thank you, in advance, please, pls,
      sorry, ok, okay, well, so, um, also, too, just, basically, anyway, very, quite, pretty, kind|sort of, some, bit, lot,
      it, its, this, there, theres, is, am, are, was, were, have, has, had, having, got, get, getting, feel, feels, feeling,
      felt, do, does, me, we, our, with, "on", at, for, from, about, as, both, keep, keeps, think, help, need help,
      any advice|help|ideas (is|would) (be) (appreciated), everyone, guys, thats all|it, nothing else,
      "n", tho, lol, tbh, rn]
    pt-BR: [oi, ola, bom dia, boa tarde|noite, tudo bem, doutor, doutora, dr, dra, obrigad*, por favor, desde ja, desculp*,
      entao, bom, ok, tambem, muito, muita, bem, meio, so, ja, com, do, da, dos, das, nos, nas, que, isso, pra, para, tenho,
      tem, tive, teve, estava, sinto, sente, sentindo, ando, fiquei, ficou, acho, ajuda, ajude, gente, ne, ambos, os dois]
    ru: [здравствуйте, привет, добрый день|вечер, доброе утро, доктор, спасибо, заранее, пожалуйста, извините, подскажите,
      помогите, ну, вот, еще, очень, это, на, с, у, по, меня, мой, моя, есть, был, была, было, были, чувствую, кажется, что,
      стал, стала, стало, обоих, оба, области]
    hu: [szia, sziasztok, helló, üdv*, jó napot|reggelt|estét (kívánok), doktor (úr), doktornő, köszön*, köszi, előre, kérem,
      elnézést, hát, szóval, még, nagyon, elég, ez, hogy, van, vannak, volt, érzem, érzek, szerintem, segítsen*, meg, mindkett*]
