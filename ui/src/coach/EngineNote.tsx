import { useServerStatus } from "../api";
import { errorText, localized } from "../i18n";
import { Callout } from "../kit";
import type { Variant } from "../position";
import { texts } from "./texts";

/** Says so while the engine is being compiled, which happens once, or if that failed. */
export function EngineNote({ variant, isAwaited }: { variant: Variant; isAwaited?: boolean }) {
  const { engine } = useServerStatus(variant, isAwaited);
  if (engine === "failed")
    return <Callout tone="bad">{errorText({ code: "engine_failed" })}</Callout>;
  return engine === "preparing" ? <Callout>{localized(texts).preparing}</Callout> : null;
}
