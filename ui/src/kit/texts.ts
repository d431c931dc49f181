import { defineTexts } from "../i18n";

export const texts = defineTexts({
  en: {
    copied: "Copied",
    notCopied: "The browser did not allow copying.",
    moves: "Moves",
    first: "To the start",
    back: "Previous move",
    forward: "Next move",
    last: "To the last move",
    needsServer:
      "Playing a friend online needs a Damka server, and here Damka runs on your device alone. Two can play on this one.",
    onlyHere:
      "Damka is now open to this computer alone. To play a friend on your home network, stop it and start it like this:",
    thenShare:
      "Open the address that it prints, start a game there and send the link. Everyone gets a profile of their own.",
    copyCommand: "Copy the command",
  },
  ru: {
    copied: "Скопировано",
    notCopied: "Браузер не разрешил копирование.",
    moves: "Ходы",
    first: "В начало",
    back: "Предыдущий ход",
    forward: "Следующий ход",
    last: "К последнему ходу",
    needsServer:
      "Для игры с другом по сети нужен сервер Damka, а здесь всё работает только на вашем устройстве. Можно сыграть вдвоём на нём.",
    onlyHere:
      "Сейчас Damka доступна только на этом компьютере. Чтобы сыграть с другом в домашней сети, остановите её и запустите так:",
    thenShare:
      "Откройте адрес, который она покажет, начните там партию и отправьте ссылку. У каждого будет свой профиль.",
    copyCommand: "Скопировать команду",
  },
});
