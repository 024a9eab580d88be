"""Discord's JSON, and its limits."""

import itertools
import time

APP, TOKEN, UPLOAD_LIMIT = 1000, "loopback.not.a-token", 10 << 20
EPHEMERAL, LOADING = 1 << 6, 1 << 7
VIEW, SEND, ATTACH, SEND_IN_THREADS = 1 << 10, 1 << 11, 1 << 15, 1 << 38
PERMISSIONS = VIEW | SEND | ATTACH | SEND_IN_THREADS
STAMP = "2026-01-01T00:00:00+00:00"
_count = itertools.count()


def snowflake():
    """An id of the present moment: discord.py reads an interaction's age from it."""
    return str(int(time.time() * 1000) - 1420070400000 << 22 | next(_count) % (1 << 22))


def user(number):
    return {"id": str(number), "username": f"user{number}", "discriminator": "0", "avatar": None}


def application():
    return {
        "id": str(APP),
        "name": "bot",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": "",
        "flags": 0,
    }


def interaction(
    kind, data, *, who, channel, server, installed=True, thread=False, granted=PERMISSIONS
):
    """`server=None` is a direct message, and `installed=False` an app that only `who` has added."""
    number = snowflake()
    payload = {
        "id": number,
        "application_id": str(APP),
        "type": kind,
        "data": data,
        "token": f"secret{number}",
        "version": 1,
        "app_permissions": str(granted),
        "attachment_size_limit": UPLOAD_LIMIT,
        "authorizing_integration_owners": {"0": str(server or 0)} if installed else {"1": str(who)},
    }
    if server is None:
        place = {"id": str(channel), "type": 1, "recipients": [user(who)]}
        return payload | {"user": user(who), "context": 1 if installed else 2, "channel": place}
    place = {"id": str(channel), "type": 0, "name": "cards", "position": 0}
    if thread:
        metadata = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": STAMP}
        place |= {
            "type": 11,
            "parent_id": "1",
            "owner_id": str(who),
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": metadata,
        }
    member = {
        "user": user(who),
        "roles": [],
        "flags": 0,
        "joined_at": STAMP,
        "permissions": str(PERMISSIONS),
    }
    return payload | {"member": member, "guild_id": str(server), "context": 0, "channel": place}


def message(channel, flags):
    return {
        "id": snowflake(),
        "channel_id": str(channel),
        "type": 0,
        "author": user(APP),
        "content": "",
        "embeds": [],
        "components": [],
        "attachments": [],
        "timestamp": STAMP,
        "flags": flags,
    }


def buttons(message):
    return [
        button for row in message.get("components") or () for button in row.get("components", ())
    ]


def broken_limit(data, files):
    rows, ids = data.get("components") or (), [button["custom_id"] for button in buttons(data)]
    limits = {
        "content over 2000": len(data.get("content") or "") > 2000,
        "over 5 rows of 5": len(rows) > 5
        or any(len(row.get("components", ())) > 5 for row in rows),
        "custom_id repeated or over 100": len(set(ids)) < len(ids)
        or any(len(i) > 100 for i in ids),
        "label over 80": any(len(button.get("label", "")) > 80 for button in buttons(data)),
        "over 10 files": len(files) > 10,
        "file too large": any(len(blob) > UPLOAD_LIMIT for blob in files.values()),
    }
    return next((name for name, broken in limits.items() if broken), None)
