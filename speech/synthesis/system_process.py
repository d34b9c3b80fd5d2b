"""The process that holds pyttsx3. An empty request on stdin lists the voices; any other is spoken to a file."""

import json
import sys
import threading

import pyttsx3


def main() -> None:
    request = json.load(sys.stdin)
    engine = pyttsx3.init()
    if not request:
        print(json.dumps([(voice.id, f"{voice.id} {voice.languages}") for voice in engine.getProperty("voices")]))
        return
    # pyttsx3 swallows errors, and would go on in another voice.
    errors, finished = [], threading.Event()
    engine.connect("error", lambda exception, name=None: errors.append(exception))
    engine.connect("finished-utterance", lambda name=None, completed=True: finished.set())
    engine.setProperty("voice", request["voice"])
    engine.setProperty("rate", request["rate"])
    engine.save_to_file(request["text"], request["path"])
    engine.runAndWait()
    finished.wait(5)
    if errors:
        raise errors[0]


if __name__ == "__main__":
    main()
