"""Starts GLFW and makes its windows."""

import os
import time
from abc import ABC, abstractmethod
from contextlib import suppress
from itertools import product
from typing import Any

from passage.errors import PassageError
from passage.platforms.glfw.library import SYSTEM, glfw
from passage.platforms.monitors import Area, Monitor
from passage.platforms.session import NO_DISPLAY, desktops
from passage.platforms.surface import CONTEXTS, TOO_OLD, View

type Handle = Any  # GLFW's, for a window
Size = tuple[int, int]
Hints = dict[int, int]

HINTS = {
    glfw.VISIBLE: False,
    glfw.ALPHA_BITS: 0,
    glfw.DEPTH_BITS: 0,
    glfw.STENCIL_BITS: 0,
}
NAMES = (glfw.X11_CLASS_NAME, glfw.X11_INSTANCE_NAME, glfw.WAYLAND_APP_ID)
PLATFORMS = {"x11": glfw.PLATFORM_X11, "wayland": glfw.PLATFORM_WAYLAND}
MONITOR_CACHE_TIME = 2.0  # s for which a list of the monitors is reused


def start(menu: bool = True) -> None:
    """With no `menu`, macOS gives the program no menu bar and no icon in the Dock."""
    glfw.init_hint(glfw.PLATFORM, PLATFORMS.get(SYSTEM, glfw.ANY_PLATFORM))
    glfw.init_hint(glfw.COCOA_MENUBAR, menu)
    glfw.init_hint(glfw.COCOA_CHDIR_RESOURCES, False)
    # libdecor may load all of GTK, and only GNOME leaves title bars to the program.
    if "gnome" not in desktops():
        glfw.init_hint(glfw.WAYLAND_LIBDECOR, glfw.WAYLAND_DISABLE_LIBDECOR)
    if SYSTEM == "x11" and os.environ.get("DISPLAY"):
        from passage.platforms.x11.manager import forget_dead_manager

        forget_dead_manager()
    if glfw.init():
        return
    if SYSTEM != "x11":
        reason = os.fsdecode(glfw.get_error()[1] or "no reason given")
        raise PassageError(f"cannot use the display ({reason}): start from a desktop session")
    from passage.platforms.x11.connection import refusal

    raise refusal() if os.environ.get("DISPLAY") else PassageError(NO_DISPLAY)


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


def create(size: Size, hints: Hints) -> Handle:
    """A hidden window with its context current."""
    glfw.default_window_hints()
    for hint in NAMES:
        glfw.window_hint_string(hint, "passage")
    # On X11 the native API is GLX. With software rendering, its swaps cost a quarter of EGL's.
    for api, context in product((glfw.NATIVE_CONTEXT_API, glfw.EGL_CONTEXT_API), CONTEXTS):
        for hint, value in (HINTS | hints | _context_hints(api, *context)).items():
            glfw.window_hint(hint, value)
        if window := glfw.create_window(*size, "Passage", None, None):
            glfw.make_context_current(window)
            return window
    raise PassageError(f"{TOO_OLD}, and use a 24-bit screen")


def monitors() -> list[Monitor]:
    """The primary is first, and the others follow from left to right."""
    found = []
    for each in glfw.get_monitors():
        with suppress(ValueError):  # pyGLFW raises this for a monitor that has just been unplugged
            mode, name = glfw.get_video_mode(each), os.fsdecode(glfw.get_monitor_name(each))
            area = Area(*glfw.get_monitor_pos(each), *mode.size)
            found.append(Monitor(name, area, mode.refresh_rate))
    return found[:1] + sorted(found[1:], key=lambda monitor: monitor.area)


class MonitorCache:
    """Caches the list of monitors, for callers that need it at every frame."""

    def __init__(self) -> None:
        self._list: list[Monitor] = []
        self._stale_at = 0.0

    def get(self) -> list[Monitor]:
        if (now := time.monotonic()) >= self._stale_at:
            self._stale_at, self._list = now + MONITOR_CACHE_TIME, monitors()
        return self._list


class GlfwWindow(ABC):
    """The part of a Surface that GLFW does alike on every platform. It starts out hidden."""

    def __init__(self, size: Size, hints: Hints) -> None:
        self.handle = create(size, hints)
        self._interval: int | None = None

    @abstractmethod
    def toggle_fullscreen(self) -> GlfwWindow | None:
        """Enter or leave fullscreen. Return the new window if fullscreen needs a second one."""

    @abstractmethod
    def view(self) -> View | None: ...

    def _view(self, size: Size, refresh: float, is_visible: bool = True) -> View | None:
        scale = glfw.get_window_content_scale(self.handle)[0]
        return View(self, *size, scale, refresh, is_visible) if all(size) else None

    def poll(self) -> bool:
        """False means that the window is gone."""
        return True

    def select(self) -> None:
        glfw.make_context_current(self.handle)

    def present(self, refreshes: int) -> None:
        if refreshes != self._interval:
            self._interval = refreshes
            glfw.swap_interval(refreshes)
        glfw.swap_buffers(self.handle)

    def close(self) -> None:
        glfw.destroy_window(self.handle)


def wait(timeout: float) -> None:
    if timeout > 0:
        # On Windows GLFW rounds down to whole milliseconds, and the loop would spin for the rest.
        glfw.wait_events_timeout(max(timeout, 0.001) if SYSTEM == "windows" else timeout)
    else:
        glfw.poll_events()


class HiddenWindow:
    """A hidden window that only provides a current context, for systems without EGL.

    Draw in a Target.
    """

    def __init__(self) -> None:
        start(menu=False)
        create((1, 1), {})

    def close(self) -> None:
        glfw.terminate()
