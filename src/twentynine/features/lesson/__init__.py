"""The lesson: three prepared deals, with the coach talking."""
