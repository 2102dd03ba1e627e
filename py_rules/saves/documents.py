"""Opening any of Tussle's saved files, and packing everything into a backup."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal, TypedDict, TypeVar, cast

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Flag, Json, Record, Rows, Values, check
from py_rules.engine.house_rules import HouseRuleError, MissingRuleError
from py_rules.engine.limits import MOST_BYTES
from py_rules.engine.prose import capitalised, plural
from py_rules.engine.state import SIDES
from py_rules.games.registry import RULESETS, find_ruleset
from py_rules.play import table_rules
from py_rules.play.entries import compact
from py_rules.play.setup import OPTIONS, RULESET
from py_rules.saves import bout_file, melee_file, roster, table_rules_file, tournament_file
from py_rules.saves.house_rules import HOUSE_RULE, naming
from py_rules.saves.items import DATES, LAST_DATE, Item, bout_item, melee_item
from py_rules.saves.reading import HEADER, parse_json, read_document, upgraded
from py_rules.tournaments.history import TournamentHistory
from py_rules.tournaments.tournament import FORMAT

T = TypeVar("T")

BACKUP, SETUP = "tussle-backup", "tussle-setup"
BACKUP_VERSION, SETUP_VERSION = 2, 1

_ITEMS = Rows("items", "items", most=100_000, required=True)
_ROOM_FOR_DATE = len(f"{LAST_DATE},")
# A set-up may be half typed, so only its shape is checked.
_SETUP_FIELDS = (
    *HEADER, RULESET, HOUSE_RULE, OPTIONS, Flag("is_tournament", "is_tournament"),
    Record("fighters", "fighters", tuple(Rows(side, side, required=True) for side in SIDES)),
    Record("settings", "settings"),
    Rows("entrants", "entrants", most=100_000),
)  # fmt: skip


def tournament_item(history: TournamentHistory) -> Item:
    tournament = history.tournament
    matches = tournament.matches.values()
    left = sum(not match.is_over for match in matches)
    title = f"{dict(FORMAT.choices)[tournament.format]} of {len(tournament.entrants)}"
    progress = f"Matches left: {left:,}." if left else "Finished."
    detail = f"{tournament.ruleset.title}. {progress}"
    return Item("tournament", title, detail, tournament_file.dump(history))


def open_fight(text: str) -> Item:
    """Open what a link holds: a melee, or else a bout."""
    return _read(
        melee_file.FORMAT if format_of(text) == melee_file.FORMAT else bout_file.FORMAT, text
    )


def _setup(text: str) -> Item:
    document = read_document(text, SETUP, SETUP_VERSION)
    check(_SETUP_FIELDS, document)
    for index, entrant in enumerate(Rows("entrants", "", most=100_000, default=[]).get(document)):
        Record("sheet", f"entrants[{index}]", required=True).get(entrant)
    # A set-up holds no play, so it is kept whether or not its house rule is loaded.
    name = title = RULESET.get(document)
    if name in RULESETS or HOUSE_RULE.find(document) is None:
        ruleset = find_ruleset(name)
        name, title = ruleset.id, ruleset.title
    title = f"Set-up and house tables: {title}"
    return Item("setup", title, "The ones here are set aside under Saved.", text, f"setup/{name}")


_READERS: dict[str, Callable[[str], Item]] = {
    bout_file.FORMAT: lambda text: bout_item(*bout_file.load(text)),
    melee_file.FORMAT: lambda text: melee_item(melee_file.load(text)),
    tournament_file.NAME: lambda text: tournament_item(tournament_file.load(text)),
    roster.FORMAT: lambda text: roster.roster_item(roster.load(text)),
    SETUP: _setup,
    table_rules.FORMAT: lambda text: table_rules_file.item(table_rules_file.load(text)),
}


def format_of(text: str) -> str | None:
    """Return a file's format without parsing it, so that a cut-off file is still recognised."""
    found = re.search(r'(?<!\\)"format"\s*:\s*"(tussle-[a-z-]{1,30})"', text)
    return found[1] if found and text.lstrip().startswith(("{", "//")) else None


def _add_dates(backup: Values) -> Json:
    return {**backup, DATES.name: [None] * len(_ITEMS.get(backup))}


_BACKUP_MIGRATIONS = (_add_dates,)


def open_items(text: str) -> list[Item]:
    """Return all that a saved file holds. If any of it is damaged, none of it is opened."""
    if parse_json(text, "saved").get("format") != BACKUP:
        return [_open_item(text)]
    document = upgraded(read_document(text, BACKUP, BACKUP_VERSION), _BACKUP_MIGRATIONS)
    check((*HEADER, _ITEMS, DATES), document)
    if not _ITEMS.get(document):
        raise TussleError("saved", "is an empty backup: nothing had been saved when it was made")
    items = []
    for index, (raw, date) in enumerate(_dated(_ITEMS.get(document), DATES.get(document))):
        try:
            items.append(replace(_open_item(compact(raw)), saved_at=date))
        except TussleError as error:
            raise TussleError(f"items[{index}].{error.field}", error.problem) from None
    return items


def _dated(items: Sequence[T], dates: Sequence[int | None]) -> list[tuple[T, int | None]]:
    if len(dates) != len(items):
        raise DATES.error(f"must hold a date or null for each of {plural(len(items), 'item')}")
    return list(zip(items, dates, strict=True))


def _open_item(text: str) -> Item:
    name = str(parse_json(text, "saved").get("format"))
    if name not in _READERS:
        raise TussleError("format", "this Tussle does not know it; a newer one may have saved it")
    return _read(name, text)


def _read(name: str, text: str) -> Item:
    """Open a file. A fight whose house rule is missing or faulty is kept as it is, with a note."""
    try:
        return _READERS[name](text)
    except MissingRuleError as error:
        file, note = error.needed.file, f"{capitalised(error.problem)}."
    except HouseRuleError as error:
        file, note = error.file, str(error)
    kind = cast("Literal['bout', 'melee', 'tournament']", name.removeprefix("tussle-"))
    return Item(kind, f"{kind.capitalize()} under {file}", note, text)


def adopted(text: str) -> str:
    """Return a save that names the loaded version of its house rule, in place of an older one.

    What has happened stays as it was told, and play goes on under the new version.
    """
    document = parse_json(text, "saved")
    # A shared table's record holds its fight as text.
    inner = document.get("melee") or document.get("bout")
    fight = parse_json(inner, "saved") if inner else document
    old = HOUSE_RULE.find(fight)
    if old is None or not re.fullmatch(r"[0-9a-f]{64}", old["hash"]):
        raise TussleError("saved", "was not played under a house rule")
    new = naming(find_ruleset(RULESET.get(fight))).get(HOUSE_RULE.name, old)
    changed = text.replace(old["hash"], new["hash"])
    _READERS.get(str(fight.get("format")), _open_item)(
        str(inner).replace(old["hash"], new["hash"]) if inner else changed
    )
    return changed


class Backup(TypedDict):
    files: list[str]
    note: str


def backup(texts: Sequence[str], dates: Sequence[int | None] | None) -> Backup:
    """Pack saved texts and their dates into as many files as keep each small enough to import."""
    parts: list[list[tuple[str, int | None]]] = [[]]
    whole_room = MOST_BYTES - len(_backup_file([]))
    room, left_out = whole_room, 0
    for text, date in _dated(texts, [None] * len(texts) if dates is None else dates):
        try:
            whole = compact(parse_json(_open_item(text).text, "saved"))
        except TussleError:
            left_out += 1
            continue
        size = len(whole) + 1 + _ROOM_FOR_DATE
        if parts[-1] and size > room:
            parts, room = [*parts, []], whole_room
        parts[-1].append((whole, date))
        room -= size
    note = f"Left out, as this Tussle cannot open them: {plural(left_out, 'saved item')}."
    return {"files": [_backup_file(part) for part in parts], "note": note if left_out else ""}


def _backup_file(items: Sequence[tuple[str, int | None]]) -> str:
    head = {"format": BACKUP, "version": BACKUP_VERSION, DATES.name: [date for _, date in items]}
    return f'{compact(head)[:-1]},"items":[{",".join(text for text, _ in items)}]}}'
