"Not heard: “{words}”. Say the whole text, to its end.": {zh-Hans: "没有听到“{words}”。请把整段读完。", zh-Hant: "沒有聽到「{words}」。請把整段讀完。"}
"This word was hard to make out. Listen, then say it slowly.": {zh-Hans: "这个词听不太清楚。先听一遍，再慢慢说。", zh-Hant: "這個詞聽不太清楚。先聽一遍，再慢慢說。"}
"The stress in “{word}” fell in the wrong place. Make the syllable after ˈ longer and higher: /{ipa}/.": {zh-Hans: "“{word}”的重音位置不对。把 ˈ 后面的音节读得更长、更高：/{ipa}/。", zh-Hant: "「{word}」的重音位置不對。把 ˈ 後面的音節讀得更長、更高：/{ipa}/。"}
"You stopped after “{word}”. Try the phrase in one breath.": {zh-Hans: "你在“{word}”后面停住了。试着一口气说完。", zh-Hant: "你在「{word}」後面停住了。試着一口氣說完。"}
"Your voice stayed on one note. Let it rise and fall as far as the model's.": {zh-Hans: "你的声音一直停在同一个音高上。试着像示范那样有高有低。", zh-Hant: "你的聲音一直停在同一個音高上。試着像示範那樣有高有低。"}
"Listen once more, and copy the model's pace and rhythm.": {zh-Hans: "再听一遍，模仿示范的速度和节奏。", zh-Hant: "再聽一遍，模仿示範的速度和節奏。"}
"Browsers allow the microphone only on a secure address. Ask your teacher for the link that starts with https, or upload a recording.": {zh-Hans: "浏览器只允许安全网址使用麦克风。请向老师要以 https 开头的链接，或上传录音。", zh-Hant: "瀏覽器只允許安全網址使用咪高峰。請向老師要以 https 開頭的連結，或上載錄音。"}
"This browser cannot record. Open the page in a recent Chrome, Safari or Firefox, or upload a recording.": {zh-Hans: "这个浏览器不能录音。请用新版 Chrome、Safari 或 Firefox 打开，或上传录音。", zh-Hant: "這個瀏覽器不能錄音。請用新版 Chrome、Safari 或 Firefox 開啟，或上載錄音。"}
"No microphone was found. Plug one in, or upload a recording.": {zh-Hans: "找不到麦克风。请接上麦克风，或上传录音。", zh-Hant: "找不到咪高峰。請接上咪高峰，或上載錄音。"}
"The microphone is blocked. Tap the icon beside the address and allow it, then try again. Or upload a recording.": {zh-Hans: "麦克风被禁用了。请点击网址旁的图标，允许使用麦克风后再试，或上传录音。", zh-Hant: "咪高峰被封鎖了。請點按網址旁的圖示，允許使用咪高峰後再試，或上載錄音。"}
"The microphone could not start. End any call or other app that uses it and try again, or upload a recording.": {zh-Hans: "麦克风无法启动。请结束通话或关闭其他正在使用它的应用后再试，或上传录音。", zh-Hant: "咪高峰無法啓動。請結束通話或關閉其他正在使用它的應用程式後再試，或上載錄音。"}
"The browser inside apps such as WeChat cannot use the microphone here. Tap ⋯ at the top and choose “Open in browser”, or upload a recording.": {zh-Hans: "微信等应用内的浏览器在这里不能使用麦克风。请点击右上角的 ⋯，选择“在浏览器中打开”，或上传录音。", zh-Hant: "微信等應用程式內的瀏覽器在這裏不能使用咪高峰。請點按右上角的 ⋯，選擇「在瀏覽器中開啟」，或上載錄音。"}
"You were logged out. Log in again, and your recording will be sent.": {zh-Hans: "你已退出登录。重新登录后，录音会自动发送。", zh-Hant: "你已登出。重新登入後，錄音會自動傳送。"}
"Something went wrong. Please try again.": {zh-Hans: "出了点问题，请再试一次。", zh-Hant: "出了點問題，請再試一次。"}
"No connection. Your recording is kept, and will be sent by itself.": {zh-Hans: "网络断开了。录音已保留，连上后会自动发送。", zh-Hant: "網絡斷開了。錄音已保留，連上後會自動傳送。"}
"Saved. Recordings ahead of yours: {count}": {zh-Hans: "已保存。前面还有 {count} 段录音", zh-Hant: "已儲存。前面還有 {count} 段錄音"}
"Checking…": {zh-Hans: "正在评分…", zh-Hant: "正在評分…"}
"Saved. Waiting for the connection to show your result.": {zh-Hans: "已保存。网络恢复后就会显示结果。", zh-Hant: "已儲存。網絡恢復後就會顯示結果。"}
"Recordings sent now that you are back: {count}": {zh-Hans: "已补发之前的 {count} 段录音", zh-Hant: "已補發之前的 {count} 段錄音"}
"This sound could not be played. Check the connection and try again.": {zh-Hans: "无法播放。请检查网络后再试。", zh-Hant: "無法播放。請檢查網絡後再試。"}
"That was too short. Start speaking once the button turns red.": {zh-Hans: "录音太短了。请在按钮变成红色方块后再开始说。", zh-Hant: "錄音太短了。請在按鈕變成紅色方塊後再開始說。"}
"The microphone is silent. Check that it is not muted or covered and try again, or upload a recording.": {zh-Hans: "麦克风没有声音。请确认它没有静音或被遮住后再试，或上传录音。", zh-Hant: "咪高峰沒有聲音。請確認它沒有靜音或被遮住後再試，或上載錄音。"}
"This file is over 50 MB. Choose a shorter recording.": {zh-Hans: "这个文件超过 50 MB。请选择较短的录音。", zh-Hant: "這個檔案超過 50 MB。請選擇較短的錄音。"}
"Hold and speak": {zh-Hans: "按住说话", zh-Hant: "按住說話"}
"Tap and speak": {zh-Hans: "点一下，开始说", zh-Hant: "點按後說話"}
"Opening the microphone…": {zh-Hans: "正在打开麦克风…", zh-Hant: "正在開啟咪高峰…"}
"Listening…": {zh-Hans: "正在听…", zh-Hant: "正在聽…"}
"Speak every day": {zh-Hans: "天天开口说", zh-Hant: "天天開口說"}
"Skip to content": {zh-Hans: "跳到正文", zh-Hant: "跳到正文"}
"Demo: this school and its data are simulated.": {zh-Hans: "演示：这所学校及其数据均为模拟。", zh-Hant: "示範：這所學校及其數據均為模擬。"}
"Main": {zh-Hans: "主菜单", zh-Hant: "主選單"}
"Today": {zh-Hans: "今天", zh-Hant: "今天"}
"Drills": {zh-Hans: "练习", zh-Hant: "練習"}
"Scenes": {zh-Hans: "情景", zh-Hant: "情景"}
"Progress": {zh-Hans: "进度", zh-Hant: "進度"}
"Me": {zh-Hans: "我的", zh-Hant: "我的"}
"Example": {zh-Hans: "示范", zh-Hant: "示範"}
"You": {zh-Hans: "你", zh-Hant: "你"}
"Both": {zh-Hans: "对比", zh-Hant: "對比"}
"Feedback": {zh-Hans: "反馈", zh-Hant: "回饋"}
"{score} out of 100": {zh-Hans: "{score} 分（满分 100）", zh-Hant: "{score} 分（滿分 100）"}
"Well said!": {zh-Hans: "说得好！", zh-Hant: "說得好！"}
"Nothing to fix here.": {zh-Hans: "这次没有要改的地方。", zh-Hant: "這次沒有要改的地方。"}
"Fix this first": {zh-Hans: "先改这一处", zh-Hant: "先改這一處"}
"To make it even better": {zh-Hans: "还可以更好", zh-Hant: "還可以更好"}
"Your delivery": {zh-Hans: "整体表达", zh-Hant: "整體表達"}
"Word by word": {zh-Hans: "逐词结果", zh-Hant: "逐詞結果"}
"stress": {zh-Hans: "重音", zh-Hant: "重音"}
"Pause": {zh-Hans: "停顿", zh-Hant: "停頓"}
"{seconds} s": {zh-Hans: "{seconds} 秒", zh-Hant: "{seconds} 秒"}
"target": {zh-Hans: "目标", zh-Hant: "目標"}
"your pitch": {zh-Hans: "你的音高", zh-Hant: "你的音高"}
"Should be": {zh-Hans: "应读", zh-Hant: "應讀"}
"Heard": {zh-Hans: "听到", zh-Hant: "聽到"}
"Score": {zh-Hans: "分数", zh-Hant: "分數"}
"Tap a word to hear the model and then yourself, and to see each sound.": {zh-Hans: "点击一个字词，先听示范再听自己，并查看每个音。", zh-Hant: "點按一個字詞，先聽示範再聽自己，並查看每個音。"}
"Listen": {zh-Hans: "听示范", zh-Hant: "聽示範"}
"Your recording": {zh-Hans: "你的录音", zh-Hant: "你的錄音"}
"{count} words correct per minute": {zh-Hans: "每分钟读对 {count} 个词", zh-Hant: "每分鐘讀對 {count} 個詞"}
"{count} syllables correct per minute": {zh-Hans: "每分钟读对 {count} 个音节", zh-Hant: "每分鐘讀對 {count} 個音節"}
"Pauses: {count}": {zh-Hans: "停顿 {count} 次", zh-Hant: "停頓 {count} 次"}
"Monotone": {zh-Hans: "语调平淡", zh-Hant: "語調平淡"}
"Go to the start page": {zh-Hans: "回到首页", zh-Hant: "回到首頁"}
"Microphone level": {zh-Hans: "麦克风音量", zh-Hant: "咪高峰音量"}
"Record": {zh-Hans: "录音", zh-Hant: "錄音"}
"Noisy room, or no microphone?": {zh-Hans: "环境太吵，或没有麦克风？", zh-Hant: "環境太吵，或沒有咪高峰？"}
"Hold the button while I speak": {zh-Hans: "说话时按住按钮", zh-Hant: "說話時按住按鈕"}
"Upload a recording": {zh-Hans: "上传录音", zh-Hant: "上載錄音"}
"The pitch spoken, as a line, over the target, as a band. 5 is high and 1 is low.": {zh-Hans: "细线是实际音高，色带是目标。5 最高，1 最低。", zh-Hant: "細線是實際音高，色帶是目標。5 最高，1 最低。"}
"There is no such drill.": {zh-Hans: "没有这个练习。", zh-Hant: "沒有這個練習。"}
"Today's practice": {zh-Hans: "今日练习", zh-Hant: "今日練習"}
"Review": {zh-Hans: "复习", zh-Hant: "溫習"}
"The bank has no drill for this sound. The words that you missed are in your review.": {zh-Hans: "题库里没有这个音的练习。你读错的字词已放进复习。", zh-Hant: "題庫裏沒有這個音的練習。你讀錯的字詞已放進溫習。"}
"Say it again": {zh-Hans: "再说一遍", zh-Hant: "再說一遍"}
"Choose one of the options shown.": {zh-Hans: "请从列出的选项中选择。", zh-Hant: "請從列出的選項中選擇。"}
"These pages are for students.": {zh-Hans: "这些页面供学生使用。", zh-Hant: "這些頁面供學生使用。"}
"You are not in a class. Ask your teacher for its code.": {zh-Hans: "你还没有加入班级。请向老师要班级代码。", zh-Hant: "你還沒有加入班級。請向老師要班別代碼。"}
"Choose a partner from your class.": {zh-Hans: "请选择本班的同学。", zh-Hant: "請選擇本班的同學。"}
"Give an answer on every line.": {zh-Hans: "请每一项都选一个答案。", zh-Hant: "請每一項都選一個答案。"}
"Tone {number}, {name}": {zh-Hans: "第 {number} 声（{name}）", zh-Hant: "第 {number} 聲（{name}）"}
"Final -{name}": {zh-Hans: "韵母 -{name}", zh-Hant: "韻母 -{name}"}
"Initial {name}-": {zh-Hans: "声母 {name}-", zh-Hant: "聲母 {name}-"}
"No initial": {zh-Hans: "零声母", zh-Hant: "零聲母"}
"Tap the button, listen, then answer within {seconds} seconds.": {zh-Hans: "点击按钮，听完问题后在 {seconds} 秒内开始回答。", zh-Hant: "點按按鈕，聽完問題後在 {seconds} 秒內開始回答。"}
"Right!": {zh-Hans: "对了！", zh-Hant: "對了！"}
"It was “{word}”. Tap each one to compare them.": {zh-Hans: "答案是“{word}”。逐个点击，比较一下。", zh-Hant: "答案是「{word}」。逐個點按，比較一下。"}
"{correct} of {total} right": {zh-Hans: "{total} 题答对 {correct} 题", zh-Hant: "{total} 題答對 {correct} 題"}
"Listen to the question…": {zh-Hans: "请听问题…", zh-Hant: "請聽問題…"}
"Time is up. Try again: you now have {seconds} seconds.": {zh-Hans: "时间到。再试一次，这次有 {seconds} 秒。", zh-Hant: "時間到。再試一次，這次有 {seconds} 秒。"}
"You answered in {took} s. Next time you have {seconds} s.": {zh-Hans: "你在 {took} 秒内开口了。下一次有 {seconds} 秒。", zh-Hant: "你在 {took} 秒內開口了。下一次有 {seconds} 秒。"}
"Next": {zh-Hans: "下一个", zh-Hant: "下一個"}
"Skip": {zh-Hans: "跳过", zh-Hant: "跳過"}
"Practise again": {zh-Hans: "再练一遍", zh-Hant: "再練一遍"}
"Carry on": {zh-Hans: "继续", zh-Hant: "繼續"}
"Start speaking": {zh-Hans: "开始说", zh-Hant: "開始說"}
"From your teacher": {zh-Hans: "来自老师", zh-Hant: "來自老師"}
"Handed in. You can change it until it is marked.": {zh-Hans: "已提交。老师批改前还可以修改。", zh-Hant: "已提交。老師批改前還可以修改。"}
"Your answer": {zh-Hans: "你的回答", zh-Hant: "你的回答"}
"Hand in": {zh-Hans: "提交", zh-Hant: "提交"}
"How it is marked": {zh-Hans: "评分标准", zh-Hant: "評分標準"}
"Ask your teacher": {zh-Hans: "向老师提问", zh-Hant: "向老師提問"}
"All assignments": {zh-Hans: "全部作业", zh-Hant: "全部功課"}
"Your teacher has set nothing yet. You can practise on your own meanwhile.": {zh-Hans: "老师还没有布置作业。你可以先自己练习。", zh-Hant: "老師還沒有安排功課。你可以先自己練習。"}
"Start today's practice": {zh-Hans: "开始今日练习", zh-Hant: "開始今日練習"}
"Level": {zh-Hans: "级别", zh-Hant: "級別"}
"Level {number}": {zh-Hans: "第 {number} 级", zh-Hant: "第 {number} 級"}
"your level": {zh-Hans: "你的级别", zh-Hant: "你的級別"}
"Tell them apart by ear": {zh-Hans: "听音辨别", zh-Hant: "聽音辨別"}
"These drills and their translations were written by a language model. Tell your teacher if one looks wrong.": {zh-Hans: "这些练习和译文由语言模型编写。如发现错误，请告诉老师。", zh-Hant: "這些練習和譯文由語言模型編寫。如發現錯誤，請告訴老師。"}
"Which one do you hear?": {zh-Hans: "你听到的是哪一个？", zh-Hant: "你聽到的是哪一個？"}
"Now say them": {zh-Hans: "现在开口说", zh-Hant: "現在開口說"}
"Another round": {zh-Hans: "再来一轮", zh-Hant: "再來一輪"}
"Your choices are saved.": {zh-Hans: "已保存你的选择。", zh-Hant: "已儲存你的選擇。"}
"Switch class": {zh-Hans: "切换班级", zh-Hant: "切換班級"}
"Follow my scores": {zh-Hans: "根据我的成绩调整", zh-Hant: "根據我的成績調整"}
"Romanisation": {zh-Hans: "拼音方案", zh-Hant: "拼音方案"}
"As my class does": {zh-Hans: "跟随班级设置", zh-Hant: "跟隨班級設定"}
"Tone names": {zh-Hans: "声调名称", zh-Hant: "聲調名稱"}
"Six tones": {zh-Hans: "六声", zh-Hant: "六聲"}
"Also the traditional nine": {zh-Hans: "同时显示传统九声", zh-Hant: "同時顯示傳統九聲"}
"Save": {zh-Hans: "保存", zh-Hant: "儲存"}
"Voice check": {zh-Hans: "音域测试", zh-Hant: "音域測試"}
"See or reset your pitch range": {zh-Hans: "查看或重置你的音域", zh-Hant: "查看或重設你的音域"}
"My recordings": {zh-Hans: "我的录音", zh-Hant: "我的錄音"}
"Listen back, and see the feedback again": {zh-Hans: "重听录音，再看反馈", zh-Hant: "重聽錄音，再看回饋"}
"My account": {zh-Hans: "我的账户", zh-Hant: "我的帳戶"}
"Your teacher gave this {score}, and that is the score that counts.": {zh-Hans: "老师给了 {score} 分，以这个分数为准。", zh-Hant: "老師給了 {score} 分，以這個分數為準。"}
"That sounded like “{word}”.": {zh-Hans: "听起来像是“{word}”。", zh-Hant: "聽起來像是「{word}」。"}
"This recording is saved and is waiting to be checked.": {zh-Hans: "录音已保存，正在等待评分。", zh-Hant: "錄音已儲存，正在等待評分。"}
"Not scored": {zh-Hans: "未评分", zh-Hant: "未評分"}
"The scorer failed on this recording. It is not your fault: please record it again.": {zh-Hans: "评分程序处理这段录音时出错了。这不是你的问题，请重新录一次。", zh-Hant: "評分程式處理這段錄音時出錯了。這不是你的問題，請重新錄一次。"}
"Handed in late": {zh-Hans: "迟交", zh-Hant: "遲交"}
"Finished": {zh-Hans: "已完成", zh-Hant: "已完成"}
"No due date": {zh-Hans: "没有截止日期", zh-Hant: "沒有截止日期"}
"Overdue": {zh-Hans: "已逾期", zh-Hant: "已逾期"}
"Due": {zh-Hans: "截止", zh-Hant: "截止"}
"Leave": {zh-Hans: "离开", zh-Hant: "離開"}
"Nothing here yet. Say a few sentences, and they will show up.": {zh-Hans: "这里还是空的。说几句话，就会有记录了。", zh-Hant: "這裏還是空的。說幾句話，就會有記錄了。"}
"Days in a row": {zh-Hans: "连续天数", zh-Hant: "連續天數"}
"Recordings": {zh-Hans: "录音", zh-Hant: "錄音"}
"Your score, day by day": {zh-Hans: "每天的分数", zh-Hant: "每天的分數"}
"{count} days ago": {zh-Hans: "{count} 天前", zh-Hant: "{count} 天前"}
"On drills that you came back to on a later day ({count}), you went from {before} to {after}.": {zh-Hans: "在隔天重练过的 {count} 道练习上，你从 {before} 分变为 {after} 分。", zh-Hant: "在隔天重練過的 {count} 項練習上，你從 {before} 分變為 {after} 分。"}
"Harder drills score lower, so a dip can mean that you moved on.": {zh-Hans: "练习越难，分数越低，所以下降也可能表示你在挑战新内容。", zh-Hant: "練習越難，分數越低，所以下降也可能表示你在挑戰新內容。"}
"Where the line breaks, the scorer was updated: the two sides cannot be compared.": {zh-Hans: "线条断开处评分程序更新过，前后的分数不能比较。", zh-Hant: "線條斷開處評分程式更新過，前後的分數不能比較。"}
"Your sounds in the last two weeks": {zh-Hans: "最近两周的发音", zh-Hant: "最近兩周的發音"}
"To fix: {wrong} of {said}": {zh-Hans: "{said} 次中有 {wrong} 次要改", zh-Hant: "{said} 次中有 {wrong} 次要改"}
"often said as {sound}": {zh-Hans: "常读成 {sound}", zh-Hant: "常讀成 {sound}"}
"Practise": {zh-Hans: "练习", zh-Hant: "練習"}
"Your review queue": {zh-Hans: "你的复习安排", zh-Hant: "你的溫習安排"}
"What went wrong comes back after 1, 2, 4, 8 and 16 days, until it stays right.": {zh-Hans: "读错的内容会在 1、2、4、8、16 天后再出现，直到你读稳为止。", zh-Hant: "讀錯的內容會在 1、2、4、8、16 天后再出現，直到你讀穩為止。"}
"Tomorrow": {zh-Hans: "明天", zh-Hant: "明天"}
"In {count} days": {zh-Hans: "{count} 天后", zh-Hant: "{count} 天后"}
"Review now": {zh-Hans: "现在复习", zh-Hant: "現在溫習"}
"Ratings, from 1 to 5": {zh-Hans: "评价（1 至 5 分）", zh-Hant: "評價（1 至 5 分）"}
"Partners": {zh-Hans: "同伴", zh-Hant: "同伴"}
"See all": {zh-Hans: "查看全部", zh-Hant: "查看全部"}
"Your teacher sees your name. Your classmates see nothing.": {zh-Hans: "老师会看到你的名字，同学不会看到你的问题。", zh-Hant: "老師會看到你的名字，同學不會看到你的問題。"}
"What would you like explained?": {zh-Hans: "你想请老师讲解什么？", zh-Hant: "你想請老師講解什麼？"}
"Send the question": {zh-Hans: "发送问题", zh-Hant: "傳送問題"}
"Answered in class": {zh-Hans: "已在课上解答", zh-Hant: "已在課堂上解答"}
"Sent": {zh-Hans: "已发送", zh-Hant: "已傳送"}
"Rate yourself or a partner": {zh-Hans: "自评或评价同伴", zh-Hant: "自評或評價同伴"}
"Talk together for a minute, or listen to each other read. A partner sees only the average, once {count} classmates have rated them.": {zh-Hans: "先交谈一分钟，或互相听对方朗读。有 {count} 位同学评价后，同伴才会看到平均分。", zh-Hant: "先交談一分鐘，或互相聽對方朗讀。有 {count} 位同學評價後，同伴才會看到平均分。"}
"Who spoke?": {zh-Hans: "评价谁？", zh-Hant: "評價誰？"}
"I did": {zh-Hans: "我自己", zh-Hant: "我自己"}
"Save my rating": {zh-Hans: "保存评价", zh-Hant: "儲存評價"}
"Newer": {zh-Hans: "较新", zh-Hant: "較新"}
"Older": {zh-Hans: "较早", zh-Hant: "較早"}
"Say this one": {zh-Hans: "请说这个", zh-Hant: "請說這個"}
"Answer with one of these": {zh-Hans: "选一句来回答", zh-Hant: "選一句來回答"}
"And not": {zh-Hans: "不要说成", zh-Hant: "不要說成"}
"Answer in a few sentences. Tap the button again when you have finished.": {zh-Hans: "用几句话回答，说完后再点击一次按钮。", zh-Hant: "用幾句話回答，說完後再點按一次按鈕。"}
"The model is your teacher's own voice.": {zh-Hans: "示范是你的老师亲自录的。", zh-Hant: "示範是你的老師親自錄的。"}
"Tap any word to hear it.": {zh-Hans: "点击任何字词都可以听发音。", zh-Hant: "點按任何字詞都可以聽發音。"}
"Listen slowly": {zh-Hans: "慢速播放", zh-Hant: "慢速播放"}
"That's the set!": {zh-Hans: "这一组完成了！", zh-Hant: "這一組完成了！"}
"Finish": {zh-Hans: "完成", zh-Hant: "完成"}
"How do you think you did?": {zh-Hans: "你觉得自己说得怎么样？", zh-Hant: "你覺得自己說得怎麼樣？"}
"Mon": {zh-Hans: "周一", zh-Hant: "周一"}
"Tue": {zh-Hans: "周二", zh-Hant: "周二"}
"Wed": {zh-Hans: "周三", zh-Hant: "周三"}
"Thu": {zh-Hans: "周四", zh-Hant: "周四"}
"Fri": {zh-Hans: "周五", zh-Hant: "周五"}
"Sat": {zh-Hans: "周六", zh-Hant: "周六"}
"Sun": {zh-Hans: "周日", zh-Hant: "周日"}
"Hello, {name}": {zh-Hans: "{name}，你好", zh-Hant: "{name}，你好"}
"Thank you. Your rating is saved.": {zh-Hans: "谢谢，评价已保存。", zh-Hant: "謝謝，評價已儲存。"}
"Done for today": {zh-Hans: "今天的目标完成了", zh-Hant: "今天的目標完成了"}
"Keep going": {zh-Hans: "继续加油", zh-Hant: "繼續加油"}
"Three minutes of speaking": {zh-Hans: "开口说三分钟", zh-Hant: "開口說三分鐘"}
"Days in a row: {count}": {zh-Hans: "已连续 {count} 天", zh-Hant: "已連續 {count} 天"}
"Say one sentence to start a streak.": {zh-Hans: "说一句话，开始连续练习。", zh-Hant: "說一句話，開始連續練習。"}
"Practised": {zh-Hans: "已练习", zh-Hant: "已練習"}
"Start with a voice check": {zh-Hans: "先做音域测试", zh-Hant: "先做音域測試"}
"Practise some more": {zh-Hans: "再多练一些", zh-Hant: "再多練一些"}
"Your teacher listened": {zh-Hans: "老师听过了", zh-Hant: "老師聽過了"}
"For you": {zh-Hans: "为你准备", zh-Hant: "為你準備"}
"How are your lessons going?": {zh-Hans: "你觉得课上得怎么样？", zh-Hant: "你覺得課堂上得怎麼樣？"}
"A short anonymous questionnaire": {zh-Hans: "一份简短的匿名问卷", zh-Hant: "一份簡短的匿名問卷"}
"Chosen for your level": {zh-Hans: "按你的级别挑选", zh-Hant: "按你的級別挑選"}
"Sounds and words due today: {count}": {zh-Hans: "今天要复习 {count} 个音和字词", zh-Hant: "今天要溫習 {count} 個音和字詞"}
"With your marks": {zh-Hans: "以及你的成绩", zh-Hant: "以及你的成績"}
"Send a question before class": {zh-Hans: "课前把问题发给老师", zh-Hant: "課前把問題發給老師"}
"After speaking together": {zh-Hans: "一起练习之后", zh-Hant: "一起練習之後"}
"Your voice is known": {zh-Hans: "已记下你的音域", zh-Hant: "已記下你的音域"}
"You speak between about {low} and {high} Hz. Your tones are judged against that range, and it gets better as you practise.": {zh-Hans: "你说话的音高大约在 {low} 至 {high} 赫兹之间。声调会按这个音域来评判，练得越多就越准。", zh-Hant: "你說話的音高大約在 {low} 至 {high} 赫茲之間。聲調會按這個音域來評判，練得越多就越準。"}
"Start practising": {zh-Hans: "开始练习", zh-Hant: "開始練習"}
"Has your voice changed, or did someone else speak on your account? Reset it and do the check again. Your scores stay.": {zh-Hans: "声音变了，或者别人用你的账户录过音？可以重置后再测一次，成绩不受影响。", zh-Hant: "聲音變了，或者別人用你的帳戶錄過音？可以重設後再測一次，成績不受影響。"}
"Reset my voice": {zh-Hans: "重置我的音域", zh-Hant: "重設我的音域"}
"A high tone is high for you. Talk for ten seconds in your everyday voice and your own language, so that your tones can be judged fairly.": {zh-Hans: "声调的高低因人而异。请用平时的声音、你最熟悉的语言说十秒钟，这样才能公平地评判你的声调。", zh-Hant: "聲調的高低因人而異。請用平時的聲音、你最熟悉的語言說十秒鐘，這樣才能公平地評判你的聲調。"}
"Say anything, or read this": {zh-Hans: "随便说点什么，或读这一段", zh-Hant: "隨便說點什麼，或讀這一段"}
"This morning I got up, had breakfast and looked out of the window. Was it going to rain? No, what a lovely day! Later on I will meet a friend, and we will have something good to eat.": {zh-Hans: "今天早上我起床，吃了早餐，看看窗外。会不会下雨呢？不会，天气真好！等一会儿我要去见朋友，我们打算一起吃点好吃的。", zh-Hant: "今天早上我起牀，吃了早餐，看看窗外。會不會下雨呢？不會，天氣真好！等一會兒我要去見朋友，我們打算一起吃點好吃的。"}
"Listen and repeat": {zh-Hans: "听后跟读", zh-Hant: "聽後跟讀"}
"Minimal pairs": {zh-Hans: "易混音对比", zh-Hant: "易混音對比"}
"Question and answer": {zh-Hans: "问答", zh-Hant: "問答"}
"Read a passage": {zh-Hans: "朗读短文", zh-Hant: "朗讀短文"}
"In your own words": {zh-Hans: "自由表达", zh-Hant: "自由表達"}
"Beginner": {zh-Hans: "入门", zh-Hant: "入門"}
"Elementary": {zh-Hans: "初级", zh-Hant: "初級"}
"Intermediate": {zh-Hans: "中级", zh-Hant: "中級"}
"Advanced": {zh-Hans: "高级", zh-Hant: "高級"}
"Easy to understand": {zh-Hans: "容易听懂", zh-Hant: "容易聽懂"}
"Spoke without stopping": {zh-Hans: "说得连贯", zh-Hant: "說得連貫"}
"Found the right words": {zh-Hans: "用词恰当", zh-Hant: "用詞恰當"}
"Not yet": {zh-Hans: "还不行", zh-Hant: "還不行"}
"A little": {zh-Hans: "有一点", zh-Hant: "有一點"}
"Partly": {zh-Hans: "一部分", zh-Hant: "一部分"}
"Mostly": {zh-Hans: "大部分", zh-Hant: "大部分"}
"Fully": {zh-Hans: "完全做到", zh-Hant: "完全做到"}
"Sounds": {zh-Hans: "发音", zh-Hant: "發音"}
"Tones": {zh-Hans: "声调", zh-Hant: "聲調"}
"Fluency": {zh-Hans: "流利度", zh-Hant: "流利度"}
"Rhythm and melody": {zh-Hans: "节奏和语调", zh-Hant: "節奏和語調"}
"Words said": {zh-Hans: "完整度", zh-Hant: "完整度"}
"Initial": {zh-Hans: "声母", zh-Hant: "聲母"}
"Final": {zh-Hans: "韵母", zh-Hant: "韻母"}
"Tone": {zh-Hans: "声调", zh-Hant: "聲調"}
"Sound": {zh-Hans: "音", zh-Hant: "音"}
"Good": {zh-Hans: "良好", zh-Hant: "良好"}
"Nearly": {zh-Hans: "接近", zh-Hant: "接近"}
"To fix": {zh-Hans: "要改", zh-Hant: "要改"}
"Skipped": {zh-Hans: "漏读", zh-Hant: "漏讀"}
"high level": {zh-Hans: "高平", zh-Hant: "高平"}
"high rising": {zh-Hans: "高升", zh-Hant: "高升"}
"mid level": {zh-Hans: "中平", zh-Hant: "中平"}
"low falling": {zh-Hans: "低降", zh-Hant: "低降"}
"low rising": {zh-Hans: "低升", zh-Hant: "低升"}
"low level": {zh-Hans: "低平", zh-Hant: "低平"}
"No speech was heard. Check the microphone, come closer and try again.": {zh-Hans: "没有听到说话声。请检查麦克风，靠近一点再试。", zh-Hant: "沒有聽到說話聲。請檢查咪高峰，靠近一點再試。"}
"There is too much noise to judge this fairly. Come closer to the microphone or find a quieter place.": {zh-Hans: "噪音太大，无法公平评分。请靠近麦克风，或找个安静的地方。", zh-Hant: "噪音太大，無法公平評分。請靠近咪高峰，或找個安靜的地方。"}
"This does not sound like the text. Listen to it again, then read just these words.": {zh-Hans: "听起来不像这段文字。请再听一遍，然后只读这些字词。", zh-Hant: "聽起來不像這段文字。請再聽一遍，然後只讀這些字詞。"}
"The recording is an empty file.": {zh-Hans: "录音文件是空的。", zh-Hant: "錄音檔案是空的。"}
"The recording is larger than 50 MB.": {zh-Hans: "录音超过 50 MB。", zh-Hant: "錄音超過 50 MB。"}
"The recording is longer than 5 minutes.": {zh-Hans: "录音超过 5 分钟。", zh-Hant: "錄音超過 5 分鐘。"}
"This is not a recording that can be read. Use WebM, Ogg, M4A, MP3, WAV or FLAC.": {zh-Hans: "无法读取这段录音。请使用 WebM、Ogg、M4A、MP3、WAV 或 FLAC 格式。", zh-Hant: "無法讀取這段錄音。請使用 WebM、Ogg、M4A、MP3、WAV 或 FLAC 格式。"}
"Jyutping": {zh-Hans: "粤拼", zh-Hant: "粵拼"}
"Yale": {zh-Hans: "耶鲁拼音", zh-Hant: "耶魯拼音"}
"That was too little to learn your voice from. Keep talking for about ten seconds.": {zh-Hans: "说得太少，还测不出你的音域。请连续说十秒左右。", zh-Hant: "說得太少，還測不出你的音域。請連續說十秒左右。"}
"That did not sound like one of the answers. Look at them, and say one.": {zh-Hans: "听起来不像其中任何一个回答。请看一看，再选一句说。", zh-Hant: "聽起來不像其中任何一個回答。請看一看，再選一句說。"}
"That was only a word or two. Answer in a whole sentence.": {zh-Hans: "只听到一两个词。请用完整的句子回答。", zh-Hant: "只聽到一兩個詞。請用完整的句子回答。"}
"The six tones": {zh-Hans: "六个声调", zh-Hant: "六個聲調"}
"One syllable, six words. The line shows how high or low your voice goes. Tap to listen.": {zh-Hans: "一个音节，六个不同的字。线条表示声音的高低，点一下就能听。", zh-Hant: "一個音節，六個不同的字。線條表示聲音的高低，點一下就能聽。"}
"Your answer is saved": {zh-Hans: "你的回答已保存", zh-Hant: "你的回答已儲存"}
"A rough guess at your words": {zh-Hans: "大致听到的内容（可能不准）", zh-Hant: "大致聽到的內容（可能不準）"}
"What was heard": {zh-Hans: "听到的内容", zh-Hant: "聽到的內容"}
"The score is for how these words were pronounced. A word written wrongly here may be one to say more clearly.": {zh-Hans: "分数只看这些词的发音。这里写错的词，可能需要说得更清楚。", zh-Hant: "分數只看這些詞的發音。這裏寫錯的詞，可能需要說得更清楚。"}
"Writing it down takes a few minutes. You can go on: the result will be under My recordings.": {zh-Hans: "转成文字需要几分钟。你可以继续练习，结果会出现在“我的录音”里。", zh-Hant: "轉成文字需要幾分鐘。你可以繼續練習，結果會出現在「我的錄音」裏。"}
"The recogniser installed here often mishears Cantonese, so there is no score. Your teacher can listen and give one.": {zh-Hans: "这里安装的识别模型常常听错粤语，所以不打分。老师可以听录音后给分。", zh-Hant: "這裏安裝的識別模型常常聽錯粵語，所以不評分。老師可以聽錄音後給分。"}
"The words could not be made out well enough for a score. Your teacher can listen and give one.": {zh-Hans: "没能听清所说的内容，所以不打分。老师可以听录音后给分。", zh-Hant: "未能聽清所說的內容，所以不評分。老師可以聽錄音後給分。"}
"Your best try yet: up {gain} points.": {zh-Hans: "这次最好，提高了 {gain} 分。", zh-Hant: "這次最好，提高了 {gain} 分。"}
"Tap to try again": {zh-Hans: "点一下，再试一次", zh-Hant: "點一下，再試一次"}
"The average of your best tries. Tap a line to say it again.": {zh-Hans: "这是各题最好成绩的平均分。点任何一行可以再说一遍。", zh-Hant: "這是各題最好成績的平均分。點任何一行可以再說一遍。"}
