import { Settings as SettingsIcon } from "lucide-preact";
import { showNumbers, soundOn } from "../board/settings";
import { useTexts } from "../i18n";
import { Menu, Segmented, Switch } from "../kit";
import { useStore } from "../state/store";
import { stored } from "../state/stored";
import { texts } from "./texts";

const THEMES = ["system", "light", "dark"] as const;

// public/theme.js applies the theme, from the same stored key.
const theme = stored<string>("theme", "system");
theme.subscribe((detail) => dispatchEvent(new CustomEvent("themechange", { detail })));

export function Settings() {
  const t = useTexts(texts);
  return (
    <Menu label={t.settings} icon={SettingsIcon}>
      <div class="shell-settings stack">
        <Segmented
          label={t.theme}
          value={useStore(theme)}
          options={THEMES.map((value) => ({ value, label: t.themes[value] }))}
          onChange={theme.set}
        />
        <Switch label={t.numbers} checked={useStore(showNumbers)} onChange={showNumbers.set} />
        <Switch label={t.sound} checked={useStore(soundOn)} onChange={soundOn.set} />
      </div>
    </Menu>
  );
}
