// The map that a widget shows now: its size, its figures, and a layer for what a gesture draws before Python answers.
const SVG = "http://www.w3.org/2000/svg";

export const same = (a, b) => a[0] === b[0] && a[1] === b[1];
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
export const numbers = (text) => text.split(" ").map(Number);

export class Grid {
  constructor(root) {
    this.root = root;
    /** The square, or in the mode `edges` the corner, that the keyboard acts on. */
    this.cursor = null;
  }

  get board() {
    return this.root.querySelector(".h-board");
  }

  get svg() {
    return this.board.querySelector("svg");
  }

  get mode() {
    return this.board.dataset.mode;
  }

  /** The side of a square, in the picture's units. */
  get cell() {
    return numbers(this.board.dataset.size)[2];
  }

  /** Listen to the map, whichever view of the widget it is part of. */
  on(type, listener, options) {
    this.root.addEventListener(type, (event) => event.target.closest?.(".h-board") && listener(event), options);
  }

  /** A place on the screen, in squares and their fractions. */
  point({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM().inverse());
    return [x / this.cell, y / this.cell];
  }

  /** The reverse of `point`. */
  onScreen([x, y]) {
    return new DOMPoint(x * this.cell, y * this.cell).matrixTransform(this.svg.getScreenCTM());
  }

  /** The nearest place at which something so many squares wide lies on the map. A corner is 0 wide. */
  inside(point, span = 1) {
    const size = numbers(this.board.dataset.size);
    return point.map((value, axis) => clamp(value, 0, size[axis] - span));
  }

  pieceOn([x, y]) {
    for (const node of this.svg.querySelectorAll("[data-piece]")) {
      const [left, top, span] = numbers(node.dataset.at);
      if (x >= left && x < left + span && y >= top && y < top + span) return { id: node.dataset.piece, at: [left, top], span, node };
    }
    return null;
  }

  /** Draw a path under a name, in place of the last one of that name. Its data is counted in squares. */
  sketch(name, data) {
    const path = document.createElementNS(SVG, "path");
    path.setAttribute("d", data);
    path.setAttribute("transform", `scale(${this.cell})`);
    this.show(name, path);
  }

  show(name, node) {
    const overlay = this.svg?.querySelector("[data-keep]");
    overlay?.querySelector(`.h-board__${name}`)?.remove();
    node?.classList.add(`h-board__${name}`);
    if (node) overlay.append(node);
  }

  /** Scroll the map, and not the page, until a square is in view. */
  reveal([x, y]) {
    const { board } = this;
    const frame = board.getBoundingClientRect();
    const [from, to] = [this.onScreen([x - 1, y - 1]), this.onScreen([x + 2, y + 2])];
    board.scrollBy(Math.min(from.x - frame.left, 0) || Math.max(to.x - frame.right, 0), Math.min(from.y - frame.top, 0) || Math.max(to.y - frame.bottom, 0));
  }
}

export const boxPath = ([x, y], span = 1) => `M${x} ${y}h${span}v${span}h${-span}z`;
