// What every page does: buttons that play a sound or open a word, local times, and recordings left unsent.
import { _, toast } from "./dom.js";
import { sendLeftovers } from "./outbox.js";
import { playButton } from "./player.js";

/** Opens a word's sounds under its own line, since the end of a passage may be screens away. */
function openWord(button) {
  const feedback = button.closest(".feedback");
  const words = [...feedback.querySelectorAll("[data-word]")];
  for (const word of words) word.setAttribute("aria-expanded", word === button);
  for (const other of feedback.querySelectorAll("[data-detail]")) other.hidden = true;
  const detail = feedback.querySelector(`[data-detail="${button.dataset.word}"]`);
  button.parentElement.insertBefore(detail, words.find((word) => word.offsetTop > button.offsetTop) ?? null);
  detail.hidden = false;
  detail.scrollIntoView({ block: "nearest", behavior: "smooth" });
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-play], [data-word]");
  if (button?.dataset.word) openWord(button);
  if (button?.dataset.play) playButton(button);
});

// A text is one stop for the Tab key, however long it is. The arrow keys move through its words.
document.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const words = [...(event.target.closest("[data-roving]")?.querySelectorAll("button:not(.detail button)") ?? [])];
  if (step && words.includes(event.target)) words[words.indexOf(event.target) + step]?.focus();
});

for (const time of document.querySelectorAll("time[datetime]")) {
  const style = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" };
  time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, style);
}

// A result that is still on its way fills itself in.
setInterval(async () => {
  const waiting = document.querySelector("[data-waiting]");
  const response = waiting && (await fetch(`/api/attempts/${waiting.dataset.waiting}/feedback`).catch(() => null));
  if (response?.ok) waiting.outerHTML = await response.text();
}, 5000);

if (document.body.dataset.user) {
  sendLeftovers().then((count) => count && toast(_("Recordings sent now that you are back: {count}", { count })));
}
