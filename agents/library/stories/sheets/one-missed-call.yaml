# Model-written.
en:
  rounds:
    - confides: "I turned it over so it would stop lighting up the table. It was only a baked potato. I remember thinking I'd ring when I could give him a proper half hour."
      topics:
        - kind: validate
          said: ["im so sorry about your dad", "thats such a painful thing to carry", "my heart breaks for you", "grief and guilt together, thats so heavy", "that must hurt so much", "no wonder it haunts u"]
          answer: "Everyone says \"don't think like that\", so I've stopped mentioning it. I still think it. It's a relief to say it out loud."
        - kind: reframe
          said: ["you couldnt have known", "there was no way to know it was the last call", "you thought there was a tomorrow", "if youd known you would have answered", "it was just a normal tuesday to u", "nobody can see that coming"]
          answer: "It had the same ring as all the others. I keep thinking it should have sounded different. There'd always been a tomorrow, every other time."
        - kind: reframe
          said: ["its not your fault", "you didnt cause his death", "missing a call didnt stop his heart", "u did nothing wrong", "please dont blame yourself", "youre not guilty of anything"]
          answer: "I know I didn't do it, in the daytime part of my head. The rest of me hasn't had the news. I don't mind you saying it, though."
        - kind: common_humanity
          said: ["everyone lets calls ring out", "we all think ill call back tomorrow", "you were just having dinner", "its such an ordinary human thing", "i ignore my parents calls all the time", "anyone tired and hungry would do the same"]
          answer: "I'd done it a dozen times before, and so had he, if the snooker was on. It's such a small thing. It's only that this one set."
        - kind: reframe
          said: ["he knew you loved him", "your dad wouldnt want you to suffer over this", "he would forgive you in a second", "one call doesnt undo a lifetime", "he wouldnt hold it against u", "it hurts because you loved him"]
          answer: "He never held anything against me, not even the garage door. I think that's partly why I feel somebody has to."
        - kind: validate
          said: ["seeing it in red must be awful", "two months is no time at all", "you dont have to forgive yourself yet", "i get why u cant delete it", "its still so raw", "take as long as you need with this"]
          answer: "It's slid a long way down the list now, and I scroll to it. I hate it, and it's the last thing he sent me."
        - kind: me_too
          said: ["i missed my mums last call too", "i didnt visit the day my dad died", "i lost my father and have the same regret", "i never texted my brother back", "same with my nan, i said id go next week", "i still have my dads missed call"]
          answer: "You have one too. I'm so sorry. I won't tell you not to think like that. It's good to be with someone who knows where it's kept."
        - kind: explore
          said: ["did he leave a message?", "do you know why he was calling", "was there a voicemail", "what do u think he wanted", "did he ring again", "did he try anyone else"]
          answer: "No message, he never left them. He said it was like talking into a cupboard. He rang the once and nobody else, so I'll never know."
        - kind: explore
          said: ["had he been ill?", "was it sudden", "were there any warning signs", "did he have heart trouble", "what happened that night", "did anyone expect it"]
          answer: "A bit of blood pressure, like everyone. He'd been up a ladder on the Sunday. They found him in bed, with his glasses folded."
        - kind: explore
          said: ["why didnt you pick up?", "what were you doing when he rang", "why did you leave it till tomorrow", "were u busy that evening", "had you two fallen out", "what made you let it ring"]
          answer: "I was tired and my dinner was hot. That's all. We hadn't fallen out, he just never took less than twenty minutes. I keep wishing I'd had a better reason."
    - confides: "In this version I've left my shoes by the door, which saves a minute. I know how that sounds. I've a fifth one started."
      topics:
        - kind: reframe
          said: ["you didnt know then what you know now", "thats hindsight", "at 9.10 it was only a phone call", "ur judging yourself with information you didnt have", "you had no reason to rush over", "it only looks like an emergency looking back"]
          answer: "The person in my sums already knows, that's why they're so quick with the coat. The one with the plate didn't. I keep mixing them up."
        - kind: reframe
          said: ["he might have sounded totally fine", "you may not have heard anything", "he probably didnt know himself", "it happened hours later", "it could have been just a normal chat", "even doctors cant hear that over the phone"]
          answer: "He said \"mustn't grumble\" with a broken wrist, once. I might have had ten minutes about the bins and said night, Dad. I'd still like the ten minutes."
        - kind: reframe
          said: ["even if you got there it might not have changed", "you cant know you could have saved him", "hearts can stop with a doctor in the room", "it wasnt in your hands", "u couldnt have stopped it", "theres no version where its certain"]
          answer: "My sums all end at his front door. I've never done the part after, because I don't know what I'd have done. Nobody can tell me, either way."
        - kind: reframe
          said: ["eating dinner isnt a crime", "you were allowed to eat", "you were just living your life", "nobody can be on call every minute", "he'd want u to have your tea", "having a meal wasnt abandoning him"]
          answer: "It's that I enjoyed it. I had extra butter. It seems terrible that it could be such a nice ordinary evening at my end."
        - kind: validate
          said: ["of course you keep looking for a way to reach him", "all the lights green, that breaks my heart", "the what ifs are torture", "those sums are love with nowhere to go", "four versions, you must be exhausted", "your mind just wants to save him"]
          answer: "For as long as I'm doing the sum, I'm on my way and he's still in. I think that's why I do it. It's the only place I get to be driving there."
        - kind: small_step
          said: ["put the pen down for tonight", "you dont have to do a fifth version", "put that bill in a drawer", "please stop torturing urself with the times", "write him a letter instead", "give the sums a rest"]
          answer: "I might put it behind the clock for tonight. I can't throw it out. It's got his lilies on the other side."
        - kind: me_too
          said: ["i did the same timeline after my mum", "i replay the what ifs too", "i counted the minutes when my husband died", "same, i keep thinking i could have got there", "i went over that night for a year", "i was at the cinema when my dad went"]
          answer: "You've done the sums too. I'm sorry. I expect yours come out the same as mine, just in time, every time, and nobody there to tell."
        - kind: explore
          said: ["what did you know at ten past nine?", "did u have any reason to worry that night", "what did you think he was calling about", "was it unusual for him to ring", "what did you know at the time", "did anything seem wrong then"]
          answer: "That it was Tuesday and Dad was ringing. He rang when there was a good programme on about bridges. That's all I knew."
        - kind: explore
          said: ["what did the doctors say?", "did anyone say it could have been prevented", "have you asked his doctor", "do they know what time it happened", "was he even unwell at nine", "would it have made a difference medically"]
          answer: "The doctor thought the small hours, and probably quick. I asked if he'd have felt it coming at nine, and she said she honestly couldn't tell me."
        - kind: explore
          said: ["what would you have heard in his voice?", "what do you think he sounded like", "could you usually tell when he was unwell", "what would u have done if you got there", "what happens after the front door", "how would you have known"]
          answer: "In my version he's a bit short of breath, and I catch it straight away. I've given him that, I don't know that he was. And then I'm at the door, and it goes blank."
    - confides: "We both stood there holding the ladder, one at each end. It's still got his paint on the top step, the green from the shed."
      topics:
        - kind: reframe
          said: ["you dont blame her so dont blame yourself", "give yourself the same kindness", "if shes innocent so are you", "neither of you knew", "u forgive her so easily, you deserve that too", "why one rule for her and another for you"]
          answer: "It took me no time at all to see she couldn't have known. I wasn't even being kind, it's just true. I can't yet get it to turn round."
        - kind: common_humanity
          said: ["everyone who loved him has an if only", "she feels the same guilt you do", "grief does this to everybody", "youre not the only one lying awake", "we all look for what we shouldve done", "guilt is what love does after a death"]
          answer: "My uncle's is that he put off their fishing. So that's three of us, each sure we were the one. He'd be amazed at the fuss."
        - kind: reframe
          said: ["being his child doesnt make you psychic", "family cant know everything either", "being closest doesnt make it your fault", "you were his kid not his doctor", "it hurts more for u but youre not more guilty", "loving him didnt give you a warning"]
          answer: "I did think I'd feel it, if anything ever happened to him. Some sort of tug. I slept right through, and I've held that against myself too."
        - kind: reframe
          said: ["he rang you because he loved you", "you were the one he wanted to talk to", "that call shows how close you were", "he was thinking of u that night", "being the one he called is a gift", "it means you were his person"]
          answer: "I've only ever read it as a summons. But it does mean that at ten past nine he was in his chair, thinking of me. I hadn't had that side of it."
        - kind: small_step
          said: ["invite her in for tea", "tell her about the call", "you two could talk about him", "give her a hug", "tell her its not her fault", "you could comfort each other"]
          answer: "I might ask her in. She's nobody to take the bins out for now. I've not told her about the call, and I think she's one who wouldn't say \"don't\"."
        - kind: validate
          said: ["i get why it feels different when its your dad", "that doorstep must have been so hard", "the kitchen light, oh thats sad", "its heavier when youre the one he called", "both of you holding that, im so sorry", "it must hurt to hear about that night"]
          answer: "I hadn't known about the light. It's one more piece of that night, and I wanted it and didn't. It is different when it's your own dad."
        - kind: me_too
          said: ["my whole family had an if only", "my sister and i both blamed ourselves", "i was the neighbour who didnt knock", "same, i could forgive everyone but me", "i felt it was on me as the daughter", "we all felt guilty when grandad died"]
          answer: "So you've stood on one side of that doorstep too. I'm sorry. It seems we all go home with a piece and think it's the whole thing."
        - kind: explore
          said: ["what would you want her to hear?", "what did you say to her", "do u think she should have knocked", "do you blame the neighbour", "what would you tell her about the light", "how would you comfort her"]
          answer: "That it was only a light in a kitchen. That she was good to him for years. I can say it so easily when it's her."
        - kind: explore
          said: ["were they close?", "how long was she his neighbour", "was he often up late", "did she look out for him", "was the light unusual", "why did she have his ladder"]
          answer: "Twenty-six years over the same fence. He did her gutters and she did his trousers. And he was often up late, with toast. She knows that, really."
    - confides: "The girl asked if the account holder could come to the phone. Then they sent this. I've been putting off closing it, because then the number goes to someone else."
      topics:
        - kind: reframe
          said: ["all five pages count", "look at all the calls you did answer", "one line doesnt erase the rest", "those pages are proof of love", "you picked up hundreds of times", "why does only the last one count, they all do"]
          answer: "I added up one page and it came to nine hours. I don't remember saying anything much in them. I suppose that's what it was made of."
        - kind: reframe
          said: ["he knew you cared", "nobody who talks that much thinks u dont care", "he had years of proof", "he never doubted you", "a dad knows his kid loves him", "one missed call wouldnt make him think that"]
          answer: "He did tell the man in the paper shop that I rang more than was good for me. I'd like to think he had enough put by for one evening."
        - kind: reframe
          said: ["he probably just thought you were busy", "he'd have figured u were eating", "bet he thought ill try tomorrow", "he knew youd ring back", "to him it was just a missed call", "he likely shrugged and put the telly on"]
          answer: "He might well have said \"at the trough\" and gone back to his programme. It wasn't the last call, to him. I forget he didn't know either."
        - kind: compliment
          said: ["you were a really good child to him", "52 minutes, thats real closeness", "most ppl dont call their parents half that much", "he was lucky to have you", "you gave him so much time", "you two had something special"]
          answer: "It never felt like being good. I liked him. I'd put him on speaker and do the ironing, and he'd read me things out of the paper."
        - kind: small_step
          said: ["keep that bill", "read the other pages too", "start from page one", "highlight the long calls", "hold on to those pages, theyre precious", "go through and remember what u talked about"]
          answer: "I'll keep it. It's the nearest thing we've got to letters. I might start at the front one evening, and not let myself skip."
        - kind: validate
          said: ["i wish youd had that call too", "not knowing what he thought must be agony", "of course that last line hurts", "closing his account is so hard", "seeing it printed must be awful", "you must miss those calls so much"]
          answer: "It says nought minutes, no charge. I'd give the other five pages for it, and I know that's bad arithmetic. I just miss him ringing."
        - kind: me_too
          said: ["i couldnt close my mums phone account", "i only remember the last thing too", "i talked to my dad daily and still feel guilty", "same, i worry she thought i didnt care", "i kept my fathers phone bills", "i still go to ring him"]
          answer: "You know this bit too. I'm sorry. Nobody warns you it'll be the paperwork that does it."
        - kind: explore
          said: ["what did he say when you rang back?", "did he mind when u missed calls before", "what was he like on the phone", "did he ever get upset if you didnt answer", "how did he usually greet you", "had you missed him before"]
          answer: "\"Ah, the switchboard's open.\" He never minded. He'd have it written on an envelope, whatever he'd wanted to tell me."
        - kind: explore
          said: ["what did you two talk about?", "what was the 52 minute call", "do you remember your last real conversation", "what was the last thing u said to him", "which call was your favourite", "what did you chat about for so long"]
          answer: "The fifty-two was him talking me through a radiator. The last real one was the Sunday, about his beans. He said \"mind how you go\", and I said \"you too\"."
        - kind: explore
          said: ["what do you think he thought when it rang out?", "why would he think you didnt care", "did he ever say you didnt care", "what would he have assumed", "do u really believe he thought that", "what went through his head do you think"]
          answer: "At night I have him sitting there, looking at the phone. But he never said such a thing in his life. If I go by the man I knew, he thought “having {her|his} tea”, and turned the sound back up."
    - confides: "I know it isn't going to ring. I've checked the volume twice. It's the only ten minutes of the week when I feel I'm where I should be."
      topics:
        - kind: company
          said: ["you can say it to me", "tell me what you would tell him", "what would u say if it rang", "im listening if you want to say it", "what do you wish he could hear", "say it here, take your time"]
          answer: "I'd say, \"Sorry, Dad, I was eating.\" And he'd say, \"Well, don't let it get cold.\" He would, too."
        - kind: small_step
          said: ["you can still tell him", "say it out loud to him", "write him a letter", "go to his grave and talk", "talk to ur dad anyway, maybe he hears", "send a message to his number"]
          answer: "I've felt I'd no right to start a conversation, after not taking his. But he was never one for whose turn it was. I might try hello, one of these Tuesdays."
        - kind: small_step
          said: ["please eat your dinner", "have a few bites", "take the plate off and eat", "he'd want you to eat", "going hungry wont bring him back", "warm it up and have supper for him"]
          answer: "He couldn't bear a wasted dinner. He'd have been at it with a fork by now. I might lift the top plate off, and see how I go."
        - kind: reframe
          said: ["you dont have to punish yourself", "you can be sorry and still be gentle with urself", "suffering isnt a debt you owe him", "youre allowed to put it down", "hurting forever wont make it up to him", "you deserve some peace"]
          answer: "It has felt like the only thing I can still do for him. It's a poor present. He'd have preferred almost anything, socks even."
        - kind: reframe
          said: ["he would have forgiven you already", "he'd say theres nothing to be sorry for", "your dad wouldnt want this for you", "he knows", "he loved u too much to want you stuck here", "he'd tell you not to be daft"]
          answer: "He'd say \"give over\". I can hear the exact note. I can't quite take it from him yet, but I like hearing his voice do it."
        - kind: reframe
          said: ["letting go of the guilt isnt letting go of him", "you can keep the love and drop the blame", "feeling better doesnt mean forgetting", "u wont lose him if it eases", "remember him by the good calls", "the guilt isnt the only link to him"]
          answer: "That's what I'm afraid of, I think. It's the last thing that happened between us, and while it hurts it's still going on."
        - kind: validate
          said: ["tuesdays must be so hard", "the phone face up broke my heart", "all those words with nowhere to go", "you miss him so much", "its awful not getting to say goodbye", "im sorry, waiting for a call that cant come"]
          answer: "It starts about four in the afternoon, like weather. I'd pick up so fast now. I've got very good, and there's nobody to show."
        - kind: company
          said: ["ill sit with you till ten past", "im here with you tonight", "you dont have to be alone for this bit", "lets get through these minutes together", "ill keep u company while you eat", "staying right here"]
          answer: "Thank you. It's only a few minutes, but they're long ones. I've not had anybody in the kitchen for them before."
        - kind: me_too
          said: ["i never got to say sorry to my mum", "i still talk to my dad", "i have an hour like that too", "same, i wait for the sunday call", "i wrote mine a letter after he died", "i couldnt eat either when i lost her"]
          answer: "You've a time of day as well. I'm sorry. I'll think of you at mine, if that's all right, and it'll be a bit less like the only lit window."
  life:
    - kind: explore
      said: ["what was your dad like?", "tell me about him", "what was his name", "what did he do", "what did he love", "how old was he"]
      answer: "Frank, seventy-four. He drove a bus for thirty years and would go miles out of his way to look at a bridge. He whistled the middles of songs."
    - kind: explore
      said: ["were you two close?", "how often did you talk", "did u see him much", "did he live near you", "when did you last see him", "did you get on well"]
      answer: "We spoke most days, about nothing. He was half an hour or so away, and I'd been over ten days before. He stood at the gate till I'd turned the corner."
    - kind: explore
      said: ["who is there for you?", "do you have family around", "is your mum still alive", "any brothers or sisters", "have u told anyone about the call", "are you alone with this"]
      answer: "It had been just him and me for years. There's an uncle, and good friends. I told two of them about the call, and they were so quick to say \"don't\"."
    - kind: explore
      said: ["whats your favourite memory of him?", "what do you miss most", "tell me a happy story about him", "what made u laugh together", "what would you like to remember", "what reminds you of him"]
      answer: "He once drove me ninety miles to see a bridge open, and it didn't. We had pies in the car, looking at it shut. He said it was still a very good bridge."
    - kind: explore
      said: ["how are you coping?", "are you sleeping", "are u looking after yourself", "have you been able to cry", "are you back at work", "how have the two months been"]
      answer: "I go to work and I water his tomatoes. I cry in the car, mostly. People say I'm doing well, and I suppose from the road I am."
    - kind: validate
      said: ["im sorry for your loss", "my condolences", "may he rest in peace", "he sounds like a lovely man", "losing a parent is so hard", "grief has no timetable"]
      answer: "Thank you. People have mostly stopped saying anything by now, and he's just as gone. He'd have liked you. He'd have asked which way you came."
ru:
  rounds:
    - confides: "Я его ещё экраном вниз {перевернула|перевернул}, чтобы не светил. {Подумала|Подумал}: завтра наберу и поговорим нормально, не на бегу."
      topics:
        - kind: validate
          said: ["мне очень жаль твоего папу", "как больно с этим жить", "сердце разрывается", "и горе и вина сразу, очень тяжело", "это страшно больно", "понимаю почему не отпускает"]
          answer: "Все говорят «не накручивай», вот я и молчу. А думать не перестаю. Хоть вслух сказать, и то легче."
        - kind: reframe
          said: ["ты не могла знать", "откуда тебе было знать что он последний", "ты думал что завтра будет", "знала бы, взяла бы", "для тебя это был обычный вечер", "такое не предугадаеш"]
          answer: "Он звонил той же мелодией, что всегда. Мне всё кажется, должна была быть другая. Все прошлые разы завтра наступало."
        - kind: reframe
          said: ["ты не виноват", "он умер не из за тебя", "сердце остановилось не от пропущенного", "ты ничего плохого не сделала", "не вини себя пожалуйста", "твоей вины тут нет"]
          answer: "Дневной частью головы я это знаю. До остальной пока не дошло. Но ты говори, я не против."
        - kind: common_humanity
          said: ["все иногда не берут трубку", "мы все думаем перезвоню завтра", "ты просто ужинала", "это так по человечески", "я тоже родителям не всегда отвечаю", "любой уставший так бы сделал"]
          answer: "Я так раз двадцать {делала|делал}, и он тоже, если хоккей. Такая мелочь. Просто именно эта застыла."
        - kind: reframe
          said: ["он знал что ты его любишь", "папа не хотел бы чтоб ты мучилась", "он бы тебя сразу простил", "один звонок не отменяет всю жизнь", "отец бы не обиделся", "так больно потому что любишь"]
          answer: "Он на меня вообще не умел обижаться, даже за разбитые «Жигули». Наверное, поэтому мне и кажется, что кто-то должен."
        - kind: validate
          said: ["видеть эту красную строчку ужасно", "два месяца это совсем мало", "не надо прощать себя через силу", "понимаю почему не стираешь", "рана еще свежая", "горюй сколько нужно"]
          answer: "Он уже далеко уехал по списку, я до него долистываю. Ненавижу эту строчку, и это последнее, что у меня от папы."
        - kind: me_too
          said: ["я тоже не взяла последний звонок мамы", "не доехал к отцу в тот день", "у меня папа умер и та же вина", "я брату так и не ответил", "с бабушкой так же, все откладывала", "у меня тоже висит пропущенный от папы"]
          answer: "И у тебя такое есть. Мне очень жаль. Не буду говорить «не накручивай». Хорошо побыть с тем, кто знает, где это лежит."
        - kind: explore
          said: ["он что нибудь написал?", "знаешь зачем он звонил?", "голосовое не оставил", "как думаешь что он хотел", "он перезванивал?", "кому то еще звонил?"]
          answer: "Сообщений он не признавал, говорил, это как в шкаф разговаривать. Набрал один раз и больше никому. Так что я не узнаю."
        - kind: explore
          said: ["он болел?", "это было внезапно?", "были какие то признаки", "с сердцем раньше были проблемы", "что случилось той ночью", "никто не ожидал?"]
          answer: "Давление, как у всех. В воскресенье ещё на антресоль лазил. Нашли в постели, очки сложены на тумбочке."
        - kind: explore
          said: ["почему ты не взяла трубку?", "что ты делал когда он звонил", "почему отложила на завтра", "ты был занят в тот вечер?", "вы были в ссоре?", "почему не ответил"]
          answer: "{Устала|Устал}, а ужин был горячий. Вот и всё. Мы не ссорились, просто с ним меньше двадцати минут не выходило. Хоть бы причина была посерьёзнее."
    - confides: "В этом варианте я не ищу ключи, выходит на минуту быстрее. Понимаю, как это звучит. Уже начат пятый."
      topics:
        - kind: reframe
          said: ["ты тогда не знала того что знаешь сейчас", "это задним умом", "в девять десять это был просто звонок", "ты судишь себя из сегодня", "не было причин срываться", "знал бы где упасть"]
          answer: "Тот человек из моих расчётов уже всё знает, потому и собирается так быстро. А тот, что с котлетой, не знал. Я их всё время путаю."
        - kind: reframe
          said: ["голос мог быть обычным", "ты могла ничего не услышать", "он и сам наверно не знал", "это случилось через несколько часов", "может он просто поболтать хотел", "по телефону и врач не поймет"]
          answer: "Он и со сломанной рукой отвечал «нормально». Может, было бы десять минут про счётчики и «спокойной ночи, пап». Но эти десять минут я бы {взяла|взял}."
        - kind: reframe
          said: ["даже приехав ты мог не спасти", "не факт что это бы что то изменило", "сердце и при врачах останавливается", "это было не в твоих силах", "ты не могла это остановить", "никто не знает как было бы"]
          answer: "Все мои расчёты кончаются у его двери. Дальше я не считаю, потому что не знаю, что бы {делала|делал}. И никто мне не скажет."
        - kind: reframe
          said: ["ужинать не преступление", "ты имел право поесть", "ты просто жила свою жизнь", "нельзя дежурить у телефона всегда", "котлета тут ни при чем", "поесть не значит бросить"]
          answer: "Она ведь ещё и вкусная была. Вот что не укладывается: с моей стороны это был хороший обычный вечер."
        - kind: validate
          said: ["конечно ты ищешь как до него добраться", "про лифт внизу до слез", "эти если бы просто пытка", "это любовь считает", "четыре варианта, как ты измучился", "ты все пытаешься его спасти"]
          answer: "Пока я считаю, я еду, а он ещё дома. Наверное, потому и считаю. Больше мне нигде к нему не доехать."
        - kind: small_step
          said: ["отложи ручку на сегодня", "не надо пятого варианта", "убери эту квитанцию", "перестань себя пытать минутами", "лучше напиши ему письмо", "дай себе отдохнуть от подсчетов"]
          answer: "Может, на сегодня суну за часы. Выбросить не могу: с той стороны его венок."
        - kind: me_too
          said: ["я после мамы так же высчитывала", "тоже кручу эти если бы", "когда муж умер я по минутам все разбирала", "тоже думаю что мог успеть", "год ту ночь прокручивал", "я в кино была когда папы не стало"]
          answer: "Значит, и у тебя есть такие расчёты. Мне жаль. Наверное, тоже каждый раз сходится, впритык, а предъявить некому."
        - kind: explore
          said: ["что ты знала в ту минуту?", "был повод волноваться?", "ты думал он зачем звонит", "он обычно в это время звонил?", "что тебе тогда было известно", "что то казалось не так в тот вечер?"]
          answer: "Что вторник и что звонит папа. Он звонил, когда по телевизору показывали про мосты. Больше я ничего не {знала|знал}."
        - kind: explore
          said: ["что врачи сказали?", "говорили что можно было спасти?", "ты у врача спрашивал", "известно во сколько это случилось", "ему в девять уже было плохо?", "скорая бы помогла?"]
          answer: "Врач сказала: под утро и, видимо, быстро. Я {спросила|спросил}, мог ли он в девять что-то чувствовать. Она честно ответила, что не знает."
        - kind: explore
          said: ["а что бы ты услышала в голосе?", "какой у него по твоему был голос", "ты обычно замечал когда ему плохо?", "что бы ты сделала если бы доехала", "а после подъезда что", "как бы ты понял"]
          answer: "В моём варианте он немного задыхается, и я сразу это слышу. Одышку ему {приписала|приписал} я, была ли она, не знаю. А потом я у двери, и дальше пусто."
    - confides: "Так и стояли, держась за стремянку с двух сторон. На верхней ступеньке его краска, зелёная, с балкона."
      topics:
        - kind: reframe
          said: ["ее не винишь и себя не вини", "отнесись к себе так же", "если она ни при чем то и ты", "вы оба не знали", "ее ты прощаешь легко, ты тоже заслуживаешь", "почему для тебя другие правила"]
          answer: "Про неё мне сразу ясно, что знать она не могла. Это даже не доброта, просто так и есть. А в свою сторону пока не поворачивается."
        - kind: common_humanity
          said: ["у всех кто любил есть свое если бы", "она мучается так же как ты", "горе со всеми так делает", "не ты одна не спишь", "каждый ищет что мог сделать", "вина всегда приходит после смерти близких"]
          answer: "У дяди своё: он рыбалку перенёс. Выходит, нас трое, и каждый уверен, что дело в нём. Папа бы поразился такому ажиотажу."
        - kind: reframe
          said: ["дочь не значит ясновидящая", "родные тоже не могут знать", "быть сыном не значит быть виноватым", "ты ребенок а не врач", "тебе больнее но вины не больше", "любовь не предупреждает"]
          answer: "А мне казалось, я почувствую, если с ним что. Кольнёт где-нибудь. А я {проспала|проспал} до будильника, и это тоже себе {записала|записал}."
        - kind: reframe
          said: ["он звонил тебе потому что любил", "именно с тобой хотел поговорить", "значит вы были близки", "он думал о тебе в тот вечер", "ты был его главным человеком", "этот звонок про любовь а не упрек"]
          answer: "Я его всё читаю как повестку. А ведь это ещё значит, что в десять минут десятого он сидел в кресле и думал обо мне."
        - kind: small_step
          said: ["позови ее на чай", "расскажи ей про звонок", "помяните его вместе", "обними ее", "скажи ей что она не виновата", "вам бы поговорить вдвоем"]
          answer: "Может, позову. Ей теперь и пирожки носить некому. Про звонок она не знает, и мне кажется, она не скажет «не накручивай»."
        - kind: validate
          said: ["понимаю, когда это твой папа все иначе", "тяжелый разговор на пороге", "свет на кухне.. как грустно", "тяжелее когда звонили тебе", "жалко вас обоих", "больно слышать про ту ночь"]
          answer: "Про свет я не {знала|знал}. Ещё один кусочек той ночи, и нужен он мне, и лучше бы не было. Когда это твой отец, и правда иначе."
        - kind: me_too
          said: ["у нас вся семья себя винила", "мы с сестрой обе думали что виноваты", "я сам был тем соседом", "тоже всех простила кроме себя", "я как дочь тоже все на себя взяла", "когда дед умер каждый себя корил"]
          answer: "Значит, и тебе знаком этот порог. Мне жаль. Похоже, каждый уносит по кусочку и думает, что у него всё целиком."
        - kind: explore
          said: ["что бы ты хотел ей сказать?", "а что ты ей ответила", "по твоему она должна была постучать?", "ты винишь соседку?", "как бы ты ее утешил", "что ей нужно услышать"]
          answer: "Что это был просто свет на кухне. Что она столько лет носила ему пирожки. Про неё это так легко говорится."
        - kind: explore
          said: ["они дружили?", "давно она соседка", "он часто поздно сидел?", "она за ним приглядывала?", "свет это было необычно?", "откуда у нее стремянка"]
          answer: "Двадцать шесть лет на одной площадке. Он ей лампочки, она ему брюки подшить. И сидел он допоздна часто, с кроссвордом. Она это и сама знает."
    - confides: "Девушка спросила, может ли владелец номера подойти лично. Потом извинилась и дала вот это. А номер теперь кому-нибудь отдадут."
      topics:
        - kind: reframe
          said: ["все пять листов считаются", "посмотри сколько раз ты ответила", "одна строчка не стирает остальные", "эти листы и есть любовь", "ты сотни раз брал трубку", "почему только последний, все важны"]
          answer: "Я один лист {сложила|сложил}, вышло девять часов. И ведь ничего особенного не говорили. Наверное, из этого оно и состояло."
        - kind: reframe
          said: ["он знал что тебе не все равно", "после стольких разговоров так не думают", "у него были годы доказательств", "он в тебе не сомневался", "отец всегда знает что его любят", "из за одного звонка он бы так не решил"]
          answer: "Он в гаражах жаловался, что я звоню чаще, чем ему есть что сказать. Хочется верить, что на один вечер у него было отложено."
        - kind: reframe
          said: ["он наверно решил что ты занята", "подумал ужинает", "решил завтра наберу", "он знал что ты перезвонишь", "для него это был просто недозвон", "пожал плечами и включил телевизор"]
          answer: "Вполне мог сказать «питается» и вернуться к передаче. Для него ведь это не был последний звонок. Я забываю, что он тоже не знал."
        - kind: compliment
          said: ["ты была очень хорошей дочерью", "52 минуты, вот это близость", "мало кто столько говорит с родителями", "ему с тобой повезло", "ты хороший сын", "у вас была редкая связь"]
          answer: "Это не было заслугой, мне с ним нравилось. Включишь громкую связь и гладишь, а он читает вслух из газеты."
        - kind: small_step
          said: ["сохрани эту распечатку", "прочитай остальные листы", "начни с первой страницы", "отметь длинные разговоры", "не выбрасывай, это память", "полистай и вспомни о чем говорили"]
          answer: "Сохраню. Писем мы не писали, так что это вместо них. Может, как-нибудь вечером начну с первого листа и не буду подглядывать."
        - kind: validate
          said: ["как жаль что того разговора не было", "мучительно не знать что он подумал", "конечно последняя строчка жжет", "закрывать его номер так тяжело", "больно видеть это на бумаге", "как же тебе не хватает этих звонков"]
          answer: "Там стоит ноль минут, ноль рублей. Я бы за неё все пять листов {отдала|отдал}, хоть и понимаю, что это плохая арифметика. Просто скучаю."
        - kind: me_too
          said: ["я мамин номер так и не закрыла", "тоже помню только последнее", "каждый день с отцом говорил и все равно виню себя", "тоже боюсь что она так подумала", "храню папины смски", "до сих пор тянусь ему позвонить"]
          answer: "Значит, и это тебе знакомо. Мне жаль. Никто ведь не предупреждает, что накроет в салоне связи, с талончиком."
        - kind: explore
          said: ["что он говорил когда ты перезванивала?", "он раньше обижался на пропущенные?", "каким он был по телефону", "сердился если не берешь?", "как он обычно здоровался", "ты и раньше пропускал, и что он"]
          answer: "«О, Смольный на проводе». Ни разу не обиделся. У него на газете было записано, что он хотел мне рассказать."
        - kind: explore
          said: ["о чем вы говорили?", "а 52 минуты это про что", "помнишь последний разговор", "что ты ему сказала в последний раз", "какой звонок самый любимый", "о чем можно столько болтать"]
          answer: "Пятьдесят две — это мы по телефону чинили мой бачок. А последний был в воскресенье, про помидоры. Он сказал «ну, давай», и я «давай, пап»."
        - kind: explore
          said: ["как думаешь что он подумал пока шли гудки?", "с чего ему решать что тебе все равно", "он хоть раз говорил что тебе все равно", "что бы он предположил", "ты правда веришь что он так решил", "что у него было в голове по твоему"]
          answer: "По ночам он у меня сидит и смотрит на телефон. Хотя в жизни ничего подобного не говорил. Если судить по настоящему папе, подумал «ужинает» и прибавил звук обратно."
    - confides: "Я знаю, что он не зазвонит. Звук {проверила|проверил} два раза. Это единственные десять минут в неделю, когда я на своём месте."
      topics:
        - kind: company
          said: ["скажи это мне", "что бы ты ему сказал?", "если бы он позвонил что бы ты сказала", "я слушаю, говори", "что хочется чтоб он услышал", "можешь сказать здесь, не спеши"]
          answer: "Я бы {сказала|сказал}: «Пап, прости, я {ужинала|ужинал}». А он бы: «Ну так ешь, остынет». Точно так бы и ответил."
        - kind: small_step
          said: ["ему еще можно сказать", "скажи вслух", "напиши папе письмо", "съезди на могилу и поговори", "попроси прощения все равно, он услышит", "поговори с его фотографией"]
          answer: "Мне казалось, я не имею права заговаривать, раз не {ответила|ответил}. Но он никогда не считал, чья очередь. Может, в какой-нибудь вторник поздороваюсь."
        - kind: small_step
          said: ["поешь пожалуйста", "хоть пару ложек", "сними тарелку и поужинай", "он бы хотел чтоб ты поела", "голодом его не вернешь", "разогрей и поешь за него"]
          answer: "Он не выносил, когда еда пропадает. Уже бы сам с вилкой стоял. Может, сниму верхнюю тарелку, а там как пойдёт."
        - kind: reframe
          said: ["не надо себя наказывать", "можно жалеть и беречь себя", "страдание это не долг перед ним", "тебе можно чтоб стало легче", "мучениями ничего не искупишь", "ты заслуживаешь покоя"]
          answer: "Кажется, это последнее, что я ещё могу для него делать. Подарок так себе. Он бы предпочёл что угодно, хоть носки."
        - kind: reframe
          said: ["он бы тебя давно простил", "он бы сказал что не за что", "папа не хотел бы тебе такого", "он и так все знает", "он слишком тебя любил чтоб желать этого", "отец сказал бы не дури"]
          answer: "Он бы сказал: «Ну, развели». Я даже интонацию слышу. Принять пока не могу, но голос послушать приятно."
        - kind: reframe
          said: ["отпустить вину не значит отпустить его", "любовь останется и без вины", "станет легче не значит забудешь", "ты его не потеряешь если отпустит", "помни его по хорошим разговорам", "вас связывает не только этот звонок"]
          answer: "Вот этого я, наверное, и боюсь. Это последнее, что между нами было. Пока болит, оно как будто ещё идёт."
        - kind: validate
          said: ["как тяжелы эти вторники", "телефон экраном вверх.. до слез", "столько слов и сказать некуда", "ты так по нему скучаешь", "ужасно не успеть попрощаться", "больно ждать звонка которого не будет"]
          answer: "Начинается часов с четырёх, как погода. Я бы теперь с первого гудка {взяла|взял}. Так {научилась|научился}, а показать некому."
        - kind: company
          said: ["я посижу с тобой эти минуты", "я рядом сегодня", "не надо быть одной в это время", "давай переждем вместе", "побуду пока ты ешь", "я тут, никуда не ухожу"]
          answer: "Спасибо. Тут всего несколько минут, но они длинные. В это время у меня на кухне ещё никого не бывало."
        - kind: me_too
          said: ["я тоже не успела попросить прощения у мамы", "до сих пор с отцом разговариваю", "у меня тоже есть такой час", "тоже жду звонка по воскресеньям", "я своему письмо писал после похорон", "тоже есть не могла когда ее не стало"]
          answer: "И у тебя есть своё время. Мне жаль. Я в своё буду про тебя вспоминать, если можно. Всё-таки не одно окно горит."
  life:
    - kind: explore
      said: ["каким был твой папа?", "расскажи про него", "как его звали", "кем он работал", "что он любил", "сколько ему было"]
      answer: "Виктор Палыч, семьдесят два. Тридцать лет водил автобус и мог дать крюк в сто вёрст, чтобы посмотреть на мост. Насвистывал песни с середины."
    - kind: explore
      said: ["вы были близки?", "часто созванивались", "часто виделись?", "он далеко жил", "когда вы виделись последний раз", "вы ладили?"]
      answer: "Говорили почти каждый день, ни о чём. Жил в получасе езды, я {заезжала|заезжал} дней за десять до того. Он стоял у окна, пока я не сверну."
    - kind: explore
      said: ["кто сейчас рядом с тобой?", "родные есть?", "а мама жива", "братья сестры есть", "ты кому то говорила про звонок", "ты один с этим?"]
      answer: "Мы давно были с ним вдвоём. Есть дядя, есть друзья. Двоим я про звонок {рассказала|рассказал}, и оба так быстро ответили «не накручивай»."
    - kind: explore
      said: ["какое любимое воспоминание о нем?", "чего больше всего не хватает", "расскажи что нибудь хорошее про него", "над чем вы смеялись", "что хочется помнить", "что о нем напоминает"]
      answer: "Он повёз меня в Питер смотреть, как разводят мосты, и мы проспали в машине. Утром ели пирожки, глядя на сведённый. Сказал, что и так хорош."
    - kind: explore
      said: ["как ты справляешься?", "ты спишь?", "о себе заботишься?", "плакать получается", "на работу вышла?", "как прошли эти два месяца"]
      answer: "Хожу на работу, поливаю его помидоры на подоконнике. Плачу в основном в транспорте. Говорят, я хорошо держусь. С улицы, наверное, так и есть."
    - kind: validate
      said: ["соболезную", "царствие небесное", "светлая память твоему папе", "похоже он был чудесный", "терять родителей очень тяжело", "у горя нет сроков"]
      answer: "Спасибо. После сорока дней говорить перестали, а его нет всё так же. Папа бы тебя обязательно спросил, какой дорогой добираешься."
