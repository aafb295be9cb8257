"""The tables' logs, and all that is derived from them."""
