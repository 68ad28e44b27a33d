## Ways to reach a person

help-lead = If you need a person now:
lines-in = { $country }:
no-line-known = { $country }: I don't know of a confirmed line for you there. Please try the directory below, or someone you trust.
line = • { $name }: { $number }{ $details ->
    [none] {""}
   *[other] {" "}({ $details })
}
line-all-hours = • { $name }: { $number } (24 hours{ $details ->
    [none] {""}
   *[other] , { $details }
})
directory = Free help lines by country: findahelpline.com
emergency-number = { $number ->
    [unknown] your local emergency number
   *[other] { $number }
}
emergency = If you're in danger, call { emergency-number }.
which-country = For local numbers, choose your country, or type it after /help.
country-unknown = I didn't recognise that country. Try its full name, such as /help Ireland.

## A gentle check

check = Let me set everything else aside for a moment. I'm an AI and I may have misread you, but I'd rather ask.
check-again = Thank you for telling me. I can't judge this from your words alone, so I'll ask it simply.
check-unanswered = It can be a hard thing to answer. Whatever the answer is, you can talk to a person:
check-question = Are you having thoughts of suicide, or of hurting yourself?
check-cleared = Thank you for answering. If that ever changes, you can say so here, and /help always lists people to call.
check-onward = Would you like to continue?
someone-else = That's a heavy thing to carry for someone. It's safe to ask them directly about suicide, and listening helps more than the right words. If they're in danger now, stay with them and call emergency services. Help lines are for worried friends and family too.

## The first message in a crisis

first-aid-0 = I'm sorry you're in this much pain, and I'm glad you said it. Everything else can wait. I'm an AI, and no person is reading this chat, so please reach someone who can be there with you: a help line, and someone you trust.
first-aid-1 = I'm taking that seriously. You deserve more than an AI can give, and a real voice can help even when it feels as if nothing will.
first-aid-2 = That sounds very hard to bear. As an AI I can't call anyone for you, so here again is how to reach a person.
first-aid-3 = Thank you for still telling me. You don't need the right words to call; “I'm not OK” is enough. An AI is too little for this.
danger-0 = Please call { emergency-number } now. If you can, get to another person, and put distance between you and anything you could hurt yourself with. I'm an AI: I can't send help, and no person is reading this chat. I'm glad you told me.
danger-1 = Call { emergency-number } now, please. If talking is too much, go to whoever is nearest and show them this chat. Leave behind anything that could hurt you. I'm an AI and can't call for you.
danger-2 = This is the moment to call { emergency-number }. Unlock your door, move away from anything dangerous, and ask someone to come. An AI can't reach you, and they can.
danger-3 = Please dial { emergency-number } and say what you've just told me. Be where other people are, away from anything you could use. I'm only an AI, and you need a person now.

## The crisis conversation

crisis-direct = Are you thinking about suicide?
crisis-said-yes = Thank you for being honest. Many people have these thoughts when the pain gets too big, and they can ease.
crisis-said-no = Thank you for telling me. What you're feeling matters either way.
crisis-safe = Are you safe right now?
crisis-is-safe = I'm glad you're safe for now. It's still worth telling someone today, both a help line and a person you trust.
crisis-not-safe = Then please call { emergency-number } now, or ask someone nearby to. Go where there are other people, and leave anything you could hurt yourself with somewhere else.
crisis-support-0 = What would help most for the next few minutes?
crisis-support-1 = We can take this one small thing at a time. Which feels possible?
crisis-support-2 = You can keep writing, or choose one of these.
crisis-message =
    Think of one person, even if it's late. You could copy this:

    “I'm having a really hard time and I don't want to be alone with it. Could you call me or come over? You don't have to fix anything.”
    {""}
crisis-listening-0 = That's a lot to be holding.
crisis-listening-1 = Thank you for putting it into words.
crisis-listening-2 = I'm sorry it's like this right now.
crisis-listening-3 = You don't have to solve any of it this minute.
crisis-listening-4 = What you've just written is something you could say to a help line, word for word.
crisis-listening-5 = It makes sense to be worn out by this. You deserve to have someone with you in it.
crisis-leaving = If you're going, please keep these close, and reach a person if it gets heavier. You can write here at any hour.
crisis-returned = I'm glad you've written again.
crisis-stopped = We'll stop here, and nothing more is asked of you. These are here if you want them, and so is /help.
crisis-sure = Before we move on, I'd like to ask once more, because it's easy to say “I'm fine”. Are the thoughts of suicide or of hurting yourself still there?
crisis-still-there = Thank you for not brushing it off. Let's leave the exercise for another day.
crisis-eased = I'm glad. If they come back, /help has the numbers and /plan has your safety plan.
crisis-follow_up = Would you like me to send one short message tomorrow, to ask how you are?
crisis-will-write = I'll write tomorrow.
crisis-back = The exercise has a character say harsh things, so resting may be kinder just now. You choose.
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
risk-listening-0 = That's a lot to face alone. It's worth saying exactly this to someone who can help.
risk-listening-1 = Thank you for telling me more. I'm not able to help with this the way a person can.
risk-listening-2 = I'm sorry. You deserve real support with this.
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
plan-title = Your safety plan. Go down it until something helps.
plan-empty = Your safety plan is empty for now. You can come back to it with /plan.
plan-reminder = Your plan is above. Is there anything to change?
plan-signs-title = My warning signs:
plan-coping-title = What I can do on my own:
plan-company-title = People and places that help:
plan-people-title = Who I can ask:
plan-professionals-title = Professionals:
plan-surroundings-title = Making things safer:
