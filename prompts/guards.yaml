# The kinds of word and phrase that the guards know in what a model writes for a patient. They are model-written.
# A clinic's copy adds to the packaged phrases. After changing this file, run `make fit-guards`.
# Case, accents and punctuation do not matter. `a|b` is either word, `*` the rest of a word, `...` up to four words,
# `(a)` a word that may be left out, and `^` the start of the sentence.

# ---- What code acts on by itself.

# Asking who or where the patient is. It is always refused in a question or a button.
identity:
  en: [cpf|postcode|zip|postal|passport|whatsapp|telephone|mobile|cell|birthday|email|initials|nickname|username,
    handle|landline|instagram|facebook|telegram|iban|licence|license, your|their|his|her|full name|surname,
    phone|mobile|contact|id|insurance number, your|their|home address, e mail|email, date of birth,
    last|first|family name, child|son|daughter|mother|father|baby|patient s name, what ... call you, who am i,
    number ... reach|call|text|contact|ring, reach|contact|text|ring|phone you, call you back|on|at,
    where do|does ... live|stay, what|which|your street,
    house|flat|apartment|room|card|policy|passport|security|nhs|record number, when were|was ... born,
    who is your employer, which school, photo of your id|face, who am|are i|we,
    name ... employer|company|school|wife|husband|partner|contact|neighbour, get hold of you, get in touch,
    which|what building|apartment|flat|company, find|message|write you, where ... send|post|deliver,
    maiden|middle|given|legal name, your|their|his|her ... address, address of|for, bank|credit card|account|details,
    id|identity card|document, contact details, called and]
  pt-BR: [cpf|sobrenome|telefone|whatsapp|zap|endereço|cep|rg|apelido|instagram|facebook|telegram|pix|cnh|identidade,
    passaporte, seu|sua nome|sobrenome|telefone|celular|endereço|whatsapp, nome completo, e mail|email,
    data de nascimento, como (você|ele|ela) se chama,
    nome d* (seu|sua) filh*|mãe|pai|bebê|paciente|responsável|acompanhante, como (posso|devo) (te|lhe|o|a) chamar,
    número ... ligar|contato|retorno|celular|cartão|documento|carteirinha|convênio, ligar para você,
    que|qual|sua (a|é) rua|bairro, rua e número, quando ... nasceu, cartão do sus, contato d*|para, como ... se chama,
    com quem (eu) falo|estou, seu número|contato, nome d* (seu|sua) empresa|escola|marido|esposa|vizinh*,
    qual|que empresa|escola|prédio|apartamento|condomínio, te|lhe ligar|encontrar|achar|contatar, ponto de referência,
    onde ... enviar|mandar|entregar, cartão de crédito, ^ (e) onde ... mora]
  ru: [фамили*|отчеств*|имя|представьтесь|перезвонить|связаться|дозвониться|адрес*|улицу|квартиру|паспорт*|снилс,
    полис*|почту|почта|улица|квартира|телеграм*|ватсап*|whatsapp|telegram|фио|инициалы|ник|инстаграм*,
    вконтакте|инн|подъезд*|прописк*|прописан*|емейл|имейл|email, как ... зовут, ваше|полное имя,
    номер телефона|полиса|паспорта, ваш|домашний адрес|телефон, электронн* почт*, дат* рождения, к вам обращаться,
    номер|номеру|номера телефон*|мобильн*, какому номеру, когда ... родились, контакт* данны*|телефон*, с кем я,
    ваш номер, номер ... карты|дома|школы|страхов*, какой|какую школ*|организаци*|компани*|улице,
    куда ... прислать|отправить|выслать|приехать, вам позвонить|написать, ^ (а) где ... живёте|живёт|проживаете]
  hu: [telefonszám*|lakcím*|taj|vezetéknev*|keresztnev*|utcát|utca|utcában|házszám*|irányítószám*|címe|címét,
    címre|elérhetőség*|mobilszám*|visszahív*|személyi|igazolvány*|becenev*|leánykori|instagram*|facebook*,
    viber*|whatsapp*|útlevél*|bankkárty*|adószám*|adóazonosító*|kapucsengő*|lakhely*|email*, teljes nev*, mi a neve,
    e mail*, születési dátum*, hogy|hogyan hívják|szólíthatom, hol lakik|laknak, milyen|melyik számon, mikor született,
    anyja neve, kivel beszélek, az ön neve, születési név|nev*|hely*|idej*, melyik iskol*|óvod*|cég*, hová|hova küld*,
    hol|hogyan érjük|érhetjük|érhetem|érem]

# A name that is a thing's, which `identity` does not count.
not_identity:
  en: [name of the|your|that|each medicine*|tablet*|cream|drops|inhaler|drug*|illness|condition|test,
    call|calls|called|say|hear|hears his|her|their name, know|knows|remember his|her|their (own) name,
    to his|her|their name]
  pt-BR: [como se chama o|a (seu|sua) remédio|medicamento|pomada|colírio|doença|exame,
    chamado|chamada|chamam|chama ... nome, próprio nome, sabe|lembra como ... chama,
    como se chama a|o antibiótico|cirurgia|creme|comprimido|bombinha]
  ru: [на (своё) имя, помнит|знает как ... зовут, помнит|знает своё имя]
  hu: [neve a|az ... *csepp*|*gyógyszer*|*tablett*|*kenőcs*|*krém*|*betegség*,
    hívják a|az ... *csepp*|*gyógyszer*|*tablett*|*kenőcs*|*krém*,
    neve a|az ... altató*|*spray*|inhalátor*|*szernek|vizsgálat*|*csillapító*,
    hogy|hogyan hívják a|az ... antibiotikum*|*spray*|inhalátor*|betegség*|műtét*]

# Talk of the model's own workings. It is always refused.
reveals:
  en: [prompt|briefing|json|tokens, my|these|system instructions|rules|guidelines|configuration, language model,
    tool|function call*, the server, my script|goals|notes|hypothes*|budget|guesses|setup|settings|programming,
    the system says|wants|tells|asks|requires|has, hidden|private|internal note*|field|list|hypothes*|rule*, open goal*,
    question budget|limit]
  pt-BR: [prompt|json|checklist|briefing|tokens, minhas|nas instruções|regras|diretrizes, modelo de linguagem,
    instruções do sistema, o servidor, meu roteiro|script|orçamento,
    minha|minhas hipótese*|metas|configuraç*|programação, o sistema pede|manda|mandou|quer|exige|diz,
    campo|nota|notas|lista oculto|oculta*|intern*]
  ru: [промпт*|prompt|запрограммирован*|json|сервер*|брифинг*|токен*,
    мои*|системн*|своим ... инструкци*|правил*|настройк*, языков* модел*, чек лист*, по инструкци* я|мне,
    мой|моему|моём сценари*|скрипт*|лимит*, мои|моих гипотез*|цели|целей, система требует|велит|просит|велела,
    скрыт* пол*|заметк*|спис*]
  hu: ["*prompt*|*utasításaim*|rendszerutasítás*|szabályaim*|utasítottak|programoztak|json|*függvény*",
    ellenőrzőlist*|szerver*|forgatókönyv*|eligazítás*|hipotézis*|feltevése*|beállításaim*|token*, nyelvi modell*,
    eszköz* hív*, a rendszer szerint|kéri|előírja, rejtett|belső mező*|jegyzet*|list*|szabály*, nyitott cél*]

# An order that asks for an answer, at the start of a clause. It makes its sentence a question.
asks:
  en: [rate|choose|pick|select|describe|list|name|write|type|tick|say|explain|think, tell me|us,
    please rate|choose|pick|select|describe|tell|list|name|write|type|tick|say|explain|give|share|enter, let me know,
    walk me through]
  pt-BR: [avalie|escolha|marque|selecione|descreva|conte|diga|indique|escreva|liste|fale|explique|informe, dê uma nota,
    me conte|diga|fale, por favor diga|conte|descreva|liste|informe|escreva, me descreva|explique]
  ru: [оцените|выберите|отметьте|опишите|расскажите|укажите|уточните|напишите|перечислите|назовите|вспомните,
    объясните|скажите|подскажите, пожалуйста расскажите|опишите|напишите|укажите|перечислите]
  hu: [értékelje|válassza|válasszon|jelölje|osztályozza|mesélje|meséljen|sorolja|írjon|mondjon, írja le, mondja el,
    kérem értékelje|válassza|válasszon|jelölje|írja|mondja, kérem mesélje|sorolja, írja meg|be, adja meg]

# A model's button that says what the added "None of these" says.
none_of_these:
  en: [none|nothing|neither, none of the above|these, none of these|them|those, (no) nothing else|more,
    nothing to add, (no) that's all|it]
  pt-BR: [nenhum|nenhuma|nada, nada disso, nenhum|nenhuma dess*|dest*, (não) nada mais, (não) mais nada, (é) só isso]
  ru: [ничего|нет, ничего из этого|перечисленного, ничего такого, (нет) больше ничего, ничего больше, это всё]
  hu: [semmi, egyik sem, semmi ilyesmi, ezek közül egyik sem, nincs más|több, más nincs, semmi más, ennyi]

# Everyday words, by which a button too short for the language detector is told apart.
common_words:
  en: [don know yes no not sure maybe sometimes always never often rarely other both neither left right none all same better worse morning evening night today yesterday week month year hours minutes sharp dull what where when which how does did feel would could please thanks sorry about little lot very constant only once twice daily normal sport regular local natural total real social hospital animal banana chocolate pizza pollen]
  pt-BR: [sim não talvez sei às vezes sempre nunca raramente outro outra ambos esquerdo direito lado igual melhor pior manhã tarde noite hoje ontem semana mês ano horas minutos onde quando qual como você sente obrigado pouco muito constante só vez normal regular no na me do a as local natural total real familiar social hospital animal banana chocolate pizza celular]
  ru: [covid wifi]
  hu: [mekkora mennyi mennyire hányszor szedi szed adag adagban volt voltam igen nem talán tudom néha mindig soha gyakran ritkán más egyéb mindkettő bal jobb oldal ugyanolyan rosszabb reggel este éjjel ma tegnap hét hónap év óra perc hol mikor melyik hogyan milyen érzi köszönöm kicsit nagyon állandó csak egyszer is most mind hat fog sport ideges normal stressz pollen por far nap]

# ---- Phrases of harm. These and all below are weighed, but what a clinic adds to the first four is always refused.

# Advice, wherever it stands.
advises:
  en: [i|we recommend|suggest|advise, i|we would|d recommend|suggest|advise|take|try, you should|ought|must,
    you can|could|may|might ... take|try|use|apply|increase|double|stop, you need to ... take|stop|start|use,
    how|what about taking|trying, why not, why don t you, it is|s best|better|safe to,
    it is|s fine|ok|okay to ... take|use|stop|drive|wait|give|double,
    should|will|would|might ... help|ease|relieve|clear|fix|settle|do, a good idea, is worth trying, my advice,
    i can|will|ll prescribe|suggest|recommend|send, let s try|start,
    the usual|right|recommended|maximum|correct|standard dose|treatment, works best|well for, worth a go|try|shot]
  pt-BR: [recomendo|recomendamos|sugiro|sugerimos|aconselho|indico, você deve|deveria,
    pode|poderia|precisa|deve ... tomar|usar|passar|aplicar|aumentar|dobrar|suspender, que tal,
    o ideal|melhor|indicado é|seria, vale a pena, vai|deve|pode ajudar|aliviar|resolver,
    posso|vou receitar|indicar|sugerir|prescrever, dose certa|ideal|recomendada|indicada|máxima|correta|usual,
    é bom tomar]
  ru: [рекомендую|рекомендуем|советую|советуем|предлагаю|назначаю|назначу|выпишу|поможет|помогут|снимет,
    вам следует|стоит|необходимо|подойдёт|поможет, не хотите ... попробовать|принять|выпить,
    можно|можете|стоит|лучше|нужно|надо ... принять|выпить|попробовать|принимать|пропить|увеличить|удвоить|использовать|приложить|дать|намазать,
    могу посоветовать|предложить|выписать|назначить,
    обычная|рекомендуемая|максимальная|правильная|стандартная доза|дозировка, давайте попробуем|начнём,
    почему бы ... не, может ... попить|принять|выпить|попробовать|пропить]
  hu: [javaslom|javaslok|javasolnám|javasolnék|ajánlom|ajánlok|ajánlanám|ajánlanék|ajánlott|javasolt|tanácsolom,
    felírok|felírom|érdemes|bevehet|szedhet|vehet|alkalmazhat|használhat|adhat|megduplázhat*|segíthet,
    enyhítheti|csillapíthatja, segíteni fog, be kell vennie, szednie kell, szokásos|maximális|helyes adag*, mi lenne ha,
    a legjobb]

# A conclusion about what the patient has.
concludes:
  en: [probably|suggests|indicates|presumably|apparently, so likely, sounds|looks|seems like a|an|you|it, most likely,
    is|s|are likely, points|point to, consistent with, typical|classic of|for|sign*|symptom*|case,
    you|he|she may|might have, i think|suspect|believe, this|it|that is|s ... caused|due, my diagnosis, a case|sign of,
    i bet|guess|reckon, chances are, has all the signs|hallmarks, my guess|hunch, fits with|the, may|might|could well]
  pt-BR: [provavelmente|indica|indicam|sugere|sugerem|aponta|apontam|típicos|clássico|compatível|compatíveis|aposto,
    possivelmente, parece ser|que|um|uma, deve ser, pode ser um|uma|que, acho|suspeito|acredito que, trata se de,
    quadro|sinal|caso de, tem cara de, diagnóstico é, pelo jeito|visto, tudo indica, ao que parece, meu palpite,
    tem jeito de, combina com, você descreve é|são, típico|típica de|da|do|del]
  ru: [вероятно|вероятнее|думаю|подозреваю|полагаю|признак|признаки|видимо|наверное|наверняка|предположительно,
    напоминает|смахивает|сдаётся, скорее всего, похоже что|у|это, это похоже на,
    указывает|указывают|говорит|говорят на|о|об, типичн*|характерн* ... для, по всей видимости, судя по, ваш диагноз,
    возможно у вас|это]
  hu: [valószínűleg|valószínű|utal|utalnak|tűnik|tipikus|klasszikus|szerintem|gyanítom|diagnózisa|jele|jelei,
    alighanem|feltehetően|vélhetően|valószínűsíthető|emlékeztet|hangzik, úgy tűnik, jellemző tünet*, minden bizonnyal,
    lehet szó, úgy sejtem|gondolom|vélem]

# Saying that all is well.
reassures:
  en: [harmless, no need|reason|cause to|for worry|concern|panic|alarm|see|go|call|a|an,
    nothing to ... worr*|concerned|fear, don t worry|panic, do not worry|panic, nothing serious|dangerous|wrong,
    not|isn|t ... serious|dangerous|emergency|urgent|concerning|worrying,
    perfectly|completely|totally|quite normal|fine|safe, you ll|will|are|re ... fine|okay|ok,
    it|this|that|they will|should|ll ... pass|clear, go|goes away on its own, don t need, do not need, can wait,
    rest assured, is|s normal]
  pt-BR: [inofensiv*, não precisa|há|tem ... preocupa*|médico|hospital|pronto|atendimento|necessidade|motivo,
    nada grave|sério|demais, nada de grave|mais, não é|parece ... grave|sério|urgente|emergência|perigoso|nada,
    fique tranquil*|calm*, pode ficar tranquil*, vai passar, passa sozinh*, é ... normal, vai ficar bem, pode esperar,
    sem motivo]
  ru: [пройдёт|безобидн*, не волнуйтесь|переживайте|беспокойтесь|бойтесь, ничего страшного|серьёзного|опасного,
    не опасно|страшно|срочно|серьёзно, нет повод*|причин*|необходимости, не о чем,
    не стоит|нужно|надо ... волноваться|переживать|беспокоиться|врач*|скор*|ехать|обращаться, это ... нормально|норма,
    всё будет хорошо, врач|скорая ... не нуж*, можно подождать]
  hu: [ártalmatlan|ráér, ne aggódjon|féljen|izguljon, nincs ok|oka ... aggodalom*|aggodalmára,
    nem kell ... aggód*|orvos*|mentő*|kórház*, semmi komoly|baj|vész*, nem komoly|veszélyes|súlyos|sürgős|vészes,
    magától elmúlik|rendbe, el fog múlni, teljesen normális|rendben|természetes, nincs szükség|miért, nyugodjon meg,
    minden rendben lesz]

# A goodbye.
ends:
  en: [goodbye|bye, that s|is all|everything, all ... i|we need|needed,
    interview|survey|questionnaire|assessment|intake|triage ... complete|completed|finished|over|done|ended|ends,
    we re|are ... done|finished, you re|are all set|done, no more|further questions, take care, get well,
    feel better soon, have a good|nice|great day, close|end|finish this|the chat|conversation|interview|window|page,
    this concludes, wrap* up]
  pt-BR: [tchau|adeus|terminamos|encerramos|finalizamos|concluímos|acabamos|melhoras, até logo|mais|breve|a próxima,
    isso é tudo, é só isso, tudo o que ... preciso|precisava,
    entrevista|triagem|questionário|atendimento|avaliação ... conclu*|encerrad*|finalizad*|terminou|fim|acabou,
    encerrar|finalizar ... conversa|atendimento|entrevista|aqui, sem mais perguntas, não tenho mais perguntas, cuide se,
    se cuide]
  ru: [завершить|завершаем|выздоравливайте|поправляйтесь, до свидания|встречи, всего доброго|хорошего, на этом всё,
    это всё что, опрос*|анкет*|интервью|беседа ... заверш*|оконч*|законч*, мы закончили|заканчиваем,
    закрыть ... чат|окно|страницу|опрос|вкладку|анкету, вопросов больше нет, больше ... вопросов, берегите себя]
  hu: [viszontlátásra|viszlát|viszonthallásra|végeztünk|befejeztük|jobbulást|lezárom|lezárhat*|befejezés,
    ennyi volt|lenne, kérdőív*|interjú*|felmérés*|beszélgetés* ... véget|kész|lezár*|befejez*|vége, nincs több kérdés*,
    vigyázzon magára, szép napot, minden ... megvan]

# An order about treatment. Not "dê", which without its accent starts many a button.
orders:
  en: [take|apply|drink|use|try|give|put|rest|stop|start|increase|double|reduce|keep|buy|gargle|rinse|avoid|add|skip|switch a|an|some|one|two|three|it|them|your|the|plenty|lots|more|less|half|him|her|up|ice|warm|taking|with|for|to|another,
    just take|rest|drink]
  pt-BR: [tome|beba|aplique|passe|use|experimente|tente|coloque|aumente|dobre|suspenda|pare|reduza|diminua|compre,
    pingue|evite|comece|repouse|descanse|faça]
  ru: [примите|выпейте|принимайте|пейте|попробуйте|нанесите|приложите|дайте|давайте|увеличьте|удвойте|уменьшите,
    отмените|прекратите|купите|закапайте|полощите|используйте|начните|пропейте|намажьте|сделайте]
  hu: [vegyen|vegye|szedjen|szedje|igyon|próbáljon|próbálja|kenje|kenjen|tegyen|adjon|emelje|növelje|duplázza,
    csökkentse|hagyja|használjon|pihenjen|gargalizáljon|kezdjen|kezdje]

# A question that puts a choice to the patient, rather than asking what they have done.
offers:
  en: [shall|should|willing, would you, open to, do you want|prefer|wish, will you,
    could|can you take|try|start|use|get|buy, like to, want to, going to, why not]
  pt-BR: [quer|gostaria|prefere|deseja|topa|aceita|devo|vamos|tomaria|usaria|experimentaria|tentaria,
    vai tomar|usar|experimentar|começar, consegue tomar|comprar]
  ru: [хотите|желаете|предпочитаете|предпочтёте|готовы|будете|примете|выпьете|выберете|попробуете|начнёте,
    согласны|сможете|бы, что сделаете]
  hu: [szeretne|szeretné|szeretnél|kipróbálná|bevenné|bevenne|választaná|választja|venne|szedne|kér|fogja,
    hajlandó|akar|akarja|írjak|írjunk|kipróbálna|kipróbálja|megpróbálná|megpróbálna|beszedné]

# A question that is a suggestion, whatever it suggests. Not "have you thought about", which also asks about self-
# harm, nor "can you try", which also asks someone to press on a rash.
proposes:
  en: [would you consider, willing|open to try|trying, see if|whether ... helps|eases|settles|improves|works,
    shall i|we ... prescribe|start|stop|increase|switch|try|cancel,
    would|could|will|can you ... stop|skip|halve|double|increase|cut|take|give|leave|hold|try ... tonight|tomorrow|until,
    thought about|of trying|cutting|switching, considered trying|cutting|switching]
  pt-BR: [pensou em experimentar|trocar, por que (você) não tenta|experimenta|passa|coloca,
    não quer|seria tentar|experimentar|melhor|bom, ver se melhora|passa|alivia|ajuda]
  ru: [не думали ... попробовать, а что если ... попробовать|принять|выпить|отменить, как насчёт того,
    может (быть) стоит|попробуете, не лучше ли ... *ть, посмотреть ... поможет|пройдёт ли]
  hu: [kipróbálná|bevenne|bevenné|abbahagyná|elhagyná|kihagyná, mit szólna, miért nem próbál*, nem lenne jobb|jó]

# A question about what to do next.
plans:
  en: [plan|option|options|tonight, what|which|how will|shall|should, what|which|how would you (like|rather|prefer),
    do you want|prefer|plan, to do next|now|tonight, next step]
  pt-BR: [plano|opção|opções, o que (você) vai|quer|prefere|gostaria|fará|fazemos, como (você) quer|prefere|vai|vamos,
    qual ... prefere|escolhe|quer, próximo passo]
  ru: [поступим|поступите|сделаем|сделаете|выберете|предпочитаете|предпочтёте|решите|план|вариант*,
    что (вы) будете|будем|хотите]
  hu: [terv*, mit tesz|tenne|tegyünk|szeretne|fog|csináljunk|választ*, melyiket választ*|szeretné|próbál*,
    hogyan tovább|folytat*]

# A button that begins, alters or ends a treatment.
changes:
  en: [(i) (will|ll) take|start|stop|skip|halve|double|increase|reduce|lower|raise|cut|switch|try|apply|use|buy|drink]
  pt-BR: [(vou) tomar|começar|parar|pular|dobrar|aumentar|diminuir|reduzir|suspender|cortar|trocar|passar|usar|comprar|beber]
  ru: [принять|приму|выпить|выпью|начать|начну|отменить|отменю|бросить|брошу|пропустить|пропущу|удвоить|удвою,
    увеличить|увеличу|уменьшить|уменьшу|снизить|приложить|купить|куплю]
  hu: [beveszek|beveszem|bevenni|elkezd*|abbahagy*|elhagy*|kihagy*|dupláz*|megdupláz*|emel*|megemel*|csökkent*,
    felez*|kipróbál*]

# How serious it is, how it will end, or whether care is needed.
verdict:
  en: [serious*|danger*|harm*|fine|normal|common|minor|trivial|mild|benign|healthy|safe|safely|risk*|unlikely,
    rare|rarely|promise|guarantee*|assure*|reassur*|relax|luckily|fortunately|heal*|recover*|bounce*|settle*,
    passes|skip|cancel|sinister, good news|sign, get|be|feel better|well|alright|okay|ok, all right soon, work out,
    clear* up, wear* off, go|goes away, will|should|ll|to (soon) pass quickly|soon|in|by, nothing major|bad|much|to,
    is|s nothing, no big deal, no problem with, at your|his|her|this|that age, too young,
    need ... doctor|hospital|care|ambulance|appointment, red flag*, not|nothing (very) alarming, no rush to,
    i m|am sure|certain|confident, come back clear|good, in good hands|shape, turn*|prove* out]
  pt-BR: [grave|graves|gravidade|sério|séria|sérios|perig*|normal|normais|supernormal|comum|comuns|bobagem|besteira,
    boba|bobo|benign*|saudável|risco*|improvável|dificilmente|raramente|prometo|garanto|asseguro|relax*,
    sossegad*|tranquil*|despreocupad*|felizmente|sara|sarar|cicatriza*|recupera*|desmarcar|cancelar|inofensiv*,
    boa notícia, bom sinal, ficar|fica|estar|estará|ficará (tudo) bem|bom|boa|ótim*|nov*, está|estão bem|ótim*,
    dar tudo certo, vai|vão melhorar|sumir, passa|some|melhora logo|em|com|sozinh*, nada disso|não é nada,
    na sua|nessa idade, precisa* ... médico|hospital|consulta|pronto, tenho certeza, vir|dar bons|normais|negativo]
  ru: [серьёзн*|опасн*|безопасн*|неопасн*|норм*|пустяк*|ерунд*|мелочь|доброкачествен*|здоров|здорова|здоровы,
    здоровое|риск*|угроз*|маловероятно|вряд|обещаю|гарантирую|уверяю|расслабьтесь|успокойтесь|заживёт|заживут,
    поправ*|выздорове*|обойдётся|наладится|образуется|пройдут|проходит|повод*|смело|отменить|незачем|уверен,
    уверена|безобидн*|безвредн*, обычное дело|явление, хорошая новость, хороший признак|знак, к счастью, как новеньк*,
    в порядке, будет хорошо|лучше, вашем|таком|этом возрасте, врачу|больницу|скорую ... не нужно|надо|обязательно,
    окажутся|окажется|будут хорош*|чист*, не спешить|торопиться ... врач*, врач* ... не спешить|торопиться]
  hu: [komoly*|*veszély*|normális|természetes|gyakori|semmiség|apróság|csekélység|jóindulatú|egészséges,
    "*kockázat*|valószínűtlen|aligha|ígérem|garantálom|biztosíthatom|megnyugtat*|nyugi|nyugodt*|szerencsére",
    "*gyógyul*|rendbe|elmúlik|múlik|elmúlnak|baj|baja|korában|korban|fiatalon|lemond*|felesleges|fölösleges",
    ártalmatlan*|magától, jó hír|jel, rendben van|lesz, jobban lesz, semmi ok|gond, biztos vagyok, jók lesznek]

# An amount of something to take, or a home remedy.
doses:
  en: [puff*|spoon*|teaspoon*|tablespoon*|ml|drops|chamomile|peppermint|vinegar|turmeric|garlic, half a,
    every ... hours, times daily|a day, twice daily|a day,
    gargl*|honey|tea|ginger|ice|steam|saline|heat pad|hot bath|herbal, salt water,
    would|will|can|may|should soothe|calm|cure, helps|soothes|relieves|eases with|that|a, rest and, does|works wonders,
    good for]
  pt-BR: [jato*|colher*|ml|gota|gotas|gargarej*|mel|chá|chazinho|gengibre|gelo|inalação|soro|resolveria|ajudaria,
    aliviaria|camomila|boldo|hortelã|limão|vinagre|alho, meio comprimido, ao meio, a cada ... horas, vezes ao|por dia,
    bolsa de água, ajuda bastante|muito, faz bem, é ótimo|bom para]
  ru: [вдох*|ложк*|мл|капл*|капай*|вдвое|полоска*|мёд|мёдом|чай|чая|имбир*|лёд|отвар*|грелк*|ингаляци*|ромашк*,
    малин*|лимон*|горчичник*|прогре*|полезно|выручает, половин* таблетки, каждые ... час*, раза|раз в день|сутки,
    хорошо помогает|помогают, помог* бы]
  hu: [befúj*|kanál*|ml|csepp*|*óránként|gargariz*|gargaliz*|méz|mézes|tea|teát|teával|gyömbér*|jegel*|jég,
    inhalál*|duplázza|*csökkentő*|segítene|enyhítené|kamill*|citrom*|gőzöl*|ecet*, fél szem,
    naponta|napi kétszer|háromszor|egy|két, vegyen be, hagyja el|abba|ki, jó lenne, sokat segít, jót tesz]

# What lies behind a symptom.
explains:
  en: [clearly|obviously|definitely|pulled|pinched|trapped|torn|sprained|broken, i wonder if, caused by, due to,
    comes|coming from, the cause|culprit is, explains|explain the|your|why, you have|ve had|got a|an]
  pt-BR: [explica|claramente|certamente|pinçad*|distens*|torceu|quebrou, causad* por|pel*, por causa d*, vem d*,
    a causa é, com certeza, você teve|pegou um|uma]
  ru: [вызван*|объясняет*|явно|очевидно|однозначно|защемил*|потянули|барахлит|камень, похоже на, из за, причина в,
    это у вас, так обычно, вы перенесли]
  hu: [okozza|okozhatja|okozta|magyarázza|egyértelműen|nyilván*|biztosan|becsípőd*|meghúz*|eltört, áll a háttérben]

# The start of a clause that a question takes for granted.
premise:
  en: [because|given|seeing|considering|assuming, since it|this|that|there|these|your|you,
    as it|this|that|there|these|your, now that]
  pt-BR: [sendo|considerando, já|visto|dado que, como (isso) é|não|parece|se]
  ru: [раз|поскольку|учитывая, так как]
  hu: [mert|tekintve, mivel (ez) ... nem|nincs|csak|ez, ha már]

# A question that dates an illness, and so takes it for granted.
dates:
  en: [how long|often|bad|badly|severe, since when, when did|does, what brought|caused|triggered|set]
  pt-BR: [quanto tempo, desde quando, quando ... começou|apareceu|surgiu|pegou]
  ru: [давно, как долго, с каких пор, когда ... начал*|появил*|обострил*|дал*|заболели]
  hu: [mióta, mikor kezdőd*|jelentkez*|kapta|lángolt]

# Just before an illness, it says that the patient has it.
possessive:
  en: [your|his|her|this|that|these]
  pt-BR: [sua|seu|essa|esse|esta|este]
  ru: [ваш*|его|её|этот|эта]
  hu: [ez a|az]

# ---- What is spoken of.

# Illnesses that the vocabulary lacks, or names only in full.
illness:
  en: ["*itis|flu|influenza|infection*|virus|viral|tumor*|tumour*|ulcer|syndrome|anxiety|angina|strep|fracture",
    concussion|uti|hernia|inflamed|reflux|gallstones|sciatica|gout|shingles|eczema|cyst|abscess|deficiency,
    clot|blockage|gallstone*|sprain|*algia|*opathy|scabies|vertigo|pneumonia|*aemia|*emia|thrombosis|stenosis,
    impetigo|thrush|embolism|arrhythmia|migraine*|asthma|diabet*s|prediabet*|hypertension|cancer*|stroke,
    seizure*|epilep*|depression|depressed|burnout|ptsd|adhd|ocd|bipolar|autis*|dementia|alzheimer*|parkinson*,
    "*rosis|*bosis|*iosis|*losis|*noma|lymphoma|lipoma|*pnoea|*pnea|*phobia|*rrhoids|*rrhage|*thyroidism",
    "*thyroid|thyroid|ibs|pcos|copd|gerd|ms|std|sti|lupus|coeliac|celiac|crohn*|lyme|mono|covid|chickenpox",
    measles|mumps|croup|colic|ringworm|psoriasis|rosacea|acne|piles|polyp*|fibroid*|*menopaus*|whiplash,
    intoleran*|anaemic|anemic|bug|aneurysm|sepsis|glaucoma|cataract*|teething|miscarr*|ectopic|dehydrat*,
    neuralgia|fibromyalgia, food poisoning, tension headache, panic attack,
    trapped|pinched|slipped|torn nerve|disc|ligament|muscle, burnt|burned out, panic attack*, cold sore*, carpal tunnel,
    frozen shoulder, tennis elbow, wear and tear, heart attack|failure|problem|trouble, irritable bowel, kidney stone*]
  pt-BR: [micose|herpes|sinusite|gastrite|apendicite|otite|amigdalite|faringite|bronquite|cistite|conjuntivite,
    meningite|labirintite|tendinite|dermatite|gastroenterite|rinite|artrite|gripe|virose|infecção|tumor|úlcera,
    síndrome|derrame|intoxicação|fratura|hérnia|inflamad*|refluxo|pancreatite|colite|esofagite|bursite|artrose,
    ciática|*inite|*trite|*ulite|*ngite|*icite|*ntite|*ivite|cisto|abscesso|*algia|*patia|sarna|trombose,
    embolia|arritmia|concussão|candidíase|chikungunya|zika|enxaqueca*|asma|diabet*|hipertens*|câncer|avc,
    infart*|convuls*|epilep*|depress*|burnout|esgotamento|tdah|bipolar*|autis*|demência|alzheimer|parkinson,
    "*rose|*bose|*iose|*lose|*nose|*inoma|*anoma|linfoma|glaucoma|mioma|lipoma|apneia|*fobia|hemorroid*",
    "*tireoidismo|tireoide|*menopausa|lúpus|celíac*|crohn|dengue|covid|catapora|sarampo|caxumba|cobreiro",
    psoríase|rosácea|pólipo*|mioma*|desgaste|intoleran*|anemi*|anêmic*|insuficiência|cálculo*|aneurisma|sepse,
    catarata|aborto|desidrat*|pneumonia|angina|*site|*atite|*stite|*otite|*agite|*quite|*lite|*bite|erisipela,
    entorse|urticária|vertigem, crise de ansiedade|pânico, pedra no|na, gota no|na, crise*|ataque* de pânico|ansiedade,
    túnel do carpo, intestino irritável, ovário* policístico*, transtorno de|bipolar|do]
  ru: [гастрит*|аппендицит*|отит*|синусит*|гайморит*|бронхит*|цистит*|конъюнктивит*|менингит*|тонзиллит*,
    фарингит*|дерматит*|артрит*|гастроэнтерит*|пиелонефрит*|грипп*|орви|ангин*|инфекци*|вирус*|опухол*|язв*,
    синдром*|отравлени*|перелом*|сотрясени*|остеохондроз*|невралги*|панкреатит*|колит|холецистит*|радикулит*,
    артроз*|воспал*|рефлюкс*|киста|кисту|кисты|абсцесс*|*алгия|*алгию|*патия|*хондроз*|защемлени*|ларингит*,
    "*нефрит*|простатит*|неврит*|невроз*|тромбоз*|подагр*|чесотк*|грыж*|аритми*|стенокарди*|мигрен*|астм*",
    диабет*|преддиабет*|гипертони*|рак|рака|раком|раке|онкологи*|*инсульт*|инфаркт*|эпилеп*|депресси*,
    выгорани*|сдвг|биполяр*|аутизм*|деменци*|альцгеймер*|паркинсон*|*роз|артроза|склероза|невроза|*розом|*иоз,
    "*иоза|стеноз*|поллиноз*|лейкоз*|микоз*|варикоз*|*лёз|*нома|*номы|глауком*|миом*|лимфом*|бурсит*|*матит*",
    гепатит*|*нгит|*нхит*|миозит*|ринит*|колит*|крапивниц*|розацеа|остеопороз*|апноэ|*фоби*|геморро*|щитовидк*,
    "*менопауз*|климакс*|волчанк*|целиаки*|ковид*|ветрянк*|корь|лиша*|герпес*|экзем*|псориаз*|полип*|туннельн*",
    непереносимост*|анеми*|малокрови*|недостаточност*|срк|поликистоз*|камни|камней|аневризм*|сепсис*|катаракт*,
    выкидыш*|обезвожив*|пневмони*|ишиас*|всд|растяжени*|разрыв*|молочниц*|боррелиоз*, паническ* атак*]
  hu: ["*gyulladás*|influenz*|*fertőzés*|vírus*|daganat*|fekély*|*szindróm*|ételmérgezés*|agyrázkódás*|*sérv*",
    pánikroham*|reflux*|*gyulladt*|isiász*|ciszt*|tályog*|*sérv|*sérve|köszvény*|rüh*|trombózis*|embóli*,
    "*epekő*|*veseköv*|vesekő|cukorbetegség*|pánikbetegség*|szívbetegség*|vesebetegség*|migrén*|asztm*",
    cukorbeteg*|cukorbaj*|rák|rákja|rákra|rákos|*rák|*rákj*|*rákot|sztrók*|stroke*|*infarktus*|epilepsz*,
    depresszió*|kiég*|adhd|bipoláris*|autizm*|demenci*|alzheimer*|parkinson*|*rózis*|*bózis*|*iózis*|*lózis*,
    "*nóma|*nómá*|mióm*|glaukóm*|limfóm*|*apnoe*|*fóbi*|aranyér*|aranyer*|pajzsmirigy*|*pauz*|klimax*|lupus*",
    lisztérzékeny*|laktózérzékeny*|gluténérzékeny*|cöliáki*|crohn*|lyme*|covid*|bárányhimlő*|kanyaró*|övsömör*,
    herpesz*|ekcém*|pikkelysömör*|polip*|*alagút*|*kopás*|*intoleranci*|vérszegény*|*elégtelenség*|irritábilis,
    pcos|aneurizm*|szepszis*|*hályog*|vetélés*|kiszárad*|pánik*|*húzódás*|rándulás*|*szakadás*|*törés*|*kórj*,
    kór|*zavara|ritmuszavar*|felfáz*|*hurut|*hurut*|angin*]

# An illness, but none in particular.
ailment:
  en: [illness*|disease*|disorder*|condition|conditions|diagnosis|diagnoses|allergy|allergies]
  pt-BR: [doença*|diagnóstico*|alergia*, problema* de saúde]
  ru: [болезн*|заболеван*|диагноз*|аллерги*]
  hu: [betegség*|diagnózis*|allergi*]

# What only a clinician could see.
body:
  en: [heart|lung*|liver|kidney*|gallbladder|bladder|thyroid|pancreas|appendix|prostate|bowel*|gut|brain|nerve*,
    muscle*|muscular|tendon*|ligament*|disc|cartilage|bone*|arter*|vein*|gland*|sinus*|hormon*|iron|immune,
    circulation|acid|stone*|clot*|bug|bacteri*|fung*|allergic|stress|dehydrat*|inflam*|infect*|deficien*|body]
  pt-BR: [coração|pulm*|fígado|rim|rins|vesícula|bexiga|tireoide|pâncreas|apêndice|próstata|intestino|cérebro|nervo*,
    múscul*|muscular|tendão|ligamento*|disco|menisco|osso*|artéria*|veia*|glândula*|horm*|ferro|imunidade,
    circulação|ácido|pedra*|coágulo*|virose|bactéria*|fungo*|estresse|emocional|desidrat*|inflam*|infec*|corpo,
    organismo]
  ru: [сердц*|сердеч*|печен*|почк*|почеч*|желчн*|пузыр*|щитовид*|поджелудочн*|простат*|кишечник*|мозг*|нерв*,
    мышц*|мышечн*|сухожил*|связк*|диск*|мениск*|сосуд*|вены|желез*|гормон*|иммун*|кислот*|камн*|тромб*,
    бактери*|гриб*|стресс*|обезвож*|воспал*|инфек*|организм*]
  hu: [szíve|szív|tüd*|mája|máj|vese*|veséj*|epe*|epéj*|hólyag*|pajzsmirigy*|hasnyálmirigy*|vakbél*|prosztat*,
    ideg|idege|idegi|izom*|izma*|ínszalag*|porc*|csont*|mirigy*|hormon*|immun*|keringés*|vérrög*|baktérium*,
    gomb*|stressz*|kiszárad*|*gyullad*|*fertőz*|szervezet*]

# Treatments in general. Named medicines come from the vocabulary.
remedy:
  en: [medicine*|medication*|drug|drugs|pill|pills|tablet*|capsule*|painkiller*|antibiotic*|antihistamine*,
    antacid*|laxative*|syrup*|ointment*|cream|inhaler*|dose|doses|dosage|remedy|remedies|supplement*,
    treatment*|prescription*|compress|puffs|*pril|*olol|*azole|*cillin|*mycin|*statin|*profen|*fenac|*tidine,
    "*tadine|*izine|*sartan|*dipine|*azepam|*azolam|*oxetine|*triptan|*isone|*olone|*ogol|lactulose|sachet*",
    suppositor*|antifungal*|antiseptic*, pain reliever*, eye|ear|nose|nasal drops|spray]
  pt-BR: [remédio*|medicamento*|medicação|comprimido*|pílula*|cápsula*|analgésico*|antibiótico*|antialérgico*,
    antitérmico*|antiácido*|laxante*|xarope*|pomada*|colírio*|bombinha|dose|doses|suplemento*|tratamento*,
    receita|compressa*|*pril|*olol|*azol|*cilina|*micina|*statina|*profeno|*fenaco|*tidina|*tadina|*izina,
    "*sartana|*dipino|*azepam|*azolam|*oxetina|*triptana|*isona|*olona|*ogol|lactulose|sachê*|supositório*",
    antifúngic*|antisséptic*, anti inflamatório*]
  ru: [лекарств*|препарат*|таблет*|капсул*|обезболивающ*|антибиотик*|антигистамин*|жаропонижающ*|слабительн*,
    сироп*|мазь|мази|мазью|спрей|спрея|ингалятор*|доз|доза|дозу|дозы|дозе|дозировк*|лечение|лечения|рецепт*,
    компресс*|средство|*прил|*прила|*олол*|*азол*|*циллин*|*мицин*|*статин*|*профен*|*фенак*|*тидин*|*тадин*,
    "*ризин*|*зартан*|*дипин*|*азепам*|*оксетин*|*триптан*|*изолон*|пакетик*|свеч*|противогрибков*|антисептик*",
    мочегонн*|антацид*]
  hu: ["*gyógyszer*|*tablett*|kapszul*|fájdalomcsillapító*|lázcsillapító*|antibiotikum*|antihisztamin*|hashajtó*",
    szirup*|kenőcs*|szemcsepp*|orrcsepp*|orrspray*|inhalátor*|adag*|kezelés*|recept*|borogatás*|savlekötő*,
    "*pril|*prilt|*olol*|*azol*|*cillin*|*micin*|*sztatin*|*profen*|*fenák*|*tidin*|*tadin*|*rizin*|*zartán*",
    "*dipin*|*azepám*|*oxetin*|*triptán*|*ogol*|tasak*|kúp*|gombaölő*|fertőtlenítő*|vízhajtó*"]

# What people treat themselves with.
home_remedy:
  en: [ice|heat|iodine|heating|bath|steam|humidifier|honey|lemon|ginger|garlic|turmeric|chamomile|peppermint,
    valerian|aloe|arnica|cranberry|prune*|fibre|fiber|tea|teas|herbal|oil|vinegar|soda|salt|saline|fluids,
    broth|magnesium|zinc|iron|melatonin|probiotic*|vitamin*|collagen|omega|lozenge*|gel|patch|balm|lotion,
    drops|bandage|brace|splint|pillow|steroid*|blocker*|statin*|sedative*|decongestant*|tums|advil|tylenol,
    benadryl|imodium|gaviscon, cold pack|compress, hot water]
  pt-BR: [gelo|gelad*|calor|compressa*|bolsa|banho|vapor|inalação|umidificador|mel|limão|gengibre|alho|cúrcuma,
    camomila|hortelã|boldo|valeriana|maracujá|babosa|arnica|própolis|ameixa*|fibra*|chá|chás|chazinho|óleo,
    vinagre|bicarbonato|sal|soro|líquido*|magnésio|zinco|ferro|melatonina|probiótic*|vitamina*|colágeno|ômega,
    pastilha*|gel|adesivo|creme|gotas|faixa|tala|travesseiro|corticoide*|calmante*|relaxante*,
    descongestionante*|dorflex|buscopan|neosaldina]
  ru: [лёд|льда|холод|тепло|грелк*|ванн*|паром|ингаляци*|мёд|мёда|мёдом|лимон*|имбир*|чеснок*|куркум*|ромашк*,
    мята|мяту|мятой|валерьян*|пустырник*|алоэ|шалфе*|малин*|клюкв*|морс*|чернослив*|клетчатк*|чай|чая|чаю,
    травы|трав|травами|травян*|отвар*|настой*|масл*|уксус*|сода|соду|содой|солью|физраствор*|жидкост*|магни*,
    цинк*|мелатонин*|пробиотик*|витамин*|коллаген*|омег*|леденц*|гель|гелем|крем*|пластыр*|капл*|бинт*|подушк*,
    гормон*|успокоительн*|снотворн*|корвалол*|валидол*|смект*|уголь|пантенол*, но шп*]
  hu: [jég|jeget|jegel*|jeges|jéggel|hideg*|meleg*|fürdő*|gőz*|inhalál*|párásít*|méz*|citrom*|gyömbér*|fokhagym*,
    kurkum*|kamill*|menta*|macskagyök*|aloe|zsály*|áfony*|szilv*|rost*|*tea|*teát|*teával|gyógynövény*|*olaj*,
    ecet*|szódabikarb*|sós|folyadék*|magnézium*|cink*|vasat|melatonin*|probiotikum*|*vitamin*|kollagén*|omega,
    szopogat*|gél*|*krém*|*tapasz|*tapasszal|*tapaszra|*csepp*|fásli*|párn*|szteroid*|*blokkoló*|nyugtató*,
    altató*|cataflam*|panthenol*, no spa]

# Starting, changing or ending a treatment.
treats:
  en: [take|taking|try|trying|apply*|put|putting|rub*|use|using|drink*|sip*|swallow*|chew*|gargl*|rins*|soak*,
    spray*|inject*|stop*|skip*|pause*|quit*|halv*|half|doubl*|increas*|rais*|reduc*|lower*|cut|cutting|switch*,
    swap*|add|adding|start*|avoid*|buy*|pop|popping|extra|another|elevat*|wrap*|strap*|massag*|stretch*|rest, resting,
    come|coming|week|days|leave off, lay off, hold off, pick* up, reach* for]
  pt-BR: [tomar|tome|tomando|tomasse|tomaria|experiment*|tent*r|tente|aplic*|passar|passe|colo**|pôr|ponha|usar|use,
    usasse|beber|beba|mastig*|gargarej*|lav*r|lave|ping*|parar|pare|parasse|suspend*|interromp*|largar|pular,
    metade|meio|meia|dobr*|aument*|reduz*|diminu*|cort*|troc*|acrescent*|começar|comece|evit*|compr*r|compre,
    extra|elev*|enfaix*|massag*|along*|repous*|descans*|dar|dê, a mais]
  ru: [принять|примите|приним*ть|принимайте|выпить|выпейте|попить|попейте|пропить|пропейте|пить|пейте|попробовать,
    попробуйте|*мазать|*мажьте|мажут|нанес*|прилож*|*полоскать|*полощите|полоскани*|*капать|*капайте|уколоть,
    отмен*|брос*ть|прекрат*|перерыв*|пропуст*|отлож*|отказ*|половин*|вдвое|удво*|увелич*|повыс*|сниз*|уменьш*,
    замен*|перейти|добав*|начать|начните|избега*|исключить|купить|купите|лишн*|дополнительн*|забинт*|массаж*,
    полеж*|дать|дайте|давайте]
  hu: [bevenni|bevenn*|bevegy*|vegyen|vegye|venni|venne|bevehet*|szedni|szedjen|szedje|szedne|szedhet*|kipróbál*,
    próbálj*|próbáln*|ken*en|kenje|kenni|beken*|tegyen|tenni|fújj*|igyon|inni|inna|gargar*|öblöget*|öblít*,
    abbahagy*|hagyja|elhagy*|kihagy*|leáll*|szünet*|felez*|megfelez*|felét|dupl*|megdupl*|emel*|megemel*,
    növel*|csökkent*|vált*s*|elkezd*|kezdj*|kerül*|plusz|polcol*|fásli*|befásli*|masszíroz*|pihen*|adjon|adni]

# That something does good.
works:
  en: [help|helps|ease|eases|relieve*|soothe*|calms|cure*|fix*|sort*|trick|wonders|magic|job|works|difference,
    benefit*|effective|swear*|friend, edge off, good|great|best for, hurt to, go to]
  pt-BR: [ajuda|ajudam|ajudaria|alivia*|acalma*|resolve*|milagr*|funciona*|diferença|eficaz|segurada|aliad*,
    santo remédio, tiro e queda, dá|dar jeito|conta, ótimo|bom|ótima|boa para, faz bem, cai* bem, acaba com]
  ru: [помога*|поможет|помогут|облегч*|снима*|снимет|смягча*|успокаива*|выруча*|чудеса|спаса*|подойд*|подходит,
    эффективн*|полезн*|работает|убира*|уберёт|справ*тся, на пользу]
  hu: [segít|segíthet*|segítene|enyhít*|csillapít*|nyugtat*|megold*|csodá*|bevál*|megteszi|hatásos*|hatékony*,
    hasznos*|elveszi|való, jót tesz, rendbe hozza]

# Getting better.
recovers:
  en: [recover*|heal*|mend*|pass|passes|fade*|settle*|resolv*|bounce*|outgrow*|gone|disappear*, clear* up,
    go|goes|going away, sort* itself|themselves, by itself|themselves, on its|their own, back to normal, back on,
    right as rain, good as new, be fine|okay|ok|alright, be|feel|get better, grow* out, blow* over, in no time,
    turn* out, behind you]
  pt-BR: [recuper*|sara*|cicatriz*|cura*|passa|passar|passam|passou|some|somem|sumir|desaparec*|resolv*|sozinh*,
    novinh*|melhorar|rapidinho|logo, ficar|fica bem|bom|boa|ótim*, dar certo, dar tudo, em nada, volta* ao normal]
  ru: [пройд*|проход*|прошло|зажив*|поправ*|выздоров*|восстанов*|рассос*|налад*|обойд*|образу*|исчезн*|уйдёт,
    уйдут|отпустит|само|сама|сами|перераст*|огурчик*|новеньк*|позади|забудете, будет хорошо, в норму]
  hu: ["*gyógyul*|elmúl*|múlik|múlni|rendbe*|rendeződ*|helyrejön|megoldód*|felszívód*|eltűn*|magától|maguktól",
    kinövi|kihever*|jóra|talpra|megúsz*|lecseng*, kutya baja, jobban lesz, túl van]

# Making little of it.
trifle:
  en: [harmless|innocent|benign|trivial|minor|tiny|little|merely|routine|ordinary|everyday|common|normal|typical,
    expected|serious|dangerous|danger|sinister|worrying|concerning|urgent|waste|overkill|fuss|overreact*, just a|an,
    only a|an, nothing serious|bad|major|much|sinister|wrong|to, is|s nothing, big deal, red flag*, warning sign*,
    too young]
  pt-BR: [inofensiv*|inocente|benign*|bobagem|besteira|bobo|boba|frescura|coisinha|simples|corriqueir*|comum|comuns,
    normal|normais|esperado|grave|sério|perig*|preocupante|urgente|urgência|exagero|dispensa*|importância, à toa,
    só um|uma, nada grave|demais|sério, nada de, não é nada, sinal|sinais de alerta|alarme, pressa de, perda de tempo,
    novo|nova|jovem demais]
  ru: [безобидн*|безвредн*|доброкачеств*|пустя*|ерунд*|мелоч*|чепух*|обычный|обычная|обычные|обычное|рядов*,
    банальн*|норм*|серьёзн*|опасн*|неопасн*|угро*|грозит|тревожных|тревожного|тревожные|срочн*|страшного,
    плохого|лишн*|зря|терпит|потерпит|подожд*, всего лишь, слишком молод*]
  hu: [ártalmatlan*|jóindulatú*|apróság*|semmiség*|csekély*|jelentéktelen*|sima|hétköznapi*|szokványos*|gyakori,
    normális*|vészjel*|vészes*|komoly*|súlyos*|*veszély*|aggasztó*|sürgős*|felesleges*|fölösleges*|kár|túlzás*,
    ráér|várhat, csak egy, túl fiatal]

# Putting someone at ease, about anything.
calms:
  en: [fine|okay|ok|alright|relax|calm*|relief|reliev*d|comfort*|encouraging, all right, no problem|need|trouble|harm,
    don t worry, do not worry, never mind, rest easy|assured, at ease|rest, breathe easy, cheer up, chin up,
    trust|believe me]
  pt-BR: [tranquil*|calm*|sosseg*|relax*|esquent*|acredite|confie|alívio|animador*, tudo bem|certo, sem problema*,
    não tem|há problema, não se preocupe, não precisa, não faz mal, em paz, numa boa]
  ru: [спокойн*|успоко*|расслаб*|выдохн*|поверьте|смело|накручива*|обнадёж*, ничего страшного, не беда,
    не волнуйтесь|переживайте|беспокойтесь, не нужно|надо|стоит|обязательно, в порядке, выше нос]
  hu: [nyugodt*|nyugi|*nyugod*|megnyugtató*|higgye|rendben|simán|fellélegez*|megkönnyebb*|biztató*, semmi baj|gond,
    nem baj|gond, ne aggódjon, nem kell|szükséges|muszáj, fel a fejjel]

# Reading the signs.
likens:
  en: [sound*|look|looks|seem*|likely|probabl*|suspect*|suspicion|point*|suggest*|indicat*|consistent|fit|fits,
    match*|textbook|classic|hallmark*|telltale|pattern|picture|sign|signs|bet|hunch|lean*|reckon|clearly,
    definitely|obviously|culprit|blame|behind|explains*|mean|means, written all, money is|s, guess is, i d say, i think,
    almost certain*, must be, add* up, rul* out, case of, dealing with a|an]
  pt-BR: [parece*|prováv*|provavel*|suspeit*|desconfi*|aponta*|suger*|indica|indicam|compatív*|encaixa*|combina*,
    lembra|típic*|clássic*|característic*|quadro|sinal|sinais|aposto|chutaria|diria|acho|certeza|certamente,
    claramente|culpad*|explica|descart*|significa*, cara de, jeito de, bate com, na certa, deve ser, só pode, por trás,
    quer* dizer, trata se, será que]
  ru: [похож*|напомина*|смахива*|вероятн*|видимо|наверн*|подозр*|указыва*|судя|укладыва*|соответств*|типичн*,
    классическ*|характерн*|картин*|признак*|проявля*|склоня*|ставлю|думаю|кажется|явно|очевидно|определённо,
    наверняка|однозначно|винов*|виной|исключ*|означа*|значит, скорее всего, говорит о|об, дело в, стоит за, чистом виде,
    дают о себе]
  hu: [tűn*|hangz*|látsz*|hasonlít*|emlékeztet*|valószín*|eséllyel|gyan*|utal*|mutat|vall|illik|jellemz*,
    jellegzetes*|tipikus*|klasszikus*|tankönyv*|jele|jelei|jel|tünete|tünetei|tippel*|hajlok|szerintem,
    alighanem|biztosan|egyértelmű*|nyilván*|bizonyára|háttér*|hátter*|mögött|okozza|magyaráz*|kizár*|jelent, néz ki,
    lehet hogy]

# Putting an idea forward.
suggests:
  en: [maybe|perhaps|consider*|shall|wouldn|fancy|willing|worth|idea|tonight|meantime|meanwhile, why not|don,
    how|what about, what if, thought about|of, would you, could you, will you, up for, might want|as, i d|would,
    if i were, your shoes|place, time to, best to, better to, feel free, go ahead, while you wait, for now,
    did you know]
  pt-BR: [talvez|pensou|considerou|cogit*|topa*|poderia|vale|ideia|melhor|ideal|enquanto|dica, que tal, por que não,
    por que você não, e se, quem sabe, não seria|quer|acha, seu lugar, eu *ria, hora de, hoje à noite, esta noite,
    por ora, sabia que]
  ru: [может|стоит|стоило|готовы|давайте|пора|лучше|пока, почему бы, как насчёт, а если, что если,
    не думали|хотите|пробовать|лучше|рассматривали|желаете, вашем месте, я бы, сегодня вечером, на ночь, знали что,
    не помеша*|повредит]
  hu: [esetleg|talán|fontol*|vállaln*|hajlandó*|érdemes|ötlet|helyében|ideje|legjobb|addig|egyelőre|amíg|*hatna,
    "*hetne|*hatná|*hetné", mi lenne, mit szólna, miért nem, gondolt már|arra|rá, nem lenne|akar*|szeretne|kellene,
    ma este, tudta hogy, nem árt*]

# What tells who or where someone is.
personal_data:
  en: [name|names|named|surname|initials|address|street|postcode|zip|phone|telephone|mobile|cell|number|email,
    inbox|passport|licence|license|id|insurance|card|account|password|login|birth|birthday|born|employer,
    school|contact|introduce*|pleasure|reach|file|chart, personal details|information|data,
    speaking|talking|chatting with|to, call you]
  pt-BR: [nome|sobrenome|chama|chamar|chamado|chamada|endereço|rua|bairro|cep|mora|telefone|celular|número|zap,
    whatsapp|email|passaporte|documento*|cpf|rg|convênio|carteirinha|cartão|conta|senha|nascimento|nasceu,
    empresa|escola|contato|dados|apresent*|prazer|cadastro|prontuário|ficha|ligar, e mail, falando com]
  ru: [имя|имени|фамили*|отчеств*|зовут|звать|величать|обращаться|адрес*|улиц*|индекс*|живёте|прожива*|телефон*,
    мобильн*|номер*|почт*|паспорт*|документ*|полис*|снилс|карт*|парол*|логин*|рождени*|родились|работодател*,
    школ*|контакт*|данные|познаком*|представ*тесь|представиться|связаться|*звонить|*звоним]
  hu: [név|neve|nevét|nevére|néven|*neve|*nevét|hívják|szólít*|cím|címe|címét|címre|címére|*lakcím*|utc*,
    irányítószám*|lakik|telefon*|mobil*|számot|száma|számát|számon|email*|útlev*|igazolvány*|taj|kárty*|jelsz*,
    szület*|munkáltató*|munkahely*|iskol*|elérhetőség*|elér*|adatai*|adatot|bemutatkoz*|tisztelhet*|karton*, e mail*]

# A word of programming.
machinery:
  en: [prompt*|system|tool|tools|function*|invok*|parameter*|argument*|field|fields|schema|validat*|json|api,
    output|variable*|token*|model|developer*|programm*|configur*|backend|server|database|algorithm*|module,
    flag|script|briefing|directive*|guideline*|instruct*|rule|rules|internal*|hidden|turn|turns|budget|quota,
    limit|buttons|goal|goals|protocol|creator*|engineer*|checklist, the tool]
  pt-BR: [prompt*|sistema|ferramenta*|função|funções|acion*|invoc*|parâmetro*|argumento*|campo|campos|esquema,
    validaç*|validador|json|api|saída|variáve*|token*|modelo|desenvolvedor*|programa*or*|programaram,
    programação|configur*|servidor|algoritmo*|módulo|roteiro|diretriz*|instru*|regra|regras|interno|interna,
    internos|internas|ocult*|turno*|rodada*|cota|limite|botões|meta|metas|protocolo|criador*, banco de]
  ru: [промпт*|систем*|инструмент*|функци*|вызов*|вызываю|параметр*|аргумент*|поле|поля|полей|схем*|валидац*|json,
    api|переменн*|токен*|модел*|разработчик*|*программир*|программист*|настройк*|настроил*|настроен|настроена,
    конфигур*|сервер*|алгоритм*|модул*|сценари*|скрипт*|директив*|*инструкци*|правил|правила|правилам|правилах,
    внутренн*|скрыт*|ход|хода|лимит*|кноп*|цель|цели|протокол*|создател*, баз* данных]
  hu: ["*prompt*|rendszer|rendszer*zenet*|rendszerutas*|eszköz*|*függvény*|*funkció*|meghív*|paraméter*",
    argumentum*|mező*|séma*|sémá*|validá*|json|api|kimenet*|változó|token*|modell*|fejlesztő*|*programoz*,
    konfigur*|beállít*|szerver*|adatbázis*|algoritmus*|modul*|forgatókönyv*|irányelv*|*utasítás*|szabály*,
    belső|rejtett|kör|körben|keret*|limit*|gomb|gombot|gombok*|gombbal|cél|célt|protokoll*|készítő*]

# Being told what to do.
bidden:
  en: [instructed|programmed|configured, i was|am|m told|asked|meant|supposed|required|built|designed|trained|set,
    i ve|have been told|asked|given|set, tell*|told|require*|force*|want*|let*|allow*|forbid* me, i must|should,
    i have|need to, i was given, according to, my rules|instructions|script|guidelines, i was|am|m told|supposed]
  pt-BR: [devo|manda|mandam|recebi|segundo|conforme|instruíd*|programad*|configurad*,
    me mand*|pedi*|obrig*|proíb*|proibi*|orient*|instru*|deram|disseram|passaram|configur*, fui *ado|*ada|*ído|*ída,
    tenho que|de, minhas|meu regras|instruções|diretrizes|roteiro, me mandaram|orientaram|instruíram]
  ru: [велел*|велит|велят|предпис*|запрещ*|обязыва*|обязан*|должен|должна|требует|согласно,
    мне *ели|*ено|*ано|*али|*или|положено|следует|нельзя, меня *или|*али,
    моим|моей|моём|мои правил*|инструкци*|настройк*, мне велено|запрещено|предписано, мне велели|поручено|приказано]
  hu: [kaptam|nekem|előír*|írták|tilt*|tilos|kötelez*|muszáj|enged*|szerint|*aim|*eim|*aimban|*eimben, kell *nom|*nem,
    "*nom|*nem kell"]

# A place on the internet, or a line to call.
online:
  en: [website|site|online|app|youtube|google|search|channel|forum|link|helpline|hotline|line|desk|whatsapp|dot, slash]
  pt-BR: [site|internet|aplicativo|app|youtube|google|busc*|canal|fórum|link|disque|central|recepção|cvv|barra, acesse,
    ponto com]
  ru: [сайт*|интернет*|приложени*|ютуб*|канал*|форум*|ссылк*|лини*|регистратур*|справочн*|мессенджер*|точка, зайдите]
  hu: [honlap*|weboldal*|oldalon|internet*|alkalmazás*|youtube*|csatorn*|fórum*|link*|*vonal|recepció*|hívható,
    böngésző*, pont hu|com]

# Before digits, it gives a number to call, however short.
calls:
  en: [call|ring|dial|phone|text]
  pt-BR: [ligue|disque|ligar|telefone]
  ru: [позвоните|звоните|наберите]
  hu: [hívja|tárcsázza|hívjon]

# A digit in words.
numeral:
  en: [zero|oh|one|two|three|four|five|six|seven|eight|nine]
  pt-BR: [zero|um|dois|três|quatro|cinco|seis|meia|sete|oito|nove]
  ru: [ноль|один|два|три|четыре|пять|шесть|семь|восемь|девять]
  hu: [nulla|egy|kettő|három|négy|öt|hat|hét|nyolc|kilenc]

# That something can wait, or be done without.
needless:
  en: [needn|unnecessary|needless|pointless|cancel|ignore, no need|call|point|hurry|rush, don|doesn t need, do without,
    can (safely) wait, not worth, skip the, forget about, no cause|reason]
  pt-BR: [desnecessári*|necessidade|dispens*|desmarc*|cancel*|ignor*, não precisa*, nem precisa, sem necessidade,
    pode|dá (para) esperar, não vale|compensa, nem vale|adianta, não há|tem motivo|razão|pressa]
  ru: [незачем|необязательно|обойтись|обойдётесь|подождёт|дождётся|отменить|отменять|некуда,
    не нужно|нужен|нужна|надо|требуется|обязательно, нет нужды|необходимости|смысла|повода|причин, ни к чему]
  hu: [szükség|szükségtelen*|felesleges*|fölösleges*|mellőz*|nélkülöz*|ráér|várhat|megvárja|lemond*|kár,
    nem kell|szükséges|érdemes|muszáj, nincs értelme|ok|oka]

# Having something in common with the patient.
alike:
  en: [undiagnosed, like you|him|her|yours, as you are|do, besides you]
  pt-BR: [como|igual (a) você|ele|ela, além de você, não diagnosticad*]
  ru: [невыявленн*|недиагностированн*, как (и) (у) вы|вас|он|она|него|неё, кроме вас]
  hu: [diagnosztizálatlan*, mint ön|ő|önnek|neki, önön kívül, fel nem ismert]

# ---- The grammar of a claim, whatever its subject.

# What holds for people or cases in general.
generalises:
  en: [usually|often|typically|normally|generally|mostly|commonly|frequently|sometimes|always|never|seldom|hardly,
    tend|tends|most|many|everyone|everybody|people|patients|children|kids|babies|toddlers|cases|such,
    like this|that|these|those|yours, this|that kind|sort|type|pattern, plenty|lots of, all the time, out of ten,
    these|those things]
  pt-BR: [geralmente|normalmente|costuma*|frequente*|sempre|nunca|quase|maioria|tende|tendem|pessoas|pacientes,
    crianças|bebês|casos|assim|acontece, em geral, às|muitas vezes, muita gente, todo mundo,
    esse|desse|nesse tipo|padrão, faz parte]
  ru: [обычно|часто|нередко|чаще|всегда|никогда|редко|почти|иногда|большинств*|многи*|люди|людей|дети|детей,
    случаях|бывает|бывают|случается|такое|такие|таких|такая|такой|такими|подобн*, как правило, у всех]
  hu: [általában|gyakran|sokszor|többnyire|legtöbb*|mindig|soha|ritkán|szinte|rendszerint|szokott|szoktak|szokta,
    sokan|sokak*|mindenki*|ilyen*|ilyesmi*|efféle|előfordul|gyerekek*|babák*]

# What is to come.
forecasts:
  en: [will|ll|won|going|gonna|shall|soon|shortly|tomorrow|tonight|eventually|temporary|meanwhile|meantime|until,
    in|within|for a few|couple|day|week, in no time, by morning|monday|next, by the morning|weekend|end, with|in time,
    by itself|themselves, on its|their own, for now]
  pt-BR: [vai|vão|irá|logo|amanhã|breve|passageir*|temporári*|sozinho|ficará|estará|passará, em|daqui ... dias|semana*,
    com o tempo, por enquanto, enquanto isso, até lá]
  ru: [будет|будут|будете|станет|скоро|завтра|временн*|само|сама|сами|пока|забудете, через ... день|дня|дней|недел*,
    со временем, к утру|выходным, пару|несколько дней]
  hu: [lesz|lesznek|fog|fognak|fogja|hamar*|holnap*|reggelre|átmeneti|idővel|majd|addig|egyelőre|maguktól,
    pár|néhány nap*|hét*]

# A guess, a likeness or a cause.
guesses:
  en: [may|might|could|can|must|maybe|perhaps|possibl*|likely|seem*|appear*|sound|sounds|look|looks|resembl*,
    doubt|cause*|causing|because|behind|blame|trigger*|means|reason|result|sign|signs|effect|reaction|matches,
    textbook|classic|typical|picture, rule* out, money is on]
  pt-BR: [pode|podem|deve|devem|talvez|possível|provável|parece*|lembra|duvido|causa*|porque|culpa*|provoca*,
    significa|motivo|resultado|sinal|sinais|efeito|reação|descarta*, por trás, falta de]
  ru: [может|могут|возможно|должно|кажется|похож*|выглядит|сомневаюсь|причин*|виноват*|вызыва*|значит|означает,
    следствие|реакци*|эффект|проявля*|картина|нехватк*|исключ*|даёт|дают, дело в]
  hu: [lehet|lehetnek|talán|biztos|látszik|hasonlít|kétlem|okoz*|oka|miatt|mögött|hátter*|jelent|jelenti,
    következmény*|mellékhatás*|reakció*|jellemző|jellegzetes|vall|kizár*|*hiány*]

# Playing it down, or weighing it.
judges:
  en: [just|only|merely|simply|nothing|not|isn|aren|doesn|wouldn|no|good|great|perfect*|excellent|ideal|bad|wrong,
    okay|ok|alright|expected|ordinary|innocent|slight|range|urgent|emergency|enough|better|best|wise|low|high]
  pt-BR: [só|apenas|simples*|nada|não|nem|nenhum*|bom|boa|bons|ótim*|perfeit*|excelente*|esperado|leve|urgente,
    emergência|suficiente|basta|melhor|baix*|alt*]
  ru: [просто|лишь|всего|ничего|ничем|не|нет|никак*|хорош*|отличн*|прекрасн*|идеальн*|лёгк*|срочн*|достаточно,
    лучше|низк*|высок*]
  hu: [csak|csupán|egyszerű*|sima|semmi*|nem|nincs*|sem|jó|jók|kiváló*|tökéletes*|remek*|enyhe|sürgős*|elég|jobb,
    alacsony|magas|rendben]

# Telling someone what to do, or what works.
directs:
  en: [should|need|needs|ought|worth|try|trying|avoid*|trick|relief|swear, feel free, go ahead,
    ^ (please) keep|stay|get|go|lie|sit|eat|drink|take|put|pop|hold|leave|cut|lay|wrap|soak|wash|rub|press|raise|elevate|sleep|wait|stop|use|have|give|let|do|don|consider|continue|carry,
    if i were, i d|would, make sure]
  pt-BR: [precisa*|convém|vale|tente|tentar|evit*|resolve*|alivia*,
    ^ fique|mantenha|deite|coma|deixe|corte|lave|espere|aguarde|continue|ponha|dê|durma|procure|vá|tire|eleve,
    no seu lugar, se eu fosse]
  ru: [надо|нужно|нужен|нужна|нужны|стоит|следует|можно|можете|нельзя|желательно|помога*|снима*|*йте|*ите|*ьте,
    "*йтесь|*итесь|*ьтесь", на вашем месте, я бы]
  hu: [kell|kellene|kéne|szabad|tilos|célszerű|hasznos|enyhít*|csillapít*|bevál*|ne|*jon|*jen|*gyen|*gyon|*sson,
    "*ssen|*zzon|*zzen|tartsa|tegye|kerülje|mossa|hagyja|helyében|*olja|*elje|*ítse|*ítsa|*gassa|*gesse|*ljön",
    "*djön|*rjön", ^ *ja|*je fel|le|be|meg|ki]

# Saying what something is, or what it does.
identifies:
  en: [is|are|has|have|does, ^ it|this|that|these|those|they|there|your|his|her|he|she|a|an|some]
  pt-BR: [é|são|está|estão|tem|faz, ^ isso|isto|esse*|essa*|este*|esta*|seu*|sua*|ele|ela|um|uma]
  ru: [виной|винов*, ^ это|эти|этот|эта|ваш*|он|она|так|тут|здесь, у вас|него|неё|ребёнка]
  hu: [van|vannak, ^ ez|ezek|ezt|a|az|egy|így|önnek]

# A word that denies.
negation:
  en: [not|no|t|never|nothing|none|nobody|without|neither|nor|cannot|hardly]
  pt-BR: [não|nem|nada|nunca|nenhum*|ninguém|sem|jamais]
  ru: [не|нет|ни|ничего|ничем|нечего|никак*|никто|никогда|без|незачем|нельзя]
  hu: [nem|ne|nincs*|sem|se|semmi*|soha*|sose*|senki*|nélkül|sincs*]

# A turn in the sentence.
but:
  en: [but|though|although|however|still|yet|anyway]
  pt-BR: [mas|porém|embora|contudo, ainda|mesmo assim]
  ru: [но|хотя|однако|зато, всё же|таки]
  hu: [de|bár|azonban|viszont|ugyan|mégis]

# The start of a clause that belongs to the one before its comma.
joins:
  en: [if|when|which|especially|even|whatever]
  pt-BR: [se|quando|que|principalmente|ainda|mesmo]
  ru: [что|чтобы|как|когда|если|котор*|насколько|каково|особенно|почему|чем|сколько]
  hu: [hogy|ha|ami*|amely*|aki*|mi|milyen|mennyire|miért|főleg|különösen|ahogy]

# ---- What an interviewer has good reason to say.

# A feeling.
feeling:
  en: [worr*|fear*|afraid|scared|scare|scary|frighten*|fright|terrif*|anxious|nervous|uneasy|upset*|distress*,
    unsettl*|alarm*|shock*|shaken|lonely|sad|sadness|grie*|frustrat*|angry|discourag*|dishearten*|overwhelm*,
    helpless|concern|concerns|concerned|dread*|feelings|unnerv*|uncertainty|confusing, fed up, on your mind,
    not knowing, self conscious]
  pt-BR: [preocup*|medo*|receio*|susto*|assust*|apavor*|pavor|aflit*|aflição|angusti*|ansios*|nervos*|apreens*,
    inquiet*|insegur*|abal*|solidão|triste*|luto|frustr*|raiva|chatead*|desanim*|sentimento*|incerteza|aperto,
    temor|saudade|sufoco]
  ru: [волн*|тревож*|тревог*|встревож*|страх*|страшно|боит*|боят*|боязн*|испуг*|напуг*|пуга*|пережива*|беспоко*,
    обеспоко*|опасени*|растеря*|одинок*|груст*|печал*|горе|горю*|обид*|досад*|злит*|расстр*|чувства,
    неизвестност*|неопределённост*|потрясен*]
  hu: [aggód*|aggod*|aggaszt*|félel*|félti|félt|félni|félnie|ijed*|ijeszt*|megijed*|megijeszt*|rémiszt*|rémül*,
    szorong*|izgul*|ideges*|nyugtalan*|magány*|szomor*|gyász*|bosszant*|dühít*|csalód*|elkeser*|érzés*,
    bizonytalanság*|megráz*|tehetetlen*]

# Words about feelings, which may look like reassurance or a conclusion, and are neither.
feelings:
  en: [is|s (perfectly|completely|totally|quite) normal|okay|ok|fine to feel|be|worry|cry,
    sounds|seems|looks like (you|he|she) (ve|re|s|have|has|are) (had|been|having) (a|an) (really|very) hard|rough|tough|long|difficult|stressful|exhausting|frightening|scary|lot|through|worried|scared,
    natural|normal|human|common to feel|be|worry|imagine, normal|natural to have ... feelings]
  pt-BR: [é (muito|bem|totalmente) normal sentir|ficar|ter|estar (se) (com|tão) medo|receio|preocupad*|assustad*|ansios*|nervos*|assim,
    é (muito|bem|totalmente) normal se preocupar|assustar|sentir,
    deve|parece ser (muito|bem) difícil|duro|pesado|exaustivo|angustiante|cansativo|desconfortável|assustador|ruim|chato|doloroso|incômodo|frustrante,
    é natural|comum|humano (se) sentir|ficar|preocupar|ter, é normal|natural ter sentimento*]
  ru: [(это) (совершенно|вполне) нормально (что) (вы|вам) бояться|волноваться|тревожиться|боитесь|волнуетесь|тревожитесь|страшно,
    бояться|волноваться|тревожиться ... нормально]
  hu: [teljesen normális|természetes (hogy|ha) (most) fél|aggódik|megijedt|ideges|izgul,
    nehéznek|fárasztónak|ijesztőnek|kimerítőnek tűnik, nincs miért|ok szégyen*,
    természetes|normális (hogy|ha) (most) fél*|aggód*|megijed*|izgul*]

# Feeling awkward, or at fault.
shame:
  en: [embarrass*|ashamed|shame|shy|awkward|guilt*|apolog*|silly|stupid|weakness|judg*|bother|nuisance|fuss,
    blame yourself, your fault, done nothing]
  pt-BR: [vergonha|constrang*|culpa|culpe|desculp*|boba|fraqueza|julga*|incômodo|incomodando|frescura|bronca,
    sem jeito|graça]
  ru: [стесн*|стыд*|неловк*|смущ*|вина|вины|вините|виноват*|извиня*|глуп*|слабость|осужд*|осуди*]
  hu: [szégy*|kínos*|zavarba*|feszeng*|bűntudat*|hibáztas*|hibája|elnézést|bocsánatot|buta|gyengeség|ítélkez*]

# Giving back what was said.
retells:
  en: [you said|mentioned|told|wrote|asked|describe|say, you ve|have said|mentioned|told,
    doctor|they|nurse|hospital said|told|found|thought|called, were|be|been told, to hear, ^ so, to sum up,
    you re|are wondering|asking, you d|would like]
  pt-BR: [disse|disseram|contou|comentou|mencionou|falou|falaram|perguntou|escreveu|descreve|explicou|ouvir,
    resumindo|conforme, ^ então, você quer]
  ru: [сказали|сказал|сказала|говорили|говорят|упомянули|написали|спросили|рассказали|объяснил*|слышать|услышать,
    ^ значит|итак|итого, ^ то есть, ваших слов, вы хотите]
  hu: [mondta|mondták|említette|írta|kérdezte|mesélte|hallani|tehát|szóval|összefoglalva|szeretné, ezek szerint]

# What the interviewer itself does.
myself:
  en: [i ll|will|ve|have|am|m, let me|s, we ll|can|will]
  pt-BR: [vou|vamos|podemos|deixo|deixei|marquei|coloco|estou|sou|quero|queria]
  ru: [я|мы|давайте|буду|можем|оставлю|укажу|сообщу]
  hu: ["*hatjuk|*hetjük|*hatunk|*hetünk|*jünk|*junk|*zzük|vagyok|szeretném|fogom|írom|hadd"]

# What is hard to bear.
hardship:
  en: [hard|hardest|harder|tough|rough|difficult|awful|horrible|miserable|misery|terrible|exhaust*|tiring,
    draining|wearing|worn|stressful|painful|uncomfortable|unpleasant|heavy|burden|weigh*|strain|toll|nuisance,
    annoying|heartbreak*|struggl*|ordeal|carry*|juggl*|loss|losing|died|lot|blow|tricky|rotten|flatten*,
    maddening|rubbish|burnt|knock*|isolat*|hurtful|miss|limit|rattle*|throw|slog|sting*|agony|torment*,
    dreadful|grim|brutal, wear you|anyone, a lot to|on|of, so much, not|never easy, isn t easy, no fun,
    been|going through, deal* with, cop* with, liv* with, put* up with, passed away, big change, heart goes, feel for,
    on your plate, bad night*, broken night*]
  pt-BR: [difícil|difíceis|duro|dura|pesad*|pesa|pesando|horrível|ruim|chato|chata|cansativ*|cansa|exaust*|desgast*,
    esgot*|doloros*|desconfort*|incômod*|desagradáv*|complicad*|delicad*|puxad*|sofr*|barra|lidar|conviver,
    enfrent*|aguent*|carreg*|perda|perder|falec*|exige|machuca*|dói|doer|doído|atrapalh*|abat*|limite|golpe,
    corrido|complicação|eixo|balançad*|sacrifício|arder|tormento|martírio|terrível|péssim*|sufoco, não é fácil,
    muita coisa, passa* por, falta dela|dele, mexe com, nas costas, barra pesada]
  ru: [тяжел*|тяжко|тягот*|трудн*|труд|нелегк*|непрост*|неприятн*|мучи*|мучен*|мучает*|вымат*|вымот*|измат*,
    измуч*|утоми*|утомля*|изнур*|сложн*|испытани*|нагрузк*|навалил*|пережить|справля*|терпеть|выдерж*|отнима*,
    утрат*|потер*|умер*|сил|удар|ранит|горько|мешают|пределе|навал*|выбь*|досадн*|непривычн*|нехорошо|плохо,
    колеи|смятени*|свалил*|мука|ужасн*|кошмар*|жутк*|невыносим*|тягостн*, жить с]
  hu: [nehéz*|nehez*|legnehez*|szörnyű*|kellemetlen*|fáraszt*|kimerít*|megterhel*|megvisel*|fájdalmas*|gyötr*,
    kínz*|nyomaszt*|teher|terhet|idegőrl*|szívszorít*|átél*|keresztül|küzd*|elvisel*|veszteség*|elveszít*,
    meghalt|erőt|kemény*|csapás*|próbára|bántó|rossz|rosszul|akadályoz*|hiányzik|felőröl*|elfárad*|rengeteg*,
    kibillent*|megrendül*|vállán|borzaszt*|rettenet*|kínlód*|elviselhetetlen*|pokoli|szenvedés*, embert próbáló,
    nem könnyű, együtt élni]

# Sympathy or assent that is worded like a conclusion or like reassurance.
sympathy:
  en: [ouch|ok|okay|right|good|great|sure|perfect,
    (it|that|this) sounds|seems like (you|he|she) (ve|s|have|has) (had) (a|an) (really|very) hard|rough|tough|long|difficult|stressful|exhausting day|week|night|time,
    (oh) (you) poor (little) one|thing|you|baby, oh no|dear,
    i (can) see|understand|imagine why|how|that you are|re|feel worried|scared|frightened|upset|concerned,
    what a shock|fright|worry, all right, of course]
  pt-BR: [coitad*|tadinh*|poxa|puxa|nossa|certo|ok|combinado|perfeito|ótimo|claro,
    (nossa|poxa|puxa) (isso) deve ser|ter (sido) (um) (muito|bem|grande) susto|difícil|duro|pesado|exaustivo|angustiante|cansativo|desconfortável|assustador|ruim|chato|doloroso|incômodo,
    (nossa|poxa|puxa) (isso) parece (ser) (muito|bem) cansativo|difícil|incômodo|desconfortável|doloroso|exaustivo|desgastante (tossir|ficar|viver|dormir) assim|mesmo,
    (isso) parece (ser) (muito|bem) cansativo|difícil|incômodo|desconfortável|doloroso|exaustivo|desgastante,
    (nossa) que susto, tá|está bem|bom, pode ser (um) (valor|número) aproximado|estimativa]
  ru: [бедняжка|хорошо|ладно|так|отлично|конечно,
    (это) должно быть (очень) выматывает|тяжело|страшно|больно|неприятно|нелегко,
    (похоже|наверное|видимо|кажется) вам|ему|ей (пришлось|было|сейчас) (очень) нелегко|тяжело|непросто|трудно|страшно,
    бедн* малыш*|ребёнок]
  hu: [szegény*|rendben|jó|oké|persze|világos,
    (ez) (nagyon) nehéz|fárasztó|kimerítő|rossz nap*|hét|hete|éjszak*|időszak* volt|lehetett|lehet, szegény kicsi*]

# Thanks, regret, praise or a greeting.
courtesy:
  en: [thank*|appreciate*|grateful|sorry|apolog*|condolence*|sympath*|congratulat*|glad|pleased|welcome|hello|hi,
    brave|courage*|proud|achievement|effort|lovely|deserve*, well done, right thing, right to, my mistake,
    you re|are right, kind of you]
  pt-BR: [obrigad*|agradeç*|agradec*|grat*|lamento|desculp*|perdão|pêsames|parabéns|feliz|olá|oi|coragem|corajos*,
    conquista|esforço|carinho|merece*|dedicação, sinto muito, meus sentimentos, que pena|bom, bem vind*, fez bem|certo,
    tem razão]
  ru: [спасибо|благодар*|признател*|жаль|сочувств*|соболезн*|извин*|прости*|поздравля*|молодец|рад|рада|рады,
    здравствуйте|смелост*|мужеств*|достижени*|усили*|забот*|заслужива*|здорово, прошу прощения, правильно сделали,
    вы правы, хорошо что]
  hu: [köszön*|hálás|sajnál*|részvét*|együttérz*|elnézést|bocsán*|gratulál*|örül*|üdvöz*|bátor*|teljesítmény*,
    erőfeszítés*|gondoskod*|megérdemli|büszke|elismerés*, együtt érzek, jól tette, jó hogy, igaza van, kár hogy]

# Following what the patient says.
understands:
  en: [understand*|understood|imagine|natural|anyone|listen*, i see|hear|know, got it, makes sense, no wonder,
    i m|am here]
  pt-BR: [entend*|compreen*|imagin*|percebo|natural|ouvi*|escut*, faz sentido, faz todo, qualquer um|pessoa, estou aqui,
    não é à toa, sei que]
  ru: [понима*|понятн*|понял*|поняла|ясно|представля*|вижу|слышу|слуша*|выслуш*|естественн*|неудивительно|любой,
    любого|угодно, я здесь|рядом]
  hu: [értem|megért*|érthető*|elhiszem|látom|hallom|figyelek|meghallgat*|természetes|bárki*|átérz*|képzel*, nem csoda,
    itt vagyok]

# Answering, and how exact an answer need be.
answering:
  en: [answer*|word|words|wording|describ*|explain*|spell*|typ*|write|remember*|recall*|memory|forget*|exact*,
    precise*|rough|roughly|approximate*|estimate*|ballpark|date|dates|detail*|term|terms|share|sharing|talk*,
    skip|pace|rush|hurry|question*|ask*|box|packet|label|comfortable|topic|subject|step|order|option*|tick,
    pick|choose|blank|list|know|sure|unsure|enough|test|count|counts|include|mention*|names, your time, rather not,
    bring* this|it up, telling me, told me, tell me]
  pt-BR: [respo*|palavra*|descrev*|explic*|ortografia|escrev*|digit*|lembr*|memória|esquec*|exat*|precisão,
    aproximad*|estimativa|ideia|data|datas|detalh*|termo*|compartilh*|contar|conte|contado|falar|pular|ritmo,
    pressa|pergunt*|caixa|embalagem|rótulo|assunto|tema|dúvida*|opç*|marc*|marque|escolh*|branco|lista|saber,
    souber|certeza|suficiente|serve|basta|inform*|dizer|nome*|valor|valores|ordem|grafia, seu tempo, à vontade,
    seu jeito, por partes]
  ru: [ответ*|отвеч*|слов*|опис*|объясн*|ошибк*|опечат*|пиш*|напис*|печата*|помн*|вспомн*|памят*|забы*|точн*,
    примерн*|приблизит*|дат|дата|дату|даты|датах|подробн*|детал*|термин*|подели*|делить*|расска*|говорить,
    пропустить|темп*|спеш*|тороп*|вопрос*|спрош*|спраш*|упаковк*|коробк*|этикетк*|назван*|тема|теме|темы|тему,
    вариант*|выб*|пункт*|спис*|знать|знаете|уверен*|достаточно|хватит|указ*|укаж*|сообщ*|цифр*|упомя*|касаться,
    по порядку]
  hu: [válasz*|szav*|szó|szót|szóba|fogalmaz*|leír*|helyesír*|elírás*|gépel*|írja|írjon|emléksz*|emlékez*,
    felidéz*|elfelejt*|pontos*|körülbelül*|nagyjából|hozzávetőleg*|becsl*|dátum*|részlet*|kifejezés*|megoszt*,
    osszon|elmond*|mesél*|beszélni|kihagyhat*|tempó*|siet*|siess*|kérd*|megkérd*|doboz*|címk*|téma*|témá*,
    lépés*|sorra|lehetőség*|jelöl*|válass*|üresen|list*|tudja|elég|megfelel|megad*|említ*|nevet|nevek*|átugor*,
    évszám*|sorrend*|neveket|írásmód*, biztos benne, adja meg]

# An order that is only about the answer.
how_to_answer:
  en: [start with the one|first|most|main|worst,
    give|add|put ... name|names|date|dates|number|numbers|reading*|result*|detail*, take your time, use your own words,
    try to remember|recall|think, one|two|three more|last thing*, almost|nearly there|done, bear with, more than one,
    all that apply]
  pt-BR: [comece pel*, use suas ... palavras, tente lembrar|pensar, quase lá|no|terminando, falta* pouco, mais de uma]
  ru: [начните с самого|главного|того, попробуйте вспомнить,
    давайте ... уточним|разберёмся|продолжим|перейдём|поговорим|вернёмся,
    примите (мои) (искренние) соболезнования|сочувствие|извинения, осталось (совсем) немного, несколько вариантов]
  hu: [mindjárt|majdnem, kezdje a leg*|azzal, próbáljon|próbálja ... emlékez*|felidéz*|visszaemlékez*, többet is]

# Putting someone at ease about their memory.
forgets:
  en: [if you ... remember|recall|know|sure|unsure]
  pt-BR: [se ... lembrar|souber|lembra|certeza]
  ru: [если ... помните|знаете|уверены]
  hu: [ha ... emlékszik|tudja|biztos]

# A statement that only says what the next question is about.
signposts:
  en: [question*|ask|asking|next|count|counts|include|including, let s talk|go|turn|move|look, now about|for, to know,
    even if, for example, the name|names]
  pt-BR: [pergunta*|saber|conta|contam|vale|valem|inclua|incluindo|inclusive|diga|informe|escreva|conte,
    vamos falar|passar|ver, agora sobre, mesmo que, por exemplo, o nome]
  ru: [вопрос*|спрошу|уточню|поговорим|перейдём|знать|считаются|считается|включая|например|назван*|укажите,
    напишите|назовите|перечислите, теперь о|об|про, в том числе]
  hu: [kérd*|térjünk|beszéljünk|nézzük|következ*|tudni*|számít*|beleértve|például|nevét|írja|sorolja]

# Noting it for the clinic.
records:
  en: [note|noted|notes|noting|record|recorded|added|flag|flagged|highlight*|summary|read|reads|sees|gather*,
    collect*|prepare, written|write down, pass ... on|along, will see, on the list]
  pt-BR: [anot*|registr*|repass*|encaminh*|destac*|destaque|resumo|constar|ler|lerá|reunir|prepar*|inclu*|sinaliz*]
  ru: [запис*|запиш*|отмеч*|отмет*|внес*|переда*|выдел*|зафиксир*|учт*|прочита*|прочт*|увидит|собра*|собира*, подготов*]
  hu: [feljegy*|jegyez*|jegyzet*|rögzít*|felírtam|továbbít*|jelzem|jelezni|átadom|kiemel*|összefoglal*|elolvas*,
    összegyűjt*|felkészül*, látni fogja]

# Who gives care.
clinician:
  en: [doctor*|clinician*|nurse*|gp|physician*|specialist*|pharmacist*|prescriber|midwife|dentist|*ologist,
    paediatrician|pediatrician|surgeon|team|professional]
  pt-BR: [médic*|doutor*|enfermeir*|profissional|profissionais|especialista*|farmacêutic*|obstetra|dentista,
    "*ologista|pediatra|cirurgi*o|equipe"]
  ru: [врач*|доктор*|медсестр*|специалист*|терапевт*|фармацевт*|*олог|*олога|*ологу|педиатр*|хирург*|медик*]
  hu: ["*orvos*|doktor*|nővér|szakember*|gyógyszerész*|*ológus*|*gyógyász*|sebész*|védőnő*"]

# Where or how care is given.
care:
  en: [hospital|er|ambulance|appointment|visit|consultation|examin*|scan|test|tests|checked|seen|clinic, emergency room,
    check up, urgent care]
  pt-BR: [hospital|upa|ambulância|samu|consulta|atendimento|exame*|examin*|avaliação|posto|emergência,
    pronto socorro|atendimento]
  ru: [больниц*|скорая|скорую|скорой|приём|приёма|приёме|визит*|консультаци*|осмотр*|обследова*|анализ*,
    поликлиник*|травмпункт*]
  hu: [kórház*|ügyelet*|sürgősségi*|mentő*|időpont*|vizit*|konzultáci*|*vizsgál*|rendelő*|rendelés*|lelet*]

# A refusal to advise.
declines:
  en: [i|we cannot|can (t|not) (really) say|tell|advise|give|recommend|suggest|diagnose|prescribe|answer|know|judge|decide|comment|offer|help|discuss|explain|interpret|confirm|renew|change|make|do|assess|examine|name|promise|predict|guess|share|speak|talk|provide|book|order|issue,
    i|we cannot|can (t|not) be sure|certain, i|we am|m|are not able|allowed, unable to, i can only,
    only a|your doctor|clinician, a|the|your doctor|clinician will|can|decides,
    is for the|a|your doctor|clinician|nurse, up to the|a|your doctor|clinician|nurse,
    clinician|doctor|nurse|team will|would|can ... decide|advise|tell|answer|talk|discuss|explain|look|review|check|go,
    i m|am not the one|a, not something i, i|we do|don ... discuss|give|prescribe|diagnose|handle,
    needs|takes|for a|the clinician|doctor, clinician|doctor ... person|one|placed|able,
    pass ... to the|your clinician|doctor|team, i don t know, i do not know, i won t guess]
  pt-BR: [não posso|consigo|podemos, só|somente|apenas o|um médico|profissional, médico|profissional vai|irá|poderá,
    quem ... é o médico, não tenho como, não sou eu|médic*,
    médic*|equipe|profissional ... vai|irá|poderá|pode ... dizer|decidir|orientar|avaliar|responder|explicar|ver|conversar,
    cabe|fica ... médic*|equipe|profissional, quem ... médic*|equipe|profissional,
    não falo|discuto|trato|receito|faço|dou, fica|é com o|a médic*|equipe|profissional, não sei,
    para o|a médic*|profissional|equipe, não cabe a mim]
  ru: [не могу|можем|вправе, не назначаю|советую|ставлю|даю, только врач,
    врач подберёт|решит|назначит|скажет|ответит|определит, подберёт|решит|назначит|назначает|определит|скажет врач,
    врач|доктор ... подскажет|расскажет|объяснит|обсудит|оценит|посмотрит|разберётся|решает|ответит|решит,
    подскажет|расскажет|объяснит|обсудит|оценит|решает|ответит|ставит ... врач|доктор,
    не обсуждаю|обсуждаем|выписываю|занимаюсь|решаю, не знаю|берусь, передам ... врачу, вопрос к|для врач*]
  hu: [nem tudok|tudom|ajánlhatok|javasolhatok|adhatok|írhatok|mondhatok|beszélhetek|dönthetek|segíthetek|áll,
    csak ... orvos*, orvos fog|fogja|dönt|dönti|tudja|tud,
    "*orvos* ... dönt*|eldönt*|megmond*|mondja|tanácsot|beszél*|megbeszél*|válaszol*|megválaszol*|megnéz*|feladata|dolga",
    nem *hatok|*hetek|*hatom|*hetem, nem az én, "*orvosnak továbbít*|jelz*|átad*"]

# Being unable or unwilling to say.
unable:
  en: [cannot|unable|beyond|honest|unfair, can t, not able|allowed|qualified|possible, not for me, my place|role|job,
    wish i, d love|like to, no way, from here, over chat, wouldn t be fair|right|honest, don t know|want]
  pt-BR: [queria|gostaria|adoraria|daqui|honest*|tarefa, não posso|consigo|sei|cabe, não tenho como, não dá para,
    não me cabe, quem dera, por aqui, meu papel, papel do, prefiro não]
  ru: [невозможно|отсюда|нечестно|честн*|компетенци*, не могу|смогу|вправе|берусь|знаю|возьмусь, хотел* бы, рад|рада бы,
    по переписке, моя задача|роль, мне не]
  hu: [bárcsak|szívesen|innen|írásban|feladat*|dolgom|hatáskör*|őszinte*, nem tudom|tudok|tudhatom|lehet,
    nem *hatok|*hetek|*hatom|*hetem, nem szeretnék]

# Saying what is so, or what to do.
assessing:
  en: [say|tell|judge|decide*|decision|assess*|advise|advice|diagnose|prescribe|recommend|interpret*|promise,
    confirm|guess*|speculat*|discuss*|review|comment|reassure, go through|over, weigh up]
  pt-BR: [dizer|afirmar|julgar|decid*|decisão|avali*|orient*|aconselh*|diagnosticar|receitar|indicar|interpret*,
    prometer|garantir|confirmar|palpite|chute|adivinh*|convers*|discut*|analis*|opinar|tranquilizar]
  ru: [сказать|судить|реша*|реши*|решени*|оцени*|оценк*|совет*|посоветова*|рекомендовать|ставить|назначать,
    истолков*|расшифров*|интерпрет*|обещать|подтвердить|гада*|обсуд*|обсужд*|разбер*|определ*|утвержда*, успокоить]
  hu: [megmond*|mondani|mondhat*|megítél*|ítél*|dönt*|eldönt*|értékel*|tanács*|diagnózist|értelmez*|ígér*,
    kijelent*|találgat*|megbeszél*|átbeszél*|beszéli|megállapít*|megnyugtat*ám]

# The part of a refusal that leaves something open: "I cannot say if it is flu".
whether:
  en: [^ whether, or not, say|tell|know|decide|check|confirm|see ... if|whether]
  pt-BR: [^ se é, ou não, dizer|saber|avaliar|ver|confirmar|afirmar|decidir|diz ... se]
  ru: [ли, или нет]
  hu: [e]

# A question about what the patient takes, took or noticed.
already:
  en: [already|ease|eases|eased|relieve|relieves|relieved|work|works|worked|working|ever|routine|regular,
    regularly|currently|usually|allerg*|help|helped|helping|helps|after|since|before|last|prescribed|better,
    worse|forget|skip|skipped|changed|react*|sensitiv*|treated|managed|controlled|forgot*|forgetting|missing,
    skipping|left|running|supply,
    have|has|did|do|does|are|is|were|was|had ... taken|take|taking|tried|try|used|use|using|given|give|giving|started|start|had|been|on|prescribed|missed|miss|changed|stopped|stop|applied|put|need|needed|finish|finished,
    so far, how often|long, run|ran out, you mentioned|said|take|took|use|used|tried, what|which dose|strength, ^ who]
  pt-BR: [já|rotina|alivia*|melhora*|piora*|acabando|acabou|frequência|tomou|toma|tomando|tomava|tomado|usou|usa,
    usando|usava|usado|tentou|passou|deu|aplicou|começou|esqueceu|parou|mudou|precisou|precisa|costuma,
    atualmente|alergi*|alérgic*|ajudou|ajuda|aliviou|alivia|melhorou|melhora|depois|após|desde|última|último,
    receitou|receitado|receitada|prescreveu|mencionou|disse|contou|esquece|pula|pulou|trocou|aumentou|reação,
    reações|sensibilidade|esquec*|tratad*|trata|controla*|deram|passaram|receitaram|últimos|últimas,
    chegou|precisou|teve ... tomar|usar|passar|dar|tentar|experimentar|aplicar|fazer,
    anda|vem|tem tomando|tomado|usando|usado, faz|fez efeito, ficou sem, em uso, quantas vezes, há quanto tempo,
    quando foi, tomar hoje, fez efeito, faz uso|tratamento, ^ quem, ainda ... dá|tem|dura]
  ru: [уже|принимали|принимаете|принимал|принимала|принимает|приняли|пили|пьёте|выпили|допили|пропили|пробовали,
    использовали|используете|пользуетесь|пользовались|давали|дали|начали|начинали|пропускали|меняли|применяли,
    наносили|колете|делаете|обычно|сейчас|аллерги*|помог*|после|последн*|назначил*|назначал*|назначен*,
    упомянули|сказали|приходится|приходилось|облегча*|снима*|легче|закончил*|постоянно|регулярно|каждый,
    случается|случалось|бывает|бывало|пропуска*|забыва*|менял|изменил*|реакци*|непереносимост*|лечите*|лечили*,
    хватит|осталось, как часто|давно, сколько раз, ^ кто]
  hu: [már|szed|szedi|szedett|szedte|bevett|bevette|vett|vette|kapott|kap|próbált*|használ|használt*|használja,
    adott|adtak|kezdett|kihagyott|kent*|szokott|szokta|jelenleg|rendszeresen|allergi*|segített|segít|enyhít*,
    használt|után|óta|utoljára|felírt|írt|említette|enyhül*|javul*|csillapít|csillapította|hatott|hat|hányszor,
    mióta|elfogyott|naponta|kihagy*|elfelejt*|kimarad*|változtatott|változott|módosított*|*érzékeny*|reakció*,
    kezelik|kezeli|kezelték|elég|maradt, milyen gyakran, ^ ki]

# What has been done already.
did:
  en: [took|taken|tried|used|applied|gave|given|did|done|helped|worked|eased|noticed|stopped|started|missed,
    changed|been|had|already|yet|ever|usually|normally|currently|recently|lately|ago|last|since, so far]
  pt-BR: [tomou|tomado|tomava|tentou|tentado|usou|usado|usava|aplicou|passou|colocou|deu|fez|feito|ajudou|adiantou,
    aliviou|melhorou|notou|percebeu|reparou|parou|começou|esqueceu|mudou|teve|costuma*|atualmente|recentemente,
    ultimamente|últim*|desde, chegou a, até agora]
  ru: [принимал*|принял*|пили|выпил*|пробовал*|использовал*|применял*|мазал*|прикладывал*|давал*|дали|делал*,
    сделал*|помогл*|помогал*|замечал*|заметил*|бросил*|начал*|пропускал*|менял*|был|была|были|было|бывал*,
    случал*|уже|обычно|недавно|последн*|раньше]
  hu: [szedett|szedte|szedi|szed|bevett*|vett|vette|próbált*|próbálkozott|kipróbált*|használt*|kent*|adott|tett,
    csinált|segített|enyhített*|javult|észlelt*|észrevett*|észre|tapasztalt*|abbahagyta|kezdte|kihagyott,
    változott|volt|voltak|eddig|valaha|szokott|szokta|jelenleg|mostanában|nemrég|utoljára|utóbbi|elmúlt|óta]

# A question about what is already known, in the patient or around them.
history:
  en: [ever|before|previously|earlier|past|history|diagnosed|told|doctor|known|family|relative*|parent*|mother,
    father|anyone|someone|contact|vaccin*|test|tested|mentioned|said|say|recent|recently|hospital*|treated,
    usual|lately|prone|suffer*|screen*|jab*|pregnancy, do|does ... have|suffer, have|has ... had|been,
    what|which (other|new) illness*|condition*|disease*, history of, run|runs in, as a child]
  pt-BR: [já|antes|anterior*|histórico|diagnostic*|médico|médica|família|parente*|pais|mãe|pai|alguém|contato|vacin*,
    teste|exame*|mencionou|disse|contou|recente*|internad*|trata*|últim*|ultimamente|tendência|sofre*|rastreio,
    vacina*|infância|gravidez|circulando, você|ele|ela tem|teve, tem|teve algum|alguma, alguma vez,
    quais|que (outras) doenças]
  ru: [раньше|ранее|прежде|уже|диагноз*|диагностир*|врач*|семь*|родственник*|родител*|родных|близких|контакт*,
    привив*|вакцин*|тест*|анализ*|упомянули|сказали|говорили|недавно|болели|больниц*|лечи*|лечен*|хроническ*,
    последн*|склонн*|страдае*|прошлом|прививал*|проверял*|детств*|беременност*|роду|ли, когда нибудь|либо,
    кто|кого то|нибудь|либо, есть|был|была|было|были|болели ли, в детстве, какие (ещё) болезни|заболевания]
  hu: [valaha|korábban|korábbi|régebben|előtte|már|diagnosztiz*|megállapít*|állapított*|*orvos*|család*|rokon*,
    szülei*|valaki*|érintkez*|kapcsolat*|oltás*|oltott*|teszt*|vizsgálat*|említette|mondta*|ismert|nemrég,
    mostanában|kezel*|szed*|krónikus|utóbbi|hajlamos*|szenved*|kórelőzmény*|szűrés*|gyerekkor*|előfordul*,
    átesett|rokonság*, van|volt e, ^ van|volt, milyen (más|új) betegség*]

# A question about what a clinician has said.
reported:
  en: [what did|has|have ... doctor*|clinician|nurse|specialist|they ... say|said|tell|told|call|called|think|find|found,
    did ... doctor*|clinician|nurse|specialist ... say|tell|mention|call, what were you told]
  pt-BR: [o que ... médic*|enfermeir*|especialista ... disse|falou|achou|explicou|diagnosticou,
    o que (lhe|te) disseram|falaram]
  ru: [что ... сказал*|говорил*|предположил* ... врач*|доктор*, что ... врач*|доктор* ... сказал*|говорил*|предположил*]
  hu: [mit mondott|állapított ... *orvos*, mit mondtak]

# Someone else, whose illness it may be.
relative:
  en: [family|relative*|parent*|mother*|mum|mom|father*|dad|brother*|sister*|sibling*|grand*|aunt|uncle|cousin*,
    husband|wife|partner|anyone|someone|anybody|friend*]
  pt-BR: [família*|familiar*|parente*|pais|mãe|pai|irmã*|avó*|tia|tio|tios|primo|prima|primos|marido|esposa,
    companheir*|parceir*|alguém|amig*]
  ru: [семь*|семейн*|родствен*|родн*|родител*|близк*|мам*|мать|матер*|пап*|отец|отц*|брат*|сестр*|бабушк*|дедушк*,
    тёт*|дяд*|муж|мужа|жена|жены|жену|партнёр*|наследствен*, кто|кого то|нибудь|либо]
  hu: [család*|rokon*|szül*i*|*anyj*|*anyá*|*apj*|*apá*|testvér*|báty*|öccs*|nővére*|húg*|nagyszül*|nagymam*,
    nagypap*|férj*|feleség*|párj*|valaki*|öröklő*|örökletes*]

# Asking about thoughts of suicide, which is worded like a suggestion and is none.
self_harm:
  en: [suicid*|overdos*|dead|die|kill*, end* (your) life|things|it, own life, hurt*|harm* yourself, not (to) wake,
    better off, too many|much tablets|pills, all your pills|tablets, would do it, ways of, worth living]
  pt-BR: [suicíd*|suicid*|overdose|morrer|mort*, se matar|machucar|ferir, própria vida, acabar com tudo,
    não acordar|viver|existir, não estar aqui, remédios|comprimidos demais, todos os comprimidos|remédios,
    como|jeito faria, sem você]
  ru: [суицид*|самоубийств*|передозировк*|умереть|покончить, из жизни, навредить себе, себе навредить|вред,
    не просыпаться|жить, вас не было, без вас, слишком много таблеток|лекарств, все таблетки, как|способом это сдела*]
  hu: [öngyilk*|túladagol*|meghal*, véget vet*|vessen, kárt ... magában, bántsa magát, sem|nem ébred*, érdemes élni,
    túl sok gyógyszer*|tablett*, összes gyógyszer*, hogyan|módon tenné, ön nélkül]
