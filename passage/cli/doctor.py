"""`passage doctor`: say what works, and how to mend what does not."""

import platform
import shlex
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing

from passage import __version__
from passage.cli import commands, ride, soak
from passage.cli.arguments import Parser
from passage.errors import PassageError
from passage.install import Finding, autostart, hosts, launcher, watching
from passage.install.changes import say
from passage.install.xscreensaver import checks, per_user
from passage.platforms.session import is_running
from passage.settings import saved
from passage.settings.options import arguments_for

DESCRIPTION = "Check OpenGL and the installation. The exit status is 1 if there is a fault."
TOPIC_WIDTH = 10


def run(words: Sequence[str]) -> int:
    Parser("passage doctor", DESCRIPTION).read(words)
    python = f"Python {platform.python_version()} ({sys.executable})"
    findings = [
        Finding("Passage", f"{__version__} in {launcher.PACKAGE}, {python}"),
        _opengl(),
        Finding("Session", hosts.kind()),
        *_look(),
        *_installation(),
    ]
    for finding in findings:
        head = f"{'FAULT' if finding.fix else 'ok':6}{finding.topic:{TOPIC_WIDTH}}"
        text = f"{finding.text}\nFix: {finding.fix}" if finding.fix else finding.text
        say(head + text.replace("\n", "\n" + " " * len(head)))
    return int(any(finding.fix for finding in findings))


def parse(words: list[str]) -> object:
    command, rest = commands.split(words)
    return soak.read(rest) if command == "soak" else ride.read(words)


def _installation() -> Iterator[Finding]:
    """Checks only the way in which this desktop starts a screensaver."""
    if sys.platform == "win32":
        from passage.install import windows

        yield from windows.findings()
    elif per_user.is_in_use(select=True):
        yield from checks.installation(parse)
    elif not autostart.path().exists() and is_running(*hosts.MENU_HOSTS):
        yield from checks.menu()
    else:
        yield from watching.findings()


def _look() -> list[Finding]:
    faults: list[str] = []
    words = shlex.join(arguments_for(saved.load(faults.append)))
    mend = "mend that, or run `passage settings --reset`"
    return [Finding("Look", fault, mend) for fault in faults] or [
        Finding("Look", words or "the default")
    ]


def _opengl() -> Finding:
    try:
        from passage.backends.offscreen import Offscreen
        from passage.gl.context import is_software, renderer_name

        with closing(Offscreen((1, 1))):
            name, software = renderer_name(), is_software()
    except ImportError as error:
        return Finding("OpenGL", str(error), "install Passage again, with its dependencies")
    except PassageError as error:
        return Finding("OpenGL", str(error), "install your graphics driver, or Mesa with EGL")
    kind = "software: the CPU draws, so expect a lower frame rate" if software else "hardware"
    return Finding("OpenGL", f"{name} ({kind})")
