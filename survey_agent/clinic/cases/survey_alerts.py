"""Alerts that a rule raises while the survey goes on."""

from sqlalchemy import bindparam
from sqlmodel import Session, col, select

from survey_agent.clinic.cases.alerts import announce, revision
from survey_agent.clinic.core.context import Clinic
from survey_agent.conversation.facts import rank_of
from survey_agent.protocol.state.fold import State
from survey_agent.store.tables.surveys import Alert, Survey

_LIVE = (
    select(Alert)
    .where(Alert.survey_id == bindparam("survey"))
    .where(Alert.urgency == "urgent", col(Alert.corrected_at).is_(None))
    .with_for_update()
)


def save_survey_alert(clinic: Clinic, session: Session, survey: Survey, state: State) -> bool:
    """Raises, adds to or corrects the survey's alert. Returns whether it has or had one."""
    was_urgent = survey.listed_from is not None
    # A change of content must neither raise nor correct the alert of a finished survey.
    is_settled = survey.finished_at and not state.has_later_reports
    if is_settled or not (state.alert_rules or (was_urgent and state.catalog.has_alert_rules)):
        return False
    alert = session.exec(_LIVE, params={"survey": survey.id}).first()
    if not state.alert_rules:
        if alert:
            alert.corrected_at = clinic.now()
        return alert is not None
    alert = alert or Alert(
        survey_id=survey.id, raised_at=clinic.now(), reasons=[], urgency="urgent"
    )
    session.add(alert)
    seen = revision(alert)
    # It only grows, and a change of language adds nothing.
    new = [
        rule for rule in state.alert_rules if set(rule.reason.values()).isdisjoint(alert.reasons)
    ]
    alert.reasons = [*alert.reasons, *(rule.reason[state.opening.language] for rule in new)]
    alert.phone = state.roles.phone or alert.phone
    if new and rank_of(survey.decided_urgency) < rank_of("urgent"):
        survey.decided_urgency = None
    if revision(alert) != seen:
        alert.acknowledged_by = alert.acknowledged_at = None
        announce(clinic, session, survey)
    return True
