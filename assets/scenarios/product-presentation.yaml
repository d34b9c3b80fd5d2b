format: 1
id: product-presentation
lang: en
author: Written by a language model, and not reviewed by a teacher.
title: Presenting a product // 介紹產品
about: You run your company's stand at a trade fair. Present a product to a visitor, answer her doubts, and agree on a next step. // 你在展會上負責公司的展位。向一位客人介紹產品，回答她的疑問，並約定下一步。
partner: Visitor // 客人

goals:
  introduce: Introduce yourself and a product // 介紹自己和一款產品
  features: Describe two different features // 介紹兩個不同的特點
  demo: Offer a demonstration // 提出現場演示
  doubt: Answer her doubt about the price // 回應她對價格的疑問
  follow_up: Agree on a next step // 約定下一步

notes:
  - Robot vacuum — 200 dollars, 3 hours a charge. Electric scooter — 400 dollars, 4 hours. Smart speaker — 80 dollars, 10 hours. // 掃地機器人：200美元，續航3小時。電動滑板車：400美元，4小時。智能音箱：80美元，10小時。
  - Every product has a two-year warranty. // 每款產品都保修兩年。

vocabulary: |
  sales manager // 銷售經理
  latest // 最新的
  model // 型號
  designed for // 為……設計
  feature // 特點
  lightweight // 輕便的
  easy to use // 容易使用
  energy // 能源
  battery // 電池
  charge // 充電
  demonstration // 演示
  warranty // 保修
  quality // 質量
  in the long run // 從長遠來看
  sample // 樣品
  catalogue // 產品目錄

slots:
  product:
    vacuum: {say: "robot vacuum [cleaner] | cleaning robot // 掃地機器人", price: 200, hours: 3}
    scooter: {say: electric scooter | scooter // 電動滑板車, price: 400, hours: 4}
    speaker: {say: smart speaker | speaker // 智能音箱, price: 80, hours: 10}
  feature:
    light: lightweight | light | easy to carry // 輕便
    easy: easy to use | simple to use | easy to operate | user friendly // 容易使用
    efficient: energy efficient | energy saving // 節能
    strong: durable | strong | reliable // 耐用
  hours: {2: two, 3: three, 4: four, 5: five, 8: eight, 10: ten}
  dollars: {80: eighty, 100: (one | a) hundred, 200: two hundred, 300: three hundred, 400: four hundred}

phrases:
  it_is: it is | it's | (this | the | our) (model | product) is
  i_am: I am | I'm
  yes: yes | sure | of course | certainly

openers: well | okay | so | actually
closers: madam

state:
  item: product
  first: feature

anytime:
  - say: "[sorry] ((could | can) you [please] (say that again | repeat that | speak more slowly) [please] | pardon [me] | I (didn't | did not) (catch | understand) that)"
    repeat: true

turns:
  greet:
    partner: Good morning. This stand looks interesting. Do you work here? // 早上好。這個展位挺有意思。你是這裏的工作人員嗎？
    answers:
      - hint: Welcome her and say what your job is // 歡迎她，並說出你的職位
        example: Yes, welcome to our stand. I'm the sales manager. // 是的，歡迎來到我們的展位。我是銷售經理。
        say: |
          [good morning | hello] [yes [I do]] [welcome [to our (stand | booth)]] <i_am> (the | a) (sales manager | product manager | sales representative | engineer) [here]
          [good morning | hello] [yes [I do]] (welcome [to our (stand | booth)] | nice to meet you | (how can | can | may) I help you)
          yes I do
        reply: Nice to meet you. I buy for a chain of shops. // 很高興認識你。我為一家連鎖店採購。
        next: product

  product:
    partner: What are you showing today? // 你們今天展出什麼？
    answers:
      - hint: Introduce one of the three products // 介紹三款產品中的一款
        example: I'd like to introduce our latest electric scooter. // 我想介紹一下我們最新的電動滑板車。
        say: |
          (I'd like to | I would like to | let me | I want to) (introduce | show you | present) (our | this | the) [new | latest] {product}
          (this is | here is | we are showing | we're showing | we have) (our | a | an | the) [new | latest | latest model the] {product} [today]
          our (new | latest) {product}
        do: item = product
        goal: introduce
        reply: I haven't seen this {product} before. // 我以前沒見過這款{product}。
        next: audience

  audience:
    partner: Who is it designed for? // 它是為哪些人設計的？
    answers:
      - hint: Say that it is for young people or office workers // 說它適合年輕人或上班族
        example: It's designed for busy office workers. // 它是為忙碌的上班族設計的。
        say: "[<it_is>] [mainly] [designed | made | perfect | ideal | suitable] for [busy] (young people | students | office workers | people who live in cities)"
        reply: Good. Most of our customers are under thirty. // 很好。我們的顧客大多不到三十歲。
        next: feature
      - hint: Say that it is for families, or for everyone // 說它適合家庭或所有人
        example: It's suitable for the whole family. // 它適合全家人使用。
        say: "[<it_is>] [mainly] [designed | made | perfect | ideal | suitable] for (families | the whole family | everyone | people of all ages | older people) | (anyone | everyone) can use it"
        reply: That's a big market. // 那是個很大的市場。
        next: feature

  feature:
    partner: What makes it special? // 它有什麼特別之處？
    answers:
      - hint: Name a feature — light, easy to use, energy efficient or durable // 說一個特點：輕便、易用、節能或耐用
        example: The main feature is that it's very lightweight. // 它的主要特點是非常輕便。
        say: "[(the | its) (main | best | key) (feature | advantage) is [that] | first [of all]] <it_is> [very | really | extremely] {feature}"
        do: first = feature
        reply: So it's {feature}. I like that. // 原來它很{feature}，我喜歡這一點。
        next: another
      - say: "[(the | its) (main | best | key) (features | advantages) are [that]] <it_is> [very | really] {feature} and [<it_is>] [also] [very | really] {feature2}"
        cases:
          - if: feature == feature2
            do: first = feature
            next: another
        goal: features
        reply: Both {feature} and {feature2}. Impressive! // 既{feature}又{feature2}，真不錯！
        next: battery

  another:
    partner: Is there anything else that I should know? // 還有什麼是我該知道的？
    again: Can you give me a different reason to buy it? // 能再給我一個不同的購買理由嗎？
    answers:
      - hint: Add a different feature // 再說一個不同的特點
        example: |
          In addition, it's easy to use. // 此外，它很容易使用。
          It's also very energy efficient. // 它還非常節能。
        say: "[yes] [in addition | what's more | besides | also | another (feature | advantage) is [that]] <it_is> [also] [very | really | extremely] {feature} [too | as well]"
        cases:
          - if: feature == first
            reply: Yes, you mentioned that. // 是的，這一點你說過了。
        goal: features
        reply: Both {first} and {feature}. Impressive! // 既{first}又{feature}，真不錯！
        next: battery
      - say: "[no] (that's all | that is all | that's it)"
        next: battery

  battery:
    partner: How long does the battery last? // 電池能用多久？
    again: So how many hours is it? // 那到底是幾小時？
    answers:
      - hint: Give the battery life from your notes // 按資料說出續航時間
        example: The battery lasts {item.hours} hours on one charge. // 充一次電可以用{item.hours}小時。
        say: "[(it | the battery) (lasts | can last | runs | works) [for] | you can use it for] [about | up to] {hours} hours [on (one | a single | a full) charge]"
        cases:
          - if: hours != item.hours
            reply: Really? Your leaflet says {item.hours} hours. // 真的嗎？你們的宣傳單上寫的是{item.hours}小時。
        reply: That should be enough. // 那應該夠用了。
        next: try

  try:
    partner: It sounds good, but I'd like to see it working. // 聽起來不錯，不過我想看看實際效果。
    answers:
      - hint: Offer to show her // 提出為她演示
        example: Of course. Let me give you a demonstration. // 當然可以。我給您演示一下。
        say: |
          [<yes> | no problem] (let me | I can | I'll | I will) (give you a [quick] (demonstration | demo) | show you [how it works])
          [<yes> | no problem] (would you like to | you can | please) (try it [yourself] | have a try)
        goal: demo
        reply: Oh, that's very smooth. // 哦，真流暢。
        next: price
      - hint: Apologise, and offer a video instead // 道歉，並提出看視頻
        example: I'm afraid it's charging, but I can show you a video. // 抱歉，它正在充電，不過我可以給您看視頻。
        say: "[(I'm afraid | sorry | I'm sorry) [<it_is> (charging | not ready)] [but]] (I can show you | let me show you | would you like to (see | watch)) a [short] video"
        reply: A video isn't quite the same, but all right. // 視頻畢竟不一樣，不過也行。
        next: price

  price:
    partner: How much does it cost? // 它賣多少錢？
    again: Which price is right? // 哪個價格是對的？
    answers:
      - hint: Give the price from your notes // 按資料說出價格
        example: The price is {item.price} dollars. // 價格是{item.price}美元。
        say: "[it costs | <it_is> | (the | our) [retail] price is | it sells for] [only | just] {dollars} [US] dollars [each | per unit]"
        cases:
          - if: dollars != item.price
            reply: The label here says {item.price} dollars. // 這裏的標籤上寫的是{item.price}美元。
        next: doubt

  doubt:
    partner: Hmm. I can get one for {item.price * 0.8} dollars next door. Why should I pay more? // 嗯，隔壁只賣{item.price * 0.8}美元。我為什麼要多花錢？
    answers:
      - hint: Point to the warranty // 強調保修
        example: Ours comes with a two-year warranty. // 我們的產品保修兩年。
        say: "[I understand but | because] ((ours | it | our product) (comes with | has) | we (offer | give you | provide)) a two year (warranty | guarantee)"
        goal: doubt
        reply: Two years? They only offer six months. // 兩年？他們只保修六個月。
        next: close
      - hint: Point to quality and long-term savings // 強調質量和長期節省
        example: Our quality is better, so you save money in the long run. // 我們的質量更好，長遠來看更省錢。
        say: |
          [I understand but | because] (our quality is [much] (better | higher) | (ours | it) lasts [much] longer | we use better materials) [so (you | you'll | you will) save money [in the long run]]
          [I understand but | because] (you | you'll | you will) save money in the long run
        goal: doubt
        reply: Fewer returns would certainly help us. // 退貨少了，對我們確實有好處。
        next: close
      - say: "[well] (their | that) (product | one) is (bad | terrible | no good) | I don't know"
        reply: That doesn't really convince me. // 這可說服不了我。
        next: close

  close:
    partner: I have to go to a meeting soon. What happens next? // 我馬上要去開會了。接下來怎麼辦？
    answers:
      - hint: Offer to send a sample or a catalogue // 提出寄樣品或產品目錄
        example: I can send you a sample and our catalogue. // 我可以給您寄樣品和產品目錄。
        say: (I can | I'll | I will | we can | we will | let me | shall I) send you (a [free] sample | (our | a) (catalogue | price list)) [and (a [free] sample | (our | a) (catalogue | price list))] [tomorrow | next week]
        goal: follow_up
        next: interested
      - hint: Suggest a meeting, or ask for her card // 提議會面，或索要名片
        example: Could we arrange a meeting next week? // 我們下週可以安排一次會面嗎？
        say: ((could | can | shall) we | let's) (arrange a meeting | have a meeting | meet [again]) [tomorrow | next week] | (could | can | may) I have your [business] card
        goal: follow_up
        next: interested
      - say: thank you for (coming | your time) [goodbye] | goodbye | have a nice day
        next: gone

  interested:
    partner: Yes, please. Here's my card. I think our customers will love this {item}. // 好的。這是我的名片。我想我們的顧客會喜歡這款{item}。
    end: true

  gone:
    partner: Oh. Well, goodbye. Perhaps I'll look next door. // 哦，那再見吧。我也許去隔壁看看。
    end: true
