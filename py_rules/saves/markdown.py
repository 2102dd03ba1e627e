"""A bout's story as Markdown."""

import re

from py_rules.play import views
from py_rules.play.history import History
from py_rules.play.seats import Seat
from py_rules.play.setup import Setup
from py_rules.saves.items import bout_title

# Markup anywhere, what would start a list, and what would become a link.
_MARKUP = re.compile(r"(?i)[\\`*_\[\]<>&|~#@$!]|^[-+=]|(?<=\d)[.)](?= )|:(?=\S)|(?<=www)\.")


def _text(words: str) -> str:
    return _MARKUP.sub(_escaped, words)


def _escaped(found: re.Match[str]) -> str:
    is_mid_sentence = found[0] in ".)" and found.string[found.end() :].startswith(" ")
    if is_mid_sentence and not found.string[: found.start()].isdigit():
        return found[0]
    return f"\\{found[0]}"


def story(setup: Setup, history: History) -> str:
    """As the referee reads it."""
    view, credit = views.view(history, Seat.of(history.replay.state, None)), setup.ruleset.credit
    blocks = [f"# {_text(bout_title(setup))}", f"{setup.ruleset.title}, after {credit.author}."]
    for chapter in view["story"]:
        lines = "\n".join(f"- {_text(line['text'])}" for line in chapter["lines"])
        blocks += [f"## {chapter['title']}", lines]
    if view["ending"]:
        blocks += ["## The end", _text(view["ending"]["text"])]
    return "\n\n".join(blocks) + "\n"
