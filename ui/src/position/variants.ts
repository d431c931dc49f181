/** What the page needs to know of each rule set: enough to draw its board and name its squares. */
const RULE_SETS = {
  international: { size: 10, numbered: true },
  russian: { size: 8, numbered: false },
  "russian-majority": { size: 8, numbered: false },
  brazilian: { size: 8, numbered: false },
} as const;

export type Variant = keyof typeof RULE_SETS;

export const VARIANTS = Object.keys(RULE_SETS) as Variant[];

export const isVariant = (text: unknown): text is Variant => VARIANTS.includes(text as Variant);
export const sizeOf = (variant: Variant) => RULE_SETS[variant].size;
export const isNumbered = (variant: Variant): boolean => RULE_SETS[variant].numbered;

/** The usual rule set for a FEN or moves that come with none: squares like `c3` mean Russian. */
export function variantOf(notation: string | null | undefined): Variant | undefined {
  if (!notation) return undefined;
  // A letter straight after a colon names a side, as in "W:W31:B1".
  return /(^|[^:])[a-h][1-8]/i.test(notation) ? "russian" : "international";
}
