format: 1
id: renting-a-flat
lang: yue
author: Written by a language model, and not reviewed by a native speaker.
title: 租樓 // Renting a flat // 租房子
about: You need a flat in Hong Kong. Tell the estate agent what you want, view one, and agree on the rent. // 你要在香港租房。告訴地產中介你的要求，去看房，再談好租金。
partner: Estate agent // 地產中介

goals:
  needs: Say where, how big and for how much // 說出地區、大小和預算
  view: Arrange a viewing // 約時間看房
  ask: Ask about the flat // 詢問房子的情況
  bargain: Get the rent down // 把租金談低
  sign: Agree to sign the lease // 決定簽約

notes:
  - Areas — Sha Tin, Mong Kok, Tsuen Wan, North Point. // 地區：沙田、旺角、荃灣、北角。
  - if: rent > 0
    show: The flat — {area}, bedrooms {size}, {rent} dollars a month. // 房子：{area}，{size}房，月租{rent}元。

vocabulary: |
  租樓 // to rent a flat // 租房
  單位 // a flat // 一套房子
  兩房 // two bedrooms // 兩室
  預算 // budget // 預算
  睇樓 // to view a flat // 看房
  得閒 // free, not busy // 有空
  地鐵站 // underground station // 地鐵站
  傢俬 // furniture // 傢具
  冷氣 // air conditioning // 空調
  管理費 // management fee // 物業費
  業主 // landlord // 房東
  平啲 // a little cheaper // 便宜一點
  按金 // deposit // 押金
  簽約 // to sign a lease // 簽合同
  搬 // to move house // 搬家

readings:
  問下: man6 haa5
  問下邊: man6 haa5 bin1
  喎: wo3
  請問: cing2/ceng2 man6
  咁: gam2
  聽唔: teng1 m4
  聽唔到: teng1 m4 dou2
  間房: gaan1 fong2
  間睡房: gaan1 seoi6 fong2
  轉: zyun3
  盤: pun2
  近唔近: kan5/gan6 m4 kan5/gan6
  平: peng4
  樓: lau2
  房: fong2
  單位: daan1 wai2
  荃灣: cyun4 waan1
  行: haang4
  廳: teng1
  聽日: ting1 jat6
  下晝: haa6 zau3

slots:
  place:
    sha_tin: {say: 沙田 // Sha Tin // 沙田, base: 7000}
    mong_kok: {say: 旺角 // Mong Kok // 旺角, base: 9000}
    tsuen_wan: {say: 荃灣 // Tsuen Wan // 荃灣, base: 6000}
    north_point: {say: 北角 // North Point // 北角, base: 10000}
  rooms: {1: 一, 2: 兩, 3: 三}
  money:
    8000: 八千
    10000: 一萬
    12000: 一萬二千|萬二
    15000: 一萬五千|萬五
    18000: 一萬八千|萬八
    20000: 兩萬|二萬
  day:
    today: 今日 // today // 今天
    tomorrow: 聽日 // tomorrow // 明天
    saturday: 星期六|禮拜六 // on Saturday // 星期六
    sunday: 星期日|禮拜日 // on Sunday // 星期日
  years: {1: 一, 2: 兩, 3: 三}

phrases:
  i_want: "[我|我哋](想|要|想要|打算|希望)"
  ok: 好|好呀|好啦|得|可以|冇問題

openers: 唔該|你好|請問|唔好意思|我想問下|咁
closers: "[呀|啦|吖|喇|㗎][唔該]"

state:
  area: place
  size: 0
  budget: 0
  rent: 0
  lease: 1

anytime:
  - say: "[可唔可以|請你|你](再講[多]一次|講多[一]次|講慢[啲|少少])|[我](聽唔明|聽唔清楚|聽唔到)"
    repeat: true

turns:
  greet:
    partner: 你好，請坐。想買樓定係租樓呀？ // Hello, have a seat. Are you buying or renting? // 你好，請坐。想買房還是租房？
    again: 不如考慮下租樓先？ // How about renting first? // 要不先考慮租房？
    answers:
      - hint: Say that you want to rent // 說你想租房
        example: 我想租樓。 // I would like to rent a flat. // 我想租房。
        say: "[<ok>][<i_want>](租(樓|屋|[一]個單位|[一]間屋)|搵(樓|屋|[一]個單位)[租])|有冇(樓|屋|單位)[出]租"
        next: area
      - say: "[<i_want>]買樓"
        reply: 而家最平都要五百萬喎。 // The cheapest is five million just now. // 現在最便宜的也要五百萬。

  area:
    partner: 想住邊區呀？ // Which area would you like? // 想住哪個區？
    again: 咁你想揀邊區呀？ // So which area will it be? // 那你想選哪個區？
    answers:
      - hint: Name an area // 說一個地區
        example: |
          我想住喺沙田附近。 // I would like to live near Sha Tin. // 我想住在沙田附近。
          我想住荃灣。 // I would like to live in Tsuen Wan. // 我想住荃灣。
        say: |
          [<i_want>|最好][住|揀][喺]{place}[附近|嗰邊|區]
          我喺{place}(返工|返學|讀書)
          {place}有冇(樓|盤|單位)
        do: area = place
        reply: "{place}幾好呀，交通好方便。 // {place} is nice, with good transport. // {place}不錯，交通很方便。"
        next: rooms
      - hint: Ask which area is cheapest // 問哪個區最便宜
        example: 邊區最平呀？ // Which area is cheapest? // 哪個區最便宜？
        say: 邊(區|度|個區)[啲租|租金](最平|平啲|比較平)|有(咩|乜嘢)[好]介紹
        reply: 荃灣最平，沙田都唔貴，旺角同北角就貴啲。 // Tsuen Wan is cheapest, then Sha Tin. Mong Kok and North Point cost more. // 荃灣最便宜，沙田也不貴，旺角和北角貴一些。

  rooms:
    partner: 要幾多間房呢？ // How many bedrooms? // 要幾間臥室？
    answers:
      - hint: Say how many bedrooms, from one to three // 說要幾間臥室（一至三間）
        example: |
          我想要兩房一廳。 // Two bedrooms and a living room. // 我想要兩室一廳。
          一間房就夠喇。 // One bedroom is enough. // 一間臥室就夠了。
        say: "[<i_want>|最好有|最少要]{rooms}(房[一廳][嘅][單位]|間[房|睡房])[就(夠|得)]"
        do: size = rooms
        next: budget

  budget:
    partner: 每個月預算幾多呀？ // What is your monthly budget? // 每個月預算多少？
    answers:
      - hint: Give a budget of 8, 10, 12, 15, 18 or 20 thousand // 說出預算：八千、一萬、一萬二、一萬五、一萬八或兩萬
        example: 我嘅預算係一萬五千蚊左右。 // My budget is about 15,000 dollars. // 我的預算是一萬五千元左右。
        say: "[[我][嘅]預算[係]][每個月][大概|大約|最多|唔好(多過|超過)]{money}[蚊][左右|以下|以內][一個月]"
        cases:
          - if: money < area.base + size * 3000
            do: |
              budget = money
              rent = area.base + size * 3000
            goal: needs
            next: over_budget
        do: |
          budget = money
          rent = area.base + size * 3000
        goal: needs
        reply: 啱喇，{area}有個{size}房單位，月租{rent}蚊。 // Good. There is a {size}-bedroom flat in {area} at {rent} dollars a month. // 正好，{area}有一套{size}房的，月租{rent}元。
        next: viewing

  over_budget:
    partner: "{area}嘅{size}房單位要{rent}蚊，貴過你預算{rent - budget}蚊喎。 // A {size}-bedroom flat in {area} is {rent} dollars, {rent - budget} over your budget. // {area}的{size}房要{rent}元，比你的預算多{rent - budget}元。"
    answers:
      - hint: Say that you will look at it anyway // 說還是想看看
        example: 唔緊要，我都想睇下。 // Never mind, I would still like to see it. // 沒關係，我還是想看看。
        say: "[唔緊要|<ok>][我][都][想]睇(下|咗)[先]|貴(少少|啲)都(得|冇問題)|唔緊要|<ok>"
        next: viewing
      - hint: Ask for something smaller // 問有沒有小一點的
        example: 有冇細啲嘅單位呀？ // Is there a smaller flat? // 有沒有小一點的房子？
        say: "[太貴喇](有冇|<i_want>)細啲[嘅][單位]|細啲都得"
        do: rent = 0
        next: rooms
      - hint: Try another area // 換一個地區
        example: 太貴喇，我想睇下第二區。 // Too dear. I would like to try another area. // 太貴了，我想看看別的區。
        say: "[太貴喇][<i_want>|不如](睇下|轉|試下)(第二|其他)區|[太貴喇]有冇平啲[嘅]|太貴"
        do: rent = 0
        next: area

  viewing:
    partner: 你幾時得閒睇樓呀？ // When are you free to view it? // 你什麼時候有空看房？
    answers:
      - hint: Choose today, tomorrow, Saturday or Sunday // 選今天、明天、星期六或星期日
        example: 我聽日下晝得閒。 // I am free tomorrow afternoon. // 我明天下午有空。
        say: "[我|不如|就|可唔可以|<i_want>]{day}[朝早|上晝|下晝|夜晚][得閒|有時間|[去]睇[樓]][得唔得|好唔好]"
        goal: view
        reply: 好，{day}見。 // Good, see you {day}. // 好，{day}見。
        next: flat

  flat:
    partner: 到喇，就係呢間，又光猛又企理。有咩想問呀？ // Here we are, bright and tidy. What would you like to know? // 到了，就是這套，又明亮又整潔。有什麼想問的？
    again: 仲有咩想知呀？ // What else would you like to know? // 還想了解什麼？
    answers:
      - hint: Ask how far the station is // 問離地鐵站多遠
        example: 行去地鐵站要幾耐呀？ // How long is the walk to the station? // 走到地鐵站要多久？
        say: "[呢度]([行]去(地鐵站|港鐵站)[要](幾耐|幾多分鐘)|近唔近(地鐵[站]|港鐵[站])|離(地鐵站|港鐵站)(遠唔遠|幾遠)|交通方唔方便)|附近有冇(地鐵[站]|港鐵[站])"
        goal: ask
        reply: 好近咋，行五分鐘就到。 // Very close, five minutes on foot. // 很近，走五分鐘就到。
      - hint: Ask about furniture or air conditioning // 問有沒有傢具或空調
        example: 有冇傢俬同冷氣呀？ // Is there furniture and air conditioning? // 有傢具和空調嗎？
        say: "[呢度](有冇|包唔包)(傢俬|冷氣|雪櫃|洗衣機|電器)[同[埋](傢俬|冷氣|雪櫃|洗衣機|電器)]"
        goal: ask
        reply: 傢俬、冷氣、雪櫃同洗衣機，樣樣都有。 // Furniture, air conditioning, a fridge and a washing machine are all there. // 傢具、空調、冰箱和洗衣機，樣樣都有。
      - hint: Ask what the rent includes // 問租金包括什麼
        example: 租金包唔包管理費呀？ // Does the rent include the management fee? // 租金包括物業費嗎？
        say: "[租金|個租]包唔包(管理費|水電[費|煤])|[租金|個租]包[啲](咩|乜嘢)|管理費[要]幾多[錢]"
        goal: ask
        reply: 包管理費，水電煤就要自己交。 // It includes the management fee. You pay for water, electricity and gas. // 包物業費，水電煤氣要自己交。
      - say: 可唔可以養(貓|狗|寵物)|養(貓|狗|寵物)得唔得
        goal: ask
        reply: 養貓就得，養狗就唔得喇。 // A cat is fine, but not a dog. // 養貓可以，養狗不行。
      - say: "[夜晚|呢度](嘈唔嘈|靜唔靜)"
        goal: ask
        reply: 唔嘈㗎，對住個公園，好靜。 // It faces a park, so it is very quiet. // 不吵，對着公園，很安靜。
      - hint: Say that you like the flat // 說你喜歡這套房子
        example: 冇問題喇，我幾鍾意呢度。 // No more questions. I rather like it. // 沒問題了，我挺喜歡這裏。
        say: "[冇問題喇|冇喇]([我](幾|好)(鍾意|滿意)[呢度|呢間|呢個單位]|[呢度|間屋](唔錯|幾好))|冇[其他]問題|冇喇"
        next: rent

  rent:
    partner: 業主開價{rent}蚊一個月，你覺得點呀？ // The landlord asks {rent} dollars a month. What do you think? // 房東要價每月{rent}元，你覺得怎麼樣？
    answers:
      - hint: Ask for a lower rent // 問能不能便宜一點
        example: 有少少貴，可唔可以平啲呀？ // It is a bit dear. Could it be cheaper? // 有點貴，可以便宜一點嗎？
        say: "[(有少少|有啲|太)貴[喎|喇]]([業主](可唔可以|肯唔肯)(平|減)(啲|少少|租)|有冇得(平[啲]|減|傾)|平啲得唔得)|(有少少|有啲|太)貴[喎]"
        next: lease
      - hint: Accept the rent // 接受租金
        example: 個價錢合理，冇問題。 // That is a fair price. // 價錢合理，沒問題。
        say: "[個]價錢[都|幾]合理[冇問題]|<ok>[我租]|[我]可以接受|我租"
        next: deposit

  lease:
    partner: 業主話租得耐就有得傾。你打算租幾耐呀？ // The landlord will talk if you stay longer. How long will you rent it? // 房東說租得久就可以商量。你打算租多久？
    answers:
      - hint: Say one, two or three years // 說一年、兩年或三年
        example: 我打算租兩年。 // I plan to stay two years. // 我打算租兩年。
        say: "[<i_want>|我可以|我][最少][租|住|簽]{years}年[先|左右]"
        cases:
          - if: years == 1
            reply: 一年就冇得減喇，都係{rent}蚊。 // For one year it stays at {rent} dollars. // 一年就不能減了，還是{rent}元。
            next: deposit
        do: |
          lease = years
          rent -= years * 300
        goal: bargain
        reply: 租{years}年，業主肯減到{rent}蚊。 // For {years} years, the landlord will come down to {rent} dollars. // 租{years}年，房東願意減到{rent}元。
        next: deposit

  deposit:
    partner: 兩個月按金，一個月上期，一共{rent * 3}蚊。今日簽約好唔好？ // Two months' deposit and one in advance make {rent * 3} dollars. Shall we sign today? // 押二付一，一共{rent * 3}元。今天簽合同好嗎？
    again: 咁今日簽唔簽約呀？ // So, shall we sign today? // 那今天簽合同嗎？
    answers:
      - hint: Agree to sign // 同意簽約
        example: 好呀，我今日就簽約。 // Yes, I will sign today. // 好，我今天就簽。
        say: "[<ok>][我][今日|而家][就|可以]簽[約]|<ok>"
        goal: sign
        next: signed
      - hint: Ask when you can move in // 問什麼時候可以搬進來
        example: 幾時可以搬入嚟呀？ // When can I move in? // 什麼時候可以搬進來？
        say: "[我][最快]幾時(可以|有得)(搬[入嚟|入去]|入伙|入住)"
        goal: ask
        reply: 下個月一號就得。 // On the first of next month. // 下個月一號就可以。
      - say: 按金(會唔會|可唔可以|有冇得|幾時)(退|攞)[返]
        goal: ask
        reply: 搬走嗰陣冇整爛嘢，就會退返畀你。 // You get it back when you leave, if nothing is broken. // 搬走時沒有損壞，就會退給你。
      - hint: Say that you need to think about it // 說你要考慮一下
        example: 我想返去諗下先。 // I would like to think it over. // 我想先回去想想。
        say: "[<i_want>|我|等我][返去][再](諗|考慮)(下|清楚)[先]|[我][要]同屋企人(傾|商量)下[先]"
        next: later

  signed:
    partner: 恭喜你！租{lease}年，月租{rent}蚊。呢條係你嘅鎖匙。 // Congratulations! The lease is for {lease * 12} months at {rent} dollars. Here is your key. // 恭喜！租{lease}年，月租{rent}元。這是你的鑰匙。
    end: true

  later:
    partner: 冇問題，諗清楚再打畀我啦。 // No problem. Ring me when you have decided. // 沒問題，想好了再給我打電話。
    end: true
