"""An endless roller coaster of glowing hoops."""

__version__ = "1.0.0"
