# Every word on the big screen, the stream overlay and the phones.
# Change a copy, and name it in your look file: words: words.yaml
# A line that you delete keeps its stock words. Keep each {placeholder} as it is spelt here.
# A line with {count} or {place} can have a form for any number, or for your language's
# zero, one, two, few and many. `other` is for the rest.

# Titles
three-on-a-match: Three on a Match
quiz: Quiz
five-card-risk: Five-Card Risk
game-night: Game Night
rehearsal: Rehearsal
right-back: We’ll be right back
fingerprint: "Fair-play fingerprint: {code}"
seal: "Fair-play seal: {code}"
room-number: "The room’s number: {number}"
page: Page {number} of {total}
progress: "{number} of {total}"
question-mark: "?"
sponsored-by: Sponsored by
with-sponsor: "{title} · sponsored by {sponsor}"
who-will-play: Who will play?
up-next: "Up next: {names}"
up-next-and-more: "Up next: {names} and {count} more"
unnamed-player: Player {number}
next-contestant: Next contestant
final-standings: Final standings
thanks-for-playing: Thank you for playing!
wins: "{name} wins!"
# An amount, when the currency is `points`.
score-in-points: {one: "{count} point", other: "{count} points"}
# A list is built from these, a name at a time.
list-comma: "{first}, {next}"
list-and: "{first} and {last}"
# The letters of a question’s choices.
choice-a: A
choice-b: B
choice-c: C
choice-d: D
choice-e: E
choice-f: F

# Three on a Match: the podiums
in-control: In control
buzzed-in: Buzzed in
locked-out: Locked out
too-soon: Too soon
nearer: Nearer
winner: Winner
points-label: {one: point, other: points}
showdown-label: showdown
won: Won {amount}

# Three on a Match: the showdown
pick-a-category: "{name}, pick a category"
last-game: Last game
new-categories: New categories are on their way
playing-for: Playing for
doubler: doubler
free-boxes: {one: "{count} free box", other: "{count} free boxes"}
listen: Listen
exact-words: “{text}”
buzzers-open: BUZZERS OPEN
buzzers-closed: WAIT FOR THE GREEN LIGHTS
first-by: First by {seconds} s
dead-heat: A dead heat, settled by lot
tie-breaker: Tie-breaker
point-for-right: Right! A point to {name}
point-for-wrong: Wrong! A point to {name}
nobody-scores: Nobody scores
equally-near: "Equally near {number}: nobody scores"
wrote: "{name} wrote “{text}”"
a-tie: It’s a tie!
tie-breaker-coming: A tie-breaker is on its way
wins-the-showdown: "{name} wins the showdown!"
clean-sweep: clean sweep
points: {one: "{count} point", other: "{count} points"}
your-choice: "{name}, it’s your choice"
to-spend: "{amount} to spend"
to-spend-with-free: "{amount} and {boxes} to spend"
go-to-the-grid: Go to the grid
either-or: OR
another-category: Another category

# Three on a Match: the grid
row-red: RED
row-green: GREEN
row-yellow: YELLOW
row-blue: BLUE
box-name: "{price} {colour}"
cash: Cash
cash-to-spend: Cash to spend
find-three: Find three alike
blocker-stop: Stop sign
blocker-no-match: No match
blocker-wild: Wild
blocker-in-play: "{blocker} is in play"
blocker-found: "{blocker}!"
ending-stop: Trip over
ending-out-of-reach: Out of reach
ending-timeout: Out of time
ending-match: Match!
a-match: It’s a match!
instant-match: INSTANT MATCH!
instant-bonus: "{amount} bonus"
special-symbol: The special symbol
find-it-for: Find it in all three columns for
special-won: "Special symbol: {prize}"
prize-with-value: "{prize} ({amount})"
sidebar-game: Sidebar game
unnamed-sidebar: A sidebar game

# Three on a Match: the bonus game, and leaving
three-in-a-row: Three in a Row
call-a-digit: Call a digit for {amount}
prizes-run-from: The prizes run from
prize-range: "{least} to {most}"
a-line: That’s a line!
open-a-digit: Open any digit for its prize
keep-or-open: Keep it, or open another?
more-chances: {one: "{count} more chance", other: "{count} more chances"}
keeps: "{name} keeps"
no-line: No line, but {name} wins
jackpot: JACKPOT!
quick-line: A line in three digits!
now-open-a-digit: Now open any digit for its prize
prize: Prize
cash-left: Cash left
has-now-won: "{name} has now won"
farewell: Thank you for playing
leaves-with: You leave with {amount}
a-big-hand: A big hand, please!
retires: "{name} retires as champion!"

# Five-Card Risk: the reels and the statements
pick-a-line: Pick a line
spin: Spin the reels!
each-question-pays: Each question pays
line-top: Top
line-middle: Middle
line-bottom: Bottom
line-left: Left
line-center: Center
line-right: Right
all-different: All different
a-pair: A pair
three-alike: Three alike
each: "{amount} each"
withdrawn: Withdrawn
true-or-false: True or false?
asked-true-or-false: "{name}: true or false?"
statement-coming: The next statement is on its way
is-true: "True"
is-false: "False"
locked-in: Locked in
answered-right: Right! +{amount}
answered-wrong: Wrong!

# Five-Card Risk: the cards
theme-face: Any Face Loses
theme-hi-lo: Hi-Lo
theme-in-between: In-Between
theme-357: Three-Five-Seven
theme-spade: Any Spade Loses
theme-pair: Any Pair Loses
you-lose-on: You lose on
loses-face: a jack, queen or king, or a joker
loses-hi-lo: a 7, 8 or 9, or a joker
loses-in-between: an ace, 2 or 3, or a joker
loses-357: a 3, 5 or 7, or a joker
loses-spade: a spade, or a joker
loses-pair: a rank that is already showing, or a joker
ace: A
jack: J
queen: Q
king: K
joker: JOKER
these-lose: These lose
showing: Showing
your-wager: Your wager?
wager-range: From {least} to {most}
wager-least: At least {least}
wager: Wager
stake: Stake
freeze-or-risk: Freeze or risk?
freeze: FREEZE
risk: RISK
risks: Risks
frozen-at: Frozen at
bust: Bust! That card loses
loses-the-wager: Loses the wager
blitz: Blitz!
blitz-pays: Blitz pays

# An evening
please-welcome: Please welcome
heat: Heat {number} of {total}
group: Group {number} of {total}
to-the-podiums: To the podiums!
versus: vs
questions-coming: The next questions are on their way
well-played: Well played!
standings: The standings
all-to-play-for: It’s all still to play for!
stayed-in-longer: Those who stayed in longer are placed higher
going-through: Going through
thanks-to: A big hand, and our thanks, to
tie-by-lot: A tie was settled by lot
interval: Interval
back-in: We’re back in
minutes-unit: min
seconds-unit: s
take-your-seats: Please take your seats
scan: Scan with your phone
qualifier: The qualifier
your-seat: Your seat?
new-contestants: Our new contestants
place:
  1: Tonight’s winner
  2: Second place
  3: Third place
  4: Fourth place
  5: Fifth place
  6: Sixth place
  7: Seventh place
  8: Eighth place
  one: "{place}st place"
  two: "{place}nd place"
  few: "{place}rd place"
  other: "{place}th place"
joint-place:
  1: Tonight’s winners
  2: Joint second place
  3: Joint third place
  4: Joint fourth place
  5: Joint fifth place
  6: Joint sixth place
  7: Joint seventh place
  8: Joint eighth place
  one: Joint {place}st place
  two: Joint {place}nd place
  few: Joint {place}rd place
  other: Joint {place}th place
more-prizes: "{prize}, and {count} more"
good-night: Thank you, and good night!

# The room, playing along
play-along: Play along!
play-along-at: Play along at {address}
no-app: No app needed
playing-along: "{count} playing"
on-your-phones: "On your phones: {question} · {status}"
answers-in: "{count} in"
back-a-contestant: Back a contestant
call-card: Call card {number}
card-wins: Wins
card-loses: Loses
the-room: The room
share-of-room: "{choice} {percent}%"
best-in-the-room: Best in the room
who-wins-the-showdown: Who wins this showdown?
card-loses-on: It loses on {cards}.
card-loses-on-ranks: "It loses on a joker, or any of: {ranks}."
card-was: Card {number} is {card}.
join-the-wifi: Join the Wi-Fi
stay-connected: No internet? Stay connected
room-too-late: "Too late: that question has closed."
table-number: "Table {number}"
room-not-a-number: That is not a number.
room-your-answer: Your answer
room-no-such-answer: That is not one of the answers.
room-busy: "One moment: your last tap is still on its way."
room-not-your-turn: Another browser is playing from this network address.
room-removed: The crew has taken this phone out of the game.
room-is-full: The room is full.
room-name-is-yours: That is your name already.
room-name-taken: That name is taken.
room-name-length: A name needs 1 to {count} characters.
room-name-undrawable: The big screen cannot show some of those characters.
room-names-waiting: Too many names are waiting. Try again later.
room-no-more-names: The crew cannot take another name from you.
room-choose-a-table: Choose your table first.
room-no-such-table: That table is not playing.
room-table-taken: That table has just been taken. Tap it again to type its code.
room-wrong-code: That is not this table’s code.
room-table-full: That table has too many phones.
room-on-paper: That table is playing on paper.
room-no-seat: Your table has no seat to fill just now.
qualifier-by-hands: Hands up for true. Sit down if you’re wrong
win-a-place: Win a place in the show!
qualifier-statements:
  one: "{count} statement, true or false"
  other: "{count} statements, true or false"
qualifier-rule: Most right wins, then the quickest
qualifier-seats: {one: "{count} seat to be won", other: "{count} seats to be won"}

# The quiz: the big screen and the overlay
quiz-round: Round {number} of {total}
quiz-tables-taken: "Tables taken: {count} of {total}"
quiz-pens-ready: Pens at the ready!
quiz-questions: {one: "{count} question", other: "{count} questions"}
quiz-seconds: {one: "{count} second", other: "{count} seconds"}
quiz-speed: Quicker answers score more
quiz-answers-at-end: Answers at the end
quiz-pick: Pick one
quiz-type: Type your answer
quiz-write: Write your answer down
quiz-nearest: The nearest number wins
quiz-up-to: {one: "up to {count} point", other: "up to {count} points"}
quiz-answered: "{count} of {total} in"
quiz-closed: No more answers
quiz-thrown-out: This question does not count
quiz-right: "{count} of {total} right"
quiz-guessed-by: "{name} +{count}"
quiz-closest: "Nearest: {names}"
quiz-all-asked: End of the round!
quiz-hand-in: Pens down. The answers are next
quiz-answers-coming: The answers are next
quiz-adding-up: Adding up
quiz-scores-coming: The scores are on their way
quiz-leaderboard: The leaderboard
quiz-to-the-stage: Come up to the stage!
quiz-winner: "First place: {name}"
paper-name: Table
paper-total: Total
paper-sheets: Answer sheets
paper-pictures: Picture rounds
slip-name: Name
slip-category: Category
slip-answer: Answer
slip-code: Buzzcode
slip-tie: Tie
slip-how: Give each answer a buzzcode from 1 to {most}. The one nearer to the number drawn gets to answer.
slip-scan: Join the show’s Wi-Fi, then scan this.
slip-private: Let nobody else see it.
how-quiz-join-title: Join in
how-quiz-join-table: Scan the code and choose your table. The first phone is shown a code that lets
  the others in. Or play on paper.
how-quiz-join-phone: Scan the code with your phone, and you are in. No app is needed.
how-quiz-answer-title: Give your answer
how-quiz-answer-table: You have {seconds} seconds. Your table has one answer, and you can change it
  until the time is up.
how-quiz-answer-phone: You have {seconds} seconds. You can change your answer until the time is up.
how-quiz-points-title: Score points
how-quiz-points:
  one: A right answer earns {count} point. A wrong one costs nothing, so always guess.
  other: A right answer earns {count} points. A wrong one costs nothing, so always guess.
how-quiz-speed:
  one: A right answer earns {count} point. A wrong one costs nothing, so always guess.
  other: A right answer earns up to {count} points, falling to half as the clock runs down. A wrong
    one costs nothing.
how-quiz-nearest: Some questions ask for a number. Whoever is closest, above or below, takes the
  points.
how-quiz-seats-title: Win a seat
how-quiz-seats: The best go up to the stage, and play there as contestants.

# Only on the results page
results: The results
results-score: "Score: {amount}"
results-sponsors: {one: With thanks to our sponsor, other: With thanks to our sponsors}
results-unfinished: The show has not finished, so these places are not final.
results-practice: This was only a practice.

# Only on the stream overlay
champion: Champion
strikes: {one: "{count} strike", other: "{count} strikes"}
grid-or-category: Go to the grid, or another category?
wins-a-prize: "{name} wins"
loses: Loses {amount}
prize-giving: Prize-giving
prizes: {one: "{count} prize", other: "{count} prizes"}
and-more: and {count} more

# How to play
how-to-play: How to play {game}
example-riddlegram: Agreeable Forenoon
example-means: is another way to say
example-answer: Good morning
how-riddlegrams-title: Solve the riddlegrams
how-buzzers: A riddlegram is a familiar phrase in other words. Buzz first and solve it for a point.
  Get it wrong, and the point is your rival’s.
how-buzzcodes: A riddlegram is a familiar phrase in other words. Write your answer and a number.
  Whoever is nearer the drawn number answers.
how-questions-title: Answer the questions
how-buzzers-questions: Buzz first and give the right answer for a point. Get it wrong, and the point
  is your rival’s.
how-buzzcodes-questions: Write your answer and a number. Whoever is nearer the drawn number answers.
how-showdown-title: Win the showdown
how-showdown: "Each showdown point pays {point}. The best of {count} also takes the category’s
  hidden award: {least} to {most}."
how-grid-title: Make a match
how-grid: Spend your cash on boxes at {left}, {middle} and {right}. Find the same picture in all
  three columns to win the game, and {cash}.
how-digits: The winner calls digits at {price} each. Line up three to choose a prize of {least} or
  more.
how-reels: "Everyone gets {opening}. One spin sets what your questions are worth: {different},
  {pair} for a pair, or {alike} for three alike."
how-statements:
  one: You each face one statement. A right answer adds your value, and a wrong one costs nothing.
  other: You each face {count} statements. A right answer adds your value, and a wrong one costs
    nothing.
how-wager-title: Wager in secret
how-wager: Five cards lie face down, and we tell you which ones lose. Wager from {least} to all
  that you have.
how-limited-wager: Five cards lie face down, and we tell you which ones lose. Wager from {least} to
  {most}.
how-cards-title: Freeze or risk
how-cards: Each winning card doubles your stake. Freeze to keep it, because a losing card takes it
  all. Five in a row turn {least} into {blitz}.
how-prizes-title: The prizes
how-prizes-by-place: The prizes go by place at the end of the night. First place wins {prize}.
how-prizes-by-rate: Every {score} that you score is worth {prize}.
how-capped-prizes: Every {score} that you score is worth {prize}. If the prizes come to more than
  {cap}, all are scaled down alike.

# In place of the lines above, when the scores are points or any other word. Nothing is then
# called cash, and what is counted in a showdown is not called points.
points-in-points: "{count} in the showdown"
point-for-right-in-points: Right! That one goes to {name}
point-for-wrong-in-points: Wrong! That one goes to {name}
cash-in-points: In hand
cash-to-spend-in-points: To spend
cash-left-in-points: Left over
how-buzzers-in-points: A riddlegram is a familiar phrase in other words. Buzz first and solve it to
  win it. Get it wrong, and it goes to your rival.
how-buzzers-questions-in-points: Buzz first and give the right answer to win the question. Get it
  wrong, and it goes to your rival.
how-showdown-in-points: "Each one that you win pays {point}. The best of {count} also takes
  the category’s hidden award: {least} to {most}."
how-grid-in-points: Spend what you won on boxes at {left}, {middle} and {right}. Find the same
  picture in all three columns to win the game, and {cash}.

# Any phone: its connection
page-connecting: Connecting…
page-lost: No connection. Trying again…
page-unscanned: This browser does not have your link. Scan the code again, and open it here.
page-unpaired: This link does not work. Ask the crew for a new code.
page-full: The room is full. This page will join when there is space.
page-crowded: Too many pages are open at this network address. This one will join when it can.
page-replaced: This link is open on too many devices. Reload to use it here.
page-not-sent: "Not sent: there is no connection."
page-unconfirmed: Not confirmed. Check whether it counted.
page-changed: That had just changed, so your tap did nothing.
page-stale: Play had moved on, so that did nothing.
page-late: That took too long to arrive, so it did nothing.
page-restarted: The console restarted. Check whether that counted.
page-garbled: The console did not understand that. Reload this page.
# {why} is one of the reasons below.
page-refused: "{why}"
page-not-now: That cannot be done just now.
page-already-in: Yours is already in.
page-out-of-range: That number is not allowed.
page-too-long: That answer is too long.
page-wait-for-host: Wait for the host.
page-only-the-host: Only the host can do that now.
page-not-at-a-podium: You are not at a podium.
page-failed: Something went wrong, and that did not count.
page-no-script: This page needs a browser that runs scripts.
page-wrong-address: There is nothing here. Use the address that the show gives.

# A contestant’s phone: in any game
phone-watch: Watch the big screen.
phone-withdrawn: You have been withdrawn
phone-withdrawn-by-mistake: If that is a mistake, tell the host.
phone-podium: Podium {number}
phone-still-to-play: Still to play
phone-watching: Watching
phone-next: You are next
phone-in-line: Number {number} in line
phone-paused: Paused
phone-carrying-on: The show will carry on in a moment.
phone-coming: Here it comes
phone-wait-for-host: Wait for the host.
phone-you-win: You win!
phone-race-override: "{name} by the host’s override"
phone-race-unopposed: "{name}, unopposed"
phone-race-lot: "{name} by lot, after a dead heat"
phone-race-margin: "{name} by {time} ms"
phone-race-nobody: Nobody
phone-race-early: "{name} was {time} ms early"
phone-race-cut: "{name}’s phone’s claim was cut by {time} ms"
page-buzzer: "Buzzer: {state}"
page-buzzer-closed: Wait
page-buzzer-open: Buzz
page-buzzer-test: Test
page-buzzer-locked: Too soon
page-buzzer-works: It works!
page-podium: Podium
page-your-score: "Your score:"
page-time-left: Time left
page-at-the-podiums: At the podiums
page-hidden: Hidden. Touch to see.
page-pick-for-me: Pick for me
page-step-less: One step less
page-step-more: One step more
page-least: Least
page-half: Half
page-most: Most
page-all-in: All in
page-questions: Questions
page-question: Question {number}
page-question-locked: Question {number}, locked in
page-listen: Listen
page-lock: Lock it in
page-lock-answer: Lock in answer {number}
page-lock-blank: Lock in with no answer

# A contestant’s phone: Three on a Match
phone-pick-a-category: Pick a category
phone-tell-category: Tell the host which you want.
phone-your-answer: Your answer
phone-your-buzzcode: Your buzzcode, 1 to {most}
phone-picture-on-screen: Its picture is on the big screen.
phone-clip-in-turn: You will hear it when its turn comes.
phone-exact-words: Exact words
phone-answers-in: Your answers are in. Wait for the draw.
phone-nearer: You are nearer
phone-say-your-answer: Say your answer
phone-your-point: A point to you
phone-your-point-in-points: That one goes to you
phone-you-win-amount: You win {amount}!
phone-you-have: You have {amount}.
phone-you-have-with-free: You have {amount} and {boxes}.
phone-grid-or-pass: The grid, or pass?
phone-grid: The grid
phone-try-for-a-match: Try for a match now
phone-pass: Pass
phone-pass-and-lose-free: Pick a category, and lose the free boxes
phone-call-a-box: Call a box
phone-price-and-colour: Say its price and colour.
phone-call-a-digit: Call a digit
phone-each-costs: Each costs {amount}.
phone-tell-digit: Tell the host which digit to open.
phone-keep: Keep {amount}
phone-top-prize: "The top prize is {amount}. Opens left: {count}."
phone-give-it-up: To give this one up, tell the host another digit.

# A contestant’s phone: Five-Card Risk
phone-your-line: "Your line: {line}"
phone-wait-for-spin: Wait for the spin.
phone-each-is-worth: Each of your questions is worth {amount}.
phone-statement: "{number} of {total}, for {amount}"
phone-can-change: You can change it until the host shows the truth.
phone-right: You are right
phone-wrong: You are wrong
phone-extra-card: "The extra card: {rank}."
phone-secret-wager: Your secret wager
phone-wager-range: "{least} to {most}, in steps of {step}"
phone-wager-in: Your wager is in
phone-choice-in: Your choice is in
phone-stays-secret: It stays secret until all are in.
phone-your-stake: Your stake is {amount}.
phone-risk: Risk
phone-risk-means: Gain {gain} if the card wins, or lose {wager}
phone-freeze: Freeze
phone-freeze-means: Gain {gain}, and stop
phone-you-froze: You froze
phone-you-gain: You gain {amount}.
phone-you-lose: You lose {amount}.

# A contestant’s phone: an evening
phone-keep-open: Keep this page open. It follows you all evening.
phone-in-this-round: You are in this round
phone-you-are-on: You are on!
phone-go-to-podium: Go to your podium.
phone-through: You are through!
phone-be-back: Be back before the clock runs out.

# A guest’s phone
page-play-along: Play along
page-youre-in: You’re in. Questions will appear here.
page-paused: Paused
page-right-back: We’ll be right back.
page-thanks: Thank you for playing!
page-on-stage: On stage now
page-points:
  one: "{count} point"
  other: "{count} points"
page-place:
  one: "{place}st of {total}"
  two: "{place}nd of {total}"
  few: "{place}rd of {total}"
  other: "{place}th of {total}"
page-leaders: The room’s leaders
page-share: "{percent}% of the room"
page-your-pick: Your pick
page-wait-for-clock: Wait for the clock to start.
page-you-chose: You chose {choice}. You can still change.
page-locked-in: "Locked in: {choice}"
page-closed: This one has closed.
page-answer: "The answer: {choice}"
page-you-were-right: You were right! +{count}
page-not-this-time: "Not this time. The answer: {choice}"
page-change-name: Change my name
page-your-name: Your name, for the crew to approve
page-cancel: Cancel
page-send: Send
page-name-waiting: “{name}” is waiting for the crew.
page-name-refused: The crew did not take the name that you sent.
page-won-a-seat: You have won a seat!
page-tell-the-host: Tell the host it’s you.
page-send-your-name: Send your name, and tell the host it’s you.
page-contestant: You are a contestant!
page-now-your-podium: This phone is now your podium.
page-to-my-podium: Go to my podium
page-cannot-play: You cannot play
page-removed: The crew has taken this phone out of the game.
page-elsewhere: Playing somewhere else
page-another-browser: Another browser is playing from this phone. If it is not yours, tell the crew.
page-play-here: Play here instead
page-right-for-fun: You were right!
page-thrown-out: This question does not count.
page-type-your-answer: Your answer
page-type-a-number: Your number
page-minus: Plus or minus
page-you-sent: "You sent:"
page-won-a-prize: You have won a prize!
page-collect: "Show this to the crew, and collect: {prize}"

# A guest’s phone: tables
page-choose-table: Which is your table?
page-table-taken: Join with its code
page-table-paper: On paper
page-ask-for-code: Someone at this table has its code on their phone. If nobody has, tell the crew.
page-table-code: The table’s code
page-join: Join
page-others-join: Code for your table
page-code-and-name: Code {code} · Rename
page-leave-table: Leave this table
page-really-leave: Tap again to leave
page-table-name: Your table’s name, for the crew to approve
page-table-chose: "Your table’s answer so far: {choice}"
page-table-sent: "Your table sent:"
page-on-paper: Your table is playing on paper.
page-table-won-a-seat: Your table has won a seat!
page-who-goes-up: Who is going up? They should send their name from their own phone.
page-name-going-up: The name of whoever goes up
page-going-up: "{name} is going up. Tell the host."

# A guest who has given no name gets a word from each of these lists, and a number.
made-up-first: Agile Amber Bold Brave Breezy Bright Brisk Calm Cheery Clever Cosmic Cosy Curious
  Dapper Daring Eager Fabled Fearless Festive Fleet Gallant Gentle Gleaming Grand Happy Hardy Hearty
  Jaunty Jolly Keen Kind Lively Loyal Lucky Mellow Merry Mighty Nifty Nimble Noble Plucky Polite
  Proud Quick Rapid Regal Shiny Silver Snappy Speedy Spry Steady Stellar Sunny Swift Trusty Upbeat
  Valiant Wise Witty
made-up-second: Alpaca Badger Bison Bobcat Condor Crane Cricket Dolphin Dove Eagle Egret Elk Falcon
  Finch Firefly Fox Gazelle Gecko Giraffe Hare Hawk Hedgehog Heron Ibis Impala Jaguar Kestrel Koala
  Lark Leopard Lion Llama Lobster Lynx Magpie Marmot Meerkat Moose Narwhal Newt Ocelot Orca Osprey
  Otter Owl Panda Pelican Penguin Puffin Puma Raven Robin Salmon Seal Sparrow Swan Tiger Toucan
  Wombat Wren

# The computer players of a demo.
computer-names: Ada Ben Cy Dev Elsa Femi Gus Hana Ivo Jo Kofi Lena

# The producer’s page copies these into a new evening. To change one, change it there.
stock-quiz-night: Quiz Night
stock-game-night: Big Game Night
stock-quiz-and-games: Quiz and Game Night
stock-welcome: Welcome
stock-new-slide: A new slide
stock-round-one: Round one
stock-round-two: Round two
stock-round-three: Round three
stock-round-four: Round four
stock-race: Race to the stage
stock-heats: The heats
stock-final: The final
stock-hamper: A hamper
stock-chocolates: A box of chocolates
