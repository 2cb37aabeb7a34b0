"""The governor, fed the costs of made-up machines a second at a time."""

import sys
from itertools import pairwise

import pytest

from passage.platforms.power import on_battery
from passage.player.governor import Governor
from passage.settings.options import Settings
from passage.settings.times import SECOND

SHARES = {"low": 0.7, "medium": 0.835, "high": 1, "ultra": 5}  # of a full frame's cost


def ride(cpu, seconds=600, gpu=0.0, refresh=0.0, held=None, unplugged=lambda: False, **options):
    """Each second's step and load.

    A full frame costs `cpu` and `gpu` seconds, and with no `gpu` the processor draws it. `held` is
    the most frames that something else allows; if it does, the machine is crowded. Each may be a
    function of the second.
    """

    def now(value):
        return value(second) if callable(value) else value

    governor = Governor(Settings(**options), not gpu, unplugged, lambda: bool(now(held)))
    governor.start_over(refresh)
    history = []
    for second in range(seconds):  # noqa: B007 (`now` reads it)
        step = governor.step
        share = SHARES[step.quality] * step.resolution**2
        own, drawing = now(cpu) * (1 if gpu else share), now(gpu) * share
        fps = min(step.fps or 1e9, 1 / max(own, drawing), now(held) or 1e9)
        history.append((step, fps * own))
        governor.review(fps * own, fps, drawing)
    return history


def steps(history):
    return {step[:3] for step, _ in history}


def changes(history):
    return sum(one != other for (one, _), (other, _) in pairwise(history))


def during(start, end, value, otherwise=None):
    return lambda second: value if start <= second < end else otherwise


def test_a_fast_machine_keeps_the_full_look_at_60():
    assert steps(ride(0.0005)) == {(60, "high", 1.0)}


@pytest.mark.parametrize("cost", [0.006, 0.013, 0.03, 0.1])
def test_any_machine_soon_settles_near_half_a_core(cost):
    history = ride(cost)[20:]
    assert max(load for _, load in history) <= (0.65 if history[0][0][:2] == (30, "high") else 0.55)
    assert changes(history) == 0


def test_frame_rate_goes_first_then_detail_then_resolution():
    settled = [ride(0.0005, gpu=cost)[-1][0][:3] for cost in (0.025, 0.04, 0.08)]
    assert settled == [(30, "high", 1.0), (30, "medium", 1.0), (30, "low", 0.7)]


def test_auto_is_ultra_only_on_a_gpu_with_mains_power_and_time_for_it():
    def settled(gpu, **machine):
        history = ride(0.0005, gpu=gpu, refresh=60, **machine)[20:]
        assert changes(history) == 0
        return history[0][0][:2]

    assert (settled(0.001), settled(0.003)) == ((60, "ultra"), (60, "high"))
    assert settled(0.001, unplugged=lambda: True) == (30, "high")
    assert settled(0.0) == (60, "high")


def test_ultra_is_given_up_while_it_is_too_dear_and_then_regained():
    history = ride(0.0005, gpu=during(60, 95, 0.003, 0.001), refresh=60)
    assert [history[second][0].quality for second in (59, 70, 115)] == ["ultra", "high", "ultra"]


def test_software_rendering_is_never_stretched():
    assert {step.resolution for step, _ in ride(0.1)} == {1.0}


@pytest.mark.parametrize("refresh", [0, 60, 144])
def test_a_slow_gpu_gets_a_rate_that_it_can_hold_and_keeps_it(refresh):
    history = ride(0.0005, 3600, gpu=0.03, refresh=refresh)[20:]
    assert history[0][0].fps <= 30 and changes(history) == 0


@pytest.mark.parametrize("cheap", [0.002, 0.003, 0.004, 0.006, 0.01])
def test_cheap_and_dear_chapters_do_not_make_it_hunt(cheap):
    history = ride(lambda second: cheap * (1, 2.5)[second // 30 % 2], 3600)
    assert changes(history[120:]) <= 8


@pytest.mark.parametrize("usual", [0.001, 0.008, 0.011])
@pytest.mark.parametrize("cause", [0.03, 0.2])
def test_it_is_back_at_its_best_within_20_seconds_of_dear_frames(usual, cause):
    history = ride(during(60, 95, cause, usual))
    assert history[90][0] != history[59][0]
    assert steps(history[115:]) == {history[59][0][:3]}


@pytest.mark.parametrize("gpu", [0.0, 0.002])
@pytest.mark.parametrize("fps", [1, 8, 50])
def test_busy_neighbours_and_a_dark_monitor_cost_nothing_however_often(gpu, fps):
    def held(second):
        return fps if second // 40 % 2 else None

    def cpu(second):  # sharing a core makes the same work take longer
        return (0.0005 if gpu else 0.011) * (1.5 if held(second) else 1)

    assert changes(ride(cpu, gpu=gpu, held=held)[10:]) == 0


@pytest.mark.parametrize(
    ("refresh", "rate"),
    [(59.94, 59.94), (60.05, 60.05), (75, 37.5), (90, 45), (144, 48), (165, 55)],
)
def test_every_frame_lasts_a_whole_number_of_refreshes(refresh, rate):
    assert ride(0.0005, refresh=refresh)[-1][0].fps == pytest.approx(rate)
    for step, _ in ride(0.1, refresh=refresh):
        assert refresh / step.fps == pytest.approx(round(refresh / step.fps))


@pytest.mark.parametrize("quality", ["auto", "high"])
def test_a_gpu_with_time_to_spare_and_mains_power_uses_the_screens_full_rate(quality):
    def rate(gpu=0.001, **machine):
        gpu /= SHARES["ultra"] if quality == "auto" else 1
        return ride(0.0004, gpu=gpu, refresh=144, quality=quality, **machine)[-1][0].fps

    assert (rate(), rate(0.006), rate(0.012)) == (144, 72, 48)
    assert (rate(unplugged=lambda: True), rate(max_fps=100), rate(max_fps=60)) == (28.8, 72, 48)


def test_a_named_quality_or_no_cap_is_left_alone():
    assert steps(ride(0.1, quality="high")) == {(60, "high", 1.0)}
    assert steps(ride(0.1, gpu=0.2, quality="high", max_fps=20)) == {(20, "high", 1.0)}
    assert steps(ride(0.1, max_fps=0)) == {(0, "high", 1.0)}


def test_on_battery_it_caps_at_30_unless_told_otherwise():
    answers = iter([True, True, False])
    history = ride(0.0005, 40, unplugged=lambda: next(answers))
    assert [history[second][0].fps for second in (2, 25, 35)] == [30, 30, 60]
    assert ride(0.0005, unplugged=lambda: True, max_fps=90)[-1][0].fps == 90


def test_one_costly_second_is_soon_forgiven():
    history = ride(during(5, 6, 0.02, 0.0005), 120)
    assert (history[7][0].fps, history[20][0].fps) == (30, 60)


@pytest.mark.skipif(sys.platform != "linux", reason="reads Linux's list of power supplies")
def test_only_the_computers_own_battery_counts(tmp_path):
    def supply(name, *facts):
        (tmp_path / name).mkdir(exist_ok=True)
        (tmp_path / name / "uevent").write_text("".join(f"POWER_SUPPLY_{f}\n" for f in facts))
        return on_battery(tmp_path)

    assert not on_battery(tmp_path / "absent")
    assert not supply("hidpp_battery_0", "SCOPE=Device", "STATUS=Discharging")
    assert not supply("BAT0", "STATUS=Charging")
    assert supply("BAT0", "STATUS=Discharging")


@pytest.mark.parametrize("where", ["in the swap", "in a thread of its own"])
def test_a_driver_that_spins_beside_an_idle_gpu_costs_no_detail(where):
    """NVIDIA's may keep a core busy until the screen is ready, however cheap the frame was."""
    now = 0
    governor = Governor(Settings(), False, lambda: False, lambda: False, cpu_clock=lambda: now)
    governor.start_over(60.0)
    for _ in range(6000):
        wait = round(SECOND / governor.step.fps) - SECOND // 2000
        now += SECOND // 2000
        with governor.presenting():
            now += wait * (where == "in the swap")
        now += wait * (where != "in the swap")
        governor.count_frame(now, 0.001 * governor.wants_gpu_time)
    assert governor.step[:3] == (
        (60, "ultra", 1.0) if where == "in the swap" else (30, "high", 1.0)
    )
