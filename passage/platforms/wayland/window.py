"""A GLFW window on Wayland.

GLFW's fullscreen keeps the screen from locking, and no hint turns that off. Nor does GLFW expose
the xdg_toplevel, through which we could ask the compositor ourselves. So for fullscreen we make a
twin: a second window that GLFW never shows, whose surface we make fullscreen ourselves. The first
window stays as it is meanwhile.
"""

from functools import cache, partial

from passage.gl import GL

# Having libEGL loaded also keeps GLFW from unloading it too soon and crashing as it terminates.
from passage.platforms import egl
from passage.platforms.glfw import toolkit
from passage.platforms.glfw.library import glfw
from passage.platforms.glfw.toolkit import GlfwWindow, Hints, Size
from passage.platforms.surface import View
from passage.platforms.wayland.client import Display, Proxy
from passage.platforms.wayland.frames import Frames
from passage.platforms.wayland.roles import Role, bind_shell


@cache
def _display() -> Display:
    return Display(glfw.get_wayland_display())  # type: ignore[no-untyped-call]


@cache
def _shell() -> Proxy:
    return bind_shell(_display(), layers=False)


class WaylandWindow(GlfwWindow):
    def __init__(self, size: Size, hints: Hints, is_twin: bool = False) -> None:
        super().__init__(size, hints)
        surface = Proxy("wl_surface", glfw.get_wayland_window(self.handle))
        self._frames = Frames(surface, toolkit.wait)
        self._role: Role | None = None
        self._size: Size | None = None
        self._monitors = toolkit.MonitorCache()
        glfw.swap_interval(0)
        if is_twin:
            # Mesa keeps a buffer of the first size until a swap, and Mutter would position the
            # window by it. So swap that buffer away while the surface cannot be seen.
            egl.swap_current()
            # Mutter 44 and later hold further commits back until the GPU has finished.
            GL.glFinish()
            surface.send("attach", None, 0, 0)
            surface.send("commit")
            _display().sync()
            self._role = Role(_shell(), surface, None)
        # A compositor may wait for a frame of the new size before it shows the window again.
        glfw.set_framebuffer_size_callback(self.handle, self._frames.stop_waiting)

    def toggle_fullscreen(self) -> GlfwWindow:
        return WaylandWindow(glfw.get_window_size(self.handle), {}, is_twin=True)

    def poll(self) -> bool:
        if glfw.window_should_close(self.handle):  # GLFW also sets this when the connection is lost
            _display().sync()
        _display().check()
        if not (role := self._role):
            return True
        if role.size and role.size != self._size:
            self._size = role.size
            glfw.set_window_size(self.handle, *role.size)
        if role.closed:
            role.closed = False  # the ride may refuse, and be asked again
            glfw.set_window_should_close(self.handle, True)
        return not role.demoted

    def view(self) -> View | None:
        if self._frames.is_hidden or (self._role and not self._size):
            return None
        return self._view(glfw.get_framebuffer_size(self.handle), self._refresh())

    def _refresh(self) -> float:
        """Return the highest refresh rate, as GLFW does not say which monitor the window is on.

        On a slower monitor, the frame callbacks slow the window down anyway.
        """
        return max((monitor.refresh for monitor in self._monitors.get()), default=0.0)

    def present(self, refreshes: int) -> None:
        # GLFW will not swap a window that it has not shown.
        swap = egl.swap_current if self._role else partial(glfw.swap_buffers, self.handle)
        self._frames.show(swap, refreshes, self._refresh())

    def close(self) -> None:
        self._frames.stop_waiting()
        if self._role:
            self._role.destroy()
        super().close()
