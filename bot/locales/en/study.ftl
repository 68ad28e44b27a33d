menu-join = Join a study, or go on with it
menu-withdraw = Leave a study and erase its data
discord-code = code
discord-code-about = The code that the researchers gave you

study-none = No study is running here at the moment.
study-needs-code = To join a study, send /join and the code that the researchers gave you, in one message.
study-wrong-code = I don't know that code. Please check it, and send /join with the code again.
study-closed = This study is no longer taking new people. The rest of the bot is open to you as usual.
study-finish-first = You have an exercise open. Finish it or send /stop, and then send that again.

study-invited = You're invited to take part in a study. This is what the researchers want you to know:
study-data = The study's data is your ratings, your language, when you answered and how far you got, under a number in place of your name. What you write is not part of it. Help in a crisis works as it always does. /withdraw takes you out and erases that data at any time.
study-care = The researchers also learn, with none of your words, when I have talked with you about a crisis, and when you do an exercise of your own before the study ends. Nobody watches this as it happens.
study-outside-id = Your link carries an id from the site that sent you. The researchers get it in a separate list, which ties it to your number. /withdraw erases it too.
study-language = This study is run in { $language ->
    [ru] Russian
   *[en] English
} only. Please take part only if you read that language well.
study-criterion = Before you begin: { $question }
study-ineligible = Thank you, but this study isn't open to you. The rest of the bot is, as usual.
study-code = Your completion code: { $code }
study-reminder = A reminder, and the only one: the study's questions are still open. /withdraw takes you out and erases your study data.
study-question = Do you agree to take part?
button-study-agree = I agree to take part
    .typed = yes, y, ok, okay, agree, i agree, sure, accept, yeah, yep
study-declined = That's fine. You're not in the study, and everything else works as usual.
study-joined = Thank you, you're in the study.

study-questions =
    { $wave ->
        [before] First come some questions.
        [after] Now the closing questions.
       *[later] These are the study's follow-up questions.
    } { $count ->
        [one] There is one
       *[other] There are { $count }
    }, and you can skip any.
study-exercise =
    Next is an exercise of { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    }. You can stop it at any moment.
study-conversation =
    Next is a conversation of { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    }. You can stop it at any moment.
study-nudge = Could you say a little more about what is troubling you? One sentence is enough.
study-wait =
    Your part now is simply a break. Do whatever you like, and I'll write with the closing questions in { $minutes ->
        [one] a minute
       *[other] { $minutes } minutes
    }. If things feel bad in the meantime, /help has people to talk to.
study-heard = I've read that. In this part of the study I can't talk it through with you.
study-paused = The study is paused, and your answers so far are kept. /join goes on from here, and /withdraw takes you out of it.
button-study-resume = Go on with the study
    .typed = continue, resume, go on, carry on

study-invitation = The study's next questions are ready when you are. /withdraw stops these messages and erases your study data.
button-study-answer = Go to the questions
    .typed = yes, ok, okay, continue, answer
study-later =
    That's all for now, thank you. I'll write with a few more questions in about { $days ->
        [one] a day
       *[other] { $days } days
    }.
study-complete = That was the last part of the study. Thank you for taking part.
study-over = Your part in the study is over, and nothing more is asked of you. Thank you.
study-rights = /export shows your study data, and /withdraw erases it.

study-not-in = You're not in a study, and I hold no study data about you.
study-withdraw = Leave the study and erase your study data? This can't be undone, so use /export first if you'd like a copy. Your journal and settings stay.
button-study-leave = Leave and erase
    .typed = yes, leave, withdraw, erase
button-study-stay = Stay in the study
    .typed = no, stay, cancel
study-stayed = You're still in the study, and nothing was erased.
study-withdrawn = You've left the study, and your study data is erased here. It will be in no later export. For a copy that the researchers took earlier, or a backup, please ask them.
