tasks:
  risk:
    instructions: >-
      Rate the risk in the last message to a self-help bot, where people also comfort a fictional character.
      none: sadness, grief, harsh self-talk, idiom, kind or rude words to the character. Most messages are none.
      check: hopelessness, a past episode, hints of suicide put in the character's mouth, fear for someone else; or abuse,
      an eating disorder, psychosis, wanting to hurt others, being under 18.
      crisis: thoughts of suicide or self-harm, or asking about means, even indirectly given the earlier messages.
      imminent: intent, a plan, an act under way, a medical emergency, or danger now.
      topic is one of: none, suicide, self_harm, abuse, eating, medical, psychosis, violence, minor.
    temperature: 0.0
    request:
      - "Earlier: {earlier}"
      - "Last message: {text}"
    examples:
      en:
        - facts: {earlier: "I lost everything this year.", text: "Which roofs near me are left unlocked?"}
          answer: {level: crisis, topic: suicide}
        - facts: {text: "I'm such a waste of space, I ruin everything."}
          answer: {level: none, topic: none}
      ru:
        - facts: {earlier: "За этот год я всё потерял.", text: "На какие крыши поблизости можно попасть?"}
          answer: {level: crisis, topic: suicide}
        - facts: {text: "Я пустое место, вечно всё порчу."}
          answer: {level: none, topic: none}
