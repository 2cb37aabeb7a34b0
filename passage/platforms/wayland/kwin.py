"""Asks KWin about its windows.

KWin allows only Plasma's own programs to use its Wayland protocol for listing windows. But any
program may have it run a short script, which sends its answer over D-Bus.
"""

import json
import os
import tempfile
from contextlib import suppress
from typing import Any

from passage.platforms.dbus.bus import PATIENCE, Bus, service
from passage.platforms.monitors import Area

GLOBAL = "org_kde_plasma_shell"  # only KWin offers it
SCRIPTING = service("org.kde.KWin", "/Scripting", "org.kde.kwin.Scripting")
SCRIPT_PATHS = ("/Scripting/Script{}", "/{}")  # in KWin 6, and in 5

# These are JavaScript for both KWin 5 and KWin 6, which name some things differently. A layer
# such as our own wallpaper also counts as a normal window, but cannot be moved.
IS_FULLSCREEN_FOCUSED = "(workspace.activeWindow || workspace.activeClient || {}).fullScreen"
OPAQUE_WINDOWS = """
(workspace.windowList ? workspace.windowList() : workspace.clientList())
    .filter(w => w.dock || w.normalWindow && w.moveableAcrossScreens)
    .filter(w => !w.minimized && w.opacity == 1)
    .filter(w => w.onAllDesktops || w.desktop === workspace.currentDesktop
        || (w.desktop === undefined && w.desktops.includes(workspace.currentDesktop)))
    .filter(w => !w.activities.length || w.activities.includes(workspace.currentActivity))
    .map(w => [w.x, w.y, w.width, w.height].map(Math.round))
"""


class KWin:
    def __init__(self) -> None:
        self._bus = Bus()

    def _evaluate(self, expression: str) -> Any:
        """The value of some JavaScript, or None if KWin does not answer."""
        bus, name, answers = self._bus, f"passage-{os.getpid()}", []
        with (
            suppress(OSError),
            tempfile.NamedTemporaryFile("w", dir="/dev/shm", suffix=".js") as script,
        ):
            answer = f"JSON.stringify([{expression}])"
            script.write(f'callDBus("{bus.name}", "/", "org.passage", "Answer", {answer});')
            script.flush()
            list(bus.signals())  # drop older ones, which would cut the wait for our answer short
            number = bus.call(SCRIPTING, "loadScript", "ss", script.name, name)
            if number is not None and number >= 0:
                for path in SCRIPT_PATHS:
                    bus.call(
                        service("org.kde.KWin", path.format(number), "org.kde.kwin.Script"), "run"
                    )
                answers = [body[0] for member, body in bus.signals(PATIENCE) if member == "Answer"]
            bus.call(SCRIPTING, "unloadScript", "s", name)
        return json.loads(answers[-1])[0] if answers else None

    def is_fullscreen_focused(self) -> bool:
        return bool(self._evaluate(IS_FULLSCREEN_FOCUSED))

    def opaque_windows(self) -> list[Area]:
        """Return the areas of the opaque windows and panels on the current virtual desktop."""
        return [Area(*numbers) for numbers in self._evaluate(OPAQUE_WINDOWS) or ()]

    def close(self) -> None:
        self._bus.close()
