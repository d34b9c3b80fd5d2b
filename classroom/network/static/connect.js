// Moves on by itself as soon as this phone trusts the server, under its address or else under its name.
const { byAddress, byName } = document.querySelector("#connect").dataset;

async function trusts(page) {
  try {
    await fetch(new URL("/connect/ping", page), { mode: "no-cors", cache: "no-store", signal: AbortSignal.timeout?.(3000) });
    return true;
  } catch {
    return false;
  }
}

async function check() {
  if (!document.hidden) {
    if (await trusts(byAddress)) return location.replace(byAddress);
    // The name serves a phone whose certificate dates from before the laptop's address changed.
    if (await trusts(byName)) return location.replace(byName);
  }
  setTimeout(check, 3000);
}

check();
