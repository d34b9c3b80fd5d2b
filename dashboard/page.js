// The page's language chooses the shapes of Chinese characters, and a screen reader's voice.
document.documentElement.lang = document.currentScript.dataset.locale;

// On a phone the menu covers the page, so choosing a page closes it. Assigned, as this script may run again.
document.onclick = (event) => {
  if (matchMedia("(max-width: 767px)").matches && event.target.closest("#stSidebar [data-testid=stPageLink]")) {
    document.querySelector("[data-testid=stSidebarCollapseButton] button").click();
  }
};
