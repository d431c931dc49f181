import { useMemo } from "preact/hooks";
import { isNumbered, isVariant, VARIANTS, type Variant, variantOf } from "../../position";
import { currentQuery, href, navigate } from "../../router";

export const RESULTS = ["white", "black", "draw", "none"] as const;
export const SOURCES = ["played", "imported", "analysis"] as const;
export const ORDERS = ["added", "date"] as const;
const LAST_PAGE = 100_000;

export interface Filters {
  player?: string;
  variant?: Variant;
  result?: (typeof RESULTS)[number];
  source?: (typeof SOURCES)[number];
  since?: string;
  until?: string;
  fen?: string;
}

interface Paging {
  order?: (typeof ORDERS)[number];
  page?: number;
}

export interface Search extends Required<Paging> {
  filters: Filters;
  isFiltered: boolean;
  /** Any change but that of the page leads back to the first page. */
  change(changes: Filters & Paging, options?: { replace?: boolean }): void;
}

/** The search, which lives in the address so that Back, a reload and a link all keep it. */
export function useSearch(): Search {
  const query = currentQuery();
  return useMemo(() => {
    const filters = readFilters(query);
    const order = oneOf(ORDERS, query.get("order"));
    const page = Math.floor(Number(query.get("page")));
    return {
      filters,
      order: order ?? "added",
      page: page >= 1 && page <= LAST_PAGE ? page : 1,
      isFiltered: Object.values(filters).some(Boolean),
      change(changes, options) {
        // A rule set that was only guessed from the FEN is guessed again from the next one.
        const named = oneOf(VARIANTS, query.get("variant"));
        const fits = !named || !changes.fen || canRead(named, changes.fen);
        const variant = fits ? named : undefined;
        navigate(href("/games", { ...filters, variant, order, ...changes }), options);
      },
    };
  }, [query]);
}

function readFilters(query: URLSearchParams): Filters {
  const text = (name: string) => query.get(name) || undefined;
  const [fen, variant] = [text("fen"), query.get("variant")];
  return {
    player: text("player"),
    variant: isVariant(variant) ? variant : variantOf(fen),
    result: oneOf(RESULTS, query.get("result")),
    source: oneOf(SOURCES, query.get("source")),
    since: text("since"),
    until: text("until"),
    fen,
  };
}

/** Numbers name squares on any board, but letters only on a board that has files. */
const canRead = (variant: Variant, fen: string) =>
  !isNumbered(variant) || isNumbered(variantOf(fen) ?? variant);

function oneOf<T extends string>(known: readonly T[], value: string | null): T | undefined {
  return known.find((each) => each === value);
}
