"""Wayland, through the system's own libwayland: EGL takes no other library's objects."""
