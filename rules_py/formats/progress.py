"""The progress, in the browser, in its file and in a backup: how often each step of the path was `solved`.

The script `progress.js` reads and writes this version too, so that an exercise need not wait for Python.
"""

from rules_py.formats.format import Format

FORMAT = Format("progress", version=1)
