# Model-written.
en:
  rounds:
    - confides: "I stayed on that forecourt ten minutes after she'd hung up, reading the tyre prices. I didn't want to see my face in the van mirror."
      topics:
        - kind: reframe
          said: ["theres nothing low about asking for help", "you didnt do anything wrong, u just asked", "borrowing money isnt disgusting lol", "needing a hand doesnt make you a bad person", "no shame in askin your own sister", "its a loan not a crime"]
          answer: "If anyone else at that garage had rung their sister, I'd have thought nothing of it. I seem to keep a separate rule book for me."
        - kind: reframe
          said: ["she sent it before you even hung up, she loves you", "your sister didnt hesitate for a second", "she obviously wanted to help", "look how fast she paid, she trusts u", "thats what sisters are for, she was glad to", "she wouldnt of sent it straight away if she minded"]
          answer: "I had a whole second half of the speech ready. She said \"how much\" and I heard her put the shopping down to type it."
        - kind: reframe
          said: ["its for the van so you can work", "a clutch isnt a luxury", "not like you blew it at the bookies", "vans break down, thats not ur fault", "no van no wages, it was the responsible thing", "you needed the repair to earn a living what else could you do"]
          answer: "It's hard to call a clutch high living. The mechanic showed me the old one, worn smooth as a plate, and I apologised to him too."
        - kind: reframe
          said: ["feelings arent facts", "feeling bad doesnt mean you did something bad", "shame lies, its not proof of anything", "thats just your pride hurting", "you can feel gross and still be innocent", "ur mixing up embarassed with guilty"]
          answer: "It's so loud that I assumed it had evidence. I haven't actually asked it to show me any."
        - kind: validate
          said: ["that must have been such a hard call to make", "oof six minutes of weather, i felt that", "asking for money is the worst feeling", "sorry it hurts so much to need a hand", "the shame sounds awful, specially with a little sister", "i can tell how much you dreaded ringing her"]
          answer: "I practised it three times behind the tyres. I think it hurts because I've always been the one who helps."
        - kind: me_too
          said: ["i had to borrow off my brother last year, felt sick", "been there, asked my mum for rent", "same, i hate asking family for money", "my car died and i had to ring my dad for cash", "ive made that exact phone call", "i owe my sister too mate"]
          answer: "You too? Then you know the voice that comes out, all bright and casual. It helps to hear from someone who got off that phone in one piece."
        - kind: compliment
          said: ["it took guts to ask", "that was brave actually", "well done for swallowing your pride", "proud of u for picking up the phone", "asking takes more strength than struggling on", "fair play, you were scared and rang anyway"]
          answer: "It didn't feel like guts. I'd got as far as next Thursday's forecast. But I did say it in the end, in actual words."
        - kind: explore
          said: ["would you think she was low if she asked you?", "if your sister needed money would u lend it", "what if it was the other way round", "wouldnt you do the same for her", "would she be disgusting for borrowing off you", "if she rang you stuck what would you say"]
          answer: "I'd have sent it before she got through the weather, and been cross she waited so long. Funny how it only stinks in one direction."
        - kind: explore
          said: ["what did she say when you asked?", "was she annoyed about it", "how did your sister react", "did she make you feel bad", "did she sound upset on the phone", "did she lecture u or anything"]
          answer: "She said, \"Oh, is that all, I thought you were ill.\" Then she asked if it was enough. I've been through it for a tone and can't find one."
        - kind: explore
          said: ["what have you done thats so low?", "why do you feel disgusting", "whats low about borrowing", "what exactly are u ashamed of", "why is it so bad to ask her", "which part feels dirty"]
          answer: "I asked my little sister for money. That's the whole charge. I keep expecting there to be more when I say it, going by the size of the feeling."
    - confides: "It's the one with the gold lid. I have one cup at five in the morning before loading, and it's the best ten minutes of my day."
      topics:
        - kind: reframe
          said: ["you didnt steal it, she gave it to you", "thieves dont ask first", "borrowing isnt stealing", "its a loan and she said yes", "a thief doesnt plan on paying it back lol", "ur not a thief she lent it willingly"]
          answer: "I'd make a poor thief, ringing ahead and agreeing a repayment date. It sounds silly out here. At the till it sounded like the law."
        - kind: reframe
          said: ["you're allowed coffee", "its one small jar, you deserve something nice", "being in debt doesnt mean you cant have a treat", "you dont have to punish yourself over a coffee", "owing money doesnt ban little pleasures", "rice eggs and soap is hardly a spree, coffee is fine"]
          answer: "I seem to have decided that until she's paid, nothing should taste of anything. Nobody put that in the terms but me."
        - kind: reframe
          said: ["your sister would want you to have the coffee", "she isnt checking your receipts", "she'd be gutted if she knew you put it back", "doubt she cares what groceries u buy", "she lent it so youd be ok not so youd go without", "bet she would buy you that jar herself"]
          answer: "If Carla had been in that queue she'd have put it back on the belt and added biscuits. The one going through my basket is me."
        - kind: reframe
          said: ["feeling like a thief doesnt make you one", "thats guilt talking not the truth", "a feeling isnt evidence", "i feel like a millionaire sometimes, doesnt make it so", "what you feel and what you are is two diffrent things", "emotions can be dead wrong"]
          answer: "I did go from \"feel like\" to \"am\" in the time it took to scan the eggs. That's a quick trial."
        - kind: small_step
          said: ["go back and get the coffee", "buy the jar next time ur in", "just get the damn coffee", "grab it tomorrow and enjoy a cup", "tell the cashier you changed your mind", "put it back in the basket mate"]
          answer: "I might. I pass that shop twice a day. I'd have to pick a different till, mind, after my little speech about the mistake."
        - kind: validate
          said: ["aw handing the coffee back is so sad", "horrible feeling guilty over every penny", "that bit at the checkout broke my heart", "must be exhausting when even food shopping feels wrong", "ugh that moment at the till, im sorry", "its miserable when the money doesnt feel like yours"]
          answer: "The cashier just put it under the counter, no fuss. I was burning up to the ears over a jar the size of an apple."
        - kind: me_too
          said: ["ive put stuff back at the till too", "when i owed my mum i felt guilty buying anything", "same, couldnt even get a sandwich on borrowed money", "i lived on noodles when i owed my friend", "i do this, every purchase feels illegal", "been that person at the checkout"]
          answer: "So you know how everything in the basket starts looking like evidence. I thought I was the only one who could blush at soap."
        - kind: explore
          said: ["what did you actually do wrong?", "who did you steal from exactly", "did you trick or lie to anyone", "wheres the crime here", "did u take it without asking?", "go through it step by step, what really happened"]
          answer: "I asked, I said what it was for, and I said when I'd pay it back. I can't find the crime when I put it like that."
        - kind: explore
          said: ["did she say what you could spend it on?", "were there any conditions", "did your sister tell you no treats", "was the money only for the clutch", "who said you cant buy coffee", "did she ask u to account for it"]
          answer: "She rounded it up and said, \"That's for the van, and eat something.\" There was no list of approved groceries. I wrote that myself."
    - confides: "It was chocolate cake, too. I sat there with a glass of water, working out what the candles must have cost her."
      topics:
        - kind: compliment
          said: ["a homemade kite is an amazing present", "that kite beats any shiny box", "you made it yourself, thats love", "he'll remember the kite when the plastic stuff is broken", "id have loved a handmade kite at 7", "dont hide it, best gift there"]
          answer: "It took three evenings and it still smells of camping. It does fly. I tried it behind the depot when nobody was about."
        - kind: common_humanity
          said: ["families take turns helping each other", "everyone needs a hand sometime, its just your turn", "bet youve helped her out before", "most people borrow from family at some point", "this time its you next time its her", "give and take, thats how family works"]
          answer: "Carla slept on my sofa for four months once. She kept apologising, and I couldn't think what for."
        - kind: reframe
          said: ["your place in the family isnt about money", "you belong at that table same as ever", "they invited you cos they love you", "a loan doesnt make you less of a person to them", "nobody there is thinking about what you owe", "feeling small doesnt mean they see you that way"]
          answer: "They'd laid my usual place, in the middle, with the mug I like. I'm the one who carried a chair over to the door."
        - kind: reframe
          said: ["the kid just cares that you came", "seven year olds dont look at price tags", "your nephew adores you i bet", "to that boy youre a giant", "you showed up for his birthday, thats what counts", "he doesnt know about any loan he just wants u there"]
          answer: "He hit me at waist height before I'd got my coat off. He thinks driving a van is the best job anyone in the family has."
        - kind: small_step
          said: ["have some cake!!", "go on take a slice", "move your chair closer and join in", "eat the cake, its not added to the loan", "come away from the door and sit with them", "saying no to cake wont pay anyone back, get a piece"]
          answer: "I suppose it isn't going on the bill. There's a corner piece left with most of his name on it. I might drift that way."
        - kind: validate
          said: ["its awful feeling small around your own family", "oh no hiding it behind the boxes, that hurts", "sitting by the door sounds so lonely", "that party mustve been hard to sit through", "sorry you felt like an outsider there", "two inches tall is a rotten feeling"]
          answer: "It's an odd thing, being a guest in a kitchen where I put up the shelves. I sang the birthday song very quietly."
        - kind: me_too
          said: ["i've been the broke one at family parties", "same, turned up with the cheapest present at xmas", "i hid in the kitchen when i owed my brother", "i always feel like the poor relation too", "been there, made all my gifts one year", "i shrink at family dinners as well"]
          answer: "Then you know the seat by the door. There ought to be a club for us, though we'd all stand in the hall and refuse the biscuits."
        - kind: explore
          said: ["did he like the kite?", "what did your nephew say when he opened it", "has he found your present yet", "did you two get to fly it", "was the birthday boy happy with it", "how did the kite go down"]
          answer: "He dug it out last and asked if it was really the tent. Then he wore it round the garden. There wasn't a breath of wind."
        - kind: explore
          said: ["did anyone actually treat you differently?", "has anybody there said something", "is your sister acting any different", "who told you youre small", "did she bring up the money at the party", "were they cold to you or is it just the feeling"]
          answer: "Carla offered me cake twice and told me I need a haircut. That's exactly how she's treated me for twenty years."
        - kind: explore
          said: ["why did you say no to cake?", "why sit by the door", "dont you like cake", "why did u hide the kite", "why put your present at the back", "why are you keeping out of the way"]
          answer: "I felt I'd had enough off her this month. So I'm trying to take up no room and cost nothing. The kite went at the back because you can see it was free."
    - confides: "I've turned the phone face down on the passenger seat and put my sandwich box on it. I still know exactly where it is."
      topics:
        - kind: reframe
          said: ["you havent even heard it yet", "you dont know whats in the message", "dread isnt information", "thats anxiety guessing, not a fact", "u cant feel what someone else thinks", "nothing says its spoiled except your nerves"]
          answer: "I've had the whole row with her, both parts, and she hasn't said a word of it. All I really know is that it's forty seconds long."
        - kind: reframe
          said: ["its probably about something totally normal", "bet shes just saying thanks for the kite", "prob just asking if the van is ok", "could be inviting you for dinner", "40 seconds is just a chat", "she's likely just checking in on u"]
          answer: "Her last one was about whether you can freeze cheese. When Carla's really cross she texts, with full stops."
        - kind: small_step
          said: ["just press play", "listen to it, its only 40 seconds", "rip the plaster off", "play it now, not knowing is worse", "open the message and get it over with", "youll feel better once uve heard it"]
          answer: "Nine hours of dread against forty seconds of Carla. It's a poor trade, I know. I might try it with the phone at arm's length."
        - kind: small_step
          said: ["take a few slow breaths first", "let the wave pass before you decide anything", "tell yourself this is just shame and sit a minute", "have a tea and wait till ur calmer", "no rush, the feeling will die down", "breathe, it can wait til the panic settles"]
          answer: "It does come in waves. By the third delivery this morning I'd forgotten it for a whole hour, and nothing else had changed."
        - kind: reframe
          said: ["one loan wont ruin things with your sister", "she still loves you", "she wouldnt be messaging if things were spoiled", "your bond is stronger than a bit of money", "shes reaching out, thats a good sign", "siblings dont fall out over a clutch"]
          answer: "We did survive me cutting her fringe the night before school photos. And she's the one still talking. It's me that's gone quiet."
        - kind: validate
          said: ["that sick feeling when the name pops up is horrible", "carrying that dread all day sounds exhausting", "ugh unplayed voice notes are torture", "sorry, its sad being scared of your own sisters name", "that knot in your stomach must be awful", "what a long shift with that hanging over u"]
          answer: "It rode with me to every door. Her name used to be the one I was glad to see on that screen, and I miss that."
        - kind: me_too
          said: ["i leave voice notes unplayed for days", "same, i dodged my brothers calls when i owed him", "i get that stomach drop too", "i once avoided a message all week and it was nothing", "me with every voicemail ever", "i panic when my mum texts too"]
          answer: "You as well? I'd pictured everyone else just pressing the little triangle, like it was nothing. That cools my neck a bit."
        - kind: explore
          said: ["what are you afraid she'll say?", "whats the worst that could be in it", "what do u think the message says", "are you scared she wants the money back", "what are you imagining", "what exactly do you dread hearing"]
          answer: "That she needs it back early. Or worse, that I'm not to worry about it, in a gentle voice. I think it's the gentle voice I'm hiding from."
        - kind: company
          said: ["want me to stay while you listen?", "we can play it together", "ill sit here with you till its done", "im right here whatever she says", "you dont have to hear it alone", "ill keep u company in the van"]
          answer: "There's room if you shift the parcels. It does look a shorter forty seconds with somebody in the other seat."
        - kind: explore
          said: ["how have you spoiled things?", "what makes you think its ruined", "has she acted any different since", "whats changed between you two", "any sign shes upset with u", "spoiled what exactly"]
          answer: "I used to be the one she rang for help, and now I'm a figure in her banking app. She's not done anything differently. I'm the one who's stopped ringing."
    - confides: "I had the transfer typed in at six this morning, before the bank was properly awake. I thought I'd feel taller by lunch."
      topics:
        - kind: compliment
          said: ["you paid on the day you promised", "youre keeping your word, thats integrity", "shameful people dont pay back on time", "first payment done, be proud", "ur doing exactly what you said u would", "thats what a decent reliable person does"]
          answer: "On the day, and to the penny. If somebody did that for me I'd call them solid. I'll try the word on and see if it fits."
        - kind: reframe
          said: ["feelings take time to catch up", "shame hangs around even when its wrong", "its only the first payment, it will fade", "just cos it lingers doesnt make it true", "give it time, emotions lag behind facts", "like a bruise, still sore after its over"]
          answer: "I did expect it to clear the same day, like the transfer. Maybe it's more like the smell of the old clutch, which is still in the cab."
        - kind: reframe
          said: ["she sent a kite pic, she doesnt care about the money", "that photo is her saying youre fine", "she didnt even mention the payment", "look at her reply, nothing has changed between you", "to her youre family not a debtor", "the picture means she loves u"]
          answer: "I sent her a reference number and she sent me a tree. I don't think we're having the same conversation, and hers looks nicer."
        - kind: reframe
          said: ["that shame sounds older than the loan", "maybe you were raised to never ask for help", "its a learned thing not who you are", "someone taught you that needing people is bad", "this is old pride from childhood i reckon", "its an old rule in ur head, you arent shameful"]
          answer: "Dad used to say we never borrow, from anyone. I think I had this feeling ready long before the clutch went."
        - kind: joke
          said: ["go get that kite out of the tree lol", "stuck in a tree means it flew!", "sounds like you owe them a ladder now", "the real emergency here is the kite", "haha kite rescue mission time", "your kite got higher than any of the shiny boxes"]
          answer: "It's a good twenty feet up, so there's nothing wrong with the design. And I do know somebody with a van and a ladder."
        - kind: validate
          said: ["so unfair to do it right and still feel bad", "you hoped for relief and it didnt come, im sorry", "thats a heavy thing to believe about yourself", "must be tiring still carrying the shame", "gutting that paying didnt lift it", "sitting on that step still ashamed sounds rough"]
          answer: "I'd been counting on Friday all week. I pressed send and sat here waiting to feel different, like waiting for a bus on a holiday."
        - kind: me_too
          said: ["i felt ashamed for months after paying my dad back", "same, paid it all and still cringed", "took me ages to stop feeling bad about my loan", "im paying my sister off bit by bit too", "my guilt outlasted the debt as well", "been there, it went eventually for me"]
          answer: "So it drags its feet for you too. I wouldn't take that as proof of anything about you, which is awkward for my theory."
        - kind: explore
          said: ["where does that shame come from?", "who taught you borrowing was shameful", "how was money talked about when you were a kid", "did u feel like this before the loan", "was asking for help allowed growing up", "why do you think it runs so deep"]
          answer: "Dad, mostly. He once walked to work all winter sooner than borrow for a battery. We were meant to admire it, and I did."
        - kind: explore
          said: ["what will you reply to her?", "are you gonna answer the photo", "have you told her how ashamed you feel", "could u talk to your sister about it", "what do you want to say back", "does she know its eating you"]
          answer: "So far I've typed \"thanks again\" and deleted it. I might just ask which tree. The rest would be easier said from up a ladder."
        - kind: explore
          said: ["whats shameful about you?", "what does the shame say about you", "what is it money wont fix", "what do u think is wrong with you", "why would it be you thats shameful", "what are you still ashamed of"]
          answer: "That I'm someone who can run out. I'd thought I was the sort who always manages, and it turns out I was one clutch away. Nine more Fridays won't unsay that."
  life:
    - kind: explore
      said: ["how much did you borrow?", "was it a lot of money", "what did the clutch cost", "how much do u owe her", "how big is the loan", "how long will it take to pay off"]
      answer: "About two weeks' takings, to go back in ten Friday payments. I know the figure better than my own birthday."
    - kind: explore
      said: ["are you and your sister close?", "how much younger is she", "whats she like", "do you two get on normally", "tell me about your sister", "is it worse cos shes the younger one"]
      answer: "Carla's six years younger. I walked her to school and taught her to drive. We usually talk most days, about nothing."
    - kind: explore
      said: ["can she afford it?", "is your sister ok for money", "did it leave her short", "does she need it back soon", "what does she do for work", "is she well off"]
      answer: "She's a dental nurse, not rich, but she had some put by. She says she won't miss it before the summer, and she's a hopeless liar."
    - kind: explore
      said: ["does anyone else know?", "who do you have to talk to", "do u live alone", "have you told anybody about the loan", "anyone there for you", "do the rest of the family know"]
      answer: "Only Carla, and she's told nobody. I live on my own. She's who I'd normally ring about a thing like this, which is the snag."
    - kind: explore
      said: ["didnt you have any savings?", "wont the company pay for the van", "is it your own van", "how long have u been doing deliveries", "does the job pay enough", "couldnt you go to the bank"]
      answer: "Eight years on deliveries, own van, own repairs. The savings went on tyres and insurance the month before, and the bank wanted a fortnight."
    - kind: reframe
      said: ["youre allowed to be the one who gets helped", "let her look after you for once", "money trouble doesnt change your worth", "you dont always have to be the strong one", "accepting help is part of love", "ur a good person who hit a rough patch"]
      answer: "I've only ever stood on the other side of it, where it felt like nothing at all. Maybe that's how it looks from where Carla is."
ru:
  rounds:
    - confides: "Она уже трубку положила, а я ещё минут десять {стояла|стоял} у ворот и {читала|читал} цены на шиномонтаж. Лишь бы в зеркало не смотреть."
      topics:
        - kind: reframe
          said: ["просить о помощи не стыдно", "ты ничего плохого не сделал", "ну заняла и заняла, что тут такого", "в долг взять это не преступление", "ничего противного в этом нет, ты просто попросил", "да нечего тут стыдится, со всеми бывает"]
          answer: "Позвони сестре любой другой из этой очереди, я бы и бровью не {повела|повёл}. А для меня у меня, похоже, отдельный кодекс."
        - kind: reframe
          said: ["она сразу перевела, значит любит", "сестра даже не раздумывала", "ей в радость тебе помочь", "на то и нужны родные", "видиш как быстро скинула, она тебе доверяет", "не хотела бы - не дала бы"]
          answer: "У меня ещё полречи оставалось. А она только спросила «сколько», и слышно было, как пакеты на пол ставит."
        - kind: reframe
          said: ["это же на ремонт а не на гулянку", "без фургона ты не заработаешь", "сцепление полетело не по твоей вине", "ты ж не в казино проиграла", "деньги на дело, все правильно", "машины ломаются, а работать надо, какие варианты"]
          answer: "Да, красивой жизнью сцепление не назовёшь. Мастер показал старый диск, лысый, как блюдце. Я и перед ним {извинилась|извинился}."
        - kind: reframe
          said: ["чувства это не факты", "если стыдно еще не значит что виноват", "стыд часто врет", "это просто гордость болит", "стыдно бывает и на ровном месте", "ты путаешь неловкость с виной"]
          answer: "Он так орёт, что я {решила|решил}: наверное, у него есть доказательства. А предъявить их ни разу не {попросила|попросил}."
        - kind: validate
          said: ["тяжело дался этот звонок", "ох эти шесть минут про погоду..", "просить денег ужасно неприятно, сочувствую", "у младшей занимать вдвойне тяжко", "жаль что тебе так больно просить", "представляю как язык не поворачивался"]
          answer: "Я три раза {репетировала|репетировал} за стопкой шин. Наверное, так больно, потому что обычно выручаю я."
        - kind: me_too
          said: ["я тоже у брата занимал, чуть не сгорел", "знакомо, просила у мамы на квартиру", "сам ненавижу просить в долг", "у меня движок стуканул, тоже родне звонил", "я сестре до сих пор должна", "было такое, час с телефоном ходила"]
          answer: "И у тебя было? Тогда ты знаешь этот голос, бодренький такой, чужой. Хорошо слышать, что после такого звонка люди живут дальше."
        - kind: compliment
          said: ["попросить это смелость", "молодец что позвонила", "ты переступил через гордость, уважаю", "на такое силы нужны вобще-то", "страшно было а ты все равно набрал", "решиться на такой разговор не каждый может"]
          answer: "Какая там смелость, я уже до прогноза на четверг {дошла|дошёл}. Но в конце всё-таки {выговорила|выговорил}, это правда."
        - kind: explore
          said: ["а если бы она у тебя попросила?", "ты бы сам ей дал?", "а будь наоборот, тебе было бы от нее противно", "разве ты бы сестру не выручила", "ты бы ее осудил за такую просьбу?", "поменяй вас местами, что бы ты подумала"]
          answer: "{Перевела|Перевёл} бы ещё на погоде и {отругала|отругал}, что так долго тянула. Интересно, что позор работает только в одну сторону."
        - kind: explore
          said: ["а что она сказала?", "сестра как отреагировала", "она была недовольна?", "упрекнула тебя чем то?", "каким тоном ответила", "нотации читала?"]
          answer: "Сказала: «Господи, я думала, в больницу кто попал». И спросила, точно ли хватит. Я всё ищу там упрёк и никак не найду."
        - kind: explore
          said: ["а что ты такого низкого сделала?", "почему от себя противно", "что плохого в том чтобы занять", "за что именно стыдно", "почему так страшно было просить", "что тут позорного то"]
          answer: "{Попросила|Попросил} денег у младшей сестры. Вот и всё обвинение. Каждый раз жду, что дальше будет что-то ещё, по размеру стыда должно бы."
    - confides: "Это тот, что с золотой крышкой. Я пью одну чашку в пять утра, перед погрузкой, и это лучшие десять минут за день."
      topics:
        - kind: reframe
          said: ["ты не украл, она сама дала", "воры разрешения не спрашивают", "занять и украсть разные вещи", "какая же ты воровка, это долг", "вор возвращать не собирается а ты вернешь", "сестра добровольно перевела, это не кража"]
          answer: "Да, ограбление так себе: заранее позвонить и согласовать график возврата. Сейчас смешно, а на кассе звучало как приговор."
        - kind: reframe
          said: ["тебе можно кофе", "маленькая банка это не роскошь", "долг не значит что надо себя наказывать", "ты имеешь право на мелкие радости", "гречка яйца мыло, ну и шик конечно, кофе ты заслужил", "не обязательно во всем себе отказывать"]
          answer: "Я, кажется, {постановила|постановил}, что до полного расчёта всё должно быть невкусным. В уговоре такого пункта не было."
        - kind: reframe
          said: ["сестра бы не пожалела тебе кофе", "она же чеки не проверяет", "она бы расстроилась если б узнала", "ей все равно что у тебя в корзине", "тебе дали чтоб ты жил нормально а не голодал", "да она сама бы тебе эту банку купила"]
          answer: "Стой Катя в той очереди, она бы вернула банку на ленту и ещё пряников доложила. Ревизию в корзине провожу только я."
        - kind: reframe
          said: ["чувствовать себя вором не значит им быть", "это вина говорит а не правда", "ощущение не доказательство", "я иногда себя королевой чувствую и что", "мало ли что кажется, факты другие", "эмоции тоже ошибаются"]
          answer: "От «чувствую» до «так и есть» я {дошла|дошёл}, пока пробивали яйца. Быстрый у меня суд."
        - kind: small_step
          said: ["вернись и возьми кофе", "купи ты эту банку", "завтра зайди и забери", "скажи кассирше что передумала", "бери кофе и пей спокойно", "в след раз не выкладывай"]
          answer: "Может, и зайду, я мимо два раза в день езжу. Только в другую кассу, а то я там так убедительно про «случайно попал»."
        - kind: validate
          said: ["так грустно про этот кофе", "тяжело когда за каждую копейку стыдно", "аж сердце сжалось, как ты банку отдаешь", "противно когда деньги как будто чужие", "даже в магазин спокойно не сходить, сочувствую", "обидно, одна радость и ту выложил"]
          answer: "Кассирша молча убрала его под прилавок, и всё. А у меня уши горели из-за банки размером с яблоко."
        - kind: me_too
          said: ["я тоже на кассе выкладывала", "когда был должен, даже шаурму стеснялся купить", "знакомо, на занятые кусок в горло не лез", "сама на макаронах сидела пока не отдала", "у меня так же, любая покупка с виной", "тоже с долгом на всем экономил"]
          answer: "Значит, и тебе знакомо, как вся корзина превращается в улики. Я {думала|думал}, только я умею краснеть из-за мыла."
        - kind: explore
          said: ["а что ты такого сделал?", "у кого ты украла то", "ты кого-то обманул?", "в чем преступление конкретно", "ты разве без спроса взяла", "давай по шагам, что было на самом деле"]
          answer: "{Попросила|Попросил}, {объяснила|объяснил} зачем, {сказала|сказал}, когда верну. Если так перечислять, преступления не находится."
        - kind: explore
          said: ["она ставила условия на что тратить?", "сестра просила отчитываться?", "а кто запретил кофе", "деньги строго на ремонт были?", "она говорила экономить?", "был уговор ничего себе не покупать?"]
          answer: "Она округлила вверх и сказала: «На фургон, и поешь нормально». Список разрешённых продуктов я {составила сама|составил сам}."
    - confides: "А торт был медовик, между прочим. Я {сидела|сидел} с пустым чаем и {считала|считал}, во что ей обошлись шарики."
      topics:
        - kind: compliment
          said: ["змей своими руками это же круто", "твой подарок лучше всех коробок", "самодельное дороже покупного", "он этого змея всю жизнь помнить будет", "я бы в семь лет визжал от такого", "зря прячешь, подарок с душой"]
          answer: "Три вечера ушло, и он до сих пор пахнет костром. Летает, кстати. Я за складом {проверяла|проверял}, пока никто не видел."
        - kind: common_humanity
          said: ["в семье выручают по очереди", "сегодня она тебе завтра ты ей", "ты наверняка ей тоже помогала", "всем когда то приходится просить", "почти все у родни занимают", "просто сейчас твоя очередь, так у всех"]
          answer: "Катя когда-то четыре месяца жила у меня на диване. Всё извинялась, а я не {могла|мог} понять, за что."
        - kind: reframe
          said: ["место в семье не деньгами меряется", "ты там свой как и раньше", "тебя позвали потому что любят", "никто за столом про долг не думает", "ты не бедная родственница а родной человек", "неловко только тебе, для них ничего не поменялось"]
          answer: "Мне ведь накрыли где всегда, посередине, и кружку мою поставили. Табуретку к двери я {унесла сама|унёс сам}."
        - kind: reframe
          said: ["племяннику главное что ты пришел", "дети на ценники не смотрят", "мальчишка тебя обожает наверняка", "ребенку нужна ты а не подарки", "ему семь, ему плевать кто кому должен", "для пацана ты вобще герой"]
          answer: "Он в меня врезался ещё в прихожей, с разбегу. Он считает, что водить фургон — лучшая работа во всей нашей родне."
        - kind: small_step
          said: ["съешь торта!", "возьми кусочек, ну", "садись поближе ко всем", "торт в долг не запишут, ешь", "отойди от двери и празднуй", "попроси кусок, от отказа долг не уменьшится"]
          answer: "В счёт его, пожалуй, и правда не включат. Там остался угол с половиной семёрки. Может, подберусь поближе."
        - kind: validate
          said: ["больно чувствовать себя чужой среди своих", "эх, за коробки спрятал.. грустно", "одиноко там с краешку наверно", "тяжело так весь праздник сидеть", "сочувствую, мерзкое ощущение быть бедным родственником", "жалко что тебе даже праздник не в радость"]
          answer: "Странно сидеть в гостях на кухне, где я {сама вешала|сам вешал} полки. «Каравай» я {пела|пел} одними губами."
        - kind: me_too
          said: ["я тоже приходила с самым дешевым подарком", "знакомо, сам в семье самый безденежный", "когда был должен брату тоже в углу сидел", "я на семейных застольях так же сжимаюсь", "тоже дарила самоделки когда денег не было", "и я себя так у родни чувствую"]
          answer: "Значит, и тебе знакома табуретка у двери. Нам бы клуб открыть, только все будут топтаться в прихожей и отказываться от чая."
        - kind: explore
          said: ["а змей ему понравился?", "что племянник сказал про подарок", "он его нашел за коробками?", "запускать ходили?", "именинник обрадовался?", "ну и как ему змей"]
          answer: "Откопал последним и спросил, правда ли это та самая палатка. Потом бегал с ним по коридору. На улице, как назло, ни ветерка."
        - kind: explore
          said: ["к тебе кто-то стал хуже относиться?", "тебе кто нибудь что то сказал?", "сестра напоминала про деньги?", "кто тебя туда посадил, они или ты", "на тебя косо смотрели?", "они правда ведут себя иначе или кажется"]
          answer: "Катя два раза предложила торт и сказала, что мне пора стричься. Ровно так она со мной обращается последние лет двадцать."
        - kind: explore
          said: ["а почему от торта отказалась?", "зачем сел у двери", "ты торт не любишь?", "зачем змея спрятала", "почему подарок убрал за коробки", "чего ты с краю жмешься"]
          answer: "Мне кажется, я у неё в этом месяце и так достаточно {взяла|взял}. Вот и стараюсь не занимать места и ничего не стоить. А по змею сразу видно, что он бесплатный."
    - confides: "Телефон лежит на соседнем сиденье экраном вниз, сверху накладные. Я всё равно точно знаю, где он."
      topics:
        - kind: reframe
          said: ["ты же еще не слушал", "ты не знаешь что там", "тревога это не новости", "ты себя накручиваешь заранее", "чужие мысли почувствовать нельзя", "пока это только страх, фактов ноль"]
          answer: "Я уже весь скандал {провела|провёл}, за обе стороны, а она ещё ни слова не сказала. Достоверно известно одно: сорок секунд."
        - kind: reframe
          said: ["там наверняка ерунда какая нибудь", "скорее всего спасибо за змея", "да просто спрашивает как фургон", "может в гости зовет", "40 секунд это обычная болтовня", "спорим там что то бытовое"]
          answer: "Прошлое было о том, можно ли замораживать сыр. Когда Катя правда злится, она пишет текстом. С точками."
        - kind: small_step
          said: ["просто послушай", "нажми уже, всего сорок секунд", "включи, неизвестность хуже", "отмучайся сразу как пластырь", "открой голосовое и выдохнешь", "прослушай щас, а то всю ночь думать будешь"]
          answer: "Девять часов страха против сорока секунд Кати. Невыгодно, понимаю. Может, попробую, с вытянутой руки."
        - kind: small_step
          said: ["сначала подыши медленно", "пережди волну, потом решишь", "скажи себе это просто стыд", "выпей чаю, пусть отпустит", "не делай выводов пока накрывает", "посиди пару минут, выдохни, оно схлынет"]
          answer: "Стыд и правда находит волнами. Утром после третьего адреса я о нём на целый час {забыла|забыл}, хотя долг никуда не делся."
        - kind: reframe
          said: ["один долг отношения не испортит", "она тебя по прежнему любит", "раз пишет значит все нормально", "вы же родные, из за денег не рассоритесь", "обижалась бы - молчала бы", "ничего ты не испортила, она сама на связь выходит"]
          answer: "Мы пережили даже чёлку, которую я ей {отстригла|отстриг} перед первым сентября. И она-то со мной разговаривает. Это я молчу."
        - kind: validate
          said: ["ужасно когда от имени все сжимается", "весь день с этим ездить, вымотаешься", "непрослушанное голосовое это пытка", "грустно бояться родной сестры", "сочувствую, тревога жуткая", "представляю какой ком в животе"]
          answer: "Оно со мной на каждый этаж поднималось. Раньше я её имени на экране {радовалась|радовался}, вот по этому скучаю."
        - kind: me_too
          said: ["я тоже голосовые днями не открываю", "сам от брата прятался когда был должен", "у меня так же сердце падает", "я раз неделю не слушала а там фигня", "жиза, боюсь сообщений", "тоже трубку не брал от стыда"]
          answer: "И ты тоже? Мне казалось, все остальные просто жмут на треугольничек и живут. Даже шея немного остыла."
        - kind: explore
          said: ["что ты боишься услышать?", "а что там может быть самое страшное", "как думаешь что она говорит", "боишься что деньги назад попросит?", "что ты себе представляешь", "чего именно ждешь от этого сообщения"]
          answer: "Что деньги нужны раньше. Или хуже: «да не отдавай», ласковым голосом. Кажется, от ласкового голоса я и прячусь."
        - kind: company
          said: ["давай вместе послушаем", "я побуду рядом пока включаешь", "хочешь посижу с тобой", "я тут, что бы там ни было", "включай при мне, не так страшно", "не уйду пока не дослушаешь"]
          answer: "Садись, только коробки сдвинь. Когда на соседнем сиденье кто-то есть, сорок секунд как будто короче."
        - kind: explore
          said: ["а чем ты их испортила?", "с чего ты взял что все испорчено", "она стала вести себя иначе?", "что между вами изменилось", "есть признаки что она обиделась", "что именно испорчено"]
          answer: "Раньше она ко мне за помощью бежала, а теперь я у неё строчка в расходах. Сама она ведёт себя как всегда. Это я звонить {перестала|перестал}."
    - confides: "Перевод был набран ещё в шесть утра, оставалось нажать. Мне казалось, к обеду я уже распрямлюсь."
      topics:
        - kind: compliment
          said: ["ты отдаешь день в день", "слово держишь, это главное", "так поступают порядочные люди", "первый платеж есть, гордись", "обещала и сделала, молодец", "бессовестные долги вовремя не возвращают"]
          answer: "День в день и копейка в копейку. Про другого я бы {сказала|сказал}: надёжный человек. Попробую примерить."
        - kind: reframe
          said: ["чувствам нужно время", "стыд уходит медленнее чем долг", "это только первая часть, потом отпустит", "если долго держится не значит что правда", "эмоции запаздывают, дело не в тебе", "как синяк, поболит и пройдет"]
          answer: "Я-то {ждала|ждал}, что он спишется сразу, вместе с переводом. А он, видно, как запах палёного сцепления: до сих пор в кабине."
        - kind: reframe
          said: ["она прислала змея, ей не до денег", "это фото значит что у вас все хорошо", "про перевод даже слова не сказала", "для нее ты родной а не должник", "посмотри на ответ, она тебя любит", "сестра с тобой как обычно общается, фотки шлет"]
          answer: "Я ей квитанцию, она мне берёзу. Похоже, мы ведём два разных разговора, и у неё он приятнее."
        - kind: reframe
          said: ["этот стыд старше твоего долга", "тебя наверно так воспитали", "это установка из детства", "кто то внушил что просить нельзя", "это выученное, а не ты плохая", "просто привычка все тянуть самому, старое правило"]
          answer: "Отец всегда говорил: мы ни у кого не просим. Похоже, этот стыд был у меня наготове задолго до сцепления."
        - kind: joke
          said: ["езжай змея с березы снимать)", "раз застрял значит летал!", "теперь с тебя еще и стремянка", "главная проблема щас это змей на дереве", "ахах пора в спасательную операцию", "твой подарок выше всех забрался"]
          answer: "Метров шесть, между прочим, так что к конструкции вопросов нет. И я как раз знаю человека с фургоном и лестницей."
        - kind: validate
          said: ["обидно, все делаешь правильно а не легчает", "ты ждал облегчения а его нет, сочувствую", "тяжело так о себе думать", "устала наверно этот стыд таскать", "жаль что не отпустило", "грустно вот так сидеть на подножке с этим"]
          answer: "Я всю неделю на эту пятницу {рассчитывала|рассчитывал}. {Нажала|Нажал} «отправить» и сижу, как на остановке, где отменили автобус."
        - kind: me_too
          said: ["я отдал и еще полгода стыдился", "у меня тоже не сразу прошло", "сама сейчас по частям возвращаю", "знакомо, долг закрыла а осадок остался", "меня тоже долго грызло", "так же было когда отцу отдавал"]
          answer: "Значит, и у тебя он уходить не торопился. Про тебя я бы из этого ничего плохого не {вывела|вывел}. Неудобно для моей теории."
        - kind: explore
          said: ["откуда у тебя этот стыд?", "кто тебя научил что занимать позорно", "а в детстве у вас как с этим было", "до долга такое чувство бывало?", "родители что про деньги говорили", "почему так глубоко сидит как думаешь"]
          answer: "От отца, наверное. Он как-то всю зиму ходил на завод пешком, лишь бы не занимать на аккумулятор. У нас этим полагалось гордиться."
        - kind: explore
          said: ["что ей ответишь?", "на фото ответила уже?", "а ты говорил сестре что тебе стыдно", "может поговоришь с ней об этом?", "она знает как тебя грызет?", "что хочется ей написать"]
          answer: "Пока {набрала|набрал} «ещё раз спасибо» и {стёрла|стёр}. Может, просто спрошу, какая берёза. Остальное с лестницы сказать будет легче."
        - kind: explore
          said: ["а что с тобой не так?", "что этот стыд про тебя говорит", "чего деньгами не исправить", "в каком смысле дело в тебе", "почему именно в тебе", "за что тебе до сих пор стыдно"]
          answer: "За то, что меня может не хватить. Я себя {считала|считал} человеком, который всегда выкрутится, а до края было одно сцепление. И за девять пятниц я этого не забуду."
  life:
    - kind: explore
      said: ["а сколько ты занял?", "сумма большая?", "почем сцепление вышло", "много должна?", "долго отдавать?", "о каких деньгах речь"]
      answer: "Примерно мой заработок за две недели. Уговор — десять частей, по пятницам. Эту цифру я помню лучше своего дня рождения."
    - kind: explore
      said: ["вы с сестрой близки?", "на сколько она младше", "какая она вообще", "вы обычно ладите?", "расскажи про сестру", "какие у вас отношения"]
      answer: "Катя на шесть лет младше. Я её в школу {водила|водил} и парковаться {учила|учил}. Обычно мы болтаем почти каждый день, ни о чём."
    - kind: explore
      said: ["а у нее самой деньги есть?", "она не последнее отдала?", "сестре это по карману?", "кем она работает", "ей срочно надо назад?", "она хорошо зарабатывает?"]
      answer: "Она медсестра в стоматологии. Не богачка, но отложено было. Говорит, до лета не понадобятся, а врать она не умеет."
    - kind: explore
      said: ["кто нибудь еще знает?", "тебе есть с кем поговорить", "ты один живешь?", "родня в курсе про долг?", "кто тебя поддерживает", "кому то рассказывала?"]
      answer: "Только Катя, и она никому не сказала. Живу я {одна|один}. С таким я обычно звоню как раз ей, вот в чём загвоздка."
    - kind: explore
      said: ["а заначки не было?", "фирма ремонт не оплачивает?", "фургон твой собственный?", "давно на доставке работаешь", "почему не кредит", "зарплаты не хватает?"]
      answer: "Восемь лет на доставке, фургон свой, ремонт тоже свой. Заначка месяц назад ушла на резину и страховку, а банк отказал."
    - kind: reframe
      said: ["тебе тоже можно принимать помощь", "дай ей о тебе позаботиться", "не обязательно всегда быть сильной", "деньги не определяют чего ты стоишь", "ты хороший человек, просто полоса такая", "старшим тоже иногда нужна опора"]
      answer: "Я всегда {стояла|стоял} с другой стороны, и оттуда это казалось пустяком. Может, Кате сейчас так и видно."
