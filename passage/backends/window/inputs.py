"""The keyboard and the mouse, as the controls of a window."""

from passage.backends.listener import Listener
from passage.backends.window.library import glfw
from passage.backends.window.toolkit import Handle

KEYS = {
    glfw.KEY_ESCAPE: "escape",
    glfw.KEY_SPACE: "space",
    glfw.KEY_UP: "up",
    glfw.KEY_DOWN: "down",
    glfw.KEY_F11: "f11",
    glfw.KEY_F12: "f12",
}
REPEATING = ("up", "down")


def _name(key: int, scancode: int) -> str:
    """A letter is the one on the key cap, or on a US keyboard if the cap is not Latin."""
    if key in KEYS:
        return KEYS[key]
    printed = glfw.get_key_name(key, scancode) or ""
    if not printed.isascii() and glfw.KEY_A <= key <= glfw.KEY_Z:
        printed = chr(key)
    return printed.lower() if printed.isalpha() else ""


def listen(window: Handle, listener: Listener) -> None:
    # Kept from events: by the time that a press is handled, the mouse may have moved on.
    mouse_at = (0.0, 0.0)
    pressed_at: tuple[float, float] | None = None

    def on_key(_: Handle, key: int, scancode: int, action: int, modifiers: int) -> None:
        name = _name(key, scancode)
        if name and (action == glfw.PRESS or (action == glfw.REPEAT and name in REPEATING)):
            listener.key(name)

    def on_character(_: Handle, code: int) -> None:
        if chr(code) == "?":  # no key has it as its name
            listener.key("?")

    def on_button(_: Handle, button: int, action: int, modifiers: int) -> None:
        nonlocal pressed_at
        if button == glfw.MOUSE_BUTTON_LEFT:
            pressed_at = mouse_at if action == glfw.PRESS else None
            if not pressed_at:
                listener.drop()

    def on_move(_: Handle, x: float, y: float) -> None:
        nonlocal mouse_at
        mouse_at = (x, y)
        if pressed_at:
            width, height = glfw.get_window_size(window)
            listener.drag((x - pressed_at[0]) / max(width, 1), (y - pressed_at[1]) / max(height, 1))

    glfw.set_key_callback(window, on_key)
    glfw.set_char_callback(window, on_character)
    glfw.set_mouse_button_callback(window, on_button)
    glfw.set_cursor_pos_callback(window, on_move)
