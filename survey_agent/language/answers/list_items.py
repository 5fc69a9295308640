"""The last step in reading a list: gathers its parts into items."""

import itertools
from collections.abc import Callable, Iterator, Sequence

from fhir_bridge.vocabulary import Kind, Language
from survey_agent.language.answers.list_details import Item, Stance
from survey_agent.language.answers.list_parts import parts_of
from survey_agent.language.answers.list_words import RELATIVES, VERBS, Part, pieces_of
from survey_agent.language.answers.phrasebook import WORD, Phrasebook

_CONTENT = ("word", "about", "generic")


def items_in(
    book: Phrasebook,
    text: str,
    language: Language,
    kind: Kind,
    *,
    symptoms: Sequence[range],
    is_no_answer: Callable[[str], bool],
    opens_question: Callable[[str], bool],
) -> list[Item]:
    parts = parts_of(text, pieces_of(book, text, language, kind, symptoms), kind)
    parts = list(_answering(text, parts, is_no_answer, opens_question))
    items = _gather(text, parts, kind)
    for previous, item in zip([None, *items], items, strict=False):
        _take_stance(item, previous, kind)
    _share_relatives(items)
    return items


def relatives_named(book: Phrasebook, text: str, language: Language) -> list[str]:
    """None if the text also denies something, as "not my mother" does."""
    parts = parts_of(text, pieces_of(book, text, language, "condition", ()), "condition")
    if any(part.has("denial") for part in parts):
        return []
    return list(dict.fromkeys(relative for part in parts for relative in _relatives_in(part)))


def _answering(
    text: str,
    parts: list[Part],
    is_no_answer: Callable[[str], bool],
    opens_question: Callable[[str], bool],
) -> Iterator[Part]:
    """Leaves out greetings, questions and ways of saying "nothing else"."""
    is_question = False
    for part in parts:
        words = text[part.start : part.end]
        goes_on = is_question and part.joiner in ("and", "nothing")
        is_question = goes_on or opens_question(words)
        is_known = part.name is not None and part.name.concept is not None
        has_details = part.has("dose", "relative", "forgotten", "maybe", "tolerated")
        # "Aspirin - no", "I should take aspirin but I do not"
        is_checklist = part.joiner in ("dash", "but") and part.is_only("denial", "taking")
        is_refusal = not (is_known or has_details or is_checklist) and is_no_answer(words)
        tells_time = any(piece.span.has(WORD) and "time" in piece.hints for piece in part.pieces)
        is_empty = part.is_only("polite") and not tells_time
        is_empty = is_empty or _denies_a_form(part)
        if is_question or is_refusal or is_empty or part.has("the_rest") or _is_well(part):
            continue
        while part.pieces[0].role == "polite":
            del part.pieces[0]
        while part.pieces[-1].role == "polite":
            del part.pieces[-1]
        yield part


def _denies_a_form(part: Part) -> bool:
    """Such as "not on any tablets"."""
    roles = [piece.role for piece in part.pieces if piece.role not in ("filler", "taking")]
    return roles == ["denial", "generic"]


def _is_well(part: Part) -> bool:
    """Such as "dad is healthy" or "dad nothing", after mum's illness."""
    if part.has("relative") and part.has("denial") and part.is_only("relative", "denial"):
        return True
    others = [piece for piece in part.pieces if piece.role not in ("relative", "filler", "mark")]
    is_said = any(not piece.hints.isdisjoint(("healthy", "well")) for piece in part.pieces)
    return part.has("relative") and is_said and all("well" in piece.hints for piece in others)


def _gather(text: str, parts: list[Part], kind: Kind) -> list[Item]:
    items: list[Item] = []
    waiting: list[Part] = []
    for part, following in zip(parts, [*parts[1:], None], strict=False):
        last = items[-1] if items and not waiting else None
        if last and _names_again(last, part):
            last.parts.append(part)
        elif part.name or _is_unnamed_thing(part, kind, is_first=not items):
            items.append(Item(text, [*waiting, part]))
            waiting = []
        elif _is_another_matter(part, following, kind):
            continue
        elif last is None or (following and _leads(part, following, last)):
            waiting.append(part)
        else:
            last.parts.append(part)
    if items:
        items[-1].parts += waiting
    return items


def _names_again(item: Item, part: Part) -> bool:
    """As in "Aradois (losartana)", or with a second dose of the same medicine."""
    concept = part.name.concept if part.name else None
    if concept is None or part.has(*VERBS, "denial", "relative") or item.has("stopped"):
        return False
    if item.concept is None:
        return part.joiner == "bracket"
    return concept == item.concept and concept.kind == "medication"


def _is_unnamed_thing(part: Part, kind: Kind, *, is_first: bool) -> bool:
    """Such as "something for my stomach", or words that nobody understood."""
    has_reason = any(piece.tail == "reason" for piece in part.pieces)
    if part.has("generic") and not part.is_aside:
        is_bare = part.is_only("generic", "about", "descriptor", "taking", "allergy")
        return has_reason or is_bare or is_first
    if not is_first:
        return False
    if kind in ("medication", "allergy"):
        return any(piece.role == "word" and piece.tail == "note" for piece in part.pieces)
    return any(piece.role in _CONTENT for piece in part.pieces)


def _is_another_matter(part: Part, following: Part | None, kind: Kind) -> bool:
    """A symptom told beside the medicines is no detail of one of them."""
    is_heading = following is not None and following.joiner == "dash"
    return kind == "medication" and part.has("about") and not part.is_aside and not is_heading


def _leads(part: Part, following: Part, last: Item) -> bool:
    """Whether a part that names nothing speaks of the next item, and not of the last."""
    if part.is_aside:
        return False
    if following.joiner == "dash":
        return not (part.has("relative") and _relatives_follow(last))
    if part.has("relative"):
        return not _relatives_follow(last) and part.joiner != "nothing"
    is_hedge = part.is_only("guess", "maybe")
    return is_hedge and following.joiner == "comma" and following.name is not None


def _relatives_follow(item: Item) -> bool:
    """Whether this writer puts the relative after the illness."""
    roles = [piece.role for piece in item.pieces if piece.role in ("name", "relative")]
    return roles[:1] == ["name"]


def _take_stance(item: Item, previous: Item | None, kind: Kind) -> None:
    stances = (_stance(part, kind) for part in reversed(item.parts))
    item.stance = next(filter(None, stances), None)
    item.is_allergen = item.has("allergy") and not item.has("generic")
    # An allergy that is wrongly cleared is the worse mistake.
    is_reacted_to = item.stance == "tolerated" and (item.reaction or item.has("date"))
    if is_reacted_to or _is_taken_again(item):
        item.stance = None
    item.has_run_out = item.stance == "stopped" and any(p.span.has("ran_out") for p in item.pieces)
    head = item.parts[0]
    if previous is None:
        return
    # "Stopped A and B", "allergic to A or B"
    if head.joiner == "and" and head.is_only("name", "descriptor") and not item.stance:
        item.stance = previous.stance if _stance_comes_first(previous) else None
        item.is_allergen = previous.is_allergen
        item.has_run_out = item.stance == "stopped" and previous.has_run_out
    # "Took A, but switched to B"
    if head.joiner == "but" and head.has("switch") and not item.stance:
        previous.stance = previous.stance or "stopped"


def _stance(part: Part, kind: Kind) -> Stance | None:
    is_denied = _is_denied(part)
    has_without = any(piece.span.has("without") for piece in part.pieces)
    if part.has("needed") or (has_without and part.has("denial", "cannot")):
        return None
    if part.name is None and part.has("word", "about"):  # "the pain stopped"
        return None
    if part.name is None and kind == "allergy" and part.joiner == "but":
        return None
    if part.has("cannot"):
        return "refused"
    if part.has("tolerated") and not part.has("denial", "about"):
        # "Penicillin, but I was fine after a day" says nothing good of penicillin.
        is_of_name = part.name or (part.is_aside and part.is_only("tolerated"))
        return "tolerated" if is_of_name else None
    if part.has("stopped", "replaced") or (part.name and "given_up" in part.name.hints):
        return "stopped"
    if is_denied and kind == "allergy" and not part.has("allergy"):
        # Under allergies, "I do not take it" means that it is avoided.
        denials = (piece.span.key for piece in part.pieces if piece.role == "denial")
        is_avoided = part.has("taking") or any(" " in denial for denial in denials)
        return "refused" if is_avoided else "denied"
    return "denied" if is_denied else None


def _is_denied(part: Part) -> bool:
    """True of "not aspirin" and "aspirin I do not take", but not of "aspirin does not help"."""
    if part.denies_only_how_often:
        return False
    pieces = [piece for piece in part.pieces if piece.role not in ("filler", "mark")]
    for piece, following in itertools.zip_longest(pieces, pieces[1:]):
        if piece.role == "denial" and not piece.tail:
            if following is None:
                return bool(part.name) or part.joiner in ("dash", "bracket", "but")
            if following.role in ("name", "taking", "allergy"):
                return not part.has("dose") or part.name is not None
    return False


def _is_taken_again(item: Item) -> bool:
    """As in "warfarin, stopped in May but restarted"."""
    verbs = [part for part in item.parts if part.has("stopped", "taking")]
    if len(verbs) < 2 or verbs[-1].joiner == "line":
        return False
    return verbs[-1].is_only("taking", "dose", "continues")


def _stance_comes_first(item: Item) -> bool:
    roles = [piece.role for piece in item.pieces if piece.role in (*VERBS, "denial", "name")]
    return roles[:1] != ["name"] and not item.has("switch")


def _share_relatives(items: list[Item]) -> None:
    """Several illnesses, one relative: "mother: diabetes, asthma", "gout and asthma in dad"."""
    for item in items:
        found = (relative for part in item.parts for relative in _relatives_in(part))
        item.relatives = list(dict.fromkeys(found))
    leading: list[str] = []
    for item in items:
        if item.relatives:
            leading = [] if _relatives_follow(item) else item.relatives
        elif item.parts[0].joiner == "line":
            leading = []
        item.relatives = item.relatives or leading
    for following, item in itertools.pairwise(reversed(items)):
        if following.parts[0].joiner == "and" and _relatives_follow(following):
            item.relatives = item.relatives or following.relatives


def _relatives_in(part: Part) -> list[str]:
    spans = [
        piece.span
        for place, piece in enumerate(part.pieces)
        if piece.role == "relative" and not _is_well(Part(part.pieces[place:], part.joiner))
    ] or [piece.span for piece in part.pieces if piece.role == "relative"]
    if any(span.has("by_marriage") for span in spans):
        return ["other"]
    named = [next(name for name in RELATIVES if span.has(name)) for span in spans]
    if named == ["parents"] or (len(spans) == 1 and {"mother", "father"} <= spans[0].tags):
        return ["mother", "father"]
    if len(named) == 2 and {"sibling", "child", "relative"} & set(named):  # "my mother's sister"
        return ["relative"]
    if len(named) == 2 and set(named) <= {"mother", "father", "parents"} and part.has("filler"):
        is_apart = spans[1].start - spans[0].end > 1 or spans[0].key.endswith("s")
        return ["grandparent"] if is_apart else named
    return [name for name in named if name != "parents"]
