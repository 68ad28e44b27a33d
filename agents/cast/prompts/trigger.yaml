tasks:
  opening:
    shares_story: true
    instructions: |-
      As the narrator, invent the character's story. It should feel like the worry at heart, with other details: another job, place and people, so that the friend recognises the feeling and can still look at it from outside. If the worry is a real loss, give the character a loss of the same kind. Where the known life does not allow that, keep the life and find the nearest thing in it. First write the sheet, which only the other writers see.
      situation: what has just happened, in two sentences.
      facts: four or five short things that a friend might ask about, with names: who else was there, what they said, how long, what is at stake, and one or two that speak against the harsh thought.
      core_belief: what the character concludes about themself, in the first person and in their own words, never the worry's.
      arc: how a few days might go, in one sentence. Nothing is magically solved.
      Then file the character's life. Use these English words only, and unsaid for what the sheet leaves open or was known already.
      work: office, shop, teacher, student, kitchen, care, trade, driver, arts, retired or none. partner: none or someone. children: none, baby, young, teen or grown. mother, father: alive or dead. age: young, middle or old.
      scene: two or three short sentences, in the third person and the present tense, of what a camera would see. Name the character. The friend sees only this, so it must make plain what has happened. The friend is not in it.
    temperature: 0.8
    request:
      - "The main feeling is {feeling}."
      - "The friend turned down this scene, so make it quite unlike: {rejected_scene}"
  next:
    shares_story: true
    instructions: |-
      As the narrator, write what happens next.
      scene: two or three short sentences, in the third person and the present tense, of what a camera would see, with one concrete object or action. Name the character. It follows from the latest turn and from the plan, if there is one: it may stay in the same moment or move on by hours or a day. If the character said that they did or would do something, that holds. The friend is not in it, and has seen only the turns, so say who anyone new is.
    temperature: 0.7
    request:
      - "The plan for the scene: {direction}"
      - "The new scene opens round {round}."
  ending:
    shares_story: true
    instructions: |-
      As the narrator, end the story.
      scene: two or three quiet, short sentences, in the third person and the present tense, of what a camera would see. Name the character. Let one thing from the turns come back, best of all something kind that the friend said, as an action and not a quotation. Nothing is magically solved, and there is no moral. The friend is not in it.
    temperature: 0.7
    request:
      - "{name} ends {ending}."
