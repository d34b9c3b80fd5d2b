"The lesson's date cannot be in the future.":
  zh-Hans: "上课日期不能晚于今天。"
  zh-Hant: "上課日期不能晚於今天。"
"The recording holds no sound.":
  zh-Hans: "这段录音没有声音。"
  zh-Hant: "這段錄音沒有聲音。"
"This lesson does not exist, or is not one of yours.":
  zh-Hans: "这节课不存在，或不属于你。"
  zh-Hant: "這節課不存在，或不屬於你。"
"This recording has expired. Its figures stay.":
  zh-Hans: "这段录音已过期，分析结果仍然保留。"
  zh-Hant: "這段錄音已過期，分析結果仍然保留。"
"The recording and the figures of {title} will be deleted.":
  zh-Hans: "“{title}”的录音和分析结果将被删除。"
  zh-Hant: "「{title}」的錄音和分析結果將被刪除。"
"To know your voice, it needs ten seconds or more in which only you speak.":
  zh-Hans: "要认出你的声音，需要一段只有你说话的录音，至少十秒。"
  zh-Hant: "要認出你的聲音，需要一段只有你說話的錄音，至少十秒。"
"Only I speak from second":
  zh-Hans: "只有我说话：从第几秒"
  zh-Hant: "只有我說話：從第幾秒"
"To second":
  zh-Hans: "到第几秒"
  zh-Hant: "到第幾秒"
"Delete":
  zh-Hans: "删除"
  zh-Hant: "刪除"
"Turns, wait and pace are rough estimates, and count towards no indicator.":
  zh-Hans: "话轮、等待时间和语速只是粗略估计，不计入任何指标。"
  zh-Hant: "話輪、等待時間和語速只是粗略估計，不計入任何指標。"
"Record a lesson on a phone and add it here, to see how much you and your students talk. No words are recognised, and only this class's teachers can listen.":
  zh-Hans: "用手机录下一节课并添加到这里，就能看到你和学生各说了多少。系统不识别说话内容，只有本班教师可以收听。"
  zh-Hant: "用手機錄下一節課並加入到這裏，就能看到你和學生各說了多少。系統不識別說話內容，只有本班教師可以收聽。"
"Add a lesson recording":
  zh-Hans: "添加课堂录音"
  zh-Hant: "加入課堂錄音"
"Lesson":
  zh-Hans: "课堂"
  zh-Hant: "課堂"
"The recording, three hours at most":
  zh-Hans: "录音，最长三小时"
  zh-Hant: "錄音，最長三小時"
"Analyse the lesson":
  zh-Hans: "分析这节课"
  zh-Hant: "分析這節課"
"Or a separate recording of your voice, made on the same device":
  zh-Hans: "或上传一段用同一设备单独录下的你的声音"
  zh-Hant: "或上傳一段用同一裝置單獨錄下的你的聲音"
"This lesson counts as {interaction:.0f} for interaction and {intonation:.0f} for intonation.":
  zh-Hans: "这节课的互动计 {interaction:.0f} 分，语调计 {intonation:.0f} 分。"
  zh-Hant: "這節課的互動計 {interaction:.0f} 分，語調計 {intonation:.0f} 分。"
"A lesson counts towards the indicators once it holds two minutes of your own talk.":
  zh-Hans: "你自己说话满两分钟的课才会计入指标。"
  zh-Hant: "你自己說話滿兩分鐘的課才會計入指標。"
"Others":
  zh-Hans: "其他人"
  zh-Hant: "其他人"
"Talk":
  zh-Hans: "说话"
  zh-Hant: "說話"
"Minutes":
  zh-Hans: "分钟"
  zh-Hant: "分鐘"
"The lesson is being analysed. This takes a few minutes, and you may leave the page.":
  zh-Hans: "正在分析这节课，需要几分钟，可以离开此页。"
  zh-Hant: "正在分析這節課，需要幾分鐘，可以離開此頁。"
"The lesson could not be analysed. {reason}":
  zh-Hans: "无法分析这节课。{reason}"
  zh-Hant: "無法分析這節課。{reason}"
"Choose another sample of my voice":
  zh-Hans: "另选一段我的声音"
  zh-Hant: "另選一段我的聲音"
"Analyse again":
  zh-Hans: "重新分析"
  zh-Hant: "重新分析"
"You talk":
  zh-Hans: "你说话"
  zh-Hant: "你說話"
"Others talk":
  zh-Hans: "其他人说话"
  zh-Hant: "其他人說話"
"Silence":
  zh-Hans: "无人说话"
  zh-Hant: "無人說話"
"Pitch variety, semitones":
  zh-Hans: "音高变化（半音）"
  zh-Hant: "音高變化（半音）"
"Turns given to others":
  zh-Hans: "交给别人的话轮"
  zh-Hant: "交給別人的話輪"
"Wait before them, seconds":
  zh-Hans: "之前的等待（秒）"
  zh-Hant: "之前的等待（秒）"
"Syllables a minute":
  zh-Hans: "每分钟音节数"
  zh-Hant: "每分鐘音節數"
"Choose a recording first.":
  zh-Hans: "请先选择一段录音。"
  zh-Hant: "請先選擇一段錄音。"
"The sample of the teacher's voice holds less than {least:g} seconds of speech.":
  zh-Hans: "教师声音样本里的说话时间不足 {least:g} 秒。"
  zh-Hant: "教師聲音樣本裏的說話時間不足 {least:g} 秒。"
"The sample of the teacher's voice must last {least:g} seconds or more.":
  zh-Hans: "教师声音样本至少要有 {least:g} 秒。"
  zh-Hant: "教師聲音樣本至少要有 {least:g} 秒。"
"The sample of the teacher's voice starts after the end of the recording.":
  zh-Hans: "教师声音样本的开始时间超出了录音的长度。"
  zh-Hant: "教師聲音樣本的開始時間超出了錄音的長度。"
