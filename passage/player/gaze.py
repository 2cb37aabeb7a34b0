"""Where the viewer has turned the rider's head."""

import math

from passage.player.easing import Eased

EASE = 0.12  # s
STEEPEST = 0.7  # rad


class Gaze:
    def __init__(self) -> None:
        self._yaw, self._pitch = Eased(0.0, EASE), Eased(0.0, EASE)

    @property
    def angles(self) -> tuple[float, float]:
        """Radians to the right and upwards."""
        return self._yaw.value, self._pitch.value

    @property
    def is_turning(self) -> bool:
        return self.angles != (self._yaw.wanted, self._pitch.wanted)

    def turn_to(self, yaw: float, pitch: float) -> None:
        self._yaw.wanted = max(-math.pi, min(yaw, math.pi))
        self._pitch.wanted = max(-STEEPEST, min(pitch, STEEPEST))

    def advance(self, elapsed: int) -> None:
        self._yaw.advance(elapsed)
        self._pitch.advance(elapsed)
