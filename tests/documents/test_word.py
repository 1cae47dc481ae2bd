import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Pt
from support.documents import outline, place_of, read_checked


@pytest.fixture
def file():
    return docx.Document()


def read(file, folder):
    file.save(folder / "a.docx")
    return read_checked(folder / "a.docx")


def add_xml(file, inner):
    file.element.body.insert(-1, parse_xml(f"<w:p {nsdecls('w')}>{inner}</w:p>"))


def run(words):
    return f'<w:r><w:t xml:space="preserve">{words}</w:t></w:r>'


def test_headings_styled_and_unstyled(file, tmp_path):
    file.add_heading("Handbook", 0)
    file.add_heading("Leave", 1)
    file.add_paragraph("Everyone has some leave each and every year.")
    file.add_paragraph().add_run("Sick leave").bold = True
    file.add_paragraph("Call in.")
    file.add_paragraph().add_run("Parental leave").font.size = Pt(16)
    file.add_paragraph("Ask early.")
    document = read(file, tmp_path)
    headings = [line for line in outline(document.blocks) if line[0] == "#"]
    assert headings == ["# Handbook", "## Leave", "### Sick leave", "### Parental leave"]
    assert (document.title, place_of(document, "Call in")) == ("Handbook", "paragraph 5")


def test_tracked_changes_are_accepted_and_hidden_text_left_out(file, tmp_path):
    deleted = "<w:del><w:r><w:delText>20</w:delText></w:r></w:del>"
    hidden = "<w:r><w:rPr><w:vanish/></w:rPr><w:t>draft</w:t></w:r>"
    signs = '<w:r><w:noBreakHyphen/><w:t>day </w:t><w:sym w:font="Wingdings" w:char="F0FC"/></w:r>'
    add_xml(file, f"{run('A ')}{deleted}<w:ins>{run('30')}</w:ins>{hidden}{signs}")
    assert outline(read(file, tmp_path).blocks) == ["A 30-day ✓"]


def test_automatic_numbers_nest_resume_and_restart(file, tmp_path):
    levels = "".join(
        f'<w:lvl w:ilvl="{level}"><w:start w:val="1"/><w:numFmt w:val="{kind}"/><w:lvlText w:val="{text}"/></w:lvl>'
        for level, (kind, text) in enumerate([("decimal", "%1."), ("lowerLetter", "(%2)")])
    )
    restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>'
    numbering = file.part.numbering_part.element
    numbering.insert(0, parse_xml(f'<w:abstractNum {nsdecls("w")} w:abstractNumId="90">{levels}</w:abstractNum>'))
    for number, override in ((90, ""), (91, restart)):
        numbering.append(
            parse_xml(f'<w:num {nsdecls("w")} w:numId="{number}"><w:abstractNumId w:val="90"/>{override}</w:num>')
        )
    for words, number, level in [
        ("Cut", 90, 0),
        ("Top", 90, 1),
        ("End", 90, 1),
        ("Rest.", 0, 0),
        ("Fold", 90, 0),
        ("Mix", 91, 0),
    ]:
        add_xml(
            file, f'<w:pPr><w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{number}"/></w:numPr></w:pPr>{run(words)}'
        )
    assert outline(read(file, tmp_path).blocks) == ["1. Cut", "  (a) Top", "  (b) End", "  Rest.", "2. Fold", "1. Mix"]


def test_merged_cells_captions_and_contents(file, tmp_path):
    file.styles.add_style("toc 1", 1)
    file.add_paragraph("Fees\t4", "toc 1")
    file.add_paragraph("Table 1. Fees", "Caption")
    table = file.add_table(3, 3)
    table.cell(0, 0).merge(table.cell(0, 1)).text = "Plan"
    table.cell(1, 0).merge(table.cell(2, 0)).text = "Gold"
    for (row, column), words in {(0, 2): "Fee", (1, 1): "Day", (1, 2): "1\n2", (2, 1): "Year", (2, 2): "90"}.items():
        table.cell(row, column).text = words
    document = read(file, tmp_path)
    expected = ["[contents] Fees 4", "[table] Table 1. Fees", "Plan|Plan|Fee", "Gold|Day|1¶2", "Gold|Year|90"]
    assert outline(document.blocks) == expected
    assert place_of(document, "90") == "table 1, row 3"


def test_a_box_of_one_cell_is_its_paragraphs(file, tmp_path):
    file.add_table(1, 1).cell(0, 0).text = "Keep the door shut."
    assert outline(read(file, tmp_path).blocks) == ["Keep the door shut."]


def test_a_title_over_two_paragraphs(file, tmp_path):
    file.add_heading("Harbour Safety", 0)
    file.add_heading("Handbook", 0)
    file.add_paragraph("Everyone wears a life jacket on the pontoons.")
    assert read(file, tmp_path).title == "Harbour Safety Handbook"


def test_a_cover_laid_out_in_a_table(file, tmp_path):
    for cell, words in zip(file.add_table(2, 1).columns[0].cells, ("Harbour Safety", "Handbook"), strict=True):
        cell.paragraphs[0].add_run(words).font.size = Pt(30)
    for heading in ("Mooring", "Fuel"):
        file.add_heading(heading, 1)
        file.add_paragraph("Everyone wears a life jacket on the pontoons.")
    assert read(file, tmp_path).title == "Harbour Safety Handbook"
