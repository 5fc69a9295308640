"yes":
  es: [sí, sip, sii, siii, eso (es|mismo), así es, correcto, es correcto, está bien, de acuerdo, estoy de acuerdo,
    acepto, claro (que) (sí), exacto, exactamente, por supuesto, vale, ajá]
"no":
  es: ["no", nop, nel, ninguno, ninguna, ningún, nada, no tengo, no tomo, no uso,
    ninguno|ninguna de estos|estas|esos|esas|ellos|ellas, ninguno|ninguna de los|las anteriores,
    no tengo ninguno|ninguna, no tomo nada, que yo sepa no, para nada, nadie, no aplica,
    nada que declarar|añadir|agregar]
unknown:
  es: [(yo) no (lo) sé (decir|decirle), nose, (yo) no (me|lo) acuerdo|recuerdo, no estoy seguro|segura,
    no tengo (ni) idea, ni idea, no sabría (decir|decirle|decirte), quién sabe, se me olvidó, lo olvidé, lo desconozco,
    la verdad no sé, (soy|fui) adoptado|adoptada]
decline:
  es: [saltar, omitir, paso, siguiente, prefiero no (decir*|contestar|responder|dar*),
    no (lo) quiero decir*|contestar|responder|dar*, mejor no, más tarde, sin correo|teléfono|celular|móvil]
start_again:
  es: [empezar|comenzar de nuevo, empezar otra vez, volver a empezar, reiniciar, volver al inicio|principio|menú,
    menú (principal)]
courtesy:
  es: [por favor, porfavor, porfa, xfa, (muchas) gracias, perdón, disculpe, disculpa, lo siento, quiero, puedo, vamos a]
greeting:
  es: [hola|ola|holi (doctor|doctora), buenos días (doctor|doctora), buen día (doctor|doctora),
    buenas (tardes|noches) (doctor|doctora), qué tal, cómo está|estás, saludos, adiós, hasta luego]
denial:
  es: ["no", nunca, jamás, tampoco, ni, sin alergia*|enfermedad*|antecedentes|medicación, niego, niega, negados,
    negadas]
nothing_more:
  es: [yo, él, ella, me, le, he, ha, han, tengo, tiene, tuve, tuvo, tenido, tomo, toma, tomando, uso, usa, usando, soy,
    es, estoy, está, padezco, padece, sufro, hecho, sido, que, que (yo) sepa, que (yo) recuerde, hasta donde (yo) sé,
    más, otro, otra, otros, otras, a, al, el, la, los, las, lo, de, del, "y", o, en, un, una, algún, alguna, alguno,
    cosa, tipo, todavía, aún, hasta ahora|hoy, de momento, por ahora, por el momento, en este momento, actualmente, hoy,
    ahora, ahorita, habitual*, regular*, diario, a diario, crónic*, grave*, seri*, importante*, conocid*,
    gracias a Dios, afortunadamente, por suerte, creo, pues, la verdad, notado, problema*, salud, antecedente*, caso,
    casos, en la|mi familia, eso, alergia*, alérgic*, reacción, reacciones, medicament*, medicina*, medicación,
    pastilla*, tratamiento*, aliment*, enfermedad*, padecimiento*, cirugía*, operación, operaciones, operad*, operaron,
    aquí, en casa, a mano, de memoria, exact*, el|los nombre|nombres, nueva, nuevo, nuevas, nuevos]
healthy:
  es: [sano, sana, saludable, buena salud, todo bien, (estoy) bien de salud]
cry_for_help:
  es: [socorro, auxilio, ayuda, ayúdenme, ayúdame, ayudadme, necesito ayuda (urgente|ya),
    (es) (una) emergencia|urgencia, (llamen|manden) (a) (una) ambulancia, rápido]
contact:
  es: [(mi) correo (electrónico), (mi) email|mail|teléfono|celular|cel|móvil|whatsapp|número, (mi) e mail]
measuring:
  es: [(me|se) (la|lo) (he|ha) medí|midió|medido|medimos|medir*, (me|se|le) la (he|ha) tomé|tomado|tomamos,
    (me) (he) pesé|pesado|pesarme, me peso, checado, chequé, termómetro, báscula, cómo medir*]
measurement:
  es: [(mi|su) peso|altura|estatura|talla|temperatura|fiebre, cuánto peso|mido|pesa|mide]
person:
  es: [hablar|platicar|comunicarme|chatear|contactar con (un|una|el|la|algún|alguna) persona|humano|alguien|enfermer|médic|doctor|recepción|recepcionista|secretaria|agente|asesor|operador|profesional,
    hablar con un ser humano, atención humana, persona|gente de verdad, persona real,
    páseme|pásame|pásenme|comuníqueme|comunícame|póngame|ponme con, que me atienda alguien, que me atienda una persona,
    que (alguien) me llame, llámenme, llamadme, pueden|puede|podéis llamarme, me pueden|puede llamar, hay alguien ahí]
unwilling:
  es: [no quiero|necesito|puedo|consigo, no me gusta|apetece, sin ganas, miedo, me cuesta, dificultad]
staff:
  es: [humano, operador, operadora, enfermera, enfermero, recepción, recepcionista, agente, asesor, asesora, persona,
    soporte]
wants:
  es: [yo, quisiera, necesito, me gustaría, a, un, una, el, la, con, ahora, ya]
legal:
  es: [privacidad, términos de uso, condiciones de uso, términos y condiciones, mis datos, protección de datos, rgpd]
worse:
  es: [peor, peores, empeor*, agrav*]
supposing:
  es: [y si, si empeor*, si me|se pongo|pone, en caso]
question:
  es: [por qué, para qué, cuánto cuesta|es|tiempo|vale|tarda|cobran|sale|dura|falta, cuál es, cuáles son,
    quién es|ve|va|puede, cómo (lo|le) hago|funciona|puedo|pido|agendo|consigo|pago|renuevo|cancelo|cambio|saco,
    dónde está|están|queda|puedo|es|encuentro, qué es|pasa|hago|significa, ustedes, hay (alguna) forma|manera,
    cuántas preguntas, a|hasta qué hora, cuándo abre|abren|cierra|cierran|voy|puedo|me van, puedo tomar|usar,
    quisiera|quería|quiero saber, me gustaría saber]
may_ask:
  es: [se puede, hace falta, es necesario|posible, hacen, tienen, hay, puede, pueden, puedo, cómo, cuándo, dónde, cuál,
    cuánto]
asks_service:
  es: [aceptan|acepta|aceptáis|atienden (mi|el|con|por) seguro*|tarjeta*|imss|issste|mutua|aseguradora*,
    horario* de atención|apertura|consulta, atienden|abren|abrís|abre (el|los|en) sábado*|domingo*|festivo*|fin|fines,
    precio|costo|coste de la consulta, es gratis|gratuito, tiene costo|coste,
    dan|dais|emiten|expiden (la|el) justificante*|incapacidad*|baja|bajas|receta*|factura*]
service:
  es: [abren, cierran, hora abre|cierra, horario*, cuesta, precio*, costo*, coste, cobran, pagar, pago, mi|el seguro,
    aseguradora*, consulta*, cita, citas, agend*, reserv*, cancel*, renov*, receta*, justificante*, incapacidad,
    volante, clínica, dirección, estacionamiento, aparcamiento, farmacia, tarda*, preguntas, vídeo*, mi|mis resultado*]
and:
  es: ["y", e, o, u, ni, junto con, además de|del]
continues:
  es: [se (me) acabó, desde, hace, con, sin, en, por, al, tras, después, antes, durante, hasta, cuando, si, que, porque,
    pues, según, él, ella, eso, recetad*, prescrit*, dependiendo]
guess:
  es: [(yo) creo (que), supongo, sospecho (que), me parece (que), parece (que), probablemente, debo (de) tener,
    si no me equivoco, si mal no recuerdo, dicen, me dijeron, por lo visto, al parecer, según]
myself:
  es: [yo tengo|estoy|soy|tomo, tengo, estoy, soy, tomo, padezco, me duele|duelen]
since:
  es: [desde (el), en (el)]
introduces:
  es: [mi nombre (completo) es|<colon>, mi nombre, (yo) me llamo, (yo) soy, su nombre es|<colon>, (él|ella) se llama,
    (le) habla, puede|puedes llamarme, me dicen, es]
follows_name:
  es: [(y) (yo) tengo|estoy|necesito|quiero|quisiera, para servirle]
not_a_name:
  es: [quiero, quisiera, necesito, necesita, tengo, estoy, mi, ayuda, consulta, cita, agendar, justificante, receta,
    análisis, duele, enfermo, enferma, años, para, con, "no", atención, médico, anónimo, anónima]
