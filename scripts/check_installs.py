"""Install the package in clean environments outside the checkout, and run the demo and the example in each."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
EXAMPLE = """
import importlib.resources, partyemb as pe
assert "site-packages" in pe.__file__ and (importlib.resources.files("partyemb") / "py.typed").is_file()
assert pe.scale(pe.load_example()).positions.groupby("party").dim1.mean().idxmin() == "Dem"
"""


def check(target: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        programs = Path(folder, "env", "Scripts" if os.name == "nt" else "bin")
        for command in [
            [sys.executable, "-m", "uv", "venv", "--quiet", "--python", sys.executable, "env"],
            [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--python", "env", target],
            [str(programs / "partyemb"), "demo", "--out", "demo"],
            [str(programs / "python"), "-c", EXAMPLE],
        ]:
            if (result := subprocess.run(command, cwd=folder, capture_output=True, text=True)).returncode:
                sys.exit(f"FAIL {target}\n{result.stderr}")
    print(f"ok   {target}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as built:
        # The wheel is built from the sdist, so a file that the sdist lacks shows here too.
        subprocess.run([sys.executable, "-m", "uv", "build", "--quiet", "--out-dir", built], cwd=ROOT, check=True)
        wheel, sdist = (str(next(Path(built).glob(pattern))) for pattern in ("*.whl", "*.tar.gz"))
        for target in [wheel, sdist, f"git+{ROOT.as_uri()}"] if "--all" in sys.argv else [wheel]:
            check(target)
