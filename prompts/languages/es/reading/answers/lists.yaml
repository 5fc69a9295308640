but:
  es: [pero, aunque, sin embargo, solo que, excepto, salvo, entonces, por eso, así que, (y) luego|después]
filler:
  es: [yo, él, ella, me, le, se, mi, mis, su, sus, el, la, lo, los, las, un, una, unos, unas, a, de, del, es, son, soy,
    era, fue, fui, estoy, está, tengo, tiene, tienen, tenía, tenían, tuve, tuvo, tuvieron, he, ha, han, tenido, hice,
    hicieron, hecho, ya, también, tb, tmb, ambos, los dos, solo, solamente, nada más, nomás, todavía, aún, muy, bien,
    pues, generalmente, normalmente, actualmente, de momento, por ahora, sí, ah, etc, etcétera, entre otros,
    diagnostic* (con|de), padezco|padece|padecen|padecía|sufro|sufre|sufría (de), antecedentes de,
    murió|falleció (de|del|por), llamad*, (el|la|mi) médico|médica|doctor|doctora|cardiólogo|psiquiatra, dijo, mandó,
    mandaron, recetó, recetaron, dio, dieron, año, años, mes, meses, semana, semanas, día, días, vez, veces, dosis,
    nombre, por parte de (mi) madre|padre|mamá|papá, matern*, patern*, eso es todo, es todo,
    probé, nada fijo|regular|habitual, tomé, bueno]
descriptor:
  es: [leve, grave, fuerte, fuertes, moderad*, sever*, horrible, terrible, crónic*, agud*, controlad*, descontrolad*,
    compensad*, descompensad*, tipo, grado, estadio, etapa, izquierd*, derech*, tratad*, en tratamiento, total, parcial,
    sódic*, potásic*, cálcic*, magnésic*, clorhidrato, hidrocloruro, maleato, besilato, succinato, tartrato, oxalato,
    fumarato, sulfato, compuesto, compuesta, infantil, pediátric*, adulto, genérico, liberación prolongada, lenta,
    rápida, recubiert*, efervescente*, protect, derivados, a base, crudo, cruda, estacional]
generic:
  es: [algo, alguna cosa, pastilla*, medicament*, medicina*, medicación, comprimido*, tableta*, píldora*, cápsula*,
    inhalador*, inyección, inyecciones, inyectable, pomada, crema, gotas, colirio, jarabe, pluma, solución, suspensión,
    parche*]
medicine_ending:
  es: ["*ina|*ona|*ol|*ida|*ato|*eno|*ano|*ino|*pril|*sartán|*pam|*lam|*ilo|*ex|*ax|*vir|*mab|*aco"]
condition_ending:
  es: ["*itis|*osis|*emia|*oma|*patía|*algia|*enia|*asia|*ismo|*ectomía|*plastia|*scopia"]
instruction:
  es: [agit*, disolv*, disuelv*, dilu*, mastic*, tragar*, enjuag*, aplic*, untar, inhalar, repet*, aument*, disminu*,
    reduc*, continu*, mantener, altern*, ajust*, suspender, terminar, completar, exceder, superar, renov*, partir]
taking:
  es: [(ahora) (yo) tomo|toma|uso|usa|utilizo, tomando, usando, me tomo|pongo|inyecto|aplico|pincho, empecé (a|con),
    empezó, comencé (a|con), volví a, estoy con]
stopped:
  es: [(antes) tomaba|usaba, ya tomé|usé, terminé, dejé (de) (tomar|usar),
    me (lo|la) quitaron|quitó|retiraron|suspendieron, ya no (lo|la) tomo|uso, en lugar|vez de|del]
not_started:
  es: [no|ni|nunca (lo|la) (he) empecé|empezado|comencé|compré]
intended:
  es: [voy|va a empezar (a) (tomar), quiere que tome]
took:
  es: [tomé, usé]
back_then:
  es: [semana|mes|año pasada|pasado, semanas|meses|años atrás]
ever_since:
  es: [desde, todavía, sigo, otra vez]
switch:
  es: [cambié, cambió, cambiaron, cambiad*, sustitu*, pasé]
switch_to:
  es: [por, a, al]
needed:
  es: [no|nunca (puedo) vivo|vivir|duermo|dormir|estar|salgo|funciono|aguanto sin,
    no|nunca (lo|la) (he) dejé|dejado|dejo|olvido, no (lo|la) puedo dejar*, nada más que, nada aparte de|del]
cannot:
  es: [no puedo|puede (ni) (tomar|usar|comer), no tolero|tolera, me cae|caen|sienta|sientan mal, evito]
tolerated:
  es: [(tomo|toma|uso) normal|normalmente, sin problema*, no (me) tengo|da|dan problema*,
    no me hace|hacen|da|causa nada|daño|alergia|reacción, (sí|solo) (lo|la) puedo|puede tomar*|usar*|comer*,
    solo puedo|tomo|uso, sí puedo, (sí) (lo|la) tolero, me cae|sienta|va bien, llevo, cargo, necesité]
the_rest:
  es: [(el) resto, lo|los|las demás, los otros]
allergy:
  es: [intolerancia, intolerante, sensibilidad, reacción, reacciones]
maybe:
  es: [quizá, quizás, tal vez, a lo mejor, posiblemente, posible, puede ser|que, sospecha (de), no sé (si),
    no estoy seguro|segura]
forgotten:
  es: [no (me) acuerdo|recuerdo, se me olvidó, olvidé, no sé el|la|cuál|cuánto|cuántos|cómo|qué]
reason:
  es: [para, pa, contra, si, en caso de, cuando, por el|la|los|las, debido a, en las crisis]
topic:
  es: [presión, tensión, corazón, estómago, tiroides, azúcar, colesterol, dormir, nervios, circulación, próstata,
    huesos, sangre]
allergen:
  es: [picadura|picaduras|piquete|piquetes (de) (abeja*|insecto*|hormiga*|avispa*|mosquito*|mosco*|alacrán), frío, sol]
reaction:
  es: [me|le da|dan|dio|causa|causan|causó|provoca|produce|saca|sale|salen|salió|salieron, causa, provoca, produce,
    me|se pongo|puse|pone|puso]
reaction_word:
  es: [hinch*, inflam*, picor, picazón, comezón, pica, roncha*, enronch*, roj*, mancha*, granitos, granos, choque,
    edema, glotis, garganta, boca, labio*, lengua, cara, ojo*, piel, cuerpo, anafil*]
now:
  es: [ahora (mismo), ahorita, hoy, en este momento, acabo|acaba de, hace (un) poco|rato|momento,
    hace <n>|media minutos|min|hora|horas, socorro, auxilio, ambulancia, ayer, anoche]
ongoing:
  es: [estoy, está, no puedo|puede|respira|despierta|responde|reacciona, siento, sintiendo, tomé, tragué, tragó, comí,
    comió, de repente]
habitual:
  es: [si, cuando, a veces, de vez en cuando, siempre que, cada vez, la última vez, una vez, ya tuve|tuvo,
    en la infancia, de niño|niña|pequeño|pequeña, años, suelo, suele, crisis]
was:
  es: [dio, tuve, tuvo, causó, salió, salieron, hinchó, puse]
over:
  es: [tuvo, tenía, tuvieron, murió, falleció, sufría, sufrió, le dio, se suicidó]
well:
  es: [sanos, sanas, está|están bien, no tiene nada]
date:
  es: [(desde) hace (unos|unas|más|casi|como) (de) <n>|un|una|muchos|algunos|varios año|años|mes|meses|semana|semanas|días,
    (desde) hace años|meses, <n> año|años|meses atrás, desde|de niño|niña|pequeño|pequeña|chico|chica|joven|nacimiento,
    desde|en la infancia|niñez|adolescencia, (el|la) año|mes|semana pasado|pasada, a|desde los <n> (años)]
planned:
  es: [programad*, agendad*, pendiente, me|le van a operar|hacer|quitar, (estoy) esperando, (en) lista de espera,
    (la|el) semana|mes|año que viene|entra, próxim* semana|mes, mañana, me tienen que operar]
parents:
  es: [(ambos) (mis|los) padres|papás]
by_marriage:
  es: [suegro, suegra, cuñad*, padrastro, madrastra, yerno, nuera]
mother:
  es: [mamá]
sibling:
  es: [hermanos, hermanas, gemelo, gemela]
grandparent:
  es: [abuelos, bisabuel*]
child:
  es: [hijos, hijas]
relative:
  es: [tíos, tías, primos, primas, pariente, parientes, un familiar, familiares]
time:
  es: [llevo, lleva, aproximadamente, más o menos, seguidos, seguidas, un tiempo]
