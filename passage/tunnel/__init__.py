"""The ride as numbers. Nothing here knows of OpenGL or of windows."""
