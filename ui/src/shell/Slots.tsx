import { useErrorBoundary } from "preact/hooks";
import type { Slot } from "../router";
import { type SlotName, slotsOf } from "./registry";
import { useLazy } from "./useLazy";

/** What the screens add at this place. One that fails is left out, and costs the page nothing. */
export function Slots({ name }: { name: SlotName }) {
  return (
    <>
      {slotsOf(name).map((slot) => (
        <Filled key={slot.load} slot={slot} />
      ))}
    </>
  );
}

function Filled({ slot }: { slot: Slot }) {
  const [failure] = useErrorBoundary(console.error);
  const Content = useLazy(slot.load).data?.default;
  return Content && !failure ? <Content /> : null;
}
