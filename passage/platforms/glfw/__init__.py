"""GLFW, which makes the windows of macOS and Windows, and our own window on Linux too."""
