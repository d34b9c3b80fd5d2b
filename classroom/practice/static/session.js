// Speaking a run of drills: listen, record, see the one thing to fix, and go on.
import { _, element } from "/static/web/dom.js";
import { showFeedback } from "/static/web/feedback.js";
import { judged, send } from "/static/web/outbox.js";
import { playButton, silence } from "/static/web/player.js";
import { Recorder } from "/static/web/recorder.js";
import { adjustLimit, showLimit, startCountdown, stopCountdown } from "./answer-time.js";
import { showStep, showSummary, stage, steps } from "./steps.js";

const LONGEST_S = 295;
const dock = document.querySelector(".dock");
const listen = dock.querySelector("[data-listen]");
const next = dock.querySelector("[data-next]");
const feedback = stage.querySelector("[data-feedback]");
const bestScores = new Map();
let index;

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
  if (scored) bestScores.set(step, Math.max(reply.score, bestScores.get(step) ?? 0));
  if (scored && isQuestion(step) && speechStartS !== null && !recorder.hold.checked) {
    const values = { took: speechStartS.toFixed(1), seconds: adjustLimit(step, true) };
    outcome.prepend(element("p", { class: "notice success" }, _("You answered in {took} s. Next time you have {seconds} s.", values)));
  }
  // Feedback repeats the text. A refusal does not, so there the prompt stays in view.
  step.hidden = scored;
  if (scored || reply.outcome.heard) offerNext(true);
  outcome.focus({ preventScroll: true });
  if (scored) scrollTo(0, 0);
  else outcome.scrollIntoView({ block: "center" });
}

function offerNext(done) {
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
  showPrompt();
  recorder.button.focus({ preventScroll: true });
  // A browser plays nothing before the first tap on the page.
  if (navigator.userActivation?.hasBeenActive && !lengthy && !isQuestion(step)) playButton(listen);
}

function finish() {
  if (!bestScores.size) return document.querySelector(".run-top a").click();
  const mean = Math.round([...bestScores.values()].reduce((sum, score) => sum + score) / bestScores.size);
  feedback.replaceChildren();
  dock.hidden = true;
  showSummary(mean, mean, _("The average of your best tries. Drills spoken: {count}", { count: bestScores.size }));
}

next.addEventListener("click", () => recorder.state === "idle" && goTo(index + 1));

// The space bar records from anywhere that does not use it already.
document.addEventListener("keydown", (event) => {
  if (event.key !== " " || dock.hidden || event.target.closest("button, a, input, summary")) return;
  event.preventDefault();
  recorder.button.focus({ preventScroll: true });
  recorder.button.click();
});

goTo(Number(stage.dataset.start));
