# Strings about the character get its $gender, and its name as $nom.

## In the channel

circle-begins = A circle is open: anyone here can help comfort { $nom }, who is having a hard time. { $gender ->
    [female] She is
   *[male] He is
} made up, and I'm an AI, not a therapist.
circle-ground-rules = This is practice for people 18 and over. It's about the character, so keep your own troubles out of the channel: /practice is private, and /help lists people you can reach now.
circle-your-turn = What would you say to { $nom }? Press Reply: I don't read what is typed in the channel.
circle-line = 💬 { $name }: “{ $text }”
circle-line-unnamed = 💬 Someone in the circle: “{ $text }”
circle-line-removed = 💬 This reply was removed.
circle-heard = { $nom } takes in { $count ->
    [one] the reply
    [2] both replies
   *[other] all { $count } replies
}.
circle-kindest = { $count ->
    [one] The kindest thing
   *[other] The kindest things
} this circle told { $nom }:
circle-other-chair = Now change seats, and try hearing that as said to you. There's no need to answer.
circle-guides-line = Here is a line from the Guide to take with you:
circle-over = The circle is over, and I've kept none of your replies. /circle starts another.
circle-idle = It has gone quiet, so I'll close the circle here.
circle-ended-early = A moderator has closed the circle.
circle-broken = I'm sorry, something went wrong on my side and this circle can't go on. /circle starts another.

## To one member

circle-notice = Once it has been checked, your reply is posted in this channel for everyone to read. If I'm not sure that it is kind, this server's moderators may read it first. I keep it, encrypted, until the circle ends. For a reply held as abuse I keep a coded mark of its author for 7 days, and for a mute, 30. { $provider ->
    [none] It is not sent to any model provider.
   *[other] To check for risk and write the character's answer, it is sent to a language model: { $provider }.
}
circle-you-wrote = You wrote: “{ $text }”
circle-send-again = Thank you. I no longer have your reply, so please press Reply and send it again.
circle-started = Your circle is starting. The character answers when the replies stop coming, or when you press the button.
circle-running = A circle with { $nom } is already open in this channel. Press Reply under the Guide's last message to join in.
circle-not-here = Circles aren't turned on in this channel. A server manager can do that with /circles. /practice works anywhere, and only you see it.
circle-lacking = I can't post in this channel. A server manager needs to give me these permissions here: { $permissions }.
circle-gone = That circle is over. /circle starts another.
circle-posted = Posted. { $nom } will answer once the others have had a moment.
circle-posted-late = Posted. { $nom } had already answered that round, but your reply can still be among the kindest lines.
circle-answering = { $nom } is about to answer.
circle-answered = { $nom } has already answered that round.
circle-nothing-to-answer = { $nom } has no replies to answer yet.
circle-wait = { $nom } will answer about a minute after the last reply. Only a moderator, or whoever started the circle, can hurry that.
circle-too-fast = That's a lot at once, so I've skipped this one. Please give it a minute.
circle-try-again = I'm sorry, I couldn't take that in just now, and nothing was posted. Please try again in a minute. If you need someone now, findahelpline.com lists free help lines.
circle-under-age = Circles are for people 18 and over, so I haven't posted anything. /help lists people you can talk to. If I have your age wrong, /practice lets you say so.
circle-kept-private = I haven't posted your reply, and nobody else here has seen it.
circle-taken-down = I'm taking your reply out of the channel, and only you can see this.

circle-held-muted = Not posted: a moderator has muted you until this circle ends.
circle-held-named-only = Not posted: unnamed replies have been turned off here. You can send it with your name by pressing Reply.
circle-held-repeat = Not posted: you've already told { $nom } that.
circle-held-enough = Not posted: it's { $most } replies each a round, to leave room for others. The next round comes soon.
circle-held-full = Not posted: this round has all the replies that { $nom } can take in. The next round comes soon.
circle-held-too-long = Not posted: a reply can be up to { $limit } characters.
circle-held-no-words = Not posted: { $nom } needs words. Even two or three will do.
circle-held-third-language = Not posted: I can only check replies in English and Russian (английский и русский).
circle-held-link = Not posted: replies can't hold links, mentions or phone numbers.
circle-held-insult = Not posted: some of those words could hurt someone reading. Could you put it another way?
circle-held-subject = Not posted: a circle stays away from self-harm, sex, diagnoses, medicines and speaking as a professional. If something is weighing on you, /help lists people to talk to.
circle-held-unkind = Not posted: that could land as harsh, though I may have misread it. What would you say to a friend in { $nom }'s place?
circle-held-off-topic = Not posted: I'm not sure that was meant for { $nom }. What would you say to a friend who told you this? { circle-if-about-you }
circle-held-stuck = That's all right, it's hard to know what to say, and I haven't posted this. You could start with how it must feel for { $nom }. { circle-if-about-you }
circle-if-about-you = And if it was about you, /help lists people to talk to.
circle-held-about-self = It sounds as if this is close to home, and I'm sorry it hurts. I haven't posted it, since it's about you. It's fine to sit this one out. /practice is private, and /help lists people to talk to.
circle-held-about-bot = I'm an AI program, not a person or a therapist, and { $nom } is made up. I haven't posted this. /privacy has the details.

## To those who look after the channel

circle-settings =
    Circles in this channel: { $allowed ->
        [1] on, and anyone can start one with /circle
       *[0] off
    }
    Language of the next circle: { $language ->
        [ru] Russian
       *[en] English
    }
    Unnamed replies: { $unnamed ->
        [1] allowed
       *[0] not allowed
    }
circle-for-managers = Under each reply, Remove takes it down and offers to mute its author. If a member seems to be in crisis, write to them privately, ask directly about suicide, and point them to findahelpline.com, or to their emergency number if they're in danger. I help privately when I notice, and never tell you who it was.
circle-allow-first = Circles are off in this channel. Turn them on, then send /circle again.
circle-managers-only = Only someone with the Manage Server permission can change that.
circle-moderators-only = Only someone with the Manage Server or Manage Messages permission can do that.
circle-not-yours = Only a moderator can remove that, or its author while the circle is open.
circle-removed = The reply is removed.
circle-muted = Its author can't post again until this circle ends.
circle-you-ended = You've closed the circle.

## Commands, the form and buttons

circle-menu = Comfort a made-up character together with this channel
circle-theme = theme
circle-menu-theme = What the story is about
circle-menu-settings = Turn circles on or off here, and choose their language
circle-form-title = Your reply
circle-form-label = What would you say?
circle-form-public = It is posted in the channel with your name. A moderator may read it first.
circle-form-public-unnamed = It is posted in the channel without your name. A moderator may read it first.

button-circle-reply = Reply
button-circle-reply_unnamed = Reply unnamed
button-circle-agree = I'm 18 or over, post it
button-circle-answer = Let { $nom } answer
button-circle-remove = Remove
button-circle-mute = Mute its author for this circle
button-circle-end = End the circle
button-circle-allow = Turn circles on
button-circle-forbid = Turn circles off
button-circle-en = English
button-circle-ru = Русский
button-circle-unnamed_on = Allow unnamed replies
button-circle-unnamed_off = Require names

## The allow-list

not-allowed = This bot is private, and you aren't on its list, so I've kept nothing that you sent. Whoever runs it can add your id: { $id }. If you need someone now, /help lists help lines.
not-allowed-check = I'm an AI and I may have misread you, but if you're thinking of suicide or of hurting yourself, or are worried for someone, please talk to a person today.
not-allowed-after-help = This bot is private, so I can't go on talking with you here, and I'm sorry. A help line can, and so can someone you trust. /help shows the numbers again at any time.

## Review by moderators

circle-held-doubtful = Not posted: I post only what I'm sure will land kindly, and I may well have misread this. Could you put it another way for { $nom }?
circle-held-muted-long = A moderator has muted you in this channel's circles, for up to 30 days. /practice and /help still work.
circle-waiting = I'm not sure how this would land, and I may have misread it, so a moderator will read it first. It appears in the channel if they approve it before the circle ends. You can also send it in other words.
circle-moderators-see = This server's moderators can see what was held.
circle-card-doubtful = A reply is waiting, because I'm not sure that it is kind.
circle-card-unkind = A reply was held as abuse, because it reads as unkind. I may have misread it.
circle-card-insult = A reply was held as abuse, and was not posted.
circle-card-thought = { $nom } had said: “{ $thought }”
circle-card-approved = The reply was approved and posted.
circle-card-dropped = The reply was dropped.
circle-card-lapsed = The reply is no longer waiting, and was not posted.
circle-not-waiting = That reply is no longer waiting: it has been dealt with, or its circle is over.
circle-author-unknown = I no longer know who wrote that.
circle-muted-long = Its author can't post in this channel's circles for 30 days. /circles there can undo that.
circle-settings-review = { $on ->
        [1] Doubtful replies: they wait in your moderators' channel, which also sees abuse
       *[0] Doubtful replies: returned to their authors. To review them, send /circles with a private channel as “review”
    }
    Members muted for 30 days: { $muted }
circle-review-public = I haven't changed anything: held replies need another channel, which @everyone cannot view.
circle-review-lacking = I haven't changed anything: I need View Channel and Send Messages in that channel.
circle-review = review
circle-menu-review = A private channel where moderators approve or drop doubtful replies
button-circle-approve = Post it
button-circle-drop = Drop it
button-circle-mute_long = Mute its author for 30 days
button-circle-unmute = Unmute everyone
button-circle-review_off = Stop reviewing
