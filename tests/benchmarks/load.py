"""A city's patients, each answering every ten seconds, and the memory that it takes."""

import asyncio
import time
from functools import partial

import uvloop

from tests.benchmarks.patients import Patient, at_full_speed, by_the_clock
from tests.benchmarks.rig import database, scratch, service

PATIENTS = 1500
SECONDS = 40
_STEPS = 20
_MEMORY_SAMPLES = 10


def load(_, seconds=SECONDS):
    """`seconds` is for the whole crowd. A half and then three quarters of it come first."""
    patients = [Patient(seed) for seed in range(PATIENTS)]
    with (
        scratch() as folder,
        database() as url,
        service(folder, "--workers", "2", database_url=url) as server,
    ):
        uvloop.run(_scatter(server, patients))
        for crowd in (PATIENTS // 2, PATIENTS * 3 // 4):
            uvloop.run(_measure(server, patients[:crowd], SECONDS // 2))
        uvloop.run(_measure(server, patients, seconds))


async def _scatter(server, patients):
    """Leaves as many patients at the last question as at the first."""
    steps = [1 + number % _STEPS for number in range(len(patients))]
    began, cpu = time.perf_counter(), server.cpu_seconds()
    await at_full_speed(
        partial(_advance, server, *each) for each in zip(patients, steps, strict=True)
    )
    print(
        f"At full speed: {sum(steps) / (time.perf_counter() - began):.0f} answers a second, "
        f"{sum(steps) / (server.cpu_seconds() - cpu):.0f} a CPU-second",
        flush=True,
    )


async def _advance(server, patient, steps):
    for _ in range(steps):
        await patient.carry_on(server)


async def _measure(server, patients, seconds):
    cpu, own_cpu, megabytes = server.cpu_seconds(), time.process_time(), [server.megabytes()]
    run = asyncio.create_task(
        by_the_clock([partial(each.carry_on, server) for each in patients], seconds)
    )
    while not run.done():
        await asyncio.wait([run], timeout=seconds / _MEMORY_SAMPLES + 0.5)
        megabytes.append(server.megabytes())
    tally = run.result()
    each = (server.cpu_seconds() - cpu) * 1000 / len(tally.times)
    own = (time.process_time() - own_cpu) * 1000 / len(tally.times)
    print(f"{len(patients):,} patients for {seconds} s: {tally}")
    print(f"  CPU for an answer: {each:.1f} ms, and {own:.1f} ms in the load generator")
    print(f"  Memory: {', '.join(f'{size:.0f}' for size in megabytes)} MB", flush=True)
