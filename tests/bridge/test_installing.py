"""Finding Foundry, installing the module, and `doctor`."""

import json
import socket
import sys
import zipfile
from pathlib import Path

import pytest

from bridge import VERSION, folders

MODULE = Path("Data/modules/sfrpg-boarding")


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    for name in ("LOCALAPPDATA", "XDG_DATA_HOME", "FOUNDRY_VTT_DATA_PATH"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path


@pytest.mark.parametrize(
    ("platform", "usual"),
    [
        ("win32", "AppData/Local/FoundryVTT"),
        ("darwin", "Library/Application Support/FoundryVTT"),
        ("linux", ".local/share/FoundryVTT"),
        ("linux", "FoundryVTT"),
    ],
)
def test_foundry_s_folder_is_found_and_followed_when_it_has_moved(
    home, monkeypatch, platform, usual
):
    monkeypatch.setattr(sys, "platform", platform)
    (home / usual / "Data").mkdir(parents=True)
    assert folders.foundry_data(None) == home / usual

    (home / "Jeux vidéo/Data").mkdir(parents=True)
    (home / usual / "Config").mkdir()
    options = json.dumps({"dataPath": str(home / "Jeux vidéo")}, ensure_ascii=False)
    (home / usual / "Config/options.json").write_text(options, encoding="utf-8-sig")
    assert folders.foundry_data(None) == home / "Jeux vidéo"


@pytest.mark.parametrize("named", ["", "Data", "Data/modules"])
def test_a_folder_inside_the_right_one_may_be_named(tmp_path, named):
    (tmp_path / "Data/modules").mkdir(parents=True)
    assert folders.foundry_data(tmp_path / named) == tmp_path


def test_install_touches_only_its_own_folder(cli, tmp_path):
    neighbour = tmp_path / "Data/modules/other/module.json"
    neighbour.parent.mkdir(parents=True)
    neighbour.write_text("theirs")
    (tmp_path / MODULE).mkdir()
    (tmp_path / MODULE / "stale.js").write_text("")
    (tmp_path / MODULE / "scripts").symlink_to(neighbour.parent)

    assert "Installed" in cli("install", "--foundry-data", tmp_path)

    manifest = json.loads((tmp_path / MODULE / "module.json").read_text())
    assert manifest["version"] == VERSION
    assert all((tmp_path / MODULE / script).is_file() for script in manifest["esmodules"])
    assert not (tmp_path / MODULE / "stale.js").exists()
    assert [path.read_text() for path in neighbour.parent.iterdir()] == ["theirs"]
    assert "up to date" in cli("install", "--foundry-data", tmp_path)


def test_with_no_foundry_the_zip_is_offered_and_written(cli, tmp_path):
    assert "install --zip" in cli("install", status=2)
    cli("install", "--zip", tmp_path / "module.zip")
    with zipfile.ZipFile(tmp_path / "module.zip") as archive:
        assert "sfrpg-boarding/module.json" in archive.namelist()
    (tmp_path / "notes.txt").write_text("mine")
    assert "not overwritten" in cli("install", "--zip", tmp_path / "notes.txt", status=2)


@pytest.mark.parametrize(
    ("version", "fix"), [("0.0.9", "Update the module"), ("0.10.0", "Update the bridge")]
)
def test_doctor_says_which_side_to_update(cli, tmp_path, version, fix):
    doctor = "doctor", "--foundry-data", tmp_path, "--port", 0
    assert "Run `sfrpg-boarding install`" in cli(*doctor, status=1)
    cli("install", "--foundry-data", tmp_path)
    assert "PROBLEM" not in cli(*doctor)
    (tmp_path / MODULE / "module.json").write_text(json.dumps({"version": version}))
    assert fix in cli(*doctor, status=1)


def test_a_busy_port_gets_a_plain_message(cli):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        port = squatter.getsockname()[1]
        assert f"Port {port} is busy" in cli("serve", "--port", port, status=2)
        assert f"another program has {port}" in cli("doctor", "--port", port, status=1)
