// Which of the indexed words a typed one may stand for, by a language's lexicon (rules_site/search/lexicon.py).
import { bare } from "./words.js";

/** How near an indexed word is to the typed one. */
export const [EXACT, FORM, LONGER] = [0, 1, 2];

const SHORTEST_ROOT = 3;
const MOST_LONGER = 30;

/** Returns a function from a typed word to its kin: a map from bare words to `{ written, nearness }`. */
export function kinship({ words, families, grammars }) {
  const rooters = grammars.map(rooter);
  const rootsOf = (word) => [word, ...rooters.flatMap((roots) => roots(word))];
  const written = new Map(words.split(" ").map((word) => [bare(word), word]));
  const byRoot = grouped([...written.keys()].flatMap((word) => rootsOf(word).map((root) => [root, word])));
  const listed = [...families, ...grammars.flatMap(({ irregular }) => irregular)].map((family) => family.map(bare));
  const relatives = grouped(listed.flatMap((family) => family.map((word) => [word, family])));

  return (typed) => {
    const roots = [typed, ...(relatives.get(typed) ?? []).flat()].flatMap(rootsOf);
    const forms = roots.flatMap((root) => byRoot.get(root) ?? []);
    const longer = [...written.keys()].filter((word) => typed.length > 1 && word.startsWith(typed));
    const nearest = longer.sort((a, b) => a.length - b.length).slice(0, MOST_LONGER);
    const kin = new Map();
    [[typed], forms, nearest].forEach((found, nearness) => {
      for (const word of found) if (written.has(word) && !kin.has(word)) kin.set(word, { written: written.get(word), nearness });
    });
    return kin;
  };
}

/** Returns a function from a word to all that may be its root. Two words that share one are forms of each other. */
function rooter(grammar) {
  const endings = new Set(["", ...grammar.endings]);
  const [changes, spellings] = [grammar.changes, grammar.spellings].map((pairs) => pairs.map(([from, to]) => [new RegExp(from), to]));
  return (given) => {
    if (grammar.invariable.includes(given)) return [];
    const word = spellings.reduce((spelt, [from, to]) => spelt.replace(from, to), given);
    const roots = new Set();
    for (let end = word.length; end >= SHORTEST_ROOT; end--) {
      if (!endings.has(word.slice(end))) continue;
      const root = word.slice(0, end);
      for (const each of [root, ...changes.map(([from, to]) => root.replace(from, to))]) roots.add(each);
    }
    return [...roots].filter((root) => root.length >= SHORTEST_ROOT);
  };
}

function grouped(pairs) {
  const groups = new Map();
  for (const [key, value] of pairs) groups.get(key)?.push(value) ?? groups.set(key, [value]);
  return groups;
}
