"""Write each notebook as Markdown in _proc, and have Quarto render them all into _docs."""

import json
import shutil
import subprocess
from pathlib import Path

import yaml

import partyemb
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
    for path in (ROOT / "_quarto.yml", NOTEBOOKS / "styles.css", NOTEBOOKS / "theme.scss"):
        shutil.copy(path, PAGES)
    contents = {"website": {"sidebar": {"contents": sidebar(NOTEBOOKS)}}}
    (PAGES / "sidebar.yml").write_text(yaml.safe_dump(contents), encoding="utf-8")


def put_reference_first(index: Path) -> None:
    """Make each public name the title of its entry, since the search ranks an exact title above all else."""
    entries = json.loads(index.read_text(encoding="utf-8"))
    # A match on the page as a whole would be listed ahead of its sections, and open at the top.
    entries = [entry for entry in entries if entry["href"] != "reference.html"]
    for entry in entries:
        if entry["href"].startswith("reference.html#") and entry["section"] in partyemb.__all__:
            entry["title"] = entry["section"]
    index.write_text(json.dumps(entries), encoding="utf-8")


if __name__ == "__main__":
    write_pages()
    if (result := subprocess.run(["quarto", "render"], cwd=PAGES, capture_output=True, text=True)).returncode:
        raise SystemExit(result.stderr)
    put_reference_first(PAGES / "_docs/search.json")
    shutil.rmtree(SITE, ignore_errors=True)
    shutil.move(PAGES / "_docs", SITE)
