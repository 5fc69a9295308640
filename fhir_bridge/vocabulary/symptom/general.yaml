# Fever, tiredness and signs of being very ill.
# A fever that has gone still matters: dengue turns dangerous as the fever falls.
recent_fever:
  en: [Fever at any time in the past week, the fever has gone, recent fever]
  pt-BR: [Febre em algum momento da última semana, a febre passou, febre recente]
  ru: [Температура за последнюю неделю, температура спала, недавно была температура]
  hu: [Láz az elmúlt héten bármikor, lement a láz, nemrég lázas volt]
fever:
  is_a: [recent_fever]
  snomed: 386661006 Fever
  en: [Fever, feverish, high temperature, running a temperature]
  pt-BR: [Febre, febril, estado febril]
  ru: [Повышенная температура, температура, жар, лихорадка]
  hu: [Láz, lázas, lázam van]
high_fever:
  is_a: [fever]
  coded_as: fever
  en: [Fever of 39 °C (102 °F) or more, high fever, very high temperature]
  pt-BR: [Febre de 39 °C ou mais, febre alta, febrão]
  ru: [Температура 39 °C и выше, сильный жар, очень высокая температура]
  hu: [39 °C-os vagy magasabb láz, magas láz]
long_fever:
  is_a: [fever]
  coded_as: fever
  en: [Fever for more than 3 days, fever that will not go away]
  pt-BR: [Febre há mais de 3 dias, febre que não passa]
  ru: [Температура дольше 3 дней, температура не проходит]
  hu: [3 napnál tovább tartó láz, nem múló láz]
low_temperature:
  en: [Body temperature below 36 °C (96.8 °F), low body temperature]
  pt-BR: [Temperatura abaixo de 36 °C, temperatura baixa]
  ru: [Температура ниже 36 °C, пониженная температура]
  hu: [36 °C alatti testhőmérséklet, alacsony testhőmérséklet]
chills:
  snomed: 43724002 Chill
  en: [Chills, shivery]
  pt-BR: [Calafrios, arrepios de frio]
  ru: [Озноб, знобит]
  hu: [Hidegrázás, ráz a hideg]
shaking_chills:
  is_a: [chills]
  snomed: 38880002 Rigor
  en: [Shivering that cannot be stopped, rigors, shaking chills]
  pt-BR: [Tremedeira de frio que não para, calafrios com tremores]
  ru: ["Озноб с дрожью, которую не унять", потрясающий озноб]
  hu: [Csillapíthatatlan hidegrázás, vacogás]
sweating:
  snomed: 415690000 Sweating
  anywhere: true
  en: [Sweating, sweaty, sweats]
  pt-BR: [Suor, suando, sudorese]
  ru: [Потливость, пот, бросает в пот]
  hu: [Izzadás, verejtékezés, izzadok]
cold_sweat:
  is_a: [sweating]
  coded_as: sweating
  en: [Cold sweat, clammy]
  pt-BR: [Suor frio, suando frio]
  ru: [Холодный пот, липкий пот]
  hu: [Hideg verejték, kivert a víz]
night_sweats:
  snomed: 42984000 Night sweats
  en: [Night sweats, sweating at night]
  pt-BR: [Suor noturno, suor à noite]
  ru: [Ночная потливость, потею по ночам]
  hu: [Éjszakai izzadás, éjjel izzadok]
fatigue:
  snomed: 84229001 Fatigue
  en: [Tiredness, fatigue, tired, exhausted, no energy]
  pt-BR: [Cansaço, fadiga, cansado, sem energia]
  ru: [Усталость, утомляемость, нет сил, упадок сил]
  hu: [Fáradtság, fáradt, kimerültség, nincs energiám]
malaise:
  snomed: 367391008 Malaise
  en: [Feeling unwell, malaise, under the weather]
  pt-BR: [Mal-estar, indisposição]
  ru: [Недомогание, плохое самочувствие]
  hu: [Rossz közérzet, gyengélkedés]
general_weakness:
  snomed: 13791008 Asthenia
  en: [Feeling weak all over, general weakness, feeling weak]
  pt-BR: [Fraqueza no corpo todo, fraqueza, moleza]
  ru: [Общая слабость, слабость]
  hu: [Általános gyengeség, gyengeség]
body_aches:
  snomed: 82991003 Generalized aches and pains
  en: [Aches all over, body aches, aching all over]
  pt-BR: [Dor no corpo todo, dor no corpo, corpo dolorido]
  ru: [Ломота во всём теле, ломота, ломит тело]
  hu: [Fájdalom az egész testben, mindenem fáj]
weight_loss:
  snomed: 422868009 Unexplained weight loss
  en: [Losing weight without trying, unexplained weight loss]
  pt-BR: [Perda de peso sem querer, emagrecendo sem motivo]
  ru: [Потеря веса без причины, худею без причины]
  hu: [Akaratlan fogyás, ok nélküli fogyás]
poor_appetite:
  snomed: 79890006 Loss of appetite
  en: [Loss of appetite, not hungry]
  pt-BR: [Falta de apetite, sem fome]
  ru: [Потеря аппетита, нет аппетита]
  hu: [Étvágytalanság, nincs étvágyam]
thirst:
  snomed: 17173007 Excessive thirst
  en: [Much more thirsty than usual, very thirsty, always thirsty]
  pt-BR: [Muito mais sede que o normal, muita sede]
  ru: [Необычно сильная жажда, сильная жажда, постоянно хочется пить]
  hu: [A szokásosnál sokkal erősebb szomjúság, nagyon szomjas]
dehydration_signs:
  en: ["Very dry mouth, sunken eyes or little urine", dehydrated, sunken eyes]
  pt-BR: ["Boca muito seca, olhos fundos ou pouca urina", desidratado, olhos fundos]
  ru: ["Сильная сухость во рту, запавшие глаза или мало мочи", обезвоживание, запавшие глаза]
  hu: ["Nagyon száraz száj, beesett szem vagy kevés vizelet", kiszáradás, beesett szem]
pallor:
  snomed: 398979000 Pale complexion
  en: [Unusually pale skin, pale, pallor]
  pt-BR: [Pele mais pálida que o normal, palidez, pálido]
  ru: [Необычная бледность, бледность, бледный]
  hu: [Szokatlan sápadtság, sápadt]
mottled_skin:
  en: [Cold skin that is grey or blotchy, mottled skin, ashen]
  pt-BR: [Pele fria e acinzentada ou manchada, pele marmórea]
  ru: [Холодная серая или мраморная кожа, мраморная кожа]
  hu: ["Hideg, szürke vagy márványos bőr", márványozott bőr]
too_faint_to_stand:
  en: [Too weak or faint to stand up, too weak to stand]
  pt-BR: [Fraqueza ou tontura que impede de ficar em pé, não consigo ficar em pé de fraqueza]
  ru: [Невозможно встать из-за слабости или дурноты, не могу встать от слабости]
  hu: ["Olyan gyengeség vagy ájulásérzés, hogy nem lehet felállni", a gyengeségtől nem tudok felállni]
heavy_bleeding:
  en: [Heavy bleeding that will not stop, bleeding heavily, spurting blood]
  pt-BR: [Sangramento forte que não para, hemorragia, sangrando muito]
  ru: ["Сильное кровотечение, которое не остановить", кровь не останавливается, сильное кровотечение]
  hu: ["Erős, nem csillapodó vérzés", erősen vérzik, ömlik a vér]
nose_or_gum_bleeding:
  en: [Bleeding from the nose or gums, bleeding from the nose and gums]
  pt-BR: [Sangramento no nariz ou na gengiva, sangramento de mucosas]
  ru: [Кровь из носа или дёсен, кровоточат слизистые]
  hu: [Orr- vagy ínyvérzés, nyálkahártyavérzés]
easy_bruising:
  snomed: 424131007 Easy bruising
  en: [Bruises for no reason, bruising easily]
  pt-BR: [Manchas roxas sem motivo, roxos sem bater]
  ru: [Синяки без причины, легко появляются синяки]
  hu: [Ok nélküli véraláfutások, könnyen kékülök]
worse_after_better:
  en: ["Got better, then got worse again", better and then worse]
  pt-BR: [Melhorou e depois piorou de novo, melhorou e voltou a piorar]
  ru: ["Стало лучше, а потом снова хуже", вторая волна болезни]
  hu: [Javulás után újra rosszabb lett, visszaesés javulás után]
heat_exhaustion:
  en: [Ill after being in great heat, heat exhaustion, overheated]
  pt-BR: [Mal-estar depois de muito calor, exaustão pelo calor]
  ru: [Плохо после сильной жары, перегрев]
  hu: [Rosszullét nagy hőség után, hőkimerülés]
heatstroke:
  en: [Heatstroke, sunstroke]
  pt-BR: [Insolação, golpe de calor]
  ru: [Тепловой удар, солнечный удар]
  hu: [Hőguta, hőszélhűdés]
other_problem:
  en: [Another health problem, something else]
  pt-BR: [Outro problema de saúde, outra coisa]
  ru: [Другая проблема со здоровьем, что-то другое]
  hu: [Egyéb egészségi panasz, valami más]
cold_hands_and_feet:
  is_a: [malaise]
  en: [Icy hands and feet]
  pt-BR: [Mãos e pés gelados]
  ru: [Ледяные руки и ноги]
  hu: [Jéghideg kéz és láb]
hypothermia:
  is_a: [low_temperature]
  snomed: 386689009 Hypothermia
  en: ["Chilled through, and slow, mumbling or no longer shivering", hypothermia]
  pt-BR: ["Corpo gelado pelo frio, com lentidão, fala enrolada ou já sem tremer", hipotermia]
  ru: ["Сильно замёрз: заторможен, бормочет или уже не дрожит", гипотермия]
  hu: ["Áthűlt, és lelassult, motyog vagy már nem reszket", hipotermia]
sickle_crisis:
  is_a: [body_aches]
  en: [Severe pain with sickle cell disease]
  pt-BR: [Dor forte com doença falciforme]
  ru: [Сильная боль при серповидноклеточной болезни]
  hu: [Erős fájdalom sarlósejtes betegségben]
pain:
  snomed: 22253000 Pain
  anywhere: true
  en: [Pain in an unnamed place]
  pt-BR: [Dor em local não informado]
  ru: [Боль без указания места]
  hu: [Meg nem nevezett helyű fájdalom]
lethargy:
  is_a: [drowsiness]
  snomed: 214264003 Lethargy
  en: [Lethargy, lethargic]
  pt-BR: [Letargia, letárgico]
  ru: [Вялое состояние, вялость]
  hu: [Letargia]
excessive_sweating:
  snomed: 52613005 Excessive sweating
  is_a: [sweating]
  anywhere: true
  en: [Sweating too much]
  pt-BR: [Suor em excesso]
  ru: [Чрезмерная потливость]
  hu: [Túlzott izzadás]
flushing:
  snomed: 238810007 Flushing
  en: [Hot flushes]
  pt-BR: [Ondas de calor]
  ru: [Приливы жара]
  hu: [Hőhullámok]
weight_gain:
  snomed: 8943002 Weight gain
  en: [Weight gain]
  pt-BR: [Ganho de peso]
  ru: [Набор веса]
  hu: [Súlygyarapodás]
losing_weight:
  snomed: 89362005 Weight loss
  en: [Weighing less than before]
  pt-BR: [Peso menor que antes]
  ru: [Вес меньше прежнего]
  hu: [Csökkenő testsúly]
reduced_appetite:
  is_a: [poor_appetite]
  snomed: 64379006 Decrease in appetite
  en: [Smaller appetite]
  pt-BR: [Diminuição do apetite]
  ru: [Снижение аппетита]
  hu: [Csökkent étvágy]
increased_appetite:
  snomed: 102608004 Excessive appetite
  en: [Bigger appetite]
  pt-BR: [Aumento do apetite]
  ru: [Повышенный аппетит]
  hu: [Fokozott étvágy]
seems_to_be_dying:
  en: [Seems to be dying]
  pt-BR: [Impressão de morte iminente]
  ru: [Ощущение близкой смерти]
  hu: [Haldoklónak tűnik]
cry_for_help:
  en: [Unexplained call for urgent help]
  pt-BR: [Pedido de ajuda urgente sem explicação]
  ru: [Просьба о срочной помощи без объяснения]
  hu: [Sürgős segítségkérés magyarázat nélkül]
food_cravings:
  snomed: 192019001 Craving for particular food
  en: [Food cravings]
  pt-BR: [Desejo forte por certos alimentos]
  ru: [Тяга к определённой еде]
  hu: [Sóvárgás bizonyos ételek után]
overeating:
  snomed: 58424009 Overeating
  en: [Overeating]
  pt-BR: [Comer em excesso]
  ru: [Переедание]
  hu: [Túlevés]
binge_eating:
  snomed: 248122005 Binging
  is_a: [overeating]
  en: [Binge eating]
  pt-BR: [Episódios de compulsão alimentar]
  ru: [Приступы обжорства]
  hu: [Falásrohamok]
cannot_lose_weight:
  snomed: 83421005 Failure to lose weight
  en: [Trouble losing weight]
  pt-BR: [Dificuldade para emagrecer]
  ru: [Не получается похудеть]
  hu: [Nem sikerül lefogyni]
feeling_hot:
  snomed: 724232004 Sensation of being warm
  en: [Feeling too warm]
  pt-BR: [Sensação de calor]
  ru: [Ощущение тепла в теле]
  hu: [Melegségérzet]
heat_intolerance:
  snomed: 69215007 Intolerant of heat
  en: [Heat intolerance]
  pt-BR: [Intolerância ao calor]
  ru: [Непереносимость жары]
  hu: [Melegintolerancia]
cold_intolerance:
  snomed: 80585000 Intolerant of cold
  en: [Cold intolerance]
  pt-BR: [Intolerância ao frio]
  ru: [Непереносимость холода, зябкость]
  hu: [Fázékonyság]
body_odour:
  snomed: 63225009 Offensive body odor
  is_a: [skin_problem]
  en: [Strong body odour]
  pt-BR: [Mau cheiro no corpo]
  ru: [Неприятный запах тела]
  hu: [Erős testszag]
fluid_retention:
  snomed: 267038008 Edema
  is_a: [swelling_or_lump]
  en: [Fluid retention]
  pt-BR: [Retenção de líquido]
  ru: [Задержка жидкости]
  hu: [Vízvisszatartás]
cannot_work:
  snomed: 224398005 Restricted work performance
  en: [Symptoms get in the way of work]
  pt-BR: [Os sintomas atrapalham o trabalho]
  ru: [Симптомы мешают работать]
  hu: [A tünetek akadályozzák a munkát]
reduced_mobility:
  snomed: 82971005 Impaired mobility
  en: [Trouble getting around]
  pt-BR: [Dificuldade de locomoção]
  ru: [Трудно передвигаться]
  hu: [Nehezen közlekedem gyalog]
housebound:
  snomed: 160689007 Housebound
  en: [Housebound]
  pt-BR: [Restrito ao domicílio]
  ru: [Не выходит из дома из-за болезни]
  hu: [Lakáshoz kötött]
trouble_with_daily_life:
  snomed: 129855000 Activity alteration
  en: [Trouble with everyday activities]
  pt-BR: [Dificuldade nas atividades do dia a dia]
  ru: [Трудно справляться с повседневными делами]
  hu: [Nehezen mennek a mindennapi teendők]
bedridden:
  snomed: 160685001 Bed-ridden
  en: [Confined to bed]
  pt-BR: [Restrito ao leito]
  ru: [Прикованность к постели]
  hu: [Ágyhoz kötöttség]
weight_problem:
  snomed: 301336003 Body weight problem
  en: [Trouble with body weight]
  pt-BR: [Dificuldade com o peso corporal]
  ru: [Трудности с массой тела]
  hu: [Testsúlyprobléma]
eating_problem:
  snomed: 248124006 Eating problem
  en: [Trouble with eating habits]
  pt-BR: [Dificuldade com os hábitos alimentares]
  ru: [Трудности с пищевыми привычками]
  hu: [Étkezési nehézség]
