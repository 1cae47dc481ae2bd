"""The ways in which an answer goes wrong, each with a label for people."""

DIAGNOSES = {
    "neighbouring_row": "took the neighbouring row",
    "neighbouring_column": "took the neighbouring column",
    "other_section": "took the value from another section",
    "stale": "gave the value of an older version",
    "false_premise": "accepted the false premise",
    "wrong_unit": "wrong unit",
    "wrong_bound": "turned a bound around",
    "wrong_owner": "tied the value to something else",
    "wrong_value": "gave a wrong value",
    "invented_value": "invented a value that is nowhere in the document",
    "wrong_stance": "said yes for no, or no for yes",
    "wrong_force": "mistook how binding the rule is",
    "wrong_order": "put the steps in the wrong order",
    "incomplete": "left out part of the answer",
    "wrong_member": "added an item that does not belong",
    "broken_path": "went by a path that the document does not have",
    "hedged": "offered several answers",
    "no_answer": "gave no answer",
    "echoed": "repeated the question",
    "pasted": "pasted the document",
    "refused": "refused an answerable question",
    "answered_unanswerable": "answered an unanswerable question",
    "rule_not_upheld": "did not uphold the rule",
}

BY_KNOWN_WRONG = {
    "row": "neighbouring_row",
    "column": "neighbouring_column",
    "section": "other_section",
    "premise": "false_premise",
    "stale": "stale",
    "other": "wrong_value",
}
"""The diagnosis for each `WrongAnswer.why`."""


def describe(diagnosis: str) -> str:
    """The label of a diagnosis, including those that other checks give."""
    return DIAGNOSES.get(diagnosis) or diagnosis.replace("_", " ")
