format: 1
id: wet-market
lang: yue
author: Written by a language model, and not reviewed by a native speaker.
title: 街市買餸 // Buying vegetables // 在市場買菜
about: Friends are coming to dinner. Buy vegetables at the market, by the catty (600 g), and try for a better price. // 朋友今晚來吃飯。到市場按斤買菜，試試講價。
partner: Stallholder // 菜販

goals:
  price: Ask a price // 問價錢
  buy: Buy at least two kinds of vegetable // 買至少兩種菜
  cook: Find out how to cook them // 問怎麼做菜
  bargain: Get a better price or something free // 講價或要點贈品
  pay: Pay // 付款

notes:
  - On the stall — choi sum, pak choi, kai lan, lettuce, tomatoes, potatoes, carrots, water spinach. // 菜攤上有：菜心、白菜、芥蘭、生菜、番茄、薯仔（土豆）、紅蘿蔔、通菜（空心菜）。
  - if: size(bag) > 0
    show: In your bag, in catties — {bag} // 已買（斤）：{bag}

vocabulary: |
  老闆 // boss, to a shopkeeper // 老闆
  買餸 // to shop for dinner // 買菜
  新鮮 // fresh // 新鮮
  菜心 // choi sum // 菜心
  白菜 // pak choi // 小白菜
  番茄 // tomatoes // 西紅柿
  薯仔 // potatoes // 土豆
  斤 // a catty, 600 g // 斤（600克）
  半斤 // half a catty // 半斤
  幾多錢 // how much // 多少錢
  點賣 // how do you sell it // 怎麼賣
  貴 // expensive // 貴
  平啲 // a little cheaper // 便宜一點
  點煮 // how to cook // 怎麼做
  葱 // spring onions // 葱
  膠袋 // a plastic bag // 塑料袋
  八達通 // the Octopus card // 八達通

readings:
  邊種: bin1 zung2
  喎: wo3
  請問: cing2/ceng2 man6
  咁: gam2
  咁多: gam3 do1
  聽唔: teng1 m4
  聽唔到: teng1 m4 dou2
  咁少: gam3 siu2
  咁好傾: gam3 hou2 king1
  咁環保: gam3 waan4 bou2
  棵: po1/fo2
  嘟: dut1/dou1
  平: peng4
  芥蘭: gaai3 laan2
  番茄: faan1 ke2
  生菜: saang1 coi3
  幾多錢: gei2 do1 cin2
  幾錢: gei2 cin2
  袋: doi2
  蒜蓉: syun3 jung4

slots:
  weight:
    0.5: 半斤
    1: 一斤|斤
    1.5: 斤半|一斤半
    2: 兩斤
    3: 三斤
    4: 四斤
    5: 五斤
  veg:
    choi_sum: {say: 菜心 // choi sum // 菜心, price: 16}
    pak_choi: {say: "白菜[仔] // pak choi // 小白菜", price: 12}
    kai_lan: {say: 芥蘭 // kai lan // 芥蘭, price: 18}
    lettuce: {say: 生菜 // lettuce // 生菜, price: 10}
    tomatoes: {say: 番茄 // tomatoes // 西紅柿, price: 14}
    potatoes: {say: 薯仔 // potatoes // 土豆, price: 8}
    carrots: {say: 紅蘿蔔|甘筍 // carrots // 胡蘿蔔, price: 10}
    water_spinach: {say: 通菜 // water spinach // 空心菜, price: 14}

phrases:
  want: "[我](要|想要|想買|買)|畀[我]|幫我(秤|執)|[我]再(要|嚟)|仲要|(加|要)多"
  ok: 好|好呀|好啦|得|可以|冇問題

openers: "[老闆|老闆娘|阿姐][唔該|請問|早晨|你好|唔好意思|咁]"
closers: "[呀|啦|吖|喇][唔該|唔該晒]"

state:
  bag: basket of veg
  last: veg
  off: 0
  extra: 0

anytime:
  - say: "[可唔可以|請你|你](再講[多]一次|講多[一]次|講慢[啲|少少])|[我](聽唔明|聽唔清楚|聽唔到)"
    repeat: true

turns:
  greet:
    partner: 早晨！埋嚟睇下啦，今日想買啲咩呀？ // Morning! Come and look. What are you after today? // 早上好！過來看看，今天想買點什麼？
    answers:
      - hint: Ask what is fresh today // 問今天什麼菜新鮮
        example: 今日有咩菜新鮮呀？ // What is fresh today? // 今天什麼菜新鮮？
        say: "[今日](有[啲](咩|乜嘢)|邊(樣|種|啲))[菜][最|比較](新鮮|靚)|[今日]有[啲](咩|乜嘢)(好介紹|菜)"
        reply: 啲菜心今朝先返，又甜又嫩。 // The choi sum came in this morning, sweet and tender. // 菜心今天早上剛到，又甜又嫩。
        next: look
      - hint: Say that you are shopping for dinner // 說你來買今晚的菜
        example: 我想買餸，今晚請朋友食飯。 // I am shopping for dinner with friends tonight. // 我想買菜，今晚請朋友吃飯。
        say: "[我](想|嚟|要)買[啲](餸|菜)[今晚請朋友食飯]|今晚(請朋友|有朋友嚟)食飯|[我]睇下先"
        reply: 咁就啱喇，我啲菜好靚㗎。 // You have come to the right stall. // 那正好，我的菜很不錯。
        next: look
      - say: "[今日|你]有冇{veg}[賣]|[我]想(買|要)[啲]{veg}"
        do: last = veg
        reply: 有，啲{veg}好新鮮，{veg.price}蚊一斤。 // Yes, very fresh {veg}, {veg.price} dollars a catty. // 有，{veg}很新鮮，{veg.price}元一斤。
        next: amount

  look:
    partner: 睇啱邊樣呀？ // Which do you fancy? // 看中哪一樣了？
    answers:
      - hint: Ask the price of a vegetable // 問一種菜的價錢
        example: 菜心幾多錢一斤呀？ // How much is a catty of choi sum? // 菜心多少錢一斤？
        say: |
          [啲|呢啲]{veg}[要|賣](幾多錢|幾錢)[一斤|斤]
          [啲|呢啲]{veg}點賣
          一斤{veg}[要](幾多錢|幾錢)
        do: last = veg
        goal: price
        reply: "{veg}{veg.price}蚊一斤。 // {veg.price} dollars a catty for the {veg}. // {veg}{veg.price}元一斤。"
        next: amount
      - say: "[<want>]{weight}{veg}"
        do: |
          bag[veg] += weight
          last = veg
        reply: 好，{weight * veg.price}蚊。 // That is {weight * veg.price} dollars. // 好，{weight * veg.price}元。
        next: more
      - say: "[<want>][啲]{veg}"
        do: last = veg
        next: amount

  amount:
    partner: 要幾多{last}呀？ // How much {last} would you like? // 要多少{last}？
    answers:
      - hint: Say how much you want // 說要多少
        example: |
          畀一斤我吖，唔該。 // One catty, please. // 請給我一斤。
          我要半斤就夠喇。 // Half a catty will do. // 我要半斤就夠了。
        say: "[<want>]{weight}[我][就(夠|得)]"
        cases:
          - if: size(bag) > bag[last]
            do: bag[last] += weight
            goal: buy
            reply: 好，呢度{weight * last.price}蚊。 // That one is {weight * last.price} dollars. // 好，這些{weight * last.price}元。
            next: more
        do: bag[last] += weight
        reply: 好，呢度{weight * last.price}蚊。 // That is {weight * last.price} dollars. // 好，這些{weight * last.price}元。
        next: more
      - say: "[<want>]{weight}{veg}[我][就(夠|得)]"
        cases:
          - if: size(bag) > bag[veg]
            do: bag[veg] += weight
            goal: buy
            reply: 好，{veg}{weight * veg.price}蚊。 // The {veg} comes to {weight * veg.price} dollars. // 好，{veg}{weight * veg.price}元。
            next: more
        do: bag[veg] += weight
        reply: 好，{veg}{weight * veg.price}蚊。 // The {veg} comes to {weight * veg.price} dollars. // 好，{veg}{weight * veg.price}元。
        next: more
      - hint: Say that it is too dear, and look at something else // 說太貴了，看看別的
        example: 太貴喇，我睇下第二樣。 // Too dear. I will look at something else. // 太貴了，我看看別的。
        say: (太|好|有啲)貴[喇|喎][[我]睇下(第二樣|其他)]|[我]睇下(第二樣|其他)[先]|[都係]唔要
        reply: 唔緊要，薯仔最平，八蚊一斤咋。 // Never mind. Potatoes are cheapest, only 8 dollars a catty. // 沒關係，土豆最便宜，才8元一斤。
        next: look

  more:
    partner: 仲要啲咩呀？ // What else? // 還要點什麼？
    answers:
      - hint: Buy something else, with its weight // 再買一種菜，說出重量
        example: |
          再要兩斤番茄。 // Two catties of tomatoes as well. // 再要兩斤西紅柿。
          加多半斤薯仔。 // Add half a catty of potatoes. // 再加半斤土豆。
        say: "[<want>]{weight}{veg}|{veg}[要]{weight}"
        cases:
          - if: size(bag) > bag[veg]
            do: |
              bag[veg] += weight
              last = veg
            goal: buy
            reply: 好，{veg}{weight * veg.price}蚊。 // The {veg} comes to {weight * veg.price} dollars. // 好，{veg}{weight * veg.price}元。
        do: |
          bag[veg] += weight
          last = veg
        reply: 好，再加{weight * veg.price}蚊。 // Another {weight * veg.price} dollars. // 好，再加{weight * veg.price}元。
      - hint: Ask another price // 再問一種菜的價錢
        example: 啲芥蘭點賣呀？ // How do you sell the kai lan? // 芥蘭怎麼賣？
        say: "[啲|呢啲]{veg}([要|賣](幾多錢|幾錢)[一斤|斤]|點賣|呢)"
        do: last = veg
        goal: price
        reply: "{veg}{veg.price}蚊一斤。 // {veg.price} dollars a catty for the {veg}. // {veg}{veg.price}元一斤。"
        next: amount
      - say: "[都係]唔要[啲]{veg}|[啲]{veg}[都係]唔要"
        cases:
          - if: bag[veg] == 0
            reply: 你都冇買{veg}。 // You have not bought any {veg}. // 你沒有買{veg}。
          - if: bag[veg] == size(bag)
            do: bag = empty
            reply: 好啦，我擺返好。 // All right, I will put it back. // 好吧，我放回去。
            next: look
        do: bag[veg] = 0
        reply: 好啦，我擺返好。 // All right, I will put it back. // 好吧，我放回去。
      - hint: Say that this is all // 說就這些
        example: 夠喇，就係咁多。 // That is all. // 夠了，就這些。
        say: 夠[喇][就係咁多]|(係|就|就係)咁多[先]|唔使喇|冇喇|[一共|總共]幾多錢
        next: cooking

  cooking:
    partner: 今晚打算點煮呀？ // How will you cook it tonight? // 今晚打算怎麼做？
    answers:
      - hint: Ask for advice on cooking // 問怎麼做好吃
        example: 我唔識煮，點煮先好食呀？ // I do not know how. What is the best way? // 我不會做，怎麼做才好吃？
        say: "[我](唔識[煮]|唔知[喎]|未諗到)|[[我]唔識[煮]][你話|{veg}](點[樣](煮|整)[先|至|最][好食|好])|你(教下我|有咩提議)"
        goal: cook
        reply: 落啲蒜蓉，大火炒一炒就好好食㗎喇。 // Stir-fry it hot with some garlic. // 放點蒜蓉，大火炒一炒就很好吃了。
        next: total
      - hint: Say that you will stir-fry it or make soup, and ask if that works // 說你想炒菜或煮湯，問行不行
        example: 我想用嚟煲湯，得唔得呀？ // I want to make soup. Will that work? // 我想用來煮湯，行不行？
        say: "[我][想|打算|諗住][用嚟|攞嚟](煲湯|滾湯|清炒|炒|炒牛肉|白灼|打邊爐)[得唔得|好唔好]"
        goal: cook
        reply: 梗係得啦，加兩片薑仲好味。 // Of course. Two slices of ginger make it even better. // 當然可以，加兩片薑更好吃。
        next: total

  total:
    partner: 一共{total(bag)}蚊。 // That is {total(bag)} dollars in all. // 一共{total(bag)}元。
    again: 點呀，{total(bag)}蚊得唔得？ // Well, {total(bag)} dollars? // 怎麼樣，{total(bag)}元可以嗎？
    answers:
      - hint: Ask for a lower price // 請對方便宜一點
        example: 可唔可以平啲呀？ // Could you make it cheaper? // 可以便宜一點嗎？
        say: "[[有啲|太|好]貴[喎|喇]][可唔可以|可以][計|算]平(啲|少少)[得唔得]|有冇得平[啲]|有冇折|(有啲|太|好)貴[喎]"
        cases:
          - if: total(bag) < 30
            reply: 買咁少，冇得平㗎喇。最多送啲葱畀你啦。 // Not on so little. Some spring onions are the most you could ask for. // 買這麼少，不能再便宜了，最多送你點葱。
        do: off = total(bag) // 10
        goal: bargain
        reply: 見你咁好傾，平你{off}蚊啦。 // Since you ask so nicely, {off} dollars off. // 看你這麼好說話，便宜你{off}元吧。
        next: carry
      - hint: Ask for free spring onions // 請對方送點葱
        example: 送啲葱畀我得唔得呀？ // Could you throw in some spring onions? // 送我一點葱行嗎？
        say: "[<ok>][可唔可以](送|搭)(啲|條|兩條|棵)葱[畀我][得唔得]|有冇葱送"
        goal: bargain
        reply: 得，送兩條葱畀你。 // Sure, here are two. // 行，送你兩根葱。
        next: carry
      - hint: Accept the price // 接受價錢
        example: 好呀，冇問題。 // Fine, no problem. // 好的，沒問題。
        say: <ok>[冇問題]|唔貴[喎]|好抵[喎]
        next: carry

  carry:
    partner: 要唔要膠袋呀？一蚊一個。 // Do you need a plastic bag? They are a dollar each. // 要塑料袋嗎？一元一個。
    answers:
      - hint: Say that you have your own bag // 說你自己帶了袋子
        example: 唔使喇，我自己有袋。 // No need, I have my own. // 不用了，我自己有袋子。
        say: (唔使|唔要)[喇|膠袋][我[自己](有|帶咗)[環保]袋]|我[自己](有|帶咗)[環保]袋
        reply: 咁環保，好嘢！ // How green of you! // 真環保！
        next: pay
      - hint: Take a bag // 要一個袋子
        example: 要一個膠袋，唔該。 // One bag, please. // 要一個塑料袋，謝謝。
        say: "[<ok>|要呀][我](要|畀)[一]個[膠袋|袋][我]|要|<ok>"
        do: extra = 1
        next: pay

  pay:
    partner: 咁就收你{total(bag) - off + extra}蚊啦。 // That makes {total(bag) - off + extra} dollars, then. // 那就收你{total(bag) - off + extra}元。
    again: 仲有冇其他方法畀錢呀？ // Can you pay another way? // 還有別的付款方式嗎？
    answers:
      - hint: Pay by Octopus or phone // 用八達通或手機付款
        example: 我用八達通得唔得呀？ // Can I use Octopus? // 我可以用八達通嗎？
        say: "[可唔可以|我[想]][用](八達通|支付寶|微信|手機)[畀[錢]][得唔得]|收唔收(八達通|支付寶|微信)"
        goal: pay
        reply: 得，嘟一嘟就得。 // Yes, just tap it. // 可以，刷一下就行。
        next: bye
      - hint: Hand over a hundred-dollar note // 給一張一百元
        example: 畀一百蚊你，唔該。 // Here is a hundred. // 給你一百元。
        say: "[我]畀[你]一百蚊[你]|[呢度|我得]一百蚊[有冇得找]"
        cases:
          - if: total(bag) - off + extra > 100
            reply: 一百蚊唔夠喎。 // A hundred is not enough. // 一百元不夠。
          - if: total(bag) - off + extra == 100
            goal: pay
            reply: 啱啱好，多謝。 // Exactly right, thank you. // 剛剛好，謝謝。
            next: bye
        goal: pay
        reply: 找返{100 - total(bag) + off - extra}蚊畀你。 // And {100 - total(bag) + off - extra} dollars change. // 找你{100 - total(bag) + off - extra}元。
        next: bye
      - say: "[我][畀|用]現金|[呢度]啱啱好|唔使找"
        goal: pay
        next: bye

  bye:
    partner: 多謝晒，攞好啲菜呀。 // Thank you. Mind your vegetables. // 謝謝，把菜拿好。
    answers:
      - hint: Thank the stallholder and say goodbye // 道謝並告別
        example: 唔該晒，聽日見。 // Thanks, see you tomorrow. // 謝謝，明天見。
        say: "[唔該晒|多謝[你]][老闆](拜拜|再見|聽日見|下次見|下次再嚟)|(唔該晒|多謝[你])[老闆]"
        next: end

  end:
    partner: 好食再嚟幫襯啦！ // Come back if you like it! // 好吃再來！
    end: true
