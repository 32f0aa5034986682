"""Fails when a link or a picture of the manual leads nowhere, or a page or a picture is orphaned."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

DOCS = Path(__file__).resolve().parent
ROOT = DOCS.parent
CONTENTS = DOCS / "README.md"


def read_prose(page: Path) -> str:
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def find_anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)$", read_prose(page), flags=re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def find_links(page: Path) -> Iterator[tuple[Path, str]]:
    """Gives the file and the anchor of each link that is no web address."""
    prose = re.sub(r"`[^`]*`", "", read_prose(page))
    for path, anchor in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", prose):
        yield (page.parent / path).resolve() if path else page, anchor


def find_faults() -> Iterator[str]:
    pages = sorted(DOCS.rglob("*.md"))
    linked: set[Path] = set()

    for page in [ROOT / "README.md", *pages]:
        for target, anchor in find_links(page):
            linked.add(target)
            if not target.exists():
                yield f"{page}: there is no {target}"
            elif anchor and anchor not in find_anchors(target):
                yield f"{page}: {target.name} has no heading #{anchor}"

    listed = {CONTENTS} | {target for target, _ in find_links(CONTENTS)}
    yield from (f"{CONTENTS}: {page} is not listed" for page in pages if page not in listed)
    yield from (f"{file}: no page shows it" for file in DOCS.rglob("*.png") if file not in linked)


if __name__ == "__main__":
    sys.exit("\n".join(find_faults()) or None)
