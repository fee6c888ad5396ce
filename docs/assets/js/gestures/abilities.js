// The A to Z has one live example. It moves under whichever entry's button was pressed last.
export default function attach(root, send) {
  let opener = null;

  /** Until Python has answered, the view is still the last entry's. */
  function mark() {
    root.toggleAttribute("data-elsewhere", root.querySelector("[data-shows]")?.dataset.shows !== opener?.dataset.opens);
  }

  function toggle(button) {
    const { top } = button.getBoundingClientRect();
    opener?.setAttribute("aria-expanded", "false");
    opener = opener === button ? null : button;
    root.toggleAttribute("data-open", Boolean(opener));
    if (opener) {
      button.setAttribute("aria-expanded", "true");
      button.after(root);
      mark();
      send("show", button.dataset.opens);
    }
    scrollBy(0, button.getBoundingClientRect().top - top);
  }

  root.addEventListener("holocron:shown", mark);
  document.addEventListener("click", ({ target }) => target.matches("button[data-opens]") && toggle(target));
  // Until now the buttons could do nothing, so they were not offered.
  root.closest("article").classList.add("h-abilities--live");
}
