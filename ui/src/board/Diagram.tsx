import { localized } from "../i18n";
import { type Color, geometryOf, type MoveRoute, type Pieces, type Variant } from "../position";
import { Drawing } from "./Drawing";
import { stillFrame } from "./scene";
import { describePosition } from "./speech";
import { texts } from "./texts";
import type { Arrow, Mark } from "./types";

interface Props {
  variant: Variant;
  pieces: Pieces;
  orientation?: Color;
  lastMove?: MoveRoute | null;
  arrows?: readonly Arrow[];
  marks?: readonly Mark[];
  numbers?: boolean;
  /** For screen readers: by default where the pieces stand, and "" for a mere decoration. */
  label?: string;
}

/** A still picture of a position, as wide as its container. It prints in black and white. */
export function Diagram({ variant, pieces, orientation, lastMove, label, ...rest }: Props) {
  const t = localized(texts);
  return (
    <Drawing
      {...rest}
      geometry={geometryOf(variant, orientation)}
      frame={stillFrame({ pieces, jumped: [], trail: lastMove ?? null })}
      numbers={rest.numbers ?? false}
      label={label ?? describePosition(t, pieces)}
    />
  );
}
