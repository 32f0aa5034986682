"""Makes one HTML file, pictures included, from the contents page and every page that it leads to.

Usage: make-manual.py OUTPUT DEPFILE
"""

import base64
import re
import sys
from pathlib import Path

import markdown

DOCS = Path(__file__).resolve().parent
HEAD = """<!DOCTYPE html>
<html lang="en"><meta charset="utf-8"><title>Castellan</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<style>
body { font: 17px/1.55 system-ui, sans-serif; max-width: 50em; margin: auto; padding: 0 1em }
section { margin-bottom: 5em } img { max-width: 100% } table { border-collapse: collapse }
td, th { border-bottom: 1px solid #8884; padding: .3em .6em; text-align: left; vertical-align: top }
pre { background: #8882; padding: .8em; overflow-x: auto }
</style>
"""


def anchor(page: Path) -> str:
    return page.relative_to(DOCS).with_suffix("").as_posix().replace("/", "-")


def convert(page: Path, pages: list[Path], pictures: list[Path]) -> str:
    """Adds the pages that this one links to, and its pictures, to the lists."""

    def link(match: re.Match[str]) -> str:
        target = (page.parent / match[1]).resolve() if match[1] else page
        if target.suffix != ".md" or not target.is_relative_to(DOCS) or not target.exists():
            return ""
        if target not in pages:
            pages.append(target)
        return f'href="#{anchor(target)}{"--" + match[2] if match[2] else ""}"'

    def embed(match: re.Match[str]) -> str:
        pictures.append((page.parent / match[1]).resolve())
        return f'src="data:image/png;base64,{base64.b64encode(pictures[-1].read_bytes()).decode()}"'

    text = page.read_text(encoding="utf-8")
    html = markdown.markdown(text, extensions=["tables", "fenced_code", "toc"])
    html = re.sub(r'(<h\d id=")', rf"\g<1>{anchor(page)}--", html)
    html = re.sub(r'href="([^":#]*)#?([^":]*)"', link, html)
    html = re.sub(r'src="([^"]+\.png)"', embed, html)
    return f'<section id="{anchor(page)}">\n{html}\n</section>\n'


def main(output: Path, depfile: Path) -> None:
    pages = [DOCS / "README.md"]
    pictures: list[Path] = []
    sections = [convert(page, pages, pictures) for page in pages]  # the list grows on the way
    sources = " ".join(path.as_posix().replace(" ", "\\ ") for path in pages + pictures)

    output.write_text(HEAD + "".join(sections), encoding="utf-8")
    depfile.write_text(f"{output.as_posix()}: {sources}\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
