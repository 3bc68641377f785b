"""Reading the journal: a fight's log, and the pairings."""

from datetime import datetime
from pathlib import Path

from bridge.cli.terminal import print_table, printable, say
from bridge.journal.database import open_journal
from bridge.journal.pairings import Pairings
from bridge.problems import ProblemError
from bridge.setup import folders


def log(
    data_dir: Path | None, world: str | None, output: Path | None, *, everything: bool, for_gm: bool
) -> None:
    from bridge.journal.histories import History
    from bridge.views.transcript import markdown

    with open_journal(folders.bridge_data(data_dir), create=False) as database:
        histories = [t for t in History.latest_first(database) if next(t.records_backwards(), None)]
        wanted = (world or "").casefold()
        matching = [t for t in histories if wanted in ("", t.world.casefold(), t.title.casefold())]
        if not matching:
            known = ", ".join(dict.fromkeys(history.title for history in histories)) or "none yet"
            raise ProblemError(f"The journal has no such fight. Its worlds: {known}.")
        history = matching[0]
        text = markdown(
            history.title, history.standing_backwards(), everything=everything, for_gm=for_gm
        )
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
