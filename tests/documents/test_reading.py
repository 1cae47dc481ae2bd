import contextlib
import os
import random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from support.documents import read_source

from doceval_tui.documents import archives
from doceval_tui.documents.corpus import discover, find_documents
from doceval_tui.documents.files import read_json_lines, read_rows, read_text
from doceval_tui.documents.limits import MAX_FILE_BYTES
from doceval_tui.documents.markdown.reader import read_markdown
from doceval_tui.documents.passages import passages
from doceval_tui.documents.reading import SUFFIXES, read_document
from doceval_tui.errors import DocumentError

PIECES = [
    *[
        "# ",
        "- ",
        "1. ",
        "(a) ",
        "> ",
        "|",
        "|---|",
        "---",
        "+--+",
        "== ==",
        "```",
        "**",
        "_",
        "`",
        "[",
        "](",
        ")",
        "[^1]:",
    ],
    *[
        "<table>",
        "<tr>",
        "<td rowspan=3>",
        "</td>",
        "<ul>",
        "<li>",
        "<dl><dd>",
        "<dt>",
        "<h2>",
        "<br>",
        "<sup>",
        "<![",
        "<!--",
    ],
    *[
        "-->",
        "!!! note",
        ":::",
        "{% a %}",
        "&nbsp;",
        "\\",
        ": ",
        '"',
        ",",
        ";",
        "\t",
        "    ",
        "\u00a0",
        "\u200b",
        "\f",
        "\r",
    ],
    *["\n"] * 10,
    *["Word ", "word", "12", "Table 1"] * 3,
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["Größe: 5 €\r\n", "Plain words here. " * 200 + "A µ-dose ± 5°."])
def test_text_is_the_same_in_every_encoding(tmp_path, text, encoding):
    (tmp_path / "a").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "a") == text


@pytest.mark.parametrize("suffix", SUFFIXES)
@pytest.mark.parametrize(
    ("content", "message"), [(None, "does not exist"), (b"", "is empty"), (bytes(range(256)), "binary|damaged")]
)
def test_missing_empty_and_binary_files_get_one_message(tmp_path, suffix, content, message):
    path = tmp_path / f"a{suffix}"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(DocumentError, match=rf"a\{suffix} .*({message})"):
        read_document(path)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.md", b" \n\n", "is empty"),
        ("a.rtf", b"x", "Save it as one of"),
        ("a.docx", archives.COMPOUND_FILE + b"x", "password"),
        ("a.html", b"<div>" * 5000, "nested"),
        ("a.md", b"> " * 5000 + b"x", "nested"),
        ("a.csv", b'a,b\n1,"2\n3,4', "row 2: a quotation mark"),
    ],
)
def test_bad_files_name_the_cause(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(DocumentError, match=message):
        read_document(tmp_path / name)


def test_oversized_files_are_refused(tmp_path, monkeypatch):
    with (tmp_path / "a.md").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(DocumentError, match="larger than 50 MB"):
        read_document(tmp_path / "a.md")
    monkeypatch.setattr(archives, "MAX_UNPACKED_BYTES", 1000)
    with ZipFile(tmp_path / "a.docx", "w", ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", " " * 1001)
    with pytest.raises(DocumentError, match="unpacks to more"):
        read_document(tmp_path / "a.docx")


@pytest.mark.parametrize("suffix", [".md", ".html", ".txt", ".csv"])
def test_any_text_is_read_with_sound_spans_or_refused(tmp_path, suffix):
    generator = random.Random(suffix)
    read = 0
    for _ in range(150):
        with contextlib.suppress(DocumentError):
            read += bool(read_source(tmp_path, f"a{suffix}", "".join(generator.choices(PIECES, k=40))).blocks)
    assert read > 100


def test_rows_keep_their_numbers_and_one_column_keeps_its_commas(tmp_path):
    (tmp_path / "a").write_text("question\n\nWhere is it?\nHi, who are you?\nWhy?")
    assert read_rows(tmp_path / "a") == [["question"], [], ["Where is it?"], ["Hi, who are you?"], ["Why?"]]


def test_json_lines_name_the_bad_line(tmp_path):
    (tmp_path / "a").write_text('{"a": "x\u2028y"}\n\n{"a": 2}\n', encoding="utf-8")
    assert read_json_lines(tmp_path / "a") == [(1, {"a": "x\u2028y"}), (3, {"a": 2})]
    (tmp_path / "a").write_text("{}\n{")
    with pytest.raises(DocumentError, match="line 2: not JSON"):
        read_json_lines(tmp_path / "a")


def test_folders_give_stable_distinct_ids(tmp_path):
    for name in ["hr/a.md", "hr/old/a.md", "hr/.git/b.md", "hr/~$c.docx", "hr/doceval.toml", "hr/logo.png", "it/a.md"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("x")
    found = discover([tmp_path / "hr", tmp_path / "hr/a.md"])
    assert (list(found.documents), found.unsupported) == (["a.md", "old/a.md"], (tmp_path / "hr/logo.png",))
    assert list(find_documents([tmp_path / "it", tmp_path / "hr"])) == ["hr/a.md", "it/a.md", "old/a.md"]


def test_passages_keep_headings_lead_ins_and_table_headers():
    rows = "".join(f"|Bolt {size}|{size}|\n" for size in range(100))
    found = passages(read_markdown(f"# Shop\n## Stock\nWe sell:\n- nuts\n\n|Part|Count|\n|-|-|\n{rows}", "a"))
    assert found[0] == ("Shop > Stock", "We sell:\n- nuts")
    assert [text.splitlines()[0] for _, text in found[1:]] == ["| Part | Count |"] * 2


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_named_pipe_in_a_folder_is_not_waited_for(tmp_path):
    (tmp_path / "a.md").write_text("x")
    os.mkfifo(tmp_path / "pipe.md")
    assert list(find_documents([tmp_path])) == ["a.md"]
