"""A reply's buttons, menus and layout, as Discord's components."""

from typing import Any

import discord

from bot.views.reply import Button, Menu, Rows, Screen
from bot.views.text import inert

PICTURE_NAME = "cards.png"
ALT_LIMIT = 1024
Component = dict[str, Any]
_TYPE = discord.ComponentType


class _Components(discord.ui.LayoutView):
    """Components that are ready to send.

    Presses are routed by their ids, so discord.py need not build or remember an object for each
    button, which took an eighth of a move's time.
    """

    def __init__(self, components: list[Component], screen: bool) -> None:
        super().__init__(timeout=None)
        self._components, self._screen = components, screen
        self.stop()

    def to_components(self) -> list[Component]:
        return self._components

    def has_components_v2(self) -> bool:
        return self._screen


def _control(control: Button | Menu) -> Component:
    common = {"custom_id": control.id, "disabled": not control.enabled}
    if isinstance(control, Button):
        style = discord.ButtonStyle[control.style].value
        return {"type": _TYPE.button.value, "label": control.label, "style": style, **common}
    menu = {"placeholder": control.prompt, "min_values": control.least, "max_values": control.most}
    if not control.choices:
        return {"type": _TYPE.user_select.value, **menu, **common}
    options = [{"label": c.label, "value": c.value, "default": c.chosen} for c in control.choices]
    return {"type": _TYPE.select.value, "options": options, **menu, **common}


def _row(controls: tuple[Button | Menu, ...]) -> Component:
    return {"type": _TYPE.action_row.value, "components": list(map(_control, controls))}


def _text(markdown: str) -> Component:
    return {"type": _TYPE.text_display.value, "content": markdown}


def plain(rows: Rows) -> discord.ui.LayoutView:
    return _Components(list(map(_row, rows)), screen=False)


def layout(screen: Screen, can_attach: bool) -> discord.ui.LayoutView:
    parts = [_text(screen.text)]
    if screen.picture and can_attach:
        media = {"url": f"attachment://{PICTURE_NAME}"}
        item = {"media": media, "description": screen.picture.alt[:ALT_LIMIT]}
        parts.append({"type": _TYPE.media_gallery.value, "items": [item]})
    elif screen.picture:
        parts.append(_text(inert(screen.picture.alt)))
    if screen.caption:
        parts.append(_text(screen.caption))
    if screen.offers:
        parts.append(_row(screen.offers))
    for notice in filter(None, (screen.notice, screen.cue)):
        parts.append(_text(notice.text))
        if notice.button:
            parts.append(_row((notice.button,)))
    return _Components([*parts, *map(_row, screen.rows)], screen=True)
