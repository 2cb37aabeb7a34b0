"""One module for each command: it reads its arguments and wires the parts together."""
