import { defineTexts } from "../../i18n";

export const texts = defineTexts({
  en: {
    title: "Profiles",
    about: "Everyone at this computer can have their own games, lessons and puzzle rating.",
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
      "У каждого, кто занимается за этим компьютером, — свои партии, уроки и рейтинг в задачах.",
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
