// The observer's form: the head-up tally, and a draft that outlives a sleeping phone or a lost connection.
import { _ } from "/static/web/dom.js";

const form = document.querySelector("#observation");
const [looking, counted, rate] = ["#looking", "#counted", "#rate"].map((id) => form.querySelector(id));
const key = `observation:${document.body.dataset.user}:${location.pathname}`;
const DRAFT_MS = 12 * 3600 * 1000;

function addCount(count) {
  const chip = Object.assign(document.createElement("button"), { type: "button", textContent: `${count} ×` });
  chip.ariaLabel = _("Remove the count of {count}", { count });
  chip.append(Object.assign(document.createElement("input"), { type: "hidden", name: "heads_up", value: count }));
  chip.onclick = () => (chip.remove(), changed());
  counted.append(chip);
}

function changed() {
  localStorage.setItem(key, JSON.stringify({ version: 1, at: Date.now(), fields: [...new FormData(form)] }));
  if (!counted) return;
  const counts = new FormData(form).getAll("heads_up").map(Number);
  const present = form.elements.present;
  present.required = counts.length > 0;
  present.min = Math.max(1, ...counts);
  const share = counts.reduce((sum, count) => sum + count, 0) / (counts.length * present.value);
  rate.textContent = share <= 1 ? _("Looking up on average: {percent}%", { percent: Math.round(100 * share) }) : "";
}

function takeCount() {
  looking.max = form.elements.present.value;
  if (looking.value === "" || !looking.reportValidity()) return;
  addCount(looking.valueAsNumber);
  looking.value = "";
  changed();
}

const draft = JSON.parse(localStorage.getItem(key));
if (draft?.version === 1 && Date.now() - draft.at < DRAFT_MS) {
  const abilities = [...form.querySelectorAll("[name=ability]")];
  for (const [name, value] of draft.fields) {
    const field = name === "ability" ? abilities.shift() : form.elements[name];
    if (name === "heads_up") counted && addCount(value);
    else if (field) field.value = value;
  }
  changed();
}

form.addEventListener("input", changed);
form.addEventListener("keydown", (event) => {
  // The phone keyboard's Go key must not send a form that has forty minutes left to run.
  if (event.key !== "Enter" || event.target.tagName !== "INPUT") return;
  event.preventDefault();
  if (event.target === looking) takeCount();
});
if (counted) {
  form.querySelector("#one-more").onclick = () => (looking.value = Number(looking.value) + 1);
  form.querySelector("#add-count").onclick = takeCount;
  form.addEventListener("submit", takeCount);
}
