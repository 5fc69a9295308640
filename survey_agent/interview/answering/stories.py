"""Reads a story or a list into items, which the patient then confirms."""

from collections.abc import Sequence

from fhir_bridge.vocabulary import Kind
from survey_agent.conversation.events import Answered, Check
from survey_agent.conversation.facts import STATED_AGE, Fact, Finding, Remark, Value
from survey_agent.conversation.steps import Option
from survey_agent.interview.answering.ticks import describe_ticks
from survey_agent.interview.errors import InvalidReplyError
from survey_agent.interview.extraction import extract_remarks, with_onset
from survey_agent.interview.turn import Turn
from survey_agent.interview.typed.lists import merged
from survey_agent.language.answers.doses import read_dose
from survey_agent.protocol.state.identity import flag

_MOSTLY = 0.6
_ROOM_FOR_A_PROBLEM = 60
"""In characters. Fewer unread ones are mostly details of what was recognised."""


def read_ticks_and_text(turn: Turn, chosen: Sequence[Option]) -> Answered:
    """At a list or the complaint."""
    if chosen and chosen[0].id == "none":
        raise InvalidReplyError(turn.state.say("error.exclusive", label=chosen[0].label))
    ticked = [option for option in chosen if not option.exclusive]
    facts = [fact for option in ticked for fact in option.facts]
    labels = [option.label for option in ticked]
    closing = turn.filling("some", "; ".join([*labels, turn.reply.text]))
    if turn.step.kind:
        findings = [fact for fact in facts if isinstance(fact, Finding)]
        return _read_list(turn, turn.step.kind, findings, closing)
    return _read_complaint(turn, (*facts, *closing), has_ticks=bool(ticked))


def read_story_at_menu(turn: Turn, menu_option: str) -> Answered:
    """Whoever types their symptoms there has answered both the menu and the complaint."""
    text = turn.reply.text
    route = (
        Value(name="menu", value=menu_option, words=text),
        Value(name="complaint", value="some", words=text),
    )
    if_no = () if turn.step.expects == "question" else (*route, _own_complaint(text))
    return Answered(reply=turn.reply, check=reading(turn, [*turn.extracted, *route], if_no))


def aside(turn: Turn) -> Answered:
    """Text that does not answer the question."""
    reply = turn.reply
    if turn.off_topic or (turn.intent in ("question", "legal") and not turn.extracted):
        return Answered(reply=reply, aside="legal" if turn.intent == "legal" else "question")
    if not turn.extracted:
        return Answered(reply=reply, aside="unread")
    is_partly_read = any(remark.kind == "unread" for remark in _remarks(turn))
    check = reading(turn, turn.extracted)
    return Answered(reply=reply, check=check, aside="unread" if is_partly_read else None)


def reading(turn: Turn, if_yes: Sequence[Fact], if_no: Sequence[Fact] = ()) -> Check | None:
    """The items of the turn's text, with the words that gave none."""
    # An age is left alone when the sign beside it was only a hint. There is nothing to show.
    if all(isinstance(fact, Value) and fact.name == STATED_AGE for fact in if_yes):
        return None
    # Beside a name or an address, the other words are not for the clinical record.
    question = turn.question
    is_kept_whole = (
        question.expects in ("text", "string") or question.allows_text or question.written_by_model
    )
    remarks = () if question.is_private or is_kept_whole else _remarks(turn)
    return Check(
        topic="confirm_mentions", if_yes=tuple(if_yes), if_no=tuple(if_no), remarks=remarks
    )


def _remarks(turn: Turn) -> tuple[Remark, ...]:
    language = turn.state.opening.language
    return extract_remarks(turn.readers, turn.reply.text, language, turn.extracted)


def _own_complaint(text: str) -> Finding:
    return Finding(kind="symptom", words=text, chief=True, source="text")


def _is_mostly_unread(turn: Turn) -> bool:
    """What was recognised may then be a side remark, and the real problem be in the rest."""
    unread = sum(len(remark.words) for remark in _remarks(turn))
    return unread >= max(_ROOM_FOR_A_PROBLEM, len(turn.reply.text) * _MOSTLY)


def _read_complaint(turn: Turn, facts: tuple[Fact, ...], *, has_ticks: bool) -> Answered:
    reply = turn.reply
    in_own_words = _own_complaint(reply.text)
    if turn.symptoms:
        if_no = () if has_ticks else (in_own_words,)
        if not has_ticks and _is_mostly_unread(turn):
            facts = (*facts, flag("unrecognised_complaint"))
        return Answered(reply=reply, facts=facts, check=reading(turn, turn.extracted, if_no))
    if has_ticks:  # Words beside a ticked complaint describe it more often than they name another.
        return aside(turn).replace(facts=facts)
    intents = turn.readers.intents
    says_nothing = (intents.is_only_polite, intents.is_greeting, intents.is_cry_for_help)
    if any(is_so(reply.text) for is_so in says_nothing):
        raise InvalidReplyError(turn.state.say("error.no_complaint"))
    in_own_words = with_onset(turn.readers, in_own_words, turn.state.opening.language)
    # The whole text is the complaint, so only a worry needs an item of its own.
    worries = tuple(remark for remark in _remarks(turn) if remark.kind == "worry")
    check = reading(turn, turn.extracted)
    if check is None:
        return Answered(reply=reply, facts=(*facts, in_own_words), remarks=worries)
    return Answered(reply=reply, facts=(*facts, in_own_words), check=check.replace(remarks=worries))


def _read_list(turn: Turn, kind: Kind, ticked: list[Finding], closing: Sequence[Value]) -> Answered:
    step, reply = turn.step, turn.reply
    typed = [fact for fact in turn.extracted if isinstance(fact, Finding)]
    readings = [fact for fact in turn.extracted if isinstance(fact, Value)]
    ticked, typed = describe_ticks(turn, ticked, typed)
    if not typed and kind == "medication" and len(ticked) == 1:
        book, language = turn.readers.intents.book, turn.state.opening.language
        if read_dose(book, reply.text, language):  # The text is the dose of what was ticked.
            words = f"{ticked[0].words} {reply.text}"
            medicine = ticked[0].replace(words=words, dose=reply.text, source="text")
            return Answered(reply=reply, facts=(medicine, *closing))
    if not typed:
        return aside(turn).replace(facts=(*ticked, *closing) if ticked else ())
    facts: tuple[Fact, ...] = (*merged([*ticked, *typed]), *readings, *closing)
    if turn.is_plain_list and not readings:
        return Answered(reply=reply, facts=facts)
    check = Check(topic="confirm_mentions", if_yes=facts)
    # A wrong reading opens the list again. After a second, the words are kept for a person to read.
    answers = turn.state.unretracted_answers
    if any(answer.step.fills == step.fills and answer.event.check for answer in answers):
        in_own_words = Finding(
            kind=kind,
            words=reply.text,
            status="uncertain",
            whose=step.whose,
            in_family=bool(step.whose),
            source="text",
        )
        check = check.replace(if_no=(*ticked, in_own_words, *closing))
    return Answered(reply=reply, check=check)
