"""`doceval grade`."""

from collections import Counter
from pathlib import Path

import click

from doceval_tui.cli.options import json_option, pass_project
from doceval_tui.cli.output import marked, print_json, print_table, warn
from doceval_tui.workspace.grading import grade_file
from doceval_tui.workspace.project import Project


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@json_option
@pass_project
def grade(project: Project, file: Path, as_json: bool) -> None:
    """Grade a file of replies, with no document and no model.

    FILE is JSON Lines. Each row has id, question, kind, expected and reply, and may have wrong.

    \b
      doceval grade replies.jsonl
      {"id": "a", "question": "How long?", "kind": "number", "expected": ["30 days"], "reply": "Thirty days."}
    """
    graded = grade_file(project, file)
    if as_json:
        print_json(
            {"id": row_id, "verdict": verdict.status} | verdict.model_dump(include={"reason", "extracted", "diagnosis"})
            for row_id, verdict in graded
        )
        return
    print_table(("id", "verdict", "reason"), [(row_id, marked(v.status), v.reason) for row_id, v in graded])
    counts = Counter(verdict.status for _, verdict in graded)
    warn(", ".join(f"{counts[status]:,} {status}" for status in ("pass", "fail", "unclear")))
