"""Install the package in clean environments outside the checkout, and run the demo and the example in each."""

import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
EXAMPLE = """
import importlib.resources, partyemb as pe
assert "site-packages" in pe.__file__ and (importlib.resources.files("partyemb") / "py.typed").is_file()
assert all(getattr(pe, name) for name in pe.__all__)
assert pe.scale(pe.load_example()).positions.groupby("party").dim1.mean().idxmin() == "Dem"
assert pe.scale(pe.load_example(), "ideology").score("Cut taxes and red tape for small business. " * 5).dim1[0] > 0
"""


def check_contents(wheel: str) -> None:
    """The wheel holds the package, and no notebook, development tool, test or study."""
    with zipfile.ZipFile(wheel) as archive:
        for path in map(Path, archive.namelist()):
            ours = path.parts[0] == "partyemb" or path.parts[0].endswith(".dist-info")
            if not ours or {"dev", "tests", "studies"} & set(path.parts) or path.suffix in (".ipynb", ".nbi", ".nbc"):
                sys.exit(f"FAIL The wheel holds {path}")


def lend_kernels(environment: Path) -> None:
    """Copy what numba has compiled in the checkout, for each module that is installed unchanged."""
    installed = next(environment.rglob("site-packages/partyemb"))
    for kernel in (ROOT / "partyemb").rglob("__pycache__/*.nb[ic]"):
        source = kernel.parent.parent / f"{kernel.name.partition('.')[0]}.py"
        module = installed / source.relative_to(ROOT / "partyemb")
        if source.exists() and module.exists() and source.read_bytes() == module.read_bytes():
            shutil.copystat(source, module)
            (module.parent / "__pycache__").mkdir(exist_ok=True)
            shutil.copy(kernel, module.parent / "__pycache__")


def check(target: str) -> None:
    with tempfile.TemporaryDirectory() as folder:

        def run(*command: str) -> None:
            if (result := subprocess.run(command, cwd=folder, capture_output=True, text=True)).returncode:
                sys.exit(f"FAIL {target}\n{result.stderr}")

        programs = Path(folder, "env", "Scripts" if os.name == "nt" else "bin")
        run(sys.executable, "-m", "uv", "venv", "--quiet", "--python", sys.executable, "env")
        run(sys.executable, "-m", "uv", "pip", "install", "--quiet", "--python", "env", target)
        if "--all" not in sys.argv:
            lend_kernels(Path(folder, "env"))
        run(str(programs / "partyemb"), "demo", "--out", "demo")
        run(str(programs / "python"), "-c", EXAMPLE)
    print(f"ok   {target}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as built:
        # The wheel is built from the sdist, so a file that the sdist lacks shows here too.
        subprocess.run([sys.executable, "-m", "uv", "build", "--quiet", "--out-dir", built], cwd=ROOT, check=True)
        wheel, sdist = (str(next(Path(built).glob(pattern))) for pattern in ("*.whl", "*.tar.gz"))
        check_contents(wheel)
        for target in [wheel, sdist, f"git+{ROOT.as_uri()}"] if "--all" in sys.argv else [wheel]:
            check(target)
