"""The catalogues and the code agree: every key that is used has a message, and every message is used."""

import ast
import re

from rules_py.language.catalogue import SOURCE, domain_of, domains, entries
from tests.support.browser import ROOT

KEYS = {key for domain in domains() for key in entries(SOURCE, domain) if key}
PYTHON = [
    ast.parse(path.read_bytes()) for folder in ("rules_py", "rules_site") for path in (ROOT / folder).rglob("*.py")
]
OTHERS = [*ROOT.glob("docs/assets/js/**/*.js"), *ROOT.glob("rules_site/theme/**/*.html"), ROOT / "mkdocs.yml"]
NODES = [node for tree in PYTHON for node in ast.walk(tree)]


def worded_calls():
    """The calls that name a message by a literal key, with the names of the values that they give it."""
    for node in NODES:
        if isinstance(node, ast.Call) and node.args and isinstance(getattr(node.args[0], "value", None), str):
            called = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
            if called in ("Phrase", "Step", "phrase", "step", "say", "error") and re.fullmatch(
                r"\w+(\.\w+)+(:[\w.]+)?", node.args[0].value
            ):
                yield node.args[0].value, {keyword.arg for keyword in node.keywords}


def test_every_key_in_the_code_has_a_message():
    assert not {key for key, _ in worded_calls()} - KEYS


def test_every_key_in_a_script_has_a_message():
    used = {key for path in OTHERS for key in re.findall(r"""["'](\w+\.js\.[\w.]+)["']""", path.read_text("utf-8"))}
    assert used
    assert not used - KEYS


def test_every_call_gives_its_message_all_its_values():
    lacking = [
        (key, wanted - given)
        for key, given in worded_calls()
        if None not in given
        and (wanted := set(re.findall(r"\{(\w+)", " ".join(entries(SOURCE, domain_of(key))[key].english)))) - given
    ]
    assert not lacking


def test_every_message_is_used():
    from rules_py.examples import every_example

    literal = {node.value for node in NODES if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    text = "\n".join(path.read_text("utf-8") for path in OTHERS)
    literal |= set(re.findall(r"\w+(?:\.\w+)+", text))
    built = [
        "".join(re.escape(part.value) if isinstance(part, ast.Constant) else ".+" for part in node.values)
        for node in NODES
        if isinstance(node, ast.JoinedStr)
        and any(
            re.search(r"[\w.][.:]\w|\w[.:]$|^[.:]\w", getattr(p, "value", ""))
            for p in node.values
            if isinstance(p, ast.Constant)
        )
    ]
    built += [re.escape(start) + ".+" for start in re.findall(r"`(\w+\.[\w.]+)\$\{", text)]
    built += {function.__module__.rpartition(".")[2] + r"\..+" for function in every_example()}
    pattern = re.compile("|".join(built))
    assert not sorted(key for key in KEYS - literal if not pattern.fullmatch(key))
