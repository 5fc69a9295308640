"""The cases that are played through the interview, and the files that hold their scripts."""

import json
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import groupby
from pathlib import Path

SCRIPTS = Path(__file__).with_name("scripts")
STORIES = Path(__file__).with_name("stories")
VIGNETTE_SETS = ("semigran_full", "levine")
STORY_SETS = ("tuned_on", "held_out")
TODAY = date(2026, 1, 1)

_COUNTRIES = {"pt-BR": "BR", "en": "US", "ru": "RU", "hu": "HU", "es": "ES"}
_RELATIONSHIPS = ("child", "parent", "partner", "other")


@dataclass(frozen=True)
class Case:
    id: str
    text: str = ""
    background: str = ""
    """What the patient knows, and tells only when asked."""
    language: str = "en"
    country: str = "BR"
    given: dict = field(default_factory=dict)
    """The answers that are no player's to choose."""
    row: dict = field(default_factory=dict)
    """With the label, which a player never sees."""


def read_lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def read_set(data, name):
    return read_lines(Path(data) / f"triage_{name}.jsonl")


def read_cases(data, name):
    if name in STORY_SETS:
        return [story_case(row) for row in read_lines(STORIES / f"{name}.jsonl")]
    return [Case(id=row["id"], text=row["text"], row=row) for row in read_set(data, name)]


def read_scripts(name):
    paths = [*SCRIPTS.glob(f"{name}.jsonl"), *SCRIPTS.glob(f"{name}/*.jsonl")]
    return {row["id"]: row["answers"] for path in paths for row in read_lines(path)}


def write_scripts(name, cases, scripts):
    """Stories have a file for each language, so that several players can work at once."""
    ordered = sorted(cases, key=lambda case: (case.language, case.id))
    for language, group in groupby(ordered, key=lambda case: case.language):
        path = SCRIPTS / (f"{name}/{language}.jsonl" if name in STORY_SETS else f"{name}.jsonl")
        rows = [
            {"id": case.id, "labelled_by": "model", "answers": scripts[case.id]}
            for case in group
            if case.id in scripts
        ]
        path.parent.mkdir(exist_ok=True)
        lines = (json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
        path.write_text("".join(lines), encoding="utf-8")


def story_case(row):
    born = TODAY - timedelta(days=round(row["age"] * 365.25) + 1)
    subject = row["subject"]
    given = {
        "subject": {"selected": ["self" if subject == "self" else "other"]},
        "relationship": {"selected": [subject if subject in _RELATIONSHIPS else "relative"]},
        "birth_date": {"text": born.isoformat()},
        "sex": {"selected": [row["sex"] or "other"]},
        "complaint": {"text": row["text"]},
    }
    return Case(
        id=row["id"],
        text=row["text"],
        background=row["background"],
        language=row["lang"],
        country=_COUNTRIES[row["lang"]],
        given=given,
        row=row,
    )
