import { useLayoutEffect, useRef } from "preact/hooks";

/** Someone who was using these goes on walking through the moves with the arrow keys. */
const WALKING = "input, textarea, .step-buttons, .line-controls, .panel-grow";

/**
 * Keeps the focus inside a board's layout when the control that has it is removed or disabled, as
 * "Take back" is. It goes to the board for a keyboard's user, and otherwise to the layout itself.
 */
export function useFocusRescue() {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const layout = ref.current as HTMLElement;
    let focused: Element = layout;
    let toBoard = false;
    layout.addEventListener("focusin", ({ target }) => {
      focused = target as Element;
      toBoard = focused.matches(":focus-visible") && !focused.closest(WALKING);
    });
    const observer = new MutationObserver(() => {
      const isGone = !focused.isConnected || focused.matches(":disabled");
      if (!isGone || ![focused, document.body].includes(document.activeElement as Element)) return;
      const square = toBoard && layout.querySelector<HTMLElement>("[data-square][tabindex='0']");
      (square || layout).focus({ preventScroll: true });
    });
    observer.observe(layout, { subtree: true, childList: true, attributeFilter: ["disabled"] });
    return () => observer.disconnect();
  }, []);
  return ref;
}
