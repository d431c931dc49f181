import { defineErrors, defineTexts } from "../i18n";

export const texts = defineTexts({
  en: {
    homework: "Homework",
    toHomework: "To my homework",
    whatCoachSees: "What your coach sees",
    states: {
      new: "Not begun",
      begun: "Begun",
      done: "Done",
      first_try: "Done at the first try",
    },
    itemStates: {
      new: "not done yet",
      begun: "tried, not done yet",
      done: "done, after a mistake or with help",
      first_try: "done at the first try",
    },
    outOf: (done: number, total: number) => `${done} of ${total}`,
    due: (day: string) => `Due ${day}`,
    late: "Late",
    overdue: "Overdue",
    join: "Join a class",
    aboutJoining: "With the code from your coach",
  },
  ru: {
    homework: "Домашнее задание",
    toHomework: "К моим заданиям",
    whatCoachSees: "Что видит тренер",
    states: {
      new: "Не начато",
      begun: "Начато",
      done: "Выполнено",
      first_try: "С первой попытки",
    },
    itemStates: {
      new: "ещё не сделано",
      begun: "были попытки, ещё не сделано",
      done: "сделано после ошибки или с подсказкой",
      first_try: "сделано с первой попытки",
    },
    outOf: (done, total) => `${done} из ${total}`,
    due: (day) => `Срок: ${day}`,
    late: "С опозданием",
    overdue: "Срок прошёл",
    join: "Вступить в группу",
    aboutJoining: "По коду от тренера",
  },
});

defineErrors({
  en: {
    wrong_code: "No class has this code. Check it, or ask your coach for a new one.",
    own_class: "You are the coach of this class, and cannot be its pupil.",
    already_pupil: "This profile is in the class already.",
    pupil_name_taken: (d) =>
      `The class has a pupil called ${d.name} already. Add a surname or an initial.`,
    too_many_pupils: (d) => `The class is full: it holds at most ${d.most} pupils.`,
    too_many_classes: (d) => `One person can have at most ${d.most} classes.`,
    too_many_tasks: (d) => `A class holds at most ${d.most} tasks. Delete old ones.`,
    too_few_puzzles: (d) =>
      `Too few such puzzles. Those that this class has not had yet: ${d.left}.`,
    bad_due_date: (d) => `The due date must be today, or in the next ${d.days} days.`,
    bad_count: (d) => `Choose a number from 1 to ${d.most}.`,
    empty_lesson: "This lesson has no exercises yet.",
    not_your_account: "You can reset the password only of an account that you made.",
  },
  ru: {
    wrong_code: "Группы с таким кодом нет. Проверьте код или попросите у тренера новый.",
    own_class: "Вы тренер этой группы и не можете быть в ней учеником.",
    already_pupil: "Этот профиль уже есть в группе.",
    pupil_name_taken: (d) => `В группе уже есть ${d.name}. Добавьте фамилию или её первую букву.`,
    too_many_pupils: (d) => `В группе нет мест: учеников может быть не больше ${d.most}.`,
    too_many_classes: (d) => `У одного человека может быть не больше ${d.most} групп.`,
    too_many_tasks: (d) => `В группе может быть не больше ${d.most} заданий. Удалите старые.`,
    too_few_puzzles: (d) => `Таких задач не хватает. Ещё не заданных этой группе: ${d.left}.`,
    bad_due_date: (d) => `Срок можно назначить на сегодня или на ближайшие ${d.days} дней.`,
    bad_count: (d) => `Выберите число от 1 до ${d.most}.`,
    empty_lesson: "В этом уроке пока нет упражнений.",
    not_your_account: "Сбросить пароль можно только у аккаунта, который создали вы.",
  },
});
