// What every page does: buttons that play a sound or open a word, local times, and recordings left unsent.
import { _, toast } from "./dom.js";
import { sendLeftovers } from "./outbox.js";
import { playButton } from "./player.js";

function openWord(button) {
  const feedback = button.closest(".feedback");
  for (const word of feedback.querySelectorAll("[data-word]")) word.setAttribute("aria-expanded", word === button);
  for (const detail of feedback.querySelectorAll("[data-detail]")) {
    detail.hidden = detail.dataset.detail !== button.dataset.word;
    if (!detail.hidden) detail.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-play], [data-word]");
  if (button?.dataset.word) openWord(button);
  if (button?.dataset.play) playButton(button);
});

// A text is one stop for the Tab key, however long it is. The arrow keys move through its words.
document.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const words = [...(event.target.closest("[data-roving]")?.querySelectorAll("button") ?? [])];
  if (step) words[words.indexOf(event.target) + step]?.focus();
});

for (const time of document.querySelectorAll("time[datetime]")) {
  const style = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
  time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, style);
}

if (document.body.dataset.user) {
  sendLeftovers().then((count) => count && toast(_("Recordings sent now that you are back: {count}", { count })));
}
