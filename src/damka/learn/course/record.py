"""What a learner has earned in one course, beyond solved exercises: stars, tests and revision."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from damka.learn.puzzles.repetition import Memory

from .steps import Outline

MOST_STARS = 3
FIRST_REVISION = timedelta(days=2)
"""After a step is finished."""
PASS_MARK = 0.75

Solved = Mapping[tuple[str, str], datetime]
"""When each exercise was first solved, by its step's id and its key."""


@dataclass
class Question:
    step: str
    key: str
    right: bool | None = None
    """Whether it was solved with no wrong move and no hint; None until that is known."""


class Score(NamedTuple):
    right: int
    asked: int

    @property
    def share(self) -> float:
        return self.right / self.asked

    @property
    def passes(self) -> bool:
        return self.share >= PASS_MARK


@dataclass
class Record:
    slipped: set[str] = field(default_factory=set)
    """The exercises with a wrong move or a hint since they were last solved."""
    clean: set[str] = field(default_factory=set)
    """Those that have been solved without either."""
    quizzes: dict[str, list[Question]] = field(default_factory=dict)
    """The latest of each name."""
    best: dict[str, Score] = field(default_factory=dict)
    """In each chapter's test."""
    known: list[str] = field(default_factory=list)
    """The chapters that the latest placement test lets the learner skip."""
    memories: dict[str, Memory] = field(default_factory=dict)
    """Of the steps that have been revised."""

    def note(self, step_id: str, key: str, *, solved: bool) -> None:
        """An exercise of a step was solved, or else there was a wrong move or a hint."""
        name = f"{step_id} {key}"
        if not solved:
            self.slipped.add(name)
        elif name in self.slipped:
            self.slipped.remove(name)
        else:
            self.clean.add(name)

    def are_clean(self, step: Outline) -> list[bool]:
        return [f"{step.id} {key}" in self.clean for key in step.keys]

    def stars(self, step: Outline, solved: Solved) -> int:
        """One for finishing a step, two if half of it is clean, and three if all of it is."""
        if not all(step.solved(solved)):
            return 0
        clean = sum(self.are_clean(step))
        return 1 + (2 * clean >= len(step.keys)) + (clean == len(step.keys))

    def memory(self, step: Outline, solved: Solved) -> Memory | None:
        """How well a step is remembered. An unfinished one has nothing to revise."""
        if not all(step.solved(solved)):
            return None
        finished_at = max(solved[step.id, key] for key in step.keys)
        return self.memories.get(step.id) or Memory(finished_at + FIRST_REVISION)

    def merge(self, other: "Record") -> None:
        """Add what the same learner has earned elsewhere. A quiz under way here goes on."""
        self.slipped |= other.slipped - self.clean - other.clean
        self.clean |= other.clean
        self.quizzes = other.quizzes | self.quizzes
        self.known = list(dict.fromkeys(self.known + other.known))
        for chapter, score in other.best.items():
            self.best[chapter] = max(self.best.get(chapter, score), score, key=lambda s: s.share)
        for step, memory in other.memories.items():
            if step not in self.memories or memory.is_later_than(self.memories[step]):
                self.memories[step] = memory

    def as_json(self) -> str:
        def plain(value: set[str] | datetime) -> object:
            return value.isoformat() if isinstance(value, datetime) else sorted(value)

        return json.dumps(asdict(self), default=plain)

    @classmethod
    def from_json(cls, text: str) -> "Record":
        data = json.loads(text)
        return cls(
            slipped=set(data["slipped"]),
            clean=set(data["clean"]),
            quizzes={
                name: [Question(**each) for each in questions]
                for name, questions in data["quizzes"].items()
            },
            best={chapter: Score(*score) for chapter, score in data["best"].items()},
            known=data["known"],
            memories={step: _memory(each) for step, each in data["memories"].items()},
        )


def _memory(data: dict[str, Any]) -> Memory:
    moments = {key: datetime.fromisoformat(data[key]) for key in ("due_at", "reviewed_at")}
    kept: dict[str, Any] = data | moments
    return Memory(**kept)
