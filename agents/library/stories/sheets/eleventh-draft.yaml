# Model-written.
en:
  rounds:
    - confides: "I think draft four may have been the good one. I daren't open it and find out."
      topics:
        - kind: validate
          said: ["that sounds exhausting", "eleven drafts you must be so tired", "so much pressure to put on yourself", "awful never getting to feel finished", "ugh your brain must be fried"]
          answer: "It is tiring. I've read it so often that “booking” has stopped looking like a word."
        - kind: reframe
          said: ["it doesnt have to be perfect", "theres a lot between perfect and rubbish", "good enough is good enough", "done is better than perfect", "nothing is ever perfect", "its probly already good"]
          answer: "I've heard of good enough. I believe in it for other people, like camping. My own marking scheme has only ever had the two boxes."
        - kind: explore
          said: ["whats actually wrong with it", "what isnt right", "what would perfect look like", "how will you know when its done", "what have you been changing"]
          answer: "I couldn't point to it. Since about draft five I've only been moving small words around, and waiting for a sort of click."
        - kind: joke
          said: ["nobody will notice the comma", "final 11 lol", "that poor comma", "next up final final 12", "leave the comma alone haha", "the comma is getting dizzy"]
          answer: "That comma has been in and out nine times. It's done more work this week than some departments."
        - kind: small_step
          said: ["go home and sleep", "take a break", "look at it fresh tomorrow", "close the laptop and eat something", "step away from it for tonight"]
          answer: "I've had a cereal bar since noon, so there may be something in that. The sentence will presumably still be here in the morning."
        - kind: me_too
          said: ["im the same with my work", "i rewrite emails ten times", "fellow perfectionist here", "my files are all called final too", "same i never hand anything in on time"]
          answer: "Then you know that “final” is more of a mood. It's nice to talk to someone who won't ask how four pages can take so long."
        - kind: explore
          said: ["what was good about draft four", "why not open draft four", "how was the fourth one different", "was an earlier version better", "why darent you look at the old draft"]
          answer: "I wrote it in one go, before lunch, and it sounded like a person talking. If I open it and it's fine, I'll have to think about what the other seven were for."
        - kind: explore
          said: ["whats the first sentence", "read me the opening line", "where does the comma go", "how does the report start", "which sentence are you stuck on"]
          answer: "“In March, a new booking system was introduced.” Or the same without the comma. I can hear that it isn't much to have missed dinner for."
    - confides: "I felt wonderful for about a second when it hit the bin. Then I saw how white the new page was."
      topics:
        - kind: reframe
          said: ["its just one column", "nobody would notice that", "one tiny flaw doesnt spoil four pages", "people read the words not the column width", "you wouldnt knock down a house over a wonky shelf"]
          answer: "It's about three millimetres. I did have to hold it up to the window to be sure, which I suppose most readers won't."
        - kind: small_step
          said: ["just fix the column", "dont start again", "get it out of the recycling", "you still have the file right", "resize it and print it takes ten seconds", "close the blank doc"]
          answer: "The file's still there, yes. I could drag one line a bit to the left. It seems a very small remedy for how it felt."
        - kind: explore
          said: ["whats good in it", "what about the rest of the report", "are the numbers right", "which bit are you proud of", "is the content ok"]
          answer: "The figures are right. And page two explains why we keep booking the same room twice, which nobody else had worked out."
        - kind: validate
          said: ["oh no all that work", "its horrible when you cant unsee it", "that must be so frustrating", "starting from a blank page sounds crushing", "so close and then that"]
          answer: "I'd actually got the stapler out. Then my stomach dropped, as if I'd left the gas on, over a table."
        - kind: explore
          said: ["would you bin a colleagues report for that", "what if a friend did this", "would you even notice in someone elses", "what would you tell a coworker", "would u make anyone else start over"]
          answer: "Someone else's? I'd not even mention it. If they threw it away, I'd fish it out and make them a tea."
        - kind: joke
          said: ["think of the trees", "the recycling bin is very well informed", "call the column police", "that column just had a big breakfast", "rip four pages lol"]
          answer: "That bin knows more about the booking system than anyone in the building. It's had every edition."
        - kind: explore
          said: ["why does the room get booked twice", "what did you work out", "whats on page two", "what causes the double bookings", "what did you find that nobody else did"]
          answer: "The big room is in the system under two names, so it's always free under one of them. I was pleased for a whole afternoon when I saw that. It's in the bin with the column."
    - confides: "I've said “nearly there” so often that she's started saying it along with me."
      topics:
        - kind: reframe
          said: ["she said rough is fine", "believe gwen", "she needs useful not perfect", "a decent report she has beats a perfect one she hasnt", "she just needs something for friday", "take her at her word"]
          answer: "At the moment she's got nothing, and I'd been counting that as the careful option. She can't very well take my standards into a meeting."
        - kind: explore
          said: ["what are you afraid shell think", "whats the worst that could happen", "why did you hide the screen", "what if she did see it", "why is showing her so scary"]
          answer: "That she'll read it and go “Oh.” Just that. As long as she hasn't seen it, it might still be brilliant."
        - kind: explore
          said: ["what is gwen like", "is she a harsh boss", "has she ever said youre no good", "was she annoyed", "has she complained about your work before"]
          answer: "She's perfectly nice. She writes her own notes on the backs of envelopes. The only thing she's ever said against my work is “When?”"
        - kind: small_step
          said: ["show her what you have", "send her the draft", "ask what she needs for the meeting", "give her just one page", "let her have a quick look and tell you whats missing"]
          answer: "I could perhaps let her see page two. Standing up, with her coat on, so that it didn't count as reading."
        - kind: reframe
          said: ["your rough is other peoples excellent", "after that many drafts its hardly rough", "one report wont make her think youre no good", "she asked you because she rates you", "youre more than this report"]
          answer: "She did ask for me in particular. And what she calls rough, I probably went past at about draft two."
        - kind: validate
          said: ["its scary letting people see unfinished work", "sounds like you feel judged", "that must have been an awkward moment", "every report feels like an exam", "hard to relax even when shes nice about it"]
          answer: "It's like being called on while you're still in a towel. And she was so kind about it that I felt worse."
        - kind: explore
          said: ["whats the meeting about", "what does she need it for", "what happens on friday", "who will be at the meeting", "how much of it will she use"]
          answer: "They're deciding whether to keep the system. It's item six, and she gets five minutes. She'll probably read out two figures and say what I suggest."
    - confides: "I spotted it in under three seconds. Then I sat waiting all morning for something to happen to him."
      topics:
        - kind: joke
          said: ["pubic holidays lol", "hahaha poor idris", "i want those holidays", "best typo ever", "how do i book a pubic holiday", "at least yours doesnt say pubic"]
          answer: "We get eight a year, apparently, and it's now been approved. I've searched my own for that word twice since."
        - kind: common_humanity
          said: ["everyone makes typos", "see nothing bad happened", "people care about the idea not the slips", "all work goes out with mistakes", "he messed up and it still got approved"]
          answer: "Nothing happened at all. Two thank-yous and an orange. It makes me wonder what else has been going out wrong all these years, and working."
        - kind: explore
          said: ["why can he and not you", "whats different about idris", "why the different rules", "who says you have to be flawless", "what makes u think you couldnt get away with it"]
          answer: "I've never tested it, to be honest. People like Idris anyway, and I've always assumed that I'm here for the accuracy."
        - kind: explore
          said: ["did you think less of him", "what did you think of his plan", "is his report rubbish then", "is idris nothing now", "did the typo ruin it for you"]
          answer: "I laughed, and then I thought, good plan. It never crossed my mind to bin him."
        - kind: reframe
          said: ["youre allowed mistakes too", "youre not nothing", "your worth isnt your work", "theyd be just as fine with yours", "people dont like you for being flawless", "be a bit more idris"]
          answer: "I'd like that to be so. They did get me a cake on my birthday, and I hadn't handed anything in that week."
        - kind: sides
          said: ["thats so unfair", "id be furious", "you slave away and he just sits there with his orange", "annoying how easy it is for him", "he could at least proofread ffs"]
          answer: "I did hate him a bit, for the length of the orange. Then he gave me half. It's not really his job to be as frightened as I am."
    - confides: "My finger's been on the mouse so long that it's gone cold. The email itself only took five goes."
      topics:
        - kind: small_step
          said: ["just send it", "hit send", "press the button youve got this", "lets do it together 3 2 1", "send it and go home", "no more passes its ready"]
          answer: "The pointer's on the button. If I did it while my feet were still in the air, it would hardly be me doing it."
        - kind: small_step
          said: ["set a timer for ten minutes", "one last read then stop", "give yourself a deadline", "pick a time and send it whatever", "only one more check ok"]
          answer: "A timer would know when to stop, at least. Ten minutes, and no going back to the first sentence."
        - kind: small_step
          said: ["call it a draft", "tell her comments are welcome", "you can always send a correction later", "say its a working version", "let gwen find whats left"]
          answer: "“Draft” is a word I could hide behind quite comfortably. Then anything she finds is just her joining in."
        - kind: reframe
          said: ["one mistake wont undo all that work", "so what if she finds something", "it wont be for nothing", "shell just be glad to have it", "its only wasted if you never send it"]
          answer: "I suppose the figures would still be right, even next to a typo. And it does her no good at all sitting in here with me."
        - kind: validate
          said: ["the last click is the hardest", "of course youre nervous", "letting go is scary after all that", "i get why you keep checking", "it may never feel finished and thats hard"]
          answer: "It's like leaving a child at the school gate. I keep calling it back to look behind its ears."
        - kind: joke
          said: ["even the cleaner wants you out", "its still the same file lol", "the attachment wont change by itself", "let the cleaner press send", "youll get hoovered up next"]
          answer: "The cleaner and I know each other well by now. Yesterday she asked whether I'd kept the comma."
        - kind: explore
          said: ["what do you think shell find", "what are you still checking for", "did the last pass find anything", "what would another pass change", "is there any actual mistake left"]
          answer: "Nothing I could name. The last three passes turned up one “which”, and I've since changed it back. It's the one I can't see that I'm looking for."
  life:
    - kind: explore
      said: ["have you always been like this", "where does the perfectionism come from", "were your parents strict", "who taught you it has to be perfect", "when did this start"]
      answer: "At seven I rubbed a hole through a sum. Then I got called “the careful one” at school, and I liked it so much that I've never dared stop."
    - kind: explore
      said: ["whats the report about", "what booking system", "what do you do for work", "what are you writing", "is it an important report"]
      answer: "I do the office admin, and it's on the new system for booking meeting rooms. Whether it works, and what to change. Nations will not fall."
    - kind: explore
      said: ["has anyone else read it", "did you ask for feedback", "could a colleague look it over", "has anybody said its bad", "get a second opinion"]
      answer: "Nobody's read a word. All the bad reviews so far have been mine. Another reader could hardly be harsher, I suppose."
    - kind: explore
      said: ["are you sleeping", "how late do you stay", "how many hours has this taken", "do you get any time off", "when did you last have a proper evening"]
      answer: "About thirty hours so far, and I've been leaving after dark. Then I lie in bed and do the opening paragraph from memory."
    - kind: compliment
      said: ["you clearly care about your work", "theyre lucky to have you", "i bet its really good", "youre so thorough", "your attention to detail is impressive"]
      answer: "Thank you. I do like getting a thing right, and it used to be a pleasure. I'd like to keep that part and get my evenings back."
    - kind: explore
      said: ["are you in trouble for being late", "will you get fired", "when is it due", "has anyone chased you", "what happens if you miss the deadline"]
      answer: "It was due last Friday, and nobody's cross yet. Oddly, late has never gone on my list of flaws. It's the only one that anyone else can see."
ru:
  rounds:
    - confides: "Кажется, хорошим был четвёртый вариант. Открыть и проверить боюсь."
      topics:
        - kind: validate
          said: ["как же это выматывает", "одиннадцать раз ты наверно без сил", "тяжело так на себя давить", "ужасно когда никак не выдохнуть", "голова уже кипит небось"]
          answer: "Выматывает. Я столько раз это {читала|читал}, что «заявка» уже не похожа на слово."
        - kind: reframe
          said: ["не обязательно идеально", "между идеалом и халтурой куча всего", "лучшее враг хорошего", "идеального не бывает", "да нормальный уже отчет наверняка", "сделаное лучше идеального"]
          answer: "Про «нормально» я {слышала|слышал}. У других оно бывает, как дача. А в моём журнале только пятёрка и кол."
        - kind: explore
          said: ["а что конкретно не так", "что тебе не нравится", "идеально это как", "как поймешь что готово", "что ты там все правишь"]
          answer: "Пальцем показать не могу. Варианта с пятого я только переставляю мелкие слова и жду, когда внутри щёлкнет."
        - kind: joke
          said: ["однако или но вот в чем вопрос", "итог 11 ахах", "дальше будет итог 12 точно финал", "оставь однако в покое))", "никто не заметит твое однако", "однако"]
          answer: "Это «однако» увольняли и брали обратно девять раз. У него уже трудовая толще моей."
        - kind: small_step
          said: ["иди домой поспи", "сделай перерыв", "утро вечера мудренее", "закрой ноут и поешь", "глянешь завтра свежим взглядом"]
          answer: "С обеда во мне одна сушка, так что мысль здравая. Первая фраза до утра, надо думать, не убежит."
        - kind: me_too
          said: ["я такой же", "тоже письма по десять раз переписываю", "привет от перфекциониста", "у меня все файлы тоже итог", "жиза я так диплом писала"]
          answer: "Тогда ты знаешь, что «итог» — это скорее пожелание. Приятно, когда не спрашивают, что там делать с четырьмя страницами."
        - kind: explore
          said: ["а чем был хорош четвертый", "почему боишься открыть четвертый вариант", "чем четвертый отличался", "ранние варианты были лучше", "что такого в четвертом варианте"]
          answer: "Он написался за один присест и звучал по-человечески. Вдруг открою, а он нормальный? Придётся думать, зачем были остальные семь."
        - kind: explore
          said: ["а что за первая фраза", "прочитай мне начало", "как начинается отчет", "что там в первом предложении", "на какой фразе застрял"]
          answer: "«Система работает с марта, однако вопросы остаются». Или «но вопросы остаются». Да, я слышу, из-за чего сижу без ужина."
    - confides: "Когда листы упали в корзину, секунду было очень хорошо. А потом оказалось, что новая страница ужасно белая."
      topics:
        - kind: reframe
          said: ["это всего один столбец", "да никто не заметит", "из за мелочи весь отчет не испорчен", "читают текст а не ширину столбцов", "дом же не сносят из за кривой полки"]
          answer: "Миллиметра три. Пришлось смотреть на просвет, чтобы убедиться. Читатели, допустим, к окну с ним не пойдут."
        - kind: small_step
          said: ["просто поправь столбец", "не надо с нуля", "достань из корзины", "файл же остался", "подвинь границу это десять секунд", "закрой пустой документ"]
          answer: "Файл на месте, да. Можно подвинуть одну линию чуть влево. Как-то даже несолидно для такой катастрофы."
        - kind: explore
          said: ["а что там получилось", "остальное то нормально", "цифры верные", "чем в отчете гордишься", "по сути все правильно"]
          answer: "Цифры верные. И на второй странице объясняется, почему у нас двоятся заявки. До этого никто не докопался."
        - kind: validate
          said: ["ох столько труда", "ужасно когда не можешь развидеть", "как же обидно", "опять с чистого листа это тяжко", "почти готово было и вот"]
          answer: "У меня уже степлер в руке был. И тут внутри ухнуло, будто дома утюг включён. Из-за таблицы."
        - kind: explore
          said: ["чужой отчет ты бы за это выкинул", "а если бы так друг сделал", "у другого ты бы вообще заметила", "что бы ты сказал коллеге", "другого заставишь переделывать"]
          answer: "Про чужой столбец я бы и слова не {сказала|сказал}. А выброси человек работу, {полезла|полез} бы за ней в корзину и чаю ему {налила|налил}."
        - kind: joke
          said: ["пожалей деревья", "корзина уже все твои отчеты прочла", "вызывайте полицию столбцов", "столбец просто поправился))", "гоголь тоже так делал"]
          answer: "Корзина у нас главный специалист по заявкам. У неё полное собрание сочинений."
        - kind: explore
          said: ["а почему заявки двоятся", "до чего ты докопалась", "что на второй странице", "из за чего они дублируются", "что ты там выяснил"]
          answer: "Кнопка «Отправить» не гаснет, и люди жмут второй раз, для верности. Я этому открытию полдня {радовалась|радовался}. Теперь оно в корзине, вместе со столбцом."
    - confides: "Я так часто говорю «почти готово», что она уже произносит это со мной хором."
      topics:
        - kind: reframe
          said: ["она же сказала можно начерно", "поверь ей", "ей нужен полезный а не идеальный", "нормальный в руках лучше идеального в компе", "ей просто надо с чем то пойти на совещание"]
          answer: "Сейчас у неё нет вообще ничего, а у меня это считалось ответственным подходом. Мои высокие требования она на совещании не раздаст."
        - kind: explore
          said: ["чего ты боишься", "что самое страшное случится", "зачем отворачивать монитор", "ну увидит и что", "почему так страшно показать"]
          answer: "Что она прочтёт и скажет: «А-а». И всё. Пока никто не видел, он ещё может оказаться блестящим."
        - kind: explore
          said: ["какая она начальница", "инна львовна строгая", "она хоть раз говорила что ты ноль", "она злится", "раньше ругала твою работу"]
          answer: "Да хорошая она. Сама пишет тезисы на старых конвертах. Замечание ко мне у неё за все годы одно: «Когда?»"
        - kind: small_step
          said: ["покажи ей что есть", "отправь черновик", "спроси что ей нужно к пятнице", "дай хотя бы одну страницу", "пусть глянет и скажет чего не хватает"]
          answer: "Вторую страницу, пожалуй, можно показать. На ходу, пока она в пальто, чтобы не считалось чтением."
        - kind: reframe
          said: ["твое начерно у других чистовик", "после стольких вариантов какой черновик", "из за одного отчета нулем не станешь", "она поручила тебе значит ценит", "ты не ноль"]
          answer: "Поручила она и правда именно мне. А то, что у неё называется «начерно», я, видимо, {проехала|проехал} ещё на втором варианте."
        - kind: validate
          said: ["страшно показывать недоделанное", "как будто оценивают тебя самого", "неловко вышло да", "каждый отчет как экзамен", "трудно расслабиться даже когда разрешили"]
          answer: "Как будто в дверь звонят, а ты в полотенце. И она ещё так по-доброму, от этого совсем стыдно."
        - kind: explore
          said: ["а что за совещание", "зачем ей этот отчет", "что будет в пятницу", "кто будет на совещании", "ей весь отчет там нужен"]
          answer: "Будут решать, оставлять ли систему. Наш вопрос шестой, на него пять минут. Скорее всего, она назовёт две цифры и скажет, что я предлагаю."
    - confides: "Опечатку я {увидела|увидел} за три секунды. И всё утро {ждала|ждал}, когда с ним что-нибудь случится."
      topics:
        - kind: joke
          said: ["с ужавением ахаха", "гоша легенда", "теперь буду так подписываться", "лучшая опечатка", "мое ужавение гоше", "зато у тебя без ужавения))"]
          answer: "И это теперь утверждённый документ. Свою подпись я с тех пор {проверила|проверил} дважды, по буквам."
        - kind: common_humanity
          said: ["все делают опечатки", "видишь ничего не случилось", "людям важна суть", "у всех что то проскакивает", "он ошибся и все равно утвердили"]
          answer: "Вообще ничего не случилось. Два «спасибо» и мандарин. Страшно подумать, сколько всего на свете ушло с ошибками и работает."
        - kind: explore
          said: ["почему ему можно а тебе нет", "чем гоша лучше", "откуда разные правила", "кто сказал что тебе нельзя ошибаться", "с чего ты взял что тебе не простят"]
          answer: "Честно говоря, я не {проверяла|проверял}. Гошу любят просто так, а меня, мне всегда казалось, держат за аккуратность."
        - kind: explore
          said: ["ты стал хуже о нем думать", "а план тебе как", "его отчет теперь халтура", "гоша теперь никто", "опечатка тебе все испортила"]
          answer: "Я {хмыкнула|хмыкнул} и {подумала|подумал}: толковый план. Выбросить Гошу в корзину мне в голову не пришло."
        - kind: reframe
          said: ["тебе тоже можно ошибаться", "ты не никто", "ты больше чем твоя работа", "твой приняли бы так же", "тебя ценят не за безупречность", "побудь немного гошей"]
          answer: "Хотелось бы. На день рождения мне, правда, скинулись на торт, а я в ту неделю ничего не {сдавала|сдавал}."
        - kind: sides
          said: ["вот несправедливо", "меня бы это взбесило", "ты пашешь а он мандарины чистит", "бесит как ему все легко", "мог бы хоть перечитать блин"]
          answer: "Я на него {злилась|злился} ровно один мандарин. Потом он дал мне половину. Не обязан же он бояться, как я."
    - confides: "Палец так давно лежит на мышке, что замёрз. Само письмо далось легко, всего с пятого раза."
      topics:
        - kind: small_step
          said: ["просто отправь", "жми", "давай вместе три два один", "отправляй и иди домой", "хватит проверять все готово"]
          answer: "Стрелка уже на кнопке. Если нажать, пока ноги на весу, это вроде как и не совсем я."
        - kind: small_step
          said: ["поставь таймер на десять минут", "прочти один раз и все", "назначь себе срок", "выбери время и отправь как есть", "одна проверка и стоп"]
          answer: "Таймер хотя бы знает, когда хватит. Десять минут, и к первой фразе не возвращаться."
        - kind: small_step
          said: ["назови это черновиком", "напиши что ждешь замечаний", "поправить можно и потом", "скажи что это рабочая версия", "пусть она сама отметит что не так"]
          answer: "За словом «черновик» можно неплохо спрятаться. Тогда всё, что она найдёт, — это уже совместная работа."
        - kind: reframe
          said: ["одна ошибка все не перечеркнет", "ну найдет и что", "ничего не зря", "она будет рада что отчет есть", "зря будет если не отправишь"]
          answer: "Цифры, пожалуй, останутся верными даже рядом с опечаткой. А пока отчёт сидит тут со мной, толку от него никакого."
        - kind: validate
          said: ["последний шаг самый трудный", "конечно волнуешься", "страшно отпускать после стольких дней", "понимаю почему проверяешь", "тяжело когда нет чувства что готово"]
          answer: "Как ребёнка в лагерь отправлять. Автобус уже завёлся, а я всё поправляю ему воротник."
        - kind: joke
          said: ["даже уборщица намекает", "файл сам не поменяется))", "пусть уборщица нажмет", "тебя скоро шваброй выметут", "да тот это файл тот лол"]
          answer: "Мы с ней уже как родные. Вчера спросила, на чём {остановилась|остановился}: на «но» или на «однако»."
        - kind: explore
          said: ["а что она может найти", "что ты еще там ищешь", "прошлая проверка что то нашла", "что даст еще один проход", "там остались настоящие ошибки"]
          answer: "Не знаю. За три последних прохода нашлось одно лишнее «также», и его я уже {вернула|вернул} на место. Я ищу ту ошибку, которой не вижу."
  life:
    - kind: explore
      said: ["ты всегда так", "откуда этот перфекционизм", "родители были строгие", "кто тебя научил что надо идеально", "синдром отличника с детства"]
      answer: "В первом классе я {протёрла|протёр} ластиком прописи насквозь. Потом мою тетрадь показали всему классу как образец, и с тех пор держу марку."
    - kind: explore
      said: ["о чем отчет", "что за система заявок", "кем ты работаешь", "что ты там пишешь", "он правда такой важный"]
      answer: "Я в административном отделе. Заявки теперь подают через программу: на пропуск, на лампочку. Надо написать, как она работает. Судьбы мира не затронуты."
    - kind: explore
      said: ["кто нибудь его читал", "дай коллеге посмотреть", "кто то говорил что плохо", "отзывы были", "спроси чужое мнение"]
      answer: "Никто ни строчки не видел. Все разгромные рецензии пока мои. Читателя строже, пожалуй, и не найти."
    - kind: explore
      said: ["ты вообще спишь", "до скольки сидишь", "сколько часов на это ушло", "отдыхать успеваешь", "когда был свободный вечер"]
      answer: "Часов тридцать уже набежало, ухожу затемно. А дома ложусь и правлю первый абзац по памяти."
    - kind: compliment
      said: ["видно что тебе не все равно", "им с тобой повезло", "уверен отчет отличный", "ты очень ответственная", "такая внимательность это редкость"]
      answer: "Спасибо. Я правда люблю, когда сделано как следует, раньше это даже радовало. Вот бы это оставить, а вечера вернуть."
    - kind: explore
      said: ["за опоздание не влетит", "тебя не уволят", "когда срок", "тебя уже торопят", "что будет если не успеешь"]
      answer: "Срок был в прошлую пятницу, пока никто не ругается. Смешно, но опоздание у меня за изъян не считается. А другим только его и видно."
