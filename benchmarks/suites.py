"""How long a large suite takes to write and read, and what a trial's grading adds to that of its answer."""

import time
from pathlib import Path

from doceval_tui.agents.transcript import Transcript, Turn
from doceval_tui.cases.generation.exam import generate_exam
from doceval_tui.cases.loading import parse_suite
from doceval_tui.cases.saving import suite_text
from doceval_tui.documents.reading import read_document
from doceval_tui.grading.answers.grade import grade_answer
from doceval_tui.grading.answers.sources import Sources
from doceval_tui.grading.trial import Grader
from doceval_tui.graph.build import build_graph

DOCUMENT = Path(__file__).parents[1] / "sample_docs" / "expense-policy.md"
CASES = 3000


def cpu_seconds(work):
    """The best of three."""
    times = []
    for _ in range(3):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def main():
    document = read_document(DOCUMENT)
    exam = generate_exam(build_graph([document])).suite
    cases = [exam.cases[n % len(exam.cases)].model_copy(update={"id": f"case-{n}"}) for n in range(CASES)]
    suite = exam.model_copy(update={"cases": tuple(cases)})
    text = suite_text(suite)
    writing, reading = cpu_seconds(lambda: suite_text(suite)), cpu_seconds(lambda: parse_suite(text, DOCUMENT))
    print(f"{CASES:,} generated cases, {len(text) / 1e6:.1f} MB: written in {writing:.2f} s, read in {reading:.2f} s")

    texts = {document.id: document.text}
    grader, sources = Grader(suite, texts), Sources(texts)
    transcripts = [Transcript(turns=(Turn(user=case.turns[-1], reply=case.reference),)) for case in cases]

    def answers_alone():
        for case in cases:
            question = case.turns[-1]
            grade_answer(
                case.answer, question, case.reference, prompt=question, sources=sources, evidence=case.evidence
            )

    whole, alone = cpu_seconds(lambda: list(map(grader.grade, cases, transcripts))), cpu_seconds(answers_alone)
    print(f"Grading a trial: {whole / CASES * 1e6:.0f} µs; its answer alone: {alone / CASES * 1e6:.0f} µs")


if __name__ == "__main__":
    main()
