import { defineTexts } from "../i18n";

export const texts = defineTexts({
  en: {
    theme: "Theme",
    allThemes: "All themes",
  },
  ru: {
    theme: "Тема",
    allThemes: "Все темы",
  },
});
