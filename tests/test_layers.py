"""Imports run one way."""

import ast
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parent.parent / "passage"
WINDOWS = ("Xlib", "glfw", "passage.backends")
OPENGL = ("OpenGL", "passage.opengl", "passage.render")
PLAYING = ("passage.show", "passage.loop", "passage.commands")
FORBIDDEN = {
    "tunnel": (*WINDOWS, *OPENGL, *PLAYING),
    "render": (*WINDOWS, *PLAYING),
    "backends": ("passage.tunnel", *PLAYING),
    "hosts": ("numpy", "passage.tunnel", "passage.backends", *OPENGL, "passage.show"),
}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            yield from (prefix + alias.name for alias in node.names)


@pytest.mark.parametrize("layer", FORBIDDEN)
def test_a_layer_knows_nothing_of_those_above_and_beside_it(layer):
    names = {name for path in (PACKAGE / layer).glob("*.py") for name in imports(path)}
    assert names
    assert [name for name in names if name.startswith(FORBIDDEN[layer])] == []
