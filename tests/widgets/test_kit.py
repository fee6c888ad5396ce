import base64
import json
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_py import InputError
from rules_py.calculators.field import Field
from rules_py.formats import share
from rules_py.markup import tag
from rules_py.widgets.kit import Store, console, links


def test_a_link_of_version_1_still_opens():
    assert share.read("v1.odds.eJyrVkosKUlMzi5WsjKqBQAhQASU") == {"attacks": 2}


@given(st.dictionaries(st.text(), st.integers() | st.text()))
def test_a_link_gives_back_its_question(question):
    assert share.read(share.fragment("odds", question)) == question


def test_a_link_cut_anywhere_is_refused():
    link = share.fragment("odds", {"attacker": "Han Solo", "attacks": 2})
    for length in range(len(link)):
        with pytest.raises(InputError, match="damaged"):
            share.read(link[:length])


def test_a_link_from_a_newer_site_says_so():
    with pytest.raises(InputError, match="newer version"):
        share.read("v9.odds.AAAA")


def test_a_small_link_that_unpacks_past_the_limit_is_refused():
    packed = base64.urlsafe_b64encode(zlib.compress(b" " * 10**7)).decode().rstrip("=")
    with pytest.raises(InputError, match="256 kB"):
        share.read(f"v1.odds.{packed}")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("{cut", "damaged"),
        ("7", "damaged"),
        ('{"version":1,"data":7}', "damaged"),
        ('{"version":2,"data":"a"}', "newer"),
    ],
)
def test_what_cannot_be_read_is_kept_until_it_is_discarded(text, why):
    store = Store({"game": text})
    assert store.load("game", Field.text) is None
    store.save("game", "new")
    assert (store.writes, store.damaged) == ({}, {"game": f"widget.store.{why}"})
    store.discard("game")
    store.save("game", "new")
    assert json.loads(store.writes["game"]) == {"version": 1, "data": "new"}


def test_typed_text_cannot_become_a_link():
    html = tag("p", 'href="page:x" <a href="rule:a">', title='" href="page:x')
    assert links.resolve(html, "../", {"a": ("b/#c", "C")}) == html


def printed(code):
    shown = []
    console.run(code, "en", shown.append)
    return "".join(shown)


@pytest.mark.parametrize(
    ("code", "output"),
    [("0", "0\n"), ("1 > 2", "False\n"), ("''", "''\n"), ("x = 1", ""), ("", ""), ("print(3)", "3\n")],
)
def test_the_console_shows_the_last_value_even_a_false_one(code, output):
    assert printed(code) == output


def test_the_console_shows_only_the_readers_lines_of_a_traceback():
    report = printed("from rules_py.minis import figure\nfigure('Stormtroper')")
    assert 'File "example.py", line 2' in report
    assert "Did you mean Stormtrooper" in report
    assert "console.py" not in report


def test_the_console_stops_endless_printing():
    output = printed("while True:\n    try: print('x' * 99)\n    except Exception: pass")
    assert len(output) < console.MOST_OUTPUT + 100
    assert output.endswith("more than 20000 characters.")
