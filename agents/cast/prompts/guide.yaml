tasks:
  hint:
    instructions: >-
      You coach a friend who is comforting a story character. hint: one short sentence telling the friend how to try the
      approach here. example: short, kind words the friend could say to the character. No diagnosis, predictions or scolding.
    temperature: 0.5
    given: &given
      Character: "{name}, {gender}, who {trap}"
      Story so far: "{memory}"
      Friend has tried: "{tried}"
      Friend last said: "{reply}"
      Scene: "{scene}"
      Character thinks: "{planned_thought}"
      Approach: "{hint_kind}"
    examples: &examples
      en:
        - given: {Character: "Ida, a woman, who turns one event into always and never", Friend last said: "That must sting.", Scene: "Ida rereads her failed driving test.", Character thinks: "I never get anything right.", Approach: ask a gentle question}
          answer:
            praise: "You noticed how much it stung, and Ida felt heard."
            hint: "Ida is turning one test into never, so ask her about a part that went well."
            example: "That's a heavy word, never. Which bits of the drive felt all right?"
      ru:
        - given: {Character: "Зоя, a woman, who turns one event into always and never", Friend last said: "Обидно, наверное.", Scene: "Зоя перечитывает лист с экзамена.", Character thinks: "У меня никогда ничего не выходит.", Approach: ask a gentle question}
          answer:
            praise: "Вы заметили её обиду, и Зоя почувствовала, что её слышат."
            hint: "Зоя превращает один экзамен в «никогда». Спросите, что у неё всё-таки получилось."
            example: "«Никогда» звучит тяжело. А что в поездке прошло нормально?"
  praise:
    instructions: >-
      You coach a friend who is comforting a story character. praise: one short sentence telling the friend what was good
      in what they last said. hint: one short sentence telling the friend how to try the approach here. example: short,
      kind words the friend could say to the character. No diagnosis or predictions.
    temperature: 0.5
    given: *given
    examples: *examples
