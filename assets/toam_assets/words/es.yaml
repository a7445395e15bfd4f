# Spanish. A language model wrote this translation, and no native speaker has checked it.
# It says tú, and never vosotros or ustedes, so that it suits both Spain and the Americas. No
# adjective or participle agrees with a contestant.
# Terms: showdown duelo, category tema, grid panel, box casilla, podium atril, wager apuesta,
# stake en juego, crew la organización, host quien presenta.

# Titles
three-on-a-match: Tres Iguales
quiz: Concurso
five-card-risk: Riesgo a Cinco Cartas
game-night: Noche de Juegos
rehearsal: Ensayo
right-back: Enseguida volvemos
fingerprint: "Huella de juego limpio: {code}"
seal: "Sello de juego limpio: {code}"
room-number: "El número del público: {number}"
page: Página {number} de {total}
progress: "{number} de {total}"
question-mark: "?"
sponsored-by: Con el patrocinio de
with-sponsor: "{title} · patrocina {sponsor}"
who-will-play: ¿Quién va a jugar?
up-next: "Después: {names}"
up-next-and-more: "Después: {names} y {count} más"
unnamed-player: Concursante {number}
next-contestant: Siguiente concursante
final-standings: Clasificación final
thanks-for-playing: ¡Gracias por jugar!
wins: ¡Gana {name}!
score-in-points: {one: "{count} punto", many: "{count} de puntos", other: "{count} puntos"}
list-comma: "{first}, {next}"
list-and: "{first} y {last}"
choice-a: A
choice-b: B
choice-c: C
choice-d: D
choice-e: E
choice-f: F

# Three on a Match: the podiums
in-control: Al mando
buzzed-in: Responde
locked-out: Bloqueo
too-soon: Antes de tiempo
nearer: Más cerca
winner: Victoria
points-label: {one: punto, many: de puntos, other: puntos}
showdown-label: duelo
won: Lleva {amount}

# Three on a Match: the showdown
pick-a-category: "{name}, elige un tema"
last-game: Última partida
new-categories: Enseguida, nuevos temas
playing-for: En juego
doubler: vale doble
free-boxes:
  one: "{count} casilla gratis"
  many: "{count} de casillas gratis"
  other: "{count} casillas gratis"
listen: Escucha
exact-words: «{text}»
buzzers-open: ¡A PULSAR!
buzzers-closed: ESPERA LA LUZ VERDE
first-by: "{seconds} s antes"
dead-heat: "A la vez: decide el sorteo"
tie-breaker: Desempate
point-for-right: ¡Correcto! Punto para {name}
point-for-wrong: ¡Incorrecto! Punto para {name}
nobody-scores: Nadie puntúa
equally-near: "Igual de cerca del {number}: nadie puntúa"
wrote: "{name} escribió «{text}»"
a-tie: ¡Empate!
tie-breaker-coming: Vamos al desempate
wins-the-showdown: ¡{name} gana el duelo!
clean-sweep: duelo perfecto
points: {one: "{count} punto", many: "{count} de puntos", other: "{count} puntos"}
your-choice: "{name}, tú decides"
to-spend: "{amount} para gastar"
to-spend-with-free: "{amount} y {boxes} para gastar"
go-to-the-grid: Ir al panel
either-or: O BIEN
another-category: Otro tema

# Three on a Match: the grid
row-red: Rojo
row-green: Verde
row-yellow: Amarillo
row-blue: Azul
box-name: "{colour} {price}"
cash: Saldo
cash-to-spend: Tu saldo
find-three: Busca tres iguales
blocker-stop: Señal de alto
blocker-no-match: Casilla vacía
blocker-wild: Comodín
blocker-in-play: "{blocker} en el panel"
blocker-found: ¡{blocker}!
ending-stop: Fin del intento
ending-out-of-reach: Ya no es posible
ending-timeout: Se acabó el tiempo
ending-match: ¡Trío!
a-match: ¡Tres iguales!
instant-match: ¡A LA PRIMERA!
instant-bonus: "{amount} extra"
special-symbol: El símbolo especial
find-it-for: Encuéntralo en las tres columnas y gana
special-won: "Símbolo especial: {prize}"
prize-with-value: "{prize} ({amount})"
sidebar-game: Juego extra
unnamed-sidebar: Un juego extra

# Three on a Match: the bonus game, and leaving
three-in-a-row: Tres en Línea
call-a-digit: Pide una cifra por {amount}
prizes-run-from: Los premios van de
prize-range: "{least} a {most}"
a-line: ¡Línea!
open-a-digit: Abre una cifra y descubre su premio
keep-or-open: ¿Te lo quedas o abres otra?
more-chances:
  one: Queda {count} intento
  many: Quedan {count} de intentos
  other: Quedan {count} intentos
keeps: "{name} se queda con"
no-line: No hay línea, pero {name} gana
jackpot: ¡GRAN PREMIO!
quick-line: ¡Línea con solo tres cifras!
now-open-a-digit: Ahora abre una cifra y descubre su premio
prize: Premio
cash-left: Saldo restante
has-now-won: "{name} ya lleva"
farewell: Gracias por jugar
leaves-with: Te llevas {amount}
a-big-hand: ¡Un fuerte aplauso!
retires: ¡{name} se retira con el título!

# Five-Card Risk: the reels and the statements
pick-a-line: Elige una línea
spin: ¡A girar!
each-question-pays: Cada pregunta vale
line-top: Arriba
line-middle: Medio
line-bottom: Abajo
line-left: Izquierda
line-center: Centro
line-right: Derecha
all-different: Distintos
a-pair: Una pareja
three-alike: Tres iguales
each: "{amount} por pregunta"
withdrawn: Se retiró
true-or-false: ¿Verdadero o falso?
asked-true-or-false: "{name}: ¿verdadero o falso?"
statement-coming: Enseguida, la siguiente afirmación
is-true: Verdadero
is-false: Falso
locked-in: Confirmado
answered-right: ¡Bien! +{amount}
answered-wrong: ¡Incorrecto!

# Five-Card Risk: the cards
theme-face: Las figuras pierden
theme-hi-lo: Alta o baja
theme-in-between: Entre medias
theme-357: Tres, cinco, siete
theme-spade: Las picas pierden
theme-pair: Las parejas pierden
you-lose-on: Pierdes con
loses-face: una jota, una reina, un rey o un jóker
loses-hi-lo: un 7, un 8, un 9 o un jóker
loses-in-between: un as, un 2, un 3 o un jóker
loses-357: un 3, un 5, un 7 o un jóker
loses-spade: una pica o un jóker
loses-pair: un valor que ya haya salido o un jóker
ace: A
jack: J
queen: Q
king: K
joker: JÓKER
these-lose: Pierden
showing: A la vista
your-wager: ¿Tu apuesta?
wager-range: De {least} a {most}
wager-least: Mínimo {least}
wager: Apuesta
stake: En juego
freeze-or-risk: ¿Te plantas o sigues?
freeze: ME PLANTO
risk: SIGO
risks: Sigue
frozen-at: Se planta con
bust: ¡Fuera! Esa carta pierde
loses-the-wager: Pierde la apuesta
blitz: ¡Pleno!
blitz-pays: El pleno paga

# An evening
please-welcome: Un aplauso para
heat: Eliminatoria {number} de {total}
group: Grupo {number} de {total}
to-the-podiums: ¡A los atriles!
versus: contra
questions-coming: Enseguida, más preguntas
well-played: ¡Bien jugado!
standings: La clasificación
all-to-play-for: ¡Aún puede pasar de todo!
stayed-in-longer: Quien llega más lejos queda más arriba
going-through: Pasan de ronda
thanks-to: Un aplauso y muchas gracias a
tie-by-lot: Un empate se resolvió por sorteo
interval: Descanso
back-in: Volvemos en
minutes-unit: min
seconds-unit: s
take-your-seats: Es hora de tomar asiento
scan: Escanea aquí
qualifier: La clasificatoria
your-seat: ¿Tu lugar?
new-contestants: Se suman al concurso
place:
  1: Primer puesto
  2: Segundo puesto
  3: Tercer puesto
  4: Cuarto puesto
  5: Quinto puesto
  6: Sexto puesto
  7: Séptimo puesto
  8: Octavo puesto
  one: "{place}.er puesto"
  other: "{place}.º puesto"
joint-place:
  1: Primer puesto compartido
  2: Segundo puesto compartido
  3: Tercer puesto compartido
  4: Cuarto puesto compartido
  5: Quinto puesto compartido
  6: Sexto puesto compartido
  7: Séptimo puesto compartido
  8: Octavo puesto compartido
  one: "{place}.er puesto compartido"
  other: "{place}.º puesto compartido"
more-prizes: "{prize} y {count} más"
good-night: ¡Gracias y buenas noches!

# The room, playing along
play-along: ¡Juega tú también!
play-along-at: Juega en {address}
no-app: Sin instalar nada
playing-along: "{count} jugando"
on-your-phones: "En tu teléfono: {question} · {status}"
answers-in: {one: "{count} respuesta", many: "{count} de respuestas", other: "{count} respuestas"}
back-a-contestant: ¿Por quién apuestas?
call-card: Adivina la carta {number}
card-wins: Gana
card-loses: Pierde
the-room: El público
share-of-room: "{choice} {percent} %"
best-in-the-room: Lo mejor del público
who-wins-the-showdown: ¿Quién gana este duelo?
card-loses-on: Pierde si es {cards}.
card-loses-on-ranks: "Pierde si es un jóker o uno de estos valores: {ranks}."
card-was: La carta {number} es {card}.
join-the-wifi: Conéctate al wifi
stay-connected: ¿Sin internet? Sigue en la red
room-too-late: "Demasiado tarde: esa pregunta ya se cerró."
table-number: Mesa {number}
room-not-a-number: Eso no es un número.
room-your-answer: Tu respuesta
room-no-such-answer: Esa no es una de las respuestas.
room-busy: "Un momento: tu último toque aún se está enviando."
room-not-your-turn: Otro navegador está jugando desde esta dirección de red.
room-removed: La organización ha sacado este teléfono del juego.
room-is-full: La sala está llena.
room-name-is-yours: Ese ya es tu nombre.
room-name-taken: Ese nombre ya está en uso.
room-name-length: El nombre debe tener de 1 a {count} caracteres.
room-name-undrawable: La pantalla grande no puede mostrar algunos de esos caracteres.
room-names-waiting: Hay demasiados nombres en espera. Inténtalo más tarde.
room-no-more-names: La organización ya no puede aceptar más nombres tuyos.
room-choose-a-table: Primero elige tu mesa.
room-no-such-table: Esa mesa no juega.
room-table-taken: Esa mesa se acaba de ocupar. Tócala otra vez para escribir su código.
room-wrong-code: Ese no es el código de esta mesa.
room-table-full: Esa mesa tiene demasiados teléfonos.
room-on-paper: Esa mesa juega en papel.
room-no-seat: Tu mesa no tiene ningún lugar que ocupar ahora.
qualifier-by-hands: Mano arriba si es verdad. Quien falla se sienta
win-a-place: ¡Gana un lugar en el concurso!
qualifier-statements:
  one: "{count} afirmación: verdadero o falso"
  many: "{count} de afirmaciones: verdadero o falso"
  other: "{count} afirmaciones: verdadero o falso"
qualifier-rule: Cuentan los aciertos y luego la rapidez
qualifier-seats:
  one: "{count} lugar en juego"
  many: "{count} de lugares en juego"
  other: "{count} lugares en juego"

# The quiz: the big screen and the overlay
quiz-round: Ronda {number} de {total}
quiz-tables-taken: "Mesas ocupadas: {count} de {total}"
quiz-pens-ready: ¡Lápiz en mano!
quiz-questions: {one: "{count} pregunta", many: "{count} de preguntas", other: "{count} preguntas"}
quiz-seconds: {one: "{count} segundo", many: "{count} de segundos", other: "{count} segundos"}
quiz-speed: Más rapidez, más puntos
quiz-answers-at-end: Respuestas al final
quiz-pick: Elige una
quiz-type: Escribe tu respuesta
quiz-write: Anota tu respuesta
quiz-nearest: Gana el número más cercano
quiz-up-to:
  one: hasta {count} punto
  many: hasta {count} de puntos
  other: hasta {count} puntos
quiz-answered: Van {count} de {total}
quiz-closed: No va más
quiz-thrown-out: Esta pregunta no cuenta
quiz-right: "Aciertos: {count} de {total}"
quiz-guessed-by: "{name} +{count}"
quiz-closest: "Más cerca: {names}"
quiz-all-asked: ¡Fin de la ronda!
quiz-hand-in: Suelta el lápiz. Vamos con las respuestas
quiz-answers-coming: Vamos con las respuestas
quiz-adding-up: Sumando puntos
quiz-scores-coming: Enseguida, las puntuaciones
quiz-leaderboard: La clasificación
quiz-to-the-stage: ¡Al escenario!
quiz-winner: "Primer puesto: {name}"
paper-name: Mesa
paper-total: Total
paper-sheets: Hojas de respuestas
paper-pictures: Rondas de imágenes
slip-name: Nombre
slip-category: Tema
slip-answer: Respuesta
slip-code: Número
slip-tie: Empate
slip-how: Pon a cada respuesta un número del 1 al {most}. Responde quien más se acerque al número
  sorteado.
slip-scan: Conéctate al wifi del concurso y escanea este código.
slip-private: Que no lo vea nadie más.
how-quiz-join-title: Únete
how-quiz-join-table: Escanea el código y elige tu mesa. El primer teléfono recibe un código para que
  entren los demás. También se puede jugar en papel.
how-quiz-join-phone: Escanea el código con tu teléfono y ya estás dentro. No hay que instalar nada.
how-quiz-answer-title: Responde
how-quiz-answer-table: Tienes {seconds} segundos. Tu mesa da una sola respuesta y puede cambiarla
  hasta que se acabe el tiempo.
how-quiz-answer-phone: Tienes {seconds} segundos. Puedes cambiar tu respuesta hasta que se acabe el
  tiempo.
how-quiz-points-title: Suma puntos
how-quiz-points:
  one: Cada acierto vale {count} punto. Fallar no resta, así que responde siempre.
  many: Cada acierto vale {count} de puntos. Fallar no resta, así que responde siempre.
  other: Cada acierto vale {count} puntos. Fallar no resta, así que responde siempre.
how-quiz-speed:
  one: Cada acierto vale {count} punto. Fallar no resta, así que responde siempre.
  many: Cada acierto vale hasta {count} de puntos, que bajan a la mitad según corre el reloj. Fallar
    no resta.
  other: Cada acierto vale hasta {count} puntos, que bajan a la mitad según corre el reloj. Fallar
    no resta.
how-quiz-nearest: Algunas preguntas piden un número. Quien más se acerque, por arriba o por abajo, se
  lleva los puntos.
how-quiz-seats-title: Gana un lugar
how-quiz-seats: Quienes más puntos sumen suben a concursar al escenario.

# Only on the results page
results: Los resultados
results-score: "Puntuación: {amount}"
results-sponsors:
  one: Gracias a nuestro patrocinador
  many: Gracias a nuestros patrocinadores
  other: Gracias a nuestros patrocinadores
results-unfinished: El concurso no ha terminado, así que estos puestos son provisionales.
results-practice: Esto fue solo un ensayo.

# Only on the stream overlay
champion: Con el título
strikes: {one: "{count} derrota", many: "{count} de derrotas", other: "{count} derrotas"}
grid-or-category: ¿Ir al panel u otro tema?
wins-a-prize: "{name} gana"
loses: Pierde {amount}
prize-giving: Entrega de premios
prizes: {one: "{count} premio", many: "{count} de premios", other: "{count} premios"}
and-more: y {count} más

# How to play
how-to-play: "Cómo se juega: {game}"
example-riddlegram: Gratas jornadas
example-means: es otra forma de decir
example-answer: Buenos días
how-riddlegrams-title: Resuelve los acertijos
how-buzzers: Cada acertijo es una frase conocida, con otras palabras. Pulsa primero y resuélvelo para
  ganar un punto. Si fallas, el punto es de tu rival.
how-buzzcodes: Cada acertijo es una frase conocida, con otras palabras. Escribe tu respuesta y un
  número. Responde quien más se acerque al número sorteado.
how-questions-title: Responde las preguntas
how-buzzers-questions: Pulsa primero y acierta para ganar un punto. Si fallas, el punto es de tu
  rival.
how-buzzcodes-questions: Escribe tu respuesta y un número. Responde quien más se acerque al número
  sorteado.
how-showdown-title: Gana el duelo
how-showdown: "Cada punto del duelo vale {point}. Quien gane al mejor de {count} se lleva además el
  premio oculto del tema: de {least} a {most}."
how-grid-title: Busca tres iguales
how-grid: Gasta tu saldo en casillas de {left}, {middle} y {right}. Encuentra la misma imagen en las
  tres columnas y gana la partida y {cash}.
how-digits: Quien gana pide cifras a {price} cada una. Alinea tres y elige un premio de {least} o
  más.
how-reels: "Empiezas con {opening}. Un giro decide cuánto valen tus preguntas: {different}, {pair}
  con una pareja o {alike} con tres iguales."
how-statements:
  one: Te toca {count} afirmación. Si aciertas, sumas su valor. Fallar no resta.
  many: Te tocan {count} de afirmaciones. Si aciertas, sumas su valor. Fallar no resta.
  other: Te tocan {count} afirmaciones. Si aciertas, sumas su valor. Fallar no resta.
how-wager-title: Apuesta en secreto
how-wager: Hay cinco cartas boca abajo y te decimos cuáles pierden. Apuesta desde {least} hasta todo
  lo que tienes.
how-limited-wager: Hay cinco cartas boca abajo y te decimos cuáles pierden. Apuesta de {least} a
  {most}.
how-cards-title: Plántate o sigue
how-cards: Cada carta buena duplica lo que tienes en juego. Plántate para conservarlo, porque una mala
  se lo lleva todo. Cinco seguidas convierten {least} en {blitz}.
how-prizes-title: Los premios
how-prizes-by-place: Los premios se reparten por puestos al final de la noche. El primer puesto gana
  {prize}.
how-prizes-by-rate: Por cada {score} que sumes, ganas {prize}.
how-capped-prizes: Por cada {score} que sumes, ganas {prize}. Si los premios superan {cap} en total,
  todos se reducen en proporción.

# When the scores are points
points-in-points: "{count} en el duelo"
point-for-right-in-points: ¡Correcto! Esta es para {name}
point-for-wrong-in-points: ¡Incorrecto! Esta es para {name}
cash-in-points: Saldo
cash-to-spend-in-points: Tu saldo
cash-left-in-points: Saldo restante
how-buzzers-in-points: Cada acertijo es una frase conocida, con otras palabras. Pulsa primero y
  resuélvelo para ganarlo. Si fallas, es para tu rival.
how-buzzers-questions-in-points: Pulsa primero y acierta para ganar la pregunta. Si fallas, es para
  tu rival.
how-showdown-in-points: "Cada pregunta ganada vale {point}. Quien gane al mejor de {count} se lleva
  además el premio oculto del tema: de {least} a {most}."
how-grid-in-points: Gasta tu saldo en casillas de {left}, {middle} y {right}. Encuentra la misma
  imagen en las tres columnas y gana la partida y {cash}.

# Any phone: its connection
page-connecting: Conectando…
page-lost: Sin conexión. Reintentando…
page-unscanned: Este navegador no tiene tu enlace. Escanea el código otra vez y ábrelo aquí.
page-unpaired: Este enlace no funciona. Pide un código nuevo a la organización.
page-full: La sala está llena. Esta página entrará cuando haya lugar.
page-crowded: Hay demasiadas páginas abiertas en esta dirección de red. Esta entrará cuando pueda.
page-replaced: Este enlace está abierto en demasiados dispositivos. Recarga para usarlo aquí.
page-not-sent: "No se envió: no hay conexión."
page-unconfirmed: Sin confirmar. Comprueba si contó.
page-changed: Eso acababa de cambiar, así que tu toque no contó.
page-stale: El juego ya había avanzado, así que no contó.
page-late: Tardó demasiado en llegar, así que no contó.
page-restarted: El sistema se reinició. Comprueba si contó.
page-garbled: El sistema no lo entendió. Recarga esta página.
page-refused: "{why}"
page-not-now: Eso no se puede hacer ahora.
page-already-in: Ya lo has enviado.
page-out-of-range: Ese número no está permitido.
page-too-long: Esa respuesta es demasiado larga.
page-wait-for-host: Espera a quien presenta.
page-only-the-host: Ahora solo puede hacerlo quien presenta.
page-not-at-a-podium: No estás en un atril.
page-failed: Algo salió mal y eso no contó.
page-no-script: Esta página necesita un navegador con JavaScript.
page-wrong-address: Aquí no hay nada. Usa la dirección que se da en el concurso.

# A contestant’s phone: in any game
phone-watch: Mira la pantalla grande.
phone-withdrawn: Te han retirado del concurso
phone-withdrawn-by-mistake: Si es un error, avisa a quien presenta.
phone-podium: Atril {number}
phone-still-to-play: Ya llegará tu turno
phone-watching: Entre el público
phone-next: Después vas tú
phone-in-line: Número {number} en la fila
phone-paused: En pausa
phone-carrying-on: Seguimos en un momento.
phone-coming: Ahí va
phone-wait-for-host: Espera a quien presenta.
phone-you-win: ¡Ganas tú!
phone-race-override: "{name}, por decisión de quien presenta"
phone-race-unopposed: "{name}, sin oposición"
phone-race-lot: "{name}, por sorteo tras un empate"
phone-race-margin: "{name}, por {time} ms"
phone-race-nobody: Nadie
phone-race-early: "{name} se adelantó {time} ms"
phone-race-cut: El tiempo del teléfono de {name} se corrigió en {time} ms
page-buzzer: "Pulsador: {state}"
page-buzzer-closed: Espera
page-buzzer-open: Pulsa
page-buzzer-test: Prueba
page-buzzer-locked: Aún no
page-buzzer-works: ¡Funciona!
page-podium: Atril
page-your-score: "Tu puntuación:"
page-time-left: Tiempo restante
page-at-the-podiums: En los atriles
page-hidden: Oculto. Toca para ver.
page-pick-for-me: Elige por mí
page-step-less: Un paso menos
page-step-more: Un paso más
page-least: Mínimo
page-half: Mitad
page-most: Máximo
page-all-in: Todo
page-questions: Preguntas
page-question: Pregunta {number}
page-question-locked: Pregunta {number}, confirmada
page-listen: Escucha
page-lock: Confirmar
page-lock-answer: Confirmar la respuesta {number}
page-lock-blank: Confirmar sin respuesta

# A contestant’s phone: Three on a Match
phone-pick-a-category: Elige un tema
phone-tell-category: Di en voz alta cuál quieres.
phone-your-answer: Tu respuesta
phone-your-buzzcode: Tu número, del 1 al {most}
phone-picture-on-screen: La imagen está en la pantalla grande.
phone-clip-in-turn: Lo oirás cuando llegue su turno.
phone-exact-words: Palabras exactas
phone-answers-in: Respuestas recibidas. Espera el sorteo.
phone-nearer: Estás más cerca
phone-say-your-answer: Di tu respuesta
phone-your-point: Punto para ti
phone-your-point-in-points: Esta es para ti
phone-you-win-amount: ¡Ganas {amount}!
phone-you-have: Tienes {amount}.
phone-you-have-with-free: Tienes {amount} y {boxes}.
phone-grid-or-pass: ¿Vas al panel o pasas?
phone-grid: Al panel
phone-try-for-a-match: Busca ya tres iguales
phone-pass: Paso
phone-pass-and-lose-free: Elige un tema y pierde las casillas gratis
phone-call-a-box: Pide una casilla
phone-price-and-colour: Di su precio y su color.
phone-call-a-digit: Pide una cifra
phone-each-costs: Cada una cuesta {amount}.
phone-tell-digit: Di en voz alta qué cifra abres.
phone-keep: Me quedo con {amount}
phone-top-prize: "El mejor premio es de {amount}. Intentos restantes: {count}."
phone-give-it-up: Para renunciar a este, di otra cifra.

# A contestant’s phone: Five-Card Risk
phone-your-line: "Tu línea: {line}"
phone-wait-for-spin: Espera a que giren los rodillos.
phone-each-is-worth: Cada una de tus preguntas vale {amount}.
phone-statement: "{number} de {total}, por {amount}"
phone-can-change: Puedes cambiarla hasta que se revele la solución.
phone-right: ¡Has acertado!
phone-wrong: Has fallado
phone-extra-card: "La carta extra: {rank}."
phone-secret-wager: Tu apuesta secreta
phone-wager-range: De {least} a {most}, en pasos de {step}
phone-wager-in: Apuesta recibida
phone-choice-in: Decisión recibida
phone-stays-secret: Será secreta hasta que estén todas.
phone-your-stake: Tienes {amount} en juego.
phone-risk: Sigo
phone-risk-means: Ganas {gain} si la carta es buena; si no, pierdes {wager}
phone-freeze: Me planto
phone-freeze-means: Ganas {gain} y lo dejas
phone-you-froze: Te has plantado
phone-you-gain: Ganas {amount}.
phone-you-lose: Pierdes {amount}.

# A contestant’s phone: an evening
phone-keep-open: Deja esta página abierta. Te acompaña toda la noche.
phone-in-this-round: Juegas en esta ronda
phone-you-are-on: ¡Te toca!
phone-go-to-podium: Ve a tu atril.
phone-through: ¡Pasas de ronda!
phone-be-back: Vuelve antes de que se acabe el tiempo.

# A guest’s phone
page-play-along: Juega tú también
page-youre-in: Ya estás dentro. Las preguntas aparecerán aquí.
page-paused: En pausa
page-right-back: Enseguida volvemos.
page-thanks: ¡Gracias por jugar!
page-on-stage: Ahora en el escenario
page-points: {one: "{count} punto", many: "{count} de puntos", other: "{count} puntos"}
page-place: Puesto {place} de {total}
page-leaders: Lo mejor del público
page-share: "{percent} % del público"
page-your-pick: Tu elección
page-wait-for-clock: Espera a que arranque el reloj.
page-you-chose: Elegiste «{choice}». Aún puedes cambiar.
page-locked-in: "Confirmado: {choice}"
page-closed: Esta pregunta ya se cerró.
page-answer: "La respuesta: {choice}"
page-you-were-right: ¡Has acertado! +{count}
page-not-this-time: "Esta vez no. La respuesta: {choice}"
page-change-name: Cambiar mi nombre
page-your-name: Tu nombre, para que lo apruebe la organización
page-cancel: Cancelar
page-send: Enviar
page-name-waiting: «{name}» espera aprobación.
page-name-refused: La organización no aceptó el nombre que enviaste.
page-won-a-seat: ¡Has ganado un lugar!
page-tell-the-host: Avisa a quien presenta.
page-send-your-name: Envía tu nombre y avisa a quien presenta.
page-contestant: ¡Ya eres concursante!
page-now-your-podium: Este teléfono es ahora tu atril.
page-to-my-podium: Ir a mi atril
page-cannot-play: No puedes jugar
page-removed: La organización ha sacado este teléfono del juego.
page-elsewhere: Estás jugando en otro sitio
page-another-browser: Otro navegador está jugando desde este teléfono. Si no es tuyo, avisa a la
  organización.
page-play-here: Seguir jugando aquí
page-right-for-fun: ¡Has acertado!
page-thrown-out: Esta pregunta no cuenta.
page-type-your-answer: Tu respuesta
page-type-a-number: Tu número
page-minus: Positivo o negativo
page-you-sent: "Enviaste:"
page-won-a-prize: ¡Has ganado un premio!
page-collect: "Muestra esto a la organización y recoge: {prize}"

# A guest’s phone: tables
page-choose-table: ¿Cuál es tu mesa?
page-table-taken: Entra con su código
page-table-paper: En papel
page-ask-for-code: Alguien de esta mesa tiene el código en su teléfono. Si no, avisa a la
  organización.
page-table-code: El código de la mesa
page-join: Entrar
page-others-join: Código de tu mesa
page-code-and-name: Código {code} · Renombrar
page-leave-table: Salir de esta mesa
page-really-leave: Toca otra vez para salir
page-table-name: El nombre de tu mesa, para que lo apruebe la organización
page-table-chose: "Respuesta de tu mesa por ahora: {choice}"
page-table-sent: "Tu mesa envió:"
page-on-paper: Tu mesa juega en papel.
page-table-won-a-seat: ¡Tu mesa ha ganado un lugar!
page-who-goes-up: ¿Quién sube? Que envíe su nombre desde su propio teléfono.
page-name-going-up: El nombre de quien sube
page-going-up: Sube {name}. Avisa a quien presenta.

# A guest who has given no name gets a word from each of these lists, and a number.
# The noun comes first. All are masculine, so that any adjective agrees. Animals that are slang or
# an insult in some country are left out.
made-up-first: Albatros Alce Antílope Armadillo Bisonte Búho Canario Canguro Castor Cisne Colibrí
  Cóndor Delfín Dragón Elefante Erizo Faisán Fénix Gorrión Guepardo Halcón Ibis Jaguar Jilguero
  Koala Lémur León Leopardo Lince Mapache Mirlo Narval Ocelote Panda Pelícano Pingüino Puma Quetzal
  Reno Ruiseñor Salmón Tejón Tigre Tucán
made-up-second: Ágil Alegre Amable Astuto Atento Audaz Aventurero Brillante Cordial Cósmico Curioso
  Decidido Dinámico Dorado Elegante Enérgico Entusiasta Espacial Estelar Feliz Festivo Fiel Genial
  Gentil Hábil Heroico Ingenioso Intrépido Jovial Leal Legendario Lunar Mágico Noble Optimista
  Plateado Radiante Risueño Sabio Sagaz Sereno Simpático Solar Tenaz Tranquilo Valiente Veloz
  Viajero
computer-names: Ana Bruno Carmen Diego Elena Félix Gloria Hugo Inés Javier Lucía Mateo

# The producer’s page copies these into a new evening. To change one, change it there.
stock-quiz-night: Noche de preguntas
stock-game-night: Gran noche de juegos
stock-quiz-and-games: Noche de preguntas y juegos
stock-welcome: Te damos la bienvenida
stock-new-slide: Nueva diapositiva
stock-round-one: Primera ronda
stock-round-two: Segunda ronda
stock-round-three: Tercera ronda
stock-round-four: Cuarta ronda
stock-race: Carrera al escenario
stock-heats: Las eliminatorias
stock-final: La final
stock-hamper: Una cesta de regalo
stock-chocolates: Una caja de bombones
