"""Input that is too large or is not whole Unicode gets a plain refusal, in bounded memory."""

import json
import subprocess
import sys

import pytest
from websockets.asyncio.client import connect

from bridge.problems import ProblemError
from bridge.protocol.messages import CloseCode
from bridge.scenario.client import Client
from bridge.server.log import LOG_FILE, open_log
from rules.core.rulings import Rulings
from tests.bridge.harness import BOARD, hung_up, receive
from tests.bridge.processes import serving
from tests.builders import ship
from tests.play.ships import two_ships

CAP = "import resource; resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")

SCENARIO = "[ships.a]\ntier = 1\ncomplement = 5\n"
LONG_KEY = "a dotted key is over the limit of 16 parts"
LONG_NUMBER = "a number is over the limit of 30 digits"
MANY_VALUES = "over the limit of 150,000 values"


def compact(value):
    return json.dumps(value, separators=(",", ":"))


def costly_messages(event):
    """Each makes a great many validation errors, or makes each error large."""

    def moment(**fields):
        return event | {"at": fields}

    def positions(count, key=""):
        place = {"scene": "s", "hexes": [[]] * 400}
        return moment(positions={f"{key}{n}": place for n in range(count)})

    yield positions(1_450), MANY_VALUES
    yield positions(1, key="k" * 1_800_000), "a key is over the limit of 500 characters"
    yield event | {f"{n:x}": 0 for n in range(180_000)}, MANY_VALUES
    yield moment(positions={f"{n:x}": {} for n in range(170_000)}), MANY_VALUES
    yield event | {"lease": 10**4_000, "id": "x" * 20_000}, LONG_NUMBER
    yield positions(360, key="\U0001f680" * 330), MANY_VALUES
    yield positions(360, key="k" * 170), "over 10,000 mistakes"  # just within the limits


@linux_only
async def test_costly_messages_are_refused_under_a_memory_cap_and_play_goes_on(tmp_path):
    async with (
        serving(tmp_path, before=CAP) as (_, address, code),
        connect(address, proxy=None) as socket,
    ):
        client = Client(socket, two_ships(), Rulings())
        await client.join(code)
        event = client.event(BOARD)
        for message, cause in costly_messages(json.loads(event)):
            with pytest.raises(ProblemError, match=cause):
                await client.ask(compact(message))
        costly, _ = next(costly_messages({}))
        with pytest.raises(ProblemError, match=r"^message.at: Input should be an object"):
            await client.ask(f'{compact(costly)[:-1]}, "at": 5, {event[1:]}')
        assert (await client.ask(event))["step"] == 1


async def test_a_costly_greeting_is_hung_up_on(harness):
    socket = await harness.greet(**{f"{n:x}": 0 for n in range(160_000)})
    assert await hung_up(socket) == CloseCode.BAD_GREETING


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (lambda: "\n" + "a." * 30_000 + "a = 1", f"line 2: {LONG_KEY}"),
        (lambda: "[" + '"a.\\"" . \'b\'.\t' * 5_000 + "c]", LONG_KEY),
        (lambda: "x = {" + "a." * 30_000 + "a = 1}", LONG_KEY),
        (lambda: f"seed = {'9' * 5_000}\n{SCENARIO}", LONG_NUMBER),
        (lambda: f"rulings.br_base = 0x{'f' * 5_000}\n{SCENARIO}", LONG_NUMBER),
        (lambda: f"parties = [{'{},' * 200_000}]", MANY_VALUES),
        (lambda: f"{'k' * 501} = 1", "a key is over the limit of 500 characters"),
        (lambda: "\n" * 2_000_001, "over the limit of 2,000,000 characters"),
        (lambda: f"x = {'[' * 5_000}", "nested too deeply"),
    ],
)
def test_a_costly_scenario_is_refused_with_its_limit(cli, tmp_path, text, message):
    (tmp_path / "fight.toml").write_text(text())
    error = cli("play", tmp_path / "fight.toml", status=2)
    assert "fight.toml: " in error
    assert message in error


@pytest.mark.parametrize("seed", ["9" * 5_000, "seven"], ids=["long", "a word"])
def test_a_bad_seed_is_refused_with_its_limit(cli, seed):
    error = cli("serve", "--seed", seed, status=2)
    assert error == "--seed: a seed is a whole number of at most 30 digits.\n"


@linux_only
def test_an_export_of_millions_of_items_is_refused_under_a_memory_cap(tmp_path):
    path = tmp_path / "ship.json"
    path.write_text(f'{{"type": "starship", "system": {{}}, "items": [{"[[[]]]," * 2_800_000}0]}}')
    command = sys.executable, "-c", f"{CAP}; from bridge.cli import main; main()", "ship", path
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert (done.returncode, done.stderr) == (2, f"{path}: this is {MANY_VALUES}.\n")


@pytest.mark.parametrize(
    ("value", "message"),
    [("9" * 5_000, LONG_NUMBER), (compact([0] * 160_000), MANY_VALUES)],
    ids=["digits", "values"],
)
def test_a_costly_export_is_refused_with_its_limit(cli, tmp_path, value, message):
    (tmp_path / "ship.json").write_text(f'{{"extra": {value}, {compact(ship("A"))[1:]}')
    assert message in cli("ship", tmp_path / "ship.json", status=2)


@pytest.mark.parametrize("half", ["\ud83d", "\ude80!", "\ude80\ud83d", "\\\ud83d!"], ids=range(4))
async def test_half_a_character_is_refused_plainly_and_play_goes_on(harness, tmp_path, half):
    client, _ = await harness.writer()
    event = client.event(BOARD)
    with pytest.raises(ProblemError, match="half a character"):
        await client.ask(json.dumps(json.loads(event) | {"id": f"Lark {half}"}))
    assert (await client.ask(event))["step"] == 1
    lines = map(json.loads, (tmp_path / LOG_FILE).read_text().splitlines())
    assert [line["event"] for line in lines] == ["leased", "refused", "event"]


async def test_a_whole_emoji_is_not_blamed_for_another_mistake(harness):
    client, _ = await harness.writer()
    with pytest.raises(ProblemError, match="no such key"):
        await client.ask(json.dumps({"type": "pong", "name": "\U0001f680 \\ud83d"}))


async def test_half_a_character_in_the_world_s_title_is_named(harness):
    socket = await harness.greet(title="Lark \ud83d")
    assert "title holds half a character" in (await receive(socket))["message"]
    assert await hung_up(socket) == CloseCode.BAD_GREETING


async def test_an_origin_that_is_not_text_is_only_unpaired(harness):
    socket = await harness.greet("http://caf\xe9.test", token="guess")
    assert await hung_up(socket) == CloseCode.WRONG_TOKEN


def test_the_log_takes_half_a_character(tmp_path):
    with open_log(tmp_path) as log:
        log.info("refused", reason="\ud83d")
    assert json.loads((tmp_path / LOG_FILE).read_text())["reason"] == "\ud83d"


def test_an_export_whose_name_was_cut_in_an_emoji_is_read(cli, tmp_path):
    (tmp_path / "ship.json").write_text(json.dumps(ship("Lark \ud83d")))
    assert "Lark " in cli("ship", tmp_path / "ship.json")
