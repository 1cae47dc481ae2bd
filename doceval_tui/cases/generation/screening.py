"""Why a cell or a sentence's figure is no fact to ask about, whatever the question."""

import re

from doceval_tui.cases.generation import grammar, phrasings, table_words
from doceval_tui.cases.generation.statements.leaning import points_back
from doceval_tui.cases.generation.statements.soundness import is_plain_text
from doceval_tui.cases.generation.wording import ORNAMENT, without_number
from doceval_tui.graph.facts import Fact
from doceval_tui.graph.prose.language import english
from doceval_tui.graph.prose.policies import duty_of
from doceval_tui.graph.prose.words import in_brackets
from doceval_tui.graph.statement import Statement
from doceval_tui.values.quantity import Quantity
from doceval_tui.values.units import is_measure

_NUMBER = rf"(?:\d[\d.,]*|{'|'.join(sorted(grammar.NUMBER_WORDS - {'a', 'an'}))})"
OR_BEFORE = re.compile(rf"\b{_NUMBER} (?:or|and|to|\w+ (?:or|/)) $")
OR_AFTER = re.compile(rf" (?:or|and|/) (?:[A-Z][a-z]+ (?=\d))?{_NUMBER}\b")
CUT_OFF = re.compile(r"(?:^| )(?:the|an|and|or|of)$")
UNREADABLE = re.compile("[\ufffd\u25a0-\u25ff]")
NO_NAME = re.compile(r"://|^\W+$|^[–—]|\[ |\w[>=]\w|\w[\[(]\w+[\])] |^(?:yes|no|true|false)$")
DATA_AS_HEADER = re.compile(r"[‘'\"“]|\w+-\d+|\w*\d\w*_")
CURVE_POINT = re.compile(r"-?\d\.\d{5,}(?:e-?\d+)?")
EXAMPLE = re.compile(r"(?:(?!and )\w+ ){0,3}examples?(?: \d+)?|(?:an )?example (?:of .+|\w+(?: \w+)?)", re.IGNORECASE)
SOME_DAY = re.compile(r"\b[Oo]ne day,? (?:[a-z]{3,}(?<!s)s|will|might|you|we)\b")
PLACEHOLDER = re.compile(r"\[[A-Z][^\]]*\]")
NOTE = re.compile(r"(?:(?:Only|Also|Always) [a-z]+s|[A-Z][a-z]+ed|Sent|Set) (?:to|at|by|every|in|if|when|for|on) ")
NAMING_UNIT = re.compile(
    r"[ -](?:axis|bit|pin|bar|core|port|way|point|time)(?= (?!(?:and|or|of|per|in|at|to|for|is|a)\b)\w)"
)
ORDINAL = re.compile(r" second(?:[,.]|$)")
SPELLED_OUT = re.compile(r"(?: \w+){0,3}, (?:namely |\S+ and [^\s,]+(?:,|$))")
"""After a count, the things themselves, which give it away."""
YEAR = re.compile(r"(?:19|20)\d\d")
MODEL_NUMBER = re.compile(r"\d{1,2}[a-z]")
BRAND_LAST = re.compile(r"(?<=[a-z,] )[a-z]?[A-Z][a-z]+ $")
VARIABLE = re.compile(r"\b(?:of|than|if|then|where) [XYZNKM](?=[,.]?$|,| (?:is|are|and|or)\b)")
PLAN_NAME = re.compile(r"0-[a-z]|40[13][Kk]\b|\d{3}[Kk] (?:plan|account|match|contribution)|[Zz]ero[ -]days?\b")
DATED_NAME = re.compile(r" (?i:(?:\w+ )?(?:update|release|edition|version|patch|revision|report|issue))\b")
WHOLLY = re.compile(r"100 ?% (?:free|open|compatible|remote|secure|optional|voluntary|transparent|committed)\b")
LEANS = "the sentence does not stand alone"


def fault_of_cell(fact: Fact) -> str:
    return _fault_of_names(fact) or _fault_of_place(fact)


def _fault_of_names(fact: Fact) -> str:
    cell, row, column = fact.cell, fact.head.casefold(), fact.relation.casefold()
    if cell and (cell.numbered or (row.isdigit() and cell.key_label.casefold() in table_words.ROW_NUMBERS)):
        return "the row has a number and no name"
    if cell and CURVE_POINT.fullmatch(row):
        return "the row is a point on a curve, which nobody would ask about"
    if fact.tail.rstrip("!").endswith("?") and fact.relation.casefold() not in ("question", "q"):
        return "the value is a query that its author left open"
    if "*" in column and fact.source.quote.endswith("*"):
        return "the column's name says that a star is part of the value"
    if cell and cell.partial and not (cell.qualifier and fact.quantity):
        return "the cell holds several values that nothing tells apart"
    if column in table_words.ASIDES or column.endswith(table_words.REMARKS) or not column or CUT_OFF.search(column):
        return "the cell is a remark or a unit, or its column has no whole name"
    is_misread = cell and not cell.transposed and cell.key_label.casefold() in table_words.NO_KEY_LABELS
    if (
        row.startswith(table_words.POINTERS)
        or row in table_words.NO_VALUE
        or NO_NAME.search(row)
        or (cell and not cell.transposed and row.endswith((" at", " from", " by", " of")))
        or ORNAMENT.match(row)
        or is_misread
    ):
        return "the row has no name"
    if cell and any(label.casefold() in table_words.ASIDES for label, _ in cell.further_keys):
        return "only a remark tells the row from another"
    if UNREADABLE.search(" ".join((row, column, *fact.scope))):
        return "a name is drawn with signs, or was lost in reading"
    return "the row stands for everything else" if row in phrasings.EVERYTHING_ELSE else ""


def _fault_of_place(fact: Fact) -> str:
    cell, section = fact.cell, without_number(fact.source.section).casefold()
    if fact.kind == "keyvalue" and fact.relation in table_words.FRONT_MATTER:
        return "the pair only tells a site generator where the page goes"
    if fact.kind == "keyvalue" and fact.source.quote.startswith((f"`{fact.relation}:", f"`{fact.relation}` - ")):
        return "the pair is a sample of code, or describes a part of one"
    if section in table_words.APPARATUS or section.endswith(table_words.EDIT_HISTORIES):
        return "it is a citation, a credit, a table of contents or a record of edits"
    if cell and any(map(EXAMPLE.fullmatch, map(without_number, (*fact.scope, cell.caption)))):
        return "the table is an example"
    if cell and DATA_AS_HEADER.match(cell.key_label):
        return "the table has no header"
    if cell and not table_words.NAVIGATION.isdisjoint((fact.relation.casefold(), cell.key_label.casefold())):
        return "the table only leads to other pages"
    return ""


def fault_of_figure(fact: Fact, statement: Statement, start: int, end: int) -> str:
    """Of the value that stands between `start` and `end` of the sentence."""
    text = statement.sentence
    before, written = text[:start], text[start:end]
    if not statement.standalone or points_back(fact, statement) or before.casefold().endswith(grammar.POINTING_BACK):
        return LEANS
    if text.casefold().startswith(grammar.CONTINUING_OPENERS) or VARIABLE.search(text):
        return LEANS
    has_unit = fact.quantity is not None and is_measure(fact.quantity.unit)
    measures_nothing = fact.quantity and not has_unit and not _counts(statement, fact.quantity, start, end)
    if before.endswith(":") or measures_nothing or _is_a_term(fact, text, start, end):
        return "the number is part of a term, or measures nothing"
    if not is_plain_text(text) or in_brackets(text, start):
        return "the figure stands in an aside, or in a sentence that is long, chatty or holds notation"
    if _is_a_note(statement):
        return "the sentence has no subject"
    if SOME_DAY.search(text) or PLACEHOLDER.search(text):
        return "the sentence tells a story or is a template"
    if re.match(r"\d{1,2} [A-Z][a-z]" if has_unit else r"\d{1,2} [A-Z]", text) and not before:
        return "the number may be a footnote's mark"
    if OR_BEFORE.search(before) or OR_AFTER.match(text, end):
        return "the number is one of several alternatives"
    item = fact.source.quote.partition(written)[0]
    is_a_sentence = "," in item or not grammar.AUXILIARIES.isdisjoint(item.split())
    # The rest of a lead-in says nothing of an item's date, and its plural verb does not fit one deed.
    is_misfit = not fact.quantity or text.partition(" ")[0].endswith("ing")
    is_odd_subject = is_misfit and text.startswith(item) and len(text) > len(fact.source.quote) + 1
    if (is_a_sentence and text.split()[0] not in item) or is_odd_subject:
        return "the item does not read on from its list's lead-in"
    if not table_words.TEXT_COUNTS.isdisjoint(f"{written} {statement.counted}".split()):
        return "the number only counts what the text goes on to say"
    opening = statement.clause.opening if statement.clause else ""
    is_an_example = EXAMPLE.fullmatch(without_number(fact.source.section))
    if is_an_example or text.casefold().startswith(grammar.DERIVING_OPENERS) or f" a {written} " in opening:
        return "the number belongs to an example or an inference"
    return ""


def _is_a_note(statement: Statement) -> bool:
    """`Sent every 2 hours` is about whatever stands before it. A label can say what that is."""
    return not statement.title and bool(NOTE.match(statement.sentence))


def _is_a_term(fact: Fact, text: str, start: int, end: int) -> bool:
    """`A 16 bit chart`, `the Skua 5s`, `a one time fee` and `the 1999 model` name a kind of thing, not an amount."""
    numeral = re.match(r"\w+", text[start:end])
    if not fact.quantity:
        return bool(DATED_NAME.match(text, end)) and text[start:end].count(" ") == 1 and text[end - 4 : end].isdigit()
    if WHOLLY.match(text, start):
        return True
    if not numeral or fact.quantity.bound != "exact":
        return False
    is_a_year = YEAR.fullmatch(numeral[0]) and fact.quantity.unit in ("", "year") and not text[start:end].endswith("s")
    is_a_place = text.startswith(" first", start + numeral.end()) or (
        fact.quantity.value != 1 and ORDINAL.match(text, start + numeral.end())
    )
    is_a_model = MODEL_NUMBER.fullmatch(text, start, end) and BRAND_LAST.search(text, 0, start)
    return bool(
        is_a_year
        or is_a_model
        or is_a_place
        or NAMING_UNIT.match(text, start + numeral.end())
        or PLAN_NAME.match(text, start)
    )


def _counts(statement: Statement, quantity: Quantity, start: int, end: int) -> bool:
    """Whether a number with no unit is a figure. It is not in `a 3-way valve`, `29 CFR 3` or `two boats that meet`."""
    text, clause = statement.sentence, statement.clause
    written = text[start:end]
    if re.match(r"\w+-(?!\w+ )", written) or re.match(r"\d+ [A-Z]{2,} (?:Part|§|\d)", text[start:]):
        return False
    if quantity.bound != "exact":
        # In "if you have more than one boat", it only says "several".
        return not (statement.condition and quantity.bound == "above" and quantity.text.partition(" ")[0] == "one")
    if SPELLED_OUT.match(text, end):
        return False
    if not written[0].isalpha():
        # "Schema 1" and "upgrade to 4.2" are names.
        return not re.fullmatch(r"[01]|[1-9]\d*\.\d+", written)
    if re.match(r"\w+ (?:different|separate|main) ", text[start:]) or (clause and clause.subject == "there"):
        return False
    if text[:start].casefold().endswith(("the ", "the first ", "the last ")) or re.match(
        r"(?: \w+){0,2} (?:that|who|which) ", text[end:]
    ):
        return False
    # A count in words is mostly a turn of phrase, unless a duty or the main verb gives it.
    return clause is not None and (bool(duty_of(clause, english())) or clause.rest.startswith(written))
