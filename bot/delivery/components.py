"""A reply's buttons, menus and layout as Discord's components, in a language and within limits."""

from functools import lru_cache
from typing import Any

import discord

from bot.ui import limits
from bot.ui.limits import length, within
from bot.ui.reply import Button, Choice, Form, Menu, Rows, Screen
from bot.ui.words import Markdown, inert
from cards.words import Language, Message

PICTURE_NAME = "cards.jpg"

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


def label(text: Message, language: Language, limit: int) -> str:
    """For a place that shows no markdown."""
    return within(language.plain(text), limit)


def markdown(text: Message, language: Language) -> str:
    return Markdown(language)(text)


def _option(choice: Choice, language: Language) -> Component:
    text = label(choice.label, language, limits.CHOICE_LABEL)
    option = {"label": text, "value": choice.value, "default": choice.chosen}
    if choice.description:
        option["description"] = label(choice.description, language, limits.CHOICE_LABEL)
    return option


def _control(control: Button | Menu, language: Language) -> Component:
    common = {"custom_id": control.id, "disabled": not control.enabled}
    if isinstance(control, Button):
        text = label(control.label, language, limits.BUTTON_LABEL)
        style = discord.ButtonStyle[control.style]
        return {"type": _TYPE.button.value, "label": text, "style": style.value, **common}
    prompt = label(control.prompt, language, limits.MENU_PROMPT)
    most = min(control.most, limits.MENU_CHOICES)
    menu = {"placeholder": prompt, "min_values": control.least, "max_values": most}
    if not control.choices:
        return {"type": _TYPE.user_select.value, **menu, **common}
    options = [_option(choice, language) for choice in control.choices[: limits.MENU_CHOICES]]
    return {"type": _TYPE.select.value, "options": options, **menu, **common}


def _row(controls: tuple[Button | Menu, ...], language: Language) -> Component:
    built = [_control(control, language) for control in controls]
    return {"type": _TYPE.action_row.value, "components": built}


def _text(content: str) -> Component:
    return {"type": _TYPE.text_display.value, "content": content}


def _fit_texts(parts: list[Component]) -> None:
    """A screen's texts share one limit. If they pass it, cut the longest."""
    texts = [part for part in parts if "content" in part]
    while (excess := sum(length(text["content"]) for text in texts) - limits.SCREEN_TEXT) > 0:
        longest = max(texts, key=lambda text: length(text["content"]))
        size = length(longest["content"])
        longest["content"] = within(longest["content"], max(size - excess, size // 2))


@lru_cache(maxsize=64)  # every deal has the same button
def plain(rows: Rows, language: Language) -> discord.ui.LayoutView:
    return _Components([_row(row, language) for row in rows], screen=False)


def layout(screen: Screen, alt: str | None, language: Language) -> discord.ui.LayoutView:
    """`alt` describes the attached picture. It is None if none is attached."""
    parts = [_text(markdown(screen.text, language))] if screen.text else []
    if screen.offers:
        parts.append(_row(screen.offers, language))
    if alt is not None:
        media = {"url": f"attachment://{PICTURE_NAME}"}
        item = {"media": media, "description": alt}
        parts.append({"type": _TYPE.media_gallery.value, "items": [item]})
    elif screen.picture:
        parts.append(_text(inert(label(screen.picture.alt, language, limits.SCREEN_TEXT))))
    if screen.caption:
        parts.append(_text(markdown(screen.caption, language)))
    for notice in filter(None, (screen.notice, screen.cue)):
        parts.append(_text(markdown(notice.text, language)))
        if notice.button:
            parts.append(_row((notice.button,), language))
    _fit_texts(parts)
    return _Components([*parts, *(_row(row, language) for row in screen.rows)], screen=True)


def modal(form: Form, language: Language) -> discord.ui.Modal:
    title, question = (
        label(text, language, limits.FORM_LABEL) for text in (form.title, form.label)
    )
    example = label(form.example, language, limits.FORM_EXAMPLE)
    built = discord.ui.Modal(title=title, custom_id=form.id)
    box = discord.ui.TextInput[discord.ui.Modal](
        custom_id="amount", placeholder=example, max_length=form.longest
    )
    built.add_item(discord.ui.Label(text=question, component=box))
    built.stop()  # its answer is routed by its id, like a button's
    return built
