"""Share links: a question, compressed into the part of an address after `#`. It is data, and is never run."""

from __future__ import annotations

import binascii
import json
import re
import zlib

from rules_py.calculators.field import QUESTION_BYTES, Field, read_json, too_large
from rules_py.formats import of_link
from rules_py.ruling import InputError, Json, Phrase

_FRAGMENT = re.compile(r"v([1-9][0-9]{0,5})\.(\w+)\.([\w-]+)", re.ASCII)


def fragment(widget: str, question: Json) -> str:
    """The fragment `vVERSION.WIDGET.DATA`, the data being JSON, compressed by zlib, in the Base64 of addresses.

    >>> read(fragment("odds", {"attacks": 2}))
    {'attacks': 2}
    """
    packed = zlib.compress(json.dumps(question, separators=(",", ":")).encode())
    data = binascii.b2a_base64(packed, newline=False).decode().rstrip("=").replace("+", "-").replace("/", "_")
    return f"v{of_link(widget).version}.{widget}.{data}"


def address(page: str, widget: str, question: Json) -> str:
    """An `href` that opens a question in a widget on another page, such as `minis/map/`."""
    return f"page:{page}#{fragment(widget, question)}"


def read(link: str) -> Json:
    """The question in a fragment, brought up to date. zlib's checksum finds a link that was cut or mistyped."""
    damaged = InputError("link", Phrase("widget.link.damaged"))
    if len(link) > 2 * QUESTION_BYTES:
        raise too_large("link")
    parts = _FRAGMENT.fullmatch(link)
    if parts is None:
        raise damaged
    format, version = of_link(parts[2]), Field(parts[1], "link")
    format.known(version)
    unpacker = zlib.decompressobj()
    try:
        packed = binascii.a2b_base64(parts[3].replace("-", "+").replace("_", "/") + "==")
        data = unpacker.decompress(packed, QUESTION_BYTES + 1)
    except (binascii.Error, zlib.error):
        raise damaged from None
    if len(data) <= QUESTION_BYTES and not unpacker.eof:
        raise damaged
    return format.read(Field(read_json(data, "link"), "link"), version).value
