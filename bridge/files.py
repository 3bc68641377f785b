"""Reading a file that a user names."""

from pathlib import Path

from bridge.problems import ProblemError

MAX_FILE_CHARACTERS = 20_000_000


def read_text(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MAX_FILE_CHARACTERS + 1)
    except UnicodeDecodeError as error:
        raise ProblemError(f"{path}: this is not UTF-8 text. Save the file as UTF-8.") from error
    if len(text) > MAX_FILE_CHARACTERS:
        raise ProblemError(f"{path}: this is over the limit of {MAX_FILE_CHARACTERS:,} characters.")
    return text
