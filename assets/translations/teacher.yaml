"This assignment is not a written task.":
  zh-Hans: "这份作业不是写作题。"
  zh-Hant: "這份功課不是寫作題。"
"Write your answer first.":
  zh-Hans: "请先写下答案。"
  zh-Hant: "請先寫下答案。"
"This answer does not exist any more.":
  zh-Hans: "这份答案已不存在。"
  zh-Hant: "這份答案已不存在。"
"Give points for every criterion, from 0 to its maximum.":
  zh-Hans: "请为每项标准评分，由 0 至该项满分。"
  zh-Hant: "請為每項準則評分，由 0 至該項滿分。"
"Your teacher has marked this answer, so it cannot be changed.":
  zh-Hans: "老师已批改这份答案，不能再修改。"
  zh-Hant: "老師已批改這份答案，不能再修改。"
"An assignment needs sentences to say, a role play or a rubric.":
  zh-Hans: "作业须有朗读句子、角色扮演或评分标准。"
  zh-Hant: "功課須有朗讀句子、角色扮演或評分準則。"
"An assignment can hold {most} sentences. Split this one up.":
  zh-Hans: "每份作业最多 {most} 句，请分成几份。"
  zh-Hant: "每份功課最多 {most} 句，請分成幾份。"
"Give every criterion a name, and from 1 to 100 points.":
  zh-Hans: "请为每项标准命名，并设置 1 至 100 分。"
  zh-Hant: "請為每項準則命名，並設定 1 至 100 分。"
"Say in the instructions what the students should write.":
  zh-Hans: "请在说明中写明学生要写什么。"
  zh-Hant: "請在說明中寫明學生要寫甚麼。"
"This scene does not exist any more.":
  zh-Hans: "这个情景已不存在。"
  zh-Hant: "這個情景已不存在。"
"This assignment does not exist any more.":
  zh-Hans: "这份作业已不存在。"
  zh-Hant: "這份功課已不存在。"
"This text has {count} characters. The most is {most}.":
  zh-Hans: "这段文字有 {count} 个字符，上限是 {most} 个。"
  zh-Hant: "這段文字有 {count} 個字元，上限是 {most} 個。"
"Give the assignment a title.":
  zh-Hans: "请为作业加上标题。"
  zh-Hant: "請為功課加上標題。"
"The due date must come after the day on which the assignment opens.":
  zh-Hans: "截止日期须在作业开放之后。"
  zh-Hant: "截止日期須在功課開放之後。"
"A weight runs from 0 to 100.":
  zh-Hans: "权重须在 0 至 100 之间。"
  zh-Hant: "比重須在 0 至 100 之間。"
"Write your question first.":
  zh-Hans: "请先写下问题。"
  zh-Hant: "請先寫下問題。"
"You have {count} questions waiting. Ask again once they are answered.":
  zh-Hans: "你有 {count} 条问题等候回复，请待老师回复后再问。"
  zh-Hant: "你有 {count} 條問題等候回覆，請待老師回覆後再問。"
"This question does not exist any more.":
  zh-Hans: "这条问题已不存在。"
  zh-Hant: "這條問題已不存在。"
"Speaking drills":
  zh-Hans: "口语练习"
  zh-Hant: "口語練習"
"Role play":
  zh-Hans: "角色扮演"
  zh-Hant: "角色扮演"
"Written task":
  zh-Hans: "写作题"
  zh-Hant: "寫作題"
"Before class":
  zh-Hans: "课前"
  zh-Hant: "課前"
"In class":
  zh-Hans: "课堂上"
  zh-Hant: "課堂上"
"After class":
  zh-Hans: "课后"
  zh-Hant: "課後"
"The best attempt counts":
  zh-Hans: "以最高分的一次计分"
  zh-Hant: "以最高分的一次計分"
"The latest attempt counts":
  zh-Hans: "以最后一次计分"
  zh-Hant: "以最後一次計分"
"The first attempt counts":
  zh-Hans: "以第一次计分"
  zh-Hant: "以第一次計分"
"This recording is silent. Check the microphone and record it again.":
  zh-Hans: "这段录音没有声音，请检查麦克风后再录。"
  zh-Hant: "這段錄音沒有聲音，請檢查麥克風後再錄。"
"Your teacher has not recorded this sentence.":
  zh-Hans: "老师没有为这句录音。"
  zh-Hant: "老師沒有為這句錄音。"
"{name} is an empty file.":
  zh-Hans: "“{name}”是空的文件。"
  zh-Hant: "「{name}」是空的檔案。"
"{name} is larger than {most} MB.":
  zh-Hans: "“{name}”超过 {most} MB。"
  zh-Hant: "「{name}」超過 {most} MB。"
"An assignment can hold {most} files.":
  zh-Hans: "每份作业最多附上 {most} 个文件。"
  zh-Hant: "每份功課最多附上 {most} 個檔案。"
"This file does not exist any more.":
  zh-Hans: "这个文件已不存在。"
  zh-Hant: "這個檔案已不存在。"
"“{text}”: {reason}":
  zh-Hans: "“{text}”：{reason}"
  zh-Hant: "「{text}」：{reason}"
"Will be added":
  zh-Hans: "将会加入"
  zh-Hant: "將會加入"
"Already has an account, and keeps it":
  zh-Hans: "已有账户，将会沿用"
  zh-Hant: "已有帳戶，將會沿用"
"Already in the class: gets this number":
  zh-Hans: "已在班内：补上这个学号"
  zh-Hant: "已在班內：補上這個學號"
"Skipped: already in the class":
  zh-Hans: "跳过：已在班内"
  zh-Hant: "略過：已在班內"
"Skipped: listed twice":
  zh-Hans: "跳过：重复"
  zh-Hant: "略過：重複"
"Problem":
  zh-Hans: "有问题"
  zh-Hant: "有問題"
"Nobody was added, because line {line} has a problem. Correct it first.":
  zh-Hans: "第 {line} 行有问题，因此没有加入任何学生。请先更正。"
  zh-Hant: "第 {line} 行有問題，因此沒有加入任何學生。請先更正。"
"Another student is called {name}. Give each of them a number.":
  zh-Hans: "另有学生名叫{name}，请为他们各自填上学号。"
  zh-Hant: "另有學生名叫{name}，請為他們各自填上學號。"
"The spreadsheet has shortened this number to {number}. Format the column as text and save it again.":
  zh-Hans: "电子表格把这个学号缩写成 {number}。请把该列设为文字格式，再保存一次。"
  zh-Hant: "試算表把這個學號縮寫成 {number}。請把該欄設為文字格式，再儲存一次。"
"A student number has at most {most} characters, on one line.":
  zh-Hans: "学号最多 {most} 个字符，且不可换行。"
  zh-Hant: "學號最多 {most} 個字元，且不可換行。"
"The number {number} belongs to {name}.":
  zh-Hans: "学号 {number} 属于{name}。"
  zh-Hant: "學號 {number} 屬於{name}。"
"{name} is listed both with and without a number.":
  zh-Hans: "{name}出现了两次，一次有学号，一次没有。"
  zh-Hant: "{name}出現了兩次，一次有學號，一次沒有。"
"The list has {count} rows. The most is {most}.":
  zh-Hans: "名单有 {count} 行，上限是 {most} 行。"
  zh-Hant: "名單有 {count} 行，上限是 {most} 行。"
"Choose the column that holds the names.":
  zh-Hans: "请选择姓名所在的列。"
  zh-Hant: "請選擇姓名所在的欄。"
"This course already has a class called {name}.":
  zh-Hans: "这个课程已有名为“{name}”的班级。"
  zh-Hant: "這個課程已有名為「{name}」的班級。"
"Give the new term a name.":
  zh-Hans: "请为新学期命名。"
  zh-Hant: "請為新學期命名。"
"You already have {course} in {term}.":
  zh-Hans: "你在“{term}”已有“{course}”课程。"
  zh-Hant: "你在「{term}」已有「{course}」課程。"
"Only an assignment in the same language can be copied to this class.":
  zh-Hans: "只能把同一语言的作业复制到这个班级。"
  zh-Hant: "只能把同一語言的功課複製到這個班級。"
"Practise {sound}":
  zh-Hans: "{sound}专项练习"
  zh-Hant: "{sound}專項練習"
"The bank has no drill for this sound. Paste sentences of your own.":
  zh-Hans: "练习库没有针对这个音的练习，请粘贴自己的句子。"
  zh-Hant: "練習庫沒有針對這個音的練習，請貼上自己的句子。"
"tone {sound}":
  zh-Hans: "第{sound}声"
  zh-Hant: "第{sound}聲"
"initial {sound}-":
  zh-Hans: "声母 {sound}-"
  zh-Hant: "聲母 {sound}-"
"final -{sound}":
  zh-Hans: "韵母 -{sound}"
  zh-Hant: "韻母 -{sound}"
"/{sound}/":
  zh-Hans: "/{sound}/"
  zh-Hant: "/{sound}/"
"{count} of {total} students say {sound} as {other}":
  zh-Hans: "{total} 名学生中，有 {count} 名把{sound}读成{other}"
  zh-Hant: "{total} 名學生中，有 {count} 名把{sound}讀成{other}"
"no initial":
  zh-Hans: "零声母"
  zh-Hant: "零聲母"
"{count} of {total} students have trouble with {sound}":
  zh-Hans: "{total} 名学生中，有 {count} 名读不准{sound}"
  zh-Hant: "{total} 名學生中，有 {count} 名讀不準{sound}"
"{count} of {total} students leave out {sound}":
  zh-Hans: "{total} 名学生中，有 {count} 名漏读{sound}"
  zh-Hant: "{total} 名學生中，有 {count} 名漏讀{sound}"
"Newest first":
  zh-Hans: "最新的在前"
  zh-Hant: "最新的在前"
"Lowest score first":
  zh-Hans: "最低分的在前"
  zh-Hant: "最低分的在前"
"Only those without a score":
  zh-Hans: "只看未评分的"
  zh-Hant: "只看未評分的"
"Only those I have reviewed":
  zh-Hans: "只看我批改过的"
  zh-Hant: "只看我批改過的"
"No speech heard":
  zh-Hans: "听不到说话声"
  zh-Hant: "聽不到說話聲"
"Said something else":
  zh-Hans: "内容不符"
  zh-Hant: "內容不符"
"Too noisy":
  zh-Hans: "太嘈杂"
  zh-Hant: "太嘈雜"
"Too long":
  zh-Hans: "太长"
  zh-Hant: "太長"
"Broken recording":
  zh-Hans: "录音损坏"
  zh-Hant: "錄音損壞"
"Has not practised yet":
  zh-Hans: "尚未练习"
  zh-Hant: "尚未練習"
"Has not logged in yet":
  zh-Hans: "尚未登录"
  zh-Hant: "尚未登入"
"No practice for {days} days":
  zh-Hans: "已有 {days} 天没有练习"
  zh-Hant: "已有 {days} 天沒有練習"
"Low scores: {score} on average":
  zh-Hans: "分数偏低：平均 {score} 分"
  zh-Hant: "分數偏低：平均 {score} 分"
"Scores fell {points} points more than the class's":
  zh-Hans: "分数比全班多跌 {points} 分"
  zh-Hant: "分數比全班多跌 {points} 分"
"{count} recordings could not be heard: check the microphone":
  zh-Hans: "有 {count} 段录音听不清：请检查麦克风"
  zh-Hant: "有 {count} 段錄音聽不清：請檢查麥克風"
"Overdue assignments: {count}":
  zh-Hans: "逾期未完成的作业：{count} 份"
  zh-Hant: "逾期未完成的功課：{count} 份"
"Time":
  zh-Hans: "时间"
  zh-Hant: "時間"
"Assignment":
  zh-Hans: "作业"
  zh-Hant: "功課"
"Text":
  zh-Hans: "文字"
  zh-Hant: "文字"
"Status":
  zh-Hans: "状态"
  zh-Hant: "狀態"
"Score that counts":
  zh-Hans: "计算用分数"
  zh-Hant: "計算用分數"
"Automatic score":
  zh-Hans: "自动评分"
  zh-Hant: "自動評分"
"Accuracy":
  zh-Hans: "准确度"
  zh-Hant: "準確度"
"Prosody":
  zh-Hans: "韵律"
  zh-Hant: "韻律"
"Completeness":
  zh-Hans: "完整度"
  zh-Hant: "完整度"
"Comment":
  zh-Hans: "评语"
  zh-Hant: "評語"
"Scorer version":
  zh-Hans: "评分器版本"
  zh-Hant: "評分器版本"
"Gradebook":
  zh-Hans: "成绩册"
  zh-Hant: "成績冊"
"Each student's mark for each assignment, and the weighted mark.":
  zh-Hans: "每名学生各份作业的成绩，以及加权成绩。"
  zh-Hant: "每名學生各份功課的成績，以及加權成績。"
"Students":
  zh-Hans: "学生"
  zh-Hant: "學生"
"How much each student has practised, and who needs help.":
  zh-Hans: "每名学生练习了多少，以及谁需要帮助。"
  zh-Hant: "每名學生練習了多少，以及誰需要幫助。"
"Attempts":
  zh-Hans: "练习记录"
  zh-Hant: "練習紀錄"
"Every recording's scores and your comments, without the audio.":
  zh-Hans: "每段录音的分数和你的评语，不含声音。"
  zh-Hant: "每段錄音的分數和你的評語，不含聲音。"
"Last practice":
  zh-Hans: "最近练习"
  zh-Hant: "最近練習"
"Score, last two weeks":
  zh-Hans: "近两周分数"
  zh-Hant: "近兩週分數"
"Assignments finished":
  zh-Hans: "已完成作业"
  zh-Hant: "已完成功課"
"Needs help because":
  zh-Hans: "需要帮助的原因"
  zh-Hant: "需要幫助的原因"
"Weighted mark":
  zh-Hans: "加权成绩"
  zh-Hant: "加權成績"
"simulated":
  zh-Hans: "模拟"
  zh-Hant: "模擬"
"Simulated data. Nobody in this demo school is real.":
  zh-Hans: "模拟数据：这所示范学校的人物全属虚构。"
  zh-Hant: "模擬數據：這所示範學校的人物全屬虛構。"
"Create a class, show your students its code, and set them something to say. It takes two minutes.":
  zh-Hans: "创建班级，向学生展示班级代码，再给他们一些句子练习。只需两分钟。"
  zh-Hant: "建立班級，向學生展示班級代碼，再給他們一些句子練習。只需兩分鐘。"
"This page is not for your role here":
  zh-Hans: "你在这个班级的角色不能使用此页"
  zh-Hant: "你在這個班級的身份不能使用此頁"
"Choose another class or page in the menu.":
  zh-Hans: "请在菜单选择其他班级或页面。"
  zh-Hant: "請在選單選擇其他班級或頁面。"
"No class to observe yet":
  zh-Hans: "暂时没有可听课的班级"
  zh-Hant: "暫時沒有可觀課的班級"
"Ask a teacher to add you to her class as an observer.":
  zh-Hans: "请任教老师把你加为班级的听课员。"
  zh-Hant: "請任教老師把你加為班級的觀課員。"
"Create a class":
  zh-Hans: "创建班级"
  zh-Hant: "建立班級"
"archived":
  zh-Hans: "已结束"
  zh-Hant: "已結束"
"You are logged out.":
  zh-Hans: "你已退出登录。"
  zh-Hant: "你已登出。"
"Part of the page":
  zh-Hans: "页面分区"
  zh-Hant: "頁面分區"
"Yes, I am sure":
  zh-Hans: "确定"
  zh-Hant: "確定"
"Teach":
  zh-Hans: "教学"
  zh-Hant: "教學"
"Evaluate and improve":
  zh-Hans: "评估与改进"
  zh-Hant: "評估與改進"
"Set up":
  zh-Hans: "设置"
  zh-Hant: "設定"
"Create a class first.":
  zh-Hans: "请先创建班级。"
  zh-Hant: "請先建立班級。"
"Bring your students in":
  zh-Hans: "邀请学生加入"
  zh-Hant: "邀請學生加入"
"Set them something to say":
  zh-Hans: "给学生安排练习"
  zh-Hant: "給學生安排練習"
"Create an assignment":
  zh-Hans: "创建作业"
  zh-Hant: "建立功課"
"Come back here":
  zh-Hans: "回到这里"
  zh-Hant: "回到這裏"
"After the first recordings, this page shows who needs help and what to do next.":
  zh-Hans: "学生录音后，此页会显示谁需要帮助，以及下一步该做什么。"
  zh-Hant: "學生錄音後，此頁會顯示誰需要幫助，以及下一步該做甚麼。"
"Who needs help":
  zh-Hans: "谁需要帮助"
  zh-Hant: "誰需要幫助"
"What to do next":
  zh-Hans: "下一步"
  zh-Hant: "下一步"
"Latest assignments":
  zh-Hans: "最近的作业"
  zh-Hant: "最近的功課"
"{done} of {total} finished":
  zh-Hans: "{total} 人中 {done} 人已完成"
  zh-Hant: "{total} 人中 {done} 人已完成"
"Week by week":
  zh-Hans: "每周走势"
  zh-Hant: "每週走勢"
"Students in the class: {count}":
  zh-Hans: "班内学生：{count} 人"
  zh-Hant: "班內學生：{count} 人"
"Or import your class list from a spreadsheet":
  zh-Hans: "或从电子表格导入学生名单"
  zh-Hant: "或從試算表匯入學生名單"
"Practised in 7 days":
  zh-Hans: "近 7 天练习人数"
  zh-Hant: "近 7 天練習人數"
"Recordings in 7 days":
  zh-Hans: "近 7 天录音"
  zh-Hant: "近 7 天錄音"
"Average score":
  zh-Hans: "平均分"
  zh-Hant: "平均分"
"Teaching grade":
  zh-Hans: "教学等级"
  zh-Hant: "教學等級"
"Nobody just now. Students appear here when they stop practising, fall behind or score low.":
  zh-Hans: "暂时没有。学生停止练习、进度落后或分数偏低时，会在这里显示。"
  zh-Hant: "暫時沒有。學生停止練習、進度落後或分數偏低時，會在這裏顯示。"
"{count} more":
  zh-Hans: "另有 {count} 人"
  zh-Hant: "另有 {count} 人"
"Hear the lowest-scoring recordings":
  zh-Hans: "听听最低分的录音"
  zh-Hant: "聽聽最低分的錄音"
"See what would improve your teaching most":
  zh-Hans: "看看哪方面最能提升教学"
  zh-Hant: "看看哪方面最能提升教學"
"Questions to answer: {count}":
  zh-Hans: "待回复的问题：{count} 条"
  zh-Hant: "待回覆的問題：{count} 條"
"Written answers to mark: {count}":
  zh-Hans: "待批改的写作：{count} 份"
  zh-Hant: "待批改的寫作：{count} 份"
"Scores appear here once students have recorded.":
  zh-Hans: "学生录音后，分数会在这里显示。"
  zh-Hant: "學生錄音後，分數會在這裏顯示。"
"Of the last two weeks. Each student counts equally.":
  zh-Hans: "按最近两周计算，每名学生权重相同。"
  zh-Hant: "按最近兩週計算，每名學生比重相同。"
"So far in this round, from {share:.0%} of the framework.":
  zh-Hans: "本轮至今的结果，依据框架中 {share:.0%} 的指标权重。"
  zh-Hant: "本輪至今的結果，依據框架中 {share:.0%} 的指標比重。"
"Nothing is set just now: create an assignment":
  zh-Hans: "目前没有进行中的作业：创建一份"
  zh-Hant: "目前沒有進行中的功課：建立一份"
"Done":
  zh-Hans: "完成"
  zh-Hant: "完成"
"Assignments":
  zh-Hans: "作业"
  zh-Hant: "功課"
"Set so far":
  zh-Hans: "已安排"
  zh-Hant: "已安排"
"New assignment":
  zh-Hans: "新作业"
  zh-Hant: "新功課"
"Marking":
  zh-Hans: "批改"
  zh-Hant: "批改"
"Questions":
  zh-Hans: "提问"
  zh-Hant: "提問"
"Once students have recorded a few sentences, the sounds that trouble them appear here.":
  zh-Hans: "学生录了几句之后，他们读不准的音会在这里显示。"
  zh-Hant: "學生錄了幾句之後，他們讀不準的音會在這裏顯示。"
"From the latest {attempts} recordings of {count} students.":
  zh-Hans: "根据 {count} 名学生最近的 {attempts} 段录音。"
  zh-Hant: "根據 {count} 名學生最近的 {attempts} 段錄音。"
"Nothing to hear yet":
  zh-Hans: "暂时没有录音可听"
  zh-Hant: "暫時沒有錄音可聽"
"No student gets any one sound wrong again and again.":
  zh-Hans: "没有学生反复读错同一个音。"
  zh-Hant: "沒有學生反覆讀錯同一個音。"
"Sounds that go wrong most":
  zh-Hans: "最常读错的音"
  zh-Hant: "最常讀錯的音"
"Weak sounds":
  zh-Hans: "薄弱的音"
  zh-Hant: "薄弱的音"
"% of tries that were wrong":
  zh-Hans: "读错的比例（%）"
  zh-Hant: "讀錯的比例（%）"
"Which tones get confused":
  zh-Hans: "哪些声调容易混淆"
  zh-Hant: "哪些聲調容易混淆"
"Heard as tone":
  zh-Hans: "听起来是第几声"
  zh-Hant: "聽起來是第幾聲"
"Should be tone":
  zh-Hans: "应读第几声"
  zh-Hant: "應讀第幾聲"
"In % of each row's tries. The diagonal is right; the darker a cell, the commoner the mix-up.":
  zh-Hans: "数字是占每行的百分比。对角线是读对的；格子颜色越深，混淆越常见。"
  zh-Hant: "數字是佔每行的百分比。對角線是讀對的；格子顏色越深，混淆越常見。"
"Hear an example":
  zh-Hans: "听一个例子"
  zh-Hant: "聽一個例子"
"{name} is logged out everywhere, and you get a one-time PIN to hand over.":
  zh-Hans: "{name}会在所有设备上退出登录，你会得到一个一次性 PIN 码交给该学生。"
  zh-Hant: "{name}會在所有裝置上登出，你會得到一個一次性 PIN 碼交給該學生。"
"{name} leaves the class. Their work is kept, and returns if you add them again.":
  zh-Hans: "{name}将离开班级。其练习记录会保留，再次加入时即会恢复。"
  zh-Hant: "{name}將離開班級。其練習紀錄會保留，再次加入時即會恢復。"
"Everyone":
  zh-Hans: "全部学生"
  zh-Hant: "全部學生"
"One student":
  zh-Hans: "个别学生"
  zh-Hant: "個別學生"
"Add students":
  zh-Hans: "加入学生"
  zh-Hant: "加入學生"
"Whoever most needs help comes first. Click a row to open that student.":
  zh-Hans: "最需要帮助的学生排在最前。点击一行即可查看该学生。"
  zh-Hant: "最需要幫助的學生排在最前。點擊一行即可查看該學生。"
"Student":
  zh-Hans: "学生"
  zh-Hant: "學生"
"Reset the PIN":
  zh-Hans: "重置 PIN 码"
  zh-Hant: "重設 PIN 碼"
"Remove":
  zh-Hans: "移除"
  zh-Hant: "移除"
"The one-time PIN for {name} is **{pin}**. They then choose a new one.":
  zh-Hans: "{name}的一次性 PIN 码是 **{pin}** ，登录后须自定新的 PIN 码。"
  zh-Hant: "{name}的一次性 PIN 碼是 **{pin}** ，登入後須自訂新的 PIN 碼。"
"Printable report":
  zh-Hans: "打印报告"
  zh-Hant: "列印報告"
"Hear the recordings":
  zh-Hans: "听录音"
  zh-Hant: "聽錄音"
"Edit":
  zh-Hans: "编辑"
  zh-Hant: "編輯"
"Student number":
  zh-Hans: "学号"
  zh-Hant: "學號"
"No sound goes wrong again and again.":
  zh-Hans: "没有反复读错的音。"
  zh-Hant: "沒有反覆讀錯的音。"
"When":
  zh-Hans: "时间"
  zh-Hant: "時間"
"Removed":
  zh-Hans: "已移除"
  zh-Hant: "已移除"
"Saved":
  zh-Hans: "已保存"
  zh-Hant: "已儲存"
"Cantonese":
  zh-Hans: "粤语"
  zh-Hant: "粵語"
"English":
  zh-Hans: "英语"
  zh-Hant: "英語"
"Co-teacher":
  zh-Hans: "协作教师"
  zh-Hant: "協作教師"
"Classes":
  zh-Hans: "班级"
  zh-Hant: "班級"
"The old code and its QR picture stop working. Students who are logged in stay so.":
  zh-Hans: "旧代码及其二维码将会失效，已登录的学生不受影响。"
  zh-Hant: "舊代碼及其二維碼將會失效，已登入的學生不受影響。"
"Classes of one course can be given the same assignments, and are copied to the next term together.":
  zh-Hans: "同一课程的班级可共用作业，并会一并复制到下学期。"
  zh-Hant: "同一課程的班級可共用功課，並會一併複製到下學期。"
"The class has ended: keep its work, and accept no more":
  zh-Hans: "班级已结束：保留记录，不再接收练习"
  zh-Hant: "班級已結束：保留紀錄，不再接收練習"
"Change the class code":
  zh-Hans: "更换班级代码"
  zh-Hant: "更換班級代碼"
"A co-teacher can do all that you can. An observer rates lessons, and never sees students' work.":
  zh-Hans: "协作教师的权限与你相同。听课员只评课，看不到学生的练习。"
  zh-Hant: "協作教師的權限與你相同。觀課員只評課，看不到學生的練習。"
"A colleague needs an account first. An administrator can invite them.":
  zh-Hans: "同事须先有账户，可由管理员邀请。"
  zh-Hant: "同事須先有帳戶，可由管理員邀請。"
"This copies **{names}** with settings, staff, assignments, material and your recordings. Students and their work stay behind.":
  zh-Hans: "这会复制 **{names}** 的设置、教职员、作业、教材和你的录音，但不包括学生及其练习记录。"
  zh-Hant: "這會複製 **{names}** 的設定、教職員、功課、教材和你的錄音，但不包括學生及其練習紀錄。"
"The first assignment opens on this day, and the others follow at the same intervals as before.":
  zh-Hans: "第一份作业在这天开放，其余作业按原有间隔顺延。"
  zh-Hant: "第一份功課在這天開放，其餘功課按原有間隔順延。"
"New class":
  zh-Hans: "新班级"
  zh-Hant: "新班級"
"Name of the class":
  zh-Hans: "班级名称"
  zh-Hant: "班級名稱"
"Language taught":
  zh-Hans: "任教语言"
  zh-Hant: "任教語言"
"Course (optional)":
  zh-Hans: "课程（选填）"
  zh-Hant: "課程（選填）"
"Term (optional)":
  zh-Hans: "学期（选填）"
  zh-Hant: "學期（選填）"
"Create the class":
  zh-Hans: "创建班级"
  zh-Hant: "建立班級"
"Choose the language that you teach in this class.":
  zh-Hans: "请选择这个班级的任教语言。"
  zh-Hant: "請選擇這個班級的任教語言。"
"Anyone with the code can join, even if not on my list":
  zh-Hans: "不在名单上的人也可凭代码加入"
  zh-Hant: "不在名單上的人也可憑代碼加入"
"Accept mergers that native speakers make, such as l- for n-":
  zh-Hans: "接受母语者常见的混读，例如把 n- 读成 l-"
  zh-Hant: "接受母語者常見的混讀，例如把 n- 讀成 l-"
"Also show the traditional nine tones":
  zh-Hans: "同时显示传统九声"
  zh-Hant: "同時顯示傳統九聲"
"Nobody to add":
  zh-Hans: "没有可加入的同事"
  zh-Hant: "沒有可加入的同事"
"Add to the class":
  zh-Hans: "加入班级"
  zh-Hant: "加入班級"
"Name of the new term":
  zh-Hans: "新学期名称"
  zh-Hant: "新學期名稱"
"First day":
  zh-Hans: "开始日期"
  zh-Hant: "開始日期"
"This term has ended: accept no more work in its classes":
  zh-Hans: "本学期已结束：其班级不再接收练习"
  zh-Hant: "本學期已結束：其班級不再接收練習"
"Copy to the new term":
  zh-Hans: "复制到新学期"
  zh-Hant: "複製到新學期"
"Co-teachers and observers":
  zh-Hans: "协作教师与听课员"
  zh-Hant: "協作教師與觀課員"
"For example, 4A":
  zh-Hans: "例如 4A"
  zh-Hant: "例如 4A"
"Students see readings in":
  zh-Hans: "学生看到的拼音方案"
  zh-Hant: "學生看到的拼音方案"
"The class has a new code.":
  zh-Hans: "班级代码已更换。"
  zh-Hant: "班級代碼已更換。"
"The class is ready.":
  zh-Hans: "班级已创建。"
  zh-Hant: "班級已建立。"
"The new term is ready.":
  zh-Hans: "新学期已创建。"
  zh-Hant: "新學期已建立。"
"Next term":
  zh-Hans: "下学期"
  zh-Hant: "下學期"
"Marks and reports":
  zh-Hans: "成绩与报告"
  zh-Hant: "成績與報告"
"The gradebook fills itself as students do their assignments.":
  zh-Hans: "学生做作业后，成绩册会自动填上。"
  zh-Hant: "學生做功課後，成績冊會自動填上。"
"An assignment counts once it is finished or due; what is left undone then counts as 0. Its weight (×) can be changed on the assignment.":
  zh-Hans: "作业完成或到期后才计分，到期未做的部分计 0 分。权重（×）可在作业的设置中更改。"
  zh-Hant: "功課完成或到期後才計分，到期未做的部分計 0 分。比重（×）可在功課的設定中更改。"
"To print":
  zh-Hans: "打印"
  zh-Hant: "列印"
"Spreadsheets":
  zh-Hans: "电子表格"
  zh-Hant: "試算表"
"Print and download":
  zh-Hans: "打印与下载"
  zh-Hant: "列印與下載"
"No marks yet":
  zh-Hans: "暂时没有成绩"
  zh-Hant: "暫時沒有成績"
"Practice, weak sounds, marks, the evaluation and your plans.":
  zh-Hans: "练习情况、薄弱的音、成绩、教学评估和改进计划。"
  zh-Hant: "練習情況、薄弱的音、成績、教學評估和改進計劃。"
"Open the class report":
  zh-Hans: "打开班级报告"
  zh-Hant: "開啟班級報告"
"A page for each student, with their first and last recordings side by side.":
  zh-Hans: "每名学生一页，并列最初和最近的录音。"
  zh-Hant: "每名學生一頁，並列最初和最近的錄音。"
"Open the student reports":
  zh-Hans: "打开学生报告"
  zh-Hant: "開啟學生報告"
"Class report":
  zh-Hans: "班级报告"
  zh-Hant: "班級報告"
"Student reports":
  zh-Hans: "学生报告"
  zh-Hant: "學生報告"
"Due at the end of this day. Later work is accepted, and flagged as late. Leave it empty for no due date.":
  zh-Hans: "于当天结束时截止。迟交仍会接收，并标示为迟交。留空即不设截止日期。"
  zh-Hant: "於當天結束時截止。遲交仍會接收，並標示為遲交。留空即不設截止日期。"
"Title":
  zh-Hans: "标题"
  zh-Hant: "標題"
"What should they write?":
  zh-Hans: "学生要写什么？"
  zh-Hant: "學生要寫甚麼？"
"Instructions (optional)":
  zh-Hans: "说明（选填）"
  zh-Hant: "說明（選填）"
"Students see it from":
  zh-Hans: "开放日期"
  zh-Hant: "開放日期"
"Weight in the gradebook":
  zh-Hans: "成绩册中的权重"
  zh-Hant: "成績冊中的比重"
"2 counts double. 0 makes it practice only.":
  zh-Hans: "2 即双倍计算；0 即只作练习，不计分。"
  zh-Hant: "2 即雙倍計算；0 即只作練習，不計分。"
"Which attempt counts":
  zh-Hans: "以哪一次计分"
  zh-Hant: "以哪一次計分"
"Students are scored against this Jyutping. Correct any syllable; ming4/meng2 accepts both.":
  zh-Hans: "系统按这些粤拼评分。任何音节都可更正；写 ming4/meng2 即两种读法都接受。"
  zh-Hant: "系統按這些粵拼評分。任何音節都可更正；寫 ming4/meng2 即兩種讀法都接受。"
"Students are scored against these sounds, in ARPAbet. Usually only names need a look.":
  zh-Hans: "系统按这些 ARPAbet 音标评分，通常只需检查人名和地名。"
  zh-Hant: "系統按這些 ARPAbet 音標評分，通常只需檢查人名和地名。"
"The computer's voice":
  zh-Hans: "电脑合成语音"
  zh-Hant: "電腦合成語音"
"Worth a look: {words}":
  zh-Hans: "建议检查：{words}"
  zh-Hant: "建議檢查：{words}"
"Will not be scored: {words}":
  zh-Hans: "不会评分：{words}"
  zh-Hant: "不會評分：{words}"
"Its marks and written answers are deleted for good. Recordings stay, as free practice.":
  zh-Hans: "这份作业的成绩和写作答案将永久删除。录音会保留，当作自由练习。"
  zh-Hant: "這份功課的成績和寫作答案將永久刪除。錄音會保留，當作自由練習。"
"Pick drills from the bank, paste your own sentences, or set a role play or a written task.":
  zh-Hans: "从练习库挑选、粘贴自己的句子，或安排角色扮演和写作题。"
  zh-Hant: "從練習庫挑選、貼上自己的句子，或安排角色扮演和寫作題。"
"Who has done it":
  zh-Hans: "完成情况"
  zh-Hant: "完成情況"
"Readings and my voice":
  zh-Hans: "读音与我的示范"
  zh-Hant: "讀音與我的示範"
"Material":
  zh-Hans: "教材"
  zh-Hant: "教材"
"Settings":
  zh-Hans: "设置"
  zh-Hant: "設定"
"Show them the class code, or import your class list.":
  zh-Hans: "向学生展示班级代码，或导入学生名单。"
  zh-Hant: "向學生展示班級代碼，或匯入學生名單。"
"Add handouts, slides, pictures or audio for students to open":
  zh-Hans: "加入讲义、课件、图片或音频，供学生打开"
  zh-Hant: "加入講義、簡報、圖片或聲音檔，供學生開啟"
"Delete the assignment":
  zh-Hans: "删除作业"
  zh-Hant: "刪除功課"
"No assignments yet":
  zh-Hans: "暂时没有作业"
  zh-Hant: "暫時沒有功課"
"No students yet":
  zh-Hans: "暂时没有学生"
  zh-Hant: "暫時沒有學生"
"Read and mark the answers":
  zh-Hans: "阅读并批改答案"
  zh-Hant: "閱讀並批改答案"
"Students hear your voice":
  zh-Hans: "学生会听到你的示范"
  zh-Hant: "學生會聽到你的示範"
"Students hear the computer's voice":
  zh-Hans: "学生会听到电脑合成语音"
  zh-Hant: "學生會聽到電腦合成語音"
"My recording":
  zh-Hans: "我的录音"
  zh-Hant: "我的錄音"
"Remove my recording":
  zh-Hans: "移除我的录音"
  zh-Hant: "移除我的錄音"
"Use my own voice":
  zh-Hans: "用我的声音示范"
  zh-Hant: "用我的聲音示範"
"Or upload a recording":
  zh-Hans: "或上传录音"
  zh-Hant: "或上載錄音"
"Use this recording":
  zh-Hans: "使用这段录音"
  zh-Hant: "使用這段錄音"
"Attached":
  zh-Hans: "已附上"
  zh-Hant: "已附上"
"Deleted":
  zh-Hans: "已删除"
  zh-Hant: "已刪除"
"average {score}":
  zh-Hans: "平均 {score} 分"
  zh-Hant: "平均 {score} 分"
"Save the reading":
  zh-Hans: "保存读音"
  zh-Hant: "儲存讀音"
"Said by {count}, with an average of {score}":
  zh-Hans: "{count} 人已读，平均 {score} 分"
  zh-Hant: "{count} 人已讀，平均 {score} 分"
"Students now hear your voice.":
  zh-Hans: "学生现在会听到你的示范。"
  zh-Hant: "學生現在會聽到你的示範。"
"Saved. New recordings are scored against this reading.":
  zh-Hans: "已保存。之后的录音会按这个读音评分。"
  zh-Hant: "已儲存。之後的錄音會按這個讀音評分。"
"Content":
  zh-Hans: "内容"
  zh-Hant: "內容"
"Organisation":
  zh-Hans: "结构"
  zh-Hant: "結構"
"Use of language":
  zh-Hans: "语言运用"
  zh-Hant: "語言運用"
"Use":
  zh-Hans: "选用"
  zh-Hant: "選用"
"What will students do?":
  zh-Hans: "学生要做什么？"
  zh-Hant: "學生要做甚麼？"
"Topics":
  zh-Hans: "主题"
  zh-Hant: "主題"
"Meaning":
  zh-Hans: "意思"
  zh-Hant: "意思"
"Scene":
  zh-Hans: "情景"
  zh-Hant: "情景"
"You will mark each answer on these criteria. Edit them, or add rows.":
  zh-Hans: "你将按这些标准批改每份答案。可以修改，或新增一行。"
  zh-Hant: "你將按這些準則批改每份答案。可以修改，或新增一行。"
"Drills from the bank":
  zh-Hans: "练习库"
  zh-Hant: "練習庫"
"My own text":
  zh-Hans: "我自己的文字"
  zh-Hant: "我自己的文字"
"Choose a topic, or type to search":
  zh-Hans: "选择主题，或输入文字搜索"
  zh-Hant: "選擇主題，或輸入文字搜尋"
"Type or paste sentences, one on each line":
  zh-Hans: "输入或粘贴句子，每行一句"
  zh-Hant: "輸入或貼上句子，每行一句"
"Kind of drill":
  zh-Hans: "练习类型"
  zh-Hant: "練習類型"
"Check the readings":
  zh-Hans: "检查读音"
  zh-Hant: "檢查讀音"
"Material for students (optional)":
  zh-Hans: "给学生的教材（选填）"
  zh-Hant: "給學生的教材（選填）"
"Set the assignment":
  zh-Hans: "布置作业"
  zh-Hant: "發佈功課"
"The assignment is set.":
  zh-Hans: "作业已布置。"
  zh-Hant: "功課已發佈。"
"Criterion":
  zh-Hans: "标准"
  zh-Hant: "準則"
"Points":
  zh-Hans: "满分"
  zh-Hant: "滿分"
"Also set it for {name}":
  zh-Hans: "同时发给 {name}"
  zh-Hant: "同時發給 {name}"
"{done} of {total} marked":
  zh-Hans: "已批改 {done} / {total} 份"
  zh-Hant: "已批改 {done} / {total} 份"
"Comment for the student":
  zh-Hans: "给学生的评语"
  zh-Hant: "給學生的評語"
"Save the mark":
  zh-Hans: "保存评分"
  zh-Hant: "儲存評分"
"Students can send you questions from their phones before class. They appear here.":
  zh-Hans: "学生可在课前用手机向你提问，问题会在这里显示。"
  zh-Hant: "學生可在課前用手機向你提問，問題會在這裏顯示。"
"No written tasks yet":
  zh-Hans: "暂时没有写作题"
  zh-Hant: "暫時沒有寫作題"
"Set a written task, and its answers come here to be marked.":
  zh-Hans: "安排写作题后，答案会送到这里供你批改。"
  zh-Hant: "安排寫作題後，答案會送到這裏供你批改。"
"No answers yet":
  zh-Hans: "暂时没有答案"
  zh-Hant: "暫時沒有答案"
"They appear here as students hand them in.":
  zh-Hans: "学生提交后，答案会在这里显示。"
  zh-Hant: "學生提交後，答案會在這裏顯示。"
"No questions yet":
  zh-Hans: "暂时没有提问"
  zh-Hant: "暫時沒有提問"
"Late":
  zh-Hans: "迟交"
  zh-Hant: "遲交"
"{name} (0 to {most})":
  zh-Hans: "{name}（0 至 {most} 分）"
  zh-Hant: "{name}（0 至 {most} 分）"
"Send the answer":
  zh-Hans: "发送回复"
  zh-Hant: "發送回覆"
"Dealt with in class":
  zh-Hans: "已在课堂解答"
  zh-Hant: "已在課堂解答"
"was due {day}":
  zh-Hans: "已于 {day} 截止"
  zh-Hant: "已於 {day} 截止"
"due {day}":
  zh-Hans: "{day} 截止"
  zh-Hant: "{day} 截止"
"Show on the projector":
  zh-Hans: "投影到屏幕"
  zh-Hant: "投影到屏幕"
"Most often in: {words}":
  zh-Hans: "最常见于：{words}"
  zh-Hant: "最常見於：{words}"
"Week of":
  zh-Hans: "每周开始日期"
  zh-Hant: "每週開始日期"
"opens {day}":
  zh-Hans: "{day} 开放"
  zh-Hant: "{day} 開放"
"no due date":
  zh-Hans: "不设截止日期"
  zh-Hant: "不設截止日期"
"Finished late":
  zh-Hans: "已完成（迟交）"
  zh-Hant: "已完成（遲交）"
"{done} of {total} done":
  zh-Hans: "已做 {done} / {total}"
  zh-Hant: "已做 {done} / {total}"
"Not started":
  zh-Hans: "未开始"
  zh-Hant: "未開始"
"Phones cannot reach this computer yet: only its own browser can.":
  zh-Hans: "手机暂时连不到这台电脑，目前只有本机的浏览器可以使用。"
  zh-Hant: "手機暫時連不到這部電腦，目前只有本機的瀏覽器可以使用。"
"Drill set, {when}":
  zh-Hans: "已安排练习，{when}"
  zh-Hant: "已安排練習，{when}"
"Assign a drill":
  zh-Hans: "安排专项练习"
  zh-Hant: "安排專項練習"
"The scorer was updated in this period. Scores on different lines cannot be compared.":
  zh-Hans: "评分器在这段期间曾经更新，不同折线上的分数不可互相比较。"
  zh-Hant: "評分器在這段期間曾經更新，不同折線上的分數不可互相比較。"
"QR code for joining the class":
  zh-Hans: "加入班级的二维码"
  zh-Hant: "加入班級的二維碼"
"Students scan the picture, or open the address and enter this class code.":
  zh-Hans: "学生扫描二维码，或打开网址并输入这个班级代码。"
  zh-Hant: "學生掃描二維碼，或開啟網址並輸入這個班級代碼。"
"The drill is set. Students have a week.":
  zh-Hans: "练习已布置，学生有一周时间完成。"
  zh-Hant: "練習已發佈，學生有一星期時間完成。"
"Recordings appear here as soon as students make them. If you have set a filter, widen it.":
  zh-Hans: "学生录音后会立即在这里显示。如已设置筛选条件，请放宽条件。"
  zh-Hant: "學生錄音後會立即在這裏顯示。如已設定篩選條件，請放寬條件。"
"The student's pitch, as a line, over each tone's target, as a band.":
  zh-Hans: "线条是学生的音高，色带是各声调的目标。"
  zh-Hant: "線條是學生的音高，色帶是各聲調的目標。"
"Your score then counts in marks and indicators. Empty it to go back to the automatic one.":
  zh-Hans: "成绩和指标会改用你给的分数。清空即恢复自动评分。"
  zh-Hant: "成績和指標會改用你給的分數。清空即恢復自動評分。"
"No recordings here":
  zh-Hans: "这里没有录音"
  zh-Hant: "這裏沒有錄音"
"Recordings: {count}":
  zh-Hans: "录音：{count} 段"
  zh-Hant: "錄音：{count} 段"
"All practice":
  zh-Hans: "全部练习"
  zh-Hant: "全部練習"
"Show":
  zh-Hans: "显示"
  zh-Hant: "顯示"
"The student's recording":
  zh-Hans: "学生的录音"
  zh-Hant: "學生的錄音"
"There is no audio to play for this attempt.":
  zh-Hans: "这次练习没有可播放的录音。"
  zh-Hant: "這次練習沒有可播放的錄音。"
"Correct the score":
  zh-Hans: "更正分数"
  zh-Hant: "更正分數"
"Your score counts. The automatic one was {score}":
  zh-Hans: "以你给的分数为准，自动评分原为 {score}"
  zh-Hant: "以你給的分數為準，自動評分原為 {score}"
"Seconds":
  zh-Hans: "秒"
  zh-Hant: "秒"
"Pitch (Hz)":
  zh-Hans: "音高（Hz）"
  zh-Hant: "音高（Hz）"
"Listed students enter the class code and their name or number, and then choose their own PIN.":
  zh-Hans: "名单上的学生输入班级代码和姓名或学号后，即可自定 PIN 码。"
  zh-Hant: "名單上的學生輸入班級代碼和姓名或學號後，即可自訂 PIN 碼。"
"A class list from Excel or CSV":
  zh-Hans: "Excel 或 CSV 学生名单"
  zh-Hant: "Excel 或 CSV 學生名單"
"Column with the names":
  zh-Hans: "姓名所在的列"
  zh-Hant: "姓名所在的欄"
"Column with the student numbers":
  zh-Hans: "学号所在的列"
  zh-Hant: "學號所在的欄"
"Add these students":
  zh-Hans: "加入这些学生"
  zh-Hant: "加入這些學生"
"Or names, one on each line":
  zh-Hans: "或输入姓名，每行一个"
  zh-Hant: "或輸入姓名，每行一個"
"Preview":
  zh-Hans: "预览"
  zh-Hant: "預覽"
"Choose":
  zh-Hans: "请选择"
  zh-Hant: "請選擇"
"None":
  zh-Hans: "没有"
  zh-Hant: "沒有"
"Only the rows of class":
  zh-Hans: "只导入这个班级"
  zh-Hant: "只匯入這個班別"
"Row":
  zh-Hans: "行"
  zh-Hant: "行"
"What will happen":
  zh-Hans: "处理方式"
  zh-Hant: "處理方式"
"Rows with a problem: {count}. Nobody is added until they are corrected.":
  zh-Hans: "有 {count} 行有问题，更正前不会加入任何学生。"
  zh-Hant: "有 {count} 行有問題，更正前不會加入任何學生。"
"To add: **{count}**. To skip: **{skipped}**.":
  zh-Hans: "将加入 **{count}** 人，跳过 **{skipped}** 人。"
  zh-Hant: "將加入 **{count}** 人，略過 **{skipped}** 人。"
"All rows":
  zh-Hans: "全部"
  zh-Hant: "全部"
"Students added: {count}":
  zh-Hans: "已加入 {count} 名学生"
  zh-Hant: "已加入 {count} 名學生"
"Scored recordings":
  zh-Hans: "已评分的录音"
  zh-Hant: "已評分的錄音"
"Average weighted mark":
  zh-Hans: "平均加权成绩"
  zh-Hant: "平均加權成績"
"What goes wrong":
  zh-Hans: "问题所在"
  zh-Hant: "問題所在"
"Most often in":
  zh-Hans: "最常见于"
  zh-Hant: "最常見於"
"Evaluation of the teaching":
  zh-Hans: "教学评估"
  zh-Hant: "教學評估"
"Round":
  zh-Hans: "轮次"
  zh-Hant: "輪次"
"Grade":
  zh-Hans: "等级"
  zh-Hant: "等級"
"Graded by":
  zh-Hans: "评分方法"
  zh-Hant: "評分方法"
"Likely range":
  zh-Hans: "可能范围"
  zh-Hant: "可能範圍"
"still open":
  zh-Hans: "进行中"
  zh-Hant: "進行中"
"Indicators in round {number}":
  zh-Hans: "第 {number} 轮的指标"
  zh-Hant: "第 {number} 輪的指標"
"Weighted marks":
  zh-Hans: "加权成绩"
  zh-Hant: "加權成績"
"Print, or save as PDF":
  zh-Hans: "打印或保存为 PDF"
  zh-Hant: "列印或儲存為 PDF"
"Then and now":
  zh-Hans: "前后对比"
  zh-Hant: "前後對比"
"First recording":
  zh-Hans: "最初的录音"
  zh-Hant: "最初的錄音"
"Last recording":
  zh-Hans: "最近的录音"
  zh-Hant: "最近的錄音"
"Underlined words need work.":
  zh-Hans: "有下划线的字词需要多加练习。"
  zh-Hant: "有底線的字詞需要多加練習。"
"The scorer was updated in between, so compare these by ear, not by their scores.":
  zh-Hans: "评分器在两次录音之间曾经更新，请聆听比较，不要比较分数。"
  zh-Hant: "評分器在兩次錄音之間曾經更新，請聆聽比較，不要比較分數。"
"These are the first and last recordings of the same words.":
  zh-Hans: "这是同一段文字最初和最近的录音。"
  zh-Hant: "這是同一段文字最初和最近的錄音。"
"The sentences differ, so compare these by ear, not by their scores.":
  zh-Hans: "两次的句子不同，请聆听比较，不要比较分数。"
  zh-Hant: "兩次的句子不同，請聆聽比較，不要比較分數。"
"Sounds to work on":
  zh-Hans: "需要多练的音"
  zh-Hant: "需要多練的音"
"The teacher's comments":
  zh-Hans: "老师的评语"
  zh-Hant: "老師的評語"
"Scan it, or open":
  zh-Hans: "扫描二维码，或打开"
  zh-Hant: "掃描二維碼，或開啟"
"Class code":
  zh-Hans: "班级代码"
  zh-Hant: "班級代碼"
"Joined":
  zh-Hans: "已加入"
  zh-Hant: "已加入"
"Spoke today":
  zh-Hans: "今天开口人数"
  zh-Hant: "今天開口人數"
"Recordings today":
  zh-Hans: "今天的录音"
  zh-Hant: "今天的錄音"
"Set an assignment, and the class's progress shows here.":
  zh-Hans: "安排作业后，全班进度会在这里显示。"
  zh-Hant: "安排功課後，全班進度會在這裏顯示。"
"The connection is lost. Trying again…":
  zh-Hans: "连接中断，正在重试……"
  zh-Hant: "連線中斷，正在重試……"
"Full screen":
  zh-Hans: "全屏"
  zh-Hant: "全屏幕"
"Being scored":
  zh-Hans: "评分中"
  zh-Hant: "評分中"
"Improvement plans":
  zh-Hans: "改进计划"
  zh-Hant: "改進計劃"
"Where it stands":
  zh-Hans: "目前阶段"
  zh-Hant: "目前階段"
"Verdict":
  zh-Hans: "结论"
  zh-Hant: "結論"
"{syllable!r} is not a Jyutping syllable with a tone from 1 to 6, such as nei5.":
  zh-Hans: "{syllable!r} 不是带 1 至 6 声调的粤拼音节（例如 nei5）。"
  zh-Hant: "{syllable!r} 不是帶 1 至 6 聲調的粵拼音節（例如 nei5）。"
"The text is longer than {most:,} characters.":
  zh-Hans: "文字超过 {most:,} 个字符。"
  zh-Hant: "文字超過 {most:,} 個字元。"
"The text has nothing to say in Cantonese. Write characters, or Jyutping such as nei5 hou2.":
  zh-Hans: "这段文字没有可用粤语读出的内容。请输入汉字或粤拼，例如 nei5 hou2。"
  zh-Hant: "這段文字沒有可用粵語讀出的內容。請輸入漢字或粵拼，例如 nei5 hou2。"
"The Jyutping syllable {syllable!r} needs a tone from 1 to 6.":
  zh-Hans: "粤拼音节 {syllable!r} 须标上 1 至 6 的声调。"
  zh-Hant: "粵拼音節 {syllable!r} 須標上 1 至 6 的聲調。"
"The reading of {word!r} must have 1 to {most} phones, not {count}.":
  zh-Hans: "{word!r} 的读音须有 1 至 {most} 个音素，现在有 {count} 个。"
  zh-Hant: "{word!r} 的讀音須有 1 至 {most} 個音素，現在有 {count} 個。"
"The text has {words} words but the reading has {given}. Put | between words.":
  zh-Hans: "文字有 {words} 个词，读音却有 {given} 个。请用 | 分隔各词。"
  zh-Hant: "文字有 {words} 個詞，讀音卻有 {given} 個。請用 | 分隔各詞。"
"{phone!r} in the reading of {word!r} is not an ARPAbet phone, such as K or AO1.":
  zh-Hans: "{word!r} 的读音中，{phone!r} 不是 ARPAbet 音素（例如 K 或 AO1）。"
  zh-Hant: "{word!r} 的讀音中，{phone!r} 不是 ARPAbet 音素（例如 K 或 AO1）。"
"The text has {count:,} characters; the limit is {most:,}.":
  zh-Hans: "文字有 {count:,} 个字符，上限是 {most:,} 个。"
  zh-Hant: "文字有 {count:,} 個字元，上限是 {most:,} 個。"
"The text has no words that can be read in this language.":
  zh-Hans: "这段文字没有可用这种语言读出的词。"
  zh-Hant: "這段文字沒有可用這種語言讀出的詞。"
"Evaluations":
  zh-Hans: "各轮评估"
  zh-Hant: "各輪評估"
"Each round's indicators, with its score and grade.":
  zh-Hans: "每一轮的各项指标、得分和等级。"
  zh-Hant: "每一輪的各項指標、得分和等級。"
"Menu":
  zh-Hans: "菜单"
  zh-Hant: "選單"
"Choose a file":
  zh-Hans: "选择文件"
  zh-Hant: "選擇檔案"
"This page could not be shown. Reload it. If that fails, tell your administrator.":
  zh-Hans: "此页无法显示。请刷新；如仍不行，请告诉管理员。"
  zh-Hant: "此頁無法顯示。請重新載入；如仍不行，請告訴管理員。"
"Enter an observation of a lesson":
  zh-Hans: "填写一节课的观课记录"
  zh-Hant: "填寫一節課的觀課記錄"
"Only those that wait for my score":
  zh-Hans: "只看等我评分的"
  zh-Hant: "只看等我評分的"
"Waits for your score":
  zh-Hans: "等你评分"
  zh-Hant: "等你評分"
"Spoken answers to score: {count}":
  zh-Hans: "待评分的口头回答：{count}"
  zh-Hant: "待評分的口頭回答：{count}"
"In answer to: {question}":
  zh-Hans: "所答问题：{question}"
  zh-Hant: "所答問題：{question}"
"Listen to students":
  zh-Hans: "听学生录音"
  zh-Hant: "聽學生錄音"
"Or let them join by themselves":
  zh-Hans: "或让学生自行加入"
  zh-Hant: "或讓學生自行加入"
