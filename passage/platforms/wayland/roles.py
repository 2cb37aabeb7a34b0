"""The two ways for a surface to fill an output. Neither keeps the screen from locking."""

from passage.platforms.wayland.client import Display, Proxy

LAYER_SHELL = "zwlr_layer_shell_v1"
INHIBITORS = "zwlr_input_inhibit_manager_v1"
BACKGROUND, BOTTOM, TOP, OVERLAY = range(4)
EVERY_EDGE = 0b1111
OVER_PANELS = -1  # the exclusive zone with which a layer covers panels
EXCLUSIVE = 1  # the keyboard interactivity with which a layer takes all keys
FULLSCREEN = 2  # among a toplevel's states


def is_old_wlroots(display: Display) -> bool:
    """Whether the compositor is like sway 1.7 or earlier.

    There a lock screen is only a layer surface, and the oldest surface in a layer is on top.
    """
    return bool(display.offered(INHIBITORS) and not display.offered("ext_session_lock_manager_v1"))


def bind_shell(display: Display, layers: bool) -> Proxy:
    """Bind the layer shell if it is wanted and offered, or else xdg_wm_base, which all have."""
    if layers and display.offered(LAYER_SHELL):
        return display.bind(LAYER_SHELL)
    shell = display.bind("xdg_wm_base")
    return shell.on(ping=lambda serial: shell.send("pong", serial))


class Role:
    """Makes a surface fill an output, as a layer or as a fullscreen window.

    If `output` is None, the compositor chooses one. Nothing may be drawn until `size` is set.
    """

    def __init__(
        self, shell: Proxy, surface: Proxy, output: Proxy | None, layer: int = OVERLAY
    ) -> None:
        self._layer, self._surface = layer, surface
        self.size: tuple[int, int] | None = None  # points
        self.closed = False
        self.demoted = False  # the compositor has made an ordinary window of it
        self._filled = False
        self._parts: list[Proxy] = []
        (self._as_layer if shell.interface == LAYER_SHELL else self._as_window)(
            shell, surface, output
        )
        surface.send("commit")

    def ask_for_keyboard(self) -> None:
        """Ask for the keyboard.

        This is only for a layer: a window gets the keyboard, or does not, when it is mapped.
        """
        self._parts[0].send("set_keyboard_interactivity", EXCLUSIVE)
        self._surface.send("commit")

    def _close(self) -> None:
        self.closed = True

    def _as_layer(self, shell: Proxy, surface: Proxy, output: Proxy | None) -> None:
        def configure(serial: int, width: int, height: int) -> None:
            layer.send("ack_configure", serial)
            self.size = (width, height) if width and height else None

        where = surface, output, self._layer, b"passage"
        layer = shell.send("get_layer_surface", *where, makes="zwlr_layer_surface_v1")
        layer.on(configure=configure, closed=self._close)
        layer.send("set_anchor", EVERY_EDGE)
        layer.send("set_exclusive_zone", OVER_PANELS)
        self._parts = [layer]

    def _as_window(self, shell: Proxy, surface: Proxy, output: Proxy | None) -> None:
        proposed = (1, 1)  # sway names a size only once the window shows

        def propose(width: int, height: int, states: list[int]) -> None:
            nonlocal proposed
            proposed = (width, height) if width and height else proposed
            self.demoted |= self._filled and FULLSCREEN not in states
            self._filled = FULLSCREEN in states

        def configure(serial: int) -> None:
            base.send("ack_configure", serial)
            self.size = proposed

        base = shell.send("get_xdg_surface", surface, makes="xdg_surface").on(configure=configure)
        window = base.send("get_toplevel", makes="xdg_toplevel")
        window.on(configure=propose, close=self._close)
        window.send("set_title", b"Passage")
        window.send("set_app_id", b"passage")
        window.send("set_fullscreen", output)
        self._parts = [window, base]

    def destroy(self) -> None:
        for part in self._parts:
            part.destroy()
