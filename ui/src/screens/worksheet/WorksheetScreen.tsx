import { currentQuery } from "../../router";
import { LessonSheet } from "./LessonSheet";
import { MistakesSheet } from "./MistakesSheet";
import { PuzzlesSheet } from "./PuzzlesSheet";

export default function WorksheetScreen() {
  const idOf = (name: string) => Number(currentQuery().get(name)) || undefined;
  const [lesson, group] = [idOf("lesson"), idOf("class")];
  if (lesson) return <LessonSheet key={lesson} id={lesson} />;
  if (group)
    return <MistakesSheet key={group} id={group} pupil={idOf("pupil")} task={idOf("task")} />;
  return <PuzzlesSheet />;
}
