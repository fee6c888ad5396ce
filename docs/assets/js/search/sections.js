// Ask Pagefind for sections. It holds each one's words made plain, and beside them the text as written.
import { address } from "../settings.js";
import { EXACT, FORM, kinship } from "./kin.js";
import { excerpt, marked } from "./quoting.js";
import { bare, tellingWords, wordsOf } from "./words.js";

const SHORTEST_STEM = 4;
const RANKING = { pageLength: 0.3, termSaturation: 2, metaWeights: { title: 0, page: 0, text: 0, address: 0, kind: 0, terms: 0, lang: 0 } };

/** Returns a function from typed words to the sections that hold them all, by Pagefind's score. */
export function sectionFinder({ createInstance }, lang, lexicon) {
  const pagefind = inLanguage(lang, () => createInstance({ noWorker: true, ranking: RANKING }));
  const kinOf = kinship(lexicon);
  const contents = new Map();

  /** Each section that Pagefind offers for a word, with the words that it matched there. */
  async function offers(word) {
    const { results } = await pagefind.search(word);
    return Promise.all(
      results.map(async ({ id, score, words, data }) => {
        if (!contents.has(id)) contents.set(id, await data().then(({ meta, content }) => ({ meta, indexed: content.split(/\s+/).map(bare) })));
        const { meta, indexed } = contents.get(id);
        return { id, meta, score, matches: words.map((at) => [at, indexed[at]]) };
      }),
    );
  }

  async function holding(typed) {
    const kin = kinOf(typed);
    const [sections, seen] = [new Map(), new Set()];
    const take = (offered, nearnessOf) => {
      for (const { id, meta, score, matches } of offered) {
        for (const [at, word] of matches.filter(([, each]) => nearnessOf(each) !== undefined)) {
          const held = sections.get(id) ?? { meta, score, nearness: Infinity, locations: new Set() };
          held.locations.add(at);
          sections.set(id, { ...held, nearness: Math.min(held.nearness, nearnessOf(word)) });
          seen.add(word);
        }
      }
    };
    for (const [word, { written }] of kin) {
      if (!seen.has(word)) take(await offers(written), (each) => kin.get(each)?.nearness);
      // Pagefind swallows the failure of a piece of its index.
      if (!seen.has(word)) throw new Error(`the index lacks “${written}”`);
    }
    if (lexicon.stemmed) take(await offers(typed), (each) => (sharesStem(each, typed) ? FORM : undefined));
    return sections;
  }

  const known = new Map();
  const remembered = async (word) => known.get(word) ?? known.set(word, await holding(word)).get(word);

  return async (typed) => {
    const [first = [], ...others] = await Promise.all(typed.map(remembered));
    return [...first]
      .filter(([id]) => others.every((sections) => sections.has(id)))
      .map(([id, held]) => result([held, ...others.map((sections) => sections.get(id))], typed))
      .sort((a, b) => b.score - a.score);
  };
}

/** For a word that it lacks, Pagefind settles for any word that begins it, down to "a" for "abracadabra". */
const sharesStem = (indexed = "", typed) => typed.length >= SHORTEST_STEM && indexed.startsWith(typed.slice(0, Math.max(SHORTEST_STEM, typed.length / 2)));

/** Pagefind takes no language as an option: it reads the page's. */
function inLanguage(lang, make) {
  const own = document.documentElement.lang;
  document.documentElement.lang = lang;
  const made = make();
  document.documentElement.lang = own;
  return made;
}

/** A section is indexed as its title, its text and its keywords, and a location counts words through all three. */
function result(byWord, typed) {
  const [{ meta }] = byWord;
  const [titleLength, textLength] = [meta.title, meta.text].map((text) => wordsOf(text).length);
  const locations = byWord.flatMap((held) => [...held.locations]);
  const inText = locations.map((at) => at - titleLength);
  const isTyped = (name) => tellingWords(name).join() === typed.join();
  const isTerm = (meta.terms ?? "").split("|").some(isTyped);
  return {
    kind: meta.kind,
    isTerm,
    isNamed: isTyped(meta.title),
    isAbout: byWord.every((held) => [...held.locations].some((at) => at < titleLength || at >= titleLength + textLength)),
    nearness: isTerm ? EXACT : Math.max(...byWord.map(({ nearness }) => nearness)),
    score: byWord.reduce((sum, { score }) => sum + score, 0),
    show: () => ({
      href: address(meta.address),
      lang: meta.lang,
      page: meta.page,
      title: marked(meta.title, locations),
      excerpt: excerpt(meta.text, inText, inText.some((at) => at < 0)),
    }),
  };
}
