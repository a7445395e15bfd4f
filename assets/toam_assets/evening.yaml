# One evening, in order. It plays as it stands; take the "# " off a line to use it.
# After any change, run: toam evening check evening.yaml
# Files are found from this file's folder.

title: Big Game Night
# date: Friday 5 March
starts: 19:30

players:
  - Ada
  - Ben
  - Cy
  - Dee
  - Eli
  - Flo
  - Gus
  - name: Hal
    about: Has never lost a pub quiz
    # photo: pictures/hal.jpg

# Your own questions, in place of the starter pack. The check says how many to write.
# packs: [pack.xlsx]
rules: rules.yaml
look: look.yaml

# The scores are points, and these are all that is handed over.
currency: points
prizes:
  currency: "£"
  places: [150, 100, 50, A hamper]
  # Or, in place of `places`, pay for each point, up to a total:
  # rate: 0.01
  # cap: 300

order:
  - slide:
      title: Welcome
      text: Eight contestants, two games and one winner
      say: Welcome, everyone. The exits are behind you.
      # picture: pictures/hall.jpg
      # music: music/theme.mp3

  - how-to-play: three-on-a-match

  - play: three-on-a-match
    name: The heats
    heats: yes              # in pairs; or `games: 4` or `minutes: 45`, where the winner stays on

  - standings

  - interval:
      minutes: 15
      slides:
        - title: The bar is open
        # - {title: Give tonight, qr: "https://example.org/give"}

  - how-to-play: five-card-risk

  - play: five-card-risk
    name: The final
    who: top 3              # or all, winners, or a list of names
    scores: reset           # or carried, or added

  - prizes
