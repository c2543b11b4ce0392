"""Run a notebook against an Ollama server of its own, with a tiny model. `python tasks.py ollama` calls this."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from huggingface_hub import snapshot_download

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
CHATML = "{{ range .Messages }}<|im_start|>{{ .Role }}\n{{ .Content }}<|im_end|>\n{{ end }}<|im_start|>assistant\n"


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for(server: subprocess.Popen[bytes], port: int, log: Path) -> None:
    deadline = time.monotonic() + 60
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
            return
        time.sleep(0.2)
    sys.exit(f"Ollama did not start:\n{log.read_text(encoding='utf-8', errors='replace')}")


@contextmanager
def serving(folder: Path) -> Iterator[dict[str, str]]:
    """The environment of a running server, which keeps its models and its key pair in `folder`."""
    port, log = free_port(), folder / "server.log"
    environment = os.environ | {"OLLAMA_HOST": f"127.0.0.1:{port}", "OLLAMA_MODELS": str(folder / "models")}
    environment |= {"HOME": str(folder), "USERPROFILE": str(folder)}
    with log.open("wb") as output:
        server = psutil.Popen(["ollama", "serve"], env=environment, stdout=output, stderr=output)
    try:
        wait_for(server, port, log)
        yield environment
    finally:
        with suppress(psutil.NoSuchProcess):
            family = [server, *server.children(recursive=True)]  # Ollama runs each model in a process of its own
            for process in family:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            psutil.wait_procs(family, timeout=5)


def main() -> None:
    weights = Path(sys.prefix) / "smollm2"
    snapshot_download(MODEL, local_dir=weights, allow_patterns=["*.json", "model.safetensors"])
    recipe = f'FROM .\nTEMPLATE """{CHATML}"""\nPARAMETER stop <|im_end|>\nPARAMETER num_predict 40\n'
    (weights / "Modelfile").write_text(recipe, encoding="utf-8")
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as environment:
        subprocess.run(["ollama", "create", "smollm2"], cwd=weights, env=environment, check=True)
        endpoint = {"PARTYEMB_OLLAMA": f"http://{environment['OLLAMA_HOST']}/v1"}
        test = [sys.executable, "scripts/run_notebooks.py", "--slow", "nbs/release/ollama.ipynb"]
        sys.exit(subprocess.run(test, env=os.environ | endpoint).returncode)


if __name__ == "__main__":
    main()
