"""The records are those of the release, byte for byte."""

from hashlib import sha256

from tests.released.records import FOLDER

SUMS = FOLDER / "SHA256SUMS"
SEAL = "5187f75d555215fa462f3c7b4b9152784a8ce5f6124d5572a2f77c29f97f6415"


def digest(path):
    return sha256(path.read_bytes()).hexdigest()


def test_no_record_is_changed_added_or_removed():
    listed = {name: value for value, name in map(str.split, SUMS.read_text("utf-8").splitlines())}
    files = [path for path in FOLDER.rglob("[!.]*") if path.is_file() and path != SUMS]
    assert {path.relative_to(FOLDER).as_posix(): digest(path) for path in files} == listed


def test_the_list_of_digests_is_not_made_again():
    assert digest(SUMS) == SEAL, "Restore the records. A wrong result is listed in corrections.jsonl instead."
