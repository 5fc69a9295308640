# Words that one or two recipes need, mostly to tell a sign from its harmless twin.
role: detail
parts:
  MORNING:
    en: [mornings, alarm, for work|school, refreshed, at night, in the morning, every morning]
    pt-BR: [de manha, cedo, despertador]
    ru: [по утрам, будильник*]
    hu: [reggelente, reggelenként]
  TREATMENT:
    en: [treatment*, therapy, antibiotic*, cream*, steroid*, text*, message*, email*, call, calls, to it|them, well to,
      to tylenol|ibuprofen|paracetamol, clinic, office]
    pt-BR: [tratamento*, antibiotico*, mensage*, pomada]
    ru: [лечени*, антибиотик*, сообщени*]
    hu: [kezelés*, antibiotikum*, üzenet*]
  WITH_SOMEONE:
    en: [to (a|my|the) doctor|anyone|someone|people|him|her|them|you, in public, english, to reception]
    pt-BR: [com (o|a|um) medico|medica|ninguem|alguem|ele|ela|voces, em publico,
      com a recepcao|clinica|secretaria|atendente]
    ru: [врачом, людьми, регистратурой]
    hu: [orvossal, senkivel, recepcióval, rendelővel]
  BALANCE:
    en: [balance, coordination]
    pt-BR: [equilibrio, coordenacao]
    ru: [равновеси*, координаци*]
    hu: [egyensúly*]
  SLEEP:
    en: [sleep, sleeping, fall|falling asleep]
    pt-BR: [dormir, durmo, dormindo]
    ru: [спать, сплю, уснуть, заснуть]
    hu: [aludni, alszom, elaludni]
  # Only in the first person, since whoever writes is breathing. Of someone else, the same words stay a danger sign.
  MY_PAUSES_IN_SLEEP:
    en: [i (sometimes|often|keep) stop|stopped|stopping breathing (sometimes) in|during (my) sleep,
      i|me (sometimes|often|keep) stop|stopping breathing at night,
      i|me (sometimes|often|keep) stop|stopping breathing when|while (i|im) (am) asleep|sleep|sleeping,
      stop|stopping breathing in|during my sleep, pauses in my breathing]
    # "Paro" alone is also how "parou" is often typed.
    pt-BR: [eu (ronco) (e) paro de respirar (quando|enquanto) (eu) (estou|to) dormindo|durmo,
      eu paro de respirar durante|no|a|de (o|a) sono|noite, paro de respirar quando|enquanto (eu) durmo, eu ronco e paro de respirar]
    ru: [перестаю дышать во|по сне|ночам, во сне (я) перестаю дышать,
      у меня (бывают) остановка|остановки|задержки|паузы (в) дыхания|дыхании во сне]
    hu: [kimarad|leáll a légzésem alvás|álmomban|éjjel|éjszaka, közben|álmomban|éjjel|éjszaka kimarad|leáll a légzésem]
  ASLEEP:
    en: [asleep, ill, sick, apart, behind, out, pregnant, in love]
    pt-BR: [no sono, cabelo*]
    ru: [волос*, настроени*]
  END_LIFE:
    en: [kill|killing|hang|hanging|shoot|drown myself|himself|herself|themselves,
      end|ending|take|taking his|her|their (own) life, end|ending it|things|everything,
      jump|jumping off|from (a|the) bridge|building|roof|balcony, jump|jumping in front, being|be dead, overdosing,
      not be alive, not wake up, disappear forever, take all (of) my|the pills, crash my car,
      step|stepping|walk|walking in front of|into traffic, drive|driving into a|off a, slit my wrists, off|top myself,
      not exist, stop existing, swallow them all]
    pt-BR: [me|se matar|enforcar|suicidar, tirar a (propria|sua) vida, acabar com tudo,
      pular|jogar da|do|de ponte|predio|janela, dar um tiro na, sumir de vez, desaparecer para|pra sempre,
      me|se jogar|atirar da|do|embaixo, me|se jogar|atirar na frente]
    ru: [повеситься, выпрыгнуть, прыгнуть с, спрыгнуть, выйти в окно, покончить, прыгнет, прыгну, спрыгнет, спрыгну,
      выброситься, выбросится, броситься под, вскрыться, повешусь, повесится, застрелиться, отравиться,
      убить|убьет себя, выпилиться]
    hu: [megölni, megöli magát, leugr*, kiugr*, meghalni, felköt*, felakasztani, vonat elé, véget vet*, végezni magával,
      megöl* magát, leveti|levetem mag*]
  FIGURE_OF_SPEECH:
    en: [relationship, boyfriend, girlfriend, subscription, prescription, treatment]
  HURT_SELF:
    en: [hurt|hurting|harm|harming|cut|cutting|burn|burned myself|himself|herself, do something stupid|bad to myself]
    pt-BR: [me|se machucar|ferir|cortar|cortei|cortou|machuquei]
    ru: [навредить себе, причинить себе, порезать|порезал|порезала себя]
    hu: [ártani magam*, bántani magam*, kárt tenni|teszek magam*, megvág* magam*]
  HURT_OTHERS:
    en: [kill|killing|hurt|hurting|harm|harming|stab|shoot someone|somebody|people|others|everyone,
      kill|killing|harm|harming|hurt|hurting (my|the) baby|kids|children|family,
      kill|stab|strangle|smother (my) mum|mom|mother|dad|father|wife|husband|boss|neighbor*|neighbour*,
      kill|stab|strangle|smother (my) him|her|them|son|daughter]
    pt-BR: [matar|machucar|ferir alguem, matar|machucar (o|meu|minha) bebe|filho|filha,
      matar|esfaquear|enforcar|sufocar (o|a|meu|minha) mae|pai|marido|esposa|mulher|vizinh*|ele|ela|todo|todos]
    ru: [убить кого, навредить ребенку|другим,
      убить|убьет|убью|зарезать|зарежет|задушить (свою|своего) мать|маму|отца|жену|мужа|сосед*|его|ее|всех|нас|меня|ребенка]
    hu: [megölni|bántani valakit,
      megöl*|leszúr*|megfojt* (a|az) anyá*|apá*|feleség*|férj*|szomszéd*|mindenkit|minket|gyerek*]
  RIGHT_LOWER:
    en: [right lower, lower right, bottom right, rlq, right iliac, right (side) (of) (my|the|his|her) lower,
      low (down) on the right, right hip bone, low down (on) (the|my|his|her) right, down to the right, right groin,
      right side low*]
    pt-BR: [inferior direit*, iliaca direita, direito inferior, lado direito (la) embaixo, embaixo do lado direito,
      pe da barriga (do) (lado) direit*, direito (da) (barriga) embaixo]
    ru: [справа внизу, внизу справа, правой подвздошн*, вниз вправо|направо, вправо|направо вниз,
      справа (в) (самом) низу, внизу живота справа, правом нижнем, правый нижний, правый низ]
    hu: [jobb (oldalt|oldalon) alsó|alul|alhas*, jobb (oldalra|oldalt) lent|le|lentre|alulra, lent|alul (a) jobb*,
      jobb alhas*]
  RIGHT_SIDE:
    en: [right side]
    pt-BR: [lado direito]
    ru: [правой стороны|стороне, правом боку]
    hu: [jobb oldal*]
  WONT_GO_BACK:
    en: [wont|doesnt|cant|cannot (be) go|push|pushed (it) back, irreducible, incarcerated, strangulated,
      wont|doesnt|not go|going (back) in, cant|cannot get|pop it (back) in, is stuck, no longer goes]
    pt-BR: [nao volta, encarcerad*, estrangulad*, nao (quer) entra|entrar|voltar|voltou,
      nao consigo|consegue (mais) colocar|empurrar|por, travou, presa]
    ru: [не вправля*, ущемл*, ущемил*, не (могу|может|получается) вправ*, не уходит|убирается|заходит обратно,
      не вправить, застрял*]
    hu: [nem megy vissza, kizárt, nem tudom|lehet|tudja visszanyom*|visszaten*|visszatol*, nem nyomható,
      nem húzódik vissza, kizáród*]
  COFFEE_GROUNDS:
    en: [coffee ground*, coffee grains|granules|grinds, like coffee, ground coffee, wet soil]
    pt-BR: [borra|po de cafe, borra, cor de cafe, igual|tipo|parece cafe]
    ru: [кофейн* гущ*, гущ*, как кофе, цвета кофе]
    hu: [kávézacc*, zacc*, kávéalj*, kávészerű*]
  TARRY:
    en: [tar, tarry, like oil|ink|coal|treacle|molasses, jet|pitch black, sticky and black, black and sticky]
    pt-BR: [piche, graxa, carvao, petroleo, asfalto, borra de cafe]
    ru: [дегт*, деготь, смол*, мазут*, гудрон*, как уголь|нефть]
    hu: [szurok*, kátrány*, koromfekete, szénfekete]
  CRUST:
    en: [crust*, goop*, gunk, mucus]
    pt-BR: [remela*]
    ru: [корк*, корочк*]
    hu: [csipa*]
  STOP_DOING:
    en: [stop, without]
    pt-BR: [parar]
    ru: [терпеть]
  NOT_URINATED:
    en: [havent|hasnt|not|didnt (been) pee|peed|urinated|urinate|urinating|peeing,
      havent|hasnt|not passed (any) urine|water, no urine, not|havent|hasnt weed|wee|pissed, without peeing|urinating,
      barely|hardly (any) peed|urine|peeing]
    pt-BR: [nao urino|urina|urinei|urinou, nao faco|faz|fiz|fez xixi, sem urinar, sem (fazer) xixi, sem mijar,
      nao mija|mijou|mijei, n faz|fez xixi, nao (esta|ta|estou|to) urinando|mijando]
    ru: [не мочил*|мочится|писал*|писает, нет мочи, не пописал*|помочил*, мочи нет, не ходил* по маленькому]
    hu: [nem pisil*|vizelt*, nem volt vizelet*, nem (is) pisil*|vizel*, nincs vizelet*]
  LATE:
    en: [late, missed, overdue]
    pt-BR: [atras*]
    ru: [задержк*]
    hu: [késik, kimaradt]
  TRYING:
    en: [trying, get, become, planning, negative, avoid, last|previous|first pregnancy]
    pt-BR: [tentando, ficar, negativo]
    ru: [планиру*, отрицательн*]
    hu: [tervez*, szeretnék]
  NOT_FELT:
    en: [havent|hasnt|not|isnt|dont|stopped (been) (felt|feel|feeling) (the|my) (baby|him|her) move|moved|moving|kick|kicked|kicking,
      havent|hasnt|not|dont (been) felt|feel (any|a|single) movement|movements|kicks|kick, gone (very) quiet|still,
      hasnt moved|kicked, no kicks|kicking, no movement|movements since|for|today|all]
    pt-BR: [nao (esta|ta|se) mexe|mexeu|mexendo, parou de (se) mexer, nao sinto|senti o bebe, n mexe|mexeu,
      nao sinto|senti (ele|ela|mais) mexer|chutar|chute*|moviment*, sem (se) mexer, quietinh* demais, nao chuta|chutou]
    ru: [не шевел*|толка*|двига*, перестал* шевел*|толка*|двига*, нет шевелений, не чувствую шевелен*, шевелений нет,
      затих*, притих*, не пинает*, не слышу шевел*, ни одного шевел*|толчк*]
    hu: [nem mozog|rúg*, nem érzem (a) (baba|babát) mozog*|mozg*, nem mozdul*|mozgott|rugdos*|moccan*,
      nem éreztem|érzek (a) mozg*|mozog*|magzatmozg*|rúg*, nincs magzatmozg*|mozgás*]
  GAVE_BIRTH:
    en: [gave birth, delivered, had (a|my) baby, c section, giving birth, had (my|our|her) (baby) son|daughter|twins,
      delivery, caesarean, cesarean, csection]
    pt-BR: [dei a luz, tive (um|meu) bebe, parto, cesarea, cesariana, ganhei|ganhou (o|meu|minha) bebe|nenem, pari,
      resguardo, teve (o) bebe, puerperio]
    ru: [родила, кесарев*, родов, роды, роддом*]
    hu: [szültem, császár*, szült, szülés*, megszület*]
  SURGERY:
    en: [surgery, operation, hip|knee replacement, hospital stay, hospitali*, cast]
    pt-BR: [cirurgia, operei, operad*]
    ru: [операци*, оперировал*]
    hu: [műtét*, műtött*]
  BLEEDING:
    en: [bleeding, bleeds]
    pt-BR: [sangra*]
    ru: [кровотечени*]
    hu: [vérzik, vérzés]
  LIMP:
    en: [limp, lifeless, like a rag, floppy, ragdoll, rag doll, like a noodle, no tone, cant hold (his|her) head]
    pt-BR: [molinho, molinha, molenga, muito|todo|toda mole, molinh*, largadinh*, desfalec*, boneca|boneco de pano,
      sem reacao, ficou|ficando mole]
    ru: [обмяк*, как тряп*, тряпочк*, тряпичн*, висит на руках, как кукла, ватный, ватная, не держит голов*,
      безжизненн*]
    hu: ["*ernyed*", rongybab*, rongy*, petyhüdt*, tónustalan*, elhagyja magát, lóg a kezemben, élettelen*]
  SHRILL:
    en: [high pitched, shrill, weak, piercing, like a cat, whimper*, feeble, never heard]
    pt-BR: [agudo, estridente, fraco, fininho, fraquinho, diferente de tudo, gemido*, fino]
    ru: [пронзительн*, монотонн*, слабый, слабо, тоненьк*, как котенок, мозговой, не своим голосом, нечеловеческ*]
    hu: [éles, sikító, erőtlen*, magas hang*, vékony hang*, gyengén, velőtrázó*, fejhang*]
  BULGING:
    en: [raised, sticking out, bulge, bulges, tense, puffed, domed, popping out]
    pt-BR: [abaulad*, saltad*, alta, estufad*, elevad*, para|pra fora, tensa]
    ru: [выбуха*, выпира*, выбух*, выпукл*, напряж*, набух*, выпяч*]
    hu: [kidomborod*, elődomborod*, kidudorod*, domborod*, kiemelked*, feszes, feszül*, púpos*, kidülled*]
  WEIGHT:
    en: [weight, hair, glasses]
    pt-BR: [peso, oculos]
    ru: [очки, вес]
  ANYTHING:
    en: [anything, at all]
    pt-BR: [nada]
    ru: [ничего]
    hu: [semmit]
  CURTAIN:
    en: [curtain, dark shadow, veil, shutter, black shadow|patch|wall]
    pt-BR: [cortina, sombra escura, veu, mancha preta|escura, pano preto]
    ru: [занавес*, шторк*, штора, пелен*, завес*, черн*|темн* пятно|тень, заслонк*]
    hu: [függöny*, fátyol, redőny*, sötét|fekete folt*|árnyék*]
  SHARP_THING:
    en: [metal, nail, shard, glass, knife, stick, pencil, wire, hook, scissors, splinter, fragment, blade, screwdriver,
      rod, rebar, spike, arrow, dart, pellet, bb, branch, fence, chip, staple, fork]
    pt-BR: [metal, prego, vidro, faca, arame, lapis, ferro, vergalhao, estilhaco, lasca, caco, farpa, tesoura,
      chave de fenda, espeto, galho, anzol, fagulha, limalha]
    ru: [металл*, гвозд*, осколок, стекло, нож, стружк*, осколк*, арматур*, штыр*, проволок*, ножниц*, отвертк*, щепк*,
      ветк*, окалин*, ножом, крючок, прут*]
    hu: [fém*, szög, üvegszilánk*, szilánk*, kés, vas, vasdarab*, drót*, olló*, csavarhúzó*, üveg*, forgács*, faág,
      karó*, kést, késsel, szöget, horog*]
  FLEW:
    en: [flew, shot, went into|in, flying, pinged]
    pt-BR: [voou, entrou, pulou, saltou, acertou]
    ru: [отлетел*, попал*, влетел*, прилетел*, отскочил*]
    hu: [pattant, repült, belecsapód*, belepattan*, belerepül*, belement, csapódott]
  PEELING:
    en: [peeling, coming off, peeled, sliding|hanging|falling|comes|came|slipping off, sloughing, melted]
    pt-BR: [descascando, soltando, descolando, saindo, saiu, soltou, solta, despel*, carne viva, descolou, caindo]
    ru: [слезает, отслаива*, сходит, сошла, облеза*, облез*, лоскут*, клочьями, отходит, сполза*, слезла, слазит]
    hu: [leválik, hámlik, jön le, lejön, lejött, levál*, foszl*, lehámlo*, cafat*]
  MINOR_CRASH:
    en: [fender bender, low speed, parking lot, weeks ago]
  BROKEN:
    en: [broke, broken, fractur*]
    pt-BR: [quebr*, fratur*]
    ru: [сломал*, перелом*]
    hu: [eltör*, törés*]
  AS_IF:
    en: [like, feels, felt]
    pt-BR: [como, parece, parecia, tipo, feito]
    ru: [как, будто, словно]
    hu: [volna]
  NO_MEMORY:
    en: [cant|cannot|doesnt|dont remember, amnesia, was out for, out for a, keeps asking|repeating, same question*,
      repeating himself|herself, no memory, was out, went out, saw black, didnt respond, wasnt responding,
      doesnt know what happened]
    pt-BR: [nao (me|se) lembro|lembra, repetindo, mesma pergunta|coisa, apagou, nao sabe o que aconteceu, sem memoria]
    ru: [не помню|помнит, одно и то же, один и тот же вопрос, переспрашива*, повторяет, не реагировал*,
      провал* в памяти]
    hu: [nem emléksz*, ugyanazt (a) kérdez*|ismétel*|kérdés*|hajtogat*, ismételget*, nem reagált, kiesett neki,
      emlékezetkies*]
  STINGER:
    en: [bee, bees, wasp, wasps, hornet*, yellow jacket*]
    pt-BR: [abelha*, vespa*, marimbondo*, enxame, vespeiro, colmeia]
    ru: [пчел*, оса, осы, шершн*, ос, улей, осин* гнезд*]
    hu: [méh, méhek, darázs*, darazs*]
  DRUG:
    en: [heroin, fentanyl, cocaine, opioid*, meth, ecstasy, mdma, drugs, oxy, molly, ketamine, ghb, xanax, percs,
      percocet, smack, dope, needle, syringe, methadone, opiate*, coke, speed, narcan, naloxone]
    pt-BR: [cocaina, droga, drogas, crack, lanca perfume, lolo, ecstasy, heroina, seringa, k 9, entorpecente*]
    ru: [героин*, наркотик*, шприц*, укололся, укололась, мефедрон*, метадон*, спайс*, наркот*, закладк*, амфетамин*,
      экстази]
    hu: [drog*, heroin*, kokain*, fecskendő*, kábítósz*, herbál*, kristály*, ecstasy, extasy, belőtte, gina]
  NOT_A_POISON:
    en: [folic|ascorbic|valproic|stomach acid, acid reflux]
    pt-BR: [acido folico]
    ru: [фолиев*|аскорбинов* кислот*]
  GOT_INTO:
    en: [got into, ate, eaten, swallowed, chewed]
    pt-BR: [comeu, engoliu]
    ru: [съел*, проглотил*, наел*]
    hu: [megevett, lenyelt*]
  SCALDING:
    en: [boiling, scalding, hot oil|water|grease|coffee|tea, pot|pan|kettle|cup of hot, kettle, fryer, frying oil,
      pressure cooker, steam, hot soup|fat|pan|drink, radiator cap, chip pan, frying pan]
    pt-BR: [fervendo, fervente, oleo|agua quente, panela de pressao, panela, chaleira, fritadeira,
      cafe|leite|sopa|gordura quente, fervura, fervida, frigideira]
    ru: [кипят*, кипящ*, чайник*, кастрюл*, скороварк*, горяч* чай|чаем|суп*|масл*|вод*|кофе, раскален*, паром,
      сковород*]
    hu: [forró víz*|vizet|olaj*, vízforraló*, kukta, kukt*, fazék*, fazek*, forrásban, lábas*,
      forró leves*|tea|teát|kávé*|zsír*, serpenyő*]
  FIRE:
    en: [caught (on) fire, house fire, flames, explosion, on fire, went up in, fireball, blew up, set alight, ignited,
      firework*, blaze]
    pt-BR: [pegou fogo, incendio, explosao, labareda*, chamas, explodiu, rojao, fogos, pegando fogo, no fogo, o fogo]
    ru: [пожар*, загорел*, вспыхнул*, пламя, пламен*, огонь, взрыв*, полыхн*, горел*, петард*]
    hu: [tűz, tűzben, kigyullad*, láng*, belobban*, fellobban*, robban*, meggyullad*, lakástűz*, petárd*]
  TRAVEL:
    en: [return*, travel*, trip, back from, visit*, safari, vacation, holiday]
    pt-BR: [voltei, voltou, viag*, viaj*]
    ru: [вернул*, поездк*, прилетел*]
    hu: [hazajött*, visszajött*, utaz*, jártam]
  MALARIA_REGION:
    en: [africa, nigeria, ghana, kenya, tanzania, uganda, congo, cameroon, angola, mozambique, malawi, zambia, sudan,
      liberia, sierra leone, senegal, ethiopia, amazon, papua, malaria*]
    pt-BR: [africa, angola, mocambique, nigeria, amazonia, amazonas, garimpo, rondonia, roraima]
    ru: [африк*, нигери*, танзани*, занзибар*, кении]
    hu: [afrik*, nigéri*, kenyá*, tanzáni*, zanzibár*]
  NOT_KICKING:
    en: [havent|hasnt|not|isnt|stopped (been) kick|kicked|kicking,
      havent|not|dont felt|feel (the|my) baby (move|moving|kick)]
    pt-BR: [nao (esta|ta) chuta|chutando, nao sinto|senti o bebe]
    ru: [нет шевелений, не чувствую шевелен*]
    hu: [nem érzem a magzatmozg*]
  FEW_WORDS:
    en: [few|couple (of) words, one|two|single word|words at a time, short phrases|sentences, single words,
      between words, word at a time, word by word, cant|cannot get a sentence, half a sentence]
    pt-BR: [poucas palavras, frases curtas, palavra por palavra, uma palavra (de) (cada) (por) vez,
      nao (consegue|consigo) termina*|completa* (a|uma) frase, fala picad*|cortad*]
    ru: [отдельными словами, пару слов, по (одному) слову, по слогам, не может|могу договорить|закончить, обрывками]
    hu: [pár szót, néhány szót, szavanként, egy egy szót, nem tud* végigmondani|befejezni, szaggatottan beszél*,
      tőmondat*]
  ODD:
    en: [funny, weird, weirdly, strange, strangely, odd, oddly, bizarre*, different, wrong, erratic*, "off",
      not himself|herself, not right, out of character, drunk, aggressive, crazy]
    pt-BR: [estranh*, esquisit*, diferente, agressiv*, bebad*, alterad*]
    ru: [странн*, неадекватн*, не так, как пьян*, агрессивн*, чудн*]
    hu: [furcs*, fura, furán, különös*, agresszív*, részeg*]
  BEHAVING:
    en: [acting, behaving, behavior, behaviour]
    pt-BR: [agindo, comportamento]
    ru: [ведет себя, поведени*]
    hu: [viselked*]
  RISKY_SETTING:
    en: [stumbling, staggering, elderly, uti, infection, nursing home, sepsis]
    pt-BR: [idoso, idosa, infeccao]
    ru: [пожил*, инфекци*]
    hu: [idős, fertőzés*]
  SOAKED:
    en: [soak*, towels, spurt*, gush*, pouring, squirt*, pool, puddle, tourniquet, bandage* (is|are) full,
      through the bandage*|gauze|dressing, pumping, pulsing, spraying, spurts, drenched, saturated, rags,
      all over the floor, flooding, through a|the towel, through (my|his|her|the) clothes|trousers|jeans|shirt|sheets,
      bleeding through]
    pt-BR: [encharc*, jorr*, esguich*, poca, panos, ensop*, escorrendo pela*, torniquete, garrote, lavad* de, jato*,
      toalhas, espirrando sangue, sangue espirr*, vazando na|pela roupa]
    ru: [хлещет, фонтан*, лужа, жгут, струей, струя, хлещ*, пропита*, промок*, залит*, залил*, насквозь, ручьем,
      толчками, полотенца, пульсирующ* стру*, бьет стру*|фонтан*|ключ*, через|сквозь повязку|одежду|бинт*]
    hu: [átáz*, spriccel*, ömlik, lüktetve, sugárban, tócs*, átvérz*, átüt*, patakz*, szorítókötés*, fröcsköl*,
      törölközők*, második|harmadik törölköző*|törülköző*, dől a vér|ver, átvérez*]
  SHAKING:
    en: [shaking, jerking, twitching, thrashing, went stiff|rigid, stiffened, jerks, jerked, twitches, shook, shakes,
      flailing, spasming, convulsing, arching, juddering]
    pt-BR: [tremendo, se tremendo, repuxando, se batendo, debat*, treme, tremeu, tremer, sacud*, espasmo*,
      todo|toda duro|dura, ficou duro|dura, endureceu, enrijec*, contorc*, solavanco*, tranco*, se estrebuch*]
    ru: [трясет, трясется, дерга*, трясло, затряс*, задерга*, бьется, бьет, колотит, колотило, выгнул*, выгиба*,
      вытянул*, напрягся, скрючил*, корчит*, подергива*, одеревен*]
    hu: [rázkód*, rángat*, megfeszül*, rángató*, ráng*, rázza, remeg*, megmereved*, befeszül*, vonagl*, csapkod*,
      dobál*]
  UNAWARE:
    en: [eyes (are) rolled|rolling, foaming, frothing, bit his|her tongue, staring blankly, fell to the floor|ground,
      doesnt|didnt|not remember, lost awareness, wet himself|herself, eyes (went|gone) back|up, rolled back|up,
      blank stare, not|isnt with it|us, not|isnt|wasnt responding|answering|aware, froth, foam, bit my tongue,
      cant|doesnt hear me, jaw (is) clenched, vacant]
    pt-BR: [revirando|virando|revirou|virou os olhos, olhos virados, espuma,
      olho|olhos virad*|revirad*|parad*|virando|revirando, revir* o|os olho*, espum*, babando, mordeu|mordi a lingua,
      nao responde*, se mijou|urinou, fora de si, revirando]
    ru: [закатил*, закатыва*, пена, глаза (под) лоб, пеной, пену, прикусил* язык, не реагир*|отвеча*|слышит, обмочил*,
      стеклянн*, в одну точку, челюст* сжат*|свело]
    hu: [fennakadt, habzik, fennakad*, kifordult a szem*, szeme kifordul*|felakad*, habzó, habzott, hab, elharapta,
      nem reagál*, bepisil*, üveges*]
  SLOW:
    en: [slow, slowly, shallow, gurgl*, agonal, snoring, snore, rattl*, every <n> seconds, few times a minute,
      stops and starts, long gaps|pauses, gaps, irregular*, faint, weird*, strange*, funny]
    pt-BR: [lenta, devagar, fraca, lento, devagarinho, ronc*, fraquinh*, pausa*, esquisit*, estranh*, espacad*]
    ru: [редко, редкое, поверхностн*, медленн*, хрип*, храп*, через раз, с паузами|перерывами|остановками, слабо,
      странно, булька*]
    hu: [lassan, lassú, hörög*, ritkán, horkol*, hörg*, szünet*, kihagy*, felület*, furcsán, gyengén]
  SLIGHT_EFFORT:
    en: [just going|walking|getting|talking|standing, few steps, across the room, to the bathroom,
      minimal exertion|effort|activity, getting dressed]
    pt-BR: [minimos|pequenos esforcos, poucos passos, ate o banheiro]
    ru: [малейш*, несколько шагов]
    hu: [pár lépés*, legkisebb]
  MUFFLED:
    en: [muffled, hot potato]
    pt-BR: [voz abafada, batata (quente) na boca, voz de batata]
    ru: [гнусав*, каш* во рту, горяч* картошк*, приглушен* голос*]
    hu: [gombócos, gombóc* beszél*, tompa hang*, fojtott hang*]
  JELLY:
    en: [jelly, maroon, jam, redcurrant]
    pt-BR: [geleia, gelatina, gosma vermelha]
    ru: [желе, малинов*, варенье, кисел*]
    hu: [zselé*, lekvár*, málna*, kocsony*]
  NERVES:
    en: [nerves, nervous, meeting*, stutter*, shy, presentation*, anxiety]
    pt-BR: [nervos*, timid*, gague*]
    ru: [волну*, заика*]
    hu: [izgul*, dadog*]
  EACH_TIME:
    en: [much, properly, fully, each|every time, a lot]
    pt-BR: [direito, muito]
    ru: [нормально, полностью]
    hu: [rendesen]
  UNSURE:
    en: [what to do, not sure, advice, label, information, worried]
    pt-BR: [o que fazer, duvida*]
  MIXED:
    en: [mixed, mixing]
    pt-BR: [misturei, misturou]
    ru: [смешал*]
    hu: [összekever*]
  LIP_INJURY:
    en: [bit it|my, cold sore, filler*, piercing, split (my|his|her) lip]
    pt-BR: [mordi, herpes, preenchimento]
    ru: [прикусил*, герпес*]
    hu: [herpesz*, ráharap*]
  CRAMPING:
    ru: [сводит, свело, ногах, ноге, ног, нижних конечност*, стоп, стопах, стопе, стопы, пальцах, пальцев, кистях,
      мышцах, бедре, бедрах]
    en: [muscle, muscles, engine]
  HARD_TO:
    en: [hard to|for]
  NOISY:
    en: [squeak*, high pitched, crowing, harsh, rasp*, whistl*, honk*, squeal*, stridor, noisy]
    pt-BR: [barulho agudo, guincho, apit*, assobi*, ruido, barulho, ronco]
    ru: [шумн*, сипл*, свист*, сип*]
    hu: [húzó, sípol*, hangos*, húz, húzva, húzó*]
  BREATHING_IN:
    en: [breathe|breathes|breathing|breath in, inhale*, inhaling, inspirat*]
    pt-BR: [inspir*, puxa|puxar o ar]
    ru: [вдох*]
    hu: [belégz*]
  WEAPON:
    en: [gun, pistol, rifle, rope, noose, razor, blade, pills in front|ready, stockpil*,
      on the bridge|ledge|roof|tracks, shotgun, loaded, ligature, belt around, pills (are) lined|laid|counted,
      saved up (my|the|enough) pills, over the railing|rail|edge, on the edge|parapet|overpass|platform]
    pt-BR: [arma, corda, gilete, lamina, revolver, forca pronta, na ponte|beirada|sacada|laje|passarela,
      no parapeito|viaduto, remedios separados|contados, juntei|separei (os|todos) remedios|comprimidos, chumbinho]
    ru: [петл*, веревк*, лезви*, пистолет*, за перилами, на краю, на крыше|мосту|подоконнике|карнизе|рельсах, ружье,
      накопил* таблет*, таблетки (уже) передо|приготов*|лежат]
    hu: [kötél, kötelet, penge, pengé*, fegyver*, hídon, párkány*, korlát*, sínek*, síneken, tető szélén, összegyűjt*,
      puska, pisztoly*, hurok*, hurkot, kötél*]
  DESPAIR:
    en: [cant|cannot take|do it|this anymore, dont trust myself, cant|cannot go on, no way out, give|giving|given up,
      goodbye, a burden, im done, pain to stop|end, not safe, wont matter, last night|day alive, be over soon,
      all be over, cant do this, nobody will|would miss|notice, made up my mind, forgive me,
      had enough of life|everything|it, any way forward|out, no way forward|future, no future,
      dont|cant see any|a way forward|out, no point in|anymore|going|carrying, no reason to go|carry|stay|keep]
    pt-BR: [nao aguento mais, sem saida, adeus, desisti*, um fardo, acabar com isso|tudo, nao da mais, cansei de tudo,
      me perdoe*, ninguem vai sentir, ultima noite, ja decidi, nao vejo saida, despedi*, um peso para|pra,
      sumir desse|deste|do mundo, quero sumir]
    ru: [больше (так) не могу, нет выхода, прощайте, обуза, нет сил больше, все решил*, решение принят*, простите меня,
      никому не нуж*, последн* день|ночь|вечер, все закончится, не вижу выхода|смысла, не выдержу, попрощал*,
      не хочу ничего, хочу исчезнуть]
    hu: [nem bírom tovább, nincs kiút, feladom, nincs tovább, bocsássatok, senkinek (sem|nem) hiány*,
      utolsó éjszak*|este|nap*, vége lesz, elbúcsúz*, teher vagyok, nincs értelme, nem bírom már, elegem van mindenből,
      el akarok tűnni]
  WEEK_OF_PREGNANCY:
    en: [<n> weeks, <n> wks|w, <n> week]
    pt-BR: [<n> semanas]
    ru: [на <n> (й|ой) неделе, срок <n>, <n> недел*, <n> нед]
    hu: [<n> (.) héten|hetes, <n> (.) hét|hétben]
  USUAL:
    en: [as usual|always, baseline, for years|months, years ago, when i sneeze|laugh|cough]
    pt-BR: [como sempre, espirr*, tusso]
    ru: [как обычно|всегда, при кашле|чихании]
    hu: [szokásos*, tüsszent*]
  OPENED:
    en: [opened up, split|burst|came|come open, dehisc*, gaping]
    pt-BR: [abriu, aberto, aberta]
    ru: [разошел*, разошл*, зияет]
    hu: [szétnyílt, tátong*]
  UNSTEADY:
    en: [unsteady, staggering, stumbling, off balance, wobbly, lurching, veering, like (im|hes|shes) drunk,
      falling over, bumping into]
    pt-BR: [cambale*, desequilibr*, tombando, caindo para|pra|pro, como (um) bebad*, trombando, caio para|pra|pro,
      nao paro|para em pe]
    ru: [шатает, шатк*, заносит, качает, валит*, кренит*, шатается]
    hu: [támolyog*, tántorog*, dülöng*, imbolyog*, eldől*, oldalra dől*|húz*]
  LASTING:
    en: [for (the) (past|last) (over|about|almost) (an|<n>) hour|hours, <n> hour|hours of|history,
      started (about) an|<n> hour|hours ago]
    pt-BR: [ha|faz (mais) (de) <n> hora|horas]
    ru: [уже (<n>) час|часа|часов]
    hu: [<n> órája]
  MAINS:
    en: [outlet, socket, mains, live wire, power line, high voltage, wire, wires, wiring, cable, panel, fuse box,
      breaker, 220, 240, 230, volts, plug, electric*, live]
    pt-BR: [tomada, fio, alta tensao, fiacao, chuveiro, poste, 220, eletric*, disjuntor]
    ru: [розетк*, провод*, щиток, щитк*, 220, 380, кабел*, электрич*, вольт*]
    hu: [konnektor*, vezeték*, 220, 230, kábel*, villany*, biztosíték*, elektromos*]
  SHOCK:
    en: [shock, shocked, zapped]
    pt-BR: [choque]
    ru: [ток, током]
    hu: [áram, megráz*]
  LOSING_FLUID:
    en: [fluid (is) coming|leaking|gushing|running|trickling, leaking|losing|gushing fluid|water|liquid,
      gush of water|liquid, water (is) running down]
    pt-BR: [perdi|perdendo|perda|saindo|vazando (de|muito) liquido|agua, liquido|agua escorrendo|descendo,
      desceu (muita|uma) agua, perdi|perdendo muita agua]
    ru: [подтека*, потекл* вод*, вода течет|потекла, хлынул* вод*]
    hu: [szivárog*, magzatv*]
  SORES:
    en: [sores, ulcers, erosions, raw]
    pt-BR: [feridas, erosoes, ulceras, aftas]
    ru: [язвы, язвочки, эрози*]
    hu: [sebek, fekély*, erózió*]
  LONG_SPELL:
    en: [this week|month, lately, over the years, last month|week, for years, every month]
    pt-BR: [essa|esta semana, ultimamente]
    ru: [за неделю]
    hu: [a héten]
  FAREWELL:
    en: [written|wrote|left|writing (the|a|my|some|them) (goodbye) letters|letter|note|notes,
      given|gave|giving (away) (all) my things|stuff|belongings|possessions, affairs in order,
      said (my) goodbye|goodbyes, rehomed, saying goodbye, goodbye text*|message*,
      given|gave (away) (the|my) dog|cat|pets (away|to), found a|her|his (goodbye) letter|note]
    pt-BR: [escrevi|deixei|deixou|escreveu (as|a|uma|um|umas|o) carta|cartas|bilhete|bilhetes,
      doei|dei (todas) (as) minhas coisas, me despedi*, se despedi*, deixei tudo arrumado|organizado|pronto,
      mensage* de despedida, doei|dei (o|meu|minha) cachorro|gato|cachorra|gata, achei|encontrei (um|uma) carta|bilhete]
    ru: [написал*|оставил* (всем|уже) записк*|письма|письмо, записк* (уже) написа*|остав*, раздал* (все|свои) вещи,
      попрощал*, прощальн*, привел* дела в порядок, отдал*|пристроил* собаку|кошку|кота, нашл*|нашел записк*]
    hu: [megírtam|megírta|írtam (a|egy) level*, level* (már) megírt*, elajándékoz*, szétosztott*, elbúcsúz*, elköszönt*,
      mindent elrendez*|elintéz*, búcsúüzenet*, odaadtam a kuty*|macsk*, találtam egy level*]
  DOING_IT:
    en: [do|doing it tonight|today|now|tomorrow, going to do it, go|going through with it, tonight is the night,
      everything i need, have a plan, wont be here|around, picked a|the date|day|time, last message]
    pt-BR: [vou fazer (isso) hoje|agora, vai ser hoje, de hoje nao passa, tudo (que) (eu) preciso, tenho um plano,
      nao vou (mais) estar (mais) aqui, ultima mensagem, hoje acaba, hoje (eu) resolvo|acabo|faco]
    ru: [сделаю это, сегодня (все) закончу|закончится|сделаю, все приготов*|готово|подготов*, есть план,
      меня (уже) не будет|станет, последнее сообщение]
    hu: [megteszem, meg fogom tenni, ma (este|éjjel) vége, minden megvan|készen, előkészít*, megvan a terv*,
      (már) nem leszek, utolsó üzenet*]
  ON_A_LEDGE:
    en: [on the ledge|edge|parapet|bridge|roof|tracks|overpass, over the railing|rail, out of|on the window, balcony,
      railing, top of a|the building|car|cliff|tower]
    pt-BR: [na beirada|ponte|sacada|janela|passarela|varanda, no parapeito|viaduto|telhado|trilho, grade, mureta,
      em cima da|do ponte|predio|viaduto|laje, no alto do predio]
    ru: [за перил*, на краю|крыше|мосту|подоконнике|карнизе|рельсах|балконе, лоджии, через перила]
    hu: [hídon, párkány*, korlát*, síneken, tetőn, erkély*, ablakban]
  KNEES_UP:
    en: [draw*|pull*|bring* (up) his|her|their knees|legs, knees (up) to (his|her) chest, legs up]
    pt-BR: [encolh*|dobra*|puxa* as perna*|perninha*]
    ru: [поджима*|подтягива*|поджал* ножки|ноги|колени, сучит ножками]
    hu: [felhúz*|húzza (fel) a láb*|térd*, láb* felhúz*]
  VOICE_GOING:
    en: [hoarse, croaky, raspy, squeaky,
      voice (is|has|sounds) (gone|going) going|changing|changed|funny|weird|different|strange,
      losing (my|his|her) voice, keep|keeps clearing]
    pt-BR: [rouc*, rouquidao, voz (esta|ta) sumindo|sumiu|mudou|mudando|falhando|estranha|fina|diferente, pigarr*]
    ru: [осип*, охрип*, сипит, сиплый, голос (стал) сел|садится|пропада*|пропал|изменил*|хрипл*]
    hu: [rekedt*, bereked*, elment|elmegy|megváltozott a hang*, krákog*]
  FROTH:
    en: [froth*, foam*, bubbl*]
    pt-BR: [espum*]
    ru: [пена, пену, пеной, пенист*]
    hu: [hab, habos*, habot, habzó*]
  PINK:
    en: [pink, pinkish, blood tinged]
    pt-BR: [rosa, rosad*, rose*]
    ru: [розов*]
    hu: [rózsaszín*]
  MISSING:
    en: [missing, gone, empty, emptied, open, opened, scattered, spilled, fewer, unaccounted]
    pt-BR: [faltando, faltam, sumiram, sumiu, vazi*, abert*, espalhad*]
    ru: [не хватает, пуст*, пропал*, рассыпан*, открыт*, вскрыт*, недоста*, нескольких нет]
    hu: [hiányz*, üres*, eltűnt*, kinyit*, kibont*, szétszór*, nyitva]
  FOUND:
    en: [found, discovered, playing with, got hold of, got into, next to him|her, beside him|her, caught him|her]
    pt-BR: [achei, encontrei, peguei, pegou, achou, brincando com, mexeu, mexendo, do lado del*, ao lado]
    ru: [нашл*, нашел, застал*, добрал*, достал*, играл* с, рядом, залез*]
    hu: [találtam, találtuk, megtalált*, rajtakap*, hozzáfér*, játszott, mellette, megszerez*, elért*]
  UNEQUAL:
    en: [unequal, uneven, different size*, bigger|larger|smaller|wider than, one, blown, not the same]
    pt-BR: [desiguais, diferente*, maior, uma]
    ru: [разн*, больше, шире, один]
    hu: [egyik, különböző*, eltérő*, nagyobb, tágabb, nem egyform*]
  PINPOINT:
    en: [pinpoint, pin point, tiny, pinned, pinprick*, like pins|dots]
    pt-BR: [pequen*, minuscul*, puntiform*, pontinho*]
    ru: [точк*, узк*, сужен*, булавочн*]
    hu: [tűhegy*, szűk*, apró*, gombostű*]
  TRAPPED:
    en: [trapped, pinned under|in|between, crushed under|by|between, buried under]
    pt-BR: [pres* nas ferragens, pres* embaixo|debaixo, soterrad*, prensad*]
    ru: [зажат*, зажало, придавило, завалило, под завал*]
    hu: [beszorult*, alá szorult, maga alá temet*, rádőlt]
  PICKED:
    en: [picked, foraged, gathered, wild, woods, forest, garden, yard, lawn]
    pt-BR: [colh*, catou, catamos, mato, quintal, silvestre*, selvage*]
    ru: [собира*, собрал*, собран*, лесн*, лесу, набрал*, леса]
    hu: [szedett, szedt*, gyűjt*, erdő*, erdei, kertben, szedés*]
  EVERYONE:
    en: [all of us, we all, both of us, we both, whole family, everyone, everybody, kids too, all have, were all]
    pt-BR: [todo mundo, nos dois, familia toda, as criancas tambem, todos nos|estao|estamos, estamos todos]
    ru: [у всех, всей семь*, вся семья, у обоих, мы все]
    hu: [mindenki*, mindannyi*, mindkettőnk*, egész család*, mindnyáj*, mindketten]
  QUIT:
    en: [stopped, quit, cold turkey, gave up, ran out, without a drink, last drink, withdraw*, detox*, sober for]
    pt-BR: [parei, parou, larg*, sem beber, abstinencia, ultima dose]
    ru: [бросил*, перестал*, завязал*, не пьет, не пью, вышел|выход* из, после запоя, прекратил*]
    hu: [abbahagy*, letett*, nem iszik|ivott|iszom, leállt*, elvonás*, megvonás*]
  OUTDOORS:
    en: [camping, hiking, hiked, camped, in the woods, tall grass]
    pt-BR: [acamp*, trilha, capivara*, no mato, pescaria]
    ru: [поход*, в лесу, палатк*]
    hu: [kempingez*, túráz*, sátoroz*, erdőben]
  WRISTS_OR_ANKLES:
    en: [wrists, ankles, palms, soles]
    pt-BR: [pulsos, punhos, tornozelos, palmas]
    ru: [запясть*, лодыжк*, щиколотк*]
    hu: [csukló*, boká*]
  MORE_THAN_ONCE:
    en: [twice, 2|3|4|5|two|three|four|five|several|multiple times, second|third|fourth time, keep, keeps, repeatedly]
    pt-BR: [2|3|4|duas|tres|quatro|varias vezes|vez, segunda|terceira vez]
    ru: [дважды, трижды, 2|3|4|два|три|несколько раз|раза, второй|третий раз]
    hu: [kétszer, háromszor, négyszer, többször, másodszor, harmadszor]
  FIRED:
    en: [shock, shocks, shocked, fired, firing, went|gone|going off, zapped, kicked]
    pt-BR: [choque*, dispar*]
    ru: [сработал*, разряд*, ударил*, бьет]
    hu: [kisüt*, ütött, sokkol*, bekapcsol*, megüt*]
  CLUTCHING:
    en: [grabbing|clutching|holding|clawing (at) his|her|their throat|neck, hands (at|on|around) his|her throat|neck,
      cant|cannot talk|speak or cough, cant|cannot cough|cry, back blows|slaps, making|makes no sound]
    pt-BR: [maos|mao no|na pescoco|garganta, segurando o|a pescoco|garganta, nao consegue tossir|chorar,
      nao sai som|voz]
    ru: [хватается|держится|схватил* за горло|шею, не может кашл*|откашл*|закричать, ни звука, беззвучно]
    hu: [torkát fogja|markol*, fogja|markolja a torkát, torkához kap*, nem tud köhögni|sírni, nem jön (ki) hang]
  WATER:
    en: [pool, bath, bathtub, tub, lake, river, pond, sea, ocean, water]
    pt-BR: [piscina, banheira, rio, lago, mar, represa, acude, balde, agua]
    ru: [бассейн*, ванн*, реки, реке, речк*, пруд*, озер*, моря, воды, водой, воду]
    hu: [medenc*, kád*, tóba, tóból, folyó*, vízb*, víz, balaton*]
  SUBMERGED:
    en: [face down, underwater, went under, pulled (him|her) out, fished (him|her) out, at the bottom, floating,
      submerged, fell in|into]
    pt-BR: [afund*, submers*, boiando, de brucos, tiramos|tirei|tiraram (ele|ela) da|do, no fundo da|do,
      caiu na|no|dentro]
    ru: [под водой|воду, вытащил*, достали, лицом вниз, на дне, нахлебал*, упал* в]
    hu: [víz alá|alatt, kihúzt*, kiment*, elmerül*, arccal lefelé, alján, beleesett]
  ATTACKED:
    en: [struck, nailed, tagged, got me|him|her|my|his, puncture*, two holes|marks]
    pt-BR: [pegou, bote, furos, furinhos, acertou]
    ru: [бросилась, напал*, прокол*, две точки|дырочки|ранки]
    hu: [megtámad*, odakap*, két pont*|lyuk*]
  SPORT:
    en: [mid run|game|match|sprint,
      during (a|the|my|his|her) run|game|match|race|practice|training|football|soccer|basketball,
      on the pitch|field|court|treadmill,
      while|when (i|he|she) (was) swimming|running|cycling|jogging|sprinting|training|rowing,
      playing football|soccer|basketball|rugby|tennis, at the gym]
    pt-BR: [jogando bola|futebol, no treino|jogo|futebol, na corrida|esteira|quadra, durante o|a jogo|treino|corrida,
      enquanto|quando (eu|ele|ela) corria|nadava|jogava|treinava|pedalava|malhava,
      no meio do|da jogo|treino|corrida|partida, fazendo esteira|crossfit, nadando, pedalando, treinando, malhando]
    ru: [во время бега|игры|матча, на физкультуре|пробежке|футболе|поле, когда бежал*|плыл*|плавал*|тренировал*,
      на кроссе|дорожке|дистанции, в спортзале]
    hu: [meccs*, foci*, tornaór*, a pályán, úszás|kerékpározás|biciklizés|kocogás közben, futópad*]
  NONSENSE:
    en: [nonsense, no sense, gibberish]
    pt-BR: [sem sentido|nexo, desconex*]
    ru: [бессвязн*, бессмыслиц*, белиберд*]
    hu: [összefüggéstelen*, zagyvaság*, értelmetlen*]
  SLEEPY:
    en: [sleepy, wants to sleep, dozy, dazed]
    pt-BR: [sono, querendo dormir]
    ru: [хочет|хочется спать, засыпает]
    hu: [álmos*, aludni akar]
  EPISODE:
    en: [fit, fits, attack, episode]
    pt-BR: [crise, crises, ataque]
    ru: [приступ*]
    hu: [roham*]
  CLIMBING:
    en: [climbing, creeping up, moving|moved|spreading|spread up, up to my knees|thighs|waist|hips, working its way up]
    pt-BR: [subindo, subiu]
    ru: [поднима*, поднял*, все выше]
    hu: [felfelé, feljebb, felkúsz*]
  UNNOTICED:
    en: [without noticing|knowing|realising|realizing|feeling, didnt (even) notice|feel|realise|realize, leak*, dribbl*,
      accident, accidents]
    pt-BR: [sem perceber|sentir|notar, nem percebi|senti|vi, escap*, vazou, sozinh*]
    ru: [не заметил*|почувствовал*|замечаю, непроизвольн*, сама по себе, подтека*, не держ*, не удерж*]
    hu: [észre (sem|se) vet*, nem vettem észre, észrevétlen*, akaratlan*, csöpög*, elcsöppen*, magától]
  HOARDED:
    en: [lined up, saved up, saving up, counted, collected, in my hand, in front of me, laid out]
    pt-BR: [junt*, separ*, guardando, na mao, na minha frente]
    ru: [накопил*, собрал*, приготовил*, передо мной, в руке]
    hu: [összegyűjt*, gyűjtöget*, előttem, kezemben, kikészít*]
  THREATENS:
    en: [threaten*, waving, brandishing]
    pt-BR: [ameac*]
    ru: [угрожа*, грозит*, размахива*, кидается]
    hu: [fenyeget*, hadonász*]
  SOMETHING_ON:
    en: [someone|somebody|something (is) sitting|standing|sat|pressing|squeezing]
    pt-BR: [alguem sentad*|sentou|pisando|apertando,
      alguem (tivesse|estivesse) sentad*|sentasse|pisasse|apertasse|pisando]
    ru: [кто то сел|сидит|давит, сел на, положили]
    hu: [ráültek, valaki ül|ülne|rátérd*|tapos*]
  BUBBLING:
    en: [gurgl*, bubbling, wet rattle]
    pt-BR: [borbulh*, gorgolej*, fervendo]
    ru: [клокоч*, клокот*, булька*]
    hu: [bugyborék*, szörcsög*, hörög*, hörg*, bugyog*]
  MUST_SIT:
    en: [cant|cannot lie|lay (down|flat), sitting (bolt) upright, sleep|sleeping|slept in a|the|his|her chair|recliner,
      propped up, edge of the bed]
    pt-BR: [nao consegue|consigo (ficar) deitar|deitad*, so sentad*, dorm* sentad*]
    ru: [не может|могу лечь|лежать, лечь|лежать (больше) не может|могу, только сидя, спит|сплю сидя]
    hu: [nem tud* (le) feküdni|lefeküdni, csak ülve, ülve alszik|alszom]
  SHIFTED:
    en: [moved, shifted, migrated, settled, now]
    pt-BR: [foi, desceu, passou, mudou, agora]
    ru: [перешл*, спустил*, сместил*, переместил*, ушла, теперь]
    hu: [áthúzód*, lehúzód*, vándorol*, átment, lement, most]
  NOTHING_PASSES:
    en: [havent|hasnt|not (been) pooped|pooed, no poo|poop, cant|cannot poo|poop, not opened (my|his|her) bowels,
      no bowel movement|movements for|in|since]
    pt-BR: [sem evacuar|cagar|obrar, sem fazer coco, nao evacu*, nao faz|faco|fez coco, nem coco|fezes]
    ru: [не ходил* по большому, ни стула, дня|дней|день|суток|сутки|неделю нет стула,
      дня|дней|день|суток|сутки|неделю не было стула, стула нет <n>|уже|третий|четвертый|пятый|неделю,
      нет стула <n>|уже|и, стула не было <n>|уже|неделю, задержк* стула]
    hu: [nincs széklet*, nem volt széklet*, nem tud* kakil*|székel*, se|sem széklet*]
  NOTHING_STAYS:
    en: [nothing stays down, even water, even sips, comes (straight|right) back up]
    pt-BR: [nem agua (para|fica|segura), nada para|fica, ate (a) agua]
    ru: [даже вод*, ничего не удержива*|задержива*, все выходит обратно]
    hu: [még a víz|vizet (is|sem|se), semmi (sem|nem) marad]
  BROWN:
    en: [brown, dark]
    pt-BR: [escur*, marrom]
    ru: [коричнев*, темн*, бур*]
    hu: [barna, barnás*, sötét*]
  BRIGHT:
    en: [bright, fresh]
    pt-BR: [vivo, viva]
    ru: [алый, алая, алой, алым, ярко]
    hu: [élénk*, friss]
  NOT_A_DROP:
    en: [nothing comes|came|coming|will, not a drop, wont come]
    pt-BR: [nao sai|saiu (nada), n sai, nem uma gota, trancou, presa, preso]
    ru: [ни капли, не идет|выходит|отходит, ничего не выходит]
    hu: [egy csepp* (sem|se), nem jön, semmi (sem|nem) jön, elakadt]
  BURSTING:
    en: [bursting, about to burst, desperate to go, bladder (is|feels) full]
    pt-BR: [bexiga cheia|estourando|explodindo, estourar]
    ru: [распира*, лопнет, переполнен*]
    hu: [szétreped*, feszül, tele van]
  RIDING_HIGH:
    en: [higher than, sitting high*, pulled up, riding high, twisted, sideways]
    pt-BR: [mais alto, subiu, torcid*, repuxad*]
    ru: [выше друго*|второ*, подтянут*, подтянул*, поднял*, перекрут*]
    hu: [feljebb, felhúzód*, magasabban, megcsavarod*, elcsavarod*]
  SPOTTING:
    en: [spotting]
    pt-BR: [escape, borra, sangramentinho]
    ru: [мажет, мазня, кровянист*]
    hu: [pecsétel*, barnáz*]
  UNBORN:
    en: [bump, kick, kicks, kicking, midwife, contractions, waters, placenta, scan, first baby]
    pt-BR: [bebe (nao) mexe*|chut*, contrac*, pre natal, obstetra, placenta, bolsa]
    ru: [шевел*, схватк*, плацент*, срок, роддом*, тонус*]
    hu: [magzat*, méhlepény*, szülésznő*, védőnő*, pocak*, rúg*]
  CRACKLING:
    en: [crackl*, crepit*, bubble wrap]
    pt-BR: [crepit*, estalando]
    ru: [хрустит, похрустыва*, крепитац*]
    hu: [serceg*, ropog*]
  SEVERED:
    en: [amputated, hanging off|by, cut|chopped|sliced|sawn|ripped|torn off]
    pt-BR: [arranc*, amput*, decep*, cortou|cortei fora]
    ru: [отрезал*, отруб*, оторва*, отпилил*, отсек*, отхватил*]
    hu: [levágt*, leszakad*, leszakít*, lefűrész*, lecsap*, levitte]
  LAST_STEP:
    en: [last|bottom|one|two|couple (of) step|steps|stair|stairs, up the stairs, on the stairs]
    pt-BR: [ultimo degrau, na escada]
    ru: [последней ступеньк*, на лестнице]
    hu: [utolsó lépcső*]
  NERVE:
    en: [nerve, wind, gas]
    pt-BR: [nervo]
    ru: [нерв*]
    hu: [ideg*]
  SNAPPED:
    en: [snap*, crack*, crunch*, landed, tackle*]
    pt-BR: [estal*, estral*]
    ru: [хруст*, треск*]
    hu: [reccs*, roppan*]
  DIVED:
    en: [dove, dived, diving, trampoline, scrum]
    pt-BR: [mergulh*]
    ru: [нырн*, нырял*, батут*]
    hu: [fejest, trambulin*]
  CLEAR:
    en: [clear]
    pt-BR: [transparente, claro]
    ru: [прозрачн*]
    hu: [víztiszta, átlátszó]
  WRONG_DOSE:
    en: [<n> (units) instead of, wrong insulin|pen|one, mixed up, too much, twice, double]
    pt-BR: [<n> (unidades) em|ao|no vez|inves|lugar, errad*, troquei, demais, duas vezes, errei, no lugar da, em vez da]
    ru: [вместо, перепутал*, не тот, дважды, двойн*]
    hu: [helyett, összekever*, felcserél*, kétszer, dupl*]
  NOT_SWEATING:
    en: [stopped|not|isnt sweating, hot and dry, dry and hot]
    pt-BR: [parou de suar, nao (esta|ta) suando|sua, quente e seca, seca e quente]
    ru: [не потеет, перестал* потеть, сухая (и) горячая, горячая (и) сухая]
    hu: [nem izzad*, forró és száraz, száraz és forró]
  GRUNTING:
    en: [grunt*]
    pt-BR: [geme, gemendo, gemido*]
    ru: [кряхт*, стон*]
    hu: [nyög*]
  DOCTOR:
    en: [to see, doctor, gp, dentist, appointment]
    pt-BR: [medico, consulta]
    ru: [врач*]
    hu: [orvos*]
  PRESSING_IT:
    en: [when|if i press|push|poke|touch, to (the) touch|press]
    pt-BR: [quando|se (eu) aperto|toco|encosto, ao apertar|tocar]
    ru: [при нажатии|надавливании|прикосновении, когда|если нажима*|надав*|трога*]
    hu: [ha (meg) nyomom|megnyomom|hozzáérek, nyomásra, érintésre]
  TURNING_BLUE:
    en: [turning|turned|going|went|gone blue|purple]
    pt-BR: [ficou|ficando|esta|ta roxo|roxa|roxinho|roxinha, arroxeou]
    ru: [синеет, посинел, посинела]
    hu: [ellilult, belilult, lilul, kékülni]
  BIG_CLOTS:
    en: [big|huge|large|massive clots, clots (the) size of, clots bigger|larger, clots like|as]
    pt-BR: [coagulos|pelotas|pedacos|placas grandes|enormes, coagulos do tamanho, coagulos como|feito|igual]
    ru: [крупн*|больш*|огромн* сгустк*, сгустки (размером) с]
    hu: [nagy|hatalmas|öklömnyi|tenyérnyi vérrög*|darabok*|alvadék*, vérrög* mint]
  STILL_THERE:
    en: [still, not|isnt shifting|going, same, worse]
    pt-BR: [continua, ainda, nada, igual*]
    ru: [все равно, по прежнему, так же, не легче]
    hu: [ugyanúgy, még mindig, semmi, továbbra is]
  LIKE_THE_LAST:
    en: [same as, (just|exactly) like (my|his|her|when|last|the), like before]
    pt-BR: [igual*, mesma, como (da|na|no|quando)]
    ru: [как при|тогда|перед, так же, такая же]
    hu: [ugyanúgy, ugyanolyan, mint]
  HEART_EVENT:
    en: [heart attack, mi, stent]
    pt-BR: [infart*, enfart*]
    ru: [инфаркт*]
    hu: [infarktus*, szívinfarktus*, szívroham*]
  SHUT_IN:
    en: [closed, shut, garage, indoors, tent, no ventilation]
    pt-BR: [fechad*, garagem, sem ventilacao]
    ru: [закрыт*, гараж*]
    hu: [zárt, csukott, bezár*, garázs*]
  STIFFENED:
    en: [went|gone|goes (all) stiff|rigid, stiffened]
    pt-BR: [ficou (todo|toda) duro|dura|rigid*, endureceu, enrijeceu]
    ru: [вытянул*, выгнул*, одеревен*, окаменел*]
    hu: [megmereved*, megfeszül*, befeszül*]
  JERKING:
    en: [jerk, jerks, jerked, jerking, thrashing, shook violently, shaking violently]
    pt-BR: [se batendo|debatendo|sacudindo, trancos, repuxando]
    ru: [дерга*, задерга*, забил*, затряс*]
    hu: [rángat*, rázkód*]
  VOICES:
    en: [voices, a voice]
    pt-BR: [vozes, uma voz]
    ru: [голоса]
    hu: [hangok*]
  NOT_A_THREAT:
    en: [might, will, could, would, says, said, lol]
    pt-BR: [pode, kkk*]
  GESTATION:
    en: [20|21|22|23|24|25|26|27|28|29|30 weeks|wks|w, 31|32|33|34|35|36|37|38|39|40|41 weeks|wks|w,
      im|am|shes <n> weeks|wks]
    pt-BR: [20|21|22|23|24|25|26|27|28|29|30 semanas|sem, 31|32|33|34|35|36|37|38|39|40|41 semanas|sem,
      estou|to|tou de <n> semanas|meses, estou|to com <n> semanas]
    ru: [20|21|22|23|24|25|26|27|28|29|30 (я|й|ой) недел*|нед, 31|32|33|34|35|36|37|38|39|40|41 (я|й|ой) недел*|нед,
      срок <n>]
    hu: [20|21|22|23|24|25|26|27|28|29|30 (.) hetes|héten|hét, 31|32|33|34|35|36|37|38|39|40|41 (.) hetes|héten|hét,
      <n> hetes vagyok|lehetek, <n> (.) hétben vagyok|van|járok]
  SPAN_OF_TIME:
    en: [for, ago, old, born, since, after, past, last, wait*, post, into]
    pt-BR: [ha, faz, atras, nasceu, nascid*, de vida, de idade, apos, depois]
    ru: [назад, родил*, после, через]
    hu: [születet*, óta, után, kisbab*, kisfi*, kislány*]
  POSITIVE_TEST:
    en: [positive test, test (was|is|came) (back) positive, two lines]
    pt-BR: [teste (de) (farmacia) (deu) positivo]
    ru: [тест положительн*, положительн* тест]
    hu: [pozitív (a|lett) (a) teszt*, teszt* pozitív, két csík*]
  UNDER_RIBS:
    en: [under|below (my|the|his|her) (right) ribs|rib, pit of (my|the) stomach]
    pt-BR: [embaixo|abaixo|debaixo da|das costela*, boca do estomago]
    ru: [под (правым|правыми) ребром|ребрами, под ложечкой]
    hu: [bordaív*|bordá*|borda alatt, gyomorszáj*]
  SPURTING:
    en: [pumping|spurting|squirting|gushing|spraying|pulsing out, spurting]
    pt-BR: [jorrando, esguichando]
    ru: [хлещет, бьет фонтаном|струей|ключом]
    hu: [spriccel, lüktetve ömlik|jön|folyik]
  AND_BREATHE:
    en: [and|or (to) breathe]
    pt-BR: [e|nem (para|pra|de) respirar]
    ru: [и|ни дышать]
    hu: [és|se|sem lélegezni]
  GIRDLE:
    en: [like a belt|band, through to (my|the) back]
    pt-BR: [em faixa|cinta|barra]
    ru: [опоясыва*]
    hu: [övszerű*]
  INJECTED:
    en: [injection, jab, infusion, drip, vaccine]
    pt-BR: [injecao, vacina, na veia]
    ru: [укол*, капельниц*, прививк*]
    hu: [injekció*, infúzió*, oltás*]
  COLD_EXPOSURE:
    en: [in the snow, snowdrift, through the ice, out in the cold, freezing house|flat|room, no heating, unheated]
    pt-BR: [no frio|relento|sereno, na neve|geada]
    ru: [сугроб*, на морозе|снегу|холоде, в снегу, под лед, прорубь, замерз*, переохла*]
    hu: [hóban, hidegben, fagyban, fűtetlen*, jég alá, kihűl*, átfagy*]
  NOT_SHIVERING:
    en: [stopped|not|longer shivering]
    pt-BR: [parou de tremer, nem treme]
    ru: [не дрожит, перестал* дрожать]
    hu: [nem reszket|didereg|vacog]
  GOT_AT:
    en: [got into, gotten into, got hold of, helped himself|herself]
    pt-BR: [pegou escondido, mexeu na|no|nos|nas, alcancou]
    ru: [добрал* до, залез* в, стащил*]
    hu: [hozzáfér*, hozzájut*, elcsen*]
  FOUL:
    en: [faec*, fecal, like poo|poop|shit|sewage, foul]
    pt-BR: [cheiro de fezes|coco, fedid*, fecaloide]
    ru: [калом, калов*, зловонн*]
    hu: [bűzös*, székletszag*]
  BURSTING_PAIN:
    en: [splitting, going|about to burst|explode]
    pt-BR: [explodindo, estourando, rachando]
    ru: [раскалыва*, разрывается]
    hu: [szétmegy, szétrobban*, széthasad*, szétreped*]
  ANGINA_RELIEF:
    en: [gtn, nitro, nitroglycerin*, nitrostat, nitrolingual, under (my|his|her|the) tongue, angina|heart spray]
    pt-BR: [isordil, sustrate, sublingual, debaixo|embaixo da lingua, nitrato]
    ru: [нитроглицерин*, нитроспре*, нитроминт*, изокет*, валидол*, под язык]
    hu: [nitromint*, nitrolingu*, nitroglicerin*, nitrospray*, nyelv* alá, nyelv alatti]
  NO_ANSWER:
    en: [doesnt|wont|not|isnt answer|answering]
    pt-BR: [nao atende quando, nao fala comigo]
    ru: [не отвечает]
    hu: [nem válaszol|felel]
  STARING:
    en: [staring, glazed, vacant]
    pt-BR: [olhar parado|vidrado|fixo]
    ru: [смотрит в одну точку, взгляд стеклянн*|пуст*]
    hu: [bámul, mered, üveges]
  PHONE:
    en: [phone, calls, texts, clinic]
    pt-BR: [telefone, celular, mensage*]
    ru: [телефон*, звонк*, сообщени*]
    hu: [telefon*, üzenet*]
  NO_PULSE:
    en: [pulses (are) absent|impalpable, absent|impalpable (pedal|distal) pulse|pulses]
    pt-BR: [pulsos (distais) ausentes, ausencia de pulso*]
    ru: [пульсаци* (на) (стопе|артериях) отсутствует|нет]
    hu: [pulzus* nem tapintható]
  SEVERAL:
    en: [3|4|5|6|7|8|three|four|five|six]
    pt-BR: [3|4|5|6|7|8|tres|quatro|cinco|seis]
    ru: [3|4|5|6|7|8|три|четыре|пять|шесть, третью|четвертую|пятую]
    hu: [3|4|5|6|7|8|három|négy|öt, harmadik|negyedik|ötödik]
  WITHIN_HOURS:
    en: [in (the) (last|past) (an|one|two|2) hour|hours]
    pt-BR: [em|na (uma|duas|ultima|1|2) hora|horas]
    ru: [за (последний|два|2) час|часа]
    hu: [egy|két|1|2 óra alatt, elmúlt órában]
  FANG_MARKS:
    en: [two (small|little) holes|punctures|puncture, fang marks, rattling]
    pt-BR: [dois (pequenos) furos|furinhos|buraquinhos, marca* de presa*]
    ru: [две (маленькие) дырочки|ранки|точки, два прокола]
    hu: [két (kis|apró) lyuk*|szúrásnyom*|fognyom*]
  STAIRS_FAIL:
    en: [cant|cannot|couldnt manage|climb|do (the) stairs]
    pt-BR: [nao consigo|consegui subir escada*]
    ru: [не могу|мог|могла|смог|смогла подняться по]
    hu: [nem tudok|tudtam felmenni|lépcsőzni]
  SPILLING:
    en: [dribbl*, drool*, spill*, running|runs|ran|leaks|leaking|falls|falling out]
    pt-BR: [escorr*, vaza*, baba*]
    ru: [вылива*, вытека*, течет]
    hu: [kifolyik, csorog, kicsor*, kicsurog]
  TENSE:
    en: [tense, woody, shiny]
    pt-BR: [tensa, tenso, brilhante]
    ru: [напряжен*, лоснит*]
    hu: [feszes, fényes]
  CONTAINER:
    en: [vial, bottle of, tube of, jar of]
    pt-BR: [vidro, vidrinho, frasco, tubo]
    ru: [пузырек, флакон*, тюбик*, баночк*]
    hu: [üvegcs*, üveg, flakon*, tubus*]
  HARMLESS_DRINK:
    en: [milk, water, juice, formula, soda, pedialyte]
    pt-BR: [leite, agua, suco, soro, iogurte]
    ru: [молок*, воды, сок*, смеси, пюре, кефир*]
    hu: [tej, tejet, vizet, tápszer*, szörp*, gyümölcsl*]
  STAUNCHED:
    en: [stopped bleeding, bleeding (has) stopped, it (has) stopped, not bleeding (any) more|now|anymore]
    pt-BR: [ja parou|estancou, parou de sangrar, sangue|sangramento parou]
    ru: [кровь|кровотечение (уже) остановил*, уже не кровит|идет]
    hu: [már nem vérzik, elállt]
  MUCUS:
    en: [mucus, phlegm, catarrh]
    pt-BR: [catarro, pigarro, secrecao]
    ru: [слизь, слизью, мокрот*]
    hu: [váladék*, slejm*]
  USED_UP:
    en: [empty, ran|run out, cant find, lost]
    pt-BR: [acabou, vazia]
    ru: [закончил*, кончил*, пустой]
    hu: [elfogyott, kifogyott, üres]
  ROUTINE_REQUEST:
    en: [refill, repeat prescription, renew*, need a new prescription, old prescription, pick (them|it) up]
    pt-BR: [renovar, renovacao, nova receita, preciso de|da receita]
    ru: [нужен рецепт, выписать, продлить]
    hu: [recept*, felírni, felírat*]
  TWITCHING:
    en: [twitch*, jerk*, rigid]
    pt-BR: [espasmo*, repux*, rigid*, abalos]
    ru: [подергива*, дерга*, скован*]
    hu: [rángat*, ráng*, merev*]
  NOT_STIRRING:
    en: [motionless, still down|out, hasnt got up]
    pt-BR: [imovel, nao levantou mais]
    ru: [неподвижн*, лежит и молчит]
    hu: [mozdulatlan*, nem szól semmit]
  CRISIS:
    en: [crisis]
    pt-BR: [crise]
    ru: [криз]
    hu: [krízis*]
  BETWEEN_BLADES:
    en: [between (my|the|his|her) shoulder blades]
    pt-BR: [entre as escapulas|omoplatas|pas, no meio das costas]
    ru: [между лопат*]
    hu: [lapock* között|közé|közt]
  PARANOID:
    en: [paranoid, thinks (that) were|we|people|theyre|everyone (are|is) poisoning|after|spying|plotting|trying, manic,
      delusion*, psychotic, possessed, is a|the demon|devil, being watched]
    pt-BR: [paranoi*, perseguindo, perseguid*, surtou, surtad*, possuid*, gente|alguem|estao vigiando|espionando,
      sendo vigiad*, do|pelo demonio]
    ru: [паранои*, следят, преследу*, хотят (его|ее) отравить|убить, психоз*, одержим*, бес вселил*]
    hu: [paranoi*, üldözik, megfigyelik, meg akarják mérgezni|ölni, téveszm*, megszállt*, démon*]
  VIOLENT:
    en: [smashing, violent, attacking, barricaded, out of control, trashing the]
    pt-BR: [quebrando tudo, violent*, agredindo, descontrolad*, quebrando a casa, quebrando as coisas]
    ru: [крушит, громит, бросается, забаррикад*, агрессивн*]
    hu: [tör zúz, törni zúzni, rátámad*, erőszakos*, elbarikád*]
  CONVULSING:
    hu: [rángatóz*, rángás*, rángatódz*]
  ONTO_SELF:
    en: [over|onto|on himself|herself, all over him|her]
    pt-BR: [por cima, em cima dele|dela]
    ru: [на себя]
    hu: [magára]
  OLD_SPOTS:
    en: [for weeks|months|years, acne, scars, for a|<n> week|weeks|month|months, for days]
    pt-BR: [acne, espinhas, cicatriz*, ha|faz meses|anos, ha|faz (uns|umas|mais) (de) <n> semana|semanas|mes|meses|dias,
      ha|faz semanas|dias]
    ru: [прыщ*, акне, месяцами, годами, неделю, месяц, <n>|несколько недели|недель|месяца|месяцев|дней]
    hu: [pattanás*, hetek|hónapok|évek óta, hete, hónapja, napok óta]
  AFTER_A_RUN:
    en: [like (hes|shes|ive|he|she|i) (has|had|have) (just) run|ran|sprinted]
    pt-BR: [como (se) (tivesse|quem) corrido|correu]
    ru: [как после бега|пробежки, будто|словно бежал*|пробежал*]
    hu: [futott|futottam volna]
  BLOTCHY:
    en: [blotchy, patchy]
    pt-BR: [manchad*, rajad*]
    ru: [пятнист*, пятнами, разводами, сеточк*]
    hu: [foltos]
  RED_IN_IT:
    en: [red|blood in it, it was|is (bright|all) red|blood|bloody]
    pt-BR: [veio|saiu (com) sangue, era sangue, tinha sangue]
    ru: [там (была) кровь]
    hu: [vér (is) volt|van benne, véres volt]
  NOT_FELT_BABY:
    en: [cant|cannot|dont feel (the|my) baby, cant|cannot|havent feel|felt him|her]
    pt-BR: [nao (estou|to) sinto|sentindo (mais) o|meu bebe|nenem, nao (estou|to) sinto|sentindo|senti (mais) ele|ela]
    ru: [не чувствую малыша|ребенка, не чувствую его|ее]
    hu: [nem érzem a babá*|kicsit|picit|magzat*]
  MEANS_READY:
    en: [hose, rope, noose, gun, pills, tablets, blade, bridge, tracks, cliff]
    pt-BR: [corda, arma, remedios, comprimidos, veneno, ponte, lamina]
    ru: [веревк*, таблетки, лезви*, мост*, рельс*]
    hu: [kötél*, kötelet, gyógyszerek*, tabletták*, penge, híd*, sín, sínek*]
  LAST_WORDS:
    en: [wanted someone to know, tell my family|kids|mum|mom (that) (i) love|im, dont try to stop me, before i go]
    pt-BR: [queria que alguem soubesse, diga* (a|pra|para) minha familia|mae, nao tente* me impedir]
    ru: [чтобы кто (то|нибудь) знал, передайте (моей) маме|семье|детям, не останавливайте]
    hu: [tudjon róla valaki, valaki tudja, mondják meg a családom*]
  ON_THE_FLOOR:
    en: [on the floor|ground]
    pt-BR: [no chao]
    ru: [на полу|земле]
    hu: [a földön|padlón]
  JUMP:
    en: [jump]
    pt-BR: [pular, me|se jogar|atirar]
    ru: [прыгнуть, шагну*]
    hu: [ugrani, ugrik, ugrom]
  SAYS:
    en: [tonight, said, says]
    pt-BR: [hoje, disse, diz, falou]
    ru: [говорит, сказал*]
    hu: [mondja, mondta]
  COLLISION:
    en: [crash, collision, wreck, pileup]
    pt-BR: [colisao, acidente]
    ru: [авари*]
    hu: [baleset*]
  BAD:
    en: [bad, serious, major]
    pt-BR: [feio, feia]
    ru: [серьезн*]
    hu: [komoly, csúnya]
  NAIL_OR_SKIN:
    en: [nail, toenail, fingernail, skin, scab, plaster, hangnail]
    pt-BR: [unha, pele, cuticula, casquinha]
    ru: [ногот*, ногт*, кожу, заусен*]
    hu: [köröm*, körm*, bőrt]
  SHADOW:
    en: [shade, shadow]
    pt-BR: [sombra]
    ru: [тень]
    hu: [árnyék*]
  FEEDING_WELL:
    en: [feeding|drinking|nursing well|fine|normally, solids, purees, vegetables]
    pt-BR: [mama|mamando bem|normal*, papinha, legume*]
    ru: [пьет|сосет хорошо, хорошо пьет|сосет, прикорм*]
    hu: [jól szopik|issza|iszik, hozzátáplál*, főzelék*]
  STILL_WALKS:
    en: [can (still) walk|stand|hobble]
    pt-BR: [consigo andar|pisar]
    ru: [наступать|ходить могу]
    hu: [rá tudok állni, tudok járni]
  MANGLED:
    en: [mangled, shattered, pulped, mashed, shredded, in the machine|machinery|press|gears|rollers]
    pt-BR: [esmagad*, esmagou, estracalh*, dilacerad*, prensou, na maquina|engrenagem|prensa]
    ru: [раздроб*, размозж*, расплющ*, изуродов*, затянуло, в станок|мясорубку]
    hu: [szétzúz*, összezúz*, szétlapít*, bekapta a gép, bedarál*, "*roncsol*"]
  WONT_OBEY:
    en: [wouldnt, wont]
    pt-BR: [nao queria|conseguia|pegava]
    ru: [не берет, не слушал*]
    hu: [nem fogott|engedelmesked*]
  NO_BREATH_IN:
    ru: [не вздохнуть, не вдохнуть]
  DURING_SEX:
    en: [during sex|intercourse, orgasm*]
    pt-BR: [durante o|a sexo|relacao, orgasmo]
    ru: [во время секса|близости, оргазм*]
    hu: [szex|együttlét közben, orgazmus*]
  PREGNANCY_LOSS:
    en: [miscarr*, abortion, termination]
    pt-BR: [aborto, curetagem]
    ru: [выкидыш*, аборт*, выскаблива*]
    hu: [vetélés*, abortusz*, küret*]
  BARKING:
    en: [bark, barks, barking, barky, seal]
    pt-BR: [cachorro, latido, ladrante]
    ru: [лающ*, лает]
    hu: [ugat*]
  STROKE_WORD:
    pt-BR: [derrame]
  EFFUSION:
    en: [pleura*, pericardi*, articular]
    pt-BR: [pleura*, pulmao, articular, pericardi*]
  GONE_DEAD:
    en: [gone|went to sleep, died, stopped working]
    pt-BR: [morreu, morto, morta, esquecid*, parou, parado, adormeceu, apagou, caido]
    ru: [омертвел*, мертв*, отключил*]
    hu: [elhalt, leállt, halott]
  OWN_SIDE:
    en: [my|his|her (whole) left|right side, side|half of (my|his|her|the) body]
    pt-BR: [meu lado esquerdo|direito, lado (esquerdo|direito) do corpo, lado esquerdo|direito dele|dela,
      metade|banda do corpo]
    ru: [половин*|сторон* тела]
    hu: [testfél*, fél test*, bal|jobb oldalam|oldala]
  EVERYDAY_SILENCE:
    en: [to pee|wee, for school]
    pt-BR: [para|pra (fazer) xixi, para|pra (ir) (a|pra) escola]
    ru: [в туалет|школу, пописать]
    hu: [pisilni, iskolába]
  WONT_BEND:
    en: [wont|doesnt bend]
    pt-BR: [nao dobra|abaixa]
    ru: [не гнется|сгибается]
    hu: [nem hajlik|hajol]
  WONT_LOOK:
    en: [turns|turning away, covers|covering his|her eyes]
    pt-BR: [tampa*|tapa* os olhos, foge, fugindo]
    ru: [отворачива*, прячет*, жмурит*]
    hu: [elfordul*, eltakar*, hunyorog*]
  FEELS_HOT:
    en: [is|feels|felt (very|really|so) hot, is roasting|boiling|scorching]
    pt-BR: [esta|ta|amanheceu (muito|bem|todo|toda) quente|fervendo|queimando]
    ru: [горячий, горячая, горит, пылает, как печка|кипяток]
    hu: [forró a teste|homloka, tüzel]
  KILL_ME:
    pt-BR: [me matar, vou|quero|queria|querendo|em|de me mata]
  DEATH_THREAT:
    en: [hell|shell|theyll|will|to|gonna kill me|us]
    pt-BR: [vai|vao|quer|tentou|ameac*|jurou|jurando (de) me|nos matar]
    ru: [убьет, убьют, зарежет, грозит*|угрожа*|обеща* (меня|нас) убить|зарезать|задушить]
    hu: [megöl, leszúr, meg fog|akar ölni]
  SOMEONE_WILL:
    pt-BR: [vai|vao|quer|tentou|ameac*|jurou (de) me matar]
  NOT_HERE_TOMORROW:
    en: [wont|not (going|gonna) (to) be alive, dont|not plan*|intend* on|to be|being here|around|alive,
      wont see tomorrow|morning]
    pt-BR: [nao vou (mais) estar|amanhecer (mais) vivo|viva, amanha (eu) (ja) nao vou (mais) existir,
      dormir e nunca mais]
    ru: [до утра|завтра (я) не доживу, завтра меня (уже) не будет]
    hu: [holnap|reggelre már nem leszek|élek]
  SOMETHING_RASH:
    en: [do|doing something stupid|drastic|permanent]
    pt-BR: [fazer|cometer (uma|alguma) besteira|bobagem|loucura]
    ru: [наделать|натворить глупост*, сделать непоправим*]
    hu: [hülyeséget|butaságot csinál*]
  TO_MYSELF:
    en: [to myself]
    pt-BR: [comigo, contra mim]
    ru: [с собой]
    hu: [magammal]
  ARMED:
    en: [with|has|holding|got|pulled|pointing a gun|knife|machete|pistol|shotgun|axe, armed]
    pt-BR: [armado, armada, com (a|o|um|uma) faca|arma|revolver|facao|peixeira|pistola,
      puxou|pegou|apontou (a|o|um|uma) faca|arma|revolver, pegou|puxou (o|um) facao|machado]
    ru: [с ножом|топором|ружьем|пистолетом, схватил*|достал* нож|топор|ружье]
    hu: [késsel, baltával, fegyverrel, pisztollyal, kést rántott|fogott]
  BEATING_ME:
    en: [is|hes|shes|keeps beating|attacking|kicking|punching me|us (up)]
    pt-BR: [esta|ta me batendo|espancando|agredindo|chutando, estou|to apanhando, estou|to sendo agredid*|espancad*]
    ru: [меня|нас бьет|избивает, бьет|избивает меня|нас]
    hu: [ütlegel*, rugdos, ver engem|minket|<comma>|., engem|minket ver, ver segíts*]
  ATTACKER:
    en: [he, hes, husband, boyfriend, partner, ex, wife, dad, father, stepdad, man, someone, neighbo*]
    pt-BR: [ele, marido, namorado, companheiro, pai, padrasto, homem, vizinho, meu|minha|o ex]
    ru: [он, муж, сожитель, бывший, парень, отец, отчим, сосед]
    hu: [férjem, párom, élettársam, barátom, exem, apám, szomszéd*]
  MONTH_ALONG:
    en: [im|am (in) (my) <n> months|month, in my sixth|seventh|eighth|ninth month]
    pt-BR: [quinto|sexto|setimo|oitavo|nono mes, no 5|6|7|8|9 (º|°|o) mes, reta final]
    ru: [шест*|седьм*|восьм*|девят* месяц|месяце, на 6|7|8|9 месяце]
    hu: [hatodik|hetedik|nyolcadik|kilencedik hónap*, 6|7|8|9 . hónap*]
  STILL_BABY:
    en: [been|is|gone|so (very) still|quiet]
    pt-BR: [quieto, quieta, parado, parada]
    ru: [тихий, тихая, замер, замерла]
    hu: [csendes, csendben, elcsendes*]
  EVERY_FEW_MINUTES:
    en: [every 2|3|4|5|6|7|8|10|two|three|four|five|ten|few minutes|mins|min, <n> minutes|mins apart]
    pt-BR: [de <n> em <n> minutos|min, cada <n> minutos|min]
    ru: [каждые <n> минут*|мин]
    hu: [<n> percenként, ötpercenként, tízpercenként]
  TIGHTENING:
    en: [tightenings, goes|going|getting hard]
    pt-BR: [endurec*, fica|ficando dura]
    ru: [каменеет, твердеет]
    hu: [keményed*]
  CLEAR_FLUID:
    en: [water, fluid, liquid]
    pt-BR: [agua, aguaceiro, liquido]
    ru: [вода, жидкость, водичка]
    hu: [víz, folyadék]
  FLOWING:
    en: [running, trickling, gushed, gushing, soaked, soaking, pouring, leaking, leaked]
    pt-BR: [escorr*, desceu, descendo, perdi, vazou, vazando, jorrou, molhou, saiu]
    ru: [течет, потекл*, хлынул*, льется, вылил*]
    hu: [folyik, csorog, ömlik, lefolyt]
  DOWN_BELOW:
    en: [legs, thighs, knickers, underwear, pants, bed, floor]
    pt-BR: [perna, pernas, calcinha, calca, cama, por baixo]
    ru: [ногам, трусы, белье, постель]
    hu: [lábam*, bugyi*, combom*]
  BAD_BACK:
    en: [sciatica, slipped|herniated|bulging disc|disk, bad back, put|threw|thrown my back out]
    pt-BR: [ciatic*, hernia de disco, travei|travou a coluna|lombar, coluna|lombar travada|travou, lombalgia]
    ru: [ишиас*, радикулит*, сорвал* спину, спину сорвал*, протрузи*, грыж* поясни*|позвоночн*|диска]
    hu: [isiász*, gerincsérv*, porckorongsérv*, lumbágó*]
  WIPING:
    en: [wipe, wiping, toilet paper]
    pt-BR: [papel higienico, me limpo|limpar|seco]
    ru: [вытира*, подтира*]
    hu: [törl*, megtörl*, töröl*]
  NOT_FEELING:
    en: [cant|cannot|dont feel]
    pt-BR: [nao (estou|to) sinto|sentindo|senti]
    ru: [не чувствую|ощущаю]
    hu: [nem érzem]
  NOT_HOLDING:
    en: [not holding]
    pt-BR: [nao (estou|to|esta|ta) seguro|segura|segurando]
    ru: [не держу|удерживаю]
    hu: [nem tartom]
  DOZENS:
    en: [20|25|30|40|50|60|100|twenty|thirty|forty|fifty|hundred times|stings, dozens|hundreds of stings|times]
    pt-BR: [20|25|30|40|50|60|100|vinte|trinta|quarenta|cinquenta|cem picadas|ferroadas]
    ru: [20|30|40|50|двадцать|тридцать|сорок|пятьдесят укусов,
      укусов (штук) 20|30|40|50|двадцать|тридцать|сорок|пятьдесят]
    hu: [20|30|40|50|húsz|harminc|negyven|ötven csípés*|helyen]
  ALL_DARK:
    en: [all|completely|totally black|dark]
    pt-BR: [tudo preto|escuro]
    ru: [темнота, сплошн* черн*]
    hu: [teljesen sötét|fekete]
  TORN_OFF:
    en: [tore|ripped|bit|took (off|out) a chunk|piece, chunk (is) missing, mauled]
    pt-BR: [arranc* (um) pedaco, estracalh*]
    ru: [вырвал*|откусил* кусок, разодрал*, загрыз*]
    hu: [kitép*|kiharap* egy darab*, szétmarcangol*]
  FELL_ON:
    en: [fell|toppled|collapsed on|onto him|her|me|my, fell on top of]
    pt-BR: [caiu|tombou|desabou em|por cima]
    ru: [упал*|рухнул* на него|нее|меня|ребенка|сына|дочь]
    hu: [ráesett, rádőlt, ráborult]
  HEAVY_THING:
    en: [gate, wall, wardrobe, dresser, bookcase, tree, beam, tractor]
    pt-BR: [portao, muro, parede, armario, estante, arvore, viga, tanque, guarda roupa]
    ru: [ворота, стена, шкаф, комод, дерево, балка]
    hu: [kapu, fal, szekrény, gerenda]
  CHOKED:
    en: [choked on]
    pt-BR: [engasgou]
    ru: [подавил*, поперхнул*]
    hu: [félrenyel*]
  CLEARED:
    en: [all fine, fine|ok|okay now, coughed it up|out, it came out|up]
    pt-BR: [ja passou|desengasgou, cuspiu, esta|ta bem|normal|otim* agora, agora esta|ta bem|normal|otim*, desengasgou]
    ru: [откашлял*, выплюнул*, сейчас (все|уже) нормально|хорошо]
    hu: [már jól van|vagyok, felköhögte, kiköpte]
  DROPS:
    en: [drops]
    pt-BR: [gotas]
    ru: [капель, капли]
    hu: [csepp*]
  NOT_THE_HEART:
    en: [bra, engorged]
    pt-BR: [de leite, sutia, empedr*]
    ru: [лифчик*, бюстгальтер*]
    hu: [melltartó*]
  IN_PLAY:
    en: [at chess|cards|tennis|scrabble|golf, lol]
    pt-BR: [kkk*, no jogo|xadrez]
    ru: [в шахматы|карты]
    hu: [sakkban, kártyában]
  AT_A_PLACE:
    en: [at home|work, in town, in the office]
    pt-BR: [em casa, na cidade]
    ru: [дома, в городе, на работе]
    hu: [otthon, itthon, a városban]
  HEAVY:
    en: [heavy, heaviness, like lead]
    pt-BR: [peso, pesad*]
    ru: [тяжесть, тяжел*, свинц*]
    hu: [nehéz, elnehez*, ólom*]
  RUBBING:
    en: [rubbing, clutching, holding]
    pt-BR: [esfregando, segurando, massageando]
    ru: [трет, потирает]
    hu: [dörzsöl*, fogdos*]
  GREY:
    en: [grey, gray, colour|color of putty|ash|chalk]
    pt-BR: [cinza, cinzent*, acinzentad*, cor de cera]
    ru: [серый, серая]
    hu: [szürke]
  SHAKE_THEM:
    en: [shake|shaking|shook|slap|slapping|slapped him|her]
    pt-BR: [sacudi|sacudo|sacudimos|chacoalh* ele|ela, gente sacode]
    ru: [трясем, трясу, тормош*, по щекам]
    hu: [rázzuk, rázom, pofoz*]
  NO_REACTION:
    en: [and nothing, doesnt|wont|not move|moving|budge|flinch]
    pt-BR: [e nada, nem|nao se mexe|move|mexeu]
    ru: [никак, ноль реакции, не шевелится]
    hu: [meg se|sem mozdul, semmi reakció]
  NAILS:
    en: [nails, fingernails, nail beds]
    pt-BR: [unhas]
    ru: [ногти]
    hu: [körmei*, körmök]
  NO_ROOM:
    en: [too big for, doesnt|wont fit]
    pt-BR: [nao cabe|cabendo, nao (esta|ta) cabendo]
    ru: [не помещается|влезает]
    hu: [nem fér]
  VESSEL:
    en: [varicose, vein, artery, fistula]
    pt-BR: [variz, varizes, veia, arteria, fistula]
    ru: [вена, вену, варикоз*, артери*, фистул*]
    hu: [visszer*, visszér*, fisztul*, ütőér*]
  BURST:
    en: [burst, ruptured, popped]
    pt-BR: [estourou, rompeu, arrebentou]
    ru: [лопнул*, прорвал*]
    hu: [kidurran*, kifakad*, megreped*, kipukkad*]
  FILLED:
    en: [filled|filling the|a sink|bowl|bucket|basin]
    pt-BR: [enchi|encheu|enchendo (a|o|um|uma) pia|balde|bacia]
    ru: [полная|полную раковин*, полный таз*]
    hu: [tele (lett) a mosdó*|lavór*]
  INSIDE_EYE:
    en: [coloured|colored part, iris]
    pt-BR: [parte colorida, iris]
    ru: [радужк*]
    hu: [szivárványhárty*]
  DANGLING:
    en: [dangling, hanging]
    pt-BR: [pendurad*]
    ru: [висит, болтается]
    hu: [lóg, fityeg*]
  GAVE_DOSE:
    en: [gave, given]
    pt-BR: [dei, deu, demos]
    ru: [дала, дал, дали]
    hu: [adtam, adott, adtunk]
  SPOONS_FOR_DROPS:
    en: [<n> ml instead of]
    pt-BR: [<n> ml em|ao|no vez|inves|lugar]
    ru: [<n> мл вместо]
    hu: [helyett <n> ml]
  INSULIN_UNITS:
    en: [<n> units of fast|rapid]
    pt-BR: [<n> unidades de|da rapida|regular|ultrarrapida]
    ru: [<n> единиц|ед коротк*]
    hu: [<n> egység gyors*]
  NEW_BABY:
    en: [since the baby (was) born|came|arrived]
    pt-BR: [depois|desde que (o|a) bebe|nenem nasceu]
    ru: [после рождения ребенка|малыша]
    hu: [mióta megszületett]
  PRESSED:
    en: [press*, push*, glass, tumbler]
    pt-BR: [apert*, pression*, copo]
    ru: [надавл*, нажат*, нажим*, стакан*]
    hu: ["*nyom*", pohár*]
  GLOBUS:
    ru: [кома в горле|груди|пищеводе, ощущени*|чувство|вроде кома]
  COATING:
    en: [white spots|patches|coating|stuff|dots]
    pt-BR: [placa*, pontos|pontinhos brancos|de]
    ru: [налет*, пробки, белы* точк*]
    hu: [lepedék*, tüsző*, fehér pötty*|folt*]
  CYCLE:
    en: [cycle, cycles]
    pt-BR: [ciclo]
    ru: [цикл*]
    hu: [ciklus*]
  OFF_SCHEDULE:
    en: [all over the place, is off, unpredictable]
    pt-BR: [desregulad*, baguncad*]
    ru: [сбил*, сбой, сбои, нерегулярн*, нарушен*]
    hu: [felborult*, rendszertelen*, összevissza]
  NOISE:
    en: [ringing, buzzing, humming, whooshing]
    pt-BR: [zoada, zumb*, chiado, apito, zunido, barulho]
    ru: [шум*, звон*, звенит, гул, пищит]
    hu: [zúg*, cseng*, sípol*]
  LEAKS:
    en: [leak, leaks, leaking, leakage]
    pt-BR: [escap*, vaza*]
    ru: [подтека*, недержани*]
    hu: [elcsöppen*, csöpög*, szivárog*]
