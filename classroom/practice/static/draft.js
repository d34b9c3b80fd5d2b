// A written answer outlives a reload, or a hand-in that finds no connection. It goes when the tab is closed.
const answer = document.querySelector("[data-draft]");
if (answer) {
  const key = `draft-${answer.dataset.draft}`;
  answer.value = sessionStorage.getItem(key) ?? answer.value;
  answer.addEventListener("input", () => sessionStorage.setItem(key, answer.value));
}
