"""Opens an OpenGL context in an X window, through GLX or else through EGL."""

from typing import TYPE_CHECKING

from passage.errors import PassageError
from passage.platforms.x11 import glx
from passage.platforms.x11.connection import Connection, Window

if TYPE_CHECKING:
    from passage.platforms import egl

type Context = glx.Context | egl.Context

MIN_DEPTH = 15  # bits a pixel; below it there is only a colour map


def open_context(display: Connection, window: Window) -> Context:
    geometry, visual = window.get_geometry(), window.get_attributes().visual
    if geometry.depth < MIN_DEPTH:
        name = f"window {window.id:#x}"
        raise PassageError(f"{name} has {geometry.depth} bits a pixel: use a 24-bit screen")
    screens = range(display.screen_count())
    screen = next(n for n in screens if display.screen(n).root == geometry.root)
    depths = (
        each for each in display.screen(screen).allowed_depths if each.depth == geometry.depth
    )
    alike = {each.visual_id for depth in depths for each in depth.visuals}
    try:
        return glx.Context(screen, window.id, visual, alike)
    except glx.Unavailable:
        from passage.platforms import egl

        about = window.id, (geometry.depth,), None, visual, display.fileno()
        return egl.Context(egl.Native(egl.PLATFORM_X11, *about))
