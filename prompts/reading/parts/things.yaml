# Substances, animals, objects and measurements. "Blood pressure" hides the sensations "blood" and "pressure".
role: thing
parts:
  PILLS:
    en: [pill, pills, tablet, tablets, tabs, capsule*, meds, medication*, medicine*, painkiller*, sleeping pills,
      antidepressant*, sedative*, benzo*, opioid*, dose, pillbox, organiser, organizer, blister pack|packs, vitamins,
      gummies, syrup, prescription, sleepers, patches, extra strength]
    pt-BR: [comprimido*, remedio*, pilula*, capsula*, medicament*, calmante*, antidepressivo*, remedinho*, cartela*,
      xarope, tarja preta, medicac*, comp]
    ru: [таблет*, лекарств*, капсул*, снотворн*, препарат*, антидепрессант*, пилюл*, колес*, сироп*, капли,
      успокоительн*, обезболива*, блистер*, аптечк*, табл]
    hu: [tablett*, gyógyszer*, bogyó*, altató*, nyugtató*, kapszul*, antidepressz*, pirul*, szirup*, orvosság*,
      fájdalomcsillapító*, vérnyomáscsökkent*, tabi*, vastablett*]
  TOO_MANY:
    en: [too many|much, whole|entire|full bottle|pack|packet|box|strip, a bottle|pack|packet|box of,
      half a|the bottle|pack, handful*, bunch, all (of) my|his|her|the|them, a lot of, lots of, loads of,
      <n> times (the|his|her|my) (normal|usual|prescribed) dose|amount, all my, way more, more than i should,
      the rest of, whole|entire month*|week*|supply|prescription, months|weeks supply|worth, multiple,
      large amount|quantity|number|dose, unknown amount|number|quantity, empty bottle|bottles|packet*,
      two|2|three|3|several packs|boxes|bottles|strips|packets, everything in, the lot, fistful, whatever was left,
      a load of, a ton of, dozens, <n> instead of <n>, ten times, all of it, every pill|tablet, a strip|sleeve of,
      more of my|his|her|the]
    pt-BR: [cartela*, caixa, frasco|vidro (inteiro|todo), todos os, muitos, varios, um monte, punhado, demais, todas as,
      uma porcao, um bocado, monte de, caixas, vidro, frasco, dose dobrada, <n> em|ao vez|inves de, mao cheia,
      mais (remedio*|comprimido*) do que devia|deveria, tudo (o) que tinha|achei|encontrei]
    ru: [пачку, упаковку, горсть, много, все таблетки, пузырек, блистер*, кучу, наглотал*, пачки, упаковки,
      все свои|что, флакон*, банку, полпачки, пол пачки, пригоршн*, пластин*, <n> вместо, слишком много, лошадин*,
      весь пузырек|флакон|блистер, всю пачку|упаковку, больше (таблеток) (<comma>) чем надо|нужно|положено,
      все (<comma>) что было|нашла|нашел]
    hu: [doboz*, marék*, maroknyi, összes, túl sok*, egész levél*|üveg*, rengeteg, mindet, levél, levelet, levéllel,
      üveggel, csomó, marok*, az összeset, tízszeres*, egész doboz*|csomag*, többet (<comma>) mint kellett|szabad,
      mindent (<comma>) amit]
  AS_PRESCRIBED:
    en: [prescribed, as usual|directed, usual, daily, a|per|every day, regular*, forgot, missed, finished, course]
    pt-BR: [receit*, prescri*, por dia, todo dia, esqueci, certinho]
    ru: [назнач*, прописа*, в день, ежедневно, забыл*, курс]
    hu: [felírt, előírt, naponta, elfelejt*]
  POISON:
    en: [poison, bleach, antifreeze, pesticide*, insecticide*, weed killer, weedkiller, herbicide, detergent*,
      laundry|dishwasher|tide pod|pods|tablet|capsule, cleaner, cleaning product*|fluid|liquid|solution|chemical*,
      chemical*, acid, lye, caustic, ammonia, kerosene, gasoline, petrol, paraffin, lamp oil, lighter fluid,
      paint thinner, turpentine, methanol, solvent, wild|unknown|poisonous|toxic mushroom*|berries|plant, toadstool*,
      vape juice|liquid, nail polish remover, drano, mothball*, rubbing alcohol, hand sanitizer, windshield|wiper fluid,
      nicotine liquid, e liquid, essential oil, pool chemical*, fertili*, rat bait|pellets, oleander, foxglove,
      disinfectant, lysol, clorox, drain opener|unblocker, oven cleaner, descaler, limescale remover, white spirit,
      diesel, coolant, brake fluid, screenwash, acetone, peroxide, cement, battery acid, slug pellets, roundup,
      paraquat, rodenticide, ant|roach killer|bait, washing|detergent capsule*|pod*, tiki, torch fuel|fluid, camphor,
      mushrooms we|i|he|she picked|found|foraged, foraged, death cap*, yew, nightshade, hemlock, laburnum, moonshine,
      dishwasher powder, bug spray, toilet bowl cleaner, degreaser, quicklime, wet plaster, lime mortar|render|dust,
      pufferfish, puffer fish, fugu]
    pt-BR: [veneno*, chumbinho, agua sanitaria, candida, cloro, soda caustica, raticida, inseticida, agrotoxico*,
      pesticida, detergente, desinfetante, querosene, gasolina, solvente, thinner, produto* de limpeza,
      produto* quimico*, acido, metanol, cogumelo* (do) selvage*|mato|venenoso*, naftalina, amoniaco, qboa, q boa,
      kiboa, soda, limpa forno|pedra|aluminio, desentupidor, diabo verde, cal, cimento, creolina, aguarras, tiner,
      alcool em gel, acetona, diesel, removedor, formicida, herbicida, mata mato|rato|barata, roundup,
      sabao em po|capsula, amaciante, comigo ninguem pode, mamona, mandioca brava, bebida adulterada, amonia, alvejante,
      pinho sol, baygon, baiacu, bebida|vodka|gin|whisky|cachaca (de) batizad*|falsificad*|adulterad*|procedencia,
      capsula* de lavar|sabao|lava]
    ru: [яд, яда, отрав, отраву, отбеливател*, белизн*, уксусн*, уксус, кислот*, щелоч*, антифриз*, бензин*, керосин*,
      растворител*, ацетон, метанол*, химикат*, бытов* хими*, моющ*, чистящ*, средство для, поганк*, мухомор*,
      лесн*|ядовит* гриб*|ягод*, хлорк*, крот, доместос*, эссенци*, тосол*, незамерза*, омыва*, уайт спирит*, скипидар*,
      солярк*, известь, извест* раствор, нашатыр*, марганцовк*, дихлофос*, крысин*, пестицид*, гербицид*,
      капсул* для стирки, стиральн* порош*, жидкост* для, розжиг*, волчь* ягод*, ландыш*, суррогат*, пален*, каустик*,
      ядом, отравы, отравой, стеклоочист*, "*омыват*", известк*, белену, белены, фугу]
    hu: [méreg, mérget, "*méreg*", patkánymér*, hipó*, fagyálló*, tisztítószer*, mosószer*, mosókapszul*, vegyszer*,
      permet*, rovarirtó*, benzin*, hígító*, sósav*, lúg, lúgot, sav, savat, galóc*, erdei|mérges gomb*,
      lefolyótisztító*, hypo*, domestos*, vízkőold*, lefolyó*, sütőtiszt*, ablakmos*, gázolaj*, petróleum*, lámpaolaj*,
      aceton*, körömlakklemos*, mész, meszet, mészhab*, gyomirt*, csigaölő*, fertőtlenít*, klór*, oldószer*,
      mosogatógép*, mosogatószer*, öblítő*, leander*, tiszafa*, nadragul*, metil*, ecetsav*, grillgyújt*, savval, lúgos,
      vegyi*, hamis|hamisított pálink*|alkohol*]
  FUMES:
    en: [smoke, fumes, gas, chlorine, exhaust, vapor*, vapour*, soot]
    pt-BR: [fumaca, gas, vapores, fuligem, vapor, escapamento]
    ru: [дым, дыма, дымом, газ, газом, газа, парами, угарн*, гарью, гари, копоть, сажа, саже, пары, паров, выхлоп*,
      дыму]
    hu: [füst, füstöt, gáz, gázt, gőz*, füstb*, füstt*, korom, kormos*, kipufog*, gázszag*]
  SMOKING:
    en: [cigarette*, tobacco, weed, vape, vaping, secondhand, hookah]
    pt-BR: [cigarro*]
    ru: [сигарет*, табач*]
    hu: [cigarett*, dohány*]
  BATTERY:
    en: [battery, batteries, magnet*, button cell, coin cell, cr 2032, buckyball*]
    pt-BR: [bateria*, pilha*, ima, imas, bateriazinha, pilhinha]
    ru: [батарейк*, магнит*, батаре*, аккумулятор*, неокуб*]
    hu: [gombelem*, elemet, mágnes*, elem, elemek*, lapos elem*, gombakku*]
  OBJECT:
    en: [coin, penny, marble, bead, lego, toy, object, button]
    pt-BR: [moeda, bolinha, brinquedo, objeto, botao]
    ru: [монет*, шарик*, бусин*, игрушк*, детал*, пуговиц*]
    hu: [érm*, pénzérm*, golyó*, gyöngy*, játék*]
  FOOD:
    en: [food, meat, steak, grape, candy, sweet, bone, hot dog, piece, chicken, sausage, bread, nut, peanut, apple,
      carrot, popcorn, dinner, lunch, eating, meal, sandwich]
    pt-BR: [comida, carne, bala, espinha, osso, pedaco, frango, pao, uva, pipoca, amendoim, salsicha, comendo, almoco,
      almocando, jantando, janta]
    ru: [еда, едой, кусок, кусочек, кость, конфет*, мясо, мяса, хлеб*, орех*, яблок*, виноград*, сосиск*,
      за столом|обедом|ужином]
    hu: [étel, falat, szálka, cukorka, hús, húst, húsdarab*, kenyér*, szőlő*, mogyoró*, virsli*, evés, ebéd*, vacsor*]
  SNAKE:
    en: [snake, snakes, rattlesnake*, rattler, viper, adder, cobra, copperhead, cottonmouth, moccasin, mamba, krait,
      taipan, diamondback]
    pt-BR: [cobra, serpente, jararaca, cascavel, surucucu, coral, urutu, jararacucu]
    ru: [змея, змеи, змеей, гадюк*, змеи*, змею, гюрз*, щитомордник*]
    hu: [kígyó*, viper*]
  SCORPION:
    en: [scorpion*]
    pt-BR: [escorpi*]
    ru: [скорпион*]
    hu: [skorpió*]
  VENOMOUS_SPIDER:
    en: [black widow, recluse, funnel web, redback, venomous|poisonous spider]
    pt-BR: [armadeira, aranha marrom|venenosa, viuva negra, taturana, lonomia]
    ru: [каракурт*, ядовит* паук*]
    hu: [fekete özvegy, mérges pók]
  INSECT:
    en: [bee, bees, wasp, wasps, hornet*, yellow jacket*, mosquito*, insect*, bug, ant, ants, spider]
    pt-BR: [abelha*, vespa*, marimbondo*, mosquito*, pernilongo*, inseto*, formiga, formigas, aranha]
    ru: [пчел*, оса, осы, шершен*, шершн*, комар*, насеком*, паук*]
    hu: [méh, méhek, méhcsíp*, darázs*, darazs*, lódarázs*, szúnyog*, rovar*, pók]
  SWARM:
    en: [swarm, dozens, multiple, many, nest]
    pt-BR: [enxame, varias, muitas, dezenas]
    ru: [рой, множеств*, много]
    hu: [raj, rengeteg, sok]
  TICK:
    en: [tick, ticks]
    pt-BR: [carrapato*]
    ru: [клещ*]
    hu: [kullancs*]
  MAMMAL:
    en: [dog, puppy, cat, kitten, bat, raccoon, fox, monkey, rat, squirrel, skunk, animal, pitbull, pit bull,
      rottweiler]
    pt-BR: [cachorro*, cao, gato, gata, morcego, macaco, rato, animal, pitbull, pit bull, rottweiler, cadela]
    ru: [собак*, пес, кошк*, кот, летучая мышь, лиса, крыс*, питбул*, овчарк*, ротвейлер*, алаба*]
    hu: [kuty*, macsk*, denevér*, róka, patkány, pitbull*, rottweiler*]
  HEIGHT:
    en: [ladder, roof, balcony, window, scaffold*, tree, cliff, height, horse, down (the|a) (flight) (of) stairs,
      second|third floor|story|storey, <n> feet|ft|meters|metres|stories|floors, shallow pool|water|end, loft, attic,
      deck, rooftop, stairs, staircase, flight of, top bunk, climbing wall, atv, <n> m|foot|storeys|steps, quad bike,
      off|from a|the bridge]
    pt-BR: [telhado, laje, andaime, altura, janela, sacada, varanda, arvore, da escada, cavalo, <n> metros,
      segundo|terceiro andar, escadaria, escada, muro, poste, ponte, barranco, beliche, terraco, <n> m|andar|degraus,
      pe de manga|coco|jaca, mezanino]
    ru: [высоты, крыши, лестницы, балкона, окна, этажа, дерева, стремянки, лошади, крыша, лесов, <n> метр*|м|этаж*,
      чердак*, обрыв*, моста, забора, лестниц*, яблони, окно, этаж*]
    hu: [létrá*, tetőről, erkély*, ablakból, emelet*, magasból, fáról, állvány*, lépcsőn, lóról, tető*, "*fáról*",
      <n> méter*, méterről, méteres, padlás*, lépcső*, hídról, szikl*, magasról, emeletes ágy*]
  VEHICLE:
    en: [car, truck, bus, van, motorcycle, motorbike, vehicle, train, traffic, road, highway, suv, lorry, scooter, cars,
      motorway, freeway, pickup, tractor, tram, driver, windshield, airbag*]
    pt-BR: [carro, moto, caminhao, onibus, transito, carros, trator, rodovia, estrada, carreta, van, motoqueiro]
    ru: [машин*, автомобил*, мотоцикл*, грузовик*, автобус*, трасс*, мопед*, скутер*, трактор*, фура, фурой, авто,
      квадроцикл*]
    hu: [autó*, motor*, kamion*, busz, közúti, kocsi*, teherautó*, traktor*, villamos*, robogó*]
  CRASH:
    en: [crash, crashed, collision, accident, wreck, rolled over, hit|struck|knocked (down|over) by, run|ran over,
      t boned, totaled, flipped, hit a tree|wall|pole, collided, smash, pileup, pile up, overturned, went off the road,
      ploughed|plowed into, slammed into, ejected, thrown from|off, head on collision|crash, collided|crashed head on]
    pt-BR: [acidente, batida, colisao, capot*, bati, bateu, bateram, colid*, tombou, de frente, arremess*, atingid*]
    ru: [авари*, столкнов*, врезал*, перевернул*, разбил*, столкнул*, сбил*, наехал*, влетел*, вылетел*, кювет*,
      переехал*, лобов*]
    hu: ["*baleset*", ütköz*, felborul*, összeütköz*, nekiment*, árokba, frontális*, elsodor*, fának, belerohan*,
      nekihajt*]
  BONE:
    en: [bone, bones]
    pt-BR: [osso, ossos]
    ru: [кость, кости, костей, костью, обломок]
    hu: [csont, csontja, csontom, csontot, csontvég*]
  SHOWING:
    en: [sticking|poking|coming out|through, showing, visible, exposed, protrud*, can see,
      sticks|pokes|stuck|came out|through, through the skin, see the|my|his|her]
    pt-BR: [exposto, aparecendo, para|pra fora, saiu, saindo, da para|pra ver, vendo o, a mostra, furou a pele]
    ru: [торчит, видна, видно, наружу, вылез*, вышла, виден, видны, выпира*]
    hu: [kiáll, látszik, kilátszik, kilóg*, kibúj*, átszúrta, kijött, látni]
  INHALER:
    en: [inhaler*, puffer, pump, nebuli*, reliever, albuterol, salbutamol, ventolin, puffs, nebs, neb, blue one, rescue,
      spacer, breathing treatment*, symbicort]
    pt-BR: [bombinha, inalador, inalacao, nebuliz*, aerolin, salbutamol, berotec, bombinhas, jatos, puffs, spray]
    ru: [ингалятор*, ингаляци*, сальбутамол*, беродуал*, небулайзер*, баллончик*, вентолин*, пшик*, пульмикорт*,
      беротек*]
    hu: [inhalátor*, pipa, spray, ventolin*, hörgőtágító*, berodual*, inhalál*, pipá*, befúj*, puff*, spré*,
      salbutamol*]
  ADRENALINE:
    en: [epipen*, epi pen, epinephrine, adrenaline pen|shot|injection, auto injector, autoinjector]
    pt-BR: [epipen, caneta de adrenalina]
    ru: [эпипен*, адреналин*]
    hu: [epipen*, adrenalin*, anapen*]
  PAD:
    en: [pad, pads, tampon, tampons]
    pt-BR: [absorvente*]
    ru: [прокладк*, тампон*]
    hu: [betét*, tampon*]
  TAMPON:
    en: [tampon, tampons, menstrual cup]
    pt-BR: [absorvente interno, coletor menstrual]
    ru: [тампон*]
    hu: [tampon*]
  HOURLY:
    en: [every|an|per|each (half) (an) hour, hourly, every <n> minutes|mins, in (under) <n> minutes|mins,
      in (under) (half) an hour, soak* through]
    pt-BR: [por|cada (meia) hora, de hora em hora, encharc*, cada <n> minutos|min]
    ru: [каждый|за|в час, каждые полчаса, промока*, каждые <n> минут, за <n> минут, за полчаса]
    hu: [óránként, félóránként, átáz*, <n> percenként, <n> perc alatt, fél óra alatt]
  PERIOD:
    en: [period, periods, menstrua*, menses]
    pt-BR: [menstrua*]
    ru: [месячные, месячных, менструац*]
    hu: [menstruá*, menzesz*, havi vérzés*]
  BABY:
    en: [baby, babys, infant, newborn, toddler, fetal, foetal, fetus, <n> week|weeks|wk|month|months|mo|day|days old,
      bub]
    pt-BR: [bebe, nenem, feto, fetal, fetais, recem nascido|nascida, lactente, bebezinh*, bb, nene, recem]
    ru: [ребенок, ребенка, малыш*, младен*, груднич*, плод, плода, новорожденн*, кроха, крохи, месячн*]
    hu: [baba, babá*, kisbab*, csecsemő*, magzat*, újszülött*, hónapos, pici*]
  MOVING:
    en: [move, moves, moving, moved, movement*, kick, kicks, kicking, kicked]
    pt-BR: [mexe, mexer, mexendo, mexeu, moviment*, chut*]
    ru: [шевел*, двига*, толка*, пина*]
    hu: [mozog*, mozg*, "*mozgás*", rúg*]
  SOFT_SPOT:
    en: [soft spot, fontanel*]
    pt-BR: [moleira, fontanela]
    ru: [родничок, родничк*]
    hu: [kutacs*]
  RIBS:
    en: [rib, ribs, ribcage, intercostal, subcostal]
    pt-BR: [costela*]
    ru: [ребра, ребрами, ребер, межребер*, ребрышк*, ребрах, ямк* на шее, яремн*]
    hu: [borda*, bordá*, bordák*, bordaköz*]
  PULLING_IN:
    en: [suck*|pull*|draw*|cav*|sink* in|inward*, retract*, recession*, sucking, sucks, sucked, tugging, caving, caves,
      dips|dipping in, going in, hollow*, pumping in, heaving, see sawing]
    pt-BR: [afund*, entrando, retra*, puxando, cavando, fundo, repux*, marcando, encolh*, chupando, subindo e descendo]
    ru: [втягива*, втяжен*, запада*, втянут*, провалива*, ввалива*, ходуном]
    hu: [behúzód*, behúz*, beszív*, besüpped*, behorpad*, beesik, beszippant*]
  LIGHT:
    en: [light, lights, brightness]
    pt-BR: [luz, claridade]
    ru: [свет, света, свету]
    hu: [fény, fényre, fénytől]
  BOTHERS:
    en: [bother*, sensitiv*, cant tolerate|look|bear, cant stand the|bright|any|light]
    pt-BR: [incomod*, sensib*, sensivel, nao aguento|suporto]
    ru: [раздража*, режет, не переношу|переносит, не могу смотреть]
    hu: [zavar*, bánt*, érzékeny*]
  FRUITY:
    en: [fruity, fruit, acetone, nail polish|varnish, pear drops]
    pt-BR: [frutad*, fruta, acetona, cetonic*]
    ru: [ацетон*, фрукт*]
    hu: [aceton*, gyümölcs*]
  SMELL:
    en: [smell*, odor, odour]
    pt-BR: [halito, cheiro, bafo]
    ru: [запах*, пахнет]
    hu: [lehelet*, szag*, "*szagú*"]
  ERECTION:
    en: [erection, boner, hard on]
    pt-BR: [erecao]
    ru: [эрекци*]
    hu: [merevedés*, erekció*]
  HOURS:
    en: [hours, hrs, all day|night, since yesterday, wont|not go|going down, since (this|last) morning|night, hr]
    pt-BR: [horas, dia todo|inteiro, desde ontem, nao abaixa|baixa, desde (de) manha|cedo|madrugada, noite toda, h]
    ru: [часа, часов, сутки, суток, весь день, со вчера*, с утра|вечера|ночи, всю ночь]
    hu: [órája, órák óta, egész nap, tegnap óta, órán, óra óta, reggel óta, este óta, napja, tegnaptól]
  HEAT:
    en: [heat, heatwave, in the sun, hot day|weather|car, sun, sauna, marathon, scorching, <n> degree heat|day|weather,
      hot out|outside, sweltering, <n> heat]
    pt-BR: [calor, no sol, sol, calorao, insolacao, carro fechado, solzao, solao, soleira, mormaco, quentura]
    ru: [жаре, на солнце, жару, жара, жары, солнцепек*, бане, бани, парилк*, перегрел*, пекле, зное]
    hu: [hőség*, kánikul*, a napon, napon, tűző*, forróság*, melegben, szauná*, napszúr*, rekkenő]
  ALCOHOL:
    en: [alcohol, drinking, booze, vodka, whiskey, wine, beer, beers, liquor, spirits, gin, rum, shots, drunk,
      alcoholic, drinker, binge, bender]
    pt-BR: [alcool, beber, bebida, cachaca, pinga, cerveja*, vodka, vodca, bebe todo|muito, bebia, alcoolatra, bebad*,
      bebedeira, porre, whisky]
    ru: [алкогол*, пить, запой, запоя, водк*, пил, пила, пьет, пьян*, спиртн*, пиво, пива, вино, вина, бухал*, запое,
      выпивк*, самогон*, коньяк*]
    hu: [alkohol*, ivás*, pálink*, ivott, iszik, részeg*, bort, sört, vodk*, pia, piál*, ital*, tömény*]
  OXYGEN:
    en: [oxygen, o 2, spo 2, sao 2, sat, sats, saturation*, saturating, oximet*, pulse ox,
      finger thing|clip|monitor|gadget|probe, oxygen level*]
    pt-BR: [oxigenio, oxigenacao, saturacao, saturando, sat, spo 2, oximetr*, aparelh* do|no|de dedo, oxigen*]
    ru: [кислород*, сатурац*, spo 2, пульсоксиметр*, прищепк*, оксиметр*, прибор* на пальце]
    hu: [oxigén*, véroxigén*, szaturáció*, spo 2, pulzoxi*, ujjmérő*, ujjcsipesz*, szatur*]
  BLOOD_PRESSURE:
    en: [blood pressure, bp, b / p, systolic]
    pt-BR: [pressao (arterial), pa]
    ru: [давлени*, ад, тонометр*]
    hu: [vérnyomás*, rr, tenzió*]
  GLUCOSE:
    en: [(blood) sugar|sugars|glucose, bg, bgl, glucometer, fingerstick, my|his|her|the meter, meter says|said|reads|read|shows|showed,
      cgm, dexcom, libre, glucose monitor]
    pt-BR: [glicemia, glicose, acucar (no) (sangue), dextro, hgt, glicosimetro, destro, diabetes (esta|ta|deu)]
    ru: [сахар (в) (крови), сахара, глюкоз*, глюкометр*, сахаром, сахаре]
    hu: [vércuk*, cukrom, cukra, cukor, cukorszint*, cukrá*, cukromat, cukormérő*]
  KETONES:
    en: [ketone*]
    pt-BR: [cetona*, cetonemia]
    ru: [кетон*]
    hu: [keton*]
  PULSE:
    en: [pulse, heart rate, heartrate, hr, heartbeat]
    pt-BR: [pulso, frequencia cardiaca, fc, batimento*]
    ru: [пульс, чсс]
    hu: [pulzus*, szívfrekvenci*]
  BEATS:
    en: [bpm, beats]
    pt-BR: [bpm, batimentos]
    ru: [ударов, уд]
    hu: [a|as|es|os pulzus*]
  BREATHING_RATE:
    en: [respiratory|resp|breathing rate, rr, respirations, resps]
    pt-BR: [frequencia respiratoria, fr]
    ru: [чдд, чд, частота дыхания]
    hu: [légzésszám*]
  BREATHS:
    en: [breaths]
    pt-BR: [irpm, rpm, respiracoes]
    ru: [вдохов]
  SMALL_CHILD:
    en: [baby, infant, newborn, toddler, child, boy, girl, son, daughter, month|week old, kid, little one|guy|girl,
      grandson, granddaughter, preschooler, lo, bub, babys]
    pt-BR: [bebe, nenem, crianca, menino, menina, lactente, filho, filha, filhinh*, neto, neta, netinh*, pequeno,
      pequena, bebezinh*, guri, guria, garotinh*, sobrinh*, bb, recem nascid*, nene]
    ru: [ребен*, малыш*, младен*, мальчик*, девочк*, сын*, доч*, груднич*, внук*, внучк*, кроха, крохи, мелкий, мелкая,
      дите, дитя, годовал*, новорожденн*]
    hu: [baba, csecsemő*, gyerek*, kisfi*, kislány*, babá*, kisbab*, kicsi, pici, picur*, gyermek*, unoká*, fiam*,
      lányom*, újszülött*, totyog*]
  POWER_TOOL:
    en: [chainsaw, saw blade, circular|table|chain|power|band|mitre|miter saw, grinder, axe, machete, lawnmower, mower,
      nail gun, auger, hedge trimmer, glass door, meat slicer]
    pt-BR: [motosserra, serra, makita, maquita, esmerilhadeira, lixadeira, facao, machado, rocadeira, foice, cerol,
      porta de vidro]
    ru: [болгарк*, бензопил*, циркулярк*, пилой, топор*, станок, станк*, газонокосил*, триммер*]
    hu: [láncfűrész*, körfűrész*, fűrész*, flex*, sarokcsiszol*, balt*, fejsz*, fűnyíró*]
  NAPPY:
    en: [diaper*, nappy, nappies]
    pt-BR: [fralda*]
    ru: [подгузник*, памперс*, пеленк*]
    hu: [pelenk*, pelus*]
  ALLERGEN:
    en: [peanut*, nut, nuts, cashew*, walnut*, almond*, pistachio*, shrimp*, prawn*, shellfish, seafood, crab, lobster,
      clam, clams, squid, oyster*, mussel*, sesame, satay, pesto, kiwi, penicillin, amoxicillin, antibiotic*, contrast,
      latex, new medicine|medication|pill|tablet*]
    pt-BR: [amendoim, pacoca, castanha*, nozes, camarao, camaroes, frutos do mar, marisco*, caranguejo, siri, lagosta,
      lula, gergelim, penicilina, benzetacil, amoxicilina, dipirona, antibiotico*, contraste, injecao]
    ru: [арахис*, орех*, орешк*, фундук*, миндал*, креветк*, морепродукт*, краб*, миди*, кальмар*, кунжут*, пенициллин*,
      амоксициллин*, антибиотик*, укол*, контраст*]
    hu: [mogyoró*, földimogyoró*, dió, diót, diós, mandulát, kesu*, rák, rákot, garnél*, kagyló*, tenger gyümölcs*,
      szezám*, penicillin*, antibiotikum*, injekció*, kontraszt*]
  PUPILS:
    en: [pupil, pupils]
    pt-BR: [pupila, pupilas]
    ru: [зрачок, зрачк*]
    hu: [pupill*]
  CAST:
    en: [cast, plaster cast, splint, crushed, crush injury, pinned under|between, casted]
    pt-BR: [gesso, engess*, tala, esmagad*, prensad*]
    ru: [гипс*, лангет*, придавил*, зажал*]
    hu: [gipsz*, begipsz*, beszorult, összezúz*]
  WILD_MUSHROOM:
    en: [mushroom*, fungi]
    pt-BR: [cogumelo*]
    ru: [гриб*, сыроежк*, опят*, строчк*, маслят*, лисичк*, груздя*, грузди, сморчк*]
    hu: [gomba, gombá*, gombapörk*, gombalev*, csiperk*, őzláb*]
  BURNER:
    en: [heater, boiler, furnace, wood stove|burner, charcoal, fireplace, gas stove|fire|oven, engine running,
      car running, generator*, heaters, bbq|barbecue|grill inside|indoors, camping stove]
    pt-BR: [aquecedor, gerador, lareira, churrasqueira, braseiro, carvao, chuveiro a gas, carro|motor ligado]
    ru: [печк*, печь, печи, колонк*, котел, котл*, генератор*, обогревател*, заслонк*, камин*, буржуйк*]
    hu: [kazán*, kályh*, konvektor*, vízmelegítő*, gázbojler*, cirkó*, kémény*, aggregátor*, kandalló*]
  DEFIBRILLATOR:
    en: [defibrillator, defib, icd, aed]
    pt-BR: [desfibrilador, cdi]
    ru: [дефибриллятор*, кардиовертер*, икд]
    hu: [defibrillátor*, icd]
  OVER:
    en: [/, over]
    pt-BR: [/, por, x]
    ru: [на]
    hu: [/, per]
  IS_THE_OXYGEN:
    hu: [a|az szaturáció*|oxigén*|véroxigén*]
  IS_THE_GLUCOSE:
    hu: [a cukra|cukrom|vércuk*]
  CLOTHES:
    en: [shirt, clothes, clothing, sleeve, dress, hair, trousers, pants, jacket, nightie]
    pt-BR: [roupa*, camisa, blusa, cabelo, vestido, calca]
    ru: [одежд*, рубашк*, халат*, рукав*, волосы, куртк*, футболк*]
    hu: [ruhá*, ruha, póló*, inge, haja, nadrág*, kabát*]
  IS_THE_PRESSURE:
    pt-BR: [de pressao]
    hu: [a|as|es|os vérnyomás*]
