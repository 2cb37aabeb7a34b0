"""Passage in windows of its own, with nothing but an X server."""

import pytest
from Xlib import XK, X

from tests import rigs
from tests.faults.rigs import ending


@pytest.mark.parametrize("words", ["--geometry 320x180+0+0", "--fullscreen"])
def test_it_rides_until_q_is_pressed(display, words):
    display.xtest_fake_input(
        X.MotionNotify, x=100, y=100
    )  # with no manager, keys go to the pointer
    with rigs.riding(*words.split(), "--seed", 1, DISPLAY=display.get_display_name()) as process:
        rigs.assert_moving(lambda: rigs.grab(display.screen().root)[:180, :320])
        for kind in (X.KeyPress, X.KeyRelease):
            display.xtest_fake_input(kind, display.keysym_to_keycode(XK.XK_q))
        display.sync()
        assert ending(process) == ("", 0)
