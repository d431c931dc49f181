import { useState } from "preact/hooks";
import { isVariant, turnOf, type Variant } from "../board";
import { usePreferredVariant, useStored } from "../kit";
import { isLevel, levelsFor } from "../play/levels";
import { href, useQuery } from "../router";

export const OPPONENTS = ["computer", "local", "friend"] as const;
export const COLORS = ["white", "random", "black"] as const;
/** Minutes and increment; the first is no clock. */
export const CLOCKS = ["", "3+2", "5+3", "10+5", "30+20"] as const;

function useChoice<T extends string>(name: string, values: readonly T[]): [T, (value: T) => void] {
  const [kept, keep] = useStored<string>(`new-game.${name}`, "");
  return [values.find((value) => value === kept) ?? (values[0] as T), keep];
}

/** The new game's settings: as last time, unless the address names a rule set or a position. */
export function useChoices() {
  const query = useQuery();
  const asked = query.get("variant");
  const fen = query.get("fen");
  const [preferred, prefer] = usePreferredVariant();
  const [picked, pick] = useState<Variant | null>(null);
  const variant = picked ?? (isVariant(asked) ? asked : fen ? "international" : preferred);

  const [usual] = levelsFor(variant);
  const [keptLevel, setLevel] = useStored<string>(`new-game.level.${variant}`, "");
  const level = isLevel(keptLevel) ? keptLevel : (usual[0] ?? "novice");
  const [opponent, setOpponent] = useState<(typeof OPPONENTS)[number]>("computer");
  const [keptColor, keepColor] = useChoice("color", COLORS);
  const [sideToMove, setSideToMove] = useState<(typeof COLORS)[number]>(turnOf(fen ?? ""));
  const [color, setColor] = fen ? [sideToMove, setSideToMove] : [keptColor, keepColor];
  const [clock, setClock] = useChoice("clock", CLOCKS);

  function address(coach: boolean): string {
    const [minutes, increment] = clock ? clock.split("+") : [];
    const particular = {
      computer: { level, color, coach: coach ? 1 : null },
      local: { opponent },
      friend: { opponent, color, minutes, increment },
    }[opponent];
    return href("/play", { variant, ...particular, fen });
  }

  function setVariant(value: Variant) {
    pick(value);
    prefer(value);
  }

  return {
    ...{ fen, variant, level, opponent, color, clock },
    ...{ setVariant, setLevel, setOpponent, setColor, setClock, address },
  };
}

export type Choices = ReturnType<typeof useChoices>;
