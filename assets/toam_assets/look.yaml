# How the show looks and sounds. Play with it: toam play --look look.yaml
# Every key is optional; take the "# " off a line to use it.
# Files are found from this file's folder.

# Still pictures in place of spinning, turning and confetti.
reduced-motion: false

# Tell the room by how much each buzz was won.
show-margin: false

# In place of the game's name on the opening and holding screens. The logo stays up during play.
# title: Friday Night at the Crown
# logo: pictures/logo.png

# A picture behind every scene. It is dimmed, so that lettering reads over it.
# backdrop: pictures/the-crown.jpg

# A folder of contestants' photographs, each named after its contestant, such as Ada.jpg.
# photos: photos

# Credit a sponsor on a category.
# sponsors:
#   At the Movies: The Regal Cinema
#   Everyday Sayings: {name: Corner Books, logo: pictures/books.png}

# The language of the big screen and the phones, and its way of writing amounts. Arabic (ar),
# French (fr), German (de) and Spanish (es) come with the console. Add a country for its own way
# with amounts, as in es-MX. For any other, give its code here and translate words.yaml.
# language: de

# words.yaml lists every word on the big screen and the phones. Change any, and name the file here.
# words: words.yaml

# If the language's way of writing amounts is not yours. These give 1.000 € in place of €1,000.
# amounts:
#   thousands: "."
#   decimal: ","
#   pattern: "{number} {sign}"

# A name such as navy, or a code in quotation marks. These are the stock colours.
# Lettering needs a contrast of 4.5 to 1 with whatever it is drawn on.
# colours:
#   backdrop: "#0a0e38"
#   panel: "#182474"
#   gold: "#ffc840"
#   text: "#fffbf0"
#   ink: "#14102c"
#   right: "#58e284"
#   wrong: "#ff8078"
#   red: "#cc1c30"
#   green: "#0c803e"
#   yellow: "#ffd628"
#   blue: "#1c60e0"

# TrueType or OpenType. The stock font fills in any character that yours lacks.
# font: fonts/text.ttf
# display-font: fonts/titles.ttf

# The grid's pictures, four to a theme, in JPEG, PNG, WebP or HEIC. Choose four different shapes.
# themes:
#   - [pictures/dart.png, pictures/pint.png, pictures/crisps.png, pictures/dog.jpg]

# special: pictures/sponsor.png
# slots: [pictures/seven.png, pictures/bar.png, pictures/plum.png]

# Any of: stop, no-match, wild, joker, jack, queen, king, spade, heart, diamond, club.
# art:
#   joker: pictures/landlord.jpg

# MP3, Ogg, FLAC or WAV files, for any of: opening, buzzer1, buzzer2, buzzer3, right, wrong, clock,
# time-up, reveal, stop, no-match, wild, match, jackpot, reels, card, lock, farewell, applause,
# drum-roll, thinking.
# sounds:
#   opening: sounds/theme-tune.wav

# More sounds, of any length, for the host's menu and the operator to play by name.
# own-sounds:
#   last-orders: sounds/bell.wav
