import { UserRound } from "lucide-preact";
import { signedOut } from "../../api";
import { localized } from "../../i18n";
import { Button } from "../../kit";
import { currentPath, href } from "../../router";
import { useAccount } from "./account";
import { texts } from "./texts";
import "./account.css";

/** Says in the header who is signed in, on a public server. */
export function AccountButton() {
  const t = localized(texts);
  const account = useAccount().data;
  if (!account && !signedOut.value) return null;
  const name = signedOut.value ? null : account?.name;
  const back = !name && currentPath().startsWith("/game/") ? currentPath() : null;
  return (
    <Button kind="quiet" icon={UserRound} href={href("/account", { back })} title={t.title}>
      <bdi class="account-name truncated">{name ?? t.signIn}</bdi>
    </Button>
  );
}
