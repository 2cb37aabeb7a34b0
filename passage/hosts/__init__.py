"""Making Passage known to the programs that run screensavers."""
