"""Run notebooks as tests, each in a process of its own. `python tasks.py test` calls this."""

import argparse
import json
import multiprocessing
import os
import re
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any

from partyemb.dev.site import notebooks_in, plain_warnings

# Imported once and inherited, which saves each notebook some seconds.
LIBRARIES = [
    "nbdev.test",
    "pandas",
    "pyarrow.parquet",
    "numba",
    "gensim.models",
    "seaborn",
    "scipy.stats",
    "sklearn.base",
    "sklearn.decomposition",
    "fastcore.test",
    "execnb.shell",
    "matplotlib_inline.backend_inline",
]


def compile_kernels() -> None:
    """Fill numba's cache once, or the first notebooks would each compile the same kernels."""
    import partyemb as pe
    from partyemb.support.messages import muted

    with muted():
        pe.PartyEmbeddings(epochs=1, min_count=1, min_tokens=0).fit(pe.simulate_parliament(words=20_000).speeches)


def effort(notebook: Path) -> int:
    """A guess at how long a notebook takes, from how often it fits, compiles or starts a process."""
    costly = r"\.fit\(|njit|@_kernel|subprocess\.|Cluster\(|run_benchmark\(|partyemb\(|replicates="
    return len(re.findall(costly, notebook.read_text(encoding="utf-8")))


def tidy_warnings(path: Path) -> None:
    """Store warnings without the file and line that Python prints before them."""
    notebook = json.loads(path.read_text(encoding="utf-8"))
    for cell in notebook["cells"]:
        for output in cell.get("outputs", []):
            if output.get("name") == "stderr":
                output["text"] = plain_warnings("".join(output["text"])).splitlines(keepends=True)
    path.write_text(json.dumps(notebook, indent=1, ensure_ascii=False, sort_keys=True) + "\n", encoding="utf-8")


def execute(notebook: Path, slow: bool, save: bool) -> None:
    from nbdev.test import test_nb

    if notebook.parent.name == "tutorials" and not (slow or save):  # as a reader without the corpora would run it
        os.environ.pop("PARTYEMB_DATA", None)
    passed, _ = test_nb(notebook, skip_flags=[] if slow else ["slow"], save=save, cell_timeout=None if slow else 600)
    if passed and save:
        tidy_warnings(notebook)
    sys.exit(0 if passed else 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="*", type=Path)
    parser.add_argument("--slow", action="store_true")
    parser.add_argument("--save", action="store_true")
    arguments = parser.parse_args()
    everything = notebooks_in(Path(__file__).resolve().parent.parent / "nbs")
    notebooks = arguments.notebooks or sorted(everything, key=effort, reverse=True)
    os.environ["TQDM_DISABLE"] = "1"
    if not arguments.slow:  # the notebooks already keep every core busy
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    context: Any = multiprocessing.get_context("forkserver" if sys.platform == "linux" else "spawn")
    context.set_forkserver_preload(LIBRARIES)

    if not arguments.notebooks:
        compiling = context.Process(target=compile_kernels)
        compiling.start()
        compiling.join()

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
            f"{'FAIL' if process.exitcode != 0 else 'ok  '} {notebook.parent.name}/{notebook.name} ({time.monotonic() - started:.0f} s)",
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
