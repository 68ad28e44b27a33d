# Model-written.
en:
  rounds:
    - confides: "I've stopped putting the hall light on. And I've a good ear, which used to be an advantage. I can hear the street door from the bath."
      topics:
        - kind: validate
          said: ["being scared doesn't make you a coward", "there's no shame in that fear", "i don't hear a coward at all", "fear isn't weakness", "you're not a coward, you're human", "admitting it takes courage"]
          answer: "I haven't said it out loud before. I was waiting for the word to come back at me, and it hasn't."
        - kind: validate
          said: ["wanting to live is normal", "of course you don't want to go", "nobody sane wants to go to war", "it's your life, you're allowed to want to keep it", "not wanting to fight isn't wrong", "your fear makes complete sense, the danger is real"]
          answer: "I do like it, that's all. It's not a remarkable life, it's mostly pianos and buses. I'd just like to go on with it."
        - kind: common_humanity
          said: ["anyone would be terrified", "most men your age feel the same", "thousands are listening to the stairs like you", "even soldiers are afraid", "others are just hiding it", "you're not the only one holding your breath"]
          answer: "There's a man my age on the second floor. Now I think of it, his radio goes off whenever the street door bangs."
        - kind: validate
          said: ["freezing at every footstep sounds exhausting", "it's awful not feeling safe at home", "living in constant dread is torture", "standing there in one sock, oh", "i'm so sorry you have to live like this", "your body's on alert all the time"]
          answer: "I know everyone in this building by their feet now. It's the ones I don't know that take an hour off me."
        - kind: sides
          said: ["nobody should be forced to go", "it's so unfair that others decide your life", "war is the problem, not you", "the people who start wars never fight them", "you shouldn't be put in this position", "damn this war"]
          answer: "Somewhere there's a list, and someone going down it with a ruler, thinking about lunch. It's strange to matter so little and so much."
        - kind: small_step
          said: ["breathe out, it was only the neighbour", "right now you're safe", "take a slow breath", "put the other sock on and make some tea", "feel your feet on the floor", "this time it was just a dog"]
          answer: "It's the spaniel from the fifth floor. I've never been so fond of an animal. I'll do the other sock when my knee stops."
        - kind: small_step
          said: ["find out your legal rights", "talk to a lawyer", "check if you qualify for an exemption", "could you leave the country", "look into alternative service", "make a plan in case it comes"]
          answer: "I've read the rules until they swim, and they change. Every way I look at has a price, and someone else pays part. I might ask a person who really knows."
        - kind: me_too
          said: ["i'm afraid of being called up too", "i jump at the doorbell as well", "my brother is living like this", "same, i'm that age", "i'd be just as scared", "my husband listens to the stairs too"]
          answer: "So you know something about this hall. I'm sorry. It hadn't crossed my mind to call you, or anyone of yours, a coward."
        - kind: explore
          said: ["who says you're a coward?", "why does fear make you a coward?", "would you call a friend that?", "has someone said that to you?", "where does that word come from?", "what would brave even mean here?"]
          answer: "Nobody's said it to me. It's on the posters, more or less, and my grandfather's on the wall with his medals. He never would talk about it, mind."
        - kind: explore
          said: ["what scares you most?", "have you told anyone you're afraid?", "how long have you felt like this?", "is it like this every morning?", "what do you think when you hear steps?", "what are you most afraid of?"]
          answer: "Since the summer, and you're the first I've told. Not coming back, of course. And being made to do things, and coming back as someone who did them."
        - kind: explore
          said: ["who did you think it was?", "whose steps were they?", "what did you think the steps meant?", "do they come to the door?", "why that time of the morning?", "why did you freeze?"]
          answer: "Two people with a folder. They say they come early, to catch you before work. It was a neighbour and a spaniel, but I only knew that once I heard the claws."
    - confides: "I've done that upright twice a year for eleven years. It has a sticky F and a sweet wrapper inside that I always put back."
      topics:
        - kind: validate
          said: ["it's a real loss not being able to plan", "they've taken your future before anything's happened", "living on hold is so hard", "it's awful when you can't count on spring", "such a simple question and it hurts", "no wonder it doesn't feel like yours"]
          answer: "I used to be booked into next year and grumble about it. Now the calendar just goes white after about Thursday. I hadn't known you could miss that."
        - kind: small_step
          said: ["book it anyway", "pencil it in", "say yes, you can always cancel", "tell her april, all being well", "write it down as a hope", "make the plan even if it might change"]
          answer: "I am holding a pencil, it's true, and not a pen. I might say “put me down, and we'll see”. She has a rubber."
        - kind: reframe
          said: ["today is still yours", "you just made that piano sing", "the work in your hands is your own", "focus on this week", "take it one day at a time", "they haven't got this afternoon"]
          answer: "For two hours in there I thought of nothing but unisons. That was mine. I only noticed when she opened the diary."
        - kind: reframe
          said: ["nobody can really promise april", "none of us knows the future", "a booking isn't an oath", "plans are always maybes", "she'd understand if things changed", "everyone's diary is a guess now"]
          answer: "She's seventy, and books the spring as bold as brass. I suppose it was always a guess. I just used not to be able to hear it."
        - kind: compliment
          said: ["kids will play that piano because of you", "your work matters", "what a beautiful job to have", "you bring harmony in an ugly time", "they want you back because you're good", "you're still showing up and doing it well"]
          answer: "There's a girl of eight due in at four, who'll think she's suddenly improved. It should hold till spring, whoever comes."
        - kind: sides
          said: ["it's not right that someone else controls your life", "that's so unfair", "you should get to plan your own spring", "this war steals everything", "i'm angry for you", "nobody has the right to take your april"]
          answer: "Nobody's even asked for it, that's the cheek of it. They've just put a coat on the seat. I am angry, somewhere under the rest."
        - kind: validate
          said: ["i hope you're there in april", "i hope you tune it for many more years", "may you get your spring", "wishing you a boring full diary", "i really hope that letter never comes", "here's to room four in spring"]
          answer: "I'd like that. The window open, and someone mangling a scale next door. I never thought it was much to ask for."
        - kind: me_too
          said: ["i can't plan anything either", "i stopped buying tickets ahead", "my life's been on pause since the war", "same, i don't think past next week", "i felt that waiting for a diagnosis", "i freeze when people ask about summer"]
          answer: "You've the white calendar too. It's a relief not to have to explain why a simple question takes so long."
        - kind: explore
          said: ["what did you want to do this spring?", "what would you plan if you could?", "what were you hoping for?", "what would april look like without this?", "is there something you've put off?", "what do you dream of doing?"]
          answer: "Nothing much. There's a wreck of a grand in a village hall that I was going to rebuild. I've got the felts. It's odd how much I mind about the felts."
        - kind: explore
          said: ["what did you tell her?", "did she understand?", "does the secretary know why?", "did you book it?", "what did she say?", "how did you answer?"]
          answer: "Nothing yet. She's looked at me, and at my date of birth, so to speak, and she's turning the pages very slowly. She has a grandson."
        - kind: explore
          said: ["why can't you promise april?", "what might happen by april?", "what do you mean your life isn't yours?", "where do you think you'll be in spring?", "what's been taken from you?", "why couldn't you just say yes?"]
          answer: "By April I could be here, or somewhere I can't find on a map, and I'm not the one who picks. I've never missed a booking. I didn't like to give her my word when it isn't mine to give."
    - confides: "It weighed almost nothing. She'd taped every edge twice, and written his name the way she used to on his gym bag."
      topics:
        - kind: reframe
          said: ["it makes you human", "anyone would feel relieved", "being glad you're safe isn't a sin", "relief is just wanting to live", "it doesn't make you a bad person", "that feeling is completely natural"]
          answer: "It came before I could stop it, the day I heard. One second of “not me”. I've been paying for that second since the summer."
        - kind: reframe
          said: ["you can be relieved and heartbroken at once", "glad it wasn't you isn't glad it was him", "you never wished it on him", "both feelings can be true", "you want him home too", "you care about him and about your own life"]
          answer: "I've never been glad it was him, not for a moment. I'd run the two together. I'd like us both to be buying milk."
        - kind: reframe
          said: ["you didn't send him", "it's not your fault he was called", "he didn't go instead of you", "your being home costs him nothing", "you going wouldn't bring him back", "blame the war, not yourself"]
          answer: "His name starts earlier in the alphabet, for all I know. It wasn't a swap. It only feels like one because we shared a desk."
        - kind: compliment
          said: ["you carried her parcel", "that was your answer, and a kind one", "you didn't cross the street", "she'll have felt that you care", "helping her said more than words", "you're a good friend to hurt like this"]
          answer: "I did think of crossing the road, and my feet went to her instead. At the counter she did up my top button. I nearly went to pieces."
        - kind: small_step
          said: ["write to him", "put a note in the next parcel", "send him something yourself", "he'd love to hear from you", "message him about old times", "tell him you're thinking of him"]
          answer: "I haven't written to him, because I didn't feel I had the right. He'd probably just like to hear something stupid about school."
        - kind: small_step
          said: ["go and visit his mum", "help her with shopping sometimes", "ask her how he's doing", "she might like to talk about him", "check in on her", "offer to carry the next one too"]
          answer: "She posts one every other Thursday. I could happen to be passing. I don't think she needs me to say anything, only to have known him."
        - kind: common_humanity
          said: ["that's survivor's guilt", "so many people are carrying the same", "everyone left at home feels this", "he'd have felt the same in your place", "lots of men can't meet those mothers' eyes", "guilt like that is common in a war"]
          answer: "He'd have been glad too, and then felt sick about it. He was always the same as me, only louder. That helps more than I'd expect."
        - kind: validate
          said: ["socks and sweets, that's heartbreaking", "no wonder you couldn't speak", "what a painful meeting", "how are you is an impossible question", "you must be so worried about him", "that's a heavy thing to carry"]
          answer: "She asked it so kindly, and really wanted to know. I couldn't say “fine”, and I couldn't say “frightened”, not to her."
        - kind: me_too
          said: ["my friend was called up too", "i can't face my classmate's mother either", "i've felt that same relief and shame", "my cousin is there and i'm home", "same, i feel guilty doing ordinary things", "i didn't know what to write to mine"]
          answer: "So you've someone too. I'm sorry. I don't think it makes you anything, except a person who's waiting for somebody."
        - kind: explore
          said: ["tell me about anton", "were you close?", "have you heard from him?", "what was he like at school?", "how is he doing?", "are you in touch?"]
          answer: "He did my maths and I did his music. He could move his ears one at a time. She says he's cold and all right. I haven't written."
        - kind: explore
          said: ["why couldn't you answer her?", "what did you want to say to her?", "why couldn't you look at her?", "do you think she blames you?", "how was she with you?", "did she say anything else?"]
          answer: "Every answer I had began with my being here. I kept waiting for her to wonder why it's hers and not me. She only said I'd got thin, and was I eating."
    - confides: "I lit it for him in the end. I don't smoke, and mine weren't much steadier. It took the two of us four matches."
      topics:
        - kind: reframe
          said: ["your cousin's hands are shaking", "the loudest one is scared too", "look at him, you're not the only one", "all that talk was covering fear", "he lies awake as well", "he came out for the same reason you did"]
          answer: "Ten minutes ago he was taking a bridge with the mustard pot. I'd been sitting there wishing I were more like him. It seems I am."
        - kind: common_humanity
          said: ["everyone at that table is frightened", "they're all putting on a face", "men aren't allowed to show it", "half of them don't sleep either", "you just can't see their nights", "they're each scared on their own"]
          answer: "They did all get through the bottle very fast. Eight men, eight ceilings. And we pass each other the horseradish."
        - kind: reframe
          said: ["you kept a straight face too", "from outside you look calm as well", "they probably think you're the steady one", "you're comparing your inside to their outside", "nobody can see your fear either", "he may be envying you"]
          answer: "My aunt did say I was taking it all very calmly. I'd been unable to speak for an hour. So that's what calm is."
        - kind: sides
          said: ["it's easy to be brave over dinner", "armchair generals", "they've no idea what they'd do", "talk is cheap", "the ones who won't be called are loudest", "what a thing to discuss at a birthday"]
          answer: "My uncle's sixty-five and would go tomorrow, he says. He won't go to the dentist. It's a very safe war, in that dining room."
        - kind: small_step
          said: ["talk to your cousin", "tell him you're scared too", "ask him if he's sleeping", "just say me too", "call him after the party", "be honest with him, he needs it too"]
          answer: "Not here, with the door open. But he rang me at midnight last week about a drill. He's got a drill. I might ring back about it."
        - kind: small_step
          said: ["light it for him", "just stand there with him", "you don't need words", "put a hand on his shoulder", "stay on the balcony a while", "share the silence"]
          answer: "I can cup my hands round the match, that's allowed. We'll look at the cars. It's the best company I've had in months."
        - kind: validate
          said: ["it's lonely when nobody can admit it", "pretending is exhausting", "lying awake every night must be awful", "that table sounds unbearable", "no wonder you stepped outside", "it's sad you all have to hide it"]
          answer: "My face aches from it. It's lonelier in there, with all my family, than it is at four in the morning."
        - kind: compliment
          said: ["at least you're honest with yourself", "it's braver to admit fear than to boast", "you didn't join in the bragging", "you noticed his hands, that's kind", "lying awake means you understand what war is", "you don't have to be made of stone"]
          answer: "I only kept quiet because I didn't trust my voice. But I'm glad I didn't say what I'd do. I've no idea, and it's the one true thing I had."
        - kind: me_too
          said: ["i lie awake too", "my family dinners are the same", "i put on a brave face as well", "i've escaped to that balcony", "my loudest friend broke down to me once", "same, we only joke about it"]
          answer: "Then there's room on the balcony. It's getting crowded out here, for a thing that only happens to me."
        - kind: explore
          said: ["is there anyone you can be honest with?", "who could you tell the truth to?", "could you open up to him?", "are you and your cousin close?", "who don't you have to pretend with?", "has he ever hinted he's scared?"]
          answer: "Maybe him, without the others. He rang me at midnight last week about a drill. He's got a drill."
        - kind: explore
          said: ["did you say anything to him?", "what did you two talk about?", "what did you feel seeing his hands?", "what was he saying at the table?", "did he see that you noticed?", "what do you think he's feeling?"]
          answer: "He said it was the wind. There isn't any. I said the parking round here had got worse, and he agreed with real feeling."
        - kind: explore
          said: ["what do you think about when you lie awake?", "how are you sleeping?", "how long have you been lying awake?", "what keeps you up?", "is it every night?", "what are the nights like?"]
          answer: "Most nights, from about three. I pack a bag in my head, and unpack it, and work out who'd take my customers. Then the first tram goes, and I start listening to the stairs."
    - confides: "She didn't say anything when she brought it. She just looked at the hall, to see if there was an envelope, and then said it needed salt."
      topics:
        - kind: validate
          said: ["the waiting is something happening to you", "months of fear would wear anyone out", "uncertainty is its own torture", "of course you're exhausted", "it counts even without a letter", "living under threat is real suffering"]
          answer: "I'd thought I wasn't entitled to be tired until it came. But I've been called up every morning since the summer, and let off by eight."
        - kind: small_step
          said: ["eat the soup", "warm up what your mum brought", "have a few spoonfuls", "food first, then bed", "you need something hot in you", "go and heat that bowl"]
          answer: "I could warm that up. It's been there since six, with its hat on. She'll ask tomorrow, and I'd like to have one true answer."
        - kind: small_step
          said: ["put the phone down for tonight", "stop reading rumours", "the tenth place won't know either", "check the news once a day", "mute those channels", "if it's real you'll hear in the morning"]
          answer: "All nine have it from someone's brother-in-law. It's the fifth rumour since autumn. I could leave the phone in my coat, out in the hall."
        - kind: small_step
          said: ["play something on the piano", "do something with your hands", "put some music on", "tune something", "find one small thing you can control", "do what you love for half an hour"]
          answer: "My own piano's been flat since the autumn. I'd like to do one thing that comes out right. With the felt strip in, it hardly makes a sound."
        - kind: common_humanity
          said: ["nobody stands it well", "everyone's worn through", "people just get by hour by hour", "there's no trick to waiting", "half the city is awake reading the same thing", "others are barely coping too"]
          answer: "There are a lot of lit windows for one o'clock. So perhaps this is standing it. I'd imagined something more upright."
        - kind: reframe
          said: ["your mum's soup is love", "she's thinking of you", "someone's looking after you", "that plate on top says everything", "she's waiting with you", "you're not facing this alone"]
          answer: "She took two buses with it on her knees. We haven't said a word about it, either of us. There's just been a great deal of soup."
        - kind: company
          said: ["i'll sit with you tonight", "i can't promise anything but i'm here", "let's just get through this hour", "you don't have to wait alone", "i'll keep you company", "i wish i could tell you it'll be fine"]
          answer: "Thank you for not knowing either. It's restful, after nine people who do. Pull up a chair, there's enough for two."
        - kind: me_too
          said: ["i read every rumour too", "the waiting is wrecking me as well", "i'm up scrolling the same news", "same, nothing's happened and i'm spent", "i waited months for news like that", "my mum brings food too"]
          answer: "You too. Then you know how tired a person can get from sitting at a table. I hope you get an evening off."
        - kind: explore
          said: ["what would make this hour easier?", "what would help right now?", "what's still yours tonight?", "what calms you down?", "what would you do with an evening off?", "what do you need?"]
          answer: "I could warm that up, for a start. And my own piano's been flat since the autumn. I'd like to do one thing that comes out right."
        - kind: explore
          said: ["what's the rumour?", "have the earlier ones come true?", "is there anything official?", "does reading it help?", "where did it come from?", "do you believe it?"]
          answer: "That there'll be new lists from the first of the month. Nothing official. Of the last four, one was half true, which is just enough to keep me reading."
  life:
    - kind: explore
      said: ["how old are you?", "have you had a letter?", "how likely is it you'll be called?", "have you served before?", "are you eligible?", "do you have an exemption?"]
      answer: "Thirty-two, and sound in every limb. No letter so far, and no exemption. Nobody can tell me the odds. Two from my stairwell have had one."
    - kind: explore
      said: ["what will you do if it comes?", "have you thought of leaving?", "would you go?", "do you have a plan?", "what are your options?", "can you refuse?"]
      answer: "I don't know. I've decided three different things, each at four in the morning. My mother's here, and that comes into all of them."
    - kind: explore
      said: ["do you live alone?", "does your mum know how you feel?", "do you have a partner or kids?", "who's there for you?", "is your family close by?", "who can you talk to?"]
      answer: "I live alone, with a piano. My mother's across town, and there's an uncle and a cousin. She knows, and I know she knows, and we discuss my coat."
    - kind: explore
      said: ["how did you become a piano tuner?", "do you love your work?", "do you play?", "how long have you tuned pianos?", "does music help?", "what do you like about tuning?"]
      answer: "Twelve years. I play badly, but I always liked the insides. Two strings argue, you lean a little, and they stop. There's nothing else like it."
    - kind: explore
      said: ["what country are you in?", "which war is it?", "what do you think of the war?", "whose side are you on?", "is there fighting near you?", "how long has it been going on?"]
      answer: "I'd rather not go into which, or what I think. I've got careful. It's far enough off that the trams run, and it's gone on longer than anyone said."
    - kind: validate
      said: ["i hope you stay safe", "i hope they never come for you", "may this war end soon", "wishing you peace", "your life matters", "take care of yourself, i'm thinking of you"]
      answer: "Thank you. I'd like to be an old man with a bad back from leaning into pianos. It's become quite an ambition."
ru:
  rounds:
    - confides: "Я свет в прихожей перестал включать. И слух у меня хороший, раньше это было достоинство. Подъездную дверь слышу из ванной."
      topics:
        - kind: validate
          said: ["бояться не значит быть трусом", "в этом страхе нет ничего стыдного", "я не вижу тут трусости", "страх это не слабость", "ты не трус, ты живой человек", "признаться в этом уже смелость"]
          answer: "Я этого вслух ещё не говорил. Всё ждал, что слово вернётся и ударит, а оно не вернулось."
        - kind: validate
          said: ["хотеть жить нормально", "конечно ты не хочешь туда", "никто в здравом уме не хочет на войну", "это твоя жизнь, ты вправе её беречь", "не хотеть воевать не преступление", "опасность настоящая, страх понятен"]
          answer: "Мне просто нравится жить, вот и всё. Жизнь не выдающаяся, в основном пианино и автобусы. Но я бы продолжил."
        - kind: common_humanity
          said: ["любому было бы страшно", "почти все твои ровесники чувствуют то же", "тысячи мужчин так же слушают шаги", "боятся даже военные", "остальные просто скрывают", "ты не один так замираешь"]
          answer: "На втором этаже живёт мой ровесник. Сейчас сообразил: у него телевизор замолкает каждый раз, как хлопнет подъезд."
        - kind: validate
          said: ["вздрагивать от каждого шага это выматывает", "ужасно, когда и дома не спокойно", "постоянный страх это пытка", "в одном носке и не дышать, ох", "мне жаль, что приходится так жить", "ты всё время настороже"]
          answer: "Я теперь весь подъезд по шагам знаю. Хуже всего незнакомые, после них час отхожу."
        - kind: sides
          said: ["никого нельзя заставлять", "несправедливо, что решают за тебя", "виновата война, а не ты", "кто начинает войны, сам не воюет", "тебя не должны были ставить в такое положение", "будь проклята эта война"]
          answer: "Где-то лежит список, и кто-то ведёт по нему линейкой и думает про обед. Странно значить так мало и так много."
        - kind: small_step
          said: ["выдохни, это сосед", "прямо сейчас ты дома", "подыши медленно", "надень второй носок и поставь чайник", "почувствуй пол под ногами", "в этот раз просто собака"]
          answer: "Спаниель с пятого. Никогда так не любил ни одно животное. Носок надену, когда колено перестанет."
        - kind: small_step
          said: ["узнай свои права", "поговори с юристом", "проверь, нет ли отсрочки", "может уехать?", "узнай про альтернативную службу", "продумай план на всякий случай"]
          answer: "Правила я читал до ряби в глазах, а они меняются. У каждого пути своя цена, и не только для меня. Может, спрошу того, кто правда разбирается."
        - kind: me_too
          said: ["я тоже боюсь повестки", "сам дёргаюсь от домофона", "у меня брат так живёт", "я того же возраста, понимаю", "я бы так же боялась", "мой муж тоже слушает лестницу"]
          answer: "Значит, и тебе эта прихожая не чужая. Жаль. Ни тебя, ни твоих мне бы в голову не пришло назвать трусами."
        - kind: explore
          said: ["кто сказал, что ты трус?", "почему страх это трусость?", "друга ты бы так назвал?", "тебя кто-то упрекал?", "откуда это слово?", "а что тут было бы смелостью?"]
          answer: "В лицо никто. Это более или менее с плакатов, и дед на стене с медалями. Хотя сам он про войну не рассказывал никогда."
        - kind: explore
          said: ["чего ты боишься больше всего?", "ты кому-нибудь говорил об этом?", "давно это с тобой?", "так каждое утро?", "о чём думаешь, когда слышишь шаги?", "что самое страшное?"]
          answer: "С лета, и до тебя никому не говорил. Не вернуться, конечно. И что придётся делать такое, после чего вернусь уже не я."
        - kind: explore
          said: ["а ты думал, это кто?", "чьи это были шаги?", "кого ты ждал?", "они ходят по квартирам?", "почему именно утром?", "почему ты замер?"]
          answer: "Думал, двое с папкой. Говорят, ходят с утра, пока люди не ушли на работу. А это сосед со спаниелем. Но это я понял, только когда когти расслышал."
    - confides: "Я этот инструмент одиннадцать лет настраиваю, дважды в год. У него западает фа, а внутри фантик, который я всегда кладу на место."
      topics:
        - kind: validate
          said: ["не мочь планировать это настоящая потеря", "у тебя отняли будущее ещё до повестки", "тяжело жить на паузе", "страшно, когда нельзя рассчитывать на весну", "такой простой вопрос, а как больно", "понятно, почему жизнь как чужая"]
          answer: "Раньше я был расписан на год вперёд и ворчал. А теперь календарь после четверга белый. Не знал, что по этому можно скучать."
        - kind: small_step
          said: ["всё равно запишись", "пиши карандашом", "соглашайся, отменить всегда можно", "скажи: на апрель, если всё будет нормально", "пусть это будет надежда", "планируй, даже если поменяется"]
          answer: "В руках и правда карандаш, не ручка. Может, скажу: «Пишите, а там посмотрим». Ластик у неё есть."
        - kind: reframe
          said: ["сегодняшний день всё ещё твой", "ты только что вернул инструменту голос", "твоё дело у тебя в руках", "думай про эту неделю", "живи по одному дню", "этот час у тебя не отняли"]
          answer: "Два часа я там думал только об унисонах. Это было моё. Заметил, только когда она раскрыла журнал."
        - kind: reframe
          said: ["апрель не может обещать никто", "будущего никто не знает", "запись это не клятва", "любые планы это может быть", "она поймёт, если сорвётся", "сейчас у всех всё под вопросом"]
          answer: "Ей семьдесят, и она записывает на весну не моргнув. Наверное, это всегда было наугад. Просто раньше я этого не слышал."
        - kind: compliment
          said: ["благодаря тебе дети будут играть", "твоя работа важна", "какая красивая профессия", "в такое время ты делаешь мир стройнее", "тебя зовут снова, потому что ты мастер", "ты продолжаешь делать своё дело"]
          answer: "В четыре придёт второклассница и решит, что вдруг стала лучше играть. До весны строй продержится, кто бы ни пришёл."
        - kind: sides
          said: ["неправильно, что твоей жизнью распоряжаются", "как же это несправедливо", "твоя весна должна быть твоей", "эта война всё отбирает", "меня злость берёт за тебя", "никто не вправе забирать твой апрель"]
          answer: "Его ведь даже не забрали. Так, положили шапку на сиденье: занято. Я и правда злюсь, где-то под всем остальным."
        - kind: validate
          said: ["надеюсь, в апреле ты туда придёшь", "желаю настраивать его ещё много лет", "пусть у тебя будет эта весна", "желаю скучного полного расписания", "хоть бы повестка не пришла", "верю в твой апрель"]
          answer: "Хорошо бы. Окно открыто, за стеной кто-то мучает гамму. Никогда не думал, что это большая просьба."
        - kind: me_too
          said: ["я тоже ничего не планирую", "перестал брать билеты заранее", "у меня жизнь на паузе с начала войны", "дальше недели не загадываю", "у меня так было, пока ждала диагноз", "тоже теряюсь, когда спрашивают про лето"]
          answer: "И у тебя белый календарь. Хорошо, когда не надо объяснять, почему на простой вопрос так долго молчишь."
        - kind: explore
          said: ["а что ты хотел сделать весной?", "что бы запланировал, если бы мог?", "на что надеялся?", "каким был бы апрель без этого?", "ты что-то откладываешь?", "о чём мечтаешь?"]
          answer: "Да ничего особенного. В одном сельском клубе гибнет рояль, я собирался его перебрать. Уже войлок купил. Странно, до чего жалко именно войлок."
        - kind: explore
          said: ["что ты ей ответил?", "она поняла?", "завуч знает, почему ты молчишь?", "записался?", "что она сказала?", "и чем кончилось?"]
          answer: "Пока ничем. Она посмотрела на меня, прикинула год рождения и очень медленно листает журнал. У неё внук."
        - kind: explore
          said: ["почему ты не можешь обещать апрель?", "что может случиться до апреля?", "что значит жизнь не твоя?", "где ты, по-твоему, будешь весной?", "что у тебя отняли?", "почему просто не сказал да?"]
          answer: "В апреле я могу быть здесь, а могу в таком месте, которого и на карте не найду, и выбираю не я. Я ни одной записи в жизни не сорвал. Не хочется давать слово, которым не распоряжаешься."
    - confides: "Коробка почти ничего не весила. Каждый угол проклеен дважды, а имя выведено так же, как когда-то на мешке для сменки."
      topics:
        - kind: reframe
          said: ["ты после этого живой человек", "любой бы почувствовал облегчение", "радоваться, что цел, не грех", "это просто желание жить", "это не делает тебя плохим", "совершенно естественное чувство"]
          answer: "Оно выскочило раньше меня, в день, когда узнал. Одна секунда: «не я». С лета за эту секунду расплачиваюсь."
        - kind: reframe
          said: ["можно и радоваться, и горевать сразу", "рад, что не ты, не значит рад, что он", "ты ему этого не желал", "оба чувства настоящие", "ты же хочешь, чтобы и он был дома", "тебе дорог и он, и своя жизнь"]
          answer: "Тому, что он, я не радовался ни минуты. У меня это как-то слиплось. Я бы хотел, чтобы за молоком ходили мы оба."
        - kind: reframe
          said: ["не ты его отправил", "ты не виноват, что его призвали", "он не вместо тебя пошёл", "ему не хуже оттого, что ты дома", "уйди ты, его бы не вернули", "вини войну, а не себя"]
          answer: "Может, у него просто фамилия раньше по алфавиту. Это не был обмен. Только кажется так, потому что парта одна."
        - kind: compliment
          said: ["ты понёс её коробку", "это и был ответ", "ты не перешёл на другую сторону", "она почувствовала, что тебе не всё равно", "помощь сказала больше слов", "раз так болит, ты хороший друг"]
          answer: "Я думал перейти дорогу, а ноги пошли к ней. У окошка она мне верхнюю пуговицу застегнула. Еле устоял."
        - kind: small_step
          said: ["напиши ему", "вложи записку в следующую посылку", "отправь что-нибудь от себя", "он будет рад весточке", "вспомни с ним школу", "дай знать, что помнишь"]
          answer: "Я ему ни разу не написал, думал, права не имею. А он бы, наверное, рад был любой ерунде про школу."
        - kind: small_step
          said: ["навести его маму", "помогай ей иногда", "спроси у неё, как он", "ей, может, хочется о нём поговорить", "заходи к ней", "донеси и следующую посылку"]
          answer: "Она отправляет через четверг. Я мог бы случайно идти мимо. Ей, по-моему, от меня слов и не надо, только что я его знаю."
        - kind: common_humanity
          said: ["это вина уцелевшего", "так сейчас у очень многих", "все, кто остался дома, это чувствуют", "он на твоём месте чувствовал бы то же", "многие не могут смотреть в глаза этим матерям", "в войну такая вина обычна"]
          answer: "Он бы тоже обрадовался, а потом его бы мутило. Он всегда был как я, только громче. От этого неожиданно легче."
        - kind: validate
          said: ["носки и ириски, сердце рвётся", "понятно, что слов не нашлось", "какая тяжёлая встреча", "на такое как дела не ответишь", "ты за него очень боишься", "тяжело это в себе носить"]
          answer: "Она так по-доброму спросила, ей правда было интересно. «Нормально» не скажешь, и «боюсь» не скажешь. Ей-то."
        - kind: me_too
          said: ["у меня тоже друга призвали", "я тоже не могу смотреть на маму одноклассника", "знаю это облегчение со стыдом", "у меня брат там, а я дома", "мне тоже стыдно за обычную жизнь", "я своему тоже не знал, что писать"]
          answer: "Значит, и у тебя там кто-то. Мне жаль. По-моему, ты после этого просто человек, который кого-то ждёт."
        - kind: explore
          said: ["расскажи про антона", "вы дружили?", "от него есть вести?", "каким он был в школе?", "как он там?", "вы на связи?"]
          answer: "Он решал за меня алгебру, я за него пел. Умел шевелить ушами по отдельности. Она говорит, мёрзнет, но цел. Я не писал."
        - kind: explore
          said: ["почему ты ей не ответил?", "что тебе хотелось ей сказать?", "почему не смог на неё посмотреть?", "думаешь, она тебя винит?", "как она с тобой держалась?", "она ещё что-нибудь сказала?"]
          answer: "Любой мой ответ начинался с того, что я здесь. Всё ждал, что она посмотрит: почему мой, а не ты. А она только сказала, что я похудел, и спросила, ем ли."
    - confides: "В итоге прикурил ему я. Сам не курю, и руки у меня не лучше. На двоих ушло четыре спички."
      topics:
        - kind: reframe
          said: ["у брата же руки трясутся", "самый громкий тоже боится", "посмотри на него, ты не один", "за этими речами страх", "он тоже в потолок смотрит", "он вышел за тем же, что и ты"]
          answer: "Десять минут назад он брал мост горчичницей. А я сидел и жалел, что не похож на него. Оказывается, похож."
        - kind: common_humanity
          said: ["за этим столом боятся все", "они все только делают вид", "мужчинам нельзя показывать", "половина из них не спит", "ты просто не видишь их ночей", "каждый боится поодиночке"]
          answer: "Бутылка и правда ушла очень быстро. Восемь мужиков, восемь потолков. И передаём друг другу хрен."
        - kind: reframe
          said: ["ты ведь тоже держал лицо", "со стороны и ты спокоен", "они, может, тебя считают самым стойким", "ты сравниваешь своё нутро с их фасадом", "твоего страха тоже не видно", "может он тебе завидует"]
          answer: "Тётя как раз сказала, что я на удивление спокоен. Я час не мог выговорить ни слова. Вот, значит, как оно выглядит."
        - kind: sides
          said: ["над холодцом все герои", "диванные генералы", "никто не знает, как бы поступил", "языком воевать легко", "громче всех те, кого не призовут", "нашли тему для юбилея"]
          answer: "Дяде шестьдесят пять, и он бы хоть завтра. К зубному он третий год не идёт. Очень безопасная война, в этой гостиной."
        - kind: small_step
          said: ["поговори с братом", "скажи, что тебе тоже страшно", "спроси, спит ли он", "просто скажи: я тоже", "позвони ему после праздника", "откройся, ему это тоже нужно"]
          answer: "Не здесь, дверь открыта. Но он на той неделе звонил в полночь, дрель просил. Есть у него дрель. Может, перезвоню насчёт дрели."
        - kind: small_step
          said: ["помоги ему прикурить", "просто постой рядом", "слова не нужны", "положи руку на плечо", "побудьте на балконе подольше", "помолчите вместе"]
          answer: "Прикрыть спичку ладонями можно, это разрешается. Посмотрим на машины. Лучшая компания за много месяцев."
        - kind: validate
          said: ["одиноко, когда никому нельзя признаться", "притворяться очень тяжело", "не спать ночами ужасно", "за таким столом невыносимо", "понятно, почему ты вышел", "грустно, что всем приходится прятаться"]
          answer: "Лицо уже болит. Там, среди всей родни, мне более одиноко, чем в четыре утра."
        - kind: compliment
          said: ["ты хотя бы честен с собой", "признать страх смелее, чем хвастать", "ты не стал бахвалиться", "ты заметил его руки, ты чуткий", "не спишь, потому что понимаешь, что такое война", "не обязательно быть каменным"]
          answer: "Я молчал, потому что голосу не доверял. Но хорошо, что не сказал, как бы поступил. Я не знаю, и это единственное, что я знаю точно."
        - kind: me_too
          said: ["я тоже не сплю ночами", "у нас застолья такие же", "сам держу лицо", "я тоже сбегаю на балкон", "мой самый громкий друг однажды при мне расплакался", "мы тоже только отшучиваемся"]
          answer: "Тогда на балконе есть место. Людновато тут становится для того, что бывает только со мной."
        - kind: explore
          said: ["есть с кем поговорить честно?", "кому ты мог бы сказать правду?", "а с ним можно откровенно?", "вы с братом близки?", "при ком можно не притворяться?", "он намекал, что боится?"]
          answer: "Может, как раз с ним, без остальных. Он на той неделе звонил в полночь, дрель просил. Есть у него дрель."
        - kind: explore
          said: ["ты ему что-нибудь сказал?", "о чём вы говорили?", "что ты почувствовал, увидев его руки?", "а что он говорил за столом?", "он понял, что ты заметил?", "как думаешь, что с ним?"]
          answer: "Он сказал, что это ветер. Ветра нет. Я сказал, что парковаться тут стало негде, и он согласился с большим чувством."
        - kind: explore
          said: ["о чём ты думаешь по ночам?", "как ты спишь?", "давно не спишь?", "что не даёт уснуть?", "так каждую ночь?", "какие у тебя ночи?"]
          answer: "Почти каждую ночь, часов с трёх. Собираю в уме сумку, разбираю, прикидываю, кому передать клиентов. Потом идёт первый трамвай, и я начинаю слушать лестницу."
    - confides: "Она ничего не сказала, когда принесла. Только глянула на тумбочку в прихожей, нет ли бумажки, и велела досолить."
      topics:
        - kind: validate
          said: ["ожидание это уже случилось", "месяцы страха вымотают любого", "неизвестность сама по себе пытка", "конечно ты без сил", "это считается и без повестки", "жить под угрозой очень тяжело"]
          answer: "Я думал, уставать мне пока не положено. А ведь меня с лета призывают каждое утро и к восьми отпускают."
        - kind: small_step
          said: ["поешь борща", "разогрей мамину банку", "хоть несколько ложек", "сначала поесть, потом спать", "тебе нужно горячее", "разверни полотенце и поужинай"]
          answer: "Можно и разогреть. С шести стоит, укутанный. Она завтра спросит, и хочется хоть на один вопрос ответить правду."
        - kind: small_step
          said: ["отложи телефон до утра", "хватит читать слухи", "в десятом месте тоже не знают", "смотри новости раз в день", "отключи эти каналы", "будет правда, узнаешь утром"]
          answer: "У всех девяти источник чей-то шурин. С осени это пятый слух. Можно оставить телефон в куртке, в прихожей."
        - kind: small_step
          said: ["сыграй что-нибудь", "займи руки", "включи музыку", "настрой что-нибудь", "найди то, что от тебя зависит", "полчаса позанимайся любимым делом"]
          answer: "Моё собственное пианино с осени не строит. Хочется сделать хоть что-то, что от меня зависит. Если тихонько, соседи не услышат."
        - kind: common_humanity
          said: ["никто это хорошо не выдерживает", "все вымотаны", "люди просто живут от часа к часу", "нет никакого секрета", "полгорода сейчас читает то же самое", "другие тоже еле держатся"]
          answer: "Окон для часа ночи и правда горит много. Может, это и называется выдерживать. Я представлял что-то более прямоходящее."
        - kind: reframe
          said: ["мамин борщ это любовь", "она о тебе думает", "о тебе заботятся", "в полотенце завернула, чтобы не остыл", "она ждёт вместе с тобой", "ты в этом не один"]
          answer: "Двумя автобусами везла, на коленях. Мы об этом с ней ни слова. Просто борща стало очень много."
        - kind: company
          said: ["я посижу с тобой", "обещать не могу, но я рядом", "давай переживём этот час", "не жди в одиночку", "побуду тут", "хотелось бы сказать, что обойдётся"]
          answer: "Спасибо, что тоже не знаешь. После девяти знающих это отдых. Садись, тут на двоих хватит."
        - kind: me_too
          said: ["я тоже читаю каждый слух", "меня ожидание тоже съедает", "сам сижу в тех же новостях", "ничего не случилось, а я тоже без сил", "я месяцами так ждала вестей", "мне мама тоже еду возит"]
          answer: "И ты. Тогда ты знаешь, как можно устать, сидя за столом. Пусть и тебе выпадет свободный вечер."
        - kind: explore
          said: ["от чего стало бы легче в этот час?", "что помогло бы сейчас?", "что сегодня по-прежнему твоё?", "что тебя успокаивает?", "на что бы ты потратил спокойный вечер?", "чего тебе хочется?"]
          answer: "Ну, борщ разогреть. А ещё моё собственное пианино с осени не строит. Хочется сделать хоть что-то, что от меня зависит."
        - kind: explore
          said: ["а что за слух?", "прошлые сбывались?", "официально что-то есть?", "от чтения легче?", "откуда это пошло?", "ты в него веришь?"]
          answer: "Что с первого числа новые списки. Официально ничего. Из прошлых четырёх один сбылся наполовину, как раз чтобы я читал дальше."
  life:
    - kind: explore
      said: ["сколько тебе лет?", "повестка приходила?", "какова вероятность, что призовут?", "ты служил?", "ты годен?", "отсрочка есть?"]
      answer: "Тридцать два, руки-ноги в порядке. Повестки не было, отсрочки нет. Вероятность не скажет никто. В нашем доме пришло двоим."
    - kind: explore
      said: ["что будешь делать, если придёт?", "уехать не думал?", "пойдёшь?", "у тебя есть план?", "какие есть варианты?", "отказаться можно?"]
      answer: "Не знаю. Я уже принял три разных решения, все в четыре утра. Тут мама, и она входит в каждое."
    - kind: explore
      said: ["ты один живёшь?", "мама знает, каково тебе?", "жена, дети есть?", "кто рядом с тобой?", "родные близко?", "с кем можешь поговорить?"]
      answer: "Живу один, с пианино. Мама на другом конце города, ещё дядя и двоюродный брат. Она знает, и я знаю, что она знает, и говорим мы про шапку."
    - kind: explore
      said: ["как ты стал настройщиком?", "любишь свою работу?", "сам играешь?", "давно настраиваешь?", "музыка помогает?", "что тебе нравится в этом деле?"]
      answer: "Двенадцать лет. Играю плохо, меня всегда больше тянуло внутрь. Две струны спорят, чуть нажмёшь, и перестали. Больше нигде так не бывает."
    - kind: explore
      said: ["ты в какой стране?", "что за война?", "как ты относишься к войне?", "ты за кого?", "у вас рядом стреляют?", "давно это идёт?"]
      answer: "Где и что я думаю, лучше не буду, я стал осторожный. Достаточно далеко, чтобы ходили трамваи. И дольше, чем все говорили."
    - kind: validate
      said: ["береги себя", "надеюсь, за тобой не придут", "скорее бы это кончилось", "мира тебе", "твоя жизнь важна", "пусть с тобой всё обойдётся"]
      answer: "Спасибо. Я бы хотел стать стариком с больной спиной, как у всех настройщиков. Теперь это у меня честолюбивая мечта."
