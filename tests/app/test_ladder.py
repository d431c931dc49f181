"""Ratings, beaten opponents and clocks in games against the computer, with no server."""

import pytest

from damka.app import (
    accounts,
    computer,
    expiry,
    game_changes,
    games,
    ladder,
    library,
    progress,
    reviews,
)
from damka.app.context import Task
from damka.coach import Verdict
from damka.play import actions
from damka.play.clock import Clock
from damka.rules import RulesError
from damka.store import export


@pytest.fixture
def anna(app):
    return accounts.new_guest(app).profile


class Sitting:
    """A Russian game in which the test also makes the computer's moves."""

    def __init__(self, app, profile, opponent="computer", **options):
        self.app, self.profile = app, profile
        self.id = games.start(app, profile, opponent, "russian", **options).id

    @property
    def game(self):
        return game_changes.load(self.app, self.id)

    def do(self, use_case, *arguments, **options):
        return use_case(self.app, self.profile, self.id, *arguments, **options)

    def play(self, *moves):
        for move in moves:
            game = self.game
            if game.awaits() == "reply":
                computer.store_reply(self.app, game, game.board().parse(move))
            else:
                self.do(games.move, len(game.moves) + 1, move)
        return self

    def judge(self, grade):
        game = self.game
        stored = self.app.engines.run(lambda task: computer.find_verdict(task, game, None))
        verdict = Verdict.from_json(stored.to_json() | {"grade": grade})
        computer.store_verdict(self.app, game, verdict)

    def win(self):
        game_changes.change(self.app, self.id, lambda g, now: actions.resign(g, "black", now))

    def seconds(self):
        clock = self.do(games.view).clock
        return clock.white_ms / 1000, clock.black_ms / 1000


def standing(app, profile, variant="russian"):
    return ladder.view(app, profile, variant)


def beaten(app, profile):
    return [each.level for each in standing(app, profile).opponents if each.beaten]


def finish(app, profile, level, *, won):
    sitting = Sitting(app, profile, level=level).play("c3-d4")
    sitting.win() if won else sitting.do(games.resign)
    return sitting


def test_a_newcomer_has_no_rating_and_starts_at_the_bottom(app, anna):
    seen = standing(app, anna)
    assert (seen.rating, seen.history, seen.next, beaten(app, anna)) == (None, [], "level-1", [])
    assert [each.rung for each in seen.opponents[:12]] == list(range(1, 13))


def test_a_win_raises_the_rating_of_that_player_and_rule_set_alone(app, anna):
    finish(app, anna, "amateur", won=True)
    lost = finish(app, anna, "level-6", won=False)
    seen = standing(app, anna)
    assert (beaten(app, anna), seen.next) == (["level-5"], "level-6")
    up, down = seen.history
    assert up.change > 0 > down.change
    assert (down.game_id, seen.rating) == (lost.id, up.rating + down.change)
    assert standing(app, anna, "brazilian").rating is None
    assert standing(app, accounts.new_guest(app).profile).rating is None


def test_three_losses_in_a_row_suggest_a_step_down_until_the_next_win(app, anna):
    finish(app, anna, "level-3", won=True)
    suggested = []
    for level, won in [*[("level-4", False)] * 3, ("level-3", True), ("master", True)]:
        finish(app, anna, level, won=won)
        suggested.append(standing(app, anna).next)
    assert suggested == ["level-4", "level-4", "level-3", "level-4", "level-12"]


def hint(sitting):
    sitting.play("c3-d4", "b6-a5").do(computer.hint)


def warning(sitting):
    sitting.play("a3-b4", "f6-g5", "g3-f4", "g7-f6")
    assert sitting.do(computer.threat)


def take_back(sitting):
    sitting.play("c3-d4").do(games.take_back, 1)
    sitting.play("c3-d4")


def resumption(sitting):
    sitting.play("c3-d4").do(games.resign)
    sitting.do(games.take_back, 1, resume=True)


def coachs_pause(sitting):
    sitting.play("c3-d4").judge("blunder")
    sitting.do(games.answer_pause, "continue")


def analysis(sitting):
    sitting.play("c3-d4").do(library.open_game)


def review(sitting):
    sitting.play("c3-d4").do(reviews.advance)


def retry(sitting):
    sitting.play("c3-d4").do(reviews.retry, 1, "a3-b4")


@pytest.mark.parametrize(
    "give_help", [hint, warning, take_back, resumption, coachs_pause, analysis, review, retry]
)
def test_a_win_with_help_does_not_count(app, anna, give_help):
    sitting = Sitting(app, anna, level="master", coach=give_help is coachs_pause)
    assert sitting.do(games.view).rated
    give_help(sitting)
    assert not sitting.do(games.view).rated
    sitting.win()
    assert (standing(app, anna).rating, beaten(app, anna)) == (None, [])
    assert not any(each.wins + each.losses for each in progress.view(app, anna, "russian").levels)
    assert sitting.do(games.view).outcome.winner == "white"
    assert games.view(app, anna, sitting.do(games.rematch).rematch_id).rated


def test_a_finished_game_stays_rated_on_the_analysis_board(app, anna):
    sitting = finish(app, anna, "level-1", won=True)
    sitting.do(library.open_game)
    assert sitting.do(games.view).rated
    assert beaten(app, anna) == ["level-1"]


def test_a_coached_game_counts_if_the_coach_never_stopped_it(app, anna):
    sitting = Sitting(app, anna, level="level-2", coach=True).play("c3-d4")
    sitting.judge("mistake")
    sitting.win()
    assert beaten(app, anna) == ["level-2"]
    assert progress.view(app, anna, "russian").levels[-1].level == "level-2"


def test_other_games_do_not_count(app, anna):
    Sitting(app, anna, fen="W:Wc3:Bd4").play("c3:e5")
    Sitting(app, anna, "local").play("c3-d4").do(games.resign)
    assert not Sitting(app, anna).do(games.resign).rated
    assert standing(app, anna).history == []


def test_a_result_outlasts_its_game_and_is_exported(app, anna, clock):
    library.delete(app, anna, finish(app, anna, "level-1", won=True).id)
    clock.advance(days=2)
    expiry.tidy_games(app)
    assert beaten(app, anna) == ["level-1"]
    with app.db.transaction() as connection:
        tables = [name for name, _ in export.rows_of(connection, anna.id)]
    assert "ladder_results" in tables
    assert "games" not in tables


@pytest.mark.parametrize("opponent", ["computer", "local"])
def test_a_flag_falls_and_the_game_can_go_on_without_the_clock(app, anna, clock, opponent):
    sitting = Sitting(app, anna, opponent, clock=Clock.new(60, 2)).play("c3-d4", "b6-a5")
    clock.advance(seconds=61)
    (ended,) = expiry.due_games(app)
    assert (ended.outcome.winner, ended.outcome.reason) == ("black", "time")
    assert len(standing(app, anna).history) == (opponent == "computer")
    resumed = sitting.do(games.take_back, 2, resume=True)
    assert (resumed.status, resumed.clock, standing(app, anna).history) == ("playing", None, [])


def test_the_clock_runs_again_after_a_resignation_is_undone(app, anna, clock):
    sitting = Sitting(app, anna, clock=Clock.new(60, 0)).play("c3-d4", "b6-a5")
    sitting.do(games.resign)
    clock.advance(seconds=100)
    sitting.do(games.take_back, 2, resume=True)
    clock.advance(seconds=5)
    assert sitting.seconds() == (55, 60)


def test_a_busy_server_does_not_lose_the_computer_the_game(app, anna, clock):
    sitting = Sitting(app, anna, clock=Clock.new(60, 0)).play("c3-d4", "b6-a5", "b2-c3")
    clock.advance(seconds=600)
    (due,) = expiry.due_games(app)
    assert due.awaits() == "reply"
    assert sitting.play("c7-b6").seconds() == (60, 30)


def test_no_clock_runs_while_the_coach_has_the_word(app, anna, clock):
    sitting = Sitting(app, anna, clock=Clock.new(60, 0), coach=True).play("c3-d4")
    sitting.judge("good")
    sitting.play("b6-a5", "b2-c3")
    clock.advance(seconds=3)
    sitting.judge("blunder")
    clock.advance(seconds=100)
    sitting.do(games.answer_pause, "continue")
    clock.advance(seconds=1)
    assert sitting.seconds() == (60, 59)


def test_the_computer_thinks_less_when_its_clock_is_short(app, anna):
    class Timed:
        def play(self, board, level, *, time, stop):
            return time

    def thinks(clock):
        return computer.find_reply(Task(Timed()), Sitting(app, anna, clock=clock).game)

    assert thinks(Clock.new(3, 0)) < 0.2 < thinks(Clock.new(600, 0)) == thinks(None)


def test_an_unknown_level_or_a_bad_clock_is_named(app, anna):
    with pytest.raises(RulesError, match=r"'level-13'.*level-1 to level-12, novice"):
        Sitting(app, anna, level="level-13")
    for initial, increment in [(0, 0), (60, -1), (10**6, 0)]:
        with pytest.raises(RulesError, match="A clock has 1 to 10800 seconds"):
            Clock.new(initial, increment)
