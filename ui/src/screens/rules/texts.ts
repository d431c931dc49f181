import { defineTexts } from "../../i18n";

export const texts = defineTexts({
  en: {
    title: "Rules",
    lead: "Every diagram is a real board: try the moves yourself.",
    show: "Show me",
    reset: "Start again",
    play: "Play with a coach",
    learn: "Take the course",
    titles: {
      board: "The board",
      move: "The move",
      capture: "The capture",
      choice: "Choosing a capture",
      majority: "The majority rule",
      crowning: "Crowning",
      king: "The king",
      turkish: "The Turkish stroke",
    },
    shared: {
      board: [
        "Only the dark squares are used, and each player has a dark corner on the left. White moves first. You win by taking all the other side's pieces, or by leaving them no move.",
      ],
      move: [
        "An ordinary piece is called a man. It moves one square diagonally forward, to a free square, and never steps back.",
      ],
      capture: [
        "A man captures by jumping over a neighbouring enemy piece to the free square just behind it. It captures backwards as well as forwards.",
        "If you can capture, you must. If the man can jump again from where it lands, it must go on, and all those jumps are one move.",
      ],
      choice: [] as string[],
      crowning: ["A man that ends its move on the far row becomes a king."],
      king: [
        "A king moves any distance along a free diagonal, forwards or backwards. It captures from afar, and lands on any free square behind its victim. It cannot jump two pieces that stand next to each other.",
        "If the capture can go on from one of those squares, the king must land there.",
      ],
      turkish: [
        "Jumped pieces leave the board only when the whole move is over. Until then they stand in the way, and none can be jumped twice.",
      ],
    },
    endTitle: "Winning and drawing",
    end: [
      "You lose when it is your turn and you have no piece, or none that can move. Players may also resign, or agree to a draw.",
      "A game is drawn by itself in the cases below. A move here means one by each side, and a win on the last move counts as a win.",
    ],
    whatFollowsTitle: "What this means for your play",
    notationTitle: "Notation",
    marks: [
      ["!", "a strong move"],
      ["?!", "an inaccuracy"],
      ["?", "a mistake"],
      ["??", "a blunder"],
    ] as [string, string][],
    differencesTitle: "How the games differ",
    aspects: ["Board", "Choice of capture", "Far row in mid-capture"],
    differences: {
      international: ["10×10, 20 men each", "the most pieces", "goes on as a man"],
      russian: ["8×8, 12 men each", "any", "goes on as a king"],
      "russian-majority": ["8×8, 12 men each", "the most pieces", "goes on as a king"],
      brazilian: ["8×8, 12 men each", "the most pieces", "goes on as a man"],
    },
    questionsTitle: "Common questions",
    questions: [
      [
        "Why can't I move this piece?",
        "Most likely you have a capture somewhere else, perhaps a backward one. Capturing is compulsory, and the board marks the piece that must do it.",
      ],
      [
        "Can I take a piece off the board for failing to capture?",
        "No. That old custom, huffing, is not in the rules. A move that leaves out a capture is simply not allowed.",
      ],
      [
        "My man reached the far row. Why is it not a king?",
        "In international and Brazilian draughts a man that must go on capturing from the far row stays a man. It is crowned only where its move ends on that row.",
      ],
      [
        "Can a man capture a king?",
        "Yes, just as it captures a man. And where both a man and a king can capture, the king has no priority.",
      ],
      [
        "Can a capture end where it began?",
        "Yes. The square that a piece has left is free, so the piece may cross it or finish on it.",
      ],
      [
        "I had more pieces. Why was it a draw?",
        "One of the draw counts ran out. The panel beside the board shows the count when few moves are left.",
      ],
      [
        "Which Russian rules should I choose?",
        "Clubs and tournaments play Russian draughts, with free choice of capture. Majority capture is a house rule of many casual sites.",
      ],
    ] as [string, string][],
  },
  ru: {
    title: "Правила",
    lead: "Каждая диаграмма — настоящая доска: попробуйте походить сами.",
    show: "Показать",
    reset: "Сначала",
    play: "Играть с тренером",
    learn: "Пройти уроки",
    titles: {
      board: "Доска",
      move: "Ход",
      capture: "Взятие",
      choice: "Выбор взятия",
      majority: "Правило большинства",
      crowning: "Превращение в дамку",
      king: "Дамка",
      turkish: "Турецкий удар",
    },
    shared: {
      board: [
        "Играют только на тёмных полях; угловое поле слева от каждого игрока — тёмное. Начинают белые. Чтобы выиграть, нужно забрать или запереть все шашки соперника.",
      ],
      move: [
        "Обычная шашка называется простой. Она ходит по диагонали на одно поле вперёд, если оно свободно. Назад простая не ходит.",
      ],
      capture: [
        "Простая бьёт соседнюю шашку соперника, перепрыгивая через неё на свободное поле сразу за ней. Бить можно и вперёд, и назад.",
        "Бить обязательно. Если с нового поля можно бить дальше, взятие продолжается, и все эти прыжки — один ход.",
      ],
      choice: [] as string[],
      crowning: ["Простая, закончившая ход в последнем ряду, становится дамкой."],
      king: [
        "Дамка ходит по свободной диагонали на любое расстояние, вперёд и назад. Бьёт она издалека и встаёт на любое свободное поле за побитой шашкой. Через две шашки подряд дамка не прыгает.",
        "Если с одного из этих полей можно бить дальше, дамка обязана встать именно туда.",
      ],
      turkish: [
        "Побитые шашки снимают с доски, только когда ход закончен. До этого они мешают пройти, а бить одну шашку дважды нельзя.",
      ],
    },
    endTitle: "Победа и ничья",
    end: [
      "Проигрывает тот, кому в свою очередь нечем ходить: шашек не осталось или все они заперты. Можно также сдаться или согласиться на ничью.",
      "В следующих случаях ничья наступает сама. Ходом здесь считается ход обеих сторон, а выигрыш на последнем ходу засчитывается.",
    ],
    whatFollowsTitle: "Что из этого следует",
    notationTitle: "Запись партии",
    marks: [
      ["!", "сильный ход"],
      ["?!", "неточность"],
      ["?", "ошибка"],
      ["??", "зевок"],
    ],
    differencesTitle: "Чем отличаются игры",
    aspects: ["Доска", "Выбор взятия", "Последний ряд при взятии"],
    differences: {
      international: ["10×10, по 20 шашек", "большинство", "бьёт дальше как простая"],
      russian: ["8×8, по 12 шашек", "любое", "бьёт дальше как дамка"],
      "russian-majority": ["8×8, по 12 шашек", "большинство", "бьёт дальше как дамка"],
      brazilian: ["8×8, по 12 шашек", "большинство", "бьёт дальше как простая"],
    },
    questionsTitle: "Частые вопросы",
    questions: [
      [
        "Почему шашка не ходит?",
        "Скорее всего, у вас есть взятие в другом месте — может быть, назад. Бить обязательно, и доска подсветит нужную шашку.",
      ],
      [
        "Можно ли взять шашку «за фук»?",
        "Нет, этого старого обычая в правилах нет. Ход, пропускающий взятие, просто нельзя сделать.",
      ],
      [
        "Шашка дошла до последнего ряда. Почему она не дамка?",
        "В стоклеточных и бразильских шашках простая, которая обязана бить с последнего ряда дальше, остаётся простой. Дамкой она станет, только закончив там ход.",
      ],
      [
        "Может ли простая побить дамку?",
        "Да, так же, как простую. А если бить могут и простая, и дамка, преимущества у дамки нет.",
      ],
      [
        "Может ли взятие закончиться там же, где началось?",
        "Да. Поле, с которого шашка ушла, свободно: через него можно пройти, на нём можно и остановиться.",
      ],
      [
        "У меня было больше шашек. Почему ничья?",
        "Закончились ходы, отведённые на выигрыш. Когда их остаётся мало, счёт виден рядом с доской.",
      ],
      [
        "Какие русские шашки выбрать?",
        "В клубах и на турнирах играют в русские шашки со свободным выбором взятия. Правило большинства — домашнее, оно принято на многих любительских сайтах.",
      ],
    ],
  },
});
