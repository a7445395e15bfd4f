# French. A language model wrote this translation, and no native speaker has checked it.
# It says vous. No adjective or participle agrees with a contestant. The space before ? ! : ; and %,
# and inside « », is a no-break space.
# Terms: showdown duel, category thème, grid grille, box case, podium pupitre, wager mise,
# stake en jeu, crew l’organisation, round manche, heat série.

# Titles
three-on-a-match: Trio gagnant
quiz: Quiz
five-card-risk: Le Risque en cinq cartes
game-night: Soirée jeux
rehearsal: Répétition
right-back: On revient tout de suite
fingerprint: "Empreinte du tirage : {code}"
seal: "Sceau du tirage : {code}"
room-number: "Le nombre du public : {number}"
page: Page {number} sur {total}
progress: "{number} sur {total}"
question-mark: "?"
sponsored-by: Avec le soutien de
with-sponsor: "{title} · avec {sponsor}"
who-will-play: Qui va jouer ?
up-next: "À suivre : {names}"
up-next-and-more: "À suivre : {names} et {count} de plus"
unnamed-player: Numéro {number}
next-contestant: À qui le tour ?
final-standings: Classement final
thanks-for-playing: Merci d’avoir joué !
wins: "{name} l’emporte !"
score-in-points: {one: "{count} point", many: "{count} de points", other: "{count} points"}
list-comma: "{first}, {next}"
list-and: "{first} et {last}"
choice-a: A
choice-b: B
choice-c: C
choice-d: D
choice-e: E
choice-f: F

# Three on a Match: the podiums
in-control: Aux commandes
buzzed-in: A buzzé
locked-out: Buzzer bloqué
too-soon: Trop tôt
nearer: Plus proche
winner: Victoire
points-label: {one: point, many: de points, other: points}
showdown-label: duel
won: "Gains : {amount}"

# Three on a Match: the showdown
pick-a-category: "{name}, choisissez un thème"
last-game: Dernière partie
new-categories: De nouveaux thèmes arrivent
playing-for: À gagner
doubler: compte double
free-boxes:
  one: "{count} case offerte"
  many: "{count} de cases offertes"
  other: "{count} cases offertes"
listen: Écoutez
exact-words: « {text} »
buzzers-open: À VOS BUZZERS
buzzers-closed: ATTENDEZ LE FEU VERT
first-by: "{seconds} s d’avance"
dead-heat: "Ex æquo : le sort a tranché"
tie-breaker: Question décisive
point-for-right: Oui ! Un point pour {name}
point-for-wrong: Non ! Un point pour {name}
nobody-scores: Personne ne marque
equally-near: "Même écart avec {number} : personne ne marque"
wrote: "{name} a écrit « {text} »"
a-tie: Égalité !
tie-breaker-coming: Place à la question décisive
wins-the-showdown: "{name} remporte le duel !"
clean-sweep: sans-faute
points: {one: "{count} point", many: "{count} de points", other: "{count} points"}
your-choice: "{name}, à vous de choisir"
to-spend: "{amount} à dépenser"
to-spend-with-free: "{amount} et {boxes} à dépenser"
go-to-the-grid: Tenter la grille
either-or: OU
another-category: Un autre thème

# Three on a Match: the grid
row-red: ROUGE
row-green: VERT
row-yellow: JAUNE
row-blue: BLEU
box-name: "{colour} {price}"
cash: Cagnotte
cash-to-spend: Votre cagnotte
find-three: Trouvez un trio
blocker-stop: Panneau stop
blocker-no-match: Case vide
blocker-wild: Atout
blocker-in-play: "{blocker} dans la grille"
blocker-found: "{blocker} !"
ending-stop: Fin de l’essai
ending-out-of-reach: Hors de portée
ending-timeout: Temps écoulé
ending-match: Trio !
a-match: C’est un trio !
instant-match: DU PREMIER COUP !
instant-bonus: Prime de {amount}
special-symbol: Le symbole spécial
find-it-for: Dans les trois colonnes, il rapporte
special-won: "Symbole spécial : {prize}"
prize-with-value: "{prize} ({amount})"
sidebar-game: Jeu surprise
unnamed-sidebar: Un jeu surprise

# Three on a Match: the bonus game, and leaving
three-in-a-row: Trois en ligne
call-a-digit: Un chiffre pour {amount}
prizes-run-from: Les lots vont de
prize-range: "{least} à {most}"
a-line: Une ligne !
open-a-digit: Ouvrez un chiffre pour voir son lot
keep-or-open: Garder, ou en ouvrir un autre ?
more-chances:
  one: Encore {count} essai
  many: Encore {count} d’essais
  other: Encore {count} essais
keeps: "{name} garde"
no-line: Pas de ligne, mais {name} gagne
jackpot: GROS LOT !
quick-line: Une ligne en trois chiffres !
now-open-a-digit: Ouvrez maintenant un chiffre
prize: Lot
cash-left: Reste en cagnotte
has-now-won: "{name} totalise"
farewell: Merci d’avoir joué
leaves-with: Vous repartez avec {amount}
a-big-hand: On applaudit bien fort !
retires: "{name} se retire avec le titre !"

# Five-Card Risk: the reels and the statements
pick-a-line: Choisissez une ligne
spin: Ça tourne !
each-question-pays: Chaque question vaut
line-top: Haut
line-middle: Milieu
line-bottom: Bas
line-left: Gauche
line-center: Centre
line-right: Droite
all-different: Tous différents
a-pair: Une paire
three-alike: Un trio
each: "{amount} la question"
withdrawn: Forfait
true-or-false: Vrai ou faux ?
asked-true-or-false: "{name} : vrai ou faux ?"
statement-coming: La prochaine affirmation arrive
is-true: Vrai
is-false: Faux
locked-in: Validé
answered-right: Bravo ! +{amount}
answered-wrong: Raté !

# Five-Card Risk: the cards
theme-face: Les figures perdent
theme-hi-lo: Haute ou basse
theme-in-between: Entre-deux
theme-357: Trois, cinq, sept
theme-spade: Les piques perdent
theme-pair: Les paires perdent
you-lose-on: Vous perdez sur
loses-face: un valet, une dame, un roi ou un joker
loses-hi-lo: un 7, un 8, un 9 ou un joker
loses-in-between: un as, un 2, un 3 ou un joker
loses-357: un 3, un 5, un 7 ou un joker
loses-spade: un pique ou un joker
loses-pair: une valeur déjà sortie ou un joker
ace: A
jack: V
queen: D
king: R
joker: JOKER
these-lose: Perdantes
showing: Déjà sortie
your-wager: Votre mise ?
wager-range: De {least} à {most}
wager-least: Au moins {least}
wager: Mise
stake: En jeu
freeze-or-risk: Stop ou encore ?
freeze: STOP
risk: ENCORE
risks: Continue
frozen-at: S’arrête à
bust: Aïe ! Cette carte perd
loses-the-wager: Perd sa mise
blitz: Grand chelem !
blitz-pays: Grand chelem

# An evening
please-welcome: Veuillez accueillir
heat: Série {number} sur {total}
group: Groupe {number} sur {total}
to-the-podiums: Aux pupitres !
versus: contre
questions-coming: Les prochaines questions arrivent
well-played: Bien joué !
standings: Le classement
all-to-play-for: Rien n’est encore joué !
stayed-in-longer: Plus on va loin, plus on monte au classement
going-through: Au tour suivant
thanks-to: Un grand bravo et merci à
tie-by-lot: Égalité tranchée par tirage au sort
interval: Entracte
back-in: Reprise dans
minutes-unit: min
seconds-unit: s
take-your-seats: Veuillez regagner vos places
scan: Scannez ici
qualifier: Les qualifications
your-seat: Votre place ?
new-contestants: Entrent en jeu
place:
  1: Première place
  2: Deuxième place
  3: Troisième place
  4: Quatrième place
  5: Cinquième place
  6: Sixième place
  7: Septième place
  8: Huitième place
  one: "{place}re place"
  other: "{place}e place"
joint-place:
  1: Victoire partagée
  2: Deuxièmes ex æquo
  3: Troisièmes ex æquo
  4: Quatrièmes ex æquo
  5: Cinquièmes ex æquo
  6: Sixièmes ex æquo
  7: Septièmes ex æquo
  8: Huitièmes ex æquo
  one: "{place}re place ex æquo"
  other: "{place}e place ex æquo"
more-prizes:
  one: "{prize} et {count} autre lot"
  many: "{prize} et {count} d’autres lots"
  other: "{prize} et {count} autres lots"
good-night: Merci, et bonne fin de soirée !

# The room, playing along
play-along: Jouez avec nous !
play-along-at: Jouez sur {address}
no-app: Rien à installer
playing-along: "{count} en lice"
on-your-phones: "Sur vos téléphones : {question} · {status}"
answers-in: {one: "{count} réponse", many: "{count} de réponses", other: "{count} réponses"}
back-a-contestant: Votre pronostic
call-card: Devinez la carte {number}
card-wins: Gagnante
card-loses: Perdante
the-room: Le public
share-of-room: "{choice} {percent} %"
best-in-the-room: En tête du public
who-wins-the-showdown: Qui va remporter ce duel ?
card-loses-on: Elle perd si c’est {cards}.
card-loses-on-ranks: "Elle perd si c’est un joker ou l’une de ces valeurs : {ranks}."
card-was: "Carte {number} : {card}."
join-the-wifi: Rejoignez le Wi-Fi
stay-connected: Pas d’Internet ? Gardez ce réseau
room-too-late: "Trop tard : cette question est close."
table-number: Table {number}
room-not-a-number: Ce n’est pas un nombre.
room-your-answer: Votre réponse
room-no-such-answer: Cette réponse n’est pas proposée.
room-busy: "Un instant : votre dernier envoi est encore en route."
room-not-your-turn: Un autre navigateur joue depuis cette adresse réseau.
room-removed: L’organisation a retiré ce téléphone du jeu.
room-is-full: La salle est pleine.
room-name-is-yours: C’est déjà votre nom.
room-name-taken: Ce nom est déjà pris.
room-name-length: Un nom doit compter de 1 à {count} caractères.
room-name-undrawable: Le grand écran ne peut pas afficher certains de ces caractères.
room-names-waiting: Trop de noms sont en attente. Réessayez plus tard.
room-no-more-names: L’organisation ne peut plus accepter de nom de votre part.
room-choose-a-table: Choisissez d’abord votre table.
room-no-such-table: Cette table ne joue pas.
room-table-taken: Cette table vient d’être prise. Touchez-la de nouveau pour saisir son code.
room-wrong-code: Ce n’est pas le code de cette table.
room-table-full: Cette table a trop de téléphones.
room-on-paper: Cette table joue sur papier.
room-no-seat: Votre table n’a pas de place à pourvoir pour l’instant.
qualifier-by-hands: Main levée si c’est vrai. Qui se trompe s’assoit
win-a-place: Gagnez votre place sur scène !
qualifier-statements:
  one: "{count} affirmation : vrai ou faux"
  many: "{count} d’affirmations : vrai ou faux"
  other: "{count} affirmations : vrai ou faux"
qualifier-rule: Les bonnes réponses d’abord, puis la vitesse
qualifier-seats:
  one: "{count} place à gagner"
  many: "{count} de places à gagner"
  other: "{count} places à gagner"

# The quiz: the big screen and the overlay
quiz-round: Manche {number} sur {total}
quiz-tables-taken: "Tables prises : {count} sur {total}"
quiz-pens-ready: À vos stylos !
quiz-questions: {one: "{count} question", many: "{count} de questions", other: "{count} questions"}
quiz-seconds: {one: "{count} seconde", many: "{count} de secondes", other: "{count} secondes"}
quiz-speed: Répondre vite rapporte plus
quiz-answers-at-end: Réponses à la fin
quiz-pick: Choisissez une réponse
quiz-type: Tapez votre réponse
quiz-write: Notez votre réponse
quiz-nearest: Le nombre le plus proche gagne
quiz-up-to:
  one: jusqu’à {count} point
  many: jusqu’à {count} de points
  other: jusqu’à {count} points
quiz-answered: "Reçues : {count} sur {total}"
quiz-closed: Rien ne va plus
quiz-thrown-out: Cette question ne compte pas
quiz-right:
  one: "{count} bonne réponse sur {total}"
  many: "{count} de bonnes réponses sur {total}"
  other: "{count} bonnes réponses sur {total}"
quiz-guessed-by: "{name} +{count}"
quiz-closest: "Au plus près : {names}"
quiz-all-asked: Fin de la manche !
quiz-hand-in: Posez les stylos. Place aux réponses
quiz-answers-coming: Place aux réponses
quiz-adding-up: On fait les comptes
quiz-scores-coming: Les scores arrivent
quiz-leaderboard: Le classement
quiz-to-the-stage: Montez sur scène !
quiz-winner: "Première place : {name}"
paper-name: Table
paper-total: Total
paper-sheets: Feuilles de réponses
paper-pictures: Manches en images
slip-name: Nom
slip-category: Thème
slip-answer: Réponse
slip-code: Nombre
slip-tie: Égalité
slip-how: Donnez à chaque réponse un nombre de 1 à {most}. Qui est au plus près du nombre tiré
  répond.
slip-scan: Rejoignez le Wi-Fi du jeu, puis scannez ce code.
slip-private: Ne le montrez à personne.
how-quiz-join-title: Participez
how-quiz-join-table: Scannez le code et choisissez votre table. Le premier téléphone reçoit un code
  pour les autres. Ou jouez sur papier.
how-quiz-join-phone: Scannez le code avec votre téléphone, et c’est parti. Rien à installer.
how-quiz-answer-title: Répondez
how-quiz-answer-table: Vous avez {seconds} secondes. Votre table donne une seule réponse, et peut la
  changer jusqu’au bout.
how-quiz-answer-phone: Vous avez {seconds} secondes. Vous pouvez changer de réponse jusqu’au bout.
how-quiz-points-title: Marquez des points
how-quiz-points:
  one: Une bonne réponse vaut {count} point. Une erreur ne coûte rien, alors tentez votre chance.
  many: Une bonne réponse vaut {count} de points. Une erreur ne coûte rien, alors tentez votre chance.
  other: Une bonne réponse vaut {count} points. Une erreur ne coûte rien, alors tentez votre chance.
how-quiz-speed:
  one: Une bonne réponse vaut {count} point. Une erreur ne coûte rien, alors tentez votre chance.
  many: Une bonne réponse vaut jusqu’à {count} de points, et la moitié à la dernière seconde. Une
    erreur ne coûte rien.
  other: Une bonne réponse vaut jusqu’à {count} points, et la moitié à la dernière seconde. Une erreur
    ne coûte rien.
how-quiz-nearest: Certaines questions demandent un nombre. Le plus proche, au-dessus ou en dessous,
  remporte les points.
how-quiz-seats-title: Gagnez une place
how-quiz-seats: Les meilleurs scores ouvrent les portes de la scène, pour la suite du jeu.

# Only on the results page
results: Les résultats
results-score: "Score : {amount}"
results-sponsors:
  one: Merci à notre partenaire
  many: Merci à nos partenaires
  other: Merci à nos partenaires
results-unfinished: "Le jeu n’est pas terminé : ce classement est provisoire."
results-practice: Ce n’était qu’une répétition.

# Only on the stream overlay
champion: En titre
strikes: {one: "{count} défaite", many: "{count} de défaites", other: "{count} défaites"}
grid-or-category: La grille, ou un autre thème ?
wins-a-prize: "{name} gagne"
loses: Perd {amount}
prize-giving: Remise des prix
prizes: {one: "{count} lot", many: "{count} de lots", other: "{count} lots"}
and-more: {one: "et {count} autre", many: "et {count} d’autres", other: "et {count} autres"}

# How to play
how-to-play: "Comment jouer : {game}"
example-riddlegram: Agréable fringale
example-means: est une autre façon de dire
example-answer: Bon appétit
how-riddlegrams-title: Résolvez les énigmes
how-buzzers: Une énigme, c’est une expression connue, dite autrement. Buzzez en premier et trouvez-la
  pour marquer. Une erreur, et le point va à l’adversaire.
how-buzzcodes: Une énigme, c’est une expression connue, dite autrement. Écrivez votre réponse et un
  nombre. Qui est au plus près du nombre tiré répond.
how-questions-title: Répondez aux questions
how-buzzers-questions: Buzzez en premier et répondez juste pour marquer un point. Une erreur, et le point
  va à l’adversaire.
how-buzzcodes-questions: Écrivez votre réponse et un nombre. Qui est au plus près du nombre tiré
  répond.
how-showdown-title: Remportez le duel
how-showdown: "Chaque point du duel rapporte {point}. Qui mène après {count} questions gagne aussi la
  prime cachée du thème : de {least} à {most}."
how-grid-title: Trouvez un trio
how-grid: Achetez des cases à {left}, {middle} et {right}. Trouvez la même image dans les trois
  colonnes pour gagner la partie, et {cash}.
how-digits: Après la victoire, achetez des chiffres à {price} pièce. Alignez-en trois pour choisir un
  lot d’au moins {least}.
how-reels: "Tout le monde reçoit {opening}. Les rouleaux fixent la valeur de vos questions :
  {different}, {pair} pour une paire ou {alike} pour un trio."
how-statements:
  one: Vous avez {count} affirmation. Une bonne réponse rapporte sa valeur, une erreur ne coûte rien.
  many: Vous avez {count} d’affirmations. Une bonne réponse rapporte sa valeur, une erreur ne coûte
    rien.
  other: Vous avez {count} affirmations. Une bonne réponse rapporte sa valeur, une erreur ne coûte
    rien.
how-wager-title: Misez en secret
how-wager: Cinq cartes sont face cachée, et nous vous disons lesquelles perdent. Misez de {least} à
  tout ce que vous avez.
how-limited-wager: Cinq cartes sont face cachée, et nous vous disons lesquelles perdent. Misez de
  {least} à {most}.
how-cards-title: Stop ou encore
how-cards: Chaque carte gagnante double votre mise. Dites stop pour la garder, car une perdante emporte
  tout. Cinq de suite changent {least} en {blitz}.
how-prizes-title: Les lots
how-prizes-by-place: Les lots sont remis en fin de soirée, selon le classement. La première place gagne
  {prize}.
how-prizes-by-rate: Chaque tranche de {score} vous rapporte {prize}.
how-capped-prizes: Chaque tranche de {score} vous rapporte {prize}. Si le total dépasse {cap}, tous les
  lots sont réduits en proportion.

# When the scores are points
points-in-points: "{count} dans le duel"
point-for-right-in-points: Oui ! La question va à {name}
point-for-wrong-in-points: Non ! La question va à {name}
cash-in-points: Réserve
cash-to-spend-in-points: Votre réserve
cash-left-in-points: Reste en réserve
how-buzzers-in-points: Une énigme, c’est une expression connue, dite autrement. Buzzez en premier et
  trouvez-la pour la gagner. Une erreur, et elle va à l’adversaire.
how-buzzers-questions-in-points: Buzzez en premier et répondez juste pour gagner la question. Une erreur,
  et elle va à l’adversaire.
how-showdown-in-points: "Chaque question gagnée rapporte {point}. Qui mène après {count} questions
  gagne aussi la prime cachée du thème : de {least} à {most}."
how-grid-in-points: Achetez des cases à {left}, {middle} et {right}. Trouvez la même image dans les
  trois colonnes pour gagner la partie, et {cash}.

# Any phone: its connection
page-connecting: Connexion…
page-lost: Pas de connexion. Nouvel essai…
page-unscanned: Ce navigateur n’a pas votre lien. Scannez de nouveau le code et ouvrez-le ici.
page-unpaired: Ce lien ne fonctionne pas. Demandez un nouveau code à l’organisation.
page-full: La salle est pleine. Cette page entrera dès qu’une place se libérera.
page-crowded: Trop de pages sont ouvertes à cette adresse réseau. Celle-ci entrera dès que possible.
page-replaced: Ce lien est ouvert sur trop d’appareils. Rechargez pour l’utiliser ici.
page-not-sent: "Non envoyé : pas de connexion."
page-unconfirmed: Non confirmé. Vérifiez si cela a compté.
page-changed: "Cela venait de changer : votre appui n’a pas compté."
page-stale: "Le jeu avait avancé : cela n’a pas compté."
page-late: "C’est arrivé trop tard : cela n’a pas compté."
page-restarted: La console a redémarré. Vérifiez si cela a compté.
page-garbled: La console n’a pas compris. Rechargez cette page.
page-refused: "{why}"
page-not-now: Ce n’est pas possible pour l’instant.
page-already-in: Vous avez déjà validé.
page-out-of-range: Ce nombre n’est pas permis.
page-too-long: Cette réponse est trop longue.
page-wait-for-host: Attendez le signal.
page-only-the-host: Seule la personne qui anime peut encore le faire.
page-not-at-a-podium: Vous n’êtes pas à un pupitre.
page-failed: "Une erreur s’est produite : cela n’a pas compté."
page-no-script: Cette page demande un navigateur avec JavaScript.
page-wrong-address: Il n’y a rien ici. Utilisez l’adresse donnée pendant le jeu.

# A contestant’s phone: in any game
phone-watch: Regardez le grand écran.
phone-withdrawn: Vous ne participez plus
phone-withdrawn-by-mistake: Si c’est une erreur, signalez-le.
phone-podium: Pupitre {number}
phone-still-to-play: Votre tour viendra
phone-watching: Dans le public
phone-next: C’est bientôt à vous
phone-in-line: Numéro {number} dans la file
phone-paused: En pause
phone-carrying-on: Le jeu reprend dans un instant.
phone-coming: Attention…
phone-wait-for-host: Attendez le signal.
phone-you-win: Vous avez gagné !
phone-race-override: "{name}, sur décision d’arbitrage"
phone-race-unopposed: "{name}, sans opposition"
phone-race-lot: "{name}, par tirage au sort après égalité"
phone-race-margin: "{name}, avec {time} ms d’avance"
phone-race-nobody: Personne
phone-race-early: "{name} a buzzé {time} ms trop tôt"
phone-race-cut: "{name} : temps du téléphone corrigé de {time} ms"
page-buzzer: "Buzzer : {state}"
page-buzzer-closed: Attendez
page-buzzer-open: Buzzez
page-buzzer-test: Essai
page-buzzer-locked: Trop tôt
page-buzzer-works: Ça marche !
page-podium: Pupitre
page-your-score: "Votre score :"
page-time-left: Temps restant
page-at-the-podiums: Aux pupitres
page-hidden: Masqué. Touchez pour voir.
page-pick-for-me: Au hasard
page-step-less: Un cran de moins
page-step-more: Un cran de plus
page-least: Minimum
page-half: Moitié
page-most: Maximum
page-all-in: Tapis
page-questions: Questions
page-question: Question {number}
page-question-locked: Question {number}, validée
page-listen: Écoutez
page-lock: Valider
page-lock-answer: Valider la réponse {number}
page-lock-blank: Valider sans réponse

# A contestant’s phone: Three on a Match
phone-pick-a-category: Choisissez un thème
phone-tell-category: Annoncez celui que vous voulez.
phone-your-answer: Votre réponse
phone-your-buzzcode: Votre nombre, de 1 à {most}
phone-picture-on-screen: L’image est sur le grand écran.
phone-clip-in-turn: Vous entendrez l’extrait le moment venu.
phone-exact-words: Mot pour mot
phone-answers-in: Réponses reçues. Attendez le tirage.
phone-nearer: Vous êtes plus proche
phone-say-your-answer: Donnez votre réponse
phone-your-point: Un point pour vous
phone-your-point-in-points: La question est pour vous
phone-you-win-amount: Vous gagnez {amount} !
phone-you-have: Vous avez {amount}.
phone-you-have-with-free: Vous avez {amount} et {boxes}.
phone-grid-or-pass: La grille, ou vous passez ?
phone-grid: La grille
phone-try-for-a-match: Tenter le trio maintenant
phone-pass: Passer
phone-pass-and-lose-free: Choisir un thème et perdre les cases offertes
phone-call-a-box: Annoncez une case
phone-price-and-colour: Dites son prix et sa couleur.
phone-call-a-digit: Annoncez un chiffre
phone-each-costs: Chacun coûte {amount}.
phone-tell-digit: Annoncez le chiffre à ouvrir.
phone-keep: Garder {amount}
phone-top-prize: "Le plus beau lot est de {amount}. Essais restants : {count}."
phone-give-it-up: Pour renoncer à celui-ci, annoncez un autre chiffre.

# A contestant’s phone: Five-Card Risk
phone-your-line: "Votre ligne : {line}"
phone-wait-for-spin: Attendez les rouleaux.
phone-each-is-worth: Chacune de vos questions vaut {amount}.
phone-statement: "{number} sur {total}, pour {amount}"
phone-can-change: Vous pouvez changer d’avis jusqu’à la révélation.
phone-right: Bonne réponse
phone-wrong: Mauvaise réponse
phone-extra-card: "La carte en plus : {rank}."
phone-secret-wager: Votre mise secrète
phone-wager-range: De {least} à {most}, par paliers de {step}
phone-wager-in: Mise enregistrée
phone-choice-in: Choix enregistré
phone-stays-secret: Cela reste secret jusqu’à ce que tout le monde ait validé.
phone-your-stake: Vous avez {amount} en jeu.
phone-risk: Encore
phone-risk-means: Gagner {gain} si la carte est bonne, sinon perdre {wager}
phone-freeze: Stop
phone-freeze-means: Gagner {gain} et s’arrêter
phone-you-froze: Vous avez dit stop
phone-you-gain: Vous gagnez {amount}.
phone-you-lose: Vous perdez {amount}.

# A contestant’s phone: an evening
phone-keep-open: Gardez cette page ouverte. Elle vous suit toute la soirée.
phone-in-this-round: Vous jouez cette manche
phone-you-are-on: C’est à vous !
phone-go-to-podium: Rejoignez votre pupitre.
phone-through: Vous passez au tour suivant !
phone-be-back: Revenez avant la fin du compte à rebours.

# A guest’s phone
page-play-along: Jouez avec nous
page-youre-in: Vous y êtes. Les questions s’afficheront ici.
page-paused: En pause
page-right-back: On revient tout de suite.
page-thanks: Merci d’avoir joué !
page-on-stage: En ce moment sur scène
page-points: {one: "{count} point", many: "{count} de points", other: "{count} points"}
page-place: {one: "{place}re place sur {total}", other: "{place}e place sur {total}"}
page-leaders: En tête du public
page-share: "{percent} % du public"
page-your-pick: Votre choix
page-wait-for-clock: Attendez le départ du chrono.
page-you-chose: Vous avez choisi « {choice} ». Vous pouvez encore changer.
page-locked-in: "Validé : {choice}"
page-closed: Cette question est close.
page-answer: "La réponse : {choice}"
page-you-were-right: Bonne réponse ! +{count}
page-not-this-time: "Pas cette fois. La réponse : {choice}"
page-change-name: Changer de nom
page-your-name: Votre nom, à faire valider par l’organisation
page-cancel: Annuler
page-send: Envoyer
page-name-waiting: « {name} » attend sa validation.
page-name-refused: L’organisation n’a pas retenu le nom envoyé.
page-won-a-seat: Vous avez gagné une place !
page-tell-the-host: Faites-vous connaître.
page-send-your-name: Envoyez votre nom et faites-vous connaître.
page-contestant: Vous entrez en jeu !
page-now-your-podium: Ce téléphone devient votre pupitre.
page-to-my-podium: Aller à mon pupitre
page-cannot-play: Vous ne pouvez pas jouer
page-removed: L’organisation a retiré ce téléphone du jeu.
page-elsewhere: Vous jouez ailleurs
page-another-browser: Un autre navigateur joue depuis ce téléphone. Si ce n’est pas le vôtre, prévenez
  l’organisation.
page-play-here: Jouer plutôt ici
page-right-for-fun: Bonne réponse !
page-thrown-out: Cette question ne compte pas.
page-type-your-answer: Votre réponse
page-type-a-number: Votre nombre
page-minus: Positif ou négatif
page-you-sent: "Vous avez envoyé :"
page-won-a-prize: Vous avez gagné un lot !
page-collect: "Montrez ceci à l’organisation pour retirer : {prize}"

# A guest’s phone: tables
page-choose-table: Quelle est votre table ?
page-table-taken: Rejoindre avec son code
page-table-paper: Sur papier
page-ask-for-code: Quelqu’un à cette table a le code sur son téléphone. Sinon, prévenez
  l’organisation.
page-table-code: Le code de la table
page-join: Rejoindre
page-others-join: Code de votre table
page-code-and-name: Code {code} · Renommer
page-leave-table: Quitter cette table
page-really-leave: Touchez encore pour quitter
page-table-name: Le nom de votre table, à faire valider par l’organisation
page-table-chose: "Réponse actuelle de votre table : {choice}"
page-table-sent: "Votre table a envoyé :"
page-on-paper: Votre table joue sur papier.
page-table-won-a-seat: Votre table a gagné une place !
page-who-goes-up: Qui monte sur scène ? Cette personne envoie son nom depuis son propre téléphone.
page-name-going-up: Le nom de la personne qui monte
page-going-up: "{name} monte sur scène. Faites-le savoir."

# A guest who has given no name gets a word from each of these lists, and a number.
# The noun comes first. All are masculine, so that any adjective agrees. Animals that are slang or
# an insult are left out.
made-up-first: Aigle Albatros Alpaga Bison Bouquetin Caribou Castor Chamois Chevreuil Colibri Condor
  Cygne Dauphin Dragon Écureuil Élan Éléphant Faucon Flamant Gecko Goéland Guépard Hérisson Héron
  Hibou Ibis Jaguar Kangourou Koala Lama Léopard Lièvre Lion Lynx Macareux Narval Ocelot Panda
  Pélican Phénix Pinson Puma Renard Rossignol Suricate Tigre Toucan Wombat
made-up-second: Agile Aimable Alerte Argenté Astucieux Attentif Audacieux Brillant Calme Cosmique
  Courageux Curieux Doré Dynamique Élégant Énergique Enjoué Étoilé Fabuleux Farceur Festif Fidèle
  Futé Généreux Habile Hardi Héroïque Ingénieux Intrépide Jovial Joyeux Loyal Lumineux Magique
  Malicieux Malin Optimiste Paisible Pétillant Radieux Rapide Rêveur Rieur Rusé Sage Serein Solaire
  Souriant Vaillant Véloce
computer-names: Alice Bruno Chloé David Élise Félix Gaëlle Hugo Inès Jules Léa Malik

# The producer’s page copies these into a new evening. To change one, change it there.
stock-quiz-night: Soirée quiz
stock-game-night: Grande soirée jeux
stock-quiz-and-games: Soirée quiz et jeux
stock-welcome: Bienvenue
stock-new-slide: Nouvelle diapositive
stock-round-one: Première manche
stock-round-two: Deuxième manche
stock-round-three: Troisième manche
stock-round-four: Quatrième manche
stock-race: En route pour la scène
stock-heats: Les séries
stock-final: La finale
stock-hamper: Un panier garni
stock-chocolates: Une boîte de chocolats
