import { FileUp } from "lucide-preact";
import { useRef, useState } from "preact/hooks";
import { localized } from "../../i18n";
import { Button, Dialog, Select } from "../../kit";
import { MAX_MEGABYTES, startImport } from "../../library";
import { texts } from "./texts";

const ENCODINGS = [
  { value: "utf-8", label: "UTF-8" },
  { value: "cp1251", label: "Windows-1251 (Кириллица)" },
  { value: "koi8-r", label: "KOI8-R (Кириллица)" },
  { value: "cp866", label: "DOS 866 (Кириллица)" },
  { value: "cp1252", label: "Windows-1252 (Nederlands, Français)" },
  { value: "cp1250", label: "Windows-1250 (Polski, Čeština)" },
  { value: "cp1257", label: "Windows-1257 (Latviešu, Lietuvių)" },
];

export function ImportDialog({ onClose }: { onClose: () => void }) {
  const t = localized(texts);
  const [encoding, setEncoding] = useState("");
  const input = useRef<HTMLInputElement>(null);
  function start(file: File | undefined) {
    if (!file) return;
    void startImport(file, { encoding: encoding || undefined });
    onClose();
  }
  const choose = (
    <Button kind="primary" icon={FileUp} onClick={() => input.current?.click()}>
      {t.chooseFile}
    </Button>
  );
  return (
    <Dialog title={t.importTitle} onClose={onClose} actions={choose}>
      <p class="muted">{t.importHint(MAX_MEGABYTES)}</p>
      <Select
        label={t.encoding}
        value={encoding}
        options={[{ value: "", label: t.detect }, ...ENCODINGS]}
        onChange={setEncoding}
      />
      {/* No `accept`: a phone that does not know the ending .pdn would grey the file out. */}
      <input ref={input} type="file" hidden onChange={(e) => start(e.currentTarget.files?.[0])} />
    </Dialog>
  );
}
