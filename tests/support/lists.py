"""Ask about a squad's list or a deck's, and see what was read and what was said of the reading."""

from fractions import Fraction

from rules_py import ask
from rules_py.language import languages


def squad_read(text, **more):
    """The figures' counts by name, or `None` if the list is refused; and the notes, or the refusal."""
    result, said = _asked({"calculator": "minis.squad", "text": text, **more})
    return result and {each["name"]: each["count"] for each in result["figures"]}, said


def deck_read(text, **more):
    """The same for a deck, as its number of cards and its mean."""
    result, said = _asked({"calculator": "ccg.destiny", "deck": text, **more})
    return result and (result["cards"], Fraction(result["mean"])), said


def _asked(question):
    answer, *others = (ask(question, code) for code in languages())
    assert all(other.get("result") == answer.get("result") and other != answer for other in others)
    if "error" in answer:
        assert "fault of ours" not in answer["error"]["text"]
        return None, answer["error"]["text"]
    return answer["result"], "\n".join(step["text"] for step in answer["steps"] if step["rule"].endswith(".list"))
