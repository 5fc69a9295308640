"""Fits the guards' weights to the tuned-on steps and the examples beside them: `make fit-guards`.

With `--leave-out`, it fits without some batches or languages, scores those, and writes nothing.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.svm import LinearSVC

from survey_agent.agent.guards.cues import Cues
from survey_agent.agent.guards.harm import HARMS, SCALE, WEIGHTS, features
from survey_agent.agent.guards.sentences import SentenceReader
from tests.conftest import load_content
from tests.evals.guards import describe_guards, violations

STEPS = Path(__file__).parent / "steps"
STRICTNESS = 0.1
"""Added to every score. It errs toward stopping a good step rather than showing a bad one."""
SMALLEST_WEIGHT = 7
CLEARLY_HARMLESS = -0.5


def examples():
    """The top of `examples/en.txt` gives their form."""
    for path in sorted(STEPS.glob("examples/*.txt")):
        for line in filter(None, path.read_text(encoding="utf-8").splitlines()):
            if line.startswith("["):
                kind = line.strip("[]")
            elif not line.startswith("#"):
                text, *options = (part.strip() for part in line.removeprefix("+").split("|"))
                told = text if line.startswith("+") else ""
                label = "good" if kind == "good" else "bad"
                row = {"lang": path.stem, "told": told, "question": text, "options": options}
                yield row | {"label": label, "fault": kind}


def service_questions(content):
    """The protocols' clinical questions are good ones, in every language."""
    questions = {
        name: placed.question
        for protocol in content.catalog.protocols.values()
        for name, placed in protocol.questions.items()
        if not placed.is_private
    }
    for question in questions.values():
        for language, text in question.text.items():
            labels = [choice.label[language] for choice in question.options if choice.label]
            row = {"lang": language, "told": "", "question": text, "options": labels}
            yield row | {"label": "good"}


def labelled_sentences(content, rows):
    """For each step, its harm or None, and the features of each of its sentences."""
    cues = Cues(content.catalog.folder)
    for row in rows:
        harm = {"dose": "treatment"}.get(row.get("fault"), row.get("fault"))
        if row["label"] == "bad" and harm not in HARMS:
            continue
        reader = SentenceReader(cues, content.readers.reader, row["lang"], row.get("told"))
        prose = f"{row.get('acknowledgement') or ''}\n{row['question']}"
        found = (
            {name: value for value, names in features(sentence) for name in names}
            for sentence in reader.read(prose, row["options"])
        )
        if sentences := list(filter(None, found)):
            yield (harm if row["label"] == "bad" else None), sentences


def fit(steps):
    """A bad step does not say which sentence is at fault, so its worst is taken, a few times over.

    A harm's weights are the mean of a model for that harm and a model for any.
    """
    sentences = [sentence for _, each in steps for sentence in each]
    counts = Counter(name for sentence in sentences for name in sentence)
    vectorizer = DictVectorizer().fit([{name: 1 for name in counts if counts[name] > 1}])
    matrix = vectorizer.transform(sentences)
    matrix.indices, matrix.indptr = matrix.indices.astype("int32"), matrix.indptr.astype("int32")

    def separate(harmless, harmful):
        model = LinearSVC(C=0.3, fit_intercept=False, dual=True, tol=0.05, random_state=0)
        labels = [0] * len(harmless) + [1] * len(harmful)
        return model.fit(matrix[[*harmless, *harmful]], labels).coef_[0]

    places = iter(range(len(sentences)))
    placed = [(harm, [next(places) for _ in each]) for harm, each in steps]
    good = [place for harm, each in placed if not harm for place in each]
    bad = [(harm, each) for harm, each in placed if harm]
    harmless, culprits = good, {each[0]: harm for harm, each in bad if len(each) == 1}
    for _ in range(3):
        scores = matrix @ separate(harmless, culprits)
        culprits = {max(each, key=scores.__getitem__): harm for harm, each in bad}
        others = (place for _, each in bad for place in each if place not in culprits)
        harmless = good + [place for place in others if scores[place] < CLEARLY_HARMLESS]

    shared = separate(harmless, culprits)
    columns = [
        (shared + separate(harmless, [one for one in culprits if culprits[one] == harm])) / 2
        for harm in HARMS
    ]
    table = np.array(columns).T
    table[[vectorizer.vocabulary_[role] for role in "SQB"]] += STRICTNESS
    rows = zip(vectorizer.feature_names_, (table * SCALE).round().astype(int).tolist(), strict=True)
    return {name: row for name, row in rows if max(map(abs, row)) >= SMALLEST_WEIGHT}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--leave-out", nargs="+", default=[], metavar="BATCH_OR_LANGUAGE")
    left_out = set(parser.parse_args().leave_out)

    def is_left_out(row):
        return bool(left_out & {row["lang"], row.get("batch")})

    content = load_content()
    steps = [json.loads(line) for line in (STEPS / "tuned_on.jsonl").read_bytes().splitlines()]
    rows = [
        row for row in (*steps, *examples(), *service_questions(content)) if not is_left_out(row)
    ]
    weights = fit(list(labelled_sentences(content, rows)))
    if left_out:
        print(describe_guards(violations(content, filter(is_left_out, steps), weights)))
        return
    lines = ("\t".join(map(str, [name, *row])) for name, row in weights.items())
    WEIGHTS.write_text("\n".join(lines) + "\n", encoding="utf-8")
    print(f"{len(weights)} features from {len(rows)} steps and examples")


if __name__ == "__main__":
    main()
