import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { ApiError, type Schemas, useLoad } from "../../api";
import { HINT_STEPS, hintDrawings } from "../../coach";
import { toastError } from "../../kit";
import { stored } from "../../storage";
import { isMyTurn } from "./game";
import type { LiveGame } from "./useLiveGame";

export const warnsOfThreats = stored("threats", false);

/** The hint and the threat in the position where the player is to move. */
export function useAdvice({ game, requests }: LiveGame) {
  const turn = isMyTurn(game) ? `${game.moves.length} ${game.position.fen}` : null;
  const [asked, setAsked] = useState<{ turn: string | null; steps: number }>();
  const steps = turn && asked?.turn === turn ? asked.steps : 0;
  useLayoutEffect(() => setAsked(undefined), [turn]);

  const hint = useAnswer(steps ? turn : null, requests.hint, () => setAsked(undefined));
  const threat = useAnswer(warnsOfThreats.value && game.coach ? turn : null, requests.threat);

  const { arrows, marks } = hintDrawings(hint?.move, steps);
  if (threat?.line[0]) arrows.unshift({ ...threat.line[0], tone: "bad", faint: true });
  return {
    hint: hint?.steps[steps - 1] as Schemas["Text"] | undefined,
    steps,
    hintLoading: steps > 0 && !hint,
    nextHint: () => setAsked({ turn, steps: Math.min(steps + 1, HINT_STEPS) }),
    threat,
    arrows,
    marks,
  };
}

export type AdviceState = ReturnType<typeof useAdvice>;

/** The answer to a request that is made once for each `turn`, and never shown in another. */
function useAnswer<T>(
  turn: string | null,
  request: (signal: AbortSignal) => Promise<T>,
  onFailure?: () => void,
): T | undefined {
  const { data, error } = useLoad(
    async (signal) => (turn ? { turn, value: await request(signal) } : null),
    [turn, request],
  );
  useEffect(() => {
    if (!error) return;
    const overtaken = error instanceof ApiError && error.status === 409;
    if (!overtaken) toastError(error);
    onFailure?.();
  }, [error]);
  return data?.turn === turn ? data.value : undefined;
}
