"""The ways in which Windows spells what it wants of a .scr."""

import pytest

from passage.cli.scr import command_for


@pytest.mark.parametrize(
    ("line", "command"),
    [
        *((line, "--fullscreen") for line in ("/s", "/S", "-s")),
        *((line, "--window-id 1234") for line in ("/p 1234", "/P:1234", "/p: 1234", "-l 1234")),
        *((line, "settings") for line in ("", "/c", "/C:1234", "/c 1234")),
        *((line, "") for line in ("/a 1234", "/p")),
    ],
)
def test_each_spelling_is_understood(line, command):
    words = [word for word in command_for(line.split()) or [] if word != "--unattended"]
    assert words == command.split()
