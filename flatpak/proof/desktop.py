"""Uses the editor as a person would: with real keys and pointer, reading what a screen reader can."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import pyatspi
from gi.repository import GLib

T = TypeVar("T")

PATIENCE = 60  # seconds
MAP_RECORD_SIZE = 6 * 64 * 64 + 65 * 129


def expect(holds: object, claim: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


def wait_for(what: str, look: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        if time.monotonic() > deadline:
            sys.exit(f"FAILED: {what} never came")
        time.sleep(0.2)
    return found


def xdotool(*words: object) -> str:
    command = ["xdotool", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()


def active_title() -> str:
    return xdotool("getactivewindow", "getwindowname")


def shown(node: pyatspi.Accessible | None = None) -> Iterator[pyatspi.Accessible]:
    """Every widget that is on the screen. Reading one is slow, so the newest window comes first."""
    children = list(node or pyatspi.Registry.getDesktop(0))
    if node is not None and node.getRole() == pyatspi.ROLE_APPLICATION:
        children.reverse()
    for child in children:
        if child is not None and (node is None or child.getState().contains(pyatspi.STATE_VISIBLE)):
            yield child
            yield from shown(child)


def find(text: str) -> pyatspi.Accessible:
    def look() -> pyatspi.Accessible | None:
        with suppress(GLib.Error):  # a widget went while it was being read
            return next((widget for widget in shown() if widget.name.replace("_", "").startswith(text)), None)

    return wait_for(f"“{text}”", look)


def click(text: str) -> None:
    box = find(text).queryComponent().getExtents(pyatspi.WINDOW_COORDS)
    xdotool("getactivewindow", "mousemove", "--window", "%1", box.x + box.width // 2, box.y + box.height // 2)
    xdotool("click", 1)


def choose(path: Path) -> None:
    """Answers the file chooser, which belongs to the portal when the editor is in a sandbox."""
    wait_for("the file chooser", lambda: xdotool("search", "--onlyvisible", "--class", "portal-gtk"))
    time.sleep(1)
    xdotool("key", "alt+Home", "sleep", 0.5, "key", "ctrl+l", "sleep", 0.5)
    xdotool("type", path)
    # Delete drops what the chooser has completed by itself.
    xdotool("sleep", 1, "key", "Delete", "sleep", 0.5, "key", "Return")


def run_command(name: str) -> None:
    xdotool("sleep", 1, "key", "ctrl+shift+p", "sleep", 2, "type", name.rstrip("…"))
    xdotool("sleep", 1, "key", "Return")


def stand_in(*types: str) -> Path:
    """Makes the desktop's program for these types one that notes what it is given, in the file returned."""
    log = Path.home() / "opened"
    entry = Path.home() / ".local/share/applications/stand-in.desktop"
    script = Path.home() / "stand-in"

    script.write_text(f'#!/bin/sh\necho "$1" >>"{log}"\n')
    script.chmod(0o755)
    entry.parent.mkdir(parents=True, exist_ok=True)
    entry.write_text(f'[Desktop Entry]\nType=Application\nName=Stand-in\nExec="{script}" %u\n'
                     f'MimeType={";".join(types)};\n')
    subprocess.run(["update-desktop-database", entry.parent], check=True)
    for kind in types:
        subprocess.run(["gio", "mime", kind, entry.name], check=True, stdout=subprocess.DEVNULL)
    return log


@contextmanager
def editor(*command: str | Path) -> Iterator[None]:
    """Starts the editor, and afterwards quits it, which succeeds only if nothing is unsaved."""
    process = subprocess.Popen(command)
    wait_for("the window", lambda: "Castellan" in active_title())
    yield
    xdotool("key", "ctrl+q")
    expect(process.wait(PATIENCE) == 0, "the editor quits without a question")


def paint_and_save(maps: Path, offset: int, answer: Callable[[], None] | None = None) -> None:
    """Drags the brush across the first map, @offset pixels below the middle of the window."""
    before, inode = maps.read_bytes(), maps.stat().st_ino
    size = dict(line.split("=") for line in xdotool("getactivewindow", "getwindowgeometry", "--shell").split())
    x, y = int(size["WIDTH"]) // 2, int(size["HEIGHT"]) // 2 + offset

    def drag() -> bool:
        xdotool("mousemove", "--window", size["WINDOW"], x - 120, y, "sleep", 2, "key", "b", "mousedown", 1)
        for _ in range(6):
            xdotool("sleep", 0.1, "mousemove_relative", 40, 0)
        xdotool("mouseup", 1, "sleep", 1)
        return "•" in active_title()

    # On a busy machine the title comes well before the canvas. The same stroke twice is one edit.
    wait_for("the unsaved mark", drag)
    expect(maps.read_bytes() == before, "painting alone writes nothing")

    xdotool("key", "ctrl+s")
    if answer:
        answer()
    wait_for("the end of the save", lambda: "Castellan" in (title := active_title()) and "•" not in title)
    after = maps.read_bytes()
    expect(after[:MAP_RECORD_SIZE] != before[:MAP_RECORD_SIZE], f"the stroke is in {maps.name}")
    expect(after[MAP_RECORD_SIZE:] == before[MAP_RECORD_SIZE:], "the other maps are untouched")
    expect(maps.stat().st_ino == inode, "the file was written in place")
