"""What GNOME, KDE and other Linux desktops tell over D-Bus, under X11 and Wayland alike."""
