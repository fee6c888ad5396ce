"""Each format has a version of its own, and whatever an earlier version wrote still opens.

`samples.jsonl` holds what the site wrote at each version. A line is added for a new version, and none is ever changed.
"""

import json
import re
from importlib import import_module
from pathlib import Path

import pytest

from rules_py import formats
from rules_py.formats import share
from rules_py.loading import listed
from rules_py.widgets.minis.details import kept
from rules_py.widgets.shelf import entries
from tests.support.browser import ROOT
from tests.support.rulings import narrowed
from tests.support.widgets import Driver

SAMPLES = [json.loads(line) for line in Path(__file__).with_name("samples.jsonl").read_text("utf-8").splitlines()]
MODULES = {name: import_module(f"rules_py.formats.{name}") for name in listed("rules_py.formats")}
FORMATS = {name: module.FORMAT for name, module in MODULES.items() if hasattr(module, "FORMAT")}
PROGRESS = '{"version":1,"data":{"solved":{"recruit":2}}}'
every_format = pytest.mark.parametrize("name", FORMATS)
every_sample = pytest.mark.parametrize(
    "sample", SAMPLES, ids=lambda each: f"{each['format']}-{each['version']}-{[*each][-2]}"
)


def opened(sample):
    stored, options = dict(sample.get("stored", {})), sample.get("options", {})
    page = Driver(sample["widget"], stored=stored, link=sample.get("link"), **options)
    return page.send(sample["act"], file=sample["file"].encode()) if "file" in sample else page


def opens_whole(sample):
    page = opened(sample)
    return (page.alerts, narrowed(page.reply["result"], sample["shows"])) == ([], sample["shows"])


def raise_version(name, monkeypatch, upgrade=lambda data: data.value):
    now = FORMATS[name]
    raised = now._replace(version=now.version + 1, upgrades={**now.upgrades, now.version: upgrade})
    monkeypatch.setattr(MODULES[name], "FORMAT", raised)


def written():
    """Everything that the site writes, by its format, in the form of samples."""
    stored, found = {"progress": PROGRESS}, {name: [] for name in FORMATS}
    changes = {"battle_map": ("add", "a"), "squad_builder": ("add", "Ewok"), "destiny": ("see", "1")}
    changes |= {"ccg_table": ("do", {"do": "end_turn"}), "skirmish": ("first",), "odds": ("swap",), "squad_odds": ()}
    changes["duel"] = ("first",)
    pages = {widget: Driver(widget, stored=stored).send(*change, time=1) for widget, change in changes.items()}
    pages["cards"] = Driver("cards").send("card", "Lando Calrissian").fill("detail.card.0.0.attack", "2")
    pages["ccg_cards"] = Driver("ccg_cards").fill("effect.effect", "no_move").send("effect", "effect.add")
    for widget, page in pages.items():
        if link := page.reply["link"]:
            found[formats.LINKS[widget]].append({"widget": widget, "link": link})
        for key, text in page.reply["writes"].items():
            found[formats.of_store(key).name].append({"widget": widget, "stored": {key: text}})
    files = {"battle_map": ("battle_map", "file"), "progress": ("progress_file", "import")}
    for name, (widget, act) in (files | {"backup": ("shelf", "shelf.restore")}).items():
        page = Driver(widget, stored={"progress": PROGRESS}).send("kit.download", "")
        found[name].append({"widget": widget, "act": act, "file": page.reply["download"]["text"]})
    return found


def versions_in(samples):
    texts = (each.get("link") or each.get("file") or next(iter(each["stored"].values())) for each in samples)
    return {int(re.match(r'(?:v|\{"version": ?)([0-9]+)', text)[1]) for text in texts}


@every_format
def test_each_version_has_a_sample_and_a_way_up(name):
    declared = FORMATS[name]
    assert (declared.name, sorted(declared.upgrades)) == (name, list(range(1, declared.version)))
    for version in range(1, declared.version + 1):
        assert versions_in(each for each in SAMPLES if (each["format"], each["version"]) == (name, version)) == {
            version
        }


@every_sample
def test_a_sample_opens_whole(sample):
    assert opens_whole(sample)


@pytest.mark.parametrize("sample", [each for each in SAMPLES if "file" not in each], ids=lambda each: each["format"])
def test_opening_writes_nothing(sample):
    assert opened(sample).send("kit.show").stored == sample.get("stored", {})


@every_format
def test_raising_one_version_touches_no_other(name, monkeypatch):
    raise_version(name, monkeypatch)
    versions = {each: versions_in(samples) for each, samples in written().items()}
    assert versions == {each: {declared.version + (each == name)} for each, declared in FORMATS.items()}


@every_sample
def test_an_earlier_version_goes_through_its_upgrade(sample, monkeypatch):
    seen = []
    raise_version(sample["format"], monkeypatch, lambda data: seen.append(data) or data.value)
    entries._label.cache_clear()
    assert opens_whole(sample)
    assert seen


@pytest.mark.parametrize("name", sorted(FORMATS.keys() - {"label"}))
def test_a_later_version_is_told_of_and_kept(name, monkeypatch):
    with monkeypatch.context() as later_site:
        raise_version(name, later_site)
        samples = written()[name]
    kept._card.cache_clear()
    for sample in samples:
        page = opened(sample)
        assert "newer version" in page.alerts[0]
        assert page.stored == sample.get("stored", {})


def test_a_label_of_a_later_version_is_not_overwritten():
    stored = Driver("destiny").send("see", "1").stored | {"label.destiny": '{"version":9,"data":{"title":"Mine"}}'}
    page = Driver("destiny", stored=dict(stored)).send("see", "2")
    assert "newer version" in page.alerts[0]
    assert page.stored["label.destiny"] == stored["label.destiny"]
    assert page.stored["destiny"] != stored["destiny"]


@pytest.mark.parametrize("name", ["label", "progress"])
def test_a_backup_carries_the_versions_of_its_parts(name, monkeypatch):
    [backup] = (each for each in SAMPLES if (each["format"], each["version"]) == ("backup", 1))
    seen = []
    with monkeypatch.context() as later_site:
        raise_version(name, later_site, lambda data: seen.append(data) or data.value)
        later = opened(backup).send("kit.download", "shelf").reply["download"]["text"]
    assert seen
    page = opened(backup | {"file": later})
    assert "newer version" in page.alerts[0]
    assert page.stored == {}


def test_a_link_is_upgraded_from_its_own_version_step_by_step(monkeypatch):
    first = share.fragment("squad_odds", ["first"])
    steps = {1: lambda data: [*data.value, 2], 2: lambda data: [*data.value, 3]}
    monkeypatch.setattr(MODULES["squad_odds"], "FORMAT", FORMATS["squad_odds"]._replace(version=3, upgrades=steps))
    read = [share.read(first.replace("v1.", f"v{version}.")) for version in (1, 2, 3)]
    assert read == [["first", 2, 3], ["first", 3], ["first"]]


def test_the_script_that_counts_progress_knows_the_same_version():
    [script] = (path for path in ROOT.glob("docs/assets/js/**/*.js") if "function countOne" in path.read_text("utf-8"))
    versions = re.findall(r"version(?::| ===) ([0-9]+)", script.read_text("utf-8"))
    assert set(map(int, versions)) == {FORMATS["progress"].version}
