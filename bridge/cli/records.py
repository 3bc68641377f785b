"""The commands that work on the journal: a fight's log, the pairings, and backups."""

from datetime import datetime
from pathlib import Path

from bridge.cli.terminal import print_table, printable, say
from bridge.journal import backups
from bridge.journal.database import open_journal
from bridge.journal.pairings import Pairings
from bridge.problems import ProblemError
from bridge.setup import folders


def log(
    data_dir: Path | None, world: str | None, output: Path | None, *, everything: bool, for_gm: bool
) -> None:
    import bridge.play  # noqa: F401 (it declares the kinds of record)
    from bridge.journal.histories import History
    from bridge.views.catalogue import catalogue
    from bridge.views.transcript import Transcript

    with open_journal(folders.bridge_data(data_dir), create=False) as database:
        histories = [h for h in History.latest_first(database) if next(h.records_backwards(), None)]
        wanted = (world or "").casefold()
        matching = [h for h in histories if wanted in ("", h.world.casefold(), h.title.casefold())]
        if not matching:
            known = ", ".join(dict.fromkeys(history.title for history in histories)) or "none yet"
            raise ProblemError(f"The journal has no such fight. Its worlds: {known}.")
        history = matching[0]
        transcript = Transcript(catalogue(), for_gm)
        text = transcript.markdown(history.title, history.story_backwards(), everything=everything)
    if output is None:
        say(text)
        return
    # Windows PowerShell's `>` reads our output in the console's code page, which garbles it.
    with output.open("x", encoding="utf-8") as file:
        print(printable(text), file=file)
    say(f"Wrote {output}.")


def pairings(data_dir: Path | None, revoke: str | None) -> None:
    with open_journal(folders.bridge_data(data_dir), create=False) as database:
        store = Pairings(database)
        if revoke is not None:
            chosen = [p for p in store.all() if revoke.lower() in ("all", str(p.id))]
            if not chosen:
                raise ProblemError(f"--revoke {revoke}: there is no such pairing.")
            for pairing in chosen:
                store.revoke(pairing.id)
                say(f"Revoked pairing {pairing.id}, with {pairing.origin}.")
        elif paired := store.all():
            rows = (
                (p.id, p.origin, f"{datetime.fromtimestamp(p.time):%Y-%m-%d %H:%M}") for p in paired
            )
            print_table(("Number", "Foundry's address", "Paired"), rows)
        else:
            say("No browser is paired.")


def backup(data_dir: Path | None, file: Path) -> None:
    steps = backups.back_up(folders.bridge_data(data_dir), file)
    say(f"Wrote {file}. Steps: {steps:,}.")


def restore(data_dir: Path | None, file: Path) -> None:
    steps, kept = backups.restore(folders.bridge_data(data_dir), file)
    say(f"Restored {file}. Steps: {steps:,}.")
    if kept:
        say(f"The journal that it replaced is kept as {kept}.")
