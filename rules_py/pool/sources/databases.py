"""The databases, each pinned to one commit of its repository."""

from __future__ import annotations

from hashlib import sha256
from typing import NamedTuple


class Database(NamedTuple):
    """One version of someone else's file."""

    url: str
    size: int
    sha256: str
    start: bytes
    """How any file of its kind begins, which tells a cut file from a wrong one."""

    @property
    def file(self) -> str:
        """Its name in a folder of databases."""
        return self.url.rpartition("/")[2]

    def is_whole(self, content: bytes) -> bool:
        """Whether these bytes are this very file."""
        return sha256(content).hexdigest() == self.sha256

    def is_cut(self, content: bytes) -> bool:
        """Whether they begin like it, and end too soon."""
        return len(content) < self.size and self.start.startswith(content[: len(self.start)])


_GITHUB = "https://raw.githubusercontent.com"
DATABASES = {
    "minis": Database(
        f"{_GITHUB}/diomeneus/SW_Minis_Drafter/71648166b57ae4905fb1ea9517274e439d368b74/DB/SWminis.db",
        253_952,
        "b93204e2253c9d70d386c6443e554862008e73bc90a6152361ad80faef9f4606",
        b"SQLite format 3",
    ),
    "ccg": Database(
        f"{_GITHUB}/PlayersCommittee/gemp-swccg-public/948de41637c007c0545cb113a91cc5094f581de7"
        "/src/gemp-swccg-cards/src/main/resources/card_blueprint_database.json",
        3_802_046,
        "b35b9743f8bec4800a6802cfa19243c16700fe2a9ade0da91b3e0b8fec6e4040",
        b"[",
    ),
}
