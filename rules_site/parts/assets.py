"""Scripts, styles, the Python runtime and the card pools, under addresses made from their contents.

A page names the very files that it was built with, so it can never run another version of the rules.
"""

from __future__ import annotations

import json
from base64 import b64decode
from pathlib import Path

from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from rules_py.ruling import Json
from rules_site.part import Part
from rules_site.runtime import packages
from rules_site.runtime.bundle import bundle
from rules_site.tools import cards

_BUNDLED = "assets/bundled/"


class Assets(Part):
    """Gives pages `script`, `preload`, `style`, `workers` and `runtime`."""

    order = 10

    def prepare(self, files: Files) -> None:
        sources = Path(self.site.config.docs_dir, "assets")
        scripts = json.loads(packages.run_script("scripts.mjs", sources, purpose="bundle the scripts and styles"))
        for name, content in scripts["files"].items():
            self.site.publish(_BUNDLED + name, b64decode(content))
        runtime = bundle()
        published = {
            name: {"address": self.site.publish(f"assets/pyodide/{{hash}}.{name}.gzip", content), "size": len(content)}
            for name, content in runtime.files.items()
        }
        published["library.zip"] = {"address": self.site.publish("assets/pyodide/{hash}.library.zip", runtime.library)}
        pools = {
            game: self.site.publish_packed(f"assets/pool/{game}.{{hash}}.txt", text)
            for game, text in cards.pools().items()
        }
        version = packages.digest([*runtime.files.values(), *map(str.encode, pools.values())])
        self.settings = {
            "script": _BUNDLED + scripts["script"],
            "preload": [_BUNDLED + name for name in scripts["preload"]],
            "style": _BUNDLED + scripts["style"],
            "workers": {name: _BUNDLED + file for name, file in scripts["workers"].items()},
            "runtime": {"files": published, "pools": pools, "lock": runtime.lock, "id": version},
        }

    def page_data(self, page: Page | None) -> dict[str, Json]:
        return self.settings
