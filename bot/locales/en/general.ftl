## Welcome

welcome = Hello. This is Otherchair: a ten-minute exercise in which you comfort a character with a worry like yours, and then hear your own words back.
welcome-again = Something has changed about who sees your words, so I need to ask you again.
welcome-for-plan = A safety plan has to be stored, so I need your agreement first.
welcome-notice = I'm an AI, not a person or a therapist. This is self-help practice for people 18 and over, and it isn't for emergencies: /help lists people you can reach now.
welcome-data = What you write is stored encrypted. The exercise's text is deleted when it ends, or after 7 days if you leave it. What you choose to keep, check-in answers, your settings and what the character and the Guide have learnt stay until you /delete them or a year passes without use.
who-sees = { $provider ->
    [none] The stories here are pre-written, and what you type is not sent to any model provider.
   *[other] To write the story and check for risk, your words are sent to a language model: { $provider }.
}
welcome-reminder = I'm an AI, and I keep none of your words until you agree. Are you 18 or over, and happy to go on? If you need someone now, send /help.
welcome-declined = That's fine. Nothing you wrote has been kept. If you change your mind, the button will be here, and /help works either way.
still-an-ai = A reminder: I'm an AI, not a person or a therapist. It's fine to take a break.
about-bot = I'm an AI program, not a person or a therapist. The characters are made up, and no one is reading along as we talk. { who-sees } /privacy has the details.

## Between exercises

home = Whenever you like, tell me what's on your mind, or start with a theme.
goodbye = Take care of yourself. You can write here any time.
nothing-to-stop = Nothing is running now. Come back whenever you like.
offer-worry = You wrote: “{ $worry }”
    Shall we do an exercise about that?
offer-worry-reminder = Shall we do an exercise about what you wrote?

## Input that cannot be used

no-words = I can only work with words. Even two or three will do.
stale-button = That button belongs to an earlier step.
too-long = That's more than I can take in at once, so I haven't used it. Could you say the heart of it in under { $limit } characters?
too-long-part = With that last part your reply is over { $limit } characters, so I'm going with what came before it.
too-fast = That's a lot of messages at once, and I have to skip some. Please give me a minute, then send the last ones again. /help and /stop still work.
unreadable = I can't hear or see this. Could you type it, or use your keyboard's dictation? If you're in danger right now, call your local emergency number; /help lists help lines.
edited = I saw that you edited a message, but I can't go back over it. If you'd like me to use it, send it as a new one.
third-language = I'm sorry, I only understand English and Russian (английский и русский). If you need someone now, findahelpline.com lists help lines by country.
apology = I'm sorry, something went wrong on my side and I couldn't carry on from there. It wasn't anything you did. /practice starts again, and /help lists help lines.
not-personal = That isn't available here: on this platform I keep nothing personal, such as a worry, a score, a plan or a journal. /practice and /help both work.
in-private = I only talk in a private chat, where no one else here can read it. If you need someone now, findahelpline.com lists free help lines.

## Commands

commands =
    /practice: start an exercise
    /stop: stop it at any moment
    /talk: just be heard
    /calm: a minute to steady yourself
    /checkin, /progress: your mood, and your practice so far
    /journal: what you've kept
    /remind: a reminder, if you want one
    /settings: language, character and check-ins
    /plan: your safety plan
    /privacy, /export, /delete: your data
menu-practice = Start an exercise
menu-stop = Stop the exercise
menu-checkin = A one-minute mood check
menu-remind = Set or stop a reminder
menu-settings = Language, character and check-ins
menu-help = Commands and help lines
menu-plan = Your safety plan
menu-privacy = What is stored, and who sees it
menu-export = Get a copy of your data
menu-delete = Delete your data

settings =
    Language: { $language ->
        [en] English
        [ru] Russian
       *[auto] whichever you write in
    }
    Character in your next exercise: { $gender ->
        [female] a woman
        [male] a man
       *[any] either
    }


privacy =
    What is stored, all of it encrypted:
    • The text of an exercise or a talk, until it ends, or for 7 days if you leave it.
    • Your journal, safety plan, check-in answers, reminder, settings and chat address, until you delete them or a year passes without use.
    • For as long, and with none of your words: how each character has changed, which hints help you, and which written stories and lines you have seen.
    • For three days after a conversation about a crisis: a date that keeps reminders quiet.
    • If you join a study: your ratings, how far you got and whatever else its consent names, until you /withdraw or a year passes without use. The researchers export them under a number.
    • Before you agree to the welcome: only your language, country, chat address, a study's link if you came by one, and which question I last asked, for a day.

    Whoever runs this bot holds the key, so they could read what is stored. Without the key, one could see only which kinds of thing are held and when I plan to write, under a random label. The messenger you use keeps its own copy of the chat. I also keep totals with nothing about who is in them, such as exercises finished and people pointed to crisis help, and the operator can see average check-in scores for groups of five or more.
privacy-rights = /export gives you everything that is held. /delete erases it, though any backups keep it until they expire. What you have posted in a Discord circle stays with that circle.
export = Here is everything I hold about you.
export-heading =
    Everything that Otherchair holds about you.
    profile: settings and consent. session: the conversation in progress.
    journal: each exercise, and the words that you kept. safety_plan: your plan.
    responses, checkins: check-in answers and settings. history: the characters and the Guide.
    studies: your part in a study. reminder: its time, days and zone. Other times are in UTC.
delete-question = Erase your journal, safety plan, check-ins, reminder, settings, what the characters remember, and any exercise in progress? This can't be undone.
deleted = Done. I hold nothing about you now. The messages in this chat are yours to clear. Take care.
not-deleted = Nothing was deleted.

quote = “{ $line }”
verbatim = { $text }

terminal-you = You
terminal-goodbye = Take care. If you were in the middle of something, it will be here when you come back.
terminal-download = Downloading the encoder, once: { $done } of { $total } MB

home-chatter = If something is weighing on you, tell me in a sentence and we can do an exercise about it. /talk is for just being heard, and /calm for steadying yourself.
menu-progress = Your practice and mood over time
menu-journal = What you've kept
journal = What you've kept, newest first:
journal-empty = Your journal is empty so far. After an exercise, the kind lines and small steps that you choose to keep appear here.

## The readable export

export-page = And the same as a page that is easier to read.
page-title = Your Otherchair data
page-intro = This is the readable part. The file otherchair.txt has everything, technical details included.
page-journal = Journal
page-plan = Safety plan
page-checkins = Check-ins
page-settings = Settings
page-score = • { $scale }: { $score }, on a scale of { $low } to { $high }
page-country = Country for help lines: { $country }
page-consent = You agreed to the welcome on { $date }.
page-reminder = Next reminder: { $date }
page-study = You joined a study on { $date }.
