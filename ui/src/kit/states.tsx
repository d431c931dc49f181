import { CircleAlert, LoaderCircle } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Load } from "../api";
import { common, errorText, localized } from "../i18n";
import { Button, Icon, type IconType } from "./Button";
import "./surfaces.css";

/** A spinner that appears only when the wait is long enough to notice. */
export function Loading() {
  return (
    <div class="state state-loading" role="status">
      <Icon of={LoaderCircle} class="spinning" />
      <span class="sr-only">{localized(common).loading}</span>
    </div>
  );
}

interface EmptyProps {
  icon?: IconType;
  title: string;
  action?: ComponentChildren;
  children?: ComponentChildren;
}

export function Empty({ icon, title, action, children }: EmptyProps) {
  return (
    <div class="state">
      {icon && <Icon of={icon} />}
      <p class="state-title">{title}</p>
      {children && <div class="muted">{children}</div>}
      {action}
    </div>
  );
}

interface ErrorProps {
  error: unknown;
  onRetry?: () => void;
  /** Further ways out, such as a link. */
  children?: ComponentChildren;
}

export function ErrorState({ error, onRetry, children }: ErrorProps) {
  const c = localized(common);
  return (
    <div class="state" role="alert">
      <Icon of={CircleAlert} />
      <p class="state-title">{errorText(error)}</p>
      {onRetry && <Button onClick={onRetry}>{c.retry}</Button>}
      {children}
    </div>
  );
}

interface LoadedProps<T> {
  from: Load<T>;
  children: (data: T) => ComponentChildren;
}

/** The content once it has loaded; before that a spinner, or the error with a way to retry. */
export function Loaded<T>({ from, children }: LoadedProps<T>) {
  if (from.error) return <ErrorState error={from.error} onRetry={from.reload} />;
  return from.data === undefined ? <Loading /> : children(from.data);
}
