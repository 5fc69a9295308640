"""Replays interviews in which one model led, and another played the patient."""

import asyncio
from dataclasses import replace

import pytest

from tests.agent.wires import CHAT
from tests.evals.led.playing import NOON, RECORDINGS, Recording, play, read_stories
from tests.evals.scripts import assumed_answer

FACTS = {
    "en-4": ["Empagliflozin", "Cataract surgery", "Heart attack", "7.2%"],
    "pt-BR-3": ["Gliclazide", "850 duas vezes por dia", "210", "Allergies: None known"],
    "ru-3": ["Ibuprofen", "Loratadine", "Breastfeeding"],
    "hu-4": ["-2,9", "Escitalopram", "Hip fracture"],
    "es-1": ["arroyo", "cocinera", "Loperamide"],
}


class RecordedPatient:
    """Gives each recorded reply once, at a screen of the same topic."""

    def __init__(self, recording):
        self.screens = list(recording.screens)

    async def __call__(self, case, step, error):
        for screen in self.screens:
            if screen["topic"] == step.topic:
                self.screens.remove(screen)
                return screen["reply"]
        return assumed_answer(step, {})


def models_questions(recording):
    return [screen["question"] for screen in recording.screens if screen["kind"] == "model"]


@pytest.mark.slow
@pytest.mark.parametrize("story", FACTS)
def test_the_models_questions_are_shown_and_what_they_found_is_in_the_note(serve, provider, story):
    recorded = Recording.load(RECORDINGS / "model" / f"{story}.json")
    provider(*(request["reply"] for request in recorded.requests))
    clinic = replace(serve(model=CHAT).app.state.clinic, now=lambda: NOON)
    case = read_stories()[story]

    replayed = asyncio.run(play(clinic, case, RecordedPatient(recorded), with_model=True))

    assert models_questions(replayed) == models_questions(recorded)
    assert replayed.urgency == recorded.urgency
    assert "History, written by AI" in replayed.note
    assert [fact for fact in FACTS[story] if fact not in replayed.note] == []
