"""An OpenGL context from EGL, for an X or Wayland window or for no display at all."""

import select
from collections.abc import Iterator
from ctypes import c_void_p
from typing import Any, NamedTuple

from passage.errors import PassageError
from passage.gl import REMEDY
from passage.platforms.surface import CONTEXTS, TOO_OLD

try:
    from OpenGL import EGL
    from OpenGL.EGL.EXT.device_enumeration import eglQueryDevicesEXT
except (ImportError, AttributeError) as error:
    raise PassageError(f"libEGL cannot be loaded: {REMEDY}") from error

PLATFORM_X11, PLATFORM_WAYLAND = 0x31D5, 0x31D8
PLATFORM_DEVICE, PLATFORM_SURFACELESS = 0x313F, 0x31DD
MAX_LISTED = 1024  # devices or configs
ARGB_DEPTH = 32  # bits a pixel

Handle = Any


class Native(NamedTuple):
    """A native window, as X11 or Wayland identifies it."""

    platform: int
    window: int
    depths: tuple[int, ...]  # bits a pixel that will do, best first
    display: int | None = None  # the native display, or None for the default one
    visual: int | None = None
    connection: int | None = None  # the file descriptor of a connection to the X server


def _attributes(pairs: dict[int, int]) -> Any:
    words = [word for pair in pairs.items() for word in pair] + [EGL.EGL_NONE]
    return (EGL.EGLint * len(words))(*words)


def _displays(native: Native | None) -> Iterator[Handle]:
    if native:
        yield EGL.eglGetPlatformDisplay(native.platform, c_void_p(native.display), None)
    else:  # try Mesa's surfaceless platform, and then the devices that other drivers list
        yield EGL.eglGetPlatformDisplay(PLATFORM_SURFACELESS, None, None)
        devices, count = (EGL.EGLDeviceEXT * MAX_LISTED)(), EGL.EGLint()
        if bool(eglQueryDevicesEXT):  # false if the driver lacks it
            eglQueryDevicesEXT(MAX_LISTED, devices, count)
        for device in devices[: count.value]:
            yield EGL.eglGetPlatformDisplay(PLATFORM_DEVICE, device, None)


def swap_current() -> None:
    EGL.eglSwapBuffers(EGL.eglGetCurrentDisplay(), EGL.eglGetCurrentSurface(EGL.EGL_DRAW))


class Context:
    """An EGL context, made current when it is created.

    Without a window, drawing needs a framebuffer object.
    """

    def __init__(self, native: Native | None = None) -> None:
        displays = _displays(native)
        self._display = next((d for d in displays if d and EGL.eglInitialize(d, None, None)), None)
        if not self._display:
            raise PassageError(f"no OpenGL driver answers: {REMEDY}")
        self._surface = EGL.EGL_NO_SURFACE
        self._interval = 1
        self._hangup = select.poll()
        if native and native.connection is not None:
            self._hangup.register(native.connection, select.POLLRDHUP)

        configs = self._configs(EGL.EGL_WINDOW_BIT if native else 0)
        if native:
            configs = [c for depth in native.depths for c in self._suited(configs, native, depth)]
        if not configs:
            raise PassageError("OpenGL cannot draw at this colour depth: use a 24-bit screen")

        self._context = next(filter(None, (self._create(configs[0], *c) for c in CONTEXTS)), None)
        if not self._context:
            raise PassageError(TOO_OLD)
        if native:
            window = native.window
            self._surface = EGL.eglCreateWindowSurface(self._display, configs[0], window, None)
            if not self._surface:
                raise PassageError(f"OpenGL cannot draw in window {window:#x}: is it in use?")
        self.select()

    def _configs(self, surface_type: int) -> list[Handle]:
        """Return the configs. EGL sorts the smallest first, so those with no depth buffer lead."""
        wanted = {EGL.EGL_SURFACE_TYPE: surface_type, EGL.EGL_RENDERABLE_TYPE: 0}
        configs, count = (EGL.EGLConfig * MAX_LISTED)(), EGL.EGLint()
        EGL.eglChooseConfig(self._display, _attributes(wanted), configs, MAX_LISTED, count)
        return list(configs[: count.value])

    def _read(self, config: Handle, attribute: int) -> int:
        value = EGL.EGLint()
        EGL.eglGetConfigAttrib(self._display, config, attribute, value)
        return int(value.value)

    def _suited(self, configs: list[Handle], native: Native, depth: int) -> list[Handle]:
        """The configs of the window's visual, or failing that those of the same depth."""
        # Mesa also offers configs with no alpha, which leave the window see-through.
        if depth == ARGB_DEPTH:
            configs = [c for c in configs if self._read(c, EGL.EGL_ALPHA_SIZE) == 8]
        own = [c for c in configs if self._read(c, EGL.EGL_NATIVE_VISUAL_ID) == native.visual]
        return own or [c for c in configs if self._read(c, EGL.EGL_BUFFER_SIZE) == depth]

    def _create(self, config: Handle, es: bool, major: int, minor: int) -> Handle:
        EGL.eglBindAPI(EGL.EGL_OPENGL_ES_API if es else EGL.EGL_OPENGL_API)
        version = {EGL.EGL_CONTEXT_MAJOR_VERSION: major, EGL.EGL_CONTEXT_MINOR_VERSION: minor}
        return EGL.eglCreateContext(self._display, config, EGL.EGL_NO_CONTEXT, _attributes(version))

    def select(self) -> None:
        EGL.eglMakeCurrent(self._display, self._surface, self._surface, self._context)

    def present(self, refreshes: int) -> None:
        if self._hangup.poll(0):  # Mesa 22.3 would try for ever to send a dead X server the frame
            return
        if refreshes != self._interval:
            self._interval = refreshes
            EGL.eglSwapInterval(self._display, refreshes)
        EGL.eglSwapBuffers(self._display, self._surface)

    def close(self) -> None:
        EGL.eglMakeCurrent(
            self._display, EGL.EGL_NO_SURFACE, EGL.EGL_NO_SURFACE, EGL.EGL_NO_CONTEXT
        )
        EGL.eglDestroyContext(self._display, self._context)
        if self._surface:
            EGL.eglDestroySurface(self._display, self._surface)
