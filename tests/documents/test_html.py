import pytest
from support.documents import outline, place_of, read_source

PAGES = {
    "unclosed tags": ("<h1>Fees<p>One<p>Two<ul><li>A<li>B</ul>", ["# Fees", "One", "Two", "- A", "- B"]),
    "unknown tags": ("<p>Dear <Name> all, <x-tip>hello</x-tip> &amp; bye", ["Dear all, hello & bye"]),
    "spans": (
        "<table><caption>Fees</caption><tr><th>a<th colspan=2>b<tr><td>1<td rowspan=9>x<td>p<tr><td>2<td>q</table>",
        ["[table] Fees", "a|b|b", "1|x|p", "2|x|q"],
    ),
    "a row span ends with its group": (
        "<table><thead><tr><th rowspan=2>a<th>b<tbody><tr><td>1<td>2</table>",
        ["[table]", "a|b", "1|2"],
    ),
    "nested table": (
        "<table><tr><td>a<td>See<table><tr><td>x<td>y</table><tr><td>b<td>c</table>",
        ["[table]", "a|See", "  [table]", "  x|y", "b|c"],
    ),
    "layout table": ("<table><tr><td><h1>Shop</h1><p>Open.<td>Daily.</table>", ["# Shop", "Open.", "Daily."]),
    "icon cell": ("<table><tr><td>Wifi<td><img alt=Yes></table>", ["[table]", "Wifi|Yes"]),
    "definitions": ("<dl><div><dt>Float<dd>Cash<dd>Coins</div></dl>", ["- Float: Cash", "  Coins"]),
    "numbering": ("<ol start=3 type=a><li>C<ul><li>x</ul><li>D</ol>", ["c. C", "  - x", "d. D"]),
    "typed list": ("<p>Do:<br>1. Cut<br>2. Fold", ["Do:", "1. Cut", "2. Fold"]),
    "unseen": ("<p>Pay <del>9</del>5<span hidden>0</span><script>x<y</script>.", ["Pay 5."]),
    "footnotes": (
        "<p>Pay 5<a href='#fn1'><sup>1</sup></a>.<div class=footnotes><ol><li>Net.</ol></div>",
        ["Pay 5.", "[footnote] Net."],
    ),
    "footnote by its class": ("<p>Pay in cash<a class=footnote-reference href=#id4>2</a>.", ["Pay in cash."]),
    "example": ("<div class=example><h3>Try</h3><p>Set 32.</div>", ["[example] Try", "[example] Set 32."]),
    "fonts never closed": ("<p>" + "<font size=2><b>a " * 300, [" ".join("a" * 300)]),
    "chrome": (
        "<header>Acme</header><nav>Home</nav><div class=breadcrumb>A / B</div><h1>Fees<a href=#f>¶</a></h1>"
        "<div><ul><li><a href=#a>A</a><li><a href=#b>B</a><li><a href=#c>C</a></ul></div>"
        "<div class='has-sidebar'><p>The fee is five euros a month.</div><div id=footer>© 2020</div>",
        ["# Fees", "The fee is five euros a month."],
    ),
    "folded": ("<div class=accordion-body hidden>Open.</div>", ["Open."]),
    "menu in a sentence": ("<p>Choose <span class=menu>File</span> and then wait.", ["Choose File and then wait."]),
    "table by role": (
        "<div role=table><div role=row><b role=cell>a</b><b role=cell>1</b></div></div>",
        ["[table]", "a|1"],
    ),
    "main": ("<p>Sale!</p><main><p>Terms.</p></main>", ["Terms."]),
    "content named like chrome": ("<h1>Lunch</h1><div class=menu><p>Soup costs 4.</div>", ["# Lunch", "Soup costs 4."]),
}


@pytest.mark.parametrize(("source", "expected"), PAGES.values(), ids=PAGES)
def test_pages(tmp_path, source, expected):
    assert outline(read_source(tmp_path, "a.html", source).blocks) == expected


def test_places_are_source_lines_and_a_merged_cell_has_one_span(tmp_path):
    source = "---\ntitle: Fees\n---\n<table>\n<tr><td rowspan=2>Gold<td>1\n<tr><td>22</table>"
    document = read_source(tmp_path, "a.html", source)
    first, second = document.blocks[-1].rows
    assert (document.title, place_of(document, "Gold"), place_of(document, "22")) == ("Fees", "line 5", "line 6")
    assert first[0] == second[0]


def test_a_table_of_links_to_the_neighbouring_pages_is_left_out(tmp_path):
    pager = '<table><tr><td><a href="a">Prev</a><td><a href="c">Next</a><tr><td>Fuel<td>Waste</table>'
    document = read_source(tmp_path, "a.html", f"{pager}<p>Boats are moored bow first, and two lines are made fast.")
    assert outline(document.blocks) == ["Boats are moored bow first, and two lines are made fast."]


def test_tags_that_never_end_are_text(tmp_path):
    document = read_source(tmp_path, "a.html", "<p>Fees</p>" + "<a " * 20_000)
    assert outline(document.blocks) == ["Fees", " ".join(["<a"] * 20_000)]
