import type { Schemas } from "../api";
import { currentLang, localized } from "../i18n";
import { Select } from "../kit";
import { sizeOf, type Variant } from "../position";
import { texts } from "./texts";

export const PUZZLE_VARIANTS = ["international", "russian"] as const;
export type PuzzleVariant = (typeof PUZZLE_VARIANTS)[number];
export type Theme = Schemas["ThemeCount"]["id"];

/** Only two rule sets have puzzles. The others use those of the one with the same board. */
export const puzzleVariantFor = (variant: Variant): PuzzleVariant =>
  sizeOf(variant) === sizeOf("russian") ? "russian" : "international";

interface Props {
  themes: readonly Schemas["ThemeCount"][];
  value: Theme | undefined;
  onChange: (theme: Theme | undefined) => void;
  hideLabel?: boolean;
}

export function ThemeSelect({ themes, value, onChange, hideLabel }: Props) {
  const t = localized(texts);
  const lang = currentLang();
  const options = [
    { value: "" as const, label: t.allThemes },
    ...themes.map(({ id, name, count }) => ({ value: id, label: `${name[lang]} (${count})` })),
  ];
  return (
    <Select
      {...{ options, hideLabel }}
      label={t.theme}
      value={value ?? ""}
      onChange={(theme) => onChange(theme || undefined)}
    />
  );
}
