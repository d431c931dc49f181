"""Rate limits. They are counted in the database, so they hold across all servers.

An allowance comes back evenly over its period, and all that is stored is when it will be full.
"""

import hashlib
import math
import time
from dataclasses import dataclass

from sqlalchemy import Connection, case, delete, select

from damka.store.database import Database, upsert
from damka.store.tables.accounts import rates


class RateLimitedError(Exception):
    def __init__(self, seconds: float) -> None:
        self.retry_after = max(1, math.ceil(seconds))
        super().__init__(f"Too many requests of this kind. Try again in {self.retry_after} s.")


@dataclass(frozen=True)
class Limit:
    name: str
    amount: float
    seconds: float

    def spend(self, database: Database, who: object, amount: float = 1) -> None:
        """Take from an allowance, or take nothing and raise `RateLimitedError`."""
        # Asking first keeps a flood of refused requests away from the write lock.
        self.check(database, who, amount)
        with database.write() as connection:
            self._refuse_past(self._add(connection, who, amount))

    def check(self, database: Database, who: object, amount: float = 0) -> None:
        """Raise `RateLimitedError` unless `amount` is left."""
        with database.read() as connection:
            full_at = connection.scalar(
                select(rates.c.full_at).where(rates.c.key == self._key(who))
            )
        self._refuse_past(max(full_at or 0, time.time()) + self._time_to_regain(amount))

    def charge(self, database: Database, who: object, amount: float) -> None:
        """Take what has been used already, even if that leaves a debt."""
        with database.write() as connection:
            self._add(connection, who, amount)

    def _add(self, connection: Connection, who: object, amount: float) -> float:
        now, cost = time.time(), self._time_to_regain(amount)
        later = case((rates.c.full_at > now, rates.c.full_at), else_=now) + cost
        first = upsert(connection, rates).values(key=self._key(who), full_at=now + cost)
        statement = first.on_conflict_do_update(index_elements=["key"], set_={"full_at": later})
        return float(connection.execute(statement.returning(rates.c.full_at)).scalar_one())

    def _refuse_past(self, full_at: float) -> None:
        if (excess := full_at - time.time() - self.seconds) > 0.001:
            raise RateLimitedError(excess)

    def _time_to_regain(self, amount: float) -> float:
        return amount / self.amount * self.seconds

    def _key(self, who: object) -> str:
        return hashlib.sha256(f"{self.name} {who}".encode()).hexdigest()


def purge(connection: Connection) -> None:
    connection.execute(delete(rates).where(rates.c.full_at < time.time()))
