tasks:
  plan:
    instructions: >-
      You plan a short story in which a friend comforts a troubled character. memory: the story so far plus this round,
      under 45 words, keeping the earlier facts. next_scene: a new everyday event, in one short sentence. next_thought:
      the character's next self-doubt, in a few words. ready_to_end: true only if the character is at peace.
    temperature: 0.5
    given:
      Character: "{name}, {gender}, who {trap}"
      Story so far: "{memory}"
      Scene: "{scene}"
      Character said: "{thought}"
      Friend said: "{reply}"
      Mood now: "{stance}"
    examples:
      en:
        - given: {Character: "Ida, a woman", Story so far: "Ida failed her driving test.", Scene: "Ida rereads the sheet.", Character said: "I got it all wrong.", Friend said: "Did any part go well?", Mood now: starting to doubt the harsh thought}
          answer:
            memory: "Ida failed her driving test. She reread the sheet, and her friend asked what went well."
            next_scene: "Her brother rings to ask how it went."
            next_thought: "I can't face telling him."
            ready_to_end: false
      ru:
        - given: {Character: "Зоя, a woman", Story so far: "Зоя не сдала вождение.", Scene: "Зоя перечитывает лист.", Character said: "Я всё сделала не так.", Friend said: "А что-нибудь получилось?", Mood now: starting to doubt the harsh thought}
          answer:
            memory: "Зоя не сдала вождение. Она перечитала лист, и её спросили, что получилось."
            next_scene: "Звонит брат и спрашивает, как всё прошло."
            next_thought: "Мне стыдно ему сказать."
            ready_to_end: false
