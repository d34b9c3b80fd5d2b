"Weights cannot be negative, and at least one must be above zero.":
  zh-Hans: "权重不能为负，且至少有一个大于零。"
  zh-Hant: "權重不能為負，且至少有一個大於零。"
"Every indicator is missing, so there is nothing to grade.":
  zh-Hans: "所有指标都缺失，无法评级。"
  zh-Hant: "所有指標都缺失，無法評級。"
"The three grade cuts must fall from at most 100 to above 0, such as 90, 75, 60.":
  zh-Hans: "三条等级分数线必须从高到低，介于 0 和 100 之间，例如 90、75、60。"
  zh-Hant: "三條等級分數線必須從高到低，介於 0 和 100 之間，例如 90、75、60。"
"This file is larger than any model file.":
  zh-Hans: "这个文件太大，不可能是模型文件。"
  zh-Hant: "這個檔案太大，不可能是模型檔案。"
"This is not a model file, or it is damaged. Fit the model again.":
  zh-Hans: "这不是模型文件，或文件已损坏。请重新训练模型。"
  zh-Hant: "這不是模型檔案，或檔案已損壞。請重新訓練模型。"
"This model file has format version {version}, and this release reads version {known}.":
  zh-Hans: "这个模型文件的格式版本是 {version}，而本程序读取的是版本 {known}。"
  zh-Hant: "這個模型檔案的格式版本是 {version}，而本程序讀取的是版本 {known}。"
"There is no model “{name}”. The models are: {names}.":
  zh-Hans: "没有“{name}”这个模型。可用的模型有：{names}。"
  zh-Hant: "沒有「{name}」這個模型。可用的模型有：{names}。"
"Each row needs {count} indicators, each a number or missing.":
  zh-Hans: "每行需要 {count} 个指标，每个都是数字或留空。"
  zh-Hant: "每行需要 {count} 個指標，每個都是數字或留空。"
"The table has none of the model's indicators: {names}.":
  zh-Hans: "表格中没有模型的任何指标：{names}。"
  zh-Hant: "表格中沒有模型的任何指標：{names}。"
"Each row needs one target and, if there are groups, one group.":
  zh-Hans: "每行需要一个目标值；如有分组，还需要一个组别。"
  zh-Hant: "每行需要一個目標值；如有分組，還需要一個組別。"
"The table has no columns of ratings to use as indicators.":
  zh-Hans: "表格中没有可用作指标的列。"
  zh-Hant: "表格中沒有可用作指標的欄。"
"Column “{column}” can be only one of target, group and indicator.":
  zh-Hans: "“{column}”列只能是目标、组别、指标中的一种。"
  zh-Hant: "「{column}」欄只能是目標、組別、指標中的一種。"
"Too few rows: a model of {indicators} indicators needs at least {least} rated rows, and there are {rows}.":
  zh-Hans: "行数太少：{indicators} 个指标的模型至少需要 {least} 行评分，现在只有 {rows} 行。"
  zh-Hant: "行數太少：{indicators} 個指標的模型至少需要 {least} 行評分，現在只有 {rows} 行。"
"Too few groups: checking a model needs at least {least} teachers or rounds, and there are {count}.":
  zh-Hans: "组数太少：检验模型至少需要 {least} 位教师或轮次，现在只有 {count} 个。"
  zh-Hant: "組數太少：檢驗模型至少需要 {least} 位教師或輪次，現在只有 {count} 個。"
"Every row has the same “{target}”, so there is nothing to learn.":
  zh-Hans: "每行的“{target}”都相同，模型无从学习。"
  zh-Hant: "每行的「{target}」都相同，模型無從學習。"
"There is no column “{name}”. If “{close}” is meant, rename it.":
  zh-Hans: "没有“{name}”列。如果指的是“{close}”，请给它改名。"
  zh-Hant: "沒有「{name}」欄。如果指的是「{close}」，請給它改名。"
"Line {line}, column “{column}”: the group is blank.":
  zh-Hans: "第 {line} 行“{column}”列：组别是空的。"
  zh-Hant: "第 {line} 行「{column}」欄：組別是空的。"
"Indicator “{name}” has fewer than three values. Leave it out.":
  zh-Hans: "指标“{name}”的数值不足三个，请把它去掉。"
  zh-Hant: "指標「{name}」的數值不足三個，請把它去掉。"
"Cronbach's alpha needs two items and two complete rows whose totals differ.":
  zh-Hans: "计算 Cronbach's alpha 需要两个题项，以及两行完整且总分不同的作答。"
  zh-Hant: "計算 Cronbach's alpha 需要兩個題項，以及兩行完整且總分不同的作答。"
"Agreement needs two subjects with two ratings each, and ratings that differ.":
  zh-Hans: "计算一致性需要两个对象各有两个评分，且评分不能完全相同。"
  zh-Hant: "計算一致性需要兩個對象各有兩個評分，且評分不能完全相同。"
"Give one weight for each of the {count} experts.":
  zh-Hans: "请为 {count} 位专家各给一个权重。"
  zh-Hant: "請為 {count} 位專家各給一個權重。"
"A scale runs from a lower to a higher number, such as 1-5, not {text}.":
  zh-Hans: "量表应从小到大，例如 1-5，而不是 {text}。"
  zh-Hant: "量表應從小到大，例如 1-5，而不是 {text}。"
"The share of variance must be above 0 and at most 1, such as 0.9.":
  zh-Hans: "方差比例必须大于 0 且不超过 1，例如 0.9。"
  zh-Hant: "變異數比例必須大於 0 且不超過 1，例如 0.9。"
"Screening needs at least three rows, with indicators that vary.":
  zh-Hans: "筛选至少需要三行，且指标的数值要有变化。"
  zh-Hant: "篩選至少需要三行，且指標的數值要有變化。"
"To reverse column “{column}”, declare its scale.":
  zh-Hans: "要将“{column}”列反向计分，请先指定它的量表。"
  zh-Hant: "要將「{column}」欄反向計分，請先指定它的量表。"
"This is not a table in CSV, TSV or Excel format. Save it as one of those.":
  zh-Hans: "这不是 CSV、TSV 或 Excel 表格。请另存为其中一种格式。"
  zh-Hant: "這不是 CSV、TSV 或 Excel 表格。請另存為其中一種格式。"
"Line {line} is too long to be a row of a table.":
  zh-Hans: "第 {line} 行太长，不像表格中的一行。"
  zh-Hant: "第 {line} 行太長，不像表格中的一行。"
"Line {line} has a quotation mark that is not closed.":
  zh-Hans: "第 {line} 行有一个引号没有配对。"
  zh-Hant: "第 {line} 行有一個引號沒有配對。"
"The table is larger than the limit of {limit} MB unpacked.":
  zh-Hans: "表格解压后超过了 {limit} MB 的上限。"
  zh-Hant: "表格解壓後超過了 {limit} MB 的上限。"
"The table has more than the limit of {limit} rows.":
  zh-Hans: "表格超过了 {limit} 行的上限。"
  zh-Hant: "表格超過了 {limit} 行的上限。"
"Line {line} has more than the limit of {limit} columns.":
  zh-Hans: "第 {line} 行超过了 {limit} 列的上限。"
  zh-Hant: "第 {line} 行超過了 {limit} 欄的上限。"
"The table has more than the limit of {limit} cells.":
  zh-Hans: "表格超过了 {limit} 个单元格的上限。"
  zh-Hant: "表格超過了 {limit} 個儲存格的上限。"
"This workbook unpacks to far more than any table. Save the table as CSV.":
  zh-Hans: "这个工作簿解压后远大于正常的表格。请把表格另存为 CSV。"
  zh-Hant: "這個活頁簿解壓後遠大於正常的表格。請把表格另存為 CSV。"
"Line {line} has an answer in column “{column}”, and none at its end. A missing cell may have shifted the row.":
  zh-Hans: "第 {line} 行在“{column}”列有作答，行末却没有。可能少了一个单元格，使整行错位。"
  zh-Hant: "第 {line} 行在「{column}」欄有作答，行末卻沒有。可能少了一個儲存格，使整行錯位。"
"Line {line} holds answers, with no row of column names above it.":
  zh-Hans: "第 {line} 行是作答，但上方没有列名。"
  zh-Hant: "第 {line} 行是作答，但上方沒有欄名。"
"Line {line} has more cells than the header, which ends at column “{column}”. A separator inside a cell may have shifted the row.":
  zh-Hans: "第 {line} 行的单元格比表头多（表头到“{column}”列为止）。可能是单元格里的分隔符使整行错位。"
  zh-Hant: "第 {line} 行的儲存格比表頭多（表頭到「{column}」欄為止）。可能是儲存格裏的分隔符使整行錯位。"
"Line {line} has fewer cells than the header, and stops before column “{column}”. A missing cell may have shifted the row.":
  zh-Hans: "第 {line} 行的单元格比表头少，在“{column}”列之前就结束了。可能少了一个单元格，使整行错位。"
  zh-Hant: "第 {line} 行的儲存格比表頭少，在「{column}」欄之前就結束了。可能少了一個儲存格，使整行錯位。"
"More than one column is called “{name}”. Rename one of them.":
  zh-Hans: "有不止一列叫“{name}”，请给其中一列改名。"
  zh-Hant: "有不止一欄叫「{name}」，請給其中一欄改名。"
"The table is empty.":
  zh-Hans: "表格是空的。"
  zh-Hant: "表格是空的。"
"There is no column “{name}”. The columns are: {names}.":
  zh-Hans: "没有“{name}”列。现有的列是：{names}。"
  zh-Hant: "沒有「{name}」欄。現有的欄是：{names}。"
"There is no sheet “{name}”. The sheets are: {names}.":
  zh-Hans: "没有“{name}”工作表。现有的工作表是：{names}。"
  zh-Hant: "沒有「{name}」工作表。現有的工作表是：{names}。"
"This workbook is damaged, has a password, or is not an Excel file. Save it again as .xlsx or CSV.":
  zh-Hans: "这个工作簿已损坏、设有密码，或不是 Excel 文件。请重新另存为 .xlsx 或 CSV。"
  zh-Hant: "這個活頁簿已損壞、設有密碼，或不是 Excel 檔案。請重新另存為 .xlsx 或 CSV。"
