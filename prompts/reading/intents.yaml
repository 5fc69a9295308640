# Short messages. Case, accents and punctuation do not matter. All languages are tried, whatever the survey's.
# a|b is a choice, (a) is optional, a* is any word that starts so, *a any that ends so, and <n> is a number.
# docs/reference/typed-answers.md says how the lists are used.

# The whole message must be made of one of these, beside a greeting or a courtesy.
"yes":
  en: [yes, yeah, yep, yup, yea, correct, right, that's right, that is right|correct, exactly, I agree, ok, okay, of course, sure]
  pt-BR: [sim, isso (mesmo), é isso (mesmo), certo, está|tá certo, correto, concordo, aceito, claro, exato, exatamente, com certeza]
  ru: [да, (всё) верно, (всё) правильно, согласен, согласна, ага, угу, конечно, точно, именно]
  hu: [igen, helyes, így van, rendben, persze, pontosan, igaz]
"no":
  en: [no, nope, nah, none, nothing, nil, none of these|them|those, none of the above, not that I know of, I have none,
    (I) don't have one|any, n/a, nka, nkda, nkfa, nkma, not applicable, not really, not at all, nobody, nothing comes to mind,
    nothing of note, (I have) nothing to declare|add]
  pt-BR: [não, nenhum, nenhuma, nada, não tenho, não tomo, não uso, nenhum|nenhuma desses|destes|dessas|destas,
    não tenho nenhuma, não tomo nada, que eu saiba não, nada consta, nadinha, ninguém, não se aplica, ndn]
  ru: [нет, нету, неа, ничего, никаких, не принимаю, ничего из этого|перечисленного, ничего не принимаю, у меня нет, не жалуюсь, жалоб нет]
  hu: [nem, nincs, nincsen, nincsenek, semmi, egyik sem|se, nem szedek, nem szedek semmit, nincs ilyen]
unknown:
  en: [(I) (really) don't know|remember|recall, (I) do not know|remember, dunno, (I'm) not sure, I am not sure, unsure, unknown,
    (I) (have) no idea|clue, idk, no idea what that is|means, (I) can't|cannot remember|recall|say|tell, (I) forgot|forget, hard to say,
    (I'm|I) (am|was) adopted]
  pt-BR: [(eu) não|n sei (dizer|informar), (eu) não|n (me) lembro|recordo, não tenho certeza, não faço|tenho ideia, sei lá,
    sei não, esqueci, (estou|tô) sem termômetro|balança, (eu) (sou|fui) adotado|adotada]
  ru: [(я) (точно) не знаю, (я) (точно) не помню, не уверен|уверена, забыл, забыла, без понятия, понятия не имею,
    затрудняюсь (ответить), не в курсе, трудно|сложно сказать, неизвестно,
    (я) приёмный|приёмная (ребёнок), меня усыновили|удочерили]
  hu: [nem tudom (megmondani), nem emlékszem, nem vagyok (benne) biztos, fogalmam sincs, elfelejtettem, nem tudom fejből,
    örökbe fogadtak]
decline:
  en: [skip (it|this|that), pass, next, (I|I'd) prefer not (to) (say|answer|give|share), (I'd) rather not (say|answer|give|share),
    (I) don't want to (say|answer|give|share|tell), (maybe) later]
  pt-BR: [pular, pula, pule, próxima, prefiro não (dizer|informar|responder|passar|dar|falar),
    não quero|vou informar|dizer|responder|passar|dar|falar, deixa pra|para lá,
    (estou|tô) sem email|telefone|celular|cpf, sem e mail]
  ru: [пропустить, пропусти*, пропущу, дальше, далее, не хочу|буду говорить|указывать|давать|отвечать|сообщать|оставлять,
    не скажу|дам]
  hu: [kihagyom, kihagy, kihagyás, kihagynám, tovább, (inkább) nem szeretném|akarom megadni|megmondani, (inkább) nem adom|mondom meg,
    inkább nem]
start_again:
  en: [start again, start over, restart, begin again, menu, main menu, back to the menu]
  pt-BR: [recomeçar, começar de novo, reiniciar, voltar ao início, voltar ao menu, menu]
  ru: [начать заново, начать сначала, сначала, заново, меню, в меню]
  hu: [újrakezdés, kezdjük újra, kezdjük elölről, elölről, újrakezdeni, újrakezdem, menü]

# These say nothing by themselves.
courtesy:
  en: [please, pls, plz, thanks, thank you, thx, sorry, I want to, can we, can I, let's]
  pt-BR: [por favor, por gentileza, pfv, pf, obrigado, obrigada, obg, desculpe, desculpa, quero, posso, vamos]
  ru: [пожалуйста, спасибо, извините, простите, подскажите, скажите, хочу, давайте, можно]
  hu: [kérem, köszönöm, köszi, elnézést, bocsánat, szeretném]
greeting:
  en: [hi|hello|hey (there|doctor|doc), hiya, good morning|afternoon|evening|day (doctor), greetings, how are you (doing), bye, goodbye]
  pt-BR: [oi|oie|oii|olá|opa|alô (doutor|doutora), bom dia (doutor|doutora), boa tarde|noite (doutor|doutora), tchau, tudo bem|bom]
  ru: [здравствуй* (доктор), здраствуй*, здрасте, здрасьте, привет, приветствую, добрый день|вечер (доктор), доброе утро,
    доброй ночи, доброго дня|утра|вечера, доброго времени (суток), день|вечер добрый, алло, до свидания]
  hu: [jó napot|reggelt|estét (kívánok), szép napot, szia, sziasztok, szervusz, helló, halló, üdv, üdvözlöm, üdvözletem,
    csókolom, tisztelt doktor* (úr), viszlát]

# A clause of a denial and `nothing_more` means "no", as in "never had any allergies".
denial:
  en: [not, never, don't, doesn't, haven't, hasn't, didn't, isn't, aren't, deny, denies, denied]
  pt-BR: [n, ñ, nao, nn, nunca, jamais, sem alergia*|comorbidade*|doença*, nem, nego, nega, desconheço, desconhece, ausente]
  ru: [не, ни, никогда, без аллерги*|особенностей, ничем, никакие, никакой, никакими, никакую, никто, отрица*, отсутству*]
  hu: [soha, sosem, sohasem, soha|semmit|semmire|senki sem|se, semmit, semmire, semmilyen, semmiféle, senki, senkinek, senkinél, sincs, nem tudok róla|ilyenről]
nothing_more:
  en: [i, im, ive, he, she, they, we, am, is, are, was, have, has, had, got, been, take, takes, taking, use, using, on, do, does, any,
    ever, known, that I know of, (that) I'm aware of, that I am aware of, (that) I can think of, own, tbh, to be honest, honestly, sadly, unfortunately, I'm afraid, as a horse, either,
    aware of, know of, to my knowledge, as far as I know, afaik,
    of, that, at, all, a, an, the, and, or, to, in, one, other, others, else, anything, yet, so far, currently, current,
    at the moment, at present, right now, now, today, regular, regularly, daily, usually, serious, major, significant, chronic, special,
    in particular, really, otherwise, generally, completely, perfectly, very, thankfully, luckily, thank god, touch wood, knock on wood,
    noticed, found, diagnosed, to report, prescription, prescribed, medical, health, history, past, previous, problem, problems, issues,
    allergy, allergies, allergic, reaction, reactions, drug, drugs, food, medicine, medicines, medication, medications, meds, pills,
    tablets, condition, conditions, illness, illnesses, disease, diseases, operation, operations, operated, surgery, surgeries,
    (my|the|our) family, I think, think so, believe so, exactly, with me, at home, the name|names, new]
  pt-BR: [eu, ele, ela, tenho, tem, tive, teve, tomo, toma, tomando, uso, usa, usando, utilizo, faço|faz|fazendo uso, sou, é, estou, tô, está,
    possuo, possui, apresento, apresentei, fiz, fez, passei por, que, (que) (eu) saiba, que (eu) (me) lembre, até onde (eu) sei,
    mais, outro, outra, outros, outras, a, o, de, do, da, e, ou, em, um, uma, algum, alguma, qualquer, coisa, tipo, ainda, até agora|hoje,
    no momento, atualmente, hoje, por enquanto, contínuo, contínua, regular*, controlado*, diário, crônica*, grave*, séri*, conhecid*,
    graças a Deus, felizmente, ainda bem, acho, creio, acredito, notei, percebi, problema*, saúde, histórico, caso, casos, na (minha) família,
    disso, desse, dessa, infelizmente, mesmo, nisso, alergia*, alérgic*, reação, remédio*, medicament*, medicaç*, aliment*, doença*, comorbidade*, cirurgia*, operaç*, operei,
    fui operad*, aqui, em casa, comigo, agora, de cabeça, de cor, exat*, direito, o|os nome|nomes, nova, novo, novas, novos]
  ru: [у, меня, него, неё, нас, я, он, она, на, что, чего, кого, и, или, в, их, её, его, такого, таких, это, этого, принима*, пью, пьёт,
    употребля*, использую, пользуюсь, имею, имеется, больше, других, было, был, была, были, бывает, замеча*, наблюда*, отмеча*, выявл*,
    обнаруж*, болею, болеет, болел*, страда*, делал*, проводил*, оперир*, постоянно, постоянной основе, постоянных, регулярно, сейчас, пока, ещё,
    сегодня, данный момент, вообще, совсем, вроде (бы), кажется, насколько (я) знаю|помню, слава богу, к сожалению, никого, к счастью, тьфу, особо, особенного,
    серьёзн*, хроническ*, полностью, абсолютно, практически, аллерги*, реакци*, лекарств*, препарат*, таблет*, болезн*, заболевани*,
    операци*, проблем, здоровьем, со, семье, роду, дома, с собой, под рукой, наизусть, точно, название, названия,
    новых, нового, новые]
  hu: [nekem, neki, én, ő, a, az, és, vagy, is, egy, más, egyéb, ilyen, vagyok, van, volt, voltak, voltam, szedek, szed, szedem, használok,
    tudok, tudomásom (szerint), tudtommal, amiről, róla, ismert, szerintem, azt hiszem, rendszeres*, állandó*, jelenleg, most, ma, még, eddig,
    krónikus, komoly, különös, teljesen, hála istennek, hálistennek, szerencsére, sajnos, tapasztaltam, vettem észre, allergi*, érzékeny*,
    gyógyszer*, betegség*, műtét*, műtöttek, operáltak, bajom, családban, családomban, itthon, otthon, nálam, pontosan, a nevét,
    új, újabb]
# These mean "no", unless a denial stands before them.
healthy:
  en: [(no) (I'm) healthy, no I am healthy, fit and well|healthy, (in) good health, all good|clear]
  pt-BR: [saudável, sadio, sadia, hígido, hígida, boa saúde, saúde boa|perfeita|ótima]
  ru: [(нет) здоров|здорова|здоровы|здоровый|здоровая, нет я здоров|здорова, бог миловал]
  hu: [egészséges*, makkegészséges]
# A message of only these, and courtesies, brings the question whether it is an emergency.
cry_for_help:
  en: [(somebody|someone) help (me|us), (I|we) need help (now|fast|quickly|urgently), sos,
    (it's|this) (is) (an) emergency, (call|send|get|need) (me) (an) ambulance, I need an ambulance, hurry, quick]
  pt-BR: [socorro, (me|nos) ajuda|ajude|ajudem, preciso de ajuda (urgente|agora), (é) (uma) emergência,
    (chama|chame|chamem|manda|mandem) (uma|a|o) ambulância|samu, pelo amor de deus, rápido]
  ru: [помогите (мне|нам), помоги, спасите, на помощь, (срочно) нужна помощь|скорая, (вызовите) скорую, скорая,
    срочно]
  hu: [segítség, segítsen, segítsenek, segíts, (hívjanak|hívjon) mentőt, vészhelyzet, sürgős, gyorsan]
# With a denial, these skip the question: "no e-mail".
contact:
  en: [(my) email|mail|phone|telephone|mobile|cell|cellphone|landline|cpf (address|number), (my) e mail (address), (my) number]
  pt-BR: [(meu) email|telefone|celular|fone|tel|whatsapp|whats|zap|cpf|número, (meu) e mail]
  ru: [(электронной|электронную|эл) почт*, имейл*, емейл*, емайл*, мейл*, мэйл*, электронк*, телефон*, мобильн*, номер|номера]
  hu: [(e) mail* (cím*), email* (cím*), ímél*, telefon*, mobil*]
# With a denial, these mean "I do not know": "never measured it".
measuring:
  en: [measure* (it), check|checked (it), taken|take it, taken|take (my|his|her) temperature|temp, weigh|weighed (myself|him|her), thermometer, scale, scales]
  pt-BR: [(me) medi|mediu|medimos|medir, aferi*, verifiquei, tirei, (me) pesei|pesou|pesar, me peso, termômetro, balança, como medir]
  ru: [мерил*, мерял*, измерял*, измерил*, померил*, замерял*, мерить, измерить, взвешива*, градусник*, термометр*, весов]
  hu: [mértem (meg), mértük (meg), mérte (meg), mérni, megmérni, méredzked*, lázmérő*, hőmérő*, mérleg*, magam*]
# These may stand beside "I do not know" or "not measured". Beside a mere denial they say something else: "no temperature".
measurement:
  en: [(my|his|her) (exact|current) weight|height|temperature|temp|fever]
  pt-BR: [(meu|minha) peso|altura|temperatura|febre (dele|dela), quanto (eu) peso|meço]
  ru: [(свой|своего) вес|веса|рост|роста, температуру|температуры]
  hu: [súly*, testsúly*, magasság*, lázam*, lázát, hőmérséklet*]

# Anywhere in the message. The last word may have any ending.
person:
  en: [talk|speak|chat|talking|speaking to|with (a|an|the|some|your) (real|live|actual) person|human|nurse|doctor|someone|somebody|staff|agent|operator|receptionist|clinician|representative|gp,
    a real|live|actual person|human, want|need a human|person, human operator|agent|being, live agent, call me back,
    (can|could) someone|somebody call|ring|phone me, put me through, connect|transfer me]
  pt-BR: [falar|conversar|fala com (um|uma|o|a|algum|alguma) pessoa|humano|atendente|alguém|enfermeir|médic|doutor|recepção|recepcionista|secretária|equipe|operador|profissional,
    falar com um ser humano, atendente|atendimento humano, pessoa|gente de verdade, pessoa real, chama|chamar|chame (um|uma|o|a) atendente|enfermeir,
    me transfere|transfira, me passa|passe para|pra (um|uma|o|a) atendente|pessoa|enfermeir, me liguem, pode|podem me ligar, tem alguém aí]
  ru: [поговорить|пообщаться|связаться|говорить|соедините|соедини|свяжите (меня) с|со (живым) человеком|оператором|врачом|доктором|медсестрой|сотрудником|специалистом|администратором|регистратурой|кем,
    живой|живым|живого человек, позовите|позови|позвать|дайте оператора|человека|медсестру|сотрудника|администратора|специалиста,
    переключите|переведите (меня) на оператора|человека|врача|сотрудника, перезвоните мне, позвоните мне]
  hu: [emberrel|orvossal|nővérrel|ápolóval|asszisztenssel|valakivel|munkatárssal|recepcióval szeretnék|akarok|lehet (beszél),
    beszélni|beszélhetek|beszélhetnék|beszélnék (szeretnék|akarok) (egy|az|a) emberrel|orvossal|nővérrel|ápolóval|asszisztenssel|valakivel|munkatárssal,
    emberrel|orvossal|nővérrel|ápolóval|asszisztenssel|valakivel|munkatárssal beszélni|beszélhet|beszélnék,
    élő|igazi|valódi ember, ügyintézővel, ügyintézőt kérek, kapcsoljon, kapcsoljanak, hívjanak vissza|fel]
# Just before one of those, these undo the request.
unwilling:
  en: [don't|not want|need|like|wish, no need, can't, cannot, unable, hard, afraid, scared, no one, nobody]
  pt-BR: [não quero|preciso|consigo|posso|gosto, sem vontade, medo, dificuldade]
  ru: [не хочу|надо|нужно|нужен|могу, боюсь, трудно]
  hu: [nem (akarok|szeretnék|tudok|kell)]
# A message of one of these, beside `wants`, asks for a person too.
staff:
  en: [human, person, operator, agent, nurse, receptionist, representative, staff, customer service|support]
  pt-BR: [atendente, humano, operador, operadora, enfermeira, enfermeiro, recepção, recepcionista, secretária, suporte]
  ru: [оператор*, человек, человека, медсестр*, администратор*, сотрудник*, регистратур*, поддержка]
  hu: [ügyintéző*, operátor*, ember, embert, nővér, nővért, ápoló*, asszisztens*, recepció*, ügyfélszolgálat*]
wants:
  en: [i, id, want, need, like, would, get, give, me, a, an, the, now]
  pt-BR: [eu, queria, preciso, gostaria, de, um, uma, o, a, com, cadê, agora]
  ru: [мне, нужен, нужна, дайте, где]
  hu: [kérek, szeretnék, akarok, kell, egy]
legal:
  en: [privacy, terms of use, terms of service, terms and conditions, my data, data protection, gdpr]
  pt-BR: [privacidade, termos de uso, meus dados, proteção de dados, lgpd]
  ru: [конфиденциальност, условия использования, мои данные, моими данными, персональных данных, пользовательское соглашение]
  hu: [adatvédel, adatkezel, felhasználási feltétel, adataim]

# After the outcome these press "I feel worse", unless a denial or `supposing` stands just before.
worse:
  en: [worse, worsen*, deteriorat*, sicker, going|gone downhill]
  pt-BR: [pior, piores, piora*, piore*, pioro*, agravou, agravando]
  ru: [хуже, похуже, ухудш*, поплохело]
  hu: [rosszabb*, romlik, romlott, súlyosbod*]
supposing:
  en: [if, in case, unless]
  pt-BR: [e se, se eu, se piorar, se ficar, caso]
  ru: [если, вдруг]
  hu: [ha]

# A message that starts so is a question, even without its question mark.
question:
  en: [why, how much|long|do|does|can|many|to|soon|will|would|should, what is|are|time|if|happens|do|does|should|will|can|about, what's,
    when is|are|do|does|can|will|should, where is|are|do|does|can|should, who are|is|sees|can|will, can|could|do|are|will|would you,
    am|can|could|do|should|may|must|will I, can|do we, is|are there, is|does|will this, is it, does it (cost|matter)]
  pt-BR: [por que, pra que, para que, quero falar, quanto custa|é|tempo|fica|sai|demora|vai, qual é|o|a, quais (são) os|as, quem é|vê|vai,
    como (eu) faço|funciona|posso|marco|agendo|consigo|peço|pego|pago|renovo|cancelo|remarco, onde (eu) fica|posso|é|pego|encontro, o que é|acontece|faço,
    vocês, vcs, tem como, quantas perguntas, (a|até) que horas, quando (vocês) abre|abrem|fecha|fecham|vou|posso|vai, posso tomar|usar,
    (eu) queria|gostaria|quero (de) saber]
  ru: [зачем, почему, сколько стоит|стоят|времени|вопросов|ждать|будет, как мне|можно|записаться|получить|продлить|оплатить|отменить|попасть|вас|долго,
    где находится|вы|можно|взять, что такое|будет|мне, кто вы|увидит, можно|нужно|есть|могу|надо|будет ли, когда вы|будет|можно|мне, во сколько,
    до скольки|скольких, со скольки, какой у вас, какие у вас, хочу|хотел|хотела (бы) узнать]
  hu: [miért, mennyibe, mennyi ideig|az|a, mennyit kell, hogyan, hogy tudok|lehet|kell, hol van|tudom|lehet|találom, mi az|történik, ki vagy|látja,
    lehet-e, kell-e, van-e, hány kérdés, mikor van|vannak|lehet|tudok|kapok|lesz|nyit*, meddig van|vannak|tart|kell, hánykor, hánytól, szedhetek, szedhetem,
    (azt) szeretném (meg) tudni|kérdezni|megkérdezni]
# A message that starts so is a question if it also has a word of `service`.
may_ask:
  en: [any, is, are, do, does, can, how, what, when, where, which]
  pt-BR: [dá pra|para, precisa (de), faz, fazem, tem, é possível, pode, podem, posso, consigo, como, quando, onde, qual, quanto]
  ru: [можно, как, где, когда, сколько, какой, какая, какие, у вас, вы]
  hu: [lehet, tudnak, tudok, kell, hol, mikor, mennyi, hogy, van]
# Anywhere in a message, these ask about the service.
asks_service:
  en: [opening hours|times, office|business|working hours, are you open, you accept|take (my) insurance|cards|medicare|medicaid]
  pt-BR: [aceita|aceitam|atende|atendem (o|meu|por|pelo) convênio*|plano*|cartão|pix|sus|unimed|particular, horário* de atendimento|funcionamento,
    atendem|abrem|funcionam|abre (no|aos|de|em) sábado*|domingo*|feriado*|fim, valor|preço da consulta, é|e pago|gratuito|grátis, é de graça,
    dão|emitem|fornecem|emite atestado*|receita*|nota|recibo]
  ru: [часы|график|режим|время работы клиники|поликлиники|регистратуры, ваш график|режим|адрес, часы работы|приёма, вы работаете|принимаете|выписываете|даёте,
    работаете (ли), принимаете (ли) (по) полис*|омс|дмс|карт*|страховк*, это платно|бесплатно, стоимость|цена приёма|консультации]
  hu: [nyitvatartás*, nyitva tartás*, nyitva van|vannak, rendelési idő*, elfogadnak, elfogadják, fizetős, ingyenes, kell fizetni]
# A question with one of these is about the service.
service:
  en: [you open|close|closed|charge|deliver, your hours, cost*, price*, pay, payment, fee, fees, it|this free, insurance, insurer, appointment*, book, reschedule,
    cancel, renew*, refill*, prescription*, prescribe, certificate, sick note, referral, clinic, address, located, parking, pharmacy,
    the wait, survey, questions, video, consultation, my results, how long will|does this|it take, how much is|does]
  pt-BR: [abrem, fecham, horas abre|fecha, horário*, custa, preço, valor, pagar, pago, pagamento, convênio*, plano de saúde, consulta*, teleconsulta*, marcar, marco, agend*, remarc*, cancel*,
    renov*, receita*, atestado*, encaminhamento, clínica, endereço, estacionamento, farmácia, entrega*, demora*, perguntas, vídeo, meu|meus resultado*]
  ru: [работаете, открыты, открываетесь, сколько стоит|стоят, стоимость, цена, оплат*, платно, полис*, страховк*, записаться, запись, на приём, отменить, перенести, продл*,
    рецепт*, выпис*, справк*, больничн*, направлени*, клиник*, адрес, парковк*, аптек*, доставк*, ждать, вопросов, консультаци*, результат*]
  hu: [nyitva, kerül, ára, fizet*, biztosít*, időpont*, lemond*, megújít*, recept*, felír*, írat*, igazolás*, táppénz*, beutaló*, rendelő*,
    parkol*, gyógyszertár*, patika*, várni, kérdés, konzultáció*, eredmény*]

# In a typed list: the word between two items.
and:
  en: [and, or, nor, plus, as well as, along with, together with]
  pt-BR: [e, ou, nem, junto com, além de|do|da]
  ru: [и, или, ни, либо, а также, плюс, вместе с]
  hu: [és, meg, vagy, valamint, illetve, plusz]
# In a typed list: unknown words after these go on describing the item before them.
continues:
  en: [ran|run out, as, in, at, by, from, with, without, after, before, during, until, till, if, when, while, unless, because, it, its, they,
    which, that, this, under, over, per, via, through, like, about, since, prescribed, depending, according, though,
    grew|grown out of it, outgrew it]
  pt-BR: [acabou, desde, há, faz, com, sem, no, na, nos, nas, em, pelo, pela, por, ao, à, após, depois, antes, durante, até, quando, se, que, porque,
    pois, conforme, segundo, ele, ela, isso, prescrit*, receitad*, dependendo]
  ru: [с, со, в, во, по, до, после, перед, во время, через, когда, если, потому (что), так как, как, котор*, он, она, это, под, назнач*, прописал*, выписал*]
  hu: [óta, ha, amikor, mert, ami, amit, amely*, ez, ezt, szerint, után, előtt, közben, alatt, felírt*]
# These make a typed condition or allergy uncertain. A symptom or a medicine still counts, since that is the safer error.
guess:
  en: [I think, I believe, I guess, I suspect, I suppose, I reckon, probably, apparently, supposedly, (it) seems (like), I was told, they say,
    if I remember (right|correctly|rightly), as far as I know]
  pt-BR: [(eu) acho, acredito, creio, desconfio, suspeito que, parece (que), provavelmente, devo ter, se não me engano, dizem, pelo visto, aparentemente]
  ru: [(мне) кажется, думаю, по-моему, наверное, наверно, вроде (бы), похоже, вероятно, скорее всего, видимо, говорят, если не ошибаюсь]
  hu: [azt hiszem, asszem, szerintem, úgy gondolom, úgy tudom, úgy tűnik, úgy emlékszem, gondolom, valószínűleg, állítólag, ha jól tudom|emlékszem]

# Right before a mention, these make it the writer's own.
myself:
  en: [I have, I've got, I am, I'm, I take, I had]
  pt-BR: [eu tenho, eu estou, eu sou, eu tomo, estou com, estou, tenho, sou, tomo]
  ru: [у меня, я сам|сама|тоже, я принимаю|пью|болею|болел|болела]
  hu: [én, nekem]

# Beside a year, these say that it is a date and no dose.
since:
  en: [since, in, from]
  pt-BR: [desde, em]
  ru: [с, в, год, года, году, г]
  hu: [óta, ban, ben, tól, től]

# Dropped from the start of a name.
introduces:
  en: [(my|his|her|their|the) (full) name is|<colon>, (my) name's, I am (called), I'm (called), this is, it's, it is, (you can) call me, he's|she's (called),
    he|she is (called)]
  pt-BR: [(o) meu nome (completo) é|e|eh|<colon>, meu nome, (eu) me chamo, (eu) sou (o|a), (o) nome (dele|dela) é|e|<colon>, (ele|ela) se chama,
    aqui é|e (o|a), quem fala é (o|a), pode me chamar de, é (o|a)]
  ru: [меня|его|её зовут, зовут (меня), моё имя, имя, фио, я, это]
  hu: [(a) nevem, az én nevem, (a) teljes nevem, (a) neve, én, név]
# Dropped from the end of a name, with all that follows.
follows_name:
  en: [here, speaking, aged, age, (and) I'm, (and) I am|have|need|want]
  pt-BR: [aqui, (e) (eu) tenho|estou|preciso|quero|queria|gostaria]
  ru: [(и) мне, (и) у меня, меня зовут]
  hu: [vagyok, a nevem, a neve, hívnak]
# Words that no name has.
not_a_name:
  en: [need, needs, want, wanted, would, have, has, my, your, help, appointment, prescription, refill, certificate, sick, pain, hurts,
    feel, feeling, years, old, the, for, with, not, don't, what, about, anonymous, unwell, ill, calling, looking]
  pt-BR: [quero, queria, preciso, precisa, gostaria, tenho, estou, tô, meu, minha, ajuda, consulta, marcar, agendar, atestado, receita, exame, exames,
    dor, doente, anos, para, pra, com, não, atendimento, médico, anônimo, anônima, tudo bem]
  ru: [хочу, хотел*, нужен, нужна, нужно, надо, мне, меня, помогите, помощь, записаться, запись, приём, справк*, рецепт*, больничный, болит, лет,
    врач, врачу, врача, не, для, аноним*, вопрос]
  hu: [szeretnék, szeretném, kérek, kérnék, kell, kellene, segítség*, időpont*, recept*, igazolás*, beutaló*, fáj, éves, beteg, rosszul, nem, orvoshoz, névtelen]
