import { useLayoutEffect, useState } from "preact/hooks";
import { navigate } from "../../router";
import { subjectOf, withQuery } from "./address";
import { type Drafts, lacksRoom } from "./drafts";
import type { Study } from "./study";

const WRITE_AFTER_MS = 300;

/**
 * Stores the study soon after each change, and at once when the page goes. The first change puts
 * its id into the address, so that Reload, Back and a second tab find it. False if it has no room.
 */
export function useDraftSaving(study: Study, drafts: Drafts): boolean {
  const [isKept, setKept] = useState(!lacksRoom(study));
  useLayoutEffect(() => {
    const subject = subjectOf();
    let written = study.filing;
    let timer: number | undefined;

    function write() {
      clearTimeout(timer);
      timer = undefined;
      // Each edit, and each save to the library, makes a new `filing`.
      setKept(drafts.keep(study, study.filing !== written));
      written = study.filing;
    }
    const flush = () => void (timer !== undefined && write());
    drafts.flush = flush;

    function onChange() {
      // The id goes into the address once, and not if the user has already gone to another address.
      if (subjectOf() !== subject || subject.startsWith(study.id)) {
        timer ??= setTimeout(write, WRITE_AFTER_MS);
      } else {
        write();
        navigate(withQuery({ draft: study.id }), { replace: true });
      }
    }

    const listening = new AbortController();
    addEventListener("pagehide", flush, { signal: listening.signal });
    addEventListener("visibilitychange", flush, { signal: listening.signal });
    const opened = study.state.value;
    const unsubscribe = study.state.subscribe((state) => state !== opened && onChange());
    const unfollow = drafts.follow(study, () => {
      written = study.filing;
      clearTimeout(timer);
      timer = undefined;
    });
    return () => {
      listening.abort();
      unsubscribe();
      unfollow();
      flush();
    };
  }, [study, drafts]);
  return isKept;
}
