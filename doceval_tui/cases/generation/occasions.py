"""How a question names a list that a phrase leads into, such as "For night crossings:"."""

import re

from doceval_tui.cases.generation.statements.voice import first_person
from doceval_tui.cases.generation.wording import quoted
from doceval_tui.graph.prose.language import english
from doceval_tui.graph.prose.lead_ins import CASES

JOINTS = {"for": "", "to": "on how "}


def guidance_for(label: str) -> str:
    """Empty for a title, which can be cited as the name of a part."""
    case = label[:1].lower() + label[1:]
    if label.istitle() or not any(english().match(name, case) for name in CASES):
        return ""
    if re.search(r'[,:?"]', case):
        return f"the list under {quoted(label)}"
    return f"the guidance {JOINTS.get(case.partition(' ')[0], 'that applies ')}{first_person(case)}"
