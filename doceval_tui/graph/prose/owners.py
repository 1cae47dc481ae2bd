"""Names the setting that a reference only points to: `The default is 5` under `retries`."""

import re

from doceval_tui.graph.prose.language import Language

SETTING = re.compile(r"(?P<name>-{0,2}[A-Za-z][\w.-]*)(?: ?\([^()]*\))?")
CODE_LIKE = re.compile(r"^-|\w[_.]\w|[a-z][A-Z]|^[a-z]")


def with_owner(text: str, label: str, language: Language) -> str:
    setting = SETTING.fullmatch(label)
    if setting is None or not CODE_LIKE.search(setting["name"]):
        return text
    name = setting["name"]
    if found := language.match("bare_attribute", text):
        named = language.forms["wording"]["attribute_of"].format(attribute=found["attribute"], name=name)
        text = named + text[found.end() :]
    wording = language.forms["wording"]["named_setting"]
    return language.pattern("this_setting").sub(lambda this: wording.format(name=name, noun=this["noun"]), text)
