parts:
  BREATHE:
    es: [respir*, tomar|coger|jalar|agarrar|meter (el) aire, cojo|jalo|jala|coge (el) aire, resollar, resuello]
  SPEAK:
    es: [habla, hablar, hablando, hablo, hablaba, platicar, pronunciar, articular palabra*, vocaliza*]
  WORDS:
    es: [palabra*, frase, frases]
  GARBLED:
    es: [traba, trabad*, trabando, trabo, enred*, arrastra, arrastrad*, arrastrando, pastosa, balbuce*, farfull*, raro,
      extraño, confusa, no (me|le) sale|salen, borrach*, sin sentido, no (se) (le|me) entiende*|entiendo,
      nadie (le|me) entiende, no encuentra|encuentro, pesada, de trapo, mocho, chistoso, incoheren*, galimatias,
      revueltas, revuelve, jerigonza, ininteligible*, atropellad*, no se (le) comprende]
  SEE:
    es: [ver, veo, ve, veia, viendo, vision, vista]
  BLURRED:
    es: [borros*, nublad*, nubla, turbi*, empañad*]
  HEAR:
    es: [oir, oigo, oye, escuch*, audicion, oyendo]
  SWALLOW:
    es: [tragar*, trago, traga, tragando, deglu*, pasar (la|el) saliva|comida|agua|alimento*|bocado, que trague]
  SALIVA:
    es: [saliva, agua, nada, baba, liquidos]
  DROOLING:
    es: [babea*, babeo, salivando, salivacion, cae|escurre la baba|saliva, escupiendo (la) saliva]
  WAKE:
    es: [despertar*, despierte, mantener* despiert*, reanimar*, espabilar*, hacer* reaccionar, levantarlo, levantarla,
      que despierte|reaccione]
  STAND:
    es: [estar|ponerme|ponerse|tenerme|tenerse|mantenerme|mantenerse de|en pie, levantarme, levantarse, pararme,
      pararse, sostenerme, sostenerse, levanto, levanta, puedo|puede (ni) levantar,
      me|se puedo|puede (ni) parar|sostener]
  WALK:
    es: [andar, caminar, pisar, apoyar*]
  BEND:
    es: [doblar*, agachar*, bajar*, inclinar*, flexionar, pegar|tocar|juntar la barbilla]
  OPEN:
    es: [abrir*, abre, abro]
  FEED:
    es: [mamar, mamando, mamado, mamila, biberon*, lactar, toma|tomar|agarra|coge|quiere (el) pecho, las tomas, comer,
      bibe, tomas]
  DRINK:
    es: [beber, bebiendo, liquidos, agua]
  REFUSES:
    es: [rechaz*, no quiere|acepta|agarra|coge, dejo|dejado de, se niega]
  CRY:
    es: [llanto, llora, llorando, llorar, lloro, grito*, grita*, chill*, berre*, quejido*]
  URINE:
    es: [orin*, pipi, pis, mear, meo, meando, meado, vejiga, miccion*, hacer|hago del uno, chis]
  STOOL:
    es: [heces, caca, cacas, popo, popis, excremento*, evacu*, deposicion*, cagar, cagando, cago, cague, cagado, obrar,
      obro, obrando, inodoro, vater, excusado, taza del baño, hacer|hago|hice|hace|hizo|haciendo|hecho del baño,
      hacer|hago|hice|hace|hizo|hecho de vientre, defeca*, defeco, haciendo|hago|hace|hice negro]
  WIND:
    es: [gases, pedo, pedos, ventosear]
  CONTROL:
    es: [control, controlar, controlo, controla, aguantar*, retener, contener]
  VOMIT:
    es: [vomit*, bomit*, gomit*, devuelto, devuelvo, devuelve, volviendo|volver|volvi|volvio el estomago, guacare*,
      potar, potando, potado, devolver, devolvi, devolvio, devolviendo, echando|eche|echado la pota|papilla, arroj*]
  COUGH:
    es: [tos, toser, tosiendo, toso, tose, tosi, tosio, tosido, flema*, esputo*, expector*, escup*, gargajo*]
  SWEAT:
    es: [sudor, sudores, sudando, sudad*, sudoros*, sudo, suda, sude, sudar, sudoracion, transpir*,
      empapad* en|de sudor, pegajos*, esta|estoy empapad*]
  SWALLOWED:
    es: [trague, tragado, tragó, se (lo|la|las|los) trago,
      bebe|beba|bb|bebito|bebita|nene|nena|niño|niña|hijo|hija|hijito|hijita|nieto|nieta|lactante trago, comio, comi,
      comido, comimos, comieron, bebio, bebi, bebido, ingiri*, ingeri*, ingesta, tomó, tome, tomado,
      se (lo|la|las|los) tomo,
      bebe|beba|bb|bebito|bebita|nene|nena|niño|niña|hijo|hija|hijito|hijita|nieto|nieta|lactante tomo, sorbo, sorbos,
      un trago, mastic*, chupo, chupado, lamio, metio|metido|llevo|echo en|a la boca, se (la|lo) paso un|una|la|el,
      me (termine) pase|pasando, me zampe|trague]
  TOOK:
    es: [tome, tomó, tomado, se (lo|la|las|los) tomo,
      bebe|beba|bb|bebito|bebita|nene|nena|niño|niña|hijo|hija|hijito|hijita|nieto|nieta|lactante tomo, inyect*,
      me|se puse|puso|puesto|meti|metio|metido|eche|echo|pinche|pincho, esnif*, consumi, consumio, consumido]
  USED:
    es: [use, usado, usamos, usó, puse, puso, puesto, pusimos, aplique, aplico, inyect*, tuve|tuvo que usar]
  INHALED:
    es: [inhal*, respire, respiró, respirado, respiramos, aspir*, llena|lleno de, trague|trago|tragado humo]
  BITTEN:
    es: [mord*, picadura*, piquete, piquetes, pico, picado, picaron, picotazo*, aguijon*, araño, rasguñ*,
      pise|piso un|una, atac*, arañazo*, arañado]
  FELL:
    es: [cai, cayo, caida, caido, caer*, caimos, resbal*, tropec*, tropez*, rodo, rode, despeñ*, precipit*, desplom*,
      azoto, se tiro|avento, salio volando|despedid*]
  DROPS_THINGS:
    es: [cayo|caer (el|la|los|las|un|una) taza*|vaso*|cosa*|objeto*|llave*|plato*|celular|movil,
      cayo de la|las mano|manos]
  SPLASHED:
    es: [salpic*, cayo, caido, derram*, entro, entrado, volco, volteo, tiro, echo, echaron, jalo, salto, saltado,
      brinco, exploto, roci*]
  STUCK:
    es: [atorad*, atoro, atascad*, atasco, clavad*, clavo, clave, metio, metid*, encajad*, encajo, enterrad*, enterro,
      enterre, incrustad*, atravesad*, alojad*]
  PIERCED:
    es: [perfor*, pincho, pinche, pinchad*, atraveso, clavo, clave, clavaron, clavado, enterro, enterraron, ensart*]
  WANTS:
    es: [quiero, quiere, queria, quisiera, queriendo, voy a, va a, pienso, piensa, pensando, pensado, pense,
      pensamiento*, ganas, planea*, plan, decidi*, amenaz*, idea, ideas, intencion, habla|hablando de, intentando,
      intento, intentado, trato de, deseo*, impulso*]
  MOVE_IT:
    es: [mover*, levantar*, alzar, subir, controlar, usar]
  SLURRING:
    es: [balbuce*, farfull*, arrastra|arrastrando las palabras, habla trabad*|pastosa|arrastrad*, traba la lengua]
  TURN:
    es: [mover*, girar*, voltear*]
