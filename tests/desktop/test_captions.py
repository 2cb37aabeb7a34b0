"""The hint, and the --fps readout."""

import signal
from collections import Counter

import numpy as np
import psutil

from passage.ui.captions import readout_anchor
from tests import rigs
from tests.desktop.rigs import STEADY

RED_RIDE = ("--colors", "ff0000", "--no-track", "--glow", "0", "--style", "wire")


def has_text(picture):
    """A card is the one thing that is blue in a red ride."""
    return (picture[..., 2].astype(int) - picture[..., 0] > 5).mean() > 0.1


def test_a_hint_comes_and_goes_at_the_start(desk):
    with desk.window(*RED_RIDE) as (_, window):
        rigs.eventually(lambda: has_text(desk.look(window)[120:]))
        rigs.eventually(lambda: not has_text(desk.look(window)[120:]))


def test_fps_shows_in_a_hosts_window_and_sigusr1_changes_the_seed_there(display):
    window = rigs.own_window(display)
    where = ("--window-id", window.id, "--display", display.get_display_name())

    def seed_ink():
        return (rigs.grab(window)[112:128, 100:200].min(axis=-1) > 150).sum()

    with rigs.riding(*where, "--fps", *STEADY, *RED_RIDE) as process:
        rigs.eventually(lambda: has_text(rigs.grab(window)))
        one_digit = seed_ink()
        process.send_signal(signal.SIGUSR1)
        rigs.eventually(lambda: seed_ink() > 3 * one_digit)


def test_without_captions_pillow_is_never_loaded(display):
    window = rigs.own_window(display)
    with rigs.riding("--window-id", window.id, DISPLAY=display.get_display_name()) as process:
        rigs.assert_moving(lambda: rigs.grab(window))
        loaded = " ".join(each.path for each in psutil.Process(process.pid).memory_maps())
    assert "/numpy/" in loaded and "/PIL/" not in loaded


def test_the_readout_does_not_burn_in_overnight():
    places = np.array([readout_anchor(minute * 60) for minute in range(12 * 60)])
    assert places.min() >= 0 and places.max() <= 1
    minutes = Counter(map(tuple, (places * (1920, 1080) // 16).tolist()))  # by letter-sized cell
    assert max(minutes.values()) <= 5
