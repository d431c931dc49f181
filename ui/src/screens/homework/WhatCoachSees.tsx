import { homeworkTexts } from "../../homework";
import { localized } from "../../i18n";
import { texts } from "./texts";

/** Said before joining, and for as long as one is in a class. */
export function WhatCoachSees() {
  const t = localized(texts);
  return (
    <>
      <h3>{localized(homeworkTexts).whatCoachSees}</h3>
      <ul>
        {t.sees.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <p class="muted small">{t.hidden}</p>
    </>
  );
}
