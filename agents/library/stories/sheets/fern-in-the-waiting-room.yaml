# Model-written.
en:
  rounds:
    - confides: "I've been holding this clipboard so long it's gone warm. I chose the seat nearest the door."
      topics:
        - kind: compliment
          said: ["it took guts to come", "proud of you for showing up", "eight months and you still walked in there thats brave", "asking for help is strenght not weakness", "the hardest part is getting thru the door and you did it"]
          answer: "I went round the block three times first. The man in the key shop has started nodding to me. But I did come in."
        - kind: common_humanity
          said: ["everyone else is not coping trust me", "nobody does it all alone", "loads of ppl see a counsellor they just dont say", "how do you know everyone else copes", "other people are just hiding it same as you"]
          answer: "The first free slot was three weeks off, so somebody must be coming. I suppose they all tell people they're just tired."
        - kind: explore
          said: ["whats been going on", "what made you book", "what would you write if you were honest", "its not nothing tho is it whats the real reason", "whats behind the just tired"]
          answer: "Nothing fell on me. It all just got heavier. Last month I sat on the stairs for an hour with one shoe on, and I booked from there."
        - kind: validate
          said: ["eight months is a long time to carry that", "you must be exhausted", "that sounds so lonely", "pretending to be fine for that long is draining", "no wonder ur worn out"]
          answer: "It's the being fine that takes it out of me. I get home, shut the door, and my face sort of comes off with my coat."
        - kind: small_step
          said: ["cross out the sorry", "just write tired on the form", "you dont have to apologise to a form lol", "put i dont know where to start thats enough", "just write one true thing on it"]
          answer: "I could cross out the “sorry” and put “tired, eight months”. It looks more like a reason with a number in it."
        - kind: me_too
          said: ["i was terrified at my first session too", "i go to therapy as well", "same i put it off for years", "i felt like a fraud in the waiting room too", "been there i nearly walked out of mine"]
          answer: "Really? And you sound like a perfectly sensible person. That's awkward for my theory."
        - kind: explore
          said: ["why did you write sorry", "what are you apologising for", "why put nothing really", "why sorry on the form", "who are you saying sorry to"]
          answer: "It's quite a big box, and I thought it must be meant for people with more to put in it. The “sorry” came by itself. It's more or less my signature."
    - confides: "I'd been sitting in that chair for six minutes. It was almost a relief to have someone to give it to."
      topics:
        - kind: reframe
          said: ["pain doesnt have to show to count", "your reason is real too", "just cos you cant see it doesnt mean it doesnt hurt", "they dont make slings for feelings", "your mind matters as much as her arm"]
          answer: "I did catch myself envying the sling. Nobody asks her if she's tried an early night."
        - kind: explore
          said: ["how bad would it have to get", "what counts as a real reason", "who decides who deserves help", "when would you be bad enough", "so whats the entry requirment then"]
          answer: "I've never set a figure. It's always just a bit worse than however I am."
        - kind: reframe
          said: ["shes not even waiting for the same person", "youre not taking anything from her", "that appointment is yours", "its not a competition theres room for both", "she needs a physio not your slot"]
          answer: "It's true that my counsellor would be no use to her elbow. I seem to have given up my place in a queue I wasn't in."
        - kind: compliment
          said: ["that was kind of you", "you look after everyone even when ur struggling", "chair door and glove youre so thoughtful", "you clearly care about people", "you deserve the kindness you gave her"]
          answer: "She said I was an angel. It was the most comfortable I've been in this building. I never asked her to prove the arm."
        - kind: joke
          said: ["come out from behind the fern", "is the fern good camouflage", "lol hiding in the plant", "we can still see you behind that fern", "you and that fern are getting close"]
          answer: "It only covers me from the shoulders down. I've had a frond in my ear for some time."
        - kind: explore
          said: ["how did the first session go", "what did the counsellor say last week", "did it help last time", "does your therapist think youre wasting a slot", "how was week one"]
          answer: "I spent ten minutes saying I wouldn't keep her long. Then she asked how I was, and waited, and we ran over."
    - confides: "I write “dentist” even on my own calendar, in my own kitchen. I think it's in case the photograph sees."
      topics:
        - kind: explore
          said: ["was it good for her never asking", "do you think she was happy", "what did it cost her", "maybe she struggled in secret", "did your gran ever cry", "i bet she had bad days nobody saw"]
          answer: "She used to go and stand in the hen house for half an hour. We thought she was very fond of hens."
        - kind: reframe
          said: ["she didnt have the choice", "those were different times", "there was no therapy back then", "she might have loved some help if there was any", "she had nobody to ask and you do"]
          answer: "The nearest neighbour was four miles off, and she didn't care for him. I may have mistaken the distance for a principle."
        - kind: explore
          said: ["what would your gran say to you", "would she want you to suffer", "i think shed want you to get help", "would she really be ashamed of you", "how did she treat you when you were upset"]
          answer: "When I was poorly she put me by the range in her own cardigan and wouldn't let me lift a spoon. The rule only ever seemed to be for her."
        - kind: joke
          said: ["thats a lot of dentist", "your teeth must be amazing by now", "dentist every thursday lol", "how many teeth have you got", "well it is a kind of root canal"]
          answer: "By my own account I've had more work done than a racehorse. I've started chewing on one side in company."
        - kind: explore
          said: ["why does it say dentist", "why hide that its therapy", "what would happen if people knew", "are you embarassed to call it counselling", "why not write the real thing"]
          answer: "Nobody thinks you should have managed your own filling. And they don't tilt their head at you afterwards."
        - kind: reframe
          said: ["you are made of the same stuff", "youre strong in a different way", "her hard life doesnt make yours easy", "you dont have to measure up to gran", "going every week takes her kind of grit"]
          answer: "She did say that if a fence is down you see to it, and don't stand there being brave. I'd not thought of myself as the fence."
        - kind: explore
          said: ["tell me about your gran", "what was she like", "why did she run the farm alone", "what was her life like", "were you close to your gran"]
          answer: "She was widowed at forty, with sixty acres, and carried on the next morning. I had all my summers there. I adored her, and I don't think I ever saw her finish a cup of tea."
    - confides: "It's still hot. He's wrapped it in a towel and put a seat belt round it, and I don't know where to look."
      topics:
        - kind: explore
          said: ["did you think less of him last winter", "how did it feel driving him", "was gareth a burden when he needed lifts", "did you mind helping him", "would you have let him pay you for those rides"]
          answer: "I liked those drives. I was pleased that he'd asked me. He tried to give me petrol money once and I was offended until Wednesday."
        - kind: common_humanity
          said: ["its your turn now", "friendship goes both ways", "everyone needs looking after sometimes", "helpers need help too", "you drove him six weeks let him return the favour"]
          answer: "I'm all for taking turns. I'd just assumed mine would go on not coming round."
        - kind: reframe
          said: ["he wants to help let him", "it probably makes him happy to do it", "he cares about you thats all", "gareth sounds like a good friend", "hes there because he loves you not cos he owes you"]
          answer: "He does look pleased with himself. He's cut it all very small, because of my teeth."
        - kind: small_step
          said: ["just say thank you", "put your wallet away", "take the stew", "invite him in and eat it together", "accept it and get two bowls"]
          answer: "Just “thank you”, with nothing after it? I could try. I'd need both hands for the pot, so the money would have to go somewhere."
        - kind: joke
          said: ["paying for the carrots lmao", "how much were the carrots", "are you going to tip him for the onions", "hes not deliveroo", "did you ask for an itemised bill"]
          answer: "I made it sixty pence. He says if I bring up the onion he's taking it home again."
        - kind: small_step
          said: ["tell him the truth", "you could tell gareth its not the dentist", "i think he already knows", "maybe open up to him a bit", "be honest with him about thursdays"]
          answer: "He did say “dentist” rather slowly. I've got the sentence ready. It may need a few more days on a low heat."
        - kind: explore
          said: ["why did you drive him to work", "what happened to gareth last winter", "why did he need lifts", "who is gareth", "how long have you been friends"]
          answer: "He broke his ankle on his own front step. We've been friends since school, so I just turned up at half past seven every day. It didn't seem like anything."
    - confides: "I brought the diary so I could look at it and be busy. I should have written something in it first."
      topics:
        - kind: small_step
          said: ["just book the next one", "say yes to thursday", "one week at a time", "the day is empty anyway put it in", "only decide about next week", "go on book itt"]
          answer: "One more Thursday, then. I can just about manage needing something for a week."
        - kind: reframe
          said: ["four weeks is nothing", "theres no deadline for this", "it took eight months to get here give it time", "healing takes as long as it takes", "thats only four hours total"]
          answer: "Eight months going in, and I've allowed four hours to get out. I gave the damp in the bathroom longer than that."
        - kind: reframe
          said: ["the fern needs misting every day", "nobody tells the fern to cope alone", "be like the fern", "even plants need regular care", "you wouldnt stop watering a plant after 4 weeks"]
          answer: "Every day, and it's never once apologised. It's the healthiest thing in the building, too."
        - kind: explore
          said: ["is it helping", "do you feel any better than when you started", "has anything changed since week one", "what do you get out of the sessions", "noticed any diffrence"]
          answer: "A bit. On Tuesday someone asked how I was and I said “not brilliant”. And I noticed I was hungry, and for something in particular."
        - kind: reframe
          said: ["youre not broken", "you dont need fixing", "ur a person not a boiler", "its not a repair job", "therapy isnt about getting fixed"]
          answer: "I did rather think I'd drop myself off and be told when I was ready to collect."
        - kind: compliment
          said: ["going is you managing", "you kept turning up four weeks running", "this is what coping looks like", "proud of you for sticking with it", "getting support is taking care of yourself"]
          answer: "Four out of four, and one of them in the rain. If anyone else did that I'd say they had the matter in hand."
        - kind: explore
          said: ["do you want to come next week", "would you like to keep going", "who said four weeks is enough", "has the counsellor said you should be done", "do you want another session"]
          answer: "I'd like to come, if I'm honest. I've started saving things up for Thursdays. Nobody's mentioned finishing but me. I think I got the four weeks from a course of antibiotics."
  life:
    - kind: explore
      said: ["does anyone know youre going", "have you told anyone how you feel", "who do you talk to", "do your friends know", "have u got any support"]
      answer: "I've told everyone I'm tired. I've been recommended a great many pillows."
    - kind: explore
      said: ["whats your counsellor like", "is the therapist nice", "do you trust her", "who are you seeing", "does she seem ok"]
      answer: "She's called Ruth. When I rang to book I apologised twice, and she just let it go by, like a bus she didn't need."
    - kind: explore
      said: ["who told you that you have to cope alone", "where does that rule come from", "have you always been like this", "why is it so hard to ask for help", "were you raised not to complain"]
      answer: "Nobody ever said it. The highest praise in our family was “no trouble”, and I was no trouble from about the age of four."
    - kind: explore
      said: ["what would you say to a friend in your place", "would you judge someone else for going to therapy", "if it was your mate would you call them weak", "do you think that about others who get help", "what if i was the one who needed it"]
      answer: "I'd say well done, and offer to wait outside with a flask. It's a very exclusive rule. There's only me in it."
    - kind: explore
      said: ["are you sleeping ok", "do you ever rest", "what do you do to relax", "do you get any time for yourself", "what helps when its bad"]
      answer: "I lie down a fair amount, but it's more like parking. Walking by the canal helps. Nobody there needs anything but the ducks."
    - kind: company
      said: ["im here with you", "ill sit with you", "youre not bothering me", "you can lean on me a bit", "take your time im listening"]
      answer: "Thank you. I was about to ask if I could get you anything. I'll try just sitting here instead."
ru:
  rounds:
    - confides: "Анкета у меня в руках уже тёплая. Место я {выбрала|выбрал} поближе к выходу."
      topics:
        - kind: compliment
          said: ["прийти это уже смелость", "ты молодец что дошла", "горжусь тобой первый шаг самый трудный", "просить помощи это сила а не слабость", "красавчик что вобще решился"]
          answer: "Я сначала три раза {обошла|обошёл} квартал. Мастер из «Ремонта обуви» уже здоровается. Но бахилы всё-таки на мне."
        - kind: common_humanity
          said: ["да никто не справляется", "все только делают вид", "куча людей ходит к психологу просто молчат", "с чего ты взял что все справляются", "в одиночку никто не вывозит"]
          answer: "Запись была на три недели вперёд, так что кто-то сюда ходит. Тоже, наверное, всем говорят, что не высыпаются."
        - kind: explore
          said: ["а что случилось", "почему решила записаться", "а если честно какая причина", "что с тобой происходит эти месяцы", "дело же не в недосыпе да"]
          answer: "Ничего не стряслось, просто всё потяжелело. Месяц назад я час {просидела|просидел} в прихожей в одном ботинке. Оттуда и {записалась|записался}."
        - kind: validate
          said: ["восемь месяцев это очень долго", "как же ты устала наверное", "тяжело столько притворяться что все норм", "это же так одиноко", "столько тащить на себе кто угодно вымотается"]
          answer: "Больше всего сил уходит на «всё нормально». Прихожу домой и снимаю лицо вместе с курткой."
        - kind: small_step
          said: ["зачеркни извините", "напиши просто устал", "перед анкетой можно не извиняться", "так и напиши не знаю с чего начать", "впиши туда хоть одно честное слово"]
          answer: "Можно зачеркнуть «извините» и написать: «Нет сил, восемь месяцев». С цифрой уже похоже на причину."
        - kind: me_too
          said: ["я тоже боялась первый раз идти", "сам хожу к психологу", "жиза я три года откладывал", "мне тоже было стыдно перед первым приемом", "я со своей первой сессии чуть не сбежала"]
          answer: "Правда? А с виду совершенно разумный человек. Это сильно портит мою теорию."
        - kind: explore
          said: ["а почему извините", "за что ты извиняешься", "зачем написала ничего такого", "почему в анкете извините", "перед кем извиняешься"]
          answer: "Графа большая, явно для тех, кому есть что писать. А «извините» вышло само. Это у меня вроде подписи."
    - confides: "Я на этом стуле {просидела|просидел} шесть минут. Даже полегчало, когда нашлось кому уступить."
      topics:
        - kind: reframe
          said: ["болит и то чего не видно", "твоя причина тоже настоящая", "на душу гипс не наложишь", "если снаружи не видно это не значит что не больно", "психика не менее важна чем рука"]
          answer: "Я, стыдно сказать, гипсу {позавидовала|позавидовал}. Ей-то никто не советует просто пораньше ложиться."
        - kind: explore
          said: ["а насколько плохо должно быть", "что считается настоящей причиной", "кто решает кому положена помощь", "и когда уже будет можно", "до чего надо дойти чтоб иметь право"]
          answer: "Точной отметки нет. Она всегда чуть дальше того места, где я сейчас."
        - kind: reframe
          said: ["она вообще к другому врачу", "ты ничье место не занимаешь", "это твое время по записи", "тут не соревнование помощи хватит всем", "ей к хирургу а тебе к психологу"]
          answer: "Да, с переломом мой психолог ей вряд ли пригодится. Выходит, я пропускаю вперёд в очереди, в которой не стою."
        - kind: compliment
          said: ["ты очень добрый человек", "самой плохо а другим помогаешь", "и стул и дверь и номерок какая забота", "ты такой внимательный к людям", "к себе бы с такой добротой"]
          answer: "Она сказала «дай вам бог здоровья», и мне впервые в этом коридоре стало уютно. Снимок я у неё, кстати, не {требовала|требовал}."
        - kind: joke
          said: ["выходи из за папоротника", "отличная маскировка", "тебя там видно если что", "ахах партизан в кустах", "вы с папоротником уже сроднились"]
          answer: "Он закрывает только до плеч. И одна ветка давно у меня в ухе."
        - kind: explore
          said: ["как прошел первый прием", "что психолог сказала в тот раз", "в прошлый раз помогло", "а психолог тоже считает что ты зря ходишь", "ну и как первая сесия"]
          answer: "Десять минут я {объясняла|объяснял}, что я ненадолго. Потом она спросила, как я, и стала ждать. В час мы не уложились."
    - confides: "Я пишу «зубной» даже в своём календаре, на своей кухне. Видимо, чтобы фотография не прочла."
      topics:
        - kind: explore
          said: ["а ей самой хорошо было", "думаешь она была счастлива", "чего ей это стоило", "может она плакала когда никто не видел", "наверняка бабушка тоже не выдерживала иногда"]
          answer: "Она иногда уходила в сарай и стояла там по полчаса. Мы думали, очень корову любит."
        - kind: reframe
          said: ["у нее выбора не было", "время было другое", "тогда и психологов не было", "она бы может и рада была помощи", "ей не к кому было пойти а тебе есть"]
          answer: "До райцентра сорок километров, автобус по вторникам. Может, я принимаю расписание автобуса за жизненный принцип."
        - kind: explore
          said: ["что бы бабушка тебе сказала", "разве она хотела бы чтоб ты мучилась", "думаю она была бы за", "неужели она бы тебя стыдила", "а тебя она жалела"]
          answer: "Стоило мне чихнуть, она укладывала меня под свой платок и ложку поднять не давала. Правило у неё было только для себя."
        - kind: joke
          said: ["сколько же у тебя зубов", "зубной каждый четверг ахаха", "улыбка уже голливудская наверное", "ну тоже нервы лечат", "стоматолог озолотился"]
          answer: "По моей легенде идёт уже второй ряд, как у акулы. На людях на всякий случай жую одной стороной."
        - kind: explore
          said: ["а почему зубной", "зачем скрывать что это психолог", "что будет если узнают", "стыдно написать как есть", "почему шифруешься"]
          answer: "Про зуб никто не скажет, что можно было взять себя в руки. И смотреть потом жалостливо не будут."
        - kind: reframe
          said: ["ты тоже сильная просто по другому", "не сравнивай себя с бабушкой", "ее трудности твоих не отменяют", "ты не обязан жить как она", "ходить каждую неделю это тоже ее характер"]
          answer: "Она говорила: забор повалился — чини, а не стой рядом героем. Мне не приходило в голову, что забор тут я."
        - kind: explore
          said: ["расскажи про бабушку", "какая она была", "почему она осталась одна с детьми", "как она жила", "вы с бабушкой были близки"]
          answer: "Овдовела в тридцать пять и наутро пошла доить. Меня к ней отправляли на всё лето. Я её {обожала|обожал} и ни разу не {видела|видел}, чтобы она допила чай."
    - confides: "Кастрюля ещё горячая. Он её в полотенце завернул и ремнём пристегнул, а я не знаю, куда глаза деть."
      topics:
        - kind: explore
          said: ["а он зимой упал в твоих глазах", "тебе было в тягость его возить", "каково было ему помогать", "ты бы с него деньги взял за те поездки", "серега был обузой когда ты его возила"]
          answer: "Мне те поездки нравились. Приятно было, что он попросил именно меня. Раз он сунул мне на бензин, так я до среды {дулась|дулся}."
        - kind: common_humanity
          said: ["теперь твоя очередь", "дружба работает в обе стороны", "всем иногда нужна забота", "тем кто помогает тоже нужна помощь", "ты его возил теперь он тебя кормит все честно"]
          answer: "Я за то, чтобы по очереди. Просто {рассчитывала|рассчитывал}, что моя так и не подойдёт."
        - kind: reframe
          said: ["он же от души", "ему приятно тебе помочь", "дай человеку позаботиться", "серега настоящий друг", "он приехал потому что ты ему дорога"]
          answer: "Вид у него и правда довольный. Он всё очень мелко порезал, из-за моих зубов."
        - kind: small_step
          said: ["просто скажи спасибо", "убери телефон и бери кастрюлю", "не надо ничего переводить", "позови его и поешьте вместе", "бери борщ и доставай тарелки"]
          answer: "Просто «спасибо», и дальше ничего? Можно попробовать. Кастрюлю всё равно брать двумя руками, телефон придётся убрать."
        - kind: joke
          said: ["перевести за свеклу ору", "и почем свекла", "за капусту не забудь", "он же не доставка", "еще чек у него попроси"]
          answer: "У меня вышло сорок два рубля. Он сказал, что если я заикнусь про капусту, увезёт всё обратно."
        - kind: small_step
          said: ["скажи ему правду", "расскажи сереге что это не зубной", "по моему он уже догадался", "ему то можно открыться", "признайся ему про четверги"]
          answer: "Слово «зубной» он произнёс как-то медленно. Фраза у меня готова, но ей, как борщу, надо настояться."
        - kind: explore
          said: ["а почему ты его возила", "что с серегой было зимой", "зачем его надо было возить", "кто такой серега", "давно вы дружите"]
          answer: "Он ногу сломал, на собственном крыльце. Мы со школы дружим, так что я просто {подъезжала|подъезжал} к половине восьмого. Мне это и помощью-то не казалось."
    - confides: "Ежедневник я {взяла|взял}, чтобы заглянуть в него и сослаться на дела. Надо было сначала что-нибудь туда вписать."
      topics:
        - kind: small_step
          said: ["запишись еще на раз", "скажи да", "реши только про следующую неделю", "там же пусто вот и впиши", "давай еще один четверг", "записывайся конешно"]
          answer: "Ну, ещё один четверг. На неделю вперёд нуждаться я, пожалуй, потяну."
        - kind: reframe
          said: ["месяц это совсем мало", "тут нет сроков", "восемь месяцев копилось дай себе время", "это всего четыре встречи", "так быстро ни у кого не бывает"]
          answer: "Восемь месяцев копилось, а на разбор у меня отведено четыре часа. Стене в ванной и то дали сохнуть дольше."
        - kind: reframe
          said: ["папоротник вон каждый день опрыскивают", "бери пример с папоротника", "даже растению нужен уход", "цветок же не бросают поливать через месяц", "папоротнику не стыдно и тебе не надо"]
          answer: "Каждый день, и он ни разу не извинился. И ведь выглядит лучше всех в этом коридоре."
        - kind: explore
          said: ["а помогает", "тебе стало полегче", "что изменилось за месяц", "есть толк от встреч", "чувствуешь разницу"]
          answer: "Немного. Во вторник меня спросили, как дела, и я {ответила|ответил}: «Так себе». А ещё впервые с весны захотелось жареной картошки."
        - kind: reframe
          said: ["ты не сломана", "тебя не надо чинить", "ты человек а не стиралка", "это же не автосервис", "терапия не ремонт"]
          answer: "А я-то {думала|думал}: сдам себя по квитанции, и позвонят, когда можно забирать."
        - kind: compliment
          said: ["ходить и значит справляться", "месяц не бросаешь это круто", "ты уже справляешься просто с поддержкой", "молодец что продолжаешь", "это и есть забота о себе"]
          answer: "Четыре из четырёх, один раз под ливнем. Про другого я бы {сказала|сказал}, что человек занялся делом."
        - kind: explore
          said: ["а тебе хочется прийти еще", "хочешь продолжать", "кто сказал что месяца хватит", "психолог говорила что пора заканчивать", "сама хочешь на следующую неделю"]
          answer: "Если честно, хочу. Я уже всю неделю коплю, что рассказать в четверг. Про «заканчивать» никто, кроме меня, не заикался. Месяц — это, кажется, из инструкции к витаминам."
  life:
    - kind: explore
      said: ["кто нибудь знает что ты ходишь", "близкие в курсе", "тебе есть с кем поговорить", "друзьям рассказывала", "кто тебя поддерживает"]
      answer: "Все знают, что я не высыпаюсь. Мне посоветовали уже очень много подушек."
    - kind: explore
      said: ["а психолог хороший", "как тебе специалист", "ты ей доверяешь", "к кому записался", "какая она твой психолог"]
      answer: "Зовут Нина Андреевна. Я по телефону дважды {извинилась|извинился}, а она пропустила это, как чужой троллейбус."
    - kind: explore
      said: ["кто сказал что надо все самой", "откуда это правило", "ты всегда такой был", "почему так трудно просить помощи", "тебя с детства учили не жаловаться"]
      answer: "Вслух никто не говорил. Просто высшая похвала у нас была «беспроблемный ребёнок», и я держу это звание с четырёх лет."
    - kind: explore
      said: ["а другу бы ты что сказал", "других ты осуждаешь за психолога", "если бы подруга пошла она была бы слабой", "про других ты так же думаешь", "а если бы помощь была нужна мне"]
      answer: "Другому {сказала|сказал} бы «правильно» и {ждала|ждал} бы под дверью с термосом. Правило очень закрытое, в нём только я."
    - kind: explore
      said: ["ты вообще отдыхаешь", "как ты спишь", "что тебе помогает", "как расслабляешься", "время на себя бывает"]
      answer: "Лежу я много, но это скорее стоянка, чем отдых. Помогает ходить вокруг пруда. Там от меня что-то нужно только уткам."
    - kind: company
      said: ["я рядом", "давай посижу с тобой", "ты меня не напрягаешь", "можешь на меня опереться", "не торопись я слушаю"]
      answer: "Спасибо. Очень тянет спросить, не принести ли тебе чего. Попробую просто посидеть."
