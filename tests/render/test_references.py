"""The picture, against the ones that were approved by eye."""

from itertools import product

import pytest

from passage.render import parts
from passage.render.contents import BAREST, FULLEST
from passage.render.part import STYLES, Extent
from tests.tools.references import (
    FOLDER,
    HELPERS,
    PICTURES,
    distance,
    drawn,
    reference,
    write_difference,
)

PARTS = {name: name for name, (_, only) in PICTURES.items() if only} | HELPERS


@pytest.mark.parametrize("name", PICTURES)
def test_it_looks_as_it_should(name):
    assert (FOLDER / f"{name}.png").exists(), "run `make references`, and look at the new picture"
    picture = drawn(name)
    if distance(picture, reference(name)) > 1:
        pytest.fail(f"see {write_difference(name, picture)}; if it is right, `make references`")


def test_every_part_has_a_picture():
    extent = Extent(sight=300, reach=72, back=8, segments=40, track=True, hdr=True)
    plans = product(STYLES.values(), (FULLEST, BAREST), [extent])
    names = {part.name for plan in plans for part in parts.parts(*plan)}
    assert names == {*PARTS, "dip"}  # which test_picture.py looks for


@pytest.mark.parametrize(("part", "name"), PARTS.items())
@pytest.mark.full
def test_the_loss_of_any_one_part_would_be_noticed(part, name):
    assert distance(drawn(name, without=part), reference(name)) > 1
