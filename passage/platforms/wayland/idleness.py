"""Idleness from either of Wayland's protocols. Neither counts while a surface inhibits idling."""

import time
from contextlib import closing

from passage.platforms import power
from passage.platforms.dbus.desktop import Desktop
from passage.platforms.wayland import kwin, wlroots
from passage.platforms.wayland.client import Display, Proxy

STANDARD, KDE = "ext_idle_notifier_v1", "org_kde_kwin_idle"
PROBE_TIME, PATIENCE = 0.05, 1.0  # s


def is_offered() -> bool:
    with closing(Display()) as display:
        return bool(display.offered(STANDARD) or display.offered(KDE))


class Timer:
    def __init__(self, notifier: Proxy, seat: Proxy, seconds: float) -> None:
        self.is_idle, self.input_count = False, 0
        milliseconds = round(seconds * 1000)
        if notifier.interface == STANDARD:
            kind = "ext_idle_notification_v1"
            self._proxy = notifier.send("get_idle_notification", milliseconds, seat, makes=kind)
        else:
            kind = "org_kde_kwin_idle_timeout"
            self._proxy = notifier.send("get_idle_timeout", seat, milliseconds, makes=kind)
        self._proxy.on(idled=self._on_idled, resumed=self._on_resumed)

    def _on_idled(self) -> None:
        self.is_idle = True

    def _on_resumed(self) -> None:
        self.is_idle, self.input_count = False, self.input_count + 1

    def destroy(self) -> None:
        self._proxy.destroy()


class WaylandIdleness:
    def __init__(self) -> None:
        self._display = display = Display()
        self.name = STANDARD if display.offered(STANDARD) else KDE
        self._notifier, self._seat = display.bind(self.name), display.bind("wl_seat")
        self._timer: Timer | None = None
        self._desktop = Desktop()
        self.is_idle, self.input_count = False, 0

    def set_time(self, seconds: float) -> None:
        if self._timer:
            self._timer.destroy()
        self._timer = Timer(self._notifier, self._seat, seconds)
        self._timer.input_count = self.input_count

    def wait(self, timeout: float) -> None:
        assert self._timer
        if (self.is_idle, self.input_count) == (self._timer.is_idle, self._timer.input_count):
            self._display.wait(timeout)
        self.is_idle, self.input_count = self._timer.is_idle, self._timer.input_count

    def _has_inhibitor(self) -> bool:
        """Whether a surface inhibits idling.

        An inhibitor that starts after the desktop is idle sends no event, but it keeps a new timer
        from firing, so we try a short one.
        """
        probe, deadline = Timer(self._notifier, self._seat, PROBE_TIME), time.monotonic() + PATIENCE
        while (
            not (probe.is_idle or probe.input_count) and (left := deadline - time.monotonic()) > 0
        ):
            self._display.wait(left)
        probe.destroy()
        return not (probe.is_idle or probe.input_count)

    def is_inhibited(self) -> bool:
        return self._desktop.is_inhibited() or self._has_inhibitor()

    def is_in_use(self) -> bool:
        """Whether a fullscreen program has the focus.

        Wayland reports a held key only to the focused surface, so the ride checks for that itself.
        """
        if self._display.offered(kwin.GLOBAL):
            with closing(kwin.KWin()) as compositor:
                return compositor.is_fullscreen_focused()
        return wlroots.is_fullscreen_focused()

    def blanking_time(self) -> float | None:
        return power.blanking_time()
