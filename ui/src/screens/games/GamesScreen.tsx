import { Download, FileUp, Library, Trash2 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { api, call, useLoad } from "../../api";
import { common, localized } from "../../i18n";
import {
  Button,
  confirm,
  Empty,
  Loaded,
  Menu,
  MenuItem,
  Page,
  useFileDrop,
  useWindowEvent,
} from "../../kit";
import { changes, lastImport, noteChange, startImport } from "../../library";
import { href } from "../../router";
import { deleteFound } from "./deleting";
import { GameList, PAGE_SIZE } from "./GameList";
import { ImportDialog } from "./ImportDialog";
import { ImportStatus } from "./ImportStatus";
import { SearchForm } from "./SearchForm";
import { SoughtPosition } from "./SoughtPosition";
import { type Search, useSearch } from "./search";
import { texts } from "./texts";
import "./games.css";

export default function GamesScreen() {
  const t = localized(texts);
  const search = useSearch();
  const importing = lastImport.value;
  const [choosing, setChoosing] = useState(false);
  const found = useGames(search);
  useFileDrop(startImport);
  // The list catches up with what was done in another tab.
  useWindowEvent("visibilitychange", () => document.hidden || noteChange());

  const total = found.data?.total;
  const isBare = total === 0 && !search.isFiltered && !found.loading;
  const { variant, fen } = search.filters;
  const actions = (
    <>
      <Button
        kind="primary"
        icon={FileUp}
        busy={importing?.running}
        onClick={() => setChoosing(true)}
      >
        {t.import}
      </Button>
      {total ? <WholeListMenu search={search} total={total} /> : null}
    </>
  );
  return (
    <Page title={t.title} actions={actions}>
      {choosing && <ImportDialog onClose={() => setChoosing(false)} />}
      {importing && <ImportStatus state={importing} />}
      {isBare ? (
        <Empty icon={Library} title={t.none} action={<Button href="/">{t.play}</Button>}>
          {t.noneHint}
        </Empty>
      ) : (
        <div class="stack">
          <SearchForm search={search} />
          {variant && fen && (
            <SoughtPosition
              variant={variant}
              fen={fen}
              onClear={() => search.change({ fen: undefined })}
            />
          )}
          <Loaded from={found}>{(page) => <GameList found={page} search={search} />}</Loaded>
        </div>
      )}
    </Page>
  );
}

function useGames(search: Search) {
  const { filters, order, page, change } = search;
  const query = { ...filters, order, offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE };
  const found = useLoad(
    (signal) => call(api.GET("/api/v1/library/games", { params: { query }, signal })),
    [search, changes.value],
  );
  const lastPage = Math.max(1, Math.ceil((found.data?.total ?? Infinity) / PAGE_SIZE));
  const isPastEnd = !found.loading && page > lastPage;
  useEffect(() => {
    if (isPastEnd) change({ page: lastPage }, { replace: true });
  }, [isPastEnd, lastPage, change]);
  return found;
}

function WholeListMenu({ search, total }: { search: Search; total: number }) {
  const t = localized(texts);
  const c = localized(common);
  const { filters, isFiltered } = search;
  async function deleteAll() {
    const agreed = await confirm({ title: t.deleteMany(total), action: t.delete, danger: true });
    if (agreed) await deleteFound(filters, total);
  }
  return (
    <Menu label={c.more} kind="plain">
      <MenuItem icon={Download} href={href("/api/v1/library/export", { ...filters })} download>
        {isFiltered ? t.exportFound : t.exportAll}
      </MenuItem>
      <MenuItem icon={Trash2} onClick={deleteAll}>
        {isFiltered ? t.deleteFound : t.deleteAll}
      </MenuItem>
    </Menu>
  );
}
