"""What the measuring tools share: their flags, their runs, and the table of their figures."""

import argparse
import asyncio
import os
import statistics
import sys
import time
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import psutil
import uvloop

from tests.load.stage import CHECKOUT, stage


class Usage:
    """The processor time and memory of a process and its children."""

    def __init__(self, pid, memory=lambda process: process.memory_info().rss):
        self.root, self.memory = psutil.Process(pid), memory

    def seconds(self):
        # The last two of the four are the times of children that have ended.
        return self._total(lambda process: sum(process.cpu_times()[:4]))

    def megabytes(self):
        return self._total(self.memory) / 2**20

    def _total(self, measure):
        total = 0
        for process in (self.root, *self.root.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total += measure(process)
        return total


@asynccontextmanager
async def watching(staged, figures, every=2):
    """Add to `figures` what the server, PostgreSQL and the players use during the block."""
    usages = {"server": Usage(staged.server.process.pid)}
    if staged.postgres:
        # Its processes share their buffers, which the proportional size counts only once.
        usages["PostgreSQL"] = Usage(staged.postgres.pid, lambda each: each.memory_full_info().pss)
    samples = {name: [usage.megabytes()] for name, usage in usages.items()}

    async def sample():
        while True:
            await asyncio.sleep(every)
            for name, usage in usages.items():
                samples[name].append(await asyncio.to_thread(usage.megabytes))

    used = {name: usage.seconds() for name, usage in usages.items()}
    start, own, sampler = time.monotonic(), time.process_time(), asyncio.create_task(sample())
    yield
    sampler.cancel()
    elapsed = time.monotonic() - start
    for name, usage in usages.items():
        last = usage.megabytes()
        figures[f"{name}, cores"] = (usage.seconds() - used[name]) / elapsed
        figures[f"{name}, MB before"] = samples[name][0]
        figures[f"{name}, MB at the peak"] = max(*samples[name], last)
        figures[f"{name}, MB after"] = last
    figures["players, cores"] = (time.process_time() - own) / elapsed


def spread(name, seconds):
    """The percentiles of some durations, by nearest rank. With no duration there are none."""
    ordered, percents = sorted(seconds), {"median": 50, "95%": 95, "99%": 99, "most": 100}
    return {
        f"{name}, ms, {label}": 1000 * ordered[(len(ordered) * percent - 1) // 100]
        for label, percent in percents.items()
        if ordered
    }


def errors(tally):
    if tally.failures:
        print(f"retried: {dict(tally.failures)}", file=sys.stderr)
    return {"errors": tally.failures.total()}


def parser_for(description):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--runs", type=int, default=1, help="report the median of so many")
    parser.add_argument(
        "--source",
        type=_checkout,
        action="append",
        metavar="FOLDER",
        help="run the server of this checkout; repeat it to get ratios to the first",
    )
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--postgres", action="store_true")
    return parser


def measure(run, options):
    """Print the medians of what `run(staged, options)` gives, each time on a new server.

    The sources take turns, so that a noisy spell of the machine falls on them all.
    """
    sources = options.source or [CHECKOUT]
    results = [[] for _ in sources]
    for number in range(1, options.runs + 1):
        for source, runs in zip(sources, results, strict=True):
            with stage(options.postgres, options.workers, source=source) as staged:
                runs.append(uvloop.run(run(staged, options)))
            figures = "; ".join(f"{name}: {_amount(value)}" for name, value in runs[-1].items())
            print(f"run {number} of {source.name}: {figures}\n", file=sys.stderr)
    print(f"The median of {options.runs}, on {os.cpu_count()} cores")
    print(*table([source.name for source in sources], results), sep="\n")


def table(titles, results):
    yield " " * 34 + "".join(f"{title:>12}{'':10}" for title in titles).rstrip()
    for name in dict.fromkeys(name for runs in results for run in runs for name in run):
        values = ([run[name] for run in runs if name in run] for runs in results)
        medians = [statistics.median(each) if each else None for each in values]
        line = f"{name:<34}"
        for column, median in enumerate(medians):
            has_ratio = column and medians[0] and median is not None
            line += f"{_amount(median):>12} {f'{median / medians[0]:.3g}x' if has_ratio else '':<9}"
        yield line.rstrip()


def _amount(value):
    return "-" if value is None else f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def _checkout(text):
    folder = Path(text).resolve()
    if not (folder / "src" / "damka").is_dir():
        raise argparse.ArgumentTypeError(f"{text} has no src/damka")
    return folder
