// Small helpers that every script shares.

/** The text in the page's language, with its {placeholders} filled. Call it with a double-quoted literal. */
export function _(text, values = {}) {
  return (window.STRINGS?.[text] ?? text).replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);
}

/** A new element. Children that are strings stay text. */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function sleep(seconds) {
  return new Promise((resolve) => setTimeout(resolve, seconds * 1000));
}

/** A passing message at the foot of the screen. */
export function toast(text) {
  const note = element("p", { class: "toast", role: "alert" }, text);
  document.body.append(note);
  setTimeout(() => note.remove(), 5000);
}
