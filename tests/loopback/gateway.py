import asyncio
import itertools

from aiohttp import web

from tests.loopback import payloads


class Gateway:
    def __init__(self, servers, shards):
        self.servers, self.shards = servers, shards
        self.sockets = {}
        self.intents = None
        self.silent = False  # as a connection that has died without closing
        self.online = asyncio.Event()
        self._sequence = itertools.count(1)

    def shard_of(self, server):
        return ((server or 0) >> 22) % self.shards

    async def dispatch(self, shard, event, data):
        await self.sockets[shard].send_json(
            {"op": 0, "t": event, "s": next(self._sequence), "d": data}
        )

    async def drop(self, shard, code=4000):
        self.online.clear()
        await self.sockets.pop(shard).close(code=code)

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            operation, data = frame.json()["op"], frame.json()["d"]
            if operation == 1 and not self.silent:
                await socket.send_json({"op": 11})
            elif operation == 6:
                await self._connected(int(data["session_id"]), socket, "RESUMED", {})
            elif operation == 2:
                self.intents, shard = data["intents"], data.get("shard", [0])[0]
                ready = {
                    "user": payloads.user(payloads.APP),
                    "session_id": str(shard),
                    "shard": [shard, self.shards],
                    "resume_gateway_url": f"ws://{request.host}/ws",
                    "application": {"id": str(payloads.APP), "flags": 0},
                    "guilds": [
                        {"id": str(s), "unavailable": True}
                        for s in self.servers
                        if self.shard_of(s) == shard
                    ],
                }
                await self._connected(shard, socket, "READY", ready)
        return socket

    async def _connected(self, shard, socket, event, data):
        self.sockets[shard] = socket
        await self.dispatch(shard, event, data)
        if len(self.sockets) == self.shards:
            self.online.set()
