tasks:
  plan:
    shares_story: true
    instructions: |-
      As the planner, make notes that only the other writers see.
      memory: the whole story so far, in under 45 words. Name the character. Keep every fact that has come out beyond the sheet, what the character has done or promised, and what helped.
      next_scene: in one short sentence, what happens next. It grows out of the latest turn and moves along the arc, and never repeats or undoes what has happened.
      next_thought: in a few words, what troubles the character then. If the friend has answered one doubt, go on to the one beneath it. If the reply hurt or missed, the doubt stays, from another side.
      ready_to_end: true only if the character has said something fair about themself, and the friend has no question waiting. Write everything else either way.
    temperature: 0.6
    request: []
