# Model-written.
en:
  rounds:
    - confides: "I keep listening for the gate. I haven't put the screws down, because that would mean the evening had really gone like this."
      topics:
        - kind: reframe
          said: ["one fight doesnt wreck six years", "six years is stronger than one evening", "its an argument not a breakup", "you havent ruined anything", "takes more than a row to end something that long", "one bad night doesnt erase all the good ones"]
          answer: "It did get through a flood, a redundancy and a fortnight in a tent. It would be strange if what finished it came in a flat box."
        - kind: reframe
          said: ["its just a walk, theyll be back", "going out to cool off is healthy", "your partner only needs some air", "a walk isnt leaving you", "give them space to calm down", "better a walk than saying more nasty stuff"]
          answer: "Alex did take the thin jacket and no wallet. Nobody starts a new life in that jacket."
        - kind: joke
          said: ["flat pack furniture, the ultimate couples test", "ikea strikes again lol", "everyone fights building furniture", "blame the bookcase", "those things should come with a marriage counsellor", "no couple survives an allen key without a row"]
          answer: "The box says two people, forty minutes. It doesn't say at which step you bring in the mothers. For us it was seven."
        - kind: reframe
          said: ["it takes two to argue", "its not all your fault", "you both said things", "dont take all the blame", "u were both tired and snappy", "you didnt have that fight on your own"]
          answer: "There were two of us, it's true. I'm still quite cross about \"you never read instructions\", underneath being terrified."
        - kind: small_step
          said: ["say sorry when they get back", "just apologise for your part", "text that you love them", "put the kettle on for when they come home", "talk once youve both calmed down", "give them a hug when they walk in"]
          answer: "I'd like to. I'm afraid it'll come out as \"sorry, but\", and we'll be off again. I might start with the kettle and work up."
        - kind: validate
          said: ["its scary fighting with someone you love", "no wonder youre shaken", "the silence after a row is horrible", "sitting there with the screws, oh no", "that door closing must have felt awful", "sorry, fights like that leave u sick"]
          answer: "My hands are still going. I hate the quiet afterwards more than the argument."
        - kind: me_too
          said: ["we nearly split over a wardrobe", "me and my wife had this exact fight", "i panic after every argument too", "same, ours always ends up about the in laws", "my bf walks off too and i think its over", "been on that floor"]
          answer: "You too? It's a comfort that somebody else has gone from a bit of chipboard to the end of the world, and can talk about it."
        - kind: explore
          said: ["what did you actually say?", "how did it get onto mothers", "what was the fight really about", "what started it", "did u say something really bad", "how did a bookcase turn into that"]
          answer: "A panel was on backwards. Then Alex said my mum was always round, and I said at least mine doesn't inspect us. I heard it land."
        - kind: explore
          said: ["did they say it was over?", "has anyone mentioned breaking up", "what did ur partner say when they left", "did they pack a bag", "why do you think its the end", "did they say theyd be back"]
          answer: "The exact words were \"I need some air.\" I've been translating them ever since, and they get longer every time."
    - confides: "It's folded so neatly, corners and all. I've been trying to work out whether that's an angry fold."
      topics:
        - kind: reframe
          said: ["they left you coffee", "warm coffee is a peace offering", "someone whos leaving doesnt make u coffee", "half a pot means they still care", "look at the coffee, thats love", "they thought of you this morning"]
          answer: "It's my strength, too, and Alex likes it weaker. I walked right past that to get to the property listings."
        - kind: reframe
          said: ["its one night on the sofa", "sleeping apart after a row is normal", "the couch isnt a separation", "they just needed some space", "lots of couples do a sofa night", "they came home didnt they"]
          answer: "Alex did come home, and the sofa's only twelve feet from the bed. I've been treating it as the first leg of a journey."
        - kind: reframe
          said: ["youre ten steps ahead of reality", "nobody is moving out", "slow down, none of that has happened", "from a blanket to losing all ur friends is a big jump", "thats fear writing the story", "you're spiralling"]
          answer: "I'd shared out the friends before I'd brushed my teeth. I got the ones who never ring back. None of them has been told, of course."
        - kind: small_step
          said: ["close the flat listings", "stop looking at rents", "put the phone down and drink the coffee", "get off rightmove lol", "no house hunting before breakfast", "shut that tab, its only feeding the panic"]
          answer: "I'd got as far as disliking a kitchen in a street I've never been to. I could close it. The coffee won't stay warm for ever."
        - kind: small_step
          said: ["text thanks for the coffee", "send a little message", "just say hope ur day is ok", "tell them you miss them", "reach out first, something small", "drop a quick sorry about last night"]
          answer: "\"Thanks for the coffee\" is four words and all of them are true. I might manage that, if I don't start adding paragraphs."
        - kind: validate
          said: ["waking up to that blanket must hurt", "horrible starting the day with it unresolved", "thats a lot to carry before breakfast", "the empty flat must feel awful", "scary to think of losing your home too", "sorry, u must have barely slept"]
          answer: "I heard the front door go and lay there pretending to be asleep. It's the first morning in six years that nobody's said bye."
        - kind: me_too
          said: ["i look up flats after every fight too", "ive done the sofa night", "same, i divide the furniture in my head", "my husband slept on the couch last week", "i plan the whole divorce by breakfast", "my brain does this too"]
          answer: "So I'm not the only one. I wonder how much of the interest in one-room flats is just people who had words the night before."
        - kind: explore
          said: ["what has really happened so far?", "what are the actual facts", "has anyone said anything about moving out", "which bit is real and which is fear", "what do u know for certain", "whats actually changed since yesterday"]
          answer: "So far, we argued and slept badly. And Alex made enough coffee for two."
        - kind: explore
          said: ["have you spoken since?", "did you talk when they got back", "did they leave a note", "any message this morning", "do they normally leave early", "what happened after the walk"]
          answer: "Alex came in near midnight and we both said \"hi\", like people in a lift. No note. There is sometimes an early meeting, to be fair."
        - kind: explore
          said: ["why did alex sleep on the sofa?", "did you ask them to sleep there", "who slept on the sofa", "has alex done that before", "why didnt they come to bed", "whose blanket is it"]
          answer: "Alex did. Nobody was sent. I'd turned the light off and was lying very still, so I may have looked like someone who wasn't to be woken. It's happened before, but only for a cough."
    - confides: "The woman on the till looked at the tray and said, \"Just that?\" I very nearly paid."
      topics:
        - kind: reframe
          said: ["sounds like they want to fix it", "ppl ask to talk when they want to make up", "wanting to talk is a good sign", "they care enough to sort it out", "its probably to clear the air", "thats someone reaching out not leaving"]
          answer: "It does say \"we\", and it has a question mark. I suppose people who've given up don't generally ask if you're free."
        - kind: reframe
          said: ["properly just means calmly", "it means with time and no shouting", "youre reading a lot into one word", "saturday is just when ur both off work", "properly doesnt mean over", "it only means not by text"]
          answer: "Alex said \"properly\" after the row about the car, too. It was a horrible half hour, and then we had toast."
        - kind: reframe
          said: ["you dont know what theyll say", "dont live the worst version in advance", "u cant read minds", "no point grieving something that hasnt happened", "wait and hear them out", "thats only one of many ways it could go"]
          answer: "I've been left four times since the soup. It's a lot of work, for a conversation that Alex hasn't been to yet."
        - kind: reframe
          said: ["its ok if you cry", "you'll cope whatever happens", "youre stronger than u think", "falling apart a bit is allowed", "even if its hard you will get through it", "going to pieces just shows you care"]
          answer: "I probably will cry, I do at adverts. Alex has seen it before and knows where the kitchen roll is. Perhaps it needn't be the end of me."
        - kind: small_step
          said: ["reply yes id like that", "ask what they mean", "text back that youre nervous", "just ask are we ok", "tell them u want to talk too", "ask for a bit of reassurance before saturday"]
          answer: "So far I've typed \"Sure!\" like a maniac and deleted it. \"Yes, I'd like to, I'm a bit scared\" would be nearer. I might."
        - kind: validate
          said: ["can we talk is the scariest text ever", "waiting til saturday is torture", "oof my stomach dropped reading that", "the empty tray, you poor thing", "thats a long time to be left hanging", "no wonder u forgot your lunch"]
          answer: "There ought to be a law that you have to say what about. It's days away, and I've read it so often it's stopped looking like English."
        - kind: me_too
          said: ["i got that text once and we just made up", "i panic at we need to talk too", "same, i always assume the worst", "my gf sent me that and i couldnt eat", "ive been there, waited all week", "those messages wreck me as well"]
          answer: "You've had one too, then, and lived to the weekend. It helps to know it does this to people who aren't me."
        - kind: explore
          said: ["what else could it mean?", "is there a less scary reading", "what happened last time you had a talk", "how have ur serious chats gone before", "whats the most likely version", "could it be something ordinary"]
          answer: "It could mean \"without a screwdriver in your hand\". Our serious talks have mostly ended in both of us apologising and something to eat."
        - kind: explore
          said: ["what do you want from the talk?", "what would you like to say", "do u want to stay together", "how do you hope saturday goes", "whats the best outcome", "what do you need them to hear"]
          answer: "I want to stay. I want to say sorry, and be a tiny bit said sorry to. I've been so busy with Alex's lines that I hadn't looked at mine."
        - kind: explore
          said: ["have you replied?", "what did you write back", "did u answer the message", "what are you going to reply", "did you say yes to saturday", "have you texted back yet"]
          answer: "Not yet. Alex can see I've read it, so now I'm being silent at somebody by accident. I do mean to say yes. It's the tone of the yes that I'm stuck on."
        - kind: explore
          said: ["why saturday?", "why wait until the weekend", "why not talk tonight", "did alex say why saturday", "why so far off", "cant you talk sooner"]
          answer: "Alex is on late finishes all week, and Saturday's the first morning we're both home and awake. That's the dull explanation. I've been preferring one with a removal van."
    - confides: "I stayed on their step longer than a drill needs. I wanted to see how it ended, and it didn't end, they just offered me a biscuit."
      topics:
        - kind: common_humanity
          said: ["all couples argue", "you can be angry and still love someone", "fighting is a normal part of relationships", "everyone has rows theyre ashamed of", "she nags and fixes his collar, thats love", "arguing doesnt mean its broken"]
          answer: "She called him an impossible man with her hand on his neck. I didn't know you could do both at once. I thought you had to pick."
        - kind: reframe
          said: ["they got to 40 years by arguing and making up", "bet they had huge fights early on", "theyve just had more practice", "you're seeing the result of lots of repairs", "they were at year six once too", "u dont see the bad nights they survived"]
          answer: "There's a dent in their fridge that neither of them will discuss. I suppose they weren't born able to afford it."
        - kind: reframe
          said: ["nothing has broken for good", "your partner still wants to talk", "youre allowed to argue too", "why would the rules be different for u", "your relationship isnt made of glass", "things can be mended, yours included"]
          answer: "The only thing that's provably broken is one wooden dowel. Alex is still there, and still asking for Saturday."
        - kind: reframe
          said: ["maybe you never learned that fights can end ok", "sounds like an old fear from childhood", "i guess conflict wasnt safe growing up", "making up is a skill nobody showed you", "this fear is older than the bookcase", "someone taught u anger means leaving"]
          answer: "Nobody argued out loud in our house when I was small. I never got to see what comes after."
        - kind: small_step
          said: ["ask them how they do it", "get the neighbours secret", "have a chat with the wife next door", "ask if they ever nearly split", "those two could give u some tips", "stay for tea and ask about their worst row"]
          answer: "I might ask her. She'd say the secret is that he's wrong, and he'd shout something from the shed. But I think she'd tell me."
        - kind: validate
          said: ["must be awful when every row feels like the end", "it hurts watching them be so easy together", "exhausting being that scared of conflict", "sorry it feels so fragile", "what a long week youve had", "id be envious of them too"]
          answer: "I envied them so much my throat hurt. Imagine being cross with somebody and not also having to be frightened."
        - kind: me_too
          said: ["im terrified of arguments too", "my parents never fought in front of me either", "same, raised voices feel like the end", "i used to think one fight meant a breakup", "we bicker daily, 20 years now", "took me years to learn to argue"]
          answer: "So you've had to find your way round this as well. I thought everyone else got the lesson on a day I was off."
        - kind: explore
          said: ["has an argument ever really broken something for good?", "havent you two made up before", "what happened after your other fights", "is that true tho, every time?", "when did a row last end things", "have u survived quarrels before"]
          answer: "We've had perhaps four real ones, and I thought each was the last. So that's four ends of the world, and we still share a toothpaste."
        - kind: explore
          said: ["did your parents argue?", "where does that fear come from", "what was it like at home growing up", "why does fighting scare u so much", "who taught you that", "how did your family handle anger"]
          answer: "Never a raised voice. It just went quiet, for days, with very careful passing of the salt. Then one day it was over, and I never saw how."
        - kind: explore
          said: ["what were the neighbours arguing about?", "what did they say to each other", "how did their argument end", "where does the drill live", "did they make up", "were they really angry"]
          answer: "He says the drill lives in the shed, and she says it lives wherever he last dropped it. They've been on this since they bought it. Nobody won, and then he asked if she wanted her cardigan."
    - confides: "Page one begins \"Firstly\". I've never said \"firstly\" to Alex in my life. I can hear the water running and I'm hoping it's a hair-wash day."
      topics:
        - kind: reframe
          said: ["theres no one wrong word that ends six years", "you dont need a perfect speech", "if it comes out wrong you can say it again", "its a conversation not an exam", "they love you, ur allowed to stumble", "it doesnt all hang on one sentence"]
          answer: "Alex has had six years of me putting things badly, and has generally waited for the second go. I'd forgotten there are second goes."
        - kind: small_step
          said: ["just say sorry and i love you", "pick the one thing that matters most", "keep it simple", "start with the apology", "one honest sentence is enough", "forget the script, speak from the heart"]
          answer: "I'm sorry for what I said about Alex's mother. That fits on one line. The rest can wait."
        - kind: small_step
          said: ["tell them youre scared", "say ur afraid of losing them", "admit you're nervous", "open with im frightened of getting this wrong", "be honest about how this week felt", "let them see you panicked"]
          answer: "That isn't on any of the three pages, and it's the truest thing I've got. It would explain the notepad, too."
        - kind: small_step
          said: ["listen first", "let them talk too", "its two of you, not a monologue", "ask how they feel", "theyre probably nervous in that shower too", "u dont have to carry the whole talk"]
          answer: "I haven't left any gaps for Alex, now I look. And that is a very long shower. It might be someone rehearsing."
        - kind: small_step
          said: ["put the pen down and breathe", "make two cups of tea", "take ten slow breaths", "put the kettle on while u wait", "leave the notepad and get some water", "use the ten mins to calm your body"]
          answer: "Two mugs I can do. It's hard to get a mug wrong, and it'd give my hands something to be other than a speech."
        - kind: small_step
          said: ["finish the bookcase together after", "build the shelf as a peace offering", "maybe do the shelves while you talk", "that bookcase can be your make up project", "get a handyman for the bookcase lol", "offer to hold the other end"]
          answer: "We've both been stepping over it all week without a word, like a sleeping dog. It does need two people. I might mention that, after."
        - kind: validate
          said: ["these last ten minutes must be agony", "three pages shows how much you care", "of course youre nervous, it matters", "so much pressure on yourself", "i can feel ur heart pounding from here", "the waiting is the worst bit"]
          answer: "I've never worked this hard on anything that wasn't marked. I'd just very much like to keep this person."
        - kind: me_too
          said: ["i wrote a whole speech once and never used it", "i rehearse hard talks too", "same, i make notes before we talk", "i was shaking before ours and it went fine", "ive been there with the notepad", "i fluffed mine and we still made up"]
          answer: "You too. I expect there's a whole literature of these, in kitchen drawers, and hardly any of it ever performed."
        - kind: explore
          said: ["what do you most want to say?", "whats on the page you kept", "if u could say one thing what would it be", "what matters most to you", "what are you sorry for", "what did you cross out"]
          answer: "The crossed-out ones explain why I was right about the panel. What's left is mostly that I'm sorry about the mother remark, and I like it here."
        - kind: explore
          said: ["what would the wrong word be?", "what are you afraid of saying", "how could you make it worse", "which word would ruin it", "what do u think you might blurt out", "what could you say thats so bad"]
          answer: "“But.” As in “I'm sorry, but”. I can feel it waiting behind the apology with its coat on. After that it's about two moves to the mothers."
  life:
    - kind: explore
      said: ["do you two fight a lot?", "is this your first big row", "how are things normally", "are u usually happy together", "does this happen often", "were things ok before this"]
      answer: "Hardly ever, which is why I'm so bad at it. Mostly we cook, and do voices for the pigeons. Last Sunday I'd have said we were happy."
    - kind: explore
      said: ["whats your partner like?", "do you love them", "how did you two meet", "are you married", "tell me about them", "how long have u lived together"]
      answer: "Six years, four in this flat. We met in a queue for a cancelled train. Alex is kind, stubborn, and goes quiet to think. I'm completely sunk."
    - kind: explore
      said: ["whats the deal with the mothers?", "does their mum really visit too much", "do you get on with ur mother in law", "is the in law thing a real problem", "how often do the mums come", "has this been building up"]
      answer: "Alex's comes every Sunday and rearranges a cupboard. Mine has a key. We're fond of both, and we'd neither of us said a word for about two years."
    - kind: explore
      said: ["do you feel safe with them?", "does it ever get nasty", "have they ever threatened to leave", "is ur partner ever cruel", "are you scared of them", "did anyone get violent"]
      answer: "Quite safe, it's nothing like that. Alex's worst is a sigh and a walk, and leaving has never once been mentioned. It's the losing I'm scared of."
    - kind: explore
      said: ["have you talked to anyone about it?", "do ur friends know", "who can you call", "is there someone you can vent to", "have you told your mum", "anyone on your side"]
      answer: "I haven't told anyone. All our friends belong to both of us, and I can hardly ring my mother, as she's one of the exhibits."
    - kind: reframe
      said: ["you two are going to be ok", "you obviously love each other", "youre this scared because it matters", "you'll laugh about the bookcase one day", "couples come out stronger after this", "i think ull work it out"]
      answer: "I'd like it to end up as a story we tell, and interrupt each other in. I can't see that far yet, but I like that you can."
ru:
  rounds:
    - confides: "Всё прислушиваюсь к лифту. И шурупы не кладу: если положить, выйдет, что вечер и правда вот так закончился."
      topics:
        - kind: reframe
          said: ["одна ссора шесть лет не разрушит", "за вечер такое не ломается", "поругались не значит расстались", "ничего ты не разрушила", "6 лет крепче одного скандала", "это просто ссора а не конец"]
          answer: "Мы пережили потоп, сокращение и две недели в палатке. Странно было бы погибнуть от того, что привезли в плоской коробке."
        - kind: reframe
          said: ["погуляет и вернется", "человеку надо остыть", "проветриться это не уйти насовсем", "дай ему время успокоиться", "она просто вышла подышать", "лучше выйти чем наговорить еще"]
          answer: "Куртка, кстати, тонкая, и кошелёк остался на тумбочке. В такой куртке новую жизнь не начинают."
        - kind: joke
          said: ["сборка мебели главный тест для пары", "икея разрушает семьи))", "все ругаются когда шкаф собирают", "во всем виноват стеллаж", "это вы еще обои не клеили", "к мебели надо психолога прилагать"]
          answer: "На коробке написано: два человека, сорок минут. На каком шаге подключать мам, не указано. У нас вышло на седьмом."
        - kind: reframe
          said: ["в ссоре участвуют двое", "не только твоя вина", "вы оба наговорили", "не бери все на себя", "оба устали и сорвались", "ты же не сам с собой ругался"]
          answer: "Нас там было двое, это да. Я, между прочим, до сих пор злюсь за «ты никогда не читаешь инструкцию». Где-то под ужасом."
        - kind: small_step
          said: ["вернется, извинись", "просто попроси прощения за свое", "напиши что любишь", "поставь чайник к приходу", "остынете и поговорите", "обними когда придет"]
          answer: "Хочется. Боюсь только, выйдет «прости, но», и всё по новой. Может, начну с чайника, а там посмотрим."
        - kind: validate
          said: ["страшно ругаться с любимым человеком", "конечно тебя трясет", "тишина после ссоры ужасная", "сидишь там с шурупами.. сочувствую", "больно когда дверь хлопает", "после такого внутри все переворачивается"]
          answer: "Руки до сих пор дрожат. Тишина после ссоры для меня хуже самой ссоры."
        - kind: me_too
          said: ["мы из за шкафа чуть не развелись", "у нас с женой было один в один", "я тоже после каждой ссоры паникую", "у нас тоже все мамами заканчивается", "мой тоже уходит а я думаю что все", "знакомо, сидела так же на полу"]
          answer: "И у тебя так? Утешает, что кто-то ещё доходил от куска ДСП до конца света и может об этом рассказать."
        - kind: explore
          said: ["а что ты сказал?", "как до мам дошло", "из за чего на самом деле поругались", "с чего началось", "ты что то совсем обидное ляпнула?", "что именно наговорили"]
          answer: "Стенка встала задом наперёд. Потом прозвучало, что моя мама у нас живёт, а я в ответ: моя хоть с проверками не ходит. И попало."
        - kind: explore
          said: ["он сказал что все кончено?", "про расставание речь была?", "что она сказала уходя", "вещи кто то собирал?", "с чего ты взяла что это конец", "обещал вернуться?"]
          answer: "Дословно было: «Пойду подышу». Я с тех пор это перевожу, и с каждым разом получается длиннее."
    - confides: "Плед сложен ровно, уголок к уголку. Стою и пытаюсь понять, сердито он сложен или нет."
      topics:
        - kind: reframe
          said: ["тебе же сырники оставили", "сырники это знак примирения", "кто уходит тот завтрак не готовит", "теплые, под крышкой, это забота", "о тебе утром подумали", "посмотри на сковородку, тебя любят"]
          answer: "Причём поджаристые, как я люблю. А я {прошла|прошёл} мимо них прямо к объявлениям."
        - kind: reframe
          said: ["это всего одна ночь на диване", "после ссоры спать отдельно нормально", "диван еще не разъезд", "человеку надо было побыть одному", "все пары иногда так ночуют", "домой же вернулся"]
          answer: "Ночевали всё-таки в одной квартире, и от дивана до кровати четыре метра. А я считаю их началом большого пути."
        - kind: reframe
          said: ["ты бежишь впереди паровоза", "никто никуда не съезжает", "притормози, ничего этого нет", "от пледа до потери друзей далековато", "это страх дорисовывает", "ну ты и накрутила себя"]
          answer: "Друзей я {поделила|поделил} ещё до чистки зубов. Мне достались те, что не перезванивают. Сами они, конечно, не в курсе."
        - kind: small_step
          said: ["закрой объявления", "хватит смотреть однушки", "отложи телефон и поешь", "вылезай из циана", "иди ешь сырники пока теплые", "рано квартиру искать, позавтракай"]
          answer: "Мне уже успела не понравиться кухня на улице, где я ни разу не {была|был}. Пожалуй, закрою. Сырники ждать не будут."
        - kind: small_step
          said: ["напиши спасибо за сырники", "отправь что нибудь теплое", "просто пожелай хорошего дня", "напиши что скучаешь", "сделай первый шаг, маленький", "скинь смс, прости за вчера"]
          answer: "«Спасибо за сырники». Три слова, и все правда. Это я, может, осилю, если не начну дописывать абзацы."
        - kind: validate
          said: ["больно проснуться и увидеть этот плед", "тяжело когда не помирились", "столько всего с утра навалилось", "пусто наверно в квартире", "страшно потерять сразу и дом и человека", "сочувствую, ночь была ужасная небось"]
          answer: "Я {слышала|слышал}, как закрылась дверь, и {делала|делал} вид, что сплю. Первое утро за шесть лет без «пока»."
        - kind: me_too
          said: ["я тоже после ссор квартиры смотрю", "ночевал я на таком диване", "тоже сразу мебель делю в голове", "у меня муж на той неделе на кухне спал", "я к завтраку уже мысленно развожусь", "у меня мозг так же работает"]
          answer: "Значит, не только я. Интересно, какая часть спроса на однушки — это люди, которые вчера поругались."
        - kind: explore
          said: ["а что на самом деле произошло?", "какие факты", "про разъезд кто то говорил?", "что из этого правда а что страх", "что ты знаешь наверняка", "что реально изменилось со вчера"]
          answer: "Пока что мы поругались и плохо спали. И сырники, кстати, оставлены мне."
        - kind: explore
          said: ["вы с тех пор говорили?", "ночью поговорили?", "записки не было?", "утром ничего не писал?", "она всегда так рано уходит", "что было после прогулки"]
          answer: "Около полуночи сказали друг другу «привет», как в лифте. Записки нет. Хотя ранние планёрки у Жени и правда бывают."
        - kind: explore
          said: ["а почему женя на диване?", "это ты его туда отправила?", "кто спал на диване", "раньше такое бывало что спали отдельно", "почему она не пришла в спальню", "чей это плед"]
          answer: "На диване — Женя. Никто никого не выгонял. Я {погасила|погасил} свет и {лежала|лежал} так тихо, что будить было, наверное, жалко. Раньше так бывало только из-за кашля."
    - confides: "Кассирша посмотрела на поднос и спросила: «Это всё?» Я чуть карту не {приложила|приложил}."
      topics:
        - kind: reframe
          said: ["похоже с тобой хотят помириться", "поговорить зовут чтобы наладить", "это хороший знак", "значит человеку не все равно", "хочет разобраться а не уйти", "это шаг навстречу"]
          answer: "Там ведь написано «давай». Наверное, когда махнули рукой, время не согласовывают."
        - kind: reframe
          said: ["нормально значит спокойно", "это значит без криков и спешки", "ты слишком много видишь в одном слове", "в субботу просто выходной у обоих", "поговорим не равно расстаемся", "просто не хочет в переписке"]
          answer: "После ссоры из-за машины тоже было «нормально поговорим». Полчаса было тошно, а потом жарили картошку."
        - kind: reframe
          said: ["ты не знаешь что там будет", "не проживай худшее заранее", "мысли читать ты не умеешь", "не хорони раньше времени", "сначала выслушай", "это только один вариант из многих"]
          answer: "Меня с начала обеда бросили уже четыре раза. Многовато для разговора, на котором Жени ещё не было."
        - kind: reframe
          said: ["плакать можно", "ты выдержишь в любом случае", "ты сильнее чем думаешь", "ну расплачешься, ничего страшного", "даже если будет тяжело справишся", "не развалишься, а слезы это нормально"]
          answer: "Разревусь почти наверняка, я и от рекламы могу. Женя в курсе и знает, где салфетки. Может, это ещё не значит развалиться."
        - kind: small_step
          said: ["ответь да давай", "спроси о чем разговор", "напиши что волнуешься", "уточни, у нас все нормально?", "ответь что тоже хочешь поговорить", "попроси не томить до субботы"]
          answer: "Пока я {набрала|набрал} «Конечно!» с бодрым смайликом и {стёрла|стёр}. «Давай, только мне страшновато» было бы честнее. Может, так и напишу."
        - kind: validate
          said: ["давай поговорим самая страшная смс", "ждать до субботы это пытка", "у меня аж внутри екнуло", "с пустым подносом, бедняга", "тяжело столько висеть в неизвестности", "понятно что кусок в горло не лезет"]
          answer: "Надо законом обязать указывать тему. До субботы ещё жить и жить, а я уже столько раз {перечитала|перечитал}, что буквы рассыпались."
        - kind: me_too
          said: ["мне так писали и мы просто помирились", "я тоже от надо поговорить холодею", "всегда жду худшего, как ты", "жена так написала, я есть не мог", "было такое, неделю тряслась", "меня такие сообщения тоже выносят"]
          answer: "Значит, и тебе такое приходило, и выходные всё-таки наступили. Легче, что так действует не только на меня."
        - kind: explore
          said: ["а что еще это может значить?", "есть вариант попроще?", "как раньше такие разговоры проходили", "чем в прошлый раз кончилось", "что вероятнее всего", "может речь о чем то обычном?"]
          answer: "Может значить «без отвёртки в руке». Наши серьёзные разговоры обычно кончались тем, что оба извинялись и шли есть."
        - kind: explore
          said: ["а ты чего хочешь от разговора?", "что сам хочешь сказать", "ты хочешь остаться вместе?", "как бы тебе хотелось чтоб прошло", "какой исход лучший", "что тебе важно донести"]
          answer: "Хочу остаться. Хочу извиниться, и чтобы передо мной тоже немножко. Я всё Женины реплики учу, а в свои и не {заглядывала|заглядывал}."
        - kind: explore
          said: ["ты уже ответила?", "что написал в ответ", "на сообщение ответил?", "что собираешься ответить", "ты согласилась на субботу?", "а ты что на это"]
          answer: "Пока нет. А там уже видно, что прочитано, то есть я теперь ещё и многозначительно молчу. Соглашусь, конечно. Не могу выбрать, каким тоном."
        - kind: explore
          said: ["а почему в субботу?", "зачем ждать выходных", "почему не сегодня вечером", "почему именно суббота", "чего так долго ждать", "раньше поговорить нельзя?"]
          answer: "Женя всю неделю на работе допоздна, суббота — первое утро, когда мы оба дома и не спим. Это скучное объяснение. В моём фигурирует грузовое такси."
    - confides: "Я {простояла|простоял} у них дольше, чем требует дрель. Хотелось увидеть, чем кончится. А ничем, мне просто дали пирожок."
      topics:
        - kind: common_humanity
          said: ["все пары ругаются", "можно злиться и любить", "ссоры это нормальная часть отношений", "милые бранятся только тешатся", "ворчит и воротник поправляет, это и есть любовь", "у всех бывают вечера за которые стыдно"]
          answer: "Она назвала его старым пнём, не убирая руки с воротника. Я не {знала|знал}, что можно одновременно. Мне казалось, надо выбирать."
        - kind: reframe
          said: ["они потому и прожили 40 лет что умеют мириться", "у них тоже были страшные скандалы", "просто у них опыта больше", "они сто раз склеивали", "у них тоже когда то был шестой год", "ты не видишь через что они прошли"]
          answer: "У них на холодильнике вмятина, которую оба отказываются обсуждать. Наверное, им тоже не сразу стало можно."
        - kind: reframe
          said: ["у вас ничего не разбилось", "с тобой же хотят поговорить", "тебе тоже можно ссориться", "чем вы хуже них", "ваши отношения не хрустальные", "все можно склеить, и у вас тоже"]
          answer: "Достоверно сломан пока один деревянный шкант. Женя по-прежнему дома, и суббота в силе."
        - kind: reframe
          said: ["тебе просто не показали как мирятся", "похоже это страх из детства", "видимо дома ссориться было нельзя", "мириться это навык, ему учатся", "этот страх старше стеллажа", "тебя приучили что злость это конец"]
          answer: "У нас дома вслух никогда не ругались. Я просто не {видела|видел}, как потом мирятся."
        - kind: small_step
          said: ["спроси у них как они мирятся", "узнай у соседей секрет", "поговори с соседкой", "спроси не хотели ли они развестись", "напросись на чай, пусть научат", "возьми у них пару уроков"]
          answer: "Может, спрошу. Она скажет, секрет в том, что он всегда неправ, а он что-нибудь крикнет с балкона. Но потом, думаю, расскажет."
        - kind: validate
          said: ["тяжело когда каждая ссора как конец света", "больно смотреть как у них легко", "устаешь наверно так бояться", "жаль что тебе все кажется таким хрупким", "ну и неделька у тебя", "я бы тоже позавидовала"]
          answer: "Я им так {завидовала|завидовал}, что горло свело. Это же надо: сердиться на человека и при этом не бояться."
        - kind: me_too
          said: ["я тоже ссор боюсь до ужаса", "мои родители тоже при мне не ругались", "для меня крик тоже как конец", "раньше думал поругались значит все", "мы двадцать лет цапаемся и живем", "сама долго училась ссориться"]
          answer: "Значит, и тебе пришлось в этом разбираться. Я {думала|думал}, всем объяснили в тот день, когда я {болела|болел}."
        - kind: explore
          said: ["а было что после ссоры не склеилось?", "вы же раньше мирились?", "чем прошлые ссоры кончались", "прям каждый раз ломалось?", "когда такое было чтоб насовсем", "вы ведь уже ругались и ничего?"]
          answer: "Настоящих было четыре, и каждую я {считала|считал} последней. Четыре конца света, а паста у нас по-прежнему общая."
        - kind: explore
          said: ["а твои родители ругались?", "откуда такой страх", "как у вас дома было в детстве", "почему тебя так пугают ссоры", "кто тебе это внушил", "как в твоей семье злились"]
          answer: "Голоса никто не повышал. Просто несколько дней было тихо и очень вежливо передавали соль. Потом проходило, а как — мне не показывали."
        - kind: explore
          said: ["а о чем соседи спорили?", "что они друг другу говорили", "чем у них кончилось", "так где место дрели", "они помирились?", "они всерьез ругались?"]
          answer: "Он говорит, что дрели место на балконе, она — что там, где он её бросит. Спорят с самой покупки. Никто не победил, а потом он спросил, не дует ли ей."
    - confides: "Первая страница начинается с «во-первых». Я в жизни не {говорила|говорил} Жене «во-первых». Слушаю воду и надеюсь, что сегодня с мытьём головы."
      topics:
        - kind: reframe
          said: ["одно слово шесть лет не перечеркнет", "не нужна идеальная речь", "скажешь не так, поправишься", "это разговор а не экзамен", "тебя любят, можно и запинаться", "не висит все на одной фразе"]
          answer: "Женя шесть лет слушает, как я неудачно формулирую, и обычно дожидается второй попытки. Я и {забыла|забыл}, что бывает вторая."
        - kind: small_step
          said: ["просто скажи прости и люблю", "выбери одно самое главное", "говори проще", "начни с извинения", "хватит одной честной фразы", "брось блокнот, скажи от сердца"]
          answer: "Мне жаль, что я так {сказала|сказал} про Женину маму. Это умещается в строчку. Остальное подождёт."
        - kind: small_step
          said: ["скажи что тебе страшно", "признайся что боишься потерять", "так и скажи, я волнуюсь", "начни с того что боишся сказать не то", "расскажи как прошла твоя неделя", "не прячь свой страх"]
          answer: "Этого нет ни на одной из трёх страниц, а ведь это самое правдивое. Заодно объяснило бы блокнот."
        - kind: small_step
          said: ["сначала послушай", "дай и ему сказать", "это диалог, вас там двое", "спроси что она чувствует", "там в душе тоже небось волнуются", "не тебе одной тащить разговор"]
          answer: "А я ведь Жене даже пауз не {оставила|оставил}. И душ что-то очень долгий. Может, там тоже репетируют."
        - kind: small_step
          said: ["отложи ручку и подыши", "завари чай на двоих", "десять медленных вдохов", "поставь пока чайник", "выпей воды и посиди", "свари кофе вам обоим"]
          answer: "Две чашки я могу. В чашке трудно ошибиться, и руки будут заняты чем-то кроме доклада."
        - kind: small_step
          said: ["потом соберите стеллаж вместе", "предложи дособирать", "за сборкой и помиритесь", "пусть стеллаж будет примирением", "вызовите сборщика от греха)", "попроси подержать полку"]
          answer: "Мы всю неделю молча через него перешагиваем, как через спящую собаку. А там нужны двое. Может, потом и заикнусь."
        - kind: validate
          said: ["эти десять минут самые тяжелые", "три страницы, видно как тебе важно", "конечно волнуешься", "какой груз ты на себя взвалил", "сердце колотится наверно", "ждать хуже всего"]
          answer: "Я так не {готовилась|готовился} ни к одному экзамену. Просто очень хочется, чтобы этот человек остался."
        - kind: me_too
          said: ["я тоже речь писала и не пригодилась", "сам репетирую такие разговоры", "тоже по бумажке готовлюсь", "меня трясло перед таким а вышло нормально", "знакомо, полблокнота извел", "я все перепутала и все равно помирились"]
          answer: "И ты тоже. Наверное, по кухонным ящикам лежит целая литература, и почти ничего не исполнялось."
        - kind: explore
          said: ["что ты больше всего хочешь сказать?", "что на оставшейся странице", "если одной фразой то что", "что для тебя главное", "за что хочешь извиниться", "а что вычеркнула"]
          answer: "На вычеркнутых доказано, что стенку я {ставила|ставил} правильно. На оставшейся — что мне стыдно за слова про маму и что мне тут хорошо."
        - kind: explore
          said: ["а какое слово неверное?", "что ты боишься сказать", "чем можно сделать хуже", "каким словом все испортишь", "что боишься ляпнуть", "что такого страшного можно сказать"]
          answer: "«Но». Которое после «прости». Я прямо чувствую, как оно там стоит наготове. А от него до мам два хода."
  life:
    - kind: explore
      said: ["вы часто ругаетесь?", "это первая крупная ссора?", "а обычно у вас как", "вы вобще счастливы вместе", "такое часто бывает", "до этого все было хорошо?"]
      answer: "Почти никогда, потому я и не умею. Обычно мы готовим и озвучиваем голубей за окном. Ещё в воскресенье я бы {сказала|сказал}, что всё прекрасно."
    - kind: explore
      said: ["какой он вообще?", "ты ее любишь?", "как вы познакомились", "вы женаты?", "расскажи про свою половинку", "давно вместе живете"]
      answer: "Шесть лет вместе, четыре в этой квартире. Познакомились, когда отменили электричку. Женя человек добрый, упрямый и думает молча. Люблю, куда деваться."
    - kind: explore
      said: ["а что там с мамами?", "свекровь правда часто ездит?", "с тещей ладишь?", "мамы это реальная проблема?", "как часто они приезжают", "давно это копилось?"]
      answer: "Женина приезжает по воскресеньям и переставляет крупы. У моей свои ключи. Мы обеих любим и года два об этом молчали."
    - kind: explore
      said: ["тебе с ним безопасно?", "до рук не доходит?", "тебе угрожали уйти?", "тебя не обижают?", "ты ее боишься?", "бывает что унижает?"]
      answer: "Нет-нет, ничего такого. Худшее у Жени — вздохнуть и пойти гулять, про уход речи не было ни разу. Я боюсь только потерять."
    - kind: explore
      said: ["ты с кем нибудь делилась?", "друзья знают?", "есть кому позвонить", "кому можешь выговориться", "маме рассказал?", "тебя кто то поддерживает"]
      answer: "Никому ни слова. Друзья у нас все общие, а маме не позвонишь: она проходит по делу."
    - kind: reframe
      said: ["все у вас наладится", "видно что вы любите друг друга", "боишься потому что дорожишь", "еще смеяться будете над этим стеллажом", "после такого пары только крепче", "помиритесь обязательно"]
      answer: "Хорошо бы это стало историей, которую мы рассказываем гостям и друг друга перебиваем. Мне так далеко пока не видно, но приятно, что видно тебе."
