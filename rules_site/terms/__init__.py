"""The termbase, and what is made from it: the glossary page, definitions on terms in prose, and downloads."""
