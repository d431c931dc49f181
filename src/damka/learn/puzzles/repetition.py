"""When a mistake comes back. The scheduling is FSRS's."""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import fsrs

SOON = timedelta(minutes=10)
LEARNED = fsrs.State.Review.value
_NEVER = datetime.min.replace(tzinfo=UTC)
_SCHEDULER = fsrs.Scheduler(learning_steps=[SOON], relearning_steps=[SOON], enable_fuzzing=False)


@dataclass(frozen=True)
class Memory:
    """How well a puzzle is known. These are our own fields, so they outlast FSRS's formats."""

    due_at: datetime
    state: int = fsrs.State.Learning.value
    stability: float | None = None
    difficulty: float | None = None
    reviewed_at: datetime | None = None

    @property
    def is_learned(self) -> bool:
        """Whether it was solved the last time that it was asked."""
        return self.state == LEARNED

    def is_later_than(self, other: "Memory") -> bool:
        """Whether it has been practised since `other` last was."""
        return (self.reviewed_at or _NEVER) > (other.reviewed_at or _NEVER)

    def counts(self, now: datetime, *, solved: bool) -> bool:
        """Whether a try changes the schedule. Solving does only when the puzzle is due: so not
        straight after a failure, and not twice."""
        return self.due_at <= now or (not solved and self.is_learned)

    def after(self, now: datetime, *, solved: bool) -> "Memory":
        """A failed puzzle is due `SOON`, and a solved one after more days each time."""
        state, step = fsrs.State(self.state), None if self.is_learned else 0
        card = fsrs.Card(
            0, state, step, self.stability, self.difficulty, self.due_at, self.reviewed_at
        )
        card, _ = _SCHEDULER.review_card(
            card, fsrs.Rating.Good if solved else fsrs.Rating.Again, now
        )
        return Memory(card.due, card.state.value, card.stability, card.difficulty, now)
