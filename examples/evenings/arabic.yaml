# A short evening in Arabic. Its words and questions are model-written, and no native speaker has
# checked them.
title: سهرة الحي
starts: "19:30"
players: [ليلى, عمر, نور الهدى]
tables: [الصقور, النجوم, أهل الدار, الأصدقاء]
packs: [../packs/arabic.yaml]
look: ../looks/arabic.yaml
currency: points
prizes:
  currency: "€"
  places: [150, 75, سلة فواكه]
  room: [علبة حلوى]
order:
  - slide: {title: أهلًا وسهلًا, text: ريع السهرة لمكتبة الحي}
  - how-to-play: quiz
  - {play: quiz, name: جولة الجمهور, categories: [حول العالم]}
  - standings: room
  - how-to-play: three-on-a-match
  - {play: three-on-a-match, name: المواجهة الأولى, games: 1}
  - interval:
      minutes: 10
      slides:
        - {title: تبرّعوا للمكتبة, qr: "https://example.org/library"}
  - how-to-play: five-card-risk
  - {play: five-card-risk, name: النهائي, scores: added}
  - standings: stage
  - prizes
  - slide: {title: تصبحون على خير}
