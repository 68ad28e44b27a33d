# Model-written.
en:
  rounds:
    - confides: "I can't look at the windowsill. I've turned over to face the wardrobe, and I can still see the colours on the wall."
      topics:
        - kind: reframe
          said: ["one night doesn't erase seven months", "those 212 days still count", "you didn't throw anything away", "it's 212 to 1", "the buttons are all still in the jar", "nobody can take that sober time from you"]
          answer: "As a football score it would be quite good. It's just that the one is in my mouth and my head, and the rest are over there in a jar."
        - kind: reframe
          said: ["you're not back at the start", "now you know you can do it", "you're starting from experience this time", "you've got seven months of practice you didn't have before", "you stumbled, you didn't go back to the beginning", "the old you wouldn't even be upset"]
          answer: "At the start, this was just what morning was. I wouldn't have remarked on it. I suppose it's something that it feels so foreign."
        - kind: common_humanity
          said: ["slips are part of recovery", "most people relapse at some point", "it's a lapse, it happens", "getting sober is never a straight line", "you're human and addiction is hard", "loads of people who quit had a night like this"]
          answer: "I've heard that said, and nodded kindly. I'd privately been planning to be the one who did it in one go."
        - kind: compliment
          said: ["seven months is a huge achievement", "212 days is amazing", "be proud of that jar", "that took so much strength", "you said no two hundred times", "i'm impressed you did that long"]
          answer: "Some of those took all day to earn. There's a Christmas in there. I was proud of it yesterday, about this time."
        - kind: small_step
          said: ["just don't drink today", "today can be another button", "start again this morning", "one day at a time", "what matters is what you do next", "get up and carry on from here"]
          answer: "Today I can just about picture. Not tomorrow, but as far as bedtime. I don't want one, at least. I want never to smell it again."
        - kind: small_step
          said: ["drink some water and eat something", "have a shower first", "take the other shoe off", "deal with the hangover before judging yourself", "get some toast and tea in you", "look after your body this morning"]
          answer: "Water, then the shoe. That's about the size of plan I can lift. I'd forgotten how loud a tap is."
        - kind: validate
          said: ["what a wretched way to wake up", "i don't think any less of you", "the shame must be crushing", "that's gutting after all your work", "i'm glad you're saying it out loud", "i'm sorry, that's a horrible morning"]
          answer: "There were about two seconds before I remembered. I'd got so used to liking mornings."
        - kind: me_too
          said: ["i relapsed too and got back on", "i slipped after a year sober", "i know that morning so well", "i'm in recovery myself", "took me four tries to quit", "same with me and cigarettes"]
          answer: "So you've seen this ceiling. And you're up and about and being kind to people. I'll hang on to that for a bit."
        - kind: explore
          said: ["what happened last night?", "why did you take the glass?", "how much did you drink?", "did someone pressure you?", "was it just the one?", "do you remember much?"]
          answer: "There was a toast, and it was in my hand, and it seemed rude. Then it was several, and a bottle on the way home. There wasn't even a struggle."
        - kind: explore
          said: ["how are you feeling physically?", "are you okay, did you get hurt?", "did you get home safe?", "is anyone with you?", "how bad is the hangover?", "is there any drink in the house?"]
          answer: "Sick and thick-headed, but in one piece, and on my own. There's part of a bottle in the kitchen. I don't want it here."
    - confides: "I thought I'd feel better for doing it, like paying a fine. It only made a mess, and now I'm sitting very still so as not to tread on any."
      topics:
        - kind: compliment
          said: ["you poured the rest down the sink", "a drunk would have finished the bottle", "tipping it away was a sober choice", "well done for getting rid of it", "look what you did first thing, you chose to stop", "emptying that bottle shows who you are"]
          answer: "There was a good third left. I've never poured away a third of anything. I didn't even think about it, I just wanted the smell gone."
        - kind: reframe
          said: ["of course they count, you lived them", "last night can't undo those days", "each button was a real sober day", "you can't unlive seven months", "your body still got all that time off", "the streak broke but the days are yours"]
          answer: "They did happen. I was there for every one, unusually. It just feels like keeping the medals after being disqualified."
        - kind: reframe
          said: ["it's not either or", "one slip doesn't make you a drunk", "you're a sober person who had a bad night", "there's a lot of ground between those two", "you're someone in recovery", "that's black and white thinking"]
          answer: "I've only ever had the two shelves. “Someone who's stopping, and drank on Friday” is a bit long for a label, but it's more accurate."
        - kind: small_step
          said: ["pick them up and put them back", "keep the buttons and keep adding", "count total days, not the streak", "just leave out one for yesterday", "don't throw them away", "gather them up, you earned them"]
          answer: "I'm not ready for the jar. But I might get them off the floor. I can't quite see myself putting them in the bin, which tells me something."
        - kind: small_step
          said: ["call your sponsor", "ring someone from your group", "go to a meeting", "tell somebody you trust today", "don't sit alone with this", "reach out to your support people"]
          answer: "There's a group on Tuesdays, and I've numbers in my phone. I've scrolled to them twice. I'd have to hear myself say it."
        - kind: validate
          said: ["the sound of them rolling away, oh", "that's such a sad picture", "you're hurting so much", "tipping that jar must have broken your heart", "you sound so disappointed in yourself", "that's a cruel word to use on yourself"]
          answer: "They took so long to stop. One went all the way to the fridge. I think I wanted to say the word before anybody else could."
        - kind: me_too
          said: ["i threw away my chips after a relapse", "i hated resetting my counter", "i called myself that too", "i've poured a bottle down the sink as well", "same, i thought my sober time was void", "i slipped and kept my days anyway"]
          answer: "You've had the reset too. I wouldn't dream of taking your days off you. I don't know why I'm so keen to confiscate mine."
        - kind: explore
          said: ["is there a button you remember?", "which day was the best?", "what was in those days?", "tell me about one of them", "which one was hardest to earn?", "what did you get to do sober?"]
          answer: "The green one's my cousin's wedding. Nine hours on lemonade, and I drove everyone home. I remember all of it, and I still will."
        - kind: explore
          said: ["who says they don't count?", "would you tell someone else their days were gone?", "why only two options?", "would you call a friend a drunk for one night?", "where does that rule come from?", "then why did you pour it away?"]
          answer: "Nobody's said so. To anyone else I'd say “don't be daft” and get down on the floor to help. I seem to have a private edition of the rules."
        - kind: explore
          said: ["what were those sober days like?", "what did you do in those seven months?", "what was an ordinary sober day like?", "what are the other buttons for?", "what else happened in that time?", "any other days you remember?"]
          answer: "Most are plain ones, where I had my tea and went to bed. The brass one's Christmas. There's a blue one for the morning I took my niece swimming, and was early."
    - confides: "It's a three-wheeler, hardly used, rain cover included. My mouth's watering and my feet haven't moved, and I don't know which to believe."
      topics:
        - kind: small_step
          said: ["please don't go in", "walk away from the shop", "turn round and go home", "keep moving, anywhere but there", "cross the road right now", "put some distance between you and those bottles"]
          answer: "I could get as far as the postbox, and see how it looks from there. It's harder to want it with my back to it."
        - kind: reframe
          said: ["one night is not the same as a week", "it's not ruined, today is still sober", "don't turn a slip into a binge", "you don't slash the other tyres over one flat", "a week would be far harder to come back from", "tonight is still worth protecting"]
          answer: "One night I've nearly slept off. A week, I know what that costs, I've had the bill before. And nothing's actually happened to today yet."
        - kind: reframe
          said: ["that's the addiction talking", "it's the craving making excuses", "the first never comes", "you know it won't stop at a week", "that voice is lying to you", "there's nothing magic about the first of the month"]
          answer: "It does sound very reasonable, and it always did. I once stopped on the first for three years running. It never said which month."
        - kind: compliment
          said: ["ten minutes and you haven't gone in", "you're resisting right now", "part of you doesn't want it", "every minute outside is a win", "you're reading about prams instead of buying, that's strength", "you're still on the right side of the door"]
          answer: "The old me wouldn't be out here with the pram. The old me would be home by now with the top off. I hadn't counted standing as doing anything."
        - kind: small_step
          said: ["cravings pass, wait it out", "give it twenty minutes", "go and get some food instead", "just get through this hour", "have a fizzy drink and a long walk", "ride the wave, it'll drop"]
          answer: "It does ease off by about half past, I've timed it. There's a chip shop two streets away, and the queue alone is ten minutes."
        - kind: small_step
          said: ["call someone right now", "ring your sponsor from the pavement", "text a friend where you are", "is there a meeting tonight?", "get someone to come and meet you", "phone anyone and talk till it passes"]
          answer: "“I'm outside the shop” is all I'd need to put. Anyone from Tuesdays would know which shop. I've got the phone out, at least."
        - kind: validate
          said: ["six o'clock must be so hard", "that pull sounds brutal", "it's exhausting fighting yourself like this", "i get why giving up feels easier", "cravings on top of shame, that's rough", "you must be scared standing there"]
          answer: "It had gone so quiet, these last months. One night, and it's back at six on the dot with its coat on. That does frighten me."
        - kind: me_too
          said: ["i've stood outside that shop too", "i said just this week and lost a year", "i know the screw it voice", "evenings were my worst time as well", "i've promised myself monday so many times", "i used to walk the long way round the off licence"]
          answer: "So you've heard the same speech. I thought it had been written specially for me. It's less impressive if it goes round everybody."
        - kind: explore
          said: ["what got you past six before?", "what usually helps with cravings?", "how did you cope on the other evenings?", "what worked for seven months?", "what do you normally do at this hour?", "what could you do instead?"]
          answer: "Chips, mostly, and walking. It eases off by about half past. The old me wouldn't have known that. The old me wouldn't be out here with the pram."
        - kind: explore
          said: ["do you really want to drink?", "how will you feel tomorrow if you do?", "what's kept you from going in?", "what would that week actually be like?", "what do you really need right now?", "how does that story end?"]
          answer: "I don't want the week. I want the first ten minutes, and to stop feeling ashamed. Then it's that ceiling again, seven times."
        - kind: explore
          said: ["why six o'clock?", "what's the old hour?", "what used to happen at six?", "why is six so hard?", "what is it about this time of day?", "did you always come here at six?"]
          answer: "It's when I used to get off the bus. In here, one bottle, home, and the top off before my coat. He used to reach for it when he saw me. My legs still know the time."
    - confides: "It's four pints, and very cold. She hasn't looked round to see if I'm following. She's just left the door on the latch."
      topics:
        - kind: reframe
          said: ["maureen slipped twice and has nineteen years", "she's proof you can relapse and make it", "she's both kinds of people", "by your rule she'd have been out at four months", "look at who just told you that", "that could be you in nineteen years"]
          answer: "I'd thought she was born like that, in the cardigan. By my system she's a hopeless case twice over, and she's got the keys to the hall."
        - kind: reframe
          said: ["that room is for exactly this", "you belong there more than ever", "they'll be glad to see you", "nobody in there will judge you", "it's not a club for perfect people", "everyone inside will understand"]
          answer: "If anyone else came back after a slip, I'd be so glad to see them. I was worried sick when Dev stopped coming."
        - kind: common_humanity
          said: ["the ones who make it are the ones who come back", "most long sober people slipped on the way", "half that room has relapsed", "there aren't two kinds of people", "recovery is falling and returning", "making it just means trying again"]
          answer: "Now I think, nearly everybody's story in there has an “and then” in it. I'd always listened to those as if they were about the olden days."
        - kind: small_step
          said: ["carry the milk in", "just follow her inside", "go in, you don't have to speak", "sit at the back and listen", "take a breath and open the door", "all you have to do is get to the kettle"]
          answer: "I could go as far as the fridge. That's only a delivery. And if there happened to be a chair on the way back, I might be tired."
        - kind: reframe
          said: ["she gave you the milk so you'd come in", "that's her way of saying you belong", "you've got business there, they need their tea", "she knew and she still wants you", "what a wise woman", "she didn't judge you for a second"]
          answer: "She has two perfectly good hands. I've seen her do this to other people and thought she had a bad wrist."
        - kind: compliment
          said: ["you showed up, that's brave", "coming back takes more guts than the first time", "you're at the door, not the pub", "someone who'd given up wouldn't be there", "proud of you for going", "your feet knew where to take you"]
          answer: "I only meant to walk past. It's two buses, so it was quite a long way to come to walk past."
        - kind: validate
          said: ["it's scary to face them", "walking in after a slip is so hard", "of course you feel ashamed", "dreading saying it out loud makes sense", "you feel like you let them down, i get it", "that doorway must feel huge"]
          answer: "They clapped for my six months. There was a cake. It's their faces being nice that I don't think I can stand."
        - kind: me_too
          said: ["i had to go back to my group after a relapse", "i stood outside my meeting too", "they hugged me when i came back", "i had a maureen", "i slipped twice and have five years now", "i was terrified to admit mine"]
          answer: "You've been on this path too, then. People keep turning out to have done it. I'm running short of anyone to be worse than."
        - kind: explore
          said: ["do you think maureen is a failure?", "which kind is she then?", "how did it feel when she said that?", "did you know she'd slipped?", "would you have turned her away?", "how did she know?"]
          answer: "I'd no idea. She's the soundest person I know. She could tell from how I was standing, I suppose because she's stood like it."
        - kind: explore
          said: ["what are you afraid they'll say?", "how would you treat someone who came back?", "what happens when someone slips there?", "what would you tell the group?", "has anyone else relapsed?", "what's the worst that could happen inside?"]
          answer: "When it's someone else, we say “good to see you” and shove the biscuits along. I'd give a lot to see Dev walk up here. I only dread my own voice."
        - kind: explore
          said: ["what happened when maureen slipped?", "how did she come back from it?", "what else did she say?", "who is maureen?", "did she tell you about her relapses?", "what did she do after hers?"]
          answer: "All she said was that the first was a wedding and the second was a Wednesday. She came back the next week both times. Then she told me to mind the step."
        - kind: explore
          said: ["who is dev?", "what happened to dev?", "why did dev stop coming?", "did he ever come back?", "have you heard from dev?", "would you judge dev if he came back?"]
          answer: "He sat next to me and did the raffle. He had a slip in the spring and hasn't been since, too ashamed, I think. Nobody's cross. We still put his chair out."
    - confides: "I've underlined “ever” so hard it's come through on the side with the balloons. I've written a few of these in my time. They're always beautifully worded."
      topics:
        - kind: reframe
          said: ["it doesn't have to be perfect", "that's too much pressure to live under", "aim for progress", "all or nothing is what nearly got you at the shop", "perfection sets you up to fall", "you just have to keep coming back"]
          answer: "It's the same rule that had me outside the shop, isn't it, in its Sunday clothes. It's very fierce right up until I need it."
        - kind: reframe
          said: ["you'd never be a lost cause", "even another slip wouldn't be the end", "you came back this time, you could again", "maureen needed more than one go", "nobody runs out of chances", "you stopped after one night, that's not hopeless"]
          answer: "It was one night, and it stayed one. That's never happened before. I think I'm afraid that if I allow for another, I'm booking it."
        - kind: small_step
          said: ["forget never, just do today", "one day at a time", "one button at a time", "write just for today instead", "forever is too big", "you only need to stay sober till bedtime"]
          answer: "I never did get a button for “never”. They only come in days. I could fit “not today” on here with room to spare."
        - kind: small_step
          said: ["you can skip this one", "don't go to that pub", "it's okay to say no to the invite", "protect yourself, it's too soon", "send a card and stay home", "meet them for coffee instead"]
          answer: "I'd been treating it as a resit. It hadn't struck me that I could just be busy. It's only somebody from Purchasing."
        - kind: small_step
          said: ["make a plan instead of a vow", "keep a soft drink in your hand", "tell someone there you don't drink", "take a sober friend and leave early", "have a line ready for when they offer", "arrange to ring maureen that night"]
          answer: "Nobody there knew I'd stopped, so that's one thing. A full glass of something, and a bus to catch. And Maureen says she never sleeps anyway."
        - kind: small_step
          said: ["put the buttons back in the jar", "drop one in for today", "don't leave the jar empty", "those days are still yours, refill it", "keep counting from where you were", "start with a single button tonight"]
          answer: "I notice I've kept them handy. I've been having my cereal out of a mug. I might see how one sounds, going in."
        - kind: validate
          said: ["you're scared of it happening again", "i can tell how badly you want this", "that invitation must be frightening", "it's hard to trust yourself now", "same pub, no wonder you're tense", "wanting a guarantee makes sense"]
          answer: "It was so easy, that's what scares me. Seven months, and it took one second. I'd like something in writing, even if it's only from me."
        - kind: me_too
          said: ["i've sworn never again so many times", "vows never worked for me either", "i skipped parties my whole first year", "i only got sober when i dropped perfect", "i dread work dos too", "i wrote promises like that"]
          answer: "So you've a drawer of these as well. We meant every word, too. It's a shame that meaning it isn't the active ingredient."
        - kind: explore
          said: ["what led up to that glass?", "what was the trigger last time?", "what would you do differently?", "who could you call if it gets hard?", "what did that night teach you?", "what would help you say no?"]
          answer: "I'd had no dinner, and nobody there knew I'd stopped. That's two things I can fix. And Maureen says she never sleeps anyway."
        - kind: explore
          said: ["do you want to go?", "do you have to be there?", "whose do is it?", "do you feel ready for that pub?", "are you going to accept?", "what happens if you decline?"]
          answer: "It's a retirement, for a man I've spoken to twice. A card would do him nicely. I think I only want to go so as to beat the pub."
        - kind: explore
          said: ["who could be in on the plan?", "who could help you with it?", "could someone go with you?", "who could you tell beforehand?", "is there someone at work you trust?", "who would have your back?"]
          answer: "Maureen, at the end of a phone. And Priya at the next desk, who never asks why about anything. If she knew, she'd just be standing there with two lemonades."
  life:
    - kind: explore
      said: ["why did you stop drinking?", "what made you quit?", "how bad was it before?", "how long were you drinking?", "what was your turning point?", "did you drink every day?"]
      answer: "Every evening from six, for about twelve years. Then my niece asked why I was always poorly on Sundays. It wasn't dramatic. I just had no answer."
    - kind: explore
      said: ["why buttons?", "how did the jar start?", "where do the buttons come from?", "whose idea was the jar?", "what does the jar mean to you?", "do you add one every night?"]
      answer: "They're from my gran's tin. The first night I needed something to do with my hands at bedtime, and it made a good noise going in."
    - kind: explore
      said: ["do you have a sponsor?", "are you in a support group?", "who's helping you with this?", "do you live alone?", "does your family know?", "have you got a doctor or counsellor?"]
      answer: "I live alone. There's a group on Tuesdays in a church hall, and my doctor knows. My sister knows I stopped. She doesn't know about that night."
    - kind: explore
      said: ["what's been better since you quit?", "what do you like about being sober?", "how did life change in those months?", "what are you staying sober for?", "was it worth it?", "what do you want to get back to?"]
      answer: "Mornings, mainly. Knowing what I'd said. I've read eleven books and I know how they all end, and my sister lets me babysit."
    - kind: compliment
      said: ["i believe in you", "you did it once, you can do it again", "you're stronger than you think", "i'm rooting for you", "don't give up, you've got this", "you'll fill that jar again"]
      answer: "I'll have to borrow that for now, mine's at the menders. I do know the way, at least. I've walked it two hundred and twelve times."
    - kind: reframe
      said: ["addiction is an illness, not a weakness", "you're not a bad person", "shame only feeds the drinking", "forgive yourself", "you deserve kindness, not punishment", "it's not about willpower"]
      answer: "If shame worked, I'd have been dry at twenty-five. I know that. It's just the tool that's nearest the top of the box."
ru:
  rounds:
    - confides: "На подоконник смотреть не могу. {Отвернулась|Отвернулся} к шкафу, а от банки цветные пятна по всей стене."
      topics:
        - kind: reframe
          said: ["один вечер не перечёркивает семь месяцев", "эти 212 дней никуда не делись", "ничего не псу под хвост", "счёт 212 к одному", "пуговицы-то все в банке", "трезвые месяцы у тебя никто не отнимет"]
          answer: "Для футбола счёт был бы приличный. Только этот один у меня во рту и в голове, а остальные вон там, в банке."
        - kind: reframe
          said: ["ты не в начале", "теперь ты знаешь, что можешь", "у тебя есть опыт, которого тогда не было", "ты споткнулась, а не вернулась на старт", "это уже совсем другая точка", "раньше ты бы даже не расстроился"]
          answer: "В начале такое утро называлось просто утром. Я бы и внимания не {обратила|обратил}. Наверное, что-то значит, что теперь оно как чужое."
        - kind: common_humanity
          said: ["срывы это часть выздоровления", "почти все срываются", "это случается, ты живой человек", "трезвость не идёт по прямой", "зависимость штука тяжёлая", "мало кто бросает с первого раза"]
          answer: "Я это {слышала|слышал} и сочувственно {кивала|кивал}. А про себя {собиралась|собирался} сдать с первого раза."
        - kind: compliment
          said: ["семь месяцев это огромный срок", "212 дней, ничего себе", "этой банкой можно гордиться", "сколько же силы на это ушло", "ты двести раз сказал нет", "ты столько продержалась, уважаю"]
          answer: "Некоторые из них зарабатывались с утра до ночи. Там внутри целый Новый год. Вчера в это время я ими {гордилась|гордился}."
        - kind: small_step
          said: ["просто не пей сегодня", "сегодня может быть новая пуговица", "начни заново с этого утра", "по одному дню", "важно, что ты сделаешь дальше", "главное не похмеляйся"]
          answer: "Сегодня я ещё могу себе представить. Завтра нет, а до вечера могу. И не тянет пока, от одного запаха мутит."
        - kind: small_step
          said: ["выпей воды и поешь", "сходи в душ", "сними второй ботинок", "сначала приди в себя, потом суди", "крепкий чай и бульон", "позаботься сейчас о теле"]
          answer: "Вода, потом ботинок. План как раз такого веса, какой я подниму. Уже и не {помнила|помнил}, какой кран громкий."
        - kind: validate
          said: ["как горько так просыпаться", "я не думаю о тебе хуже", "стыд, наверное, просто давит", "обидно после стольких усилий", "хорошо, что ты не молчишь об этом", "сочувствую, ужасное утро"]
          answer: "Секунды две было хорошо, пока не {вспомнила|вспомнил}. Я ведь уже {привыкла|привык} любить утро."
        - kind: me_too
          said: ["я тоже срывался и вернулся", "я сорвалась после года трезвости", "знаю это утро наизусть", "я сам в завязке", "у меня вышло с четвёртой попытки", "у меня так с сигаретами"]
          answer: "Значит, и тебе знаком этот потолок. И ничего, ходишь, людей утешаешь. Я за это немного подержусь."
        - kind: explore
          said: ["что вчера произошло?", "почему ты взяла рюмку?", "много выпил?", "тебя уговаривали?", "одной не обошлось?", "ты всё помнишь?"]
          answer: "Был тост, рюмка уже в руке, вроде неудобно. Потом ещё несколько, и бутылка по дороге домой. Даже борьбы никакой не было."
        - kind: explore
          said: ["как самочувствие?", "ты цела?", "нормально добрался до дома?", "рядом кто-то есть?", "сильно плохо физически?", "дома осталось спиртное?"]
          answer: "Мутит и голова чугунная, но всё цело. Дома никого. На кухне стоит недопитая, и мне не нравится, что она там стоит."
    - confides: "Казалось, станет легче, как штраф заплатить. А вышел только беспорядок, и я сижу, поджав ноги, чтобы ни на одну не наступить."
      topics:
        - kind: compliment
          said: ["ты вылила остатки", "пьянь бы допила", "вылить в раковину это трезвый поступок", "молодец, что избавился от бутылки", "ты первым делом выбрала остановиться", "не похмелился, а вылил, вот что важно"]
          answer: "Там была добрая треть. Я в жизни не {выливала|выливал} треть чего бы то ни было. Даже не {раздумывала|раздумывал}, хотелось, чтобы не пахло."
        - kind: reframe
          said: ["ещё как считаются, ты их прожил", "вчерашнее не отменяет тех дней", "каждая пуговица это настоящий трезвый день", "прожитые месяцы не отменить", "организм всё это время отдыхал", "серия прервалась, а дни твои"]
          answer: "Были они, да. Я на каждом {присутствовала|присутствовал}, что для меня редкость. Просто это как оставить себе медали после дисквалификации."
        - kind: reframe
          said: ["не бывает только либо-либо", "один срыв не делает тебя пьянью", "ты трезвый человек, у которого был плохой вечер", "между этими крайностями много места", "ты выздоравливаешь, вот кто ты", "это чёрно-белое мышление"]
          answer: "У меня всю жизнь две полки. «Человек, который бросает и в пятницу выпил» для ярлыка длинновато, зато точнее."
        - kind: small_step
          said: ["собери их обратно", "оставь пуговицы и добавляй новые", "считай все дни, а не подряд", "просто пропусти одну за вчера", "не выбрасывай их", "подними, ты их заработала"]
          answer: "В банку пока не могу. Но с пола, может, подниму. В мусорное ведро рука не идёт, и это, наверное, о чём-то говорит."
        - kind: small_step
          said: ["позвони наставнику", "набери кого-нибудь из группы", "сходи на собрание", "расскажи сегодня близкому человеку", "не сиди с этим один", "свяжись со своим врачом"]
          answer: "Группа по вторникам, и номера в телефоне есть. Я до них уже два раза {долистала|долистал}. Придётся ведь услышать, как я это говорю."
        - kind: validate
          said: ["как они катятся, прямо больно слышать", "какая грустная картина", "тебе сейчас очень плохо", "перевернуть банку, сердце рвётся", "ты так в себе разочарована", "жестокое слово ты для себя выбрал"]
          answer: "Так долго катились. Одна доехала до холодильника. А слово это я, кажется, спешу сказать, пока другие не сказали."
        - kind: me_too
          said: ["я после срыва выкинул свои медальки", "ненавижу обнулять счётчик", "я себя так же называла", "тоже выливал в раковину", "мне тоже казалось, что всё сгорело", "я сорвалась, но дни себе оставила"]
          answer: "И у тебя обнулялось. Твои дни мне бы и в голову не пришло отбирать. Не знаю, чего я так рвусь конфисковать свои."
        - kind: explore
          said: ["какую пуговицу ты помнишь?", "какой день был лучшим?", "что было в этих днях?", "расскажи про одну из них", "какая далась труднее всех?", "что хорошего случилось за трезвое время?"]
          answer: "Зелёная — свадьба брата. Девять часов на морсе, и потом я же всех {развозила|развозил}. Помню всё до минуты, и этого уже не отнять."
        - kind: explore
          said: ["кто сказал, что не считаются?", "другому ты бы тоже дни обнулила?", "почему только два варианта?", "друга ты бы назвал пьянью за один вечер?", "откуда такое правило?", "а зачем тогда было выливать?"]
          answer: "Никто не говорил. Любому другому я бы {сказала|сказал} «не дури» и {полезла|полез} под стол собирать. У меня, видимо, личное издание правил."
        - kind: explore
          said: ["какими были эти трезвые дни?", "что ты делала эти семь месяцев?", "как проходил обычный трезвый день?", "а остальные пуговицы за что?", "что ещё было за это время?", "а другие дни помнишь?"]
          answer: "Почти все простые: ужин, чай, спать. Медная — это Новый год. А синяя за то утро, когда я {повела|повёл} племянницу в бассейн и мы пришли раньше всех."
    - confides: "Коляска трёхколёсная, почти новая, дождевик в подарок. Во рту слюна, а ноги стоят, и не знаю, кому из них верить."
      topics:
        - kind: small_step
          said: ["пожалуйста, не заходи", "уходи от магазина", "разворачивайся и домой", "иди куда угодно, только не туда", "перейди дорогу прямо сейчас", "отойди подальше от этой полки"]
          answer: "Могу дойти до остановки и посмотреть, как оно оттуда. Спиной хотеть всё-таки труднее."
        - kind: reframe
          said: ["один вечер и неделя это разные вещи", "ничего не испорчено, сегодня ты трезвая", "не превращай срыв в запой", "из-за одной разбитой чашки сервиз не бьют", "после недели выбираться куда тяжелее", "сегодняшний вечер ещё цел"]
          answer: "От одного вечера я почти {отошла|отошёл}. А почём неделя, я знаю, счёт уже приносили. И с сегодняшним днём пока правда ничего не случилось."
        - kind: reframe
          said: ["это зависимость говорит", "это тяга ищет повод", "первое число никогда не наступает", "ты же знаешь, что неделей не кончится", "этот голос врёт", "первого числа легче не будет"]
          answer: "Звучит он очень рассудительно, как всегда. Я так с первого числа три года {завязывала|завязывал}. Месяц он ни разу не уточнил."
        - kind: compliment
          said: ["десять минут стоишь и не заходишь", "ты прямо сейчас борешься", "часть тебя не хочет пить", "каждая минута снаружи это победа", "читать про коляску вместо покупки это сила", "ты всё ещё по эту сторону двери"]
          answer: "Год назад я бы про коляску не {читала|читал}. Год назад уже и пробка была бы свёрнута. Я как-то не {считала|считал}, что стоять тоже дело."
        - kind: small_step
          said: ["тяга пройдёт, пережди", "дай себе двадцать минут", "пойди лучше поешь", "продержись только этот час", "возьми минералки и погуляй", "это волна, она спадёт"]
          answer: "К половине седьмого обычно отпускает, я {засекала|засекал}. Через два дома шаурма, там одна очередь минут на десять."
        - kind: small_step
          said: ["позвони кому-нибудь прямо сейчас", "набери наставника", "напиши другу, где стоишь", "может сегодня есть собрание?", "попроси, чтобы за тобой пришли", "говори по телефону, пока не отпустит"]
          answer: "Достаточно написать «стою у магазина». Любой из наших поймёт, у какого. Телефон я, по крайней мере, уже {достала|достал}."
        - kind: validate
          said: ["шесть вечера самое тяжёлое время", "как же сильно тянет", "выматывает так с собой бороться", "понимаю, махнуть рукой кажется проще", "и тяга, и стыд сразу, жесть", "страшно, наверное, там стоять"]
          answer: "Последние месяцы так тихо было. Один вечер, и оно опять тут, ровно в шесть, уже обутое. Вот это пугает."
        - kind: me_too
          said: ["я тоже так стоял у магазина", "я сказала только недельку и потеряла год", "знаю это сгорел сарай гори и хата", "у меня тоже вечера были хуже всего", "сто раз обещал себе с понедельника", "я винный за квартал обходила"]
          answer: "Значит, и тебе эту речь читали. Мне казалось, она написана лично для меня. Раз она у всех одна, уже не так впечатляет."
        - kind: explore
          said: ["что раньше помогало в этот час?", "как ты обычно справляешься с тягой?", "как проходили другие вечера?", "что работало семь месяцев?", "чем ты обычно занята в шесть?", "что можно сделать вместо этого?"]
          answer: "Шаурма и пешком до парка. К половине седьмого обычно отпускает. Год назад я этого не {знала|знал}. Год назад я бы про коляску не {читала|читал}."
        - kind: explore
          said: ["ты правда хочешь выпить?", "а завтра утром как будет?", "что тебя держит снаружи?", "какой будет эта неделя на самом деле?", "что тебе сейчас нужно по-настоящему?", "чем это обычно кончалось?"]
          answer: "Неделю я не хочу. Хочу первые десять минут и чтобы не было стыдно. А дальше тот же потолок, семь раз подряд."
        - kind: explore
          said: ["а почему в шесть?", "что за прежний час?", "что раньше было в шесть?", "почему именно шесть так трудно?", "что такого в этом времени?", "ты всегда сюда в шесть заходил?"]
          answer: "В шесть я {выходила|выходил} из автобуса. Сюда, одну бутылку, домой, и открыть, не снимая куртки. Продавщица уже и не спрашивала. Ноги это время до сих пор помнят."
    - confides: "Пряники мятные, килограмма полтора. Она даже не оглянулась, иду ли я. Просто дверь оставила приоткрытой."
      topics:
        - kind: reframe
          said: ["тамара срывалась дважды, и у неё девятнадцать лет", "она живое доказательство", "она и из тех, и из других", "по твоей логике ей там тоже не место", "посмотри, кто тебе это сказал", "через девятнадцать лет так же скажешь ты"]
          answer: "Мне казалось, она такой и родилась, сразу в кофте. По моей системе она дважды безнадёжна, а у неё ключи от помещения."
        - kind: reframe
          said: ["группа как раз для таких дней", "тебе туда сейчас нужнее всего", "тебе там обрадуются", "никто не осудит", "это не клуб безупречных", "там все тебя поймут"]
          answer: "Вернись после срыва любой другой, я бы только {обрадовалась|обрадовался}. Когда Гена перестал ходить, мы все извелись."
        - kind: common_humanity
          said: ["смогли те, кто возвращался", "у большинства трезвых были срывы", "там полкомнаты через это прошло", "нет двух сортов людей", "выздоравливать значит падать и вставать", "смочь это пробовать снова"]
          answer: "Если вспомнить, там почти в каждой истории есть «а потом». Я это всегда {слушала|слушал} как про древние времена."
        - kind: small_step
          said: ["неси пряники", "просто иди за ней", "зайди, говорить не обязательно", "сядь с краю и послушай", "вдохни и открой дверь", "тебе только до чайника дойти"]
          answer: "До стола я, пожалуй, донесу. Это же просто доставка. А если на обратном пути попадётся стул, могу и устать."
        - kind: reframe
          said: ["она дала пряники, чтобы ты зашла", "это она так говорит, что ты свой", "теперь у тебя там есть дело", "она всё поняла и всё равно зовёт", "какая мудрая женщина", "она тебя ни секунды не осуждала"]
          answer: "У неё две совершенно здоровые руки. Я {видела|видел}, как она это с другими проделывает, и {думала|думал}, у неё запястье болит."
        - kind: compliment
          said: ["ты пришла, это смело", "вернуться труднее, чем прийти впервые", "ты у этой двери, а не у магазина", "кто сдался, тот бы не приехал", "горжусь, что ты дошёл", "ноги сами знают, куда тебе надо"]
          answer: "Я {хотела|хотел} только мимо пройти. Правда, с пересадкой, сорок минут. Далековато для «мимо»."
        - kind: validate
          said: ["страшно смотреть им в глаза", "после срыва войти очень трудно", "конечно стыдно", "понятно, что не хочется говорить это вслух", "кажется, что всех подвёл, понимаю", "эти ступеньки сейчас как пропасть"]
          answer: "Они мне на полгода хлопали. Торт был. Я не ругани боюсь, а того, какие у них будут добрые лица."
        - kind: me_too
          said: ["я тоже возвращался в группу после срыва", "сама топталась под дверью", "меня тогда просто обняли", "у меня была своя тамара", "я срывался дважды, сейчас пять лет", "мне было жутко признаваться"]
          answer: "И тебе, значит, знакомы эти ступеньки. Кого ни возьми, все тут стояли. Скоро не останется, кого быть хуже."
        - kind: explore
          said: ["тамара, по-твоему, не смогла?", "а она тогда из каких?", "что ты почувствовала от её слов?", "ты знал, что она срывалась?", "её бы ты выгнала?", "как она догадалась?"]
          answer: "Понятия не {имела|имел}. Надёжнее человека я не знаю. А догадалась по тому, как я стою. Видимо, сама так стояла."
        - kind: explore
          said: ["чего ты боишься там услышать?", "как бы ты встретил другого после срыва?", "что у вас бывает, когда кто-то сорвался?", "что скажешь группе?", "другие срывались?", "что самое страшное может случиться?"]
          answer: "Другим у нас говорят «хорошо, что ты здесь» и двигают чай. Я бы много {дала|дал}, чтобы Гена вот так пришёл. Боюсь я только своего голоса."
        - kind: explore
          said: ["а как тамара сорвалась?", "как она потом вернулась?", "что ещё она сказала?", "кто такая тамара?", "она рассказала про свои срывы?", "что она делала после срыва?"]
          answer: "Сказала только, что первый раз была свадьба, а второй просто среда. Оба раза пришла на следующее же собрание. И велела пряники не помять."
        - kind: explore
          said: ["а кто такой гена?", "что случилось с геной?", "почему гена перестал ходить?", "он так и не вернулся?", "про гену что-то слышно?", "ты бы гену осудила?"]
          answer: "Сидел рядом со мной, отвечал за чайник. Весной сорвался и больше не пришёл, стыдно, наверное. А на него никто не сердится. Стул ему так и ставим."
    - confides: "«Никогда» подчёркнуто так, что проступило на стороне с розами. Я таких клятв уже несколько {написала|написал}. Слог всегда прекрасный."
      topics:
        - kind: reframe
          said: ["не обязательно идеально", "под таким давлением жить нельзя", "важно направление, а не безупречность", "это всё или ничего тебя и к магазину привело", "чем жёстче клятва, тем больнее падать", "главное каждый раз возвращаться"]
          answer: "Это ведь то же правило, что держало меня у магазина, только в парадном. Очень грозное, ровно до минуты, когда понадобится."
        - kind: reframe
          said: ["на тебе никогда нельзя ставить крест", "даже новый срыв не конец", "ты вернулась сейчас, вернёшься и потом", "у тамары тоже не с первого раза", "попытки не кончаются", "ты остановился после одного вечера, какой крест"]
          answer: "Один вечер так и остался одним. Такого раньше не бывало. Просто боюсь: если допустить, что будет второй, я его как бы бронирую."
        - kind: small_step
          said: ["забудь про никогда, есть сегодня", "живи по одному дню", "по одной пуговице", "напиши лучше только сегодня", "навсегда это слишком много", "достаточно не пить до вечера"]
          answer: "За «никогда» мне пуговиц и не давали. Они бывают только за день. «Не сегодня» тут поместится, ещё и место останется."
        - kind: small_step
          said: ["можно не ходить", "не иди в это кафе", "откажись, имеешь право", "побереги себя, ещё рано", "поздравь по телефону", "встреться с юбиляром отдельно за чаем"]
          answer: "Я на это {смотрела|смотрел} как на пересдачу. А ведь можно просто не смочь в этот день. Это всего лишь кто-то из снабжения."
        - kind: small_step
          said: ["вместо клятвы нужен план", "держи в руке стакан сока", "предупреди, что не пьёшь", "возьми трезвого друга и уйди пораньше", "заготовь фразу для отказа", "договорись созвониться с тамарой"]
          answer: "Там ведь никто не знал, что я не пью, это раз. Полный стакан морса и ранний автобус, это два. А Тамара всё равно по ночам не спит."
        - kind: small_step
          said: ["верни пуговицы в банку", "положи одну за сегодня", "не оставляй банку пустой", "эти дни твои, ссыпь обратно", "продолжай счёт дальше", "начни с одной вечером"]
          answer: "Далеко я их, замечу, не {убрала|убрал}. Салат режу в кастрюлю. Может, послушаю, как одна звякнет."
        - kind: validate
          said: ["тебе страшно, что повторится", "видно, как сильно ты этого хочешь", "это приглашение пугает, понимаю", "трудно теперь себе доверять", "то же кафе, ещё бы не тревожно", "хочется гарантии, это понятно"]
          answer: "Это вышло так легко, вот что страшно. Семь месяцев, и одна секунда. Хочется иметь расписку, хотя бы от себя."
        - kind: me_too
          said: ["я сто раз клялся", "у меня клятвы тоже не работали", "я первый год вообще на застолья не ходила", "у меня получилось, когда перестал требовать идеала", "тоже боюсь юбилеев", "я такие же обещания писала"]
          answer: "И у тебя, значит, собрание сочинений. И ведь каждое слово было всерьёз. Жаль, что держит не это."
        - kind: explore
          said: ["что было перед той рюмкой?", "что тогда спровоцировало?", "что сделаешь по-другому?", "кому можно позвонить, если накроет?", "чему научил тот вечер?", "что поможет отказаться?"]
          answer: "Я с утра не {ела|ел}, и никто за столом не знал, что я не пью. И то и другое поправимо. А Тамара говорит, что всё равно по ночам не спит."
        - kind: explore
          said: ["а ты хочешь туда идти?", "тебе обязательно там быть?", "чей юбилей?", "ты готов к этому кафе?", "пойдёшь?", "что будет, если откажешься?"]
          answer: "Шестьдесят лет человеку, с которым мы говорили два раза. Никто и не заметит. Кажется, я хочу туда только затем, чтобы победить кафе."
        - kind: explore
          said: ["кого можно взять в союзники?", "кто мог бы тебе помочь?", "может кто-то пойти с тобой?", "кого предупредить заранее?", "на работе есть кому довериться?", "кто тебя подстрахует?"]
          answer: "Тамару, на телефоне. И Свету из-за соседнего стола, она лишних вопросов не задаёт. Знала бы она, просто поставила бы рядом со мной кувшин с морсом."
  life:
    - kind: explore
      said: ["почему ты решил бросить?", "что заставило завязать?", "сильно пила раньше?", "сколько лет это длилось?", "что стало последней каплей?", "каждый день пил?"]
      answer: "Каждый вечер с шести, лет двенадцать. Потом племянница спросила, почему я по воскресеньям всегда болею. Никакой драмы. Просто ответить было нечего."
    - kind: explore
      said: ["а почему пуговицы?", "как появилась банка?", "откуда столько пуговиц?", "кто это придумал?", "что для тебя эта банка?", "каждый вечер кладёшь?"]
      answer: "Из бабушкиной коробки от печенья. В первый вечер надо было чем-то занять руки, а она так хорошо звякнула."
    - kind: explore
      said: ["у тебя есть наставник?", "на группу ходишь?", "кто тебе помогает?", "ты одна живёшь?", "родные знают?", "к врачу обращался?"]
      answer: "Живу {одна|один}. По вторникам группа, врач тоже в курсе. Брат знает, что я не пью. Про тот вечер пока не знает."
    - kind: explore
      said: ["что стало лучше без алкоголя?", "что тебе нравится в трезвости?", "как изменилась жизнь за эти месяцы?", "ради чего ты держишься?", "оно того стоило?", "что хочется вернуть?"]
      answer: "Утро, в основном. И помнить, что {говорила|говорил}. Прочитано одиннадцать книг, и я знаю, чем они кончились. А брат оставляет со мной дочку."
    - kind: compliment
      said: ["я в тебя верю", "получилось раз, получится снова", "ты сильнее, чем думаешь", "болею за тебя", "не сдавайся, справишься", "ты ещё наполнишь эту банку"]
      answer: "Возьму пока твою веру напрокат, моя в ремонте. Дорогу я хотя бы знаю. Двести двенадцать раз по ней {ходила|ходил}."
    - kind: reframe
      said: ["зависимость это болезнь, а не слабость", "ты не плохой человек", "стыд только толкает пить", "прости себя", "тебе нужна поддержка, а не наказание", "дело не в силе воли"]
      answer: "Если бы стыд помогал, я бы с двадцати пяти не {пила|пил}. Знаю. Просто он в ящике с инструментами лежит сверху."
