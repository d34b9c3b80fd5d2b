// Showing the feedback on an attempt. The server writes it; page.js makes its words and sounds respond.
import { bodyOf, persist } from "./outbox.js";

/** Fills the container with the feedback on an attempt that has left the queue. */
export async function showFeedback(container, attemptId) {
  container.innerHTML = bodyOf(await persist(`/api/attempts/${attemptId}/feedback`));
  return container.firstElementChild;
}
