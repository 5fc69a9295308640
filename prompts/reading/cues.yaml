# Words of grammar. The names are fixed, because the reader's logic depends on them. See docs/reference/reading.md.

# These three begin a clause. A list goes on through AND and OR, never through BUT.
AND:
  en: [and, plus, as well as, along with]
  pt-BR: [e, alem de|da|do]
  ru: [и, (а) также]
  hu: [és, valamint, illetve, plusz]
OR:
  en: [or, nor, and / or]
  pt-BR: [ou, nem, tampouco]
  ru: [или, либо, ни]
  hu: [vagy, se, sem]
BUT:
  en: [but, however, although, though, except, apart|aside from, other than, besides, whereas, nevertheless, otherwise]
  pt-BR: [mas, porem, contudo, entretanto, embora, exceto, so que, no entanto]
  ru: [но, а, однако, хотя, зато, кроме]
  hu: [de, viszont, azonban, hanem, pedig, bár, kivéve, ellenben]
# Ends the reach of any cue, within a clause.
STOP:
  en: [because, cause, cuz, due to, secondary to, since, when, whenever, while, which, who, until, till, after, despite,
    with, just, only, now, then, so, why, how, like, still, than, presents, presenting, presented, complains,
    complaining, positive for, etiology|source|reason|explanation|cause of|for, for, about, from, help, helps, helped,
    relieves, eases, if i breathe|walk|lie|move|stand|cough|climb, afraid|scared|terrified of dying|death]
  pt-BR: [porque, pq, pois, por causa, devido, desde, quando, enquanto, depois, apos, apesar, com, so, apenas, somente,
    agora, entao, como, igual, ainda, de tanta|tanto, para, pra, sobre, ajuda, alivia, resolve,
    se eu|ele|ela respiro|ando|deito|levanto|subo|mexo|tusso|respira|anda|deita|levanta, medo de morrer]
  ru: [потому, из за, поэтому, когда, пока, после, несмотря, только, лишь, просто, сейчас, теперь, потом, как, чем,
    почему, который|которая|которые, от, с, со, помога*, снимает, если (я) лежу|иду|хожу|вдыхаю|встаю|ложусь|кашляю]
  hu: [mert, miatt, mióta, amikor, mikor, amíg, miközben, után, csak, most, aztán, majd, mint, miért, ami, amely, ezért,
    segít, ha lefekszem|felállok|megyek|mozgok|köhögök|fekszem]
# After a comma or "and", one of these begins a new statement and ends the list.
VERB:
  en: [have, has, had, having, got, get, is, are, am, was, were, feel, feels, felt, feeling, reports, reported, states,
    notes, admits, endorses, describes, developed, started, began, keeps, keep, takes, take, taking, its, it, theres,
    there, seems, looks, shows, reveals, became, went]
  pt-BR: [tenho, tem, tive, teve, estou, to, tou, esta, ta, estava, é, sinto, sente, senti, sentiu, fiquei, ficou,
    refere, relata, apresenta, comecou, tomo, toma, uso, usa, sou]
  ru: [есть, был, была, было, были, чувствую, чувствует, появил*, начал*, беспоко*, принимаю, принимает, пью, отмечает]
  hu: [van, vannak, volt, vagyok, érzek, érzem, érez, lett, kezdődött, szedek, szed, szedem]
# Skipped between a cue and what it is about.
FILLER:
  en: [a, an, the, any, really, actually, currently, even, ever, been, be, being, at all, of, to, in, my, that, <colon>,
    yet, want, going, thinking (of|about), planning, plan]
  pt-BR: [o, a, os, as, um, uma, de, mais, me, se, "no", na, meu, minha, qualquer, estou, to, esta, ta, é, sou, foi,
    <colon>, quero, vou, penso, pensando, em]
  ru: [у меня|него|нее, вроде, вообще, совсем, больше, тоже, уже, в, <colon>, хочу, собираюсь, думаю, о]
  hu: [a, az, egy, is, már, egyáltalán, nekem, neki, vagyok, <colon>, akarok, akarom]

# Denies the thing after it, and the rest of a list that ends in "or".
"NO":
  en: ["no", none, without, w / o, neither, zero, free of, absence of, no longer, never had|has|have]
  pt-BR: [sem, nenhum, nenhuma, nada de, ausencia de, livre de, nem]
  ru: [без, никаких|никакой|никакого, отсутствие, ни]
  hu: [semmilyen, semmi, se, sem]
# Denies a whole list, with or without "or".
DENIES:
  en: [deny, denies, denied, denying, negative for, neg for, ve for, ruled out for, unremarkable for,
    no|without (other|clinical|obvious|definite) evidence|sign|signs|history|hx|complaints|symptoms|episodes of|for,
    no known, not (give|have) (a|any) history of, no|without associated, not associated|accompanied with|by,
    fails|failed to reveal|show, no thought|thoughts|plan|plans|intention|concern|concerns of|about|for|to]
  pt-BR: [nega, nego, negou, negando, negativo para, sem sinais|sinal|historico|historia|queixas de]
  ru: [не жалуется|жалуюсь на, без признаков]
# Denies only the next word, unless that is one of HAVE.
NOT:
  en: [not, dont, doesnt, didnt, isnt, arent, wasnt, werent, havent, hasnt, hadnt, aint, never]
  pt-BR: [nao, n, num, nunca, jamais]
  ru: [не, никогда не]
  hu: [nem, soha|sosem|sohasem (nem)]
# Those of NOT that are also another word, and so deny nothing unless a verb follows.
ONLY_OF_VERBS:
  pt-BR: [num]
HAVE:
  en: [have, has, had, having, got, get, getting, feel, feels, felt, feeling, experienc*, notice, noticed, see, seen,
    report, reports, reported, complain*, show, shows, showed, reveal*, demonstrat*, develop*, appear, appears, seem,
    seems, take, takes, taking, use, uses, exhibit*, endorse*, suffer* (from), running, think (i|he|she|it|its|im),
    believe, support*, demonstrate]
  pt-BR: [tenho, tem, tive, teve, tinha, tendo, tido, ha, houve, sinto, sente, senti, sentiu, sentindo, apresent*,
    notei, percebi, refere, relata, tomo, toma, uso, usa, estou|to|tou|esta|ta|estava|fiquei|ficou com]
  ru: [имею, имеет, испытыва*, принимаю, принимает, пью, замеча*, заметил*, отмеча*, вижу]
  hu: [szedek, szed, szedem, tapasztal*, vettem észre]
# Counts as one of HAVE, unless one of SO_FAR is near: "I never thought about suicide until now".
THOUGHT:
  en: [thought about|of, considered]
  pt-BR: [pensei|pensou em, tentaria, cogitei]
  ru: [думал* о|об]
  hu: [gondoltam, gondolok]
SO_FAR:
  en: [before, until, till, now, lately, recently, today, tonight, but, this week]
  pt-BR: [antes, ate, agora, ultimamente, hoje, mas, so que, essa|esta semana]
  ru: [раньше, прежде, до, теперь, сейчас, сегодня, но, последнее время]
  hu: [eddig, korábban, most, mostanáig, mostanában, ma, de]
# Denies what stands beside it, on either side.
NONE:
  ru: [нет, нету, не было|бывает|наблюдается|беспокоит|беспокоят|чувствую|ощущаю, отрицает, отрицаю, отсутствует,
    отсутствуют]
  hu: [nincs, nincsen, nincsenek, sincs, sincsen, nem|sem|sosem volt|voltak|érzek|érez|jelentkezett, tagad, tagadja,
    negál, negálja]
# Those of NONE and RULED_OUT that deny a whole list before them, whatever form its nouns take.
NONE_OF:
  ru: [отрицает, отрицаю, отсутствуют, не выявлен*|обнаружен*|отмеча*|беспокоят]
  hu: [nincs, nincsen, nincsenek, tagad, tagadja, nem volt|voltak|jelentkezett|észlel*|tapasztal*|látható,
    nem fordult elő, negál, negálja]
# Denies what stands before it.
RULED_OUT:
  en: [ruled out, is|are|was|were|came (back) negative|absent|excluded|denied, <colon> absent,
    not (been) present|seen|noted|identified|found|detected|appreciated|observed, free]
  pt-BR: [descartad*, ausente, ausentes, deu negativo, (eu) nao tenho|tive|tem|teve <comma>|.]
  ru: [исключен*, исключили, не выявлен*|обнаружен*|подтверди*|повыша*|поднима*|повышен*, нормальная, в норме,
    не отмеча*|определя*]
  hu: [nélkül, kizárták, kizárva, negatív, nem jellemző, nem észlel*|tapasztalható|látható|igazolódott, nem fordult elő]
# Forms that a noun takes under negation, which show where a list of denials starts and ends.
NEGATED_FORM:
  ru: [температуры, одышки, рвоты, тошноты, кашля, насморка, болей, сыпи, крови, поноса, диареи, судорог, слабости,
    головокружения, онемения, отека, отеков, озноба, жара, лихорадки, кровотечения, потери, головной, зуда, выделений,
    обмороков, хрипов, травм, аллергии, тризма, стридора, слюнотечения, ознобов, одышек, удушья, кровохарканья, желтухи,
    дизурии, гематурии, мелены, цианоза, ригидности, менингеальных, очаговой, нарушений, черного, жидкого, загрудинных,
    высыпаний, спутанности, сердцебиений, перебоев, потливости, некроза, гиперемии, кровотечений, суицидальных,
    галлюцинаций, травмы, припадков, обморока, покраснения, гноя]
# An ability that is lost. It is never a denial.
CANNOT:
  en: [cant, cannot, can not, couldnt, could not, unable, inability, not|isnt|wasnt|havent|hasnt (been) able,
    no longer able, can no longer, impossible, lost (the|my|his|her) ability, wont let (me), cnt, cannt, can t,
    couldn t, no way (i|he|she) can]
  pt-BR: [nao|n|nem|num (estou|to|tou|esta|ta|tenho|tem) consigo|consegue|consegui|conseguiu|conseguia|conseguindo|conseguido,
    nao posso|pode, nao da pra|para, sem conseguir|poder, incapaz, incapacidade, impossivel, nao conseguimos|conseguem,
    n da pra|para, nao to|tou|ta dando pra|para, nao (to|ta|estou|esta) podendo, nao sou|é capaz,
    nao aguenta|aguento nem, nao|n consigo|consegue|conseguiu|conseguia (mais) nem, nao|n da nem pra|para]
  ru: [не могу|может|мог|могла|можем|смог|смогла|получается|удается, невозможно, не в состоянии|силах, нечем,
    не можем|могут|смогли, немогу, неможет, никак не могу|может|можем, не выходит, не дает, нельзя]
  hu: [nem|sem|se tudok|tud|tudom|tudja|tudtam|tudott|tudta|bírok|bír|bírom|bírja, képtelen*, lehetetlen, nem lehet,
    nem sikerül*, nem tudjuk|tudunk|tudják|bírta|bírtam|bírjuk|képes, nemtudok, nemtud]
# Turns a denial into a comparison: "I have never had pain like this".
LIKE_THIS:
  en: [like this|that, this|so bad|severe|strong|intense|painful|much|high, such, before now|today, until now|today,
    like it, anything like, this kind|type]
  pt-BR: [assim, igual, tao, tanta, tanto, parecid*, desse jeito, dessa]
  ru: [такой, такого, таких, такая, настолько, так сильно, подобн*, такую, такое]
  hu: [ilyen, ennyire, így, ekkora, ilyet, ilyesmi*, hasonló*, ekkorá*]

# Doubt that the thing exists at all. "I think" is not such a doubt.
MAYBE:
  en: [maybe, perhaps, possibly, possible, might, may be|have, could (it|this|i|that) be|have, not sure (if|whether),
    unsure (if|whether), dont|not know if|whether, something about, wonder|wondering if|whether, suspected,
    suspicion of, rule out, questionable, is it|this a|an, if my|his|her|he|she|hes|shes|im, if i have|am]
  pt-BR: [talvez, pode ser|estar|ter, posso estar|ter, sera (que), nao sei se, nao tenho certeza (se), possivel,
    possivelmente, suspeita de, algo|coisa sobre, falou (alguma) algo|coisa de]
  ru: [может быть|это, возможно, не знаю, не уверен|уверена, что то (говорил|говорила|говорили|сказал|сказала|упоминал|упоминала) про|о|об|насчет, подозрение на, подозревают]
  hu: [talán, esetleg, lehet (<comma>) hogy, nem tudom (<comma>) hogy, nem (vagyok) biztos, valamit mondott,
    mondott valamit]
MAYBE_AFTER:
  en: [cannot|cant|not be excluded, cannot|cant|not be ruled out]
  ru: [под вопросом]
  hu: [gyanú, gyanúja]
# A hypothesis, a fear or a general question: nothing is mentioned.
SUPPOSE:
  en: [if, in case, should i|he|she|you get|develop,
    what (are|is) (the) (early|first|warning|common|main) signs|symptoms|causes|sign of,
    how (do|can|would) (i|you) (to) know|tell|recognize|recognise|spot if,
    how (do|can|would) (i|you) (to) recognize|recognise|spot|prevent|avoid, prevent, preventing, prevention of,
    risk|risks|chance|chances of|for, watch|look (out) for, read|reading|learning|article|video about,
    afraid|scared|fear|terrified of, what is a|an, return for,
    how to treat|manage|recognize|recognise|spot|prevent|avoid, treatment|protocol|dose|guidelines|management for,
    definition of, signs to watch, know|learn (about) the signs|symptoms of, wonder* how (you|to) tell if]
  pt-BR: [se eu|ele|ela|voce|alguem, se tiver|sentir|houver, caso (eu) tenha|sinta, em caso de,
    quais (sao) (os) sinais|sintomas de|do|da, prevenir, evitar, risco de, medo de (ter), como reconhecer|identificar,
    o que é, li sobre, se um dia (eu|meu|minha), se um|uma crianca|pessoa|bebe,
    caso (eu|ele|ela) tenha|sinta|venha|tiver, saber|conhecer (quais) (sao) os sinais|sintomas de|do|da]
  ru: [если, в случае, какие|каковы (бывают) (первые) признаки|симптомы, как распознать|предотвратить|избежать,
    профилактик*, риск, что такое, читал|читала про|о|об, узнать|знать (первые) признаки|симптомы]
  hu: [ha, mik a|az, hogyan ismer*|előz*, mi az a|az]
# Makes the warning that follows uncertain, unless one of MINE comes after it.
HEARSAY:
  en: [leaflet|label|insert|packet|box says|said|warns|lists|mentions, side effects (listed) include|are|like,
    read (online|somewhere) that, told me to come|go|call|ring|return|seek]
  pt-BR: [bula (que) diz|fala|avisa|cita|pode, efeitos colaterais incluem|como|sao, li (na) (internet|bula) que,
    vi na tv|novela|televisao|internet, orient* a procurar|voltar|ir]
  ru: [инструкции написано|сказано|указано|пишут, в побочных, читал|читала|прочитал|прочитала (<comma>) что]
  hu: [betegtájékoztató* szerint, betegtájékoztató* (azt) írja, mellékhatás* között, olvastam (<comma>) hogy]
MINE:
  en: [mine, my, this, these, i have|got|get both|that|those|them|it|all, ive got, what i|im, thats, now]
  pt-BR: [meu, minha, essa, esse, isso, os dois, comigo, o que (eu) estou|to|tenho|sinto, agora]
  ru: [мой, моя, мои, это, эта, у меня так|оба|все|как, сейчас]
  hu: [nekem is|pont, nálam, ez, ezek, most]

# Begins a list of earlier illnesses. Those that last stay present.
HISTORY:
  en: [history (of), hx (of), h / o, pmh, previous, prior, status post, s / p]
  pt-BR: [historico (de), historia de, antecedente|antecedentes (de), ja tive|teve]
  ru: [в анамнезе]
  hu: [kórtörténet*, anamnézis*, korábbi]
# Puts its statement in the past, unless ONGOING or RECENT is there too.
LONG_AGO:
  en: [year|years|yrs|months|decade|decades ago|back|earlier, a month ago, (back) in <year>,
    last year|summer|winter|spring, used to, as a child|kid|teenager|teen|baby, in childhood|college|infancy,
    in the past, long (time) ago, previously, when i|he|she was young|younger|little|small,
    when i|he|she was a child|kid|teenager|baby, died|away of|from, former, at (the) age (of) <n>, was <year>,
    as a toddler]
  pt-BR: [em <year>, ano passado, anos|meses atras, na infancia|adolescencia,
    quando (eu) (era) crianca|jovem|pequeno|pequena, no passado, antigamente, costumava, tomava,
    morreu|faleceu de|do|por, ex, quando (eu) tinha <n> anos, aos <n> anos, na ultima gravidez|gestacao]
  ru: [год|года|лет|месяцев|месяца|полгода назад, в <year>, в прошлом (году), в детстве|молодости|юности, раньше,
    когда то, умер|умерла от, перенес|перенесла|перенесенный, в годик, в <n> лет|года, прошлым летом,
    прошлой зимой|весной|осенью, в младенчестве]
  hu: [<year> ban|ben, évvel|hónappal ezelőtt|korábban, tavaly, tavalyelőtt, gyerekkor*, gyermekkor*, régen, régebben,
    korábban, halt meg, <n> éves kor*, kiskor*, évekkel ezelőtt, fiatalon]
# Means "ago" with one of HAD, and "for" without.
LONG_TIME:
  pt-BR: [ha|faz (uns|mais|alguns|muitos) (de) (<n>) ano|anos|meses]
  hu: [éve, hónapja]
# Counts as LONG_AGO when the text also has one of RECOVERED.
LATELY:
  en: [last week|month, week|weeks|fortnight ago]
  pt-BR: [semana|mes passada|passado, semanas atras, ha|faz <n> semana|semanas]
  ru: [на прошлой неделе, в прошлом месяце, неделю|недели|недель|месяц назад]
  hu: [múlt héten|hónapban, <n> hete, héttel ezelőtt]
RECOVERED:
  en: [fine|well|ok|okay now, fully|completely recovered, all clear, back to normal, sick|fit note]
  pt-BR: [estou|to|esta|ta bem agora, agora estou|to|esta|ta bem|otimo|otima, ja estou|to|esta|ta bem, recuperad*]
  ru: [сейчас (все|уже) хорошо|нормально, выздоровел*, восстановил*, чувствую себя хорошо]
  hu: [most|már jól vagyok|van, felépült*, meggyógyult*, rendbe jött*]
HAD:
  pt-BR: [tive, teve, sofri, sofreu, fiz, fez, operei, desmaiei, desmaiou, quebrei, tentei, tentou, cai, caiu, bati,
    tomei, foi, ultima, ultimo, tinha, perdi, fui, uma vez]
  hu: [volt, voltam, kaptam, kapott, esett, estem, műtötték, szedtem, elájultam, vesztettem, veszítettem, utolsó,
    utoljára, elestem, történt, voltak]
ONGOING:
  en: [since, started, starting, began, begun, diagnosed, still, ongoing,
    for (the) (past|last) (<n>) (few) year|years|months, <n> month|months|year|years history (of),
    in the past (<n>) (few) months|month|year|years, previously healthy|well, sudden*, onset, worsening, acute, new,
    progressive*]
  pt-BR: [desde, comec*, diagnostic*, ainda, descobri]
  ru: [начал*, появил*, диагност*, поставили, выявили, обнаружили, до сих пор]
  hu: [óta, kezdőd*, diagnosztizál*, még mindig]
RECENT:
  en: [today, tonight, yesterday, now, currently, this morning|afternoon|evening|week, last night, just, again,
    minute|minutes|min|mins|hour|hours|hr|hrs|day|days ago|earlier,
    for (the) (past|last) (about) (<n>|a|an) (few) minutes|hour|hours|day|days|week|weeks,
    minute|minutes|hour|hours|day|days|week|weeks history (of),
    in the past|last (<n>) (few) hour|hours|day|days|week|weeks, presents|presenting|presented with (a) history of]
  pt-BR: [hoje, ontem, agora, acabei|acabou de, esta|essa noite|manha|madrugada,
    ha|faz (<n>|meia) minutos|hora|horas|dia|dias, ha pouco, de novo]
  ru: [сегодня, вчера, сейчас, только что, утром, ночью, минут|час|часа|часов|полчаса|дня|дней назад, опять, снова]
  hu: [ma, tegnap, most, az előbb, perce, órája, napja, éjjel, reggel, megint, újra]
# Brings what was long ago back to the present.
AGAIN:
  en: [again, is|its|are|came|come back, same (thing) (is) now|today|happening, same pain]
  pt-BR: [de novo, novamente, voltou, mesma dor]
  ru: [опять, снова, повторил*, такая же боль]
  hu: [megint, újra, ismét, ugyanaz a fájdalom]
# Makes a medicine past.
STOPPED:
  en: [stopped, quit, discontinued, came off, gave up, no longer take|takes|taking|on|use|using, finished, anymore,
    was on]
  pt-BR: [parei, parou, suspendi, suspendeu, suspenso, interrompi, larguei, deixei de, nao tomo|uso|toma|usa mais]
  ru: [перестал*, бросил*, отменил*, прекратил*, больше не принимаю|пью|принимает]
  hu: [abbahagy*, leállt*, elhagytam, már nem szedem|szedek|szedi]

SELF:
  en: [i, im, ive, id, myself]
  pt-BR: [eu, estou, to, tenho, sinto, tive, sou, senti, fiquei]
  ru: [я, у меня, мне]
  hu: [én, nekem, vagyok]
# After one of SELF, these leave the subject as it was: "I checked and the temperature is 39".
ONLOOKER:
  en: [found him|her|them, gave|give|given him|her|them, picked|put|took|brought|got|changed|fed him|her|them,
    checked|measured|took|noticed|changed|touched|pressed his|her, cant|cannot|couldnt wake|rouse|settle|calm|understand,
    tried to wake|feed, think he|she|hes|shes|his|her, pressed a, called, rang]
  pt-BR: [dei, encontrei, troquei, liguei, nao consigo acordar|acalmar|entender]
  ru: [дала, дал, нашла его|ее, нашел его|ее, вызвала, вызвал, не могу (его|ее) разбудить|успокоить]
  hu: [adtam, találtam rá, hívtam]
THIRD:
  en: [he, she, hes, shes, patient, pt]
  pt-BR: [ele, ela, paciente]
  ru: [он, она, у него|нее, ему, ей, пациент, пациентка]
  hu: [ő, neki]
THEIR:
  en: [his, her, whose, patients]
  pt-BR: [seu, sua]
  ru: [его, ее]
MOTHER:
  en: [mother, mothers, mom, moms, mum, mums, mommy, mama, both (my|of) (my) parents, my parents]
  pt-BR: [mae, mamae, mainha, meus pais]
  ru: [мама, мамы, маме, маму, мать, матери, у (обоих) родителей, оба родителя]
  hu: [anyám*, anyuká*, édesany*, anya, anyu, anyja, szüleim*, mindkét szülőm*]
FATHER:
  en: [father, fathers, dad, dads, daddy, both (my|of) (my) parents, my parents]
  pt-BR: [pai, papai, painho, meus pais]
  ru: [папа, папы, папе, папу, отец, отца, отцу, у (обоих) родителей, оба родителя]
  hu: [apám*, apuká*, édesap*, apa, apu, apja, szüleim*, mindkét szülőm*]
CHILD:
  en: [son, sons, daughter, daughters,
    my|our (little) child|childs|kid|kids|baby|babys|toddler|toddlers|infant|newborn|boy|girl|teen|teenager,
    (my|our) little one, the baby is <n>, my|our <n> year|yr|month|mo|week|wk|day|years|months|weeks|days old|olds, my|our <n> yo]
  pt-BR: [filho, filha, filhinho, filhinha,
    meu|minha|nosso|nossa bebe|nenem|menino|menina|crianca|pequeno|pequena|recem, bebezinho, bebezinha]
  ru: [сын, сына, сыну, сыночек, дочь, дочка, дочки, дочке, дочку, дочери, ребенок, ребенка, ребенку, малыш*, грудничк*,
    грудничок, сынок, сынишк*, дочурк*, доченьк*, сыном, дочкой, младенц*, младенец]
  hu: [fiam*, kisfiam*, lányom*, kislányom*, gyerekem*, gyermekem*, babám*, kisbabám*, a baba|kisbaba|gyerek|gyermek]
SIBLING:
  en: [brother, brothers, sister, sisters, sibling]
  pt-BR: [irmao, irma]
  ru: [брат, брата, брату, сестра, сестры, сестре, сестру]
  hu: [testvér*, bátyám*, öcsém*, nővérem*, húgom*]
GRANDPARENT:
  en: [grandmother*, grandfather*, grandma*, grandpa*, granny, grandad*, granddad*, nan, nana]
  pt-BR: [avo, vovo, vo]
  ru: [бабушк*, дедушк*, дед, деда, деду]
  hu: [nagymam*, nagypap*, nagyany*, nagyap*, nagyi]
PARTNER:
  en: [husband, husbands, hubby, wife, wifes, partner, partners, boyfriend*, girlfriend*, spouse, fiance*, bf, gf]
  pt-BR: [marido, esposo, esposa, minha mulher, namorad*, companheir*, noivo, noiva]
  ru: [муж, мужа, мужу, жена, жены, жене, жену, супруг*, мой парень, моя девушка]
  hu: [férjem*, feleségem*, párom*, barátnőm*]
RELATIVE:
  en: [aunt, aunts, uncle, uncles, cousin, niece, nephew, grandson, granddaughter, family history (of),
    in (the|my) family, mother|father|brother|sister in law]
  pt-BR: [tio, tia, primo, prima, sobrinh*, neto, neta, sogro, sogra, cunhad*, historico|historia familiar (de),
    na (minha) familia]
  ru: [тетя, тети, дядя, дяди, внук*, внучк*, племянни*, свекр*, теща, тещи, в семье|роду]
  hu: [nagynén*, nagybáty*, unoká*, unokatest*, anyós*, após*, család*]
OTHER:
  en: [friend, friends, neighbor*, neighbour*, roommate*, flatmate*, coworker*, colleague*, stranger]
  pt-BR: [amigo, amiga, vizinh*, colega]
  ru: [друг, друга, подруг*, сосед*, коллег*]
  hu: [barátom*, szomszéd*, kollég*, munkatárs*]

# A stated age. Its unit is the word after the number, and years when there is none.
AGE:
  en: [<n> year|years|yr|yrs|y|month|months|mo|mos|week|weeks|wk|wks|day|days old|olds, <n> yo|yom|yof, <n> y /|. o,
    <n> years|months|weeks|days of age, age|aged (<colon>) <n> (years|months|weeks|days),
    im|hes|shes <n> <comma>|.|and|with|now|male|female, i am <n> <comma>|.|and|with|now|male|female,
    he|she|who|dad|father|mom|mum|mother|husband|wife|son|daughter|grandma|grandpa is <n> <comma>|.|and|with,
    baby|infant|son|daughter|boy|girl|bub|kid|child is|turned (only|just) <n> month|months|week|weeks|days,
    little one is (only|just) <n> month|months|week|weeks|days, baby|infant <comma>|of <n> month|months|week|weeks,
    <n> month|week baby|infant, <n> male|female, male|female|man|woman (<comma>) <n> <comma>|.|years, im <n> f|m,
    i am <n> f|m, 30|31|32|33|34|35|36 f, <n> wo, born <n> days|weeks ago,
    son|daughter|dad|father|mom|mum|mother|husband|wife|grandma|grandpa|brother|sister|boyfriend|girlfriend|i <open> <n> (m|f) <close>,
    baby|son|daughter|infant <open> <n> months|weeks|days|mo]
  pt-BR: [<n> ano|anos|mes|meses|semana|semanas|dia|dias de idade|vida, tenho|tem|com <n> anos,
    bebe|nenem|filho|filha|filhinho|filhinha|crianca|menino|menina|lactente|nascido|nascida|neto|neta (de|tem|com|<comma>) (apenas|so) <n> ano|anos|mes|meses,
    bebe|nenem|filho|filha|lactente|nascido|nascida de <n> semana|semanas|dia|dias,
    bebe|nenem|pequeno|pequena|filho|filha|filhinho|filhinha tem (so|apenas) <n> semana|semanas|dias|mes|meses,
    homem|mulher|paciente|senhor|senhora|idoso|idosa|pai|mae|avo|marido|esposa|rapaz|jovem|adolescente|gestante|masculino|feminino (de|<comma>) <n> anos,
    idade (<colon>) <n>, bb|nene|bebezinho|bebezinha de|tem|com <n> dias|semanas|mes|meses, <n> dias|semanas de nascid*]
  ru: [мне|ему|ей|маме|папе|отцу|мужу|жене|бабушке|дедушке (уже) <n> лет|год|года, мне|ему|ей <n> <comma>|.|и,
    ребенку|сыну|дочке|дочери|малышу|малышке|младенцу|грудничку|крохе|сыночку|доченьке|внуку|внучке|ему|ей (всего|только) <n> лет|год|года|годик*|месяц*|мес|недел*|дней|дня,
    мужчина|женщина|пациент*|больной|больная|мальчик*|девочк*|девушка|ребенок|ребенка|сын|сына|дочь|дочки|малыш*|младен*|груднич* (<comma>) <n> лет|год|года|месяц*|мес,
    младен*|груднич*|малыш* (<comma>) <n> недел*, <n> (х|ти|и) летн*,
    <n> (х|ти|и) месячн*|недельн* ребен*|малыш*|младен*|сын*|доч*, возраст* (<colon>) <n> (лет|года|месяц*|недел*),
    <n> недел*|дней|дня|месяц* от роду, дочк*|сын*|малыш*|ребен* (<comma>) <n> недел*|дней]
  hu: [<n> éves*,
    <n> hónapos*|hetes*|napos (a) baba|babá*|kisbab*|csecsemő*|újszülött*|kisfi*|kislány*|fiam*|lányom*|gyere*|gyerm*,
    baba|babá*|kisbab*|csecsemő*|kisfi*|kislány*|fiam*|lányom*|gyere*|gyerm*|pici*|kicsi (még) (csak) <n> hónapos*|hetes*|napos,
    <n> hetes|hónapos|napos (a|az) (kis) unoká*|pici*|kicsi*|ikr*]
NEWBORN:
  en: [newborn, newborns, new born, neonate, baby|hes|shes|he|she (is) (only|just) a month|week|fortnight old,
    baby|hes|shes|he|she (is) (only|just) a few weeks|days old]
  pt-BR: [recem nascido|nascida, rn, bebe de dias, recem nascid*]
  ru: [новорожденн*, малышу|малышке|ребенку|сыну|дочке|ему|ей (всего|только) месяц|неделя,
    месячный|месячного|месячному|месячной|недельный ребен*|малыш*|сын*|доч*, из роддома]
  hu: [újszülött*, néhány|pár hetes|napos baba|babá*|kisbab*|kisfi*|kislány*,
    egyhetes|kéthetes|háromhetes|négyhetes|öthetes|hathetes|egyhónapos|kéthónapos baba|babá*|kisbab*|kisfi*|kislány*|fiam*|lányom*]
YEARS:
  en: [year, years, yr, yrs]
  pt-BR: [ano, anos]
  ru: [лет, год, года, летн*]
  hu: [év, éve, éves*]
MONTHS:
  en: [month, months, mo, mos]
  pt-BR: [mes, meses]
  ru: [месяц*, месячн*, мес]
  hu: [hónap*]
WEEKS:
  en: [week, weeks, wk, wks]
  pt-BR: [semana, semanas]
  ru: [недел*, нед]
  hu: [hete, hetes*, héten]
DAYS:
  en: [day, days]
  pt-BR: [dia, dias]
  ru: [день, дня, дней]
  hu: [nap, napja, napos]
TEMPERATURE:
  en: [temperature*, temp, temps, thermometer, t, tmax]
  pt-BR: [temperatura, termometro, temp, tax]
  ru: [температур*, темп, градусник*, термометр*, т]
  hu: [hőmérsékl*, testhő*, hőmérő*, lázmérő*, lázam, láza, lázat, lázzal, hőemelkedés*]
DEGREES:
  en: [°, º, c, f, degree, degrees, deg, celsius, fahrenheit]
  pt-BR: [°, º, c, grau, graus]
  ru: [°, градус, градуса, градусов]
  hu: [°, c, fok, fokos, fokot, fokra]
# Degrees near one of these are not the body's.
WEATHER:
  en: [outside, outdoors, weather, heat, sun, room, water, angle, oven]
  pt-BR: [calor, sol, fora, fazendo, agua]
  ru: [улице, жара, жаре, солнце, вода, воде]
  hu: [kint, hőség*, meleg, melegben, víz]
# The unit of a vital sign. A number before one is neither an age nor a temperature.
UNIT:
  en: ["%", percent, mg, mmol, mm, mmhg, bpm, /]
  pt-BR: ["%", mg, bpm, /]
  ru: [мг, ммоль, мм]
  hu: ["%", mg, mmol, /]
# A number before one of these is no vital sign either.
AMOUNT:
  en: [kg, kilos, lb, lbs, pounds, cm, ml, minutes, min, mins, hour, hours, hrs, times, am, pm, units, liters, l, drops,
    spoon*, teaspoon*, tsp, lumps, cubes]
  pt-BR: [kg, quilos, cm, ml, minutos, min, hora, horas, h, vezes, unidades, gotas, colher*, saches]
  ru: [кг, см, мл, минут*, час, часа, часов, раз, раза, единиц, капель, ложк*, ложек, куск*, кусочк*, кубик*]
  hu: [kg, kiló, cm, ml, perc, perce, percig, óra, órája, órakor, egység, csepp*, kanál*, kocka, teáskanál*]
# The name of any measurement. A number belongs to the nearest one before it.
MEASURE:
  en: [temperature, temp, pulse, rate, hr, rr, bp, pressure, respirations, saturation, spo, weight, weigh, glucose,
    sugar, ferritin, hematocrit, haematocrit, hct, albumin, bmi, mchc]
  pt-BR: [temperatura, pulso, frequencia, fc, fr, pa, pressao, saturacao, peso, glicemia, glicose, ferritina,
    hematocrito, albumina, imc]
  ru: [температура, пульс, чсс, чдд, ад, давление, сатурация, вес, сахар, ферритин, гематокрит, альбумин, имт]
  hu: [pulzus*, vérnyomás*, szaturáció*, súly, vércuk*, ferritin*, hematokrit*, albumin*, bmi]

ALLERGY:
  en: [allergic (reaction) (to), allergy, allergies, intolerant]
  pt-BR: [alergic*, alergia, alergias]
  ru: [аллерги*, непереносимость]
  hu: [allergi*, érzékeny vagyok]
# Hides the shorter phrases inside it, so that the "intense" of "intense exercise" describes no symptom.
ONE_THING:
  en: [severe|extreme|intense stress|heat|cold|weather,
    intense|extreme|severe|heavy (physical) exercise|exertion|effort|workout*|training|activity]
  pt-BR: [exercicio*|esforco*|treino*|atividade* (fisic*) (muito|mais) intens*|forte|fortes|extrem*,
    estresse|calor|frio|vento|cheiro* (muito) forte|fortes|intens*]
  ru: [сильн*|интенсивн*|выраженн*|тяжел* (физическ*|физ) нагрузк*|тренировк*|работ*,
    сильн*|резк* стресс*|волнени*|ветр*|мороз*|запах*]
  hu: [erős*|heves|durva (fizikai) terhelés*|edzés*|mozgás*|munk*, erős* stressz*|szél*|szag*|illat*]
# Hides everything inside it: figures of speech, false negations, and words that only look like a sign or a person.
IGNORE:
  en: [almost|nearly fell,
    not only|just, no doubt|idea|wonder|matter, no significant|interval change|increase, no improvement|relief,
    gram negative, without difficulty|warning, as if, even if, what (should|do|can) (i|we) (to) do if, dying to|for,
    bored|scared|sick|worried to death, (almost|nearly) died laughing, dead tired, gave|give|giving me a heart attack,
    almost|nearly had a heart attack, stroke of luck|genius, breast|back stroke, heart broken, broken heart|hearted,
    pain in the ass|butt, took my breath away, chest freezer|press|day, chest of drawers, chest x ray,
    cant see any|a|the|why|how|my, cant wait|believe, birth control, passed out flyers|candy,
    by|with (his|her|the) mother|father|mom|dad|wife|husband|daughter|son|friend|partner|sister|brother|neighbor,
    mother|father|mom|dad|wife|husband|daughter|son|friend|partner reports|states|notes|brings|brought,
    cabin|yellow|scarlet|rheumatic fever, fever blister|blisters|reducer,
    blood test|tests|work|draw|type|count|results|donation, pain killer|killers|relief|reliever|meds|medication|medicine,
    come|comes|came|coming|go|went|going|get|got|be|call|called back, right now|away|after|before, all right,
    cough drop|drops|syrup|medicine, poison ivy|oak|control, burned|burnt out, hard to say|tell|describe|explain, oh no,
    the mother|father|parents, worst in|at|on|when|after|during, at (its) worst,
    im|am (so|really|very|just|a) (bit|little) confused about|on|by, choking on phlegm|mucus|snot|spit|tears,
    cold sore is swollen, worst case, im|am so|just|a (bit|little) confused,
    history of (the) present|presenting illness|complaint, prior to, previous day|night|evening|morning|week,
    maybe|perhaps <n>|an|half|because, sorry if, white head, flu|covid|b|tetanus shot, got|had (a|my|the) shot of|in|for,
    bad breath,
    <n> day|days|week|weeks|month|months|year|years old food|leftovers|chicken|pizza|rice|tattoo|piercing|cut|wound|burn|bruise|bite|rash|injury|scar|prescription|dog|cat|puppy|kitten,
    magnetic resonance, more confused than, confused by|about, dead skin|leg|end|set|battery, jump rope, skipping rope,
    fat lip, not the worst, ice pack|cream, sore loser, weight gain|training, heavy lifting|weights|meal,
    describe|explain|tell (me) if, never stops|stopped breathing, braxton hicks contractions,
    no joke|kidding|lie|exaggeration, no helmet|seatbelt, food coma,
    grew|grown out of it,
    doesnt|didnt|not go|going|shoot|spread|travel|radiate down|into my|the|his|her leg|legs]
  pt-BR: [quase caiu|cai,
    nao so|apenas, sem duvida|querer|motivo|razao|aviso, como se, mesmo se, o que (eu) fazer|faco se,
    morrendo|morto|morta|morri|morrer de fome|sono|rir|medo|vergonha|saudade|saudades|calor|frio|cansaco|cansado|cansada|tedio|raiva|vontade,
    me matando|mata, me matar de trabalhar|estudar|rir, quase (tive) (um) infartei|infarto de|com susto,
    coracao partido, febre amarela|reumatica, exame|exames de sangue, peito de frango|peru,
    pela|pelo mae|pai|esposa|marido|filha|filho, mae|pai refere|relata, dar|dou|dando (o) peito, tem <n> anos que,
    pular corda, dor de cotovelo, nao é a pior, dermatomo toracico, tirei|doei|tiraram (muito) sangue, que nem,
    sem ar de tanto rir, levei|tomei um choque quando vi|soube|li,
    confus* com o|a|os|as horario*|receita|dose*|resultado*, contracoes de treinamento,
    sem brincadeira|exagero|mentira|zoeira|capacete|cinto, de jeito|modo nenhum, de forma|maneira nenhuma]
  ru: [чуть|едва не упал|упала,
    не только, без причины|сомнения, как будто, что делать (<comma>) если, умираю от|с голода|голоду|скуки|смеха,
    умираю (<comma>) (как) хочу, меня убивает|убьет|доконал, чуть инфаркт не, анализ|анализы|анализа крови,
    сдать|сдал|сдала кровь, кормлю|кормит|кормление грудью, со слов матери|мамы|жены, друг друга,
    не знаю (<comma>) что|почему|как|куда, не самая сильная, сосудист* звездочк*, тренировочн* схватки,
    без шуток|преувеличения|шлема]
  hu: [majdnem elesett|elestem,
    nem csak, ok nélkül, mintha, éhen halok, mit tegyek|csináljak (<comma>) ha, megöl ez a, az őrületbe kerget,
    meghalok az|a éhségtől|unalomtól|röhögéstől, hány nap*|éves|tablett*|óra|órá*|szem|fok*, vért vettek|adtam|vesznek,
    nem viccelek|túlzok]
