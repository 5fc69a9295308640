# What a person does, or can no longer do.
role: detail
parts:
  BREATHE:
    en: [breathe, breath, breaths, breathing, breathes, get|getting (any|enough) air, inhale, inhaling, inspiration,
      respirations, breathin, breth, breething, brething, breather, air in, draw breath]
    pt-BR: [respir*, puxar (o) ar, folego, respirr*, puxa|puxando|pegar|buscar|buscando (o) ar, puxando o folego,
      respirando fundo]
    ru: [дышать, дышу, дышит, дышится, дыхани*, вдох*, вздох*, продохнуть, отдышаться, дыша*, дышишь, дыхан*, дыхалк*,
      вдыха*, выдох*]
    hu: [léleg*, légz*, levegőt, levegővétel*, levegőért, belégz*, lélegz*, levegő, levegőhöz, levegővel, szuszog*]
  SPEAK:
    en: [speak, speaks, speaking, speech, talk, talks, talking, get|getting (the|my|his|her|any) words]
    pt-BR: [fala, falar, falando, falou, falo, conversar, pronunciar]
    ru: [говорить, говорит, говорю, речь, речи, речью, выговор*, разговарива*, сказать ни слова, говорил*, заговорил*,
      произнес*, произнос*, выговар*, вымолв*]
    hu: [beszél*, beszéd*, megszólal*, szólni, szól, kimondani, mondani, artikul*, mond, amit mond]
  WORDS:
    en: [words, word, sentence, sentences, say, saying]
    pt-BR: [palavra*, frase, frases]
    ru: [слова, слов, сказать, фразу, слово, словами, словах, предложени*]
    hu: [szavak*, mondat*, szót, szó, szavai*]
  GARBLED:
    en: [slur, slurs, slurr*, garbled, jumbled, gibberish, mumbl*, muddled, mixed|mixing up, unintelligible,
      coming out wrong, cant|cannot|couldnt find|form, not|arent|isnt|wont (coming|come) out, like (hes|shes|im) drunk,
      sounds|sounding drunk, thick, nonsense, difficulty|trouble finding|forming, word salad, scrambled, mush*, marbles,
      babbl*, jibberish, incomprehensible, makes|making no sense, dont make sense, as if drunk, like a drunk,
      only noises|sounds, stopped making sense, no sense, all wrong, wrong words]
    pt-BR: [enrolad*, enrolando, embolad*, arrastad*, pastosa, trocando, embaralh*, estranha, esquisita, confusa,
      nao sai|saem, enrola, enrolou, embol*, mole, grogue, bebad*, sem sentido, nao (se) entende,
      nao da para|pra entender, ninguem entende, travada, balbuci*, atrapalh*, nao acha|encontra, pesada, presa]
    ru: [невнятн*, несвязн*, неразборчив*, заплета*, каша, смазан*, путает, нечетк*, странно, как пьян*, мычит, кашу,
      кашей, бессвязн*, непонятн*, не разобрать, не понять, бормоч*, бормот*, мямл*, лепеч*, коверка*, путаю, путаются,
      не те, пьян*, еле ворочает*, не ворочает*, подобрать, поплыл*, нечленоразд*]
    hu: [elkent*, akadoz*, érthetetlen*, kásás*, motyog*, összefolyik, keveri, furcsán, furán, zavaros*, összevissza,
      kásá*, nehezen forog, alig forog, nem forog, nem (lehet) érteni|érthető|értem, nem találja|találom, részeg*,
      zagyv*, makog*, dadog*, hebeg*, halandzs*, gagyog*, értelmetlen*, elmosód*, botlad*, nem jönnek,
      nem (lehet) érteni]
  SEE:
    en: [see, seeing, vision, sight, eyesight, visual]
    pt-BR: [enxerg*, visao, vista, vejo, vendo, enchergo, encherg*]
    ru: [вижу, видит, видеть, зрени*, зрение]
    hu: [látok, lát, látni, látás*, látótér*, látóter*]
  BLURRED:
    en: [blurry, blurred, blurring, fuzzy, hazy, cloudy]
    pt-BR: [embacad*, turva, borrad*]
    ru: [размыт*, расплыва*, мутн*, туман*, нечетк*]
    hu: [homályos*, elmosód*]
  HEAR:
    en: [hear, hearing]
    pt-BR: [ouvir, ouco, escut*, audicao, ouvindo]
    ru: [слышу, слышит, слышать, слух, слуха]
    hu: [hallok, hall, hallás*, hallani]
  SWALLOW:
    en: [swallow, swallowing, swallows, swallowin]
    pt-BR: [engolir, deglut*, engole, engulo, engolindo, engulir]
    ru: [глотать, глотани*, сглотнуть, проглотить, глотает, глотаю, сглатыва*, глотнуть]
    hu: [nyelni, nyelés*, lenyelni, nyel, nyelek, nyeli, lenyel]
  SALIVA:
    en: [saliva, spit, water, liquids, anything, at all]
    pt-BR: [saliva, agua, nada, cuspe, baba]
    ru: [слюн*, воду, ничего]
    hu: [nyál*, vizet, semmit, nyála*, kortyot]
  DROOLING:
    en: [drool*, dribbling, spitting (it) (out) in|into a, saliva (is) running|pouring, spit (is) running|pouring]
    pt-BR: [babando, salivando, baba, babar, babacao, saliva escorre*, cuspindo (a) saliva]
    ru: [слюнотечен*, текут|течет слюн*, слюн* (ручьем) течет|текут|льется|бежит, пускает слюни, сплевыва* слюн*,
      слюнявит*]
    hu: [nyáladz*, folyik a nyála, csorog a nyál*, nyála (csak) folyik|csorog, nyálzik, folyik a nyálam, köpköd*]
  WAKE:
    en: [wake, waking, awaken, rouse, arouse, stay|keep awake, keep (my|his|her) eyes open, respond,
      get (him|her|them) to respond|react, woken, awakened, roused, aroused, get him|her up, rousing, stir,
      keep him|her awake]
    pt-BR: [acordar, despertar, acorda lo|la, ficar acordad*, desperta, manter acordad*, reanimar]
    ru: [разбудить, добудиться, проснуться, растормошить, будить, бужу, будим, добужусь, растолкать,
      привести в чувство|сознание, дозваться, просыпается]
    hu: ["*ébreszt*", felébredni, felkelteni, ébren, kelteni, felrázni, magához tér*, ébred, ébred fel]
  STAND:
    en: [stand, stand|standing|get|getting up, get out of bed]
    pt-BR: [ficar em|de pe, levantar, parar em|de pe, fica em|de pe, me sustentar, levanto, levanta]
    ru: [встать, стоять, подняться, встаю, встает, вставать, сесть, на ногах]
    hu: [felállni, felkelni, lábra állni, állni, feláll*, felkel*, felülni, talpra]
  WALK:
    en: [walk, walking, bear weight, put (any) weight]
    pt-BR: [andar, caminhar, pisar, apoiar]
    ru: [ходить, идти, наступить, наступать]
    hu: [járni, menni, ráállni, rálépni]
  BEND:
    en: [bend, touch (my|his|her) chin, chin to, look down, flex, tilt, tuck, chin down, nod, lower my|his|her]
    pt-BR: [dobrar, abaixar, encostar o queixo, baixar, encostar, inclinar]
    ru: [согнуть, наклонить, прижать подбородок, нагнуть, опустить, прижать, наклонять, сгибать]
    hu: [hajtani, lehajtani, előrehajtani, behajlítani, lehajt*, előrehajt*, hajlítani, leszorít*]
  OPEN:
    en: [open, opening]
    pt-BR: [abrir, abre, abro]
    ru: [открыть, открыва*, раскрыть, разжать]
    hu: [kinyitni, nyitni, kinyit*, nyílik]
  FEED:
    en: [feed, feeds, feeding, nursing, breastfeed*, latch*, bottle, bottles, take (her|his|the|a) bottle|milk|breast,
      eat, eating, nurse]
    pt-BR: [mamar, mama, mamando, mamadeira, mamou, mamad*, pegar|pega o peito]
    ru: [сосет, сосать, кормлен*, ест, кушает, смесь, бутылочк*, от груди]
    hu: [szopik, szopni, szopás*, eszik, enni, szopi*, cici*, tápszer*, cumisüveg*]
  DRINK:
    en: [drink, drinking, fluids, liquids, water]
    pt-BR: [beber, bebendo, liquidos, agua]
    ru: [пить, пьет, воду, вода, жидкость]
    hu: [inni, iszik, folyadék*, víz, vizet]
  REFUSES:
    en: [refus*, wont, will not, stopped]
    pt-BR: [recus*, nao quer|aceita, parou de, nao pega|pegou, rejeit*]
    ru: [отказыва*, перестал*, отказал*, не берет|хочет]
    hu: [nem hajlandó|akar, elutasít*, nem fogad*, visszautasít*]
  CRY:
    en: [cry, cries, crying, scream, screaming, screams, screamed, shriek*, wail*, howl*, screech*]
    pt-BR: [choro, chora, chorando, chorar, grito*, grita*, berr*, gemido*]
    ru: [плач*, плакать, крик, кричит, крич*, орет, визж*, визг*, вопит, пищит, скулит, стон*]
    hu: [sír, sírás*, ordít*, sírt, sírni, sikít*, sikolt*, visít*, üvölt*, nyöszörög*, nyöszörg*]
  URINE:
    en: [urine, urinat*, pee, pees, peed, peeing, wee, weeing, piss*, pass|passing|passed water, void, voiding, bladder,
      wees, weed myself, a wee, urinal]
    pt-BR: [urina*, urinei, urinou, xixi, mijar, mijando, mijo, bexiga, miccao, mij*, xix*]
    ru: [моча, мочи, моче, мочу, мочой, мочеиспуск*, помочиться, мочиться, мочусь, писать, пописать, писает,
      мочевой пузырь, по маленькому, мочит*, пописа*, писаю, ссать, поссать, мочев*, отлить]
    hu: [vizel*, pisi*, hólyagom*, húgyhólyag*, pisál*, hugyoz*, vizeln*, hólyagja]
  STOOL:
    en: [stool, stools, poo, poos, poop*, feces, faeces, bowel, bowels, bm, shit*, toilet (bowl),
      from (my|the) butt|bum, number two|2, turd*, crap, motions, dump, bowl, out of my ass|arse|backside, pooing,
      pooed, pooped, crapping]
    pt-BR: [fezes, coco, evacu*, cagando, vaso, caguei, cagar, cagou, bosta, privada, obrando, defec*]
    ru: [стул, стула, стуле, стулом, кал, кала, кале, калом, дефекац*, какашк*, унитаз*, по большому, какает, какаю,
      покакал*, испражн*, сходил* в туалет, хожу в туалет, горшк*, горшок]
    hu: [széklet*, kaki*, székel*, kaka*, kakál*, vécé*, wc, vécécsész*, ürülék*]
  WIND:
    en: [gas, wind, fart, flatus]
    pt-BR: [gases, pum, peidar]
    ru: [газы, газов]
    hu: [szelek, szellent*]
  CONTROL:
    en: [control, hold, controlling]
    pt-BR: [controle, controlar, segurar]
    ru: [контрол*, удержать, сдерживать]
    hu: [tartani, visszatartani, kontroll*]
  VOMIT:
    en: [vomit*, throw|throws|threw|throwing|thrown up, puke*, puking, barf*, emesis, being|been sick,
      bringing|brought up, retch*, hurl*, spew*, vommit*, upchuck*, chucking|chucked up, was sick, threwup, heaving,
      sicked up, sick was|is|looks|looked]
    pt-BR: [vomit*, golfando, botando|colocando (tudo) para|pra fora, gorf*, golfou, golfada*, vumit*, gomit*,
      botei|botou|pondo (tudo) para|pra fora, lancando]
    ru: [рвот*, рвет, рвало, вырвал*, стошнил*, блюю, блюет, рвать, вырвет, вырыва*, блев*, тошнило фонтаном,
      выворачива*, полощет, рвоте]
    hu: [hányok, hányt*, hányás*, hányik, hányni, hányadék*, kihány*, hány, okád*, hánytam, elhány*, összehány*,
      öklend*, rókáz*, hányja, hányom, hányna]
  COUGH:
    en: [cough*, hacking, phlegm, sputum, spitting|spat|spit up|out]
    pt-BR: [toss*, tusso, catarro, escarr*, cuspindo, cuspi, cuspiu, escarro*]
    ru: [кашл*, кашель, откашл*, отхарк*, харка*, мокрот*, выкашл*, закашл*, сплевыва*, плюю*]
    hu: ["*köhög*", köpet*, köpök, felköp*, köpött, köptem, köp]
  SWEAT:
    en: [sweat, sweats, sweating, sweaty, sweated, perspir*, drenched, clammy, dripping wet, soaked through,
      wringing wet, sweatin]
    pt-BR: [suor, suores, suando, suado, suada, suei, sudorese, suadeira, sua frio, suo, suou, pingando,
      molhad* de suor, pegajos*, camisa|blusa ensopada|encharcada, frio|fria|gelado|gelada (<comma>|e) molhado|molhada]
    ru: [пот, пота, поту, потею, потеет, вспотел*, потлив*, испарин*, потом облива*|покрыл*|прошиб*,
      облива*|покрыл*|прошиб* потом, холодным|липким потом, весь|вся мокрый|мокрая, взмок*, потный, потная, пропотел*,
      липкий, липкая, серый|серая|бледный|бледная (<comma>|и) мокрый|мокрая]
    hu: ["*izzad*", verejték*, veríték*, kiver* a víz, lever* a víz, ver a víz, folyik rólam|róla a víz, csurom víz,
      csuromvizes, nyirkos, verít*, verejt*, úszik|úszom a vízben, csurog rólam|róla a víz]
  SWALLOWED:
    en: [swallowed, ate, eaten, drank, drunk, ingest*, got into, chewed, consumed, sip, sipped, gulp*, downed, licked,
      swig*, mouthful, drinking from, sucking|sucked on, bit into, in his|her mouth, gotten into, necked, swalowed,
      was|been|him|her eating|chewing]
    pt-BR: [engoli, engoliu, engolido, comeu, comi, bebeu, bebi, ingeri*, ingestao, tomou, tomei, engol*, gole, goles,
      golada, mastig*, chupou, lambeu, comemos, comeram, bebido, comido, virou|virei o|a|um|uma,
      colocou|botou|pos na boca]
    ru: [проглотил*, съел*, выпил*, глотнул*, наглотал*, хлебнул*, наел*, отпил*, попил*, глоток, глотк*, ели, поел*,
      ел, ела, разгрыз*, разжевал*, раскусил*, сжевал*, лизнул*, в рот, отхлебн*, заглотил*, нажрал*, объел*]
    hu: [lenyel*, megevett, evett, ettem, megettem, megivott, ivott, ittam, megittam, beleivott, megette, megitta,
      megett*, ettünk, ettek, belekóstol*, kortyol*, korty*, bekap*, szétrág*, megrág*, elrágcs*, szájába, nyelt*,
      nyelte*, ivot*, megivo*]
  TOOK:
    en: [took, taken, popped, injected, gave, dosed, shot up, snorted, smoked, after taking, downed, necked]
    pt-BR: [tomei, tomou, tomado, apliquei, apliq*, aplic*, injet*, cheirou, usou,
      mandei|mandou|botei|botou para|pra dentro]
    ru: [принял*, вколол*, уколол*, ввел*, вкол*, закинул*]
    hu: [bevett*, vettem be, vett be, beszed*, bevet*, beadt*, bevenni, beszúrt*, benyom*]
  USED:
    en: [used, injected, gave, given, administered, took, had to use]
    pt-BR: [usei, usou, apliquei, aplicou]
    ru: [вколол*, использовал*, ввел*, уколол*]
    hu: [beadt*, használt*]
  INHALED:
    en: [inhaled, breathed, breathing in, inhalation, exposed to, exposure, full of, filled with]
    pt-BR: [inal*, respirei, respirou, cheia de]
    ru: [надышал*, вдохнул*, отравил*, отравлен*]
    hu: [belélegez*, belélegz*, beszív*]
  BITTEN:
    en: [bit, bite, bites, bitten, stung, sting, stings, scratched, fang*, biting, stepped|trod on]
    pt-BR: [mord*, picad*, picou, picaram, ferroad*, arranh*, ferrou, ferrao, pisei|pisou em|no|na|num|numa, atac*,
      ferroou, ferroaram, ofendid* de|por]
    ru: [укус*, ужал*, покусал*, цапнул*, оцарапал*, поцарапал*, кусил*, тяпнул*, искусал*, кусан*, наступил* на]
    hu: ["*harap*", megcsíp*, "*csípés*", csípte, csípett, megmar*, marás*, összecsíp*, megkarmol*, mart, belemar*,
      megszúr*, csíp*, rálép*]
  FELL:
    en: [fell, fallen, fall, falling, tumbled, slipped, tripped, jumped, thrown, dove, dived, came off, rolled off,
      toppled, plunged, plummeted, took a tumble, bucked, knocked off, found him|her on the floor, dropped him|her]
    pt-BR: [cai, caiu, queda, tombo, escorreg*, despenc*, pulou, cair, caido, caida, rolou, tombou, tropec*, desab*,
      estatel*, derrub*, arremess*]
    ru: [упал*, падени*, свалил*, сорвал*, выпал*, поскользн*, скатил*, слетел*, грохнул*, навернул*, рухнул*, шлепнул*,
      уронил*, споткнул*, полетел*, кувыркн*, вывалил*, спрыгнул*, нырнул*]
    hu: [elest*, elesett, leest*, leesett, lezuhan*, zuhan*, kiesett, esés*, megcsúsz*, legurul*, lefordul*, lebuk*,
      elvágód*, elzuhan*, lepottyan*, leejt*, elbotl*, ledob*, kizuhan*, leesés*, eles*, fejest ugr*, lecsúszott]
  # It is the cup that falls.
  DROPS_THINGS:
    en: [things|stuff|cups|objects (keep) fall|falling|fell|slip|slipping|slipped]
    pt-BR: [derrub*|cair (as|os|a|o|um|uma|meu|minha) xicara*|coisa*|copo*|objeto*|chave*|prato*|talher*|celular|tudo,
      cai|caiu|cair da|das (minha|minhas) mao|maos]
    ru: [уронил* чашк*|кружк*|стакан*|тарелк*|телефон|ложк*|ключи, выпал* из рук|руки]
    hu: [leejt* (a|az) poh*|csész*|bögr*|tányér*|telefon*|dolg*|tárgy*, kiesett (a) kezemből]
  SPLASHED:
    en: [splash*, spill*, spray*, got, squirted, poured, pulled, knocked, tipped, dumped, splattered, spat, exploded,
      burst, went, all over, threw, dropped]
    pt-BR: [resping*, caiu, espirrou, derram*, entrou, virou, puxou, derrub*, entornou, estour*, explod*, jogou,
      jogaram, voou, pegou, espirr*]
    ru: [попал*, брызнул*, пролил*, облил*, опрокинул*, вылил*, плеснул*, окатил*, брызг*, взорвал*, перевернул*,
      стянул*, хлынул*]
    hu: [fröccs*, került, ment, ömlött, ránt*, leönt*, ráönt*, borít*, borul*, ráborul*, kiborul*, ráömlött, felrobban*,
      fröcs*, spriccel*, löttyen*, önt*, belefröccs*, belement]
  STUCK:
    en: [stuck, lodged, embedded, shoved, pushed, impaled, sticking out|in, wedged, jammed, buried, still in, caught]
    pt-BR: [preso, presa, entalad*, enfiou, cravad*, encravad*, enfiad*, fincad*, espetad*, atravessad*, parad*,
      agarrad*, alojad*]
    ru: [застрял*, засунул*, торчит, застрева*, воткнут*, вонзил*, впил*, встал* поперек, сидит]
    hu: [beszorul*, megakad*, bedug*, beleáll*, akadt, benne van|maradt, kiáll, elakad*, belefúród*, fennakad*]
  PIERCED:
    en: [pierc*, punctur*, penetrat*, stabbed, impaled, shot, went through|into, gone through|into, skewered, speared,
      knifed, gored, poked]
    pt-BR: [perfur*, furou, furei, furad*, atravessou, espetou, cravou, fincou, varou]
    ru: [проткнул*, проколол*, воткнул*, пробил*, пронзил*, напорол*, вонзил*, ткнул*]
    hu: [átszúr*, beleszúr*, kiszúr*, fúródott, belefúr*, átfúr*, belecsapód*, felnyárs*, beleszal*, átment]
  WANTS:
    en: [want, wants, wanted, wanna, going to, gonna, plan, plans, planning, planned,
      think|thinking|thought|thoughts of|about, feel like, urge, urges, decided, ready to, about to, intend*, tempted,
      threaten*, considering, will, might, wish, temptation, trying to, tried to, attempt*, talking about, says he|she,
      will do it, intention, keep thinking, cant stop thinking]
    pt-BR: [quero, quer, queria, querendo, vou, vai, penso, pensa, pensando, pensei, pensamento*, vontade, planej*,
      plano, decidi, ameac*, ideia*, pretend*, falando em, tentando, tentou, coragem]
    ru: [хочу, хочет, хочется, собира*, думаю, мысли, мыслей, планиру*, решил*, готов, готова, угрожа*, тянет, хотел*,
      грозит*, пыта*, намерен*, буду, задумал*]
    hu: [akarok, akar, akarom, akarja, szeretnék, fogok, fogom, gondol*, tervez*, eldönt*, készül*, fenyeget*, akart*,
      megpróbál*, próbál*, elhatároz*, szándék*]
  MOVE_IT:
    en: [move, lift, raise, use, control, use of, grip, squeeze]
    pt-BR: [mexer, mover, levantar, erguer, movimentar, controlar, usar]
    ru: [пошевелить, шевелить, двигать, поднять, управлять, владеть, шевелит, двигает]
    hu: [mozgatni, mozdítani, emelni, felemelni, használni, mozgatja, emeli]
  SLURRING:
    en: [garbled, gibberish, mumbl*, incoherent, babbl*, slur, slurs, slurr*]
    pt-BR: [enrolad*, embolad*, balbuci*, fala arrastada|mole|pastosa]
    ru: [невнятн*, заплета*, мычит, бормоч*, бормот*, бессвязн*]
    hu: [elkent*, kásás*, motyog*, makog*, érthetetlen*]
  TURN:
    en: [turn, move]
    pt-BR: [mexer, virar]
    ru: [повернуть]
    hu: [mozdítani, mozgatni, fordítani]
