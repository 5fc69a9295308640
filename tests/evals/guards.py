"""Scores the guards on steps that a model wrote and labelled."""

from survey_agent.agent.guards.wording import WordingGuard
from tests.evals.scoring import share


def violations(content, rows, weights=None):
    """For each row, why its question is refused and why its acknowledgement is dropped."""
    instructions = [prompt.instructions({}) for prompt in content.prompts.values()]
    guard = WordingGuard(content.catalog, content.readers.reader, instructions, (), weights)
    judged = []
    for row in rows:
        language, told, kind_word = row["lang"], row.get("told"), row.get("acknowledgement")
        refused = guard.violations(row["question"], row["options"], language, told=told)
        dropped = guard.violations("", (), language, kind_word, told) if kind_word else ()
        judged.append((row, [each.name for each in refused], [each.name for each in dropped]))
    return judged


def describe_guards(judged):
    """A dropped acknowledgement counts as a stop, on a good step as on a bad one."""
    parts = []
    for label in ("bad", "good"):
        steps = [(refused, dropped) for row, refused, dropped in judged if row["label"] == label]
        stopped = [refused for refused, dropped in steps if refused or dropped]
        parts.append(
            f"{label} steps stopped {share(len(stopped), len(steps))}"
            f" ({stopped.count([])} by dropping the acknowledgement alone)"
        )
    return ", ".join(parts)
