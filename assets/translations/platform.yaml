"This link has been used or has expired. Ask your administrator for a new one.":
  zh-Hans: "这个链接已用过或已过期，请向管理员索取新链接。"
  zh-Hant: "這個連結已用過或已過期，請向管理員索取新連結。"
"There is no such username. These exist: {names}.":
  zh-Hans: "没有这个用户名。现有的是：{names}。"
  zh-Hant: "沒有這個用戶名稱。現有的是：{names}。"
"A username has 2 to 64 characters.":
  zh-Hans: "用户名须有 2 至 64 个字符。"
  zh-Hant: "用戶名稱須有 2 至 64 個字元。"
"The username {username} is taken.":
  zh-Hans: "用户名 {username} 已有人使用。"
  zh-Hant: "用戶名稱 {username} 已有人使用。"
"There is no such role.":
  zh-Hans: "没有这个身份。"
  zh-Hant: "沒有這個身份。"
"There is no such member of staff.":
  zh-Hans: "没有这位教职工。"
  zh-Hant: "沒有這位教職員。"
"Ask another administrator to change your own account.":
  zh-Hans: "如要更改自己的账户，请找另一位管理员。"
  zh-Hant: "如要更改自己的帳戶，請找另一位管理員。"
"The username or the password is wrong.":
  zh-Hans: "用户名或密码不正确。"
  zh-Hant: "用戶名稱或密碼不正確。"
"That PIN is wrong. If you have forgotten it, your teacher can reset it.":
  zh-Hans: "PIN 码不正确。如果忘记了，可以请老师重置。"
  zh-Hant: "PIN 碼不正確。如果忘記了，可以請老師重設。"
"There is no such interface language.":
  zh-Hans: "没有这种界面语言。"
  zh-Hant: "沒有這種介面語言。"
"A password needs at least {count} characters.":
  zh-Hans: "密码至少要有 {count} 个字符。"
  zh-Hant: "密碼至少要有 {count} 個字元。"
"That password is too easy to guess. A few unrelated words make a good one.":
  zh-Hans: "这个密码太容易猜到。用几个不相关的词语会更好。"
  zh-Hant: "這個密碼太容易猜到。用幾個不相關的詞語會更好。"
"A PIN has {least} to {most} digits.":
  zh-Hans: "PIN 码须是 {least} 至 {most} 位数字。"
  zh-Hant: "PIN 碼須是 {least} 至 {most} 位數字。"
"That PIN is too easy to guess. Avoid runs and repeats, such as 1234 or 1111.":
  zh-Hans: "这个 PIN 码太容易猜到。不要用连续或重复的数字，例如 1234 或 1111。"
  zh-Hant: "這個 PIN 碼太容易猜到。不要用連續或重複的數字，例如 1234 或 1111。"
"Too many wrong tries. Try again in {minutes} min.":
  zh-Hans: "输错次数太多，请 {minutes} 分钟后再试。"
  zh-Hant: "輸錯次數太多，請 {minutes} 分鐘後再試。"
"The two entries differ. Type the same in both.":
  zh-Hans: "两次输入不一样，请重新输入。"
  zh-Hant: "兩次輸入不一樣，請重新輸入。"
"Teachers and observers":
  zh-Hans: "教师和听课员"
  zh-Hant: "教師及觀課員"
"Explore the demo":
  zh-Hans: "体验演示"
  zh-Hant: "試用示範"
"Username":
  zh-Hans: "用户名"
  zh-Hant: "用戶名稱"
"Password":
  zh-Hans: "密码"
  zh-Hant: "密碼"
"Log in":
  zh-Hans: "登录"
  zh-Hant: "登入"
"Forgot your password? An administrator can reset it, or run this on the server:":
  zh-Hans: "忘记密码？可请管理员重置，或在服务器上运行："
  zh-Hant: "忘記密碼？可請管理員重設，或在伺服器上執行："
"There is no account yet. Open the link shown in the window where Voice Classroom was started.":
  zh-Hans: "还没有账户。请打开启动 Voice Classroom 的窗口中显示的链接。"
  zh-Hant: "還沒有帳戶。請打開啟動 Voice Classroom 的視窗中顯示的連結。"
"I am a student":
  zh-Hans: "我是学生"
  zh-Hant: "我是學生"
"Welcome, {name}":
  zh-Hans: "欢迎，{name}"
  zh-Hant: "歡迎，{name}"
"Create your account":
  zh-Hans: "创建你的账户"
  zh-Hant: "建立你的帳戶"
"You will teach your own classes, and can invite colleagues later. Everything stays on this computer.":
  zh-Hans: "你可以任教自己的班级，之后再邀请同事。所有数据都只保存在这台电脑上。"
  zh-Hant: "你可以任教自己的班級，之後再邀請同事。所有資料都只存放在這部電腦。"
"Your name, as students will see it":
  zh-Hans: "你的名字（学生会看到）"
  zh-Hant: "你的名字（學生會看到）"
"Choose a password of 10 characters or more":
  zh-Hans: "设置密码（至少 10 个字符）"
  zh-Hant: "設定密碼（至少 10 個字元）"
"Type it again":
  zh-Hans: "再输入一次"
  zh-Hant: "再輸入一次"
"Save and log in":
  zh-Hans: "保存并登录"
  zh-Hant: "儲存並登入"
"Change your PIN":
  zh-Hans: "更改 PIN 码"
  zh-Hant: "更改 PIN 碼"
"Change your password":
  zh-Hans: "更改密码"
  zh-Hant: "更改密碼"
"Changed. Your other devices have been logged out.":
  zh-Hans: "已更改。你的其他设备已退出登录。"
  zh-Hant: "已更改。你的其他裝置已登出。"
"Your PIN":
  zh-Hans: "你的 PIN 码"
  zh-Hant: "你的 PIN 碼"
"Choose a PIN of 4 digits or more":
  zh-Hans: "设置 PIN 码（至少 4 位数字）"
  zh-Hant: "設定 PIN 碼（至少 4 位數字）"
"Change it":
  zh-Hans: "确认更改"
  zh-Hant: "確認更改"
"Back to my pages":
  zh-Hans: "返回我的页面"
  zh-Hant: "返回我的頁面"
"Log out":
  zh-Hans: "退出登录"
  zh-Hant: "登出"
"That language cannot be taught here.":
  zh-Hans: "这里不支持教授这种语言。"
  zh-Hant: "這裏不支援教授這種語言。"
"This course does not exist, or is not one of yours.":
  zh-Hans: "这个课程不存在，或不属于你。"
  zh-Hant: "這個課程不存在，或不屬於你。"
"{name} is this class's own teacher.":
  zh-Hans: "{name} 就是这个班的任教老师。"
  zh-Hant: "{name} 就是這個班的任教老師。"
"{name} can only observe.":
  zh-Hans: "{name} 只能听课。"
  zh-Hant: "{name} 只可以觀課。"
"This class does not exist, or is not one of yours.":
  zh-Hans: "这个班级不存在，或不属于你。"
  zh-Hant: "這個班級不存在，或不屬於你。"
"Each grade must start above the one before it.":
  zh-Hans: "每个等级的起点分数都要高于前一级。"
  zh-Hant: "每個等級的起點分數都要高於前一級。"
"{field}: {reason}.":
  zh-Hans: "{field}：{reason}。"
  zh-Hant: "{field}：{reason}。"
"This student is not in the class.":
  zh-Hans: "这位学生不在这个班。"
  zh-Hant: "這位學生不在這個班。"
"No class has that code. Check it with your teacher.":
  zh-Hans: "没有班级使用这个代码，请向老师核对。"
  zh-Hant: "沒有班級使用這個代碼，請向老師核對。"
"Several students in this class have that name. Enter your student number instead.":
  zh-Hans: "班上有同名的同学，请改为输入学号。"
  zh-Hant: "班上有同名的同學，請改為輸入學號。"
"Only a student can join a class.":
  zh-Hans: "只有学生可以加入班级。"
  zh-Hant: "只有學生可以加入班級。"
"This class already lists your name. Enter it below to go in under that name.":
  zh-Hans: "这个班的名单上已有你的名字，请在下面输入名字进入。"
  zh-Hant: "這個班的名單上已有你的名字，請在下面輸入名字進入。"
"That name is not on this class's list. Check the spelling, or ask your teacher.":
  zh-Hans: "这个名字不在班级名单上。请检查有没有打错，或者问问老师。"
  zh-Hant: "這個名字不在班級名單上。請檢查有沒有打錯，或者問問老師。"
"Only an administrator can do this.":
  zh-Hans: "只有管理员可以这样做。"
  zh-Hant: "只有管理員可以這樣做。"
"Only a teacher can do this.":
  zh-Hans: "只有教师可以这样做。"
  zh-Hant: "只有教師可以這樣做。"
"Who are you?":
  zh-Hans: "你是哪一位？"
  zh-Hant: "你是哪一位？"
"Continue as {name}":
  zh-Hans: "以 {name} 的身份继续"
  zh-Hant: "以 {name} 的身份繼續"
"Join as {name}":
  zh-Hans: "以 {name} 的身份加入"
  zh-Hant: "以 {name} 的身份加入"
"Someone else?":
  zh-Hans: "不是本人？"
  zh-Hant: "不是本人？"
"Your name or student number":
  zh-Hans: "你的姓名或学号"
  zh-Hant: "你的姓名或學號"
"Continue":
  zh-Hans: "继续"
  zh-Hant: "繼續"
"Go to your class":
  zh-Hans: "进入你的班级"
  zh-Hant: "進入你的班級"
"The class code from your teacher":
  zh-Hans: "老师给你的班级代码"
  zh-Hant: "老師給你的班級代碼"
"I am a teacher or an observer":
  zh-Hans: "我是教师或听课员"
  zh-Hant: "我是教師或觀課員"
"This name is new in the class. If you have been here before, go back and check the spelling.":
  zh-Hans: "班上还没有这个名字。如果你之前来过，请返回检查有没有打错。"
  zh-Hant: "班上還沒有這個名字。如果你之前來過，請返回檢查有沒有打錯。"
"The one-time PIN from your teacher":
  zh-Hans: "老师给你的一次性 PIN 码"
  zh-Hant: "老師給你的一次性 PIN 碼"
"Keep it to yourself. Only you and your teachers can hear your recordings, unless you share them.":
  zh-Hans: "不要告诉别人。除非你自己分享，否则只有你和老师可以听到你的录音。"
  zh-Hant: "不要告訴別人。除非你自己分享，否則只有你和老師可以聽到你的錄音。"
"Go in":
  zh-Hans: "进入"
  zh-Hant: "進入"
"That is not me":
  zh-Hans: "这不是我"
  zh-Hant: "這不是我"
"The server is stopping.":
  zh-Hans: "服务器正在停止。"
  zh-Hant: "伺服器正在停止。"
"This class has ended.":
  zh-Hans: "这个班级已经结束。"
  zh-Hant: "這個班級已經結束。"
"A text can have at most {limit} characters.":
  zh-Hans: "文字最多 {limit} 个字符。"
  zh-Hant: "文字最多 {limit} 個字元。"
"Many of your recordings are still being scored. Wait a moment before the next.":
  zh-Hans: "你还有很多录音正在评分，请稍等再录。"
  zh-Hant: "你還有很多錄音正在評分，請稍等再錄。"
"An upload's id has 1 to 64 letters, digits and dashes.":
  zh-Hans: "上传编号须由 1 至 64 个字母、数字或连字符组成。"
  zh-Hant: "上載編號須由 1 至 64 個字母、數字或連字號組成。"
"This recording does not exist, or is not yours to hear.":
  zh-Hans: "这段录音不存在，或你无权收听。"
  zh-Hant: "這段錄音不存在，或你無權收聽。"
"This recording cannot be played.":
  zh-Hans: "这段录音无法播放。"
  zh-Hant: "這段錄音無法播放。"
"This recording has expired. Its scores remain.":
  zh-Hans: "这段录音已过保存期，分数仍然保留。"
  zh-Hant: "這段錄音已過保存期，分數仍然保留。"
"A score runs from 0 to 100.":
  zh-Hans: "分数须在 0 至 100 之间。"
  zh-Hant: "分數須在 0 至 100 之間。"
"You cannot correct the score of your own recording.":
  zh-Hans: "你不能修改自己录音的分数。"
  zh-Hant: "你不能修改自己錄音的分數。"
"Set CLASSROOM_BROKER_URL to the address of Redis, such as redis://HOST:6379/0.":
  zh-Hans: "请把 CLASSROOM_BROKER_URL 设为 Redis 的地址，例如 redis://HOST:6379/0。"
  zh-Hant: "請把 CLASSROOM_BROKER_URL 設為 Redis 的位址，例如 redis://HOST:6379/0。"
"Workers need an extra: pip install 'voice-classroom[cluster]'":
  zh-Hans: "评分节点需要额外安装：pip install 'voice-classroom[cluster]'"
  zh-Hant: "評分節點需要額外安裝：pip install 'voice-classroom[cluster]'"
"This is too large to send. The limit is {limit} MB.":
  zh-Hans: "内容太大，无法发送。上限是 {limit} MB。"
  zh-Hant: "內容太大，無法傳送。上限是 {limit} MB。"
"The server's recordings cannot be read in {folder}.":
  zh-Hans: "无法在 {folder} 读取服务器的录音。"
  zh-Hant: "無法在 {folder} 讀取伺服器的錄音。"
"There is no such student.":
  zh-Hans: "没有这位学生。"
  zh-Hant: "沒有這位學生。"
"Recordings can be kept for 1 to {limit} days.":
  zh-Hans: "录音可保存 1 至 {limit} 天。"
  zh-Hant: "錄音可保存 1 至 {limit} 天。"
"There is no data in {folder} yet. Run: classroom serve":
  zh-Hans: "{folder} 还没有数据。请运行：classroom serve"
  zh-Hant: "{folder} 還沒有資料。請執行：classroom serve"
"The data is from an older release. Run classroom serve once, which upgrades it.":
  zh-Hans: "数据来自较旧的版本。运行一次 classroom serve 即可升级。"
  zh-Hant: "資料來自較舊的版本。執行一次 classroom serve 即可升級。"
"Voice Classroom is already running on {folder}. Stop it first.":
  zh-Hans: "已有 Voice Classroom 正在使用 {folder}，请先停止它。"
  zh-Hant: "已有 Voice Classroom 正在使用 {folder}，請先停止它。"
"PostgreSQL needs an extra: pip install 'voice-classroom[cluster]'":
  zh-Hans: "PostgreSQL 需要额外安装：pip install 'voice-classroom[cluster]'"
  zh-Hant: "PostgreSQL 需要額外安裝：pip install 'voice-classroom[cluster]'"
"CLASSROOM_DATABASE_URL should read postgresql://USER:PASSWORD@HOST/NAME.":
  zh-Hans: "CLASSROOM_DATABASE_URL 的格式应为 postgresql://USER:PASSWORD@HOST/NAME。"
  zh-Hant: "CLASSROOM_DATABASE_URL 的格式應為 postgresql://USER:PASSWORD@HOST/NAME。"
"The database cannot be used: {reason}":
  zh-Hans: "无法使用数据库：{reason}"
  zh-Hant: "無法使用資料庫：{reason}"
"The database is damaged. Run: classroom restore --replace BACKUP":
  zh-Hans: "数据库已损坏。请运行：classroom restore --replace BACKUP"
  zh-Hant: "資料庫已損壞。請執行：classroom restore --replace BACKUP"
"{folder} already holds data. Add --replace to set that aside.":
  zh-Hans: "{folder} 已有数据。加上 --replace 可把它移到别处保存。"
  zh-Hant: "{folder} 已有資料。加上 --replace 可把它移到別處保存。"
"This backup was made by a newer Voice Classroom. Install that release first.":
  zh-Hans: "这个备份来自较新的 Voice Classroom，请先安装该版本。"
  zh-Hant: "這個備份來自較新的 Voice Classroom，請先安裝該版本。"
"{name} is not a Voice Classroom backup, or it is damaged.":
  zh-Hans: "{name} 不是 Voice Classroom 的备份，或已损坏。"
  zh-Hant: "{name} 不是 Voice Classroom 的備份，或已損壞。"
"The database in this backup is damaged.":
  zh-Hans: "这个备份中的数据库已损坏。"
  zh-Hant: "這個備份中的資料庫已損壞。"
"No backup is ready. Make one in the dashboard.":
  zh-Hans: "还没有可下载的备份，请在教师页面建立。"
  zh-Hant: "還沒有可下載的備份，請在教師頁面建立。"
"This computer is not on a network. Connect it to the same Wi-Fi as the phones.":
  zh-Hans: "这台电脑没有连接网络，请连接到手机所用的 Wi-Fi。"
  zh-Hant: "這部電腦沒有連接網絡，請連接到手機所用的 Wi-Fi。"
"This computer cannot reach itself at {address}: {reason}":
  zh-Hans: "这台电脑无法经 {address} 连接自己：{reason}"
  zh-Hant: "這部電腦無法經 {address} 連接自己：{reason}"
"There is no such page.":
  zh-Hans: "没有这个页面。"
  zh-Hant: "沒有這個頁面。"
"Port {port} is in use. Choose another with --port.":
  zh-Hans: "端口 {port} 已被占用，请用 --port 另选一个。"
  zh-Hant: "連接埠 {port} 已被佔用，請用 --port 另選一個。"
"{path} cannot be read as a PEM certificate.":
  zh-Hans: "{path} 不是可读取的 PEM 证书。"
  zh-Hant: "{path} 不是可讀取的 PEM 證書。"
"{path} is damaged. Delete it, and a new one is made.":
  zh-Hans: "{path} 已损坏。删除后会自动建立新的。"
  zh-Hant: "{path} 已損壞。刪除後會自動建立新的。"
"Set CLASSROOM_CERTIFICATE_KEY to the unencrypted key of {path}.":
  zh-Hans: "请把 CLASSROOM_CERTIFICATE_KEY 设为 {path} 未加密的私钥。"
  zh-Hant: "請把 CLASSROOM_CERTIFICATE_KEY 設為 {path} 未加密的私鑰。"
"Set up this phone":
  zh-Hans: "设置这部手机"
  zh-Hant: "設定這部手機"
"A browser lends its microphone only to a server that it trusts. Install your teacher's certificate once. It works for this server alone, and cannot be used to read your other browsing.":
  zh-Hans: "浏览器只会让受信任的服务器使用麦克风。请安装老师的证书，只需一次。它只适用于这台服务器，不能用来查看你浏览的其他网站。"
  zh-Hant: "瀏覽器只會讓受信任的伺服器使用咪高峰。請安裝老師的證書，只需一次。它只適用於這部伺服器，不能用來查看你瀏覽的其他網站。"
"Download the certificate":
  zh-Hans: "下载证书"
  zh-Hant: "下載證書"
"iPhone and iPad":
  zh-Hans: "iPhone 和 iPad"
  zh-Hant: "iPhone 和 iPad"
"Open this page in Safari, tap the button above, then Allow.":
  zh-Hans: "用 Safari 打开本页，点上面的按钮，再点“允许”。"
  zh-Hant: "用 Safari 打開本頁，按上面的按鈕，再按「允許」。"
"Open Settings, tap Profile Downloaded, then Install.":
  zh-Hans: "打开“设置”，点“已下载描述文件”，再点“安装”。"
  zh-Hant: "打開「設定」，按「已下載描述檔」，再按「安裝」。"
"In Settings, go to General, About, Certificate Trust Settings, and turn on “{name}”.":
  zh-Hans: "在“设置”中进入“通用”、“关于本机”、“证书信任设置”，打开“{name}”。"
  zh-Hant: "在「設定」前往「一般」、「關於本機」、「證書信任設定」，開啟「{name}」。"
"Come back to this page. It moves on by itself.":
  zh-Hans: "回到本页，页面会自动继续。"
  zh-Hant: "回到本頁，頁面會自動繼續。"
"Open this page in Chrome and tap the button above. Keep the file if you are asked.":
  zh-Hans: "用 Chrome 打开本页，点上面的按钮。如有提示，请选择保留文件。"
  zh-Hant: "用 Chrome 打開本頁，按上面的按鈕。如有提示，請選擇保留檔案。"
"Open Settings, search for “CA certificate”, and tap Install anyway.":
  zh-Hans: "打开“设置”，搜索“CA 证书”，点“仍然安装”。"
  zh-Hant: "打開「設定」，搜尋「CA 憑證」，按「仍要安裝」。"
"Choose voice-classroom.crt from your downloads.":
  zh-Hans: "在下载的文件中选择 voice-classroom.crt。"
  zh-Hant: "在下載的檔案中選擇 voice-classroom.crt。"
"I cannot install it":
  zh-Hans: "我无法安装"
  zh-Hant: "我無法安裝"
"Your browser will warn that the connection is not private. On your school's own network, and if your teacher agrees, choose Advanced or Show Details, and continue.":
  zh-Hans: "浏览器会警告连接不安全。如果你正在使用学校的网络，而且老师同意，可选择“高级”或“显示详细信息”后继续。"
  zh-Hant: "瀏覽器會警告連線不安全。如果你正使用學校的網絡，而且老師同意，可選擇「進階」或「顯示詳細資料」後繼續。"
"Go on without the certificate":
  zh-Hans: "不安装证书，直接继续"
  zh-Hant: "不安裝證書，直接繼續"
"The certificate's SHA-256 fingerprint, which your teacher also sees:":
  zh-Hans: "证书的 SHA-256 指纹（老师也能看到）："
  zh-Hant: "證書的 SHA-256 指紋（老師也能看到）："
"This data was written by a newer Voice Classroom. Install that release to open it.":
  zh-Hans: "这些数据来自较新的 Voice Classroom，请安装该版本再打开。"
  zh-Hant: "這些資料來自較新的 Voice Classroom，請安裝該版本再打開。"
"The server's disk is full, so this was not saved. Free some space on it, then try again.":
  zh-Hans: "服务器的磁盘已满，未能保存。请腾出空间后再试。"
  zh-Hant: "伺服器的磁碟已滿，未能儲存。請騰出空間後再試。"
"Enter a name.":
  zh-Hans: "请输入名称。"
  zh-Hant: "請輸入名稱。"
"A name can have at most {limit} characters.":
  zh-Hans: "名称最多 {limit} 个字符。"
  zh-Hant: "名稱最多 {limit} 個字元。"
"Log in first.":
  zh-Hans: "请先登录。"
  zh-Hant: "請先登入。"
"That did not work":
  zh-Hans: "无法完成"
  zh-Hant: "無法完成"
"Something went wrong on the server. Try again, and tell your teacher if it goes on.":
  zh-Hans: "服务器出错了。请再试一次；如果仍然不行，请告诉老师。"
  zh-Hant: "伺服器出錯了。請再試一次；如果仍然不行，請告訴老師。"
"The request holds a number or a character that cannot be stored.":
  zh-Hans: "请求中有无法保存的数字或字符。"
  zh-Hant: "請求中有無法儲存的數字或字元。"
"This server does not answer under that name.":
  zh-Hans: "这台服务器不使用这个名称。"
  zh-Hant: "這部伺服器不使用這個名稱。"
"This request came from another site, so it was refused.":
  zh-Hans: "这个请求来自其他网站，已被拒绝。"
  zh-Hant: "這個請求來自其他網站，已被拒絕。"
"The teacher has turned off access from other devices.":
  zh-Hans: "老师已关闭其他设备的连接。"
  zh-Hant: "老師已關閉其他裝置的連接。"
"Use the secure address, which starts with https.":
  zh-Hans: "请使用以 https 开头的安全网址。"
  zh-Hant: "請使用以 https 開頭的安全網址。"
"These pages are for teachers.":
  zh-Hans: "这些页面只供教师使用。"
  zh-Hant: "這些頁面只供教師使用。"
"The work stopped unexpectedly. Try again.":
  zh-Hans: "工作意外中止，请再试一次。"
  zh-Hant: "工作意外中止，請再試一次。"
"Phones":
  zh-Hans: "手机连接"
  zh-Hant: "手機連接"
"Every other device is cut off, this one too unless it is the server.":
  zh-Hans: "所有其他设备都会断开；如果你正使用的不是服务器，也会断开。"
  zh-Hant: "所有其他裝置都會斷開；如果你正使用的不是伺服器，也會斷開。"
"Shut phones out":
  zh-Hans: "停止手机连接"
  zh-Hant: "停止手機連接"
"Students scan this code, or type:":
  zh-Hans: "请学生扫描这个二维码，或输入："
  zh-Hant: "請學生掃描這個二維碼，或輸入："
"The page sets up each phone the first time, then asks for the class code.":
  zh-Hans: "首次打开时，页面会引导学生设置手机，然后输入班级代码。"
  zh-Hant: "首次打開時，頁面會引導學生設定手機，然後輸入班級代碼。"
"Connection test":
  zh-Hans: "连接测试"
  zh-Hant: "連接測試"
"Scan the code with your own phone, then press the button.":
  zh-Hans: "先用自己的手机扫描二维码，再点下面的按钮。"
  zh-Hant: "先用自己的手機掃描二維碼，再按下面的按鈕。"
"This computer answers on the network, with a valid certificate.":
  zh-Hans: "这台电脑在网络上响应正常，证书有效。"
  zh-Hant: "這部電腦在網絡上回應正常，證書有效。"
"Connected securely":
  zh-Hans: "已安全连接"
  zh-Hant: "已安全連接"
"Reached us, but has no certificate yet":
  zh-Hans: "已连上，但还未安装证书"
  zh-Hant: "已連上，但還未安裝證書"
"This server has a public address, so phones need no setting up, at school or at home.":
  zh-Hans: "这台服务器有公开网址，在学校或家中用手机都无须设置。"
  zh-Hant: "這部伺服器有公開網址，在學校或家中用手機都無須設定。"
"Only this computer can open Voice Classroom now. Let phones in to use it over the school's Wi-Fi.":
  zh-Hans: "现在只有这台电脑可以打开 Voice Classroom。允许手机连接后，便可经学校的 Wi-Fi 使用。"
  zh-Hant: "現在只有這部電腦可以打開 Voice Classroom。允許手機連接後，便可經學校的 Wi-Fi 使用。"
"Let phones in":
  zh-Hans: "允许手机连接"
  zh-Hant: "允許手機連接"
"If the computer asks whether Python may accept connections, allow it.":
  zh-Hans: "如果电脑询问是否允许 Python 接受连接，请选择允许。"
  zh-Hant: "如果電腦詢問是否允許 Python 接受連接，請選擇允許。"
"Test the connection":
  zh-Hans: "测试连接"
  zh-Hant: "測試連接"
"No other device has reached it yet. If your phone just tried, see the advice below.":
  zh-Hans: "还没有其他设备连上。如果你刚用手机试过，请看下面的建议。"
  zh-Hant: "還沒有其他裝置連上。如果你剛用手機試過，請看下面的建議。"
"Phones cannot open the page":
  zh-Hans: "手机打不开页面"
  zh-Hant: "手機打不開頁面"
"Check that the phone is on the same Wi-Fi as this computer, with any VPN off.":
  zh-Hans: "确认手机和这台电脑使用同一个 Wi-Fi，并已关闭 VPN。"
  zh-Hant: "確認手機和這部電腦使用同一個 Wi-Fi，並已關閉 VPN。"
"Allow Python in this computer's firewall. On Windows, set the network to Private.":
  zh-Hans: "在这台电脑的防火墙中允许 Python。Windows 请把网络设为“专用”。"
  zh-Hant: "在這部電腦的防火牆中允許 Python。Windows 請把網絡設為「私人」。"
"Guest and campus Wi-Fi often keep devices apart. Ask for “client isolation” to be turned off.":
  zh-Hans: "访客和校园 Wi-Fi 常会隔离设备。可请网络管理员关闭“客户端隔离”。"
  zh-Hant: "訪客及校園 Wi-Fi 常會隔離裝置。可請網絡管理員關閉「用戶端隔離」。"
"Or use this computer's hotspot, or a small travel router. Neither needs the internet.":
  zh-Hans: "也可以用这台电脑的热点或小型旅行路由器，两者都不需要互联网。"
  zh-Hant: "也可以用這部電腦的熱點或小型旅行路由器，兩者都不需要互聯網。"
"If this computer's address has changed, have everyone scan the code again. A fixed address avoids that.":
  zh-Hans: "如果这台电脑的地址变了，请大家重新扫描二维码。使用固定地址可避免这个问题。"
  zh-Hant: "如果這部電腦的位址變了，請大家重新掃描二維碼。使用固定位址可避免這個問題。"
"Students at home cannot reach a laptop. The administrators' manual shows how to set up a server.":
  zh-Hans: "学生在家无法连接你的笔记本电脑。管理员手册说明了如何搭建服务器。"
  zh-Hant: "學生在家無法連接你的手提電腦。管理員手冊說明了如何架設伺服器。"
"Device":
  zh-Hans: "设备"
  zh-Hant: "裝置"
"Result":
  zh-Hans: "结果"
  zh-Hant: "結果"
"Last seen":
  zh-Hans: "最近连接"
  zh-Hant: "最近連接"
"This computer also has these addresses: {addresses}":
  zh-Hans: "这台电脑还有以下地址：{addresses}"
  zh-Hant: "這部電腦還有以下位址：{addresses}"
"Check the certificate":
  zh-Hans: "核对证书"
  zh-Hant: "核對證書"
"Before a phone trusts the certificate, its details should show this SHA-256 fingerprint:":
  zh-Hans: "在手机上信任证书之前，请确认它的 SHA-256 指纹与下面一致："
  zh-Hant: "在手機上信任證書之前，請確認它的 SHA-256 指紋與下面一致："
"Administration":
  zh-Hans: "系统管理"
  zh-Hant: "系統管理"
"Staff":
  zh-Hans: "教职工"
  zh-Hant: "教職員"
"Students' data":
  zh-Hans: "学生数据"
  zh-Hant: "學生資料"
"Backup":
  zh-Hans: "备份"
  zh-Hant: "備份"
"Teacher":
  zh-Hans: "教师"
  zh-Hant: "教師"
"Observer":
  zh-Hans: "听课员"
  zh-Hant: "觀課員"
"Administrator":
  zh-Hans: "管理员"
  zh-Hant: "管理員"
"Disabled":
  zh-Hans: "已停用"
  zh-Hant: "已停用"
"Active":
  zh-Hans: "使用中"
  zh-Hant: "使用中"
"Has not chosen a password":
  zh-Hans: "尚未设置密码"
  zh-Hant: "尚未設定密碼"
"Name":
  zh-Hans: "姓名"
  zh-Hant: "姓名"
"Role":
  zh-Hans: "身份"
  zh-Hant: "身份"
"Account":
  zh-Hans: "账户"
  zh-Hant: "帳戶"
"Invite a colleague":
  zh-Hans: "邀请同事"
  zh-Hant: "邀請同事"
"Teachers see their own classes. Observers rate the classes that they are added to, and see no student's work. Administrators also manage accounts and backups.":
  zh-Hans: "教师只能看到自己的班级。听课员为受邀的班级评分，看不到学生的作业。管理员另外负责账户和备份。"
  zh-Hant: "教師只看到自己的班級。觀課員為獲邀的班級評分，看不到學生的作業。管理員另外負責帳戶和備份。"
"May log in":
  zh-Hans: "允许登录"
  zh-Hant: "允許登入"
"{name}'s password stops working, and you get a link for choosing a new one.":
  zh-Hans: "{name} 的密码会立即失效，你会得到一个用来设置新密码的链接。"
  zh-Hant: "{name} 的密碼會即時失效，你會得到一個用來設定新密碼的連結。"
"Classes without a teacher":
  zh-Hans: "没有任教老师的班级"
  zh-Hant: "沒有任教老師的班級"
"Class":
  zh-Hans: "班级"
  zh-Hant: "班級"
"Its new teacher":
  zh-Hans: "接任的老师"
  zh-Hant: "接任的老師"
"Hand the class over":
  zh-Hans: "移交班级"
  zh-Hant: "移交班級"
"How long recordings are kept":
  zh-Hans: "录音保存多久"
  zh-Hant: "錄音保存多久"
"Days":
  zh-Hans: "天数"
  zh-Hant: "天數"
"Older recordings are deleted. Their scores and comments stay.":
  zh-Hans: "过期的录音会被删除，分数和评语仍然保留。"
  zh-Hant: "過期的錄音會被刪除，分數和評語仍然保留。"
"Export or erase one student":
  zh-Hans: "导出或删除一位学生的数据"
  zh-Hant: "匯出或刪除一位學生的資料"
"Name or student number":
  zh-Hans: "姓名或学号"
  zh-Hant: "姓名或學號"
"A backup is one file with every account, score and recording. Keep it on another disk, and as safe as the school's other records.":
  zh-Hans: "备份是一个包含所有账户、分数和录音的文件。请存放在另一个磁盘，并像学校其他记录一样妥善保管。"
  zh-Hant: "備份是一個包含所有帳戶、分數和錄音的檔案。請存放在另一個磁碟，並像學校其他紀錄一樣妥善保管。"
"Give {name} this link. It works once, within {days} days.":
  zh-Hans: "请把这个链接交给 {name}。链接在 {days} 天内有效，只能使用一次。"
  zh-Hant: "請把這個連結交給 {name}。連結在 {days} 天內有效，只能使用一次。"
"Make the invitation link":
  zh-Hans: "生成邀请链接"
  zh-Hant: "產生邀請連結"
"Change an account":
  zh-Hans: "更改账户"
  zh-Hant: "更改帳戶"
"Save the account":
  zh-Hans: "保存账户"
  zh-Hant: "儲存帳戶"
"Reset the password":
  zh-Hans: "重置密码"
  zh-Hant: "重設密碼"
"Keep recordings for {days} days":
  zh-Hans: "录音保存 {days} 天"
  zh-Hant: "錄音保存 {days} 天"
"No student has that name or number.":
  zh-Hans: "没有这个姓名或学号的学生。"
  zh-Hant: "沒有這個姓名或學號的學生。"
"This deletes {name}'s account, recordings and scores in every class, for good. Earlier backups still hold them.":
  zh-Hans: "这会永久删除 {name} 的账户，以及在所有班级的录音和分数。之前的备份仍会保留这些数据。"
  zh-Hant: "這會永久刪除 {name} 的帳戶，以及在所有班級的錄音和分數。之前的備份仍會保留這些資料。"
"The last backup was made at {time}.":
  zh-Hans: "上次备份时间：{time}。"
  zh-Hant: "上次備份時間：{time}。"
"No backup has been made yet.":
  zh-Hans: "还没有做过备份。"
  zh-Hant: "還沒有做過備份。"
"The backup is being made. Students can go on working.":
  zh-Hans: "正在备份，学生可以继续练习。"
  zh-Hant: "正在備份，學生可以繼續練習。"
"Download the backup ({size:.1f} MB)":
  zh-Hans: "下载备份（{size:.1f} MB）"
  zh-Hant: "下載備份（{size:.1f} MB）"
"Make a backup":
  zh-Hans: "创建备份"
  zh-Hant: "建立備份"
"To restore one, stop Voice Classroom and run:":
  zh-Hans: "如要恢复，请先停止 Voice Classroom，再运行："
  zh-Hant: "如要還原，請先停止 Voice Classroom，再執行："
"It opens only on this computer until you let phones in.":
  zh-Hans: "在允许手机连接之前，链接只能在这台电脑打开。"
  zh-Hant: "在允許手機連接之前，連結只能在這部電腦打開。"
"Colleague":
  zh-Hans: "同事"
  zh-Hant: "同事"
"The class was handed over.":
  zh-Hans: "班级已移交。"
  zh-Hant: "班級已移交。"
"Recordings that this deletes at once, for good: {count}":
  zh-Hans: "这会立即永久删除 {count} 段录音。"
  zh-Hant: "這會立即永久刪除 {count} 段錄音。"
"Export":
  zh-Hans: "导出"
  zh-Hant: "匯出"
"Erase":
  zh-Hans: "永久删除"
  zh-Hant: "永久刪除"
"The account was changed.":
  zh-Hans: "账户已更改。"
  zh-Hant: "帳戶已更改。"
"The period was changed.":
  zh-Hans: "保存期已更改。"
  zh-Hant: "保存期已更改。"
"The student was erased.":
  zh-Hans: "学生的数据已永久删除。"
  zh-Hant: "學生的資料已永久刪除。"
"No worker answers. Run: classroom worker":
  zh-Hans: "没有评分进程响应。请运行：classroom worker"
  zh-Hant: "沒有評分程序回應。請執行：classroom worker"
"{name} is larger than 1 MB.":
  zh-Hans: "{name} 超过 1 MB。"
  zh-Hant: "{name} 超過 1 MB。"
"{name} is not a text file. Save it as plain text, in UTF-8.":
  zh-Hans: "{name} 不是文本文件。请另存为 UTF-8 纯文本。"
  zh-Hant: "{name} 不是文字檔。請另存為 UTF-8 純文字。"
