import { signal } from "@preact/signals";

/** Counts the changes that this tab has made to the library, so that a list loads again. */
export const changes = signal(0);

export const noteChange = () => changes.value++;
