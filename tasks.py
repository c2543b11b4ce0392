"""Set up a checkout and run a task in it, with nothing but Python installed.

python tasks.py demo               run the demo into ./demo
python tasks.py test [NOTEBOOK...] run the notebooks as tests; --slow adds the slow cells, --save stores outputs
python tasks.py lint               run ruff and mypy, and check that the exports are in step
"""

import argparse
import os
import subprocess
import sys
import time
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")


def run(program: str, *arguments: str) -> None:
    if status := subprocess.run([str(BIN / program), *arguments], cwd=ROOT).returncode:
        sys.exit(status)


def install(target: str) -> None:
    """Install the checkout into .venv, unless these requirements are there already."""
    stamp = VENV / ("installed-dev" if "dev" in target else "installed")
    wanted = (ROOT / "settings.ini").read_text(encoding="utf-8")
    if stamp.exists() and stamp.read_text(encoding="utf-8") == wanted:
        return
    print(f"Installing into {VENV}", file=sys.stderr)
    venv.create(VENV, with_pip=True)
    run("python", "-m", "pip", "install", "--quiet", "--editable", target)
    stamp.write_text(wanted, encoding="utf-8")


def notebooks() -> list[Path]:
    return sorted(path for path in (ROOT / "nbs").rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts)


def passes(notebook: Path, options: list[str]) -> bool:
    started = time.monotonic()
    result = subprocess.run(
        [str(BIN / "nbdev-test"), str(notebook), *options],
        cwd=ROOT,
        env={**os.environ, "TQDM_DISABLE": "1", "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"},
        capture_output=True,
        text=True,
    )
    # nbdev-test also exits with 0 when it finds nothing to run.
    passed = result.returncode == 0 and "Success." in result.stdout
    print(f"{'ok  ' if passed else 'FAIL'} {notebook.name} ({time.monotonic() - started:.0f} s)", flush=True)
    if not passed:
        print(result.stdout, result.stderr, flush=True)
    return passed


def test(arguments: argparse.Namespace) -> None:
    install(".[dev]")
    chosen = [path.resolve() for path in arguments.notebooks] or notebooks()
    options = ["--flags", "slow", "--cell-timeout", "0"] * arguments.slow + ["--save"] * arguments.save
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
        results = list(pool.map(lambda notebook: passes(notebook, options), chosen))
    if not os.environ.get("PARTYEMB_DATA"):
        print("Checks on real corpora were skipped: PARTYEMB_DATA names no data folder.")
    print(f"{sum(results)} passed, {len(results) - sum(results)} failed")
    sys.exit(0 if results and all(results) else 1)


def exports() -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in (ROOT / "partyemb").rglob("*.py")}


def lint(arguments: argparse.Namespace) -> None:
    install(".[dev]")
    before = exports()
    for path in before:  # so that a module whose notebook is gone shows as a difference
        path.unlink()
    run("nbdev-export")
    after = exports()
    if stale := sorted(path.name for path in before | after if before.get(path) != after.get(path)):
        sys.exit(f"These modules were out of step with the notebooks, and are now exported again: {', '.join(stale)}")
    run("ruff", "check")
    run("ruff", "format", "--check")
    run("mypy")


def demo(arguments: argparse.Namespace) -> None:
    install(".")
    run("partyemb", "demo", "--out", "demo")


if __name__ == "__main__":
    tasks = {"demo": demo, "test": test, "lint": lint}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("task", choices=tasks)
    parser.add_argument("notebooks", nargs="*", type=Path)
    parser.add_argument("--slow", action="store_true")
    parser.add_argument("--save", action="store_true")
    parsed = parser.parse_intermixed_args()
    tasks[parsed.task](parsed)
