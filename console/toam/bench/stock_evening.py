"""An evening for the benchmark of the big screen, with every game, a quiz in three scripts, and
photographs as large as a phone's.
"""

import shutil
from pathlib import Path

import yaml
from PIL import Image

PHOTOGRAPHS = 40
CAMERA = (4032, 3024)
PLAYERS = ("Ada", "李明", "ليلى", "अनन्या")
TABLES = ("The Owls 🦉", "熊猫队", "الصقور", "बाघ", "The Back Row", "Quizzly Bears 🐻")
ORIENTATION, ON_ITS_SIDE = 0x0112, 6
CATEGORY = "世界 · العالم · दुनिया"
# These are model-written. Each Chinese question brings some twenty glyphs that are new.
QUESTIONS: tuple[dict[str, object], ...] = (
    {"text": "这座建筑位于哪个国家的首都，每年吸引数百万游客前来参观？", "answer": "法国"},
    {"text": "في أي مدينة التُقطت هذه الصورة؟", "answer": "القاهرة", "fact": "تقع على نهر النيل."},
    {"text": "यह तस्वीर किस शहर में खींची गई थी?", "answer": "जयपुर"},
    {
        "text": "下列哪一种动物主要生活在四川的高山竹林里，并以竹子为食？",
        "choices": ["东北虎", "大熊猫", "扬子鳄", "丹顶鹤"],
        "answer": "大熊猫",
    },
    {
        "text": "أي كوكب هو الأقرب إلى الشمس؟ 🌞",
        "choices": ["الزهرة", "عطارد", "المريخ", "زحل"],
        "answer": "عطارد",
    },
    {
        "text": "क्षेत्रफल में सबसे बड़ा महासागर कौन-सा है? 🌊",
        "choices": ["हिंद महासागर", "अटलांटिक महासागर", "प्रशांत महासागर"],
        "answer": "प्रशांत महासागर",
    },
    {"text": "Which film is this? 🦁👑", "answer": "The Lion King"},
    {"text": "唐代诗人写下“举头望明月，低头思故乡”，请问他叫什么名字？", "answer": "李白"},
)
PICTURED = 4  # the first questions; the very first has a picture for its answer too


def _write_pack(folder: Path, photograph: Path) -> str:
    def picture(name: str) -> str:
        """A question's picture is known by its content, so each ends in its own name."""
        (folder / name).write_bytes(photograph.read_bytes() + name.encode())
        return name

    questions = [
        each | {"picture": picture(f"question-{n}.jpg")} if n < PICTURED else each
        for n, each in enumerate(QUESTIONS)
    ]
    questions[0]["answer_picture"] = picture("answer.jpg")
    pack = {"categories": [{"name": CATEGORY, "questions": questions}]}
    (folder / "pack.yaml").write_text(yaml.safe_dump(pack), "utf-8")
    return "pack.yaml"


def write_evening(folder: Path) -> Path:
    bands = [Image.effect_noise((504, 378), 60 + 20 * n) for n in range(3)]
    picture, exif = Image.merge("RGB", bands).resize(CAMERA), Image.Exif()
    names = [f"{n}.jpg" for n in range(PHOTOGRAPHS)]
    picture.save(folder / names[0], quality=90)
    exif[ORIENTATION] = ON_ITS_SIDE
    picture.save(folder / names[1], quality=90, exif=exif)
    for n, name in enumerate(names[2:]):
        shutil.copy(folder / names[n % 2], folder / name)
    slides = [{"title": "Our year", "picture": name} for name in names[len(PLAYERS) :]]
    appeal = {"title": "Give tonight", "qr": "https://example.org/roof"}
    evening = {
        "title": "Big Game Night",
        "players": [{"name": name, "photo": names[n]} for n, name in enumerate(PLAYERS)],
        "tables": TABLES,
        "packs": [_write_pack(folder, folder / names[0]), "starter"],
        "prizes": {"places": [150, 100, "A hamper"]},
        "order": [
            *({"slide": slide} for slide in slides[:12]),
            {"play": "quiz", "categories": [CATEGORY]},
            {"how-to-play": "three-on-a-match"},
            {"play": "three-on-a-match", "games": 1},
            "standings",
            {"interval": {"minutes": 1, "slides": [appeal, *slides[12:14]]}},
            {"how-to-play": "five-card-risk"},
            {"play": "five-card-risk", "who": "top 3"},
            "prizes",
            *({"slide": slide} for slide in slides[14:]),
        ],
    }
    path = folder / "evening.yaml"
    path.write_text(yaml.safe_dump(evening), "utf-8")
    return path
