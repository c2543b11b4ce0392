"""Install the package in clean environments outside the checkout, and run both of its jobs in each."""

import csv
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
EXAMPLE = """
import importlib.resources, partyemb as pe
assert "site-packages" in pe.__file__ and (importlib.resources.files("partyemb") / "py.typed").is_file()
assert all(">>> " in getattr(pe, name).__doc__ for name in pe.__all__) and "    language: " in pe.scale.__doc__
assert pe.scale(pe.load_example()).positions.groupby("party").dim1.mean().idxmin() == "Dem"
text = "We will cut taxes and red tape for small business, rein in the bureaucracy and wasteful spending, "
text += "and trust free enterprise, entrepreneurs and taxpayers to create prosperity."
assert pe.scale(pe.load_example()).score(text).dim1[0] > 0
"""
# Two manifestos, from left to right, each of which says these things about several towns.
MANIFESTOS = {
    "workers": "In {} we fight poverty and inequality with trade unions and social justice. "
    "Immigrants and their families will always be welcome in {}.",
    "market": "In {} we cut red tape for taxpayers, entrepreneurs and the free market. "
    "We believe that all further immigration to {} must stop.",
}
TOWNS = ["Leeds", "York", "Bath", "Hull", "Derby", "Dover", "Luton", "Wigan", "Truro", "Poole", "Ely", "Wells"]


def check_contents(wheel: str) -> None:
    """The wheel holds the package with all its data, and no notebook, development tool, test or study."""
    with zipfile.ZipFile(wheel) as archive:
        for path in map(Path, archive.namelist()):
            ours = path.parts[0] == "partyemb" or path.parts[0].endswith(".dist-info")
            if not ours or {"dev", "tests", "studies"} & set(path.parts) or path.suffix in (".ipynb", ".nbi", ".nbc"):
                sys.exit(f"FAIL The wheel holds {path}")
        data = {path.relative_to(ROOT).as_posix() for path in (ROOT / "partyemb/data").rglob("*") if path.is_file()}
        if missing := data - set(archive.namelist()):
            sys.exit(f"FAIL The wheel lacks {', '.join(sorted(missing))}")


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


def rows_of(table: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(table.read_text(encoding="utf-8-sig").splitlines()))


def require_order(table: Path) -> None:
    positions = {Path(row["file"]).stem: float(row["dim1"]) for row in rows_of(table)}
    if not positions["workers"] < positions["market"] or not table.with_name("report.html").is_file():
        sys.exit(f"FAIL {table.name} has {positions}, or its report is missing")


def check_jobs(folder: Path, partyemb: Callable[..., None]) -> None:
    """Scale the manifestos; then draw their sentences on immigration, code the sheet, and finish the study."""
    (folder / "manifestos").mkdir()
    for name, text in MANIFESTOS.items():
        (folder / "manifestos" / f"{name}.txt").write_text("\n".join(text.format(town, town) for town in TOWNS))
    partyemb("run", "manifestos", "--language", "en", "--out", "results")
    require_order(folder / "results/ideology.csv")

    stance = ["stance", "manifestos", "--issue", "immigration", "--language", "en", "--out", "study"]
    partyemb(*stance)
    rows = rows_of(sheet := folder / "study/sheet.csv")
    codes = [f"{row['id']},{(1 if 'welcome' in row['text'] else 4) + number % 2}" for number, row in enumerate(rows)]
    sheet.write_text("\n".join(["id,code", *codes]))
    partyemb(*stance)
    require_order(folder / "study/stance.csv")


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
        check_jobs(Path(folder), partial(run, str(programs / "partyemb")))
    print(f"ok   {target}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as built:
        # The wheel is built from the sdist, so a file that the sdist lacks shows here too.
        subprocess.run([sys.executable, "-m", "uv", "build", "--quiet", "--out-dir", built], cwd=ROOT, check=True)
        wheel, sdist = (str(next(Path(built).glob(pattern))) for pattern in ("*.whl", "*.tar.gz"))
        check_contents(wheel)
        for target in [wheel, sdist, f"git+{ROOT.as_uri()}"] if "--all" in sys.argv else [wheel]:
            check(target)
