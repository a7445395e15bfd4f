# Questions in Arabic, Hebrew, Devanagari, Thai, Chinese, Japanese and Korean, and with emoji.
# They are model-written, and no native speaker has checked them.
#
#     toam demo --game quiz --pack examples/packs/many-scripts.yaml

categories:
  - name: حول العالم
    questions:
      - text: ما هي عاصمة مصر؟
        answer: القاهرة
        fact: تقع القاهرة على نهر النيل.
      - text: أي كوكب هو الأقرب إلى الشمس؟
        choices: [الزهرة, عطارد, المريخ, زحل]
        answer: عطارد
      - text: كم يبلغ ارتفاع جبل إفرست (Everest) بالأمتار؟
        answer: ٨٨٤٩
        type: nearest
      - text: ما اسم أكبر محيط على الأرض؟
        answer: المحيط الهادئ
        accept: الهادئ
      - text: מהי עיר הבירה של צרפת?
        answer: פריז
        accept: פריס
      - text: כמה רגליים יש ל־3 עכבישים?
        choices: [שמונה עשרה, עשרים וארבע, שלושים]
        answer: עשרים וארבע
  - name: भारत और ประเทศไทย
    questions:
      - text: भारत की राजधानी क्या है?
        answer: नई दिल्ली
        accept: दिल्ली
      - text: क्षेत्रफल में सबसे बड़ा महासागर कौन-सा है?
        choices: [हिंद महासागर, अटलांटिक महासागर, प्रशांत महासागर]
        answer: प्रशांत महासागर
      - text: “समय” का कौन-सा पर्यायवाची शब्द “क” से शुरू होता है?
        answer: काल
      - text: แม่น้ำสายใดไหลผ่านใจกลางกรุงเทพมหานครก่อนจะไหลลงสู่อ่าวไทย
        answer: เจ้าพระยา
        accept: แม่น้ำเจ้าพระยา
      - text: สัตว์บกชนิดใดตัวใหญ่ที่สุดในโลก
        choices: [ยีราฟ, ฮิปโปโปเตมัส, แรด, ช้าง]
        answer: ช้าง
  - name: 中文・日本語・한국어
    questions:
      - text: 中国最长的河流是哪一条？
        answer: 长江
        accept: 扬子江
      - text: 下列哪一座城市位于最北边？
        choices: [哈尔滨, 上海, 广州, 成都]
        answer: 哈尔滨
      - text: 『吾輩は猫である』を書いたのは誰ですか。
        answer: 夏目漱石
        accept: なつめそうせき
      - text: オーストラリアの首都はどこですか。
        choices: [シドニー, メルボルン, キャンベラ, パース]
        answer: キャンベラ
      - text: 대한민국의 수도는 어디입니까?
        answer: 서울
      - text: 한글을 만든 왕은 누구입니까?
        choices: [태조, 세종, 정조, 고종]
        answer: 세종
  - name: Signs and Emoji 🦉
    questions:
      - text: Which film is this? 🦁👑
        answer: The Lion King
      - text: Which of these is the flag of Japan?
        choices: [🇰🇷, 🇧🇩, 🇯🇵, 🇨🇭]
        answer: 🇯🇵
      - text: Which well‑known fashion house makes the perfume № 5?
        answer: Chanel
      - text: How many people are in this family? 👨‍👩‍👧‍👦
        answer: 4
      - text: What does the Persian «می‌خواهم» mean in English?
        choices: [I know, I want, I go]
        answer: I want
  - name: ألغاز וחידות
    riddlegrams:
      - text: سفينة الصحراء
        answer: الجمل
      - text: ملك الغابة
        answer: الأسد
      - text: الذهب الأسود
        answer: النفط
        accept: البترول
      - text: ארץ השמש העולה
        answer: יפן
      - text: עיר האורות
        answer: פריז
        exact: yes
      - text: הכוכב האדום
        answer: מאדים
  - name: पहेलियाँ ปริศนา
    riddlegrams:
      - text: गुलाबी नगरी
        answer: जयपुर
      - text: फलों का राजा
        answer: आम
      - text: पाँच नदियों की धरती
        answer: पंजाब
      - text: ราชาแห่งผลไม้
        answer: ทุเรียน
      - text: ดินแดนอาทิตย์อุทัย
        answer: ญี่ปุ่น
      - text: ไข่มุกแห่งอันดามัน
        answer: ภูเก็ต
  - name: 谜语 なぞなぞ 수수께끼
    general: yes
    riddlegrams:
      - text: 沙漠之舟
        answer: 骆驼
      - text: 百兽之王
        answer: 狮子
        accept: 老虎
      - text: 海のミルク
        answer: 牡蠣
        accept: カキ
      - text: 畑の肉
        answer: 大豆
      - text: 밤하늘의 둥근 등불
        answer: 보름달
      - text: 🌧️ 🏹
        answer: Rainbow

statements:
  - text: الشمس نجم.
    answer: true
  - text: في السنة 13 شهرًا ميلاديًا.
    answer: false
    fact: في السنة 12 شهرًا.
  - text: ים המלח נמצא מתחת לפני הים.
    answer: true
  - text: ताजमहल मुंबई में है।
    answer: false
    fact: ताजमहल आगरा में है।
  - text: หนึ่งสัปดาห์มีเจ็ดวัน
    answer: true
  - text: 月亮比地球大。
    answer: false
    fact: 月亮的直径约为地球的四分之一。
  - text: 富士山は日本でいちばん高い山です。
    answer: true
  - text: 고래는 물고기입니다.
    answer: false
    fact: 고래는 포유류입니다.
  - text: An owl 🦉 is a bird.
    answer: true
  - text: A spider 🕷️ has six legs.
    answer: false
    fact: It has eight.
