import json

from rules_site.search.index import Record, write_index
from rules_site.search.sections import Section, sections


def test_a_page_is_cut_at_headings_and_glossary_entries():
    html = """<h1 id="top">Règles</h1><p>L’<a href="x">initiative</a>\xa0: un
    jet.</p><h2 id="cover">Le <em>couvert</em></h2><ul><li>un</li><li>deux (<i lang="en">two</i>)</li></ul>
    <dl><dt id="minis-pit" data-entry="minis.pit">fosse</dt><dd>Un trou.</dd><dt>sans</dt><dd>ancre</dd></dl>"""
    assert sections(html) == [
        Section("", "Règles", "L’initiative\xa0: un jet."),
        Section("cover", "Le couvert", "un deux (two)"),
        Section("minis-pit", "fosse", "Un trou. sans ancre", "minis.pit"),
    ]


def test_only_prose_is_kept_and_english_that_stands_in_is_marked():
    html = """<h1 id="top">Zasady</h1><p>Tekst.</p><div data-pagefind-ignore><h2 id="w">Widżet</h2>Rzut</div>
    <h2 id="cover" lang="en">Cover</h2><p lang="en">English</p><template><p>Definicja</p></template><!-- uwaga -->"""
    assert sections(html) == [Section("", "Zasady", "Tekst."), Section("cover", "Cover", "English", is_stand_in=True)]


def test_each_language_has_an_index_of_its_own(tmp_path):
    section = Section("cover", "Osłona", "Tekst")
    write_index([Record(code, "minis/", "Zasady", section) for code in ("pl", "pl", "fr")], tmp_path)
    indexes = json.loads((tmp_path / "pagefind-entry.json").read_text())["languages"]
    assert {code: index["page_count"] for code, index in indexes.items()} == {"pl": 2, "fr": 1}
    assert [script.name for script in tmp_path.glob("*.js")] == ["pagefind.js"]
