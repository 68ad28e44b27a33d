# Model-written.
en:
  rounds:
    - confides: "I didn't like to put it back in the cupboard. We had the bread on it."
      topics:
        - kind: validate
          said: ["of course you miss them", "that quiet must really ache", "im sorry thats such a big change", "empty nest is so hard", "the house must feel so empty", "sending a hug"]
          answer: "It's worst about six o'clock. That's when the door used to bang and someone would ask what there was to eat."
        - kind: common_humanity
          said: ["its only been since september", "your hands still count to four", "years of habit dont just stop", "oh the plate anyone would do that", "it takes time to get used to"]
          answer: "Twenty years of counting to four. I never even got the hang of three, and now they want two."
        - kind: reframe
          said: ["you miss them because you love them", "it means you had a happy home", "you raised them well enough to leave", "theyre still your kids", "youll always be their home"]
          answer: "It was a good noisy table. I did want them to be able to go. I just hadn't pictured the bit where I stay."
        - kind: explore
          said: ["what do you miss most", "what were dinners like", "what was it like with everyone home", "was it a loud house", "what do u miss about them"]
          answer: "Everybody talking at once, and somebody's foot on my chair. I spent years asking for a bit of hush. It turns out the fridge hums."
        - kind: small_step
          said: ["put the radio on", "have some friends round for dinner", "play music while you cook", "invite someone to fill the table", "eat somewhere different tonight"]
          answer: "The radio might do for a start, and next door might come on Friday. Somebody has to. I'm still doing rice for four."
        - kind: me_too
          said: ["mine have left too", "i still cook too much since my son went", "same my house is so quiet", "my daughter moved out last year", "i did the plate thing as well"]
          answer: "Then you know about the plates. It's good not to have to say “but it's lovely, really” straight afterwards."
    - confides: "I turned the ringer up as far as it goes, and then rang it from the landline to check."
      topics:
        - kind: validate
          said: ["waiting all day for one line hurts", "you can be glad for them and still sad", "its not too much to want a call", "nineteen days is a long time", "that sounds lonely"]
          answer: "I wrote back “No problem!”, with the exclamation mark. It was a bit of a problem."
        - kind: reframe
          said: ["theyre just busy they still love you", "she did think of you", "she put a kiss on it", "they feel safe enough not to call", "its not about you thats just being young"]
          answer: "She did put the kiss. I've had a good look at it. I suppose you don't keep checking on a thing you're sure is there."
        - kind: sides
          said: ["they should call more", "how hard is it to pick up a phone", "thats a bit selfish of them", "sam needs to ring home", "you deserve more than one text"]
          answer: "Thank you. I had a cross five minutes by the bins myself. They're not unkind, though. Nineteen days is about a weekend, where they are."
        - kind: small_step
          said: ["why not ring them yourself", "call sam first", "set up a regular time to talk", "send a voice note", "ask ellie when shes free"]
          answer: "I get as far as the name, and think, they'll be in the middle of something. I suppose they could always tell me so themselves."
        - kind: me_too
          said: ["i never call my parents enough", "now i feel like ringing my mum", "im the kid who sends that text", "i forget to phone home but i love them", "i was like that at their age"]
          answer: "That's oddly cheering, from the other side. So it can be quiet at that end with the love still in it. I rang home about once a term, myself."
        - kind: small_step
          said: ["dont spend sunday waiting", "go out and do something for you", "put the phone down for a bit", "take a walk itll still ring", "plan something nice for sundays"]
          answer: "It is a mobile, I suppose. It could not ring just as well at the garden centre, and I'd get a scone."
        - kind: explore
          said: ["have you tried ringing them", "why dont you call first", "what stops you phoning sam", "do you ever ring them yourself", "why wait for them to call"]
          answer: "I did once, and Ellie whispered “Is something wrong?” from a library. Since then I've left it to them. I don't want to be the name they sigh at."
        - kind: explore
          said: ["what did sam say when he rang", "what did you talk about last time", "how was the last call", "what did he ring about nineteen days ago", "how did he sound"]
          answer: "He wanted to know where his birth certificate was. I made it last six minutes. He sounded well, and somebody was laughing behind him, and I didn't know who."
    - confides: "It still smells a little of her shampoo in here. I only opened the window an inch."
      topics:
        - kind: explore
          said: ["what moment would you have back", "whats your favourite memory", "tell me about an ordinary evening", "what were the best times", "which day would u relive"]
          answer: "Driving them home from swimming, in the dark, both smelling of chlorine and chips. Nobody said anything. I'd have that one."
        - kind: common_humanity
          said: ["every parent hurries their kids", "nobody notices while theyre in it", "you had to get them to school", "you couldnt have known", "dont blame yourself you were busy raising them"]
          answer: "Somebody did have to find the shoes. I'd just like to know which was the last time I carried her upstairs. It'll have been some Tuesday."
        - kind: validate
          said: ["it goes so fast", "that empty room must hurt", "those pencil marks got me", "its a kind of grief", "so sad when it ends without warning"]
          answer: "The afternoons went on for ever, and then the whole thing took ten minutes. I keep standing in here as if I'd come up for something."
        - kind: explore
          said: ["tell me about the pencil marks", "did you measure them every year", "is she taller than you", "will you keep the door frame", "how old was she at the first mark"]
          answer: "Every birthday from two, with a cookery book on her head. She cheated from about nine, so we're officially level. That frame is never getting painted."
        - kind: reframe
          said: ["you were there for all of it", "those marks show you did notice", "she'll remember the love not the rushing", "you gave them a good childhood", "those years arent lost", "sounds like you were a great parent"]
          answer: "It is my writing, all the way up. So I must have stood still and looked at her at least now and then."
        - kind: joke
          said: ["at least the room is finally tidy", "so there was a floor", "careful what you wish for lol", "shell mess it up again in five minutes", "ten years to see the carpet haha"]
          answer: "The carpet's green. I'd honestly forgotten. I'd give a good deal for one wet towel on it."
        - kind: explore
          said: ["what were those years like", "tell me about when they were little", "what were they like as small kids", "what was ellie like growing up", "how was it raising them"]
          answer: "Sticky, and we were always late. Ellie ran a shop on the stairs and charged us to go to bed, and Sam had the back off the radio. I was tired for ten years, and I think I was very happy."
        - kind: explore
          said: ["what were you hurrying them for", "why were you always rushing", "where were you hurrying to", "what was the rush", "hurrying them to do what"]
          answer: "School, swimming, bed. “Come on” was most of what I said. Ellie had to look at every snail on the way, and I can't now think what we'd have missed."
    - confides: "I got round the whole shop in eleven minutes. I sat in the car a while, so as not to be home too soon."
      topics:
        - kind: common_humanity
          said: ["so many parents feel lost at this point", "that woman gets it", "youre not the only one", "you dont have to know yet", "it takes time after twenty years", "she was doing the same thing"]
          answer: "I nearly asked her whose the crisps were. There must be one of us in every aisle, and none of us with a plan."
        - kind: reframe
          said: ["youre still their parent", "they still need you just differently", "that job never ends", "the role is changing not gone", "theyll need you for years yet"]
          answer: "I did get asked in October whether you can freeze cheese. So I've been kept on, in an advisory capacity."
        - kind: explore
          said: ["what did you enjoy before kids", "any hobbies", "what would you like to do for yourself", "is there something you always put off", "what do YOU like"]
          answer: "I used to sing in a choir, until it clashed with swimming. I've not thought of that in years. It was Thursdays."
        - kind: reframe
          said: ["youre more than a parent", "you matter in your own right", "now its your turn", "time to look after yourself", "this could be a new chapter", "buy something you like instead"]
          answer: "I stood there trying to think what cereal I like. I've been finishing other people's for twenty years. It might be interesting to find out."
        - kind: validate
          said: ["that sounds so disorienting", "putting the cereal back is heartbreaking", "its like losing a job you loved", "no wonder you feel lost", "thats a big hole to be left with"]
          answer: "My hand just took it off the shelf. It was the walking back that did it, two aisles with a box of chocolate hoops."
        - kind: small_step
          said: ["you should have talked to her", "ask that woman for a coffee", "find other parents in the same boat", "join a club or a class", "maybe try volunteering"]
          answer: "I could manage one new thing, if it had a tea break. And if I see her again, I might go further than a nod."
    - confides: "I took four pictures, and moved the spoon for two of them. It's a lot of trouble for something casual."
      topics:
        - kind: small_step
          said: ["send the picture", "just say you thought of them", "send it with something light", "put the crumble in the family chat", "text saved you some"]
          answer: "The picture and “Thought of you two”, perhaps. There's nothing in that they'd have to apologise for."
        - kind: reframe
          said: ["saying you miss them isnt a burden", "youre not a duty", "theyd love to hear it", "tell them you miss them", "thats love not a guilt trip", "that message was lovely dont delete it"]
          answer: "If one of them sent it to me, I'd live on it for a week. I hadn't thought it might be nice at their end too."
        - kind: small_step
          said: ["ask whens good for a chat", "suggest a ten minute call", "let them pick a time", "arrange a weekly video call", "ring while theyre on their way somewhere"]
          answer: "Sam does talk when he's walking somewhere. I could ask to be a walk to the station."
        - kind: reframe
          said: ["maybe they miss you too", "if you say nothing they think youre fine", "they cant read your mind", "they might be waiting for you to write", "they could be homesick"]
          answer: "I have been very convincing. All those exclamation marks. They may think we're having the time of our lives."
        - kind: joke
          said: ["ill have some crumble", "save me a bowl", "bribe them with pudding", "more for you and robin lol", "custard or cream", "post them the apples"]
          answer: "There's plenty, and it's custard. Nobody has told the tree. Even the postman has started saying he's all right for apples."
        - kind: validate
          said: ["its hard to want them and not want to push", "you care so much about not weighing on them", "deleting that must have hurt", "its ok to just miss them", "lonely keeping it all in"]
          answer: "I want them to ring because they feel like it, and you can't very well ask for that. It helps to have said it to somebody."
        - kind: explore
          said: ["why did you delete it", "what was wrong with that message", "why not send what you typed", "what would happen if you sent it", "why do you think youd be a duty"]
          answer: "I read it in their voices, and it came out as “look what you've done”. My own mother used to open with “Hello, stranger”. I'd ring her, but I'd look at the clock first."
  life:
    - kind: explore
      said: ["tell me about your kids", "how old are they", "what are they like", "what are their names", "are you proud of them"]
      answer: "Sam's twenty-one and takes things apart. Ellie's eighteen and argues, very well. I'm so proud of them that I'm a bore at bus stops."
    - kind: explore
      said: ["where did they go", "do they live far away", "are they at uni", "what are they doing now", "could you go and visit"]
      answer: "Both at university, Sam in Glasgow and Ellie in Cardiff, about four hours each way. I could go, if asked. I know all the trains."
    - kind: explore
      said: ["how is robin taking it", "have you talked to robin", "does your partner miss them too", "you still have robin", "do something together you two"]
      answer: "Robin says it's nice and peaceful, and has oiled both their bikes twice. We've not really talked about it. We might both be being brave at each other."
    - kind: explore
      said: ["when will you see them next", "are they coming home for christmas", "do they visit", "theyll be back in the holidays", "when were they last home"]
      answer: "We were all here in August. Next is meant to be the holidays, though nobody's given me a date. I've pencilled in the whole fortnight."
    - kind: explore
      said: ["do they know how you feel", "have you told them", "do they know you miss them", "what do you say when they ask how you are", "have u been honest with them"]
      answer: "I say we're keeping busy, and then I tell them about the boiler. They know a great deal about the boiler."
    - kind: small_step
      said: ["get a dog", "have you thought about a pet", "you need a cat", "a puppy would fill the house", "adopt something furry"]
      answer: "It's been mentioned. Something that eats, leaves hair about and ignores me when I call. I do have the experience."
ru:
  rounds:
    - confides: "Убирать её обратно в шкаф рука не поднялась. Положили на неё хлеб."
      topics:
        - kind: validate
          said: ["конечно скучаешь", "от такой тишины щемит", "сочувствую это большая перемена", "тяжело когда дети уезжают", "дома наверно так пусто", "обнимаю"]
          answer: "Хуже всего около семи. В это время хлопала дверь и кто-нибудь кричал: «А что поесть?»"
        - kind: common_humanity
          said: ["с сентября прошло всего ничего", "руки еще считают до четырех", "привычка стольких лет сразу не уйдет", "с тарелкой у любого бы так вышло", "нужно время привыкнуть"]
          answer: "Столько лет считать до четырёх. Я и к трём-то не {привыкла|привык}, а от меня уже хотят двух."
        - kind: reframe
          said: ["скучаешь потому что любишь", "значит у вас был теплый дом", "вы их вырастили самостоятельными", "они все равно твои дети", "им есть куда вернуться"]
          answer: "Хороший был стол, шумный. Я ведь и {хотела|хотел}, чтобы они смогли уехать. Только не {представляла|представлял} ту часть, где я остаюсь."
        - kind: explore
          said: ["по чему скучаешь больше всего", "какие у вас были ужины", "как было когда все дома", "шумно было", "чего не хватает"]
          answer: "Все говорят разом, и чья-то нога на моей табуретке. Я годами {просила|просил} минуту тишины. Оказывается, у нас гудит холодильник."
        - kind: small_step
          said: ["включи радио", "позовите друзей на ужин", "поставь музыку", "пригласи кого нибудь в гости", "поужинайте сегодня в другом месте"]
          answer: "Для начала можно радио, а в пятницу позвать соседей. Кого-то звать придётся: борщ я меньше пяти литров не умею."
        - kind: me_too
          said: ["мои тоже разъехались", "сын уехал а я все готовлю на него", "у меня дома так же тихо", "дочка год назад съехала", "тоже лишнюю тарелку ставлю"]
          answer: "Значит, про тарелки ты знаешь. Хорошо, что можно не добавлять сразу: «Но вообще мы за них очень рады»."
    - confides: "Я звук на полную {поставила|поставил}. А потом ещё с городского себе {позвонила|позвонил}, проверить."
      topics:
        - kind: validate
          said: ["больно весь день ждать одну строчку", "можно радоваться за них и грустить", "хотеть звонка это нормально", "девятнадцать дней это долго", "обидно и одиноко наверно"]
          answer: "Я {ответила|ответил}: «Ничего страшного!» С восклицательным знаком. А вообще-то немножко страшного."
        - kind: reframe
          said: ["они просто заняты но любят тебя", "она же написала значит помнит", "не звонят значит все хорошо", "они в тебе уверены вот и не звонят", "дело не в тебе это молодость"]
          answer: "Написала же, среди завала. Я эти шесть слов уже наизусть знаю. Наверное, то, в чём уверены, и не проверяют каждый день."
        - kind: sides
          said: ["могли бы и позвонить", "неужели трудно набрать", "эгоисты какие", "мите должно быть стыдно", "ты заслуживаешь больше одной смски"]
          answer: "Спасибо. Я у мусоропровода тоже минут пять {сердилась|сердился}. Но они не злые. У них там девятнадцать дней — как у меня выходные."
        - kind: small_step
          said: ["а ты позвони первой", "набери митю сам", "договоритесь о постоянном времени", "запиши голосовое", "спроси катю когда ей удобно"]
          answer: "Дохожу до имени и думаю: вдруг заняты. Хотя это они, пожалуй, могли бы и сами мне сказать."
        - kind: me_too
          said: ["я сам редко звоню родителям", "пойду маме позвоню", "это я так пишу своим", "забываю звонить но люблю их", "в их возрасте я была такая же"]
          answer: "Надо же, весточка с той стороны. Значит, можно молчать и при этом любить. Я и {сама|сам} в их годы {звонила|звонил} домой раз в месяц."
        - kind: small_step
          said: ["не сиди все воскресенье у телефона", "сходи куда нибудь", "отложи телефон", "погуляй звонок не пропустишь", "придумай себе что то на выходные"]
          answer: "Он ведь мобильный, если вдуматься. В парке он может молчать ничуть не хуже, а там хоть утки."
        - kind: explore
          said: ["а ты им звонишь", "почему не позвонишь первой", "что мешает набрать митю", "сам звонить пробовал", "зачем ждать их звонка"]
          answer: "Как-то {позвонила|позвонил}, а Катя шёпотом, с лекции: «Что случилось?» С тех пор жду, когда сами. Не хочу, чтобы они вздыхали, глядя на экран."
        - kind: explore
          said: ["а что митя тогда говорил", "о чем был последний разговор", "как поговорили в прошлый раз", "зачем он звонил девятнадцать дней назад", "какой у него был голос"]
          answer: "Спрашивал, где его полис. Я это {растянула|растянул} на шесть минут. Голос весёлый, рядом кто-то смеялся, а я даже не знаю кто."
    - confides: "Тут ещё немного пахнет её шампунем. Форточку я {открыла|открыл} на два пальца, не больше."
      topics:
        - kind: explore
          said: ["какой момент хочется вернуть", "какое любимое воспоминание", "расскажи про обычный вечер", "что было самое хорошее", "какой день бы повторить"]
          answer: "Как едем с дачи на электричке, темно, и оба спят на мне с двух сторон. Рука затекла, ведро с клубникой в ногах. Вот этот."
        - kind: common_humanity
          said: ["все родители торопят", "пока живешь не замечаешь", "надо же было в школу успевать", "откуда тебе было знать", "не вини себя ты их растила"]
          answer: "Кто-то должен был искать сменку, это да. Знать бы только, когда я в последний раз {несла|нёс} её на руках. Какой-нибудь вторник был."
        - kind: validate
          said: ["как быстро они растут", "больно заходить в пустую комнату", "от этих отметок ком в горле", "это тоже потеря", "грустно что кончилось без предупреждения"]
          answer: "Каждый вечер тянулся бесконечно, а всё вместе заняло минут десять. Стою тут, будто за чем-то {зашла|зашёл} и не помню за чем."
        - kind: explore
          said: ["расскажи про отметки", "каждый год рост мерили", "она выше тебя", "косяк сохранишь", "когда первую отметку сделали"]
          answer: "Каждый день рождения, с двух лет, со словарём на макушке. С девяти она вставала на цыпочки, но меня так и не обогнала. Этот косяк красить не дам."
        - kind: reframe
          said: ["ты же все это время был рядом", "отметки значит ты замечала", "они запомнят любовь а не спешку", "у них было хорошее детство", "эти годы никуда не делись", "ты хороший родитель"]
          answer: "Почерк там мой, снизу доверху. Значит, хоть иногда я всё-таки {останавливалась|останавливался} и {смотрела|смотрел} на неё."
        - kind: joke
          said: ["зато наконец порядок", "оказывается там был стул", "бойтесь своих желаний))", "приедет и за пять минут все завалит", "десять лет борьбы и победа лол"]
          answer: "Стул, оказывается, зелёный. Хоть {сама|сам} на него джинсы вешай, до того неприлично выглядит."
        - kind: explore
          said: ["какие это были годы", "расскажи как они были маленькие", "какими они были в детстве", "какой катя была маленькой", "каково было их растить"]
          answer: "Всё липкое, и вечно опаздываем. Катя открыла в коридоре магазин и брала с нас за проход, Митя разбирал будильник. Я десять лет не {высыпалась|высыпался} и, кажется, {была очень счастлива|был очень счастлив}."
        - kind: explore
          said: ["а куда ты их торопила", "почему вы вечно спешили", "куда надо было быстрее", "зачем торопил", "из за чего была спешка"]
          answer: "В сад, в школу, в бассейн, спать. Кате надо было осмотреть по дороге каждую лужу. Теперь и не вспомню, куда мы так боялись опоздать."
    - confides: "Весь магазин теперь занимает десять минут. Я потом на лавочке {посидела|посидел}, чтобы не сразу домой."
      topics:
        - kind: common_humanity
          said: ["многие родители тут теряются", "та женщина тебя понимает", "не ты одна такая", "не обязательно знать прямо сейчас", "после двадцати лет нужно время", "у нее то же самое"]
          answer: "Так и хотелось спросить, чьи у неё хлопья. Нас, наверное, в каждом отделе по человеку, и все без плана."
        - kind: reframe
          said: ["ты все равно их мама", "ты им нужен просто по другому", "родителем быть не перестают", "роль меняется а не кончается", "ты им еще сто раз понадобишься"]
          answer: "В октябре меня спрашивали, можно ли замораживать сыр. Так что не уволили, перевели в консультанты."
        - kind: explore
          said: ["а что тебе нравилось до детей", "хобби есть", "чего хочется для себя", "что все время откладывалось", "а ты сам что любишь"]
          answer: "Я когда-то в хоре {пела|пел}, пока он не совпал с их бассейном. Сто лет не {вспоминала|вспоминал}. По четвергам было."
        - kind: reframe
          said: ["ты не только родитель", "ты важна сама по себе", "пора пожить для себя", "теперь позаботься о себе", "это новая глава", "купи вкусное себе"]
          answer: "Стою и думаю: а я-то что люблю? Двадцать лет доедаю за другими. Даже любопытно было бы выяснить."
        - kind: validate
          said: ["как будто почва ушла из под ног", "с сырками прям до слез", "как любимую работу потерять", "понятно что ты в растерянности", "такая пустота осталась"]
          answer: "Рука сама взяла, с варёной сгущёнкой, шесть штук. А вот нести их обратно через весь зал было далеко."
        - kind: small_step
          said: ["надо было с ней заговорить", "позови ту женщину на кофе", "найди таких же родителей", "запишись на курсы какие нибудь", "попробуй волонтерство"]
          answer: "Одно новое дело я, пожалуй, осилю, если там дают чай. А встречу её ещё раз — может, пойду дальше кивка."
    - confides: "Четыре снимка, и для двух я {двигала|двигал} ложечку. Столько труда, чтобы вышло между делом."
      topics:
        - kind: small_step
          said: ["отправь фото", "напиши просто что вспоминаешь их", "скинь с какой нибудь шуткой", "кинь шарлотку в семейный чат", "напиши оставили вам кусочек"]
          answer: "Фото и «Вспоминаем вас», например. За такое им вроде бы не придётся извиняться."
        - kind: reframe
          said: ["сказать скучаю это не упрек", "ты не повинность", "им будет приятно", "так и скажи что скучаешь", "это любовь а не давление", "хорошее было сообщение зря стерла"]
          answer: "Пришли такое они мне, я бы неделю на этом {жила|жил}. Как-то не думалось, что и в ту сторону может быть приятно."
        - kind: small_step
          said: ["спроси когда удобно поболтать", "предложи созвон на десять минут", "пусть сами выберут время", "договоритесь о видеозвонке раз в неделю", "звони когда они в дороге"]
          answer: "Митя разговорчивый, когда куда-то идёт. Можно попроситься к нему в дорогу до метро."
        - kind: reframe
          said: ["может они тоже скучают", "ты молчишь и они думают что все ок", "они мысли не читают", "вдруг они сами ждут сообщения", "им тоже наверно хочется домой"]
          answer: "Я ведь очень убедительно бодрюсь, сплошные восклицательные знаки. Они, чего доброго, думают, что у нас тут курорт."
        - kind: joke
          said: ["а мне кусочек", "я бы от шарлотки не отказался", "заманивай их пирогом))", "вам больше достанется", "вышли им яблоки почтой", "шарлотка это аргумент"]
          answer: "Хватит на всех, яблоне же никто не сообщил. Соседи уже не открывают, если я с пакетом."
        - kind: validate
          said: ["трудно скучать и бояться навязаться", "ты так их бережешь", "больно было стирать наверно", "скучать можно это нормально", "тяжело держать все в себе"]
          answer: "Хочется, чтобы звонили, потому что самим захотелось. А об этом ведь не попросишь. Хоть тебе {сказала|сказал}, уже легче."
        - kind: explore
          said: ["а зачем стерла", "что не так с этим сообщением", "почему не отправил как есть", "что будет если отправить", "почему ты думаешь что станешь повинностью"]
          answer: "{Прочла|Прочёл} их глазами, и вышло «вот, бросили». Моя мама всегда начинала с «надо же, вспомнили». Я, конечно, {звонила|звонил}, но сначала {собиралась|собирался} с духом."
  life:
    - kind: explore
      said: ["расскажи про детей", "сколько им лет", "какие они", "как их зовут", "гордишься ими"]
      answer: "Мите двадцать один, он всё разбирает на винтики. Кате восемнадцать, она спорит, и очень толково. Горжусь так, что в очередях от меня отходят."
    - kind: explore
      said: ["куда они уехали", "далеко живут", "они учатся", "чем сейчас занимаются", "а съездить к ним можно"]
      answer: "Оба учатся: Митя в Петербурге, Катя в Казани. К каждому ночь на поезде. Позовут — поеду, расписание я знаю наизусть."
    - kind: explore
      said: ["а муж как", "жена тоже скучает", "вы между собой об этом говорили", "вы же вдвоем остались", "займитесь чем нибудь вдвоем"]
      answer: "{Муж|Жена} говорит, что наконец-то покой, и второй раз протирает их велосипеды. Толком мы не говорили. Похоже, бодримся друг перед другом."
    - kind: explore
      said: ["когда увидитесь", "на новый год приедут", "они приезжают вообще", "на каникулы же вернутся", "когда последний раз были дома"]
      answer: "Все вместе собирались в августе. Теперь вроде бы на Новый год, но билетов пока никто не брал. А горошек у меня уже куплен."
    - kind: explore
      said: ["они знают как тебе", "ты им говорила", "дети в курсе что ты скучаешь", "что отвечаешь когда спрашивают как дела", "ты с ними честно говорил"]
      answer: "Говорю, что у нас всё хорошо, и рассказываю про счётчики. Про счётчики они знают очень много."
    - kind: small_step
      said: ["заведи собаку", "может кота взять", "тебе нужен питомец", "со щенком тихо не будет", "возьмите кого нибудь из приюта"]
      answer: "Уже обсуждали. Кто-то, кто много ест, спит до обеда и не идёт, когда зовут. Опыт у меня есть."
