// Getting a recording to the server exactly once. It waits in the browser's database until the server has it, and
// carries an id made here, so that a retry counts once.
import { _, sleep } from "./dom.js";

const owner = document.body.dataset.user;
const TRY_AGAIN = [408, 429, 502, 503, 504];
const STALLED_S = 45;
const SLOWEST_BYTES_PER_S = 10_000;

const database = new Promise((resolve) => {
  const opening = indexedDB.open("voice-classroom", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("outbox", { keyPath: "id" });
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => resolve(null);
});

/** A full or private browser has no database. The recording then lasts as long as its page. */
async function inOutbox(action) {
  const transaction = (await database)?.transaction("outbox", "readwrite");
  if (!transaction) return undefined;
  const request = action(transaction.objectStore("outbox"));
  return new Promise((resolve) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => resolve(undefined);
  });
}

/** The server's answer, however long the connection is down. */
export async function persist(url, options = {}, onOffline = () => {}, timeoutS = STALLED_S) {
  for (let delayS = 1; ; delayS = Math.min(delayS * 2, 15)) {
    const stall = new AbortController();
    const timer = setTimeout(() => stall.abort(), timeoutS * 1000);
    try {
      const response = await fetch(url, { headers: { Accept: "application/json" }, ...options, signal: stall.signal });
      if (!TRY_AGAIN.includes(response.status)) return { status: response.status, ok: response.ok, text: await response.text() };
    } catch {
      // The connection dropped or stalled: the loop tries again.
    } finally {
      clearTimeout(timer);
    }
    onOffline();
    const online = new Promise((resolve) => addEventListener("online", resolve, { once: true }));
    await Promise.race([online, sleep(delayS * (0.5 + Math.random()))]);
  }
}

/** The body of a good answer. A refusal is thrown, in the server's words. */
export function bodyOf({ status, ok, text }) {
  if (ok) return text;
  if (status === 401) throw new Error(_("You were logged out. Log in again, and your recording will be sent."));
  const detail = text.startsWith("{") && JSON.parse(text).detail;
  throw new Error(typeof detail === "string" ? detail : _("Something went wrong. Please try again."));
}

async function post(entry, onOffline) {
  const body = new FormData();
  for (const [name, value] of Object.entries(entry.fields)) if (value != null) body.append(name, value);
  body.append("upload_id", entry.id);
  body.append("audio", new Blob([entry.bytes], { type: entry.type }), "recording");
  const timeoutS = STALLED_S + entry.bytes.byteLength / SLOWEST_BYTES_PER_S;
  const headers = { Accept: "application/json", "X-Speaker": entry.owner };
  const response = await persist(entry.url, { method: "POST", body, headers }, onOffline, timeoutS);
  if (response.status !== 401 && response.status < 500) await inOutbox((outbox) => outbox.delete(entry.id));
  return JSON.parse(bodyOf(response));
}

/** Posts `audio`, `upload_id` and the fields as a form, and returns the JSON answer. */
export async function send(url, blob, fields = {}, onStatus = () => {}) {
  // randomUUID is missing on insecure pages, where files can still be uploaded.
  const id = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
  const entry = { id, owner, url, fields, type: blob.type, bytes: await blob.arrayBuffer(), at: Date.now() };
  await inOutbox((outbox) => outbox.put(entry));
  return post(entry, () => onStatus(_("No connection. Your recording is kept, and will be sent by itself.")));
}

/** Follows an attempt's reply until it has left the queue. */
export async function judged(reply, onStatus = () => {}) {
  while (reply.state === "queued") {
    onStatus(reply.ahead ? _("Saved. Recordings ahead of yours: {count}", { count: reply.ahead }) : _("Checking…"));
    const offline = () => onStatus(_("Saved. Waiting for the connection to show your result."));
    reply = JSON.parse(bodyOf(await persist(`/api/attempts/${reply.id}?wait=10`, {}, offline)));
  }
  return reply;
}

/** Sends what this person's earlier pages left behind, and returns how many recordings arrived. */
export async function sendLeftovers() {
  const entries = (await inOutbox((outbox) => outbox.getAll())) ?? [];
  let arrived = 0;
  for (const entry of entries.filter((kept) => kept.owner === owner).sort((a, b) => a.at - b.at)) {
    arrived += await post(entry).then(() => 1, () => 0);
  }
  return arrived;
}
