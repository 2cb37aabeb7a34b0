"""Windows from GLFW, and what each window system does in its own way."""
