# Seven RGB lights in three-channel mode, on a DMX node. Put your node's address in `to`.
dmx:
  protocol: sacn           # or artnet
  to: 192.0.2.40
  universe: 7              # not one that the house desk is sending
  lamps:                   # each light's first channel, and its red, green and blue when lit
    podium1: {1: [255, 180, 0]}
    podium2: {4: [255, 180, 0]}
    podium3: {7: [255, 180, 0]}
    header1: {10: [255, 255, 255]}
    header2: {13: [255, 255, 255]}
    header3: {16: [255, 255, 255]}
  scenes:                  # the seventh light washes the set
    resume: {levels: {19: [0, 30, 120]}, fade: 1}
    pause: {levels: {19: [120, 90, 50]}, fade: 1}
    right: {levels: {19: [0, 255, 40]}, fade: 0.2, hold: 1}
    wrong: {levels: {19: [200, 20, 20]}, fade: 0.2, hold: 1}
    match: {levels: {19: [255, 180, 0]}, fade: 0.2, hold: 4}
    jackpot: {levels: {19: [255, 255, 255]}, fade: 0.5, hold: 8}
