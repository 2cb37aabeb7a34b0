"""Ways to run the real Passage with something planted in it, and to read how it failed."""

import select
import subprocess
import sys
import tempfile
import textwrap
from collections import namedtuple
from contextlib import contextmanager
from pathlib import Path

from tests import rigs

PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
PATIENCE = 30  # s

Drawn = namedtuple("Drawn", "seed time width height detail clock")

TAP = """
import time
from passage.player.painter import Painter
draw, log = Painter.draw, open({path!r}, "w", buffering=1)
def tapped(painter, view):
    draw(painter, view)
    playback, detail = painter.playback, round(100 * painter.detail.wanted)
    print(playback.seed, playback.clock.time, *view[1:3], detail, time.monotonic_ns(), file=log)
Painter.draw = tapped
"""


def planted(code):
    """The command that runs `code`, and then Passage."""
    main = "from passage.__main__ import main; main()"
    return [sys.executable, "-c", f"{textwrap.dedent(code)}\n{main}"]


def host(window, **variables):
    """The environment that xscreensaver gives to a hack."""
    named = {"DISPLAY": window.display.get_display_name(), "XSCREENSAVER_WINDOW": hex(window.id)}
    return named | variables


@contextmanager
def drawing(window, *words, **variables):
    """Passage, once it is seen moving in the window."""
    with rigs.riding("--root", "--seed", 1, *words, **host(window, **variables)) as process:
        rigs.assert_moving(lambda: rigs.grab(window))
        yield process


@contextmanager
def tapped(window, *words, code="", **variables):
    """Yields Passage, drawing in the window, and a function that lists its frames so far.

    With no window, it draws where the words and variables say. It runs `code` first.
    """
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "frames")
        log.touch()

        def frames():
            return [Drawn(*map(int, line.split())) for line in log.read_text().split("\n")[:-1]]

        if window:
            words, variables = ("--root", *words), host(window, **variables)
        command = [*planted(TAP.format(path=str(log)) + textwrap.dedent(code)), "--seed", 1, *words]
        with rigs.running(command, env=rigs.environment(**variables), **PIPES) as process:
            rigs.eventually(lambda: frames() or process.poll() is not None)
            assert frames(), process.communicate()
            yield process, frames


def wait_for_more(frames, count=3):
    wanted = len(frames()) + count
    rigs.eventually(lambda: len(frames()) >= wanted)


def ending(process):
    """All that it printed, and its exit status."""
    return "".join(process.communicate(timeout=PATIENCE)), process.returncode


def assert_silent(process):
    """That it is still running, and has had nothing to say."""
    assert process.poll() is None, ending(process)
    process.terminate()
    assert ending(process)[0] == ""


def only_line(said):
    assert said.startswith("passage: ") and said.count("\n") == 1, said
    assert "unexpected" not in said
    return said


def complaint(*words, **variables):
    """The one line with which a hosted Passage fails. The pause after it is cut short."""
    with rigs.riding(*words, **variables) as process:
        assert select.select([process.stderr], [], [], PATIENCE)[0], "it did not complain"
        first = process.stderr.readline()
        process.terminate()
        return only_line(first + process.stderr.read() + process.stdout.read())


def refusal(status, *words, **variables):
    """The one line with which a command fails."""
    done = rigs.passage(*words, **variables)
    assert (done.returncode, done.stdout) == (status, ""), done.stderr
    return only_line(done.stderr)
