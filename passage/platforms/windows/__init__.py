"""What only Windows has. Its windows are in `platforms/glfw`."""
