import gc

import pytest

from survey_agent.clinic.core.transcripts import SurveyAccess
from survey_agent.clinic.intake.degraded_mode import forget_erased, last_seen
from survey_agent.clinic.privacy.erasure import erase_survey
from survey_agent.conversation.events import Reply
from survey_agent.store.tables.surveys import Survey
from tests.clinic.privacy.support import clinic_of
from tests.support import Patient


def in_memory(clinic, text):
    """As a parsed reply, or in a transcript that is kept for an outage."""
    kept = [last_seen(clinic, SurveyAccess(*key)) for key in clinic.recent]
    assert all(kept)
    gc.collect()
    return any(type(each) is Reply and each.text == text for each in gc.get_objects())


@pytest.mark.slow
def test_a_process_forgets_an_erased_survey_and_still_remembers_the_others(client):
    clinic = clinic_of(client)
    erased, _ = (
        Patient(client).go_to("sex", name=name) for name in ("Odete Pangolim", "Rui Tamandua")
    )
    with clinic.database.write() as session:
        erase_survey(clinic, session, session.get_one(Survey, erased.id))
    assert in_memory(clinic, "Odete Pangolim")

    forget_erased(clinic)

    assert not in_memory(clinic, "Odete Pangolim")
    assert in_memory(clinic, "Rui Tamandua")
