// The cards whose names hold what was typed, from the lists of rules_site/search/cards.py.
import { message } from "../messages.js";
import { settings } from "../settings.js";
import { EXACT, LONGER } from "./kin.js";
import { marked } from "./quoting.js";
import { tellingWords, wordsOf } from "./words.js";

const GAMES = { minis: "search.js.card.minis", ccg: "search.js.card.ccg" };
const SIDES = { light: "search.js.light", dark: "search.js.dark" };

/** Returns a function from typed words to results, the shortest names first. */
export function cardFinder(lists) {
  const cards = Object.entries(lists)
    .flatMap(([game, { link, cards }]) => cards.map(([name, id, side, set]) => ({ game, link, name, id, side, set, words: wordsOf(name) })))
    .sort((a, b) => a.words.length - b.words.length);
  return (typed) =>
    cards.filter(({ words }) => typed.length && typed.every((each) => words.some((word) => word.startsWith(each)))).map((card) => result(card, typed));
}

function result({ game, link, name, id, side, set, words }, typed) {
  const found = words.flatMap((word, at) => (typed.some((each) => word.startsWith(each)) ? [at] : []));
  return {
    nearness: typed.every((each) => words.includes(each)) ? EXACT : LONGER,
    isNamed: tellingWords(name).join() === typed.join(),
    show: async () => ({
      href: new URL(settings.home + link + (await packed({ card: `${name} (${id})` })), location.href).href,
      page: message(GAMES[game]),
      title: marked(name, found),
      excerpt: [`${SIDES[side] ? message(SIDES[side]) : side} · ${set}`],
    }),
  };
}

/** As rules_py/formats/share.py packs a question. */
async function packed(question) {
  const stream = new Blob([JSON.stringify(question)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return btoa(String.fromCharCode(...bytes)).replaceAll("=", "").replaceAll("+", "-").replaceAll("/", "_");
}
