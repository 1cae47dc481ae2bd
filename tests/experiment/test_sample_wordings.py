"""Random levels over the questions of the sample documents."""

import random
from pathlib import Path

import pytest

from doceval_tui.experiment.factors import BUILT_IN
from doceval_tui.experiment.wording import present
from doceval_tui.grading.answers.grade import grade_answer
from doceval_tui.values.numbers import find_quantities
from doceval_tui.values.words import normalize
from doceval_tui.workspace.exams import load_exam

SAMPLES = sorted((Path(__file__).parents[2] / "sample_docs").glob("*.md"))


def values_in(text):
    return sorted(quantity.value for quantity in find_quantities(text))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_no_levels_change_the_answer_or_blur_the_subject(project, sample):
    exam = load_exam(project, [sample], seed=0, cap=4)
    names = {normalize(name) for fact in exam.corpus.graph.facts for name in (fact.head, fact.relation, *fact.scope)}
    rng, owner_of = random.Random(sample.name), {}
    assert len(exam.suite.cases) > 20
    for case in exam.suite.cases:
        for seed in range(3):
            levels = {name: rng.choice(factor.levels) for name, factor in BUILT_IN.items()}
            prompt = present(case, levels, seed, {})[0][-1]
            question = present(case, {name: levels[name] for name in ("paraphrase", "aliasing")}, seed, {})[0][-1]
            assert question in prompt and values_in(prompt) == values_in(question)
            assert owner_of.setdefault(question, case.id) == case.id
            assert grade_answer(case.answer, case.turns[-1], case.reference, prompt=prompt).status == "pass", prompt
            assert grade_answer(case.answer, case.turns[-1], prompt, prompt=prompt).status != "pass", prompt
            for slot in case.slots:
                spellings = [name for name in (slot.text, *slot.abbreviations, *slot.misspellings) if name in prompt]
                known = {normalize(name) for name in (slot.text, *exam.corpus.graph.aliases_of(sample.name, slot.text))}
                assert spellings and names & set(map(normalize, spellings)) <= known, prompt
