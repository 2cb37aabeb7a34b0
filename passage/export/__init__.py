"""Frames as picture and video files. A file appears whole or not at all."""
