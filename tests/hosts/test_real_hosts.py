"""An installed Passage under the real hosts, run by an unprivileged user."""

from contextlib import contextmanager

import pytest
from Xlib import X

from passage.install.xscreensaver import listing, prefs
from tests import rigs
from tests.hosts import rigs as hosts
from tests.hosts.rigs import CONFIG, MENU
from tests.hosts.test_install import READABLE

pytestmark = pytest.mark.full

# At the daemon's usual nice 10, the other tests could starve a ride that is compiling its shaders.
QUIET = "fade: False\nunfade: False\nsplash: False\nlock: False\nnice: 0\n"


def screen(display, left=0, right=None):
    return lambda: rigs.grab(display.screen().root)[:, left:right]


@contextmanager
def blanked(user, display, *how):
    """xscreensaver's daemon, with the screen blanked."""
    rigs.need("xscreensaver")
    where = {"DISPLAY": display.get_display_name()}
    with user.running("xscreensaver", "--no-splash", **where) as daemon:
        rigs.eventually(lambda: user.succeeds("xscreensaver-command", "-version", **where))
        user.run("xscreensaver-command", *how or ["-activate"], **where)
        yield daemon


def test_the_daemon_shows_the_ride_and_stops_it(installed, user, display):
    user.write_prefs(QUIET)
    user.run(installed, "install", "--select", "--speed", "150")
    with blanked(user, display) as daemon:
        rigs.assert_moving(screen(display))
        assert hosts.savers(daemon) == [["--root", "--speed", "150"]]
        user.run("xscreensaver-command", "-deactivate", DISPLAY=display.get_display_name())
        rigs.eventually(lambda: not hosts.savers(daemon))


def test_the_daemon_shows_a_ride_on_each_of_two_monitors(installed, user, display):
    rigs.need("xrandr")
    for name, place in ("left", "+0+0"), ("right", "+320+0"):
        monitor = [name, f"320/85x360/95{place}", "screen" if name == "left" else "none"]
        user.run("xrandr", "--setmonitor", *monitor, DISPLAY=display.get_display_name())
    user.write_prefs(QUIET)
    user.run(installed, "install", "--select")
    with blanked(user, display) as daemon:
        rigs.assert_moving(screen(display, 0, 320))
        rigs.assert_moving(screen(display, 320))
        assert len(hosts.savers(daemon)) == 2


@pytest.mark.parametrize("home", ["plain-", "with a space "])
def test_random_mode_does_not_skip_it(installed, new_user, display, home):
    user = new_user(home)
    user.write_prefs(f"{QUIET}mode: random\n")
    user.run(installed, "install")
    # Passage is first in this list. -select forces it; -next and -prev skip what random mode skips.
    with blanked(user, display, "-select", "1") as daemon:
        rigs.eventually(lambda: hosts.savers(daemon))
        user.run("xscreensaver-command", "-next", DISPLAY=display.get_display_name())
        rigs.eventually(lambda: not hosts.savers(daemon))
        user.run("xscreensaver-command", "-prev", DISPLAY=display.get_display_name())
        rigs.eventually(lambda: hosts.savers(daemon))
        rigs.assert_moving(screen(display))


def test_a_saver_chosen_from_the_stock_list_stays_chosen(installed, user, display):
    rigs.need("xscreensaver", "/usr/libexec/xscreensaver/deco")
    stock = [prefs.unescape(piece) for piece in prefs.stock_pieces()]
    user.write_prefs(f"{QUIET}mode: one\nselected: {stock.index(b'deco --root')}\n")
    user.run(installed, "install")
    with blanked(user, display) as daemon:
        rigs.eventually(lambda: "deco" in (each.name() for each in daemon.children(recursive=True)))


def slide_speed_to_its_start_and_save(user, display):
    name = display.get_display_name()
    preview = hosts.window_named("Settings Preview", name)
    user.run("xdotool", "mousemove", "--window", preview, 9, 9, "key", "alt+s", DISPLAY=name)

    def dialog():
        windows = display.screen().root.query_tree().children
        shown = (each for each in windows if each.get_attributes().map_state == X.IsViewable)
        return next((each for each in shown if each.get_wm_transient_for()), None)

    panel = rigs.eventually(dialog)
    size = panel.get_geometry()
    assert size.width <= 1366
    assert size.height <= 768 - 64  # room for a title bar and a task bar
    at = ["mousemove", "--window", panel.id]
    user.run(
        "xdotool", "windowmove", "--sync", panel.id, 0, 0, "windowfocus", panel.id, DISPLAY=name
    )
    user.run("xdotool", *at, 200, 83, "click", 1, "key", "Home", DISPLAY=name)
    user.run("xdotool", *at, size.width - 50, size.height - 20, "click", 1, DISPLAY=name)


def test_the_settings_panel_previews_and_saves_a_command_that_runs(installed, stage, user):
    rigs.need("xscreensaver-settings", "xdotool")
    options = ["--style", "wire", "--no-track", "--seed", "4294967295"]
    saved = ["--root", "--speed", "10", *options]
    user.write_prefs(f"{QUIET}mode: blank\n")
    user.run(installed, "install", "--select", *options)
    under = hosts.overlaid(stage, CONFIG)
    with rigs.xvfb("1366x768x24") as name, rigs.connected(name) as display:
        variables = {"DISPLAY": name, "NO_AT_BRIDGE": "1"}
        with user.running("xscreensaver-settings", "--debug", under=under, **variables):
            preview = hosts.window_named("Settings Preview", name)
            rigs.assert_moving(lambda: rigs.grab(display.create_resource_object("window", preview)))
            assert "window is open" in user.run(installed, "install")
            slide_speed_to_its_start_and_save(user, display)
            rigs.eventually(lambda: b"--speed" in user.prefs.read_bytes())
        written = user.prefs.read_bytes()
        assert listing.find(written).entry.arguments.split() == saved
        assert "window is open" not in user.run(installed, "install")
        assert user.prefs.read_bytes() == written
        with blanked(user, display) as daemon:
            rigs.assert_moving(screen(display))
            assert hosts.savers(daemon) == [saved]
    assert b"before Passage" not in written
    user.run(installed, "uninstall")
    assert prefs.mode(user.prefs.read_bytes()) == "blank"


@pytest.mark.parametrize("odd", READABLE)
def test_the_daemon_shows_the_ride_from_an_odd_file(installed, user, display, odd):
    user.write_prefs("")
    user.prefs.write_bytes(QUIET.encode() + READABLE[odd].replace(b"lock: True", b"nice: 1"))
    user.run(installed, "install", "--select")
    with blanked(user, display) as daemon:
        assert rigs.eventually(lambda: hosts.savers(daemon)) == [["--root"]]


def test_xsecurelock_shows_the_ride(installed, user, display):
    rigs.need("xsecurelock")
    variables = {"XSECURELOCK_SAVER": str(installed), "DISPLAY": display.get_display_name()}
    with user.running("xsecurelock", **variables) as lock:
        rigs.eventually(lambda: hosts.savers(lock))
        rigs.assert_moving(screen(display))


def test_mate_screensaver_shows_the_ride(stage, user, display):
    rigs.need("mate-screensaver", "dbus-run-session", "gsettings")
    session = """
        gsettings set org.mate.screensaver mode single
        gsettings set org.mate.screensaver themes "['screensavers-passage']"
        gsettings set org.mate.screensaver lock-enabled false
        mate-screensaver --no-daemon &
        until mate-screensaver-command --query | grep -q 'is inactive'; do sleep 0.2; done
        mate-screensaver-command --activate
        wait
    """
    variables = {
        "DISPLAY": display.get_display_name(),
        "GSETTINGS_BACKEND": "keyfile",
        "XDG_CURRENT_DESKTOP": "MATE",
        "NO_AT_BRIDGE": "1",
    }
    under = hosts.overlaid(stage, *MENU)
    with user.running("dbus-run-session", "sh", "-c", session, under=under, **variables) as mate:
        rigs.eventually(lambda: hosts.savers(mate))
        rigs.assert_moving(screen(display))


def test_the_daemon_shows_the_saved_look_despite_a_typo_in_the_entry(installed, user, display):
    user.write_prefs(QUIET)
    user.run(installed, "install", "--select")
    user.run(installed, "settings", "--colors", "lime", "--no-track")
    user.write_prefs(user.prefs.read_text().replace("--root", "--root --colors reed"))
    with blanked(user, display):
        rigs.assert_moving(screen(display))
        red, green, _ = screen(display)()[:250].mean(axis=(0, 1))
        assert green > 2 * red
