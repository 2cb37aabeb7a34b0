"""What only macOS has. Its windows are in `platforms/glfw`."""
