from toam.files.text import printable


def test_nothing_printable_can_steer_a_terminal():
    assert printable("a\x1b[2J\x9b\u202eb\r\nc\x07") == "a�[2J��b  c�"


def test_ordinary_text_is_left_alone():
    text = "Amélie’s [b]quiz[/b] 東京 שלום 👩‍🚀"
    assert printable(text) == text
