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
    # The default action for Ctrl-C is the quickest and quietest exit. A command that has files to
    # clean up sets its own handler.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        # The ride sets its own handler, which starts a new ride.
        signal.signal(signal.SIGUSR1, signal.SIG_IGN)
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
