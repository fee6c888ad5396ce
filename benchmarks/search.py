"""Whether a word of a page finds that page in another of its forms, made by the language's hunspell dictionary."""

import random
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from bs4 import BeautifulSoup

from benchmarks.browser import built_site
from rules_site.part import address_of, prefix
from rules_site.search.sections import sections
from rules_site.tools import programs
from tests.support.browser import ROOT, Host, chromium, new_page
from tests.support.searching import first_results

WORDS, GOAL, SHORTEST = 200, 0.9, 4
DICTIONARIES = {"en": "en_US", "fr": "fr_FR", "pl": "pl_PL"}
FOLDER = Path("/usr/share/hunspell")


def hunspell(name, option, words):
    command = ["hunspell", "-i", "utf-8", "-d", name, option]
    return subprocess.run(command, input="\n".join(words), capture_output=True, encoding="utf-8", check=True).stdout


def inflector(name):
    """A function from a dictionary's headword to the forms that its suffix rules give."""
    encoding = re.search(rb"SET (\S+)", (FOLDER / f"{name}.aff").read_bytes())[1].decode()
    affixes, entries = ((FOLDER / f"{name}.{kind}").read_text(encoding) for kind in ("aff", "dic"))
    flag = ".." if "FLAG long" in affixes else "."
    rules, flags = defaultdict(list), defaultdict(list)
    for name, cut, ending, condition in re.findall(r"(?m)^SFX (\S+) +(\S+) +([^\s/]+)\S* +(\S+)", affixes):
        rules[name].append((cut.strip("0"), ending.strip("0"), condition))
    for word, names in re.findall(r"(?m)^(\w+)/(\S+)", entries):
        flags[word] += re.findall(flag, names)
    return lambda word: (
        {
            word.removesuffix(cut) + ending
            for name in flags[word]
            for cut, ending, condition in rules[name]
            if re.search(f"{condition}$", word)
        }
        | {word}
    )


def sample(site, lang, seed):
    """Pages, each with one of its words and another form of it. Every distinct word is as likely as any other."""
    pages = defaultdict(list)
    for path in sorted((ROOT / "docs/en").rglob("*.md")):
        address = address_of(path.relative_to(ROOT / "docs/en").as_posix())
        if not address.startswith("develop/"):
            html = BeautifulSoup((site / prefix(lang) / address / "index.html").read_text("utf-8"), "html.parser")
            for word in re.findall(r"[^\W\d_]+", " ".join(each.text for each in sections(str(html.article)))):
                if word.islower() and len(word) >= SHORTEST:
                    pages[word].append(address)
    name, lot = DICTIONARIES[lang], random.Random(seed)
    forms_of = inflector(name)
    stems = dict(re.findall(r"(?m)^(\w+) (\w+)$", hunspell(name, "-s", pages)))
    others = {word: forms for word, stem in sorted(stems.items()) if word in (forms := forms_of(stem))}
    words = hunspell(name, "-G", {form for forms in others.values() for form in forms if form.isalpha()}).split()
    right = set(words)
    others = {word: sorted(forms & right - {word}) for word, forms in others.items() if word in pages}
    chosen = lot.sample([word for word, forms in others.items() if forms], WORDS)
    return [(lot.choice(pages[word]), word, lot.choice(others[word])) for word in chosen]


def main(seed=0):
    if not all((FOLDER / f"{name}.dic").is_file() for name in DICTIONARIES.values()):
        programs.from_debian("hunspell", "hunspell-en-us", "hunspell-fr", "hunspell-pl")
    shares = []
    with built_site() as site, Host(site) as host, chromium() as browser:
        for lang in DICTIONARIES:
            cases, page = sample(site, lang, seed), new_page(browser)
            page.goto(host.address("about/", lang))
            found = first_results(page, [form for *_, form in cases], 1000)
            pages = {form: [each.partition("#")[0] for each in addresses] for form, addresses in found.items()}
            missed = [f"{word} as {form}" for address, word, form in cases if address not in pages[form]]
            early = sum(address in pages[form][:10] for address, _, form in cases)
            shares.append(1 - len(missed) / WORDS)
            print(f"{lang}: {shares[-1]:.1%} find their page (goal: {GOAL:.0%}), {early / WORDS:.1%} in the first ten")
            print("  missed:", ", ".join(missed))
    if min(shares) < GOAL:
        raise SystemExit("short of the goal")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
