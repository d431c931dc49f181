import { defineTexts } from "../i18n";

export const texts = defineTexts({
  en: {
    hintStep: (step: number, of: number) => `Hint ${step} of ${of}`,
    preparing: "The engine is being prepared. This happens once, and takes up to half a minute.",
  },
  ru: {
    hintStep: (step, of) => `Подсказка ${step} из ${of}`,
    preparing: "Движок готовится к игре. Это бывает один раз и занимает до полуминуты.",
  },
});
