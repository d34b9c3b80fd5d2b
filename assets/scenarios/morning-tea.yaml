format: 1
id: morning-tea
lang: yue
author: Written by a language model, and not reviewed by a native speaker.
title: 飲早茶 // Morning tea // 喝早茶
about: It is Sunday morning at a tea house. Get a table, order dim sum, and pay the bill. // 星期天早上，你來到茶樓。找座位、點點心，最後結賬。
partner: Waiter // 服務員
picture: tea-house

goals:
  table: Get a table // 找到座位
  tea: Choose a tea // 選一種茶
  order: Order at least two different dishes // 點至少兩種點心
  ask: Ask about a dish or its price // 問一問點心或價錢
  change: Change your order // 改一次單
  pay: Ask for the bill and pay // 結賬付款

notes:
  - Menu in dollars — har gow 32, siu mai 28, char siu bao 24, rice rolls 26, chicken feet 25, spring rolls 22, turnip cake 20, egg tarts 18, congee 30. Tea is 10 a head. // 菜單（元）：蝦餃32、燒賣28、叉燒包24、腸粉26、鳳爪25、春卷22、蘿蔔糕20、蛋撻18、皮蛋瘦肉粥30。茶位每人10元。
  - if: size(order) > 0
    show: Your order — {order} // 已點：{order}

vocabulary: |
  唔該 // please; thank you for a service // 勞駕；謝謝
  幾多位 // how many people // 幾位
  窗口位 // a window seat // 靠窗的座位
  搭枱 // to share a table // 拼桌
  普洱 // pu-erh tea // 普洱茶
  香片 // jasmine tea // 茉莉花茶
  點心 // dim sum // 點心
  籠 // a steamer basket // 籠（量詞）
  碟 // a plate // 盤（量詞）
  蝦餃 // har gow, prawn dumplings // 蝦餃
  燒賣 // siu mai, pork dumplings // 燒賣
  叉燒包 // barbecued pork buns // 叉燒包
  腸粉 // rice rolls // 腸粉
  蛋撻 // egg tarts // 蛋撻
  介紹 // to recommend // 推薦
  幾多錢 // how much // 多少錢
  唔要 // not to want // 不要
  加水 // to top up the teapot // 添水
  好食 // tasty // 好吃
  打包 // to pack to take away // 打包
  埋單 // the bill, please // 結賬
  碌卡 // to pay by card // 刷卡

readings:
  份: fan6
  樣樣都: joeng6 joeng6 dou1
  請問: cing2/ceng2 man6
  咁: gam2
  咁多: gam3 do1
  聽唔: teng1 m4
  聽唔到: teng1 m4 dou2
  咁貴: gam3 gwai3
  轉: zyun3
  改下: goi2 haa5
  望到: mong6 dou2
  慢慢行: maan6 maan2 haang4
  盒: hap2/hap6
  位: wai2
  碟: dip6
  燒賣: siu1 maai2
  腸粉: coeng2 fan2
  普洱: pou2 nei2
  香片: hoeng1 pin2
  壽眉: sau6 mei2
  蛋撻: daan6 taat1
  皮蛋: pei4 daan2
  春卷: ceon1 gyun2
  枱: toi2
  幾多錢: gei2 do1 cin2
  幾錢: gei2 cin2
  碌卡: luk1 kaat1

slots:
  count: {1: 一, 2: 兩, 3: 三, 4: 四, 5: 五, 6: 六}
  guests: {1: 一, 2: 兩, 3: 三, 4: 四, 5: 五, 6: 六, 7: 七, 8: 八}
  tea:
    pu_erh: 普洱 // pu-erh // 普洱茶
    jasmine: 香片|茉莉花茶 // jasmine // 茉莉花茶
    tieguanyin: 鐵觀音 // Iron Buddha // 鐵觀音
    shoumei: 壽眉 // white tea // 壽眉
    chrysanthemum: 菊花 // chrysanthemum // 菊花茶
  dish:
    har_gow: {say: "蝦餃[皇] // har gow // 蝦餃", unit: 籠, price: 32}
    siu_mai: {say: 燒賣 // siu mai // 燒賣, unit: 籠, price: 28}
    char_siu_bao: {say: 叉燒包 // char siu bao // 叉燒包, unit: 籠, price: 24}
    rice_rolls: {say: 腸粉 // rice rolls // 腸粉, unit: 碟, price: 26}
    chicken_feet: {say: 鳳爪 // chicken feet // 鳳爪, unit: 籠, price: 25}
    spring_rolls: {say: 春卷 // spring rolls // 春卷, unit: 碟, price: 22}
    turnip_cake: {say: 蘿蔔糕 // turnip cake // 蘿蔔糕, unit: 碟, price: 20}
    egg_tarts: {say: 蛋撻 // egg tarts // 蛋撻, unit: 碟, price: 18}
    congee: {say: 皮蛋瘦肉粥|皮蛋粥 // pork congee // 皮蛋瘦肉粥, unit: 碗, price: 30}

phrases:
  want: "[我|我哋](要|想要|想食|想叫)|(畀|嚟|整)|[我]再(要|嚟)|仲要|(加|要|嚟)多|加"
  portion: 籠|碟|碗|份|個
  ok: 好|好呀|好啊|可以|得|冇問題|冇所謂
  enough: "[暫時]夠[喇]|(係|就)咁[多][先]|咁多先|唔使喇|冇喇|差唔多喇"
  bill: "[我哋|我][想|要](埋單|結賬|畀錢)|幫我[哋]埋單|(畀|攞)張單[我]"

openers: 唔該|唔該你|麻煩你|唔好意思|請問|早晨|你好|好呀|咁
closers: "[呀|啦|吖|喇][唔該|唔該晒|唔該你]"

state:
  people: 0
  pot: tea
  has_tea: false
  order: basket of dish
  last: dish

anytime:
  - say: "[可唔可以|請你|你](再講[多]一次|講多[一]次|講慢[啲|少少])|[我](聽唔明|聽唔清楚|聽唔到)"
    repeat: true

turns:
  welcome:
    partner: 早晨！請問幾多位呀？ // Good morning! How many of you? // 早上好！請問幾位？
    answers:
      - hint: Say how many of you there are // 說你們有幾個人
        example: 兩位，唔該。 // Two, please. // 兩位，謝謝。
        say: |
          [我哋|我][有|一共|總共|得]{guests}(位|個人|個)
          (我想要|我要|要|有冇)[一]張{guests}(位|個人)[嘅]枱
          有冇{guests}(位|個人)[嘅位]
        do: people = guests
        next: seat
      - hint: Say that you are on your own // 說只有你一個人
        example: 得我自己一個。 // Just me. // 只有我一個人。
        say: (得|淨係|就係)我[自己][一個[人]]|我自己一個[人]
        do: people = 1
        next: share

  share:
    partner: 今日好多人，介唔介意搭枱呀？ // It is busy today. Do you mind sharing a table? // 今天人很多，介意拼桌嗎？
    answers:
      - hint: Agree to share // 同意拼桌
        example: 冇問題，搭枱都得。 // No problem, I can share. // 沒問題，拼桌也可以。
        say: "[我]唔介意[搭枱]|<ok>[[我]唔介意]|[<ok>]搭枱(都得|冇問題|都可以)"
        goal: table
        reply: 唔該晒，呢邊請。 // Thank you. This way, please. // 謝謝，這邊請。
        next: tea
      - hint: Say that you would rather wait // 說你寧願等一等
        example: 我唔想搭枱，我等一陣啦。 // I would rather not share. I will wait a bit. // 我不想拼桌，我等一會兒吧。
        say: "[我]唔想搭枱[[我]等(一陣|陣|下)]|[我][寧願|可以]等(一陣|陣|下)"
        reply: 好，等一陣。有位喇！ // All right, one moment. A table is free now! // 好，請稍等。有座位了！
        next: seat

  seat:
    partner: 想坐窗口位，定係坐入面呀？ // Would you like a window seat, or one further in? // 想坐靠窗的位置，還是坐裏面？
    answers:
      - hint: Ask for a window seat // 要靠窗的座位
        example: 我想坐窗口位。 // I would like a window seat. // 我想坐靠窗的位置。
        say: "[我|我哋][想|想要|要|鍾意][坐](窗口位|窗邊|近窗[口])[好啲]|有冇窗口位"
        goal: table
        reply: 好呀，呢張枱望到海㗎。 // Certainly. This table has a sea view. // 好的，這張桌子能看到海。
        next: tea
      - hint: Sit further in, or anywhere // 坐裏面，或者哪裏都可以
        example: 坐邊度都得。 // Anywhere is fine. // 坐哪裏都可以。
        say: "[我|我哋][想|要]坐(入面|裏面)[好啲]|入面|[坐]邊度都(得|可以)|是但|冇所謂"
        goal: table
        reply: 好，請跟我嚟。 // Fine, please follow me. // 好，請跟我來。
        next: tea

  tea:
    partner: 飲咩茶呀？ // What tea would you like? // 喝什麼茶？
    again: 想飲邊隻呀？ // Which would you like? // 想喝哪一種？
    answers:
      - hint: Choose a tea — pu-erh, jasmine, Iron Buddha, white or chrysanthemum // 選一種茶：普洱、香片、鐵觀音、壽眉或菊花
        example: |
          唔該，一壺普洱。 // A pot of pu-erh, please. // 請來一壺普洱。
          我想飲香片。 // I would like jasmine. // 我想喝茉莉花茶。
        say: |
          [[我|我哋](要|想要|想飲|飲)|畀|嚟|開][一壺|壺]{tea}[茶]
          有冇{tea}
        do: |
          pot = tea
          has_tea = true
        goal: tea
        reply: 好，一壺{tea}。 // One pot of {tea}. // 好，一壺{tea}。
        next: order
      - hint: Ask what teas there are // 問有什麼茶
        example: 你哋有啲咩茶呀？ // What teas do you have? // 你們有什麼茶？
        say: "[你哋|呢度]有[啲](咩|乜嘢|乜)茶[飲|揀]|有[啲](咩|乜嘢)(揀|好介紹)"
        reply: 有普洱、香片、鐵觀音、壽眉同菊花。 // We have pu-erh, jasmine, Iron Buddha, white tea and chrysanthemum. // 有普洱、茉莉花茶、鐵觀音、壽眉和菊花茶。

  order:
    partner: 想食啲咩點心呀？ // What dim sum would you like? // 想吃什麼點心？
    again: 仲要啲咩呀？ // Anything else? // 還要什麼嗎？
    answers:
      - hint: Order a dish, and say how many // 點一種點心，說要幾份
        example: |
          我想要兩籠蝦餃。 // I would like two baskets of har gow. // 我想要兩籠蝦餃。
          再嚟一籠燒賣。 // And a basket of siu mai. // 再來一籠燒賣。
          加多一碟腸粉，唔該。 // Add a plate of rice rolls, please. // 請再加一盤腸粉。
          仲要一碟蛋撻。 // Also a plate of egg tarts. // 還要一盤蛋撻。
        say: |
          [<want>][[{count}]<portion>]{dish}
          {dish}[要]{count}<portion>
        assume: {count: 1}
        cases:
          - if: size(order) + count > 24
            reply: 嘩，張枱擺唔落喇，食完再叫啦。 // The table will not hold any more. Finish these first. // 桌子放不下了，吃完再點吧。
          - if: size(order) > order[dish]
            do: |
              order[dish] += count
              last = dish
            goal: order
            reply: 好，加{count}{dish.unit}{dish}。 // Adding {dish} × {count}. // 好，加{count}份{dish}。
        do: |
          order[dish] += count
          last = dish
        reply: 好，{count}{dish.unit}{dish}。 // {dish} × {count}, coming up. // 好，{count}份{dish}。
      - say: "[<want>][{count}]<portion>{dish}[同|同埋|再加|仲有][{count2}]<portion>{dish2}|[<want>]{dish}(同|同埋){dish2}"
        assume: {count: 1, count2: 1}
        cases:
          - if: size(order) + count + count2 > 24
            reply: 嘩，張枱擺唔落喇，食完再叫啦。 // The table will not hold any more. Finish these first. // 桌子放不下了，吃完再點吧。
          - if: dish == dish2
            do: |
              order[dish] += count + count2
              last = dish
            reply: 好，即係{count + count2}{dish.unit}{dish}。 // That makes {dish} × {count + count2}. // 好，就是{count + count2}份{dish}。
        do: |
          order[dish] += count
          order[dish2] += count2
          last = dish2
        goal: order
        reply: 好，{count}{dish.unit}{dish}，{count2}{dish2.unit}{dish2}。 // {dish} × {count} and {dish2} × {count2}. // 好，{count}份{dish}，{count2}份{dish2}。
      - hint: Ask what a dish costs // 問點心的價錢
        example: 叉燒包幾多錢一籠呀？ // How much is a basket of char siu bao? // 叉燒包多少錢一籠？
        say: "{dish}[要|賣](幾多錢|幾錢)[一<portion>]|一<portion>{dish}[要](幾多錢|幾錢)"
        goal: ask
        reply: "{dish}{dish.price}蚊一{dish.unit}。 // The {dish} is {dish.price} dollars. // {dish}{dish.price}元一份。"
      - hint: Ask for a recommendation // 請對方推薦
        if: size(order) == 0
        example: 有咩好介紹呀？ // What do you recommend? // 有什麼好推薦的？
        say: "[你哋|今日]有[啲](咩|乜嘢)(好介紹|介紹|好食|點心)|邊(樣|款)[點心]最(好食|出名)"
        goal: ask
        reply: 我哋嘅蝦餃最出名，蛋撻都啱啱出爐。 // We are known for our har gow, and the egg tarts are just out of the oven. // 我們的蝦餃最有名，蛋撻也剛出爐。
      - hint: Change your mind and cancel a dish // 改變主意，取消一種點心
        if: order[last] > 0
        example: 唔好意思，{last}唔要喇。 // Sorry, I no longer want the {last}. // 不好意思，{last}不要了。
        say: "[我|我哋][都係](唔要|唔想要|[想]取消)[[頭先]嗰<portion>|啲]{dish}|[啲]{dish}[都係](唔要|取消)"
        cases:
          - if: order[dish] == 0
            reply: 你冇叫{dish}喎。 // You did not order any {dish}. // 你沒有點{dish}。
        do: order[dish] = 0
        goal: change
        reply: 冇問題，{dish}幫你取消咗。 // No problem, the {dish} is cancelled. // 沒問題，{dish}已經取消了。
      - if: size(order) > 0
        say: "{dish}(改做|改為|改成|淨係要|都係要){count}<portion>|{dish}[要]{count}<portion>就(得|夠)|(改做|改為|都係要|淨係要){count}<portion>{dish}"
        cases:
          - if: order[dish] == 0
            reply: 你冇叫{dish}喎。 // You did not order any {dish}. // 你沒有點{dish}。
        do: order[dish] = count
        goal: change
        reply: 好，{dish}改做{count}{dish.unit}。 // Changed to {dish} × {count}. // 好，{dish}改成{count}份。
      - if: size(order) > 0
        say: "[唔要|[可唔可以]將]{dish}(改做|換做|轉做|改要|轉|換){dish2}"
        cases:
          - if: order[dish] == 0
            reply: 你冇叫{dish}喎。 // You did not order any {dish}. // 你沒有點{dish}。
          - if: dish == dish2
            reply: 咁即係唔使改啦。 // Then there is nothing to change. // 那就不用改了。
        do: |
          order[dish2] += order[dish]
          order[dish] = 0
          last = dish2
        goal: change
        reply: 好，{dish}改做{dish2}。 // {dish2} instead of {dish}. // 好，{dish}換成{dish2}。
      - hint: Say that this is enough for now // 說暫時夠了
        if: size(order) > 0
        example: 暫時夠喇，唔該。 // That is enough for now, thanks. // 暫時夠了，謝謝。
        say: <enough>
        next: confirm
      - if: size(order) > 0
        say: <bill>
        next: bill

  confirm:
    partner: 同你對一對：{order}。啱唔啱呀？ // Let me check — {order}. Is that right? // 跟你核對一下：{order}。對嗎？
    answers:
      - hint: Say that it is right // 說沒錯
        example: 啱喇，冇錯。 // Yes, that is right. // 對，沒錯。
        say: (啱|啱晒|係|好)[喇|呀][冇錯]|冇錯|冇問題|就係咁
        reply: 點心到齊喇，慢慢食！ // Everything is here. Enjoy! // 點心上齊了，請慢用！
        next: taste
      - hint: Say that you want to change something // 說你想改一下
        example: 唔好意思，我想改一改。 // Sorry, I would like to change something. // 不好意思，我想改一下。
        say: 唔(啱|係)[喎]|[等等|等陣][我|我哋][仲]想(改一改|改下|改單|加嘢|叫多啲)
        reply: 冇問題。 // No problem. // 沒問題。
        next: order

  taste:
    partner: 啲點心啱唔啱食呀？ // How do you like the dim sum? // 點心合口味嗎？
    answers:
      - hint: Praise the food // 稱讚點心
        example: 好好食，好新鮮！ // Delicious, and very fresh! // 很好吃，很新鮮！
        say: |
          [啲點心|樣樣都|[啲]{dish}][真係](好好食|好好味|好正|幾好食|唔錯|好啱食|好新鮮)[好新鮮]
          我[好|最]鍾意[食]{dish}
        reply: 多謝！鍾意就好喇。 // Thank you! I am glad that you like it. // 謝謝！喜歡就好。
        next: service
      - hint: Say that it is a little cold or salty // 說有點涼或有點鹹
        example: 有少少凍咗。 // It has gone a little cold. // 有點涼了。
        say: "[啲點心|[啲]{dish}](有少少|有啲|太)(凍[咗]|鹹|油)|[啲點心|[啲]{dish}]唔夠熱|麻麻哋"
        reply: 真係唔好意思，我即刻幫你換過。 // I am so sorry. I will replace it at once. // 真不好意思，我馬上給你換。
        next: service

  service:
    partner: 仲有咩可以幫到你？ // Can I get you anything else? // 還有什麼需要嗎？
    again: 仲有冇其他嘢呀？ // Anything else? // 還有別的需要嗎？
    answers:
      - hint: Ask for the bill // 請對方結賬
        example: 唔該，埋單。 // The bill, please. // 麻煩結賬。
        say: "[<enough>][唔該]<bill>|[一共|總共]幾多錢|<enough>"
        next: bill
      - hint: Ask for more hot water // 請對方添水
        example: 唔該幫我加水。 // Please top up the teapot. // 請幫我添水。
        say: "[可唔可以][幫我[哋]](加|沖)[啲][滾]水|[壺茶]冇水"
        reply: 好，即刻嚟。 // Right away. // 好，馬上來。
      - hint: Ask to take the rest home // 請對方打包
        example: 我想打包，唔該。 // I would like to take this away, please. // 我想打包，謝謝。
        say: "[食唔晒][可唔可以][幫我[哋]|我想|我要|呢啲]打包|[畀|我要]個盒[我]"
        reply: 得，我攞個盒畀你。 // Sure, I will bring you a box. // 可以，我給你拿個盒子。
      - say: "[我|我哋][仲]想(加嘢|叫多啲[嘢|點心]|加單|再叫[啲嘢])"
        reply: 好呀。 // Of course. // 好的。
        next: order

  bill:
    partner: 連埋茶錢，一共{total(order) + people * 10}蚊。想點畀錢呀？ // With the tea, that is {total(order) + people * 10} dollars. How would you like to pay? // 加上茶位費，一共{total(order) + people * 10}元。想怎麼付款？
    again: 想畀現金定係碌卡呀？ // Cash or card? // 付現金還是刷卡？
    answers:
      - hint: Pay in cash // 付現金
        example: 我畀現金。 // I will pay in cash. // 我付現金。
        say: "[我|我哋][想][畀|用]現金|唔使找"
        goal: pay
        reply: 多謝，收你{total(order) + people * 10}蚊。 // Thank you, {total(order) + people * 10} dollars. // 謝謝，收你{total(order) + people * 10}元。
        next: farewell
      - hint: Pay by card, Octopus or phone // 刷卡、用八達通或手機付款
        example: 可唔可以碌卡呀？ // Can I pay by card? // 可以刷卡嗎？
        say: "[可唔可以|我[想]](碌卡|[用](信用卡|八達通|支付寶|微信|手機)[畀[錢]])[得唔得]|收唔收(信用卡|八達通|支付寶|微信)"
        goal: pay
        reply: 得，喺呢度拍一拍就得喇。 // Yes, just tap here. // 可以，在這裏碰一下就行了。
        next: farewell
      - hint: Ask how the total is made up // 問賬是怎麼算的
        example: 請問點計㗎？ // How is that worked out? // 請問是怎麼算的？
        say: "[張單|條數][係]點[樣]計[㗎]|點解咁貴[嘅]|[可唔可以][畀我]睇[下]張單|茶錢幾多[錢]"
        goal: ask
        reply: 點心{total(order)}蚊，茶錢每位十蚊，{people}位就係{people * 10}蚊。 // The dim sum is {total(order)} dollars, and tea for {people} at 10 a head is {people * 10}. // 點心{total(order)}元，茶位每人10元，{people}位就是{people * 10}元。

  farewell:
    partner: 多謝幫襯！ // Thank you for coming! // 謝謝惠顧！
    answers:
      - hint: Thank the waiter and say goodbye // 道謝並告別
        example: 唔該晒，下次再嚟。 // Thank you, we will come again. // 謝謝，下次再來。
        say: "[唔該晒|多謝[晒|你]](拜拜|再見|[我哋|我]下次[會]再嚟|下次見)|唔該晒|多謝[晒|你]|唔使客氣"
        next: end

  end:
    partner: 慢慢行，得閒再嚟飲茶啦！ // Take care, and come again for tea! // 慢走，有空再來喝茶！
    end: true
