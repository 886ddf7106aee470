"""Finds the simulator."""

import os
import shutil


def find() -> str:
    """Returns the absolute path of the program in $MYRIAD, or else of `myriad` on the PATH."""
    wanted = os.environ.get("MYRIAD") or "myriad"
    path = shutil.which(wanted)
    if path is None:
        raise FileNotFoundError(f"found no program {wanted!r}; install Myriad, or set MYRIAD to its path")
    # The simulator may be started from another folder.
    return os.path.abspath(path)
