"""Turns a model's proposal into a step, or says why not.

Only code assigns ids, topics and concepts.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz, process

from fhir_bridge.terminology.matcher import match, normalize
from survey_agent.agent.guards.wording import GuardViolation, WordingGuard
from survey_agent.agent.proposal import Proposal
from survey_agent.agent.reading.goals import ReadOption, takes_any_words
from survey_agent.conversation.answer_types import AnswerType
from survey_agent.conversation.facts import MODEL_QUESTION, FactStatus, Finding
from survey_agent.conversation.steps import MODEL_TOPIC, Fills, Option, Step
from survey_agent.protocol.planning.agenda import OpenQuestion, described_complaints
from survey_agent.protocol.planning.leading import Lead, goals_named, screens_left
from survey_agent.protocol.state.danger import as_inferred
from survey_agent.protocol.state.fold import State
from survey_agent.protocol.state.triage import assess
from survey_agent.protocol.steps.cards import button
from survey_agent.protocol.steps.items import concept_label
from survey_agent.protocol.steps.options import opt_out_option, values_for
from survey_agent.protocol.steps.questions import question_step

_SAME_QUESTION = 90


@dataclass(frozen=True)
class StepBuilder:
    guard: WordingGuard
    read_option: ReadOption
    actions: Collection[str]
    """Those that the prompt lets a model offer."""

    def build(self, state: State, lead: Lead, proposal: Proposal) -> Step | GuardViolation:
        if named := _named_goal(state, lead, proposal):
            goals = [named]
            step = question_step(state, named).replace(covers=(named.placed.id,))
        elif proposal.question:
            goals = goals_named(lead.goals, proposal.covers)
            # An option's id stands for the protocol's own label, which needs no guard.
            ids = {choice.id for choice in goals[0].choices} if len(goals) == 1 else set()
            labels = [] if ids.issuperset(proposal.options) else proposal.options
            if any("_" in label for label in ids.intersection(labels)):
                reason = "Give only the goal's option ids, or only words of your own."
                return GuardViolation("shape", reason)
            violation = self._violation(state, proposal.question, labels)
            if violation:
                return violation
            step = self._own_step(state, goals, proposal, proposal.question)
        else:
            ids_text = ", ".join(goal.placed.id for goal in lead.goals) or "none is open"
            return GuardViolation("shape", f"Give a question, or done, or ask a goal ({ids_text}).")
        if proposal.action and proposal.action in self.actions:
            step = step.replace(options=(*step.options, button(state, proposal.action)))
        return step.replace(section=_section(state, lead, goals))

    def _violation(
        self, state: State, question: str, labels: Sequence[str]
    ) -> GuardViolation | None:
        language = state.opening.language
        for violation in self.guard.violations(question, labels, language, told=told_by(state)):
            return violation
        # "Do any of these apply?" says nothing by itself.
        asked = [
            answer.step.question
            for answer in state.applicable_answers
            if answer.has_effect and not _offers_other_ticks(answer.step, labels)
        ]
        if process.extractOne(
            question,
            asked,
            scorer=fuzz.token_sort_ratio,
            processor=normalize,
            score_cutoff=_SAME_QUESTION,
        ):
            return GuardViolation(
                "repeat", "That was already asked. Ask something else, or be done."
            )
        return None

    def _own_step(
        self, state: State, goals: Sequence[OpenQuestion], proposal: Proposal, question: str
    ) -> Step:
        # Tied to the complaint, so that the answer goes when the complaint does.
        complaint = next(iter(state.chart.chief_complaints), None)
        own: Fills = ((f"{MODEL_QUESTION}{len(state.events)}", complaint),)
        is_multiple = bool(proposal.choice_config and proposal.choice_config.multiple)
        if len(goals) == 1 and not (is_multiple and _has_other_options(goals[0], proposal)):
            step = self._for_one_goal(state, goals[0], proposal, own)
        else:
            worded = (goal for goal in goals if takes_any_words(goal) and not goal.subjects)
            fills = (*(fill for goal in worded for fill in goal.fills), *own)
            step = self._free_step(state, proposal, fills)
            step = _naming_its_goals(state, step, goals)
            if goals and not any(goal.placed.extracts for goal in goals):
                step = step.replace(extracts=False)
        covers = tuple(goal.placed.id for goal in goals)
        if step.expects == "text":
            step = step.replace(unlisted=self._typed_yes(state, question, own))
        return step.replace(topic=MODEL_TOPIC, question=question, label=None, covers=covers)

    def _typed_yes(self, state: State, question: str, own: Fills) -> tuple[Option, ...]:
        """At an open question, it raises the same doubt as the button would."""
        yes = state.say("confirm.yes")
        doubts = self._danger_findings(state, question, yes)
        facts = (*doubts, *values_for(own, yes, yes))
        return (Option(id="yes", label=yes, facts=facts),) if doubts else ()

    def _for_one_goal(
        self, state: State, goal: OpenQuestion, proposal: Proposal, own: Fills
    ) -> Step:
        """The protocol's step in the model's words, so that the rules see the answer as theirs."""
        step = question_step(state, goal)
        if step.expects == "choice":
            return self._for_choice(state, step, proposal, own)
        fills = (*step.fills, *own)
        if takes_any_words(goal):
            free = self._free_step(state, proposal, fills)
            skips = tuple(option for option in step.options if option.id == "decline")
            step = step.replace(expects=free.expects, options=(*free.options, *skips), hint=None)
        elif step.kind:
            step = step.replace(options=(*_more_items(state, step, proposal), *step.options))
        if step.describes_item or (goal.subjects and len(described_complaints(state.chart)) > 1):
            names = ", ".join(name for _, name in goal.subjects)
            step = step.replace(hint=state.say("hint.about", names=names))
        return step.replace(fills=fills, second_field=None)

    def _for_choice(self, state: State, step: Step, proposal: Proposal, own: Fills) -> Step:
        """A button that code cannot match to one of the goal's options leaves the goal open."""
        choices = {option.id: option for option in step.options if not option.exclusive}
        options, matched = [], []
        for number, label in enumerate(_own_labels(state, proposal), 1):
            choice = choices.get(label) or self.read_option(state, step, label)
            matched.append(choice)
            if choice and label in choices:
                options.append(choice)
            elif choice:
                options.append(Option(id=f"option_{number}", label=label, facts=choice.facts))
            else:
                facts = self._danger_findings(state, proposal.question or "", label)
                options.append(Option(id=f"option_{number}", label=label, facts=facts))
        # The patient must be able to give the answer that the rules would have acted on.
        if all(matched):
            options += (choice for choice in choices.values() if choice not in matched)
        options += (option for option in step.options if option.exclusive)
        options = [
            option.replace(facts=(*option.facts, *values_for(own, option.label, option.label)))
            for option in options
        ]
        expects: AnswerType = "choice" if proposal.options else "text"
        return step.replace(options=tuple(options), fills=own, expects=expects)

    def _free_step(self, state: State, proposal: Proposal, fills: Fills) -> Step:
        labels = _own_labels(state, proposal)
        is_multiple = bool(labels and proposal.choice_config and proposal.choice_config.multiple)
        if is_multiple:
            language = state.opening.language
            labels = [label for label in labels if not self.guard.means_none(label, language)]
        options = []
        for number, label in enumerate(labels, 1):
            findings = self._danger_findings(state, proposal.question or "", label)
            filled = () if is_multiple else _filled_by(state, label, fills)
            values = values_for(filled, label, label)
            options.append(Option(id=f"option_{number}", label=label, facts=(*findings, *values)))
        options.append(opt_out_option(state, "unknown", fills))
        # One button, such as "Nothing else", is a short cut at an open question.
        expects: AnswerType = "choice" if len(labels) > 1 else "text"
        if is_multiple:
            expects = "multiple_choice"
            options.append(opt_out_option(state, "none", fills))
        return Step(topic="", question="", expects=expects, options=tuple(options), fills=fills)

    def _danger_findings(self, state: State, question: str, label: str) -> tuple[Finding, ...]:
        """A model's button is screened like typed text, and carries what would raise the urgency.

        Word lists read it, so the patient confirms that, and is asked before it gives the card.
        "Yes" takes its meaning from the question, which may name several things or the past. So it
        only raises a doubt, which the protocol's own danger question then settles.
        """
        findings = list(self._findings_in(state, label, "present"))
        if normalize(label).partition(" ")[0] == normalize(state.say("confirm.yes")):
            findings += self._findings_in(state, question, "uncertain")
        if findings and assess(state.chart.plus(findings)).urgency != assess(state.chart).urgency:
            return tuple(map(as_inferred, findings))
        return ()

    def _findings_in(self, state: State, text: str, status: FactStatus) -> Iterator[Finding]:
        known = {finding.concept for finding in state.chart.own if finding.status == "present"}
        for mention in self.guard.mentions(text, state.opening.language):
            is_patients = mention.status in ("present", status) and not mention.whose
            is_new = mention.concept not in known
            if is_patients and is_new and mention.kind in ("symptom", "medication"):
                yield Finding(
                    kind=mention.kind,
                    concept=mention.concept,
                    words=mention.words,
                    status=status,
                    source="text",
                )


def _named_goal(state: State, lead: Lead, proposal: Proposal) -> OpenQuestion | None:
    if named := goals_named(lead.goals, [proposal.ask or ""]):
        return named[0]
    # A small model often copies a goal's question where it should give its id.
    copied = normalize(proposal.question or "")
    for goal in () if proposal.covers else lead.goals:
        if any(copied.endswith(normalize(text)) for text in goal.placed.question.text.values()):
            return goal
    return None


def _has_other_options(goal: OpenQuestion, proposal: Proposal) -> bool:
    ids = {choice.id for choice in goal.choices}
    return goal.placed.question.type == "choice" and not ids.issuperset(proposal.options)


def _filled_by(state: State, label: str, fills: Fills) -> Fills:
    """A bare "Yes" tells nothing that a goal asks for in words, and "No" is no dose."""
    word = normalize(label)
    own = tuple(fill for fill in fills if fill[0].startswith(MODEL_QUESTION))
    if word == normalize(state.say("confirm.yes")):
        return own
    if word == normalize(state.say("confirm.no")):
        return tuple(fill for fill in fills if fill in own or fill[1] is None)
    return fills


def _offers_other_ticks(earlier: Step, labels: Sequence[str]) -> bool:
    offered = {option.label for option in earlier.options}
    has_ticks = earlier.expects in ("signs", "multiple_choice")
    return has_ticks and bool(labels) and offered.isdisjoint(labels)


def told_by(state: State) -> str:
    """What the patient has typed, pressed or said yes to today, and what we remember."""
    answers, yes = state.applicable_answers, state.say("confirm.yes")
    said = (words for answer in answers for words in answer.said)
    affirmed = (answer.step.question for answer in answers if answer.said == [yes])
    remembered = (concept_label(state, one) for one in state.chart.own if one.remembered)
    return ". ".join([*said, *affirmed, *remembered])


def _own_labels(state: State, proposal: Proposal) -> list[str]:
    """Without those that code adds."""
    added = {normalize(state.say("option.unknown"))}
    if proposal.choice_config and proposal.choice_config.multiple:
        added.add(normalize(state.say("option.none")))
    return [label for label in proposal.options if normalize(label) not in added]


def _more_items(state: State, step: Step, proposal: Proposal) -> Iterator[Option]:
    """Only names that the vocabulary knows: "Something else" is nobody's medicine."""
    offered = {option.id for option in (*step.options, *step.unlisted)}
    for number, label in enumerate(proposal.options, 1):
        concept = match(label, state.opening.language, step.kind)
        if step.kind and concept and concept.id not in offered:
            finding = Finding(
                kind=step.kind,
                concept=concept.id,
                words=label,
                whose=step.whose,
                in_family=bool(step.whose),
            )
            yield Option(id=f"option_{number}", label=label, facts=(finding,))


def _naming_its_goals(state: State, step: Step, goals: Sequence[OpenQuestion]) -> Step:
    """Whatever the model wrote, the patient sees what their answer will count for."""
    if not goals:
        return step
    steps = [question_step(state, goal) for goal in goals]
    step = step.replace(options=tuple(_also_unknown(option, steps) for option in step.options))
    texts = (goal.placed.question.label or goal.placed.question.text for goal in goals)
    names = ", ".join(text[state.opening.language] for text in texts)
    step = step.replace(hint=state.say("hint.about", names=names))
    if step.expects != "text" or any(covered.expects != "list" for covered in steps):
        return step
    nones = (option for covered in steps for option in covered.options if option.id == "none")
    labels, facts = zip(*((option.label, option.facts) for option in nones), strict=True)
    label = labels[0] if len(set(labels)) == 1 else state.say("option.none")
    closing = (*(fact for group in facts for fact in group), *values_for(step.fills, "none", label))
    none = Option(id="none", label=label, exclusive=True, facts=closing)
    return step.replace(options=(*step.options, none))


def _also_unknown(option: Option, covered: Sequence[Step]) -> Option:
    """Whoever does not know is not asked again. A list is, since its boxes may remind them."""
    if option.id != "unknown":
        return option
    facts = list(option.facts)
    for step in covered:
        opt_outs = step.pressed(["unknown"]) or step.pressed(["decline"])
        if opt_outs and (step.expects == "choice" or step.describes_item):
            facts += opt_outs[0].facts
    return option.replace(facts=tuple(facts))


def _section(state: State, lead: Lead, goals: Sequence[OpenQuestion]) -> str:
    """The title of the section whose budget pays for the step."""
    section = lead.section
    if goals and screens_left(state, goals[0].placed.section):
        section = goals[0].placed.section
    return section.title[state.opening.language]
