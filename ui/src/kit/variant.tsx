import { isVariant, VARIANTS, type Variant } from "../board/variants";
import { common, currentLang, useTexts } from "../i18n";
import { useStored } from "../state/stored";
import { Select } from "./controls";

// Settled when the page loads, so that switching the language does not switch the board.
const USUAL = currentLang() === "ru" ? "russian" : "international";

/** The rule set that the user chose last, on any screen. */
export function usePreferredVariant(): [Variant, (variant: Variant) => void] {
  const [chosen, choose] = useStored<string | null>("variant", null);
  return [isVariant(chosen) ? chosen : USUAL, choose];
}

interface Props<V extends Variant> {
  value: V;
  onChange: (variant: V) => void;
  variants?: readonly V[];
  hideLabel?: boolean;
}

export function VariantSelect<V extends Variant>({ variants, ...rest }: Props<V>) {
  const c = useTexts(common);
  const offered = variants ?? (VARIANTS as V[]);
  const options = offered.map((value) => ({ value, label: c.variants[value] }));
  return <Select label={c.ruleSet} options={options} {...rest} />;
}
