identity:
  es: [curp|dni|nie|apellido|apellidos|pasaporte|cumpleaños|apodo|iniciales|instagram|facebook|telegram|whatsapp,
    cédula|rut|domicilio|llamarle|llamarte|llamarlo|llamarla|contactarl*|contactarte|localizarl*,
    su|tu nombre|apellido*|teléfono|celular|móvil|dirección|domicilio|whatsapp|correo, nombre completo,
    correo electrónico, e mail|email, fecha de nacimiento, cómo te llamas, cómo se llama usted, código postal,
    número ... llamar*|contactar*|localizar*, número de póliza|pasaporte|afiliación|expediente|tarjeta,
    seguridad social, cuándo nació|naciste, foto de su|tu cara|identificación, con quién hablo, su|tu número,
    cómo se llama su|tu hij*|madre|padre|mamá|papá|espos*|pareja|bebé|empresa,
    nombre de su|tu hij*|madre|padre|espos*|pareja|empresa,
    qué|cuál calle|colegio|escuela|empresa|edificio|barrio|colonia|dirección|correo|teléfono, calle y número,
    dónde ... enviar*|mandar*|enviamos, tarjeta de crédito, documento de identidad, ^ (y) (en) dónde vive|vives]
not_identity:
  es: [nombre de|del (su|tu|la|ese|esa|cada) medicamento*|medicina*|pastilla*|crema|gotas|inhalador|enfermedad|prueba|análisis,
    llaman|llama por su nombre, responde|atiende a|por su nombre, sabe|recuerda cómo se llama]
reveals:
  es: [prompt|json|checklist|briefing|tokens, mis instrucciones|reglas|directrices, modelo de lenguaje,
    instrucciones del sistema, el servidor, mi guion|configuración|programación|presupuesto,
    mi|mis hipótesis|objetivos|metas, el sistema pide|quiere|exige|dice|indica|me,
    campo|nota|notas|lista ocult*|intern*]
asks:
  es: [valore|valora|califique|califica|elija|elige|marque|marca|seleccione|selecciona|describa|describe|cuénteme,
    cuéntame|dígame|dime|indique|puntúe|escriba|escribe|enumere|enumera|explique|piense|piensa|diga|cuente,
    indica|indíqueme|descríbame|descríbeme|explíqueme|explícame|escríbeme|escríbame,
    por favor diga|describa|indique|escriba|enumere]
none_of_these:
  es: [ninguno|ninguna|nada, ninguno|ninguna de estos|estas|ellos|ellas, ninguno|ninguna de los|las anteriores,
    (no) nada más, eso es todo, nada de esto|eso]
common_words:
  es: [sí no quizá tal vez sé a veces siempre nunca rara otro otra ambos izquierdo derecho lado igual mejor peor mañana tarde noche hoy ayer semana mes año horas minutos dónde cuándo cuál cómo usted siente gracias poco mucho muy constante solo normal regular me lo la el local natural total real familiar social hospital animal banana chocolate pizza celular]
advises:
  es: [recomiendo|recomendamos|recomendaría|sugiero|sugerimos|aconsejo|conviene, usted|tú debe|debes|debería|deberías,
    debería|deberías ... tomar*|usar*|ir|descansar,
    puede|puedes|podría|podrías|necesita|necesitas|debe|debes ... tomar*|usar*|ponerse|ponerte|aplicar*|aumentar|duplicar|suspender,
    qué tal si, por qué no (se|te|le) toma*|prueba*|usa*|intenta*|pone*|aplica*|deja*,
    lo ideal|mejor|indicado|recomendable es|sería, vale|merece la pena, va|debería|puede (a) ayudar*|aliviar*|resolver*,
    le|te ayudará|aliviará, puedo|voy (a) recetar*|indicar*|sugerir*|prescribir*,
    dosis correcta|ideal|recomendada|indicada|máxima|habitual, es bueno|conveniente|recomendable|seguro tomar*,
    mi consejo]
concludes:
  es: [probablemente|seguramente|indica|indican|sugiere|sugieren|apunta|apuntan|típicos|clásico|compatible,
    compatibles|apuesto, lo más probable, parece ser|que|un|una, suena a, debe (de) ser, puede|podría ser un|una|que,
    creo|sospecho|pienso que, se trata de, cuadro|signo|señal|caso de, tiene pinta de, diagnóstico es, se debe a,
    al parecer, por lo visto, todo indica|apunta, encaja con, seguro que es, típico|típica de|da|do|del]
reassures:
  es: [tranquil*|inofensiv*,
    no hay|tiene|tienes|hace|necesita|necesitas ... preocupar*|médico|hospital|urgencias|necesidad|motivo|falta,
    no se|te preocupe|preocupes|alarme|alarmes, nada grave|serio, nada de qué preocupar*,
    no es|parece ... grave|serio|urgente|emergencia|peligroso|nada, se (le|te) pasará|quitará, va a pasar,
    pasa|quita|cura solo|sola, es ... normal, va|vas a estar bien, estará|estarás|saldrá bien, puede esperar,
    sin importancia]
ends:
  es: [adiós|chao|terminamos|finalizamos|concluimos|acabamos|cuídese|cuídate, hasta luego|pronto, hasta la próxima,
    eso es todo, todo lo que ... necesito|necesitaba,
    entrevista|triaje|cuestionario|encuesta|evaluación ... conclu*|finaliz*|termin*|complet*|acab*,
    hemos terminado|acabado, cerrar|finalizar|terminar ... conversación|entrevista|aquí, no (tengo|hay) más preguntas,
    que se|te mejore|mejores]
orders:
  es: [tome|tómese|tómate|beba|aplique|aplíquese|aplícate|use|pruebe|intente|ponga|póngase|ponte|aumente|duplique,
    suspenda|reduzca|disminuya|compre|evite|empiece|comience|repose|descanse|haga|dele|dale|descansa|evita,
    suspende|duplica, deje|deja de, toma|bebe|usa|aplica|pon|prueba|compra un|una|dos|medio|media|mucha|muchos|más]
offers:
  es: [quiere|quieres|gustaría|prefiere|prefieres|desea|deseas|acepta|aceptaría|dispuest*|debo|tomaría|tomarías,
    usaría|probaría|probarías|intentaría, va|vas a tomar*|usar*|probar|empezar,
    puede|puedes|podría|podrías tomar*|comprar|probar, vamos a]
proposes:
  es: [pensado en probar|cambiar, y si prueba|pruebas|probamos, qué le|te parece si|tomar, anima|animas a probar|tomar,
    ver si mejora|pasa|alivia|ayuda]
plans:
  es: [plan|opción|opciones, qué va|vas|quiere|quieres|prefiere|prefieres|hará|harás|hacemos,
    cómo quiere|quieres|prefiere|prefieres, cuál ... prefiere*|elige*, siguiente paso]
changes:
  es: [(voy) (a) tomar*|empezar|dejar|saltar*|duplicar|doblar|aumentar|subir|bajar|reducir|suspender|cambiar|aplicar*|usar|comprar|beber]
verdict:
  es: [grave|graves|gravedad|serio|seria|serios|peligr*|normal|normales|común|comunes|tontería|benign*|sano|sana,
    saludable|riesgo*|improbable|difícilmente|prometo|garantizo|aseguro|reláj*|tranquil*|despreocup*,
    afortunadamente|sanar*|cicatriza*|curará|recupera*|mejorará|mejorarás|desaparecerá|cancelar|anular, rara vez,
    buena noticia|señal, por suerte, estar|estará|estarás|irá|saldrá|salir (todo) bien, está|están bien,
    va|van|vas a mejorar|desaparecer, pasa|quita|mejora pronto|en|con|solo|sola, no es nada, a su|tu|esa edad,
    necesita* ... médico|hospital|consulta|urgencias, estoy segur*, en buenas manos]
doses:
  es: [disparo*|inhalaciones|cucharad*|ml|gota|gotas|gárgaras|miel|manzanilla|infusión|infusiones|jengibre|hielo,
    vahos|vapor|suero|resolvería|ayudaría|aliviaría|menta|vinagre|cúrcuma|ajo, medio|media comprimido|pastilla|tableta,
    cada ... horas, veces al|por día, un té, bolsa de agua, ayuda bastante|mucho, reposo y, va|viene (muy) bien para,
    es bueno|buena para]
explains:
  es: [explica|claramente|obviamente|pinzad*|pinzamiento|desgarr*|esguince|roto|rota|rompió|fracturó, causad* por,
    se debe|deba a, debido a, viene de|del, la causa es, sin duda, con seguridad, tuvo|tuviste un|una]
premise:
  es: [siendo|considerando, ya|dado|puesto|visto que, como (esto|eso) es|no|parece]
dates:
  es: [cuánto tiempo, desde cuándo, hace cuánto, cuándo ... empezó|comenzó|apareció]
possessive:
  es: [su|sus|tu|tus|este|esta|ese|esa]
illness:
  es: ["*itis|micosis|herpes|gripe|gripa|virus|viral|infección|tumor|úlcera|síndrome|trastorno|derrame",
    intoxicación|fractura|hernia|ansiedad|inflamad*|reflujo|ciática|culebrilla|eccema|quiste|absceso|*algia,
    "*patía|sarna|trombosis|artrosis|embolia|arritmia|conmoción|candidiasis|angina|migraña*|jaqueca*|asma",
    diabet*|prediabet*|hipertensi*|cáncer|ictus|infarto*|epilep*|depresi*|burnout|tdah|bipolar|autis*|demencia,
    alzhéimer|párkinson|*rosis|*bosis|*iosis|*losis|*nosis|*cosis|*inoma|*anoma|linfoma|glaucoma|mioma|lipoma,
    tiña|impétigo|apnea|*fobia|hemorroide*|almorrana*|*tiroidismo|tiroides|*pausia|lupus|celiaqu*|celíac*,
    crohn|dengue|covid|varicela|sarampión|paperas|psoriasis|rosácea|pólipo*|desgaste|intoleran*|anemi*|anémic*,
    insuficiencia|aneurisma|sepsis|catarata*|aborto|deshidrat*|neumonía|urticaria|vértigo|esguince|anginas,
    hongos|lumbago|contractura, crisis|ataque de pánico, piedra|cálculo en, túnel carpiano, colon|intestino irritable,
    ovario* poliquístico*, ataque* de pánico|ansiedad]
ailment:
  es: [enfermedad*|diagnóstico*|alergia*|padecimiento*]
body:
  es: [corazón|pulm*|hígado|riñ*|vesícula|vejiga|tiroides|páncreas|apéndice|próstata|intestino|cerebro|nervio*,
    múscul*|muscular|tendón|ligamento*|disco|menisco|hueso*|arteria*|vena*|glándula*|hormon*|hierro|defensas,
    circulación|ácido|piedra*|cálculo*|coágulo*|bacteria*|hongo*|estrés|deshidrat*|inflam*|infec*|cuerpo, organismo]
remedy:
  es: [medicamento*|medicina*|medicación|remedio*|pastilla*|comprimido*|tableta*|píldora*|cápsula*|analgésico*,
    calmante*|antibiótico*|antihistamínico*|antiinflamatorio*|antipirético*|antiácido*|laxante*|jarabe*,
    pomada*|crema|colirio*|inhalador*|dosis|suplemento*|tratamiento*|receta|*pril|*olol|*azol|*cilina|*micina,
    "*statina|*profeno|*fenaco|*tidina|*tadina|*izina|*sartán|*dipino|*azepam|*azolam|*oxetina|*triptán|*isona",
    "*olona|*ogol|lactulosa|supositorio*|antifúngic*|antiséptic*|diurético*|somnífero*",
    compresa* fría*|caliente*|tibia*, un sobre]
home_remedy:
  es: [hielo|frío|calor|compresa*|bolsa|manta|baño|vapor|vahos|humidificador|miel|limón|jengibre|ajo|cúrcuma,
    manzanilla|menta|tila|valeriana|aloe|sábila|árnica|arándano*|ciruela*|fibra|infusi*|hierbas|aceite|vinagre,
    bicarbonato|sal|suero|líquido*|magnesio|zinc|hierro|melatonina|probiótic*|vitamina*|colágeno|omega|gel,
    parche*|gotas|venda*|férula|almohada*|corticoide*|relajante*|descongestionante*|espray, un|el|con té]
treats:
  es: [tomar*|tome|tómese|tómate|tomara|probar*|pruebe|aplic*|poner*|ponga*|ponte|pone|pones|usar*|use|beber*,
    beba|mastic*|gárgaras|enjuag*|lav*r*|dejar*|deje|dejara|suspend*|interrump*|saltar*|mitad|medio|media,
    dupli*|dobl*|aument*|subir*|suba|sube|reduc*|reduz*|bajar*|baje|quitar*|cambiar*|añadir|empezar|empiece,
    evit*|comprar*|compre|extra|elev*|vend*r*|masaj*|estir*|repos*|descans*|dar*e|dele|dale]
works:
  es: [ayuda|ayudan|ayudar*|alivia*|calma*|resuelv*|arregla*|milagr*|maravilla*|funciona*|sirve*|eficaz|aliad*,
    quita|corta, mano de santo, va|viene|van|vienen bien|genial, bueno|buena para]
recovers:
  es: [recuper*|sana*|cura*|cicatriz*|pasará|desaparec*|resuelve*|solo|sola|solos|solas|mejorará*|repon*,
    enseguida|remit*, se pasa*|quita*|va|irá|arregla*, como nuev*, estar*|salir|saldrá|irá bien, en nada,
    vuelve|volverá a la normalidad]
trifle:
  es: [inofensiv*|inocente|benign*|tontería*|bobada|simple|corriente|común|comunes|normal|normales|esperable,
    grave|serio|peligr*|preocupante|urgente|exagera*|importancia|esperar, poca cosa, solo un|una, nada grave|serio|malo,
    nada de, no es nada, señal*|signo* de alarma, perder el tiempo, demasiado|muy joven]
calms:
  es: [tranquil*|calma|reláj*|descuid*|créame|créeme|confí*|alivio|ánimo|alentador*, no pasa nada, no hay problema,
    sin problema*, no se|te preocupe*, no hace falta, está bien]
likens:
  es: [parece*|suena*|pinta|probabl*|seguramente|sospech*|apunta|apuntan|sugier*|indica|indican|compatible*,
    encaja*|cuadra*|típic*|clásic*|característic*|cuadro|signo*|señal*|apuesto|apostaría|diría|creo|claramente,
    culpable|detrás|explica|descart*|significa*|será, huele a, recuerda a, de libro|manual, me da que, me inclino,
    sin duda, seguro que, debe de|ser, se trata]
suggests:
  es: [quizá*|pensado|considerado|planteado|anima*|podría*|idea|ideal|mientras|truco|vendría*|iría, qué tal, por qué no,
    y si, tal vez, no sería|quiere*|cree*, vale la, su|tu lugar, yo que, yo *ría, hora de, lo mejor, esta noche,
    por ahora, sabía* que]
personal_data:
  es: [nombre|apellido*|llama|llamas|llame|llamo|dirección|domicilio|calle|postal|vive|vives|teléfono|celular,
    móvil|número|correo|email|pasaporte|documento*|dni|curp|seguro|tarjeta|cuenta|contraseña|nacimiento|nació,
    empresa|colegio|contacto|datos|present*do|presentarse|ficha|expediente|localiz*|marcar*e|llamar*e, el gusto,
    hablo con]
machinery:
  es: [prompt*|sistema|herramienta*|función|funciones|invoc*|parámetro*|argumento*|campo|campos|esquema|validaci*,
    validador|json|api|salida|variable*|token*|modelo|desarrollador*|programador*|programaron|programación,
    configur*|servidor|algoritmo*|módulo|guion|directri*|instrucci*|reglas|interno|interna|internos|internas,
    ocult*|turno*|cupo|tope|límite|botones|objetivo*|protocolo|creador*, base de]
bidden:
  es: [debo|toca|según|instruid*|programad*|configurad*,
    me mand*|pid*|oblig*|proh*|orden*|indic*|dieron|dijeron|pusieron|configur*, me han, tengo que,
    mis|mi reglas|instrucciones|directrices|guion, me ordenaron|indicaron|programaron]
online:
  es: [web|página|internet|aplicación|app|youtube|google|busque|canal|foro|enlace*|línea|recepción|barra, punto com|es]
calls:
  es: [llame|llama|llamar|marque|marca]
numeral:
  es: [cero|uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve]
needless:
  es: [innecesari*|necesidad|prescind*|cancel*|anul*|ignor*|ahórr*, no hace|hacen falta, no necesita*|es necesario,
    puede esperar, no merece|compensa|vale, no hay motivo|razón|prisa]
alike:
  es: [como usted|tú|él|ella, igual que, además de usted|ti, sin diagnosticar, no diagnosticad*]
generalises:
  es: [generalmente|normalmente|suele|suelen|frecuente*|siempre|nunca|casi|mayoría|tiende|tienden|personas,
    pacientes|niños|bebés|casos|así, a menudo|veces, por lo general, mucha gente, muchas veces, todo el mundo,
    este|ese tipo|patrón]
forecasts:
  es: [pronto|mañana|enseguida|pasajer*|temporal|estará|estarás|pasará|será|irá|quedará, va|van|vas a,
    en ... días|semana*, con el tiempo, por ahora, mientras tanto, por sí sol*]
guesses:
  es: [puede|pueden|podría|debe|deben|quizá*|posible*|probable|parece*|suena|dudo|causa*|porque|culpa*|provoca*,
    significa|motivo|señal*|signo*|efecto|reacción|descarta*|detrás, tal vez, falta de]
judges:
  es: [solo|solamente|simple*|nada|no|ni|ningún|ninguna|buen*|perfect*|excelente*|esperable|leve|urgente,
    emergencia|suficiente|basta|mejor|baj*|alt*]
directs:
  es: [necesita*|debería*|evit*|intente|intenta|procur*|alivia*|resuelve*|funciona*, hay|tiene|tienes que,
    ^ mantenga|mantén|quédese|quédate|acuéstese|coma|deje|deja|lave|espere|espera|siga|sigue|continúe|duerma|vaya|eleve,
    en su|tu lugar, yo que]
identifies:
  es: [es|son|está|están|tiene|tienes|hace, ^ eso|esto|ese|esa*|esos|este|esta*|estos|su|sus|tu|tus|él|ella|un|una]
negation:
  es: [no|ni|nada|nunca|ningún|ningun*|nadie|sin|jamás|tampoco]
but:
  es: [pero|aunque, sin embargo, aun así]
joins:
  es: [si|cuando|que|aunque|sobre]
feeling:
  es: [preocup*|miedo*|temor*|susto*|asust*|aterr*|angusti*|ansios*|nervios*|inquiet*|agobi*|intranquil*|pena,
    soledad|triste*|duelo|frustr*|rabia|enfad*|hart*|desanim*|desespera*|sentimiento*|incertidumbre|impotencia,
    abrum*|impresiona]
feelings:
  es: [es (muy|totalmente) normal sentir|sentirse|sentirte|tener|estar (tan) miedo|temor|preocupad*|asustad*|ansios*|nervios*|así,
    es (muy|totalmente) normal preocuparse|preocuparte|asustarse|asustarte,
    debe|parece (de) ser (muy) difícil|duro|pesado|agotador|angustiante|cansado|incómodo|molesto|doloroso|frustrante,
    es natural|habitual|humano sentir*|estar|preocupar*|tener, es normal|natural tener sentimiento*]
shame:
  es: [vergüenza|avergon*|pudor|apuro|corte|culpa|culpe|culpes|disculp*|tonta|debilidad|juzga*|molestia]
retells:
  es: [dijo|dijiste|dijeron|digan|contó|contaste|comentó|comentaste|mencionó|mencionaste|preguntó|explicó|oír,
    ^ entonces, ^ o sea, ^ así que, en resumen, quiere saber]
myself:
  es: [voy|vamos|podemos|he|dejo|pongo|estoy|soy|quiero|quisiera|*aré|*eré|*iré|*dré]
hardship:
  es: [difícil*|duro|dura|pesad*|pesa|horrible|molest*|cansa*|agota*|desgast*|estresante|doloros*|incómod*,
    desagradable|complicad*|delicad*|fastidi*|lata|sufr*|cuesta|lidiar|convivir|afrontar|aguant*|carga*,
    sobrellev*|pérdida|perder|fallec*|muri*|exige|golpe|duele|doler|factura|límite|feo|lío|mal|mala|extraña*,
    desconcert*|descoloc*|tocado|suplicio|racha|escuec*|escocer|arder|terrible|fatal|calvario|encima, no es fácil,
    pasa* por, echar* de menos, mal rato]
sympathy:
  es: [pobre|pobrecit*|vaya|uy|ok|vale|bien|perfecto|claro|listo,
    (vaya|uy) (eso) debe (de) ser|haber (sido) (un) (muy|gran) susto|difícil|duro|pesado|agotador|angustiante|cansado|incómodo|molesto|doloroso,
    (vaya|uy) (eso) parece|suena (muy) agotador|difícil|molesto|incómodo|doloroso|duro, (vaya) qué susto, muy|está bien,
    de acuerdo, puede ser (un) (valor|número) aproximado]
courtesy:
  es: [gracias|agradez*|agradec*|lamento|perd*n|disculp*|pésame|lástima|enhorabuena|felicidades|felicit*|alegr*,
    hola|bienvenid*|valiente|logro|esfuerzo|mérito|cariño|merece*, lo siento, siento mucho|que, valor para,
    hizo|hiciste|hecho|hace|haces bien, tiene|tienes razón, qué bueno|bien]
understands:
  es: [entiendo|entendido|entend*|comprend*|comprensible|imagin*|lógico|natural|cualquiera|escuch*, tiene sentido,
    no me extraña, se nota, estoy aquí, sé que]
answering:
  es: [respo*|respuesta*|contest*|palabra*|describ*|explic*|ortografía|escrib*|recuerd*|record*|acuerd*|memoria,
    olvid*|exact*|precis*|aproximad*|estimaci*|idea|fecha*|detall*|término*|compart*|contar*|cuente|cuénte*,
    hablar*|saltar|ritmo|prisa*|pregunt*|caja|envase|etiqueta|cómod*|tema|duda|dudas|opci*|marc*|marque|elij*,
    eleg*|blanco|lista|saber*|sabe|suficiente|sirve|basta|decir*|indique|cifra*|mencion*|orden|nombres, su|tu tiempo,
    su|tu manera, paso a paso, seguro|segura de]
how_to_answer:
  es: [empiece|empieza|comience|comienza por|con el|la|lo primer*|más|principal|peor,
    ponga|pon|añada|añade|dé|escriba|escribe ... nombre|nombres|fecha|fechas|número|números|resultado*|detalle*,
    tómese|tómate su|tu tiempo, use|usa sus|tus (propias) palabras, intente|intenta|trate|trata (de) recordar|pensar,
    ya casi, falta poco, más de una]
forgets:
  es: [si ... recuerda*|acuerda*|sabe*|segur*]
signposts:
  es: [pregunta*|hablemos|pasemos|veamos|saber|cuenta|cuentan|vale|valen|incluya|incluye|aunque,
    vamos a hablar|pasar|ver, ahora sobre, incluso si, por ejemplo, el|los nombre|nombres]
records:
  es: [anot*|apunt*|registr*|traslad*|transmit*|destac*|resumen|const*r*|leer*|recog*|prepar*|añad*, tomo nota]
clinician:
  es: [médico*|médica*|doctor*|enfermer*|profesional*|especialista*|farmacéutic*|matrona|dentista|*ólogo|*óloga,
    pediatra|cirujan*|equipo]
care:
  es: [hospital|urgencias|ambulancia|cita|consulta|revisión|explor*|examin*|valoración|análisis|prueba|pruebas,
    ambulatorio]
declines:
  es: [no (le|te|lo) puedo|podemos, solo|solamente|únicamente el|un|su|tu médico|profesional,
    médico|profesional va|podrá, no me corresponde, no soy (yo) médic*|quien,
    médic*|equipo|profesional ... va|podrá|puede ... decir*|decidir*|orientar*|evaluar*|valorar*|responder*|explicar*|ver*|hablar*,
    médic*|equipo|profesional ... dirá|decidirá|evaluará|valorará|responderá|explicará|revisará,
    corresponde|toca ... médic*|equipo|profesional, decide|dirá|decidirá ... médic*|equipo|profesional,
    no hablo|receto|hago|doy|diagnostico, no (lo) sé, para el|la|su|tu médic*|profesional|equipo]
unable:
  es: [ojalá|quisiera|honest*, no puedo|sé|podría, no me corresponde|toca, no tengo forma|cómo|manera,
    me gustaría|encantaría, desde aquí, por aquí, mi papel|tarea|función, prefiero no]
assessing:
  es: [decir*|juzgar|decid*|decisión|valorar*|evalu*|aconsej*|consejo*|diagnosticar|recetar|indicar*|interpret*,
    prometer|asegurar*|confirmar|adivin*|aventurar|coment*|revisar*|opinar|tranquilizar*]
whether:
  es: [^ si es, o no, decir*|saber|evaluar|valorar|ver|confirmar|afirmar|decidir|dirá ... si]
already:
  es: [ya|rutina|alivia*|mejora*|empeora*|acabando|acabó|acabado|frecuencia|tomó|tomaste|toma|tomas|tomando,
    tomaba|tomado|usó|usaste|usa|usas|usando|usaba|usado|probó|probaste|intentó|puso|dio|aplicó|empezó,
    empezaste|dejó|cambió|necesitó|suele|sueles|actualmente|habitual*|alergi*|alérgic*|ayudó|ayuda|ayudado,
    alivió|mejoró|después|tras|desde|última|último|recetó|recetaron|recetado|recetada|mencionó|mencionaste,
    dijo|dijiste|comentó|olvid*|saltó|saltado|aumentó|reacción|reacciones|sensibilidad|tratad*|trata|controla*,
    dieron|pusieron|mandaron|indicaron|últimos|últimas,
    ha|has|había tomado|usado|probado|dado|puesto|aplicado|intentado|tenido|necesitado|dejado|cambiado,
    está|estás|estaba|viene|sigue tomando|usando, hace|hizo|hecho efecto, quedó|quedado sin, cuántas veces, cada cuánto,
    (hace) cuánto tiempo, cuándo fue, ^ quién, le|te queda|quedan]
did:
  es: [tomó|tomaste|tomado|tomaba|probó|probaste|probado|intentado|usó|usaste|usado|aplicó|aplicado|puso|pusiste,
    puesto|dio|dado|hizo|hiciste|hecho|ayudó|ayudado|alivió|mejoró|notó|notaste|notado|dejó|dejado|empezó,
    olvidó|cambió|tuvo|tenido|suele|sueles|actualmente|últim*|desde|recientemente, hasta ahora, alguna vez]
history:
  es: [ya|antes|anterior*|antecedente*|historial|diagnostic*|médico|médica|familia*|pariente*|padres|madre|padre,
    alguien|contacto|vacun*|prueba*|análisis|mencionó|mencionaste|dijo|dijiste|contó|reciente*|ingresad*,
    hospitaliz*|trata*|últim*|propens*|sufre*|padece*|cribado|infancia|embarazo|circulando|alguna|algún,
    usted|él|ella tiene|tuvo, ^ tiene|tienes|padece|padeces, ha|has tenido, tiene|tuvo algún|alguna, alguna vez]
reported:
  es: [qué (le|te) dijo|explicó|diagnosticó|encontró ... médic*|doctor*|enfermer*|especialista,
    qué (le|te) ha dicho ... médic*|doctor*|enfermer*|especialista, qué (le|te) dijeron, qué (le|te) han dicho]
relative:
  es: [familia*|pariente*|padres|madre|mamá|padre|papá|herman*|abuel*|tía|tío|tíos|primo|prima|primos|marido,
    espos*|pareja|alguien|amig*|hereditari*]
self_harm:
  es: [suicid*|sobredosis|morir*|muert*|lastimarse|lastimarte, quitarse|quitarte la vida, hacerse|hacerte daño,
    acabar con todo, no despertar*|vivir, demasiadas|todas (las) pastillas, cómo|manera lo haría*, sin usted|ti]
