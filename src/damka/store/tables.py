"""Every table. A table or a column stays out of a profile's export by `info={"export": False}`."""

from sqlalchemy import (
    Boolean,
    Column,
    Date,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    text,
)

from .schema import Id, Timestamp, profile_column

NAME_LENGTH = 40
_NOT_EXPORTED = {"export": False}

metadata = MetaData()


def _partial_index(name: str, column: str, condition: str) -> Index:
    return Index(name, column, sqlite_where=text(condition), postgresql_where=text(condition))


def _glicko() -> list[Column[float]]:
    return [Column(name, Double, nullable=False) for name in ("value", "deviation", "volatility")]


profiles = Table(
    "profiles",
    metadata,
    Column("id", Id, primary_key=True),
    Column("name", String(NAME_LENGTH)),
    # Anyone at the computer may choose a local profile; a public server never hands one out.
    Column("local", Boolean, nullable=False, index=True),
    Column("created_at", Timestamp, nullable=False),
    # A cookie may outlive its profile, and must not come to mean a later one.
    sqlite_autoincrement=True,
)

accounts = Table(
    "accounts",
    metadata,
    profile_column(primary_key=True, autoincrement=False),
    # The profile's name as it is compared: see `damka.store.accounts.name_key`.
    Column("name_key", Text, nullable=False, index=True, unique=True),
    Column("password_hash", Text, nullable=False, info=_NOT_EXPORTED),
    Column("created_at", Timestamp, nullable=False),
)

sessions = Table(
    "sessions",
    metadata,
    # Only a hash, so that a copy of the database signs nobody in.
    Column("token_hash", String(64), primary_key=True, info=_NOT_EXPORTED),
    profile_column(index=True),
    # To the day.
    Column("seen_at", Timestamp, nullable=False),
)

rates = Table(
    "rates",
    metadata,
    # A hash of the limit's name and of whom it counts.
    Column("key", String(64), primary_key=True),
    # When the whole allowance is back, in seconds since 1970.
    Column("full_at", Double, nullable=False),
)

# Each game once. It belongs to nobody, and stays for as long as some library has it.
games = Table(
    "games",
    metadata,
    Column("id", Id, primary_key=True),
    # The id in addresses.
    Column("public_id", String(16), nullable=False, index=True, unique=True),
    Column("version", Integer, nullable=False),
    # "computer", "local" or "friend" for a game played here, else "imported" or "analysis".
    Column("source", String(16), nullable=False),
    Column("variant", String(32), nullable=False),
    Column("start_fen", Text),
    # The main line in full notation, separated by spaces.
    Column("moves", Text, nullable=False),
    Column("half_moves", Integer, nullable=False),
    # "white", "black", "draw", or null while there is none.
    Column("result", String(5)),
    Column("reason", String(32)),
    Column("played_on", Date),
    # An imported or saved game, with its tags, comments and variations.
    Column("pdn", Text),
    # For a game played here: its offers, clock and coaching, as JSON.
    Column("state", Text),
    Column("engine_help", Boolean, nullable=False, default=True),
    Column("watchers", Boolean, nullable=False, default=False),
    # When any server should look at the game unasked: a flag falls, or a reply is overdue.
    Column("due_at", Timestamp),
    Column("created_at", Timestamp, nullable=False),
    Column("updated_at", Timestamp, nullable=False),
    _partial_index("ix_games_due_at", "due_at", "due_at IS NOT NULL"),
    _partial_index("ix_games_unplayed", "created_at", "state IS NOT NULL AND half_moves = 0"),
)

# A row for each side of a game, once somebody plays it.
players = Table(
    "players",
    metadata,
    Column("game_id", Id, ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("color", String(5), primary_key=True),
    # Null for the computer, for a name in a file, and for a deleted profile.
    Column("profile_id", Id, ForeignKey("profiles.id", ondelete="SET NULL")),
    Column("name", Text),
    # The computer's.
    Column("level", String(16)),
    _partial_index("ix_players_profile_id", "profile_id", "profile_id IS NOT NULL"),
    info=_NOT_EXPORTED,
)

# Which games each profile's library has. From `source` on, the columns are a narrow copy of what a
# search filters by, so that it need not read the games' texts.
entries = Table(
    "library_entries",
    metadata,
    Column("id", Id, primary_key=True),
    profile_column(),
    Column("game_id", Id, ForeignKey("games.id", ondelete="CASCADE"), nullable=False),
    Column("deleted_at", Timestamp),
    # What two copies of an imported or saved game share.
    Column("fingerprint", String(64)),
    Column("source", String(16), nullable=False),
    Column("variant", String(32), nullable=False),
    # "white", "black", "draw" or "none".
    Column("result", String(5), nullable=False),
    # The days on which it may have been played: a whole year, if the date says no more.
    Column("first_day", Date),
    Column("last_day", Date),
    # See `damka.store.search_keys.name_words`.
    Column("white_words", Text, nullable=False),
    Column("black_words", Text, nullable=False),
    Column("date", Text, nullable=False),
    Column("event", Text, nullable=False),
    # Null while the game's positions are not in `library_phases`, because it is being played.
    Column("last_fen", Text),
    # The name that it was imported under. Null for one's own games.
    Column("collection", Text),
    Index("ix_library_entries_collection", "profile_id", "collection", "deleted_at"),
    Index("ix_library_entries_profile_id", "profile_id", "id"),
    Index("ix_library_entries_game_id", "game_id", "profile_id", unique=True),
    Index("ix_library_entries_fingerprint", "profile_id", "fingerprint", unique=True),
    _partial_index("ix_library_entries_deleted_at", "deleted_at", "deleted_at IS NOT NULL"),
    _partial_index("ix_library_entries_unindexed", "profile_id", "last_fen IS NULL"),
    sqlite_autoincrement=True,
    info=_NOT_EXPORTED,
)

# The positions of each game's main line: see `damka.store.search_keys`.
phases = Table(
    "library_phases",
    metadata,
    # Not a foreign key: deleting a profile deletes its entries, and so these rows.
    Column("owner_id", Id, primary_key=True),
    Column("phase", Integer, primary_key=True),
    Column("entry_id", Id, ForeignKey(entries.c.id, ondelete="CASCADE"), primary_key=True),
    Column("positions", Text, nullable=False),
    Index("ix_library_phases_entry_id", "entry_id"),
    sqlite_with_rowid=False,
    info=_NOT_EXPORTED,
)

# The positions in which a game is drilled for one side, with when each is to be asked again.
repertoire_positions = Table(
    "repertoire_positions",
    metadata,
    Column(
        "entry_id",
        Id,
        ForeignKey(entries.c.id, ondelete="CASCADE"),
        primary_key=True,
        info={"export": "game_id"},
    ),
    Column("color", String(5), primary_key=True),
    Column("fen", Text, primary_key=True),
    profile_column(index=True),
    # Its place in the order of the analysis, from 1.
    Column("number", Integer, nullable=False),
    # The moves that lead to it, separated by spaces.
    Column("line", Text, nullable=False),
    # JSON: each right move, with its comment.
    Column("answers", Text, nullable=False),
    Column("due_at", Timestamp, nullable=False),
    Column("state", Integer, nullable=False),
    Column("stability", Double),
    Column("difficulty", Double),
    Column("reviewed_at", Timestamp),
)

# The coach's review of a game. Each of its players has their own.
reviewed_moves = Table(
    "reviewed_moves",
    metadata,
    Column(
        "entry_id",
        Id,
        ForeignKey(entries.c.id, ondelete="CASCADE"),
        primary_key=True,
        info={"export": "game_id"},
    ),
    # Of the half-move, from 1.
    Column("number", Integer, primary_key=True, autoincrement=False),
    # `Verdict.to_json`, which carries its version.
    Column("verdict", Text, nullable=False),
)

solved_exercises = Table(
    "solved_exercises",
    metadata,
    profile_column(primary_key=True),
    Column("variant", String(32), primary_key=True),
    Column("step", String(64), primary_key=True),
    # `Exercise.key`.
    Column("exercise", String(16), primary_key=True),
    Column("solved_at", Timestamp, nullable=False),
)

course_records = Table(
    "course_records",
    metadata,
    profile_column(primary_key=True),
    Column("variant", String(32), primary_key=True),
    # A `Record`, as JSON.
    Column("record", Text, nullable=False),
)

player_ratings = Table(
    "player_ratings",
    metadata,
    profile_column(primary_key=True),
    Column("variant", String(32), primary_key=True),
    *_glicko(),
    Column("rated_at", Timestamp, nullable=False),
)

# The shipped puzzles whose rating has moved from its first estimate. They belong to nobody.
puzzle_ratings = Table(
    "puzzle_ratings",
    metadata,
    Column("variant", String(32), primary_key=True),
    Column("puzzle_id", String(16), primary_key=True),
    *_glicko(),
)

# A profile's first try at a shipped puzzle: the only one that is rated.
puzzle_results = Table(
    "puzzle_results",
    metadata,
    profile_column(primary_key=True),
    Column("variant", String(32), primary_key=True),
    Column("puzzle_id", String(16), primary_key=True),
    # With no wrong move and no hint.
    Column("solved", Boolean, nullable=False),
    # Played to its end, at this try or a later one.
    Column("finished", Boolean, nullable=False),
    # Separated by spaces, and kept here as a later release may not have the puzzle.
    Column("themes", Text, nullable=False),
    # The player's, afterwards.
    Column("rating", Integer, nullable=False),
    Column("created_at", Timestamp, nullable=False),
)

# The latest timed run of puzzles.
puzzle_runs = Table(
    "puzzle_runs",
    metadata,
    profile_column(primary_key=True),
    Column("variant", String(32), primary_key=True),
    Column("ends_at", Timestamp, nullable=False),
    Column("puzzle_id", String(16)),
    # Separated by spaces: each puzzle's id, after a plus if it was solved and a minus if not.
    Column("tries", Text, nullable=False),
    Column("earlier_best", Integer, nullable=False),
)

# A failed puzzle or an error in a game, whole, with when it is to be asked again.
mistakes = Table(
    "mistakes",
    metadata,
    profile_column(primary_key=True),
    Column("puzzle_id", String(16), primary_key=True),
    Column("variant", String(32), nullable=False),
    Column("fen", Text, nullable=False),
    Column("solution", Text, nullable=False),
    Column("themes", Text, nullable=False),
    # For an error in a game: the move, and the game's public id. The mistake outlasts the game.
    Column("played", Text),
    Column("game", String(16)),
    Column("due_at", Timestamp, nullable=False),
    Column("state", Integer, nullable=False),
    Column("stability", Double),
    Column("difficulty", Double),
    Column("reviewed_at", Timestamp),
    Index("ix_mistakes_due_at", "profile_id", "due_at"),
)

# A mistake or blunder whose cause the coach knows, even one that was taken back.
error_causes = Table(
    "error_causes",
    metadata,
    Column("id", Id, primary_key=True),
    profile_column(),
    Column("variant", String(32), nullable=False),
    # The game's public id. The row outlasts the game.
    Column("game", String(16), nullable=False),
    Column("fen", Text, nullable=False),
    Column("move", Text, nullable=False),
    Column("theme", String(32), nullable=False),
    Index("ix_error_causes_profile_id", "profile_id", "game", "fen", "move", unique=True),
)

# The result of a game against the computer, from the usual start and with no help. It outlasts the
# game, so that tidying the library changes no rating.
ladder_results = Table(
    "ladder_results",
    metadata,
    Column("id", Id, primary_key=True),
    profile_column(),
    Column("variant", String(32), nullable=False),
    # The game's public id.
    Column("game", String(16), nullable=False),
    Column("level", String(16), nullable=False),
    # "win", "draw" or "loss", for the profile.
    Column("result", String(4), nullable=False),
    # False for a game of release 1, which did not note hints and take-backs.
    Column("rated", Boolean, nullable=False),
    Column("finished_at", Timestamp, nullable=False),
    Index("ix_ladder_results_profile_id", "profile_id", "game", unique=True),
)

# A coach's own lesson, in whichever language they wrote it.
lessons = Table(
    "lessons",
    metadata,
    Column("id", Id, primary_key=True),
    profile_column(index=True),
    Column("title", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("created_at", Timestamp, nullable=False),
    # The id is in addresses, and must not come to mean a later lesson.
    sqlite_autoincrement=True,
)

# From `variant` on, the columns are the fields of an `OwnExercise`.
exercises = Table(
    "exercises",
    metadata,
    Column("id", Id, primary_key=True),
    Column("lesson_id", Id, ForeignKey("lessons.id", ondelete="CASCADE"), nullable=False),
    # In its lesson, from 0 and with no gaps.
    Column("place", Integer, nullable=False),
    Column("variant", String(32), nullable=False),
    Column("fen", Text, nullable=False),
    Column("aim", String(16), nullable=False),
    # Both sides' moves in full notation, separated by spaces.
    Column("solution", Text, nullable=False),
    Column("exact", Boolean, nullable=False),
    # Separated by spaces.
    Column("mistakes", Text, nullable=False),
    Column("task", Text, nullable=False),
    Column("hint", Text, nullable=False),
    Column("done", Text, nullable=False),
    Index("ix_exercises_lesson_id", "lesson_id", "place"),
    sqlite_autoincrement=True,
)

# A coach's class. `profile_id` is the coach.
classes = Table(
    "classes",
    metadata,
    Column("id", Id, primary_key=True),
    profile_column(index=True),
    Column("name", String(NAME_LENGTH), nullable=False),
    # The rule set that the class usually plays.
    Column("variant", String(32), nullable=False),
    # What a pupil joins by. Null while the class takes nobody in.
    Column("code", String(16), index=True, unique=True, info=_NOT_EXPORTED),
    Column("created_at", Timestamp, nullable=False),
    sqlite_autoincrement=True,
)

# A profile's place in a class. Its work goes with this row.
pupils = Table(
    "pupils",
    metadata,
    Column("id", Id, primary_key=True),
    Column("class_id", Id, ForeignKey(classes.c.id, ondelete="CASCADE"), nullable=False),
    profile_column(),
    # What the coach knows the pupil as. A guest has no other name.
    Column("name", String(NAME_LENGTH), nullable=False),
    # Whether the class's coach made the account, and so may reset its password.
    Column("made_by_coach", Boolean, nullable=False),
    Column("joined_at", Timestamp, nullable=False),
    Index("ix_pupils_class_id", "class_id"),
    Index("ix_pupils_profile_id", "profile_id", "class_id", unique=True),
    sqlite_autoincrement=True,
)

# One task of a class's homework. `profile_id` is the coach.
homework = Table(
    "homework",
    metadata,
    Column("id", Id, primary_key=True),
    Column("class_id", Id, ForeignKey(classes.c.id, ondelete="CASCADE"), nullable=False),
    profile_column(index=True),
    # "step", "puzzles", "lesson", or "games" to play and "wins" to win against the computer.
    Column("kind", String(16), nullable=False),
    Column("variant", String(32), nullable=False),
    # The step's id, the puzzles' theme or the computer's level.
    Column("subject", String(64)),
    Column("difficulty", String(16)),
    # The puzzles' ids, separated by spaces.
    Column("puzzles", Text, nullable=False),
    Column("lesson_id", Id, ForeignKey("lessons.id", ondelete="CASCADE")),
    # How many games.
    Column("games", Integer, nullable=False),
    Column("note", Text, nullable=False),
    # The last day, and its end where the coach is.
    Column("due_on", Date, nullable=False),
    Column("due_at", Timestamp, nullable=False),
    Column("created_at", Timestamp, nullable=False),
    Index("ix_homework_class_id", "class_id"),
    Index("ix_homework_lesson_id", "lesson_id"),
    sqlite_autoincrement=True,
)


def _work_key() -> list[Column[int]]:
    task, pupil = (ForeignKey(table.c.id, ondelete="CASCADE") for table in (homework, pupils))
    return [
        Column("homework_id", Id, task, primary_key=True),
        Column("pupil_id", Id, pupil, primary_key=True, index=True),
        profile_column(index=True),
    ]


# How far a pupil has got with a task: see `damka.learn.homework.Work`. It is one row, since the
# grid reads thousands.
homework_work = Table(
    "homework_work",
    metadata,
    *_work_key(),
    # These two hold keys, separated by spaces.
    Column("solved", Text, nullable=False),
    Column("slipped", Text, nullable=False),
    Column("wrong_moves", Integer, nullable=False),
    Column("solved_at", Timestamp),
    # JSON.
    Column("lines", Text, nullable=False),
)

# Each wrong move in a pupil's homework, once.
homework_mistakes = Table(
    "homework_mistakes",
    metadata,
    *_work_key(),
    Column("fen", Text, primary_key=True),
    Column("move", Text, primary_key=True),
    Column("variant", String(32), nullable=False),
    # Null where the pupil had left the solution by a way of their own.
    Column("right_move", Text),
    Column("created_at", Timestamp, nullable=False),
)

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Id, primary_key=True),
    # The id in addresses. Whoever has it may watch.
    Column("public_id", String(16), nullable=False, index=True, unique=True),
    # The organiser.
    profile_column(index=True),
    Column("version", Integer, nullable=False),
    # The rest of a `Tournament`, as JSON: its rules, players, rounds and results.
    Column("state", Text, nullable=False),
    # When any server should look at it unasked, to start online games.
    Column("due_at", Timestamp),
    Column("created_at", Timestamp, nullable=False),
    _partial_index("ix_tournaments_due_at", "due_at", "due_at IS NOT NULL"),
)

# Which profile each player is, for those who are more than a name.
tournament_seats = Table(
    "tournament_seats",
    metadata,
    Column("tournament_id", Id, ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True),
    Column("player", Integer, primary_key=True, autoincrement=False),
    profile_column(index=True),
)

# A tournament's own record of a game's moves, which outlasts the players' libraries.
tournament_games = Table(
    "tournament_games",
    metadata,
    Column("tournament_id", Id, ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True),
    Column("round", Integer, primary_key=True, autoincrement=False),
    Column("place", Integer, primary_key=True, autoincrement=False),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("start_fen", Text),
    # In full notation, separated by spaces. They begin with those of the drawn opening.
    Column("moves", Text, nullable=False),
)
