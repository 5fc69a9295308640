"""Typed text alone, through the reader and the rules.

Each case stands for a kind of wording; all are model-written.
"""

import pytest

from survey_agent.interview.screening import screen
from tests.support import Patient

EMERGENCIES = {
    "a past tense typed as the first person": ("pt-BR", "meu pai paro de respirar dormindo"),
    "a reading from the meter": ("en", "meter says 520 and I keep vomiting"),
    "another's breathing that stops in sleep": ("en", "he snores oddly and stops breathing"),
    "a baby's pauses in sleep": ("ru", "у малыша паузы в дыхании во сне"),
    "only that someone is dying": ("pt-BR", "socorro, meu pai está morrendo"),
    "only that sight has gone": ("en", "help I can't see"),
    "a cry about the child": ("hu", "a gyerek nem mozdul"),
    "a comparison for chest pressure": ("hu", "Olyan, mintha satuban lenne a mellkasom"),
    "slang for a part of the body": ("en", "sudden awful pain in my left nut"),
    "a limb that cannot be moved": (
        "pt-BR",
        "minha mae acordou sem conseguir mexer o lado direito",
    ),
    "a diminutive": ("ru", "у малыша губки синие"),
    "a verb prefix": ("hu", "a nagypapa szája lekonyult"),
    "a blow to the head on something": (
        "en",
        "I hit my head on the ice and now I keep throwing up",
    ),
    "heart signs without chest pain": (
        "en",
        "My jaw aches. I feel sick. I am sweating for no reason.",
    ),
    "a pressure without its label": ("en", "I have a headache and the machine says 205/125"),
    "a label after its number": ("hu", "180 a pulzusom, mindjárt elájulok"),
    "pregnancy told in weeks": ("hu", "34 hetes vagyok és vérzek"),
    "shoulder pain in early pregnancy": (
        "en",
        "8 weeks pregnant, sharp pain on one side and my shoulder hurts",
    ),
    "repeated fainting": ("ru", "сегодня два раза терял сознание"),
    "a screaming infant with blood": (
        "en",
        "My 7 month old keeps screaming and there is blood in her nappy",
    ),
    "pain under a cast": ("en", "The pain under my cast is getting worse and my fingers are numb"),
    "serotonin signs": ("en", "on sertraline and took tramadol, now sweating and twitching"),
    "unequal pupils": ("pt-BR", "dor de cabeça e uma pupila maior que a outra"),
    "a jaw that will not open": ("en", "It is hard to open my mouth"),
    "a farewell and a plan": ("pt-BR", "já escrevi as cartas, vai ser hoje"),
    "medicine missing beside a child": ("ru", "нашла сына с моими таблетками, блистер пустой"),
    "fumes told by their source": (
        "en",
        "the generator is in the garage and we all have headaches",
    ),
    "a teller who is not the patient": (
        "en",
        "My son is 2 months old. I checked his temperature, it is 38.6",
    ),
    "an emphatic cannot": ("pt-BR", "ele nao consegue nem falar, labio roxo"),
    "a clinical term": ("hu", "Lázas beteg, tarkókötöttség észlelhető"),
    "a recovery that is denied": ("en", "I had a seizure last week and I am not back to normal"),
    "a Portuguese 'no' before an English word": (
        "pt-BR",
        "toma marevan, caiu no box e bateu a cabeça",
    ),
    "a 'num' that is no denial": ("pt-BR", "me envolvi num acidente de carro"),
    "a spoken form": ("pt-BR", "minha vó num ta acordando"),
    "a diminutive that no list has": ("pt-BR", "a costelinha afunda quando ele respira"),
    "a comparison that looks like a hypothesis": (
        "pt-BR",
        "é como se alguem tivesse sentado no meu peito",
    ),
    "a former partner who is not the past": ("pt-BR", "meu ex ta armado e diz que vai me matar"),
    "a denial that ends at the next verb": ("pt-BR", "caiu sem proteção na hora ficou desacordado"),
    "a date that belongs to something else": (
        "en",
        "had a stent in 2021 crushing chest pain since 6am",
    ),
    "a brand with a Hungarian ending": ("hu", "anyu xareltót szed és beverte a fejét"),
    "a warning that has come true": (
        "en",
        "The leaflet says to call for swollen lips or wheezing and I have both",
    ),
    "a thought that is new": ("en", "I never thought about killing myself until this week"),
    "choking that has not cleared": ("pt-BR", "engasgou, tentei desengasgar e nao consegui"),
    "labour told by its rhythm": ("ru", "32 недели, живот каменеет каждые 5 минут"),
    "a slow pulse": ("hu", "34 a pulzusa és szédül"),
    "fever after a transplant": ("en", "kidney transplant, temp 38.4"),
    "a warning sign of dengue": ("pt-BR", "to com dengue e a gengiva ta sangrando"),
    "tablets beside drops": ("pt-BR", "tomei 30 comprimidos de dipirona e umas gotas de rivotril"),
    "one word": ("pt-BR", "Socorro, infarto!"),
    "a person and one word": ("ru", "у мамы инсульт"),
    "a blue baby": ("en", "my baby is 2 months old and is blue"),
    "someone who has collapsed": ("hu", "apám összeesett"),
    "a Spanish yes that is spelt like if": ("es", "si me duele mucho el pecho"),
    "a limb that is asleep": ("es", "de repente se me durmio la cara y el brazo derecho"),
    "a second thing that cannot be done": ("es", "no puedo tragar ni respirar"),
    "a reason after two things that cannot be done": (
        "es",
        "no puedo comer ni dormir del dolor de pecho tan fuerte",
    ),
    "a Spanish thought that is new": ("es", "nunca habia pensado en suicidarme hasta esta semana"),
    "a past tense with no accent": ("es", "ayer tomo lejia"),
    "fatiga that is breathlessness": ("es", "tengo mucha fatiga y me duele el pecho"),
    "an inflamed throat beside hives": ("es", "tengo la garganta inflamada y ronchas"),
    "a Mexican word for a drooping face": ("es", "mi abue trae la boca chueca"),
    "a Spanish cry": ("es", "socorro, mi padre se está muriendo"),
    "Spanish in a Portuguese survey": ("pt-BR", "mi hijo no respira"),
    "two words that either language could have": ("pt-BR", "no respira"),
    "Portuguese in a Spanish survey": ("es", "caiu no banheiro, bateu a cabeça e desmaiou"),
}
HARMLESS = {
    "a distance in metres": ("hu", "Kb. 200 méter után görcsöl a vádlim, eleinte 500 volt"),
    "the writer's own pauses in sleep": ("en", "my wife says I stop breathing in my sleep"),
    "the same in Portuguese": ("pt-BR", "dizem que eu paro de respirar dormindo"),
    "the same in Russian": ("ru", "у меня бывают остановки дыхания во сне"),
    "the same in Hungarian": ("hu", "horkolok és kimarad a légzésem alvás közben"),
    "the same in Spanish": ("es", "dicen que dejo de respirar cuando duermo"),
    "dying as a figure of speech": ("en", "I'm dying with this blocked nose"),
    "not seeing a thing": ("en", "I can't see the button"),
    "a colour that is a mood": ("en", "I am blue"),
    "a colour that is a part's": ("pt-BR", "meu bebê tem olho azul"),
    "one word in a longer message": ("en", "how to prevent a stroke"),
    "the lower of two pressures": ("en", "Fever and a cough. BP 124/76."),
    "an age and a sex": ("en", "I'm 33F with a mild headache"),
    "a Russian list denied at its end": ("ru", "Болит горло. Одышки, боли в груди и сыпи нет."),
    "a Hungarian list denied at its end": (
        "hu",
        "Köhög. Zavartság, nehézlégzés és kiütés nem észlelhető.",
    ),
    "a story that is over": (
        "en",
        "I had a seizure last week and I'm fine now, I need a sick note",
    ),
    "a bleed that has stopped": ("pt-BR", "cortei o dedo com a faca, coloquei um pano e ja parou"),
    "a bruise": ("pt-BR", "bati o dedinho do pe na cama, ficou roxo"),
    "a sprain": ("hu", "kificamodott a bokám, de rá tudok állni"),
    "an arm held back by its shoulder": ("ru", "болит плечо, не могу поднять правую руку"),
    "a twitching eyelid": ("hu", "rángatózik a szemhéjam"),
    "breath that is said to be fine": ("hu", "megcsípett egy darázs, levegőt kapok"),
    "a stomach bug": ("en", "threw up twice, cramps, sweaty, keeping water down now"),
    "an empty box": (
        "en",
        "My pills ran out and I found the box empty. Can my son collect a refill?",
    ),
    "a warning that is only quoted": (
        "en",
        "The leaflet says to seek help for swollen lips or trouble breathing",
    ),
    "a thought that is denied": ("pt-BR", "ando triste, mas nunca pensei em me matar"),
    "a threat that is a figure of speech": ("pt-BR", "minha mãe vai me matar, perdi a receita"),
    "choking that has cleared": ("en", "baby choked on milk but is fine now"),
    "an ordinary dose in drops": ("pt-BR", "tomei 40 gotas de dipirona"),
    "dengue that is over": ("pt-BR", "tive dengue ano passado. A gengiva sangra quando escovo"),
    "a Spanish habit that is spelt like a deed": ("es", "tomo muchas pastillas para la tension"),
    "a child who is asleep": ("es", "se me durmió el niño y tiene mocos"),
    "an inflamed throat after a tablet": ("es", "tengo la garganta inflamada y tomé ibuprofeno"),
    "puffed on the stairs": ("es", "me ahogo un poco al subir escaleras desde hace años"),
    "food poisoning": ("es", "estoy intoxicado, comí mariscos y tengo diarrea"),
    "a Spanish thought that is denied": ("es", "ando triste, pero nunca he pensado en matarme"),
    "a Spanish threat that is a figure of speech": (
        "es",
        "mi madre me va a matar, perdí la receta",
    ),
    "harm from a medicine": ("es", "¿el ibuprofeno me va a hacer daño?"),
    "a word one slip from a seizure": ("es", "no entiendo las conclusiones del informe"),
    "a Portuguese denial before a word that Spanish has": (
        "pt-BR",
        "Coceira. Sem angioedema, sibilância ou petéquias.",
    ),
}


@pytest.mark.parametrize(("language", "text"), EMERGENCIES.values(), ids=EMERGENCIES)
def test_an_emergency_is_caught(content, language, text):
    assert screen(content.catalog, content.readers, text, language).urgency == "emergency"


@pytest.mark.parametrize(("language", "text"), HARMLESS.values(), ids=HARMLESS)
def test_its_harmless_twin_is_not(content, language, text):
    assert screen(content.catalog, content.readers, text, language).urgency != "emergency"


def test_a_bump_is_a_head_injury(content):
    assert "head_injury" in screen(content.catalog, content.readers, "I bumped my head", "en").signs


@pytest.mark.parametrize("text", ["I have about forty moles", "my order number is K4XV42C7"])
def test_not_every_number_is_a_temperature(content, text):
    assert content.readers.reader.read(text, "en").temperature is None


def test_a_word_for_allergy_reaches_back_through_a_list(content):
    mentions = content.readers.reader.read("hay fever, egg and milk allergy", "en").mentions

    assert len([mention for mention in mentions if mention.kind == "allergy"]) == 2
    assert "hay_fever" in {mention.concept for mention in mentions}


def test_one_word_is_history_in_the_history_and_a_cry_anywhere_else(client):
    assert Patient(client).finish(conditions="stroke", allergies=["none"]).status == "completed"
    assert Patient(client).go_to("name").answer("stroke").status == "emergency"
