import { defineTexts } from "../../i18n";

export const texts = defineTexts({
  en: {
    noClass: "You are in no class",
    aboutNoClass: "Once you are in one, the homework from your coach appears here.",
    who: (coach: string | null, pupil: string) =>
      coach ? `Coach: ${coach}. You are here as ${pupil}.` : `You are here as ${pupil}.`,
    nothingSet: "No homework has been set yet.",
    nothingToDo: "There is nothing to do now.",
    earlier: (count: number) => `Done and earlier tasks (${count})`,
    sees: [
      "Your homework: what is done, and the wrong moves that you played in it.",
      "Your progress in the course, the puzzles and against the computer, with your ratings.",
      "The games that you play here after joining, once they are over, and their reviews.",
    ],
    hidden:
      "Your coach does not see your earlier games, nor your imported games and analyses. Other pupils see nothing of your work.",
    shared: "On this computer anyone can open your profile, since profiles have no passwords.",
    canReset:
      "Your coach made this account. While you are in the class, they can give it a new password, even after you have changed it, and so can sign in as you.",
    guest: "You are a guest, so only this browser remembers you. An account keeps your work safe.",
    toAccount: "Sign in or create an account",
    leave: "Leave the class",
    leaveQuestion: (name: string) => `Leave “${name}”?`,
    aboutLeaving:
      "The coach will see nothing of yours any more, and your marks for this homework are deleted. Your games and progress stay.",
    changePassword:
      "The coach can then no longer reset your password. They may know the one on your card, so change it.",
    code: "Class code",
    codeHint: "Nine letters and digits, such as ACE-234-KMT",
    find: "Find the class",
    otherCode: "Enter another code",
    coach: (name: string) => `Coach: ${name}`,
    name: "Your name",
    nameHint: "As your coach knows you.",
    joinButton: "Join",
    joined: "You have joined the class",
    already: "You are in this class already.",
    needsServer:
      "Joining a class by a code needs a Damka server: open the link that your coach gave you. On this device a coach adds your profile to a class under “For coaches”.",
  },
  ru: {
    noClass: "Вы пока не в группе",
    aboutNoClass: "Когда вы вступите в группу, здесь появятся задания от тренера.",
    who: (coach, pupil) =>
      coach ? `Тренер: ${coach}. Ваше имя в группе: ${pupil}.` : `Ваше имя в группе: ${pupil}.`,
    nothingSet: "Пока ничего не задано.",
    nothingToDo: "Сейчас делать ничего не нужно.",
    earlier: (count) => `Выполненные и прошлые задания (${count})`,
    sees: [
      "Домашние задания: что выполнено и какие неверные ходы вы сделали.",
      "Ваши успехи в учёбе, задачах и игре с компьютером, в том числе рейтинги.",
      "Законченные партии, которые вы сыграли здесь после вступления в группу, и их разборы.",
    ],
    hidden:
      "Прежние партии, загруженные партии и ваши анализы тренеру не видны. Другие ученики вашу работу не видят.",
    shared: "На этом компьютере ваш профиль может открыть любой: у профилей нет паролей.",
    canReset:
      "Этот аккаунт создал тренер. Пока вы в группе, он может выдать для него новый пароль, даже если вы его меняли, а значит, и войти под вашим именем.",
    guest: "Вы здесь гость, и вас помнит только этот браузер. С аккаунтом ничего не пропадёт.",
    toAccount: "Войти или зарегистрироваться",
    leave: "Выйти из группы",
    leaveQuestion: (name) => `Выйти из группы «${name}»?`,
    aboutLeaving:
      "Тренер больше ничего не увидит, а отметки о заданиях будут удалены. Ваши партии и успехи останутся.",
    changePassword:
      "Сбросить ваш пароль тренер больше не сможет. Пароль с карточки он может знать, поэтому смените его.",
    code: "Код группы",
    codeHint: "Девять букв и цифр, например ACE-234-KMT",
    find: "Найти группу",
    otherCode: "Ввести другой код",
    coach: (name) => `Тренер: ${name}`,
    name: "Ваше имя",
    nameHint: "Так, чтобы тренер вас узнал.",
    joinButton: "Вступить",
    joined: "Теперь вы в группе",
    already: "Вы уже в этой группе.",
    needsServer:
      "Чтобы вступить в группу по коду, нужен сервер Damka: откройте ссылку от тренера. А на этом устройстве тренер сам добавляет профили в группу в разделе «Тренеру».",
  },
});
