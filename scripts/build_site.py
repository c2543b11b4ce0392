"""Write each notebook as Markdown in _proc, and have Quarto render them all into _docs."""

import json
import shutil
import subprocess
from pathlib import Path

import yaml
from lxml import html

from partyemb.dev.site import notebooks_in, sidebar, site_page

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


def put_reference_first(index: Path) -> None:
    """Index each name and command by itself and as a title, since the search ranks an exact title above all else."""
    entries = json.loads(index.read_text(encoding="utf-8"))
    # Quarto's own entries for the reference would be listed ahead of these, and open at the top of the page.
    entries = [entry for entry in entries if not entry["href"].startswith("reference.html")]
    for section in html.parse(index.with_name("reference.html")).xpath("//section[h3]"):
        heading, *rest = (" ".join(part.text_content().split()) for part in section.xpath("*"))
        href = f"reference.html#{section.get('id')}"
        entries.append(
            {
                "objectID": href,
                "href": href,
                "title": heading,
                "section": heading,
                "text": " ".join(rest),
                "crumbs": ["Reference"],
            }
        )
    index.write_text(json.dumps(entries), encoding="utf-8")


if __name__ == "__main__":
    write_pages()
    if (result := subprocess.run(["quarto", "render"], cwd=PAGES, capture_output=True, text=True)).returncode:
        raise SystemExit(result.stderr)
    put_reference_first(PAGES / "_docs/search.json")
    shutil.rmtree(SITE, ignore_errors=True)
    shutil.move(PAGES / "_docs", SITE)
