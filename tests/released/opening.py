"""Open in a widget what a reader linked, stored or saved, and tell what it then shows."""

import json

from rules_py.minis import read_squad
from rules_py.widgets.kit import share
from tests.released.records import FOLDER, recorded
from tests.support.widgets import Driver


def stored(names):
    """The browser's storage, from the ids of recorded stores."""
    stores = recorded("stores")
    return {stores[name]["name"]: stores[name]["text"] for name in names}


def opened(given):
    """The widget of a case, with its `link`, its `stores` or its `file` open, and the events of `then` sent."""
    widget = Driver(
        given["widget"],
        given.get("lang", "en"),
        stored=stored(given.get("stores", [])),
        link=given.get("link"),
        **given.get("options", {}),
    )
    if "file" in given:
        act = widget.html.select_one("input[type=file][name=file]")["data-act"]
        widget.send(act, "file", file=(FOLDER / "files" / given["file"]).read_bytes())
    for event in given.get("then", []):
        widget.send(**event)
    return widget


def shown(given):
    """What the widget of a case shows, what its link now holds, and what it would `download`."""
    widget = opened(given)
    link = widget.reply["link"]
    seen = {
        "alerts": widget.alerts,
        "result": widget.reply["result"],
        "question": link and share.read(link),
        "fields": widget.fields,
    }
    if "download" in given:
        seen["download"] = _contents(widget.send("kit.download", given["download"]).reply["download"])
    return seen


def _contents(download):
    """A file's data, less its format's version."""
    if download["media_type"] == "text/csv":
        return read_squad(download["text"]).result
    return {key: part for key, part in json.loads(download["text"]).items() if key != "version"}
