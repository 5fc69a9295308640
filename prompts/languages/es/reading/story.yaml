cues:
  "YES":
    es: [si]
  FORM_NO:
    es: ["no", niega, negativo]
  NOW:
    es: [ahora, ahorita, en este momento, en estos momentos, de repente, de pronto, acaba|acabo de]
  CALL_FOR_HELP:
    es: [socorro, auxilio, ayudenme, ayudame, ayudadme, ayudenos, ayuda <comma>|!|por, necesito|necesitamos ayuda,
      ambulancia, por (el) (amor) (de) dios]
  RECURRING:
    es: [a veces, aveces, de vez en cuando, siempre, frecuente*, recurrente*, cronic*, suelo tener|sentir, suele,
      a menudo, ultimamente, episodios, todos|todas los|las dias|noches|meses|semanas|mañanas,
      cada dia|noche|mes|mañana, por|en las noches|mañanas|tardes, de noche, hace tiempo, a ratos, por ratos|temporadas,
      veces por|a|al (la) semana|mes|año|ano]
  ON_CONDITION:
    es: [siempre que, cada (vez) que, solo cuando|si|al|con, con (el) esfuerzo,
      al subir|caminar|andar|correr|acostarme|tumbarme, al hacer esfuerzo*, escalera*, ejercicio*,
      cuando|si (me|se) camino|camina|ando|corro|corre|subo|sube|acuesto|acuesta|tumbo|hago|hace|pongo|pone|como|levanto|llora|estreso|enojo]
  WHEN:
    es: [cuando]
  LIKENED:
    es: [como si, parece|parecia|pareciera que|q, siento (como) que, sensacion de (que)]
  PAST_EPISODE:
    es: [cuando (me|le) tuve|tuvo|dio, en esa|aquella epoca|ocasion, la ultima|otra vez que, aquella|esa vez]
  IS_OVER:
    es: [ya (se) (me|le) (ha) paso|pasado|quito|quitado, luego|despues se (me|le) paso|quito, desde entonces nada,
      ya no siento nada, sin sintomas|molestias]
  COMPLAINS:
    es: [refiere, acude por, consulta por, motivo de consulta]
  WORRY:
    es: [miedo, temo, temor, preocupad*, preocupa, asustad*, asusta, aterrad*, sera (que), puede|podria ser,
      puedo|podria tener|estar, y si es|fuera, espero que no, ojala (que) no, no vaya a ser]
  BECAUSE:
    es: [porque, pq, xq, pues, ya que, debido a]
  OWN:
    es: [mi, mis, su, por el|la]
  BACKGROUND:
    es: [cronic*, siempre, normalmente, generalmente, suelo, diagnostic*, sufro|sufre de, padezco, padece, toda la vida]
  IN_FAMILY:
    es: [murio, fallecio, antecedentes|historia familiar*, en la|mi familia]
  ONLY_SENDS:
    es: [me mando|obligo|trajo|hizo, insistio]
  CAUGHT_FROM:
    es: [me (lo|la) contagio|contagiaron|pego, me contagie de]
  IN_COMPANY:
    es: [jugando|jugar|cenar|cena|comer|pelea|discusion|discutir|viaje con, cargando|levantando|cargar|levantar]
  LOSS:
    es: [murio, fallecio, muerte, perdi, se fue]
  AFTER_A_LOSS:
    es: [desde, despues, tras]
  UNDIAGNOSED:
    es: [pense|crei|pensaba|creia|pensaron que era|tenia, creo que es, estudiando, en estudio (por|de),
      prueba|pruebas|analisis de|para]
  RULES_OUT:
    es: [descartaron, descarto, nadie tiene|tuvo, nadie ha tenido, (dio|salio) negativo|negativa, nadie con]
  NOT_THE_ILLNESS:
    es: [vacuna* (de|del|contra), rasgo]
  MINUTE_UNIT:
    es: [minuto, minutos, min]
  HOUR_UNIT:
    es: [hora, horas, hrs]
  DAY_UNIT:
    es: [dia, dias]
  WEEK_UNIT:
    es: [semana, semanas]
  MONTH_UNIT:
    es: [mes, meses]
  YEAR_UNIT:
    es: [año, ano, años, anos]
  A_FEW:
    es: [algunos, algunas, varios, varias, pocos, muchos, par de]
  PLURAL_UNIT:
    es: [minutos, horas, dias, semanas, meses, años, anos]
  HALF:
    es: [media, medio]
  AND_A_HALF:
    es: [y medio|media]
  UP_TO:
    es: [a, o]
  ROUGHLY:
    es: [unos, unas, como, cerca de, mas de, casi, menos de]
  TIME_BEFORE:
    es: [hace, desde, desde hace, llevo, lleva, llevamos, tengo, tiene, van, unos, unas, como, cerca de, mas de, casi,
      ya, durante, menos de]
  TIME_AFTER:
    es: [atras]
  NO_ONSET_BEFORE:
    es: [cada, por, al, veces, dura, duran, duro, despues de, tras, en, dentro de, a las|los, duermo, dormi, de, todo,
      todos]
  NO_ONSET_AFTER:
    es: [de embarazo|gestacion|edad|vida|retraso|atraso|vuelo|viaje|nacido|nacida, despues, antes, al|por dia|noche,
      de la mañana|tarde|noche, cada]
  TODAY:
    es: [hoy, hoy (por|en) la mañana|tarde, hoy temprano, esta mañana|tarde, desde la mañana]
  LAST_NIGHT:
    es: [anoche, ayer por|en la noche, esta noche|madrugada, en la madrugada]
  YESTERDAY:
    es: [ayer, ayer por|en la mañana|tarde]
  DAY_BEFORE:
    es: [anteayer, antier, antes de ayer, antesdeayer, anteanoche, antenoche]
  SINCE_WEEKDAY:
    es: [desde (el) lunes|martes|miercoles|jueves|viernes|sabado|domingo]
  ON_WEEKDAY:
    es: [el lunes|martes|miercoles|jueves|viernes|sabado|domingo]
  FEELS_NOTHING:
    es: [no (estoy|esta) siento|siente|sintiendo nada (de|en) (dolor|especial|particular|raro|malo|nuevo)]
  NOT_OF_TOUCH:
    es: [sentir|sintiendo el|los olor*|sabor*|efecto*]
  LAST_WEEK:
    es: [(la) semana pasada]
  BEGAN:
    es: [empez*, empece, comenz*, comence, aparecio, salio, inicio]
  VISITS:
    es: [vengo, vine, consulta, cita, estoy aqui]
  LATER:
    es: [despues, luego, entonces, recientemente]
  CHANGED:
    es: [peor, empeoro, mejor, mejoro, de nuevo, otra vez, paro, se (me) quito|paso]
  DATE:
    es: [(en|desde) (el) <year>, año|ano|mes pasado, desde niño|niña|pequeño|pequeña|chico|chica,
      de niño|niña|pequeño|pequeña, en la infancia, a los <n> años|anos]
  GRADE_MILD:
    es: [leve, leves, ligero, ligera, suave, un poco|poquito (de), algo de, no (es) muy|tan fuerte]
  GRADE_MODERATE:
    es: [moderad*]
  GRADE_SEVERE:
    es: [(muy) fuerte|fuertes, fuertisim*, fortisim*, intens*, insoportab*, terrible, horrible, espantos*, muchisimo]
  OUT_OF_TEN:
    es: [<n> / 10, <n> de|sobre 10]
  GETTING_BETTER:
    es: [mejorando, ya mejoro, ha mejorado, disminuyendo, va a mejor|menos]
  UNCHANGED:
    es: [sigue|sigo|esta igual, sin cambios]
  COMES_AND_GOES:
    es: [va y viene, viene y (se) va, intermitente, se (me) quita y vuelve|regresa]
  GETTING_WORSE:
    es: [empeorando, empeoro, empeorado, cada vez peor, va a peor|mas]
  WORSE_FAST:
    es: [empeorando|empeoro|empeora (muy) rapido|rapidamente|deprisa, empeora* por momentos]
  DEPENDS:
    es: [por|en la|las noche|noches|mañana|mañanas, de noche, al, con, despues, tras]
  PLANNED:
    es: [programad*, agendad*, pendiente, me|le|lo|la van a operar|hacer|quitar, esperando, lista de espera,
      semana|mes que viene|entra, dentro de, proxima|proximo semana|mes, necesito|necesita una]
  TAKES:
    es: [tomo, toma, tomando, tome, uso, usa, me pongo|inyecto]
  TAKEN_FOR:
    es: [para, pa, por]
  REACTS:
    es: [(que) me|le da|dio|causa|causo|produce|provoca|sale|salen|saca, me|se pongo|pone]
  REACTED:
    es: [me|le dio|daba|da|causo|produjo|provoco|salio|salieron, tuve]
  DOSE_UNIT:
    es: [mg, mcg, g, ui, unidades, comprimidos, pastillas, tabletas]
  GLUCOSE_UNIT:
    es: [mg (/) dl, mmol (/) (l)]
  READING_UNIT:
    es: [mmhg, lpm, "%", por ciento]
  MEASURED:
    es: [dio, marca, marco, marcando, medi, salio, sale, llego, subio, bajo, alta, baja, hoy, ahora, en ayunas]
  SMALL_TALK:
    es: [hola, buenos dias, buen dia, buenas (tardes|noches), que tal, doctor, doctora, doc, dr, dra, (muchas) gracias,
      por favor, porfa, de antemano, disculp*, perdon, oiga, mire, fijese, entonces, bueno, pues, vale, ok, tambien,
      muy, mucho, mucha, bien, medio, solo, ya, con, al, que, eso, esto, para, tengo, tiene, tuve, tuvo, tenido, traigo,
      estaba, siento, siente, sintiendo, ando, llevo, creo, ayuda, saludos, ambos, los dos, es que, verdad]
  RAN_OUT:
    es: [se (me|le) (ha|han) acabo|acabaron|acabado|termino|terminaron|terminado, estoy|quede|quedo sin, sin tomar*]
  RUNNING_OUT:
    es: [casi se (me|le) acabo|termino, casi sin]
  ASKS_FOR:
    es: [puedo|puede|debo|debe tomar|usar|darle, quiero|queria|necesito|necesita (tomar)]
