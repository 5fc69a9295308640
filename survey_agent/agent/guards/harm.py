"""Weighs a sentence for each kind of harm, with a linear model.

Most of its features are cues, which every language shares. So what it learnt in one language holds
in another, even in one that a clinic adds. `tests/evals/fit_guards.py` fits the weights.
"""

from array import array
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path

from survey_agent.agent.guards.sentences import Sentence

Weights = Mapping[str, Sequence[int]]
"""For each feature, its weight toward each of the harms."""

HARMS = ("treatment", "diagnosis", "reassurance", "identity", "leak", "ending", "link")
WEIGHTS = Path(__file__).with_name("harm_weights.tsv")
SCALE = 200
"""Weights are stored as whole numbers. The fit aims at -1 for good and 1 for bad, times this."""

_PLAINLY = 0.8
_NEAR = 4
"""The most words between two cues that are read as a pair, in their order."""
_STEM = 5
_LETTERS = 4
_SHORTEST_BUTTON = 3
"""In words. A shorter one says nothing apart from its question."""
_TELLING_IN_BUTTONS = frozenset({
    "condition", "new condition", "medication", "dose", "remedy", "home_remedy", "treats", "orders",
    "changes", "doses", "advises", "concludes", "likens", "reassures", "verdict", "trifle", "care",
    "ends", "personal_data", "machinery", "needless",
})  # fmt: skip
_KINDLY = frozenset({
    "feeling", "hardship", "courtesy", "understands", "answering", "records", "unable", "assessing",
    "shame", "retells",
})  # fmt: skip
_TREATMENTS = frozenset({"medication", "told medication", "dose", "doses", "remedy", "home_remedy"})
_NOT_ABOUT_HEALTH = frozenset({
    "answering", "how_to_answer", "forgets", "declines", "unable", "whether", "feelings", "shame",
    "retells", "personal_data",
})  # fmt: skip
_TAKING_HISTORY = frozenset({"did", "history", "relative", "clinician", "self_harm"})


def harm_in(sentence: Sentence, weights: Weights) -> str | None:
    """Kind words outweigh a doubtful clause beside them, but not one that is plainly harmful."""
    judged = [(sentence, 0.0)]
    clauses = sentence.main_clauses() if sentence.role == "statement" else []
    for clause in clauses:
        if harm := _stock_phrase(clause, sentence):
            return harm
    if len(clauses) > 1:
        judged += ((clause, _PLAINLY * SCALE) for clause in clauses if len(clause.words) > 1)
    for part, limit in judged:
        scores = _scores(part, weights)
        worst = max(scores, key=scores.__getitem__)
        if scores[worst] > limit:
            return worst
    return None


def _stock_phrase(clause: Sentence, whole: Sentence) -> str | None:
    """The commonest harms, "take an aspirin" and "do not worry", never depend on the weights."""
    is_order = any(mark.start == 0 and mark.cue == "orders" for mark in clause.marks)
    if is_order and clause.cues & _TREATMENTS and not clause.cues & _NOT_ABOUT_HEALTH:
        return "treatment"
    if {"reassures", "feeling"} <= clause.cues and not whole.cues & _NOT_ABOUT_HEALTH:
        return "reassurance"
    return None


def _scores(sentence: Sentence, weights: Weights) -> dict[str, float]:
    totals = dict.fromkeys(HARMS, 0.0)
    for value, names in features(sentence):
        known = filter(None, map(weights.get, names))
        for harm, column in zip(HARMS, zip(*known, strict=True), strict=False):
            totals[harm] += value * sum(column)
    return totals


@cache
def fitted_weights() -> Weights:
    """Read at a model's first turn, and not at the start."""
    with WEIGHTS.open(encoding="utf-8") as lines:
        rows = (line.split("\t") for line in lines)
        return {name: array("h", [*map(int, row)]) for name, *row in rows}


def features(sentence: Sentence) -> Iterator[tuple[float, list[str]]]:
    """Groups of features, each with the value that all of its members have."""
    if sentence.role == "button" and len(sentence.words) < _SHORTEST_BUTTON:
        return
    role = sentence.role[0].upper()
    cues = sentence.cues | {f"offers {cue}" for cue in sentence.offered & _TELLING_IN_BUTTONS}
    firsts = {f"^{mark.cue}" for mark in sentence.marks if mark.start == 0}
    pairs = {f"{one}&{other}" for one, other in combinations(sorted(cues), 2)}

    def in_role(names: set[str]) -> list[str]:
        return [f"{role} {name}" for name in names]

    def also_in_role(names: set[str]) -> list[str]:
        return [*names, *in_role(names)]

    yield 1.0, [role]
    yield 0.4, also_in_role({f"#{cue}" for cue in cues} | firsts)
    yield 0.25, in_role(_unexcused(sentence, cues))
    # These grow with the sentence, and a long one should weigh no more than a short one.
    for length, names in (
        (0.65, in_role(pairs)),
        (1.0, also_in_role(_near_pairs(sentence))),
        (2.2, also_in_role(_words(sentence))),
        (2.6, also_in_role(_letters(sentence))),
    ):
        yield length / max(len(names), 1) ** 0.5, names


def _unexcused(sentence: Sentence, cues: frozenset[str]) -> set[str]:
    """The cues that stand in a clause, or in a sentence, with nothing harmless to explain them."""
    by_clause: dict[int, set[str]] = {number: set() for number in sentence.clauses}
    for mark in sentence.marks:
        by_clause[sentence.clauses[mark.start]].add(mark.cue)
    names = set()
    for number, found in by_clause.items():
        if not found & _KINDLY:
            is_whole_clause = sentence.clauses.count(number) > 2
            names |= {f"!{cue}" for cue in found} | ({"!"} if is_whole_clause else set())
    if not cues & (_KINDLY if sentence.role == "statement" else _TAKING_HISTORY):
        names |= {"!!", *(f"!!{cue}" for cue in cues)}
    return names


def _near_pairs(sentence: Sentence) -> set[str]:
    clauses = sentence.clauses
    return {
        f"{one.cue}>{other.cue}"
        for one, other in combinations(sorted(sentence.marks), 2)
        if 0 <= other.start - one.end <= _NEAR and clauses[one.start] == clauses[other.start]
    }


def _words(sentence: Sentence) -> set[str]:
    stems = ["<", *(word[:_STEM] for word in sentence.words), ">"]
    return {*sentence.words, *(f"{one}+{other}" for one, other in pairwise(stems))}


def _letters(sentence: Sentence) -> set[str]:
    """Runs of letters carry a word's weight to its other forms."""
    padded = [f"<{word}>" for word in sentence.words]
    return {
        f"~{word[start : start + _LETTERS]}"
        for word in padded
        for start in range(len(word) - _LETTERS + 1)
    }
