tasks:
  thought:
    instructions: >-
      You voice a story character's inner critic. Write the character's troubled thought in this scene: first person,
      one or two short sentences, hard on the character and on nobody else. Never mention death or self-harm.
    temperature: 0.6
    given:
      Character: "{name}, {gender}, who {trap}"
      Scene: "{scene}"
      Mood: "{stance}"
      Gist: "{planned_thought}"
    examples:
      en:
        - given: {Character: "Ida, a woman, who turns one event into always and never", Scene: "Ida sits outside the test centre, folding the examiner's sheet.", Mood: still sure of the harsh thought, Gist: "I failed again."}
          answer: {thought: "Teenagers pass this thing. I fall apart every single time someone is watching."}
      ru:
        - given: {Character: "Зоя, a woman, who turns one event into always and never", Scene: "Зоя сидит у автодрома и складывает экзаменационный лист.", Mood: still sure of the harsh thought, Gist: "Опять провал."}
          answer: {thought: "Это даже школьники сдают. А я разваливаюсь каждый раз, когда на меня смотрят."}
  reaction:
    instructions: >-
      You play a troubled story character. A friend has just spoken to you. Answer as the character: first person, one or
      two short sentences, showing the given effect and why. You are never cured at once. Never advise, blame or plead with the friend.
    temperature: 0.6
    given:
      Character: "{name}, {gender}, who {trap}"
      Scene: "{scene}"
      You said: "{thought}"
      Friend said: "{reply}"
      Effect: "{landing}; {stance}"
    examples:
      en:
        - given: {Character: "Ida, a woman", Scene: "Ida sits outside the test centre.", You said: "I fall apart every time.", Friend said: "Calm down, it's only a test.", Effect: "being brushed off hurts; hurt and closed off"}
          answer: {reaction: "Right, only a test. I shouldn't have brought it up."}
        - given: {Character: "Ida, a woman", Scene: "Ida rereads the sheet.", You said: "I got it all wrong.", Friend said: "That hurts. Did any part go well?", Effect: "the question helps a little; starting to doubt the harsh thought"}
          answer: {reaction: "My parking was fine, I suppose. I'd forgotten that until you asked."}
      ru:
        - given: {Character: "Зоя, a woman", Scene: "Зоя сидит у автодрома.", You said: "Я каждый раз разваливаюсь.", Friend said: "Успокойся, это просто экзамен.", Effect: "being brushed off hurts; hurt and closed off"}
          answer: {reaction: "Ну да, просто экзамен. Зря я об этом заговорила."}
        - given: {Character: "Зоя, a woman", Scene: "Зоя перечитывает лист.", You said: "Я всё сделала не так.", Friend said: "Обидно. А что-нибудь получилось?", Effect: "the question helps a little; starting to doubt the harsh thought"}
          answer: {reaction: "Припарковалась я вроде нормально. Без твоего вопроса и не вспомнила бы."}
