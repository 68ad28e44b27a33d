# Model-written.
en:
  rounds:
    - confides: "I've already worked out what I'd wear to court. It needs ironing."
      topics:
        - kind: validate
          said: ["that sounds exhausting", "3am thoughts are the worst", "must be awful lying there braced every night", "im sorry thats so tiring", "poor you no rest at all"]
          answer: "It's like having a second job, nights, unpaid. By the time the alarm goes I've done a full shift."
        - kind: reframe
          said: ["it clicks every night and nothing happens", "boilers just do that", "its only the pipes cooling", "a click isnt a leak", "has it ever actually leaked"]
          answer: "Four years of clicking and not a drip. When the heating was off in July, I lay there worrying about the silence."
        - kind: reframe
          said: ["a feeling isnt a fact", "thats anxiety not a premonition", "feeling scared doesnt mean theres danger", "everything seems worse at night", "your tired brain is making up stories"]
          answer: "It does feel like inside information. But I had the same feeling last night, and all that happened was Tuesday."
        - kind: small_step
          said: ["take a slow breath", "try breathing out longer than in", "get up and have some water", "feel the pillow youre safe in bed", "unclench and relax your shoulders"]
          answer: "All right, one thing at a time. Breathing out first. Oh. My shoulders were up by my ears, and I'm lying down."
        - kind: me_too
          said: ["i do this too", "same every night at 3", "my brain also goes straight to disaster", "me with every noise in the flat", "im an overthinker too lol"]
          answer: "You too? I always think I'm the only one up. I'm sorry you're on the same shift, but it's nice to have a colleague."
        - kind: joke
          said: ["click to court in five minutes impressive", "that escalated quickly", "ill be your lawyer", "the boiler is innocent", "you should write thrillers"]
          answer: "Five minutes isn't even my best. I once got from a missing sock to living in a lay-by before the kettle boiled."
        - kind: explore
          said: ["what was the click", "is something wrong with the boiler?", "what makes that noise", "why does it click", "have u had it checked"]
          answer: "It's the pipes cooling down. A man came and looked, and said it was one of the nicer boilers he'd seen. I thought, he's missed something."
        - kind: explore
          said: ["how did you get to court", "why court?", "who would sue you", "talk me through it from the click", "what happens after the leak"]
          answer: "The leak brings down their ceiling, on to their piano. The insurance finds a clause. Then it's solicitors. I don't actually know that they've got a piano."
    - confides: "I still had my fork in my hand. I'd carried it all the way down the corridor."
      topics:
        - kind: explore
          said: ["how often has it really been bad news", "has the real call ever come", "how many times were you right", "how did the other scares turn out", "does it usually end up being nothing"]
          answer: "Once, in about ten years. It came on an afternoon when I wasn't expecting anything, and I managed. The rest have been mostly kitchenware."
        - kind: sides
          said: ["ring me when you can is a terrifying text", "people should say what its about", "anyone would panic at that", "aunt bridget needs to add context", "i hate those messages too"]
          answer: "Thank you! With a full stop, as well. \"Ring me, slow cooker\" is the same number of words."
        - kind: explore
          said: ["did you take the slow cooker", "so do you want it", "free slow cooker tho", "what are you going to cook", "did you say yes"]
          answer: "I was so relieved that I said yes, with real emotion. Now I own a thing that's meant to be left on while I'm out."
        - kind: reframe
          said: ["a false alarm doesnt mean a real one is due", "sometimes its just a slow cooker", "she rang because she was thinking of you", "everyones fine today", "theres no queue of bad news waiting"]
          answer: "I do picture it as a queue, with the bad one moving up. And all that's really happened today is that somebody cleared a cupboard and thought of me."
        - kind: validate
          said: ["what a fright", "your body is still shaking off the scare", "no wonder your knees went", "horrible to get that jolt every time", "give yourself a minute"]
          answer: "I'd got as far as who'd need telling. It takes her two seconds to say \"slow cooker\", and my legs about an hour to hear it."
        - kind: reframe
          said: ["if bad news comes youll cope", "you cant rehearse for it", "worrying now wont make it hurt less", "deal with it when it happens", "youre stronger than you think"]
          answer: "I never picture that part. I get to the phone call and the film stops. There's never a bit where I find my shoes and do the next thing."
        - kind: explore
          said: ["what was the one real time", "what happened that once?", "what was the bad news ten years ago", "how did u manage when it was real", "what did you do that afternoon"]
          answer: "My uncle had come off a ladder and broken his hip. I found my shoes, rang three people and packed his pyjamas. I was oddly calm. He's back up the ladder now."
        - kind: explore
          said: ["what did you think she was going to say", "what call are you dreading?", "what do u mean the real call", "what did you imagine had happened", "what went through your head in the corridor"]
          answer: "That somebody was in hospital, and I should come now. It's never anyone in particular. I go through the whole family in the time it takes to ring twice."
    - confides: "I keep checking it in the front camera. It won't do it while I'm looking."
      topics:
        - kind: small_step
          said: ["put the phone down", "stop googling", "close the tabs", "dr google always says the worst", "leave your phone in another room"]
          answer: "I know. I keep thinking the next page will say \"you, personally, are fine\". I'll close the eleventh. That's the one with the diagram."
        - kind: reframe
          said: ["ten out of eleven say tiredness", "its just lack of sleep", "rare things are rare", "the boring answer is the likeliest", "youre awake at 3 of course it twitches"]
          answer: "Ten to one, and I've sided with the one. I'm staying awake to read about something caused by staying awake. I do see that."
        - kind: me_too
          said: ["my eye twitches when im tired too", "everyone gets that", "i had it for a week and it went", "i google symptoms too", "eyelid twitches are super common"]
          answer: "Really? Nobody ever writes that page. \"Had a twitch, worried, went to work.\" I'd read it every night."
        - kind: small_step
          said: ["see a doctor if it carries on", "get it checked for peace of mind", "ask a gp not the internet", "book an appointment in the morning", "let a real doctor look"]
          answer: "If it keeps on, I'll ask, in daylight. Somebody who can see the whole of me, and doesn't have adverts down the side."
        - kind: explore
          said: ["how much coffee do you drink", "maybe cut the caffeine", "had any coffee today", "try decaf", "when was your last cup"]
          answer: "Four cups, the last at five. I need them because I don't sleep. I've just heard that as it came out. I could drop the five o'clock one."
        - kind: validate
          said: ["health scares are so frightening at night", "its hard not knowing for sure", "you sound really scared", "that spiral is horrible", "i get why you want to be certain"]
          answer: "It's the \"probably\". By day it's a perfectly good word. Under a duvet you can feel the draught coming through it."
        - kind: explore
          said: ["what does the eleventh tab say", "whats the rare thing?", "what do u think you have", "whats at the bottom of the page", "which illness are you reading about"]
          answer: "Something to do with nerves, with a name I can't pronounce. It lists nine signs and I've got one. Though since reading it I've been working on a second."
    - confides: "I'd forgotten what my jaw feels like when it isn't doing anything."
      topics:
        - kind: reframe
          said: ["worrying doesnt keep anyone safe", "happiness doesnt come with a bill", "the universe isnt keeping score", "you relaxed and nothing happened", "youre not holding the world up"]
          answer: "A whole minute with nobody on watch, and the buses kept running. It's a relief, and very slightly insulting."
        - kind: small_step
          said: ["eat your ice cream", "put the phone away and enjoy the sun", "its melting", "try one more minute", "youre allowed to enjoy this", "just stay in the moment"]
          answer: "It's reached my wrist. All right: phone in the pocket until I get to the cone. I can't promise anything after the cone."
        - kind: explore
          said: ["what flavour is it", "what ice cream did you get", "is it good", "what was that happy minute like", "what felt nice about it"]
          answer: "Pistachio. The sun was on my knees, a dog went by with half a tree, and I wasn't thinking anything at all. Is that what people do?"
        - kind: explore
          said: ["does hamid know", "tell hamid how you feel", "what does your friend say", "can you talk to him about it", "did hamid notice"]
          answer: "He saw the phone come out and said, \"Anything?\" He knows a bit, though not about the nights. He'd listen. He's holding my napkin."
        - kind: common_humanity
          said: ["lots of people get nervous when things are good", "i always wait for the other shoe to drop", "same i cant trust being happy", "calm feels weird when youre not used to it", "its so common to fear jinxing it"]
          answer: "Is it not just me? I'd been looking at all these people on the grass and thinking how reckless they were. Perhaps half of them are checking too."
        - kind: explore
          said: ["so had anything happened", "what was on the phone", "any disasters", "what did you expect to see", "what were you checking for"]
          answer: "I was braced for six missed calls. There was one email, about ten per cent off towels. I read it twice, in case."
        - kind: explore
          said: ["pay for it how", "what happens if you stop worrying?", "who would make you pay", "why would u have to pay for a nice day", "has a good day ever been punished"]
          answer: "I've never been told the price. It's more a sense that somewhere there's a clerk, who looks up when I laugh. I can't say he's ever sent a bill."
    - confides: "Three hours and fifty minutes, if I go now. It was four when I started the sum."
      topics:
        - kind: small_step
          said: ["write it all down", "use the envelope", "make a list and look at it in the morning", "get it out of your head onto paper", "give your worries a time slot tomorrow"]
          answer: "I could give them an appointment. Half past eight, with toast. It's only a small envelope, so they'll have to be brief."
        - kind: reframe
          said: ["nothing gets solved at 3am", "it can wait till morning", "you dont have to fix it all tonight", "itll look smaller in daylight", "what could you even do right now"]
          answer: "Everything on the list is shut until nine. And in all these nights I've never solved one. I just take the register."
        - kind: reframe
          said: ["one bad night wont ruin tomorrow", "youve got through tired days before", "youll just be a bit sleepy", "tomorrow isnt ruined", "youll manage on little sleep"]
          answer: "I did say today would be ruined, last night. I yawned in a meeting and put the milk in the cupboard. That was the extent of the ruin."
        - kind: company
          said: ["someone else is awake too", "look at that lit window youre not alone", "im here with you", "ill keep you company", "wonder whos up across the road"]
          answer: "It's less like the end of the world with somebody else up. That window's often on. I like to think they're covering my side for a bit."
        - kind: small_step
          said: ["stop counting the hours", "turn the clock around", "just resting is enough", "dont try to force sleep", "close your eyes and lie there thats all"]
          answer: "Just lie here, with no target? I could do that. I'll turn the clock to the wall. It only ever says the one thing."
        - kind: explore
          said: ["what do you need to solve", "whats on the list", "what are you worrying about tonight", "whats the biggest one", "tell me whats going round your head"]
          answer: "The boiler, the eye, my pension, and whether I sounded odd on Thursday. They're all the same size at this hour."
  life:
    - kind: explore
      said: ["how long has this been going on", "have you always been a worrier", "when did it start", "were you like this as a kid", "did something set it off"]
      answer: "I was the child who read the safety card. The nights began about two years ago, when things finally settled down and I had something to drop."
    - kind: small_step
      said: ["have you thought about therapy", "talk to a professional", "maybe see someone about the anxiety", "a counsellor could help", "have you told a doctor about the sleep"]
      answer: "I haven't yet. I thought you had to bring something that had happened. I suppose \"I'm awake every night\" is something that's happened."
    - kind: explore
      said: ["is anything actually wrong", "hows life otherwise", "are you stressed at work", "any money problems", "is there a real reason to worry"]
      answer: "Nothing. Work's fine, the bills are paid, everybody's well. It's embarrassing. I'm a smoke alarm in a house where nobody cooks."
    - kind: explore
      said: ["how much do you sleep", "is it every night", "do you get back to sleep", "how do you cope in the day", "why always ten past three"]
      answer: "I drop off at eleven with no trouble, and at ten past three I'm switched on like a fridge light. Five hours or so, in two helpings."
    - kind: explore
      said: ["what helps you calm down", "have you tried meditation", "does anything help", "what about a podcast or a walk", "what relaxes you"]
      answer: "A long walk helps, and so does the radio, very low, with men discussing cricket. I tried a rain recording, but I kept thinking about the roof."
    - kind: explore
      said: ["what are you most afraid of", "what do you think will happen", "whats the bad thing", "what would fall apart", "whats underneath all this"]
      answer: "It never has a face. It's that something will go while I'm not looking, and I could have caught it. I like my life, that's the trouble."
ru:
  rounds:
    - confides: "Я уже {решила|решил}, в чём пойду в суд. Надо будет погладить."
      topics:
        - kind: validate
          said: ["как же это выматывает", "ночные мысли самые тяжелые", "ужасно каждую ночь так лежать", "сочувствую никакого отдыха", "представляю какая усталость"]
          answer: "Как вторая работа, в ночную и без зарплаты. К будильнику у меня уже смена отстояна."
        - kind: reframe
          said: ["она каждую ночь щелкает и ничего", "батареи всегда щелкают", "это просто металл остывает", "щелчок еще не потоп", "она хоть раз текла"]
          answer: "Четыре года щёлкает, и ни капли. А в мае отопление отключили, и меня насторожила тишина."
        - kind: reframe
          said: ["чувство это не факт", "это тревога а не предчувствие", "страшно не значит опасно", "ночью все кажется хуже", "ты себя накручиваешь"]
          answer: "А ощущается как сведения из надёжного источника. Правда, вчера он сообщал то же самое, а случился только вторник."
        - kind: small_step
          said: ["подыши медленно", "вдох и длинный выдох", "встань попей воды", "почувствуй подушку ты дома", "расслабь плечи"]
          answer: "Ладно, по порядку. Сначала выдох. Надо же, плечи были у самых ушей. И это лёжа."
        - kind: me_too
          said: ["у меня так же", "тоже просыпаюсь в три", "жиза", "я тоже от любого звука до катастрофы дохожу", "сам такой же тревожник"]
          answer: "И ты? А мне всё кажется, что весь город спит. Жаль, что мы в одной смене, но с напарником веселее."
        - kind: joke
          said: ["от щелчка до суда за пять минут сильно", "вот это скорость", "буду твоим адвокатом", "батарея невиновна", "тебе бы триллеры писать"]
          answer: "Это ещё не рекорд. Однажды я от пропавшего носка до жизни на вокзале {дошла|дошёл}, пока чайник закипал."
        - kind: explore
          said: ["а что там щелкнуло", "с батареей что то не так?", "что это за звук", "почему она щелкает", "сантехника вызывал?"]
          answer: "Это труба остывает. Сантехник приходил, постучал и сказал, что батарея нас всех переживёт. Вот это «нас всех» мне и не понравилось."
        - kind: explore
          said: ["а суд то откуда", "при чем тут суд?", "кто на тебя подаст", "расскажи всю цепочку от щелчка", "а после потопа что"]
          answer: "Батарею прорывает, у соседей снизу падает потолок, прямо на пианино. Они зовут оценщика, дальше повестка. Есть ли у них пианино, я, кстати, не знаю."
    - confides: "У меня в руке так и была вилка. Через весь коридор {пронесла|пронёс}."
      topics:
        - kind: explore
          said: ["а часто новости правда плохие", "хоть раз сбылось", "сколько раз было что то страшное", "чем обычно кончается", "а прошлые разы как"]
          answer: "Один раз лет за десять. Я в тот день ничего не {ждала|ждал}, и ведь {справилась|справился}. Остальное в основном овощи."
        - kind: sides
          said: ["перезвони самое страшное сообщение", "нельзя так писать", "тут любой испугается", "тетя зоя могла бы и уточнить", "ненавижу такие смс"]
          answer: "Вот! Ещё и с точкой. Ну что стоит написать: «Перезвони, кабачки»."
        - kind: explore
          said: ["кабачки то берешь", "ну и нужны кабачки", "много кабачков", "что приготовишь", "от кабачков не отвертеться лол"]
          answer: "Я на радостях {согласилась|согласился} на все. Их одиннадцать кило. Пожалуй, это и была плохая новость."
        - kind: reframe
          said: ["ложная тревога не значит что будет настоящая", "иногда кабачки это просто кабачки", "тетя просто о тебе заботится", "сегодня все живы здоровы", "беды в очереди не стоят"]
          answer: "А мне представляется очередь, и страшное в ней продвигается. Хотя всего-то и случилось, что у человека урожай и он вспомнил про меня."
        - kind: validate
          said: ["ну и испуг", "тело еще не отошло", "конечно ноги ватные", "тяжело каждый раз так пугаться", "дай себе минутку отдышаться"]
          answer: "Я уже {прикидывала|прикидывал}, кому сообщать. Слово «кабачки» говорится за секунду, а до ног идёт около часа."
        - kind: reframe
          said: ["если что случится ты справишься", "заранее не подготовишься", "от тревоги потом легче не будет", "решай по мере поступления", "ты сильнее чем думаешь"]
          answer: "Эту часть мне никогда не показывают. Звонок, и кино обрывается. А как я обуваюсь и делаю что нужно, такой серии нет."
        - kind: explore
          said: ["а что было в тот единственный раз", "что тогда случилось?", "какая была та плохая новость", "как ты тогда справилась", "что ты делал в тот день"]
          answer: "Дядя упал со стремянки и сломал ногу. Я {обулась|обулся}, {обзвонила|обзвонил} родню и {отвезла|отвёз} ему в больницу тапки. И даже руки не тряслись. Он уже опять на стремянке."
        - kind: explore
          said: ["а что ты ожидала услышать", "какого звонка ты боишься?", "что значит настоящий звонок", "что ты успел себе представить", "о чем думала пока шли гудки"]
          answer: "Что кто-то в больнице и надо срочно ехать. Кто именно, заранее не известно. Я за два гудка успеваю перебрать всю родню."
    - confides: "Я его караулю через фронтальную камеру. При мне не дёргается."
      topics:
        - kind: small_step
          said: ["убери телефон", "хватит гуглить", "закрой вкладки", "в интернете всегда самое страшное", "не читай симптомы на ночь"]
          answer: "Знаю. Всё жду страницу, где напишут: «Лично у вас всё хорошо». Одиннадцатую закрою. Она с картинками."
        - kind: reframe
          said: ["десять из одиннадцати про недосып", "это просто усталость", "редкое на то и редкое", "скорее всего причина скучная", "три ночи конечно он дергается"]
          answer: "Десять против одного, а я болею за одного. Не сплю, чтобы читать, что бывает, когда не спишь. Да, я это вижу."
        - kind: me_too
          said: ["у меня тоже глаз дергается", "это у всех бывает", "неделю дергался и прошел", "я тоже гуглю симптомы", "обычное дело"]
          answer: "Правда? Вот такой статьи никто не пишет: «Дёргалось, было страшно, потом на работу». Я бы её каждую ночь {перечитывала|перечитывал}."
        - kind: small_step
          said: ["не пройдет сходи к врачу", "проверься для спокойствия", "спроси доктора а не интернет", "запишись утром", "пусть врач посмотрит"]
          answer: "Если не уймётся, спрошу, днём. У живого человека, который видит меня целиком и без рекламы сбоку."
        - kind: explore
          said: ["сколько кофе пьешь", "может поменьше кофе", "кофе сегодня был", "переходи на чай", "когда последняя чашка была"]
          answer: "Четыре чашки, последняя в шесть. Я же не сплю, как без него. Так, вслух это звучит иначе. Вечернюю можно и убрать."
        - kind: validate
          said: ["за здоровье ночью очень страшно", "тяжело не знать наверняка", "вижу как тебе страшно", "жутко когда так затягивает", "понимаю хочется точного ответа"]
          answer: "Всё из-за «скорее всего». Днём нормальные слова. А под одеялом из них сквозит."
        - kind: explore
          said: ["а что в одиннадцатой вкладке", "что за редкое?", "что ты у себя подозреваешь", "что там в конце статьи", "про какую болезнь читаешь"]
          answer: "Что-то про нервы, названное по фамилиям двух профессоров. Признаков девять, у меня один. Но пока {читала|читал}, вроде наметился второй."
    - confides: "Я и {забыла|забыл}, как это, когда зубы не стиснуты."
      topics:
        - kind: reframe
          said: ["тревога ни от чего не защищает", "за счастье не надо платить", "никто не ведет счет", "минута прошла и ничего не случилось", "мир не на тебе держится"]
          answer: "Целую минуту на посту никого, а река течёт, теплоход идёт. Облегчение. И немножко обидно."
        - kind: small_step
          said: ["ешь пломбир", "убери телефон и грейся", "он же тает", "попробуй еще минутку", "тебе можно радоваться", "побудь в моменте"]
          answer: "Уже до запястья дотёк. Ладно, телефон в карман, пока не доем до донышка. Дальше ничего не обещаю."
        - kind: explore
          said: ["пломбир вкусный", "какое мороженое", "в стаканчике", "какая была эта минута", "что было хорошего"]
          answer: "В стаканчике, чуть мятый, как надо. Солнце на коленях, мимо собака несёт полдерева, и в голове ничего. Это у людей так всегда?"
        - kind: explore
          said: ["паша знает", "расскажи паше", "а друг что говорит", "с ним можно об этом поговорить", "паша заметил"]
          answer: "Он увидел телефон и спросил: «Ну что, стоим?» Это он про мир. Про ночи он не знает, но выслушал бы. Салфетку мне вот держит."
        - kind: common_humanity
          said: ["многие боятся сглазить", "я тоже по дереву стучу", "тоже жду подвоха когда хорошо", "нас так учили много смеешься плакать будешь", "с непривычки от покоя всем не по себе"]
          answer: "То есть не я {одна|один}? А я смотрю на гуляющих и думаю: отчаянные люди. Может, эта скамейка вся обстукана."
        - kind: explore
          said: ["и что случилось", "что там в телефоне", "ну как есть катастрофы", "что ты ждал там увидеть", "что проверяешь"]
          answer: "Я {ждала|ждал} шесть пропущенных. А там одно письмо, скидка на полотенца. {Прочитала|Прочитал} два раза, на всякий случай."
        - kind: explore
          said: ["чем расплачиваться то", "а что будет если расслабишься?", "кто с тебя спросит", "почему за хороший день надо платить", "тебе хоть раз прилетало за хорошее?"]
          answer: "Тариф мне не сообщали. Просто чувство, что где-то сидит бухгалтер и поднимает голову, когда я смеюсь. Счёта он, правда, ещё ни разу не прислал."
    - confides: "Три часа пятьдесят минут, если прямо сейчас. Когда я {начинала|начинал} считать, было четыре."
      topics:
        - kind: small_step
          said: ["выпиши все на бумагу", "возьми карандаш и квитанцию", "составь список утром посмотришь", "выгрузи из головы", "назначь тревогам время на завтра"]
          answer: "Можно и записать их на приём. С половины девятого, по одному. Квитанция маленькая, так что пусть излагают кратко."
        - kind: reframe
          said: ["утро вечера мудренее", "в три ночи ничего не решается", "это подождет до утра", "не надо додумывать все сейчас", "днем все покажется меньше"]
          answer: "Всё, что в списке, до девяти закрыто. И за все ночи я ведь ничего не {решила|решил}. Только перекличку провожу."
        - kind: reframe
          said: ["одна ночь день не испортит", "ты и раньше без сна справлялся", "ну позеваешь и все", "ничего прахом не пойдет", "недосып не конец света"]
          answer: "Сегодняшний день тоже должен был пойти прахом. Я {зевнула|зевнул} на совещании и {убрала|убрал} молоко в шкаф. Вот и весь прах."
        - kind: company
          said: ["кто то тоже не спит", "видишь окно ты не одна", "я рядом", "посижу с тобой", "интересно кто там напротив"]
          answer: "Когда ещё кто-то не спит, уже не так похоже на конец света. То окно часто горит. Буду считать, что меня там пока подменяют."
        - kind: small_step
          said: ["не считай часы", "отверни будильник", "просто полежи это тоже отдых", "не заставляй себя спать", "закрой глаза и все"]
          answer: "Просто лежать, без плана по сну? Это я могу. Часы отверну к стене, они всё равно одно и то же показывают."
        - kind: explore
          said: ["а что надо додумать", "что в списке", "о чем сегодня тревожишься", "что беспокоит больше всего", "расскажи что крутится в голове"]
          answer: "Батарея, глаз, пенсия и не странно ли я в четверг {поздоровалась|поздоровался}. В этот час они все одного размера."
  life:
    - kind: explore
      said: ["давно это у тебя", "ты всегда так тревожишься", "когда началось", "в детстве тоже так было", "с чего все пошло"]
      answer: "Я с детства читаю планы эвакуации. А ночи начались года два назад, когда всё наконец наладилось и стало что терять."
    - kind: small_step
      said: ["сходи к психологу", "не думал о терапии", "с тревогой можно к специалисту", "тебе бы с кем то это проработать", "врачу про сон говорила"]
      answer: "Пока не {дошла|дошёл}. Мне казалось, туда ходят, когда что-то случилось. Хотя «не сплю каждую ночь», наверное, тоже случилось."
    - kind: explore
      said: ["а что то правда не так", "как вообще жизнь", "на работе стресс", "с деньгами проблемы", "реальный повод есть"]
      answer: "Никакого повода. Работа есть, долгов нет, все здоровы. Даже неловко. Я как сигнализация у машины, которую никто не трогал."
    - kind: explore
      said: ["сколько ты спишь", "это каждую ночь", "потом засыпаешь", "как днем держишься", "почему именно в три"]
      answer: "В одиннадцать засыпаю прекрасно, а в три десять включаюсь, как лампочка в холодильнике. Часов пять набегает, в два приёма."
    - kind: explore
      said: ["что тебя успокаивает", "медитацию пробовал", "что нибудь помогает", "может подкаст или прогулка", "как ты расслабляешься"]
      answer: "Помогает долго ходить пешком и лекции про древних греков, тихонько. Шум дождя тоже {включала|включал}, но думается про крышу."
    - kind: explore
      said: ["чего ты боишься больше всего", "что по твоему случится", "что именно плохое", "что рухнет", "что за этим страхом"]
      answer: "У него нет лица. Просто что-то пропадёт, пока я не смотрю, а можно было успеть. Мне моя жизнь нравится, в этом вся беда."
