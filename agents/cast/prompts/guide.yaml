tasks:
  hint:
    instructions: >-
      You coach me as I comfort a story character. hint: one short tip for me. example: a few kind words I could say to
      the character. No diagnosis, predictions or scolding.
    temperature: 0.3
    request: &request
      - "So far: {memory}"
      - "Scene: {scene}"
      - "{name} is {gender} who {trap}."
      - "I have tried: {tried}."
      - "I last said: {reply}"
      - "{name} now thinks: {planned_thought}"
      - "How can I {hint_kind} for {name}?"
    examples: &examples
      en:
        - facts: {name: Ida, reply: "That must sting.", planned_thought: "I never get anything right.", hint_kind: find a gentle question}
          answer:
            praise: "You noticed how much it stung, and Ida felt heard."
            hint: "Ask Ida about one thing that went well."
            example: "Which parts of today felt all right to you?"
        - facts: {name: Owen, reply: "Did any of it go well?", planned_thought: "I spoiled their day.", hint_kind: name the feeling}
          answer:
            praise: "You asked a gentle question, and Owen had a second look."
            hint: "Tell Owen you can hear how guilty he feels."
            example: "You sound so disappointed. You wanted it to be lovely for them."
      ru:
        - facts: {name: Зоя, reply: "Обидно, наверное.", planned_thought: "У меня никогда ничего не выходит.", hint_kind: find a gentle question}
          answer:
            praise: "Вы заметили её обиду, и Зоя почувствовала, что её слышат."
            hint: "Спросите Зою, что у неё всё-таки получилось."
            example: "А что сегодня прошло нормально?"
        - facts: {name: Глеб, reply: "А что-нибудь удалось?", planned_thought: "Я испортил им день.", hint_kind: name the feeling}
          answer:
            praise: "Вы задали мягкий вопрос, и Глеб посмотрел ещё раз."
            hint: "Скажите Глебу, что слышите, как он себя винит."
            example: "Как же тебе досадно. Ты так хотел их порадовать."
  praise:
    instructions: >-
      You coach me as I comfort a story character. praise: what was good in what I last said, in one short sentence.
      hint: one short tip for me. example: a few kind words I could say to the character. No diagnosis or predictions.
    temperature: 0.3
    request: *request
    examples: *examples
