# The words of a typed list of medicines, allergies, conditions, operations or family history.
# Phrases are written as in ../intents.yaml, which has `and`, `continues`, `guess`, `since` and the ways to say "none".
# Doses are in doses.yaml. ../cues.yaml adds to `stopped`, `allergy` and the relatives.

but:
  en: [but, however, although, except (for), so, whereas, (and) then]
  pt-BR: [mas, porém, só que, exceto, então, por isso, aí, (e) depois]
  ru: [но, а, однако, зато, кроме, поэтому, так что, (а) потом]
  hu: [de, viszont, azonban, kivéve, ezért, úgyhogy, pedig, aztán]

# These name nothing.
filler:
  en: [i, im, ive, id, he, she, hes, shes, we, me, my, his, her, our, their, him, them, you, a, an, the, some, any, of, to, on, up, am, is, are, was,
    were, be, been, being, have, has, had, having, got, get, do, does, did, will, can, could, should, must, there, also, too, as well, both, all, just, only,
    still, really, very, actually, usually, normally, mostly, currently, at the moment, well, um, oh, ok, okay, yes, yeah, etc, others, and so on,
    diagnosed (with), suffer|suffers|suffered|suffering from, (a) history of, known, died (of|from), passed away (of|from), runs, called, named, brand,
    (my|the) doctor|gp|cardiologist|psychiatrist, said, says, told, gave, given, put, need, needs, done, underwent, year, years, month, months, week, weeks,
    day, days, time, times, dose, doses, dosage, name, (on) (my|the) mother's|father's|mum's|mom's|dad's side, maternal, paternal, that's all|it,
    tried, nothing regular|regularly|prescribed, took, anything]
  pt-BR: [eu, ele, ela, me, mim, meu, minha, meus, minhas, dele, dela, o, a, os, as, um, uma, uns, umas, de, do, da, dos, das, é, são, sou, era, foi, fui,
    estou, tô, está, tá, tenho, tem, têm, tinha, tinham, tive, teve, tiveram, fiz, fez, faço, faz, já, também, tb, tbm, ambos, os dois, só, apenas, somente,
    ainda, muito, bem, geralmente, normalmente, atualmente, no momento, sim, ah, etc, entre outros, diagnosticad* (com), sofro|sofre|sofria de, histórico de,
    portador* de, morreu|faleceu (de|do|por), chamad*, (o|a) médico|médica|cardiologista|psiquiatra, disse, falou, passou, mandou, deu, ano, anos, mês, meses,
    semana, semanas, dia, dias, vez, vezes, dose, dosagem, nome, por parte de|da|do mãe|pai, matern*, patern*, só isso,
    tentei, nada fixo|contínuo|regular, tomei]
  ru: [я, он, она, мы, у, меня, мне, него, неё, ему, ей, мой, моя, мои, моей, моего, моих, свой, на, к, есть, был, была, было, были, имеется, тоже, также, ещё,
    оба, обоих, только, лишь, очень, обычно, да, ну, вот, (и) т д, диагноз, поставили, диагностир*, болею, болеет, болел*, страда*, перенёс, перенесла,
    умер|умерла|скончался|скончалась (от), делали, сделали, называется, врач, врача, доктор, кардиолог, сказал*, год, года, году, лет, месяц*, недел*, день, дня, дней,
    раз, доза, дозу, дозировк*, название, по маме|папе|матери|отцу, по материнской|отцовской|маминой|папиной линии, со стороны мамы|папы|матери|отца, всё,
    пробовал*, ничего постоянно|регулярно, постоянно|регулярно ничего, пил, пила]
  hu: [én, ő, nekem, neki, a, az, egy, van, volt, voltam, vannak, voltak, vagyok, is, szintén, még, mindkét, mindketten, mindkettő*, csak, nagyon, általában,
    jelenleg, igen, hát, stb, diagnosztizál*, szenved*, halt meg, meghalt, nevű, orvos, orvosom, mondta, év, éve, évig, hónap, hónapja, hete, nap, napja,
    adag, neve, anyai, apai, ágon, ennyi, próbáltam, semmit rendszeresen, rendszeresen semmit]

# These say which kind or form of the thing beside them.
descriptor:
  en: [mild*, severe*, moderate, bad, badly, terrible, awful, horrible, slight, serious, extreme, chronic, acute, controlled, uncontrolled, borderline, early, advanced,
    type, stage, grade, left, right, bilateral, seasonal, childhood, treated, untreated, stable, (in) remission, total, partial, laparoscopic, keyhole, emergency,
    forte, plus, extra, retard, rapid, ultra, super, strength, sinus, night*, cold (and|&) flu, complex, combo, generic, oral, baby, junior, children's, kids,
    extended|slow|modified|delayed|sustained|immediate release, long|short|fast|rapid acting, coated, chewable, soluble, dispersible, effervescent,
    hydrochloride, maleate, besylate, succinate, tartrate, fumarate, sulfate, sulphate, citrate, acetate, propionate,
    flexpen, solostar, kwikpen, turbuhaler, diskus, evohaler, accuhaler, ellipta, respimat, based, containing, products, family, group, derivatives, raw]
  pt-BR: [leve, grave, forte, fortes, moderad*, sever*, horrível, terrível, crônic*, agud*, controlad*, descontrolad*, compensad*, descompensad*, tipo, grau, estágio,
    esquerd*, direit*, tratad*, em tratamento, total, parcial, sódic*, potássic*, cálcic*, monoidratad*, cloridrato, maleato, besilato, succinato, tartarato, oxalato,
    fumarato, hemifumarato, sulfato, composto, composta, infantil, pediátric*, adulto, genérico, manipulad*, liberação prolongada, lenta, rápida, revestido*,
    efervescente, prevent, protect, derivados, (à) base, cru]
  ru: [лёгк*, тяжёл*, сильн*, умеренн*, ужасн*, хроническ*, хр, остр*, тип, типа, степен*, стади*, ст, лев*, прав*, ремисси*, форте, ретард, плюс, экстра, лонг, кардио,
    комби, натрия, калия, гидрохлорид, детск*, длинн*, коротк*, продлённ*, тева, акос, канон, рихтер, ряд, ряда, групп*]
  hu: [enyhe, súlyos, erős, közepes, szörnyű, krónikus, idült, akut, kezelt, típus*, stádium*, bal, jobb, oldali, komb, protect, tartalmú, származék*, alapú]
# These do so only straight after a name.
salt:
  en: [sodium, potassium, calcium, magnesium]

# A medicine whose name is not given: "something for my stomach".
generic:
  en: [something, pill, pills, tablet, tablets, tabs, capsule, capsules, medicine, medicines, medication, medications, meds, drug, drugs, inhaler, inhalers, injection*, shots,
    cream, ointment, gel, drops, spray, syrup, patch, patches, pen, solution, suspension, liquid]
  pt-BR: [algo, alguma coisa, remédio*, medicament*, medicação, comprimido*, cápsula*, bombinha, injeção, injeções, injetável, pomada, creme, gotas, colírio, xarope, caneta,
    solução, suspensão, adesivo]
  ru: [что то, таблетк*, таблеток, капсул*, лекарств*, препарат*, ингалятор*, укол*, мазь, крем, капли, спрей, сироп, свечи, раствор]
  hu: [valami*, gyógyszer*, tablett*, kapszul*, inhalátor*, injekció*, kenőcs*, krém*, csepp*, szemcsepp*, szirup*, tapasz*]

# An unknown word that ends so is the name of a medicine, wherever it stands.
medicine_ending:
  en: ["*pril|*sartan|*olol|*statin|*azole|*mycin|*cillin|*oxacin|*cycline|*dipine|*tidine|*idine|*azine|*amine|*giline|*oxetine|*caine|*pam|*olam|*sone|*olone|*done",
    "*mab|*nib|*vir|*gliptin|*flozin|*tide|*mide|*azide|*profen|*fenac|*coxib|*triptan|*parin|*xaban|*phine|*pine|*dine|*zine|*tine|*mine|*ol|*ole|*ium|*ate|*ide"]
  pt-BR: ["*ina|*ona|*ol|*ida|*ato|*eno|*ano|*ana|*pril|*pam|*lam|*il|*ex|*ax|*vir|*mabe|*aco"]
  ru: ["*ин|*ина|*ол|*ола|*ил|*ид|*он|*ан|*ен|*ам|*ат|*екс|*акс|*вир|*маб|*бут|*фен|*зол"]
  hu: ["*in|*ol|*il|*id|*on|*inra|*inre|*olra|*int|*olt|*ilt|*idot|*ont"]
# An unknown word that ends so is the name of a condition or an operation.
condition_ending:
  en: ["*itis|*osis|*emia|*aemia|*oma|*pathy|*algia|*enia|*asia|*ism|*ectomy|*plasty|*otomy|*oscopy"]
  pt-BR: ["*ite|*ose|*emia|*oma|*patia|*algia|*enia|*asia|*ismo|*ectomia|*plastia"]
  ru: ["*ит|*оз|*емия|*ома|*патия|*алгия|*ения|*азия|*изм|*эктомия|*пластика"]
  hu: ["*itisz|*ózis|*émia|*óma|*pátia|*énia|*gyulladás|*betegség|*műtét"]

# These begin a direction, so the unknown words after them are no medicine.
instruction:
  en: [finish*, complete, swallow*, chew*, crush*, dissolv*, shake, rinse, apply, applied, rub, inject, inhale, insert, repeat*, increas*, decreas*, reduc*, wean*,
    continu*, skip*, split, alternat*, adjust*, exceed, store, keep, call, wait, stop, start, starting, review, renew*, refill*, no more than, not more than]
  pt-BR: [agit*, dissolv*, dilu*, mastig*, engol*, enxagu*, aplic*, passar, ping*, inal*, repet*, aument*, diminu*, reduz*, desmam*, continu*, manter, mantenho, altern*,
    ajust*, suspender, parar, terminar, completar, ultrapassar, exceder, renov*, divid*, bochech*]
  ru: [снижа*, сниз*, уменьш*, увелич*, повыша*, повыс*, отмен* постепенно, постепенно, продолж*, повтор*, рассасыва*, раствор* в, растворить, развест*, развод*, разжёвыва*,
    глота*, наноси*, мазать, мажу, капать, полоска*, чередова*, черед*, перерыв, продлить, не более|больше]
  hu: [csökkent*, emel*, növel*, folytat*, ismétel*, felold*, szétrág*, lenyel*, beken*, öblít*, felváltva, fokozatosan, szünet*, felráz*]

# Says that a medicine is taken.
taking:
  en: [(now) (I) take|takes|taking|use|uses|using, now (I'm) on, (I'm) now on, started (on), began, added, restarted, back on]
  pt-BR: [(agora|hoje) (eu) tomo|toma|uso|usa|utilizo, tomando, usando, faço|faz|fazendo uso, comecei, começou, iniciei, voltei, passei (a|para|pra)]
  ru: [(сейчас|теперь) (я) принимаю|принимает|пью|пьёт|колю|использую|капаю, теперь, пользуюсь, начал*, стал|стала, пить, добавил*]
  hu: [(most) szedek|szedem|szed|szedi|használok|használom|kapok, elkezdtem, kezdtem, szedni, szedek még]
stopped:
  en: [used to (take|use|be), previously, formerly, (I'm) off, instead of, in place of, no longer, not any more, (I) (was) taken off, took me off]
  pt-BR: [tomava, usava, já tomei|usei, terminei, suspensa, suspenderam, (o|a) médico|médica tirou, não tomo|uso mais, no lugar de|do|da, em vez de|do|da, ao invés de|do|da]
  ru: [раньше (пил|пила|принимал|принимала), принимал|принимала раньше, отменён, отменена, закончил|закончила (пить|курс), уже не пью|принимаю, вместо]
  hu: [szedtem, korábban, régebben, letettem, már nem, befejeztem, leállították]
# Prescribed, and never taken.
not_started:
  en: [never|not|haven't|didn't (even) start|started|began|collected|filled (it|them) (yet)]
  pt-BR: [nem|não|nunca comecei|começou|comprei, nem|não|nunca cheguei a tomar]
  ru: [(так) (и) не начал|начала|начинал|начинала (пить|принимать)]
  hu: [(még) nem kezdtem el, el sem kezdtem, nem váltottam ki]
# It may not be taken yet.
intended:
  en: [about|due|going to start, will start, wants me on, wants me to take|start, thinking of|about starting|taking]
  pt-BR: [vou|vai começar (a) (tomar), quer que eu tome]
  ru: [буду пить|принимать, собираюсь пить|принимать|начать, хочет назначить]
  hu: [fogok|fogom szedni, el fogom kezdeni]
# With `back_then`, and without `ever_since`, the medicine is past.
took:
  en: [took]
  pt-BR: [tomei, tomou, usei]
  ru: [пил, пила, пропил*, принимал, принимала]
  hu: [szedett, vettem be]
back_then:
  en: [last week|month|year|summer|winter, week|weeks|month|months|year|years ago]
  pt-BR: [semana|mês|ano passada|passado, semanas|meses|anos atrás]
  ru: [неделю|недели|недель|месяц*|год|года|лет назад, прошлом|прошлой году|месяце|неделе]
  hu: [tavaly, múlt héten|hónapban, héttel|hónappal|évvel ezelőtt]
ever_since:
  en: [since, still, again]
  pt-BR: [desde, ainda, de novo]
  ru: [до сих пор, снова, опять]
  hu: [óta, még mindig, megint]
# The medicine before this has been stopped.
replaced:
  hu: [helyett]
# One medicine gave way to another, which follows `switch_to` or has a `switch_ending`.
switch:
  en: [switched, changed, swapped, replaced, moved]
  pt-BR: [troquei, trocou, trocaram, trocad*, mudei, mudou, mudaram, substitu*]
  ru: [заменил*, поменял*, сменил*, перешёл, перешла, перевели, перевёл, перевела]
  hu: [váltottam, váltott*, átálltam, átállított*, cserél*, lecserél*, áttértem]
switch_to:
  en: [to, for, with, by]
  pt-BR: [por, pelo, pela, para, pra, pro]
  ru: [на]
switch_ending:
  hu: ["*ra|*re"]

# These look like a denial or a stop, and say that the medicine is still taken.
needed:
  en: [can't|cannot|don't|never (go|do|sleep|live|function|cope|manage|breathe) without, never miss|skip|stopped|forget, haven't|not|didn't stopped|stop,
    can't|cannot stop, nothing but|except, none except, nothing else|other but|except|than, no other|others except|than]
  pt-BR: [não|nunca (consigo|posso) fico|ficar|vivo|viver|durmo|dormir|passo|passar|saio|funciono|aguento sem, não|nunca parei|largo|esqueço, não|nunca deixo de,
    não posso|consigo parar, nada além de|do|da]
  ru: [не обхожусь|обойтись|сплю|засыпаю|усну|живу|выхожу, не могу обойтись|уснуть|заснуть|спать|жить, (жить|спать|уснуть|заснуть) не могу без, не бросал*|пропускаю|прекращал*, никуда, ничего кроме]
  hu: [nélkül nem (tudok) (aludni|élni|alszom|megy|bírom|vagyok), nem tudok aludni|élni|meglenni, nem alszom|bírom, nem hagytam abba, nélkül]
# With one of these, a denial in the same clause means the same: "без инсулина не могу".
without:
  ru: [без]
# Under medicines this one is not taken. Under allergies it is an allergy.
cannot:
  en: [can't|cannot (take|have|use|eat|tolerate|touch), can not (take|have|use|eat|tolerate), don't|not tolerate, not allowed, must not, mustn't, avoid, not ok|okay|fine|good,
    doesn't|don't agree with me]
  pt-BR: [não posso|pode (nem) (tomar|usar|comer|com), não tolero, não me dou (bem) com, evito, me faz|fazem mal]
  ru: [нельзя, не переношу|переносит, плохо переношу, не могу (пить|принимать|есть), не подходит, противопоказан*]
  hu: [nem szedhetek|szedhetem|ehetek|kaphatok|tolerálom, nem tudom szedni, nem szabad, kerülöm]
# Under allergies, this one causes no trouble.
tolerated:
  en: [fine, ok, okay, alright, safe, no problem|problems|issue|issues|trouble|reaction (with|to), without (any) problem|problems|issues|trouble,
    can (only) take|have|use|eat, only take|use, tolerate|tolerates|tolerated, carry|carries (an|a), needed (an|a)]
  pt-BR: [(tomo|toma|uso) normal|normalmente|tranquilo|tranquilamente, numa|de boa, tudo bem, sem problema*, não tenho|dá problema*, não (me) dá|faz|causa nada|mal|alergia|reação,
    (só) posso|pode tomar|usar|comer, só posso|tomo|uso, posso, pode, tolero, ok, ando com, carrego, precisei de]
  ru: [(переношу|пью|принимаю) нормально|хорошо|спокойно, переношу, без проблем, можно, подходит, могу (пить|принимать), пью только, всё в порядке, ношу (с собой)]
  hu: [rendben, (jól) tolerálom|bírom, szedhetek, szedhetem, bevehetem, nem okoz gondot|problémát|panaszt, nincs gond|baj, gond nélkül, mehet, oké]
# What is said of these is said of no item: "everything else is fine".
the_rest:
  en: [everything|anything|nothing else, the rest, all (the) others, otherwise]
  pt-BR: [(o) resto, (os) demais, os outros, mais nada]
  ru: [остальн*, больше ничего]
  hu: [(a) többi*, minden más*, más nincs]
allergy:
  en: [intolerance (to), sensitive (to), sensitivity (to), react|reacts|reacted (to), reaction|reactions (to)]
  pt-BR: [intolerância, intolerante, sensibilidade, reação, reações]
  ru: [реакци*]
  hu: [érzékeny*, intolerancia, reakció*]

# Doubt that the thing is so at all.
maybe:
  en: [maybe, perhaps, possibly, possible, might (be|have), may be|have, (I'm) not sure (if|whether), unsure, suspected, something about|like]
  pt-BR: [talvez, possivelmente, possível, pode ser, suspeita (de), não sei (se), não tenho certeza]
  ru: [возможно, может (быть), не уверен|уверена, подозрение (на), под вопросом]
  hu: [talán, lehet (hogy), esetleg, nem biztos, gyanú*]
# Doubt about a detail only.
forgotten:
  en: [(I) don't|can't|cannot know|remember|recall, (I) forgot|forget, (I'm) not sure of|about|what|which|how (much|many|often)]
  pt-BR: [não (me) lembro|recordo, esqueci, não sei o|a|qual|quanto|quantos]
  ru: [не помню|знаю, забыл, забыла]
  hu: [nem tudom|emlékszem, elfelejtettem]

# What a medicine is for comes after one of these…
reason:
  en: [for, against, to treat|help|prevent|control|lower|stop|keep|thin, to sleep, in case (of), because of, due to, prn, if, when, whenever, as|when|if needed for]
  pt-BR: [para, pra, pro, pras, pros, p /, contra, se, caso, em caso de, quando, por causa, devido, nas crises]
  ru: [от, для, при, против, если, когда, из за, чтобы, по поводу]
  hu: [ha, amikor]
# …or before one of these, or has such an ending.
reason_after:
  hu: [ellen, miatt, esetén, kezelésére]
reason_ending:
  hu: ["*ra|*re|*hoz|*hez|*kor"]
# What people take medicines for, short of a diagnosis.
topic:
  en: [(high) (blood) pressure, bp, heart, stomach, thyroid, sugar, cholesterol, sleep, nerves, blood, prostate, bones]
  pt-BR: [pressão, coração, estômago, tireoide, açúcar, colesterol, dormir, nervos, circulação, próstata, ossos]
  ru: [давлени*, сердц*, желудк*, щитовидк*, сахар*, холестерин*, сна, нервов, сосудов, разжижения крови]
  hu: [vérnyomás*, szívre, szívemre, gyomor*, gyomr*, pajzsmirigy*, cukor*, cukr*, koleszterin*, alvás*]

# Allergens that would pass for a symptom or a form of medicine.
allergen:
  en: [(bee|wasp|insect|ant|hornet|mosquito) sting|stings|bite|bites, (the) cold, (the) sun]
  pt-BR: [picada|picadas|ferroada (de) (abelha*|inseto*|formiga*|vespa*|marimbondo*|mosquito*|pernilongo*), frio, sol]
  ru: [укус* (пчёл*|пчел*|ос|осы|насеком*|комар*), холод, солнце]
  hu: [méhcsípés*, darázscsípés*, rovarcsípés*, szúnyogcsípés*, hideg*]
# What an allergen does comes after one of these.
reaction:
  en: [gives|give|gave (me|him|her), causes|cause|caused, makes|make|made (me|him|her|my), I get|got, he|she gets, brings me out in, (I) break|broke|come out in]
  pt-BR: [(me) dá|dão|deu|causa|causam|causou|provoca|deixa|deixou, fico, fiquei, fica, ficou]
  ru: [вызыва*, вызвал*, даёт, появля*, начинается, бывает, покрываюсь]
  hu: [okoz*, kapok, leszek, lesz, kijön]
# Reactions and parts of the body, which are no allergens.
reaction_word:
  en: [swell*, swollen, itch*, red, redness, spots, welts, blister*, sick, upset, shock, throat, lips, lip, tongue, face, eyes, skin, mouth, body, breathing, anaphyla*, hospital*]
  pt-BR: [inch*, coceira, coça*, empol*, vermelh*, mancha*, bolinha*, placas, choque, edema, glote, garganta, boca, lábio*, língua, rosto, olho*, pele, corpo, passo mal, anafil*]
  ru: [отёк*, отека*, опуха*, зуд*, чеш*, пятна*, покраснени*, красне*, шок, квинке, горл*, губ*, лиц*, глаз*, кож*, удушье, анафила*, высыпа*]
  hu: [bedagad*, feldagad*, megdagad*, duzzan*, viszket*, piros*, kiütés*, sokk*, ödéma, torok*, tork*, ajk*, arc*, bőr*, fullad*, anafila*]

# A symptom beside one of these is happening now.
now:
  en: [(right) now, today, tonight, this morning|afternoon|evening, just took|taken|ate|eaten|had|got|started|been, minute|minutes|min|mins|hour|hours ago, help me, ambulance,
    since yesterday|last, yesterday, last night, as we speak]
  pt-BR: [agora, hoje, neste|nesse momento, acabei|acabou de, há pouco, agorinha, há|faz <n>|meia minutos|min|hora|horas, socorro, ambulância, ontem]
  ru: [сейчас, щас, сегодня, только что, минут|час|часа|полчаса назад, помогите, скорую, вчера, со вчерашнего]
  hu: [most, ma, épp, éppen, az imént, perce, órája, segítség, segítsenek, mentő*, tegnap]
# A symptom beside one of these may be happening now.
ongoing:
  en: [is|are|am|im|hes|shes|its (not|still|really|getting) *ing|swollen|unconscious|blue|tight|numb, isn't|not breathing|responding|waking, can't, cannot, won't, I have,
    I've (got|been|taken), I feel, he's, she's, he|she is, I am, I'm, took, swallowed, ate, suddenly, at the moment, currently]
  pt-BR: [estou, tô, está, tá, não consigo|consegue|respira|acorda|responde, sinto, sentindo, tomei, tomou, engoli*, comi, comeu, de repente, no momento]
  ru: [не могу|может|дышит|отвечает, задыхаюсь, задыхается, чувствую, выпил*, принял*, съел*, проглотил*, внезапно, вдруг, начал*, данный момент]
  hu: [nem kapok|kap|tudok|tud|lélegzik, fulladok, érzem, bevettem, bevett, ettem, evett, lenyelt*, hirtelen, jelenleg]
# A symptom beside one of these comes from time to time, or came long ago.
habitual:
  en: [if, when, whenever, sometimes, occasional*, every time, last time, once, used to, history of, as a child|kid|baby, in the past, years, usually, from time to time]
  pt-BR: [se, quando, às vezes, de vez em quando, sempre que, toda vez, da última vez, uma vez, já tive|teve, na infância, criança, anos, costumo|costuma, crises]
  ru: [если, когда, иногда, бывают, бывает, периодически, каждый раз, однажды, раньше, в детстве, лет, обычно, приступы, приступами, был|была|было|были]
  hu: [ha, amikor, néha, időnként, mindig, egyszer, régen, gyerekkor*, éve, évek, szokott, volt, voltak]
# Under allergies, these tell of a reaction that is over.
was:
  en: [gave, made, caused, came|broke out, swelled, swole, closed, couldn't, had, got, went, ended up, was, were]
  pt-BR: [deu, tive, teve, fiquei, ficou, causou, inchou, fechou]
  ru: [был|была|было|были, вызвал*, задыхался, задыхалась]
  hu: [volt, voltak, okozott, fulladtam, kaptam]

# In a family history, a symptom beside one of these is over.
over:
  en: [had, was, were, couldn't, died, committed, suffered]
  pt-BR: [teve, tinha, tiveram, morreu, faleceu, cometeu, sofria]
  ru: [умер*, скончал*, покончил*, страдал*, перенёс, перенесла]
  hu: [meghalt, halt meg, lett, szenvedett]
# A relative beside one of these has none of the illnesses around them.
well:
  en: [fine, ok, okay, alive (and) (well), is|are well]
  pt-BR: [saudáveis, sadios, está|tá|estão bem, vivo, viva, não tem nada]
  ru: [жив, жива, живы, в порядке, не болеет]
  hu: [jól van|vannak, él]

# These say for how long, and name nothing. ../story.yaml adds its words for time.
time:
  en: [already, roughly, approx*, so far, in a row, straight, a while, ages, a fortnight]
  pt-BR: [aproximadamente, mais ou menos, seguidos, seguidas, direto, um tempo, um tempão]
  ru: [подряд, где то, приблизительно, давно, недавно, полгода, полтора, втор*|трет*|четверт*|пят* день|неделю|месяц|год]
  hu: [nagyjából, lassan, egymás után, régóta, második|harmadik|negyedik|ötödik napja|hete|hónapja|éve]
# When something began or was done.
date:
  en:
    - (about|around) <n>|a|an|few|several|many year|years|yrs|month|months|week|weeks|day|days ago
    - for (about|over|around) <n>|a|many|several year|years|yrs
    - since|in|from childhood|birth|infancy
    - as a child|kid|baby|teenager
    - last year|month|week|summer|winter|spring|autumn|fall
    - at|since (the) age (of) <n>
  pt-BR:
    - há|faz|tem (uns|umas|mais|quase) (de) <n>|muitos|alguns ano|anos|mês|meses|semana|semanas|dias
    - <n> ano|anos|meses atrás
    - desde|na|quando (a|era) criança|infância|adolescência|pequeno|pequena|nascença
    - (no|na) ano|mês|semana passado|passada
    - aos|desde (os) <n> anos
  ru:
    - <n>|несколько|много лет|год|года|месяц*|недел* назад
    - (уже) лет|года <n>
    - уже <n>|несколько|много лет|год|года
    - год|месяц|неделю назад
    - с|в детства|детстве|рождения|юности
    - в прошлом году|месяце
  hu:
    - <n>|néhány|több|sok éve|hónapja|hete
    - <n> évvel|hónappal ezelőtt
    - gyerekkor*|gyermekkor*|születés* (óta)
    - tavaly|tavalyelőtt
# An operation that is yet to be done.
planned:
  en: [planned, scheduled, booked, upcoming, awaiting, waiting (list) (for), due (to|for) (have), going to (have), will have|be, having next, next week|month|year, tomorrow, need|needs (a|an|to)]
  pt-BR: [marcad*, agendad*, programad*, vou|vai fazer|operar|tirar, aguardando, esperando, na fila, (na|no) semana|mês|ano que vem, próxim* semana|mês, amanhã, preciso fazer|operar]
  ru: [планиру*, запланирован*, предстоит, назначена, жду, ожидаю, будет, будут, на|в следующ* недел*|месяц*|году, завтра]
  hu: [tervez*, lesz, várok, várólist*, előjegyez*, jövő héten|hónapban|évben, holnap, fognak]

# Relatives that ../cues.yaml lacks.
parents:
  en: [(both) (of) (my|his|her) parents (both)]
  pt-BR: [(ambos) (os) (meus) pais]
  ru: [(оба|обоих) родител*]
  hu: [szüleim*, szülők*, (mindkét) szülő*]
# They are no blood relatives.
by_marriage:
  en: [mother|father|brother|sister|mum|dad|son|daughter in law, stepdad, stepmum, stepmom, stepmother, stepfather,
    stepbrother, stepsister, step dad|mum|mom|mother|father|brother|sister]
  pt-BR: [sogro, sogra, cunhad*, padrasto, madrasta, genro, nora, entead*]
  ru: [свекр*, свёкор, тёща, тёщи, тесть, тестя, отчим*, мачех*]
  hu: [anyós*, após*, sógor*, mostoha*, nevelőap*, nevelőany*]
mother:
  en: [mam, mummy]
  ru: [мамой, мамочк*, матушк*]
  hu: [anyunak, anyunál, anyának, anyánál]
father:
  ru: [папой, отцом, отце]
  hu: [apunak, apunál, apának, apánál]
sibling:
  en: [siblings, twin]
  pt-BR: [irmãos, irmãs]
  ru: [братья, братьев, братом, брате, сестёр, сестрой]
grandparent:
  en: [grandparent*, gran]
  pt-BR: [avós, bisav*]
  ru: [прабабушк*, прадед*, бабул*, мамин*|папин* мам*|мать|матери|пап*|отец|отца]
  hu: [nagyszül*, dédi*]
child:
  en: [my children|kids]
  pt-BR: [filhos, filhas]
  ru: [сыне, ребёнке]
partner:
  ru: [муже, мужем, женой]
relative:
  en: [cousins, auntie, relative, relatives, grandchild*]
  pt-BR: [tios, tias, primos, primas, parente, parentes]
  ru: [тёте, тётю, дяде, дядю, двоюродн* (брат*|сестр*), родственник*, мамин*|папин* сестр*|брат*]
  hu: [rokon*]
