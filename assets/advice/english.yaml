# How to make each English sound, for learners whose first language is Cantonese or Mandarin. Model-written.
frames:
  replaced:
    en: "In “{word}” you said /{heard}/. It should be /{expected}/, as in “{example}”. {tip}"
    zh-Hans: "“{word}”里你说成了 /{heard}/，应该是“{example}”里的 /{expected}/。{tip}"
    zh-Hant: "「{word}」你讀成了 /{heard}/，應該是「{example}」中的 /{expected}/。{tip}"
  dropped:
    en: "The /{expected}/ in “{word}” was missing. {tip}"
    zh-Hans: "“{word}”里的 /{expected}/ 没有发出来。{tip}"
    zh-Hant: "「{word}」的 /{expected}/ 沒有讀出來。{tip}"
  unclear:
    en: "Make the /{expected}/ in “{word}” clearer, as in “{example}”. {tip}"
    zh-Hans: "“{word}”里的 /{expected}/ 可以更清楚，像“{example}”里那样。{tip}"
    zh-Hant: "「{word}」的 /{expected}/ 可以更清楚，像「{example}」那樣。{tip}"
phones:
  "AA":
    example: "father"
    en: Open your mouth wide, with the tongue low and back.
    zh-Hans: 嘴张大，舌头放低并后缩。
    zh-Hant: 嘴張大，舌頭放低並後縮。
  "AE":
    example: "cat"
    en: Drop your jaw and spread your lips, with the tongue low and forward.
    zh-Hans: 下巴放低，嘴角向两边拉开，舌头低而靠前。
    zh-Hant: 下巴放低，嘴角向兩邊拉開，舌頭低而靠前。
  "AH":
    example: "cup"
    en: Relax your lips and tongue, open a little and keep it short.
    zh-Hans: 嘴唇和舌头放松，嘴微张，发音要短。
    zh-Hant: 嘴唇和舌頭放鬆，嘴微張，發音要短。
  "AO":
    example: "law"
    en: Round your lips, pull the tongue back and hold the sound.
    zh-Hans: 嘴唇收圆，舌头后缩，声音拉长。
    zh-Hant: 嘴唇收圓，舌頭後縮，聲音拉長。
  "AW":
    example: "now"
    en: Start wide open, then round your lips.
    zh-Hans: 先把嘴张大，再把嘴唇收圆。
    zh-Hant: 先把嘴張大，再把嘴唇收圓。
  "AY":
    example: "my"
    en: Start wide open, then glide up towards “ee”.
    zh-Hans: 先把嘴张大，再滑向 /i/。
    zh-Hant: 先把嘴張大，再滑向 /i/。
  "EH":
    example: "bed"
    en: Half open your mouth, with the tongue forward. Keep it short and still.
    zh-Hans: 嘴半开，舌头靠前，短促而不滑动。
    zh-Hant: 嘴半開，舌頭靠前，短促而不滑動。
  "ER":
    example: "bird"
    en: Keep your lips relaxed, raise the middle of the tongue and hold the sound.
    zh-Hans: 嘴唇放松，舌头中部抬起，声音拉长。
    zh-Hant: 嘴唇放鬆，舌頭中部抬起，聲音拉長。
  "EY":
    example: "day"
    en: Start half open, then glide up towards “ee”.
    zh-Hans: 嘴先半开，再滑向 /i/。
    zh-Hant: 嘴先半開，再滑向 /i/。
  "IH":
    example: "sit"
    en: Keep it short and relaxed, with the jaw a little lower than for “ee”.
    zh-Hans: 短促、放松，下巴比发 /i/ 时稍低。
    zh-Hant: 短促、放鬆，下巴比發 /i/ 時稍低。
  "IY":
    example: "see"
    en: Smile, push the tongue high and forward, and hold the sound.
    zh-Hans: 嘴角拉开，舌头高而靠前，声音拉长。
    zh-Hant: 嘴角拉開，舌頭高而靠前，聲音拉長。
  "OW":
    example: "go"
    en: Start half open, then round your lips more tightly.
    zh-Hans: 嘴先半开，再把嘴唇收圆收小。
    zh-Hant: 嘴先半開，再把嘴唇收圓收小。
  "OY":
    example: "boy"
    en: Start with round lips, then glide towards “ee”.
    zh-Hans: 先把嘴唇收圆，再滑向 /i/。
    zh-Hant: 先把嘴唇收圓，再滑向 /i/。
  "UH":
    example: "book"
    en: Round your lips only a little and keep it short.
    zh-Hans: 嘴唇略圆，放松，发音要短。
    zh-Hant: 嘴唇略圓，放鬆，發音要短。
  "UW":
    example: "food"
    en: Push your lips into a small circle and hold the sound.
    zh-Hans: 嘴唇向前收成小圆，声音拉长。
    zh-Hant: 嘴唇向前收成小圓，聲音拉長。
  "B":
    example: "bad"
    en: Close your lips and release them with your voice on, with no puff of air.
    zh-Hans: 双唇闭合再放开，声带振动，不送气。
    zh-Hant: 雙唇閉合再放開，聲帶振動，不送氣。
  "CH":
    example: "chair"
    en: Start as for /t/, push your lips forward and release into “sh”.
    zh-Hans: 先做 /t/ 的口形，嘴唇前突，再放开成 /ʃ/。
    zh-Hant: 先做 /t/ 的口形，嘴唇前突，再放開成 /ʃ/。
  "D":
    example: "day"
    en: Tap the ridge behind your top teeth with your voice on. At the end of a word, add no vowel.
    zh-Hans: 舌尖轻碰上齿龈，声带振动；在词尾不要加元音。
    zh-Hant: 舌尖輕碰上齒齦，聲帶振動；在詞尾不要加元音。
  "DH":
    example: "this"
    en: Put the tip of your tongue between your teeth and let your voice buzz.
    zh-Hans: 舌尖放在上下齿之间，声带振动。
    zh-Hant: 舌尖放在上下齒之間，聲帶振動。
  "F":
    example: "fan"
    en: Rest your top teeth on your lower lip and blow.
    zh-Hans: 上齿轻放在下唇上，向外吹气。
    zh-Hant: 上齒輕放在下唇上，向外吹氣。
  "G":
    example: "go"
    en: Press the back of your tongue up and release it with your voice on.
    zh-Hans: 舌根抵住软腭再放开，声带振动。
    zh-Hant: 舌根抵住軟齶再放開，聲帶振動。
  "HH":
    example: "hat"
    en: Breathe out gently, with no scraping in the throat.
    zh-Hans: 轻轻呼气，喉咙不要有摩擦声。
    zh-Hant: 輕輕呼氣，喉嚨不要有摩擦聲。
  "JH":
    example: "job"
    en: Say “ch” with your voice on and your lips pushed forward.
    zh-Hans: 嘴唇前突，像发 /tʃ/ 一样，但声带振动。
    zh-Hant: 嘴唇前突，像發 /tʃ/ 一樣，但聲帶振動。
  "K":
    example: "key"
    en: Press the back of your tongue up, then release a puff of air. At the end of a word, add no vowel.
    zh-Hans: 舌根抵住软腭再送气放开；在词尾不要加元音。
    zh-Hant: 舌根抵住軟齶再送氣放開；在詞尾不要加元音。
  "L":
    example: "let"
    en: Touch the ridge behind your top teeth and let the air pass the sides of your tongue, not your nose.
    zh-Hans: 舌尖抵住上齿龈，气流从舌头两侧出去，不走鼻腔。
    zh-Hant: 舌尖抵住上齒齦，氣流從舌頭兩側出去，不走鼻腔。
  "M":
    example: "man"
    en: Close your lips fully and hum.
    zh-Hans: 双唇完全闭合，气流从鼻腔出去。
    zh-Hant: 雙唇完全閉合，氣流從鼻腔出去。
  "N":
    example: "no"
    en: Touch the ridge behind your top teeth and hum through your nose.
    zh-Hans: 舌尖抵住上齿龈，气流从鼻腔出去。
    zh-Hant: 舌尖抵住上齒齦，氣流從鼻腔出去。
  "NG":
    example: "sing"
    en: Raise the back of your tongue, keep the tip down and hum through your nose.
    zh-Hans: 舌根抬起，舌尖放低，气流从鼻腔出去。
    zh-Hant: 舌根抬起，舌尖放低，氣流從鼻腔出去。
  "P":
    example: "pen"
    en: Close your lips, then release a puff of air. At the end of a word, add no vowel.
    zh-Hans: 双唇闭合再送气放开；在词尾不要加元音。
    zh-Hant: 雙唇閉合再送氣放開；在詞尾不要加元音。
  "R":
    example: "red"
    en: Curl your tongue back without touching anything, and round your lips a little.
    zh-Hans: 舌头向后卷，不碰上腭，嘴唇略圆。
    zh-Hant: 舌頭向後卷，不碰上齶，嘴唇略圓。
  "S":
    example: "see"
    en: Keep your tongue behind your teeth and hiss. Let it be heard at the end of a word too.
    zh-Hans: 舌头放在齿后，发出嘶声；在词尾也要发出来。
    zh-Hant: 舌頭放在齒後，發出嘶聲；在詞尾也要發出來。
  "SH":
    example: "she"
    en: Push your lips forward and pull the tongue a little back from /s/.
    zh-Hans: 嘴唇前突，舌头比发 /s/ 时稍往后。
    zh-Hant: 嘴唇前突，舌頭比發 /s/ 時稍往後。
  "T":
    example: "tea"
    en: Touch the ridge behind your top teeth, then release a puff of air. At the end of a word, add no vowel.
    zh-Hans: 舌尖抵住上齿龈再送气放开；在词尾不要加元音。
    zh-Hant: 舌尖抵住上齒齦再送氣放開；在詞尾不要加元音。
  "TH":
    example: "think"
    en: Put the tip of your tongue between your teeth and blow softly.
    zh-Hans: 舌尖放在上下齿之间，轻轻吹气。
    zh-Hant: 舌尖放在上下齒之間，輕輕吹氣。
  "V":
    example: "van"
    en: Rest your top teeth on your lower lip and let your voice buzz.
    zh-Hans: 上齿轻放在下唇上，声带振动。
    zh-Hant: 上齒輕放在下唇上，聲帶振動。
  "W":
    example: "we"
    en: Round your lips tightly, away from your teeth, then open them.
    zh-Hans: 嘴唇收圆，不碰牙齿，再迅速张开。
    zh-Hant: 嘴唇收圓，不碰牙齒，再迅速張開。
  "Y":
    example: "yes"
    en: Start from “ee” and move quickly to the next vowel.
    zh-Hans: 从 /i/ 开始，迅速滑向下一个元音。
    zh-Hant: 從 /i/ 開始，迅速滑向下一個元音。
  "Z":
    example: "zoo"
    en: Hiss as for /s/, with your voice buzzing. Let it be heard at the end of a word too.
    zh-Hans: 像发 /s/ 一样，但声带振动；在词尾也要发出来。
    zh-Hant: 像發 /s/ 一樣，但聲帶振動；在詞尾也要發出來。
  "ZH":
    example: "measure"
    en: Say “sh” with your voice buzzing.
    zh-Hans: 像发 /ʃ/ 一样，但声带振动。
    zh-Hant: 像發 /ʃ/ 一樣，但聲帶振動。
