"""Fail unless the package is what the notebooks export.

The export goes to a copy, since numba compiles again whatever has been written again.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def modules(root: Path) -> dict[str, str]:
    return {
        path.relative_to(root).as_posix(): path.read_text(encoding="utf-8") for path in root.glob("partyemb/**/*.py")
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "nbs", Path(folder, "nbs"))
        shutil.copy(ROOT / "pyproject.toml", folder)
        subprocess.run(["nbdev-export"], cwd=folder, check=True)
        exported = modules(Path(folder))
    present = modules(ROOT)
    if stale := sorted(name for name in present | exported if present.get(name) != exported.get(name)):
        sys.exit(f"Out of step with the notebooks: {', '.join(stale)}. Run: python tasks.py export")
