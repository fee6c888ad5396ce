// Zooming, by buttons, keys, Ctrl with the wheel, or two fingers. Panning is the browser's own scrolling.
import { clamp, numbers } from "./grid.js";

const STEP = 1.5;
/** The side of a square in pixels: the most that zooming gives, the least with which a new map is shown whole, and what it is zoomed to otherwise. */
const LARGEST = 90;
const SMALLEST = 15;
const LEGIBLE = 20;

export function attachZoom(grid) {
  const { root } = grid;
  let zoom = 1;
  let pinch, size, revealed;

  const pixels = () => grid.onScreen([1, 0]).x - grid.onScreen([0, 0]).x;
  const middle = () => {
    const { x, y, width, height } = grid.board.getBoundingClientRect();
    return { clientX: x + width / 2, clientY: y + height / 2 };
  };

  /** Zoom by a factor, so that what was at `from` on the screen ends at `to`. */
  function scale(factor, from = middle(), to = from) {
    const point = grid.point(from);
    zoom = clamp(zoom * factor, 1, Math.max(1, (zoom * LARGEST) / pixels()));
    root.style.setProperty("--h-zoom", zoom);
    const now = grid.onScreen(point);
    grid.board.scrollBy(now.x - to.clientX, now.y - to.clientY);
  }

  function follow() {
    if (!grid.board || !pixels()) return;
    const { size: newSize, reveal } = grid.board.dataset;
    if (newSize !== size) scale(pixels() / zoom < SMALLEST ? LEGIBLE / pixels() : 0);
    if (reveal && (reveal !== revealed || newSize !== size)) grid.reveal(numbers(reveal));
    [size, revealed] = [newSize, reveal];
  }

  root.addEventListener("holocron:shown", () => requestAnimationFrame(follow));
  follow();
  root.addEventListener("click", ({ target }) => {
    const way = target.closest("[data-zoom]")?.dataset.zoom;
    if (way) scale({ in: STEP, out: 1 / STEP, fit: 0 }[way]);
  });
  grid.on("keydown", ({ key, ctrlKey, metaKey }) => {
    const factor = { "+": STEP, "=": STEP, "-": 1 / STEP }[key];
    if (factor && !ctrlKey && !metaKey) scale(factor);
  });

  function wheel(event) {
    if (!event.ctrlKey) return;
    event.preventDefault();
    scale(Math.exp(-clamp(event.deltaY, -30, 30) / 100), event);
  }

  function touch(event) {
    const before = pinch;
    pinch = event.touches.length === 2 ? fingers(...event.touches) : null;
    if (pinch && event.cancelable) event.preventDefault();
    if (pinch && before && event.type === "touchmove") scale(pinch.spread / before.spread, before, pinch);
  }

  grid.on("wheel", wheel, { passive: false });
  for (const type of ["touchstart", "touchmove", "touchend"]) grid.on(type, touch, { passive: false });
}

function fingers(a, b) {
  const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
  return { clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2, spread };
}
