# What Whisper writes for silence or noise: the closing words of the videos that it learnt from. Patterns for a whole
# transcript, in lower case and without punctuation.
invented:
  - 'you|the end|so|uh|music|applause|blank audio|silence'
  - '(?:thank you|thanks)(?: (?:so|very) much)? for (?:watching|listening)(?: .*)?'
  - '(?:please |don''?t forget to )?(?:like and )?subscribe(?: .*)?'
  - '(?:subtitles|captions|transcription|translated|transcribed) by .*'
  - 'see you (?:in the next video|next time)'
  - 'продолжение следует|музыка|аплодисменты|тишина|\w+ музыка'
  - 'спасибо за (?:просмотр|внимание)(?: .*)?'
  - '(?:редактор )?субтитр\w+ .*'
  - 'подписывайтесь на .*'
