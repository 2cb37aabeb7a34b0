"""The keyboard and the mouse, as the controls of a window."""

from passage.platforms.glfw.library import glfw
from passage.platforms.glfw.toolkit import GlfwWindow, Handle
from passage.platforms.listener import Listener

NAMED = "escape space tab enter backspace up down left right home end f11 f12"
KEYS = {getattr(glfw, f"KEY_{name.upper()}"): name for name in NAMED.split()}
KEYS[glfw.KEY_KP_ENTER] = "enter"
REPEATING = ("up", "down", "left", "right", "backspace")


def _name(key: int, scancode: int) -> str:
    """Return the key's name.

    A letter is the one on the key cap, or if that is not Latin, the one that a US keyboard has
    there.
    """
    if key in KEYS:
        return KEYS[key]
    printed = glfw.get_key_name(key, scancode) or ""
    if not printed.isascii() and glfw.KEY_A <= key <= glfw.KEY_Z:
        printed = chr(key)
    return printed.lower() if printed.isalpha() else ""


def listen(window: GlfwWindow, listener: Listener) -> None:
    def on_key(_: Handle, key: int, scancode: int, action: int, modifiers: int) -> None:
        name = _name(key, scancode)
        if name and (action == glfw.PRESS or (action == glfw.REPEAT and name in REPEATING)):
            listener.key(name)

    def on_character(_: Handle, code: int) -> None:
        if chr(code) == "?":  # "?" needs Shift, so it arrives only as a character
            listener.key("?")
        listener.text(chr(code))

    def on_button(_: Handle, button: int, action: int, modifiers: int) -> None:
        if button == glfw.MOUSE_BUTTON_LEFT:
            listener.button(action == glfw.PRESS)

    def on_move(_: Handle, x: float, y: float) -> None:
        width, height = glfw.get_window_size(window.handle)
        listener.point(window, x / max(width, 1), y / max(height, 1))

    glfw.set_key_callback(window.handle, on_key)
    glfw.set_char_callback(window.handle, on_character)
    glfw.set_mouse_button_callback(window.handle, on_button)
    glfw.set_cursor_pos_callback(window.handle, on_move)
