format: 1
id: price-negotiation
lang: en
author: Written by a language model, and not reviewed by a teacher.
title: A trade enquiry and price negotiation // 外貿詢盤與議價
about: You buy for an importer. Ring an overseas supplier, ask for a quotation, bargain, and settle the terms. // 你是一家進口商的採購員。致電海外供應商詢價、議價，並談妥條款。
partner: Supplier // 供應商

goals:
  enquire: Get a quotation // 取得報價
  ask: Ask what the price includes, or for a sample // 詢問價格條件或索取樣品
  discount: Win a discount of at least 5 percent // 爭取至少5%的折扣
  terms: Agree on payment and delivery // 談妥付款和交貨
  order: Place the order // 下訂單

notes:
  - They sell desk lamps, backpacks and solar panels. The larger the order, the larger the discount. // 對方銷售台燈、背包和太陽能板。訂單越大，折扣越多。
  - if: units > 0
    show: On the table — {units} {goods} at {goods.price} dollars, less {discount} percent. // 目前的條件：{goods}{units}件，單價{goods.price}美元，優惠{discount}%。

vocabulary: |
  enquire // 詢問
  interested in // 對……感興趣
  minimum order // 最低訂購量
  units // 件
  include // 包括
  shipping // 運費
  insurance // 保險
  sample // 樣品
  discount // 折扣
  competitor // 競爭對手
  meet halfway // 各讓一步
  letter of credit // 信用證
  deposit // 定金
  delivery // 交貨
  place the order // 下訂單
  contract // 合同

slots:
  product:
    lamps: {say: desk lamps | lamps // 台燈, price: 20}
    backpacks: {say: backpacks | bags // 背包, price: 10}
    panels: {say: solar panels | panels // 太陽能板, price: 100}
  quantity:
    100: (one | a) hundred
    200: two hundred
    500: five hundred
    1000: (one | a) thousand
    2000: two thousand
    5000: five thousand
  percent: {2: two, 3: three, 5: five, 8: eight, 10: ten, 15: fifteen, 20: twenty}
  days: {10: ten, 20: twenty, 30: thirty, 45: forty five, 60: sixty}

phrases:
  would_like: (I | we) (would like | want) | (I'd | we'd) like
  could_you: could you | can you | would you
  thanks: thank you | thanks

openers: well | okay | so | hello | good morning | in that case
closers: please

state:
  goods: product
  units: 0
  discount: 0
  limit: 0

anytime:
  - say: "[sorry] ((could | can) you [please] (say that again | repeat that | speak more slowly) | pardon [me] | I (didn't | did not) (catch | understand) that)"
    repeat: true

turns:
  call:
    partner: Good morning, Sunrise Trading. How can I help you? // 早上好，這裏是日昇貿易。有什麼可以幫您？
    again: Which of them are you interested in? // 您對哪一種感興趣？
    answers:
      - hint: Say which product you are calling about // 說你想詢問哪種產品
        example: I'm calling to enquire about your desk lamps. // 我打電話來是想詢問你們的台燈。
        say: |
          ((I'm | I am) calling [to (enquire | ask)] about | <would_like> to ((enquire | ask) about | know more about | buy | order | import)) [your | some | the] {product}
          [(I'm | I am | we're | we are) [very] interested in | (we're | we are) looking for] [your | some | the] {product}
          <could_you> (give | send) (me | us) a (quotation | quote | price) for [your | the] {product}
        do: goods = product
        reply: Certainly. Our {product} are selling very well. // 好的。我們的{product}賣得很好。
        next: quantity
      - hint: Ask what they sell // 問對方有什麼產品
        example: Could you tell me about your products? // 能介紹一下你們的產品嗎？
        say: <could_you> tell me about your products | what [products] do you (sell | have | offer)
        reply: We export desk lamps, backpacks and solar panels. // 我們出口台燈、背包和太陽能板。

  quantity:
    partner: How many units do you need? // 您需要多少件？
    again: So how many shall I quote for? // 那我按多少件報價？
    answers:
      - hint: Ask for 500, 1,000, 2,000 or 5,000 // 要500、1000、2000或5000件
        example: |
          We would like to order two thousand units. // 我們想訂2000件。
          We need five thousand units. // 我們需要5000件。
        say: "[<would_like> [to (order | buy)] | (we | I) (need | can order | will take) | let's say] [about] {quantity} [units | pieces]"
        cases:
          - if: quantity < 500
            reply: I'm afraid our minimum order is 500 units. // 抱歉，我們的最低訂購量是500件。
        do: |
          units = quantity
          limit = min(10, 2 + quantity // 1000 * 3)
          discount = 0
        goal: enquire
        reply: For {quantity} units, the price is {goods.price} dollars each. // 訂{quantity}件，單價是{goods.price}美元。
        next: details
      - hint: Ask about the smallest order // 問最低訂購量
        example: What is your minimum order quantity? // 你們的最低訂購量是多少？
        say: ((what is | what's) (your | the) | (do you have | is there) a) minimum order [quantity]
        reply: It's 500 units. // 是500件。

  details:
    partner: Do you have any questions about that? // 您對此有什麼問題嗎？
    again: Is there anything else? // 還有別的問題嗎？
    answers:
      - hint: Ask what the price includes // 問價格包括什麼
        example: Does the price include shipping and insurance? // 價格包括運費和保險嗎？
        say: does (the price | that | it) include (shipping | freight | insurance) [and (shipping | insurance)] | is (shipping | insurance) included | what does (the price | that) include | is (that | the price | it) (F O B | C I F) [or (F O B | C I F)]
        goal: ask
        reply: The price covers shipping and insurance to your port. // 價格包含到您所在港口的運費和保險。
      - hint: Ask for a sample // 索取樣品
        example: Could you send us a sample first? // 能先給我們寄個樣品嗎？
        say: (<could_you> send (us | me) | (can | could) (we | I) (have | get | see) | <would_like> [to see]) (a sample | some samples) [first]
        goal: ask
        reply: Of course. I'll send one today, free of charge. // 當然可以。我今天就免費寄出。
      - hint: Say that the price is too high // 說價格太高
        example: I'm afraid your price is a little too high. // 恐怕你們的價格有點高。
        say: |
          [I'm afraid | I think] ((your | the) price is | that's | that is | it's) [a (little | bit)] (too high | high | too expensive | expensive | over our budget) [for us]
          (your competitor | your competitors | another supplier) (offers | offer | offered [us] | has | have) a (lower | better) price
          <could_you> (lower the price | (give | offer) (us | me) a (discount | better price))
        reply: Our quality is the best on the market, but I'm listening. // 我們的質量是市場上最好的，不過您請說。
        next: bargain
      - say: "[no] [<thanks>] ((the | your) price is (fine | reasonable | acceptable) | that's fine | no [more] questions) | no <thanks>"
        next: payment

  bargain:
    partner: What sort of discount did you have in mind? // 您希望有多少折扣？
    answers:
      - hint: Ask for a percentage off // 提出一個折扣百分比
        example: Could you give us a ten percent discount? // 能給我們10%的折扣嗎？
        say: |
          [<could_you> (give | offer) (us | me) | <would_like> | how about | what about | we were hoping for] [a | an] {percent} percent [discount | off]
          <could_you> (reduce | lower | cut) (the price | it) by {percent} percent
        cases:
          - if: percent > limit
            reply: I'm sorry, {percent} percent is more than we can do on {units} units. // 抱歉，訂{units}件我們給不了{percent}%。
            next: counter
          - if: percent >= 5
            do: discount = percent
            goal: discount
            reply: For an order of that size, I can agree to {percent} percent. // 這麼大的訂單，我可以同意優惠{percent}%。
            next: payment
        do: discount = percent
        reply: Only {percent} percent? Agreed! // 只要{percent}%？成交！
        next: payment

  counter:
    partner: I could offer you {limit - 1} percent. // 我可以給您優惠{limit - 1}%。
    answers:
      - hint: Ask her to move a little further // 請對方再讓一步
        example: Can we meet halfway? // 我們能各讓一步嗎？
        say: ((can | could | shall) we | let's | why don't we) (meet halfway | meet in the middle | split the difference) | is that your best (offer | price) | <could_you> do [a (little | bit)] better [than that]
        cases:
          - if: limit >= 5
            do: discount = limit
            goal: discount
            reply: You drive a hard bargain. My final offer is {limit} percent. // 您真會講價。最多優惠{limit}%。
            next: payment
        do: discount = limit
        reply: On such a small order, {limit} percent is my final offer. // 訂單這麼小，最多優惠{limit}%。
        next: payment
      - hint: Offer to order more // 提出增加訂量
        example: What if we increase our order? // 如果我們增加訂量呢？
        say: (what if we | we (could | can | will)) (increase (our | the) (order | quantity) | order more | buy more)
        reply: That would make a difference. // 那就不一樣了。
        next: quantity
      - hint: Accept her offer // 接受對方的條件
        example: All right, we accept your offer. // 好吧，我們接受您的條件。
        say: "[all right] ((we | I) [can] accept [that | it | your offer] | that's (fine | acceptable) | it's a deal) | all right"
        cases:
          - if: limit - 1 >= 5
            do: discount = limit - 1
            goal: discount
            next: payment
        do: discount = limit - 1
        next: payment
      - say: "[sorry | I'm sorry | I'm afraid] (we (can't | cannot) accept (that | it) | (we'll | we will) (look elsewhere | find another supplier))"
        next: no_deal

  payment:
    partner: Now, how would you like to pay? // 那麼，您想怎麼付款？
    again: Could you pay another way? // 能換一種付款方式嗎？
    answers:
      - hint: Offer a letter of credit // 提出用信用證付款
        example: We'd like to pay by letter of credit. // 我們想用信用證付款。
        say: "[<would_like> to pay | we (can | will | usually) pay | can we pay] [by] [a] letter of credit | do you accept (a letter | letters) of credit"
        reply: A letter of credit is fine. // 信用證可以。
        next: delivery
      - hint: Offer a deposit by bank transfer // 提出電匯定金
        example: We can pay a thirty percent deposit by bank transfer. // 我們可以電匯30%的定金。
        say: "[<would_like> to pay | we (can | will | usually) pay | can we pay] (a [(thirty | fifty) percent] deposit [by (bank | wire) transfer] | by (bank | wire) transfer)"
        reply: Good. The balance is due before shipment. // 好。餘款在裝運前付清。
        next: delivery
      - say: (<would_like> to | can we | we will) pay (after | on) delivery
        reply: I'm afraid we can't do that on a first order. // 抱歉，第一次合作不能貨到付款。

  delivery:
    partner: And when do you need the goods? // 您什麼時候需要這批貨？
    again: Could you allow us a little longer? // 能再寬限一些時間嗎？
    answers:
      - hint: Ask for delivery in 20, 30, 45 or 60 days // 要求20、30、45或60天內交貨
        example: We need delivery within forty five days. // 我們需要在45天內交貨。
        say: "[we need (delivery | them | the goods) | <could_you> (deliver | ship) [them] | how about] [within | in] {days} days"
        cases:
          - if: days < 20 + units / 250
            reply: We need at least {20 + units / 250} days to make {units} units. // 生產{units}件至少需要{20 + units / 250}天。
        goal: terms
        reply: We can manage {days} days. // {days}天可以做到。
        next: confirm
      - say: as soon as possible | (how soon | when) can you (deliver | ship) [them] | what is (your | the) (delivery | lead) time
        reply: It takes us {20 + units / 250} days. // 我們需要{20 + units / 250}天。

  confirm:
    partner: So, {units} {goods} come to {units * goods.price * (100 - discount) / 100} dollars. Shall we go ahead? // 那麼，{units}件{goods}共計{units * goods.price * (100 - discount) / 100}美元。就這樣定了嗎？
    answers:
      - hint: Place the order and ask for the contract // 下訂單，並索要合同
        example: Yes, we'd like to place the order. Please send us the contract. // 好，我們下訂單。請把合同發給我們。
        say: "[yes] (<would_like> to (place | confirm) (the | an | our) order | let's go ahead | it's a deal) [please send (us | me) the contract] | [yes] (please | <could_you>) send (us | me) the contract | yes"
        goal: order
        next: goodbye
      - hint: Say that you must ask your manager // 說你要請示經理
        example: I need to check with my manager first. // 我需要先請示經理。
        say: (I (need | have) to | let me) (check with | talk to | ask) my (manager | boss) [first] | (we | I) (need | would like) [some time] to think about it
        next: pending

  goodbye:
    partner: Excellent. I'll email the contract this afternoon. // 太好了。我今天下午把合同發給您。
    answers:
      - hint: Thank her and close the call // 道謝並結束通話
        example: Thank you. It's a pleasure doing business with you. // 謝謝。很高興與您合作。
        say: "[<thanks> [very much]] ([it's | it was] a pleasure (doing | to do) business with you | (I | we) look forward to (working with you | it) | goodbye) | <thanks> [very much]"
        next: deal

  deal:
    partner: The pleasure is ours. Goodbye! // 我們也很榮幸。再見！
    end: true

  pending:
    partner: Of course. This offer is open for seven days. Goodbye! // 當然可以。這個報價七天內有效。再見！
    end: true

  no_deal:
    partner: I'm sorry to hear that. Do call again if you change your mind. // 很遺憾。如果您改變主意，歡迎再來電。
    end: true
