import asyncio
import json
import re
import time
from dataclasses import dataclass, field

from aiohttp import web

from tests.loopback import payloads
from tests.loopback.payloads import EPHEMERAL, LOADING


@dataclass
class Exchange:
    """One interaction, and what the bot did with its token."""

    payload: dict
    sent: float = field(default_factory=time.perf_counter)
    acknowledged: float | None = None  # seconds after it was sent
    callback: dict | None = None
    original: dict | None = None
    message: dict | None = None  # the last one that was sent or edited
    answered: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def text(self):
        return self.message["content"]

    @property
    def private(self):
        return bool(self.message["flags"] & EPHEMERAL)


@dataclass
class Fault:
    """Fails or delays the requests whose "METHOD /path" matches."""

    pattern: str
    status: int = 0
    code: int = 0
    times: int = 1
    delay: float = 0


class RefusedError(Exception):
    """Its arguments are the HTTP status, Discord's code and a message."""


def _json(data, status=200):
    # discord.py wants exactly this Content-Type, and retries a 429 only if it has Via.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


async def _body(request):
    if request.content_type != "multipart/form-data":
        return await request.json() if request.can_read_body else {}, {}
    parts = {
        part.filename: bytes(await part.read(decode=False))
        async for part in await request.multipart()
    }
    return json.loads(parts.pop(None)), parts


class Rest:
    def __init__(self, shards, keep_pictures):
        self.commands, self.messages, self.files, self.exchanges = {}, {}, {}, {}
        self.command_scope = None
        self.faults, self.requests, self.late = [], [], 0
        self.host = ""
        self._shards, self._keep_pictures = shards, keep_pictures

    def store(self, name, blob):
        number = payloads.snowflake()
        url = f"http://{self.host}/cdn/{number}"
        if self._keep_pictures or not name.endswith(".png"):
            self.files[url] = blob
        return {"id": number, "filename": name, "size": len(blob), "url": url, "proxy_url": url}

    async def download(self, request):
        if fault := await self._fault(request):
            return web.Response(status=fault.status)
        return web.Response(body=self.files[str(request.url)])

    async def serve(self, request):
        body, files = await _body(request)
        parts = request.path.split("/")[3:]
        try:
            if fault := await self._fault(request):
                raise RefusedError(fault.status, fault.code, "injected")
            if isinstance(body, dict) and (
                limit := payloads.broken_limit(body.get("data") or body, files)
            ):
                raise RefusedError(400, 50035, limit)
            if parts[0] in ("interactions", "webhooks"):
                result = self._answer(request.method, parts, body, files)
            elif request.headers.get("Authorization") != f"Bot {payloads.TOKEN}":
                raise RefusedError(401, 0, "Unauthorized")
            else:
                result = self._route(request.method, parts, body, files)
        except RefusedError as refusal:
            status, code, text = refusal.args
            return _json(
                {"code": code, "message": text, "retry_after": 0.2, "global": False}, status
            )
        return web.Response(status=204) if result is None else _json(result)

    async def _fault(self, request):
        line = f"{request.method} {request.path}"
        self.requests.append(line)
        for fault in self.faults:
            if fault.times and re.search(fault.pattern, line):
                fault.times -= 1
                await asyncio.sleep(fault.delay)
                return fault if fault.status else None
        return None

    def _route(self, method, parts, body, files):
        match method, *parts:
            case "GET", "users", "@me":
                return payloads.user(payloads.APP)
            case "GET", "oauth2", "applications", "@me":
                return payloads.application()
            case "GET", "gateway", "bot":
                limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
                return {
                    "url": f"ws://{self.host}/ws",
                    "shards": self._shards,
                    "session_start_limit": limit,
                }
            case "PUT", "applications", app, *scope, "commands":
                self.command_scope = scope
                self.commands = {
                    c["name"]: c | {"id": payloads.snowflake(), "application_id": app} for c in body
                }
                return list(self.commands.values())
            case "POST", "channels", channel, "messages":
                return self._edit(self._new(channel, body), body, files)
            case _, "channels", _, "messages", number:
                return self._touch(method, number, body, files)
        raise RefusedError(404, 0, "not modelled")

    def _answer(self, method, parts, body, files):
        if not (exchange := self.exchanges.get(parts[2])):
            raise RefusedError(404, 10015, "Unknown Webhook")
        if parts[0] == "interactions":
            return self._callback(exchange, body, files)
        if not exchange.callback:
            raise RefusedError(404, 10015, "Unknown Webhook")
        if method != "POST":
            number = exchange.original["id"] if parts[4] == "@original" else parts[4]
            result = self._touch(method, number, body, files)
        elif exchange.original and exchange.original["flags"] & LOADING:
            result = self._edit(exchange.original, body, files)  # whatever its own flags say
        else:
            result = self._edit(self._new(exchange.payload["channel"]["id"], body), body, files)
        if result:
            exchange.message = result
            exchange.answered.set()
        return result

    def _callback(self, exchange, body, files):
        if exchange.callback:
            raise RefusedError(400, 40060, "Interaction has already been acknowledged.")
        if (waited := time.perf_counter() - exchange.sent) > 3:
            self.late += 1
            raise RefusedError(404, 10062, "Unknown interaction")
        kind, data = body["type"], body.get("data") or {}
        reply = {"interaction": {"id": exchange.payload["id"], "type": exchange.payload["type"]}}
        if kind in (4, 5):
            exchange.original = self._new(exchange.payload["channel"]["id"], data)
            exchange.original["flags"] |= LOADING
        elif kind in (6, 7):
            exchange.original = self._touch("GET", exchange.payload["message"]["id"], {}, {})
        exchange.callback, exchange.acknowledged = body, waited
        if kind in (4, 7):
            exchange.message = self._edit(exchange.original, data, files)
            reply["resource"] = {"type": kind, "message": exchange.message}
        if exchange.original:
            reply["interaction"]["response_message_id"] = exchange.original["id"]
        if kind not in (5, 6):
            exchange.answered.set()
        return reply

    def _new(self, channel, data):
        message = payloads.message(channel, (data.get("flags") or 0) & EPHEMERAL)
        self.messages[message["id"]] = message
        return message

    def _touch(self, method, number, body, files):
        if number not in self.messages:
            raise RefusedError(404, 10008, "Unknown Message")
        if method == "DELETE":
            del self.messages[number]
            return None
        return (
            self._edit(self.messages[number], body, files)
            if method == "PATCH"
            else self.messages[number]
        )

    def _edit(self, message, data, files):
        for key, empty in ("content", ""), ("components", []):
            if key in data:
                message[key] = data[key] or empty
        message["flags"] &= ~LOADING
        if "attachments" in data or files:
            message["attachments"] = [self.store(*file) for file in files.items()]
        return message
