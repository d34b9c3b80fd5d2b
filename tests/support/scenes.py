"""Playing scenes by their words, without recordings."""

from classroom.db import now
from classroom.scenes import turns
from classroom.scenes.tables import Turn

MORNING_TEA = (
    "兩位，唔該。",
    "我想坐窗口位。",
    "唔該，一壺普洱。",
    "我想要兩籠蝦餃。",
    "再嚟一籠燒賣。",
    "叉燒包幾多錢一籠呀？",
    "唔好意思，燒賣唔要喇。",
    "加多一碟腸粉，唔該。",
    "暫時夠喇，唔該。",
    "啱喇，冇錯。",
    "好好食，好新鮮！",
    "唔該，埋單。",
    "我畀現金。",
    "唔該晒，下次再嚟。",
)
"""Every goal. The bill is two har gow at 32, rice rolls at 26 and tea for two at 10: 110 dollars."""


def say(db, play, *texts, step=None, **fields):
    """Enter what was recognised, as a worker does. "" is a recording that was not understood. Returns the last turn."""
    for text in texts:
        at = play.conversation.step if step is None else step
        turn = Turn(**{"step": at, "text": text, "help": play.help_seen, "status": "off_script"} | fields)
        turns.take(db, play, [turn], now())
    db.commit()
    return turn
