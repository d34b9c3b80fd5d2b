// A conversation under way: the server draws it; this sends the student's turns, and at a table watches for others'.
import { sleep } from "/static/web/dom.js";
import { showFeedback } from "/static/web/feedback.js";
import { bodyOf, judged, persist, send } from "/static/web/outbox.js";
import { play } from "/static/web/player.js";
import { Recorder } from "/static/web/recorder.js";

const POLL_S = 1.5;
const SOLO_POLL_S = 10;

const page = document.querySelector(".play");
const { api, table, side } = page.dataset;
const shown = () => page.querySelector(".conversation");
const wide = matchMedia("(min-width: 50rem)");

// The wait before an answer runs from the end of the partner's line, or from when the line appeared.
let askedAt = performance.now();
let take;

const recorder = new Recorder(page.querySelector(".recorder"), {
  pauseS: 1.6,
  onStart() {
    take = { step: shown().dataset.step, waitedS: Math.max(0, performance.now() - askedAt) / 1000 };
  },
  async onRecording(blob, { speechStartS }) {
    const live = speechStartS !== null && take;
    const fields = live ? { step: take.step, response_s: take.waitedS + speechStartS } : { step: shown().dataset.step };
    await judged(await send(`${api}/turns`, blob, fields, recorder.say), recorder.say);
    await refresh();
    if (side === "guest") speak();
  },
});

/** Says the partner's latest lines. Only the phone of whoever spoke does, or a table would hear them four times. */
async function speak() {
  const buttons = shown().querySelectorAll(shown().querySelector(".setback") ? ".setback .listen" : ".latest .listen");
  askedAt = Infinity;
  await play(...Array.from(buttons, (button) => button.dataset.play)).catch(() => {});
  askedAt = performance.now();
}

function swap(html) {
  const old = shown();
  const fresh = document.createRange().createContextualFragment(html).querySelector(".conversation");
  // Two answers may cross on the way.
  if (Number(fresh.dataset.version) <= Number(old.dataset.version)) return;
  for (const details of old.querySelectorAll("details[id]")) fresh.querySelector(`#${details.id}`)?.toggleAttribute("open", details.open);
  const there = new Set(Array.from(old.querySelectorAll("[data-arrives]"), (thing) => thing.dataset.arrives));
  const arrivals = [...fresh.querySelectorAll("[data-arrives]")].filter((thing) => !there.has(thing.dataset.arrives));
  for (const [index, thing] of arrivals.entries()) {
    thing.classList.add("arriving");
    thing.style.animationDelay = `${index * 0.25}s`;
  }
  const hadFocus = old.contains(document.activeElement);
  old.replaceWith(fresh);
  // A recording under way is never hidden from its speaker.
  page.querySelector(".dock").hidden = fresh.dataset.maySpeak === "0" && recorder.state !== "recording";
  if (hadFocus) recorder.button.focus();
  if (fresh.dataset.step === old.dataset.step && fresh.dataset.waiting === old.dataset.waiting) return;
  askedAt = performance.now();
  page.querySelector("[data-announce]").textContent = (fresh.querySelector(".cue") ?? fresh.querySelector(".latest")).innerText;
  scrollTo({ top: 0, behavior: "smooth" });
}

async function refresh() {
  const response = await persist(`${api}?version=${shown().dataset.version}`);
  if (response.status !== 204) swap(bodyOf(response));
}

async function act(action, fields) {
  try {
    bodyOf(await persist(`${api}/${action}`, { method: "POST", body: new URLSearchParams({ step: shown().dataset.step, ...fields }) }));
    await refresh();
  } catch (error) {
    recorder.warn(error.message);
  }
}

page.querySelector("[data-help]")?.addEventListener("change", ({ target }) => act("help", { help: target.value }));

page.addEventListener("click", async (event) => {
  const { action, choice, feedback } = event.target.closest("[data-action], [data-feedback]")?.dataset ?? {};
  if (action) {
    await act(action, choice ? { choice } : {});
    speak();
  } else if (feedback) {
    event.preventDefault();
    await showFeedback(page.querySelector("[data-feedback-here]"), feedback);
    page.querySelector("dialog").showModal();
  }
});

if (wide.matches) for (const details of page.querySelectorAll("#goals, #notes")) details.open = true;
// Without an earlier tap, a browser would hold the sound back and play it over the student's first answer.
if (!table && navigator.userActivation?.hasBeenActive) speak();

// Alone too: a recording that was left unsent, or still queued at a reload, moves the conversation on by itself.
try {
  while (shown().dataset.over === "0") {
    await sleep(table ? POLL_S : SOLO_POLL_S);
    if (!document.hidden) await refresh();
  }
} catch (error) {
  recorder.warn(error.message);
}
