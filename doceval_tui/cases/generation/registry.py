"""Every generator of questions: one module for each category, under its name."""

from importlib import import_module

from doceval_tui.cases.case import CATEGORIES
from doceval_tui.cases.generation.protocol import Generator

GENERATORS: tuple[Generator, ...] = tuple(
    import_module(f"doceval_tui.cases.generation.categories.{name}").GENERATOR for name in CATEGORIES
)
