// The big button: a level meter, automatic stop or hold-to-talk, and a file upload as the way out.
import { _ } from "./dom.js";
import { Loudness, TICK_S, explain, obstacle, openMicrophone } from "./microphone.js";
import { audioContext, silence } from "./player.js";

const FORMATS = ["audio/webm;codecs=opus", "audio/ogg;codecs=opus", "audio/mp4"];
const MAX_BYTES = 50_000_000;
const PATIENCE_S = 6;
const SHORTEST_S = 0.3;

/**
 * `onRecording(blob, {speechStartS})` gets each recording; the button is busy until it resolves, and what it throws
 * is shown. `speechStartS` is how long after the start the speaker began, or null if that is unknown.
 * A tapped button awaits `beforeStart()` before it opens the microphone; a held one cannot wait.
 * `pauseS` of quiet ends a recording, and so does `maxS`. Both may be changed between recordings.
 */
export class Recorder {
  #stream;
  #take;
  #held = false;
  /** Stands under the idle button in place of "Tap and speak". */
  invitation = null;

  constructor(root, { onRecording, beforeStart = () => {}, onStart = () => {}, pauseS = 1.4, maxS = 30 }) {
    Object.assign(this, { root, onRecording, beforeStart, onStart, pauseS, maxS });
    this.button = root.querySelector(".mic");
    this.hold = root.querySelector("[data-hold]");
    this.hold.checked = localStorage.getItem("hold-to-talk") === "true";
    this.#listen();
    this.reset();
  }

  /** Clears what the last recording left on show. */
  reset() {
    this.#enter("idle");
    if (obstacle()) this.#offerUpload(obstacle());
    else this.warn("");
  }

  /** idle, opening, recording or busy. */
  get state() {
    return this.root.dataset.state;
  }

  /** Shows a line under the button. */
  say = (text) => {
    this.root.querySelector(".status").textContent = text;
  };

  /** Shows what went wrong, above the button, until the next recording. */
  warn(text) {
    Object.assign(this.root.querySelector("[data-problem]"), { textContent: text, hidden: !text });
  }

  async start({ held = false } = {}) {
    if (this.state !== "idle") return;
    if (obstacle()) return this.#offerUpload(obstacle());
    silence();
    this.warn("");
    this.#enter("opening");
    audioContext();
    try {
      if (!held) await this.beforeStart();
      const context = audioContext("play-and-record");
      if (!this.#stream?.active) this.#stream = await openMicrophone();
      // The finger may have left the button to answer the browser's question.
      if (held && !this.#held) return this.#enter("idle");
      this.#record(context, held);
    } catch (error) {
      this.#release();
      this.#enter("idle");
      return this.#offerUpload(explain(error));
    }
    this.#enter("recording");
    this.onStart();
  }

  stop() {
    if (this.#take?.media.state === "recording") this.#take.media.stop();
  }

  /** Ends the recording and throws it away. */
  cancel() {
    if (this.#take) this.#take.cancelled = true;
    this.stop();
  }

  /** Whether anything has been said in the recording that is under way. */
  get heardSpeech() {
    return Boolean(this.#take?.loudness.speech);
  }

  #record(context, held) {
    const mimeType = FORMATS.find((format) => MediaRecorder.isTypeSupported(format));
    const media = new MediaRecorder(this.#stream, { mimeType, audioBitsPerSecond: 64_000 });
    const source = context.createMediaStreamSource(this.#stream);
    const analyser = source.connect(new AnalyserNode(context, { fftSize: 2048 }));
    const samples = new Float32Array(analyser.fftSize);
    const take = { media, chunks: [], loudness: new Loudness(), cancelled: false };
    media.start();
    const began = performance.now();
    const ticker = setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      this.#showLevel(take.loudness.add(samples));
      const finished = take.loudness.speech?.quietS >= this.pauseS;
      const dead = take.loudness.seconds >= PATIENCE_S && take.loudness.silent;
      if ((!held && (finished || dead)) || performance.now() - began >= this.maxS * 1000) this.stop();
    }, TICK_S * 1000);
    media.addEventListener("dataavailable", (event) => take.chunks.push(event.data));
    media.addEventListener("stop", () => {
      clearInterval(ticker);
      source.disconnect();
      this.#finish(take);
    });
    this.#take = take;
  }

  #finish({ chunks, loudness, cancelled }) {
    this.#take = null;
    this.#showLevel(0);
    // Opening takes a moment, which would cost a held button its first syllable.
    if (!this.hold.checked) this.#release();
    this.#enter("idle");
    if (cancelled) return;
    if (loudness.seconds < SHORTEST_S) return this.warn(_("That was too short. Start speaking once the button turns red."));
    if (loudness.silent) {
      return this.#offerUpload(_("The microphone is silent. Check that it is not muted or covered and try again, or upload a recording."));
    }
    this.#deliver(new Blob(chunks, { type: chunks[0]?.type }), loudness.speech?.startS ?? null);
  }

  async #deliver(blob, speechStartS) {
    this.warn("");
    this.#enter("busy");
    try {
      if (blob.size > MAX_BYTES) throw new Error(_("This file is over 50 MB. Choose a shorter recording."));
      await this.onRecording(blob, { speechStartS });
    } catch (error) {
      this.warn(error.message);
    }
    this.#enter("idle");
  }

  #listen() {
    const press = () => {
      if (!this.hold.checked) return;
      this.#held = true;
      this.start({ held: true });
    };
    const lift = () => {
      if (this.#held) this.stop();
      this.#held = false;
    };
    const isPress = (event) => [" ", "Enter"].includes(event.key) && !event.repeat;
    this.button.addEventListener("click", () => {
      if (this.hold.checked) return;
      if (this.state === "recording") this.stop();
      else this.start();
    });
    this.button.addEventListener("pointerdown", (event) => {
      this.button.setPointerCapture(event.pointerId);
      press();
    });
    this.button.addEventListener("keydown", (event) => isPress(event) && press());
    this.button.addEventListener("keyup", (event) => isPress(event) && lift());
    for (const name of ["pointerup", "pointercancel", "blur"]) this.button.addEventListener(name, lift);
    this.button.addEventListener("contextmenu", (event) => event.preventDefault());
    this.hold.addEventListener("change", () => {
      localStorage.setItem("hold-to-talk", this.hold.checked);
      if (this.state !== "idle") return;
      this.#release();
      this.#enter("idle");
    });
    this.root.querySelector("[type=file]").addEventListener("change", ({ target }) => {
      const [file] = target.files;
      if (file && this.state === "idle") this.#deliver(file, null);
      target.value = "";
    });
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) return;
      this.stop();
      this.#release();
    });
  }

  #release() {
    this.#stream?.getTracks().forEach((track) => track.stop());
    this.#stream = null;
  }

  #offerUpload(reason) {
    this.warn(reason);
    this.root.querySelector(".other-ways").open = true;
  }

  #showLevel(level) {
    const meter = this.root.querySelector(".meter");
    meter.style.setProperty("--level", level);
    meter.setAttribute("aria-valuenow", Math.round(level * 100));
  }

  #enter(state) {
    this.root.dataset.state = state;
    this.button.setAttribute("aria-pressed", state === "recording");
    this.button.setAttribute("aria-disabled", state === "busy");
    const lines = {
      idle: this.hold.checked ? _("Hold and speak") : (this.invitation ?? _("Tap and speak")),
      opening: _("Opening the microphone…"),
      recording: _("Listening…"),
      busy: _("Checking…"),
    };
    this.say(lines[state]);
  }
}
