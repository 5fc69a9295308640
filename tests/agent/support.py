from survey_agent.clinic.core.transcripts import load_state
from survey_agent.store.tables.surveys import Survey

LISTS = {
    "question": "Which illnesses, medicines or allergies do you have?",
    "covers": ["conditions", "medications", "allergies"],
}


def labels(patient):
    return [item["label"] for item in patient.step["items"]]


def asks(question, *options, **arguments):
    choices = {"options": list(options or ("Yes", "No"))}
    return {"question": question, "choiceConfig": choices, **arguments}


def state_of(patient):
    clinic = patient.client.app.state.clinic
    with clinic.database.read() as session:
        return load_state(clinic, session, session.get_one(Survey, patient.id))
