"""An installed Passage and an unprivileged user, for the real hosts to run it as."""

import shlex
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil
import pytest

from passage.files import is_root
from tests import rigs

CHECKOUT = Path(__file__).parents[2]
BASE_PYTHON = Path(sys.executable).resolve()  # the test's user runs it, so it must be in no home
CONFIG = "/usr/share/xscreensaver/config"
MENU = ("/usr/libexec/xscreensaver", "/usr/share/applications/screensavers")
IS_ROOT = is_root()
# xscreensaver runs no saver as root.
AS_USER = ["setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"] if IS_ROOT else []
NEW_MOUNTS = ["unshare", "--mount", *([] if IS_ROOT else ["--map-current-user", "--keep-caps"])]


def output(command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def install_wheel(venv):
    """Build the wheel and install it. Returns the script."""
    output([BASE_PYTHON, "-m", "venv", "--without-pip", venv])
    output([sys.executable, "-m", "pip", "--python", venv / "bin/python", "install", CHECKOUT])
    return venv / "bin/passage"


def overlaid(stage, *folders):
    """A command prefix under which `stage` supplies these system folders, to that process alone."""
    rigs.need("unshare", "mount")
    mounts = [shlex.join(["mount", "--bind", f"{stage}{folder}", folder]) for folder in folders]
    prefix = [*NEW_MOUNTS, "sh", "-c", " && ".join([*mounts, 'exec "$@"']), "sh"]
    trial = subprocess.run([*prefix, "true"], capture_output=True, text=True)
    if trial.returncode:
        pytest.skip(f"cannot make a private mount here: {trial.stderr.strip()}")
    return prefix


@dataclass(frozen=True)
class User:
    home: Path

    @property
    def prefs(self):
        return self.home / ".xscreensaver"

    def write_prefs(self, text):
        self.run("sh", "-c", "cat > .xscreensaver", input=text)

    def _options(self, variables):
        """A bare environment, as a session's daemon has: no venv, no ~/.local/bin."""
        bare = {"HOME": str(self.home), "PATH": "/usr/bin:/bin", "LANG": "C.UTF-8"}
        return {"cwd": self.home, "env": bare | variables}

    def run(self, *command, input=None, **variables):
        return output([*AS_USER, *command], input=input, timeout=60, **self._options(variables))

    def succeeds(self, *command, **variables):
        done = subprocess.run([*AS_USER, *command], capture_output=True, **self._options(variables))
        return done.returncode == 0

    @contextmanager
    def running(self, *command, under=(), **variables):
        """A host, which is gone when the block is, with all that it started."""
        options = self._options(variables)
        with rigs.running([*under, *AS_USER, *command], **options) as process:
            host = psutil.Process(process.pid)
            try:
                yield host
            finally:
                for each in [host, *host.children(recursive=True)]:
                    with suppress(psutil.NoSuchProcess):
                        each.send_signal(signal.SIGKILL)


def savers(host):
    """The Passage processes that a host is running, by their arguments from `passage` on."""
    found = []
    for child in host.children(recursive=True):
        with suppress(psutil.Error):
            words = child.cmdline()
            if len(words) > 1 and "python" in words[0] and words[1].endswith("/passage"):
                found.append(words[2:])
    return found


def window_named(name, display):
    """The id of a window with this in its title, once it shows."""
    search = ["xdotool", "search", "--onlyvisible", "--name", name]
    env = rigs.environment(DISPLAY=display)
    found = rigs.eventually(lambda: subprocess.run(search, env=env, capture_output=True).stdout)
    return int(found.split()[0])
