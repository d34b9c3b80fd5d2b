// The voice check: a few seconds of ordinary talk, from which the server learns the speaker's pitch range.
import { showFeedback } from "/static/web/feedback.js";
import { judged, send } from "/static/web/outbox.js";
import { Recorder } from "/static/web/recorder.js";

const step = document.querySelector(".step");
const feedback = document.createElement("div");
step.after(feedback);

const recorder = new Recorder(step.querySelector(".recorder"), {
  pauseS: 2.5,
  onStart: () => feedback.replaceChildren(),
  async onRecording(blob) {
    const fields = { class_id: step.dataset.class, ref: "voice-check" };
    const reply = await judged(await send("/api/practice/attempts", blob, fields, recorder.say), recorder.say);
    if (reply.outcome.bounds_hz) location.reload();
    else (await showFeedback(feedback, reply.id)).focus();
  },
});
