// A run of steps on one page, with its progress bar and closing summary.
export const stage = document.querySelector(".stage");
export const steps = [...stage.querySelectorAll(".step")];

/** Shows one step, or none for the index past the last. */
export function showStep(index) {
  for (const [position, step] of steps.entries()) step.hidden = position !== index;
  document.querySelector(".run-top progress").value = index;
  document.querySelector("[data-count]").textContent = `${Math.min(index + 1, steps.length)}/${steps.length}`;
  stage.querySelector("[data-summary]").hidden = index < steps.length;
  scrollTo(0, 0);
}

export function showSummary(share, figure, tally) {
  const summary = stage.querySelector("[data-summary]");
  summary.querySelector(".ring").style.setProperty("--share", share);
  summary.querySelector(".ring b").textContent = figure;
  summary.querySelector("[data-tally]").textContent = tally;
  showStep(steps.length);
  summary.focus({ preventScroll: true });
}
