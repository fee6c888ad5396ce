"""An exercise that is answered on its map, by a tap, a drag or the keyboard."""

from __future__ import annotations

from rules_py.calculators.field import Field
from rules_py.calculators.minis.reading.positions import read_square
from rules_py.markup import Markup
from rules_py.play.exercises import exercise
from rules_py.widgets.exercise import Exercises
from rules_py.widgets.exercise.maps import position_shown
from rules_py.widgets.kit import Event, Screen, State, Store
from rules_py.widgets.kit.board import square_in_words


class MapExercises(Exercises):
    """While the keyboard's cursor rests on a square, the state has that square in `look`."""

    gestures = ("board",)

    def update(self, state: State, event: Event, store: Store) -> State:
        state.pop("look", None)
        if event.act == "look":
            return state | {"look": list(read_square(Field(event.value)))}
        return super().update(state, event, store)

    def answered(self, state: State, event: Event, store: Store) -> State:
        asked, sent = exercise(state["kind"], state["seed"]), Field(event.value)
        x, y = read_square(sent["at"] if event.act == "drop" else sent)
        own = [piece for piece in position_shown(asked, None).pieces if piece.id in asked.focus]
        if event.act == "drop" and sent["id"].text() not in asked.focus:
            return state
        # Many players first touch the figure that they mean to move.
        if any(piece.at == (x, y) for piece in own):
            return state | {"answer": None, "tell": "question"}
        return super().answered(state, event._replace(value=f"{x},{y}"), store)

    def view(self, state: State, screen: Screen) -> Markup:
        html = super().view(state, screen)
        if "look" in state:
            asked, (x, y) = exercise(state["kind"], state["seed"]), state["look"]
            position = position_shown(asked, state["answer"] and asked.judge(state["answer"]))
            marks = [screen.say("exercise.look.zone")] * ((x, y) in asked.zone)
            marks += [screen.say("exercise.look.dot")] * ((x, y) in asked.dots)
            screen.announcement = " ".join([square_in_words(position, (x, y), screen.say), *marks])
        return html


WIDGET = MapExercises()
