import { Check, UserRound, UsersRound } from "lucide-preact";
import { localized } from "../../i18n";
import { Menu, MenuItem, toastError } from "../../kit";
import { switchTo, useProfiles } from "./profiles";
import { texts } from "./texts";
import "./profiles.css";

/** Says in the header who is playing, and lets the next child take over in two taps. */
export function ProfileMenu() {
  const t = localized(texts);
  const profiles = useProfiles().data;
  if (!profiles) return null;
  const { all, current } = profiles;
  const name = <span class="profiles-name truncated">{current.name ?? t.unnamed}</span>;
  const isNamed = all.length > 1 || current.name !== null;
  return (
    <Menu label={t.title} icon={UserRound} text={isNamed && name}>
      <div class="profiles-choices">
        {all.map((profile) => (
          <MenuItem
            key={profile.id}
            icon={profile.id === current.id ? Check : UserRound}
            aria-pressed={profile.id === current.id}
            onClick={() => switchTo(profile).catch(toastError)}
          >
            {profile.name ?? t.unnamed}
          </MenuItem>
        ))}
      </div>
      <MenuItem icon={UsersRound} href="/profiles">
        {t.manage}
      </MenuItem>
    </Menu>
  );
}
