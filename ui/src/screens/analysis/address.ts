import { ApiError, askRules } from "../../api";
import { isVariant, type Variant, variantOf } from "../../position";
import { currentQuery, href, linkFor } from "../../router";
import type { Drafts } from "./drafts";
import { fenAt, newGame, textsOf, usualFen } from "./game";
import { openFromLibrary, openReviewed } from "./library";
import { Study } from "./study";
import { append, endOfLine, lineTo } from "./tree";

/** Longer addresses are refused by some proxies and cut by some messengers. */
const LONGEST_LINK = 4000;

const PARTS = ["draft", "game", "variant", "fen", "moves"];

/** What an address asks to have opened: "" for the last work. */
export function subjectOf(query = new URLSearchParams(location.search)): string {
  return PARTS.map((name) => query.get(name) ?? "")
    .join("\n")
    .trim();
}

export const draftAddress = (id: string) => href("/analysis", { draft: id });

/** This address with some parts changed. Beside a draft, the others are used if it is missing. */
export function withQuery(changes: Record<string, string | number | null>): string {
  return href("/analysis", { ...Object.fromEntries(currentQuery()), ...changes });
}

/** The study that an address means. */
export async function openAddress(
  query: URLSearchParams,
  drafts: Drafts,
  preferred: Variant,
  signal: AbortSignal,
): Promise<Study> {
  const draftId = subjectOf(query) ? query.get("draft") : drafts.cards()[0]?.id;
  const draft = draftId && drafts.open(draftId);
  if (draft) return draft;

  const gameId = query.get("game");
  const study = await (gameId
    ? (query.has("reviewed") ? openReviewed : openFromLibrary)(gameId, signal)
    : givenLine(query, preferred, signal));
  const line = [study.game.root, ...lineTo(endOfLine(study.game.root))];
  // A position has many spellings, and the rules give the one that the board uses.
  const typed = query.get("at");
  const at = typed && (await askRules({ variant: study.game.variant, fen: typed }, signal)).fen;
  const sought = at ? line.find((node) => fenAt(study.game, node) === at) : undefined;
  const usual = gameId ? study.game.root : endOfLine(study.game.root);
  study.go(sought ?? line[Number.parseInt(query.get("ply") ?? "", 10)] ?? usual);
  if (query.get("color") === "black") study.turnBoard("black");
  return study;
}

async function givenLine(query: URLSearchParams, preferred: Variant, signal: AbortSignal) {
  const fen = query.get("fen") || undefined;
  const moves =
    query
      .get("moves")
      ?.split(/[\s,]+/)
      .filter(Boolean) ?? [];
  const variant = query.get("variant") || (variantOf((fen ?? "") + moves) ?? preferred);
  if (!isVariant(variant)) throw new ApiError(422, "unknown-variant");
  if (!fen && !moves.length) return new Study(newGame(variant, usualFen(variant)));
  const body = { variant, fen, moves };
  const played = await askRules(body, signal);
  const game = newGame(variant, played.start.fen);
  played.moves.reduce((node, move) => append(node, move), game.root);
  return new Study(game);
}

/** A link that anyone can open: the line through the current position, or else just that. */
export function linkTo({ game, current, orientation }: Study): string {
  const { variant } = game;
  const color = orientation === "black" ? orientation : null;
  const last = endOfLine(current);
  const line = href("/analysis", {
    variant,
    fen: game.fen === usualFen(variant) ? null : game.fen,
    moves: textsOf(lineTo(last)).join(" ") || null,
    ply: current === last ? null : current.ply,
    color,
  });
  const position = href("/analysis", { variant, fen: fenAt(game, current), color });
  return linkFor(line.length > LONGEST_LINK ? position : line);
}
