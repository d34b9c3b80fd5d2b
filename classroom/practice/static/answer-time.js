// The time that a student has to begin an answer. It shrinks with each answer in time, and grows back after a miss.
import { _ } from "/static/web/dom.js";

const LONGEST_S = 6;
const SHORTEST_S = 1.5;
const FROM_MEMORY_S = 3;
const KEY = `answer-time-${document.body.dataset.user}`;
let limitS = Number(localStorage.getItem(KEY)) || LONGEST_S;
let timer;

export function showLimit(step) {
  step.querySelector("[data-limit]").textContent = _("Tap the button, listen, then answer within {seconds} seconds.", { seconds: limitS });
}

export function startCountdown(step, onTimeUp) {
  // Near the end of the ladder, the answer has to come from memory.
  step.querySelector(".answers").open &&= limitS > FROM_MEMORY_S;
  step.querySelector(".countdown i").animate({ scale: ["1 1", "0 1"] }, { duration: limitS * 1000, fill: "forwards" });
  // A first syllable takes a moment to be told from a click.
  timer = setTimeout(onTimeUp, limitS * 1000 + 400);
}

export function stopCountdown(step) {
  clearTimeout(timer);
  step.querySelector(".countdown i")?.getAnimations().forEach((animation) => animation.cancel());
}

/** Moves the limit after an answer or a miss, and returns the new one. */
export function adjustLimit(step, inTime) {
  const moved = Math.round(limitS * (inTime ? 0.78 : 1.3) * 2) / 2;
  limitS = Math.min(Math.max(moved, SHORTEST_S), LONGEST_S);
  localStorage.setItem(KEY, limitS);
  step.querySelector(".answers").open = true;
  showLimit(step);
  return limitS;
}
