"""Asks just under, at and just over the document's own thresholds, and for a column's minimum and maximum."""

from collections.abc import Iterator

from doceval_tui.cases.generation.index import FactIndex
from doceval_tui.cases.generation.protocol import Candidate, Generator, Withheld
from doceval_tui.cases.generation.statements.bands import band_candidates, range_candidates
from doceval_tui.cases.generation.statements.context import Context
from doceval_tui.cases.generation.statements.extremes import extreme_candidates
from doceval_tui.cases.generation.statements.thresholds import threshold_candidates


def candidates(index: FactIndex) -> Iterator[Candidate | Withheld]:
    yield from threshold_candidates(Context(index))
    yield from band_candidates(index)
    yield from range_candidates(index)
    yield from extreme_candidates(index)


GENERATOR = Generator("boundary", "threshold, limit, band, range or column of amounts", candidates)
