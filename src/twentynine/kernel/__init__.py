"""Internal: the hot path on bit masks, compiled by Cython wherever there is a C compiler.

Each compiled module is plain Python, with its C types in the `.pxd` file beside it.
"""
