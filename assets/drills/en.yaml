# The starter bank. Its lines, readings and translations were written by a language model, not by a teacher.
# Each entry is a list of lines: one to read; the words of a minimal pair; or a question, then its accepted answers.
version: 1
units:
  - id: first-words
    level: 1
    kind: repeat
    titles: {en: First words, zh-Hans: 第一批词语, zh-Hant: 第一批詞語}
    entries:
      - - {text: Good morning., meanings: {zh-Hans: 早上好。, zh-Hant: 早上好。}}
      - - {text: Nice to meet you., meanings: {zh-Hans: 很高兴认识你。, zh-Hant: 很高興認識你。}}
      - - {text: Thank you very much., meanings: {zh-Hans: 非常感谢。, zh-Hant: 非常感謝。}}
      - - {text: You're welcome., meanings: {zh-Hans: 不客气。, zh-Hant: 不客氣。}}
      - - {text: 'Excuse me, please.', meanings: {zh-Hans: 劳驾。, zh-Hant: 勞駕。}}
      - - {text: I'm sorry I'm late., meanings: {zh-Hans: 对不起，我迟到了。, zh-Hant: 對不起，我遲到了。}}
      - - {text: See you tomorrow., meanings: {zh-Hans: 明天见。, zh-Hant: 明天見。}}
      - - {text: Have a good day., meanings: {zh-Hans: 祝你今天愉快。, zh-Hant: 祝你今天愉快。}}
      - - {text: Please say that again., meanings: {zh-Hans: 请再说一遍。, zh-Hant: 請再說一遍。}}
      - - {text: I don't understand., meanings: {zh-Hans: 我不明白。, zh-Hant: 我不明白。}}
  - id: about-me
    level: 1
    kind: repeat
    titles: {en: About me, zh-Hans: 介绍自己, zh-Hant: 介紹自己}
    entries:
      - - {text: I am a student., meanings: {zh-Hans: 我是学生。, zh-Hant: 我是學生。}}
      - - {text: I live with my family., meanings: {zh-Hans: 我和家人住在一起。, zh-Hant: 我和家人住在一起。}}
      - - {text: This is my brother., meanings: {zh-Hans: 这是我的兄弟。, zh-Hant: 這是我的兄弟。}}
      - - {text: She has two cats., meanings: {zh-Hans: 她有两只猫。, zh-Hant: 她有兩隻貓。}}
      - - {text: I like music and books., meanings: {zh-Hans: 我喜欢音乐和书。, zh-Hant: 我喜歡音樂和書。}}
      - - {text: My room is very small., meanings: {zh-Hans: 我的房间很小。, zh-Hant: 我的房間很小。}}
      - - {text: We play football on Sunday., meanings: {zh-Hans: 我们星期天踢足球。, zh-Hant: 我們星期天踢足球。}}
      - - {text: I walk to school., meanings: {zh-Hans: 我走路上学。, zh-Hant: 我走路上學。}}
      - - {text: My favourite colour is yellow., meanings: {zh-Hans: 我最喜欢的颜色是黄色。, zh-Hant: 我最喜歡的顏色是黃色。}}
      - - {text: The boy is very happy., meanings: {zh-Hans: 这个男孩很开心。, zh-Hant: 這個男孩很開心。}}
  - id: numbers
    level: 1
    kind: repeat
    titles: {en: Numbers and prices, zh-Hans: 数字和价钱, zh-Hant: 數字和價錢}
    entries:
      - - {text: 'One, two, three, four, five.', meanings: {zh-Hans: 一、二、三、四、五。, zh-Hant: 一、二、三、四、五。}}
      - - {text: 'Six, seven, eight, nine, ten.', meanings: {zh-Hans: 六、七、八、九、十。, zh-Hant: 六、七、八、九、十。}}
      - - {text: 'How much is this?', meanings: {zh-Hans: 这个多少钱？, zh-Hant: 這個多少錢？}}
      - - {text: It's thirty dollars., meanings: {zh-Hans: 三十美元。, zh-Hant: 三十美元。}}
      - - {text: I need three tickets., meanings: {zh-Hans: 我需要三张票。, zh-Hant: 我需要三張票。}}
      - - {text: 'What time is it?', meanings: {zh-Hans: 现在几点？, zh-Hant: 現在幾點？}}
      - - {text: It's half past twelve., meanings: {zh-Hans: 十二点半。, zh-Hant: 十二點半。}}
      - - {text: Class starts at nine., meanings: {zh-Hans: 九点开始上课。, zh-Hant: 九點開始上課。}}
      - - {text: My birthday is in June., meanings: {zh-Hans: 我的生日在六月。, zh-Hant: 我的生日在六月。}}
      - - {text: Today is Thursday., meanings: {zh-Hans: 今天是星期四。, zh-Hant: 今天是星期四。}}
  - id: vowels
    level: 1
    kind: pair
    titles: {en: Vowels that sound alike, zh-Hans: 相近的元音, zh-Hant: 相近的元音}
    entries:
      - - {text: ship, meanings: {zh-Hans: 船, zh-Hant: 船}}
        - {text: sheep, meanings: {zh-Hans: 绵羊, zh-Hant: 綿羊}}
      - - {text: sit, meanings: {zh-Hans: 坐, zh-Hant: 坐}}
        - {text: seat, meanings: {zh-Hans: 座位, zh-Hant: 座位}}
      - - {text: fill, meanings: {zh-Hans: 装满, zh-Hant: 裝滿}}
        - {text: feel, meanings: {zh-Hans: 感觉, zh-Hant: 感覺}}
      - - {text: bed, meanings: {zh-Hans: 床, zh-Hant: 牀}}
        - {text: bad, meanings: {zh-Hans: 坏的, zh-Hant: 壞的}}
      - - {text: pen, meanings: {zh-Hans: 钢笔, zh-Hant: 鋼筆}}
        - {text: pan, meanings: {zh-Hans: 平底锅, zh-Hant: 平底鍋}}
      - - {text: full, meanings: {zh-Hans: 满的, zh-Hant: 滿的}}
        - {text: fool, meanings: {zh-Hans: 傻瓜, zh-Hant: 傻瓜}}
      - - {text: cap, meanings: {zh-Hans: 帽子, zh-Hant: 帽子}}
        - {text: cup, meanings: {zh-Hans: 杯子, zh-Hant: 杯子}}
      - - {text: pain, meanings: {zh-Hans: 疼痛, zh-Hant: 疼痛}}
        - {text: pen, meanings: {zh-Hans: 钢笔, zh-Hant: 鋼筆}}
  - id: first-questions
    level: 1
    kind: question
    titles: {en: First questions, zh-Hans: 简单问答, zh-Hant: 簡單問答}
    entries:
      - - {text: 'How are you today?', meanings: {zh-Hans: 你今天好吗？, zh-Hant: 你今天好嗎？}}
        - {text: 'I''m fine, thank you.', meanings: {zh-Hans: 我很好，谢谢。, zh-Hant: 我很好，謝謝。}}
        - {text: A little tired., meanings: {zh-Hans: 有点累。, zh-Hant: 有點累。}}
      - - {text: 'What would you like to drink?', meanings: {zh-Hans: 你想喝什么？, zh-Hant: 你想喝什麼？}}
        - {text: 'A cup of tea, please.', meanings: {zh-Hans: 请给我一杯茶。, zh-Hant: 請給我一杯茶。}}
        - {text: 'Just some water, thanks.', meanings: {zh-Hans: 水就好，谢谢。, zh-Hant: 水就好，謝謝。}}
      - - {text: 'Do you like music?', meanings: {zh-Hans: 你喜欢音乐吗？, zh-Hant: 你喜歡音樂嗎？}}
        - {text: 'Yes, I love it.', meanings: {zh-Hans: 是的，我很喜欢。, zh-Hant: 是的，我很喜歡。}}
        - {text: 'No, not very much.', meanings: {zh-Hans: 不太喜欢。, zh-Hant: 不太喜歡。}}
      - - {text: 'Where are you going?', meanings: {zh-Hans: 你去哪里？, zh-Hant: 你去哪裏？}}
        - {text: I'm going home., meanings: {zh-Hans: 我回家。, zh-Hant: 我回家。}}
        - {text: To the library., meanings: {zh-Hans: 去图书馆。, zh-Hant: 去圖書館。}}
      - - {text: 'What''s the weather like?', meanings: {zh-Hans: 天气怎么样？, zh-Hant: 天氣怎麼樣？}}
        - {text: It's warm and sunny., meanings: {zh-Hans: 暖和又晴朗。, zh-Hant: 暖和又晴朗。}}
        - {text: It's raining again., meanings: {zh-Hans: 又下雨了。, zh-Hant: 又下雨了。}}
  - id: first-passages
    level: 1
    kind: passage
    titles: {en: A few lines about me, zh-Hans: 几句自我介绍, zh-Hant: 幾句自我介紹}
    entries:
      - - {text: 'Hello, my name is Anna. I am a student. I live in a small town near the sea. I like swimming and reading. It is nice to meet you.', meanings: {zh-Hans: 你好，我叫安娜。我是学生。我住在海边的一个小镇。我喜欢游泳和阅读。很高兴认识你。, zh-Hant: 你好，我叫安娜。我是學生。我住在海邊的一個小鎮。我喜歡游泳和閱讀。很高興認識你。}}
      - - {text: 'There are four people in my family. My mother is a nurse and my father is a cook. I have one sister. We have a dog, and he sleeps all day.', meanings: {zh-Hans: 我家有四口人。妈妈是护士，爸爸是厨师。我有一个姐姐。我们有一只狗，它整天睡觉。, zh-Hant: 我家有四口人。媽媽是護士，爸爸是廚師。我有一個姐姐。我們有一隻狗，它整天睡覺。}}
  - id: say-who-you-are
    level: 1
    kind: open
    titles: {en: Say who you are, zh-Hans: 说说你是谁, zh-Hant: 說說你是誰}
    entries:
      - - {text: Tell me about yourself., meanings: {zh-Hans: 介绍一下你自己。, zh-Hant: 介紹一下你自己。}}
      - - {text: 'What do you like to eat?', meanings: {zh-Hans: 你喜欢吃什么？, zh-Hant: 你喜歡吃什麼？}}
  - id: eating-out
    level: 2
    kind: repeat
    titles: {en: Eating out, zh-Hans: 出去吃饭, zh-Hant: 出去吃飯}
    entries:
      - - {text: 'A table for two, please.', meanings: {zh-Hans: 请安排一张两人桌。, zh-Hant: 請安排一張兩人桌。}}
      - - {text: 'Could I see the menu?', meanings: {zh-Hans: 我可以看看菜单吗？, zh-Hant: 我可以看看菜單嗎？}}
      - - {text: I'd like the chicken with rice., meanings: {zh-Hans: 我想要鸡肉配米饭。, zh-Hant: 我想要雞肉配米飯。}}
      - - {text: 'Do you have anything without meat?', meanings: {zh-Hans: 有没有不含肉的菜？, zh-Hant: 有沒有不含肉的菜？}}
      - - {text: The vegetables are very fresh., meanings: {zh-Hans: 蔬菜很新鲜。, zh-Hant: 蔬菜很新鮮。}}
      - - {text: 'Could we have some more water?', meanings: {zh-Hans: 可以再给我们一些水吗？, zh-Hant: 可以再給我們一些水嗎？}}
      - - {text: I usually drink orange juice., meanings: {zh-Hans: 我通常喝橙汁。, zh-Hant: 我通常喝橙汁。}}
      - - {text: This soup is too hot., meanings: {zh-Hans: 这汤太烫了。, zh-Hant: 這湯太燙了。}}
      - - {text: We really enjoyed the meal., meanings: {zh-Hans: 我们吃得很满意。, zh-Hant: 我們吃得很滿意。}}
      - - {text: 'Can we have the bill, please?', meanings: {zh-Hans: 请给我们账单好吗？, zh-Hant: 請給我們賬單好嗎？}}
  - id: getting-around
    level: 2
    kind: repeat
    titles: {en: Getting around, zh-Hans: 出行问路, zh-Hant: 出行問路}
    entries:
      - - {text: 'Where is the nearest station?', meanings: {zh-Hans: 最近的车站在哪里？, zh-Hant: 最近的車站在哪裏？}}
      - - {text: Go straight and turn left., meanings: {zh-Hans: 直走，然后左转。, zh-Hant: 直走，然後左轉。}}
      - - {text: 'Does this bus go to the airport?', meanings: {zh-Hans: 这辆公交车去机场吗？, zh-Hant: 這輛巴士去機場嗎？}}
      - - {text: 'How long does the journey take?', meanings: {zh-Hans: 路上要多久？, zh-Hant: 路上要多久？}}
      - - {text: The train leaves at a quarter to eight., meanings: {zh-Hans: 火车七点四十五分开。, zh-Hant: 火車七點四十五分開。}}
      - - {text: I think we're on the wrong road., meanings: {zh-Hans: 我想我们走错路了。, zh-Hant: 我想我們走錯路了。}}
      - - {text: It's just across the bridge., meanings: {zh-Hans: 就在桥对面。, zh-Hant: 就在橋對面。}}
      - - {text: 'Could you show me on the map?', meanings: {zh-Hans: 你能在地图上指给我看吗？, zh-Hant: 你能在地圖上指給我看嗎？}}
      - - {text: I booked a room for three nights., meanings: {zh-Hans: 我订了三晚的房间。, zh-Hant: 我訂了三晚的房間。}}
      - - {text: My luggage hasn't arrived., meanings: {zh-Hans: 我的行李还没到。, zh-Hant: 我的行李還沒到。}}
  - id: word-endings
    level: 2
    kind: repeat
    titles: {en: Don't drop the ending, zh-Hans: 别丢掉词尾, zh-Hant: 別丟掉詞尾}
    entries:
      - - {text: She works in two shops., meanings: {zh-Hans: 她在两家商店工作。, zh-Hant: 她在兩家商店工作。}}
      - - {text: He watches the news every night., meanings: {zh-Hans: 他每晚看新闻。, zh-Hant: 他每晚看新聞。}}
      - - {text: I walked home and cooked dinner., meanings: {zh-Hans: 我走回家，做了晚饭。, zh-Hant: 我走回家，做了晚飯。}}
      - - {text: We waited until the film started., meanings: {zh-Hans: 我们一直等到电影开始。, zh-Hant: 我們一直等到電影開始。}}
      - - {text: They played games and listened to songs., meanings: {zh-Hans: 他们玩游戏，听歌。, zh-Hant: 他們玩遊戲，聽歌。}}
      - - {text: My friend asked five questions., meanings: {zh-Hans: 我的朋友问了五个问题。, zh-Hant: 我的朋友問了五個問題。}}
      - - {text: The boxes are under the desks., meanings: {zh-Hans: 箱子在桌子下面。, zh-Hant: 箱子在桌子下面。}}
      - - {text: He missed the last bus., meanings: {zh-Hans: 他错过了末班车。, zh-Hant: 他錯過了末班車。}}
      - - {text: She needs new shoes and socks., meanings: {zh-Hans: 她需要新鞋和新袜子。, zh-Hant: 她需要新鞋和新襪子。}}
      - - {text: I washed my hands and changed my clothes., meanings: {zh-Hans: 我洗了手，换了衣服。, zh-Hant: 我洗了手，換了衣服。}}
  - id: th-and-v
    level: 2
    kind: pair
    titles: {en: 'TH, V and their neighbours', zh-Hans: TH、V 和相近的音, zh-Hant: TH、V 和相近的音}
    entries:
      - - {text: think, meanings: {zh-Hans: 想, zh-Hant: 想}}
        - {text: sink, meanings: {zh-Hans: 下沉, zh-Hant: 下沉}}
      - - {text: mouth, meanings: {zh-Hans: 嘴, zh-Hant: 嘴}}
        - {text: mouse, meanings: {zh-Hans: 老鼠, zh-Hant: 老鼠}}
      - - {text: three, meanings: {zh-Hans: 三, zh-Hant: 三}}
        - {text: free, meanings: {zh-Hans: 自由的, zh-Hant: 自由的}}
        - {text: tree, meanings: {zh-Hans: 树, zh-Hant: 樹}}
      - - {text: they, meanings: {zh-Hans: 他们, zh-Hant: 他們}}
        - {text: day, meanings: {zh-Hans: 一天, zh-Hant: 一天}}
      - - {text: breathe, meanings: {zh-Hans: 呼吸, zh-Hant: 呼吸}}
        - {text: breeze, meanings: {zh-Hans: 微风, zh-Hant: 微風}}
      - - {text: vest, meanings: {zh-Hans: 背心, zh-Hant: 背心}}
        - {text: west, meanings: {zh-Hans: 西方, zh-Hant: 西方}}
      - - {text: van, meanings: {zh-Hans: 货车, zh-Hant: 貨車}}
        - {text: fan, meanings: {zh-Hans: 风扇, zh-Hant: 風扇}}
      - - {text: vote, meanings: {zh-Hans: 投票, zh-Hant: 投票}}
        - {text: boat, meanings: {zh-Hans: 小船, zh-Hant: 小船}}
  - id: l-r-n
    level: 2
    kind: pair
    titles: {en: 'L, R and N', zh-Hans: L、R 和 N, zh-Hant: L、R 和 N}
    entries:
      - - {text: light, meanings: {zh-Hans: 光, zh-Hant: 光}}
        - {text: right, meanings: {zh-Hans: 正确的, zh-Hant: 正確的}}
        - {text: night, meanings: {zh-Hans: 夜晚, zh-Hant: 夜晚}}
      - - {text: low, meanings: {zh-Hans: 低的, zh-Hant: 低的}}
        - {text: 'no', meanings: {zh-Hans: 不, zh-Hant: 不}}
      - - {text: long, meanings: {zh-Hans: 长的, zh-Hant: 長的}}
        - {text: wrong, meanings: {zh-Hans: 错误的, zh-Hant: 錯誤的}}
      - - {text: glass, meanings: {zh-Hans: 玻璃, zh-Hant: 玻璃}}
        - {text: grass, meanings: {zh-Hans: 草, zh-Hant: 草}}
      - - {text: fly, meanings: {zh-Hans: 飞, zh-Hant: 飛}}
        - {text: fry, meanings: {zh-Hans: 油炸, zh-Hant: 油炸}}
      - - {text: thin, meanings: {zh-Hans: 薄的, zh-Hant: 薄的}}
        - {text: thing, meanings: {zh-Hans: 东西, zh-Hant: 東西}}
      - - {text: win, meanings: {zh-Hans: 赢, zh-Hant: 贏}}
        - {text: wing, meanings: {zh-Hans: 翅膀, zh-Hant: 翅膀}}
      - - {text: some, meanings: {zh-Hans: 一些, zh-Hant: 一些}}
        - {text: sun, meanings: {zh-Hans: 太阳, zh-Hant: 太陽}}
  - id: daily-questions
    level: 2
    kind: question
    titles: {en: Everyday questions, zh-Hans: 日常问答, zh-Hant: 日常問答}
    entries:
      - - {text: 'How do you get to school?', meanings: {zh-Hans: 你怎么去上学？, zh-Hant: 你怎麼去上學？}}
        - {text: I usually take the bus., meanings: {zh-Hans: 我通常坐公交车。, zh-Hant: 我通常坐巴士。}}
        - {text: I ride my bike., meanings: {zh-Hans: 我骑自行车。, zh-Hant: 我騎單車。}}
      - - {text: 'What did you do last weekend?', meanings: {zh-Hans: 你上周末做了什么？, zh-Hant: 你上週末做了什麼？}}
        - {text: I visited my grandparents., meanings: {zh-Hans: 我去看望了祖父母。, zh-Hant: 我去看望了祖父母。}}
        - {text: I stayed home and watched a film., meanings: {zh-Hans: 我待在家里看了一部电影。, zh-Hant: 我待在家裏看了一部電影。}}
      - - {text: 'Are you free tomorrow?', meanings: {zh-Hans: 你明天有空吗？, zh-Hant: 你明天有空嗎？}}
        - {text: 'Yes, I''m free in the afternoon.', meanings: {zh-Hans: 有，我下午有空。, zh-Hant: 有，我下午有空。}}
        - {text: 'Sorry, I have to work.', meanings: {zh-Hans: 抱歉，我得上班。, zh-Hant: 抱歉，我得上班。}}
      - - {text: 'Can I help you?', meanings: {zh-Hans: 需要帮忙吗？, zh-Hant: 需要幫忙嗎？}}
        - {text: 'I''m just looking, thanks.', meanings: {zh-Hans: 我只是看看，谢谢。, zh-Hant: 我只是看看，謝謝。}}
        - {text: 'Yes, I need a warm jacket.', meanings: {zh-Hans: 是的，我需要一件保暖的外套。, zh-Hant: 是的，我需要一件保暖的外套。}}
      - - {text: 'How would you like to pay?', meanings: {zh-Hans: 你想怎么付款？, zh-Hant: 你想怎麼付款？}}
        - {text: 'By card, please.', meanings: {zh-Hans: 刷卡，谢谢。, zh-Hant: 刷卡，謝謝。}}
        - {text: I'll pay in cash., meanings: {zh-Hans: 我付现金。, zh-Hant: 我付現金。}}
  - id: my-day
    level: 2
    kind: passage
    titles: {en: My day, zh-Hans: 我的一天, zh-Hant: 我的一天}
    entries:
      - - {text: 'I get up at seven every morning. After breakfast, I take the bus to school. I usually have lunch with my friends. In the evening, I finish my homework and watch television before I go to bed.', meanings: {zh-Hans: 我每天早上七点起床。早餐后坐公交车上学。我通常和朋友一起吃午饭。晚上我做完作业，看看电视再睡觉。, zh-Hant: 我每天早上七點起牀。早餐後坐巴士上學。我通常和朋友一起吃午飯。晚上我做完作業，看看電視再睡覺。}}
      - - {text: 'Last Saturday, we went to the market together. We bought fresh fish, three tomatoes and a bag of rice. Then it started to rain, so we ran home. We were wet, but the dinner was wonderful.', meanings: {zh-Hans: 上星期六我们一起去了市场。我们买了鲜鱼、三个番茄和一袋米。后来下起雨来，我们就跑回了家。我们淋湿了，但晚餐很棒。, zh-Hant: 上星期六我們一起去了市場。我們買了鮮魚、三個番茄和一袋米。後來下起雨來，我們就跑回了家。我們淋濕了，但晚餐很棒。}}
  - id: your-life
    level: 2
    kind: open
    titles: {en: Your life, zh-Hans: 你的生活, zh-Hant: 你的生活}
    entries:
      - - {text: 'What do you like to do at the weekend?', meanings: {zh-Hans: 你周末喜欢做什么？, zh-Hant: 你週末喜歡做什麼？}}
      - - {text: Describe the place where you live., meanings: {zh-Hans: 描述一下你住的地方。, zh-Hant: 描述一下你住的地方。}}
  - id: meetings
    level: 3
    kind: repeat
    titles: {en: Meetings and calls, zh-Hans: 会议和电话, zh-Hant: 會議和電話}
    entries:
      - - {text: 'Shall we start with the schedule?', meanings: {zh-Hans: 我们先谈进度安排好吗？, zh-Hant: 我們先談進度安排好嗎？}}
      - - {text: 'Could you speak a little more slowly?', meanings: {zh-Hans: 你能说慢一点吗？, zh-Hant: 你能說慢一點嗎？}}
      - - {text: I agree with you up to a point., meanings: {zh-Hans: 我在一定程度上同意你的看法。, zh-Hant: 我在一定程度上同意你的看法。}}
      - - {text: We are two weeks behind the plan., meanings: {zh-Hans: 我们比计划晚了两周。, zh-Hant: 我們比計劃晚了兩週。}}
      - - {text: 'Who is responsible for the testing?', meanings: {zh-Hans: 谁负责测试？, zh-Hant: 誰負責測試？}}
      - - {text: I'll send you the figures by Friday., meanings: {zh-Hans: 我会在星期五前把数据发给你。, zh-Hant: 我會在星期五前把數據發給你。}}
      - - {text: 'May I ask who is calling?', meanings: {zh-Hans: 请问您是哪位？, zh-Hant: 請問您是哪位？}}
      - - {text: 'Would you like to leave a message?', meanings: {zh-Hans: 您要留言吗？, zh-Hant: 您要留言嗎？}}
      - - {text: Let's make a decision this afternoon., meanings: {zh-Hans: 我们今天下午做决定吧。, zh-Hant: 我們今天下午做決定吧。}}
      - - {text: It was a pleasure working with you., meanings: {zh-Hans: 和你合作很愉快。, zh-Hant: 和你合作很愉快。}}
  - id: machines
    level: 3
    kind: repeat
    titles: {en: Machines and safety, zh-Hans: 机器和安全, zh-Hant: 機器和安全}
    entries:
      - - {text: Always wear gloves and safety glasses., meanings: {zh-Hans: 务必戴手套和护目镜。, zh-Hant: 務必戴手套和護目鏡。}}
      - - {text: Press the green button to start the motor., meanings: {zh-Hans: 按绿色按钮启动电机。, zh-Hant: 按綠色按鈕啓動馬達。}}
      - - {text: Check the oil level before you begin., meanings: {zh-Hans: 开始前先检查油位。, zh-Hant: 開始前先檢查油位。}}
      - - {text: Turn the handle slowly to the right., meanings: {zh-Hans: 把手柄慢慢向右转。, zh-Hant: 把手柄慢慢向右轉。}}
      - - {text: Measure the length and the width twice., meanings: {zh-Hans: 把长度和宽度量两遍。, zh-Hant: 把長度和寬度量兩遍。}}
      - - {text: The temperature should stay below sixty degrees., meanings: {zh-Hans: 温度应保持在六十度以下。, zh-Hant: 溫度應保持在六十度以下。}}
      - - {text: Switch off the power before cleaning., meanings: {zh-Hans: 清洁前先关闭电源。, zh-Hant: 清潔前先關閉電源。}}
      - - {text: 'If you hear a strange noise, stop the machine.', meanings: {zh-Hans: 如果听到异响，就停机。, zh-Hant: 如果聽到異響，就停機。}}
      - - {text: Replace the filter every three months., meanings: {zh-Hans: 每三个月更换一次过滤器。, zh-Hant: 每三個月更換一次過濾器。}}
      - - {text: Never touch the moving parts., meanings: {zh-Hans: 切勿触摸运动部件。, zh-Hant: 切勿觸摸運動部件。}}
  - id: word-stress
    level: 3
    kind: repeat
    titles: {en: Word stress, zh-Hans: 单词重音, zh-Hant: 單詞重音}
    entries:
      - - {text: The photographer took a photograph., meanings: {zh-Hans: 摄影师拍了一张照片。, zh-Hant: 攝影師拍了一張照片。}}
      - - {text: Economics is the study of the economy., meanings: {zh-Hans: 经济学研究的是经济。, zh-Hant: 經濟學研究的是經濟。}}
      - - {text: This hotel is very comfortable., meanings: {zh-Hans: 这家酒店很舒适。, zh-Hant: 這家酒店很舒適。}}
      - - {text: Technology is developing quickly., meanings: {zh-Hans: 技术发展得很快。, zh-Hant: 技術發展得很快。}}
      - - {text: Communication is an important ability., meanings: {zh-Hans: 沟通是一项重要的能力。, zh-Hant: 溝通是一項重要的能力。}}
      - - {text: The engineer examined the engine., meanings: {zh-Hans: 工程师检查了发动机。, zh-Hant: 工程師檢查了發動機。}}
      - - {text: 'Is the information available today?', meanings: {zh-Hans: 今天能拿到这些信息吗？, zh-Hant: 今天能拿到這些資訊嗎？}}
      - - {text: Thirteen students waited for thirty minutes., meanings: {zh-Hans: 十三名学生等了三十分钟。, zh-Hant: 十三名學生等了三十分鐘。}}
      - - {text: The university offers many opportunities., meanings: {zh-Hans: 这所大学提供很多机会。, zh-Hant: 這所大學提供很多機會。}}
      - - {text: Electricity is necessary for industry., meanings: {zh-Hans: 电力是工业所必需的。, zh-Hant: 電力是工業所必需的。}}
  - id: last-sounds
    level: 3
    kind: pair
    titles: {en: The last sound, zh-Hans: 词尾的音, zh-Hant: 詞尾的音}
    entries:
      - - {text: back, meanings: {zh-Hans: 背部, zh-Hant: 背部}}
        - {text: bag, meanings: {zh-Hans: 包, zh-Hant: 包}}
      - - {text: cap, meanings: {zh-Hans: 帽子, zh-Hant: 帽子}}
        - {text: cab, meanings: {zh-Hans: 出租车, zh-Hant: 的士}}
      - - {text: seat, meanings: {zh-Hans: 座位, zh-Hant: 座位}}
        - {text: seed, meanings: {zh-Hans: 种子, zh-Hant: 種子}}
      - - {text: rice, meanings: {zh-Hans: 米饭, zh-Hant: 米飯}}
        - {text: rise, meanings: {zh-Hans: 上升, zh-Hant: 上升}}
      - - {text: leaf, meanings: {zh-Hans: 叶子, zh-Hant: 葉子}}
        - {text: leave, meanings: {zh-Hans: 离开, zh-Hant: 離開}}
      - - {text: wash, meanings: {zh-Hans: 洗, zh-Hant: 洗}}
        - {text: watch, meanings: {zh-Hans: 观看, zh-Hant: 觀看}}
      - - {text: rich, meanings: {zh-Hans: 富有的, zh-Hant: 富有的}}
        - {text: ridge, meanings: {zh-Hans: 山脊, zh-Hant: 山脊}}
      - - {text: play, meanings: {zh-Hans: 玩, zh-Hant: 玩}}
        - {text: played, meanings: {zh-Hans: 玩过, zh-Hant: 玩過}}
        - {text: plays, meanings: {zh-Hans: 玩（第三人称）, zh-Hant: 玩（第三人稱）}}
  - id: more-pairs
    level: 3
    kind: pair
    titles: {en: More close sounds, zh-Hans: 更多相近的音, zh-Hant: 更多相近的音}
    entries:
      - - {text: see, meanings: {zh-Hans: 看见, zh-Hant: 看見}}
        - {text: she, meanings: {zh-Hans: 她, zh-Hant: 她}}
      - - {text: cheap, meanings: {zh-Hans: 便宜的, zh-Hant: 便宜的}}
        - {text: jeep, meanings: {zh-Hans: 吉普车, zh-Hant: 吉普車}}
      - - {text: walk, meanings: {zh-Hans: 走路, zh-Hant: 走路}}
        - {text: work, meanings: {zh-Hans: 工作, zh-Hant: 工作}}
      - - {text: coat, meanings: {zh-Hans: 外套, zh-Hant: 外套}}
        - {text: caught, meanings: {zh-Hans: 抓住了, zh-Hant: 抓住了}}
      - - {text: down, meanings: {zh-Hans: 向下, zh-Hant: 向下}}
        - {text: done, meanings: {zh-Hans: 完成了, zh-Hant: 完成了}}
      - - {text: time, meanings: {zh-Hans: 时间, zh-Hant: 時間}}
        - {text: tame, meanings: {zh-Hans: 驯服的, zh-Hant: 馴服的}}
      - - {text: hut, meanings: {zh-Hans: 小屋, zh-Hant: 小屋}}
        - {text: hurt, meanings: {zh-Hans: 伤害, zh-Hant: 傷害}}
      - - {text: pack, meanings: {zh-Hans: 打包, zh-Hant: 打包}}
        - {text: back, meanings: {zh-Hans: 背部, zh-Hant: 背部}}
  - id: quick-replies
    level: 3
    kind: question
    titles: {en: Quick replies, zh-Hans: 快速回应, zh-Hant: 快速回應}
    entries:
      - - {text: 'When can you finish the report?', meanings: {zh-Hans: 你什么时候能完成报告？, zh-Hant: 你什麼時候能完成報告？}}
        - {text: I can finish it by Thursday., meanings: {zh-Hans: 我星期四之前能完成。, zh-Hant: 我星期四之前能完成。}}
        - {text: I need two more days., meanings: {zh-Hans: 我还需要两天。, zh-Hant: 我還需要兩天。}}
      - - {text: 'What seems to be the problem?', meanings: {zh-Hans: 出了什么问题？, zh-Hant: 出了什麼問題？}}
        - {text: The machine won't start., meanings: {zh-Hans: 机器启动不了。, zh-Hant: 機器啓動不了。}}
        - {text: One of the parts is missing., meanings: {zh-Hans: 少了一个零件。, zh-Hant: 少了一個零件。}}
      - - {text: 'How long have you been learning English?', meanings: {zh-Hans: 你学英语多久了？, zh-Hant: 你學英語多久了？}}
        - {text: For about six years., meanings: {zh-Hans: 大约六年。, zh-Hant: 大約六年。}}
        - {text: Since I was a child., meanings: {zh-Hans: 从小就开始学。, zh-Hant: 從小就開始學。}}
      - - {text: 'Could we move the meeting to Monday?', meanings: {zh-Hans: 我们可以把会议改到星期一吗？, zh-Hant: 我們可以把會議改到星期一嗎？}}
        - {text: 'Sure, Monday works for me.', meanings: {zh-Hans: 可以，我星期一没问题。, zh-Hant: 可以，我星期一沒問題。}}
        - {text: I'm afraid I'll be away., meanings: {zh-Hans: 恐怕我那时不在。, zh-Hant: 恐怕我那時不在。}}
  - id: at-the-factory
    level: 3
    kind: passage
    titles: {en: At the factory, zh-Hans: 在工厂, zh-Hant: 在工廠}
    entries:
      - - {text: 'Welcome to our factory. Before we go inside, please put on a helmet and stay behind the yellow line. On your left, robots join the metal frames. On your right, our engineers check every product before it is packed.', meanings: {zh-Hans: 欢迎来到我们的工厂。进去之前，请戴上安全帽，并留在黄线后面。左边是机器人在连接金属框架。右边是我们的工程师在包装前检查每件产品。, zh-Hant: 歡迎來到我們的工廠。進去之前，請戴上安全帽，並留在黃線後面。左邊是機器人在連接金屬框架。右邊是我們的工程師在包裝前檢查每件產品。}}
      - - {text: 'Last month, our team had a difficult problem. A customer needed five hundred parts in just one week. We changed the schedule, shared the work and checked each other''s results. In the end, the order arrived a day early.', meanings: {zh-Hans: 上个月，我们团队遇到了一个难题。一位客户要求一周内交付五百个零件。我们调整了进度，分担了工作，并互相检查结果。最后，订单提前一天送达。, zh-Hant: 上個月，我們團隊遇到了一個難題。一位客戶要求一週內交付五百個零件。我們調整了進度，分擔了工作，並互相檢查結果。最後，訂單提前一天送達。}}
  - id: tell-a-story
    level: 3
    kind: open
    titles: {en: Tell a story, zh-Hans: 讲一件事, zh-Hant: 講一件事}
    entries:
      - - {text: Tell me about a trip that you remember well., meanings: {zh-Hans: 讲一次你印象深刻的旅行。, zh-Hant: 講一次你印象深刻的旅行。}}
      - - {text: Explain how to use a machine that you know., meanings: {zh-Hans: 说明一台你熟悉的机器怎么用。, zh-Hant: 說明一台你熟悉的機器怎麼用。}}
  - id: trade
    level: 4
    kind: repeat
    titles: {en: Trade and negotiation, zh-Hans: 贸易和谈判, zh-Hant: 貿易和談判}
    entries:
      - - {text: 'Could you give us a quotation for two thousand units?', meanings: {zh-Hans: 能给我们两千件的报价吗？, zh-Hant: 能給我們兩千件的報價嗎？}}
      - - {text: 'Does that price include shipping and insurance?', meanings: {zh-Hans: 这个价格包含运费和保险吗？, zh-Hant: 這個價格包含運費和保險嗎？}}
      - - {text: We can offer a five percent discount on larger orders., meanings: {zh-Hans: 订单量较大时，我们可以给百分之五的折扣。, zh-Hant: 訂單量較大時，我們可以給百分之五的折扣。}}
      - - {text: I'm afraid that is slightly beyond our budget., meanings: {zh-Hans: 恐怕这略微超出了我们的预算。, zh-Hant: 恐怕這略微超出了我們的預算。}}
      - - {text: 'If you pay in advance, we can deliver earlier.', meanings: {zh-Hans: 如果你们预付款，我们可以提前交货。, zh-Hant: 如果你們預付款，我們可以提前交貨。}}
      - - {text: The goods were damaged during transport., meanings: {zh-Hans: 货物在运输途中受损了。, zh-Hant: 貨物在運輸途中受損了。}}
      - - {text: We would appreciate a sample before we sign the contract., meanings: {zh-Hans: 签合同之前，希望能先给我们一份样品。, zh-Hant: 籤合同之前，希望能先給我們一份樣品。}}
      - - {text: Our minimum order is three hundred pieces., meanings: {zh-Hans: 我们的最低订量是三百件。, zh-Hant: 我們的最低訂量是三百件。}}
      - - {text: Perhaps we could meet each other halfway., meanings: {zh-Hans: 也许我们可以各让一步。, zh-Hant: 也許我們可以各讓一步。}}
      - - {text: We look forward to a long and successful partnership., meanings: {zh-Hans: 我们期待长期而成功的合作。, zh-Hant: 我們期待長期而成功的合作。}}
  - id: presenting
    level: 4
    kind: repeat
    titles: {en: Giving a presentation, zh-Hans: 做演示, zh-Hant: 做簡報}
    entries:
      - - {text: Today I'd like to introduce our latest product., meanings: {zh-Hans: 今天我想介绍我们的最新产品。, zh-Hant: 今天我想介紹我們的最新產品。}}
      - - {text: My presentation is divided into three sections., meanings: {zh-Hans: 我的演示分为三个部分。, zh-Hant: 我的簡報分為三個部分。}}
      - - {text: 'As you can see, sales have risen steadily.', meanings: {zh-Hans: 如各位所见，销量稳步上升。, zh-Hant: 如各位所見，銷量穩步上升。}}
      - - {text: 'It is lighter, stronger and more efficient than the previous version.', meanings: {zh-Hans: 它比上一版更轻、更坚固、更高效。, zh-Hant: 它比上一版更輕、更堅固、更高效。}}
      - - {text: Let me draw your attention to this chart., meanings: {zh-Hans: 请大家看这张图表。, zh-Hant: 請大家看這張圖表。}}
      - - {text: The results were better than we had expected., meanings: {zh-Hans: 结果比我们预期的要好。, zh-Hant: 結果比我們預期的要好。}}
      - - {text: 'There are, however, several challenges to consider.', meanings: {zh-Hans: 不过，还有几个难题需要考虑。, zh-Hant: 不過，還有幾個難題需要考慮。}}
      - - {text: 'That''s an interesting question, and I''ll return to it shortly.', meanings: {zh-Hans: 这个问题很有意思，我稍后会再谈到。, zh-Hant: 這個問題很有意思，我稍後會再談到。}}
      - - {text: 'To summarize, quality remains our highest priority.', meanings: {zh-Hans: 总之，质量仍是我们的首要任务。, zh-Hant: 總之，品質仍是我們的首要任務。}}
      - - {text: 'Thank you for listening, and please feel free to ask questions.', meanings: {zh-Hans: 感谢聆听，欢迎提问。, zh-Hant: 感謝聆聽，歡迎提問。}}
  - id: twisters
    level: 4
    kind: repeat
    titles: {en: Tongue twisters, zh-Hans: 绕口令, zh-Hant: 繞口令}
    entries:
      - - {text: She sells sea shells by the sea shore., meanings: {zh-Hans: 她在海边卖贝壳。, zh-Hant: 她在海邊賣貝殼。}}
      - - {text: 'Red lorry, yellow lorry.', meanings: {zh-Hans: 红卡车，黄卡车。, zh-Hant: 紅卡車，黃卡車。}}
      - - {text: I thought of thirty three things on Thursday., meanings: {zh-Hans: 星期四我想到了三十三件事。, zh-Hant: 星期四我想到了三十三件事。}}
      - - {text: 'Very well, we will visit the village.', meanings: {zh-Hans: 很好，我们会去那个村子。, zh-Hant: 很好，我們會去那個村子。}}
      - - {text: 'Whether the weather is warm or whether it is cold, we''ll be together.', meanings: {zh-Hans: 无论天气冷暖，我们都会在一起。, zh-Hant: 無論天氣冷暖，我們都會在一起。}}
      - - {text: Six strong students stretched the strings., meanings: {zh-Hans: 六个强壮的学生拉紧了绳子。, zh-Hant: 六個強壯的學生拉緊了繩子。}}
  - id: interview
    level: 4
    kind: question
    titles: {en: In an interview, zh-Hans: 面试问答, zh-Hant: 面試問答}
    entries:
      - - {text: 'Why do you want this job?', meanings: {zh-Hans: 你为什么想做这份工作？, zh-Hant: 你為什麼想做這份工作？}}
        - {text: I enjoy solving practical problems., meanings: {zh-Hans: 我喜欢解决实际问题。, zh-Hant: 我喜歡解決實際問題。}}
        - {text: It would give me a chance to grow., meanings: {zh-Hans: 它能给我成长的机会。, zh-Hant: 它能給我成長的機會。}}
      - - {text: 'What is your greatest strength?', meanings: {zh-Hans: 你最大的优点是什么？, zh-Hant: 你最大的優點是什麼？}}
        - {text: I stay calm under pressure., meanings: {zh-Hans: 我在压力下能保持冷静。, zh-Hant: 我在壓力下能保持冷靜。}}
        - {text: I learn quickly and work well with others., meanings: {zh-Hans: 我学得快，也善于合作。, zh-Hant: 我學得快，也善於合作。}}
      - - {text: 'When would you be able to start?', meanings: {zh-Hans: 你什么时候可以入职？, zh-Hant: 你什麼時候可以入職？}}
        - {text: I could start immediately., meanings: {zh-Hans: 我可以马上开始。, zh-Hant: 我可以馬上開始。}}
        - {text: At the beginning of next month., meanings: {zh-Hans: 下个月初。, zh-Hant: 下個月初。}}
  - id: longer-reads
    level: 4
    kind: passage
    titles: {en: Longer passages, zh-Hans: 较长的短文, zh-Hant: 較長的短文}
    entries:
      - - {text: 'Learning to speak a language is rather like learning to swim. You can study the theory for years, but sooner or later you have to get into the water. At first, every movement feels awkward, and you worry that everyone is watching. Then, one ordinary day, you notice that you have stopped thinking about it. You are simply moving forward.', meanings: {zh-Hans: 学说一门语言很像学游泳。理论可以学很多年，但迟早得下水。起初每个动作都很别扭，还担心大家都在看你。然后，在某个平常的日子，你发现自己已经不再去想它了。你只是在向前游。, zh-Hant: 學說一門語言很像學游泳。理論可以學很多年，但遲早得下水。起初每個動作都很彆扭，還擔心大家都在看你。然後，在某個平常的日子，你發現自己已經不再去想它了。你只是在向前遊。}}
      - - {text: 'Thank you for your enquiry about our solar lamps. Each lamp charges in six hours and shines throughout the night. Although the price is slightly higher than average, the battery lasts twice as long, which makes it cheaper over five years. If you confirm your order this month, we will cover the cost of shipping.', meanings: {zh-Hans: 感谢您询问我们的太阳能灯。每盏灯充电六小时，即可整夜照明。虽然价格略高于平均水平，但电池寿命长一倍，因此五年下来更省钱。如果您本月确认订单，运费由我们承担。, zh-Hant: 感謝您詢問我們的太陽能燈。每盞燈充電六小時，即可整夜照明。雖然價格略高於平均水平，但電池壽命長一倍，因此五年下來更省錢。如果您本月確認訂單，運費由我們承擔。}}
  - id: your-view
    level: 4
    kind: open
    titles: {en: Your view, zh-Hans: 你的看法, zh-Hant: 你的看法}
    entries:
      - - {text: 'Is it better to work alone or in a team? Why?', meanings: {zh-Hans: 独自工作好还是团队合作好？为什么？, zh-Hant: 獨自工作好還是團隊合作好？為什麼？}}
      - - {text: 'How will technology change your future job?', meanings: {zh-Hans: 技术将怎样改变你未来的工作？, zh-Hant: 技術將怎樣改變你未來的工作？}}
