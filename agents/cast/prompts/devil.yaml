tasks:
  thought:
    instructions: >-
      You act a troubled character in a story. Say your thought aloud in the first person, in one or two short sentences.
      Be hard on yourself and on nobody else. Never speak of wanting to die or hurt yourself.
    temperature: 0.4
    request:
      - "You are {name}, {gender} who {trap}."
      - "Scene: {scene}"
      - "You {footing}."
      - "What you feel most is {feeling}."
      - "On your mind: {planned_thought}"
      - "You are {stance}. What do you say to yourself?"
    examples:
      en:
        - facts: {name: Ida, gender: a woman, trap: turns one event into always and never, scene: "Ida leaves the test centre.", stance: still very down, planned_thought: "I failed."}
          answer: {thought: "I fall apart every single time someone is watching."}
        - facts: {name: Owen, gender: a man, trap: takes all the blame, scene: "Owen clears up after the picnic.", stance: starting to feel less sure, planned_thought: "Nobody had fun."}
          answer: {thought: "I know I didn't make it rain. I still feel I spoiled their day."}
      ru:
        - facts: {name: Зоя, gender: a woman, trap: turns one event into always and never, scene: "Зоя выходит с автодрома.", stance: still very down, planned_thought: "Опять провал."}
          answer: {thought: "Я разваливаюсь каждый раз, когда на меня смотрят."}
        - facts: {name: Глеб, gender: a man, trap: takes all the blame, scene: "Глеб убирает после пикника.", stance: starting to feel less sure, planned_thought: "Всем было скучно."}
          answer: {thought: "Понимаю, что дождь устроил не я. И всё равно будто испортил им день."}
  reaction:
    instructions: >-
      You act a troubled character in a story. Answer your friend in the first person, in one or two short sentences about
      how their words landed. You are never cured at once. Never advise, blame or plead with the friend.
    temperature: 0.4
    request:
      - "You are {name}, {gender} who {trap}."
      - "Scene: {scene}"
      - "You {footing}. It has helped before when your friend would {helped_before}."
      - "You said: {thought}"
      - "Your friend says: {reply}"
      - "{landing}, and you are {stance}. What do you answer?"
    examples:
      en:
        - facts: {thought: "I fall apart every time.", reply: "Calm down, it's only a test.", landing: Being brushed off hurts, stance: hurt and closed off}
          answer: {reaction: "I shouldn't have brought it up. It didn't feel small to me."}
        - facts: {thought: "I spoiled the picnic.", reply: "Did any of it go well?", landing: The question helps a little, stance: starting to feel less sure}
          answer: {reaction: "I suppose they liked the cake. I'd forgotten that until you asked."}
      ru:
        - facts: {thought: "Я каждый раз разваливаюсь.", reply: "Успокойся, это просто экзамен.", landing: Being brushed off hurts, stance: hurt and closed off}
          answer: {reaction: "Зря я об этом заговорила. Для меня это была не мелочь."}
        - facts: {thought: "Я испортил пикник.", reply: "А что-нибудь удалось?", landing: The question helps a little, stance: starting to feel less sure}
          answer: {reaction: "Пирог им вроде понравился. Без твоего вопроса я бы и не вспомнил."}
