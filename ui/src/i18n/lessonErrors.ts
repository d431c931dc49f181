import { defineErrors } from "./errors";

/* What is refused of a coach's own material. */
defineErrors({
  en: {
    not_reviewed: "The game has not been reviewed to its end.",
    no_solution: "An exercise needs a solution.",
    long_solution: (d) => `A solution has at most ${d.limit} half-moves.`,
    wrong_end: "The game ends otherwise than the aim asks.",
    unsettled:
      "The line stops with a capture still to be made. Play it on, or let the engine finish.",
    no_gain: "This line wins no piece and no king. Play it on, or choose another aim.",
    game_over_here: "The game is over in this position.",
    same_exercise: "The lesson already has this position with this solution.",
    other_position: "An exercise keeps its position. Make a new one for another.",
    lesson_full: (d) => `A lesson holds at most ${d.limit} exercises.`,
    too_many_lessons: (d) => `You can have at most ${d.limit} lessons. Delete one first.`,
  },
  ru: {
    not_reviewed: "Разбор этой партии ещё не закончен.",
    no_solution: "У задания должно быть решение.",
    long_solution: (d) => `В решении может быть не больше ${d.limit} полуходов.`,
    wrong_end: "Партия кончается не так, как требует цель задания.",
    unsettled: "В конце решения осталось взятие. Доиграйте сами или поручите это движку.",
    no_gain: "В этом варианте нет ни выигрыша шашки, ни дамки. Продолжите его или смените цель.",
    game_over_here: "В этой позиции партия уже окончена.",
    same_exercise: "В уроке уже есть эта позиция с таким же решением.",
    other_position: "Позицию в задании менять нельзя. Для другой позиции сделайте новое.",
    lesson_full: (d) => `В уроке может быть не больше ${d.limit} заданий.`,
    too_many_lessons: (d) => `Уроков может быть не больше ${d.limit}. Сначала удалите ненужный.`,
  },
});
