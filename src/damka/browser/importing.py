"""The route that imports a file. It is apart so that its modules load only when it is used."""

import pickle
from collections.abc import Iterator
from io import BytesIO

from damka.api.library import MAX_UPLOAD_BYTES, ImportOptions
from damka.api.routing import InQuery, Router
from damka.app import importing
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
