"""Covers Wayland outputs: from the layer shell's overlay, or on GNOME with fullscreen windows.

The ride shows only while it has the keyboard. Its surfaces start out transparent, and stay so if a
lock screen or a menu keeps the keyboard. If the keyboard is taken from us later, we make the
surfaces again. That wins it back from a window that has just opened; if it does not, the ride ends.
"""

import math
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

from passage.errors import Declined, PassageError
from passage.platforms.dbus.shell import Shell
from passage.platforms.monitors import check_number, chosen
from passage.platforms.surface import View, close_all, views_of
from passage.platforms.waking import Waking
from passage.platforms.wayland.client import Display
from passage.platforms.wayland.outputs import Outputs
from passage.platforms.wayland.roles import INHIBITORS, LAYER_SHELL, is_old_wlroots
from passage.platforms.wayland.seat import Seat
from passage.platforms.wayland.surface import Globals, OutputSurface

REVIEW = 0.2  # s between checks for a lock screen that is only a layer surface
PATIENCE = 2.0  # s to wait for the keyboard focus
KEYBOARD_CHECK = 0.05  # s between checks while we wait for it
RETAKE_PAUSE = 1.0  # s; if we lose the keyboard again this soon after retaking it, we give up


class WaylandFullscreen:
    def __init__(self, number: int | None, waking: Waking) -> None:
        self._number, self._waking = number, waking
        self._shell = Shell(waking)
        self._display = display = Display()
        self._shared = Globals(display)
        self._layered = self._shared.shell.interface == LAYER_SHELL
        self._inhibitors = display.bind(INHIBITORS) if display.offered(INHIBITORS) else None
        self._seats = [Seat(display, each, waking) for each in display.offered("wl_seat")]
        self._outputs = Outputs(display)
        self._surfaces: list[OutputSurface] = []
        # The surfaces that show the ride; the others stay transparent.
        self._drawn: list[OutputSurface] = []
        check_number(number, [output.name for output in self._outputs.find()])
        if not self._layered:
            self._shell.watch_input()
        self._retaken_at = self._review_at = -math.inf
        self._make_surfaces()

    def _has_keyboard(self) -> bool:
        if any(seat.keys_go_elsewhere for seat in self._seats):
            self._display.sync()  # the focus may be passing from one of our surfaces to another
        return not any(seat.keys_go_elsewhere for seat in self._seats)

    def _is_locked(self) -> bool:
        """Whether a lock screen of the old kind is running.

        Up to sway 1.7 a lock screen is a layer like ours, and ours could stay above it and keep the
        keyboard.

        Such a lock holds the only input inhibitor, and asking for that then ends our connection.
        With no lock we get it and give it back in one message, so no lock can find it taken.
        That also takes the focus from its window, so ask only when about to take the keyboard.
        """
        if self._inhibitors:
            self._inhibitors.send("get_inhibitor", makes="zwlr_input_inhibitor_v1").destroy()
            try:
                self._display.sync()
            except PassageError:
                if self._display.was_refused:
                    return True
                raise
        return False

    def _make_surfaces(self) -> None:
        self._uncover()
        outputs = self._outputs.find()
        wanted = chosen(self._number, outputs)
        # A transparent layer on each other output receives the mouse events there. Without layers
        # we leave those outputs alone, since a transparent fullscreen window would show black.
        self._surfaces = [
            OutputSurface(self._shared, each) for each in (outputs if self._layered else wanted)
        ]
        self._drawn = [each for each in self._surfaces if each.output in wanted]
        self.is_shown = False

    def _take_keyboard(self) -> bool:
        self._shell.leave_overview()
        self._waking.forget_pointer()
        surfaces = self._surfaces
        for surface in surfaces:
            surface.map()
        if self._layered:
            # sway 1.10 would take the keyboard from a lock and give it to us. But it answers no
            # frame callback under a lock, so we ask only once one has been answered.
            if not self._await(lambda: any(surface.was_seen for surface in surfaces)):
                return False
            if self._is_locked():
                return False
            for role in filter(None, (surface.role for surface in surfaces)):
                role.ask_for_keyboard()
        elif self._await(self._is_up):
            # Mutter gives a new window the pointer, and so lets it hide the cursor, only when the
            # mouse moves or the focus changes. So another window takes the focus and goes.
            surfaces.append(decoy := OutputSurface(self._shared, self._drawn[-1].output))
            decoy.map()
            self._await(self._is_up)
            surfaces.pop().close()
        return self._await(self._is_up) and not self._is_locked()

    def _is_up(self) -> bool:
        return self._has_keyboard() and all(surface.is_up for surface in self._surfaces)

    def show(self) -> None:
        if self._take_keyboard():
            for surface in self._drawn:
                surface.reveal()
            self.is_shown = True
            self._retaken_at = time.monotonic() if self._waking.has_shown else -math.inf
        elif self._waking.has_shown or self._waking.is_over:
            self._waking.dismiss()
        else:
            raise Declined("the screen is locked or off, or a menu has the keyboard")

    def _uncover(self) -> None:
        self._drawn = []
        close_all(self._surfaces)
        with suppress(PassageError):  # the compositor may have exited
            self._display.sync()  # without this, the keyboard goes back only once Python has exited

    def _await(self, condition: Callable[[], bool]) -> bool:
        deadline = time.monotonic() + PATIENCE
        self._display.sync()
        while time.monotonic() < deadline and not self._waking.is_over:
            for surface in self._surfaces:
                surface.fit()
            if condition():
                return True
            self._display.wait(KEYBOARD_CHECK)
        return False

    def poll(self, timeout: float) -> None:
        self._display.wait(timeout)
        self._shell.poll()
        if self.is_shown and is_old_wlroots(self._display) and time.monotonic() >= self._review_at:
            self._review_at = time.monotonic() + REVIEW
            if self._is_locked():
                self._waking.dismiss()
        if self._waking.is_over:
            return
        roles = [surface.role for surface in self._surfaces if surface.role]
        if self._waking.is_woken:
            if not self._has_keyboard():
                self._waking.dismiss()
        elif self._outputs.have_changed() or (self._layered and any(role.closed for role in roles)):
            self._make_surfaces()
        elif any(role.closed or role.demoted for role in roles):
            self._waking.dismiss()
        elif roles and not self._has_keyboard():
            if time.monotonic() < self._retaken_at + RETAKE_PAUSE:
                self._waking.dismiss()
            self._make_surfaces()
        else:
            for surface in self._surfaces:
                surface.fit()

    def views(self) -> Sequence[View]:
        return views_of(self._drawn)

    def hide(self) -> None:
        for surface in self._drawn:
            surface.make_transparent()

    def close(self) -> None:
        self._uncover()
        self._shell.close()
