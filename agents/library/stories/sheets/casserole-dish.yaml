# Model-written.
en:
  rounds:
    - confides: "She put a full stop at the end. Hana never uses full stops. I keep doing the washing-up round that dish so as not to move it."
      topics:
        - kind: reframe
          said: ["a selfish person wouldn't feel this bad", "the guilt shows how much you care about her", "rotten friends don't lose sleep over it", "it hurts because she matters to you", "if you didn't love her you'd just shrug", "feeling this awful means you have a conscience"]
          answer: "She matters more than nearly anyone. I only wish the caring had shown up a month ago, when it could have been some use to her."
        - kind: reframe
          said: ["you messed up but that doesn't make you a bad person", "one bad month isn't who you are", "you let her down, that's a thing you did, not your whole character", "good friends make mistakes too", "she said you weren't there, she didn't say rotten", "she can be right without you being selfish"]
          answer: "She only said what I did, it's true. “Rotten” was my own contribution. I suppose what she wrote is heavy enough without my adding to it."
        - kind: reframe
          said: ["she said for a while, not forever", "give her some space", "she's hurt right now, let her cool off", "it doesn't mean the friendship is over", "respect her wish and give it time", "she told you honestly, so she still cares"]
          answer: "I've been holding on to “for a while” with both hands. She could have just gone quiet on me, and she took the trouble to say."
        - kind: small_step
          said: ["tell her you're sorry, no excuses", "send one short apology", "own it and say you're there when she's ready", "write her a letter", "admit you should have come", "a sincere sorry goes a long way"]
          answer: "She's owed one. So far I've got “Hana” and a comma. I don't want it to be one more thing she has to deal with."
        - kind: small_step
          said: ["take the dish back with something cooked in it", "returning the casserole could be a way in", "leave the dish on her doorstep with a note", "just go and see her", "post it back with a card", "make her a lasagne and drop it off"]
          answer: "I've thought about that dish a lot. But she's asked for quiet, and arriving now might be for my sake. And I'm afraid it's the last thing of hers I've got."
        - kind: validate
          said: ["ouch, that's a painful message to get", "it hurts more when some of it's true", "that must have been a punch in the stomach", "guilt like that is so heavy", "awful to read that from your oldest friend", "and her dish sitting there reminding you, oof"]
          answer: "I've read it so often that I can see it with my eyes shut. There isn't one unfair word in it. I did look."
        - kind: me_too
          said: ["i let a friend down like that once", "i've cancelled on someone who needed me too", "same, i kept saying next weekend", "i wasn't there for my best friend's breakup and still feel it", "i've had a text like that", "i know that guilt, i flaked when it counted"]
          answer: "Then you know where it sits, just under the ribs. You don't seem rotten to me, which is awkward for my theory."
        - kind: explore
          said: ["why didn't you go?", "what stopped you from visiting?", "was something going on for you that month?", "were you overwhelmed yourself?", "what got in the way?", "did you have a reason?"]
          answer: "I'd love to have a proper reason. I said work, then a cold, then work. I meant it every Monday, and by Friday something in me had gone stiff."
        - kind: explore
          said: ["have you replied to her?", "what did you say back?", "did you apologise yet?", "have you answered the message?", "what would you like to tell her?", "does she know how sorry you are?"]
          answer: "I haven't sent a thing. She asked not to talk, and I can't work out whether sorry counts as talking."
        - kind: explore
          said: ["what did she need from you?", "what had she asked you for", "what did she want you to do", "why did she want you to come", "what did you promise her", "did she ask for much"]
          answer: "Just to come and be in the flat with her. She said I needn't talk, we could watch something stupid. It's about the smallest thing anyone's ever asked me for."
    - confides: "I had my coat on that morning. I sat on the edge of the bath in it until the train had gone, and then I typed something cheerful."
      topics:
        - kind: reframe
          said: ["you bought the ticket, so you meant to go", "a heartless person wouldn't have booked the train", "the ticket shows you wanted to be there", "you got that far because you cared", "part of you was really trying", "nobody pays the fare for someone they don't love"]
          answer: "I'd even picked a seat facing forwards. So somebody in me wanted to go. It's a pity Hana couldn't see that from where she was."
        - kind: explore
          said: ["what happened that morning?", "what stopped you getting on the train?", "what were you feeling that saturday?", "why did you stay home?", "were you afraid of something?", "what was going through your head?"]
          answer: "I didn't know what to say to her. She's always been the one who copes. And once I'd missed one weekend I was ashamed, so I missed the next. It's no excuse, but it was fright."
        - kind: reframe
          said: ["sounds like you froze", "that's fear, not coldness", "people avoid things when they don't know how to help", "someone else's pain can be scary to face", "it looks like anxiety to me", "shame makes us hide, it snowballs"]
          answer: "Frozen is nearer it. I kept picturing her opening the door in tears, and me standing there with nothing. It's a smaller word than heartless, and harder to say."
        - kind: reframe
          said: ["maybe you had nothing left to give", "you might have been burnt out yourself", "you have your own life and limits", "perhaps you were just exhausted that day", "can't pour from an empty cup", "you were probably struggling too"]
          answer: "I was tired, but I've gone further tireder, for concerts. It's a kind excuse and I can't quite take it. Something else kept me in."
        - kind: reframe
          said: ["someone with no heart wouldn't be rereading those messages", "your heart is what's hurting right now", "this much regret isn't heartless", "you wouldn't still have the ticket if you didn't care", "cold people don't agonise like this", "the remorse proves you've got a heart"]
          answer: "Something in there has been aching since she wrote, so I suppose the post is filled. It just didn't report for work that Saturday."
        - kind: explore
          said: ["what was the excuse?", "what did you tell her?", "why three exclamation marks?", "did you lie to her?", "what did the message say?", "do you think she believed it?"]
          answer: "“Stinking cold, don't want to give it to you”, and then the three marks. I had no cold. She wrote back “ok”, and she's known me long enough."
        - kind: small_step
          said: ["stop scrolling through the old messages", "put the phone down, you're only punishing yourself", "you can't change that saturday", "delete the ticket", "rereading won't undo it, look forward", "beating yourself up doesn't help her"]
          answer: "I keep reading as if this time I might get on the train. It comes out the same every go, and none of it reaches Hana."
        - kind: validate
          said: ["finding that unused ticket must sting", "those exclamation marks are painful to look back on", "it's horrible seeing how close you came", "that kind of regret makes you feel sick", "it hurts to reread your own excuses", "you wish so much you'd gone"]
          answer: "It's the cheeriness I can't bear. And the phone keeps asking me to rate my journey."
        - kind: me_too
          said: ["i've bailed with my shoes already on", "i have unused tickets like that too", "i avoided a grieving friend because i was scared", "i've sent those fake cheery excuses", "same, i freeze when people need me", "i once got to the station and turned back"]
          answer: "So you know that morning too, with the clock going round. I've never heard anyone else own up to it. I thought people either went or didn't care."
    - confides: "She's laughing in the picture, with a crutch in each hand like oars. I sat down on the floor with it and forgot what I'd wanted the box for."
      topics:
        - kind: reframe
          said: ["nobody fakes four flights of stairs", "you carried her, that was real", "that wasn't acting, that was love", "you can't pretend to haul someone upstairs", "that ear belongs to a true friend", "the photo is proof you showed up for her"]
          answer: "I did those stairs for six weeks. It doesn't pay for anything. But I suppose a rotten friend wouldn't have been missed."
        - kind: reframe
          said: ["both of those are you", "you can be a good friend who failed once", "the stairs were you and that month was too", "people aren't all good or all bad", "there's no hidden real one, just a human", "you can be loyal and still mess up"]
          answer: "The same person, with the same ear. It was tidier having one of them be a fake. This way I have to know I could have gone."
        - kind: reframe
          said: ["one month doesn't erase sixteen years", "why does the worst moment count as the real you", "nobody keeps up an act that long", "all those years matter more than a few weekends", "look at the whole friendship", "there's a whole box of evidence against one mistake"]
          answer: "Sixteen years would be a long run for a performance, with no interval. I do seem to be weighing a month against a box, and leaning on the scales."
        - kind: reframe
          said: ["she remembers the good times too", "she was hurt because you're usually there", "she wanted you because she knows the real you", "she hasn't forgotten who carried her", "she wouldn't have stayed friends with a fake", "you're the one she needed, that says a lot"]
          answer: "She could have asked anyone, and she kept asking me. I suppose she was expecting the one from the stairs. That's a comfort and it's also the worst part."
        - kind: small_step
          said: ["send her that photo", "put the picture in with the dish", "remind her of that memory", "tuck it in the parcel with a note", "show her the ankle photo one day", "keep that picture out where you can see it"]
          answer: "From me, just now, it would look like a receipt. I might stand it on the shelf for the time being. She'd laugh at the hair, some day."
        - kind: validate
          said: ["old photos hurt at a time like this", "you must miss her so much", "what a bittersweet thing to find", "it's sad when even good memories turn sore", "that picture must have knocked the wind out of you", "so much history in one box, no wonder it aches"]
          answer: "My first thought was, I must show Hana. I had the phone in my hand. She's who I'd tell about all this, if it were anyone else."
        - kind: explore
          said: ["how did she break her ankle?", "tell me about that day", "what do you remember about carrying her?", "what's the story behind the photo?", "what were you two like at nineteen?", "was there no lift?"]
          answer: "She jumped off a wall to prove it was low. Our rooms were at the top and there was no lift. She used to steer me by the collar and call out the floors."
        - kind: explore
          said: ["were you really pretending back then?", "did it feel like acting at the time?", "why did you carry her then?", "what were you thinking on those stairs?", "what was different that time?", "who would you have been performing for?"]
          answer: "I wasn't thinking anything but “mind the corner”. It was easy, with an ankle. You could see what was wanted, and pick it up."
        - kind: me_too
          said: ["i feel like a fraud after i mess up too", "i've got photos with a friend i hurt", "same, one mistake and i doubt everything good i did", "i can't look at pictures of my old best friend", "i also think my nice side is fake", "i cried over a box like that once"]
          answer: "You too, then. It's odd how clearly I can see that your good bits were real. I might try squinting at mine the same way."
        - kind: explore
          said: ["what else is in the box?", "what are the other photos", "when else were you there for her", "what other times did you help her", "what were the sixteen years like", "are there more pictures of you two"]
          answer: "Three house moves, a very wet tent, and me holding her shoes at some party. I'm hardly ever in the middle. I'm mostly at the edge, carrying something of hers."
    - confides: "It took me three evenings. I'd thought that the worse I made myself sound, the more it would be worth to her."
      topics:
        - kind: reframe
          said: ["you noticed, a selfish person wouldn't have", "you caught it before sending", "you heard it from her side, that's empathy", "not wanting her to comfort you is thinking of her", "that's real self awareness", "you stopped because you care how it lands"]
          answer: "I could hear her typing “don't be silly, you're not terrible”, with everything else she's got on. So she did get into the room, around page two."
        - kind: small_step
          said: ["keep it short and simple", "cut it down to three sentences", "just say i wasn't there and i'm sorry", "take out all the terribles and see what's left", "say what you did, no excuses, no begging", "drop the self hate and keep the sorry"]
          answer: "“I said I'd come and I didn't, and you were on your own. I'm sorry. You don't have to answer.” It would go on a postcard."
        - kind: small_step
          said: ["rewrite it about her", "start with you instead of i", "focus on how she must have felt", "acknowledge what she went through", "ask what she needs", "name her hurt rather than your guilt"]
          answer: "“You were on your own.” That's nowhere in the two pages. I think I wrote all the rest so as not to have to look at it."
        - kind: reframe
          said: ["it's only a first draft", "you needed to get that out first", "that version was for you, the next is for her", "you haven't sent it, you can edit", "nobody gets an apology right first go", "think of it as a diary entry and start fresh"]
          answer: "Then that one can be the kitchen's copy. It took it very well. There is more paper."
        - kind: reframe
          said: ["that's guilt talking, not selfishness", "shame makes everyone turn inward", "you're hurting so of course it spilled out", "apologising is hard, nobody teaches us", "calling yourself selfish is just more of the same letter", "punishing yourself isn't the same as being sorry"]
          answer: "And now I've called myself another thing, which makes forty-two. I honestly thought that was what sorry was. It's how we did it at home."
        - kind: validate
          said: ["it's so hard to find words when it matters this much", "two pages, you really want to make it right", "that must have been a sinking feeling to hear", "all that effort and it still feels wrong, ugh", "you sound worn out with guilt", "painful to be that sorry and not know how to say it"]
          answer: "I was quite moved by it until I heard it out loud. I do so want to get one thing right for her."
        - kind: explore
          said: ["what do you really want her to know?", "what does she need to hear from you?", "if you had one sentence what would it be?", "what's the main thing you're sorry for?", "what would you want to read in her place?", "what's the heart of the letter?"]
          answer: "That she was right to expect me. That it wasn't because she'd asked too much. She hardly ever asks, and I'd hate to be why she stops."
        - kind: explore
          said: ["what do you think that month was like for her?", "how did she feel when you didn't come?", "what was she going through?", "have you pictured her side of it?", "who was with her those weekends?", "how is she doing now?"]
          answer: "He took his things in stages, so the flat emptied a bit each week. I think she made up the spare bed three times. I haven't let myself picture that until now."
        - kind: me_too
          said: ["my apologies come out like that too", "i've written the giant sorry essay", "same, i grovel until they end up comforting me", "i once rewrote an apology ten times", "i do the i'm the worst thing as well", "i actually sent one like that, oops"]
          answer: "So there's a whole literature of these. It helps to hear it from another author. I'd assumed mine was the worst, naturally."
        - kind: joke
          said: ["forty one, you actually counted lol", "at least the kitchen forgives you", "your i key needs a rest", "that's not an apology, that's a memoir", "good thing you tested it on the kettle", "you need an editor with big scissors"]
          answer: "I counted twice, with a pencil. The kettle thought it dragged in the middle."
        - kind: explore
          said: ["what does the letter say?", "read me a bit of it", "what did you write in two pages", "how does the apology start", "what do you call yourself in it", "whats in the draft"]
          answer: "“I am the worst friend anyone ever had, and I haven't slept.” That's the opening, and it keeps up the standard. Her marriage gets a mention on page two."
        - kind: explore
          said: ["whats left without the name calling?", "whats left if you take out terrible and worst", "what stays if you keep only what you did", "how would it read without the insults", "what if you left out what you are", "which lines would you keep"]
          answer: "That I said three times I'd come, and didn't. That she went through it on her own. That I'm sorry. It's very short, and there's nowhere in it to hide."
    - confides: "For nine days I took the phone into the shower with me, in a sandwich bag. Now it's come, and I don't know what to do with my hands."
      topics:
        - kind: reframe
          said: ["not ready isn't never", "she didn't say no", "nothing's settled, the door is still ajar", "she might come round in time", "healing takes longer than nine days", "i don't know still leaves room for hope"]
          answer: "It isn't never, and it isn't a promise either. Hana says exactly what she means. I think I'd rather have it settled, even against me, than not know."
        - kind: reframe
          said: ["she wrote back and said thank you", "she could have ignored you but she answered", "your apology reached her", "she's being honest with you, that's respect", "that reply means your words mattered", "she thought about it for nine days, she cares"]
          answer: "I'd told her she needn't answer, and she did. I read straight past the “thank you” to get to the bad part. She doesn't say it for manners."
        - kind: reframe
          said: ["one friendship doesn't define you", "failing once doesn't make you unreliable forever", "her answer isn't a verdict on who you are", "other people can still count on you", "you hurt one person, you don't ruin everything", "that's a big leap from one mistake"]
          answer: "It is one, and I've put it in the plural. It's just that it was the best one. My sister still leaves me her keys, and her cat has survived."
        - kind: compliment
          said: ["you apologised properly, that took courage", "you did your part, the rest is up to her", "you owned it without pushing", "sending those lines was the right thing", "taking responsibility is what reliable people do", "you showed up this time"]
          answer: "It's the first thing I've done in all this that I wouldn't take back. I'd just half believed that if I did it properly, it would work."
        - kind: small_step
          said: ["let her have her time", "don't chase her, just leave the door open", "reply that you understand and leave it there", "respect her pace", "tell her you'll be here whenever", "maybe send a card in a few months"]
          answer: "I might put “I understand”, and then sit on my hands. It's the one thing she's asked of me since, and I'd like to manage this one."
        - kind: validate
          said: ["that's a sad answer to be left with", "not knowing is the hardest part", "it's okay to grieve this friendship", "after nine days of waiting, that must hurt", "no wonder you let the bus go", "i'm sorry, you might lose her and that's heartbreaking"]
          answer: "I'd always assumed we'd be old together, being rude about people in a garden centre. I couldn't get on a bus with that just yet."
        - kind: explore
          said: ["what would you do differently now?", "what have you learned from this?", "what will you do next time a friend needs you?", "is there someone else you could show up for?", "what kind of friend do you want to be?", "how could you be there for people now?"]
          answer: "Turn up without knowing what to say. Owen from work has been very quiet since his dad went into the home. I've been meaning to, and I know where that leads."
        - kind: explore
          said: ["what did you write to her in the end?", "which version did you send?", "what were the few lines?", "how did you word the apology?", "did you send the short one?", "what did your message say?"]
          answer: "That I'd said I'd come and hadn't, that she'd been on her own, and that I was sorry. Not one “terrible”. It looked very bare going off."
        - kind: me_too
          said: ["i lost a friend this way too", "i'm still waiting on a reply like that", "my friend took two years to talk to me again", "i apologised once and wasn't forgiven", "same, my best friend and i don't speak now", "i've been told i'm not ready as well"]
          answer: "Then you've stood at this stop. And you've gone on to be kind to a stranger, so it can't have been the last word on you."
  life:
    - kind: explore
      said: ["how long have you been friends?", "how did you two meet?", "were you very close?", "is she your best friend?", "how far back do you go?", "how do you know her?"]
      answer: "Sixteen years. We were put on the same corridor at college, and she knocked to borrow a tin opener. She's my oldest friend by a mile."
    - kind: explore
      said: ["what's she like?", "tell me about your friend", "what do you miss about her?", "is she the forgiving type?", "what do you love about her?", "have you two fallen out before?"]
      answer: "Dry, organised, first to arrive with soup. She's slow to take offence and slow to put it down. We'd never fallen out over anything bigger than a tent."
    - kind: explore
      said: ["what happened with her marriage?", "why did they split up?", "did her husband leave?", "does she have anyone else supporting her?", "is she on her own now?", "was the divorce sudden?"]
      answer: "He said in the car one day that he'd been unhappy for years. Her brother rings, and there's a neighbour. But I was the one she asked."
    - kind: explore
      said: ["why have you got her dish?", "what's the story with the casserole?", "are you going to give the dish back?", "what was in the blue dish?", "how come you never returned it?", "what will you do with her pot?"]
      answer: "She brought a stew in it at Easter. We never give it back empty, so it's gone to and fro for years. It's my turn."
    - kind: explore
      said: ["does she live far away?", "have you talked to anyone about this?", "do you have mutual friends?", "does anyone else know?", "who's there for you?", "do you have other friends around?"]
      answer: "She's an hour off by train, so we don't bump into each other. I've told my sister, who said “oh dear”. I've friends at work, but the one I talk things over with is Hana."
    - kind: reframe
      said: ["you deserve forgiveness too", "try to forgive yourself", "you can be sorry without hating yourself", "everyone fails someone they love at some point", "you're human, you can learn from this", "guilt is useful, shame isn't"]
      answer: "It feels like helping myself before she's been served. But I can see that loathing myself hasn't done her a single bit of good so far."
ru:
  rounds:
    - confides: "Она в конце точку поставила. Оля никогда не ставит точек. А я мою посуду и обхожу эту утятницу, чтобы не сдвинуть."
      topics:
        - kind: reframe
          said: ["эгоисты так не переживают", "раз тебе стыдно, значит она тебе дорога", "паршивому другу было бы всё равно", "тебе больно, потому что ты её любишь", "была бы эгоисткой, пожала бы плечами", "совесть мучает, значит она есть"]
          answer: "Дороже почти никого и нет. Жаль только, что всё это не проснулось месяц назад, когда ей был бы от этого толк."
        - kind: reframe
          said: ["ты ошиблась, но это не делает тебя плохой", "один месяц это не весь ты", "поступок плохой, а не человек", "хорошие друзья тоже косячат", "она написала, что тебя не было, а не что ты эгоист", "да, подвёл, но клеймо ставить не надо"]
          answer: "Она и правда написала только то, что было. Остальные слова уже от меня. Пожалуй, там и без добавки хватает."
        - kind: reframe
          said: ["она написала пока, а не навсегда", "дай ей время", "ей сейчас больно, пусть остынет", "это ещё не конец дружбы", "уважай её просьбу и подожди", "раз сказала честно, значит ей не всё равно"]
          answer: "Я за это «пока» двумя руками держусь. Могла ведь просто пропасть, а она взяла и объяснила."
        - kind: small_step
          said: ["попроси прощения без оправданий", "напиши коротко, что виновата", "извинись и скажи, что будешь ждать", "напиши ей письмо", "признай, что надо было приехать", "искреннее прости многое меняет"]
          answer: "Это я ей {должна|должен}. Пока готово «Оля» и запятая. Не хочется, чтобы ей ещё и с этим пришлось возиться."
        - kind: small_step
          said: ["отвези утятницу, вот и повод", "приготовь в ней что-нибудь и верни", "оставь утятницу под дверью с запиской", "просто возьми и приедь к ней", "отправь посылкой с открыткой", "езжай сейчас, с тортом"]
          answer: "Я на эту утятницу так и смотрю. Но она просила тишины, и явиться теперь было бы скорее для себя. А ещё верну, и ничего Олиного у меня не останется."
        - kind: validate
          said: ["ох, больно такое читать", "особенно тяжело, когда в этом есть правда", "это как удар под дых", "вина ужасно давит, понимаю", "страшно получить такое от самой близкой подруги", "ещё и утятница эта перед глазами"]
          answer: "Я столько раз {перечитала|перечитал}, что вижу эти строчки с закрытыми глазами. Ни одного несправедливого слова. Я {искала|искал}."
        - kind: me_too
          said: ["я тоже однажды подвела подругу", "сам так обещал и не приезжал", "знакомо, всё откладывала на следующие выходные", "меня не было рядом, когда друг разводился", "мне тоже такое писали", "знаю эту вину, до сих пор грызёт"]
          answer: "Тогда ты знаешь, где оно сидит, прямо под рёбрами. И плохим человеком ты мне не кажешься, что для моей теории неудобно."
        - kind: explore
          said: ["а почему ты не приехала?", "что тебе помешало?", "у тебя самого что-то случилось в тот месяц?", "может были причины?", "что тебя останавливало?", "почему не получалось выбраться?"]
          answer: "Хорошо бы иметь причину. Я {говорила|говорил}: работа, простуда, опять работа. В понедельник честно {собиралась|собирался}, а к пятнице внутри всё деревенело."
        - kind: explore
          said: ["ты ей ответил?", "что ты написала в ответ?", "уже извинялся?", "она знает, что тебе жаль?", "а что хочется ей сказать?", "пробовала с ней поговорить?"]
          answer: "Пока ничего не {отправила|отправил}. Она просила не общаться, а я не могу понять, считается ли «прости» общением."
        - kind: explore
          said: ["а что ей от тебя было нужно?", "о чем она тебя просила", "чего она от тебя ждала", "зачем она тебя звала", "что ты ей обещал", "она многого просила?"]
          answer: "Просто приехать и побыть с ней. Писала, что можно даже не разговаривать, посмотрим какую-нибудь ерунду. О меньшем меня, кажется, никто не просил."
    - confides: "Я ведь в то утро уже в куртке {была|был}. {Просидела|Просидел} в ней на краю ванны, пока электричка не ушла, и {написала|написал} что-то бодрое."
      topics:
        - kind: reframe
          said: ["билет куплен, значит ты хотела поехать", "бессердечный и билета бы не брал", "ты же правда собирался", "намерение было настоящее", "какая-то часть тебя очень старалась", "к тем, на кого плевать, билеты не покупают"]
          answer: "Даже обратный был взят, на самую позднюю. Кто-то во мне, выходит, ехать хотел. Жаль, Оле оттуда этого было не видно."
        - kind: explore
          said: ["что случилось тем утром?", "почему ты не сел в электричку?", "что ты чувствовала в ту субботу?", "что тебя удержало дома?", "ты чего-то боялся?", "о чём ты тогда думала?"]
          answer: "Я не {знала|знал}, что ей говорить. Из нас двоих сильная всегда она. А после первых выходных стало стыдно, и я {пропустила|пропустил} вторые. Не оправдание, но это был страх."
        - kind: reframe
          said: ["похоже, ты просто испугалась", "это страх, а не бессердечие", "люди избегают, когда не знают, как помочь", "чужое горе пугает", "это больше похоже на ступор", "от стыда прячешься, и дальше как снежный ком"]
          answer: "Это ближе. Мне всё виделось, как она открывает дверь зарёванная, а я стою и сказать нечего. Слово помельче, чем «бессердечие», а выговорить труднее."
        - kind: reframe
          said: ["может у тебя самой не было сил", "наверное ты был вымотан", "у тебя тоже своя жизнь и свой предел", "не было ресурса, так бывает", "нельзя поддержать, когда сам на нуле", "возможно тебе тогда тоже было плохо"]
          answer: "Усталость была, но на концерты я и не в таком виде {ездила|ездил}. Доброе объяснение, только взять его не могу. Держало что-то другое."
        - kind: reframe
          said: ["бессердечные не перечитывают переписку", "сердце у тебя есть, оно и болит", "без сердца так не мучаются", "тебе же не всё равно", "равнодушный давно бы забыл про билет", "раз так жалеешь, значит не бессердечная"]
          answer: "Что-то там ноет с самого её сообщения, так что орган, видимо, на месте. Просто в ту субботу он не вышел на работу."
        - kind: explore
          said: ["а что за отговорка?", "что ты ей тогда написал?", "почему три восклицательных?", "ты ей соврала?", "чем отмазался?", "думаешь, она поверила?"]
          answer: "«Разболелось горло, боюсь тебя заразить», и три знака. Горло не болело. Она ответила «ок». Она меня не первый год знает."
        - kind: small_step
          said: ["хватит листать переписку", "отложи телефон, ты себя только мучаешь", "ту субботу уже не вернуть", "удали этот билет", "прошлое не изменишь, смотри вперёд", "от самоедства ей легче не станет"]
          answer: "Я читаю так, будто на этот раз всё-таки сяду в электричку. Каждый раз кончается одинаково, и Оле от этого ни тепло ни холодно."
        - kind: validate
          said: ["больно наткнуться на этот билет", "от этих восклицательных знаков сейчас, наверное, тошно", "обидно, оставался один шаг", "такое сожаление прямо жжёт", "тяжело перечитывать свои отговорки", "как же хочется отмотать назад"]
          answer: "Хуже всего эта бодрость. А приложение до сих пор просит оценить поездку."
        - kind: me_too
          said: ["я тоже оставалась дома уже обутая", "у меня лежит такой же неиспользованный билет", "сам избегал друга, когда у него было горе", "и я писала такие весёлые отмазки", "я тоже цепенею, когда кому-то плохо", "как-то доехал до вокзала и повернул"]
          answer: "Значит, и тебе знакомо такое утро, когда сидишь и смотришь на часы. Вслух в этом никто не признаётся. Мне казалось, люди либо едут, либо им плевать."
    - confides: "Она там хохочет, и костыли торчат, как вёсла. Я так и сижу на стремянке и не помню, зачем была нужна коробка."
      topics:
        - kind: reframe
          said: ["на пятый этаж из притворства не таскают", "ты её на себе нёс, это настоящее", "такое не сыграешь", "это была забота, а не роль", "это ухо настоящего друга", "фото доказывает, что ты умеешь быть рядом"]
          answer: "Полтора месяца я её так {таскала|таскал}. Этим ничего не оплатишь. Но {паршивую подругу|паршивого друга} она бы, наверное, и не ждала."
        - kind: reframe
          said: ["и там ты, и тут ты", "можно быть хорошим другом и однажды подвести", "обе настоящие", "люди не бывают только плохими или хорошими", "нет никакого на самом деле, есть живой человек", "в тебе есть и то и другое"]
          answer: "Один человек, одно ухо. С подделкой было как-то проще. А так выходит, что приехать я вполне {могла|мог}."
        - kind: reframe
          said: ["один месяц не перечёркивает шестнадцать лет", "почему настоящим считается только худшее", "столько лет притворяться невозможно", "годы дружбы весят больше трёх выходных", "посмотри на всю вашу историю", "у тебя целая коробка доказательств против одной ошибки"]
          answer: "Шестнадцать лет без антракта, многовато для спектакля. Похоже, я взвешиваю месяц против коробки и придерживаю весы пальцем."
        - kind: reframe
          said: ["она тоже помнит хорошее", "ей потому и больно, что обычно ты рядом", "она не забыла, кто её таскал", "с фальшивкой она бы столько не дружила", "она звала именно тебя, это о многом говорит", "она знает тебя настоящую лучше всех"]
          answer: "Могла позвать кого угодно, а звала меня. Ждала, видимо, того человека с лестницы. От этого и легче, и хуже всего."
        - kind: small_step
          said: ["отправь ей эту фотку", "вложи снимок в утятницу", "напомни ей про тот случай", "положи фото в посылку с запиской", "покажешь ей когда-нибудь", "поставь фотографию на видное место"]
          answer: "От меня сейчас это будет как предъявить чек. Может, пока поставлю на полку. Когда-нибудь она бы посмеялась над своей чёлкой."
        - kind: validate
          said: ["больно сейчас смотреть старые фото", "ты очень по ней скучаешь", "и тепло, и горько такое найти", "грустно, когда даже хорошие воспоминания ранят", "представляю, как накрыло", "столько общего, конечно щемит"]
          answer: "Первая мысль была: надо Оле показать. Уже и телефон в руке. Случись такое с кем другим, я бы ей и {рассказывала|рассказывал}."
        - kind: explore
          said: ["а как она ногу сломала?", "расскажи про тот день", "что помнишь про эту лестницу?", "что за история с гипсом?", "какими вы были на втором курсе?", "лифта в общаге не было?"]
          answer: "Спрыгнула с забора, доказывая, что он низкий. Лифта в общежитии не было. Она рулила мной за воротник и объявляла этажи."
        - kind: explore
          said: ["ты тогда правда притворялась?", "разве это ощущалось как игра?", "а зачем ты её тогда тащил?", "о чём ты думала на той лестнице?", "что тогда было иначе?", "и перед кем ты изображал?"]
          answer: "Мысль была одна: не приложить её об угол. С ногой ведь просто. Видно, что нужно делать, берёшь и несёшь."
        - kind: me_too
          said: ["я тоже после косяка чувствую себя фальшивкой", "у меня лежат фото с другом, которого я обидел", "знакомо, одна ошибка и всё хорошее не в счёт", "не могу смотреть снимки с бывшей подругой", "мне тоже кажется, что я только притворяюсь хорошей", "сам сидел над такой коробкой"]
          answer: "И ты, значит. Странно, про тебя мне совершенно ясно, что хорошее было настоящим. Попробовать бы так же посмотреть на своё."
        - kind: explore
          said: ["а что еще в коробке?", "что на других фотографиях", "когда еще ты была рядом", "в чем еще ты ей помогал", "какими были эти шестнадцать лет", "есть еще ваши снимки?"]
          answer: "Три переезда, насквозь мокрая палатка и я с её туфлями на каком-то празднике. В центре кадра меня почти нет. Я обычно с краю и несу что-нибудь Олино."
    - confides: "Три вечера на это ушло. Мне казалось, чем хуже я себя обзову, тем ей будет ценнее."
      topics:
        - kind: reframe
          said: ["эгоист бы этого не заметил", "ты поймала это до отправки", "ты услышал письмо её ушами", "не хочешь, чтобы она утешала, значит думаешь о ней", "это как раз чуткость", "сам факт, что ты остановилась, говорит об обратном"]
          answer: "Я прямо {увидела|увидел}, как она набирает «ну какая ты свинья, перестань», будто ей больше нечем заняться. Так что Оля там всё же появилась, к концу второй страницы."
        - kind: small_step
          said: ["напиши коротко и просто", "сократи до трёх предложений", "просто: меня не было рядом, прости", "вычеркни всех свиней и посмотри, что останется", "только что случилось и извини, без оправданий", "убери самобичевание"]
          answer: "«Я {обещала|обещал} приехать и не {приехала|приехал}, и ты осталась одна. Прости. Отвечать не обязательно». На открытке поместится."
        - kind: small_step
          said: ["перепиши про неё", "начни с ты, а не с я", "напиши о её чувствах", "признай, как ей было тяжело", "спроси, что ей нужно", "пусть в центре будет её боль, а не твоя вина"]
          answer: "«Ты осталась одна». На двух страницах этого нет нигде. Кажется, всё остальное и написано, чтобы на это не смотреть."
        - kind: reframe
          said: ["это всего лишь черновик", "тебе надо было сначала выговориться", "это письмо для тебя, следующее будет для неё", "не отправлено же, можно переписать", "с первого раза ни у кого не выходит", "считай это дневником и начни заново"]
          answer: "Тогда этот экземпляр останется кухне. Она выслушала достойно. Бумага ещё есть."
        - kind: reframe
          said: ["это вина говорит, а не эгоизм", "от стыда все зацикливаются на себе", "тебе больно, вот и вылилось", "извиняться трудно, этому не учат", "ну вот, опять себя обзываешь", "ругать себя и просить прощения это разные вещи"]
          answer: "И вот я снова обзываюсь, уже сверх тех двух страниц. Мне всерьёз казалось, что это и есть извиняться. У нас дома только так и умели."
        - kind: validate
          said: ["трудно найти слова, когда это так важно", "две страницы, ты очень хочешь всё исправить", "неприятно вдруг такое услышать", "столько сил, и всё не то", "тебя совсем измучила эта вина", "тяжело, когда так жаль, а сказать не получается"]
          answer: "Пока не {прочла|прочёл} вслух, меня даже трогало. Так хочется хоть что-то сделать для неё по-человечески."
        - kind: explore
          said: ["что ты на самом деле хочешь ей сказать?", "что ей нужно услышать?", "а если одной фразой?", "за что именно ты просишь прощения?", "что бы ты сам хотел прочесть на её месте?", "что в письме главное?"]
          answer: "Что она правильно меня ждала. Что не слишком многого просила. Она и так почти никогда не просит, и страшно, если из-за меня перестанет совсем."
        - kind: explore
          said: ["каково ей было в тот месяц?", "что она чувствовала, когда ты не приехала?", "через что она проходила?", "ты представлял это с её стороны?", "кто был с ней в те выходные?", "как она сейчас?"]
          answer: "Он вывозил вещи частями, квартира пустела каждую неделю. А она, наверное, три раза стелила мне на диване. Я до сих пор не {давала|давал} себе это представить."
        - kind: me_too
          said: ["у меня извинения такие же выходят", "я тоже писал такие простыни", "сама каюсь так, что меня потом утешают", "я одно прости десять раз переписывала", "тоже сразу начинаю себя обзывать", "а я такое однажды отправил"]
          answer: "Да это, оказывается, целый жанр. Приятно встретить коллегу. Я-то, конечно, {считала|считал}, что моё сочинение хуже всех."
        - kind: joke
          said: ["сорок один, ты ещё и посчитала))", "свиньи-то в чём виноваты", "это уже не извинение, а мемуары", "я последняя буква в алфавите", "целая свиноферма вышла", "тебе нужен редактор с ножницами"]
          answer: "Подсчёт вёлся дважды, с карандашом. Перед свиньями, видимо, придётся извиняться отдельно."
        - kind: explore
          said: ["а что в письме?", "прочитай кусочек", "что ты написала на две страницы", "как начинается извинение", "как ты себя там называешь", "что в черновике"]
          answer: "«Я последняя свинья и которую ночь не сплю». Это начало, дальше в том же духе. Её развод упоминается на второй странице."
        - kind: explore
          said: ["что останется без ругани?", "что будет, если вычеркнуть свинью", "а если оставить только то, что случилось", "как это звучит без обзывательств", "если убрать, кто ты, что получится", "какие строчки ты бы оставила"]
          answer: "Что я трижды {обещала|обещал} и не {приехала|приехал}. Что она прошла через это одна. Что мне жаль. Совсем коротко, и спрятаться там не за что."
    - confides: "Девять дней телефон ходил со мной даже в душ, в пакетике. Вот и пришло, и теперь непонятно, куда девать руки."
      topics:
        - kind: reframe
          said: ["пока не готова это не никогда", "она не сказала нет", "ещё ничего не кончено, дверь приоткрыта", "может со временем оттает", "за девять дней такое не заживает", "не знаю оставляет надежду"]
          answer: "Не «никогда», но и не обещание. Оля говорит ровно то, что думает. Мне, кажется, легче приговор, чем вот так не знать."
        - kind: reframe
          said: ["она ответила и сказала спасибо", "могла промолчать, а написала", "твои слова до неё дошли", "она с тобой честна, это уважение", "раз ответила, ей не всё равно", "девять дней думала, значит для неё это важно"]
          answer: "Там ведь было «отвечать не обязательно», а она ответила. Я это «спасибо» {проскочила|проскочил} по дороге к плохому. А она из вежливости не благодарит."
        - kind: reframe
          said: ["одна история не определяет тебя", "подвести раз не значит быть ненадёжным всегда", "её ответ не клеймо", "другие по-прежнему могут на тебя положиться", "ты не губишь дружбу, ты один раз ошиблась", "слишком большой вывод из одного случая"]
          answer: "Случай один, а вывод у меня на всю жизнь. Просто дружба была лучшая. Сестра вот по-прежнему оставляет мне ключи, и кот её жив."
        - kind: compliment
          said: ["ты извинилась, на это нужна смелость", "ты сделал что мог, дальше решать ей", "признала вину и не давила", "правильно, что написал", "надёжные люди как раз и отвечают за свои ошибки", "в этот раз ты не спряталась"]
          answer: "Это единственное во всей истории, что я не хочу забрать назад. Просто где-то верилось: если сделать правильно, то сработает."
        - kind: small_step
          said: ["дай ей столько времени, сколько нужно", "не дави, просто оставь дверь открытой", "ответь, что понимаешь, и всё", "уважай её темп", "напиши, что будешь рядом, когда захочет", "через пару месяцев поздравь с чем-нибудь"]
          answer: "Может, напишу «понимаю» и сяду на руки. Она меня с тех пор только об этом и просила, и хоть тут хочется не подвести."
        - kind: validate
          said: ["как грустно получить такой ответ", "неизвестность тяжелее всего", "по дружбе тоже горюют", "девять дней ждать и прочесть такое, больно", "тут не до автобуса, понимаю", "мне жаль, терять близкого человека очень тяжело"]
          answer: "Мне всегда казалось, что мы вместе состаримся и будем обсуждать прохожих с лавочки. С этим в автобус сразу не войдёшь."
        - kind: explore
          said: ["что бы ты сейчас сделала иначе?", "чему тебя это научило?", "как поступишь, когда другу опять будет плохо?", "может кому-то ещё сейчас нужна твоя поддержка?", "каким другом ты хочешь быть?", "какой вывод берёшь на будущее?"]
          answer: "{Приехала|Приехал} бы, не зная, что говорить. Вон Паша с работы совсем притих, с тех пор как у него отец слёг. Я всё собираюсь, а чем это кончается, уже знаю."
        - kind: explore
          said: ["а что ты ей в итоге написал?", "какой вариант отправила?", "что было в тех строчках?", "как ты извинился?", "короткое послала?", "что было в твоём сообщении?"]
          answer: "Что {обещала и не приехала|обещал и не приехал}, что она осталась одна и что прошу прощения. Без единой свиньи. Выглядело очень голо."
        - kind: me_too
          said: ["я тоже так потеряла подругу", "сам до сих пор жду такого ответа", "мой друг заговорил со мной через два года", "я извинилась, а меня не простили", "мы с лучшим другом тоже не общаемся", "мне тоже сказали не готова"]
          answer: "Значит, эта остановка тебе знакома. И вот ты утешаешь чужого человека, так что последним словом о тебе это не стало."
  life:
    - kind: explore
      said: ["давно вы дружите?", "как вы познакомились?", "вы были очень близки?", "она твоя лучшая подруга?", "сколько лет вашей дружбе?", "откуда ты её знаешь?"]
      answer: "Шестнадцать лет. Жили в общежитии на одном этаже, она зашла за открывалкой. Давнее у меня никого нет."
    - kind: explore
      said: ["какая она?", "расскажи про подругу", "чего тебе без неё не хватает?", "она отходчивая?", "за что ты её любишь?", "вы раньше ссорились?"]
      answer: "Язвительная, собранная, первой приезжает с бульоном. Обижается редко, зато надолго. Крупнее, чем из-за палатки, мы не ссорились."
    - kind: explore
      said: ["а почему она развелась?", "что у них с мужем случилось?", "муж сам ушёл?", "её кто-нибудь ещё поддерживает?", "она сейчас совсем одна?", "развод был внезапный?"]
      answer: "Он сказал ей в машине, что уже много лет несчастлив. Брат звонит, соседка заходит. Но звала она меня."
    - kind: explore
      said: ["откуда у тебя её утятница?", "что за история с утятницей?", "будешь её возвращать?", "а что в ней было?", "почему до сих пор не отдал посуду?", "что сделаешь с утятницей?"]
      answer: "Весной она привезла в ней жаркое. Пустой у нас возвращать не принято, так утятница годами и ездит туда-сюда. Сейчас моя очередь."
    - kind: explore
      said: ["она далеко живёт?", "ты с кем-нибудь об этом говорила?", "общие друзья есть?", "кто-то ещё знает?", "а тебя кто поддерживает?", "у тебя есть другие друзья?"]
      answer: "До неё час на электричке, случайно не встретишься. Знает сестра, сказала «м-да». Есть приятели на работе, но такое я обсуждаю с Олей."
    - kind: reframe
      said: ["ты тоже заслуживаешь прощения", "постарайся простить себя", "можно сожалеть и не ненавидеть себя", "каждый хоть раз подводил близких", "ты живой человек и сделаешь выводы", "не казни себя всю жизнь"]
      answer: "Как-то неловко прощать себя вперёд неё. Но и от того, что я себя грызу, ей пока не было никакой пользы, это правда."
