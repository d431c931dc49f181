"""Joining and leaving, the accounts that a coach makes, and what a coach may see of games."""

from dataclasses import replace

import pytest
from sqlalchemy import func, select

from damka.app import (
    accounts,
    class_mistakes,
    classes,
    games,
    homework,
    lessons,
    library,
    profiles,
    pupil_accounts,
    pupil_progress,
    puzzles,
    reviews,
)
from damka.rules import RulesError
from damka.store import tables
from damka.store.export import rows_of
from tests.app.test_ladder import Sitting
from tests.classes.test_homework import SQLITE, set_lesson, shot, wrong_move

TABLES = ("classes", "pupils", "homework", "homework_work", "homework_mistakes")


def refusal(use_case, *arguments, **options):
    with pytest.raises(RulesError) as refused:
        use_case(*arguments, **options)
    return refused.value.code


def names(school):
    return [pupil.name for pupil in classes.view(*school.own).pupils]


@SQLITE
def test_a_code_is_read_however_a_child_types_it_until_it_is_changed(school):
    russian = school.code.translate(str.maketrans("ACEHKMPTX", "АСЕНКМРТХ")).lower()
    anna = school.person()
    for _ in range(2):
        classes.join(school.app, anna, f" {russian[:3]}-{russian[3:6]} {russian[6:]}", "Аня")
    assert names(school) == ["Аня", "Маша", "Петя"]

    renewed = classes.set_joining(*school.own, is_open=True).code
    assert refusal(classes.invitation, school.app, anna, school.code) == "wrong_code"
    assert classes.invitation(school.app, anna, renewed).coach == "Ольга Петровна"
    classes.set_joining(*school.own, is_open=False)
    for code in (renewed, "", "---"):
        assert refusal(classes.join, school.app, school.person(), code, "Оля") == "wrong_code"


@SQLITE
def test_namesakes_and_limits_are_refused(school, monkeypatch):
    def joining(profile, name):
        return refusal(classes.join, school.app, profile, school.code, name)

    assert joining(school.person(), "маша") == "pupil_name_taken"
    assert joining(school.person(), "\u200b") == "invalid_request"
    assert joining(school.coach, "Я") == "own_class"
    petya = school.pupil_id(school.petya)
    assert refusal(classes.rename_pupil, *school.own, petya, "Маша") == "pupil_name_taken"
    assert refusal(classes.create, school.app, school.person(), "Б", "russian") == "needs_account"
    monkeypatch.setattr(classes, "MOST_PUPILS", 2)
    monkeypatch.setattr(classes, "MOST_CLASSES", 1)
    assert joining(school.person(), "Оля") == "too_many_pupils"
    assert refusal(classes.create, school.app, school.coach, "Б", "russian") == "too_many_classes"


@SQLITE
def test_on_one_computer_the_coach_adds_profiles_old_and_new(app, profile):
    old, other = (profiles.create(app, name) for name in ("Маша", "Петя"))
    guest = accounts.new_guest(app).profile
    made = classes.create(app, profile, "Клуб", "russian")
    own = app, profile, made.id
    assert made.code is None
    assert classes.add_profile(*own, "маша").profile_id == old.id
    assert classes.add_profile(*own, "Пётр", other.id).profile_id == other.id
    assert classes.add_profile(*own, "Оля").sign_in_name is None
    assert refusal(classes.add_profile, *own, "Петя") == "already_pupil"
    assert refusal(classes.add_profile, *own, "Пётр") == "pupil_name_taken"
    assert refusal(classes.add_profile, *own, "Гость", guest.id) == "not_found"
    assert refusal(classes.add_profile, replace(app, public=True), *own[1:], "Ян") == "local_only"
    assert [each.name for each in profiles.local(app)] == [None, "Маша", "Петя", "Оля"]


def test_a_coach_resets_only_an_account_that_they_made_and_still_teach(school):
    app = school.app
    accounts.sign_up(app, school.person(), "Оля", "чужой пароль")
    card = pupil_accounts.create(*school.own, "Оля")
    assert card.sign_in_name.startswith("Оля ")
    session = accounts.sign_in(app, card.sign_in_name, card.password, "")
    olya = session.profile
    session = accounts.change_password(app, olya, card.password, "мой секрет")

    card = pupil_accounts.reset_password(*school.own, card.pupil_id)
    assert accounts.find_session(app, session.new_token, renew=False) is None
    assert accounts.sign_in(app, card.sign_in_name, card.password, "").profile == olya

    def resets(coach, joined):
        classes.join(app, olya, joined.code, "Оля")
        (pupil,) = (p for p in classes.view(app, coach, joined.id).pupils if p.name == "Оля")
        if pupil.sign_in_name:
            return bool(pupil_accounts.reset_password(app, coach, joined.id, pupil.id))
        code = refusal(pupil_accounts.reset_password, app, coach, joined.id, pupil.id)
        assert code == "not_your_account"
        return False

    rival = school.person("Другой тренер")
    next_year = classes.create(app, school.coach, "Среда", "russian")
    assert not resets(rival, classes.create(app, rival, "Другой", "russian"))
    assert resets(school.coach, next_year)
    classes.leave(app, olya, school.id)
    classes.leave(app, olya, next_year.id)
    assert not resets(school.coach, next_year)


def test_a_coach_reviews_the_finished_games_since_joining_and_no_others(school):
    app, anna = school.app, school.person()
    blunder = {"level": "novice", "fen": "W:Wb4,g3,h2,g1,e1:Bc5,d6,a7,b8,d8"}
    before = Sitting(app, anna, **blunder).play("g3-h4")
    classes.join(app, anna, school.code, "Аня")
    unfinished, deleted, lost = (Sitting(app, anna, **blunder).play("g3-h4") for _ in range(3))
    friendly = Sitting(app, anna, "friend")
    games.take_seat(app, school.person("Секретова"), friendly.id)
    for sitting in (before, deleted, lost, friendly.play("c3-d4")):
        sitting.do(games.resign)
    deleted.do(library.delete)
    saved = library.save(app, anna, library.one_game("1. 32-28 2-0"))

    report = pupil_progress.report(*school.own, school.pupil_id(anna))
    assert [(each.id, each.white, each.black) for each in report.games] == [
        (friendly.id, "Аня", ""),
        (lost.id, "Аня", ""),
    ]
    assert "Секретова" not in str(library.open_game(app, school.coach, friendly.id))
    for hidden in (before, unfinished, deleted, saved):
        assert refusal(reviews.view, app, school.coach, hidden.id) == "not_found"
    assert refusal(reviews.view, app, school.masha, lost.id) == "not_found"
    assert refusal(library.delete, app, school.coach, lost.id) == "not_found"

    while reviews.advance(app, school.coach, lost.id).done < 1:
        pass
    assert reviews.view(app, school.coach, lost.id).you is None
    (found,) = class_mistakes.positions(*school.own)
    assert (found.source, found.wrong[0].move.text) == ("game", "g3-h4")
    assert [each.pupils for each in pupil_progress.causes(*school.own)] == [1]
    assert puzzles.overview(app, school.coach, "russian").mistakes.total == 0

    classes.leave(app, anna, school.id)
    assert refusal(reviews.view, app, school.coach, lost.id) == "not_found"
    assert class_mistakes.positions(*school.own) == pupil_progress.causes(*school.own) == []


def test_export_leaving_and_deletion_cover_the_class(school):
    app, exercise = school.app, shot()
    lesson, _ = set_lesson(school, exercise)
    anna = school.pupil("Аня")
    for pupil in (school.masha, school.petya, anna):
        moves = [wrong_move(exercise.problem)]
        lessons.answer(app, pupil, lesson.id, lesson.exercises[0].id, moves)

    def exported(profile):
        with app.db.transaction() as connection:
            return [name for name, _ in rows_of(connection, profile.id) if name in TABLES]

    def counts():
        with app.db.read() as connection:
            queries = (select(func.count()).select_from(getattr(tables, name)) for name in TABLES)
            return [connection.scalar(query) for query in queries]

    assert exported(school.coach) == ["classes", "homework"]
    assert sorted(exported(school.masha)) == ["homework_mistakes", "homework_work", "pupils"]
    classes.leave(app, school.masha, school.id)
    assert (counts(), exported(school.masha)) == ([1, 2, 1, 2, 2], [])
    accounts.delete(app, school.petya, "")
    assert counts() == [1, 1, 1, 1, 1]
    accounts.delete(app, replace(school.coach, name=None), "")
    assert counts() == [0, 0, 0, 0, 0]
    assert accounts.exists(app, anna.id)
    assert homework.of_pupil(app, anna) == []
