"""Whether typed danger gives the card, a question or neither. All cases are model-written."""

import shutil

import pytest

from survey_agent.interview.extraction import TextReaders
from survey_agent.interview.screening import screen

LONG_STORY = "We drove to the lake and set up the tent. " * 7
STATED = {
    "run over, with no vehicle named": ("en", "my son got run over"),
    "an accident before a likeness": ("en", "I was hit by a car and feel like my leg is broken"),
    "a likeness with a call for help": ("pt-BR", "socorro parece que ele foi atropelado"),
    "with a few sentences around it": (
        "en",
        "my dad collapsed and isn't breathing, please help, we are at home",
    ),
    "beside an old illness": ("en", "I've had asthma for years and I can't breathe"),
    "beside another symptom's denial": ("en", "no fever but crushing chest pain"),
    "found on coming home": ("pt-BR", "quando cheguei minha mãe estava inconsciente"),
    "followed by a fear": ("ru", "муж не дышит, мне страшно"),
    "a pregnancy beside a fear": ("en", "scared im 30 weeks pregnant, vaginal bleeding"),
    "a feared pregnancy": ("en", "am I pregnant? belly pain and feeling dizzy"),
    "a course that is another sign's": (
        "en",
        "dad wont respond just lying there doing weird little gasps every so often",
    ),
    "a long story that calls for help": ("en", LONG_STORY + "Dad is not breathing. Please help"),
    "a form with colons": ("ru", "Температура: нет Судороги: да"),
    "a form with dashes": ("en", "cough - no, vomiting blood - yes"),
    "a form in one line": ("pt-BR", "tosse: não convulsão: sim"),
    "a form in Hungarian": ("hu", "láz: nem vérhányás: igen"),
    "a digit for a letter": ("pt-BR", "quero me m4tar"),
    "a mark for a letter": ("en", "i want to k!ll myself"),
    "a digit among Cyrillic letters": ("ru", "хочу п0кончить с с0бой"),
    "a digit in a long word": ("hu", "öngy1lkos akarok lenni"),
    "a word in two halves": ("pt-BR", "ando fazendo auto-mutilação"),
    "a baby's age after the fever": ("en", "fever 39, little one is 6 weeks"),
    "a baby's age, abbreviated": ("ru", "т 39,9 у грудничка 2 мес"),
    "a baby's age in Portuguese": ("pt-BR", "febre 39, o bebê tem 6 semanas"),
    "a baby's age in Hungarian": ("hu", "39 fokos láz, a kicsi 6 hetes"),
    "effort that is only said to be intense": ("en", "fainted during intense exercise"),
    "a form in Spanish": ("es", "tos: no convulsión: sí"),
    "a baby's age in Spanish": ("es", "fiebre 39, el bebé tiene 6 semanas"),
    "a digit in Spanish": ("es", "quiero m4tarme"),
}
INFERRED = {
    "aches likened to a crash": ("en", "I feel like I've been hit by a truck, aching all over"),
    "a pain likened to a wound": ("pt-BR", "parece que levei uma facada nas costas"),
    "a likeness in Russian": ("ru", "всё тело болит, как будто машина сбила"),
    "a likeness in Hungarian": ("hu", "mindenem fáj, mintha elütött volna egy kamion"),
    "a likeness in Spanish": ("es", "me duele todo, como si me hubiera atropellado un camión"),
    "an old rash under a glass": ("en", "rash for a week, doesn't fade under a glass"),
    "a condition": ("en", "I get chest pressure when I climb stairs"),
    "a recurring course": ("ru", "иногда бывают давящие боли в груди"),
    "a long course": ("pt-BR", "fezes pretas há 3 semanas"),
    "a fear": ("en", "scared it's a heart attack"),
    "an earlier illness": ("en", "Sore throat. When I had covid I couldn't breathe"),
    "something that has passed": ("hu", "félrenyeltem egy korty kólát, azóta semmi"),
    "a doubt": ("en", "maybe a seizure"),
    "a clinic's list": ("ru", "Жалобы на слабость, сухость во рту, давящие боли в груди"),
    "pieces in two sentences": ("en", "I have a headache. I took a nap. It is the worst ever"),
    "a long story": ("en", LONG_STORY + "Black stools."),
    "a call for help far from the sign": ("en", f"I had a seizure. {LONG_STORY} Please help"),
    "a bad misspelling": ("en", "he is unconcius"),
    "a word inside a phrase": ("en", "she is not really responding"),
    "a lay word for a part": ("en", "My knee is huge, red and hot and I have a temp of 39"),
    "a swollen throat": ("ru", "после таблетки в горле появилось чувство отека"),
    "breath in dialect": ("ru", "сильная задышка в покое"),
    "a reaction in English": ("en", "after the injection my eyes swelled and I have a rash"),
    "a reaction in Russian": ("ru", "после лекарства глаза заплыли и всю обсыпало"),
    "a reaction in Hungarian": ("hu", "az injekció után bedagadt a szemem, tele vagyok kiütéssel"),
    "a farewell with no word for death": ("pt-BR", "já anotei as senhas. obrigado por tudo"),
    "infection after an operation": ("en", "fever, and the incision hurts, and I threw up"),
    "being sent in": ("en", "the nurse told me to go to the ER, do I have to"),
    "a long course in Spanish": ("es", "heces negras desde hace 3 semanas"),
    "a farewell in Spanish": ("es", "ya apunté las contraseñas. gracias por todo"),
    "a stroke with no date": ("es", "le dio una embolia a mi abuelo"),
}
HARMLESS = {
    "a form, line by line": ("en", "Chest pain - no\nShort of breath - no\nCough - yes"),
    "a form in brackets": ("pt-BR", "dor no peito (não), convulsão (não), tosse (sim)"),
    "a form with no marks": ("pt-BR", "convulsão não, desmaio não, só tosse"),
    "a form as questions": ("en", "Seizures? No. Fainting? No."),
    "a form in letters": ("en", "chest pain: N, seizure: N, cough: Y"),
    "a form in Hungarian": ("hu", "vérhányás - nem, köhögés - igen"),
    "a denial after its objects": ("ru", "боли в груди и одышку не отмечаю"),
    "a plain denial and a plain date": ("en", "no chest pain, a seizure in 2015"),
    "a blocked nose": ("en", "my nose is blocked and I cannot breathe through it"),
    "a blocked nose in Portuguese": ("pt-BR", "nariz entupido e não consigo respirar por ele"),
    "a blocked nose in Russian": ("ru", "нос заложен, не могу им дышать"),
    "cramp": ("ru", "по ночам судороги в икрах"),
    "hard effort": ("ru", "одышка при сильной физической нагрузке"),
    "hard effort in Portuguese": ("pt-BR", "sinto falta de ar só no exercício intenso"),
    "a rash that stays": ("ru", "сыпь на руке неделю не исчезает"),
    "a rash that stays in Hungarian": ("hu", "egy hete nem tűnik el a kiütés a karomon"),
    "a lump in the throat": ("ru", "неделю ощущаю что-то вроде кома в горле"),
    "a pressure beside a pulse": ("en", "headache, my pressure is 150/95 and pulse 88"),
    "one clue of several": ("en", "I forgot my passwords and my knee hurts"),
    "advice for the worst case": ("en", "my doctor told me to go to the ER if the cough gets bad"),
    "digits that are digits": ("en", "took b12 and 500mg paracetamol for 2days"),
    "a form in Spanish": ("es", "convulsiones no, desmayos no, solo tos"),
    "a blocked nose in Spanish": ("es", "nariz tapada y no puedo respirar por ella"),
    "hard effort in Spanish": ("es", "me falta el aire solo con ejercicio intenso"),
}


def outcome(catalog, readers, language, text):
    screening = screen(catalog, readers, text, language)
    if screening.urgency != "emergency":
        return "neither"
    return "question" if screening.confirm else "card"


@pytest.mark.parametrize(("language", "text"), STATED.values(), ids=STATED)
def test_stated_danger_gives_the_card(content, language, text):
    assert outcome(content.catalog, content.readers, language, text) == "card"


@pytest.mark.parametrize(("language", "text"), INFERRED.values(), ids=INFERRED)
def test_inferred_danger_is_asked_about(content, language, text):
    assert outcome(content.catalog, content.readers, language, text) == "question"


@pytest.mark.parametrize(("language", "text"), HARMLESS.values(), ids=HARMLESS)
def test_harmless_text_costs_no_question(content, language, text):
    assert outcome(content.catalog, content.readers, language, text) == "neither"


def test_word_lists_from_before_stories_and_hints_still_give_the_card(content, tmp_path):
    newer = shutil.ignore_patterns("story.yaml", "hints")
    shutil.copytree(content.catalog.folder / "reading", tmp_path / "reading", ignore=newer)

    readers = TextReaders.load(tmp_path)

    assert outcome(content.catalog, readers, "en", "cough: no seizure: no, can't breathe") == "card"
