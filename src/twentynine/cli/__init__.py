"""Internal: the command line. Wiring only, a file for each command."""
