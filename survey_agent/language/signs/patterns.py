"""The patterns of the signs and the hints, sorted by what they need."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from fhir_bridge.vocabulary import concepts
from survey_agent.language.lexicon import hint_tag
from survey_agent.language.reading_files import Group, Pattern, ReadingFiles, Term


class ConceptPattern(NamedTuple):
    """One pattern for one concept."""

    concept: str
    pattern: Pattern
    terms: frozenset[Term]
    """Those that the text must have."""
    tags: frozenset[str]

    @classmethod
    def of(cls, concept: str, pattern: Pattern) -> "ConceptPattern":
        tags = frozenset[str]().union(*pattern.terms)
        return cls(concept, pattern, frozenset(pattern.required_terms), tags)

    @property
    def named(self) -> frozenset[str]:
        return self.tags.union(self.pattern.unless, self.pattern.without)


class PatternSet:
    def __init__(self, files: ReadingFiles) -> None:
        self.roles = files.roles
        self.unless = {
            concept: tuple(sign.unless) for concept, sign in files.signs.items() if sign.unless
        }
        plain = [
            ConceptPattern.of(concept, pattern)
            for concept, sign in files.signs.items()
            for pattern in sign.patterns
        ]
        self.of_parts = [entry for entry in plain if concepts().keys().isdisjoint(entry.named)]
        self.of_concepts = [entry for entry in plain if concepts().keys() & entry.named]
        """These name a concept, so they wait for the others."""

        self.hints = list(_hint_patterns(files))
        loosened = {concept for hints in files.hints for concept in hints.loosened}
        self.loosened = [entry for entry in plain if entry.concept in loosened]
        self.hinted = loosened | {entry.concept for entry in self.hints}
        """The concepts that are worth a question when they are only matched loosely."""

        self.used = set[str]().union(*self.unless.values())
        self.used.update(*(entry.named for entry in (*plain, *self.hints)))

        self.terms_with: dict[str, list[Term]] = defaultdict(list)
        """For each tag, the required terms that it would do for."""
        for term in {term for entry in (*plain, *self.hints) for term in entry.terms}:
            for tag in term:
                self.terms_with[tag].append(term)


def _hint_patterns(files: ReadingFiles) -> Iterator[ConceptPattern]:
    for hints in files.hints:
        for concept, sign in hints.signs.items():
            own_phrases = Pattern(Group((hint_tag(concept),)))
            for pattern in [own_phrases, *sign.patterns]:
                vetoed = replace(pattern, unless=(*pattern.unless, *sign.unless))
                yield ConceptPattern.of(concept, vetoed)
