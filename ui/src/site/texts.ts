import { defineErrors, defineTexts } from "../i18n";

export const texts = defineTexts({
  en: {
    downloading: (percent: number) => `Loading Damka: ${percent}%`,
    starting: "Starting…",
    kept: "Damka now works without a connection.",
    onlyHere: "Games stay in this browser only. A private window forgets them.",
    update: "New version",
    takeUpdate: "Update",
    otherTabs: "Close Damka's other tabs first: one may be in a game.",
    cannotStart: "Damka cannot start",
    retry: "Try again",
    failures: {
      webassembly:
        "This browser has no WebAssembly, or it is switched off, as in an iPhone's Lockdown Mode.",
      simd: "This browser has no WebAssembly SIMD. Update it; an iPhone needs iOS 16.4 or later.",
      newer_webassembly:
        "This browser's WebAssembly is too old for Python. Update the browser, or on an iPhone, iOS.",
      worker: "This browser has no Web Workers. Update it, or use another.",
      decompression: "This browser has no DecompressionStream. Update it, or use another.",
      storage:
        "This browser does not let Damka keep your games (IndexedDB). Allow site data, or leave the private window.",
      download: "The download did not finish. Check the connection.",
      memory: "This device has too little free memory. Close other tabs and apps.",
      unexpected: "Something went wrong. Your saved games are still there.",
    },
  },
  ru: {
    downloading: (percent: number) => `Загрузка: ${percent}%`,
    starting: "Запускаем…",
    kept: "Теперь Damka работает и без интернета.",
    onlyHere: "Партии — только в этом браузере. Приватное окно их сотрёт.",
    update: "Новая версия",
    takeUpdate: "Обновить",
    otherTabs: "Сначала закройте другие вкладки с Damka: там может идти партия.",
    cannotStart: "Damka не запускается",
    retry: "Попробовать снова",
    failures: {
      webassembly:
        "В этом браузере нет WebAssembly или он отключён, например режимом блокировки на iPhone.",
      simd: "В этом браузере нет WebAssembly SIMD. Обновите его; на iPhone нужна iOS 16.4 или новее.",
      newer_webassembly:
        "WebAssembly в этом браузере слишком старый для Python. Обновите браузер, а на iPhone — iOS.",
      worker: "В этом браузере нет Web Workers. Обновите его или возьмите другой.",
      decompression: "В этом браузере нет DecompressionStream. Обновите его или возьмите другой.",
      storage:
        "Браузер не даёт сохранять партии (IndexedDB). Разрешите сайтам хранить данные или выйдите из приватного режима.",
      download: "Загрузка прервалась. Проверьте подключение.",
      memory: "На устройстве мало свободной памяти. Закройте другие вкладки и приложения.",
      unexpected: "Что-то пошло не так. Сохранённые партии на месте.",
    },
  },
});

defineErrors({
  en: {
    storage_full:
      "There is no room left for Damka's data, so this was not saved. Free some space on the device, or delete games.",
    storage_failed:
      "The browser's storage is not answering, so this was not saved. Reload the page.",
    edition_outdated:
      "A later version of Damka has opened your data. Close its tabs and open it again.",
    not_downloaded: "This part of Damka is not downloaded yet. Connect to the internet once.",
    server_error: "Something went wrong. Your saved games are still there.",
    database_damaged:
      "Your data in this browser is damaged. Clear this site's data, and restore a backup.",
  },
  ru: {
    storage_full:
      "Для данных не осталось места, ничего не сохранено. Освободите память устройства или удалите партии.",
    storage_failed: "Хранилище браузера не отвечает, ничего не сохранено. Перезагрузите страницу.",
    edition_outdated:
      "Ваши данные открыла более новая версия Damka. Закройте её вкладки и откройте снова.",
    not_downloaded: "Эта часть ещё не загружена. Подключитесь один раз к интернету.",
    server_error: "Что-то пошло не так. Сохранённые партии на месте.",
    database_damaged:
      "Данные в этом браузере повреждены. Очистите данные сайта и восстановите резервную копию.",
  },
});
