// One list of sections and cards for what was typed, the best first.
import { cardFinder } from "./cards.js";
import { LONGER } from "./kin.js";
import { sectionFinder } from "./sections.js";
import { tellingWords } from "./words.js";

/** So many cards come before the sections that only mention the words. */
const LEADING_CARDS = 3;

/** Load a language's index from `folder`, and return a function from what was typed to results, each with its `show`. */
export async function finder(folder, lang) {
  const read = async (name) => {
    const response = await fetch(new URL(name, folder), { cache: "no-cache" });
    if (!response.ok) throw new Error(`${response.status} ${name}`);
    return response.json();
  };
  const [pagefind, lexicon, lists] = await Promise.all([import(new URL("pagefind.js", folder)), read(`words.${lang}.json`), read("cards.json")]);
  const [sections, cards] = [sectionFinder(pagefind, lang, lexicon), cardFinder(lists)];
  return async (text) => {
    const typed = tellingWords(text);
    const named = cards(typed).sort((a, b) => a.nearness - b.nearness);
    const found = [...(await sections(typed)).map((each) => [sectionTier(each), each]), ...named.map((each, at) => [cardTier(each, at), each])];
    const onlyStarts = ({ nearness }) => nearness === LONGER;
    return found.sort(([tier, a], [other, b]) => onlyStarts(a) - onlyStarts(b) || tier - other || a.nearness - b.nearness).map(([, each]) => each);
  };
}

/** Within a tier, Pagefind's order stands. Left alone, it would put short definitions ahead of the rules. */
function sectionTier({ kind, isTerm, isNamed, isAbout }) {
  if (kind === "manual") return 8;
  if (isTerm) return kind === "entry" ? 1 : 0;
  if (isNamed) return 2;
  if (isAbout) return 4;
  return kind === "entry" ? 7 : 6;
}

function cardTier({ isNamed }, place) {
  if (isNamed) return 3;
  return place < LEADING_CARDS ? 5 : 9;
}
