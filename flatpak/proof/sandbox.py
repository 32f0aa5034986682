#!/usr/bin/python3
"""Uses the installed Flatpak, and judges it by the bytes that arrive outside the sandbox."""

import shutil
import subprocess
from pathlib import Path

from desktop import active_title, choose, click, editor, expect, find, paint_and_save, shown, wait_for, xdotool

APP_ID = "io.github.castellan_editor.Castellan"
RUN = ("flatpak", "run", APP_ID)

GAMES = Path.home() / "Games"
GAME = GAMES / "Lords of the Realm II"
MAPS = GAME / "L2_maps.dat"


def cli(*words: str | Path, granted: bool = True) -> int:
    grant = [f"--filesystem={GAMES}"] if granted else []
    command = ["flatpak", "run", "--command=castellan-cli", *grant, APP_ID, *map(str, words)]
    return subprocess.run(command, cwd=GAMES, stdout=subprocess.DEVNULL, check=False).returncode


def wait_for_title(name: str) -> None:
    wait_for(f"a window on “{name}”", lambda: name in active_title())


def use_command_line() -> None:
    GAMES.mkdir()
    expect(cli("sample", GAME.name) == 0 and MAPS.exists(), "castellan-cli makes the sample")
    expect(cli("check", GAME.name) == 0, "castellan-cli checks it")
    expect(cli("info", GAME, granted=False) == 2, "without a grant the folder is out of reach")


def edit_folder() -> None:
    with editor(*RUN):
        click("Open Game Folder")
        choose(GAME)
        wait_for_title(GAME.name)
        paint_and_save(MAPS, 0)


def reopen_folder() -> None:
    with editor(*RUN):
        click(GAME.name)
        wait_for_title(GAME.name)
        expect(not any("/run/" in widget.name for widget in shown()), "no portal path is shown")
        paint_and_save(MAPS, 40)


def grant_folder_of(lone: Path) -> None:
    """The portal grants one file alone, and a save needs a journal beside it."""
    before = lone.read_bytes()
    click("Choose Its")
    expect(lone.read_bytes() == before, "saving a lone file first asks for its folder")
    choose(lone.parent)
    find("The minimap")  # was skipped, says a notice, since its file is not there
    xdotool("sleep", 1, "key", "Escape")


def edit_lone_file() -> None:
    lone = Path.home() / "Downloads" / "maps from a friend.dat"
    lone.parent.mkdir()
    shutil.copy(MAPS, lone)
    with editor(*RUN):
        find("Open a File")
        xdotool("sleep", 1, "key", "ctrl+shift+o")
        choose(lone)
        wait_for_title(lone.name)
        paint_and_save(lone, -40, lambda: grant_folder_of(lone))
    names = sorted(path.name for path in lone.parent.iterdir())
    expect(names == [".castellan", lone.name], "only the originals are left beside the lone file")


def main() -> None:
    use_command_line()
    original = MAPS.read_bytes()
    edit_folder()
    reopen_folder()
    edit_lone_file()
    expect(cli("restore", GAME.name) == 0 and MAPS.read_bytes() == original,
           "castellan-cli restores the original that the editor kept through the portal")


if __name__ == "__main__":
    main()
