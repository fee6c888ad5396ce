"""The examples on the architecture page are the code's own."""

import re

from tests.support.browser import ROOT


def test_each_example_stands_in_the_file_that_it_names():
    page = (ROOT / "docs/develop/architecture.md").read_text("utf-8")
    examples = re.findall(r'```python title="(.+?)"\n(.+?)```', page, re.DOTALL)
    assert len(examples) == page.count("```python") > 0
    for path, code in examples:
        assert set(code.splitlines()) <= set((ROOT / path).read_text("utf-8").splitlines()), path
