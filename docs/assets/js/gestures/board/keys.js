// The keyboard: arrows move a cursor, Enter taps, and Shift with an arrow drags by one square.
import { boxPath, numbers, same } from "./grid.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const RESTING_MS = 200;

export function attachKeys(grid, send) {
  let looking;
  // A key may depend on the answer to the one before, as when a figure is walked along.
  let done = Promise.resolve();

  const cursor = () => grid.inside(grid.cursor ?? numbers(grid.board.dataset.reveal ?? "0 0"), grid.mode === "edges" ? 0 : 1);
  const place = (point) => {
    grid.cursor = point;
    const [x, y] = (grid.cursor = cursor());
    grid.sketch("cursor", grid.mode === "edges" ? boxPath([x - 0.2, y - 0.2], 0.4) : boxPath([x, y]));
    grid.reveal(grid.cursor);
  };

  async function step(by, dragging) {
    const from = cursor();
    const piece = dragging && grid.mode === "figures" ? grid.pieceOn(from) : null;
    const to = from.map((value, axis) => value + by[axis]);
    if (piece) {
      await send("drop", { id: piece.id, at: piece.at.map((value, axis) => value + by[axis]) });
      return place(same(grid.pieceOn(from)?.at ?? to, piece.at) ? from : to);
    }
    place(to);
    if (dragging && grid.mode !== "figures" && !same(from, grid.cursor)) return send(grid.mode === "edges" ? "run" : "stroke", [from, to]);
    looking = setTimeout(() => send("look", grid.cursor), RESTING_MS);
    return undefined;
  }

  function press() {
    if (grid.mode === "figures") return send("tap", cursor());
    return grid.mode === "squares" ? send("stroke", [cursor()]) : send("look", cursor());
  }

  grid.on("focusin", () => grid.board.matches(":focus-visible") && place(grid.cursor));
  grid.on("keydown", (event) => {
    const { key, shiftKey, altKey, ctrlKey, metaKey } = event;
    if (altKey || ctrlKey || metaKey || !(key in ARROWS || key === "Enter" || key === " ")) return;
    event.preventDefault();
    done = done.then(() => {
      clearTimeout(looking);
      return key in ARROWS ? step(ARROWS[key], shiftKey) : press();
    });
  });
}
