# Arabic (Modern Standard). A language model wrote this translation, and no native speaker has
# checked it.
# The hall is addressed in the plural. One person is never given an imperative or a present tense,
# which would need their gender: verbal nouns, يرجى, and the unvowelled endings ـك and ـت serve all.
# Terms: showdown المواجهة, category فئة, grid اللوحة, box صندوق, podium منصة, wager رهان,
# stake الحصيلة, crew فريق التنظيم, code رمز, digit or numbering رقم, number عدد.

# Titles
three-on-a-match: ثلاثية التطابق
quiz: المسابقة
five-card-risk: مجازفة الأوراق الخمس
game-night: سهرة الألعاب
rehearsal: عرض تجريبي
right-back: نعود بعد قليل
fingerprint: "بصمة النزاهة: {code}"
seal: "ختم النزاهة: {code}"
room-number: "رقم الجمهور: {number}"
page: الصفحة {number} من {total}
progress: "{number} من {total}"
question-mark: "؟"
sponsored-by: برعاية
with-sponsor: "{title} · برعاية {sponsor}"
who-will-play: من سيلعب؟
up-next: "بعد قليل: {names}"
up-next-and-more: "بعد قليل: {names} و{count} غيرهم"
unnamed-player: رقم {number}
next-contestant: الدور التالي
final-standings: الترتيب النهائي
thanks-for-playing: شكرًا لمشاركتكم!
wins: الفوز من نصيب {name}!
# A score keeps its digits, as in a league table, so that it suits any place in a sentence.
score-in-points:
  zero: "{count} نقطة"
  one: "{count} نقطة"
  two: "{count} نقطة"
  few: "{count} نقاط"
  many: "{count} نقطة"
  other: "{count} نقطة"
list-comma: "{first} و{next}"
list-and: "{first} و{last}"
choice-a: A
choice-b: B
choice-c: C
choice-d: D
choice-e: E
choice-f: F

# Three on a Match: the podiums
in-control: حق الاختيار
buzzed-in: حق الإجابة
locked-out: الجرس مقفل
too-soon: قبل الأوان
nearer: الأقرب
winner: فوز
points-label: {zero: نقطة, one: نقطة, two: نقطة, few: نقاط, many: نقطة, other: نقطة}
showdown-label: المواجهة
won: الأرباح {amount}

# Three on a Match: the showdown
pick-a-category: "{name}، لك اختيار الفئة"
last-game: اللعبة الأخيرة
new-categories: فئات جديدة في الطريق
playing-for: التنافس على
doubler: مضاعفة
free-boxes:
  zero: لا صناديق مجانية
  one: صندوق مجاني
  two: صندوقان مجانيان
  few: "{count} صناديق مجانية"
  many: "{count} صندوقًا مجانيًا"
  other: "{count} صندوق مجاني"
listen: استمعوا
exact-words: «{text}»
buzzers-open: اضغطوا الآن
buzzers-closed: انتظروا الضوء الأخضر
first-by: بفارق {seconds} ث
dead-heat: تعادل تام حسمته القرعة
tie-breaker: سؤال فاصل
point-for-right: صحيح! نقطة لصالح {name}
point-for-wrong: خطأ! نقطة لصالح {name}
nobody-scores: لا نقطة لأحد
equally-near: "تعادل في القرب من {number}: لا نقطة لأحد"
wrote: "إجابة {name}: «{text}»"
a-tie: تعادل!
tie-breaker-coming: سؤال فاصل في الطريق
wins-the-showdown: المواجهة من نصيب {name}!
clean-sweep: العلامة الكاملة
points:
  zero: "{count} نقطة"
  one: نقطة واحدة
  two: نقطتان
  few: "{count} نقاط"
  many: "{count} نقطة"
  other: "{count} نقطة"
your-choice: "{name}، القرار لك"
to-spend: "الرصيد المتاح: {amount}"
to-spend-with-free: "الرصيد المتاح: {amount} و{boxes}"
go-to-the-grid: إلى اللوحة
either-or: أو
another-category: فئة أخرى

# Three on a Match: the grid
row-red: أحمر
row-green: أخضر
row-yellow: أصفر
row-blue: أزرق
box-name: "{colour} {price}"
cash: الرصيد
cash-to-spend: الرصيد المتاح
find-three: ثلاث صور متطابقة
blocker-stop: إشارة قف
blocker-no-match: لا تطابق
blocker-wild: صورة حرة
blocker-in-play: "في اللوحة: {blocker}"
blocker-found: "{blocker}!"
ending-stop: انتهت المحاولة
ending-out-of-reach: تعذّر التطابق
ending-timeout: انتهى الوقت
ending-match: تطابق!
a-match: تحقّق التطابق!
instant-match: تطابق فوري!
instant-bonus: مكافأة {amount}
special-symbol: الصورة الخاصة
find-it-for: جائزة كشفها في الأعمدة الثلاثة
special-won: "الصورة الخاصة: {prize}"
prize-with-value: "{prize} ({amount})"
sidebar-game: لعبة جانبية
unnamed-sidebar: لعبة جانبية

# Three on a Match: the bonus game, and leaving
three-in-a-row: ثلاثة في صف
call-a-digit: كل رقم مقابل {amount}
prizes-run-from: تتراوح الجوائز
prize-range: من {least} إلى {most}
a-line: اكتمل الصف!
open-a-digit: خلف كل رقم جائزة
keep-or-open: هذه الجائزة أم رقم آخر؟
more-chances:
  zero: لا فرص أخرى
  one: بقيت فرصة واحدة
  two: بقيت فرصتان
  few: بقيت {count} فرص
  many: بقيت {count} فرصة
  other: بقيت {count} فرصة
keeps: من نصيب {name}
no-line: لم يكتمل صف، وجائزة {name} هي
jackpot: الجائزة الكبرى!
quick-line: صف بثلاثة أرقام فقط!
now-open-a-digit: والآن، خلف كل رقم جائزة
prize: الجائزة
cash-left: الرصيد المتبقي
has-now-won: مجموع أرباح {name}
farewell: شكرًا على المشاركة
leaves-with: مجموع أرباحك {amount}
a-big-hand: تصفيق حار من فضلكم!
retires: "{name}: اعتزال بلقب البطولة!"

# Five-Card Risk: the reels and the statements
pick-a-line: اختيار الخط
spin: لنُدِر البكرات!
each-question-pays: قيمة كل سؤال
line-top: الأعلى
line-middle: الأوسط
line-bottom: الأسفل
line-left: الأيسر
line-center: المنتصف
line-right: الأيمن
all-different: كلها مختلفة
a-pair: صورتان متطابقتان
three-alike: ثلاث متطابقة
each: "{amount} للسؤال"
withdrawn: انسحاب
true-or-false: صح أم خطأ؟
asked-true-or-false: "{name}: صح أم خطأ؟"
statement-coming: العبارة التالية في الطريق
is-true: صح
is-false: خطأ
locked-in: تم التأكيد
answered-right: صحيح! {amount}
answered-wrong: إجابة خاطئة!

# Five-Card Risk: the cards
theme-face: الصور تخسر
theme-hi-lo: عالٍ أو منخفض
theme-in-between: بين بين
theme-357: ثلاثة، خمسة، سبعة
theme-spade: البستوني يخسر
theme-pair: التكرار يخسر
you-lose-on: الخسارة عند ظهور
loses-face: ولد أو بنت أو ملك أو جوكر
loses-hi-lo: 7 أو 8 أو 9 أو جوكر
loses-in-between: آس أو 2 أو 3 أو جوكر
loses-357: 3 أو 5 أو 7 أو جوكر
loses-spade: بستوني أو جوكر
loses-pair: قيمة مكشوفة من قبل أو جوكر
# These are the letters in a card’s corner, which are Latin on the decks in use.
ace: A
jack: J
queen: Q
king: K
joker: جوكر
these-lose: هذه تخسر
showing: المكشوف
your-wager: كم رهانك؟
wager-range: من {least} إلى {most}
wager-least: "{least} على الأقل"
wager: الرهان
stake: الحصيلة
freeze-or-risk: تثبيت أم مجازفة؟
freeze: تثبيت
risk: مجازفة
risks: مجازفة
frozen-at: تثبيت عند
bust: للأسف! ورقة خاسرة
loses-the-wager: ضاع الرهان
blitz: اكتساح!
blitz-pays: ربح الاكتساح

# An evening
please-welcome: رحّبوا معنا
heat: التصفية {number} من {total}
group: المجموعة {number} من {total}
to-the-podiums: إلى المنصات!
versus: ضد
questions-coming: الأسئلة التالية في الطريق
well-played: أحسنتم!
standings: الترتيب
all-to-play-for: كل الاحتمالات ما زالت قائمة!
stayed-in-longer: البقاء مدة أطول يعني مركزًا أعلى
going-through: إلى الجولة التالية
thanks-to: تحية حارة وشكر جزيل إلى
tie-by-lot: حُسم التعادل بالقرعة
interval: استراحة
back-in: نعود بعد
minutes-unit: د
seconds-unit: ث
take-your-seats: تفضلوا بالجلوس
scan: امسحوا الرمز
qualifier: جولة التأهل
your-seat: مقعدك؟
new-contestants: وجوه جديدة في المنافسة
place:
  1: المركز الأول
  2: المركز الثاني
  3: المركز الثالث
  4: المركز الرابع
  5: المركز الخامس
  6: المركز السادس
  7: المركز السابع
  8: المركز الثامن
  other: المركز {place}
joint-place:
  1: المركز الأول مكرر
  2: المركز الثاني مكرر
  3: المركز الثالث مكرر
  4: المركز الرابع مكرر
  5: المركز الخامس مكرر
  6: المركز السادس مكرر
  7: المركز السابع مكرر
  8: المركز الثامن مكرر
  other: المركز {place} مكرر
more-prizes:
  zero: "{prize}"
  one: "{prize} وجائزة أخرى"
  two: "{prize} وجائزتان أخريان"
  few: "{prize} و{count} جوائز أخرى"
  many: "{prize} و{count} جائزة أخرى"
  other: "{prize} و{count} جائزة أخرى"
good-night: شكرًا لكم، وتصبحون على خير!

# The room, playing along
play-along: العبوا معنا!
play-along-at: العبوا معنا على {address}
no-app: لا حاجة إلى تطبيق
playing-along: "{count} في اللعبة"
on-your-phones: "على هواتفكم: {question} · {status}"
answers-in: "الإجابات: {count}"
back-a-contestant: لمن الفوز؟
call-card: توقّعوا الورقة {number}
card-wins: رابحة
card-loses: خاسرة
the-room: الجمهور
share-of-room: "{choice} {percent}%"
best-in-the-room: الأفضل بين الجمهور
who-wins-the-showdown: لمن الفوز في هذه المواجهة؟
card-loses-on: الخسارة عند ظهور {cards}.
card-loses-on-ranks: "الخسارة عند ظهور جوكر أو إحدى هذه القيم: {ranks}."
card-was: الورقة {number} هي {card}.
join-the-wifi: اتصلوا بالواي فاي
stay-connected: لا إنترنت؟ أبقوا الاتصال
room-too-late: "فات الأوان: أُغلق هذا السؤال."
table-number: الطاولة {number}
room-not-a-number: هذا ليس عددًا.
room-your-answer: إجابتك
room-no-such-answer: هذه ليست من الإجابات المتاحة.
room-busy: لحظة، نقرتك الأخيرة ما زالت في الطريق.
room-not-your-turn: هناك متصفح آخر يلعب من عنوان الشبكة هذا.
room-removed: أخرج فريق التنظيم هذا الهاتف من اللعبة.
room-is-full: اكتمل العدد.
room-name-is-yours: هذا اسمك بالفعل.
room-name-taken: هذا الاسم محجوز.
room-name-length: عدد حروف الاسم من 1 إلى {count}.
room-name-undrawable: لا تستطيع الشاشة الكبيرة عرض بعض هذه الحروف.
room-names-waiting: أسماء كثيرة في الانتظار. يرجى المحاولة لاحقًا.
room-no-more-names: لا يمكن لفريق التنظيم قبول اسم آخر منك.
room-choose-a-table: يرجى اختيار طاولتك أولًا.
room-no-such-table: هذه الطاولة لا تشارك في اللعب.
room-table-taken: حُجزت هذه الطاولة للتو. يرجى النقر عليها مجددًا لإدخال رمزها.
room-wrong-code: هذا ليس رمز هذه الطاولة.
room-table-full: بلغت هذه الطاولة الحد الأقصى من الهواتف.
room-on-paper: هذه الطاولة تلعب على الورق.
room-no-seat: لا مقعد شاغر لطاولتكم الآن.
qualifier-by-hands: ارفعوا أيديكم إن كانت صحيحة، ومن يخطئ يجلس
win-a-place: اربحوا مقعدًا على المسرح!
qualifier-statements:
  zero: لا عبارات
  one: "عبارة واحدة: صح أم خطأ"
  two: "عبارتان: صح أم خطأ"
  few: "{count} عبارات: صح أم خطأ"
  many: "{count} عبارة: صح أم خطأ"
  other: "{count} عبارة: صح أم خطأ"
qualifier-rule: الفوز للأكثر صوابًا، ثم للأسرع
qualifier-seats:
  zero: لا مقاعد للتنافس
  one: التنافس على مقعد واحد
  two: التنافس على مقعدين
  few: التنافس على {count} مقاعد
  many: التنافس على {count} مقعدًا
  other: التنافس على {count} مقعد

# The quiz: the big screen and the overlay
quiz-round: الجولة {number} من {total}
quiz-tables-taken: "الطاولات المحجوزة: {count} من {total}"
quiz-pens-ready: جهّزوا أقلامكم!
quiz-questions:
  zero: لا أسئلة
  one: سؤال واحد
  two: سؤالان
  few: "{count} أسئلة"
  many: "{count} سؤالًا"
  other: "{count} سؤال"
quiz-seconds:
  zero: "{count} ثانية"
  one: ثانية واحدة
  two: ثانيتان
  few: "{count} ثوانٍ"
  many: "{count} ثانية"
  other: "{count} ثانية"
quiz-speed: الإجابة الأسرع تربح أكثر
quiz-answers-at-end: الإجابات في النهاية
quiz-pick: اختاروا إجابة
quiz-type: اكتبوا إجابتكم
quiz-write: دوّنوا إجابتكم على الورقة
quiz-nearest: العدد الأقرب يفوز
quiz-up-to:
  zero: بلا نقاط
  one: حتى نقطة واحدة
  two: حتى نقطتين
  few: حتى {count} نقاط
  many: حتى {count} نقطة
  other: حتى {count} نقطة
quiz-answered: وصل {count} من {total}
quiz-closed: أُغلق باب الإجابة
quiz-thrown-out: هذا السؤال لا يُحتسب
quiz-right: أصاب {count} من {total}
quiz-guessed-by: "{name} +{count}"
quiz-closest: "الأقرب: {names}"
quiz-all-asked: انتهت الجولة!
quiz-hand-in: ضعوا الأقلام. حان وقت الإجابات
quiz-answers-coming: حان وقت الإجابات
quiz-adding-up: نجمع النقاط
quiz-scores-coming: النتائج في الطريق
quiz-leaderboard: لوحة الصدارة
quiz-to-the-stage: تفضلوا إلى المسرح!
quiz-winner: "المركز الأول: {name}"
paper-name: الطاولة
paper-total: المجموع
paper-sheets: أوراق الإجابة
paper-pictures: جولات الصور
slip-name: الاسم
slip-category: الفئة
slip-answer: الإجابة
slip-code: العدد
slip-tie: فاصل
slip-how: اكتبوا مع كل إجابة عددًا من 1 إلى {most}. وحق الإجابة للأقرب إلى العدد المسحوب.
slip-scan: يرجى الاتصال بشبكة العرض اللاسلكية، ثم مسح هذا الرمز.
slip-private: يرجى عدم إطلاع أحد عليه.
how-quiz-join-title: انضموا إلينا
how-quiz-join-table: امسحوا الرمز واختاروا طاولتكم. يظهر على أول هاتف رمز يدخل به الباقون. ويمكن
  اللعب على الورق.
how-quiz-join-phone: امسحوا الرمز بالهاتف لتدخلوا اللعبة. لا حاجة إلى تطبيق.
how-quiz-answer-title: أجيبوا
how-quiz-answer-table: "المهلة بالثواني: {seconds}. لكل طاولة إجابة واحدة، ويمكن تغييرها حتى ينتهي
  الوقت."
how-quiz-answer-phone: "المهلة بالثواني: {seconds}. يمكن تغيير الإجابة حتى ينتهي الوقت."
how-quiz-points-title: اجمعوا النقاط
how-quiz-points:
  zero: الإجابة الصحيحة بلا نقاط، والخاطئة لا تكلّف شيئًا.
  one: للإجابة الصحيحة نقطة واحدة. والخاطئة لا تكلّف شيئًا، فخمّنوا دائمًا.
  two: للإجابة الصحيحة نقطتان. والخاطئة لا تكلّف شيئًا، فخمّنوا دائمًا.
  few: للإجابة الصحيحة {count} نقاط. والخاطئة لا تكلّف شيئًا، فخمّنوا دائمًا.
  many: للإجابة الصحيحة {count} نقطة. والخاطئة لا تكلّف شيئًا، فخمّنوا دائمًا.
  other: للإجابة الصحيحة {count} نقطة. والخاطئة لا تكلّف شيئًا، فخمّنوا دائمًا.
how-quiz-speed:
  zero: الإجابة الصحيحة بلا نقاط، والخاطئة لا تكلّف شيئًا.
  one: للإجابة الصحيحة نقطة واحدة. والخاطئة لا تكلّف شيئًا، فخمّنوا دائمًا.
  two: للإجابة الصحيحة حتى نقطتين، تنخفض إلى النصف مع مرور الوقت. والخاطئة لا تكلّف شيئًا.
  few: للإجابة الصحيحة حتى {count} نقاط، تنخفض إلى النصف مع مرور الوقت. والخاطئة لا تكلّف شيئًا.
  many: للإجابة الصحيحة حتى {count} نقطة، تنخفض إلى النصف مع مرور الوقت. والخاطئة لا تكلّف شيئًا.
  other: للإجابة الصحيحة حتى {count} نقطة، تنخفض إلى النصف مع مرور الوقت. والخاطئة لا تكلّف شيئًا.
how-quiz-nearest: بعض الأسئلة جوابها عدد. والنقاط للإجابة الأقرب، زيادةً أو نقصانًا.
how-quiz-seats-title: اربحوا مقعدًا
how-quiz-seats: أفضل النتائج تؤهّل للصعود إلى المسرح والتنافس عليه.

# Only on the results page
results: النتائج
results-score: "النتيجة: {amount}"
results-sponsors:
  zero: مع الشكر
  one: مع الشكر للجهة الراعية
  two: مع الشكر للجهتين الراعيتين
  few: مع الشكر للجهات الراعية
  many: مع الشكر للجهات الراعية
  other: مع الشكر للجهات الراعية
results-unfinished: لم ينتهِ العرض بعد، فهذه المراكز غير نهائية.
results-practice: كان هذا عرضًا تجريبيًا فقط.

# Only on the stream overlay
champion: اللقب
strikes:
  zero: بلا خسارة
  one: خسارة واحدة
  two: خسارتان
  few: "{count} خسارات"
  many: "{count} خسارة"
  other: "{count} خسارة"
grid-or-category: إلى اللوحة أم فئة أخرى؟
wins-a-prize: من نصيب {name}
loses: خسارة {amount}
prize-giving: توزيع الجوائز
prizes:
  zero: لا جوائز
  one: جائزة واحدة
  two: جائزتان
  few: "{count} جوائز"
  many: "{count} جائزة"
  other: "{count} جائزة"
and-more: و{count} غيرهم

# How to play
how-to-play: "طريقة اللعب: {game}"
example-riddlegram: مطلع نهار طيب
example-means: طريقة أخرى لقول
example-answer: صباح الخير
how-riddlegrams-title: حلّوا الألغاز
how-buzzers: اللغز عبارة مألوفة بكلمات أخرى. اسبقوا إلى الجرس وحلّوه لتربحوا نقطة. وعند الخطأ تذهب
  النقطة إلى الطرف الآخر.
how-buzzcodes: اللغز عبارة مألوفة بكلمات أخرى. اكتبوا إجابة وعددًا. وحق الإجابة للأقرب إلى العدد
  المسحوب.
how-questions-title: أجيبوا عن الأسئلة
how-buzzers-questions: اسبقوا إلى الجرس وأجيبوا إجابة صحيحة لتربحوا نقطة. وعند الخطأ تذهب النقطة إلى
  الطرف الآخر.
how-buzzcodes-questions: اكتبوا إجابة وعددًا. وحق الإجابة للأقرب إلى العدد المسحوب.
how-showdown-title: اكسبوا المواجهة
how-showdown: "كل نقطة في المواجهة تساوي {point}. والتقدّم بعد السؤال {count} يمنح جائزة الفئة المخفية
  أيضًا: من {least} إلى {most}."
how-grid-title: حقّقوا التطابق
how-grid: اشتروا برصيدكم صناديق بأسعار {left} و{middle} و{right}. اكشفوا الصورة نفسها في الأعمدة
  الثلاثة لتربحوا اللعبة ومعها {cash}.
how-digits: بعد الفوز تُطلب الأرقام مقابل {price} للرقم. وثلاثة في صف تتيح اختيار جائزة لا تقل عن
  {least}.
how-reels: "يبدأ الجميع برصيد {opening}. دورة واحدة تحدد قيمة أسئلتكم: {different}، أو {pair} لصورتين
  متطابقتين، أو {alike} لثلاث."
how-statements:
  zero: لا عبارات في هذه الجولة.
  one: لكل منكم عبارة واحدة. الإجابة الصحيحة تضيف قيمة السؤال، والخاطئة لا تكلّف شيئًا.
  two: لكل منكم عبارتان. الإجابة الصحيحة تضيف قيمة السؤال، والخاطئة لا تكلّف شيئًا.
  few: لكل منكم {count} عبارات. الإجابة الصحيحة تضيف قيمة السؤال، والخاطئة لا تكلّف شيئًا.
  many: لكل منكم {count} عبارة. الإجابة الصحيحة تضيف قيمة السؤال، والخاطئة لا تكلّف شيئًا.
  other: لكل منكم {count} عبارة. الإجابة الصحيحة تضيف قيمة السؤال، والخاطئة لا تكلّف شيئًا.
how-wager-title: راهنوا سرًا
how-wager: أمامكم خمس أوراق مقلوبة، ونخبركم بالأوراق الخاسرة. الرهان من {least} إلى كامل رصيدكم.
how-limited-wager: أمامكم خمس أوراق مقلوبة، ونخبركم بالأوراق الخاسرة. الرهان من {least} إلى {most}.
how-cards-title: تثبيت أم مجازفة
how-cards: كل ورقة رابحة تضاعف حصيلتكم. ثبّتوها لتحتفظوا بها، فالورقة الخاسرة تأخذ كل شيء. وخمس على
  التوالي تحوّل {least} إلى {blitz}.
how-prizes-title: الجوائز
how-prizes-by-place: "توزَّع الجوائز حسب المراكز في نهاية السهرة. جائزة المركز الأول: {prize}."
how-prizes-by-rate: كل {score} في رصيدكم تساوي {prize}.
how-capped-prizes: كل {score} في رصيدكم تساوي {prize}. وإذا تجاوز مجموع الجوائز {cap} خُفّضت كلها
  بالنسبة نفسها.

# When the scores are points
points-in-points: "{count} في المواجهة"
point-for-right-in-points: صحيح! السؤال لصالح {name}
point-for-wrong-in-points: خطأ! السؤال لصالح {name}
cash-in-points: الرصيد
cash-to-spend-in-points: الرصيد المتاح
cash-left-in-points: الرصيد المتبقي
how-buzzers-in-points: اللغز عبارة مألوفة بكلمات أخرى. اسبقوا إلى الجرس وحلّوه لتكسبوه. وعند الخطأ
  يذهب إلى الطرف الآخر.
how-buzzers-questions-in-points: اسبقوا إلى الجرس وأجيبوا إجابة صحيحة لتكسبوا السؤال. وعند الخطأ
  يذهب إلى الطرف الآخر.
how-showdown-in-points: "كل سؤال تكسبونه يساوي {point}. والتقدّم بعد السؤال {count} يمنح جائزة الفئة
  المخفية أيضًا: من {least} إلى {most}."
how-grid-in-points: اشتروا برصيدكم صناديق بأسعار {left} و{middle} و{right}. اكشفوا الصورة نفسها في
  الأعمدة الثلاثة لتربحوا اللعبة ومعها {cash}.

# Any phone: its connection
page-connecting: جارٍ الاتصال…
page-lost: انقطع الاتصال. نحاول مجددًا…
page-unscanned: رابطك غير موجود في هذا المتصفح. يرجى مسح الرمز مجددًا وفتحه هنا.
page-unpaired: هذا الرابط لا يعمل. يرجى طلب رمز جديد من فريق التنظيم.
page-full: اكتمل العدد. ستنضم هذه الصفحة عندما يتوفر مكان.
page-crowded: صفحات كثيرة مفتوحة من عنوان الشبكة هذا. ستنضم هذه الصفحة متى أمكن.
page-replaced: هذا الرابط مفتوح على أجهزة كثيرة. يرجى إعادة التحميل لاستخدامه هنا.
page-not-sent: "لم يتم الإرسال: لا يوجد اتصال."
page-unconfirmed: لم يصل تأكيد. يرجى التحقق من احتساب نقرتك.
page-changed: تغيّر ذلك للتو، فلم تُحتسب نقرتك.
page-stale: تقدّم اللعب، فلم تُحتسب نقرتك.
page-late: تأخر وصول نقرتك، فلم تُحتسب.
page-restarted: أُعيد تشغيل النظام. يرجى التحقق من احتساب نقرتك.
page-garbled: لم يفهم النظام ذلك. يرجى إعادة تحميل الصفحة.
page-refused: "{why}"
page-not-now: هذا غير ممكن الآن.
page-already-in: وصل ردّك من قبل.
page-out-of-range: هذا العدد غير مسموح به.
page-too-long: هذه الإجابة أطول من المسموح.
page-wait-for-host: يرجى انتظار مقدّم العرض.
page-only-the-host: هذا بيد مقدّم العرض وحده الآن.
page-not-at-a-podium: لست على منصة.
page-failed: حدث خطأ، فلم تُحتسب نقرتك.
page-no-script: تحتاج هذه الصفحة إلى متصفح يشغّل النصوص البرمجية.
page-wrong-address: لا شيء هنا. يرجى استخدام العنوان المعلن في العرض.

# A contestant’s phone: in any game
phone-watch: يرجى متابعة الشاشة الكبيرة.
phone-withdrawn: تم سحبك من المنافسة
phone-withdrawn-by-mistake: إن كان هذا خطأ، يرجى إبلاغ مقدّم العرض.
phone-podium: المنصة {number}
phone-still-to-play: دورك قادم
phone-watching: مشاهدة
phone-next: الدور التالي لك
phone-in-line: رقمك في الانتظار {number}
phone-paused: توقف مؤقت
phone-carrying-on: يُستأنف العرض بعد لحظات.
phone-coming: السؤال قادم
phone-wait-for-host: في انتظار مقدّم العرض.
phone-you-win: الفوز لك!
phone-race-override: "{name} بقرار من مقدّم العرض"
phone-race-unopposed: "{name} بلا منافسة"
phone-race-lot: "{name} بالقرعة بعد تعادل تام"
phone-race-margin: "{name} بفارق {time} ملّي ثانية"
phone-race-nobody: لا أحد
phone-race-early: ضغطة {name} سبقت الأوان بمقدار {time} ملّي ثانية
phone-race-cut: صُحّح توقيت هاتف {name} بمقدار {time} ملّي ثانية
page-buzzer: "الجرس: {state}"
page-buzzer-closed: انتظار
page-buzzer-open: الآن!
page-buzzer-test: تجربة
page-buzzer-locked: قبل الأوان
page-buzzer-works: الجرس يعمل!
page-podium: المنصة
page-your-score: "نتيجتك:"
page-time-left: الوقت المتبقي
page-at-the-podiums: على المنصات
page-hidden: مخفي. يظهر باللمس.
page-pick-for-me: اختيار عشوائي
page-step-less: إنقاص خطوة
page-step-more: زيادة خطوة
page-least: الأدنى
page-half: النصف
page-most: الأقصى
page-all-in: الكل
page-questions: الأسئلة
page-question: السؤال {number}
page-question-locked: السؤال {number}، تم التأكيد
page-listen: يرجى الاستماع
page-lock: تأكيد
page-lock-answer: تأكيد الإجابة {number}
page-lock-blank: تأكيد بلا إجابة

# A contestant’s phone: Three on a Match
phone-pick-a-category: اختيار الفئة
phone-tell-category: يرجى إبلاغ مقدّم العرض باختيارك.
phone-your-answer: إجابتك
phone-your-buzzcode: عددك، من 1 إلى {most}
phone-picture-on-screen: الصورة على الشاشة الكبيرة.
phone-clip-in-turn: يُشغَّل المقطع عندما يحين دوره.
phone-exact-words: بالنص الحرفي
phone-answers-in: وصلت إجاباتك. في انتظار السحب.
phone-nearer: عددك هو الأقرب
phone-say-your-answer: ما إجابتك؟
phone-your-point: نقطة لك
phone-your-point-in-points: هذا السؤال لك
phone-you-win-amount: ربحت {amount}!
phone-you-have: لديك {amount}.
phone-you-have-with-free: لديك {amount} و{boxes}.
phone-grid-or-pass: اللوحة أم التأجيل؟
phone-grid: اللوحة
phone-try-for-a-match: محاولة التطابق الآن
phone-pass: تأجيل
phone-pass-and-lose-free: اختيار فئة، مع خسارة الصناديق المجانية
phone-call-a-box: أي صندوق؟
phone-price-and-colour: يرجى ذكر سعره ولونه.
phone-call-a-digit: أي رقم؟
phone-each-costs: كل رقم مقابل {amount}.
phone-tell-digit: يرجى إبلاغ مقدّم العرض بالرقم المراد فتحه.
phone-keep: أحتفظ بجائزة {amount}
phone-top-prize: "أعلى جائزة {amount}. الفرص المتبقية: {count}."
phone-give-it-up: للتخلي عن هذه الجائزة، يرجى ذكر رقم آخر.

# A contestant’s phone: Five-Card Risk
phone-your-line: "خطّك: {line}"
phone-wait-for-spin: في انتظار دوران البكرات.
phone-each-is-worth: قيمة كل سؤال من أسئلتك {amount}.
phone-statement: "{number} من {total}، بقيمة {amount}"
phone-can-change: يمكنك تغيير إجابتك حتى إعلان الجواب.
phone-right: إجابتك صحيحة
phone-wrong: إجابتك خاطئة
phone-extra-card: "الورقة الإضافية: {rank}."
phone-secret-wager: رهانك السري
phone-wager-range: من {least} إلى {most}، بخطوات قدرها {step}
phone-wager-in: وصل رهانك
phone-choice-in: وصل اختيارك
phone-stays-secret: يبقى سرًا حتى يقرر الجميع.
phone-your-stake: حصيلتك {amount}.
phone-risk: مجازفة
phone-risk-means: ربح {gain} إن ربحت الورقة، وإلا فخسارة {wager}
phone-freeze: تثبيت
phone-freeze-means: ربح {gain} والتوقف
phone-you-froze: اخترت التثبيت
phone-you-gain: ربحت {amount}.
phone-you-lose: خسرت {amount}.

# A contestant’s phone: an evening
phone-keep-open: يرجى إبقاء هذه الصفحة مفتوحة، فهي ترافقك طوال السهرة.
phone-in-this-round: لك دور في هذه الجولة
phone-you-are-on: حان دورك!
phone-go-to-podium: يرجى التوجه إلى منصتك.
phone-through: تأهلت!
phone-be-back: يرجى العودة قبل انتهاء الوقت.

# A guest’s phone
page-play-along: العبوا معنا
page-youre-in: تم انضمامك. ستظهر الأسئلة هنا.
page-paused: توقف مؤقت
page-right-back: نعود بعد قليل.
page-thanks: شكرًا لمشاركتك!
page-on-stage: على المسرح الآن
page-points:
  zero: "{count} نقطة"
  one: نقطة واحدة
  two: نقطتان
  few: "{count} نقاط"
  many: "{count} نقطة"
  other: "{count} نقطة"
page-place: المركز {place} من {total}
page-leaders: صدارة الجمهور
page-share: "{percent}% من الجمهور"
page-your-pick: اختيارك
page-wait-for-clock: في انتظار بدء الوقت.
page-you-chose: اخترت «{choice}». ما زال بإمكانك التغيير.
page-locked-in: "تم التأكيد: {choice}"
page-closed: أُغلق هذا السؤال.
page-answer: "الإجابة: {choice}"
page-you-were-right: "إجابتك صحيحة! النقاط: {count}"
page-not-this-time: "ليس هذه المرة. الإجابة: {choice}"
page-change-name: تغيير اسمي
page-your-name: اسمك، ليوافق عليه فريق التنظيم
page-cancel: إلغاء
page-send: إرسال
page-name-waiting: الاسم «{name}» في انتظار الموافقة.
page-name-refused: لم يقبل فريق التنظيم الاسم الذي أرسلته.
page-won-a-seat: ربحت مقعدًا!
page-tell-the-host: يرجى إبلاغ مقدّم العرض.
page-send-your-name: يرجى إرسال اسمك وإبلاغ مقدّم العرض.
page-contestant: دخلت المنافسة!
page-now-your-podium: هذا الهاتف هو منصتك الآن.
page-to-my-podium: إلى منصتي
page-cannot-play: لا يمكنك اللعب
page-removed: أخرج فريق التنظيم هذا الهاتف من اللعبة.
page-elsewhere: اللعب جارٍ في مكان آخر
page-another-browser: هناك متصفح آخر يلعب من هذا الهاتف. إن لم يكن لك، يرجى إبلاغ فريق التنظيم.
page-play-here: متابعة اللعب هنا
page-right-for-fun: إجابتك صحيحة!
page-thrown-out: هذا السؤال لا يُحتسب.
page-type-your-answer: إجابتك
page-type-a-number: عددك
page-minus: موجب أو سالب
page-you-sent: "أرسلت:"
page-won-a-prize: ربحت جائزة!
page-collect: "يرجى عرض هذا على فريق التنظيم لاستلام: {prize}"

# A guest’s phone: tables
page-choose-table: ما طاولتك؟
page-table-taken: الانضمام برمزها
page-table-paper: على الورق
page-ask-for-code: الرمز على أحد هواتف هذه الطاولة. إن لم يوجد، يرجى إبلاغ فريق التنظيم.
page-table-code: رمز الطاولة
page-join: انضمام
page-others-join: رمز طاولتكم
page-code-and-name: الرمز {code} · تغيير الاسم
page-leave-table: مغادرة الطاولة
page-really-leave: نقرة أخرى للمغادرة
page-table-name: اسم طاولتكم، ليوافق عليه فريق التنظيم
page-table-chose: "إجابة طاولتكم حتى الآن: {choice}"
page-table-sent: "أرسلت طاولتكم:"
page-on-paper: طاولتكم تلعب على الورق.
page-table-won-a-seat: ربحت طاولتكم مقعدًا!
page-who-goes-up: من سيصعد إلى المسرح؟ يُرسَل الاسم من الهاتف الشخصي.
page-name-going-up: اسم من سيصعد إلى المسرح
page-going-up: وقع الاختيار على {name}. أبلغوا مقدّم العرض.

# A guest who has given no name gets a word from each of these lists, and a number.
# The noun comes first. All are masculine, so that any adjective agrees. Animals that are insults,
# ill omens or the names of rulers are left out.
made-up-first: صقر نسر شاهين باز غزال ظبي وعل حصان جواد مرجان دلفين ينبوع عندليب كروان حسون هدهد نورس
  سنونو كناري يمام لقلق كركي بطريق سنجاب كوالا باندا وشق شلال زورق طوقان نجم قمر كوكب شهاب نسيم نهر
  بحر جبل برق شراع
made-up-second: شجاع سريع ذكي نشيط مرح هادئ رشيق بارع ماهر نبيل جريء لامع ذهبي فضي سعيد مبتسم متألق
  مغامر طموح واثق يقظ فطن أنيق وفي مبدع متفائل مثابر محظوظ مشرق رائع مدهش فريد مقدام نبيه بشوش
  أصيل ساطع شامخ متحمس مميز
computer-names: ليلى عمر سلمى كريم هدى سامي مريم طارق رنا زياد دينا نبيل

# The producer’s page copies these into a new evening. To change one, change it there.
stock-quiz-night: سهرة المسابقات
stock-game-night: سهرة الألعاب الكبرى
stock-quiz-and-games: سهرة المسابقات والألعاب
stock-welcome: أهلًا وسهلًا
stock-new-slide: شريحة جديدة
stock-round-one: الجولة الأولى
stock-round-two: الجولة الثانية
stock-round-three: الجولة الثالثة
stock-round-four: الجولة الرابعة
stock-race: السباق إلى المسرح
stock-heats: التصفيات
stock-final: النهائي
stock-hamper: سلة هدايا
stock-chocolates: علبة شوكولاتة
