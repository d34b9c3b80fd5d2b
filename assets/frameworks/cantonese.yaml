# The thirteen indicators of a published study of Cantonese teaching, and students' pronunciation.
# The wording and the weights were written by a language model and have not been validated: review them for your school.
# To make your own, copy this file, give it another id, and add it on the dashboard's Frameworks page.
# A text may be one line in any language in place of the three translations. The format is in docs/evaluation.md.
format: 1
id: cantonese
name:
  en: Cantonese teaching
  zh-Hans: 粤语教学
  zh-Hant: 粵語教學
language: yue
method: cma-svr
cuts: {excellent: 90, good: 75, passing: 60}
dimensions:
  - id: language
    name:
      en: Language
      zh-Hans: 语言
      zh-Hant: 語言
    indicators:
      - id: teacher_pronunciation
        name:
          en: Teacher's pronunciation
          zh-Hans: 教师发音
          zh-Hant: 教師發音
        weight: 10
        sources: {read_aloud: 1, observer: 1}
        definition:
          en: How accurately the teacher models initials, finals and tones.
          zh-Hans: 教师示范声母、韵母和声调的准确程度。
          zh-Hant: 教師示範聲母、韻母和聲調的準確程度。
        rubric:
          low:
            en: Frequent errors that students copy.
            zh-Hans: 错误频繁，学生跟着学错。
            zh-Hant: 錯誤頻繁，學生跟著學錯。
          middle:
            en: Mostly accurate, with occasional slips.
            zh-Hans: 大体准确，偶有失误。
            zh-Hant: 大體準確，偶有失誤。
          high:
            en: An accurate model throughout.
            zh-Hans: 全程示范准确。
            zh-Hant: 全程示範準確。
        action:
          en: Record the lesson's key sentences beforehand, compare them with the model voice, and rehearse the marked syllables.
          zh-Hans: 课前录下本课重点句子，与示范音比较，并练习被标出的音节。
          zh-Hant: 課前錄下本課重點句子，與示範音比較，並練習被標出的音節。
      - id: teacher_intonation
        name:
          en: Teacher's intonation
          zh-Hans: 教师语调
          zh-Hant: 教師語調
        weight: 6
        sources: {read_aloud_intonation: 1, lesson_intonation: 1, observer: 1}
        definition:
          en: How natural and varied the teacher's pitch, pace and pauses are.
          zh-Hans: 教师的音高、语速和停顿是否自然、富有变化。
          zh-Hant: 教師的音高、語速和停頓是否自然、富有變化。
        rubric:
          low:
            en: Flat or rushed.
            zh-Hans: 平淡或过快。
            zh-Hant: 平淡或過快。
          middle:
            en: Natural, with little emphasis.
            zh-Hans: 自然，但缺少强调。
            zh-Hant: 自然，但缺少強調。
          high:
            en: Pitch and pauses bring out what matters.
            zh-Hans: 用音高和停顿突出重点。
            zh-Hant: 用音高和停頓突出重點。
        action:
          en: Mark the key word and the pauses in each model sentence, and say it once slowly and once at natural speed.
          zh-Hans: 在每个示范句中标出关键词和停顿，先慢速说一遍，再用自然语速说一遍。
          zh-Hant: 在每個示範句中標出關鍵詞和停頓，先慢速說一遍，再用自然語速說一遍。
      - id: organisation
        name:
          en: Lesson organisation
          zh-Hans: 课堂组织
          zh-Hant: 課堂組織
        weight: 7
        sources: {observer: 1}
        definition:
          en: Whether the lesson moves from a clear aim through practice to use, without lost time.
          zh-Hans: 课堂是否从明确的目标出发，经过练习走向运用，不浪费时间。
          zh-Hant: 課堂是否從明確的目標出發，經過練習走向運用，不浪費時間。
        rubric:
          low:
            en: No clear aim; time is lost between activities.
            zh-Hans: 目标不明，活动之间浪费时间。
            zh-Hant: 目標不明，活動之間浪費時間。
          middle:
            en: A clear order, unevenly timed.
            zh-Hans: 顺序清楚，但时间分配不均。
            zh-Hant: 順序清楚，但時間分配不均。
          high:
            en: Each step prepares the next, and the lesson ends with a review.
            zh-Hans: 环环相扣，并以回顾结束。
            zh-Hant: 環環相扣，並以回顧結束。
        action:
          en: Write the aim on the board, time three steps (listen, repeat, role play), and keep five minutes for review.
          zh-Hans: 把目标写在黑板上，为听、跟读、角色扮演三个环节计时，并留五分钟回顾。
          zh-Hant: 把目標寫在黑板上，為聽、跟讀、角色扮演三個環節計時，並留五分鐘回顧。
      - id: clarity
        name:
          en: Teaching clarity
          zh-Hans: 教学清晰度
          zh-Hant: 教學清晰度
        weight: 7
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
      - id: language_expression
        name:
          en: Students' language expression
          zh-Hans: 学生语言表达
          zh-Hant: 學生語言表達
        weight: 14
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
          en: Act out a life scene such as morning tea in groups, then assign it, with less help each time.
          zh-Hans: 分组演练早茶等生活情景，再布置为作业，每次减少一些帮助。
          zh-Hant: 分組演練飲茶等生活情景，再指派為作業，每次減少一些幫助。
      - id: student_pronunciation
        name:
          en: Students' pronunciation
          zh-Hans: 学生发音
          zh-Hant: 學生發音
        weight: 12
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
  - id: behaviour
    name:
      en: Behaviour
      zh-Hans: 行为
      zh-Hant: 行為
    indicators:
      - id: posture
        name:
          en: Teacher's posture
          zh-Hans: 教师体态
          zh-Hant: 教師體態
        weight: 3
        sources: {observer: 1}
        definition:
          en: How the teacher uses position, gesture and eye contact.
          zh-Hans: 教师如何运用站位、手势和目光交流。
          zh-Hant: 教師如何運用站位、手勢和目光交流。
        rubric:
          low:
            en: Faces the board or screen most of the time.
            zh-Hans: 大部分时间面向黑板或屏幕。
            zh-Hant: 大部分時間面向黑板或屏幕。
          middle:
            en: Faces the class, from one place.
            zh-Hans: 面向学生，但位置固定。
            zh-Hant: 面向學生，但位置固定。
          high:
            en: Moves among students; gestures support meaning and tones.
            zh-Hans: 在学生中走动，用手势辅助意思和声调。
            zh-Hant: 在學生中走動，用手勢輔助意思和聲調。
        action:
          en: Trace each tone with your hand, and visit every table during pair work.
          zh-Hans: 用手势画出每个声调，两人练习时走到每一桌。
          zh-Hant: 用手勢畫出每個聲調，兩人練習時走到每一桌。
      - id: head_up
        name:
          en: Head-up rate
          zh-Hans: 抬头率
          zh-Hant: 抬頭率
        weight: 5
        sources: {head_up: 1}
        definition:
          en: The share of students looking up at the speaker or board, counted at several moments of whole-class teaching.
          zh-Hans: 在全班教学的若干时刻，抬头看发言者或黑板的学生比例。
          zh-Hant: 在全班教學的若干時刻，抬頭看發言者或黑板的學生比例。
        rubric:
          low:
            en: Few students look up.
            zh-Hans: 很少学生抬头。
            zh-Hant: 很少學生抬頭。
          middle:
            en: About half look up.
            zh-Hans: 约一半学生抬头。
            zh-Hant: 約一半學生抬頭。
          high:
            en: Nearly all look up.
            zh-Hans: 几乎所有学生都抬头。
            zh-Hant: 幾乎所有學生都抬頭。
        action:
          en: Break explanations every eight minutes with a listening choice that everyone answers by hand.
          zh-Hans: 每讲解八分钟，插入一道全班举手作答的听辨题。
          zh-Hant: 每講解八分鐘，插入一道全班舉手作答的聽辨題。
      - id: interaction
        name:
          en: Classroom interaction
          zh-Hans: 课堂互动
          zh-Hant: 課堂互動
        weight: 10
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
      - id: discussion
        name:
          en: Participation in discussion
          zh-Hans: 讨论参与度
          zh-Hant: 討論參與度
        weight: 6
        sources: {observer: 1, participation: 1}
        definition:
          en: How many students take part in pair and group talk, and keep speaking between lessons.
          zh-Hans: 有多少学生参与两人和小组交谈，并在课后坚持开口。
          zh-Hant: 有多少學生參與兩人和小組交談，並在課後堅持開口。
        rubric:
          low:
            en: A few students do all the talking.
            zh-Hans: 只有少数学生发言。
            zh-Hant: 只有少數學生發言。
          middle:
            en: About half take part.
            zh-Hans: 约一半学生参与。
            zh-Hant: 約一半學生參與。
          high:
            en: Nearly everyone speaks, in Cantonese.
            zh-Hans: 几乎人人都用粤语发言。
            zh-Hant: 幾乎人人都用粵語發言。
        action:
          en: Give everyone at the table a role (waiter, host, guest) and swap roles after each order.
          zh-Hans: 给同桌每人一个角色（侍应、主人、客人），每点一次单就交换。
          zh-Hant: 給同桌每人一個角色（侍應、主人、客人），每點一次單就交換。
  - id: emotion
    name:
      en: Emotion
      zh-Hans: 情感
      zh-Hant: 情感
    indicators:
      - id: teacher_emotion
        name:
          en: Teacher's emotional state
          zh-Hans: 教师情绪状态
          zh-Hant: 教師情緒狀態
        weight: 4
        sources: {observer: 1, reflection: 1}
        definition:
          en: The warmth, patience and energy that the teacher shows, as people rate them.
          zh-Hans: 由人评定的教师亲和力、耐心和活力。
          zh-Hant: 由人評定的教師親和力、耐心和活力。
        rubric:
          low:
            en: Impatient or withdrawn.
            zh-Hans: 不耐烦或冷淡。
            zh-Hant: 不耐煩或冷淡。
          middle:
            en: Calm and neutral.
            zh-Hans: 平静、中性。
            zh-Hant: 平靜、中性。
          high:
            en: Warm, patient and lively.
            zh-Hans: 亲切、耐心、有活力。
            zh-Hant: 親切、耐心、有活力。
        action:
          en: Name one thing that a student did well before each correction, and plan one activity that you enjoy.
          zh-Hans: 每次纠错前先说出学生做得好的一点，并安排一项自己喜欢的活动。
          zh-Hant: 每次糾錯前先說出學生做得好的一點，並安排一項自己喜歡的活動。
      - id: student_emotion
        name:
          en: Students' emotional state
          zh-Hans: 学生情绪状态
          zh-Hant: 學生情緒狀態
        weight: 4
        sources: {questionnaire: 1}
        definition:
          en: How much at ease students feel when they speak.
          zh-Hans: 学生开口时的自在程度。
          zh-Hant: 學生開口時的自在程度。
        rubric:
          low:
            en: Most are anxious.
            zh-Hans: 多数学生紧张。
            zh-Hant: 多數學生緊張。
          middle:
            en: At ease only in familiar tasks.
            zh-Hans: 只在熟悉的任务中感到自在。
            zh-Hant: 只在熟悉的任務中感到自在。
          high:
            en: Willing to try and to be wrong.
            zh-Hans: 愿意尝试，不怕出错。
            zh-Hant: 願意嘗試，不怕出錯。
        statement:
          en: I feel at ease speaking Cantonese in this class.
          zh-Hans: 在这个班上说粤语，我感到自在。
          zh-Hant: 在這個班上說粵語，我感到自在。
        action:
          en: Let students rehearse alone with the recorder, then in pairs, before anyone speaks to the class.
          zh-Hans: 先让学生独自录音练习，再两人练习，然后才面向全班发言。
          zh-Hant: 先讓學生獨自錄音練習，再兩人練習，然後才面向全班發言。
      - id: attention
        name:
          en: Attention
          zh-Hans: 专注度
          zh-Hant: 專注度
        weight: 7
        sources: {questionnaire: 1, observer: 1}
        definition:
          en: How steadily students stay with the task, as observers and students rate it.
          zh-Hans: 由听课员和学生评定的学生持续专注程度。
          zh-Hant: 由觀課員和學生評定的學生持續專注程度。
        rubric:
          low:
            en: Many are off task.
            zh-Hans: 很多学生走神。
            zh-Hant: 很多學生走神。
          middle:
            en: Attention fades in longer stretches.
            zh-Hans: 时间一长就分心。
            zh-Hant: 時間一長就分心。
          high:
            en: Nearly all stay with the task.
            zh-Hans: 几乎所有学生都保持专注。
            zh-Hant: 幾乎所有學生都保持專注。
        statement:
          en: I stay focused through most of the lesson.
          zh-Hans: 课上大部分时间我都能保持专注。
          zh-Hant: 課上大部分時間我都能保持專注。
        action:
          en: Use quick question and answer with a shrinking answer time, and change activity every ten minutes.
          zh-Hans: 进行作答时间逐步缩短的快速问答，每十分钟更换一次活动。
          zh-Hant: 進行作答時間逐步縮短的快速問答，每十分鐘更換一次活動。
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
