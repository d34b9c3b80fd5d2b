# The starter bank. Its lines, readings and translations were written by a language model, not by a teacher.
# Each entry is a list of lines: one to read; the words of a minimal pair; or a question, then its accepted answers.
version: 1
units:
  - id: first-words
    level: 1
    kind: repeat
    titles: {en: First words, zh-Hans: 第一批词语, zh-Hant: 第一批詞語}
    entries:
      - - {text: 你好。, reading: nei5 hou2, meanings: {en: Hello., zh-Hans: 你好。, zh-Hant: 你好。}}
      - - {text: 早晨。, reading: zou2 san4, meanings: {en: Good morning., zh-Hans: 早上好。, zh-Hant: 早上好。}}
      - - {text: 唔該。, reading: m4 goi1, meanings: {en: Thank you (for a service); excuse me., zh-Hans: 谢谢（对方帮忙时）；劳驾。, zh-Hant: 謝謝（對方幫忙時）；勞駕。}}
      - - {text: 多謝。, reading: do1 ze6, meanings: {en: Thank you (for a gift)., zh-Hans: 谢谢（收到礼物时）。, zh-Hant: 謝謝（收到禮物時）。}}
      - - {text: 唔使客氣。, reading: m4 sai2 haak3 hei3, meanings: {en: You're welcome., zh-Hans: 不用客气。, zh-Hant: 不用客氣。}}
      - - {text: 對唔住。, reading: deoi3 m4 zyu6, meanings: {en: I'm sorry., zh-Hans: 对不起。, zh-Hant: 對不起。}}
      - - {text: 唔緊要。, reading: m4 gan2 jiu3, meanings: {en: Never mind., zh-Hans: 没关系。, zh-Hant: 沒關係。}}
      - - {text: 冇問題。, reading: mou5 man6 tai4, meanings: {en: No problem., zh-Hans: 没问题。, zh-Hant: 沒問題。}}
      - - {text: 聽日見。, reading: ting1 jat6 gin3, meanings: {en: See you tomorrow., zh-Hans: 明天见。, zh-Hant: 明天見。}}
      - - {text: 早唞。, reading: zou2 tau2, meanings: {en: Good night., zh-Hans: 晚安。, zh-Hant: 晚安。}}
  - id: numbers
    level: 1
    kind: repeat
    titles: {en: Numbers and prices, zh-Hans: 数字和价钱, zh-Hant: 數字和價錢}
    entries:
      - - {text: 三九四零五二, reading: saam1 gau2 sei3 ling4 ng5 ji6, meanings: {en: '3 9 4 0 5 2: tones 1 to 6, in order.', zh-Hans: 3 9 4 0 5 2：依次是第一至第六声。, zh-Hant: 3 9 4 0 5 2：依次是第一至第六聲。}}
      - - {text: 一二三, reading: jat1 ji6 saam1, meanings: {en: 'One, two, three.', zh-Hans: 一、二、三。, zh-Hant: 一、二、三。}}
      - - {text: 四五六, reading: sei3 ng5 luk6, meanings: {en: 'Four, five, six.', zh-Hans: 四、五、六。, zh-Hant: 四、五、六。}}
      - - {text: 七八九十, reading: cat1 baat3 gau2 sap6, meanings: {en: 'Seven, eight, nine, ten.', zh-Hans: 七、八、九、十。, zh-Hant: 七、八、九、十。}}
      - - {text: 幾多錢？, reading: gei2 do1 cin2, meanings: {en: 'How much is it?', zh-Hans: 多少钱？, zh-Hant: 多少錢？}}
      - - {text: 二十五蚊。, reading: ji6 sap6 ng5 man1, meanings: {en: Twenty-five dollars., zh-Hans: 二十五块钱。, zh-Hant: 二十五塊錢。}}
      - - {text: 一百蚊。, reading: jat1 baak3 man1, meanings: {en: A hundred dollars., zh-Hans: 一百块钱。, zh-Hant: 一百塊錢。}}
      - - {text: 我要兩個。, reading: ngo5 jiu3 loeng5 go3, meanings: {en: I want two., zh-Hans: 我要两个。, zh-Hant: 我要兩個。}}
      - - {text: 三點半。, reading: saam1 dim2 bun3, meanings: {en: Half past three., zh-Hans: 三点半。, zh-Hant: 三點半。}}
      - - {text: 星期六。, reading: sing1 kei4 luk6, meanings: {en: Saturday., zh-Hans: 星期六。, zh-Hant: 星期六。}}
  - id: about-me
    level: 1
    kind: repeat
    titles: {en: About me, zh-Hans: 介绍自己, zh-Hant: 介紹自己}
    entries:
      - - {text: 我係學生。, reading: ngo5 hai6 hok6 saang1, meanings: {en: I am a student., zh-Hans: 我是学生。, zh-Hant: 我是學生。}}
      - - {text: 我姓陳。, reading: ngo5 sing3 can4, meanings: {en: My surname is Chan., zh-Hans: 我姓陈。, zh-Hant: 我姓陳。}}
      - - {text: 佢係我朋友。, reading: keoi5 hai6 ngo5 pang4 jau5, meanings: {en: She is my friend., zh-Hans: 她是我的朋友。, zh-Hant: 她是我的朋友。}}
      - - {text: 我住喺九龍。, reading: ngo5 zyu6 hai2 gau2 lung4, meanings: {en: I live in Kowloon., zh-Hans: 我住在九龙。, zh-Hant: 我住在九龍。}}
      - - {text: 我學緊廣東話。, reading: ngo5 hok6 gan2 gwong2 dung1 waa2, meanings: {en: I am learning Cantonese., zh-Hans: 我正在学广东话。, zh-Hant: 我正在學廣東話。}}
      - - {text: 我好開心。, reading: ngo5 hou2 hoi1 sam1, meanings: {en: I am very happy., zh-Hans: 我很开心。, zh-Hant: 我很開心。}}
      - - {text: 我好肚餓。, reading: ngo5 hou2 tou5 ngo6, meanings: {en: I am very hungry., zh-Hans: 我很饿。, zh-Hant: 我很餓。}}
      - - {text: 我鍾意飲茶。, reading: ngo5 zung1 ji3 jam2 caa4, meanings: {en: I like going for dim sum., zh-Hans: 我喜欢喝早茶。, zh-Hant: 我喜歡喝早茶。}}
      - - {text: 我唔明。, reading: ngo5 m4 ming4, meanings: {en: I don't understand., zh-Hans: 我不明白。, zh-Hant: 我不明白。}}
      - - {text: 唔該講慢啲。, reading: m4 goi1 gong2 maan6 di1, meanings: {en: Please speak more slowly., zh-Hans: 请说慢一点。, zh-Hant: 請說慢一點。}}
  - id: high-and-low
    level: 1
    kind: pair
    titles: {en: 'Tones: high, middle and low', zh-Hans: 声调：高、中、低, zh-Hant: 聲調：高、中、低}
    entries:
      - - {text: 詩, reading: si1, meanings: {en: poem, zh-Hans: 诗, zh-Hant: 詩}}
        - {text: 試, reading: si3, meanings: {en: to try, zh-Hans: 试, zh-Hant: 試}}
        - {text: 事, reading: si6, meanings: {en: matter, zh-Hans: 事情, zh-Hant: 事情}}
      - - {text: 分, reading: fan1, meanings: {en: minute, zh-Hans: 分钟, zh-Hant: 分鐘}}
        - {text: 瞓, reading: fan3, meanings: {en: to sleep, zh-Hans: 睡觉, zh-Hant: 睡覺}}
      - - {text: 湯, reading: tong1, meanings: {en: soup, zh-Hans: 汤, zh-Hant: 湯}}
        - {text: 糖, reading: tong4, meanings: {en: sugar, zh-Hans: 糖, zh-Hant: 糖}}
      - - {text: 天, reading: tin1, meanings: {en: sky, zh-Hans: 天, zh-Hant: 天}}
        - {text: 田, reading: tin4, meanings: {en: field, zh-Hans: 田, zh-Hant: 田}}
      - - {text: 西, reading: sai1, meanings: {en: west, zh-Hans: 西, zh-Hant: 西}}
        - {text: 細, reading: sai3, meanings: {en: small, zh-Hans: 小, zh-Hant: 小}}
      - - {text: 書, reading: syu1, meanings: {en: book, zh-Hans: 书, zh-Hant: 書}}
        - {text: 樹, reading: syu6, meanings: {en: tree, zh-Hans: 树, zh-Hant: 樹}}
      - - {text: 花, reading: faa1, meanings: {en: flower, zh-Hans: 花, zh-Hant: 花}}
        - {text: 化, reading: faa3, meanings: {en: to melt, zh-Hans: 融化, zh-Hant: 融化}}
  - id: rising-tones
    level: 1
    kind: pair
    titles: {en: 'Tones: rising or level', zh-Hans: 声调：升还是平, zh-Hant: 聲調：升還是平}
    entries:
      - - {text: 買, reading: maai5, meanings: {en: to buy, zh-Hans: 买, zh-Hant: 買}}
        - {text: 賣, reading: maai6, meanings: {en: to sell, zh-Hans: 卖, zh-Hant: 賣}}
      - - {text: 九, reading: gau2, meanings: {en: nine, zh-Hans: 九, zh-Hant: 九}}
        - {text: 夠, reading: gau3, meanings: {en: enough, zh-Hans: 够, zh-Hant: 夠}}
        - {text: 舊, reading: gau6, meanings: {en: old, zh-Hans: 旧, zh-Hant: 舊}}
      - - {text: 手, reading: sau2, meanings: {en: hand, zh-Hans: 手, zh-Hant: 手}}
        - {text: 瘦, reading: sau3, meanings: {en: thin, zh-Hans: 瘦, zh-Hant: 瘦}}
      - - {text: 粉, reading: fan2, meanings: {en: rice noodles, zh-Hans: 米粉, zh-Hant: 米粉}}
        - {text: 瞓, reading: fan3, meanings: {en: to sleep, zh-Hans: 睡觉, zh-Hant: 睡覺}}
      - - {text: 水, reading: seoi2, meanings: {en: water, zh-Hans: 水, zh-Hant: 水}}
        - {text: 歲, reading: seoi3, meanings: {en: years of age, zh-Hans: 岁, zh-Hant: 歲}}
      - - {text: 有, reading: jau5, meanings: {en: to have, zh-Hans: 有, zh-Hant: 有}}
        - {text: 右, reading: jau6, meanings: {en: right side, zh-Hans: 右, zh-Hant: 右}}
      - - {text: 喺, reading: hai2, meanings: {en: to be at, zh-Hans: 在, zh-Hant: 在}}
        - {text: 係, reading: hai6, meanings: {en: to be, zh-Hans: 是, zh-Hant: 是}}
      - - {text: 馬, reading: maa5, meanings: {en: horse, zh-Hans: 马, zh-Hant: 馬}}
        - {text: 麻, reading: maa4, meanings: {en: hemp, zh-Hans: 麻, zh-Hant: 麻}}
  - id: first-questions
    level: 1
    kind: question
    titles: {en: First questions, zh-Hans: 简单问答, zh-Hant: 簡單問答}
    entries:
      - - {text: 你好嗎？, reading: nei5 hou2 maa3, meanings: {en: 'How are you?', zh-Hans: 你好吗？, zh-Hant: 你好嗎？}}
        - {text: 我幾好。, reading: ngo5 gei2 hou2, meanings: {en: I'm quite well., zh-Hans: 我挺好的。, zh-Hant: 我挺好的。}}
        - {text: 麻麻哋啦。, reading: maa4 maa2 dei2 laa1, meanings: {en: So-so., zh-Hans: 马马虎虎吧。, zh-Hant: 馬馬虎虎吧。}}
        - {text: 我好攰。, reading: ngo5 hou2 gui6, meanings: {en: I'm very tired., zh-Hans: 我很累。, zh-Hant: 我很累。}}
      - - {text: 你食咗飯未呀？, reading: nei5 sik6 zo2 faan6 mei6 aa3, meanings: {en: 'Have you eaten?', zh-Hans: 你吃饭了吗？, zh-Hant: 你吃飯了嗎？}}
        - {text: 食咗喇。, reading: sik6 zo2 laa3, meanings: {en: 'Yes, I have.', zh-Hans: 吃过了。, zh-Hant: 吃過了。}}
        - {text: 仲未食呀。, reading: zung6 mei6 sik6 aa3, meanings: {en: Not yet., zh-Hans: 还没吃。, zh-Hant: 還沒吃。}}
      - - {text: 你係唔係學生呀？, reading: nei5 hai6 m4 hai6 hok6 saang1 aa3, meanings: {en: 'Are you a student?', zh-Hans: 你是不是学生？, zh-Hant: 你是不是學生？}}
        - {text: 係呀，我係學生。, reading: hai6 aa3 ngo5 hai6 hok6 saang1, meanings: {en: 'Yes, I am a student.', zh-Hans: 是的，我是学生。, zh-Hant: 是的，我是學生。}}
        - {text: 唔係，我返緊工。, reading: m4 hai6 ngo5 faan1 gan2 gung1, meanings: {en: 'No, I work.', zh-Hans: 不是，我在工作。, zh-Hant: 不是，我在工作。}}
      - - {text: 你想飲咩呀？, reading: nei5 soeng2 jam2 me1 aa3, meanings: {en: 'What would you like to drink?', zh-Hans: 你想喝什么？, zh-Hant: 你想喝什麼？}}
        - {text: 我想飲奶茶。, reading: ngo5 soeng2 jam2 naai5 caa4, meanings: {en: I'd like milk tea., zh-Hans: 我想喝奶茶。, zh-Hant: 我想喝奶茶。}}
        - {text: 一杯咖啡，唔該。, reading: jat1 bui1 gaa3 fe1 m4 goi1, meanings: {en: 'A coffee, please.', zh-Hans: 请给我一杯咖啡。, zh-Hant: 請給我一杯咖啡。}}
      - - {text: 你去邊度呀？, reading: nei5 heoi3 bin1 dou6 aa3, meanings: {en: 'Where are you going?', zh-Hans: 你去哪里？, zh-Hant: 你去哪裏？}}
        - {text: 我返屋企。, reading: ngo5 faan1 uk1 kei2, meanings: {en: I'm going home., zh-Hans: 我回家。, zh-Hant: 我回家。}}
        - {text: 我去學校。, reading: ngo5 heoi3 hok6 haau6, meanings: {en: I'm going to school., zh-Hans: 我去学校。, zh-Hant: 我去學校。}}
  - id: first-passages
    level: 1
    kind: passage
    titles: {en: A few lines about me, zh-Hans: 几句自我介绍, zh-Hant: 幾句自我介紹}
    entries:
      - - {text: 大家好，我姓李。我係學生，今年二十歲。我鍾意唱歌同游水。多謝大家。, reading: daai6 gaa1 hou2 ngo5 sing3 lei5 ngo5 hai6 hok6 saang1 gam1 nin4 ji6 sap6 seoi3 ngo5 zung1 ji3 coeng3 go1 tung4 jau4 seoi2 do1 ze6 daai6 gaa1, meanings: {en: 'Hello everyone, my surname is Lee. I am a student and I am twenty. I like singing and swimming. Thank you.', zh-Hans: 大家好，我姓李。我是学生，今年二十岁。我喜欢唱歌和游泳。谢谢大家。, zh-Hant: 大家好，我姓李。我是學生，今年二十歲。我喜歡唱歌和游泳。謝謝大家。}}
      - - {text: 我屋企有四個人。我有一個家姐，冇細佬。我哋養咗一隻貓，佢好得意。, reading: ngo5 uk1 kei2 jau5 sei3 go3 jan4 ngo5 jau5 jat1 go3 gaa1 ze1 mou5 sai3 lou2 ngo5 dei6 joeng5 zo2 jat1 zek3 maau1 keoi5 hou2 dak1 ji3, meanings: {en: 'There are four people in my family. I have an elder sister and no younger brother. We keep a cat, and it is very cute.', zh-Hans: 我家有四个人。我有一个姐姐，没有弟弟。我们养了一只猫，它很可爱。, zh-Hant: 我家有四個人。我有一個姐姐，沒有弟弟。我們養了一隻貓，它很可愛。}}
  - id: say-who-you-are
    level: 1
    kind: open
    titles: {en: Say who you are, zh-Hans: 说说你是谁, zh-Hant: 說說你是誰}
    entries:
      - - {text: 你叫咩名呀？, reading: nei5 giu3 me1 meng2 aa3, meanings: {en: 'What is your name?', zh-Hans: 你叫什么名字？, zh-Hant: 你叫什麼名字？}}
      - - {text: 你鍾意食咩呀？, reading: nei5 zung1 ji3 sik6 me1 aa3, meanings: {en: 'What do you like to eat?', zh-Hans: 你喜欢吃什么？, zh-Hant: 你喜歡吃什麼？}}
  - id: eating-out
    level: 2
    kind: repeat
    titles: {en: Eating out, zh-Hans: 出去吃饭, zh-Hant: 出去吃飯}
    entries:
      - - {text: 唔該，兩位。, reading: m4 goi1 loeng5 wai2, meanings: {en: 'A table for two, please.', zh-Hans: 麻烦你，两位。, zh-Hant: 麻煩你，兩位。}}
      - - {text: 我想要一籠蝦餃。, reading: ngo5 soeng2 jiu3 jat1 lung4 haa1 gaau2, meanings: {en: I'd like a basket of har gow., zh-Hans: 我想要一笼虾饺。, zh-Hant: 我想要一籠蝦餃。}}
      - - {text: 有冇叉燒包呀？, reading: jau5 mou5 caa1 siu1 baau1 aa3, meanings: {en: 'Do you have char siu buns?', zh-Hans: 有没有叉烧包？, zh-Hant: 有沒有叉燒包？}}
      - - {text: 凍檸茶少甜。, reading: dung3 ning2 caa4 siu2 tim4, meanings: {en: 'Iced lemon tea, less sweet.', zh-Hans: 冰柠檬茶，少糖。, zh-Hant: 冰檸檬茶，少糖。}}
      - - {text: 我唔食得辣。, reading: ngo5 m4 sik6 dak1 laat6, meanings: {en: I can't eat spicy food., zh-Hans: 我不能吃辣。, zh-Hant: 我不能吃辣。}}
      - - {text: 呢個好好食。, reading: ni1/nei1 go3 hou2 hou2 sik6, meanings: {en: This is delicious., zh-Hans: 这个很好吃。, zh-Hant: 這個很好吃。}}
      - - {text: 唔該加啲水。, reading: m4 goi1 gaa1 di1 seoi2, meanings: {en: 'Some more water, please.', zh-Hans: 麻烦加点水。, zh-Hant: 麻煩加點水。}}
      - - {text: 喺度食定拎走呀？, reading: hai2 dou6 sik6 ding6 ling1/lik1 zau2 aa3, meanings: {en: 'Eat in or take away?', zh-Hans: 在这里吃还是带走？, zh-Hant: 在這裏吃還是帶走？}}
      - - {text: 我食飽喇。, reading: ngo5 sik6 baau2 laa3, meanings: {en: I'm full., zh-Hans: 我吃饱了。, zh-Hant: 我吃飽了。}}
      - - {text: 唔該埋單。, reading: m4 goi1 maai4 daan1, meanings: {en: 'The bill, please.', zh-Hans: 麻烦结账。, zh-Hant: 麻煩結賬。}}
  - id: getting-around
    level: 2
    kind: repeat
    titles: {en: Getting around, zh-Hans: 出行问路, zh-Hant: 出行問路}
    entries:
      - - {text: 地鐵站喺邊度呀？, reading: dei6 tit3 zaam6 hai2 bin1 dou6 aa3, meanings: {en: 'Where is the metro station?', zh-Hans: 地铁站在哪里？, zh-Hant: 地鐵站在哪裏？}}
      - - {text: 一直行，跟住轉左。, reading: jat1 zik6 haang4 gan1 zyu6 zyun3/zyun2 zo2, meanings: {en: 'Go straight on, then turn left.', zh-Hans: 一直走，然后左转。, zh-Hant: 一直走，然後左轉。}}
      - - {text: 前面有落，唔該。, reading: cin4 min6 jau5 lok6 m4 goi1, meanings: {en: 'I''m getting off just ahead, please.', zh-Hans: 前面下车，谢谢。, zh-Hant: 前面下車，謝謝。}}
      - - {text: 我搭巴士返學。, reading: ngo5 daap3 baa1 si2 faan1 hok6, meanings: {en: I take the bus to school., zh-Hans: 我坐公交车上学。, zh-Hant: 我坐巴士上學。}}
      - - {text: 去機場要幾耐呀？, reading: heoi3 gei1 coeng4 jiu3 gei2 noi6 aa3, meanings: {en: 'How long does it take to the airport?', zh-Hans: 去机场要多久？, zh-Hant: 去機場要多久？}}
      - - {text: 唔該借借。, reading: m4 goi1 ze3 ze3, meanings: {en: 'Excuse me, let me through.', zh-Hans: 劳驾，借过一下。, zh-Hant: 勞駕，借過一下。}}
      - - {text: 我蕩失咗路。, reading: ngo5 dong6 sat1 zo2 lou6, meanings: {en: I'm lost., zh-Hans: 我迷路了。, zh-Hant: 我迷路了。}}
      - - {text: 洗手間喺二樓。, reading: sai2 sau2 gaan1 hai2 ji6 lau2, meanings: {en: The toilet is on the second floor., zh-Hans: 洗手间在二楼。, zh-Hant: 洗手間在二樓。}}
      - - {text: 下一站係中環。, reading: haa6 jat1 zaam6 hai6 zung1 waan4, meanings: {en: The next stop is Central., zh-Hans: 下一站是中环。, zh-Hant: 下一站是中環。}}
      - - {text: 我就快到喇。, reading: ngo5 zau6 faai3 dou3 laa3, meanings: {en: I'm nearly there., zh-Hans: 我快到了。, zh-Hant: 我快到了。}}
  - id: shopping
    level: 2
    kind: repeat
    titles: {en: Shopping, zh-Hans: 买东西, zh-Hant: 買東西}
    entries:
      - - {text: 我想買啲生果。, reading: ngo5 soeng2 maai5 di1 saang1 gwo2, meanings: {en: I'd like to buy some fruit., zh-Hans: 我想买点水果。, zh-Hant: 我想買點水果。}}
      - - {text: 菜心幾多錢一斤呀？, reading: coi3 sam1 gei2 do1 cin2 jat1 gan1 aa3, meanings: {en: 'How much is a catty of choi sum?', zh-Hans: 菜心多少钱一斤？, zh-Hant: 菜心多少錢一斤？}}
      - - {text: 平啲得唔得呀？, reading: peng4 di1 dak1 m4 dak1 aa3, meanings: {en: 'Can you make it cheaper?', zh-Hans: 便宜一点行不行？, zh-Hant: 便宜一點行不行？}}
      - - {text: 太貴喇。, reading: taai3 gwai3 laa3, meanings: {en: That's too expensive., zh-Hans: 太贵了。, zh-Hant: 太貴了。}}
      - - {text: 有冇大一個碼呀？, reading: jau5 mou5 daai6 jat1 go3 maa5 aa3, meanings: {en: 'Do you have the next size up?', zh-Hans: 有没有大一号的？, zh-Hant: 有沒有大一號的？}}
      - - {text: 我想試吓呢件衫。, reading: ngo5 soeng2 si3 haa5/haa2 ni1/nei1 gin6 saam1, meanings: {en: I'd like to try on this top., zh-Hans: 我想试试这件衣服。, zh-Hant: 我想試試這件衣服。}}
      - - {text: 我睇吓先。, reading: ngo5 tai2 haa5/haa2 sin1, meanings: {en: I'm just looking., zh-Hans: 我先看看。, zh-Hant: 我先看看。}}
      - - {text: 唔使膠袋，唔該。, reading: m4 sai2 gaau1 doi2 m4 goi1, meanings: {en: 'No plastic bag, thanks.', zh-Hans: 不用塑料袋，谢谢。, zh-Hant: 不用膠袋，謝謝。}}
      - - {text: 收唔收八達通呀？, reading: sau1 m4 sau1 baat3 daat6 tung1 aa3, meanings: {en: 'Do you take Octopus cards?', zh-Hans: 收不收八达通？, zh-Hant: 收不收八達通？}}
      - - {text: 啲魚好新鮮。, reading: di1 jyu2 hou2 san1 sin1, meanings: {en: The fish is very fresh., zh-Hans: 这些鱼很新鲜。, zh-Hant: 這些魚很新鮮。}}
  - id: close-tones
    level: 2
    kind: pair
    titles: {en: 'Tones: the close ones', zh-Hans: 声调：容易混淆的, zh-Hant: 聲調：容易混淆的}
    entries:
      - - {text: 史, reading: si2, meanings: {en: history, zh-Hans: 历史, zh-Hant: 歷史}}
        - {text: 市, reading: si5, meanings: {en: market, zh-Hans: 市场, zh-Hant: 市場}}
      - - {text: 椅, reading: ji2, meanings: {en: chair, zh-Hans: 椅子, zh-Hant: 椅子}}
        - {text: 耳, reading: ji5, meanings: {en: ear, zh-Hans: 耳朵, zh-Hant: 耳朵}}
      - - {text: 苦, reading: fu2, meanings: {en: bitter, zh-Hans: 苦, zh-Hant: 苦}}
        - {text: 婦, reading: fu5, meanings: {en: woman, zh-Hans: 妇女, zh-Hant: 婦女}}
      - - {text: 酒, reading: zau2, meanings: {en: wine, zh-Hans: 酒, zh-Hant: 酒}}
        - {text: 就, reading: zau6, meanings: {en: right away, zh-Hans: 就, zh-Hant: 就}}
      - - {text: 凍, reading: dung3, meanings: {en: cold, zh-Hans: 冷, zh-Hant: 冷}}
        - {text: 動, reading: dung6, meanings: {en: to move, zh-Hans: 动, zh-Hant: 動}}
      - - {text: 半, reading: bun3, meanings: {en: half, zh-Hans: 半, zh-Hant: 半}}
        - {text: 伴, reading: bun6, meanings: {en: companion, zh-Hans: 伙伴, zh-Hant: 夥伴}}
      - - {text: 油, reading: jau4, meanings: {en: oil, zh-Hans: 油, zh-Hant: 油}}
        - {text: 又, reading: jau6, meanings: {en: again, zh-Hans: 又, zh-Hant: 又}}
      - - {text: 時, reading: si4, meanings: {en: time, zh-Hans: 时间, zh-Hant: 時間}}
        - {text: 是, reading: si6, meanings: {en: yes (formal), zh-Hans: 是, zh-Hant: 是}}
      - - {text: 百, reading: baak3, meanings: {en: hundred, zh-Hans: 百, zh-Hant: 百}}
        - {text: 白, reading: baak6, meanings: {en: white, zh-Hans: 白, zh-Hant: 白}}
      - - {text: 識, reading: sik1, meanings: {en: to know, zh-Hans: 认识；会, zh-Hant: 認識；會}}
        - {text: 食, reading: sik6, meanings: {en: to eat, zh-Hans: 吃, zh-Hant: 吃}}
      - - {text: 濕, reading: sap1, meanings: {en: wet, zh-Hans: 湿, zh-Hant: 濕}}
        - {text: 十, reading: sap6, meanings: {en: ten, zh-Hans: 十, zh-Hant: 十}}
  - id: long-and-short
    level: 2
    kind: pair
    titles: {en: Long aa and short a, zh-Hans: 长 aa 和短 a, zh-Hant: 長 aa 和短 a}
    entries:
      - - {text: 三, reading: saam1, meanings: {en: three, zh-Hans: 三, zh-Hant: 三}}
        - {text: 心, reading: sam1, meanings: {en: heart, zh-Hans: 心, zh-Hant: 心}}
      - - {text: 街, reading: gaai1, meanings: {en: street, zh-Hans: 街, zh-Hant: 街}}
        - {text: 雞, reading: gai1, meanings: {en: chicken, zh-Hans: 鸡, zh-Hant: 雞}}
      - - {text: 山, reading: saan1, meanings: {en: hill, zh-Hans: 山, zh-Hant: 山}}
        - {text: 新, reading: san1, meanings: {en: new, zh-Hans: 新, zh-Hant: 新}}
      - - {text: 搞, reading: gaau2, meanings: {en: 'to do, to organise', zh-Hans: 搞, zh-Hant: 搞}}
        - {text: 狗, reading: gau2, meanings: {en: dog, zh-Hans: 狗, zh-Hant: 狗}}
      - - {text: 買, reading: maai5, meanings: {en: to buy, zh-Hans: 买, zh-Hant: 買}}
        - {text: 米, reading: mai5, meanings: {en: rice, zh-Hans: 米, zh-Hant: 米}}
      - - {text: 藍, reading: laam4, meanings: {en: blue, zh-Hans: 蓝, zh-Hant: 藍}}
        - {text: 林, reading: lam4, meanings: {en: forest, zh-Hans: 树林, zh-Hant: 樹林}}
  - id: daily-questions
    level: 2
    kind: question
    titles: {en: Everyday questions, zh-Hans: 日常问答, zh-Hant: 日常問答}
    entries:
      - - {text: 你點樣返學㗎？, reading: nei5 dim2 joeng2 faan1 hok6 gaa3, meanings: {en: 'How do you get to school?', zh-Hans: 你怎么去上学？, zh-Hant: 你怎麼去上學？}}
        - {text: 我搭地鐵。, reading: ngo5 daap3 dei6 tit3, meanings: {en: I take the metro., zh-Hans: 我坐地铁。, zh-Hant: 我坐地鐵。}}
        - {text: 我行路返學。, reading: ngo5 haang4 lou6 faan1 hok6, meanings: {en: I walk to school., zh-Hans: 我走路上学。, zh-Hant: 我走路上學。}}
      - - {text: 今日天氣點呀？, reading: gam1 jat6 tin1 hei3 dim2 aa3, meanings: {en: 'What is the weather like today?', zh-Hans: 今天天气怎么样？, zh-Hant: 今天天氣怎麼樣？}}
        - {text: 今日好熱。, reading: gam1 jat6 hou2 jit6, meanings: {en: It's hot today., zh-Hans: 今天很热。, zh-Hant: 今天很熱。}}
        - {text: 出面落緊雨。, reading: ceot1 min6/min2 lok6 gan2 jyu5, meanings: {en: It's raining outside., zh-Hans: 外面正在下雨。, zh-Hant: 外面正在下雨。}}
      - - {text: 你幾點起身㗎？, reading: nei5 gei2 dim2 hei2 san1 gaa3, meanings: {en: 'When do you get up?', zh-Hans: 你几点起床？, zh-Hant: 你幾點起牀？}}
        - {text: 我七點起身。, reading: ngo5 cat1 dim2 hei2 san1, meanings: {en: I get up at seven., zh-Hans: 我七点起床。, zh-Hant: 我七點起牀。}}
        - {text: 通常八點半。, reading: tung1 soeng4 baat3 dim2 bun3, meanings: {en: Usually at half past eight., zh-Hans: 通常八点半。, zh-Hant: 通常八點半。}}
      - - {text: 你要凍定熱呀？, reading: nei5 jiu3 dung3 ding6 jit6 aa3, meanings: {en: 'Would you like it cold or hot?', zh-Hans: 你要冷的还是热的？, zh-Hant: 你要冷的還是熱的？}}
        - {text: 凍嘅，唔該。, reading: dung3 ge3 m4 goi1, meanings: {en: 'Cold, please.', zh-Hans: 冷的，谢谢。, zh-Hant: 冷的，謝謝。}}
        - {text: 我要杯熱嘅。, reading: ngo5 jiu3 bui1 jit6 ge3, meanings: {en: I'll have a hot one., zh-Hans: 我要一杯热的。, zh-Hant: 我要一杯熱的。}}
      - - {text: 你聽日得唔得閒呀？, reading: nei5 ting1 jat6 dak1 m4 dak1 haan4 aa3, meanings: {en: 'Are you free tomorrow?', zh-Hans: 你明天有空吗？, zh-Hant: 你明天有空嗎？}}
        - {text: 我下晝得閒。, reading: ngo5 haa6 zau3 dak1 haan4, meanings: {en: I'm free in the afternoon., zh-Hans: 我下午有空。, zh-Hant: 我下午有空。}}
        - {text: 唔得呀，我要返工。, reading: m4 dak1 aa3 ngo5 jiu3 faan1 gung1, meanings: {en: 'No, I have to work.', zh-Hans: 不行，我要上班。, zh-Hant: 不行，我要上班。}}
  - id: my-day
    level: 2
    kind: passage
    titles: {en: My day, zh-Hans: 我的一天, zh-Hant: 我的一天}
    entries:
      - - {text: 我每日七點起身，食完早餐就搭巴士返學。晏晝我同同學一齊食飯。夜晚做完功課，我會睇一陣電視先瞓覺。, reading: ngo5 mui5 jat6 cat1 dim2 hei2 san1 sik6 jyun4 zou2 caan1 zau6 daap3 baa1 si2 faan1 hok6 aan3 zau3 ngo5 tung4 tung4 hok6 jat1 cai4 sik6 faan6 je6 maan5 zou6 jyun4 gung1 fo3 ngo5 wui5/wui3 tai2 jat1 zan6 din6 si6 sin1 fan3 gaau3, meanings: {en: 'I get up at seven every day and take the bus to school after breakfast. At midday I eat with my classmates. In the evening, after my homework, I watch a little television before I sleep.', zh-Hans: 我每天七点起床，吃完早餐就坐公交车上学。中午我和同学一起吃饭。晚上做完功课，我会看一会儿电视才睡觉。, zh-Hant: 我每天七點起牀，吃完早餐就坐巴士上學。中午我和同學一起吃飯。晚上做完功課，我會看一會兒電視才睡覺。}}
      - - {text: 星期日我哋一家人去飲茶。茶樓好多人，我哋等咗半個鐘先有位。我最鍾意食蝦餃同燒賣。, reading: sing1 kei4 jat6 ngo5 dei6 jat1 gaa1 jan4 heoi3 jam2 caa4 caa4 lau4 hou2 do1 jan4 ngo5 dei6 dang2 zo2 bun3 go3 zung1 sin1 jau5 wai2 ngo5 zeoi3 zung1 ji3 sik6 haa1 gaau2 tung4 siu1 maai2, meanings: {en: On Sunday my family went for dim sum. The tea house was crowded and we waited half an hour for a table. I like har gow and siu mai best., zh-Hans: 星期天我们一家人去喝早茶。茶楼人很多，我们等了半个小时才有座位。我最喜欢吃虾饺和烧卖。, zh-Hant: 星期天我們一家人去喝早茶。茶樓人很多，我們等了半個小時才有座位。我最喜歡吃蝦餃和燒賣。}}
  - id: your-life
    level: 2
    kind: open
    titles: {en: Your life, zh-Hans: 你的生活, zh-Hant: 你的生活}
    entries:
      - - {text: 你放假鍾意做啲咩呀？, reading: nei5 fong3 gaa3 zung1 ji3 zou6 di1 me1 aa3, meanings: {en: 'What do you like to do on your days off?', zh-Hans: 你放假喜欢做些什么？, zh-Hant: 你放假喜歡做些什麼？}}
      - - {text: 介紹吓你嘅屋企人吖。, reading: gaai3 siu6 haa5/haa2 nei5 ge3 uk1 kei2 jan4 aa1, meanings: {en: Tell me about your family., zh-Hans: 介绍一下你的家人吧。, zh-Hant: 介紹一下你的家人吧。}}
  - id: making-plans
    level: 3
    kind: repeat
    titles: {en: Making plans, zh-Hans: 约朋友, zh-Hant: 約朋友}
    entries:
      - - {text: 今晚一齊食飯好唔好呀？, reading: gam1 maan5 jat1 cai4 sik6 faan6 hou2 m4 hou2 aa3, meanings: {en: 'Shall we have dinner together tonight?', zh-Hans: 今晚一起吃饭好不好？, zh-Hant: 今晚一起吃飯好不好？}}
      - - {text: 不如我哋去睇戲啦。, reading: bat1 jyu4 ngo5 dei6 heoi3 tai2 hei3 laa1, meanings: {en: 'Why don''t we go to see a film?', zh-Hans: 不如我们去看电影吧。, zh-Hant: 不如我們去看電影吧。}}
      - - {text: 我哋喺地鐵站出口等啦。, reading: ngo5 dei6 hai2 dei6 tit3 zaam6 ceot1 hau2 dang2 laa1, meanings: {en: Let's meet at the metro exit., zh-Hans: 我们在地铁站出口等吧。, zh-Hant: 我們在地鐵站出口等吧。}}
      - - {text: 唔好意思，我會遲十分鐘。, reading: m4 hou2 ji3 si1/si3 ngo5 wui5/wui3 ci4 sap6 fan1 zung1, meanings: {en: 'Sorry, I''ll be ten minutes late.', zh-Hans: 不好意思，我会迟到十分钟。, zh-Hant: 不好意思，我會遲到十分鐘。}}
      - - {text: 你到咗就打畀我啦。, reading: nei5 dou3 zo2 zau6 daa2 bei2 ngo5 laa1, meanings: {en: Call me when you arrive., zh-Hans: 你到了就给我打电话吧。, zh-Hant: 你到了就給我打電話吧。}}
      - - {text: 我已經訂咗枱喇。, reading: ngo5 ji5 ging1 deng6 zo2 toi2 laa3, meanings: {en: I've already booked a table., zh-Hans: 我已经订好位子了。, zh-Hant: 我已經訂好位子了。}}
      - - {text: 如果落雨就唔去行山。, reading: jyu4 gwo2 lok6 jyu5 zau6 m4 heoi3 haang4 saan1, meanings: {en: 'If it rains, we won''t go hiking.', zh-Hans: 如果下雨就不去爬山。, zh-Hant: 如果下雨就不去爬山。}}
      - - {text: 今次我請，下次到你。, reading: gam1 ci3 ngo5 ceng2 haa6 ci3 dou3 nei5, meanings: {en: This one is on me; next time it's your turn., zh-Hans: 这次我请，下次轮到你。, zh-Hant: 這次我請，下次輪到你。}}
      - - {text: 記得帶遮呀。, reading: gei3 dak1 daai3 ze1 aa3, meanings: {en: Remember to bring an umbrella., zh-Hans: 记得带伞。, zh-Hant: 記得帶傘。}}
      - - {text: 得閒再約啦。, reading: dak1 haan4 zoi3 joek3 laa1, meanings: {en: Let's meet again when we're free., zh-Hans: 有空再约吧。, zh-Hant: 有空再約吧。}}
  - id: home-and-health
    level: 3
    kind: repeat
    titles: {en: Home and health, zh-Hans: 住房和看病, zh-Hant: 住房和看病}
    entries:
      - - {text: 我想租一個兩房單位。, reading: ngo5 soeng2 zou1 jat1 go3 loeng5 fong2 daan1 wai2, meanings: {en: I'd like to rent a two-bedroom flat., zh-Hans: 我想租一套两居室。, zh-Hant: 我想租一套兩房單位。}}
      - - {text: 租金包唔包管理費呀？, reading: zou1 gam1 baau1 m4 baau1 gun2 lei5 fai3 aa3, meanings: {en: 'Does the rent include the management fee?', zh-Hans: 租金包括管理费吗？, zh-Hant: 租金包括管理費嗎？}}
      - - {text: 部冷氣壞咗，可唔可以搵人整呀？, reading: bou6 laang5 hei3 waai6 zo2 ho2 m4 ho2 ji5 wan2 jan4 zing2 aa3, meanings: {en: 'The air conditioner is broken. Can you get someone to fix it?', zh-Hans: 空调坏了，可以找人修吗？, zh-Hant: 冷氣機壞了，可以找人修嗎？}}
      - - {text: 隔籬屋夜晚好嘈。, reading: gaak3 lei4 uk1 je6 maan5 hou2 cou4, meanings: {en: The neighbours are noisy at night., zh-Hans: 隔壁晚上很吵。, zh-Hant: 隔壁晚上很吵。}}
      - - {text: 我下個月搬屋。, reading: ngo5 haa6 go3 jyut6 bun1 uk1, meanings: {en: I'm moving next month., zh-Hans: 我下个月搬家。, zh-Hant: 我下個月搬家。}}
      - - {text: 我有少少唔舒服。, reading: ngo5 jau5 siu2 siu2 m4 syu1 fuk6, meanings: {en: I feel a little unwell., zh-Hans: 我有点不舒服。, zh-Hant: 我有點不舒服。}}
      - - {text: 我尋晚開始發燒同喉嚨痛。, reading: ngo5 cam4/kam4 maan5 hoi1 ci2 faat3 siu1 tung4 hau4 lung4 tung3, meanings: {en: I've had a fever and a sore throat since last night., zh-Hans: 我昨晚开始发烧、嗓子疼。, zh-Hant: 我昨晚開始發燒、喉嚨痛。}}
      - - {text: 我想約時間睇醫生。, reading: ngo5 soeng2 joek3 si4 gaan3 tai2 ji1 sang1, meanings: {en: I'd like an appointment with the doctor., zh-Hans: 我想约时间看医生。, zh-Hant: 我想約時間看醫生。}}
      - - {text: 呢隻藥一日食三次。, reading: ni1/nei1 zek3 joek6 jat1 jat6 sik6 saam1 ci3, meanings: {en: Take this medicine three times a day., zh-Hans: 这种药一天吃三次。, zh-Hant: 這種藥一天吃三次。}}
      - - {text: 飲多啲水，早啲休息啦。, reading: jam2 do1 di1 seoi2 zou2 di1 jau1 sik1 laa1, meanings: {en: Drink more water and get to bed early., zh-Hans: 多喝点水，早点休息吧。, zh-Hant: 多喝點水，早點休息吧。}}
  - id: endings
    level: 3
    kind: pair
    titles: {en: 'Endings: -m -n -ng and -p -t -k', zh-Hans: 韵尾：-m -n -ng 和 -p -t -k, zh-Hant: 韻尾：-m -n -ng 和 -p -t -k}
    entries:
      - - {text: 心, reading: sam1, meanings: {en: heart, zh-Hans: 心, zh-Hant: 心}}
        - {text: 新, reading: san1, meanings: {en: new, zh-Hans: 新, zh-Hant: 新}}
      - - {text: 金, reading: gam1, meanings: {en: gold, zh-Hans: 金, zh-Hant: 金}}
        - {text: 根, reading: gan1, meanings: {en: root, zh-Hans: 根, zh-Hant: 根}}
        - {text: 羹, reading: gang1, meanings: {en: thick soup, zh-Hans: 羹, zh-Hant: 羹}}
      - - {text: 甜, reading: tim4, meanings: {en: sweet, zh-Hans: 甜, zh-Hant: 甜}}
        - {text: 田, reading: tin4, meanings: {en: field, zh-Hans: 田, zh-Hant: 田}}
      - - {text: 乾, reading: gon1, meanings: {en: dry, zh-Hans: 干, zh-Hant: 幹}}
        - {text: 江, reading: gong1, meanings: {en: river, zh-Hans: 江, zh-Hant: 江}}
      - - {text: 八, reading: baat3, meanings: {en: eight, zh-Hans: 八, zh-Hant: 八}}
        - {text: 百, reading: baak3, meanings: {en: hundred, zh-Hans: 百, zh-Hant: 百}}
      - - {text: 濕, reading: sap1, meanings: {en: wet, zh-Hans: 湿, zh-Hant: 濕}}
        - {text: 失, reading: sat1, meanings: {en: to lose, zh-Hans: 失去, zh-Hant: 失去}}
      - - {text: 葉, reading: jip6, meanings: {en: leaf, zh-Hans: 叶子, zh-Hant: 葉子}}
        - {text: 熱, reading: jit6, meanings: {en: hot, zh-Hans: 热, zh-Hant: 熱}}
      - - {text: 答, reading: daap3, meanings: {en: to answer, zh-Hans: 回答, zh-Hant: 回答}}
        - {text: 笪, reading: daat3, meanings: {en: patch (of land), zh-Hans: 块（地方）, zh-Hant: 塊（地方）}}
      - - {text: 怕, reading: paa3, meanings: {en: to fear, zh-Hans: 怕, zh-Hant: 怕}}
        - {text: 拍, reading: paak3, meanings: {en: to pat, zh-Hans: 拍, zh-Hant: 拍}}
  - id: puffs-and-lips
    level: 3
    kind: pair
    titles: {en: 'A puff of air, and round lips', zh-Hans: 送气和圆唇, zh-Hant: 送氣和圓唇}
    entries:
      - - {text: 包, reading: baau1, meanings: {en: bun, zh-Hans: 包子, zh-Hant: 包子}}
        - {text: 拋, reading: paau1, meanings: {en: to toss, zh-Hans: 抛, zh-Hant: 拋}}
      - - {text: 凍, reading: dung3, meanings: {en: cold, zh-Hans: 冷, zh-Hant: 冷}}
        - {text: 痛, reading: tung3, meanings: {en: painful, zh-Hans: 痛, zh-Hant: 痛}}
      - - {text: 夠, reading: gau3, meanings: {en: enough, zh-Hans: 够, zh-Hant: 夠}}
        - {text: 扣, reading: kau3, meanings: {en: to deduct, zh-Hans: 扣, zh-Hant: 扣}}
      - - {text: 早, reading: zou2, meanings: {en: early, zh-Hans: 早, zh-Hant: 早}}
        - {text: 草, reading: cou2, meanings: {en: grass, zh-Hans: 草, zh-Hant: 草}}
      - - {text: 家, reading: gaa1, meanings: {en: family, zh-Hans: 家, zh-Hant: 家}}
        - {text: 瓜, reading: gwaa1, meanings: {en: melon, zh-Hans: 瓜, zh-Hant: 瓜}}
      - - {text: 知, reading: zi1, meanings: {en: to know, zh-Hans: 知道, zh-Hant: 知道}}
        - {text: 豬, reading: zyu1, meanings: {en: pig, zh-Hans: 猪, zh-Hant: 豬}}
      - - {text: 先, reading: sin1, meanings: {en: first, zh-Hans: 先, zh-Hant: 先}}
        - {text: 酸, reading: syun1, meanings: {en: sour, zh-Hans: 酸, zh-Hant: 酸}}
      - - {text: 箱, reading: soeng1, meanings: {en: box, zh-Hans: 箱子, zh-Hant: 箱子}}
        - {text: 桑, reading: song1, meanings: {en: mulberry, zh-Hans: 桑, zh-Hant: 桑}}
      - - {text: 腳, reading: goek3, meanings: {en: foot, zh-Hans: 脚, zh-Hant: 腳}}
        - {text: 角, reading: gok3, meanings: {en: corner, zh-Hans: 角, zh-Hant: 角}}
  - id: quick-replies
    level: 3
    kind: question
    titles: {en: Quick replies, zh-Hans: 快速回应, zh-Hant: 快速回應}
    entries:
      - - {text: 你學咗廣東話幾耐呀？, reading: nei5 hok6 zo2 gwong2 dung1 waa2 gei2 noi6 aa3, meanings: {en: 'How long have you been learning Cantonese?', zh-Hans: 你学广东话多久了？, zh-Hant: 你學廣東話多久了？}}
        - {text: 我學咗半年喇。, reading: ngo5 hok6 zo2 bun3 nin4 laa3, meanings: {en: For half a year., zh-Hans: 我学了半年了。, zh-Hant: 我學了半年了。}}
        - {text: 差唔多兩個月。, reading: caa1 m4 do1 loeng5 go3 jyut6, meanings: {en: Almost two months., zh-Hans: 差不多两个月。, zh-Hant: 差不多兩個月。}}
      - - {text: 點解你遲到嘅？, reading: dim2 gaai2 nei5 ci4 dou3 ge2, meanings: {en: 'Why are you late?', zh-Hans: 你为什么迟到了？, zh-Hant: 你為什麼遲到了？}}
        - {text: 因為條路好塞車。, reading: jan1 wai6 tiu4 lou6 hou2 sak1 ce1, meanings: {en: Because the traffic was heavy., zh-Hans: 因为路上很堵。, zh-Hant: 因為路上很堵。}}
        - {text: 對唔住，我瞓過咗龍。, reading: deoi3 m4 zyu6 ngo5 fan3 gwo3 zo2 lung4, meanings: {en: 'Sorry, I overslept.', zh-Hans: 对不起，我睡过头了。, zh-Hant: 對不起，我睡過頭了。}}
      - - {text: 你邊度唔舒服呀？, reading: nei5 bin1 dou6 m4 syu1 fuk6 aa3, meanings: {en: 'Where do you feel unwell?', zh-Hans: 你哪里不舒服？, zh-Hant: 你哪裏不舒服？}}
        - {text: 我有啲頭痛。, reading: ngo5 jau5 di1 tau4 tung3, meanings: {en: I have a slight headache., zh-Hans: 我有点头疼。, zh-Hant: 我有點頭疼。}}
        - {text: 我咳咗三日喇。, reading: ngo5 kat1 zo2 saam1 jat6 laa3, meanings: {en: I've had a cough for three days., zh-Hans: 我咳了三天了。, zh-Hant: 我咳了三天了。}}
      - - {text: 你有冇去過澳門呀？, reading: nei5 jau5 mou5 heoi3 gwo3 ou3 mun2 aa3, meanings: {en: 'Have you been to Macau?', zh-Hans: 你去过澳门吗？, zh-Hant: 你去過澳門嗎？}}
        - {text: 有呀，去過兩次。, reading: jau5 aa3 heoi3 gwo3 loeng5 ci3, meanings: {en: 'Yes, twice.', zh-Hans: 去过，去过两次。, zh-Hant: 去過，去過兩次。}}
        - {text: 未呀，不過好想去。, reading: mei6 aa3 bat1 gwo3 hou2 soeng2 heoi3, meanings: {en: 'Not yet, but I''d love to.', zh-Hans: 还没有，不过很想去。, zh-Hant: 還沒有，不過很想去。}}
  - id: around-town
    level: 3
    kind: passage
    titles: {en: Around town, zh-Hans: 城市生活, zh-Hant: 城市生活}
    entries:
      - - {text: 上個禮拜我同朋友搭船去長洲。嗰日天氣好好，我哋租咗兩架單車，沿住海邊慢慢踩。夜晚食完海鮮先返屋企，雖然好攰，但係好開心。, reading: soeng6 go3 lai5 baai3 ngo5 tung4 pang4 jau5 daap3 syun4 heoi3 coeng4 zau1 go2 jat6 tin1 hei3 hou2 hou2 ngo5 dei6 zou1 zo2 loeng5 gaa3 daan1 ce1 jyun4 zyu6 hoi2 bin1 maan6 maan2 caai2 je6 maan5 sik6 jyun4 hoi2 sin1 sin1 faan1 uk1 kei2 seoi1 jin4 hou2 gui6 daan6 hai6 hou2 hoi1 sam1, meanings: {en: 'Last week a friend and I took the ferry to Cheung Chau. The weather was fine, so we hired two bicycles and rode slowly along the shore. We went home after a seafood dinner, tired but happy.', zh-Hans: 上个星期我和朋友坐船去长洲。那天天气很好，我们租了两辆自行车，沿着海边慢慢骑。晚上吃完海鲜才回家，虽然很累，但是很开心。, zh-Hant: 上個星期我和朋友坐船去長洲。那天天氣很好，我們租了兩輛單車，沿着海邊慢慢騎。晚上吃完海鮮才回家，雖然很累，但是很開心。}}
      - - {text: 我屋企樓下有個街市，朝早特別多人。嗰度啲菜又平又新鮮，老闆有時仲會送條蔥畀我。我就係喺嗰度學識講價嘅。, reading: ngo5 uk1 kei2 lau4 haa6 jau5 go3 gaai1 si5 ziu1 zou2 dak6 bit6 do1 jan4 go2 dou6 di1 coi3 jau6 peng4 jau6 san1 sin1 lou5 baan2 jau5 si4 zung6 wui5/wui3 sung3 tiu4 cung1 bei2 ngo5 ngo5 zau6 hai6 hai2 go2 dou6 hok6 sik1 gong2 gaa3 ge3, meanings: {en: 'There is a market below my flat, busiest in the morning. Its vegetables are cheap and fresh, and the stallholder sometimes gives me a spring onion. That is where I learned to bargain.', zh-Hans: 我家楼下有个菜市场，早上人特别多。那里的菜又便宜又新鲜，老板有时还会送我一根葱。我就是在那里学会讲价的。, zh-Hant: 我家樓下有個街市，早上人特別多。那裏的菜又便宜又新鮮，老闆有時還會送我一根葱。我就是在那裏學會講價的。}}
  - id: tell-a-story
    level: 3
    kind: open
    titles: {en: Tell a story, zh-Hans: 讲一件事, zh-Hant: 講一件事}
    entries:
      - - {text: 講吓你最難忘嘅一次旅行吖。, reading: gong2 haa5/haa2 nei5 zeoi3 naan4 mong4 ge3 jat1 ci3 leoi5 hang4 aa1, meanings: {en: Tell me about your most memorable trip., zh-Hans: 说说你最难忘的一次旅行吧。, zh-Hant: 說說你最難忘的一次旅行吧。}}
      - - {text: 你點解想學廣東話呀？, reading: nei5 dim2 gaai2 soeng2 hok6 gwong2 dung1 waa2 aa3, meanings: {en: 'Why do you want to learn Cantonese?', zh-Hans: 你为什么想学广东话？, zh-Hant: 你為什麼想學廣東話？}}
  - id: at-work
    level: 4
    kind: repeat
    titles: {en: At work, zh-Hans: 在公司, zh-Hant: 在公司}
    entries:
      - - {text: 我哋聽朝十點開會，得唔得呀？, reading: ngo5 dei6 ting1 ziu1 sap6 dim2 hoi1 wui2 dak1 m4 dak1 aa3, meanings: {en: 'Shall we meet at ten tomorrow morning?', zh-Hans: 我们明天早上十点开会，行不行？, zh-Hant: 我們明天早上十點開會，行不行？}}
      - - {text: 份報告我星期五之前交畀你。, reading: fan6 bou3 gou3 ngo5 sing1 kei4 ng5 zi1 cin4 gaau1 bei2 nei5, meanings: {en: I'll give you the report by Friday., zh-Hans: 报告我星期五之前交给你。, zh-Hant: 報告我星期五之前交給你。}}
      - - {text: 佢啱啱行開咗，你使唔使留言呀？, reading: keoi5 ngaam1 ngaam1 haang4 hoi1 zo2 nei5 sai2 m4 sai2 lau4 jin4 aa3, meanings: {en: 'She has just stepped out. Would you like to leave a message?', zh-Hans: 她刚走开了，你要不要留言？, zh-Hant: 她剛走開了，你要不要留言？}}
      - - {text: 呢件事我要同經理商量吓先。, reading: ni1/nei1 gin6 si6 ngo5 jiu3 tung4 ging1 lei5 soeng1 loeng4 haa5/haa2 sin1, meanings: {en: I need to discuss this with the manager first., zh-Hans: 这件事我要先和经理商量一下。, zh-Hant: 這件事我要先和經理商量一下。}}
      - - {text: 麻煩你再解釋多一次。, reading: maa4 faan4 nei5 zoi3 gaai2 sik1 do1 jat1 ci3, meanings: {en: 'Could you explain that once more?', zh-Hans: 麻烦你再解释一遍。, zh-Hant: 麻煩你再解釋一遍。}}
      - - {text: 最近成日加班，忙到冇時間食飯。, reading: zeoi3 gan6 seng4 jat6 gaa1 baan1 mong4 dou3 mou5 si4 gaan3 sik6 faan6, meanings: {en: I've been working late so often that I have no time to eat., zh-Hans: 最近经常加班，忙得没时间吃饭。, zh-Hant: 最近經常加班，忙得沒時間吃飯。}}
      - - {text: 我想下個禮拜請兩日假。, reading: ngo5 soeng2 haa6 go3 lai5 baai3 ceng2 loeng5 jat6 gaa3, meanings: {en: I'd like two days off next week., zh-Hans: 我想下个星期请两天假。, zh-Hant: 我想下個星期請兩天假。}}
      - - {text: 個客話價錢仲可以再傾。, reading: go3 haak3 waa6 gaa3 cin4 zung6 ho2 ji5 zoi3 king1, meanings: {en: The client says the price is still open to discussion., zh-Hans: 客户说价钱还可以再谈。, zh-Hant: 客戶說價錢還可以再談。}}
      - - {text: 放心啦，我一定搞得掂。, reading: fong3 sam1 laa1 ngo5 jat1 ding6 gaau2 dak1 dim6, meanings: {en: 'Don''t worry, I can handle it.', zh-Hans: 放心吧，我一定能办好。, zh-Hant: 放心吧，我一定能辦好。}}
      - - {text: 辛苦晒，今日早啲收工啦。, reading: san1 fu2 saai3 gam1 jat6 zou2 di1 sau1 gung1 laa1, meanings: {en: Thanks for your hard work; finish early today., zh-Hans: 辛苦了，今天早点下班吧。, zh-Hant: 辛苦了，今天早點下班吧。}}
  - id: opinions
    level: 4
    kind: repeat
    titles: {en: Opinions and feelings, zh-Hans: 看法和感受, zh-Hant: 看法和感受}
    entries:
      - - {text: 講真，我覺得唔係幾抵。, reading: gong2 zan1 ngo5 gok3 dak1 m4 hai6 gei2 dai2, meanings: {en: 'Honestly, I don''t think it''s worth it.', zh-Hans: 说真的，我觉得不太划算。, zh-Hant: 說真的，我覺得不太划算。}}
      - - {text: 你講得啱，不過我有另一個諗法。, reading: nei5 gong2 dak1 ngaam1 bat1 gwo3 ngo5 jau5 ling6 jat1 go3 nam2 faat3, meanings: {en: 'You''re right, but I have another idea.', zh-Hans: 你说得对，不过我有另一个想法。, zh-Hant: 你說得對，不過我有另一個想法。}}
      - - {text: 早知係噉，我就唔嚟啦。, reading: zou2 zi1 hai6 gam2 ngo5 zau6 m4 lai4/lei4 laa1, meanings: {en: 'Had I known, I wouldn''t have come.', zh-Hans: 早知道是这样，我就不来了。, zh-Hant: 早知道是這樣，我就不來了。}}
      - - {text: 估唔到你廣東話講得咁好。, reading: gu2 m4 dou2 nei5 gwong2 dung1 waa2 gong2 dak1 gam3 hou2, meanings: {en: I never guessed your Cantonese was so good., zh-Hans: 没想到你广东话说得这么好。, zh-Hant: 沒想到你廣東話說得這麼好。}}
      - - {text: 好彩有你幫手，如果唔係就弊喇。, reading: hou2 coi2 jau5 nei5 bong1 sau2 jyu4 gwo2 m4 hai6 zau6 bai6 laa3, meanings: {en: 'Luckily you helped, or I''d have been in trouble.', zh-Hans: 幸好有你帮忙，不然就糟了。, zh-Hant: 幸好有你幫忙，不然就糟了。}}
      - - {text: 冇所謂啦，你話事。, reading: mou5 so2 wai6 laa1 nei5 waa6 si6, meanings: {en: I don't mind; you decide., zh-Hans: 无所谓，你说了算。, zh-Hant: 無所謂，你說了算。}}
      - - {text: 唔怪得佢今日咁嬲啦。, reading: m4 gwaai3 dak1 keoi5 gam1 jat6 gam3 nau1 laa1, meanings: {en: No wonder he is so angry today., zh-Hans: 难怪他今天这么生气。, zh-Hant: 難怪他今天這麼生氣。}}
      - - {text: 我越諗越覺得唔對路。, reading: ngo5 jyut6 nam2 jyut6 gok3 dak1 m4 deoi3 lou6, meanings: {en: 'The more I think about it, the less right it seems.', zh-Hans: 我越想越觉得不对劲。, zh-Hant: 我越想越覺得不對勁。}}
      - - {text: 離開咗咁耐，我好掛住屋企。, reading: lei4 hoi1 zo2 gam3 noi6 ngo5 hou2 gwaa3 zyu6 uk1 kei2, meanings: {en: 'After so long away, I really miss home.', zh-Hans: 离开了这么久，我很想家。, zh-Hant: 離開了這麼久，我很想家。}}
      - - {text: 慢慢嚟，唔使咁心急。, reading: maan6 maan2 lai4/lei4 m4 sai2 gam3 sam1 gap1, meanings: {en: Take your time; there's no hurry., zh-Hans: 慢慢来，不用这么着急。, zh-Hant: 慢慢來，不用這麼着急。}}
  - id: sayings
    level: 4
    kind: repeat
    titles: {en: Sayings and tongue twisters, zh-Hans: 俗语和绕口令, zh-Hant: 俗語和繞口令}
    entries:
      - - {text: 雞同鴨講。, reading: gai1 tung4 aap3 gong2, meanings: {en: 'A chicken talking to a duck: neither understands.', zh-Hans: 鸡同鸭讲：互相听不懂。, zh-Hant: 雞同鴨講：互相聽不懂。}}
      - - {text: 有早知，冇乞兒。, reading: jau5 zou2 zi1 mou5 hat1 ji1, meanings: {en: With hindsight there would be no beggars., zh-Hans: 早知如此，何必当初。, zh-Hant: 早知如此，何必當初。}}
      - - {text: 瘦田冇人耕，耕開有人爭。, reading: sau3 tin4 mou5 jan4 gaang1 gaang1 hoi1 jau5 jan4 zaang1/zang1, meanings: {en: Nobody wants a poor field until someone ploughs it., zh-Hans: 没人要的东西，一有人要就争着要。, zh-Hant: 沒人要的東西，一有人要就爭着要。}}
      - - {text: 一分錢，一分貨。, reading: jat1 fan1 cin4/cin2 jat1 fan1 fo3, meanings: {en: You get what you pay for., zh-Hans: 一分钱一分货。, zh-Hant: 一分錢一分貨。}}
      - - {text: 入實驗室撳緊急掣。, reading: jap6 sat6 jim6 sat1 gam6 gan2 gap1 zai3, meanings: {en: Go into the laboratory and press the emergency button., zh-Hans: 进实验室按紧急按钮。, zh-Hant: 進實驗室按緊急按鈕。}}
      - - {text: 一蚊一斤雞，一蚊一斤龜。, reading: jat1 man1 jat1 gan1 gai1 jat1 man1 jat1 gan1 gwai1, meanings: {en: 'A dollar a catty for chicken, a dollar a catty for turtle.', zh-Hans: 一块钱一斤鸡，一块钱一斤龟。, zh-Hant: 一塊錢一斤雞，一塊錢一斤龜。}}
  - id: interview
    level: 4
    kind: question
    titles: {en: In an interview, zh-Hans: 面试问答, zh-Hant: 面試問答}
    entries:
      - - {text: 你點解想做呢份工呀？, reading: nei5 dim2 gaai2 soeng2 zou6 ni1/nei1 fan6 gung1 aa3, meanings: {en: 'Why do you want this job?', zh-Hans: 你为什么想做这份工作？, zh-Hant: 你為什麼想做這份工作？}}
        - {text: 因為我想學多啲新嘢。, reading: jan1 wai6 ngo5 soeng2 hok6 do1 di1 san1 je5, meanings: {en: Because I want to learn new things., zh-Hans: 因为我想多学点新东西。, zh-Hant: 因為我想多學點新東西。}}
        - {text: 我對呢一行好有興趣。, reading: ngo5 deoi3 ni1/nei1 jat1 hong4 hou2 jau5 hing3 ceoi3, meanings: {en: I'm very interested in this field., zh-Hans: 我对这一行很感兴趣。, zh-Hant: 我對這一行很感興趣。}}
      - - {text: 你有咩長處呀？, reading: nei5 jau5 me1 coeng4 cyu3 aa3, meanings: {en: 'What are your strengths?', zh-Hans: 你有什么长处？, zh-Hant: 你有什麼長處？}}
        - {text: 我做嘢好細心。, reading: ngo5 zou6 je5 hou2 sai3 sam1, meanings: {en: I work very carefully., zh-Hans: 我做事很细心。, zh-Hant: 我做事很細心。}}
        - {text: 我好識同人溝通。, reading: ngo5 hou2 sik1 tung4 jan4 kau1/gau1 tung1, meanings: {en: I communicate well., zh-Hans: 我很善于和人沟通。, zh-Hant: 我很善於和人溝通。}}
      - - {text: 你最快幾時可以返工呀？, reading: nei5 zeoi3 faai3 gei2 si4 ho2 ji5 faan1 gung1 aa3, meanings: {en: 'How soon can you start?', zh-Hans: 你最快什么时候可以上班？, zh-Hant: 你最快什麼時候可以上班？}}
        - {text: 我隨時都得。, reading: ngo5 ceoi4 si4 dou1 dak1, meanings: {en: Any time., zh-Hans: 我随时都可以。, zh-Hant: 我隨時都可以。}}
        - {text: 要等到下個月頭。, reading: jiu3 dang2 dou3 haa6 go3 jyut6 tau4, meanings: {en: Not until early next month., zh-Hans: 要等到下个月初。, zh-Hant: 要等到下個月初。}}
  - id: longer-reads
    level: 4
    kind: passage
    titles: {en: Longer passages, zh-Hans: 较长的短文, zh-Hant: 較長的短文}
    entries:
      - - {text: 啱啱嚟香港嗰陣，我一句廣東話都唔識講，連去茶餐廳叫嘢食都好緊張。後尾我逼自己日日同人傾偈，講錯咗就再講過。而家雖然仲有口音，但係起碼唔會將買同賣撈亂喇。, reading: ngaam1 ngaam1 lai4/lei4 hoeng1 gong2 go2 zan6 ngo5 jat1 geoi3 gwong2 dung1 waa2 dou1 m4 sik1 gong2 lin4 heoi3 caa4 caan1 teng1 giu3 je5 sik6 dou1 hou2 gan2 zoeng1 hau6 mei1 ngo5 bik1 zi6 gei2 jat6 jat6 tung4 jan4 king1 gai2 gong2 co3 zo2 zau6 zoi3 gong2 gwo3 ji4 gaa1 seoi1 jin4 zung6 jau5 hau2 jam1 daan6 hai6 hei2 maa5 m4 wui5/wui3 zoeng1 maai5 tung4 maai6 lou1 lyun6 laa3, meanings: {en: 'When I first came to Hong Kong I couldn''t say a word of Cantonese, and even ordering in a café made me nervous. Later I made myself chat with people every day, trying again whenever I got it wrong. I still have an accent, but at least I no longer mix up buying and selling.', zh-Hans: 刚来香港的时候，我一句广东话都不会说，连去茶餐厅点菜都很紧张。后来我逼自己天天和人聊天，说错了就再说一遍。现在虽然还有口音，但至少不会把买和卖搞混了。, zh-Hant: 剛來香港的時候，我一句廣東話都不會說，連去茶餐廳點菜都很緊張。後來我逼自己天天和人聊天，說錯了就再說一遍。現在雖然還有口音，但至少不會把買和賣搞混了。}}
      - - {text: 天文台話今晚可能會打風，所以公司叫大家早啲走。我順路去超級市場買嘢，點知啲麵包已經賣晒。返到屋企，我即刻閂好晒啲窗，希望聽朝冇事啦。, reading: tin1 man4 toi4 waa6 gam1 maan5 ho2 nang4 wui5/wui3 daa2 fung1 so2 ji5 gung1 si1 giu3 daai6 gaa1 zou2 di1 zau2 ngo5 seon6 lou6 heoi3 ciu1 kap1 si5 coeng4 maai5 je5 dim2 zi1 di1 min6 baau1 ji5 ging1 maai6 saai3 faan1 dou3 uk1 kei2 ngo5 zik1 hak1 saan1 hou2 saai3 di1 coeng1 hei1 mong6 ting1 ziu1 mou5 si6 laa1, meanings: {en: 'The Observatory says a typhoon may come tonight, so the company sent everyone home early. I stopped at the supermarket, only to find the bread sold out. At home I shut all the windows at once. I hope all is well tomorrow morning.', zh-Hans: 天文台说今晚可能会刮台风，所以公司让大家早点走。我顺路去超市买东西，谁知面包已经卖完了。回到家，我马上关好所有窗户，希望明天早上没事。, zh-Hant: 天文台說今晚可能會刮颱風，所以公司讓大家早點走。我順路去超市買東西，誰知麪包已經賣完了。回到家，我馬上關好所有窗戶，希望明天早上沒事。}}
  - id: your-view
    level: 4
    kind: open
    titles: {en: Your view, zh-Hans: 你的看法, zh-Hant: 你的看法}
    entries:
      - - {text: 你覺得住喺大城市好唔好？點解呀？, reading: nei5 gok3 dak1 zyu6 hai2 daai6 sing4 si5 hou2 m4 hou2 dim2 gaai2 aa3, meanings: {en: 'Is it good to live in a big city? Why?', zh-Hans: 你觉得住在大城市好不好？为什么？, zh-Hant: 你覺得住在大城市好不好？為什麼？}}
      - - {text: 如果有一年假期，你會做啲咩呀？, reading: jyu4 gwo2 jau5 jat1 nin4 gaa3 kei4 nei5 wui5/wui3 zou6 di1 me1 aa3, meanings: {en: 'What would you do with a year off?', zh-Hans: 如果有一年假期，你会做些什么？, zh-Hant: 如果有一年假期，你會做些什麼？}}
