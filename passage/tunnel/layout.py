"""Named numbers packed into rows of floats, in a way that numpy and GLSL both take from here."""

import struct
from collections.abc import Collection, Mapping
from typing import Any

import numpy as np

from passage.tunnel.curves import Floats

TYPES = {1: "float", 2: "vec2", 3: "vec3", 4: "vec4"}


class Layout:
    """Each field is given its width in floats. They lie as in std140: none spans two vec4s."""

    def __init__(self, **widths: int) -> None:
        self.widths = widths
        self._starts: dict[str, int] = {}
        self._slots: dict[str, Any] = {}
        end = 0
        for name, width in widths.items():
            start = self._starts[name] = end + -end % (4 if width == 3 else width)
            end = start + width
            self._slots[name] = slice(start, end) if width > 1 else start
        self.columns = -(-end // 4)  # vec4s in a row
        self.byte_count = 16 * self.columns

    def __getitem__(self, name: str) -> Any:
        """A field's index in a row, or its slice if it is a vector."""
        return self._slots[name]

    def _insist_on(self, names: Collection[str], skipped: int = 0) -> None:
        if odd := set(list(self.widths)[skipped:]).symmetric_difference(names):
            raise ValueError(f"a layout and its values disagree about {', '.join(sorted(odd))}")

    def rows(self, count: int, fields: Mapping[str, Any]) -> Floats:
        self._insist_on(fields)
        rows = np.zeros((count, 4 * self.columns))
        for name, values in fields.items():
            rows[:, self[name]] = values
        return rows

    def pack(self, head: Layout, row: list[float], **fields: Any) -> bytes:
        """As float32: a row of the layout that this one begins with, and the rest by name."""
        if len(head.widths) + len(fields) != len(self.widths):
            self._insist_on(fields, len(head.widths))
        row = row + [0.0] * (4 * self.columns - len(row))
        for name, value in fields.items():
            row[self._slots[name]] = value
        return struct.pack(f"{4 * self.columns}f", *row)

    def glsl(self, kind: str) -> str:
        """The struct, its number of columns, and a function that makes one from those."""
        members = "".join(f" {TYPES[width]} {name};" for name, width in self.widths.items())
        reads = ", ".join(
            f"c[{start // 4}].{'xyzw'[start % 4 :][: self.widths[name]]}"
            for name, start in self._starts.items()
        )
        return (
            f"struct {kind} {{{members} }};\n"
            f"const int {kind.upper()}_COLUMNS = {self.columns};\n"
            f"{kind} unpack{kind}(vec4 c[{self.columns}]) {{ return {kind}({reads}); }}\n"
        )
