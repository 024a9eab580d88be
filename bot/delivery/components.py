"""A reply's buttons, menus and layout as discord.py's views.

Presses are routed by their ids, so each view is stopped: discord.py need not remember it.
"""

from typing import Any

import discord
from discord import ui

from bot.views.reply import Button, Menu, Rows, Screen
from bot.views.text import inert

PICTURE_NAME = "cards.png"
ALT_LIMIT = 1024


def _control(control: Button | Menu, row: int | None = None) -> ui.Item[Any]:
    common: dict[str, Any] = {"custom_id": control.id, "disabled": not control.enabled, "row": row}
    if isinstance(control, Button):
        return ui.Button(label=control.label, style=discord.ButtonStyle[control.style], **common)
    common.update(placeholder=control.prompt, min_values=control.least, max_values=control.most)
    if not control.choices:
        return ui.UserSelect(**common)
    options = [
        discord.SelectOption(label=choice.label, value=choice.value, default=choice.chosen)
        for choice in control.choices
    ]
    return ui.Select(options=options, **common)


def plain(rows: Rows) -> ui.View:
    view = ui.View(timeout=None)
    for number, row in enumerate(rows):
        for control in row:
            view.add_item(_control(control, number))
    view.stop()
    return view


def layout(screen: Screen, can_attach: bool) -> ui.LayoutView:
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.TextDisplay(screen.text))
    if screen.picture and can_attach:
        alt = screen.picture.alt[:ALT_LIMIT]
        item = discord.MediaGalleryItem(f"attachment://{PICTURE_NAME}", description=alt)
        view.add_item(ui.MediaGallery(item))
    elif screen.picture:
        view.add_item(ui.TextDisplay(inert(screen.picture.alt)))
    if screen.caption:
        view.add_item(ui.TextDisplay(screen.caption))
    if screen.offers:
        view.add_item(ui.ActionRow(*map(_control, screen.offers)))
    for notice in filter(None, (screen.notice, screen.cue)):
        view.add_item(ui.TextDisplay(notice.text))
        if notice.button:
            view.add_item(ui.ActionRow(_control(notice.button)))
    for row in screen.rows:
        view.add_item(ui.ActionRow(*map(_control, row)))
    view.stop()
    return view
