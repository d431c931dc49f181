import type { ComponentChildren } from "preact";
import { useTitle } from "../router";
import { classes } from "./classes";
import { useFocusRescue } from "./useFocusRescue";
import "./layout.css";

interface Props {
  /** The heading for screen readers, and the tab's name. */
  title: string;
  board: ComponentChildren;
  /** The page never scrolls: where the panel is short of room, its `shrink` sections do. */
  fixed?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** The board, as large as fits, with one panel beside it, or below it on an upright screen. */
export function BoardLayout({ title, board, fixed, children, class: extra }: Props) {
  useTitle(title);
  return (
    <div
      class={classes("board-layout", fixed && "board-layout-fixed", extra)}
      ref={useFocusRescue()}
      tabIndex={-1}
    >
      <h1 class="sr-only">{title}</h1>
      <div class="board-layout-board">{board}</div>
      <div class="panel">{children}</div>
    </div>
  );
}

interface SectionProps {
  /** Takes the height that is left, and scrolls. */
  grow?: boolean;
  /** Gives up height, and scrolls, before the buttons under it would leave the screen. */
  shrink?: boolean;
  /** A row of buttons that share the width. */
  actions?: boolean;
  /** A row of quiet buttons or menus, each with its icon above its word. */
  tools?: boolean;
  /** Without padding. */
  flush?: boolean;
  class?: string;
  children: ComponentChildren;
}

export function PanelSection(props: SectionProps) {
  const { grow, shrink, actions, tools, flush, children, class: extra } = props;
  const look = classes(
    "panel-section",
    grow && "panel-grow",
    shrink && "panel-shrink",
    actions && "panel-actions",
    tools && "panel-tools",
    flush && "panel-flush",
    extra,
  );
  // What scrolls must be within the keyboard's reach.
  return (
    <div class={look} tabIndex={grow || shrink ? 0 : undefined}>
      {children}
    </div>
  );
}
