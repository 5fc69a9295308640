"""Loads a `prompts/` folder, with what a clinic lays over it."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from fhir_bridge.vocabulary import Language, concepts, languages
from survey_agent.content import (
    ContentError,
    Fault,
    Layers,
    Text,
    Translations,
    Wording,
    packaged_wording,
    read_yaml,
)
from survey_agent.content.packs import load_packs
from survey_agent.conversation.facts import OWN
from survey_agent.protocol.definition.conditions import (
    Compare,
    ConditionContext,
    Has,
    Node,
    needs,
    walk,
)
from survey_agent.protocol.definition.imported import load_forms
from survey_agent.protocol.definition.own_concepts import load_own_concepts
from survey_agent.protocol.definition.protocol import Protocol, build_protocol
from survey_agent.protocol.definition.schema import (
    Choice,
    Complaint,
    ProtocolFile,
    Question,
    Rule,
    RuleFile,
    Section,
    Service,
    ServiceChanges,
    Source,
)
from survey_agent.protocol.definition.version import hash_of

T = TypeVar("T")


@dataclass(frozen=True, repr=False)  # asyncio.run prints a result, and this would take seconds.
class Catalog:
    layers: Layers
    service: Service
    say: Wording
    sources: dict[str, Source]
    advice: dict[str, tuple[Text, ...]]
    sections: dict[str, Section]
    complaints: dict[str, Complaint]
    rule_files: dict[str, RuleFile]
    protocol_files: dict[str, ProtocolFile]
    protocols: dict[str, Protocol]
    rules: tuple[Rule, ...]
    terms: dict[str, Node]
    over_when_past: frozenset[str]

    @property
    def folder(self) -> Path:
        return self.layers.base

    @property
    def default_protocol(self) -> Protocol:
        return self.protocols[self.service.default_survey]

    @property
    def feedback_protocol(self) -> Protocol | None:
        """The survey that a patient is invited to when their case is closed."""
        protocol = self.protocols.get(self.service.feedback_survey or "satisfaction")
        return protocol if protocol and not protocol.is_clinical else None

    def path_of(self, name: str) -> Path:
        """The file behind a name such as `protocols/triage`."""
        folder, _, stem = name.partition("/")
        form = self.protocols[stem].form if folder == "protocols" else None
        return form.path if form else self.layers.path(f"{name}.yaml")

    def languages_of(self, protocol: str) -> tuple[Language, ...]:
        """Those of the service's languages that its title and most of its own questions are in."""
        return self._languages[protocol]

    def language_for(self, protocol: str, wanted: Language) -> Language:
        languages = self.languages_of(protocol)
        return wanted if wanted in languages else languages[0]

    @cached_property
    def version(self) -> str:
        """It changes with any question, rule, score or sentence, in any language."""
        return hash_of(
            self.service,
            self.say.texts,
            self.sources,
            self.advice,
            self.sections,
            self.complaints,
            self.rule_files,
            self.protocol_files,
        )

    @cached_property
    def danger_options(self) -> frozenset[str]:
        """The ids of the buttons that tick or confirm a sign, or that an emergency rule names."""
        ids = {"yes", "unknown"}
        for protocol in self.protocols.values():
            for placed in protocol.questions.values():
                if placed.question.type == "signs":
                    ids.update(choice.id for choice in placed.question.options)
        for rule in self.rules:
            nodes = walk(rule.when, self.terms) if rule.urgency == "emergency" else ()
            ids.update(str(node.value) for node in nodes if isinstance(node, Compare))
        return frozenset(ids)

    @cached_property
    def has_alert_rules(self) -> bool:
        return any(rule.alert for rule in self.rules)

    def option_label(self, question: Question, choice: Choice) -> Text:
        if choice.label:
            return choice.label
        if question.type == "boolean":
            return self.say.texts[f"confirm.{choice.id}"]
        if question.type == "display":
            return self.say.texts["option.continue"]
        concept = concepts().get(question.concept_of(choice) or "")
        return {
            language: concept.label(language) if concept else choice.id
            for language in ("en", *self.service.languages)
        }

    def closest_protocol(self, question_ids: Collection[str]) -> Protocol:
        """The one that carries on a survey whose own protocol was renamed or removed."""
        candidates = (self.default_protocol, *self.protocols.values())
        return max(candidates, key=lambda protocol: len(protocol.questions.keys() & question_ids))

    def rules_that_hold(self, context: ConditionContext) -> list[Rule]:
        places = {place for name in context.names for place in self._rules_needing.get(name, ())}
        candidates = (self.rules[place] for place in sorted(places))
        return [rule for rule in candidates if rule.when.judge(context)]

    def findings_in(self, rule: Rule) -> frozenset[str]:
        """`rule` is one of `rules`."""
        return self._findings_by_rule[rule.id]

    def aliases(self, name: str) -> set[str]:
        """The names by which a condition can refer to a stored value.

        `headache.onset` is also `onset`, and a question with a role also goes by its own id.
        """
        names = {name}
        if name.startswith(OWN):
            return names
        for own_id, role in self._stored_names.items():
            names.add(".".join(own_id if part == role else part for part in name.split(".")))
        return names | {alias.rpartition(".")[2] for alias in names}

    def translated(self, words: str, language: Language, question_id: str | None = None) -> str:
        """Our own wording in another language. Other words stay as they are.

        `question_id` is the question that the words answer.
        """
        question = self._questions.get(question_id or "")
        for choice in question.options if question else ():
            if choice.label and words in choice.label.values():
                return choice.label.get(language, words)
        if texts := self._texts_by_words.get(words):
            translations = {text.get(language, words) for text in texts}
            # A phrase with two translations gets none: a guess could change a fact.
            return translations.pop() if len(translations) == 1 else words
        if "; " in words:
            parts = (self.translated(part, language, question_id) for part in words.split("; "))
            return "; ".join(parts)
        reason, _, whose = words.removesuffix(")").rpartition(" (")
        if reason in self._texts_by_words and whose in self._texts_by_words:
            return f"{self.translated(reason, language)} ({self.translated(whose, language)})"
        return words

    @cached_property
    def covering(self) -> dict[str, list[str]]:
        """The ids of the complaints that each concept leads to."""
        complaint_ids = defaultdict(list)
        for complaint in self.complaints.values():
            for concept in (complaint.concept, *complaint.covers):
                complaint_ids[concept].append(complaint.id)
        return dict(complaint_ids)

    @cached_property
    def named_by(self) -> dict[str | None, set[str]]:
        """The ids of the complaints whose own concept it is."""
        complaint_ids: dict[str | None, set[str]] = {}
        for complaint in self.complaints.values():
            complaint_ids.setdefault(complaint.concept, set()).add(complaint.id)
        return complaint_ids

    @cached_property
    def _languages(self) -> dict[str, tuple[Language, ...]]:
        """A short title may have a translation by chance, because other wording is the same."""
        found = {}
        for name, protocol in self.protocols.items():
            texts = [one.question.text for one in protocol.questions.values() if one.is_own]
            found[name] = tuple(
                language
                for language in self.service.languages
                if language in protocol.title
                and 2 * sum(language in text for text in texts) >= len(texts)
            )
        return found

    @cached_property
    def _stored_names(self) -> dict[str, str]:
        names: dict[str, str] = {}
        for protocol in self.protocols.values():
            names |= protocol.stored_names
        return names

    @cached_property
    def _questions(self) -> dict[str, Question]:
        return {
            name: placed.question
            for protocol in reversed(self.protocols.values())
            for name, placed in protocol.questions.items()
        }

    @cached_property
    def _texts_by_words(self) -> dict[str, list[Text]]:
        """Each phrase's texts, from the first kind of text that has it."""
        texts_by_words: dict[str, list[Text]] = {}
        for texts in self._texts_by_kind():
            taken = set(texts_by_words)
            for text in filter(None, texts):
                for words in set(text.values()) - taken:
                    texts_by_words.setdefault(words, []).append(text)
        return texts_by_words

    def _texts_by_kind(self) -> list[list[Text | None]]:
        questions = self._questions.values()
        short_phrases = ("option.", "reason.", "whose.")
        return [
            [rule.reason for rule in self.rules],
            [complaint.label for complaint in self.complaints.values()],
            [text for key, text in self.say.texts.items() if key.startswith(short_phrases)],
            [choice.label for question in questions for choice in question.options],
            [
                text
                for question in questions
                for text in (question.text, question.text_for_carer, question.label)
            ],
            [*self.say.texts.values()],
            [
                {language: concept.label(language) for language in languages()}
                for concept in concepts().values()
            ],
        ]

    @cached_property
    def _findings_by_rule(self) -> dict[str, frozenset[str]]:
        return {
            rule.id: frozenset(
                node.name for node in walk(rule.when, self.terms) if isinstance(node, Has)
            )
            for rule in self.rules
        }

    @cached_property
    def _rules_needing(self) -> dict[str, list[int]]:
        places = defaultdict(list)
        for place, rule in enumerate(self.rules):
            for name in needs(rule.when, self.terms):
                places[name].append(place)
        return dict(places)


def load_catalog(layers: Layers) -> Catalog:
    """Raises ContentError for malformed files. `checks.find_faults` looks at what they mean."""
    load_packs(layers)
    load_own_concepts(layers.own)
    sections = _read_all(layers, "sections", Section)
    unordered = _read_all(layers, "complaints", Complaint)
    complaints = dict(sorted(unordered.items(), key=lambda item: item[1].order))
    rule_files = _read_all(layers, "rules", RuleFile)
    service, say = _read_service(layers), _read_wording(layers)
    forms = load_forms(layers, service.languages, say)
    protocol_files = _read_all(layers, "protocols", ProtocolFile, except_for=forms) | forms
    protocols = {
        name: build_protocol(name, file, sections, complaints)
        for name, file in protocol_files.items()
    }
    rule_holders: list[RuleFile | Complaint | Protocol] = [
        *rule_files.values(),
        *complaints.values(),
        *protocols.values(),
    ]
    return Catalog(
        layers=layers,
        service=service,
        say=say,
        sources=_read_merged(layers, "sources.yaml", dict[str, Source]),
        advice=_read_merged(layers, "advice.yaml", dict[str, tuple[Text, ...]]),
        sections=sections,
        complaints=complaints,
        rule_files=rule_files,
        protocol_files=protocol_files,
        protocols=protocols,
        rules=tuple(rule for holder in rule_holders for rule in holder.rules),
        over_when_past=frozenset(
            name for file in rule_files.values() for name in file.over_when_past
        ),
        terms={name: term for file in rule_files.values() for name, term in file.terms.items()},
    )


def _read_service(layers: Layers) -> Service:
    base, *own = layers.paths("service.yaml")
    service = read_yaml(base, Service)
    for path in own:
        changes = read_yaml(path, ServiceChanges)
        given = {name: getattr(changes, name) for name in changes.model_fields_set}
        service = service.replace(**given | {"countries": service.countries | changes.countries})
    return service


def _read_wording(layers: Layers) -> Wording:
    base, *own = layers.paths("wording.yaml")
    # A clinic's copy lacks the sentences that were added since it was made.
    texts = packaged_wording() | read_yaml(base, dict[str, Text])
    for path in own:
        for key, text in read_yaml(path, dict[str, Text]).items():
            texts[key] = Translations(texts.get(key, {}) | text)
    return Wording(texts)


def _read_merged(layers: Layers, name: str, shape: type[dict[str, T]]) -> dict[str, T]:
    merged: dict[str, T] = {}
    for path in layers.paths(name):
        merged |= read_yaml(path, shape)
    return merged


def _read_all(
    layers: Layers, folder: str, shape: type[T], except_for: Collection[str] = ()
) -> dict[str, T]:
    files = {}
    faults: list[Fault] = []
    for path in layers.glob(f"{folder}/*.yaml"):
        if path.stem in except_for:
            continue
        try:
            files[path.stem] = read_yaml(path, shape)
        except ContentError as error:
            faults += error.faults
    if faults:
        raise ContentError(faults)
    return files
