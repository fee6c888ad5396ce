"""Set up a CCG table in a line, and play on it while checking each ruling."""

from rules_py import ask
from rules_py.ccg import Action, apply, lay_out
from tests.support.wording import worded

HOTH = "Defensive Perimeter, North Ridge, Ice Plains, Mountains, Wampa Cave, Hoth"
SHIELDED = f"Echo Corridor, Echo Docking Bay, Main Power Generators, Snow Trench, {HOTH}"
TATOOINE = "Cantina, Docking Bay 94, Mos Eisley, Lars' Moisture Farm, Tatooine"
FARM, DESTROYER, SPIDER = "Lars' Moisture Farm", "Imperial-Class Star Destroyer", "Bespin Motors Void Spider THX 1138"
FALCON, CORVETTE, SPEEDER = "Millennium Falcon", "Corellian Corvette", "Luke's X-34 Landspeeder"


def table_of(locations, *cards, **more):
    """Each card is “NAME @ LOCATION”, “NAME > CRAFT”, “NAME > CRAFT / SLOT”, or a bare name for the hand."""
    table = lay_out(*locations.split(", "), **more)
    for card in cards:
        card, _, slot = card.partition(" / ")
        card, _, craft = card.partition(" > ")
        card, _, place = card.partition(" @ ")
        table = table.put(card, at=place or None, aboard=craft or None, slot=slot or None)
    return table


class Game:
    """A table that moves on with each action that is allowed."""

    def __init__(self, when, locations, *cards, **more):
        table = table_of(locations, *cards, **more) if isinstance(locations, str) else locations
        self.table = table.during(*when.split())

    def do(self, kind, /, *cards, **details):
        """The outcome of an action that must be legal."""
        outcome = worded(apply(self.table, Action(kind, *cards, **details)))
        assert outcome.legal, str(outcome)
        self.table = outcome.table
        return outcome

    def why_not(self, kind, /, *cards, **details):
        """Every reason against an action, which must change nothing, as its rule's last word and its case."""
        outcome = worded(apply(self.table, Action(kind, *cards, **details)))
        assert not outcome.legal, str(outcome)
        assert outcome.table == self.table
        return {step.key.rpartition(".")[2] for step in outcome.reasons}

    def skip_to(self, when):
        """Go on to that phase, of this turn or the next."""
        side, phase = when.split()
        if side != self.table.turn:
            self.do("end_turn")
        self.do("go_to_phase", phase=phase)

    def holder(self, card):
        """The name of the location or craft that a card is directly on, or else its pile."""
        piece = self.table.piece(card)
        return self.table.name(piece.on).rpartition(": ")[2] if piece.on else piece.pile


def question(rows, cards, *steps, when="light move", **more):
    """A `ccg.table` question. Each row is `{id: card}`, and `cards` is `{id: (card, where)}`."""
    places = {id for row in rows for id in row}

    def spot(where):
        return {"at" if where in places else "aboard": where} if where else {"in_hand": True}

    return {
        "calculator": "ccg.table",
        "locations": [[{"id": id, "card": card} for id, card in row.items()] for row in rows],
        "cards": [{"id": id, "card": card, **spot(where)} for id, (card, where) in cards.items()],
        "steps": list(steps),
        **dict(zip(("turn", "phase"), when.split(), strict=True)),
        **more,
    }


def answers(*parts, **more):
    """The answers to that question."""
    answer = ask(question(*parts, **more))
    assert "error" not in answer, answer
    return answer["result"]["answers"]
