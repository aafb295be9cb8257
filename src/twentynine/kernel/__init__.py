"""Internal: the hot path on bit masks, compiled by Cython at installation.

Each compiled module is plain Python, with its C types in the `.pxd` file beside it.
"""
