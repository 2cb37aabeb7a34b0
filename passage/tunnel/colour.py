"""Colour along the tunnel and in the sky: a chain of stops, and the ways from one to the next.

A palette's colours meet round the hue circle of OKLCh (https://bottosson.github.io/posts/oklab/),
which keeps their chroma. A user's own meet in white, so that no other hue appears.
"""

import math
from collections.abc import Callable
from functools import cache, partial

import numpy as np

from passage.settings.options import Settings
from passage.settings.palettes import PALETTES, Palette
from passage.settings.times import SECOND
from passage.tunnel.curves import Floats, ease
from passage.tunnel.phase import Intervals, Loop, Times, dice

STOPS_PER_PALETTE = 28  # with --palette auto
OWN_SECONDS = 2.5  # from one of a user's colours to the next
WHITE_SHARE = 0.3  # of that time, in which they pale
SKY_CHANGE = 0.25  # share of a palette's time over which the sky takes the next one's colours
DEEPENING = 1.6  # power that turns a palette's colour into its glow: a dim orange is only brown
SKY_LUMINANCE, SKY_CHANNEL = 0.22, 0.65  # of the sky's colours, at most; the second is for burn-in
DAWN = ((1.0, 0.42, 0.36), (0.3, 0.42, 1.0))  # the sky then, at the horizon and above it
LAMPS = (1.0, 0.79, 0.5)
GAMMA = 2.2
LUMINANCES = (0.2126, 0.7152, 0.0722)  # of red, green and blue
MAX_RED_SHARE = 0.75  # of linear light; WCAG holds reds from 0.8 up to a stricter flash limit

Blend = Callable[[list[str], Floats], Floats]  # the colour at each position, with colours[n] at n

RGB_TO_LMS = np.array(
    [
        [0.4122214708, 0.5363325363, 0.0514459929],
        [0.2119034982, 0.6806995451, 0.1073969566],
        [0.0883024619, 0.2817188376, 0.6299787005],
    ]
)
LMS_TO_LAB = np.array(
    [
        [0.2104542553, 0.7936177850, -0.0040720468],
        [1.9779984951, -2.4285922050, 0.4505937099],
        [0.0259040371, 0.7827717662, -0.8086757660],
    ]
)
LMS_TO_RGB, LAB_TO_LMS = np.linalg.inv(RGB_TO_LMS), np.linalg.inv(LMS_TO_LAB)


def _shown(linear: Floats, same_hue: bool = False) -> Floats:
    """Display RGB at full brightness: a tube's colour is a matter of hue and saturation alone.

    What is too red is paled, or else turned further towards orange or pink, which stays vivid.
    """
    way = linear[1:] * (not same_hue) + 1e-9
    linear[1:] += np.maximum(linear[0] / MAX_RED_SHARE - linear.sum(axis=0), 0) * way / way.sum(0)
    shown: Floats = (linear / linear.max(axis=0)).T ** (1 / GAMMA)
    return shown


def _linear(colour: str) -> Floats:
    channels = np.array(list(bytes.fromhex(colour)), float)
    linear: Floats = (channels / channels.max()) ** GAMMA
    return linear


@cache
def _lch(colour: str) -> tuple[float, float, float]:
    lightness, a, b = LMS_TO_LAB @ np.cbrt(RGB_TO_LMS @ _linear(colour))
    return lightness, math.hypot(a, b), math.atan2(b, a)


def round_the_hues(colours: list[str], positions: Floats) -> Floats:
    stops = np.array([_lch(colour) for colour in colours])
    change = np.diff(stops, axis=0)
    change[:, 2] = (change[:, 2] + math.pi) % math.tau - math.pi
    stop = positions.astype(int)
    x = (positions - stop)[:, None]
    lightness, chroma, hue = (stops[stop] + change[stop] * x * x * (3 - 2 * x)).T
    lab = np.array([lightness, chroma * np.cos(hue), chroma * np.sin(hue)])
    return _shown(np.maximum(LMS_TO_RGB @ (LAB_TO_LMS @ lab) ** 3, 0))


def straight(colours: list[str], positions: Floats) -> Floats:
    """Round the hues, a sky would pass through olive and brown."""
    stops = _shown(np.array([_linear(colour) for colour in colours]).T)
    stop = positions.astype(int)
    mixed: Floats = stops[stop] + np.diff(stops, axis=0)[stop] * ease(positions - stop)[:, None]
    return mixed


def through_white(colours: list[str], positions: Floats) -> Floats:
    stops = _shown(np.array([_linear(colour) for colour in colours]).T, same_hue=True)
    stop = positions.astype(int)
    differ = (stops[stop] != stops[stop + 1]).any(axis=1)
    white = differ * ease(1 - abs(2 * (positions - stop) - 1) / WHITE_SHARE)
    nearest = stops[np.rint(positions).astype(int)]
    paled: Floats = nearest + (1 - nearest) * white[:, None]
    return paled


def _chain(blend: Blend, pick: Callable[[int], str], stop: int, positions: Floats) -> Floats:
    """The colours at some positions, which count from that stop."""
    first = math.floor(positions.min())
    positions = positions - first  # which may round up to a whole number, so count the stops after
    return blend([pick(stop + first + n) for n in range(int(positions.max()) + 2)], positions)


def _evened(colours: Floats) -> Floats:
    """At full brightness a green sky would be ten times as light as a blue one."""
    luminance = colours**GAMMA @ LUMINANCES
    share = np.minimum(SKY_LUMINANCE / luminance, SKY_CHANNEL)
    evened: Floats = colours * share[:, None] ** (1 / GAMMA)
    return evened


class Colours:
    def __init__(self, settings: Settings, seed: int, loop: Loop | None) -> None:
        chance = dice(seed, "palettes")
        self._first_stop, self._first_palette = chance.randrange(1000), chance.randrange(1000)
        self._blend, self._sky_blend, self._deepening = round_the_hues, straight, DEEPENING
        self._is_own = bool(settings.colors)  # then no other hue may appear
        if own := settings.colors:
            self._blend, self._sky_blend, self._deepening = through_white, through_white, 1.0
            # The track runs half a cycle behind the hoops, so that it stands out from them.
            track = own[len(own) // 2 :] + own[: len(own) // 2]
            self._palettes = [Palette(own, track, (sky, sky), seconds=OWN_SECONDS) for sky in own]
        elif settings.palette == "auto":
            good = (palette for palette in PALETTES.values() if palette.in_auto)
            self._palettes = sorted(good, key=lambda _: chance.random())
        else:
            self._palettes = [PALETTES[settings.palette]]
        apart = round(max(palette.seconds for palette in self._palettes) * SECOND)
        self._turns = Intervals(apart * STOPS_PER_PALETTE, loop)  # of one palette
        self._stops = max(round(self._turns.length / apart), 1)  # in a turn

    def _palette(self, turn: int) -> Palette:
        return self._palettes[
            (self._first_palette + self._turns.number(turn)) % len(self._palettes)
        ]

    def along(self, times: Times) -> dict[str, Floats]:
        """Fields of STATION, at a rising row of times."""
        turn, into = divmod(times.epoch, self._turns.length)
        stop, positions = turn * self._stops, (into + times.offsets * SECOND) / self._turns.length
        positions *= self._stops

        def pick(part: str, n: int) -> str:
            turn, n = divmod(n, self._stops)
            colours: tuple[str, ...] = getattr(self._palette(turn), part)
            n += self._turns.number(turn) * self._stops
            return colours[(self._first_stop + n) % len(colours)]

        fields = {}
        for name, part in (("hoop", "hoops"), ("track", "track")):
            colour = fields[f"{name}Colour"] = _chain(
                self._blend, partial(pick, part), stop, positions
            )
            fields[f"{name}Glow"] = _shown(colour.T ** (GAMMA * self._deepening))
        return fields

    def sky(self, times: Times, dawn: Floats) -> dict[str, Floats]:
        """Fields of POSE, at a rising row of times. A change ends as its palette begins."""
        apart = self._turns.length
        number, into = divmod(times.epoch, apart)
        whole, x = divmod((into + times.offsets * SECOND) / apart, 1)
        positions = whole + np.maximum(x - 1 + SKY_CHANGE, 0) / SKY_CHANGE

        def pick(at: int, n: int) -> str:
            return self._palette(n).sky[at]

        low, high = (_chain(self._sky_blend, partial(pick, at), number, positions) for at in (0, 1))
        if not self._is_own:
            low, high = (
                sky + dawn[:, None] * (lit - sky)
                for sky, lit in zip((low, high), DAWN, strict=True)
            )
        lamps = np.tile((1.0, 1.0, 1.0) if self._is_own else LAMPS, (len(low), 1))
        return {"lowSky": _evened(low), "highSky": _evened(high), "lamps": lamps}
