"""Properties of the ride, over the whole range of every option and a thousand years."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from passage.settings.options import OPTIONS, SEEDS, Settings, settings_from
from passage.settings.times import SECOND, UNITS
from passage.tunnel.camera import POSE
from passage.tunnel.chapters import CHAPTERS
from passage.tunnel.phase import DETUNE
from passage.tunnel.programme import DECK_SECONDS, MEAN_PACE, PACE_BLEND, SCENES, chapter_order
from passage.tunnel.ride import CRUISE, GRAVITY, SPEED_WAVES
from passage.tunnel.stations import STATION, STEP
from passage.tunnel.tunnel import BLOCK, BLOCK_SECONDS, Tunnel

YEAR = UNITS["y"] * SECOND
SPANS = {o.name: o.kind.span for o in OPTIONS if o.kind and o.kind.span and o.name != "seed"}

seeds = st.integers(0, SEEDS - 1)
blocks = st.integers(0, 1000 * YEAR // BLOCK)
any_settings = st.builds(
    Settings, **{name: st.sampled_from(span) | st.integers(*span) for name, span in SPANS.items()}
)
tunnels = st.builds(Tunnel, any_settings, seeds)


def deck(tunnel, start=0):
    first = start // BLOCK
    return [tunnel.stretch(first + n) for n in range(DECK_SECONDS // BLOCK_SECONDS + 1)]


def curvature(stretch):
    return np.linalg.norm(np.diff(stretch.stations.course.forward, axis=0), axis=1) / STEP


def seen(frame, station):
    """Where a station of the whole ride lies, in the eye's own axes."""
    pose = frame.pose
    offset = frame.stretch.stations.axis[station - frame.stretch.first] - pose[POSE["eye"]]
    return np.array([pose[POSE["right"]], pose[POSE["up"]], pose[POSE["forward"]]]) @ offset


@given(any_settings, seeds, blocks, st.integers(0, 3 * BLOCK))
def test_seeking_equals_playing(settings, seed, block, later):
    played = Tunnel(settings, seed)
    for time in range(block * BLOCK, block * BLOCK + later, SECOND):
        played.frame(time)
    ours, theirs = (t.frame(block * BLOCK + later) for t in (played, Tunnel(settings, seed)))
    assert np.array_equal(ours.pose, theirs.pose)
    assert np.array_equal(ours.stretch.stations.table(), theirs.stretch.stations.table())


@given(tunnels, blocks | st.integers(0, 10**6).map(lambda n: n * DECK_SECONDS // BLOCK_SECONDS))
def test_nothing_jumps_when_the_stretch_is_rebuilt(tunnel, block):
    before, after = tunnel.frame((block + 1) * BLOCK - 1), tunnel.frame((block + 1) * BLOCK)
    assert before.stretch is not after.stretch
    car = after.stretch.first + int(after.pose[POSE["place"]])
    for station in (car - 20, car, car + 20):
        assert seen(before, station) == pytest.approx(seen(after, station), abs=1e-3)
        rows = (f.stretch.stations.table()[station - f.stretch.first, 3:] for f in (before, after))
        change = np.subtract(*rows)
        spin = STATION["spin"] - 3
        change[spin] = np.sin(change[spin] / 2)  # it may differ by whole turns
        assert np.abs(change).max() < 1e-3


@given(tunnels, blocks)
def test_the_camera_glides_with_no_jolt_at_a_hoop(tunnel, block):
    times = range(block * BLOCK, (block + 1) * BLOCK, SECOND // 240)
    eye = np.array([tunnel.frame(time).pose[POSE["eye"]] for time in times])
    acceleration = np.diff(eye, 2, axis=0) * 240**2
    # Rumble at its roughest accounts for most of this; a corner at each hoop would give 100.
    assert np.linalg.norm(np.diff(acceleration, axis=0), axis=1).max() < 30


@given(tunnels, blocks)
def test_no_bend_is_a_hairpin(tunnel, block):
    assert curvature(tunnel.stretch(block)).max() < 1 / 4


@given(tunnels, blocks)
def test_the_eye_stays_inside_the_tunnel_and_above_the_track(tunnel, block):
    stretch = tunnel.stretch(block)
    stations, rows = stretch.stations, stretch.poses[:, POSE["place"]].round().astype(int)
    offset = stretch.poses[:, POSE["eye"]] - stations.axis[rows]
    x, y = ((offset * axis[rows]).sum(axis=1) for axis in (stations.right, stations.up))
    width, height, floor, _ = (column[rows] for column in stations.sections)
    assert np.hypot(x / width, y / height).max() < 0.8
    assert (y + floor).min() > 0.3


@given(tunnels, blocks)
def test_energy_is_conserved(tunnel, block):
    stations = tunnel.stretch(block).stations
    height = stations.axis[:, 1]
    assert np.ptp(stations.course.speed**2 / 2 / GRAVITY + height) < 0.02 * np.ptp(height) + 1e-9


@given(tunnels, blocks)
def test_the_tunnel_is_built_as_far_as_one_sees_either_way(tunnel, block):
    stretch = tunnel.stretch(block)
    places, reach = stretch.poses[:, POSE["place"]], stretch.reach / STEP
    assert places.min() - reach > 5
    assert places.max() + reach < len(stretch.stations.axis) - 6


@pytest.mark.parametrize("years", [0.5 / 365, 10, 1000])
def test_an_old_ride_is_like_a_new_one(years):
    def character(start):
        stretches = deck(Tunnel(Settings(), 5), start)
        speeds = np.concatenate([each.poses[:, POSE["speed"]] for each in stretches])
        return np.concatenate([*map(curvature, stretches)]).mean(), speeds.mean(), speeds.std()

    assert character(round(years * YEAR)) == pytest.approx(character(0), rel=0.15)


def test_the_default_ride_has_drops_banked_turns_and_rolls():
    courses = [each.stations.course for each in deck(Tunnel(Settings(), 5))]
    assert min(course.forward[:, 1].min() for course in courses) < -np.sin(np.radians(22))
    assert max(np.abs(course.bank).max() for course in courses) > np.radians(35)
    assert max(np.abs(course.roll).max() for course in courses) > np.pi


def test_the_eye_turns_before_the_bend_and_leans_into_it():
    turning, aim, lean = [], [], []
    for stretch in deck(Tunnel(Settings(twist=0), 5)):
        pose, course = stretch.poses[0], stretch.stations.course
        row = int(pose[POSE["place"]])
        turning.append(course.forward[row + 6] @ course.level_right[row])
        aim.append(pose[POSE["forward"]] @ course.level_right[row])
        lean.append(pose[POSE["up"]] @ course.level_right[row])
    assert np.corrcoef(turning, aim)[0, 1] > 0.7
    assert np.corrcoef(turning, lean)[0, 1] > 0.7


def test_a_calm_ride_is_level_and_upright():
    for stretch in deck(Tunnel(settings_from({"calm": True}), 5)):
        assert np.allclose(stretch.stations.up, (0, 1, 0))


def test_the_section_morphs_through_every_shape():
    sections = [each.stations.sections for each in deck(Tunnel(Settings(), 5))]
    aspect = np.concatenate([each.half_width / each.half_height for each in sections])
    polygons = np.concatenate([each.polygons for each in sections])
    assert aspect.min() < 0.8 < 1.25 < aspect.max()
    assert polygons.max(axis=0).min() > 0.7
    assert polygons.sum(axis=1).min() == 0


@given(seeds, st.integers(0, 10**8))
def test_every_chapter_plays_and_none_twice_running(seed, number):
    first, second = chapter_order(seed, number), chapter_order(seed, number + 1)
    assert sorted(first) == sorted(CHAPTERS)
    assert first[-1] != second[0]


def test_chapters_last_20_to_40_seconds():
    assert all(20 <= sum(s.seconds for s in scenes) <= 40 for scenes in CHAPTERS.values())


def test_no_chapter_asks_for_more_than_a_sheer_drop_or_for_a_standstill():
    """At --hills 200, with every wave and the largest change of pace at their worst together."""
    paces = [scene.pace for scene in SCENES]
    waves = sum(speed * math.tau / (period * (1 - DETUNE)) for period, speed in SPEED_WAVES)
    assert 1.5 * (waves + np.ptp(paces) * 1.875 / PACE_BLEND) < GRAVITY
    assert CRUISE + 1.5 * (min(paces) - MEAN_PACE - sum(speed for _, speed in SPEED_WAVES)) > 3
