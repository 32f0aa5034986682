#!/usr/bin/env python3
"""Unpacks the portable zip, and compares its command line with that of a Linux build.

Usage: commands.py ZIP LINUX-CLI
"""

import os
import shlex
import shutil
import sys
from pathlib import Path

from proving import DRIVE, expect, read_tree, run, to_windows

TOP = DRIVE / "Spiele für Łukasz 城"
CLI = TOP / "Castellan/bin/castellan-cli.exe"

COMMANDS = """
sample Château
sample Friend
check Château --json
generate Château map:24 --seed 5 --counties 9
generate Château map:25 --seed 77 --counties 12 --symmetry rotate
name Château map:24 Bréhat
set Château map:24 county.2.name=Köln
paint Château map:26 county:1 10,10 24,24 --shape rect
paint Château map:26 county:2 25,10 39,24 --shape ellipse
county split Château map:26 1
fix Château map:26 --all
populate Château map:26 --seed 3 --keep-counties
even Château map:24
balance Château map:24 --json
routes Château map:24 --json
county list Château map:24
copy Château map:24 county=3 -o cœur.json
paste Château map:27 cœur.json 10,10 --turn right --new-counties
export Château map:24 -o 地図.json
export Château map:24 -o map.bin
import Château map:28 地図.json
dump Château map:24 --cells
minimap export Château map:24 -o minimap.png
new Château castle:2 --template norman
generate Château castle:3 --seed 9
paint Château castle:1 moat 3,3 9,3
diff Château castle:1 --json
export Château castle:3 -o castle.json
playtest Château castle:2 --lord baron --json
generate Château field:0 --seed 4
scenario Château map:24 -o Château/isle.sav --lords 3
lords Château/isle.sav --json
get Château/isle.sav live
mod pack Château map:24 castle:3 -o Île.l2mod --name Île --author Zoë
mod show Île.l2mod --json
mod install Friend Île.l2mod --to isle.zip
mod install Friend Île.l2mod --slot 30
mod list Friend --json
mod remove Friend Île
restore Château map:25
"""


def compare(linux_cli: Path) -> None:
    linux, windows = TOP / "linux", TOP / "windows"
    lines = COMMANDS.strip().splitlines()

    linux.mkdir()
    windows.mkdir()
    for line in lines:
        expected = run(linux_cli, *shlex.split(line), folder=linux)
        found = run("wine", CLI, *shlex.split(line), folder=windows)
        if expected.returncode != 0 or found.returncode != 0:
            sys.exit(f"FAILED: {line}\n{expected.stderr.decode()}{found.stderr.decode()}")
        ours, theirs = read_tree(windows), read_tree(linux)
        differing = [str(name) for name in ours | theirs if ours.get(name) != theirs.get(name)]
        if differing or found.stdout != expected.stdout:
            sys.exit(f"FAILED: {line}: {differing or (found.stdout, expected.stdout)}")
    expect(lines, f"{len(lines)} commands print the same, and leave the same {len(read_tree(linux))} files")


def try_protected_folder() -> None:
    game = TOP / "Protected"

    run("wine", CLI, "sample", to_windows(game))
    before = read_tree(game)
    game.chmod(0o555)
    result = run("wine", CLI, "name", to_windows(game), "map:0", "Mine")
    game.chmod(0o755)
    expect(result.returncode == 2 and b"outside Program Files" in result.stderr and read_tree(game) == before,
           f"a protected folder is left alone: {result.stderr.decode().strip()}")


def try_language() -> None:
    """Wine takes Windows's language from LANG, which the program itself must not see."""
    script = DRIVE / "help.bat"

    script.write_bytes(b"@set LANG=\r\n@set LC_ALL=\r\n@castellan-cli --help\r\n")
    for language, word in (("de_DE", "Befehl"), ("en_US", "Usage")):
        os.environ["LANG"] = f"{language}.UTF-8"
        text = run("wine", "cmd", "/c", to_windows(script), folder=CLI.parent).stdout.decode()
        expect(word in text, f"a Windows in {language} gets “{text.splitlines()[0]}”")


if __name__ == "__main__":
    shutil.rmtree(TOP, ignore_errors=True)
    shutil.unpack_archive(sys.argv[1], TOP)
    compare(Path(sys.argv[2]))
    try_protected_folder()
    try_language()
