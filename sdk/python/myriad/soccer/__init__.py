"""Small Size soccer to learn on. Importing it registers the environments with Gymnasium.

PettingZoo's is in `myriad.soccer.parallel`, since that library is optional.
"""

from ._envs import SoccerEnv, SoccerVectorEnv, register
from ._episodes import Snapshot
from ._pitches import Pitches
from ._state import State
from ._tasks import GoToBall, Match, Score, Task

__all__ = ["GoToBall", "Match", "Pitches", "Score", "Snapshot", "SoccerEnv", "SoccerVectorEnv", "State", "Task"]

register()
