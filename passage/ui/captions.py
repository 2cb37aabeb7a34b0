"""The words over the ride: a passing remark, the list of keys and the --fps readout."""

import time
from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from textwrap import wrap
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from passage.platforms.surface import Surface, View
from passage.player.playback import Playback
from passage.settings.times import SECOND

if TYPE_CHECKING:
    from passage.ui.cards import Rows
    from passage.ui.overlay import Overlay
    from passage.ui.panel import Panel

KEYS = (
    ("Tab", "Settings"),
    ("F, F11", "Fullscreen"),
    ("Space", "Pause"),
    ("Up, Down", "Faster, slower"),
    ("Left, Right", "Previous, next chapter"),
    ("N", "A new ride"),
    ("R", "This ride from the start"),
    ("S", "Next style"),
    ("V", "Next view"),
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
FADE, STAY, LONG_STAY = 0.15, 1.8, 5.0
FAULTS_STAY = 12.0
METER_SPAN = 1.0
READOUT_STAY = 60

MOST_FAULTS = 3  # any more are not shown
FAULT_LETTERS = 60  # to a line

# Anchors, in shares of the way across and down the view.
MIDDLE, FOOT, BOTTOM_RIGHT = (0.5, 0.5), (0.5, 0.94), (1.0, 1.0)
CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))
WANDER = 0.12  # the farthest that the readout strays from a corner, as a fraction of the view
PLAIN_SIDE = 1080  # pixels; in a larger view the text grows, even if the system's scale is 1


def readout_anchor(elapsed: float) -> tuple[float, float]:
    """Return where the readout goes.

    So that nothing burns in, it moves to another corner each minute, and to another spot near that
    corner on each round.
    """
    turn = int(elapsed // READOUT_STAY)
    # These steps scatter the spots evenly.
    insets = (turn * step % 1 * WANDER for step in (0.7549, 0.5698))
    x, y = (abs(side - inset) for side, inset in zip(CORNERS[turn % 4], insets, strict=True))
    return x, y


def _ramp(seconds: float, fade: float) -> float:
    share = max(0.0, min(seconds / fade, 1.0))
    return share * share * (3 - 2 * share)


def _clock(seconds: float) -> str:
    return str(timedelta(seconds=int(seconds)))


class Meter:
    """The rows of the --fps readout."""

    def __init__(self, playback: Playback) -> None:
        self._playback = playback
        self._began = self._since = time.monotonic()
        self._cpu = time.process_time()
        self._frames: Counter[Surface] = Counter()
        self._rate = self._load = "..."

    def count(self, view: View, now: float) -> Rows:
        self._frames[view.surface] += 1
        if (span := now - self._since) >= METER_SPAN:
            cpu = time.process_time()
            self._rate = f"{max(self._frames.values()) / span:.1f} fps"
            self._load = f"{(cpu - self._cpu) / span:.0%} of a core"
            self._since, self._cpu, self._frames = now, cpu, Counter()
        return (
            ("Rate", self._rate),
            ("Load", self._load),
            ("Ride time", _clock(self._playback.clock.time // SECOND)),
            ("Real time", _clock(now - self._began)),
            ("Seed", str(self._playback.seed)),
            ("Chapter", ", ".join(filter(None, self._playback.names()))),
        )


class Captions:
    def __init__(self, playback: Playback, hint: bool, faults: Sequence[str] = ()) -> None:
        self._playback = playback
        lines = (line for fault in faults[:MOST_FAULTS] for line in wrap(fault, FAULT_LETTERS))
        self._faults = tuple(("" if n else "Ignored", line) for n, line in enumerate(lines))
        self.panel: Panel | None = None
        self._panel_opened_at = 0.0
        # For each surface: the panel's left and top, and the height of its text divided by the
        # surface's width and by its height. All four are fractions of the surface.
        self._panel_boxes = WeakKeyDictionary[Surface, tuple[float, float, float, float]]()
        self._overlays: WeakKeyDictionary[Surface, Overlay] = WeakKeyDictionary()
        self._began = 0.0  # when the first frame was drawn
        self._meter: Meter | None = None
        self._remark = HINT if hint else ""
        self._said_at, self._fade, self._stay = 0.0, HINT_FADE, HINT_STAY
        self._keys_wanted, self._keys_toggled_at = False, -FADE

    def say(self, remark: str, stay: float = STAY) -> None:
        # A remark that replaces another does not fade in, or a held key would make it flicker.
        self._said_at = time.monotonic() - (FADE if self._remark else 0)
        self._remark, self._fade, self._stay = remark, FADE, stay
        self._playback.stale = True

    def toggle_keys(self) -> None:
        self._keys_wanted, self._keys_toggled_at = not self._keys_wanted, time.monotonic()
        self.say("")

    def set_panel(self, panel: Panel | None) -> None:
        self.panel, self._panel_opened_at, self._keys_wanted = panel, time.monotonic(), False
        self.say("")

    def on_panel(self, surface: Surface, x: float, y: float) -> tuple[float, float]:
        """Convert a point from fractions of a surface to text heights from the panel's top left."""
        if surface not in self._panel_boxes:
            return -1, -1
        left, top, across, down = self._panel_boxes[surface]
        return (x - left) / across, (y - top) / down

    def draw(self, view: View) -> None:
        now = time.monotonic()
        if not self._began:  # the first frame does not wait for Pillow
            self._began, self._said_at = now, now + HINT_DELAY
            return
        self._meter = (
            (self._meter or Meter(self._playback)) if self._playback.settings.fps else None
        )
        self._draw_panel(view, now)
        if self._faults:
            left = self._began + FAULTS_STAY - now
            anchor = BOTTOM_RIGHT if self.panel else FOOT
            self._draw_card(view, "faults", self._faults, anchor, _ramp(left, HINT_FADE))
            self._playback.stale = True
            if left <= 0:
                self._faults = ()
        if self._meter:
            anchor = readout_anchor(now - self._began)
            self._draw_card(view, "readout", self._meter.count(view, now), anchor, 1.0)

        keys = _ramp(now - self._keys_toggled_at, FADE)
        self._draw_card(view, "keys", KEYS, MIDDLE, keys if self._keys_wanted else 1 - keys)
        if self._remark or keys < 1:
            self._playback.stale = True  # keep drawing, so that a fade goes on during a pause

        if self._remark:
            age = now - self._said_at
            left = self._stay + 2 * self._fade - age
            opacity = _ramp(min(age, left), self._fade)
            self._draw_card(view, "remark", (("", self._remark),), FOOT, opacity)
            if left < 0:
                self._remark = ""

    def _overlay(self, view: View) -> tuple[Overlay, tuple[int, int], float]:
        """The view's overlay, its size, and the scale of its text."""
        if view.surface not in self._overlays:
            from passage.ui.overlay import Overlay

            self._overlays[view.surface] = Overlay()
        size = (view.width, view.height)
        return self._overlays[view.surface], size, max(view.scale, min(size) / PLAIN_SIDE)

    def _draw_panel(self, view: View, now: float) -> None:
        if not self.panel:
            return
        overlay, size, scale = self._overlay(view)
        opacity = _ramp(now - self._panel_opened_at, FADE)
        self._playback.stale |= opacity < 1
        rows, focus = self.panel.rows(), self.panel.focus
        left, top, text = overlay.draw_panel(rows, size, scale, focus, opacity)
        self._panel_boxes[view.surface] = (
            left / size[0],
            top / size[1],
            text / size[0],
            text / size[1],
        )

    def _draw_card(
        self, view: View, name: str, rows: Rows, anchor: tuple[float, float], opacity: float
    ) -> None:
        if opacity:
            overlay, size, scale = self._overlay(view)
            overlay.draw(name, rows, size, scale, anchor, opacity)
