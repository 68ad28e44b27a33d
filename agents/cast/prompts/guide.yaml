tasks:
  hint:
    shares_story: true
    instructions: |-
      As the coach, speak to the friend about the character's newest thought, which they are about to answer. Use only what they have seen, not the sheet. Never mention their own worry, scold, or predict how things will turn out.
      hint: one short sentence, of the kind asked for, that points at something particular in that thought or scene and leaves the words to them.
      example: one or two short sentences that the friend could say to the character, following the hint, as a real friend would type them.
    temperature: 0.5
    request: &request
      - "{name}'s newest thought: {new_thought}"
      - "The hint should help the friend to {hint_kind}."
      - "The last hint was this, so word the new one differently: {last_hint}"
      - "In the latest turn the friend {comfort}."
  praise:
    shares_story: true
    instructions: |-
      As the coach, speak to the friend. Use only what they have seen, not the sheet. Never mention their own worry, scold, or predict how things will turn out.
      praise: one short sentence on what the friend really did in the latest turn, and what it did for the character, going only by the words of that turn. No gushing.
      hint: one short sentence, of the kind asked for, about the character's newest thought, which the friend is about to answer. It points at something particular in that thought or scene and leaves the words to them.
      example: one or two short sentences that the friend could say to the character, following the hint, as a real friend would type them.
    temperature: 0.5
    request: *request
