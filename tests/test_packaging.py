"""The package, installed outside the checkout as a user would install it."""

import json
import os
import re
import shutil
import subprocess

import pytest

from tests.shared import ROOT

UV = os.environ.get("UV") or shutil.which("uv")

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(UV is None, reason="it takes uv to build and install the package"),
]


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def from_a_wheel(folder):
    run(UV, "build", "--wheel", "--out-dir", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


def from_a_git_url(folder):
    if not (ROOT / ".git").exists():
        pytest.skip("this copy is not a git clone")
    return f"git+{ROOT.as_uri()}"


def test_a_clone_s_path_is_kept_out_of_files_that_are_read_in_the_local_code_page(tmp_path):
    clone = tmp_path / "Zoë"
    for name in ("bridge", "rules"):
        shutil.copytree(ROOT / name, clone / name)
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, clone)
    run(UV, "venv", "venv", cwd=tmp_path)
    run(UV, "pip", "install", "--python", "venv", "--no-deps", "-e", clone, cwd=tmp_path)
    assert {path.read_bytes().isascii() for path in tmp_path.glob("venv/**/*.pth")} == {True}


@pytest.mark.parametrize("source", [from_a_wheel, from_a_git_url])
def test_the_installed_command_installs_its_module_serves_and_resolves_an_attack(tmp_path, source):
    run(UV, "venv", "venv", cwd=tmp_path)
    run(UV, "pip", "install", "--python", "venv", source(tmp_path), cwd=tmp_path)
    command = next((tmp_path / "venv").glob("*/sfrpg-boarding*"))

    main_job = [command, "--port", "0", "--data-dir", "bridge", "--foundry-data", "."]
    with subprocess.Popen(
        main_job, cwd=tmp_path, stdout=subprocess.PIPE, encoding="utf-8"
    ) as bridge:
        try:
            assert any(re.match(r"Pairing code: \w{3}-\w{3}$", line) for line in bridge.stdout)
        finally:
            bridge.kill()
    installed = tmp_path / "Data/modules/sfrpg-boarding"
    shipped = (path for path in (ROOT / "foundry-module").rglob("*.*") if path.suffix != ".ts")
    assert all(
        (installed / path.relative_to(ROOT / "foundry-module")).is_file() for path in shipped
    )

    result = run(command, "play", ROOT / "examples/pirates.toml", "--json", cwd=tmp_path)
    assert json.loads(result)["attacks"][0]["outcome"] == "overrun"
