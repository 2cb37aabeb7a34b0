"""A ride being played: the loop, its clock, the governor, the keys and the captions."""
