# Model-written.
en:
  rounds:
    - confides: "She held my hand all the way here and didn't jump in a single puddle. She was being good. I can't bear that she was being good."
      topics:
        - kind: common_humanity
          said: ["every parent shouts sometimes", "good parents lose their temper too", "show me a mum who's never yelled", "you're human, not a robot", "the school run breaks everybody", "no parent is calm all the time"]
          answer: "They all look so serene at this gate. I suppose I do too, from outside. Perhaps every one of those coats has been shouted into."
        - kind: reframe
          said: ["a bad parent wouldn't feel this guilty", "you're still at the gate because you care", "feeling awful shows how much you love her", "bad parents don't worry about it", "your regret says you're a good one", "the fact it hurts is the proof"]
          answer: "I do love her, it's ridiculous how much. The caretaker's asked me twice if I'm waiting for someone. I suppose I am, till quarter past three."
        - kind: reframe
          said: ["one shout doesn't make you a bad parent", "it was a bad moment, that's all", "ten seconds doesn't cancel five years", "think of all the mornings you didn't", "you're more than your worst minute", "one rough morning doesn't define you"]
          answer: "There have been about two thousand mornings, and I've made this one the exam. It's just that it's the one with the sound on."
        - kind: reframe
          said: ["you were stressed and running late", "sounds like you're exhausted", "you ran out of patience, not love", "anyone snaps when they're that tired", "mornings with a five year old are brutal", "you had nothing left in the tank"]
          answer: "I'd been up since five and I had nothing left. It wasn't really about the boot. The boot was just what was there."
        - kind: small_step
          said: ["say sorry when you pick her up", "give her a big hug after school", "tell her it wasn't her fault", "apologise and explain you were rushed", "you can make it right tonight", "ask her to finish the song later"]
          answer: "I'd like to go in now and say it through the classroom window. I might manage it tonight, properly. I'd like to hear how the song ends, too."
        - kind: reframe
          said: ["she's probably forgotten already", "kids bounce back fast", "she knows you love her", "i bet she's happily playing right now", "she'll run to you at home time", "one yell won't damage her"]
          answer: "It's sand tray on a Monday, so she may well be up to her elbows. I hope so. I'd be glad to be the only one still at ten past eight."
        - kind: validate
          said: ["it feels awful to shout at someone you love", "the song stopping, oh that hurts", "that guilt is horrible", "you sound heartbroken", "what a rotten start to the day", "standing at that gate must feel terrible"]
          answer: "It's her face I keep seeing. I'd been up since five and I had nothing left. I wish I'd stopped for one breath."
        - kind: me_too
          said: ["i yelled at my kid this morning too", "i've cried in the car after drop off", "shoes make me lose it as well", "same, mine is four and so slow", "i've stood at that gate", "i screamed over a coat last week"]
          answer: "You too. And I'd bet anything yours is lucky to have you. It's strange how sure I am, when it's your hallway."
        - kind: explore
          said: ["what was going on for you this morning?", "were you running late?", "how much sleep did you get?", "what pushed you over the edge?", "was it really about the boot?", "what did you shout?"]
          answer: "Up since five, no bread, and a meeting at nine. I'd asked nicely four times. Then it was “just put it on”, in a voice I'd use for a fire."
        - kind: explore
          said: ["how was she afterwards?", "did she cry?", "did you say goodbye okay?", "what was she singing?", "how did she go into school?", "did you get a hug at the door?"]
          answer: "She didn't cry, she just put the boot on. It was a song of her own, about a worm. She waved at the door, but only with the fingers."
        - kind: explore
          said: ["how are you feeling now?", "why are you still at the gate?", "are you okay?", "what's keeping you there?", "what do you feel when you think of it?", "how long have you been standing there?"]
          answer: "Sick, mostly, and about the size of the boot. I've been here a quarter of an hour. Walking off feels like leaving it the way it is."
    - confides: "The badger has a Scottish accent, and I gave it everything. I think I was trying to pay her back in badger."
      topics:
        - kind: reframe
          said: ["sorry absolutely counts", "repair matters more than never messing up", "making up is part of good parenting", "the apology happened too", "coming back and owning it is what she'll remember", "saying sorry is how trust gets built"]
          answer: "She could tell me I was too loud, and she was leaning on me when she said it. Nobody ever said sorry to me at that age."
        - kind: reframe
          said: ["she felt safe enough to tell you", "a scared child wouldn't say you were too loud", "her honesty shows she trusts you", "she told you how she felt and you listened", "that's a secure kid", "she can speak up to you, that's huge"]
          answer: "She said it like someone reviewing a restaurant. I'd never have dared, at five. It hadn't struck me that her daring was anything to do with me."
        - kind: reframe
          said: ["she asked for the book, she's forgiven you", "she still wanted you at bedtime", "she's moved on already", "the badger book was her saying we're fine", "she clearly does rely on you", "she came straight back to you"]
          answer: "It took her about four seconds. Verdict, then badger. I seem to be the only one in the house who wants a longer trial."
        - kind: compliment
          said: ["you're teaching her how to apologise", "lots of parents never say sorry", "you showed her grown ups own their mistakes", "that's a great example to set", "it takes a big person to apologise to a child", "she'll learn that love comes back after a row"]
          answer: "She did tell her rabbit afterwards that she was sorry for sitting on him. In my exact voice. So it goes in, the good as well."
        - kind: reframe
          said: ["reliable doesn't mean perfect", "she can rely on you to come back", "it's not either or", "you can slip and still be her safe place", "she needs you there, not flawless", "trust doesn't break over one morning"]
          answer: "I am always there at bedtime, whatever sort of a state I'm in. Perhaps that's the bit she's relying on, and not the volume."
        - kind: compliment
          said: ["you did all the voices!", "that sounds like a lovely bedtime", "a bad parent doesn't do badger voices", "you read to her even when you were drained", "she fell asleep feeling loved", "she's lucky to have that"]
          answer: "There are seven animals in that book and she notices if the stoat drifts. I've never thought of it as parenting. It's just what the stoat sounds like."
        - kind: validate
          said: ["you were too loud must have stung", "sitting on the stairs after, i feel that", "you've carried this all day", "it's hard when the guilt stays", "you sound worn out", "forgiving yourself is the hard part"]
          answer: "It was so fair, that's what did it. I'd been rehearsing since the gate, and I thought I'd feel clean afterwards. I just feel tired."
        - kind: me_too
          said: ["i apologise to my kids too", "my parents never said sorry", "i've sat on those stairs", "my son told me i was scary once", "i wish my mum had done that", "same, i feel bad long after they've forgotten"]
          answer: "Then you know what that word weighs, said or not said. I think half the stairs in the country have someone on them about now."
        - kind: explore
          said: ["did anyone apologise to you as a kid?", "would a sorry have mattered to you at five?", "did your parents shout?", "why doesn't sorry count?", "doesn't it count when she says sorry?", "where did you learn that?"]
          answer: "Nobody ever said sorry to me at that age. There'd be shouting, and then there'd be tea, and you had to guess it was over. It would have counted a lot."
        - kind: explore
          said: ["how did she take it?", "did she cuddle up?", "did she seem scared of you?", "how was she at bedtime?", "what did you say to her?", "is she asleep now?"]
          answer: "I said I shouldn't have shouted and it wasn't her fault. She thought about it, leaning on me, with her cold feet up my jumper. She was asleep by the stoat."
        - kind: explore
          said: ["what's the badger book?", "what's the story about?", "is that her favourite book?", "which voices do you do?", "why the badger one?", "do you read it every night?"]
          answer: "A badger loses his hat and is short with everyone, and it turns out he's sitting on it. We've had it nightly since Easter. I'm trying not to read anything into tonight's request."
    - confides: "He's got a little tub of cut-up grapes, too. Lengthways. I've been trying to overhear what he says, so I can write it down."
      topics:
        - kind: reframe
          said: ["you're seeing two minutes of his day", "you don't know what he's like at home", "he probably yelled this morning", "everyone's patient in public", "you're comparing his best to your worst", "try him at ten past eight on a school day"]
          answer: "It is Saturday, and he's nowhere to be. I've never seen him with one boot and a clock. His jumper's on inside out, now I look."
        - kind: common_humanity
          said: ["every parent loses it sometimes", "even the gentle ones snap", "nearly all of us are in between", "nobody is calm all the time", "everyone in that park has shouted", "there's no such thing as a perfect parent"]
          answer: "My friend Bea is the gentlest person I know, and she once yelled about a yoghurt. I never thought less of her."
        - kind: reframe
          said: ["you've been that parent too", "you apologised and read the story, that's the same thing", "you have your gentle moments", "you're both, depending on the day", "someone's probably watched you and felt like this", "you're the in between yourself"]
          answer: "I did once talk her down from a broken banana, in a shop, for a quarter of an hour. I suppose anyone passing would have hated me."
        - kind: compliment
          said: ["you're at the park holding her pear", "you're there on a saturday pushing swings", "carrying half eaten fruit is love", "she's happy and playing, you did that", "you look like a good parent from here", "you show up for her every day"]
          answer: "I've been holding it for twenty minutes. She said “keep it”, and it never crossed my mind not to. It's going brown and I'm guarding it."
        - kind: joke
          said: ["his kid is still howling though", "all that murmuring and it isn't working lol", "he's screaming on the inside", "give him five more minutes", "he read one book and wants us to know", "eat the pear, you've earned it"]
          answer: "The boy has just told him that his big feeling is “ice cream”. I shouldn't have enjoyed that as much as I did."
        - kind: small_step
          said: ["you could borrow his trick", "it's a skill you can learn", "try crouching down next time", "go and chat to him", "ask him how he does it", "patience takes practice, he learned it too"]
          answer: "The crouch looks learnable. It's hard to bellow from down there. I might try it, if my knees will go."
        - kind: validate
          said: ["it stings to watch that when you feel guilty", "comparing yourself hurts", "those calm parents make anyone feel rubbish", "you're still sore from that morning", "you wish you'd been like that, i get it", "playgrounds can be so lonely"]
          answer: "He's exactly who I was going to be. I had it all planned, before there was an actual child."
        - kind: me_too
          said: ["i compare myself at the playground too", "i'm calm in the park and yell at home", "i've been that dad and the shouting one in one day", "gentle parenting makes me feel awful", "same, i envy those parents", "i do the big feelings talk and still lose it"]
          answer: "So you've been on both sides of the swings, or near enough. That's one in between, then. My system hadn't allowed for you."
        - kind: explore
          said: ["do you think he never shouts?", "know any good parents who've lost it?", "do your friends ever yell at theirs?", "is anyone really calm all the time?", "which box would your friends go in?", "have you asked other parents?"]
          answer: "There's Bea, who's the gentlest person I know, and she once yelled about a yoghurt. I'd put her with him without a thought. That's awkward."
        - kind: explore
          said: ["what's your daughter doing right now?", "is she having fun?", "which parent would she pick?", "what would she say about you?", "does she look unhappy?", "when were you last patient with her?"]
          answer: "She's on the swing on her stomach, shouting “watch me”. She hasn't so much as glanced at him. It's me she wants watching."
        - kind: explore
          said: ["what are parents like you?", "what's the difference between you and him?", "what has he got that you haven't?", "what kind of parent is he?", "what are the two kinds?", "what makes him so different?"]
          answer: "His sort have a low voice and all the time in the world. My sort say “come on” forty times before nine. I've based his half on one crouch."
    - confides: "I pressed so hard that it's gone through to next month. The reading book's on the radiator, smelling of cheese."
      topics:
        - kind: reframe
          said: ["those four days still happened", "one moment can't erase four good days", "she had those calm days whatever the calendar says", "you're not back to zero", "crossing them out doesn't undo them", "you earned those ticks"]
          answer: "On Sunday she took twenty minutes over one button, and I let her. That still happened, tick or no tick."
        - kind: reframe
          said: ["four out of five is great", "that's eighty percent", "progress isn't perfection", "nobody manages every single day", "most days is good enough", "that's a pass in any exam"]
          answer: "If she came home with four out of five, it'd be on the fridge. I seem to be the only pupil who's marked out of one."
        - kind: reframe
          said: ["for goodness sake is hardly shouting", "that's really mild", "you were sharp, you didn't yell", "that's much smaller than last time", "you held back, that's improvement", "a bit of irritation is allowed"]
          answer: "It was about a third of the boot, for volume. And it was “goodness”, which wasn't the first word that applied for the job."
        - kind: common_humanity
          said: ["milk in a school bag would get anyone", "a saint would have snapped", "i'd have said much worse", "any parent would react to that", "a whole cup, of course you were annoyed", "kids know that grown ups get cross"]
          answer: "It was a full cup, and she was seeing if the bag was waterproof. It is, from the inside. I suppose a person might remark on it."
        - kind: small_step
          said: ["put the ticks back", "count the good days, not the streak", "ditch the calendar", "give yourself half a tick", "just carry on tomorrow", "tick the times you made up instead"]
          answer: "Her sticker chart doesn't work like mine. We'd never peel the old ones off, it would be monstrous. I might go over to her system."
        - kind: validate
          said: ["it's so discouraging when you've tried that hard", "crossing them out must have hurt", "you're putting so much pressure on yourself", "watching every word is exhausting", "you sound so disappointed", "that's a harsh way to end the day"]
          answer: "I'd been so careful. I've been going about like someone carrying soup. And I'd been looking forward to a row of five."
        - kind: compliment
          said: ["you're working so hard at this", "keeping a calendar shows how much you care", "four calm days with a five year old is heroic", "you're really trying to change", "she's lucky you take it seriously", "well done on those four days"]
          answer: "One of them had a swimming lesson in it, with tights afterwards. That one should really have been two ticks."
        - kind: me_too
          said: ["i've done the streak thing too", "i give up when i miss one day", "mine poured juice in my handbag", "i say for goodness sake hourly", "same, i never get past day three", "i tried a no yelling challenge and failed"]
          answer: "You as well. It's a relief to meet another one. I don't feel that you should go back to zero, I feel you should have a sit-down."
        - kind: explore
          said: ["what happened on those four days?", "what went well this week?", "what was your best moment with her?", "what helped you stay calm?", "what would you like to keep from them?", "how were the good days different?"]
          answer: "On Sunday she took twenty minutes over one button, and I let her. We'd nowhere to be. She looked at that button as if she'd built it."
        - kind: explore
          said: ["would you cross out her stickers for one slip?", "would you tell her she's back to zero?", "how did she react?", "was she even upset?", "what do you say when she makes a mistake?", "did you tell her she can't use cups now?"]
          answer: "She said “oops” and fetched a sock to mop it. When she gets things wrong I say “never mind, you're learning”. I say it about nine times a day."
        - kind: explore
          said: ["how did milk get in the bag?", "what happened with the milk?", "did she do it on purpose?", "what did you do after you snapped?", "did you say sorry this time?", "was the bag ruined?"]
          answer: "She was finding out if it's waterproof. I said my piece, then I said “that came out cross, sorry”, and we did the floor together. It was over in two minutes, apart from in me."
    - confides: "Rule two is “Be more fun”. I've written it very neatly, with my jaw clenched."
      topics:
        - kind: reframe
          said: ["nobody gets it right every time", "never is an impossible rule", "you're setting yourself up to fail", "that's too much pressure", "you will raise your voice again and it'll be okay", "no human could keep that"]
          answer: "I'd need it if she ran at a road, for a start. And I've only kept it so far because she's asleep."
        - kind: reframe
          said: ["she doesn't need a perfect parent", "good enough is enough", "she needs you, loving and real", "you haven't failed her", "kids learn from seeing us get it wrong", "she wants you, not a saint"]
          answer: "She'd probably find a perfect one a bit creepy. On my calm days she asked why I was talking like the dentist."
        - kind: small_step
          said: ["change it to when i shout i'll say sorry", "write try instead of never", "make the rule about making up", "aim for less often", "a bit calmer counts", "add be kind to myself to the list"]
          answer: "“If I'm too loud, I say so.” I could keep that one. It hasn't the grandeur, but it might still be standing on Friday."
        - kind: small_step
          said: ["get things ready the night before", "leave ten minutes earlier", "pack the bag now", "build in time for dawdling", "make mornings easier on yourself", "change one small thing in the routine"]
          answer: "It's nearly always the rush that does it. If I packed the bag at night, there'd be time for one verse of the boot song."
        - kind: small_step
          said: ["take a breath when you feel it rising", "count to five first", "step out of the room for a second", "whisper instead of shouting", "agree a code word with her", "sing into the other boot"]
          answer: "There is a second beforehand, when my ears go hot. I could put something in it. If I sang into the other boot she'd be too astonished to dawdle."
        - kind: small_step
          said: ["you need rest more than rules", "go to bed, that'll help most", "ask someone for help", "get some time for yourself", "patience comes from sleep", "put the pen down and look after you"]
          answer: "It's gone eleven, and I'm using up tomorrow's patience writing about it. Not one of these rules has anything in it for me."
        - kind: validate
          said: ["you want so badly to do right by her", "i can hear how much you love her", "you're scared of hurting her", "that's a heavy promise to carry", "you sound so tired", "those little boots drying say it all"]
          answer: "I stuffed them with newspaper so they'll be warm. They're so small. I just don't want to be a thing she has to get over."
        - kind: me_too
          said: ["i've made that vow too", "my never again lasted till breakfast", "i wrote rules like that", "same, i promise every night", "it got better when i stopped aiming for perfect", "i have a list on my fridge too"]
          answer: "So you've drafted this legislation too. It always passes so easily at night, when the opposition's in bed."
        - kind: explore
          said: ["what usually sets you off?", "when is it hardest to stay calm?", "what would make mornings easier?", "what's one small thing you could change?", "what would a realistic goal be?", "what do you need in those moments?"]
          answer: "It's nearly always the rush. I've never once shouted on a day with no clock in it. Ten spare minutes would do more than the underlining."
        - kind: explore
          said: ["what rules would she write?", "what does she need most from you?", "would you ask her to be perfect?", "what do you want her to remember?", "would she say you've failed her?", "what else is on the list?"]
          answer: "Hers would be more badger and no peas. I don't think “never” would come up. I'd like her to remember that I was pleased to see her."
  life:
    - kind: explore
      said: ["do you have any help?", "are you a single parent?", "is there a partner around?", "can grandparents take her sometimes?", "do you do every morning alone?", "who supports you?"]
      answer: "Weekdays it's just me and her. My sister has her the odd Saturday. I don't like to ask more, everyone's got their own boots."
    - kind: explore
      said: ["tell me about your daughter", "what's she like?", "what do you love about her?", "is she your only child?", "what do you two enjoy together?", "is she always singing?"]
      answer: "She's my only one. She sings to objects and can't be hurried, and she wants to be a vet for worms. She's the best company I know."
    - kind: explore
      said: ["do you shout often?", "has this happened before?", "was it the first time?", "are you usually patient?", "how often do you lose your temper?", "is it ever more than shouting?"]
      answer: "I get snappy most weeks. A real shout, three or four times in her life, and never anything more than voice. I can give you the dates."
    - kind: explore
      said: ["do you ever get a break?", "are you working as well?", "when did you last have time to yourself?", "are you burnt out?", "why are you up at five?", "how are you sleeping?"]
      answer: "I work full time, and do an hour at five so I can leave for pick-up. My time to myself is the walk back from the bins."
    - kind: explore
      said: ["what was your own childhood like?", "were you shouted at growing up?", "are you afraid of becoming your parents?", "why does this hit you so hard?", "what does a good parent mean to you?", "was your home strict?"]
      answer: "It was a loud house. I could tell the mood from how the key went in the door. I swore she'd never have to listen for that."
    - kind: compliment
      said: ["you're a good parent", "you're a great mum", "you're a good dad", "she's lucky to have you", "it's obvious how much you love her", "you're doing better than you think"]
      answer: "I can't quite get that to go in, but I'll keep it by me. She did tell a woman on the bus that I'm her best grown-up."
ru:
  rounds:
    - confides: "Она всю дорогу шла за руку и ни в одну лужу не наступила. Старалась быть хорошей. Вот этого я вынести не могу."
      topics:
        - kind: common_humanity
          said: ["все родители иногда кричат", "хорошие мамы тоже срываются", "покажи мне того, кто ни разу не орал", "ты живой человек, а не робот", "сборы в садик кого угодно доведут", "никто не бывает спокойным всегда"]
          answer: "У этой калитки все такие безмятежные. Я со стороны, наверное, тоже. Может, тут каждый комбинезон надет с криком."
        - kind: reframe
          said: ["плохая мать так бы не переживала", "ты стоишь у калитки, потому что любишь", "раз тебе стыдно, ты хороший отец", "плохим родителям всё равно", "твоя вина говорит о любви", "раз так болит, значит не плохая"]
          answer: "Люблю я её до неприличия. Дворник уже два раза спросил, не жду ли я кого. Жду, видимо. До шести вечера."
        - kind: reframe
          said: ["один крик не делает тебя плохим родителем", "это плохая минута, и только", "десять секунд не отменяют пяти лет", "вспомни все утра, когда не кричала", "ты больше, чем один срыв", "по одному утру не судят"]
          answer: "Мы с ней тысячи две раз просыпались, а экзаменом я {назначила|назначил} это утро. Просто оно одно со звуком."
        - kind: reframe
          said: ["вы опаздывали, нервы сдали", "похоже, ты очень устала", "кончилось терпение, а не любовь", "от недосыпа любой сорвётся", "утро с пятилеткой это испытание", "у тебя просто не осталось сил"]
          answer: "Я с пяти на ногах, сил не было совсем. Дело и не в сапоге. Сапог просто оказался ближе всех."
        - kind: small_step
          said: ["вечером извинись", "обними её, когда заберёшь", "скажи, что она не виновата", "объясни, что торопился", "вечером всё можно поправить", "попроси допеть песню"]
          answer: "Хочется прямо сейчас постучать в окно группы. Может, вечером сумею как следует. И дослушать бы, чем там кончается."
        - kind: reframe
          said: ["она уже наверняка забыла", "дети быстро отходят", "она знает, что ты её любишь", "играет сейчас и горя не знает", "вечером побежит тебе навстречу", "от одного крика травмы не будет"]
          answer: "Сегодня у них лепка, так что она, наверное, уже по локоть. Хорошо бы. Пусть в той прихожей останусь только я."
        - kind: validate
          said: ["тяжело срываться на того, кого любишь", "песня оборвалась, ох", "это чувство вины просто жжёт", "слышно, как тебе плохо", "ужасное начало дня", "представляю, каково стоять у этой калитки"]
          answer: "У меня её лицо перед глазами. Я с пяти на ногах, сил не было совсем. Мне бы тогда хоть на один вдох остановиться."
        - kind: me_too
          said: ["я сегодня тоже наорала на своего", "сама ревела после садика", "меня тоже обувание доводит", "у меня такой же копуша", "тоже стоял у калитки", "я на днях кричала из-за шапки"]
          answer: "И ты. А я ведь {уверена|уверен}, что твоему ребёнку с тобой повезло. Удивительно, как это ясно про чужую прихожую."
        - kind: explore
          said: ["что у тебя было с утра?", "вы опаздывали?", "ты вообще спала?", "что стало последней каплей?", "дело правда в сапоге?", "что ты крикнул?"]
          answer: "Подъём в пять, хлеба нет, в девять совещание. Четыре раза {попросила|попросил} по-хорошему. А потом «да надень ты его» таким голосом, каким кричат «пожар»."
        - kind: explore
          said: ["как она потом?", "она заплакала?", "попрощались нормально?", "а что она пела?", "как она зашла в группу?", "обнялись на прощание?"]
          answer: "Не заплакала, просто надела сапог. Песня была своя, про червяка. В дверях помахала, но одними пальцами."
        - kind: explore
          said: ["как ты сейчас?", "почему всё стоишь у калитки?", "ты в порядке?", "что тебя там держит?", "что чувствуешь, когда вспоминаешь?", "давно так стоишь?"]
          answer: "Тошно, и ростом я примерно с тот сапог. Минут пятнадцать уже стою. Уйти — как будто так всё и оставить."
    - confides: "Барсук у меня говорит басом и окает, и сегодня я {выложилась|выложился} полностью. Кажется, {пыталась|пытался} отдать долг барсуком."
      topics:
        - kind: reframe
          said: ["извинения ещё как считаются", "помириться важнее, чем не ошибаться", "просить прощения это тоже забота", "прости ведь тоже было", "она запомнит, что ты пришла мириться", "так доверие и строится"]
          answer: "Она не побоялась сказать, что было громко, и сама ко мне привалилась. Передо мной в детстве никто не извинялся."
        - kind: reframe
          said: ["она не боится сказать тебе правду", "запуганный ребёнок промолчал бы", "раз говорит было громко, значит доверяет", "она сказала, а ты услышал", "так ведут себя дети, которым спокойно", "она может тебе пожаловаться на тебя, это ценно"]
          answer: "Сказала как отзыв о гостинице. Я бы в пять лет не {посмела|посмел}. Мне не приходило в голову, что её смелость как-то связана со мной."
        - kind: reframe
          said: ["попросила книжку, значит простила", "она всё равно хочет засыпать с тобой", "для неё всё уже прошло", "барсук это её мир-дружба", "ей с тобой спокойно, это же видно", "она сразу к тебе вернулась"]
          answer: "У неё ушло секунды четыре. Приговор, и сразу барсук. Похоже, в этом доме только я требую продолжения процесса."
        - kind: compliment
          said: ["ты учишь её извиняться", "многие родители никогда не просят прощения", "ты показала, что взрослые признают ошибки", "это отличный пример", "извиниться перед ребёнком не каждый может", "она узнает, что после ссоры мирятся"]
          answer: "Она потом извинилась перед зайцем, что на нём сидела. Моим голосом, один в один. Значит, впитывается и хорошее."
        - kind: reframe
          said: ["надёжный не значит идеальный", "она знает, что ты всегда вернёшься", "тут нет либо-либо", "можно сорваться и остаться опорой", "ей нужна ты, а не безупречность", "доверие от одного утра не рушится"]
          answer: "Перед сном я на месте всегда, в любом состоянии. Может, она на это и опирается, а не на громкость."
        - kind: compliment
          said: ["ещё и на разные голоса!", "какой тёплый вечер у вас", "плохие родители барсуков не озвучивают", "без сил, а всё равно читаешь", "она уснула любимой", "повезло ей с такими сказками"]
          answer: "Там семь зверей, и она замечает, если хорёк поплыл. Я это и воспитанием не {считала|считал}. Просто хорёк так разговаривает."
        - kind: validate
          said: ["было очень громко, больно такое слышать", "сидеть потом в темноте, как понимаю", "ты весь день это носила", "тяжело, когда вина не отпускает", "ты совсем вымотан", "себя простить труднее всего"]
          answer: "Так справедливо сказала, вот что добило. Я от самой калитки {репетировала|репетировал} и {думала|думал}, потом станет чисто. А осталась одна усталость."
        - kind: me_too
          said: ["я тоже извиняюсь перед детьми", "мои родители никогда не просили прощения", "сама так сижу на кухне", "мне сын сказал, что я страшный", "вот бы моя мама так умела", "они уже забыли, а я всё мучаюсь"]
          answer: "Тогда ты знаешь, сколько весит это слово, сказанное или нет. Сейчас, наверное, в половине тёмных кухонь кто-то сидит."
        - kind: explore
          said: ["перед тобой в детстве извинялись?", "тебе бы в пять лет это было важно?", "на тебя кричали родители?", "почему не в счёт?", "а её прости для тебя считается?", "откуда такое правило?"]
          answer: "Передо мной никто не извинялся. Покричат, потом «иди есть», и догадывайся, что всё кончилось. Мне бы тогда это очень даже было в счёт."
        - kind: explore
          said: ["как она отреагировала?", "прижалась к тебе?", "она тебя боится?", "какая она была перед сном?", "что ты ей сказала?", "уже спит?"]
          answer: "Я {сказала|сказал}, что зря {кричала|кричал} и она не виновата. Она подумала, привалилась и сунула мне под бок холодные пятки. Уснула на хорьке."
        - kind: explore
          said: ["что за книжка про барсука?", "о чём там?", "это её любимая?", "какими голосами читаешь?", "почему именно про барсука?", "вы её каждый вечер читаете?"]
          answer: "Барсук потерял шапку и на всех ворчит, а потом выясняется, что он на ней сидит. Читаем каждый вечер с весны. Стараюсь не искать в сегодняшнем заказе намёка."
    - confides: "У него ещё и яблоко в контейнере, дольками. Я пытаюсь подслушать, что он говорит, чтобы потом записать."
      topics:
        - kind: reframe
          said: ["ты видишь две минуты его дня", "неизвестно, какой он дома", "он, может, утром тоже орал", "на людях все терпеливые", "ты сравниваешь его лучшее со своим худшим", "посмотреть бы на него в будни перед садиком"]
          answer: "Суббота, спешить ему некуда. С одним сапогом и часами я его не {видела|видел}. И свитер у него, смотрю, наизнанку."
        - kind: common_humanity
          said: ["все родители срываются", "даже самые мягкие иногда кричат", "почти все как раз посередине", "вечно спокойных не бывает", "на этой площадке каждый хоть раз орал", "идеальных родителей нет"]
          answer: "Моя подруга Ася — тишайший человек, а однажды раскричалась из-за творожка. И я о ней хуже думать не {стала|стал}."
        - kind: reframe
          said: ["ты тоже бываешь такой", "ты извинился и читал сказку, это то же самое", "у тебя полно терпеливых минут", "в тебе есть и то и другое", "кто-то так же смотрит на тебя", "ты и есть середина"]
          answer: "Я как-то четверть часа {утешала|утешал} её в магазине из-за сломанного банана. Кто шёл мимо, наверное, меня ненавидел."
        - kind: compliment
          said: ["ты в субботу на площадке с её сушкой", "ты рядом, качаешь качели", "держать обгрызенную сушку это любовь", "она играет и счастлива, твоя заслуга", "со стороны ты отличный родитель", "ты каждый день с ней"]
          answer: "Двадцать минут держу. Она сказала «храни», и мне в голову не пришло ослушаться. Сушка уже мокрая, а я на посту."
        - kind: joke
          said: ["а сын-то всё равно ревёт", "беседует, а толку ноль))", "внутри он орёт", "дай ему ещё пять минут", "прочитал одну книжку и выступает", "съешь сушку, заслужила"]
          answer: "Мальчик только что сообщил ему, что чувствует «отстань». Нехорошо, конечно, что мне так приятно."
        - kind: small_step
          said: ["возьми его приём на заметку", "этому можно научиться", "попробуй тоже присесть на корточки", "подойди, поболтай с ним", "спроси, как у него получается", "терпение это навык"]
          answer: "Корточки, пожалуй, освоить можно. Оттуда особо не поорёшь. Попробую, если колени согласятся."
        - kind: validate
          said: ["больно на это смотреть, когда виноват", "сравнение ранит", "рядом с такими все чувствуют себя хуже", "тебя то утро ещё не отпустило", "хочется тоже так уметь, понимаю", "на площадках бывает очень одиноко"]
          answer: "Он ровно тот, кем я {собиралась|собирался} быть. Всё было продумано, пока не появился настоящий ребёнок."
        - kind: me_too
          said: ["я тоже на площадке себя сравниваю", "на улице я ангел, а дома ору", "сам бываю и таким, и таким за день", "от осознанных родителей у меня комплексы", "тоже им завидую", "я и про чувства беседую, и срываюсь"]
          answer: "Значит, тебе знакомы обе стороны качелей, или около того. Вот уже и середина. Моя система такого не предусматривала."
        - kind: explore
          said: ["думаешь, он никогда не кричит?", "знаешь хороших родителей, которые срывались?", "твои друзья на детей не кричат?", "бывают вообще всегда спокойные?", "а подруг ты куда запишешь?", "ты других родителей спрашивал?"]
          answer: "Есть Ася, тишайший человек, и она однажды раскричалась из-за творожка. А я её не глядя записываю к нему. Неувязка."
        - kind: explore
          said: ["а дочка сейчас что делает?", "ей весело?", "кого бы она выбрала?", "что бы она про тебя сказала?", "она похожа на несчастную?", "когда ты последний раз была с ней терпелива?"]
          answer: "Висит на качелях животом и кричит «смотри». На него даже не глянула. Зритель ей нужен один, и это я."
        - kind: explore
          said: ["а какие это, как ты?", "чем ты от него отличаешься?", "что у него есть, чего нет у тебя?", "а он какой родитель?", "что за два вида родителей?", "почему он с другой планеты?"]
          answer: "У таких, как он, тихий голос и сколько угодно времени. А такие, как я, до девяти утра сорок раз говорят «давай быстрее». Его половину я, правда, {вывела|вывел} из одних корточек."
    - confides: "Так {черкала|черкал}, что продавилось на следующий месяц. Рюкзак сохнет в ванной и пахнет сухофруктами."
      topics:
        - kind: reframe
          said: ["эти четыре дня всё равно были", "одна минута их не стирает", "у неё эти дни остались, что бы ни было в календаре", "это не с нуля", "зачеркнуть не значит отменить", "плюсики честно заработаны"]
          answer: "В воскресенье она двадцать минут застёгивала пуговицу, и я не {торопила|торопил}. Это ведь было, с плюсиком или без."
        - kind: reframe
          said: ["четыре из пяти это отлично", "это восемьдесят процентов", "прогресс не бывает ровным", "каждый день не может никто", "большинства дней достаточно", "это твёрдая четвёрка"]
          answer: "Принеси она четыре из пяти, висело бы на холодильнике. Только у меня почему-то зачёт или отчисление."
        - kind: reframe
          said: ["да сколько можно это даже не крик", "это же совсем мягко", "резко не значит наорать", "уже гораздо тише, чем тогда", "ты сдержалась, это рост", "раздражаться можно"]
          answer: "По громкости примерно треть сапога. И слова были приличные, хотя первыми вызвались другие."
        - kind: common_humanity
          said: ["компот в рюкзаке выведет любого", "тут и святой бы не выдержал", "я бы сказал похуже", "любой родитель бы вспылил", "целая кружка, ещё бы", "дети знают, что взрослые иногда сердятся"]
          answer: "Полная кружка. Она проверяла, промокает ли рюкзак. Изнутри не промокает. Пожалуй, тут человек может и высказаться."
        - kind: small_step
          said: ["верни плюсики", "считай хорошие дни, а не подряд", "выбрось этот календарь", "поставь себе половинку", "просто продолжай завтра", "отмечай лучше, когда помирились"]
          answer: "У неё наклейки за зубы устроены иначе. Старые мы не отдираем, это было бы зверство. Может, перейду на её систему."
        - kind: validate
          said: ["обидно, когда так стараешься", "больно было зачёркивать", "ты очень на себя давишь", "следить за каждым словом выматывает", "слышу, как ты расстроен", "сурово ты с собой"]
          answer: "Я так {старалась|старался}. {Ходила|Ходил} по дому, как с полной тарелкой супа. И уже {предвкушала|предвкушал} пять в ряд."
        - kind: compliment
          said: ["ты так над собой работаешь", "сам календарь говорит, как тебе важно", "четыре спокойных дня с пятилеткой это подвиг", "ты правда меняешься", "ей повезло, что тебе не всё равно", "молодец за эти четыре дня"]
          answer: "В одном из них был бассейн, а после него колготки. За такой вообще-то полагалось два плюсика."
        - kind: me_too
          said: ["я тоже вела такой счёт", "пропущу день и всё бросаю", "мой вылил сок мне в сумку", "я да сколько можно говорю каждый час", "у меня дальше третьего дня не идёт", "тоже пробовал неделю без крика"]
          answer: "И у тебя так. Причём тебя мне совсем не хочется обнулять. Тебя хочется усадить и налить чаю."
        - kind: explore
          said: ["что было в эти четыре дня?", "что получилось на этой неделе?", "какой момент с ней был лучшим?", "что помогало не срываться?", "что жалко зачёркивать?", "чем хорошие дни отличались?"]
          answer: "В воскресенье она двадцать минут застёгивала пуговицу, и я не {торопила|торопил}. Спешить было некуда. Она потом на эту пуговицу смотрела, как архитектор."
        - kind: explore
          said: ["ей бы ты наклейки за одну ошибку сняла?", "ей ты тоже скажешь, что всё с нуля?", "как она отреагировала?", "она вообще расстроилась?", "что ты говоришь, когда ошибается она?", "дочке ошибаться можно?"]
          answer: "Сказала «ой» и принесла носок, вытирать. Когда не выходит у неё, я говорю: «Ничего, ты же учишься». Раз девять в день говорю."
        - kind: explore
          said: ["как компот попал в рюкзак?", "что там вышло с компотом?", "она нарочно?", "а потом ты что сделала?", "в этот раз извинился?", "рюкзак пропал?"]
          answer: "Она выясняла, промокает он или нет. Я {рявкнула|рявкнул}, потом {сказала|сказал}: «Прости, сердито вышло», и мы вместе вытерли пол. Через две минуты всё кончилось, везде, кроме меня."
    - confides: "Правило второе: «Быть веселее». Написано очень аккуратно, со стиснутыми зубами."
      topics:
        - kind: reframe
          said: ["без осечек не бывает", "никогда это невыполнимо", "ты заранее готовишь себе провал", "слишком высокая планка", "голос ты ещё повысишь, и мир не рухнет", "такое правило не выдержит ни один человек"]
          answer: "Если она побежит к дороге, оно уже не годится. Да и держусь я пока только потому, что она спит."
        - kind: reframe
          said: ["ей не нужна идеальная мама", "достаточно быть достаточно хорошим", "ей нужен живой любящий папа", "твоя цена не от осечек зависит", "дети учатся и на наших ошибках", "ей нужна ты, а не святая"]
          answer: "Идеальный родитель её бы, пожалуй, напугал. В мои спокойные дни она спросила, почему я разговариваю как зубной врач."
        - kind: small_step
          said: ["напиши: если крикну, извинюсь", "замени никогда на постараюсь", "пусть правило будет про мириться", "цель просто пореже", "чуть спокойнее уже считается", "допиши пункт беречь себя"]
          answer: "«Если было громко, я это признаю». Такое я потяну. Величия меньше, зато может дожить до пятницы."
        - kind: small_step
          said: ["собирай всё с вечера", "выходите на десять минут раньше", "сложи рюкзак сейчас", "заложи время на копание", "облегчи себе утро", "поменяй одну мелочь в сборах"]
          answer: "Дело почти всегда в спешке. Если собрать рюкзак с вечера, хватит времени на один куплет в сапог."
        - kind: small_step
          said: ["когда закипаешь, сделай вдох", "считай до пяти", "выйди на секунду из комнаты", "говори шёпотом вместо крика", "придумайте с ней стоп-слово", "спой во второй сапог"]
          answer: "Секунда перед этим есть, у меня уши теплеют. Можно в неё что-то вставить. Запой я во второй сапог, она от изумления обуется."
        - kind: small_step
          said: ["тебе нужен отдых, а не правила", "ложись спать, это поможет больше", "попроси кого-нибудь помочь", "найди время для себя", "терпение берётся из сна", "отложи ручку и позаботься о себе"]
          answer: "Двенадцатый час, и я трачу завтрашнее терпение на его описание. Для меня в этих правилах, кстати, ни пункта."
        - kind: validate
          said: ["ты так хочешь, чтобы ей было хорошо", "слышно, как ты её любишь", "ты боишься её ранить", "тяжёлое обещание", "как же ты устал", "эти сапожки на батарее всё говорят"]
          answer: "Я в них газету {натолкала|натолкал}, чтобы утром были тёплые. Такие маленькие. Просто не хочу быть тем, от чего ей потом отходить."
        - kind: me_too
          said: ["я тоже так клялась", "моё никогда дожило до завтрака", "сам писал такие правила", "каждую ночь себе обещаю", "мне полегчало, когда бросила быть идеальной", "у меня такой список на холодильнике"]
          answer: "И у тебя, значит, был такой законопроект. Ночью он всегда легко проходит, пока оппозиция спит."
        - kind: explore
          said: ["что тебя обычно выводит?", "когда труднее всего сдержаться?", "что облегчило бы утро?", "какую мелочь можно поменять?", "какая цель была бы реальной?", "что тебе нужно в такие минуты?"]
          answer: "Почти всегда спешка. В дни без часов я не {кричала|кричал} ни разу. Десять минут запаса дали бы больше, чем это подчёркивание."
        - kind: explore
          said: ["а какие правила написала бы она?", "что ей от тебя нужнее всего?", "от неё ты тоже ждёшь идеала?", "что ты хочешь, чтобы она запомнила?", "она бы сказала, что грош тебе цена?", "что ещё в списке?"]
          answer: "У неё было бы «больше барсука» и «без лука». Слова «никогда» там бы не нашлось. А запомнит пусть, что я ей всегда {рада|рад}."
  life:
    - kind: explore
      said: ["тебе кто-нибудь помогает?", "ты одна её растишь?", "а второй родитель где?", "бабушки есть?", "каждое утро на тебе?", "кто тебя поддерживает?"]
      answer: "По будням мы с ней вдвоём. Иногда в субботу её берёт сестра. Чаще просить неловко, у всех свои сапоги."
    - kind: explore
      said: ["расскажи про дочку", "какая она?", "что ты в ней любишь?", "она у тебя одна?", "что вы любите делать вместе?", "она всегда поёт?"]
      answer: "Она у меня одна. Поёт предметам, торопиться не умеет, хочет лечить червяков. Лучшей компании я не знаю."
    - kind: explore
      said: ["ты часто кричишь?", "такое уже бывало?", "это первый раз?", "обычно ты терпеливый?", "как часто срываешься?", "дальше крика не заходит?"]
      answer: "Ворчу каждую неделю. А чтобы так, раза три-четыре за её жизнь, и только голосом. Могу назвать даты."
    - kind: explore
      said: ["ты вообще отдыхаешь?", "ещё и работаешь?", "когда у тебя было время на себя?", "может это выгорание?", "зачем вставать в пять?", "высыпаешься?"]
      answer: "Работаю полный день, а в пять встаю доделывать, чтобы успеть забрать её из сада. Время на себя у меня по дороге от мусорки."
    - kind: explore
      said: ["а у тебя какое было детство?", "на тебя в детстве кричали?", "боишься стать как родители?", "почему тебя это так задело?", "что для тебя хороший родитель?", "дома было строго?"]
      answer: "Дом был громкий. Я настроение {угадывала|угадывал} по тому, как ключ входит в замок. И {поклялась|поклялся}, что ей прислушиваться не придётся."
    - kind: compliment
      said: ["ты хорошая мама", "ты хороший отец", "ты замечательный родитель", "ей с тобой повезло", "видно, как ты её любишь", "ты справляешься лучше, чем думаешь"]
      answer: "Пока не усваивается, но я это приберегу. Она как-то сообщила женщине в автобусе, что я её лучший взрослый."
