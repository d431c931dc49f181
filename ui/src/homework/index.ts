/** Homework as the home page, the screens where it is done, and the coach's grid all show it. */
export { HomeworkDiscs, HomeworkRow, MarkBadges, TaskPicture } from "./parts";
export * from "./tasks";
export { texts as homeworkTexts } from "./texts";
