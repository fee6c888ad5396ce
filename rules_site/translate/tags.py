"""Language tags, such as `fr`, `pt-BR` and `zh-Hant`."""

from __future__ import annotations

import re

from babel import Locale, UnknownLocaleError
from babel.core import get_global

from rules_site.translate.files import Refusal

_TAG = re.compile(r"([a-z]{2,3})(?:-([a-z]{4}))?(?:-([a-z]{2}|\d{3}))?((?:-(?:[a-z\d]{5,8}|\d[a-z\d]{3}))*)")
#: How gettext names a script or a variant.
_MODIFIERS = {"latin": "latn", "cyrillic": "cyrl"}


def spelt(tag: str) -> str:
    """A tag as the project spells it.

    >>> spelt("PT_br"), spelt("zh-hant"), spelt("sr_RS@latin"), spelt("ca@valencia")
    ('pt-BR', 'zh-Hant', 'sr-Latn-RS', 'ca-valencia')
    """
    return "-".join(filter(None, _parts(tag)))


def locale(tag: str) -> Locale:
    """What Babel knows of a language: with as much of its tag as it knows."""
    language, script, region, _ = _parts(tag)
    for parts in ((language, script, region), (language, script), (language,)):
        try:
            return Locale.parse("_".join(filter(None, parts)))
        except (ValueError, UnknownLocaleError):
            continue
    raise _unknown(tag)


def in_full(tag: str) -> tuple[str, str, str, str]:
    """Its language, script, region and variants, with the likeliest script and region where it names none.

    >>> in_full("zh-TW"), in_full("fr")
    (('zh', 'Hant', 'TW', ''), ('fr', 'Latn', 'FR', ''))
    """
    language, script, region, variants = _parts(tag)
    likely = get_global("likely_subtags")
    known = likely.get(f"{language}_{script or region}") or likely.get(language) or "__"
    _, usual_script, usual_region = known.split("_")
    return language, script or usual_script, region or usual_region, variants


def are_one(declared: str, language: str) -> bool:
    """Whether what a file declares is this language.

    >>> are_one("fr_FR", "fr"), are_one("pt_PT", "pt-BR"), are_one("zh", "zh-Hant"), are_one("French", "fr")
    (True, False, False, False)
    """
    try:
        return in_full(declared) == in_full(language)
    except Refusal:
        return False


def _parts(tag: str) -> tuple[str, str, str, str]:
    plain, _, modifier = tag.strip().lower().replace("_", "-").partition("@")
    found = _TAG.fullmatch(re.sub(r"\.utf-?8$", "", plain))
    if not found or not re.fullmatch(r"[a-z]*", modifier):
        raise _unknown(tag)
    language, script, region, variants = found.groups("")
    script, variants = _MODIFIERS.get(modifier, script), variants[1:] or modifier * (modifier not in _MODIFIERS)
    return language, script.title(), region.upper(), variants


def _unknown(tag: str) -> Refusal:
    return Refusal(f"“{tag}” is not a language's code. Codes look like de, pt-BR or zh-Hant.")
