"""A tournament's changes, as they happen."""

import asyncio
import random
import time
from contextlib import suppress

from anyio import create_task_group
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from ..dependencies import CurrentProfile, CurrentSite
from ..pulse import messages
from ..tournament_feeds import Feed
from .game_socket import HEARTBEAT_SECONDS

router = APIRouter()

_SECONDS_A_WATCHER = 0.002
"""A crowd's views go out over a while, since all at once they would hold up the players' moves."""


@router.websocket("/tournaments/{tournament_id}/live")
async def watch_tournament(
    socket: WebSocket, tournament_id: str, profile: CurrentProfile, site: CurrentSite
) -> None:
    """Sends the whole tournament at once, at each change and at each heartbeat."""
    await socket.accept()
    with (
        site.live.admit(profile.id),
        site.tournament_feeds.watch(tournament_id) as feed,
        suppress(WebSocketDisconnect),
    ):
        try:
            async with create_task_group() as tasks:
                tasks.start_soon(_send_views, socket, feed)
                async for _ignored in messages(socket):
                    pass
                tasks.cancel_scope.cancel()
        except ExceptionGroup as group:
            raise group.exceptions[0] from None


async def _send_views(socket: WebSocket, feed: Feed) -> None:
    if not feed.version:
        await feed.look()
    while True:
        sent, heartbeat = feed.version, time.monotonic() + HEARTBEAT_SECONDS
        await socket.send_text(feed.text())
        while feed.version == sent and time.monotonic() < heartbeat:
            await feed.look()
        await asyncio.sleep(random.uniform(0, feed.watchers * _SECONDS_A_WATCHER))
