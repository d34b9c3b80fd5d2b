# Amendments to ToJyutping's dictionary, model-written and checked against HKCanCor (python -m benchmarks.readings).
# `a/b` accepts both readings: use it only where both are right, or a student's wrong tone would pass.
version: 1

# Named parts for the rules' regular expressions.
classes:
  number: "[一二兩三四五六七八九十廿卅百千萬幾半]"
  this: "[呢哩嗰邊每成]"
  classifier: "[個啲度隻件本張間條位次架枝支杯碗碟籠斤份種款部層套對雙邊排陣頭句首粒塊包盒樽幅封把班場段類樣輪朵棵座棟盞啖餐堂道項批組支裏裡處便停期]"
  verb: "[睇試諗傾問聽講食飲行玩做等用搵揾學計唞坐望查揀搞寫讀練諳影唱畫洗抹執影摸聞笑影數度量郁逛試幫教談想影考慮紹釋息究習備認較]"
  perceives: "[睇聽見搵揾買收做食諗估計得攞捉賺影聞識學考搭趕用幫瞓訂租感受遇撞搶追寫搞]"
  asks: "(?:乜|咩|邊|點|幾|未|定|(.)唔\\1|有冇)"
  end: "(?![\\u3400-\\U0003ffff])"
  particle: "[呀啊吖喇啦嘅㗎𡃉喎囉囖啫咋呢嗎咩添𠻹]"

# Characters with several meanings. Standing alone they get their commonest reading, marked for the teacher to check.
polyphones: 行長重為爲種會應當相樂便傳調轉量空彈斷更降將校假卷數率差藏朝稱處惡易背舍參畫覺正着著盛興鋪舖散咪

# Readings that never tell one word from another, wherever these characters have one of them.
interchangeable:
  生牲甥: saang1/sang1
  爭: zang1/zaang1
  黑刻克: hak1/haak1
  測側: cak1/caak1
  握: aak1/ak1/ngaak1
  呃: aak1/ngaak1/ak1/ngak1
  嚟: lai4/lei4
  呢哩: ni1/nei1
  請: ceng2/cing2
  啫: ze1/zek1
  粒: nap1/lap1
  啱: ngaam1/aam1
  嗱: naa4/laa4
  擴: kwong3/kwok3/kong3
  構購: kau3/gau3
  溝: kau1/gau1
  糾: gau2/dau2
  綜: zung1/zung3
  昨: zok3/zok6

# For a character that is part of no listed word. The first rule whose neighbours match is used.
rules:
  # Particles and cries are spelled loosely: one character stands for several.
  - {for: 喇, before: ".", read: laa3/laa1}
  - {for: 啦, before: ".", read: laa1/laa3}
  - {for: 嘞, read: laak3/laa3}
  - {for: 呀啊, before: "{asks}.*", read: aa3}
  - {for: 呀啊, before: ".", after: "[?？]", read: aa3/aa4}
  - {for: 呀, before: ".", read: aa3/aa1}
  - {for: 㗎, before: "{asks}.*", read: gaa3}
  - {for: 㗎, after: "[?？]", read: gaa3/gaa4}
  - {for: 嘅, before: "點解.*|咁|噉", after: "[?？]", read: ge2/ge3}
  - {for: 嗎, after: "啡", read: maa1}
  - {for: 嗎, read: maa3}
  - {for: 喎, read: wo3/wo5}
  - {for: 囉, before: ".", read: lo1/lo3}
  - {for: 咯, before: ".", read: lok3/lo3}
  - {for: 嘍, before: ".", after: "{end}|{particle}", read: lo3}
  - {for: 唧, before: ".", after: "{end}", read: zek1}
  - {for: 哦, read: o4/o5/o2/o3}
  - {for: 嘩, read: waa3/waa1}
  - {for: 唉, read: aai1/aai5/aai6}
  - {for: 誒, read: e6/ei6}
  - {for: 嗯, read: m6/ng6}
  - {for: 吓, before: "{verb}", read: haa5}
  - {for: 呢哩, after: "{classifier}|{number}", read: ni1/nei1}
  - {for: 哩, after: "{end}", before: "{number}", read: lei5}
  - {for: 哩, read: ni1/ne1}
  - {for: 來, after: "自|源|臨|賓|往|回|年|信|電|得及|不及", read: loi4}
  - {for: 來, read: loi4/lai4/lei4}
  # Spoken and book readings of one word.
  - {for: 返, after: "回|還|程|航", read: faan2}
  - {for: 返, read: faan1}
  - {for: 坐, read: co5/zo6}
  - {for: 近, before: "好|幾|咁|唔|太|最|較|就|行|坐|夠", read: kan5/gan6}
  - {for: 會, before: "{this}?個|開|咗|完|次|間", after: "{end}|{particle}", read: wui2}
  - {for: 會, before: "我|你|佢|哋|唔|都|就|一定|可能|應該|邊個|點|又|先|咪|仲|重|係|日|時|不|^", after: ".", read: wui5/wui6}
  - {for: 成, after: "{classifier}|日|晚|年|世|身|屋|{number}", read: seng4/sing4}
  - {for: 儲, after: "{end}|咗|錢|到|緊|夠|埋|返|{number}", read: cou5/cyu5}
  - {for: 正, before: "好|幾|真|最|咁|夠|真係", after: "{end}|{particle}", read: zeng3}
  - {for: 零, before: "[十廿卅百千萬個點]", after: "[蚊鐘月歲年個日人]", read: leng4/ling4}
  # Meanings that the neighbours tell apart.
  - {for: 下, before: "{verb}", after: "(?!面|邊|便|午|晝|個|次|星期|禮拜|年|來|去)", read: haa5}
  - {for: 下, before: "{verb}一|[兩幾]", after: "(?!面|邊|便|午|晝|個|次|星期|禮拜|年)", read: haa5}
  - {for: 到, before: "{perceives}唔?", read: dou2/dou3}
  - {for: 咪, after: "係|得|好|知|可以|會|有", read: mai6}
  - {for: 咪, before: "[噉咁你我佢]|哋", after: ".", read: mai6/mai5}
  - {for: 重, after: "[未有要想係喺好會可更]", read: zung6}
  - {for: 上, after: "[去嚟來車船機樓山堂課網班學落咗返]", read: soeng5}
  - {for: 只, before: "{number}|{this}", after: "(?!係|是|有|要|能|不過)", read: zek3}
  - {for: 系, before: "點|真|唔|就|都|我|你|佢", read: hai6}
  - {for: 位, before: "{number}|{this}|冇|有|個|搵|留|訂|讓|坐", read: wai2}
  - {for: 樣, before: "個|咩|乜|噉|咁", read: joeng2}
  - {for: 間, before: "{number}|{this}|[你我佢哋]", read: gaan1}
  - {for: 兩, before: "{this}|止|咗", after: "(?![百千萬億])", read: loeng5}
  - {for: 聲, before: "把|{number}|大|細|出|收|冇", read: seng1/sing1}
  - {for: 碟, before: "隻|個|張|啲|版|光", after: "{end}|{particle}", read: dip2}
  - {for: 雀, before: "隻|啲", read: zoek2/zoek3}
  - {for: 相, before: "張|幅|啲|影|咗", after: "{end}|{particle}", read: soeng2}
  - {for: 房, before: "間|個|兩|三|一|訂|人|張|套", after: "(?!東|屋|產|租|子|間|客)", read: fong2}
  - {for: 假, before: "放|請|日|咗|完|緊|病|年", read: gaa3}
  - {for: 偈, before: "傾.?|有|冇", read: gai2}
  - {for: 着著, after: "(?:咗|住|緊)?[件條對衫褲鞋裙襪]", read: zoek3}
  - {for: 使, after: "唔使|錢|咗|乜|費", read: sai2}
  - {for: 轉, after: "[左右車線工機乘]|去|咗", read: zyun3/zyun2}
  - {for: 當, after: "[係佢我你]", before: "[我你佢就唔]", read: dong3}
  - {for: 行, before: "第{number}+|入|轉|{this}", after: "{end}|字|{particle}", read: hong4}
  - {for: 女, before: "個|啲|生", after: "{end}|{particle}|都|係", read: neoi2}
  - {for: 妹, before: "個|阿", read: mui2}
  - {for: 文, before: "[中英日法德韓]", read: man4/man2}
  # The 十 of 31 to 99 is often worn down to aa6.
  - {for: 十, before: "[二三四五六七八九]", after: "[一二三四五六七八九幾]", read: sap6/aa6}
  - {for: 兩, after: "[百千萬億]", read: loeng5/ji6}
  - {for: 二, before: "(?<![十第])", after: "[百千]", read: ji6/loeng5}

# The dictionary's words that far more often arise by accident, across two other words.
not_words: 幾大 好冇 人話 幾度 個話 兩粒

words:
  行長: hong4 zoeng2
  分之: fan6 zi1
  係咁: hai6 gam2/gam3
  嘅話: ge3 waa2/waa6
  新聞: san1 man4/man2
  今年: gam1 nin4/nin2
  舊年: gau6 nin2/nin4
  出年: ceot1 nin2/nin4
  上年: soeng6 nin2/nin4
  下年: haa6 nin2/nin4
  前年: cin4 nin2/nin4
  後年: hau6 nin2/nin4
  中文: zung1 man4/man2
  英文: jing1 man4/man2
  時間: si4 gaan3/gaan1
  最近: zeoi3 gan6/kan5
  麻雀: maa4 zoek2/zoek3
  嗰排: go2 paai4/paai2
  呢排: ni1/nei1 paai4/paai2
  近排: gan6 paai4/paai2
  上邊: soeng6 bin6/bin1
  下邊: haa6 bin6/bin1
  裏邊: leoi5 bin6/bin1
  裡邊: leoi5 bin6/bin1
  入邊: jap6 bin6/bin1
  出邊: ceot1 bin6/bin1
  前邊: cin4 bin6/bin1
  後邊: hau6 bin6/bin1
  左邊: zo2 bin1/bin6
  右邊: jau6 bin1/bin6
  呢邊: ni1/nei1 bin1/bin6
  嗰邊: go2 bin1/bin6
  聯絡: lyun4 lok3/lok6
  競爭: ging6/ging3 zang1
  之類: zi1 leoi2/leoi6
  紐西蘭: nau2/nau5 sai1 laan4
  鋪頭: pou3 tau2
  舖頭: pou3 tau2
  越來越: jyut6 loi4/lai4/lei4 jyut6
  返來: faan1 lai4/lei4
  出來: ceot1 loi4/lai4/lei4
  過來: gwo3 loi4/lai4/lei4
  起來: hei2 loi4/lai4/lei4
  原來: jyun4 loi4
  本來: bun2 loi4
  將來: zoeng1 loi4
  未來: mei6 loi4
  從來: cung4 loi4
  後來: hau6 loi4
  以來: ji5 loi4
  近來: gan6 loi4
  向來: hoeng3 loi4
  而家: ji4/ji1 gaa1
  依家: ji1/ji4 gaa1
  唔使: m4 sai2
  爸爸: baa4/baa1 baa1
  媽媽: maa4/maa1 maa1
  哥哥: go4/go1 go1
  姐姐: ze4/ze2 ze1/ze2
  妹妹: mui4/mui6 mui2/mui6
  弟弟: dai4/dai6 dai2/dai6
  唔會: m4 wui5/wui6
  都會: dou1 wui5/wui6
  咋喎: zaa3 wo3/wo5
  點樣: dim2 joeng2
