import pytest

from tests.support.translations import small_project


@pytest.fixture
def checkout(tmp_path):
    return small_project(tmp_path / "project")


@pytest.fixture
def export(checkout, tmp_path):
    """Export a language, and give the path of one of its files."""

    def exported(language="fr", name="minis/shooting"):
        assert checkout.run("export", language, tmp_path / language).status == 0
        return tmp_path / language / f"{name}.po"

    return exported
