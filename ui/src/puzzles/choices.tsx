import type { Schemas } from "../api";
import { isVariant, sizeOf, type Variant } from "../board";
import { useLang, useTexts } from "../i18n";
import { Select, usePreferredVariant } from "../kit";
import { useQuery } from "../router";
import { texts } from "./texts";

export const GAMES = ["international", "russian"] as const;
export type Game = (typeof GAMES)[number];
export type Theme = Schemas["ThemeCount"]["id"];

/** The game with puzzles that is played on a rule set's board. */
export const gameOf = (variant: Variant): Game =>
  sizeOf(variant) === sizeOf("russian") ? "russian" : "international";

/** The rule set in the address, or else the preferred one, and a way to prefer another. */
export function useAskedVariant() {
  const [preferred, prefer] = usePreferredVariant();
  const asked = useQuery().get("variant");
  return [isVariant(asked) ? asked : preferred, prefer] as const;
}

interface Props {
  themes: readonly Schemas["ThemeCount"][];
  value: Theme | undefined;
  onChange: (theme: Theme | undefined) => void;
  hideLabel?: boolean;
}

export function ThemeSelect({ themes, value, onChange, hideLabel }: Props) {
  const t = useTexts(texts);
  const lang = useLang();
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
