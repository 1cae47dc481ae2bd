"""A report as JUnit XML: the gate's conditions, then a test for each trial."""

from collections import defaultdict
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from doceval_tui.reports.escaping import legal_text
from doceval_tui.reports.model import Report
from doceval_tui.reports.trials import trial_text
from doceval_tui.store.models import Trial


def as_junit(report: Report) -> str:
    name = report.data.suite.name
    groups: dict[str, list[Element]] = defaultdict(list)
    for condition in report.decision.conditions:
        test = _element("testcase", classname=f"{name}.gate", name=condition.name, time="0")
        if not condition.met:
            test.append(_element("failure", "\n".join(condition.actions), type="gate", message=condition.detail))
        groups["gate"].append(test)
    for trial in report.data.trials:
        groups[report.case_of(trial).case_class].append(_test(report, trial))
    root = _element("testsuites", name=name, time=f"{report.data.run.seconds:.3f}")
    for group, tests in groups.items():
        suite = SubElement(root, "testsuite", name=legal_text(f"{name}.{group}"))
        suite.extend(tests)
        _count(suite, {"failures": "failure", "errors": "error", "skipped": "skipped"})
    _count(root, {"failures": "failure", "errors": "error"})
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _element(tag: str, text: str = "", **attributes: str) -> Element:
    element = Element(tag, {key: legal_text(value) for key, value in attributes.items()})
    element.text = legal_text(text) or None
    return element


def _count(parent: Element, tags: dict[str, str]) -> None:
    for attribute, tag in {"tests": "testcase", **tags}.items():
        parent.set(attribute, str(len(parent.findall(f".//{tag}"))))


def _test(report: Report, trial: Trial) -> Element:
    """An unclear verdict is a failure here: JUnit has no third word, and `skipped` would read as harmless."""
    case, suite = report.case_of(trial), report.data.suite
    test = _element(
        "testcase",
        classname=f"{suite.name}.{case.category or case.case_class}",
        name=f"{case.id} [{trial.call.id}]",
        time=f"{trial.transcript.latency or 0:.3f}",
    )
    if accepted := report.decision.accepted.get(trial.call.id):
        test.append(_element("skipped", message=f"Accepted: {accepted}"))
    elif trial.status != "pass":
        tag, text = "error" if trial.status == "error" else "failure", trial_text(suite, trial, report.data.texts)
        test.append(_element(tag, text, type=trial.status, message=trial.reason))
    return test
