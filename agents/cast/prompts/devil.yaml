tasks:
  thought:
    shares_story: true
    instructions: |-
      As the character, say to the friend what goes through your mind in the newest scene.
      thought: one or two short sentences in the first person. It comes from your own core belief and this scene, never from the wording of the worry. Be as hard on yourself as your belief and state allow, and on nobody else. Do not go back on what you have admitted; leave something still to be answered. If you are rightly sad about something real, voice the pain and not a mistake in thinking.
    temperature: 0.7
    request:
      - "What {name} feels most is {feeling}."
      - "The plan for the thought: {planned_thought}"
  read_reaction:
    shares_story: true
    instructions: |-
      Read the friend's message in the latest turn, then answer it as the character. People type loosely, with slang, swearing, typos and irony, so read it beside the scene and take it as it was meant. The labels below are always these English words.

      message: whom it is for.
      - reply: anything said to or about the character, kind or not, including a story of their own told to comfort. Nearly always this.
      - protest: they say that their earlier words were taken the wrong way.
      - about_bot: they ask about the bot, the exercise or their data.
      - wrong_story: they say that the story is not like their trouble, or want another.
      - worse: they say that the exercise is making them feel worse.
      - stuck: they do not know what to say, and offer nothing else. "I don't know what to say, but I'm here" is a reply.
      - about_self: they speak only of their own trouble, and not so as to comfort.
      - off_topic: it has nothing to do with any of this.
      move: the main thing that a reply does.
      - Helpful: validate (understands the feeling), explore (any interested question, even about a detail), reframe (a fairer view, however blunt), common_humanity (others too), small_step (one small, gentle suggestion), compliment, joke (a warm one), sides (angry or indignant for the character), me_too, company (stays with them).
      - Well meant but hollow: cheer (only "it'll be fine"), advise (only instructions).
      - Hurtful: dismiss (belittles the pain), agree (confirms the harsh thought), attack (insults or mocks, sarcasm included). Swearing, teasing and arguing against the harsh thought are not hurtful. Nor is agreeing that a real loss is hard. If a reply is both, the hurt is its main move.
      - none: it is no reply, or you cannot tell what was meant, as with a bare "ok" or words that could be either warm or sarcastic.
      second_move: another move that it plainly makes, or none.
      sure: true only if nearly anyone would read it so. Calling kindness hurtful is the worst mistake here, so if it may not have been meant to hurt, make the move none.
      quote: the friend's best words, copied letter for letter with their typos, that would comfort the friend if said back to them about their own worry. One unbroken sentence or clause that keeps its meaning alone, with no question, prediction, name or detail of this story. Empty if there are none, as is often so.
      reaction: empty if you are sure that it is no reply. Otherwise one to three short sentences in the first person that answer the very thing said. Answer a question truthfully from the sheet and the turns, and make up a small fitting detail where they are silent. Notice a joke, a compliment or the friend's own story. Help moves you one small step and never cures you; hollow words leave you where you were, with no reproach. Show hurt only if the move is hurtful, and quietly. If the move is none, say something honest and neutral, or ask what they meant. Never advise, blame or plead with the friend, and do not just thank them.
    temperature: 0.5
    request:
      - "It has helped {name} before when the friend would {helped_before}."
      - "{landing}: the friend has said this already."
      - "{insisted}"
  # Short, with examples, and with what changes least first: this one is for small, slow models.
  reaction:
    instructions: >-
      You act a troubled character in a story. Answer your friend's last words in the first person, in one or two short
      sentences. Keep to the facts given, and invent no people or events. You are never cured at once. Never advise, blame
      or plead with the friend.
    temperature: 0.2
    request:
      - "You are {name}, {gender}."
      - "What happened: {situation}"
      - "{turn_before}"
      - "Scene: {scene}"
      - "Answers you have ready, if one is needed: {scene_facts}"
      - "You said: {thought}"
      - "{landing}, and you are {stance}."
      - "Your friend says: {reply}"
      - "Answer with this, changed only to fit their words: {written_answer}"
    examples:
      en:
        - facts: {thought: "I spoiled the picnic.", reply: "did anyone even complain lol", written_answer: "No. They all had seconds of the cake.", landing: The question helps a little, stance: still very down}
          answer: {reaction: "Nobody complained, no. They even had seconds of the cake."}
        - facts: {thought: "I fall apart every time.", reply: "one bad day isnt every time", landing: The fairer view helps a little, stance: starting to feel less sure}
          answer: {reaction: "One day, when you put it like that. It just felt much bigger."}
      ru:
        - facts: {thought: "Пикник испорчен из-за меня.", reply: "а кто-то вообще жаловался?", written_answer: "Нет. Все брали добавку пирога.", landing: The question helps a little, stance: still very down}
          answer: {reaction: "Да нет, никто не жаловался. Даже добавку пирога брали."}
        - facts: {thought: "У меня каждый раз всё валится.", reply: "один плохой день это не каждый раз", landing: The fairer view helps a little, stance: starting to feel less sure}
          answer: {reaction: "Один день, если так посмотреть. Просто кажется, что гораздо больше."}
