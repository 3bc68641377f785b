"""Every mutant that cosmic-ray's operators make, in an order that a seed shuffles."""

import ast
from collections import Counter
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from cosmic_ray import plugins
from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code

from tests.shared import ROOT

FILES = sorted(
    path for folder in ("rules", "bridge/play") for path in ROOT.glob(f"{folder}/**/*.py")
)
_KINDS = {name: plugins.get_operator(name) for name in plugins.operator_names()}
OPERATORS = {name: kind() for name, kind in _KINDS.items() if not kind.arguments()}
_NEVER_MUTATED = {"name", "string", "newline", "trailer", "simple_stmt", "suite", "arglist"}


@dataclass(frozen=True)
class Mutant:
    path: Path
    line: int
    operator: str | None
    """None changes nothing, as a control."""
    occurrence: int = 0
    function: range | None = None
    """The lines of the outermost function whose body it is in."""

    def source(self):
        text = self.path.read_text("utf-8")
        if self.operator is None:
            return text
        return mutate_code(text, OPERATORS[self.operator], self.occurrence)

    def __str__(self):
        changed = self.source().splitlines()[self.line - 1].strip()
        name = self.operator.removeprefix("core/")
        return f"{self.path.relative_to(ROOT)}:{self.line} {name}: {changed}"


def shuffled(seed):
    """A mutant's place depends on its line's text, so edits elsewhere hardly move it."""
    keyed, seen = {}, Counter()
    for path in FILES:
        lines = path.read_text("utf-8").splitlines()
        for one in _mutants_of(path):
            key = seed, path.relative_to(ROOT).as_posix(), lines[one.line - 1], one.operator
            seen[key] += 1
            keyed[sha256(repr((key, seen[key])).encode()).digest()] = one
    return [keyed[digest] for digest in sorted(keyed)]


def _mutants_of(path):
    text = path.read_text("utf-8")
    tree = list(ast.walk(ast.parse(text)))
    left_out = [_span(node) for node in _declarations(tree)]
    functions = [node for node in tree if isinstance(node, ast.FunctionDef)]
    occurrences = Counter()
    for node in ast_nodes(get_ast(text)):
        if node.type in _NEVER_MUTATED or getattr(node, "value", None) in tuple("()[]{},.:="):
            continue
        for name, operator in OPERATORS.items():
            for start, _ in operator.mutation_positions(node):
                if not any(first <= start < last for first, last in left_out):
                    around = (
                        range(one.lineno, one.end_lineno + 1)
                        for one in functions
                        if _span(one.body[0])[0] <= start < _span(one)[1]
                    )
                    yield Mutant(path, start[0], name, occurrences[name], next(around, None))
                occurrences[name] += 1


def _declarations(tree):
    """Type annotations and the options of `@dataclass`, which are left out."""
    for node in tree:
        yield from filter(None, (getattr(node, "annotation", None), getattr(node, "returns", None)))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) == "dataclass":
            yield from node.keywords


def _span(node):
    return (node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset)
