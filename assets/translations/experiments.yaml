"Later tests are marked once the groups are formed.":
  zh-Hans: "分好组以后才能录入后续测验的成绩。"
  zh-Hant: "分好組以後才能錄入後續測驗的成績。"
"The groups cannot change once a later test has marks.":
  zh-Hans: "后续测验已有成绩，不能再改分组。"
  zh-Hant: "後續測驗已有成績，不能再改分組。"
"This student or skill is not in the experiment.":
  zh-Hans: "这名学生或这项技能不在实验中。"
  zh-Hant: "這名學生或這項技能不在實驗中。"
"{name} has a mark of {value:g}, which is not between 0 and {top:g}.":
  zh-Hans: "{name} 的成绩是 {value:g}，不在 0 到 {top:g} 之间。"
  zh-Hant: "{name} 的成績是 {value:g}，不在 0 到 {top:g} 之間。"
"These groups need at least {least} students with a whole pre-test, and there are {count}.":
  zh-Hans: "这样分组至少需要 {least} 名前测成绩齐全的学生，现在只有 {count} 名。"
  zh-Hant: "這樣分組至少需要 {least} 名前測成績齊全的學生，現在只有 {count} 名。"
"Ahead":
  zh-Hans: "领先"
  zh-Hant: "領先"
"No clear difference":
  zh-Hans: "没有明显差异"
  zh-Hant: "沒有明顯差異"
"Behind":
  zh-Hans: "落后"
  zh-Hant: "落後"
"Choose at least one class.":
  zh-Hans: "请至少选择一个班级。"
  zh-Hant: "請至少選擇一個班級。"
"Name from 2 to {most} groups, each differently.":
  zh-Hans: "请填写 2 到 {most} 个组名，不能重复。"
  zh-Hant: "請填寫 2 到 {most} 個組名，不能重複。"
"Choose at least one skill.":
  zh-Hans: "请至少选择一项技能。"
  zh-Hant: "請至少選擇一項技能。"
"This experiment does not exist, or is not one of yours.":
  zh-Hans: "这个实验不存在，或不属于你。"
  zh-Hant: "這個實驗不存在，或不屬於你。"
"{value} is not between 1 and {most}.":
  zh-Hans: "{value} 不在 1 到 {most} 之间。"
  zh-Hant: "{value} 不在 1 到 {most} 之間。"
"Listening":
  zh-Hans: "听力"
  zh-Hant: "聆聽"
"Speaking":
  zh-Hans: "口语"
  zh-Hant: "口語"
"Writing":
  zh-Hans: "写作"
  zh-Hant: "寫作"
"Test {number}":
  zh-Hans: "测验 {number}"
  zh-Hant: "測驗 {number}"
"The table needs a column of names or student numbers, and one for each skill.":
  zh-Hans: "表格需要一列姓名或学号，每项技能再各占一列。"
  zh-Hant: "表格需要一欄姓名或學號，每項技能再各佔一欄。"
"Column “{column}” needs marks in numbers.":
  zh-Hans: "“{column}”列的成绩必须是数字。"
  zh-Hant: "「{column}」欄的成績必須是數字。"
"“{first}” and “{second}” are the same skill. Keep one.":
  zh-Hans: "“{first}”和“{second}”是同一项技能，请只保留一个。"
  zh-Hant: "「{first}」和「{second}」是同一項技能，請只保留一個。"
"Line {line}: several students are called {name}. Add a column of student numbers.":
  zh-Hans: "第 {line} 行：有多名学生叫 {name}，请加一列学号。"
  zh-Hant: "第 {line} 行：有多名學生叫 {name}，請加一欄學號。"
"Lines {first} and {line} are both for {name}. Give each test a table of its own.":
  zh-Hans: "第 {first} 行和第 {line} 行都是 {name} 的成绩。请每次测验单独用一张表。"
  zh-Hant: "第 {first} 行和第 {line} 行都是 {name} 的成績。請每次測驗單獨用一張表。"
"Line {line}: the number {number} is not {name}'s.":
  zh-Hans: "第 {line} 行：学号 {number} 不是 {name} 的。"
  zh-Hant: "第 {line} 行：學號 {number} 不是 {name} 的。"
"Test":
  zh-Hans: "测验"
  zh-Hant: "測驗"
"Group":
  zh-Hans: "组别"
  zh-Hant: "組別"
"Pre-test":
  zh-Hans: "前测"
  zh-Hant: "前測"
"{count} of {total} students have all their marks.":
  zh-Hans: "{total} 名学生中，{count} 名成绩齐全。"
  zh-Hant: "{total} 名學生中，{count} 名成績齊全。"
"A row for each student, and a column for each skill":
  zh-Hans: "每名学生一行，每项技能一列"
  zh-Hant: "每名學生一行，每項技能一欄"
"The students of its classes appear here, ready for their marks.":
  zh-Hans: "参加班级的学生会显示在这里，可以直接录入成绩。"
  zh-Hant: "參加班級的學生會顯示在這裏，可以直接錄入成績。"
"A sheet to fill in:":
  zh-Hans: "下载空白成绩表："
  zh-Hant: "下載空白成績表："
"Marks found: **{count}**. Students: **{students}**.":
  zh-Hans: "找到 **{count}** 个成绩，涉及 **{students}** 名学生。"
  zh-Hant: "找到 **{count}** 個成績，涉及 **{students}** 名學生。"
"Import these marks":
  zh-Hans: "导入这些成绩"
  zh-Hant: "匯入這些成績"
"Without a whole pre-test, these will be left out: {names}":
  zh-Hans: "以下学生前测成绩不全，不会参加分组：{names}"
  zh-Hant: "以下學生前測成績不全，不會參加分組：{names}"
"Import from a spreadsheet":
  zh-Hans: "从电子表格导入"
  zh-Hant: "從試算表匯入"
"Marks out of {top:g}. Type them, or paste a block of cells.":
  zh-Hans: "满分 {top:g}。可以逐个输入，也可以粘贴一片单元格。"
  zh-Hant: "滿分 {top:g}。可以逐個輸入，也可以貼上一片儲存格。"
"Not in this experiment, so left out: {names}":
  zh-Hans: "以下学生不在本实验中，已略过：{names}"
  zh-Hant: "以下學生不在本實驗中，已略過：{names}"
"Save the marks":
  zh-Hans: "保存成绩"
  zh-Hant: "儲存成績"
"Save, and form the groups":
  zh-Hans: "保存并分组"
  zh-Hant: "儲存並分組"
"The groups are formed":
  zh-Hans: "已完成分组"
  zh-Hant: "已完成分組"
"Teach each group in its own way, then enter a test under Marks. Half of every group must be marked.":
  zh-Hans: "按各组的方法教学，然后在“成绩”中录入测验结果。每组至少要有一半学生有成绩。"
  zh-Hant: "按各組的方法教學，然後在「成績」中錄入測驗結果。每組至少要有一半學生有成績。"
"Marks over time":
  zh-Hans: "成绩变化"
  zh-Hant: "成績變化"
"All the marks:":
  zh-Hans: "全部成绩："
  zh-Hant: "全部成績："
"Differences allow for each student's pre-test.":
  zh-Hans: "差异已按每名学生的前测成绩校正。"
  zh-Hant: "差異已按每名學生的前測成績校正。"
"Mean mark":
  zh-Hans: "平均分"
  zh-Hant: "平均分"
"Compared with {first}":
  zh-Hans: "与{first}相比"
  zh-Hant: "與{first}相比"
"With many comparisons one stands out by luck, so each needs more evidence than its interval alone.":
  zh-Hans: "比较的次数多了，总有一项会碰巧突出，所以每项结论需要的证据比单看区间更多。"
  zh-Hant: "比較的次數多了，總有一項會碰巧突出，所以每項結論需要的證據比單看區間更多。"
"**Gains**, had every group started from the same pre-test (ANCOVA), with 95% intervals":
  zh-Hans: "假定各组前测相同时的**进步幅度**（协方差分析），附 95% 区间"
  zh-Hant: "假定各組前測相同時的**進步幅度**（共變數分析），附 95% 區間"
"**Each group against the first.** Welch's test compares the marks as they are.":
  zh-Hans: "**各组与第一组的比较**。Welch 检验比较的是未经校正的成绩。"
  zh-Hant: "**各組與第一組的比較**。Welch 檢驗比較的是未經校正的成績。"
"No results yet":
  zh-Hans: "还没有结果"
  zh-Hant: "還沒有結果"
"So far: test {test} of {tests}":
  zh-Hans: "目前进度：{tests} 次测验中的第 {test} 次"
  zh-Hant: "目前進度：{tests} 次測驗中的第 {test} 次"
"Wait for the last test before you decide: an early lead is often luck.":
  zh-Hans: "请等最后一次测验再下结论：早期的领先常常只是运气。"
  zh-Hant: "請等最後一次測驗再下結論：早期的領先常常只是運氣。"
"Students left out for a missing mark: {count}.":
  zh-Hans: "因成绩不全而未计入的学生：{count} 名。"
  zh-Hant: "因成績不全而未計入的學生：{count} 名。"
"The bands are 95% intervals of each group's mean.":
  zh-Hans: "色带是各组平均分的 95% 区间。"
  zh-Hant: "色帶是各組平均分的 95% 區間。"
"The statistics":
  zh-Hans: "统计详情"
  zh-Hant: "統計詳情"
"Skill":
  zh-Hans: "技能"
  zh-Hant: "技能"
"Difference":
  zh-Hans: "差异"
  zh-Hant: "差異"
"Effect size (Hedges' g)":
  zh-Hans: "效应量（Hedges' g）"
  zh-Hant: "效應量（Hedges' g）"
"No clear difference between **{group}** and **{first}**.":
  zh-Hans: "**{group}** 与 **{first}** 没有明显差异。"
  zh-Hant: "**{group}** 與 **{first}** 沒有明顯差異。"
"Difference: {value:+.1f} marks, and likely between {low:+.1f} and {high:+.1f} (95% interval).":
  zh-Hans: "相差 {value:+.1f} 分，很可能在 {low:+.1f} 到 {high:+.1f} 之间（95% 区间）。"
  zh-Hant: "相差 {value:+.1f} 分，很可能在 {low:+.1f} 到 {high:+.1f} 之間（95% 區間）。"
"Welch":
  zh-Hans: "Welch 检验"
  zh-Hant: "Welch 檢驗"
"The marks are too few, or too alike, to be tested.":
  zh-Hans: "成绩太少或太接近，无法检验。"
  zh-Hant: "成績太少或太接近，無法檢驗。"
"Its groups and marks are deleted for good.":
  zh-Hans: "实验的分组和成绩将被永久删除。"
  zh-Hant: "實驗的分組和成績將被永久刪除。"
"Students improve whatever you do. To learn whether a method helps, teach it to one group and compare that with a group taught as usual. Give a pre-test, and the groups are made equal for you.":
  zh-Hans: "不论怎么教，学生都会进步。要知道一种方法是否有效，可以只对一组使用，再与照常教学的一组比较。先做一次前测，系统会替你分出水平相当的小组。"
  zh-Hant: "不論怎麼教，學生都會進步。要知道一種方法是否有效，可以只對一組使用，再與照常教學的一組比較。先做一次前測，系統會替你分出水平相當的小組。"
"Experiment":
  zh-Hans: "实验"
  zh-Hant: "實驗"
"Results":
  zh-Hans: "结果"
  zh-Hant: "結果"
"Marks":
  zh-Hans: "成绩"
  zh-Hant: "成績"
"Groups":
  zh-Hans: "分组"
  zh-Hant: "分組"
"New experiment":
  zh-Hans: "新建实验"
  zh-Hant: "新增實驗"
"Delete the experiment":
  zh-Hans: "删除实验"
  zh-Hant: "刪除實驗"
"No experiment yet":
  zh-Hans: "还没有实验"
  zh-Hant: "還沒有實驗"
"What do you want to find out?":
  zh-Hans: "你想弄清楚什么？"
  zh-Hant: "你想弄清楚什麼？"
"The groups, one on each line. The others are compared with the first.":
  zh-Hans: "组名，每行一个。其他各组都与第一组比较。"
  zh-Hant: "組名，每行一個。其他各組都與第一組比較。"
"Other classes that take part":
  zh-Hans: "一起参加的其他班级"
  zh-Hant: "一起參加的其他班級"
"Skills to mark":
  zh-Hans: "要评分的技能"
  zh-Hant: "要評分的技能"
"Create the experiment":
  zh-Hans: "创建实验"
  zh-Hant: "建立實驗"
"Groups this small show only large differences. More classes can share one experiment.":
  zh-Hans: "小组人数这么少，只能看出很大的差异。可以让多个班级参加同一个实验。"
  zh-Hant: "小組人數這麼少，只能看出很大的差異。可以讓多個班級參加同一個實驗。"
"Go back to the pre-test":
  zh-Hans: "返回前测"
  zh-Hant: "返回前測"
"Does role play help?":
  zh-Hans: "角色扮演有帮助吗？"
  zh-Hant: "角色扮演有幫助嗎？"
"Date of the pre-test":
  zh-Hans: "前测日期"
  zh-Hant: "前測日期"
"Tests after it":
  zh-Hans: "之后的测验次数"
  zh-Hant: "之後的測驗次數"
"Days between tests":
  zh-Hans: "测验间隔天数"
  zh-Hant: "測驗間隔天數"
"Top mark in each skill":
  zh-Hans: "每项技能的满分"
  zh-Hant: "每項技能的滿分"
"The groups start level (ANOVA, p = {p:.2f}).":
  zh-Hans: "各组起点相当（方差分析，p = {p:.2f}）。"
  zh-Hant: "各組起點相當（變異數分析，p = {p:.2f}）。"
"The groups do not start level. The results allow for that.":
  zh-Hans: "各组起点不同，结果已为此作了校正。"
  zh-Hant: "各組起點不同，結果已為此作了校正。"
"Usual teaching":
  zh-Hans: "常规教学"
  zh-Hant: "常規教學"
"New method":
  zh-Hans: "新方法"
  zh-Hant: "新方法"
"Students: {count}. Pre-test mean {mean:.1f}, spread {spread:.1f}.":
  zh-Hans: "{count} 名学生。前测平均 {mean:.1f}，标准差 {spread:.1f}。"
  zh-Hant: "{count} 名學生。前測平均 {mean:.1f}，標準差 {spread:.1f}。"
"Experiments":
  zh-Hans: "教学实验"
  zh-Hant: "教學實驗"
"Every student needs a pre-test mark.":
  zh-Hans: "每名学生都需要有前测成绩。"
  zh-Hant: "每名學生都需要有前測成績。"
"An experiment needs at least two groups, with two students in each.":
  zh-Hans: "实验至少需要两组，每组至少两名学生。"
  zh-Hant: "實驗至少需要兩組，每組至少兩名學生。"
"Reading comprehension":
  zh-Hans: "阅读"
  zh-Hant: "閱讀"
