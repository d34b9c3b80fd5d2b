# Translations follow //. In "say:", (a|b) is a choice, [c] may be left out, and {drink} is a slot.
format: 1
id: cha-chaan-teng
lang: yue
title: 茶餐廳 // At the café // 茶餐廳
about: Order something to drink, and pay. // 點一杯飲料，然後付款。
partner: Waiter // 服務員

goals:
  order: Order a drink // 點飲料
  pay: Pay // 付款

vocabulary: |
  奶茶 // milk tea // 奶茶
  現金 // cash // 現金

readings:
  咖啡: gaa3 fe1

slots:
  count: {1: 一, 2: 兩, 3: 三}
  drink:
    milk_tea: {say: 奶茶 // milk tea // 奶茶, price: 18}
    coffee: {say: 咖啡 // coffee // 咖啡, price: 20}

state:
  order: basket of drink

turns:
  welcome:
    partner: 你好，飲啲咩呀？ // Hello! What would you like to drink? // 你好，喝點什麼？
    answers:
      - hint: Order milk tea or coffee // 點奶茶或咖啡
        example: 我要兩杯奶茶，唔該。 // Two milk teas, please. // 請給我兩杯奶茶。
        say: |
          [唔該][我要|我想要]{count}杯{drink}[唔該]
        do: order[drink] += count
        goal: order
        next: bill

  bill:
    partner: 一共{total(order)}蚊。 // That is {total(order)} dollars. // 一共{total(order)}元。
    answers:
      - hint: Say how you will pay // 說你怎麼付款
        example: 我畀現金。 // I will pay in cash. // 我付現金。
        say: |
          [我](畀|用)(現金|八達通)
        goal: pay
        next: goodbye

  goodbye:
    partner: 多謝，慢慢飲！ // Thank you. Enjoy! // 謝謝，請慢用！
    end: true
