# Model-written.
en:
  rounds:
    - confides: "I can tell from the preview now, I don't even have to open them. I opened it anyway, and my toast went cold."
      topics:
        - kind: validate
          said: ["fourteen rejections really hurts", "job hunting is soul destroying", "those emails are the worst", "getting your hopes up each time is exhausting", "im sorry, what a rotten breakfast", "no wonder you feel hopeless"]
          answer: "I do still hope, each time it buzzes. Saying “never” is a way of getting the disappointment over with."
        - kind: reframe
          said: ["you only need one yes", "14 nos dont predict the next", "the fifteenth could be it", "you cant see the future", "never is a big word", "the right job will come"]
          answer: "I do only have room for one job, it's true. The fifteenth lot haven't met the other fourteen, either."
        - kind: common_humanity
          said: ["14 is actually not many these days", "the market is awful for everyone", "seven weeks is still early", "most people send dozens", "it usually takes months", "everybody gets piles of rejections"]
          answer: "Is it early? It feels geological. But then people only ever announce the one that worked."
        - kind: reframe
          said: ["its not personal, its a template", "a bot probably filtered it", "they dont even know you", "hundreds apply for each post", "rejections dont measure your worth", "nobody human read your cv"]
          answer: "This one did begin “Dear Candidate First Name”. It's hard to feel they've seen into my soul."
        - kind: reframe
          said: ["the agency closing wasnt your fault", "you were hired before, you will be again", "you have real experience", "you werent fired", "travel agents have loads of skills", "someone will be lucky to get you"]
          answer: "They closed the whole shop, not just my chair. I once got forty people home from Crete in a strike. That ought to be good for something."
        - kind: small_step
          said: ["get someone to look at your cv", "ask for feedback", "try a recruiter", "ask old colleagues for leads", "tweak your resume", "try temping or another field"]
          answer: "Nobody's seen that CV but me and fourteen inboxes. My old manager did offer to look. I might let her."
        - kind: small_step
          said: ["dont check email at breakfast", "take today off from applying", "water the spider plant", "unpack that box", "put the phone down and eat", "go for a walk first"]
          answer: "I could at least let the toast go first. As for the box, unpacking it feels like admitting I live here in the daytime."
        - kind: me_too
          said: ["i got 50 rejections before my job", "im job hunting too", "same, took me six months", "i was laid off last year", "i know that email by heart", "been there, thought id never work again"]
          answer: "So you've been thanked for your interest too. It helps. I'd begun to think they were written specially."
        - kind: explore
          said: ["what jobs are you applying for", "what kind of work do you want", "what did you do at the agency", "any interviews yet", "what are you good at", "only travel jobs?"]
          answer: "Anything with bookings, timetables or cross people on the phone. I'm good at all three. No interviews so far."
        - kind: explore
          said: ["whats it like opening those emails?", "how do you feel when one arrives", "what did the email say", "do they ever give a reason", "how does it feel to keep getting them", "what did this one say"]
          answer: "They've gone with someone who more closely matches, and they never say what. My heart goes up at the buzz and down at the first line. It's a lot of stairs before nine."
    - confides: "The man at the next computer is printing a whole recipe book. I've read the advert so often I could sing it."
      topics:
        - kind: reframe
          said: ["five out of six is a great match", "nobody has all the requirements", "job ads are wish lists", "you can learn the sixth", "people get hired with half", "youre more than qualified"]
          answer: "If a customer had found five out of six in a hotel, I'd have told them to book it before it went."
        - kind: reframe
          said: ["dont reject yourself for them", "let them be the ones to say no", "you dont know what theyll say", "they havent even seen it", "youre not psychic", "thats their job not yours"]
          answer: "I'm doing their admin for them, unpaid. And I'm a good deal ruder than they'd be."
        - kind: reframe
          said: ["not applying is a guaranteed no", "what have you got to lose", "just send it anyway", "worst case youre where you are now", "you miss every shot you dont take", "at least give it a chance"]
          answer: "An empty form does have a very consistent record. The worst they can do is make it fifteen."
        - kind: small_step
          said: ["just type your name", "start with the first box", "you dont have to believe, just fill it in", "copy paste from your last one", "give it ten minutes", "one field at a time"]
          answer: "I've got most of the answers saved already. It's about twenty minutes' work, when I'm not arguing with it."
        - kind: compliment
          said: ["scheduling is perfect for a travel agent", "this sounds made for you", "youd be great at it", "you already know timetables", "your experience fits so well", "coaches, trips, thats your thing"]
          answer: "I do know what happens to a connection when the first leg's late. I caught myself improving their Sunday service while I read it."
        - kind: validate
          said: ["its hard to try again after so many nos", "youre protecting yourself", "that timer doesnt help", "hoping is scary now", "forms are so draining", "i get why youre frozen"]
          answer: "It's because I want this one. The ones I don't want, I can fill in like anything."
        - kind: explore
          said: ["whats the sixth thing", "which one are you missing", "is it essential", "what dont you have", "could you pick it up", "what do they ask for"]
          answer: "Some rota software I've never heard of. It says “desirable”. I learned the agency's system in a week, and that was from the last century."
        - kind: explore
          said: ["do you want the job", "what if they say yes", "would you like working there", "how do you know what theyll say", "whats stopping you", "what if youre wrong"]
          answer: "I'd like it very much. It's ten minutes' walk and there's a canteen. I haven't spent a single minute on their saying yes."
        - kind: me_too
          said: ["i got my job with half the requirements", "i talk myself out of applying too", "same, i stare at blank forms", "i nearly didnt apply for mine", "i do this every time", "ive sat there with the cursor blinking"]
          answer: "You too. I wonder how many jobs go to whoever merely managed to press the button."
        - kind: explore
          said: ["what would your rejection say?", "what do you think theyll say", "what reason would they give", "go on, write the rejection then", "why would they turn you down", "what does the no sound like"]
          answer: "“Dear Sir or Madam, you have only ever sold holidays, and we have real buses here.” None of the fourteen has actually said anything like that. It's all my own work."
    - confides: "I've ironed the same sleeve three times. The kettle has been a very fair interviewer, but it does keep boiling."
      topics:
        - kind: small_step
          said: ["just say the agency closed", "the answer is one sentence", "the company shut, thats all", "tell them the truth, it went bust", "you werent sacked, say so", "its an easy question, the business folded"]
          answer: "“The agency closed.” Three words. I'd been preparing something more like a statement from the dock."
        - kind: reframe
          said: ["they picked you for interview", "they already like your cv", "so much for nobody wanting you", "they know youre out of work and still called", "congrats on getting one!", "they want it to go well too"]
          answer: "It's on the CV, dates and all, and they still asked me in. I suppose they aren't giving up a Thursday just to stare."
        - kind: reframe
          said: ["its ok to pause", "interviewers expect nerves", "if you blank take a sip of water", "just say give me a second", "a wobble wont sink you", "everyone stumbles a bit"]
          answer: "I've sat across from nervous people and only ever liked them for it. I could ask for a moment. There's usually water."
        - kind: small_step
          said: ["write down a few bullet points", "take notes in with you", "practise with a friend", "say it out loud a few more times", "put it on a card", "rehearse just that one answer"]
          answer: "A card in the pocket might do it. I'd probably never look, but I'd know it was there, like a spare key."
        - kind: reframe
          said: ["tomorrow hasnt happened yet", "youve never seen their faces", "thats anxiety making a film", "it could go well", "youre imagining the worst", "youre preparing, youll do fine"]
          answer: "I've given one of them a moustache. I've never met these people, and I've been so hurt by him."
        - kind: explore
          said: ["have you been this sure before and wrong", "how did your last interview go", "have you ever actually gone blank", "do your predictions come true", "how did you get the agency job", "what happened other times you panicked"]
          answer: "I was certain I'd failed the interview at the agency. I went on to work there for six years."
        - kind: explore
          said: ["so what did you do in your last role", "try it on me", "why are you out of work", "finish the sentence, im listening", "what are you proudest of", "what do you want them to know"]
          answer: "In my last role I got people where they were going, until the shop closed. I once brought forty home from Crete in a strike. Oh. That came out."
        - kind: validate
          said: ["night before nerves are awful", "of course youre scared, it matters", "so much riding on it", "thats a horrible question to dread", "you must be so anxious", "the kettle rehearsal, bless you"]
          answer: "It's the only one I've had, so it's carrying all the others. My stomach's been at the interview since Monday."
        - kind: me_too
          said: ["i went blank once and still got the job", "i rehearse to my cat", "same before every interview", "i dreaded the gap question too", "i froze in mine", "interviews terrify me as well"]
          answer: "So you've been through the little room and come out. It's good to know the household objects are busy everywhere."
        - kind: explore
          said: ["which question?", "what question do you freeze at", "whats the question youre scared of", "where do you get stuck", "what are you afraid theyll ask", "why is that question so hard"]
          answer: "“So why aren't you working at the moment?” It's a perfectly ordinary question. I just hear it as “What's wrong with you?”, and I haven't prepared that one."
        - kind: explore
          said: ["whats the ferry job?", "what role is the interview for", "what would you be doing there", "tell me about the ferry company", "is it a job youd like", "what position did you apply for"]
          answer: "Bookings, and ringing passengers when the weather's cancelled them. It's more or less my old job with seagulls. I'd like it, which isn't helping."
    - confides: "I've rung myself from the landline to check it works. It does. I got quite excited when it went."
      topics:
        - kind: reframe
          said: ["companies are always late", "its only one day", "hr is slow, it means nothing", "tuesday means friday in recruiter", "someones probably off sick", "theyre likely still deciding"]
          answer: "When I did the hiring for summer staff, I never once rang on the day I'd promised. It had nothing to do with them."
        - kind: reframe
          said: ["no news isnt a no", "not yet really means not yet", "you dont know the answer", "silence isnt rejection", "its still open", "they could ring any minute"]
          answer: "Strictly speaking, all that's happened is that a phone hasn't rung. It's been not ringing very expressively."
        - kind: reframe
          said: ["one late call isnt a whole year", "you jumped from wednesday to next year", "a lot can change in 12 months", "even if its no there will be others", "you wont be on those stairs forever", "you cant know where youll be"]
          answer: "I've even got myself in the same slippers. A year ago I couldn't have told you one thing about today."
        - kind: small_step
          said: ["send a follow up email", "just ring them", "ask for an update", "chase it tomorrow", "a polite nudge is normal", "give it till friday then call"]
          answer: "Two polite lines wouldn't be pestering, I suppose. I might, tomorrow. At least while I don't ask, it isn't no."
        - kind: small_step
          said: ["leave the phone and go for a walk", "distract yourself", "apply for something else meanwhile", "theyll leave a voicemail", "put a film on", "keep busy while you wait"]
          answer: "There is such a thing as voicemail. I could try leaving it in the next room, and work up to the bins."
        - kind: validate
          said: ["waiting is the worst part", "limbo is torture", "taking the phone to the bins, i feel that", "anyone would imagine the worst", "being asked for news is painful", "not knowing is so hard"]
          answer: "I've had it in the bathroom in a sandwich bag. I'd almost rather have the no, just to put it down."
        - kind: reframe
          said: ["your neighbour is rooting for you", "she asks because she cares", "nice that someones on your side", "shes not judging you", "have a cuppa with her", "theres no shame in not yet"]
          answer: "She did say she'd had a word with God about it. I think I just hate having nothing to bring her."
        - kind: explore
          said: ["how did the interview go", "did you go blank", "how did it feel on thursday", "did they seem to like you", "what did they ask", "did that question come up"]
          answer: "It went all right, annoyingly. They asked, I said the agency closed, and the man said his had too. We ran ten minutes over."
        - kind: me_too
          said: ["mine rang a week late with an offer", "im waiting to hear too", "i carried my phone everywhere as well", "same, i refresh my inbox all day", "i hated people asking for news", "i waited three weeks once"]
          answer: "So you know how heavy a phone can get. It's some comfort that other people's Tuesdays have run long too."
    - confides: "I was so pleasant about it. I thanked her twice. I seem to have put my thumb right through this loaf."
      topics:
        - kind: reframe
          said: ["she said it was close", "you nearly got it", "you came second, thats progress", "from form emails to final two", "you clearly interviewed well", "that shows youre hireable"]
          answer: "I'd pictured them pitying me, and they nearly hired me. My forecast got that part wrong."
        - kind: reframe
          said: ["internal candidates nearly always win", "it went to an insider, not about you", "you were the best outsider", "hard to beat someone already there", "it was probably lined up already", "nothing you did wrong"]
          answer: "Their main advantage was already working there. I can't think how I'd have prepared for that."
        - kind: reframe
          said: ["they want to keep your details", "she rang you personally", "they might call you back", "that insiders old job is free now", "they dont keep people they didnt like", "the door is still open"]
          answer: "She did ring, when she could have thanked me for my interest. And whoever it is must be leaving a desk."
        - kind: reframe
          said: ["one no doesnt decide the next", "you werent right, you said nobody would want you", "different job different people", "you cant predict the next one", "its one answer about one job", "guessing once doesnt make you a prophet"]
          answer: "If I say no every time, I'll be right until the one time it matters. It isn't much of a gift."
        - kind: validate
          said: ["oh im sorry, thats gutting", "so close hurts more", "in the bread aisle too", "youre allowed to be upset", "you really wanted that one", "what a blow"]
          answer: "I'd let myself work out the bus. I knew which one I'd get, and where I'd have my sandwich."
        - kind: small_step
          said: ["buy something nice with the bread", "go home and have toast", "take tonight off", "get yourself a cake", "no applications today", "be sad this evening, think later"]
          answer: "I'll have to buy this one, I've squeezed it. And possibly the good jam. Nothing else is getting decided today."
        - kind: small_step
          said: ["ask her for feedback", "send a thank you note", "tell them youd like future openings", "try other ferry companies", "use this for the next interview", "keep in touch with her"]
          answer: "She sounded as if she'd tell me, if I asked. I might write next week, when I can do it without the wobble."
        - kind: explore
          said: ["did you predict it would be close", "what exactly did she say", "were you right about going blank", "what went well", "did you expect her to keep your details", "right about all of it?"]
          answer: "She said they'd gone back and forth, and they'd loved the Crete story. None of that was in my version. I had them wincing."
        - kind: me_too
          said: ["i lost out to an internal too", "i came second and they rang months later", "i got that call in a shop as well", "same, runner up twice", "i cried in tesco over a job", "happened to me right before i got hired"]
          answer: "You too. There ought to be a bench in here for us, between the bread and the eggs."
  life:
    - kind: explore
      said: ["are you ok for money", "how are you paying rent", "do you have savings", "did you get redundancy pay", "are you on benefits", "how long can you manage"]
      answer: "There's a bit of redundancy money. It'll do until about spring if I'm dull. I check it more than it changes."
    - kind: explore
      said: ["why did the agency close", "what happened to your job", "were you laid off", "did you see it coming", "did everyone lose their jobs", "how did you lose it"]
      answer: "People book on their phones now. The owner told all five of us on a Friday, and cried, and gave us the brochure stands."
    - kind: explore
      said: ["how long were you there", "did you like your old job", "do you miss it", "what was the agency like", "do you miss your colleagues", "what did you love about it"]
      answer: "Six years. I miss people coming back brown to tell me it was just as I'd said. And having somewhere to be at nine."
    - kind: explore
      said: ["do you have anyone to talk to", "do you live alone", "does your family know", "who supports you", "are your friends around", "is anyone helping"]
      answer: "I live on my own. My sister sends links, and Mrs Okafor downstairs keeps an eye. I've been ducking friends, because they ask."
    - kind: explore
      said: ["whats in the box", "why havent you unpacked it", "how is the plant", "why is it still in the hall", "is the plant alive", "what will you do with the box"]
      answer: "A mug, a stapler and some postcards from customers. I thought it'd go straight to the next desk. The plant's hanging on."
    - kind: compliment
      said: ["you keep trying and thats brave", "youre more than a job", "dont give up, i believe in you", "being unemployed isnt who you are", "youre doing all the right things", "youve got real persistence"]
      answer: "I do keep getting up and putting shoes on. For someone who knows it's hopeless, I send a lot of applications."
ru:
  rounds:
    - confides: "Я их уже по первой строчке узнаю, можно не открывать. Всё равно {открыла|открыл}, и яичница остыла."
      topics:
        - kind: validate
          said: ["четырнадцать отказов это больно", "поиск работы выматывает", "ненавижу эти письма", "каждый раз надеяться тяжело", "сочувствую, ну и завтрак", "конечно руки опускаются"]
          answer: "Я ведь каждый раз надеюсь, когда он жужжит. А «никто не возьмёт» говорю, чтобы расстроиться заранее."
        - kind: reframe
          said: ["нужно всего одно да", "14 отказов не предсказывают следующий", "пятнадцатый может выстрелить", "ты не знаешь будущего", "никто это слишком громко", "твоя работа еще найдется"]
          answer: "Работа мне и правда нужна всего одна. И пятнадцатые с теми четырнадцатью не знакомы."
        - kind: common_humanity
          said: ["14 это вообще немного", "сейчас всем трудно найти", "семь недель не срок", "люди по сотне откликов шлют", "обычно ищут месяцами", "отказы получают все"]
          answer: "Не срок? По ощущениям геологический. Хотя рассказывают-то все только про тот отклик, который сработал."
        - kind: reframe
          said: ["это шаблон, ничего личного", "тебя робот отсеял", "они тебя даже не знают", "там сотни откликов на место", "отказ не оценка тебя", "резюме никто и не читал"]
          answer: "Это вот начиналось с «Уважаемый Имя Отчество». Трудно считать, что мне заглянули в душу."
        - kind: reframe
          said: ["агентство закрылось не из за тебя", "раньше брали и еще возьмут", "у тебя есть опыт", "тебя же не уволили за косяки", "после туризма много чего умеешь", "кому то с тобой повезет"]
          answer: "Закрыли всю контору, а не мой стул. Я однажды сорок человек из Антальи {вывезла|вывез}, когда оператор лопнул. Куда-то же это годится."
        - kind: small_step
          said: ["покажи кому нибудь резюме", "попроси обратную связь", "спроси по знакомым", "напиши бывшим коллегам", "перепиши резюме", "посмотри другие сферы"]
          answer: "Это резюме видели только я и четырнадцать почтовых ящиков. Бывшая начальница предлагала глянуть. Может, и дам."
        - kind: small_step
          said: ["не читай почту за завтраком", "отдохни сегодня от откликов", "полей кактус", "разбери коробку", "отложи телефон и поешь", "сходи прогуляйся"]
          answer: "Яичницу можно бы и вперёд пропускать. А разобрать коробку — это как признать, что я тут теперь и днём живу."
        - kind: me_too
          said: ["у меня было 50 отказов", "я тоже сейчас ищу", "сам полгода искал", "меня тоже сократили", "знаю это письмо наизусть", "тоже думала что никуда не возьмут"]
          answer: "Значит, и тебя были не готовы. Легче. А то мне уже казалось, что это лично для меня сочиняют."
        - kind: explore
          said: ["куда ты откликаешься", "какую работу ищешь", "кем ты была в агентстве", "собеседования были?", "что ты умеешь", "только в туризме смотришь?"]
          answer: "Всё, где есть брони, расписания и сердитые люди в трубке. Умею и то, и другое, и третье. Собеседований пока не было."
        - kind: explore
          said: ["каково открывать эти письма?", "что чувствуешь когда приходит отказ", "что было в письме", "причину хоть объясняют?", "каково получать их раз за разом", "что на этот раз написали"]
          answer: "Не готовы пригласить и желают успехов. Почему, не пишет никто. На жужжание сердце подпрыгивает, на первой строчке падает. Такая у меня теперь зарядка."
    - confides: "Я даже бабушку вперёд {пропустила|пропустил}, чтобы ещё подумать. Вакансию уже могу читать наизусть, с выражением."
      topics:
        - kind: reframe
          said: ["пять из шести это отлично", "никто не подходит по всем пунктам", "требования это список хотелок", "шестому научишься", "берут и с половиной", "ты более чем подходишь"]
          answer: "Найди турист отель на пять пунктов из шести, я бы {сказала|сказал}: берите, пока не ушёл."
        - kind: reframe
          said: ["не отказывай себе за них", "пусть сами решают", "ты не знаешь что ответят", "они еще резюме не видели", "ты же не ванга", "отказывать это их работа"]
          answer: "Работаю за их отдел кадров, причём бесплатно. И формулирую гораздо грубее."
        - kind: reframe
          said: ["без отклика точно нет", "что ты теряешь", "просто нажми", "хуже не будет", "попытка не пытка", "за спрос денег не берут"]
          answer: "У ненажатой кнопки результат и правда стабильный. Худшее, что они могут, — довести счёт до пятнадцати."
        - kind: small_step
          said: ["напиши первую строчку", "начни со здравствуйте", "верить не обязательно, просто заполни", "скопируй старое сопроводительное", "дай этому десять минут", "по одному шагу"]
          answer: "Письмо у меня почти готовое лежит. Дела минут на двадцать, если с собой не спорить."
        - kind: compliment
          said: ["диспетчер после турагентства самое то", "это же прям твое", "у тебя получится", "ты и так знаешь расписания", "опыт идеально ложится", "рейсы и пассажиры, твоя тема"]
          answer: "Что бывает со стыковкой, когда первый рейс опоздал, я знаю. Пока {читала|читал}, уже мысленно {поправила|поправил} им воскресенье."
        - kind: validate
          said: ["трудно снова пробовать после отказов", "ты так себя защищаешь", "страшно опять надеяться", "сил на отклики уже нет", "понимаю почему палец не жмет", "еще одно нет получать больно"]
          answer: "Это потому, что сюда я хочу. Куда не хочу, откликаюсь с лёгкостью необыкновенной."
        - kind: explore
          said: ["а шестое какое", "чего не хватает", "оно обязательное?", "что за требование", "этому можно научиться?", "что они просят"]
          answer: "Какая-то их программа для путевых листов. Написано «желательно». Нашу я {освоила|освоил} за неделю, а она была из прошлого века."
        - kind: explore
          said: ["ты хочешь эту работу?", "а если ответят да", "тебе бы там понравилось", "откуда ты знаешь ответ", "что тебя останавливает", "а вдруг ошибаешься"]
          answer: "Очень хочу. Десять минут пешком, и столовая есть. На вариант «да» я пока не {потратила|потратил} ни минуты."
        - kind: me_too
          said: ["меня взяли с половиной требований", "я тоже себя отговариваю", "сам висну над этой кнопкой", "на свою работу чуть не постеснялась откликнуться", "каждый раз так делаю", "у меня все в избранном лежит"]
          answer: "И ты тоже. Интересно, сколько мест достаётся тем, кто просто сумел нажать."
        - kind: explore
          said: ["и что было бы в твоем отказе?", "что они по твоему ответят", "какую причину назовут", "ну давай, напиши себе отказ", "почему они должны отказать", "как звучит это нет"]
          answer: "«Вы всю жизнь продавали путёвки, а у нас тут настоящие автобусы». Ни в одном из четырнадцати писем такого, правда, не было. Это авторское."
    - confides: "Один рукав я глажу уже третий раз. Чайник собеседует доброжелательно, только всё время закипает."
      topics:
        - kind: small_step
          said: ["скажи что агентство закрылось", "ответ в одну фразу", "фирма закрылась и все", "говори как есть", "тебя не уволили, так и скажи", "это простой вопрос, контора разорилась"]
          answer: "«Агентство закрылось». Два слова. А я {готовила|готовил} что-то вроде последнего слова подсудимого."
        - kind: reframe
          said: ["тебя же позвали", "резюме им уже понравилось", "вот тебе и никто не возьмет", "они знают что ты без работы и пригласили", "поздравляю с собесом!", "им самим нужен человек"]
          answer: "В резюме всё написано, с датами, и всё равно позвали. Вряд ли они тратят четверг, чтобы просто на меня посмотреть."
        - kind: reframe
          said: ["можно взять паузу", "волноваться на собеседовании нормально", "забудешь, попей воды", "скажи дайте секунду", "запинка ничего не решит", "все сбиваются"]
          answer: "Когда передо мной волновались, мне эти люди только больше нравились. Можно попросить секунду. И вода там обычно есть."
        - kind: small_step
          said: ["напиши шпаргалку", "возьми с собой тезисы", "порепетируй с другом", "проговори вслух еще пару раз", "запиши на карточку", "выучи один этот ответ"]
          answer: "Бумажка в кармане может помочь. Я в неё и не загляну, но буду знать, что она есть, как запасной ключ."
        - kind: reframe
          said: ["завтра еще не наступило", "ты их лиц даже не видела", "это тревога кино крутит", "может пройти отлично", "ты себя накручиваешь", "ты готовишься, все получится"]
          answer: "Одному я уже и усы {пририсовала|пририсовал}. В жизни его не {видела|видел}, а как он меня обидел."
        - kind: explore
          said: ["раньше такие прогнозы сбывались?", "как прошло прошлое собеседование", "ты хоть раз все забывала?", "бывало что боялся зря", "как тебя взяли в агентство", "а в другие разы как выходило"]
          answer: "После собеседования в турагентстве я {была уверена|был уверен}, что это провал. А потом шесть лет там {проработала|проработал}."
        - kind: explore
          said: ["и что ты делала на прошлом месте", "давай на мне потренируйся", "так почему ты без работы", "продолжи фразу, я слушаю", "чем гордишься", "что хочешь им рассказать"]
          answer: "На прошлом месте я {отправляла|отправлял} людей отдыхать, пока фирма не закрылась. Раз {вернула|вернул} сорок человек из Антальи. Ой. Выговорилось."
        - kind: validate
          said: ["вечер перед собесом ужасен", "конечно страшно, это важно", "столько на кону", "неприятный вопрос, понимаю", "тебя трясет наверно", "перед чайником, как трогательно"]
          answer: "Оно же одно-единственное, вот и отдувается за все отклики. Желудок у меня на этом собеседовании с понедельника."
        - kind: me_too
          said: ["я все забыла и меня взяли", "я перед котом репетирую", "у меня так перед каждым собесом", "тоже боялся вопроса про перерыв", "я тоже впадала в ступор", "сам боюсь собеседований"]
          answer: "Значит, из этого кабинета выходят живыми. Приятно знать, что мандраж не я {изобрела|изобрёл}."
        - kind: explore
          said: ["на каком вопросе?", "на каком вопросе ты застреваешь", "какого вопроса боишься", "где ты сбиваешься", "что страшного могут спросить", "почему этот вопрос такой трудный"]
          answer: "«А почему вы сейчас не работаете?» Вопрос-то самый обычный. Просто я слышу «что с вами не так», а к этому я не {готовилась|готовился}."
        - kind: explore
          said: ["а что за работа в пароходстве?", "на какую должность собеседование", "что там надо будет делать", "расскажи про это пароходство", "тебе самой туда хочется?", "кем тебя туда зовут"]
          answer: "Бронировать каюты и обзванивать пассажиров, если рейс отменили. Почти моя прежняя работа, только с чайками. Мне туда хочется, и это очень мешает."
    - confides: "Я {попросила|попросил} сестру набрать меня, для проверки. Работает. Я даже {обрадоваться успела|обрадоваться успел}."
      topics:
        - kind: reframe
          said: ["они всегда опаздывают", "всего один день прошел", "кадры вечно тянут", "до вторника у них значит до пятницы", "может кто то заболел", "наверно еще решают"]
          answer: "Когда я {набирала|набирал} людей на лето, то ни разу не {перезвонила|перезвонил} в срок. И кандидаты были совершенно ни при чём."
        - kind: reframe
          said: ["молчание еще не отказ", "пока нет значит пока", "ты не знаешь ответа", "тебе никто не отказывал", "еще ничего не решено", "могут позвонить в любую минуту"]
          answer: "Строго говоря, произошло только то, что телефон не звонил. Но очень выразительно."
        - kind: reframe
          said: ["один звонок это не целый год", "от среды сразу на год вперед", "за год все сто раз изменится", "даже если нет будут другие", "не будешь ты вечно на этой лестнице", "откуда знать что будет через год"]
          answer: "Я там даже в этих же тапках. А ведь год назад я про сегодня не {угадала|угадал} бы ничего."
        - kind: small_step
          said: ["напиши им сама", "позвони и спроси", "уточни статус", "напомни о себе завтра", "вежливо спросить нормально", "подожди до пятницы и набери"]
          answer: "Две вежливые строчки — это, наверное, не навязываться. Может, завтра. Пока не спрашиваю, оно хотя бы не «нет»."
        - kind: small_step
          said: ["оставь телефон и погуляй", "отвлекись", "откликнись пока еще куда нибудь", "пропустишь так перезвонишь", "включи кино", "займи себя чем нибудь"]
          answer: "Пропущенные и правда высвечиваются. Попробую оставить его в соседней комнате, а там и до мусорки дорасту."
        - kind: validate
          said: ["ждать хуже всего", "неизвестность изматывает", "с телефоном на мусорку, как понимаю", "любому лезло бы худшее", "эти вопросы про новости добивают", "тяжело в подвешенном состоянии"]
          answer: "Я его и в душ беру, в пакетике. Уже почти хочется отказа, лишь бы положить."
        - kind: reframe
          said: ["соседка за тебя болеет", "она спрашивает по доброму", "хорошо что кому то не все равно", "она тебя не осуждает", "зайди к ней на чай", "в пока нет ничего стыдного"]
          answer: "Она за меня и свечку поставила. Наверное, мне просто тошно каждый раз идти мимо с пустыми руками."
        - kind: explore
          said: ["а как прошло собеседование", "ты все забыла в итоге?", "как было в четверг", "ты им понравился?", "что спрашивали", "тот вопрос задали?"]
          answer: "Нормально прошло, даже обидно. Спросили, я говорю: агентство закрылось. А он: у меня тоже. Десять минут лишних просидели."
        - kind: me_too
          said: ["мне позвонили через неделю и взяли", "я тоже жду ответа", "тоже везде с телефоном ходила", "сам почту обновляю весь день", "меня тоже бесили вопросы ну как", "я три недели ждал"]
          answer: "Значит, ты знаешь, сколько может весить телефон. Утешает, что вторник затягивается не только у меня."
    - confides: "Я так мило с ней {поговорила|поговорил}. Два раза {поблагодарила|поблагодарил}. А в батоне теперь дырка от пальца."
      topics:
        - kind: reframe
          said: ["выбирали из двоих!", "тебя почти взяли", "второе место это прогресс", "от отписок до финала", "значит собес прошел хорошо", "это показывает что ты нужный спец"]
          answer: "Мне казалось, на меня посмотрят с жалостью, а меня чуть не взяли. Тут мой прогноз промахнулся."
        - kind: reframe
          said: ["своих почти всегда берут", "взяли своего, дело не в тебе", "из внешних ты лучшая", "со своим трудно тягаться", "там наверно заранее решили", "ты ничего не завалил"]
          answer: "Главное его преимущество в том, что он там уже работает. Не представляю, как к этому можно было подготовиться."
        - kind: reframe
          said: ["резюме попросили сохранить", "она лично позвонила", "тебе еще могут перезвонить", "у того своего место освободилось", "ненужных в резерв не берут", "дверь не закрыта"]
          answer: "Она ведь позвонила, а могла написать, что они не готовы. И стол после этого своего, наверное, освободится."
        - kind: reframe
          said: ["один отказ не решает следующий", "ты говорила что никому не нужна а вышло иначе", "другая работа другие люди", "про следующий раз никто не знает", "это один ответ про одно место", "раз угадал еще не пророк"]
          answer: "Если каждый раз говорить «нет», я буду {права|прав} до того единственного раза, который важен. Дар так себе."
        - kind: validate
          said: ["как жаль, обидно ужасно", "когда почти еще больнее", "еще и посреди магазина", "расстраиваться можно", "ты так хотела туда", "вот это удар"]
          answer: "Я ведь уже и маршрут {посмотрела|посмотрел}. {Знала|Знал}, на каком автобусе и где буду обедать, с видом на воду."
        - kind: small_step
          said: ["купи к батону что нибудь вкусное", "иди домой и попей чаю", "сегодня отдыхай", "возьми себе пирожное", "никаких откликов сегодня", "погрусти вечер, потом подумаешь"]
          answer: "Батон придётся брать, я его {помяла|помял}. И, пожалуй, сгущёнку. Больше сегодня ничего не решается."
        - kind: small_step
          said: ["попроси обратную связь", "напиши им спасибо", "скажи что ждешь других вакансий", "поищи похожие компании", "используй этот опыт на следующем собесе", "держи с ней контакт"]
          answer: "По голосу, она бы ответила, если спросить. Может, напишу на той неделе, когда перестанет дрожать подбородок."
        - kind: explore
          said: ["а про финал ты тоже говорила?", "что именно она сказала", "ты же думал что все забудешь?", "что получилось хорошо", "ждала что резюме оставят?", "прям все сбылось?"]
          answer: "Сказала, что долго спорили и всем понравилось про Анталью. В моей версии такого не было. У меня они морщились."
        - kind: me_too
          said: ["у меня тоже взяли своего", "я была второй а потом позвали", "мне тоже отказали в магазине", "сам два раза в финале пролетал", "ревела в пятерочке из за работы", "у меня так было прямо перед оффером"]
          answer: "И у тебя было. Тут бы лавочку для нас поставить, между хлебом и яйцами."
  life:
    - kind: explore
      said: ["с деньгами как", "на что живешь", "подушка есть?", "выплатили что нибудь", "на бирже стоишь?", "на сколько хватит"]
      answer: "Выплатили два оклада, и немного было отложено. Если жить скучно, хватит до весны. Проверяю остаток чаще, чем он меняется."
    - kind: explore
      said: ["почему агентство закрылось", "что случилось с работой", "тебя сократили?", "это было неожиданно?", "всех уволили?", "как ты осталась без работы"]
      answer: "Все теперь бронируют с телефона. Хозяйка собрала нас пятерых в пятницу, поплакала и раздала магнитики."
    - kind: explore
      said: ["сколько ты там работал", "нравилась работа?", "скучаешь по ней", "как было в агентстве", "по коллегам скучаешь", "что там было хорошего"]
      answer: "Шесть лет. Скучаю по тому, как люди заходили загорелые сказать, что всё так и было. И чтобы к девяти куда-то надо."
    - kind: explore
      said: ["есть с кем поговорить", "ты одна живешь?", "родные знают", "кто тебя поддерживает", "друзья рядом?", "кто нибудь помогает"]
      answer: "Живу {одна|один}. Сестра шлёт вакансии, тётя Рая присматривает. От друзей прячусь: они спрашивают."
    - kind: explore
      said: ["что в коробке", "почему не разберешь ее", "как кактус", "чего она в прихожей стоит", "кактус живой?", "что будешь делать с коробкой"]
      answer: "Кружка, степлер и открытки от туристов. {Думала|Думал}, она сразу поедет на новый стол. Кактус держится лучше меня."
    - kind: compliment
      said: ["ты продолжаешь искать и это сила", "ты больше чем работа", "не сдавайся, я в тебя верю", "безработица это не ты", "ты все делаешь правильно", "ты упорный"]
      answer: "Я и правда каждое утро встаю и одеваюсь. Для человека, которому всё ясно, я рассылаю подозрительно много резюме."
