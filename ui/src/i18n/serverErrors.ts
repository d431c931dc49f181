import { type Details, defineErrors } from "./errors";
import type { Lang } from "./lang";

/** "in 5 minutes", from the seconds that the server asks to wait. */
function when({ retry_after }: Details, lang: Lang): string {
  const seconds = Math.ceil(Number(retry_after) || 60);
  const words = new Intl.RelativeTimeFormat(lang);
  return seconds < 60
    ? words.format(seconds, "second")
    : words.format(Math.ceil(seconds / 60), "minute");
}

defineErrors({
  en: {
    unexpected: "Something went wrong. Please try again.",
    unreachable: "The server cannot be reached.",
    invalid_request: "The address or the form has a value that Damka does not understand.",
    not_found: "There is nothing at this address. It may have been deleted.",
    signed_out: "You are signed out, so this was not done.",
    other_profile: "Another tab has changed who is playing. Nothing was done in their name.",
    foreign_origin: "The request came from another site, and was refused.",
    local_only: "This works only when Damka runs on your own computer.",
    needs_public: "This needs the server to run in public mode.",
    name_taken: "This name is already taken.",
    last_profile: "The last profile cannot be deleted.",
    too_large: "This is too large to send.",
    busy: "The server is busy. Please try again in a moment.",
    rate_limited: (d) => `Too many attempts. Please try again ${when(d, "en")}.`,
    database_unavailable: "The database is not answering. Please try again in a moment.",
    database_damaged:
      "The database is damaged. Stop Damka and restore it from a backup: the server's log says how.",
    engine_failed: "The engine could not start. The server's log says why.",
    disk_full: "The server's disk is full, so nothing was saved.",
    position_over: "The game is already over in this position.",
    game_over: "The game is over.",
    no_engine_help: "The engine gives no help until this game is over.",
  },
  ru: {
    unexpected: "Что-то пошло не так. Попробуйте ещё раз.",
    unreachable: "Нет связи с сервером.",
    invalid_request: "В адресе или в форме есть значение, которое не удалось понять.",
    not_found: "По этому адресу ничего нет. Возможно, запись удалена.",
    signed_out: "Вход больше не действует, поэтому ничего не сделано.",
    other_profile: "В другой вкладке сменился игрок. От его имени ничего не сделано.",
    foreign_origin: "Запрос пришёл с другого сайта и был отклонён.",
    local_only: "Это возможно, только когда Damka запущена на вашем компьютере.",
    needs_public: "Для этого сервер нужно запустить в общем режиме.",
    name_taken: "Это имя уже занято.",
    last_profile: "Последний профиль удалить нельзя.",
    too_large: "Слишком много данных для отправки.",
    busy: "Сервер занят. Попробуйте чуть позже.",
    rate_limited: (d) => `Слишком много попыток. Попробуйте снова ${when(d, "ru")}.`,
    database_unavailable: "База данных не отвечает. Попробуйте чуть позже.",
    database_damaged:
      "База данных повреждена. Остановите Damka и восстановите её из резервной копии: подробности в журнале сервера.",
    engine_failed: "Не удалось запустить движок. Причина записана в журнале сервера.",
    disk_full: "На диске сервера нет места, ничего не сохранено.",
    position_over: "В этой позиции партия уже окончена.",
    game_over: "Партия окончена.",
    no_engine_help: "Пока эта партия не окончена, движок не подсказывает.",
  },
});
