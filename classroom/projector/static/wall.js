// Keeps the wall up to date without a reload, which would flicker and leave full screen.

import { sleep } from "/static/web/dom.js";

const EVERY_S = 4;

document.querySelector("#fullscreen").addEventListener("click", () => document.documentElement.requestFullscreen());

async function refresh() {
  const response = await fetch(location.pathname, { signal: AbortSignal.timeout(20_000) });
  if (response.redirected || response.status === 401) location.reload();
  if (!response.ok) throw new Error(response.statusText);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const part of fresh.querySelectorAll("[data-live]")) {
    const shown = document.getElementById(part.id);
    if (!shown.isEqualNode(part)) shown.replaceWith(part);
  }
}

while (true) {
  await sleep(EVERY_S);
  if (document.hidden) continue;
  document.querySelector("#offline").hidden = await refresh().then(() => true, () => false);
}
