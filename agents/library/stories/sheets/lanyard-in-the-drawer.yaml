# Model-written.
en:
  rounds:
    - confides: "I've never had a plant on my desk. It would have looked as if I was staying."
      topics:
        - kind: validate
          said: ["eleven years is a long time to be unhappy", "that sounds soul crushing", "no wonder u feel trapped", "seeing five more years on it must have felt like a sentence", "im sorry its awful dragging yourself somewhere you hate every day"]
          answer: "It was seeing the date printed. Nobody's unkind here, the pay comes on time, and every Sunday at four my stomach drops."
        - kind: reframe
          said: ["its never too late", "you can still leave", "people change careers at 40 50 even 60", "its not to late youve got years ahead of you", "just because you havent left yet doesnt mean you never will"]
          answer: "I was saying it was too late in year three. Looking back, year three was ridiculously early. I wonder what I'll think about this one."
        - kind: reframe
          said: ["its a lanyard not a contract", "you didnt sign up for five more years", "its just a bit of plastic", "u can hand it back any day", "the date on a pass doesnt decide how long you stay"]
          answer: "My actual contract says a month's notice. I've been taking orders from the thing that opens the car park."
        - kind: explore
          said: ["when did you write the letter", "what does the resignation letter say", "how long has that been in the drawer", "why no date on it", "so you already wrote your resignation"]
          answer: "Four years ago, after a meeting about meetings. It's three sentences, and two of them are thank you. I left the date off until I felt ready."
        - kind: small_step
          said: ["just quit", "put a date on that letter", "hand it in lifes too short", "screw that place walk out", "if you hate it then resign already"]
          answer: "I've had the pen over it. Then I think of the rent and put the stapler back on top. I think I'd need somewhere to walk to first."
        - kind: me_too
          said: ["i hate my job too", "same mine was meant to be temporary", "ive been stuck at my place for years as well", "lol are you me", "i know the feeling i dread every monday"]
          answer: "You as well? I always assume everyone else on the Monday bus meant to be on it. It's a bit less lonely with two."
        - kind: explore
          said: ["why is it too late", "too late for what", "what makes you think youll never leave", "who says its too late", "what exactly have you missed"]
          answer: "For being new somewhere, I suppose. I picture everyone else getting on at the start, and me turning up with one job on my CV. Nobody's told me so. I haven't asked anybody."
    - confides: "I've already worked out which bus I'd get. It's the 14, and it stops right by the glasshouse."
      topics:
        - kind: reframe
          said: ["seven out of eight is great", "nobody meets all the requirements", "job ads are just wish lists", "7/8 ur basically qualified", "people get hired with half of what you have"]
          answer: "If a friend had seven, I'd be filling in the form for them. When it's me, the eighth seems to be in bigger type."
        - kind: explore
          said: ["whats the one you dont have", "which requirement is missing", "what is the eighth thing", "could you learn the last one", "is the missing skill even important"]
          answer: "Some ticket-booking software. It's under “desirable”. There's a two-hour video on it, which is less than I've spent reading the advert."
        - kind: explore
          said: ["how do you know theyd say no", "what makes you so sure", "when did you last apply for anything", "has anyone actually rejected you", "did they say they want someone young"]
          answer: "I've nothing to go on. I last applied for something eleven years ago, and they said yes. Every rejection since then I've written myself."
        - kind: reframe
          said: ["your experience is an advantage", "age isnt a bad thing", "they might want someone steady who knows what theyre doing", "younger doesnt mean better", "a kid wont have 11 years of office know how"]
          answer: "It does say “calm and experienced”. And they've a fern that's a hundred and forty, so they can't be wholly against age."
        - kind: small_step
          said: ["apply anyway", "just send it whats the worst that can happen", "you have nothing to lose", "let them decide dont reject yourself", "go for it if you dont try its already a no"]
          answer: "If they said no, I'd be at this desk with a sandwich, which I've practised. It's just that until I ask, I get to keep the garden."
        - kind: explore
          said: ["why the botanic garden", "do you like plants", "six days running you must really want it", "what do you like about that job", "sounds like a lovely place to work"]
          answer: "I go there on days off and sit in the palm house. It'd still be invoices, I know. But they'd be invoices for ferns."
        - kind: explore
          said: ["why would they want someone younger", "does the advert mention age", "what is that based on", "has anyone said youre too old", "why do you think age matters to them"]
          answer: "It doesn't say a word about age. There's a photo of a young man with a wheelbarrow, and I've built it all on him. He may be a model."
        - kind: explore
          said: ["which seven do you have", "what are the requirements", "what are they looking for", "what can you offer them", "which ones do you meet"]
          answer: "Invoices, rotas, budgets, suppliers, spreadsheets, training people, and staying calm with the public. It's a list of my week. It looks better in their typeface."
    - confides: "I'd practised it in the shower all week. I was very good in the shower."
      topics:
        - kind: reframe
          said: ["he just said the place would fall down without you", "they wont fire someone they need", "your boss clearly values you", "ur indispensable thats leverage", "why would he get rid of his best person"]
          answer: "He did say it, and he wrote it on the form. I suppose it would be odd to sack the thing holding up the roof."
        - kind: explore
          said: ["has anyone been fired for asking", "did anyone else ever get a raise", "people dont get sacked for asking do they", "what happened when others asked", "is there really a list"]
          answer: "Nobody's gone for asking, and I've never seen any list. Gareth asked last year. He got half of it, and he's still here, eating my biscuits."
        - kind: explore
          said: ["how much were you going to ask for", "what was the number on the note", "when was your last raise", "are you underpaid", "was it a big figure"]
          answer: "Three thousand more a year, after five years of nothing much. It's what they give the new starters. I know because I train them."
        - kind: small_step
          said: ["you can still ask", "email him the figure", "book another meeting", "go back and say there was one more thing", "put it in writing if saying it is hard"]
          answer: "I could start it “Further to the blind”. I'm braver in writing. Nobody can see my neck go red."
        - kind: sides
          said: ["you deserve a raise", "if youre so vital they should pay you more", "compliments dont pay rent", "theyre taking advantage of u", "he should have offered without you having to ask"]
          answer: "Last year I was “a rock”, and got a voucher. It's rather nice to hear somebody cross about it. I've only ever managed tired."
        - kind: validate
          said: ["asking for money is scary", "i would have frozen too", "lol the blind thats so relatable", "its so hard to say it to their face", "dont beat yourself up everyone chickens out sometimes"]
          answer: "I had my hand on the note. I opened my mouth for the number and out came a blind. I was as surprised as he was."
        - kind: explore
          said: ["what list", "are there job cuts coming", "are they making people redundant", "why would you be first to go", "has anyone mentioned layoffs"]
          answer: "Nobody's mentioned one. We're two people short, in fact, and they're advertising. I picture it in his top drawer, with just my name on."
        - kind: explore
          said: ["what did he say about the blind", "how did the manager react", "what exactly did he say", "how did the review end", "what happened after you mentioned the blind"]
          answer: "He said the place would fall down without me, and then he wrote down “blind”. Then he said, “Nothing else?” and waited. It was quite a long wait, now I think of it."
    - confides: "I sat opposite her for six years, and I never knew she could hum."
      topics:
        - kind: common_humanity
          said: ["she was terrified too", "brave people are scared and do it anyway", "yvonne isnt a different sort from you", "everyone is frightened before a big change", "being afraid doesnt mean it will go wrong"]
          answer: "She says she sat in the car park three mornings before she handed it in. I'd remembered her as sweeping out."
        - kind: reframe
          said: ["she was 53 so its not too late", "if she can do it so can you", "shes living proof theres a way out", "look it worked out for her", "that could be u in a couple of years"]
          answer: "I signed her leaving card and privately gave it six months. That was four years ago. My forecasts may not be all that good."
        - kind: small_step
          said: ["ask her how she did it", "get a coffee with yvonne", "talk to her she'd understand", "did u get her number", "she could give you some advice on leaving"]
          answer: "She said to drop by the workshop any Saturday. I could take my bike. It's had a flat for two years, so I've got a cover story."
        - kind: reframe
          said: ["going back wouldnt be the end of the world", "even if it fails youd find another job", "trying isnt failing", "so what if it doesnt work out", "you could always return to insurance theres no shame in it"]
          answer: "Colin from Motor left and came back. There was a cake both times. Now I think of it, he walked in quite upright."
        - kind: explore
          said: ["could you live on less", "is it the money that worries you", "do you have savings", "would you take a pay cut to be happy", "can u afford to earn less like her"]
          answer: "I've about four months put by, and I could manage on a bit less. A fair amount of my pay goes on cheering myself up about earning it."
        - kind: explore
          said: ["does she seem happy", "how did it feel seeing her", "are you a bit jealous", "she sounds so much happier now", "does she regret leaving"]
          answer: "She looks as if she's taken off tight shoes. I was pleased for her, and so envious that I came home without the milk."
    - confides: "So far I've changed the font twice and cleaned the oven."
      topics:
        - kind: small_step
          said: ["just write three lines tonight", "start with one thing youre good at", "do ten minutes and stop", "list what you do in a normal day", "one bullet point thats all"]
          answer: "A line or two isn't resigning. I can calm down a man whose ceiling has fallen in. That might be the first."
        - kind: joke
          said: ["start by deleting the landline", "lol a landline", "does it have a fax number too", "that cv belongs in a museum", "step one update the phone number"]
          answer: "It also says I'm confident with fax. The phone number I can fix, at least. That's one part I know the answer to."
        - kind: reframe
          said: ["applying isnt quitting", "you can keep your job while you look", "sending a cv commits you to nothing", "u can always turn it down", "nobody at work even has to know"]
          answer: "I'd had it all as one movement: press send, clear desk, sell furniture. I suppose really I'd press send and then have my tea."
        - kind: compliment
          said: ["you dug out the cv thats a start", "youve already begun", "proud of you for opening it", "thats more than you did last week", "look at u actually doing something"]
          answer: "It took forty minutes to find. It was called “CV final NEW”. That's more than I've done with a Sunday in years."
        - kind: reframe
          said: ["you cant know where youll be next year", "it only comes to nothing if you dont send it", "what if they say yes", "you cant see the future", "even if this one is a no the next might not be"]
          answer: "It's true that my only way of being right is not to send it. I've never once pictured them saying yes. That's frightening in quite a different place."
        - kind: small_step
          said: ["get a friend to help with the cv", "i can help you write it", "ask someone what youre good at", "youve got till friday do it with somebody", "have someone read it over"]
          answer: "It might go better with two. Left alone, I've got eleven years down to “various duties”, and I was thinking of cutting “various”."
        - kind: explore
          said: ["what are you good at", "what would you put under experience", "what are your strengths", "what skills do you have", "what have you learned in eleven years"]
          answer: "I can get a straight answer out of a plumber. I've trained fourteen people, and the invoices have never been late. I'd not thought of those as skills. They're just what happens when I'm in."
  life:
    - kind: explore
      said: ["what do you actually do there", "whats your job", "what department are you in", "what do u do all day", "what kind of insurance is it"]
      answer: "Home claims. People ring when water has come through something, and I find the right form. I also do the rota and the invoices, because I once didn't say no."
    - kind: explore
      said: ["what do you hate about it", "why is the job so bad", "whats the worst part", "is it toxic or just boring", "what makes u so miserable there"]
      answer: "Nothing you could report. It's the sameness. I can tell you what I'll be doing at ten past two on any Tuesday, and I can't remember a single one."
    - kind: explore
      said: ["what would you rather do", "whats your dream job", "if you could do anything what would it be", "what did you want to be", "what kind of work would make u happy"]
      answer: "Nothing grand. I like keeping a place running. I'd just like it to be a place people are glad to come to, with something alive outside the window."
    - kind: explore
      said: ["why have you stayed so long", "whats stopping you leaving", "what keeps you there", "how did six months turn into eleven years", "what are u afraid of"]
      answer: "The pay comes on the 25th, and I know where everything is. I never decided to stay. It was just always a bad month to go."
    - kind: explore
      said: ["how old are you", "whats your age", "are you near retirement", "how many working years have you got left", "u cant be that old"]
      answer: "Eleven years older than my photo on the staff page. The pension people say I've a good long way to go yet. I think they meant it kindly."
    - kind: explore
      said: ["are your coworkers nice", "do you have friends at work", "whats your boss like", "do you get on with people there", "is there anything you like about the place"]
      answer: "They're decent, the manager included. We do birthdays. It would be easier if just one of them were a monster."
ru:
  rounds:
    - confides: "Я за все годы даже тапочки сюда не {принесла|принёс}. Зачем, я же ненадолго."
      topics:
        - kind: validate
          said: ["одиннадцать лет терпеть это очень долго", "как же это выматывает", "сочувствую тяжело ходить туда через силу", "еще пять лет звучит как приговор", "понимаю почему тебя накрыло"]
          answer: "Просто дата напечатана, чёрным по белому. Никто меня тут не обижает, зарплата белая, а каждое воскресенье часа в четыре начинает мутить."
        - kind: reframe
          said: ["никогда не поздно", "никуда твой поезд не ушел", "люди и в 50 профессию меняют", "будет следующий поезд", "уйти можно в любом возрасте все еще впереди"]
          answer: "Про поезд я {говорила|говорил} ещё на третьем году. Теперь-то видно, что он тогда стоял с открытыми дверями. Интересно, что я потом скажу про сегодня."
        - kind: reframe
          said: ["это просто пропуск а не контракт", "тебя никто не обязал сидеть пять лет", "подумаешь кусок пластика", "его можно сдать хоть завтра", "дата на пропуске ниче не решает"]
          answer: "По закону вообще-то две недели отработки. А я слушаюсь карточку, которая и турникет открывает через раз."
        - kind: explore
          said: ["давно заявление лежит", "а почему без даты", "что в заявлении", "то есть заявление уже написано", "когда ты его написал"]
          answer: "Четыре года лежит, обычное, по собственному. Дату {хотела|хотел} вписать, как решусь. Уже дважды {переписывала|переписывал}: директора меняются."
        - kind: small_step
          said: ["увольняйся", "ставь дату и неси", "да вали ты оттуда", "жизнь одна бросай эту контору", "раз ненавидишь так уходи"]
          answer: "Я уже и ручку {заносила|заносил}. Потом вспоминаю про квартплату и кладу сверху дырокол. Мне бы сначала понять, куда идти."
        - kind: me_too
          said: ["я тоже ненавижу свою работу", "жиза", "у меня так же шла на время и застряла", "сам который год не могу уволиться", "прям про меня"]
          answer: "И у тебя? А мне по утрам кажется, что вся маршрутка едет туда, куда хотела. Вдвоём как-то полегче."
        - kind: explore
          said: ["а почему поезд ушел", "для чего поздно", "с чего ты взяла что никогда не уйдешь", "кто сказал что уже поздно", "какой поезд куда ушел"]
          answer: "Поздно где-то быть новичком, наверное. Все сели вовремя, а тут я, с одной записью в трудовой. Никто мне этого не говорил. Я, правда, и не {спрашивала|спрашивал}."
    - confides: "Я уже и дорогу {посмотрела|посмотрел}. Седьмой трамвай, выходить прямо у оранжереи."
      topics:
        - kind: reframe
          said: ["семь из восьми это отлично", "под все требования никто не подходит", "в вакансиях всегда пишут с запасом", "7 из 8 да ты почти идеальный кандидат", "люди и с половиной устраиваются"]
          answer: "Будь семь у кого-то из друзей, я бы уже за них анкету {заполняла|заполнял}. А у меня восьмой пункт как будто жирным набран."
        - kind: explore
          said: ["а какого пункта не хватает", "что за восьмое требование", "что не совпало", "этому можно научиться", "а оно вообще важное это восьмое"]
          answer: "Какая-то программа для продажи билетов, с пометкой «желательно». По ней есть урок на два часа. На чтение вакансии у меня ушло больше."
        - kind: explore
          said: ["откуда ты знаешь что откажут", "с чего такая уверенность", "тебе хоть раз отказывали", "когда последний раз резюме отправлял", "там разве написано что нужны молодые"]
          answer: "Фактов у меня нет. Последний отклик был одиннадцать лет назад, и меня взяли. Все отказы с тех пор я пишу себе {сама|сам}."
        - kind: reframe
          said: ["опыт это твой плюс", "возраст не помеха", "им может как раз нужен надежный взрослый человек", "моложе не значит лучше", "у молодых нет твоего стажа"]
          answer: "Там и правда написано «опытный, уравновешенный». И пальме у них сто сорок лет, так что к возрасту вроде терпимы."
        - kind: small_step
          said: ["откликнись все равно", "ты ничего не теряешь", "попытка не пытка", "отправь и пусть сами решают", "не отказывай себе за них попробуй"]
          answer: "Ну откажут, буду сидеть тут с гречкой, это я умею. Просто пока я не {откликнулась|откликнулся}, сад как бы немножко мой."
        - kind: explore
          said: ["а почему ботанический сад", "любишь растения", "шестой день читаешь значит очень хочется", "чем тебя эта вакансия зацепила", "классное место наверно"]
          answer: "Я туда зимой хожу греться под пальмами. Понятно, что там те же накладные. Но накладные на папоротники."
        - kind: explore
          said: ["а почему возьмут помоложе", "в вакансии есть про возраст", "на чем держится этот прогноз", "тебе кто то говорил про возраст", "с чего ты взял что им важен год рождения"]
          answer: "Про возраст там ни слова. Есть фотография девушки с лейкой, на ней всё и держится. А она, может, вообще из фотобанка."
        - kind: explore
          said: ["а какие семь совпадают", "что там за требования", "кого они ищут", "что ты из этого умеешь", "по каким пунктам подходишь"]
          answer: "Счета, графики, сметы, поставщики, таблицы, обучение новичков и спокойствие с посетителями. Это же моя обычная неделя. У них она как-то солиднее выглядит."
    - confides: "Я эту речь неделю {репетировала|репетировал} в душе. Там мне ни разу не отказали."
      topics:
        - kind: reframe
          said: ["он же сказал что без тебя отдел встанет", "таких не сокращают", "тебя явно ценят", "кто ж уволит человека на котором все держится", "ты им нужнее чем они тебе"]
          answer: "Сказал, и даже очки снял. Пожалуй, странно было бы начинать сокращение с несущей стены."
        - kind: explore
          said: ["у вас кого то увольняли за такое", "а другие просили прибавку", "кому нибудь повышали", "разве за просьбу сокращают", "что было с теми кто просил"]
          answer: "За это никого не увольняли. Стас в прошлом году попросил. Дали половину, и ничего, сидит, ест моё печенье."
        - kind: explore
          said: ["а какая сумма на бумажке", "сколько хотел попросить", "когда тебе последний раз повышали", "тебе мало платят", "большая прибавка то"]
          answer: "Плюс пятнадцать тысяч, впервые за пять лет. Вышло бы как у новеньких. Я знаю, я же их обучаю."
        - kind: small_step
          said: ["еще не поздно попросить", "напиши ему письмо", "зайди завтра и скажи", "попроси еще одну встречу", "если вслух страшно изложи письменно"]
          answer: "Можно начать так: «В дополнение к вопросу о жалюзи». Письменно я смелее, там не видно, как шея краснеет."
        - kind: sides
          said: ["ты заслуживаешь прибавки", "раз так ценит пусть платит", "спасибо на хлеб не намажешь", "на тебе просто ездят", "мог бы и сам предложить жмот"]
          answer: "В прошлом году я {была|был} «наша опора», дали календарь. Даже приятно, что кто-то возмущается. У меня выходит только вздыхать."
        - kind: validate
          said: ["просить денег всегда страшно", "я бы тоже растерялась", "ахах жалюзи как знакомо", "в лицо такое трудно сказать", "не ругай себя любой бы струсил"]
          answer: "Я ведь уже бумажку в кармане {нащупала|нащупал}. Открываю рот, а оттуда жалюзи. Мы с начальником оба удивились."
        - kind: explore
          said: ["а какое сокращение", "у вас правда сокращают", "про сокращения кто то говорил", "почему вспомнят именно тебя", "увольнения вообще планируются"]
          answer: "Да никакого пока. Наоборот, двух человек не хватает, ищут. Но я так и вижу у него в столе список, и в нём одна моя фамилия."
        - kind: explore
          said: ["и что он сказал про жалюзи", "как начальник отреагировал", "что именно он сказал", "чем разговор кончился", "а после жалюзи что было"]
          answer: "Сказал, что без меня отдел бы встал, и записал: «жалюзи». Потом спросил: «Точно всё?» — и подождал. Довольно долго ждал, если вспомнить."
    - confides: "Шесть лет сидели стол в стол, а я и не {знала|знал}, что она умеет напевать."
      topics:
        - kind: common_humanity
          said: ["ей ведь тоже было жутко", "смелые тоже боятся", "лариса такой же человек как ты", "перед переменами всем страшно", "бояться не значит провалиться"]
          answer: "Говорит, три утра стояла под дверью кадров. А мне запомнилось, что она ушла как королева."
        - kind: reframe
          said: ["она в 53 смогла и ты сможешь", "вот тебе живой пример", "значит не поздно", "у нее же получилось", "через пару лет и ты так запоешь"]
          answer: "Я на её отвальной {ела|ел} торт и про себя {давала|давал} ей полгода. Прошло четыре года. Прогнозист из меня, похоже, так себе."
        - kind: small_step
          said: ["расспроси ее как она решилась", "позови ларису на кофе", "поговори с ней она поймет", "возьми у нее номер", "попроси у нее совета"]
          answer: "Она звала заходить в любую субботу. Собаки у меня нет, но можно одолжить соседского пуделя, для прикрытия."
        - kind: reframe
          said: ["ну вернешься и что такого", "не выйдет найдешь другое", "попробовать это не провал", "страховые никуда не денутся", "в возвращении нет ничего стыдного"]
          answer: "Коля из автострахования уходил и вернулся. Торт был оба раза. И вошёл он, если вспомнить, вполне на своих двоих."
        - kind: explore
          said: ["а ты сможешь жить на меньшее", "дело в деньгах", "подушка есть", "накопления какие то имеются", "потянешь если зарплата упадет"]
          answer: "Месяца на четыре отложено, и ужаться я могу. У меня заметная часть зарплаты уходит на то, чтобы утешиться после работы."
        - kind: explore
          said: ["она выглядит счастливой", "завидуешь ей", "и как тебе было ее увидеть", "она не жалеет что ушла", "похоже ей теперь хорошо"]
          answer: "Вид такой, будто сняла тесные туфли. Я за неё {рада|рад}. И завидую так, что кефир остался на кассе."
    - confides: "Пока что я дважды {поменяла|поменял} шрифт и {отмыла|отмыл} духовку."
      topics:
        - kind: small_step
          said: ["напиши всего три строчки", "начни с одного что умеешь", "посиди десять минут и хватит", "просто перечисли что делаешь за день", "один пункт на сегодня"]
          answer: "Пара строчек — это ещё не заявление. Я умею успокоить человека, у которого рухнул потолок. Вот, допустим, первая."
        - kind: joke
          said: ["аська ахаха", "для начала убери аську", "пейджера там нет", "это резюме пора в музей", "поменяй телефон уже прогресс"]
          answer: "Там до сих пор указаны факс и номер аськи, я его помню наизусть. Что ж, контакты поправить мне по силам."
        - kind: reframe
          said: ["откликнуться не значит уволиться", "можно работать и искать", "резюме ни к чему не обязывает", "отказаться всегда успеешь", "на работе никто и не узнает"]
          answer: "У меня это шло одним куском: отправить, сдать пропуск, продать диван. А на деле, наверное, отправить и пойти ужинать."
        - kind: compliment
          said: ["резюме открыто это уже начало", "первый шаг сделан", "горжусь тобой", "молодец что нашла его", "смотри дело то сдвинулось"]
          answer: "Сорок минут {искала|искал}, файл назывался «резюме итог новое 2». Давно у меня не было такого бурного воскресенья."
        - kind: reframe
          said: ["ты не знаешь что будет через год", "не выйдет только если не отправишь", "а вдруг возьмут", "ты же не ванга", "не эта вакансия так следующая"]
          answer: "Да, наверняка мой прогноз сбудется, только если не отправлять. А что возьмут, я ни разу и не {представляла|представлял}. Тоже страшно, но как-то бодрее."
        - kind: small_step
          said: ["попроси друга помочь с резюме", "давай вместе напишем", "спроси у знакомых в чем твои сильные стороны", "до пятницы есть время покажи кому нибудь", "могу помочь составить"]
          answer: "Вдвоём, может, и пойдёт. В одиночку у меня все одиннадцать лет умещаются в «работу с документами»."
        - kind: explore
          said: ["а что ты умеешь", "что напишешь в опыте работы", "какие у тебя сильные стороны", "что у тебя хорошо получается", "чему научилась за одиннадцать лет"]
          answer: "Могу добиться акта от любой управляющей компании. {Обучила|Обучил} четырнадцать человек, ни одного счёта не {просрочила|просрочил}. Мне как-то не приходило в голову, что это навыки."
  life:
    - kind: explore
      said: ["а кем ты работаешь", "что ты там делаешь", "какая у тебя должность", "чем занимаешься в страховой", "в каком ты отделе"]
      answer: "Убытки по квартирам. Людей заливает, они звонят, я диктую список справок. Ещё на мне счета и график отпусков, потому что однажды я {промолчала|промолчал}."
    - kind: explore
      said: ["а что там так плохо", "за что ненавидишь работу", "что больше всего бесит", "там токсично или просто скучно", "что именно не нравится"]
      answer: "Ничего такого, на что можно пожаловаться. Одинаково всё. Я знаю, что буду делать в любой вторник в два часа, а вспомнить не могу ни одного."
    - kind: explore
      said: ["а чем хочется заниматься", "какая работа мечты", "кем ты хотел стать", "если б можно было что угодно куда бы пошла", "к чему душа лежит"]
      answer: "Да ничего великого. Я люблю, когда хозяйство в порядке. Только бы в таком месте, куда люди приходят с радостью и где за окном что-то растёт."
    - kind: explore
      said: ["что тебя там держит", "почему не уходишь", "как полгода стали одиннадцатью годами", "что мешает уволиться", "чего ты боишься"]
      answer: "Аванс двадцатого, зарплата пятого, и я знаю, где что лежит. Оставаться я не {решала|решал}. Просто каждый раз был неподходящий месяц."
    - kind: explore
      said: ["сколько тебе лет", "а какой у тебя возраст", "до пенсии далеко", "тебе сколько вообще", "неужели так много лет"]
      answer: "На одиннадцать больше, чем на фото в личном деле. До пенсии ещё порядочно, я {проверяла|проверял}. И не раз."
    - kind: explore
      said: ["а коллектив как", "с коллегами ладишь", "начальник нормальный", "друзья на работе есть", "хоть что то хорошее там есть"]
      answer: "Люди хорошие, и начальник не зверь. На дни рождения скидываемся. Был бы хоть один гад, мне было бы проще."
