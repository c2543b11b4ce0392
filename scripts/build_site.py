"""Write each notebook as Markdown in _proc, and have Quarto render them all into _docs."""

import json
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from lxml import html

from partyemb.dev.site import SECTIONS, notebooks_in, sidebar, site_page

ROOT = Path(__file__).resolve().parent.parent
NOTEBOOKS = ROOT / "nbs"
PAGES = ROOT / "_proc"
SITE = ROOT / "_docs"


def write_pages() -> None:
    shutil.rmtree(PAGES, ignore_errors=True)
    for notebook in notebooks_in(NOTEBOOKS):
        for name, content in site_page(notebook).items():
            path = PAGES / notebook.parent.relative_to(NOTEBOOKS) / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    for path in (ROOT / "_quarto.yml", ROOT / "CHANGELOG.md", NOTEBOOKS / "styles.css", NOTEBOOKS / "theme.scss"):
        shutil.copy(path, PAGES)
    contents = {"website": {"sidebar": {"contents": sidebar(NOTEBOOKS)}}}
    (PAGES / "sidebar.yml").write_text(yaml.safe_dump(contents), encoding="utf-8")


def reference_entries(page: Path) -> Iterator[dict[str, Any]]:
    """An entry for each function, method and command. The search ranks an exact title first, so a method goes by its own name."""
    for section in html.parse(page).xpath("//section[h3 or h4]"):
        heading, *rest = (" ".join(part.text_content().split()) for part in section.xpath("*[not(self::section)]"))
        owner, _, name = heading.rpartition(".")
        href = f"reference.html#{section.get('id')}"
        crumbs = ["Reference", owner] if owner else ["Reference"]
        yield {"objectID": href, "href": href, "title": name, "section": name, "text": " ".join(rest), "crumbs": crumbs}


def put_reference_first(index: Path) -> None:
    """Leave the source of the parts out of the search, where it would bury the manual."""
    # Quarto's own entries for the reference would open at the top of the page.
    left_out = ("reference.html", *(f"{folder}/" for folder in SECTIONS))
    entries = [
        entry for entry in json.loads(index.read_text(encoding="utf-8")) if not entry["href"].startswith(left_out)
    ]
    index.write_text(json.dumps([*reference_entries(index.with_name("reference.html")), *entries]), encoding="utf-8")


if __name__ == "__main__":
    write_pages()
    if (result := subprocess.run(["quarto", "render"], cwd=PAGES, capture_output=True, text=True)).returncode:
        raise SystemExit(result.stderr)
    put_reference_first(PAGES / "_docs/search.json")
    shutil.rmtree(SITE, ignore_errors=True)
    shutil.move(PAGES / "_docs", SITE)
