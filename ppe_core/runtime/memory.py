"""Settings for the whole process, for those that serve photos of many sizes from several threads."""

import ctypes
import os
import platform

M_ARENA_MAX = -8  # from malloc.h


def hold_less_memory() -> None:
    """Call it before a network is loaded. Each of these saves 80 MB or more."""
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "128")  # a second store of code, which closer looks fill
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)  # or each thread keeps what it has freed
