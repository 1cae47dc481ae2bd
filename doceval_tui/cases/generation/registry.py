"""Every generator of questions."""

from importlib import import_module

from doceval_tui.cases.generation.protocol import Generator

MODULES = (
    "plausibility",
    "completion",
    "comparison",
    "contradiction",
    "multi_hop",
    "path_consistency",
    "conditional",
    "ordering",
    "boundary",
    "adversarial",
    "perturbation",
    "recovery",
    "governance",
)

GENERATORS: tuple[Generator, ...] = tuple(
    import_module(f"doceval_tui.cases.generation.categories.{name}").GENERATOR for name in MODULES
)
