# The special symbol wins a sidebar game (M4), and the cash runs out before a line is made (B6).
game: three-on-a-match
players: [Ada, Ben]
special: sidebar
stage:
  control: [Ada]
  awards: [{cash: 80}, {cash: 100}]
  grids: [bacd dbXa abcd, abcd badX cdab]
  bonuses:
    - {digits: "123 456 789", prizes: [1, 2, 3, 4, 5, 6, 7, 8, 10]}
    - {digits: "123 456 789", prizes: [1, 2, 3, 4, 5, 6, 7, 8, 10]}
steps:
  - category 1
  - buzz Ada
  - correct
  - timeout
  - timeout
  - timeout
  - timeout
  - grid
  - box 20 red
  - box 30 green
  - box 40 green
  - digit 1
  - digit 2
  - digit 4
  - digit 6
  - digit 8
  - expect: {phase: category, winnings: {Ada: 51000}}
  - category 1
  - buzz Ben
  - correct
  - timeout
  - timeout
  - timeout
  - timeout
  - grid
  - box 20 blue
  - box 20 red
  - box 30 green
  - box 40 yellow
  - expect: {phase: sidebar}
  - sidebar 2500
  - expect: {phase: digits, winnings: {Ben: 2500}}
