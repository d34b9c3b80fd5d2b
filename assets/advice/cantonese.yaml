# Model-written advice. Each entry is [en, zh-Hans, zh-Hant].
tone:
  wrong:
    - "You said tone {heard}, {heard_name}; {word} is tone {expected}: {tip}."
    - "你读成了第{heard}声（{heard_name}）；“{word}”是第{expected}声：{tip}。"
    - "你讀成了第{heard}聲（{heard_name}）；「{word}」是第{expected}聲：{tip}。"
  near:
    - "That may have been tone {heard}, {heard_name}; {word} is tone {expected}: {tip}."
    - "听起来有点像第{heard}声（{heard_name}）；“{word}”是第{expected}声：{tip}。"
    - "聽起來有點像第{heard}聲（{heard_name}）；「{word}」是第{expected}聲：{tip}。"
  plain:
    - "{word} is tone {expected}, {name}: {tip}."
    - "“{word}”是第{expected}声（{name}）：{tip}。"
    - "「{word}」是第{expected}聲（{name}）：{tip}。"
sound:
  wrong:
    - "You said {heard}; {word} has {expected}: {tip}."
    - "你读成了 {heard}；“{word}”要读 {expected}：{tip}。"
    - "你讀成了 {heard}；「{word}」要讀 {expected}：{tip}。"
  near:
    - "That may have been {heard}; {word} has {expected}: {tip}."
    - "听起来有点像 {heard}；“{word}”要读 {expected}：{tip}。"
    - "聽起來有點像 {heard}；「{word}」要讀 {expected}：{tip}。"
  plain:
    - "{word} has {expected}: {tip}."
    - "“{word}”要读 {expected}：{tip}。"
    - "「{word}」要讀 {expected}：{tip}。"
  dropped:
    - "The {expected} at the start of {word} was not heard: {tip}."
    - "没有听到“{word}”开头的 {expected}：{tip}。"
    - "聽不到「{word}」開頭的 {expected}：{tip}。"
  added:
    - "{word} has no initial consonant: {tip}."
    - "“{word}”没有声母：{tip}。"
    - "「{word}」沒有聲母：{tip}。"
remarks:
  merger:
    - "You said {said} for {word} ({reading}), as many native speakers do. It is not counted as an error."
    - "你把“{word}”（{reading}）读成了 {said}，很多母语者也这样读，不算错。"
    - "你把「{word}」（{reading}）讀成了 {said}，很多母語者也這樣讀，不算錯。"
  question_rise:
    - "Your voice rose on {word} to ask the question. That is not a tone error."
    - "问句句末的“{word}”语调上扬，不算声调错误。"
    - "問句句末的「{word}」語調上揚，不算聲調錯誤。"
  shape_only:
    - "The shape of {word} fits tone {expected}. Do the voice check, so that its height can be judged too."
    - "“{word}”的调形符合第{expected}声。做一次声音测试后，才能判断音高。"
    - "「{word}」的調形符合第{expected}聲。做一次聲音測試後，才能判斷音高。"
  too_high:
    - "{word} was too high for your voice. It is tone {expected}, {name}: {tip}."
    - "按你的音域，“{word}”读得太高了。它是第{expected}声（{name}）：{tip}。"
    - "按你的音域，「{word}」讀得太高了。它是第{expected}聲（{name}）：{tip}。"
  too_low:
    - "{word} was too low for your voice. It is tone {expected}, {name}: {tip}."
    - "按你的音域，“{word}”读得太低了。它是第{expected}声（{name}）：{tip}。"
    - "按你的音域，「{word}」讀得太低了。它是第{expected}聲（{name}）：{tip}。"
  no_pitch:
    - "No pitch could be heard in {word}. Say it aloud, a little longer."
    - "听不出“{word}”的音高。请出声读，并读得长一点。"
    - "聽不出「{word}」的音高。請出聲讀，並讀得長一點。"
then: [", then ", "，然后", "，然後"]
names:
  "1": [high level, 高平, 高平]
  "2": [high rising, 高升, 高升]
  "3": [mid level, 中平, 中平]
  "4": [low falling, 低降, 低降]
  "5": [low rising, 低升, 低升]
  "6": [low level, 低平, 低平]
tones:
  "1": [start high and stay there, 起音要高，保持不变, 起音要高，保持不變]
  "2": [start low and rise all the way to the top, 从低处一直升到最高, 從低處一直升到最高]
  "3": [hold it level in the middle of your voice, 在音域中间保持平稳, 在音域中間保持平穩]
  "4": [start low and sink to the bottom of your voice, 从低处再降到最低, 從低處再降到最低]
  "5": [start low and rise to the middle, 从低处升到中间就停, 從低處升到中間就停]
  "6": ["hold it level, a step below the middle", 比中间低一级，保持平稳, 比中間低一級，保持平穩]
initials:
  "": [begin straight with the vowel, 直接从韵母开始, 直接從韻母開始]
  b: ["open your lips with no puff of air, like the p in “spin”", 双唇闭合再放开，不送气, 雙唇閉合再放開，不送氣]
  p: ["open your lips with a strong puff of air, as in “pin”", 双唇闭合再放开，用力送气, 雙唇閉合再放開，用力送氣]
  m: [close your lips and hum, 双唇闭合，气从鼻子出, 雙唇閉合，氣從鼻子出]
  f: [put your upper teeth on your lower lip and blow, 上齿轻触下唇吹气, 上齒輕觸下唇吹氣]
  d: ["release your tongue tip with no puff of air, like the t in “stop”", 舌尖抵上齿龈再放开，不送气, 舌尖抵上齒齦再放開，不送氣]
  t: ["release your tongue tip with a strong puff of air, as in “top”", 舌尖抵上齿龈再放开，用力送气, 舌尖抵上齒齦再放開，用力送氣]
  n: [put your tongue tip behind your upper teeth and hum through your nose, 舌尖抵上齿龈，气从鼻子出, 舌尖抵上齒齦，氣從鼻子出]
  l: ["put your tongue tip behind your upper teeth and let the air pass its sides", 舌尖抵上齿龈，气从舌头两边出, 舌尖抵上齒齦，氣從舌頭兩邊出]
  g: ["release the back of your tongue with no puff of air, like the k in “skin”", 舌根抵软腭再放开，不送气, 舌根抵軟顎再放開，不送氣]
  k: ["release the back of your tongue with a strong puff of air, as in “kin”", 舌根抵软腭再放开，用力送气, 舌根抵軟顎再放開，用力送氣]
  ng: [begin with the last sound of “sing”, 舌根抵软腭，先从鼻子出声, 舌根抵軟顎，先從鼻子出聲]
  h: ["breathe out softly, with no scraping, as in “hat”", 从喉咙轻轻呼气，舌根不要摩擦, 從喉嚨輕輕呼氣，舌根不要摩擦]
  gw: ["round your lips as you say g, like the qu in “squat”", 发 g 的同时圆唇，不送气, 發 g 的同時圓唇，不送氣]
  kw: ["round your lips as you say k, with a puff of air, as in “quick”", 发 k 的同时圆唇，用力送气, 發 k 的同時圓唇，用力送氣]
  w: ["round your lips and glide into the vowel, as in “we”", 先圆唇再滑向韵母，牙齿不碰嘴唇, 先圓唇再滑向韻母，牙齒不碰嘴唇]
  z: ["say the ts of “cats” with a flat tongue and no puff of air", 舌头放平，不卷舌，不送气, 舌頭放平，不捲舌，不送氣]
  c: ["say the ts of “cats” with a flat tongue and a strong puff of air", 舌头放平，不卷舌，用力送气, 舌頭放平，不捲舌，用力送氣]
  s: ["hiss with a flat tongue, as in “see”", 舌头放平，让气从齿缝擦出, 舌頭放平，讓氣從齒縫擦出]
  j: [begin like the y in “yes”, 像“衣”的开头，再滑向韵母, 像「衣」的開頭，再滑向韻母]
vowels:
  aa: ["open wide and hold the vowel long, as in “father”", 嘴张大，元音拉长, 口張大，元音拉長]
  a: ["keep the vowel short and half open, as in “cut”", 嘴半开，元音要短, 口半開，元音要短]
  e: [hold the vowel of “yes” long, 嘴半开，舌头靠前，元音拉长, 口半開，舌頭靠前，元音拉長]
  ɪ: ["say a short vowel like the start of “day”", 发一个介于 i 和 e 之间的短元音, 發一個介乎 i 和 e 之間的短元音]
  i: ["spread your lips and hold the vowel of “see”", 嘴角向两边展开，元音拉长, 嘴角向兩邊展開，元音拉長]
  o: ["round your lips and hold the vowel of “saw”", 圆唇，嘴半开，元音拉长, 圓唇，口半開，元音拉長]
  ʊ: ["round your lips for a short vowel between o and u", 圆唇，发一个介于 o 和 u 之间的短元音, 圓唇，發一個介乎 o 和 u 之間的短元音]
  u: ["push your lips forward and hold the vowel of “too”", 双唇收圆向前，元音拉长, 雙唇收圓向前，元音拉長]
  oe: [say the e of “yes” and round your lips without moving your tongue, 先发 e，舌头不动，再把嘴唇收圆, 先發 e，舌頭不動，再把嘴唇收圓]
  eo: [round your lips for a short vowel like the a of “about”, 圆唇，舌头居中，元音要短, 圓唇，舌頭居中，元音要短]
  yu: [say the ee of “see” and round your lips without moving your tongue, 先发 i，舌头不动，再把嘴唇收圆, 先發 i，舌頭不動，再把嘴唇收圓]
  m: ["hum with your lips closed, with no vowel", 双唇闭合哼出声，不带元音, 雙唇閉合哼出聲，不帶元音]
  ng: ["hum the last sound of “sing” with your lips apart", 嘴微张，舌根抵软腭哼出声, 口微張，舌根抵軟顎哼出聲]
endings:
  "-": ["end on the vowel, adding nothing", 以元音收尾，后面不加音, 以元音收尾，後面不加音]
  -i: [glide up towards ee, 滑向 i 收尾, 滑向 i 收尾]
  -u: [glide towards oo with rounded lips, 圆唇滑向 u 收尾, 圓唇滑向 u 收尾]
  -m: [end by closing your lips and humming, 闭上双唇，用鼻音收尾, 合上雙唇，用鼻音收尾]
  -n: ["end humming, with your tongue tip behind your upper teeth", 舌尖抵上齿龈，用鼻音收尾, 舌尖抵上齒齦，用鼻音收尾]
  -ng: ["end humming, with the back of your tongue raised, as in “sing”", 舌根抵软腭，用鼻音收尾, 舌根抵軟顎，用鼻音收尾]
  -p: ["cut it short by closing your lips, and let no air out", 双唇一闭立即停住，不要放气, 雙唇一合立即停住，不要放氣]
  -t: ["cut it short with your tongue tip behind your upper teeth, and let no air out", 舌尖抵上齿龈立即停住，不要放气, 舌尖抵上齒齦立即停住，不要放氣]
  -k: ["cut it short with the back of your tongue, and let no air out", 舌根抵软腭立即停住，不要放气, 舌根抵軟顎立即停住，不要放氣]
