"""Which chapter plays when."""

from itertools import pairwise

import pytest
from hypothesis import given

from passage.settings.chapters import CHAPTERS
from passage.settings.options import Settings
from passage.settings.times import SECOND
from passage.tunnel.pose import POSE
from passage.tunnel.programme import Programme
from passage.tunnel.ride import Ride
from passage.tunnel.stations import STATION
from passage.tunnel.tunnel import Tunnel
from tests.tunnel.rides import choices, legs, seeds


@given(choices, seeds, legs)
def test_every_chosen_chapter_plays_in_each_deck_and_none_twice_running(names, seed, deck):
    programme, count = Programme(names, seed), len(names or CHAPTERS)
    slots = [programme.slot(deck * count + n) for n in range(count + 1)]
    assert sorted(slot.name for slot in slots[:-1]) == sorted(names or CHAPTERS)
    for index, (slot, following) in enumerate(pairwise(slots), deck * count):
        assert slot.name != following.name or count == 1
        assert slot.start + slot.seconds * SECOND == following.start
        assert programme.index_at(slot.start) == programme.index_at(following.start - 1) == index


@pytest.mark.parametrize("chapters", [(), ("blackout",)], ids=str)
def test_every_ride_opens_among_lit_hoops_or_ribbons(chapters):
    first = set()
    for seed in range(40 if not chapters else 2):
        tunnel = Tunnel(Settings(chapters=chapters, distance=25), seed)
        frame = tunnel.frame(0)
        here = frame.stretch.stations[int(frame.pose[POSE["position"]])]
        assert max(here[STATION["beat"]], here[STATION["ribbons"]]) > 0.3
        first.add(tunnel.ride.names(0)[0])
    assert "blackout" in first and len(first) >= len(chapters or range(7))


def test_skipping_goes_to_the_next_chapter_and_back_but_not_before_the_start():
    ride = Ride(Settings(), 3)
    later = ride.skipped(ride.skipped(0, 1), 1)
    assert [ride.programme.index_at(t) for t in (later, ride.skipped(later, -1))] == [2, 1]
    assert ride.skipped(SECOND, -1) == 0


def test_chapters_suit_their_elements():
    ride = Ride(Settings(), 3)
    for index in range(18):
        name, names = ride.programme.slot(index).name, set(ride.leg(index).names)
        assert ("launch" in names) == (name == "chute")
        if names & {"vertical loop", "Immelmann"}:
            assert all(scene.vista > 0.5 for scene in CHAPTERS[name].scenes)
