# A WLED strip of 120 pixels, three channels each. In WLED's Sync Interfaces, choose E1.31 (sACN),
# start universe 1, start address 1 and the mode Multi RGB. Put the strip's address in `to`.
dmx:
  to: 192.0.2.41
  universe: 1
  lamps:                   # a run of channels repeats its colour
    podium1: {1-60: [255, 180, 0]}          # pixels 1 to 20
    podium2: {61-120: [255, 180, 0]}
    podium3: {121-180: [255, 180, 0]}
    header1: {181-210: [255, 255, 255]}     # pixels 61 to 70
    header2: {211-240: [255, 255, 255]}
    header3: {241-270: [255, 255, 255]}
  scenes:                  # pixels 91 to 120
    resume: {levels: {271-360: [0, 20, 80]}, fade: 1}
    right: {levels: {271-360: [0, 255, 40]}, fade: 0.2, hold: 1}
    wrong: {levels: {271-360: [200, 20, 20]}, fade: 0.2, hold: 1}
    match: {levels: {271-360: [255, 180, 0]}, fade: 0.2, hold: 4}
    jackpot: {levels: {271-360: [255, 180, 0, 255, 255, 255]}, fade: 0.5, hold: 8}
