// The server has the form, so its draft can go. Without this, the next lesson would start from the last one's ratings.
const saved = document.querySelector("[data-saved]");
localStorage.removeItem(`observation:${document.body.dataset.user}:/observe/${saved.dataset.saved}`);
history.replaceState(null, "", location.pathname);
