"""The name of a cell's row, as it reads in a sentence, and the phrase that joins it to its column's."""

import re

from doceval_tui.cases.generation import grammar, nouns, table_words
from doceval_tui.cases.generation.attributes import (
    MOST_BARE_WORDS,
    attribute_of,
    attribute_phrase,
    entity_of,
    is_owned_by_section,
    is_unnamed_number,
    role_of,
    shown_attribute,
)
from doceval_tui.cases.generation.implied import is_money
from doceval_tui.cases.generation.index import BRACKETS, FactIndex
from doceval_tui.cases.generation.labels import (
    FUNCTION_WORDS,
    MOST_PLAIN_WORDS,
    common_noun,
    is_cryptic,
    is_noun_phrase,
    is_plural,
    noun_of,
)
from doceval_tui.cases.generation.measures import BOUND_FIRST, bound_of_column, is_limit_of_row, is_summary
from doceval_tui.cases.generation.wording import has_phrase, quoted, unpunctuated, without_number
from doceval_tui.graph.facts import CellRole, Fact
from doceval_tui.graph.vocabulary import PLAN_NAMES
from doceval_tui.values.dates import parse_date
from doceval_tui.values.numbers import parse_quantity
from doceval_tui.values.units import is_measure
from doceval_tui.values.words import singular

LIKE_A_CODE = re.compile(r"[A-Z]?\d+(?:\.\d+)*")
LETTERED_CODE = re.compile(r"[A-Z]{1,3}\d{1,4}")
BARE_AMOUNT = re.compile(r"[\d.]+(?: ?[-–] ?[\d.]+|\+)?")
PERIODS_COUNTED = re.compile(rf"(?:{'|'.join(grammar.TIME_UNITS)})s\b(?! \()")
NAME_WITH_NUMBER = re.compile(r"[/_.]\D|\d+-?[a-z]{3,} [A-Z]|\d(?:[A-Z]{2,}|D)\b|\S+ [A-Z][a-z]{2,} [A-Z]")


def names_of(index: FactIndex, fact: Fact) -> tuple[str, str]:
    """Its entity and its attribute, as they stand in a question."""
    return entity_of(fact), shown_attribute(index, fact)


def sort_of(index: FactIndex, fact: Fact) -> str:
    """What the entities of its table are, such as `model`. Empty where the table does not say."""
    role = role_of(fact)
    if role.transposed and entity_of(fact).casefold() in PLAN_NAMES:
        return index.word_for_plans
    # The corner of a turned table names its columns only where they are amounts and it gives their unit.
    names_rows = not role.transposed or (is_amount(entity_of(fact)) and BRACKETS.search(role.key_label))
    label = common_noun(index, role.key_label) if names_rows and fact.kind == "table" else ""
    is_vague = label.casefold().rstrip(".") in table_words.VAGUE_LABELS and parse_quantity(fact.head) is None
    if not is_noun_phrase(label) or is_vague:
        return ""
    # A column headed "Ship Name" holds ships.
    start, space, noun = re.sub(r"(?<=\w) (?:[Nn]ame|[Dd]escription)$", "", label).rpartition(" ")
    is_counted = is_plural(noun) and not is_amount(entity_of(fact))
    return f"{start}{space}{noun[0] + singular(noun.lower())[1:] if is_counted else noun}"


def is_amount(name: str) -> bool:
    """Whether a row is named by a number, a range or a bound."""
    is_a_code = name[:1].isalpha() or (name[:1] == "#" and name[1:2].isalpha())
    starts_with_number = not is_a_code and any(map(str.isdigit, name)) and not NAME_WITH_NUMBER.match(name)
    return starts_with_number or parse_quantity(name) is not None


def entity_phrase(index: FactIndex, fact: Fact) -> str:
    """Follows "for"."""
    name, sort = without_number(entity_of(fact)) if fact.kind == "keyvalue" else entity_of(fact), sort_of(index, fact)
    if is_amount(name):
        shown = index.inline(name)
        return f"{sort} {shown}" if sort else f"item {name}" if LIKE_A_CODE.fullmatch(name) else quoted(name)
    if len(name) == 1 and sort:
        return f"{sort} {name}"
    if name.casefold() in table_words.DATA_SPLITS and not sort:
        return f"the {name.lower()} set"
    if name.casefold() in PLAN_NAMES and not sort and index.word_for_plans:
        return f"the {name} {index.word_for_plans}"
    noun, words = sort.rpartition(" ")[2], name.split()
    runs_on = len(words) > MOST_BARE_WORDS or not (FUNCTION_WORDS | grammar.CLAUSE_WORDS).isdisjoint(words)
    if len(words) > 1 and ((words[1].islower() and runs_on) or not is_noun_phrase(name) or "," in name):
        return quoted(name)
    is_label = len(words) <= MOST_BARE_WORDS and not re.search(r"[\d(]", name)
    is_label &= len(words) == 1 or not (words[-1].islower() and is_plural(name))
    is_said = noun in name.casefold() or name.casefold().endswith(sort.partition(" ")[0])
    # Nobody says "the Fuel level parameter", or "the Dinghies boat class".
    is_said |= (noun == "parameter" and (len(words) > 1 or noun_of(name) in nouns.ATTRIBUTES)) or (
        noun == "class" and is_plural(name)
    )
    if is_label and not is_summary(fact) and noun in table_words.CLASSIFIERS and not is_said:
        return f"{'' if noun in table_words.UNCOUNTED_SORTS else 'the '}{name} {sort}"
    return name


def of_entity(index: FactIndex, fact: Fact) -> str:
    """What follows the attribute to say whose it is, with the further keys of its row."""
    role, name, sort = role_of(fact), entity_of(fact), sort_of(index, fact)
    if is_owned_by_section(index, fact):
        phrase = ""
    elif fact.kind == "table" and name.casefold() in table_words.TOTALS:
        phrase = " overall"
    elif _is_only_row_of_its_owner(index, fact):
        phrase = ""
    elif fact.kind == "keyvalue":
        phrase = f" under {quoted(without_number(name))}"
    elif PERIODS_COUNTED.match(sort) and BARE_AMOUNT.fullmatch(name):
        phrase = f" for {name} " + (re.sub(r"s\b", "", sort, count=1) if name == "1" else sort)
    elif (
        sort
        and is_amount(name)
        and (sort == "value" or not re.fullmatch(r"\d+|\d+(?:\.\d+){2,}|[\d.]+\.x|0x\w+", name))
    ):
        phrase = _at_amount(sort, index.inline(name))
    else:
        phrase = f" for {entity_phrase(index, fact)}"
    if phrase.startswith(" for ") and noun_of(shown_attribute(index, fact)) in nouns.BELONGINGS:
        is_a_role = phrase == f" for {name}" and noun_of(sort) in ("role", "party") and not name.startswith("The ")
        phrase = f" of {'the ' if is_a_role else ''}{phrase.removeprefix(' for ')}"
    details = details_of(index, role)
    # "Valve V2" needs no brackets.
    is_numbered = phrase.endswith((f"for {name}", f"of {name}"))
    return phrase + (f" {details[2:-1]}" if is_numbered and LETTERED_CODE.fullmatch(details[2:-1]) else details)


def _is_only_row_of_its_owner(index: FactIndex, fact: Fact) -> bool:
    """Under `Owner | Effective date`, the date is the document's and not the owner's."""
    is_keyed_by_person = fact.kind == "table" and noun_of(role_of(fact).key_label) in nouns.PEOPLE
    return is_keyed_by_person and len(index.with_attribute(attribute_of(fact))) == 1


def _at_amount(sort: str, amount: str) -> str:
    if sort == "date" and parse_date(amount):
        return f" for the entry dated {amount}"
    if (with_unit := re.fullmatch(r"([A-Za-z ]+) \(([^\W\d]+|[$€£])\)", sort)) and amount[-1].isdigit():
        sort, unit = with_unit[1].lower(), with_unit[2]
        amount = f"{amount} {unit}" if unit.isalpha() else unit + amount
    if sort == "age" or noun_of(sort) in table_words.NUMBERED_SORTS or sort.endswith("ID"):
        return f" {'at' if sort == 'age' else 'for'} {sort} {amount}"
    if sort.isalpha() and noun_of(sort) not in nouns.MEASURES and re.fullmatch(r"\d+[A-Za-z]+", amount):
        return f" for the {amount} {sort}"
    if not re.fullmatch(r"[a-z]+(?: [a-z]+)?", sort) or is_plural(sort) or parse_date(amount):
        return f" when the {sort} is {amount}"
    return f" for {'an' if grammar.VOWEL_SOUND.match(sort) else 'a'} {sort} of {amount}"


def details_of(index: FactIndex, role: CellRole) -> str:
    details = [_key_phrase(index, label, key) for label, key in role.further_keys if key]
    details += [unpunctuated(role.qualifier)] if role.qualifier else []
    return f" ({'; '.join(details)})" if details else ""


def _key_phrase(index: FactIndex, label: str, key: str) -> str:
    if all(map(LETTERED_CODE.fullmatch, key.split(", "))):
        return key
    key = quoted(key) if len(key.split()) > MOST_PLAIN_WORDS else " ".join(key.split())
    is_silent = (
        not label or is_cryptic(label) or (label.casefold() in table_words.SILENT_LABELS and any(map(str.isalpha, key)))
    )
    return key if is_silent else f"{common_noun(index, label)}: {key}"


def noun_phrase(index: FactIndex, fact: Fact) -> str:
    """Such as "the nightly cap for the Premium tier". Empty where the table's names make none."""
    attribute = attribute_phrase(index, fact)
    if not attribute or (is_amount(entity_of(fact)) and is_cryptic(sort_of(index, fact))):
        return ""
    if is_named_by_row(fact):
        return f"the {_measure_in_row(index, fact)}{details_of(index, role_of(fact))}"
    if attribute.endswith(" figure") and attribute_of(fact).casefold() in PLAN_NAMES:
        return _of_plan(index, fact)
    return _from_the_other_side(index, fact, attribute) or f"the {attribute}{of_entity(index, fact)}"


def _of_plan(index: FactIndex, fact: Fact) -> str:
    """Under a column that is a plan, the row has to say what is measured or counted."""
    row, plan = entity_of(fact), attribute_of(fact)
    if not (fact.quantity and is_noun_phrase(row)) or is_cryptic(row):
        return ""
    whose = f"the {plan} {index.word_for_plans}" if index.word_for_plans else plan
    phrase = f"{common_noun(index, row)} for {whose}{details_of(index, role_of(fact))}"
    if not is_plural(row):
        return f"the {phrase}" if noun_of(row) in nouns.AMOUNTS else ""
    is_counted = not (is_money(fact) or is_measure(fact.quantity.unit.partition("/")[0]))
    return f"the number of {phrase}" if is_counted else ""


def _from_the_other_side(index: FactIndex, fact: Fact, attribute: str) -> str:
    """Where it is the row or the owner that says what is measured: "the gap in speed", "the speed limit for Skua"."""
    owner, role = entity_of(fact), role_of(fact)
    if role.transposed or role.further_keys or role.qualifier or not fact.quantity:
        return ""
    is_unnamed = is_unnamed_number(index, fact)
    name = attribute_of(fact).removesuffix(f" ({role.unit})") if is_unnamed else attribute
    if fact.kind == "table" and owner.casefold() in table_words.DIFFERENCES:
        return f"the {owner.lower()} in {name}"
    if not is_unnamed:
        return ""
    if fact.kind == "table":
        if is_noun_phrase(owner) and not is_plural(owner) and noun_of(owner) in nouns.AMOUNTS:
            return f"the {common_noun(index, owner)} for {name}" if attribute == f"{name} figure" else ""
        is_measured = owner.isupper() and has_phrase(fact.source.section, owner) and not role.key_label
        return f"the {owner} for {name}" if is_measured else ""
    *start, noun = index.inline(owner).split() or [""]
    is_measured = is_plural(owner) and is_noun_phrase(owner) and singular(noun) in nouns.ATTRIBUTES
    is_measured &= not (singular(noun) in nouns.MISCELLANIES and noun_of(name) in nouns.MEASURES)
    return (
        f"the {' '.join((*start, singular(noun)))} for {name}"
        if is_measured and not is_owned_by_section(index, fact)
        else ""
    )


def _measure_in_row(index: FactIndex, fact: Fact) -> str:
    measure, extreme = fact.head, bound_of_column(fact)
    if bound := BOUND_FIRST.match(fact.head):
        measure = fact.head[bound.end() :]
        extreme = "maximum" if bound[0].casefold().startswith("max") else "minimum"
        extreme = f"default {extreme}" if attribute_of(fact).casefold().startswith("default") else extreme
    if not extreme:
        return common_noun(index, measure)
    is_counted = is_plural(measure) and not (fact.quantity and is_measure(fact.quantity.unit))
    return f"{extreme} {'number of ' if is_counted else ''}{common_noun(index, measure)}"


def is_named_by_row(fact: Fact) -> bool:
    """Under "Value" the row "Average fare" says it all, and under "Limit" so does "Maximum cabin size"."""
    if is_limit_of_row(fact) or bound_of_column(fact):
        return True
    is_bare = (
        fact.kind == "table"
        and attribute_of(fact).casefold() in table_words.VALUE_COLUMNS
        and not role_of(fact).transposed
    )
    is_measure = (
        noun_of(role_of(fact).key_label) in table_words.MEASURE_LABELS | {"parameter", "spec"}
        and noun_of(fact.head) in nouns.ATTRIBUTES
    )
    return is_bare and is_measure and is_noun_phrase(fact.head) and not is_plural(fact.head)


def subject_of_section(index: FactIndex, fact: Fact) -> str:
    """The heading above it, where that names a thing and no theme. A question then asks of that thing."""
    name = without_number(fact.source.section)
    words = name.split()
    if not 0 < len(words) <= MOST_BARE_WORDS or ":" in name or (name == entity_of(fact) and fact.kind == "table"):
        return ""
    if not is_plural(name) and any(
        other.kind == "table" for other in index.graph.about(index.document.id, fact.source.section)
    ):
        return name
    is_classified = len(words) > 1 and words[-1].casefold() in table_words.CLASSIFIERS
    return f"the {name}" if is_classified and is_owned_by_section(index, fact) else ""
