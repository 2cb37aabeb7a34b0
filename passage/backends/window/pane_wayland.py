"""A GLFW window on Wayland.

GLFW's fullscreen keeps the screen from locking, with no hint against that, and GLFW keeps to itself
the object through which we could ask the compositor. So fullscreen is a twin: a second window that
GLFW never shows, whose surface we give the role ourselves. The first keeps its place meanwhile.
"""

from functools import cache, partial

# Having libEGL loaded also keeps GLFW from unloading it too soon and crashing as it terminates.
from passage.backends import egl
from passage.backends.wayland.client import Display, Proxy
from passage.backends.wayland.frames import Frames
from passage.backends.wayland.roles import Role, bind_shell
from passage.backends.window import toolkit
from passage.backends.window.library import glfw
from passage.backends.window.toolkit import Hints, Size


@cache
def _display() -> Display:
    return Display(glfw.get_wayland_display())  # type: ignore[no-untyped-call]


@cache
def _shell() -> Proxy:
    return bind_shell(_display(), layers=False)


class Pane:
    def __init__(self, size: Size, hints: Hints, is_twin: bool = False) -> None:
        self.window = toolkit.create(size, hints)
        surface = Proxy("wl_surface", glfw.get_wayland_window(self.window))
        self._frames = Frames(surface, toolkit.wait)
        self._role: Role | None = None
        self._size: Size | None = None
        self._monitors = toolkit.Monitors()
        glfw.swap_interval(0)
        if is_twin:
            # Mesa holds a buffer of the first size until a swap, and Mutter would place the window
            # by that. It is spent while nothing shows.
            egl.swap_current()
            surface.send("attach", None, 0, 0)
            surface.send("commit")
            self._role = Role(_shell(), surface, None)
        # A compositor may wait for a frame of the new size before it shows the window again.
        glfw.set_framebuffer_size_callback(self.window, self._frames.stop_waiting)

    def toggle_fullscreen(self) -> "Pane":
        return Pane(glfw.get_window_size(self.window), {}, is_twin=True)

    def poll(self) -> bool:
        if glfw.window_should_close(self.window):  # which GLFW also says of a lost connection
            _display().sync()
        _display().check()
        if not (role := self._role):
            return True
        if role.size and role.size != self._size:
            self._size = role.size
            glfw.set_window_size(self.window, *role.size)
        if role.closed:
            glfw.set_window_should_close(self.window, True)
        return not role.demoted

    def pixels(self) -> Size:
        size: Size = glfw.get_framebuffer_size(self.window)
        return size

    def is_hidden(self) -> bool:
        return self._frames.is_hidden or bool(self._role and not self._size)

    def is_seen(self) -> bool:
        return True  # or else the compositor would stop asking for frames, and it would be hidden

    def refresh(self) -> float:
        """GLFW does not tell which monitor the window is on. A slower one holds it back itself."""
        return max((monitor.refresh for monitor in self._monitors.lately()), default=0.0)

    def swap(self, refreshes: int) -> None:
        # GLFW will not swap a window that it has not shown.
        swap = egl.swap_current if self._role else partial(glfw.swap_buffers, self.window)
        self._frames.show(swap, refreshes, self.refresh())

    def close(self) -> None:
        self._frames.stop_waiting()
        if self._role:
            self._role.destroy()
        glfw.destroy_window(self.window)
