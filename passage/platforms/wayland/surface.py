"""A surface that fills an output: either transparent, or with OpenGL on it."""

import ctypes
import tempfile
from ctypes import c_void_p
from functools import partial

from passage.platforms import egl
from passage.platforms.surface import View
from passage.platforms.wayland.client import Display, Proxy
from passage.platforms.wayland.frames import Frames
from passage.platforms.wayland.outputs import Output
from passage.platforms.wayland.roles import OVERLAY, Role, bind_shell

ARGB8888, PIXEL_BYTES = 0, 4
COMPOSITOR_VERSION = 4  # the first version in which EGL can report damage in buffer pixels
DEPTHS = (24, 32)  # bits a pixel, best first: we prefer a buffer with no alpha

library = ctypes.CDLL("libwayland-egl.so.1")
library.wl_egl_window_create.restype = c_void_p


class Globals:
    """The compositor's objects that every surface is made from."""

    def __init__(self, display: Display) -> None:
        self.display = display
        self.shell = bind_shell(display, layers=True)
        self.compositor = display.bind("wl_compositor", COMPOSITOR_VERSION)
        self.viewporter = display.bind("wp_viewporter")
        with tempfile.TemporaryFile(dir="/dev/shm") as file:
            file.truncate(PIXEL_BYTES)
            memory = display.bind("wl_shm")
            pool = memory.send("create_pool", file.fileno(), PIXEL_BYTES, makes="wl_shm_pool")
        layout = 0, 1, 1, PIXEL_BYTES, ARGB8888  # offset, width, height, stride and format
        self.transparent_pixel = pool.send("create_buffer", *layout, makes="wl_buffer")


class OutputSurface:
    """A surface with one buffer pixel to each of the output's, even at a fractional scale.

    It can be drawn on from the start. After `map` it is on the screen, but shows a transparent
    pixel in place of the drawing for as long as it `is_transparent`.
    """

    def __init__(self, shared: Globals, output: Output, is_transparent: bool = True) -> None:
        self._shared, self.output, self._is_transparent = shared, output, is_transparent
        self._proxy: Proxy = shared.compositor.send("create_surface", makes="wl_surface")
        self._viewport = shared.viewporter.send("get_viewport", self._proxy, makes="wp_viewport")
        self.role: Role | None = None
        self._frames = Frames(self._proxy, shared.display.wait)
        self._context: egl.Context | None = None
        self._window = c_void_p()
        self.size: tuple[int, int] | None = None  # points, once the compositor has named them
        self._pixels = output.pixels

    def map(self, layer: int = OVERLAY) -> None:
        if layer != OVERLAY:  # a wallpaper lets the mouse through to what is under it
            nowhere = self._shared.compositor.send("create_region", makes="wl_region")
            self._proxy.send("set_input_region", nowhere)
            nowhere.destroy()
        self.role = Role(self._shared.shell, self._proxy, self.output.proxy, layer)

    def fit(self) -> None:
        """Follow the size that the compositor asks for."""
        size, pixels = self.role and self.role.size, self.output.pixels
        if not size or (size, pixels) == (self.size, self._pixels):
            return
        self.size, self._pixels = size, pixels
        self._viewport.send("set_destination", *size)
        # The compositor may send no frame callback until it has a frame of the new size.
        self._frames.stop_waiting()
        if self._context:
            library.wl_egl_window_resize(self._window, *pixels, 0, 0)
        if self._is_transparent:
            self._proxy.send("attach", self._shared.transparent_pixel, 0, 0)
            self._proxy.send("damage", 0, 0, *size)
            self._frames.show(partial(self._proxy.send, "commit"), 0, 0.0)

    @property
    def is_up(self) -> bool:
        """Whether the compositor has shown it, or had its chance to."""
        return bool(self.size) and not self._frames.is_pending

    @property
    def was_seen(self) -> bool:
        return self._frames.has_answered

    def reveal(self) -> None:
        """Show what has been drawn."""
        self._is_transparent = False
        self._frames.stop_waiting()
        self.select()
        self.present(0)

    def make_transparent(self) -> None:
        self._is_transparent, self.size = True, None
        self.fit()

    def view(self) -> View | None:
        if self.role and (not self.size or self.role.closed or self._frames.is_hidden):
            return None
        scale = self._pixels[0] / self.size[0] if self.size else 1.0
        return View(self, *self._pixels, scale, self.output.refresh)

    def select(self) -> None:
        if not self._context:
            window = library.wl_egl_window_create(c_void_p(self._proxy.address), *self._pixels)
            self._window, display = c_void_p(window), self._shared.display.address
            self._context = egl.Context(egl.Native(egl.PLATFORM_WAYLAND, window, DEPTHS, display))
        self._context.select()

    def present(self, refreshes: int) -> None:
        if self._context and not self._is_transparent:
            self._frames.show(partial(self._context.present, 0), refreshes, self.output.refresh)

    def close(self) -> None:
        self._frames.stop_waiting()
        if self.role:
            self.role.destroy()
        if self._context:
            self._context.close()
            library.wl_egl_window_destroy(self._window)
        self._viewport.destroy()
        self._proxy.destroy()
