"""Says whom each word of a text is about."""

from typing import Literal, get_args

from fhir_bridge.vocabulary import concepts
from survey_agent.language.cues import PEOPLE, RELATIVES, Cue, StoryCue
from survey_agent.language.tokenized import Hit, TokenizedText

Whose = Literal[
    "mother", "father", "child", "sibling", "grandparent", "partner", "relative", "other"
]
_WHOSE: dict[str, Whose] = {whose.upper(): whose for whose in get_args(Whose)}
_LOSS_WITHIN = 5
_LEADS_WITHIN = 2


def experiencers(text: TokenizedText) -> list[Whose | None]:
    """A person stays the subject until another is named; "he" and "she" go back to the last one."""
    found: list[Whose | None] = []
    current: Whose | None = None
    third: Whose | None = None
    last_end = 0
    for hit in sorted(
        (hit for hit in text.hits if hit.tag in PEOPLE), key=lambda hit: (hit.start, -hit.end)
    ):
        if hit.start < last_end or _is_onlooker(text, hit):
            continue
        if hit.tag in RELATIVES and _is_bystander(text, hit):
            third = third or _WHOSE[hit.tag]
            continue
        clause = text.clause(hit.start)
        # In "diabetes in my mother" and "asztmás vagyok" the person comes last.
        is_trailing = hit.tag != Cue.THIRD and hit.end == clause.end and last_end <= clause.start
        found += [current] * ((clause.start if is_trailing else hit.start) - len(found))
        last_end = hit.end
        if hit.tag in RELATIVES:
            current = _WHOSE[hit.tag]
            if _is_patients_relative(text, hit):
                found += [current] * (_sentence_end(text, hit) - len(found))
                current = third
            else:
                third = current
        else:
            current = third if hit.tag == Cue.THIRD else None
    return found + [current] * (len(text.words) - len(found))


def named_together(text: TokenizedText) -> dict[tuple[int, Whose], set[Whose]]:
    """For a sentence and a relative, the others who share the subject: "mother and father"."""
    relatives = sorted(hit for hit in text.hits if hit.tag in RELATIVES)
    groups: list[list[Hit]] = []
    for hit in relatives:
        if groups and _are_listed(text, groups[-1], hit):
            groups[-1].append(hit)
        else:
            groups.append([hit])
    together = {}
    for group in groups:
        people = {_WHOSE[hit.tag] for hit in group}
        for person in people:
            together[text.clause(group[0].start).sentence, person] = people - {person}
    return together


def _are_listed(text: TokenizedText, group: list[Hit], hit: Hit) -> bool:
    last = group[-1]
    if last[:2] == hit[:2]:  # "parents"
        return True
    between = range(last.end, hit.start)
    joins = [
        place for place in between if Cue.AND in text.tags[place] or text.words[place].text == ","
    ]
    if not joins or len(between) > len(joins) + 1:
        return False
    # In "asthma in my mother and my father has gout" each has an illness of their own.
    first = group[0]
    before = text.tags[text.clause(first.start).start : first.start]
    after = text.tags[hit.end : text.clause(hit.start).end]
    return not (_name_something(before) and _name_something(after)) and not _name_something(
        text.tags[last.end : hit.start]
    )


def _name_something(tags: list[set[str]]) -> bool:
    return not concepts().keys().isdisjoint(set().union(*tags))


def _is_onlooker(text: TokenizedText, hit: Hit) -> bool:
    """Whether this is the "I" of "I noticed", who tells of someone else and does not become the
    subject.
    """
    return hit.tag == Cue.SELF and text.has({Cue.ONLOOKER}, hit.start, hit.end + 1)


def _is_bystander(text: TokenizedText, hit: Hit) -> bool:
    """Whether this is the husband of "my husband made me come" or "since my husband died"."""
    if text.has_aside({StoryCue.ONLY_SENDS}, hit.end, hit.end + 1):
        return True
    if _leading_cue(text, hit, StoryCue.CAUGHT_FROM):
        return True
    clause = text.clause(hit.start)
    # "Hurt my back lifting my son", but not "was playing with my son and fell".
    if company := _leading_cue(text, hit, StoryCue.IN_COMPANY):
        return any(tags - set(Cue) for tags in text.tags[clause.start : company.start])
    start, end = max(clause.start, hit.start - _LOSS_WITHIN), min(clause.end, hit.end + 2)
    is_loss = text.has_aside({StoryCue.LOSS}, start, end)
    # "Since my father died of a stroke" goes on to his own illness.
    has_cause = _name_something(text.tags[hit.end : min(clause.end, hit.end + _LOSS_WITHIN)])
    return is_loss and text.has_aside({StoryCue.AFTER_A_LOSS}, start, end) and not has_cause


def _leading_cue(text: TokenizedText, relative: Hit, cue: StoryCue) -> Hit | None:
    """It may be parted from the relative by "my" or "to my"."""
    start = text.clause(relative.start).start
    for hit in text.asides.get(cue, ()):
        if start <= hit.start and 0 <= relative.start - hit.end <= _LEADS_WITHIN:
            return hit
    return None


def _is_patients_relative(text: TokenizedText, hit: Hit) -> bool:
    """Whether this is "his father" or the like: an aside in an account of someone else."""
    return text.has({Cue.THEIR}, hit.start - 1, hit.start + 1)


def _sentence_end(text: TokenizedText, hit: Hit) -> int:
    number = text.clause_at[hit.start]
    while number + 1 < len(text.clauses) and text.clauses[number + 1].joined_by:
        number += 1
    return text.clauses[number].end
