"""The kinds of effect that move figures, work on doors, or give a turn out of order."""

from __future__ import annotations

from rules_py.minis.effects.deeds import Attacks
from rules_py.minis.effects.kinds import Add, Effect, Lasting, Use, Wording, kind
from rules_py.minis.effects.terms import Span
from rules_py.ruling import Phrase


@kind
class Manoeuvre(Use):
    """A use that bears on the figure's move, or on the order of play. See `turn`."""

    def phrase(self, inner: Wording) -> Phrase:
        if self.force or self.replaces_attacks:
            return super().phrase(inner)
        return Phrase("minis.manoeuvre.free", does=inner(self.effect))


@kind
class Prelude(Use):
    """A use that comes once a round, between initiative and the first activation. See `initiative`."""

    replaces_attacks: bool = False
    picked: bool = False
    """Whether it is for only one of those who have it from their commander."""

    def phrase(self, inner: Wording) -> Phrase:
        which = "picked" if self.picked else "paid" if self.force else "free"
        return Phrase(f"minis.manoeuvre.prelude.{which}", count=self.force, does=inner(self.effect))


class Assault(Lasting):
    """Attacks, with bonuses that serve only for them."""

    attacks: Attacks

    def __init__(self, attacks: Attacks, *bonuses: Add) -> None:
        super().__init__(*bonuses, until=Span.TURN)
        vars(self).update(attacks=attacks)

    def phrase(self, inner: Wording) -> Phrase:
        does = self.attacks.phrase(inner)
        return Phrase("minis.manoeuvre.assault", does=does, gains=inner(*self.effects)) if self.effects else does


class Charge(Assault):
    """A move of up to twice its Speed, and of `least` squares or more, and then attacks. See `charges`."""

    least: int

    def __init__(self, attacks: Attacks, *bonuses: Add, least: int = 0) -> None:
        super().__init__(attacks, *bonuses)
        vars(self).update(least=least)

    def phrase(self, inner: Wording) -> Phrase:
        key = "minis.manoeuvre.charge.some" if self.least else "minis.manoeuvre.charge.any"
        return Phrase(key, least=self.least, does=super().phrase(inner))


class Gallop(Assault):
    """An attack on each enemy that it passes on its way. See `runs`."""

    def __init__(self, *bonuses: Add) -> None:
        super().__init__(Attacks(each=True, adjacent=True), *bonuses)

    def phrase(self, inner: Wording) -> Phrase:
        return Phrase("minis.manoeuvre.gallop", does=super().phrase(inner))


@kind
class Dash(Effect):
    """A move that is not the figure's own: so many squares, or else its Speed."""

    squares: int | None = None
    provokes: bool = True

    def phrase(self, inner: Wording) -> Phrase:
        does = Phrase(
            "minis.manoeuvre.dash.some" if self.squares else "minis.manoeuvre.dash.speed", count=self.squares or 0
        )
        return does if self.provokes else Phrase("minis.manoeuvre.dash.safe", does=does)


@kind
class Tow(Effect):
    """A move of so many squares with an adjacent ally whose base is one square, which is put down beside it."""

    squares: int


@kind
class Swap(Effect):
    """Trading places with another who has the same effect, and a base of the same size."""


@kind
class Supplant(Effect):
    """Defeating a living ally, and taking its place."""


@kind
class Breach(Effect):
    """Opening a door for good. See `doors_at_hand`."""

    afar: bool = False
    """Whether any door in sight will do, and not only one that it is beside."""

    def phrase(self, inner: Wording) -> Phrase:
        return Phrase("minis.manoeuvre.breach.seen" if self.afar else "minis.manoeuvre.breach.beside")


@kind
class ExtraTurn(Effect):
    """A turn for the figure itself, which is no activation."""


@kind
class Puppet(Effect):
    """A turn for an ally in sight that is not Unique, which is no activation, and then so much `damage` to it."""

    damage: int


@kind
class Enthral(Effect):
    """A turn with no move, on the figure's side, for a living target that fails a save. It is no activation."""

    save: int
