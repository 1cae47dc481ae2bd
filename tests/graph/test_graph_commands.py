import json
import shutil
from pathlib import Path

import networkx
import pytest
from support.graphs import table

from doceval_tui.graph import cache
from doceval_tui.workspace.graphs import load_graph

FARES = (
    "# Fares\n"
    + table("Route | Fare", "North | $12", "South | $9")
    + "Tickets are valid for 30 days.\n\nAsk at pier 4.\n"
)


@pytest.fixture
def fares(project):
    path = project.root / "docs" / "bus" / "fares.md"
    path.parent.mkdir(parents=True)
    path.write_text(FARES)
    return path


def tails(cli, source):
    return {row["head"]: row["tail"] for row in cli.rows("facts", source, "--kind", "table", "--kind", "keyvalue")}


def id_of(cli, source, words):
    (row,) = cli.rows("facts", source, "--search", words)
    return row["id"]


def test_spans_index_the_text_as_it_is_printed(cli, fares):
    fares.write_bytes(FARES.replace("\n", "\r\n").replace("North", "Nörth 🚌").encode())
    text = cli("text", fares).stdout_bytes.decode()
    sources = [row["source"] for row in cli.rows("facts", fares)]
    assert (
        [text[source["start"] : source["end"]] for source in sources] == [source["quote"] for source in sources] != []
    )


def test_numbers_lists_the_register(cli, fares):
    rows = cli.rows("numbers", fares)
    assert [(row["text"], row["value"], row["unit"]) for row in rows] == [
        ("$12", 12, "USD"),
        ("$9", 9, "USD"),
        ("30 days", 30, "day"),
    ]


def test_diagnose_names_the_categories_and_exits_with_1_on_a_failure(cli, fares):
    coverage = cli.rows("diagnose", fares)[-1]
    assert "no ordering question" in coverage["detail"]
    fares.write_text(FARES.replace("South", "North"))
    assert "is both “$12”" in cli("diagnose", fares, status=1).stdout
    assert len(cli.rows("facts", fares, "--doubtful")) == 2


def test_skipped_lists_what_was_not_understood(cli, fares):
    fares.write_text(table("Route | Fare", "North | $12", "n/a | $9"))
    assert [(row["kind"], row["place"]) for row in cli.rows("facts", fares, "--skipped")] == [("row", "line 5")]


def test_the_graph_exports_as_json_and_graphml(cli, fares):
    fares.write_text(FARES.replace("North", "N&rth < \x01"))
    cli("graph", "export", fares, "--output", "out.graphml")
    ids = {row["id"] for row in json.loads(cli("graph", "export", fares).stdout)["facts"]}
    network = networkx.read_graphml("out.graphml", force_multigraph=True, edge_key_type=str)
    assert {key for _, _, key in network.edges(keys=True)} > ids != set()
    assert "overwritten" in cli("graph", "export", fares, "--output", fares, status=2).stderr


def test_one_bad_file_in_a_folder_is_reported_and_the_rest_go_on(cli, fares):
    broken = fares.with_name("broken.docx")
    broken.write_bytes(b"not a zip")
    result = cli("facts", "docs")
    assert "broken.docx" in result.stderr
    assert "North" in result.stdout
    assert "broken.docx" in cli("facts", broken, fares, status=2).stderr


def test_a_document_is_read_once_until_it_changes(project, fares, monkeypatch):
    first = load_graph(project, [fares]).graph
    with monkeypatch.context() as patch:
        patch.setattr(cache, "read_document", None)
        again = load_graph(project, [fares]).graph
    assert (again.facts, again.documents, list(again.register)) == (first.facts, first.documents, list(first.register))
    fares.write_text(FARES.replace("$12", "$13"))
    assert load_graph(project, [fares]).graph.facts[0].tail == "$13"


def test_a_damaged_or_unwritable_cache_is_harmless(project, fares):
    facts = load_graph(project, [fares]).graph.facts
    (entry,) = (path for path in project.cache_folder.rglob("*") if path.is_file())
    entry.write_bytes(entry.read_bytes()[:-9])
    assert load_graph(project, [fares]).graph.facts == facts
    shutil.rmtree(project.cache_folder)
    project.cache_folder.write_text("a file is in the way")
    assert load_graph(project, [fares]).graph.facts == facts


def test_corrections_apply_survive_edits_and_are_undone(cli, project, fares):
    north = id_of(cli, fares, "north")
    cli("correct", "set", fares, north[:6], "$14", "--why", "A misprint.")
    cli("correct", "reject", fares, id_of(cli, fares, "south"), "--why", "Withdrawn.")
    cli("correct", "add", fares, "Help desk", "Place", "pier 4", "--why", "Missed.")
    fares.write_text(FARES.replace("# Fares", "# New fares\n\nHello."))
    assert tails(cli, fares) == tails(cli, "docs") == {"North": "$14", "Help desk": "pier 4"}
    corpus = load_graph(project, [fares])
    assert corpus.graph.by_id[north].quantity.value == 14
    assert corpus.corrections[0].startswith("validator changed North / Fare from $12 to $14")
    assert corpus.corrections[0].endswith("A misprint.")
    cli("diagnose", fares)
    cli("correct", "undo", north)
    assert tails(cli, fares)["North"] == "$12"


def test_a_correction_whose_source_changed_is_flagged_until_it_is_made_again(cli, fares):
    north = id_of(cli, fares, "north")
    cli("correct", "set", fares, north, "$14", "--why", "A misprint.")
    fares.write_text(FARES.replace("$12", "$20"))
    assert [row["state"] for row in cli.rows("correct", "list")] == ["source_changed"]
    assert [row["tail"] for row in cli.rows("facts", fares, "--doubtful")] == ["$20"]
    assert "Review this correction" in cli("facts", fares).stderr
    cli("correct", "set", fares, north, "$21", "--why", "Still wrong.")
    assert [(row["state"], row["was"]) for row in cli.rows("correct", "list")] == [("applied", "$20")]
    fares.write_text(FARES.replace("North", "East"))
    assert [row["state"] for row in cli.rows("correct", "list")] == ["source_gone"]


def test_a_corrected_sentence_keeps_its_correction_under_another_scope(cli, fares):
    cli("correct", "reject", fares, id_of(cli, fares, "30 days"), "--why", "Withdrawn.")
    fares.write_text(FARES.replace("Tickets", "\n## Validity\n\nTickets"))
    assert [row["state"] for row in cli.rows("correct", "list")] == ["applied"]
    assert not cli.rows("facts", fares, "--search", "30 days")


def test_a_correction_stays_with_its_own_file(cli, fares):
    cli("correct", "reject", fares, id_of(cli, fares, "north"), "--why", "Withdrawn.")
    Path("fares.md").write_text(FARES)
    assert "North" in tails(cli, "fares.md")


def test_a_corrected_sentence_no_longer_holds_the_old_value(cli, project, fares):
    fact_id = id_of(cli, fares, "tickets 30")
    cli("correct", "set", fares, fact_id, "45 days", "--why", "Extended.")
    statement = load_graph(project, [fares]).graph.by_id[fact_id].statement
    assert statement.sentence[slice(*statement.slot)] == "45 days"
    assert "30" not in statement.clause.question


def test_a_correction_settles_a_tension(cli, fares):
    fares.write_text(FARES.replace("South", "North"))
    cli("correct", "reject", fares, id_of(cli, fares, "north $9"), "--why", "A stale row.")
    cli("diagnose", fares)
    assert cli.rows("facts", fares, "--doubtful") == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["reject", "docs", "zzz", "--why", "x"], "0 facts match"),
        (["add", "docs/bus/fares.md", "a", "b", "nowhere", "--why", "x"], "in 0 places"),
        (["add", "docs/bus/fares.md", "a", "b", "pier 4", "--why", " "], "needs a reason"),
        (["undo", "zzz"], "0 corrections"),
    ],
)
def test_a_mistaken_correction_gets_a_message_and_writes_nothing(cli, project, fares, arguments, message):
    assert message in cli("correct", *arguments, status=2).stderr
    assert not project.corrections_path.exists()


@pytest.mark.parametrize("content", ["- action: [", "action: set", "- action: mend"])
def test_a_damaged_corrections_file_is_named(cli, project, fares, content):
    project.corrections_path.write_text(content)
    assert "doceval-corrections.yaml" in cli("facts", fares, status=2).stderr
