"""Through taps, double taps, early taps, links, reloads and two tabs, only the reader changes the shelf."""

from collections import Counter

import pytest

from rules_py.loading import listed
from rules_py.widgets.kit import host
from tests.support.readers import KINDS, WIDGETS, PlainTab, Reader, first_storage


def is_widget(name):
    try:
        return bool(host.find(name))
    except AttributeError:
        return False


def test_every_widget_is_tried():
    names = [name for folder in ("", ".minis", ".ccg") for name in listed(f"rules_py.widgets{folder}")]
    assert set(WIDGETS) == set(filter(is_widget, names))
    assert "scenes" not in names


@pytest.mark.parametrize("widget", WIDGETS)
def test_nothing_on_the_shelf_changes_unless_the_reader_changed_that_entry(widget):
    done = Counter()
    for seed in range(3 if widget in KINDS else 1):
        storage = first_storage()
        done += Reader([PlainTab(storage), PlainTab(storage)], widget, seed).roam(60).done
    if widget in KINDS:
        assert min(done[each] for each in ("changes", "entries", "tap_twice", "early", "reload")) > 0
