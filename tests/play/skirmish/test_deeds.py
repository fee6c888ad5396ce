"""What the later sets' figures choose to use, and what a defeat sets off, in a game."""

import pytest

from rules_py.minis import Board, Figure, figure
from rules_py.minis.abilities import force_points, healing, onslaughts, strikes
from rules_py.minis.commanders import force as commanders
from rules_py.minis.effects.rows import Power
from rules_py.play.skirmish import Kind, Level, Setup, apply, choose, legal_actions, start
from rules_py.play.skirmish.actions import Action
from rules_py.play.skirmish.editions import NEWEST
from rules_py.play.skirmish.playable import is_played
from rules_py.ruling import Ruling
from rules_py.widgets.minis.skirmish import previews, words
from tests.support.skirmishes import Scene, computer, play, random_player
from tests.support.wording import worded

ROWS = (*strikes.ROWS, *healing.ROWS, *force_points.ROWS, *onslaughts.ROWS)


def card(*abilities, name="Dummy", **changes):
    return Figure(
        name, **{"cost": 20, "hp": 100, "defense": 15, "attack": 5, "damage": 20} | changes, abilities=abilities
    )


def jedi(*powers, force=5, **changes):
    return card("Melee Attack", name="Jedi", powers=powers, force=force, **changes)


def leader(id):
    return card(name=f"Leader {id}", commander=True, force=3, id=id)


DUMMY, WEAK, HERO = card(), card(hp=10), card("Unique", name="Hero", hp=10)


@pytest.fixture
def scene(monkeypatch):
    def made(mine, theirs, **more):
        return Scene(monkeypatch, mine, theirs, edition=NEWEST, **more).do("activate|a")

    return made


def squares(table):
    return {action.to for action in legal_actions(table.game, Kind.PLACE)}


def test_a_game_plays_every_row():
    assert not [row.printed for row in (*ROWS, *commanders.ROWS.values()) if not all(map(is_played, row.effects))]


@pytest.mark.parametrize(("roll", "hp", "stunned"), [(10, 90, True), (11, 100, False)])
def test_one_save_avoids_all_of_a_thud_bug(scene, roll, hp, stunned):
    table = scene([(card("Thud Bug"), (0, 0))], [(DUMMY, (3, 0)), (card("Droid", name="Droid"), (3, 2))])
    assert not table.may("use|a|y||Thud Bug")
    table.do("use|a|x||Thud Bug", roll)
    assert (table.hp("x"), table.game.standing("x").activated) == (hp, stunned)


def test_the_pusher_picks_among_the_farthest_squares(scene):
    table = scene([(jedi("Force Push 2"), (2, 2))], [(DUMMY, (3, 3)), (DUMMY, (5, 3))]).do("use|a|x||Force Push")
    assert (table.hp("x"), table.game.side, squares(table)) == (80, "A", {(4, 4), (3, 5)})
    assert table.do("place|x||4,4").game.standing("x").at == (4, 4)


def test_a_push_stops_at_a_pit_and_needs_no_question_in_a_corridor(scene):
    table = scene([(jedi("Force Push 4"), (0, 0))], [(DUMMY, (1, 0))], board=Board(9, 1, pits={(4, 0)}))
    assert table.do("use|a|x||Force Push").game.standing("x").at == (3, 0)


def test_repulse_pushes_everyone_out_and_takes_the_whole_turn(scene):
    table = scene([(jedi("Force Repulse 3"), (5, 0)), (DUMMY, (4, 0))], [(DUMMY, (8, 0))], board=Board(12, 1))
    table.do("use|a|b||Force Repulse|x", 11, 10)
    assert [(each.at[0], each.figure.hp, each.activated) for each in table.game.position.pieces[1:]] == [
        (1, 70, False),
        (9, 70, True),
    ]
    assert not legal_actions(table.game, Kind.MOVE, Kind.ATTACK)


def test_nothing_replaces_a_turn_that_has_begun(scene):
    table = scene([(jedi("Force Push 2", "Force Push 3"), (0, 0))], [(DUMMY, (4, 0))])
    assert table.may("use|a|x||Force Push 3")
    table.do("move|a||1,0")
    assert table.may("use|a|x||Force Push 2")
    assert not table.may("use|a|x||Force Push 3")


def test_force_immunity_stops_a_power_but_not_an_ability(scene):
    immune = card("Force Immunity", name="Vong")
    user = card("Flamethrower 20", force=2, powers=("Force Grip 2", "Force Lightning 2"))
    table = scene([(user, (0, 0))], [(immune, (3, 0)), (DUMMY, (4, 1))])
    assert table.may("use|a|x||Flamethrower|y")
    assert not table.may("use|a|x||Force Grip")
    table.do("use|a|x||Force Lightning|y")
    assert (table.hp("x"), table.hp("y")) == (100, 70)


@pytest.mark.parametrize(("at", "may"), [((6, 0), False), ((7, 0), True)])
def test_nobody_spends_near_ysalamiri(scene, at, may):
    table = scene([(jedi("Sith Rage"), (0, 0))], [(card("Ysalamiri"), at)])
    assert table.may("use|a|||Sith Rage") is table.may("use|a|||move") is may


def test_a_stun_leaves_the_attack(scene):
    table = scene([(jedi("Force Stun"), (0, 0))], [(DUMMY, (1, 0))]).do("use|a|x||Force Stun", 10)
    assert table.game.standing("x").activated
    assert table.may("attack|a|x")


def test_a_tricked_mind_lets_the_jedi_go(scene):
    table = scene([(jedi("Jedi Mind Trick"), (1, 0))], [(DUMMY, (0, 0))]).do("use|a|x||Jedi Mind Trick", 10)
    assert not table.do("move|a||5,0").game.question


def test_corruption_gnaws_until_a_save_ends_it(scene):
    table = scene([(jedi("Force Corruption 2"), (0, 0))], [(DUMMY, (5, 0))]).do("use|a|x||Force Corruption")
    assert table.do("end").do("activate|x", 10).hp("x") == 60
    table.do("end").do("roll", 1, 20).do("first|B").do("activate|x", 11)
    assert (table.hp("x"), table.game.standing("x").figure.marks) == (60, ())


def test_a_net_holds_for_the_round(scene):
    table = scene([(card("Net Gun 16"), (0, 0))], [(DUMMY, (5, 0))]).do("use|a|x||Net Gun", 15)
    assert not legal_actions(table.do("end").do("activate|x").game, Kind.MOVE)
    assert legal_actions(table.do("end").do("roll", 1, 20).do("first|B").do("activate|x").game, Kind.MOVE)


def test_mines_go_off_once_when_an_enemy_comes_near(scene):
    table = scene([(DUMMY, (0, 0))], [(card("Mines 20"), (4, 0))]).do("move|a||2,0")
    assert table.do("move|a||3,0", 10).hp("a") == 80


def test_targeting_lowers_defense_for_allies(scene):
    table = scene([(card("Targeting"), (0, 0)), (DUMMY, (0, 3))], [(DUMMY, (5, 0))]).do("use|a|x||Targeting")
    assert table.do("end").do("activate|b").do("attack|b|x", 6).hp("x") == 80


def test_force_sense_finds_the_stealthy_unless_they_are_immune(scene):
    for abilities, found in ((["Stealth"], True), (["Stealth", "Force Immunity"], False)):
        mine, board = [(card(force=1, powers=("Force Sense",)), (0, 0))], Board(16, 8, low_objects={(9, 0)})
        table = scene(mine, [(card(*abilities), (9, 0)), (DUMMY, (15, 7))], board=board)
        assert not table.may("attack|a|x")
        assert table.do("use|a|x||Force Sense|y").may("attack|a|x") is found


def test_kouhuns_need_no_sight(scene):
    board = Board(8, 3, wall_squares={(2, 0), (2, 1)})
    table = scene([(card("Kouhun Infestation"), (1, 0))], [(DUMMY, (3, 0))], board=board)
    assert table.do("use|a|x||Kouhun Infestation", 10).hp("x") == 40


def test_rage_lasts_the_turn_and_precision_one_attack(scene):
    for power, left in (("Sith Rage", 40), ("Lightsaber Precision", 50)):
        table = scene([(card("Double Attack", force=1, powers=(power,)), (0, 0))], [(DUMMY, (1, 0))])
        table.do(f"use|a|||{power}").do("attack|a|x", 15).do("attack|a|x", 15).do("end")
        assert (table.hp("x"), table.game.standing("a").figure.marks) == (left, ())


def test_rage_serves_an_attack_of_opportunity(scene):
    table = scene([(DUMMY, (1, 0))], [(jedi("Sith Rage"), (0, 0))]).do("move|a||5,0")
    assert table.do("accept|x|a||Sith Rage", 15).hp("a") == 70


def test_a_master_spends_twice(scene):
    for powers, may in (((), False), (("Master of the Force 2",), True)):
        table = scene([(jedi("Sith Rage", "Lightsaber Assault", *powers), (0, 0))], [(DUMMY, (1, 0))])
        assert table.do("use|a|||Sith Rage").may("use|a|x||Lightsaber Assault") is may
    assert table.do("use|a|x||Lightsaber Assault", 15, 15).hp("x") == 40
    assert table.may("move|a||0,3")


@pytest.mark.parametrize(("roll", "hp"), [(10, 0), (11, 100)])
def test_a_dispassionate_killer_may_pay_with_its_life(scene, roll, hp):
    table = scene([(jedi("Dispassionate Killer", force=1), (0, 0)), (DUMMY, (0, 5))], [(DUMMY, (1, 0))])
    table.do("use|a|||Dispassionate Killer").do("attack|a|x", 6).do("end", roll)
    assert (table.hp("x"), table.hp("a")) == (60, hp)


def test_a_thrown_lightsaber_carries_six_squares_and_cuts(scene):
    armoured = card("Damage Reduction 10")
    table = scene([(jedi("Lightsaber Throw 2"), (0, 0))], [(armoured, (6, 0)), (DUMMY, (0, 7))])
    assert not table.may("use|a|y||Lightsaber Throw")
    assert table.do("use|a|x||Lightsaber Throw", 15, 15).hp("x") == 60


def test_a_wide_throw_ignores_cover_and_spares_no_ally(scene):
    board = Board(16, 8, low_objects={(9, 0)})
    table = scene([(jedi("Lightsaber Throw 3"), (0, 0)), (DUMMY, (9, 1))], [(DUMMY, (9, 0))], board=board)
    table.do("use|a|x||Lightsaber Throw|b", 10, 10)
    assert (table.hp("x"), table.hp("b")) == (80, 80)


def test_a_blaster_shoots_despite_melee_attack(scene):
    table = scene([(card("Melee Attack", "Blaster 20", damage=40), (0, 0))], [(card("Parry"), (9, 0))])
    assert table.do("use|a|x||Blaster", 3).hp("x") == 80


def test_force_valor_makes_a_commander(scene):
    table = scene([(jedi("Force Valor"), (0, 0)), (DUMMY, (0, 1))], [(DUMMY, (9, 1))]).do("use|a|||Force Valor")
    assert table.do("end").do("activate|b").do("attack|b|x", 8).hp("x") == 80


def test_battle_meditation_helps_one_side_combine_fire_and_stops_the_other(scene):
    mine = [(jedi("Battle Meditation"), (0, 7)), (DUMMY, (0, 0)), (DUMMY, (0, 3))]
    table = scene(mine, [(DUMMY, (9, 0)), (DUMMY, (9, 3))]).do("use|a|||Battle Meditation").do("end")
    assert table.do("activate|b").do("help|c|x").do("attack|b|x", 4).hp("x") == 80
    assert not legal_actions(table.do("end").do("activate|x").game, Kind.HELP)


def test_force_defense_cancels_a_power_and_is_cancelled_in_turn(scene):
    caster = jedi("Force Grip 2", "Force Defense", "Master of the Force 2")
    for answer, hp in (("decline", 100), ("accept|a|x||Force Defense", 80)):
        table = scene([(caster, (0, 0))], [(jedi("Force Defense"), (6, 0))]).do("use|a|x||Force Grip")
        table.do("accept|x|a||Force Defense").do(answer)
        assert (table.hp("x"), table.game.force["x"], table.game.turn.replaced) == (hp, 2, True)


def test_force_defense_cancels_a_power_of_movement(scene):
    table = scene([(jedi("Master Speed"), (0, 0))], [(jedi("Force Defense"), (6, 0))])
    table.do("manoeuvre|a|||Master Speed").do("accept|x|a||Force Defense")
    assert (table.game.turn.boosts, table.game.force) == ((), {"a": 4, "x": 2})


def test_black_sun_has_grenades_only_with_a_vigo(scene):
    for ally, may in ((DUMMY, False), (card(name="Vigo"), True)):
        table = scene([(card("Black Sun"), (0, 0)), (ally, (0, 7))], [(DUMMY, (4, 0))])
        assert any(each.target == "x" for each in legal_actions(table.game, Kind.USE)) is may


def test_force_absorb_cancels_an_adjacent_defence(scene):
    table = scene([(jedi("Force Absorb"), (0, 0))], [(jedi("Lightsaber Block"), (1, 0))]).do("attack|a|x", 15)
    assert table.do("accept|x|||Lightsaber Block").do("accept|a|x||Force Absorb").hp("x") == 80


def test_only_force_heal_reaches_its_user(scene):
    table = scene([(card("Heal 10", force=2, powers=("Force Heal 30",)), (0, 0))], [(DUMMY, (9, 0))])
    table.game = table.game.with_figure("a", hp=80)
    assert not table.may("use|a|a||Heal")
    assert table.do("use|a|a||Force Heal").hp("a") == 100


@pytest.mark.parametrize(("moves", "hp"), [(False, 70), (True, 50)])
def test_regeneration_needs_a_turn_without_a_move(scene, moves, hp):
    table = scene([(card("Regeneration 20"), (0, 0))], [(DUMMY, (9, 0))])
    table.game = table.game.with_figure("a", hp=50)
    assert (table.do("move|a||1,0") if moves else table).do("end").hp("a") == hp


@pytest.mark.parametrize(("patient", "rolls", "hp"), [("b", [11], 60), ("b", [10], 40), ("x", [], 90)])
def test_homicidal_surgery(scene, patient, rolls, hp):
    table = scene([(card("Homicidal Surgery"), (0, 0)), (DUMMY, (0, 1))], [(DUMMY, (1, 0))])
    table.game = table.game.with_figure("b", hp=50)
    assert table.do(f"use|a|{patient}||Homicidal Surgery", *rolls).hp(patient) == hp


def test_supplies_arm_an_ally(scene):
    table = scene([(card("Munitions Supplies"), (0, 0)), (DUMMY, (0, 1))], [(DUMMY, (4, 1))])
    assert table.do("use|a|b||Munitions Supplies").do("end").do("activate|b").may("use|b|x||Grenades")


def test_draining_life_heals_fully(scene):
    table = scene([(card("Drain Life Energy"), (0, 0))], [(WEAK, (1, 0)), (DUMMY, (9, 0))])
    table.game = table.game.with_figure("a", hp=10)
    assert table.do("attack|a|x", 15).hp("a") == 100


def test_rolling_cleave_steps_to_its_next_target(scene):
    table = scene([(card("Rolling Cleave"), (0, 0))], [(WEAK, (1, 0)), (DUMMY, (2, 0))]).do("attack|a|x", 15)
    assert squares(table) == {(1, 0)}
    assert table.do("place|a||1,0").do("attack|a|y", 15).hp("y") == 80


def test_a_unique_allys_defeat_sets_off_impulses(scene):
    avenger = card("Impulsive Twin Attack", "Impulsive Sweep", force=4, powers=("Unleash the Force 60",))
    table = scene([(DUMMY, (0, 0))], [(HERO, (1, 0)), (avenger, (0, 1))]).do("attack|a|x", 15, 15, 15)
    assert table.hp("a") == 60
    assert table.do("end").do("activate|y").do("use|y|a||Unleash the Force", 11).hp("a") == 30


def test_the_force_is_not_unleashed_for_a_nobody(scene):
    table = scene([(DUMMY, (0, 0))], [(WEAK, (1, 0)), (jedi("Unleash the Force 60"), (0, 1))]).do("attack|a|x", 15)
    assert not table.do("end").do("activate|y").may("use|y|a||Unleash the Force")


@pytest.mark.parametrize(("abilities", "commander", "hp"), [(["Final Shot"], DUMMY, 80), ([], leader("rots-14"), 70)])
def test_a_last_attack_comes_before_the_fall(scene, abilities, commander, hp):
    table = scene([(DUMMY, (0, 0))], [(card(*abilities, hp=10), (3, 0)), (commander, (3, 3))]).do("attack|a|x", 15)
    assert (table.do("attack|x|a", 15).hp("a"), table.game.standing("x")) == (hp, None)


@pytest.mark.parametrize(("roll", "hp", "hurt"), [(11, 10, 100), (10, 0, 80)])
def test_essence_of_life_comes_before_all_else(scene, roll, hp, hurt):
    theirs = [(card("Self-Destruct 20", hp=20), (1, 0)), (jedi("Essence of Life"), (4, 3))]
    table = scene([(DUMMY, (0, 0))], theirs).do("attack|a|x", 15).do("accept|y|x||Essence of Life", roll)
    assert (table.hp("x"), table.hp("a")) == (hp, hurt)


def test_a_dark_spirit_drains_and_an_empath_suffers(scene):
    theirs = [(jedi("Dark Force Spirit 1", hp=10), (1, 0)), (card("Force Empathic 10"), (9, 0))]
    table = scene([(DUMMY, (0, 0)), (jedi(), (0, 5))], theirs).do("attack|a|x", 15).do("end").do("activate|b")
    assert (table.game.force["b"], table.hp("y")) == (4, 90)


def test_a_severed_figure_has_no_force_for_good(scene):
    table = scene([(jedi("Sever Force"), (0, 0))], [(jedi("Force Renewal 1"), (1, 1))]).do("use|a|x||Sever Force")
    assert (table.do("end").do("activate|x").game.force["x"], table.game.active.figure.force) == (0, 0)


@pytest.mark.parametrize(("id", "force", "points"), [("cw-1", 0, 1), ("ja-27", 0, 0), ("ja-27", 2, 3)])
def test_a_commander_renews(scene, id, force, points):
    assert scene([(card(force=force), (0, 0)), (leader(id), (0, 1))], [(DUMMY, (9, 0))]).game.force["a"] == points


@pytest.mark.parametrize(("id", "force", "left"), [("ie-13", 0, 1), ("cotf-41", 1, 1), ("cotf-41", 0, None)])
def test_a_commander_lends(scene, id, force, left):
    table = scene([(jedi("Force Grip 2", force=force), (0, 0)), (leader(id), (0, 7))], [(DUMMY, (9, 0))])
    use = "use|a|x||Force Grip"
    assert (table.do(use).game.force["b"] if table.may(use) else None) == left


def begun(*mine):
    game = start(Setup((mine, (DUMMY,)), "hangar", Level.FULL, edition=NEWEST))
    return apply(apply(game, Action(Kind.READY)), Action(Kind.READY))


def test_luke_gives_each_jedi_a_point():
    assert list(begun(leader("uh-53"), jedi(), DUMMY).force.values()) == [3, 6, 0, 0]


def test_a_tutor_gives_a_force_rating():
    game = begun(card("Light Tutor", name="Tutor"), HERO)
    game = apply(game, Action(Kind.ACCEPT, "H"))
    assert (game.force["H"], game.standing("H").figure.force) == (1, 1)


def test_a_dark_master_lends_to_the_ally_he_picks():
    game = apply(begun(card("Dark Master", name="Master", force=2), HERO, DUMMY), Action(Kind.ACCEPT, "H"))
    for text in ("roll", "first|A", "activate|H", "use|H|||move"):
        game = apply(game, Action.read(text))
    assert game.force["M"] == 1


@pytest.mark.parametrize(
    ("mine", "theirs", "first"),
    [
        (jedi("Lightsaber Assault"), card(cost=40), "use|a|x||Lightsaber Assault"),
        (jedi("Sith Rage"), card(cost=40, hp=30), "use|a|||Sith Rage"),
        (jedi("Sith Rage"), WEAK, "attack|a|x"),
        (jedi("Force Stun"), card(cost=60), "use|a|x||Force Stun"),
        (jedi("Force Lightning 4"), card("Force Immunity", cost=60), "attack|a|x"),
        (jedi("Dispassionate Killer"), DUMMY, "attack|a|x"),
    ],
)
def test_the_veteran_uses_a_power_when_it_pays(scene, mine, theirs, first):
    assert str(choose(scene([(mine, (0, 0))], [(theirs, (1, 0))], board=Board(2, 1)).game, "veteran")) == first


def test_the_veteran_has_no_fear_of_an_enemy_that_cannot_attack(scene):
    table = scene([(jedi(), (0, 0))], [(card("Fragile 40", hp=30), (4, 0))])
    assert choose(table.game, "veteran").kind is Kind.MOVE


@pytest.mark.parametrize("part", range(6))
def test_games_with_all_these_rows_end_and_can_be_told(part):
    """Each side has a sixth of the rows, shared between two figures."""
    cards = [
        card(
            *(row.printed for row in rows if not isinstance(row, Power) and row.printed != "Ysalamiri"),
            powers=tuple(row.printed for row in rows if isinstance(row, Power)),
            name=f"Hero {index}",
            force=6,
            hp=60,
        )
        for index, rows in enumerate((ROWS[part::12], ROWS[part + 6 :: 12]))
    ]

    def labelled(game):
        for action in legal_actions(game, Kind.USE, Kind.ACCEPT)[:4]:
            worded(Ruling(verdict=words.label(game, action), steps=tuple(previews.preview(game, action))))
        return chance(game)

    chance, squad = random_player(part), (*cards, HERO, figure("Jawa"))
    game, _ = play(Setup((squad, squad), "outpost", Level.FULL, part, edition=NEWEST), computer("veteran"), labelled)
    for entry in {entry.headline.key: entry for entry in game.log}.values():
        worded(Ruling(verdict=entry.headline, steps=entry.steps))
