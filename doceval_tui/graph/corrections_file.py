"""Corrections as a YAML list, written to be read in a code review."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import ValidationError

from doceval_tui.documents.files import read_text
from doceval_tui.errors import InputError
from doceval_tui.graph.corrections import Correction
from doceval_tui.writing import write_atomically

HEADER = "# Corrections to the facts that doceval reads from documents. Change them with `doceval correct`.\n"


def load_corrections(path: Path) -> list[Correction]:
    if not path.exists() or not path.stat().st_size:
        return []
    import yaml

    try:
        # Every value is text: 0603 and 2.50 must stay as they are.
        entries = yaml.load(read_text(path), Loader=yaml.BaseLoader) or []
    except (yaml.YAMLError, RecursionError) as error:
        raise InputError(
            f"{path} is not valid YAML: {' '.join(str(error).split())}. Mend or remove that entry."
        ) from error
    if not isinstance(entries, list):
        raise InputError(f"{path} should be a list of corrections, each starting with `- action:`.")
    return [_parse(entry, number, path) for number, entry in enumerate(entries, 1)]


def _parse(entry: object, number: int, path: Path) -> Correction:
    try:
        return Correction.model_validate(entry)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        cause = ": ".join([*map(str, first["loc"]), first["msg"]])
        raise InputError(f"{path}, correction {number}: {cause}. Mend or remove that entry.") from error


def save_corrections(corrections: Sequence[Correction], path: Path) -> None:
    import yaml

    entries = [correction.model_dump(exclude_defaults=True) for correction in corrections]
    # A list with no entries is left out, so that one can be appended by hand.
    blocks = [yaml.safe_dump([entry], sort_keys=False, allow_unicode=True, width=120) for entry in entries]
    write_atomically(path, "\n".join([HEADER, *blocks]), "Check the folder's permissions.")
