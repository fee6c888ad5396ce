// A section's own text, with the words that were found marked. A location counts words from the text's start.
import { element } from "../dom.js";
import { WORD } from "./words.js";

const EXCERPT = { before: 6, length: 26 };

/** The passage with the most matches, or the opening of a section that is about the very thing asked. */
export function excerpt(text, locations, fromStart) {
  const words = [...text.matchAll(WORD)];
  const hits = locations.filter((at) => at in words);
  const near = (at) => hits.filter((other) => other >= at && other < at + EXCERPT.length - EXCERPT.before).length;
  const densest = hits.reduce((best, at) => (near(at) > near(best) ? at : best), hits[0] ?? 0);
  const first = fromStart ? 0 : Math.max(0, Math.min(densest - EXCERPT.before, words.length - EXCERPT.length));
  const next = words[first + EXCERPT.length];
  const cut = text.slice(first ? words[first].index : 0, next?.index).trimEnd();
  const inCut = hits.map((at) => at - first);
  return marked(`${first ? "… " : ""}${cut}${next ? " …" : ""}`, inCut);
}

/** The text as strings and <mark> elements, the words at these positions being marked. */
export function marked(text, locations) {
  const pieces = [];
  let reached = 0;
  [...text.matchAll(WORD)].forEach((word, at) => {
    if (!locations.includes(at)) return;
    pieces.push(text.slice(reached, word.index), element("mark", {}, word[0]));
    reached = word.index + word[0].length;
  });
  return [...pieces, text.slice(reached)];
}
