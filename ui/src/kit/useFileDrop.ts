import { useState } from "preact/hooks";
import { useWindowEvent } from "./useWindowEvent";

/** Takes a file that is dropped anywhere on the page. Returns whether one is held over it. */
export function useFileDrop(onFile: (file: File) => unknown): boolean {
  const [isDragging, setDragging] = useState(false);
  function onDrag(event: DragEvent) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setDragging(event.type === "dragover");
    const file = event.type === "drop" && event.dataTransfer.files[0];
    if (file) onFile(file);
  }
  useWindowEvent("dragover", onDrag);
  useWindowEvent("drop", onDrag);
  useWindowEvent("dragleave", (event) => event.relatedTarget || setDragging(false));
  return isDragging;
}
