import { useEffect, useState } from "preact/hooks";
import { useLatest } from "./useLatest";

/** Takes a file that is dropped anywhere on the page. Returns whether one is held over it. */
export function useFileDrop(onFile: (file: File) => unknown): boolean {
  const [isDragging, setDragging] = useState(false);
  const latest = useLatest(onFile);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      const file = event.type === "drop" && event.dataTransfer.files[0];
      if (file) latest.current(file);
    }
    addEventListener("dragover", onDrag, { signal });
    addEventListener("drop", onDrag, { signal });
    addEventListener("dragleave", (event) => event.relatedTarget || setDragging(false), { signal });
    return () => listening.abort();
  }, [latest]);
  return isDragging;
}
