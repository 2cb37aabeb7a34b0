"""Keyboard and mouse: the controls of a window, and what wakes a screensaver."""

import math
from collections.abc import Callable

from passage.backends.listener import Listener
from passage.backends.window.library import glfw
from passage.backends.window.toolkit import Window

KEYS = {
    glfw.KEY_ESCAPE: "escape",
    glfw.KEY_SPACE: "space",
    glfw.KEY_UP: "up",
    glfw.KEY_DOWN: "down",
    glfw.KEY_F11: "f11",
    glfw.KEY_F12: "f12",
}
REPEATING = ("up", "down")
JITTER = 10  # points that the mouse may stray without waking


def _name(key: int, scancode: int) -> str:
    """A letter is the one on the key cap, or on a US keyboard if the cap is not Latin."""
    if key in KEYS:
        return KEYS[key]
    printed = glfw.get_key_name(key, scancode) or ""
    if not printed.isascii() and glfw.KEY_A <= key <= glfw.KEY_Z:
        printed = chr(key)
    return printed.lower() if printed.isalpha() else ""


def listen(window: Window, listener: Listener) -> None:
    # Kept from events: by the time that a press is handled, the mouse may have moved on.
    mouse_at = (0.0, 0.0)
    pressed_at: tuple[float, float] | None = None

    def on_key(_: Window, key: int, scancode: int, action: int, modifiers: int) -> None:
        name = _name(key, scancode)
        if name and (action == glfw.PRESS or (action == glfw.REPEAT and name in REPEATING)):
            listener.key(name)

    def on_character(_: Window, code: int) -> None:
        if chr(code) == "?":  # no key has it as its name
            listener.key("?")

    def on_button(_: Window, button: int, action: int, modifiers: int) -> None:
        nonlocal pressed_at
        if button == glfw.MOUSE_BUTTON_LEFT:
            pressed_at = mouse_at if action == glfw.PRESS else None
            if not pressed_at:
                listener.drop()

    def on_move(_: Window, x: float, y: float) -> None:
        nonlocal mouse_at
        mouse_at = (x, y)
        if pressed_at:
            width, height = glfw.get_window_size(window)
            listener.drag((x - pressed_at[0]) / max(width, 1), (y - pressed_at[1]) / max(height, 1))

    glfw.set_key_callback(window, on_key)
    glfw.set_char_callback(window, on_character)
    glfw.set_mouse_button_callback(window, on_button)
    glfw.set_cursor_pos_callback(window, on_move)


def wake_on_input(window: Window, is_armed: Callable[[], bool], wake: Callable[[], None]) -> None:
    resting_at: tuple[float, float] | None = None

    def stir(*_: object) -> None:
        if is_armed():
            wake()

    def on_press(action: int) -> None:
        if action == glfw.PRESS:  # the key that started us is let go in our window
            stir()

    def on_move(_: Window, x: float, y: float) -> None:
        nonlocal resting_at
        if not resting_at or not is_armed():
            resting_at = (x, y)
        elif math.dist(resting_at, (x, y)) > JITTER:
            wake()

    def on_shift(*_: object) -> None:
        """The window has moved under the mouse, which gives the same spot other coordinates."""
        nonlocal resting_at
        resting_at = None

    glfw.set_key_callback(window, lambda _, key, code, action, modifiers: on_press(action))
    glfw.set_mouse_button_callback(window, lambda _, button, action, modifiers: on_press(action))
    glfw.set_scroll_callback(window, stir)
    glfw.set_cursor_pos_callback(window, on_move)
    glfw.set_window_pos_callback(window, on_shift)
    glfw.set_window_size_callback(window, on_shift)
