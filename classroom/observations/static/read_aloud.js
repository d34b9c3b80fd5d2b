import { showFeedback } from "/static/web/feedback.js";
import { judged, send } from "/static/web/outbox.js";
import { Recorder } from "/static/web/recorder.js";

const recorder = new Recorder(document.querySelector(".recorder"), {
  pauseS: 3,
  maxS: 180,
  async onRecording(blob) {
    const sent = await send(document.querySelector("#passage").dataset.url, blob, {}, recorder.say);
    await showFeedback(document.querySelector("#feedback"), (await judged(sent, recorder.say)).id);
  },
});
