import { LoaderCircle, type LucideIcon } from "lucide-preact";
import type { ComponentChildren, HTMLAttributes } from "preact";
import { classes } from "./classes";
import "./button.css";

export type IconType = LucideIcon;

/** A decorative icon, as large as the text around it. */
export function Icon({ of: Shape, class: extra }: { of: IconType; class?: string }) {
  return <Shape class={classes("icon", extra)} aria-hidden="true" />;
}

type Passed = Pick<
  HTMLAttributes<HTMLElement>,
  "id" | "title" | "lang" | "aria-label" | "aria-pressed" | "aria-expanded"
>;

export interface ButtonProps extends Passed {
  kind?: "primary" | "plain" | "quiet" | "danger";
  icon?: IconType;
  /** Makes it a link. */
  href?: string;
  download?: string | boolean;
  target?: string;
  type?: "button" | "submit";
  form?: string;
  small?: boolean;
  wide?: boolean;
  /** Shows a spinner and takes no clicks, but keeps the focus. */
  busy?: boolean;
  disabled?: boolean;
  class?: string;
  onClick?: (event: MouseEvent) => void;
  children?: ComponentChildren;
}

export function Button(props: ButtonProps) {
  const { kind = "plain", icon, small, wide, busy, disabled, children, ...others } = props;
  const { href, download, target, type = "button", onClick, class: extra, ...passed } = others;
  const look = classes("button", `button-${kind}`, small && "small", wide && "button-wide", extra);
  const content = (
    <>
      {busy ? <Icon of={LoaderCircle} class="spinning" /> : icon && <Icon of={icon} />}
      {children}
    </>
  );
  if (href !== undefined && !disabled) {
    return (
      <a class={look} href={href} download={download} target={target} onClick={onClick} {...passed}>
        {content}
      </a>
    );
  }
  return (
    <button
      class={look}
      type={type}
      disabled={disabled}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...passed}
    >
      {content}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, "children"> {
  icon: IconType;
  /** The tooltip, and the spoken name. */
  label: string;
  pressed?: boolean;
}

export function IconButton({ label, pressed, kind = "quiet", ...rest }: IconButtonProps) {
  return (
    <Button
      {...rest}
      kind={kind}
      class={classes("button-icon", rest.class)}
      title={label}
      aria-label={label}
      aria-pressed={pressed}
    />
  );
}
