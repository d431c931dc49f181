"""A coach with a class of two, through the use cases of a public server."""

from dataclasses import replace
from datetime import timedelta

import pytest

from damka.app import accounts, class_grid, classes, homework
from damka.app.homework import Wanted
from damka.store import profiles


class School:
    def __init__(self, app):
        self.app = app
        self.coach = self.person("Ольга Петровна")
        made = classes.create(app, self.coach, "Вторник", "russian")
        self.id, self.code = made.id, made.code
        self.own = app, self.coach, self.id
        self.masha, self.petya = self.pupil("Маша"), self.pupil("Петя")

    def person(self, name=None):
        """With a name it stands for an account, and costs no password hash."""
        guest = accounts.new_guest(self.app).profile
        with self.app.db.write() as connection:
            profiles.rename(connection, guest.id, name)
        return replace(guest, name=name)

    def pupil(self, name):
        classes.join(self.app, profile := self.person(), self.code, name)
        return profile

    def pupil_id(self, profile):
        return next(p.id for p in classes.view(*self.own).pupils if p.profile_id == profile.id)

    def set(self, kind, days=7, **details):
        due_on = self.app.now().date() + timedelta(days=days)
        return homework.set_task(*self.own, Wanted(kind=kind, due_on=due_on, **details))

    def mark(self, profile, task):
        """The cell of the grid, which must be what the pupil is shown too."""
        grid = class_grid.view(*self.own)
        (row,) = (row for row in grid.rows if row.pupil_id == self.pupil_id(profile))
        mark = row.marks[[each.id for each in grid.tasks].index(task.id)]
        assert mark == homework.view(self.app, profile, task.id).mark
        return mark

    def standing(self, profile, task):
        mark = self.mark(profile, task)
        return mark.state, mark.done, mark.wrong_moves


@pytest.fixture
def school(app):
    return School(replace(app, public=True))
