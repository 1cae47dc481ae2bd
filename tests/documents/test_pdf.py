import pytest
from reportlab import platypus
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfgen.canvas import Canvas
from support.documents import outline, place_of, read_checked

from doceval_tui.documents.reading import read_document
from doceval_tui.errors import DocumentError

BODY = ParagraphStyle("body", fontSize=10, leading=12, spaceAfter=8)
PROSE = "Visitors sign in at the desk and wear a badge for as long as they stay anywhere on the site. " * 6
ROWS = [
    ["Plan", "Fee", "Terms"],
    ["Gold plus", "1,200", "Paid yearly"],
    ["Silver", "", "On request"],
    ["Tin", "5", "None"],
]
STYLES = {
    "ruled": [("GRID", (0, 0), (-1, -1), 0.5, "black")],
    "striped": [("ROWBACKGROUNDS", (0, 0), (-1, -1), ["lightgrey", None])],
    "three rules": [("LINEABOVE", (0, 0), (-1, 1), 1, "black"), ("LINEBELOW", (0, -1), (-1, -1), 1, "black")],
    "rules between rows": [("LINEBELOW", (0, 0), (-1, -1), 0.5, "black")],
    "boxed": [("BOX", (0, 0), (-1, -1), 0.5, "black")],
    "shaded header": [("BACKGROUND", (0, 0), (-1, 0), "lightgrey")],
    "unruled": [],
}


def text(words, **style):
    return platypus.Paragraph(words, ParagraphStyle("own", BODY, **style))


def margins(canvas, document):
    canvas.setFont("Helvetica", 9)
    canvas.drawString(72, 810, "Site rules 2024")
    canvas.drawString(72, 30, f"Acme, page {document.page}")


def build(folder, story):
    platypus.SimpleDocTemplate(str(folder / "a.pdf")).build(story, onLaterPages=margins, onFirstPage=margins)
    return read_checked(folder / "a.pdf")


def body(document):
    return [line for line in outline(document.blocks) if not line.startswith(("Site rules", "Acme"))]


def lines(rows):
    return ["[table]", *("|".join(row) for row in rows)]


@pytest.mark.parametrize("style", STYLES.values(), ids=STYLES)
def test_a_table_between_paragraphs_however_it_is_drawn(tmp_path, style):
    document = build(tmp_path, [text(PROSE), platypus.Table(ROWS, style=style, spaceAfter=8), text(PROSE)])
    assert body(document) == [PROSE.strip(), *lines(ROWS), PROSE.strip()]


@pytest.mark.parametrize("style", STYLES.values(), ids=STYLES)
def test_wrapped_cells_stay_in_their_rows(tmp_path, style):
    long = "Paid once a year in advance by card or by bank transfer to the head office"
    rows = [["Plan", "Terms", "Fee"], ["Gold", long, "20"], ["Silver", "On request", "10"], ["Tin", long, "5"]]
    table = platypus.Table([list(map(text, row)) for row in rows], [80, 150, 60], style=style)
    assert body(build(tmp_path, [table])) == lines(rows)


@pytest.mark.parametrize("repeat", [0, 1])
@pytest.mark.parametrize("style", ["ruled", "striped", "unruled"])
def test_a_table_runs_over_pages_past_running_headers(tmp_path, style, repeat):
    rows = [["Part", "Stock"], *([f"Bolt M{size}", str(size * 3)] for size in range(50))]
    document = build(tmp_path, [platypus.Table(rows, [120, 80], style=STYLES[style], repeatRows=repeat)])
    assert outline(document.blocks) == lines(rows)
    assert place_of(document, "Bolt M49") == "page 2"


def test_a_row_that_breaks_over_pages_is_one_row(tmp_path):
    def part(rows):
        return platypus.Table(rows, [80, 200, 60], style=STYLES["ruled"])

    first = part([["Plan", "Terms", "Fee"], ["Tin", "None", "5"], ["Gold", "Paid within", "20"]])
    document = build(tmp_path, [first, platypus.PageBreak(), part([["", "30 days", ""], ["Zinc", "Cash", "7"]])])
    assert outline(document.blocks)[-2:] == ["Gold|Paid within 30 days|20", "Zinc|Cash|7"]


@pytest.mark.parametrize("style", ["ruled", "three rules", "unruled"])
def test_a_border_around_text_and_a_table_is_no_table(tmp_path, style):
    inside = [text(PROSE), platypus.Table(ROWS, style=STYLES[style], spaceAfter=8), text(PROSE)]
    document = build(tmp_path, [platypus.Table([[inside]], [430], style=STYLES["boxed"])])
    assert body(document) == [PROSE.strip(), *lines(ROWS), PROSE.strip()]


def test_merged_cells(tmp_path):
    rows = [["Plan", "Fee", ""], ["", "Low", "High"], ["Gold", "1", "2"]]
    style = [*STYLES["ruled"], ("SPAN", (1, 0), (2, 0)), ("SPAN", (0, 0), (0, 1))]
    assert body(build(tmp_path, [platypus.Table(rows, style=style)])) == [
        "[table]",
        "Plan|Fee|Fee",
        "Plan|Low|High",
        "Gold|1|2",
    ]


@pytest.mark.parametrize("style", ["ruled", "three rules", "unruled"])
@pytest.mark.parametrize("side_by_side", [False, True])
def test_neighbouring_tables_stay_apart(tmp_path, style, side_by_side):
    other = [ROWS[0], ["Zinc", "7", "Cash"], ["Lead", "8", "Card"], ["Iron", "9", "Any"]]
    first, second = (platypus.Table(rows, style=STYLES[style]) for rows in (ROWS, other))
    story = [platypus.Table([[first, second]], [220, 220])] if side_by_side else [first, platypus.Spacer(1, 24), second]
    assert body(build(tmp_path, story)) == lines(ROWS) + lines(other)


def test_headings_and_lists(tmp_path):
    story = [text("Rules", fontSize=20, leading=24), text("1 Entry", fontSize=14, leading=17), text(PROSE)]
    for marker, words, indent in [("1.", PROSE, 20), ("•", "Show it", 40), ("2.", "Leave", 20)]:
        story.append(text(words, bulletText=marker, leftIndent=indent, bulletIndent=indent - 15))
    document = build(tmp_path, story)
    assert body(document) == ["# Rules", "## 1 Entry", PROSE.strip(), f"1. {PROSE.strip()}", "  - Show it", "2. Leave"]


def test_the_large_label_of_a_warning_opens_no_section(tmp_path):
    story = [text("Rules", fontSize=20, leading=24), text(PROSE), text("WARNING", fontSize=14, leading=17), text(PROSE)]
    assert [line for line in body(build(tmp_path, story)) if line.startswith("#")] == ["# Rules"]


def test_a_footnote_neither_breaks_a_sentence_nor_changes_a_number(tmp_path):
    story = [platypus.Spacer(1, 560), text(PROSE + "The limit is 40<super>1</super> and it")]
    story += [
        text("<super>1</super> Set by law.", fontSize=8),
        platypus.PageBreak(),
        text("holds for 5 m<super>2</super>."),
    ]
    document = build(tmp_path, story)
    assert outline(document.blocks) == [PROSE + "The limit is 40 and it holds for 5 m².", "[footnote] 1 Set by law."]
    assert place_of(document, "holds") == "page 2"


def test_two_columns_are_read_one_after_the_other(tmp_path):
    paragraphs = [f"Rule {number} is simple. {PROSE.strip()}" for number in range(3)]
    story = [text("Entry rules for every site of the company", fontSize=20, leading=30)]
    document = build(tmp_path, [*story, platypus.BalancedColumns(list(map(text, paragraphs)), innerPadding=20)])
    assert body(document)[1:] == paragraphs


@pytest.mark.parametrize(("password", "message"), [(None, "scanned"), ("secret", "encrypted")])
def test_scanned_and_encrypted_files_say_so(tmp_path, password, message):
    canvas = Canvas(str(tmp_path / "a.pdf"), encrypt=password)
    canvas.rect(10, 10, 100, 100, fill=1)
    canvas.save()
    with pytest.raises(DocumentError, match=message):
        read_document(tmp_path / "a.pdf")


def test_an_unruled_table_with_keys_in_lower_case_and_a_blank_corner(tmp_path):
    rows = [["Setting", "Mode", "Size"], ["retries", "auto", "5"], ["timeout", "fixed", "30"], ["depth", "auto", "2"]]
    assert body(build(tmp_path, [platypus.Table(rows, [90, 90, 90])])) == lines(rows)
    rows = [["", "Gold", "Tin"], ["Seats", "40", "4"], ["Desks", "20", "2"], ["Rooms", "3", "1"]]
    assert body(build(tmp_path, [platypus.Table(rows, [90, 90, 90])])) == lines(rows)


def test_aligned_code_is_no_table(tmp_path):
    code = platypus.Preformatted(
        "2    SHORT    WIDTH\n4    LONG     HEIGHT\n4    LONG     DEPTH",
        ParagraphStyle("code", BODY, fontName="Courier"),
    )
    assert body(build(tmp_path, [text(PROSE), code]))[1] == "[code] 2 SHORT WIDTH"


def test_the_title_on_a_cover_may_take_several_lines_and_share_its_type_with_chapters(tmp_path):
    large = {"fontSize": 24, "leading": 28, "spaceAfter": 40}
    cover = [text("Harbour Safety", **large), text("Handbook", **large), text("Second edition"), platypus.PageBreak()]
    assert build(tmp_path, [*cover, text("Mooring", **large), text(PROSE)]).title == "Harbour Safety Handbook"


@pytest.mark.parametrize("angle", [90, 270])
def test_a_page_printed_sideways(tmp_path, angle):
    canvas = Canvas(str(tmp_path / "a.pdf"))
    canvas.translate(300, 400)
    canvas.rotate(angle)
    table = platypus.Table(ROWS, style=STYLES["ruled"])
    table.wrapOn(canvas, 400, 200)
    table.drawOn(canvas, 0, 0)
    canvas.save()
    assert outline(read_checked(tmp_path / "a.pdf").blocks) == lines(ROWS)


class Upwards(platypus.Flowable):
    def __init__(self, words):
        super().__init__()
        self.words, self.width, self.height = words, 12, 70

    def draw(self):
        self.canv.rotate(90)
        self.canv.drawString(0, -9, self.words)


def test_column_labels_that_read_upwards(tmp_path):
    labels = ["Day fee", "Night fee"]
    rows = [["Gold", "20", "30"], ["Tin", "5", "8"]]
    document = build(tmp_path, [platypus.Table([["Plan", *map(Upwards, labels)], *rows], style=STYLES["ruled"])])
    assert body(document) == lines([["Plan", *labels], *rows])
    assert document.skipped == ()


def test_rules_that_stop_short_of_a_centred_label_give_its_extent(tmp_path):
    rows = [["Deck", "Item", "Stock"], ["Fore", "Oar", "1"], ["", "Tar", "2"], ["", "Net", "3"], ["Aft", "Lamp", "4"]]
    style = [*STYLES["rules between rows"], ("SPAN", (0, 1), (0, 3)), ("VALIGN", (0, 0), (-1, -1), "MIDDLE")]
    document = build(tmp_path, [platypus.Table(rows, [80, 80, 80], style=style)])
    assert [row[0].text for row in document.blocks[-1].rows] == ["Deck", "Fore", "Fore", "Fore", "Aft"]


def wrapped_table(rows, widths, style, *more):
    cells = [[text(f"<b>{cell}</b>") for cell in rows[0]], *(list(map(text, row)) for row in rows[1:])]
    return platypus.Table(cells, widths, style=[*STYLES[style], *more])


def test_cells_that_are_centred_between_rules_stay_in_their_rows(tmp_path):
    long = "Paid once a year in advance by card or by transfer"
    rows = [["Plan", "Terms"], ["Gold", "On request"], ["Silver", long], ["Tin", long], ["Lead", "None"]]
    table = wrapped_table(rows, [80, 150], "rules between rows", ("VALIGN", (0, 0), (-1, -1), "MIDDLE"))
    assert body(build(tmp_path, [table])) == lines(rows)


def test_ranges_that_wrap_in_a_ruled_row_are_one_row(tmp_path):
    rows = [["Tide", "Low", "High"], ["Neap", "1", "2"], ["Spring Tide 2", "1000 2000", "30"], ["Ebb", "3", "4"]]
    assert body(build(tmp_path, [wrapped_table(rows, [50, 45, 45], "ruled")])) == lines(rows)


def test_a_heading_parts_two_tables_that_have_only_rules_between_rows(tmp_path):
    rows = [["Plan", "Fee"], ["Gold", "20"], ["Tin", "5"]]
    above = ("LINEABOVE", (0, 0), (-1, 0), 0.5, "black")
    first, second = (wrapped_table(rows, [200, 200], "rules between rows", above) for _ in range(2))
    story = [first, text("Winter", spaceBefore=6, spaceAfter=4, leftIndent=30), second]
    assert body(build(tmp_path, story)) == [*lines(rows), "Winter", *lines(rows)]


def test_numbers_under_a_label_of_their_own_are_a_column(tmp_path):
    rows = [
        ["No", "Duty", "Level"],
        ["4.1", "Lock the gate", "A"],
        ["4.2", "Log boats", "B"],
        ["4.3", "Sweep", "A"],
    ]
    assert body(build(tmp_path, [wrapped_table(rows, [30, 150, 60], "rules between rows")])) == lines(rows)


def test_dots_that_lead_to_an_amount_are_left_out(tmp_path):
    table = platypus.Table([["Plan", "Fee"], ["Gold . . . . . .", "20"], ["Tin.......", "5"]], style=STYLES["ruled"])
    assert body(build(tmp_path, [table])) == lines([["Plan", "Fee"], ["Gold", "20"], ["Tin", "5"]])


def test_a_word_that_a_narrow_cell_cuts_is_whole(tmp_path):
    rows = [["Plan", "Frequency"], ["Gold", "Daily"], ["Tin", "Never"]]
    story = [text("The frequency of visits is as follows."), wrapped_table(rows, [80, 50], "ruled")]
    assert body(build(tmp_path, story))[1:] == lines(rows)


def test_a_centred_row_at_the_top_of_a_page_goes_on_with_its_table(tmp_path):
    rows = [
        ["Plan", "Terms"],
        *([f"Plan {size}", "Paid once a year in advance by card or by transfer"] for size in range(30)),
    ]
    above = ("LINEABOVE", (0, 0), (-1, -1), 0.5, "black")
    table = wrapped_table(rows, [80, 150], "rules between rows", above, ("VALIGN", (0, 0), (-1, -1), "MIDDLE"))
    assert body(build(tmp_path, [table])) == lines(rows)


@pytest.mark.parametrize("style", ["three rules", "shaded header", "unruled"])
def test_a_last_row_alone_on_a_new_page_stays_in_its_table(tmp_path, style):
    rows = [["Part", "Stock", "Bin"], *([f"Bolt M{size}", str(size * 3), "Top shelf"] for size in range(38))]
    document = build(tmp_path, [platypus.Table(rows, [120, 80, 80], style=STYLES[style], spaceAfter=8), text(PROSE)])
    assert body(document) == [*lines(rows), PROSE.strip()]
    assert (place_of(document, "Bolt M36"), place_of(document, "Bolt M37")) == ("page 1", "page 2")


def test_references_in_two_columns_are_one_list(tmp_path):
    canvas = Canvas(str(tmp_path / "a.pdf"))
    canvas.setFont("Helvetica", 9)
    for number in range(10):
        left, top = 60 + 240 * (number // 5), 700 - 28 * (number % 5)
        canvas.drawString(left, top, f"{number + 1}. Berg A, Holm B. Tides and Moorings of the North.")
        canvas.drawString(left + 10, top - 11, f"Harbour Review {1990 + number}; 4: 12-19.")
    canvas.save()
    (references,) = read_checked(tmp_path / "a.pdf").blocks
    assert [item.marker for item in references.items] == [f"{number}." for number in range(1, 11)]
