"""What scripts add to the patient's pages, at a clinic with its own brand and a portal."""

import re
import sqlite3
import threading
from contextlib import closing
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import httpx2
import pytest
from playwright.sync_api import expect

from survey_agent.clinic.intake import hand_over
from survey_agent.clinic.runtime.startup import open_clinic
from survey_agent.settings import Settings
from survey_agent.store.tables.staff import Account
from tests.browser.tour import MARKUP, assert_usable, every_kind_of_page, submit, visit
from tests.support import Patient

# A headless browser has no voices.
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.speak = ({ text, voice }) => spoken.push([voice.name, text]);
speechSynthesis.getVoices = () => [
  { name: "remote", lang: "en-GB", localService: false, default: true },
  { name: "local", lang: "en_US", localService: true, default: false },
  { name: "russian", lang: "ru-RU", localService: false, default: false },
];
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("clinic")


@pytest.fixture(scope="module")
def portal(tmp_path_factory):
    """To a browser, localhost and 127.0.0.1 are different sites."""
    pages = tmp_path_factory.mktemp("portal")
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=pages)
    ) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        yield f"http://localhost:{site.server_port}", pages
        site.shutdown()


@pytest.fixture(scope="module")
def server(running_server, folder, portal):
    # Yellow is the hardest colour to keep readable.
    with running_server(
        folder, clinic_name="Clínica Sol", clinic_colour="ffdd00", embed_origins=portal[0]
    ) as running:
        yield running


@pytest.fixture
def client(server):
    with httpx2.Client(base_url=server.url, timeout=60) as client:
        yield client


@pytest.mark.slow
def test_every_kind_of_page_is_accessible_offers_help_and_shows_markup_as_text(
    open_page, server, client
):
    page, requests, complaints, showing_markup = open_page(), [], [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on(
        "console",
        lambda message: "Content Security" in message.text and complaints.append(message.text),
    )
    page.on("pageerror", lambda error: complaints.append(error))

    for name in every_kind_of_page(page, client, "en", extra=MARKUP):
        assert_usable(page)
        for label in ("I need emergency help", "Talk to a person"):
            expect(page.get_by_role("banner").get_by_role("button", name=label)).to_be_visible()
        assert page.locator("#injected, main img").count() == 0
        showing_markup += [name] if "<img src=x" in page.locator("main").inner_text() else []

    assert {"review", "summary", "conversation", "emergency"} <= set(showing_markup)
    assert complaints == []
    assert [url for url in requests if not url.startswith(server.url)] == []


@pytest.mark.parametrize("topic", ["complaint", "review"])
def test_the_largest_pages_are_under_60_kb_with_an_empty_cache(open_page, client, topic):
    patient = Patient(client, "ru").go_to(topic)
    page, responses = open_page("about:blank"), []
    page.on("response", lambda response: response.ok and responses.append(response))

    visit(page, patient)

    sizes = [len(response.body()) for response in responses]
    assert len(sizes) > 4
    assert sum(sizes) < 60_000


@pytest.mark.slow
def test_a_lost_connection_keeps_what_was_typed_but_not_for_the_next_person(open_page, patient):
    page = open_page()
    visit(page, patient.go_to("allergies"))
    page.get_by_label("Penicillin").check()
    page.get_by_role("textbox").fill("kiwi")

    page.context.set_offline(True)
    page.get_by_role("button", name="Continue").click()
    expect(page.get_by_role("alert")).to_contain_text("What you typed is still here")
    page.context.set_offline(False)
    page.reload()

    expect(page.get_by_role("textbox")).to_have_value("kiwi")
    expect(page.get_by_label("Penicillin")).to_be_checked()
    page.locator(".language summary").click()
    submit(page, "[value=hu]")
    expect(page.get_by_role("textbox")).to_have_value("kiwi")
    visit(page, patient, "/erase")
    submit(page, "main .danger")
    assert page.evaluate("sessionStorage.length + localStorage.length") == 0


def test_a_slow_answer_shows_a_waiting_state_and_help_does_not_wait_for_it(open_page, patient):
    page, held = open_page(), []
    visit(page, patient)
    page.route(
        re.compile(r"/s\d+$"),
        lambda route: held.append(route) if route.request.method == "POST" else route.continue_(),
    )

    page.get_by_role("button", name="Yes, I agree").click()
    expect(page.locator("#thinking")).to_be_visible()
    expect(page.locator(".pressed")).to_have_text("Yes, I agree")
    expect(page.locator("form:has(#text)")).to_have_attribute("inert", "")
    page.get_by_role("button", name="I need emergency help").click()

    expect(page.get_by_role("heading", level=1)).to_have_text("Call 192 now")
    held[0].abort()


def test_a_slow_answer_keeps_help_in_sight_and_gives_the_form_back_if_it_fails(open_page, patient):
    page, held = open_page(), []
    visit(page, patient.go_to("allergies"))
    page.route(re.compile(r"/s\d+$"), lambda route: held.append(route))
    page.get_by_role("textbox").fill("kiwi")
    page.get_by_role("button", name="Continue").click()
    expect(page.locator("#thinking")).to_be_visible()
    assert page.evaluate("scrollY") > 200
    expect(page.get_by_role("button", name="I need emergency help")).to_be_in_viewport()

    held[0].abort()

    page.locator(".trouble").wait_for()
    page.get_by_label("Penicillin").check()
    expect(page.get_by_role("textbox")).to_have_value("kiwi")


def test_a_call_for_help_shows_the_number_offline_and_raises_the_alert_once_it_can(
    open_page, patient
):
    page = open_page()
    visit(page, patient)
    page.context.set_offline(True)

    page.get_by_role("button", name="I need emergency help").click()

    expect(page.get_by_role("dialog").get_by_role("link", name="Call 192")).to_be_visible()
    page.locator(".trouble").wait_for()
    page.context.set_offline(False)
    expect(page.get_by_role("heading", level=1)).to_have_text("Call 192 now", timeout=30_000)
    assert patient.request("GET").json()["status"] == "emergency"


def test_danger_that_cannot_be_saved_shows_the_card_and_reaches_the_clinic_by_itself(
    open_page, patient, folder
):
    page = open_page()
    visit(page, patient.go_to("danger_signs"))
    page.locator("[value=stroke_signs]").check()

    with closing(sqlite3.connect(folder / "survey-agent.sqlite3", timeout=30)) as database:
        database.execute(
            "CREATE TRIGGER broken BEFORE INSERT ON alert BEGIN SELECT raise(FAIL, 'no'); END"
        )
        try:
            page.get_by_role("button", name="Continue").click()
            expect(page.locator("main")).to_contain_text(
                "The clinic has not been told", timeout=30_000
            )
            expect(page.locator("main").get_by_role("link", name="Call 192")).to_be_in_viewport()
            assert_usable(page)
        finally:
            database.execute("DROP TRIGGER broken")

    expect(page.locator("main")).to_contain_text("We have alerted the clinic", timeout=30_000)
    assert patient.request("GET").json()["status"] == "emergency"


def test_a_suggestion_finishes_the_last_item_and_no_address_holds_the_text(open_page, patient):
    page, addresses = open_page(), []
    visit(page, patient.go_to("medications"))
    page.on("request", lambda request: addresses.append(request.url))

    page.get_by_role("textbox").fill("aspirin, ibupr")
    page.get_by_role("group", name="Suggestions").get_by_role(
        "button", name="Ibuprofen", exact=True
    ).wait_for()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")

    expect(page.get_by_role("textbox")).to_have_value("aspirin, Ibuprofen")
    expect(page.get_by_role("textbox")).to_be_focused()
    assert {address.rpartition("/")[2] for address in addresses} <= {"suggest", "icon.svg"}


def test_a_reply_from_staff_arrives_and_is_announced_while_the_patient_types(
    open_page, folder, content
):
    page = open_page()
    submit(page, "[name=person]")
    page.get_by_role("textbox").fill("My knee")

    clinic = open_clinic(Settings(data_dir=folder), content)
    nurse = Account(name="Nurse Júlia", email="julia@example.org", password_hash="")
    hand_over.reply(clinic, page.url.split("/")[-2], nurse, "How can I help?", hand_back=False)
    clinic.database.close()

    expect(page.get_by_role("status")).to_contain_text("How can I help?", timeout=30_000)
    page.keyboard.type(" hurts")
    submit(page, "main .button")
    expect(page.locator(".conversation p")).to_have_text(["How can I help?", "My knee hurts"])
    expect(page.get_by_role("textbox")).to_be_empty()


def test_questions_and_buttons_are_read_by_a_voice_of_the_pages_language(open_page, client):
    page = open_page("about:blank")
    page.add_init_script(VOICES)

    visit(page, Patient(client))
    page.get_by_role("button", name="Read aloud").click()
    submit(page, "[value=yes]")
    voices, texts = zip(*page.evaluate("spoken"), strict=True)
    assert set(voices) == {"local"}
    assert texts[0].startswith("May we keep")
    assert {"Yes, I agree", "No", "What is your full name?"} <= set(texts)

    # A voice that is not on the device is never given the patient's answers
    visit(page, Patient(client, "ru").go_to("review"))
    page.locator(".listen").click()
    assert {voice for voice, _ in page.evaluate("spoken")} == {"russian"}
    assert "Ávila" not in str(page.evaluate("spoken"))

    visit(page, Patient(client, "hu"))
    expect(page.locator(".listen")).to_be_hidden()


@pytest.mark.slow
def test_a_listed_portal_can_embed_the_survey_but_not_the_console(open_page, server, portal):
    origin, pages = portal
    frames = (
        f'<iframe id="{name}" src="{server.url}{path}" height="600"></iframe>'
        for name, path in (("survey", "/"), ("console", "/staff"))
    )
    (pages / "index.html").write_text("".join(frames))
    page = open_page(origin)
    survey = page.frame_locator("#survey")

    survey.get_by_role("button", name="Start").click()
    survey.get_by_role("button", name="Yes, I agree").click()

    expect(survey.get_by_role("heading")).to_have_text("What is your full name?")
    assert page.frame_locator("#console").get_by_label("Password").count() == 0
    survey.get_by_role("link", name="Erase my answers").click()
    survey.get_by_role("button", name="Yes, erase them").click()
    expect(survey.get_by_role("heading")).to_have_text("Your answers have been erased")
    assert [cookie["name"] for cookie in page.context.cookies()] == ["survey_language"]
