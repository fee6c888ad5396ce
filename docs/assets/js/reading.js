// Where the reader is in a page, told in a way that holds in another language or layout: by an anchor that all have.
import { recall, remember } from "./storage.js";

const ANCHORS = "article :is(h1, h2, h3, dt)[id]:not(.h-widget *, .h-pair__other *)";
const NAME = "reading";
/** The eye rests about this far down the screen. */
const EYE = 1 / 3;

const topOf = (node) => node.getBoundingClientRect().top;
const anchors = () => [...document.querySelectorAll(ANCHORS)].filter((node) => node.offsetParent);

/** The top and the height of what lies between an anchor and the next. */
function stretch(anchor) {
  const all = anchors();
  const next = all.slice(all.indexOf(anchor) + 1).find((each) => topOf(each) > topOf(anchor));
  return [topOf(anchor), (next ? topOf(next) : document.querySelector("article").getBoundingClientRect().bottom) - topOf(anchor)];
}

/** The last anchor that the eye has passed, and the share of its stretch that is behind it. Nothing at the top. */
export function place() {
  const anchor = scrollY ? anchors().findLast((each) => topOf(each) <= innerHeight * EYE) : undefined;
  if (!anchor) return undefined;
  const [top, height] = stretch(anchor);
  return { id: anchor.id, share: (innerHeight * EYE - top) / height };
}

export function returnTo({ id, share } = {}) {
  const anchor = anchors().find((each) => each.id === id);
  if (!anchor) return;
  const [top, height] = stretch(anchor);
  scrollBy({ top: top + share * height - innerHeight * EYE, behavior: "instant" });
}

/** Leave word for the page at `path`, which this tab is about to open. */
export function handOver(path, more = {}) {
  remember(NAME, { path, place: place(), ...more });
}

const word = recall(NAME);
remember(NAME, null);

/** What the page before left for this one. */
export const handed = word?.path === location.pathname ? word : undefined;
