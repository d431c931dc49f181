import type { Schemas } from "../api";
import { defineTexts, localized } from "../i18n";
import { Select } from "../kit";

const ENCODINGS = [
  { value: "cp1251", label: "Windows-1251 (Кириллица)" },
  { value: "koi8-r", label: "KOI8-R (Кириллица)" },
  { value: "cp866", label: "DOS 866 (Кириллица)" },
  { value: "cp1252", label: "Windows-1252 (Nederlands, Français)" },
  { value: "cp1250", label: "Windows-1250 (Polski, Čeština)" },
  { value: "cp1257", label: "Windows-1257 (Latviešu, Lietuvių)" },
  { value: "utf-8", label: "UTF-8" },
];

const texts = defineTexts({
  en: {
    question: "The file does not name its encoding. If this looks wrong, choose another:",
    encoding: "Encoding",
  },
  ru: {
    question: "В файле не указана кодировка. Если текст ниже не читается, выберите другую:",
    encoding: "Кодировка",
  },
});

interface Props {
  encoding: Schemas["EncodingView"];
  onChoose(name: string): void;
}

/** A name as it was read in a code page that may be the wrong one, with the choice of another. */
export function EncodingChoice({ encoding, onChoose }: Props) {
  const t = localized(texts);
  return (
    <>
      <p>{t.question}</p>
      <p>
        <strong>{encoding.sample}</strong>
      </p>
      <Select label={t.encoding} value={encoding.name} options={ENCODINGS} onChange={onChoose} />
    </>
  );
}
