"""The picture, against the ones that were approved by eye."""

from unittest.mock import patch

import pytest

from passage.render import parts, renderer
from tests.studio import still
from tests.tools.references import (
    HELPERS,
    MOMENTS,
    PICTURES,
    SHUTTER,
    distance,
    drawn,
    reference,
    write_difference,
)

PARTS = {name: name for name, (_, only) in PICTURES.items() if only} | HELPERS


@pytest.mark.parametrize("name", PICTURES)
def test_it_looks_as_it_should(name):
    picture = drawn(name)
    if distance(picture, reference(name)) > 1:
        pytest.fail(f"see {write_difference(name, picture)}; if it is right, `make references`")


def test_every_part_has_a_picture():
    names = set()
    for options, _ in MOMENTS.values():
        with patch.object(renderer, "parts", wraps=parts.parts) as planner:
            still((32, 18), **options)
        names |= {part.name for part in parts.parts(*planner.call_args.args)}
    assert names == {*PARTS, SHUTTER}


@pytest.mark.parametrize(("part", "name"), PARTS.items())
def test_the_loss_of_any_one_part_would_be_noticed(part, name):
    assert distance(drawn(name, without=part), reference(name)) > 1
