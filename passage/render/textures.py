"""The tables and pictures that shaders read. Each stays bound to its own texture unit."""

import numpy as np
from numpy.typing import NDArray

from passage.gl import GL, context
from passage.render import noise, panorama, surfaces
from passage.render.layers import UNITS


def _fill(
    name: str, size: tuple[int, int], texels: bytes, is_table: bool = False, level: int = 0
) -> None:
    stored, kind = (GL.GL_RGBA32F, GL.GL_FLOAT) if is_table else (GL.GL_RGBA8, GL.GL_UNSIGNED_BYTE)
    GL.glActiveTexture(GL.GL_TEXTURE0 + UNITS[name])
    GL.glTexImage2D(GL.GL_TEXTURE_2D, level, stored, *size, 0, GL.GL_RGBA, kind, texels)


class Textures:
    def __init__(self) -> None:
        self._panorama_columns, self._has_surfaces = 0, False
        for table in ("stations", "props"):
            context.new_texture(UNITS[table])
        for picture in ("noise", "panorama", "surfaces"):
            context.new_texture(UNITS[picture], smooth=True, tiled=True)
        _fill("noise", (noise.SIDE, noise.SIDE), noise.texels())

    def set_table(self, name: str, rows: NDArray[np.floating]) -> None:
        floats = rows.astype(np.float32, copy=False).tobytes()
        _fill(name, (rows.shape[1] // 4, len(rows)), floats, is_table=True)

    def need_surfaces(self) -> None:
        if not self._has_surfaces:
            self._has_surfaces = True
            for level, texels in enumerate(surfaces.mipmap()):
                _fill("surfaces", (noise.SIDE >> level, noise.SIDE >> level), texels, level=level)
            mipmapped = GL.GL_TEXTURE_MIN_FILTER, GL.GL_LINEAR_MIPMAP_NEAREST
            GL.glTexParameteri(GL.GL_TEXTURE_2D, *mipmapped)

    def fit_panorama(self, focal: float) -> None:
        """`focal` is in pixels of the world's layer."""
        if (columns := panorama.columns_for(focal)) != self._panorama_columns:
            self._panorama_columns, texels = columns, panorama.texels(columns)
            _fill("panorama", (columns, len(texels)), texels.tobytes())
