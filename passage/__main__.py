"""The entry point: prepares the process before anything slow is imported."""

import gc
import os
import signal
import sys


def _fill_closed_streams() -> None:
    """Open any standard stream that is closed.

    Otherwise the X connection would take its number, and be sent whatever we print.
    """
    while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(spare, True)
    os.close(spare)
    sys.stdout = sys.stdout or open(os.devnull, "w", errors="replace")  # noqa: PTH123, SIM115
    sys.stderr = sys.stderr or open(os.devnull, "w", errors="replace")  # noqa: PTH123, SIM115


def main(words: list[str] | None = None) -> None:
    # Dying on the spot is the quickest and quietest exit. Whoever has files to tidy sets a handler.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.signal(signal.SIGUSR1, signal.SIG_IGN)  # until there is a ride to renew
    # Our arrays are tiny; the thread pool that numpy's BLAS starts on import would only spin.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # Imports make many objects and no garbage; collecting as often as usual only slows the launch.
    gc.set_threshold(50_000)
    _fill_closed_streams()

    from passage.cli.main import run

    sys.exit(run(sys.argv[1:] if words is None else words))


def scr() -> None:
    """The entry point of Passage.scr."""
    from passage.cli.scr import command_for

    if words := command_for(sys.argv[1:]):
        main(words)


if __name__ == "__main__":
    main()
