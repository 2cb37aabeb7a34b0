"""An X screen's monitors, and whether they are showing anything."""

from contextlib import suppress

from Xlib import error
from Xlib.ext import dpms, randr, screensaver

from passage.platforms.monitors import Area, Monitor
from passage.platforms.x11.connection import Connection, Window

CHANGES = randr.RRScreenChangeNotifyMask | randr.RRCrtcChangeNotifyMask
CHANGE_EVENTS = ("ScreenChangeNotify", "CrtcChangeNotify")


def _rates(display: Connection, root: Window) -> dict[int, float]:
    """The refresh rate of each output that is on. A virtual server's modes have none."""
    resources = root.xrandr_get_screen_resources_current()
    modes = {m.id: m.dot_clock / (m.h_total * m.v_total) for m in resources.modes if m.v_total}
    crtcs = (display.xrandr_get_crtc_info(c, resources.config_timestamp) for c in resources.crtcs)
    return {output: modes.get(crtc.mode, 0.0) for crtc in crtcs for output in crtc.outputs}


def monitors(display: Connection, root: Window) -> list[Monitor]:
    """Return the monitors: the primary one, and then the others by name.

    After this call, any change to them sends one of CHANGE_EVENTS.
    """
    found = []
    if hasattr(root, "xrandr_get_monitors"):
        root.xrandr_select_input(CHANGES)
        try:
            rates = _rates(display, root)
        except error.XError:  # a monitor went while we asked, and an event will follow
            rates = {}
        for each in root.xrandr_get_monitors().monitors:
            area = Area(each.x, each.y, each.width_in_pixels, each.height_in_pixels)
            # Despite its name, python-xlib's `crtcs` field lists outputs.
            refresh = rates.get(each.crtcs[0], 0.0) if each.crtcs else 0.0
            found.append(
                (not each.primary, Monitor(display.get_atom_name(each.name), area, refresh))
            )
    whole = root.get_geometry()
    ordered = [monitor for _, monitor in sorted(found)]
    return ordered or [Monitor("screen", Area(0, 0, whole.width, whole.height), 0.0)]


def is_dark(display: Connection, root: Window) -> bool:
    """Whether the server has blanked the screen or switched the monitors off."""
    with suppress(error.BadAccess):  # as over `ssh -X`
        if display.has_extension(screensaver.extname):
            saver = root.screensaver_query_info()
            # An external saver is a program such as xss-lock, which may be what is showing our
            # ride.
            if saver.state == screensaver.StateOn and saver.kind != screensaver.KindExternal:
                return True
        if display.has_extension(dpms.extname):
            power = display.dpms_info()
            return bool(power.state) and power.power_level != dpms.DPMSModeOn
    return False
