import { signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { common, localized } from "../i18n";
import { Button, IconButton } from "./Button";
import "./overlays.css";

interface Props {
  title: string;
  onClose: () => void;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** A modal dialog, open as long as it is rendered. The focus returns to where it was. */
export function Dialog({ title, onClose, actions, children }: Props) {
  const c = localized(common);
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      class="dialog"
      aria-labelledby={titleId}
      onCancel={(event) => event.target === ref.current && onClose()}
      onPointerDown={(event) => event.target === ref.current && onClose()}
    >
      <div class="dialog-body stack">
        <h2 id={titleId}>{title}</h2>
        {children}
        {actions && <div class="dialog-actions row">{actions}</div>}
        <IconButton class="dialog-close" icon={X} label={c.close} onClick={onClose} />
      </div>
    </dialog>
  );
}

interface Question {
  title: string;
  text?: string;
  /** The words on the button that says yes. */
  action: string;
  danger?: boolean;
}

const asked = signal<(Question & { answer: (yes: boolean) => void }) | null>(null);

// Back leaves the screen that asked.
addEventListener("popstate", () => asked.value?.answer(false));

/** Asks before a step that cannot be undone. */
export function confirm(question: Question): Promise<boolean> {
  asked.value?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean) => {
      asked.value = null;
      resolve(yes);
    };
    asked.value = { ...question, answer };
  });
}

/** Where the questions of `confirm` appear. */
export function Confirmations() {
  const c = localized(common);
  const question = asked.value;
  if (!question) return null;
  const { title, text, action, danger, answer } = question;
  const actions = (
    <>
      <Button onClick={() => answer(false)}>{c.cancel}</Button>
      <Button kind={danger ? "danger" : "primary"} onClick={() => answer(true)}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={() => answer(false)} actions={actions}>
      {text && <p class="muted">{text}</p>}
    </Dialog>
  );
}
