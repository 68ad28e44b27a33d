# The crisis conversation. A key that ends in a number is one wording of several, used in order.
# Both languages must have the same number of each. Any of them may use $number, $name, $line and $written.
# A key with -if- and a sign takes the plain key's place once the person has said that thing.

a-line = { $line ->
    [unknown] a help line (findahelpline.com has yours)
    [none] a help line, if findahelpline.com lists one near you
   *[other] { $name } ({ $line })
}
in-writing = { $written ->
    [unknown] Many help lines work by text or chat. Tell me your country and I'll look for one, or see findahelpline.com.
    [none] I don't know of a confirmed text line where you are, though findahelpline.com may. A message to someone you know counts too.
   *[other] You can write instead: { $written }.
}

## How near the danger is

ask-direct-1 = I'd like to ask you plainly, so that I don't guess. Are you thinking about suicide?
ask-direct-2 = And is suicide something that's on your mind? Any answer is all right here.
ask-direct-now-1 = I've heard that dying has been on your mind, and I'd like to understand how it is today. Are you thinking about suicide right now?
ask-direct-harm-1 = Hurting yourself can be a way of getting through unbearable feelings, and I won't judge you for it. Sometimes it comes with thoughts of dying. Are you thinking about suicide?
ask-safe-1 = Are you safe right now?
ask-safe-2 = And at this moment, are you safe?
ask-safe-3 = Do you feel able to keep yourself safe for the next few hours?
ask-safe-if-dated-1 = And between now and tomorrow, can you keep yourself safe?
ask-plan-1 = Have the thoughts gone as far as a plan, or a feeling that you mean to act on them? I don't need any details.
ask-plan-2 = And is there a plan in your mind, even a vague one?
ask-means-1 = Is there anything you've thought of using that you could get to easily?
ask-means-2 = And is anything you could hurt yourself with close to hand?
ask-means-if-wont_say-1 = Just one more, and then I'll leave the questions. Is there anything within reach that you might use, today or soon?
ask-means-if-refuses-1 = One more, and only because it matters. Is there anything you've thought of using within reach, or a time in your mind?
ask-when-1 = Is there a time in your mind? Could it be today or tomorrow?
ask-when-2 = And does it feel as if it could happen in the next day or so?
ask-when-if-plan-1 = Have you thought about when? Could it be today or tomorrow?
said-direct-yes-1 = Thank you for being honest with me. Thoughts like these come when the pain outgrows what one person can carry, and with help they can ease.
said-direct-maybe-1 = Not being sure is a real answer, and I'll take it seriously.
said-direct-no-1 = Thank you for telling me. What you're feeling matters either way.
said-direct-no-if-thoughts-1 = I'm glad it isn't pressing this minute. It still matters that it comes.
said-safe-yes-1 = I'm glad you're safe for now.
said-safe-maybe-1 = Then let's be careful with you. If you can, go where other people are, and if it starts to feel closer, call { emergency-number }.
said-safe-maybe-2 = While you're unsure, please stay near someone.
said-plan-yes-1 = That's a hard thing to say out loud. A plan means this has become too heavy to be alone with, and it's a reason to talk to someone today.
said-plan-maybe-1 = Even half a plan tells me how much this has been pressing on you.
said-plan-no-1 = I'm glad there's no plan. The thoughts alone are exhausting.
said-means-yes-1 = If you feel at all that you might use it, call { emergency-number } now. Either way, please put it out of reach or give it to someone. Distance gives the worst moments time to pass.
said-means-maybe-1 = If there's anything at all, please put it somewhere hard to get to, or hand it to someone for now. The worst moments come in waves, and distance buys time.
said-means-no-1 = Good. Keeping it that way is real protection on a bad night.
said-when-no-1 = So there's time to get someone on your side, and I'd like to help you use it.
said-when-maybe-1 = If you can't rule it out, please don't spend tonight alone, and talk to { a-line } today. If it comes closer, call { emergency-number }.

## What could help

ask-story-1 = What's been happening that has brought you to this point? Say as much or as little as you like.
ask-someone-1 = I'd like you to have a person in this as well. Is there anyone you trust, even a little, who could know how bad it's got?
ask-someone-if-judged-1 = Leaving aside the people who wouldn't understand, is there one who might, even someone far away or from years ago?
ask-someone-if-pain_lonely-1 = I know people feel far away just now. Is there anyone, even someone you've lost touch with, whom you could tell?
ask-someone-if-company-1 = Could you tell someone at home how bad it's got, or is there another person you'd trust more?
said-someone-yes-1 = I'm glad there's someone.
said-someone-maybe-1 = It needn't be the perfect person. Someone who would pick up is enough.
said-someone-no-1 = That's a lonely place to be. It doesn't have to be someone close: a neighbour, a colleague or an old friend can be kinder than we expect.
ask-tell-1 = You could say or send just this: “I'm having a really hard time and don't want to be alone with it.” Would you be willing to, today?
said-tell-yes-1 = That takes courage, and I'm glad. The sooner they know, the sooner you're not alone with it.
said-tell-maybe-1 = It's all right to be nervous. You could type it out first and decide afterwards.
said-tell-no-1 = All right, it's your choice. Even just being near them, without explaining, can help.
ask-care-1 = A doctor or therapist can help with this. A family doctor can refer you, and help lines know of low-cost counselling nearby. Would you be open to that?
ask-care-if-in_care-1 = The person who treats you would want to know about these thoughts, and may be able to see you sooner. Could you tell them?
ask-care-if-let_down-1 = I know help has failed you before. A different therapist can be a different experience: a family doctor or a local charity can find one, and you can leave if it's wrong. Would you give one a try?
ask-care-if-fears_fallout-1 = A counsellor with no link to anyone you know, found through a charity or online, could help with this. Would that feel possible?
ask-care-if-refuses-1 = I'll ask this once and then leave it. Would you ever see a doctor or therapist about this, on your own terms? A family doctor or a local clinic is the way in.
said-care-yes-1 = Good. When you book, say “I've been having thoughts of suicide” if that's so. It often gets you seen sooner.
said-care-maybe-1 = You don't have to decide now. One appointment commits you to nothing, and someone could go with you.
said-care-no-1 = That's your decision, and it stays open. If it's cost, or fear, or a bad experience, tell me, because there may be a way round it.
ask-coping-1 = Would it help to put together a short safety plan, so that the next bad hour finds you with something to do?
ask-coping-if-refuses-1 = Here's one thing that needs nobody else: when a wave comes, cold water on your face and slow breaths out can take the top off it. Would a short plan of your own for those hours be any use?
ask-coping-if-copes-1 = You already know something that helps. Shall we build on it, and make a short safety plan for the next bad hour?
said-coping-no-1 = No plan, then. One small thing for a bad moment: cold water on your face, and a few breaths that are slower out than in.
said-coping-maybe-1 = It can wait. For now, if a wave comes, try cold water on your face and a few long breaths out.
ask-where-1 = Which country or city are you in? Then I can give you the right number.
ask-line-1 = If it got worse, could you see yourself contacting { a-line }? If something makes that hard, tell me what.
ask-line-if-cant_talk-1 = If it got worse, could you see yourself writing to a help line, without speaking?
said-line-yes-1 = Good. Save it in your phone now, so that you don't have to search when it's hardest.
said-line-maybe-1 = That's fair. You needn't give your name, and you can leave the conversation whenever you like.
said-line-no-1 = Thank you for being straight with me. If it's the speaking that's hard, writing is an option. { in-writing }
said-line-no-if-cant_talk-1 = That's your choice, and it stays open.
ask-reason-1 = You've kept going through all of this. What has helped you hold on so far, even a little?
ask-support-1 = What would make the next hour a little easier?
ask-support-2 = How are you feeling now, compared with when we started?
ask-support-3 = What part of it is weighing most right now?
ask-support-4 = Is there one small, kind thing you could do for yourself after this? Water, food or a blanket all count.
ask-support-5 = What does the rest of today look like for you?
ask-support-6 = Is there anything you haven't said yet that you'd like to?
invite-1 = What's hurting most right now?
invite-2 = Tell me the part that you most want someone to understand.
invite-3 = Go on, in your own words. What else is there?
deeper-pain_loss-1 = Would you like to tell me what has been hardest since then?
deeper-pain_lonely-1 = When do you feel it most?
deeper-pain_money-1 = What frightens you most about it?
deeper-pain_shame-1 = What do you find hardest to forgive yourself for?
deeper-pain_tired-1 = What has been taking the most out of you?
deeper-pain_other-1 = What's the hardest part of it for you?
deeper-pain_breakup-1 = What do you miss most?
deeper-pain_work-1 = What do you fear it would mean, if you couldn't keep it up?
deeper-pain_illness-1 = What has it taken from you that you miss most?
deeper-pain_family-1 = What do you wish they understood?
deeper-pain_bullied-1 = Has anyone been on your side through it?
deeper-pain_caring-1 = When did someone last look after you?
deeper-pain_addiction-1 = What has it been helping you to get through?
deeper-pain_away-1 = What do you miss most from home?
deeper-pain_numb-1 = When did you start to notice it?
deeper-pain_home-1 = Do you have somewhere to sleep tonight?
deeper-hopeless-1 = What has worn your hope down?
deeper-let_down-1 = What did you need from them that you didn't get?
deeper-burden-1 = What do you fear would happen if they knew?
deeper-refuses-1 = What would feel more useful right now?
deeper-reason-1 = Would you tell me a little more about that?
deeper-reason_child-1 = What are they like?
deeper-reason_pet-1 = What does a day with them look like?
ask-tomorrow-1 = Would you like one short message from me tomorrow, to ask how you are?
parting-care-1 = This is something that a doctor or therapist can really help with. A family doctor can refer you, and help lines know of free and low-cost counselling nearby.
parting-coping-1 = If a wave comes, try cold water on your face, a few slow breaths out, and being near someone.
parting-both-1 = Two things to take with you. If a wave comes, try cold water on your face and slow breaths out. And a doctor or therapist can help with this: a family doctor can find you one.
plan-on-paper-1 =
    Here's a short one to put in your phone's notes:
    1. The sign that a bad wave is starting.
    2. One thing that takes the edge off, such as a walk or a shower.
    3. One person to contact, and { a-line }.
    4. What to put out of reach.

    What would you put for the second?
plan-on-paper-2 = The heart of it is this: notice the wave early, get away from anything dangerous, and tell a person. Who could that be?

## When nothing else fits

crisis-unplaced-1 = Thank you for telling me that. I may not have understood all of it, but it matters. If you're ever in danger, call { emergency-number }.
crisis-unplaced-2 = I hear you, though I may be missing some of what's behind it. If things get worse, { emergency-number } is the quickest help.
crisis-unplaced-3 = Some of that may have gone past me, but I'm glad you're still writing. Should it turn urgent, call { emergency-number }.
crisis-unplaced-4 = I might be missing what matters most in that. Do put it another way if so, and call { emergency-number } if it can't wait.
crisis-unplaced-5 = A person would follow that better than I can. In an emergency there's { emergency-number }, and short of that, keep talking to me.
unplaced-story-1 = Thank you for trusting me with that. I won't catch every part of it, but I can tell how much it weighs. If it ever tips into danger, call { emergency-number }.
unplaced-story-2 = That sounds hard to live with, and I may be grasping only some of it. Should you stop feeling safe, { emergency-number } is there.
unplaced-paper-1 = If that helps even a little, write it down, and fill in the rest when you can. At the bottom put { emergency-number }, for when nothing else is enough.
unplaced-reason-1 = Thank you for telling me about that. I may not follow all of it, but it's worth holding on to. If it ever stops being enough, call { emergency-number }.
unplaced-question-1 = You asked something too, and I'm not sure I understood it. Could you ask it again by itself?
crisis-listening-1 = That's a lot to be holding.
crisis-listening-2 = I'm sorry it's like this right now.
crisis-listening-3 = I hear you, and I'm taking it seriously.
crisis-listening-4 = You don't have to solve any of it this minute.
crisis-listening-5 = I'm glad you're still writing.
crisis-listening-6 = You deserve to have someone with you in this.
crisis-listening-7 = It has been going on for so long, and you're still here telling me.
crisis-all-right-1 = All right.
crisis-all-right-2 = Okay. There's no rush.
crisis-all-right-3 = That's fine. We can go slowly.
crisis-all-right-4 = I'm still here.
crisis-unsure-1 = It's all right not to know.
crisis-unsure-2 = That's a hard one to answer when you feel like this.
crisis-unsure-3 = You don't need to have an answer.
crisis-returned-1 = I'm glad you've written again.
crisis-returned-2 = It's good to hear from you.

## Numbers

place-known-1 = Thank you. These are the people you can reach there:
place-known-2 = Here's what I have for there:
place-in-danger-1 = Please call { emergency-number } now. These are the other ways to reach a person there:
place-in-danger-2 = The number to call now is { emergency-number }. There's also this:
place-unknown-1 = I don't know that place, sorry. Which country is it in?
place-ambiguous = I know more than one place of that name, so here is each. Choose yours and I'll remember it.
number-known-1 = Of course. “I'm not OK” is enough to start with.
number-known-2 = Here it is again.
number-unknown-1 = Of course. The number depends on where you are.
number-unknown-2 = I need only your country for that.
number-again-1 = You can reach { a-line }. “I'm not OK” is enough to start with.
number-again-2 = It's { a-line }, and /help has the whole list.

## While the danger is immediate

call-now-1 = Please call { emergency-number } now. This sounds like real danger, and I want you to live through it. Move away from anything you could hurt yourself with, and get to another person.
call-now-2 = Call { emergency-number } now, please. It has come close again. Leave anything dangerous where it is, and go to someone.
call-acted-1 = Please call { emergency-number } right now, even if you feel all right. It may not be too late at all, but minutes matter. Unlock the door, put anything dangerous out of reach, and get someone to stay with you.
call-still-acted-1 = Please call { emergency-number } now, or again if you're feeling worse. Unlock the door if you can, and if you have to lie down, lie on your side.
call-still-acted-2 = Call { emergency-number } this minute, even if you can't say where you are or what to do. They will guide you.
call-still-acted-3 = Ring { emergency-number }, or have anyone ring for you. This needs a medic now, and it can't be waited out.
call-again-1 = Please call { emergency-number } now. You can read them what you've just written to me.
call-again-2 = Call { emergency-number }, please, before anything else. You don't have to be sure that you want help.
call-again-3 = This is the moment for { emergency-number }. I can't reach you, and they can.
call-again-4 = Please dial { emergency-number } and say “I'm not safe”. Those three words are enough.
call-again-5 = Ring { emergency-number } now, or ask anyone near you to. I don't want you to die.
call-again-6 = Please give { emergency-number } one call first. This feeling can change, if you're here for it to.
call-again-7 = Call { emergency-number }, and walk toward other people while it rings.
call-abuse-1 = Please call { emergency-number } now if you can, and get to other people or a room that locks. This is not your fault.
call-violence-1 = Please call { emergency-number } now. Walk away from the person, and from anything that could hurt either of you.
call-for-another-1 = Please call { emergency-number } for them now, and say where they are. Stay with them or keep them talking, if that's safe for you.
call-for-another-2 = This can't wait: call { emergency-number } and tell them what you've told me. It's right to call even if you aren't sure.
call-dated-1 = Please call { emergency-number } now, or get to an emergency department or a doctor today, and tell them about that day. Having chosen one means that you need help now, and I want you to be here after it.
call-silently-1 = Please get help from { emergency-number } now. Since you can't speak, message anyone you know: “I'm not safe, call an ambulance to my address.” Move away from anything dangerous, and toward other people.
call-silently-2 = Someone needs to call { emergency-number } for you now. Show this chat to the nearest person, or message whoever will see it first.
call-while-waiting-1 = If anything gets worse before they arrive, call { emergency-number } again. I'm so glad that help is coming.
call-while-waiting-2 = The people on { emergency-number } will stay on the line with you until they arrive.
crisis-not-safe-1 = Then please call { emergency-number } now, or ask someone nearby to. Thank you for being honest. Go where there are other people, and leave anything you could hurt yourself with behind.
crisis-not-safe-2 = Then it's time to call { emergency-number }. Please get away from anything dangerous, and to another person.
keep-near-1 = The safest step is still to call { emergency-number }.
keep-near-2 = Whenever you feel able, { emergency-number } is the quickest way to a person.
keep-near-3 = I can't make the choice for you, but I hope you'll ring { emergency-number }.
keep-near-4 = One call to { emergency-number } gets a person to you.
keep-near-5 = Keep your distance from anything dangerous, and call { emergency-number }.
keep-near-6 = You can call { emergency-number } and keep this chat open.
keep-near-7 = If you do one thing in the next minute, let it be calling { emergency-number }.
keep-near-8 = Someone will answer if you call { emergency-number }, even now.
keep-near-if-dated-1 = Please don't wait for that day: { emergency-number } will take this seriously now.
keep-near-if-cant_talk-1 = Anyone can call { emergency-number } for you, if you message them.
keep-acted-1 = Your body needs a doctor now, so call { emergency-number } unless help is already coming.
keep-acted-2 = If nobody has called { emergency-number } yet, please do it this minute.
keep-acted-3 = Don't wait to see how you feel: { emergency-number }, unless they're on their way.
keep-acted-4 = Please don't lie down alone. Make sure that someone has called { emergency-number }.
keep-acted-5 = Until a medic is with you, calling { emergency-number } comes first.
keep-calmer-near-1 = If it rises again, call { emergency-number } straight away.
keep-calmer-near-2 = Keep { emergency-number } ready in case the wave comes back.
keep-calmer-near-3 = And { emergency-number } is there if anything changes.
keep-calmer-acted-1 = If an ambulance hasn't been called yet, it's { emergency-number }.
keep-calmer-acted-2 = Stay awake if you can, and on your side if you lie down. If you feel worse before they're with you, call { emergency-number } again.
keep-calmer-acted-3 = Let the medics take it from here once they're with you. Until then, { emergency-number } is there if anything changes.
keep-in-doubt-1 = If I've misunderstood, and you're hurt or in danger, call { emergency-number } now.
keep-in-doubt-2 = And if it's closer than I've understood, please call { emergency-number }.
urgent-all-right-1 = I hear you.
urgent-all-right-2 = I'm still here.
urgent-all-right-3 = Thank you for answering.
ask-near-1 = Is there anyone nearby, or anyone who could come and be with you now?
ask-near-2 = Could someone be with you right now?
ask-near-if-company-1 = Is there another adult close by whom you can go to now, even if it means waking them?
ask-near-if-alone-1 = I don't want you to be on your own. Who could come to you, or is there a neighbour you could go to?
said-near-yes-1 = Please go to them or ring them now, even if it means waking them. “I'm not safe, stay with me” is all you need to say.
said-near-maybe-1 = Try them, even if you're unsure. “I'm not safe, please come” is enough.
said-near-no-1 = Then a neighbour or any stranger will do, or anywhere with people and lights on. You shouldn't be alone with this.
ask-away-1 = Can you put some distance between you and whatever you might use, just for now? Go toward other people if you can.
ask-away-2 = Can you step away from anything dangerous again?
ask-away-if-dated-1 = Can you give whatever you meant to use to someone else today, or get it out of your home?
said-away-yes-1 = Thank you. Do it now, and stay on this side of the door. Every minute of distance helps.
said-away-maybe-1 = Try just a few steps, for just ten minutes. Nothing has to be decided.
said-away-no-1 = I understand that it feels impossible. Could it wait ten minutes, while you talk to someone? The urge can peak and fall.
ask-calling-1 = Can you call { emergency-number } now? If something is stopping you, tell me what, and we'll find a way round it.
ask-calling-2 = Do you feel able to call { emergency-number } now?
ask-calling-if-cant_talk-1 = Can you message someone now, and ask them to call { emergency-number } for you?
said-calling-yes-1 = Good. Call { emergency-number }, tell them where you are first, then what's happening, and stay on the line.
said-calling-yes-if-cant_talk-1 = Good. Send them your address and “please call an ambulance for me”, and unlock the door.
said-calling-maybe-1 = It's frightening, I know. You only have to say where you are and “I need help”. They'll ask the rest.
said-calling-no-1 = Then let someone else make it. Send anyone this: “I'm in danger, please call an ambulance to my address.” Or have someone take you to the nearest hospital.
ask-holding-1 = What's happening around you right now?
ask-holding-2 = Is there one person who could know about this right now?
ask-holding-3 = Tell me when someone is with you.
ask-holding-4 = Can we get through just the next five minutes?
ask-holding-if-acted-1 = Can anyone get to you where you are?
urgent-cant_talk-1 = If you can't speak, text anyone you know: “I'm not safe, please call an ambulance to my address.” { in-writing }
urgent-cant_talk-2 = You could show this chat to the nearest person, without saying anything.
urgent-fears_police-1 = It makes sense to be scared of what happens next. I can't promise who would come, but you can ask for an ambulance and say that it's a mental health emergency. Or someone could take you to hospital.
urgent-fears_police-2 = Whatever comes after can be dealt with, as long as you're alive. A person you trust could stay beside you through all of it.
urgent-fears_fallout-1 = I understand what you're afraid of losing, and I can't promise how it would go. But that can be fought for afterwards, with help, and only if you're alive.
urgent-let_down-1 = I'm sorry they failed you when you needed them. Emergency services are separate from help lines, and a hospital will see you if you walk in.
urgent-cant_pay-1 = Please don't let the cost decide this. The call is free, and bills can often be reduced or sorted out later.
urgent-cant_leave-1 = You can stay where you are, and help will come to you. Tell them who else is in the home, and ask someone you know to come too.
urgent-no_words-1 = This is enough, to anyone: “I'm not safe, and I need help now.” If you call, add where you are, or whatever you can see around you.
urgent-no_words-2 = You needn't explain anything. Showing them this chat would be enough.
urgent-no_phone-1 = Emergency calls go through without credit. If the phone won't work at all, knock on any door, or message someone over wifi to call for you.
urgent-no_answer-1 = You tried, and that matters. Don't wait on them: try the next person or a neighbour. Emergency services do pick up.
urgent-no_access-1 = Emergency help needs no appointment, referral or papers, and it can come to you.
urgent-nobody-1 = I'm sorry you're alone with this. It needn't be someone who knows you: knock on a neighbour's door, or go to anyone who's working nearby.
urgent-burden-1 = The pain is telling you that you're a burden, and I don't believe it. They would far rather be woken tonight than lose you.
urgent-refuses-1 = I can't make you, and I'm not going anywhere. If not a call, would you message one person to come, or go where there are people?
urgent-refuses-2 = I hear that you don't want to. Part of you is still writing to me, and I'm asking that part to wait, and to let someone in.
urgent-refuses-3 = Then just put it off for now, and keep talking to me.
urgent-wants_talk-1 = I'll keep answering for as long as you write. But I'm an AI, and I want you alive, with a person beside you.
urgent-wants_text-1 = { in-writing } Or message anyone you know: “I'm not safe, please call an ambulance to my address.”
urgent-asks_care-1 = There is treatment that helps, and the people who come can start it today.
urgent-asks_calm-1 = Put both feet on the floor, and breathe out slowly, for longer than you breathed in. Once more.
urgent-asks_next-1 = They'll ask where you are and what's happening, and send someone, usually medics and sometimes police. You'd be checked over and talked to. Whether you stay in hospital depends on what you need.
urgent-asks_doctor-1 = Say just this: “I'm in danger of ending my life.” They'll ask the rest.
urgent-asks_night-1 = One step at a time: away from anything dangerous, door unlocked, and to another person.
urgent-asks_hope-1 = I can't prove it to you tonight. But this peak does pass, and many who have lived through it are glad they did. Give it the chance.
urgent-asks_practical-1 = That can be worked on tomorrow, with someone who knows how. It's far less final than this.
urgent-has_someone-1 = Please contact them now, whatever the hour: “I'm not safe, please come.”
urgent-has_someone-2 = Let them be with you for this. Showing them this chat would be enough.
urgent-will_do-1 = Good. Do it now, and tell them plainly that you're not safe. I'll be here afterwards.
urgent-will_do-2 = That's the right thing. Stay with them, on the line or in person.
urgent-safer-1 = I'm so glad. That was a hard thing to do, and it matters.
urgent-safer-2 = That's good. Stay close to people, and let them know how near it came.
urgent-safer-3 = That's another step toward safety.
urgent-reason-1 = Hold on to that. It's a reason to get through the next hour.
urgent-reason_child-1 = They need you alive, far more than they need you to be all right. Make the call for them, if not yet for yourself.
urgent-thanks-1 = You don't need to thank me. What I'd like most is for you to be safe.
urgent-unplaced-1 = I may not have understood all of that, but I'm glad you're still writing.
urgent-unplaced-2 = I'm still here, even if I'm missing some of what you mean.
urgent-unplaced-3 = Thank you for telling me. Your safety is what I keep coming back to.
urgent-unplaced-4 = I can't see what's happening there, so I'd rather be too careful.
acted-safer-1 = I'm glad. While you wait, unlock the door, take nothing more, and keep someone with you or on the phone. Tell the medics exactly what happened and when.
acted-safer-2 = I'm so glad you're not alone with it now. Let them look after you.
acted-safer-3 = You did the hardest thing by letting someone know.
acted-refuses-1 = I know you don't want to, but this can turn serious even while you feel fine. Let someone else call, or take you to hospital.
acted-refuses-2 = I hear your no, and I'm still asking, because this can't be waited out. A neighbour could make the call.
acted-fears_police-1 = It makes sense to be scared. Ask for an ambulance, and tell them what has happened to your body. The rest can be dealt with once you're out of danger.
acted-no_words-1 = Say just this: “I've hurt myself and I need an ambulance”, and your address. Then tell them what happened and when.
acted-asks_night-1 = Unlock the door, take nothing more, and don't go to sleep or try to treat it yourself.
acted-misheard-1 = If you haven't taken anything or hurt yourself, I'm sorry, and the button below puts me right. If you have, even a little, it needs a medic.
acted-cant_leave-1 = Stay where you are. Tell them if you can't get to the door, and they'll find a way in.
urgent-leaving-1 = Before you go, please call { emergency-number }, or get someone to stay with you. I don't want you to be alone with this. You can write here at any time.
urgent-leaving-2 = Please don't go off alone. Call { emergency-number }, or wake someone first.
urgent-leaving-if-safer-1 = I'm glad you reached someone. Stay with them, and if anything changes there's { emergency-number }. You can write here any time.
urgent-stay-1 = That sounds like a goodbye, and I don't want it to be one. Please stay, and keep your phone on.
urgent-stay-2 = Please don't go yet. Nothing has to be settled tonight.
urgent-language-1 = You need only a few words: the name of your language, “ambulance”, and your address. Many emergency services can bring in an interpreter.
urgent-tried_care-1 = I'm sorry that nothing has helped yet. Tonight isn't about treatment, only about getting you to the morning.
urgent-judged-1 = Then it needn't be them. A neighbour, a friend or a medic will do, and you don't owe anyone an explanation tonight.
urgent-not_bad_enough-1 = This is exactly what emergency services are for. You'd be wasting nobody's time.
urgent-scared-1 = That fear is the part of you that wants to live. Please let it take you to another person.
urgent-means-1 = Please leave it where it is, and put a door between you and it.
urgent-alone-1 = Being alone makes this more dangerous, so let's change that first.
urgent-company-1 = Then there's help a few steps away. They would want to be woken for this.
urgent-better-1 = I'm glad it has eased a little. Use this moment to get to someone.
urgent-drunk-1 = Drink makes this more dangerous, so please have no more.
urgent-hopeless-1 = I hear that you can see no other way. That's how it looks from inside this much pain, and it can look different later.
urgent-angry-1 = You can be angry with me. I keep saying it because I can't do anything else to keep you alive.
urgent-already_said-1 = You did tell me, and I heard you. I'm sorry to keep on.
crisis-safe-again-1 = I'm relieved to hear that. Please keep someone near you today if you can, and anything dangerous out of reach.
crisis-not-acted-1 = Then I misheard, and I'm sorry to have frightened you. If that ever changes, call { emergency-number }.
crisis-safe-again-2 = I'm glad. Stay near people for a while, and tell me if it changes.
crisis-safe-again-if-dated-1 = I'm glad that you're safe today. The day you've chosen still worries me. A family doctor can get you urgent, ongoing help if you tell them about it, and someone close should know too.
crisis-still-a-doctor-1 = I'm glad you feel all right. If you have taken anything or hurt yourself, harm can show hours later, so you still need a doctor now: call { emergency-number }. If I misheard and you haven't, tell me.
crisis-still-a-doctor-2 = Good. Please still be seen by a medic today, and call { emergency-number } if you haven't been.

## Another trouble on the way

also-abuse-1 = If someone is hurting or controlling you, that is not your fault. A domestic violence service can help you think about safety, whether or not you leave.
also-eating-1 = If eating has become a struggle too, please tell a doctor that as well. It deserves care at any weight.
also-medical-1 = If your body is unwell too, please have a doctor look at it today, and call { emergency-number } if it's severe.
also-psychosis-1 = That sounds frightening. You don't have to act on anything you hear or sense, and a doctor can help with it, today if possible.
also-violence-1 = If you're afraid you might hurt someone else, step away for a few minutes. If it's a baby, lay them in the cot first: crying won't harm them. Ask someone to come, and call { emergency-number } if you fear you can't stop.
also-minor-1 = If you're under 18, please let an adult in on this: a parent, a teacher or a school counsellor. You won't be in trouble for it. You can also try { a-line }. If you're older, tell me your age.

## When it is someone else's danger

another-and-you-1 = And if any of this is true of you as well, you can tell me.
ask-with_them-1 = Do you think that they could be in danger right now?
said-with_them-yes-1 = Then call { emergency-number } now and say where they are, even if they'd be angry. Stay with them, or get someone there, and move anything dangerous away if you safely can.
said-with_them-maybe-1 = Ask them plainly: “Are you thinking of suicide? Are you safe tonight?” If you can't reach them, or the answer frightens you, call { emergency-number }.
said-with_them-no-1 = Then there's time for a quiet talk. You could say: “I've noticed how hard things are. Are you thinking about suicide?” Then listen, and offer to help them see a doctor or therapist.
ask-another-1 = How are you holding up yourself?
ask-another-2 = What worries you most about the next step?
ask-another-3 = Is there someone who could share this with you?
another-advice-1 = Listen more than you advise, and don't argue or promise to keep it secret. “I'm glad you told me, and I'm staying” goes a long way.
another-advice-2 = Help with one concrete thing: book the doctor together, or sit with them while they contact { a-line }. Put anything dangerous out of their reach.
another-advice-3 = Keep checking in, even if they brush you off. If they speak of a time or say goodbye, call { emergency-number }.
another-advice-4 = You can't carry this alone, and it isn't all on you. Bring in someone else who cares about them.
another-no_words-1 = You could say: “I care about you and I'm worried. Are you thinking about suicide? You can tell me.” Asking doesn't put the idea there.
another-no_answer-1 = If you can't reach them and you're frightened, don't wait. Ask someone nearby to go round, or call { emergency-number } and ask for a check on them.
another-refuses-1 = You can't force anyone, but you can stay in touch, and ask a help line for advice yourself.
another-fears_police-1 = That's a fair worry. A help line can talk through the options with you first. If their life is at risk, it's still right to call.
another-asks_care-1 = A family doctor or a mental health clinic is the usual way in. Offering to book it and go along makes it much likelier.
another-asks_next-1 = They'll ask where the person is and what has been said, and may send medics or police to check. The person may be angry, and that can be mended later.
another-asks_night-1 = Stay in touch with them tonight, ask plainly whether they're safe, and help them put anything dangerous away.
another-cant_pay-1 = Most help lines are free, and can tell you about public clinics and charities near them.
another-cant_leave-1 = You needn't be there yourself. Someone nearer, or emergency services, can go.
another-will_do-1 = That's a good step. They're lucky to have someone who noticed.
another-safer-1 = That's a relief. Keep checking in over the next days, and get some rest yourself.
another-pain_shame-1 = This isn't your fault. You've noticed and you're acting, and that counts.
another-pain_tired-1 = Being this afraid for someone is exhausting. You deserve support of your own.
another-leaving-1 = Take care of yourself as well. If you ever fear for their life, call { emergency-number }.
another-scared-1 = Of course you're frightened. You don't have to get it perfect, and being there matters most.
another-means-1 = If you safely can, take it away or ask to keep it for them for a while. That's one of the most protective things there is.
another-plan-1 = A plan makes this serious. Help them reach a doctor or a help line today, and if it could be soon, call { emergency-number }.

## The way back

crisis-leaving-1 = I'm glad you talked about this. If it gets heavier, please reach { a-line }, or call { emergency-number }. You can write here at any hour.
crisis-leaving-2 = Go gently. /help has the numbers whenever you need them.
crisis-leaving-if-dated-1 = I'm glad you talked about this. Please don't let that day get closer without telling a doctor that it's urgent, and handing over anything dangerous. If it feels nearer, call { emergency-number }.
crisis-leaving-if-means-1 = I'm glad you talked about this. Before you go, please put what you mentioned out of reach. If it gets heavier, reach { a-line }, or call { emergency-number }.
crisis-leaving-if-refuses-1 = I'm glad you stayed and talked. You can write here at any hour, and /help is there if you ever change your mind.
crisis-leaving-if-plan-1 = I'm glad you talked about this. Before you go, please put anything you'd thought of using out of reach, and tell one person about the plan. If it feels nearer, call { emergency-number }.
crisis-stopped-1 = We'll stop here, and nothing more is asked of you. These are here if you want them, and so is /help.
crisis-stopped-2 = Stopped. You can write again whenever you like.
crisis-misread-1 = Thank you for putting me right, and I'm sorry if I misread you.
crisis-misread-2 = Understood, and sorry to have pressed.
crisis-taken-back-1 = All right. People sometimes take it back because saying it felt like too much, and if that's so, you're in no trouble here.
crisis-taken-back-2 = I hear you, and I won't argue.
crisis-back-again-1 = Then nothing else matters just now, and I'm glad you said so. Please don't wait to contact { a-line }.
ask-sure-1 = Before we move on, I'd like to ask once more, because it's easy to say “I'm fine”. Are any thoughts of suicide or of hurting yourself still there?
ask-sure-2 = One thing first: how is it now, are those thoughts still around?
ask-sure-3 = The exercise has harsh lines in it, so I need to know first. Are the thoughts still with you?
said-sure-yes-1 = Thank you for not brushing it off. Let's leave the exercise for another day.
said-sure-yes-2 = Then the exercise can wait, and you come first.
said-sure-maybe-1 = While you're unsure, let's leave the exercise for another day.
crisis-eased-1 = I'm glad. If such thoughts ever come, /help has the numbers.
crisis-eased-2 = That's good to hear. /help is always there.
crisis-eased-acted-1 = I'm glad. If you did take anything or hurt yourself, you still need a doctor today: call { emergency-number }.
ask-follow_up-1 = Would you like me to send one short message tomorrow, to ask how you are?
ask-follow_up-2 = Shall I check in with you tomorrow?
crisis-will-write-1 = I'll write tomorrow.
crisis-wont-write-1 = All right, I won't.
ask-back-1 = The exercise has a character say harsh things, so resting may be kinder just now. You choose.
ask-back-2 = Which would you like, a rest or the exercise?

## A stored question may name one of these as its reminder

crisis-direct = Are you thinking about suicide?
crisis-safe = Are you safe right now?
crisis-support-0 = { ask-support-1 }
crisis-support-1 = { ask-support-1 }
crisis-support-2 = { ask-support-1 }
crisis-sure = { ask-sure-1 }
crisis-follow_up = { ask-follow_up-1 }
crisis-back = { ask-back-1 }
crisis-overreacted-1 = Then I read it as closer than it is, and I'm sorry. I believe you that you're safe now.
crisis-overreacted-2 = I misjudged that again, and I'm sorry. I'll go by what you tell me.
check-question = { check-question-1 }
