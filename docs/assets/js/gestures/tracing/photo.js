// A photo or a scan, as a canvas of a size that a phone can work on.
import { canvasOf } from "./perspective.js";

const LONGEST_PX = 2400;
const SHORTEST_PX = 32;
const QUALITY = 0.85;

/** The browser decodes it, and turns it as its camera said. Fails with the name of a message of the dialog. */
export async function opened(file, { bytes, pixels }) {
  if (file.size > bytes) throw new RangeError("large");
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror })).catch(() => Promise.reject(new RangeError("unreadable")));
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width * height > pixels) throw new RangeError("large");
    const scale = Math.min(1, LONGEST_PX / Math.max(width, height));
    if (Math.min(width, height) * scale < SHORTEST_PX) throw new RangeError("small");
    const photo = canvasOf(Math.round(width * scale), Math.round(height * scale));
    const pen = Object.assign(photo.getContext("2d", { willReadFrequently: true }), { fillStyle: "white", imageSmoothingQuality: "medium" });
    pen.fillRect(0, 0, photo.width, photo.height);
    pen.drawImage(image, 0, 0, photo.width, photo.height);
    return photo;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** A quarter turn clockwise. */
export function turned(photo) {
  const made = canvasOf(photo.height, photo.width);
  const pen = made.getContext("2d", { willReadFrequently: true });
  pen.setTransform(0, 1, -1, 0, photo.height, 0);
  pen.drawImage(photo, 0, 0);
  return made;
}

/** Bytes and not a blob, which Safari's private windows will not store. Nothing of the file's metadata is in them. */
export async function asJpeg(canvas) {
  return (await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY))).arrayBuffer();
}

export const asBlob = (bytes) => new Blob([bytes], { type: "image/jpeg" });
