# A Stream Deck, through Bitfocus Companion, is a keypad and shows the scores. Put the address of
# Companion's computer in `from` and in `to`, and turn on its OSC listener.
osc:
  listen: 0.0.0.0:9000
  from: [192.0.2.20]
  send:
    - to: 192.0.2.20:12321
      cues:                              # page, row and column of a button to press
        match: /location/2/0/1/press
        jackpot: /location/2/0/2/press
      state:                             # make these custom variables in Companion first
        - /custom-variable/podium1/value "{name1} {score1}"
        - /custom-variable/podium2/value "{name2} {score2}"
        - /custom-variable/podium3/value "{name3} {score3}"
        - /custom-variable/paused/value {paused}
