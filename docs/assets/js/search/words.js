// Words as they are indexed and compared. WORD and plain() must split and spell as rules_site/search/index.py does.
const PLAIN_LETTERS = { ł: "l", œ: "oe", æ: "ae", ß: "ss" };
const MOST_QUERY_WORDS = 12;

/** Chinese and Japanese have no spaces, so each of their characters is a word. */
export const WORD = /[\u3041-\u30fa\u3400-\u9fff]|(?:(?![\u3041-\u30fa\u3400-\u9fff])[\p{L}\p{N}])+/gu;

const plain = (word) => word.toLowerCase().replace(/[łœæß]/g, (letter) => PLAIN_LETTERS[letter]);

export const bare = (word) => word.normalize("NFD").replace(/[\p{M}.\u200b]/gu, "");
export const wordsOf = (text) => (text.normalize("NFC").match(WORD) ?? []).map(plain).map(bare);

/** A lone letter beside other words is an elision or a preposition: l’initiative, w osłonie. */
export function tellingWords(text) {
  const words = wordsOf(text).slice(0, MOST_QUERY_WORDS);
  const telling = words.filter((word) => !/^\p{Ll}$/u.test(word));
  return telling.length ? telling : words;
}
