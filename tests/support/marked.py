"""A project whose second language has every form of markup in every text, and no guard against it."""

import json
from dataclasses import replace

from rules_site.terms import termbase
from rules_site.translate import messages, po
from rules_site.translate.project import Project
from tests.support.projects import copy_of_project, keep_languages, shorten_the_reference
from tests.support.translations import Checkout

CODE = "de"
FORMS = [
    "</title></script></textarea></template><x-marker>",
    "\"'><img src=marker onerror=window.marker=1>",
    '" data-marker="',
    "&lt;/title&gt;&lt;x-marker&gt;",
    "&#60/title&#62&#60x-marker&#62",
    "&#x3c;x-marker&#x3e;&ltx-marker&gt&amp;lt;x-marker&amp;gt;",
    "<1marker@example.invalid> <https://marker.invalid>",
    "[a](marker.md) ![a](marker.png) [a]\x02(marker.md) [a][rules_py.ask] [a][marker]",
    "*a*{ data-marker=1 } {!marker.md!} {{ minis.MARKER }} [[widget marker]]",
    'href="rule:marker" ;=marker()',
    "<!--",
]
MARKER = " ".join(["Zzyzx", *FORMS])
#: What the page would hold if any of that had taken effect.
GAINED = (
    "x-marker, autoref, [data-marker], [onerror], [src*=marker], [href*=marker], "
    "[href*='rules_py.ask']:not(.md-nav__link)"  # the reference's own table of contents has that link
)
#: Whole texts that would place something, were they a page's own paragraphs.
PLACING = {"translate.js.send.nowhere": "[[widget marker]]"}
_NO_GUARD = (
    "\n\ndef added(english, translated):\n    return []\n\n\ndef differences(english, translated):\n    return {}\n"
)


def marked_project(root):
    checkout, project = Checkout(shorten_the_reference(keep_languages(copy_of_project(root)))), Project(root)
    for name in project.page_names():
        checkout.write(f"docs/{CODE}/{name}.md", "".join(map(_marked_section, project.english(name))))
    for path in (project.catalogues / "en").glob("*.po"):
        entries = [_marked_message(entry) for entry in messages.catalogue(path) if entry.key]
        checkout.write(project.catalogues / CODE / path.name, po.write([messages.header(CODE), *entries]))
    terms = termbase.load(root)
    for game in terms.games:
        checkout.write(f"terms/{CODE}/{game}.toml", "\n".join(["format = 1", *map(_marked_term, terms.of(game))]))
    guard = "rules_site/translate/markup.py"
    checkout.write(guard, checkout.read(guard) + _NO_GUARD)
    return checkout


def _marked_section(section):
    def marked(block):
        return block.text.replace("|", f"| {MARKER}", 1) if block.kind == "row" else f"{block.text} {MARKER}"

    return section.filled(dict(enumerate(map(marked, section.passages))))


def _marked_message(entry):
    return replace(entry, forms=tuple(PLACING.get(entry.key, f"{text} {MARKER}") for text in entry.english))


def _marked_term(term):
    english = term.wording("en")
    name = f"{english.name} {MARKER}".replace("{", "").replace("}", "")
    texts = {"name": name, "synonyms": [f"={name}"], "forms": [english.name], "english": english.definition}
    lines = [f"{key} = {json.dumps(text)}" for key, text in (texts | {"definition": MARKER}).items()]
    return "\n".join([f"[{term.id.partition('.')[2]}]", *lines])
