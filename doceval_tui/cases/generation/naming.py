"""The names of a cell's row and column, as they read in a sentence."""

import re

from doceval_tui.cases.generation import phrasings
from doceval_tui.cases.generation.index import BRACKETS, FactIndex
from doceval_tui.cases.generation.wording import quoted, unpunctuated, without_number
from doceval_tui.graph.facts import CellRole, Fact
from doceval_tui.values.numbers import parse_quantity
from doceval_tui.values.words import singular

MOST_PLAIN_WORDS = 5
LIKE_A_CODE = re.compile(r"[A-Z]?\d+(?:\.\d+)*")
CAPITALISED = re.compile(r"[A-Z][a-z]+(?:-[a-z]+)*\.?")
COMMON_NOUNS = phrasings.CLASSIFIERS | phrasings.VAGUE_ATTRIBUTES | phrasings.VAGUE_LABELS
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
    openers = phrasings.AUXILIARIES | phrasings.QUESTION_WORDS | phrasings.PREPOSITIONS | phrasings.DETERMINERS
    openers |= phrasings.PRONOUNS
    is_participle = len(words) == 1 and words[0].endswith("ed") and not words[0].endswith("eed")
    return not (words[0] in openers or words[-1] in phrasings.PREPOSITIONS or "than" in words or is_participle)


def common_noun(index: FactIndex, label: str) -> str:
    """A column's name without the capitals that it has only for being one."""
    label = re.sub(r"^#\s*(?=\w)", "number of ", " ".join(label.split()).rstrip(":"))
    label = re.sub(r"^[Tt]he (?=\w)", "", label)
    words = label.split()
    if label.isupper() and all(len(word) > 4 and word.isalpha() for word in words):
        return label.lower()
    capitals = [word for word in words if CAPITALISED.fullmatch(word)]
    in_sentence_case = capitals == words[:1] and any(word.islower() for word in words)
    is_common = all(index.is_common_word(word) or word.lower() in COMMON_NOUNS for word in capitals)
    is_common |= label.isalpha() and not index.is_name(label) and index.is_common_word("the")
    if is_common or (in_sentence_case and not index.keeps_capital(words[0], words[1])):
        return " ".join(word.lower() if word in capitals else word for word in words)
    return label


def attribute_phrase(index: FactIndex, fact: Fact) -> str:
    """Follows "the"."""
    if has_plain_attribute(index, fact):
        return _attribute_name(index, fact)
    noun, attribute = "figure" if fact.quantity else "entry", quoted(attribute_of(fact))
    return f"{noun} for {attribute}" if fact.kind == "keyvalue" else f"{attribute} {noun}"


def names_of(index: FactIndex, fact: Fact) -> tuple[str, str]:
    """Its entity and its attribute, as they stand in a question."""
    return entity_of(fact), _attribute_name(index, fact) if has_plain_attribute(index, fact) else attribute_of(fact)


def has_plain_attribute(index: FactIndex, fact: Fact) -> bool:
    """Whether its name reads as a singular noun, with no need of quotation marks."""
    name = _attribute_name(index, fact)
    if fact.kind == "keyvalue" and (not is_owned_by_section(index, fact) or any(map(str.isdigit, name))):
        return False
    if not role_of(fact).transposed and re.search(r"\d", BRACKETS.sub("", name)):
        return False
    # With one row of numbers, nothing shows whether the row or the column names what is measured.
    if fact.kind == "table" and fact.quantity and len(index.peers(fact)) == 1:
        return False
    if "," in BRACKETS.sub("", name) or (fact.kind == "table" and fact.quantity and _may_be_no_noun(name)):
        return False
    noun = re.split(r" (?:of|per|for|in) ", BRACKETS.sub("", name).strip().casefold())[0].rpartition(" ")[2]
    is_plural = noun.isalpha() and singular(noun) != noun and not name.isupper()
    return is_noun_phrase(name) and not LIKE_A_CODE.fullmatch(name) and not is_plural


def _may_be_no_noun(name: str) -> bool:
    is_known = name.lower() in COMMON_NOUNS | phrasings.MEASURED_NOUNS or name.endswith(phrasings.NOUN_ENDINGS)
    return name.isalpha() and name[1:].islower() and not is_known


def _attribute_name(index: FactIndex, fact: Fact) -> str:
    return common_noun(index, fact.head if role_of(fact).transposed else fact.relation)


def sort_of(index: FactIndex, fact: Fact) -> str:
    """What the entities of its table are, such as `model`. Empty where the table does not say."""
    role = role_of(fact)
    label = "" if role.transposed or fact.kind != "table" else common_noun(index, role.key_label)
    is_vague = label.casefold().rstrip(".") in phrasings.VAGUE_LABELS and parse_quantity(fact.head) is None
    return label if is_noun_phrase(label) and not is_vague else ""


def is_amount(name: str) -> bool:
    """Whether a row is named by a number, a range or a bound."""
    starts_with_number = not name[:1].isalpha() and not re.match(r"\d[A-Z]{2,}\b", name)
    return starts_with_number or parse_quantity(name) is not None


def entity_phrase(index: FactIndex, fact: Fact) -> str:
    """Follows "for"."""
    name, sort = without_number(entity_of(fact)) if fact.kind == "keyvalue" else entity_of(fact), sort_of(index, fact)
    if is_amount(name):
        shown = index.inline(name)
        return f"{sort} {shown}" if sort else f"item {name}" if LIKE_A_CODE.fullmatch(name) else quoted(name)
    noun, words = sort.rpartition(" ")[2], name.split()
    if len(words) > 1 and (words[1].islower() or not is_noun_phrase(name) or "," in name):
        return f"the {sort} {quoted(name)}" if sort and noun not in name.casefold() else quoted(name)
    if noun in phrasings.CLASSIFIERS and noun not in name.casefold() and not any(map(str.isdigit, name)):
        return f"the {name} {sort}"
    return name


def of_entity(index: FactIndex, fact: Fact) -> str:
    """What follows the attribute to say whose it is, with the further keys of its row."""
    role, name, sort = role_of(fact), entity_of(fact), sort_of(index, fact)
    if is_owned_by_section(index, fact):
        phrase = ""
    elif fact.kind == "keyvalue":
        phrase = f" under {quoted(without_number(name))}"
    elif sort and is_amount(name) and not re.fullmatch(r"\d+|\d+(?:\.\d+){2,}", name):
        phrase = f" when the {sort} is {index.inline(name)}"
    else:
        phrase = f" for {entity_phrase(index, fact)}"
    return phrase + details_of(index, role)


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
