# How a medicine is taken. Phrases are written as in ../intents.yaml.

amount:
  en:
    - <n> (k) mg|mgs|mcg|µg|μg|ug|g|gm|gr|ml|mls|cc|iu|ui|u|meq|mmol|%|unit|units|milligram*|microgram*|gram|grams
    - <n> mg|mcg|g|iu|units / (<n>) ml|g|kg|dose|h|hr|hour
    - <n> /|+|- <n> mg|mcg|g|ml|units
    - <n> puff|puffs|spray|sprays|drop|drops|gtt|gtts|pump|pumps|click|clicks|teaspoon*|tsp|tablespoon*|tbsp|spoon*|sachet*|patch|patches|injection*|shot|shots|dose|doses|inhalation*
    - half|quarter (of) (a|an) (tablet|tab|pill|dose|teaspoon|spoon)
    - <n> and a half (tablets|tabs|pills)
    - <n> / <n> (a|of) tablet|tab|pill
    - a puff|spoon|spoonful|teaspoon|sachet
    - low|high|small|lowest|maximum|max|usual dose
  pt-BR:
    - <n> (mil) mg|mcg|µg|g|gr|ml|ui|u|%|unidade*|miligrama*|micrograma*|grama*
    - <n> mg|mcg|g|ui / (<n>) ml|g|kg|dose
    - <n> jato*|puff*|gota*|gts|gt|colher*|sachê*|envelope*|ampola*|amp|borrifada*|aplicaç*|injeç*|dose|doses|adesivo*|medida*|bombada*|inalaç*
    - meio|meia|metade (de|do|da) (um|uma) (comprimido|comp|cp|cápsula|dose|colher)
    - <n> (comprimido|cp) e meio
    - <n> / <n> comprimido|comp|cp
    - dose baixa|alta|mínima|máxima
  ru:
    - (по) <n> (тыс) мг|мкг|г|гр|мл|ед|ме|%|единиц*|миллиграм*|грамм*
    - <n> мг|мкг|ед / (<n>) мл|кг|доз*|сут*
    - (по) <n> капл*|капел*|кап|вдох*|впрыск*|пшик*|доз*|ложк*|пакетик*|укол*|ампул*|свеч*|ингаляци*
    - (по) половин*|полтаблетки|четверт*|полторы (таблетки)
    - (по) пол таблетки
    - (по) <n> / <n> таб*|т
    - по <n>|таблетке|капсуле|одной
  hu:
    - <n> mg|mcg|µg|g|ml|ne|e|%|egység*|milligramm*|mikrogramm*|gramm* (os|ot|ost|es)
    - <n> csepp*|puff*|fújás*|befújás*|kanál*|tasak*|adag*|injekció*|ampull*
    - fél|felet|negyed|másfél (tablett*|szem*|tbl|adag*)

# A number of tablets. A large one may be an overdose.
count:
  en: [<n> tablet|tablets|tab|tabs|pill|pills|capsule|capsules|cap|caps|caplet*]
  pt-BR: [<n> comprimido*|comp|comps|cp|cps|cpr|cápsula*|caps|cap|drágea*|pílula*]
  ru: [(по) <n> таблет*|таб|табл|т|капсул*|капс|шт|штук*|драже]
  hu: [<n> tablett*|tbl|tabl|szem|szemet|kapszul*|db|darab*]

frequency:
  en:
    - once|twice|thrice (a|an|per|each|every|/) (day|week|month|night|year|daily|weekly|monthly)
    - <n> (-|to|or) (<n>) x|times|time (a|per|each|every|/) (day|d|week|month|night|daily|weekly)
    - x <n>
    - (<n>) a|per|each|/ day|night|week|month
    - <n> daily|nightly|weekly
    - daily|nightly|weekly|monthly|fortnightly|hourly|everyday|regularly|occasionally|sometimes|rarely|seldom
    - almost|nearly daily|nightly|everyday
    - almost|nearly every|each day|morning|evening|night|week
    - every|each (other|second) (<n>) (-|to) (<n>) day|days|morning|evening|night|week|weeks|month|months|hour|hours|hrs|hr|h|meal
    - <n> hourly
    - q <n> (-) (<n>) h|hr|hrs|hours|d
    - od|qd|bd|bid|tds|tid|qds|qid|qhs|hs|qam|qpm|qod|nocte|mane|prn|sos
    - (in|on) (the) morning|mornings|afternoon|afternoons|evening|evenings|weekends|weekdays
    - (at|before) night|nights|nighttime|bedtime|bed|noon|midday|lunchtime
    - (at) <n> (<colon>) (<n>) am|pm
    - in the am|pm
    - (on|every) monday*|tuesday*|wednesday*|thursday*|friday*|saturday*|sunday*
    - (on) mon|tue|tues|wed|thu|thur|thurs|fri|sat|sun
    - (on) (the) alternate|other days
    - first|last thing
    - (<n>|half) (an) min|mins|minutes|hour|hours before|after (breakfast|lunch|dinner|food|meals|bed|eating)
    - (only) as|when|if (I) needed|required|necessary|need (it|them)
    - now and then|again
    - from time to time
    - once in a while
    - with|before|after (each|every) breakfast|lunch|dinner|supper|meals
    - <n> - <n> - <n>
  pt-BR:
    - <n> (a|ou|-) (<n>) x|vez|vezes (ao|por|no|na|a|/) (dia|d|semana|mês|noite|ano)
    - (<n>) ao|por|/ dia|semana|mês|noite
    - (de) <n> (h|hs|horas) /|em <n> h|hs|hr|hrs|hora|horas|dias
    - (de) <n> em <n>
    - 4|6|8|12|24 / 4|6|8|12|24
    - (a) cada (<n>) h|hs|hrs|hora|horas|dia|dias|semana*|mês|meses
    - (quase) todo|toda|todos|todas (o|a|os|as) dia|dias|noite*|manhã*|semana*|mês|meses
    - diariamente|diário|diária|semanal*|mensal*|raramente|eventualmente|ocasionalmente|sos|sn|acm
    - (de|pela|à|na|da) manhã|manhãzinha|tarde|noite|madrugada|cedo|cedinho
    - ao|antes|após|depois|pra|para (de) (me) deitar|acordar|levantar
    - ao|antes (de) dormir
    - no|ao|antes|após|depois (do|da|das|o|a|as) café|almoço|jantar|janta|refeições
    - às <n> (<colon>) (<n>) h|hs|horas
    - (em) dias alternados
    - (nos) outros|demais dias
    - seg|ter|qua|qui|sex|sáb|dom
    - <n> min|minutos|hora|horas antes|depois|após (do|da|de|das) (café|almoço|jantar|refeiç*|comer)
    - dia sim (<comma>) dia não
    - (só) se|quando|caso necessário|preciso|precisar|precisa
    - de vez em quando
    - às vezes
    - (de) uso contínuo
    - (aos|nas|toda|todo) segunda*|terça*|quarta*|quinta*|sexta*|sábado*|domingo* (feira*)
  ru:
    - (<n>) (-) (<n>) раз|раза|р (в|/) (<n>) день|сутки|сут|д|неделю|нед|месяц|год|дня|дней|месяца
    - <n> раз|раза
    - дважды|трижды|однократно (в) (день|сутки|неделю)
    - в день|сутки|неделю|месяц
    - (почти) кажд* (<n>) день|дня|дней|утро|вечер|ночь|час*|ч|недел*|месяц*
    - ежедневно|еженедельно|ежемесячно|постоянно|регулярно|иногда|редко|изредка|периодически|курсами|ситуативно
    - утром|утро|днём|вечером|вечер|ночью|обед
    - с утра
    - на ночь
    - в обед
    - по утрам|вечерам|необходимости|требованию|потребности|выходным
    - при необходимости
    - перед сном
    - через день
    - (в) остальные дни
    - пн|вт|ср|чт|пт|сб|вс
    - время от времени
  hu:
    - (napi|heti|havi) <n> x (<n>) (mg|mcg|g|ml|ne|tbl|tablett*|szem|csepp*)
    - (napi|heti|havi) <n> szer|szor|ször|alkalommal
    - napi|heti|havi (<n>)
    - naponta|hetente|havonta|kétnaponta|másnaponta|kéthetente|esténként|reggelente|néha|ritkán|időnként|alkalmanként|rendszeresen
    - egyszer|kétszer|háromszor|négyszer|ötször
    - <n> óránként|naponta|hetente|havonta
    - szinte|majdnem naponta
    - (szinte|majdnem) minden (második) nap|reggel|este|héten
    - reggel|délben|délután|este|éjjel|éjszakára|estére
    - lefekvés|elalvás előtt
    - lefekvéskor
    - szükség esetén|szerint
    - ha kell|szükséges

duration:
  en:
    - for (the) (next|last|past|another|about) (<n>|a|an) (few|more) day|days|week|weeks|month|months|year|years
    - (x) <n> (more) day|days|week|weeks|month|months (course)
    - (a|the) course (of)
    - long term
    - for life
  pt-BR:
    - (por|durante) (mais) <n> dia|dias|semana|semanas|mês|meses
    - por tempo indeterminado
  ru:
    - (курс|курсом|в) (течение) <n> день|дня|дней|дн|недел*|месяц*|мес
    - (в) (течение) неделю|недели|месяц|месяца
    - курс|курсом|пожизненно|длительно
  hu:
    - <n> napig|hétig|hónapig|napos|hetes (kúra*)
    - <n> napon|héten|hónapon át|keresztül
    - kúra*|tartósan

direction:
  en:
    - with|without|before|after (a|some) food|meal|water|milk|eating
    - on an empty stomach
    - by mouth
    - orally|oral|rectal*|po|sc|subcut*|im|iv|sublingual*|topical*|inhaled|nasal*|fasting|taper*|reducing
    - under the|my tongue|skin
    - (in|into|to|per) (each|both|the|my) (left|right) nostril*|eye|eyes|ear|ears
  pt-BR:
    - em jejum
    - com|sem|após|antes|depois (de|da|a) comida|alimento*|água|leite|refeição|comer
    - (por) via|uso oral|nasal|tópic*|sublingual|subcutânea|retal|vaginal|inalatória
    - vo|sublingual|subcutâne*|jejum
    - (em|por|no|na|nos|nas) (cada) narina*|nariz|olho|olhos|ouvido*
    - embaixo|debaixo da língua
  ru:
    - до|после|перед еды|едой|завтрак*|обед*|ужин*
    - во время еды
    - с едой|пищей
    - за <n> минут*|мин
    - натощак|внутрь|подкожно|внутримышечно|внутривенно|наружно|местно|перорально|запива*
    - под язык
    - в (каждую|каждый|обе|оба) ноздр*|нос|глаз|глаза|ухо|уши
    - по схеме
  hu:
    - étkezés*|evés|reggeli|ebéd|vacsora előtt|után|közben
    - étkezéskor|étkezéshez|éhgyomorra|vízzel
    - szájon át
    - nyelv|bőr alá
    - (mindkét) orrlyuk*|orrba|szembe|fülbe

# These join two pieces of one dose.
dose_link:
  en: [(and) then, followed by, up to, to, of, at, x, each, only, increasing|increased|reduced|down|up to, max, maximum, take, another]
  pt-BR: [(e) depois, em seguida, até, de, a, x, cada, só, (no) máximo, tomar, usar, aplicar, pingar, outro, outra, mais]
  ru: [(а) затем, (а) потом, далее, до, по, х, максимум, только, принимать, ещё]
  hu: [majd, utána, aztán, azután, x, legfeljebb, csak, még]
