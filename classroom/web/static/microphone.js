// Opening the microphone, saying plainly why that failed, and noticing when the speaker has finished.
import { _ } from "./dom.js";

export const TICK_S = 0.05;
const FLOOR_DB = -80;
const SILENT_DB = -62;
const IN_APP = /MicroMessenger|\bQQ\/|DingTalk|Lark|Weibo|AlipayClient|FBAN|FBAV|Instagram|\bLine\//i;

/** Why this page cannot record at all, or null if it may. */
export function obstacle() {
  if (!window.isSecureContext) {
    return _("Browsers allow the microphone only on a secure address. Ask your teacher for the link that starts with https, or upload a recording.");
  }
  if (navigator.mediaDevices?.getUserMedia && window.MediaRecorder) return null;
  return inAppAdvice() ?? _("This browser cannot record. Open the page in a recent Chrome, Safari or Firefox, or upload a recording.");
}

export function explain(error) {
  if (error.name === "NotFoundError") return _("No microphone was found. Plug one in, or upload a recording.");
  if (inAppAdvice()) return inAppAdvice();
  if (["NotAllowedError", "SecurityError"].includes(error.name)) {
    return _("The microphone is blocked. Tap the icon beside the address and allow it, then try again. Or upload a recording.");
  }
  return _("The microphone could not start. End any call or other app that uses it and try again, or upload a recording.");
}

function inAppAdvice() {
  if (!IN_APP.test(navigator.userAgent)) return null;
  return _("The browser inside apps such as WeChat cannot use the microphone here. Tap ⋯ at the top and choose “Open in browser”, or upload a recording.");
}

export function openMicrophone() {
  // The browser's own clean-up is made for calls: it eats final consonants and bends pitch.
  const audio = { noiseSuppression: false, autoGainControl: false, echoCancellation: false, channelCount: 1 };
  return navigator.mediaDevices.getUserMedia({ audio });
}

/** The loudness of one recording so far, a value per tick, judged against the room's own noise. */
export class Loudness {
  levels = [];

  /** Adds a window of samples, and returns its level from 0 to 1 for the meter. */
  add(samples) {
    const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
    const decibels = Math.max(10 * Math.log10(power), FLOOR_DB);
    this.levels.push(decibels);
    return Math.min(Math.max((decibels + 60) / 45, 0), 1);
  }

  get seconds() {
    return this.levels.length * TICK_S;
  }

  /** Nothing reached the microphone, not even a quiet voice. */
  get silent() {
    return this.levels.every((level) => level < SILENT_DB);
  }

  /** When speech began and how long ago it ended, or null before any speech. */
  get speech() {
    // A microphone that is still waking gives exact zeros, which say nothing about the room.
    const awake = this.levels.findIndex((level) => level > FLOOR_DB);
    if (awake < 0) return null;
    const sorted = this.levels.slice(awake).sort((a, b) => a - b);
    const room = sorted[Math.floor(sorted.length / 10)];
    const threshold = Math.max(room + 10, sorted.at(-1) - 25, SILENT_DB);
    const loud = this.levels.flatMap((level, tick) => (level > threshold ? [tick] : []));
    // The tap on the button is loud too, but shorter than a syllable.
    if (loud.length < 4) return null;
    return { startS: loud[0] * TICK_S, quietS: (this.levels.length - 1 - loud.at(-1)) * TICK_S };
  }
}
