# Questions for the Arabic evening. They are model-written, and no native speaker has checked them.
categories:
  - name: حول العالم
    questions:
      - {text: أي هذه المدن أبعد شمالًا؟, choices: [بيروت, أوسلو, روما, الدوحة], answer: أوسلو}
      - {text: ما عاصمة مصر؟, answer: القاهرة}
      - {text: تقع البرازيل في أمريكا الجنوبية., answer: true}
      - {text: كم يبلغ ارتفاع جبل إفرست بالأمتار؟, type: nearest, answer: 8849}
      - {text: ما أكبر القارات مساحة؟, choices: [آسيا, أفريقيا, أوروبا], answer: آسيا}
      - {text: في أي بلد تقع مدينة مراكش؟, answer: المغرب}
      - {text: ما عملة اليابان؟, choices: [الروبية, اليوان, الين], answer: الين}
  - name: أمثال بكلمات أخرى
    riddlegrams:
      - text: التأني في الشدائد أداة تفتح باب الخلاص
        answer: الصبر مفتاح الفرج
      - text: الساعات والدقائق معدن أصفر نفيس
        answer: الوقت من ذهب
      - text: اسأل عمّن يسكن بقربك ثم اشترِ المنزل
        answer: الجار قبل الدار
      - text: كفّ بمفردها تعجز عن تحية الفنان
        answer: يد واحدة لا تصفق
      - text: المعرفة ضياء
        answer: العلم نور
      - text: الذي يتعب يلقى
        answer: من جد وجد
  - name: عواصم
    questions:
      - text: ما عاصمة المغرب؟
        answer: الرباط
      - text: ما عاصمة اليابان؟
        answer: طوكيو
      - text: ما عاصمة سلطنة عُمان؟
        answer: مسقط
      - text: ما عاصمة إسبانيا؟
        answer: مدريد
      - text: ما عاصمة كندا؟
        answer: أوتاوا
      - text: ما عاصمة كينيا؟
        answer: نيروبي
  - name: عالم الحيوان
    questions:
      - text: ما أسرع حيوان بري؟
        answer: الفهد
      - text: أي حيوان يُلقّب بسفينة الصحراء؟
        answer: الجمل
      - text: ما أطول الحيوانات قامة؟
        answer: الزرافة
      - text: ما أكبر الطيور حجمًا؟
        answer: النعامة
      - text: أي حشرة تصنع العسل؟
        answer: النحلة
      - text: ماذا يسمى صوت الحصان؟
        answer: الصهيل
  - name: الفضاء
    questions:
      - text: ما أقرب الكواكب إلى الشمس؟
        answer: عطارد
      - text: أي كوكب يُلقّب بالأحمر؟
        answer: المريخ
      - text: ما أكبر كواكب المجموعة الشمسية؟
        answer: المشتري
      - text: أي كوكب يشتهر بحلقاته؟
        answer: زحل
      - text: ما اسم مجرتنا؟
        answer: درب التبانة
      - text: ما أشد الكواكب حرارة؟
        answer: الزهرة
  - name: في المطبخ
    questions:
      - text: من أي بذور تُصنع الطحينة؟
        answer: السمسم
      - text: ما الخضار الأساسي في بابا غنوج؟
        answer: الباذنجان
      - text: ما أغلى التوابل ثمنًا؟
        answer: الزعفران
      - text: ما الفاكهة التي تُجفّف فتصير زبيبًا؟
        answer: العنب
      - text: ما العشبة الأساسية في التبولة؟
        answer: البقدونس
      - text: من أي فاكهة يُصنع قمر الدين؟
        answer: المشمش
  - name: أعداد
    questions:
      - text: كم ضلعًا للمثلث؟
        answer: ثلاثة
      - text: كم دقيقة في الساعة؟
        answer: ستون
      - text: كم سنة في القرن؟
        answer: مئة
      - text: كم ذراعًا للأخطبوط؟
        answer: ثماني
      - text: كم مربعًا في رقعة الشطرنج؟
        answer: أربعة وستون
      - text: كم حلقة في الشعار الأولمبي؟
        answer: خمس
  - name: معالم
    questions:
      - text: في أي بلد تقع البتراء؟
        answer: الأردن
      - text: في أي مدينة يقع برج إيفل؟
        answer: باريس
      - text: في أي بلد يقع تاج محل؟
        answer: الهند
      - text: في أي مدينة يقع قصر الحمراء؟
        answer: غرناطة
      - text: في أي بلد تقع آثار قرطاج؟
        answer: تونس
      - text: في أي مدينة يقع الكولوسيوم؟
        answer: روما
  - name: علوم
    questions:
      - text: ما المعدن السائل في حرارة الغرفة؟
        answer: الزئبق
      - text: ما العضو الذي يضخ الدم؟
        answer: القلب
      - text: ما أخف العناصر؟
        answer: الهيدروجين
      - text: ما أصلب المعادن الطبيعية؟
        answer: الألماس
      - text: ما الغاز الأكثر وفرة في الهواء؟
        answer: النيتروجين
      - text: ما وحدة قياس شدة التيار؟
        answer: الأمبير
  - name: أضداد
    questions:
      - text: ما ضد الكرم؟
        answer: البخل
      - text: ما ضد الشروق؟
        answer: الغروب
      - text: ما ضد المدّ في البحر؟
        answer: الجزر
      - text: ما ضد التفاؤل؟
        answer: التشاؤم
      - text: ما ضد الإيجاز؟
        answer: الإطناب
      - text: ما ضد الصعود؟
        answer: الهبوط
  - name: كتب وحكايات
    questions:
      - text: من تروي حكايات ألف ليلة وليلة؟
        answer: شهرزاد
      - text: من مؤلف رواية «بين القصرين»؟
        answer: نجيب محفوظ
      - text: من البحّار صاحب الرحلات السبع؟
        answer: السندباد
      - text: من مؤلف كتاب «البخلاء»؟
        answer: الجاحظ
      - text: من نقل «كليلة ودمنة» إلى العربية؟
        answer: ابن المقفع
      - text: من مؤلف كتاب «الأيام»؟
        answer: طه حسين
  - name: رياضة
    questions:
      - text: أي بلد استضاف كأس العالم لكرة القدم 2022؟
        answer: قطر
      - text: بأي رياضة تشتهر ويمبلدون؟
        answer: التنس
      - text: ما لون بطاقة الطرد في كرة القدم؟
        answer: الأحمر
      - text: في أي بلد نشأت الألعاب الأولمبية القديمة؟
        answer: اليونان
      - text: في أي لعبة يقال «كش ملك»؟
        answer: الشطرنج
      - text: ما معدن ميدالية المركز الثالث؟
        answer: البرونز
  - name: بحار وأنهار
    questions:
      - text: أي نهر يمر بالقاهرة؟
        answer: النيل
      - text: ما أكبر المحيطات؟
        answer: الهادئ
      - text: أي نهر يمر ببغداد؟
        answer: دجلة
      - text: أي قناة تصل البحر الأحمر بالمتوسط؟
        answer: السويس
      - text: أي نهر يمر بلندن؟
        answer: التايمز
      - text: أي مضيق يفصل المغرب عن إسبانيا؟
        answer: جبل طارق
statements:
  - text: الحوت من الثدييات.
    answer: true
  - text: للعنكبوت ست أرجل.
    answer: false
  - text: الصوت أسرع من الضوء.
    answer: false
  - text: الشمس نجم.
    answer: true
  - text: تعيش البطاريق البرية في القطب الشمالي.
    answer: false
  - text: الجزائر أكبر بلدان أفريقيا مساحة.
    answer: true
  - text: يخزّن الجمل الماء في سنامه.
    answer: false
  - text: للأخطبوط ثلاثة قلوب.
    answer: true
  - text: سيدني عاصمة أستراليا.
    answer: false
  - text: يطفو الجليد على الماء.
    answer: true
  - text: الخفاش من الطيور.
    answer: false
  - text: في السنة الكبيسة 366 يومًا.
    answer: true
