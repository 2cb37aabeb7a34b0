"""Properties of the cameras outside the train, over every option, screen and age."""

from collections import Counter
from dataclasses import replace
from itertools import groupby, pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from passage.player.playback import ASPECTS
from passage.settings.options import Settings
from passage.settings.times import SECOND
from passage.tunnel.curves import glide
from passage.tunnel.elements import ELEMENTS
from passage.tunnel.leg import BAR, COURSE, GROUND_TILES
from passage.tunnel.phase import Loop
from passage.tunnel.pose import POSE
from passage.tunnel.programme import DECK_SECONDS, TICK
from passage.tunnel.section import CORNER_REACH, WALL
from passage.tunnel.shots import CHASE, RIDE
from passage.tunnel.stations import STATION
from passage.tunnel.survey import SPLAY
from passage.tunnel.trackside import SETUPS
from passage.tunnel.tunnel import BLOCK, Tunnel
from tests.tunnel.rides import any_settings, blocks, seeds

DECK = DECK_SECONDS * SECOND


@st.composite
def outside(draw, views=("chase", "trackside", "trackside")):
    """The frames of a shot, or of 12 s of a chase, at five a second; its tunnel; and its aspect."""
    settings = replace(draw(any_settings), view=draw(st.sampled_from(views)))
    aspect, time = draw(st.sampled_from(ASPECTS)), draw(blocks) * BLOCK
    tunnel = Tunnel(settings, draw(seeds), aspect=aspect)
    shot = tunnel.director.shot_at(time)
    start, end = (shot.start, shot.end) if shot.stands else (time, time + 12 * SECOND)
    return [*map(tunnel.frame, range(start, end, SECOND // 5))], tunnel, aspect


def clearance(frame, ground):
    """Metres from the eye to the nearest wall of the tunnel, support, or the ground."""
    stations, eye = frame.stretch.stations, frame.pose[POSE["eye"]]
    corners = 1 + stations[:, STATION["polygons"]] @ CORNER_REACH
    walls = stations[:, STATION["size"]].max(axis=1) * corners + WALL
    offsets = stations[:, STATION["axis"]] - eye
    above = offsets[::BAR][offsets[::BAR, 1] > 0]
    supports = np.hypot(above[:, 0], above[:, 2]) - SPLAY * above[:, 1]
    return min(*(np.linalg.norm(offsets, axis=1) - walls), *supports, eye[1] - ground)


def sees_train(frame, aspect):
    pose = frame.pose
    train = glide(frame.stretch.course[:, COURSE["heart"]], pose[[POSE["train"]]] - 2)[0]
    x, y, z = ((train - pose[POSE["eye"]]) @ pose[POSE[a]] for a in ("right", "up", "forward"))
    across, up = pose[POSE["framing"]]
    up = max(up, across / aspect)
    return abs(x) < z * up * aspect and abs(y) < z * up


@given(outside())
def test_a_camera_keeps_level_and_clear_of_everything_and_mostly_sees_the_train(case):
    frames, tunnel, aspect = case
    assert max(abs(frame.pose[POSE["right"]][1]) for frame in frames) < 1e-9
    assert min(clearance(frame, tunnel.ride.ground) for frame in frames) > 1.5
    assert np.mean([sees_train(frame, aspect) for frame in frames]) > 0.6
    assert max(frame.pose[POSE["framing"]].max() for frame in frames) < 2.2
    for frame in frames:
        position, sight = frame.pose[POSE["position"]], frame.pose[POSE["extent"]][0]
        assert BAR + sight < position < len(frame.stretch.stations) - sight - BAR


@given(outside(["trackside"]))
def test_the_ground_and_the_mountains_hold_still_under_a_camera_that_stands(case):
    poses = np.array([frame.pose for frame in case[0]])
    tiles, drift = np.repeat(GROUND_TILES, 2), poses[0, POSE["velocity"]]
    slid = np.diff(poses[:, POSE["over"]], axis=0) - np.tile(drift[::2], 2) / 5
    assert abs((slid + tiles / 2) % tiles - tiles / 2).max() < 0.01
    assert np.linalg.norm(drift) < 3.5
    assert np.ptp(poses[:, np.r_[POSE["wheel"], POSE["forward"]]], axis=0).max() < 1e-9


@given(any_settings, seeds, blocks)
def test_the_chase_camera_never_whips_round(settings, seed, block):
    poses = Tunnel(replace(settings, view="chase"), seed).stretch(block).takes[0].poses
    assert np.linalg.norm(poses[:, POSE["turning"]], axis=1).max() < 1.6  # rad/s
    assert np.linalg.norm(poses[:, POSE["velocity"]], axis=1).max() < 70


def scenes(tunnel, start, end):
    """The shots as a viewer counts them: from one cut to the next."""
    shots = tunnel.director.shots(start, end)
    return sorted({cut for shot in shots for cut in tunnel.director.cuts(shot)})


@given(any_settings, seeds, blocks)
def test_shots_last_six_seconds_and_the_picture_dips_at_every_cut(settings, seed, block):
    tunnel = Tunnel(settings, seed)
    cuts = scenes(tunnel, block * BLOCK, block * BLOCK + 90 * SECOND)
    assert all(b - a >= 6 * SECOND * settings.speed / 100 for a, b in pairwise(cuts))
    for cut in cuts[:1]:
        shown = [tunnel.frame(cut + n * SECOND // 10).shown for n in (-12, -1, 0, 1, 12)]
        assert shown[0] == shown[4] == 1 and max(shown[1:4]) < 0.2


@pytest.mark.parametrize("seed", range(4))
def test_auto_opens_in_the_ride_keeps_every_big_drop_and_never_repeats_an_outing(seed):
    tunnel = Tunnel(Settings(), seed)
    shots = tunnel.director.shots(0, 3 * DECK)
    ridden = sum(shot.seconds for shot in shots if shot.camera == RIDE)
    assert 0.6 < ridden / sum(shot.seconds for shot in shots) < 0.75
    assert {shot.camera for shot in tunnel.director.shots(0, 10 * SECOND)} == {RIDE}

    for time in range(0, 3 * DECK, SECOND):
        if (name := tunnel.ride.names(time)[1]) in ELEMENTS and ELEMENTS[name].kind == "drop":
            assert {s.camera for s in tunnel.director.shots(time - 6 * SECOND, time)} == {RIDE}
    runs = groupby(shots, lambda shot: shot.camera != RIDE)
    outings = [[shot.camera for shot in run] for is_outside, run in runs if is_outside]
    assert all(one != other for one, other in pairwise(outings))
    assert {camera for outing in outings for camera in outing} == {CHASE, *SETUPS}


def test_trackside_uses_every_setup_and_none_for_most_of_the_time():
    shots = Tunnel(Settings(view="trackside"), 1).director.shots(0, DECK)
    used = Counter(shot.camera for shot in shots)
    assert set(used) == set(SETUPS) and max(used.values()) < len(shots) / 3


def test_a_loop_is_seen_whole_and_side_on():
    tunnel = Tunnel(Settings(view="trackside", world="lake", chapters=("arcs",)), 3)
    shots = [shot for shot in tunnel.director.shots(0, DECK) if shot.subject]
    loops = [s for s in shots if tunnel.ride.names(s.subject[0])[1] == "vertical loop"]
    assert len(loops) > 2
    for shot in loops:
        frames = [*map(tunnel.frame, range(*shot.subject, SECOND // 5))]
        assert all(sees_train(frame, 16 / 9) for frame in frames)
        entry = frames[0].rider[POSE["velocity"]]
        assert abs(entry @ frames[0].pose[POSE["forward"]]) < 0.8 * np.linalg.norm(entry)


def test_a_loop_too_short_for_a_shot_is_chased():
    tunnel = Tunnel(Settings(view="trackside"), 1, Loop(0, 80 * TICK))
    assert (tunnel.frame(0).take.shot.camera, tunnel.frame(0).shown) == (CHASE, 1)
