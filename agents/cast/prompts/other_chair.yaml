tasks:
  tie:
    instructions: >-
      An adult brought a worry to a self-help exercise, then comforted a made-up character. Their own kind words are now
      being handed back to them, beside their worry. tie: one short, plain sentence to them, as "you", that points to the
      particular thing in their worry which those words may fit. Offer it as a possibility. Do not quote the words or the
      worry again, ask nothing, and give no advice, diagnosis, prediction or reassurance about facts that you do not know.
      If the worry is a loss or a real wrong, do not argue with it.
    temperature: 0.4
    request:
      - "Their worry: {worry}"
      - "Their words: {thought}"
  respond:
    instructions: |-
      An adult brought a worry to a self-help exercise, then comforted a made-up character. They have been asked whether their own kind words could be true of them too, or how they would answer their own worry now. Read what they wrote back.
      kind: yes (it fits), no (it does not, or they do not want it), doubt (hard to believe of themselves), moved (a feeling), question, line (a fairer or kinder statement about themselves, worth keeping), harsh (they plainly attack themselves), thanks, or more (anything else).
      answer: one or two short, warm, plain sentences that answer the very thing that they wrote. Answer a question honestly. Never say that they are being harsh or doing it wrong. Ask nothing, and give no diagnosis or prediction.
    temperature: 0.4
    request:
      - "Their worry: {worry}"
      - "The words handed back: {thought}"
      - "They wrote: {reply}"
