import inspect
from pathlib import Path

import myriad.soccer
from myriad.soccer.parallel import SoccerParallelEnv


def signature(function):
    """Returns the parameters without their types."""
    parameters = inspect.signature(function).parameters.values()
    return inspect.Signature([p.replace(annotation=p.empty) for p in parameters])


def lines_of(kind):
    """Yields the lines of docs/interface.txt for a class, and for what it inherits from our own classes."""
    yield f"python {kind.__name__}"
    for base in (base for base in kind.__mro__ if base.__module__.startswith("myriad")):
        for name in [*vars(base), *vars(base).get("__annotations__", ())]:
            is_public_constructor = name == "__init__" and kind is not myriad.soccer.Snapshot
            if is_public_constructor or not name.startswith("_"):
                member = getattr(kind, name, None)
                yield f"python {kind.__name__}.{name}{signature(member) if inspect.isfunction(member) else ''}"


def test_the_public_names_are_as_listed():
    kinds = [SoccerParallelEnv, *(getattr(myriad.soccer, name) for name in myriad.soccer.__all__)]
    listing = (Path(__file__).parents[3] / "docs/interface.txt").read_text().splitlines()
    listed = {line for line in listing if line.startswith("python ")}
    assert listed == {line for kind in kinds for line in lines_of(kind)}
