"""Where Passage keeps what it installs for one user."""

from contextlib import suppress
from pathlib import Path

from passage.files import failing_to


def folder() -> Path:
    from platformdirs import user_data_path  # late: `make uninstall` runs with no dependencies

    return user_data_path("passage", appauthor=False)


def remove(*paths: Path) -> None:
    """And the folder of each, if that leaves it empty."""
    for path in paths:
        with failing_to("remove", path):
            path.unlink(missing_ok=True)
        with suppress(OSError):
            path.parent.rmdir()
