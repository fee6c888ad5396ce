"""The one MkDocs plugin. It builds all languages in one pass, and hands each event to the parts."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import write_file
from mkdocs.utils.templates import TemplateContext

from rules_py.language import language
from rules_py.language.catalogue import SOURCE
from rules_py.ruling import Json
from rules_site import parts
from rules_site.pages import theming, trees
from rules_site.pages.constants import Constants
from rules_site.pages.doctests import Doctests
from rules_site.part import Part, Site, locate
from rules_site.tools.programs import SetupError
from rules_site.translate.site import escaping


class Options(base.Config):  # type: ignore[no-untyped-call]
    """The plugin's settings in `mkdocs.yml`."""

    only = config_options.Type(str, default="")
    """For a quick draft: the pages to build, such as `minis/map about`. The others are left empty."""


class HolocronPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    """Everything that Holocron adds to MkDocs."""

    def on_config(self, config: MkDocsConfig) -> None:
        self.site = Site(config)
        self.parts = [kind(self.site) for kind in _kinds_of_part()]
        self.constants = Constants()
        self.outline: list[Json] = config.nav or []
        config.theme.dirs.insert(0, str(Path(__file__).with_name("theme")))
        config.markdown_extensions += [self.constants, Doctests()]  # type: ignore[list-item]
        config.mdx_configs["markdown_include.include"]["base_path"] = str(self.site.root / "includes")

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        trees.arrange(files, config)
        self.site.draft = {name.removesuffix(".md").strip("/") for name in self.config.only.split()}
        names = {(locate(file.src_uri)[1] or file.src_uri).removesuffix(".md") for file in files.documentation_pages()}
        if unknown := sorted(self.site.draft - names):
            raise PluginError(f"There is no page called {', '.join(unknown)}. Name one as in: --only minis/map")
        config.nav = trees.outline_in(SOURCE, self.outline, files)
        try:
            for part in self.parts:
                part.prepare(files)
        except SetupError as error:
            raise PluginError(str(error)) from error

    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self.navigations = {SOURCE: nav} | {
            code: trees.navigation_in(code, self.outline, files, config) for code in self.site.languages[1:]
        }

    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        name = (self.site.path(page) or page.file.src_uri).removesuffix(".md")
        if not self.site.has(name):
            page.meta = {}
            return ""
        self.constants.say = self.site.say(page)
        for part in self.parts:
            markdown = part.markdown(markdown, page)
        return markdown

    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        for part in self.parts:
            html = part.content(html, page)
        return html

    def on_template_context(self, context: TemplateContext, /, *, template_name: str, config: MkDocsConfig) -> None:
        theming.dress(context, self.site, None, language(SOURCE), self._settings(None))

    def on_page_context(
        self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> None:
        say = self.site.say(page)
        context["nav"] = self.navigations[say.code]
        theming.dress(context, self.site, page, say, self._settings(page))

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        return theming.with_language(escaping.finished(output), self.site.say(page).code)

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        for address, content in self.site.published.items():
            write_file(content, str(self.site.output / address))
        for part in self.parts:
            part.finish()

    def _settings(self, page: Page | None) -> dict[str, Json]:
        return {name: value for part in self.parts for name, value in part.page_data(page).items()}


def _kinds_of_part() -> list[type[Part]]:
    for module in iter_modules(parts.__path__):
        import_module(f"{parts.__name__}.{module.name}")
    found = [kind for kind in Part.__subclasses__() if kind.__module__.startswith(parts.__name__)]
    return sorted(found, key=lambda kind: (kind.order, kind.__name__))
