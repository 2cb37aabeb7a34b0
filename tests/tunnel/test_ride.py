"""Properties of the tunnel and the camera, over every option and a thousand years."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st

from passage.settings.chapters import CHAPTERS
from passage.settings.options import Settings
from passage.settings.times import SECOND
from passage.tunnel.cameras import HINDSIGHT
from passage.tunnel.leg import BAR, COURSE, GROUND_TILES, STEP
from passage.tunnel.phase import Loop, Times, Waves
from passage.tunnel.pose import POSE
from passage.tunnel.programme import TICK
from passage.tunnel.section import CORNER_REACH, WALL
from passage.tunnel.stations import STATION
from passage.tunnel.tunnel import BLOCK, Tunnel
from tests.tunnel.rides import YEAR, any_settings, blocks, deck, seeds, tunnels


def curvature(stretch):
    return np.linalg.norm(np.diff(stretch.course[:, COURSE["forward"]], axis=0), axis=1) / STEP


def seen(frame):
    """All that the shaders are told, in a form that does not depend on the stretch's origin."""
    pose, car = frame.pose.copy(), int(frame.pose[POSE["position"]] + 1e-3)
    rows = frame.stretch.stations[car - 25 : car + 70].copy()
    rows[:, STATION["axis"]] -= pose[POSE["eye"]]
    rows[:, STATION["spin"]] = np.cos(rows[:, STATION["spin"]])
    rows[:, STATION["phrase"]] = np.cos(2 * np.pi * rows[:, STATION["phrase"]])
    rows[:, [STATION["spokes"], STATION["braid"]]] *= rows[:, [STATION["mesh"]]]
    pose[POSE["car"]] -= pose[POSE["eye"]]
    pose[POSE["eye"]] = pose[POSE["slid"]] = 0  # test_scenery.py checks where props have slid to
    for name in ("position", "train"):
        pose[POSE[name]] = np.cos(2 * np.pi * pose[POSE[name]] / BAR)
    pose[POSE["over"]] = np.cos(2 * np.pi * pose[POSE["over"]] / np.repeat(GROUND_TILES, 2))
    return np.concatenate([pose, rows.ravel(), [np.cos(2 * np.pi * frame.cycle)]])


@given(any_settings, seeds, blocks, st.integers(0, 3 * BLOCK))
def test_seeking_equals_playing(settings, seed, block, later):
    played = Tunnel(settings, seed)
    for time in range(block * BLOCK, block * BLOCK + later, SECOND):
        played.frame(time)
    ours, theirs = (t.frame(block * BLOCK + later) for t in (played, Tunnel(settings, seed)))
    assert np.array_equal(ours.pose, theirs.pose)
    assert np.array_equal(ours.stretch.stations, theirs.stretch.stations)


@given(tunnels, blocks, st.booleans())
def test_nothing_jumps_when_the_stretch_is_rebuilt(tunnel, block, at_a_joint):
    if at_a_joint:
        programme = tunnel.ride.programme
        block = programme.slot(programme.index_at(block * BLOCK) + 1).start // BLOCK
    before, after = tunnel.frame((block + 1) * BLOCK - 1), tunnel.frame((block + 1) * BLOCK)
    assert before.stretch is not after.stretch
    assume((block + 1) * BLOCK not in after.take.cuts)
    assert abs(seen(before) - seen(after)).max() < 2e-3


@given(any_settings, seeds, blocks, st.integers(8, 100) | st.integers(100, 20_000), st.floats(0, 1))
def test_a_loop_comes_round_to_the_very_same_frame(settings, seed, block, ticks, share):
    loop = Loop(block * BLOCK, ticks * TICK)
    tunnel, time = Tunnel(settings, seed, loop), loop.start + round(share * loop.period)
    assert abs(seen(tunnel.frame(time)) - seen(tunnel.frame(time + loop.period))).max() < 2e-3


def test_a_longer_loop_has_room_for_more():
    def played(seconds):
        ride = Tunnel(Settings(), 1, Loop(0, seconds * SECOND)).ride
        return {name for second in range(seconds) for name in ride.names(second * SECOND) if name}

    assert len(played(4)) < len(played(20)) < len(played(120)) < len(played(600))


@given(tunnels, blocks)
def test_the_camera_never_jolts_flips_or_snaps(tunnel, block):
    times = range(block * BLOCK, (block + 1) * BLOCK, SECOND // 120)
    poses = np.array([tunnel.frame(time).rider for time in times])
    # In m/s² from one frame to the next. A corner at each hoop would give 100.
    assert np.linalg.norm(np.diff(poses[:, POSE["eye"]], 3, axis=0), axis=1).max() * 120**2 < 8
    for axis in (poses[:, POSE[name]] for name in ("forward", "up")):
        assert np.linalg.norm(np.diff(axis, axis=0), axis=1).max() * 120 < 3.5  # rad/s
        assert np.linalg.norm(np.diff(axis, 2, axis=0), axis=1).max() * 120**2 < 14
    assert poses[:, POSE["alignment"]].min() > 0.8


@given(tunnels, blocks)
def test_no_bend_is_a_hairpin(tunnel, block):
    assert curvature(tunnel.stretch(block)).max() < 1 / 4


def assert_clear_of_itself(tunnel, block):
    """Each station is taken for a ball that holds its wall."""
    stations = tunnel.stretch(block).stations[::2]
    corners = 1 + stations[:, STATION["polygons"]] @ CORNER_REACH
    radius = stations[:, STATION["size"]].max(axis=1) * corners + WALL
    axis, along = stations[:, STATION["axis"]], np.arange(len(stations)) * 2 * STEP
    apart, both = np.linalg.norm(axis - axis[:, None], axis=2), radius + radius[:, None]
    assert (apart > both)[abs(along - along[:, None]) > 1.6 * both].all()
    # Nor do neighbouring hoops cross on the inside of a bend.
    assert (curvature(tunnel.stretch(block))[:-1:2] * radius[: len(radius) - 1]).max() < 1


@given(tunnels, blocks)
@example(Tunnel(Settings(curves=200), 5), 28)
@example(Tunnel(Settings(curves=200, distance=300, morph=200, hills=50), 5), 40)
def test_the_tunnel_never_runs_through_itself(tunnel, block):
    assert_clear_of_itself(tunnel, block)


@pytest.mark.parametrize("name", ["helix", "arcs"])
def test_the_widest_tunnel_narrows_where_the_track_crosses_itself(monkeypatch, name):
    [scene] = CHAPTERS[name].scenes
    monkeypatch.setitem(CHAPTERS, name, replace(CHAPTERS[name], scenes=(replace(scene, size=3),)))
    tunnel = Tunnel(Settings(chapters=(name,), hills=50), 1)
    for block in range(0, 24, 3):
        assert_clear_of_itself(tunnel, block)


def test_a_wave_is_as_exact_after_a_thousand_years_as_at_first():
    waves, end = Waves(Random(1), [(3.0, 1.0)], None), 1000 * YEAR
    ahead, then = waves(Times(end, np.ones(1))), waves(Times(end + SECOND, np.zeros(1)))
    assert abs(ahead - then) < 1e-12


@given(tunnels, blocks)
def test_the_eye_stays_inside_the_tunnel_and_above_the_track(tunnel, block):
    stretch = tunnel.stretch(block)
    stations = stretch.stations[stretch.poses[:, POSE["position"]].round().astype(int)]
    offset = stretch.poses[:, POSE["eye"]] - stations[:, STATION["axis"]]
    x, y = ((offset * stations[:, STATION[side]]).sum(axis=1) for side in ("right", "up"))
    width, height = stations[:, STATION["size"]].T
    assert np.hypot(x / width, y / height).max() < 0.8
    assert (y + stations[:, STATION["drop"]]).min() > 0.8


@given(tunnels, blocks)
def test_the_tunnel_is_built_as_far_as_one_sees_either_way(tunnel, block):
    stretch = tunnel.stretch(block)
    places, sight = stretch.poses[:, POSE["position"]], stretch.poses[0, POSE["extent"]][0]
    assert places.min() - HINDSIGHT * sight > BAR
    assert places.max() + sight < len(stretch.stations) - BAR


@pytest.mark.parametrize("years", [0.5 / 365, 100, 1000])
@pytest.mark.full
def test_an_old_ride_is_like_a_new_one(years):
    def character(start):
        stretches = deck(Tunnel(Settings(distance=25), 5), start)
        speeds = np.concatenate([each.poses[:, POSE["speed"]] for each in stretches])
        return np.concatenate([*map(curvature, stretches)]).mean(), speeds.mean(), speeds.std()

    assert character(round(years * YEAR)) == pytest.approx(character(0), rel=0.15)


def test_the_eye_turns_before_the_bend_and_leans_into_it():
    turning, aim, lean = [], [], []
    for stretch in deck(Tunnel(Settings(twist=0, distance=25), 5)):
        pose = stretch.poses[0]
        here, ahead = stretch.course[int(pose[POSE["position"]]) + np.array([0, 6])]
        turning.append(ahead[COURSE["forward"]] @ here[COURSE["right"]])
        aim.append(pose[POSE["forward"]] @ here[COURSE["right"]])
        lean.append(pose[POSE["up"]] @ here[COURSE["right"]])
    assert np.corrcoef(turning, aim)[0, 1] > 0.7
    assert np.corrcoef(turning, lean)[0, 1] > 0.7


def test_the_section_morphs_through_every_shape():
    stations = np.vstack([each.stations for each in deck(Tunnel(Settings(distance=25), 5))])
    aspect, polygons = np.divide(*stations[:, STATION["size"]].T), stations[:, STATION["polygons"]]
    assert aspect.min() < 0.8 < 1.25 < aspect.max()
    assert polygons.max(axis=0).min() > 0.7
    assert polygons.sum(axis=1).min() == 0
