#!/usr/bin/env python3
"""Installs Castellan, uses its window with a real pointer and keys, and uninstalls it.

Usage: window.py INSTALLER SCREENSHOTS
"""

import json
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from proving import DRIVE, PATIENCE, expect, read_tree, run, to_windows, wait_for

HOME = DRIVE / "Programme für Zoë/Castellan"
GAME = DRIVE / "GOG Games/Lords of the Realm Ⅱ"
MAP_RECORD_SIZE = 6 * 64 * 64 + 65 * 129
CANVAS = "500x400+450+200"
SHOTS = Path(sys.argv[2])


def xdotool(*words: object) -> str:
    return run("xdotool", *map(str, words)).stdout.decode().strip()


def title() -> str:
    return xdotool("getactivewindow", "getwindowname")


def cli(*words: str) -> str:
    return run("wine", HOME / "bin/castellan-cli.exe", *words).stdout.decode()


def capture() -> bytes:
    return run("import", "-window", "root", "-crop", CANVAS, "rgb:-").stdout


def is_moving() -> bool:
    before = capture()
    time.sleep(2)
    return capture() != before


def screenshot(name: str) -> None:
    time.sleep(2)
    run("import", "-window", "root", SHOTS / f"{name}.png")


@contextmanager
def editor(*command: str | Path) -> Iterator[None]:
    """Starts the editor, and afterwards quits it, which succeeds only if nothing is unsaved."""
    with (SHOTS / "window.log").open("a") as log:
        process = subprocess.Popen(["wine", *command], cwd=DRIVE, stdout=log, stderr=log)
    try:
        wait_for("the window", lambda: "Castellan" in title())
        wait_for("a still picture", lambda: len(set(capture())) > 8 and not is_moving())
        yield
    finally:
        screenshot("last")
    xdotool("key", "ctrl+q")
    expect(process.wait(PATIENCE) == 0, "the editor quits without a question")


def drag(x: int, y: int) -> None:
    xdotool("sleep", 2, "mousemove", x, y, "sleep", 1, "mousedown", 1)
    for _ in range(6):
        xdotool("sleep", 0.3, "mousemove_relative", 25, 0)
    xdotool("sleep", 0.3, "mouseup", 1)
    wait_for("the unsaved mark", lambda: "•" in title())


def save() -> None:
    xdotool("key", "ctrl+s")
    wait_for("the end of the save", lambda: "Castellan" in (now := title()) and "•" not in now)


def count_cells(county: int) -> int:
    counties = json.loads(cli("county", "list", to_windows(GAME), "map:0", "--json"))["counties"]
    return next(row["cells"] for row in counties if row["county"] == county)


def paint_county() -> None:
    """A map opens with the brush of county 1, and a castle with that of the wall."""
    maps = GAME / "L2_maps.dat"
    before, cells = maps.read_bytes(), count_cells(1)

    drag(600, 480)
    expect(maps.read_bytes() == before, "painting alone writes nothing")
    save()
    screenshot("county")
    expect(count_cells(1) > cells, "the county has grown on disk")
    expect(maps.read_bytes()[MAP_RECORD_SIZE:] == before[MAP_RECORD_SIZE:], "the other maps are untouched")


def build_wall() -> None:
    drag(640, 620)
    save()
    screenshot("wall")
    changes = cli("diff", to_windows(GAME), "castle:2")
    expect("wall" in changes.lower(), f"the wall is on disk: {' '.join(changes.split())}")


def playtest() -> None:
    xdotool("key", "F5", "sleep", 5)
    for _ in range(3):
        wait_for("the siege", is_moving)
    screenshot("playtest")
    xdotool("key", "space")
    wait_for("the pause", lambda: not is_moving())
    xdotool("key", "space")
    wait_for("the rest of the siege", is_moving)
    print("ok: the playtest runs, pauses and goes on")
    xdotool("key", "Escape", "sleep", 2)


def open_mod() -> None:
    mod = DRIVE / "Côte.l2mod"

    cli("mod", "pack", to_windows(GAME), "-o", to_windows(mod), "--name", "Coast")
    # Windows merges the user's file types with the machine's, and Wine does not.
    run("wine", "reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f")
    with editor("start", "/wait", to_windows(mod)):
        screenshot("mod")
        xdotool("key", "Escape", "sleep", 2)


def main(installer: Path) -> None:
    for folder in (HOME, GAME, SHOTS):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
    run("wine", "reg", "delete", r"HKCU\Software\GSettings", "/f")
    (HOME / "mine.txt").write_text("Not Castellan's")

    # The installer wants its folder unquoted, so each word goes as an argument.
    run("wine", installer, "/S", *f"/D={to_windows(HOME)}".split())
    cli("sample", to_windows(GAME))
    original = read_tree(GAME)
    expect(original, "the installed command line makes a sample game")

    with editor(HOME / "bin/castellan.exe"):
        screenshot("welcome")
    with editor(HOME / "bin/castellan.exe", to_windows(GAME)):
        paint_county()
    with editor(HOME / "bin/castellan.exe", to_windows(GAME), "--record", "castle:2"):
        build_wall()
        playtest()
    open_mod()
    cli("restore", to_windows(GAME))
    expect(read_tree(GAME) == original, "restoring gives the original bytes")

    run("wine", HOME / "uninstall.exe", "/S")
    wait_for("the end of the removal", lambda: run("wine", "reg", "query", r"HKCU\Software\Classes\.l2mod").returncode)
    expect([path.name for path in HOME.iterdir()] == ["mine.txt"], "uninstalling leaves only the user's file")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
