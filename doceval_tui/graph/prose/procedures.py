"""`order` facts: the steps of a procedure, told apart from lists that are merely numbered."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from doceval_tui.documents.memory import immutable
from doceval_tui.documents.model import Item, ItemList, Paragraph, Text
from doceval_tui.graph.facts import Fact, Source
from doceval_tui.graph.prose.language import Language
from doceval_tui.graph.prose.lead_ins import Entry, Listing
from doceval_tui.graph.prose.sentence import Sentence, Setting
from doceval_tui.graph.prose.words import capitalised
from doceval_tui.graph.statement import Statement
from doceval_tui.values.numbers import find_quantities

PRECEDES = "precedes"
LONGEST_STEP = 400
MOST_WORDS_IN_A_STAGE = 8
MOST_PARAGRAPHS_BETWEEN = 2


@immutable
class Step:
    text: str
    source: Source
    branching: bool = False
    jumps: bool = False
    leaves: bool = False
    """It always goes on to a step that it names."""


def is_sequence(listing: Listing) -> bool:
    """Numbers alone make no sequence: the lead-in, the heading or the items have to say that one follows another."""
    language, entries, lead = listing.setting.language, listing.entries, listing.lead
    if len(entries) < 2 or any(language.match("branch", entry.text) for entry in entries):
        return False
    lead = lead if listing.introduced else ""
    if language.find("alternatives", lead) or "or" in listing.joiner or language.find("any_order", lead):
        return False
    if all(language.match("numbered_step", entry.text) for entry in entries):
        return True
    actions = _share(entries, _is_action)
    if language.find("explicit_order", lead):
        return listing.numbered or actions >= 0.5
    marks = sum(bool(language.find("sequence_mark", _whole_text(entry.item))) for entry in entries)
    if not listing.numbered:
        shows_how = bool(language.find("shows_how", lead)) and _share(entries, _is_imperative) == 1
        return (marks >= 2 and marks >= len(entries) / 2) or (shows_how and _share(entries, _is_operation) > 0.5)
    return _is_numbered_sequence(listing, lead, actions, marks)


def list_order_facts(listing: Listing) -> Iterator[Fact]:
    language = listing.setting.language
    steps = [_step(entry, listing.setting) for entry in listing.entries]
    if any(language.find("skips_others", _whole_text(entry.item)) for entry in listing.entries):
        steps = [replace(step, branching=True) for step in steps]
    title = (
        capitalised(listing.lead) if listing.lead.endswith(":") or language.find("explicit_order", listing.lead) else ""
    )
    return _order_facts(steps, listing.setting, title, listing.group)


def narrated_order_facts(paragraphs: Sequence[list[Sentence]]) -> Iterator[Fact]:
    """`First, …` and `Then …`, in one paragraph or across several with the instructions between them."""
    run: list[Sentence] = []
    idle = 0
    for paragraph in paragraphs:
        idle += 1
        if run and (idle > MOST_PARAGRAPHS_BETWEEN or not _is_nearby(run[0].setting, paragraph[0].setting)):
            yield from _narrated(run)
            run = []
        for position, sentence in enumerate(paragraph):
            if sentence.language.match("first_step", sentence.text) and not sentence.example:
                yield from _narrated(run)
                run, idle = [sentence], 0
            elif run and _goes_on(run, sentence, opens_paragraph=position == 0):
                run, idle = [*run, sentence], 0
    yield from _narrated(run)


def labelled_order_facts(labelled: Sequence[tuple[Setting, Text]]) -> Iterator[Fact]:
    """Headings or paragraphs that call themselves `Step 1`, `Step 2` and so on."""
    runs: list[tuple[Setting, list[Step]]] = []
    for setting, content in labelled:
        found = setting.language.match("numbered_step", " ".join(content.text.split()))
        if found is None or not found["step"]:
            continue
        step = Step(found["step"][:LONGEST_STEP].rstrip(".:"), setting.source(content))
        number = _counted_to(found["number"])
        if number == 1:
            above = setting.headings[:-1] if setting.section == content.text else setting.headings
            runs.append((replace(setting, headings=above), [step]))
        elif runs and number == len(runs[-1][1]) + 1:
            runs[-1][1].append(step)
    for setting, steps in runs:
        yield from _order_facts(steps, setting, "", f"{setting.document.id}#steps@{steps[0].source.start}")


def _counted_to(written: str) -> float:
    return int(written) if written.isdecimal() else sum(quantity.value for quantity in find_quantities(written.lower()))


def _is_numbered_sequence(listing: Listing, lead: str, actions: float, marks: int) -> bool:
    language, entries, section = listing.setting.language, listing.entries, listing.setting.section
    if marks >= 2 and marks >= len(entries) / 5:
        return True
    if language.find("unordered_lead_in", lead) or (
        language.find("duty", lead) and not _states_purpose(lead, language)
    ):
        return False
    if language.find("means_lead_in", lead):
        return all(language.match("attempt", entry.text) for entry in entries[:-1])
    if _is_one_sentence(listing) and not _states_purpose(lead, language):
        return False
    duties = _share(entries, _is_duty)
    if language.find("procedure_lead_in", lead) and lead.endswith(":"):
        return duties < 0.5 or actions >= 0.5
    if language.find("unordered_heading", section) and not _states_purpose(lead, language):
        return False
    if _share(entries, lambda first: bool(first.label)) > 0.5 and not language.find("procedure_heading", section):
        return False
    return duties <= 0.25 and _is_task(listing, lead, actions, marks)


def _is_task(listing: Listing, lead: str, actions: float, marks: int) -> bool:
    """Whether the items are things done once, one after another."""
    language, entries, section = listing.setting.language, listing.entries, listing.setting.section
    are_brief = len(entries) > 2 and all(entry.text.count(" ") < MOST_WORDS_IN_A_STAGE for entry in entries)
    if language.find("procedure_heading", section) and (actions >= 0.7 or are_brief):
        return True
    if language.match("purpose", lead) and _share(entries[:1], _is_operation):
        return True
    if any(language.match("time_step", entry.text) for entry in entries[1:]):
        return True
    if len(entries) == 2 and not (lead or marks):
        return False  # as often two ways to do one thing
    in_procedure = any(language.find("procedure_heading", heading) for heading in listing.setting.headings[-2:])
    if in_procedure and _share(entries, lambda first: _is_operation(first) or _is_handling(first)) >= 0.5:
        return True
    if _share(entries, _is_imperative) >= 0.6:
        is_task = _states_purpose(lead, language) or language.match("task_heading", section)
        return bool(is_task or marks) or _share(entries, _is_operation) >= 0.4
    return len(entries) > 2 and _share(entries, _is_handling) >= 0.75


def _is_one_sentence(listing: Listing) -> bool:
    """`a; b; and c` is how a standard lists requirements that all hold at once."""
    endings = [entry.item.content.text.rstrip() for entry in listing.entries[:-1]]
    return any(ending.endswith((";", f"; {listing.joiner}")) for ending in endings)


def _states_purpose(lead: str, language: Language) -> bool:
    return bool(language.match("purpose_lead_in", lead))


def _share(entries: Sequence[Entry], test: Callable[[Sentence], bool]) -> float:
    return sum(bool(entry.sentences) and test(entry.sentences[0]) for entry in entries) / len(entries)


def _is_imperative(sentence: Sentence) -> bool:
    return any(not found.clause.verb and not found.clause.negated for found in sentence.propositions[:1])


def _is_operation(sentence: Sentence) -> bool:
    """`Press the button` is done once, while `be kind` is done always."""
    clauses = [found.clause for found in sentence.propositions[:1] if not found.clause.verb]
    return any(sentence.language.match("operation", clause.predicate) for clause in clauses)


def _is_handling(sentence: Sentence) -> bool:
    """`The clerk forwards the form`: someone passes a matter on."""
    language = sentence.language
    supports = (language.forms["wording"]["does"], language.forms["wording"]["do"])
    clauses = [found.clause for found in sentence.propositions[:1] if found.clause.verb]
    clauses = [clause for clause in clauses if clause.auxiliary in supports]
    return any(not clause.negated and language.match("handling", clause.predicate) for clause in clauses)


def _is_action(sentence: Sentence) -> bool:
    """Somebody does something: `the clerk signs the form`, and not `forms are kept`."""
    if not sentence.propositions:
        return bool(sentence.label)
    clause = sentence.propositions[0].clause
    return not clause.negated and not sentence.language.has("forms_of_be", clause.auxiliary)


def _is_duty(sentence: Sentence) -> bool:
    language = sentence.language
    if language.match("warning_item", sentence.text):
        return True
    return any(
        language.match("duty", f"{found.clause.verb} {found.clause.rest}") for found in sentence.propositions[:1]
    )


def _whole_text(item: Item) -> str:
    texts = [item.content.text]
    for child in item.children:
        if isinstance(child, ItemList):
            texts += [inner.content.text for inner in child.items]
        elif isinstance(child, Paragraph):
            texts.append(child.content.text)
    return " ".join(texts)


def _step(entry: Entry, setting: Setting) -> Step:
    text = _whole_text(entry.item)
    jumps = "?" in entry.text or bool(setting.language.find("named_jump", text))
    leaves = bool(setting.language.find("closing_jump", entry.text))
    has_steps = any(isinstance(child, ItemList) and child.numbered for child in entry.item.children)
    branching = jumps or has_steps or bool(setting.language.find("jump", text))
    return Step(_shortened(entry), setting.source(entry.item.content), branching, jumps, leaves)


def _shortened(entry: Entry) -> str:
    """A long step is known by its first sentence."""
    if len(entry.text) <= LONGEST_STEP or not entry.sentences:
        return entry.text[:LONGEST_STEP]
    return " ".join(entry.item.content.text[: entry.sentences[0].last].split())[:LONGEST_STEP].rstrip(".")


def _is_nearby(start: Setting, here: Setting) -> bool:
    """In the same section, or in a sibling of a subsection."""
    return start.headings == here.headings or (len(start.headings) > 2 and start.headings[:-1] == here.headings[:-1])


def _goes_on(run: list[Sentence], sentence: Sentence, opens_paragraph: bool) -> bool:
    language = sentence.language
    if language.match("last_step", run[-1].text):
        return False
    if language.match("later_step", sentence.text):
        return True
    return opens_paragraph and _is_imperative(run[0]) and _is_imperative(sentence)


def _narrated(run: list[Sentence]) -> Iterator[Fact]:
    if len(run) < 2:
        return
    language = run[0].language
    # "First, it is cheap. Second, it is quick." counts reasons.
    if not (_is_imperative(run[0]) or any(language.match("time_step", sentence.text) for sentence in run)):
        return
    while not language.match("later_step", run[-1].text) and len(run) > 1:
        run = run[:-1]
    setting = run[0].setting
    if any(sentence.setting.headings != setting.headings for sentence in run):
        setting = replace(setting, headings=setting.headings[:-1])
    steps = [
        Step(capitalised(s.text[:LONGEST_STEP].rstrip(".:")), s.setting.source(s.content, s.first, s.last)) for s in run
    ]
    yield from _order_facts(steps, setting, "", f"{setting.document.id}#steps@{steps[0].source.start}")


def _order_facts(steps: Sequence[Step], setting: Setting, title: str, group: str) -> Iterator[Fact]:
    repeats = len({step.text.casefold() for step in steps}) < len(steps)
    scope = (*setting.headings, title[:200]) if title else setting.headings
    for position, (step, following) in enumerate(pairwise(steps)):
        branching = step.branching or bool(setting.language.find("contingent_step", following.text))
        statement = Statement(step.text, position=position, title=title, branching=branching, jumps=step.jumps)
        doubt = "the step ends by going to another" if step.leaves else ""
        doubt = "two steps of its procedure read alike" if repeats else doubt
        yield Fact(
            "order", step.text, PRECEDES, following.text, scope, step.source, group, statement=statement, doubt=doubt
        )
