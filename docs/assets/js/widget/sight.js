// On a phone, the answer to a tap is often off the screen. Bring it in, or echo it where the reader is looking.
import { element } from "../dom.js";

const ANSWERS = "[role=alert], .h-verdict";
const ECHO_MS = 6000;
const MARGIN_PX = 12;
let echo;

const headerBottom = () => document.querySelector(".md-header")?.getBoundingClientRect().bottom ?? 0;

/** What the answers say now, to tell afterwards which of them is new. */
export const answersIn = (view) => new Set([...view.querySelectorAll(ANSWERS)].map(({ textContent }) => textContent));

function isSeen(node) {
  const { left, top, width, height } = node.getBoundingClientRect();
  return [top + 2, top + height - 2].every((y) => node.contains(document.elementFromPoint(left + width / 2, y)));
}

/** Scroll to a refusal, and to a verdict unless the reader is likely to tap the same spot again. */
export function bringIntoView(view, before, control) {
  const isNew = (node) => node.offsetParent && (node.matches("[role=alert]") || !before.has(node.textContent));
  const news = [...view.querySelectorAll(ANSWERS)].filter(isNew);
  const answer = news.find((node) => node.matches("[role=alert]")) ?? news[0];
  if (!answer) return;
  echo?.remove();
  if (isSeen(answer)) return;
  const isSteady = control?.matches(".h-board, .h-board *, [data-repeats], [data-live], [type=range]");
  const { top, bottom } = answer.getBoundingClientRect();
  const by = Math.min(top - headerBottom() - MARGIN_PX, 0) || Math.max(bottom - innerHeight + MARGIN_PX, 0);
  const held = control?.isConnected && control.getBoundingClientRect();
  const staysInSight = !held || (held.top - by >= headerBottom() && held.bottom - by <= innerHeight);
  if (!isSteady && (staysInSight || answer.matches(".h-error, .h-exercise__marking *"))) scrollBy({ top: by, behavior: "instant" });
  if (!isSeen(answer)) repeat(answer);
}

/** It takes no tap, and a screen reader has been told already. */
function repeat(answer) {
  const own = (echo = element("p", { className: "h-echo", ariaHidden: "true" }, [...answer.childNodes].map(({ textContent }) => textContent).join(" ")));
  own.dataset.tone = answer.matches(".h-verdict--yes") ? "yes" : answer.matches(".h-verdict--plain") ? "plain" : "no";
  document.body.append(own);
  const watching = new AbortController();
  addEventListener("scroll", () => isSeen(answer) && own.remove(), watching);
  setTimeout(() => (own.remove(), watching.abort()), ECHO_MS);
}
