import { Menu as MenuIcon } from "lucide-preact";
import { common, currentLang, localized, setLang } from "../i18n";
import { Button, Menu, MenuItem } from "../kit";
import { base, currentPath, SECTIONS, sectionAt } from "../router";
import { AccountButton } from "../screens/account/AccountButton";
import { ProfileMenu } from "../screens/profiles/ProfileMenu";
import { Settings } from "./Settings";
import { texts } from "./texts";

export function Header() {
  const t = localized(texts);
  const { sections } = localized(common);
  const current = sectionAt(currentPath());
  return (
    <header class="shell-header no-print">
      <div class="shell-burger">
        <Menu label={t.menu} icon={MenuIcon}>
          {SECTIONS.map(({ name, href, icon }) => (
            <MenuItem key={name} href={href} icon={icon}>
              {sections[name]}
            </MenuItem>
          ))}
        </Menu>
      </div>
      <a class="shell-brand" href="/">
        <img src={`${base}favicon.svg`} alt="" width={28} height={28} />
        Damka
      </a>
      <nav class="shell-nav" aria-label={t.menu}>
        {SECTIONS.map(({ name, href }) => (
          <a key={name} href={href} aria-current={name === current ? "page" : undefined}>
            {sections[name]}
          </a>
        ))}
      </nav>
      <div class="shell-tools">
        <ProfileMenu />
        <AccountButton />
        <LanguageButton />
        <Settings />
      </div>
    </header>
  );
}

/** Names the other language in that language, for someone who cannot read this one. */
function LanguageButton() {
  const other = currentLang() === "ru" ? "en" : "ru";
  const name = texts[other].language;
  return (
    <Button kind="quiet" lang={other} title={name} onClick={() => setLang(other)}>
      <span aria-hidden="true">{other.toUpperCase()}</span>
      <span class="sr-only">{name}</span>
    </Button>
  );
}
