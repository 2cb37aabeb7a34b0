"""`--fullscreen`: a ride over the whole desktop, with a screensaver's manners.

While it shows, it covers everything but a lock screen. Any real input ends it. No key reaches a
window that cannot be seen. It leaves the desktop as it found it, and never holds off a lock.
"""
