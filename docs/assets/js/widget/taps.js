// The second half of a double tap does nothing, whatever has come to be under the finger.
// Only a button with `data-repeats`, or a map, takes a second tap at once; and only if it also took the first.
const DOUBLE_MS = 500;
const NEAR_PX = 30;
const TAPPED = ".h-view :is([data-act]:not(input, select, textarea), [data-undo], [data-sets], .h-board)";

function repeatable(target) {
  const tapped = target.closest(TAPPED);
  if (!tapped?.matches("[data-repeats], .h-board")) return undefined;
  const { act, value, sets, by } = tapped.dataset;
  return JSON.stringify([tapped.matches(".h-board"), act, value, sets, by]);
}

export function ignoreDoubleTaps() {
  let last, down, echo;
  const on = (type, listener) => addEventListener(type, listener, { capture: true });
  const swallow = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };

  on("pointerdown", (event) => {
    const { target, clientX: x, clientY: y, timeStamp } = event;
    const same = repeatable(target);
    const close = last && timeStamp - last.time < DOUBLE_MS && Math.hypot(x - last.x, y - last.y, scrollY - last.scrollY) < NEAR_PX;
    echo = close && !(same && same === last.same);
    down = target.closest(TAPPED) && { x, y, same };
    if (echo) event.stopPropagation();
  });
  on("pointerup", ({ timeStamp }) => echo || (last = down && { ...down, time: timeStamp, scrollY }));
  // A new view may scroll the page under the finger. Any other scrolling means that the reader has moved on.
  addEventListener("holocron:shown", () => last && (last.scrollY = scrollY));
  on("mousedown", (event) => echo && swallow(event));
  // A click with no `detail` comes from the keyboard, or from a screen reader.
  on("click", (event) => echo && event.detail && swallow(event));
  on("input", () => (last = undefined));
  on("keydown", (event) => {
    last = undefined;
    const held = event.repeat && (event.key === "Enter" || event.key === " ");
    if (held && event.target.closest(TAPPED) && !event.target.matches("[data-repeats]")) swallow(event);
  });
}
