import { defineTexts } from "../i18n";

export const texts = defineTexts({
  en: {
    menu: "Menu",
    skip: "Skip to the content",
    language: "English",
    settings: "Settings",
    theme: "Theme",
    themes: { system: "Auto", light: "Light", dark: "Dark" },
    numbers: "Square names",
    sound: "Sound",
    offline: "No connection to the server. Trying again…",
    notFound: "Page not found",
    nothingHere: "There is nothing at this address",
    home: "To the home page",
  },
  ru: {
    menu: "Меню",
    skip: "Перейти к содержимому",
    language: "Русский",
    settings: "Настройки",
    theme: "Тема",
    themes: { system: "Авто", light: "Светлая", dark: "Тёмная" },
    numbers: "Обозначения полей",
    sound: "Звук",
    offline: "Нет связи с сервером. Подключаемся…",
    notFound: "Страница не найдена",
    nothingHere: "По этому адресу ничего нет",
    home: "На главную",
  },
});
