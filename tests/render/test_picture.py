from contextlib import closing
from dataclasses import replace
from itertools import combinations, pairwise

import numpy as np
import pytest

from passage.backends.offscreen import Offscreen
from passage.gl.context import read_pixels
from passage.player.painter import Painter
from passage.player.playback import Playback
from passage.render import layers, programs, renderer
from passage.render.part import Layer
from passage.render.parts import parts
from passage.render.quality import QUALITIES
from passage.settings.chapters import CHAPTERS
from passage.settings.options import STYLES, Settings, settings_from
from passage.settings.places import PLACES, Backdrop
from passage.settings.times import SECOND
from passage.tunnel.pose import POSE
from passage.tunnel.props import PROP
from passage.tunnel.shots import DIMMEST
from passage.tunnel.stations import STATION
from passage.tunnel.tunnel import BLOCK, TIME_CYCLE, Tunnel
from passage.tunnel.world import CHANGE, STAY
from tests import rigs
from tests.studio import chapter_start, clip, element_span, scene_starts, still
from tests.tools.hues import hues

HOOPS = chapter_start("hoops", 1) + 1
SHOWN = ("world", "beats", "hoops")
LEVEL = {
    "curves": 0,
    "hills": 0,
    "twist": 0,
    "morph": 0,
    "track": False,
    "glow": 0,
    "world": "none",
}


def difference(one, other):
    return np.abs(one.astype(int) - other)


def drawn(playback, size=(320, 180), resolution=1.0):
    backend, painter = Offscreen(size), Painter(playback)
    painter.resolution = resolution
    painter.draw(backend.views()[0])
    picture = read_pixels(*size)
    backend.close()
    return picture


def test_neon_has_a_white_core_a_saturated_glow_and_true_black_beyond():
    picture = still((1920, 1080), HOOPS, palette="synthwave", world="none").astype(int)
    assert (picture.min(axis=-1) > 235).mean() > 0.002
    assert (np.ptp(picture, axis=-1) > 120).mean() > 0.02
    assert (picture.max(axis=-1) == 0).mean() > 0.3


def hoops_alone(size, rate, at, **options):
    [picture] = clip(size, rate, 1, start=round(at * SECOND), track=False, world="none", **options)
    return picture.max(axis=-1)


@pytest.mark.parametrize(("speed", "rate"), [(100, 60), (200, 60), (100, 144)])
def test_every_chapter_but_the_blackout_has_hoops_that_are_lit(speed, rate, monkeypatch):
    def only_hoops(*plan):
        return [p for p in parts(*plan) if p.layer is not Layer.SHARP or p.name in SHOWN]

    monkeypatch.setattr(renderer, "parts", only_hoops)
    for name, start in scene_starts(1):
        picture = hoops_alone((1280, 720), rate, start + 6.3, speed=speed, glow=0)
        assert name == "blackout" or (picture > 200).mean() > 0.0005, name


def test_ultra_draws_the_world_sharper_and_clips_no_light():
    def picture(quality):
        options = {"world": "lake", "glow": 200, "palette": "gold"}
        return still((1280, 720), HOOPS, quality=quality, **options).astype(int)

    def detail(picture):
        """Of the world alone, as a median over the water."""
        return np.median(abs(np.diff(picture[560:, :400].sum(axis=-1), axis=0)).mean(axis=1))

    high, ultra = picture("high"), picture("ultra")
    assert detail(ultra) > 1.5 * detail(high)
    assert (ultra == 255).mean() < 0.1 * (high == 255).mean()


def test_a_round_hoop_is_a_true_circle_at_4k():
    options = {"colors": ("00ff00",), "distance": 25, "speed": 10, "chapters": ("hoops",)}
    picture = still((3840, 2160), 1, **options, **LEVEL)[..., 1]
    # Follow the ridge of the first hoop to the left of the middle up and down, and fit a conic.
    rows = np.arange(700, 1300, 4)
    x = 1500 - int(np.argmax(picture[rows[0], 1500::-1] > 240))
    ridge = []
    for y in rows:
        light = np.maximum(picture[y, x - 40 : x + 41] - 60.0, 0)
        ridge.append(x + light @ np.arange(-40, 41) / light.sum())
        x = round(ridge[-1])
    smooth = np.polynomial.Polynomial.fit(rows, ridge, 4)(rows)
    assert np.ptp(ridge) > 20
    assert np.percentile(np.abs(ridge - smooth), 95) < 0.4  # a 15 degree facet is 7 pixels out


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.full
def test_nothing_pops_when_a_stretch_is_rebuilt_or_a_counter_wraps(style):
    changing = (STAY - CHANGE) // BLOCK  # from one place to the next
    for time in (*(BLOCK * block for block in (1, 9, *range(changing, changing + 5))), TIME_CYCLE):
        moments = (time - 1, time, time + SECOND // 60)
        before, after, later = (still(at=moment / SECOND, style=style) for moment in moments)
        assert difference(before, after).mean() < 0.04 * difference(after, later).mean(), time


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.full
def test_nothing_pops_as_a_hoop_is_passed_and_replaced(style):
    pictures = clip((320, 180), 500, 200, start=round(HOOPS * SECOND), style=style, distance=25)
    steps = [difference(a, b).mean() for a, b in pairwise(pictures)]
    assert max(b / a for a, b in pairwise(steps)) < 1.25


@pytest.mark.parametrize(("style", "second"), [("tunnel", 164), ("tunnel", 184), ("coaster", 160)])
def test_no_pixel_jumps_as_the_table_shifts_or_an_opening_comes_within_reach(style, second):
    before, after = (still((640, 360), at, seed=2, style=style) for at in (second - 1e-9, second))
    assert (difference(before, after).max(axis=-1) > 30).sum() < 5


def test_no_hoop_dips_into_the_lake_on_a_calm_ride():
    tunnel = Tunnel(settings_from({"calm": True, "chapters": ("cavern",)}), 1)
    for block in range(0, 60, 6):
        stations = tunnel.stretch(block).stations
        lowest = stations[:, STATION["axis"]][:, 1] - stations[:, STATION["size"]][:, 1]
        assert lowest.min() > tunnel.ride.ground


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_no_hoop_or_strand_turns_on_a_calm_ride(chapter):
    def turns(**options):
        stations = Tunnel(settings_from({"chapters": (chapter,), **options}), 1).stretch(2).stations
        return stations[:, [STATION["spin"], STATION["braid"]]].any()

    assert not turns(calm=True)
    assert turns() == any(scene.turns or scene.braid for scene in CHAPTERS[chapter].scenes)


@pytest.mark.parametrize("chapter", ["arcs", "hoops"])
def test_nor_do_broken_hoops_and_sparks_which_turn_by_the_clock(chapter, monkeypatch):
    def at_cycle(cycle, **options):
        monkeypatch.setattr(Tunnel, "frame", lambda *args: frame(*args)._replace(cycle=cycle))
        return still(at=9, chapters=(chapter,), world="none", **options).max(axis=-1) > 60

    def moved(**options):  # the pulses along the tunnel repeat after this share of the cycle
        return (at_cycle(0.0, **options) != at_cycle(5 / 72, **options)).sum()

    frame = Tunnel.frame
    assert moved(calm=True) < 0.2 * moved(calm=True, spin=True)


@pytest.mark.full
def test_no_program_is_compiled_after_the_first_second(monkeypatch):
    linked = []
    monkeypatch.setattr(
        layers, "link", lambda *names: linked.append(names) or programs.link(*names)
    )
    playback = Playback(Settings(seed=1, distance=25))
    with closing(Offscreen((32, 18))) as backend:
        painter, counts = Painter(playback), []
        for step in [SECOND // 60] * 60 + [BLOCK] * 150:
            playback.advance(step)
            painter.draw(backend.view())
            counts.append(len(linked))
    assert counts[0] < counts[59] == counts[-1]


@pytest.mark.full
def test_styles_and_scenes_can_be_told_apart():
    straight = {"curves": 0, "hills": 0, "twist": 0, "colors": ("00ffff",)}
    scenes = [still(at=start + 7, **straight) for _, start in scene_starts(1)]
    for pictures in (scenes, [still(at=HOOPS, style=style) for style in STYLES]):
        assert min(difference(a, b).mean() for a, b in combinations(pictures, 2)) > 4


@pytest.mark.parametrize(
    "option",
    [
        *({name: 0} for name in ("curves", "hills", "bank", "morph", "glow")),
        *({"rumble": 200}, {"speed": 300}, {"distance": 25}, {"fov": 100}, {"track": False}),
        *({"world": "none"}, {"chapters": ("helix",)}),
        *({"palette": "rainbow"}, {"colors": ("ffffff",)}, {"seed": 2}, {"quality": "low"}),
    ],
    ids=str,
)
@pytest.mark.full
def test_each_option_changes_the_picture(option):
    assert difference(still(at=HOOPS), still(at=HOOPS, **option)).mean() > 0.1


def test_a_random_style_follows_the_seed():
    def chosen(seed):
        return Playback(Settings(style="random", seed=seed)).settings.style

    assert {chosen(seed) for seed in range(20)} == set(STYLES)
    assert [*map(chosen, range(20))] == [*map(chosen, range(20))]


@pytest.mark.parametrize("style", STYLES)
def test_half_resolution_fills_the_view_with_the_same_picture(style):
    full, half = (
        Playback(Settings(seed=1, style=style, start=round(HOOPS * SECOND))) for _ in range(2)
    )
    assert 0 < difference(drawn(full, (960, 540)), drawn(half, (960, 540), 0.5)).mean() < 5


@pytest.mark.parametrize("size", [(423, 237), (1260, 540), (1920, 540), (540, 960)], ids=str)
def test_any_shape_of_screen_is_lit(size):
    assert rigs.is_lit(still(size, HOOPS))


@pytest.mark.parametrize(
    ("style", "world"), [("coaster", "fjord"), ("wire", "grid"), ("tunnel", "lake")]
)
@pytest.mark.full
def test_every_pattern_repeats_where_the_clock_wraps(style, world):
    settings = Settings(style=style, world=world)
    with closing(Offscreen((320, 180))):
        painter = renderer.Renderer()

        def picture(frame):
            painter.draw(frame, renderer.Request(settings, 320, 180, 1.0))
            return read_pixels(320, 180)

        for _, start in scene_starts(1):
            frame = Tunnel(settings, 1).frame(round((start + 9) * SECOND))
            unwrapped = frame._replace(cycle=frame.cycle + 1)
            assert difference(picture(frame), picture(unwrapped)).mean() < 0.05


def test_the_places_can_be_told_apart_and_the_night_stays_dark():
    pictures = [still(at=HOOPS, world=world) for world in (*PLACES, "none")]
    assert min(difference(a, b).mean() for a, b in combinations(pictures, 2)) > 3
    assert max(np.median(picture.mean(axis=-1)) for picture in pictures) < 45


def test_auto_passes_through_every_place_with_no_cut():
    tunnel = Tunnel(Settings(distance=25), 1)
    parts = [POSE[name] for name in (*Backdrop._fields, "planet")]
    times = range(0, len(PLACES) * STAY, SECOND // 4)
    seen = np.array([tunnel.frame(time).pose[parts] for time in times])
    assert abs(np.diff(seen, axis=0)).max() < 0.1
    for place in PLACES.values():
        assert ((seen > 0) == (np.array([*place.backdrop, 1]) > 0)).all(axis=1).any()


def test_the_solid_style_hides_the_world_except_where_it_bursts_out():
    def world_shows(at):
        lake, void = (still(at=at, style="tunnel", world=world) for world in ("lake", "none"))
        return difference(lake, void).mean()

    assert world_shows(chapter_start("honeycomb", 1) + 9) == 0
    assert world_shows(element_span("lift hill", 1)[1] - 2) > 5


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.full
def test_own_colours_are_the_only_hues_and_grey_stays_grey(style):
    for world, (_, at) in zip(PLACES, scene_starts(1), strict=False):
        options = {"style": style, "world": world, "at": at + 5}
        assert np.ptp(still(colors=("ffffff",), **options), axis=-1).max() <= 1
        picture = still(colors=("ff8800", "00ccff"), **options)
        shown = hues(picture[np.ptp(picture, axis=-1) > 60])
        assert (np.minimum(abs(shown - 33), abs(shown - 191)) > 20).mean() < 0.03


def test_the_sky_has_no_bands():
    """A band is a long run of one level, where the levels should mingle."""
    sky = still((1920, 1080), HOOPS, **LEVEL | {"world": "grid", "chapters": ("blackout",)})[20:400]
    changes = np.count_nonzero(np.diff(sky[..., 2].astype(int), axis=1))
    assert sky[..., 2].size / changes < 16


@pytest.mark.parametrize("speed", [100, 300])
@pytest.mark.full
def test_hoops_never_pass_so_fast_as_to_run_backwards_at_30_fps(speed):
    playback = Playback(
        Settings(seed=1, view="ride", start=round(HOOPS * SECOND), speed=speed, **LEVEL)
    )
    with closing(Offscreen((320, 180))) as backend:
        painter, lit = Painter(playback), np.zeros(480, bool)
        for n in range(len(lit)):  # the picture for a usual screen, at many more moments
            playback.advance(SECOND // len(lit))
            painter.draw(backend.view())
            lit[n] = read_pixels(320, 180)[90, 60, :3].max() > 60
    assert 2 < (lit[1:] > lit[:-1]).sum() < 15


@pytest.mark.parametrize("style", STYLES)
def test_the_tunnel_is_there_behind_the_car_too(style):
    playback = Playback(Settings(seed=1, style=style, start=round(HOOPS * SECOND)))
    ahead = drawn(playback)[..., :3]
    playback = Playback(playback.settings)
    playback.gaze.turn_to(np.pi, 0.0)
    playback.gaze.advance(10 * SECOND)
    assert drawn(playback)[..., :3].mean() == pytest.approx(ahead.mean(), rel=0.5)


@pytest.mark.parametrize("quality", ["high", "ultra"])
def test_the_whole_picture_dims_evenly_at_a_cut_but_a_still_does_not(quality):
    settings = Settings(seed=1, view="trackside", world="lake", quality=quality)
    cut = Tunnel(settings, 1).director.shot_at(0).end
    playback = Playback(replace(settings, start=cut))
    dimmed = drawn(playback, (960, 540))[..., :3]
    playback.clock.paused = True
    whole = drawn(playback, (960, 540))[..., :3]
    assert whole.max() > 200 and dimmed.max() < 70
    assert np.percentile(difference(dimmed, np.rint(DIMMEST * whole).astype(int)), 99) <= 2


@pytest.mark.parametrize("view", ["chase", "trackside"])
@pytest.mark.parametrize("size", [(180, 320), (320, 180), (640, 180)], ids=str)
@pytest.mark.full
def test_from_outside_any_shape_of_screen_shows_the_train(view, size, monkeypatch):
    shot = Tunnel(Settings(view="trackside"), 1).director.shot_at(40 * SECOND)
    options = {"at": (shot.start + shot.end) / 2 / SECOND, "view": view}
    with_train = still(size, **options)
    monkeypatch.setattr(
        renderer, "parts", lambda *plan: [p for p in parts(*plan) if p.name != "train"]
    )
    assert (difference(with_train, still(size, **options)).max(axis=-1) > 40).sum() > 4


@pytest.mark.parametrize("quality", ["high", "ultra"])
def test_a_rock_across_the_track_hides_the_far_hoops_and_stands_on_its_reflection(quality):
    settings = Settings(view="ride", chapters=("honeycomb",), **LEVEL | {"world": "canyon"})
    frame = Tunnel(settings, 1).frame(9 * SECOND)
    rock = frame.take.props[[frame.take.props[:, PROP["height"]].argmax()]]
    rock[:, PROP["foot"]] = frame.pose[POSE["eye"]] + (0, -frame.pose[POSE["height"]], 75)
    with closing(Offscreen((640, 360))):
        painter = renderer.Renderer()

        def picture(props):
            request = renderer.Request(settings, 640, 360, 1.0, QUALITIES[quality])
            painter.draw(frame._replace(take=replace(frame.take, props=props)), request)
            return read_pixels(640, 360)[..., :3]

        bare, blocked = picture(rock[:0]), picture(rock)

    def in_view(point):
        x, y, z = (np.dot(point, frame.pose[POSE[a]]) for a in ("right", "up", "forward"))
        focal = 180 / frame.pose[POSE["framing"]][1]
        row, column = round(180 - focal * y / z), round(320 + focal * x / z)
        return np.s_[row - 5 : row + 5, column - 5 : column + 5]

    far_hoops, water = in_view((0, 2, 200)), in_view((8, -frame.pose[POSE["height"]], 36))
    assert blocked[far_hoops].max() < 0.7 * bare[far_hoops].max()
    assert (blocked.max(axis=-1) > 200).sum() > 0.9 * (bare.max(axis=-1) > 200).sum()
    assert difference(bare[water], blocked[water]).mean() > 2
