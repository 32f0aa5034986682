"""Works a real window with the X server's own pointer, and times what each event costs the program."""

import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from processes import HEIGHT, WIDTH, Command, Screen, processor_milliseconds, started

Point = tuple[int, int]

QUIET = 0.035  # seconds; two frames
IDLE = 1.0  # milliseconds in that time; Tiled never quite stops
N_STEPS = 40
N_STROKES = 10
PAN_STEP = (24, 12)
# From the middle of one cell of a map at the game's own size to the next.
CELL_STEP = (30, 15)


@dataclass(frozen=True)
class Hands:
    screen: Screen
    pid: int

    def do(self, *words: str | int) -> float:
        """Gives xdotool's words, and returns the processor time that the program spends on them."""
        start = processor_milliseconds(self.pid)
        subprocess.run(["xdotool", *map(str, words)], env={"DISPLAY": self.screen.display}, check=True)
        spent = start
        while time.sleep(QUIET) or spent + IDLE < (now := processor_milliseconds(self.pid)):
            spent = now
        return spent - start

    def settle(self, *words: str | int) -> None:
        self.do(*words, "sleep", "1.5")

    def resize(self, width: int, height: int) -> None:
        self.settle("search", "--sync", "--all", "--onlyvisible", "--pid", self.pid, "--name", ".",
                    "windowmove", "%1", 0, 0, "windowsize", "%1", width, height, "windowfocus", "%1")  # fmt: skip

    def centre(self) -> None:
        """Both editors zoom at the pointer."""
        self.settle("mousemove", WIDTH // 2, HEIGHT // 2, "key", "ctrl+slash", "sleep", 1, "key", "ctrl+0")

    def follow(self, path: Sequence[Point], button: int | None = None) -> list[float]:
        self.do("mousemove", *path[0])
        if button:
            self.do("mousedown", button)
        costs = [self.do("mousemove", *point) for point in path[1:]]
        if button:
            self.do("mouseup", button)
        return costs

    def measure_canvas(self) -> Point:
        """The size of what changes when the view is panned."""
        self.settle("mousemove", 700, 400, "mousedown", 2, "mousemove", 705, 405)
        before = self.screen.rows()
        self.settle("mousemove", 722, 416)
        rows = [(a, b) for a, b in zip(before, self.screen.rows()) if a != b]
        self.settle("mouseup", 2)
        changed = [[x for x in range(WIDTH) if a[4 * x : 4 * x + 4] != b[4 * x : 4 * x + 4]] for a, b in rows]
        wide = [row for row in changed if len(row) > 60]  # not a status bar's few letters
        if len(wide) < HEIGHT / 2:
            sys.exit("The view did not pan")
        return max(row[-1] for row in wide) - min(row[0] for row in wide) + 1, len(wide)

    def pan(self) -> float:
        """The mean, since new ground comes into view a whole chunk at a time."""
        costs = self.follow(walk((400, 250), PAN_STEP, N_STEPS), button=2)
        self.follow([walk((400, 250), PAN_STEP, N_STEPS)[-1], (400, 250)], button=2)
        return sum(costs) / len(costs)

    def hover(self) -> float:
        costs = sorted(self.follow(walk((400, 250), CELL_STEP, N_STEPS)))
        return costs[len(costs) // 2]

    def paint(self) -> float:
        """The 99th percentile. Each stroke is undone, and made twice to count with its lesser cost."""
        costs: list[float] = []
        for stroke in range(N_STROKES):
            rounds = []
            for _ in range(2):
                rounds.append(self.follow(walk((500 + 60 * stroke, 300), CELL_STEP, 12), button=1))
                self.do("key", "ctrl+z")
            costs += map(min, *rounds)
        return sorted(costs)[(len(costs) - 1) * 99 // 100]


def walk(start: Point, step: Point, n_steps: int) -> list[Point]:
    return [(start[0] + i * step[0], start[1] + i * step[1]) for i in range(n_steps + 1)]


@contextmanager
def working(screen: Screen, command: Command, environment: dict[str, str]) -> Iterator[Hands]:
    """The program fills the screen and shows its map at the game's own size. It has no network."""
    with started(["unshare", "--map-root-user", "--net", *command], environment | {"DISPLAY": screen.display}) as editor:
        hands = Hands(screen, editor.pid)
        hands.settle("sleep", 3)
        if "WAYLAND_DISPLAY" not in environment:
            hands.resize(WIDTH, HEIGHT)
        hands.centre()
        yield hands
        if editor.poll() is not None:
            sys.exit(f"{command[0]} ended")
