"""Properties of the scenery and of each visit, over every option, view and age."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from passage.settings.options import Settings
from passage.settings.places import PLACES
from passage.settings.times import SECOND
from passage.tunnel.curves import towards
from passage.tunnel.phase import Loop, Times
from passage.tunnel.pose import POSE
from passage.tunnel.programme import TICK
from passage.tunnel.props import PROP
from passage.tunnel.section import CORNER_REACH, WALL
from passage.tunnel.stations import STATION
from passage.tunnel.tunnel import BLOCK, Tunnel
from passage.tunnel.visits import PLANET, SIGHTS
from passage.tunnel.world import STAY, World
from tests.tunnel.rides import any_settings, blocks, seeds

SCENIC = [name for name, place in PLACES.items() if place.scenery]
periods = st.integers(20, 2400).map(lambda ticks: ticks * TICK)
sometimes_periods = st.none() | st.none() | periods


@st.composite
def scenic(draw, loops=sometimes_periods):
    """A tunnel, its loop's period, and a time."""
    settings = replace(draw(any_settings), world=draw(st.sampled_from([*SCENIC, "auto"])))
    period, time = draw(loops), draw(blocks) * BLOCK
    return Tunnel(settings, draw(seeds), period and Loop(time, period)), period, time


def seen(frame):
    """The props in sight, with their feet given from the eye."""
    props = frame.take.props.copy()
    feet = props[:, PROP["foot"]]
    feet -= frame.pose[POSE["eye"]]
    feet[:, ::2] += np.outer(props[:, PROP["slides"]], frame.pose[POSE["slid"]])
    return props[np.hypot(feet[:, 0], feet[:, 2]) < frame.pose[POSE["scenerySight"]]]


def gaps(props, points):
    """Metres from each point to the nearest prop, which is a cylinder or an arch of many balls."""
    props = props[props[:, PROP["height"]] > 0]
    foot, radius, height, span = (props[:, PROP[n]] for n in ("foot", "radius", "height", "span"))
    x, y, z = np.moveaxis(points[:, None] - foot, -1, 0)
    cylinders = np.maximum(np.hypot(x, z) - radius, np.maximum(y - height, -y))
    least = cylinders.min(axis=1, where=span == 0, initial=np.inf)
    for n in np.flatnonzero(span):
        leg, angles = height[n] - span[n] - radius[n], np.linspace(0, np.pi, 40)
        across = span[n] * np.r_[np.cos(angles), np.repeat((-1, 1), 20)]
        up = np.r_[leg + span[n] * np.sin(angles), np.tile(np.linspace(0, leg, 20), 2)]
        spine = np.outer(across, towards(props[n, PROP["yaw"]] + np.pi / 2)) + np.outer(
            up, (0, 1, 0)
        )
        apart = np.linalg.norm(points[:, None] - foot[n] - spine, axis=2).min(axis=1)
        least = np.minimum(least, apart - radius[n])
    return least


@given(scenic())
def test_scenery_never_touches_the_tunnel_or_a_camera(case):
    tunnel, _, time = case
    frames = [*map(tunnel.frame, range(time, time + 2 * BLOCK, SECOND // 4))]
    for frame in frames:
        assert gaps(seen(frame), np.zeros((1, 3)))[0] > 2
    for frame in frames[:: len(frames) // 2]:
        stations = frame.stretch.stations
        corners = 1 + stations[:, STATION["polygons"]] @ CORNER_REACH
        walls = stations[:, STATION["size"]].max(axis=1) * corners + WALL
        axes = stations[:, STATION["axis"]] - frame.pose[POSE["eye"]]
        assert (gaps(seen(frame), axes) > walls).all()


def are_alike(frame, other):
    """Whether each has the other's props, but for any at the very edge of sight."""

    def within(some, others):
        some = some[np.hypot(some[:, 0], some[:, 2]) < frame.pose[POSE["scenerySight"]] - 1]
        apart = abs(some[:, None, :8] - others[:, :8]).max(axis=2).min(axis=1, initial=np.inf)
        return (apart < 0.05).all()

    return within(seen(frame), seen(other)) and within(seen(other), seen(frame))


@given(scenic(), st.booleans())
def test_no_prop_comes_goes_or_moves_except_at_a_cut(case, at_end_of_leg):
    tunnel, _, time = case
    if at_end_of_leg:
        time = tunnel.ride.programme.slot(tunnel.ride.programme.index_at(time) + 1).start
    before, after = tunnel.frame(time - 1), tunnel.frame(time)
    assert time in after.take.cuts or are_alike(before, after)


@given(scenic(periods))
def test_every_lap_of_a_loop_has_the_same_scenery(case):
    tunnel, period, time = case
    assert are_alike(tunnel.frame(time + 1), tunnel.frame(time + 1 + period))


@pytest.mark.parametrize("view", ["chase", "trackside"])
@pytest.mark.parametrize("world", ["city", "canyon"])
@pytest.mark.full
def test_scenery_seldom_hides_the_train(world, view):
    tunnel, clear = Tunnel(Settings(world=world, view=view), 5), []
    for frame in map(tunnel.frame, range(0, 150 * SECOND, SECOND)):
        line = np.outer(np.linspace(0, 1, 40), frame.pose[POSE["car"]] - frame.pose[POSE["eye"]])
        clear.append(gaps(seen(frame), line).min() > 0)
    assert np.mean(clear) > 0.85


@pytest.mark.parametrize(("world", "share"), [("city", 0.4), ("canyon", 0.7)])
def test_the_ride_keeps_passing_close_to_scenery(world, share):
    tunnel = Tunnel(Settings(world=world, view="ride"), 5)
    frames = map(tunnel.frame, range(0, 150 * SECOND, SECOND))
    assert np.mean([gaps(seen(frame), np.zeros((1, 3)))[0] < 18 for frame in frames]) > share


def visits(world, seed, count):
    world = World(Settings(world=world), seed, None)
    return [world.at(Times(n * STAY, np.array([30.0]))) for n in range(count)]


@pytest.mark.parametrize("world", PLACES)
def test_no_two_visits_are_alike(world):
    both = visits(world, 1, 20) + visits(world, 2, 20)
    for names in (PLANET, ("stars", "airglow", "mist"), ("massifs", "valleys")):
        assert len({tuple(visit[name][0] for name in names) for visit in both}) == len(both)


def test_each_rare_sight_comes_once_in_ten_minutes_to_an_hour():
    days = visits("auto", 3, 5000)
    for sight in SIGHTS:
        minutes = len(days) * STAY / SECOND / 60 / sum(visit[sight][0] for visit in days)
        assert 10 < minutes < 60
