import pytest

from bot.views.pictures import canvas


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoë Nguyễn", "Zoë Nguyễn"),
        ("Zoe\u0308", "Zoë"),
        ("Ωμέγα Жанна", "Ωμέγα Жанна"),
        ("🔥 Ann ♠\ufe0f Lee 👩\u200d🚀", "Ann Lee"),
        ("𝓑𝓸𝓫", "Bob"),
        ("Bo\n\u202eb", "Bo b"),
        ("太郎 7", "7"),
        ("太郎", ""),
        ("-🔥-", ""),
    ],
)
def test_a_name_keeps_what_the_font_can_draw(name, drawn):
    assert canvas.drawable(name) == drawn


def test_accents_are_drawn():
    assert len({canvas.lettering(text, 22).tobytes() for text in "EÉÈËЖΩ\uffff"}) == 7
