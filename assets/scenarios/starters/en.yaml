# Translations follow //. In "say:", (a | b) is a choice, [c] may be left out, and {drink} is a slot.
format: 1
id: coffee-shop
lang: en
title: At the coffee shop // 在咖啡店
about: Order something to drink, and pay. // 點一杯飲料，然後付款。
partner: Barista // 店員

goals:
  order: Order a drink // 點飲料
  pay: Pay // 付款

vocabulary: |
  would like // 想要
  by card // 刷卡

slots:
  count: {1: one | a, 2: two, 3: three}
  drink:
    coffee: {say: coffee | coffees // 咖啡, price: 4}
    tea: {say: tea | teas // 茶, price: 3}

state:
  order: basket of drink

turns:
  welcome:
    partner: Hello! What can I get you? // 你好！想喝點什麼？
    answers:
      - hint: Order coffee or tea // 點咖啡或茶
        example: I would like two coffees, please. // 請給我兩杯咖啡。
        say: |
          [I would like | I'd like | can I have] {count} {drink} [please]
        do: order[drink] += count
        goal: order
        next: bill

  bill:
    partner: That is {total(order)} dollars. // 一共{total(order)}元。
    answers:
      - hint: Say how you will pay // 說你怎麼付款
        example: Can I pay by card? // 可以刷卡嗎？
        say: |
          [can I pay | I will pay] (by card | in cash)
          here you are
        goal: pay
        next: goodbye

  goodbye:
    partner: Thank you. Have a nice day! // 謝謝，祝你愉快！
    end: true
