"""A game's changes, as they happen."""

import asyncio
from contextlib import suppress

from anyio import create_task_group, move_on_after
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter

from damka.app import game_changes
from damka.app.game_views import GameView, game_view

from ..dependencies import CurrentProfile, CurrentSite
from ..errors import ApiError
from ..identity import current_profile
from ..live import Watcher
from ..pulse import messages
from ..site import Site

router = APIRouter()

# Proxies drop a connection that is silent for a minute, and a page cannot see the protocol's pings.
HEARTBEAT_SECONDS = 25
_QUICK_REPLY_SECONDS = 0.2
_GAME_VIEW = TypeAdapter(GameView)


@router.websocket("/games/{game_id}/live")
async def watch_game(
    socket: WebSocket, game_id: str, profile: CurrentProfile, site: CurrentSite
) -> None:
    """Sends the whole game at once, at each change and at each heartbeat."""
    await socket.accept()
    with site.live.watch(game_id, profile.id) as watcher, suppress(WebSocketDisconnect):
        try:
            async with create_task_group() as tasks:
                tasks.start_soon(_send_views, socket, site, watcher, game_id, profile.id)
                tasks.start_soon(_end_with_session, socket, site, profile.id)
                async for _ignored in messages(socket):
                    pass
                tasks.cancel_scope.cancel()
        except ExceptionGroup as group:
            raise group.exceptions[0] from None


async def _end_with_session(socket: WebSocket, site: Site, profile_id: int) -> None:
    while True:
        await asyncio.sleep(HEARTBEAT_SECONDS)
        if (await site.quick.run(current_profile, socket)).id != profile_id:
            raise ApiError(401, "no_session", "The session has ended.")


async def _send_views(
    socket: WebSocket, site: Site, watcher: Watcher, game_id: str, profile_id: int
) -> None:
    while True:
        if not watcher.changed.is_set():
            # At a heartbeat too, in case the game was deleted or a notification lost.
            watcher.offer(await site.quick.run(game_changes.load, site.app, game_id))
            await asyncio.sleep(0)
        watcher.changed.clear()
        assert watcher.game is not None
        view = game_view(watcher.game, profile_id, site.app.now())
        await socket.send_text(_GAME_VIEW.dump_json(view).decode())
        with move_on_after(HEARTBEAT_SECONDS):
            await watcher.changed.wait()
        if watcher.changed.is_set() and watcher.game.awaits():
            # The mover has this view already, and the reply usually follows at once.
            watcher.changed.clear()
            with move_on_after(_QUICK_REPLY_SECONDS):
                await watcher.changed.wait()
            watcher.changed.set()
