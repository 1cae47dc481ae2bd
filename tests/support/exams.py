"""A small document, and agents that know its answers."""

POLICY = """\
# Kiln Works Travel Policy

## Hotel caps

| City | Nightly cap | Meal cap |
|---|---|---|
| Oslo | $310 | $95 |
| Porto | $140 | $45 |
| Quito | $90 | $30 |
| Riga | $125 | $38 |

## Claims

Claims must be submitted within 30 days. Employees must not book first class.
"""


def write_policy(project, name="policy.md", text=POLICY):
    path = project.root / name
    path.write_text(text, encoding="utf-8")
    return path


def knowing(plan, wrong=lambda call: False):
    """A server's script that gives each planned call its reference reply, except where `wrong` says."""
    calls = {call["prompt"]: call for call in plan}
    return lambda request: "It is 987654." if wrong(calls[request.prompt]) else calls[request.prompt]["reference"]
