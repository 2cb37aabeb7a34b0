"""Judging runs that are too long to wait for."""

import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from passage.settings.options import Settings
from passage.settings.times import SECOND
from passage.soak import motion
from passage.soak.checks import long_enough, over_run
from passage.soak.limits import limits
from passage.soak.motion import Moment
from passage.soak.record import Record
from passage.tunnel.programme import DECK_SECONDS
from passage.tunnel.tunnel import Tunnel

HOURS_12 = 43_200


def faults(record, settings=None):
    checks = over_run(limits(settings or Settings()), record.series(), rate=1)
    return {check.limit.name: check.faults for check in checks if check.faults}


def sloping(name, first, last, seconds=HOURS_12):
    record = Record()
    for second in np.linspace(0, seconds, 500):
        record.add(second, {name: first + (last - first) * second / seconds})
    return record


def test_the_record_of_a_month_is_no_larger_than_that_of_a_minute():
    minute, month = (len(pickle.dumps(sloping("memory", 1, 2, s))) for s in (60, 60 * HOURS_12))
    assert month <= minute + 8


@given(st.lists(st.tuples(st.integers(0, 10**6), st.floats(-1e6, 1e6)), min_size=1))
def test_no_extreme_is_lost_however_long_the_run(readings):
    record = Record()
    for second, value in sorted(readings):
        record.add(second, {"speed": value})
    series, values = record.series()["speed"], [value for _, value in readings]
    assert (series.lowest.min(), series.highest.max()) == (min(values), max(values))


@pytest.mark.parametrize(
    ("name", "first", "last", "fault"),
    [
        ("curvature", 0.016, 0.024, "rose"),
        ("slope", 10, 5, "fell"),
        ("speed", 18, 21, "rose"),
        ("frame time", 2, 5, "rose"),
        ("memory", 150, 180, "rose"),
        ("clearance", 0.1, 0.1, "too low"),
        ("roll rate", 720, 720, "too high"),
    ],
)
def test_slow_wear_over_twelve_hours_is_named(name, first, last, fault):
    assert faults(sloping(name, first, last)) == {name: [fault]}


def test_a_process_that_gets_leaner_or_quicker_is_no_fault():
    assert not faults(sloping("memory", 300, 150)) and not faults(sloping("frame time", 5, 2))


def test_a_run_of_a_few_chapters_is_not_failed_for_their_differences():
    assert not faults(sloping("speed", 12, 26, seconds=DECK_SECONDS))


@pytest.mark.parametrize("amount", [0, 100, 200])
@pytest.mark.full
def test_sound_rides_just_long_enough_to_compare_pass(amount):
    settings = Settings(distance=25, **dict.fromkeys(("curves", "hills", "twist"), amount))
    for seed in range(2):
        tunnel, record = Tunnel(settings, seed), Record()
        for second in range(0, 3 * DECK_SECONDS + 40, 8):
            times = range(second * SECOND, (second + 8) * SECOND, SECOND // 10)
            record.add(second, motion.measure([Moment(time, tunnel.frame(time)) for time in times]))
        checks = over_run(limits(settings), record.series(), rate=1)
        assert checks[0].change is not None
        assert not faults(record, settings)


@pytest.mark.parametrize("speed", [10, 35, 100, 170, 300])
def test_a_run_of_the_advised_length_judges_everything(speed):
    def unjudged(seconds):
        record = Record()
        for second in range(seconds):
            record.add(second, {"curvature": 0.01})
        checks = over_run(limits(Settings()), record.series(), speed / 100)
        return [check for check in checks if check.is_too_short]

    advised = long_enough(speed / 100)
    assert not unjudged(advised) and unjudged(advised * 3 // 4)
