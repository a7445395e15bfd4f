# QLab plays a cue of its own for each of these. Put the Mac's address in `to`, and let the
# workspace take OSC control with no passcode.
osc:
  send:
    - to: 192.0.2.30:53000
      cues:
        opening: /cue/1/start
        buzz: /cue/2{podium}/start       # cue 21, 22 or 23
        right: /cue/10/start
        wrong: /cue/11/start
        match: /cue/12/start
        jackpot:
          - /cue/14/text "{who} wins {amount}"
          - /cue/13/start
        pause: /panic
        undo: /panic
