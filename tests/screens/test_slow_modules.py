"""Once the windows are open, no picture or QR code has anything left to import."""

import subprocess
import sys

import pytest
from PIL import Image, ImageCms

from tests.packs.media_samples import HEIC

SHOW = """
import sys
from pathlib import Path
from toam.formats.pictures import read_image
from toam.formats.qr import qr_rows
from toam.screens.slow_modules import load_slow_modules

load_slow_modules()
loaded = set(sys.modules)
qr_rows("https://example.org/é")
for name in sys.argv[1:]:
    read_image(Path(name))
print([each for each in set(sys.modules) - loaded if not each.startswith("encodings.")])
"""


@pytest.mark.slow
def test_nothing_is_imported_for_the_first_of_each_kind(tmp_path):
    files = [tmp_path / f"photo.{ending}" for ending in ("jpg", "png", "webp")]
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    (tags := Image.Exif())[0x0112] = 6
    for file in files:
        Image.new("RGB", (8, 6), "red").save(file, icc_profile=profile, exif=tags)
    run = subprocess.run([sys.executable, "-c", SHOW, *files, HEIC], capture_output=True, text=True)
    assert run.stdout.strip() == "[]", run.stderr
