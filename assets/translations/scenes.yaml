"You have a scene with this id in another language. Give this one a new id.": {zh-Hans: "你已有一个同 id 的情景，但语言不同。请为这个情景换一个 id。", zh-Hant: "你已有一個同 id 的情景，但語言不同。請為這個情景換一個 id。"}
"The assignment “{title}” uses this scene. Delete the assignment first.": {zh-Hans: "作业“{title}”正在使用这个情景。请先删除该作业。", zh-Hant: "功課「{title}」正在使用這個情景。請先刪除該功課。"}
"Line {line}: {reason}": {zh-Hans: "第 {line} 行：{reason}", zh-Hant: "第 {line} 行：{reason}"}
"Goals reached": {zh-Hans: "完成目标", zh-Hant: "完成目標"}
"The share of the scene's goals reached by speaking. At a table, it counts in full with a fair share of the talk.": {zh-Hans: "开口完成的目标占全部目标的比例。同桌练习时，发言达到平均份额才计足。", zh-Hant: "開口完成的目標佔全部目標的比例。同桌練習時，發言達到平均份額才計足。"}
"Range of words and patterns": {zh-Hans: "词汇和句式的丰富度", zh-Hant: "詞彙和句式的豐富度"}
"Half for words from the scene's list, half for different sentence patterns of three words or more.": {zh-Hans: "一半看用了多少词汇表里的词，一半看用了多少种不同句式（三个词或以上）。", zh-Hant: "一半看用了多少詞彙表裏的詞，一半看用了多少種不同句式（三個詞或以上）。"}
"The average fluency score of the answers.": {zh-Hans: "各次回答的平均流利度。", zh-Hant: "各次回答的平均流利度。"}
"Response time": {zh-Hans: "反应时间", zh-Hant: "反應時間"}
"The usual wait before answering: 100 for 2 seconds or less, 0 for 12 or more.": {zh-Hans: "通常等多久才开口：2 秒以内得 100 分，12 秒或以上得 0 分。", zh-Hant: "通常等多久才開口：2 秒以內得 100 分，12 秒或以上得 0 分。"}
"Speaking without help": {zh-Hans: "独立表达", zh-Hant: "獨立表達"}
"Each answer counts 100 with no help, 65 with hints, 25 if read, 0 if skipped.": {zh-Hans: "每次回答：不用帮助得 100 分，看提示得 65 分，照着读得 25 分，跳过得 0 分。", zh-Hant: "每次回答：不用幫助得 100 分，看提示得 65 分，照着讀得 25 分，跳過得 0 分。"}
"This table has closed.": {zh-Hans: "这一桌已经结束了。", zh-Hant: "這一桌已經結束了。"}
"This table is full. Open a new one.": {zh-Hans: "这一桌已经坐满，请另开一桌。", zh-Hant: "這一桌已經坐滿，請另開一桌。"}
"Someone at this table already has that part.": {zh-Hans: "这一桌已经有人扮演这个角色了。", zh-Hant: "這一桌已經有人扮演這個角色了。"}
"This conversation does not exist, or is not yours.": {zh-Hans: "这段对话不存在，或者不是你的。", zh-Hant: "這段對話不存在，或者不是你的。"}
"You already have the other part at this table. Open a new table to change parts.": {zh-Hans: "你在这一桌已经扮演另一个角色。想换角色，请另开一桌。", zh-Hant: "你在這一桌已經扮演另一個角色。想換角色，請另開一桌。"}
"You have not finished your last conversation.": {zh-Hans: "你上次的对话还没有完成。", zh-Hant: "你上次的對話還沒有完成。"}
"See sentences to say": {zh-Hans: "看着句子说", zh-Hant: "看着句子說"}
"See what to say, not how": {zh-Hans: "只提示说什么", zh-Hant: "只提示說甚麼"}
"Scores highest": {zh-Hans: "得分最高", zh-Hant: "得分最高"}
"Start talking": {zh-Hans: "开始对话", zh-Hant: "開始對話"}
"Play with classmates": {zh-Hans: "和同学一起练", zh-Hant: "和同學一起練"}
"Everyone at a table shares one conversation, each on their own phone. One of you may say the other side's lines.": {zh-Hans: "同一桌的人各用自己的手机，共用一段对话。其中一人可以扮演对方。", zh-Hant: "同一桌的人各用自己的手機，共用一段對話。其中一人可以扮演對方。"}
"Your part": {zh-Hans: "你的角色", zh-Hant: "你的角色"}
"I give the answers": {zh-Hans: "我来回答", zh-Hant: "我來回答"}
"I play: {partner}": {zh-Hans: "我扮演：{partner}", zh-Hant: "我扮演：{partner}"}
"Sit at table {number}": {zh-Hans: "坐到 {number} 号桌", zh-Hant: "坐到 {number} 號桌"}
"Sit down": {zh-Hans: "入座", zh-Hant: "入座"}
"Open a new table": {zh-Hans: "新开一桌", zh-Hant: "新開一桌"}
"Look for tables": {zh-Hans: "找一桌", zh-Hant: "找一桌"}
"Table {number}": {zh-Hans: "{number} 号桌", zh-Hant: "{number} 號桌"}
"Useful words": {zh-Hans: "实用词汇", zh-Hant: "實用詞彙"}
"How much help?": {zh-Hans: "需要多少帮助？", zh-Hant: "需要多少幫助？"}
"Your goals": {zh-Hans: "你的目标", zh-Hant: "你的目標"}
"Goals: {reached} of {total}": {zh-Hans: "目标：{reached}/{total}", zh-Hant: "目標：{reached}/{total}"}
"Your notes": {zh-Hans: "你的资料", zh-Hant: "你的資料"}
"Earlier in this conversation": {zh-Hans: "之前的对话", zh-Hant: "之前的對話"}
"The conversation had already moved on. Answer the latest question.": {zh-Hans: "对话已经往下进行了，请回答最新的问题。", zh-Hant: "對話已經往下進行了，請回答最新的問題。"}
"Nothing was heard. Come closer to the microphone and try again.": {zh-Hans: "没有听到声音。请靠近麦克风再试一次。", zh-Hant: "沒有聽到聲音。請靠近咪高峰再試一次。"}
"It was too noisy to hear you. Come closer to the microphone and try again.": {zh-Hans: "周围太吵，听不清楚。请靠近麦克风再试一次。", zh-Hant: "周圍太吵，聽不清楚。請靠近咪高峰再試一次。"}
"That recording could not be used. Please say it again.": {zh-Hans: "这段录音无法使用，请再说一次。", zh-Hant: "這段錄音無法使用，請再說一次。"}
"Still stuck? Skip one of the sentences below to move on.": {zh-Hans: "还是过不了？可以选下面一句跳过。", zh-Hant: "還是過不了？可以選下面一句跳過。"}
"Still stuck? Choose “Read it” to see sentences that work.": {zh-Hans: "还是过不了？选“照着读”看看可以怎么说。", zh-Hant: "還是過不了？選「照着讀」看看可以怎麼說。"}
"Your turn. Say this to the table:": {zh-Hans: "轮到你了。请对同桌说：", zh-Hant: "輪到你了。請對同桌說："}
"Listen to your classmate, who replies next.": {zh-Hans: "请听同学回答。", zh-Hant: "請聽同學回答。"}
"Wait for a guest to speak. Your reply will appear here.": {zh-Hans: "请等同学先说，你的台词会在这里出现。", zh-Hant: "請等同學先說，你的台詞會在這裏出現。"}
"Let the computer say it": {zh-Hans: "让电脑来说", zh-Hant: "讓電腦來說"}
"You could say": {zh-Hans: "你可以说", zh-Hant: "你可以說"}
"Skip with this one": {zh-Hans: "用这句跳过", zh-Hant: "用這句跳過"}
"See how you did": {zh-Hans: "看看你的表现", zh-Hant: "看看你的表現"}
"Have a real conversation. Answer in your own words, and your partner reacts to what you say.": {zh-Hans: "来一段真正的对话。用自己的话回答，对方会按你说的内容回应。", zh-Hant: "來一段真正的對話。用自己的話回答，對方會按你說的內容回應。"}
"Your best: {score}": {zh-Hans: "最好成绩：{score}", zh-Hant: "最好成績：{score}"}
"Your conversations": {zh-Hans: "你的对话", zh-Hant: "你的對話"}
"Join a class to play its scenes.": {zh-Hans: "加入班级后，就可以练习情景对话。", zh-Hant: "加入班級後，就可以練習情景對話。"}
"Join a class": {zh-Hans: "加入班级", zh-Hant: "加入班級"}
"reached": {zh-Hans: "已完成", zh-Hant: "已完成"}
"used": {zh-Hans: "已用", zh-Hant: "已用"}
"Pronunciation: {score}": {zh-Hans: "发音：{score}", zh-Hant: "發音：{score}"}
"Leave the table": {zh-Hans: "离开这一桌", zh-Hant: "離開這一桌"}
"Back to the conversation": {zh-Hans: "返回对话", zh-Hant: "返回對話"}
"This conversation has not reached its end.": {zh-Hans: "这段对话还没有结束。", zh-Hant: "這段對話還沒有結束。"}
"{reached} of {total} goals": {zh-Hans: "完成 {reached} 个目标，共 {total} 个", zh-Hant: "完成 {reached} 個目標，共 {total} 個"}
"Listed words: {words} (aim: {enough_words}). Patterns: {patterns} (aim: {enough_patterns}).": {zh-Hans: "词汇表用词：{words}（目标 {enough_words}）。句式：{patterns}（目标 {enough_patterns}）。", zh-Hant: "詞彙表用詞：{words}（目標 {enough_words}）。句式：{patterns}（目標 {enough_patterns}）。"}
"Usually {seconds} seconds": {zh-Hans: "通常 {seconds} 秒", zh-Hant: "通常 {seconds} 秒"}
"Open a part to see how it is counted.": {zh-Hans: "点开每一项，看看怎样计分。", zh-Hant: "點開每一項，看看怎樣計分。"}
"Not measured, so the other parts share its weight.": {zh-Hans: "没有测到，权重由其他各项分担。", zh-Hant: "沒有測到，權重由其他各項分擔。"}
"Reading the other side's lines counts for pronunciation, not for language expression.": {zh-Hans: "读对方的台词只计发音，不计语言表达。", zh-Hant: "讀對方的台詞只計發音，不計語言表達。"}
"There were too few answers for a score.": {zh-Hans: "回答太少，无法评分。", zh-Hant: "回答太少，無法評分。"}
"Play it again": {zh-Hans: "再练一次", zh-Hant: "再練一次"}
"The conversation": {zh-Hans: "对话内容", zh-Hant: "對話內容"}
"The lines that you read": {zh-Hans: "你读过的台词", zh-Hant: "你讀過的台詞"}
"Language expression": {zh-Hans: "语言表达", zh-Hant: "語言表達"}
"Your table, with {dishes}": {zh-Hans: "你的桌子，上面有{dishes}", zh-Hant: "你的桌子，上面有{dishes}"}
"Your table, with no dishes yet": {zh-Hans: "你的桌子，还没有上点心", zh-Hant: "你的桌子，還沒有上點心"}
"The tea house. Tables: {count}": {zh-Hans: "茶楼，共 {count} 桌", zh-Hant: "茶樓，共 {count} 桌"}
"Open Scenes, choose Morning tea, and sit at a table.": {zh-Hans: "打开“情景”，选“喝早茶”，然后入座。", zh-Hant: "打開「情景」，選「喝早茶」，然後入座。"}
"You have left this table.": {zh-Hans: "你已经离开这一桌了。", zh-Hant: "你已經離開這一桌了。"}
"Try to say it first.": {zh-Hans: "请先试着说一说。", zh-Hant: "請先試着說一說。"}
"Wait until a guest has spoken.": {zh-Hans: "请等同学先说。", zh-Hant: "請等同學先說。"}
"This conversation has ended.": {zh-Hans: "这段对话已经结束了。", zh-Hant: "這段對話已經結束了。"}
"Read it": {zh-Hans: "照着读", zh-Hant: "照着讀"}
"Hints": {zh-Hans: "看提示", zh-Hant: "看提示"}
"No help": {zh-Hans: "不用帮助", zh-Hant: "不用幫助"}
"Sorry, I didn't catch that. Could you say it again?": {zh-Hans: "抱歉，我没听懂。可以再说一遍吗？", zh-Hant: "抱歉，我沒聽懂。可以再說一遍嗎？"}
"Sorry, could you say that again?": {zh-Hans: "不好意思，可以再说一遍吗？", zh-Hant: "不好意思，可以再說一遍嗎？"}
"Download the file": {zh-Hans: "下载文件", zh-Hant: "下載檔案"}
"Transcript": {zh-Hans: "对话记录", zh-Hant: "對話記錄"}
"All scenes": {zh-Hans: "全部情景", zh-Hant: "全部情景"}
"Add a scene": {zh-Hans: "添加情景", zh-Hant: "新增情景"}
"Students find the scenes on their Scenes tab. Set one as an assignment to get them started.": {zh-Hans: "学生可以在“情景”页找到这些对话。布置一个作为作业，带他们开始。", zh-Hant: "學生可以在「情景」頁找到這些對話。佈置一個作為功課，帶他們開始。"}
"Only the last {days} days": {zh-Hans: "只看最近 {days} 天", zh-Hant: "只看最近 {days} 天"}
"Those who need the most help come first. A dash means that it has not been measured.": {zh-Hans: "最需要帮助的学生排在前面。空白表示还没有测到。", zh-Hant: "最需要幫助的學生排在前面。空白表示還沒有測到。"}
"Latest conversations": {zh-Hans: "最近的对话", zh-Hant: "最近的對話"}
"A scene is a text file. Change the example below, or upload a file. It is checked as you go.": {zh-Hans: "情景是一个文本文件。修改下面的例子，或上传文件，系统会随时检查。", zh-Hant: "情景是一個文字檔案。修改下面的例子，或上載檔案，系統會隨時檢查。"}
"A scene file": {zh-Hans: "情景文件", zh-Hant: "情景檔案"}
"No faults. Turns: {turns}. Goals: {goals}.": {zh-Hans: "没有问题。共 {turns} 个对话回合，{goals} 个目标。", zh-Hant: "沒有問題。共 {turns} 個對話回合，{goals} 個目標。"}
"Nobody has played a scene yet": {zh-Hans: "还没有人练过情景对话", zh-Hant: "還沒有人練過情景對話"}
"Plays": {zh-Hans: "练习次数", zh-Hant: "練習次數"}
"How the score is made up": {zh-Hans: "分数怎样组成", zh-Hant: "分數怎樣組成"}
"Help": {zh-Hans: "帮助", zh-Hant: "幫助"}
"Read and listen": {zh-Hans: "查看并收听", zh-Hant: "查看並收聽"}
"This scene is in another language than this class, so only your other classes will see it.": {zh-Hans: "这个情景的语言与本班不同，只有你的其他班级会看到它。", zh-Hant: "這個情景的語言與本班不同，只有你的其他班級會看到它。"}
"Look over the readings": {zh-Hans: "核对读音", zh-Hant: "核對讀音"}
"Correct a wrong one under “readings:” in the scene.": {zh-Hans: "读音有误的话，请在情景的“readings:”下面改正。", zh-Hant: "讀音有誤的話，請在情景的「readings:」下面改正。"}
"Line": {zh-Hans: "行", zh-Hant: "行"}
"Reading": {zh-Hans: "读音", zh-Hant: "讀音"}
"Check": {zh-Hans: "检查", zh-Hant: "檢查"}
"Expression": {zh-Hans: "语言表达", zh-Hant: "語言表達"}
"Replace my earlier version": {zh-Hans: "替换我之前的版本", zh-Hant: "替換我之前的版本"}
"Add this scene": {zh-Hans: "添加这个情景", zh-Hant: "新增這個情景"}
"Students can no longer start this scene. Their scores stay.": {zh-Hans: "学生将不能再开始这个情景，已有的分数会保留。", zh-Hant: "學生將不能再開始這個情景，已有的分數會保留。"}
"The scene is saved. Your students can play it now.": {zh-Hans: "情景已保存，学生现在就可以练习。", zh-Hant: "情景已儲存，學生現在就可以練習。"}
"Try it": {zh-Hans: "试一试", zh-Hant: "試一試"}
"The scene": {zh-Hans: "情景内容", zh-Hant: "情景內容"}
"The scene is removed.": {zh-Hans: "情景已移除。", zh-Hant: "情景已移除。"}
"Written by a language model, and not reviewed by a native speaker.": {zh-Hans: "由语言模型编写，未经母语者审阅。", zh-Hant: "由語言模型編寫，未經母語者審閱。"}
"Written by a language model, and not reviewed by a teacher.": {zh-Hans: "由语言模型编写，未经教师审阅。", zh-Hant: "由語言模型編寫，未經教師審閱。"}
"Written by a language model, and not reviewed by a teacher. It is language practice, not safety training.": {zh-Hans: "由语言模型编写，未经教师审阅。这是语言练习，不是安全培训。", zh-Hant: "由語言模型編寫，未經教師審閱。這是語言練習，不是安全培訓。"}
"the example '{text}' is not among this answer's ways to 'say:' it.": {zh-Hans: "例句“{text}”不符合这个回答在“say:”下面的任何说法。", zh-Hant: "例句「{text}」不符合這個回答在「say:」下面的任何說法。"}
"the turn '{name}' is unreachable: no answer on the way has 'next: {name}'.": {zh-Hans: "无法到达回合“{name}”：途中没有任何回答写着“next: {name}”。", zh-Hant: "無法到達回合「{name}」：途中沒有任何回答寫着「next: {name}」。"}
"the goal '{goal}' cannot be reached: no answer has 'goal: {goal}'.": {zh-Hans: "目标“{goal}”无法完成：没有任何回答写着“goal: {goal}”。", zh-Hant: "目標「{goal}」無法完成：沒有任何回答寫着「goal: {goal}」。"}
"'{text}' has no reading.": {zh-Hans: "“{text}”没有读音。", zh-Hant: "「{text}」沒有讀音。"}
"the word '{word}' has no reading. Reword it, or add it under 'readings:'.": {zh-Hans: "“{word}”没有读音。请换个说法，或在“readings:”下面加上读音。", zh-Hant: "「{word}」沒有讀音。請換個說法，或在「readings:」下面加上讀音。"}
"the turn '{name}' is a dead end: no 'if:' lets a student on.": {zh-Hans: "回合“{name}”是死路：没有任何“if:”能让学生继续。", zh-Hant: "回合「{name}」是死路：沒有任何「if:」能讓學生繼續。"}
"the example '{text}' would be taken for the answer on line {other}.": {zh-Hans: "例句“{text}”会被当成第 {other} 行的回答。", zh-Hant: "例句「{text}」會被當成第 {other} 行的回答。"}
"the scene ends before the student has said anything.": {zh-Hans: "学生还没有开口，情景就结束了。", zh-Hant: "學生還沒有開口，情景就結束了。"}
"the turn '{name}' is a dead end: give it 'answers:' or 'end: true'.": {zh-Hans: "回合“{name}”是死路：请加上“answers:”或“end: true”。", zh-Hant: "回合「{name}」是死路：請加上「answers:」或「end: true」。"}
"the turn '{name}' is a dead end: it leads to no turn with 'end: true'.": {zh-Hans: "回合“{name}”是死路：从这里到不了任何写着“end: true”的回合。", zh-Hant: "回合「{name}」是死路：從這裏到不了任何寫着「end: true」的回合。"}
"the turn '{name}' needs an answer with a hint and an example, and no 'if:'.": {zh-Hans: "回合“{name}”需要一个有提示、有例句、而且没有“if:”的回答。", zh-Hant: "回合「{name}」需要一個有提示、有例句、而且沒有「if:」的回答。"}
"written out, the turn '{name}' listens for more than {most:,} words.": {zh-Hans: "展开后，回合“{name}”要辨认的词超过 {most:,} 个。", zh-Hant: "展開後，回合「{name}」要辨認的詞超過 {most:,} 個。"}
"There are no choices. Write one on each line.": {zh-Hans: "没有任何选项。请每行写一个。", zh-Hant: "沒有任何選項。請每行寫一個。"}
"a scene file may be 1 MB at most.": {zh-Hans: "情景文件最大为 1 MB。", zh-Hant: "情景檔案最大為 1 MB。"}
"YAML aliases (*name) are not allowed. Use 'phrases:' for wording that repeats.": {zh-Hans: "不能使用 YAML 别名（*name）。重复的说法请写在“phrases:”下面。", zh-Hant: "不能使用 YAML 別名（*name）。重複的說法請寫在「phrases:」下面。"}
"this is nested too deeply.": {zh-Hans: "这里的层次太深。", zh-Hant: "這裏的層次太深。"}
"expected text here. Put quotes around text that starts with a bracket or contains ': '.": {zh-Hans: "这里应该是文字。以括号开头或含有“: ”的文字，请加上引号。", zh-Hant: "這裏應該是文字。以括號開頭或含有「: 」的文字，請加上引號。"}
"this is empty.": {zh-Hans: "这里是空的。", zh-Hant: "這裏是空的。"}
"expected true or false, not '{word}'.": {zh-Hans: "这里应该是 true 或 false，而不是“{word}”。", zh-Hant: "這裏應該是 true 或 false，而不是「{word}」。"}
"expected a list here: start each item with '- '.": {zh-Hans: "这里应该是列表：每一项以“- ”开头。", zh-Hant: "這裏應該是列表：每一項以「- 」開頭。"}
"expected 'name: value' lines here.": {zh-Hans: "这里每行应该是“名称: 内容”。", zh-Hant: "這裏每行應該是「名稱: 內容」。"}
"the file is empty.": {zh-Hans: "文件是空的。", zh-Hant: "檔案是空的。"}
"this is not valid YAML ({problem}). Indent with spaces; quote text that starts with a bracket or has ': '.": {zh-Hans: "这不是有效的 YAML（{problem}）。请用空格缩进；以括号开头或含有“: ”的文字，请加上引号。", zh-Hant: "這不是有效的 YAML（{problem}）。請用空格縮排；以括號開頭或含有「: 」的文字，請加上引號。"}
"this is not plain UTF-8 text ({problem}). Save the file as UTF-8.": {zh-Hans: "这不是纯 UTF-8 文字（{problem}）。请把文件保存为 UTF-8。", zh-Hant: "這不是純 UTF-8 文字（{problem}）。請把檔案儲存為 UTF-8。"}
"'{key}' is already on line {other}.": {zh-Hans: "“{key}”已经在第 {other} 行出现过。", zh-Hant: "「{key}」已經在第 {other} 行出現過。"}
"Did you mean '{near}'?": {zh-Hans: "你是指“{near}”吗？", zh-Hant: "你是指「{near}」嗎？"}
"there is no key '{name}'.": {zh-Hans: "没有“{name}”这一项。", zh-Hant: "沒有「{name}」這一項。"}
"'{key}:' is missing here.": {zh-Hans: "这里缺少“{key}:”。", zh-Hant: "這裏缺少「{key}:」。"}
"a file holds one scene, but a second one starts here.": {zh-Hans: "一个文件只能有一个情景，但第二个情景从这里开始了。", zh-Hant: "一個檔案只能有一個情景，但第二個情景從這裏開始了。"}
"expected a formula such as 'count > 2'. To compare two things, write '=='.": {zh-Hans: "这里应该是“count > 2”这样的公式。比较是否相等，请写“==”。", zh-Hant: "這裏應該是「count > 2」這樣的公式。比較是否相等，請寫「==」。"}
"there is no '{name}' under '{part}:'.": {zh-Hans: "“{part}:”下面没有“{name}”。", zh-Hant: "「{part}:」下面沒有「{name}」。"}
"a formula may have {most} characters at most.": {zh-Hans: "公式最多 {most} 个字符。", zh-Hant: "公式最多 {most} 個字元。"}
"'{formula}' is not allowed in a formula.": {zh-Hans: "公式里不能使用“{formula}”。", zh-Hant: "公式裏不能使用「{formula}」。"}
"expected a change such as 'people = count' or 'order[dish] += 1'.": {zh-Hans: "这里应该是“people = count”或“order[dish] += 1”这样的改动。", zh-Hant: "這裏應該是「people = count」或「order[dish] += 1」這樣的改動。"}
"'{formula}' cannot be read as one formula.": {zh-Hans: "“{formula}”不是一条完整的公式。", zh-Hant: "「{formula}」不是一條完整的公式。"}
"'{formula}' is {found}, but {kind} is needed here.": {zh-Hans: "“{formula}”的类型是 {found}，但这里需要 {kind}。", zh-Hant: "「{formula}」的類型是 {found}，但這裏需要 {kind}。"}
"'{formula}' is {found}, which is no {name}.": {zh-Hans: "“{formula}”的类型是 {found}，而不是 {name}。", zh-Hant: "「{formula}」的類型是 {found}，而不是 {name}。"}
"the {slot} '{option}' has no '{detail}:'.": {zh-Hans: "{slot} 的选项“{option}”没有“{detail}:”。", zh-Hant: "{slot} 的選項「{option}」沒有「{detail}:」。"}
"the price of every {slot} must be a plain number, such as 12.5.": {zh-Hans: "每个 {slot} 的价格都必须是数字，例如 12.5。", zh-Hant: "每個 {slot} 的價格都必須是數字，例如 12.5。"}
"this number grows too large.": {zh-Hans: "这个数变得太大了。", zh-Hant: "這個數變得太大了。"}
"the slot '{slot}' has no option '{name}'.": {zh-Hans: "词槽“{slot}”没有“{name}”这个选项。", zh-Hant: "詞槽「{slot}」沒有「{name}」這個選項。"}
"'{name}' is neither state nor a slot that this answer always fills.": {zh-Hans: "“{name}”既不在“state:”里，也不是这个回答一定会填上的词槽。", zh-Hant: "「{name}」既不在「state:」裏，也不是這個回答一定會填上的詞槽。"}
"this divides by zero.": {zh-Hans: "这里除以了零。", zh-Hant: "這裏除以了零。"}
"give one English and one Chinese translation at most. The other script is made for you.": {zh-Hans: "英文和中文翻译各写一个就够了，简繁体会自动转换。", zh-Hant: "英文和中文翻譯各寫一個就夠了，簡繁體會自動轉換。"}
"each side of // needs from 1 to {most} characters.": {zh-Hans: "// 两边各需要 1 至 {most} 个字符。", zh-Hant: "// 兩邊各需要 1 至 {most} 個字元。"}
"a curly bracket has no partner.": {zh-Hans: "有一个大括号没有配对。", zh-Hant: "有一個大括號沒有配對。"}
"true or false cannot be said. Use 'cases:' to say different things.": {zh-Hans: "true 或 false 不能说出来。要说不同的话，请用“cases:”。", zh-Hant: "true 或 false 不能說出來。要說不同的話，請用「cases:」。"}
"this is not a scene file: it needs the line 'format: {format}'.": {zh-Hans: "这不是情景文件：缺少“format: {format}”这一行。", zh-Hant: "這不是情景檔案：缺少「format: {format}」這一行。"}
"this version of Voice Classroom reads format {format}, not '{found}'.": {zh-Hans: "这个版本的 Voice Classroom 只能读取格式 {format}，不能读取“{found}”。", zh-Hant: "這個版本的 Voice Classroom 只能讀取格式 {format}，不能讀取「{found}」。"}
"'{name}' cannot be a name: use letters and _, with no digit at the end.": {zh-Hans: "“{name}”不能用作名称：请用字母和 _，结尾不要用数字。", zh-Hant: "「{name}」不能用作名稱：請用字母和 _，結尾不要用數字。"}
"an id has up to 60 small letters, digits and hyphens, as in 'morning-tea'.": {zh-Hans: "id 最多由 60 个小写字母、数字和连字符组成，例如“morning-tea”。", zh-Hant: "id 最多由 60 個小寫字母、數字和連字號組成，例如「morning-tea」。"}
"lang is 'yue' for Cantonese or 'en' for English.": {zh-Hans: "lang 应该是“yue”（粤语）或“en”（英语）。", zh-Hant: "lang 應該是「yue」（粵語）或「en」（英語）。"}
"the only picture is 'tea-house'.": {zh-Hans: "目前只有“tea-house”这一幅图。", zh-Hant: "目前只有「tea-house」這一幅圖。"}
"the tea house draws the state 'people' (a number) and 'order' (a basket): add them.": {zh-Hans: "画茶楼需要“people”（数字）和“order”（basket）两个状态，请加上。", zh-Hant: "畫茶樓需要「people」（數字）和「order」（basket）兩個狀態，請加上。"}
"give at least one way to say this.": {zh-Hans: "请至少写一种说法。", zh-Hant: "請至少寫一種說法。"}
"written out, this has more than {most:,} words.": {zh-Hans: "展开后，这里超过 {most:,} 个词。", zh-Hant: "展開後，這裏超過 {most:,} 個詞。"}
"openers and closers cannot hold slots.": {zh-Hans: "openers 和 closers 里不能有词槽。", zh-Hant: "openers 和 closers 裏不能有詞槽。"}
"the slot '{name}' has no options.": {zh-Hans: "词槽“{name}”没有选项。", zh-Hant: "詞槽「{name}」沒有選項。"}
"'{name}' is already the name of a slot.": {zh-Hans: "“{name}”已经是一个词槽的名称。", zh-Hant: "「{name}」已經是一個詞槽的名稱。"}
"a turn that ends the scene takes no answers.": {zh-Hans: "结束情景的回合不能有回答。", zh-Hant: "結束情景的回合不能有回答。"}
"'hint:' and 'example:' go together: give both, or neither to keep the answer unlisted.": {zh-Hans: "“hint:”和“example:”要一起写；都不写的话，这个回答不会列出。", zh-Hant: "「hint:」和「example:」要一起寫；都不寫的話，這個回答不會列出。"}
"a scene needs at least one entry under '{key}:'.": {zh-Hans: "“{key}:”下面至少要有一项。", zh-Hant: "「{key}:」下面至少要有一項。"}
"'say:' is missing here.": {zh-Hans: "这里缺少“say:”。", zh-Hant: "這裏缺少「say:」。"}
"this allows saying nothing at all.": {zh-Hans: "这样写的话，什么都不说也算回答。", zh-Hant: "這樣寫的話，甚麼都不說也算回答。"}
"this answer has no slot '{name}'.": {zh-Hans: "这个回答没有词槽“{name}”。", zh-Hant: "這個回答沒有詞槽「{name}」。"}
"state starts as a number, true, false, a slot's name, or 'basket of' a slot's name.": {zh-Hans: "状态的初始值可以是数字、true、false、词槽名称，或“basket of”加词槽名称。", zh-Hant: "狀態的初始值可以是數字、true、false、詞槽名稱，或「basket of」加詞槽名稱。"}
"brackets must hold whole words, as in (box|boxes). Look at '{text}'.": {zh-Hans: "括号里必须是完整的词，例如 (box|boxes)。请检查“{text}”。", zh-Hant: "括號裏必須是完整的詞，例如 (box|boxes)。請檢查「{text}」。"}
"there is no phrase '{name}' above this line.": {zh-Hans: "这一行上面没有叫“{name}”的短语。", zh-Hant: "這一行上面沒有叫「{name}」的短語。"}
"these brackets are nested too deeply.": {zh-Hans: "这些括号的层次太深。", zh-Hant: "這些括號的層次太深。"}
"written out, this is too deep or has more than {most:,} words.": {zh-Hans: "展开后，这里层次太深，或超过 {most:,} 个词。", zh-Hant: "展開後，這裏層次太深，或超過 {most:,} 個詞。"}
"a '{closer}' is missing.": {zh-Hans: "缺少一个“{closer}”。", zh-Hant: "缺少一個「{closer}」。"}
"'{symbol}' has no partner.": {zh-Hans: "“{symbol}”没有配对。", zh-Hant: "「{symbol}」沒有配對。"}
"the reading of '{text}' cannot be used.": {zh-Hans: "“{text}”的读音无法使用。", zh-Hant: "「{text}」的讀音無法使用。"}
"The choice '{line}' cannot be used. {reason}": {zh-Hans: "选项“{line}”无法使用。{reason}", zh-Hant: "選項「{line}」無法使用。{reason}"}
"The choices have more than {most:,} words in all.": {zh-Hans: "全部选项合计超过 {most:,} 个词。", zh-Hant: "全部選項合計超過 {most:,} 個詞。"}
