"""The effects that a reader adds from a card: the `pickers`, and the copy `kept` on the shelf."""

STORE = "ccg.effects"
#: The act of all the pickers' controls.
ACT = "effect"
