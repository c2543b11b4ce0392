"""Set up a checkout and run a task in it, with nothing but Python installed.

python tasks.py demo               run the demo into ./demo
python tasks.py test [NOTEBOOK...] run the notebooks as tests; --slow adds the slow cells, --save stores outputs
python tasks.py lab                open the notebooks in JupyterLab
python tasks.py export             write the package, the reference and the README from the notebooks
python tasks.py lint               run ruff and mypy, and check the exports and the stored outputs
python tasks.py site               build the site into ./_docs, and check it
python tasks.py install            set up .venv for development, and do no more
python tasks.py wheel              try a wheel in a clean environment; --all adds the sdist and a git URL
python tasks.py ollama             test the coding of sentences against a real Ollama server with a tiny model
python tasks.py example DIR        make the example model from the results of a run
"""

import argparse
import os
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
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of many processes would compile the libraries anew
    if status := subprocess.run([str(BIN / program), *arguments], cwd=ROOT, env=environment).returncode:
        sys.exit(status)


def install(extras: str = "") -> None:
    """Install the checkout into .venv, unless these requirements are there already."""
    stamp = VENV / f"installed-{extras}".rstrip("-")
    wanted = (ROOT / "settings.ini").read_text(encoding="utf-8")
    if stamp.exists() and stamp.read_text(encoding="utf-8") == wanted:
        return
    print(f"Installing into {VENV}", file=sys.stderr)
    venv.create(VENV, with_pip=True)
    options = ["--quiet", "--editable", f".[{extras}]" if extras else "."]
    run("python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "uv")
    with_uv = [str(BIN / "uv"), "pip", "install", "--python", str(VENV), "--compile-bytecode", *options]
    if subprocess.run(with_uv, cwd=ROOT).returncode:
        print("Trying pip, which is slower but knows your own mirror and certificates.", file=sys.stderr)
        run("python", "-m", "pip", "install", *options)
    stamp.write_text(wanted, encoding="utf-8")


def set_up(arguments: argparse.Namespace) -> None:
    install("dev")


def test(arguments: argparse.Namespace) -> None:
    install("dev")
    options = [f"--{flag}" for flag in ("slow", "save") if getattr(arguments, flag)]
    run("python", "scripts/run_notebooks.py", *options, *(str(path.resolve()) for path in arguments.paths))


def lab(arguments: argparse.Namespace) -> None:
    install("dev,lab")
    run("jupyter-lab", "nbs")


def export(arguments: argparse.Namespace) -> None:
    install("dev")
    for path in (ROOT / "partyemb").rglob("*.py"):  # so that a module goes when its notebook does
        path.unlink()
    run("nbdev-export")
    run("python", "scripts/write_pages.py")


def lint(arguments: argparse.Namespace) -> None:
    install("dev")
    run("python", "scripts/check_exports.py")
    run("python", "scripts/write_pages.py", "--check")
    run("python", "scripts/check_outputs.py")
    run("ruff", "check")
    run("ruff", "format", "--check")
    run("mypy")
    run("lint-imports", "--no-cache")


def demo(arguments: argparse.Namespace) -> None:
    install()
    run("partyemb", "demo", "--out", "demo")


def require_program(name: str, package: str, home_page: str) -> None:
    """Use the system's program, or else put conda-forge's in .venv."""
    if shutil.which(name) or (BIN / name).exists():
        return
    if os.name == "nt" or not (micromamba := shutil.which("micromamba")):
        sys.exit(f"This task needs {name.title()}. Install it from {home_page}, then run this again.")
    prefix = str(VENV / name)
    subprocess.run(
        [micromamba, "create", "--quiet", "--yes", "--prefix", prefix, "-c", "conda-forge", package], check=True
    )
    # conda-forge's Quarto finds its parts only in an activated environment.
    (BIN / name).write_text(f'#!/bin/sh\nexec {shlex.join([micromamba, "run", "--prefix", prefix, name])} "$@"\n')
    (BIN / name).chmod(0o755)


def site(arguments: argparse.Namespace) -> None:
    install("dev")
    require_program("quarto", "quarto", "https://quarto.org")
    run("python", "scripts/build_site.py")
    run("python", "scripts/check_site.py")


def wheel(arguments: argparse.Namespace) -> None:
    install("dev")
    options = ["--all"] if arguments.all else []
    run("python", "scripts/check_installs.py", *options)


def ollama(arguments: argparse.Namespace) -> None:
    install("dev,ollama")
    require_program("ollama", "ollama=*=cpu*", "https://ollama.com")
    run("python", "scripts/check_ollama.py")


def example(arguments: argparse.Namespace) -> None:
    if len(arguments.paths) != 1:
        sys.exit("Give the folder that partyemb run wrote.")
    install()
    code = "import sys, partyemb.dev.example as example; example.write_example(*sys.argv[1:])"
    run("python", "-c", code, str(arguments.paths[0].resolve()), "partyemb/data/us_house")


if __name__ == "__main__":
    tasks = {
        "demo": demo,
        "test": test,
        "lab": lab,
        "export": export,
        "install": set_up,
        "lint": lint,
        "site": site,
        "wheel": wheel,
        "ollama": ollama,
        "example": example,
    }
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("task", choices=tasks)
    parser.add_argument("paths", nargs="*", type=Path)
    parser.add_argument("--slow", action="store_true")
    parser.add_argument("--save", action="store_true")
    parser.add_argument("--all", action="store_true")
    parsed = parser.parse_intermixed_args()
    tasks[parsed.task](parsed)
