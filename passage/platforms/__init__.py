"""One folder for each window system. The modules beside them are what they all share."""
