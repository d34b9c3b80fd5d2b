# After a published study of foreign-trade English. Its candidate indicators are unnamed there; these are ours.
# The wording and the weights were written by a language model and have not been validated: review them for your school.
# To make your own, copy this file, give it another id, and add it on the dashboard's Frameworks page.
# A text may be one line in any language in place of the three translations. The format is in docs/evaluation.md.
format: 1
id: trade-english
name:
  en: Foreign-trade English
  zh-Hans: 外贸英语
  zh-Hant: 外貿英語
language: en
method: ga-rbf
cuts: {excellent: 90, good: 75, passing: 60}
dimensions:
  - id: attitude
    name:
      en: Attitude
      zh-Hans: 教学态度
      zh-Hant: 教學態度
    indicators:
      - id: preparation
        name:
          en: Preparation
          zh-Hans: 备课
          zh-Hant: 備課
        weight: 5
        sources: {observer: 1, reflection: 1}
        definition:
          en: Whether materials, examples and timing are ready before the lesson.
          zh-Hans: 材料、例子和时间安排是否在课前准备妥当。
          zh-Hant: 材料、例子和時間安排是否在課前準備妥當。
        rubric:
          low:
            en: Improvised.
            zh-Hans: 临场应付。
            zh-Hant: 臨場應付。
          middle:
            en: Materials are ready but generic.
            zh-Hans: 材料齐备，但缺乏针对性。
            zh-Hant: 材料齊備，但缺乏針對性。
          high:
            en: Prepared around this class's needs and questions.
            zh-Hans: 针对本班的需要和问题备课。
            zh-Hant: 針對本班的需要和問題備課。
        action:
          en: Read the class's questions and weak sounds the day before, and plan one activity on each.
          zh-Hans: 前一天查看学生的提问和薄弱音，各设计一项活动。
          zh-Hant: 前一天查看學生的提問和薄弱音，各設計一項活動。
      - id: care
        name:
          en: Care for students
          zh-Hans: 关心学生
          zh-Hant: 關心學生
        weight: 5
        sources: {questionnaire: 1}
        definition:
          en: Whether students feel respected and can get help.
          zh-Hans: 学生是否感到受尊重并能获得帮助。
          zh-Hant: 學生是否感到受尊重並能獲得幫助。
        rubric:
          low:
            en: Students avoid asking.
            zh-Hans: 学生不敢提问。
            zh-Hant: 學生不敢提問。
          middle:
            en: Help is given when asked for.
            zh-Hans: 学生求助时会得到帮助。
            zh-Hant: 學生求助時會得到幫助。
          high:
            en: The teacher notices who needs help and offers it.
            zh-Hans: 教师主动发现并帮助有需要的学生。
            zh-Hant: 教師主動發現並幫助有需要的學生。
        statement:
          en: The teacher helps me when I have difficulty.
          zh-Hans: 我遇到困难时，老师会帮助我。
          zh-Hant: 我遇到困難時，老師會幫助我。
        action:
          en: Each week, speak briefly with the three students who most need help.
          zh-Hans: 每周与最需要帮助的三位学生简短交谈。
          zh-Hant: 每週與最需要幫助的三位學生簡短交談。
      - id: feedback
        name:
          en: Useful feedback
          zh-Hans: 有效反馈
          zh-Hant: 有效回饋
        weight: 6
        sources: {questionnaire: 1, reflection: 1}
        definition:
          en: Whether feedback comes soon and says what to do next.
          zh-Hans: 反馈是否及时并指出下一步该怎么做。
          zh-Hant: 回饋是否及時並指出下一步該怎麼做。
        rubric:
          low:
            en: Little or late feedback.
            zh-Hans: 反馈少或迟。
            zh-Hant: 回饋少或遲。
          middle:
            en: Marks, with few comments.
            zh-Hans: 有分数，评语很少。
            zh-Hant: 有分數，評語很少。
          high:
            en: Prompt, specific and followed up.
            zh-Hans: 及时、具体，并有跟进。
            zh-Hant: 及時、具體，並有跟進。
        statement:
          en: The feedback I get tells me how to improve.
          zh-Hans: 我得到的反馈能告诉我如何改进。
          zh-Hant: 我得到的回饋能告訴我如何改進。
        action:
          en: 'Comment on one recording per student each round: one strength and one thing to fix.'
          zh-Hans: 每轮为每位学生点评一段录音：一个优点和一处需改进的地方。
          zh-Hant: 每輪為每位學生點評一段錄音：一個優點和一處需改進的地方。
  - id: content
    name:
      en: Content
      zh-Hans: 教学内容
      zh-Hant: 教學內容
    indicators:
      - id: terminology
        name:
          en: Trade terms
          zh-Hans: 外贸术语
          zh-Hant: 外貿術語
        weight: 6
        sources: {observer: 1}
        definition:
          en: Whether terms of price, payment and shipping are taught accurately and in context.
          zh-Hans: 价格、支付和运输术语是否结合语境准确讲授。
          zh-Hant: 價格、支付和運輸術語是否結合語境準確講授。
        rubric:
          low:
            en: Terms are missing or wrong.
            zh-Hans: 术语缺失或有误。
            zh-Hant: 術語缺失或有誤。
          middle:
            en: Correct, but taught as lists.
            zh-Hans: 正确，但只是罗列。
            zh-Hant: 正確，但只是羅列。
          high:
            en: Students use them correctly in a deal.
            zh-Hans: 学生能在交易中正确使用。
            zh-Hant: 學生能在交易中正確使用。
        action:
          en: Have pairs quote one order both FOB and CIF, and explain the difference to the buyer.
          zh-Hans: 让学生两人一组分别按 FOB 和 CIF 为同一订单报价，并向买方解释区别。
          zh-Hant: 讓學生兩人一組分別按 FOB 和 CIF 為同一訂單報價，並向買方解釋區別。
      - id: relevance
        name:
          en: Relevance to work
          zh-Hans: 内容实用性
          zh-Hant: 內容實用性
        weight: 5
        sources: {questionnaire: 1}
        definition:
          en: Whether the content reflects how trade is done today.
          zh-Hans: 内容是否反映当今的外贸实务。
          zh-Hant: 內容是否反映當今的外貿實務。
        rubric:
          low:
            en: Outdated or unrelated.
            zh-Hans: 过时或无关。
            zh-Hant: 過時或無關。
          middle:
            en: Relevant in parts.
            zh-Hans: 部分相关。
            zh-Hant: 部分相關。
          high:
            en: Current, and plainly useful.
            zh-Hans: 贴近现实，明显有用。
            zh-Hant: 貼近現實，明顯有用。
        statement:
          en: What we learn will be useful in a trade job.
          zh-Hans: 我们所学的内容对外贸工作有用。
          zh-Hant: 我們所學的內容對外貿工作有用。
        action:
          en: Replace one textbook letter with a recent, anonymised enquiry from a real firm.
          zh-Hans: 用一封真实企业近期的询盘（隐去名称）替换一封课本信函。
          zh-Hant: 用一封真實企業近期的詢盤（隱去名稱）替換一封課本信函。
      - id: culture
        name:
          en: Business across cultures
          zh-Hans: 跨文化商务
          zh-Hant: 跨文化商務
        weight: 4
        sources: {observer: 1}
        definition:
          en: Whether students learn to adjust politeness and directness to a trading partner.
          zh-Hans: 学生是否学会根据贸易伙伴调整礼貌程度和直接程度。
          zh-Hant: 學生是否學會根據貿易伙伴調整禮貌程度和直接程度。
        rubric:
          low:
            en: Not addressed.
            zh-Hans: 没有涉及。
            zh-Hant: 沒有涉及。
          middle:
            en: Mentioned as facts.
            zh-Hans: 仅作为知识提及。
            zh-Hant: 僅作為知識提及。
          high:
            en: Practised in realistic situations.
            zh-Hans: 在贴近实际的情境中练习。
            zh-Hant: 在貼近實際的情境中練習。
        action:
          en: Have students refuse the same offer in three ways, and discuss how each would be received.
          zh-Hans: 让学生用三种方式拒绝同一报盘，并讨论对方会有何感受。
          zh-Hant: 讓學生用三種方式拒絕同一報盤，並討論對方會有何感受。
  - id: method
    name:
      en: Method
      zh-Hans: 教学方法
      zh-Hant: 教學方法
    indicators:
      - id: clarity
        name:
          en: Teaching clarity
          zh-Hans: 教学清晰度
          zh-Hant: 教學清晰度
        weight: 6
        sources: {questionnaire: 1, observer: 1}
        definition:
          en: How easily students follow explanations and instructions.
          zh-Hans: 学生理解讲解和指令的容易程度。
          zh-Hant: 學生理解講解和指令的容易程度。
        rubric:
          low:
            en: Students often do not know what to do.
            zh-Hans: 学生经常不知道要做什么。
            zh-Hant: 學生經常不知道要做什麼。
          middle:
            en: Mostly clear; some instructions need repeating.
            zh-Hans: 大体清楚，有些指令需要重复。
            zh-Hant: 大體清楚，有些指令需要重複。
          high:
            en: Short explanations with examples, and understanding is checked.
            zh-Hans: 讲解简洁、有例子，并会确认学生是否理解。
            zh-Hant: 講解簡潔、有例子，並會確認學生是否理解。
        statement:
          en: The teacher's explanations are easy to follow.
          zh-Hans: 老师的讲解容易听懂。
          zh-Hant: 老師的講解容易聽懂。
        action:
          en: Show each task with one student before setting it, and check understanding with a question, not with “OK?”.
          zh-Hans: 布置任务前先与一位学生示范，用具体问题而不是“明白了吗”来确认理解。
          zh-Hant: 指派任務前先與一位學生示範，用具體問題而不是「明白了嗎」來確認理解。
      - id: interaction
        name:
          en: Classroom interaction
          zh-Hans: 课堂互动
          zh-Hant: 課堂互動
        weight: 8
        sources: {observer: 2, lesson_interaction: 1}
        definition:
          en: How often the floor passes between teacher and students, and how much time students get to answer.
          zh-Hans: 师生之间话轮转换的频率，以及学生获得的作答时间。
          zh-Hant: 師生之間話輪轉換的頻率，以及學生獲得的作答時間。
        rubric:
          low:
            en: The teacher talks nearly all the time.
            zh-Hans: 几乎全程由教师讲。
            zh-Hant: 幾乎全程由教師講。
          middle:
            en: Short answers to closed questions.
            zh-Hans: 学生简短回答封闭式问题。
            zh-Hant: 學生簡短回答封閉式問題。
          high:
            en: Frequent exchanges; students ask, and the teacher builds on their answers.
            zh-Hans: 交流频繁，学生会提问，教师顺着学生的回答展开。
            zh-Hant: 交流頻繁，學生會提問，教師順著學生的回答展開。
        action:
          en: Ask an open question every five minutes, wait three seconds, and let pairs rehearse before anyone answers.
          zh-Hans: 每五分钟提一个开放式问题，等待三秒，先让学生两人演练再作答。
          zh-Hant: 每五分鐘提一個開放式問題，等待三秒，先讓學生兩人演練再作答。
      - id: teacher_model
        name:
          en: Teacher's spoken model
          zh-Hans: 教师口语示范
          zh-Hant: 教師口語示範
        weight: 5
        sources: {read_aloud: 2, read_aloud_intonation: 1, observer: 1}
        definition:
          en: How clear and natural the teacher's spoken English is as a model.
          zh-Hans: 教师的英语口语示范是否清晰自然。
          zh-Hant: 教師的英語口語示範是否清晰自然。
        rubric:
          low:
            en: Hard to follow or to copy.
            zh-Hans: 难以听懂或模仿。
            zh-Hant: 難以聽懂或模仿。
          middle:
            en: Clear, with occasional slips.
            zh-Hans: 清晰，偶有失误。
            zh-Hant: 清晰，偶有失誤。
          high:
            en: A clear and natural model throughout.
            zh-Hans: 全程示范清晰自然。
            zh-Hant: 全程示範清晰自然。
        action:
          en: Record the unit's key phrases beforehand, and rehearse the words that are marked.
          zh-Hans: 课前录下本单元的重点短语，并练习被标出的词。
          zh-Hant: 課前錄下本單元的重點短語，並練習被標出的詞。
  - id: practice
    name:
      en: Trade practice
      zh-Hans: 外贸实践
      zh-Hant: 外貿實踐
    indicators:
      - id: negotiation
        name:
          en: Negotiation practice
          zh-Hans: 谈判演练
          zh-Hant: 談判演練
        weight: 8
        sources: {observer: 1, peer: 1}
        definition:
          en: How well students handle enquiries, offers and counter-offers in role play.
          zh-Hans: 学生在角色扮演中处理询盘、报盘和还盘的水平。
          zh-Hant: 學生在角色扮演中處理詢盤、報盤和還盤的水平。
        rubric:
          low:
            en: Students only read dialogues.
            zh-Hans: 学生只是朗读对话。
            zh-Hant: 學生只是朗讀對話。
          middle:
            en: Role play follows a script.
            zh-Hans: 角色扮演照着脚本进行。
            zh-Hant: 角色扮演照著腳本進行。
          high:
            en: Students bargain towards goals of their own.
            zh-Hans: 学生围绕各自的目标讨价还价。
            zh-Hant: 學生圍繞各自的目標討價還價。
        action:
          en: Give buyer and seller different secret price limits, and ten minutes to reach a deal.
          zh-Hans: 给买卖双方不同的保密底价，限十分钟达成交易。
          zh-Hant: 給買賣雙方不同的保密底價，限十分鐘達成交易。
      - id: documents
        name:
          en: Correspondence and documents
          zh-Hans: 函电与单证
          zh-Hant: 函電與單證
        weight: 6
        sources: {observer: 1, reflection: 1}
        definition:
          en: Whether students write and check the letters and documents of a real order.
          zh-Hans: 学生是否撰写并核对真实订单所需的函电和单证。
          zh-Hant: 學生是否撰寫並核對真實訂單所需的函電和單證。
        rubric:
          low:
            en: Documents are only described.
            zh-Hans: 只介绍单证。
            zh-Hant: 只介紹單證。
          middle:
            en: Students fill in templates.
            zh-Hans: 学生填写模板。
            zh-Hant: 學生填寫模板。
          high:
            en: Students draft, exchange and correct them.
            zh-Hans: 学生起草、交换并修改。
            zh-Hant: 學生起草、交換並修改。
        action:
          en: Follow one order from enquiry to invoice, with pairs checking each other's documents.
          zh-Hans: 跟进一笔订单，从询盘到发票，两人互相核对单证。
          zh-Hant: 跟進一筆訂單，從詢盤到發票，兩人互相核對單證。
      - id: participation
        name:
          en: Regular practice
          zh-Hans: 坚持练习
          zh-Hant: 堅持練習
        weight: 6
        sources: {participation: 1}
        definition:
          en: How regularly students practise aloud. Two days a week earns full marks; a student who never practises counts as 0.
          zh-Hans: 学生开口练习的规律程度。每周练习两天为满分，从不练习的学生记 0 分。
          zh-Hant: 學生開口練習的規律程度。每週練習兩天為滿分，從不練習的學生記 0 分。
        rubric:
          low:
            en: Few students practise.
            zh-Hans: 很少学生练习。
            zh-Hant: 很少學生練習。
          middle:
            en: Most practise about once a week.
            zh-Hans: 多数学生每周约练习一次。
            zh-Hant: 多數學生每週約練習一次。
          high:
            en: Nearly all practise on two days a week or more.
            zh-Hans: 几乎所有学生每周练习两天或以上。
            zh-Hant: 幾乎所有學生每週練習兩天或以上。
        action:
          en: Set one five-minute task before each lesson and one after it, and open the lesson with a sentence from it.
          zh-Hans: 每节课前后各布置一项五分钟的任务，并用其中一句话开始上课。
          zh-Hant: 每節課前後各指派一項五分鐘的任務，並用其中一句話開始上課。
  - id: results
    name:
      en: Results
      zh-Hans: 教学成效
      zh-Hant: 教學成效
    indicators:
      - id: student_pronunciation
        name:
          en: Students' pronunciation
          zh-Hans: 学生发音
          zh-Hant: 學生發音
        weight: 8
        sources: {pronunciation: 1}
        definition:
          en: How accurately students say the sounds of the sentences they practise.
          zh-Hans: 学生朗读练习句子时的发音准确程度。
          zh-Hant: 學生朗讀練習句子時的發音準確程度。
        rubric:
          low:
            en: Many words are hard to recognise.
            zh-Hans: 很多词难以辨认。
            zh-Hant: 很多詞難以辨認。
          middle:
            en: Understandable, with recurring errors.
            zh-Hans: 能听懂，但有反复出现的错误。
            zh-Hant: 能聽懂，但有反覆出現的錯誤。
          high:
            en: Clear and accurate almost throughout.
            zh-Hans: 几乎全部清晰准确。
            zh-Hant: 幾乎全部清晰準確。
        action:
          en: Model the weakest sound in class, contrast it in minimal pairs, then assign a short drill every other day.
          zh-Hans: 在课上示范最弱的音，用最小对比词辨别，然后隔天布置一次简短练习。
          zh-Hant: 在課上示範最弱的音，用最小對比詞辨別，然後隔天指派一次簡短練習。
      - id: language_expression
        name:
          en: Students' language expression
          zh-Hans: 学生语言表达
          zh-Hant: 學生語言表達
        weight: 12
        sources: {scenes: 3, fluency: 1}
        definition:
          en: 'How well students get things done in their own words: goals reached, range, fluency and independence in scenes, and fluency when reading aloud.'
          zh-Hans: 学生用自己的话完成交际任务的能力：情景对话中的目标达成、表达丰富度、流利度和独立性，以及朗读的流利度。
          zh-Hant: 學生用自己的話完成交際任務的能力：情景對話中的目標達成、表達豐富度、流利度和獨立性，以及朗讀的流利度。
        rubric:
          low:
            en: Single words and long pauses; the goal is seldom reached.
            zh-Hans: 只说单词，停顿很长，很少达成目标。
            zh-Hant: 只說單詞，停頓很長，很少達成目標。
          middle:
            en: Set phrases reach the goal with some help.
            zh-Hans: 在一些帮助下能用固定句式达成目标。
            zh-Hant: 在一些幫助下能用固定句式達成目標。
          high:
            en: Fluent, varied sentences reach the goal without help.
            zh-Hans: 无需帮助，能用流利多样的句子达成目标。
            zh-Hant: 無需幫助，能用流利多樣的句子達成目標。
        action:
          en: Rehearse an enquiry and price negotiation in pairs, then assign the scene, with less help each time.
          zh-Hans: 两人一组演练询盘和价格谈判，再布置该情景，每次减少一些帮助。
          zh-Hant: 兩人一組演練詢盤和價格談判，再指派該情景，每次減少一些幫助。
      - id: confidence
        name:
          en: Confidence
          zh-Hans: 表达信心
          zh-Hant: 表達信心
        weight: 5
        sources: {questionnaire: 2, self: 1}
        definition:
          en: How ready students feel to deal with a customer in English.
          zh-Hans: 学生对用英语与客户沟通的信心。
          zh-Hant: 學生對用英語與客戶溝通的信心。
        rubric:
          low:
            en: Most would avoid it.
            zh-Hans: 多数学生会回避。
            zh-Hant: 多數學生會迴避。
          middle:
            en: Ready for routine exchanges.
            zh-Hans: 能应付常规交流。
            zh-Hant: 能應付常規交流。
          high:
            en: Ready for the unexpected too.
            zh-Hans: 也能应对意外情况。
            zh-Hant: 也能應對意外情況。
        statement:
          en: I could answer a customer's enquiry in English.
          zh-Hans: 我能用英语答复客户的询盘。
          zh-Hant: 我能用英語答覆客戶的詢盤。
        action:
          en: Let students compare their first and latest recordings, and name what got better.
          zh-Hans: 让学生比较自己最早和最近的录音，说出进步之处。
          zh-Hant: 讓學生比較自己最早和最近的錄音，說出進步之處。
      - id: satisfaction
        name:
          en: Satisfaction
          zh-Hans: 满意度
          zh-Hant: 滿意度
        weight: 5
        sources: {questionnaire: 1}
        definition:
          en: How satisfied students are with the course.
          zh-Hans: 学生对课程的满意程度。
          zh-Hant: 學生對課程的滿意程度。
        rubric:
          low:
            en: Most students are dissatisfied.
            zh-Hans: 多数学生不满意。
            zh-Hant: 多數學生不滿意。
          middle:
            en: Opinion is mixed.
            zh-Hans: 意见不一。
            zh-Hant: 意見不一。
          high:
            en: Nearly all students are satisfied.
            zh-Hans: 几乎所有学生都满意。
            zh-Hant: 幾乎所有學生都滿意。
        statement:
          en: Overall, I am satisfied with this course.
          zh-Hans: 总的来说，我对这门课感到满意。
          zh-Hant: 總的來說，我對這門課感到滿意。
        action:
          en: Ask students for one thing to keep and one to change, make the change, and tell them you did.
          zh-Hans: 请学生各写一项应保留和应改变的做法，落实改变，并告诉他们。
          zh-Hant: 請學生各寫一項應保留和應改變的做法，落實改變，並告訴他們。
