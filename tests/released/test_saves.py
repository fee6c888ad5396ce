"""The links, the browser's stores and the files that the release made still open whole."""

from tests.released.opening import opened, shown
from tests.released.records import each_case, expected, hold
from tests.support.rulings import narrowed
from tests.support.widgets import Driver


@each_case("links")
def test_a_link_shows_what_it_showed(case):
    hold(case, shown(case["given"]))


@each_case("links")
def test_a_link_that_is_passed_on_shows_the_same(case):
    given, result = case["given"], expected(case)["result"]
    again = Driver(given["widget"], link=opened(given).reply["link"])
    assert (again.alerts, narrowed(again.reply["result"], result)) == ([], result)


@each_case("saves")
def test_what_was_stored_or_saved_opens_whole(case):
    hold(case, shown(case["given"]))
