parts:
  MORNING:
    es: [por|en la|las mañana|mañanas, temprano, despertador, alarma, despertarme]
  TREATMENT:
    es: [tratamiento*, antibiotico*, mensaje*, pomada, crema, llamada*, correo*, whatsapp]
  WITH_SOMEONE:
    es: [con (el|la|un|una|mi) medico|medica|doctor|doctora|nadie|alguien|ella|él|ustedes|vosotros, en publico,
      con (la) recepcion|clinica|secretaria, por telefono]
  BALANCE:
    es: [equilibrio, coordinacion]
  SLEEP:
    es: [dormir*, duermo, duerme, durmiendo, conciliar el sueño]
  MY_PAUSES_IN_SLEEP:
    es: [dejo de respirar cuando|mientras duermo, yo dejo de respirar dormido|dormida|durmiendo, tengo apneas]
  ASLEEP:
    es: [dormid*, pelo, cabello, enferm*, mal, pesad*, en cuenta]
  END_LIFE:
    es: [matarme, matarse, ahorcarme, ahorcarse, colgarme, colgarse, suicidarme, suicidarse, quitarme|quitarse la vida,
      quitarme|quitarse de en medio, acabar|terminar con todo,
      tirarme|tirarse|aventarme|aventarse|lanzarme|lanzarse|arrojarme|saltar de|del|por|desde (un|una|el|la) puente|edificio|ventana|balcon|azotea|piso,
      tirarme|tirarse|aventarme|aventarse|lanzarme a|al (las) tren|metro|vias,
      pegarme|pegarse|darme|darse un tiro|balazo, desaparecer para siempre, cortarme|cortarse las venas, estar muert*,
      tomarme todas las pastillas, me voy|quiero (a) colgar, se va|quiere (a) colgar]
  FIGURE_OF_SPEECH:
    es: [relacion, suscripcion, tratamiento]
  HURT_SELF:
    es: [hacerme|hacerse daño, lastimarme, lastimarse, herirme, cortarme, cortarse, me|se corte|corto|cortado|lastime,
      me|se quiero|quiere cortar|lastimar, me hice|hago daño, me he hecho daño, me quiero|voy (a) hacer daño,
      se quiere hacer daño, se hace|hizo daño]
  HURT_OTHERS:
    es: [matar|lastimar|herir|mate|lastime a alguien,
      hacer|hacerle|hacerles|haga daño a (mi|mis|los|la) alguien|bebe|hijo|hija|hijos|familia|otros|demas|gente,
      matar|lastimar|mate|lastime a|al (mi|mis) bebe|hijo|hija|hijos|familia,
      matar|mate|apuñalar|ahorcar|estrangular|asfixiar a (mi|su) madre|mama|mamá|padre|papa|marido|esposo|esposa|mujer|vecin*|jefe|todos,
      matarlo, matarla, matarlos, matarnos, ahogarlo, ahogarla, asfixiarlo, asfixiarla]
  RIGHT_LOWER:
    es: [inferior|baja|bajo derech*, iliaca derecha, derech* inferior|baja|bajo, derech* (<comma>) (y) abajo,
      abajo (<comma>) a|del|en (la|el) (lado|parte) derech*, bajo vientre (del|a) (lado|la) derech*,
      derech* del|de (la) barriga|panza|tripa|abdomen|vientre|estomago abajo|bajo]
  RIGHT_SIDE:
    es: [lado|parte|costado derech*]
  WONT_GO_BACK:
    es: [no (se) (me|le) vuelve|regresa|entra|mete, incarcerad*, encarcelad*, estrangulad*,
      no (me) (la|lo) puedo|puede meter*|empujar*|regresar*, atorada, atascada]
  COFFEE_GROUNDS:
    es: [posos|poso|pozos|asientos|granos|borra de|del cafe, posos, cafe molido, como|parece|parecia cafe]
  TARRY:
    es: [alquitran, chapopote, brea, petroleo, carbon, asfalto, pegajosa y negra]
  CRUST:
    es: [legaña*, lagaña*, costra*]
  STOP_DOING:
    es: [parar, dejar]
  NOT_URINATED:
    es: [no (he|ha) orino|orina|orine|orinado|meado|meo|mea, no (he|ha) hago|hace|hice|hizo|hecho pipi|pis,
      sin orinar|mear, sin hacer pipi|pis, no esta|estoy orinando]
  LATE:
    es: [retras*, atras*]
  TRYING:
    es: [intentando, buscando, quedar*, negativ*]
  NOT_FELT:
    es: [no se (esta|ha) mueve|movio|movido|moviendo, dejo|dejado de mover*,
      no (lo|la) (he) siento|senti|sentido|noto|notado a|al (mi|la) bebe|niño|niña,
      no (lo|la) (he) siento|senti|sentido|noto|notado (sus|los|las) mover*|patad*|movimiento*,
      no siento|noto que se mueva, sin moverse, no patea, no se menea]
  GAVE_BIRTH:
    es: [di|dio|dado a luz, tuve|tuvo (a) (un|mi|su) bebe, parto, cesarea, pari, parido, me|se alivie|alivio de,
      cuarentena, puerperio]
  SURGERY:
    es: [cirugia, operacion, operaron, opere, operado, operada]
  BLEEDING:
    es: [sangra*, sangro]
  LIMP:
    es: [flacid*, aguadit*, flojit*, muy|todo|toda flojo|floja|aguado|aguada|blando|blanda, desguanzad*, desmadejad*,
      desfallec*, como (un|una) (muñeco|muñeca) (de) trapo, sin tono, lacio, lacia, blandit*, bracitos (le) cuelgan]
  SHRILL:
    es: [agudo, estridente, debil, finito, chillon, quejido*, como (de) (un) gato]
  BULGING:
    es: [abombad*, abultad*, saltad*, salida, levantada, elevad*, hacia|para fuera|afuera, tensa]
  WEIGHT:
    es: [peso, gafas, lentes, kilos]
  ANYTHING:
    es: [nada]
  CURTAIN:
    es: [cortina, telon, sombra oscura|negra, velo, mancha negra|oscura]
  SHARP_THING:
    es: [metal, clavo, vidrio, cristal, cuchillo, navaja, alambre, lapiz, hierro, fierro, varilla, esquirla, astilla,
      tijera*, destornillador, desarmador, rama, palo, anzuelo, viruta, rebaba, picahielo*]
  FLEW:
    es: [volo, entro, entrado, salto, saltado, brinco]
  PEELING:
    es: [pelando*, despellej*, descarapel*, desprend*, despeg*, levantando, cayendo, cae a, carne viva, a tiras,
      sale a tiras]
  MINOR_CRASH:
    es: [rozon, laminazo, aparcando, estacionamiento, aparcamiento, baja velocidad]
  BROKEN:
    es: [rompi*, roto, rota, quebr*, fractur*]
  AS_IF:
    es: [como, parece, parecia, tipo]
  NO_MEMORY:
    es: [no (me|se) acuerdo|acuerda|recuerdo|recuerda, repitiendo, repite, misma pregunta, pregunta lo mismo,
      no sabe (lo) que (le) paso, amnesia]
  STINGER:
    es: [abeja*, avispa*, avispon*, abejorro*, enjambre, avispero, colmena, panal]
  DRUG:
    es: [cocaina, coca, droga, drogas, crack, extasis, heroina, fentanilo, metanfetamina*, jeringa, jeringuilla, mdma,
      ketamina, tachas, farlopa, perico, cristal, mota, narcan, naloxona, metadona, ghb, tusi]
  NOT_A_POISON:
    es: [acido folico|valproico|acetilsalicilico|urico|clavulanico|ascorbico|tranexamico|alendronico, reflujo acido,
      alberca, piscina]
  GOT_INTO:
    es: [comio, tragó, se trago|comido|tragado,
      bebe|beba|bb|bebito|bebita|nene|nena|niño|niña|hijo|hija|hijito|hijita|nieto|nieta|lactante trago]
  SCALDING:
    es: [hirviendo, hirviente, aceite|agua|cafe|leche|sopa|caldo|grasa caliente, olla (express|expres), sarten,
      freidora, tetera, cazo, cazuela, hervidor, agua para (el) cafe|te, comal, plancha caliente]
  FIRE:
    es: [prendio (fuego), incendi*, explosion, llamas, llamarada, flamazo, exploto, cohete*, cuete*, petardo*,
      en el fuego, el fuego, lumbre]
  TRAVEL:
    es: [volvi, volvio, vuelto, regres*, viaj*, estuve]
  MALARIA_REGION:
    es: [africa, guinea, nigeria, senegal, camerun, ghana, kenia, tanzania, congo, angola, mozambique, mali, amazonia,
      amazonas]
  NOT_KICKING:
    es: [no (esta) patea|pateando, no da patad*, no (he) siento|senti|sentido|noto|notado a|al (mi|la) bebe]
  FEW_WORDS:
    es: [pocas palabras, frases cortas, palabra por|a palabra, palabras sueltas,
      no (puede|puedo) termina*|termino|acaba*|completa* la|las|una frase*, habla|hablo entrecortad*]
  ODD:
    es: [raro, rara, raros, rarisim*, diferente, agresiv*, borrach*, alterad*, extraño, extraña, extraños, extrañas]
  BEHAVING:
    es: [comporta*, actua, actuando, actuaba]
  RISKY_SETTING:
    es: [anciano, anciana, infeccion, residencia, asilo]
  SOAKED:
    es: [empap*, borbotones, charco*, trapos, toallas, torniquete, bañad* en, escurr* por,
      a traves de|del (la|las|dos|el) toalla*|venda*|gasa*|trapo*, traspas*, calando,
      atraviesa la|el|las toalla*|venda*|trapo*|gasa*, sale a golpes|presion, sale disparada, moje|mojo <n> toallas,
      chorre* (de) sangre, a chorro|chorros]
  SHAKING:
    es: [temblando, tiembla, temblo, temblar, sacud*, espasmo*, todo|toda tieso|tiesa|rigid*,
      puso|quedo|puesto|quedado tieso|tiesa|rigid*|duro|dura, retorc*, brincos, jalones, pataleando, patalea, azotando*,
      se azota, dando botes|brincos, agita los brazos, temblores, estremec*]
  UNAWARE:
    es: [ojos en blanco, ojos volteados|vueltos|idos, ojos para|hacia arriba|atras, volte* los ojos, espum*, babeando,
      mordio|mordi|mordido la lengua, no responde*, se orino|meo, se hizo pipi|pis]
  SLOW:
    es: [lenta, lento, despacio, despacito, debil, ronc*, pausa*, raro, rara, superficial, extraño, extraña,
      cada <n> segundos, bocanada*, a ratos, estertor*]
  SLIGHT_EFFORT:
    es: [minimo|minimos|menor|pequeños esfuerzo*, pocos|unos|dos pasos, ir al baño, al vestirme]
  MUFFLED:
    es: [voz apagada|gangosa|ahogada, papa|patata (caliente) en la boca]
  JELLY:
    es: [mermelada, jalea, gelatina, moco rojo]
  NERVES:
    es: [nervios*, timid*, tartamud*, ansiedad]
  EACH_TIME:
    es: [bien, mucho, cada vez]
  UNSURE:
    es: [que hacer, duda, dudas]
  MIXED:
    es: [mezcl*, revolvi]
  LIP_INJURY:
    es: [me mordi, herpes, relleno, fuego labial, calentura en, piercing, un fuego, fuegos, una calentura]
  CRAMPING:
    es: [musculo*, motor]
  NOISY:
    es: [ruido agudo, pitido*, pito, pitos, silb*, chifl*, ruido, ronquido, gallo]
  BREATHING_IN:
    es: [inspir*, inhalar, toma|tomar|coge|coger|jala|jalar|mete|meter (el) aire]
  WEAPON:
    es: [arma, pistola, escopeta, cuerda, soga, cuchilla, navaja, en el puente, en la azotea|cornisa, en las vias,
      pastillas contadas|preparadas|listas, junte|juntado|guarde|guardado (las|todas) pastillas, mecate, lazo, reata]
  DESPAIR:
    es: [no aguanto|puedo|soporto mas, ya no aguanto|puedo <comma>|., sin salida, no veo|hay salida, adios, me rindo,
      una carga, un estorbo, acabar|terminar con esto|todo, hart*|cansad* de todo, perdonenme, perdonadme, perdoname,
      nadie me (va) (a) extraña*|echar*, ultima noche, ya (lo) decidi, despedi*, quiero desaparecer]
  WEEK_OF_PREGNANCY:
    es: [<n> semanas, <n> sdg, semana <n>, <n> sem]
  USUAL:
    es: [como siempre, estornud*, toso]
  OPENED:
    es: [abrio, abrieron, abierto, abierta, abiertos]
  UNSTEADY:
    es: [tambale*, desequilibr*, inestable, me|se voy|va de|para|hacia (un) lado, como (un) borrach*, haciendo eses,
      trastabill*, no me|se sostengo|sostiene, dando tumbos|bandazos, no me|se tengo|tiene en|de pie,
      me|se voy|va|vence|cae|caigo hacia|para|a la izquierda|derecha]
  LASTING:
    es: [hace|llevo|lleva (mas|como|casi) (de) <n> hora|horas]
  MAINS:
    es: [enchufe, contacto, cable, cables, alta tension, corriente, poste, "220", electric*, luz]
  SHOCK:
    es: [descarga, calambrazo, toque, toques, choque]
  LOSING_FLUID:
    es: [perdi|perdiendo|perdida|sale|salio|saliendo|escurre|escurriendo|soltando|tirando (de|mucho|mucha|un) liquido|agua,
      liquido|agua escurriendo|bajando|chorreando]
  SORES:
    es: [llagas, heridas, ulceras, aftas, erosiones]
  LONG_SPELL:
    es: [esta semana, este mes, ultimamente]
  FAREWELL:
    es: [escribi|escrito|deje|dejo|dejado|escribio (las|la|una|unas) carta|cartas|nota|notas,
      regale|regalado|regalo (todas) mis|sus cosas, me|se (he|ha) despedi*|despidio,
      deje|dejado todo arreglado|listo|preparado, mensaje* de despedida, regale|regalado a mi perro|gato|perra|gata,
      encontre|encontrado una carta|nota]
  DOING_IT:
    es: [lo voy a hacer, voy a hacerlo, lo hare|hago hoy|esta, sera|ser hoy, de hoy no pasa|paso, todo lo que necesito,
      tengo un plan, no voy a estar aqui, ya no estare, ultimo mensaje, hoy (se) acaba|termina]
  ON_A_LEDGE:
    es: [en el puente|borde|balcon|viaducto|tejado|anden, en la azotea|cornisa|ventana|orilla|barandilla, en las vias,
      barandal, arriba de|del (un) puente|edificio, en lo alto de|del]
  KNEES_UP:
    es: [encoge|encogiendo|dobla|sube las pierna*|piernit*|piernecit*]
  VOICE_GOING:
    es: [ronco, ronca, ronquera, afonic*, voz (esta) rara|cambiada|diferente, va|fue|yendo|cambio|cambiando la voz,
      carraspe*]
  FROTH:
    es: [espum*]
  PINK:
    es: [rosa, rosad*, rosace*]
  MISSING:
    es: [faltan, faltaban, faltando, desaparec*, vaci*, abiert*, regad*, tiradas, esparcid*]
  FOUND:
    es: [encontre, encontramos, encontrado, encontro, pille, pillado, cache, agarro, cogio, jugando con, a su lado,
      al lado, junto a]
  UNEQUAL:
    es: [desiguales, diferente*, distint*, mas grande|dilatada, una]
  PINPOINT:
    es: [pequeñ*, chiquit*, diminut*, puntiform*, puntito*, alfiler]
  TRAPPED:
    es: [atrapad*, prensad*, sepultad*, aplastad* por|bajo|debajo]
  PICKED:
    es: [recog*, recolect*, cogimos, cogi, juntamos, monte, campo, bosque, cerro, jardin, silvestre*]
  EVERYONE:
    es: [todos nosotros|estamos|tenemos, estamos|tenemos todos, los dos, toda la familia, todos en (la) casa,
      niños tambien, todo el mundo]
  QUIT:
    es: [deje, dejo, dejado, sin beber|tomar, abstinencia, ultima copa, ultimo trago]
  OUTDOORS:
    es: [acamp*, senderismo, excursion, en el monte|campo|bosque|cerro|rancho]
  WRISTS_OR_ANKLES:
    es: [muñecas, tobillos, palmas, plantas]
  MORE_THAN_ONCE:
    es: [2|3|4|dos|tres|cuatro|varias veces, segunda|tercera vez]
  FIRED:
    es: [descarga*, choque*, dispar*, toque, toques, saltado, salto, activo, activado]
  CLUTCHING:
    es: [manos|mano en|a|al (el|la) cuello|garganta, agarra*|sujeta* el|la|del cuello|garganta,
      no puede (ni) toser|llorar, no le sale (la|el) voz|sonido]
  WATER:
    es: [piscina, alberca, bañera, tina, rio, lago, mar, presa, pantano, cubeta, cubo, cisterna, pileta, agua]
  SUBMERGED:
    es: [hundi*, sumergid*, flotando, boca abajo,
      sacamos|saque|sacaron|sacado (a|al) (mi|la) (niño|niña|hijo|hija|bebe) de|del, en el fondo de|del,
      cayo|caido a|al|en|dentro, bajo el agua]
  ATTACKED:
    es: [alcanzo, agarro, colmillo*, agujeritos, hoyitos]
  SPORT:
    es: [jugando (al) futbol|futbito|baloncesto|basquet*|padel|tenis, en el partido|entrenamiento|gimnasio|gym,
      en la carrera|cinta|caminadora|cancha, durante el|la partido|entrenamiento|carrera,
      mientras corria|nadaba|jugaba|entrenaba|pedaleaba, en pleno|plena partido|entrenamiento|carrera, nadando,
      pedaleando, entrenando, a medio partido]
  NONSENSE:
    es: [sin sentido, incoheren*, disparates]
  SLEEPY:
    es: [sueño, quiere dormir*, atontad*, amodorrad*]
  EPISODE:
    es: [crisis, ataque, ataques]
  CLIMBING:
    es: [subiendo, subio, sube, subido]
  UNNOTICED:
    es: [sin darme|darse cuenta, sin sentir*|notar*, ni me di cuenta, escap*, se me sale|salio, solo, sola,
      sin enterarme|enterarse]
  HOARDED:
    es: [junte, juntado, juntando, guardando, guardadas, acumul*, en la mano, delante de mi, enfrente, preparadas]
  THREATENS:
    es: [amenaz*]
  SOMETHING_ON:
    es: [alguien|algo (estuviera) (se) (me) sentad*|sentara|pisando|pisara|apretando|apretara|parad*,
      alguien|algo encima]
  BUBBLING:
    es: [burbuje*, gorgote*, hervor, hierve]
  MUST_SIT:
    es: [no (me|se) puedo|puede|aguanto|aguanta (estar) acostar*|acostad*|tumbar*|tumbad*, solo sentad*,
      duermo|duerme|dormir|dormi sentad*]
  SHIFTED:
    es: [fue, bajo, paso, pasado, movio, movido, corrio, ahora]
  NOTHING_PASSES:
    es: [sin evacuar|cagar|obrar|defecar, sin hacer caca|popo, sin hacer del baño, sin hacer de vientre, sin ir al baño,
      no (he|ha) evacu*, no (he|ha) hago|hace|hice|hizo|hecho caca|popo, no (he|ha) hago|hace|hecho del baño,
      ni caca|popo|heces]
  NOTHING_STAYS:
    es: [ni (el) agua, no retengo|retiene|tolero|tolera nada, hasta el agua]
  BROWN:
    es: [oscur*, marron*, cafes, color cafe]
  BRIGHT:
    es: [vivo, viva, brillante, fresca]
  NOT_A_DROP:
    es: [no (me|le) sale|salio (nada), ni (una) gota]
  BURSTING:
    es: [vejiga (muy) llena, reventar, explotar]
  RIDING_HIGH:
    es: [mas alto|arriba, subio, subido, torcid*, girad*, retraid*]
  SPOTTING:
    es: [manchado, manchando, manche, mancho]
  UNBORN:
    es: [bebe (no) se mueve, patadit*, contracc*, prenatal, obstetra, matrona, partera, placenta, fuente, bolsa]
  CRACKLING:
    es: [crepit*, cruje, crujiendo]
  SEVERED:
    es: [arranc*, amput*, cercen*, mocho, moche, rebano, rebane]
  LAST_STEP:
    es: [ultimo|un escalon|peldaño, en la|las escalera*]
  NERVE:
    es: [nervio]
  SNAPPED:
    es: [cruji*, chasquido, trono, tronido, crac]
  DIVED:
    es: [clavado, zambull*, tiro|tire|avento|avente de cabeza, cama elastica]
  CLEAR:
    es: [transparente, claro]
  WRONG_DOSE:
    es: [<n> (unidades) en vez|lugar, equivoc*, confundi, de mas, demasiada, dos veces, doble, en vez|lugar de la]
  NOT_SWEATING:
    es: [dejo|dejado de sudar, no (esta) suda|sudando, caliente y seca, seca y caliente, ya no suda]
  GRUNTING:
    es: [quejido*, gime, gimiendo, gemido*, puja, pujando, gruñ*]
  DOCTOR:
    es: [medico, doctor, doctora, consulta, cita]
  PRESSING_IT:
    es: [cuando|si (me) (lo) aprieto|toco|presiono, al apretar*|tocar*|presionar*|tacto]
  TURNING_BLUE:
    es: [puso|pone|poniendo|poniendose|puesto|quedo|esta (todo|toda) morado|morada|moradit*|azul, amorato]
  BIG_CLOTS:
    es: [coagulos|cuajarones|cuajos|trozos|pedazos (muy) grandes|enormes, coagulos del tamaño, coagulos como]
  STILL_THERE:
    es: [sigue, sigo, continua, todavia, aun, nada, igual*]
  LIKE_THE_LAST:
    es: [igual*, mismo, como (el|la) (de) cuando|otra|vez, como en el|mi]
  HEART_EVENT:
    es: [infart*, stent]
  SHUT_IN:
    es: [cerrad*, garaje, cochera, sin ventila*]
  STIFFENED:
    es: [puso|quedo|puesto|quedado (todo|toda) tieso|tiesa|rigid*|duro|dura]
  JERKING:
    es: [sacudiendo*, sacude, sacudia, sacudidas, espasmos, jalones]
  VOICES:
    es: [voces, una voz]
  NOT_A_THREAT:
    es: [puede, podria, jaja*]
  GESTATION:
    es: [estoy de <n> semanas|meses, estoy en la semana <n>, 20|21|22|23|24|25|26|27|28|29|30 semanas|sdg,
      31|32|33|34|35|36|37|38|39|40|41 semanas|sdg, 20|21|22|23|24|25|26|27|28|29|30 sem,
      31|32|33|34|35|36|37|38|39|40|41 sem]
  SPAN_OF_TIME:
    es: [hace, llevo, lleva, atras, nacio, nacid*, de vida, de edad, tras, despues]
  POSITIVE_TEST:
    es: [prueba|test|predictor (me) (ha) (dio|salio|dado|salido) positiv*, dos rayitas|rayas]
  UNDER_RIBS:
    es: [debajo|abajo|bajo (de) la|las costilla*, boca del estomago]
  SPURTING:
    es: [sale a golpes|presion, sale disparada, sale|saliendo|sangra|sangre|sangrando a chorro|chorros, a borbotones,
      brota sangre, sangre brota]
  AND_BREATHE:
    es: [y|ni (para|de|al) respirar]
  GIRDLE:
    es: [en|como (un) cinturon|faja|barra]
  INJECTED:
    es: [inyeccion, inyectaron, vacuna, en la vena, por vena]
  COLD_EXPOSURE:
    es: [en el frio, a la intemperie, en la nieve, sin calefaccion, agua helada]
  NOT_SHIVERING:
    es: [dejo|dejado de temblar|tiritar, ya no|ni tiembla|tirita]
  GOT_AT:
    es: [agarro, cogio, cogido, alcanzo, a escondidas]
  FOUL:
    es: [huele|olor a heces|caca|popo|excremento, fetid*, fecaloide*]
  BURSTING_PAIN:
    es: [estalla, estallando, estallar, explota, explotar, revienta, reventar, se me parte]
  ANGINA_RELIEF:
    es: [cafinitrina, vernies, trinispray, isorbid, nitroglicerina, sublingual, debajo|abajo|bajo (de) la lengua,
      nitrato]
  NO_ANSWER:
    es: [no (me|nos) contesta|habla, no (me|nos) hace caso, no contesta]
  STARING:
    es: [mirada perdida|fija|ida|vidriosa]
  PHONE:
    es: [telefono, celular, movil, mensaje*, llamadas]
  NO_PULSE:
    es: [pulsos (distales) ausentes, ausencia de pulso*]
  SEVERAL:
    es: [3|4|5|6|7|8|tres|cuatro|cinco|seis]
  WITHIN_HOURS:
    es: [en (la|las) (una|dos|ultima|ultimas|1|2) hora|horas]
  FANG_MARKS:
    es: [dos (pequeños) agujeros|agujeritos|hoyitos|orificios|puntitos, marca* de (los) colmillo*]
  STAIRS_FAIL:
    es: [no puedo|pude|puede subir (las) escalera*]
  SPILLING:
    es: [escurr*, se le|me sale|cae, babe*, se le|me salia|caia|derrama|derramaba|escapa|escapaba, chorre*]
  TENSE:
    es: [tensa, tenso, brillante, brillosa, tirante]
  CONTAINER:
    es: [frasco, frasquito, bote, botella, tubo, envase]
  HARMLESS_DRINK:
    es: [leche, agua, zumo, jugo, suero, yogur*, refresco]
  STAUNCHED:
    es: [ya (me|se|le) (ha) paro|parado|detuvo|corto, dejo|dejado|paro|parado de sangrar, ya no (me|le) sangra]
  MUCUS:
    es: [flema*, moco, mocos, mucosidad]
  USED_UP:
    es: [acabo, acabado, termino, terminado, vacio]
  ROUTINE_REQUEST:
    es: [renovar, renovacion, resurtir, nueva receta, necesito (la|una) receta]
  TWITCHING:
    es: [espasmo*, sacudidas, rigid*, brincos]
  NOT_STIRRING:
    es: [inmovil, no se (ha) levanta|levanto|levantado, sigue tirad*, sigue en el suelo|piso]
  CRISIS:
    es: [crisis]
  BETWEEN_BLADES:
    es: [entre los|las omoplatos|escapulas|paletillas|paletas, en medio de la espalda, interescapular]
  PARANOID:
    es: [paranoi*, persiguen, persiguiendo, poseid*, vigilan, vigilando, espian, espiando, quieren|queremos envenenar*,
      el|del demonio|diablo, es un|el demonio|diablo]
  VIOLENT:
    es: [rompiendo|destrozando|aventando todo, violent*, agrediendo, descontrolad*, fuera de control,
      rompiendo|destrozando la|las casa|cosas]
  ONTO_SELF:
    es: [encima]
  OLD_SPOTS:
    es: [acne, espinillas, cicatri*, hace meses|años|anos|semanas|dias,
      hace (unos|unas|mas) (de) <n> semana|semanas|mes|meses|dias]
  AFTER_A_RUN:
    es: [como si hubiera|hubiese corrido]
  BLOTCHY:
    es: [manchad*, motead*, a manchas|parches]
  RED_IN_IT:
    es: [salio|venia (con) sangre, era|tenia|traia|llevaba sangre]
  NOT_FELT_BABY:
    es: [no (he) siento|sentido|noto|notado a|al (mi|la) bebe|niño|niña, no lo|la (he) siento|sentido|noto|notado]
  MEANS_READY:
    es: [cuerda, soga, arma, pistola, pastillas, veneno, puente, cuchilla, navaja, mecate, lazo, reata]
  LAST_WORDS:
    es: [queria que alguien (lo) supiera, diga*|decid* a mi|mis familia|madre|mama|mamá|hijos,
      no intente* detenerme|pararme]
  ON_THE_FLOOR:
    es: [en el suelo|piso]
  JUMP:
    es: [saltar, tirarme, tirarse, aventarme, aventarse, lanzarme, me|se voy|va a tirar|aventar]
  SAYS:
    es: [hoy, dijo, dice, dicho]
  COLLISION:
    es: [colision, accidente, choque]
  BAD:
    es: [feo, fea, aparatoso]
  NAIL_OR_SKIN:
    es: [la una, piel, pellejo, cuticula, costra, padrastro]
  SHADOW:
    es: [sombra]
  FEEDING_WELL:
    es: [come|mama|comiendo|mamando bien|normal*, papilla*, pure, verdura*]
  STILL_WALKS:
    es: [puedo|puede andar|caminar|pisar|apoyar]
  MANGLED:
    es: [aplastad*, aplasto, destroz*, tritur*, machac*, prenso, en la maquina|prensa, en el engranaje|molino]
  WONT_OBEY:
    es: [no (me) queria|podia|respondia|obedecia]
  DURING_SEX:
    es: [durante el|la sexo|relacion|coito, teniendo sexo|relaciones, orgasmo]
  PREGNANCY_LOSS:
    es: [aborto, legrado]
  BARKING:
    es: [perro, perruna, foca, ladrido]
  STROKE_WORD:
    es: [derrame, embolia]
  EFFUSION:
    es: [pleura*, pulmon*, articular, pericardi*]
  GONE_DEAD:
    es: [murio, muerto, muerta, durmio, dormido, dormida, caido]
  OWN_SIDE:
    es: [mi|su lado izquierdo|derecho, lado (izquierdo|derecho) del cuerpo, mitad del|de (mi|su) cuerpo, medio cuerpo,
      todo el lado izquierdo|derecho]
  EVERYDAY_SILENCE:
    es: [para (hacer) pipi|pis, para (ir) a|al (la) escuela|cole|colegio]
  WONT_BEND:
    es: [no (se|lo) dobla|baja|agacha]
  WONT_LOOK:
    es: [tapa*|cubre los ojos, huye, esconde]
  FEELS_HOT:
    es: [esta|siento|noto|amanecio (muy|bien|todo|toda) caliente|hirviendo|ardiendo, le arde la piel]
  KILL_ME:
    es: [matarme, me voy|quiero|quisiera|pienso (a) matar]
  DEATH_THREAT:
    es: [va|van|quiere|intento|amenaz*|juro (a|de|con) matarme|matarnos, me|nos va|van|quiere (a) matar]
  SOMEONE_WILL:
    es: [va|van|quiere|quieren|intento|amenaz*|juro (a|de|con) matarme]
  NOT_HERE_TOMORROW:
    es: [no voy a estar|amanecer|seguir vivo|viva, no estare vivo|viva, mañana ya no (voy) (a) existir*|estare,
      dormir* y nunca (mas)]
  SOMETHING_RASH:
    es: [hacer|cometer una|alguna tonteria|locura|estupidez|pendejada|barbaridad]
  TO_MYSELF:
    es: [conmigo, contra mi]
  ARMED:
    es: [armado, armada, con|tiene|trae|lleva (un|una|el|la) cuchillo|arma|pistola|navaja|machete|escopeta,
      saco|agarro|cogio|sacado|cogido (un|una|el|la) cuchillo|arma|pistola|navaja|machete|hacha]
  BEATING_ME:
    es: [me|nos esta pegando|golpeando|agrediendo|pateando|atacando, esta pegandome|golpeandome,
      me esta dando una paliza]
  ATTACKER:
    es: [él, marido, esposo, novio, pareja, padre, papa, padrastro, hombre, vecino, mi ex]
  MONTH_ALONG:
    es: [quinto|sexto|septimo|octavo|noveno mes, estoy de <n> meses, recta final]
  STILL_BABY:
    es: [quieto, quieta, quietecit*]
  EVERY_FEW_MINUTES:
    es: [cada <n>|pocos minutos|min]
  TIGHTENING:
    es: [endurec*, pone|poniendo dura]
  CLEAR_FLUID:
    es: [agua, liquido]
  FLOWING:
    es: [escurr*, bajo, bajando, perdi, sale, salio, saliendo, chorre*, mojo, moje, mojad*, empap*]
  DOWN_BELOW:
    es: [pierna, piernas, bragas, calzon*, pantalon*, cama, por abajo]
  BAD_BACK:
    es: [ciatic*, hernia discal, hernia de disco, lumbago, lumbalgia, pinzamiento]
  WIPING:
    es: [papel higienico, papel de baño, me limpio, limpiarme, secarme, el papel]
  NOT_FEELING:
    es: [no (me) siento|senti|noto, no (me) siento|noto nada]
  NOT_HOLDING:
    es: [no (me) aguanto|retengo|retiene|controlo|controla]
  DOZENS:
    es: [20|25|30|40|50|60|100|veinte|treinta|cuarenta|cincuenta|cien picaduras|piquetes|veces]
  ALL_DARK:
    es: [todo negro|oscuro]
  TORN_OFF:
    es: [arranc* un pedazo|trozo|cacho, destroz*]
  FELL_ON:
    es: [cayo|caido|vino encima]
  HEAVY_THING:
    es: [porton, muro, pared, barda, armario, ropero, estanteria, librero, arbol, viga, mueble, televisor]
  CHOKED:
    es: [atraganto, atragante, ahogo con]
  CLEARED:
    es: [ya (se) (le|me) paso, escupio, expulso, lo saco|echo, ahora|ya esta|estoy bien|normal, esta|estoy bien ahora,
      todo bien, ya respira|respiro bien|normal, ahora|ya (totalmente|completamente) normal, un segundo|momento]
  DROPS:
    es: [gotas]
  NOT_THE_HEART:
    es: [de leche, sujetador, brasier, sosten]
  IN_PLAY:
    es: [jaja*, en el juego|ajedrez]
  AT_A_PLACE:
    es: [en casa, en la ciudad|oficina]
  HEAVY:
    es: [peso, pesa, pesado, pesada, pesadez]
  RUBBING:
    es: [frota*, soba*, agarra*, sujeta*]
  GREY:
    es: [gris, grisace*, cenizo, color (de) cera|ceniza]
  SHAKE_THEM:
    es: [lo|la|le sacudo|sacudi|sacudimos|muevo|movi|zarandeo|movemos, lo|la|le meneo|zangoloteo]
  NO_REACTION:
    es: [y nada, ni|no se mueve|movio|inmuta]
  NAILS:
    es: [las|sus|mis uñas]
  NO_ROOM:
    es: [no (me|le) cabe]
  VESSEL:
    es: [variz, varice, varices, vena, arteria, fistula]
  BURST:
    es: [revento, reventado, rompio, roto, estallo]
  FILLED:
    es: [llene|lleno|llenado|llenando (el|la|un|una) lavabo|cubo|cubeta|palangana|barreño]
  INSIDE_EYE:
    es: [parte de color, iris]
  DANGLING:
    es: [colgando, cuelga]
  GAVE_DOSE:
    es: [le di|dio|dimos|dieron, dado]
  SPOONS_FOR_DROPS:
    es: [<n> ml en vez|lugar]
  INSULIN_UNITS:
    es: [<n> unidades de (la) (insulina) rapida|regular|ultrarrapida]
  NEW_BABY:
    es: [desde|despues (de) que nacio (el|la|mi) bebe|niño|niña|hijo|hija]
  PRESSED:
    es: [apret*, apriet*, presion*, vaso]
  GLOBUS:
    es: [nudo]
  COATING:
    es: [placa*, puntos|puntitos blancos|de]
  CYCLE:
    es: [ciclo, ciclos]
  OFF_SCHEDULE:
    es: [descontrolad*, desregulad*, desajustad*, cuando quiere]
  NOISE:
    es: [zumb*, pitido*, pita, pitan, ruido, silbido*]
  LEAKS:
    es: [escap*, perdidas, gana, fuga*]
  # "Me ahogo" is said both of fighting for breath and of being puffed on the stairs.
  SMOTHERING:
    es: [me|se ahogo|ahoga|sofoco|sofoca]
  INFLAMED_THROAT:
    es: [garganta (esta|muy|algo) inflamada, inflamo|inflama|inflamado la garganta, inflamacion de|en (la) garganta]
  IN_THE_SUN:
    es: [con|por el sol, en la playa, al sol]
  # Typed with no accent, these may be a habit or a thing done.
  TAKES_OR_TOOK:
    es: [tomo, trago]
