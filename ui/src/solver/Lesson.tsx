import { List } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { BoardLayout, IconButton, PanelSection, Sentence } from "../kit";
import type { Variant } from "../position";
import "./lesson.css";

/** What a step, a quiz or a coach's own lesson puts round each of its boards. */
export interface Frame {
  variant: Variant;
  title: string;
  number?: number;
  /** The link to the list that it belongs to. */
  back: { href: string; label: string };
  /** Where the learner is among the exercises. */
  discs: ComponentChildren;
  /** An empty line starts a paragraph. */
  text: string;
}

interface Props {
  frame: Frame;
  board: ComponentChildren;
  task?: string;
  /** Under the task: the answer to a move, a hint, or the words of an example. */
  status: ComponentChildren;
  actions: ComponentChildren;
}

/** A board with the explanation, the task, and the way on. */
export function Lesson({ frame, board, task, status, actions }: Props) {
  return (
    <BoardLayout fixed title={frame.title} board={board} class="learn-lesson">
      <PanelSection class="learn-head">
        <IconButton icon={List} {...frame.back} />
        <h2>
          {frame.number && <span class="muted">{frame.number}.</span>} {frame.title}
        </h2>
        {frame.discs}
      </PanelSection>
      <PanelSection grow class="learn-text">
        <Paragraphs text={frame.text} />
      </PanelSection>
      <PanelSection shrink class="learn-task">
        {task && <h3>{task}</h3>}
        <div aria-live="polite">{status}</div>
      </PanelSection>
      <PanelSection actions>{actions}</PanelSection>
    </BoardLayout>
  );
}

/** An empty line starts a paragraph. */
export function Paragraphs({ text }: { text: string }) {
  return text.split(/\n\s*\n/).map((paragraph, index) => (
    <p key={index}>
      <Sentence>{paragraph}</Sentence>
    </p>
  ));
}
