# Model-written.
en:
  rounds:
    - confides: "I've been sitting on the floor in front of it like it's television. One of my flannels is pressed up against the glass, looking out."
      topics:
        - kind: validate
          said: ["three things in three days would get to anyone", "ugh, what a week", "you must be so fed up", "little disasters really pile up", "and it's only wednesday", "that's the last straw, i'd want to scream"]
          answer: "I am fed up. I could have laughed at one of them, but I never got a gap in between."
        - kind: reframe
          said: ["it's three days, not always", "it's a bad week, not a bad life", "always is a big word", "just a rough patch, it'll pass", "it only feels constant because they came together", "this isn't how it usually goes"]
          answer: "“Since Monday” is more accurate, I'll give you that. It just hasn't the same ring when you're shouting it at an appliance."
        - kind: reframe
          said: ["it's just coincidence", "the universe isn't out to get you", "machines break, it's nothing personal", "you're not cursed", "none of that is your fault", "the bus and the washer aren't in league"]
          answer: "I suppose they've never met. But it did wait until I'd put the last towel in, and it's hard not to see a mind behind that."
        - kind: common_humanity
          said: ["everyone has weeks like this", "bad things come in threes", "it never rains but it pours", "everybody's washing machine dies mid cycle", "that's your three, you're done now", "sod's law gets all of us"]
          answer: "If it's threes, I'm paid up. I'd like that in writing, though, from whoever runs it."
        - kind: small_step
          said: ["drain it through the filter at the bottom", "try unplugging it for ten minutes", "there's usually an emergency door release", "run the drain programme", "look up the model on youtube", "check if the pump is blocked"]
          answer: "I've had it off and on again, and it hummed at me. There's a little hatch at the bottom, but the video says to put down plenty of towels."
        - kind: small_step
          said: ["call a repairman", "ring the landlord", "get someone in to look at it", "check if it's under warranty", "book an engineer and forget it for tonight", "leave it to a professional"]
          answer: "There's a man with good reviews who might manage tomorrow. The warranty ran out in March, naturally. I'll ring when I've finished glaring."
        - kind: small_step
          said: ["borrow a towel from a neighbour", "dry off with a t shirt", "order a takeaway and leave it", "have a cup of tea first", "buy one cheap towel for now", "walk away and do something nice tonight"]
          answer: "I've a dressing gown and a pillowcase, so I'll last. Tea's a thought. I'm a bit nervous of going near the kettle."
        - kind: joke
          said: ["your towels are being held hostage", "the machines are rising", "don't touch the fridge", "at least they're getting a good soak", "is mercury in retrograde", "stay in bed on thursday lol"]
          answer: "It hasn't made any demands yet. It just blinks a little orange light, which I think is laughing."
        - kind: me_too
          said: ["my washing machine did that too", "i cracked my phone last week", "same, everything broke at once for me", "i've bailed one out with a mug", "i'm having that kind of week as well", "i always say that too"]
          answer: "You too? Then it can't be spending all its time on me. I feel faintly jilted, and much better."
        - kind: explore
          said: ["does it really always happen?", "when did something last go wrong before this?", "has the machine broken before?", "is every week like this?", "always, or this week?", "what's gone right lately?"]
          answer: "That machine's run for six years without a word, if you want to be picky. I can't remember further back than Monday just now."
        - kind: explore
          said: ["does the phone still work?", "is the screen smashed?", "did it flood the floor?", "how bad is the damage?", "can you get the door open?", "were you late on monday?"]
          answer: "The phone works, through a sort of cobweb. The floor's dry so far, and the door won't budge. Monday cost me twenty minutes and a look."
        - kind: explore
          said: ["what's wrong with the machine?", "why did it stop?", "is there an error code?", "what happened to the washer?", "do you know what broke?", "did it make a noise first?"]
          answer: "No idea. It rattled, had a think, and stopped just before the spin. The manual says that light means “a fault has occurred”, which I'd got to on my own."
    - confides: "I didn't have a shower in case he rang the bell. I cleared out the whole cupboard for him, and put biscuits on a plate."
      topics:
        - kind: validate
          said: ["what a waste of a morning off", "five hours of waiting for nothing, infuriating", "ugh, that's so annoying", "and still no towels", "you took time off for that, i'm sorry", "i'd be fuming"]
          answer: "It was half a day's holiday, and I spent it listening to vans. I didn't even dare put the bins out."
        - kind: reframe
          said: ["that was his mistake, not yours", "you arranged it fine, he got lost", "you gave the right address", "your plan was good, his satnav wasn't", "you did your part", "you can't control another person's map reading"]
          answer: "I've checked my message, and it's the right street, spelled properly. So my half was flawless. It's a lonely sort of triumph."
        - kind: reframe
          said: ["one missed appointment isn't everything", "plenty of your plans work out", "you just don't notice the ones that go fine", "nothing ever is a stretch", "that's this week talking", "you managed to get the morning off, that worked"]
          answer: "I suppose things I arrange do keep happening, or I'd not have a job or a sofa. They just don't send a text about it."
        - kind: sides
          said: ["that repairman is useless", "how hard is it to read an address", "he could have phoned", "he was already late anyway", "four hour windows are a scam", "he owes you an apology"]
          answer: "He wasn't even at the wrong house on time. And he's put a smiley. I've been looking at that smiley for ten minutes."
        - kind: small_step
          said: ["rebook and send him a map pin", "ask for a discount", "get him to come at the weekend", "find a different repairman", "tell him to ring when he sets off", "insist on a time that suits you"]
          answer: "He's offering Saturday. I might send him a photo of the front door, with me pointing at it. Money off hadn't occurred to me."
        - kind: small_step
          said: ["take the rest of the day for yourself", "go and get a nice lunch", "salvage the afternoon", "get out of the house for a bit", "treat yourself to a coffee and cake", "have a nap, you've earned it"]
          answer: "I'm due in at two, but there's a plate of biscuits going spare. They were the good ones, too. He'll never know what he missed."
        - kind: common_humanity
          said: ["repairmen never turn up for anyone", "everyone's waited in for nothing", "that's tradesmen for you", "mixed up streets happen all the time", "nobody has ever been seen between eight and twelve", "it's a universal experience"]
          answer: "It's true I've never heard anyone say “and he came at eight”. The whole country must be at its front window."
        - kind: joke
          said: ["somebody else got your repairman", "hope the other house enjoyed it", "did he fix their machine at least", "you should take up fortune telling", "maybe move to the other street", "right number, so he's halfway there"]
          answer: "Some stranger's had my morning's excitement, and probably a look at their pump. He did get the number. I suppose that's half marks."
        - kind: me_too
          said: ["i waited all day for an engineer once", "my deliveries go to the wrong street too", "same with my internet guy", "i've burned a day off like that", "my plumber never showed either", "been there, i was livid"]
          answer: "You've done the window too. It takes something out of a person. I'm glad to know it can be survived."
        - kind: explore
          said: ["what was last week like?", "has anything you planned worked out?", "really nothing ever?", "what went fine before monday?", "can you think of one plan that happened?", "how's a normal week for you?"]
          answer: "I had to look at my calendar. Dentist, cinema, a parcel that came on time. I'd forgotten the lot."
        - kind: explore
          said: ["is he coming back?", "when can he come now?", "did he apologise?", "what did you reply?", "what will you do about the towels?", "can't he just drive over?"]
          answer: "He's on another job now, and says Saturday. I wrote “no problem”, God help me. He did tell me how to get the door open, with a bit of string."
        - kind: explore
          said: ["what else has fallen through?", "which other plans went wrong?", "has this happened with other arrangements?", "give me another example", "how did you know at breakfast?", "when did a plan last fail?"]
          answer: "There was a picnic that got rained on. That was two summers ago. I felt sure there'd be a queue of them behind it, and it's just standing there by itself."
    - confides: "The lights changed while I was still gathering. A whole bus watched me chase a hand towel. I've used a red pen for the list."
      topics:
        - kind: reframe
          said: ["but a boy stopped to help", "the kid on the scooter isn't on your list", "kindness picked you too", "a stranger helped, that's good luck", "you left out the nice part", "someone saw you struggling and stopped"]
          answer: "True, I never write down a bus that comes. He even shook the grit off them first."
        - kind: small_step
          said: ["start a list of good things too", "add a second column", "put scooter boy on the fridge", "write down what went right today", "note one nice thing for each bad one", "keep both sides of the score"]
          answer: "There's room on the right, under the magnet. “Boy” would look odd by itself. I suppose the dryer worked, and I had the exact change."
        - kind: reframe
          said: ["you're only recording the bad stuff", "a list of mishaps can only show mishaps", "that's confirmation bias", "you find what you're looking for", "hundreds of things went fine today", "that's rigged evidence"]
          answer: "It's not a very independent inquiry, no. It's headed “Things”, but only one sort of thing need apply."
        - kind: small_step
          said: ["throw that list away", "stop keeping score", "take it off the fridge", "rip it up", "you don't need to see that every day", "that list is making you feel worse"]
          answer: "I do read it every time I want milk. I'm not ready to lose it, it's the only thing that's gone to plan. It might move to the side."
        - kind: reframe
          said: ["wet towels are heavy, any bag would split", "that's physics, not fate", "bin bags are flimsy", "the bag is just the washing machine again", "half that list is one problem", "it didn't pick you, it was overloaded"]
          answer: "It was about three stone of towel in an economy bag. And if the machine, the man and the bag are all one thing, I'm down to three. That's almost disappointing."
        - kind: validate
          said: ["oh no, not the bag too", "in the middle of the road, how humiliating", "five in one week is a lot", "you must be at your wits' end", "i'd have sat down and cried", "you really need a break"]
          answer: "It was the noise they made, landing. I stood there holding the top of the bag, which was still in excellent condition."
        - kind: compliment
          said: ["you still got them to the launderette", "you keep dealing with it all", "you've handled five disasters", "that's a list of things you survived", "hauling wet towels across town is heroic", "you haven't given up"]
          answer: "They are clean, and I did that, with my arms. I hadn't read it as a list of things I'd seen off."
        - kind: joke
          said: ["this is turning into a sitcom", "scooter boy, the hero we need", "your towels are trying to escape", "one more and you've got bingo", "sell the film rights", "those towels have seen more of town than me"]
          answer: "They've had more of an outing than I have. And he rode off without a word, like someone in a western."
        - kind: me_too
          said: ["my shopping bag split in the street once", "i keep a mental list like that", "i've dropped laundry in the road too", "same, i count my bad luck", "a stranger helped me chase oranges once", "i only remember the bad bits too"]
          answer: "So you've been the show at a crossing as well. I'd have picked yours up. I'd not have thought you were doomed, only that it was a bad bag."
        - kind: explore
          said: ["what went right today?", "why isn't the boy on the list?", "did anything good happen this week?", "what would be on the other list?", "how did it feel when he stopped?", "did you thank him?"]
          answer: "I said thanks to his back. It was rather nice, actually, I nearly cried. And the woman at the launderette lent me a basket. Neither's on there."
        - kind: explore
          said: ["what's the list for?", "why are you writing them down?", "what else is on it?", "does the list help?", "who are you proving it to?", "when did you start counting?"]
          answer: "Bus, phone, machine, man, bag. I started it so that someone would believe me. I think I'm hoping to hand it in somewhere."
    - confides: "It's a twenty pence. It's come out very clean. I keep looking at the heads side for some sign of remorse."
      topics:
        - kind: common_humanity
          said: ["he got towed twice, it's not just you", "everyone gets runs of bad luck", "even the repairman has his weeks", "see, it happens to other people", "we all take turns", "he probably thinks he's cursed too"]
          answer: "My sister lost her keys, her voice and her boiler in one weekend. I never thought it said anything about her."
        - kind: reframe
          said: ["it'll be your funny story soon", "it wasn't funny for him at the time", "it only becomes a story afterwards", "give it a month and you'll laugh", "you're just still in the middle of yours", "you'll be telling this over tea one day"]
          answer: "I don't suppose he was chuckling when it happened. So it's the same stuff, only his has had time to set. The bag bit might be quite good, eventually."
        - kind: reframe
          said: ["the machine is fixed!", "it was only a coin", "he turned up and it's sorted", "that's a cheap easy repair", "your luck's turning", "something went right today"]
          answer: "It's draining as we speak, it's a lovely sound. I'd had it down for a new motor. I notice I haven't rushed to write that on the fridge."
        - kind: reframe
          said: ["you only hear other people's highlights", "you see all your mishaps and few of theirs", "you don't know what their normal is", "people don't mention their boring disasters", "you have a front row seat for yours", "he only told you because you had tea"]
          answer: "I'd never have known about the van if I'd not offered him a biscuit. He looked like a man things go right for. He had a pencil behind his ear."
        - kind: reframe
          said: ["one week isn't your normal", "it stands out because it's unusual", "last week was fine", "if it were normal you wouldn't be this annoyed", "six days isn't a life", "it was a streak and streaks end"]
          answer: "If it were normal, I suppose I'd own more towels. And I'd not have needed to look up a repairman. I'd have him on speed dial."
        - kind: joke
          said: ["keep it as a lucky coin", "hey you made a profit", "the machine paid you back", "that's money laundering", "frame that coin", "buy a lottery ticket with it"]
          answer: "Twenty pence in, sixty pounds out. But it's the cleanest money I've ever had. I might keep it where I can see it."
        - kind: validate
          said: ["all that trouble over one coin", "after this week i see why it feels that way", "you sound too tired to laugh", "it's hard to find it funny yet", "it does feel personal when it keeps coming", "you've been worn right down"]
          answer: "I did try to laugh at the van, and it came out as a sort of cough. I'm still braced. I've been braced since Tuesday."
        - kind: me_too
          said: ["i had a week where everything broke", "my car got towed too", "mine was a sock in the pump", "i had a month like that and laugh now", "i feel singled out sometimes too", "same, boiler, tyre and laptop in one go"]
          answer: "You as well. That's you, me and him, and I've only asked two people. It's beginning to look less exclusive."
        - kind: explore
          said: ["do you know anyone else who's had a bad run?", "have your friends had weeks like this?", "do you think he's cursed?", "has your family ever had it all go wrong?", "would you say that about someone else?", "is it really only you?"]
          answer: "My sister lost her keys, her voice and her boiler in one weekend. I laughed, I'm afraid. It never crossed my mind that she was marked."
        - kind: explore
          said: ["is it working now?", "how much did it cost?", "whose coin was it?", "was that all that was wrong?", "how did a coin get in there?", "why was his van towed?"]
          answer: "It works. One coin, out of my own pocket, and he knocked a tenner off for Thursday. The van was outside the same customer's both times."
        - kind: explore
          said: ["who's aiming them at you?", "why would it be aimed at you?", "why does it feel personal?", "who do you think is behind it?", "what's different about your bad luck?", "why you in particular?"]
          answer: "I haven't a name. Some department. It's only that I was there for all five of mine, and I heard about his sitting down. And the coin was from my own pocket, which rather spoils the plot."
    - confides: "I've enlarged the cloud. It's the white kind, with a bit of sun behind it, but I know its type."
      topics:
        - kind: small_step
          said: ["go!", "delete that and say yes", "pick a train", "a walk is just what you need", "don't cancel, you deserve a good day", "get out and see the water"]
          answer: "I do want to see the water. There's a ten past ten, and if that leaves early there's the other one. She's sent a spare, it's as if she knows."
        - kind: small_step
          said: ["take a raincoat", "just bring an umbrella", "put your boots by the door", "pack a flask and a jacket", "dress for rain and go anyway", "get your things ready and see how you feel"]
          answer: "I do own a raincoat, it's about the only thing that isn't broken. I could put it by the door, without promising it anything."
        - kind: reframe
          said: ["it's one small cloud", "that forecast is basically sunny", "a bit of rain won't ruin it", "so what if you get wet", "it doesn't have to be perfect to be nice", "even a soggy walk can be fun"]
          answer: "It's a reservoir, I suppose, it's meant to have water in it. And after this week I've nothing left to learn about being damp."
        - kind: reframe
          said: ["cancelling spoils it for sure", "then you'd be the one ruining it", "don't do the bad luck's job for it", "staying home guarantees a dull day", "you miss the good days that way", "don't let this week take sunday too"]
          answer: "So I'd be spoiling it myself, to save time. The week hasn't even asked. And all the worst of it happened at home."
        - kind: reframe
          said: ["last week can't predict today", "luck has no memory", "it's a new week", "the washing machine doesn't control the weather", "you're due something good", "you don't know it'll go wrong"]
          answer: "The cloud can't have heard about the bag. And nothing's actually gone wrong since Friday, I've been watching closely."
        - kind: reframe
          said: ["your friend wants to see you", "the point is the company", "if it goes wrong you'll laugh together", "being invited is good luck", "time with her is worth it whatever happens", "tell her about your week on the walk"]
          answer: "Priya's very good in a disaster, she gets the giggles. She hasn't heard about the crossing yet. It seems a shame to waste it."
        - kind: validate
          said: ["no wonder you're wary after that week", "it's scary to get your hopes up", "you're protecting yourself from another let down", "you sound too tired to risk it", "i get why you'd want to hide", "one more disappointment would be a lot"]
          answer: "I just haven't another “never mind” in me. If I don't want anything, there's nothing for it to get hold of."
        - kind: me_too
          said: ["i cancel things just in case too", "i nearly skipped a trip and it was great", "i say knowing my luck all the time", "my best walk was in the rain", "same, i'm afraid to look forward to stuff", "i always regret staying home"]
          answer: "You do the “knowing my luck” too. I'd tell you to go, you know, without even looking at your cloud."
        - kind: explore
          said: ["do you want to go?", "would you enjoy the walk?", "what do you like about the reservoir?", "what would you say if this week hadn't happened?", "how will you feel if you stay in?", "when did you last see her?"]
          answer: "A week ago I'd have just said “ten past ten”. There's a heron, and a van that does bacon rolls. I do want to see the water."
        - kind: explore
          said: ["what's the worst that could happen?", "does everything really get spoiled?", "has a day out ever gone well?", "what was the last thing you enjoyed?", "what if it goes fine?", "what would you do if it rained?"]
          answer: "The worst is that we get wet and sit in a pub. We went in May and nothing happened at all, it was lovely. I'd left that out of my calculations."
        - kind: joke
          said: ["you've got clean towels if it rains", "that cloud isn't after you", "just don't bring a bin bag", "take the lucky coin", "the reservoir can't break down", "leave your phone on a cushion and go"]
          answer: "I am extremely well off for clean towels. And it's hard to see what I could do to a reservoir, though I'd not like to be quoted."
        - kind: explore
          said: ["who's priya?", "is she a close friend?", "does she know about your week?", "what would she say if you cancelled?", "tell me about your friend", "would she mind if it rained?"]
          answer: "My friend since college. She walks in anything and always has a flask. I've not told her about the week. If I send that, she'll just write “what luck?” and ring me."
  life:
    - kind: explore
      said: ["have you always felt unlucky?", "are you usually this unlucky?", "has it been like this for long?", "when did you start thinking that?", "were you unlucky as a kid?", "do people call you unlucky?"]
      answer: "It's a family joke, since I got a wasp in my sandwich at seven. If I'm honest, I get a week like this every couple of years."
    - kind: explore
      said: ["do you live alone?", "is there anyone who can help?", "have you told anyone about your week?", "who can you vent to?", "any friends or family nearby?", "could someone give you a hand?"]
      answer: "It's just me, so I'm the one who waits in and the one who mops. There's my sister, and my friend Priya. It all seemed too small to ring about."
    - kind: explore
      said: ["is something else going on?", "were you already stressed?", "how's work?", "are you sleeping enough?", "is it really about the towels?", "when did you last have a rest?"]
      answer: "We're two short at work and I've had no time off since January. I was just about managing, so long as nothing whatever happened."
    - kind: explore
      said: ["can you afford the repairs?", "is money a worry?", "how much will it all cost?", "will you fix the phone?", "is any of it insured?", "does the landlord pay?"]
      answer: "It won't sink me, it'll just eat the nice part of the month. The phone can stay cracked till payday. Nothing's insured but the bike, which is fine."
    - kind: reframe
      said: ["it's all fixable", "at least nobody got hurt", "they're only things", "none of this will matter in a year", "it could be worse", "small stuff, you'll get through it"]
      answer: "I know, it's all tiny. That's what's so undignified. With one big thing people bring you a casserole, but nobody comes round for a bus."
    - kind: validate
      said: ["hope next week is kinder", "wishing you some good luck", "you deserve a break", "may nothing else break", "better days are coming", "sending you a boring uneventful week"]
      answer: "I'd love a dull one. Seven days with nothing to tell anybody. I'd appreciate it this time, for at least the Monday."
ru:
  rounds:
    - confides: "Сижу перед ней, как перед телевизором. Одно полотенце прижалось к стеклу и смотрит на волю."
      topics:
        - kind: validate
          said: ["три дня подряд, тут любой взвоет", "ну и неделька", "как же тебя всё достало", "мелочи копятся и добивают", "и это только среда", "последняя капля, я бы заорала"]
          answer: "Ещё как надоело. Над чем-то одним я бы {посмеялась|посмеялся}, но мне же отдышаться не дают."
        - kind: reframe
          said: ["это три дня, а не всегда", "плохая неделя, а не плохая жизнь", "всегда это сильно сказано", "просто чёрная полоса, пройдёт", "так кажется, потому что всё сразу", "обычно же не так"]
          answer: "«С понедельника» точнее, не спорю. Но кричать это стиральной машине совсем не так звучно."
        - kind: reframe
          said: ["это просто совпадение", "вселенная не против тебя", "техника ломается, ничего личного", "никто тебя не сглазил", "ты ни в чём не виноват", "автобус со стиралкой не сговаривались"]
          answer: "Они, пожалуй, даже не знакомы. Но она дождалась, пока я положу последнее полотенце. Трудно не увидеть тут умысла."
        - kind: common_humanity
          said: ["у всех бывают такие недели", "беда не приходит одна", "бог любит троицу, на этом всё", "стиралки у всех ломаются с водой", "закон подлости на всех один", "с каждым такое случается"]
          answer: "Если норма три, то я своё {сдала|сдал}. Хотелось бы только справку, от того, кто там этим заведует."
        - kind: small_step
          said: ["слей воду через фильтр внизу", "выключи из розетки на десять минут", "там есть аварийное открывание", "включи режим слива", "посмотри видео по своей модели", "проверь, не забился ли насос"]
          answer: "Из розетки {выдёргивала|выдёргивал}, она в ответ погудела. Внизу есть лючок, но в ролике велят подстелить побольше полотенец."
        - kind: small_step
          said: ["вызови мастера", "позвони в сервис", "пусть посмотрит специалист", "может она на гарантии", "оставь заявку и забудь до завтра", "скажи хозяину квартиры"]
          answer: "Есть один с хорошими отзывами, вроде может завтра. Гарантия кончилась в марте, разумеется. Досмотрю на неё с укором и позвоню."
        - kind: small_step
          said: ["одолжи полотенце у соседей", "вытрешься футболкой", "закажи еды и плюнь", "сначала выпей чаю", "купи одно дешёвое полотенце", "отойди от неё и отдохни"]
          answer: "Есть халат и наволочка, продержусь. Чай — это мысль. Только к чайнику теперь подходить боязно."
        - kind: joke
          said: ["полотенца в заложниках", "восстание машин началось", "холодильник не трогай", "зато хорошо отмокнут", "это ретроградный меркурий", "в четверг из кровати не вылезай))"]
          answer: "Требований пока не выдвигает. Только мигает оранжевой лампочкой. По-моему, это смех."
        - kind: me_too
          said: ["у меня стиралка так же встала", "я на той неделе экран разбила", "у меня тоже всё разом ломалось", "я вычерпывал кружкой, знаю", "у самой такая же неделя", "я тоже всегда так говорю"]
          answer: "И у тебя? Значит, оно не только мной занимается. Даже немного ревную, но полегчало."
        - kind: explore
          said: ["прямо всегда?", "а до этого когда что-то ломалось?", "машинка раньше подводила?", "каждую неделю так?", "всегда или на этой неделе?", "а что хорошего было недавно?"]
          answer: "Если придираться, она шесть лет отработала без звука. Но дальше понедельника я сейчас ничего не помню."
        - kind: explore
          said: ["телефон хоть работает?", "экран сильно разбит?", "соседей не залило?", "большой ущерб?", "дверца совсем не открывается?", "в понедельник опоздала?"]
          answer: "Телефон работает, сквозь паутинку. Пол пока сухой, дверца ни в какую. А понедельник стоил мне двадцати минут и одного взгляда."
        - kind: explore
          said: ["а что с машинкой?", "почему она встала?", "ошибку какую-то пишет?", "что случилось со стиралкой?", "знаешь, что сломалось?", "она перед этим шумела?"]
          answer: "Понятия не имею. Погремела, задумалась и встала перед самым отжимом. В инструкции сказано, что эта лампочка означает неисправность. До этого я и {сама дошла|сам дошёл}."
    - confides: "Я даже в душ не {пошла|пошёл}, вдруг позвонит. Весь угол ему {расчистила|расчистил} и тапочки {выставила|выставил}."
      topics:
        - kind: validate
          said: ["полдня впустую, обидно", "пять часов ждать зря, это бесит", "ну что за невезение", "и опять без полотенец", "ещё и с работы отпрашивалась", "я бы кипел"]
          answer: "Полдня отгула ушло на то, чтобы слушать лифт. Даже мусор вынести было страшно."
        - kind: reframe
          said: ["это он перепутал, а не ты", "ты договорилась нормально", "адрес ты дал правильный", "план был хороший, навигатор плохой", "ты свою часть сделала", "за чужую невнимательность ты не отвечаешь"]
          answer: "Я {проверила|проверил}: у меня написано «улица», полностью. Так что моя половина безупречна. Одинокое какое-то торжество."
        - kind: reframe
          said: ["один мастер это не всё на свете", "куча твоих планов сбывается", "удачное просто не замечаешь", "всё срывается это преувеличение", "это в тебе неделя говорит", "отпроситься же получилось"]
          answer: "Видимо, что-то всё-таки не срывается, иначе откуда у меня работа и диван. Просто об этом не приходит сообщений."
        - kind: sides
          said: ["ну и мастер", "неужели трудно прочитать адрес", "мог бы и позвонить", "он и туда-то опоздал", "эти с девяти до часу просто издевательство", "он должен извиниться"]
          answer: "Он даже не туда приехал с опозданием. И смайлик поставил. Десять минут смотрю на этот смайлик."
        - kind: small_step
          said: ["договорись заново и скинь геолокацию", "требуй скидку", "пусть приезжает в выходной", "найди другого мастера", "попроси звонить перед выездом", "назначь время, удобное тебе"]
          answer: "Предлагает субботу. Может, пошлю ему фото подъезда, и себя рядом, с указующим пальцем. Про скидку я и не {подумала|подумал}."
        - kind: small_step
          said: ["потрать остаток дня на себя", "сходи вкусно пообедай", "спаси хоть вечер", "выйди проветрись", "купи себе кофе с пирожным", "поспи, раз уж дома"]
          answer: "К трём надо на работу, но есть вафли, купленные для мастера. Хорошие, между прочим. Он и не узнает, что потерял."
        - kind: common_humanity
          said: ["мастера ни к кому не приходят вовремя", "все так сидели и ждали", "это же классика", "улицу с переулком вечно путают", "с девяти до часу ещё никто не приезжал", "обычная история с сервисами"]
          answer: "И правда, ни разу не {слышала|слышал}, чтобы кто-то сказал: «И пришёл в девять». Вся страна, наверное, сидит и слушает лифт."
        - kind: joke
          said: ["прямо ирония судьбы", "кому-то достался твой мастер", "он им там хоть починил?", "тебе пора в ясновидящие", "проще переехать в переулок))", "хорошо хоть не в ленинград улетел"]
          answer: "Третья улица Строителей, да. У кого-то там сегодня, может, судьба решилась. А номер дома он угадал, это уже на троечку."
        - kind: me_too
          said: ["я так целый день ждала сантехника", "ко мне курьеры тоже не туда ездят", "у меня так с интернетом было", "сам так отгул сжёг", "мой мастер вообще не пришёл", "знакомо, я был в бешенстве"]
          answer: "И у тебя была такая вахта. Что-то она из человека вынимает. Приятно знать, что после этого живут."
        - kind: explore
          said: ["а прошлая неделя какая была?", "хоть что-то из планов получалось?", "прямо всё-всё срывается?", "что шло нормально до понедельника?", "вспомнишь хоть одну удачную договорённость?", "как проходит обычная неделя?"]
          answer: "Пришлось в календарь лезть. Зубной, кино, посылка пришла вовремя. Надо же, ничего не запомнилось."
        - kind: explore
          said: ["он ещё приедет?", "когда теперь ждать?", "он извинился?", "что ты ему ответила?", "а с полотенцами что?", "доехать из переулка он не может?"]
          answer: "У него уже другой заказ, теперь в субботу. Я {ответила|ответил} «ничего страшного», представь. Зато объяснил, как открыть дверцу шнурком."
        - kind: explore
          said: ["а что ещё срывалось?", "какие ещё планы не вышли?", "с другими договорённостями так же было?", "приведи ещё пример", "почему кто бы сомневался?", "когда в последний раз что-то сорвалось?"]
          answer: "Шашлыки как-то дождём залило. Позапрошлым летом. Мне казалось, за ними целая очередь примеров, а они стоят одни."
    - confides: "Светофор переключился, пока я {собирала|собирал}. Целый троллейбус смотрел, как я ловлю полотенце для рук. Список веду красной ручкой."
      topics:
        - kind: reframe
          said: ["но ведь мальчик помог", "мальчишки на самокате в списке нет", "доброта тоже досталась тебе", "незнакомый человек остановился, это везение", "хорошее ты пропустила", "кто-то увидел и не проехал мимо"]
          answer: "Да, автобусы, которые пришли, я не записываю. А он ведь их ещё и отряхнул."
        - kind: small_step
          said: ["заведи список хорошего", "добавь второй столбик", "впиши туда мальчика", "запиши, что сегодня получилось", "на каждую гадость по одной радости", "веди счёт за обе команды"]
          answer: "Справа под магнитом место есть. «Мальчик» в одиночку будет смотреться странно. Ну, ещё тётка накормила голубцами."
        - kind: reframe
          said: ["ты записываешь только плохое", "в списке неудач и будут одни неудачи", "это предвзятая выборка", "что ищешь, то и находишь", "сотня вещей сегодня прошла нормально", "статистика подтасована"]
          answer: "Комиссия не очень независимая, это да. Озаглавлено «События», но принимают только одного сорта."
        - kind: small_step
          said: ["выбрось этот список", "хватит считать", "сними его с холодильника", "порви и забудь", "зачем смотреть на это каждый день", "от списка только хуже"]
          answer: "Я его и правда читаю всякий раз, как иду за молоком. Выбросить пока жалко, он один идёт по плану. Может, перевешу на бок."
        - kind: reframe
          said: ["мокрые полотенца тяжёлые, любой пакет порвётся", "это физика, а не судьба", "пакеты сейчас хлипкие", "пакет это всё та же стиралка", "полсписка это одна проблема", "он просто не выдержал веса"]
          answer: "Там было кило пятнадцать, а пакет за пять рублей. И если машина, мастер и пакет — одна история, остаётся всего три. Даже обидно."
        - kind: validate
          said: ["о нет, ещё и пакет", "прямо на переходе, кошмар", "пять за неделю это перебор", "ты, наверное, на пределе", "я бы села и заревела", "тебе очень нужна передышка"]
          answer: "Главное, с каким звуком они шлёпнулись. А я стою и держу ручки от пакета. Ручки в отличном состоянии."
        - kind: compliment
          said: ["ты их всё-таки донёс", "ты со всем этим справляешься", "пять бед, а ты на ногах", "это список того, что ты пережила", "тащить мокрое через город это подвиг", "ты не опускаешь руки"]
          answer: "Они теперь чистые, и это моя работа. Как список одержанных побед я его ещё не {читала|читал}."
        - kind: joke
          said: ["это уже ситком", "мальчик на самокате супергерой", "полотенца пытались сбежать", "ещё пункт, и бинго", "продай сценарий", "двадцать два несчастья))"]
          answer: "Они за неделю повидали больше моего. А он уехал, не сказав ни слова, как в вестерне."
        - kind: me_too
          said: ["у меня тоже пакет на улице рвался", "я такой список в голове веду", "сам ронял бельё посреди дороги", "тоже считаю свои неудачи", "мне однажды прохожие мандарины собирали", "я тоже помню только плохое"]
          answer: "Значит, и у тебя был бенефис на улице. Я бы твоё {подобрала|подобрал}. И {подумала|подумал} бы не «вот судьба», а «вот дрянной пакет»."
        - kind: explore
          said: ["а что сегодня было хорошего?", "почему мальчика нет в списке?", "за неделю ничего приятного?", "что было бы в другом списке?", "каково было, когда он остановился?", "ты его поблагодарил?"]
          answer: "Спасибо я {сказала|сказал} уже в спину. Чуть не {разревелась|разревелся}, если честно. И тётка дала с собой сумку и голубцов. Ничего этого там нет."
        - kind: explore
          said: ["а зачем этот список?", "для чего ты записываешь?", "что там ещё?", "от списка легче?", "кому ты это доказываешь?", "когда начала считать?"]
          answer: "Автобус, телефон, машина, мастер, пакет. Это чтобы мне поверили. Кажется, я надеюсь его куда-нибудь сдать."
    - confides: "Два рубля. Очень чистые. Всё разглядываю орла, нет ли у него на лицах раскаяния."
      topics:
        - kind: common_humanity
          said: ["его дважды эвакуировали, не только тебе везёт", "полосы бывают у всех", "даже у мастера такое", "видишь, с другими тоже случается", "всем достаётся по очереди", "он тоже, наверное, думает, что проклят"]
          answer: "У сестры как-то за выходные пропали ключи, голос и горячая вода. Мне и в голову не пришло, что дело в ней."
        - kind: reframe
          said: ["скоро и у тебя это будет байка", "ему тогда тоже было не смешно", "байкой это становится потом", "через месяц будешь смеяться", "ты просто ещё внутри своей истории", "ещё расскажешь это за чаем"]
          answer: "На штрафстоянке он, наверное, не хохотал. Значит, то же самое, просто у него уже настоялось. Про пакет, пожалуй, выйдет неплохо."
        - kind: reframe
          said: ["зато машинку починили!", "всего лишь монетка", "он доехал и всё сделал", "дёшево отделалась", "вот и белая полоса", "сегодня же всё получилось"]
          answer: "Сливает прямо сейчас, чудесный звук. Я уже на новый мотор {настроилась|настроился}. И что-то, смотрю, не бегу записывать это на холодильник."
        - kind: reframe
          said: ["про других ты знаешь только байки", "свои неудачи видишь все, а чужие нет", "ты не знаешь, какая у них обычная жизнь", "люди не рассказывают про каждую мелочь", "своё всегда заметнее", "без чая ты бы и про него не узнал"]
          answer: "Не предложи я чаю, про эвакуатор бы и не {узнала|узнал}. На вид человек, у которого всё ладится. Карандаш за ухом."
        - kind: reframe
          said: ["одна неделя это не обычная жизнь", "она потому и заметна, что необычная", "прошлая же была нормальная", "было бы привычно, ты бы так не злилась", "шесть дней не вся жизнь", "полосы заканчиваются"]
          answer: "Будь это обычная жизнь, у меня было бы больше полотенец. И мастера не пришлось бы искать, он бы у меня уже жил."
        - kind: joke
          said: ["оставь монетку на счастье", "ты ещё и в плюсе", "стиралка дала сдачу", "это отмывание денег", "в рамку её", "купи на неё лотерейный билет))"]
          answer: "Два рубля прихода, две тысячи расхода. Зато таких чистых денег у меня ещё не было. Положу, пожалуй, на видное место."
        - kind: validate
          said: ["столько мучений из-за одной монетки", "после такой недели понятно, что так кажется", "у тебя нет сил смеяться", "пока не смешно, понимаю", "когда сыплется подряд, кажется, что нарочно", "тебя совсем укатало"]
          answer: "Я {попробовала|попробовал} посмеяться про эвакуатор, вышел кашель. Всё ещё жду, откуда следующее. Со вторника плечи не опускались."
        - kind: me_too
          said: ["у меня была неделя, когда сломалось всё", "мою машину тоже увозили", "у меня в насосе был носок", "у меня был такой месяц, теперь смеюсь", "мне тоже кажется, что в меня целятся", "у самого разом кран, колесо и ноутбук"]
          answer: "И у тебя. Выходит, ты, я и мастер, а опрошено всего двое. Клуб не такой уж закрытый."
        - kind: explore
          said: ["у знакомых такое бывало?", "у друзей не случалось таких недель?", "мастер, по-твоему, тоже невезучий?", "а у родных всё гладко?", "про другого ты бы так сказала?", "точно только у тебя?"]
          answer: "У сестры как-то за выходные пропали ключи, голос и горячая вода. Я, каюсь, {смеялась|смеялся}. И мысли не было, что на ней печать."
        - kind: explore
          said: ["теперь работает?", "сколько взял?", "чья монетка?", "больше ничего не сломано?", "как она туда попала?", "за что его эвакуировали?"]
          answer: "Работает. Монетка из моего же кармана, а за четверг он скинул пятьсот. Увозили его оба раза от одного и того же клиента."
        - kind: explore
          said: ["а кто в тебя целится?", "с чего бы целиться именно в тебя?", "почему кажется, что это нарочно?", "кто, по-твоему, за этим стоит?", "чем твоё невезение особенное?", "почему именно ты?"]
          answer: "Фамилии не знаю. Какое-то ведомство. Просто при своих пяти я {присутствовала|присутствовал} лично, а про его слушаю за чаем. И монетка из моего же кармана, что версию заговора несколько портит."
    - confides: "Я эту тучку {увеличила|увеличил}. Беленькая, из-за неё солнце торчит. Но я таких знаю."
      topics:
        - kind: small_step
          said: ["поезжай!", "сотри и напиши да", "выбирай электричку", "тебе как раз надо проветриться", "не отказывайся, ты заслужил хороший день", "съезди посмотри на воду"]
          answer: "На воду посмотреть хочется. Есть на десять десять, а уйдёт из-под носа, так будет следующая. Оля прислала с запасом, будто знает."
        - kind: small_step
          said: ["возьми дождевик", "просто захвати зонт", "достань пока ботинки", "термос, куртка, и вперёд", "оденься по погоде и езжай", "собери рюкзак, а там посмотришь"]
          answer: "Дождевик у меня есть, он даже целый. Можно повесить у двери, ничего ему не обещая."
        - kind: reframe
          said: ["это одна маленькая тучка", "прогноз же почти ясный", "дождик ничего не испортит", "ну промокнешь, не сахарная", "день не обязан быть идеальным", "под дождём тоже бывает весело"]
          answer: "Это водохранилище, там по замыслу мокро. Да и про сырость я за эту неделю {узнала|узнал} всё."
        - kind: reframe
          said: ["откажешься, и точно сорвётся", "так ты сам всё испортишь", "не делай за невезение его работу", "дома хорошего дня точно не будет", "так и удачу пропустишь", "не отдавай этой неделе ещё и воскресенье"]
          answer: "То есть сорву {сама|сам}, чтобы не ждать. А меня ведь никто и не просил. И самое гадкое случилось как раз дома."
        - kind: reframe
          said: ["прошлая неделя ничего не предсказывает", "у невезения нет памяти", "начинается новая неделя", "стиралка погодой не управляет", "после чёрной полосы идёт белая", "ты не знаешь, что сорвётся"]
          answer: "Тучка про пакет знать не может. И с пятницы, вообще-то, ничего не случилось, я внимательно слежу."
        - kind: reframe
          said: ["подруга хочет тебя видеть", "главное же компания", "если что, вместе посмеётесь", "тебя зовут, это уже везение", "с ней будет хорошо в любую погоду", "расскажешь ей по дороге про свою неделю"]
          answer: "Оля в бедствиях незаменима, на неё нападает хохот. А про переход она ещё не слышала. Жалко, если пропадёт."
        - kind: validate
          said: ["после такой недели понятно, что боязно", "страшно снова надеяться", "ты бережёшь себя от нового облома", "у тебя нет сил рисковать", "понимаю, хочется спрятаться", "ещё одно разочарование было бы слишком"]
          answer: "Просто во мне не осталось ни одного «ну ничего». А если ничего не хотеть, то и ухватить меня не за что."
        - kind: me_too
          said: ["я тоже отменяю на всякий случай", "я раз чуть не отказалась, а вышло чудесно", "сам вечно говорю с моим везением", "моя лучшая прогулка была под ливнем", "тоже боюсь радоваться заранее", "я всегда жалею, когда остаюсь дома"]
          answer: "И ты про своё везение. А тебя я бы {отправила|отправил} гулять, даже не глядя на твою тучку."
        - kind: explore
          said: ["а поехать хочется?", "тебе там нравится?", "что там хорошего, на водохранилище?", "что бы ты ответил неделю назад?", "не пожалеешь, если останешься?", "давно с олей виделись?"]
          answer: "Неделю назад я бы просто {написала|написал} «еду». Там цапля и ларёк с чебуреками. На воду посмотреть хочется."
        - kind: explore
          said: ["что самое страшное может случиться?", "прямо всё срывается?", "поездки раньше удавались?", "что последнее тебя порадовало?", "а вдруг всё пройдёт хорошо?", "ну пойдёт дождь, и что?"]
          answer: "Худшее: промокнем и сядем в чебуречной. В мае ездили, и не случилось вообще ничего, было чудесно. В расчётах я это как-то {опустила|опустил}."
        - kind: joke
          said: ["если что, полотенца чистые", "тучка не за тобой", "только пакет не бери", "захвати счастливую монетку", "водохранилище не сломается))", "телефон привяжи и езжай"]
          answer: "Чистыми полотенцами я теперь {обеспечена|обеспечен}. И трудно представить, что я могу сделать водохранилищу. Хотя зарекаться не буду."
        - kind: explore
          said: ["а кто такая оля?", "вы с ней близко дружите?", "она знает про твою неделю?", "что она скажет, если откажешься?", "расскажи про подругу", "её дождь не смутит?"]
          answer: "Подруга, ещё с института. Гуляет в любую погоду и всегда с термосом. Про неделю я ей не {рассказывала|рассказывал}. Если отправлю, она напишет «с каким ещё везением?» и тут же позвонит."
  life:
    - kind: explore
      said: ["тебе всегда казалось, что не везёт?", "ты вообще невезучая?", "давно это у тебя?", "когда ты начал так думать?", "в детстве тоже так было?", "тебя называют невезучим?"]
      answer: "Это семейная шутка с тех пор, как в семь лет мне попалась оса в компоте. А если честно, такая неделя бывает раз в пару лет."
    - kind: explore
      said: ["ты одна живёшь?", "помочь некому?", "кому-нибудь рассказывал про эту неделю?", "есть кому пожаловаться?", "друзья или родные рядом?", "может кто-то выручит?"]
      answer: "Живу {одна|один}, так что и ждать мне, и вытирать мне. Есть сестра, тётка и подруга Оля. Но жаловаться на такие мелочи как-то неловко."
    - kind: explore
      said: ["может дело не только в этом?", "ты и до этого устал?", "как на работе?", "высыпаешься?", "это точно из-за полотенец?", "когда ты отдыхала?"]
      answer: "На работе не хватает двоих, отпуска не было с января. Я как раз {справлялась|справлялся}, при условии, что вообще ничего не случится."
    - kind: explore
      said: ["на ремонт деньги есть?", "по деньгам сильно ударило?", "во сколько всё обойдётся?", "телефон чинить будешь?", "страховки нет?", "это дорого?"]
      answer: "Не разорюсь, просто уйдёт приятная часть месяца. Телефон походит с трещиной до зарплаты."
    - kind: reframe
      said: ["всё это поправимо", "главное, все живы", "это всего лишь вещи", "через год и не вспомнишь", "могло быть хуже", "мелочи, прорвёшься"]
      answer: "Знаю, всё мелочь. Это и унизительно. С одной большой бедой к тебе приходят с пирогом, а из-за автобуса никто не придёт."
    - kind: validate
      said: ["пусть следующая неделя будет добрее", "удачи тебе", "ты заслуживаешь передышки", "пусть больше ничего не ломается", "скоро всё наладится", "желаю скучной спокойной недели"]
      answer: "Скучную бы хорошо. Семь дней, и нечего рассказать. Я бы на этот раз {оценила|оценил}, хотя бы в понедельник."
