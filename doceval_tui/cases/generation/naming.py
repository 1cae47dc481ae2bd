"""The names of a cell's row and column, as they read in a sentence."""

import re

from doceval_tui.cases.generation import phrasings
from doceval_tui.cases.generation.index import BRACKETS, WORD, FactIndex
from doceval_tui.cases.generation.wording import quoted, unpunctuated, without_number
from doceval_tui.graph.facts import CellRole, Fact
from doceval_tui.values.dates import parse_date
from doceval_tui.values.numbers import find_quantities, parse_quantity
from doceval_tui.values.words import singular

MOST_PLAIN_WORDS = 5
MOST_BARE_WORDS = 3
MOST_PEERS_READ = 8
LIKE_A_CODE = re.compile(r"[A-Z]?\d+(?:\.\d+)*")
CAPITALISED = re.compile(r"[A-Z][a-z]+(?:-[a-z]+)*\.?")
COMMON_NOUNS = phrasings.CLASSIFIERS | phrasings.VAGUE_ATTRIBUTES | phrasings.VAGUE_LABELS | phrasings.PLAIN_NOUNS
KNOWN_NOUNS = COMMON_NOUNS | phrasings.PEOPLE | phrasings.MEASURED_NOUNS | phrasings.DATE_NOUNS
FUNCTION_WORDS = phrasings.AUXILIARIES | phrasings.QUESTION_WORDS | phrasings.PREPOSITIONS | phrasings.DETERMINERS
CUT_OR_SIGNED = re.compile(r"\.(?! ?\d)|[^\w\s&/@%'’.+-]|\w/\w+/")
NO_ROLE = CellRole(0, 0)


def role_of(fact: Fact) -> CellRole:
    return fact.cell or NO_ROLE


def entity_of(fact: Fact) -> str:
    return unpunctuated(fact.relation if role_of(fact).transposed else fact.head)


def attribute_of(fact: Fact) -> str:
    return unpunctuated(fact.head if role_of(fact).transposed else fact.relation)


def is_owned_by_section(index: FactIndex, fact: Fact) -> bool:
    """Whether a pair's owner is only the heading or title above it."""
    headings = (fact.source.section, index.document.title, index.document.id, "")
    return fact.kind == "keyvalue" and without_number(fact.head) in map(without_number, headings)


def is_noun_phrase(label: str) -> bool:
    words = BRACKETS.sub("", label).casefold().split()
    if not words or len(words) > MOST_PLAIN_WORDS or not words[0][0].isalpha() or label.endswith("?"):
        return False
    openers = FUNCTION_WORDS | phrasings.PRONOUNS
    is_participle = len(words) == 1 and words[0].endswith("ed") and not words[0].endswith("eed")
    return not (words[0] in openers or words[-1] in phrasings.PREPOSITIONS or "than" in words or is_participle)


def common_noun(index: FactIndex, label: str) -> str:
    """A column's name without the capitals that it has only for being one."""
    label = re.sub(r"^#\s*(?=\w)", "number of ", " ".join(label.split()).rstrip(":"))
    label = re.sub(r"^[Tt]he (?=\w)|\(s\)", "", label)
    words = [_spelled_out(word) for word in label.split()]
    label = " ".join(words)
    if label.isupper() and all(len(word) > 4 and word.isalpha() for word in words):
        return label.lower()
    capitals = [word for word in words if CAPITALISED.fullmatch(word)]
    in_sentence_case = capitals == words[:1] and any(word.islower() for word in words)
    is_common = label.casefold().startswith(phrasings.COUNTS_OF) or all(_is_common(index, word) for word in capitals)
    has_common_head = label.isalpha() or (bool(capitals) and _is_common(index, capitals[-1]))
    is_common |= (
        has_common_head and not any(map(index.is_name, capitals[:-1] or capitals)) and index.is_common_word("the")
    )
    if is_common or (in_sentence_case and not index.keeps_capital(words[0], words[1])):
        return " ".join(word.lower() if word in capitals else word for word in words)
    return label


def _spelled_out(word: str) -> str:
    return phrasings.COLUMN_SHORTHANDS.get(word.casefold(), word)


def _is_common(index: FactIndex, word: str) -> bool:
    is_abstract = word.endswith(phrasings.ABSTRACT_ENDINGS) and not index.is_name(word)
    return word.lower() in KNOWN_NOUNS or is_abstract or index.is_common_word(word)


def attribute_phrase(index: FactIndex, fact: Fact) -> str:
    """Follows "the", and is singular."""
    name = _shown_attribute(index, fact)
    if _is_score(fact, name):
        return f"{name} score"
    if _is_unnamed_date(index, fact, name):
        return f"{name} date"
    if has_plain_attribute(index, fact):
        return name + _kind_of_row(fact, name)
    if fact.kind == "keyvalue":
        return _band_of_section(index, fact) or f"{quoted(attribute_of(fact))} value"
    if _is_count(fact) and has_plural_attribute(index, fact) and name.islower() and name.isalpha():
        return f"number of {name}"
    return f"{'value' if fact.quantity else 'entry'} in {line_of(fact)}"


def _kind_of_row(fact: Fact, name: str) -> str:
    """Under a corner that says "Requirement", the row "Inspection" is the inspection requirement."""
    corner = role_of(fact).key_label.casefold()
    is_activity = role_of(fact).transposed and name.endswith(("tion", "ing"))
    return f" {corner}" if is_activity and corner in phrasings.ROW_KINDS else ""


def line_of(fact: Fact) -> str:
    """Its attribute as a place in the table, which reads well whatever the name is."""
    return f"the {quoted(attribute_of(fact))} {'row' if role_of(fact).transposed else 'column'}"


def _is_unnamed_date(index: FactIndex, fact: Fact, name: str) -> bool:
    value = index.value(fact)
    is_date = value is not None and value.kind == "date"
    return is_date and " " not in name and name.casefold() not in phrasings.DATE_NOUNS


def _is_count(fact: Fact) -> bool:
    return fact.quantity is not None and not fact.quantity.unit and fact.tail.replace(",", "").isdigit()


def _is_score(fact: Fact, name: str) -> bool:
    """Whether a bare number stands under the name of a test."""
    last = BRACKETS.sub("", name).strip().rpartition(" ")[2]
    if fact.kind != "table" or not fact.quantity or fact.quantity.unit or not name[:1].isupper():
        return False
    around = f"{fact.source.section} {role_of(fact).key_label} {role_of(fact).caption}".casefold()
    is_measured = (last.isalpha() and last.islower()) or last.casefold() in KNOWN_NOUNS
    return not is_measured and not phrasings.SCORE_CUES.isdisjoint(WORD.findall(around))


def _band_of_section(index: FactIndex, fact: Fact) -> str:
    """Such as "shore leave rate for 5+ years", where the key is a band and the heading says what is measured."""
    heading = common_noun(index, without_number(fact.source.section))
    is_band = fact.quantity and any(found.unit for found in find_quantities(fact.relation))
    is_short = is_noun_phrase(heading) and len(heading.split()) <= MOST_BARE_WORDS
    if not (is_band and is_short and is_owned_by_section(index, fact)):
        return ""
    return f"{heading} {'rate' if ' per ' in fact.tail else 'figure'} for {index.inline(fact.relation)}"


def names_of(index: FactIndex, fact: Fact) -> tuple[str, str]:
    """Its entity and its attribute, as they stand in a question."""
    return entity_of(fact), _shown_attribute(index, fact)


def has_plain_attribute(index: FactIndex, fact: Fact) -> bool:
    """Whether its name reads as a singular noun, with no need of quotation marks."""
    return _is_noun(index, fact) and not _is_plural(_attribute_name(index, fact))


def has_plural_attribute(index: FactIndex, fact: Fact) -> bool:
    return _is_noun(index, fact) and _is_plural(_attribute_name(index, fact))


def _is_noun(index: FactIndex, fact: Fact) -> bool:
    name = _attribute_name(index, fact)
    bare = BRACKETS.sub("", name).strip()
    if fact.kind == "keyvalue" and (not is_owned_by_section(index, fact) or any(map(str.isdigit, name))):
        return False
    if not role_of(fact).transposed and re.search(r"\d", bare) and not re.search(r" [A-Za-z][a-z]{3,}$", bare):
        return False
    # With one row of numbers, nothing shows whether the row or the column names what is measured.
    if fact.kind == "table" and fact.quantity and len(index.peers(fact)) == 1:
        return False
    if fact.kind == "table" and any(map(_is_rating, index.peers(fact)[:MOST_PEERS_READ])):
        return False
    is_doubtful = fact.kind == "keyvalue" or fact.quantity or name.istitle()
    if "," in bare or (is_doubtful and _may_be_no_noun(name) and not _is_plural(name)):
        return False
    return is_noun_phrase(name) and not LIKE_A_CODE.fullmatch(name) and not _is_cryptic(name)


def _is_rating(cell: Fact) -> bool:
    return cell.tail.casefold().removeprefix("not ") in phrasings.RATINGS


def _is_cryptic(name: str) -> bool:
    """Whether it is cut short, has a sign for a word, or is no noun that says anything."""
    bare = BRACKETS.sub("", name).strip()
    if CUT_OR_SIGNED.search(bare) or bare.casefold().rpartition(" ")[2] in phrasings.EMPTY_HEADS:
        return True
    first, *rest = bare.split()
    is_a_title = any(word.istitle() and word.lower() in phrasings.PREPOSITIONS for word in rest)
    return is_a_title or (first.endswith("ed") and not phrasings.PREPOSITIONS.isdisjoint(rest[:1]))


def _is_plural(name: str) -> bool:
    noun = re.split(r" (?:of|per|for|in) ", BRACKETS.sub("", name).strip().casefold())[0].rpartition(" ")[2]
    return noun.isalpha() and singular(noun) != noun and not name.isupper()


def _may_be_no_noun(name: str) -> bool:
    is_known = name.lower() in KNOWN_NOUNS or (name.islower() and name.endswith(phrasings.NOUN_ENDINGS))
    return name.isalpha() and name[1:].islower() and not is_known


def _attribute_name(index: FactIndex, fact: Fact) -> str:
    return common_noun(index, fact.head if role_of(fact).transposed else fact.relation)


def _shown_attribute(index: FactIndex, fact: Fact) -> str:
    """Without a unit that the value carries anyway, unless another column differs from it only in that."""
    name, role = _attribute_name(index, fact), role_of(fact)
    bare = name.removesuffix(f" ({role.unit})")
    if (
        bare == name
        or bare.endswith(".")
        or fact.kind != "table"
        or not fact.quantity
        or any(map(str.isdigit, role.unit))
    ):
        return name
    others = (attribute_of(other) for other in index.named(fact.head, fact.relation))
    return bare if all(other == attribute_of(fact) for other in others) else name


def sort_of(index: FactIndex, fact: Fact) -> str:
    """What the entities of its table are, such as `model`. Empty where the table does not say."""
    role = role_of(fact)
    # The corner of a turned table names its columns only where they are amounts and it gives their unit.
    names_rows = not role.transposed or (is_amount(entity_of(fact)) and BRACKETS.search(role.key_label))
    label = common_noun(index, role.key_label) if names_rows and fact.kind == "table" else ""
    is_vague = label.casefold().rstrip(".") in phrasings.VAGUE_LABELS and parse_quantity(fact.head) is None
    if not is_noun_phrase(label) or is_vague:
        return ""
    start, space, noun = label.rpartition(" ")
    return (
        f"{start}{space}{singular(noun)}"
        if _is_plural(noun) and noun.islower() and not is_amount(entity_of(fact))
        else label
    )


def has_size(cell: Fact) -> bool:
    """Whether it holds a number that can be higher than another, which an id cannot."""
    last_word = attribute_of(cell).rpartition(" ")[2].casefold()
    return cell.quantity is not None and bool(cell.quantity.unit or last_word not in phrasings.IDENTIFIERS)


def is_amount(name: str) -> bool:
    """Whether a row is named by a number, a range or a bound."""
    starts_with_number = not name[:1].isalpha() and any(map(str.isdigit, name)) and not re.match(r"\d[A-Z]{2,}\b", name)
    return starts_with_number or parse_quantity(name) is not None


def entity_phrase(index: FactIndex, fact: Fact) -> str:
    """Follows "for"."""
    name, sort = without_number(entity_of(fact)) if fact.kind == "keyvalue" else entity_of(fact), sort_of(index, fact)
    if is_amount(name):
        shown = index.inline(name)
        return f"{sort} {shown}" if sort else f"item {name}" if LIKE_A_CODE.fullmatch(name) else quoted(name)
    noun, words = sort.rpartition(" ")[2], name.split()
    runs_on = len(words) > MOST_BARE_WORDS or not (FUNCTION_WORDS | phrasings.CLAUSE_WORDS).isdisjoint(words)
    if len(words) > 1 and ((words[1].islower() and runs_on) or not is_noun_phrase(name) or "," in name):
        return quoted(name)
    is_label = len(words) <= MOST_BARE_WORDS and not any(map(str.isdigit, name))
    is_label &= len(words) == 1 or not (words[-1].islower() and _is_plural(name))
    if is_label and noun in phrasings.CLASSIFIERS and noun not in name.casefold():
        return f"the {name} {sort}"
    return name


def of_entity(index: FactIndex, fact: Fact) -> str:
    """What follows the attribute to say whose it is, with the further keys of its row."""
    role, name, sort = role_of(fact), entity_of(fact), sort_of(index, fact)
    if is_owned_by_section(index, fact):
        phrase = ""
    elif fact.kind == "keyvalue":
        phrase = f" under {quoted(without_number(name))}"
    elif sort and is_amount(name) and (sort == "value" or not re.fullmatch(r"\d+|\d+(?:\.\d+){2,}", name)):
        phrase = _at_amount(sort, index.inline(name))
    else:
        phrase = f" for {entity_phrase(index, fact)}"
    return phrase + details_of(index, role)


def _at_amount(sort: str, amount: str) -> str:
    if sort == "date" and parse_date(amount):
        return f" for the entry dated {amount}"
    if (with_unit := re.fullmatch(r"([a-z ]+) \(([^\W\d]+)\)", sort)) and amount[-1].isdigit():
        sort, amount = with_unit[1], f"{amount} {with_unit[2]}"
    if sort in ("age", "version"):
        return f" {'at' if sort == 'age' else 'for'} {sort} {amount}"
    if _is_cryptic(sort):
        return f" when {quoted(sort)} is {amount}"
    if not re.fullmatch(r"[a-z]+(?: [a-z]+)?", sort) or _is_plural(sort) or parse_date(amount):
        return f" when the {sort} is {amount}"
    return f" for {'an' if sort[0] in 'aeio' else 'a'} {sort} of {amount}"


def details_of(index: FactIndex, role: CellRole) -> str:
    details = [_key_phrase(index, label, key) for label, key in role.further_keys if key]
    details += [unpunctuated(role.qualifier)] if role.qualifier else []
    return f" ({'; '.join(details)})" if details else ""


def _key_phrase(index: FactIndex, label: str, key: str) -> str:
    key = quoted(key) if len(key.split()) > MOST_PLAIN_WORDS else " ".join(key.split())
    return f"{common_noun(index, label)}: {key}" if label else key


def noun_phrase(index: FactIndex, fact: Fact) -> str:
    """Such as "the nightly cap for the Premium tier"."""
    return f"the {attribute_phrase(index, fact)}{of_entity(index, fact)}"


def subject_of_section(index: FactIndex, fact: Fact) -> str:
    """The heading above it, where that names a thing and no theme. A question then asks of that thing."""
    name = without_number(fact.source.section)
    words = name.split()
    if not 0 < len(words) <= MOST_BARE_WORDS or ":" in name or (name == entity_of(fact) and fact.kind == "table"):
        return ""
    if any(other.kind == "table" for other in index.graph.about(index.document.id, fact.source.section)):
        return name
    is_classified = len(words) > 1 and words[-1].casefold() in phrasings.CLASSIFIERS
    return f"the {name}" if is_classified and is_owned_by_section(index, fact) else ""
