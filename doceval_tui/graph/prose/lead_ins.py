"""Joins the items of a list to the lead-in that they complete: `Visitors must not:` and `take photographs`."""

from dataclasses import dataclass, replace

from doceval_tui.documents.model import Item
from doceval_tui.graph.prose.clauses import parse_clause
from doceval_tui.graph.prose.language import Language
from doceval_tui.graph.prose.sentence import Sentence, Setting
from doceval_tui.graph.prose.words import base_of, is_verb

UNFINISHED_ENDINGS = ("modals", "negations", "prepositions", "plural_pronouns", "adverbs")


@dataclass(frozen=True, slots=True)
class Entry:
    item: Item
    text: str
    """The item on one line, without the `and` or mark that ends it."""
    sentences: tuple[Sentence, ...]


@dataclass(frozen=True, slots=True)
class Listing:
    entries: tuple[Entry, ...]
    numbered: bool
    lead_in: Sentence | None
    setting: Setting
    nested: bool = False

    @property
    def lead(self) -> str:
        return self.lead_in.text if self.lead_in else ""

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


def under_lead_in(listing: Listing) -> list[Sentence]:
    """The sentences of the list, each as its lead-in has it read."""
    lead_in, language = listing.lead_in, listing.setting.language
    if lead_in is None or not lead_in.text.endswith(":"):
        return [sentence for entry in listing.entries for sentence in entry.sentences]
    alternative = bool(language.find("alternatives", lead_in.text)) or "or" in listing.joiner
    limits = bool(language.find("limiting_lead_in", lead_in.text))
    sentences = []
    for entry in listing.entries:
        for position, sentence in enumerate(entry.sentences):
            joined = _joined(lead_in, sentence) if position == 0 else None
            read = joined or replace(sentence, dependent=limits)
            sentences.append(replace(read, alternative=alternative, example=sentence.example or lead_in.example))
    return sentences


def _joined(lead_in: Sentence, sentence: Sentence) -> Sentence | None:
    language = sentence.language
    if sentence.label or language.match("list_condition", lead_in.text) or language.find("chosen_from", lead_in.text):
        return None
    lead = language.pattern("do_the_following").sub("", lead_in.text.rstrip(": "))
    words = without_ending(sentence.text, language)
    if language.find("wants_verb", lead) and words.partition(" ")[0].istitle():
        words = words[0].lower() + words[1:]
    clause = parse_clause(words, language)
    unfinished = is_unfinished(lead, language)
    if clause and clause.verb and (not unfinished or clause.opening or len(clause.subject.split()) < 3):
        return None
    pointer = language.find("the_following", lead)
    if pointer and (clause is None or unfinished):
        before, after = lead[: pointer.start()], lead[pointer.end() :]
    elif unfinished or _ends_in_verb(lead, language):
        before, after = lead + " ", ""
    else:
        return None
    own = len(before), len(before) + len(words)
    return replace(sentence, text=f"{before}{words}{after}.", own=own, label=lead_in.label)


def _ends_in_verb(lead: str, language: Language) -> bool:
    before, _, last_word = lead.rpartition(" ")
    if language.has("verbs", base_of(last_word, "s", language) or last_word):
        return True
    word_before = before.rpartition(" ")[2]
    return is_verb(last_word, language) and any(language.has(name, word_before) for name in UNFINISHED_ENDINGS[:2])
