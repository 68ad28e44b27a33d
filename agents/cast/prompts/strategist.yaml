tasks:
  plan:
    instructions: >-
      You plan a short story in which a friend comforts a troubled character. memory: the whole story so far, in under 45
      words. next_scene: a new everyday event somewhere else, in one short sentence. next_thought: the character's next self-doubt, in a
      few words. ready_to_end: true only if the character is at peace.
    temperature: 0.5
    request:
      - "So far: {memory}"
      - "Scene: {scene}"
      - "{name} said: {thought}"
      - "The friend said: {reply}"
      - "{name} is {gender} who {trap}."
      - "{name} is now {stance}. Sum up, and invent something new that happens to {name} the next day."
    examples:
      en:
        - facts: {name: Ida, memory: "Ida failed her driving test.", scene: "Ida rereads the sheet.", thought: "I got it all wrong.", reply: "Did any part go well?", stance: starting to feel less sure}
          answer:
            memory: "Ida failed her driving test. She reread the sheet, and her friend asked what went well."
            next_scene: "The next day her brother rings to ask how it went."
            next_thought: "I can't face telling him."
            ready_to_end: false
      ru:
        - facts: {name: Зоя, memory: "Зоя не сдала вождение.", scene: "Зоя перечитывает лист.", thought: "Я всё сделала не так.", reply: "А что-нибудь получилось?", stance: starting to feel less sure}
          answer:
            memory: "Зоя не сдала вождение. Она перечитала лист, и её спросили, что получилось."
            next_scene: "На следующий день звонит брат и спрашивает, как всё прошло."
            next_thought: "Мне стыдно ему сказать."
            ready_to_end: false
