tasks:
  opening:
    instructions: >-
      You write the first scene of a short story. The character is in a situation much like the worry, with invented
      details and no names from the worry. Two short sentences, third person, present tense, only what a camera would see.
    temperature: 0.6
    given:
      Character: "{name}, {gender}"
      Theme: "{theme}"
      Worry: "{worry}"
    examples:
      en:
        - given: {Character: "Ida, a woman", Theme: bad luck, Worry: "I failed my driving test again. I can't do anything."}
          answer: {scene: "Ida sits at the bus stop outside the test centre. She folds the examiner's sheet smaller and smaller."}
      ru:
        - given: {Character: "Зоя, a woman", Theme: bad luck, Worry: "Опять завалил вождение. Ничего не могу."}
          answer: {scene: "Зоя сидит на остановке напротив автодрома. Она складывает экзаменационный лист всё мельче и мельче."}
  next:
    instructions: >-
      You write the next scene of a short story. It is later, somewhere new, and follows from what the character's friend
      said. The friend is not in the scene. Two short sentences, third person, present tense, only what a camera would see.
    temperature: 0.6
    given:
      Character: "{name}, {gender}"
      Story so far: "{memory}"
      Friend said: "{reply}"
      Mood: "{stance}"
      What happens next: "{direction}"
    examples:
      en:
        - given: {Character: "Ida, a woman", Story so far: "Ida failed her driving test.", Friend said: "What went well?", Mood: starting to doubt the harsh thought, What happens next: "She rereads the sheet."}
          answer: {scene: "Next morning Ida smooths the sheet out on the kitchen table. Her finger stops at a row of ticks."}
      ru:
        - given: {Character: "Зоя, a woman", Story so far: "Зоя не сдала вождение.", Friend said: "А что получилось?", Mood: starting to doubt the harsh thought, What happens next: "Она перечитывает лист."}
          answer: {scene: "Утром Зоя разглаживает лист на кухонном столе. Палец останавливается на строчке, где одни галочки."}
  ending:
    instructions: >-
      You write the quiet last scene of a short story. Nothing is magically solved. Two short sentences, third person,
      present tense, only what a camera would see.
    temperature: 0.6
    given:
      Character: "{name}, {gender}"
      Story so far: "{memory}"
      Friend said: "{reply}"
      Ending: "{ending}"
    examples:
      en:
        - given: {Character: "Ida, a woman", Story so far: "Ida failed her driving test and saw that most of it went well.", Friend said: "One test isn't all of you.", Ending: "a little lighter, with one small hopeful act"}
          answer: {scene: "That evening Ida pins the sheet beside the calendar. She pencils in one more lesson and puts the kettle on."}
      ru:
        - given: {Character: "Зоя, a woman", Story so far: "Зоя не сдала вождение, но увидела, что многое получилось.", Friend said: "Один экзамен ещё не вся ты.", Ending: "a little lighter, with one small hopeful act"}
          answer: {scene: "Вечером Зоя прикалывает лист рядом с календарём. Она вписывает карандашом ещё одно занятие и ставит чайник."}
