// On a phone the table is larger than the room between the bar and the coach. Keep in sight the part that matters now.
const WANTED = ["[data-target]", "[data-able]", "[data-battle] > .h-duel__card", "[data-acting]"];
const GAP_PX = 6;

export default function attach(root) {
  root.addEventListener("holocron:shown", () => requestAnimationFrame(() => [across, upOrDown].forEach((scroll) => scroll(root))));
}

function across(root) {
  const site = root.querySelector(".h-duel__site[data-battle]") ?? root.querySelector(".h-duel__site[data-in-view]");
  site?.parentNode.scrollTo({ left: site.offsetLeft - (site.parentNode.clientWidth - site.offsetWidth) / 2 });
}

/** Not if the coach stands beside the table, nor if the reader has scrolled away from the game. */
function upOrDown(root) {
  const [bar, coach] = [".h-duel__top", ".h-duel__coach"].map((part) => root.querySelector(part)?.getBoundingClientRect());
  if (!coach || coach.left > bar.right || coach.top > innerHeight || coach.top < innerHeight / 4) return;
  const wanted = WANTED.map((kind) => [...root.querySelectorAll(kind)]).find(({ length }) => length);
  if (!wanted) return;
  const boxes = wanted.map((each) => each.getBoundingClientRect());
  const above = Math.min(...boxes.map(({ top }) => top)) - bar.bottom - GAP_PX;
  const below = Math.max(...boxes.map(({ bottom }) => bottom)) - coach.top + GAP_PX;
  const behavior = matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth";
  if (below > GAP_PX) scrollBy({ top: below, behavior });
  else if (above < -GAP_PX) scrollBy({ top: Math.max(above, below), behavior });
}
