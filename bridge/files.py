"""Reading a file that a user names."""

from pathlib import Path

from bridge.problems import ProblemError

MAX_FILE_BYTES = 20_000_000


def read_text(path: Path) -> str:
    with path.open("rb") as file:
        content = file.read(MAX_FILE_BYTES + 1)
    if len(content) > MAX_FILE_BYTES:
        raise ProblemError(f"{path}: this is over the limit of {MAX_FILE_BYTES // 10**6} MB.")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise ProblemError(f"{path}: line {line} is not UTF-8. Save the file as UTF-8.") from error
