"""What `passage watch` costs while it waits, on each desktop."""

import tempfile
import time
from contextlib import ExitStack

import psutil

from tests import rigs
from tests.desktop import compositors
from tests.desktop import rigs as desks

DESKTOPS = {
    "X11": desks.desk,
    "GNOME": compositors.gnome,
    "KWin": compositors.kwin,
    "sway": compositors.sway,
}
SECONDS = 60


def waiting(*_):
    print("\n| waiting on | memory | share of a core |\n|---|---|---|")
    with ExitStack() as stack:
        home, watchers = stack.enter_context(tempfile.TemporaryDirectory()), {}
        for name, start in DESKTOPS.items():
            variables = {"HOME": home} | stack.enter_context(start()).variables
            process = stack.enter_context(rigs.riding("watch", "--idle", "10m", **variables))
            watchers[name] = psutil.Process(process.pid)
        time.sleep(3)
        before = {name: sum(each.cpu_times()[:4]) for name, each in watchers.items()}
        time.sleep(SECONDS)
        for name, each in watchers.items():
            share = (sum(each.cpu_times()[:4]) - before[name]) / SECONDS
            print(f"| {name} | {each.memory_info().rss / 1e6:.0f} MB | {share:.2%} |", flush=True)
