"""What the proof's scripts share. They run in a session, from the top of its drive C."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

PATIENCE = 180  # seconds
DRIVE = Path(os.environ["WINEPREFIX"]) / "drive_c"


def expect(holds: object, claim: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {claim}")
    print(f"ok: {claim}", flush=True)


def wait_for(what: str, look: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not look():
        if time.monotonic() > deadline:
            sys.exit(f"FAILED: {what} never came")
        time.sleep(0.3)


def run(*command: str | Path, folder: Path = DRIVE) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(command, cwd=folder, capture_output=True, check=False, timeout=PATIENCE)


def to_windows(path: Path) -> str:
    return "C:\\" + "\\".join(path.relative_to(DRIVE).parts)


def read_tree(folder: Path) -> dict[Path, bytes]:
    """Every file but Castellan's own, whose names hold the time."""
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*")
            if path.is_file() and ".castellan" not in path.parts}
