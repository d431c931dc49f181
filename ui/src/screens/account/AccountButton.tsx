import { UserRound } from "lucide-preact";
import { localized } from "../../i18n";
import { Button } from "../../kit";
import { useAccount } from "./account";
import { texts } from "./texts";
import "./account.css";

/** Says in the header who is signed in, on a public server. */
export function AccountButton() {
  const t = localized(texts);
  const account = useAccount().data;
  if (!account) return null;
  return (
    <Button kind="quiet" icon={UserRound} href="/account" title={t.title}>
      <bdi class="account-name truncated">{account.name ?? t.signIn}</bdi>
    </Button>
  );
}
