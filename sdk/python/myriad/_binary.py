"""Finds the simulator."""

import os
import shutil


def find() -> str:
    """Returns the path in $MYRIAD, or else that of `myriad` on the PATH."""
    wanted = os.environ.get("MYRIAD") or "myriad"
    path = shutil.which(wanted)
    if path is None:
        raise FileNotFoundError(f"found no program {wanted!r}; install Myriad, or set MYRIAD to its path")
    return path
