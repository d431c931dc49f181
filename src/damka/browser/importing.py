"""The routes that take a file. They are apart so that their modules load only when used."""

import pickle
from collections.abc import Iterator
from io import BytesIO

from damka.api.library import MAX_UPLOAD_BYTES, ImportOptions
from damka.api.routing import InQuery, Router
from damka.app import importing
from damka.app.backup import archive, restoring
from damka.app.backup.merging import RestoreReport
from damka.app.context import App
from damka.app.importing import ImportReport, Options
from damka.store.profiles import Profile

router = Router("library")


@router.post("/library/import", body_limit=MAX_UPLOAD_BYTES)
def import_games(
    file: bytes, wanted: InQuery[ImportOptions], app: App, profile: Profile
) -> Iterator[ImportReport]:
    """The report after each step. A file with more games than a library holds adds none."""
    options, report, batches = Options(**vars(wanted)), ImportReport(), []
    for batch in importing.read(BytesIO(file), options, report, app.most_games):
        batches.append(pickle.dumps(batch))  # which takes less memory
        if report.stage == "reading":
            yield report.as_told()
    for _ in importing.store(app, profile, map(pickle.loads, batches), options, report):
        yield report.as_told()


@router.post("/account/restore", body_limit=archive.MOST_BYTES)
def restore_backup(file: bytes, app: App, profile: Profile) -> Iterator[RestoreReport]:
    return restoring.restore(app, profile, BytesIO(file))
