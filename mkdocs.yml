site_name: Holocron
site_url: !ENV [SITE_URL, ""]
strict: true

extra:
  # Where translators send their corrections: a web address, or mailto: and an e-mail address.
  corrections: ""

# One outline serves every language. A path is looked for in docs/LANG; a title is a key of the site's catalogue.
nav:
  - site.nav.home: index.md
  - site.nav.learn: learn.md
  - site.nav.minis:
      - site.nav.tutorial: minis/tutorial.md
      - site.nav.skirmish: minis/skirmish.md
      - site.nav.full_rules: minis/reference.md
      - site.nav.cards: minis/cards.md
      - site.nav.abilities: minis/abilities.md
      - site.nav.map: minis/map.md
      - site.nav.odds: minis/odds.md
      - site.nav.squad: minis/squad.md
      - site.nav.quick_reference: minis/quick-reference.md
  - site.nav.ccg:
      - site.nav.primer: ccg/primer.md
      - site.nav.duel: ccg/duel.md
      - site.nav.glossary: ccg/glossary.md
      - site.nav.more_rules: ccg/reference.md
      - site.nav.cards: ccg/cards.md
      - site.nav.table: ccg/table.md
      - site.nav.destiny: ccg/destiny.md
      - site.nav.quick_reference: ccg/quick-reference.md
  - site.nav.site:
      - site.nav.shelf: shelf.md
      - site.nav.terms: terms.md
      - site.nav.offline: offline.md
      - site.nav.translations: translate/index.md
      - site.nav.guide: translate/guide.md
      - site.nav.about: about.md
  - site.nav.programmers:
      - Architecture: develop/architecture.md
      - Questions and commands: develop/questions.md
      - The card pools: develop/cards.md
      - Pages and widgets: develop/pages.md
      - Stored formats: develop/formats.md
      - Translation tools: develop/translation.md
      - Terms and search: develop/terms.md
      - Speed: develop/speed.md
      - site.nav.api:
          - rules_py: develop/api/index.md
          - rules_py.calculators: develop/api/calculators.md
          - rules_py.examples: develop/api/examples.md
          - rules_py.minis: develop/api/minis.md
          - rules_py.ccg: develop/api/ccg.md
          - rules_py.play.skirmish: develop/api/skirmish.md
          - rules_py.play.duel: develop/api/duel.md
          - rules_py.play.duel.coach: develop/api/duel-coach.md
          - rules_py.play.exercises: develop/api/exercises.md
          - rules_py.language: develop/api/language.md
          - rules_py.pictures.battle: develop/api/battle-pictures.md
          - rules_py.widgets.kit: develop/api/widget-kit.md

theme:
  name: material
  font: false
  favicon: assets/images/mark.svg
  features: [navigation.footer, navigation.sections, toc.follow]
  palette: { scheme: default, primary: custom, accent: custom }

plugins:
  - holocron:
      only: !ENV [HOLOCRON_ONLY, ""]
  - autorefs:
      resolve_closest: true
  - mkdocstrings:
      handlers:
        python:
          options:
            show_source: false
            show_if_no_docstring: true
            show_root_heading: false
            show_root_toc_entry: false
            separate_signature: true
            show_signature_annotations: true
            members_order: source
            inherited_members: true
            extensions: [rules_site.pages.public_names]

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - tables
  - toc:
      marker: "" # or a paragraph that reads [TOC] would become a list of links
  - markdown_include.include:
      throwException: true
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences

validation:
  nav:
    omitted_files: ignore # the pages of the other languages are in menus of their own
  links:
    anchors: warn
    unrecognized_links: warn
