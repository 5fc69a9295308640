// Sends forms without leaving the page, so that a failure loses nothing, and watches a step that is waiting.

import { dropDraft } from "./drafts.js";
import { announce, onEveryPage, show } from "./page.js";

const POLL_MS = 3000;
const BRIEF_POLL_MS = 700; // For a step that is only seconds away.
const SLOW_MS = 150; // Only so long that a turn with no model does not flash it.
const GIVE_UP_MS = 90000;
// The next step, a closed survey, or the same step with its error. Anything else leaves the page as it is.
const SHOWN = [200, 404, 409, 422];

let latest = 0; // Only the newest request may change the page.
let busy = false;
let poll;

async function load(address, options) {
  const response = await fetch(address, { signal: AbortSignal.timeout?.(GIVE_UP_MS), ...options });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const isOurs = page.getElementById("announcer") !== null;
  const untold = page.querySelector("[data-untold]") !== null;
  const usable = isOurs && (untold || SHOWN.includes(response.status));
  return { response, page, untold, usable, cause: isOurs && page.querySelector("h1") };
}

async function send(form, button) {
  const mine = ++latest;
  const body = new URLSearchParams(new FormData(form));
  if (button?.name) body.append(button.name, button.value);
  document.querySelector(".trouble")?.remove();
  setBusy(true);
  const slow = setTimeout(() => mine === latest && showThinking(button), SLOW_MS);
  const result = await load(form.action, { method: "POST", body }).catch(() => ({}));
  clearTimeout(slow);
  if (mine !== latest) return;
  setBusy(false);
  if (!result.usable) return showTrouble(form, button, result.cause);
  if (("answer" in form.dataset && result.response.ok) || result.response.status === 404) dropDraft();
  show(result.page, result.response.redirected ? result.response.url : location.href);
}

function setBusy(isBusy) {
  busy = isBusy;
  document.querySelector("main").setAttribute("aria-busy", isBusy);
  document.getElementById("thinking").hidden = true;
  document.querySelector(".pressed")?.classList.remove("pressed");
  for (const form of document.querySelectorAll("main form")) form.inert = false;
}

function showThinking(button) {
  // Whatever was typed or ticked from now on would vanish with the page.
  for (const form of document.querySelectorAll("main form")) form.inert = true;
  button?.classList.add("pressed");
  const thinking = document.getElementById("thinking");
  thinking.hidden = false;
  announce(thinking.textContent);
}

function showTrouble(form, button, cause) {
  const trouble = document.getElementById("trouble").content.firstElementChild.cloneNode(true);
  const retry = () => trouble.isConnected && send(form, button);
  if (cause) trouble.querySelector("p").textContent = `${cause.textContent} ${cause.nextElementSibling.textContent}`;
  trouble.querySelector("button").onclick = retry;
  if ("answer" in form.dataset) form.after(trouble);
  else document.querySelector("main").prepend(trouble);
  announce("");
  // A call for help keeps the number in front, and keeps trying.
  if ("help" in form.dataset) setTimeout(retry, POLL_MS);
  else trouble.focus();
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if ("leaves" in form.dataset) {
    // A second Finish would find the survey closed, and a second Start would make another.
    if (form.ariaBusy) event.preventDefault();
    form.ariaBusy = "true";
    setTimeout(() => (form.ariaBusy = null), POLL_MS);
    latest++;
    return;
  }
  event.preventDefault();
  if ("help" in form.dataset) document.getElementById("emergency-number").showPopover?.();
  // Help does not wait for a model to finish thinking.
  if (!busy || form.closest("header")) send(form, event.submitter);
});

async function check() {
  const { survey, step } = document.querySelector("main").dataset;
  const mine = latest;
  const result = busy || document.hidden ? {} : await load(survey).catch(() => ({}));
  const hasChanged = result.usable && result.page.querySelector("main").dataset.step !== step;
  if (hasChanged && mine === latest) show(result.page, result.response.url, { isNews: true });
  else watch();
}

// The emergency card stays as it is until the clinic has the report.
async function tellAgain(form) {
  const mine = latest;
  const body = new URLSearchParams(new FormData(form));
  const result = busy ? {} : await load(form.action, { method: "POST", body }).catch(() => ({}));
  if (result.response?.ok && result.usable && mine === latest) show(result.page, result.response.url);
  else watch();
}

function watch() {
  clearTimeout(poll);
  const untold = document.querySelector("[data-untold]");
  if (untold) poll = setTimeout(tellAgain, POLL_MS, untold);
  const { waiting } = document.querySelector("main").dataset;
  if (waiting !== undefined) poll = setTimeout(check, waiting === "briefly" ? BRIEF_POLL_MS : POLL_MS);
}

onEveryPage(watch);
