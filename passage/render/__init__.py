"""The picture: OpenGL and GLSL. Nothing here knows of windows."""
