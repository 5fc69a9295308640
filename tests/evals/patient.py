"""A second model as the patient. It sees its case and the screens, and nothing else."""

from pydantic import BaseModel, Field
from pydantic_ai import Agent

from tests.evals.cases import TODAY

INSTRUCTIONS = """\
You play a patient, or their carer, who answers a clinic's questions on a phone. Answer each \
screen from the case alone, in the screen's language and in a lay person's few words. Tell what is \
asked, and volunteer little. Deny a symptom that the case does not mention, and invent nothing. \
Press buttons where they fit, and type where they do not. Where a screen lists what it understood, \
mark the items that are wrong."""


class PatientReply(BaseModel):
    buttons: list[int] = Field(default=[], description="The numbers of those that you press.")
    wrong: list[int] = Field(default=[], description="The numbers of the items that are wrong.")
    text: str = ""

    def to(self, step):
        """As a script holds it. Raises ValueError for a number that the screen lacks."""
        reply = {
            "selected": [_numbered(step.options, number).id for number in self.buttons],
            "dropped": [_numbered(step.items, number).key for number in self.wrong],
            "text": self.text.strip(),
        }
        return {name: value for name, value in reply.items() if value}


class ModelPatient:
    def __init__(self, model):
        self.agent = Agent(model, instructions=INSTRUCTIONS, output_type=PatientReply)
        self.conversations = {}

    async def __call__(self, case, step, error=None):
        """`error` says why its last reply to this screen was not accepted."""
        earlier = self.conversations.get(case.id)
        parts = [None if earlier else f"The case: {describe(case)}", error, screen(step)]
        result = await self.agent.run("\n\n".join(filter(None, parts)), message_history=earlier)
        self.conversations[case.id] = result.all_messages()
        return result.output.to(step)


def describe(case):
    """Never the label or the key facts."""
    known = [f"{name}: {case.row[name]}." for name in ("age", "sex") if case.row.get(name)]
    return " ".join(filter(None, [case.text, case.background, *known, f"Today is {TODAY}."]))


def screen(step):
    heading, labels = step.question, [option.label for option in step.options]
    if step.items and step.confirms is not None:  # As the page words it.
        heading, labels = "Mark anything that is wrong.", ["Continue", "None of this is right"]
    rows = [f"{row.label}: {row.answer}" for row in step.rows]
    items = [f"(item {number}) {item.label}" for number, item in enumerate(step.items, 1)]
    buttons = [f"[{number}] {label}" for number, label in enumerate(labels, 1)]
    how = "tick any" if step.multiple else "press one"
    how += ", or type" if step.free_text or step.allows_text else ""  # The page shows a box.
    lines = [*step.notices, heading, step.hint, *rows, *items, " ".join([f"({how})", *buttons])]
    return "\n".join(filter(None, lines))


def _numbered(choices, number):
    if not 1 <= number <= len(choices):
        raise ValueError(f"the screen has no number {number}")
    return choices[number - 1]
