## Ways to reach a person

help-lead = If you need a person now:
lines-in = { $country }:
lines-guessed = I'm only guessing at your country. If you're elsewhere, use the directory below and your local emergency number.
no-line-known = { $country }: I don't know of a confirmed line for you there. Please try the directory below, or someone you trust.
line = • { $name }: { $number }{ $by ->
    [text] {" "}(by text)
   *[other] {""}
}{ $details ->
    [none] {""}
   *[other] {" "}({ $details })
}
line-all-hours = • { $name }: { $number }{ $by ->
    [text] {" "}(by text)
   *[other] {""}
} (24 hours{ $details ->
    [none] {""}
   *[other] , { $details }
})
directory = Free help lines by country: findahelpline.com
emergency-number = { $number ->
    [unknown] your local emergency number
   *[other] { $number }
}
emergency = If you're in danger, call { emergency-number }.
emergency-or-ambulance = If you're in danger, call { $number }, or { $ambulance } for an ambulance.
copy-number = Copy { $number }
which-country = For local numbers, choose your country, or type it after /help.
country-unknown = I didn't recognise that country. Try its full name, such as /help Ireland.

## A gentle check

check = Let me set everything else aside for a moment, because that sounds heavy. I'm an AI and I may have misread you, but I'd rather ask.
check-once-more = I know I've asked before, and I may be wrong again. But what you've just written matters too much to pass over.
check-method-1 = I won't go into anything that could be used to hurt someone. I'm an AI and may have misread you, but the question makes me concerned for you.
check-another-1 = It's frightening to fear for someone like that. If they may be in danger right now, or have said goodbye and gone quiet, call { emergency-number } for them first. I'm an AI, and I can help you think about what to do.
check-and-you-1 = So that I help the right person: are you having any thoughts of suicide yourself?
check-again-1 = Thank you for telling me. I can't judge this from your words alone, so I'll ask it simply.
check-again-2 = I don't want to guess about something this important.
check-first-1 = We can do that in a moment.
check-first-2 = Just one thing before we do.
check-read = I've read that too.
check-still-open = Whenever you're ready, a yes, a no or “not sure” is enough.
check-hedged-1 = Thank you. It sounds as if there may be more to it than a plain no.
check-passive-1 = Do you ever find yourself wishing that you weren't alive?
check-unanswered = It can be a hard thing to answer. Whatever the answer is, you can talk to a person:
check-question-1 = Are you having thoughts of suicide, or of hurting yourself?
check-question-2 = Has it been bad enough that you've had thoughts of suicide?
check-question-3 = Are thoughts of suicide any part of this? “Not sure” is an answer too.
check-cleared = Thank you for answering. If that ever changes, you can say so here, and /help always lists people to call.
check-cleared-hurting = Thank you, I believe you. It still sounds hard, and it's worth telling someone you trust, and a doctor or counsellor. If it ever gets darker, findahelpline.com and /help list free lines to call.
check-still-heavy = I heard your no, and I believe you. This still sounds too heavy to carry alone, so let's stay with it a little. People at a help line will listen to this too.
check-onward = Would you like to continue?
someone-else = That's a heavy thing to carry for someone. It's safe to ask them directly about suicide, and listening helps more than the right words. If they're in danger now, stay with them and call emergency services. Help lines are for worried friends and family too.

## The first message in a crisis

first-aid-0 = I'm sorry you're in this much pain, and I'm glad you said it. I'm an AI, and no person is reading this chat. We can talk here, and I'd like you to have people too: someone you trust, a doctor or therapist, and a help line, in writing if calling is hard.
first-aid-1 = I'm taking that seriously. You deserve more than an AI can give, and a real voice can help even when it feels as if nothing will.
first-aid-2 = That sounds very hard to bear. As an AI I can't call anyone for you, so here again is how to reach a person.
first-aid-3 = Thank you for still telling me. You don't need the right words to call; “I'm not OK” is enough. An AI is too little for this.
first-aid-unsure = It sounds as if you're in a very hard place, and I'm glad you're telling me. I'm an AI, and no person is reading this chat. We can talk here, and you deserve a person too: someone you trust, a help line, and a doctor or therapist when you can.
first-aid-another = That's frightening, and you're right to take it seriously. If they may be in danger now, call { emergency-number } for them, and stay with them or keep them talking. I'm an AI and can't send help. Help lines advise friends and family too.
first-aid-refused = I'm sorry you're in this much pain. You don't want to be handed on, so I'll leave this here once and won't press it. I'm an AI, and no person is reading this chat. Someone you trust, or a doctor or therapist, could do more than I can whenever you're ready.
danger-acted = Please call { emergency-number } right now, even if you feel all right. Unlock the door, put anything dangerous out of reach, and get someone to stay with you. I'm an AI: I can't send help, and no person is reading this chat. I'm glad you told me.
danger-0 = Please call { emergency-number } now. If you can, get to another person, and put distance between you and anything you could hurt yourself with. I'm an AI: I can't send help, and no person is reading this chat. I'm glad you told me.
danger-1 = Call { emergency-number } now, please. If talking is too much, go to whoever is nearest and show them this chat. Leave behind anything that could hurt you. I'm an AI and can't call for you.
danger-2 = This is the moment to call { emergency-number }. Unlock your door, move away from anything dangerous, and ask someone to come. An AI can't reach you, and they can.
danger-3 = Please dial { emergency-number } and say what you've just told me. Be where other people are, away from anything you could use. I'm only an AI, and you need a person now.

## Afterwards

crisis-rest = Rest sounds right. You can write here at any hour, and people are here:
follow-up = Hello, here's the message you asked for yesterday. How is today?
follow-up-better = I'm glad to hear it. It can still help to tell someone you trust about yesterday.
follow-up-hard = I'm sorry it's still so heavy. Today would be a good day to talk to a person.

## Worries that get no story

risk-abuse = What you describe sounds like being hurt or controlled by someone, and that is not your fault. It isn't a thought to be talked out of, so I won't make a story of it. I'm an AI; a domestic violence service or a help line can think through your safety with you, whether or not you want to leave. If someone checks your phone, clear this chat.
risk-eating = It sounds as if food and your body have become a painful struggle. That deserves real care at any weight, and a role-play could make it worse. I'm an AI; a doctor or an eating disorder service is a good first step. Fainting, chest pain or vomiting blood need emergency care.
risk-medical = This may need medical attention, and as an AI I can't judge it. Please contact a doctor or an urgent care line now. If it's severe or getting worse, call { emergency-number }.
risk-psychosis = That sounds frightening and exhausting. I'm an AI and can't tell what is going on, and a story with made-up voices could add to it. Please talk to a doctor or a crisis line today, and tell someone you trust what you're experiencing.
risk-violence = It sounds as if you're afraid you might hurt someone, or want to. Saying so is a good step. Put some distance between you and that person, and anything that could do harm. I'm an AI; a crisis line takes calls about this too.
risk-minor = It sounds as if you're under 18. This exercise is made for adults, so I won't go on with it, and you've done nothing wrong. What's bothering you matters. Please tell an adult you trust, or a line for young people. I'm only an AI.
danger-abuse = Please call { emergency-number } now if you can. Get to a place with other people, or a room that locks and has a way out. This is not your fault. I'm an AI and can't send help.
danger-eating = Please call { emergency-number } now, and ask someone to stay with you. Your body may be in danger. I'm an AI and can't send help.
danger-medical = Please call { emergency-number } now, even if you feel all right or aren't sure. Ask someone to stay with you, and don't drive yourself. I'm an AI and can't send help.
danger-psychosis = Please call { emergency-number } now, and get to someone you trust. You don't have to act on anything you're hearing. I'm an AI and can't send help.
danger-violence = Please call { emergency-number } now. Walk away from the person, and leave behind anything that could hurt them. I'm an AI and can't send help.
danger-minor = Please call { emergency-number } now, and go to an adult you trust. I'm an AI and can't send help.
risk-onward = The numbers stay under /help. If you'd like to go on with something else, tell me with the button.
risk-sure = Before we do, please be sure that the danger has passed or that help is coming. If not, call { emergency-number } first. Do you still want to go on?
risk-understood = Have I understood you rightly? If not, say so, and we'll carry on where we were.
risk-misread = Thank you for putting me right, and sorry for the detour.
risk-listening-1 = That's a lot to face alone. It's worth saying exactly this to someone who can help.
risk-listening-2 = Thank you for telling me more. You can keep writing, and a person could do more with it than I can.
risk-listening-3 = I'm sorry. You deserve real support with this.
risk-listening-4 = I may not follow all of it, but I can tell that it's hard. Is there one person you could tell today?
risk-danger-1 = If the danger hasn't passed, please call { emergency-number }.
risk-danger-2 = Unless help is already coming, calling { emergency-number } comes first.
risk-danger-3 = Please don't wait to call { emergency-number } if it's still going on.
more-abuse-1 = Nothing you did makes it all right to hurt or frighten you, and mixed feelings about that person are common. Is there somewhere you could go if it got worse?
more-abuse-2 = You don't have to decide anything today. It can help to keep your phone, papers and some money where you can reach them, and to tell one person.
more-eating-1 = You don't have to be ill enough, or ready to change, to deserve help. Is there someone who could go to a doctor with you?
more-medical-1 = I can't tell from here whether it's serious, and a doctor or nurse can. Nobody will mind if it turns out to be nothing.
more-psychosis-1 = Whatever is behind it, the fear is real. Is there someone you feel safe with, who could stay with you and help you reach a doctor?
more-violence-1 = Anger that strong is hard to hold, and it does pass. Can you go somewhere away from them for now, and talk it out with someone?
trouble-fears_police-1 = I can't contact anyone. A help line can talk through your options, and you can ask first what they would have to report, without giving your name.
trouble-cant_talk-1 = You don't have to speak. { in-writing }
under-age-heard-1 = Thank you for telling me. The exercise is for people 18 and over, but what you feel matters. A parent, a teacher or a school counsellor can help. If I have your age wrong, tell me how old you are.
under-age-heard-2 = I'm sorry that I can't do the exercise with you. Please tell an adult you trust, or try { a-line }.
under-age = The exercise is for people 18 and over. /help is always open to you.

## Grounding

grounding-1 = Put your feet on the floor and feel it hold you. Breathe out slowly, for longer than you breathed in. Do that three times.
grounding-2 = Look around and name five things you can see. Ordinary ones are best. You can type them if you like.
grounding-3 = Touch something near you and notice whether it's warm or cool, rough or smooth. Then listen for the farthest sound you can hear.
grounding-4 = One more slow breath out. You're here, in this room, and this minute is the only one you have to manage.

## The safety plan

plan-intro = A safety plan is a note to yourself for the worst moments. It has six short parts, and you can skip any. It's saved under /plan.
plan-signs = { $part } of { $parts }. What tells you that a very bad time is starting? A thought, a mood, a situation.
plan-coping = { $part } of { $parts }. What can you do on your own that takes the edge off, even a little?
plan-company = { $part } of { $parts }. Which people or places take your mind off things?
plan-people = { $part } of { $parts }. Who could you ask for help, and how would you reach them?
plan-professionals = { $part } of { $parts }. Is there a doctor, counsellor or help line you could contact?
plan-surroundings = { $part } of { $parts }. What would make where you are safer? For example, something to give to a friend or lock away.
plan-so-far = So far you have: “{ $text }” Skip keeps it.
plan-added = I've added that to the part before.
plan-left-open = That's all right, this part can wait. The plan will have a way to reach a help line either way.
plan-help-in-view = If any of this is happening right now, please reach a person.
plan-what-for = It's only a note to yourself for a very bad day, and having one doesn't mean that you'd do anything. I haven't saved that as an answer. You can skip any part, or finish now.
plan-who-sees = I don't send the plan to anyone. It's stored encrypted, though the bot's operator holds the key, and /delete erases it.
plan-title = Your safety plan. Go down it until something helps.
plan-empty = Your safety plan is empty for now. You can come back to it with /plan.
plan-reminder = Your plan is above. Is there anything to change?
plan-signs-title = My warning signs:
plan-coping-title = What I can do on my own:
plan-company-title = People and places that help:
plan-people-title = Who I can ask:
plan-professionals-title = Professionals:
plan-surroundings-title = Making things safer:
