"""Run notebooks as tests, each in a process of its own. `python tasks.py test` calls this."""

import argparse
import multiprocessing
import os
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any

# Imported once and inherited, which saves each notebook some seconds.
LIBRARIES = [
    "nbdev.test",
    "pandas",
    "pyarrow.parquet",
    "numba",
    "gensim.models",
    "seaborn",
    "scipy.stats",
    "fastcore.test",
]


def execute(notebook: Path, slow: bool, save: bool) -> None:
    from nbdev.test import test_nb

    if notebook.parent.name == "tutorials" and not (slow or save):  # as a reader without the corpora would run it
        os.environ.pop("PARTYEMB_DATA", None)
    passed, _ = test_nb(notebook, skip_flags=[] if slow else ["slow"], save=save, cell_timeout=None if slow else 600)
    sys.exit(0 if passed else 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="*", type=Path)
    parser.add_argument("--slow", action="store_true")
    parser.add_argument("--save", action="store_true")
    arguments = parser.parse_args()
    everything = (Path(__file__).resolve().parent.parent / "nbs").rglob("*.ipynb")
    notebooks = arguments.notebooks or sorted(path for path in everything if ".ipynb_checkpoints" not in path.parts)
    os.environ["TQDM_DISABLE"] = "1"
    context: Any = multiprocessing.get_context("forkserver" if sys.platform == "linux" else "spawn")
    context.set_forkserver_preload(LIBRARIES)

    polling = threading.Lock()  # starting one process polls the others, and an exit status can be read only once

    def passes(notebook: Path) -> bool:
        started = time.monotonic()
        process = context.Process(target=execute, args=(notebook.resolve(), arguments.slow, arguments.save))
        with polling:
            process.start()
        wait([process.sentinel])
        with polling:
            process.join()
        print(
            f"{'FAIL' if process.exitcode != 0 else 'ok  '} {notebook.name} ({time.monotonic() - started:.0f} s)",
            flush=True,
        )
        return process.exitcode == 0

    # Slow cells include the benchmark, which must have the machine to itself.
    with ThreadPoolExecutor(1 if arguments.slow else min(os.cpu_count() or 1, 4)) as pool:
        results = list(pool.map(passes, notebooks))
    if not os.environ.get("PARTYEMB_DATA"):
        print("Checks on real corpora were skipped: PARTYEMB_DATA names no data folder.")
    print(f"{sum(results)} passed, {len(results) - sum(results)} failed")
    sys.exit(0 if results and all(results) else 1)


if __name__ == "__main__":
    main()
