"""The quick check of a picture refuses just what decoding it would."""

from io import BytesIO
from random import Random

import pytest
from PIL import Image

from toam.formats.pictures import check_image, decode_image


def fault(read, data):
    try:
        read(BytesIO(data))
    except ValueError as error:
        return str(error)
    return None


@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"restart_marker_rows": 1}])
def test_it_agrees_with_decoding_however_a_jpeg_is_damaged(options):
    luck, verdicts = Random(1), []
    Image.frombytes("RGB", (64, 48), luck.randbytes(9216)).save(
        file := BytesIO(), "JPEG", **options
    )
    whole = file.getvalue()
    for _ in range(150):
        at, length = luck.randrange(len(whole)), luck.choice((1, 8, 512))
        start, rest = whole[:at], whole[at + length :]
        spoilt = (start, start + bytes(length) + rest, start + luck.randbytes(length) + rest)
        for data in (*spoilt, whole + rest):
            verdicts.append(fault(check_image, data))
            assert verdicts[-1] == fault(lambda stream: decode_image(stream, (16, 16)), data)
    assert None in verdicts and any(verdicts)
