// The dialog in which the reader drags four handles onto the corners of their map. Its words come from Python.
import { clamp } from "../board/grid.js";
import { isConvex, projection } from "./perspective.js";
import { turned } from "./photo.js";

const FIRST_CORNERS = [[0.1, 0.1], [0.9, 0.1], [0.9, 0.9], [0.1, 0.9]];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const NUDGE = { fine: 0.002, coarse: 0.02 };
/** The share of the photo's longer side that the magnifier shows. */
const MAGNIFIED = 0.1;

/** Resolves to `{photo, corners, columns, rows, anew}`, or to nothing if the reader gives up. */
export function fit(template, { photo, corners = FIRST_CORNERS, size, adjusting = false }) {
  const dialog = template.content.firstElementChild.cloneNode(true);
  const part = (name) => dialog.querySelector(`[data-part=${name}]`);
  const [stage, loupe, handles] = [part("stage"), part("loupe"), [...dialog.querySelectorAll("[data-corner]")]];
  const [columns, rows] = [part("columns"), part("rows")];
  corners = corners.map((corner) => [...corner]);
  if (adjusting) [columns.value, rows.value] = size;
  part(adjusting ? "anew" : "here").classList.remove("h-button--primary");

  const counted = () => [columns, rows].map((field) => (/^\s*\d+\s*$/.test(field.value) && field.value <= Number(field.dataset.most) ? Number(field.value) : 0));
  const trouble = () => (counted().includes(0) ? "size" : isConvex(corners) ? undefined : "crossed");

  function isUpright() {
    const length = (from, to) => Math.hypot((corners[to][0] - corners[from][0]) * photo.width, (corners[to][1] - corners[from][1]) * photo.height);
    const [across, down] = counted();
    return across !== down && across > down !== length(0, 1) + length(3, 2) > length(0, 3) + length(1, 2);
  }

  function draw() {
    handles.forEach((handle, at) => Object.assign(handle.style, { left: `${100 * corners[at][0]}%`, top: `${100 * corners[at][1]}%` }));
    const seen = projection(corners);
    const lines = (count, line) => Array.from({ length: count + 1 }, (_, at) => line(at / count)).join("");
    const [across, down] = counted();
    part("grid").setAttribute("d", trouble() ? "" : lines(across, (u) => `M${seen(u, 0)}L${seen(u, 1)}`) + lines(down, (v) => `M${seen(0, v)}L${seen(1, v)}`));
    part("edge").setAttribute("d", `M${corners.join("L")}z`);
    const told = trouble() ?? (isUpright() && "sideways");
    for (const note of dialog.querySelectorAll("[data-says]")) note.hidden = note.dataset.says !== told;
  }

  function show() {
    stage.style.setProperty("--h-shape", photo.width / photo.height);
    stage.querySelector(":scope > canvas:not([data-part])")?.remove();
    stage.prepend(photo);
    draw();
  }

  function move(at, place) {
    const [x, y] = (corners[at] = place.map((share) => clamp(share, 0, 1)));
    const side = MAGNIFIED * Math.max(photo.width, photo.height);
    const pen = loupe.firstElementChild.getContext("2d");
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.drawImage(photo, x * photo.width - side / 2, y * photo.height - side / 2, side, side, 0, 0, pen.canvas.width, pen.canvas.height);
    loupe.hidden = false;
    draw();
  }

  handles.forEach((handle, at) => {
    handle.onpointerdown = (down) => {
      const [{ width, height }, [x, y]] = [stage.getBoundingClientRect(), corners[at]];
      handle.setPointerCapture(down.pointerId);
      handle.onpointermove = ({ clientX, clientY }) => move(at, [x + (clientX - down.clientX) / width, y + (clientY - down.clientY) / height]);
    };
    handle.onlostpointercapture = handle.onblur = () => {
      handle.onpointermove = null;
      loupe.hidden = true;
    };
    handle.onkeydown = (event) => {
      if (!(event.key in ARROWS)) return;
      event.preventDefault();
      move(at, corners[at].map((share, axis) => share + ARROWS[event.key][axis] * NUDGE[event.shiftKey ? "coarse" : "fine"]));
    };
  });
  part("turn").onclick = () => {
    photo = turned(photo);
    corners = [corners[3], ...corners.slice(0, 3)].map(([x, y]) => [1 - y, x]);
    show();
  };
  dialog.oninput = draw;
  dialog.onkeydown = (event) => event.stopPropagation(); // Material would take "n" and "p" for the next and previous pages
  part("cancel").onclick = () => dialog.close();
  dialog.onsubmit = (event) => trouble() && event.preventDefault();
  if (adjusting) part("anew").remove();

  document.body.append(dialog);
  show();
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      const [across, down] = counted();
      resolve(dialog.returnValue ? { photo, corners, columns: across, rows: down, anew: dialog.returnValue === "anew" } : undefined);
    };
  });
}
