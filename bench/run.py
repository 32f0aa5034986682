#!/usr/bin/env python3
"""Measures Castellan against its speed targets, and prints a Markdown table for each kind of art.

Every figure is set against another from the same run. docs/contributing/benchmarks.md gives the method."""

import argparse
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from hands import working
from processes import HEIGHT, IDLING, WIDTH, Command, Cost, launch, least, open_screen, run, started

MAP_SIZE = 6 * 64 * 64 + 65 * 129
N_STROKES = 10_000
N_RUNS = 7
N_LAUNCHES = 3


@dataclass(frozen=True)
class Row:
    work: str
    ours: float
    theirs: float
    unit: str
    baseline: str
    limit: float | None  # of ours over theirs

    def __str__(self) -> str:
        ratio = self.ours / self.theirs
        verdict = "" if self.limit is None else f"≤ {self.limit:g}, {'met' if ratio <= self.limit else '**missed**'}"
        baseline = f"{self.baseline}, {number(self.theirs)} {self.unit}"
        return f"| {self.work} | {number(self.ours)} {self.unit} | {baseline} | {number(ratio)} | {verdict} |"


@dataclass(frozen=True)
class Bench:
    build: Path
    scratch: Path
    folder: Path
    art: str
    other: Path | None  # a build against another GTK

    def cli(self, *words: str | Path) -> Command:
        return [self.build / "src/cli/castellan-cli", *words]

    def environment(self) -> dict[str, str]:
        return {
            "PATH": os.environ["PATH"],
            "HOME": str(self.scratch),
            "XDG_RUNTIME_DIR": str(self.scratch),
            "LANG": "C.UTF-8",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "GSETTINGS_BACKEND": "memory",
            "GTK_A11Y": "none",
            "GSK_RENDERER": "cairo",
            "GDK_DEBUG": "gl-disable",
        }

    def export_to_tiled(self) -> Path:
        path = self.scratch / "map.tmj"
        run(self.cli("export", self.folder, "map:0", "--art", self.art, "-o", path))
        return path

    def draw(self, record: str, *more: str) -> dict[str, float]:
        return read_figures([self.build / "bench/bench-frames", self.folder, record, self.art, *more])


def read_figures(command: Command) -> dict[str, float]:
    lines = subprocess.check_output(command, text=True).splitlines()
    return {name: float(value) for name, value in map(str.split, lines)}


def number(value: float) -> str:
    return f"{value:.0f}" if value >= 100 else f"{value:.1f}" if value >= 10 else f"{value:.2f}"


def take_turns(rounds: int, *works: Callable[[], Cost]) -> list[Cost]:
    turns = [[work() for work in works] for _ in range(rounds)]
    return [least(costs) for costs in zip(*turns)]


def png(bench: Bench) -> Iterator[Row]:
    picture, tiled_map = bench.scratch / "map.png", bench.export_to_tiled()

    def draw(*command: str | Path) -> Cost:
        picture.unlink(missing_ok=True)
        return run([*command, picture])

    ours, theirs = take_turns(
        N_RUNS,
        lambda: draw(*bench.cli("render", bench.folder, "map:0", "--art", bench.art, "-o")),
        lambda: draw("tmxrasterizer", tiled_map),
    )
    yield Row("Map to PNG", ours.milliseconds, theirs.milliseconds, "ms", "`tmxrasterizer`", 1 / 5)
    yield Row("Its peak memory", ours.mebibytes, theirs.mebibytes, "MiB", "`tmxrasterizer`", 1)


def frames(bench: Bench) -> Iterator[Row]:
    for record in "map:0", "castle:0", "castle:4":
        times = bench.draw(record)
        for name, work, limit in (
            ("zoom", "First frame after a zoom step", 25),
            ("sharp", "The same, until it is sharp", 50),
            ("brush", "Brush step", 10),
            ("checked", "The same, with its thread's checks", None),
        ):
            yield Row(f"{work}, `{record}`", times[name], times["copy"], "ms", "a copy", limit)


def memory(bench: Bench) -> Iterator[Row]:
    sizes = bench.draw("map:0", str(N_STROKES))
    for name, work, limit in ("memory", "without", 1.05), ("history", "with", None):
        work = f"Memory after {N_STROKES:,} strokes, {work} history"
        yield Row(work, sizes[f"{name}-late"], sizes[f"{name}-early"], "MiB", f"after {N_STROKES // 10:,}", limit)


def window(bench: Bench) -> Iterator[Row]:
    tiled_map = bench.export_to_tiled()
    environment = bench.environment()
    with open_screen(bench.scratch) as screen:
        ours, theirs = take_turns(
            N_LAUNCHES,
            lambda: launch(screen, [bench.build / "src/app/castellan", bench.folder], environment),
            lambda: launch(screen, ["tiled", tiled_map], environment),
        )
    yield Row("Launch to a painted map", ours.milliseconds, theirs.milliseconds, "ms", "Tiled", 1)
    yield Row("Resident memory then", ours.mebibytes, theirs.mebibytes, "MiB", "Tiled", 1)
    yield Row("Processor time while idle", ours.idle_milliseconds, IDLING * 1e3, "ms", "time passed", 0.001)


def work_window(bench: Bench, build: Path, title: str, environment: dict[str, str], copy: float) -> Iterator[Row]:
    """With the selection tool a move changes only the outline, and with the brush the preview too."""
    is_plain = title == ""
    with open_screen(bench.scratch) as screen, ExitStack() as stack:
        if "WAYLAND_DISPLAY" in environment:
            weston = f"weston -B x11-backend.so --shell kiosk-shell.so --use-pixman --width {WIDTH} --height {HEIGHT} -S bench"
            stack.enter_context(started(weston.split(), bench.environment() | {"DISPLAY": screen.display}))
            time.sleep(2)
        with working(screen, [build / "src/app/castellan", bench.folder], environment) as hands:
            width, height = hands.measure_canvas()
            hands.settle("key", "r")
            yield Row(f"Pointer move{title}", hands.hover(), copy, "ms", "a copy", 10 if is_plain else None)
            pan = hands.pan()
            yield Row(f"Pan step{title}", pan, copy, "ms", "a copy", 25 if is_plain else None)
            hands.settle("key", "b")
            if is_plain:
                yield Row("Pointer move with a brush's preview", hands.hover(), copy, "ms", "a copy", None)
            yield Row(f"Brush step{title}", hands.paint(), copy, "ms", "a copy", 25 if is_plain else None)

        if is_plain:
            with working(screen, ["tiled", bench.export_to_tiled()], environment) as hands:
                hands.settle("key", "Tab", "key", "ctrl+g")  # no panels and no grid
                size = hands.measure_canvas()
                hands.resize(WIDTH + width - size[0], HEIGHT + height - size[1])
                hands.centre()
                yield Row(f"Pan step, on a canvas of {width}×{height}", pan, hands.pan(), "ms", "Tiled", 1)


def pointer(bench: Bench) -> Iterator[Row]:
    yield from work_window(bench, bench.build, "", bench.environment(), bench.draw("map:0", "copy")["copy"])


def renderers(bench: Bench) -> Iterator[Row]:
    plain, copy = bench.environment(), bench.draw("map:0", "copy")["copy"]
    opengl = plain | {"GSK_RENDERER": "gl", "GDK_DEBUG": "", "LIBGL_ALWAYS_SOFTWARE": "1"}
    wayland = plain | {"GDK_BACKEND": "wayland", "WAYLAND_DISPLAY": "bench"}

    yield from work_window(bench, bench.build, ", OpenGL in software", opengl, copy)
    yield from work_window(bench, bench.build, ", Wayland", wayland, copy)
    if bench.other:
        yield from work_window(bench, bench.other, ", the other GTK", plain | {"GDK_DISABLE": "gl,vulkan"}, copy)


def stalls(bench: Bench) -> Iterator[Row]:
    log = bench.scratch / "stalls"
    slow = {"LD_PRELOAD": str(bench.build / "bench/libslow-disk.so"), "BENCH_STALLS": str(log)}
    with open_screen(bench.scratch) as screen:
        with working(screen, [bench.build / "src/app/castellan", bench.folder], bench.environment() | slow) as hands:
            os.truncate(log, 0)
            hands.paint()
            longest = max(map(float, log.read_text().split()))
    yield Row("Longest stall while painting, with slow syncs", longest, 16, "ms", "the allowance", 1)


def check(bench: Bench) -> Iterator[Row]:
    data = next(path for path in bench.folder.iterdir() if path.name.lower() == "l2_maps.dat").read_bytes()
    slots = (data[start : start + MAP_SIZE] for start in range(0, len(data), MAP_SIZE))
    maps = [slot for slot in slots if any(slot[: 64 * 64])]

    def checker(count: int) -> Callable[[], Cost]:
        path = bench.scratch / str(count) / "L2_maps.dat"
        path.parent.mkdir()
        path.write_bytes(b"".join(maps[i % len(maps)] for i in range(count)))
        return lambda: run(bench.cli("check", path))

    few, many = take_turns(N_RUNS, checker(80), checker(800))
    yield Row("`check` on 80 maps", few.milliseconds, 100, "ms", "the allowance", 1)
    yield Row("`check` on 800 maps", many.milliseconds, few.milliseconds, "ms", "80 maps", 12)


def sieges(bench: Bench) -> Iterator[Row]:
    for template in "palisade", "motte", "norman", "stone", "royal":
        times = read_figures([bench.build / "bench/bench-siege", bench.folder, template, bench.art])
        if bench.art == "builtin":
            yield Row(f"Sixteen sieges, `{template}`", times["fight"], times["game"] / 2000, "ms", "1/2,000 of the game's time", 1)
        yield Row(f"Frame of a playtest, `{template}`", times["frame"], 1000 / 60, "ms", "60 a second", 1)


PARTS = {part.__name__: part for part in (png, frames, memory, window, pointer, renderers, stalls, check, sieges)}


def report(build: Path, other: Path | None, game: Path | None, parts: list[str], n_saves: int) -> None:
    print("\n###", "The game's art and maps" if game else "Built-in art, on the sample")
    print("\n| Work | Castellan | Against | Ratio | Target |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(build, Path(scratch), Path(scratch, "game"), "game" if game else "builtin", other)
        if game:
            shutil.copytree(game, bench.folder, copy_function=shutil.copyfile)
        else:
            run(bench.cli("sample", bench.folder))
        for number in range(n_saves):
            shutil.copyfile(min(bench.folder.glob("*.sav")), bench.folder / f"{number}.sav")
        for part in parts:
            for row in PARTS[part](bench):
                print(row, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="an optimised build folder")
    parser.add_argument("--game", type=Path, default=os.environ.get("CASTELLAN_TEST_GAME"), help="a game folder")
    parser.add_argument("--other", type=lambda path: Path(path).resolve(), help="a build against another GTK")
    parser.add_argument("--saves", type=int, default=0, help="add this many saved games to the folder")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS), help="run only these parts")
    arguments = parser.parse_args()

    report(arguments.build.resolve(), arguments.other, None, arguments.only, arguments.saves)
    if arguments.game:
        report(arguments.build.resolve(), arguments.other, arguments.game, arguments.only, arguments.saves)
    else:
        print("\nTo measure with the game's art too, give its folder with --game.")


if __name__ == "__main__":
    main()
