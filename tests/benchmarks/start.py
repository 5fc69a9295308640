"""From the command to the first page."""

import asyncio
import subprocess
import time
from contextlib import suppress
from statistics import median

from tests.benchmarks.rig import BARE, Server, scratch
from tests.support import PROGRAM, environment, free_port

RUNS = 3


def start(_):
    model = environment(model="openai-chat:local") | {"OPENAI_API_KEY": "benchmark"}
    serve = [PROGRAM, "serve", "--port"]
    print(f"The bare route: {_medians(_start_once(BARE, environment()) for _ in range(RUNS))}")
    for name, env in (("The service", environment()), ("With a model configured", model)):
        new, again = zip(*(_start_twice(serve, env) for _ in range(RUNS)), strict=True)
        print(f"{name}, creating its database: {_medians(new)}; started again: {_medians(again)}")


def _medians(runs):
    seconds, cpu, megabytes = map(median, zip(*runs, strict=True))
    return f"{seconds:.2f} s ({cpu:.2f} s of CPU), {megabytes:.0f} MB"


def _start_once(command, env):
    with scratch() as folder:
        return _run(command, env, folder)


def _start_twice(command, env):
    with scratch() as folder:
        return _run(command, env, folder), _run(command, env, folder)


def _run(command, env, folder):
    port, quiet = free_port(), {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    # As on any installation, Python may keep what it compiles.
    env = {name: value for name, value in env.items() if name != "PYTHONDONTWRITEBYTECODE"}
    env["SURVEY_AGENT_DATA_DIR"], began = str(folder), time.perf_counter()
    with subprocess.Popen([*command, str(port)], cwd=folder, env=env, **quiet) as process:
        try:
            server = Server(port, process.pid)
            asyncio.run(_first_page(server, process))
            return time.perf_counter() - began, server.cpu_seconds(), server.megabytes()
        finally:
            process.terminate()


async def _first_page(server, process):
    while process.poll() is None:
        with suppress(ConnectionRefusedError):
            return await server.request("/")
        await asyncio.sleep(0.02)
    raise RuntimeError("The server did not start")
