"""Starts GLFW and makes its windows."""

import os
from collections.abc import Callable
from itertools import product
from typing import Any, TypeAlias

from passage.backends import CONTEXTS, TOO_OLD
from passage.backends.window.library import SYSTEM, glfw
from passage.errors import PassageError

Window: TypeAlias = Any  # GLFW's handles
Monitor: TypeAlias = Any
Size = tuple[int, int]
Hints = dict[int, int]

HINTS = {
    glfw.VISIBLE: False,
    glfw.ALPHA_BITS: 0,
    glfw.STENCIL_BITS: 0,
    glfw.AUTO_ICONIFY: False,  # or a fullscreen window goes when its neighbour gets the focus
    glfw.CENTER_CURSOR: False,  # which would look like a move of the mouse
}
NAMES = (glfw.X11_CLASS_NAME, glfw.X11_INSTANCE_NAME, glfw.WAYLAND_APP_ID)
PLATFORMS = {"x11": glfw.PLATFORM_X11, "wayland": glfw.PLATFORM_WAYLAND}


def _complaint() -> str:
    said = glfw.get_error()[1]
    return os.fsdecode(said or "no reason given")


def start(menu: bool = True) -> None:
    """With no `menu`, macOS gives the program no menu bar and no place in the Dock."""
    glfw.init_hint(glfw.PLATFORM, PLATFORMS.get(SYSTEM, glfw.ANY_PLATFORM))
    glfw.init_hint(glfw.COCOA_MENUBAR, menu)
    glfw.init_hint(glfw.COCOA_CHDIR_RESOURCES, False)
    # libdecor may load all of GTK, and only GNOME leaves title bars to the program.
    if "GNOME" not in os.environ.get("XDG_CURRENT_DESKTOP", ""):
        glfw.init_hint(glfw.WAYLAND_LIBDECOR, glfw.WAYLAND_DISABLE_LIBDECOR)
    if glfw.init():
        return
    if SYSTEM != "x11":
        raise PassageError(f"cannot use the display ({_complaint()}): start from a desktop session")
    if name := os.environ.get("DISPLAY"):
        raise PassageError(f"cannot open X display {name!r}: check DISPLAY and XAUTHORITY")
    raise PassageError(
        "there is no display: set DISPLAY or WAYLAND_DISPLAY, "
        "or save a picture with `passage render OUT.png`"
    )


def _context_hints(api: int, es: bool, major: int, minor: int) -> Hints:
    core = not es and (major, minor) >= (3, 2)
    return {
        glfw.CONTEXT_CREATION_API: api,
        glfw.CLIENT_API: glfw.OPENGL_ES_API if es else glfw.OPENGL_API,
        glfw.CONTEXT_VERSION_MAJOR: major,
        glfw.CONTEXT_VERSION_MINOR: minor,
        glfw.OPENGL_PROFILE: glfw.OPENGL_CORE_PROFILE if core else glfw.OPENGL_ANY_PROFILE,
        glfw.OPENGL_FORWARD_COMPAT: core,  # macOS has no other kind
    }


def create(size: Size, hints: Hints, monitor: Monitor = None) -> Window:
    """A window with its context current. It is hidden, unless it is GLFW's fullscreen."""
    glfw.default_window_hints()
    for hint in NAMES:
        glfw.window_hint_string(hint, "passage")
    # On X11 the native one is GLX, whose swaps cost a quarter of EGL's with software rendering.
    for api, context in product((glfw.NATIVE_CONTEXT_API, glfw.EGL_CONTEXT_API), CONTEXTS):
        for hint, value in (HINTS | hints | _context_hints(api, *context)).items():
            glfw.window_hint(hint, value)
        if window := glfw.create_window(*size, "Passage", monitor, None):
            glfw.make_context_current(window)
            return window
    raise PassageError(f"{TOO_OLD}, and use a 24-bit screen")


def bounds(monitor: Monitor) -> tuple[int, int, int, int]:
    """Left, top, width and height."""
    return (*glfw.get_monitor_pos(monitor), *glfw.get_video_mode(monitor).size)


def occupy(window: Window, monitor: Monitor) -> None:
    """GLFW's own fullscreen, in the video mode that the monitor has. Not for X11."""
    mode = glfw.get_video_mode(monitor)
    glfw.set_window_monitor(window, monitor, 0, 0, *mode.size, mode.refresh_rate)


def vacate(window: Window, x: int, y: int, width: int, height: int) -> None:
    no_monitor: Monitor = None
    glfw.set_window_monitor(window, no_monitor, x, y, width, height, glfw.DONT_CARE)


def swapper(window: Window) -> Callable[[bool], None]:
    """A swap that is told whether to wait for vsync. The window's context must be current."""
    waits: bool | None = None

    def swap(paces: bool) -> None:
        nonlocal waits
        if paces != waits:
            waits = paces
            glfw.swap_interval(paces)
        glfw.swap_buffers(window)

    return swap


def wait(timeout: float) -> None:
    if timeout > 0:
        glfw.wait_events_timeout(timeout)
    else:
        glfw.poll_events()


def copy(text: str) -> None:
    glfw.set_clipboard_string(glfw.get_current_context(), text)


class HiddenWindow:
    """A context, current from the start, where there is no other way to one. Draw in a Target."""

    def __init__(self) -> None:
        start(menu=False)
        create((1, 1), {})

    def close(self) -> None:
        glfw.terminate()
