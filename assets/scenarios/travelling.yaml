format: 1
id: travelling
lang: yue
author: Written by a language model, and not reviewed by a native speaker.
title: 去旅行 // Travelling // 去旅行
about: You have a free day in Hong Kong. At the visitor centre, choose a trip, find out how to get there, and buy tickets. // 你在香港有一天空閒。到旅客中心選一個景點，問怎麼去，再買票。
partner: Visitor centre clerk // 旅客中心職員

goals:
  place: Choose where to go // 選好去哪裏
  ask: Ask about the journey // 詢問行程
  tickets: Buy the tickets // 買好車票
  way: Find the way to the stop // 問到上車的地方
  food: Get a tip on what to eat // 問到有什麼好吃的

notes:
  - Trips — the Peak, the Big Buddha, Cheung Chau, Stanley. // 景點：山頂、大佛、長洲、赤柱。
  - if: fare > 0
    show: Your trip — {trip} {date}, tickets × {tickets}, {fare} dollars. // 行程：{date}去{trip}，{tickets}張票，共{fare}元。

vocabulary: |
  旅行 // to travel // 旅行
  第一次 // the first time // 第一次
  好玩 // fun // 好玩
  山頂 // the Peak // 太平山頂
  長洲 // Cheung Chau island // 長洲島
  點去 // how to get there // 怎麼去
  搭 // to take a bus or boat // 乘坐
  幾耐 // how long // 多久
  幾點 // what time // 幾點
  聽日 // tomorrow // 明天
  飛 // a ticket // 票
  來回 // return // 往返
  單程 // one way // 單程
  邊度 // where // 哪裏
  轉左 // to turn left // 左轉
  好食 // tasty // 好吃

readings:
  問下: man6 haa5
  問下邊: man6 haa5 bin1
  巴士: baa1 si2
  決定: kyut3 ding6
  請問: cing2/ceng2 man6
  咁: gam2
  聽唔: teng1 m4
  聽唔到: teng1 m4 dou2
  搭: daap3
  夜景: je6 ging2
  改下: goi2 haa5
  上: soeng5
  上晝: soeng6 zau3
  長洲: coeng4 zau1
  山頂: saan1 deng2
  赤柱: cek3 cyu5
  好玩: hou2 waan2
  玩: waan2
  行: haang4
  旅行: leoi5 hang4
  轉左: zyun3 zo2
  轉右: zyun3 jau6
  聽日: ting1 jat6
  幾耐: gei2 noi6
  魚蛋: jyu4 daan2
  幾多錢: gei2 do1 cin2
  幾錢: gei2 cin2
  碌卡: luk1 kaat1
  位: wai2

slots:
  place:
    peak: {say: 山頂|太平山 // the Peak // 太平山頂, price: 60, minutes: 10}
    buddha: {say: 大佛|天壇大佛|大嶼山 // the Big Buddha // 天壇大佛, price: 150, minutes: 25}
    cheung_chau: {say: 長洲 // Cheung Chau // 長洲, price: 30, minutes: 40}
    stanley: {say: 赤柱 // Stanley // 赤柱, price: 12, minutes: 45}
  count: {1: 一, 2: 兩, 3: 三, 4: 四, 5: 五, 6: 六}
  day:
    today: 今日 // today // 今天
    tomorrow: 聽日 // tomorrow // 明天
    after_tomorrow: 後日 // the day after tomorrow // 後天
    saturday: 星期六|禮拜六 // on Saturday // 星期六

phrases:
  i_want: "[我|我哋](想|要|想要|打算)"
  ok: 好|好呀|得|可以|冇問題

openers: 唔該|你好|請問|唔好意思|我想問下|咁
closers: "[呀|啦|吖|喇|㗎][唔該|唔該晒]"

state:
  trip: place
  date: day
  tickets: 0
  fare: 0

anytime:
  - say: "[可唔可以|請你|你](再講[多]一次|講多[一]次|講慢[啲|少少])|[我](聽唔明|聽唔清楚|聽唔到)"
    repeat: true

turns:
  greet:
    partner: 你好，歡迎嚟香港！係咪第一次嚟呀？ // Hello, welcome to Hong Kong! Is this your first visit? // 你好，歡迎來香港！是第一次來嗎？
    answers:
      - hint: Say that it is your first visit // 說你是第一次來
        example: 係呀，我第一次嚟香港旅行。 // Yes, it is my first trip to Hong Kong. // 是的，我第一次來香港旅行。
        say: "[係呀|係][我|我哋][係]第一次[嚟][香港][旅行|玩]|係|[我]未嚟過"
        reply: 咁就一定要上山頂睇夜景喇。 // Then you must see the night view from the Peak. // 那一定要上山頂看夜景。
        next: where
      - hint: Say that you have been before // 說你以前來過
        example: 唔係，我以前嚟過。 // No, I have been before. // 不是，我以前來過。
        say: "[唔係[呀]][我|我哋]([以前|之前|舊年]嚟過[香港][一次|兩次|幾次]|第二次嚟)|唔係"
        reply: 咁今次可以去離島行下。 // Then you could try an outlying island this time. // 那這次可以去離島逛逛。
        next: where

  where:
    partner: 想去邊度玩呀？ // Where would you like to go? // 想去哪裏玩？
    again: 咁你想去邊度呀？ // So where would you like to go? // 那你想去哪裏？
    answers:
      - hint: Name a place and ask how to get there // 說一個景點，問怎麼去
        example: |
          我想去長洲，點去呀？ // I would like to go to Cheung Chau. How do I get there? // 我想去長洲，怎麼去？
          我想去山頂。 // I would like to go to the Peak. // 我想去太平山頂。
        say: |
          [<i_want>|不如][去|上|去睇|睇]{place}[玩|行下|睇下][[要]點[樣]去]
          點[樣]去{place}
          去{place}[要]搭(咩|乜嘢)[車]
        cases:
          - if: place == "cheung_chau"
            do: trip = place
            goal: place
            reply: 去長洲要喺中環搭船。 // For Cheung Chau, take the ferry from Central. // 去長洲要在中環坐船。
            next: journey
          - if: place == "stanley"
            do: trip = place
            goal: place
            reply: 去赤柱搭巴士最方便。 // The bus is the easiest way to Stanley. // 去赤柱坐公交車最方便。
            next: journey
        do: trip = place
        goal: place
        reply: 去{place}可以搭纜車，風景好靚。 // Take the cable car to {place}. The view is lovely. // 去{place}可以坐纜車，風景很美。
        next: journey
      - hint: Ask what is worth seeing // 問哪裏好玩
        example: 有邊度好玩呀？ // Where is good to go? // 哪裏好玩？
        say: "[香港][有](邊度|咩地方|乜嘢地方|咩)(好玩|值得去)|[你]有(咩|乜嘢)[好]介紹|[我]未(諗到|決定)"
        reply: 山頂有夜景，大佛好壯觀，長洲有海鮮，赤柱有沙灘。 // The Peak has the view, the Big Buddha is grand, Cheung Chau has seafood and Stanley has beaches. // 山頂有夜景，大佛很壯觀，長洲有海鮮，赤柱有沙灘。

  journey:
    partner: 有冇嘢想問呀？ // Any questions? // 有什麼想問的嗎？
    again: 仲有冇其他問題？ // Any other questions? // 還有其他問題嗎？
    answers:
      - hint: Ask how long it takes // 問要多久
        example: 要搭幾耐呀？ // How long does it take? // 要坐多久？
        say: "[去嗰度|大概][要][搭](幾耐|幾多分鐘)[先到]|遠唔遠"
        goal: ask
        reply: 大概{trip.minutes}分鐘就到。 // About {trip.minutes} minutes. // 大約{trip.minutes}分鐘就到。
      - hint: Ask when it runs // 問幾點有班次
        example: 最早幾點開呀？ // What time is the first one? // 最早幾點開？
        say: "[最早|最遲|頭班[車|船]|尾班[車|船]][係]幾點[開|有車|有船]|幾耐[有]一班"
        goal: ask
        reply: 朝早八點到夜晚十點，半個鐘一班。 // Every half hour from eight in the morning to ten at night. // 早上八點到晚上十點，半小時一班。
      - say: "[[一]張飛|車飛|船飛][要](幾多錢|幾錢)[一張|一個人]|貴唔貴"
        goal: ask
        reply: 單程{trip.price}蚊一位。 // {trip.price} dollars each, one way. // 單程每人{trip.price}元。
      - hint: Say that you want to buy tickets // 說你想買票
        example: 我想買飛。 // I would like to buy tickets. // 我想買票。
        say: "[冇喇][<i_want>|可唔可以|我][喺呢度]買[車|船]飛|冇[其他]問題|冇喇"
        next: when
      - say: "[我][都係]想去(第二度|其他地方)|太遠"
        next: where

  when:
    partner: 想幾時去呀？ // When would you like to go? // 想什麼時候去？
    answers:
      - hint: Say today, tomorrow, the day after or Saturday // 說今天、明天、後天或星期六
        example: 我想聽日朝早去。 // I would like to go tomorrow morning. // 我想明天早上去。
        say: "[<i_want>|就|不如|我|我哋]{day}[朝早|上晝|下晝][去|出發][得唔得]"
        cases:
          - if: day == "today"
            do: date = day
            reply: 今日可能會落雨，記得帶遮呀。 // It may rain today, so take an umbrella. // 今天可能下雨，記得帶傘。
            next: how_many
        do: date = day
        reply: 好呀，{day}應該好天。 // Good, it should be fine {day}. // 好，{day}應該是晴天。
        next: how_many

  how_many:
    partner: 要幾多張飛呀？ // How many tickets? // 要幾張票？
    answers:
      - hint: Say how many tickets // 說要幾張票
        example: 我要兩張飛，唔該。 // Two tickets, please. // 我要兩張票，謝謝。
        say: "[<i_want>[買]|畀|買]{count}張[飛|車飛|船飛][我]|[我哋][有|一共]{count}(個人|位)"
        do: tickets = count
        next: kind

  kind:
    partner: 單程定係來回呀？來回有九折。 // Single or return? A return is ten per cent off. // 單程還是往返？往返打九折。
    answers:
      - hint: Ask for returns // 買往返票
        example: 我要來回飛。 // Returns, please. // 我要往返票。
        say: "[<i_want>|梗係][買]來回[飛|嘅][抵啲]"
        do: fare = round(trip.price * 2 * tickets * 0.9)
        next: pay
      - hint: Ask for singles // 買單程票
        example: 單程就得喇。 // Singles will do. // 單程就可以了。
        say: "[<i_want>|淨係要][買]單程[飛|嘅][就(得|夠)]"
        do: fare = trip.price * tickets
        next: pay

  pay:
    partner: "{date}去{trip}，{tickets}張飛，一共{fare}蚊。 // To {trip} {date}, tickets × {tickets}. That is {fare} dollars. // {date}去{trip}，{tickets}張票，一共{fare}元。"
    answers:
      - hint: Pay by cash, card or Octopus // 用現金、信用卡或八達通付款
        example: 好，我用信用卡畀錢。 // Fine, I will pay by credit card. // 好，我用信用卡付款。
        say: "[<ok>][可唔可以|我[想]](碌卡|[用|畀](現金|信用卡|八達通|支付寶|微信)[畀[錢]])[得唔得]|[<ok>]畀錢你"
        goal: tickets
        reply: 多謝，呢啲係你嘅飛。 // Thank you. Here are your tickets. // 謝謝，這是你的票。
        next: more
      - hint: Say that you want a different number of tickets // 說你想改票數
        example: 唔好意思，我想改人數。 // Sorry, I would like to change the number. // 不好意思，我想改人數。
        say: <i_want>改[下](人數|數量|張數)|[我]講錯咗[人數]
        do: fare = 0
        reply: 冇問題。 // No problem. // 沒問題。
        next: how_many

  more:
    partner: 仲有咩可以幫到你？ // Can I help with anything else? // 還有什麼可以幫你？
    again: 仲有冇其他嘢想知？ // Anything else? // 還想了解什麼嗎？
    answers:
      - hint: Ask where to get on // 問在哪裏上車或上船
        example: 請問喺邊度搭呀？ // Where do I get on? // 請問在哪裏坐？
        say: "[要|我要]喺邊度(搭|上)[車|船|纜車|巴士]|[個](車站|碼頭|巴士站|纜車站)(喺邊[度]|點[樣](去|行))|點[樣](去|行去)(車站|碼頭|巴士站|纜車站)"
        next: directions
      - hint: Ask what is good to eat there // 問那裏有什麼好吃的
        example: 嗰度有咩好食呀？ // What is good to eat there? // 那裏有什麼好吃的？
        say: "[嗰度|嗰邊|附近]有[啲](咩|乜嘢)[嘢]好食|[嗰度|附近]有冇(嘢食|餐廳)|[去]邊度食(飯|嘢)好"
        cases:
          - if: trip == "cheung_chau"
            goal: food
            reply: 一定要試大魚蛋同芒果糯米糍。 // You must try the giant fish balls and mango mochi. // 一定要嚐嚐大魚丸和芒果糯米糍。
          - if: trip == "buddha"
            goal: food
            reply: 嗰度嘅齋菜同豆腐花好出名。 // It is famous for vegetarian food and tofu pudding. // 那裏的素菜和豆腐腦很有名。
        goal: food
        reply: 嗰度有好多海景餐廳，可以一路食一路睇海。 // There are many restaurants with a sea view. // 那裏有很多海景餐廳，可以邊吃邊看海。
      - hint: Thank the clerk and say goodbye // 道謝並告別
        example: 冇喇，唔該晒你，拜拜。 // No, thank you very much. Goodbye. // 沒有了，非常感謝，再見。
        say: "[冇喇|唔使喇](唔該晒[你]|多謝[你])[拜拜|再見]|[冇喇](拜拜|再見)|冇喇|唔使喇"
        next: end

  directions:
    partner: 出門口轉左，直行三分鐘就見到。記唔記得點行呀？ // Turn left at the door and walk straight on for three minutes. Can you remember the way? // 出門左轉，直走三分鐘就能看到。記得怎麼走嗎？
    again: 出門口轉左，然後直行。你講一次吖？ // Left at the door, then straight on. Will you say it back? // 出門左轉，然後直走。你說一遍好嗎？
    answers:
      - hint: Repeat the directions // 複述路線
        example: 出門口轉左，然後直行。 // Left at the door, then straight on. // 出門左轉，然後直走。
        say: "[記得][即係][出[咗]門口|先]轉左[[然後|再|跟住](直行|一直行|行)[三分鐘]][係咪|啱唔啱]"
        goal: way
        reply: 啱晒！ // Exactly! // 完全正確！
        next: more
      - say: "[記得][即係][出[咗]門口|先]轉右[[然後|再|跟住](直行|一直行|行)[三分鐘]][係咪|啱唔啱]"
        reply: 唔係轉右呀。 // No, not right. // 不是右轉。
      - say: 記得|[我]唔記得[咗]

  end:
    partner: 唔使客氣，祝你玩得開心！ // You are welcome. Have a lovely trip! // 不客氣，祝你玩得開心！
    end: true
