"""Draws a pitch from above. A picture needs only NumPy, and a window needs pygame."""

from __future__ import annotations

import importlib.util
import math
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._state import State

Image = NDArray[np.uint8]
Color = tuple[int, int, int]

# A window is offered only where it can be opened, since Gymnasium's checker tries every mode that is listed.
RENDER_MODES = ["rgb_array", "human"] if importlib.util.find_spec("pygame") else ["rgb_array"]

IMAGE_WIDTH = 960
# Video encoders want both sides to be multiples of this many pixels.
MACROBLOCK_SIZE = 16
# The ball is drawn with at least this radius in pixels, so that it can be seen.
MIN_BALL_RADIUS = 3.5

CARPET = (24, 110, 52)
WHITE = (240, 240, 240)
BLACK = (20, 20, 20)
ORANGE = (255, 130, 20)
BLUE = (50, 110, 255)
YELLOW = (255, 220, 30)


def check_render_mode(mode: str | None) -> None:
    if mode == "human" and mode not in RENDER_MODES:
        raise ImportError('render_mode="human" needs pygame; run: pip install pygame-ce')
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f'got render_mode={mode!r}, want None, "rgb_array" or "human"')


class Painter:
    """Draws states on the field that some settings describe. Lengths are in metres, +x is right and +y is up."""

    def __init__(self, settings: Mapping[str, str]) -> None:
        self._settings = settings
        width = self._number("field.length") + 2 * max(self._number("field.goal_margin"), 0.3)
        height = self._number("field.width") + 2 * max(self._number("field.touch_margin"), 0.3)
        self._pixel_size = width / IMAGE_WIDTH
        rows = MACROBLOCK_SIZE * math.ceil(height / self._pixel_size / MACROBLOCK_SIZE)

        # These hold the field's coordinates of the centre of each column and each row.
        self._x = (np.arange(IMAGE_WIDTH) + 0.5 - IMAGE_WIDTH / 2) * self._pixel_size
        self._y = (rows / 2 - 0.5 - np.arange(rows)) * self._pixel_size
        self._background = self._paint_field()

    def paint(self, state: State, pitch: int) -> Image:
        """Returns [row, column, 3]."""
        image = self._background.copy()
        blue_count = int(self._settings["blue.robots"])
        for robot, (position, heading) in enumerate(zip(state.position[pitch], state.heading[pitch], strict=True)):
            team, color = ("blue", BLUE) if robot < blue_count else ("yellow", YELLOW)
            self._paint_robot(image, position, heading, team, color)

        radius = max(self._number("ball.radius"), MIN_BALL_RADIUS * self._pixel_size)
        patch, dx, dy = self._patch(image, state.ball_position[pitch], radius)
        self._fill(patch, np.hypot(dx, dy) - radius, ORANGE)
        return image

    def _number(self, setting: str) -> float:
        return float(self._settings[setting])

    def _paint_field(self) -> Image:
        image = np.full((len(self._y), len(self._x), 3), CARPET, np.uint8)
        # The field is symmetric about both axes, so one quarter describes it.
        x = np.abs(self._x)[None, :]
        y = np.abs(self._y)[:, None]
        half_length = self._number("field.length") / 2
        half_width = self._number("field.width") / 2

        def distance_to_box(from_x: float, to_x: float, to_y: float) -> NDArray[Any]:
            distance: NDArray[Any] = np.abs(np.maximum(np.maximum(from_x - x, x - to_x), y - to_y))
            return distance

        penalty_line = half_length - self._number("field.penalty_depth")
        back_of_goal = half_length + self._number("field.goal_depth")
        distances_to_lines = [
            distance_to_box(0, half_length, half_width),
            distance_to_box(penalty_line, half_length, self._number("field.penalty_width") / 2),
            distance_to_box(half_length, back_of_goal, self._number("field.goal_width") / 2),
            np.abs(np.hypot(x, y) - self._number("field.circle_radius")),
        ]
        for distance in distances_to_lines:
            self._fill(image, distance - 0.75 * self._pixel_size, WHITE)
        return image

    def _paint_robot(self, image: Image, position: NDArray[Any], heading: float, team: str, color: Color) -> None:
        """Draws a disc with a flat front, and a line from its centre to that front."""
        radius = self._number(f"{team}.radius")
        patch, dx, dy = self._patch(image, position, radius)
        forward = dx * math.cos(heading) + dy * math.sin(heading)
        left = dy * math.cos(heading) - dx * math.sin(heading)
        body = np.maximum(np.hypot(dx, dy) - radius, forward - self._number(f"{team}.front"))
        self._fill(patch, body, color)
        self._fill(patch, np.maximum(body, np.maximum(-forward, np.abs(left) - self._pixel_size)), BLACK)

    def _patch(self, image: Image, centre: NDArray[Any], radius: float) -> tuple[Image, NDArray[Any], NDArray[Any]]:
        """Returns a view of the pixels around a disc, and the offsets of its columns and rows from the centre."""
        reach = radius + self._pixel_size
        columns = slice(*np.searchsorted(self._x, [centre[0] - reach, centre[0] + reach]))
        rows = slice(*np.searchsorted(-self._y, [-centre[1] - reach, -centre[1] + reach]))
        return image[rows, columns], self._x[None, columns] - centre[0], self._y[rows, None] - centre[1]

    def _fill(self, image: Image, signed_distance: NDArray[Any], color: Color) -> None:
        """Fills the shape inside which a distance is negative, and blends its edge over one pixel."""
        coverage = np.clip(0.5 - signed_distance / self._pixel_size, 0, 1)[..., None]
        image[:] = np.rint(image * (1 - coverage) + np.array(color) * coverage)


class Window:
    """Shows pictures in real time. If the user closes it, it shows no more, and the environment goes on."""

    def __init__(self, frames_per_second: float) -> None:
        import pygame

        pygame.display.init()
        pygame.display.set_caption("Myriad soccer")
        self._frames_per_second = frames_per_second
        self._clock = pygame.time.Clock()
        self._is_open = True

    def show(self, image: Image) -> None:
        import pygame

        if not self._is_open or not pygame.display.get_init():
            return
        picture = pygame.surfarray.make_surface(image.swapaxes(0, 1))
        screen = pygame.display.get_surface() or pygame.display.set_mode(picture.get_size())
        screen.blit(picture, (0, 0))
        pygame.display.flip()
        self._clock.tick(self._frames_per_second)
        if any(event.type == pygame.QUIT for event in pygame.event.get()):
            self.close()

    def close(self) -> None:
        import pygame

        self._is_open = False
        pygame.display.quit()
