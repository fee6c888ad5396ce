// While the answer on show is not the one to the present inputs, it is veiled, and `data-result` is withdrawn.
import { message } from "../messages.js";

const UNNOTICED_MS = 400;
const REASONS = {
  opening: "widget.js.stale.opening",
  link: "widget.js.stale.link",
  refused: "widget.js.stale.refused",
  typing: "widget.js.stale.typing",
  pending: "widget.js.stale.pending",
};
/** These are usually over too soon to be worth a flicker. */
const PASSING = ["typing", "pending"];

export class Doubt {
  constructor(root) {
    this.root = root;
    this.result = root.dataset.result;
  }

  /** A new answer is on show. */
  answered(result) {
    this.result = result === null ? undefined : JSON.stringify(result);
    this.cast(undefined);
  }

  /** `reason` is one of `REASONS`, or nothing once there is none. */
  cast(reason) {
    this.reason = reason;
    if (PASSING.includes(reason) && !this.root.dataset.stale) this.timer ??= setTimeout(() => this.show(), UNNOTICED_MS);
    else this.show();
  }

  show() {
    const { root, reason, result } = this;
    this.timer = clearTimeout(this.timer);
    if (reason) {
      root.dataset.stale = reason;
      root.style.setProperty("--h-stale", `"${CSS.escape(message(REASONS[reason]))}"`);
    } else delete root.dataset.stale;
    if (reason || result === undefined) delete root.dataset.result;
    else root.dataset.result = result;
  }
}
