# Model-written.
en:
  rounds:
    - confides: "Whenever one column gets ahead, I feel sorry for the other and think of something."
      topics:
        - kind: validate
          said: ["five weeks of that sounds exhausting", "thats a big decision no wonder youre stressed", "so much pressure", "of course its hard both sides matter to you", "u must be worn out going back and forth"]
          answer: "I'm so tired. I go to bed having moved and wake up having stayed, and either way I've been carrying boxes all night."
        - kind: reframe
          said: ["one choice wont ruin your life", "there is no wrong answer here", "its just a move not your whole future", "youll be ok either way", "life is way bigger then one decision"]
          answer: "The email only says “Let us know by Friday, no pressure”. I seem to have added the part about my whole life myself."
        - kind: explore
          said: ["what does your gut say", "which one do you actually want", "which way are you leaning", "forget the list what does your heart tell you", "deep down do u want to go"]
          answer: "I've asked. It says “the sea!”, and then, just as I'm getting the suitcase down, it says “but your own kitchen”."
        - kind: explore
          said: ["whats on the list", "what are the pros and cons", "which entries matter most", "nineteen each what are they", "whats top of each column"]
          answer: "Go starts with the sea and more interesting work. Stay starts with my friends. Further down it gets thinner. Number seventeen is “know which day the bins go”."
        - kind: small_step
          said: ["flip a coin", "toss a coin and see what you hope for", "heads go tails stay", "pick one out of a hat and notice how u feel", "let chance decide and see if youre disappointed"]
          answer: "I did try leaving it to a coin. It rolled under the fridge, and what I felt was relief. It's still there, knowing."
        - kind: me_too
          said: ["im terrible at decisions too", "i had to choose whether to move once", "same i make lists for everything", "been there it drove me mad", "im stuck on a big choice myself"]
          answer: "Then you know how it follows you round the supermarket. I'm glad it isn't only me. I'd thought other people just knew."
        - kind: explore
          said: ["how would it ruin your life", "what would choosing wrong look like?", "what exactly are u afraid will happen", "which one is the wrong choice", "whats the worst case"]
          answer: "It's me at sixty, at a window, thinking “it was that Friday”. I can't make out which town the window's in. That would be a great help."
    - confides: "The flat had a window seat, too. I'd been quite happy in it for about a minute."
      topics:
        - kind: small_step
          said: ["go to bed", "nothing good gets decided at 2am", "put the phone down and sleep", "ur tired it will look different in the morning", "close the tabs its the middle of the night"]
          answer: "I've never once ended up alone in a damp room at eleven in the morning. It does seem to be a night thing. I could shut the laptop."
        - kind: joke
          said: ["all that from one stain", "that escalated quickly", "its just a stain lol", "from a damp patch to lonely old age in half an hour", "you know you can rent a different flat right"]
          answer: "There were thirty-one other flats, all dry. I went straight past them and grew old in that one. It may even be a shadow."
        - kind: reframe
          said: ["you can always come back", "if you hate it what would you actually do", "moving isnt a one way trip", "worst case u move home", "there is a way back its not mars"]
          answer: "I'd be miserable until about spring, then come back, I suppose. It'd be dear and embarrassing. The trains do run both ways."
        - kind: reframe
          said: ["you wont lose everyone", "real friends stay in touch", "its only four hours people will visit", "theres phones and weekends", "everyone wants a friend by the sea"]
          answer: "Two people have already asked if there'd be a sofa bed. It's not really how you behave when you're planning to forget someone."
        - kind: reframe
          said: ["what if you love it there", "youll make new friends", "it could turn out great", "try imagining the good version", "u might meet lovely people on the coast"]
          answer: "I haven't given that one its half hour. I suppose there'd be a walk after work, and someone who says hello by November. It's very quiet, next to the other version."
        - kind: validate
          said: ["being alone is a scary thought", "sounds like youre really afraid of being lonely", "starting over where you know nobody is frightening", "that spiral sounds horrible", "your people clearly mean a lot to u"]
          answer: "It's the first Sunday I keep seeing. Everything unpacked, and nobody in the whole town who'd know me from behind."
        - kind: explore
          said: ["what would you do if you hated it", "say you went and didnt like it, what next?", "what would u really do after a bad month", "what happens between moving and the damp room", "would you just sit there and do nothing"]
          answer: "Ring people, and complain. Find a drier flat. Try an evening class, and give it till spring, and then ask for my old desk. That's a lot of steps I'd left out."
        - kind: explore
          said: ["who would you lose", "why would you lose everyone?", "would your friends really forget you", "have u lost touch with people who moved", "wouldnt they visit"]
          answer: "The Thursday lot, mainly. I picture them moving the chairs up. Though one of them went abroad for three years, and we talked more than we do now."
    - confides: "It was a lovely bath. I thought about nothing but my own knees."
      topics:
        - kind: reframe
          said: ["maybe both options are good", "its close because both lives would be fine", "they cant both be disasters", "sounds like a win win to me", "if the columns are even u cant really go wrong"]
          answer: "If one were dreadful I'd have noticed by week two. I hadn't thought of it as having two good ones."
        - kind: reframe
          said: ["its not your only chance", "there will be other offers", "the coast isnt going anywhere", "you could still move later", "they asked once they can ask again"]
          answer: "They did offer someone the same move two years ago. And the sea's been there a good while. I'd been picturing it packing up on Saturday."
        - kind: explore
          said: ["you felt calm when you chose to stay", "maybe that calm is your answer", "how did staying feel", "was it relief in the bath", "doesnt that tell u something"]
          answer: "It was lovely. But I can't tell if it was staying that I liked, or just having stopped. I think I'd have enjoyed either in that bath."
        - kind: joke
          said: ["its just a lorry", "a truck is not a sign from the universe", "dont take life advice from traffic", "lol that lorry had terrible timing", "get back in the bath"]
          answer: "It was carrying frozen haddock. I'm standing here in a towel, being overruled by haddock."
        - kind: validate
          said: ["its sad to give one of them up", "every choice means losing something", "its ok to miss the one you dont pick", "a bit of regret is normal either way", "its hard when u want both"]
          answer: "That's the sore part. I've been living in both for five weeks, and I've got fond of both of me. One of them doesn't get to happen."
        - kind: small_step
          said: ["now try deciding to go", "pretend youre moving for a day", "test the other option the same way", "take another bath as someone who said yes", "live with go till tomorrow and compare"]
          answer: "It's only fair that Go gets a turn. I could be moving until tomorrow teatime and see how it sits. I'll draw the curtains against lorries."
        - kind: explore
          said: ["why is it your only chance", "would they never offer again?", "couldnt u move some other time", "who said theres no second chance", "has anyone else been offered it"]
          answer: "Nobody's said so. It came up two years ago for someone else, so it does come round. And I believe people move to the coast without being sent."
    - confides: "I think I keep hoping somebody will just tell me. Then if they do, I argue for the other side."
      topics:
        - kind: common_humanity
          said: ["nobody knows what theyre doing", "everyone is winging it", "no one is ever sure when they choose", "people pick with half the facts", "other ppl only look certain afterwards"]
          answer: "Now I think of it, all eleven told me how they ended up where they are, and every story began “Well, it was funny, really”."
        - kind: reframe
          said: ["she got the wrong station and it turned out fine", "it wasnt luck she made it work", "your aunt is proof a mistake doesnt ruin you", "bridie built a life anyway and so would you", "wrong turns can end well"]
          answer: "She says she hated it for a year and then joined things. She tells it as fate now, but it was mostly badminton."
        - kind: small_step
          said: ["stop asking people", "eleven opinions is too many", "more advice will just confuse you", "only you can decide this", "listen to yourself instead of polling everyone"]
          answer: "It's five for Go, five for Stay, and one crumpet. I had the window cleaner down as twelfth. I might let him off."
        - kind: joke
          said: ["take the crumpet", "did you get the last crumpet", "start by deciding on the crumpet", "aunt bridie has her priorities right", "i love bridie have some tea and eat"]
          answer: "I said yes to the crumpet straight away, without a single column. I've had no regrets so far. Bridie looked at me quite hard."
        - kind: explore
          said: ["what does your aunt think you should do", "did she give any advice", "what did bridie say about the list", "would she go", "does she want u to stay"]
          answer: "She said it was very neatly ruled, and that she'd want a phone call on Sundays wherever I was. I couldn't get her to be worried."
        - kind: explore
          said: ["have you ever actually wrecked anything", "why would you be the one to mess up", "how did your past decisions turn out", "what makes you different from her", "youve handled big things before right"]
          answer: "I did once pick the wrong flat, over a drummer. I was cross for a year and then moved. It's my best story at parties. I hadn't counted it as coping."
        - kind: explore
          said: ["who else have you asked", "what did the other ten say?", "eleven people? who", "what does everyone advise", "has any of the advice helped"]
          answer: "Six friends, two people at work, my hairdresser and a man who came about the meter. They split five and five. Each one convinced me completely, until the next."
    - confides: "Both emails begin “Thank you for your patience”. I'm very happy with that part."
      topics:
        - kind: small_step
          said: ["just choose for one year", "treat it as a trial", "give it six months then review", "think of it as an experiment", "pick for now not forever"]
          answer: "A trial I can picture. That's one winter coat and a look at the calendar. It's for ever that I couldn't get into the van."
        - kind: small_step
          said: ["make the third column plan b", "use it for what youd do if it goes wrong", "call it backup plan", "write down your way out", "list how u would fix it either way"]
          answer: "I could call it “If not”. Ring people, save the train fare, ask again. It might be the first useful column."
        - kind: reframe
          said: ["its not forever", "you can change your mind later", "almost anything can be fixed", "its an email not a life sentence", "people undo moves and jobs all the time"]
          answer: "It goes to Denise in Personnel, who has undone far worse. She probably has a form. I'd been thinking of her as Fate."
        - kind: explore
          said: ["which email was easier to write", "which draft feels better", "which one would you be relieved to send", "read both and see which makes you sad", "if i sent one for u which would you hope it was"]
          answer: "One took five minutes and the other took all evening. I'd rather not say which just yet. But I did notice."
        - kind: small_step
          said: ["sleep on it and send in the morning", "put the ruler down", "no more columns tonight", "youve thought enough get some rest", "leave the list and have some dinner"]
          answer: "There can't be much left to think. I've been round it so often the paper's turned to cloth. I could put the ruler away and make toast."
        - kind: company
          said: ["im here with you", "ill stay while you press send", "whichever you pick im on your side", "you can do this", "deep breath ur not alone"]
          answer: "Thank you. It's nice to have somebody here who isn't in either column. My shoulders have come down about an inch."
        - kind: explore
          said: ["whats the third column for", "what would go in the third column?", "why are u ruling another column", "is there a third option", "what will you call it"]
          answer: "I don't know, my hand just started. I think I was hoping that if I ruled it nicely, a third thing would turn up, where I go and also don't."
  life:
    - kind: explore
      said: ["whats the job", "what would you be doing there", "is the transfer a promotion", "does it pay more", "is the new role better"]
      answer: "Much the same work in a smaller office, with more say in it. The pay's a bit higher and so is the rent. I've checked, and they cancel out almost spitefully."
    - kind: explore
      said: ["have you been to the town", "whats it like there", "could you visit first", "do you like the coast", "do u know anyone there"]
      answer: "I've been twice, and I don't know a soul. There's a harbour and one good bookshop. Once it was sunny and once it poured, which was no help at all."
    - kind: explore
      said: ["whats keeping you here", "what would you miss", "who would you be leaving behind", "do you like where you live now", "are u happy at home"]
      answer: "I like it here, that's the trouble. Friends on Thursdays, a café that starts my order when I come in. It took years to get it all so ordinary."
    - kind: explore
      said: ["why do you want to go", "what appeals about moving", "what excites you about it", "what would you gain", "why didnt u just say no"]
      answer: "When they asked, before I'd had time to think, something in me sat up. I'd like to see what I'm like somewhere else. And to walk home past the sea."
    - kind: explore
      said: ["are you always this indecisive", "do you usually struggle to choose", "has this happened before", "do u overthink everything", "is it only big decisions"]
      answer: "I'm fine with menus, and I'm quick for other people. It's only when I can't take it back to the shop that I get the ruler out."
    - kind: explore
      said: ["what happens if you say no", "will you lose your job if you stay", "is work pressuring you", "what does your boss say", "do you have to take the transfer"]
      answer: "If I say no, I keep my desk and nobody minds. They've been very nice about it. I'd have given a lot for an ultimatum."
ru:
  rounds:
    - confides: "Как только один столбик вырывается вперёд, мне становится жалко второй, и я что-нибудь дописываю."
      topics:
        - kind: validate
          said: ["пять недель метаться это жесть", "решение большое конечно трудно", "как же это выматывает", "понимаю такое давление", "тяжело когда дорого и то и другое"]
          answer: "Сил уже нет. Вечером я переезжаю, утром остаюсь, а спина болит так, будто коробки были настоящие."
        - kind: reframe
          said: ["один выбор жизнь не сломает", "тут нет неправильного ответа", "это просто переезд а не конец света", "ты в любом случае не пропадешь", "жизнь больше одного решения"]
          answer: "В письме вообще-то сказано только «ждём ответа до пятницы» и смайлик. Про всю жизнь — это я уже от себя."
        - kind: explore
          said: ["а сердце что говорит", "тебе самому чего хочется", "к чему склоняешься", "если без списка то куда тянет", "что подсказывает интуиция"]
          answer: "Внутренний голос говорит: «Море!» Я лезу за чемоданом, а он: «А кухня как же, только обои поклеили»."
        - kind: explore
          said: ["а что в столбиках", "какие плюсы и минусы", "какие пункты самые важные", "что там за 19 пунктов", "что на первом месте в списке"]
          answer: "В «Ехать» сверху море и работа поинтереснее. В «Остаться» — друзья. Дальше пожиже. Семнадцатый пункт: «знаю, когда отключают горячую воду»."
        - kind: small_step
          said: ["подбрось монетку", "кинь монету и поймешь чего хочешь", "орел едешь решка остаешься", "вытяни бумажку наугад", "брось жребий и посмотри расстроишься или нет"]
          answer: "Монетка уже была. Укатилась под холодильник, и мне так полегчало. Лежит там теперь и знает."
        - kind: me_too
          said: ["я тоже не умею выбирать", "сама так мучилась с переездом", "жиза тоже списки пишу", "у меня сейчас то же самое", "знакомо я месяц решал"]
          answer: "Значит, знаешь, как оно ходит за тобой даже в магазин. Хорошо, что я не {одна такая|один такой}. Мне казалось, остальные как-то сразу знают."
        - kind: explore
          said: ["а как именно сломаешь", "что значит выбрать не то?", "чего конкретно ты боишься", "какой выбор неправильный", "что в худшем случае будет"]
          answer: "Вижу, как в шестьдесят стою у окна и думаю: «Всё та пятница». Только никак не разгляжу, какой за окном город. А это бы очень помогло."
    - confides: "Там ещё подоконник был широкий. Целую минуту мне в этой квартире хорошо жилось."
      topics:
        - kind: small_step
          said: ["иди спать", "утро вечера мудренее", "в два ночи ничего не решают", "убери телефон и ложись", "это усталость закрывай вкладки"]
          answer: "В одиннадцать утра я в сырой комнате ещё ни разу не {оказывалась|оказывался}. Похоже, она только по ночам сдаётся. Ладно, закрываю."
        - kind: joke
          said: ["и все это из одного пятна", "от пятна до старости за полчаса сильно", "да это просто пятнышко", "можно же снять другую квартиру", "ахах ну у тебя и фантазия"]
          answer: "Там ещё тридцать квартир, все сухие. Но {состарилась|состарился} я именно в этой. А это, может, вообще тень от шторы."
        - kind: reframe
          said: ["всегда можно вернуться", "не понравится что тогда сделаешь", "это не билет в один конец", "в худшем случае приедешь обратно", "дорога назад есть не на марс же"]
          answer: "Помучаюсь до весны и вернусь, наверное. Дорого и неловко. Но самолёты летают в обе стороны."
        - kind: reframe
          said: ["никого ты не растеряешь", "настоящие друзья останутся", "к тебе на море все в гости поедут", "есть же видеосвязь", "свои никуда не денутся"]
          answer: "Двое уже спросили, будет ли у меня раскладушка и что там с июлем. Забывать человека вроде собираются как-то иначе."
        - kind: reframe
          said: ["а вдруг тебе там понравится", "новых друзей найдешь", "может все сложится отлично", "представь хороший вариант", "там тоже люди живут познакомишься"]
          answer: "На хороший вариант я свои полчаса ещё не {тратила|тратил}. Ну, электричка к морю. Кто-нибудь к ноябрю начнёт здороваться. Тихий он какой-то, не перекричит."
        - kind: validate
          said: ["одиночество это страшно", "похоже ты боишься остаться без своих", "в чужом городе с нуля правда жутко", "тяжело когда так накрывает", "видно как тебе дороги близкие"]
          answer: "Я всё вижу первое воскресенье. Вещи разобраны, и во всём городе никто не узнает меня со спины."
        - kind: explore
          said: ["а что сделаешь если не понравится", "допустим переехала и там плохо, что дальше?", "что ты будешь делать после плохого месяца", "а между переездом и сырой комнатой что", "так и будешь сидеть сложа руки?"]
          answer: "Буду звонить своим и ныть. Найду квартиру посуше, куда-нибудь запишусь. Не полегчает к весне — попрошусь обратно. Надо же, сколько серий я {пропустила|пропустил}."
        - kind: explore
          said: ["а кого ты растеряешь", "почему ты всех потеряешь?", "друзья правда тебя забудут", "ты сам забывал тех кто уехал", "разве они не приедут в гости"]
          answer: "Наших, четверговых. Так и вижу, как они убирают лишний стул. Хотя одна из нас три года жила в Тюмени, и болтали мы тогда чаще, чем сейчас."
    - confides: "Хорошая была ванна. Двадцать минут я {думала|думал} только о своих коленках."
      topics:
        - kind: reframe
          said: ["может оба варианта хорошие", "счет равный потому что обе жизни норм", "не может быть крах с двух сторон", "да тут беспроигрышный выбор", "и там и там будет неплохо"]
          answer: "Будь один вариант ужасным, это бы выяснилось ещё на второй неделе. Мне не приходило в голову, что у меня два хороших."
        - kind: reframe
          said: ["это не единственный шанс", "будут и другие предложения", "калининград никуда не денется", "переехать можно и потом", "раз позвали позовут еще"]
          answer: "Два года назад туда тоже кого-то звали. Да и море там давно. А у меня выходит, что в субботу его сливают."
        - kind: explore
          said: ["в ванне же было спокойно", "может это спокойствие и есть ответ", "каково было решить остаться", "полегчало ведь когда решила", "разве это не подсказка"]
          answer: "Было хорошо. Только не пойму, оттого что остаюсь или оттого что больше не выбираю. В той ванне мне бы, кажется, подошло любое."
        - kind: joke
          said: ["это просто шпроты", "консервы не знак судьбы", "не советуйся с рыбой", "ахах шпроты подставили", "хорошо что не рижские попались"]
          answer: "Вот так и живу: решение взрослого человека отменила банка шпрот. По акции."
        - kind: validate
          said: ["грустно от чего то отказываться", "любой выбор это потеря", "жалеть немного нормально", "обидно когда хочется и то и то", "по второму варианту можно и погрустить"]
          answer: "Вот тут и болит. Я пять недель живу две жизни и к обеим {привязалась|привязался}. А случится только одна."
        - kind: small_step
          said: ["теперь попробуй решить ехать", "поживи день будто переезжаешь", "примерь второй вариант", "прими еще ванну но уже за переезд", "представь до завтра что едешь и сравни"]
          answer: "Справедливо, «Ехать» тоже положена своя ванна. Побуду до завтра переезжающим человеком. На ужин возьму что-нибудь без адреса."
        - kind: explore
          said: ["почему шанс единственный", "больше не предложат?", "а потом переехать нельзя", "кто сказал что другого раза не будет", "кому то еще такое предлагали"]
          answer: "Да никто не говорил. Два года назад туда тоже звали, не меня, так что бывает. И вроде бы некоторые переезжают к морю вообще без приказа по кадрам."
    - confides: "Я, наверное, всё жду, что кто-нибудь решит за меня. А когда решают, начинаю спорить."
      topics:
        - kind: common_humanity
          said: ["никто не знает что делает", "все живут наугад", "гарантий ни у кого нет", "люди выбирают без уверенности", "другие только с виду такие уверенные"]
          answer: "А ведь все одиннадцать рассказали, как сами устроились. И каждый начинал со слов «да там вообще случайно вышло»."
        - kind: reframe
          said: ["тетя ошиблась и ничего живет", "это не везение она сама обжилась", "вот видишь ошибка жизнь не ломает", "у раи сложилось и у тебя сложится", "иногда не та строчка к лучшему"]
          answer: "Говорит, год ревела, а потом записалась в турклуб. Теперь это у неё называется «судьба»."
        - kind: small_step
          said: ["хватит всех спрашивать", "одиннадцать советчиков перебор", "от советов только хуже", "решать все равно тебе", "послушай себя а не других"]
          answer: "Пока пятеро за «Ехать», пятеро за «Остаться» и один сырник. Двенадцатым намечался мастер по счётчикам. Пожалуй, пусть живёт спокойно."
        - kind: joke
          said: ["бери сырник", "кому сырник достался", "начни с решения про сырник", "тетя рая знает что главное", "обожаю тетю поешь лучше"]
          answer: "На сырник я {согласилась|согласился} сразу, без единого столбика. И пока не жалею. Тётя Рая посмотрела со значением."
        - kind: explore
          said: ["а тетя что советует", "что она сказала про список", "она бы поехала", "рая за какой вариант", "она хочет чтоб ты остался"]
          answer: "Похвалила почерк и велела звонить по воскресеньям, всё равно откуда. Встревожить её мне так и не удалось."
        - kind: explore
          said: ["а ты хоть раз что то угробил", "почему именно у тебя не выйдет", "как раньше твои решения заканчивались", "чем ты хуже тети", "ты же раньше как то справлялась"]
          answer: "Однажды {сняла|снял} квартиру под баянистом. Год {злилась|злился}, потом {съехала|съехал}. Теперь это моя лучшая застольная история. Выходит, и не катастрофа."
        - kind: explore
          said: ["а кого ты еще спрашивала", "что сказали остальные десять?", "одиннадцать советчиков это кто", "что все советуют", "хоть один совет помог"]
          answer: "Шестерых друзей, двух коллег, парикмахера и таксиста. Вышло пять на пять. И каждый меня полностью убеждал, до следующего."
    - confides: "Оба письма начинаются со слов «Спасибо за ожидание». Этой частью я очень {довольна|доволен}."
      topics:
        - kind: small_step
          said: ["выбери только на год", "считай это испытательным сроком", "дай себе полгода и посмотришь", "пусть будет эксперимент", "решай на пока а не навсегда"]
          answer: "На время — это я могу представить. Одна зимняя куртка и отметка в календаре. Это «навсегда» у меня ни в один чемодан не лезло."
        - kind: small_step
          said: ["третий столбик это план б", "запиши туда что сделаешь если не пойдет", "назови его запасной вариант", "распиши пути отхода", "впиши как будешь исправлять"]
          answer: "Назову «Если что». Позвонить своим, отложить на билет, попроситься ещё раз. Глядишь, будет первый полезный столбик."
        - kind: reframe
          said: ["это не навсегда", "потом можно передумать", "почти все можно исправить", "это письмо а не приговор", "люди сто раз переезжают и переигрывают"]
          answer: "Письмо уйдёт Людмиле Петровне в кадры, а она и не такое переоформляла. У неё небось и бланк есть. А я её держу за богиню судьбы."
        - kind: explore
          said: ["какое письмо было легче писать", "какой черновик больше нравится", "от какого станет легче", "перечитай оба от какого грустно", "если б я отправил за тебя то какое лучше"]
          answer: "Одно написалось за пять минут, второе весь вечер. Какое из них какое, пока не скажу. Но я это {заметила|заметил}."
        - kind: small_step
          said: ["поспи а утром отправишь", "отложи линейку", "хватит столбиков на сегодня", "все уже обдумано отдохни", "убери листок и попей чаю"]
          answer: "Думать там и правда больше нечего, листок уже как тряпочка. Уберу линейку, поставлю чайник."
        - kind: company
          said: ["я рядом", "давай побуду с тобой пока отправляешь", "поддержу любой твой выбор", "ты справишься", "выдохни я с тобой"]
          answer: "Спасибо. Хорошо, когда рядом кто-то, кого нет ни в одном столбике. Даже плечи немного опустились."
        - kind: explore
          said: ["а третий столбик зачем", "что будет в третьем столбике?", "для чего ты чертишь еще один", "есть третий вариант?", "как его назовешь"]
          answer: "Не знаю, рука сама начала. Наверное, я надеюсь: если ровно начертить, появится третий вариант, где я и уезжаю, и остаюсь."
  life:
    - kind: explore
      said: ["а что за работа там", "это повышение", "платить больше будут", "чем будешь заниматься на новом месте", "должность лучше"]
      answer: "Работа та же, только филиал поменьше и решать можно больше. Зарплата выше ровно на стоимость съёма. Как назло подгадали."
    - kind: explore
      said: ["ты бывал в калининграде", "как тебе сам город", "может сначала съездить посмотреть", "там есть знакомые", "тебе там нравится"]
      answer: "{Была|Был} два раза, знакомых никого. Черепица, каштаны, до моря полчаса. Один раз светило солнце, другой лило, так что опять ничья."
    - kind: explore
      said: ["что тебя здесь держит", "по чему будешь скучать", "кто у тебя тут останется", "а дома тебе хорошо", "что жалко оставлять"]
      answer: "Мне тут хорошо, в том и беда. Друзья по четвергам, парикмахер, которому ничего не надо объяснять. Это ж сколько лет наживалось."
    - kind: explore
      said: ["а зачем тебе ехать", "чем манит переезд", "что тебе это даст", "что там привлекает", "почему сразу не отказалась"]
      answer: "Когда предложили, внутри что-то подпрыгнуло раньше, чем я {успела|успел} подумать. Хочется узнать, {какая|какой} я в другом месте. Ну и море."
    - kind: explore
      said: ["тебе всегда трудно выбирать", "ты во всем так сомневаешься", "раньше такое было", "часто так зависаешь", "это только с большими решениями"]
      answer: "В столовой выбираю мигом, другим советую ещё быстрее. Линейку достаю, только когда нельзя вернуть по чеку."
    - kind: explore
      said: ["а если откажешься что будет", "не уволят если останешься", "на работе давят", "что начальство говорит", "переводиться обязательно"]
      answer: "Откажусь — останусь за своим столом, никто не обидится. Все ужасно деликатные. Хоть бы кто кулаком стукнул."
