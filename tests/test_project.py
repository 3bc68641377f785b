"""What must stay in step across the tree."""

import json
import re
import tomllib
from dataclasses import asdict, fields
from typing import get_args

from bridge import DEFAULT_PORT, VERSION
from bridge.cli.reference import critical_rows
from bridge.protocol.changes import BonusChange, PostMessage, Rule, SetField
from bridge.sfrpg.fields import PATHS
from bridge.world.typescript import declarations
from rules.core.rulings import Rulings
from tests.shared import ROOT

MODULE = ROOT / "foundry-module"


def test_the_module_s_types_are_those_of_the_protocol():
    assert (MODULE / "types/protocol.d.ts").read_text("utf-8") == declarations()


def test_the_package_the_bridge_and_the_module_agree():
    package = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    manifest = json.loads((MODULE / "module.json").read_text("utf-8"))
    assert package["version"] == manifest["version"] == VERSION
    assert f"127.0.0.1:{DEFAULT_PORT}" in (MODULE / "scripts/settings.js").read_text("utf-8")


def test_the_module_offers_each_ruling_with_its_default_first_and_a_name_for_each_value():
    manifest = json.loads((MODULE / "module.json").read_text("utf-8"))
    words = json.loads((MODULE / "lang/en.json").read_text("utf-8"))["SFRPG_BOARDING"]["Settings"]
    offered = manifest["flags"][manifest["id"]]["rulings"]
    assert {key: values[0] for key, values in offered.items()} == asdict(Rulings())
    for field in fields(Rulings):
        values = get_args(field.type)
        assert set(offered[field.name]) == set(values or (True, False))
        assert words[field.name].keys() == {"Name", "Hint", *map(str, values)}


def test_the_self_check_s_samples_are_what_the_bridge_would_send():
    samples = json.loads((MODULE / "data/self-check.json").read_text("utf-8"))
    assert Rule(**samples["rule"], change=BonusChange(amount=1)).rolls
    assert [PostMessage(**post).part for post in samples["posts"]] == ["gm_copy", "card"]
    assert {SetField(**field, actor="").path for field in samples["fields"]} < set(PATHS.values())


def test_the_manual_s_table_of_criticals_comes_from_the_rows():
    rows = (
        f"| {row['role'].capitalize()} | {row['name']} | {row['summary']} | {row['applied']} |\n"
        for row in critical_rows()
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
