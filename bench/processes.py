"""Times whole programs: those that finish, and those that open a window."""

import mmap
import os
import struct
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]

WIDTH, HEIGHT = 1920, 1080
SETTLING = 4.0  # seconds
IDLING = 3.0
# A stretch of the screen that the map covers in both editors, with their windows in the corner.
WATCHED_X, WATCHED_Y, WATCHED_LENGTH = 700, range(340, 440, 5), 120
FEWEST_MAP_COLOURS = 24


@dataclass(frozen=True)
class Cost:
    milliseconds: float
    mebibytes: float
    idle_milliseconds: float = 0


def least(costs: Sequence[Cost]) -> Cost:
    """Other programs can only add to a cost."""
    return Cost(
        min(cost.milliseconds for cost in costs),
        min(cost.mebibytes for cost in costs),
        min(cost.idle_milliseconds for cost in costs),
    )


def run(command: Command) -> Cost:
    """The time on the clock and the peak memory. Status 1 is `check` finding a problem."""
    start = time.perf_counter()
    done = subprocess.run(
        ["time", "--quiet", "--format=%M", *command],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        env=os.environ | {"QT_QPA_PLATFORM": "offscreen"},
        text=True,
        check=False,
    )
    elapsed = time.perf_counter() - start
    if done.returncode > ("check" in command):
        sys.exit(f"{command[0]} failed:\n{done.stderr}")
    return Cost(elapsed * 1e3, int(done.stderr.split()[-1]) / 1024)


@dataclass(frozen=True)
class Screen:
    display: str
    dump: mmap.mmap  # in the format of xwd, kept up to date by the server

    def look(self) -> list[int]:
        start = len(self.dump) - 4 * WIDTH * HEIGHT
        rows = (start + 4 * (y * WIDTH + WATCHED_X) for y in WATCHED_Y)
        return [pixel for row in rows for pixel in struct.unpack_from(f"{WATCHED_LENGTH}I", self.dump, row)]

    def rows(self) -> list[bytes]:
        start = len(self.dump) - 4 * WIDTH * HEIGHT
        return [self.dump[row : row + 4 * WIDTH] for row in range(start, len(self.dump), 4 * WIDTH)]


@contextmanager
def started(command: Command, environment: dict[str, str]) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def open_screen(folder: Path) -> Iterator[Screen]:
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", str(folder)]
    with started(command, dict(os.environ)) as server:
        assert server.stdout
        display = ":" + server.stdout.readline().strip()
        with (folder / "Xvfb_screen0").open("rb") as file:
            yield Screen(display, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ))


def processor_milliseconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


def launch(screen: Screen, command: Command, environment: dict[str, str]) -> Cost:
    """The time until the screen shows the map as it will stay, and the memory once it has settled.

    The program has no network, because Tiled would look for news."""
    sightings: list[tuple[float, list[int]]] = []
    start = time.perf_counter()
    with started(["unshare", "--map-root-user", "--net", *command], environment | {"DISPLAY": screen.display}) as editor:
        while time.perf_counter() < start + SETTLING:
            sightings.append((time.perf_counter() - start, screen.look()))
            time.sleep(0.004)
        last = sightings[-1][1]
        if editor.poll() is not None or len(set(last)) < FEWEST_MAP_COLOURS:
            sys.exit(f"{command[0]} showed no map")

        pages = int(Path(f"/proc/{editor.pid}/statm").read_text().split()[1])
        busy = processor_milliseconds(editor.pid)
        time.sleep(IDLING)
        idle = max(processor_milliseconds(editor.pid) - busy, 0)

    while screen.look() == last:
        time.sleep(0.01)
    painted = next(when for when, seen in sightings if seen == last)
    return Cost(painted * 1e3, pages * mmap.PAGESIZE / 2**20, idle)
