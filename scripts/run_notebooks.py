"""Run notebooks as tests, each in a process of its own. `python tasks.py test` calls this."""

import argparse
import json
import multiprocessing
import os
import re
import sys
import time
from importlib import import_module
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any

from partyemb.dev.site import notebooks_in, plain_warnings


def warm_up() -> None:
    """Import the libraries and load the compiled kernels once, for the notebooks' processes to inherit."""
    for name in ("nbdev.test", "fastcore.test", "matplotlib_inline.backend_inline", "partyemb.cli.commands"):
        import_module(name)
    import partyemb as pe
    from partyemb.support.messages import muted

    with muted():
        speeches = pe.simulate_parliament(words=20_000).speeches
        pe.PartyEmbeddings(epochs=1, min_count=1, min_tokens=0, threads=1).fit(speeches)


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


def execute(notebook: Path, slow: bool, save: bool, core: int | None) -> None:
    from nbdev.test import test_nb

    if core is not None:  # A fit then takes one thread unless it asks for more, so its result is always the same.
        os.sched_setaffinity(0, [core])
    if notebook.parent.name == "tutorials" and not (slow or save):  # as a reader without the corpora would run it
        os.environ.pop("PARTYEMB_DATA", None)
    passed, _ = test_nb(notebook, skip_flags=[] if slow else ["slow"], save=save, cell_timeout=None if slow else 600)
    if passed and save:
        tidy_warnings(notebook)
    sys.exit(0 if passed else 1)


def run_all(notebooks: list[Path], slow: bool, save: bool) -> list[bool]:
    """Whether each notebook passes. Each has a core to itself, or under `slow` the whole machine, as the benchmark needs."""
    cores: list[int | None] = [None] * (1 if slow else min(os.cpu_count() or 1, 4))
    if not slow and hasattr(os, "sched_getaffinity"):
        cores = [*sorted(os.sched_getaffinity(0))[:4]]
    context: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    waiting = notebooks[::-1]
    running: dict[Any, tuple[Any, Path, int | None, float]] = {}
    results = []
    while waiting or running:
        while waiting and cores:
            notebook, core = waiting.pop().resolve(), cores.pop()
            process = context.Process(target=execute, args=(notebook, slow, save, core))
            process.start()
            running[process.sentinel] = (process, notebook, core, time.monotonic())
        for sentinel in wait(list(running)):
            process, notebook, core, started = running.pop(sentinel)
            process.join()
            cores.append(core)
            results.append(process.exitcode == 0)
            verdict = "ok  " if results[-1] else "FAIL"
            print(f"{verdict} {notebook.parent.name}/{notebook.name} ({time.monotonic() - started:.0f} s)", flush=True)
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="*", type=Path)
    parser.add_argument("--slow", action="store_true")
    parser.add_argument("--save", action="store_true")
    arguments = parser.parse_args()
    everything = notebooks_in(Path(__file__).resolve().parent.parent / "nbs")
    os.environ["TQDM_DISABLE"] = "1"
    if not arguments.slow:  # the notebooks already keep every core busy
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if not arguments.notebooks:
        warm_up()
    results = run_all(
        arguments.notebooks or sorted(everything, key=effort, reverse=True), arguments.slow, arguments.save
    )
    if not os.environ.get("PARTYEMB_DATA"):
        print("Checks on real corpora were skipped: PARTYEMB_DATA names no data folder.")
    print(f"{sum(results)} passed, {len(results) - sum(results)} failed")
    sys.exit(0 if results and all(results) else 1)


if __name__ == "__main__":
    main()
