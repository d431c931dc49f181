import { defineTexts } from "../../i18n";

export const texts = defineTexts({
  en: {
    title: "Profiles",
    about: "Everyone at this device can have their own games, lessons and puzzle rating.",
    device: {
      title: "This device",
      offline: "Damka is all downloaded, and works without a connection.",
      notOffline: "Damka is not ready to work without a connection yet.",
      kept: "Your games and progress are kept only in this browser. Clearing its data erases them.",
      mayBeErased:
        "Your games and progress are kept only in this browser. It erases them when a private window closes, and may when it is short of room or you are long away. Make a backup.",
      install:
        "To install Damka, choose “Install” or “Add to Home Screen” in the browser's menu; on an iPhone, under Share. There the installed app has data of its own: move yours with a backup.",
    },
    unnamed: "Player",
    manage: "Profiles and backup",
    add: "New profile",
    name: "Name",
    inUse: "In use",
    choose: "Choose",
    rename: "Rename",
    remove: "Delete",
    removeTitle: (name: string) => `Delete the profile “${name}”?`,
    removeText:
      "Its games, lessons, puzzle rating and classes will be deleted too. This cannot be undone.",
  },
  ru: {
    title: "Профили",
    about:
      "У каждого, кто занимается на этом устройстве, — свои партии, уроки и рейтинг в задачах.",
    device: {
      title: "Это устройство",
      offline: "Damka загружена целиком и работает без интернета.",
      notOffline: "Damka пока не готова работать без интернета.",
      kept: "Партии и успехи хранятся только в этом браузере. Если очистить его данные, они пропадут.",
      mayBeErased:
        "Партии и успехи хранятся только в этом браузере. Он сотрёт их при закрытии приватного окна, а может стереть и при нехватке места или долгом перерыве. Сделайте резервную копию.",
      install:
        "Чтобы установить Damka, выберите в меню браузера «Установить» или «На экран „Домой“»; на iPhone — через «Поделиться». Там у приложения свои данные: перенесите их резервной копией.",
    },
    unnamed: "Игрок",
    manage: "Профили и резервная копия",
    add: "Новый профиль",
    name: "Имя",
    inUse: "Выбран",
    choose: "Выбрать",
    rename: "Переименовать",
    remove: "Удалить",
    removeTitle: (name) => `Удалить профиль «${name}»?`,
    removeText:
      "Вместе с ним удалятся партии, пройденные уроки, рейтинг и его группы. Вернуть их будет нельзя.",
  },
});
