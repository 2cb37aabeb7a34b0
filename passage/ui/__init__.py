"""What is drawn over the ride, and what the keys and the mouse do in a window."""
