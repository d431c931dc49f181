import { Ellipsis } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, type ButtonProps, IconButton, type IconType } from "./Button";
import "./overlays.css";

const MARGIN = 4;

interface Props {
  label: string;
  icon?: IconType;
  /** Shown on the button, which otherwise has only its icon. */
  text?: ComponentChildren;
  kind?: ButtonProps["kind"];
  children: ComponentChildren;
}

/** A button that opens a list of `MenuItem`s, or a small form. */
export function Menu({ label, icon, text, kind = "quiet", children }: Props) {
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (open && root.current) return showPopup(root.current, () => setOpen(false));
  }, [open]);

  const shared = { kind, "aria-expanded": open, onClick: () => setOpen(!open) };
  return (
    <div class="menu" ref={root}>
      {text ? (
        <Button {...shared} icon={icon} title={label}>
          {text}
        </Button>
      ) : (
        <IconButton {...shared} icon={icon ?? Ellipsis} label={label} />
      )}
      {open && <div class="menu-popup">{children}</div>}
    </div>
  );
}

export function MenuItem(props: ButtonProps) {
  return <Button kind="quiet" {...props} class="menu-item" />;
}

/** Places the popup and listens for whatever closes it. Returns the clean-up. */
function showPopup(root: HTMLElement, close: () => void): () => void {
  const button = root.firstElementChild as HTMLElement;
  const popup = root.lastElementChild as HTMLElement;
  const listening = new AbortController();
  const { signal } = listening;
  const leave = () => {
    if (popup.contains(document.activeElement)) button.focus();
    close();
  };
  const closeIfOutside = (event: Event) => root.contains(event.target as Node) || close();
  const follow = () => place(popup, button.getBoundingClientRect());

  follow();
  addEventListener("resize", follow, { signal });
  addEventListener("scroll", follow, { signal, capture: true });
  addEventListener("pointerdown", closeIfOutside, { signal });
  addEventListener("focusin", closeIfOutside, { signal });
  addEventListener("keydown", (event) => event.key === "Escape" && leave(), { signal });
  // A timer, since a link that has left the document is no longer followed.
  popup.addEventListener(
    "click",
    (event) => (event.target as Element).closest(".menu-item") && setTimeout(leave),
    { signal },
  );
  return () => listening.abort();
}

function place(popup: HTMLElement, button: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = popup;
  const fitsBelow = button.bottom + height + 2 * MARGIN < innerHeight;
  const top = fitsBelow ? button.bottom + MARGIN : button.top - height - MARGIN;
  popup.style.top = `${Math.max(MARGIN, top)}px`;
  popup.style.left = `${Math.max(MARGIN, button.right - width)}px`;
}
