// A battle map under the pointer and the keyboard. The events that it sends are listed in rules_py/widgets/kit/board.py.
import { Grid } from "./board/grid.js";
import { attachKeys } from "./board/keys.js";
import { attachPointer } from "./board/pointer.js";
import { attachZoom } from "./board/zoom.js";

export default function attach(root, send) {
  const grid = new Grid(root);
  attachZoom(grid);
  attachPointer(grid, send);
  attachKeys(grid, send);
}
