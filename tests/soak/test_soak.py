"""`passage soak`, on sound rides and on rides with a fault planted in them."""

import io
import json
import os
import pty
import re
import signal
import subprocess
import termios
from base64 import b64decode
from pathlib import Path

import pytest
from PIL import Image

from tests import rigs
from tests.faults.rigs import PIPES, host, planted, refusal

SMALL = ["--seed", "1", "--quality", "low"]

FLOAT32_POSITION = """
    import numpy as np
    from passage.tunnel.tunnel import Tunnel
    frame = Tunnel.frame
    Tunnel.frame = lambda self, time: frame(self, int(np.float32(time)))
"""
# sin(n / (a + b * sin(n / c))): harmless to look at, and ever tighter as n grows.
CHIRP = """
    import numpy as np
    from passage.tunnel.planner import Planner
    leg = Planner.leg
    def chirped(self, slot):
        pieces, start = leg(self, slot), slot.number * 40
        n = start + np.arange(len(pieces[0].heading)) / 20
        turn = 0.3 * np.sin(n / (4 + np.sin(n / 100))) * np.hanning(len(n))
        return [pieces[0]._replace(heading=pieces[0].heading + turn), *pieces[1:]]
    Planner.leg = chirped
"""
NAN_COLOUR = """
    from passage.tunnel.colour import Colours
    along = Colours.along
    def spoilt(self, times):
        colours = along(self, times)
        colours["hoopColour"][5] = float("nan")
        return colours
    Colours.along = spoilt
"""
FROZEN = """
    from functools import cache
    from passage.player.painter import Painter
    from passage.player.playback import Playback
    draw, frame = Painter.draw, Playback.frame
    first = cache(frame)
    def stuck(painter, view):
        Playback.frame = first
        draw(painter, view)
        Playback.frame = frame
    Painter.draw = stuck
"""
# Keeps the spot checks quick in tests that are not about them.
FEW_SPOTS = """
    from passage.soak import run
    run.AGES, run.SPOT_FPS = {"start": 0}, 2
"""


def after_each_frame(statement):
    """Code that runs the statement after each frame, which `n` counts."""
    return f"""
    import os, threading, time
    from itertools import count
    from passage.gl import GL
    from passage.player.painter import Painter
    from passage.player.playback import Playback
    draw, counter, kept = Painter.draw, count(), []
    def spoilt(painter, view):
        draw(painter, view)
        n = next(counter)
        {statement}
    Painter.draw = spoilt
    """


def soak(folder, code, *words, **variables):
    """The finished process, and its JSON."""
    command = [*planted(code), "soak", *SMALL, "--report", str(folder), *map(str, words)]
    done = subprocess.run(command, env=rigs.environment(**variables), timeout=300, **PIPES)
    assert done.stderr == ""
    return done, json.loads((folder / "soak.json").read_text())


def named_faults(folder, code, *words, **variables):
    done, report = soak(folder, code, "--fast", *words, **variables)
    verdict = done.stdout.splitlines()[-1]
    assert done.returncode == 1 and verdict.startswith("FAILED") and not report["passed"]
    return dict(re.findall(r"[:;] ([\w ]+) \((.*?)\)", verdict))


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """A short soak through the X11 backend, reported to a folder with an awkward name."""
    folder = tmp_path_factory.mktemp("soak") / "<b>&é"
    with rigs.xvfb("96x54x24") as name:
        return folder, *soak(folder, "", "--root", "--fast", "--duration", "30", DISPLAY=name)


@pytest.mark.xdist_group("sound soak")
@pytest.mark.full
def test_a_sound_ride_passes_with_every_frame_drawn_and_everything_watched(sound):
    _, done, report = sound
    assert done.returncode == 0, done.stdout
    assert report["passed"] and report["complete"] and report["frames"] == 30 * 60
    assert list(report["spots"])[1:] == ["12 hours", "30 days", "1 year", "10 years", "100 years"]
    for name in ("frozen for", "threads", "X server memory"):
        assert re.search(rf"^{name} .* ok$", done.stdout, re.MULTILINE)


@pytest.mark.xdist_group("sound soak")
@pytest.mark.full
def test_a_short_run_says_what_it_could_not_judge_and_how_long_a_run_would(sound):
    _, done, report = sound
    verdict = done.stdout.splitlines()[-1]
    assert verdict.startswith("PASSED, but too short") and "--duration 18m" in verdict
    assert "curvature" in verdict and "frame time" in verdict and "memory" not in verdict
    assert re.search("^curvature .* too short +in bounds$", done.stdout, re.MULTILINE)
    assert "curvature" in report["unjudged"] and report["verdict"] == verdict


@pytest.mark.xdist_group("sound soak")
@pytest.mark.full
def test_the_page_holds_its_own_plots_and_pictures_and_keeps_text_as_text(sound):
    folder, _, report = sound
    page = (folder / "soak.html").read_text()
    assert page.count("<svg") == sum(check["highest"] > 0 for check in report["checks"].values())
    assert "&lt;b&gt;&amp;é" in page and "<b>" not in page
    sources = re.findall(r'(?:src|href)="([^"]*)"', page)
    pictures = [b64decode(source.removeprefix("data:image/jpeg;base64,")) for source in sources]
    assert len(set(pictures)) > 12
    assert {Image.open(io.BytesIO(picture)).size for picture in pictures} == {(96, 54)}


@pytest.mark.full
def test_a_float32_position_is_named_as_jerk_from_twelve_hours_on(tmp_path):
    assert "12 hours" in named_faults(tmp_path, FLOAT32_POSITION, "--duration", 1)["camera jerk"]


@pytest.mark.full
def test_a_chirped_curve_is_named_though_it_starts_well(tmp_path):
    where = named_faults(tmp_path, CHIRP, "--duration", 1)["curvature"]
    assert "12 hours" in where and "start" not in where and "the run" not in where


@pytest.mark.full
def test_leaks_of_memory_files_and_threads_are_named(tmp_path):
    leak = after_each_frame(
        "kept.append(os.urandom(300_000));"
        "n % 30 or os.dup(2);"
        "n % 30 or threading.Thread(target=time.sleep, args=(999,), daemon=True).start()"
    )
    faults = named_faults(tmp_path, FEW_SPOTS + leak, "--duration", 9)
    assert set(faults) == {"memory", "open files", "threads"}


@pytest.mark.full
def test_a_leak_in_the_x_server_is_named(tmp_path):
    connect = "\n    from Xlib.display import Display; x = Display(); root = x.screen().root"
    leak = after_each_frame(
        "p = root.create_pixmap(256, 256, 24); p.fill_rectangle(p.create_gc(), 0, 0, 256, 256);"
        "x.sync()"
    )
    with rigs.xvfb("96x54x24") as name:
        words = "--root", "--duration", 9
        faults = named_faults(tmp_path, FEW_SPOTS + connect + leak, *words, DISPLAY=name)
    assert set(faults) == {"X server memory"}


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("frozen for", FROZEN),
        ("frozen for", after_each_frame("painter.playback.clock.time = 0")),
        ("black for", after_each_frame("n > 70 and GL.glClear(GL.GL_COLOR_BUFFER_BIT)")),
        (
            "blown out",
            after_each_frame(
                "n > 70 and (GL.glClearColor(1, 1, 1, 1), GL.glClear(GL.GL_COLOR_BUFFER_BIT))"
            ),
        ),
        ("GL errors", after_each_frame("n == 70 and GL.glEnable(0)")),
        ("NaN", NAN_COLOUR),
    ],
    ids=["frozen", "stuck clock", "black", "blown out", "GL error", "NaN"],
)
@pytest.mark.full
def test_a_spoilt_picture_is_named(tmp_path, name, fault):
    assert "the run" in named_faults(tmp_path, FEW_SPOTS + fault, "--duration", 3)[name]


def test_a_crash_still_gives_the_report_so_far(tmp_path):
    crash = after_each_frame("n == 150 and 1 / 0")
    done, report = soak(tmp_path, FEW_SPOTS + crash, "--fast", "--duration", 10)
    assert done.returncode == 1 and "INCOMPLETE: crashed with ZeroDivisionError" in done.stdout
    assert report["seconds"] == pytest.approx(2)


@pytest.mark.full
def test_a_soak_in_real_time_in_its_own_window_lasts_its_duration(display, tmp_path):
    words = "--window", "--geometry", "160x90", "--duration", 2, "--max-fps", 10
    done, report = soak(tmp_path, FEW_SPOTS, *words, DISPLAY=display.get_display_name())
    assert done.returncode == 0, done.stdout
    assert report["seconds"] >= 2 and report["frames"] <= 10 * report["seconds"] + 2
    assert "160x90" in report["about"]["Drawn"] and "X server memory" in report["checks"]


@pytest.mark.parametrize("place", ["--root", "--window"])
@pytest.mark.full
def test_a_soak_goes_on_when_the_server_blanks_the_screen(display, tmp_path, place):
    from Xlib import X  # which needs Linux

    display.force_screen_saver(X.ScreenSaverActive)
    display.sync()
    words = place, "--fast", "--duration", 1, "--geometry", "160x90"
    _, report = soak(tmp_path, FEW_SPOTS, *words, DISPLAY=display.get_display_name())
    assert report["frames"] == 60
    assert display.screen().root.screensaver_query_info().state, "it woke the screen"
    display.force_screen_saver(X.ScreenSaverReset)


@pytest.mark.parametrize(
    ("cause", "place"),
    [
        *((cause, "--root") for cause in ("SIGINT", "SIGTERM", "window", "server")),
        *(("server", place) for place in ("--window", "--fullscreen")),
    ],
)
@pytest.mark.full
def test_a_soak_that_is_cut_short_reports_so_far_as_incomplete(tmp_path, cause, place):
    words = ["soak", place, "--fast", "--duration", "12h", "--report", tmp_path]
    command = [*planted(FEW_SPOTS), *words]
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    with rigs.x_server(["Xvfb", "-screen", "0", "96x54x24"]) as (name, server):
        from passage.platforms.x11.connection import disconnect  # which needs Linux

        display = rigs.Display(name)
        window = rigs.own_window(display, *(96, 54) if place == "--root" else (9, 9))
        env = rigs.environment(**host(window))
        with rigs.running([*command, *SMALL], env=env, **PIPES | {"stderr": terminal}) as process:
            os.close(terminal)
            rigs.eventually(lambda: re.search(rb"[1-9]\d* of 43200 s", os.read(screen, 4096)))
            if cause == "window":
                window.destroy()
                window.display.flush()
            elif cause == "server":
                server.terminate()
            else:
                process.send_signal(getattr(signal, cause))
            table = process.communicate(timeout=60)[0]
        disconnect(display)
    os.close(screen)
    assert process.returncode == 1 and re.search(f"^INCOMPLETE: .*{cause}", table, re.MULTILINE)
    report = json.loads((tmp_path / "soak.json").read_text())
    assert not report["complete"] and not report["passed"] and "curvature" in report["checks"]
    assert "INCOMPLETE" in (tmp_path / "soak.html").read_text()


@pytest.mark.full
def test_a_soak_of_a_hidden_window_can_still_be_stopped(display, tmp_path):
    window = rigs.own_window(display)
    window.unmap()
    display.sync()
    with rigs.riding("soak", "--duration", 1, "--report", tmp_path, **host(window)) as process:
        status = Path(f"/proc/{process.pid}/status")
        handled = 1 << signal.SIGTERM - 1
        rigs.eventually(lambda: int(re.search(r"SigCgt:(.*)", status.read_text())[1], 16) & handled)
        process.terminate()
        assert "INCOMPLETE" in process.communicate(timeout=60)[0]
    assert json.loads((tmp_path / "soak.json").read_text())["frames"] == 0


@rigs.linux_only
@pytest.mark.full
def test_a_report_that_cannot_be_written_is_refused_before_the_run():
    assert "cannot write in /proc" in refusal(1, "soak", "--duration", "12h", "--report", "/proc")


@pytest.mark.full
def test_a_second_report_does_not_replace_the_first(tmp_path):
    (tmp_path / "soak.json").write_text('"twelve hours"')
    assert soak(tmp_path, FEW_SPOTS, "--fast", "--duration", "1")[1] == "twelve hours"
    assert json.loads((tmp_path / "soak-2.json").read_text())["frames"] == 60
    assert (tmp_path / "soak-2.html").exists()
