# A champion's big night: the special symbol in an instant match (M2, M4), a line in three digits (B3),
# the opponent's last strike (M3) and a retirement (N1).
game: three-on-a-match
players: [Ada, Ben, Cy]
special: 2500
stage:
  control: [Ada]
  awards: [{cash: 100}, {cash: 60, doubler: true}]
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
  - digit 3
  - open 3
  - keep
  - expect: {phase: category, winnings: {Ada: 103220}, strikes: {Ben: 1}}
  - set Ada winnings 140000
  - category 2
  - buzz Ada
  - correct
  - buzz Ada
  - correct
  - buzz Ada
  - correct
  - buzz Ada
  - correct
  - buzz Ada
  - correct
  - box 20 red
  - box 30 green
  - box 40 yellow
  - digit 3
  - digit 5
  - digit 7
  - open 3
  - open 5
  - open 7
  - expect: {phase: seating, seats: [Cy, null], winnings: {Ada: 1027720}}
