// Telling minimal pairs apart by ear.
import { _ } from "/static/web/dom.js";
import { persist } from "/static/web/outbox.js";
import { playButton } from "/static/web/player.js";
import { showStep, showSummary, stage, steps } from "./steps.js";

let correct = 0;

function goTo(index) {
  if (index === steps.length) return finish();
  showStep(index);
  const listen = steps[index].querySelector(".mic");
  listen.focus();
  if (navigator.userActivation?.hasBeenActive) playButton(listen);
}

function answer(step, chosen) {
  const right = step.querySelector("[data-right]");
  right.classList.add("right");
  chosen.classList.toggle("missed", chosen !== right);
  correct += chosen === right;
  const word = right.querySelector("b").textContent;
  step.querySelector(".said").textContent =
    chosen === right ? `✓ ${_("Right!")}` : `✕ ${_("It was “{word}”. Tap each one to compare them.", { word })}`;
  // From here on, page.js plays an option when it is tapped.
  for (const option of step.querySelectorAll("[data-sound]")) option.dataset.play = option.dataset.sound;
  const next = step.querySelector("[data-next]");
  next.hidden = false;
  next.focus();
}

function finish() {
  const tally = _("{correct} of {total} right", { correct, total: steps.length });
  showSummary((100 * correct) / steps.length, correct, tally);
  const body = new URLSearchParams({ class_id: stage.dataset.class, round_id: stage.dataset.round, correct });
  persist(location.pathname, { method: "POST", body, keepalive: true });
}

for (const [index, step] of steps.entries()) {
  step.addEventListener("click", ({ target }) => {
    const option = target.closest("[data-sound]:not([data-play])");
    if (option) answer(step, option);
    if (target.closest("[data-next]")) goTo(index + 1);
  });
}
goTo(0);
