import { Settings as SettingsIcon } from "lucide-preact";
import { showNumbers, soundOn } from "../board";
import { localized } from "../i18n";
import { Menu, Segmented, Switch } from "../kit";
import { stored } from "../storage";
import { texts } from "./texts";

const THEMES = ["system", "light", "dark"] as const;

// public/theme.js applies the theme, from the same stored key.
const theme = stored<string>("theme", "system");
theme.subscribe((detail) => dispatchEvent(new CustomEvent("themechange", { detail })));

export function Settings() {
  const t = localized(texts);
  return (
    <Menu label={t.settings} icon={SettingsIcon}>
      <div class="shell-settings stack">
        <Segmented
          label={t.theme}
          value={theme.value}
          options={THEMES.map((value) => ({ value, label: t.themes[value] }))}
          onChange={(chosen) => (theme.value = chosen)}
        />
        <Switch
          label={t.numbers}
          checked={showNumbers.value}
          onChange={(on) => (showNumbers.value = on)}
        />
        <Switch label={t.sound} checked={soundOn.value} onChange={(on) => (soundOn.value = on)} />
      </div>
    </Menu>
  );
}
