# Model-written.
en:
  rounds:
    - confides: "There were napkins. We don't own napkins, it was kitchen roll folded into triangles."
      topics:
        - kind: reframe
          said: ["one bad moment isnt always", "you snapped once, thats not who u are", "you dont hurt everyone", "always is a big word", "one mean comment doesnt make you a monster", "u did a bad thing your not a bad person"]
          answer: "I suppose nobody lights a candle for a person who does it every night. It was one sentence. It was a horrible one, though."
        - kind: reframe
          said: ["you had a rotten day and it spilled over", "it wasnt about the rice", "that was the stress talking", "u were exhausted and took it out on them", "we lash out at whoever feels safest", "sounds like you had nothing left"]
          answer: "I'd been polite all day to people I can't stand. Then I came home and spent it on the one I like."
        - kind: small_step
          said: ["go and say sorry", "just apologise", "tell them they didnt deserve it", "own it, no excuses", "say u didnt mean it and thank them for dinner", "go give him a hug and apologize"]
          answer: "It's about eleven steps to the other room, and I keep rehearsing. Morgan's gone very quiet. I might have to wait until I can be looked at."
        - kind: compliment
          said: ["feeling this bad shows you care", "a cruel person wouldnt feel guilty", "at least u know it was wrong", "you realised straight away, that counts", "good that youre owning it", "the regret means you love them"]
          answer: "I knew by the word “single”, and I still finished the sentence. I do care. I'd like it to turn up about two seconds earlier."
        - kind: validate
          said: ["oof the candle, that hurts", "awful when you cant take words back", "i can hear how sorry u are", "that guilt must feel sickening", "horrible seeing their face drop", "what a sad evening for you both"]
          answer: "It was such a small puff. I'd have preferred a thrown plate. I can still smell the smoke."
        - kind: validate
          said: ["yeah that was harsh", "ngl that was a mean thing to say", "youre right they didnt deserve it", "not ok, they cooked for you", "you did mess up there", "that was out of order tbh"]
          answer: "Thank you for not telling me it was nothing. It was cruel, and it was about rice. It's steadier, somehow, having somebody agree on the size of it."
        - kind: small_step
          said: ["light the candle again", "eat the dinner and say its lovely", "cook for them tomorrow", "make it up with something nice", "relight it and ask to start over", "bring her a cup of tea"]
          answer: "I've looked at the matches. I don't think it's mine to light again, not tonight. I could eat what was made for me, though, and wash up."
        - kind: me_too
          said: ["ive snapped at my partner like that too", "i once yelled at my wife over pasta", "same, i take work out on my family", "weve all said stuff we regret", "been there, felt sick after", "i did this last week"]
          answer: "You as well? Then you know how it hangs in the kitchen afterwards. And you seem a decent sort, which is confusing for my theory."
        - kind: explore
          said: ["what happened today", "why was your day so bad", "what were u really upset about?", "what set you off", "was it something at work", "whats actually going on with you"]
          answer: "My figures got pulled apart in a meeting, and there's talk of cutting the team. I smiled through all of it. I haven't told Morgan any of that."
        - kind: explore
          said: ["what did morgan say", "how did they react?", "did u get any answer", "what happened after the candle went out", "where is morgan now", "did they cry or shout"]
          answer: "Not a word. Morgan looked at me, then at the plates, and then went into the other room and shut the door very gently. Dinner's still on the table."
        - kind: explore
          said: ["why was there a candle", "was it a special occasion?", "why had morgan cooked", "what was the dinner for", "did u forget an anniversary", "why the candle tonight"]
          answer: "No occasion, it's a Monday. I'd texted “long day” at four, and that's what Morgan did about it. I could bear it better if it had been an anniversary."
    - confides: "I can hear that Morgan isn't asleep. It's a different sort of quiet."
      topics:
        - kind: reframe
          said: ["thats 3 things in a whole life", "a few times isnt every time", "four years ago?? hardly a pattern", "short list tbh", "you had to go back to school to fill it", "a handful of moments over decades"]
          answer: "I did have to go back to when I was twelve to make up the numbers. For something that happens every time, it took a lot of research."
        - kind: reframe
          said: ["what about all the times you were kind", "youre only counting the bad bits", "make a list of the good days too", "ur brain is cherry picking", "guilt skips all the nice stuff youve done", "there were thousands of normal evenings in between"]
          answer: "Nobody keeps minutes of the evenings I came in and said “that smells nice”. There must be over a thousand. They just don't come when they're called."
        - kind: common_humanity
          said: ["everyone has a list like that", "we all hurt people sometimes", "nobody gets through life without being a jerk", "ur human, people snap", "every couple has bad moments", "no one is nice all the time"]
          answer: "I'd assumed other people did the washing-up thinking about nothing. It's odd to picture the whole street at their sinks, each with an airport."
        - kind: small_step
          said: ["put the pan down", "the pans clean, go to bed", "stop digging up old stuff", "leave the past, just deal with tonight", "dry ur hands and talk in the morning", "beating yourself up wont fix it"]
          answer: "My fingers have gone wrinkly, and none of this has reached Morgan at all. One evening is probably enough to be sorry for. I'll turn the tap off."
        - kind: reframe
          said: ["they probably dont even remember those", "that kid from school has long forgotten", "you were a child back then", "those were forgiven years ago", "morgan stayed after all of those", "ur the only one still holding on to it"]
          answer: "Morgan tells the airport one at parties, with my voice. The one from school sends a card at Christmas. I may be the only one keeping the files."
        - kind: validate
          said: ["that late night shame spiral is awful", "the back turned must hurt", "so lonely standing there replaying it all", "sounds like ur really punishing yourself", "guilt drags everything up doesnt it", "heavy carrying all those at once"]
          answer: "They all turn up together, in perfect condition. I can't remember my own postcode some days, but I've got that airport down to the carpet."
        - kind: me_too
          said: ["i replay old stuff too", "same, my brain has a whole archive", "i still cringe about things from school", "i do this after every row", "ive got my own list", "me at the sink every time we argue"]
          answer: "So you've got an archive as well. I'd bet yours looks a lot shorter from the outside. I suppose I can see where that's leading."
        - kind: explore
          said: ["what did those times have in common", "is there a trigger?", "what was going on for you each time", "do u notice a pattern", "were you stressed or tired then", "why do you think you snap"]
          answer: "I was frightened about something, each time, and hadn't said. And I hadn't eaten. That's less grand than “always”."
        - kind: explore
          said: ["what happened at the airport", "whats on the list", "what did u say at the birthday", "how many times is it really", "is it really every time?", "were they that bad"]
          answer: "Five, if I'm strict. At the airport I called Morgan useless over the passports, which were in my coat. At the birthday I was nasty about a cake."
        - kind: explore
          said: ["what happened at school", "who was the person from school?", "what did u say to them at school", "how old were you that time", "what did you do as a kid", "and the school one?"]
          answer: "I was twelve. My best friend had saved me a seat, and I said, loudly, that I wasn't that desperate. I had a report in my bag that I was scared to take home."
        - kind: explore
          said: ["what were you frightened of those times", "scared of what?", "what was the fear at the airport", "what hadnt u said", "what are you afraid of this time", "why didnt you say you were scared"]
          answer: "At the airport, the flying. At the birthday, an overdraft. Tonight it's my job. I never say, because I like being the one who's fine, and then it comes out as rice."
    - confides: "Morgan buttered that toast right to the edges, and then made me a slice too. I couldn't swallow it."
      topics:
        - kind: small_step
          said: ["keep it simple, just say sorry", "sorry i hurt you, full stop", "try again without the self hate", "short apology then listen", "say u didnt deserve that and leave it there", "apologise for what you said not who you are"]
          answer: "“You made me dinner and I was cruel. It wasn't true, and I'm sorry.” And then I'd have to be quiet and listen."
        - kind: reframe
          said: ["make it about them not you", "they just want to be heard", "focus on morgans feelings", "calling urself awful makes them comfort you", "acknowledge the hurt thats all they want", "ask how it felt and listen"]
          answer: "I went in to talk about Morgan, and I think Morgan came up twice. It felt like paying, at the time. I see it was more like handing over the bill."
        - kind: reframe
          said: ["theyre still talking to you, good sign", "they told u exactly what they need", "that honesty means they want to fix it", "it hurt isnt the same as its over", "nobody said you were dreadful", "thats healthy communication actually"]
          answer: "“That's all” is quite a generous thing to say, now I hear it again. I'd brought a whole life sentence, and Morgan only wanted to discuss Monday."
        - kind: compliment
          said: ["at least you apologised", "saying sorry takes guts", "u tried, lots of people never do", "clumsy sorry beats no sorry", "you meant it and that matters", "the first step is done"]
          answer: "The first four words were fine. If I'd been interrupted by the toaster, it might have been a good apology."
        - kind: common_humanity
          said: ["apologising is a skill, you can learn it", "nobody gets it right first go", "never is too strong, its one try", "most ppl are rubbish at saying sorry", "you get another chance", "ur learning thats all"]
          answer: "In our house you went on about how awful you were until somebody said “don't be silly”. I've never really seen it done the other way. It may take a few goes."
        - kind: validate
          said: ["ouch thats hard to hear", "that must have stung", "horrible when u try and it backfires", "you just wanted to make it right", "it hurts more cos its fair", "i get why you feel stuck"]
          answer: "It was said so calmly, that's what went in. I had nothing to argue with. I just stood there holding the jam."
        - kind: me_too
          said: ["i over apologise too", "my partner told me the same thing", "same, my sorrys turn into a pity party", "i do the im a terrible person speech", "took me years to learn that", "guilty of this as well"]
          answer: "You do the speech too? It feels so sincere from inside. It's a comfort that it's a known mistake, and not one I invented."
        - kind: explore
          said: ["what do you think they need from u", "what would a better apology sound like", "what are you actually sorry for", "what would you want to hear in their place", "did u ask what would help?", "how would you say it again"]
          answer: "To hear that it wasn't true, I think. Morgan gets nearly everything right, and I said “not one single thing”. I never actually took that back."
        - kind: explore
          said: ["what did you say back", "how did u respond", "what happened after that", "how did you two leave it", "did they accept the apology?", "are you speaking now"]
          answer: "I started saying sorry for the way I'd said sorry, and got a look. Then Morgan went to work. There was a goodbye, but it was a plain one."
        - kind: explore
          said: ["what did you say in the apology", "how did u apologise?", "what did you call yourself", "what went wrong with the sorry", "how long did you go on for", "what were your exact words this morning"]
          answer: "“I'm sorry about yesterday”, and then that I'm poison, and that Morgan would be better off with almost anyone. I gave examples. It lasted two rounds of toast."
    - confides: "Morgan used to throw the shopping at me from the hall. I hadn't known I'd miss that."
      topics:
        - kind: reframe
          said: ["its only been three days", "trust takes time to come back", "give them a bit longer", "theyre still sore, it will pass", "be patient, sorry doesnt fix it instantly", "being careful for a while is normal"]
          answer: "I wanted it over because I'd said sorry. It isn't up to me when it's over. I can be nice about rice for as long as it takes."
        - kind: small_step
          said: ["tell them any rice is fine", "say its perfect thank you", "just smile and answer gently", "go hug them", "reassure her, u dont care about the rice", "say they never have to ask that"]
          answer: "“Any of them's lovely, thank you for going.” I could manage that, and then not add a speech. The second part will be the hard bit."
        - kind: reframe
          said: ["one awkward moment isnt a ruined home", "you havent wrecked anything for good", "every home? thats the guilt talking", "its a bruise not forever", "ur not doomed to repeat it", "one rough week doesnt define your relationship"]
          answer: "It's four years of home and three days of doorway. I suppose I've gone and condemned the building over one crack."
        - kind: reframe
          said: ["they bought rice, theyre still trying", "asking means they care", "thats a peace offering", "they came home and want to cook with u", "morgan hasnt given up on you", "maybe its just a question about rice"]
          answer: "Morgan could have bought pasta and avoided the whole subject. Going back down that aisle was quite brave, really."
        - kind: small_step
          said: ["show them with actions", "keep being kind and theyll relax", "cook it together tonight", "you make dinner this time", "little gentle moments rebuild it", "be consistent, thats how u repair it"]
          answer: "I'd been hoping for one large gesture. It's more likely forty small ones, isn't it. I could start by putting the shopping away."
        - kind: validate
          said: ["oh that would break my heart", "painful seeing them walk on eggshells", "that stomach drop is horrible", "it hurts cos you love them", "hard to see what your words did", "oof, from the doorway"]
          answer: "It's the voice Morgan uses for the landlord. I never wanted to be somebody you'd need a voice for."
        - kind: me_too
          said: ["my partner tiptoed round me after i blew up too", "ive seen that careful look", "same happened with us and it passed", "my kid asked me like that once", "i know that stomach feeling", "been on both sides of this"]
          answer: "So you know that look. I wouldn't wish it on you, but it helps to hear from somebody who's further on than Thursday."
        - kind: explore
          said: ["what did you answer", "what did u say?", "how did you react", "was it the right rice", "did you reassure them", "have you told them how that felt"]
          answer: "Nothing yet, I've only nodded, too many times. It's the right one. It's the dear one, in the little cloth bag, which makes it worse."
        - kind: explore
          said: ["has this really happened in every home", "what other homes do u mean", "was it like that growing up?", "did someone make you tiptoe", "why do you say sooner or later", "whats it usually like between you"]
          answer: "Mostly we're noisy and easy. The home I'm thinking of is the one I grew up in, where we listened to how Dad shut the car door. That one wasn't my doing."
    - confides: "It's onions, I think. Morgan's singing along a bit, for the first time this week."
      topics:
        - kind: compliment
          said: ["you noticed it this time", "ur stopping to think, thats already different", "catching it before the door is progress", "the old you wouldve walked straight in", "that pause is the change", "being aware is half the battle"]
          answer: "On Monday I didn't know I had a jaw until afterwards. This time I've got the warning while I'm still on the mat. It's not much, but it's earlier."
        - kind: small_step
          said: ["tell them you had a bad day", "warn them first", "say its not you i just need ten mins", "be upfront that ur in a mood", "text that youre wound up", "go in and say rough day, need a hug"]
          answer: "“Bad day, it's not you, I'm going round the block.” I could say that. It's shorter than the apology would be."
        - kind: small_step
          said: ["take a few deep breaths first", "walk round the block", "unclench your jaw", "count to ten before u go in", "sit on the step for five minutes", "cool off outside a bit"]
          answer: "I've just let my teeth go, and my ears moved. Nobody knows I'm here yet. The door will still be there in ten minutes."
        - kind: small_step
          said: ["eat something first", "are u hungry? grab a snack", "dont go in hangry", "have you had lunch today", "get a chocolate bar from the shop", "food before talking"]
          answer: "I've had one coffee since seven, now you mention food. There's a banana in my bag that's been to work and back twice. Its moment may have come."
        - kind: reframe
          said: ["you get to choose this time", "its not inevitable", "a bad day doesnt have to be a bad night", "u dont always, you can do it differently", "i believe in you", "you havent done anything yet"]
          answer: "I've been feeling guilty for it in advance, and so far all I've done is stand here. I've come through this door tired hundreds of times and only said hello."
        - kind: reframe
          said: ["the person in there is on your side", "morgan isnt the enemy", "someone who loves u is making dinner", "listen to the radio, thats home", "let them comfort you instead", "remember the candle"]
          answer: "Somebody in there is having another go at dinner, after Monday. I keep arriving as though it's the last meeting of the day."
        - kind: validate
          said: ["its scary not trusting yourself", "another rotten day, im sorry", "u sound worn out", "makes sense youre afraid of hurting them again", "hard to switch off at the door", "thats a lot of tension to carry home"]
          answer: "I'm full to the brim and trying to get through a door without spilling. It's a horrible thing, being nervous of your own mouth."
        - kind: me_too
          said: ["i sit in the car before going in", "same, i need ten mins after work", "ive stood outside my door like that", "i bring work home in my jaw too", "me and my husband have a code word for bad days", "i get scared ill snap too"]
          answer: "You too? I've seen people sitting outside their own houses, and always thought they were finishing something on the radio."
        - kind: explore
          said: ["what do you need right now", "what would help u calm down", "what could you do differently", "how do you want tonight to go?", "whats the first thing youll say", "what usually helps you unwind"]
          answer: "Ten minutes when nobody needs my face, and something to eat. After that I'd like to be handed a spoon and told to stir."
        - kind: explore
          said: ["what happened today", "why was today rotten?", "what went wrong at work this time", "any news about the cuts", "whats got ur jaw so tight", "was it another bad meeting"]
          answer: "They've put a meeting in for next week, called “Team shape”, and nobody will say what it is. I've been pleasant about it since ten this morning."
  life:
    - kind: explore
      said: ["how long have you been together", "are u married", "do you live together?", "how did you meet", "how long have u two been a couple", "is it a serious relationship"]
      answer: "Six years, four of them in this flat. We met at a friend's move, on opposite ends of a sofa, on the stairs."
    - kind: explore
      said: ["whats your partner like", "tell me about them", "do you love them?", "are u happy together", "what do you love about morgan", "do they cook a lot"]
      answer: "Morgan's the sort who carries snails off the path. Cooks without reading the packet, and goes quiet when hurt. I'm very much in love, which you wouldn't have guessed."
    - kind: explore
      said: ["whats going on at work", "what do you do", "why are ur days so rotten", "is the job always this stressful", "have you told them about work?", "could u change jobs"]
      answer: "I do the accounts for a firm that's talking about cuts. I've been frightened for a month. At home I've described this as “busy”."
    - kind: explore
      said: ["do you snap often", "has this happened before", "do u two argue a lot?", "have you always had a temper", "how often do you lose it", "is this normal for you"]
      answer: "A really nasty one, three times in six years. I don't shout, I go cold and accurate. Or in this case cold and inaccurate."
    - kind: explore
      said: ["what was wrong with the rice", "what kind of rice was it", "is there even a wrong rice lol", "what did they cook", "was the dinner nice?", "why did the rice matter"]
      answer: "It was pudding rice, under a curry. I had some later, out of the pan, and it was rather good. I've never had a view on rice before in my life."
    - kind: reframe
      said: ["you can fix this", "couples get through worse", "what matters is the repair", "u clearly love each other", "one sentence wont undo years", "forgive yourself and do better"]
      answer: "I'd like to think six years can stand one Monday. It'll be Morgan who says when. But I'd sooner be mending it than proving I'm hopeless."
ru:
  rounds:
    - confides: "Там ещё салфетки лежали треугольничком. У нас и салфеток-то нет, это бумажное полотенце."
      topics:
        - kind: reframe
          said: ["один срыв это не всегда", "ну не всем же ты делаешь больно", "одна фраза не делает тебя чудовищем", "не обобщай, это один вечер", "поступок плохой а не ты", "ты не плохой человек просто сорвался"]
          answer: "Пожалуй, тому, кто так каждый вечер, свечек не зажигают. Фраза была одна. Но уж очень мерзкая."
        - kind: reframe
          said: ["у тебя был ужасный день вот и прорвало", "дело же не в рисе", "это усталость говорила", "срываемся на самых близких", "ты была на нервах", "накопилось за день и вылилось"]
          answer: "Я весь день {улыбалась|улыбался} людям, которых терпеть не могу. А потом {пришла|пришёл} и всё {вывалила|вывалил} на того, кого люблю."
        - kind: small_step
          said: ["иди извинись", "просто попроси прощения", "скажи что была неправа", "подойди обними и скажи прости", "извинись без оправданий", "скажи что не хотел и спасибо за ужин"]
          answer: "До комнаты шагов семь, и я всё репетирую. Там очень тихо. Наверное, придётся подождать, пока на меня смогут смотреть."
        - kind: compliment
          said: ["раз тебе стыдно значит не все равно", "плохой человек бы не переживал", "ты сразу поняла что зря", "хорошо что признаешь", "совесть есть это главное", "видно что любишь раз так мучаешься"]
          answer: "Мне стало стыдно уже на «хоть что-нибудь», и всё равно фраза договорилась. Совесть есть. Ей бы приходить секунды на две раньше."
        - kind: validate
          said: ["ох свечка, аж больно", "ужасно когда слово не вернуть", "слышно как ты жалеешь", "паршиво сейчас на душе наверное", "тяжело видеть как человек погас", "грустный вечер у вас обоих"]
          answer: "Так тихо: фу, и всё. Лучше бы тарелкой об пол. До сих пор пахнет фитилём."
        - kind: validate
          said: ["ну да это было грубо", "честно, обидно сказано", "тут ты правда перегнула", "человек старался а ты так", "косяк, чего уж", "некрасиво вышло"]
          answer: "Спасибо, что не говоришь «ерунда». Это было жестоко, и из-за риса. Даже как-то твёрже стоишь, когда вещи названы как есть."
        - kind: small_step
          said: ["зажги свечку обратно", "съешь плов и похвали", "приготовь завтра ужин сама", "загладь чем нибудь приятным", "предложи начать вечер заново", "сделай чаю и отнеси"]
          answer: "На спички я уже {смотрела|смотрел}. Кажется, зажигать её обратно не мне. А вот съесть, что приготовлено, и помыть посуду могу."
        - kind: me_too
          said: ["я тоже срываюсь на мужа", "сам так на жену рявкнул из за супа", "знакомо, несу работу домой", "все мы говорили такое о чем жалеем", "у меня так было, потом тошно", "я вчера так же наорала"]
          answer: "И у тебя бывало? Тогда ты знаешь, как оно потом висит на кухне. А человек ты вроде хороший, и это портит мне всю теорию."
        - kind: explore
          said: ["а что случилось днем", "почему день был плохой", "на что ты на самом деле злилась", "на работе что то?", "что тебя так довело", "из за чего сорвался то"]
          answer: "Мой отчёт разнесли на планёрке, и поговаривают о сокращении. Я {кивала|кивал} и {улыбалась|улыбался}. Женя ничего этого не знает."
        - kind: explore
          said: ["а женя что", "какая была реакция?", "тебе что нибудь ответили", "что было после свечки", "где женя сейчас", "были слезы или крик?"]
          answer: "Ни слова. Взгляд на меня, взгляд на тарелки, и дверь в комнату закрылась, очень аккуратно. Плов так и стоит на столе."
        - kind: explore
          said: ["а свечка по какому поводу", "у вас был праздник?", "с чего вдруг такой ужин", "в честь чего плов", "ты про годовщину забыла?", "почему сегодня со свечкой"]
          answer: "Ни по какому, обычный понедельник. Я в четыре {написала|написал}: «День тяжёлый». И вот это был ответ. Лучше бы уж годовщина, честное слово."
    - confides: "Я же слышу, что Женя не спит. Это другая тишина."
      topics:
        - kind: reframe
          said: ["три случая за всю жизнь", "несколько раз это не каждый раз", "четыре года назад, ну и список", "аж до школы пришлось копать", "маловато для всю жизнь", "это отдельные эпизоды а не система"]
          answer: "Для ровного счёта и правда пришлось дойти до шестого класса. Многовато розысков для того, что бывает каждый раз."
        - kind: reframe
          said: ["а хорошее ты не считаешь", "вспомни сколько раз была доброй", "составь список хороших дней", "память подсовывает только плохое", "между ними были тысячи нормальных вечеров", "вина все доброе вычеркивает"]
          answer: "Вечера, когда я вхожу и говорю «как вкусно пахнет», никто не протоколирует. А их, наверное, за тысячу. Просто по вызову они не являются."
        - kind: common_humanity
          said: ["у всех есть такой список", "все иногда обижают близких", "святых нет", "ты живой человек", "в любой паре бывает", "никто не прожил жизнь никого не задев"]
          answer: "Мне казалось, остальные моют посуду и ни о чём не думают. Странно представить: весь дом стоит у раковин, и у каждого свой аэропорт."
        - kind: small_step
          said: ["оставь казан в покое", "он уже чистый иди ложись", "хватит копаться в прошлом", "разберись только с сегодняшним", "самоедством не поможешь", "вытри руки, утром поговорите"]
          answer: "Пальцы уже сморщились, а Жене от всего этого ни тепло ни холодно. Хватит с меня, пожалуй, и одного вечера. Закрою кран."
        - kind: reframe
          said: ["они давно забыли", "про школу никто уже не помнит", "ты тогда ребенком была", "тебя за это давно простили", "женя же с тобой после всего этого", "только ты это и хранишь"]
          answer: "Про аэропорт Женя рассказывает в гостях, моим голосом. А человек из школы шлёт мне открытки на Новый год. Похоже, архив веду только я."
        - kind: validate
          said: ["ночью стыд особенно грызет", "больно когда отворачиваются к стене", "одиноко вот так стоять и перебирать", "как же ты себя казнишь", "тяжело когда все разом всплывает", "вина все старое поднимает, понимаю"]
          answer: "Приходят все вместе и в отличной сохранности. Свой индекс я не помню, а тот аэропорт помню до плитки на полу."
        - kind: me_too
          said: ["я тоже все старое прокручиваю", "у меня такой же архив", "до сих пор стыдно за школу", "после каждой ссоры так делаю", "знакомо, тоже мою посуду и грызу себя", "и у меня список есть"]
          answer: "Значит, и у тебя картотека. Спорю, что со стороны она совсем тонкая. Да, я уже вижу, к чему это клонится."
        - kind: explore
          said: ["что общего у этих случаев", "что тебя обычно выводит", "а что с тобой тогда было", "есть закономерность?", "может ты тогда уставала", "почему ты срываешься как думаешь"]
          answer: "Каждый раз я чего-то {боялась|боялся} и {молчала|молчал} об этом. И с утра ничего не {ела|ел}. Звучит не так величественно, как «всю жизнь»."
        - kind: explore
          said: ["а что было в аэропорту", "сколько всего таких случаев", "что в списке", "прям каждый раз?", "что ты сказал на дне рождения", "там правда что то страшное"]
          answer: "Если строго, пять. В аэропорту Жене досталось за паспорта, которые лежали у меня в куртке. На дне рождения я {прошлась|прошёлся} по торту."
        - kind: explore
          said: ["а в школе что было", "кто это из школы?", "что ты тогда в школе сказала", "сколько тебе было лет", "что ты в детстве натворил", "а школьный случай какой"]
          answer: "Шестой класс. Мне заняли место в столовой, а я на весь зал: «Да кому ты сдался со своим местом». В портфеле лежал дневник, который страшно было нести домой."
        - kind: explore
          said: ["а чего ты тогда боялась", "боялся чего?", "в аэропорту что тебя пугало", "о чем ты молчала", "а сейчас чего боишься", "почему не говоришь что тебе страшно"]
          answer: "В аэропорту — лететь. На дне рождения — долга по кредитке. Сейчас — за работу. Молчу, потому что люблю быть человеком, у которого всё в порядке. А выходит потом рисом."
    - confides: "Масло было намазано до самых краёв. И второй бутерброд оказался мне. В горло он не полез."
      topics:
        - kind: small_step
          said: ["скажи просто прости", "извинись коротко и все", "попробуй еще раз без самобичевания", "прости что сделала больно, и точка", "извиняйся за слова а не за себя целиком", "две фразы и слушай"]
          answer: "«Меня ждали с ужином, а я {нагрубила|нагрубил}. Это неправда, прости». А потом надо замолчать и слушать."
        - kind: reframe
          said: ["говори про его чувства а не про себя", "человеку надо чтоб его услышали", "сейчас речь не о тебе", "когда себя ругаешь тебя приходится утешать", "просто признай что было больно", "спроси каково ей было и выслушай"]
          answer: "Разговор задумывался про Женю, а Женя в нём мелькает раза два. Мне казалось, я так расплачиваюсь. А вышло, что подаю счёт."
        - kind: reframe
          said: ["с тобой разговаривают это хороший знак", "тебе прямо сказали что нужно", "больно не значит что все кончено", "раз говорит честно значит хочет помириться", "никто не называл тебя ужасной", "это нормальный взрослый разговор"]
          answer: "«Вот и всё» звучит даже великодушно, если вслушаться. Я тут с делом на всю жизнь, а Женя только про понедельник."
        - kind: compliment
          said: ["ты хотя бы извинилась", "попросить прощения уже смелость", "многие и этого не могут", "лучше коряво чем никак", "главное что искренне", "первый шаг ты сделал"]
          answer: "Первые три слова были вполне ничего. Засвисти тогда чайник, вышло бы приличное извинение."
        - kind: common_humanity
          said: ["извиняться тоже учатся", "с первого раза мало у кого выходит", "не никогда а один раз", "нас никто не учил просить прощения", "будет еще попытка", "это навык, получится"]
          answer: "У нас дома полагалось ругать себя, пока не скажут «ну ладно, перестань». По-другому я и не {видела|видел}. Видимо, понадобится несколько заходов."
        - kind: validate
          said: ["ох такое тяжело слышать", "неприятно, понимаю", "обидно когда хочешь как лучше", "ты же хотела помириться", "больнее всего что справедливо", "руки опускаются наверное"]
          answer: "Сказано было так спокойно, вот что пробрало. И возразить нечего. Стою, держу сахарницу."
        - kind: me_too
          said: ["я тоже так извиняюсь", "мне муж то же самое говорил", "знакомо, начинаю с прости а кончаю я ничтожество", "сам такой", "меня тоже потом утешать приходится", "я годами от этого отучалась"]
          answer: "И у тебя есть такая речь? Изнутри ведь кажется, что искреннее некуда. Хорошо хоть ошибка известная, а не моё изобретение."
        - kind: explore
          said: ["как думаешь что жене нужно", "за что именно ты извиняешься", "а как бы ты сказала заново", "что бы ты сам хотел услышать", "ты спросила чем помочь?", "как звучало бы нормальное прости"]
          answer: "Наверное, нужно услышать, что это неправда. У Жени почти всё выходит нормально. А те слова я ведь так и не {взяла|взял} назад."
        - kind: explore
          said: ["и что ты ответила", "что было дальше", "чем кончился разговор", "тебя простили?", "вы сейчас разговариваете", "как ты отреагировал"]
          answer: "Я {начала|начал} извиняться за то, как извиняюсь, и {поймала|поймал} взгляд. Потом разошлись на работу. «Пока» было, но без ничего."
        - kind: explore
          said: ["а что ты говорила когда извинялась", "как именно ты извинился?", "кем ты себя называла", "что пошло не так с извинением", "долго ты говорил?", "какими словами просила прощения"]
          answer: "«Прости за вчерашнее». А дальше — что я всё отравляю и что Жене с кем угодно было бы лучше. С примерами. Чайник успел закипеть и остыть."
    - confides: "Раньше покупки летели в меня прямо из прихожей, с криком «лови». Кто бы знал, что я буду по этому скучать."
      topics:
        - kind: reframe
          said: ["прошло всего три дня", "доверие возвращается не сразу", "дай время", "обида еще свежая, пройдет", "наберись терпения", "осторожничать после ссоры нормально"]
          answer: "Мне хотелось, чтобы раз {извинилась|извинился}, то и всё. Но когда «всё», решаю не я. Буду говорить про рис по-человечески, сколько понадобится."
        - kind: small_step
          said: ["скажи что любой подойдет", "ответь отличный спасибо", "улыбнись и ответь мягко", "подойди и обними", "скажи что рис вообще не важен", "успокой что больше не надо спрашивать"]
          answer: "«Любой хорош, спасибо». Это я осилю. И не прибавлять речь, вот это будет потруднее."
        - kind: reframe
          said: ["один момент это не разрушенный дом", "ничего ты не сломала навсегда", "прям любой дом? это вина говорит", "это синяк а не перелом", "ты не обречен это повторять", "одна плохая неделя не вся жизнь"]
          answer: "Четыре года дома и три дня порога. А я из-за одной трещины уже признаю здание аварийным."
        - kind: reframe
          said: ["рис куплен значит хочет мириться", "спрашивает потому что ты важна", "это шаг навстречу", "человек все еще старается для вас", "на тебе не поставили крест", "может это просто вопрос про рис"]
          answer: "А ведь можно было взять макароны и закрыть тему. Пойти опять к той полке, вообще-то, смелость."
        - kind: small_step
          said: ["покажи делом", "будь помягче и все оттает", "приготовьте плов вместе", "сегодня ужин с тебя", "доверие вернут мелочи", "просто будь ласковой каждый день"]
          answer: "Хотелось отделаться одним широким жестом. А нужно, видимо, сорок мелких. Для начала можно разобрать пакеты."
        - kind: validate
          said: ["ох сердце сжимается", "больно видеть как близкий ходит на цыпочках", "тяжело когда тебя боятся", "тебе больно потому что любишь", "страшно увидеть след от своих слов", "ой это с порога, понимаю"]
          answer: "Таким голосом Женя говорит с хозяйкой квартиры. Вот уж не {хотела|хотел} стать человеком, для которого нужен специальный голос."
        - kind: me_too
          said: ["у меня муж тоже потом осторожничал", "знаю этот взгляд", "у нас так было и прошло", "меня ребенок так однажды спросил", "я была с обеих сторон", "знакомо, внутри все падает"]
          answer: "Значит, и тебе этот взгляд знаком. Не пожелаешь никому, но легче слышать это от человека, у которого четверг уже позади."
        - kind: explore
          said: ["и что ты ответил", "что сказала?", "как ты отреагировала", "рис то нормальный?", "ты успокоил", "а ты говорила что тебе от этого больно"]
          answer: "Пока только киваю, слишком часто. Рис тот самый. Дорогой, в холщовом мешочке, и от этого ещё хуже."
        - kind: explore
          said: ["разве так было в каждом доме", "какой еще дом ты довела", "у вас в семье так было?", "откуда это рано или поздно", "а обычно у вас как", "ты сам в детстве ходил на цыпочках?"]
          answer: "Обычно у нас шумно и легко. А вспоминается мне дом, где мы слушали, как отец поворачивает ключ. Но тот дом довели без меня."
    - confides: "Кажется, там лук. И Женя немножко подпевает, первый раз за неделю."
      topics:
        - kind: compliment
          said: ["ты заметила это заранее", "уже не как всегда раз стоишь и думаешь", "поймал себя до порога, это прогресс", "эта пауза и есть перемена", "осознаешь значит полдела сделано", "раньше бы влетела не думая"]
          answer: "В понедельник про свои зубы я {узнала|узнал} уже после. А тут предупреждение пришло ещё на коврике. Немного, но раньше."
        - kind: small_step
          said: ["скажи сразу что день плохой", "предупреди что ты на взводе", "попроси десять минут тишины", "напиши что злая но не на него", "войди и скажи обними меня я устал", "честно скажи что дело в работе"]
          answer: "«День дрянь, ты ни при чём, я обойду вокруг дома». Это я могу. Выйдет короче, чем потом извиняться."
        - kind: small_step
          said: ["подыши сначала", "пройдись вокруг дома", "разожми зубы", "посчитай до десяти", "посиди пять минут на лавочке", "остынь а потом заходи"]
          answer: "{Разжала|Разжал} зубы, аж уши сдвинулись. Никто ещё не знает, что я тут. Дверь и через десять минут будет на месте."
        - kind: small_step
          said: ["съешь что нибудь сначала", "ты не голодная?", "не заходи голодным", "перекуси по дороге", "купи шоколадку", "сперва поесть потом разговоры"]
          answer: "С семи утра во мне один кофе, если уж про еду. В сумке бублик, который дважды съездил на работу. Похоже, его час настал."
        - kind: reframe
          said: ["ты можешь выбрать по другому", "не обязательно сорвешься", "плохой день не значит плохой вечер", "я в тебя верю", "ты еще ничего не сделала", "не всегда, не программируй себя"]
          answer: "Мне уже заранее стыдно, а ведь я пока просто стою. Сотни раз я {входила|входил} в эту дверь без сил и {говорила|говорил} только «привет»."
        - kind: reframe
          said: ["за дверью не враг", "там человек который тебя любит", "тебе там ужин готовят", "вы на одной стороне", "дай себя пожалеть вместо того чтоб кусаться", "вспомни свечку"]
          answer: "Там после понедельника снова взялись за ужин. А я прихожу так, будто это последнее совещание за день."
        - kind: validate
          said: ["страшно себе не доверять", "опять паршивый день, сочувствую", "ты совсем вымотана", "понятно что боишься снова обидеть", "трудно переключиться у двери", "столько напряжения в себе несешь"]
          answer: "Я как полная кастрюля, которую надо пронести в дверь. Противно бояться собственного рта."
        - kind: me_too
          said: ["я тоже сижу в машине перед домом", "мне тоже надо десять минут после работы", "сама так стояла под дверью", "у нас с женой есть стоп слово на такие дни", "тоже боюсь сорваться на своих", "знакомо, прихожу со сжатой челюстью"]
          answer: "И ты так? А я-то {думала|думал}, люди у подъездов просто песню дослушивают."
        - kind: explore
          said: ["что тебе сейчас нужно", "что поможет успокоиться", "что можно сделать иначе", "каким ты хочешь этот вечер", "что скажешь первым делом?", "как ты обычно отходишь"]
          answer: "Десять минут, когда никому не нужно моё лицо, и что-нибудь пожевать. А потом пусть мне дадут ложку и велят мешать."
        - kind: explore
          said: ["а сегодня что случилось", "почему опять плохой день?", "что на работе на этот раз", "про сокращение что то слышно", "из за чего зубы стиснуты", "опять планерка?"]
          answer: "На ту неделю назначили собрание «по оптимизации», и никто не говорит, по чьей. Я с десяти утра делаю приятное лицо."
  life:
    - kind: explore
      said: ["вы давно вместе", "вы женаты?", "сколько живете", "как познакомились", "у вас серьезно?", "сколько лет вашим отношениям"]
      answer: "Шесть лет, четыре из них в этой квартире. Познакомились на чужом переезде, на лестнице, с разных концов дивана."
    - kind: explore
      said: ["расскажи про женю", "какой он человек", "ты ее любишь?", "вам хорошо вместе", "за что ты его любишь", "тебе часто готовят"]
      answer: "Женя убирает улиток с дорожки, готовит, не читая упаковку, а от обиды замолкает. Люблю ужасно, хотя по мне в тот вечер не скажешь."
    - kind: explore
      said: ["что у тебя на работе", "кем работаешь", "почему дни такие тяжелые", "там всегда такой стресс?", "дома знают про работу", "может сменить работу"]
      answer: "Я в бухгалтерии, и у нас пахнет сокращением. Мне уже месяц страшно. Дома это называется «просто завал»."
    - kind: explore
      said: ["ты часто срываешься", "такое уже было?", "вы много ругаетесь", "ты вообще вспыльчивая", "как часто это бывает", "это для тебя обычно?"]
      answer: "Чтобы так гадко, раза три за шесть лет. Я не кричу, я говорю тихо и метко. А в этот раз тихо и мимо."
    - kind: explore
      said: ["а что не так с рисом", "какой был рис", "плов то вкусный был?", "разве бывает не тот рис", "подумаешь слипся, это так важно?", "что было на ужин"]
      answer: "Круглый, для каши. Я потом {попробовала|попробовал} из казана, и было вкусно. Сроду у меня не было мнения о рисе."
    - kind: reframe
      said: ["все можно исправить", "помиритесь", "пары и не такое переживают", "видно что вы любите друг друга", "одна фраза не перечеркнет годы", "прости себя и делай выводы"]
      answer: "Хочется верить, что шесть лет выдержат один понедельник. Когда, скажет Женя. Но чинить всё-таки лучше, чем доказывать, что я {безнадёжна|безнадёжен}."
