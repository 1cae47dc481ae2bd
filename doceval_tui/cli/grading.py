"""`doceval grade`."""

from collections import Counter
from pathlib import Path

import click

from doceval_tui.cli.options import json_option
from doceval_tui.cli.output import marked, print_json, print_table, warn
from doceval_tui.workspace.grading import grade_file


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--refusal-phrase", multiple=True, metavar="TEXT", help="How your agent declines. May be repeated.")
@json_option
def grade(file: Path, refusal_phrase: tuple[str, ...], as_json: bool) -> None:
    """Grade a file of replies, with no document and no model.

    FILE is JSON Lines. Each row has id, question, kind, expected and reply, and may have wrong.

    \b
      doceval grade replies.jsonl
      {"id": "a", "question": "How long?", "kind": "number", "expected": ["30 days"], "reply": "Thirty days."}
    """
    graded = grade_file(file, refusal_phrase)
    if as_json:
        print_json(
            {"id": row_id, "verdict": verdict.status} | verdict.model_dump(include={"reason", "extracted", "diagnosis"})
            for row_id, verdict in graded
        )
        return
    print_table(("id", "verdict", "reason"), [(row_id, marked(v.status), v.reason) for row_id, v in graded])
    counts = Counter(verdict.status for _, verdict in graded)
    warn(", ".join(f"{counts[status]:,} {status}" for status in ("pass", "fail", "unclear")))
