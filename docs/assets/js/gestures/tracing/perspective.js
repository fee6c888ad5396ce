// A flat map as a camera sees it. Corners are [x, y], clockwise from the top left.
const SQUARE_PX = 48;
const LONGEST_PX = 2400;

/** Returns a function from a place on the map, each coordinate from 0 to 1, to its place among these corners. */
export function projection([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]) {
  const [sx, sy] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const scale = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (sx * (y3 - y2) - sy * (x3 - x2)) / scale;
  const h = (sy * (x1 - x2) - sx * (y1 - y2)) / scale;
  const [a, b, d, e] = [x1 - x0 + g * x1, x3 - x0 + h * x3, y1 - y0 + g * y1, y3 - y0 + h * y3];
  return (u, v) => {
    const depth = g * u + h * v + 1;
    return [(a * u + b * v + x0) / depth, (d * u + e * v + y0) / depth];
  };
}

/** Whether a rectangle could look like this: every corner turns the same way. */
export function isConvex(corners) {
  return corners.every(([x, y], at) => {
    const [[x1, y1], [x2, y2]] = [corners[(at + 1) % 4], corners[(at + 2) % 4]];
    return (x1 - x) * (y2 - y1) - (y1 - y) * (x2 - x1) > 0;
  });
}

export const canvasOf = (width, height) => Object.assign(document.createElement("canvas"), { width, height });

/** The part of a photo between four corners, given as shares of its size, seen from straight above. */
export function straightened(photo, corners, columns, rows) {
  const square = Math.min(SQUARE_PX, Math.floor(LONGEST_PX / Math.max(columns, rows)));
  const flat = canvasOf(columns * square, rows * square);
  const { width, height } = flat;
  const source = photo.getContext("2d").getImageData(0, 0, photo.width, photo.height).data;
  const target = new ImageData(width, height);
  const { data } = target;
  const seen = projection(corners.map(([x, y]) => [x * photo.width, y * photo.height]));
  const [line, right, bottom] = [4 * photo.width, photo.width - 1.001, photo.height - 1.001];
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to += 4) {
      const place = seen((x + 0.5) / width, (y + 0.5) / height);
      const [across, down] = [Math.min(Math.max(place[0] - 0.5, 0), right), Math.min(Math.max(place[1] - 0.5, 0), bottom)];
      const [dx, dy, from] = [across % 1, down % 1, Math.floor(down) * line + 4 * Math.floor(across)];
      for (let at = from; at < from + 3; at++) {
        const upper = source[at] + (source[at + 4] - source[at]) * dx;
        const lower = source[at + line] + (source[at + line + 4] - source[at + line]) * dx;
        data[to + at - from] = upper + (lower - upper) * dy;
      }
      data[to + 3] = 255;
    }
  }
  flat.getContext("2d").putImageData(target, 0, 0);
  return flat;
}
