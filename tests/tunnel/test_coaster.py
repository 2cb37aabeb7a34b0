"""The track: its elements, its physics and its pacing, measured from where the stations lie."""

from functools import cache
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given

from passage.settings.options import Settings, settings_from
from passage.tunnel.elements import ELEMENTS
from passage.tunnel.leg import COURSE, STEP
from passage.tunnel.moves import GRAVITY
from passage.tunnel.pieces import DRIVES, TICKS
from passage.tunnel.ride import Ride
from tests.tools.layouts import felt, names_at_stations, seat
from tests.tunnel.rides import any_settings, legs, seeds

HEIGHT = COURSE["heart"].start + 1
INVERTED = -0.7  # the seat's up, beyond 135 degrees from the sky


@cache
def laid(count=90, **options):
    ride = Ride(settings_from(options), 8)
    return [ride.leg(index) for index in range(count)]


def rides_of(name):
    """The stations of each time that an element comes."""
    found = (leg.course[names_at_stations(leg) == name] for leg in laid())
    return [course for course in found if len(course)]


def biggest_drop(course):
    return (np.maximum.accumulate(course[:, HEIGHT]) - course[:, HEIGHT]).max()


def inversions(leg):
    return np.count_nonzero(np.diff(seat(leg.course)[1][:, 1] < INVERTED)) // 2


def turned(course):
    x, _, z = course[:, COURSE["forward"]].T
    return np.degrees(np.unwrap(np.arctan2(x, z)))


def test_the_defaults_ride_every_element_but_the_level_roll():
    ridden = {name for leg in laid() for name in leg.names}
    assert ridden == {"", *DRIVES, *ELEMENTS} - {"barrel roll"}


@pytest.mark.parametrize("name", ["first drop", "dive drop"])
def test_a_lift_crawls_over_its_crest_into_a_steep_drop_of_50_metres(name):
    for leg in (leg for leg in laid() if name in leg.names):
        course = leg.course[np.isin(names_at_stations(leg), ("lift hill", name))]
        assert course[course[:, HEIGHT].argmax(), COURSE["speed"]] < 6.5
        assert biggest_drop(course) >= 50
        assert 75 < np.degrees(np.arcsin(-course[:, COURSE["forward"]][:, 1].min())) < 90


def test_a_loop_is_a_teardrop_and_comes_in_both_hands_and_many_sizes():
    heights, hands = set(), set()
    for course in rides_of("vertical loop"):
        forward, heart = course[:, COURSE["forward"]], course[:, COURSE["heart"]]
        bends = np.linalg.norm(np.diff(forward, axis=0), axis=1)
        assert bends[heart[:, 1].argmax()] > 2 * bends[len(bends) // 8]
        heights.add(round(np.ptp(heart[:, 1]), 1))
        hands.add(np.sign((heart[-1] - heart[0]) @ course[0, COURSE["right"]]))
    assert len(heights) > 2 and hands == {-1, 1}


def test_each_element_does_what_its_name_says():
    def each(name, measure):
        return np.array([measure(course) for course in rides_of(name)])

    def while_inverted(course):
        return felt(course)[0][seat(course)[1][:, 1].argmin()]

    assert (each("airtime hills", lambda course: felt(course)[0].min()) < -0.2).all()
    assert (abs(each("zero-g roll", while_inverted)) < 0.2).all()
    assert (each("corkscrew", while_inverted) > 0.3).all()
    assert (each("overbanked turn", lambda course: seat(course)[1][:, 1].min()) < -0.1).all()
    assert (each("helix", lambda course: np.ptp(turned(course))) > 360).all()
    assert (each("launch", lambda course: np.ptp(course[:, COURSE["speed"]])) > 15).all()
    weaves = each(
        "slalom",
        lambda course: np.count_nonzero(np.diff(abs(turned(course) - turned(course)[0]) > 20)),
    )
    assert (weaves >= 8).all()
    back = each("Immelmann", lambda c: (c[:, COURSE["forward"]] @ c[0, COURSE["forward"]]).min())
    assert (back < -0.95).all()


def test_the_rider_feels_no_more_than_a_real_coaster_gives_and_nothing_sudden():
    for leg in laid():
        (normal, sideways, rolling), moments = felt(leg.course), leg.course[:, COURSE["moment"]]
        names = names_at_stations(leg)
        is_rolled = np.isin(names, [name for name, each in ELEMENTS.items() if each.rolls])
        assert normal.min() > -1 and normal.max() < 4.5
        assert abs(sideways[~is_rolled]).max() < 0.5
        assert abs(np.gradient(normal, moments)).max() < 15  # g a second
        assert abs(np.gradient(rolling, moments)).max() < 400  # degrees a second, a second
        assert abs(normal[[0, -1]] - 1).max() < 0.05 and abs(rolling[[0, -1]]).max() < 2


@given(any_settings, seeds, legs)
def test_energy_is_conserved_except_where_the_car_is_driven(settings, seed, index):
    course = Ride(settings, seed).leg(index).course
    heart, moments = course[:, COURSE["heart"]], course[:, COURSE["moment"]]
    speed = np.linalg.norm(np.diff(heart, axis=0), axis=1) / np.diff(moments)
    head = speed**2 / (2 * GRAVITY) + (heart[1:, 1] + heart[:-1, 1]) / 2
    is_driven = course[:, COURSE["drive"]].max(axis=1) > 1e-9
    is_driven = is_driven[1:] | is_driven[:-1]
    for run in np.split(np.arange(len(head)), np.flatnonzero(np.diff(is_driven)) + 1):
        assert is_driven[run[0]] or np.ptp(head[run]) < 0.25


@given(any_settings, seeds, legs)
def test_a_leg_joins_the_next_and_stays_off_the_ground(settings, seed, index):
    ride = Ride(settings, seed)
    course, following = ride.leg(index).course, ride.leg(index + 1).course
    for name in ("forward", "right", "lean", "speed"):
        assert course[-1, COURSE[name]] == pytest.approx(following[0, COURSE[name]], abs=0.01)
    assert course[-1, HEIGHT] == pytest.approx(0, abs=1e-3)
    assert course[-1, COURSE["moment"]] == pytest.approx(ride.programme.slot(index).seconds)
    assert course[:, HEIGHT].min() > ride.ground + 4


def test_any_five_minutes_have_a_big_drop_an_inversion_and_speeds_five_to_one():
    seconds = [len(leg.names) / TICKS for leg in laid()]
    for first in range(len(laid()) - 10):  # with none of the leg that the five minutes begin in
        whole = np.searchsorted(np.cumsum(seconds[first:]), 300, side="right")
        within = laid()[first + 1 : first + whole]
        speeds = np.concatenate([leg.course[:, COURSE["speed"]] for leg in within])
        assert max(biggest_drop(leg.course) for leg in within) >= 50
        assert sum(map(inversions, within)) >= 1
        assert speeds.max() > 5 * speeds.min()


def test_a_set_piece_comes_about_every_half_minute_and_flow_lies_between():
    names = np.concatenate([leg.names for leg in laid()])
    is_flow = np.isin(names, ("", "brakes"))
    assert 25 < np.diff(np.flatnonzero(is_flow[:-1] & ~is_flow[1:])).mean() / TICKS < 35
    assert is_flow.mean() > 0.55


def test_no_two_legs_have_the_same_layout():
    assert len({tuple(leg.course[-1, COURSE["heart"]].round(2)) for leg in laid()}) == len(laid())


def test_hills_scale_the_drops_and_none_is_level():
    drops = [
        np.mean([biggest_drop(leg.course) for leg in laid(hills=hills)])
        for hills in (0, 25, 50, 100, 200)
    ]
    assert drops[0] < 1e-6
    assert all(higher > 1.3 * lower for lower, higher in pairwise(drops))


@pytest.mark.parametrize("hills", [0, 100])
def test_twist_governs_every_inversion(hills):
    counts = [sum(map(inversions, laid(hills=hills, twist=twist))) for twist in (0, 50, 100, 200)]
    assert counts[0] == 0
    assert counts == sorted(set(counts))


def test_curves_and_bank_govern_turning_and_leaning():
    def most(name, **options):
        return max(
            abs(leg.course[:, COURSE[name]]).max(axis=0).flat[0]
            for leg in laid(9, twist=0, **options)
        )

    assert most("forward", curves=0) == 0 < most("forward", curves=25) < most("forward")
    assert most("lean", bank=0) == 0 < most("lean", bank=50) < most("lean")
    assert most("lean", hills=0) < most("lean", hills=0, bank=200) < np.pi / 2


def test_a_calm_ride_is_a_level_and_upright_glide():
    for leg in laid(9, calm=True):
        assert np.allclose(seat(leg.course)[1], (0, 1, 0))
        assert np.allclose(leg.course[:, COURSE["speed"]], leg.course[0, COURSE["speed"]])


def test_no_support_stands_through_the_track_below_it():
    supported = 0
    for course in (leg.course for leg in laid(18)):
        heart = course[:, COURSE["heart"]]
        for top in heart[course[:, COURSE["support"]] > 0][::4]:
            below = heart[heart[:, 1] < top[1] - 8]
            assert np.hypot(*(below - top)[:, ::2].T).min(initial=9) > 2 * STEP
            supported += 1
    assert supported > 1000


def test_every_element_is_sound_at_its_smallest_and_its_largest():
    for hills in (50, 200):
        for leg in laid(27, hills=hills, curves=200):
            assert leg.course[:, COURSE["room"]].min() > 4
    assert Ride(Settings(), 1).ground > -40  # so that a drop ends close above it
