"""An endless roller coaster of glowing hoops."""

__version__ = "2.0.0"
