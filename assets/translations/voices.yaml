"Write at least one sentence.":
  zh-Hans: "请至少写一个句子。"
  zh-Hant: "請至少寫一個句子。"
"Courseware takes at most {cards} sentences and {characters} characters at a time.":
  zh-Hans: "每次制作课件最多 {cards} 个句子、{characters} 个字符。"
  zh-Hant: "每次製作教材最多 {cards} 個句子、{characters} 個字元。"
"Date":
  zh-Hans: "日期"
  zh-Hant: "日期"
"There is no such folder on the server. Type its whole path.":
  zh-Hans: "服务器上没有这个文件夹。请输入完整路径。"
  zh-Hant: "伺服器上沒有這個資料夾。請輸入完整路徑。"
"This model is in use, and cannot be removed.":
  zh-Hans: "这个模型正在使用，不能删除。"
  zh-Hant: "這個模型正在使用，不能刪除。"
"There is no such model.":
  zh-Hans: "没有这个模型。"
  zh-Hant: "沒有這個模型。"
"Turn sentences into audio files, a sheet to print and an Anki deck, for study without this server.":
  zh-Hans: "把句子做成音频文件、可打印的讲义和 Anki 卡组，不连服务器也能学习。"
  zh-Hant: "把句子做成音訊檔案、可列印的講義和 Anki 卡組，不連伺服器也能學習。"
"Make the courseware":
  zh-Hans: "制作课件"
  zh-Hant: "製作教材"
"Paste sentences":
  zh-Hans: "粘贴句子"
  zh-Hant: "貼上句子"
"From an assignment":
  zh-Hans: "取自作业"
  zh-Hant: "取自作業"
"One sentence a line. After it you may add | and its meaning, then | and its reading.":
  zh-Hans: "每行一句。句子后面可以加 | 和意思，再加 | 和读音。"
  zh-Hant: "每行一句。句子後面可以加 | 和意思，再加 | 和讀音。"
"Speaking the sentences…":
  zh-Hans: "正在合成语音…"
  zh-Hant: "正在合成語音…"
"Check the reading of these words before you hand it out: {words}":
  zh-Hans: "发给学生之前，请核对这些词的读音：{words}"
  zh-Hant: "發給學生之前，請核對這些詞的讀音：{words}"
"Everything, with the audio files":
  zh-Hans: "全部内容（含音频文件）"
  zh-Hant: "全部內容（含音訊檔案）"
"Sheet to print":
  zh-Hans: "可打印的讲义"
  zh-Hant: "可列印的講義"
"Anki deck":
  zh-Hans: "Anki 卡组"
  zh-Hant: "Anki 卡組"
"Sentence":
  zh-Hans: "句子"
  zh-Hant: "句子"
"Could you send me a quotation? | 可以给我报价吗？\nThe order ships on Monday.":
  zh-Hans: "Could you send me a quotation? | 可以给我报价吗？\nThe order ships on Monday."
  zh-Hant: "Could you send me a quotation? | 可以給我報價嗎？\nThe order ships on Monday."
"Courseware":
  zh-Hans: "课件"
  zh-Hant: "教材"
"Everything runs on this computer. Only a download that you start here uses the internet.":
  zh-Hans: "一切都在这台电脑上运行。只有你在这里开始的下载才会使用互联网。"
  zh-Hant: "一切都在這台電腦上運行。只有你在這裏開始的下載才會使用互聯網。"
"You can install it again later.":
  zh-Hans: "以后可以重新安装。"
  zh-Hant: "以後可以重新安裝。"
"Installing. You can leave this page.":
  zh-Hans: "正在安装，可以离开此页。"
  zh-Hant: "正在安裝，可以離開此頁。"
"Ask an administrator to add or remove a model.":
  zh-Hans: "如需添加或删除模型，请联系管理员。"
  zh-Hant: "如需加入或刪除模型，請聯繫管理員。"
"Download":
  zh-Hans: "下载"
  zh-Hant: "下載"
"From a folder":
  zh-Hans: "从文件夹安装"
  zh-Hant: "從資料夾安裝"
"The folder's path on the server":
  zh-Hans: "文件夹在服务器上的路径"
  zh-Hant: "資料夾在伺服器上的路徑"
"Install":
  zh-Hans: "安装"
  zh-Hant: "安裝"
"Installed":
  zh-Hans: "已安装"
  zh-Hant: "已安裝"
"Voices and recognisers":
  zh-Hans: "语音与识别模型"
  zh-Hant: "語音與識別模型"
"The reading has {given} syllables, but the text has {expected}.":
  zh-Hans: "读音有 {given} 个音节，但文字有 {expected} 个。"
  zh-Hant: "讀音有 {given} 個音節，但文字有 {expected} 個。"
