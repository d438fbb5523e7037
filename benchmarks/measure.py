"""Times whole processes, in turn, and finds the peak memory of each with all its children."""

import contextlib
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import psutil

#: A contender that has used this many seconds is not run again.
PATIENCE = 20


@dataclass
class Contender:
    """A command to time, and what its runs have measured."""

    name: str
    command: list[str | Path]
    #: Not timed: runs before each run.
    prepare: Callable[[], object] = lambda: None
    #: The pattern and count of the files that a run must leave, so no failure passes for speed.
    leaves: tuple[str, int] | None = None
    #: For a command that times itself, and prints the seconds.
    reports: bool = False
    times: list[float] = field(default_factory=list)
    spent: float = 0
    megabytes: float = 0

    @property
    def seconds(self) -> float:
        return statistics.median(self.times)

    def run(self, *, weigh: bool, patience: float) -> None:
        """Watching memory costs time, so a short command's first run is for memory alone."""
        self.prepare()
        first, start = weigh and not self.spent, time.perf_counter()
        with Path("stdout.txt").open("w+") as stdout, Path("stderr.txt").open("w+") as stderr:
            process = subprocess.Popen(self.command, stdout=stdout, stderr=stderr)
            while first and process.poll() is None:
                self.megabytes = max(self.megabytes, _megabytes(process.pid))
                time.sleep(min(0.5, 0.01 + (time.perf_counter() - start) / 20))
            status = process.wait()
        elapsed = time.perf_counter() - start
        self.spent += elapsed
        made = len(list(Path().glob(self.leaves[0]))) if self.leaves else 0
        if status or (self.leaves and made != self.leaves[1]):
            errors = Path("stderr.txt").read_text()[-2000:]
            sys.exit(f"{self.name} failed (exit {status}, {made} files):\n{errors}")
        if not first or elapsed > patience:
            self.times.append(float(Path("stdout.txt").read_text()) if self.reports else elapsed)


def _megabytes(pid: int) -> float:
    """Proportional set size, which counts a page that processes share once."""
    total = 0
    with contextlib.suppress(psutil.Error):
        process = psutil.Process(pid)
        for member in (process, *process.children(recursive=True)):
            with contextlib.suppress(psutil.Error):
                memory = member.memory_full_info()
                total += getattr(memory, "pss", memory.uss)
    return total / 1e6


def race(
    *contenders: Contender, runs: int = 7, weigh: bool = True, patience: float = PATIENCE
) -> None:
    """Run the contenders in turn, and print the median time of each. `weigh` adds its memory."""
    for _ in range(runs + 1 if weigh else runs):
        for contender in contenders:
            if contender.spent < patience or not contender.times:
                contender.run(weigh=weigh, patience=patience)
    for contender in contenders:
        times = contender.times
        spread = f"{min(times):.2f}–{max(times):.2f}, {len(times)} runs"
        timing = f"{contender.seconds:8.2f} s ({spread})"
        memory = f"{contender.megabytes:7.0f} MB" if weigh else ""
        print(f"  {contender.name:<58}{timing}{memory}", flush=True)


def verdict(
    what: str, value: float, *, at_least: float | None = None, at_most: float | None = None
) -> None:
    """Print a figure beside its target."""
    met = value >= at_least if at_least else value <= (at_most or 0)
    target = f"at least {at_least}" if at_least else f"at most {at_most}"
    print(f"  → {what}: {value:.2f} (target {target}: {'met' if met else 'MISSED'})", flush=True)
