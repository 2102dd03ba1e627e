"""A fight's story as Markdown."""

import re

from py_rules.melee.ruleset import AnyRuleset
from py_rules.play import views
from py_rules.play.history import History
from py_rules.play.melee import views as melee_views
from py_rules.play.melee.history import MeleeHistory
from py_rules.play.melee.shapes import MeleeView
from py_rules.play.seats import Seat
from py_rules.play.setup import Setup
from py_rules.play.shapes import View
from py_rules.play.table_rules import in_a_sentence
from py_rules.saves.items import bout_title, melee_title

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
    """Return a bout's story as the referee reads it."""
    view = views.view(history, Seat.of(history.replay.state, None))
    end = view["ending"]
    ending = ["## The end", _text(end.get("result", end["text"]))] if end else []
    return _document(bout_title(setup), setup.ruleset, view, *ending)


def melee_story(history: MeleeHistory) -> str:
    view = melee_views.view(history, Seat.of(history.state, None))
    return _document(melee_title(history), history.ruleset, view)


def _document(title: str, ruleset: AnyRuleset, view: View | MeleeView, *ending: str) -> str:
    blocks = [f"# {_text(title)}", f"{ruleset.title}, after {ruleset.credit.author}."]
    if own := in_a_sentence(ruleset, view["options"]):
        blocks.append(_text(own))
    for chapter in view["story"]:
        lines = "\n".join(f"- {_text(line['text'])}" for line in chapter["lines"])
        blocks += [f"## {chapter['title']}", lines]
    return "\n\n".join([*blocks, *ending]) + "\n"
