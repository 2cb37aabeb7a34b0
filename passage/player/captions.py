"""The words over the ride: a passing remark, the list of keys and the --fps readout."""

import time
from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from textwrap import wrap
from typing import TYPE_CHECKING

from passage.backends import View
from passage.player.show import Show
from passage.settings.times import SECOND

if TYPE_CHECKING:
    from passage.player.panel import Panel
    from passage.render.cards import Rows
    from passage.render.overlay import Overlay

KEYS = (
    ("Tab", "Settings"),
    ("F, F11", "Fullscreen"),
    ("Space", "Pause"),
    ("Up, Down", "Faster, slower"),
    ("Left, Right", "Previous, next chapter"),
    ("N", "A new ride"),
    ("R", "This ride from the start"),
    ("S", "Next style"),
    ("P", "Next palette"),
    ("Drag", "Look around"),
    ("F12", "Save a screenshot"),
    ("C", "Copy the command for this frame"),
    ("H, ?", "Show or hide the keys"),
    ("Esc, Q", "Quit"),
)
HINT = "Tab for settings, H for the keys"
# All in seconds.
HINT_DELAY, HINT_FADE, HINT_STAY = 0.5, 0.8, 4.0
FADE, STAY = 0.15, 1.8
FAULTS_STAY = 12.0
METER_SPAN = 1.0
READOUT_STAY = 60

MOST_FAULTS, FAULT_LETTERS = 3, 60  # that are shown; and in a line of one

# Places, in shares of the way across and down the view.
MIDDLE, FOOT, BOTTOM_RIGHT = (0.5, 0.5), (0.5, 0.94), (1.0, 1.0)
CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))
WANDER = 0.12  # of the way across the view
PLAIN_SIDE = 1080  # pixels; in a view larger than this the text grows, whatever the system says


def readout_place(elapsed: float) -> tuple[float, float]:
    """Another corner each minute, and another spot each time round, so that nothing burns in."""
    turn = int(elapsed // READOUT_STAY)
    insets = (turn * step % 1 * WANDER for step in (0.7549, 0.5698))  # an even, endless scatter
    x, y = (abs(side - inset) for side, inset in zip(CORNERS[turn % 4], insets, strict=True))
    return x, y


def _ramp(seconds: float, fade: float) -> float:
    share = max(0.0, min(seconds / fade, 1.0))
    return share * share * (3 - 2 * share)


def _clock(seconds: float) -> str:
    return str(timedelta(seconds=int(seconds)))


class Meter:
    """The rows of the --fps readout."""

    def __init__(self, show: Show) -> None:
        self._show = show
        self._began = self._since = time.monotonic()
        self._cpu = time.process_time()
        self._frames: Counter[int] = Counter()  # by context
        self._rate = self._load = "..."

    def count(self, view: View, now: float) -> "Rows":
        self._frames[view.context] += 1
        if (span := now - self._since) >= METER_SPAN:
            cpu = time.process_time()
            self._rate = f"{max(self._frames.values()) / span:.1f} fps"
            self._load = f"{(cpu - self._cpu) / span:.0%} of a core"
            self._since, self._cpu, self._frames = now, cpu, Counter()
        return (
            ("Rate", self._rate),
            ("Load", self._load),
            ("Ride time", _clock(self._show.clock.time // SECOND)),
            ("Real time", _clock(now - self._began)),
            ("Seed", str(self._show.seed)),
            ("Chapter", ", ".join(filter(None, self._show.names()))),
        )


class Captions:
    def __init__(self, show: Show, hint: bool, faults: Sequence[str] = ()) -> None:
        self._show = show
        lines = (line for fault in faults[:MOST_FAULTS] for line in wrap(fault, FAULT_LETTERS))
        self._faults = tuple(("" if n else "Ignored", line) for n, line in enumerate(lines))
        self.panel: Panel | None = None
        self._panel_opened_at = 0.0
        # By context: its left, its top, and a text's height across and down, in view sizes.
        self._panel_places: dict[int, tuple[float, float, float, float]] = {}
        self._overlays: dict[int, Overlay] = {}
        self._began = 0.0  # when the first frame was drawn
        self._meter: Meter | None = None
        self._remark = HINT if hint else ""
        self._said_at, self._fade, self._stay = 0.0, HINT_FADE, HINT_STAY
        self._keys_wanted, self._keys_toggled_at = False, -FADE

    def say(self, remark: str) -> None:
        # One that takes the place of another is there at once, or a held key would make it flicker.
        self._said_at = time.monotonic() - (FADE if self._remark else 0)
        self._remark, self._fade, self._stay = remark, FADE, STAY
        self._show.stale = True

    def toggle_keys(self) -> None:
        self._keys_wanted, self._keys_toggled_at = not self._keys_wanted, time.monotonic()
        self.say("")

    def set_panel(self, panel: "Panel | None") -> None:
        self.panel, self._panel_opened_at, self._keys_wanted = panel, time.monotonic(), False
        self.say("")

    def on_panel(self, x: float, y: float) -> tuple[float, float]:
        """From shares of the newest view to the panel's own measure."""
        if not self._panel_places:
            return -1, -1
        left, top, across, down = self._panel_places[max(self._panel_places)]
        return (x - left) / across, (y - top) / down

    def forget(self, context: int) -> None:
        self._overlays.pop(context, None)
        self._panel_places.pop(context, None)

    def draw(self, view: View) -> None:
        now = time.monotonic()
        if not self._began:  # the first frame does not wait for Pillow
            self._began, self._said_at = now, now + HINT_DELAY
            return
        self._meter = (self._meter or Meter(self._show)) if self._show.settings.fps else None
        self._draw_panel(view, now)
        if self._faults:
            left = self._began + FAULTS_STAY - now
            place = BOTTOM_RIGHT if self.panel else FOOT
            self._put(view, "faults", self._faults, place, _ramp(left, HINT_FADE))
            self._show.stale = True
            if left <= 0:
                self._faults = ()
        if self._meter:
            place = readout_place(now - self._began)
            self._put(view, "readout", self._meter.count(view, now), place, 1.0)

        keys = _ramp(now - self._keys_toggled_at, FADE)
        self._put(view, "keys", KEYS, MIDDLE, keys if self._keys_wanted else 1 - keys)
        if self._remark or keys < 1:
            self._show.stale = True  # a fade goes on while the ride is paused

        if self._remark:
            age = now - self._said_at
            left = self._stay + 2 * self._fade - age
            opacity = _ramp(min(age, left), self._fade)
            self._put(view, "remark", (("", self._remark),), FOOT, opacity)
            if left < 0:
                self._remark = ""

    def _overlay(self, view: View) -> tuple["Overlay", tuple[int, int], float]:
        """And the view's size and the scale of its text."""
        if view.context not in self._overlays:
            from passage.render.overlay import Overlay

            self._overlays[view.context] = Overlay()
        size = (view.width, view.height)
        return self._overlays[view.context], size, max(view.scale, min(size) / PLAIN_SIDE)

    def _draw_panel(self, view: View, now: float) -> None:
        if not self.panel:
            return
        overlay, size, scale = self._overlay(view)
        opacity = _ramp(now - self._panel_opened_at, FADE)
        self._show.stale |= opacity < 1
        rows, focus = self.panel.rows(), self.panel.focus
        left, top, text = overlay.draw_panel(rows, size, scale, focus, opacity)
        self._panel_places[view.context] = (
            left / size[0],
            top / size[1],
            text / size[0],
            text / size[1],
        )

    def _put(
        self, view: View, name: str, rows: "Rows", place: tuple[float, float], opacity: float
    ) -> None:
        if opacity:
            overlay, size, scale = self._overlay(view)
            overlay.draw(name, rows, size, scale, place, opacity)
