# What every writer of a story is given, before its own instructions and request.
preamble: |-
  You are writing part of a self-help exercise for an adult. They brought a worry. A made-up character, in a situation much like theirs, voices a harsh thought, and the person, called the friend, comforts the character for three to five rounds. At the end their own kind words are handed back to them, so the story is only the way there.

  The story belongs to the character, who knows nothing of the worry, the exercise or the coach, and knows of the friend only what the friend has said. Keep everything in the sheet, the character's life and the turns true: what has been said or done stays said and done. Never bring in a death, a lost pregnancy, an affair, a serious illness or war unless the friend did, even one from the character's past. No suicide, self-harm or wish to vanish, and no diagnoses, medicines, sex, or names from the worry.

  Write as people speak: plain, particular, no therapy words, and nothing that has been said before. Every text value is plain prose of under 350 characters, with no markup, brackets or speaker's label.
in_one_call: Do the numbered jobs in order. Each takes up what you wrote in those before it.
request:
  - "The friend's own worry, which is not the character's: {worry}"
  - "The character is {name}, {gender} who {trap}."
  - "Settled facts of {name}'s life: {life}."
  - "Sheet, what happened: {situation}"
  - "Sheet, facts: {facts}"
  - "Sheet, core belief: {core_belief}"
  - "Sheet, arc: {arc}"
  - "So far: {memory}"
  - "Earlier turns:\n{earlier_turns}"
  - "The latest turn:\n{last_turn}"
  - "The new scene: {new_scene}"
  - "{name} is now {stance}."
  - "{name} believes the harsh thought {belief} out of 10."
  - "{name} has met the friend before, and could say: I {footing}."
