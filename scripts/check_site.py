"""Fail on a missing page, a broken link, a figure without alternative text, or anything loaded from another site."""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from lxml import html

import partyemb
from partyemb.dev.site import notebooks_in
from partyemb.support.docstrings import methods

ROOT = Path(__file__).resolve().parent.parent
SITE = ROOT / "_docs"
REMOTE_STYLE = re.compile(r"""(?:@import\s*|url\(\s*)["']?((?:https?:)?//[^"')]+)""")


def missing_pages(pages: dict[Path, Any]) -> Iterator[str]:
    listed = {
        link.removeprefix("./") for link in pages[SITE / "index.html"].xpath("//nav[@id='quarto-sidebar']//@href")
    }
    for notebook in notebooks_in(ROOT / "nbs"):
        name = notebook.relative_to(ROOT / "nbs").with_suffix(".html").as_posix()
        if SITE / name not in pages or name not in listed:
            yield f"{name} is missing, or is not in the sidebar"


def broken_links(pages: dict[Path, Any]) -> Iterator[str]:
    anchors = {path: set(page.xpath("//@id")) for path, page in pages.items()}
    for path, page in pages.items():
        for link in map(urlsplit, set(page.xpath("//@href | //@src"))):
            if link.scheme or link.netloc:
                continue
            target = (path.parent / unquote(link.path)).resolve() if link.path else path
            if not target.exists() or (link.fragment and unquote(link.fragment) not in anchors.get(target, ())):
                yield f"{path.relative_to(SITE)} links to {link.geturl()}, which is not there"


def undescribed_figures(pages: dict[Path, Any]) -> Iterator[str]:
    for path, page in pages.items():
        for source in page.xpath("//img[not(normalize-space(@alt))]/@src"):
            yield f"{path.relative_to(SITE)}: {source} has no alternative text. Give its cell a #| fig-alt: line"


def remote_loads(pages: dict[Path, Any]) -> Iterator[str]:
    for path, page in pages.items():
        addresses = page.xpath("//@src | //link/@href") + REMOTE_STYLE.findall("".join(page.xpath("//style/text()")))
        for address in addresses:
            if urlsplit(address).netloc:
                yield f"{path.relative_to(SITE)} loads {address}"
    for path in SITE.rglob("*.css"):
        for address in REMOTE_STYLE.findall(path.read_text(encoding="utf-8")):
            yield f"{path.relative_to(SITE)} loads {address}"


def unsearchable_names() -> Iterator[str]:
    entries = json.loads((SITE / "search.json").read_text(encoding="utf-8"))
    titles = {entry["title"] for entry in entries if entry["href"].startswith("reference.html#")}
    for name in sorted({*partyemb.__all__, *methods(partyemb.Scaling)} - titles - {"scorer"}):
        yield f"The search has no reference entry for {name}"


if __name__ == "__main__":
    pages = {path: html.parse(path) for path in SITE.rglob("*.html") if "site_libs" not in path.parts}
    checks = (missing_pages, broken_links, undescribed_figures, remote_loads)
    if found := [fault for check in checks for fault in check(pages)] + list(unsearchable_names()):
        sys.exit("\n".join(found))
    print(f"The site's {len(pages)} pages are sound.")
