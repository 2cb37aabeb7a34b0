"""Rides to test: over the whole range of every option, and a thousand years."""

from hypothesis import strategies as st

from passage.settings.chapters import CHAPTERS
from passage.settings.options import OPTIONS, SEEDS, VIEWS, Settings
from passage.settings.times import SECOND, UNITS
from passage.tunnel.planner import LEAST_PERCENT
from passage.tunnel.programme import DECK_SECONDS
from passage.tunnel.tunnel import BLOCK, BLOCK_SECONDS, Tunnel

YEAR = UNITS["y"] * SECOND
SPANS = {o.name: o.slider for o in OPTIONS if o.slider}


def _amounts(low, high):
    return st.sampled_from([low, high, max(low, LEAST_PERCENT), 100]) | st.integers(low, high)


seeds = st.integers(0, SEEDS - 1)
blocks = st.integers(0, 1000 * YEAR // BLOCK)
legs = st.integers(0, 10**9)
choices = st.just(()) | st.sets(st.sampled_from(list(CHAPTERS))).map(
    lambda names: tuple(name for name in CHAPTERS if name in names)
)
any_settings = st.builds(
    Settings,
    chapters=choices,
    view=st.sampled_from(VIEWS),
    **{name: _amounts(*span) for name, span in SPANS.items()},
)
tunnels = st.builds(Tunnel, any_settings, seeds)


def deck(tunnel, start=0):
    first = start // BLOCK
    return [tunnel.stretch(first + n) for n in range(DECK_SECONDS // BLOCK_SECONDS + 1)]
