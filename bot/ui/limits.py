"""Discord's limits on messages, forms and options.

Whatever is too long is cut as it is sent. With `words.py`, a view can choose what goes.
"""

TEXT = 2000  # of a plain message
SCREEN_TEXT = 4000  # of all the parts of a screen together
ALT_TEXT = 1024
BUTTON_LABEL = 80
MENU_PROMPT = 150
MENU_CHOICES = 25
CHOICE_LABEL = 100
FORM_LABEL = 45  # and a form's title
FORM_EXAMPLE = 100
CUSTOM_ID = 100  # and a choice's value
COMMAND_TEXT = 100  # a description of a command or an option, or the name of a choice
OPTION_TEXT = 6000
TYPED_MESSAGE = 4000  # the longest that a person can send


def length(text: str) -> int:
    """A text's length in UTF-16 units, the stricter way to count: an emoji is two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def within(text: str, limit: int) -> str:
    """The text, or as much of it as fits before an ellipsis."""
    if 2 * len(text) <= limit or length(text) <= limit:
        return text
    kept = text.encode("utf-16-le", "replace")[: 2 * (limit - 1)].decode("utf-16-le", "ignore")
    return f"{kept}…"


def whole_lines(text: str, limit: int) -> str:
    """As `within`, but it cuts between lines if even one of them fits."""
    if length(text) <= limit:
        return text
    cut = within(text, limit)
    kept = cut.rpartition("\n")[0]
    return f"{kept}\n…" if kept else cut
