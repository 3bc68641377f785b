"""Finding Foundry, installing the module, and `doctor`."""

import json
import shutil
import socket
import sys
import zipfile
from pathlib import Path

import pytest

from bridge import VERSION
from bridge.problems import ProblemError
from bridge.setup import folders, installing

MODULE = Path("Data/modules/sfrpg-boarding")


def link(path, folder):
    try:
        path.symlink_to(folder, target_is_directory=True)
    except OSError as error:
        pytest.skip(f"Windows lets few users make links: {error}")
    if not path.is_symlink():
        pytest.skip("this file system has no links")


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


@pytest.mark.parametrize("named", ["data", "data/modules"])
def test_it_may_be_named_in_any_case_that_the_file_system_accepts(tmp_path, named):
    (tmp_path / "Data/modules").mkdir(parents=True)
    if not (tmp_path / "data").exists():
        link(tmp_path / "data", tmp_path / "Data")
    assert folders.foundry_data(tmp_path / named) == tmp_path


def test_a_folder_may_be_named_as_powershell_completes_it(tmp_path):
    completed = Path(f'{tmp_path}"')
    assert folders.foundry_data(completed) == folders.bridge_data(completed) == tmp_path


@pytest.fixture
def neighbour(tmp_path):
    path = tmp_path / "Data/modules/other/module.json"
    path.parent.mkdir(parents=True)
    path.write_text("theirs")
    return path


def test_install_touches_only_its_own_folder(cli, tmp_path, neighbour):
    (tmp_path / MODULE / "old").mkdir(parents=True)
    (tmp_path / MODULE / "old/stale.js").write_text("")

    assert "Installed" in cli("install", "--foundry-data", tmp_path)

    manifest = json.loads((tmp_path / MODULE / "module.json").read_text())
    assert manifest["version"] == VERSION
    assert all((tmp_path / MODULE / script).is_file() for script in manifest["esmodules"])
    assert not (tmp_path / MODULE / "old").exists()
    assert [path.read_text() for path in neighbour.parent.iterdir()] == ["theirs"]
    assert "up to date" in cli("install", "--foundry-data", tmp_path)


@pytest.mark.parametrize("kind", ["symlink", "junction"])
def test_install_never_follows_a_link(tmp_path, neighbour, monkeypatch, kind):
    link(tmp_path / MODULE, neighbour.parent)
    link(tmp_path / "scripts", neighbour.parent)
    if kind == "junction":
        monkeypatch.setattr(Path, "is_symlink", lambda path: False)
    with pytest.raises(ProblemError, match="left alone"):
        installing.install(tmp_path)

    (tmp_path / MODULE).unlink()
    (tmp_path / MODULE).mkdir()
    (tmp_path / "scripts").rename(tmp_path / MODULE / "scripts")
    assert installing.install(tmp_path)
    assert [path.read_text() for path in neighbour.parent.iterdir()] == ["theirs"]


def test_what_a_file_manager_leaves_is_no_part_of_the_module(tmp_path, monkeypatch):
    source = shutil.copytree(installing.MODULE_SOURCE, tmp_path / ".venv/source")
    monkeypatch.setattr(installing, "MODULE_SOURCE", source)
    installing.install(tmp_path)
    assert (tmp_path / MODULE / "module.json").is_file()
    for name in (".DS_Store", "scripts/._main.js", "Thumbs.db", "desktop.ini"):
        (source / name).write_text("")
    assert installing.is_current(tmp_path)


def test_with_no_foundry_the_zip_is_offered_and_written(cli, tmp_path):
    assert "install --zip" in cli("install", status=2)
    cli("install", "--zip", tmp_path / "module.zip")
    with zipfile.ZipFile(tmp_path / "module.zip") as archive:
        assert "sfrpg-boarding/module.json" in archive.namelist()
    (tmp_path / "notes.txt").write_text("mine")
    assert "not overwritten" in cli("install", "--zip", tmp_path / "notes.txt", status=2)


ZIP_URL = "https://example.com/foundry/boarding.zip"


def test_a_hosted_zip_gets_a_manifest_to_install_and_update_from(cli, tmp_path):
    for _ in range(2):  # an update overwrites both files
        printed = cli("install", "--zip", tmp_path / "boarding.zip", "--url", ZIP_URL)
    assert "Manifest URL: https://example.com/foundry/module.json" in printed
    shipped = installing.shipped_files()
    manifest = json.loads((tmp_path / "module.json").read_text())
    addresses = {"download": ZIP_URL, "manifest": "https://example.com/foundry/module.json"}
    assert manifest == json.loads(shipped["module.json"]) | addresses
    with zipfile.ZipFile(tmp_path / "boarding.zip") as archive:
        assert json.loads(archive.read("sfrpg-boarding/module.json")) == manifest
        assert archive.namelist() == [f"sfrpg-boarding/{name}" for name in shipped]
        assert {entry.external_attr >> 16 & 0o777 for entry in archive.infolist()} == {0o644}


@pytest.mark.parametrize(
    "url",
    [
        "",
        "example.com/a.zip",
        "https://example.com/",
        "file:///a.zip",
        "http://[/a.zip",
        "http://a/ .zip",
    ],
)
def test_an_address_that_is_not_a_zip_s_is_refused(cli, tmp_path, url):
    assert "whole address" in cli("install", "--zip", tmp_path / "a.zip", "--url", url, status=2)
    assert not (tmp_path / "a.zip").exists()


def test_an_address_needs_a_zip(cli):
    assert "Add --zip" in cli("install", "--url", ZIP_URL, status=2)


@pytest.mark.parametrize(
    "theirs", ['{"id": "other", "download": ""}', '{"id": "sfrpg-boarding"}', "["]
)
def test_another_manifest_is_not_overwritten(cli, tmp_path, theirs):
    (tmp_path / "module.json").write_text(theirs)
    error = cli("install", "--zip", tmp_path / "a.zip", "--url", ZIP_URL, status=2)
    assert "module.json is some other file" in error
    assert (tmp_path / "module.json").read_text() == theirs


def test_another_zip_is_not_overwritten(cli, tmp_path):
    with zipfile.ZipFile(tmp_path / "maps.zip", "w") as archive:
        archive.writestr("map.txt", "mine")
    assert "not overwritten" in cli("install", "--zip", tmp_path / "maps.zip", status=2)


@pytest.mark.parametrize(
    ("version", "fix"), [("0.0.9", "Update the module"), ("0.10.0", "Update the bridge")]
)
def test_doctor_says_which_side_to_update(cli, tmp_path, version, fix):
    doctor = "doctor", "--foundry-data", tmp_path, "--data-dir", tmp_path, "--port", 0
    assert "the same command without `doctor`" in cli(*doctor, status=1)
    cli("install", "--foundry-data", tmp_path)
    assert "PROBLEM" not in cli(*doctor)
    (tmp_path / MODULE / "module.json").write_text(json.dumps({"version": version}))
    assert fix in cli(*doctor, status=1)


def test_a_busy_port_gets_a_plain_message(cli, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        port = squatter.getsockname()[1]
        options = "--port", port, "--data-dir", tmp_path
        assert f"Port {port} is busy" in cli("serve", *options, status=2)
        assert f"another program has {port}" in cli("doctor", *options, status=1)
