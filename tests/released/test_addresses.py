"""A link into the released site still lands on what it named."""

import re
from collections import Counter

from tests.released.records import each_case, recorded
from tests.support.widgets import Driver


def values(html, attribute):
    return re.findall(rf' {attribute}="([^"]*)"', html)


@each_case("pages")
def test_a_page_keeps_its_address_its_anchors_and_its_live_parts(case, built_site):
    for address in case["addresses"]:
        html = (built_site / address / "index.html").read_text("utf-8")
        assert set(case["anchors"]) - set(values(html, "id")) == set(), address
        for attribute, names in case["parts"].items():
            assert Counter(names) - Counter(values(html, attribute)) == Counter(), address


@each_case("downloads")
def test_a_file_of_the_site_keeps_its_address(case, built_site):
    assert (built_site / case["address"]).stat().st_size > 0


@each_case("widgets")
def test_a_widget_answers_to_its_name_and_options(case):
    widget = Driver(case["widget"], **case["options"])
    assert (widget.alerts, bool(widget.text.strip())) == ([], True)


def test_each_rule_id_is_still_taught(built_site):
    pages = (path.read_text("utf-8") for path in built_site.glob("*/*/index.html"))
    taught = {rule for html in pages for declared in values(html, "data-rules") for rule in declared.split()}
    assert set(recorded("lists")["rules"]["names"]) - taught == set()
