#!/usr/bin/python3
"""Uses the installed Flatpak, and judges it by the bytes that arrive outside the sandbox."""

import shutil
import subprocess
from pathlib import Path

from desktop import (active_title, choose, click, editor, expect, find, paint_and_save, run_command, shown, stand_in,
                     wait_for, xdotool)

APP_ID = "io.github.castellan_editor.Castellan"
RUN = ("flatpak", "run", APP_ID)

GAMES = Path.home() / "Games"
GAME = GAMES / "Lords of the Realm II"
MAPS = GAME / "L2_maps.dat"
CASTLES = GAME / "stnfield.pl8"
STEAM_LINK = "steam://rungameid/397350"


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


def make_zipped_mod() -> Path:
    expect(cli("sample", "author") == cli("paint", "author", "castle:1", "moat", "3,3") == 0
           and cli("mod", "pack", "author", "-o", "moat.l2mod", "--name", "Moat") == 0
           and cli("mod", "install", "author", "moat.l2mod", "--to", "moat.zip") == 0, "castellan-cli zips a mod")
    return GAMES / "moat.zip"


def install_mod(mod: Path) -> None:
    before = CASTLES.read_bytes()
    run_command("Install Mod")
    choose(mod)
    find("Moat")
    xdotool("sleep", 1, "key", "alt+i")
    find("Installed “Moat”")
    expect(CASTLES.read_bytes() != before, "a zipped mod installs through the portal")


def play(opened: Path) -> None:
    xdotool("key", "ctrl+Return")
    expect(find("A Flatpak cannot start") and find("wine Lords2.exe"), "Play shows Wine's command to copy")
    click("Your own command")
    xdotool("sleep", 1, "type", STEAM_LINK)
    xdotool("sleep", 1, "key", "Return")
    wait_for("Steam's link", lambda: opened.exists() and STEAM_LINK in opened.read_text())
    expect(opened.read_text().split() == [STEAM_LINK], "Play opens Steam's link through the portal")


def export_to_tiled() -> None:
    folder = Path.home() / "Tiled"
    folder.mkdir()
    run_command("Tiled Map…")
    choose(folder)
    find("Exported")
    names = [path.name for path in folder.rglob("*")]
    expect(any(name.endswith(".png") for name in names) and not any(name.startswith(".") for name in names),
           "a Tiled map arrives with its tile sheets, none of them hidden")


def use_other_programs() -> None:
    """The game, Steam and the browser are stand-ins."""
    mod, opened = make_zipped_mod(), stand_in("x-scheme-handler/steam", "text/html")
    (GAME / "Lords2.exe").touch()
    with editor(*RUN):
        click(GAME.name)
        wait_for_title(GAME.name)
        install_mod(mod)
        play(opened)
        export_to_tiled()
        xdotool("key", "F1")
        wait_for("the manual", lambda: "manual.html" in opened.read_text())
        expect(len(opened.read_text().split()) == 2, "Help hands the manual to the browser")


def main() -> None:
    use_command_line()
    original = MAPS.read_bytes()
    edit_folder()
    reopen_folder()
    edit_lone_file()
    use_other_programs()
    expect(cli("restore", GAME.name) == 0 and MAPS.read_bytes() == original,
           "castellan-cli restores the original that the editor kept through the portal")


if __name__ == "__main__":
    main()
