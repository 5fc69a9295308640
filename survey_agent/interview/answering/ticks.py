"""At a list, the words beside a ticked box often describe it and name nothing new."""

from fhir_bridge.vocabulary import lineage
from survey_agent.conversation.facts import Finding
from survey_agent.interview.turn import Turn
from survey_agent.interview.typed.list_symptoms import are_old_reactions
from survey_agent.language.answers.list_items import relatives_named

_NOT_BY_BLOOD = {"partner", "other"}

TickedAndTyped = tuple[list[Finding], list[Finding]]


def describe_ticks(turn: Turn, ticked: list[Finding], typed: list[Finding]) -> TickedAndTyped:
    if ticked and turn.step.whose:
        return _with_relatives(turn, ticked, typed)
    if ticked and typed and turn.step.kind == "allergy":
        return _with_reaction(turn, ticked, typed)
    # "Blood thinner", and "Eliquis", are one medicine.
    named = [one.concept for one in typed if one.status == "present" and not one.whose]
    broader = {name for concept in filter(None, named) for name in lineage(concept) - {concept}}
    return [box for box in ticked if box.concept not in broader], typed


def _with_reaction(turn: Turn, ticked: list[Finding], typed: list[Finding]) -> TickedAndTyped:
    """Contrast dye, and "gave me a rash". Of several allergens, nobody knows which did it."""
    text = turn.reply.text
    if not are_old_reactions(turn.state, turn.readers, text, typed):
        return ticked, typed
    if len(ticked) == 1:
        return [], [ticked[0].replace(reaction=text)]
    return ticked, [symptom.replace(status="past", chief=False) for symptom in typed]


def _with_relatives(turn: Turn, ticked: list[Finding], typed: list[Finding]) -> TickedAndTyped:
    """Cancer, and "my mother, breast cancer" or only "my brother at 52"."""
    if typed:
        theirs = [one for one in typed if one.in_family and one.status == "present"]
        told = {name for one in theirs for name in lineage(one.concept or "")}
        return [box for box in ticked if box.concept not in told], typed
    text = turn.reply.text
    relatives = relatives_named(turn.readers.intents.book, text, turn.state.opening.language)
    if len(ticked) > 1 or not relatives or not _NOT_BY_BLOOD.isdisjoint(relatives):
        return ticked, typed
    return [], [ticked[0].replace(whose=whose, details=text) for whose in relatives]
