// Where the row of sites is wider than the screen, keep in view the site at which something happens.
export default function attach(root) {
  root.addEventListener("holocron:shown", () => {
    const site = root.querySelector(".h-duel__site[data-battle]") ?? root.querySelector(".h-duel__site[data-in-view]");
    if (!site) return;
    const row = site.parentNode;
    row.scrollTo({ left: site.offsetLeft - (row.clientWidth - site.offsetWidth) / 2 });
  });
}
