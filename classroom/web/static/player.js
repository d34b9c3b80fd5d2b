// Playing the model voice and recordings. Only one sound plays at a time.
import { _, toast } from "./dom.js";

const KEPT_SOUNDS = 12;
const sounds = new Map();
let context;
let playing;
let turn = 0;

/** The page's one audio context, woken. Phones allow the first call only inside a tap. */
export function audioContext(session = "playback") {
  // Without this, an iPhone's ring switch mutes the page.
  if (navigator.audioSession) navigator.audioSession.type = session;
  context ??= new AudioContext();
  context.resume();
  return context;
}

async function decode(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(response.statusText);
  const buffer = await context.decodeAudioData(await response.arrayBuffer());
  const peak = buffer.getChannelData(0).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0.05);
  // Recordings are made without gain control, and would be far quieter than the model.
  return { buffer, gain: 0.8 / peak };
}

async function load(url) {
  if (!sounds.has(url)) sounds.set(url, await decode(url));
  const sound = sounds.get(url);
  if (sounds.size > KEPT_SOUNDS) sounds.delete(sounds.keys().next().value);
  return sound;
}

/** Has the server make a sound, and the browser's cache keep it, before it is asked for. */
export function preload(url) {
  fetch(url, { priority: "low" }).then((response) => response.blob()).catch(() => {});
}

export function silence() {
  turn += 1;
  playing?.stop();
}

/** Plays clips, each `{url, start, end}` or a URL, one after another. True if they played to the end. */
export async function play(...clips) {
  silence();
  const mine = turn;
  audioContext();
  for (const [index, clip] of clips.entries()) {
    const { url, start = 0, end } = typeof clip === "string" ? { url: clip } : clip;
    const { buffer, gain } = await load(url);
    if (mine !== turn) return false;
    playing = new AudioBufferSourceNode(context, { buffer });
    playing.connect(new GainNode(context, { gain })).connect(context.destination);
    const ended = new Promise((resolve) => playing.addEventListener("ended", resolve));
    playing.start(context.currentTime + (index ? 0.35 : 0), start, (end ?? buffer.duration) - start);
    await ended;
  }
  return mine === turn;
}

/** Plays what a button names in `data-play`: a URL, or a JSON list of clips. Pressing it again stops it. */
export async function playButton(button) {
  if (button.classList.contains("playing")) return silence();
  const wanted = button.dataset.play;
  button.classList.add("playing");
  try {
    return await play(...(wanted.startsWith("[") ? JSON.parse(wanted) : [wanted]));
  } catch {
    toast(_("This sound could not be played. Check the connection and try again."));
    return false;
  } finally {
    button.classList.remove("playing");
  }
}
