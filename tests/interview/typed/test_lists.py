"""A typed list gives one finding for each thing, with its own details and no other's."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from survey_agent.conversation.steps import Step
from survey_agent.interview.extraction import extract_facts
from survey_agent.interview.typed.lists import in_list, merged, read_items


@pytest.fixture(scope="module")
def read(content, state_in):
    def findings(kind, language, text):
        whose = "relative" if kind == "family" else None
        kind = "condition" if whose else kind
        step = Step(topic="list", question="", expects="list", kind=kind, whose=whose)
        facts = extract_facts(content.readers, text, language, may_be_history=True)
        extracted = [in_list(step, fact) for fact in facts]
        found, _ = read_items(state_in(language), content.readers, step, kind, text, extracted)
        return merged(found)

    return findings


def name(finding):
    return finding.concept or finding.words


def detail(findings, field):
    return {name(finding): getattr(finding, field) for finding in findings}


@pytest.mark.parametrize(
    ("kind", "language", "text", "names"),
    [
        ("allergy", "en", "penicillin sulfa zorbexidine", "penicillin|sulfonamide|zorbexidine"),
        ("allergy", "pt-BR", "dipirona/ibuprofeno/xyzacaína", "dipyrone|ibuprofen|xyzacaína"),
        ("allergy", "pt-BR", "não posso com plasil nem kiwi", "metoclopramide|kiwi"),
        ("allergy", "ru", "пенициллин аспирин зорбидол", "penicillin|aspirin|зорбидол"),
        ("allergy", "hu", "penicillin aszpirin zorbexidin", "penicillin|aspirin|zorbexidin"),
        ("allergy", "en", "NKDA, but shellfish", "shellfish"),
        ("medication", "en", "aspirin metformin zorbagiline", "aspirin|metformin|zorbagiline"),
        ("medication", "en", "zorbagiline xyzapril", "zorbagiline|xyzapril"),
        ("medication", "es", "sintrom adiro zorbagilina", "acenocoumarol|aspirin|zorbagilina"),
        (
            "medication",
            "es",
            "tafil y una pastilla para el azúcar",
            "alprazolam|una pastilla para el azúcar",
        ),
        ("medication", "es", "tafil una pastilla para dormir", "alprazolam"),
        ("medication", "en", "1 pill for my heart", "1 pill for my heart"),
        ("medication", "en", "hi, losartan 50mg, with food, thanks", "losartan"),
        ("medication", "en", "losartan, can I take aspirin with it?", "losartan"),
        (
            "medication",
            "en",
            "warfarin, something for my stomach",
            "warfarin|something for my stomach",
        ),
        ("medication", "pt-BR", "Zorbadois (losartana potássica)", "losartan"),
        ("medication", "ru", "конкор аспирин зорбибут", "bisoprolol|aspirin|зорбибут"),
        ("condition", "en", "asthma diabetes zorbasthenia", "asthma|diabetes|zorbasthenia"),
        ("condition", "ru", "кажется, повышен сахар", "кажется, повышен сахар"),
    ],
)
def test_each_thing_is_one_item_whether_or_not_it_is_known(read, kind, language, text, names):
    assert [name(finding) for finding in read(kind, language, text)] == names.split("|")


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "good morning"),
        ("en", "twice a day, with food"),
        ("pt-BR", "acho que sim"),
        ("ru", "когда вы работаете"),
        ("hu", "naponta kétszer"),
    ],
)
def test_words_that_name_nothing_are_no_item(read, language, text):
    assert read("medication", language, text) == []


@pytest.mark.parametrize(
    ("language", "text", "allergen"),
    [
        ("en", "penicillin (cephalexin is fine)", "penicillin"),
        ("en", "aspirin. I can take ibuprofen and paracetamol", "aspirin"),
        ("en", "penicillin, everything else is fine", "penicillin"),
        ("en", "shellfish - throat closes, carry an EpiPen", "shellfish"),
        ("en", "penicillin is not ok", "penicillin"),
        ("pt-BR", "amoxicilina me dá alergia, azitromicina eu tomo normal", "amoxicillin"),
        ("pt-BR", "ibuprofeno, só posso tomar paracetamol", "ibuprofen"),
        ("pt-BR", "não tomo dipirona", "dipyrone"),
        ("es", "nolotil me da alergia, el ibuprofeno lo tomo sin problema", "dipyrone"),
        ("ru", "аспирин нельзя, парацетамол можно", "aspirin"),
        ("hu", "az aszpirin kiütést okoz, a paracetamolt jól tolerálom", "aspirin"),
    ],
)
def test_only_what_is_not_tolerated_is_an_allergy(read, language, text, allergen):
    assert detail(read("allergy", language, text), "status") == {allergen: "present"}


@pytest.mark.parametrize(
    ("language", "text", "statuses"),
    [
        ("en", "switched from warfarin to apixaban", "warfarin past, apixaban present"),
        ("en", "switched to apixaban from warfarin", "apixaban present, warfarin past"),
        ("en", "apixaban instead of warfarin", "apixaban present, warfarin past"),
        (
            "en",
            "stopped sertraline and started fluoxetine 30 mg",
            "sertraline past, fluoxetine present",
        ),
        ("en", "stopped aspirin and metformin", "aspirin past, metformin past"),
        (
            "en",
            "I can't take ibuprofen so I use paracetamol",
            "ibuprofen absent, paracetamol present",
        ),
        ("ru", "метформин, но сейчас не пью", "metformin absent"),
        ("en", "ibuprofen, doesn't help", "ibuprofen present"),
        ("pt-BR", "troquei o enalapril por losartana", "enalapril past, losartan present"),
        ("pt-BR", "não fico sem o meu rivotril", "clonazepam present"),
        ("pt-BR", "não durmo sem clonazepam", "clonazepam present"),
        ("es", "cambié el enalapril por losartán", "enalapril past, losartan present"),
        ("es", "no duermo sin mi clonazepam", "clonazepam present"),
        ("ru", "без инсулина не обхожусь", "insulin present"),
        ("ru", "заменили эналаприл на лозартан", "enalapril past, losartan present"),
        ("hu", "warfarin helyett Eliquis", "warfarin past, apixaban present"),
        ("hu", "warfarinról apixabanra váltottam", "warfarin past, apixaban present"),
        ("hu", "Xanax nélkül nem tudok aludni", "alprazolam present"),
    ],
)
def test_each_medicine_has_its_own_status(read, language, text, statuses):
    found = read("medication", language, text)

    assert ", ".join(f"{name(finding)} {finding.status}" for finding in found) == statuses


@pytest.mark.parametrize(
    ("language", "text", "doses"),
    [
        ("en", "Eliquis 5 mg twice daily", {"apixaban": "5 mg twice daily"}),
        ("en", "ibuprofen almost every day", {"ibuprofen": "almost every day"}),
        ("pt-BR", "ibuprofeno quase todo dia", {"ibuprofen": "quase todo dia"}),
        ("ru", "ибупрофен почти каждый день", {"ibuprofen": "почти каждый день"}),
        ("hu", "ibuprofen szinte minden nap", {"ibuprofen": "szinte minden nap"}),
        ("es", "ibuprofeno casi todos los días", {"ibuprofen": "casi todos los días"}),
        (
            "en",
            "1. atenolol 50 mg\n2. amlodipine 10 mg",
            {"atenolol": "50 mg", "amlodipine": "10 mg"},
        ),
        (
            "en",
            "lisinopril 20 mg daily, half a tablet of warfarin 5 mg",
            {"lisinopril": "20 mg daily", "warfarin": "half a tablet, 5 mg"},
        ),
        (
            "en",
            "prednisone 40 mg for a week, then 20 mg",
            {"prednisone": "40 mg for a week, then 20 mg"},
        ),
        (
            "pt-BR",
            "Amoxicilina 500mg de 8/8h por 7 dias + Prednisona 20mg 02cp cedo",
            {"amoxicillin": "500mg de 8/8h por 7 dias", "prednisone": "20mg 02cp cedo"},
        ),
        (
            "pt-BR",
            "budesonida, 2 jatos por narina a cada 12 horas",
            {"budesonide": "2 jatos por narina a cada 12 horas"},
        ),
        (
            "ru",
            "утром конкор 5 мг вечером варфарин 2,5 мг",
            {"bisoprolol": "утром, 5 мг", "warfarin": "вечером, 2,5 мг"},
        ),
        (
            "en",
            "ibuprofen 400mg, do not exceed 3 a day",
            {"ibuprofen": "400mg, do not exceed 3 a day"},
        ),
        (
            "en",
            "warfarin 5mg Mon/Wed, 2.5mg other days",
            {"warfarin": "5mg Mon/Wed, 2.5mg other days"},
        ),
        (
            "pt-BR",
            "prednisona 20mg, depois reduzir pra 10mg",
            {"prednisone": "20mg, depois reduzir pra 10mg"},
        ),
        ("ru", "амоксициллин 500 мг, курс 7 дней", {"amoxicillin": "500 мг, курс 7 дней"}),
        (
            "hu",
            "metformin napi 2x1000 mg, étkezés után",
            {"metformin": "napi 2x1000 mg, étkezés után"},
        ),
    ],
)
def test_each_medicine_has_its_own_dose(read, language, text, doses):
    assert detail(read("medication", language, text), "dose") == doses


@pytest.mark.parametrize(
    ("kind", "language", "text", "field", "words"),
    [
        ("medication", "en", "Keppra for seizures", "reason", "seizures"),
        ("medication", "en", "EpiPen for anaphylaxis", "reason", "anaphylaxis"),
        ("medication", "en", "ondansetron prn nausea", "reason", "nausea"),
        ("medication", "en", "Keppra (seizures)", "reason", "seizures"),
        ("medication", "en", "Ventolin for cough and wheezing", "reason", "cough and wheezing"),
        ("medication", "pt-BR", "dipirona 1g se febre", "reason", "febre"),
        ("medication", "ru", "финлепсин от судорог", "reason", "судорог"),
        ("medication", "ru", "нитроглицерин при болях в груди", "reason", "болях в груди"),
        ("medication", "hu", "Algopyrin fejfájás ellen", "reason", "fejfájás"),
        ("allergy", "en", "peanuts - anaphylaxis", "reaction", "anaphylaxis"),
        ("allergy", "en", "bee stings: throat swells", "reaction", "throat swells"),
        ("allergy", "pt-BR", "dipirona, fecha a garganta", "reaction", "fecha a garganta"),
        ("allergy", "ru", "пенициллин — отёк горла и сыпь", "reaction", "отёк горла и сыпь"),
        ("allergy", "hu", "penicillin, bedagad a torkom", "reaction", "bedagad a torkom"),
        ("condition", "en", "epilepsy with seizures", "concept", "epilepsy"),
        ("condition", "hu", "magas vérnyomás 2018 óta", "since", "2018"),
        ("procedure", "en", "knee surgery scheduled for next month", "planned", True),
        ("family", "ru", "у брата судороги", "whose", "sibling"),
    ],
)
def test_what_the_question_explains_is_a_detail_and_no_symptom(
    read, kind, language, text, field, words
):
    [finding] = read(kind, language, text)

    assert getattr(finding, field) == words


@pytest.mark.parametrize(
    ("kind", "language", "text", "immediacy"),
    [
        ("allergy", "en", "penicillin, and my throat is closing right now", "stated"),
        ("allergy", "en", "peanuts. I cannot breathe", "stated"),
        ("allergy", "en", "penicillin, I can't breathe", "inferred"),
        ("allergy", "pt-BR", "tomei dipirona agora e minha garganta está fechando", "stated"),
        ("allergy", "ru", "амоксициллин, ребёнок не дышит", "stated"),
        ("medication", "en", "Keppra for seizures. He is convulsing", "stated"),
        ("medication", "en", "metformin, and I have crushing chest pain", "stated"),
        ("medication", "en", "I took 30 paracetamol", "stated"),
        ("medication", "en", "sertraline for suicidal thoughts", "inferred"),
        ("condition", "en", "I can't breathe", "stated"),
        ("condition", "en", "seizures", "inferred"),
        ("family", "en", "my dad is not breathing", "stated"),
    ],
)
def test_danger_that_may_be_happening_now_stays(read, kind, language, text, immediacy):
    symptoms = [finding for finding in read(kind, language, text) if finding.kind == "symptom"]

    assert immediacy in {symptom.immediacy for symptom in symptoms}


@pytest.mark.parametrize(
    ("language", "text", "history"),
    [
        ("en", "mother and father both have diabetes", "mother diabetes, father diabetes"),
        ("en", "both parents have asthma", "mother asthma, father asthma"),
        ("en", "diabetes (mother), cancer - father", "mother diabetes, father cancer"),
        ("en", "mum: diabetes, asthma. gout", "mother diabetes, mother asthma, relative gout"),
        ("en", "my mother's sister had breast cancer", "relative breast_cancer"),
        ("pt-BR", "avó por parte de mãe teve câncer", "grandparent cancer"),
        ("es", "mi mamá cáncer de mama, papa asma", "mother breast_cancer, father asthma"),
        ("ru", "мама диабет папа инфаркт", "mother diabetes, father heart_attack"),
        ("hu", "anyám és apám is cukorbeteg", "mother diabetes, father diabetes"),
    ],
)
def test_each_relative_has_their_own_history(read, language, text, history):
    found = read("family", language, text)

    assert ", ".join(f"{finding.whose} {name(finding)}" for finding in found) == history
    assert all(finding.in_family for finding in found)


WORDS = (
    "aspirin zorblax asthma rash not stopped for with and but mother 5 mg daily hello thanks fine "
    "switched to maybe seizures now 2019 ellen без , ( ) - . ? 1."
)


@given(
    st.sampled_from(["medication", "allergy", "condition", "procedure", "family"]),
    st.lists(st.sampled_from(WORDS.split()), max_size=10).map(" ".join),
)
def test_any_list_is_read_into_the_patients_own_words(read, kind, text):
    for finding in read(kind, "en", text):
        assert all(quote and quote in text for quote in finding.words.split("; "))
