"""Shortens a text that is too long to keep, without losing the danger in it."""

from survey_agent.conversation.events import Reply
from survey_agent.interview.extraction import TextReaders, extract_facts
from survey_agent.protocol.state.danger import assess_as_happening, is_hint
from survey_agent.protocol.state.fold import State

_LEFT_OUT = "\n[…]\n"
_PASSAGE = 4000
_OVERLAP = 300
"""In characters, so that no sentence is only ever read in halves."""


def shortened(reply: Reply, longest: int) -> Reply:
    """Keeps the two ends of a longer text, and marks the gap."""
    if reply.characters <= longest:
        return reply
    if not reply.second_text:
        return reply.replace(text=_ends(reply.text, longest))
    half = longest // 2
    return reply.replace(text=_ends(reply.text, half), second_text=_ends(reply.second_text, half))


def shortened_around_danger(
    state: State, readers: TextReaders, reply: Reply, longest: int
) -> Reply:
    """Keeps the first passage that tells of danger too, and less of the ends."""
    text = "\n".join(filter(None, (reply.text, reply.second_text)))
    kept_end = (longest - _PASSAGE) // 2 - len(_LEFT_OUT)
    starts = range(0, len(text), _PASSAGE - _OVERLAP) if len(text) > longest else ()
    for start in starts:
        passage = text[start : start + _PASSAGE]
        is_kept = start + _PASSAGE <= kept_end or start >= len(text) - kept_end
        if not is_kept and _tells_of_danger(state, readers, passage):
            pieces = (text[:kept_end], passage, text[-kept_end:])
            return reply.replace(text=_LEFT_OUT.join(pieces), second_text=None)
    return shortened(reply, longest)


def _tells_of_danger(state: State, readers: TextReaders, passage: str) -> bool:
    facts = extract_facts(readers, passage, state.opening.language)
    plain = [fact for fact in facts if not is_hint(fact)]
    return assess_as_happening(state.chart.only_background(), plain).urgency == "emergency"


def _ends(text: str, longest: int) -> str:
    if len(text) <= longest:
        return text
    kept = longest - len(_LEFT_OUT)
    return f"{text[: kept // 2]}{_LEFT_OUT}{text[kept // 2 - kept :]}"
