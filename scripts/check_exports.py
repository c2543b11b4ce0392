"""Fail unless the package is what the notebooks export, in short cells and with no import of itself in a function.

The export goes to a copy, since numba compiles again whatever has been written again.
"""

import ast
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LONGEST_CELL = 60


def modules(root: Path) -> dict[str, str]:
    return {
        path.relative_to(root).as_posix(): path.read_text(encoding="utf-8") for path in root.glob("partyemb/**/*.py")
    }


def exported_cells() -> Iterator[tuple[str, str]]:
    "The name of the notebook and the code, without directives, of every exported cell."
    for path in sorted(ROOT.glob("nbs/**/*.ipynb")):
        if ".ipynb_checkpoints" in path.parts:
            continue
        for cell in json.loads(path.read_text(encoding="utf-8"))["cells"]:
            source = "".join(cell["source"])
            if cell["cell_type"] == "code" and re.search(r"^#\| *export", source, re.MULTILINE):
                yield path.relative_to(ROOT).as_posix(), re.sub(r"(?m)^#\|.*\n", "", source)


def imports_the_package(node: ast.AST) -> bool:
    if isinstance(node, ast.ImportFrom):
        return node.level > 0 or str(node.module).partition(".")[0] == "partyemb"
    return isinstance(node, ast.Import) and any(name.name.partition(".")[0] == "partyemb" for name in node.names)


def faults_of(code: str) -> Iterator[str]:
    lines = code.splitlines()
    if len(lines) > LONGEST_CELL:
        yield f"the cell that begins {lines[0]!r} has {len(lines)} lines. Split it into cells of {LONGEST_CELL} or fewer."
    for function in ast.walk(ast.parse(code)):
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef) and any(
            map(imports_the_package, ast.walk(function))
        ):
            yield f"{function.name} imports from partyemb. Import at the top of the notebook."


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "nbs", Path(folder, "nbs"))
        shutil.copy(ROOT / "pyproject.toml", folder)
        subprocess.run(["nbdev-export"], cwd=folder, check=True)
        exported = modules(Path(folder))
    present = modules(ROOT)
    if stale := sorted(name for name in present | exported if present.get(name) != exported.get(name)):
        sys.exit(f"Out of step with the notebooks: {', '.join(stale)}. Run: python tasks.py export")
    if faults := [f"{notebook}: {fault}" for notebook, code in exported_cells() for fault in faults_of(code)]:
        sys.exit("\n".join(faults))
