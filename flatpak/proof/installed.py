#!/usr/bin/python3
"""Does the main job with the castellan and castellan-cli that are on PATH."""

import subprocess
from pathlib import Path

from desktop import active_title, editor, expect, paint_and_save, stand_in, wait_for, xdotool

GAME = Path.home() / "Lords of the Realm II"
MAPS = GAME / "L2_maps.dat"


def cli(*words: str | Path) -> str:
    return subprocess.check_output(["castellan-cli", *words], text=True)


def game_files() -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in GAME.iterdir() if path.is_file()}


def main() -> None:
    picture = Path.home() / "castle.png"

    cli("sample", GAME)
    original = game_files()
    cli("paint", GAME, "castle:0", "wall", "4,4", "12,4")
    cli("paint", GAME, "castle:0", "gate", "8,4")
    expect(game_files() != original, "castellan-cli builds a wall with a gate")
    cli("render", GAME, "castle:0", "-o", picture)
    expect(picture.read_bytes().startswith(b"\x89PNG"), "castellan-cli draws it")

    opened = stand_in("text/html")
    with editor("castellan", GAME):
        wait_for("the map", lambda: GAME.name in active_title())
        paint_and_save(MAPS, 0)
        xdotool("key", "F1")
        manual = wait_for("the manual", lambda: opened.exists() and opened.read_text().strip())
        expect(Path(manual.removeprefix("file://")).is_file(), "Help opens the installed manual")

    cli("restore", GAME)
    expect(game_files() == original, "castellan-cli restores every file")


if __name__ == "__main__":
    main()
