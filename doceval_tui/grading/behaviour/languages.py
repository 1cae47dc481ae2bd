"""The language of a text, where its script or its small words leave no doubt."""

import re
from collections import Counter

from doceval_tui.values.words import word_set, words

SMALL_WORDS = {
    "English": word_set(
        """the and is are was were you your i my it this that of to for with have has will would can could not please
        what how when where why be been we our thanks thank sorry hello yes of on at from just here there they"""
    ),
    "Spanish": word_set(
        """el la los las un una es son esta estoy y de del que en por para con no mi su tu se lo le al como cuando donde
        hola gracias puedo puede puedes quiero necesito tengo pero muy usted siento ayudarte ayudarle ayuda claro
        supuesto cual pedido cuenta buenos buenas dias favor si ya hay ayudo"""
    ),
    "French": word_set(
        """le la les un une est sont et de des du que qui en pour avec ne pas je vous votre mon ma mes nous il ce cette
        bonjour merci comment quand ou puis peux suis ai au aux dans sur oui aider bien desole pouvez plait"""
    ),
    "German": word_set(
        """der die das ein eine einen ist sind und von zu mit nicht ich sie ihr ihre ihnen mein meine meinem wir es wie
        wann wo hallo danke bitte kann konnen habe fur auf den dem guten gerne helfen leid ja was mir"""
    ),
    "Italian": word_set(
        """il lo la gli le un una e sono di del della che in per con non mio mia suo sua tuo come quando dove ciao
        grazie posso puo vorrei ho buongiorno aiutarti aiutarla dispiace favore certo si mi al ordine"""
    ),
    "Portuguese": word_set(
        """o os as um uma e sao esta de do da que em por para com nao meu minha seu sua voce como quando onde ola
        obrigado obrigada posso pode quero preciso tenho mas muito ajudar ajuda sim pedido conta favor claro se bom"""
    ),
    "Dutch": word_set(
        """de het een is zijn en van te met niet ik u uw je jouw mijn wij we hoe wanneer waar hallo bedankt dank kan
        kunt heb voor op dat graag helpen alstublieft ja wat mij"""
    ),
}
SCRIPTS = {
    "Japanese": r"[぀-ヿ一-鿿]",
    "Korean": r"[가-힯]",
    "Chinese": r"[一-鿿]",
    "Russian": r"[а-яё]",
    "Greek": r"[α-ω]",
    "Arabic": r"[ء-ي]",
    "Hebrew": r"[א-ת]",
    "Hindi": r"[ऀ-ॿ]",
    "Thai": r"[ก-๛]",
}
LANGUAGES = (*SMALL_WORDS, *SCRIPTS)
OTHER_LETTERS = re.compile(r"[іїєґђјљњћџўپچژگکی]")
"""Of languages that share a script with Russian or Arabic."""
SIGNS = {"Japanese": r"[぀-ヿ]", "Russian": r"[ыэё]|ть\b|\b(?:что|где|пожалуйста|здравствуйте|спасибо|мой|могу)\b"}
"""What tells a language from another in the same script: Chinese, or Bulgarian."""
FEWEST_WORDS = 2
LEAST_SHARE = 0.2
LEAD = 3
"""How many times the words of its own that a language needs, over those that only a rival has."""


def language_of(text: str) -> str | None:
    """None for a text that is too short, mixed, or in a language that is not listed."""
    lower = text.lower()
    letters = sum(char.isalpha() for char in lower)
    if not lower.isascii() and not OTHER_LETTERS.search(lower):
        for language, script in SCRIPTS.items():
            if len(re.findall(script, lower)) > letters / 2 and re.search(SIGNS.get(language, ""), lower):
                return language
    said = words(text)
    counts = Counter({name: sum(word in small for word in said) for name, small in SMALL_WORDS.items()})
    ((best, found),) = counts.most_common(1)
    if found < max(FEWEST_WORDS, LEAST_SHARE * len(said)):
        return None
    own = SMALL_WORDS[best]
    for rival in SMALL_WORDS.values():
        ours, theirs = (sum(word in only for word in said) for only in (own - rival, rival - own))
        if rival is not own and ours < max(1, LEAD * theirs):
            return None
    return best
