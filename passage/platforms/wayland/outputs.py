"""A compositor's monitors."""

from passage.platforms.wayland.client import Display

NAMED_VERSION = 4  # the first version of wl_output that gives the output's name
CURRENT = 1  # the flag that marks the mode in use
SIDEWAYS = (1, 3, 5, 7)  # the transforms with a turn of 90° or 270°


class Output:
    """A monitor.

    Its attributes are filled in by the next `Display.sync`, and again whenever they change.
    """

    def __init__(self, display: Display, number: int) -> None:
        self.name = ""
        self.refresh = 0.0  # Hz
        self.corner = (0, 0)  # points from the top left of the desktop; sway always says 0
        self._mode = (0, 0)
        self._turned = False
        self.proxy = display.bind("wl_output", NAMED_VERSION, number)
        self.proxy.on(geometry=self._on_geometry, mode=self._on_mode, name=self._on_name)

    @property
    def pixels(self) -> tuple[int, int]:
        width, height = self._mode
        return (height, width) if self._turned else (width, height)

    def _on_geometry(self, x: int, y: int, *facts: object) -> None:
        self.corner = (x, y)
        *_, model, transform = facts
        self.name, self._turned = self.name or str(model), transform in SIDEWAYS

    def _on_mode(self, flags: int, width: int, height: int, millihertz: int) -> None:
        if flags & CURRENT:
            self._mode, self.refresh = (width, height), millihertz / 1000

    def _on_name(self, name: str) -> None:
        self.name = name


class Outputs:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._known: dict[int, Output] = {}

    def have_changed(self) -> bool:
        """Whether an output has been added or removed since the last `find`."""
        return list(self._known) != self._display.offered("wl_output")

    def find(self) -> list[Output]:
        """Return the outputs sorted by name, as a compositor announces them in no fixed order."""
        old, display = self._known, self._display
        self._known = {n: old.get(n) or Output(display, n) for n in display.offered("wl_output")}
        display.sync()
        return sorted(self._known.values(), key=lambda output: (output.name, output.corner))
