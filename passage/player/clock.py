"""The ride's own time, which can be hurried, slowed and paused."""

from passage.player.easing import Eased

SPEED_EASE = 0.4  # s


class Clock:
    def __init__(self, time: int, rate: float) -> None:
        self.time = time  # ns
        self.rate = Eased(rate, SPEED_EASE)  # seconds of ride in a second
        self.paused = False

    def advance(self, elapsed: int) -> None:
        if not self.paused:
            self.rate.advance(elapsed)
            self.time += round(elapsed * self.rate.value)
