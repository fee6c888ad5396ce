"""The way through each game's lessons. A lesson is a section of a page, and the kind of exercise that ends it."""

from __future__ import annotations

from typing import NamedTuple


class Lesson(NamedTuple):
    """`stage` is also the module of `rules_py.play.exercises` that has the function named `kind`."""

    game: str
    stage: str
    kind: str
    page: str
    section: str

    @property
    def address(self) -> str:
        """Where it is, from a language's home page."""
        return f"{self.page}/#{self.section}"


def _stage(stage: str, page: str, **sections: str) -> list[Lesson]:
    return [Lesson(page.partition("/")[0], stage, kind, page, section) for kind, section in sections.items()]


#: The steps that are whole games, and have no exercise.
SKIRMISH = Lesson("minis", "game", "skirmish", "minis/skirmish", "skirmish")
DUEL = Lesson("ccg", "game", "duel", "ccg/duel", "duel")
GAMES = (SKIRMISH, DUEL)

PATH = (
    *_stage(
        "basics",
        "minis/tutorial",
        recruit="squad",
        score_sheet="equipment",
        set_up="setup",
        who_chooses="initiative",
        full_move="turn",
        turn_order="round",
        hit_or_miss="attack",
        hit_points="attack",
        who_wins="victory",
    ),
    SKIRMISH,
    *_stage(
        "further",
        "minis/tutorial",
        lowest_roll="further-rules",
        in_cover="cover",
        shielded="cover",
        clear_shot="thread",
        cover_roll="cover-shot",
        cunning="abilities",
    ),
    *_stage(
        "first_turn",
        "ccg/primer",
        afford="piles",
        which_phase="phases",
        activation="activate",
        best_drain="drain",
        foothold="deploy",
        total_power="battle",
        battle_winner="destiny",
        battle_damage="losses",
    ),
    *_stage(
        "presence",
        "ccg/glossary",
        where_present="present",
        in_the_open="veers",
        company="aboard",
        control="presence",
        enough_ability="ability",
        gain_presence="chewie",
        droids="droids",
    ),
    *_stage(
        "movement",
        "ccg/glossary",
        kind_of_move="movement",
        still_to_move="regular-move",
        farthest_site="landspeed",
        jump="hyperspeed",
        transit="transit",
        landing="landing",
        attack_run="attack-run",
    ),
    *_stage(
        "reacts",
        "ccg/glossary",
        who_reacts="react",
        riders="react-riders",
        at_the_helm="react-pilot",
        react_again="react-once",
        cancel_drain="react-drain",
        escape="react-away",
    ),
    *_stage(
        "unlimited",
        "ccg/glossary",
        after_walking="unlimited-move",
        embark="embark",
        hold="hold",
        carried="carried",
        relocation="relocation",
        shuttle="shuttling",
        transfer="transfer",
    ),
    DUEL,
)

#: The lessons that end in an exercise, by its kind.
LESSONS = {lesson.kind: lesson for lesson in PATH if lesson not in GAMES}


def following(lesson: Lesson) -> Lesson | None:
    """The next step of the same game.

    >>> following(LESSONS["recruit"]).section, following(LESSONS["who_wins"]).kind, following(LESSONS["cunning"])
    ('equipment', 'skirmish', None)
    """
    return next((each for each in PATH[PATH.index(lesson) + 1 :] if each.game == lesson.game), None)
