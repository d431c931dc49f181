/** Why a move was refused. The board knows only the legal moves, so it asks the server's rules. */
import { ApiError, api, call } from "../api";
import { between, fenOf, type Square, type Variant } from "../position";
import { routesAlong, type Situation } from "./entry";

/** `errorText` puts it into words. */
export interface Refusal {
  code: string;
  /** `squares` are the pieces that must capture. */
  details: { squares?: Square[] };
}

export const NO_MOVE_NOW: Refusal = { code: "no-move-now", details: {} };

/** `tried` are the squares that were tapped or typed: a single one for a piece that was picked. */
export async function whyRefused(
  variant: Variant,
  situation: Situation,
  tried: string[],
): Promise<Refusal> {
  const { geometry, pieces, turn, moves } = situation;
  const isPicked = tried.length === 1 && geometry.has(tried[0] as string);
  const move = (isPicked ? [tried, tried] : tried).join("-");
  const body = { variant, fen: fenOf(pieces, turn), move };
  const answer = await call(api.POST("/api/v1/position", { body })).catch(
    (error: unknown) => error,
  );
  if (!(answer instanceof ApiError && answer.status === 422))
    return { code: "illegal-move", details: {} };
  // To the rules, a picked piece has moved to its own square, which is occupied.
  if (isPicked && answer.code === "occupied") return { code: "blocked", details: {} };

  // In mid-capture the rules name the whole capture's duty, and the player needs the next hop's.
  const made = tried.slice(0, -1);
  const [route] = made.length > 1 ? routesAlong(moves, made) : [];
  if (!route || !["capture-compulsory", "wrong-landing"].includes(answer.code)) return answer;
  const [from, to] = tried.slice(-2) as [Square, Square];
  const jumped = route.captured.slice(0, made.length - 1);
  const again = between(geometry, from, to)?.some((square) => jumped.includes(square));
  const code = again ? "jumped-twice" : "capture-continues";
  return {
    code: answer.code === "wrong-landing" ? answer.code : code,
    details: { squares: [from] },
  };
}
