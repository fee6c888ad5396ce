// When the reader starts a game or leaves one, bring the top of the new screen into view.
export default function attach(root) {
  let leaving = null;
  const screen = () => root.querySelector(".h-view > :last-child").id;
  root.addEventListener("click", () => (leaving = screen()), { capture: true });
  root.addEventListener("holocron:shown", () => {
    if (leaving && leaving !== screen()) root.scrollIntoView({ block: "start" });
    leaving &&= screen();
  });
}
