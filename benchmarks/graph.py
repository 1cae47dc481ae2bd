"""How reading documents into a graph scales. Run it with `python benchmarks/graph.py`.

Times are processor seconds. Each size is read in a process of its own, so that its peak memory is its own.
"""

import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from doceval_tui.workspace.graphs import load_graph
from doceval_tui.workspace.project import Project

MEGABYTE = 1_000_000
SAMPLES = Path(__file__).parent.parent / "sample_docs"
PLACES = ["harbour", "orchard", "summit", "meadow", "canyon", "glacier", "prairie", "lagoon"]


def section(number: int, chance: random.Random) -> str:
    """A table, pairs, rules and a procedure, with numbers of their own."""
    depot = f"{chance.choice(PLACES).title()} {number}"
    rows = "".join(
        f"| {place.title()} route | {chance.randint(5, 900)} | ${chance.uniform(5, 900):.2f} "
        f"| {chance.randint(1, 30)} days |\n"
        for place in PLACES
    )
    return (
        f"## Depot {depot}\n\n- Capacity: {chance.randint(100, 9000)} kg\n- Manager: Team {number}\n\n"
        f"| Route | Distance (km) | Price | Transit time |\n|---|---|---|---|\n{rows}\n"
        f"Parcels are kept for {chance.randint(2, 60)} days. If a parcel weighs more than {chance.randint(5, 90)} kg, "
        f"the driver must use a trolley. Drivers must not leave parcels outside depot {number}.\n\n"
        "To close the depot, follow these steps:\n\n1. Count the parcels.\n2. Lock the gate.\n3. Set the alarm.\n\n"
    )


def write_document(path: Path, size: int) -> None:
    chance = random.Random(size)
    parts = ["# Depot handbook\n\n"]
    while size > 0:
        parts.append(section(len(parts), chance))
        size -= len(parts[-1])
    path.write_text("".join(parts), encoding="utf-8")


def time_loading(source: Path) -> None:
    started = time.process_time()
    graph = load_graph(Project(source.parent), [source]).graph
    seconds = time.process_time() - started
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (MEGABYTE if sys.platform == "darwin" else 1000)
    print(seconds, peak, len(graph.facts))


def measure(label: str, source: Path) -> float:
    output = subprocess.run([sys.executable, __file__, source], capture_output=True, check=True, text=True).stdout
    seconds, peak, facts = map(float, output.split())
    print(f"{label:32} {seconds:6.2f} s {peak:6.0f} MB {facts:9,.0f} facts", flush=True)
    return seconds


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        times = []
        for size in (MEGABYTE // 10, MEGABYTE, 10 * MEGABYTE):
            write_document(folder / "handbook.md", size)
            times.append(measure(f"{size / MEGABYTE:g} MB of Markdown", folder / "handbook.md"))
        print(f"ten times the size: {times[1] / times[0]:.1f} and {times[2] / times[1]:.1f} times the time")
        corpus = folder / "corpus"
        corpus.mkdir()
        samples = [path.read_text(encoding="utf-8") for path in sorted(SAMPLES.glob("*.md"))]
        for number in range(100):
            text = samples[number % len(samples)].replace("# ", f"# Site {number} ", 1)
            (corpus / f"{number}.md").write_text(text, encoding="utf-8")
        measure("100 documents, first reading", corpus)
        measure("100 documents, from the cache", corpus)


if __name__ == "__main__":
    if len(sys.argv) > 1:
        time_loading(Path(sys.argv[1]))
    else:
        main()
