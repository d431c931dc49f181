import { countEn, countRu, defineErrors, defineTexts, formatNumber, type Lang } from "../i18n";

const en = (one: string, other?: string) => (n: number) => countEn(n, one, other);
const ru = (one: string, few: string, many: string) => (n: number) => countRu(n, one, few, many);

export const texts = defineTexts({
  en: {
    title: "Backup",
    about: (name: string | null) =>
      `One file with all ${name ? `the games and progress of “${name}”` : "your games and progress"}. Keep it safe, or restore it on a new phone or on your club's site.`,
    download: "Download a backup",
    restore: "Restore from a file",
    question: (name: string | null) =>
      name ? `Add this backup to “${name}”?` : "Add this backup to your profile?",
    aboutRestoring:
      "Its games and progress join those that are here. Nothing is deleted, and nothing is doubled. This cannot be undone.",
    go: "Restore",
    checking: "Checking the file…",
    storing: "Restoring…",
    done: "The backup is restored",
    nothing: "Nothing was added",
    hadAll: "All that the backup holds is here already.",
    failed: "The backup is not restored",
    partly: "Only a part is restored",
    added: (list: string) => `Restored: ${list}.`,
    counts: {
      games: en("game"),
      reviews: en("review"),
      repertoires: en("repertoire"),
      exercises: en("solved exercise"),
      puzzles: en("tried puzzle"),
      mistakes: en("mistake to repeat", "mistakes to repeat"),
      results: en("result against the computer", "results against the computer"),
      lessons: en("lesson of your own", "lessons of your own"),
      own_exercises: en("exercise of your own", "exercises of your own"),
      tournaments: en("tournament"),
      tournament_games: en("game of a tournament", "games of tournaments"),
    },
    progress: "Your progress is brought up to date.",
    named: (name: string) => `The profile is now called “${name}”.`,
    leftOut: (n: number) =>
      `There was no room for some repertoires, lessons, exercises or tournaments (${n}). Delete some and restore again.`,
    ties: "Classes, homework and your places in tournaments stay where they were: a backup does not move them.",
  },
  ru: {
    title: "Резервная копия",
    about: (name) =>
      `Один файл со всеми ${name ? `партиями и успехами профиля «${name}»` : "вашими партиями и успехами"}. Сохраните его на всякий случай или перенесите на новый телефон либо на сайт клуба.`,
    download: "Скачать копию",
    restore: "Восстановить из файла",
    question: (name) =>
      name ? `Добавить эту копию в профиль «${name}»?` : "Добавить эту копию в ваш профиль?",
    aboutRestoring:
      "Партии и успехи из файла добавятся к тем, что уже есть. Ничего не пропадёт и не повторится дважды. Отменить это будет нельзя.",
    go: "Восстановить",
    checking: "Проверяем файл…",
    storing: "Восстанавливаем…",
    done: "Копия восстановлена",
    nothing: "Ничего не добавлено",
    hadAll: "Всё, что есть в этой копии, здесь уже есть.",
    failed: "Копия не восстановлена",
    partly: "Восстановлена только часть",
    added: (list) => `Восстановлено: ${list}.`,
    counts: {
      games: ru("партия", "партии", "партий"),
      reviews: ru("разбор", "разбора", "разборов"),
      repertoires: ru("репертуар", "репертуара", "репертуаров"),
      exercises: ru("решённое упражнение", "решённых упражнения", "решённых упражнений"),
      puzzles: ru("задача", "задачи", "задач"),
      mistakes: ru("ошибка для повторения", "ошибки для повторения", "ошибок для повторения"),
      results: (n) => `${countRu(n, "результат", "результата", "результатов")} игр с компьютером`,
      lessons: ru("свой урок", "своих урока", "своих уроков"),
      own_exercises: ru("своё упражнение", "своих упражнения", "своих упражнений"),
      tournaments: ru("турнир", "турнира", "турниров"),
      tournament_games: ru("турнирная партия", "турнирные партии", "турнирных партий"),
    },
    progress: "Ваши успехи обновлены.",
    named: (name) => `Теперь профиль называется «${name}».`,
    leftOut: (n) =>
      `Для части репертуаров, уроков, упражнений или турниров (${n}) не хватило места. Удалите лишние и повторите.`,
    ties: "Классы, домашние задания и ваше участие в турнирах остаются там, где были: копия их не переносит.",
  },
});

const limit = (details: Record<string, unknown>, lang: Lang, unit = 1) =>
  formatNumber(Number(details.limit) / unit, lang);

defineErrors({
  en: {
    not_a_backup:
      "This file is not a backup of Damka. A backup is called damka.zip. To add games from a PDN file, go to My games.",
    backup_damaged: "The file is damaged. Nothing was changed. Download the backup again.",
    backup_too_new: "A newer Damka made this backup. It can be restored once this one is updated.",
    backup_too_old:
      "An older Damka made this file, and it cannot be restored. Unpack it, and import games.pdn in My games.",
    backup_too_large: (d) => `The backup is over the limit of ${limit(d, "en", 2 ** 20)} MB.`,
    backup_does_not_fit: (d) =>
      `A library here holds at most ${limit(d, "en")} games, and with the backup's there would be more. Nothing was changed.`,
    restore_must_wait: "Another file is being loaded. Try again when it has finished.",
    restore_cut_off: "The connection was lost. Restore the file again: nothing will be doubled.",
  },
  ru: {
    not_a_backup:
      "Это не резервная копия Damka: она называется damka.zip. Партии из файла PDN загружают в разделе «Мои партии».",
    backup_damaged: "Файл повреждён. Ничего не изменилось. Скачайте копию заново.",
    backup_too_new:
      "Копию сделала более новая версия Damka. Её можно будет восстановить после обновления.",
    backup_too_old:
      "Файл сделан старой версией Damka, и восстановить его нельзя. Распакуйте его и загрузите games.pdn в разделе «Мои партии».",
    backup_too_large: (d) => `Копия слишком велика: предел — ${limit(d, "ru", 2 ** 20)} МБ.`,
    backup_does_not_fit: (d) =>
      `Партий в библиотеке здесь может быть не больше ${limit(d, "ru")}, а вместе с копией вышло бы больше. Ничего не изменилось.`,
    restore_must_wait: "Сейчас загружается другой файл. Повторите, когда он загрузится.",
    restore_cut_off: "Связь прервалась. Восстановите файл ещё раз: ничего не повторится дважды.",
  },
});
