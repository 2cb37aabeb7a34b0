"""Wayland, through the system's own libwayland, because EGL accepts only that library's objects."""
