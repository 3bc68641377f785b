"""What must stay in step across the tree."""

import ast
import json
import re
import tomllib

import pytest

from bridge import DEFAULT_PORT, VERSION
from bridge.protocol.typescript import declarations
from rules.crew_actions import CRITICALS
from tests.shared import ROOT

IO = {"asyncio", "sqlite3", "websockets", "pathlib", "os", "time", "jinja2"}

# What each layer may import of the project's own, and what it must keep out of.
LAYERS = {
    "rules": ({"rules"}, IO | {"pydantic", "random"}),
    "bridge/protocol": ({"rules", "bridge.protocol"}, IO),
    "bridge/table": ({"rules", "bridge.protocol", "bridge.table"}, IO),
    "bridge/sfrpg": (
        {
            "rules",
            "bridge",
            "bridge.protocol",
            "bridge.table",
            "bridge.sfrpg",
            "bridge.problems",
            "bridge.files",
        },
        {"sqlite3", "websockets", "jinja2"},
    ),
    "bridge/views": (
        {"rules", "bridge.protocol", "bridge.table", "bridge.views"},
        {"sqlite3", "websockets"},
    ),
    "bridge/journal": ({"bridge.table", "bridge.journal", "bridge.problems"}, {"websockets"}),
    "bridge/server": (
        {"bridge", "bridge.server", "bridge.world", "bridge.journal", "bridge.protocol"}
        | {"bridge.problems", "bridge.versions", "bridge.sfrpg", "bridge.table"},
        {"jinja2"},
    ),
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module == "bridge":
            yield from ("bridge" if a.name.isupper() else f"bridge.{a.name}" for a in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_run_one_way(layer):
    allowed, banned = LAYERS[layer]
    names = {name for path in (ROOT / layer).glob("*.py") for name in imports(path)}
    ours = {
        "rules" if n.startswith("rules") else ".".join(n.split(".")[:2])
        for n in names
        if n.startswith(("rules", "bridge"))
    }
    assert ours
    assert ours - allowed == set()
    assert {name.split(".")[0] for name in names} & banned == set()


def test_the_module_s_types_are_those_of_the_protocol():
    assert (ROOT / "foundry-module/types/protocol.d.ts").read_text("utf-8") == declarations()


def test_the_package_the_bridge_and_the_module_agree():
    package = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    manifest = json.loads((ROOT / "foundry-module/module.json").read_text("utf-8"))
    assert package["version"] == manifest["version"] == VERSION
    assert f"127.0.0.1:{DEFAULT_PORT}" in (ROOT / "foundry-module/scripts/settings.js").read_text(
        "utf-8"
    )


def test_the_manual_s_table_of_criticals_comes_from_the_rows():
    rows = (
        f"| {c.role.capitalize()} | {c.name} | {c.summary} | {c.applied} |\n" for c in CRITICALS
    )
    assert "".join(rows) in (ROOT / "docs/criticals.md").read_text("utf-8")


def test_every_link_in_the_manual_leads_somewhere():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    links = [
        (page, link)
        for page in pages
        for link in re.findall(r"\]\((?!http|#)([^)#]+)", page.read_text("utf-8"))
    ]
    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
