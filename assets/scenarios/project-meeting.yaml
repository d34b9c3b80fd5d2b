format: 1
id: project-meeting
lang: en
author: Written by a language model, and not reviewed by a teacher.
title: A project meeting // 項目會議
about: You lead part of a project that is running late. Report to your manager, propose a way to catch up, and agree on what happens next. // 你負責的項目進度落後了。向經理匯報，提出追趕進度的辦法，並商定下一步。
partner: Project manager // 項目經理

goals:
  report: Report progress and explain the delay // 匯報進度並解釋延誤
  propose: Propose a solution // 提出解決辦法
  disagree: Disagree politely // 禮貌地表示不同意
  action: Take on a task with a deadline // 承擔一項任務並定下期限
  sum_up: Sum up the decision // 總結會議決定

notes:
  - Each extra engineer saves a week and costs 2,000 dollars. There are 6,000 dollars to spare. // 每增加一名工程師可節省一週，花費2000美元。可用的預算是6000美元。
  - if: late > 0
    show: Weeks behind — {late} // 落後週數：{late}

vocabulary: |
  agenda // 議程
  progress // 進展
  percent // 百分之……
  behind schedule // 落後於計劃
  supplier // 供應商
  requirements // 需求
  suggest // 建議
  hire // 僱用
  overtime // 加班
  deadline // 截止日期
  budget // 預算
  I see your point // 我明白你的意思
  risk // 風險
  take care of // 負責處理
  to sum up // 總而言之

slots:
  part:
    design: design // 設計
    software: software | coding // 軟件
    prototype: prototype // 樣機
  share: {30: thirty, 40: forty, 50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: ninety}
  count: {1: one | a | an, 2: two, 3: three, 4: four, 5: five}
  day:
    monday: Monday // 星期一
    wednesday: Wednesday // 星期三
    friday: Friday // 星期五
  remedy:
    hire: hire more engineers | hire (some | extra) engineers | get more people // 增聘工程師
    overtime: work overtime | work extra hours | work on weekends // 加班
    extend: extend the deadline | move the deadline | ask for more time // 延長期限

phrases:
  we_are: we are | we're
  suggest: I (suggest | propose | recommend) [that] we | [I think | maybe | perhaps] we (should | could | can | need to) | why don't we | let's
  i_will: I'll | I will | I can | let me

openers: well | okay | so | actually | to be honest

state:
  late: 0
  plan: remedy
  due: day

anytime:
  - say: "[sorry] ((could | can) you [please] (say that again | repeat that | speak more slowly) [please] | pardon [me] | I (didn't | did not) (catch | understand) that)"
    repeat: true

turns:
  open:
    partner: Good morning, everyone. Shall we get started? // 大家早上好。我們開始吧？
    again: Are you ready to begin? // 可以開始了嗎？
    answers:
      - hint: Agree to begin // 同意開始
        example: Yes, let's get started. // 好，我們開始吧。
        say: "[good morning] ([yes | sure] (let's (get started | start | begin) | (I'm | I am | <we_are>) ready | go ahead) | yes [please] | sure)"
        next: progress
      - hint: Ask what the meeting will cover // 問會議的議程
        example: What's on the agenda today? // 今天的議程是什麼？
        say: "[good morning] ((what's | what is) [on] the agenda | what (are we going to | will we) (discuss | talk about)) [today]"
        reply: Just two things, your progress and the deadline. // 只有兩項：你們的進度和截止日期。

  progress:
    partner: First, could you give us an update? // 首先，請你匯報一下最新情況好嗎？
    answers:
      - hint: Say what percentage of the design, software or prototype is done // 說設計、軟件或樣機完成了百分之多少
        example: We have finished sixty percent of the software. // 軟件我們已經完成了百分之六十。
        say: |
          [sure | of course] [so far] (we have | we've | we) (finished | completed | done) [about] {share} percent of the {part} [so far]
          [sure | of course] [<we_are> making [good] progress] the {part} is [about] {share} percent (complete | finished | done)
        cases:
          - if: share >= 80
            reply: So the {part} is nearly there. Well done. // 那{part}快完成了，做得好。
            next: schedule
        reply: That leaves {100 - share} percent of the {part} still to do. // 那{part}還剩百分之{100 - share}沒完成。
        next: schedule

  schedule:
    partner: Are we on schedule? // 進度正常嗎？
    again: How many weeks behind are we? // 我們落後了幾週？
    answers:
      - hint: Say how many weeks behind you are // 說落後了幾週
        example: I'm afraid we're two weeks behind schedule. // 恐怕我們比計劃落後了兩週。
        say: "[no | not quite] [I'm afraid | unfortunately | I'm sorry but] [<we_are> | the project is] [about] {count} (week | weeks) [behind [schedule] | late]"
        do: late = count
        next: reason
      - say: "[yes] (<we_are> on (schedule | time | track) | everything is (fine | going well))"
        reply: Really? The chart shows a delay. // 真的嗎？圖表顯示有延誤。
      - say: "[no] [I'm afraid | unfortunately] <we_are> [a (little | bit)] (behind [schedule] | late) | I'm afraid not | not really"

  reason:
    partner: I see. What caused the delay? // 明白了。延誤的原因是什麼？
    answers:
      - hint: Explain that the supplier was late // 解釋說供應商交貨晚了
        example: The supplier delivered the parts late. // 供應商的零件交晚了。
        say: "[[it's | it is | that's] because | the [main] (reason | problem) is [that]] ((the | our) supplier (delivered [the parts] late | was late | didn't deliver [the parts] on time) | the parts (arrived | came) late)"
        goal: report
        reply: Not again! I'll call them today. // 又是這樣！我今天就給他們打電話。
        next: solution
      - hint: Explain that the client changed the requirements // 解釋說客戶改了需求
        example: The main reason is that the client changed the requirements. // 主要原因是客戶改了需求。
        say: "[[it's | it is | that's] because | the [main] (reason | problem) is [that]] (the (client | customer) (changed | keeps changing) (the | their) (requirements | design | mind) | the requirements [have] changed)"
        goal: report
        reply: Then it isn't your team's fault. // 那就不是你們團隊的錯。
        next: solution
      - say: "[[it's | it is | that's] because | the [main] (reason | problem) is [that]] (we (don't | do not) have enough (people | staff | engineers) | we (had | found) (a technical problem | some technical problems | some bugs))"
        goal: report
        reply: Thank you for being open about it. // 謝謝你如實說明。
        next: solution

  solution:
    partner: So what do you suggest? // 那你有什麼建議？
    again: What else could we do? // 我們還能怎麼做？
    answers:
      - hint: Suggest more engineers, overtime or a later deadline // 建議增聘工程師、加班或延長期限
        example: |
          I suggest we hire more engineers. // 我建議增聘工程師。
          I think we should work overtime. // 我認為我們應該加班。
        say: <suggest> {remedy}
        cases:
          - if: remedy == "hire"
            do: plan = remedy
            next: people
          - if: remedy == "extend" and late > 2
            reply: The client will never wait {late} more weeks. // 客戶絕不會再等{late}週。
          - if: remedy == "extend"
            do: plan = remedy
            goal: propose
            reply: It's a short delay, so the client may accept that. // 延誤不長，客戶也許能接受。
            next: idea
        do: plan = remedy
        goal: propose
        reply: All right, but only for a month. I don't want a tired team. // 好吧，但只限一個月。我不想把團隊累垮。
        next: idea

  people:
    partner: How many people do you need? // 你需要幾個人？
    again: How many can you manage with? // 你最少需要幾個人？
    answers:
      - hint: Say how many engineers // 說需要幾名工程師
        example: We need two more engineers. // 我們還需要兩名工程師。
        say: "[I think] [we need | we'll need | I need] [at least | only | just] {count} [more | extra] (engineer | engineers | person | people) [(should | will | would) be enough]"
        cases:
          - if: count * 2000 > 6000
            reply: That would cost {count * 2000} dollars, which is over our budget. // 那要花{count * 2000}美元，超出預算了。
        do: late = max(0, late - count)
        goal: propose
        reply: That's {count * 2000} dollars, which is within our budget. Agreed. // 那是{count * 2000}美元，在預算之內。同意。
        next: idea

  idea:
    partner: Here's another idea. We could save time by skipping the final tests. What do you think? // 我還有個想法：跳過最終測試可以省時間。你覺得呢？
    answers:
      - hint: Disagree politely, with a reason // 禮貌地反對，並說明理由
        example: I see your point, but I think the risk is too high. // 我明白你的意思，但我認為風險太大。
        say: |
          [(I see your point | I understand | I see what you mean | I'm sorry) but | I'm afraid] [I think] (the risk is too high | (that's | that is | it's | it is) too risky | quality (comes first | is more important) | we (can't | cannot | shouldn't) skip the tests)
          ((I see your point | I understand | I'm sorry) but | I'm afraid) I (disagree | don't agree | can't agree) [(that's | it's) too risky]
          (I'm not sure | I don't think) (that's | that is | it's) a good idea
        goal: disagree
        reply: You're right. We'll keep the tests. // 你說得對。測試照做。
        next: task
      - hint: Agree with her // 表示同意
        example: I agree. That's a good idea. // 我同意，這是個好主意。
        say: "[yes] (I agree [with you] [that's a good idea] | [I think] (that's | it's) a good idea | sounds good)"
        next: doubt
      - say: "[no] (that's a (bad | stupid | terrible) idea | you are wrong | no way)"
        reply: There's no need to be rude, but we'll keep the tests. // 不用這麼不客氣。不過測試還是照做。
        next: task

  doubt:
    partner: Are you sure? What if the client finds a fault? // 你確定嗎？要是客戶發現故障怎麼辦？
    answers:
      - hint: Change your mind // 改變看法
        example: On second thoughts, we should keep the tests. // 再想想，我們還是應該保留測試。
        say: "[on second (thoughts | thought) | you're right | that's a good point] (<suggest> (keep | do | run) the [final] tests | the risk is too high | (that's | it's) too risky)"
        goal: disagree
        reply: I think so too. // 我也這麼想。
        next: task
      - hint: Say that it can be fixed later // 說可以以後再修
        example: We can fix it later. // 我們可以以後再修。
        say: "[yes] (we (can | will) | we'll) fix it (later | afterwards) | [yes] (I'm | I am) sure"
        reply: That would cost us far more. We'd better keep the tests. // 那樣損失更大。測試還是照做吧。
        next: task

  task:
    partner: Someone has to update the plan and tell the client. Who can do that? // 得有人更新計劃並通知客戶。誰來做？
    again: So can you do it yourself? // 那你自己能做嗎？
    answers:
      - hint: Offer to do it // 主動承擔
        example: I'll take care of it. // 我來負責。
        say: "[yes | sure] (<i_will> (take care of (it | that) | do (it | that) | handle (it | that) | update the plan [and (tell | call | email) the client]) | leave it (to | with) me)"
        reply: Thank you. // 謝謝。
        next: deadline
      - say: "[maybe] (someone else | my colleague) (can | could) do it | [sorry] I'm too busy"
        reply: Everyone else is away this week. // 這週其他人都不在。

  deadline:
    partner: When can you have it ready? // 你什麼時候能完成？
    answers:
      - hint: Promise Monday, Wednesday or Friday // 承諾星期一、星期三或星期五完成
        example: I'll send it to you by Friday. // 我會在星期五之前發給你。
        say: "[<i_will> (send it [to you] | finish it | have it ready | do it) | it (will | should) be ready] (by | on | before) [next | this] {day} [morning | afternoon] | (how about | is) {day} [okay]"
        do: due = day
        goal: action
        reply: "{day} is fine. // {day}可以。"
        next: summary

  summary:
    partner: Before we finish, could you sum up what we decided? // 結束之前，你能總結一下我們的決定嗎？
    again: What did we decide to do about the delay? // 針對延誤，我們決定怎麼做？
    answers:
      - hint: Say which solution you agreed on // 說出商定的解決辦法
        example: To sum up, we agreed to {plan}. // 總而言之，我們商定{plan}。
        say: "[sure] [to sum up | in summary | in short] (we [have] (agreed | decided) to | we will | we'll | <we_are> going to) {remedy} [and keep the tests]"
        cases:
          - if: remedy != plan
            reply: I don't think that's what we agreed. // 我們商定的好像不是這個。
        goal: sum_up
        next: end
      - say: "[sorry] I (don't | can't) remember"
        reply: We agreed to {plan}. // 我們商定{plan}。
        next: end

  end:
    partner: Good. I'll expect the new plan on {due}. Thanks, everyone! // 好。我等你{due}的新計劃。謝謝大家！
    end: true
