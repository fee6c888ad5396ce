// Mouse, pen and one finger. Each kind of gesture has `move(event)`, and `end()`, which gives the event to send.
import { boxPath, same } from "./grid.js";

/** A pointer that strays less than this many pixels has tapped. */
const SLACK = 6;
/** How far, in squares, a stroke may stray from its line of the grid and not turn. */
const WOBBLE = 0.7;

export function attachPointer(grid, send) {
  let held = null;
  const wipe = () => ["stroke", "run", "ghost"].forEach((name) => grid.show(name, null));
  const cancel = () => {
    held = null;
    wipe();
  };

  grid.on("pointerdown", (event) => {
    if (!event.isPrimary) return cancel();
    if (event.button || !event.target.closest("svg")) return undefined;
    const gesture = { figures: pressing, squares: brushing, edges: ruling }[grid.mode](grid, event);
    held = { gesture, x: event.clientX, y: event.clientY, strayed: false };
    return grid.board.setPointerCapture(event.pointerId);
  });
  // A finger on a figure drags it. Anywhere else it scrolls, as on any page.
  grid.on("touchstart", (event) => held?.gesture.dragging && event.cancelable && event.preventDefault(), { passive: false });
  grid.on("pointermove", (event) => {
    if (!held || !event.isPrimary) return;
    held.strayed ||= Math.hypot(event.clientX - held.x, event.clientY - held.y) > SLACK;
    if (held.strayed) held.gesture.move(event);
  });
  grid.on("pointerup", async () => {
    const sent = held?.gesture.end(held.strayed);
    held = null;
    if (sent) await send(...sent);
    if (!held) wipe();
  });
  grid.on("pointercancel", cancel);
  grid.on("keydown", ({ key }) => key === "Escape" && cancel());
}

const squareUnder = (grid, event) => grid.inside(grid.point(event).map(Math.floor));

/** Tap a square, drag a figure, or drag the floor to pan. */
function pressing(grid, down) {
  const square = (grid.cursor = squareUnder(grid, down));
  const piece = grid.pieceOn(square);
  const grip = grid.point(down);
  let at = piece?.at;
  let last = down;
  return {
    dragging: Boolean(piece),
    move(event) {
      if (piece) {
        const loose = grid.point(event).map((value, axis) => piece.at[axis] + value - grip[axis]);
        at = grid.inside(loose.map(Math.round), piece.span);
        grid.sketch("stroke", boxPath(at, piece.span));
        grid.show("ghost", ghost(piece, loose, grid.cell));
      } else if (event.pointerType === "mouse") grid.board.scrollBy(last.clientX - event.clientX, last.clientY - event.clientY);
      last = event;
    },
    end(strayed) {
      if (piece && !same(at, piece.at)) return ["drop", { id: piece.id, at }];
      return strayed && !piece ? null : ["tap", square];
    },
  };
}

function ghost({ node }, [x, y], cell) {
  const copy = node.cloneNode(true);
  copy.removeAttribute("data-piece");
  copy.setAttribute("transform", `translate(${x * cell} ${y * cell})`);
  return copy;
}

/** Brush squares, leaving no gaps however fast the pointer goes. */
function brushing(grid, down) {
  const squares = new Map();
  let last = squareUnder(grid, down);
  const move = (event) => {
    const [from, to] = [last, squareUnder(grid, event)];
    const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]), 1);
    for (let step = 0; step <= steps; step += 1) {
      last = from.map((value, axis) => Math.round(value + ((to[axis] - value) * step) / steps));
      squares.set(String(last), last);
    }
    grid.sketch("stroke", [...squares.values()].map((square) => boxPath(square)).join(""));
  };
  move(down);
  return { move, end: () => ["stroke", [...squares.values()]] };
}

/** Draw along the grid's lines, round corners too. Going back undoes the line. A tap takes the nearest edge. */
function ruling(grid, down) {
  let last = grid.inside(grid.point(down), 0);
  const off = last.map((value) => Math.abs(value - Math.round(value)));
  const along = off[0] > off[1] ? 0 : 1;
  const edge = last.map((value, axis) => (axis === along ? grid.inside(last.map(Math.floor))[axis] : Math.round(value)));
  const tapped = [edge, edge.map((value, axis) => value + (axis === along))];
  const passed = [last.map(Math.round)];
  const run = () => {
    const ended = followed([...passed], last, 0.5, true);
    return ended.length > 1 ? turningPoints(ended) : tapped;
  };
  const draw = () => grid.sketch("run", `M${run().join("L")}`);
  draw();
  return {
    move(event) {
      const [from, to] = [last, (last = grid.inside(grid.point(event), 0))];
      const steps = Math.ceil(4 * Math.hypot(to[0] - from[0], to[1] - from[1]));
      for (let step = 1; step <= steps; step++) followed(passed, from.map((value, axis) => value + ((to[axis] - value) * step) / steps), WOBBLE);
      draw();
    },
    end: () => ["run", run()],
  };
}

/** Lengthen a line of grid corners by an edge, if a point lies more than `slack` from its end. It may have to go `straight` on. */
function followed(corners, point, slack, straight = false) {
  const [before, end] = [corners.at(-2), corners.at(-1)];
  const away = point.map((value, axis) => value - end[axis]);
  const axis = straight && before ? Number(before[0] === end[0]) : Number(Math.abs(away[1]) > Math.abs(away[0]));
  if (Math.abs(away[axis]) <= slack) return corners;
  const next = end.map((value, each) => value + (each === axis) * Math.sign(away[axis]));
  if (before && same(before, next)) corners.pop();
  else corners.push(next);
  return corners;
}

function turningPoints(corners) {
  return corners.filter((_, at) => !corners[at - 1] || !corners[at + 1] || corners[at - 1].every((value, axis) => value !== corners[at + 1][axis]));
}
