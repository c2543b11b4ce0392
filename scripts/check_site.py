"""Fail if a notebook has no page or no place in the sidebar, or if a link within the site leads nowhere."""

import sys
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

from lxml import html
from nbdev.doclinks import nbpath2html

ROOT = Path(__file__).resolve().parent.parent
SITE = ROOT / "_docs"


def faults() -> Iterator[str]:
    pages = {path: html.parse(path) for path in SITE.rglob("*.html") if "site_libs" not in path.parts}
    anchors = {path: set(page.xpath("//@id")) for path, page in pages.items()}
    sidebar = (ROOT / "nbs" / "sidebar.yml").read_text(encoding="utf-8")
    for notebook in (path.relative_to(ROOT / "nbs") for path in (ROOT / "nbs").rglob("*.ipynb")):
        listed = notebook.as_posix() in sidebar and SITE / nbpath2html(notebook) in pages
        if not listed and ".ipynb_checkpoints" not in notebook.parts:
            yield f"{notebook} has no page, or is not in the sidebar"
    for path, page in pages.items():
        for link in map(urlsplit, set(page.xpath("//@href | //@src"))):
            if link.scheme or link.netloc:
                continue
            target = (path.parent / unquote(link.path)).resolve() if link.path else path
            if not target.exists() or (link.fragment and unquote(link.fragment) not in anchors.get(target, ())):
                yield f"{path.relative_to(SITE)} links to {link.geturl()}, which is not there"
    if not (SITE / "search.json").exists():
        yield "The site has no search index"


if __name__ == "__main__":
    if found := list(faults()):
        sys.exit("\n".join(found))
    print("Every page is in the sidebar, and every link within the site holds.")
