"""What a player might do: the actions worth judging, and those among them that are legal.

Each is the plainest of its kind. More cards can join some: a group in transit, riders in a react, a ship's whole crew.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rules_py.ccg.actions.action import Action, Outcome, Transfer
from rules_py.ccg.actions.using import answers_battle
from rules_py.ccg.battles.draws import battle_destinies
from rules_py.ccg.battles.weapons import shot_at
from rules_py.ccg.effects.filters import THEIRS, YOURS, Is
from rules_py.ccg.effects.kinds import AddDestiny, DrainBonus, MoveAway, Relocate, Result, Rule, Use, Weapon
from rules_py.ccg.effects.terms import PHASES, SIDES
from rules_py.ccg.judge.play import is_legal, judge
from rules_py.ccg.moves.deploy import lacks_pilots
from rules_py.ccg.moves.flight import in_orbit
from rules_py.ccg.moves.ground import ways_between
from rules_py.ccg.moves.personas import replaces
from rules_py.ccg.table.capacity import slots_for
from rules_py.ccg.table.state import Table
from rules_py.ccg.table.tree import Piece, Place
from rules_py.ccg.table.viewpoint import Viewpoint


def options(table: Table, card: str) -> dict[str, list[Outcome]]:
    """For each location and each craft of its side, the rulings on the ways in which a card might get there.

    A weapon has its targets and its bearers, and a character in hand the version that it might replace. A relocation
    is priced, and a shot judged, as if each destiny drawn were 0.

    >>> from rules_py.ccg import lay_out
    >>> scene = lay_out("North Ridge", "Ice Plains", "Mountains").put("Han Solo", at="North Ridge")
    >>> ways = options(scene.during("light", "move"), "Han Solo")
    >>> {place: [way.legal for way in found] for place, found in ways.items()}
    {'Hoth: Ice Plains': [True], 'Hoth: Mountains': [False]}
    """
    piece = table.piece(card)
    ways = {target.id: list(_ways(table, piece, target)) for target in _targets(table, piece)}
    return {id: [judge(table, action) for action in actions] for id, actions in ways.items() if actions}


def legal_actions(table: Table) -> list[Action]:
    """Every legal action of either side, with each slot that it could take. A battle is resolved without destiny.

    Where a card draws destiny, each draw is given as 0. Force is activated, or lost, all at once.

    >>> from rules_py.ccg import lay_out
    >>> scene = lay_out("North Ridge", "Ice Plains").put("Han Solo", at="North Ridge").during("light", "move")
    >>> legal_actions(scene)[0]
    Action('landspeed', 'Han Solo', to='Hoth: Ice Plains')
    """
    candidates = [
        variant
        for piece in table.pieces
        for target in _targets(table, piece)
        for action in _ways(table, piece, target)
        for variant in _in_each_slot(action, piece, target)
    ]
    candidates += [action for piece in table.pieces for action in exits(table, piece)]
    candidates += [action for place in table.places.values() for action in at_location(table, place)]
    candidates += in_battle(table)
    candidates += [Action("lose_force", side=side) for side in SIDES]
    candidates += [Action("go_to_phase", phase=phase) for phase in PHASES]
    candidates += map(Action, ("activate", "complete_drain", "resolve_battle", "end_turn"))
    return [action for action in dict.fromkeys(candidates) if is_legal(table, action)]


def responders(table: Table) -> list[Piece]:
    """The cards that could react to the open drain or battle, or be taken out of it."""
    disputed = table.disputed()
    if disputed is None:
        return []

    def could_respond(piece: Piece) -> bool:
        ends: Iterable[Place | Piece] = table.places.values() if table.location_of(piece) is disputed else [disputed]
        if piece.card.is_gear and not piece.on:
            ends = table.participants(disputed, piece.card.side)
        actions = [*exits(table, piece), *(action for end in ends for action in _ways(table, piece, end))]
        answers = ("react_move", "react_deploy", "move_away", *(["relocate"] if table.battle else []))
        return any(action.do in answers and is_legal(table, action) for action in actions)

    return [piece for piece in table.pieces if could_respond(piece)]


def company(table: Table, action: Action) -> dict[str, list[Piece]]:
    """For each key of an action that can take more cards, those that might join it."""
    if not action.cards:
        return {}
    piece = table.cards[action.cards[0]]
    near = [each for each in table.on(piece.on or "") if each.id not in action.cards]
    beside = [each for each in near if each.card.side == piece.card.side]
    walkers = [each for each in beside if each.card.has("character")]
    match action.do:
        case "docking_bay_transit":
            found = {"cards": walkers + [each for each in beside if each.card.has("vehicle")]}
        case "shuttle_by_vehicle":
            found = {"cards": walkers}
        case "relocate" if action.destiny is not None:
            found = {"cards": walkers}
        case "attack_run":
            fighters = [each for each in beside if each.card.has("starfighter")]
            found = {"cards": fighters, "pursuers": [each for each in near if each.card.has("tie")]}
        case "ship_dock":
            crossing = [each.card for each in action.transfer]
            found = {"transfer": [each for id in action.cards for each in table.aboard(id) if each.id not in crossing]}
        case "react_move" if piece.card.is_craft:
            found = {"embark_before": walkers, "disembark_after": table.aboard(piece.id) + walkers}
        case _:
            found = {}
    return {key: pieces for key, pieces in found.items() if pieces}


def exits(table: Table, piece: Piece) -> Iterator[Action]:
    """The ways in which a card might leave the table."""
    if table.losses or table.excused:
        yield Action("forfeit", piece.id)
    for source in _senders(table, piece):
        yield Action("move_away", piece.id, using=source.id)


def in_battle(table: Table) -> Iterator[Action]:
    """The battle destinies that might be claimed, drawn or declined in the open battle."""
    if not table.battle:
        return
    for source, use in table.lines(Use):
        if isinstance(use.result, AddDestiny):
            yield Action("add_destiny", using=source.id)
    for side in SIDES:
        if count := int(battle_destinies(table, side, table.battle.location).total):
            yield Action("draw_destiny", side=side, destiny=(0,) * count)
            yield Action("draw_destiny", side=side)


def at_location(table: Table, place: Place) -> Iterator[Action]:
    """What might be done at a location, or by it."""
    yield Action("drain", location=place.id)
    for piece in table.within(place.id):
        if piece.card.effects(DrainBonus):
            yield Action("drain", location=place.id, using=piece.id)
    yield Action("initiate_battle", location=place.id)
    if place.parsec is not None and place.card.is_station:
        reach = place.card.hyperspeed or 0
        for system in table.places.values():
            if system.card.is_planet:
                yield Action("move_death_star", location=place.id, to=system.id)
        for parsec in range(max(0, place.parsec - reach), place.parsec + reach + 1):
            yield Action("move_death_star", location=place.id, parsec=parsec)


def _targets(table: Table, piece: Piece) -> Iterator[Place | Piece]:
    yield from table.places.values()
    for other in table.pieces:
        if not other.on or other.id == piece.id or not other.card.fights:
            continue
        if other.card.side != piece.card.side:
            wanted = bool(table.battle and piece.on and piece.card.effects(Weapon))
        else:
            wanted = other.card.is_craft or piece.card.is_gear or (not piece.on and replaces(piece.card, other.card))
        if wanted:
            yield other


def _ways(table: Table, piece: Piece, target: Place | Piece) -> Iterator[Action]:
    here, there = table.location_of(piece), table.location_of(target)
    reacting = table.disputed() is not None and piece.card.side != table.turn
    if isinstance(target, Piece) and target.card.side != piece.card.side:
        shot = shot_at(table, piece, target)
        yield Action("fire", piece.id, to=target.id, destiny=(0,) * (shot.effect.draws if shot else 1))
        return
    if piece.card.is_gear and (here or isinstance(target, Place)):
        if here and isinstance(target, Piece) and target.id != piece.on:
            yield Action("transfer", piece.id, to=target.id)
        return
    if here is None:
        yield from _from_hand(table, piece, target, "react_deploy" if reacting else "deploy")
        return
    if reacting and there and piece.on != target.id:
        for kind in _routes(piece, here, there):
            yield Action("react_move", piece.id, to=target.id, via=kind)
    elif isinstance(target, Place):
        yield from _to_location(piece, here, target)
    else:
        yield from _to_craft(table, piece, target)
    if isinstance(target, Place) and target.card.has("site") and target != here:
        yield from _granted(table, piece, target)


def _from_hand(table: Table, piece: Piece, target: Place | Piece, kind: str) -> Iterator[Action]:
    if piece.pile != "hand" or piece.card.has("interrupt"):
        return
    replacing = isinstance(target, Piece) and replaces(piece.card, target.card)
    yield Action("replace_persona" if replacing else kind, piece.id, to=target.id)
    if isinstance(target, Place) and lacks_pilots(piece, target):
        for pilot in table.pieces:
            if pilot.on is None and pilot.pile == "hand" and pilot.card.matches(f"{piece.card.side} pilot"):
                yield Action(kind, piece.id, pilot.id, to=target.id)


def _routes(piece: Piece, here: Place, there: Place) -> list[str]:
    """The kinds of move under a card's own power that suit these two ends, or the nearest thing."""
    grounded, landing = here.card.has("site"), there.card.has("site")
    if not piece.card.has("starship") and (not piece.card.flies_in_clouds or (grounded and landing)):
        return ["landspeed"]
    if landing or grounded:
        return ["land" if landing else "take_off"]
    if here.card.has("sector") or there.card.has("sector"):
        return ["sector_move"]
    return ["orbit_move", "hyperspeed"] if in_orbit(here, there) else ["hyperspeed"]


def _to_location(piece: Piece, here: Place, there: Place) -> Iterator[Action]:
    if there == here:
        kinds = [] if piece.on == here.id else ["disembark"]
    elif there.card.invokes(Rule.ATTACK_RUNS) and piece.card.has("starship"):
        yield Action("attack_run", piece.id, attack_run_card=True, proton_torpedoes=True)
        return
    elif not piece.card.has("starship") and (here.card.has("system") or there.card.has("system")):
        kinds = ["shuttle"]
    else:
        by_bay = here.card.has("docking_bay") and there.card.has("docking_bay")
        kinds = ["location_text"] * bool(ways_between(here, there)) + ["docking_bay_transit"] * by_bay
        if not by_bay or here.planet == there.planet:
            kinds += _routes(piece, here, there)
    yield from (Action(kind, piece.id, to=there.id) for kind in kinds)


def _to_craft(table: Table, piece: Piece, craft: Piece) -> Iterator[Action]:
    carrier = table.cards.get(piece.on or "")
    if craft == carrier:
        for slot in slots_for(craft.card, piece.card):
            if slot != piece.slot:
                yield Action("change_slot", piece.id, slot=slot)
    elif table.location_of(piece) == table.location_of(craft):
        if carrier and carrier.on == craft.on and carrier.card.has("starship") and craft.card.has("starship"):
            yield Action("ship_dock", carrier.id, craft.id, transfer=[Transfer(piece.id, craft.id)])
        else:
            yield Action("disembark" if carrier and carrier.on == craft.id else "embark", piece.id, to=craft.id)
    elif carrier and craft.card.has("shuttle"):
        yield Action("shuttle_by_vehicle", piece.id, to=craft.id, vehicle=craft.id)
    elif carrier and carrier.card.has("shuttle"):
        yield Action("shuttle_by_vehicle", piece.id, to=craft.id, vehicle=carrier.id)
    else:
        in_space = craft.card.has("starship") and not piece.card.has("starship")
        yield Action("shuttle" if in_space else "embark", piece.id, to=craft.id)


def _granted(table: Table, piece: Piece, site: Place) -> Iterator[Action]:
    for source, use in _users(table, piece, Relocate):
        yield Action("relocate", piece.id, to=site.id, using=source.id, destiny=0 if use.cost == "destiny" else None)
    for source in _senders(table, piece):
        yield Action("move_away", piece.id, to=site.id, using=source.id)


def _senders(table: Table, piece: Piece) -> Iterator[Piece]:
    """Text that answers a battle sends away only those who are in it."""
    for source, use in _users(table, piece, MoveAway):
        in_battle = table.location_of(piece) is table.disputed() and answers_battle(table, source, use)
        if in_battle or use.moment != "battle_start":
            yield source


def _users(table: Table, piece: Piece, kind: type[Result]) -> Iterator[tuple[Piece, Use]]:
    """The cards whose text might now have this result for a card, going by its side and its traits alone."""
    for source, use in table.lines(Use):
        timely = (table.battle or use.moment != "battle_start") and isinstance(use.result, kind)
        if timely and isinstance(source, Piece) and source.id != piece.id and (source.pile == "hand" or not use.played):
            view = Viewpoint.of(table, source, piece)
            sort = (part for part in use.result.who.conjuncts if isinstance(part, Is) or part in (YOURS, THEIRS))
            if all(view.admits(part, piece, None) for part in sort):
                yield source, use


def _in_each_slot(action: Action, piece: Piece, target: Place | Piece) -> list[Action]:
    if isinstance(target, Place) or action.slot or piece.card.is_gear or action.do in ("fire", "replace_persona"):
        return [action]
    slots = slots_for(target.card, piece.card)
    if action.transfer:
        return [action.but(transfer=[action.transfer[0]._replace(slot=slot)]) for slot in slots]
    return [action.but(slot=slot) for slot in slots]
