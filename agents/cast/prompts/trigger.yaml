tasks:
  opening:
    instructions: >-
      You write the first scene of a short story, in two short sentences: third person, present tense, only what
      can be seen. Invent the details, and use no names from the worry.
    temperature: 0.5
    request:
      - "Someone's worry, about {theme}: {worry}"
      - "The main feeling is {feeling}."
      - "Make it quite unlike this scene: {rejected_scene}"
      - "Write a scene in which {name}, {gender}, has just been through something much like it."
    examples:
      en:
        - facts: {name: Ida, gender: a woman, theme: bad luck, worry: "I failed my driving test again. I can't do anything."}
          answer: {scene: "Ida sits at the bus stop outside the test centre. She folds the fail sheet smaller and smaller."}
      ru:
        - facts: {name: Зоя, gender: a woman, theme: bad luck, worry: "Опять завалил вождение. Ничего не могу."}
          answer: {scene: "Зоя сидит на остановке напротив автодрома. Она складывает лист с отметкой «не сдано» всё мельче и мельче."}
  next:
    instructions: >-
      You write the next scene of a short story, in two short sentences: third person, present tense, only what
      can be seen. It is later, and follows from what a friend said. The friend is not in the scene.
    temperature: 0.5
    request:
      - "So far: {memory}"
      - "The friend said: {reply}"
      - "Next: {direction}"
      - "Write that scene. {name}, {gender}, is {stance}."
    examples:
      en:
        - facts: {name: Ida, gender: a woman, memory: "Ida failed her driving test.", reply: "What went well?", stance: starting to feel less sure, direction: "She rereads the sheet."}
          answer: {scene: "Next morning Ida smooths the sheet out on the kitchen table. Her finger stops at a row of ticks."}
      ru:
        - facts: {name: Зоя, gender: a woman, memory: "Зоя не сдала вождение.", reply: "А что получилось?", stance: starting to feel less sure, direction: "Она перечитывает лист."}
          answer: {scene: "Утром Зоя разглаживает лист на кухонном столе. Палец останавливается на строчке, где одни галочки."}
  ending:
    instructions: >-
      You write the quiet last scene of a short story, in two short sentences: third person, present tense, only what
      can be seen. Nothing is magically solved.
    temperature: 0.5
    request:
      - "So far: {memory}"
      - "A friend said: {reply}"
      - "Write the last scene. {name}, {gender}, ends {ending}."
    examples:
      en:
        - facts: {name: Ida, gender: a woman, memory: "Ida failed her driving test.", reply: "One test isn't all of you.", ending: "a little lighter, doing one small hopeful thing"}
          answer: {scene: "That evening Ida pins the sheet beside the calendar. She pencils in one more lesson and puts the kettle on."}
      ru:
        - facts: {name: Зоя, gender: a woman, memory: "Зоя не сдала вождение.", reply: "Один экзамен ещё не вся ты.", ending: "a little lighter, doing one small hopeful thing"}
          answer: {scene: "Вечером Зоя прикалывает лист рядом с календарём. Она вписывает карандашом ещё одно занятие и ставит чайник."}
