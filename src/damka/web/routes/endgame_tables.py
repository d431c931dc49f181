"""The endgame tables of a local server: which it has, and building more."""

from damka.api.routing import Router
from damka.api.schema import Schema, field
from damka.app.views import Variant, View
from damka.engine.endgames.material import MOST_PIECES, USUAL_PIECES
from damka.engine.endgames.tablebase import NoRoomError, tablebase
from damka.rules import DEFAULT_VARIANT, rule_set

from ..dependencies import CurrentSite
from ..errors import ApiError
from ..table_builds import SECONDS_A_POSITION

router = Router("analysis", "/analysis/tables", only="local")


class TableSet(View):
    pieces: int
    is_built: bool
    """Whether this server answers from all of it."""
    megabytes: int
    """About how much more of the disk it needs."""
    seconds: int
    """About how long the rest of it takes to build."""


class BuildView(View):
    variant: str
    pieces: int
    done: float
    """From 0 to 1."""
    seconds_left: int


class TableSets(View):
    sets: list[TableSet]
    building: BuildView | None
    """It may be for another rule set."""
    failure: str | None
    """Why the last build ended unfinished, unless it was stopped."""


class BuildRequest(Schema):
    variant: Variant = DEFAULT_VARIANT
    pieces: int = field(ge=2, le=max(MOST_PIECES.values()))


@router.get("")
def get_table_sets(site: CurrentSite, variant: Variant = DEFAULT_VARIANT) -> TableSets:
    """The usual and the large set of a rule set, and the build that is under way."""
    rules, build = rule_set(variant), site.table_builds.latest
    # Read before the tables are, so that a build is never seen as over while its set is missing.
    building = None
    if build and build.is_running:
        building = BuildView(
            variant=build.rules.name,
            pieces=build.pieces,
            done=min(1, build.solved / max(1, build.positions)),
            seconds_left=round(build.seconds_left),
        )
    tables = tablebase(rules)
    sets = [
        TableSet(
            pieces=pieces,
            is_built=not (missing := tables.positions_missing(pieces)),
            megabytes=round(tables.bytes_to_build(pieces) / 1e6),
            seconds=round(missing * SECONDS_A_POSITION),
        )
        for pieces in (USUAL_PIECES[rules.size], MOST_PIECES[rules.size])
    ]
    failure = build.failure if build and build.rules is rules else None
    return TableSets(sets=sets, building=building, failure=failure)


@router.put("/build")
def build_tables(wanted: BuildRequest, site: CurrentSite) -> TableSets:
    """Start to build a set, or to mend it. One build runs at a time."""
    rules = rule_set(wanted.variant)
    if wanted.pieces > (most := MOST_PIECES[rules.size]):
        raise ApiError(422, "invalid_request", f"The {rules.name} tables end at {most} pieces.")
    if site.settings.workers > 1:
        message = "With several workers, build the tables by `damka tablebase`."
        raise ApiError(409, "several_workers", message)
    try:
        site.table_builds.start(rules, wanted.pieces)
    except NoRoomError as error:
        raise ApiError(507, "no_room_for_tables", error.strerror or "", **error.megabytes) from None
    return get_table_sets(site, wanted.variant)


@router.delete("/build", status=204)
def stop_building_tables(site: CurrentSite) -> None:
    """Stop the build. The next one goes on from the tables that it finished."""
    site.table_builds.stop()
