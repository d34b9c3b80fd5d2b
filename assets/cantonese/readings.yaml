version: 1
classes: {}
polyphones: ""
interchangeable: {}
rules: []
not_words: ""
words: {}
