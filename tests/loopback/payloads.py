"""Discord's JSON, and its limits."""

import itertools
import time

APP, TOKEN, UPLOAD_LIMIT = 1000, "loopback.not.a-token", 10 << 20
EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
VIEW, SEND, ATTACH, SEND_IN_THREADS = 1 << 10, 1 << 11, 1 << 15, 1 << 38
MANAGE_SERVER, CONNECT = 1 << 5, 1 << 20
TEXT, VOICE, PUBLIC_THREAD, PRIVATE_THREAD, STAGE = 0, 2, 11, 12, 13
PERMISSIONS = VIEW | SEND | ATTACH | SEND_IN_THREADS
STAMP = "2026-01-01T00:00:00+00:00"
_count = itertools.count()


def snowflake(seconds_ago=0):
    """An id of the present moment: discord.py reads an interaction's age from it."""
    return str(
        int((time.time() - seconds_ago) * 1000) - 1420070400000 << 22 | next(_count) % (1 << 22)
    )


def user(number):
    return {"id": str(number), "username": f"user{number}", "discriminator": "0", "avatar": None}


def install_settings(*scopes, permissions=PERMISSIONS):
    """For servers ("0") and for people ("1")."""
    return {
        "0": {"oauth2_install_params": {"scopes": scopes, "permissions": str(permissions)}},
        "1": {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}},
    }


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
        "integration_types_config": install_settings("applications.commands", "bot"),
    }


def server_channel(number, server, kind):
    place = {"id": str(number), "guild_id": str(server), "type": kind, "name": "cards"}
    if kind in (PUBLIC_THREAD, PRIVATE_THREAD):
        metadata = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": STAMP}
        counts = {"message_count": 0, "member_count": 1}
        return place | counts | {"parent_id": "1", "owner_id": "1", "thread_metadata": metadata}
    if kind in (VOICE, STAGE):
        place |= {"bitrate": 64000, "user_limit": 0}
    return place | {"position": 0}


def interaction(
    kind,
    data,
    *,
    who,
    channel,
    server,
    installed=True,
    place=TEXT,
    granted=PERMISSIONS,
    manager=False,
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
    place = server_channel(channel, server, place)
    member = {
        "user": user(who),
        "roles": [],
        "flags": 0,
        "joined_at": STAMP,
        "permissions": str(PERMISSIONS | (MANAGE_SERVER if manager else 0)),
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


def parts(holder):
    """Every component of a message, in the order that it is shown."""
    for part in (*(holder.get("components") or ()), *filter(None, [holder.get("accessory")])):
        yield part
        yield from parts(part)


def buttons(message):
    return [part for part in parts(message) if part["type"] == 2]


def pictures(message):
    return [item for part in parts(message) for item in part.get("items", ())]


def text(message):
    """The words of a plain message or of a screen."""
    shown = [message.get("content"), *(part.get("content") for part in parts(message))]
    return "\n".join(filter(None, shown))


def age(number):
    return time.time() - ((int(number) >> 22) + 1420070400000) / 1000


def broken_limit(data, files):
    every, rows = list(parts(data)), [part for part in parts(data) if part["type"] == 1]
    ids = [part["custom_id"] for part in every if "custom_id" in part]
    screen = (data.get("flags") or 0) & COMPONENTS_V2
    limits = {
        "content over 2000": len(data.get("content") or "") > 2000,
        "content on a screen": screen and data.get("content"),
        "a screen over 40 components or 4000 characters": screen
        and (len(every) > 40 or len(text(data)) > 4000),
        "empty text": any(part["type"] == 10 and not part["content"] for part in every),
        "over 5 rows": not screen and len(rows) > 5,
        "over 5 in a row": any(len(row["components"]) > 5 for row in rows),
        "custom_id repeated": len(set(ids)) < len(ids),
        "custom_id over 100": any(len(custom_id) > 100 for custom_id in ids),
        "label over 80": any(len(button.get("label", "")) > 80 for button in buttons(data)),
        "over 10 files": len(files) > 10,
        "file too large": any(len(blob) > UPLOAD_LIMIT for blob in files.values()),
    }
    return next((name for name, broken in limits.items() if broken), None)
