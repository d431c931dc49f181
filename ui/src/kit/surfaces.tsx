import { ChevronRight, CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useTitle } from "../router";
import { Icon, type IconType } from "./Button";
import { classes, type Tone, toneClass } from "./classes";
import { Sentence } from "./Sentence";
import "./surfaces.css";

interface Box {
  class?: string;
  children?: ComponentChildren;
}

interface PageProps extends Box {
  title: string;
  lead?: ComponentChildren;
  actions?: ComponentChildren;
  width?: "narrow" | "normal" | "wide";
}

/** An ordinary, scrolling page. Its title names the tab too. */
export function Page({ title, lead, actions, width = "normal", ...box }: PageProps) {
  useTitle(title);
  return (
    <div class={classes("page", `page-${width}`, box.class)}>
      <div class="page-head">
        <div>
          <h1>{title}</h1>
          {lead && <p class="page-lead">{lead}</p>}
        </div>
        {actions && <div class="row no-print">{actions}</div>}
      </div>
      {box.children}
    </div>
  );
}

export function Card({ title, ...box }: Box & { title?: ComponentChildren }) {
  return (
    <section class={classes("card stack", box.class)}>
      {title && <h2>{title}</h2>}
      {box.children}
    </section>
  );
}

interface LinkCardProps extends Box {
  href: string;
  title: string;
  icon?: IconType;
  /** Takes the icon's place: a small diagram, say. */
  picture?: ComponentChildren;
}

export function LinkCard({ href, title, icon, picture, ...box }: LinkCardProps) {
  return (
    <a class={classes("card link-card", box.class)} href={href}>
      {picture ?? (
        <span class="link-card-icon">
          <Icon of={icon ?? ChevronRight} />
        </span>
      )}
      <div class="link-card-text">
        <strong>{title}</strong>
        <div class="muted small">{box.children}</div>
      </div>
      <Icon of={ChevronRight} class="muted" />
    </a>
  );
}

export function Badge({ tone, ...box }: Box & { tone?: Tone }) {
  return <span class={classes("badge", toneClass(tone), box.class)}>{box.children}</span>;
}

const TONE_ICONS = { good: CircleCheck, bad: CircleAlert, warn: TriangleAlert, info: Info };

interface CalloutProps extends Box {
  tone?: Tone;
  title?: ComponentChildren;
  icon?: IconType;
}

/** A tinted message, read out when it changes. Its icon says what its colour says. */
export function Callout({ tone = "info", title, icon, ...box }: CalloutProps) {
  return (
    <div class={classes("callout", toneClass(tone), box.class)} role="status">
      <Icon of={icon ?? TONE_ICONS[tone]} />
      <div class="callout-text">
        {title && <strong class="callout-title">{title}</strong>}
        <Sentence>{box.children}</Sentence>
      </div>
    </div>
  );
}

export function Progress({ value, max, label }: { value: number; max: number; label: string }) {
  return <progress class="progress" value={value} max={max || 1} aria-label={label} />;
}
