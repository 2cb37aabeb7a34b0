"""The X Window System. All of it is spoken through python-xlib, except what GLX needs."""
