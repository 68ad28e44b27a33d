# Model-written.
en:
  rounds:
    - confides: "He'd filled in his own name. In his best writing, and then he put it under a banana."
      topics:
        - kind: validate
          said: ["oh that must have hurt to find", "thats heartbreaking", "im so sorry", "its awful having to say no to your kid", "you want to give him everything"]
          answer: "It was how cheerfully he said it. He's had a library book about canoes since Easter. I've renewed it twice."
        - kind: reframe
          said: ["being broke doesnt make you a bad parent", "youre not a failure", "kids need love more than trips", "money isnt parenting", "a bad parent wouldnt care this much", "its one trip he has you"]
          answer: "He's fed, and he's read to, and he sings in the bath. I do know that. There's just no box for it on the form."
        - kind: compliment
          said: ["he hid it to protect you", "what a sweet boy", "you raised a really kind kid", "he loves you so much", "alfie sounds so thoughtful thats down to you"]
          answer: "He is kind. He gives me the bigger half of things. I only wish he didn't know what things cost, at nine."
        - kind: small_step
          said: ["ask the school for help", "is there a hardship fund", "can you pay in instalments", "talk to his teacher", "schools usualy have money for this"]
          answer: "There may be something. I didn't read past the price. I'd have to get used to the idea of saying it out loud to somebody with a lanyard."
        - kind: sides
          said: ["school trips are a rip off", "thats a crazy price", "who can afford that", "not fair of the school to ask so much", "everything is so expensive its not your fault"]
          answer: "Two nights in a bunk bed! And there's a kit list on top. They want him to bring a spare pair of trainers to ruin."
        - kind: explore
          said: ["does he really not like canoes", "does he want to go", "why did he hide it", "have you talked to him about it", "do you think hes pretending"]
          answer: "He wants to go. He saw me put the cheese back in the shop last month, and he's drawn his own conclusions. I haven't found the words yet."
        - kind: explore
          said: ["whats the trip", "where are they going", "how much does it cost", "is the whole class going", "what do the other kids have"]
          answer: "Canoes, a climbing wall and two nights in bunks, for a hundred and eighty pounds. I picture the whole class on the coach but him. I haven't actually asked who's going."
    - confides: "I could hear the clapping from the car park. I ran anyway."
      topics:
        - kind: reframe
          said: ["you were working for him", "youre doing the job of two people", "not half youre double", "you cant be in two places at once", "its not your fault the shift ran over"]
          answer: "That hour was his packed lunches for the week. I suppose if it's a job for two, one person's going to look like half."
        - kind: compliment
          said: ["you stayed up till midnight making his costume", "those rings are love", "half a parent doesnt make planets at midnight", "you made the rings tho", "he was wearing your work on stage"]
          answer: "Three cereal boxes and a coat hanger. So something of mine got there on time. It's the coat hanger I need for work, too."
        - kind: reframe
          said: ["you got a private show", "he did it again just for you", "he'll remember the bus stop", "he wasnt angry he wanted to share it", "youre his favourite audience"]
          answer: "He made me sit on the bench and turn my phone off. He bowed, as well. A man waiting for the 42 clapped."
        - kind: explore
          said: ["what were his lines", "how did he do", "was he a good neptune", "tell me about the performance", "what did he say in the play"]
          answer: "\"I am Neptune, cold and blue. I am very far from you.\" He gave it everything. I had to study the timetable for a bit."
        - kind: validate
          said: ["im sorry you missed it", "you must be exhausted", "thats gutting", "you tried so hard to get there", "it hurts to miss those moments"]
          answer: "I'd had it on the calendar for a month. And I'm so tired. I found glue in my eyebrow at about eleven this morning."
        - kind: me_too
          said: ["i missed my kids play too", "im a single parent i get it", "my mum worked and missed mine and i never blamed her", "same work always gets in the way", "weve missed loads of assemblies in my family"]
          answer: "So you know about the sound of chairs being stacked. It helps, hearing it from another family. I always picture everyone else in the front row."
        - kind: explore
          said: ["why were you late", "why did the shift overrun", "couldnt you leave early", "what kept you at work", "could you have got there sooner"]
          answer: "The person after me didn't turn up, and you can't go till someone does. I had my coat on for the whole hour. Then I ran for the bus."
        - kind: explore
          said: ["was he upset you missed it", "what did he say when you got there", "was alfie cross with you", "did he notice you werent there", "how did he take it"]
          answer: "He said, \"You missed it,\" quite flatly, and I said I knew and I was sorry. He thought about that as far as the gate. Then he said it was all right, he still had the rings on."
    - confides: "I stood on their doormat the whole time. I didn't want to take my shoes off, because of the sock."
      topics:
        - kind: explore
          said: ["tell me about pancake night", "whats pancake night", "how did the pancakes start", "what do you put on them", "what does he love doing with you"]
          answer: "Every Saturday. It began because there was only flour and an egg. He does the sugar, and believes it's an ancient family tradition."
        - kind: reframe
          said: ["he took your hand", "he wanted to come home with you", "he asked for pancakes not a fridge", "he picked pancake night over all that", "youre his home"]
          answer: "He did, didn't he? He's nearly too old for hands, as well. He only does it once we're round the corner."
        - kind: reframe
          said: ["a big house doesnt make better parents", "theyre richer not better", "love isnt measured in stuff", "theres no cheap version of love", "you dont know what their life is like", "stop comparing kitchens"]
          answer: "I don't know a thing about them, really. I met them for four minutes and marked them on their stairs."
        - kind: joke
          said: ["who needs two staircases", "pancakes beat ice", "you can make ice in a tray lol", "can the fridge flip a pancake tho", "im coming over for pancakes"]
          answer: "I asked about the stairs, and he says they both go to the same place. And we do have ice. It's all down the back of our fridge."
        - kind: common_humanity
          said: ["kids get excited about any gadget", "he wasnt complaining just telling you", "all kids love other peoples houses", "we grew up poor and i only remember the fun bits", "children remember time together not things"]
          answer: "He did once talk for a week about a dentist's chair, and he had no plans to move into it. Perhaps it was only news."
        - kind: validate
          said: ["its hard not to compare", "that must sting", "id feel small in that house too", "of course you wish he had all that", "seeing what others have hurts"]
          answer: "Their hall was the size of his bedroom. I said \"how lovely\" all the way home, and my face aches."
        - kind: explore
          said: ["what does he have at home that money cant buy", "what does alfie get from you thats free", "what does he love about home", "what has he got with you that has no price", "what do you give him that they cant"]
          answer: "A chapter every night, with the voices. A den under the table that's been up since Christmas. And somebody who listens to the whole of a thing about a fridge."
    - confides: "I had my hood up, in case anyone saw me. At a table in the middle of the playground."
      topics:
        - kind: reframe
          said: ["why is it ok for her but not you", "youre in the same boat", "thats a double standard", "if shes not useless neither are you", "be as kind to yourself as you are to yasmin", "maybe youre just having a hard time too"]
          answer: "Same table, same jumper, one sleeve each. I can't make it come out differently, and I've tried. \"Having a hard time\" does sound more like it."
        - kind: common_humanity
          said: ["loads of parents buy second hand", "everyones struggling right now", "thats why the table exists", "i get all my kids stuff used", "no shame in hand me downs"]
          answer: "There was a queue, now I think of it. And the jumper has three names in the collar. That's three families before us."
        - kind: compliment
          said: ["youre literally providing right now", "buying used is smart", "youre there getting him what he needs", "making money stretch is a skill", "useless people dont hunt for jumpers"]
          answer: "He's never gone in cold, I'll say that. And I can spot a good cuff from the gate."
        - kind: small_step
          said: ["talk to yasmin", "ask her for a coffee", "you two could swap clothes", "she might be a friend", "get her number you could help each other"]
          answer: "Hers is a year bigger than mine, so she's probably got a drawer of his next size. I could say hello at the gate. We've already done sorry."
        - kind: explore
          said: ["who got the jumper", "did you buy it", "what happened with the jumper", "did you let her have it", "so who won lol"]
          answer: "We did, in the end. She said it'd be short on hers by half term, and dug out a bigger one. A pound, and only slightly chewed."
        - kind: explore
          said: ["what did you think of her", "do you think shes useless", "would you say that to yasmin", "what would you tell her", "did you judge her"]
          answer: "I thought, there's someone who's on top of things. I nearly asked to borrow the pen. I'd never say to her what I say to me."
    - confides: "I've rehearsed it in the shower. I get as far as \"sorry to bother you\", and then I wash my hair again."
      topics:
        - kind: small_step
          said: ["just email the office", "send two lines", "ask what the options are", "go and talk to them tomorrow", "do it now before you overthink", "you can write it you dont have to say it"]
          answer: "\"Alfie would love to go. Could we talk about the cost?\" That's all it is, isn't it? I've written longer notes about a lost glove."
        - kind: reframe
          said: ["asking is providing", "thats what a good parent does", "youd be doing it for alfie", "asking for help is brave not failing", "its just another way of looking after him"]
          answer: "I'd ask for anything else he needed without blinking. I once made a bus go back for his rabbit. Perhaps it's the same job."
        - kind: common_humanity
          said: ["that line is there because lots of families need it", "you wont be the only one", "the office hears this all the time", "its there to be used", "i had to ask too and it was fine"]
          answer: "They wouldn't have had it printed just for me, I suppose. Somebody has stood at that hatch before, and they still come to the gate."
        - kind: explore
          said: ["whats the worst that could happen", "what are you scared of", "what if they say no", "whats stopping you", "are you worried people will find out"]
          answer: "The kind look, mostly. And that it'll get round to Alfie. If it's only a no, we're where we are now, and I've been managing that."
        - kind: validate
          said: ["its so hard to ask", "i get why you feel ashamed", "that takes a lot of swallowing pride", "it sucks to be in that position", "no wonder you keep rereading it"]
          answer: "Not asking is the one thing I've always been able to afford. It's hard to hand it over."
        - kind: reframe
          said: ["think of his face in that canoe", "he'll just remember that he went", "imagine telling him he can go", "five awkward minutes for two days of fun", "the trip matters more than pride"]
          answer: "He'd come home soaked and talk until Christmas. I daren't count on it. But I'd go red for five minutes for the chance."
  life:
    - kind: explore
      said: ["wheres his other parent", "does your ex help", "do you get child support", "are you doing this alone", "is his dad around", "what about his mum"]
      answer: "It's been the two of us since he was two. There's a birthday card most years, with nothing in it. I've stopped doing sums that depend on it."
    - kind: explore
      said: ["can family help", "do you have any support", "could you borrow from someone", "any grandparents", "who helps you out"]
      answer: "Mrs Okafor downstairs has him when I'm on lates. Nobody I know has money lying about. We lend each other the same twenty pounds."
    - kind: explore
      said: ["what do you do for work", "whats your job", "can you get more hours", "does it pay enough", "could you find a better job"]
      answer: "Shifts, paid by the hour. It covers rent and food, with about a bus fare over. If I take more, I'm paying someone else to see him."
    - kind: explore
      said: ["tell me about alfie", "whats he like", "is he happy", "what is your son into", "how old is he"]
      answer: "Nine, with one big tooth. He likes boats, planets and correcting me. His teacher says he's a happy boy, and I've kept the bit of paper."
    - kind: explore
      said: ["do you ever get a break", "who looks after you", "are you sleeping", "when did you last do something for yourself", "how are you holding up"]
      answer: "There's twenty minutes after he's asleep when I have tea on the stairs. I'm tired in a way I've got used to. People don't usually ask."
    - kind: compliment
      said: ["youre a great mum", "youre a good dad", "hes lucky to have you", "youre doing amazing", "i wish id had a parent like you"]
      answer: "Thank you. There's nobody at home to say it, you see. Alfie did once give me nine out of ten. I lost the mark over broccoli."
ru:
  rounds:
    - confides: "Он там уже фамилию свою вписал. Самым красивым почерком. А потом положил под яблоко."
      topics:
        - kind: validate
          said: ["как же больно такое найти", "аж сердце сжалось", "сочувствую", "тяжело отказывать ребенку", "понимаю хочется дать ему все"]
          answer: "И ведь бодро так сказал. А у самого «Аврора» над кроватью нарисована, все три трубы."
        - kind: reframe
          said: ["нет денег не значит плохая мать", "ты не никудышный", "ребенку любовь важнее поездок", "не в деньгах дело", "плохой родитель так бы не переживал", "это одна поездка а ты у него есть"]
          answer: "Он сыт, ему читают на ночь, он поёт в ванне. Я это знаю. Только в бланке такой графы нет."
        - kind: compliment
          said: ["он тебя бережет", "какой чуткий мальчик", "у тебя добрый сын растет", "он тебя очень любит", "федя золото и это твое воспитание"]
          answer: "Добрый, да. Всегда отдаёт мне половинку побольше. Только лучше бы он в девять лет не знал, что почём."
        - kind: small_step
          said: ["поговори с классной", "может есть льготы", "попроси рассрочку", "спроси в школе вдруг помогут", "можно же частями заплатить"]
          answer: "Может, что-то и есть. Я дальше суммы не {читала|читал}. Надо ещё привыкнуть к мысли, что это придётся сказать вслух."
        - kind: sides
          said: ["ну и цены", "школа совсем обалдела", "вечные поборы", "откуда у людей такие деньги", "все дорого ты тут ни при чем"]
          answer: "Три дня, плацкарт и хостел! И отдельной строкой: «на сувениры». Спасибо, а то я всё про себя возмущаюсь."
        - kind: explore
          said: ["он правда не любит корабли", "а он хочет поехать", "почему он спрятал бланк", "вы с ним поговорили", "думаешь притворяется"]
          answer: "Хочет, ещё как. Просто видел, как я на кассе откладываю сыр, и сделал выводы. А я пока не {нашла|нашёл} слов."
        - kind: explore
          said: ["а что за поездка", "что у них там в программе", "сколько это стоит", "весь класс едет", "а что есть у всех"]
          answer: "Эрмитаж, «Аврора» и катер по каналам, четырнадцать тысяч. Мне кажется, что едут все, кроме него. Хотя кто едет, я вообще-то не {спрашивала|спрашивал}."
    - confides: "Аплодисменты было слышно из раздевалки. А я ещё бахилы {надевала|надевал}."
      topics:
        - kind: reframe
          said: ["ты же работаешь ради него", "ты тянешь за двоих", "нельзя быть в двух местах сразу", "это сменщица опоздала а не ты", "не разорваться же тебе"]
          answer: "Эта смена — его обеды на неделю. Наверное, если работа на двоих, один человек всегда где-нибудь да опоздает."
        - kind: compliment
          said: ["вы же до полуночи клеили костюм", "эти кольца и есть любовь", "одно название не клеит кольца ночью", "а костюм кто делал", "он выступал в твоих кольцах"]
          answer: "Две коробки из-под пиццы и вешалка. Выходит, что-то моё на праздник всё-таки успело. Пальто пока висит на двери."
        - kind: reframe
          said: ["зато тебе показали лично", "он повторил специально для тебя", "он запомнит эту остановку", "он не обиделся он хотел поделиться", "ты его главный зритель"]
          answer: "Усадил на лавку и велел выключить телефон. В конце поклонился. Бабушка с тележкой хлопала."
        - kind: explore
          said: ["а что за строчки", "как он выступил", "хороший вышел сатурн", "что он читал", "расскажи про выступление"]
          answer: "«Я Сатурн, и у меня кольца изо льда и камня». Не в рифму, зато с выражением. Мне пришлось долго изучать расписание автобусов."
        - kind: validate
          said: ["обидно не успеть", "как же ты устала", "жаль что так вышло", "ты так спешил", "больно пропускать такое"]
          answer: "Месяц в календаре было обведено. И сил, если честно, нет. Сегодня на работе {нашла|нашёл} клей в брови."
        - kind: me_too
          said: ["я тоже пропускаю утренники", "сама одна ращу понимаю", "моя мама тоже не успевала и я не в обиде", "у меня так же из за работы", "у нас в семье та же история"]
          answer: "Значит, и у вас так бывало. Легче это слышать. Мне всё кажется, что остальные поголовно сидят в первом ряду."
        - kind: explore
          said: ["почему ты опоздала", "что случилось со сменщицей", "а отпроситься нельзя было", "что задержало на работе", "раньше никак было не уйти"]
          answer: "У сменщицы автобус сломался, а пока она не придёт, уходить нельзя. Я целый час {работала|работал} в куртке. Потом бегом."
        - kind: explore
          said: ["он расстроился что тебя не было", "что он сказал когда ты пришла", "федя обиделся", "он заметил что тебя нет", "как он это воспринял"]
          answer: "Сказал: «А уже всё». Я говорю: знаю, прости. До ворот он шёл молча, а потом сообщил, что ничего, кольца же ещё на нём."
    - confides: "Я так и {простояла|простоял} у них на коврике. Разуваться не хотелось, там носок такой."
      topics:
        - kind: explore
          said: ["расскажи про оладьи", "что за оладьи", "это у вас традиция", "с чем вы их едите", "а что он любит делать с тобой"]
          answer: "По субботам, с сахаром. Началось с того, что дома были только мука и кефир. Федя уверен, что это рецепт наших предков."
        - kind: reframe
          said: ["он же взял тебя за руку", "он хочет домой к тебе", "он просит оладьи а не холодильник", "ему твои оладьи дороже", "его дом там где ты"]
          answer: "А ведь взял. Он уже почти вырос из этого, берёт, только когда за угол зайдём."
        - kind: reframe
          said: ["два этажа не делают родителей лучше", "они богаче а не лучше", "любовь не в метрах", "любви эконом не бывает", "ты не знаешь как они живут", "не сравнивай себя с ними"]
          answer: "Я про них и правда ничего не знаю. Четыре минуты знакомства, а оценку {поставила|поставил} за лестницу."
        - kind: joke
          said: ["зачем два этажа это ж сколько мыть", "оладьи круче льда", "лед можно и в формочке", "пусть их холодильник оладьи пожарит", "можно к вам на оладьи"]
          answer: "Да, оладий их холодильник не умеет, Федя уточнял. А лёд наш тоже делает сам. По всей задней стенке."
        - kind: common_humanity
          said: ["дети от любой техники в восторге", "он не жалуется просто делится", "в гостях всем детям интересно", "мы росли бедно а помню только хорошее", "дети помнят не вещи"]
          answer: "Он как-то неделю рассказывал про кресло у зубного, а жить там не просился. Может, это и правда просто новости."
        - kind: validate
          said: ["трудно не сравнивать", "да это колет", "мне бы тоже было не по себе", "конечно хочется ему такого же", "обидно видеть как у других"]
          answer: "У них прихожая с нашу комнату. Я всю дорогу {говорила|говорил} «надо же, как здорово», теперь щёки болят."
        - kind: explore
          said: ["что у него дома есть такого чего не купишь", "что ты ему даешь бесплатно", "что он любит у вас дома", "что у феди есть без ценника", "что есть у вас чего нет у них"]
          answer: "Глава на ночь, на разные голоса. Штаб под столом, который стоит с Нового года. И человек, который дослушивает про холодильник до конца."
    - confides: "Я туда нарочно в другой район езжу, чтобы никого не встретить."
      topics:
        - kind: reframe
          said: ["почему ей можно а тебе нет", "вы в одной лодке", "двойные стандарты", "если она не нищебродка то и ты нет", "отнесись к себе как к ларисе", "у тебя тоже просто трудное время"]
          answer: "Одна вешалка, одна куртка, каждому по рукаву. Как ни считаю, разница не выходит. «Трудное время» и правда звучит точнее."
        - kind: common_humanity
          said: ["куча людей одевается в секонде", "сейчас всем тяжело", "я тоже детям бу беру", "ничего стыдного в секонде", "даже родительский комитет экономит"]
          answer: "Там вообще-то очередь стояла с открытия. И все с детскими вещами, и на вид все приличные люди."
        - kind: compliment
          said: ["ты прямо сейчас его одеваешь", "это не нищета а хозяйственность", "экономить надо уметь", "ты находишь выход молодец", "разумно дети же быстро растут"]
          answer: "Раздетым он у меня не ходил, это да. А живую молнию я отличаю с трёх метров."
        - kind: small_step
          said: ["поговори с ларисой", "позови ее на чай", "можете вещами меняться", "вдруг подружитесь", "напиши ей будете друг друга выручать"]
          answer: "У неё есть старший, значит, где-то лежит пакет Фединого следующего размера. Можно для начала поздороваться. Извиняться мы уже умеем."
        - kind: explore
          said: ["кому досталась куртка", "куртку то купили", "чем кончилось с курткой", "ты уступила", "и кто победил"]
          answer: "Нам. Лариса сказала, что её сыну рукава коротки, и откопала другую. Четыреста рублей, в кармане чей-то жёлудь."
        - kind: explore
          said: ["а что ты про нее подумал", "она по твоему нищебродка", "ты бы ей такое сказала", "что бы ты сказал ларисе", "ты ее осуждаешь"]
          answer: "{Подумала|Подумал}: вот у кого всё под контролем. Хоть ручку проси. Ей бы я такого слова в жизни не {сказала|сказал}."
    - confides: "Я в ванной репетирую. Дохожу до «извините за беспокойство» и мою голову ещё раз."
      topics:
        - kind: small_step
          said: ["просто напиши ей", "хватит пары строк", "спроси какие есть варианты", "напиши учительнице сейчас", "подойди к ней завтра", "давай вместе составим сообщение"]
          answer: "«Федя очень хочет поехать. Можно обсудить оплату?» И всё, что ли? Я про потерянную сменку длиннее {писала|писал}."
        - kind: reframe
          said: ["попросить это тоже забота", "так и делают хорошие родители", "это же ради феди", "просить помощи не стыдно", "ты так его и обеспечиваешь"]
          answer: "Что угодно другое я для него прошу не моргнув. Однажды маршрутку {развернула|развернул} из-за его зайца. Наверное, это та же работа."
        - kind: common_humanity
          said: ["она это для всех написала", "вы точно не одни такие", "ей такое часто пишут", "значит многим сложно", "я тоже просила и ничего"]
          answer: "Да, она же на всех двадцати восьми бланках это вывела. Вряд ли ради нас одних рука уставала."
        - kind: explore
          said: ["чего ты боишься", "что самое страшное случится", "а если откажет", "что мешает написать", "боишься что узнают"]
          answer: "Жалостливого взгляда. И что дойдёт до родительского чата, а оттуда до Феди. А откажут — останемся где были, это я умею."
        - kind: validate
          said: ["просить очень трудно", "понимаю что стыдно", "тяжело переступить через гордость", "паршиво быть в таком положении", "еще бы тебе не было тошно"]
          answer: "Ни у кого не просить — это была моя единственная роскошь. Жалко отдавать."
        - kind: reframe
          said: ["представь как он обрадуется", "он запомнит только что поехал", "зато увидит корабли", "пять минут неловкости и три дня счастья", "поездка важнее гордости"]
          answer: "Он бы до лета рассказывал, с размерами якоря. Загадывать боюсь. Но ради такого шанса пять минут покраснеть можно."
  life:
    - kind: explore
      said: ["а где второй родитель", "алименты платят", "бывший помогает", "ты совсем один его растишь", "а отец где", "а мама его где"]
      answer: "Мы вдвоём с его двух лет. С той стороны бывает открытка на день рождения, в мессенджере. В бюджет я её не закладываю."
    - kind: explore
      said: ["родные могут помочь", "тебе кто нибудь помогает", "может занять у кого", "бабушки дедушки есть", "есть на кого опереться"]
      answer: "Соседка тётя Валя сидит с ним, когда я в вечер. А лишних денег ни у кого нет. Мы тут одну и ту же тысячу друг другу одалживаем."
    - kind: explore
      said: ["кем работаешь", "что за работа", "а подработку взять", "зарплаты хватает", "может сменить работу"]
      answer: "Работаю посменно. Хватает на квартиру, еду и проезд, впритык. Возьму ещё смен — буду видеть его только спящим."
    - kind: explore
      said: ["расскажи про федю", "какой он", "он счастливый", "чем сын увлекается", "сколько ему лет"]
      answer: "Девять лет, один зуб крупнее остальных. Любит корабли, планеты и меня поправлять. Учительница говорит, жизнерадостный. Я это берегу."
    - kind: explore
      said: ["ты вообще отдыхаешь", "а о тебе кто заботится", "высыпаешься", "на себя время есть", "как ты сама держишься"]
      answer: "Когда он уснёт, у меня есть двадцать минут и чай на подоконнике. К усталости я {привыкла|привык}. А вот к таким вопросам нет."
    - kind: compliment
      said: ["ты хорошая мама", "ты отличный отец", "ему с тобой повезло", "ты молодец справляешься", "мне бы такого родителя"]
      answer: "Спасибо. Дома это сказать некому. Федя, правда, однажды поставил мне пять с минусом. Минус за тушёную капусту."
