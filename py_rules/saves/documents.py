"""Opening any of Tussle's saved files, and packing everything into a backup."""

import re
from collections.abc import Callable, Sequence

from py_rules.engine.errors import ReplayError, TussleError
from py_rules.engine.fields import Flag, Json, Record, Rows, check
from py_rules.engine.limits import MOST_BYTES
from py_rules.engine.state import SIDES
from py_rules.games.corrections import REVISION
from py_rules.games.registry import find_ruleset
from py_rules.play.entries import compact
from py_rules.play.setup import OPTIONS, RULESET
from py_rules.saves import bout_file, roster, tournament_file
from py_rules.saves.items import Item, bout_item, counted
from py_rules.tournaments.tournament import FORMAT, Tournament

BACKUP, SETUP = "tussle-backup", "tussle-setup"
VERSION = 1

_ITEMS = Rows("items", "items", most=100_000, required=True)
_ENVELOPE = compact({"format": BACKUP, "version": VERSION, "items": []})
# A set-up may be half typed, so only its shape is checked.
_SETUP_FIELDS = (
    *(*bout_file.HEADER, RULESET, OPTIONS, Flag("is_tournament", "is_tournament")),
    Record("fighters", "fighters", tuple(Rows(side, side, required=True) for side in SIDES)),
    Record("settings", "settings"),
    Rows("entrants", "entrants", most=100_000),
)


def tournament_item(tournament: Tournament) -> Item:
    matches = tournament.matches.values()
    left = sum(not match.is_over for match in matches)
    title = f"{dict(FORMAT.choices)[tournament.format]} of {len(tournament.entrants)}"
    progress = f"Matches left: {left:,}." if left else "Finished."
    detail = f"{tournament.ruleset.title}. {progress}"
    return Item("tournament", title, detail, tournament_file.dump(tournament))


def open_bout(text: str) -> Item:
    try:
        return bout_item(*bout_file.load(text))
    except ReplayError as error:
        if error.field == "revision" or not error.story:
            raise
        document = bout_file.parse_json(text, "saved")
        if document["revision"] == REVISION:
            raise
        # It is whole, but the rules have changed since. Its story can still be read.
        return Item("bout", "A bout under earlier rules", error.story[0], text)


def _setup(text: str) -> Item:
    document = bout_file.read_document(text, SETUP, VERSION)
    check(_SETUP_FIELDS, document)
    for index, entrant in enumerate(Rows("entrants", "", most=100_000, default=[]).get(document)):
        Record("sheet", f"entrants[{index}]", required=True).get(entrant)
    ruleset = find_ruleset(RULESET.get(document))
    title = f"Set-up and house tables: {ruleset.title}"
    return Item(
        "setup", title, "The ones here are set aside under Saved.", text, f"setup/{ruleset.id}"
    )


_READERS: dict[str, Callable[[str], Item]] = {
    bout_file.FORMAT: open_bout,
    tournament_file.NAME: lambda text: tournament_item(tournament_file.load(text)),
    roster.FORMAT: lambda text: roster.roster_item(roster.load(text)),
    SETUP: _setup,
}


def format_of(text: str) -> str | None:
    """Found without parsing, so that a cut-off file is still known for what it was."""
    found = re.search(r'(?<!\\)"format"\s*:\s*"(tussle-[a-z-]{1,30})"', text)
    return found[1] if found and text.lstrip().startswith(("{", "//")) else None


def open_items(text: str) -> list[Item]:
    """All that a saved file holds. If any of it is damaged, none of it is opened."""
    if bout_file.parse_json(text, "saved").get("format") != BACKUP:
        return [_open_item(text)]
    document = bout_file.read_document(text, BACKUP, VERSION)
    check((*bout_file.HEADER, _ITEMS), document)
    items = []
    for number, raw in enumerate(_ITEMS.get(document), 1):
        try:
            items.append(_open_item(compact(raw)))
        except TussleError as error:
            raise TussleError(f"items[{number - 1}].{error.field}", error.problem) from None
    return items


def _open_item(text: str) -> Item:
    read = _READERS.get(str(bout_file.parse_json(text, "saved").get("format")))
    if read is None:
        raise TussleError("format", "this Tussle does not know it; a newer one may have saved it")
    return read(text)


def backup(texts: Sequence[str]) -> Json:
    """In as many files as keep each small enough to import."""
    parts: list[list[str]] = [[]]
    room, left_out = MOST_BYTES, 0
    for text in texts:
        try:
            whole = compact(bout_file.parse_json(_open_item(text).text, "saved"))
        except TussleError:
            left_out += 1
            continue
        if parts[-1] and len(whole) + len(_ENVELOPE) >= room:
            parts, room = [*parts, []], MOST_BYTES
        parts[-1].append(whole)
        room -= len(whole) + 1
    note = f"Left out, as this Tussle cannot open them: {counted(left_out, 'saved item')}."
    return {
        "files": [f"{_ENVELOPE[:-2]}{','.join(part)}]}}" for part in parts],
        "note": note if left_out else "",
    }
