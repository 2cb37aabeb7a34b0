"""The picture, against the ones that were approved by eye."""

from unittest.mock import patch

import pytest

from passage.render import parts, renderer
from passage.settings.options import STYLES
from tests.studio import still
from tests.tools.references import MOMENT, PICTURES, distance, drawn, reference, write_difference


def names_of_parts(style):
    with patch.object(renderer, "parts", wraps=parts.parts) as planner:
        still(style=style, **MOMENT)
    return {part.name for part in parts.parts(*planner.call_args.args)}


@pytest.mark.parametrize("name", PICTURES)
def test_it_looks_as_it_should(name):
    picture = drawn(name)
    if distance(picture, reference(name)) > 1:
        pytest.fail(f"see {write_difference(name, picture)}; if it is right, `make references`")


@pytest.mark.parametrize("style", STYLES)
def test_the_loss_of_any_one_part_would_be_noticed(style):
    for part in names_of_parts(style):
        for name in (style, part):
            assert distance(drawn(name, without=part), reference(name)) > 1, (name, part)
