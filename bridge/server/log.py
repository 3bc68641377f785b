"""The diagnostic log: one JSON line for each event, beside the journal. It never holds a token."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, cast

import structlog
from structlog.typing import FilteringBoundLogger

LOG_FILE = "bridge.log"
_ROLL_OVER_BYTES = 5_000_000


class _Lines:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file

    def info(self, line: bytes) -> None:
        # On a full disk the journal's message must still reach the GM.
        with suppress(OSError):
            self._file.write(line + b"\n")

    error = info


@contextmanager
def open_log(folder: Path) -> Iterator[FilteringBoundLogger]:
    path = folder / LOG_FILE
    if path.exists() and path.stat().st_size > _ROLL_OVER_BYTES:
        # Windows cannot rename a file that another program has open. The next start will do.
        with suppress(OSError):
            path.replace(path.with_suffix(".old.log"))
    with path.open("ab", buffering=0) as file:
        logger = structlog.wrap_logger(
            _Lines(file),
            processors=[
                structlog.processors.TimeStamper(fmt="iso"),
                structlog.processors.format_exc_info,
                # Escaped to ASCII, so that no text can fail to encode.
                lambda logger, method, line: json.dumps(line, separators=(",", ":")).encode(),
            ],
        )
        yield cast(FilteringBoundLogger, logger.bind())
