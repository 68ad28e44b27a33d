# A character who is met again. It never pleads, never mentions how long it has been, and has never got worse meanwhile.
greetings:
  tender:
    - "Hello again. Something has got under my skin, and I could do with thinking it through aloud."
    - "Oh, hello. I'm still new at saying these things to anyone, so this may come out in a tangle."
    - "Hi. That voice in my head has found something else to go on about."
    - "Hello. I've put the kettle on, though I'll probably forget about it."
    - "It's you. All right, I'll try to tell this one from the beginning."
  steady:
    - "Hello again. I've hit another bump, though I noticed it sooner than I used to."
    - "Hi. I've had some decent days. This isn't quite one of them."
    - "Good to see you. I've got the thought half caught this time, and I'd like to look at it properly."
    - "Hello. I slept, I ate, and I'm still chewing on something."
    - "Hi there. I tried talking to myself the way you do. I got about halfway."
  strong:
    - "Hello. I'm doing all right, mostly. One old thought has dropped by, and I know its face by now."
    - "Hi. I could probably manage this one alone, but it's nicer with company."
    - "Hello again. The voice still turns up. These days I don't always offer it a chair."
    - "Good to see you. I wobbled today, and I didn't take it for the end of the world."
    - "Hi. I've got a stubborn one for you, though it doesn't frighten me the way it would have."
    - "Hello. I caught myself being unfair to me, and thought we could take it apart together."
# Followed by a line from the person's journal.
recalls:
  - "I remember something that helped. You said:"
  - "This stayed with me from when we talked:"
  - "I wrote down one thing you told me:"
  - "There's a line of yours that I go back to:"
  - "I said this to myself the other day, in your voice:"
  - "One thing you said did me good:"
  - "I still have this from you:"
  - "Here's what I've kept from before:"
  - "Your words came back to me on the bus:"
changes:
  same:
    - "I don't think I've changed much yet: I still defend the harsh thought before I listen."
    - "I'm much as I was: slow to believe a kind word, but I do hear it."
  opening:
    - "I've noticed that I argue less when someone is kind to me now."
    - "I used to brace before you'd even spoken, and I do that less."
  open:
    - "I've become someone who can say what hurts and expect to be heard."
    - "These days I doubt the harsh voice before I doubt myself."
  wary:
    - "I've got a bit more careful about what I say aloud, and I can get less careful too."
    - "I take a moment longer to open up than I did, though I do get there."
  guarded:
    - "I've become quite a private person, but gentle words still get through."
    - "I tend to start with the door shut now, and it does open, given a little time."
