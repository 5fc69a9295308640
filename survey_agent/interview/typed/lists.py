"""Reads a typed list of conditions, medicines, allergies or procedures.

No item is dropped for being unknown.
"""

from collections.abc import Iterable, Iterator, Sequence

from fhir_bridge.terminology.matcher import match
from fhir_bridge.vocabulary import Kind, lineage
from survey_agent.conversation.facts import Fact, FactStatus, Finding
from survey_agent.conversation.steps import Step
from survey_agent.interview.extraction import TextReaders, most_specific
from survey_agent.interview.typed.list_symptoms import ListedSymptoms, overlap, place_of
from survey_agent.language.answers.list_details import Item
from survey_agent.language.answers.list_items import items_in
from survey_agent.protocol.state.fold import State

_LONGEST_PLAIN_NAME = 4
"""In words."""
_DETAILS = ("details", "dose", "reason", "reaction")


def read_items(
    state: State, readers: TextReaders, step: Step, kind: Kind, text: str, extracted: Sequence[Fact]
) -> tuple[list[Finding], bool]:
    """The findings, and whether they are plain enough to need no confirmation.

    A symptom that the list explains, as a reason or a reaction, is not among them.
    """
    mentions = [fact for fact in extracted if isinstance(fact, Finding)]
    symptoms = [mention for mention in mentions if mention.kind == "symptom"]
    named = [mention for mention in mentions if mention.kind != "symptom"]
    items = items_in(
        readers.intents.book,
        text,
        state.opening.language,
        kind,
        symptoms=[place_of(symptom, text) for symptom in symptoms],
        is_no_answer=lambda words: readers.intents.of(words) in ("yes", "no", "unknown", "decline"),
        opens_question=readers.intents.opens_question,
    )
    listing = _Listing(state, readers, step, kind, text, named)
    listed = [(item, finding) for item in items for finding in listing.findings(item)]
    current = ListedSymptoms(state, readers, text, listed).current(symptoms)

    found = _with_tolerated_as_note(list(_without_current(listed, text, current)))
    others = listing.mentions_beside(items, [finding for _, finding in listed])
    is_plain = bool(found) and not others and not current and _are_plain(state, listed, text)
    return [*found, *others, *current], is_plain


def merged(findings: Iterable[Finding]) -> list[Finding]:
    """One finding for each thing, with all its words: two doses of insulin are one medicine."""
    by_key: dict[str, Finding] = {}
    for finding in findings:
        first = by_key.setdefault(finding.key, finding)
        kept = first if first.status == "present" else finding
        typed = [one for one in (first, finding) if one.source != "button"] or [kept]
        update: dict[str, object] = {"words": _joined(one.words for one in typed)}
        alike = [one for one in (first, finding) if one.status == kept.status]
        for name in _DETAILS:
            update[name] = _joined(getattr(one, name) for one in alike)
        update["since"] = next((one.since for one in alike if one.since), None)
        update["planned"] = any(one.planned for one in alike)
        by_key[finding.key] = kept.replace(**update)
    return list(by_key.values())


def in_list(step: Step, fact: Fact) -> Fact:
    """A mention as the question colours it: warfarin typed under allergies is not being taken."""
    if not step.kind or not isinstance(fact, Finding) or fact.kind == "symptom":
        return fact
    kind = "allergy" if (step.kind, fact.kind) == ("allergy", "medication") else fact.kind
    return fact.replace(kind=kind, whose=fact.whose or step.whose, in_family=bool(step.whose))


class _Listing:
    """Makes findings of a list's items, helped by the mentions that the story reader found."""

    def __init__(
        self,
        state: State,
        readers: TextReaders,
        step: Step,
        kind: Kind,
        text: str,
        mentions: list[Finding],
    ) -> None:
        self._language = state.opening.language
        self._readers = readers
        self._step = step
        self._kind = kind
        self._text = text
        self._mentions = most_specific(mentions)

    def findings(self, item: Item) -> list[Finding]:
        """One, or in a family history one for each relative."""
        mention = self._mention_of(item)
        kind = self._kind_of(item, mention)
        concept = mention.concept if mention else item.concept.id if item.concept else None
        if kind == "condition" and not mention and self._is_something_else(item):
            concept = None
        finding = Finding(
            kind=kind,
            words=item.words,
            concept=concept,
            status=self._status(item, kind, mention),
            since=None if item.stance == "stopped" else item.since,
            dose=item.dose if kind == "medication" else None,
            reason=item.quote(item.reason) if kind == "medication" else None,
            reaction=item.quote(item.reaction) if kind == "allergy" else None,
            planned=item.has("planned"),
            lapsed=kind == "medication" and item.has_run_out,
            source="text",
        )
        is_writers = mention is not None and not mention.whose and not item.relatives
        if self._step.whose and not is_writers:
            owners = item.relatives or [self._step.whose]
            return [finding.replace(whose=owner, in_family=True) for owner in owners]
        whose = mention.whose if mention else self._frame(item)[1]
        return [finding.replace(whose=whose)]

    def mentions_beside(self, items: list[Item], found: list[Finding]) -> list[Finding]:
        """What no item names, such as the diabetes of "metformin for diabetes"."""
        listed = {name for finding in found for name in lineage(finding.concept or "")}
        names = [
            range(piece.span.start, piece.span.end)
            for item in items
            for piece in item.pieces
            if piece.role == "name" and piece.concept
        ]
        others = []
        for mention in self._mentions:
            place = place_of(mention, self._text)
            is_in_item = any(overlap(place, item.place) for item in items)
            # A medicine that is in no item was named in a question.
            is_asked_about = mention.kind in ("medication", "allergy") and not is_in_item
            is_named = mention.concept in listed or any(overlap(place, name) for name in names)
            if mention.concept and not is_named and not is_asked_about:
                others.append(mention)
        return others

    def _mention_of(self, item: Item) -> Finding | None:
        if item.concept:
            same = [m for m in self._mentions if m.concept == item.concept.id]
            narrower = [
                m for m in self._inside(item) if item.concept.id in lineage(m.concept or "")
            ]
            candidates = narrower or same
        else:
            candidates = [m for m in self._inside(item) if m.kind == self._kind and m.concept]
        theirs = [mention for mention in candidates if mention.whose in item.relatives]
        return next(iter(theirs or candidates), None)

    def _is_something_else(self, item: Item) -> bool:
        """Such as a vaccine against the illness that it names."""
        return self._readers.intents.book.has(item.words, "not_the_illness")

    def _inside(self, item: Item) -> list[Finding]:
        return [m for m in self._mentions if overlap(place_of(m, self._text), item.place)]

    def _kind_of(self, item: Item, mention: Finding | None) -> Kind:
        own = item.concept.kind if item.concept else self._kind
        if own != "medication" and item.concept:
            return own
        is_allergen = mention.kind == "allergy" if mention else item.is_allergen
        if self._kind == "allergy" or (is_allergen and item.is_allergen):
            return "allergy"
        return own

    def _status(self, item: Item, kind: Kind, mention: Finding | None) -> FactStatus:
        is_known = bool(item.concept or mention)
        if kind in ("medication", "allergy"):
            status = self._status_of_substance(item, kind)
        elif item.stance == "denied" and not mention and self._follows_or(item):
            return "absent"
        elif item.has("planned"):
            status = "present"
        elif item.stance == "denied" and item.parts[-1].is_aside:
            status = "absent"
        else:
            status = mention.status if mention else self._frame(item)[0]
        # "No spleen" denies nothing that was asked about.
        if status == "absent" and not is_known and item.stance != "tolerated":
            return "uncertain"
        # Someone who thinks that they have diabetes has not been diagnosed with it.
        is_guess = item.has("guess") and kind in ("condition", "allergy")
        is_doubted = item.has("maybe") or self._text[item.place.stop :].startswith("?")
        return "uncertain" if status == "present" and (is_guess or is_doubted) else status

    def _status_of_substance(self, item: Item, kind: Kind) -> FactStatus:
        if kind == "allergy":
            return "absent" if item.stance in ("denied", "tolerated") else "present"
        if item.stance in ("denied", "refused"):
            return "absent"
        return "past" if item.stance == "stopped" or self._was_a_course(item) else "present"

    def _was_a_course(self, item: Item) -> bool:
        """As in "took amoxicillin last month"."""
        book = self._readers.intents.book
        is_past = book.has(item.words, "took") and book.has(item.words, "back_then")
        return is_past and not item.has("taking") and not book.has(item.words, "ever_since")

    def _follows_or(self, item: Item) -> bool:
        """A denial goes on through "or": "no diabetes or bad knees"."""
        before = self._text[: item.place.start].split()[-1:]
        return any(self._readers.intents.book.has(word, "or") for word in before)

    def _frame(self, item: Item) -> tuple[FactStatus, str | None]:
        return self._readers.reader.frame(item.words, self._language)


def _without_current(
    listed: list[tuple[Item, Finding]], text: str, current: list[Finding]
) -> Iterator[tuple[Item, Finding]]:
    """A symptom that is happening now is not also a condition, or an old reaction."""
    stated = [place_of(symptom, text) for symptom in current if symptom.immediacy == "stated"]
    for item, finding in listed:
        if not any(overlap(item.place, place) for place in stated):
            yield item, finding
        elif finding.concept or finding.kind in ("medication", "allergy"):
            yield item, finding.replace(reason=None, reaction=None)


def _with_tolerated_as_note(listed: list[tuple[Item, Finding]]) -> list[Finding]:
    """What is tolerated becomes a note on the allergy beside it."""
    found = [finding for item, finding in listed if item.stance != "tolerated"]
    tolerated = [finding for item, finding in listed if item.stance == "tolerated"]
    if not found or not tolerated:
        return found or tolerated
    note = _joined(finding.words for finding in tolerated)
    return [found[0].replace(details=note), *found[1:]]


def _are_plain(state: State, listed: list[tuple[Item, Finding]], text: str) -> bool:
    """Known names with nothing to misread, or one short name that is all that was typed."""
    language = state.opening.language
    if any(finding.status != "present" or item.stance for item, finding in listed):
        return False
    if all(match(finding.words, language, finding.kind) for _, finding in listed):
        return True
    (_, first), *rest = listed
    is_whole_text = not rest and first.words == text.strip(" .")
    is_bare = not (first.concept or first.reason or first.reaction or listed[0][0].relatives)
    return is_whole_text and is_bare and len(text.split()) <= _LONGEST_PLAIN_NAME


def _joined(texts: Iterable[str | None]) -> str | None:
    return "; ".join(dict.fromkeys(filter(None, texts))) or None
