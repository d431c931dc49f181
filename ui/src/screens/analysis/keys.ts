import { isHotkey, useHotkeys, useWindowEvent } from "../../kit";
import { opposite } from "../../position";
import { type Mark, toggleMark } from "./glyphs";
import { deleteFromHere } from "./MoveTools";
import type { Study } from "./study";
import { neighbour } from "./tree";
import type { Engine, Threat } from "./useAdvice";

interface Parts {
  engine: Engine;
  threat: Threat;
  comment: () => void;
  togglePen: () => void;
  /** False while something else has the board. */
  isOn: boolean;
}

/** The keys beyond those of the step buttons. Letters work on the Russian layout too. */
export function useKeys(study: Study, { engine, threat, comment, togglePen, isOn }: Parts): void {
  const hasMove = study.current.move !== null;
  const mark = (sign: Mark) => () =>
    study.annotate(study.current, toggleMark(study.current.notes, sign));
  const toggleEngine = () => engine.setOn(!engine.isOn);
  const flip = () => study.turnBoard(opposite(study.orientation));
  const keys = {
    ArrowUp: () => study.go(neighbour(study.current, -1)),
    ArrowDown: () => study.go(neighbour(study.current, 1)),
    Delete: hasMove && (() => deleteFromHere(study)),
    "!": hasMove && mark("!"),
    "?": hasMove && mark("?"),
    x: threat.toggle,
    ч: threat.toggle,
    l: toggleEngine,
    д: toggleEngine,
    r: flip,
    к: flip,
    n: comment,
    т: comment,
    p: togglePen,
    з: togglePen,
  };
  useHotkeys(isOn ? keys : {});
  useWindowEvent("keydown", (event) => {
    // The space bar is left to a control that it would press.
    const control = (event.target as Element).closest("button:not(.analysis-move), input");
    if (!isOn || event.key !== " " || control || !isHotkey(event)) return;
    event.preventDefault();
    study.play(engine.advice?.lines[0]?.moves.slice(0, 1) ?? []);
  });
}
