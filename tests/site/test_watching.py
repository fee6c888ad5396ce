"""`serve` builds again when a source changes, and only then."""

from threading import Thread

import pytest

from rules_site.tools.watching import watching


@pytest.fixture
def project(tmp_path):
    (tmp_path / "docs/en").mkdir(parents=True)
    (tmp_path / "rules_py").mkdir()
    for name in ("mkdocs.yml", "docs/en/about.md", ".draft"):
        (tmp_path / name).write_text("old")
    return tmp_path


def waiter(wait):
    thread = Thread(target=wait, daemon=True)
    thread.start()
    return thread


def ends(thread, seconds=30):
    thread.join(seconds)
    return not thread.is_alive()


CHANGES = {
    "written": lambda root: (root / "docs/en/about.md").write_text("new"),
    "deleted": lambda root: (root / "docs/en/about.md").unlink(),
    "replaced, as editors save": lambda root: (root / ".draft").replace(root / "mkdocs.yml"),
    "a folder renamed": lambda root: (root / "docs/en").rename(root / "docs/de"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_counts_even_if_it_came_during_a_build(project, change):
    with watching(project) as wait:
        CHANGES[change](project)
        assert ends(waiter(wait))


def test_a_burst_counts_once_and_what_a_build_does_counts_not_at_all(project):
    page = project / "docs/en/about.md"
    with watching(project) as wait:
        for text in "abc":
            page.write_text(text)
        assert ends(waiter(wait))
        page.read_text()
        (project / "rules_py/__pycache__").mkdir()
        (project / "rules_py/__pycache__/ruling.pyc").write_text("")
        (project / "site").mkdir()
        waiting = waiter(wait)
        assert not ends(waiting, 1)
        page.write_text("d")
        assert ends(waiting)
