import sqlite3
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.exams import write_policy

from doceval_tui.agents.transcript import Transcript, Turn
from doceval_tui.cases.answer import Answer
from doceval_tui.cases.case import Case
from doceval_tui.cases.suite import Suite
from doceval_tui.errors import StoreError
from doceval_tui.experiment.calls import PlannedCall
from doceval_tui.grading.verdict import Verdict
from doceval_tui.store.models import RunSetup, Trial
from doceval_tui.store.store import Store

SUITE = Suite(name="tiny", cases=(Case(id="a", turns=("Hello?",), checks=(Answer(kind="refusal"),)),))
CALLS = [PlannedCall(f"t{number}", "a", {"clarity": "low"}, ("Hello?",)) for number in range(40)]


def trial(call, reply="Sorry."):
    verdict = Verdict(status="pass", reason="Declines.", check="answer", reply_span=(0, 5))
    return Trial(call, Transcript(turns=(Turn(user=call.prompt, reply=reply),)), (verdict,))


def new_run(store, label=""):
    return store.create_run(SUITE, {"doc.md": "Text."}, RunSetup(), CALLS, label).id


def test_a_trial_comes_back_as_it_went_in(project):
    store, stored = project.store, trial(CALLS[0], "'); DROP TABLE runs; -- \x00 [/INST] 日本語")
    run = new_run(store)

    store.add_trials(run, [stored])

    assert Store(store.path).trial(run, "t0") == stored
    assert (store.suite(run), store.texts(run)) == (SUITE, {"doc.md": "Text."})
    assert store.query("PRAGMA journal_mode") == [("wal",)]


def test_many_writers_share_a_new_store(project):
    def write(_):
        store = Store(project.store_path)
        run = new_run(store)
        for call in CALLS:
            store.add_trials(run, [trial(call)])

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(write, range(6)))

    assert [run.counts.passed for run in project.store.runs()] == [40] * 6


def test_a_full_disk_loses_no_finished_trial(project):
    store = project.store
    run = new_run(store)
    store.add_trials(run, [trial(CALLS[0])])
    store.query(f"PRAGMA max_page_count = {store.query('PRAGMA page_count')[0][0]}")

    with pytest.raises(StoreError, match="disk is full"):
        store.add_trials(run, [trial(CALLS[1], "long " * 10_000)])

    reopened = Store(store.path)
    assert [row.id for row in reopened.rows(run)] == ["t0"]
    assert len(list(reopened.pending(reopened.run(run)))) == 39


def test_a_store_from_a_newer_version_is_refused_untouched(cli, project):
    new_run(project.store)
    with project.store.writing() as connection:
        connection.execute("INSERT INTO _sqlite_migrations (migration_set, name) VALUES ('doceval', 'from_the_future')")
    project.store.query("PRAGMA wal_checkpoint(TRUNCATE)")
    before = project.store_path.read_bytes()

    assert "newer doceval" in cli("run", write_policy(project), status=2).stderr
    assert project.store_path.read_bytes() == before


def test_other_files_are_not_taken_for_a_store(cli, project):
    with sqlite3.connect("theirs.db") as theirs:
        theirs.execute("CREATE TABLE orders (id)")

    assert "another program" in cli("runs", "--store", "theirs.db", status=2).stderr
    assert "not a database" in cli("runs", "--store", write_policy(project), status=2).stderr


def test_reading_creates_no_store(cli, project):
    assert cli.rows("runs") == []
    assert "no run" in cli("trials", "r1234567", status=2).stderr
    assert not project.store_path.exists()


def test_a_run_is_named_by_id_prefix_label_or_latest(cli, project):
    store = project.store
    first, second = new_run(store, "before"), new_run(store)
    cli("baseline", "before")

    assert [store.run_id(name) for name in (first[:-1], "before", "baseline", "latest")] == [first] * 3 + [second]
    with pytest.raises(StoreError, match="Several"):
        store.run("r")


def test_deleting_a_run_leaves_the_others_whole(cli, project):
    store = project.store
    first, second = new_run(store), new_run(store)
    for run in (first, second):
        store.add_trials(run, [trial(CALLS[0])])

    cli("delete", first)
    assert list(store.data(second).trials) == [trial(CALLS[0])]

    cli("delete", second)
    assert store.query("SELECT 1 FROM contents UNION SELECT 1 FROM verdicts UNION SELECT 1 FROM calls") == []
