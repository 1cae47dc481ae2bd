import random

import pytest
from support.documents import outline, place_of, read_source, texts

from doceval_tui.documents.markdown.reader import read_markdown

INLINE = {
    r"Up to 1\.5 GB \(zipped\)": "Up to 1.5 GB (zipped)",
    "**Bold** and _italic_ and ***both***": "Bold and italic and both",
    "max_depth_limit is 2*3*4 and 5 * 6": "max_depth_limit is 2*3*4 and 5 * 6",
    "**Owner: **Finance": "Owner: Finance",
    "Run `a | *b*` now": "Run a | *b* now",
    'See [the form]({% link "my forms/a" %}) and [1].': "See the form and [1].",
    "See [Wiki](https://example.org/a_(b)) ![logo](x.png)": "See Wiki",
    "Fish&nbsp;&amp; chips &lt; 5": "Fish & chips < 5",
    "It is 40[^n] or 50<sup>2</sup> days": "It is 40 or 50 days",
    "4 × 10<sup>9</sup> per m<sup>2</sup> on the 1<sup>st</sup>": "4 × 10⁹ per m² on the 1st",
    "The fee is ~~20~~ 30 <!-- was 10 --> euros": "The fee is 30 euros",
    "Dear <Customer>, <em>welcome</em> to {{ site.name }}": "Dear <Customer>, welcome to {{ site.name }}",
    "Weight <5 kg and height >2 m": "Weight <5 kg and height >2 m",
    "Fees* apply, as do taxes*": "Fees* apply, as do taxes*",
    "Cost is 5 \\* 3, see <https://example.org>": "Cost is 5 * 3, see https://example.org",
}
BLOCKS = {
    "setext and loose headings": ("Guide\n=====\n\n##Fees ##\nText.", ["# Guide", "## Fees", "Text."]),
    "under-indented sub-list": (
        "1. Apply:\n  1. Fill in\n  2. Sign\n2. Wait",
        ["1. Apply:", "  1. Fill in", "  2. Sign", "2. Wait"],
    ),
    "marker without a space": ("9. Nine\n10.Ten it is\n11. Eleven", ["9. Nine", "10. Ten it is", "11. Eleven"]),
    "every item numbered one": ("1. Cut\n1. Fold\n1. Glue", ["1. Cut", "2. Fold", "3. Glue"]),
    "bullets between numbers": ("1. Cut\n- with care\n2. Fold", ["1. Cut", "  - with care", "2. Fold"]),
    "code between numbers": ("1. Type\n```\nls\n```\n2. Read", ["1. Type", "  [code] ls", "2. Read"]),
    "a number, then bullets": ("1. We log.\n* We audit.", ["- We log.", "- We audit."]),
    "letters and numerals": (
        "(a) One\n(i) Inner\n(ii) More\n(b) Two",
        ["(a) One", "  (i) Inner", "  (ii) More", "(b) Two"],
    ),
    "a number that only wraps": ("The limit is\n30. It is firm.", ["The limit is 30. It is firm."]),
    "tasks": ("- [x] Sign\n- [ ] Send", ["- Sign", "- Send"]),
    "admonition": ('!!! warning "Hot"\n    Wear gloves.\n\nAfter.', ["[note] Hot", "[note] Wear gloves.", "After."]),
    "alert": ("> [!TIP]\n> Save\n> often.", ["[note] Save often."]),
    "container": (":::note Title\nInside.\n:::\nAfter.", ["[note] Inside.", "After."]),
    "shortcode": (
        "{{< hint info >}}\nInside.\n{{< /hint >}}\n{% include a.html %}\nAfter.",
        ["[note] Inside.", "After."],
    ),
    "footnote": ("Due[^a].\n\n[^a]: In full.", ["Due.", "[footnote] In full."]),
    "comment": ("<!--\n# Draft\n\nold\n-->\nKept.", ["Kept."]),
    "text after a comment": ("<!-- a\nb --> Kept.", ["Kept."]),
    "fenced table is code": ("```\n| a | b |\n|---|---|\n```", ["[code] | a | b | |---|---|"]),
    "bold heading": ("## Fees\n**Late payment**\n\nIt costs.", ["## Fees", "### Late payment", "It costs."]),
    "figure": ("**Figure 1. Flow**\n\nSo.", ["Figure 1. Flow", "So."]),
    "bold statement": ("**Limit: 5 days**\n\nSo.", ["Limit: 5 days", "So."]),
    "labelled lines": ("Owner: Ana\nReview: yearly", ["Owner: Ana", "Review: yearly"]),
    "definition": ("Float\n: Cash in the till.", ["- Float: Cash in the till."]),
    "contents": ("## Contents\n1. [Fees](#fees)\n\n## Fees", ["## Contents", "[contents] Fees", "## Fees"]),
    "caption": ("**Table 2: Fees**\n\na | b\n--|--\n1 | 2 |\n{: .wide }", ["[table] Table 2: Fees", "a|b", "1|2"]),
    "no caption": ("Table 2 lists fees.\n\n|a|b|\n|-|-|\n|1|2|", ["Table 2 lists fees.", "[table]", "a|b", "1|2"]),
    "cells": (
        "|a|b|c|\n|-|-|-|\n|x \\| y|• p<br>• q|`m|n`|\n| - | - | - |\n\n|![Yes](y.png)|:x:||",
        ["[table]", "a|b|c", "x | y|p¶q|m|n", "-|-|-", "Yes|❌|"],
    ),
    "table in a quote": ("> |a|b|\n> |-|-|\n> |1|2|", ["[table]", "a|b", "1|2"]),
    "tables that touch": (
        "|a|b|\n|-|-|\n|1|2|\n|c|d|e|\n|---|---|---|\n|3|4|5|",
        ["[table]", "a|b", "1|2", "[table]", "c|d|e", "3|4|5"],
    ),
    "html table": (
        "<table>\n<tr><th colspan=2>Fee\n\n<tr><td>**Gold**<td><ul><li>A<li>B</ul>\n</table>\nAfter.",
        ["[table]", "Fee|Fee", "Gold|A¶B", "After."],
    ),
    "grid table": (
        "+---+---+\n| a | b |\n+===+===+\n| 1 | x |\n|   | y |\n+---+---+\n| 2 | z |\n+---+---+",
        ["[table]", "a|b", "1|x y", "2|z"],
    ),
    "dashed table": ("Plan   Fee\n------ ---\nGold    20\nTin      5", ["[table]", "Plan|Fee", "Gold|20", "Tin|5"]),
}


@pytest.mark.parametrize(("source", "shown"), INLINE.items())
def test_inline_markup_reads_as_it_is_shown(source, shown):
    assert outline(read_markdown(source, "a").blocks) == [shown]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(("source", "expected"), BLOCKS.values(), ids=BLOCKS)
def test_blocks(tmp_path, source, expected, line_end):
    source = source.replace("\n", line_end)
    document = read_source(tmp_path, "a.md", source)
    assert outline(document.blocks) == expected
    assert document.text == source


@pytest.mark.parametrize("source", ["E. coli is tested daily.", "2.4 GHz is the band.", "1.5 Mbps is the floor."])
def test_an_initial_or_a_quantity_is_no_list_marker(source):
    assert read_markdown(source, "a").blocks[0].content.text == source


def test_front_matter_gives_the_title_and_is_not_evaluated():
    document = read_markdown('---\ntitle: "Fees"\ntags: &a\n  - *a\n---\nBody.', "a")
    assert document.title == "Fees"
    assert outline(document.blocks) == ['[metadata] title: "Fees"', "[metadata] tags: &a - *a", "Body."]


def test_leads_links_anchors_and_lines():
    document = read_markdown("# Fees {#cost}\n\n**Gold:** see [rates][r].\n\n[r]: #rates", "a")
    heading, paragraph = document.blocks
    assert (heading.anchor, paragraph.content.lead, paragraph.content.links) == ("cost", 5, ("#rates",))
    assert place_of(document, "Gold") == "line 3"


@pytest.mark.parametrize("seed", range(20))
def test_every_word_has_its_exact_span_through_any_markup(seed):
    generator = random.Random(seed)
    styles = ["{}", "**{}**", "_{}_", "`{}`", "[{}](a b)", "<b>{}</b>", "{}[^1]", "&amp; {}", "\\* {}", "{}<!-- c -->"]
    words = [f"w{number}x" for number in range(40)]
    opening, margin = generator.choice([("", ""), ("> ", "> "), ("- ", "  "), ("!!! note\r\n    ", "    ")])
    gaps = [" ", "   ", f"\r\n{margin}and "]
    source = opening + "So " + "".join(generator.choice(styles).format(word) + generator.choice(gaps) for word in words)
    (text,) = texts(read_markdown(source, "a").blocks)
    for word in words:
        start, end = text.span(text.text.index(word), text.text.index(word) + len(word))
        assert source[start:end].strip("*_`[").startswith(word)
        assert word == words[-1] or source[start:end] == word
