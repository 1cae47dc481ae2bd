"""How many typical replies are graded a second, and how the time grows with a reply's length. Times are CPU."""

import time
from pathlib import Path

from doceval_tui.cases.case import Case
from doceval_tui.cases.generation.exam import generate_exam
from doceval_tui.documents.reading import read_document
from doceval_tui.grading.answers.grade import grade_answer
from doceval_tui.grading.answers.sources import Sources
from doceval_tui.graph.build import build_graph

TARGET_PER_SECOND = 2000
TARGET_GROWTH = 15
"""The most that ten times the length may multiply the time by."""
ROUNDS = 5
STYLES = (
    "{right}",
    "{other}",
    "Thanks for asking. **{right}** Let me know if you need anything else.",
    "I checked the document for you (ticket {number}).\n\n{right}\n\nThis may change at the next review.",
)
FILLERS = (
    "The cap is 30 days, or maybe 31. ",
    "9",
    "a",
    " ",
    "\n",
    "*",
    "[",
    "<think>",
    '{"a":',
    "| 1 ",
    "not ",
    "1, ",
)


def seconds_to_grade(replies: list[tuple[Case, str]], sources: Sources) -> float:
    started = time.process_time()
    for case, reply in replies:
        if case.answer:
            question = case.turns[-1]
            grade_answer(case.answer, question, reply, prompt=question, sources=sources, evidence=case.evidence)
    return time.process_time() - started


def least_seconds(replies: list[tuple[Case, str]], sources: Sources) -> float:
    """For one reply, at the best of three tries. Other work on the machine can double a single timing."""
    return min(seconds_to_grade(replies, sources) for _ in range(3)) / len(replies)


def main() -> bool:
    documents = [read_document(path) for path in sorted((Path(__file__).parents[1] / "sample_docs").glob("*.md"))]
    cases = generate_exam(build_graph(documents), cap=20).suite.cases
    sources = Sources({document.id: document.text for document in documents})
    replies = [
        (case, style.format(right=case.reference, other=cases[index - 1 - number].reference, number=number))
        for number in range(ROUNDS)
        for index, case in enumerate(cases)
        for style in STYLES
    ]
    rate = len(replies) / seconds_to_grade(replies, sources)
    print(f"{len(replies):,} replies to {len(cases)} questions: {rate:,.0f} a second (target {TARGET_PER_SECOND:,})")

    some_kinds = list({case.answer.kind: case for case in cases if case.answer}.values())[:3]
    steepest = 0.0
    for filler in FILLERS:
        short, long = (
            least_seconds([(case, filler * (size // len(filler))) for case in some_kinds], sources)
            for size in (100_000, 1_000_000)
        )
        steepest = max(steepest, long / max(short, 0.005))
        print(f"{filler!r:>38}: 100 KB in {short:.3f} s, 1 MB in {long:.3f} s")
    print(f"ten times the length takes at most {steepest:.1f} times as long (target {TARGET_GROWTH})")
    return rate >= TARGET_PER_SECOND and steepest <= TARGET_GROWTH


if __name__ == "__main__":
    raise SystemExit(not main())
