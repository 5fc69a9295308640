"""Tells what an allergen once did, which word lists take for symptoms, from today's trouble."""

from collections.abc import Sequence

from survey_agent.agent.reading.quotes import is_within
from survey_agent.conversation.facts import Finding
from survey_agent.language.cues import StoryCue
from survey_agent.language.mentions import Reader
from survey_agent.protocol.state.danger import assess_as_happening
from survey_agent.protocol.state.fold import State


def is_noted_reaction(listed: Finding, noted: Sequence[Finding]) -> bool:
    """The rash of "penicillin gave me a rash" is that allergy's reaction."""
    return listed.kind == "symptom" and any(
        is_within(listed.words, finding.reaction or "") for finding in noted
    )


def without_old_reactions(
    state: State, reader: Reader, text: str, listed: Sequence[Finding], noted: Sequence[Finding]
) -> list[Finding]:
    """The allergy keeps their words. Only the patient can say that an emergency is an old one."""
    reactions = [one for one in listed if is_noted_reaction(one, noted) and one.onset_days is None]
    if not reactions or _speaks_of_today(state, reader, text):
        return list(listed)
    undenied = [one for one in listed if one.immediacy != "not_now"]
    if assess_as_happening(state.confirmed_chart, undenied).urgency == "emergency":
        return list(listed)
    return [finding for finding in listed if finding not in reactions]


def _speaks_of_today(state: State, reader: Reader, text: str) -> bool:
    words = reader.parse(text, state.opening.language).text
    return words.has_aside({StoryCue.NOW, StoryCue.TODAY}, 0, len(words.words))
