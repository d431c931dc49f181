import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ApiError, askRules, useLoad } from "../../api";
import { common, type Fault, localized } from "../../i18n";
import { preferredVariant, toast } from "../../kit";
import {
  type Color,
  isVariant,
  orderedFen,
  type Pieces,
  piecesOf,
  sizeOf,
  squaresOf,
  startPieces,
  turnOf,
  type Variant,
  variantOf,
} from "../../position";
import { currentQuery, href, navigate } from "../../router";
import { texts } from "./texts";

const LISTED = /^[WB]:W[\w,]*:B[\w,]*$/;

interface Setup {
  variant: Variant;
  pieces: Pieces;
  turn: Color;
  /** As it was typed or given, or else that of the pieces. */
  fen: string;
}

/**
 * The position being set up, with what the server says of it. It is kept in the address, legal or
 * not, so that Reload and Back find it.
 */
export function useSetup() {
  const query = currentQuery();
  const preferred = preferredVariant();
  const [setup, setSetup] = useState(() => setupOf(query, preferred));
  const [orientation, setOrientation] = useState<Color>(
    query.get("color") === "black" ? "black" : "white",
  );
  const { variant, fen } = setup;
  const color = orientation === "black" ? orientation : null;
  useLayoutEffect(() => {
    navigate(href("/editor", { variant, fen, color }), { replace: true });
  }, [variant, fen, color]);

  const check = useLoad(
    async (signal) => {
      const body = { variant, fen };
      const position = await askRules(body, signal);
      // The server reads more spellings than the page, such as ranges.
      const { pieces, turn } = position;
      setSetup((now) =>
        now.fen === fen && now.variant === variant ? { ...now, pieces, turn } : now,
      );
      return position;
    },
    [variant, fen],
  );
  const { error } = check;
  const isBad = error instanceof ApiError && error.code === "bad-fen";

  // Each board keeps its own position, so that a look at the other one loses nothing.
  const bySize = useRef<Record<number, Setup>>({});
  function chooseVariant(to: Variant) {
    if (sizeOf(to) === sizeOf(variant)) return setSetup({ ...setup, variant: to });
    const mayNotFit = isBad || (check.loading && /\d/.test(fen));
    const isTypedForIt = mayNotFit && sizeOf(variantOf(fen) ?? variant) === sizeOf(to);
    if (isTypedForIt) return setSetup(typed({ ...setup, variant: to, pieces: {} }, fen));
    bySize.current[sizeOf(variant)] = setup;
    setSetup({ ...(bySize.current[sizeOf(to)] ?? startOfGame(to)), variant: to });
  }

  /** Puts other pieces on the whole board, and offers to undo that. */
  function replace(next: Setup) {
    const t = localized(texts);
    const c = localized(common);
    setSetup(next);
    if (next.fen !== fen)
      toast(t.replaced, { action: { label: c.undo, run: () => setSetup(setup) } });
  }

  return {
    ...setup,
    chooseVariant,
    clear: () => replace(placed({ ...setup, pieces: {} })),
    reset: () => replace(startOfGame(variant)),
    color,
    orientation,
    setOrientation,
    /** The last answer stays while the next is on its way, so that the words do not flicker. */
    position: check.data,
    faults: isBad ? (error.details.faults as Fault[]) : [],
    error: isBad ? undefined : error,
    change: (changes: Partial<Omit<Setup, "fen">>) => setSetup(placed({ ...setup, ...changes })),
    type: (text: string) => setSetup(typed(setup, text)),
  };
}

export type SetupState = ReturnType<typeof useSetup>;

function placed({ variant, pieces, turn }: Omit<Setup, "fen">): Setup {
  return { variant, pieces, turn, fen: orderedFen(variant, pieces, turn) };
}

const startOfGame = (variant: Variant) =>
  placed({ variant, pieces: startPieces(variant), turn: "white" });

/** A plain list of squares goes on the board even if it is illegal, so that it can be mended. */
function typed(setup: Setup, fen: string): Setup {
  if (!LISTED.test(fen)) return { ...setup, fen };
  const squares = squaresOf(setup.variant);
  const standing = Object.entries(piecesOf(fen)).filter(([square]) => squares.includes(square));
  return { ...setup, pieces: Object.fromEntries(standing), turn: turnOf(fen), fen };
}

function setupOf(query: URLSearchParams, preferred: Variant): Setup {
  const fen = query.get("fen");
  const named = query.get("variant");
  const variant = isVariant(named) ? named : (variantOf(fen) ?? preferred);
  const usual = startOfGame(variant);
  return fen ? typed({ ...usual, pieces: {} }, fen) : usual;
}
