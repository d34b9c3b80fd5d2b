// Speaking a run of drills: listen, record, see the one thing to fix, and go on.
import { _, element } from "/static/web/dom.js";
import { showFeedback } from "/static/web/feedback.js";
import { judged, send } from "/static/web/outbox.js";
import { playButton, preload, silence } from "/static/web/player.js";
import { Recorder } from "/static/web/recorder.js";
import { adjustLimit, showLimit, startCountdown, stopCountdown } from "./answer-time.js";
import { showStep, showSummary, stage, steps } from "./steps.js";

const LONGEST_S = 295;
const NOTICEABLE_GAIN = 5;
const dock = document.querySelector(".dock");
const listen = dock.querySelector("[data-listen]");
const next = dock.querySelector("[data-next]");
const feedback = stage.querySelector("[data-feedback]");
const best = new Map();
let index;
let finished = false;

const recorder = new Recorder(dock.querySelector(".recorder"), { beforeStart, onStart, onRecording });
const isQuestion = (step) => step.dataset.kind === "question";

function showPrompt() {
  feedback.replaceChildren();
  showStep(index);
}

async function beforeStart() {
  showPrompt();
  if (!isQuestion(steps[index])) return;
  recorder.say(_("Listen to the question…"));
  listen.classList.remove("playing");
  await playButton(listen);
}

function onStart() {
  const step = steps[index];
  showPrompt();
  stopCountdown(step);
  if (!isQuestion(step) || recorder.hold.checked) return;
  startCountdown(step, () => {
    if (recorder.state !== "recording" || recorder.heardSpeech) return;
    recorder.cancel();
    stopCountdown(step);
    recorder.warn(_("Time is up. Try again: you now have {seconds} seconds.", { seconds: adjustLimit(step, false) }));
  });
}

async function onRecording(blob, { speechStartS }) {
  const step = steps[index];
  stopCountdown(step);
  const fields = { class_id: stage.dataset.class, ref: step.dataset.ref };
  const reply = await judged(await send("/api/practice/attempts", blob, fields, recorder.say), recorder.say);
  const outcome = await showFeedback(feedback, reply.id);
  const scored = reply.score !== null;
  if (scored) keepBest(step, outcome);
  if (scored && isQuestion(step) && speechStartS !== null && !recorder.hold.checked) {
    const values = { took: speechStartS.toFixed(1), seconds: adjustLimit(step, true) };
    outcome.prepend(element("p", { class: "notice success" }, _("You answered in {took} s. Next time you have {seconds} s.", values)));
  }
  // Feedback repeats the text. A refusal does not, so there the prompt stays in view.
  const accepted = outcome.dataset.status === "scored";
  step.hidden = accepted;
  if (accepted) offerNext(true);
  outcome.focus({ preventScroll: true });
  if (accepted) scrollTo(0, 0);
  else outcome.scrollIntoView({ block: "center" });
}

function keepBest(step, outcome) {
  const { score, verdict, mark } = outcome.querySelector(".feedback").dataset;
  const gain = score - best.get(step)?.score;
  if (gain >= NOTICEABLE_GAIN) {
    outcome.prepend(element("p", { class: "notice success" }, _("Your best try yet: up {gain} points.", { gain })));
  }
  if (!best.has(step) || gain > 0) best.set(step, { score: Number(score), verdict, mark });
}

function offerNext(done) {
  recorder.invitation = done ? _("Tap to try again") : null;
  next.classList.toggle("ready", done);
  next.querySelector("span").textContent = done ? _("Next") : _("Skip");
}

function goTo(position) {
  index = position;
  silence();
  if (index === steps.length) return finish();
  const step = steps[index];
  const { kind, length, model } = step.dataset;
  const lengthy = kind === "open" || length > 20;
  // Beginners stop to think between words, and a long text has stops of its own.
  recorder.pauseS = lengthy ? 4 : length > 2 ? 1.8 : 1.1;
  recorder.maxS = kind === "open" ? 120 : Math.min(12 + 2 * length, LONGEST_S);
  listen.dataset.play = model;
  listen.classList.remove("playing");
  if (isQuestion(step)) showLimit(step);
  offerNext(false);
  recorder.reset();
  dock.hidden = false;
  showPrompt();
  for (const coming of steps.slice(index, index + 2)) if (coming.dataset.length <= 20) preload(coming.dataset.model);
  recorder.button.focus({ preventScroll: true });
  // A browser plays nothing before the first tap on the page.
  if (navigator.userActivation?.hasBeenActive && !lengthy && !isQuestion(step)) playButton(listen);
}

function finish() {
  if (!best.size) return document.querySelector(".run-top a").click();
  const mean = Math.round([...best.values()].reduce((sum, { score }) => sum + score, 0) / best.size);
  feedback.replaceChildren();
  dock.hidden = finished = true;
  stage.querySelector(".recap").replaceChildren(...steps.filter((step) => best.has(step)).map(recapRow));
  showSummary(mean, mean, _("The average of your best tries. Tap a line to say it again."));
}

function recapRow(step) {
  const { score, verdict, mark } = best.get(step);
  const text = element("span", { lang: stage.dataset.lang }, step.dataset.text);
  const button = element("button", { type: "button" }, text, element("span", { class: `pill ${verdict}` }, `${mark} ${score}`));
  button.addEventListener("click", () => goTo(steps.indexOf(step)));
  return element("li", {}, button);
}

next.addEventListener("click", () => recorder.state === "idle" && goTo(finished ? steps.length : index + 1));

// The space bar records from anywhere that does not use it already.
document.addEventListener("keydown", (event) => {
  if (event.key !== " " || dock.hidden || event.target.closest("button, a, input, summary")) return;
  event.preventDefault();
  recorder.button.focus({ preventScroll: true });
  recorder.button.click();
});

goTo(Number(stage.dataset.start));
