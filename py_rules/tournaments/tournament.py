"""A tournament is its draw and the winners of its bouts. All else follows from those."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple, cast

from py_rules.engine.errors import TussleError, inside
from py_rules.engine.fields import Flag, Json, Rows, Select, Text, Values, check
from py_rules.engine.prose import quoted
from py_rules.engine.state import SIDES, Fighter
from py_rules.games.registry import find_ruleset
from py_rules.melee.procedure import AnyState
from py_rules.melee.ruleset import AnyRuleset
from py_rules.play.setup import Setup, distinct, read_options
from py_rules.sheets.sheet import SheetField
from py_rules.tournaments import draws
from py_rules.tournaments.draws import Fixture, From, Place
from py_rules.tournaments.played import BoutKey, PlayedBout

MOST_ENTRANTS = 256

FORMAT = Select(
    "format",
    "Format",
    (
        ("single-elimination", "Single elimination"),
        ("double-elimination", "Double elimination"),
        ("round-robin", "Round robin"),
        ("teams", "Teams"),
    ),
    default="single-elimination",
)
BEST_OF = Select(
    "best_of",
    "Each match",
    (("1", "One bout"), *((str(n), f"Best of {n}") for n in range(3, 16, 2))),
    default="1",
)
SHUFFLE = Flag("shuffle", "Draw lots for the seeding", default=False)
SETTINGS = (FORMAT, BEST_OF, SHUFFLE)
_TEAM = Text("team", "Team", 40)
ENTRANTS = Rows(
    "entrants",
    "Entrants",
    (SheetField("sheet", "Entrant", required=True), _TEAM),
    MOST_ENTRANTS,
    required=True,
)


class Match(NamedTuple):
    """A fixture, with its entrants and its score so far."""

    fixture: Fixture
    entrants: tuple[int | None, int | None]
    """`None` for a bye, or for a place that is not settled."""
    is_settled: bool
    """Whether both places are filled, by an entrant or a bye."""
    wins: str = ""
    """The winning side of each bout so far, such as `aba`."""
    is_over: bool = False
    winner: int | None = None
    loser: int | None = None

    @property
    def id(self) -> str:
        return self.fixture.id

    @property
    def is_due(self) -> bool:
        return self.is_settled and not self.is_over


@dataclass(frozen=True)
class Tournament:
    ruleset: AnyRuleset
    options: Json
    format: str
    best_of: int
    entrants: tuple[Json, ...]
    fighters: tuple[Fighter, ...]
    matches: Mapping[str, Match]
    """Each match comes after the matches that it waits for."""
    playing: str | None = None
    """The match whose bout the host has open."""
    bouts: Mapping[BoutKey, PlayedBout] = field(default_factory=dict)
    """Every bout that was played by hand, whether or not it counts now."""
    cleared: Mapping[str, int] = field(default_factory=dict)
    """By match, how many times it was cleared. Its bouts from before then do not count."""

    @classmethod
    def draw(
        cls, ruleset_id: str, options: Values, settings: Values, entrants: list[Json], rng: Random
    ) -> "Tournament":
        ruleset = find_ruleset(ruleset_id)
        if ruleset.tournament_options is None:
            raise TussleError("ruleset", f"{ruleset.id} cannot be played as a tournament")
        options = read_options(ruleset, {**options, **ruleset.tournament_options})
        check(SETTINGS, settings)
        if len(entrants) < 2:
            raise ENTRANTS.error("there must be at least two")
        named: list[tuple[Json, Fighter]] = []
        for index, entrant in enumerate(entrants):
            with inside(f"entrants[{index}].sheet"):
                sheet = distinct(entrant["sheet"], (fighter.name for _, fighter in named))
                fighter = ruleset.fighter(sheet, str(index), SIDES[0], options)
            named.append((entrant | {"sheet": sheet}, fighter))
        if SHUFFLE.get(settings):
            rng.shuffle(named)
        seeded, fighters = zip(*named, strict=True)
        format_name, best_of = FORMAT.get(settings), int(BEST_OF.get(settings))
        matches = {
            each.id: Match(each, (None, None), is_settled=False)
            for each in _fixtures(format_name, seeded)
        }
        return cls(ruleset, options, format_name, best_of, seeded, fighters, matches).with_results(
            {}
        )

    def name(self, entrant: int) -> str:
        return self.fighters[entrant].name

    def _match(self, fixture: Fixture, wins: str, earlier: Mapping[str, Match]) -> Match:
        sources = [earlier[each.fixture] for each in fixture.places if isinstance(each, From)]
        a, b = _entrant(fixture.places[0], earlier), _entrant(fixture.places[1], earlier)
        if not all(source.is_over for source in sources):
            return Match(fixture, (a, b), is_settled=False)
        if fixture.is_rematch and a == sources[0].entrants[0]:
            b = None
        if a is None or b is None:
            return Match(
                fixture, (a, b), is_settled=True, is_over=True, winner=b if a is None else a
            )
        side = self.decided(wins)
        winner, loser = {"a": (a, b), "b": (b, a), None: (None, None)}[side]
        return Match(fixture, (a, b), True, wins, side is not None, winner, loser)  # noqa: FBT003

    def decided(self, wins: str) -> str | None:
        return next((side for side in SIDES if 2 * wins.count(side) > self.best_of), None)

    def match(self, name: str) -> Match:
        if name not in self.matches:
            raise TussleError("match", f"there is no match {quoted(name)}")
        return self.matches[name]

    def due(self, name: str) -> Match:
        match = self.match(name)
        if not match.is_due:
            raise TussleError(
                "match", "is over" if match.is_over else "is waiting for an earlier one"
            )
        return match

    def setup(self, match: Match) -> Setup:
        sheets = (self.entrants[each]["sheet"] for each in match.entrants if each is not None)
        return Setup.read(self.ruleset.id, dict(zip(SIDES, sheets, strict=True)), self.options)

    def opening_state(self, pair: tuple[int, int]) -> AnyState:
        """Return the start of a bout between two entrants, for play that keeps no log."""
        fighters = [
            replace(self.fighters[each], side=side) for side, each in zip(SIDES, pair, strict=True)
        ]
        hit_points = {each.id: each.hit_points for each in fighters}
        by_id = {each.id: each for each in fighters}
        position = self.ruleset.begin(fighters)
        return self.ruleset.state_type(self.options, by_id, hit_points, position)

    def won_by_hand(self, match: Match, number: int) -> str | None:
        """Return the side that won a bout which was played, whether or not it is in the score."""
        played = self.bouts.get(self.bout_key(match, number)) if self.bouts else None
        return played and played.winner

    def bout_key(self, match: Match, number: int) -> BoutKey:
        pair = cast("tuple[int, int]", match.entrants)
        return BoutKey(match.id, self.cleared.get(match.id, 0), pair, number)

    def next_bout(self, match: Match) -> BoutKey:
        return self.bout_key(match, len(match.wins) + 1)

    def is_under_way(self, key: BoutKey) -> bool:
        match = self.matches[key.match]
        return match.is_due and key == self.next_bout(match)

    def counted_for(self, key: BoutKey) -> str | None:
        """Return the side that was given this bout in its match's score, if one was."""
        match = self.matches[key.match]
        is_counted = key == self.bout_key(match, key.number) and key.number <= len(match.wins)
        return match.wins[key.number - 1] if is_counted else None

    def with_bouts(self, bouts: Mapping[BoutKey, PlayedBout]) -> "Tournament":
        return replace(self, bouts={**self.bouts, **bouts})

    def with_results(
        self, results: Mapping[str, str], cleared: Mapping[str, int] | None = None
    ) -> "Tournament":
        """Return the tournament with new scores for some matches, and new counts of clearings."""
        matches = dict(self.matches)
        for name, match in self.matches.items():
            # A league's thousands of other matches wait for nothing, and stay as they are.
            if name in results or not match.is_settled or isinstance(match.fixture.places[0], From):
                matches[name] = self._match(match.fixture, results.get(name, match.wins), matches)
        counts = {name: n for name, n in {**self.cleared, **(cleared or {})}.items() if n}
        changed = replace(self, matches=matches, cleared=counts)
        playing = self.playing
        if playing and not changed.is_under_way(self.next_bout(self.matches[playing])):
            playing = None
        bouts = {
            k: bout for k, bout in self.bouts.items() if bout.is_begun or changed.is_under_way(k)
        }
        return replace(changed, playing=playing, bouts=bouts)

    def awarding(self, name: str, side: str) -> "Tournament":
        """Give one bout of a match to a side."""
        return self.with_results({name: self.due(name).wins + side})

    def clearing(self, name: str) -> "Tournament":
        """Wipe a match's result, and every result that depended on it."""
        if not self.match(name).wins:
            raise TussleError("match", "has no result to clear")
        wiped = {name: ""}
        for fixture in (match.fixture for match in self.matches.values()):
            if any(isinstance(each, From) and each.fixture in wiped for each in fixture.places):
                wiped[fixture.id] = ""
        # Otherwise a cleared bout would be offered again, already won.
        counts = {k.match: self.cleared.get(k.match, 0) + 1 for k in self.bouts if k.match in wiped}
        return self.with_results(wiped, counts)


def _entrant(place: Place, earlier: Mapping[str, Match]) -> int | None:
    if not isinstance(place, From):
        return place
    return earlier[place.fixture].winner if place.is_winner else earlier[place.fixture].loser


def teams_of(entrants: Sequence[Json]) -> dict[str, list[int]]:
    """Return each team's members, under the first spelling of its name."""
    spellings: dict[str, str] = {}
    teams: dict[str, list[int]] = {}
    for index, entrant in enumerate(entrants):
        if "team" not in entrant:
            problem = f"{entrant['sheet']['name']} needs one"
            raise TussleError(f"entrants[{index}].team", problem, label=_TEAM.label)
        name = spellings.setdefault(entrant["team"].casefold(), entrant["team"])
        teams.setdefault(name, []).append(index)
    return teams


def _fixtures(format_name: str, entrants: Sequence[Json]) -> list[Fixture]:
    if format_name != "teams":
        draw = {
            "single-elimination": draws.single_elimination,
            "double-elimination": draws.double_elimination,
            "round-robin": draws.round_robin,
        }[format_name]
        return draw(len(entrants))
    teams = teams_of(entrants)
    if len(teams) < 2:
        raise ENTRANTS.error("there must be at least two teams")
    return draws.team_league(list(teams.values()))
