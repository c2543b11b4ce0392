"""Fail if a chapter or tutorial lacks its stored outputs, or any notebook stores an error or a path of its machine."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from partyemb.dev.site import cells_of, notebooks_in, split_directives

NOTEBOOKS = Path(__file__).resolve().parent.parent / "nbs"
MACHINE_PATH = re.compile(
    r"(?<![\w./])/(?:tmp|home|root|work|Users|var|private|usr|opt|mnt)/\S*|\b[A-Z]:\\\S*|site-packages"
)


def faults(notebook: Path) -> Iterator[str]:
    cells = [cell for cell in cells_of(notebook) if cell["cell_type"] == "code"]
    for output in (output for cell in cells for output in cell["outputs"]):
        if output["output_type"] == "error":
            yield f"stores an error, {output['ename']}"
        texts = [value for kind, value in output.get("data", {}).items() if kind.startswith("text/")]
        for text in [*texts, output.get("text", "")]:
            if path := MACHINE_PATH.search("".join(text)):
                yield f"stores the path {path[0]}"
    is_tutorial = notebook.parent.name == "tutorials"
    if is_tutorial and any("partyemb.dev" in "".join(cell["source"]) for cell in cells):
        yield "imports partyemb.dev, which the wheel lacks"
    if is_tutorial or (notebook.parent == NOTEBOOKS and notebook.name[0].isdigit()):
        visible = [cell for cell in cells if "hide" not in split_directives(cell)[0]]
        if not any(cell["outputs"] for cell in visible):
            yield "has no stored outputs. Run it with: python tasks.py test --save"
        elif any("fig-alt" in split_directives(cell)[0] and not cell["outputs"] for cell in visible):
            yield "lacks a stored figure. Run it with: python tasks.py test --save"


if __name__ == "__main__":
    if found := [
        f"{path.relative_to(NOTEBOOKS)} {fault}" for path in notebooks_in(NOTEBOOKS) for fault in faults(path)
    ]:
        sys.exit("\n".join(found))
