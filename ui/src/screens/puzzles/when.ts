import type { Lang } from "../../i18n";

const MINUTE_MS = 60_000;

/** A moment to come, as "in 10 minutes" or "через 3 дня". */
export function fromNow(iso: string, lang: Lang): string {
  const minutes = Math.max(1, Math.round((Date.parse(iso) - Date.now()) / MINUTE_MS));
  const hours = Math.round(minutes / 60);
  const words = new Intl.RelativeTimeFormat(lang, { numeric: "auto" });
  if (minutes < 60) return words.format(minutes, "minute");
  return hours < 24 ? words.format(hours, "hour") : words.format(Math.round(hours / 24), "day");
}
