# Model-written.
en:
  rounds:
    - confides: "It's always the same towel, the green one. I wash my face afterwards, so there's a reason for the tap."
      topics:
        - kind: validate
          said: ["three years of that would wear anyone down", "youre exhausted, not a monster", "caring is relentless", "of course youre angry, it never stops", "fourteen times would break me", "im glad you said it out loud"]
          answer: "I've never said it to anybody. They all tell me I'm marvellous, and then I can't."
        - kind: reframe
          said: ["a monster wouldnt say soon mum", "you swore at a towel not at her", "you left the room to protect her", "you were gentle fourteen times", "monsters dont look after their mum for years", "look at what you actually do"]
          answer: "She did get “Soon, Mum” all fourteen times. It's only the towel that knows me as I really am."
        - kind: reframe
          said: ["feeling it doesnt make it true", "feelings arent facts", "resentment doesnt make you a bad person", "monsters dont feel guilty", "an emotion isnt a crime", "youre human thats all"]
          answer: "It's very convincing from inside. But then I also feel about ninety, and my passport disagrees."
        - kind: reframe
          said: ["you can love her and resent this", "its the illness you hate not her", "she cant help it and neither can you", "both things can be true", "youre angry at the dementia", "its nobodys fault and still unbearable"]
          answer: "It's the illness I'd like to get into the bathroom. But it goes about in her cardigan, so it's hard to aim."
        - kind: common_humanity
          said: ["every carer feels this", "resentment is so normal in caregiving", "its called carer burnout", "anyone looking after a parent gets angry", "nobody is patient all the time", "loads of people feel it and never say"]
          answer: "The ones in the leaflets are always looking at a photo album together. Perhaps they've all got a towel just out of shot."
        - kind: small_step
          said: ["you need a break", "look into respite care", "get some help in", "join a carers group", "you cant do this alone", "ask someone to sit with her"]
          answer: "I know. I keep meaning to look into it when things calm down, which is a bit like her bus."
        - kind: me_too
          said: ["i cared for my mum with dementia too", "my dad asked the same thing all day", "i used to scream in the car", "we found nans keys in the freezer", "im a carer as well and i get so angry", "same with my husband"]
          answer: "So you know. I needn't do the brave voice, then. I'm sorry you've had it too."
        - kind: explore
          said: ["does anyone help you", "when did you last have a day off", "are you doing it all yourself", "who looks after you", "do you get any time alone", "any siblings to share it"]
          answer: "It's me, mostly. My brother visits. I had a filling in February and quite enjoyed the lie-down."
        - kind: explore
          said: ["what bus is she waiting for", "where does she want to go", "why the bus", "where does she think shes going", "what happens if you say theres no bus", "is she trying to get home"]
          answer: "The one home to her mother's. It stopped running fifty years ago. I told her once, and she cried all afternoon, so now it's soon."
        - kind: explore
          said: ["why were her slippers in the oven", "what happened with the slippers", "was the oven on", "does she put things in odd places", "is that dangerous", "how did you find the slippers"]
          answer: "She was warming them, I think. She used to do my school socks like that. It wasn't on, I keep it off at the wall now. I look in there before I look anywhere."
        - kind: explore
          said: ["what do you resent most", "what makes you angriest", "why do you feel like a monster", "have you ever shouted at her", "what do you say into the towel", "what have you done thats so monstrous"]
          answer: "It's the asking. By the tenth time I could scream, so I go and do it in the towel. I've been short with her now and then. She forgets in a minute, and I keep it for weeks."
    - confides: "I said, “Oh, a good while now.” She said they were lucky to have me, and I went and rinsed the knife."
      topics:
        - kind: reframe
          said: ["the triangles are love", "you do up her cardigan, thats love right there", "love is in the blue plate", "its what you do not what you feel", "someone who didnt love her wouldnt bother", "your hands still love her"]
          answer: "The hands do seem to carry on without me. They even do the top button loose, because she doesn't like it at her throat."
        - kind: reframe
          said: ["numb is exhaustion", "youre burnt out not loveless", "your mind is protecting you", "you cant cry every single time", "feelings shut down when its too much", "the love is still there underneath"]
          answer: "The first time she asked, I cried in the garden for an hour. I suppose one couldn't do that daily and get the breakfast."
        - kind: explore
          said: ["who worked out the triangles", "how did you find out about the plate", "why do you still cut it that way", "would a stranger know that", "why bother if you dont care", "who found out about the blue plate"]
          answer: "I worked it out. It took a month of trying things. She was getting so thin, and I couldn't stand it."
        - kind: validate
          said: ["your own mum not knowing you is heartbreaking", "oh that question", "im so sorry she didnt recognise you", "being taken for staff must hurt", "what a lonely breakfast", "thats devastating"]
          answer: "She's so nice to the staff, that's the thing. She was never that polite to me when I was hers."
        - kind: validate
          said: ["youre grieving her while shes still here", "its a long goodbye", "youve been losing her for years", "numbness is part of grief", "you miss your mum", "so many little losses"]
          answer: "There's never been a day for it. She goes a teaspoon at a time, and nobody sends a card for a teaspoon."
        - kind: reframe
          said: ["she still feels safe with you", "she knows youre kind even without your name", "she thanked you", "part of her knows", "she trusts you", "she feels the care"]
          answer: "She won't take the toast from anyone else. She doesn't know who I am, but she seems to know I'm the right one."
        - kind: explore
          said: ["does she ever recognise you", "how often does that happen", "what did you say to her", "are there good days", "does she know you sometimes", "when did she last say your name"]
          answer: "Now and then, mostly in the evening. Last week she said my name and told me I needed a haircut. I tell her I've been here a while."
        - kind: me_too
          said: ["my mum thought i was a nurse", "i went numb too", "dad called me the nice lady", "same, i felt nothing for months", "my gran forgot me as well", "i thought id stopped loving him"]
          answer: "You've been on the staff too, then. I'm sorry. It doesn't sound to me as if yours ran out, so perhaps I can't judge mine."
        - kind: small_step
          said: ["dont force the feelings", "you need rest before you can feel", "look at an old photo of her", "have some toast yourself", "take ten minutes for you", "just hold her hand a minute"]
          answer: "I might stop poking at it to see if it's alive. I could sit down with her and have the crusts."
        - kind: explore
          said: ["what would someone watching see", "what would this breakfast look like from outside", "what would a stranger think if they saw you", "if i walked in now what would i see", "would an onlooker think you dont love her", "how would it look on camera"]
          answer: "Somebody getting down the right plate, and cutting the corners just so, and doing up buttons. I suppose they'd think, that one's fond of her. They'd only have the outside to go on."
    - confides: "She's in the chair in a blanket, watching me quite contentedly. She's just told me I do lovely corners."
      topics:
        - kind: reframe
          said: ["you want sleep, not her death", "you want the exhaustion to end not her", "wishing for rest isnt wishing her gone", "you looked forward to sleeping thats all", "its the suffering you want over", "thats your body begging for a break"]
          answer: "I don't want her gone. I want her back, and I want to lie down. I can't have the first, so I dream about the second."
        - kind: common_humanity
          said: ["nearly every carer has that thought", "its so normal at 4am", "anyone would think it", "ask any nurse, families all say this", "its common and nobody admits it", "youre not the only one thinking that tonight"]
          answer: "All those other landing lights, and someone under each, standing still with a pillow. I'd thought I'd invented it."
        - kind: reframe
          said: ["a thought cant hurt her", "thinking isnt doing", "thoughts just turn up", "you thought it and kept making the bed", "wicked people dont change sheets at four", "judge yourself by your actions"]
          answer: "She's got a dry bed either way, I suppose. It came and went, and I'm still doing the pillowcase."
        - kind: reframe
          said: ["shame isnt proof", "it feels awful because you love her", "guilt doesnt mean guilty", "theres nothing wicked in it", "a cruel person wouldnt be ashamed", "strong feelings can be wrong"]
          answer: "I have been going by how loud it is. And everything's loud at four. Last week I felt just as damned about the recycling."
        - kind: validate
          said: ["you must be beyond exhausted", "second time in one night, oh god", "no sleep is torture", "what a lonely hour", "that thought must have scared you", "youre running on nothing"]
          answer: "I haven't had a night straight through in over a year. It was how calm it was that frightened me. It was like a cool hand."
        - kind: small_step
          said: ["can someone cover a night", "get a night carer", "tell the doctor how bad nights are", "you need respite", "ask about pads and bed protectors", "get somebody in so you can sleep"]
          answer: "I've never told the nurse about the nights. She asks how Mum's sleeping, and I answer about Mum. I might mention who else is up."
        - kind: small_step
          said: ["finish the bed and lie down", "dont judge yourself at 4am", "leave the washing till morning", "let the thought pass", "go back to bed love", "breathe, put the pillow down"]
          answer: "The wet ones can sit in the bath till morning. There's about an hour and a half going, if I don't spend it on the trial."
        - kind: explore
          said: ["when did you last sleep properly", "is it like this every night", "how many hours do you get", "how often is she up", "do you ever nap", "how long have nights been this bad"]
          answer: "Most nights, since last autumn. I get four or five hours in bits, with one ear on. I dream about hotels."
        - kind: me_too
          said: ["i had that exact thought about my dad", "i wished it was over too", "i felt relief when mum died and i loved her", "ive thought it as well", "same, nursing my wife", "i remember the 4am sheets"]
          answer: "Thank you for telling me that. I don't think you're wicked in the least. It didn't even cross my mind."
        - kind: explore
          said: ["what did you look forward to", "what was the thought exactly", "what do you mean by over", "do you actually want her gone", "what did you picture", "was it her death or the sleep you wanted"]
          answer: "A bed, with the door shut, and waking up because I'd finished. That's all that was in the picture. It was only afterwards I worked out where she'd have to be."
    - confides: "I've put the tulips in water, because it isn't their fault. She's asked three times who they're from, and I've told her each time."
      topics:
        - kind: sides
          said: ["your brother has no idea", "one hour and tulips, what a hero", "id have thrown them", "easy for him to say", "he needs to pull his weight", "pretty good?? the nerve"]
          answer: "From the garage, with the price on. And she was pretty good because I'd spent two hours getting her that way. Oh, that's nice to say."
        - kind: validate
          said: ["anyone would be furious", "its so unfair", "youre not mean, youre hurt", "you do everything and get no credit", "your anger makes total sense", "he gets the hour and you get the nights"]
          answer: "I think I just wanted one person in that room to have noticed. It comes out as wanting to throw things."
        - kind: validate
          said: ["her knowing him and not you must hurt", "nobody feeds her, ouch", "after all that toast", "that would break my heart", "being accused when you do it all", "so painful that she lit up for him"]
          answer: "She said his name straight off, like nothing. I'd have given a month's sleep for that. She had crumbs on her as she said it."
        - kind: small_step
          said: ["ask him to take a weekend", "tell him what its really like", "let him do a night", "make him share the care", "tell your brother you need help", "give him a specific job"]
          answer: "A weekend. For him to do one whole weekend, with the four o'clock in it. I've never actually asked. I've only shut doors."
        - kind: reframe
          said: ["but you didnt throw them", "you shut the door gently", "thats amazing restraint", "feeling mean isnt being mean", "small people dont do what you do", "one angry moment isnt who you are"]
          answer: "Not a petal was harmed. It's the most violent thing I've ever done quietly."
        - kind: reframe
          said: ["thats the illness talking", "dementia patients perk up for visitors", "they always blame the main carer", "she doesnt mean it", "he only sees the best hour", "she takes you for granted because youre safe"]
          answer: "The nurse did say they put on a show for company. She'll be worn out by five, and I'll get what's left. He's never seen five."
        - kind: explore
          said: ["does he know how hard it is", "have you ever asked him for help", "why doesnt he do more", "has he ever stayed over", "what do you tell him", "how often does he come"]
          answer: "Once a month, and never past teatime. When he asks, I say, “Oh, we manage.” I suppose he's been believing me."
        - kind: explore
          said: ["what do you need from him", "what is the anger asking for", "what did you want to say", "what would be fair", "what do you wish hed said", "what would help most"]
          answer: "I wanted him to say, “You look done in, go to bed, I'll stay.” It's not much of a thing for a mean person to want."
        - kind: me_too
          said: ["my sister swans in like that too", "same, my brother was the golden visitor", "my mum told people i starved her", "i did it all while they sent flowers", "ive got one of those brothers", "i felt that rage too"]
          answer: "So every family's issued with one. I hope you got to throw something, even if it was only a sponge."
        - kind: explore
          said: ["whats behind the anger", "what is the anger pointing at", "what are you really angry about", "whats underneath it", "which part hurt most", "what is the anger telling you"]
          answer: "\"Pretty good, really.\" It made three years sound like nothing much. Underneath I think it's just that there's too much of this for one person, and I'm the only one who knows."
    - confides: "It's the same tea towel she's been doing since lunch. She gets the edges perfect. My thumb's gone stiff over the seven."
      topics:
        - kind: small_step
          said: ["press the last digit", "make the call", "just try one thursday", "you can always stop if she hates it", "do it guilty", "give it a trial run"]
          answer: "She does still know all the words to things. And I'm kinder when I've slept. One Thursday isn't for ever."
        - kind: reframe
          said: ["its one day, she comes home after", "thats not getting rid of her", "its lunch not abandonment", "shell be back by tea", "you still have the other six days", "its only a few hours"]
          answer: "Ten till three. As getting rid of people goes, it's very inefficient. They bring her back in a minibus."
        - kind: reframe
          said: ["she might love the singing", "it could be good for her", "shed have company", "music is great for dementia", "its a day out for her", "more fun than folding a towel"]
          answer: "She was in a choir for thirty years. And it's a bus, come to think of it. An actual bus would come."
        - kind: reframe
          said: ["you cant pour from an empty cup", "resting helps you care for her", "if you collapse who looks after her", "getting help is caring too", "you deserve a day", "she needs you rested"]
          answer: "There's no plan at all for if I go down. I suppose a Thursday could count as maintenance."
        - kind: reframe
          said: ["feeling guilty doesnt make it wrong", "feelings arent facts", "the guilt will be there either way", "dont wait for it to feel ok", "it feels that way because you love her", "guilt is lying to you"]
          answer: "I feel guilty when I have a bath, so it's not a precise instrument. If I wait for it to clear, it'll be spring again."
        - kind: validate
          said: ["that call is so hard to make", "letting someone else look after her is scary", "since spring, youve been torn so long", "of course it hurts", "one digit left, oh", "it feels like a big step"]
          answer: "It's that it feels like the first of a row of doors. And nobody there will know about the triangles."
        - kind: explore
          said: ["what would your mum have wanted", "what would she say before she was ill", "would she want you this worn out", "would your old mum tell you to call", "did she ever send you to nursery", "what would she tell you to do"]
          answer: "She'd have said, “Don't be such a martyr,” and dialled it herself. She left me at playgroup howling, and went for a perm."
        - kind: explore
          said: ["what would you do with the day", "how would you spend a free thursday", "what do you miss doing", "would you sleep", "whats the first thing youd do", "imagine five hours to yourself"]
          answer: "Sleep, with both ears. Then walk somewhere at my own speed, and not be back by any particular sandwich."
        - kind: me_too
          said: ["my dad went to a day centre and loved it", "i cried the first time i dropped mum off", "i felt the same guilt", "we put it off too long", "respite saved me", "i made that call too"]
          answer: "So you've got to the end of the number. And you don't sound like someone who got rid of anybody."
  life:
    - kind: explore
      said: ["what does she have", "is it alzheimers", "how long has she been ill", "how old is your mum", "what do the doctors say", "how advanced is it"]
      answer: "Alzheimer's. She's eighty-three, and it was named five years ago. It only goes one way, and nobody will say how fast."
    - kind: explore
      said: ["what was she like before", "tell me about your mum", "were you close", "what did she use to do", "whats your best memory of her", "was she a good mum"]
      answer: "A school secretary, sharp as a tack, and an alto. She knew four hundred children by name. We used to talk every Sunday for an hour."
    - kind: explore
      said: ["do you still work", "what did you give up", "do you see friends", "do you have a life outside this", "what about your own family", "do you ever get out"]
      answer: "I do a bit of bookkeeping while she naps. I used to swim, and see people. They've been very good about my never coming."
    - kind: explore
      said: ["have you thought about a care home", "could she go into care", "can you get carers in", "is there any support available", "why does it have to be you", "have you asked social services"]
      answer: "I told her once that I never would, when neither of us knew what it meant. I can only look at very small steps for now."
    - kind: explore
      said: ["how is your own health", "have you told your doctor", "who do you talk to", "are you ok yourself", "does anyone ask about you", "are you eating properly"]
      answer: "My back's bad and I eat standing up. People ask how she is, and I tell them. It's odd to be the subject of a question."
    - kind: compliment
      said: ["youre a good daughter", "youre a devoted son", "shes lucky to have you", "you clearly love her", "youre doing enough", "what you do is incredible"]
      answer: "I can take that from you, since you've heard about the towel. It's when people don't know that it feels like fraud."
ru:
  rounds:
    - confides: "Полотенце всегда одно и то же, зелёное. Потом умываюсь, чтобы вода не зря текла."
      topics:
        - kind: validate
          said: ["третий год так, любой бы озверел", "ты не чудовище, ты вымотана", "уход это каторга без выходных", "конечно злишься, это же не кончается", "я бы на пятом разе сорвался", "хорошо что ты это говоришь"]
          answer: "Я никому не {говорила|говорил}. Мне все твердят, что мне памятник надо ставить, и после этого уже не скажешь."
        - kind: reframe
          said: ["чудовище не ответило бы скоро мам", "ты ругаешься в полотенце а не на нее", "ты уходишь чтоб ее не обидеть", "ты 14 раз ответил спокойно", "чудовища за матерью годами не ходят", "посмотри что ты делаешь"]
          answer: "«Скоро, мам» она и правда получила все четырнадцать раз. Всю правду обо мне знает только полотенце."
        - kind: reframe
          said: ["чувствовать не значит быть", "чувства это не факты", "злость не делает тебя плохой", "чудовища виной не мучаются", "за эмоции не судят", "ты просто живой человек"]
          answer: "Изнутри очень убедительно. Хотя я себя и на девяносто лет чувствую, а паспорт не согласен."
        - kind: reframe
          said: ["можно любить и злиться", "ты злишься на болезнь а не на маму", "она не виновата и ты тоже", "одно другому не мешает", "это деменция бесит", "никто не виноват а все равно невыносимо"]
          answer: "Вот болезнь бы я в ванную и {завела|завёл}. Но она ходит в маминой кофте, поди прицелься."
        - kind: common_humanity
          said: ["все кто ухаживает злятся", "это нормально при уходе", "это называется выгорание", "с больными родителями у всех так", "вечного терпения не бывает", "многие это чувствуют и молчат"]
          answer: "На брошюрах они всегда вместе альбом листают. Может, у каждого полотенце за кадром."
        - kind: small_step
          said: ["тебе нужна передышка", "найми сиделку", "попроси помощи", "найди группу для родственников", "одной такое не вытянуть", "пусть кто то с ней посидит"]
          answer: "Знаю. Всё собираюсь заняться, когда станет поспокойнее. Это примерно как её автобус."
        - kind: me_too
          said: ["я тоже ухаживала за мамой с деменцией", "отец так же спрашивал весь день", "я орала в машине", "у нас бабушка ключи в морозилку клала", "сам ухаживаю и тоже злюсь", "у меня так с мужем"]
          answer: "Значит, ты знаешь. Можно не делать бодрый голос. Жаль, что и тебе досталось."
        - kind: explore
          said: ["тебе кто нибудь помогает", "когда у тебя был выходной", "ты все одна?", "а о тебе кто заботится", "время на себя бывает?", "братья сестры есть?"]
          answer: "В основном я. Брат заезжает. В феврале мне ставили пломбу, и я с удовольствием {полежала|полежал}."
        - kind: explore
          said: ["какой автобус она ждет", "куда она собирается", "почему автобус", "куда ей надо ехать", "а если сказать что автобуса нет", "она домой хочет?"]
          answer: "В деревню, к своей маме. Он лет сорок как не ходит. Один раз я так и {сказала|сказал}, она проплакала до вечера. Теперь он «скоро»."
        - kind: explore
          said: ["почему тапочки в духовке", "что случилось с тапочками", "духовка была включена?", "она часто вещи прячет", "это не опасно?", "как ты нашла тапочки"]
          answer: "Грела, наверное. Она мне так в детстве валенки сушила. Духовка не работала, я теперь газ перекрываю. И любую пропажу ищу сначала там."
        - kind: explore
          said: ["на что ты злишься больше всего", "что сильнее всего выводит", "почему сразу чудовище", "ты на нее кричал?", "что ты говоришь в полотенце", "что ты такого чудовищного сделала"]
          answer: "Тяжелее всего один и тот же вопрос. На десятый раз хочется орать, вот и иду в полотенце. Бывало, {отвечала|отвечал} ей резко. Она через минуту забывает, а я помню неделями."
    - confides: "Я {ответила|ответил}: «Да уж порядочно». Она сказала, что начальству со мной повезло, и я {пошла|пошёл} мыть чашку."
      topics:
        - kind: reframe
          said: ["синяя чашка и есть любовь", "ты ей кофту застегиваешь, вот она любовь", "любовь в этой ложечке", "любовь это дела а не чувства", "без любви так не возятся", "твои руки ее любят"]
          answer: "Руки и правда справляются без меня. Даже верхнюю пуговицу не трогают: она не любит, когда под горло."
        - kind: reframe
          said: ["это онемение от усталости", "ты выгорела а не разлюбила", "психика тебя защищает", "невозможно плакать каждый раз", "чувства отключаются когда их слишком", "любовь на месте, просто глубоко"]
          answer: "Когда она спросила впервые, я час {ревела|ревел} на балконе. Каждый день так, наверное, нельзя, каша стынет."
        - kind: explore
          said: ["а кто догадался про чашку", "как ты узнала про ложку", "зачем тогда так стараешься", "чужой бы это знал?", "если все равно зачем синяя чашка", "кто подобрал чашку и ложку"]
          answer: "Это я {выяснила|выяснил}. Месяц {перебирала|перебирал} посуду. Она так худела, что смотреть было невозможно."
        - kind: validate
          said: ["страшно когда мама не узнает", "ох этот вопрос", "как жаль что она тебя не помнит", "больно быть для нее персоналом", "какой одинокий завтрак", "сердце разрывается"]
          answer: "Она с персоналом такая любезная, вот в чём штука. Пока она меня узнавала, мне столько «спасибо» не доставалось."
        - kind: validate
          said: ["ты горюешь по ней при жизни", "это долгое прощание", "ты теряешь ее годами", "пустота это тоже горе", "ты скучаешь по маме", "столько маленьких потерь"]
          answer: "Для этого и дня никакого нет. Она уходит по чайной ложке, а за ложку никто не соболезнует."
        - kind: reframe
          said: ["ей с тобой спокойно", "она чувствует доброту даже без имени", "она же тебя благодарит", "где то внутри она знает", "она тебе доверяет", "заботу она ощущает"]
          answer: "Из других рук она не ест. Кто я, не знает, но что я — кто надо, похоже, понимает."
        - kind: explore
          said: ["она тебя иногда узнает?", "часто так бывает", "что ты ей ответила", "хорошие дни бывают?", "просветы есть?", "когда она звала тебя по имени"]
          answer: "Иногда, больше к вечеру. На той неделе назвала по имени и велела подстричься. А так отвечаю, что работаю давно."
        - kind: me_too
          said: ["моя мама считала меня медсестрой", "я тоже как окаменела", "отец звал меня женщина", "у меня тоже месяцами пусто было", "меня бабушка тоже забыла", "я тоже думал что разлюбил"]
          answer: "Значит, и тебе довелось побыть в штате. Мне жаль. По тебе не скажешь, что любовь кончилась. Может, и мне про свою не видно."
        - kind: small_step
          said: ["не выдавливай из себя чувства", "сначала отдохни потом почувствуешь", "посмотри ее старые фото", "сама поешь", "выдели себе десять минут", "просто подержи ее за руку"]
          answer: "Может, и правда перестану тыкать в это палочкой. Сяду рядом и доем, что осталось в кастрюльке."
        - kind: explore
          said: ["что увидел бы человек со стороны", "как этот завтрак выглядит со стороны", "что подумал бы чужой глядя на вас", "если бы я сейчас зашла что бы увидела", "кто заглянул бы, решил бы что ты не любишь?", "что сняла бы камера"]
          answer: "Как кто-то дует на кашу, ждёт, пока она проглотит, и застёгивает пуговицы. Решил бы, наверное: надо же, как любит. Ему ведь только снаружи видно."
    - confides: "Она сидит в кресле, в одеяле, и смотрит вполне благосклонно. Только что похвалила, как я заправляю углы."
      topics:
        - kind: reframe
          said: ["ты хочешь спать а не ее смерти", "ты хочешь конца усталости", "мечтать об отдыхе не значит торопить", "ты обрадовалась сну и все", "ты хочешь чтоб кончились мучения", "это тело просит передышки"]
          answer: "Я не хочу, чтобы её не стало. Я хочу её прежнюю и хочу лечь. Первого не будет, вот и мечтаю о втором."
        - kind: common_humanity
          said: ["так думают почти все кто ухаживает", "в четыре утра это нормально", "любой бы подумал", "спроси любую сиделку", "об этом просто не говорят", "не ты одна сейчас так думаешь"]
          answer: "Сколько же сейчас окон горит, и в каждом кто-то застыл с подушкой. А мне казалось, это моё изобретение."
        - kind: reframe
          said: ["мысль ей не навредит", "подумать не значит сделать", "мысли сами приходят", "ты подумал и стелешь дальше", "подлецы в четыре утра белье не меняют", "суди по поступкам"]
          answer: "Постель у неё сухая в любом случае. Мысль пришла и ушла, а я всё ещё с наволочкой."
        - kind: reframe
          said: ["стыд не доказательство", "стыдно потому что любишь", "чувствовать вину не значит быть виноватой", "нет тут никакой подлости", "подлому не было бы стыдно", "сильное чувство тоже ошибается"]
          answer: "Я и правда сужу по громкости. А в четыре всё громко. На той неделе мне было так же стыдно за просроченный кефир."
        - kind: validate
          said: ["ты же совсем без сил", "второй раз за ночь, господи", "без сна это пытка", "какой одинокий час", "ты испугалась этой мысли", "ты на последнем издыхании"]
          answer: "Я больше года не {спала|спал} ночь целиком. Напугало то, какая она была спокойная. Как прохладная ладонь."
        - kind: small_step
          said: ["пусть кто то подменит на ночь", "найми ночную сиделку", "скажи врачу про ночи", "тебе нужна подмена", "купи непромокаемые пеленки", "позови кого то чтобы выспаться"]
          answer: "Врач спрашивает, как мама спит, и я отвечаю про маму. Можно бы упомянуть, кто ещё при этом не спит."
        - kind: small_step
          said: ["достели и ложись", "не суди себя в четыре утра", "стирку оставь до утра", "отпусти эту мысль", "иди поспи хоть немного", "выдохни, положи подушку"]
          answer: "Мокрое полежит в ванне. Часа полтора ещё есть, если не тратить их на заседание суда."
        - kind: explore
          said: ["когда ты нормально спала", "так каждую ночь?", "сколько часов спишь", "часто она встает", "днем удается прилечь?", "давно такие ночи"]
          answer: "Почти каждую, с прошлой осени. Набегает часа четыре кусками, вполуха. Снятся гостиницы."
        - kind: me_too
          said: ["я так же думала про отца", "тоже ждал когда кончится", "когда мамы не стало было облегчение, а я ее любила", "и у меня была эта мысль", "так же было с женой", "помню эти простыни по ночам"]
          answer: "Спасибо, что говоришь мне это. Я ведь не вижу в тебе никакой подлости. Даже в голову не пришло."
        - kind: explore
          said: ["чему ты обрадовалась", "что это была за мысль", "что значит кончится", "ты правда хочешь чтобы ее не стало?", "что ты представил", "ты про ее смерть думала или про сон"]
          answer: "Кровать, закрытая дверь, и я просыпаюсь оттого, что {выспалась|выспался}. Больше на той картинке ничего не было. До меня только потом дошло, почему там так тихо."
    - confides: "Тюльпаны я {поставила|поставил} в воду, они не виноваты. Она уже три раза спросила, от кого, и я три раза {ответила|ответил}."
      topics:
        - kind: sides
          said: ["брат вообще не понимает", "час и тюльпаны, герой", "я бы запустила", "легко ему говорить", "пусть сам попробует", "молодцом?? ну и наглость"]
          answer: "От метро, с ценником. А молодцом она потому, что я два часа её в это состояние {приводила|приводил}. Ох, как приятно сказать."
        - kind: validate
          said: ["тут любой взбесится", "это несправедливо", "ты не злобная, тебе обидно", "ты все тянешь и ни слова спасибо", "твоя злость понятна", "ему час а тебе все ночи"]
          answer: "Мне, кажется, хотелось, чтобы хоть кто-то в этой комнате заметил. А наружу выходит желание кидаться."
        - kind: validate
          said: ["больно что его узнала а тебя нет", "не кормят, ох", "и это после всех каш", "у меня бы сердце разорвалось", "обидно слышать такое когда все на тебе", "ему обрадовалась, как горько"]
          answer: "Сразу по имени, как ни в чём не бывало. Я бы за такое месяц сна {отдала|отдал}. А на кофте у неё в это время была каша."
        - kind: small_step
          said: ["попроси его взять выходные", "расскажи ему как на самом деле", "пусть переночует разок", "разделите уход", "скажи брату что нужна помощь", "дай ему конкретное дело"]
          answer: "Выходные бы. Чтобы он побыл с ней двое суток, вместе с четырьмя утра. Я ведь ни разу не {просила|просил}. Только замком {щёлкала|щёлкал}."
        - kind: reframe
          said: ["но ты же не запустила", "ты аккуратно закрыл дверь", "вот это выдержка", "злиться не значит быть злой", "мелкие люди такое не тянут", "одна вспышка это не ты"]
          answer: "Ни один лепесток не пострадал. Так яростно и так тихо я ещё ничего не {закрывала|закрывал}."
        - kind: reframe
          said: ["это болезнь говорит", "при гостях они всегда собираются", "жалуются всегда на того кто рядом", "она не со зла", "он видит только лучший час", "при деменции все говорят что не кормят"]
          answer: "Врач предупреждала, что для гостей у них концерт. К пяти она выдохнется, и остаток достанется мне. Пяти он ни разу не видел."
        - kind: explore
          said: ["он знает как тебе тяжело", "ты просила его помочь?", "почему он не помогает", "он хоть раз ночевал", "что ты ему рассказываешь", "часто он приезжает"]
          answer: "Раз в месяц и всегда засветло. Когда спрашивает, я говорю: «Да справляемся». Видимо, он мне верит."
        - kind: explore
          said: ["что тебе от него нужно", "о чем просит твоя злость", "что хотелось ему сказать", "как было бы честно", "что ты хотел услышать", "что бы тебе помогло"]
          answer: "Чтобы он сказал: «На тебе лица нет, иди ложись, я останусь». Для злобной мелочи желание скромное."
        - kind: me_too
          said: ["моя сестра так же заскакивает", "у меня брат тоже гость с цветами", "мама всем говорила что я ее морю голодом", "я все тянул а они звонили", "у меня такой же братец", "знаю эту ярость"]
          answer: "Значит, такого выдают в каждую семью. Надеюсь, тебе удалось чем-нибудь запустить, хоть губкой."
        - kind: explore
          said: ["что стоит за этой злостью", "на что указывает твоя злость", "на что ты на самом деле злишься", "а что под злостью", "что задело сильнее всего", "о чем эта злость говорит"]
          answer: "Это его «молодцом». Будто все эти годы ничего особенного и не было. А под злостью, наверное, простое: на одного человека тут слишком много, и знаю об этом только я."
    - confides: "Это полотенце она складывает с обеда, уголок к уголку. А у меня палец затёк над семёркой."
      topics:
        - kind: small_step
          said: ["набери последнюю цифру", "звони", "попробуй один четверг", "не понравится откажешься", "звони прямо с чувством вины", "возьми на пробу"]
          answer: "Песни она до сих пор помнит все, до последнего куплета. А я добрее, когда посплю. Один четверг — это же не навсегда."
        - kind: reframe
          said: ["это один день и она дома", "ты ее никуда не сдаешь", "сиделка это не интернат", "вечером ты вернешься", "остальные шесть дней твои", "всего на несколько часов"]
          answer: "С десяти до трёх, в её же кресле. Сбываю я, прямо скажем, неумело."
        - kind: reframe
          said: ["ей может понравиться петь", "ей самой будет полезно", "новое лицо, общение", "музыка при деменции помогает", "для нее это как гости", "веселее чем полотенце складывать"]
          answer: "Она тридцать лет в хоре пела. А я не пою, мне она ещё в детстве запретила, из любви к музыке."
        - kind: reframe
          said: ["сначала маску на себя", "отдохнешь и ей будет лучше", "если ты свалишься кто с ней будет", "позвать помощь тоже забота", "ты заслужила день", "ей нужен отдохнувший ты"]
          answer: "На случай, если я слягу, плана нет вообще. Пожалуй, четверг можно провести как техобслуживание."
        - kind: reframe
          said: ["чувство вины не значит что это плохо", "чувства не факты", "вина будет в любом случае", "не жди пока отпустит", "тебе так кажется потому что любишь", "вина тебе врет"]
          answer: "Я и в ванне лежу с чувством вины, так что прибор неточный. Если ждать, пока пройдёт, опять весна настанет."
        - kind: validate
          said: ["как трудно сделать этот звонок", "страшно доверить ее чужому", "с весны мучаешься", "конечно это больно", "одна цифра осталась, ох", "это большой шаг"]
          answer: "Кажется, что это первая дверь из целого коридора. И она же не знает про синюю чашку."
        - kind: explore
          said: ["а чего хотела бы мама", "что бы она сказала до болезни", "она бы хотела чтоб ты так убивалась?", "прежняя мама велела бы звонить?", "она же тебя в садик водила", "что бы она посоветовала"]
          answer: "Сказала бы: «Не строй из себя великомученика» — и сама бы набрала. Меня она оставила в яслях с рёвом и пошла на химзавивку."
        - kind: explore
          said: ["что бы ты сделала в этот день", "как проведешь свободный четверг", "по чему скучаешь", "спать будешь?", "что первым делом", "представь пять часов для себя"]
          answer: "Спать, на оба уха. А потом идти куда-нибудь своим шагом и не возвращаться ни к какой каше."
        - kind: me_too
          said: ["мы взяли сиделку и папа ее полюбил", "я плакала когда первый раз ушла", "у меня была та же вина", "мы слишком долго тянули", "меня сиделка спасла", "я тоже звонил через силу"]
          answer: "Значит, этот номер можно набрать до конца. И не похоже, чтобы у вас кого-то сбыли."
  life:
    - kind: explore
      said: ["что у нее за болезнь", "это альцгеймер?", "давно она болеет", "сколько маме лет", "что врачи говорят", "какая стадия"]
      answer: "Альцгеймер. Ей восемьдесят три, диагнозу пять лет. Дорога в одну сторону, а с какой скоростью, никто не говорит."
    - kind: explore
      said: ["какая она была раньше", "расскажи про маму", "вы были близки?", "кем она работала", "что лучшее о ней помнишь", "она была хорошей мамой?"]
      answer: "Школьный секретарь, язык как бритва, в хоре пела альтом. Четыреста детей знала по именам. Мы каждое воскресенье час висели на телефоне."
    - kind: explore
      said: ["ты работаешь?", "от чего пришлось отказаться", "с друзьями видишься", "своя жизнь есть?", "а твоя семья", "из дома выходишь?"]
      answer: "Веду понемногу чужую бухгалтерию, пока она дремлет. Раньше был бассейн и люди. Они с пониманием перестали звать."
    - kind: explore
      said: ["про пансионат не думала", "может в интернат", "а соцработник положен?", "есть какая то помощь от государства", "почему все на тебе", "в соцзащиту обращался?"]
      answer: "Я ей когда-то {пообещала|пообещал}, что никуда не отдам. Мы тогда не знали, о чём говорим. Пока могу думать только про мелкие шаги."
    - kind: explore
      said: ["а твое здоровье как", "сама у врача была", "с кем ты разговариваешь", "ты сам в порядке?", "про тебя кто нибудь спрашивает", "ты ешь нормально?"]
      answer: "Спина болит, ем стоя. Все спрашивают, как она, и я рассказываю. Непривычно, когда вопрос про меня."
    - kind: compliment
      said: ["ты хорошая дочь", "ты замечательный сын", "ей с тобой повезло", "видно что ты ее любишь", "ты делаешь достаточно", "это огромный труд, уважаю"]
      answer: "От тебя я это могу принять, ты ведь знаешь про полотенце. А когда не знают, чувствую себя {самозванкой|самозванцем}."
