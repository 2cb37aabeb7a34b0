"""The frames of a picture or video that is to be saved."""

from collections.abc import Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from passage.gl.context import Raster


class Clip(NamedTuple):
    first: Raster
    rest: Iterator[Raster]  # drawn as they are asked for
    rate: Fraction  # frames a second
    frames: int
    command: str  # the command line that renders this clip again

    def played(self) -> Iterator[Raster]:
        """Yield every frame, with a progress bar if there is a terminal."""
        from tqdm import tqdm

        for number in tqdm(range(self.frames), unit="frame", disable=None):
            yield next(self.rest) if number else self.first
