import pytest

from tests.agent.wires import CHAT
from tests.languages import LANGUAGES
from tests.support import Patient


@pytest.mark.slow
@pytest.mark.parametrize("consent", ["yes", "yes_no_ai"])
def test_with_nothing_changed_an_update_takes_at_most_six_screens(
    serve, provider, mailbox, clock, consent
):
    provider({"ask": "conditions"})
    client = serve(model=CHAT, **mailbox.settings)
    told = {"sex": ["female"], "pregnancy": ["no"], "medications": ["metformin"]}
    Patient(client).sign_in(mailbox, consent=["yes_no_ai"]).finish(**told)

    for language in LANGUAGES:
        again = Patient(client, language).sign_in(mailbox, consent=[consent])
        again.finish(menu=["medical_context"])

        after_code = again.topics[again.topics.index("code") + 1 :]
        assert after_code == ["menu", "subject", "birth_date", "changes", "review"]
        assert [each["status"] for each in again.records("MedicationStatement")] == ["active"]


def test_the_model_is_told_the_memory_and_neither_the_code_nor_the_address(
    serve, provider, mailbox
):
    requests = provider({"ask": "allergies"})
    client = serve(model=CHAT, **mailbox.settings)
    Patient(client).sign_in(mailbox, consent=["yes_no_ai"]).finish(medications=["metformin"])
    again = Patient(client).go_to("sign_in").answer(["yes"])
    again.answer(code := mailbox.code_for("ana@example.org"))

    again.finish(menu=["medical_context"], changes=["allergies", "habits"])

    assert "Told us on an earlier visit: Metformin. Symptoms at the last visit: Headache." in str(
        requests
    ).replace("\\n", " ")
    assert (code in str(requests), "ana@" in str(requests)) == (False, False)


def test_nothing_else_has_changed_answers_the_other_habits(serve, provider, mailbox):
    client = serve(model=CHAT, **mailbox.settings)
    first = Patient(client).sign_in(mailbox, consent=["yes_no_ai"])
    first.finish(menu=["medical_context"], smoking=["former"], alcohol=["weekly"])
    notes = [
        {"quote": "I gave up beer", "answers": "alcohol=never"},
        {"quote": "the rest is the same", "answers": "smoking=former"},
    ]
    requests = provider(
        {"question": "What has changed in your habits?", "covers": ["smoking", "alcohol"]},
        {"notes": notes, "done": True},
    )

    again = Patient(client).sign_in(mailbox)
    again.finish(
        menu=["medical_context"],
        changes=["habits"],
        follow_up="I gave up beer, the rest is the same",
    )

    assert "(never, former, current) Last time: former." in str(requests[0])
    assert not {"smoking", "alcohol"} & set(again.topics)


def test_a_habit_that_is_skipped_again_is_no_item_to_confirm(serve, provider, mailbox):
    client = serve(model=CHAT, **mailbox.settings)
    first = Patient(client).sign_in(mailbox, consent=["yes_no_ai"])
    first.finish(menu=["medical_context"], smoking=["decline"])
    provider(
        {"question": "What has changed in your habits?", "covers": ["smoking", "alcohol"]},
        {"notes": [{"quote": "much the same", "answers": "smoking=decline"}], "done": True},
    )

    again = Patient(client).sign_in(mailbox)
    again.finish(menu=["medical_context"], changes=["habits"], follow_up="much the same")

    assert not {"smoking", "confirm_mentions"} & set(again.topics)


def test_the_model_also_reads_what_is_typed_after_the_review(client, provider):
    provider({"ask": "conditions"})
    patient = Patient(client).finish(complaint=["none"])
    provider({"urgency": "emergency"})

    assert patient.answer("the room has gone all strange on me").status == "emergency"
