# Four dimensions from a published study of engineering English. Its ten inputs are unnamed there; these are ours.
# The wording and the weights were written by a language model and have not been validated: review them for your school.
# To make your own, copy this file, give it another id, and add it on the dashboard's Frameworks page.
# A text may be one line in any language in place of the three translations. The format is in docs/evaluation.md.
format: 1
id: engineering-english
name:
  en: Engineering English
  zh-Hans: 工程英语
  zh-Hant: 工程英語
language: en
method: gwo-bpnn
cuts: {excellent: 90, good: 75, passing: 60}
dimensions:
  - id: objectives
    name:
      en: Objectives
      zh-Hans: 教学目标
      zh-Hant: 教學目標
    indicators:
      - id: clear_objectives
        name:
          en: Clear objectives
          zh-Hans: 目标明确
          zh-Hant: 目標明確
        weight: 8
        sources: {questionnaire: 1, observer: 1}
        definition:
          en: Whether each lesson states what students will be able to do in English at work.
          zh-Hans: 每节课是否说明学生将能用英语完成什么工作任务。
          zh-Hant: 每節課是否說明學生將能用英語完成什麼工作任務。
        rubric:
          low:
            en: No objective is stated.
            zh-Hans: 没有说明目标。
            zh-Hant: 沒有說明目標。
          middle:
            en: Stated, but never returned to.
            zh-Hans: 说明了目标，但之后不再提及。
            zh-Hant: 說明了目標，但之後不再提及。
          high:
            en: Stated as a task, and checked at the end.
            zh-Hans: 以任务形式说明，并在结束时检查。
            zh-Hant: 以任務形式說明，並在結束時檢查。
        statement:
          en: I know what I should be able to do after each lesson.
          zh-Hans: 我知道每节课后自己应该能做到什么。
          zh-Hant: 我知道每節課後自己應該能做到什麼。
        action:
          en: Open with one “you will be able to” sentence, and close by having pairs do exactly that.
          zh-Hans: 用一句“你将能够……”开场，结束时让学生两人一组完成这件事。
          zh-Hant: 用一句「你將能夠……」開場，結束時讓學生兩人一組完成這件事。
      - id: motivation
        name:
          en: Motivation
          zh-Hans: 学习动机
          zh-Hant: 學習動機
        weight: 8
        sources: {questionnaire: 1}
        definition:
          en: Whether students see the course's aims as worth their effort.
          zh-Hans: 学生是否认为课程目标值得努力。
          zh-Hant: 學生是否認為課程目標值得努力。
        rubric:
          low:
            en: Few see the point.
            zh-Hans: 很少学生看到意义。
            zh-Hant: 很少學生看到意義。
          middle:
            en: Most work only for the marks.
            zh-Hans: 多数学生只为分数而学。
            zh-Hant: 多數學生只為分數而學。
          high:
            en: Most want the skills for their own work.
            zh-Hans: 多数学生为了自己的工作而想掌握这些技能。
            zh-Hant: 多數學生為了自己的工作而想掌握這些技能。
        statement:
          en: I want to get better at using English in my field.
          zh-Hans: 我想提高在本专业中运用英语的能力。
          zh-Hant: 我想提高在本專業中運用英語的能力。
        action:
          en: Let students choose a product or machine from their own field for the next task.
          zh-Hans: 让学生从自己的专业中选择一种产品或机器来完成下一项任务。
          zh-Hant: 讓學生從自己的專業中選擇一種產品或機器來完成下一項任務。
  - id: content
    name:
      en: Content
      zh-Hans: 教学内容
      zh-Hant: 教學內容
    indicators:
      - id: authentic_tasks
        name:
          en: Workplace tasks
          zh-Hans: 工程任务真实性
          zh-Hant: 工程任務真實性
        weight: 10
        sources: {observer: 1, reflection: 1}
        definition:
          en: 'How closely tasks resemble an engineer''s: preparing a meeting, presenting a product, explaining a machine.'
          zh-Hans: 任务与工程师实际工作（准备会议、介绍产品、讲解机器）的接近程度。
          zh-Hant: 任務與工程師實際工作（準備會議、介紹產品、講解機器）的接近程度。
        rubric:
          low:
            en: Only textbook exercises.
            zh-Hans: 只有课本练习。
            zh-Hant: 只有課本練習。
          middle:
            en: Workplace topics, but no task to complete.
            zh-Hans: 有职场话题，但没有要完成的任务。
            zh-Hant: 有職場話題，但沒有要完成的任務。
          high:
            en: Students complete a realistic task with real documents.
            zh-Hans: 学生使用真实材料完成贴近实际的任务。
            zh-Hant: 學生使用真實材料完成貼近實際的任務。
        action:
          en: Build the next unit around one real datasheet or manual, ending in a three-minute product presentation.
          zh-Hans: 围绕一份真实的规格书或手册设计下一单元，以三分钟的产品介绍收尾。
          zh-Hant: 圍繞一份真實的規格書或手冊設計下一單元，以三分鐘的產品介紹收尾。
      - id: level_match
        name:
          en: Material at the right level
          zh-Hans: 材料难度适配
          zh-Hant: 材料難度適配
        weight: 8
        sources: {questionnaire: 1}
        definition:
          en: Whether the material before, in and after class suits each learner's level.
          zh-Hans: 课前、课中和课后的材料是否适合每位学生的水平。
          zh-Hant: 課前、課中和課後的材料是否適合每位學生的水平。
        rubric:
          low:
            en: Far too hard or too easy for most.
            zh-Hans: 对多数学生过难或过易。
            zh-Hant: 對多數學生過難或過易。
          middle:
            en: Right for the middle of the class.
            zh-Hans: 适合中等水平的学生。
            zh-Hant: 適合中等水平的學生。
          high:
            en: Each student has work that stretches them.
            zh-Hans: 每位学生都有略具挑战的任务。
            zh-Hant: 每位學生都有略具挑戰的任務。
        statement:
          en: The materials are at the right level for me.
          zh-Hans: 学习材料的难度适合我。
          zh-Hant: 學習材料的難度適合我。
        action:
          en: Assign the same task at two levels from the bank, and let students move up when ready.
          zh-Hans: 从题库中按两个难度布置同一任务，让学生准备好后自行升级。
          zh-Hant: 從題庫中按兩個難度指派同一任務，讓學生準備好後自行升級。
  - id: methods
    name:
      en: Methods
      zh-Hans: 教学方法
      zh-Hant: 教學方法
    indicators:
      - id: interaction
        name:
          en: Classroom interaction
          zh-Hans: 课堂互动
          zh-Hant: 課堂互動
        weight: 12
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
      - id: strategies
        name:
          en: Learning strategies
          zh-Hans: 学习策略
          zh-Hant: 學習策略
        weight: 8
        sources: {questionnaire: 1, reflection: 1}
        definition:
          en: Whether students are taught ways to plan, check and improve their own English.
          zh-Hans: 是否教给学生规划、检查和改进自己英语的方法。
          zh-Hant: 是否教給學生規劃、檢查和改進自己英語的方法。
        rubric:
          low:
            en: No strategies are taught.
            zh-Hans: 没有教学习策略。
            zh-Hant: 沒有教學習策略。
          middle:
            en: Tips are given but not practised.
            zh-Hans: 给出建议，但没有练习。
            zh-Hant: 給出建議，但沒有練習。
          high:
            en: Students practise strategies and review how they worked.
            zh-Hans: 学生练习策略并回顾效果。
            zh-Hant: 學生練習策略並回顧效果。
        statement:
          en: I have learned ways to study English that work for me.
          zh-Hans: 我学到了适合自己的英语学习方法。
          zh-Hant: 我學到了適合自己的英語學習方法。
        action:
          en: Teach one routine (listen, record, compare, fix one thing) and give it five minutes of each lesson.
          zh-Hans: 教一套固定步骤（听、录、比较、改一处），每节课用五分钟练习。
          zh-Hant: 教一套固定步驟（聽、錄、比較、改一處），每節課用五分鐘練習。
      - id: participation
        name:
          en: Regular practice
          zh-Hans: 坚持练习
          zh-Hant: 堅持練習
        weight: 8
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
  - id: effect
    name:
      en: Effect
      zh-Hans: 教学效果
      zh-Hant: 教學效果
    indicators:
      - id: student_pronunciation
        name:
          en: Students' pronunciation
          zh-Hans: 学生发音
          zh-Hant: 學生發音
        weight: 13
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
        weight: 17
        sources: {scenes: 3, fluency: 1, peer: 1}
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
          en: Rehearse a product presentation or project meeting in pairs, then assign the scene, with less help each time.
          zh-Hans: 两人一组演练产品介绍或项目会议，再布置该情景，每次减少一些帮助。
          zh-Hant: 兩人一組演練產品介紹或項目會議，再指派該情景，每次減少一些幫助。
      - id: independent_learning
        name:
          en: Independent learning
          zh-Hans: 自主学习
          zh-Hant: 自主學習
        weight: 8
        sources: {questionnaire: 2, self: 1}
        definition:
          en: Whether students set their own goals, practise unprompted and judge their own progress.
          zh-Hans: 学生是否自定目标、主动练习并评估自己的进步。
          zh-Hant: 學生是否自定目標、主動練習並評估自己的進步。
        rubric:
          low:
            en: Students work only when told to.
            zh-Hans: 学生只在被要求时才学习。
            zh-Hant: 學生只在被要求時才學習。
          middle:
            en: Some practise on their own.
            zh-Hans: 部分学生会自主练习。
            zh-Hant: 部分學生會自主練習。
          high:
            en: Most plan and review their own practice.
            zh-Hans: 多数学生会规划并回顾自己的练习。
            zh-Hant: 多數學生會規劃並回顧自己的練習。
        statement:
          en: I practise English on my own, beyond what is assigned.
          zh-Hans: 除了作业，我还会自己练习英语。
          zh-Hant: 除了作業，我還會自己練習英語。
        action:
          en: Have each student set one goal a week, work through their review queue, and rate themselves on Friday.
          zh-Hans: 让每位学生每周定一个目标，完成自己的复习队列，并在周五自评。
          zh-Hant: 讓每位學生每週定一個目標，完成自己的複習隊列，並在週五自評。
