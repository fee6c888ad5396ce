// The count of solved exercises, as rules_py/widgets/progress.py stores it. A reader need not wait for Python for it.
import * as storage from "./storage.js";

const STORE = "progress";

/** The counts by kind; nothing if what is stored is damaged or newer, which is for Python to tell of. */
function solved() {
  try {
    const { version, data } = JSON.parse(storage.load(STORE)) ?? { version: 1, data: { solved: {} } };
    return version === 1 && Object.values(data.solved).every(Number.isInteger) ? data.solved : undefined;
  } catch {
    return undefined;
  }
}

/** Count a right answer, and say whether that could be done. */
export function countOne(kind) {
  const counts = solved();
  if (!counts) return false;
  const data = { solved: { ...counts, [kind]: (counts[kind] ?? 0) + 1 } };
  storage.keep({ [STORE]: JSON.stringify({ version: 1, data }) });
  return true;
}

/** Tick the solved lessons in a view that was printed in advance. */
export function tick(view) {
  for (const lesson of view.querySelectorAll("[data-lesson]")) {
    const count = solved()?.[lesson.dataset.lesson] ?? 0;
    const chip = lesson.querySelector(".h-chip");
    const title = lesson.dataset.tally?.replace("{count}", count);
    if (chip) Object.assign(chip, { hidden: !count, textContent: `✓ ${count}`, title, ariaLabel: title });
    else lesson.toggleAttribute("data-done", count > 0);
  }
}
