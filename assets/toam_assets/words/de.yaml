# German. A language model wrote this translation, and no native speaker has checked it.
# An amount may be "100 Punkte", so none is put where it would need the dative.

# Titles
three-on-a-match: Drei Gleiche
quiz: Quiz
five-card-risk: Fünf-Karten-Risiko
game-night: Spieleabend
rehearsal: Probe
right-back: Gleich geht’s weiter
fingerprint: "Prüfcode der Ziehung: {code}"
seal: "Prüfsiegel: {code}"
room-number: "Die Zahl des Saals: {number}"
page: Seite {number} von {total}
progress: "{number} von {total}"
question-mark: "?"
sponsored-by: Präsentiert von
with-sponsor: "{title} · präsentiert von {sponsor}"
who-will-play: Wer spielt mit?
up-next: "Danach: {names}"
up-next-and-more:
  one: "Danach: {names} und noch jemand"
  other: "Danach: {names} und {count} weitere"
unnamed-player: Gast {number}
next-contestant: Wer kommt jetzt?
final-standings: Endstand
thanks-for-playing: Danke fürs Mitspielen!
wins: "{name} gewinnt!"
score-in-points: {one: "{count} Punkt", other: "{count} Punkte"}
list-comma: "{first}, {next}"
list-and: "{first} und {last}"
choice-a: A
choice-b: B
choice-c: C
choice-d: D
choice-e: E
choice-f: F

# Three on a Match: the podiums
in-control: Am Zug
buzzed-in: Gedrückt
locked-out: Gesperrt
too-soon: Zu früh
nearer: Näher dran
winner: Gewonnen
points-label: {one: Punkt, other: Punkte}
showdown-label: Duell
won: Gewinn {amount}

# Three on a Match: the showdown
pick-a-category: "{name}, wähle ein Thema"
last-game: Letztes Spiel
new-categories: Gleich kommen neue Themen
playing-for: Es geht um
doubler: Verdoppler
free-boxes: {one: "{count} Freifeld", other: "{count} Freifelder"}
listen: Gut zuhören
exact-words: „{text}“
buzzers-open: JETZT DRÜCKEN
buzzers-closed: AUF GRÜN WARTEN
first-by: "{seconds} s schneller"
dead-heat: "Gleichzeitig: per Los entschieden"
tie-breaker: Stichfrage
point-for-right: Richtig! Ein Punkt für {name}
point-for-wrong: Falsch! Ein Punkt für {name}
nobody-scores: Kein Punkt
equally-near: "Gleich nah an {number}: kein Punkt"
wrote: "{name} schrieb „{text}“"
a-tie: Gleichstand!
tie-breaker-coming: Gleich kommt eine Stichfrage
wins-the-showdown: "{name} gewinnt das Duell!"
clean-sweep: alles abgeräumt
points: {one: "{count} Punkt", other: "{count} Punkte"}
your-choice: "{name}, du hast die Wahl"
to-spend: "{amount} zum Ausgeben"
to-spend-with-free: "{amount} und {boxes} zum Ausgeben"
go-to-the-grid: Zur Bilderwand
either-or: ODER
another-category: Noch ein Thema

# Three on a Match: the grid
row-red: ROT
row-green: GRÜN
row-yellow: GELB
row-blue: BLAU
box-name: "{price} {colour}"
cash: Guthaben
cash-to-spend: Dein Guthaben
find-three: Finde drei Gleiche
blocker-stop: Stoppschild
blocker-no-match: Niete
blocker-wild: Trumpf
blocker-in-play: "{blocker} im Spiel"
blocker-found: "{blocker}!"
ending-stop: Schluss!
ending-out-of-reach: Nicht zu schaffen
ending-timeout: Die Zeit ist um
ending-match: Treffer!
a-match: Drei Gleiche!
instant-match: VOLLTREFFER!
instant-bonus: "{amount} Prämie"
special-symbol: Das Sondersymbol
find-it-for: In allen drei Spalten bringt es
special-won: "Sondersymbol: {prize}"
prize-with-value: "{prize} ({amount})"
sidebar-game: Zwischenspiel
unnamed-sidebar: Ein Zwischenspiel

# Three on a Match: the bonus game, and leaving
three-in-a-row: Drei in einer Reihe
call-a-digit: Jede Ziffer kostet {amount}
prizes-run-from: Zu gewinnen sind
prize-range: "{least} bis {most}"
a-line: Eine Reihe!
open-a-digit: Öffne eine Ziffer für ihren Preis
keep-or-open: Behalten oder weiter öffnen?
more-chances: {one: "Noch {count} Versuch", other: "Noch {count} Versuche"}
keeps: "{name} behält"
no-line: Keine Reihe, aber {name} gewinnt
jackpot: HAUPTGEWINN!
quick-line: Eine Reihe mit drei Ziffern!
now-open-a-digit: Öffne jetzt eine Ziffer
prize: Preis
cash-left: Restguthaben
has-now-won: Gesamtgewinn für {name}
farewell: Danke fürs Mitspielen
leaves-with: Du nimmst {amount} mit nach Hause
a-big-hand: Einen großen Applaus, bitte!
retires: "{name} tritt siegreich ab!"

# Five-Card Risk: the reels and the statements
pick-a-line: Wähle eine Linie
spin: Die Walzen, bitte!
each-question-pays: Jede Frage bringt
line-top: Oben
line-middle: Mitte
line-bottom: Unten
line-left: Links
line-center: Zentrum
line-right: Rechts
all-different: Verschieden
a-pair: Ein Paar
three-alike: Drei Gleiche
each: je {amount}
withdrawn: Ausgestiegen
true-or-false: Wahr oder falsch?
asked-true-or-false: "{name}: wahr oder falsch?"
statement-coming: Gleich kommt die nächste Aussage
is-true: Wahr
is-false: Falsch
locked-in: Abgegeben
answered-right: Richtig! +{amount}
answered-wrong: Daneben!

# Five-Card Risk: the cards
theme-face: Bilder verlieren
theme-hi-lo: Hoch oder tief
theme-in-between: Dazwischen
theme-357: Drei-Fünf-Sieben
theme-spade: Pik verliert
theme-pair: Paare verlieren
you-lose-on: Es verlieren
loses-face: Bube, Dame, König und Joker
loses-hi-lo: 7, 8, 9 und Joker
loses-in-between: Ass, 2, 3 und Joker
loses-357: 3, 5, 7 und Joker
loses-spade: Pik und Joker
loses-pair: Werte, die schon liegen, und Joker
ace: A
jack: B
queen: D
king: K
joker: JOKER
these-lose: Es verlieren
showing: Liegt schon
your-wager: Dein Einsatz?
wager-range: "{least} bis {most}"
wager-least: Mindestens {least}
wager: Einsatz
stake: Im Spiel
freeze-or-risk: Sichern oder wagen?
freeze: SICHERN
risk: WAGEN
risks: Wagt
frozen-at: Sichert
bust: Aus! Die Karte verliert
loses-the-wager: Einsatz verloren
blitz: Durchmarsch!
blitz-pays: Durchmarsch

# An evening
please-welcome: Wir begrüßen
heat: Vorrunde {number} von {total}
group: Gruppe {number} von {total}
to-the-podiums: An die Pulte!
versus: gegen
questions-coming: Gleich kommen die nächsten Fragen
well-played: Gut gespielt!
standings: Der Zwischenstand
all-to-play-for: Noch ist alles offen!
stayed-in-longer: Wer länger dabei war, steht weiter oben
going-through: Eine Runde weiter
thanks-to: Applaus und herzlichen Dank an
tie-by-lot: Bei Gleichstand entschied das Los
interval: Pause
back-in: Weiter geht’s in
minutes-unit: Min.
seconds-unit: Sek.
take-your-seats: Bitte nehmt eure Plätze ein
scan: Hier scannen
qualifier: Die Qualifikation
your-seat: Dein Platz?
new-contestants: Neu dabei
place: {1: Sieg des Abends, other: "{place}. Platz"}
joint-place: {1: Geteilter Sieg, other: "Geteilter {place}. Platz"}
more-prizes: {one: "{prize} und ein weiterer Preis", other: "{prize} und {count} weitere Preise"}
good-night: Danke und gute Nacht!

# The room, playing along
play-along: Spiel mit!
play-along-at: Spiel mit auf {address}
no-app: Ohne Installation
playing-along: "{count} dabei"
on-your-phones: "Auf euren Handys: {question} · {status}"
answers-in: {one: "{count} Antwort", other: "{count} Antworten"}
back-a-contestant: Wer gewinnt das Duell?
call-card: Euer Tipp für Karte {number}
card-wins: Gewinnt
card-loses: Verliert
the-room: Der Saal
share-of-room: "{choice} {percent} %"
best-in-the-room: Die Besten im Saal
who-wins-the-showdown: Wer gewinnt dieses Duell?
card-loses-on: "Es verlieren: {cards}."
card-loses-on-ranks: "Es verlieren Joker und diese Werte: {ranks}."
card-was: Karte {number} ist {card}.
join-the-wifi: Ab ins WLAN
stay-connected: Kein Internet? Im WLAN bleiben
room-too-late: "Zu spät: Diese Frage ist geschlossen."
table-number: "Tisch {number}"
room-not-a-number: Das ist keine Zahl.
room-your-answer: Deine Antwort
room-no-such-answer: Diese Antwort gibt es nicht.
room-busy: Einen Augenblick, deine letzte Eingabe ist noch unterwegs.
room-not-your-turn: Von dieser Netzwerkadresse aus spielt schon jemand.
room-removed: Das Team hat dieses Handy aus dem Spiel genommen.
room-is-full: Der Saal ist voll.
room-name-is-yours: So heißt du schon.
room-name-taken: Diesen Namen hat schon jemand.
room-name-length: Namen brauchen 1 bis {count} Zeichen.
room-name-undrawable: Die Leinwand kann einige dieser Zeichen nicht zeigen.
room-names-waiting: Zu viele Namen warten. Versuch es später noch einmal.
room-no-more-names: Das Team kann von dir keinen weiteren Namen annehmen.
room-choose-a-table: Wähle zuerst deinen Tisch.
room-no-such-table: Dieser Tisch spielt nicht mit.
room-table-taken: Dieser Tisch wurde gerade besetzt. Tippe noch einmal darauf und gib seinen Code ein.
room-wrong-code: Das ist nicht der Code dieses Tischs.
room-table-full: An diesem Tisch sind zu viele Handys.
room-on-paper: Dieser Tisch spielt auf Papier.
room-no-seat: Euer Tisch hat gerade keinen Platz zu besetzen.
qualifier-by-hands: Arm hoch für wahr. Wer irrt, setzt sich
win-a-place: Gewinne einen Platz am Pult!
qualifier-statements:
  one: "{count} Aussage: wahr oder falsch"
  other: "{count} Aussagen: wahr oder falsch"
qualifier-rule: Es zählen Treffer, dann die Zeit
qualifier-seats: {one: "{count} Platz zu gewinnen", other: "{count} Plätze zu gewinnen"}

# The quiz: the big screen and the overlay
quiz-round: Runde {number} von {total}
quiz-tables-taken: "Besetzte Tische: {count} von {total}"
quiz-pens-ready: Stifte bereit!
quiz-questions: {one: "{count} Frage", other: "{count} Fragen"}
quiz-seconds: {one: "{count} Sekunde", other: "{count} Sekunden"}
quiz-speed: Schneller bringt mehr Punkte
quiz-answers-at-end: Auflösung am Schluss
quiz-pick: Eine Antwort wählen
quiz-type: Antwort eintippen
quiz-write: Antwort aufschreiben
quiz-nearest: Die beste Schätzung gewinnt
quiz-up-to: {one: "bis zu {count} Punkt", other: "bis zu {count} Punkte"}
quiz-answered: "{count} von {total} da"
quiz-closed: Nichts geht mehr
quiz-thrown-out: Diese Frage zählt nicht
quiz-right: "{count} von {total} richtig"
quiz-guessed-by: "{name} +{count}"
quiz-closest: "Am nächsten dran: {names}"
quiz-all-asked: Die Runde ist vorbei!
quiz-hand-in: Stifte weg. Jetzt kommt die Auflösung
quiz-answers-coming: Jetzt kommt die Auflösung
quiz-adding-up: Wir zählen zusammen
quiz-scores-coming: Gleich kommt der Punktestand
quiz-leaderboard: Die Rangliste
quiz-to-the-stage: Auf die Bühne, bitte!
quiz-winner: "Erster Platz: {name}"
paper-name: Tisch
paper-total: Summe
paper-sheets: Antwortbögen
paper-pictures: Bilderrunden
slip-name: Dein Name
slip-category: Thema
slip-answer: Antwort
slip-code: Zahl
slip-tie: Patt
slip-how: Schreib zu jeder Antwort eine Zahl von 1 bis {most}. Wer näher an der gezogenen Zahl liegt,
  darf antworten.
slip-scan: Verbinde dich mit dem WLAN der Show und scanne dann diesen Code.
slip-private: Zeige ihn niemandem.
how-quiz-join-title: Mitmachen
how-quiz-join-table: Code scannen und Tisch wählen. Das erste Handy bekommt einen Code für die
  anderen. Es geht auch auf Papier.
how-quiz-join-phone: Code mit dem Handy scannen, und schon geht es los. Ganz ohne App.
how-quiz-answer-title: Antworten
how-quiz-answer-table: Ihr habt {seconds} Sekunden. Jeder Tisch hat eine Antwort und darf sie bis zum
  Schluss ändern.
how-quiz-answer-phone: Du hast {seconds} Sekunden und kannst deine Antwort bis zum Schluss ändern.
how-quiz-points-title: Punkte sammeln
how-quiz-points:
  one: Eine richtige Antwort bringt {count} Punkt. Eine falsche kostet nichts, Raten lohnt sich.
  other: Eine richtige Antwort bringt {count} Punkte. Eine falsche kostet nichts, Raten lohnt sich.
how-quiz-speed:
  one: Eine richtige Antwort bringt {count} Punkt. Eine falsche kostet nichts, Raten lohnt sich.
  other: Eine richtige Antwort bringt bis zu {count} Punkte, in letzter Sekunde noch die Hälfte. Eine
    falsche kostet nichts.
how-quiz-nearest: Manche Fragen suchen eine Zahl. Wer am nächsten dran ist, ob darüber oder darunter,
  bekommt die Punkte.
how-quiz-seats-title: Auf die Bühne
how-quiz-seats: Die Besten kommen auf die Bühne und spielen dort weiter.

# Only on the results page
results: Die Ergebnisse
results-score: "Spielstand: {amount}"
results-sponsors: {one: Wir danken unserem Sponsor, other: Wir danken unseren Sponsoren}
results-unfinished: Die Show ist noch nicht zu Ende. Die Plätze sind vorläufig.
results-practice: Das war nur eine Probe.

# Only on the stream overlay
champion: Champion
strikes: {one: "{count} Niederlage", other: "{count} Niederlagen"}
grid-or-category: Zur Bilderwand oder noch ein Thema?
wins-a-prize: "{name} gewinnt"
loses: Verliert {amount}
prize-giving: Siegerehrung
prizes: {one: "{count} Preis", other: "{count} Preise"}
and-more: und {count} mehr

# How to play
how-to-play: "So geht’s: {game}"
example-riddlegram: Angenehmer Vormittag
example-means: ist eine Umschreibung für
example-answer: Guten Morgen
how-riddlegrams-title: Rätsel lösen
how-buzzers: Jedes Rätsel umschreibt eine bekannte Wendung. Wer zuerst drückt und richtig löst,
  bekommt einen Punkt. Bei einem Fehler geht er an die Gegenseite.
how-buzzcodes: Jedes Rätsel umschreibt eine bekannte Wendung. Schreib deine Lösung und eine Zahl
  auf. Wer näher an der gezogenen Zahl liegt, antwortet.
how-questions-title: Fragen beantworten
how-buzzers-questions: Wer zuerst drückt und richtig antwortet, bekommt den Punkt. Bei einer falschen
  Antwort geht er an die Gegenseite.
how-buzzcodes-questions: Antwort und eine Zahl aufschreiben. Wer näher an der gezogenen Zahl liegt,
  antwortet.
how-showdown-title: Duell gewinnen
how-showdown: "Jeder Duellpunkt bringt {point}. Wer nach {count} Fragen vorn liegt, bekommt dazu
  die verdeckte Prämie: {least} bis {most}."
how-grid-title: Drei Gleiche finden
how-grid: Kauf Felder für {left}, {middle} und {right}. Wer dasselbe Bild in allen drei Spalten
  findet, gewinnt das Spiel und {cash}.
how-digits: Wer gewinnt, kauft Ziffern für je {price}. Drei in einer Reihe bringen mindestens
  {least}.
how-reels: "Alle bekommen {opening}. Die Walzen bestimmen den Wert deiner Fragen: {different},
  {pair} für ein Paar oder {alike} für drei Gleiche."
how-statements:
  one: Du bekommst eine Aussage. Eine richtige Antwort bringt deinen Wert, eine falsche kostet
    nichts.
  other: Du bekommst {count} Aussagen. Eine richtige Antwort bringt deinen Wert, eine falsche
    kostet nichts.
how-wager-title: Geheim setzen
how-wager: Fünf Karten liegen verdeckt, und wir sagen dir, welche verlieren. Setze mindestens
  {least} und höchstens alles.
how-limited-wager: Fünf Karten liegen verdeckt, und wir sagen dir, welche verlieren. Setze
  mindestens {least} und höchstens {most}.
how-cards-title: Sichern oder wagen
how-cards: Jede gute Karte verdoppelt deinen Einsatz. Sichere ihn rechtzeitig, denn eine schlechte
  nimmt alles. Setzt du {least}, bringen fünf in Folge {blitz}.
how-prizes-title: Die Preise
how-prizes-by-place: "Die Preise werden am Ende des Abends nach Plätzen vergeben. Der erste Preis:
  {prize}."
how-prizes-by-rate: Für je {score} gibt es {prize}.
how-capped-prizes: Für je {score} gibt es {prize}. Übersteigen die Preise zusammen {cap}, werden
  alle anteilig gekürzt.

# When the scores are points
points-in-points: "{count} im Duell"
point-for-right-in-points: Richtig! Die Frage geht an {name}
point-for-wrong-in-points: Falsch! Die Frage geht an {name}
cash-in-points: Guthaben
cash-to-spend-in-points: Dein Guthaben
cash-left-in-points: Restguthaben
how-buzzers-in-points: Jedes Rätsel umschreibt eine bekannte Wendung. Wer zuerst drückt und richtig
  löst, gewinnt es. Bei einem Fehler geht es an die Gegenseite.
how-buzzers-questions-in-points: Wer zuerst drückt und richtig antwortet, gewinnt die Frage. Bei
  einer falschen Antwort geht sie an die Gegenseite.
how-showdown-in-points: "Jede gewonnene Frage bringt {point}. Wer nach {count} Fragen vorn liegt,
  bekommt dazu die verdeckte Prämie: {least} bis {most}."
how-grid-in-points: Kauf Felder für {left}, {middle} und {right}. Wer dasselbe Bild in allen drei
  Spalten findet, gewinnt das Spiel und {cash}.

# Any phone: its connection
page-connecting: Verbindung wird aufgebaut …
page-lost: Keine Verbindung. Neuer Versuch läuft …
page-unscanned: Dieser Browser kennt deinen Zugang nicht. Scanne den Code noch einmal und öffne ihn
  hier.
page-unpaired: Dieser Zugang gilt nicht. Bitte das Team um einen neuen Code.
page-full: Der Saal ist voll. Diese Seite kommt dazu, sobald etwas frei wird.
page-crowded: Unter dieser Netzwerkadresse sind zu viele Seiten offen. Diese kommt dazu, sobald es
  geht.
page-replaced: Dieser Zugang ist auf zu vielen Geräten offen. Lade neu, um ihn hier zu nutzen.
page-not-sent: "Nicht gesendet: keine Verbindung."
page-unconfirmed: Nicht bestätigt. Prüfe, ob es gezählt hat.
page-changed: Das hatte sich gerade geändert. Dein Tippen zählt nicht.
page-stale: Das Spiel war schon weiter. Das zählt nicht.
page-late: Das kam zu spät an und zählt nicht.
page-restarted: Die Anlage wurde neu gestartet. Prüfe, ob es gezählt hat.
page-garbled: Das wurde nicht verstanden. Lade diese Seite neu.
# {why} is one of the reasons below.
page-refused: "{why}"
page-not-now: Das geht gerade nicht.
page-already-in: Du hast schon abgegeben.
page-out-of-range: Diese Zahl ist nicht erlaubt.
page-too-long: Diese Antwort ist zu lang.
page-wait-for-host: Warte auf die Moderation.
page-only-the-host: Das kann jetzt nur noch die Moderation.
page-not-at-a-podium: Du stehst an keinem Pult.
page-failed: Etwas ist schiefgegangen, und das hat nicht gezählt.
page-no-script: Diese Seite braucht einen Browser, der Skripte ausführt.
page-wrong-address: Hier ist nichts. Nimm die Adresse, die in der Show genannt wird.

# A contestant’s phone: in any game
phone-watch: Schau auf die Leinwand.
phone-withdrawn: Du wurdest abgemeldet
phone-withdrawn-by-mistake: Falls das ein Irrtum ist, sag der Moderation Bescheid.
phone-podium: Pult {number}
phone-still-to-play: Du kommst noch dran
phone-watching: Du schaust zu
phone-next: Du bist gleich dran
phone-in-line: Nummer {number} in der Schlange
phone-paused: Unterbrochen
phone-carrying-on: Es geht gleich weiter.
phone-coming: Jetzt kommt’s
phone-wait-for-host: Warte auf die Moderation.
phone-you-win: Du gewinnst!
phone-race-override: "{name}, von der Moderation bestimmt"
phone-race-unopposed: "{name}, ohne Konkurrenz"
phone-race-lot: "{name} per Los, nach Gleichstand"
phone-race-margin: "{name} mit {time} ms Vorsprung"
phone-race-nobody: Niemand
phone-race-early: "{name} war {time} ms zu früh"
phone-race-cut: Die Zeit des Handys von {name} wurde um {time} ms berichtigt
page-buzzer: "Drücker: {state}"
page-buzzer-closed: Warten
page-buzzer-open: Drücken
page-buzzer-test: Probe
page-buzzer-locked: Zu früh
page-buzzer-works: Es klappt!
page-podium: Pult
page-your-score: "Dein Stand:"
page-time-left: Verbleibende Zeit
page-at-the-podiums: An den Pulten
page-hidden: Verdeckt. Zum Ansehen berühren.
page-pick-for-me: Wähle für mich
page-step-less: Einen Schritt weniger
page-step-more: Einen Schritt mehr
page-least: Minimum
page-half: Hälfte
page-most: Maximum
page-all-in: Alles
page-questions: Fragen
page-question: Frage {number}
page-question-locked: Frage {number}, abgegeben
page-listen: Gut zuhören
page-lock: Abgeben
page-lock-answer: Antwort {number} abgeben
page-lock-blank: Ohne Antwort abgeben

# A contestant’s phone: Three on a Match
phone-pick-a-category: Wähle ein Thema
phone-tell-category: Sag der Moderation, welches du willst.
phone-your-answer: Deine Antwort
phone-your-buzzcode: Deine Zahl, 1 bis {most}
phone-picture-on-screen: Das Bild dazu ist auf der Leinwand.
phone-clip-in-turn: Der Ton kommt, wenn die Frage an der Reihe ist.
phone-exact-words: Genauer Wortlaut
phone-answers-in: Deine Antworten sind da. Warte auf die Ziehung.
phone-nearer: Du bist näher dran
phone-say-your-answer: Sag deine Antwort
phone-your-point: Ein Punkt für dich
phone-your-point-in-points: Die Frage geht an dich
phone-you-win-amount: Du gewinnst {amount}!
phone-you-have: Du hast {amount}.
phone-you-have-with-free: Du hast {amount} und {boxes}.
phone-grid-or-pass: Bilderwand oder passen?
phone-grid: Bilderwand
phone-try-for-a-match: Suche jetzt drei Gleiche
phone-pass: Passen
phone-pass-and-lose-free: Wähle ein Thema, die Freifelder verfallen
phone-call-a-box: Nenne ein Feld
phone-price-and-colour: Sag seinen Preis und seine Farbe.
phone-call-a-digit: Nenne eine Ziffer
phone-each-costs: Jede kostet {amount}.
phone-tell-digit: Sag der Moderation, welche Ziffer du öffnest.
phone-keep: "{amount} behalten"
phone-top-prize: "Der höchste Preis ist {amount}. Übrige Versuche: {count}."
phone-give-it-up: Wenn du ihn aufgeben willst, nenne eine andere Ziffer.

# A contestant’s phone: Five-Card Risk
phone-your-line: "Deine Linie: {line}"
phone-wait-for-spin: Warte auf die Walzen.
phone-each-is-worth: Jede deiner Fragen bringt {amount}.
phone-statement: "{number} von {total}, für {amount}"
phone-can-change: Bis zur Auflösung kannst du sie noch ändern.
phone-right: Du hast recht
phone-wrong: Du liegst daneben
phone-extra-card: "Die Zusatzkarte: {rank}."
phone-secret-wager: Dein geheimer Einsatz
phone-wager-range: "{least} bis {most}, je Schritt {step}"
phone-wager-in: Dein Einsatz ist da
phone-choice-in: Deine Wahl ist da
phone-stays-secret: Das bleibt geheim, bis alle abgegeben haben.
phone-your-stake: Du hast {amount} im Spiel.
phone-risk: Wagen
phone-risk-means: "{gain} dazu, wenn die Karte gewinnt, sonst {wager} weg"
phone-freeze: Sichern
phone-freeze-means: "{gain} dazu, und aufhören"
phone-you-froze: Du hast gesichert
phone-you-gain: Du bekommst {amount} dazu.
phone-you-lose: Du verlierst {amount}.

# A contestant’s phone: an evening
phone-keep-open: Lass diese Seite offen. Sie begleitet dich den ganzen Abend.
phone-in-this-round: Du spielst in dieser Runde
phone-you-are-on: Du bist dran!
phone-go-to-podium: Geh an dein Pult.
phone-through: Du bist weiter!
phone-be-back: Sei zurück, bevor die Zeit abläuft.

# A guest’s phone
page-play-along: Spiel mit
page-youre-in: Du bist dabei. Hier erscheinen die Fragen.
page-paused: Unterbrochen
page-right-back: Gleich geht’s weiter.
page-thanks: Danke fürs Mitspielen!
page-on-stage: Gerade auf der Bühne
page-points:
  one: "{count} Punkt"
  other: "{count} Punkte"
page-place: Platz {place} von {total}
page-leaders: Die Besten im Saal
page-share: "{percent} % des Saals"
page-your-pick: Deine Wahl
page-wait-for-clock: Warte, bis die Uhr läuft.
page-you-chose: Du hast „{choice}“ gewählt. Du kannst noch wechseln.
page-locked-in: "Abgegeben: {choice}"
page-closed: Diese Frage ist geschlossen.
page-answer: "Die Antwort: {choice}"
page-you-were-right: Das war richtig! +{count}
page-not-this-time: "Diesmal nicht. Die Antwort: {choice}"
page-change-name: Namen ändern
page-your-name: Dein Name, den das Team freigibt
page-cancel: Abbrechen
page-send: Senden
page-name-waiting: „{name}“ wartet auf das Team.
page-name-refused: Das Team hat deinen Namen nicht angenommen.
page-won-a-seat: Du hast einen Platz gewonnen!
page-tell-the-host: Melde dich bei der Moderation.
page-send-your-name: Schick deinen Namen und melde dich bei der Moderation.
page-contestant: Du spielst am Pult mit!
page-now-your-podium: Dieses Handy ist jetzt dein Pult.
page-to-my-podium: Zu meinem Pult
page-cannot-play: Du kannst nicht mitspielen
page-removed: Das Team hat dieses Handy aus dem Spiel genommen.
page-elsewhere: Du spielst woanders
page-another-browser: Auf diesem Handy spielt ein anderer Browser. Ist es nicht deiner, sag dem Team
  Bescheid.
page-play-here: Hier weiterspielen
page-right-for-fun: Das war richtig!
page-thrown-out: Diese Frage zählt nicht.
page-type-your-answer: Deine Antwort
page-type-a-number: Deine Zahl
page-minus: Plus oder minus
page-you-sent: "Gesendet:"
page-won-a-prize: Gewonnen!
page-collect: "Zeig das dem Team. Dein Preis: {prize}"

# A guest’s phone: tables
page-choose-table: Welcher ist dein Tisch?
page-table-taken: Mit Code beitreten
page-table-paper: Auf Papier
page-ask-for-code: Jemand an diesem Tisch hat den Code auf dem Handy. Wenn nicht, sag dem Team Bescheid.
page-table-code: Der Code des Tischs
page-join: Beitreten
page-others-join: Code für euren Tisch
page-code-and-name: Code {code} · Umbenennen
page-leave-table: Tisch verlassen
page-really-leave: Noch einmal tippen
page-table-name: Euer Tischname, den das Team freigibt
page-table-chose: "Eure Antwort bisher: {choice}"
page-table-sent: "Euer Tisch hat gesendet:"
page-on-paper: Euer Tisch spielt auf Papier.
page-table-won-a-seat: Euer Tisch hat einen Platz gewonnen!
page-who-goes-up: Wer geht auf die Bühne? Schick deinen Namen vom eigenen Handy.
page-name-going-up: Wer auf die Bühne geht
page-going-up: "{name} geht auf die Bühne. Meldet euch bei der Moderation."

# A guest who has given no name gets a word from each of these lists, and a number.
made-up-first: Flinker Mutiger Kluger Wacher Heiterer Kühner Stolzer Treuer Sanfter Schneller
  Tapferer Munterer Weiser Wilder Froher Edler Fixer Flotter Feiner Freier Frecher Frischer Goldener
  Großer Guter Heller Kecker Kleiner Lieber Listiger Lustiger Netter Pfiffiger Rascher Ruhiger
  Schlauer Schicker Silberner Sonniger Starker Stiller Wackerer Wendiger Witziger Zäher Bunter
  Eifriger Emsiger Feuriger Findiger Fleißiger Fröhlicher Gewitzter Höflicher Leiser Mächtiger
  Prächtiger Rüstiger Sportlicher Wortreicher
made-up-second: Adler Bär Biber Bison Bussard Dachs Delfin Eisbär Eisvogel Elch Elefant Falke Fasan
  Fink Flamingo Frosch Fuchs Gecko Gepard Habicht Hamster Hase Hecht Hirsch Hummer Ibis Igel Jaguar
  Kater Kauz Koala Kolibri Kondor Kranich Lachs Leopard Löwe Luchs Marder Milan Narwal Otter Ozelot
  Panda Panther Papagei Pelikan Pinguin Puma Rabe Reiher Schwan Seehund Spatz Specht Storch Tiger
  Tukan Uhu Wombat
computer-names: Anna Bernd Clara Dirk Emma Felix Greta Hanno Ida Jonas Karla Lutz

# The producer’s page copies these into a new evening. To change one, change it there.
stock-quiz-night: Quizabend
stock-game-night: Der große Spieleabend
stock-quiz-and-games: Quiz- und Spieleabend
stock-welcome: Willkommen
stock-new-slide: Eine neue Folie
stock-round-one: Erste Runde
stock-round-two: Zweite Runde
stock-round-three: Dritte Runde
stock-round-four: Vierte Runde
stock-race: Wettlauf zur Bühne
stock-heats: Die Vorrunden
stock-final: Das Finale
stock-hamper: Ein Geschenkkorb
stock-chocolates: Eine Schachtel Pralinen
