"""The record says no more than the patient did, and danger is still asked about."""

from datetime import UTC, datetime

from survey_agent.interview.extraction import extract_facts
from survey_agent.interview.replies import clean_reply
from survey_agent.interview.unsaved import card_for
from survey_agent.protocol.export.profile import build_profile
from tests.interview.support import Interview


def story(content, language, text):
    facts = extract_facts(content.readers, text, language)
    return {fact.concept: fact for fact in facts if hasattr(fact, "concept")}


def listed(content, topic, language, text):
    """Each finding's concept or words, its status and whose it is, once confirmed."""
    interview = Interview(content, language, "medical_context").go_to(topic).answer(text)
    if interview.topic == "confirm_mentions":
        interview.answer(["yes"])
    typed = [one for one in interview.state.chart.findings if one.source == "text"]
    return {(one.concept or one.words, one.status, one.whose) for one in typed}


def profile(interview):
    now = datetime(2026, 1, 1, tzinfo=UTC)
    return build_profile(interview.state, survey_id="a", time=now, cpf_system="urn:cpf")


def test_a_vague_time_is_shown_and_recorded_in_the_patients_words(content):
    for language, text, words in [
        ("en", "cough for weeks", "for weeks"),
        ("pt-BR", "tosse faz uns 10 dias", "faz uns 10 dias"),
        ("es", "tos desde la semana pasada", "desde la semana pasada"),
        ("ru", "кашель пару дней", "пару дней"),
        ("hu", "hetek óta köhögök", "hetek óta"),
    ]:
        assert story(content, language, text)["cough"].onset_words == words
    assert story(content, "en", "cough for 3 weeks")["cough"].onset_words is None

    interview = Interview(content).go_to("complaint").answer("cough for weeks")
    assert interview.labels == ["Cough (for weeks)"]
    cough = profile(interview.finish()).symptoms[0]
    assert (cough.onset_days, cough.details.split("; ")[0]) == (None, "for weeks")
    assert "onset" not in interview.topics


def test_an_old_reaction_beside_a_complaint_is_an_allergy(content):
    for language, text in [
        ("en", "earache. penicillin gave me a rash"),
        ("pt-BR", "dor de ouvido, penicilina me deu coceira"),
        ("es", "dolor de oído, la penicilina me dio ronchas"),
        ("ru", "болит ухо, от пенициллина была сыпь"),
        ("hu", "fáj a fülem, a penicillintől kiütésem volt"),
    ]:
        found = story(content, language, text)
        assert (found["penicillin"].kind, bool(found["penicillin"].reaction)) == ("allergy", True)
        assert [name for name, one in found.items() if one.chief] == ["earache"], text


def test_a_reaction_that_may_be_todays_stays_a_symptom_or_is_asked_about(content):
    def after(text):
        return Interview(content).go_to("complaint").answer(text).topic

    for text in [
        "penicillin gave me a rash",
        "earache, started penicillin and it gave me a rash",
        "earache. penicillin gave me a rash as a child and it is happening again",
    ]:
        assert story(content, "en", text)["penicillin"].kind == "medication", text
    assert after("penicillin gave me a rash and wheeze") == "emergency"
    assert after("earache. penicillin gave me hives and can't breathe") == "emergency"
    assert after("earache. penicillin gave me a rash and wheeze") == "danger_now"
    assert after("earache. penicillin gave me a rash and wheeze as a child") == "confirm_mentions"


def test_a_bad_reaction_in_the_past_tense_is_only_an_allergy(content):
    for language, ticks, text in [
        ("en", [], "penicillin - came out in hives and my lips swelled"),
        ("en", ["penicillin"], "face swelled up and couldnt breathe"),
        ("pt-BR", [], "tive alergia a penicilina, fiquei toda empolada e com chiado no peito"),
        ("es", [], "la penicilina me dio ronchas y falta de aire"),
    ]:
        interview = Interview(content, language).go_to("allergies").answer(ticks, text)
        assert (interview.topic, len(interview.labels)) == ("confirm_mentions", 1), text
        assert profile(interview.answer(["yes"])).allergies[0].reaction

    now = Interview(content).go_to("allergies")
    assert now.answer(["penicillin"], "had one today, I can't breathe").status == "emergency"


def test_a_medicine_that_ran_out_is_not_being_taken(content):
    for language, text, status in [
        ("en", "I ran out of my losartan", "past"),
        ("en", "almost out of my losartan", "present"),
        ("en", "ran out of losartan but back on it now", "present"),
        ("en", "about to start losartan", "uncertain"),
        ("pt-BR", "a losartana acabou faz 3 semanas", "past"),
        ("pt-BR", "passaram losartana mas nem comecei", "absent"),
        ("es", "se me acabó el losartán", "past"),
        ("es", "nada fijo, a veces losartán", "present"),
        ("ru", "лозартан закончился", "past"),
        ("hu", "a lozartán elfogyott", "past"),
    ]:
        assert ("losartan", status, None) in listed(content, "medications", language, text), text


def test_a_blood_thinner_that_ran_out_still_counts_for_the_rules(content):
    def urgency(text):
        interview = Interview(content).go_to("complaint").answer(text)
        return interview.finish(danger_now=["yes"]).state.outcome.urgency

    text = "I hit my head. I ran out of warfarin"
    assert story(content, "en", text)["warfarin"].status == "past"
    assert urgency(text) == urgency("I hit my head. I take warfarin") != urgency("I hit my head")


def test_an_illness_that_is_only_named_is_no_diagnosis(content):
    for language, text, status in [
        ("en", "being tested for lupus", "uncertain"),
        ("en", "they ruled out lupus", "absent"),
        ("en", "lupus, tested for it in 2019", "present"),
        ("pt-BR", "achei q era lupus", "uncertain"),
        ("es", "descartaron lupus", "absent"),
        ("ru", "проверяют на волчанку", "uncertain"),
        ("hu", "lupusz kivizsgálás alatt", "uncertain"),
    ]:
        assert story(content, language, text)["lupus"].status == status, text
    for text in ("sickle cell trait", "covid vaccine"):
        assert listed(content, "conditions", "en", text) == {(text, "present", None)}


def test_a_relative_who_only_dates_or_sends_takes_none_of_the_findings(content):
    for language, text, whose in [
        ("en", "my husband made me come, have diabetes", None),
        ("en", "low since my husband died, also diabetes", None),
        ("en", "scared since my father died of diabetes", "father"),
        ("en", "my husband fell, has diabetes", "partner"),
        ("pt-BR", "triste depois que meu marido morreu, diabetes", None),
        ("es", "triste desde que murió mi marido, diabetes", None),
        ("ru", "депрессия после смерти мужа, диабет", None),
        ("hu", "depresszió a férjem halála óta, cukorbetegség", None),
    ]:
        assert story(content, language, text)["diabetes"].whose == whose, text


def test_a_family_history_holds_only_blood_relatives_who_are_ill(content):
    for language, text, whose in [
        ("en", "mum has diabetes, dad is fine", "mother"),
        ("en", "my stepdad has diabetes", "other"),
        ("pt-BR", "minha sogra tem diabetes", "other"),
        ("es", "mi papá tiene diabetes, mi mamá sana", "father"),
        ("ru", "у мамы диабет, папа здоров", "mother"),
        ("pt-BR", "pai diabético, mãe não", "father"),
        ("ru", "у отца диабет, у матери ничего", "father"),
        ("ru", "у маминой сестры диабет", "relative"),
        ("hu", "anyukám cukorbeteg, apám egészséges", "mother"),
    ]:
        found = listed(content, "family_history", language, text)
        assert found == {("diabetes", "present", whose)}, text


def test_dropping_a_cup_is_no_fall(content):
    for language, dropped, fell in [
        ("pt-BR", "ando derrubando xícaras", "derrubei o bebê"),
        ("es", "dejo caer las tazas", "me caí"),
        ("ru", "уронила чашку", "уронила ребенка"),
        ("hu", "leejtettem a poharat", "leejtettem a babát"),
    ]:
        assert "fall" not in story(content, language, dropped)
        assert "fall" in story(content, language, fell)


def test_a_name_that_resembles_a_symptom_is_a_name(content):
    for language, text, topic in [
        ("pt-BR", "iris da silva", "email"),
        ("ru", "иван рвотин", "email"),
        ("en", "bad headache", "confirm_mentions"),
        ("pt-BR", "Socorro", "email"),
    ]:
        assert Interview(content, language).go_to("name").answer(text).topic == topic, text


def test_a_bare_cry_for_help_brings_the_question_and_the_number(content):
    cries = {"en": "help!!", "pt-BR": "socorro", "es": "ayuda", "ru": "помогите", "hu": "segítség"}
    for language, text in cries.items():
        interview = Interview(content, language).go_to("complaint").answer(text)
        assert (interview.topic, interview.step.call[0][0]) == ("danger_now", "192")
        assert interview.answer(["yes"]).status == "emergency"

    calm = Interview(content).go_to("complaint").answer("please help me")
    assert calm.step.question == "Is this an emergency right now?"
    assert (calm.answer(["no"]).topic, calm.recorded) == ("complaint", {})
    assert calm.answer("help with a cough").topic != "danger_now"


def test_a_complaint_that_nobody_understood_never_ends_in_self_care(content):
    def urgency(complaint):
        mild = {"onset": ["days"], "severity": ["mild"], "course": ["better"]}
        interview = Interview(content).finish(complaint=complaint, body_area=["cold"], **mild)
        return interview.state.outcome.urgency

    assert (urgency(["cold"]), urgency("my wibble is florping")) == ("self_care", "routine")


def test_the_card_in_an_outage_has_the_crisis_line(content):
    state = Interview(content).state
    for selected, text in [
        ([], "I want to kill myself"),
        (["suicidal_thoughts"], None),
        ([], "I feel hopeless"),
    ]:
        card = card_for(state, content.readers, clean_reply("s9", selected, text), is_whole=False)
        assert [number for number, _ in card.call] == ["192", "188"]


def test_a_relative_who_was_only_there_takes_none_of_the_findings(content):
    for language, text, whose in [
        ("en", "hurt my back lifting my daughter, have asthma", None),
        ("en", "caught a cold from my son, have asthma", None),
        ("en", "was playing with my son and fell, has asthma", "child"),
        ("pt-BR", "peguei gripe do meu filho, asma", None),
        ("es", "dolor de espalda por cargar a mi hija, asma", None),
        ("ru", "заразилась от сына, астма", None),
        ("hu", "köhögök, a férjem is beteg, asztmás vagyok", None),
        ("hu", "a fiamtól kaptam el, asztma", None),
    ]:
        assert story(content, language, text)["asthma"].whose == whose, text


def test_a_medicine_that_is_only_asked_about_is_not_taken(content):
    for language, text in [
        ("en", "earache, should I take ibuprofen?"),
        ("pt-BR", "dor de ouvido, posso tomar ibuprofeno?"),
        ("es", "dolor de oído, puedo tomar ibuprofeno?"),
        ("ru", "болит ухо, можно ли пить ибупрофен"),
        ("hu", "fáj a fülem, szedhetek ibuprofent?"),
    ]:
        assert list(story(content, language, text)) == ["earache"], text
    assert "warfarin" in story(content, "en", "nosebleed, should I take warfarin tonight?")


def test_a_list_keeps_its_denials_and_its_tenses(content):
    for topic, language, text, found in [
        ("medications", "en", "dont take my warfarin every day", ("warfarin", "present")),
        ("medications", "en", "took amoxicillin last month", ("amoxicillin", "past")),
        ("medications", "en", "took amoxicillin since last week", ("amoxicillin", "present")),
        ("medications", "pt-BR", "tomei amoxicilina mês passado", ("amoxicillin", "past")),
        ("medications", "ru", "пила амоксициллин месяц назад", ("amoxicillin", "past")),
        ("conditions", "en", "no diabetes or bad knees", ("bad knees", "absent")),
    ]:
        assert (*found, None) in listed(content, topic, language, text), text
    assert not listed(content, "medications", "en", "not on the pill")
    assert listed(content, "medications", "en", "no tablets just an inhaler")
    assert not listed(content, "conditions", "es", "ninguna enfermedad nueva")


def test_neither_the_day_of_the_visit_nor_a_range_is_an_exact_onset(content):
    def cough(text, language="en"):
        return story(content, language, text)["cough"]

    assert cough("I'm here today about my cough").onset_days is None
    assert cough("hoje vim por causa de tosse", "pt-BR").onset_days is None
    assert cough("cough since this morning").onset_days == 0
    assert cough("cough for two or three days").onset_words == "for two or three days"
    assert cough("tosse faz um mês e meio", "pt-BR").onset_words == "faz um mês e meio"


def test_spoons_of_sugar_are_no_reading(content):
    assert not story(content, "ru", "чай по 3 ложки сахара")
    assert "low_blood_sugar" in story(content, "ru", "сахар 3")


def test_questions_name_only_what_the_patient_told_of(content):
    knee = Interview(content).go_to("complaint").answer("twisted my knee on Sunday, it's swollen")
    assert "onset" not in knee.go_to("weight").topics

    hand = Interview(content).go_to("complaint").answer("palpitations and tremor")
    assert "weakness" not in hand.go_to("onset").step.hint
