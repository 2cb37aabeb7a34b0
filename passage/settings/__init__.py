"""The options, declared once, and the kinds of value that they take."""
