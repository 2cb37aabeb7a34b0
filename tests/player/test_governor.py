"""The governor, fed the costs of made-up machines a second at a time."""

import sys
from itertools import pairwise

import pytest

from passage.player.governor import DETAIL, Governor, on_battery
from passage.settings.options import Settings


def ride(cpu, seconds=600, gpu=0.0, software=False, unplugged=lambda: False, **options):
    """Each second's step and load, where a full frame costs `cpu(second)` and `gpu` seconds."""
    governor = Governor(Settings(**options), software, unplugged)
    history = []
    for second in range(seconds):
        step = governor.step
        share = (0.3 + 0.7 * DETAIL[step.quality]) * step.resolution**2
        fps = min(step.fps or 1e9, 1 / (max(cpu(second), gpu) * share))
        history.append((step, fps * cpu(second) * share))
        governor.review(history[-1][1], fps)
    return history


def changes(history):
    return sum(one != other for (one, _), (other, _) in pairwise(history))


def test_a_fast_machine_keeps_the_full_look_at_60():
    assert {step[:3] for step, _ in ride(lambda _: 0.0005)} == {(60, "high", 1.0)}


@pytest.mark.parametrize("software", [False, True])
@pytest.mark.parametrize("cost", [0.006, 0.013, 0.03, 0.1])
def test_any_machine_soon_settles_under_half_a_core(cost, software):
    history = ride(lambda _: cost, software=software)[20:]
    assert max(load for _, load in history) <= 0.55
    assert changes(history) == 0


def test_frame_rate_goes_first_then_detail_then_resolution():
    settled = [ride(lambda _, cost=cost: cost)[-1][0][:3] for cost in (0.008, 0.014, 0.04)]
    assert settled == [(30, "high", 1.0), (30, "medium", 1.0), (30, "low", 0.7)]


def test_software_rendering_is_never_stretched():
    assert {step.resolution for step, _ in ride(lambda _: 0.1, software=True)} == {1.0}


def test_a_slow_gpu_gets_a_rate_that_it_can_hold():
    history = ride(lambda _: 0.0005, 3600, gpu=0.03)
    assert sum(step.fps == 30 for step, _ in history) > 3500
    assert changes(history) < 10


def test_cheap_and_dear_chapters_do_not_make_it_hunt():
    assert changes(ride(lambda second: (0.004, 0.013)[second // 30 % 2], 3600)) <= 2


def test_it_recovers_when_the_machine_does():
    history = ride(lambda second: 0.02 if second < 60 else 0.001, 3600)
    assert history[50][0].quality != "high"
    assert history[-1][0][:2] == (60, "high")


def test_a_named_quality_or_no_cap_is_left_alone():
    assert {step[:2] for step, _ in ride(lambda _: 0.1, quality="high")} == {(60, "high")}
    assert {DETAIL[step.quality] for step, _ in ride(lambda _: 0.1, max_fps=0)} == {1.0}


def test_on_battery_it_caps_at_30_unless_told_otherwise():
    answers = iter([True, True, False])
    history = ride(lambda _: 0.0005, 80, unplugged=lambda: next(answers))
    assert [history[second][0].fps for second in (2, 50, 70)] == [30, 30, 60]
    assert ride(lambda _: 0.0005, unplugged=lambda: True, max_fps=90)[-1][0].fps == 90


def test_one_costly_second_is_soon_forgiven():
    history = ride(lambda second: 0.02 if second == 5 else 0.0005, 120)
    assert (history[10][0].fps, history[-1][0].fps) == (30, 60)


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
