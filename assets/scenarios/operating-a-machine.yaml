format: 1
id: operating-a-machine
lang: en
author: Written by a language model, and not reviewed by a teacher. It is language practice, not safety training.
title: Explaining how a machine is operated // 講解機器的操作
about: A new colleague is using the drilling machine for the first time. Talk him through the job, safely and in the right order. // 一位新同事第一次使用鑽床。請按正確的順序，指導他安全地完成操作。
partner: New colleague // 新同事

goals:
  safety: Get him into the right protective gear // 讓他穿戴正確的防護用品
  prepare: Have the workpiece clamped and the guard closed // 夾緊工件並關好防護罩
  speed: Give the right speed for the material // 按材料說出正確的轉速
  fault: Deal with a fault safely // 安全地處理故障
  finish: Shut down and clean up // 關機並清理

notes:
  - Speeds — steel 600, brass 900, plastic 1,200 revolutions per minute. Never wear gloves near the drill. // 轉速：鋼600、黃銅900、塑料1200轉／分。鑽床旁嚴禁戴手套。

vocabulary: |
  safety glasses // 護目鏡
  gloves // 手套
  make sure // 確保
  workpiece // 工件
  clamp // 夾緊
  vice // 台鉗
  guard // 防護罩
  speed // 轉速
  revolutions per minute // 每分鐘轉數
  press // 按下
  button // 按鈕
  handle // 手柄
  slowly // 慢慢地
  emergency stop // 緊急停止
  drill bit // 鑽頭
  switch off // 關閉
  brush // 刷子

slots:
  material:
    steel: {say: steel // 鋼, speed: 600}
    brass: {say: brass // 黃銅, speed: 900}
    plastic: {say: plastic // 塑料, speed: 1200}
  speed: {300: three hundred, 600: six hundred, 900: nine hundred, 1200: twelve hundred | one thousand two hundred, 2000: two thousand}

phrases:
  must: you (must | should | need to | have to) | please | (make sure | remember) (to | you) | don't forget to
  piece: the (workpiece | work piece | part | piece) | it
  glasses: "[your | the] (safety glasses | goggles | safety goggles | eye protection)"

openers: "[okay | well | no | yes] [first [of all] | next | then | now | after that | finally]"
closers: please | first

state:
  stock: material

anytime:
  - say: "[sorry] ((could | can) you [please] (say that again | repeat that | speak more slowly) | pardon [me] | I (didn't | did not) (catch | understand) that)"
    repeat: true

turns:
  gear:
    partner: Hi! I've never used this drilling machine. What should I do before we start? // 你好！我從沒用過這台鑽床。開始之前我該做什麼？
    again: So what should I wear? // 那我該戴什麼？
    answers:
      - hint: Tell him to protect his eyes // 讓他保護眼睛
        example: First, you must put on your safety glasses. // 首先，你必須戴上護目鏡。
        say: "[before (you | we) start] [<must>] [always] (put on | wear) <glasses> | [<must>] put <glasses> on | you need <glasses>"
        reply: All right, they're on. // 好，戴上了。
        next: gloves
      - say: "[<must>] (put on | wear) [your | the] gloves"
        reply: Are you sure? The sign says no gloves. // 你確定嗎？牌子上寫着禁止戴手套。
      - say: "[<must>] read the (manual | instructions)"
        reply: I read them this morning. They mention protecting your eyes. // 我今天早上讀過了，上面提到要保護眼睛。

  gloves:
    partner: Should I wear these gloves too? // 我也要戴這副手套嗎？
    again: So, gloves or no gloves? // 那到底戴不戴手套？
    answers:
      - hint: Say no, and give a reason // 說不行，並說明原因
        example: No, never wear gloves. They can get caught in the machine. // 不，絕不能戴手套，手套可能被捲進機器。
        say: |
          (never wear (gloves | them) | (don't | do not | you (mustn't | must not | shouldn't | should not)) [wear (gloves | them)] | take (them | the gloves | your gloves) off | no gloves) [[because] ((they | gloves) (can | could | might) get caught [in the (machine | drill)] | (it's | it is | that's) [too | very] dangerous)]
          [because] ((they | gloves) (can | could | might) get caught [in the (machine | drill)] | (it's | it is | that's) [too | very] dangerous)
        goal: safety
        reply: Good to know. I'll leave them here. // 幸好問了。我把它們放在這裏。
        next: material
      - say: you (should | must) [wear them] | wear them | put them on | of course
        reply: But couldn't the drill catch them? // 可是鑽頭不會把手套捲進去嗎？

  material:
    partner: We have steel, brass and plastic. Which are we drilling today? // 我們有鋼、黃銅和塑料。今天鑽哪一種？
    answers:
      - hint: Choose a material // 選一種材料
        example: Today we're going to drill steel. // 今天我們要鑽鋼。
        say: "[[today] ((we're | we are) (going to (drill | use) | drilling | using) | (let's | we will | we'll) (start with | use | drill | try)) | take] [the | a piece of] {material} [today]"
        do: stock = material
        reply: Here's a piece of {material}. // 這是一塊{material}。
        next: clamp

  clamp:
    partner: Can I just hold it with my hand? // 我用手拿着就行嗎？
    again: How do I stop it from moving? // 怎樣才能不讓它動？
    answers:
      - hint: Tell him to fix it in the vice // 讓他用台鉗固定
        example: No, you need to clamp the workpiece in the vice. // 不行，你要把工件夾在台鉗上。
        say: "[(that's | it's | it is) [too] dangerous] [<must>] ((clamp | fix | secure | put) <piece> [tightly | firmly] (in | with) (the | a) (vice | clamp) | (clamp | fix | secure) <piece> [tightly | firmly] | use (the | a) (vice | clamp))"
        reply: Okay, it's nice and tight. // 好，夾得很緊了。
        next: guard
      - say: (you can | just) hold it [tightly] | that's fine
        reply: I tried that and it slipped, even with the machine off. // 我試了一下，機器還沒開它就滑了。

  guard:
    partner: What's this plastic cover for? // 這個塑料罩是做什麼用的？
    answers:
      - hint: Name it, and tell him to close it // 說出它的名稱，讓他關上
        example: That's the guard. Make sure you close it before you start. // 那是防護罩。開機前一定要關上。
        say: |
          [(that's | that is | it's | it is | this is) (the | a) [safety] guard] [it protects (you | your (hands | eyes))] [<must>] [always] close (it | the guard | the cover) [before (you start | starting | drilling)]
        goal: prepare
        reply: It's closed. // 關好了。
        next: speed
      - say: (that's | that is | it's | it is | this is) (the | a) [safety] guard [it protects (you | your (hands | eyes))] | it protects (you | your (hands | eyes))
        next: close_guard

  close_guard:
    partner: I see. It's open now. Is that all right? // 明白了。它現在開着，可以嗎？
    answers:
      - hint: Tell him to close it // 讓他關上
        example: No, you must close the guard. // 不行，你必須關上防護罩。
        say: "[<must>] [always] close (it | the guard | the cover) | it (must | should) be closed"
        goal: prepare
        reply: It's closed. // 關好了。
        next: speed

  speed:
    partner: What speed do I need for {stock}? // 鑽{stock}要用多少轉速？
    again: What does the chart say for {stock}? // 表上寫的{stock}的轉速是多少？
    answers:
      - hint: Give the speed from your notes // 按資料說出轉速
        example: Set the speed to {stock.speed} revolutions per minute. // 把轉速調到每分鐘{stock.speed}轉。
        say: "[[<must>] (set | adjust | turn) (it | the speed | the dial) to | the speed (is | should be) | you need | use] [about] {speed} [revolutions (per | a) minute | R P M]"
        cases:
          - if: speed > stock.speed
            reply: Isn't {speed} too fast? The drill might overheat. // {speed}轉是不是太快了？鑽頭可能會過熱。
          - if: speed < stock.speed
            reply: Isn't {speed} rather slow for {stock}? // 鑽{stock}用{speed}轉是不是有點慢？
        goal: speed
        reply: Done. It's set to {speed}. // 好了，調到{speed}轉了。
        next: start

  start:
    partner: How do I start it? // 怎麼啟動？
    again: Which button starts it? // 哪個按鈕是啟動？
    answers:
      - hint: Tell him which button to press (it is green) // 告訴他按哪個按鈕（綠色的）
        example: Press the green button on the left. // 按左邊的綠色按鈕。
        say: "[[turn | switch] on the power and] [<must> | just] (press | push) the (green [start] | start) button [on the (left | right | front)] [to start (it | the machine)]"
        reply: It's running! // 轉起來了！
        next: feed
      - say: "[<must> | just] (press | push) the red button"
        reply: Nothing happened. I think that one stops it. // 沒反應。我想那是停止按鈕。

  feed:
    partner: Now how do I make the hole? // 現在怎麼鑽孔？
    answers:
      - hint: Tell him to lower the handle slowly // 讓他慢慢壓下手柄
        example: Pull the handle down slowly, and don't push too hard. // 慢慢壓下手柄，不要太用力。
        say: "[<must>] [slowly | gently] ((pull | push | move) the (handle | lever) down | (pull down | lower) the (handle | lever | drill)) [slowly | gently | carefully] [[and] (don't | do not) (push | press) too hard]"
        next: fault

  fault:
    partner: Wait! It's making a strange noise, and there's some smoke! // 等等！有奇怪的聲音，還冒煙了！
    again: It's getting worse! What do I do? // 越來越嚴重了！怎麼辦？
    answers:
      - hint: Tell him to stop the machine at once // 讓他立即停機
        example: Press the emergency stop button right now! // 馬上按緊急停止按鈕！
        say: "[quick | don't panic] [<must>] ((press | push | hit) the (emergency stop [button] | red button | stop button) | stop (it | the machine) | (turn | switch) (it off | off the machine)) [[right] now | immediately | at once]"
        goal: fault
        reply: It's stopped. That was scary. // 停了。嚇死我了。
        next: cause
      - say: (don't worry | that's normal) [keep going] | keep going | push harder
        reply: Are you sure? // 你確定嗎？

  cause:
    partner: What do you think went wrong? // 你覺得是哪裏出了問題？
    answers:
      - hint: Say that the drill bit is worn // 說鑽頭磨損了
        example: I think the drill bit is worn. We need to replace it. // 我想是鑽頭磨損了，需要更換。
        say: "[I think | maybe] the (drill bit | bit | drill) (is | may be | might be) (worn [out] | blunt | broken) [[so] (we need to | let's | we should) (replace | change) it] | (we need to | let's | we should) (replace | change) the [drill] bit"
        reply: You're right. With a new one, the hole is perfect. // 你說得對。換了新鑽頭，孔鑽得很漂亮。
        next: finish
      - hint: Say that it got too hot // 說溫度太高了
        example: It got too hot, so we should add some coolant. // 溫度太高了，我們應該加點冷卻液。
        say: "[I think | maybe] ((it | the drill) (got | is | was) too hot | you (pushed | pressed) too hard) [[so] (we need to | let's | we should) (add some (coolant | oil) | let it cool down)] | (we need to | let's | we should) add some (coolant | oil)"
        reply: That's much better. The hole is finished. // 好多了。孔鑽好了。
        next: finish

  finish:
    partner: Can I go for lunch now? // 我現在可以去吃午飯了嗎？
    answers:
      - hint: Tell him to switch off and clean up // 讓他關機並清理
        example: Not yet. Switch off the power and clean the table with a brush. // 還不行。先關掉電源，再用刷子清理工作台。
        say: "[not yet] [<must>] (switch off | turn off) the (power | machine) [and] [then] (clean (up | it | the (table | machine)) | remove the chips) [with a brush]"
        goal: finish
        next: well_done
      - say: "[not yet] [<must>] (switch off | turn off) the (power | machine)"
        next: chips
      - say: (you can go | sure | of course) [enjoy your lunch] | enjoy your lunch
        next: messy

  chips:
    partner: It's off. What about all these chips on the table? // 關了。工作台上這些碎屑怎麼辦？
    answers:
      - hint: Tell him to use a brush // 讓他用刷子
        example: Clean the table with a brush, not your hands. // 用刷子清理工作台，不要用手。
        say: "[<must>] ((clean (up | it | them | them up | the table) | remove (them | the chips)) [with a brush] | use a brush) [(not | don't use) your hands]"
        goal: finish
        next: well_done

  well_done:
    partner: All clean. Thanks, you explained that really clearly! // 都乾淨了。謝謝，你講得真清楚！
    end: true

  messy:
    partner: Great! I hope somebody else switches it off and cleans up. // 太好了！希望有別人來關機和清理。
    end: true
