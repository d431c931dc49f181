"""What can be done to a tournament. Each action changes the `Tournament` that it is given."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from damka.errors import ConflictError
from damka.rules import RulesError

from . import round_robin, swiss
from .tournament import (
    Attendance,
    Leg,
    Pairing,
    Player,
    Result,
    Round,
    System,
    TieBreak,
    Tournament,
)

MOST_PLAYERS: dict[System, int] = {"swiss": 400, "round-robin": 40}
MOST_PLAYERS_ONLINE = 128
MOST_SWISS_ROUNDS = 20

USUAL_TIE_BREAKS: dict[System, list[TieBreak]] = {
    "swiss": ["buchholz", "buchholz-median", "wins", "direct"],
    "round-robin": ["direct", "wins", "shmulyan"],
}


def enter(tournament: Tournament, name: str, profile_id: int | None, key: str | None) -> None:
    """Add a player. One who comes late scores nothing for the rounds of a Swiss that they missed,
    and in a round robin still meets everybody."""
    most = MOST_PLAYERS[tournament.system]
    most = min(most, MOST_PLAYERS_ONLINE) if tournament.online else most
    if len(tournament.players) >= most:
        message = f"A tournament of this kind takes at most {most} players."
        raise RulesError(message, "too_many_players", most=most)
    is_late = bool(tournament.rounds)
    is_all_paired = is_late and len(tournament.rounds) == tournament.length
    if tournament.status == "finished" or (is_all_paired and tournament.system == "swiss"):
        raise ConflictError("The tournament has no rounds left to play.", "no_more_rounds")
    tournament.last_player_id += 1
    player = Player(tournament.last_player_id, name, profile_id, key, is_late=is_late)
    tournament.players.append(player)


def fit_length(tournament: Tournament) -> None:
    """After entries, a round robin needs more rounds."""
    if tournament.system == "round-robin":
        tournament.length = round_robin.length_of(tournament)


def remove(tournament: Tournament, player_id: int) -> None:
    """Strike a player off the list, before the first round."""
    player = tournament.player(player_id)
    if tournament.rounds:
        raise ConflictError("Play has begun, so a player can only withdraw.", "tournament_begun")
    _require_two(len(tournament.players) - 1)
    tournament.players.remove(player)
    most = round_robin.rounds_for(len(tournament.players))
    tournament.length = min(tournament.length, most)


def set_attendance(tournament: Tournament, player_id: int, attendance: Attendance) -> None:
    """It holds from the next round that is paired."""
    if attendance == "excused" and tournament.system != "swiss":
        raise RulesError("Only in a Swiss can a player be excused from a round.", "not_swiss")
    tournament.player(player_id).attendance = attendance


def forget(tournament: Tournament, profile_id: int) -> None:
    """A player has deleted their profile. Their results stay, without their name."""
    if player := tournament.player_of(profile_id):
        player.name, player.attendance = f"#{player.id}", "withdrawn"
        player.profile_id = player.key = None
        while sum(each.name == player.name for each in tournament.players) > 1:
            player.name = f"#{player.name}"


def plan_rounds(tournament: Tournament, wanted: int | None) -> None:
    """Set the length of a new tournament. A round robin has all the rounds that it needs."""
    players = len(tournament.players)
    _require_two(players)
    # Enough for one player alone to win every game, and two more for the places behind.
    usual = min((players - 1).bit_length() + 2, max(players // 2, 3), _most_rounds(tournament))
    set_length(tournament, wanted or usual)
    fit_length(tournament)


def set_length(tournament: Tournament, length: int) -> None:
    """With the number of the last paired round, this ends a tournament early."""
    paired, most = len(tournament.rounds), _most_rounds(tournament)
    if length > max(most, paired):
        players = len(tournament.players)
        message = f"{players} players can play at most {most} rounds, not {length}."
        raise RulesError(message, "too_many_rounds", players=players, most=most)
    if length < paired:
        raise ConflictError(f"{paired} rounds are paired already.", "rounds_paired", paired=paired)
    tournament.length = length


def pair(tournament: Tournament, number: int, now: datetime) -> None:
    """Pair a round, unless that has been done."""
    paired = len(tournament.rounds)
    if number <= paired:
        return
    if number > tournament.length:
        message = f"The tournament has only {tournament.length} rounds."
        raise ConflictError(message, "no_more_rounds")
    if number > paired + 1:
        raise ConflictError(f"Pair round {paired + 1} first.", "round_skipped", next=paired + 1)
    is_swiss = tournament.system == "swiss"
    # Over the board, a round robin may go on while a game is put off.
    for earlier, each in enumerate(tournament.rounds if is_swiss or tournament.online else [], 1):
        if not each.is_over:
            message = f"Round {earlier} still has games without a result."
            raise ConflictError(message, "round_unfinished", round=earlier)
    pairs = (swiss if is_swiss else round_robin).next_round(tournament)
    legs = 1 if tournament.format == "single" else 2
    new = Round([Pairing([Leg(w, b), Leg(b, w)][:legs]) for w, b in pairs], now)
    seated = {player for two in pairs for player in two}
    for player in tournament.players:
        if player.attendance == "excused":
            new.excused.append(player.id)
            player.attendance = "playing"
        elif player.attendance == "playing" and player.id not in seated:
            new.free.append(player.id)
    for board in new.boards:
        for leg in board.legs:
            leg.result = _default_of(tournament, leg)
    tournament.rounds.append(new)
    tournament.next_round_at = None


def unpair(tournament: Tournament, number: int) -> None:
    """Take back the latest round's pairing, so that it can be made again."""
    if number > len(tournament.rounds):
        return
    last = tournament.rounds[-1]
    legs = [leg for board in last.boards for leg in board.legs]
    if number < len(tournament.rounds) or any(leg.was_played or leg.game_id for leg in legs):
        message = "Only the latest round can be taken back, before any of its games is played."
        raise ConflictError(message, "round_begun")
    tournament.rounds.pop()
    for player in tournament.players:
        player.is_late &= bool(tournament.rounds)
        if player.id in last.excused and player.attendance == "playing":
            player.attendance = "excused"
    fit_length(tournament)


def set_result(tournament: Tournament, where: tuple[int, int, int], result: Result | None) -> None:
    """The organiser's word, which also corrects a result. Later pairings stay as they are."""
    if result is None and tournament.online:
        message = "An online game can be given another result, but not none."
        raise ConflictError(message, "result_needed")
    tournament.leg(*where).result = result


def note_game(tournament: Tournament, where: tuple[int, int, int], result: Result) -> None:
    """An online game has ended. Whoever did not come to a first game loses the second too."""
    leg, last = tournament.leg(*where), tournament.round(where[0]).boards[where[1] - 1].legs[-1]
    if leg.result is None:
        leg.result = result
        if not leg.was_played and last.result is None:
            last.result = _absent(not leg.points_of(last.white), not leg.points_of(last.black))


def games_to_start(tournament: Tournament) -> Iterator[tuple[tuple[int, int, int], Leg]]:
    """The online games whose turn has come. A second game waits for the first."""
    for (number, place, game), leg in tournament.legs() if tournament.online else ():
        is_next = game == 1 or tournament.leg(number, place, game - 1).result
        if is_next and not leg.result and not leg.game_id:
            yield (number, place, game), leg


def settle(tournament: Tournament, now: datetime) -> None:
    """After any change: a player who has left loses the games still to start, and the pause before
    the next online round begins with the last result."""
    for _, leg in games_to_start(tournament):
        leg.result = _default_of(tournament, leg)
    pause = tournament.online.pause if tournament.online else None
    is_between = 0 < len(tournament.rounds) < tournament.length and tournament.rounds[-1].is_over
    if pause is None or not is_between:
        tournament.next_round_at = None
    elif tournament.next_round_at is None:
        tournament.next_round_at = now + timedelta(seconds=pause)


def due_at(tournament: Tournament, now: datetime) -> datetime | None:
    """When a server should look at it unasked, to start games or the next round."""
    return now if any(games_to_start(tournament)) else tournament.next_round_at


def _default_of(tournament: Tournament, leg: Leg) -> Result | None:
    white, black = tournament.player(leg.white), tournament.player(leg.black)
    return _absent(white.attendance == "withdrawn", black.attendance == "withdrawn")


def _absent(white: bool, black: bool) -> Result | None:
    if white:
        return "both-absent" if black else "white-absent"
    return "black-absent" if black else None


def _most_rounds(tournament: Tournament) -> int:
    if tournament.system == "round-robin":
        return round_robin.length_of(tournament)
    return min(MOST_SWISS_ROUNDS, round_robin.rounds_for(len(tournament.players)))


def _require_two(players: int) -> None:
    if players < 2:
        raise RulesError("A tournament needs at least two players.", "too_few_players")
