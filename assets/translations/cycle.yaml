"Looking up on average: {percent}%":
  zh-Hans: "平均抬头率：{percent}%"
  zh-Hant: "平均抬頭率：{percent}%"
"This account has been removed from the demo.":
  zh-Hans: "这个账户已从演示中删除。"
  zh-Hant: "這個帳戶已從示範中刪除。"
"This server is not the demo.":
  zh-Hans: "这个服务器不是演示版。"
  zh-Hant: "這個伺服器不是示範版。"
"The demo's teacher can be opened only on the computer that runs it.":
  zh-Hans: "演示中的教师账户只能在运行它的电脑上打开。"
  zh-Hant: "示範中的教師帳戶只能在運行它的電腦上打開。"
"Speak as a student, then come back to this page and find your recording as the teacher. What you record is scored for real.":
  zh-Hans: "先以学生身份朗读，再回到本页，以教师身份找到自己的录音。你的录音会得到真实的评分。"
  zh-Hant: "先以學生身份朗讀，再回到本頁，以教師身份找到自己的錄音。你的錄音會得到真實的評分。"
"See who needs help, the class's grade, and whether her plans worked.":
  zh-Hans: "看看谁需要帮助、班级的等级，以及改进计划是否见效。"
  zh-Hant: "看看誰需要幫助、班級的等級，以及改進計劃是否見效。"
"Enter as the teacher":
  zh-Hans: "以教师身份进入"
  zh-Hant: "以教師身份進入"
"Say a sentence, play a scene, answer the questionnaire.":
  zh-Hans: "朗读句子、演练情景、填写问卷。"
  zh-Hant: "朗讀句子、演練情景、填寫問卷。"
"Enter as a student of {name}":
  zh-Hans: "以 {name} 的学生身份进入"
  zh-Hant: "以 {name} 的學生身份進入"
"Or join as a new student, with the code {code}":
  zh-Hans: "或用代码 {code} 以新学生身份加入"
  zh-Hant: "或用代碼 {code} 以新學生身份加入"
"Rate a lesson, count heads, give an expert rating.":
  zh-Hans: "评价一节课、统计抬头人数、给出专家评分。"
  zh-Hant: "評價一節課、統計抬頭人數、給出專家評分。"
"Enter as the observer":
  zh-Hans: "以听课员身份进入"
  zh-Hant: "以觀課員身份進入"
"{origin}: {value} out of 100.":
  zh-Hans: "{origin}：{value} 分（满分 100）。"
  zh-Hant: "{origin}：{value} 分（滿分 100）。"
"{count} of {total} students agree: “{statement}”":
  zh-Hans: "{total} 名学生中有 {count} 名同意：“{statement}”"
  zh-Hant: "{total} 名學生中有 {count} 名同意：「{statement}」"
"Students who practised: {count}. Their average score is {value}.":
  zh-Hans: "{count} 名学生做了练习，平均 {value} 分。"
  zh-Hant: "{count} 名學生做了練習，平均 {value} 分。"
"Students who practised: {count}. Their average fluency is {value}.":
  zh-Hans: "{count} 名学生做了练习，流利度平均 {value} 分。"
  zh-Hant: "{count} 名學生做了練習，流利度平均 {value} 分。"
"Students who played a scene: {count}. Their average score is {value}.":
  zh-Hans: "{count} 名学生演练了情景，平均 {value} 分。"
  zh-Hant: "{count} 名學生演練了情景，平均 {value} 分。"
"The class practised on {value}% of the expected days.":
  zh-Hans: "全班的练习天数达到预期的 {value}%。"
  zh-Hant: "全班的練習天數達到預期的 {value}%。"
"Observers gave {step} out of 5. Observations: {count}.":
  zh-Hans: "听课员给了 {step} 分（满分 5 分），共听课 {count} 次。"
  zh-Hant: "觀課員給了 {step} 分（滿分 5 分），共觀課 {count} 次。"
"{value}% of students were looking up. Observations: {count}.":
  zh-Hans: "{value}% 的学生在抬头听讲，共听课 {count} 次。"
  zh-Hant: "{value}% 的學生在抬頭聽講，共觀課 {count} 次。"
"In your reflection you gave {step} out of 5.":
  zh-Hans: "你在教学反思中给了 {step} 分（满分 5 分）。"
  zh-Hant: "你在教學反思中給了 {step} 分（滿分 5 分）。"
"Excellent":
  zh-Hans: "优秀"
  zh-Hant: "優秀"
"Passing":
  zh-Hans: "及格"
  zh-Hant: "及格"
"Failing":
  zh-Hans: "不及格"
  zh-Hant: "不及格"
"A rating runs from 1 to 5.":
  zh-Hans: "评分须在 1 至 5 之间。"
  zh-Hant: "評分須在 1 至 5 之間。"
"Line {line} of the framework file: {problem}":
  zh-Hans: "指标体系文件第 {line} 行：{problem}"
  zh-Hant: "指標體系檔案第 {line} 行：{problem}"
"This file is too large to be a framework.":
  zh-Hans: "文件太大，不是指标体系文件。"
  zh-Hant: "檔案太大，不是指標體系檔案。"
"This is not a framework file.":
  zh-Hans: "这不是指标体系文件。"
  zh-Hant: "這不是指標體系檔案。"
"There is no such framework.":
  zh-Hans: "没有这个指标体系。"
  zh-Hant: "沒有這個指標體系。"
"This framework is for another language.":
  zh-Hans: "这个指标体系适用于另一种语言。"
  zh-Hant: "這個指標體系適用於另一種語言。"
"Weights run from 0 to {most}, and one at least must be above 0.":
  zh-Hans: "权重须在 0 至 {most} 之间，且至少有一项大于 0。"
  zh-Hant: "權重須在 0 至 {most} 之間，且至少有一項大於 0。"
"A class uses this framework, so it cannot be deleted.":
  zh-Hans: "有班级正在使用这个指标体系，不能删除。"
  zh-Hant: "有班級正在使用這個指標體系，不能刪除。"
"The id {id} belongs to a built-in framework. Give your copy another id.":
  zh-Hans: "{id} 是内置指标体系的 id，请为副本另取一个 id。"
  zh-Hant: "{id} 是內置指標體系的 id，請為副本另取一個 id。"
"Only its author or an administrator can change this framework. Make a copy instead.":
  zh-Hans: "只有作者或管理员可以修改这个指标体系。你可以先复制一份。"
  zh-Hant: "只有作者或管理員可以修改這個指標體系。你可以先複製一份。"
"Students: {count}":
  zh-Hans: "学生：{count} 人"
  zh-Hant: "學生：{count} 人"
"Observations: {count}":
  zh-Hans: "听课：{count} 次"
  zh-Hant: "觀課：{count} 次"
"Assign some sentences to practise.":
  zh-Hans: "请布置一些句子让学生练习。"
  zh-Hant: "請安排一些句子讓學生練習。"
"Read a passage aloud on the Evidence page.":
  zh-Hans: "请在“评估依据”页朗读一段短文。"
  zh-Hant: "請在「評估依據」頁朗讀一段短文。"
"Upload a recording of a lesson.":
  zh-Hans: "请上传一节课的录音。"
  zh-Hant: "請上傳一節課的錄音。"
"Ask an observer to visit a lesson, or enter an observation on the Evidence page.":
  zh-Hans: "请邀请听课员来听课，或在“评估依据”页填写听课记录。"
  zh-Hant: "請邀請觀課員來觀課，或在「評估依據」頁填寫觀課記錄。"
"Scores in practice":
  zh-Hans: "练习得分"
  zh-Hant: "練習得分"
"Fluency in practice":
  zh-Hans: "练习流利度"
  zh-Hant: "練習流利度"
"Scenes played":
  zh-Hans: "情景演练"
  zh-Hant: "情景演練"
"Assign a scene.":
  zh-Hans: "请布置一个情景。"
  zh-Hant: "請安排一個情景。"
"Days of practice":
  zh-Hans: "练习天数"
  zh-Hant: "練習天數"
"Lesson recordings":
  zh-Hans: "课堂录音"
  zh-Hant: "課堂錄音"
"Observers":
  zh-Hans: "听课员"
  zh-Hant: "觀課員"
"Open the questionnaire on the Evidence page, and close it later.":
  zh-Hans: "请在“评估依据”页开放问卷，稍后再结束问卷。"
  zh-Hant: "請在「評估依據」頁開放問卷，稍後再結束問卷。"
"Students' own ratings":
  zh-Hans: "学生自评"
  zh-Hant: "學生自評"
"Ask students to rate themselves.":
  zh-Hans: "请让学生自评。"
  zh-Hant: "請讓學生自評。"
"Partners' ratings":
  zh-Hans: "同伴互评"
  zh-Hant: "同伴互評"
"Ask students to rate a partner.":
  zh-Hans: "请让学生评价同伴。"
  zh-Hant: "請讓學生評價同伴。"
"Teacher's reflection":
  zh-Hans: "教师反思"
  zh-Hant: "教師反思"
"Write a reflection on the Evidence page.":
  zh-Hans: "请在“评估依据”页写一份教学反思。"
  zh-Hant: "請在「評估依據」頁寫一份教學反思。"
"Imported table":
  zh-Hans: "导入的表格"
  zh-Hant: "匯入的表格"
"Import a table on the Evidence page.":
  zh-Hans: "请在“评估依据”页导入表格。"
  zh-Hant: "請在「評估依據」頁匯入表格。"
"Head-up tally":
  zh-Hans: "抬头人数统计"
  zh-Hant: "抬頭人數統計"
"Teacher's read-aloud":
  zh-Hans: "教师朗读"
  zh-Hant: "教師朗讀"
"Anonymous questionnaire":
  zh-Hans: "匿名问卷"
  zh-Hant: "匿名問卷"
"Answers: {count}":
  zh-Hans: "回答：{count} 份"
  zh-Hant: "回答：{count} 份"
"Ridge regression":
  zh-Hans: "岭回归"
  zh-Hant: "嶺迴歸"
"Plain SVR":
  zh-Hans: "普通 SVR"
  zh-Hant: "普通 SVR"
"Plain BP network":
  zh-Hans: "普通 BP 网络"
  zh-Hant: "普通 BP 網絡"
"Automatic":
  zh-Hans: "自动"
  zh-Hant: "自動"
"Fixed weights":
  zh-Hans: "固定权重"
  zh-Hant: "固定權重"
"Plain mean":
  zh-Hans: "简单平均"
  zh-Hant: "簡單平均"
"This is the weighted mean of the indicators. No model has been trained on expert ratings yet.":
  zh-Hans: "这是各项指标的加权平均。目前还没有用专家评分训练过模型。"
  zh-Hant: "這是各項指標的加權平均。目前還沒有用專家評分訓練過模型。"
"This is the weighted mean of the indicators. No trained model agreed better with the experts.":
  zh-Hans: "这是各项指标的加权平均。训练出的模型都没有更接近专家评分。"
  zh-Hant: "這是各項指標的加權平均。訓練出的模型都沒有更接近專家評分。"
"This is the weighted mean of the indicators. Too few are measured for the trained model.":
  zh-Hans: "这是各项指标的加权平均。已测量的指标太少，无法使用训练好的模型。"
  zh-Hant: "這是各項指標的加權平均。已測量的指標太少，無法使用訓練好的模型。"
"This method was chosen for the class.":
  zh-Hans: "这是为本班选定的方法。"
  zh-Hant: "這是為本班選定的方法。"
"This model learned from the school's expert ratings, and agreed with them better than fixed weights.":
  zh-Hans: "这个模型从本校的专家评分中学习，比固定权重更接近专家的判断。"
  zh-Hant: "這個模型從本校的專家評分中學習，比固定權重更接近專家的判斷。"
"Say which column holds the expert rating.":
  zh-Hans: "请指出哪一栏是专家评分。"
  zh-Hant: "請指出哪一欄是專家評分。"
"Line {line} names no teacher.":
  zh-Hans: "第 {line} 行没有写明教师。"
  zh-Hant: "第 {line} 行沒有寫明教師。"
"Say for at least one column which indicator it measures.":
  zh-Hans: "请至少为一栏指定它所测量的指标。"
  zh-Hant: "請至少為一欄指定它所測量的指標。"
"This table has already been imported.":
  zh-Hans: "这个表格已经导入过了。"
  zh-Hant: "這個表格已經匯入過了。"
"Expert rating":
  zh-Hans: "专家评分"
  zh-Hant: "專家評分"
"This model has not been trained yet.":
  zh-Hans: "这个模型还没有训练。"
  zh-Hant: "這個模型還沒有訓練。"
"Rated rounds still needed before a model can be trained: {count}.":
  zh-Hans: "还需要 {count} 个有专家评分的轮次，才能训练模型。"
  zh-Hant: "還需要 {count} 個有專家評分的輪次，才能訓練模型。"
"Missing":
  zh-Hans: "缺失"
  zh-Hant: "缺失"
"Only an observer of this class can give an expert rating.":
  zh-Hans: "只有本班的听课员可以给出专家评分。"
  zh-Hant: "只有本班的觀課員可以給出專家評分。"
"Give an overall score as well.":
  zh-Hans: "请同时给出总评分。"
  zh-Hant: "請同時給出總評分。"
"Independent learning":
  zh-Hans: "自主学习"
  zh-Hant: "自主學習"
"This table has no column of ratings.":
  zh-Hans: "这个表格没有评分栏。"
  zh-Hant: "這個表格沒有評分欄。"
"This table has more than {most} rows.":
  zh-Hans: "这个表格超过了 {most} 行。"
  zh-Hant: "這個表格超過了 {most} 行。"
"To keep students anonymous, each column needs {least} answers or more.":
  zh-Hans: "为保证学生匿名，每一栏至少要有 {least} 份回答。"
  zh-Hant: "為保證學生匿名，每一欄至少要有 {least} 份回答。"
"Rate at least one indicator, or count heads.":
  zh-Hans: "请至少评价一项指标，或统计抬头人数。"
  zh-Hant: "請至少評價一項指標，或統計抬頭人數。"
"Rate at least one indicator, or write something.":
  zh-Hans: "请至少评价一项指标，或写几句话。"
  zh-Hant: "請至少評價一項指標，或寫幾句話。"
"This entry does not exist, or is not yours.":
  zh-Hans: "这条记录不存在，或不是你填写的。"
  zh-Hant: "這條記錄不存在，或不是你填寫的。"
"This round has closed, and its evaluation cannot change.":
  zh-Hans: "这一轮已经结束，评估结果不能再更改。"
  zh-Hant: "這一輪已經結束，評估結果不能再更改。"
"This form does not match the class's framework. Open it again.":
  zh-Hans: "这份表单与本班的指标体系不符，请重新打开。"
  zh-Hant: "這份表單與本班的指標體系不符，請重新打開。"
"Enter how many students are present.":
  zh-Hans: "请填写出席的学生人数。"
  zh-Hant: "請填寫出席的學生人數。"
"A count of heads must lie between 0 and the {present} present.":
  zh-Hans: "抬头人数须在 0 至出席人数 {present} 之间。"
  zh-Hant: "抬頭人數須在 0 至出席人數 {present} 之間。"
"Observe a lesson":
  zh-Hans: "听课"
  zh-Hant: "觀課"
"Back to the dashboard":
  zh-Hans: "返回教师页面"
  zh-Hant: "返回教師頁面"
"The observation is saved.":
  zh-Hans: "听课记录已保存。"
  zh-Hant: "觀課記錄已儲存。"
"Rate only what you saw. This phone keeps your form until you save it.":
  zh-Hans: "只评价你看到的内容。保存之前，填写的内容会留在这部手机上。"
  zh-Hant: "只評價你看到的內容。儲存之前，填寫的內容會留在這部手機上。"
"Every five minutes or so of whole-class teaching, count the students who are looking up.":
  zh-Hans: "全班授课时，大约每五分钟数一次抬头听讲的学生。"
  zh-Hant: "全班授課時，大約每五分鐘數一次抬頭聽講的學生。"
"Present":
  zh-Hans: "出席人数"
  zh-Hant: "出席人數"
"Looking up now":
  zh-Hans: "此刻抬头人数"
  zh-Hant: "此刻抬頭人數"
"One more is looking up":
  zh-Hans: "抬头人数加一"
  zh-Hant: "抬頭人數加一"
"Add this count":
  zh-Hans: "记下这次人数"
  zh-Hant: "記下這次人數"
"Not seen":
  zh-Hans: "未观察到"
  zh-Hant: "未觀察到"
"Overall":
  zh-Hans: "总评"
  zh-Hant: "總評"
"Notes for the teacher":
  zh-Hans: "给教师的意见"
  zh-Hant: "給教師的意見"
"Save the observation":
  zh-Hans: "保存听课记录"
  zh-Hant: "儲存觀課記錄"
"Your own judgement of this round's teaching, from 0 to 100. Grading models learn from it. A later rating of the same round replaces it.":
  zh-Hans: "你对本轮教学的独立判断，0 至 100 分。评分模型会从中学习。再次评价同一轮会取代原来的评分。"
  zh-Hant: "你對本輪教學的獨立判斷，0 至 100 分。評分模型會從中學習。再次評價同一輪會取代原來的評分。"
"Another passage":
  zh-Hans: "换一段短文"
  zh-Hant: "換一段短文"
"Read the passage as you would to your class. It counts towards your pronunciation and intonation in this round.":
  zh-Hans: "请像在课堂上那样朗读这段短文。结果会计入你本轮的发音和语调指标。"
  zh-Hant: "請像在課堂上那樣朗讀這段短文。結果會計入你本輪的發音和語調指標。"
"Too little evidence":
  zh-Hans: "依据不足"
  zh-Hant: "依據不足"
"This plan does not exist any more.":
  zh-Hans: "这个计划已不存在。"
  zh-Hant: "這個計劃已不存在。"
"Aim for 1 to {most} points, by this round or one of the next twelve.":
  zh-Hans: "目标须为提高 1 至 {most} 分，期限为本轮或之后十二轮之内。"
  zh-Hant: "目標須為提高 1 至 {most} 分，期限為本輪或之後十二輪之內。"
"This indicator already has a plan.":
  zh-Hans: "这项指标已经有计划了。"
  zh-Hant: "這項指標已經有計劃了。"
"The starting point needs more answers first.":
  zh-Hans: "起点测量的回答还不够。"
  zh-Hant: "起點測量的回答還不夠。"
"Wait for the verdict, or drop the plan.":
  zh-Hans: "请等待结论，或放弃这个计划。"
  zh-Hant: "請等待結論，或放棄這個計劃。"
"Plan":
  zh-Hans: "计划"
  zh-Hant: "計劃"
"Do":
  zh-Hans: "执行"
  zh-Hant: "執行"
"Act":
  zh-Hans: "处理"
  zh-Hant: "處理"
"Adopt":
  zh-Hans: "采纳"
  zh-Hant: "採納"
"Adjust":
  zh-Hans: "调整"
  zh-Hant: "調整"
"Drop":
  zh-Hans: "放弃"
  zh-Hant: "放棄"
"Improved":
  zh-Hans: "有提高"
  zh-Hant: "有提高"
"No clear change":
  zh-Hans: "没有明显变化"
  zh-Hant: "沒有明顯變化"
"Worse":
  zh-Hans: "有下降"
  zh-Hant: "有下降"
"This plan has already moved on.":
  zh-Hans: "这个计划已进入下一阶段。"
  zh-Hant: "這個計劃已進入下一階段。"
"The class's framework cannot measure this indicator before and after.":
  zh-Hans: "本班的指标体系无法对这项指标作前后测量。"
  zh-Hant: "本班的指標體系無法對這項指標作前後測量。"
"Starting point: {name}":
  zh-Hans: "起点测量：{name}"
  zh-Hant: "起點測量：{name}"
"Practice: {name}":
  zh-Hans: "练习：{name}"
  zh-Hant: "練習：{name}"
"Check: {name}":
  zh-Hans: "检查：{name}"
  zh-Hant: "檢查：{name}"
"Only your first try counts. It shows your teacher where the class stands, and earns no marks.":
  zh-Hans: "只计第一次尝试。这是让老师了解全班的水平，不计入成绩。"
  zh-Hant: "只計第一次嘗試。這是讓老師瞭解全班的水平，不計入成績。"
"Some recordings are still being scored. Try again in a moment.":
  zh-Hans: "还有录音正在评分，请稍后再试。"
  zh-Hant: "還有錄音正在評分，請稍後再試。"
"This class has no round {number}.":
  zh-Hans: "本班没有第 {number} 轮。"
  zh-Hant: "本班沒有第 {number} 輪。"
"Choose a day between today and a year from now.":
  zh-Hans: "请选择今天起一年之内的日期。"
  zh-Hant: "請選擇今天起一年之內的日期。"
"This questionnaire does not exist, or is not for your class.":
  zh-Hans: "这份问卷不存在，或不属于你的班级。"
  zh-Hant: "這份問卷不存在，或不屬於你的班級。"
"This class's framework asks students nothing.":
  zh-Hans: "本班的指标体系没有要问学生的题目。"
  zh-Hant: "本班的指標體系沒有要問學生的題目。"
"Choose an answer for at least one statement.":
  zh-Hans: "请至少回答一道题。"
  zh-Hant: "請至少回答一道題。"
"You have already answered this questionnaire.":
  zh-Hans: "你已经填写过这份问卷。"
  zh-Hant: "你已經填寫過這份問卷。"
"Strongly disagree":
  zh-Hans: "非常不同意"
  zh-Hant: "非常不同意"
"Disagree":
  zh-Hans: "不同意"
  zh-Hant: "不同意"
"Neutral":
  zh-Hans: "一般"
  zh-Hant: "一般"
"Agree":
  zh-Hans: "同意"
  zh-Hant: "同意"
"Strongly agree":
  zh-Hans: "非常同意"
  zh-Hant: "非常同意"
"This questionnaire has closed.":
  zh-Hans: "问卷已结束。"
  zh-Hant: "問卷已結束。"
"How are the lessons going?":
  zh-Hans: "你觉得最近的课怎么样？"
  zh-Hant: "你覺得最近的課怎麼樣？"
"Your name is not kept with your answers: they are only added to the class's totals. Your teacher sees the totals after the questionnaire closes, and only if {least} or more have answered.":
  zh-Hans: "你的姓名不会与回答一起保存，回答只会计入全班的总数。问卷结束后，而且至少有 {least} 人回答，老师才能看到总数。"
  zh-Hant: "你的姓名不會與回答一起儲存，回答只會計入全班的總數。問卷結束後，而且至少有 {least} 人回答，老師才能看到總數。"
"I would rather not say":
  zh-Hans: "不想回答"
  zh-Hant: "不想回答"
"Send my answers":
  zh-Hans: "提交回答"
  zh-Hant: "提交回答"
"You can answer once, and cannot change your answers afterwards.":
  zh-Hans: "只能提交一次，提交后不能修改。"
  zh-Hant: "只能提交一次，提交後不能修改。"
"Thank you. Your answers have been counted.":
  zh-Hans: "谢谢，你的回答已计入。"
  zh-Hant: "謝謝，你的回答已計入。"
"A score appears as soon as a student practises, or you enter an observation.":
  zh-Hans: "只要有学生练习，或你填写了听课记录，就会出现分数。"
  zh-Hant: "只要有學生練習，或你填寫了觀課記錄，就會出現分數。"
"Nothing has been measured in this round yet":
  zh-Hans: "本轮还没有任何测量结果"
  zh-Hant: "本輪還沒有任何測量結果"
"Add evidence":
  zh-Hans: "添加评估依据"
  zh-Hant: "加入評估依據"
"Round {number}: {first} to {last}":
  zh-Hans: "第 {number} 轮：{first} 至 {last}"
  zh-Hant: "第 {number} 輪：{first} 至 {last}"
"Round {number}: {first} to {last} (open)":
  zh-Hans: "第 {number} 轮：{first} 至 {last}（进行中）"
  zh-Hant: "第 {number} 輪：{first} 至 {last}（進行中）"
"Closest to the experts: {method}, off by {error:.1f} points on average.":
  zh-Hans: "最接近专家的是 {method}，平均相差 {error:.1f} 分。"
  zh-Hant: "最接近專家的是 {method}，平均相差 {error:.1f} 分。"
"The simple method does best here.":
  zh-Hans: "在这里，简单的方法表现最好。"
  zh-Hant: "在這裏，簡單的方法表現最好。"
"The plain mean gives every class the same mark. R² is 1 for a perfect match, and 0 for no better than that.":
  zh-Hans: "简单平均给每个班同样的分数。R² 为 1 表示完全吻合，为 0 表示不比简单平均好。"
  zh-Hant: "簡單平均給每個班同樣的分數。R² 為 1 表示完全吻合，為 0 表示不比簡單平均好。"
"How each search lowered its error, step by step. A curve that levels off has found what it can.":
  zh-Hans: "各种搜索方法如何逐步降低误差。曲线变平，表示它已找不到更好的结果。"
  zh-Hant: "各種搜索方法如何逐步降低誤差。曲線變平，表示它已找不到更好的結果。"
"An indicator with a high entropy weight tells classes apart more.":
  zh-Hans: "熵权越高的指标，越能区分不同的班级。"
  zh-Hant: "熵權越高的指標，越能區分不同的班級。"
"How strongly each dimension goes with each learning ability, as the experts rated it.":
  zh-Hans: "按专家的评分，各个维度与各项学习能力的关联有多强。"
  zh-Hant: "按專家的評分，各個維度與各項學習能力的關聯有多強。"
"Strength of the link":
  zh-Hans: "关联强度"
  zh-Hant: "關聯強度"
"Thin lines are 90% intervals: one that crosses 0 could be chance. These are associations, not causes.":
  zh-Hans: "细线是 90% 区间，跨过 0 的可能只是偶然。这些是关联，不是因果。"
  zh-Hant: "細線是 90% 區間，跨過 0 的可能只是偶然。這些是關聯，不是因果。"
"Variance explained, %":
  zh-Hans: "累计解释方差（%）"
  zh-Hant: "累計解釋方差（%）"
"Components":
  zh-Hans: "主成分个数"
  zh-Hant: "主成分個數"
"Too few expert ratings of: {abilities}.":
  zh-Hans: "以下能力的专家评分太少：{abilities}。"
  zh-Hant: "以下能力的專家評分太少：{abilities}。"
"Method":
  zh-Hans: "方法"
  zh-Hant: "方法"
"Average error":
  zh-Hans: "平均误差"
  zh-Hant: "平均誤差"
"Same grade as the experts":
  zh-Hans: "等级与专家一致"
  zh-Hant: "等級與專家一致"
"Clearly better than the weights":
  zh-Hans: "明显优于固定权重"
  zh-Hant: "明顯優於固定權重"
"Step":
  zh-Hans: "步数"
  zh-Hant: "步數"
"Squared error":
  zh-Hans: "均方误差"
  zh-Hant: "均方誤差"
"Kept by screening":
  zh-Hans: "筛选后保留"
  zh-Hant: "篩選後保留"
"Entropy weight":
  zh-Hans: "熵权"
  zh-Hant: "熵權"
"Each method graded teachers whom it had not learned from (teachers: {count}).":
  zh-Hans: "每种方法都是在它没有学习过的教师身上检验的（共 {count} 位教师）。"
  zh-Hant: "每種方法都是在它沒有學習過的教師身上檢驗的（共 {count} 位教師）。"
"With fewer than three teachers, each method graded rounds that it had not learned from (groups: {count}).":
  zh-Hans: "教师不足三位，所以每种方法是在它没有学习过的轮次上检验的（共 {count} 组）。"
  zh-Hant: "教師不足三位，所以每種方法是在它沒有學習過的輪次上檢驗的（共 {count} 組）。"
"Indicators overlap. By principal components, {count} of {total} carry {share:.0%} of the differences between classes.":
  zh-Hans: "指标之间有重叠。按主成分分析，{total} 个成分中的 {count} 个解释了班级之间 {share:.0%} 的差异。"
  zh-Hant: "指標之間有重疊。按主成分分析，{total} 個成分中的 {count} 個解釋了班級之間 {share:.0%} 的差異。"
"Comparison":
  zh-Hans: "比较"
  zh-Hant: "比較"
"Convergence":
  zh-Hans: "收敛曲线"
  zh-Hant: "收斂曲線"
"Screening":
  zh-Hans: "指标筛选"
  zh-Hant: "指標篩選"
"Learning abilities":
  zh-Hans: "学习能力"
  zh-Hant: "學習能力"
"Indicator":
  zh-Hans: "指标"
  zh-Hant: "指標"
"What will you do?":
  zh-Hans: "你打算怎么做？"
  zh-Hant: "你打算怎麼做？"
"Target: points to gain":
  zh-Hans: "目标：提高几分"
  zh-Hant: "目標：提高几分"
"Due by the end of":
  zh-Hans: "完成期限"
  zh-Hant: "完成期限"
"Checked by":
  zh-Hans: "检查方式"
  zh-Hant: "檢查方式"
"Round {number}":
  zh-Hans: "第 {number} 轮"
  zh-Hant: "第 {number} 輪"
"Checked this way, a change of about {points:.0f} points or more will show. More answers show smaller ones.":
  zh-Hans: "用这种方式检查，能看出约 {points:.0f} 分或以上的变化。回答越多，能看出的变化越小。"
  zh-Hant: "用這種方式檢查，能看出約 {points:.0f} 分或以上的變化。回答越多，能看出的變化越小。"
"A plan first measures its starting point afresh. A low value is partly bad luck and tends to rise by itself, which would pass for success.":
  zh-Hans: "计划会先重新测量起点。分数低有一部分是偶然，往往会自行回升，容易被误当作成效。"
  zh-Hant: "計劃會先重新測量起點。分數低有一部分是偶然，往往會自行回升，容易被誤當作成效。"
"It cannot be opened again in this round.":
  zh-Hans: "本轮不能再次开放问卷。"
  zh-Hant: "本輪不能再次開放問卷。"
"Statements with too few answers to show: {count}.":
  zh-Hans: "有 {count} 道题因回答太少而不显示。"
  zh-Hant: "有 {count} 道題因回答太少而不顯示。"
"Students who have answered":
  zh-Hans: "已回答的学生"
  zh-Hant: "已回答的學生"
"Students find it on their start page. It closes with the round, or when you close it.":
  zh-Hans: "学生可在首页找到问卷。问卷随本轮一起结束，你也可以提前结束。"
  zh-Hant: "學生可在首頁找到問卷。問卷隨本輪一起結束，你也可以提前結束。"
"{warning} With so few answers, nothing will be shown and they will be erased.":
  zh-Hans: "{warning}回答人数太少，结果不会显示，回答也会被清除。"
  zh-Hant: "{warning}回答人數太少，結果不會顯示，回答也會被清除。"
"Close the questionnaire":
  zh-Hans: "结束问卷"
  zh-Hant: "結束問卷"
"Open the questionnaire":
  zh-Hans: "开放问卷"
  zh-Hant: "開放問卷"
"The questionnaire is open":
  zh-Hans: "问卷已开放"
  zh-Hant: "問卷已開放"
"Each student answers once, and only the class's totals are kept. You see them when the questionnaire closes, and only for statements with {least} answers or more.":
  zh-Hans: "每名学生只能回答一次，只保存全班的总数。问卷结束后你才能看到结果，而且只显示至少有 {least} 份回答的题目。"
  zh-Hant: "每名學生只能回答一次，只儲存全班的總數。問卷結束後你才能看到結果，而且只顯示至少有 {least} 份回答的題目。"
"Nothing in this round.":
  zh-Hans: "本轮没有记录。"
  zh-Hant: "本輪沒有記錄。"
"A table in CSV or Excel":
  zh-Hans: "CSV 或 Excel 表格"
  zh-Hant: "CSV 或 Excel 表格"
"Rows: {count}. Check what each column measures, and its top mark.":
  zh-Hans: "共 {count} 行。请核对每一栏测量的内容和满分。"
  zh-Hant: "共 {count} 行。請核對每一欄測量的內容和滿分。"
"Column":
  zh-Hans: "栏目"
  zh-Hant: "欄目"
"Measures":
  zh-Hans: "测量内容"
  zh-Hant: "測量內容"
"Top mark":
  zh-Hans: "满分"
  zh-Hant: "滿分"
"Close round {number} now":
  zh-Hans: "现在结束第 {number} 轮"
  zh-Hant: "現在結束第 {number} 輪"
"Dimensions":
  zh-Hans: "各个维度"
  zh-Hant: "各個維度"
"Round by round":
  zh-Hans: "各轮走势"
  zh-Hant: "各輪走勢"
"How an indicator is measured":
  zh-Hans: "指标如何测量"
  zh-Hant: "指標如何測量"
"End of round {number}":
  zh-Hans: "第 {number} 轮何时结束"
  zh-Hant: "第 {number} 輪何時結束"
"The round closes by itself after its last day. Its evaluation then never changes.":
  zh-Hans: "最后一天过后，本轮会自动结束，评估结果从此不再改变。"
  zh-Hant: "最後一天過後，本輪會自動結束，評估結果從此不再改變。"
"Last day":
  zh-Hans: "最后一天"
  zh-Hant: "最後一天"
"Move the last day":
  zh-Hans: "更改最后一天"
  zh-Hant: "更改最後一天"
"Closing it now also closes its questionnaire, and cannot be undone.":
  zh-Hans: "现在结束本轮，问卷也会一并结束，而且不能撤销。"
  zh-Hant: "現在結束本輪，問卷也會一併結束，而且不能撤銷。"
"Your colleagues' rounds of the last year. It is shown once three colleagues have one.":
  zh-Hans: "同事们过去一年各轮的平均分。至少三位同事有评估结果时才会显示。"
  zh-Hant: "同事們過去一年各輪的平均分。至少三位同事有評估結果時才會顯示。"
"Likely between {low:.0f} and {high:.0f} (90% interval).":
  zh-Hans: "很可能在 {low:.0f} 至 {high:.0f} 分之间（90% 区间）。"
  zh-Hant: "很可能在 {low:.0f} 至 {high:.0f} 分之間（90% 區間）。"
"See the evidence, and what to do":
  zh-Hans: "查看依据和改进方法"
  zh-Hant: "查看依據和改進方法"
"This class is unlike those that the model learned from, so trust the score less.":
  zh-Hans: "本班与模型学习过的班级差别较大，分数仅供参考。"
  zh-Hant: "本班與模型學習過的班級差別較大，分數僅供參考。"
"This grade rests on only {share:.0%} of the framework.":
  zh-Hans: "这个等级只依据指标体系的 {share:.0%}。"
  zh-Hant: "這個等級只依據指標體系的 {share:.0%}。"
"Out of 100":
  zh-Hans: "满分 100"
  zh-Hant: "滿分 100"
"The trend appears with the second round.":
  zh-Hans: "有了第二轮，就会显示走势。"
  zh-Hant: "有了第二輪，就會顯示走勢。"
"School average":
  zh-Hans: "全校平均"
  zh-Hant: "全校平均"
"These rounds differ in what was measured or how it was graded. To test a change, make a plan.":
  zh-Hans: "这几轮的测量内容或评分方法有所不同。要检验一项改变是否有效，请制订计划。"
  zh-Hant: "這幾輪的測量內容或評分方法有所不同。要檢驗一項改變是否有效，請制訂計劃。"
"Dimension":
  zh-Hans: "维度"
  zh-Hant: "維度"
"Weight":
  zh-Hans: "权重"
  zh-Hant: "權重"
"Value":
  zh-Hans: "数值"
  zh-Hant: "數值"
"Where it comes from":
  zh-Hans: "来源"
  zh-Hant: "來源"
"{origin}: nothing yet. {how}":
  zh-Hans: "{origin}：暂无。{how}"
  zh-Hant: "{origin}：暫無。{how}"
"The grade could also be: {grades}.":
  zh-Hans: "等级也可能是：{grades}。"
  zh-Hant: "等級也可能是：{grades}。"
"Not measured: {names}.":
  zh-Hans: "未测量：{names}。"
  zh-Hant: "未測量：{names}。"
"Round {number} is closed":
  zh-Hans: "第 {number} 轮已结束"
  zh-Hant: "第 {number} 輪已結束"
"Score so far":
  zh-Hans: "目前得分"
  zh-Hant: "目前得分"
"What would help most":
  zh-Hans: "最值得改进的方面"
  zh-Hant: "最值得改進的方面"
"Since round {number}: {change:+.1f}, on the indicators measured alike in both ({count}).":
  zh-Hans: "与第 {number} 轮相比：{change:+.1f}（按两轮测量方式相同的 {count} 项指标计算）。"
  zh-Hant: "與第 {number} 輪相比：{change:+.1f}（按兩輪測量方式相同的 {count} 項指標計算）。"
"They are left out of the score.":
  zh-Hans: "这些指标不计入分数。"
  zh-Hant: "這些指標不計入分數。"
"The model assumes their usual values, and the interval is wider for it.":
  zh-Hans: "模型按通常水平估计这些指标，区间也因此变宽。"
  zh-Hant: "模型按通常水平估計這些指標，區間也因此變寬。"
"Evaluation":
  zh-Hans: "评估"
  zh-Hant: "評估"
"Indicators":
  zh-Hans: "各项指标"
  zh-Hant: "各項指標"
"Read a passage aloud":
  zh-Hans: "朗读一段短文"
  zh-Hant: "朗讀一段短文"
"Add ratings that were gathered elsewhere to the open round: one row for each person who answered.":
  zh-Hans: "把在别处收集的评分加入本轮：每位回答者占一行。"
  zh-Hant: "把在別處收集的評分加入本輪：每位回答者佔一行。"
"Already entered":
  zh-Hans: "已填写的记录"
  zh-Hant: "已填寫的記錄"
"Observation":
  zh-Hans: "听课记录"
  zh-Hant: "觀課記錄"
"Questionnaire":
  zh-Hans: "问卷"
  zh-Hant: "問卷"
"Open the phone form, for use during a lesson":
  zh-Hans: "打开手机表单，在课堂上使用"
  zh-Hant: "打開手機表單，在課堂上使用"
"One form for one lesson. Rate only what was seen.":
  zh-Hans: "每节课填一份。只评价看到的内容。"
  zh-Hant: "每節課填一份。只評價看到的內容。"
"Your own view of this round. Observers and students do not see it.":
  zh-Hans: "你对本轮教学的看法。听课员和学生都看不到。"
  zh-Hant: "你對本輪教學的看法。觀課員和學生都看不到。"
"What went well, and what would you change?":
  zh-Hans: "哪些地方做得好？哪些地方想改变？"
  zh-Hant: "哪些地方做得好？哪些地方想改變？"
"Save the reflection":
  zh-Hans: "保存反思"
  zh-Hant: "儲存反思"
"These are students' answers, so each column needs five or more":
  zh-Hans: "这些是学生的回答，所以每一栏至少要有五份"
  zh-Hant: "這些是學生的回答，所以每一欄至少要有五份"
"Save the rating":
  zh-Hans: "保存评分"
  zh-Hant: "儲存評分"
"Read aloud":
  zh-Hans: "朗读"
  zh-Hant: "朗讀"
"Reflection":
  zh-Hans: "教学反思"
  zh-Hant: "教學反思"
"Import a table":
  zh-Hans: "导入表格"
  zh-Hant: "匯入表格"
"Students present":
  zh-Hans: "出席学生人数"
  zh-Hant: "出席學生人數"
"Students looking up, on average":
  zh-Hans: "平均抬头人数"
  zh-Hant: "平均抬頭人數"
"QR code":
  zh-Hans: "二维码"
  zh-Hant: "二維碼"
"Withdraw":
  zh-Hans: "撤回"
  zh-Hant: "撤回"
"It will no longer count.":
  zh-Hans: "这条记录将不再计入。"
  zh-Hant: "這條記錄將不再計入。"
"Evidence":
  zh-Hans: "评估依据"
  zh-Hant: "評估依據"
"Import":
  zh-Hans: "导入"
  zh-Hant: "匯入"
"Imported":
  zh-Hans: "已导入"
  zh-Hant: "已匯入"
"Framework":
  zh-Hans: "指标体系"
  zh-Hant: "指標體系"
"For this class":
  zh-Hans: "用于本班"
  zh-Hant: "用於本班"
"Copy and change":
  zh-Hans: "复制和修改"
  zh-Hant: "複製和修改"
"Delete this framework":
  zh-Hans: "删除这个指标体系"
  zh-Hant: "刪除這個指標體系"
"This cannot be undone.":
  zh-Hans: "此操作不能撤销。"
  zh-Hant: "此操作不能撤銷。"
"Passing from":
  zh-Hans: "及格线"
  zh-Hant: "及格線"
"Good from":
  zh-Hans: "良好线"
  zh-Hant: "良好線"
"Excellent from":
  zh-Hans: "优秀线"
  zh-Hant: "優秀線"
"Days in a round, from the next one on":
  zh-Hans: "每轮天数（从下一轮起）"
  zh-Hant: "每輪天數（從下一輪起）"
"Closed rounds keep the framework, weights and grades that they had.":
  zh-Hans: "已结束的轮次保留原来的指标体系、权重和等级。"
  zh-Hant: "已結束的輪次保留原來的指標體系、權重和等級。"
"A language model wrote the built-in wording and weights. Review them for your school.":
  zh-Hans: "内置的文字和权重由语言模型撰写，请按本校情况审阅。"
  zh-Hant: "內置的文字和權重由語言模型撰寫，請按本校情況審閱。"
"Name of the copy":
  zh-Hans: "副本名称"
  zh-Hant: "副本名稱"
"Make a copy that I can change":
  zh-Hans: "复制一份以便修改"
  zh-Hant: "複製一份以便修改"
"To add indicators or reword them, edit the file in any text editor, and add it here.":
  zh-Hans: "要增加指标或修改文字，请用文本编辑器修改文件，再在这里添加。"
  zh-Hant: "要增加指標或修改文字，請用文字編輯器修改檔案，再在這裏加入。"
"A framework file":
  zh-Hans: "指标体系文件"
  zh-Hant: "指標體系檔案"
"Weights need not add up to 100. A weight of 0 removes its indicator.":
  zh-Hans: "权重之和不必是 100。权重为 0 的指标会被删除。"
  zh-Hant: "權重之和不必是 100。權重為 0 的指標會被刪除。"
"Save the weights":
  zh-Hans: "保存权重"
  zh-Hant: "儲存權重"
"This class uses this framework.":
  zh-Hans: "本班正在使用这个指标体系。"
  zh-Hant: "本班正在使用這個指標體系。"
"This class uses another framework.":
  zh-Hans: "本班使用的是另一个指标体系。"
  zh-Hant: "本班使用的是另一個指標體系。"
"Use it for this class":
  zh-Hans: "在本班使用"
  zh-Hant: "在本班使用"
"Our school's framework":
  zh-Hans: "本校的指标体系"
  zh-Hant: "本校的指標體系"
"Add the file":
  zh-Hans: "添加文件"
  zh-Hant: "加入檔案"
"Sources: {sources}.":
  zh-Hans: "来源：{sources}。"
  zh-Hant: "來源：{sources}。"
"Frameworks":
  zh-Hans: "指标体系"
  zh-Hant: "指標體系"
"Closed rounds with an expert rating: {count}. Still needed: {lacking}.":
  zh-Hans: "已有 {count} 个已结束的轮次有专家评分，还需要 {lacking} 个。"
  zh-Hant: "已有 {count} 個已結束的輪次有專家評分，還需要 {lacking} 個。"
"Ratings from past terms save waiting. The table needs one row for each class and term, with the teacher, the indicators and the expert rating.":
  zh-Hans: "导入以往学期的评分，就不必等待。表格中每个班每学期占一行，包含教师、各项指标和专家评分。"
  zh-Hant: "匯入以往學期的評分，就不必等待。表格中每個班每學期佔一行，包含教師、各項指標和專家評分。"
"Download an empty table":
  zh-Hans: "下载空白表格"
  zh-Hant: "下載空白表格"
"**{model} has replaced the fixed weights.** It agreed better with the experts on classes it had not seen.":
  zh-Hans: "**{model} 已取代固定权重**。在它没有见过的班级上，它更接近专家的评分。"
  zh-Hant: "**{model} 已取代固定權重**。在它沒有見過的班級上，它更接近專家的評分。"
"All classes with this framework count, from at least three teachers or three different weeks.":
  zh-Hans: "使用这个指标体系的班级都会计入，须来自至少三位教师或三个不同的星期。"
  zh-Hant: "使用這個指標體系的班級都會計入，須來自至少三位教師或三個不同的星期。"
"Rated rounds left out, as less than half of the framework was measured: {count}.":
  zh-Hans: "有 {count} 个已评分的轮次未被采用，因为测量的指标不足一半。"
  zh-Hant: "有 {count} 個已評分的輪次未被採用，因為測量的指標不足一半。"
"Training failed: {error}":
  zh-Hans: "训练失败：{error}"
  zh-Hant: "訓練失敗：{error}"
"Grade this class by":
  zh-Hans: "本班的评分方法"
  zh-Hant: "本班的評分方法"
"The column that names the teacher":
  zh-Hans: "写有教师姓名的一栏"
  zh-Hant: "寫有教師姓名的一欄"
"Past terms":
  zh-Hans: "以往学期"
  zh-Hant: "以往學期"
"**The fixed weights stay.** No model agreed clearly better with the experts.":
  zh-Hans: "**继续使用固定权重**。没有模型明显更接近专家的评分。"
  zh-Hant: "**繼續使用固定權重**。沒有模型明顯更接近專家的評分。"
"**Grades come from the fixed weights.** A model can learn from observers' expert ratings once there are enough.":
  zh-Hans: "**目前按固定权重评分**。听课员的专家评分足够多以后，模型就可以从中学习。"
  zh-Hant: "**目前按固定權重評分**。觀課員的專家評分足夠多以後，模型就可以從中學習。"
"Training in the background: look again":
  zh-Hans: "正在后台训练：刷新"
  zh-Hant: "正在背景訓練：重新整理"
"Train now":
  zh-Hans: "现在训练"
  zh-Hant: "現在訓練"
"The models will be trained again without it.":
  zh-Hans: "模型会在去掉这个表格后重新训练。"
  zh-Hant: "模型會在去掉這個表格後重新訓練。"
"Training has begun. You can leave this page.":
  zh-Hans: "训练已开始，你可以离开本页。"
  zh-Hant: "訓練已開始，你可以離開本頁。"
"Rows: {count}":
  zh-Hans: "{count} 行"
  zh-Hant: "{count} 行"
"Trained on {time} with {used} rated rounds. There are now {count}.":
  zh-Hans: "于 {time} 用 {used} 个已评分的轮次训练。现在共有 {count} 个。"
  zh-Hant: "於 {time} 用 {used} 個已評分的輪次訓練。現在共有 {count} 個。"
"Grading models":
  zh-Hans: "评分模型"
  zh-Hant: "評分模型"
"Suggestions":
  zh-Hans: "建议"
  zh-Hant: "建議"
"What moves the score":
  zh-Hans: "什么影响分数"
  zh-Hant: "什麼影響分數"
"What if":
  zh-Hans: "假设分析"
  zh-Hant: "假設分析"
"Ranked by what the score would gain if the indicator closed a quarter of its gap to 100.":
  zh-Hans: "假设每项指标与 100 分的差距缩小四分之一，按总分的增幅排序。"
  zh-Hant: "假設每項指標與 100 分的差距縮小四分之一，按總分的增幅排序。"
"{gain} This is by the fixed weights: the model sees no clear link.":
  zh-Hans: "{gain}这是按固定权重计算的，模型没有发现明确的关联。"
  zh-Hant: "{gain}這是按固定權重計算的，模型沒有發現明確的關聯。"
"How many points the score gains when one indicator rises by 5, 10 or 15% and the others stay.":
  zh-Hans: "一项指标提高 5%、10% 或 15% 而其他指标不变时，总分增加多少。"
  zh-Hant: "一項指標提高 5%、10% 或 15% 而其他指標不變時，總分增加多少。"
"Points gained":
  zh-Hans: "增加的分数"
  zh-Hant: "增加的分數"
"Every measured indicator is near the top. Measure the missing ones to learn more.":
  zh-Hans: "已测量的指标都接近满分。补测缺失的指标，可以了解更多。"
  zh-Hant: "已測量的指標都接近滿分。補測缺失的指標，可以瞭解更多。"
"Show all {count}":
  zh-Hans: "显示全部 {count} 项"
  zh-Hant: "顯示全部 {count} 項"
"This indicator has a plan":
  zh-Hans: "这项指标已有计划"
  zh-Hant: "這項指標已有計劃"
"Make a plan":
  zh-Hans: "制订计划"
  zh-Hant: "制訂計劃"
"Assign a drill on {sound}":
  zh-Hans: "布置针对{sound}的练习"
  zh-Hant: "安排針對{sound}的練習"
"Save the plan":
  zh-Hans: "保存计划"
  zh-Hant: "儲存計劃"
"The score would be":
  zh-Hans: "分数将会是"
  zh-Hant: "分數將會是"
"The shortest way to {grade}: {steps}.":
  zh-Hans: "达到“{grade}”的最短途径：{steps}。"
  zh-Hant: "達到「{grade}」的最短途徑：{steps}。"
"Assigned":
  zh-Hans: "已布置"
  zh-Hant: "已安排"
"The plan is made":
  zh-Hans: "计划已制订"
  zh-Hant: "計劃已制訂"
"From {value:.0f} to {goal:.0f} would add about {gain:.1f} to the score.":
  zh-Hans: "从 {value:.0f} 提高到 {goal:.0f}，总分约增加 {gain:.1f}。"
  zh-Hant: "從 {value:.0f} 提高到 {goal:.0f}，總分約增加 {gain:.1f}。"
"Thin lines are 90% intervals, and “?” marks a link that could be chance. These are associations in the school's ratings, not proven causes.":
  zh-Hans: "细线是 90% 区间，“?”表示这项关联可能只是偶然。这些是本校评分中的关联，并非已证实的因果。"
  zh-Hant: "細線是 90% 區間，「?」表示這項關聯可能只是偶然。這些是本校評分中的關聯，並非已證實的因果。"
"Improve":
  zh-Hans: "改进"
  zh-Hant: "改進"
"Answers so far: {count}. Needed: {needed}.":
  zh-Hans: "目前有 {count} 份回答，需要 {needed} 份。"
  zh-Hant: "目前有 {count} 份回答，需要 {needed} 份。"
"So many answers show a change of about {points:.0f} points or more.":
  zh-Hans: "按这个回答数量，能看出约 {points:.0f} 分或以上的变化。"
  zh-Hant: "按這個回答數量，能看出約 {points:.0f} 分或以上的變化。"
"Pick a suggestion and make it a plan. You will learn whether the change really helped.":
  zh-Hans: "选一条建议，把它变成计划，你就能知道这项改变是否真的有效。"
  zh-Hant: "選一條建議，把它變成計劃，你就能知道這項改變是否真的有效。"
"The plan ends without a verdict.":
  zh-Hans: "计划将结束，不会得出结论。"
  zh-Hant: "計劃將結束，不會得出結論。"
"**Measure the starting point, and teach as before until then.**":
  zh-Hans: "**先测量起点，测完之前请照常教学**。"
  zh-Hant: "**先測量起點，測完之前請照常教學**。"
"With enough answers, the work starts by itself when the round closes.":
  zh-Hans: "回答足够的话，本轮结束时会自动开始执行。"
  zh-Hant: "回答足夠的話，本輪結束時會自動開始執行。"
"Nothing was measured both times with the same people, the same items and the same speech scorer.":
  zh-Hans: "前后两次测量没有相同的人员、题目和评分器，无法比较。"
  zh-Hant: "前後兩次測量沒有相同的人員、題目和評分器，無法比較。"
"The target was reached.":
  zh-Hans: "目标已达到。"
  zh-Hant: "目標已達到。"
"The target was not clearly reached.":
  zh-Hans: "目标未明确达到。"
  zh-Hant: "目標未明確達到。"
"What now?":
  zh-Hans: "下一步怎么做？"
  zh-Hant: "下一步怎麼做？"
"What did you learn? (optional)":
  zh-Hans: "你有什么收获？（可不填）"
  zh-Hant: "你有什麼收穫？（可不填）"
"Decide, and open the next cycle":
  zh-Hans: "作出决定，开始下一个循环"
  zh-Hant: "作出決定，開始下一個循環"
"Decide":
  zh-Hans: "作出决定"
  zh-Hant: "作出決定"
"No plan is running":
  zh-Hans: "没有进行中的计划"
  zh-Hant: "沒有進行中的計劃"
"Finished plans":
  zh-Hans: "已结束的计划"
  zh-Hant: "已結束的計劃"
"{title}: {count} of {total} students have finished":
  zh-Hans: "{title}：{total} 名学生中有 {count} 名已完成"
  zh-Hant: "{title}：{total} 名學生中有 {count} 名已完成"
"**Carry out the plan.** The check begins by itself near the end of its due round.":
  zh-Hans: "**执行计划**。到期的那一轮快结束时，检查会自动开始。"
  zh-Hant: "**執行計劃**。到期的那一輪快結束時，檢查會自動開始。"
"Drop the plan":
  zh-Hans: "放弃计划"
  zh-Hant: "放棄計劃"
"**Measure again.**":
  zh-Hans: "**再测量一次**。"
  zh-Hant: "**再測量一次**。"
"The verdict comes when round {number} closes.":
  zh-Hans: "第 {number} 轮结束时会得出结论。"
  zh-Hant: "第 {number} 輪結束時會得出結論。"
"Add an assignment":
  zh-Hans: "添加作业"
  zh-Hant: "加入功課"
"Set a new assignment":
  zh-Hans: "布置新作业"
  zh-Hant: "安排新功課"
"Before":
  zh-Hans: "之前"
  zh-Hant: "之前"
"After":
  zh-Hans: "之后"
  zh-Hant: "之後"
"Change":
  zh-Hans: "变化"
  zh-Hant: "變化"
"Students also learn without a plan. To tell the two apart, run an experiment with groups.":
  zh-Hans: "即使没有计划，学生也会进步。要区分两者，请做分组实验。"
  zh-Hant: "即使沒有計劃，學生也會進步。要區分兩者，請做分組實驗。"
"The next cycle works on":
  zh-Hans: "下一个循环要改进的指标"
  zh-Hant: "下一個循環要改進的指標"
"See the suggestions":
  zh-Hans: "查看建议"
  zh-Hant: "查看建議"
"Start the work now":
  zh-Hans: "现在开始执行"
  zh-Hant: "現在開始執行"
"Check in this round":
  zh-Hans: "在本轮检查"
  zh-Hant: "在本輪檢查"
"Add it to the plan":
  zh-Hans: "加入计划"
  zh-Hant: "加入計劃"
"The plan has started":
  zh-Hans: "计划已开始执行"
  zh-Hant: "計劃已開始執行"
"The check has begun":
  zh-Hans: "检查已开始"
  zh-Hant: "檢查已開始"
"Nothing for now":
  zh-Hans: "暂时不选"
  zh-Hant: "暫時不選"
"The rise is more than chance explains.":
  zh-Hans: "提高的幅度不能用偶然来解释。"
  zh-Hant: "提高的幅度不能用偶然來解釋。"
"Chance could explain this. A small real change is still possible.":
  zh-Hans: "这可能只是偶然，但不排除有小幅的真实变化。"
  zh-Hant: "這可能只是偶然，但不排除有小幅的真實變化。"
"The fall is more than chance explains.":
  zh-Hans: "下降的幅度不能用偶然来解释。"
  zh-Hant: "下降的幅度不能用偶然來解釋。"
"Keep doing it, and turn to another indicator.":
  zh-Hans: "继续这样做，并转向另一项指标。"
  zh-Hant: "繼續這樣做，並轉向另一項指標。"
"Try the same indicator in another way.":
  zh-Hans: "换一种方法改进同一项指标。"
  zh-Hant: "換一種方法改進同一項指標。"
"Stop doing it, and turn to another indicator.":
  zh-Hans: "不再这样做，并转向另一项指标。"
  zh-Hant: "不再這樣做，並轉向另一項指標。"
"The class has been set a few sentences. Five minutes in a lesson is enough.":
  zh-Hans: "已给全班布置了几个句子，课上用五分钟就够了。"
  zh-Hant: "已給全班安排了幾個句子，課上用五分鐘就夠了。"
"The class has been set a scene to play once.":
  zh-Hans: "已给全班布置了一个情景，演练一次即可。"
  zh-Hant: "已給全班安排了一個情景，演練一次即可。"
"This takes one whole week of ordinary practice.":
  zh-Hans: "这需要完整一周的日常练习。"
  zh-Hant: "這需要完整一週的日常練習。"
"The questionnaire opens by itself, once a round. Its answers count when it has closed.":
  zh-Hans: "问卷每轮自动开放一次，结束后回答才会计入。"
  zh-Hant: "問卷每輪自動開放一次，結束後回答才會計入。"
"Ask the same observer to visit before and after, at least twice each time.":
  zh-Hans: "请同一位听课员在前后两个阶段各听课至少两次。"
  zh-Hant: "請同一位觀課員在前後兩個階段各觀課至少兩次。"
"Read the same passages aloud before and after, on the Evidence page.":
  zh-Hans: "请在“评估依据”页，前后两次朗读相同的短文。"
  zh-Hant: "請在「評估依據」頁，前後兩次朗讀相同的短文。"
"Target: {target:+.0f} points by the end of round {number}. Checked by: {source}.":
  zh-Hans: "目标：第 {number} 轮结束时 {target:+.0f} 分。检查方式：{source}。"
  zh-Hant: "目標：第 {number} 輪結束時 {target:+.0f} 分。檢查方式：{source}。"
"The true change is likely between {low:+.1f} and {high:+.1f} (95% interval). Answers: {before} before, {after} after.":
  zh-Hans: "真实的变化很可能在 {low:+.1f} 至 {high:+.1f} 之间（95% 区间）。回答：之前 {before} 份，之后 {after} 份。"
  zh-Hant: "真實的變化很可能在 {low:+.1f} 至 {high:+.1f} 之間（95% 區間）。回答：之前 {before} 份，之後 {after} 份。"
"The class's score, by {method} on the indicators measured both times ({count}): {before:.0f}, then {after:.0f}.":
  zh-Hans: "按{method}计算两次都测量了的 {count} 项指标，班级得分：之前 {before:.0f}，之后 {after:.0f}。"
  zh-Hant: "按{method}計算兩次都測量了的 {count} 項指標，班級得分：之前 {before:.0f}，之後 {after:.0f}。"
"Plans":
  zh-Hans: "改进计划"
  zh-Hant: "改進計劃"
"Listening skills":
  zh-Hans: "听力"
  zh-Hant: "聽力"
"Speaking skills":
  zh-Hans: "口语"
  zh-Hant: "口語"
"Reading skills":
  zh-Hans: "阅读"
  zh-Hant: "閱讀"
"Writing skills":
  zh-Hans: "写作"
  zh-Hant: "寫作"
"Line {line} of the framework file cannot be read. Indent with spaces and not tabs, follow each key with a plain colon and a space, and put quotes round a text that holds a colon.":
  zh-Hans: "无法读取指标体系文件第 {line} 行。请用空格而不是 Tab 缩进；每个键后面用半角冒号加一个空格；含冒号的文字要加引号。"
  zh-Hant: "無法讀取指標體系檔案第 {line} 行。請用空格而不是 Tab 縮進；每個鍵後面用半角冒號加一個空格；含冒號的文字要加引號。"
"Line {line} of the framework file: “{key}” is missing.":
  zh-Hans: "指标体系文件第 {line} 行：缺少“{key}”。"
  zh-Hant: "指標體系檔案第 {line} 行：缺少「{key}」。"
"Line {line} of the framework file: “{key}” is misspelt, or does not belong here.":
  zh-Hans: "指标体系文件第 {line} 行：“{key}”拼写有误，或不应写在这里。"
  zh-Hant: "指標體系檔案第 {line} 行：「{key}」拼寫有誤，或不應寫在這裏。"
"Line {line} of the framework file: an id has small letters, digits, _ and - only.":
  zh-Hans: "指标体系文件第 {line} 行：id 只能包含小写字母、数字、_ 和 -。"
  zh-Hant: "指標體系檔案第 {line} 行：id 只能包含小寫字母、數字、_ 和 -。"
"Remove the count of {count}":
  zh-Hans: "删除这次记录的 {count} 人"
  zh-Hant: "刪除這次記錄的 {count} 人"
