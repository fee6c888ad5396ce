"""Everything that happens at build time: the MkDocs plugin, the browser's runtime and the translators' tools."""

import rules_py.moved  # noqa: F401
