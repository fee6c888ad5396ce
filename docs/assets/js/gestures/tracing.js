// A picture of the reader's own map, straightened, under the battle map. Python never sees it: only its id and size.
import * as pictures from "../pictures.js";
import { fit } from "./tracing/corners.js";
import { straightened } from "./tracing/perspective.js";
import { asBlob, asJpeg, opened } from "./tracing/photo.js";

export default function attach(root, send) {
  let shown, busy;
  const template = () => root.querySelector("template[data-tracing]");
  const wanted = () => root.querySelector("[data-picture]")?.dataset.picture;
  const tell = (name) => {
    for (const note of root.querySelectorAll("[data-trouble]")) note.hidden = note.dataset.trouble !== name;
    root.querySelector("[data-trouble]:not([hidden])")?.scrollIntoView({ block: "nearest" });
  };

  async function follow() {
    const id = wanted();
    if (id === shown?.id) return;
    URL.revokeObjectURL(shown?.url);
    shown = { id };
    root.style.removeProperty("--h-picture");
    const picture = id && (await pictures.load(id));
    if (id !== shown.id) return;
    if (picture) root.style.setProperty("--h-picture", `url("${(shown.url = URL.createObjectURL(asBlob(picture.straight)))}")`);
    if (id && !picture) tell("absent");
    else if (!root.querySelector("[data-trouble=absent]").hidden) tell();
  }

  async function lay(file, earlier) {
    if (busy) return;
    busy = true;
    try {
      tell("opening");
      const { bytes, pixels } = template().dataset;
      const photo = await opened(file, { bytes: Number(bytes), pixels: Number(pixels) });
      tell();
      const size = root.querySelector(".h-board").dataset.size.split(" ");
      const fitted = await fit(template(), { photo, size, ...(earlier && { corners: earlier.corners, adjusting: true }) });
      if (fitted) await keep(fitted);
    } catch (error) {
      tell(error instanceof RangeError ? error.message : "unreadable");
    } finally {
      busy = false;
    }
  }

  async function keep({ photo, corners, columns, rows, anew }) {
    const [original, straight] = await Promise.all([photo, straightened(photo, corners, columns, rows)].map(asJpeg));
    const { id, lasts } = await pictures.add({ photo: original, corners, straight });
    await send("trace", { id, width: columns, height: rows, anew }, { control: "picture" });
    root.querySelector(".h-battle__table").scrollIntoView({ block: "start" });
    if (!lasts) tell("unsaved");
  }

  const take = (input) => {
    const [file] = input.files;
    input.value = "";
    if (file) lay(file);
  };
  root.addEventListener("change", ({ target }) => target.name === "picture" && take(target));
  root.addEventListener("click", async ({ target }) => {
    const picture = target.closest("[data-adjust]") && (await pictures.load(wanted()));
    if (picture) lay(asBlob(picture.photo), picture);
  });
  root.addEventListener("holocron:shown", follow);
  take(root.querySelector("[name=picture]")); // it may have been chosen before this script came
  follow();
  pictures.sweep().catch(() => {});
}
