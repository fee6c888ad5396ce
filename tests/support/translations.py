"""A small project to try the translators' tools on, and a translator's editor."""

import shutil
from argparse import ArgumentParser
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from typing import NamedTuple

import polib

from rules_site.translate import cli, messages, po
from rules_site.translate.project import Project
from tests.support.browser import ROOT, build
from tests.support.projects import keep_languages

ENGLISH = """\
---
description: How cover works.
---

# Shooting { #shooting }

Roll a d20 and add the Attack.

## Cover { #cover }

Cover adds 4 to Defense, unless the enemy is [adjacent](#range).

- Low objects give cover.
    - So do figures.
- Pits do not.

!!! tip "At the table"
    Stretch a thread.

```python
attack(roll=12)
```

## Range { #range }

| Square | Cost |
|---|---|
| Open \\| clear | 1 |

Diagonal
:   Counts as 2.
"""
FRENCH = """\
---
description: Comment marche le couvert.
---

# Tirer { #shooting }

Lancez un d20 et ajoutez l’Attaque.

## Couvert { #cover }

Le couvert ajoute 4 à la Défense, sauf si l’ennemi est [adjacent](#range).

- Les objets bas donnent un couvert.
    - Les figurines aussi.
- Les fosses, non.

!!! tip "À la table"
    Tendez un fil.

```python
attack(roll=12)
```

## Portée { #range }

| Case | Coût |
|---|---|
| Libre \\| dégagée | 1 |

Diagonale
:   Compte pour 2.
"""
POLISH = """\
---
description: Jak działa osłona.
---

# Strzelanie { #shooting }

Rzuć k20 i dodaj Atak.

## Osłona { #cover }

Osłona dodaje 4 do Obrony, chyba że wróg [sąsiaduje](#range).

- Niskie przeszkody dają osłonę.
    - Figurki też.
- Przepaście nie.

!!! tip "Przy stole"
    Naciągnij nitkę.

```python
attack(roll=12)
```

## Zasięg { #range }

| Pole | Koszt |
|---|---|
| Wolne \\| puste | 1 |

Skos
:   Liczy się za 2.
"""
PAGES = {"en": ENGLISH, "fr": FRENCH, "pl": POLISH}
MESSAGES = {
    ("map.hit", ("{name} hits.",)): {"en": ("",), "fr": ("{name} touche.",), "pl": ("{name} trafia.",)},
    ("map.walls", ("{count} wall", "{count} walls")): {
        "en": ("", ""),
        "fr": ("{count} mur", "{count} murs"),
        "pl": ("{count} ściana", "{count} ściany", "{count} ścian"),
    },
}


class Outcome(NamedTuple):
    status: int
    said: str


class Checkout:
    """A project's folder, and the `translate` command run in it."""

    def __init__(self, root):
        self.root = root

    def write(self, name, text):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode() if isinstance(text, str) else text)

    def read(self, name):
        return (self.root / name).read_bytes().decode()

    def edit(self, name, old, new):
        assert old in self.read(name)
        self.write(name, self.read(name).replace(old, new))

    def snapshot(self):
        return {path: path.read_bytes() for path in self.root.rglob("*") if path.is_file()}

    def run(self, *words):
        parser, said = ArgumentParser(), StringIO()
        cli.add_arguments(parser)
        with redirect_stdout(said), redirect_stderr(said):
            status = cli.run(parser.parse_args(map(str, words)), self.root)
        return Outcome(status, said.getvalue())


def small_project(root):
    """One page and two messages, current in French and Polish."""
    checkout = Checkout(root)
    for language, text in PAGES.items():
        checkout.write(f"docs/{language}/minis/shooting.md", text)
        entries = [po.Entry(key, english, forms[language]) for (key, english), forms in MESSAGES.items()]
        checkout.write(
            f"rules_py/language/catalogues/{language}/map.po", po.write([messages.header(language), *entries])
        )
    for language in ("fr", "pl"):
        assert checkout.run("accept", language).status == 0
    return checkout


def translate(path, texts, *, fuzzy=False):
    """Type translations into a PO file, each entry being named by the end of its key, as an editor would."""
    catalogue = polib.pofile(str(path))
    for key, text in texts.items():
        (entry,) = (each for each in catalogue if each.msgctxt.endswith(key))
        if isinstance(text, str):
            entry.msgstr = text
        else:
            entry.msgstr_plural = dict(enumerate(text))
        entry.flags = ["fuzzy"] * fuzzy
    catalogue.save()


def pair(checkout, name, language="fr"):
    return next(each for each in Project(checkout.root).page(language, "minis/shooting").pairs if each.id == name)


def refused(checkout, path, language="fr"):
    """What an import says, which must refuse and change nothing."""
    before = checkout.snapshot()
    outcome = checkout.run("import", language, path)
    assert outcome.status == 2, outcome.said
    assert checkout.snapshot() == before
    return outcome.said


def site_project(root):
    """A copy of the whole project, with the small page added to it and current in French and Polish."""
    for name in ("docs", "includes", "rules_py", "rules_site", "terms"):
        shutil.copytree(ROOT / name, root / name, ignore=shutil.ignore_patterns("__pycache__"))
    checkout = Checkout(keep_languages(root, "fr", "pl"))
    checkout.write("mkdocs.yml", (ROOT / "mkdocs.yml").read_bytes())
    for language, text in PAGES.items():
        checkout.write(f"docs/{language}/minis/shooting.md", text + "\n[[example trooper_shot]]\n")
    for language in ("fr", "pl"):
        assert checkout.run("accept", language, "minis/shooting").status == 0
    return checkout


def built(checkout, name="site"):
    """The small page and the translators' page, built by the copy's own code."""
    return build(checkout.root, checkout.root / name, "minis/shooting", "translate/index")
