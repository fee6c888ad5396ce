"""The site as the plugin's parts see it, and the hooks that a part may have."""

from __future__ import annotations

import gzip
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import ClassVar

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from rules_py.language import Language, language, languages
from rules_py.language.catalogue import SOURCE
from rules_py.ruling import Json


@dataclass
class Site:
    """One build of the whole site, in all its languages."""

    config: MkDocsConfig
    rules: dict[str, dict[str, tuple[str, str]]] = field(default_factory=dict)
    """By language and rule id: the address of its section, from that language's home, and the section's title."""
    lessons: dict[str, list[tuple[str, str, list[str]]]] = field(default_factory=dict)
    """By language, the sections of the learning path in their order: an address, a title, and the rules met there."""
    published: dict[str, bytes] = field(default_factory=dict)
    draft: set[str] = field(default_factory=set)
    """If this is a draft, the names of its pages."""

    def has(self, name: str) -> bool:
        """Whether a page, such as `minis/map`, is built with its content."""
        return not self.draft or name in self.draft

    @property
    def root(self) -> Path:
        """The folder that holds `mkdocs.yml`."""
        return Path(self.config.config_file_path).resolve().parent

    @property
    def output(self) -> Path:
        """The folder that the site is written to."""
        return Path(self.config.site_dir)

    @property
    def languages(self) -> tuple[str, ...]:
        """The site has a language for each catalogue."""
        return languages()

    def say(self, page: Page) -> Language:
        """The language of a page. Its `code` is that of the folder, even where the text has fallen back to English."""
        return language(locate(page.file.src_uri)[0])

    def path(self, page: Page) -> str | None:
        """A page's name in every language, such as `minis/map.md`; `None` for a contributor page."""
        return locate(page.file.src_uri)[1]

    def is_fallback(self, page: Page) -> bool:
        """Whether a page has no file in its language, so that the English one stands in."""
        return not Path(self.config.docs_dir, page.file.src_uri).is_file()

    def to_root(self, page: Page) -> str:
        """The relative address of the site's root, from a page: `./` or `../../`."""
        return "../" * page.url.count("/") or "./"

    def to_home(self, page: Page) -> str:
        """The relative address of the home page of a page's language."""
        return self.to_root(page) + prefix(self.say(page).code)

    def publish(self, address: str, content: bytes) -> str:
        """Add a file to the site, and return its address from the root. `{hash}` in it stands for the content's."""
        address = address.replace("{hash}", sha256(content).hexdigest()[:12])
        self.published[address] = content
        return address

    def publish_packed(self, address: str, content: bytes) -> str:
        """Add a file that our scripts unpack themselves, so that it is small whatever the host does."""
        return self.publish(f"{address}.gzip", gzip.compress(content, 6, mtime=0))


class Part:
    """One job of the plugin. A new instance serves each build, and each hook runs on the parts by rising `order`."""

    order: ClassVar[int] = 50

    def __init__(self, site: Site) -> None:
        self.site = site

    def prepare(self, files: Files) -> None:
        """Before any page is read."""

    def markdown(self, text: str, page: Page) -> str:
        """A page's Markdown, less its front matter."""
        return text

    def content(self, html: str, page: Page) -> str:
        """A page's HTML, less the theme. Live parts are placed at order 70, and rule links resolved at 80."""
        return html

    def page_data(self, page: Page | None) -> dict[str, Json]:
        """What scripts find in `settings` (`assets/js/settings.js`), and templates too. The 404 page is `None`."""
        return {}

    def finish(self) -> None:
        """After the pages and the published files are written. The offline copy is listed at order 99."""


def locate(source: str) -> tuple[str, str | None]:
    """The language of a file under `docs/`, and its name within that language's folder.

    >>> locate("fr/minis/map.md"), locate("develop/architecture.md")
    (('fr', 'minis/map.md'), ('en', None))
    """
    folder, _, path = source.partition("/")
    return (folder, path) if folder in languages() else (SOURCE, None)


def prefix(code: str) -> str:
    """Where a language is served: English at the root, the others under their codes."""
    return "" if code == SOURCE else f"{code}/"


def address_of(path: str) -> str:
    """The address of a page, from its language's home.

    >>> address_of("minis/map.md"), address_of("translate/index.md"), address_of("index.md")
    ('minis/map/', 'translate/', '')
    """
    return path.removesuffix("index.md") if Path(path).name == "index.md" else path.removesuffix(".md") + "/"
