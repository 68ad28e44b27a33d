# Model-written.
en:
  rounds:
    - confides: "I've just realised I never did set the reminder. I've got soil on my hands and no idea where the phone is."
      topics:
        - kind: validate
          said: ["it's exhausting tripping on the same thing", "that must be so frustrating", "trying all day and still finding wet towels, ugh", "keeping track of everything sounds tiring", "i can hear how fed up you are", "it wears you down when small stuff keeps slipping"]
          answer: "I'm tired all the time from remembering things. Nobody sees that part. They only see the ones I drop."
        - kind: common_humanity
          said: ["loads of adults forget the laundry", "everyone has rewashed a load", "grown ups do this all the time", "nobody really has adulting down", "that smell is known in every home", "half the world has wet clothes in the machine right now"]
          answer: "There is a button on it marked Refresh. I suppose they didn't put that there just for me."
        - kind: reframe
          said: ["simple doesn't mean easy", "if it's hard for you then it's hard", "laundry is actually lots of steps", "different brains find different things difficult", "there's no should about it", "remembering an hour later is the tricky part"]
          answer: "It's one job with a ninety-minute hole in the middle. I can do both ends. It's the hole I fall down."
        - kind: reframe
          said: ["forgetting laundry doesn't make you less of an adult", "it's only washing, no harm done", "you're not lazy, you got distracted", "wet towels aren't a moral failing", "you keep restarting it, you're trying", "it says nothing about your worth"]
          answer: "I did start it three times. A lazy person would have done less laundry than this."
        - kind: reframe
          said: ["sounds a lot like adhd", "this could be executive dysfunction", "your attention just works differently", "classic distractible brain", "have you looked into attention deficit?", "you might be neurodivergent"]
          answer: "People have said. I've had a tab open about it for a year. It'd be something, if it had a name other than mine."
        - kind: small_step
          said: ["set the alarm right now", "put a timer on before you press start", "ask a smart speaker to remind you", "stick a note on the door", "go back and set that reminder", "use a loud kitchen timer"]
          answer: "Now, before I move my feet. It's the walk to the phone that does it, there's so much on the way."
        - kind: joke
          said: ["at least the cactus is happy", "cleanest laundry in town", "the cactus got a new home though", "third time lucky", "side quest completed", "those towels are having a spa week"]
          answer: "It had needed doing for two years, and I've done it beautifully. I get a great deal done. It's just never the thing."
        - kind: me_too
          said: ["i've washed the same load three times too", "this is literally me", "i get sidetracked like that constantly", "same, my laundry's in there right now", "i go to do one thing and end up doing another", "i know that sniff"]
          answer: "You know the sniff! I've never told anyone about the sniff. I thought it was just between me and the machine."
        - kind: explore
          said: ["how did you end up at the cactus?", "what distracted you?", "what happened on the way to the reminder?", "where does your mind go?", "do you hear the machine beep?", "what makes it slip?"]
          answer: "The phone was by the window, and the cactus was leaning. It all makes perfect sense at the time. The washing just stops existing."
        - kind: explore
          said: ["who says an adult should?", "where does that rule come from?", "who told you it's simple?", "does anyone criticise you for it?", "whose voice is that?", "did you get told off for this as a kid?"]
          answer: "Every school report said \"bright, if only\". And Dad used to say \"It's not difficult\" very slowly. I've kept it up for him."
        - kind: explore
          said: ["why do you have to wash it again", "what did it smell like?", "why a third time", "cant u just dry it", "whats in the machine", "what happens if it sits overnight"]
          answer: "It's towels, and after a night in there they smell like a pond. They're the cleanest towels in the country, for about an hour at a time."
    - confides: "I looked up feeling really pleased with myself, that's what gets me. There was about a second of that before I saw the clock."
      topics:
        - kind: reframe
          said: ["you were ready an hour early, you clearly cared", "you had your shoes on at two", "someone who didn't care wouldn't be this upset", "you did care, you tried hard", "that's not what not caring looks like", "you prepared, it wasn't disrespect"]
          answer: "I'd planned nothing all day, so as not to miss it. I cared from about seven in the morning. I just can't feel an hour going by."
        - kind: reframe
          said: ["that's time blindness", "caring doesn't give you a sense of time", "you got hyperfocused", "it's attention, not morals", "wanting to isn't always enough", "losing track of time isn't selfishness"]
          answer: "I've got two times, now and not now. Three o'clock was not now, right up until it was ten past."
        - kind: small_step
          said: ["set an alarm for when to leave", "use several timers", "put a leave now reminder on your phone", "let a clock do the remembering", "have someone ring you when it's time", "needing alarms is fine"]
          answer: "I had one for three. It went off to tell me I was at the dentist. One for leaving would be a different idea altogether."
        - kind: small_step
          said: ["leave as soon as you're ready", "go early and wait there", "don't start anything before an appointment", "take a book to the waiting room", "book morning slots", "shoes on means out the door"]
          answer: "It's the spare hour that's dangerous. I could spend it in their waiting room, where nothing's mine to mend."
        - kind: small_step
          said: ["call and rebook", "just ring and apologise", "they might still fit you in", "reschedule, it's fixable", "phone the dentist now", "say sorry and get a new slot"]
          answer: "The receptionist knows my voice, she says \"Ah.\" But it's one \"Ah\", and then it's over. I'll ring before I notice anything else."
        - kind: common_humanity
          said: ["people miss appointments all the time", "dentists are used to it", "everybody loses track of time sometimes", "you won't be their only no show", "the dentist probably enjoyed the break", "it happens to plenty of considerate people"]
          answer: "They do have a printed sign about it, laminated. You don't laminate for one person."
        - kind: joke
          said: ["but the drawer is fixed", "at least the drawer runs beautifully", "come and do my drawers", "one way to avoid the dentist", "you did an extraction of your own", "great carpentry, wrong time"]
          answer: "Candle wax on the runners. You can shut it with one finger. I keep going back to it, for comfort."
        - kind: validate
          said: ["so rotten after being ready early", "that sinking feeling when you see the clock", "how maddening", "it hurts when people think you don't care", "you tried and it still went wrong, ouch", "that's a horrible kind of shame"]
          answer: "It's that from outside it looks exactly like not bothering. There's no way to show them the shoes."
        - kind: explore
          said: ["what did you do to be on time?", "did you notice time passing?", "how long did it feel like?", "did you have an alarm?", "what happened between two and three?", "do you really think you didn't care?"]
          answer: "I'd looked up the bus, brushed twice and cleared the day. Then the drawer took about five minutes. I'd swear to that in court."
        - kind: explore
          said: ["did you call them?", "what did the dentist say?", "did you make it in the end?", "will they charge you?", "is your tooth ok?", "did you get another appointment?"]
          answer: "Not yet, I'm still on the floor with the screwdriver. It was only a check-up. There's a fee, which I think of as a subscription."
        - kind: me_too
          said: ["i'm late even when i'm ready early", "i missed my doctor the same way", "i do the just one quick thing too", "same, an hour vanishes", "i can't do anything before a 3pm appointment", "i'm always late and i hate it"]
          answer: "You too. And I'd never think you didn't care, I know what it takes out of you to be that late."
        - kind: explore
          said: ["why did you start on the drawer", "what was wrong with the drawer?", "couldnt the drawer wait", "how did u fix the drawer", "why mend it right then", "what made you look at the drawer"]
          answer: "It's stuck for three years, and I was sitting right opposite it with nothing to do. I only meant to look. Then it turned out to come all the way out."
    - confides: "I knew while the door was still moving. I could see them on the hook I put up specially."
      topics:
        - kind: reframe
          said: ["even a pilot locks themselves out", "someone who lands planes does it more than you", "you'd still trust that pilot", "keys have nothing to do with competence", "you're in good company with the pilot", "smart capable people lose keys"]
          answer: "Two hundred people down safely in fog, and then stood on the step like me. I'd still get on the plane."
        - kind: common_humanity
          said: ["locksmiths exist because everyone does this", "a whole trade lives off it", "lots of adults get locked out", "he wouldn't have a job if it was just you", "clearly not everyone mastered keys", "it happens to people every day"]
          answer: "He's got a van and two lads working for him. That can't all be me and the pilot."
        - kind: reframe
          said: ["it's not something you grow out of", "forgetfulness isn't immaturity", "age has nothing to do with it", "it's how your brain works, not childishness", "you don't outgrow being absent minded", "it's a nuisance, not a character flaw"]
          answer: "I've been waiting for it like a growth spurt. I'm thirty-six. It may be time to buy clothes that fit."
        - kind: small_step
          said: ["leave a spare with a neighbour", "get a key safe", "hide an extra key somewhere", "give a copy to a friend", "keep a spare at work", "have a few more cut"]
          answer: "I had a spare cut, and put it somewhere very clever. One with a neighbour would at least stay where it was put."
        - kind: small_step
          said: ["get a keypad lock", "wear them on a lanyard", "clip the keys to your bag", "hang them on the door handle", "ask him for a lock that doesn't slam shut", "put a tracker on them"]
          answer: "He's mentioned a lock that can't shut without the key. He says it sadly, like a man talking himself out of a holiday."
        - kind: reframe
          said: ["the locksmith isn't judging you", "he told you that to make you feel better", "he obviously likes you", "what a nice guy", "he sees it all day and thinks nothing of it", "you've made a friend there"]
          answer: "He asked after the cactus. He's seen me at my worst five times and he only ever looks pleased."
        - kind: joke
          said: ["you should get a loyalty card", "at least you're not his best customer", "tenth lockout free", "you're supporting local business", "good thing planes don't have keys", "silver medal behind the pilot"]
          answer: "I was a bit put out not to be top, to be honest. I've put in the hours."
        - kind: validate
          said: ["being locked out is miserable", "so embarrassing when he knows you", "that's an expensive, annoying day", "ugh, that click of the door", "it's humiliating to feel like a kid", "sorry, again is the worst part"]
          answer: "It's sitting on my own step with the neighbours going by. I feel about nine, and as if someone's going to be told."
        - kind: explore
          said: ["how often does it happen?", "how many times has he been out?", "how much does it cost you?", "how did you get locked out?", "were you rushing?", "what were you thinking about when you left?"]
          answer: "Fifth time in three years, at eighty a go. I'd stepped out with the recycling, feeling very on top of things."
        - kind: explore
          said: ["do you think the pilot is childish?", "would you judge that pilot?", "how did it feel hearing about the pilot?", "should the pilot have grown out of it?", "what do you make of his story?", "did that surprise you?"]
          answer: "I just thought, well, she's got a lot on her mind. And at work they give her a checklist, and nobody calls it cheating."
        - kind: me_too
          said: ["i've locked myself out three times", "i lose my keys daily", "i'm forty and still do it", "same, i once did it in a towel", "my locksmith knows me too", "i left mine in the fridge once"]
          answer: "You as well. With the pilot, that's nearly a club. We'd have nowhere to meet, of course."
        - kind: explore
          said: ["dont you have a spare key", "where is your spare?", "does anyone else have a key", "why call a locksmith, no spare?", "did u ever get a copy cut", "cant someone let you in"]
          answer: "There is a spare. I put it somewhere I'd be sure to come across it, and I remember feeling very clever. That's all I remember."
    - confides: "It's been on the fridge so long there's a clean rectangle. I've thought about it every single day, usually in the shower."
      topics:
        - kind: compliment
          said: ["it's done, that's what matters", "you did it!", "well done, the form is finished", "better late than never", "enjoy the win", "that's a weight off, celebrate"]
          answer: "It is done. I allowed myself about four seconds of that before the inquiry opened. I might go back and have a few more."
        - kind: reframe
          said: ["that's called body doubling", "having someone there is a real technique", "you found what works for you", "company is a tool, not a babysitter", "lots of people focus better with someone around", "it's a strategy, not cheating"]
          answer: "It has a name? I thought it was just Bridie. She doesn't even do anything, she sort of holds the room still."
        - kind: reframe
          said: ["needing help is nothing to be ashamed of", "nobody does everything alone", "there's no prize for doing it solo", "you filled it in, she only ate crackers", "people need people", "that's what family is for"]
          answer: "Her whole contribution was crumbs, it's true. It's my handwriting all the way down. There's no box for who was on the counter."
        - kind: reframe
          said: ["starting is the hard part, not the seven minutes", "it was months of dread, not a seven minute job", "short doesn't mean easy", "if you could have done it sooner you would have", "the block was real", "it only looks easy afterwards"]
          answer: "It was seven minutes with a wall round it. Once I was over, I couldn't see what the wall had been made of."
        - kind: common_humanity
          said: ["everyone has a form like that", "we all put off paperwork", "it always takes five minutes after months", "admin is everybody's nightmare", "most people avoid forms", "that's the law of dreaded tasks"]
          answer: "Bridie says she's got a parcel that's been going back since Christmas. It lives in her car and has seen a lot of the country."
        - kind: small_step
          said: ["invite her over for the next one", "make it a regular admin date", "do your paperwork together", "try a video call while you do chores", "keep crackers in stock", "work in a cafe or library next time"]
          answer: "There's a shoebox of others. I could offer her Sundays and a better class of cracker. She'd probably bring her own box."
        - kind: explore
          said: ["would you judge her for needing company?", "does your cousin ever need your help?", "would you call it babysitting if it was her?", "do you ever sit with her for things?", "would you think less of someone else?", "don't you help her too?"]
          answer: "She can't ring the garage unless I'm sitting next to her. I've never thought of that as anything but a nice afternoon."
        - kind: explore
          said: ["what was the form?", "why was it so hard to start?", "what was different with her there?", "what put you off it?", "how does it feel now it's done?", "was it too late to send?"]
          answer: "A tax refund. They owe me. It wanted a reference number, and I'd go to look and never come back. With her there, I came back."
        - kind: validate
          said: ["so annoying when it turns out that quick", "months of guilt over seven minutes, ouch", "it must have weighed on you", "relief and shame together is rough", "sad you can't even enjoy finishing", "i get why that stings"]
          answer: "I'd almost have preferred it to be awful. All that dread, and it didn't even have a second page."
        - kind: me_too
          said: ["i can only clean when someone's over", "i put off a five minute call for a year", "same, i need a friend there for forms", "i've got one waiting since spring", "i work better with company too", "my taxes are like that"]
          answer: "You too. We should sit on each other's counters. Think what we'd get posted."
        - kind: joke
          said: ["the crackers did it", "hire her as a professional sitter", "cheap consultant, paid in snacks", "the power of a crunching cousin", "can i borrow her", "now you just have to post it lol"]
          answer: "She's available most afternoons and works for cream crackers. I've still to post it, mind. She may have to walk me there."
        - kind: explore
          said: ["what did bridie actually do", "did she help you fill it in?", "what did your cousin say", "did she tease u about it", "does she think she was babysitting", "did she mind sitting with you"]
          answer: "She ate crackers and told me about a man at her work. I don't think she knows she helped. When I said I'd finished, she said, “Finished what?”"
    - confides: "I was so happy in the shop. I could see the whole person who owns it, and they'd had breakfast."
      topics:
        - kind: reframe
          said: ["you don't have to remember, use reminders", "work with your brain, not against it", "trying harder isn't the answer", "organised people don't keep it in their heads", "tools aren't cheating, they're like glasses", "build a system for the head you have"]
          answer: "I don't squint at things on principle, I wear the glasses. It's only with this that I think I should manage by wanting to."
        - kind: reframe
          said: ["planners just aren't your thing", "the planner failed, not you", "four tries says it's the wrong tool", "you have to remember to look in a diary", "a fifth one won't change your brain", "stop forcing a method that doesn't fit"]
          answer: "The flaw is that it shuts. Once it's shut it's just a green thing. It's a memory aid you have to remember."
        - kind: small_step
          said: ["put things where you'll trip over them", "use sticky notes on the door", "get a big whiteboard", "keep it open where you can see it", "make reminders visible", "leave stuff right in your path"]
          answer: "I never forget what's physically in my way. The laundry basket could go on my pillow. It would look mad, and it would work."
        - kind: small_step
          said: ["use phone alarms instead", "try a calendar app with notifications", "let a voice assistant nag you", "automate what you can", "get a watch that buzzes", "set recurring reminders"]
          answer: "Something that comes and finds me, rather than waiting on a shelf. It'd have to say what it's for. I've one now that just says \"THING\"."
        - kind: small_step
          said: ["start with just one habit", "pick a single thing to fix", "write only one task a day", "keep it tiny", "don't overhaul everything", "one small change is enough"]
          answer: "I'd planned to become someone else by Monday, with colour coding. One thing would be a comedown. It might also last past the second week."
        - kind: common_humanity
          said: ["there's no such thing as a normal person", "everyone has abandoned planners", "normal people forget things too", "nobody gets past january in a diary", "you don't need to be like everyone else", "most of us are faking being organised"]
          answer: "They do sell an awful lot of them every January, for things that are meant to last the year. I've never seen a full one."
        - kind: joke
          said: ["hey you found the spare key", "so the planner was useful after all", "that's where the key was", "don't tell the locksmith", "nice planner collection", "ten weeks of planning in total"]
          answer: "Week two of the blue one, under \"be more organised\". That's the most use I've had out of any of them. The locksmith will be bereft."
        - kind: compliment
          said: ["you keep trying, that's admirable", "five planners means you never give up", "you're creative and funny as you are", "your brain also fixes drawers", "that's hope, not failure", "you clearly put in so much effort"]
          answer: "It's five goes, I suppose, as well as five failures. Nobody could say I haven't applied myself. I've applied myself to a whole shelf."
        - kind: validate
          said: ["finding the old ones must be disheartening", "that's so much pressure on yourself", "hoping and failing again is tiring", "you just want it to be easy for once", "it hurts to feel not normal", "must sounds exhausting"]
          answer: "It's the neat first pages I can't bear. I meant it so much, every time, in my best pen."
        - kind: explore
          said: ["what has actually worked for you?", "what do you never forget?", "when do you remember things best?", "what helps even a bit?", "any tricks that stuck?", "what suits your brain?"]
          answer: "Things in my way, and people in the room. I've never once forgotten the bin when it's against the front door."
        - kind: explore
          said: ["why did you stop using the others?", "what happens in week two?", "what will be different this time?", "what goes wrong with planners?", "why buy another?", "do you remember to open them?"]
          answer: "I miss a day, and then it's spoiled and I can't look at it. Then something gets put on top. Nothing's different this time but the green."
        - kind: me_too
          said: ["i have a stack of empty planners too", "i buy a new notebook every january", "same, two weeks and i'm done", "i gave up diaries and use alarms", "i think stationery will fix me too", "mine are all blank after page ten"]
          answer: "You've a shelf too. Between us we could make up one full year, as long as it was all January."
        - kind: explore
          said: ["what did you write in the old ones", "whats in the other planners?", "what were u planning back then", "what do the first pages say", "did you read the old planners", "anything in them you ever did"]
          answer: "They all begin “Up at seven, water, stretch”. Then it's the same three jobs, copied from one to the next like a family recipe. “Drawer” is in all four, so that's one done."
  life:
    - kind: explore
      said: ["have you always been like this?", "were you forgetful as a child?", "is this new?", "has it got worse lately?", "how long has this gone on?", "was school the same?"]
      answer: "Always. I lost four coats in one school year, one on the way to lost property. It's worse when I'm tired, but it's not new."
    - kind: explore
      said: ["have you been assessed for adhd?", "have you talked to a doctor about it?", "ever been tested?", "do you have a diagnosis?", "would you consider an assessment?", "has a professional looked into it?"]
      answer: "Never. I did get as far as finding out how you ask. It starts with a form. I might, though, I'd like to know."
    - kind: explore
      said: ["what do you do for work?", "does it affect your job?", "how do you manage at work?", "what are you good at?", "are you like this at the office?", "what comes easily to you?"]
      answer: "I'm a theatre technician, and when something breaks mid-show I'm the calmest person there. It's the timesheets. I can do anything that's on fire."
    - kind: explore
      said: ["do you live alone?", "does anyone help you?", "do people get annoyed with you?", "does your family understand?", "does anyone know how hard it is?", "who's on your side?"]
      answer: "I live alone, with a cousin round the corner. Friends tell me things start half an hour before they do. They think it's funny, and I let them."
    - kind: reframe
      said: ["you're not lazy or stupid", "you're not broken", "forgetting things doesn't make you a bad person", "you're working twice as hard as others", "shame won't improve your memory", "you're more than your mistakes"]
      answer: "If being ashamed worked, I'd be running a railway by now. It'd be a rest to be just forgetful, without being sorry as well."
    - kind: explore
      said: ["are you stressed or overloaded?", "do you sleep enough?", "maybe you've too much on your plate?", "could you be burnt out?", "are you getting any rest?", "how tired are you?"]
      answer: "I'm up late most nights, doing what I meant to do that day. So I'm tired, which doesn't help. But I've lost keys on holiday, fully rested."
ru:
  rounds:
    - confides: "Только сейчас дошло, что напоминание так и не поставлено. Руки в земле, а где телефон, понятия не имею."
      topics:
        - kind: validate
          said: ["утомительно спотыкаться об одно и то же", "как же это бесит, наверное", "весь день стараться и опять мокрое бельё", "всё держать в голове тяжело", "слышу, как тебе это надоело", "такие мелочи выматывают"]
          answer: "Я с утра до ночи что-то держу в голове и страшно от этого устаю. Этого никто не видит. Видно только то, что упало."
        - kind: common_humanity
          said: ["куча взрослых забывает бельё", "все хоть раз перестирывали", "взрослые постоянно так делают", "никто толком не умеет быть взрослым", "этот запах знают в каждом доме", "у полстраны сейчас бельё в машинке"]
          answer: "На ней даже кнопка есть, «освежить». Вряд ли её на заводе ставили лично для меня."
        - kind: reframe
          said: ["просто не значит легко", "если тебе трудно, значит трудно", "стирка это куча шагов", "разным людям сложно разное", "ничего ты не должен", "вспомнить через час и есть самое сложное"]
          answer: "Это одно дело с полуторачасовой ямой посередине. Оба края я умею. Проваливаюсь в яму."
        - kind: reframe
          said: ["от этого ты не менее взрослая", "это всего лишь стирка", "ты не лентяй, ты отвлёкся", "мокрые полотенца не преступление", "ты же запускаешь снова, ты стараешься", "бельё ничего о тебе не говорит"]
          answer: "Три раза ведь {запустила|запустил}. Ленивый человек стирал бы гораздо меньше."
        - kind: reframe
          said: ["похоже на сдвг", "может, это дефицит внимания", "у тебя просто внимание иначе устроено", "это особенность мозга", "почитай про сдвг у взрослых", "типичная рассеянность, это не вина"]
          answer: "Мне говорили. Вкладка про это открыта второй год. Хорошо бы у этого оказалось какое-то название, кроме моей фамилии."
        - kind: small_step
          said: ["поставь будильник прямо сейчас", "заводи таймер до кнопки старт", "попроси алису напомнить", "прилепи записку на дверь", "вернись и поставь напоминание", "купи громкий кухонный таймер"]
          answer: "Сейчас, не сходя с места. Всё губит дорога до телефона, там столько всего по пути."
        - kind: joke
          said: ["зато алоэ пересажено", "самое чистое бельё в городе", "алоэ тебе благодарно", "бог любит троицу", "побочный квест выполнен", "у полотенец спа-неделя"]
          answer: "Оно два года просилось, и пересажено отлично. Я вообще очень много делаю. Только всё время не то."
        - kind: me_too
          said: ["я тоже по три раза стираю", "это прямо про меня", "постоянно так отвлекаюсь", "у меня бельё и сейчас в машинке", "иду за одним, делаю другое", "тоже так принюхиваюсь"]
          answer: "И ты принюхиваешься! Я про это никому не {рассказывала|рассказывал}. Казалось, это между мной и машинкой."
        - kind: explore
          said: ["а как дошло до алоэ?", "что тебя отвлекло?", "что случилось по пути к телефону?", "куда уходит внимание?", "ты слышишь, как она пищит?", "почему вылетает из головы?"]
          answer: "Телефон лежал на подоконнике, а алоэ кренилось. В моменте всё очень логично. Бельё просто перестаёт существовать."
        - kind: explore
          said: ["кто сказал, что должен?", "откуда это правило?", "кто решил, что это элементарно?", "тебя за это ругают?", "чей это голос?", "в детстве за такое попадало?"]
          answer: "Про голову, забытую дома, меня спрашивали десять лет, каждый день, разными голосами. Теперь справляюсь {сама|сам}."
        - kind: explore
          said: ["а зачем опять стирать", "чем оно пахнет?", "почему в третий раз", "нельзя просто развесить?", "что там в машинке", "что с бельём за ночь делается"]
          answer: "Там полотенца, и за ночь они начинают пахнуть прудом. А так это самые чистые полотенца в городе. Примерно час в сутки."
    - confides: "Я ведь голову {подняла|поднял} с таким удовольствием. Целую секунду {гордилась|гордился}, а потом часы."
      topics:
        - kind: reframe
          said: ["ты за час была готова, тебе важно", "ты же в ботинках сидел", "кому всё равно, тот так не переживает", "ты старалась успеть", "на неуважение это не похоже", "ты готовился заранее"]
          answer: "Я на весь день ничего не {назначала|назначал}, лишь бы не прозевать. Мне с семи утра было важно. Я просто не чувствую, как проходит час."
        - kind: reframe
          said: ["это слепота ко времени", "уважение не даёт чувства времени", "это гиперфокус", "дело во внимании, а не в совести", "одного желания мало", "увлечься не значит не уважать"]
          answer: "У меня два времени: сейчас и не сейчас. Три часа были «не сейчас» ровно до десяти минут четвёртого."
        - kind: small_step
          said: ["ставь будильник на выход", "заведи несколько таймеров", "сделай напоминание пора выходить", "пусть за временем следит телефон", "попроси кого-нибудь позвонить", "будильники это нормально"]
          answer: "Будильник был, на три. Сообщил мне, что я у зубного. На выход это, конечно, совсем другая идея."
        - kind: small_step
          said: ["собралась, сразу выходи", "приезжай раньше и жди там", "ничего не начинай перед выходом", "бери книжку в очередь", "записывайся на утро", "надел ботинки и за дверь"]
          answer: "Опасен именно лишний час. Можно проводить его у них в коридоре, там чинить ничего не дадут."
        - kind: small_step
          said: ["позвони и перезапишись", "извинись, и всё", "может, ещё примут", "возьми новый талон", "набери регистратуру сейчас", "это поправимо, перенеси"]
          answer: "В регистратуре меня узнают и говорят: «А-а». Но это одно «а-а», и всё. Позвоню, пока ничего больше не заело."
        - kind: common_humanity
          said: ["люди постоянно пропускают приёмы", "врачи к этому привыкли", "все иногда теряют счёт времени", "не ты одна сегодня не пришла", "зубной хоть чаю попил", "опаздывают и самые вежливые"]
          answer: "У них про это объявление висит, ламинированное. Ради одного человека не ламинируют."
        - kind: joke
          said: ["зато ящик починен", "ящик-то как по маслу", "приходи, у меня тоже заедает", "хороший способ не попасть к зубному", "ящику лечение оказано", "руки золотые, часы нет"]
          answer: "Свечкой полозья {натёрла|натёр}. Закрывается одним пальцем. Хожу к нему теперь утешаться."
        - kind: validate
          said: ["обидно после таких сборов", "сердце падает, когда видишь часы", "как же досадно", "больно, когда думают, что тебе плевать", "старался, и всё равно мимо", "противный такой стыд"]
          answer: "Снаружи ведь выглядит точь-в-точь как наплевательство. Ботинки им не предъявишь."
        - kind: explore
          said: ["что ты сделала, чтобы успеть?", "ты заметил, как прошло время?", "сколько, по ощущениям, прошло?", "будильник был?", "что было между двумя и тремя?", "тебе правда было неважно?"]
          answer: "Маршрут {посмотрела|посмотрел}, зубы дважды {почистила|почистил}, день {освободила|освободил}. А ящик занял минут пять. Могу под присягой."
        - kind: explore
          said: ["ты им позвонил?", "что сказал врач?", "в итоге успела?", "деньги пропали?", "зуб-то болит?", "новый талон дали?"]
          answer: "Ещё нет, сижу на полу с отвёрткой. Зуб не болит, это осмотр. Но талон я {ловила|ловил} три недели."
        - kind: me_too
          said: ["я тоже опаздываю, собравшись заранее", "так же пропустил врача", "у меня тоже есть эта минутка", "у меня час исчезает так же", "если приём в три, день потерян", "вечно опаздываю и ненавижу это"]
          answer: "И ты. Про тебя я бы и не {подумала|подумал}, что тебе плевать. Я-то знаю, сколько сил уходит, чтобы так опоздать."
        - kind: explore
          said: ["а зачем ты полезла в ящик", "что было с ящиком?", "ящик не мог подождать?", "как ты его починил", "почему чинить именно сейчас", "с чего вдруг ящик"]
          answer: "Он три года заедал, а тут я сижу прямо напротив, и делать нечего. {Хотела|Хотел} только взглянуть. А он, оказывается, вынимается целиком."
    - confides: "Я {поняла|понял}, ещё пока дверь ехала. Даже {увидела|увидел} их на крючке, который специально для этого {вешала|вешал}."
      topics:
        - kind: reframe
          said: ["даже судья забывает ключи", "судья вызывает его чаще тебя", "ей же доверяют судить", "ключи не про ум", "ты в хорошей компании", "серьёзные люди тоже так делают"]
          answer: "Человек решает судьбы именем государства, а потом стоит на площадке в тапках. И я бы ей своё дело {доверила|доверил}."
        - kind: common_humanity
          said: ["мастера потому и есть, что все забывают", "на этом целая профессия держится", "куча взрослых захлопывает двери", "на тебе одном он бы разорился", "видно, не все переросли", "такое случается каждый день"]
          answer: "У него машина с рекламой и два помощника. Вряд ли их кормим только мы с судьёй."
        - kind: reframe
          said: ["такое не перерастают", "рассеянность не инфантильность", "возраст тут ни при чём", "так устроена голова, это не детскость", "забывчивость с годами не проходит", "это неудобство, а не порок"]
          answer: "А я всё жду, как зуба мудрости. Мне тридцать шесть. Пора, видимо, обустраиваться с тем, что выросло."
        - kind: small_step
          said: ["оставь запасной у соседей", "сделай дубликат", "спрячь где-нибудь второй ключ", "отдай комплект друзьям", "держи запасные на работе", "закажи ещё пару ключей"]
          answer: "Запасной есть, я его {убрала|убрал} в какое-то очень надёжное место. У соседки он хотя бы лежал бы там, куда положили."
        - kind: small_step
          said: ["поставь кодовый замок", "носи ключи на шнурке", "пристегни их к сумке", "вешай на дверную ручку", "смени замок, чтобы не захлопывался", "повесь на них маячок"]
          answer: "Он сам говорил про замок без защёлки. Грустно так, как человек, который отказывается от отпуска."
        - kind: reframe
          said: ["мастер тебя не осуждает", "он это рассказал, чтобы поддержать", "ты ему явно нравишься", "хороший мужик", "он такое каждый день видит", "у тебя уже свой человек"]
          answer: "Он спросил, как алоэ. Пять раз видел меня в худшем виде и всякий раз только рад."
        - kind: joke
          said: ["проси карту постоянного клиента", "зато ты не на первом месте", "десятое вскрытие бесплатно", "поддерживаешь малый бизнес", "суд тебя оправдает", "серебро после судьи"]
          answer: "Честно говоря, даже задело, что чаще не я. Столько вложено."
        - kind: validate
          said: ["противно торчать под своей дверью", "неловко, когда мастер уже узнаёт", "и деньги, и нервы", "ох, этот щелчок", "унизительно чувствовать себя ребёнком", "обиднее всего, что опять"]
          answer: "Сидишь на ступеньке, соседи ходят. И мне лет восемь, и сейчас вызовут родителей."
        - kind: explore
          said: ["и часто так?", "который раз он приезжает?", "дорого выходит?", "как она захлопнулась?", "ты спешила?", "о чём думал, когда выходил?"]
          answer: "Пятый раз за три года, и каждый как хорошие ботинки. Я мусор {выносила|выносил}, с чувством, что всё у меня под контролем."
        - kind: explore
          said: ["судья, по-твоему, тоже не доросла?", "ты бы осудил судью?", "каково было услышать про судью?", "ей тоже пора перерасти?", "что думаешь про его рассказ?", "тебя это удивило?"]
          answer: "Про неё я {подумала|подумал}: ну, у человека голова занята. И на работе ей секретарь положен, и никто не считает это жульничеством."
        - kind: me_too
          said: ["я три раза дверь захлопывала", "каждый день ищу ключи", "мне сорок, и я такой же", "я как-то осталась в полотенце", "меня мастер тоже узнаёт", "я свои в холодильнике находил"]
          answer: "И ты. Вместе с судьёй уже почти клуб. Собираться, правда, придётся на площадке."
        - kind: explore
          said: ["а запасного ключа нет?", "где твой запасной", "у кого-нибудь ещё есть ключи?", "зачем мастер, нет дубликата?", "ты дубликат делала?", "тебе некому открыть?"]
          answer: "Запасной существует. Я его {положила|положил} туда, где точно на него наткнусь, и помню, что очень собой {гордилась|гордился}. Больше ничего не помню."
    - confides: "Оно так долго висело на холодильнике, что там светлый прямоугольник. Я о нём каждый день {думала|думал}, обычно в душе."
      topics:
        - kind: compliment
          said: ["главное, что сделано", "ура, заполнено!", "молодец, готово же", "лучше поздно, чем никогда", "порадуйся победе", "гора с плеч, отметь это"]
          answer: "Сделано. Я этому {радовалась|радовался} секунды четыре, потом началось следствие. Пойду, пожалуй, дорадуюсь."
        - kind: reframe
          said: ["это называется боди даблинг", "делать при ком-то это рабочий приём", "вот и нашёлся твой способ", "компания это инструмент, а не нянька", "многим легче, когда кто-то рядом", "это стратегия, а не слабость"]
          answer: "Так это метод? Я {думала|думал}, это просто Галка. Она же ничего не делает, она как-то придерживает комнату."
        - kind: reframe
          said: ["нуждаться в помощи не стыдно", "никто не делает всё один", "за в одиночку медалей не дают", "заполняла ты, она только грызла", "людям нужны люди", "для того и родня"]
          answer: "Её вклад крошки, это правда. Почерк везде мой. И графы «кто сидел на подоконнике» там нет."
        - kind: reframe
          said: ["трудно начать, а не заполнить", "это были месяцы страха, а не семь минут", "быстро не значит легко", "мог бы раньше, сделал бы", "ступор был настоящий", "это только потом кажется просто"]
          answer: "Семь минут, обнесённые забором. С той стороны уже и не понять, из чего он был."
        - kind: common_humanity
          said: ["у всех лежит такая бумажка", "все тянут с документами", "всегда так, полгода тянешь и пять минут делаешь", "бумажки все ненавидят", "заявления откладывает каждый", "закон противных дел"]
          answer: "У Галки посылка на возврат с Нового года. Живёт в багажнике, повидала область."
        - kind: small_step
          said: ["зови её и на следующее", "устройте день бумажек", "делайте такие дела вместе", "созванивайся с кем-то, пока делаешь", "запасись сухарями", "ходи с делами в кафе или библиотеку"]
          answer: "У меня таких ещё коробка. Можно предложить ей воскресенья и сухари с изюмом. Она, пожалуй, со своей коробкой придёт."
        - kind: explore
          said: ["а её ты бы осудила?", "сестре бывает нужна твоя помощь?", "если бы ей нужна была компания, это нянька?", "ты с ней сидишь, когда ей трудно?", "о другом ты бы так подумал?", "ты ведь ей тоже помогаешь?"]
          answer: "Она в поликлинику звонит, только когда я сижу рядом. И я всегда {считала|считал}, что мы просто хорошо проводим время."
        - kind: explore
          said: ["что за заявление?", "почему было трудно начать?", "что изменилось при ней?", "что в нём пугало?", "каково теперь, когда готово?", "срок не вышел?"]
          answer: "За воду, причём должны мне. Там нужен лицевой счёт, я {уходила|уходил} его искать и не {возвращалась|возвращался}. А при ней пришлось вернуться."
        - kind: validate
          said: ["обидно, когда оказывается так быстро", "месяцы вины из-за семи минут", "долго же оно давило", "и легче, и стыдно сразу", "жаль, что даже порадоваться не выходит", "понимаю, почему досадно"]
          answer: "Лучше бы оно оказалось ужасным. Столько страха, а у него даже оборотной стороны нет."
        - kind: me_too
          said: ["я убираюсь, только когда кто-то рядом", "я год откладывал один звонок", "мне для бумаг тоже нужен человек", "у меня с весны такое лежит", "тоже лучше работаю в компании", "у меня так с налоговым вычетом"]
          answer: "И ты. Нам бы сидеть друг у друга на подоконниках. Сколько всего было бы подано."
        - kind: joke
          said: ["это всё сухари", "найми её на полставки", "специалист за сухарики", "сила хрустящей сестры", "одолжи мне её", "осталось ещё отнести))"]
          answer: "Свободна после обеда, берёт ванильными. Его, правда, ещё отнести надо. Боюсь, ей придётся хрустеть до самой конторы."
        - kind: explore
          said: ["а что галка делала", "она помогала заполнять?", "что сестра сказала", "она над тобой смеялась?", "она сама считает себя нянькой?", "ей не трудно было с тобой посидеть?"]
          answer: "Грызла сухари и рассказывала про начальника. По-моему, она и не в курсе, что помогла. Я говорю: «Всё, готово». А она: «Что готово?»"
    - confides: "В магазине было так хорошо. Я прямо {видела|видел} человека, у которого такой ежедневник. Он позавтракал."
      topics:
        - kind: reframe
          said: ["не надо помнить, пусть напоминают", "подстройся под свою голову", "стараться сильнее не поможет", "собранные люди тоже не держат всё в уме", "подпорки не жульничество, это как очки", "нужна система, а не сила воли"]
          answer: "Я же не щурюсь из принципа, я очки ношу. Только тут почему-то {обязана|обязан} обходиться одним желанием."
        - kind: reframe
          said: ["ежедневники просто не твоё", "это они не справились, а не ты", "четыре раза не вышло, значит инструмент не тот", "в него же надо не забыть заглянуть", "пятый голову не поменяет", "не мучай себя чужим способом"]
          answer: "У него один недостаток: он закрывается. А закрытый это просто зелёный предмет. Средство для памяти, о котором надо помнить."
        - kind: small_step
          said: ["клади вещи там, где споткнёшься", "клей стикеры на дверь", "повесь большую доску", "держи его открытым на виду", "напоминания должны мозолить глаза", "оставляй нужное на дороге"]
          answer: "Что лежит поперёк дороги, то я не забываю. Можно ставить таз прямо на подушку. Вид дикий, но ведь сработает."
        - kind: small_step
          said: ["лучше будильники в телефоне", "попробуй календарь с уведомлениями", "пусть колонка напоминает", "настрой автоплатежи", "купи часы с вибрацией", "поставь повторяющиеся напоминалки"]
          answer: "Чтобы оно само за мной приходило, а не ждало на полке. Только надо подписывать. А то у меня есть одно, называется «ВАЖНО»."
        - kind: small_step
          said: ["начни с одной привычки", "выбери что-то одно", "пиши одно дело в день", "давай по чуть-чуть", "не меняй всю жизнь разом", "одной мелочи хватит"]
          answer: "По плану к понедельнику я другой человек, с цветными закладками. Одно дело это, конечно, мелко. Зато может пережить вторую неделю."
        - kind: common_humanity
          said: ["нормальных людей не бывает", "у всех брошенные ежедневники", "нормальные тоже всё забывают", "дальше января никто не ведёт", "не надо быть как все", "все только притворяются собранными"]
          answer: "Их и правда подозрительно много продают каждый январь. А исписанного до конца я ни у кого не {видела|видел}."
        - kind: joke
          said: ["зато ключ нашёлся", "вот ежедневник и пригодился", "так вот где был запасной", "только мастеру не говори", "отличная коллекция", "в сумме уже два месяца"]
          answer: "В синем, на странице «стать собраннее». Первая польза от всей полки. Мастер осиротеет."
        - kind: compliment
          said: ["ты не сдаёшься, это круто", "пять ежедневников это упорство", "ты и так живая и классная", "зато твоя голова чинит ящики", "это надежда, а не провал", "видно, сколько ты стараешься"]
          answer: "Пять провалов, но ведь и пять попыток. Никто не скажет, что я не {бралась|брался} за ум. Целую полку {бралась|брался}."
        - kind: validate
          said: ["грустно находить старые", "как же ты на себя давишь", "надеяться и опять срываться утомительно", "хочется, чтобы хоть раз было легко", "больно чувствовать себя ненормальным", "от этого обязана устать можно"]
          answer: "На первые страницы смотреть не могу. Такой почерк, такая ручка. Я же каждый раз всерьёз."
        - kind: explore
          said: ["а что тебе правда помогает?", "что ты никогда не забываешь?", "когда получается помнить?", "что хоть немного работает?", "какие хитрости прижились?", "что подходит твоей голове?"]
          answer: "Предметы на дороге и люди в комнате. Мусор, прислонённый к двери, я не {забыла|забыл} ни разу."
        - kind: explore
          said: ["почему прошлые заброшены?", "что случается на второй неделе?", "что будет иначе в этот раз?", "что не так с ежедневниками?", "зачем ещё один?", "ты в них заглядываешь?"]
          answer: "Пропущу день, и он уже испорченный, смотреть стыдно. Потом на него что-нибудь кладут. В этот раз из нового только ленточка."
        - kind: me_too
          said: ["у меня тоже стопка пустых", "каждый январь покупаю новый", "меня тоже хватает на две недели", "я бросил их и живу по будильникам", "тоже верю, что блокнот меня спасёт", "мои чистые с десятой страницы"]
          answer: "И у тебя полка. Вдвоём мы бы собрали целый год, если он весь из января."
        - kind: explore
          said: ["а что в старых написано", "что там в прошлых ежедневниках?", "что ты тогда планировала", "что на первых страницах", "ты старые полистал?", "из них хоть что-то сделано?"]
          answer: "Все начинаются с «подъём в семь, вода, зарядка». Дальше одни и те же три дела, переходят из тома в том. «Ящик» есть во всех четырёх, так что одно можно вычеркнуть."
  life:
    - kind: explore
      said: ["у тебя всегда так было?", "в детстве тоже всё теряла?", "это недавно началось?", "в последнее время хуже?", "давно это?", "в школе так же было?"]
      answer: "Всегда. За один учебный год четыре мешка со сменкой, один по дороге за предыдущим. От усталости хуже, но это не новость."
    - kind: explore
      said: ["на сдвг проверялся?", "с врачом об этом говорила?", "диагностику проходил?", "диагноз какой-то есть?", "не хочешь обследоваться?", "специалист тебя смотрел?"]
      answer: "Ни разу. Как записаться, я даже {выяснила|выяснил}. Там сначала анкета. Но, может, и дойду, мне хотелось бы знать."
    - kind: explore
      said: ["кем работаешь?", "на работе это мешает?", "как справляешься на работе?", "что у тебя хорошо получается?", "на службе тоже забываешь?", "что даётся легко?"]
      answer: "Я в театре по свету, и когда посреди спектакля что-то гаснет, спокойнее меня никого. Беда с табелем. Мне по силам всё, что горит."
    - kind: explore
      said: ["ты один живёшь?", "тебе кто-то помогает?", "на тебя злятся из-за этого?", "родные понимают?", "кто-то знает, как тебе трудно?", "кто на твоей стороне?"]
      answer: "Живу {одна|один}, двоюродная сестра через двор. Друзья называют мне время на полчаса раньше. Им смешно, и я делаю вид, что мне тоже."
    - kind: reframe
      said: ["ты не ленивая и не глупая", "ты не сломанный", "забывчивость не делает тебя плохим", "ты стараешься вдвое больше других", "от стыда память не улучшится", "ты больше, чем твои промахи"]
      answer: "Если бы стыд помогал, я бы уже расписанием поездов {заведовала|заведовал}. Хорошо бы просто забывать, не извиняясь круглые сутки."
    - kind: explore
      said: ["может, это стресс?", "ты высыпаешься?", "не слишком много на тебе?", "это не выгорание?", "ты вообще отдыхаешь?", "сильно устаёшь?"]
      answer: "Ложусь поздно, доделываю то, что было на утро. Так что устаю, и это не помогает. Но ключи я {теряла|терял} и в отпуске, выспавшись."
