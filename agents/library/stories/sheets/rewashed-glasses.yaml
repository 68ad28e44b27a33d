# Model-written.
en:
  rounds:
    - confides: "I did the tops of the doors. She's five foot one. And I still stood at the window waving until her bus had gone."
      topics:
        - kind: reframe
          said: ["you didn't do anything wrong", "if you can't name it, maybe there's nothing", "this isn't your fault", "you can't be guilty without a crime", "her being upset doesn't mean you caused it", "you invited her and cooked, that's all you did"]
          answer: "I do tend to plead guilty first and ask for the details later. So far all I can prove is that I served lunch."
        - kind: compliment
          said: ["a bad daughter wouldn't clean for two days", "you're a good son", "you went to so much trouble for her", "all that effort shows how much you care", "she's lucky to have you", "you were a lovely host"]
          answer: "I ironed a tea towel. I suppose the really bad ones don't. It's just that it never seems to go on my record."
        - kind: sides
          said: ["she was rude to you", "rewashing your glasses, the cheek", "that's so passive aggressive", "what a guilt trip", "she's the one who should apologise", "that dig about the flat was mean"]
          answer: "She held one up to the window first. If anyone else did that I'd dine out on it for a year. I feel disloyal, and a bit better."
        - kind: reframe
          said: ["that's about her, not you", "some people can't be pleased", "she'd have found fault whatever you did", "her moods are her own", "you're not responsible for her feelings", "she criticises because of her own stuff"]
          answer: "If the glasses had been beyond reproach, I suppose it would have been the forks. It's only that she's so sure, and I've known her so long."
        - kind: reframe
          said: ["maybe she just wants to feel needed", "she might be lonely", "washing up may be her way of helping", "perhaps she feels you don't need her any more", "she could have been having a bad day", "some mums only know how to love by fussing"]
          answer: "It may be that a clean flat leaves her nothing to be. I could feel for that. I just wish it didn't come out as me being found wanting."
        - kind: validate
          said: ["all that work and she picked at it, that hurts", "being left with the pudding is so sad", "you just wanted a nice lunch", "it's painful never being good enough for your mum", "how confusing and exhausting", "i'd be crushed"]
          answer: "I made the lemon one, because she likes it. I always think this will be the time she just sits down."
        - kind: small_step
          said: ["eat the pudding yourself", "sit down and have a big slice", "more dessert for you", "don't chase her tonight", "put your feet up in your clean flat", "give her time and treat yourself"]
          answer: "It serves six, and it's looking at me. It feels like eating the evidence. I might just straighten the edge."
        - kind: me_too
          said: ["my mum is exactly the same", "mine recleans my kitchen too", "i scrub for days before my mother visits", "i know the i'm in the way line", "same, always guilty and never know why", "my mother in law does this"]
          answer: "You've got one too. I wonder if they're sent on a course. I can see straight away that it isn't your fault, of course."
        - kind: explore
          said: ["is she always like this?", "does this happen every visit?", "has she walked out before?", "why do you say again?", "has she always been so critical?", "is she ever satisfied?"]
          answer: "About two visits in three. The third is lovely, which is what keeps me cleaning. I've never found out what's different about the third."
        - kind: explore
          said: ["what happened just before she left?", "did you say something to her?", "did you ask what was wrong?", "why did she think she was in the way?", "what did you say when she got up?", "did she give a reason?"]
          answer: "I said, “Sit down, Mum, I'll do those.” Then she got her coat. I asked what was wrong, and she said that if I didn't know, never mind."
        - kind: explore
          said: ["were the glasses dirty?", "why did she rewash the glasses?", "what was wrong with the glasses?", "had you already washed them?", "what else did she criticise?", "what did she find fault with?"]
          answer: "I'd done them twice, and polished them. She said it wasn't a criticism. Nor were the curtains, the salt, or my looking tired."
    - confides: "I've been brushing the same tooth for some time. I've rung five times, and left a message in a bright little voice I can't stand."
      topics:
        - kind: reframe
          said: ["nobody stops speaking over napkins", "nothing on that list is a crime", "looking at a clock isn't an offence", "those are completely normal things", "none of that deserves three days of silence", "if that's the worst you found, you're innocent"]
          answer: "They were blue. Read out, it isn't much of a charge sheet. I keep thinking the real one must be further down."
        - kind: reframe
          said: ["her silence is her choice", "she's an adult, she can say what's wrong", "it's not your job to guess", "not everything she feels is caused by you", "you're not in charge of her moods", "it may have nothing to do with you"]
          answer: "She does have the use of words, I've heard her on the subject of the council. It's never occurred to me that she could just tell me."
        - kind: sides
          said: ["the silent treatment is manipulative", "she's punishing you", "that's emotional blackmail", "she wants you to chase her", "sulking for three days is childish", "it's cruel to leave you guessing"]
          answer: "I've never called it anything. At home it was just “Mum's tired”, and we all went about in socks. It is a rotten thing to do, isn't it."
        - kind: joke
          said: ["she's well enough for aqua aerobics", "can't be that heartbroken if she's in the pool", "she's splashing about while you suffer", "hard to answer the phone underwater", "not the wrong napkins, call the police", "devastated, but with a pool noodle"]
          answer: "Front row, I'm told, and she stayed for a coffee. I'd been picturing her in a darkened room. I'm the only one who's off their food."
        - kind: small_step
          said: ["stop calling and let her come to you", "send one message and leave it", "she'll ring when she's ready", "don't apologise for nothing", "drop the list and go to bed", "get on with your week"]
          answer: "She generally surfaces by the weekend, whatever I do. I've never tested it with doing nothing. I might leave out tomorrow's call, as an experiment."
        - kind: small_step
          said: ["ask her straight out what's wrong", "text are you upset with me", "tell her the silence hurts", "say you'd rather she told you", "have an honest talk with her", "go round and ask"]
          answer: "She'd say “nothing's the matter” in the voice. But I've only ever asked what I did. I've never said that I mind."
        - kind: validate
          said: ["being frozen out by your mum hurts", "replaying it all must be exhausting", "three days of that is torture", "no wonder you're anxious", "it's awful walking on eggshells", "that list makes me sad for you"]
          answer: "It's like a smoke alarm with a low battery. I can do other things, but I'm always waiting for the beep."
        - kind: me_too
          said: ["my mum does the silent treatment too", "i replay every word as well", "mine once didn't speak to me for a month", "i grew up guessing what i'd done", "same, i make those lists", "my dad sulks like that"]
          answer: "So you had the training too. We'd make wonderful detectives, if we could ever suspect anybody else."
        - kind: explore
          said: ["how was she when she arrived?", "was she already in a mood?", "what else is going on in her life?", "could something else be bothering her?", "is she upset with anyone else?", "what else affects her moods?"]
          answer: "Cross with the bus driver. And with her sister, since Easter. She came in with it, really, like an umbrella."
        - kind: explore
          said: ["has she gone quiet before?", "how does it usually end?", "did you ever find the reason?", "does she do this to other people?", "how long does it normally last?", "who usually makes the first move?"]
          answer: "Since I was small. I apologise for things in general, and one day she rings about something else. Her sister gets it too, and the window cleaner."
        - kind: explore
          said: ["why did you look at the clock?", "when did you say i know mum?", "what was wrong with the napkins?", "what else is on the list?", "which bit do you think it was?", "did she even notice the clock?"]
          answer: "The clock was for the potatoes. “I know, Mum” was about descaling the kettle, the third time round. The napkins she only moved. That's my whole case against me."
    - confides: "It's the breath that does it. She could have been a free diver. I'd got my mouth open to say I'd cancel, and she'd rung off."
      topics:
        - kind: reframe
          said: ["she can be disappointed without you being wrong", "her feelings are hers to manage", "you're not responsible for her weekend", "you aren't doing anything to her", "she's a grown woman and can make her own plans", "her happiness isn't your job"]
          answer: "Disappointed, and nobody's fault. I didn't know they came separately. I've only ever had them as a set."
        - kind: reframe
          said: ["she never asked you", "she made plans for you without checking", "your tickets came first", "she told everyone, that's her problem", "you didn't break any promise", "she set herself up for this"]
          answer: "She never asked me, she announced it. And I stayed last year, and she was disappointed then too, about the gravy."
        - kind: small_step
          said: ["go to the sea", "don't you dare cancel", "keep those tickets", "you deserve a holiday", "you're allowed your own plans", "she said go, so go"]
          answer: "She did technically say “you go”. I could be very innocent and take it at face value. I do want to, I've bought a hat."
        - kind: sides
          said: ["that's a classic guilt trip", "i'm used to it, oh please", "she's playing the martyr", "that sigh is pure manipulation", "three days of silence and now this?", "she knows exactly what she's doing"]
          answer: "I've been there for nine bank holidays out of ten, so I don't know when she got used to it. There, I'm cross. It doesn't usually get a turn."
        - kind: compliment
          said: ["well done for telling her", "you held your ground", "that's a healthy boundary", "saying no to her was brave", "good for you for not caving", "you said it, that's huge"]
          answer: "It came out before I could stop it. I was holding on to the fridge. I believe it's the first time I've had a prior engagement."
        - kind: small_step
          said: ["offer another weekend", "suggest a visit when you're back", "promise to ring her from the seaside", "send her a postcard", "pick a date that suits you both", "bring her back some fudge"]
          answer: "I could offer the Sunday after, and mean it. It would be nice to go because I'd said so, and not because I'd been told."
        - kind: reframe
          said: ["she'll survive one weekend", "she has friends and aqua aerobics", "she'll probably have a fine time", "you don't know she'll be miserable", "she'd be unhappy even if you went", "she'll enjoy complaining about it"]
          answer: "She has a fuller diary than I do. And there's the everyone she told, who'll now need telling. That's Saturday taken care of."
        - kind: validate
          said: ["that sigh must go right through you", "it's horrible being torn like that", "guilt like that is so heavy", "that line would hurt anyone", "now your trip feels spoiled", "it's hard to disappoint your mum"]
          answer: "I was looking forward to it until ten past six. Now the whole sea's got her breath in it."
        - kind: me_too
          said: ["my mum says i'm used to it too", "i know that sigh", "i've cancelled trips for my mother", "mine volunteers me for things as well", "same every christmas", "i went anyway once and she got over it"]
          answer: "The very same breath, I expect. It's funny, I want you to go on your holidays very much. I'd carry your bag."
        - kind: explore
          said: ["what would happen if you went to hers instead?", "would she be happy if you stayed?", "has giving in ever worked?", "what happened last time?", "did you ever agree to come?", "did she ask you first?"]
          answer: "Nobody asked me. I gave up a wedding for it last year, and she was disappointed anyway, about the gravy. I can't claim it's a cure."
        - kind: explore
          said: ["what do you want to do?", "are you looking forward to the sea?", "where are you going?", "who are you going with?", "when did you last have a break?", "what have you got planned there?"]
          answer: "Three nights by myself, in a room over a chip shop. I want to walk along a wall and not be wondering how anybody is."
        - kind: explore
          said: ["what did she mean, i'm used to it?", "what is she used to?", "do you really leave her alone a lot?", "how did you feel when she said that?", "what did you hear in that breath?", "is it true she's always left out?"]
          answer: "Being left on her own, is the idea. I see her most weeks, and I did her gutters in March. But she says it, and I see her at a window with one boiled egg."
    - confides: "I've already left him an enormous tip, under the saucer. I ate my own scone very fast, so as to have been no trouble."
      topics:
        - kind: reframe
          said: ["nothing would have pleased her", "she'd be the same in any cafe", "there's no perfect scone", "even a fresh one didn't work", "you can't win this game", "no one can make her happy"]
          answer: "She did it at the hotel for her sixtieth, and that had a harpist. I keep thinking there's a café somewhere, and I just haven't found it."
        - kind: reframe
          said: ["see, she does it to everyone", "the waiter did nothing wrong and neither did you", "it's not personal, he got the same look", "a total stranger couldn't please her either", "that proves it's her", "you and that boy are equally innocent"]
          answer: "He's known her four minutes, and he's already wondering what he did. It's very odd to see it from the side. It looks like weather."
        - kind: reframe
          said: ["you didn't bake the scone", "picking a cafe isn't a crime", "you took her out, that was kind", "how is the baking your fault", "you can't control the kitchen", "you only chose where to sit"]
          answer: "I'd got as far as blaming myself for the oven. I read eleven reviews, you know. One of them specifically praised the scones."
        - kind: reframe
          said: ["your mum isn't a skill to master", "it's not your job to make her happy", "you shouldn't have to be good at her", "her happiness is up to her", "you're her child, not her manager", "love shouldn't be an exam"]
          answer: "I've put in more hours than a concert pianist. If it could be learned, I suppose I'd have had a tune out of her by now."
        - kind: explore
          said: ["what would you say to the waiter?", "is it his fault?", "would you blame that boy?", "should he be better at her?", "what would you tell him at the till?", "do you think he failed?"]
          answer: "I'd say, “It isn't you, there's no right scone.” Oh. I've been bringing her scones since I was six."
        - kind: explore
          said: ["has she ever been happy with anything?", "is there a cafe she'd have liked?", "when did you last see her content?", "what does please her?", "what was wrong with the scone?", "does she always send things back?"]
          answer: "The first was dry and the second was “different”. She was happy once in a lay-by, in the rain, with a flask. Nobody had arranged it."
        - kind: validate
          said: ["growing up with that look must have been hard", "it's exhausting trying to please her", "how mortifying to sit through", "you've been trying for so long", "that sad look would crush me", "i'm sorry, you just wanted a nice outing"]
          answer: "It's not even anger, I could do something with anger. It's as if she'd hoped for so little, and still. My ears went red along with his."
        - kind: small_step
          said: ["just enjoy your own tea", "let her be sad at the scone", "don't fix it this time", "let her choose the place next time", "give the lad a smile and a tip", "say that's a shame and carry on"]
          answer: "“That's a shame, Mum”, and then drink my tea. It sounds like a spacewalk. The tea's very good, as it happens."
        - kind: sides
          said: ["that poor waiter", "doesn't like to complain, ha", "she's being impossible", "she seems to enjoy being let down", "she was unfair to that kid", "justice for the scone"]
          answer: "For someone who doesn't like it, she's bearing up wonderfully. He's gone to stand behind the coffee machine. I know the spot."
        - kind: me_too
          said: ["my mum sends everything back too", "i apologise to waiters for my mother", "i know that look", "i've been that waiter", "same, i dread choosing restaurants", "i spent years trying to please mine"]
          answer: "You've had the look as well, then. We ought to have a badge, so we could nod to each other over their heads."
        - kind: explore
          said: ["what do you mean better at her?", "what would being better at her look like?", "what do you think you should have done?", "is anyone good at her?", "who does manage to please her?", "what more could you have done?"]
          answer: "Knowing beforehand. The right table, out of the draught, and steering her off the scone. I've never met anyone who can do it. I just assume there's a {daughter|son} somewhere who could."
    - confides: "I've packed one sock of each pair, as if that made it less definite. The refund page keeps asking if I'm still there."
      topics:
        - kind: small_step
          said: ["close the refund page", "finish packing and go", "get on that train", "please don't cancel", "go, you need this trip", "zip the bag, the sea is waiting"]
          answer: "It'll time out by itself in nine minutes, if I just don't touch it. I could be doing the sponge bag while it does."
        - kind: small_step
          said: ["delete all the sorrys", "just write thanks mum, love you", "keep it short and warm", "say you'll ring when you're back", "you've nothing to apologise for", "reply kindly with no excuses"]
          answer: "“Thanks, Mum. I'll ring on Tuesday.” It looks so bare. It's a perfectly nice message, though, isn't it?"
        - kind: reframe
          said: ["take her at her word", "she said have a lovely time, so do", "she told you not to worry", "read it as if she means it", "treat it as her blessing", "answer the words, not the tone"]
          answer: "From anyone else it would be a nice text. I could answer the one she sent, and leave the one underneath. It would be a sort of obedience."
        - kind: reframe
          said: ["it's not up to you to make her all right", "she's an adult", "her feelings aren't your job", "you can't fix her mood", "she can cope for three days", "you're her child, not her keeper"]
          answer: "I've held the post since I was six, and there's been no improvement in the figures. Anyone else would have been let go."
        - kind: reframe
          said: ["you'd be waiting forever", "if you stay she still won't be happy", "cancelling won't fix anything", "then there'd be two miserable people", "you'd only resent her", "giving in teaches her it works"]
          answer: "If I'm waiting for her to be all right, I should have got an open return. I'd be sat there hating the gravy, and she'd ask why I was quiet."
        - kind: reframe
          said: ["you can feel guilty and still go", "guilt doesn't mean you did wrong", "it's just an old habit", "the feeling will fade by the coast", "take the guilt along for the ride", "it's uncomfortable because it's new"]
          answer: "I'd thought I had to get rid of it first, like a cold. I suppose it could come. It doesn't need a ticket, and it's never seen the sea."
        - kind: validate
          said: ["don't worry about me is such a loaded line", "you sound so torn", "four sorrys, that's heartbreaking", "it's exhausting carrying her feelings", "the night before, of course it got to you", "you love her and want your own life too"]
          answer: "I'd nearly made it, I was looking for the sun cream. I do love her, that's the nuisance. It would be easy otherwise."
        - kind: sides
          said: ["she timed that perfectly", "that's emotional blackmail", "another guilt trip, don't fall for it", "she wants you to cancel", "that's so unfair on you", "don't worry about me means worry about me"]
          answer: "Nine at night, with the bag open. She's never missed. If it were a sport, you'd have to applaud."
        - kind: me_too
          said: ["i get those texts before every holiday", "i say sorry to my mum constantly", "i cancelled once and regretted it", "i went anyway and mine was fine", "same, i draft replies for an hour", "my mother sends the exact same words"]
          answer: "You get them too. I expect you've nothing to be sorry for either. I'd take the sorrys out of yours in a second."
        - kind: explore
          said: ["what are you apologising for?", "what have you actually done wrong?", "what would it say without the sorrys?", "what are the four sorrys for?", "what do you really want to tell her?", "is going on holiday a crime?"]
          answer: "For going, for not saying sooner, for the lunch, and one general one. Without them it says thanks, and that I'll ring. That's all I actually mean."
        - kind: explore
          said: ["what happens if you go?", "is she in any real danger?", "what's the worst that could happen?", "will she really not be okay?", "does she have people nearby?", "do you want to go?"]
          answer: "She's in excellent health, with a neighbour each side. The worst is a cool fortnight. And I do want to go, so much that it feels like stealing."
  life:
    - kind: explore
      said: ["has she always been like this?", "what was it like growing up?", "was she critical when you were little?", "when did you start feeling responsible for her?", "did she ever praise you?", "what was your childhood like?"]
      answer: "Always. I could read her back from across a room before I could read. She does praise me, I hear, but only to other people."
    - kind: explore
      said: ["does she live alone?", "is your dad around?", "do you have brothers or sisters?", "how old is she?", "does she have friends?", "is she in good health?"]
      answer: "She's sixty-eight, fit as a flea, and on her own since Dad left. She has a sister and a busy week. I'm the only child, so I get all the post."
    - kind: explore
      said: ["have you ever told her how you feel?", "can you talk to her about it?", "does she know it hurts you?", "what happens if you push back?", "has she ever apologised?", "have you tried setting boundaries?"]
      answer: "Once, at twenty-five. She said she was sorry she'd been such a terrible mother, and I spent the evening telling her she hadn't."
    - kind: explore
      said: ["do you love her?", "are there good times with her?", "what's nice about your mum?", "does she show she cares?", "why do you keep trying?", "what do you wish she'd say?"]
      answer: "I do love her. She's funny about other people, and when I was ill she came on two buses with a pie. I'd just like to hear “this is nice”."
    - kind: explore
      said: ["who supports you?", "do you have a partner or friends to talk to?", "what do your friends say?", "do you live on your own?", "how often do you see her?", "does she live close?"]
      answer: "I live on my own, a bus ride from her, and see her most weeks. My friend Nell gets the reports. She just says “and what did you apologise for?”"
    - kind: reframe
      said: ["you're allowed your own life", "you can love her and have limits", "your feelings matter too", "you don't have to earn her love", "you're enough as you are", "looking after yourself isn't selfish"]
      answer: "I always know how she is, and I have to stop and work out how I am. It might be nice to have that the other way round, some days."
ru:
  rounds:
    - confides: "Я двери сверху {протёрла|протёр}. В ней метр пятьдесят пять. И всё равно потом {стояла|стоял} у окна и {махала|махал}, пока маршрутка не ушла."
      topics:
        - kind: reframe
          said: ["ты ничего плохого не сделала", "раз не знаешь за что, может и не за что", "ты не виноват", "вины без проступка не бывает", "она обиделась, но это не значит, что ты обидела", "ты позвал и накормил, вот и всё"]
          answer: "Я обычно сначала признаю вину, а потом узнаю подробности. Пока доказано только, что был подан обед."
        - kind: compliment
          said: ["плохая дочь не драила бы два дня", "ты хороший сын", "ты так для неё старалась", "столько хлопот, видно же, что любишь", "ей с тобой повезло", "ты прекрасно её принял"]
          answer: "Я кухонное полотенце {погладила|погладил}. Совсем плохие, наверное, не гладят. Только в личное дело это почему-то не заносится."
        - kind: sides
          said: ["это она повела себя грубо", "перемыть бокалы, ну и наглость", "чистая пассивная агрессия", "она давит на чувство вины", "извиняться тут должна она", "про тесноту было обидно и зло"]
          answer: "Она один сначала на свет посмотрела. Сделай так кто другой, я бы год {рассказывала|рассказывал}. Чувствую себя предателем, и немного полегчало."
        - kind: reframe
          said: ["дело в ней, а не в тебе", "некоторым невозможно угодить", "она бы всё равно нашла, к чему придраться", "её настроение это её дело", "ты не отвечаешь за её чувства", "это её характер"]
          answer: "Будь бокалы безупречны, были бы вилки. Просто она так уверена, а я её так давно знаю."
        - kind: reframe
          said: ["может ей хочется быть нужной", "наверное, ей одиноко", "она так заботится, как умеет", "ей кажется, что ты без неё обходишься", "может у неё был плохой день", "их поколение любит через придирки"]
          answer: "Может, в чистой квартире ей просто некем быть. Это я пожалеть могу. Только почему-то выходит всегда, что я не справляюсь."
        - kind: validate
          said: ["столько стараться и получить придирки, обидно", "остаться с нетронутым тортом так грустно", "тебе просто хотелось посидеть с мамой", "больно, когда маме всё не так", "это выматывает и сбивает с толку", "я бы расплакалась"]
          answer: "Я же за «Прагой» через весь город {ездила|ездил}, она её любит. Каждый раз думаю: вот сегодня она просто сядет за стол."
        - kind: small_step
          said: ["попей чаю сама", "отрежь себе большой кусок", "тебе больше достанется", "не бегай за ней сегодня", "отдохни в чистой квартире", "дай ей остыть и побалуй себя"]
          answer: "Торт на восемь человек стоит и смотрит. Как-то неловко, будто улику ем. Может, только край подровняю."
        - kind: me_too
          said: ["у меня мама точно такая же", "моя тоже за мной перемывает", "я перед маминым приездом тоже всё драю", "знаю это я же вижу, что мешаю", "тоже вечно виноват и не знаю в чём", "у меня так свекровь делает"]
          answer: "И у тебя такая. Их где-то учат, что ли. Причём про тебя мне сразу ясно, что твоей вины нет."
        - kind: explore
          said: ["она всегда такая?", "так каждый приезд?", "она уже уходила вот так?", "почему опять?", "она всю жизнь критикует?", "она бывает довольна?"]
          answer: "Примерно два приезда из трёх. Третий чудесный, ради него и мою. Чем он отличается, выяснить не удалось."
        - kind: explore
          said: ["что было перед её уходом?", "ты ей что-то сказала?", "ты спросил, что не так?", "с чего она взяла, что мешает?", "что ты ответила?", "она объяснила причину?"]
          answer: "Я {сказала|сказал}: «Мам, сядь, я {сама|сам}». И она пошла за плащом. Спрашиваю, что случилось. Говорит, раз не понимаю, то и не надо."
        - kind: explore
          said: ["бокалы были грязные?", "зачем она перемыла бокалы?", "что не так с бокалами?", "ты же их мыла?", "что ещё она раскритиковала?", "к чему она придиралась?"]
          answer: "Вымыты дважды и натёрты. Она сказала, что это не замечание. Шторы, недосол и мой цвет лица тоже были не замечания."
    - confides: "Уже давно чищу один и тот же зуб. Пять раз {звонила|звонил} и {записала|записал} голосовое таким бодрым голоском, что {самой|самому} противно."
      topics:
        - kind: reframe
          said: ["из-за салфеток три дня не молчат", "в этом списке нет ни одного преступления", "посмотреть на часы не грех", "это же обычные мелочи", "ничто из этого не тянет на бойкот", "если это худшее, ты невиновна"]
          answer: "Салфетки были синие. Если зачитать вслух, обвинение жидковато. Мне всё кажется, что главный пункт где-то дальше."
        - kind: reframe
          said: ["молчать это её выбор", "она взрослая, может сказать словами", "ты не обязан угадывать", "не всё в её жизни из-за тебя", "ты не отвечаешь за её настроение", "может ты тут вообще ни при чём"]
          answer: "Словами она владеет, я {слышала|слышал}, как она говорит с управляющей компанией. Мысль, что можно просто сказать и мне, какая-то новая."
        - kind: sides
          said: ["молчанка это манипуляция", "она тебя наказывает", "это эмоциональный шантаж", "ей надо, чтобы ты побегала", "дуться три дня это детский сад", "жестоко так мучить"]
          answer: "У нас это никак не называлось. Просто «мама устала», и все ходят на цыпочках. А ведь и правда нехорошо так делать."
        - kind: joke
          said: ["на палки силы есть", "не так уж и страдает, раз гуляет", "она в парке, а ты мучаешься", "руки палками заняты, вот и не берёт))", "не те салфетки, это статья", "скорбит скандинавским шагом"]
          answer: "Шла, говорят, первой и всех обогнала. А мне виделась комната с задёрнутыми шторами. Аппетит, выходит, пропал только у меня."
        - kind: small_step
          said: ["перестань звонить, сама объявится", "напиши один раз и жди", "позвонит, когда отойдёт", "не извиняйся ни за что", "бросай список и иди спать", "займись своими делами"]
          answer: "К выходным она обычно всплывает, что бы я ни {делала|делал}. Вариант «ничего не делать» не проверялся. Может, завтра не позвоню, в порядке опыта."
        - kind: small_step
          said: ["спроси прямо, что не так", "напиши: ты обиделась?", "скажи, что от молчания больно", "попроси говорить словами", "поговорите честно", "съезди и спроси"]
          answer: "Скажет «всё нормально» тем самым голосом. Правда, я всегда {спрашивала|спрашивал} только, в чём {виновата|виноват}. Что мне плохо, не {говорила|говорил}."
        - kind: validate
          said: ["больно, когда мама не разговаривает", "выматывает всё это прокручивать", "три дня такого это пытка", "ещё бы не тревожиться", "тяжело жить как на минном поле", "от этого списка так за тебя грустно"]
          answer: "Это как кран капает. Делать можно что угодно, но всё время ждёшь следующей капли."
        - kind: me_too
          said: ["моя мама тоже играет в молчанку", "я тоже каждое слово перебираю", "моя однажды месяц не разговаривала", "я всё детство угадывал, в чём виноват", "сама такие списки составляю", "у меня отец так дуется"]
          answer: "И у тебя та же школа. Из нас вышли бы отличные следователи, умей мы подозревать кого-то ещё."
        - kind: explore
          said: ["а какой она пришла?", "она уже была не в духе?", "что ещё у неё происходит?", "может её что-то другое тревожит?", "она ещё на кого-то обижена?", "от чего зависит её настроение?"]
          answer: "Пришла сердитой на маршрутчика. И на свою сестру, ещё с Пасхи. Она, выходит, с этим и явилась, как с зонтиком."
        - kind: explore
          said: ["она раньше так молчала?", "чем это обычно кончается?", "причина хоть раз находилась?", "с другими она так делает?", "сколько это обычно длится?", "кто первый мирится?"]
          answer: "С моего детства. Я извиняюсь за всё сразу, а потом она звонит про рассаду. Сестре её тоже достаётся, и одному сантехнику."
        - kind: explore
          said: ["зачем ты смотрела на часы?", "на что ты сказал мам я знаю?", "а что не так с салфетками?", "что ещё в списке?", "на что думаешь больше всего?", "она вообще заметила про часы?"]
          answer: "На часы — из-за курицы в духовке. «Мам, я знаю» — про накипь в чайнике, на третий раз. Салфетки она просто отодвинула. Вот и все материалы дела."
    - confides: "Всё дело во вздохе. Ей бы за жемчугом нырять. Я уже рот {открыла|открыл} сказать, что сдам билеты, а она положила трубку."
      topics:
        - kind: reframe
          said: ["она может расстроиться, а ты не виновата", "её чувства это её ответственность", "ты не отвечаешь за её праздники", "ты ничего ей не устраиваешь", "она взрослая и сама найдёт занятие", "делать её счастливой не твоя работа"]
          answer: "Расстроилась, и никто не виноват. Не {знала|знал}, что это бывает по отдельности. Мне всегда выдавали комплектом."
        - kind: reframe
          said: ["она тебя даже не спросила", "решила за тебя", "билеты были раньше", "сама соседям объявила, сама пусть и объясняет", "ты ничего не обещал", "надо было сначала узнать твои планы"]
          answer: "Она ведь не спросила, она объявила. А в прошлом году я {поехала|поехал}, и она всё равно расстроилась: грядки вышли кривые."
        - kind: small_step
          said: ["езжай в казань", "только не сдавай билеты", "не вздумай отменять", "ты заслужила отдых", "у тебя могут быть свои планы", "сказала поезжай, вот и поезжай"]
          answer: "Формально прозвучало «поезжай». Можно прикинуться и понять буквально. Хочется ведь, у меня уже список, где есть эчпочмаки."
        - kind: sides
          said: ["классическая манипуляция", "я привыкла, ну конечно", "она играет в жертву", "этот вздох чистый шантаж", "три дня молчала, а теперь на дачу?", "она прекрасно знает, куда давить"]
          answer: "Я там девять майских из десяти, когда она успела привыкнуть? Ну вот, я злюсь. Обычно до этого очередь не доходит."
        - kind: compliment
          said: ["молодец, что сказал", "ты не прогнулась", "это и есть границы", "отказать ей было смело", "хорошо, что не сдался сразу", "ты это произнесла, уже много"]
          answer: "Вырвалось раньше, чем я {успела|успел} испугаться. Я при этом за холодильник {держалась|держался}. Кажется, у меня впервые оказались планы."
        - kind: small_step
          said: ["предложи другие выходные", "съезди к ней после праздников", "пообещай позвонить из казани", "привези ей чак-чак", "выберите дату, удобную обоим", "скажи, когда сможешь помочь на даче"]
          answer: "Можно предложить следующую субботу, и от души. Приятно было бы приехать, потому что я так {решила|решил}, а не по повестке."
        - kind: reframe
          said: ["переживёт она одни праздники", "у неё соседи и огород", "прекрасно проведёт время", "не факт, что будет мучиться", "она и с тобой была бы недовольна", "зато будет на что пожаловаться"]
          answer: "Расписание у неё плотнее моего. Да ещё всем соседям теперь надо рассказать, какая беда. Первое число, считай, занято."
        - kind: validate
          said: ["этот вздох прямо насквозь", "ужасно так разрываться", "тяжёлое это чувство вины", "от такой фразы любому станет плохо", "теперь и поездка не в радость", "трудно огорчать маму"]
          answer: "До десяти минут седьмого я этой поездке {радовалась|радовался}. А теперь над всей Казанью этот вздох."
        - kind: me_too
          said: ["моя тоже говорит я привыкла", "знаю этот вздох", "я из-за мамы отменяла поездки", "меня тоже на дачу записывают без спроса", "у нас так каждые майские", "я однажды уехал, и ничего, пережила"]
          answer: "И вздох, наверное, тот же. Смешно: тебя я бы в любую поездку {отпустила|отпустил} с радостью. Ещё и сумку бы {донесла|донёс}."
        - kind: explore
          said: ["а если поедешь на дачу, она будет довольна?", "уступки хоть раз помогали?", "как было в прошлый раз?", "ты ей обещал?", "она тебя спрашивала?", "что изменится, если останешься?"]
          answer: "Меня не спрашивали. В прошлом году я ради дачи свадьбу {пропустила|пропустил}, и она всё равно расстроилась: грядки кривые. Средство ненадёжное."
        - kind: explore
          said: ["а ты чего хочешь?", "ждёшь эту поездку?", "что будешь делать в казани?", "с кем едешь?", "когда ты последний раз отдыхала?", "давно планировал?"]
          answer: "Три дня, {одна|один}, билеты с февраля. Хочу идти по набережной и не думать, какое у кого настроение."
        - kind: explore
          said: ["к чему она привыкла?", "что значит я привыкла?", "ты правда часто её оставляешь?", "что ты почувствовала от этих слов?", "что ты услышал в этом вздохе?", "её правда все бросают?"]
          answer: "Подразумевается, что к одиночеству. Мы видимся почти каждую неделю, в марте я ей окна {мыла|мыл}. Но стоит ей так сказать, и я вижу её у окошка с одним варёным яйцом."
    - confides: "Я ему уже огромные чаевые под блюдце {сунула|сунул}. А своё {съела|съел} очень быстро, чтобы хоть со мной не было хлопот."
      topics:
        - kind: reframe
          said: ["ей ничем не угодишь", "в любом кафе было бы то же", "идеальных блинчиков не существует", "даже новые не помогли", "в эту игру не выиграть", "её никто не сделает довольной"]
          answer: "На своём юбилее она вернула заливное, а там была арфа. Мне всё кажется, что где-то есть то самое кафе, просто я плохо ищу."
        - kind: reframe
          said: ["видишь, она так со всеми", "официант не виноват, и ты тоже", "ему достался тот же взгляд, ничего личного", "чужой человек тоже не угодил", "вот и доказательство, что дело в ней", "вы с этим мальчиком одинаково ни при чём"]
          answer: "Он знаком с ней четыре минуты и уже думает, что натворил. Очень странно видеть это сбоку. Похоже на погоду."
        - kind: reframe
          said: ["не ты же пекла эти блинчики", "выбрать кафе не преступление", "ты сводил маму в кафе, это забота", "при чём тут ты, если дело в кухне", "за повара ты не отвечаешь", "ты только место выбрала"]
          answer: "Я уже и за сковородку себя {винила|винил}. Между прочим, прочитано одиннадцать отзывов. В одном отдельно хвалили блинчики."
        - kind: reframe
          said: ["мама не замок, чтобы подбирать ключ", "ты не обязан делать её довольной", "никакого подхода не существует", "её радость зависит от неё", "ты её ребёнок, а не обслуга", "любовь не экзамен"]
          answer: "Часов у меня наиграно, как у пианиста. Если бы этому можно было научиться, уже вышла бы хоть гамма."
        - kind: explore
          said: ["что бы ты сказала официанту?", "он виноват?", "его ты тоже винишь?", "ему тоже надо было найти подход?", "что шепнёшь ему у кассы?", "мальчик, по-твоему, не справился?"]
          answer: "«Дело не в тебе, правильных блинчиков не бывает». Ой. А я ведь ношу ей блинчики с шести лет."
        - kind: explore
          said: ["она хоть чем-то бывает довольна?", "есть кафе, которое ей бы понравилось?", "когда ты видел её счастливой?", "что её радует?", "а что не так с блинчиками?", "она всегда всё возвращает?"]
          answer: "Первые были холодные, вторые «какие-то другие». Довольной я её помню один раз: на обочине, в дождь, с термосом. Этого никто не устраивал."
        - kind: validate
          said: ["трудно расти под таким взглядом", "как же устаёшь угождать", "сидеть и сгорать от неловкости", "ты так давно стараешься", "от такой скорби хочется провалиться", "жаль, тебе хотелось просто посидеть"]
          answer: "Это ведь даже не гнев, с гневом я бы {справилась|справился}. Это «я так мало просила, и вот». У меня уши горят за компанию с ним."
        - kind: small_step
          said: ["пей спокойно свой кофе", "пусть скорбит над блинчиками", "не исправляй ничего в этот раз", "пусть в следующий раз выбирает сама", "улыбнись парню и оставь на чай", "скажи жаль и ешь дальше"]
          answer: "«Жаль, мам» — и пить свой кофе. Звучит как выход в открытый космос. Кофе, кстати, отличный."
        - kind: sides
          said: ["бедный официант", "никогда не жалуется, ага", "она невыносима", "ей, похоже, нравится страдать", "зря она так с мальчишкой", "свободу блинчикам"]
          answer: "Для человека, который не жалуется, она в прекрасной форме. Он ушёл стоять за кофемашину. Знаю это место."
        - kind: me_too
          said: ["моя тоже всё возвращает", "я за маму перед официантами извиняюсь", "знаю этот взгляд", "я был таким официантом", "тоже боюсь выбирать ресторан", "я годами пыталась угодить своей"]
          answer: "Значит, и на тебя так смотрели. Нам бы значок, чтобы кивать друг другу поверх их голов."
        - kind: explore
          said: ["какой ещё подход?", "что значит найти к ней подход?", "а что надо было сделать?", "хоть кто-то нашёл к ней подход?", "кому удаётся ей угодить?", "что ещё ты могла сделать?"]
          answer: "Ну, угадывать заранее. Столик не на сквозняке, от блинчиков вовремя отговорить. Не знаю никого, кто бы это умел. Но мне всё кажется, что {другая дочь сумела|другой сын сумел} бы."
    - confides: "Из каждой пары уложено по одному носку, чтобы не так окончательно. Страница возврата всё спрашивает, здесь ли я."
      topics:
        - kind: small_step
          said: ["закрой возврат билетов", "собирай сумку и езжай", "садись в поезд", "пожалуйста, не отменяй", "тебе нужна эта поездка", "казань ждёт"]
          answer: "Она сама закроется через девять минут, если не трогать. А я бы пока {поискала|поискал} зубную щётку."
        - kind: small_step
          said: ["убери все прости", "напиши просто спасибо, мам, люблю", "коротко и тепло", "скажи, когда позвонишь", "тебе не за что извиняться", "ответь ласково, без оправданий"]
          answer: "«Спасибо, мам. Позвоню во вторник». Как-то голо. Но ведь нормальное, доброе сообщение."
        - kind: reframe
          said: ["пойми её буквально", "написала отдыхай, вот и отдыхай", "сама же просит не думать", "прочти так, будто она это всерьёз", "считай, что благословила", "отвечай на слова, а не на тон"]
          answer: "От любого другого это было бы милое сообщение. Можно ответить на то, что написано, а подкладку не трогать. Даже послушание выйдет."
        - kind: reframe
          said: ["ты не обязана делать ей хорошо", "она взрослый человек", "её чувства не твоя работа", "ты не можешь исправить её настроение", "три дня она справится", "ты ей ребёнок, а не нянька"]
          answer: "Я на этой должности с шести лет, и показатели не выросли. Другого бы давно освободили."
        - kind: reframe
          said: ["так ты никогда не уедешь", "останешься, а ей всё равно будет плохо", "отмена ничего не исправит", "будет двое несчастных", "потом будешь на неё злиться", "уступишь, и так будет всегда"]
          answer: "Если ждать, пока ей станет хорошо, надо было брать с открытой датой. Буду злобно копать, а она спросит, чего я молчу."
        - kind: reframe
          said: ["можно ехать и с чувством вины", "вина не значит, что ты виноват", "это просто старая привычка", "в дороге отпустит", "возьми вину с собой", "неприятно, потому что впервые"]
          answer: "Мне казалось, её надо сначала вылечить, как простуду. А ведь может и поехать. Билета ей не нужно, и Казани она не видела."
        - kind: validate
          said: ["обо мне не думай, какая тяжёлая фраза", "тебя прямо разрывает", "четыре прости, сердце сжимается", "устаёшь носить её чувства", "перед самым поездом, конечно накрыло", "ты и любишь её, и хочешь своей жизни"]
          answer: "Ведь почти получилось, я уже зарядку {искала|искал}. Я её люблю, вот в чём неудобство. Иначе было бы просто."
        - kind: sides
          said: ["как вовремя она написала", "это шантаж", "опять давит на вину, не ведись", "она хочет, чтобы ты сдала билеты", "нечестно так с тобой", "не думай значит думай только обо мне"]
          answer: "Девять вечера, сумка открыта. Ни разу не промахнулась. Будь это спорт, пришлось бы аплодировать."
        - kind: me_too
          said: ["мне такое приходит перед каждым отпуском", "я перед мамой вечно извиняюсь", "однажды сдал билеты и жалел", "я уехала, и ничего с ней не случилось", "тоже по часу пишу ответ", "моя шлёт слово в слово"]
          answer: "И тебе приходят. Наверняка и тебе извиняться не за что. Из твоего черновика я бы эти «прости» за секунду {вычеркнула|вычеркнул}."
        - kind: explore
          said: ["за что ты извиняешься?", "что ты сделал плохого?", "что останется без прости?", "за что целых четыре раза?", "что ты на самом деле хочешь ей сказать?", "разве отпуск это вина?"]
          answer: "За то, что еду, что поздно {сказала|сказал}, за тот обед и одно общее. Без них остаётся «спасибо» и «позвоню». Собственно, это я и хочу сказать."
        - kind: explore
          said: ["а что будет, если уедешь?", "ей правда что-то угрожает?", "что самое страшное случится?", "она точно не справится?", "рядом с ней кто-то есть?", "ты хочешь поехать?"]
          answer: "Она здорова, с двух сторон соседи. Худшее — две прохладные недели. А поехать хочется так, что похоже на воровство."
  life:
    - kind: explore
      said: ["она всегда такой была?", "как было в детстве?", "маленькую тебя тоже критиковала?", "с каких пор ты за неё отвечаешь?", "она тебя хвалила?", "каким было твоё детство?"]
      answer: "Всегда. Я её спину {научилась|научился} читать раньше, чем буквы. Хвалить она хвалит, мне передавали. Но только посторонним."
    - kind: explore
      said: ["она одна живёт?", "а папа где?", "братья, сёстры есть?", "сколько ей лет?", "у неё есть подруги?", "она здорова?"]
      answer: "Шестьдесят восемь, здоровье крепкое, одна с тех пор, как ушёл папа. Есть сестра и полдачи знакомых. А ребёнок один, так что вся почта мне."
    - kind: explore
      said: ["ты говорила ей, что чувствуешь?", "с ней можно это обсудить?", "она знает, что тебе больно?", "что бывает, если возразить?", "она хоть раз извинялась?", "пробовал ставить границы?"]
      answer: "Один раз, в двадцать пять. Она сказала: «Ну прости, что я такая ужасная мать», и я весь вечер {доказывала|доказывал}, что нет."
    - kind: explore
      said: ["ты её любишь?", "бывает с ней хорошо?", "что в маме хорошего?", "она заботится о тебе?", "почему ты всё стараешься?", "что ты хочешь от неё услышать?"]
      answer: "Люблю. Она очень смешно показывает соседей, а когда я {болела|болел}, ехала с двумя пересадками с котлетами. Мне бы только раз услышать: «Как у тебя хорошо»."
    - kind: explore
      said: ["а тебя кто поддерживает?", "есть с кем поговорить?", "что друзья говорят?", "ты один живёшь?", "часто вы видитесь?", "она далеко живёт?"]
      answer: "Живу {одна|один}, от неё полчаса на маршрутке, видимся почти каждую неделю. Сводки слушает подруга Нина. Спрашивает только, за что я {извинялась|извинялся} на этот раз."
    - kind: reframe
      said: ["ты имеешь право на свою жизнь", "можно любить маму и говорить нет", "твои чувства тоже важны", "любовь не надо заслуживать", "с тобой всё в порядке", "заботиться о себе не эгоизм"]
      answer: "Как она, я знаю всегда, а как я, надо сесть и подумать. Хорошо бы иногда наоборот."
