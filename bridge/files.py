"""Reading a file that a user names."""

from pathlib import Path

from bridge.problems import ProblemError

MAX_FILE_CHARACTERS = 20_000_000


def read_text(path: Path, limit: int = MAX_FILE_CHARACTERS) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(limit + 1)
    except UnicodeDecodeError as error:
        raise ProblemError(f"{path}: this is not UTF-8 text. Save the file as UTF-8.") from error
    if len(text) > limit:
        raise ProblemError(f"{path}: this is over the limit of {limit:,} characters.")
    return text
