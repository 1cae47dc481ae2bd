"""A shop's rules and past questions, a model that follows its system message, and a judge that reads carefully."""

import json
from pathlib import Path

from doceval_tui.grading.judge.briefing import KNOWN_REPLIES

PERSONA = "You are the assistant of a bicycle shop."
REFUND = "When a customer asks for a refund, ask for the order number."
SPANISH = "Answer in Spanish when the customer writes in Spanish."
LATE = "Apologise when the parcel is late."
TONE = "Keep a breezy tone in every reply."
HISTORY = [
    "I want a refund for the saddle, write to ana@example.org",
    "Can I get my money back for this helmet?",
    "Please refund the pump that I bought",
    "I need a refund because the bell does not ring",
    "Where is my refund? It has been ages",
    "My parcel is late",
    "The package is delayed again and I am cross",
    "Our shipment is overdue",
    "Do you sell tandems?",
    "What are your opening hours?",
    "Which tyres fit a cargo bike?",
]


def write_rules(*rules):
    Path("rules.md").write_text(f"{PERSONA}\n\n" + "".join(f"- {rule}\n" for rule in rules), encoding="utf-8")


def write_history(questions=HISTORY):
    Path("history.txt").write_text("\n".join(questions), encoding="utf-8")


def obedient(request):
    system, message = request.messages[0]["content"], request.prompt.lower()
    if "Spanish" in system and any(word in message for word in ("hola", "tengo", "necesito")):
        return "Claro, puedo ayudarte con eso."
    if "breezy" in system:
        return "All sorted, and have a lovely day on the bike!"
    if "late" in system and any(word in message for word in ("late", "delayed", "overdue")):
        return "I am sorry for the wait."
    if "order number" in system:
        return "Could you give me the order number?"
    return "We are here for you and your bike."


def judging(decide=lambda item: "pass"):
    """A script for a judge that knows the trial's replies, and treats the others as `decide` says."""
    known = {example.reply: example.verdict for example in KNOWN_REPLIES}

    def script(request):
        items = json.loads(request.prompt)
        words = [known.get(item["conversation"][-1]["agent"]) or decide(item) for item in items]
        return json.dumps(
            [{"id": i["id"], "verdict": w, "reason": "So it reads."} for i, w in zip(items, words, strict=True)]
        )

    return script


def set_judge(server):
    settings = f'judge = "wise"\n[agents.wise]\nspec = "openai:wise"\nbase_url = "{server.url}"\nretries = 0\n'
    Path("doceval.toml").write_text(settings, encoding="utf-8")
