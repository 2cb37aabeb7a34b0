"""What an X window manager says of itself, in properties of the root window."""

from contextlib import closing, suppress

from Xlib import Xatom, error

from passage.platforms.x11.connection import Connection, connect, read_property, watching_server

CHECK = "_NET_SUPPORTING_WM_CHECK"  # names a window that lives as long as the manager


def _is_running(display: Connection) -> bool:
    if named := read_property(display, display.screen().root, CHECK, Xatom.WINDOW):
        with suppress(error.BadWindow):
            window = display.create_resource_object("window", named[0])
            return bool(read_property(display, window, CHECK, Xatom.WINDOW))
    return False


def supports(display: Connection, name: str) -> bool:
    known = read_property(display, display.screen().root, "_NET_SUPPORTED", Xatom.ATOM)
    return display.get_atom(name) in known and _is_running(display)


def forget_dead_manager() -> None:
    """Remove the _NET_SUPPORTING_WM_CHECK property that a killed window manager has left.

    If GLFW 3.4 finds a stale one, it leaves its X error handler installed, and later aborts.
    """
    with watching_server(), closing(connect()) as display:
        display.grab_server()  # so that a new manager cannot set the property in between
        if not _is_running(display):
            display.screen().root.delete_property(display.get_atom(CHECK))
        display.ungrab_server()
        display.sync()


def is_fullscreen_focused(display: Connection) -> bool:
    if active := read_property(display, display.screen().root, "_NET_ACTIVE_WINDOW", Xatom.WINDOW):
        with suppress(error.BadWindow):  # no window is active, or it has just been destroyed
            window = display.create_resource_object("window", active[0])
            states = read_property(display, window, "_NET_WM_STATE", Xatom.ATOM)
            return display.get_atom("_NET_WM_STATE_FULLSCREEN") in states
    return False
