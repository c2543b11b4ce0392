"""Set up a checkout and run a task in it, with nothing but Python installed.

python tasks.py demo               run the demo into ./demo
python tasks.py test [NOTEBOOK...] run the notebooks as tests; --slow adds the slow cells, --save stores outputs
python tasks.py lint               run ruff and mypy, and check that the exports are in step
python tasks.py site               build the site into ./_docs, check its links, and rewrite the README
python tasks.py wheel              try a wheel in a clean environment; --all adds the sdist and a git URL
python tasks.py example DIR        make the example model from the results of a run
"""

import argparse
import os
import re
import shlex
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")


def run(program: str, *arguments: str) -> None:
    environment = {**os.environ, "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
    if status := subprocess.run([str(BIN / program), *arguments], cwd=ROOT, env=environment).returncode:
        sys.exit(status)


def install(target: str) -> None:
    """Install the checkout into .venv, unless these requirements are there already."""
    stamp = VENV / ("installed-dev" if "dev" in target else "installed")
    wanted = (ROOT / "settings.ini").read_text(encoding="utf-8")
    if stamp.exists() and stamp.read_text(encoding="utf-8") == wanted:
        return
    print(f"Installing into {VENV}", file=sys.stderr)
    venv.create(VENV, with_pip=True)
    run("python", "-m", "pip", "install", "--quiet", "--no-compile", "--editable", target)
    stamp.write_text(wanted, encoding="utf-8")


def test(arguments: argparse.Namespace) -> None:
    install(".[dev]")
    options = ["--slow"] * arguments.slow + ["--save"] * arguments.save
    run("python", "scripts/run_notebooks.py", *options, *(str(path.resolve()) for path in arguments.paths))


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
    run("lint-imports", "--no-cache")


def demo(arguments: argparse.Namespace) -> None:
    install(".")
    run("partyemb", "demo", "--out", "demo")


def require_quarto() -> None:
    """Use the system's Quarto, or else put conda-forge's in .venv."""
    if shutil.which("quarto") or (BIN / "quarto").exists():
        return
    if os.name == "nt" or not (micromamba := shutil.which("micromamba")):
        sys.exit("The site needs Quarto. Install it from https://quarto.org, then run this again.")
    prefix = str(VENV / "quarto")
    subprocess.run(
        [micromamba, "create", "--quiet", "--yes", "--prefix", prefix, "-c", "conda-forge", "quarto"], check=True
    )
    # conda-forge's Quarto finds its parts only in an activated environment.
    (BIN / "quarto").write_text(
        f'#!/bin/sh\nexec {shlex.join([micromamba, "run", "--prefix", prefix, "quarto"])} "$@"\n'
    )
    (BIN / "quarto").chmod(0o755)


def site(arguments: argparse.Namespace) -> None:
    install(".[dev]")
    require_quarto()
    shutil.rmtree(ROOT / "_proc", ignore_errors=True)  # nbdev's cache would keep an outdated reference
    run("nbdev-docs", "--n-workers", "1")
    run("python", "scripts/check_site.py")
    for command, name in [("nbdev-readme", "README.md"), ("nbdev-contributing", "CONTRIBUTING.md")]:
        run(command)
        # Read in the repository, these link to the notebooks and not to the site.
        text = (ROOT / name).read_text(encoding="utf-8")
        (ROOT / name).write_text(
            re.sub(r"\]\((?:\./)?([\w/]+)\.(?:ipynb|html)", r"](nbs/\1.ipynb", text), encoding="utf-8"
        )


def wheel(arguments: argparse.Namespace) -> None:
    install(".[dev]")
    run("python", "scripts/check_installs.py", *["--all"] * arguments.all)


def example(arguments: argparse.Namespace) -> None:
    if len(arguments.paths) != 1:
        sys.exit("Give the folder that partyemb run wrote.")
    install(".")
    code = "import sys, partyemb.model.other_vectors as example; example.write_example(*sys.argv[1:])"
    run("python", "-c", code, str(arguments.paths[0].resolve()), "partyemb/data/us_house")


if __name__ == "__main__":
    tasks = {"demo": demo, "test": test, "lint": lint, "site": site, "wheel": wheel, "example": example}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("task", choices=tasks)
    parser.add_argument("paths", nargs="*", type=Path)
    parser.add_argument("--slow", action="store_true")
    parser.add_argument("--save", action="store_true")
    parser.add_argument("--all", action="store_true")
    parsed = parser.parse_intermixed_args()
    tasks[parsed.task](parsed)
