"""A YAML or JSON rule file as text. Keys are kept, since `never:` or `when:` is half of the rule under it."""

from collections.abc import Iterator
from pathlib import Path

from doceval_tui.cases.yaml_form.nodes import Mistake, Node, parse
from doceval_tui.errors import InputError
from doceval_tui.golden import phrases


def data_as_text(text: str, path: Path) -> str:
    try:
        root = parse(text)
    except Mistake as mistake:
        raise InputError(f"{path}, line {mistake.line}: {mistake}") from None
    return "\n\n".join(_paragraphs(root, ())) if root else ""


def _paragraphs(node: Node, keys: tuple[str, ...]) -> Iterator[str]:
    if isinstance(node.value, list):
        for item in node.value:
            yield from _paragraphs(item, keys)
    elif isinstance(node.value, dict):
        named = {" ".join(key.replace("_", " ").split()): item for key, item in node.value.items()}
        condition = next((key for key, item in named.items() if _is_condition(key, item)), None)
        keys += (f"When {str(named.pop(condition).value).strip()}",) if condition and len(named) > 1 else ()
        for key, item in named.items():
            if not phrases.KEY_OF_NO_RULE.fullmatch(key):
                yield from _paragraphs(item, keys if phrases.KEY_OF_ANY_RULE.fullmatch(key) else (*keys, key))
    elif "\n" in (text := node.value.strip()):
        yield f"# {', '.join(keys)}\n\n{text}" if keys else text
    elif not node.is_null:
        yield f"- {': '.join((*keys, text))}" if keys else text


def _is_condition(key: str, item: Node) -> bool:
    return isinstance(item.value, str) and bool(phrases.KEY_OF_CONDITION.fullmatch(key))
