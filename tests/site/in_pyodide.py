"""What doctests.mjs runs inside Pyodide."""

import json
import sys
from importlib import import_module
from pathlib import Path


def report():
    compiled = []
    sys.addaudithook(lambda event, given: event == "compile" and compiled.append(repr(given[0])))
    folder = Path(import_module("rules_py").__file__).parent
    paths = [path.relative_to(folder.parent).with_suffix("") for path in folder.rglob("*.pyc")]
    names = sorted(".".join(path.parts).removesuffix(".__init__") for path in paths)
    for name in names:
        if not name.startswith(("rules_py.cli", "rules_py.commands", "rules_py.__main__")):
            import_module(name)
    import_module("rules_py").ask({"calculator": "minis.attack", "attacker": "Stormtroper"}, "pl")
    fetched = [name for name, module in sys.modules.items() if "library.zip" in str(getattr(module, "__file__", ""))]
    classes = sum("def __init__" in text or "def __eq__" in text for text in compiled)
    results = [import_module("doctest").testmod(import_module(name)) for name in names]
    failed, attempted = map(sum, zip(*results, strict=True))
    found = {"platform": sys.platform, "fetched": fetched, "classes compiled": classes}
    print(json.dumps(found | {"failed": failed, "attempted": attempted}))


if __name__ == "__main__":
    report()
