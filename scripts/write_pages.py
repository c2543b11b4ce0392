"""Write the README, CONTRIBUTING.md and the reference. With --check, fail if they are out of step."""

import json
import sys
import zlib
from pathlib import Path

from partyemb.dev.reference import reference
from partyemb.dev.site import repository_page

ROOT = Path(__file__).resolve().parent.parent


def reference_notebook() -> bytes:
    notebook = json.loads((ROOT / "nbs/reference.ipynb").read_text(encoding="utf-8"))
    notebook["cells"] = [
        {
            "cell_type": "markdown",
            "id": f"{zlib.crc32(text.splitlines()[0].encode()):08x}",
            "metadata": {},
            "source": text.splitlines(keepends=True),
        }
        for text in reference()
    ]
    return (json.dumps(notebook, indent=1, ensure_ascii=False, sort_keys=True) + "\n").encode()


def in_step(path: Path, content: bytes) -> bool:
    # Git may have changed the line endings.
    return path.exists() and path.read_bytes().splitlines() == content.splitlines()


if __name__ == "__main__":
    files = {"nbs/reference.ipynb": reference_notebook()}
    files |= repository_page(ROOT / "nbs/index.ipynb", "README.md")
    files |= repository_page(ROOT / "nbs/contributing.ipynb", "CONTRIBUTING.md")
    stale = [name for name, content in files.items() if not in_step(ROOT / name, content)]
    if stale and "--check" in sys.argv:
        sys.exit(f"Out of step: {', '.join(stale)}. Run: python tasks.py export")
    for name in stale:
        (ROOT / name).parent.mkdir(exist_ok=True)
        (ROOT / name).write_bytes(files[name])
