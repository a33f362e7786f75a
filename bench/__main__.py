"""`python -m bench [NAME ...]`: run the benchmarks and print a Markdown table."""

import argparse
import importlib
import os
import pkgutil
import platform
import sys
from pathlib import Path

from bench.measure import Measure


def benchmarks() -> list[str]:
    """The modules of this package that define `measure()`."""
    names = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
    return [
        name
        for name in names
        if not name.startswith("_") and callable(getattr(importlib.import_module(f"bench.{name}"), "measure", None))
    ]


def figure(value: float, unit: str) -> str:
    return f"{value:,.0f} {unit}" if value >= 100 else f"{value:.3g} {unit}"


def row(measure: Measure) -> str:
    target = "" if measure.target is None else f"{measure.target:.3g}, {'met' if measure.met else 'MISSED'}"
    ours, baseline = figure(measure.ours, measure.unit), figure(measure.baseline, measure.unit)
    return f"| {measure.name} | {ours} | {baseline} | {measure.ratio:.2f} | {target} |"


def main() -> int:
    known = benchmarks()
    parser = argparse.ArgumentParser(prog="python -m bench", description="Measure Boonbook against its baselines.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(known)} (default: all)")
    names = parser.parse_args().names or known
    if unknown := sorted(set(names) - set(known)):
        parser.error(f"no benchmark called {', '.join(unknown)}; there are {', '.join(known)}")

    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| Measure | Boonbook | Baseline | Ratio | Target |\n|---|--:|--:|--:|---|", flush=True)
    missed = False
    for name in names:
        for measure in importlib.import_module(f"bench.{name}").measure():
            print(row(measure), flush=True)
            missed |= not measure.met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
