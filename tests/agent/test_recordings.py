"""Replays interviews in which one model led, and another played the patient."""

import asyncio
from dataclasses import replace

import pytest

from tests.agent.wires import CHAT
from tests.evals.led.playing import NOON, RECORDINGS, Recording, play, read_stories
from tests.evals.scripts import assumed_answer

FACTS = {
    "pt-BR-3": ["sem camisinha", "Discharge from the penis", "Allergies: None known"],
    "ru-1": ["Diclofenac", "Antacid", "Losartan"],
    "hu-4": ["Rosuvastatin", "Latanoprost", "Glaucoma", "egyedül él"],
    "es-4": ["8 mm", "anestesia general", "Vitamin C"],
    "en-4": ["Empagliflozin", "Amoxicillin", "cataract"],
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
