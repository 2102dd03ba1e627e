"""A tournament's Undo and Redo. They change results, and never drop a bout played by hand."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from py_rules.engine.errors import TussleError
from py_rules.tournaments.played import BoutKey, PlayedBout
from py_rules.tournaments.tournament import Tournament

MOST_UNDOS = 1000


@dataclass(frozen=True)
class Edit:
    """The way to another version of a tournament: the values that are different there."""

    results: Mapping[str, str]
    cleared: Mapping[str, int]
    bouts: Mapping[BoutKey, PlayedBout]

    @classmethod
    def between(cls, start: Tournament, goal: Tournament) -> "Edit":
        results = {
            name: match.wins
            for name, match in goal.matches.items()
            if match.wins != start.matches[name].wins
        }
        cleared = {
            name: goal.cleared.get(name, 0)
            for name in {**start.cleared, **goal.cleared}
            if start.cleared.get(name, 0) != goal.cleared.get(name, 0)
        }
        bouts = {
            key: bout for key, bout in goal.bouts.items() if start.bouts.get(key, bout) != bout
        }
        return cls(results, cleared, bouts)

    def applied(self, tournament: Tournament) -> Tournament:
        return tournament.with_bouts(self.bouts).with_results(self.results, self.cleared)

    def then(self, other: "Edit") -> "Edit":
        """Return one edit that has the effect of this one followed by the other."""
        return Edit(
            {**self.results, **other.results},
            {**self.cleared, **other.cleared},
            {**self.bouts, **other.bouts},
        )


@dataclass(frozen=True)
class TournamentHistory:
    tournament: Tournament
    undos: tuple[Edit, ...] = ()
    redos: tuple[Edit, ...] = ()

    def changed(self, tournament: Tournament, *, same_undo: bool = False) -> "TournamentHistory":
        """Make a change. With `same_undo`, one Undo takes back both it and the change before."""
        way_back, undos = Edit.between(tournament, self.tournament), self.undos
        if same_undo and undos:
            way_back, undos = way_back.then(undos[-1]), undos[:-1]
        return TournamentHistory(tournament, (*undos, way_back)[-MOST_UNDOS:])

    def played_on(self, key: BoutKey, bout: PlayedBout) -> "TournamentHistory":
        """Keep a bout's latest moves. They end Redo, which might no longer fit them."""
        if self.tournament.bouts.get(key) == bout:
            return self
        return TournamentHistory(self.tournament.with_bouts({key: bout}), self.undos)

    def undone(self) -> "TournamentHistory":
        if not self.undos:
            raise TussleError("undo", "there is nothing to undo")
        earlier = self.undos[-1].applied(self.tournament)
        redos = (*self.redos, Edit.between(earlier, self.tournament))
        return TournamentHistory(earlier, self.undos[:-1], redos)

    def redone(self) -> "TournamentHistory":
        if not self.redos:
            raise TussleError("redo", "there is nothing to redo")
        later = self.redos[-1].applied(self.tournament)
        undos = (*self.undos, Edit.between(later, self.tournament))
        return TournamentHistory(later, undos, self.redos[:-1])

    def playing(self, match: str | None) -> "TournamentHistory":
        """Note which match the host has open. That is not a change to undo."""
        return replace(self, tournament=replace(self.tournament, playing=match))
