"""The quick check of a picture refuses just what decoding it would."""

from io import BytesIO
from random import Random

import pytest
from PIL import ExifTags, Image, ImageOps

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


@pytest.mark.parametrize(
    ("kind", "mode"), [("PNG", "RGBA"), ("PNG", "P"), ("WEBP", "RGBA"), ("JPEG", "CMYK")]
)
def test_it_agrees_on_a_turned_picture_of_any_kind_and_gives_its_upright_size(kind, mode):
    luck, tags = Random(1), Image.Exif()
    tags[ExifTags.Base.Orientation], tags[ExifTags.Base.Make] = 6, "A camera"
    picture = Image.frombytes("RGB", (16, 12), luck.randbytes(576)).convert(mode)
    picture.save(file := BytesIO(), kind, exif=tags)
    whole = file.getvalue()
    assert check_image(BytesIO(whole)) == (12, 16)
    for at in range(0, len(whole), 7):
        for data in whole[:at], whole[:at] + bytes(4) + whole[at + 4 :]:
            assert fault(check_image, data) == fault(lambda s: decode_image(s, (16, 16)), data)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_each_orientation_is_put_right(orientation):
    tags = Image.Exif()
    tags[ExifTags.Base.Orientation] = orientation
    Image.frombytes("L", (3, 2), bytes(range(6))).save(file := BytesIO(), "PNG", exif=tags)
    upright = ImageOps.exif_transpose(Image.open(file)).convert("RGBA")
    assert decode_image(file, (16, 16)).tobytes() == upright.tobytes()
    assert check_image(file) == upright.size


def test_a_picture_with_nothing_to_see_is_refused():
    Image.new("P", (8, 8)).save(file := BytesIO(), "PNG", transparency=0)
    assert fault(check_image, file.getvalue()) == "is wholly transparent"
