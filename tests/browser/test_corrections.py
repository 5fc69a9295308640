import base64

import httpx2
import pytest
from playwright.sync_api import expect

from tests.browser.test_console import DESK, SOON, assert_usable, press
from tests.clinic.support import unique_name
from tests.support import PASSWORD, Patient, code_of, eventually


@pytest.mark.slow
def test_a_clinician_corrects_a_medicine_and_the_urgency_and_the_ehr_follows(
    open_page, server, ehr
):
    # Given a delivered case of a patient who takes losartan
    name = f"{unique_name()}wwwwwwww"  # Wider than a phone.
    email = f"{name.split()[1]}@example.org"
    with httpx2.Client(base_url=server.url, timeout=60) as api:
        patient = Patient(api).finish(
            name=name, email=email, sign_in=["no"], medications=["losartan"]
        )
        desk = open_page(server.setup_link, viewport=DESK, reduced_motion="reduce")
        for label, value in (("Name", "Dr Lia"), ("E-mail", email), ("Password", PASSWORD)):
            desk.get_by_label(label).fill(value)
        press(desk, "Create account")
        desk.get_by_role("link", name=name).click()
        expect(desk.get_by_text("Delivered")).to_be_visible(**SOON)

        # When the clinician corrects the medicine
        desk.get_by_role("link", name="Correct: Losartan").click()
        assert_usable(desk)
        desk.get_by_label("What it is").fill("Valsartan")
        desk.get_by_label("Dose").fill("80 mg once a day")
        press(desk, "Save")

        # And has typed a new urgency, when the patient reports something more
        press(desk, "Take this case")
        desk.get_by_label("Emergency").check()
        desk.get_by_label("Reason").fill("Slurred speech on the phone")
        patient.answer("now I have a cough")

    # Then the page shows that, keeps what was typed, and saves only once it has been read
    expect(desk.get_by_text("This case has changed")).to_be_visible(**SOON)
    expect(desk.get_by_text("now I have a cough").first).to_be_visible()
    press(desk, "Save urgency")
    expect(desk.get_by_role("alert").get_by_text("Nothing was saved")).to_be_visible()
    press(desk, "Save urgency")
    expect(desk.get_by_role("heading", name="Emergency")).to_be_visible()

    # And the EHR has both corrections
    patient_id = ehr.patient(email)["id"]

    def note():
        [document] = ehr.about(patient_id, "DocumentReference")
        return base64.b64decode(document["content"][0]["attachment"]["data"]).decode()

    eventually(lambda: "Urgency: Emergency" in note())
    expect(desk.get_by_text("Delivered")).to_be_visible(**SOON)
    medicines = {
        statement["medicationCodeableConcept"]["text"]: statement
        for statement in ehr.about(patient_id, "MedicationStatement")
    }
    assert medicines["Losartan"]["status"] == "entered-in-error"
    valsartan = medicines["Valsartan"]
    assert (valsartan["status"], valsartan["dosage"][0]["text"]) == ("active", "80 mg once a day")
    assert valsartan["medicationCodeableConcept"]["coding"][0]["display"].lower() == "valsartan"
    assert [flag["status"] for flag in ehr.about(patient_id, "Flag")] == ["active"]
    assert code_of(ehr.about(patient_id, "Encounter")[0]["priority"]) == "emergency"
    assert "Slurred speech on the phone" in note()
    desk.get_by_role("link", name="Correct the record").click()
    assert_usable(desk)
