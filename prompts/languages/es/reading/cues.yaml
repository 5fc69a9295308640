AND:
  es: ["y", e, ademas de|del]
# "Ni" also denies (NO). Before an article it only goes on with a list: "no puedo mover el brazo ni la pierna".
OR:
  es: [o, u, ni, ni tampoco, ni en|el|la|los|las]
BUT:
  es: [pero, sino, aunque, sin embargo, excepto, salvo, solo que, nomas que, aparte de|del]
STOP:
  es: [porque, pq, xq, pues, por, debido, a causa, desde, cuando, mientras, despues, tras, luego, a pesar, con, solo,
    solamente, nomas, nada mas, ahora, ahorita, entonces, como, igual, todavia, aun, de tanta|tanto,
    del dolor|ahogo|mareo, para, pa, sobre, hasta, ayuda, alivia, calma, quita, asi que, ya que,
    si respiro|camino|ando|subo|toso|respira|camina, si me|se acuesto|tumbo|levanto|muevo|acuesta|levanta,
    miedo de|a morir|morirme, no se me|le duele|duelen, no se tengo|siento|estoy|creo]
VERB:
  es: [tengo, tiene, tuve, tuvo, tenia, traigo, trae, estoy, esta, estaba, ando, anda, es, soy, siento, siente, senti,
    sintio, noto, quede, quedo, refiere, presenta, empezo, empece, comenzo, tomo, toma, uso, usa, llevo, lleva, sigo,
    sigue, duele, duelen]
FILLER:
  es: [el, la, los, las, lo, un, una, de, del, mas, me, se, le, te, nos, en, mi, su, ningun, ninguna, estoy, esta, es,
    soy, fue, he, ha, han, habia, sido, estado, <colon>, quiero, voy, a, pienso, pensando, siquiera]
"NO":
  es: [sin, ningun, ninguna, nada de, ausencia de, libre de, ni, cero]
DENIES:
  es: [niega, niego, negando, negativo para, sin signos|senales|datos|antecedentes|historia de,
    no tengo|tiene|hay|tenido antecedentes|signos|ideas|pensamientos|intencion|planes|ganas de]
NOT:
  es: ["no", nunca, jamas, tampoco]
HAVE:
  es: [tengo, tiene, tuve, tuvo, tenia, tenido, teniendo, traigo, trae, hay, hubo, habia, habido, siento, siente, senti,
    sintio, sentido, sintiendo, noto, note, notado, visto, refiere, padezco, padece, sufro, sufre, sufrido, tomo, toma,
    uso, usa, dado, dio, estoy|esta|estaba|ando|anda con, presento, presenta, presentado, presente, duele, duelen,
    dolio, dolido, soy|es alergic*]
THOUGHT:
  es: [pensado|pense|penso en, intentaria, planteado, (lo) he|habia|ha pensado en, me (lo) he|habia planteado]
SO_FAR:
  es: [antes, hasta, ahora, ultimamente, hoy, pero, esta semana]
RULED_OUT:
  es: [descartad*, ausente, ausentes, dio|salio negativo|negativa, no tengo|tuve|tiene|tuvo <comma>|.,
    tampoco <comma>|., no he|ha tenido <comma>|.]
CANNOT:
  es: [no|ni (me|se|le|lo|la|los|las) puedo|puede|pueden|podemos|pude|pudo|podia|logro|logra|logramos|consigo|consigue|conseguimos (ni|casi),
    no (me|se|le|lo|la) he|ha|hemos podido|logrado|conseguido (ni), no esta|estoy pudiendo, sin poder, incapaz,
    incapacidad, imposible, no soy|es capaz (ni), no hay manera|forma|modo de, no alcanzo|alcanza a,
    no (lo|la) logre|consegui|pudimos]
LIKE_THIS:
  es: [asi, igual, tan, tanta, tanto, parecid*, semejante, como este|esta|ahora|hoy]
MAYBE:
  es: [quiza, quizas, tal vez, talvez, a lo mejor, alomejor, puede ser|que, podria ser|tener|estar, puedo estar|tener,
    sera (que), no se si, no estoy segur* (de) (si), posible, posiblemente, sospecha de, algo sobre, dijo algo de,
    no creo que sea|tenga]
MAYBE_AFTER:
  es: [no se descarta]
# Never a bare "si", which without its accent is also "yes": "si me duele el pecho".
SUPPOSE:
  es: [si (algun|un) dia, si alguna vez, si alguien, si un|una niño|niña|persona|bebe,
    si (me|le) llegara|llegase|diera|diese|doliera|pasara, si llego|llega a tener|sentir,
    si tuviera|tuviese|sintiera|hubiera, en caso de (que), por si,
    cuales son (los|las) (primeros) signos|sintomas|señales de|del, que sintomas da|tiene, prevenir, evitar, riesgo de,
    miedo a|de (tener|sufrir), miedo (a|de) que (algun|un) (dia) me|le de|pase,
    como reconocer|identificar|detectar|reconozco, como se|saber si, que es un|una, lei sobre, leido sobre,
    saber|conocer los sintomas|signos de|del]
HEARSAY:
  es: [prospecto|instructivo|folleto|caja dice|pone|avisa|advierte, efectos secundarios incluyen|como|son,
    lei|leido (en) (internet) que, vi|visto en (la) tele|television|internet,
    dijo|dijeron que volviera|regresara|fuera|acudiera si,
    dice|pone|viene|avisa en el|la prospecto|instructivo|folleto|caja, segun el prospecto|instructivo]
MINE:
  es: [mi, mio, mia, este, esto, eso, los dos, lo que (yo) tengo|siento, lo que me pasa, ahora, ahorita,
    lo|la|los|las tengo]
HISTORY:
  es: [historial (de), historia de, antecedente|antecedentes (de), ya tuve|tuvo]
LONG_AGO:
  es: [en (el) <year>, año|ano pasado, años|anos|meses atras, en la infancia|adolescencia|niñez,
    de niño|niña|pequeño|pequeña|joven|chico|chica|chiquito|chiquita|adolescente,
    cuando (yo) era niño|niña|joven|pequeño|pequeña|chico|chica, en el pasado, antiguamente, solia, tomaba,
    murio|fallecio de|por, ex, cuando (yo) tenia <n> años|anos, a los <n> años|anos,
    en el|mi ultimo|anterior|primer embarazo, hace (mucho) tiempo]
LONG_TIME:
  es: [hace (ya) (unos|mas|algunos|muchos|varios|como|casi) (de) (<n>) año|ano|años|anos|meses]
LATELY:
  es: [semana|mes pasada|pasado, semanas atras, hace (unas|<n>) semana|semanas]
RECOVERED:
  es: [estoy|esta bien ahora, ahora|ya estoy|esta bien, ahora|ya me|se siento|siente|encuentro|encuentra bien,
    recuperad*, me|se recupere|recupero]
HAD:
  es: [tuve, tuvo, sufri, sufrio, dio, hice, hicieron, operaron, desmaye, desmayo, rompi, intente, intento, cai, cayo,
    pegue, tome, fue, ultima, ultimo, tenia, perdi, fui, una vez]
ONGOING:
  es: [desde, empez*, empece, comenz*, diagnostic*, todavia, aun, sigo, sigue, llevo, lleva, detectaron]
RECENT:
  es: [hoy, ayer, anoche, ahora, ahorita, acabo|acaba de, esta noche|mañana|madrugada|tarde,
    hace (unos|como) (<n>|media) minutos|min|hora|horas|dia|dias, hace (un) poco|rato|ratito|momento, de nuevo,
    otra vez]
AGAIN:
  es: [de nuevo, otra vez, nuevamente, volvio, vuelto, regreso, mismo dolor]
STOPPED:
  es: [deje, dejo de, dejado, suspendi, suspendio, suspendieron, suspendido, quitaron, retiraron,
    ya no (lo|la) tomo|uso|toma|usa, deje|dejo|dejado de tomar*|usar*]
SELF:
  es: [yo, estoy, tengo, siento, tuve, soy, senti, traigo, me duele|duelen]
ONLOOKER:
  es: [le di|tome|puse|medi, lo|la encontre|veo|noto|siento, llame, no (lo|la) puedo despertar*|calmar*|entender*,
    tengo miedo, estoy preocupad*|asustad*|desesperad*]
THIRD:
  es: [él, ella, paciente]
THEIR:
  es: [su, sus]
# A bare "mama" is also a breast, and "suckles".
MOTHER:
  es: [madre, mamá, mi|su|nuestra mama, mama tiene|tuvo|con|es|murio, mami, mamita, mis padres|papas, mi ama]
FATHER:
  es: [padre, papa, papi, mis padres|papas, mi apa]
CHILD:
  es: [hijo, hija, hijito, hijita, mijo, mija,
    mi|nuestro|nuestra bebe|beba|nene|nena|niño|niña|peque|pequeño|pequeña|recien|chiquito|chiquita|chamaco|crio|cria|bb,
    el|la niño|niña|nene|nena|peque|crio, al niño|nene, bebito, bebita]
SIBLING:
  es: [hermano, hermana, hermanos, hermanas, hermanit*]
GRANDPARENT:
  es: [abuel*, abue, yaya, yayo]
PARTNER:
  es: [marido, esposo, esposa, mi mujer|señora|pareja, novio, novia]
RELATIVE:
  es: [tio, tia, primo, prima, sobrin*, nieto, nieta, suegro, suegra, cuñad*,
    antecedentes|historia|historial familiar|familiares (de), en la|mi familia]
OTHER:
  es: [amigo, amiga, vecino, vecina, compañero, compañera, colega, compadre, comadre]
AGE:
  es: [<n> año|ano|años|anos|mes|meses|semana|semanas|dia|dias de edad|vida|nacido|nacida,
    tengo|tiene <n> años|anos|añitos,
    bebe|beba|bb|bebito|bebita|nene|nena|niño|niña|hijo|hija|hijito|hijita|nieto|nieta|lactante (de|tiene|con|<comma>) (apenas|solo) <n> año|ano|años|anos|añito|añitos|mes|meses|mesecitos,
    bebe|beba|bb|bebito|bebita|nene|nena|niño|niña|hijo|hija|lactante|nacido|nacida de <n> semana|semanas|dia|dias,
    bebe|beba|bb|bebito|bebita tiene (solo|apenas) <n> semana|semanas|dias,
    hijo|hija|niño|niña tiene (solo|apenas) <n> semana|semanas,
    hombre|mujer|varon|paciente|señor|señora|anciano|anciana|padre|madre|papa|mama|mamá|abuelo|abuela|marido|esposo|esposa|chico|chica|joven|adolescente|embarazada|masculino|femenino|femenina (de|<comma>) <n> años|anos,
    edad (<colon>) <n>, nacio hace <n> dias|semanas]
NEWBORN:
  es: [recien nacid*, neonato, bebe de dias]
YEARS:
  es: [año, ano, años, anos, añito, añitos]
MONTHS:
  es: [mes, meses, mesecitos]
WEEKS:
  es: [semana, semanas]
DAYS:
  es: [dia, dias]
TEMPERATURE:
  es: [temperatura, termometro, temp]
DEGREES:
  es: [°, º, c, grado, grados]
WEATHER:
  es: [calor, sol, afuera, fuera, calle, agua]
UNIT:
  es: ["%", mg, lpm, /]
AMOUNT:
  es: [kg, kilos, cm, ml, minutos, min, hora, horas, h, hrs, veces, unidades, gotas, cucharad*, cuchara*, terrones, sobres]
MEASURE:
  es: [temperatura, pulso, frecuencia, fc, fr, presion, tension, saturacion, peso, glucemia, glucosa, azucar, ferritina,
    hematocrito, albumina, imc]
ALLERGY:
  es: [alergic*, alergia, alergias]
# The urge to vomit is no vomiting, and an inflamed throat is most often only sore.
ONE_THING:
  es: [ejercicio*|esfuerzo*|entrenamiento*|actividad* (fisic*) (muy|mas) intens*|fuerte|fuertes|extrem*,
    estres|calor|frio|viento|olor (muy) fuerte|intens*, ganas de vomitar|devolver, garganta (esta|muy|algo) inflamada,
    inflamo|inflama|inflamado la garganta, inflamacion de|en (la) garganta, de pie, vista cansada]
IGNORE:
  es: [no solo|solamente, sin duda|querer|motivo|razon|aviso|avisar, como si, aunque si, que hago|hacer|hacemos si,
    no puede ser, no puedo creer*|esperar,
    muero|muriendo|muerto|muerta|morir|morirme de (la) hambre|sueño|risa|miedo|verguenza|pena|calor|frio|cansancio|aburrimiento|ganas|envidia,
    me (esta|estan) matando|mata|matan, matarme|mato a|de trabajar|estudiar, matarme|mato trabajando|estudiando,
    casi me da un infarto, corazon roto|partido, fiebre amarilla|reumatica,
    analisis|examen|examenes|estudio|estudios|prueba|pruebas|analitica|muestra|tipo de sangre, ataque de risa,
    mama|mamá|madre|padre|papa refiere|dice, por su madre|padre|esposa|marido|hija|hijo, doy|dar|dando|darle (el) pecho,
    saltar (a) la cuerda|comba, no es el peor, sacaron|sacar|done|donar (mucha) sangre, sin aire de tanto reir*,
    confundid*|confus* con el|la|los|las horario*|receta|dosis|resultado*|instrucciones|indicaciones|cita,
    sin broma|exagerar|mentir|casco|cinturon, de ninguna manera|forma, tomo|tomar a pecho,
    radiografia|placa de|del torax|pecho, me|le corto|corte el pelo|cabello, golpe de suerte, me ahogo en un vaso,
    hoy en dia, nada mas que, a la derecha de la pantalla,
    clinica|consultorio|recepcion|medico|doctor|doctora no (me) responde|contesta,
    farmacia|clinica|consultorio|centro|ambulatorio (ya) (esta|estaba) cerrad*,
    estoy (muy|algo|un) (poco) confundid* con|sobre|por, cortarme|cortarse el|las pelo|cabello|uñas,
    matar a|de trabajar|estudiar, va|van a hacerme daño, me|le hace|hacen|hizo daño la|el,
    casi me da un derrame|ictus|ataque, por poco me da un infarto, casi me infarto, es (muy|bien) flojo|floja,
    floj* del estomago, no quiero vivir (mas) con mi|mis padres|papas|madre|padre|suegra|suegros|familia,
    quiero|queria morir de (la) verguenza|pena|risa, cloro de la alberca|piscina, casi me|se cayo|cai,
    por poco me|se caigo|cae, no (me|le) baja|corre a|por|hacia la|las pierna|piernas]
