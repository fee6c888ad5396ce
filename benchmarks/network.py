"""A host like GitHub Pages, which compresses files and lets them be cached, behind a line of a given speed."""

import gzip
import time
from functools import cache
from io import BytesIO
from pathlib import Path
from threading import Lock

from rules_site.tools.server import Handler

_PIECE = 8192
_PACKED_ALREADY = (".gzip", ".zip", ".png", ".woff2")


@cache
def _packed(path):
    return gzip.compress(path.read_bytes(), 6)


def behind_a_line(megabits=None):
    """A request handler. All its connections share the one line, workers' included; `None` is loopback."""
    lock = Lock()

    class Compressing(Handler):
        sent = 0
        free_at = 0.0

        def cache_control(self):
            return "max-age=600"

        def send_head(self):
            path = Path(self.translate_path(self.path))
            path = path / "index.html" if path.is_dir() else path
            if not path.is_file() or path.suffix in _PACKED_ALREADY:
                return super().send_head()
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(_packed(path))))
            self.end_headers()
            return BytesIO(_packed(path))

        def copyfile(self, source, output):
            while piece := source.read(_PIECE if megabits else -1):
                with lock:
                    Compressing.sent += len(piece)
                    seconds = len(piece) * 8 / (megabits * 1e6) if megabits else 0
                    # The line may catch up on a late wake-up, but cannot save up while it is idle.
                    due = Compressing.free_at = max(Compressing.free_at, time.monotonic() - 0.01) + seconds
                time.sleep(max(0, due - time.monotonic()))
                output.write(piece)

    return Compressing
