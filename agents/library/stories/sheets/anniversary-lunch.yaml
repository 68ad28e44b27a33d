# Model-written.
en:
  rounds:
    - confides: "It had both their names on it in icing. We got as far as eating the \"and\"."
      topics:
        - kind: reframe
          said: ["you only asked a normal question", "asking about the cottage isnt a crime", "it was just small talk", "u couldnt know that would set them off", "an innocent question doesnt cause a fight", "you didnt say anything wrong"]
          answer: "I'd picked it specially, as a safe one. I'd already ruled out the car, the neighbours and my aunt."
        - kind: reframe
          said: ["theyre adults, they chose to shout", "its their fight not yours", "you arent responsible for your parents", "they did the yelling not u", "its not your fault they cant talk about money", "their marriage isnt on you"]
          answer: "They could have said \"maybe in August\", I suppose. That was available. I did nothing from then on but hold a cake slice."
        - kind: reframe
          said: ["that was brewing long before you spoke", "anything would have set it off", "the tension was already there", "it wasnt fine if one question blew it up", "u were just the spark", "they were going to have that row anyway"]
          answer: "They did have the figures very ready. Mum knew one to the penny. You don't get that from a standing start."
        - kind: compliment
          said: ["organising that lunch was a lovely thing to do", "you meant well", "you just wanted them to have a nice day", "theyre lucky to have such a thoughtful kid", "u did it out of love", "you even got a cake, thats sweet"]
          answer: "I'd found the song from their wedding, and had it all ready on my phone. I did want them to have one nice afternoon."
        - kind: sides
          said: ["they should be apologising to you", "how selfish of them after all your effort", "they ruined your lunch", "grown adults shouting over dessert, honestly", "they could have held it in for one day", "thats so unfair on u"]
          answer: "I was up at seven doing the potatoes. Neither of them said thank you, they left in separate silences. I hadn't thought of being put out."
        - kind: validate
          said: ["its horrible watching your parents fight", "that must have been awful to sit through", "wrapping up the cake alone is so sad", "sorry the day ended like that", "you must feel sick", "it hurts at any age when they shout"]
          answer: "I felt about nine years old. I even started stacking the plates, the way I used to."
        - kind: me_too
          said: ["my parents do this at every family meal", "i always blamed myself for their rows too", "same, one question and boom", "mine had a fight at my birthday", "ive been the one clearing up after", "my folks scream about money too"]
          answer: "Yours too. Then you know that second when the fork goes down, and you'd give anything to have the sentence back."
        - kind: small_step
          said: ["have a slice of that cake", "at least you get the cake", "eat some, u earned it", "put the foil down and get a fork", "dont waste good cake", "make tea and have a big piece"]
          answer: "It's coffee and walnut, and it's done nothing wrong. I might have the end with the rose on, out of the foil, like a burglar."
        - kind: explore
          said: ["whats the deal with the cottage?", "why is the cottage such a sore spot", "what were they shouting about", "how did it get to money", "what did they actually say", "who started yelling"]
          answer: "Dad wants to sell it and Mum won't hear of it. He said what it costs, she said what his boat cost, and they were away. My name didn't come up."
        - kind: explore
          said: ["how did it feel to sit there?", "what was it like for you at the table", "how did you feel when they started", "what did you do while they shouted", "how are you feeling now", "were you scared when it kicked off"]
          answer: "Cold in the stomach, and very polite. I kept smiling and asking who wanted coffee. It's only now, with the foil, that my hands have started shaking."
    - confides: "I said \"mm\" for fifty minutes. I've got a sympathetic one and a neutral one, and I try to give each parent the same number."
      topics:
        - kind: reframe
          said: ["the roof was eleven years ago, this isnt about lunch", "this fight is way older than sunday", "theyve been at it for years", "old grudges, nothing to do with u", "she's bringing up a decade old repair", "it didnt start at your table"]
          answer: "I can't really claim the roof. I was at college, and I've never been up there. It does seem to be a long-running production."
        - kind: reframe
          said: ["they'd have argued somewhere else", "if not the lunch then the car or the shop", "it would have happened anyway", "they eat together every day without you", "skipping lunch wouldnt fix their marriage", "something else wouldve triggered it"]
          answer: "They have had some of their best ones in the car, with no catering at all. I suppose I only provided the venue."
        - kind: reframe
          said: ["not speaking is their choice", "your dad took himself to the garage", "you didnt make them do anything", "you invited them to eat not to fight", "they could talk any time they want", "two adults are sulking, thats on them"]
          answer: "Nobody carried him out there. He's run an extension lead and taken the good chair. That's planning, and none of it mine."
        - kind: sides
          said: ["your mum shouldnt dump this on you", "its not fair to put u in the middle", "youre her child not her therapist", "she should ring a friend instead", "theyre acting like toddlers", "why do you have to get the reports"]
          answer: "I get it like the shipping forecast, twice a day. She's got a sister and a whole choir. It hadn't struck me that she could ring one of them."
        - kind: small_step
          said: ["tell her you dont want to be in the middle", "say talk to dad about it", "you can end the call", "set a boundary with ur mum", "change the subject or hang up", "you dont have to listen to it all"]
          answer: "\"Mum, I think that's one for Dad.\" I can say it beautifully in the hall once she's rung off. I might try it a bit earlier."
        - kind: reframe
          said: ["theyll cool off", "he'll come in when it gets cold", "give them a few days", "they always make up dont they", "let them sulk, it'll pass", "some space might do them good"]
          answer: "He generally comes in when the batteries go, or there's a pie. Nothing gets settled, it just goes back in the drawer. I still hate the waiting."
        - kind: validate
          said: ["those calls sound draining", "horrible being stuck between them", "it hurts when your parents wont speak", "pacing and saying mm, i feel for you", "thats hard to listen to", "you must be so tense"]
          answer: "I come off the phone with my shoulders round my ears. I love them both, and each of them keeps telling me about this awful person."
        - kind: me_too
          said: ["my mum rings to complain about dad too", "my dad lives in the shed after rows", "mine bring up stuff from the 90s", "same, i do the mm thing", "my parents didnt speak for a month once", "im the go between as well"]
          answer: "You get the bulletins too. We could put our phones together and let the mothers talk, and go for a walk."
        - kind: explore
          said: ["how long has this argument been going?", "have they fought about it before", "when did it really start", "do they row when ur not there", "is this the first time hes gone to the garage", "was it really about the lunch"]
          answer: "They've been fighting about that cottage since before I could drive. They did it last winter, when I wasn't even in the country."
        - kind: explore
          said: ["what happened with the roof?", "what roof repair", "why did she bring up the roof", "whats the story from eleven years ago", "what has the roof got to do with it", "what else is in this argument"]
          answer: "The cottage roof. Dad got a friend to do it cheaply, it leaked, and they paid twice. That's filed with the boat, and something his mother said at the wedding."
    - confides: "He's taller than me now, and I still looked to see if he'd got a coat. I gave him the good suitcase, with the wheels."
      topics:
        - kind: reframe
          said: ["you were allowed to leave home", "moving out is what youre meant to do", "growing up isnt abandoning him", "u had a right to your own life", "you couldnt stay there forever", "leaving wasnt a betrayal"]
          answer: "I was twenty-two, and I went four miles. I've been treating it like the last helicopter out."
        - kind: reframe
          said: ["he made his own decision", "people drop out for all kinds of reasons", "maybe the course just wasnt for him", "hes an adult, its his life", "his studies have nothing to do with u", "you dont control his choices"]
          answer: "He says he hated accounting from the first week. I didn't pick it for him. He didn't come to blame me, he came for a suitcase."
        - kind: reframe
          said: ["youre his sibling not his parent", "it was your parents job to look after him", "you were a kid in that house too", "it wasnt on u to shield him", "their fighting is their fault", "who was protecting you"]
          answer: "I used to take him under the table with a torch and do the voices. I was eleven. I suppose there was nobody doing the voices for me."
        - kind: reframe
          said: ["staying wouldnt have fixed it", "you cant know he'd be fine if youd stayed", "then thered just be two of you miserable", "they argued when u lived there too", "you couldnt have stopped them", "he might have quit either way"]
          answer: "I was there for twenty-two years and never stopped a single one. I don't know why I think the twenty-third would have cracked it."
        - kind: compliment
          said: ["he came to you, he trusts you", "hes eating your cake, he feels safe there", "you obviously care about him", "youre a good big sibling", "he doesnt seem to blame u", "your place is his refuge"]
          answer: "He does walk in and go straight to the fridge. You don't do that to someone who's ruined your life. At least the cake's found a use."
        - kind: reframe
          said: ["dropping out isnt the end of the world", "he'll find his way", "lots of ppl move home for a bit", "quitting might be right for him", "hes young, hes fine", "three slices, his appetite is ok lol"]
          answer: "He looks better than he has all year, annoyingly. I'd got him down as a tragedy, and he was humming."
        - kind: small_step
          said: ["ask him how hes really doing", "just be there for him now", "offer him your sofa sometimes", "talk to ur brother about it", "give him a spare key", "tell him he can come over when they kick off"]
          answer: "I could give him a key, for the loud evenings. And I might ask him how it was, rather than telling myself. He'll say \"fine\", but I could ask twice."
        - kind: validate
          said: ["you carry so much for everyone", "that guilt about leaving is heavy", "its hard watching him go back there", "you must worry about him a lot", "it hurts when a little brother struggles", "sounds exhausting feeling responsible for all of them"]
          answer: "I can still see him at the landing window, the day I drove off with my duvet. He says he was looking at a dog."
        - kind: me_too
          said: ["i felt guilty leaving my little sister too", "im the eldest, same", "i left my brother with our parents", "my sibling left and i never blamed her", "i dropped out and it was nobodys fault", "i still feel bad for moving out"]
          answer: "So you know this from one end or the other. It's odd, I can see straight away that nobody in your house deserted anyone."
        - kind: explore
          said: ["does he blame you?", "did he say why he dropped out", "have you asked him", "what does ur brother say about it", "has he ever said you abandoned him", "why did he quit"]
          answer: "He's never said a word of the kind. He left because of double-entry book-keeping. Of home he says, \"I've got headphones.\""
        - kind: explore
          said: ["when did you leave home?", "how old was he when you left", "why did you move out", "how long was he alone with them", "did you stay in touch after you left", "how far away did you move"]
          answer: "I was twenty-two, and he was still at school. I wanted one room where nobody slammed anything. He came round most Sundays, but I don't seem to count those."
    - confides: "I chose it out of nine. I ruled out one with a boat in, in case of the boat. I really thought there was nothing in it but sky."
      topics:
        - kind: reframe
          said: ["it wasnt the sunset", "a photo cant start a fight", "you sent something nice, thats all", "nobody leaves a group over a sunset", "anything u posted would get the same", "the picture did nothing wrong"]
          answer: "It's hard to see what it could have done differently. It was mostly orange. I expect a kitten would have gone the same way."
        - kind: reframe
          said: ["your dad left because of her comment", "that dig was aimed at him not you", "they were already fighting", "theyre using the chat to get at each other", "she chose to write that, he chose to leave", "after isnt the same as because"]
          answer: "There is a message in between mine and his leaving, now I look. I'd been reading it as if I'd been the only one there."
        - kind: sides
          said: ["wow passive aggressive much", "your mums comment was uncalled for", "theyre behaving like teenagers", "leaving the group, how dramatic", "they could have just said nice pic", "so unfair to hijack ur photo"]
          answer: "He's sixty-six, and he had to ring my brother to ask how you leave. All I wanted was one of them to put \"lovely\"."
        - kind: reframe
          said: ["their moods arent your job", "you dont have to keep the peace", "you cant cheer them out of this", "its not on u to lighten things", "you dont have that much power over them", "stop being the family thermostat"]
          answer: "I've been entertainments officer since I was six. Nobody appointed me, and attendance has been poor."
        - kind: common_humanity
          said: ["kids from tense homes always feel responsible", "lots of people who grew up with rows feel this", "its a habit you learned young", "so many of us became peacekeepers", "u learned to watch their moods to feel safe", "thats common when parents fight a lot"]
          answer: "I could tell what sort of evening it would be from the key in the door. I suppose I thought that noticing made it my job."
        - kind: small_step
          said: ["mute the chat", "turn off notifications for a bit", "let them get on with it", "dont add him back", "send ur sunsets to a friend instead", "step away from the family group"]
          answer: "There's an option for eight hours. I've hovered over it like a diving board. With Dad gone it's only Mum and a silence, anyway."
        - kind: compliment
          said: ["i bet it was a beautiful sunset", "id love to see the photo", "that was a sweet thing to try", "send it to me, ill say its lovely", "u were only being kind", "keep taking sunset pics"]
          answer: "It was a good one, over the gasworks, with pink right up the sides. I stood there five whole minutes, not thinking about anybody."
        - kind: validate
          said: ["walking on eggshells is exhausting", "ouch that must have stung", "you tried and it blew up, im sorry", "that sinking feeling is horrible", "sad when even nice things arent safe", "watching him leave the chat must hurt"]
          answer: "It comes up in little grey letters, \"Dad left\". They might have found another way to word it. My stomach went down like a lift."
        - kind: me_too
          said: ["my family chat is a minefield too", "my dad leaves the group monthly", "my mum sends those exact comments", "same, i post dog pics to calm them", "i was the peacemaker too", "i always think i set them off"]
          answer: "You too. I wonder how many of the world's sunsets and puppies are sent by people with their hearts in their mouths."
        - kind: explore
          said: ["how could a sunset cause that?", "what do you think he was really reacting to", "would it be ur brothers fault if he sent it", "did they say it was the photo", "what did you do wrong exactly", "why do u think he left"]
          answer: "I suppose he left because Mum was saying he never takes her anywhere. If Joel had sent it I'd think, poor Joel. I can't get the sun into it at all."
    - confides: "I've had the ticket since February. I've typed \"Dad, Mum says\" and I'm standing here with the other sleeve hanging down."
      topics:
        - kind: small_step
          said: ["go to the concert", "put the other arm in and leave", "enjoy your night", "dont miss the gig for this", "you deserve an evening of ur own", "get out the door, have fun"]
          answer: "It starts at eight, and if I go now I'll get the bus. I could hear the first half, at least. The other arm's thinking about it."
        - kind: reframe
          said: ["she can tell him herself", "hes six metres away!", "theyre adults, they can handle a plumber", "youre not their messenger", "she can walk to the garage", "they dont need u to pass notes"]
          answer: "They managed to talk about plumbers before I was born. It's going twelve miles by satellite to cross one utility room."
        - kind: small_step
          said: ["put your phone on silent", "dont reply", "leave it in your pocket for an hour", "switch it off til after", "answer tomorrow", "ignore the text for tonight"]
          answer: "They do make you turn it off in there. There's an announcement. It'd hardly be me doing it, it'd be the management."
        - kind: small_step
          said: ["text back tell him yourself", "say im out tonight mum", "reply that you wont pass messages", "just say no kindly", "tell her love you but im staying out of it", "one short text and go"]
          answer: "\"Out tonight, he's in the garage, love you.\" I've never sent her anything so short. I might do it from the bus, where I can't take it back."
        - kind: reframe
          said: ["whatever happens is on them", "you cant fix their marriage", "its not your job to sort it", "their quarrel, their consequences", "only they can make up", "u arent responsible for what they do next"]
          answer: "I've been sorting it out for twenty years, and you've seen the results. Perhaps it isn't a thing that can be done from my end."
        - kind: reframe
          said: ["if you step back they might actually talk", "passing messages keeps the silence going", "let them need each other", "the plumber might force them to speak", "ur helping them avoid it", "not stepping in could be the kindest thing"]
          answer: "I hadn't thought of that. As long as I'm running, neither of them has to open the door. The plumber may do more for them than I have."
        - kind: validate
          said: ["its so hard to put that down", "you must feel torn in two", "that guilt is strong, i get it", "not even one night off, thats unfair", "youve been on duty for so long", "of course it feels like dropping something"]
          answer: "It's like carrying a very full bowl across a room, for years. I don't even know what's in it. I just know I mustn't look up."
        - kind: me_too
          said: ["my parents used me as a messenger too", "ive missed nights out for this", "i stopped passing messages and they coped", "same, tell your father texts", "i was the go between for years", "my mum does that from the next room"]
          answer: "You've worked for the same postal service. No pay, no uniform, and both customers complain. It's nice to meet a colleague."
        - kind: explore
          said: ["whats the worst that happens if you dont?", "what if u just didnt pass it on", "what would really go wrong", "what are you afraid will happen", "would the plumber not come anyway", "what happens if you go out"]
          answer: "At ten a man rings the bell, and Dad's surprised. That's all, when I spell it out. In my stomach it ends with them selling the house."
        - kind: explore
          said: ["whats the concert?", "who are you going to see", "have u been looking forward to it", "do you want to go", "what kind of music", "are you going with anyone"]
          answer: "A string quartet, on my own, row F. I've wanted to for months. Four people all going at once, and nobody has to calm them down."
        - kind: explore
          said: ["why cant she tell him herself?", "do they always send messages through you", "how long have you been the messenger", "why does she text you and not him", "do you usually pass it on", "are they still not speaking"]
          answer: "Whoever speaks first has lost, so it goes through me. I started on the stairs, in pyjamas, with \"Mum says it's on the table\". I've never failed to deliver."
  life:
    - kind: explore
      said: ["have they always fought?", "what was it like growing up", "do your parents argue a lot", "were u always the peacemaker", "how long have they been married", "was it like this when you were small"]
      answer: "Thirty-five years, and about one big one a season. When I was small I'd come in with a drawing at the key moment. I did a lot of drawings."
    - kind: explore
      said: ["do they love each other?", "do you think theyll divorce", "are they ever happy", "why do they stay together", "do they usually make up", "are u scared they will split"]
      answer: "I honestly can't tell. He warms the car for her, and she cuts his hair. Then this. I've been braced for the divorce since primary school."
    - kind: explore
      said: ["have they blamed you?", "did either of them say its your fault", "has anyone apologised to u", "do they know how it affects you", "have you told them how you feel", "what do they say about the lunch"]
      answer: "Neither has blamed me, they're fully booked with each other. I've never said what it does to me. It would only give them something new."
    - kind: explore
      said: ["does it ever get violent?", "is your mum safe", "is it just shouting", "does anyone get hurt", "are you scared of them", "do they throw things"]
      answer: "It's only ever noise, and then doors, and then quiet. Nobody's in danger. I just seem to have a body that was never told that."
    - kind: explore
      said: ["who looks after you?", "do u have someone to talk to", "do you live alone", "can you talk to your brother", "who is on your side", "any friends you can vent to"]
      answer: "I've my own flat, which is very quiet, on purpose. Joel and I mostly do it with eyebrows. My friends think my parents are a hoot."
    - kind: reframe
      said: ["you can love them without fixing them", "youre their child not their referee", "none of this was ever your fault", "u deserve your own life", "their happiness isnt your responsibility", "you were just a kid"]
      answer: "I'd like to try just being their child. Turning up, eating something, going home. I've seen other people do it."
ru:
  rounds:
    - confides: "Я его два вечера {пекла|пёк}, двенадцать коржей. Успели съесть один угол. Контейнер на коленях ещё и не закрывается."
      topics:
        - kind: reframe
          said: ["ты просто задала обычный вопрос", "спросить про дачу не преступление", "это был нормальный разговор за чаем", "ты не мог знать что рванет", "от невинного вопроса не ссорятся", "ничего такого ты не сказал"]
          answer: "Я его ещё и {выбирала|выбирал}, как самый безопасный. Машину, соседей и тётю Иру {отмела|отмёл} заранее."
        - kind: reframe
          said: ["они взрослые, сами решили орать", "это их ссора а не твоя", "ты не отвечаешь за родителей", "кричали они а не ты", "не твоя вина что они не умеют разговаривать", "их отношения не на тебе"]
          answer: "Могли ведь ответить «может, в августе». Такой вариант был. Я с той минуты только лопатку для торта {держала|держал}."
        - kind: reframe
          said: ["это копилось давно", "рвануло бы от чего угодно", "напряжение уже было", "не было там все хорошо раз от одного вопроса", "ты повод а не причина", "они бы все равно поругались"]
          answer: "Цифры у них и правда были наготове. Мама одну помнила до рубля. С места так не разгонишься."
        - kind: compliment
          said: ["ты хотела им праздник, это прекрасно", "ты же из лучших побуждений", "молодец что всех собрал", "повезло им с тобой", "ты это сделала с любовью", "еще и торт, какая забота"]
          answer: "У меня в телефоне стояла наготове песня с их свадьбы. Правда хотелось, чтобы у них был один хороший день."
        - kind: sides
          said: ["это они должны извиниться", "эгоисты, ты так старалась", "они тебе праздник испортили", "взрослые люди а орут за столом", "могли бы один день потерпеть", "нечестно так с тобой"]
          answer: "Я с семи утра {резала|резал} салаты. Спасибо никто не сказал, разошлись по комнатам. А что мне тоже можно обидеться, я и не {подумала|подумал}."
        - kind: validate
          said: ["тяжело смотреть как родители ругаются", "ужасно сидеть за таким столом", "так грустно везти торт обратно", "жаль что день так кончился", "тошно тебе наверно", "в любом возрасте больно когда они кричат"]
          answer: "Мне будто снова стало девять лет. Я даже тарелки {начала|начал} собирать, как тогда."
        - kind: me_too
          said: ["мои так на каждом празднике", "я тоже всегда себя винила за их ссоры", "у нас тоже одно слово и понеслось", "мои на моем дне рождения сцепились", "тоже потом убирал со стола", "у моих тоже все про деньги"]
          answer: "И твои. Значит, ты знаешь эту секунду, когда кладут вилку и всё бы на свете отдать, чтобы забрать фразу назад."
        - kind: small_step
          said: ["съешь кусок торта", "зато наполеон весь твой", "поешь, ты заслужил", "доставай вилку", "не пропадать же торту", "завари чаю и отрежь побольше"]
          answer: "Он-то ни в чём не виноват. И к вечеру как раз пропитается. Может, отъем с краю, прямо из контейнера."
        - kind: explore
          said: ["а что не так с дачей?", "почему дача больная тема", "о чем они кричали", "как дошло до денег", "что именно говорили", "кто первый начал"]
          answer: "Папа хочет её продать, мама ни в какую. Он сказал, сколько уходит на дачу, она — сколько ушло на его лодку. Меня вообще не упоминали."
        - kind: explore
          said: ["каково тебе было за столом?", "что ты чувствовала, когда они начали", "каково было там сидеть", "что ты делал, пока они кричали", "как ты сейчас", "страшно было, когда началось?"]
          answer: "В животе холодно, а на лице улыбка. Всё {спрашивала|спрашивал}, кому ещё чаю. Руки только сейчас затряслись, по дороге."
    - confides: "Я {говорила|говорил} «угу» пятьдесят минут. У меня есть сочувственное и нейтральное, и я слежу, чтобы обоим доставалось поровну."
      topics:
        - kind: reframe
          said: ["крыше 11 лет, праздник ни при чем", "эта ссора старше воскресенья", "они годами это жуют", "старые обиды, ты тут при чем", "мама вспоминает то что было сто лет назад", "началось не за твоим столом"]
          answer: "Крышу я на себя взять не могу, я тогда сессию {сдавала|сдавал}. Похоже, спектакль и правда давно в репертуаре."
        - kind: reframe
          said: ["поругались бы в другом месте", "не на празднике так в магазине", "это случилось бы все равно", "они и без тебя каждый день за одним столом", "без праздника их брак бы не починился", "нашли бы другой повод"]
          answer: "Лучшие свои ссоры они провели в машине, вообще без угощения. Я, выходит, только {предоставила|предоставил} площадку."
        - kind: reframe
          said: ["молчать это их выбор", "папа сам ушел в гараж", "ты их ни к чему не принуждала", "ты звал их праздновать а не ругаться", "могут заговорить когда захотят", "двое взрослых дуются, это их дело"]
          answer: "На руках его туда не несли. Он удлинитель протянул и кресло забрал. Тут видна подготовка, и не моя."
        - kind: sides
          said: ["мама зря на тебя это сливает", "нечестно втягивать тебя", "ты ребенок а не психолог ей", "пусть подруге звонит", "ведут себя как в детском саду", "почему ты должна это выслушивать"]
          answer: "Сводки идут утром и вечером. А у неё ведь есть сестра и целый хор ветеранов. Мне и в голову не приходило, что можно звонить им."
        - kind: small_step
          said: ["скажи что не хочешь быть между ними", "ответь обсуди это с папой", "можно закончить разговор", "поставь маме границу", "смени тему или клади трубку", "ты не обязан все это слушать"]
          answer: "«Мам, это лучше папе». В коридоре, когда она уже отключилась, у меня выходит прекрасно. Попробую как-нибудь чуть раньше."
        - kind: reframe
          said: ["остынут", "замерзнет и вернется", "дай им пару дней", "они же всегда мирятся", "подуются и перестанут", "может им полезно побыть отдельно"]
          answer: "Обычно он возвращается, когда пахнет котлетами. Ничего не решается, просто убирается обратно в шкаф. А ждать всё равно тошно."
        - kind: validate
          said: ["такие звонки выматывают", "тяжело быть между двух огней", "больно когда родители не разговаривают", "ходишь и угукаешь, сочувствую", "нелегко это слушать", "ты вся в напряжении наверно"]
          answer: "Кладу трубку, а плечи возле ушей. Я люблю обоих, и каждый мне рассказывает про какого-то ужасного человека."
        - kind: me_too
          said: ["моя мама тоже звонит жаловаться на отца", "мой батя тоже в гараже отсиживается", "мои девяностые друг другу припоминают", "я так же угукаю", "мои месяц не разговаривали", "я тоже вечный посредник"]
          answer: "И тебе идут сводки. Сложить бы наши телефоны вместе, пусть мамы поговорят, а мы пройдёмся."
        - kind: explore
          said: ["сколько лет этому спору?", "они раньше из за этого ругались?", "когда это на самом деле началось", "без тебя они ссорятся?", "он первый раз в гараж ушел?", "дело точно в празднике?"]
          answer: "Из-за дачи они ругаются, сколько я себя помню. Прошлой зимой тоже ругались, а меня и в городе не было."
        - kind: explore
          said: ["а что было с крышей?", "что за крыша", "почему она вспомнила крышу", "что случилось одиннадцать лет назад", "при чем тут крыша", "что еще в этом споре намешано"]
          answer: "Дачная крыша. Папа позвал знакомого, чтобы подешевле, она потекла, и платили дважды. Хранится там же, где лодка и слова его мамы на свадьбе."
    - confides: "Он уже выше меня, а я всё смотрю, в шапке ли. Чемодан {дала|дал} хороший, на колёсиках."
      topics:
        - kind: reframe
          said: ["ты имела право съехать", "уезжать от родителей нормально", "вырасти не значит бросить", "у тебя своя жизнь", "не мог же ты там вечно жить", "это не предательство"]
          answer: "Мне было двадцать два, и {уехала|уехал} я на шесть остановок. А вспоминаю как последний пароход."
        - kind: reframe
          said: ["он сам так решил", "институт бросают по разным причинам", "может просто не его специальность", "он взрослый, это его жизнь", "его учеба от тебя не зависит", "ты не управляешь его выбором"]
          answer: "Он говорит, что бухучёт возненавидел с первой недели. Факультет не я {выбирала|выбирал}. Да он меня и не винит, он за чемоданом пришёл."
        - kind: reframe
          said: ["ты ему не мама", "заботиться о нем должны были родители", "ты сам был ребенком в этом доме", "ты не обязана быть щитом", "за их ссоры отвечают они", "а тебя кто защищал"]
          answer: "Я его {уводила|уводил} под стол с фонариком и {читала|читал} на голоса. Мне было одиннадцать. Мне-то на голоса никто не читал."
        - kind: reframe
          said: ["если б ты остался ничего бы не изменилось", "не факт что у него бы сложилось", "мучились бы вдвоем", "при тебе они тоже ругались", "ты бы их не остановила", "он мог бросить в любом случае"]
          answer: "Я там {прожила|прожил} двадцать два года и не {остановила|остановил} ни одной ссоры. Не знаю, почему мне кажется, что на двадцать третий получилось бы."
        - kind: compliment
          said: ["он пришел к тебе, значит доверяет", "ест твой торт, ему у тебя спокойно", "видно как ты его любишь", "ты хорошая сестра", "ты отличный старший брат", "у тебя ему есть где выдохнуть"]
          answer: "Он и правда с порога идёт к холодильнику. К тому, кто сломал тебе жизнь, так не ходят. Хоть торт пристроен."
        - kind: reframe
          said: ["бросить институт не конец света", "найдет он себя", "многие на время возвращаются домой", "может и правильно что бросил", "молодой еще, все будет", "три куска, аппетит в порядке)"]
          answer: "Выглядит он, как назло, лучше, чем весь год. У меня он проходит как трагедия, а сам напевает."
        - kind: small_step
          said: ["спроси как он на самом деле", "просто будь рядом сейчас", "пусть иногда ночует у тебя", "поговори с братом об этом", "дай ему ключи", "скажи что может приходить когда они орут"]
          answer: "Ключ дать можно, на громкие вечера. И спросить, как ему было, а не сочинять за него. Скажет «норм», но я могу и второй раз спросить."
        - kind: validate
          said: ["сколько же ты на себе тащишь", "тяжелая эта вина за отъезд", "больно что он туда возвращается", "ты очень за него переживаешь", "за младших всегда душа болит", "устаешь наверно отвечать за всех"]
          answer: "До сих пор вижу, как он стоял в окне, когда я {уезжала|уезжал} с одеялом. Он говорит, что смотрел на собаку."
        - kind: me_too
          said: ["я тоже виню себя что оставила сестренку", "я тоже старший, понимаю", "сам брата с родителями оставил", "моя сестра уехала и я ее не винила", "я бросил вуз и никто не виноват", "до сих пор стыдно что съехала"]
          answer: "Значит, тебе это знакомо, с того или с другого конца. Странно: про твою семью мне сразу ясно, что никто никого не бросал."
        - kind: explore
          said: ["он тебя винит?", "он сказал почему бросил", "ты его спрашивала?", "что сам брат говорит", "он хоть раз упрекал что ты уехал", "из за чего он ушел"]
          answer: "Ни разу ничего такого не говорил. Ушёл из-за дебета с кредитом. А про дом отвечает: «У меня наушники»."
        - kind: explore
          said: ["когда ты съехала?", "сколько ему было, когда ты уехал", "почему ты ушла из дома", "долго он жил с ними один?", "вы общались после твоего отъезда?", "далеко ты уехал?"]
          answer: "В двадцать два, он ещё в школе учился. Хотелось хоть одну комнату, где не хлопают дверью. По воскресеньям он приезжал ко мне, но это я почему-то не засчитываю."
    - confides: "Я его из девяти {выбирала|выбирал}. Тот, что с лодкой, {убрала|убрал} из-за лодки. Мне правда казалось, что там одно небо."
      topics:
        - kind: reframe
          said: ["дело не в закате", "фотка никого поссорить не может", "ты просто прислала красивое", "из за заката из чатов не выходят", "что ни пришли было бы то же", "закат ни в чем не виноват"]
          answer: "Трудно сказать, что он мог сделать иначе. Он был в основном оранжевый. С котёнком, думаю, вышло бы так же."
        - kind: reframe
          said: ["папа вышел из за маминой фразы", "это шпилька ему а не тебе", "они уже были в ссоре", "они через чат друг друга кусают", "она сама написала он сам вышел", "после не значит из за"]
          answer: "Между моим фото и его выходом и правда есть ещё одно сообщение. Я читаю так, будто в чате никого, кроме меня."
        - kind: sides
          said: ["ну и пассивная агрессия", "мама могла бы и без яда", "как подростки честное слово", "выйти из чата, какая драма", "трудно было написать красиво?", "нечестно так с твоей фоткой"]
          answer: "Ему шестьдесят шесть, и он звонил Косте узнать, как выходят. А мне всего-то хотелось, чтобы кто-нибудь написал «красота»."
        - kind: reframe
          said: ["их настроение не твоя работа", "ты не обязан всех мирить", "их из этого не развеселишь", "разряжать обстановку не твоя задача", "нет у тебя такой власти над ними", "хватит быть громоотводом"]
          answer: "Я у нас массовик-затейник с шести лет. Никто не назначал, и посещаемость слабая."
        - kind: common_humanity
          said: ["дети из таких семей всегда себя винят", "многие кто рос в ссорах так чувствуют", "это привычка из детства", "нас таких миротворцев много", "ты научилась следить за настроением чтоб выжить", "так часто бывает когда дома ругались"]
          answer: "Я в детстве по звуку ключа {угадывала|угадывал}, какой будет вечер. Видимо, {решила|решил}: раз замечаю, мне и отвечать."
        - kind: small_step
          said: ["поставь чат на беззвучный", "отключи уведомления", "пусть сами разбираются", "не добавляй его обратно", "шли закаты друзьям", "не заходи туда пару дней"]
          answer: "Там есть кнопка «на восемь часов». Стою над ней, как на вышке. Хотя без папы в чате всё равно только мама и тишина."
        - kind: compliment
          said: ["закат наверняка был красивый", "я бы посмотрела", "это была милая попытка", "пришли мне, я оценю", "ты же по доброму", "фоткай закаты дальше"]
          answer: "Хороший был, над ТЭЦ, розовый до самых краёв. Я целых пять минут {стояла|стоял} и ни о ком не {думала|думал}."
        - kind: validate
          said: ["устаешь ходить как по минному полю", "ай, обидно", "хотел как лучше и вот, сочувствую", "противно когда внутри все падает", "грустно когда даже хорошее нельзя", "больно видеть что папа вышел"]
          answer: "Там так и пишут, сереньким: «Папа покинул группу». Могли бы как-то помягче. У меня внутри лифт оборвался."
        - kind: me_too
          said: ["у нас семейный чат такой же", "мой отец раз в месяц выходит", "моя мама пишет точно так же", "я тоже котиков шлю чтоб помирить", "тоже была миротворцем", "вечно думаю что это я их завел"]
          answer: "И у тебя. Интересно, сколько закатов и котиков на свете отправлено с колотящимся сердцем."
        - kind: explore
          said: ["как закат мог их поссорить?", "на что он на самом деле обиделся", "а если бы брат прислал, он был бы виноват?", "они сказали что из за фото?", "что ты сделала не так", "почему он вышел как думаешь"]
          answer: "Вышел он, наверное, потому, что мама намекнула: он её никуда не водит. Пришли это Костя, я бы его {пожалела|пожалел}. Солнце сюда никак не встраивается."
    - confides: "Билет куплен ещё в феврале. Уже набрано «Пап, мама просит передать», и я стою в одном ботинке."
      topics:
        - kind: small_step
          said: ["иди на концерт", "обувайся и выходи", "отдохни сегодня", "не пропускай из за этого", "у тебя есть право на свой вечер", "бегом, а то опоздаешь"]
          answer: "Начало в восемь, если выйти сейчас, успеваю. Хотя бы первое отделение послушать можно. Второй ботинок уже думает."
        - kind: reframe
          said: ["сама ему скажет", "он же за стенкой!", "взрослые люди, с сантехником разберутся", "ты не почтальон", "пусть в стену постучит", "им не нужен передатчик"]
          answer: "Как-то же они договаривались про сантехника до моего рождения. Сообщение идёт через весь город, чтобы обойти одну стенку."
        - kind: small_step
          said: ["поставь на беззвучный", "не отвечай", "убери телефон на час", "выключи до конца концерта", "ответишь завтра", "проигнорируй сегодня"]
          answer: "Там ведь просят выключать, специально объявляют. Выйдет, что это не я, а администрация."
        - kind: small_step
          said: ["напиши скажи ему сама", "ответь мам я на концерте", "скажи что передавать не будешь", "мягко откажись", "напиши люблю вас но разбирайтесь сами", "одно короткое сообщение и иди"]
          answer: "«Мам, я на концерте, он за стенкой, целую». Так коротко я ей ещё не {писала|писал}. Может, из метро, там не передумаешь."
        - kind: reframe
          said: ["что будет то на их совести", "ты не починишь их брак", "мирить их не твоя обязанность", "их ссора им и расхлебывать", "помириться могут только они", "ты не отвечаешь за двух взрослых"]
          answer: "Я их мирю двадцать лет, результат перед тобой. Возможно, с моей стороны это вообще не чинится."
        - kind: reframe
          said: ["не влезешь, они и заговорят", "пока ты передаешь им удобно молчать", "дай им повод поговорить", "сантехник их и помирит", "ты помогаешь им не общаться", "отойти иногда лучшая помощь"]
          answer: "Об этом я не {думала|думал}. Пока я бегаю, дверь открывать никому не надо. Может, сантехник сделает для них больше, чем я."
        - kind: validate
          said: ["как трудно это отложить", "ты разрываешься", "вина сильная, понимаю", "даже один вечер не дают, обидно", "ты так давно на дежурстве", "конечно кажется что бросаешь пост"]
          answer: "Будто несу через комнату полный таз, много лет. Что в нём, уже не помню. Знаю только, что глаза поднимать нельзя."
        - kind: me_too
          said: ["через меня тоже передавали", "я столько вечеров так пропустила", "я перестал передавать и ничего, живы", "знакомо, скажи своему отцу", "годами был связным", "моя так же из соседней комнаты пишет"]
          answer: "Значит, служили на одной почте. Ни оклада, ни формы, и оба клиента недовольны. Приятно встретить коллегу."
        - kind: explore
          said: ["что будет если не передашь?", "что самое страшное случится", "а если просто не ответить", "чего ты боишься", "сантехник же все равно придет?", "что случится если уйдешь"]
          answer: "В десять позвонят в дверь, и папа удивится. Вот и всё, если по пунктам. А по ощущениям дело кончается разменом квартиры."
        - kind: explore
          said: ["а что за концерт?", "на кого идешь", "давно ждала?", "тебе самому хочется пойти", "какая музыка", "с кем идешь?"]
          answer: "Струнный квартет, шестой ряд, иду {одна|один}. Давно хотелось. Четверо звучат одновременно, и никого не надо успокаивать."
        - kind: explore
          said: ["а почему она сама ему не скажет?", "они всегда через тебя передают?", "давно ты у них связной", "почему она пишет тебе а не ему", "и ты обычно передаешь?", "они так и не разговаривают?"]
          answer: "Кто первый заговорит, тот проиграл, вот и шлют через меня. {Начинала|Начинал} я ещё в пижаме: «Мама сказала, суп на столе». Ни одного сбоя доставки."
  life:
    - kind: explore
      said: ["они всегда ругались?", "как было в детстве", "часто они ссорятся", "ты всегда их мирила?", "сколько лет они женаты", "так было и когда ты был маленький?"]
      answer: "Тридцать пять лет, по одной крупной в сезон. В детстве я в нужный момент {входила|входил} с рисунком. Рисунков было очень много."
    - kind: explore
      said: ["они любят друг друга?", "думаешь разведутся?", "они бывают счастливы", "почему они вместе", "обычно мирятся?", "боишься что разойдутся"]
      answer: "Честно, не знаю. Он ей машину греет, она его стрижёт. А потом вот это. Развода я жду с первого класса."
    - kind: explore
      said: ["они тебя винят?", "кто то из них сказал что это из за тебя", "перед тобой извинились?", "они знают каково тебе", "ты им говорил что чувствуешь", "что они говорят про праздник"]
      answer: "Меня никто не винит, они полностью заняты друг другом. А каково мне, я не {говорила|говорил}. Только новую тему им дам."
    - kind: explore
      said: ["до рук не доходит?", "мама в безопасности?", "только кричат?", "никто никого не бьет", "ты их боишься?", "посуду не бьют"]
      answer: "Только крик, потом двери, потом тишина. Опасности никакой. Просто моему животу об этом так и не сообщили."
    - kind: explore
      said: ["а о тебе кто заботится?", "есть с кем поговорить", "ты одна живешь?", "с братом это обсуждаете", "кто на твоей стороне", "друзьям рассказываешь?"]
      answer: "Живу отдельно, и у меня очень тихо, нарочно. С Костей мы это обсуждаем бровями. А друзья считают, что родители у меня колоритные."
    - kind: reframe
      said: ["можно любить их и не чинить", "ты их ребенок а не судья", "ты никогда не была в этом виновата", "ты заслуживаешь своей жизни", "их счастье не твоя ответственность", "ты был просто ребенком"]
      answer: "Хотелось бы попробовать побыть просто их ребёнком. Приехать, поесть, уехать. Я {видела|видел}, люди так делают."
