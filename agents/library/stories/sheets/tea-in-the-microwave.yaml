# Model-written.
en:
  rounds:
    - confides: "I'm whispering, by the way. I whisper everything now. One of the cards has a stork on it that looks better rested than anyone I know."
      topics:
        - kind: validate
          said: ["of course youre tired, six weeks of no sleep", "newborns are brutal", "you sound completely exhausted", "anyone would be flattened", "sleep deprivation is torture", "two forgotten teas says it all"]
          answer: "I haven't slept three hours together since he came. I don't feel much about anything, actually. I used to have views on lunch."
        - kind: reframe
          said: ["the love is under the tiredness", "you cant feel anything when youre that exhausted", "tired doesnt mean you dont love him", "your brain is in survival mode", "feelings come back with sleep", "no room for joy on empty"]
          answer: "It's true I'm not overwhelmed with anything else, either. Perhaps it's been delivered and I was too tired to get to the door."
        - kind: common_humanity
          said: ["so many new parents feel like this", "totally normal at six weeks", "nobody admits it but its common", "the bond takes time", "loads of mums just feel numb at first", "most people are only surviving at this stage"]
          answer: "Then they've all kept very quiet about it. I'd have liked one card that said so."
        - kind: sides
          said: ["those cards are lying", "happiest time my arse", "whoever wrote that never had a newborn", "bin the cards", "they shouldve sent food instead", "ignore the hallmark nonsense"]
          answer: "Eleven cards and not one lasagne. I might turn the one with the glitter to face the wall."
        - kind: reframe
          said: ["theres no should with feelings", "youre not a bad parent", "you dont have to feel any special way", "hes fed and safe, thats enough", "youre doing great", "looking after him is what matters now"]
          answer: "He's fed, he's dry and he's asleep. If there's an inspection, it's only the inside of my head that would fail."
        - kind: small_step
          said: ["drink the tea while hes asleep", "go lie down right now", "nap while he naps", "make a fresh cup and sit", "leave the chores and shut your eyes", "grab these minutes for you"]
          answer: "I've got anything from one minute to forty. I could try sitting down, though he can usually hear that."
        - kind: me_too
          said: ["i felt nothing with my first", "same, i was a zombie for months", "i found so many teas in the microwave", "i have a newborn too", "i was exactly like this at six weeks", "me too, i just wanted to sleep"]
          answer: "You too, and you can say it out loud. I've been wanting to meet one other person for six weeks."
        - kind: explore
          said: ["is anyone helping you", "do you have a partner", "can someone take a night", "are you doing this alone", "who can give you a break", "any family nearby"]
          answer: "My partner's back on long shifts, and my mum's three hours away. People say “just shout”, and I say we're fine."
        - kind: explore
          said: ["how much sleep are you getting", "when did you last rest", "have you eaten today", "how often does he wake", "how are the nights", "when did you last have a hot drink"]
          answer: "About four hours, in five pieces. I had some crackers at what I think was lunch. The tea you know about."
        - kind: explore
          said: ["what did you expect to feel", "what did everyone promise?", "what did u think it would be like", "who says you should be overwhelmed with love", "how is it supposed to feel", "what did people tell you beforehand"]
          answer: "“You won't know what's hit you,” they all said, with wet eyes. I was expecting a sort of warm wave. Something has hit me, to be fair."
    - confides: "I did quite a good nod, with a little smile. Then we all sang about a bobbin, and I looked at the carpet."
      topics:
        - kind: common_humanity
          said: ["for lots of parents it takes months", "love often grows slowly", "it isnt instant for everyone", "bonding later is really common", "the first second thing is rare", "theres no deadline, itll come"]
          answer: "I've never loved anyone at first sight, come to think of it. And I nodded, so I don't know what the other nods were worth."
        - kind: reframe
          said: ["that man is faking it too", "the guy nodding too long feels the same", "did you see the dad next to you", "hes in your boat", "that long nod was a giveaway", "at least one other person there didnt get it"]
          answer: "He did go on like a dog in a car window. And he had his jumper on inside out. I thought he was just very moved."
        - kind: reframe
          said: ["you nodded too, so maybe they all were pretending", "nodding doesnt mean they felt it", "half that room is lying", "people only share the nice version", "you cant see inside them", "shes just one woman"]
          answer: "So that's one person who said it, and nine who moved their heads. I'd counted it as ten."
        - kind: reframe
          said: ["youve only just met him", "hes still a stranger", "it takes time to get to know someone", "hes six weeks old, he barely does anything", "wait till he smiles", "its a relationship like any other"]
          answer: "We've hardly been introduced, and he's shouted for most of it. I'd give a new colleague longer than six weeks."
        - kind: reframe
          said: ["nothing is missing in you", "youre not broken", "worrying about it shows you care", "you took him to baby group, youre trying", "youre not defective, just tired", "a cold person wouldnt mind"]
          answer: "I do mind, very much. I suppose that's a feeling, and it's about him. It's not the one I ordered."
        - kind: small_step
          said: ["talk to the man on the next mat", "ask him for a coffee", "say it out loud next time", "tell one of them it wasnt like that for you", "be honest and see who agrees", "go say hi to that dad"]
          answer: "I might put my mat by his next week. I could open with “Not the first second, for me”, and see what his neck does."
        - kind: validate
          said: ["that must have felt so lonely", "horrible having to nod along", "baby groups can make you feel awful", "ouch, hard to hear", "its scary thinking youre the only one", "pretending is exhausting"]
          answer: "It was the loneliest I've been, and I was in a circle, holding a maraca."
        - kind: me_too
          said: ["it took me months to love mine", "i didnt feel it at first either", "mine came at about four months", "i nodded along too", "same, and now i adore her", "my wife said it took her half a year"]
          answer: "So it's not only me who missed the thunderbolt. That's worth more than the whole hour in the library."
        - kind: explore
          said: ["what did you feel when he was born", "how was the first moment for you", "what was the birth like", "what did you think when you first held him", "what was your first second like", "how was it for you really"]
          answer: "It had been thirty hours. I thought, he's very purple, and I mustn't drop him. That was the whole of my first second."
        - kind: explore
          said: ["have you had any little moments with him", "is there anything you like about him", "ever feel a flicker", "does he ever make you smile", "any tiny bit of warmth", "whats he like when hes calm"]
          answer: "He sneezes twice and then looks offended. I do wait for the second sneeze. I don't know if that's anything."
        - kind: explore
          said: ["what do you think is missing in you", "whats wrong with you supposedly?", "what do u think you lack", "missing what exactly", "have you felt love for other people", "have you always been short of feelings"]
          answer: "Some part that's meant to switch on. Only I cried for a week over a cat once, so it was fitted. That's what I can't work out."
    - confides: "There's one other lit window, across the gardens. I've never seen who it is, but I look for it on every turn."
      topics:
        - kind: reframe
          said: ["you warmed your hand first, thats love", "nobody on autopilot warms their hand", "the radiator thing says everything", "you even step over the creaky board", "those little details are meaning it", "thats so tender"]
          answer: "Well, he jumps if it's cold. I didn't decide to, it just seems to have got into my hands."
        - kind: reframe
          said: ["love is what you do", "showing up at 4am is meaning it", "the motions are the love", "actions count more than feelings", "caring when youre empty is the real thing", "this is what love looks like right now"]
          answer: "I'd been expecting something more like music. If it can also be a sort of night shift, then I've put in the hours."
        - kind: reframe
          said: ["he only knows hes warm and held", "he feels safe with you", "babies cant tell the difference", "he cries and you come", "he has everything he needs", "to him youre the whole world"]
          answer: "He's gone heavy, the way he does. He doesn't seem to be checking my motives."
        - kind: reframe
          said: ["he doesnt need someone else, he needs you", "youre the right parent for him", "hes lucky to have you", "nobody would do it better", "youre a good mum", "he wants his dad, not some perfect person"]
          answer: "This person who means it would have to learn the floorboard, I suppose. And he does go quieter for me than for anyone."
        - kind: explore
          said: ["what do you think he notices", "how does it feel from his side", "what calms him down", "what does he like", "what would he say about tonight", "does he settle with you"]
          answer: "That he cries and somebody comes, I suppose. He likes the left side, and low humming. Nobody else knows that."
        - kind: explore
          said: ["why did you warm your hand then", "who told you to do that", "would someone who didnt care do that", "why avoid the creaky board", "what would meaning it look like", "what would that other person do differently"]
          answer: "Nobody told me to. I just didn't want him to get a shock. The other person would do the same, I suppose, only glowing."
        - kind: validate
          said: ["4am is the loneliest hour", "you must be dead on your feet", "everything feels worse at night", "pacing for hours is so hard", "no wonder youre on autopilot", "that sounds so draining"]
          answer: "I've worked out I've walked to about the coast by now. Nothing I think at this hour is ever good news."
        - kind: me_too
          said: ["i paced the floor like a robot too", "i remember those nights", "up with my baby right now", "i knew every creaky board as well", "same, felt like a machine", "did this for months with my son"]
          answer: "So you've done the eleven steps, or however many yours were. I'll think of that at the window end."
        - kind: small_step
          said: ["wake your partner and swap", "put him down safely and rest", "can someone take the next feed", "dont judge yourself at 4am", "put a podcast on while you walk", "ask for one night off"]
          answer: "I might hand over at five, for once, and not say I was awake anyway. And leave the verdicts till it's light."
        - kind: explore
          said: ["what is this night like for theo", "how does tonight look from where he is?", "whats it like for the baby right now", "what does he feel on your shoulder", "can he tell ur on autopilot", "is he missing anything right now"]
          answer: "Warm, I suppose. It's dark, it sways, and it smells like the usual person. From where he is it may be quite a good night."
    - confides: "She didn't even finish the toast. She left a whole corner, like somebody who can have toast whenever she likes."
      topics:
        - kind: reframe
          said: ["you can want him and miss your old life", "both can be true", "missing freedom doesnt mean you regret him", "its not a betrayal", "you can love your baby and want a break", "wanting toast isnt wishing him away"]
          answer: "It isn't that I want him gone. I want him, and toast. Both hands, and toast."
        - kind: reframe
          said: ["youre allowed to think anything", "thoughts arent crimes", "choosing it doesnt mean you cant find it hard", "you didnt sign away your right to complain", "no thought police here", "wanted babies are exhausting too"]
          answer: "I did think I'd signed something. I wanted my job as well, and I moaned about that daily with a clear conscience."
        - kind: common_humanity
          said: ["every parent thinks that", "all new mums miss their old life", "totally normal thought", "everyone with a pram has stared in that window", "ask any parent, they all feel it", "its so common"]
          answer: "There was a smear on the glass at just my height, now you mention it. I may not be the first."
        - kind: validate
          said: ["your whole life changed overnight", "its a kind of grief", "of course you miss it", "that toast must have looked like heaven", "you havent had a minute to yourself", "losing your freedom is huge"]
          answer: "I never said goodbye to it. I had a last ordinary Saturday and spent it looking at changing mats."
        - kind: small_step
          said: ["go in and order toast", "take the pram inside", "get a coffee while he sleeps", "treat yourself right now", "grab a takeaway and a bench", "babies are allowed in cafes"]
          answer: "He is asleep, and there's a table by the door. I could order something that works one-handed."
        - kind: small_step
          said: ["get someone to watch him for an hour", "book a morning to yourself", "leave him with your partner and go read", "ask a friend to babysit", "you need some alone time", "come back saturday with a book"]
          answer: "One hour. I'd feel as if I were robbing a bank. I have noted which table I'd want, though."
        - kind: reframe
          said: ["it wont always be like this", "youll read in cafes again", "this stage passes", "you get your life back bit by bit", "that woman might have grown up kids", "one day hell sit there with you"]
          answer: "She did have the look of someone who'd earned it. It's hard to believe in later, when I can't see past the next feed."
        - kind: explore
          said: ["what do you miss most", "what did you use to do", "what would you do with a free hour", "what were you reading before", "what was your old life like", "which bit do you want back"]
          answer: "Leaving the house by just leaving it. And finishing things. I've been on page ninety since the night he came."
        - kind: me_too
          said: ["i cried for my old life too", "i used to envy people on the bus", "same, i missed hot food so much", "we tried for years and i still thought that", "i fantasised about a hotel alone", "i still miss it and mine are five"]
          answer: "You thought it too, and nobody came to take your badge away. I've never said it aloud before today."
        - kind: explore
          said: ["what were you thinking while you watched her", "why did u stare at that woman?", "what is it about her", "do you envy her", "what did you feel looking in the cafe", "what has she got that you want"]
          answer: "She wasn't listening out for anything. You could tell from her shoulders. I'd forgotten that a person can sit somewhere with both ears off."
    - confides: "I've got the smile nearly right. It's the eyes that keep letting it down, so I thought I'd be looking at the baby."
      topics:
        - kind: small_step
          said: ["tell the health visitor the truth", "say what you told me", "be honest with her", "drop the script and say youre struggling", "just one true sentence", "let her know how you really feel"]
          answer: "I could say, “I'm not really all right.” That's only five words. And I could let someone hold him while I lie down."
        - kind: small_step
          said: ["text your friend yes", "let her come hold the baby", "take the offer", "reply to that message", "your friend wants to help, let them", "say yes please and go nap"]
          answer: "She's asked three times, so it may not be politeness. “Yes please” is short enough to type with one thumb."
        - kind: reframe
          said: ["nobody does this alone", "it takes a village", "needing help isnt failing", "humans were never meant to raise babies solo", "asking is what good parents do", "you deserve looking after too"]
          answer: "My gran had her mother next door and two sisters in the street. I've been comparing myself to her without the staff."
        - kind: reframe
          said: ["shes heard it all before", "its literally her job", "she wont judge you", "shes there to help not inspect", "health visitors see this every day", "she cant help if you hide it"]
          answer: "I suppose she hears “loving it” six times a day, from people with their eyes like mine. She may be waiting for the next line."
        - kind: reframe
          said: ["it could be postnatal depression and thats treatable", "feeling this flat is worth telling a doctor", "ppd is common and not your fault", "theres real help for this", "ask about pnd", "you dont have to keep feeling numb"]
          answer: "I've read that leaflet twice and put it under the fruit bowl. If it has a name, it might not be just what I'm like."
        - kind: joke
          said: ["leave the washing out", "she knows about behind the sofa", "everyone has laundry lol", "a tidy house would worry her more", "no one with a newborn is loving it", "stop tidying and sit down"]
          answer: "There's a sleeve showing anyway. I expect she's seen the back of every sofa in the district."
        - kind: explore
          said: ["what are you afraid will happen", "what if she did find out", "are you scared theyll take him", "why must nobody know", "whats the worst she could say", "why hide it"]
          answer: "That she'll write something down, and it'll say I'm not fit to have him. Which is odd, from someone who feels nothing."
        - kind: explore
          said: ["how are you really", "what would the honest answer be", "what would you say if you could", "are you ok though", "tell me the true version", "how bad is it"]
          answer: "Flat, and far away, like watching it all through the oven door. He's safe with me. I'd just like to be here for it."
        - kind: validate
          said: ["putting on a face is exhausting", "its scary to admit it", "rehearsing in the mirror, oh love", "that sounds so lonely", "so much pressure to look fine", "hiding it must take all you have"]
          answer: "It takes more out of me than he does. I've spent his whole nap getting ready to look rested."
        - kind: me_too
          said: ["i lied to my health visitor too", "i told mine and she was lovely", "i hid it for months and wish i hadnt", "i had pnd and got better", "same, i shoved everything in a cupboard", "i hated asking for help as well"]
          answer: "So you've stood at this mirror. It helps to hear it from somebody who's out the other side of the doorbell."
        - kind: explore
          said: ["why havent you answered your friend", "what did your friend write?", "who is the friend who offered", "whats stopping u saying yes to her", "would you let her hold him", "do you trust your friend with the baby"]
          answer: "She wrote, “I can hold him, you can sleep, no need to tidy.” I'd trust her with anything. But she's known me since school, and she'd only need one look at me."
  life:
    - kind: explore
      said: ["does your partner know", "where is the other parent", "have you told anyone", "are you a single parent", "who do you talk to", "does your family know how you feel"]
      answer: "My partner works long shifts and comes home so pleased with him. I haven't had the heart to say. You're the first."
    - kind: explore
      said: ["is he your first", "was he planned", "did you want kids", "how long did you try", "any other children", "did you expect it to be like this"]
      answer: "He's the first, and we waited two years for him. I read four books. They all skipped this bit."
    - kind: explore
      said: ["is the baby ok", "is he healthy", "is he feeding well", "does he cry a lot", "tell me about him", "does he have colic"]
      answer: "He's thriving, they say, right along the line on the chart. He cries from five till eight and looks like a cross little bishop."
    - kind: explore
      said: ["have you seen a doctor", "could it be depression", "how long have you felt flat", "has anyone checked on your mood", "talked to your gp?", "have you felt like this before"]
      answer: "Since about the second week. I've not told a doctor. All the appointments are about him, and I just hold the coat."
    - kind: compliment
      said: ["youre a good parent", "youre doing better than you think", "hes well loved", "you clearly care about him", "youre doing an amazing job", "im proud of you"]
      answer: "I can't feel that it's true, but I'd like to keep it for later. He has got a second chin, and that was all our own work."
    - kind: reframe
      said: ["it gets easier", "the first months are the worst", "the feeling will come", "hang in there, he will sleep eventually", "this fog lifts", "six weeks is peak hard"]
      answer: "People say twelve weeks, the way sailors talk about land. I'm halfway, if they're right."
ru:
  rounds:
    - confides: "Я, кстати, шёпотом. Я теперь всё шёпотом. Шарик за ночь опустился ещё немного, и я его понимаю."
      topics:
        - kind: validate
          said: ["конечно ты устала, полтора месяца без сна", "с младенцем это ад", "ты совсем вымотан", "любой бы свалился", "недосып это пытка", "вчерашний чай все объясняет"]
          answer: "Я с самой выписки трёх часов подряд не {спала|спал}. Я вообще мало что чувствую. Раньше мне было не всё равно, что на обед."
        - kind: reframe
          said: ["любовь просто под усталостью", "без сна ничего не чувствуешь", "устать не значит не любить", "у тебя режим выживания", "выспишься и чувства появятся", "на эмоции нет сил"]
          answer: "Я ведь и от остального с ума не схожу. Может, её доставили, а у меня не было сил дойти до двери."
        - kind: common_humanity
          said: ["так у очень многих", "в полтора месяца это нормально", "об этом просто молчат", "привязанность приходит не сразу", "куча мам сначала ничего не чувствует", "первые месяцы все просто выживают"]
          answer: "Хорошо же они все молчат. Хоть бы на одном шарике это написали."
        - kind: sides
          said: ["шарики врут", "наше счастье, ага конечно", "это писал кто не сидел с младенцем", "лопни этот шарик", "лучше бы еды принесли", "не верь картинкам из инсты"]
          answer: "Шариков было двенадцать, а котлет ни одной. Разверну его, пожалуй, надписью к стене."
        - kind: reframe
          said: ["ты ничего не должна чувствовать", "ты не плохая мать", "чувства по приказу не бывают", "он сыт и цел, этого хватит", "ты нормальный отец", "главное что ты о нем заботишься"]
          answer: "Сыт, сух и спит. Если придёт проверка, замечания будут только к тому, что у меня в голове."
        - kind: small_step
          said: ["выпей чай пока спит", "ложись прямо сейчас", "спи когда он спит", "завари свежий и сядь", "брось дела и закрой глаза", "эти минуты твои"]
          answer: "У меня от одной минуты до сорока. Попробую сесть, хотя это он обычно слышит."
        - kind: me_too
          said: ["я с первым тоже ничего не чувствовала", "сама была как зомби", "у меня чай тоже жил в микроволновке", "у меня тоже грудничок", "было один в один", "я тоже хотел только спать"]
          answer: "И у тебя так, и ты говоришь это вслух. Я полтора месяца мечтаю встретить хоть одного такого человека."
        - kind: explore
          said: ["тебе кто нибудь помогает", "а муж где", "кто то может подменить ночью", "ты одна с ним?", "бабушки есть?", "есть кому дать тебе передышку"]
          answer: "{Муж|Жена} на сменах с утра до ночи, мама в другом городе. Все говорят «если что, звони», а я говорю, что мы справляемся."
        - kind: explore
          said: ["сколько ты спишь", "когда отдыхала последний раз", "ты сегодня ел?", "часто он просыпается", "как ночи проходят", "когда ты пила горячее"]
          answer: "Часа четыре, в пять приёмов. Днём было печенье, кажется, это считался обед. Про чай ты знаешь."
        - kind: explore
          said: ["а что ты ожидала почувствовать", "что тебе обещали?", "как ты себе это представлял", "кто сказал что надо сходить с ума от любви", "а как должно быть", "что тебе заранее рассказывали"]
          answer: "Все говорили: «Возьмёшь на руки, и тебя накроет». Я {ждала|ждал} такую тёплую волну. Ну, накрыть-то накрыло."
    - confides: "{Кивала|Кивал} я хорошо, даже с улыбкой. А потом до самого кабинета {изучала|изучал} плакат про прикорм."
      topics:
        - kind: common_humanity
          said: ["у многих это приходит через месяцы", "любовь растет постепенно", "не у всех сразу", "это очень частая история", "с первой секунды редко бывает", "тут нет сроков, придет"]
          answer: "Я вообще-то ни в кого с первого взгляда не {влюблялась|влюблялся}. И раз я {кивала|кивал}, то неизвестно, чего стоят остальные кивки."
        - kind: reframe
          said: ["тот папа тоже притворяется", "мужик с краю чувствует то же", "видела как он кивал", "он с тобой в одной лодке", "долгий кивок его выдал", "как минимум еще одному не выдали"]
          answer: "Он и правда кивал, как собачка на торпеде. И свитер наизнанку. А я {решила|решил}, что человек растроган."
        - kind: reframe
          said: ["ты кивала и они так же", "кивать не значит чувствовать", "там половина врет", "люди рассказывают только красивое", "ты не знаешь что у них внутри", "это всего одна женщина"]
          answer: "То есть одна сказала, а семеро пошевелили головой. А у меня в подсчёте вышло восемь."
        - kind: reframe
          said: ["вы только познакомились", "он пока незнакомый человек", "надо время чтоб узнать друг друга", "он же еще ничего не умеет", "вот улыбнется и увидишь", "это отношения, они строятся"]
          answer: "Нас едва представили, и он почти всё время кричал. Новому сотруднику и то три месяца дают."
        - kind: reframe
          said: ["с тобой все в порядке", "ты не бракованная", "раз переживаешь значит не все равно", "всего в тебе хватает", "ты не сломан, ты устал", "равнодушный бы не мучился"]
          answer: "Мне и правда очень не всё равно. Это ведь тоже чувство, и про него. Только заказано было другое."
        - kind: small_step
          said: ["заговори с тем папой", "подсядь к нему", "скажи вслух что у тебя не так", "признайся кому нибудь в очереди", "скажи честно и увидишь сколько таких", "найди родителей с кем можно без вранья"]
          answer: "Мы с ним, кажется, с одного участка. Можно начать с «а у меня не с первой» и посмотреть, что будет с его шеей."
        - kind: validate
          said: ["как одиноко в такой очереди", "противно кивать через силу", "от таких рассказов только хуже", "больно это слушать", "страшно думать что ты одна такая", "притворяться утомительно"]
          answer: "Так одиноко мне ещё не было, а ведь сидели мы впритык, в бахилах."
        - kind: me_too
          said: ["я своего полюбила месяца в четыре", "у меня тоже не сразу", "ко мне пришло через полгода", "я тоже так кивала", "так же было а теперь обожаю", "жена говорит у нее тоже не сразу"]
          answer: "Значит, не только мимо меня молния прошла. Это полезнее всего, что я сегодня {услышала|услышал} в поликлинике."
        - kind: explore
          said: ["а что ты почувствовала когда он родился", "как было в первый момент", "роды тяжелые были?", "о чем подумал когда взял на руки", "какая была твоя первая секунда", "а у тебя как было"]
          answer: "Длилось это почти сутки. Я {подумала|подумал}: какой фиолетовый, только бы не уронить. Вот и вся первая секунда."
        - kind: explore
          said: ["бывают хоть маленькие моменты?", "что тебе в нем нравится", "хоть иногда теплеет?", "он тебя смешит?", "совсем ничего не екает?", "какой он когда спокойный"]
          answer: "Он чихает два раза и потом обижается. Второго чиха я всегда жду. Не знаю, считается ли это."
        - kind: explore
          said: ["а чего в тебе не хватает", "что с тобой по твоему не так?", "чего тебе не выдали", "чего именно нет", "а других людей ты любила?", "у тебя всегда было туго с чувствами?"]
          answer: "Какой-то детали, которая должна была включиться. Но я ведь однажды неделю {ревела|ревел} из-за кота, значит, в комплекте она была. Вот и не сходится."
    - confides: "В доме напротив горит ещё одно окно. Кто там, не знаю, но на каждом развороте проверяю."
      topics:
        - kind: reframe
          said: ["ты греешь руку, это и есть любовь", "на автомате ладонь не греют", "батарея все про тебя сказала", "ты даже паркетину переступаешь", "в этих мелочах и душа", "это так нежно"]
          answer: "Ну так он от холодной вздрагивает. Я этого не {решала|решал}, оно как-то само завелось в руках."
        - kind: reframe
          said: ["любовь это поступки", "вставать в четыре утра и есть от души", "забота важнее чувств", "автомат тоже любовь", "делать без сил это самое настоящее", "сейчас любовь выглядит так"]
          answer: "Я {ждала|ждал} чего-то вроде музыки. Если это бывает и вроде ночной смены, то часы у меня отработаны."
        - kind: reframe
          said: ["ему тепло и спокойно", "он чувствует что в безопасности", "малышу все равно автомат или нет", "он плачет и ты приходишь", "у него есть все что нужно", "ты для него весь мир"]
          answer: "Вот, потяжелел, как он умеет. Мотивы мои, похоже, не проверяет."
        - kind: reframe
          said: ["ему не нужен кто то другой", "ему нужна именно ты", "ему с тобой повезло", "никто не сделал бы лучше", "ты хорошая мама", "ты отличный отец"]
          answer: "Тому, кто от души, пришлось бы ещё паркетину выучить. И затихает он у меня быстрее, чем у всех."
        - kind: explore
          said: ["как думаешь что он замечает", "а каково сейчас ему", "что его успокаивает", "что он любит", "что бы он сказал про эту ночь", "он у тебя затихает?"]
          answer: "Наверное, что он плачет и к нему приходят. Он любит на левом плече и чтобы гудели пониже. Кроме меня, этого никто не знает."
        - kind: explore
          said: ["а зачем тогда руку греешь", "кто тебя этому научил", "равнодушный стал бы так?", "зачем переступаешь паркетину", "а от души это как", "что бы другой делал иначе"]
          answer: "Никто не учил. Просто не хочется, чтобы он пугался. Тот, другой, делал бы то же самое, наверное, только сиял."
        - kind: validate
          said: ["четыре утра самое тяжелое время", "ты еле стоишь наверно", "ночью все кажется хуже", "часами носить это каторга", "конечно на автомате, сил то нет", "как же это выматывает"]
          answer: "По моим подсчётам, я уже где-то под Тверью. И ни одна мысль в этот час ещё не оказалась хорошей новостью."
        - kind: me_too
          said: ["я тоже ходила как робот", "помню эти ночи", "сама сейчас качаю", "тоже знал все скрипучие доски", "у меня так же было, как машина", "я так полгода сына носил"]
          answer: "Значит, и у тебя были свои одиннадцать шагов. Буду вспоминать об этом у окна, на развороте."
        - kind: small_step
          said: ["разбуди мужа, пусть сменит", "положи его в кроватку и отдохни", "пусть кто то возьмет следующее кормление", "не суди себя в четыре утра", "включи подкаст в наушник", "попроси одну ночь отсыпную"]
          answer: "Может, в пять и сдам смену, без обычного «я всё равно не сплю». А приговоры отложу до света."
        - kind: explore
          said: ["а как эта ночь выглядит для феди", "какая это ночь для малыша?", "что федя сейчас чувствует", "как ему у тебя на плече", "он понимает что ты на автомате?", "ему сейчас чего то не хватает?"]
          answer: "Тепло, наверное. Темно, покачивает и пахнет кем надо. Если смотреть с плеча, ночь, может, и вполне удачная."
    - confides: "Она даже не доела. Оставила полсырника, как человек, у которого сырники могут быть когда угодно."
      topics:
        - kind: reframe
          said: ["можно хотеть ребенка и скучать по прошлому", "одно другому не мешает", "это не значит что ты жалеешь", "это не предательство", "можно любить и хотеть отдохнуть", "ты же не от него хочешь избавиться"]
          answer: "Я же не хочу, чтобы его не было. Я хочу, чтобы он и сырники. Двумя руками, горячие."
        - kind: reframe
          said: ["думать можно что угодно", "за мысли не судят", "желанный не значит легкий", "ты имеешь право ныть", "кто сказал что нельзя", "от желанных тоже устают"]
          answer: "Мне казалось, я что-то такое {подписывала|подписывал}. Работу я тоже {хотела|хотел}, а {ныла|ныл} про неё с чистой совестью."
        - kind: common_humanity
          said: ["все родители так думают", "каждая мама скучает по свободе", "абсолютно нормальная мысль", "все с колясками смотрят в это окно", "спроси любого с младенцем", "через это все проходят"]
          answer: "На стекле, кстати, было пятно как раз на уровне моего лба. Видимо, место намоленное."
        - kind: validate
          said: ["у тебя вся жизнь перевернулась", "это тоже потеря", "конечно скучаешь", "эти сырники как из рая наверно", "ни минуты для себя", "тяжело лишиться свободы"]
          answer: "Я с ней даже не {попрощалась|попрощался}. Была последняя обычная суббота, и ушла она на выбор пеленального столика."
        - kind: small_step
          said: ["зайди и закажи сырники", "закатывай коляску внутрь", "выпей кофе пока спит", "порадуй себя сейчас", "возьми с собой и на лавочку", "с детьми в кафе можно"]
          answer: "Он вообще-то спит, и столик у двери свободен. Можно взять что-нибудь, что едят одной рукой."
        - kind: small_step
          said: ["оставь его с кем нибудь на час", "выпроси себе утро", "пусть муж посидит а ты в кафе", "попроси подругу погулять", "тебе нужно время для себя", "приди сюда в субботу с книжкой"]
          answer: "Целый час. Чувство будет, как при ограблении банка. Но столик я уже {присмотрела|присмотрел}."
        - kind: reframe
          said: ["так будет не всегда", "еще посидишь с книжкой", "этот период пройдет", "жизнь вернется по кусочкам", "может у нее дети уже выросли", "потом вместе будете сырники есть"]
          answer: "Вид у неё и правда был заслуженный. Трудно верить в «потом», когда дальше следующего кормления не видно."
        - kind: explore
          said: ["чего больше всего не хватает", "чем ты раньше занималась", "что бы сделал со свободным часом", "что читала до него", "какая была твоя жизнь", "по чему именно скучаешь"]
          answer: "Выходить из дома, просто выйдя. И что-нибудь заканчивать. Я с его рождения на девяностой странице."
        - kind: me_too
          said: ["я тоже ревела по прошлой жизни", "завидовала людям в маршрутке", "тоже мечтал о горячей еде", "мы годами ждали и я все равно так думала", "мечтала одна в гостиницу уехать", "моему пять а я до сих пор скучаю"]
          answer: "И тебе так думалось, и никто не пришёл отбирать удостоверение. Я это сегодня впервые вслух."
        - kind: explore
          said: ["о чем ты думала пока на нее смотрела", "почему ты на нее так засмотрелся?", "что в ней такого", "ты ей завидуешь?", "что почувствовала у витрины", "что у нее есть чего нет у тебя"]
          answer: "Она ни к чему не прислушивалась, это по спине видно. Я и {забыла|забыл}, что можно вот так сидеть, с выключенными ушами."
    - confides: "Улыбка уже почти выходит. Подводят глаза, так что смотреть я планирую на ребёнка."
      topics:
        - kind: small_step
          said: ["скажи медсестре правду", "расскажи ей то же что мне", "ответь честно", "не репетируй, скажи что тяжело", "хотя бы одну честную фразу", "признайся как есть"]
          answer: "Можно сказать: «Мне что-то совсем тяжело». Всего-то четыре слова. И пусть кто-нибудь покатает коляску, а я полежу."
        - kind: small_step
          said: ["ответь подруге да", "пусть погуляет с коляской", "соглашайся на помощь", "напиши ей сейчас", "подруга сама хочет помочь", "отдай коляску и поспи"]
          answer: "Она третий раз предлагает, так что вряд ли из вежливости. «Давай» можно набрать и одним пальцем."
        - kind: reframe
          said: ["в одиночку никто не справляется", "детей всегда растили всей семьей", "просить помощи не стыдно", "ты не обязана тянуть одна", "хорошие родители как раз просят", "о тебе тоже надо заботиться"]
          answer: "У бабушки были свекровь за стенкой и две сестры через дорогу. А я равняюсь на неё, только без личного состава."
        - kind: reframe
          said: ["она такое каждый день слышит", "это ее работа", "она не осудит", "она придет помогать а не проверять", "ее ничем не удивишь", "если скрывать она не сможет помочь"]
          answer: "Ей, наверное, по шесть раз на дню говорят «счастливы» с такими же глазами. Может, она ждёт следующей фразы."
        - kind: reframe
          said: ["это может быть послеродовая депрессия, она лечится", "с таким стоит к врачу", "депрессия не твоя вина", "с этим реально помогают", "спроси про послеродовую", "не обязательно терпеть эту пустоту"]
          answer: "Памятку про это я {прочитала|прочитал} дважды и {сунула|сунул} под хлебницу. Если у этого есть название, может, это не просто я {такая|такой}."
        - kind: joke
          said: ["оставь белье в покое", "она знает что за диваном", "у всех бардак))", "чистота ее скорее насторожит", "с младенцем порядка не бывает", "хватит убирать, сядь"]
          answer: "Рукав всё равно торчит. Думаю, она знает изнанку всех диванов на участке."
        - kind: explore
          said: ["чего ты боишься", "а что будет если узнают", "боишься что заберут?", "почему никто не должен знать", "что страшного она скажет", "зачем скрывать"]
          answer: "Что она что-нибудь запишет и выйдет, что мне его нельзя доверять. Странный страх для человека, который ничего не чувствует."
        - kind: explore
          said: ["а как тебе на самом деле", "какой был бы честный ответ", "что бы ты сказала если б могла", "ты вообще как", "расскажи мне правду", "насколько все плохо"]
          answer: "Ровно и далеко, будто смотрю через дверцу духовки. Ему со мной безопасно. Просто хочется при этом присутствовать."
        - kind: validate
          said: ["держать лицо так утомительно", "страшно признаться", "репетируешь перед зеркалом, бедная", "как же это одиноко", "столько давления быть счастливой", "все силы уходят на вид"]
          answer: "На это уходит больше, чем на него. Весь его сон я {потратила|потратил} на то, чтобы выглядеть {выспавшейся|выспавшимся}."
        - kind: me_too
          said: ["я тоже врала патронажной", "я призналась и мне помогли", "скрывала месяцами и жалею", "у меня была послеродовая, прошло", "тоже все в шкаф пихал", "сам не умел просить помощи"]
          answer: "Значит, и тебе знакомо это зеркало. Хорошо услышать человека, у которого звонок в дверь уже позади."
        - kind: explore
          said: ["почему не отвечаешь подруге", "а что подруга написала?", "что за подруга", "что мешает ей сказать да", "ты бы отпустил ее с коляской?", "ты подруге ребенка доверишь?"]
          answer: "Она пишет: «Я погуляю, ты поспишь, убираться не вздумай». Ей я что угодно доверю. Только мы со школы дружим, она с порога всё по лицу поймёт."
  life:
    - kind: explore
      said: ["муж знает?", "а где второй родитель", "ты кому нибудь говорила", "ты один растишь?", "с кем можешь поделиться", "родные в курсе как тебе"]
      answer: "{Муж приходит|Жена приходит} со смены и так ему радуется, что у меня язык не поворачивается. Пока знаешь только ты."
    - kind: explore
      said: ["это первый ребенок?", "планировали?", "ты хотела детей", "долго ждали?", "еще дети есть", "ты думал что будет так?"]
      answer: "Первый, два года ждали. Я четыре книжки {прочла|прочёл}. Это место во всех пропущено."
    - kind: explore
      said: ["малыш здоров?", "с ним все хорошо", "ест нормально?", "много плачет?", "расскажи про него", "колики есть?"]
      answer: "Здоров, прибавляет как по таблице. С пяти до восьми кричит и похож на маленького недовольного завуча."
    - kind: explore
      said: ["к врачу ходила?", "может это депрессия", "давно у тебя так", "тебя саму кто нибудь спрашивал о настроении", "со специалистом говорил?", "раньше такое бывало"]
      answer: "Недели со второй. Врачу не {говорила|говорил}. Все приёмы про него, а я там держу комбинезон."
    - kind: compliment
      said: ["ты хороший родитель", "ты справляешься лучше чем думаешь", "он в надежных руках", "видно что ты о нем заботишься", "ты большая молодец", "горжусь тобой"]
      answer: "Почувствовать это пока не выходит, но я отложу на потом. Второй подбородок у него есть, и это наша работа."
    - kind: reframe
      said: ["дальше будет легче", "первые месяцы самые трудные", "чувство придет", "держись, он начнет спать", "этот туман рассеется", "полтора месяца это самый пик"]
      answer: "Все говорят «после трёх месяцев», как моряки про землю. Если не врут, я на середине."
