"""Passage in xscreensaver's list, with its panel and man page, and in MATE's and Xfce's menus."""
