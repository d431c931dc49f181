import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { common, useTexts } from "../i18n";
import { createStore, useStore } from "../state/store";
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
  const c = useTexts(common);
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

const asked = createStore<(Question & { answer: (yes: boolean) => void }) | null>(null);

// Back leaves the screen that asked.
addEventListener("popstate", () => asked.get()?.answer(false));

/** Asks before a step that cannot be undone. */
export function confirm(question: Question): Promise<boolean> {
  asked.get()?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean) => {
      asked.set(null);
      resolve(yes);
    };
    asked.set({ ...question, answer });
  });
}

/** Where the questions of `confirm` appear. */
export function Confirmations() {
  const c = useTexts(common);
  const question = useStore(asked);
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
