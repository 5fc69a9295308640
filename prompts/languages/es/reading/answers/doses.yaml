amount:
  es: [<n> (mil) mg|mcg|µg|g|gr|ml|ui|u|%|unidad*|miligramo*|microgramo*|gramo*, <n> mg|mcg|g|ui / (<n>) ml|g|kg|dosis,
    <n> disparo*|puff*|gota*|cucharad*|sobre|sobres|ampolla*|ampolleta*|aplicacion*|inyeccion*|dosis|parche*|inhalacion*|pulsacion*,
    medio|media|mitad|cuarto (de) (un|una|la) (comprimido|pastilla|tableta|cápsula|dosis|cucharada),
    <n> (comprimido|pastilla|tableta) y medio|media, <n> / <n> comprimido|pastilla|tableta,
    dosis baja|alta|mínima|máxima]
count:
  es: [<n> comprimido*|comp|pastilla*|tableta*|tab|cápsula*|gragea*|píldora*]
frequency:
  es: [<n> (a|o|-) (<n>) x|vez|veces (al|por|a|/) (la) (día|semana|mes|noche|año),
    una vez al|por|a (la) día|semana|mes|año, (<n>|una) al|por|/ día|semana|mes|noche,
    cada (<n>) h|hs|hr|hrs|hora|horas|día|días|semana*|mes|meses|noche|mañana, c / <n> (h|hs|hr|hrs|horas),
    cada tercer día, casi a diario, (casi) todo|toda|todos|todas el|la|los|las día|días|noche*|mañana*|semana*|meses, (a) diario,
    diariamente|diaria|diarias|diarios|semanal*|mensual*|ocasionalmente, rara vez,
    por|en|de la|las mañana|mañanas|tarde|tardes|noche|noches, de noche, a|al mediodía,
    al acostarme|acostarse|levantarme|levantarse|despertar*, antes de dormir*|acostarme|acostarse,
    con|en|antes|después|tras (de|del) (el|la|las|cada) desayuno|almuerzo|comida|comidas|cena|desayunar|cenar,
    a las <n> (<colon>) (<n>) (h|hrs|horas), (en) días alternos, (un) día sí (<comma>|y) (un) día|otro no,
    <n> min|minutos|hora|horas antes|después (de|del) (la) (desayuno|comida|cena|comer),
    (solo) si|cuando (lo|la|es|hace) necesario|necesito|falta, a demanda, de vez en cuando, a veces,
    (los|cada) lunes|martes|miércoles|jueves|viernes|sábado*|domingo*]
duration:
  es: [(por|durante) <n> día|días|semana|semanas|mes|meses (más), de por vida, por tiempo indefinido]
direction:
  es: [en ayunas, con|sin|antes|después (de) (los) alimento*|agua|leche|comer,
    (por) vía oral|nasal|tópica|sublingual|subcutánea|rectal|vaginal|inhalada,
    vo|sublingual|subcutáne*|inhalad*|inyectad*, en (cada|el|la|los) fosa|nariz|ojo|ojos|oído* (nasal),
    debajo de la lengua, bajo la lengua]
dose_link:
  es: [(y) luego|después, hasta, de, a, x, cada, solo, (como) máximo, tomar, usar, aplicar, otro, otra, más]
