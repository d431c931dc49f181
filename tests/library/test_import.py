import asyncio
import json
import tempfile
from pathlib import Path

import httpx
import pytest
from sqlalchemy import event, func, select
from sqlalchemy.exc import OperationalError

from damka import pdn
from damka.api.library import MAX_UPLOAD_BYTES
from damka.app import importing
from damka.app.importing import Options
from damka.pdn.errors import WARNINGS
from damka.store.tables import entries, games, phases
from damka.web import import_process, uploads
from damka.web.import_process import import_file
from tests.library.samples import CLUB, random_games

BAD = '[Event "bad"] [White "<b>Ян</b>"]\n1. 32-28 19-23\n2. 33-29 *\n'
MANY = "\n".join(f'[Event "{number}"] 1. 32-28 19-23 2. 28x19 *' for number in range(250))


def counts(report):
    return report["added"], report["duplicates"], report["failed"]


def stored_rows(database):
    with database.read() as connection:
        keys = (games.c.id, entries.c.game_id, phases.c.entry_id)
        return [connection.scalar(select(func.count(key.distinct()))) for key in keys]


def test_games_already_there_are_skipped_however_they_are_spelled(any_library):
    assert counts(any_library.add(CLUB + CLUB)) == (5, 5, 0)
    respelled = CLUB.replace("ü", "u").replace("ö", "o").replace("x", ":").replace("2-0", "1-0")
    assert counts(any_library.add(respelled.encode("cp1251"))) == (0, 5, 0)


def test_other_players_or_other_notes_make_another_game(library):
    texts = ['[White "A"] 32-28 *', '[White "B"] 32-28 *', '[White "A"] 32-28 (33-29) *']
    assert counts(library.add("\n".join([*texts, '[White "A"] 32-28 {Good} *']))) == (4, 0, 0)


def test_an_export_of_everything_adds_nothing(library):
    library.add(CLUB)
    library.play("c3-d4 f6-e5", variant="russian-majority")
    library.client.post("/api/v1/library/games", json={"pdn": "1. 31-27! {Mine} (1. 31-26) *"})
    assert counts(library.add(library.get("export").content)) == (0, 7, 0)


def test_a_bad_game_is_listed_with_its_line_and_cause(library):
    report = library.add(BAD + CLUB)
    assert (counts(report), report["partial"], report["mostly_failed"]) == ((5, 0, 1), 1, False)
    (problem,) = report["problems"]
    assert (problem["game"], problem["line"], problem["move"]) == (1, 3, "2. 33-29")
    assert (problem["code"], problem["white"]) == ("capture-compulsory", "<b>Ян</b>")
    assert "bad" not in library.events()


def test_a_bad_game_is_kept_up_to_its_bad_move_on_request(library):
    assert counts(library.add(BAD, keep_partial=True)) == (1, 0, 1)
    assert library.get("export").text.endswith("1. 32-28 19-23 {2. 33-29} *\n\n")


def test_a_bad_variation_does_not_cost_the_game(library):
    report = library.add("1. 32-28 (1. 32-29) 19-23 *")
    assert (counts(report), report["problems"][0]["in_variation"]) == ((1, 0, 0), True)


def test_it_asks_first_when_most_games_fail_even_at_the_end_of_the_file(library):
    text = MANY + "\n" + BAD * 251
    report = library.add(text)
    assert (report["stage"], counts(report), library.games()) == ("asking", (0, 0, 251), [])
    report = library.add(text, confirmed=True)
    assert (report["stage"], counts(report)) == ("done", (250, 0, 251))


def test_czech_games_are_not_imported_as_russian(library, shared_data):
    report = library.add((shared_data / "pdn" / "mrcd2006.pdn").read_bytes())
    assert (report["stage"], report["mostly_failed"], library.games()) == ("asking", True, [])


def test_the_encoding_can_be_stated(library):
    library.add('[White "Dvořák"] 32-28 *'.encode("cp1250"), encoding="cp1250")
    assert library.games()[0]["white"] == "Dvořák"


@pytest.mark.parametrize("small", [0, len(MANY)], ids=["in a child", "in the server"])
def test_progress_is_reported_for_both_stages(library, small, monkeypatch):
    monkeypatch.setattr(import_process, "SMALL_FILE", small)
    reports = [json.loads(line) for line in library.send(MANY).text.splitlines()]
    assert [(each["stage"], each["games"], each["added"]) for each in reports] == [
        *(("reading", read, 0) for read in (100, 200, 250)),
        *(("storing", 250, added) for added in (100, 200, 250)),
        ("done", 250, 250),
    ]


@pytest.mark.parametrize(
    ("data", "options", "code"),
    [
        (b"", {}, "empty"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), {}, "binary"),
        (b"Dear coach,\nsee you on Monday.", {}, "no-games"),
        (b"32-28", {"encoding": "klingon"}, "encoding"),
    ],
)
def test_a_file_that_is_no_pdn_is_refused(library, data, options, code, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    response = library.send(data, **options)
    assert (response.status_code, response.json()["code"]) == (422, code)
    assert list(tmp_path.iterdir()) == []


def test_a_large_file_that_is_no_pdn_is_refused_too(library):
    response = library.send(bytes(range(256)) * (import_process.SMALL_FILE // 200))
    assert (response.status_code, response.json()["code"]) == (422, "binary")


def test_too_large_a_file_is_refused_unread(client):
    headers = {"Content-Length": str(MAX_UPLOAD_BYTES + 1)}
    response = client.post("/api/v1/library/import", content=b"x", headers=headers)
    assert (response.status_code, response.json()["details"]["limit"]) == (413, MAX_UPLOAD_BYTES)


def test_a_stalled_upload_holds_the_profiles_turn_only_for_a_while(library, monkeypatch):
    monkeypatch.setattr(uploads, "STALL_SECONDS", 1)
    transport = httpx.ASGITransport(library.client.app)
    http = httpx.AsyncClient(transport=transport, base_url="http://localhost")
    second = []

    async def stalling():
        second.append(await http.post("/api/v1/library/import", content=b"33-28"))
        yield b"1. 32-28"
        await asyncio.Event().wait()

    first = library.client.portal.call(
        lambda: http.post("/api/v1/library/import", content=stalling())
    )
    assert (first.status_code, second[0].status_code) == (408, 429)
    assert library.add("32-28")["added"] == 1


def test_a_full_library_takes_no_more(library, monkeypatch):
    monkeypatch.setitem(vars(library.client.app.state.site.app), "most_games", 250)
    library.add("\n".join(MANY.replace("28x19", "").splitlines()[:150]))
    report = library.add(MANY)
    assert (report["added"], report["error"]["code"]) == (100, "library-full")


def imported(app, profile, path, options):
    with path.open("rb") as file:
        yield from import_file(app, profile, file, options)


def test_an_import_has_no_named_file_for_a_kill_to_leave_behind(library, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    seen, store = [], importing.store

    def look_and_store(*arguments):
        seen.append(list(tmp_path.iterdir()))
        return store(*arguments)

    monkeypatch.setattr(importing, "store", look_and_store)
    assert (library.add(MANY)["added"], seen) == (250, [[]])


def test_a_stopped_import_leaves_whole_games_and_can_be_finished(app, database, profile, tmp_path):
    file = tmp_path / "games.pdn"
    file.write_text(MANY)
    steps = imported(app, profile, file, Options())
    next(report for report in steps if report.added)
    steps.close()
    assert stored_rows(database) == [100] * 3
    *_, report = imported(app, profile, file, Options())
    assert (report.added, report.duplicates, stored_rows(database)) == (150, 100, [250] * 3)


def test_a_failure_in_the_middle_of_a_game_stores_none_of_it(app, database, profile, tmp_path):
    file = tmp_path / "games.pdn"
    with file.open("w") as output:
        pdn.write(random_games(3), output)

    @event.listens_for(database.engine, "before_cursor_execute")
    def fail(_connection, _cursor, statement, *_):
        if statement.startswith("INSERT INTO library_phases"):
            raise OperationalError(statement, None, OSError("the disk is gone"))

    with pytest.raises(OperationalError):
        list(imported(app, profile, file, Options()))
    assert stored_rows(database) == [0, 0, 0]


def test_a_guessed_code_page_is_named_and_stops_an_import_only_when_asked(library):
    data = '[Event "Первенство Москвы"][White "Романов"] 1. 32-28 *'.encode("cp1251")
    asked = library.add(data, ask_encoding=True)
    assert (asked["stage"], library.games()) == ("asking", [])
    assert (
        asked["encoding"]
        == library.add(data)["encoding"]
        == {"name": "cp1251", "sample": "Романов"}
    )
    assert library.add(CLUB, ask_encoding=True)["encoding"] is None


def test_a_game_is_known_again_though_the_export_spells_a_king_s_route_otherwise(library):
    start, route = "W:WK46:B37,19,6", "46x28x14"
    library.play(route, fen=start)
    library.add(f'[FEN "{start}"] 1. {route} {{Far}} *')
    exported = library.get("export").text
    assert route not in exported
    assert library.add(exported)["duplicates"] == 2


def test_the_page_has_words_for_every_warning():
    words = (Path(__file__).parents[2] / "ui/src/library/warnings.ts").read_text("utf-8")
    assert [code for code in WARNINGS if words.count(f'"{code}":') != 2] == []
