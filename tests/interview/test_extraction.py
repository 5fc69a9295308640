"""The facts and remarks of a typed story. All cases are model-written."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from survey_agent.conversation.facts import Finding, Value
from survey_agent.interview.extraction import extract_facts, extract_remarks

DETAILS = [
    ("en", "cough and fever for 3 days", "cough", "onset_days", 3),
    ("pt-BR", "estou com tosse desde ontem", "cough", "onset_days", 1),
    ("ru", "болит горло дня три", "sore_throat", "onset_days", 3),
    ("hu", "két hete köhögök", "cough", "onset_days", 14),
    ("en", "I have a cough. It started two days ago", "cough", "onset_days", 2),
    ("en", "cough for a week and now fever", "fever", "onset_days", None),
    ("en", "cough, worse since yesterday", "cough", "onset_days", None),
    ("en", "vomiting every 2 hours", "vomiting", "onset_days", None),
    ("en", "my 3 month old has a cough", "cough", "onset_days", None),
    ("en", "cough, I moved house 3 weeks ago", "cough", "onset_days", None),
    ("en", "I fell a week ago, headache", "headache", "onset_days", None),
    ("en", "knee pain since yesterday, mild", "knee_pain", "severity", "mild"),
    ("en", "my ear hurts 7/10", "earache", "severity", "severe"),
    ("hu", "enyhe fejfájás és köhögés", "headache", "severity", "mild"),
    ("hu", "enyhe fejfájás és köhögés", "cough", "severity", None),
    ("ru", "умеренная боль в колене", "knee_pain", "severity", "moderate"),
    ("pt-BR", "tosse, piorando", "cough", "course", "worse"),
    ("en", "my cough is not getting better", "cough", "course", None),
    ("en", "cough gets worse at night", "cough", "course", None),
    ("en", "left knee pain", "knee_pain", "details", "left knee pain"),
    ("en", "I had my appendix removed in 2010", "appendectomy", "since", "2010"),
    ("pt-BR", "tenho diabetes há 10 anos", "diabetes", "since", "há 10 anos"),
    ("en", "knee replacement scheduled next month", "knee_replacement", "planned", True),
    ("ru", "пью лозартан 50 мг утром", "losartan", "dose", "50 мг утром"),
    ("en", "I take aspirin 100 mg metformin 500 mg", "metformin", "dose", "500 mg"),
    ("en", "took paracetamol temp 37.2", "paracetamol", "dose", None),
    ("en", "I take omeprazole 20 mg for heartburn", "omeprazole", "reason", "heartburn"),
    ("en", "allergic to penicillin, it gives me hives", "penicillin", "reaction", "hives"),
    ("en", "allergic to penicillin, it gives me hives", "hives", "status", "past"),
    ("en", "allergic to penicillin, I have hives", "hives", "status", "present"),
    ("en", "chronic back pain, but today my ear hurts", "back_pain", "chief", False),
    ("en", "my back hurts when I cough or sneeze", "sneezing", "chief", False),
    ("en", "Earache. When I had covid I had a cough", "cough", "status", "past"),
    ("en", "When I had covid I was fine, but I have a cough", "cough", "status", "present"),
    ("en", "tired for months", "fatigue", "onset_words", "for months"),
    ("en", "chronic back pain", "back_pain", "chief", True),
    ("en", "I feel dizzy. My mother has diabetes", "diabetes", "in_family", True),
    ("en", "My mother has diabetes and is dizzy", "diabetes", "in_family", False),
    ("en", "I'm worried about my asthma", "asthma", "status", "present"),
    ("en", "I'm worried because I have asthma", "asthma", "status", "present"),
]
CONCEPTS = [
    ("pt-BR", "dor de cabeça forte", {"severe_headache"}),
    ("pt-BR", "dor no peito do pé", {"foot_pain"}),
    ("pt-BR", "dor na barriga da perna", {"calf_pain"}),
    ("ru", "боли в поясничной области слева", {"back_pain"}),
    ("ru", "болит шейный отдел", {"neck_pain"}),
    ("ru", "на гландах белый налет", {"white_tonsils"}),
    ("ru", "сбился менструальный цикл", {"irregular_periods"}),
    ("pt-BR", "zoada no ouvido", {"tinnitus"}),
    ("pt-BR", "gastura no estômago", {"digestive_trouble"}),
    ("en", "my ear is crinkly", {"ear_problem"}),
    ("en", "do you do eye exams?", set()),
    ("en", "Tired. Is it cancer?", {"fatigue"}),
    ("pt-BR", "tosse, tenho medo que seja câncer", {"cough"}),
    ("ru", "Кашель. Боюсь, что это рак", {"cough"}),
    ("hu", "Köhögök. Félek, hogy cukorbetegség", {"cough"}),
]
READINGS = [
    ("en", "my pressure is 150/95 and pulse 88", {"blood_pressure": "150/95", "pulse": 88}),
    ("pt-BR", "pressão 15 por 9", {"blood_pressure": "150/90"}),
    ("ru", "сахар 7,8, сатурация 96", {"glucose": 140, "oxygen": 96}),
    ("hu", "a vérnyomásom 140/90", {"blood_pressure": "140/90"}),
    ("en", "sugar 110 mg/dl, temp 36.8", {"glucose": 110, "temperature": 36.8}),
    ("en", "BP usually 120/80, now 150/100", {"blood_pressure": "150/100"}),
    ("ru", "давление 140/90 или 90/60", {}),
    ("ru", "Давление повышенное лет десять, пью лозартан 50 мг утром", {}),
    ("en", "high blood sugar, metformin 500", {}),
    ("en", "fast pulse for 45 minutes", {}),
    ("en", "37.5", {}),
    ("ru", "слабость, ТТГ 1,15, Т4 1,09, пролактин 38,4", {}),
    ("ru", "АД 127-137/67", {}),
    ("ru", "давление 60/40 месяц назад", {}),
    ("en", "40F with a cough", {}),
]
REMARKS = [
    ("en", "Hello doctor, I have a cough. Thanks!", []),
    ("pt-BR", "Bom dia, estou com tosse há 2 dias. Obrigada", []),
    ("ru", "Здравствуйте, у меня кашель", []),
    ("hu", "Jó napot! Köhögök. Köszönöm", []),
    ("en", "cough - yes, fever - no", []),
    (
        "en",
        "Cough. I work in a bakery, flour everywhere. Is it cancer?",
        [("unread", "I work in a bakery, flour everywhere"), ("worry", "Is it cancer?")],
    ),
    ("en", "cough since painting a wall, fever", [("unread", "cough since painting a wall")]),
    ("ru", "Кашель. Боюсь, что это рак", [("worry", "Боюсь, что это рак")]),
]
WORDS = """no - : ? ( ) , . yes cough chest pain for 3 days mild losartan 50 mg 150/95 scared my
mother and father allergic to penicillin gives me k1ll нет, боль não hogy worse today ear N"""
PIECES = st.sampled_from([*WORDS.split(), "\n"])


def findings(content, language, text):
    facts = extract_facts(content.readers, text, language)
    return [fact for fact in facts if isinstance(fact, Finding) and not fact.is_hint]


@pytest.mark.parametrize(("language", "text", "concept", "field", "expected"), DETAILS)
def test_a_detail_goes_to_what_it_describes(content, language, text, concept, field, expected):
    (finding,) = (f for f in findings(content, language, text) if f.concept == concept)

    assert getattr(finding, field) == expected


@pytest.mark.parametrize(("language", "text", "expected"), CONCEPTS)
def test_a_story_gives_these_findings_and_no_more(content, language, text, expected):
    assert {finding.concept for finding in findings(content, language, text)} == expected


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "mother and father both have diabetes"),
        ("pt-BR", "meus pais têm diabetes"),
        ("ru", "у мамы и папы диабет"),
        ("hu", "anyám és apám cukorbeteg"),
    ],
)
def test_two_relatives_share_an_illness(content, language, text):
    owners = {(finding.whose, finding.in_family) for finding in findings(content, language, text)}

    assert owners == {("mother", True), ("father", True)}


@pytest.mark.parametrize(("language", "text", "expected"), READINGS)
def test_a_number_becomes_only_the_reading_that_it_is(content, language, text, expected):
    facts = extract_facts(content.readers, text, language)

    values = {f.name.removeprefix("stated."): f.value for f in facts if isinstance(f, Value)}

    assert values == expected


@pytest.mark.parametrize(("language", "text", "expected"), REMARKS)
def test_what_gave_no_fact_is_kept_in_the_patients_words(content, language, text, expected):
    facts = extract_facts(content.readers, text, language)

    remarks = extract_remarks(content.readers, text, language, facts)

    assert [(remark.kind, remark.words) for remark in remarks] == expected


@settings(max_examples=300, derandomize=True, deadline=None)
@given(pieces=st.lists(PIECES, max_size=12))
def test_any_text_is_read_and_only_quoted(content, pieces):
    text = " ".join(pieces)

    facts = extract_facts(content.readers, text, "en")
    remarks = extract_remarks(content.readers, text, "en", facts)

    quotes = [fact.words for fact in (*facts, *remarks) if not isinstance(fact, Value)]
    assert all(quote and quote in text for quote in quotes)
