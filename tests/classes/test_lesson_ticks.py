"""What a pupil is shown of a coach's own lesson."""

from damka.app import lessons
from tests.app.test_lessons import SHOT, START


def test_a_pupil_sees_their_own_ticks_and_no_solution(school):
    made = lessons.create(school.app, school.coach, "Удары", exercises=[SHOT, START])

    def ticks(profile):
        shown = lessons.open_lesson(school.app, profile, made.id).exercises
        assert not any(exercise.authors for exercise in shown)
        return [exercise.solved for exercise in shown]

    school.set("lesson", lesson_id=made.id)
    lessons.answer(school.app, school.masha, made.id, made.exercises[1].id, START.solution)
    assert (ticks(school.masha), ticks(school.petya)) == ([False, True], [False, False])
    school.set("lesson", days=14, lesson_id=made.id)
    assert ticks(school.masha) == [False, False]
