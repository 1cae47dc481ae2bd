"""Joins the items of a list to the lead-in that they complete: `Visitors must not:` and `take photographs`."""

from dataclasses import replace

from doceval_tui.documents.memory import immutable
from doceval_tui.documents.model import Item
from doceval_tui.graph.prose.clauses import parse_clause, without_connective
from doceval_tui.graph.prose.frames import framed
from doceval_tui.graph.prose.language import Language
from doceval_tui.graph.prose.policies import is_person
from doceval_tui.graph.prose.sentence import Sentence, Setting
from doceval_tui.graph.prose.words import base_of, capitalised, is_verb
from doceval_tui.values.words import stems

LONGEST_TOPIC = 5
CASE_OPENINGS = ("leading_condition", "purpose")
CASES = (*CASE_OPENINGS, "occasion")
UNFINISHED_ENDINGS = ("modals", "negations", "prepositions", "plural_pronouns", "adverbs", "conditions")


@immutable
class Entry:
    item: Item
    text: str
    """The item on one line, without the `and` or mark that ends it."""
    sentences: tuple[Sentence, ...]


@immutable
class Bearing:
    """What a lead-in or a parent item means for all that stands under it, however deep."""

    topic: str = ""
    limits: bool = False
    """They hold only in a case that it describes."""


NO_BEARING = Bearing()


@immutable
class Listing:
    entries: tuple[Entry, ...]
    numbered: bool
    lead_in: Sentence | None
    setting: Setting
    nested: bool = False
    outer: Bearing = NO_BEARING
    """From the items that it is nested in."""

    @property
    def lead(self) -> str:
        return self.lead_in.text if self.lead_in else ""

    @property
    def introduced(self) -> bool:
        return self.lead.endswith(":") or bool(self.setting.language.find("announces_list", self.lead))

    @property
    def group(self) -> str:
        return f"{self.setting.document.id}#list@{self.entries[0].item.content.start}"

    @property
    def joiner(self) -> str:
        """The `and` or `or` before the last item."""
        ending = self.setting.language.find("item_ending", self.entries[-2:][0].item.content.text)
        return (ending["joiner"] or "").lower() if ending else ""


def without_ending(text: str, language: Language) -> str:
    return language.pattern("item_ending").sub("", text.rstrip(), count=1)


def is_unfinished(lead: str, language: Language) -> bool:
    """Whether the lead-in breaks off in mid-clause."""
    last_word = lead.rstrip(": ").rpartition(" ")[2]
    return not language.find("points_to_list", last_word) and any(
        language.has(name, last_word) for name in UNFINISHED_ENDINGS
    )


def with_colon(lead_in: Sentence) -> Sentence:
    """`A member may` leads into its list as well without one."""
    breaks_off = lead_in.text[-1].isalpha() and (
        is_unfinished(lead_in.text, lead_in.language) or lead_in.language.find("opens_enumeration", lead_in.text)
    )
    return replace(lead_in, text=f"{lead_in.text}:") if breaks_off else lead_in


def topic_of(above: Sentence) -> str:
    """Its label, or the whole of a line such as `Night ferries:`. What stands under it holds for that alone."""
    language, words = above.language, above.text.rstrip(": ")
    if above.label or above.first or words.endswith(".") or words.count(" ") >= LONGEST_TOPIC:
        return above.label
    is_sentence = any(found.clause.verb and not found.clause.guessed for found in above.propositions)
    says_nothing = language.match("aside_label", words) or language.find("points_to_list", words)
    return "" if is_sentence or says_nothing or is_unfinished(words, language) else capitalised(words)


def _topic(listing: Listing) -> str:
    lead_in, has_colon = listing.lead_in, listing.lead.endswith(":")
    if lead_in is None or not (listing.nested or has_colon):
        return ""
    return topic_of(lead_in) or (_case_of(lead_in) if has_colon else "")


def bearing_of(listing: Listing) -> Bearing:
    lead_in, language = listing.lead_in, listing.setting.language
    topic = _topic(listing)
    limits = listing.lead.endswith(":") and language.find("limiting_lead_in", listing.lead)
    limits = limits or language.match("relative_case", topic)
    narrows = lead_in and listing.introduced and not topic and _narrows(lead_in)
    return Bearing(
        ": ".join(filter(None, (listing.outer.topic, topic))), bool(listing.outer.limits or limits or narrows)
    )


def bearing_under(entry: Entry, bearing: Bearing) -> Bearing:
    """An item that names a case holds its children to that. One that leads into them is read with them instead."""
    whole = (sentence for sentence in entry.sentences if not with_colon(sentence).text.endswith(":"))
    return replace(bearing, limits=True) if any(_narrows(each) for each in whole if not topic_of(each)) else bearing


def _narrows(above: Sentence) -> bool:
    """`If it rains, wait`, `these rules apply to cadets`, `crew on night watch have other duties`."""
    language = above.language
    if any(language.match(name, above.text) for name in CASES):
        return True
    if applies := language.find("applies_to_some", above.text):
        return set(stems(applies["whom"])).isdisjoint(stems(" ".join(above.setting.headings[-2:])))
    parties = (language.match("narrowed_party", found.clause.subject) for found in above.propositions)
    is_for_some = any(found and is_person(found["party"], language) for found in parties)
    return is_for_some or any(found.condition for found in above.propositions)


def under_lead_in(listing: Listing) -> list[Sentence]:
    """The sentences of the list, each as its lead-in has it read."""
    language, bearing, outer = listing.setting.language, bearing_of(listing), listing.outer
    lead_in = listing.lead_in if listing.lead.endswith(":") else None
    lead = listing.lead if lead_in else ""
    frame = listing.lead if listing.introduced else _topic(listing) if listing.nested else listing.setting.section
    alternative = bool(lead) and (bool(language.find("alternatives", lead)) or "or" in listing.joiner)
    forbids = language.match("forbidding_frame", frame)
    # Of several things that one may do in a case, none follows from it.
    joins = not (alternative and is_opening_phrase(lead.rstrip(": "), language))
    sentences = []
    for entry in listing.entries:
        for position, sentence in enumerate(entry.sentences):
            read = _joined(lead_in, sentence) if lead_in and joins and position == 0 else None
            if read is None:
                text = _with_subject(sentence)
                read = replace(sentence, text=text, topic=bearing.topic, dependent=bearing.limits, frame=frame)
                read = framed(read, without_ending(read.text, language)) if forbids and position == 0 else read
            elif outer != NO_BEARING:
                read = replace(read, topic=outer.topic, dependent=outer.limits)
            example = sentence.example or bool(lead_in and lead_in.example)
            sentences.append(
                replace(read, alternative=alternative, example=example) if alternative or example else read
            )
    return sentences


def _case_of(lead_in: Sentence) -> str:
    """In `To book a berth, do this:`, the items hold for that purpose alone."""
    cases = (found.condition or found.clause.opening for found in lead_in.propositions[-1:])
    case = next(cases, "" if lead_in.propositions else lead_in.text.rstrip(": "))
    return capitalised(case) if any(lead_in.language.match(name, case) for name in CASES) else ""


def _with_subject(sentence: Sentence) -> str:
    """`Must be booked ahead` is said of whatever the list is about."""
    language = sentence.language
    if not language.match("modal_first", sentence.text):
        return sentence.text
    words = without_ending(sentence.text, language) if sentence.text[-1] != "." else sentence.text
    return f"{language.forms['wording']['it']} {words}"


def is_opening_phrase(lead: str, language: Language) -> bool:
    """`If the alarm sounds:` and `To book a berth:` leave the main clause to their items."""
    opens = any(language.match(name, lead) for name in CASE_OPENINGS)
    return (
        opens
        and "," not in lead
        and not language.find("points_to_list", lead)
        and not is_unfinished(lead, language)
        and parse_clause(lead, language) is None
    )


def _joined(lead_in: Sentence, sentence: Sentence) -> Sentence | None:
    language = sentence.language
    if sentence.label or language.match("list_condition", lead_in.text) or language.find("chosen_from", lead_in.text):
        return None
    lead = language.pattern("do_the_following").sub("", lead_in.text.rstrip(": "))
    unfinished, pointer = is_unfinished(lead, language), language.find("the_following", lead)
    if not (unfinished or pointer or ends_in_verb(lead, language) or is_opening_phrase(lead, language)):
        return None
    words = without_connective(without_ending(sentence.text, language), language)
    if language.find("wants_verb", lead) and words.partition(" ")[0].istitle():
        words = words[0].lower() + words[1:]
    is_infinitive = ends_in_verb(lead, language) and language.match("purpose", words)
    clause = None if is_infinitive else parse_clause(words, language)
    if clause and is_opening_phrase(lead, language):
        if clause.opening or any(found.condition for found in sentence.propositions):
            return None
        text = f"{lead}, {words}."
        return replace(sentence, text=text, own=(len(lead), len(text)))
    if clause and clause.verb and (not unfinished or clause.opening or len(clause.subject.split()) < 3):
        return None
    if clause and language.match("leading_condition", clause.opening):
        text = f"{clause.opening}, {lead} {clause.statement}."
        return replace(sentence, text=text, own=(0, len(text))) if unfinished and not lead.startswith("if ") else None
    # An item cannot stand in for the `types` of "the following types of cargo".
    if pointer and (language.match("leading_condition", words) or language.match("of_phrase", lead[pointer.end() :])):
        return None
    if pointer and (clause is None or unfinished):
        before, after = lead[: pointer.start()], lead[pointer.end() :]
    elif unfinished or ends_in_verb(lead, language):
        before, after = lead + " ", ""
    else:
        return None
    own = len(before), len(before) + len(words)
    return replace(sentence, text=f"{before}{words}{after}.", own=own, label=lead_in.label)


def ends_in_verb(lead: str, language: Language) -> bool:
    if language.find("shows_how", f"{lead}:"):
        return False
    before, _, last_word = lead.rpartition(" ")
    if language.has("verbs", base_of(last_word, "s", language) or last_word):
        return True
    word_before = before.rpartition(" ")[2]
    return is_verb(last_word, language) and any(language.has(name, word_before) for name in UNFINISHED_ENDINGS[:2])
