"""A backup brings a profile back whole, merges with what is there, and is never taken on trust."""

import gzip
import io
import json
import os
import random
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from datetime import datetime
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from damka import pdn
from damka.app import (
    computer,
    course,
    expiry,
    game_changes,
    games,
    ladder,
    lessons,
    library,
    profiles,
    puzzles,
    repertoires,
    tournament_games,
    tournaments,
)
from damka.app.backup import archive, restoring
from damka.learn.puzzles import collection
from damka.rules import RulesError
from damka.store import accounts
from damka.store.database import Database
from damka.store.migrations import migrate
from damka.store.search import Query
from damka.store.tables import metadata
from tests.app.backups import (
    NOTHING_NEW,
    SAMPLES,
    backup_of,
    everything_stored,
    packed,
    pages_of_games,
    pages_of_tournaments,
    pages_of_training,
    restore,
    unpacked,
    zipped,
)
from tests.app.test_lessons import SHOT, START
from tests.app.test_tournaments import BLITZ, Event
from tests.releases.conftest import RELEASES

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture
def other(app, profile):
    return profiles.find(app, profiles.create(app, "Петя").id)


@pytest.fixture(scope="module")
def small():
    """The latest sample, cut down to a row or two of each kind."""
    tables = unpacked(SAMPLES[-1].read_bytes())
    wanted = {row["game_id"] for row in tables["repertoire_positions"]}
    wanted.add(tables["reviewed_moves"][-1]["game_id"])
    for fits in (
        lambda row: row["state"] and row["state"]["clock"] and row["state"]["coach"],
        lambda row: row["source"] == "friend" and row["result"],
        lambda row: row["source"] == "local" and row["reason"] == "agreement",
    ):
        wanted.add(next(filter(fits, tables["games"]))["id"])
    for name, rows in tables.items():
        if name == "games":
            rows[:] = [row for row in rows if row["id"] in wanted]
        elif name != "backup":
            rows[:] = [row for row in rows if row.get("game_id", min(wanted)) in wanted][-4:]
    return tables


def refusal(app, profile, data):
    before = everything_stored(app)
    with pytest.raises(RulesError) as refused:
        restore(app, profile, data)
    assert everything_stored(app) == before
    return refused.value


def moves_of(app, profile):
    found = library.page(app, profile, Query(), 0, 100, by_date=False).games
    return sorted(library.find(app, profile, game.id).moves for game in found)


def test_every_table_is_restored_or_has_a_reason():
    assert not restoring.PARTS.keys() & restoring.NOT_RESTORED.keys()
    assert restoring.PARTS.keys() | restoring.NOT_RESTORED.keys() == metadata.tables.keys()


def test_the_latest_sample_has_every_table_and_column(app, profile, small):
    """A new one needs its part in the restore, and then `tests/releases/backups/make.py`."""
    restore(app, profile, packed(small))
    today = unpacked(backup_of(app, profile))
    for table in restoring.PARTS:
        assert today[table][0].keys() == small[table][0].keys(), table


@on_sqlite
def test_a_profile_of_release_1_moves_to_another_database_whole(app, profile, clock, tmp_path):
    stem = RELEASES[0] / "public-sqlite"
    record = json.loads(gzip.decompress(stem.with_suffix(".json.gz").read_bytes()))
    clock.moment = datetime.fromisoformat(record["moment"])
    (tmp_path / "old.db").write_bytes(gzip.decompress(stem.with_suffix(".db.gz").read_bytes()))
    app = replace(app, now=lambda: clock.moment)
    club = replace(app, db=Database(f"sqlite:///{tmp_path}/old.db"), public=True)
    migrate(club.db)
    with club.db.read() as connection:
        pupil = accounts.find(connection, "Ученица").profile
    data = backup_of(club, pupil)

    report = restore(app, profile, data)

    was, now = list(pages_of_games(club, pupil)), list(pages_of_games(app, profile))
    assert (report.games, report.name) == (len(was), "Ученица")
    for old, new in zip(was, now, strict=True):
        if old["listed"]["source"] != "friend":
            assert new == old
        else:
            assert new["listed"]["source"] == "imported"
            assert new["tree"] == old.get("tree", new["tree"])
            assert new["review"]["done"] == old.get("review", {"done": 0})["done"]
    for variant in ("international", "russian"):
        old, new = pages_of_training(club, pupil, variant), pages_of_training(app, profile, variant)
        for mistake in old["mistakes"] + new["mistakes"]:
            del mistake["rating"]  # The puzzle's, which belongs to the server.
        del new["unfinished"][len(old["unfinished"]) :]  # Friends' games took up the rest.
        assert new == old

    before = everything_stored(club)
    assert restore(club, pupil, backup_of(app, profile)) == NOTHING_NEW
    assert everything_stored(club) == before
    club.db.close()


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda file: file.stem)
@on_sqlite
def test_every_release_s_backup_is_restored(app, profile, sample):
    saved = unpacked(sample.read_bytes())
    report = restore(app, profile, sample.read_bytes())
    kept = {row["id"] for row in saved["games"] if not row["deleted_at"]}
    assert (report.games, report.left_out) == (len(kept), 0)
    today = unpacked(backup_of(app, profile))
    for table in restoring.PARTS.keys() - {"games", "profiles"}:
        rows = [row for row in saved.get(table, []) if row.get("game_id", min(kept)) in kept]
        assert len(today.get(table, [])) == len(rows), table
        # A verdict's sentences are made anew, and a run's puzzle is no longer being solved.
        anew = {"game", "verdict", "version"} | {key for key in rows[0] if key.endswith("id")}
        for old, new in zip(rows, today[table], strict=True):
            assert {key: new[key] for key in old.keys() - anew} == {
                key: old[key] for key in old.keys() - anew
            }, table


def test_restoring_again_changes_nothing_and_touches_nobody_else(app, profile, other, small):
    first = restore(app, profile, packed(small))
    assert first.games == len(small["games"])
    assert (first.reviews, first.repertoires, first.lessons, first.own_exercises) == (2, 1, 1, 2)
    own, before = backup_of(app, profile), everything_stored(app)
    assert restore(app, profile, packed(small)) == NOTHING_NEW
    assert restore(app, profile, own) == NOTHING_NEW
    assert everything_stored(app) == before

    # Every id in this file is that of a row in this very database.
    assert restore(app, other, own) == replace(first, name=None)
    assert unpacked(backup_of(app, profile)) == unpacked(own)
    profiles.delete(app, other.id)
    after = everything_stored(app)
    assert [table for table in before if after[table] != before[table]] == ["profiles"]


@on_sqlite
def test_what_outlasts_a_deleted_game_is_not_doubled(app, profile, small, clock):
    restore(app, profile, packed(small))
    library.delete_matching(app, profile, Query(), len(small["games"]))
    back = replace(NOTHING_NEW, games=len(small["games"]))
    assert restore(app, profile, packed(small)) == back
    library.delete_matching(app, profile, Query(), len(small["games"]))
    clock.advance(days=2)
    expiry.tidy_games(app)
    assert restore(app, profile, packed(small)) == replace(back, reviews=2, repertoires=1)


def test_a_game_goes_on_from_device_to_device(app, profile, other):
    def play(player, *moves):
        game = games.unfinished(app, player)[0]
        for number, move in enumerate(moves, game.half_moves + 1):
            games.move(app, player, game.id, number, move)
        return backup_of(app, player)

    games.move(app, profile, games.start(app, profile, "local").id, 1, "32-28")
    early = backup_of(app, profile)
    restore(app, other, early)
    assert restore(app, profile, play(other, "18-23", "37-32")).games == 1
    assert restore(app, profile, early) == NOTHING_NEW
    assert moves_of(app, profile) == ["32-28 18-23 37-32"]

    play(profile, "12-18")
    fork = play(other, "13-18")
    assert restore(app, profile, fork).games == 1
    assert restore(app, profile, fork) == NOTHING_NEW
    assert moves_of(app, profile) == ["32-28 18-23 37-32 12-18", "32-28 18-23 37-32 13-18"]


@on_sqlite
def test_the_computer_owes_its_reply_after_a_restore_too(app, profile, other):
    games.move(app, profile, games.start(app, profile, "computer").id, 1, "32-28")
    announced = []
    restore(replace(app, announce=announced.append), other, backup_of(app, profile))
    [game] = announced
    computer.store_reply(app, game_changes.load(app, game.id), game.board().parse("18-23"))
    games.resign(app, other, game.id)
    assert len(ladder.view(app, other, "international").history) == 1


def test_both_sides_of_a_merge_keep_what_they_have(app, profile, other, clock):
    def lose(player, move):
        game = games.start(app, player, "computer").id
        games.move(app, player, game, 1, move)
        games.resign(app, player, game)

    def solve(player, puzzle):
        for end in range(1, len(puzzle.solution) + 1, 2):
            puzzles.answer(app, player, puzzle.id, puzzle.solution[:end])

    first, second = collection.shipped("russian").rest[:2]
    step = course.find_step("russian", "board")
    for number, player in enumerate((profile, other), 1):
        course.name_squares(app, player, step, number, step.exercises[number - 1].squares.split())
    lose(profile, "32-28")
    lose(other, "33-28")
    puzzles.clue(app, other, first.id, [])
    lesson = lessons.create(app, profile, "Удары", exercises=[SHOT])
    restore(app, other, backup_of(app, profile))
    lessons.add_exercise(app, profile, lesson.id, replace(START, mistakes=("33-28",)))
    clock.advance(days=1)
    lose(profile, "31-27")
    solve(profile, first)
    solve(profile, second)

    report = restore(app, other, backup_of(app, profile))

    new = {"games": 1, "results": 1, "puzzles": 1, "own_exercises": 1, "progress": True}
    assert report == replace(NOTHING_NEW, **new)
    restored = lessons.open_lesson(app, other, lessons.own_lessons(app, other)[0].id)
    assert [move.text for move in restored.exercises[1].authors.mistakes] == ["33-28"]
    assert moves_of(app, other) == ["31-27", "32-28", "33-28"]
    moments = [each.at for each in ladder.view(app, other, "international").history]
    assert (len(moments), moments) == (3, sorted(moments))
    assert course.step_view(app, other, "russian", "board").solved[:2] == [True, True]
    theirs, merged = (pages_of_training(app, each, "russian") for each in (profile, other))
    assert (merged["progress"]["tried"], merged["progress"]["solved"]) == (2, 1)
    assert merged["progress"]["rating"] == theirs["progress"]["rating"]
    assert (len(merged["mistakes"]), merged["lessons"]) == (1, theirs["lessons"])


def test_a_tournament_goes_on_from_device_to_device(app, profile, other):
    event = Event(app, "round-robin", coach=profile)
    event.do(tournaments.pair, 1)
    event.do(tournaments.set_result, (1, 1, 1), "white")
    early = backup_of(app, profile)
    assert restore(app, other, early).tournaments == 1
    [copy] = tournaments.listed(app, other)
    tournaments.pair(app, other, copy.id, 2)
    tournament_games.set_moves(app, other, copy.id, (1, 1, 1), "1. c3-d4")

    report = restore(app, profile, backup_of(app, other))

    assert (report.tournaments, report.tournament_games) == (1, 1)
    assert restore(app, profile, early) == NOTHING_NEW
    assert pages_of_tournaments(app, profile) == pages_of_tournaments(app, other)
    event.do(tournaments.set_result, (1, 2, 1), "draw")
    tournaments.set_result(app, other, copy.id, (1, 2, 1), "black")
    assert [restore(app, profile, backup_of(app, other)).tournaments for _ in range(2)] == [1, 0]
    assert len(tournaments.listed(app, profile)) == 2


@on_sqlite
def test_an_online_tournament_comes_back_as_names_and_results(app, profile, other):
    event = Event(club := replace(app, public=True), names=["Аня", "Боря"], online=BLITZ)
    anna, boris = event.seat("Аня"), event.seat("Боря")
    [game] = [board.games[0].game_id for board in event.do(tournaments.pair, 1).boards]
    white = anna if games.view(club, anna, game).you == ["white"] else boris
    games.move(club, white, game, 1, "c3-d4")
    event.do(tournaments.set_result, (1, 1, 1), "draw")
    before = event.view()

    assert restore(app, other, backup_of(club, event.coach)).tournament_games == 1

    copy = tournaments.view(app, other, tournaments.listed(app, other)[0].id)
    assert (copy.standings, copy.online) == (before.standings, None)
    assert [player.has_profile for player in copy.players] == [False, False]
    assert copy.pairings[0].boards[0].games[0].game_id is None
    assert (event.view(), len(tournaments.listed(club, anna))) == (before, 1)
    assert restore(club, event.coach, backup_of(app, other)) == NOTHING_NEW

    played = backup_of(club, anna)
    assert restore(club, anna, played) == replace(NOTHING_NEW, had_ties=True)
    assert restore(app, profile, played) == replace(NOTHING_NEW, had_ties=True, games=1)
    assert [page["listed"]["event"] for page in pages_of_games(app, profile)] == ["Кубок"]


@on_sqlite
def test_analyses_that_an_import_would_take_for_one_stay_apart(app, profile, other):
    for tag in ("Anna", "Boris"):
        library.save(app, profile, next(pdn.parse(f'[Annotator "{tag}"] 1. 32-28 *')))
    third = library.save(app, profile, next(pdn.parse("1. 33-28 *"))).id
    library.replace(app, profile, third, next(pdn.parse('[Annotator "Vera"] 1. 32-28 *')), None)
    assert restore(app, other, backup_of(app, profile)).games == 3
    for owner in (profile, other):
        assert restore(app, profile, backup_of(app, owner)) == NOTHING_NEW


@on_sqlite
def test_what_does_not_fit_is_refused_or_counted(app, profile, small, monkeypatch):
    app, tighter = (replace(app, most_games=len(small["games"]) - less) for less in (0, 1))
    assert refusal(tighter, profile, packed(small)).code == "backup_does_not_fit"
    monkeypatch.setattr("damka.app.backup.games.MOST_REPERTOIRES", 0)
    monkeypatch.setattr("damka.app.backup.teaching.MOST_LESSONS", 0)
    monkeypatch.setattr("damka.app.backup.tournaments.MOST_TOURNAMENTS", 0)
    assert restore(app, profile, packed(small)).left_out == 3
    assert (repertoires.listed(app, profile), lessons.own_lessons(app, profile)) == ([], [])
    assert restore(app, profile, packed(small)).games == 0


def files_of(data):
    with ZipFile(io.BytesIO(data)) as files:
        return {name: files.read(name) for name in files.namelist()}


@on_sqlite
def test_a_backup_that_was_unpacked_and_packed_again_is_read(app, profile, small):
    files = {
        f"damka/{name}": b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n") + b"\r\n\r\n"
        for name, content in files_of(packed(small)).items()
    }
    again = zipped(files | {"__MACOSX/damka/._backup.json": "", "damka/.DS_Store": ""})
    assert restore(app, profile, again).games == len(small["games"])


@on_sqlite
def test_other_files_are_refused_for_what_they_are(app, profile, small, monkeypatch):
    whole, contents = packed(small), small["backup"]
    files = files_of(whole)
    changed = whole.replace(b"32-28", b"33-28")
    busy = next(row for row in small["games"] if row["state"] and row["state"]["coach"])
    busy = deepcopy(busy)
    busy["state"]["coach"]["stage"] = "judging"
    monkeypatch.setattr(restoring, "MOST_AWAITING", 2)
    cases = {
        "not_a_backup": [
            b"",
            b'[Event "?"] 1. 32-28 *',
            zipped({"word/document.xml": "<w/>"}),
            zipped({"backup.json": '{"app": "another"}'}),
            zipped(files | {str(number): "" for number in range(2000)}),
        ],
        "backup_too_old": [zipped({"profiles.jsonl": "{}", "games.pdn": ""})],
        "backup_too_new": [
            packed(small | {"backup": contents | {"revision": "9999"}}),
            zipped({"backup.json": json.dumps({"damka_backup": archive.FORMAT + 1})}),
        ],
        "backup_damaged": [
            whole[: len(whole) // 2],
            changed,
            zipped({name: files[name] for name in files.keys() - {"mistakes.jsonl"}}),
            zipped(files | {"profiles.jsonl": "[" * 100_000}),
            zipped(files, compression=ZIP_BZIP2),
            packed(small | {"games": [busy] * 3}),
        ],
    }
    for code, refused in cases.items():
        assert [refusal(app, profile, each).code for each in refused] == [code] * len(refused)

    monkeypatch.setattr(archive, "MOST_UNPACKED_BYTES", 2**20)
    bomb = zipped(files | {"games.jsonl": "\n" * 2**21}, compression=ZIP_DEFLATED)
    assert refusal(app, profile, bomb).code == "backup_too_large"


@on_sqlite
def test_a_fault_in_the_last_row_is_named_and_nothing_is_stored(app, profile, small):
    tables = deepcopy(small)
    tables["exercises"][-1]["solution"] = "32-23"
    error = refusal(app, profile, packed(tables))
    assert error.details == {"part": "exercises.jsonl", "line": 2}
    assert "32-23" in str(error)


ODD_VALUES = [
    *(None, True, -1, 0, 3, 2**70, 0.5, 1e308, float("nan"), [], [[]], ["a1-b2"], {}, {"a": 1}),
    *("", "white", "paused", "judging", "friend", "a\0", "\ud800", "я" * 3000, "32-28"),
    *("W:Wa1:Bh8", "russian", "0001-01-01 00:00:00+03:00", "2999-12-31 23:59:59+00:00"),
]


def places_in(value, path=()):
    keys = value if isinstance(value, dict) else range(len(value)) if type(value) is list else ()
    for key in keys:
        yield (*path, key)
        yield from places_in(value[key], (*path, key))


def test_no_forged_value_breaks_a_page(app, profile, small):
    """DAMKA_FORGERIES says how many to try."""
    chance = random.Random(1)
    for number in range(int(os.environ.get("DAMKA_FORGERIES", "40"))):
        table = chance.choice(
            ["games", "reviewed_moves", "tournaments"] * 3 + list(restoring.PARTS)
        )
        row = deepcopy(chance.choice(small[table]))
        # Only what the row needs comes with it, which keeps each try short.
        parents = {
            "games": [game for game in small["games"] if game["id"] == row.get("game_id")],
            "lessons": small["lessons"] if "lesson_id" in row else [],
            "tournaments": small["tournaments"] if "tournament_id" in row else [],
        }
        *path, last = chance.choice(list(places_in(row)))
        holder = row
        for key in path:
            holder = holder[key]
        holder[last] = chance.choice(ODD_VALUES)
        data = packed({"backup": small["backup"], **parents, table: [row]})
        forger = profiles.find(app, profiles.create(app, f"Forger {number}").id)
        try:
            restore(app, forger, data)
        except RulesError as error:
            assert error.code == "backup_damaged"  # noqa: PT017
            continue
        try:
            list(pages_of_games(app, forger))
            if table not in ("games", "reviewed_moves"):
                pages_of_training(app, forger, row.get("variant", "russian"))
            assert restore(app, forger, backup_of(app, forger)) == NOTHING_NEW
            for each in tournaments.listed(app, forger):
                with suppress(RulesError):
                    tournaments.pair(app, forger, each.id, each.paired + 1)
        except Exception as error:
            raise AssertionError(f"{table} {path} {last}: {holder[last]!r:.60}") from error
