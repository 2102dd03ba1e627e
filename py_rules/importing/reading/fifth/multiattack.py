"""How many attacks a 5e Multiattack makes, and what it uses on top of them."""

import re

from py_rules.importing.reading.attack_rows import COUNT, count_of
from py_rules.importing.reading.fifth.phrases import split_sentences

_ATTACKS = re.compile(rf"({COUNT}) (?!of )(?:[a-z'-]+,? ){{0,6}}?attacks?\b")
_ALTERNATIVE = re.compile(
    rf"[:;]|-(?=one|two)|,? or (?=(?:it )?(?:makes|uses|casts|attacks)|once|twice|{COUNT})"
)
_IN_FIGURES = {
    r"\bonce\b": "1 attack",
    r"\btwice\b": "2 attacks",
    r"\bthrice\b": "3 attacks",
    rf"({COUNT}) times": r"\1 attacks",
    r"\ban? (?=(?:[a-z'-]+ ){0,3}attack\b)": "1 ",
    rf"(?<=and )({COUNT}) with\b": r"\1 attacks with",
}


def attack_count(multiattack: str) -> tuple[int, str]:
    """Return the attacks in its first routine, or 0, and the words that give them."""
    routine = re.search(r"\bmakes? ([^.]{1,200})", multiattack) or re.search(
        r"\battacks? ([^.]{1,200})", multiattack
    )
    if not routine:
        return 0, ""
    printed = _ALTERNATIVE.split(routine[0])[0]
    # In `makes three attacks, one with its bite and two with its claws`, the total comes first.
    words = re.split(rf"(?<=attacks), (?=(?:only )?{COUNT} (?:with|of) )", printed)[0]
    words = re.sub(r"\b(?:uses?|casts?) .*?(?= makes |$)", "", words)
    for pattern, figures in _IN_FIGURES.items():
        words = re.sub(pattern, figures, words)
    return sum(map(count_of, _ATTACKS.findall(words))), printed


def added_actions(multiattack: str) -> list[str]:
    """Return the actions that it uses on top of its attacks (HG13)."""
    names = []
    for sentence in split_sentences(multiattack):
        used = re.search(r"(?<!\bor )(?<!\bor it )\buses? (.*?)(?: makes |\.|$)", sentence)
        if used and not re.search(r"replace|instead|in place|alternatively", sentence):
            bare = re.sub(r"\b(?:its|either|once|twice|if .*)\b", "", used[1])
            names += [each.strip() for each in re.split(r",|\b(?:or|and)\b", bare)]
    return names
