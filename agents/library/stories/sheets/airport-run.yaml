# Model-written.
en:
  rounds:
    - confides: "I've picked the phone up twice to say I've moved some things around. There aren't any things. It's four in the morning."
      topics:
        - kind: reframe
          said: ["youre allowed to say no", "you dont owe him a lift", "no is a full sentence", "you did nothing wrong", "youre not his taxi", "its a favour not a duty"]
          answer: "I'd always understood it was allowed in theory, like walking on the grass. I keep waiting for a man with a whistle."
        - kind: compliment
          said: ["good for you!", "that took guts", "proud of you for setting a boundary", "well done for saying it", "first no is the hardest", "about time, nice one"]
          answer: "My ears are still hot. I don't think I've ever said it without a made-up dentist attached."
        - kind: reframe
          said: ["he can get a taxi", "hes a grown man", "uber exists", "hell figure it out", "there are other ways to the airport", "he can ask someone else"]
          answer: "He's forty-four, and he manages a warehouse. I suppose he has heard of taxis."
        - kind: reframe
          said: ["he sounded surprised not hurt", "hes just used to you saying yes", "oh right isnt devastated", "hell get over it", "a bit of disappointment wont kill him", "his feelings are his to handle"]
          answer: "It was rather the noise you'd make if a chair spoke. It may have been more astonishment than grief."
        - kind: sides
          said: ["4am on a sunday is a ridiculous ask", "hes been taking advantage", "several times a year??", "the cheek of him", "he should be thanking you for the other times", "what a freeloader"]
          answer: "It's up at ten past three, really, because he likes me to be early. I've never said that in a cross voice before."
        - kind: reframe
          said: ["you already do loads for people", "two cats and a fish is plenty", "your sleep matters too", "youve said yes every other time", "you cant do everything", "one no after all those yeses"]
          answer: "One of the cats has to be sung to. And I've done that run about thirty times. It's not a bad average."
        - kind: validate
          said: ["saying no feels awful when youre not used to it", "that pause must have been horrible", "no wonder youre shaky", "guilt doesnt mean you were wrong", "its uncomfortable i know", "that oh right would get me"]
          answer: "It was about three seconds, and I aged. I feel as if I'd reversed over something."
        - kind: explore
          said: ["would he drive you at 4am", "does he ever do you favours", "has he ever helped you", "does he pay for petrol", "does he say thanks", "would he do the same for you"]
          answer: "He brings me a big Toblerone, some years. I did ask him to help with a wardrobe once, and he said he couldn't. Quite easily."
        - kind: explore
          said: ["what made you say no this time", "why couldnt you", "did you want to go", "how did it feel saying it", "did he say he was upset", "what was different today"]
          answer: "I was just so tired, and it got out before I could dress it. All he said was “Oh. Right.” I've written the rest for him."
        - kind: me_too
          said: ["i cant say no either", "people pleaser here too", "i feel sick whenever i refuse", "same, im the family taxi", "i said no once and felt guilty for days", "i always invent an excuse"]
          answer: "Another one. We'd make a terrible committee, nobody would be able to leave."
        - kind: explore
          said: ["how often do you drive him?", "do you always take him", "how many times have you done it", "how did the airport runs start", "since when are you his driver", "have you ever turned him down before"]
          answer: "Three or four times a year, about thirty in all. I offered once, when his car was at the garage. He's had two new cars since."
    - confides: "I watched the little plane all the way to the coast. I don't know what I thought I'd do if it needed anything."
      topics:
        - kind: reframe
          said: ["the taxi was late, not you", "blame the cab company", "you didnt make it smell of dog", "you werent driving", "thats just bad luck", "you dont control taxis"]
          answer: "I have been feeling personally sorry about the dog. I've never even met it."
        - kind: reframe
          said: ["he couldve booked it earlier", "he chose that flight", "he could have packed a snack", "his trip, his planning", "hes an adult who can feed himself", "he had days to sort it"]
          answer: "He did have five days' notice, and he owns a fruit bowl. I usually bring him a banana, you see."
        - kind: reframe
          said: ["he made the flight", "he missed one breakfast, hell live", "hes off on holiday, hes fine", "they sell food on planes", "nothing bad actually happened", "a little jog wont hurt him"]
          answer: "He is, at this moment, on his way to a beach with a trolley coming towards him. As victims go, he's bearing up."
        - kind: explore
          said: ["who else had a hand in it", "who picked the flight", "how much of that is really yours", "who booked the taxi", "if you split the blame fairly who gets some", "whose job was breakfast"]
          answer: "The taxi firm. The dog. And Gil, who picks the six o'clock flight because it's cheap. It's only cheap because of me, come to think of it."
        - kind: sides
          said: ["hes guilt tripping you", "posting it in the family chat is petty", "what a drama queen", "now he knows what your lifts are worth", "so thats the fortune you saved him", "hes just whinging"]
          answer: "Sixty pounds, he says. I've just multiplied that by thirty, and had to sit down."
        - kind: validate
          said: ["you didnt even get your lie in", "awake at four anyway, oh no", "reading that must have stung", "the guilt kept you up", "you care so much its exhausting", "that chat sounds stressful"]
          answer: "I did the whole run, only without the car. I even woke at ten past three. All of the tiredness and none of the credit."
        - kind: small_step
          said: ["mute the chat and go back to bed", "stop tracking the flight", "dont apologise", "just say have a good trip", "put your phone down", "make yourself some breakfast"]
          answer: "I'd got as far as “Gil, I feel dreadful”. I could delete that and have some toast. One of us may as well."
        - kind: explore
          said: ["did he actually blame you", "did he say its your fault", "what did the family say", "does he usually complain", "did anyone mention you", "is he always this dramatic"]
          answer: "I'm not named. And he does review everything, he did four messages on a sandwich once. I just read it as addressed to me."
        - kind: me_too
          said: ["id be tracking the flight too", "i do this, everything is my fault", "same, i say no then lie awake", "my family chat is like that", "i felt guilty when my sister got the bus", "i take the blame for weather too"]
          answer: "You too. We could run air traffic control between us, for nothing, and apologise for the fog."
        - kind: explore
          said: ["what if you had said yes?", "how would it have gone if you drove", "what would your morning have been like", "would it really have gone better with you", "what would a yes have cost you", "and if youd taken him"]
          answer: "He'd have had a banana and an hour to spare. I'd have got home at six and lost Sunday to a headache. It just wouldn't have been in the family chat."
    - confides: "I've got as far as the white sauce. I don't remember getting the dish down. He isn't even in the country."
      topics:
        - kind: reframe
          said: ["its not your job to keep everyone happy", "their feelings are theirs", "shes an adult, she can cope", "youre not responsible for her sleep", "you can care without fixing it", "people can survive being put out"]
          answer: "She didn't sleep when they moved the bus stop, either. She got through that without a lasagne."
        - kind: sides
          said: ["not taking sides, sure", "thats a guilt trip", "your aunt is being manipulative", "she could have driven him", "losing sleep over a taxi, come on", "tell her to mind her own business"]
          answer: "She has a car, now you mention it. And she was awake anyway, by her own account."
        - kind: small_step
          said: ["eat the lasagne yourself", "step away from the lasagne", "dont give it to him", "no apology pasta", "keep it for your dinner", "put the dish down"]
          answer: "I've never had a slice of my own lasagne. It always leaves the house under foil. I'm told it's very good."
        - kind: reframe
          said: ["theyre just not used to you saying no", "pushback is normal when you set a boundary", "theyll adjust", "it wasnt like you and thats good", "they liked the old deal", "hold firm, it will blow over"]
          answer: "“Not like you” did go in. I suppose it's what anyone would say if the tap they'd always used asked for a day off."
        - kind: reframe
          said: ["you havent broken anything", "it was one lift", "if one no breaks the family it wasnt you", "this is way out of proportion", "nobody is harmed", "such a fuss over a taxi"]
          answer: "We've had two divorces and a business with a will, and the family's still standing. It'd be odd if it fell to a minicab."
        - kind: explore
          said: ["who gave you that job", "who keeps you all right", "when did it become your role", "does anyone worry about your sleep", "who looks after you", "why is it always you"]
          answer: "I was about nine, and handy with a tray when people were shouting. Nobody's ever rung round about my sleep."
        - kind: explore
          said: ["why are you making lasagne", "what is it for", "is that an apology", "what are you sorry for exactly", "do you even want to cook for him", "did he ask for food"]
          answer: "It's a fine, I think. Nobody's imposed it. I just feel something's owed and my hands go for the mince."
        - kind: validate
          said: ["thats so much pressure", "carrying everyones moods is exhausting", "that call must have hurt", "now theyre all piling on", "you sound worn out", "hard to hold your ground with family"]
          answer: "It's like carrying a very full tray through a room where everybody's dancing. I've been at it so long my arms have set."
        - kind: me_too
          said: ["my mum does the i couldnt sleep thing", "im the peacekeeper too", "i guilt bake as well", "same, my aunt rings round", "my family freaked when i first said no", "i got told its not like you too"]
          answer: "So you've had the call. I do wonder if they're all working from one script."
        - kind: explore
          said: ["what did your aunt say exactly?", "what did you say to her", "what does sylvia want from you", "why did she ring", "how did she find out", "what did she mean not like you"]
          answer: "Gil rang her from the departure lounge. She wonders if I'm coming down with something, as I've always been so good. I've said sorry four times and she hasn't got to the point yet."
    - confides: "She didn't even tilt her head. She just said it, like telling the time, and then gave me some beans."
      topics:
        - kind: reframe
          said: ["she said no and you were fine", "you just sorted it, so can they", "you werent hurt by hers", "others can cope like you did", "see, nothing terrible happened", "thats how your no feels to people"]
          answer: "I thought “bother”, and then I thought “shop”. It took four seconds. I suppose other people may have a shop too."
        - kind: reframe
          said: ["why different rules for you", "thats a double standard", "your no isnt more dangerous than hers", "you have the same right", "if she can you can", "youre not that powerful"]
          answer: "Apparently hers is a word and mine's a blunt instrument. It's a bit grand of me, when you look at it."
        - kind: explore
          said: ["do you blame her", "were you hurt when she said no", "do you like her any less", "is she a bad neighbour now", "did it upset you", "is the walk to the shop her fault"]
          answer: "It never crossed my mind to blame her. It's why I like asking her, really. When she says yes, I know she means it."
        - kind: reframe
          said: ["people only react because you always say yes", "theyre spoiled not hurt", "inconvenienced isnt harmed", "she says it often so nobody minds", "your family just makes more fuss", "its surprise not pain"]
          answer: "Noor's people have had years of practice. Mine got their first one last week, with no training."
        - kind: small_step
          said: ["copy her", "be more like your neighbour", "borrow that line", "practise on small things", "try a no with no excuse", "ask her how she does it"]
          answer: "“No, sorry, Friday's no good,” and then beans. I think the beans are the secret. I'd need a vegetable of my own."
        - kind: reframe
          said: ["she didnt even give a reason", "notice she didnt grovel", "she said it and moved on", "no drama, straight to beans", "thats what a healthy no looks like", "shes not home making you lasagne"]
          answer: "I don't suppose she's lying awake, tracking my parcel. I still don't know what's wrong with Friday, and I don't need to."
        - kind: explore
          said: ["whats different about your no", "who has actually been hurt", "what makes yours worse", "who taught you that", "how do you know it hurts them", "what harm did it really do"]
          answer: "The full casualty list is one breakfast. I think the difference is that I can't feel hers from the inside."
        - kind: validate
          said: ["it really feels heavier when its you", "hard to unlearn", "thats a lot to realise on a walk", "must be tiring believing that", "you must envy how easy she finds it", "youre so scared of hurting anyone"]
          answer: "I stood on the pavement quite winded with envy. She's been living like that, next door, the whole time."
        - kind: me_too
          said: ["i think that too, fine for others not me", "my friend says no so easily and im amazed", "same double standard here", "i never mind when people refuse me either", "i write essays to cancel plans", "i had that exact realisation"]
          answer: "You too. So that's two of us with the only dangerous no in the world."
        - kind: explore
          said: ["what struck you?", "what did you realise on the way home", "what hit you halfway", "why did you stop", "what dawned on you", "what did u notice just then"]
          answer: "That I'd just been told no, and I was walking along thinking about supper. By my own rules I should have been lying in the road."
    - confides: "It's short stay, level two, four pounds for the first half hour. I wish I didn't know that. I've also checked the roadworks."
      topics:
        - kind: small_step
          said: ["just reply nice beach", "say looks lovely, safe flight", "answer the photo and ignore the time", "send a thumbs up", "be friendly and dont offer", "wish him a good trip home"]
          answer: "“Looks lovely, safe flight.” And then I'd have to put the phone in another room and sit on my hands. I could do that."
        - kind: reframe
          said: ["he hasnt even asked", "let him use his words", "a flight time isnt a request", "dont volunteer", "wait until he actually asks", "you dont have to pick up hints"]
          answer: "He's never had to ask, I've always got there first. It's possible he doesn't know how the sentence goes."
        - kind: reframe
          said: ["hes an adult, he can get home", "he got there without you", "taxis run at night", "his journey is his problem", "its not down to you", "he managed a whole foreign country"]
          answer: "He has found his way round Portugal for a fortnight, with no help from me. It's only the last twelve miles I think he can't do."
        - kind: reframe
          said: ["you have work in the morning", "1am on a weeknight, no way", "your sleep counts too", "youd be wrecked next day", "driving that tired isnt safe", "not wanting to is reason enough"]
          answer: "I'd be in bed at three and up at half six. He's got the next day off. I hadn't put myself in the sum at all."
        - kind: small_step
          said: ["close the parking page", "dont answer straight away", "put the phone down for an hour", "sit with the guilt, it passes", "pause before you reply", "sleep on it"]
          answer: "I usually answer inside a minute, like a fire station. I could see what the feeling does if it's left till morning."
        - kind: sides
          said: ["hes fishing", "thats a sneaky hint", "the nerve, after all that moaning", "dont fall for it", "he knows exactly what hes doing", "the beach pic is bait"]
          answer: "He's included the terminal. One doesn't usually, with a holiday snap."
        - kind: explore
          said: ["do you want to pick him up", "what do you actually want", "would you go if there was no guilt", "would you resent it", "is it kindness or fear", "what would you rather do that night"]
          answer: "I want to be asleep. That's all, it's not much of a dream. If I went, I'd be nice to him and hate him till the ring road."
        - kind: explore
          said: ["what do you think will happen to him", "whats the worst case", "is it really dangerous", "how would it be your fault", "what could go wrong", "is there a bus"]
          answer: "I've got him stranded, robbed and rained on. Realistically there's a night bus, and he'd have to sit near someone."
        - kind: validate
          said: ["that pull is so strong", "its hard not to jump in", "old habits, already checking parking", "feeling responsible for everything is exhausting", "i get the anxiety", "not offering feels awful i know"]
          answer: "It's like hearing a phone ring in someone else's house. My whole body gets up."
        - kind: me_too
          said: ["i offer before people ask too", "id have checked the parking as well", "same, every problem becomes mine", "my brother hints like that", "i stopped offering and they coped", "i have to sit on my hands too"]
          answer: "So you're quick on the draw as well. It's nice to meet somebody who won't need anything from me. Not that I'd mind."
  life:
    - kind: explore
      said: ["have you always been like this", "why is it so hard to say no", "where does that come from", "were you the helpful kid", "always been a people pleaser?", "when did it start"]
      answer: "I was the easy one, in a house that had enough difficult ones. “No trouble at all” was on my school report, and I took it as a career."
    - kind: explore
      said: ["are you close with your cousin", "whats he like", "is he usually selfish", "do you like him", "why doesnt he drive", "why does he always ask you"]
      answer: "I'm fond of him. He's not a bad sort, he just thinks I enjoy it. I've told him so about thirty times."
    - kind: explore
      said: ["what are you afraid of if you say no", "do you think theyll stop loving you", "what happens if people are cross", "are you scared theyll leave", "why does it matter so much", "would they like you less"]
      answer: "That being handy is what I'm for. And if I stop, they'll look round and not be able to think why I'm invited."
    - kind: explore
      said: ["does anyone help you", "who does you favours", "do you ever ask for anything", "who is there for you", "do you have support", "who feeds your cat"]
      answer: "I hardly ever ask. I got the bus home from having my wisdom teeth out, so as not to put anyone to any bother."
    - kind: explore
      said: ["what do you do for yourself", "do you get any free time", "what would you do with a free sunday", "how many favours are you doing", "whose cats are they", "what do you enjoy"]
      answer: "The cats are a colleague's, and the fish is from number twelve. I've a jigsaw of my own that's been all edges since Christmas."
    - kind: compliment
      said: ["youre a kind person", "youre not selfish", "youre worth more than your favours", "people love you not your lifts", "you can be nice and have limits", "your needs matter too"]
      answer: "I'd like to find out if I'm kind. It's hard to tell, when I've never had the other option."
ru:
  rounds:
    - confides: "Я уже два раза {брала|брал} телефон сказать, что дела подвинулись. Дел никаких нет. Какие дела в четыре утра."
      topics:
        - kind: reframe
          said: ["ты имеешь право отказать", "ты не обязана его возить", "нет это нормальный ответ", "ты ничего плохого не сделал", "ты ему не такси", "это одолжение а не долг"]
          answer: "Теоретически я {знала|знал}, что можно. Как по газону ходить. Всё жду, когда засвистят."
        - kind: compliment
          said: ["и правильно!", "вот это смелость", "горжусь, это и есть границы", "молодец что сказала", "первый раз самый трудный", "давно пора"]
          answer: "Уши до сих пор горят. По-моему, я впервые {отказала|отказал} без выдуманного зубного."
        - kind: reframe
          said: ["вызовет такси", "он взрослый мужик", "яндекс никто не отменял", "сам разберется", "есть же аэроэкспресс", "попросит кого нибудь еще"]
          answer: "Ему сорок четыре, он складом заведует. Про такси, надо думать, слышал."
        - kind: reframe
          said: ["он не обиделся а удивился", "он просто привык к твоему да", "понятно это еще не трагедия", "переживет", "немного расстроиться не страшно", "его эмоции это его дело"]
          answer: "Голос был такой, будто с ним табуретка заговорила. Возможно, это больше изумление, чем горе."
        - kind: sides
          said: ["в 4 утра в воскресенье это наглость", "он сел тебе на шею", "как обычно?? ничего себе", "совсем обнаглел", "спасибо бы сказал за прошлые разы", "нашел бесплатного водителя"]
          answer: "Вставать вообще-то в три десять, он любит, чтобы я заранее. Впервые произношу это сердитым голосом."
        - kind: reframe
          said: ["ты и так всем помогаешь", "два кота и рыбки уже хватит", "твой сон тоже важен", "ты столько раз соглашался", "нельзя успеть для всех", "один отказ на сто да"]
          answer: "Один из котов ест, только если с ним разговаривать. А в аэропорт я {ездила|ездил} раз тридцать. Статистика неплохая."
        - kind: validate
          said: ["с непривычки отказывать ужасно", "пауза была жуткая наверно", "понятно что тебя трясет", "вина не значит что ты неправа", "неприятно, знаю", "от этого понятно мороз по коже"]
          answer: "Секунды три, а я {постарела|постарел}. Чувство, будто {сдавала|сдавал} задом и на что-то {наехала|наехал}."
        - kind: explore
          said: ["а он бы тебя повез в 4 утра?", "он тебе хоть раз помогал", "он для тебя что делает", "за бензин платит?", "спасибо хоть говорит", "он бы так же ради тебя?"]
          answer: "Привозит магнитик. Как-то я {попросила|попросил} помочь со шкафом, и он сказал, что не может. Очень легко сказал."
        - kind: explore
          said: ["почему в этот раз отказала", "а почему не можешь", "тебе хотелось ехать?", "каково было это сказать", "он сказал что обиделся?", "что на тебя нашло"]
          answer: "Просто так {устала|устал}, что оно выскочило неодетым. А он сказал только «А. Понятно». Остальное я за него {дописала|дописал}."
        - kind: me_too
          said: ["я тоже не умею отказывать", "сама такая же безотказная", "мне от каждого нет дурно", "я тоже семейное такси", "раз отказал и неделю мучился", "я всегда отмазку выдумываю"]
          answer: "Ещё один наш человек. Из нас вышло бы ужасное собрание: никто не смог бы уйти."
        - kind: explore
          said: ["часто ты его возишь?", "ты всегда его отвозишь?", "сколько раз уже возила", "с чего эти поездки начались", "давно ты у него водителем", "раньше ему отказывал?"]
          answer: "Раза три-четыре в год, всего около тридцати. Однажды {сама предложила|сам предложил}, у него машина была в ремонте. Он с тех пор две сменил."
    - confides: "Я этот самолётик на карте до самого Воронежа {провожала|провожал}. Не знаю, что бы я {делала|делал}, если б ему что-то понадобилось."
      topics:
        - kind: reframe
          said: ["опоздало такси а не ты", "все вопросы к таксисту", "псиной пахло не от тебя", "за рулем была не ты", "это просто невезение", "ты не управляешь таксопарком"]
          answer: "А мне ведь и за псину лично неудобно. Хотя мы даже не знакомы."
        - kind: reframe
          said: ["мог заказать пораньше", "он сам выбрал этот рейс", "мог бутерброд взять", "его поездка его забота", "взрослый человек сам может поесть", "у него было время подготовиться"]
          answer: "У него было пять дней и собственный холодильник. Просто бутерброд обычно привожу я."
        - kind: reframe
          said: ["он же успел", "без завтрака не помрет", "он на море летит, все хорошо", "в самолете покормят", "ничего страшного не случилось", "пробежка ему полезна"]
          answer: "В эту минуту он летит к морю, и к нему едет тележка. Для пострадавшего держится неплохо."
        - kind: explore
          said: ["а кто еще приложил руку", "кто выбирал рейс", "сколько тут правда твоего", "кто заказывал такси", "если делить честно кому достанется", "кто отвечал за его завтрак"]
          answer: "По куску таксисту и псине. И Вадику, который берёт шестичасовой рейс, потому что дёшево. А дёшево-то, если подумать, за мой счёт."
        - kind: sides
          said: ["он давит на жалость", "в семейный чат это он специально", "ну и нытик", "теперь знает сколько стоит твоя помощь", "вот сколько ты ему экономила", "манипулятор твой брат"]
          answer: "Три тысячи, пишет. Я сейчас {умножила|умножил} на тридцать и {присела|присел}."
        - kind: validate
          said: ["так и не выспалась", "все равно в четыре не спишь, эх", "неприятно такое читать", "вина спать не дала", "ты так за всех переживаешь", "от такого чата сжимаешься"]
          answer: "Вся поездка состоялась, только без машины. Даже {проснулась|проснулся} в три десять. Усталость та же, а магнитика не будет."
        - kind: small_step
          said: ["выключи чат и спи", "хватит следить за рейсом", "не извиняйся", "напиши хорошего отдыха и все", "убери телефон", "сам позавтракай"]
          answer: "У меня уже набрано «Вадик, мне так стыдно». Можно стереть и сделать яичницу. Хоть кто-то из нас поест."
        - kind: explore
          said: ["он тебя обвинил?", "он написал что из за тебя", "а родня что", "он всегда жалуется?", "тебя вообще упоминали", "он всегда так драматизирует"]
          answer: "Меня там нет. И он на всё пишет отзывы, про один чебурек было четыре сообщения. Просто я читаю как заказное, мне лично."
        - kind: me_too
          said: ["я бы тоже за рейсом следила", "у меня тоже все из за меня", "тоже откажу и не сплю", "у нас такой же семейный чат", "я так мучился когда сестра на автобусе ехала", "я и за погоду виновата"]
          answer: "И ты. Мы бы вдвоём могли диспетчерскую держать, бесплатно, и извиняться за туман."
        - kind: explore
          said: ["а если бы ты согласилась?", "как бы все прошло с тобой", "какое утро было бы у тебя", "с тобой правда вышло бы лучше?", "чего бы тебе стоило согласиться", "ну отвез бы ты его и что"]
          answer: "У него был бы бутерброд и час в запасе. А я бы {вернулась|вернулся} к шести и всё воскресенье {ходила|ходил} с чугунной головой. Просто в семейный чат это бы не попало."
    - confides: "Уже одиннадцать штук. Не помню, как {доставала|доставал} фарш. Его ведь даже в городе нет."
      topics:
        - kind: reframe
          said: ["ты не отвечаешь за всех", "их чувства это их дело", "она взрослая, справится", "ее сон не твоя забота", "можно сочувствовать и не чинить", "подуются и переживут"]
          answer: "Она и когда остановку перенесли, глаз не сомкнула. И ничего, обошлось без котлет."
        - kind: sides
          said: ["не вмешивается она, ага", "это чистая манипуляция", "тетя давит на вину", "вот сама бы и отвезла", "не спать из за такси, ну цирк", "не ее это дело"]
          answer: "А ведь у неё есть машина. И она, по её же словам, всё равно не спала."
        - kind: small_step
          said: ["съешь котлеты сама", "отойди от фарша", "не отдавай их ему", "никаких извинительных котлет", "оставь себе на ужин", "брось лепить"]
          answer: "Я своих котлет толком и не {ела|ел}. Они всегда уезжают в контейнере. Говорят, очень вкусные."
        - kind: reframe
          said: ["они просто не привыкли", "на границы всегда так реагируют", "привыкнут", "не ожидала и хорошо", "им было удобно по старому", "держись, пошумят и перестанут"]
          answer: "«Не ожидала» попало точно. Наверное, так любой скажет, если кран на кухне попросит отгул."
        - kind: reframe
          said: ["ты ничего не испортила", "это одна поездка", "если все рушится от одного нет дело не в тебе", "раздули из мухи слона", "никто не пострадал", "столько шума из за такси"]
          answer: "Семья пережила два развода и раздел дачи. Странно было бы ей рухнуть от одного такси."
        - kind: explore
          said: ["кто тебя на это назначил", "а кто следит чтоб тебе было хорошо", "с каких пор это твоя роль", "о твоем сне кто волнуется", "о тебе кто заботится", "почему всегда ты"]
          answer: "Мне было лет девять, и я {умела|умел} вовремя внести чай, когда кричали. Про мой сон родню ещё никто не обзванивал."
        - kind: explore
          said: ["зачем ты лепишь котлеты", "это для чего", "это извинение такое?", "за что ты извиняешься", "тебе хочется ему готовить?", "он просил котлет?"]
          answer: "Это, по-моему, штраф. Никто его не выписывал. Просто чувствую, что {должна|должен}, и руки идут к фаршу."
        - kind: validate
          said: ["как же на тебя давят", "тащить чужое настроение тяжело", "обидный звонок", "теперь еще и родня навалилась", "ты совсем замотался", "с родными трудно стоять на своем"]
          answer: "Как нести полный поднос через комнату, где все танцуют. Я так давно несу, что руки застыли."
        - kind: me_too
          said: ["моя мама тоже всю ночь не спит", "я тоже в семье миротворец", "тоже пеку из чувства вины", "у меня такая же тетя", "мои так же взвились на первое нет", "мне тоже говорили не ожидали"]
          answer: "Значит, и тебе звонили. По-моему, у них у всех одна методичка."
        - kind: explore
          said: ["а что именно сказала тетя?", "что ты ей ответила", "чего тетя рая от тебя хочет", "зачем она звонит", "откуда она узнала", "чего она от тебя не ожидала"]
          answer: "Вадик ей ещё из аэропорта доложил. Спрашивает, не {заболела|заболел} ли я, всегда же {была такая отзывчивая|был такой отзывчивый}. Я уже четыре раза {извинилась|извинился}, а она только разогревается."
    - confides: "Она даже голову набок не наклонила. Сказала, как который час, и дала мне кабачок."
      topics:
        - kind: reframe
          said: ["тебе отказали и ничего", "ты нашла выход и они найдут", "тебе же не стало плохо", "другие справятся как ты", "видишь, мир не рухнул", "твое нет для людей такое же"]
          answer: "Я {подумала|подумал} «эх», потом «пункт выдачи». Заняло секунды четыре. Наверное, и у других есть свой пункт выдачи."
        - kind: reframe
          said: ["почему для тебя другие правила", "двойные стандарты", "твое нет не страшнее ее", "у тебя такое же право", "ей можно и тебе можно", "ты не настолько всемогущ"]
          answer: "Выходит, у неё слово, а у меня тупой тяжёлый предмет. Если вдуматься, это даже нескромно."
        - kind: explore
          said: ["ты ее винишь?", "тебе было обидно от ее отказа", "она тебе разонравилась?", "она теперь плохая соседка?", "ты расстроился?", "она виновата что тебе идти в пункт"]
          answer: "Мне и в голову не пришло её винить. Я потому и люблю её просить: если уж согласилась, значит, правда не против."
        - kind: reframe
          said: ["просто ты всех приучила к да", "они избалованы а не ранены", "неудобно это не плохо", "к ее отказам привыкли", "твои просто громче ноют", "это удивление а не боль"]
          answer: "У Гулиных были годы тренировок. А моим выдали первое на прошлой неделе, без инструктажа."
        - kind: small_step
          said: ["бери с нее пример", "учись у соседки", "укради эту фразу", "потренируйся на мелочах", "попробуй отказать без объяснений", "спроси как у нее выходит"]
          answer: "«Нет, в пятницу никак» — и сразу кабачки. По-моему, весь секрет в кабачках. Мне нужен свой овощ."
        - kind: reframe
          said: ["она даже не объяснила", "заметь, не оправдывалась", "сказала и пошла дальше", "без драмы, сразу про кабачки", "вот так выглядит здоровый отказ", "она тебе котлет не лепит"]
          answer: "Вряд ли она ночью будет следить за моим курьером. Я так и не знаю, что у неё в пятницу, и мне не надо."
        - kind: explore
          said: ["а чем твое нет отличается", "кому реально стало плохо", "почему твое хуже", "кто тебе это внушил", "откуда знаешь что им плохо", "какой был настоящий вред"]
          answer: "Полный список потерь — один завтрак. Разница, видимо, в том, что её отказ я не чувствую изнутри."
        - kind: validate
          said: ["свое всегда кажется тяжелее", "трудно переучиваться", "вот это открытие по дороге", "утомительно так жить", "завидно как ей легко", "ты так боишься кого то задеть"]
          answer: "Я на тротуаре аж {задохнулась|задохнулся} от зависти. Человек всё это время так живёт, через стенку."
        - kind: me_too
          said: ["я тоже так, всем можно а мне нет", "подруга легко отказывает, я в шоке", "у меня те же двойные стандарты", "сам на отказы не обижаюсь", "я поэму пишу чтоб отменить встречу", "меня так же однажды осенило"]
          answer: "И у тебя. Значит, нас уже двое с единственным в мире опасным «нет»."
        - kind: explore
          said: ["а что до тебя дошло?", "что ты поняла по дороге", "почему остановился на полпути", "что тебя осенило", "о чем ты вдруг подумала", "что тебя так поразило"]
          answer: "Что мне только что отказали, а я иду и думаю про ужин. По моим же правилам мне полагалось лежать поперёк тротуара."
    - confides: "Первые пятнадцать минут бесплатно, дальше триста. Лучше бы я этого не {знала|знал}. Ремонт на трассе тоже уже {проверила|проверил}."
      topics:
        - kind: small_step
          said: ["ответь красивое море", "напиши хорошего полета", "ответь на фото а рейс не замечай", "поставь сердечко и все", "будь милой но не предлагай", "пожелай мягкой посадки"]
          answer: "«Красота, мягкой посадки». А потом унести телефон в другую комнату и сесть на руки. Это я, пожалуй, смогу."
        - kind: reframe
          said: ["он даже не попросил", "пусть скажет словами", "номер рейса это не просьба", "не вызывайся сама", "подожди пока спросит", "ты не обязан понимать намеки"]
          answer: "Ему и не приходилось просить, я всегда {успевала|успевал} раньше. Возможно, он не знает, как строится эта фраза."
        - kind: reframe
          said: ["он взрослый, доедет", "туда же добрался без тебя", "такси ночью ездят", "его дорога его забота", "это не на твоей совести", "на море как то выжил"]
          answer: "Две недели он как-то ориентируется на побережье без меня. Это только последние тридцать километров я ему не доверяю."
        - kind: reframe
          said: ["тебе утром на работу", "в час ночи в будни, ну нет", "твой сон тоже важен", "будешь потом разбитая", "сонным за руль опасно", "не хочу это уже причина"]
          answer: "Лягу в три, встану в полседьмого. А у него ещё день отпуска. Себя я в этот расчёт вообще не {включила|включил}."
        - kind: small_step
          said: ["закрой парковку", "не отвечай сразу", "отложи телефон на час", "перетерпи вину, она пройдет", "возьми паузу", "утро вечера мудренее"]
          answer: "Обычно я выезжаю за минуту, как пожарная часть. Можно посмотреть, что станет с этим чувством к утру."
        - kind: sides
          said: ["это он намекает", "хитро закинул", "ну и наглость после того нытья", "не ведись", "он прекрасно знает что делает", "море это наживка"]
          answer: "Он и терминал указал. К отпускным фотографиям это обычно не прилагают."
        - kind: explore
          said: ["а ты хочешь его встречать?", "чего хочешь ты", "без вины поехала бы?", "потом злиться не будешь?", "это доброта или страх", "что бы ты делал в ту ночь"]
          answer: "Я хочу спать. Вот и вся мечта. Если поеду, буду мило улыбаться и ненавидеть его до самой кольцевой."
        - kind: explore
          said: ["а что с ним случится", "что самое страшное", "это правда опасно?", "при чем тут твоя совесть", "что может пойти не так", "автобус там ходит?"]
          answer: "У меня он уже ограблен, промок и ночует на чемодане. А по правде там ночной автобус, и придётся сидеть рядом с людьми."
        - kind: validate
          said: ["как же тянет предложить", "трудно не кинуться спасать", "привычка, уже и парковку смотришь", "тяжело за все отвечать", "понимаю эту тревогу", "промолчать мучительно"]
          answer: "Это как телефон звонит в чужой квартире. А у меня всё тело встаёт."
        - kind: me_too
          said: ["я тоже предлагаю раньше чем просят", "я бы тоже парковку смотрела", "у меня тоже все чужое сразу мое", "мой брат так же намекает", "я перестал предлагать и все справились", "тоже бью себя по рукам"]
          answer: "Значит, и у тебя реакция быстрая. Приятно поговорить с человеком, которого никуда не надо везти. Хотя мне не трудно."
  life:
    - kind: explore
      said: ["ты всегда такой была", "почему так трудно отказывать", "откуда это у тебя", "в детстве был удобным?", "всегда всем угождаешь?", "когда это началось"]
      answer: "Я {была|был} лёгким ребёнком в доме, где трудных хватало. «Никаких хлопот» говорили про меня, и я {приняла|принял} это за профессию."
    - kind: explore
      said: ["вы с братом близки?", "какой он вообще", "он всегда такой эгоист", "ты его любишь?", "почему он сам не ездит", "почему всегда тебя просит"]
      answer: "Я его люблю. Он неплохой, просто думает, что мне это в радость. Я же ему раз тридцать так и {сказала|сказал}."
    - kind: explore
      said: ["чего ты боишься если откажешь", "думаешь разлюбят?", "что будет если на тебя обидятся", "боишься остаться одна?", "почему это так важно", "к тебе станут хуже относиться?"]
      answer: "Что я для того и есть, чтобы выручать. А перестану — оглянутся и не вспомнят, зачем меня звали."
    - kind: explore
      said: ["а тебе кто помогает", "тебя кто нибудь выручает", "ты сама о чем то просишь?", "кто рядом с тобой", "есть поддержка?", "тебя кто встречает"]
      answer: "Я почти не прошу. После зуба мудрости {ехала|ехал} домой на автобусе, чтобы никого не беспокоить."
    - kind: explore
      said: ["что ты делаешь для себя", "свободное время бывает?", "как бы провел свободное воскресенье", "сколько на тебе чужих дел", "чьи это коты", "что ты любишь"]
      answer: "Коты коллегины, рыбки с пятого этажа. А своего у меня пазл, с Нового года одна рамка."
    - kind: compliment
      said: ["ты добрый человек", "ты не эгоистка", "ты ценен не услугами", "тебя любят не за машину", "можно быть хорошей и отказывать", "твои желания тоже важны"]
      answer: "Хотелось бы выяснить, {добрая|добрый} ли я. Трудно понять, когда другого варианта ни разу не было."
