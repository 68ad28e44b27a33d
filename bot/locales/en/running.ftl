## When the bot is busy, or something stored is damaged

busy-written-lines = (I'm very busy just now, so some of this story's lines are pre-written.)
busy-wait = I'm sorry: so many people are here right now that a new exercise would keep stalling. I've kept what you wrote. Please try again in a minute.
button-retry = Try again
    .typed = again, retry, ok, okay, yes, go
button-calm = A minute to steady myself
record-damaged = I'm sorry: part of what I had stored for you was damaged, and I've had to start that part afresh. The rest is whole.
terminal-files-left = These files are still on this computer. They are yours to keep or delete:

## Who runs it

operator = This bot is run by { $name }.
operator-contact = For anything about your data, contact: { $contact }

## The privacy policy that an operator publishes

policy-title = Privacy policy
policy-about = This is the privacy policy of a self-help chat bot that runs the Otherchair software. It is an AI program for people 18 and over, and it is not therapy or an emergency service.
policy-stored-title = What is stored
policy-basis = What you write may be about your health. It is stored only after you agree to the welcome, and you can take that back at any time with /delete. It is not sold or used for advertising.
policy-discord-impersonal = On Discord the bot keeps no worry, score, safety plan or journal. It keeps your consent, settings and chat address, and the text of an exercise until that ends.
policy-circles = In a Discord circle, a reply that you send is posted in the channel, or first shown to the server's moderators. The bot keeps it, encrypted, until the circle ends, and for six hours at most. If a reply is held as abuse, the bot keeps a coded mark of its author for 7 days, so that a moderator can mute them; a mute lasts 30 days. Discord keeps what has been posted. A reply that shows that you may be at risk is shown to nobody.
policy-study = A study is running on this bot. You take part only if you join it and agree to its own consent text, which says what the researchers receive.
policy-others-title = Who else receives your words
policy-platform = { $platform } carries the messages, and keeps its own copy under its own privacy policy.
policy-rights-title = Your rights
