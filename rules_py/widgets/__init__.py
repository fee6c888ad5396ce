"""The live parts of the pages, as HTML. The build prints a widget's first view; the browser's worker prints the rest.

The widget `battle_map` is `WIDGET` in the module or package of that name, here or in a game's folder. What they all
share is in `kit`.
"""
