# Model-written.
en:
  rounds:
    - confides: "Thursdays were my favourite. I used to read it in bed before I'd even put the light on. I still read this one, all the way down."
      topics:
        - kind: validate
          said: ["im so sorry you lost your baby", "oh no, im so so sorry", "theres no words, my heart breaks for you", "what a devastating loss", "im sorry, that is just so sad", "so sorry about ur little one"]
          answer: "Thank you for saying baby. At the hospital they had other words for it, and I've been wanting to hear that one."
        - kind: validate
          said: ["your baby was real", "they mattered even if nobody knew", "you knew and you loved them", "it counts no matter who knew", "that was your child", "u were already their mum"]
          answer: "I'd worked out how old they'd be at Christmas. I'd been taking the stairs carefully, for two. It was somebody, to me."
        - kind: validate
          said: ["that notification is so cruel", "the lime message must have gutted you", "what an awful thing to wake up to", "stupid app", "ugh the phone not knowing, thats brutal", "those reminders are like a knife"]
          answer: "It had a little party hat on the message. It's the only one left who thinks everything's fine, and I almost don't like to tell it."
        - kind: validate
          said: ["grieving in secret must be so lonely", "its hard when nobody knows what you lost", "carrying this invisibly is awful", "the world just goes on and u cant say", "so isolating", "nobody to mourn with you, thats heavy"]
          answer: "We were waiting till twelve weeks, to be safe. So now I'd have to tell people both things in one sentence, and I can't find the sentence."
        - kind: small_step
          said: ["delete the app", "turn off the notifications", "get someone else to switch it off for you", "i can help u find the setting", "uninstall it when youre ready", "hand your phone to a friend to sort"]
          answer: "I will, I think. It's just that it's the one place where they're still growing. I might need another Thursday."
        - kind: company
          said: ["i know now", "you can tell me about your baby", "im here and i know they existed", "thank you for telling me", "ill remember them with you", "u dont have to hold it alone, im listening"]
          answer: "That's one more who knows, then. It makes about six. It's strange how much it helps, the number going up."
        - kind: reframe
          said: ["nine days is no time at all", "let yourself grieve", "cry as much as you need", "you dont have to be ok", "be gentle with urself", "take all the time you need"]
          answer: "I keep thinking I should be further along, and then I hear the phrase. Nine days. The milk I bought that morning has only just gone off."
        - kind: me_too
          said: ["i had a miscarriage too", "i lost mine at 10 weeks", "my app did the same thing", "we lost a baby before we told anyone", "i remember that silent scan", "my wife and i went through this"]
          answer: "You too. I'm so sorry about yours. So you know that quiet, and how they turn the screen a little away."
        - kind: explore
          said: ["do you want to tell me about it?", "how far along were you", "what happened at the scan", "was anyone with you", "would it help to talk about that day", "when did u find out"]
          answer: "Ten weeks, and I wasn't alone, thank goodness. She was chatting about parking, and then she stopped, and said she'd just fetch a colleague."
        - kind: explore
          said: ["whats the lime about?", "what is the message on your phone", "what app is it", "why does it still send those", "what cant you find in the app", "how did it feel seeing that message"]
          answer: "It's an app that tells you each week what fruit they've got to. It doesn't know. I've been through the settings, and I can change the due date or add a twin. I can't find this."
    - confides: "I've put a small pencil dot by each one. I used to mark this calendar with the weeks, and those are still there too, going on into the spring."
      topics:
        - kind: reframe
          said: ["it wasnt your fault", "you didnt cause this", "nothing you did made it happen", "please dont blame yourself", "u did nothing wrong", "you didnt fail your baby"]
          answer: "I can't keep hold of that for long by myself. It stays about as long as someone's saying it. So thank you for saying it at this hour."
        - kind: reframe
          said: ["coffee and a bath dont cause miscarriage", "it wasnt the suitcase", "women lift things all the time and its fine", "one cup of coffee cant do that", "those are normal everyday things", "a warm bath didnt do this"]
          answer: "If it was the suitcase, I could just never lift one again. It's worse that there was nothing to do. I was so careful."
        - kind: reframe
          said: ["most early losses are chromosomal", "it happens in so many pregnancies", "the leaflet is right", "believe the doctors", "sometimes it just happens and nobody can stop it", "its biology, it was out of ur hands"]
          answer: "The midwife said it was most likely settled from the very start. I believed her in the room. It's hard to think I was so happy all that time."
        - kind: validate
          said: ["of course you want a reason", "having no explanation is unbearable", "i understand why you keep looking", "blame feels easier than randomness", "ur mind is trying to make sense of it", "its so hard when theres no why"]
          answer: "I'd rather be guilty than have it be nothing, I think. Guilty would mean somebody had been in charge."
        - kind: compliment
          said: ["you kept them as safe as anyone could", "i can hear how much you loved your baby", "you were a good mum", "all they knew was warmth and love", "this searching shows how much u cared", "you did everything right"]
          answer: "I gave up soft cheese, and I read the back of everything. They were never cold, or on their own. I hadn't thought of that as something I'd done."
        - kind: small_step
          said: ["close the calendar for tonight", "try to rest now", "2am makes it all worse", "put it away and lie down", "you wont find it in there, come to bed", "wake someone up and have a cuddle"]
          answer: "I've been through every day twice, and there isn't any more calendar. I might leave it shut, with the leaflet on the outside for once."
        - kind: me_too
          said: ["i blamed myself too after mine", "for me it was a glass of wine", "i went through every day as well", "i thought it was because i went running", "same, searched for months", "my wife did this after our loss"]
          answer: "You had your own suitcase. I'm so sorry. I know for certain it wasn't that, for you. It's strange how sure I can be about someone else."
        - kind: explore
          said: ["what did the doctors say?", "did they give you a reason", "did anyone say it was something you did", "have u asked the midwife about the suitcase", "what does the leaflet say", "could you ask them about it"]
          answer: "I asked about all three, and she said no to each, and didn't hurry. She said they hardly ever find out why, and that everybody asks about something."
        - kind: explore
          said: ["would you blame another woman for this?", "if your sister had a coffee would it be her fault", "would u say that to someone else who miscarried", "would you think a friend caused it", "what if another mum told you this", "would you judge anyone else for a bath"]
          answer: "I'd be horrified. I'd take the calendar off her and hold her hands. I just can't seem to get round to that side of the table."
        - kind: explore
          said: ["what do you think you did?", "what have you found in the calendar", "what happened with the suitcase", "why the coffee and the bath", "what are u looking for", "which day do you keep going back to"]
          answer: "The suitcase, mostly. It was empty, and I felt perfectly well afterwards. I go back to it because it's the one I can picture."
    - confides: "It's a good pie. She'd made a little pastry leaf for the top. I kept my eyes on the leaf the whole time she was talking."
      topics:
        - kind: reframe
          said: ["youre not making too much of it", "your grief is valid", "you can be as sad as you are", "you lost your baby, thats huge", "ur not overreacting", "you have every right to mourn"]
          answer: "I keep checking it against some allowance I think I've gone over. It's a rest to be told it can just be the size it is."
        - kind: reframe
          said: ["grief isnt a competition", "other peoples pain doesnt cancel yours", "you dont have to compare", "someone having it worse doesnt make it hurt less", "theres no ranking for loss", "u dont need to earn sadness"]
          answer: "I've been lining up everyone worse off and going to the back. It doesn't seem to do them any good, and mine's still there when I get home."
        - kind: reframe
          said: ["early doesnt mean it didnt matter", "love isnt measured in weeks", "a loss is a loss at any stage", "you loved them from the start", "it doesnt hurt less for being early", "u had a whole future planned"]
          answer: "It was early for everyone else. I'd got as far as teaching them to swim."
        - kind: sides
          said: ["at least is the worst thing to say", "your aunt shouldnt have said that", "what a hurtful comment", "there is no at least", "people say such stupid things", "id have wanted to throw the pie"]
          answer: "I've had five at leasts so far. Each one's like being handed a coat when you've said you're thirsty. And I say thank you."
        - kind: reframe
          said: ["she meant well but it still hurt", "people dont know what to say", "the pie was her way of loving you", "shes clumsy not cruel", "she was trying to fix what cant be fixed", "ur aunt cares, she just got the words wrong"]
          answer: "She'd been up since six making it, and her eyes were red. I think the pie was what she meant, and the rest just came out."
        - kind: validate
          said: ["you wanted this baby", "another one wouldnt replace them", "its just sad", "im sorry, no at leasts from me", "this one mattered", "its so sad and thats all there is to say"]
          answer: "I've been agreeing with people all week to make them feel better. I only wanted someone to say it's sad, and then stop."
        - kind: small_step
          said: ["you dont have to agree with her", "its ok to say that doesnt help", "tell her you just need a hug", "u dont have to make others comfortable", "you can say no visitors", "let her know it hurt"]
          answer: "\"Can you just sit with me\" might do. She'd be glad of the instruction, I think. I hadn't the strength today, and cutting was easier."
        - kind: me_too
          said: ["i got all the at leasts too", "my mum said the same after mine", "people told me i could try again", "i lost mine early and it wrecked me", "same, i nodded and cried later", "i thought i had no right to grieve too"]
          answer: "They said it to you as well. I'm sorry. I haven't got an at least for you. It was yours, and it's sad."
        - kind: explore
          said: ["what do you wish she had said?", "what would have helped", "what do u need from people", "what did you want to say back", "how did it feel hearing that", "what would you like to hear"]
          answer: "\"Oh, love.\" That would have done. Or if she'd asked me one thing about it, like when it would have been. It would have been April."
        - kind: explore
          said: ["who has lost more?", "which other people do you mean", "who are you comparing yourself to", "has anyone said youre making too much of it", "why do u think its too much", "what would be the right amount of sad"]
          answer: "A woman on Mum's road, who was much further on. I think about her a lot. Nobody's said I'm overdoing it. They just look so hopeful when I stop crying."
    - confides: "I did the exclamation mark with a little circle for the dot. I don't know who I thought I was being. Three people have asked if my tummy's better."
      topics:
        - kind: reframe
          said: ["youre not horrible youre grieving", "thats pain not meanness", "hurting doesnt make you a bad person", "this is grief talking", "u arent turning into anything", "a horrible person wouldnt worry about it"]
          answer: "I've been checking myself for spite, like feeling for a lump. I can't find any. It's only that it hurts wherever I press."
        - kind: reframe
          said: ["you dont have to be glad right now", "you can wish her well and still hurt", "nobody could be happy so soon", "its ok to feel jealous", "your sadness takes nothing from her", "both feelings can be true"]
          answer: "I do wish her well. I want hers to be fine so badly it frightens me. I just can't stand near it yet."
        - kind: compliment
          said: ["you still signed the card", "writing that took so much strength", "you were kind to her even in agony", "u stepped away so as not to spoil it", "that was generous of you", "even going in to work is brave"]
          answer: "I did get to the lift first. She'll read it and think I was pleased, and one day I'd like to have been."
        - kind: common_humanity
          said: ["that cleaner understood", "bless the woman with the sign", "maybe she has been through it too", "so many women have cried in that washroom", "what a kind stranger", "more people know this pain than u think"]
          answer: "That cleaner didn't ask me a thing. I think she might have known. I wonder how many of us there are in that building."
        - kind: validate
          said: ["that card must have been agony", "what cruel timing", "having to call it a stomach bug is so lonely", "of course you had to get away", "pretending at work must be exhausting", "im so sorry, thats too much for one day"]
          answer: "It came round in a folder, with a list to tick. I'd been thinking there'd be one for me in the spring, and who would organise it."
        - kind: small_step
          said: ["can you take more time off", "go home early", "maybe its too soon to be back", "ask your doctor to sign you off", "skip the leaving do", "u can step away whenever you need"]
          answer: "The doctor did offer a note, and I said I'd rather be busy. I might ring and un-say it. There's cake at four on Friday, and I could be elsewhere."
        - kind: small_step
          said: ["could you tell one person at work", "maybe let your manager know", "confide in a colleague you trust", "u shouldnt have to hide it there", "having one ally would help", "hr could keep it private"]
          answer: "There's Anita, who put a ginger tea on my desk and didn't believe in the bug. I might tell her. Then someone could steer the folders round me."
        - kind: me_too
          said: ["i couldnt look at pregnant women after mine", "i cried in the work loo too", "i said it was flu", "same, my friend was due the same month", "i felt like a monster as well", "i avoided baby showers for a year"]
          answer: "You've been in this washroom too. I'm sorry. I don't think you were horrible for one minute, so perhaps there's hope for me."
        - kind: explore
          said: ["does anyone at work know?", "does she know what happened", "did u tell your boss", "why did you say stomach bug", "are you close to her", "has anybody noticed"]
          answer: "Nobody knows, and certainly not her. She's nice, she sits two desks along. I said stomach bug because it was the only thing I could get out on the phone."
        - kind: explore
          said: ["what did you feel when you saw the card?", "what went through your head signing it", "why do you think youre horrible", "did you wish her any harm", "were u jealous", "why did you have to get away"]
          answer: "I thought, why does she get to keep hers. Only that, once, with the pen in my hand. I didn't want hers taken. I wanted mine as well."
    - confides: "I bought them on a lunch hour, and told the assistant they were for a friend. I was so happy I walked back the long way."
      topics:
        - kind: small_step
          said: ["keep the socks", "you dont have to return them", "throw away the receipt", "theyre yours, hold on to them", "dont take them back", "those belong to ur baby, keep them"]
          answer: "I think I only needed someone to say I could. They were bought for somebody, and that's whose they are."
        - kind: validate
          said: ["you didnt make it up", "your baby existed", "it happened and it mattered", "they were real without a photo", "ur love is the proof", "you dont need a grave for it to be true"]
          answer: "I know it when I'm holding these. Nobody buys something this small for no one."
        - kind: reframe
          said: ["you will never forget them", "youll always carry them with you", "they'll always be part of you", "a mother remembers", "they live in ur heart", "time wont erase your baby"]
          answer: "I'm frightened of the first day I don't think of it. But I suppose I'll always know what April was. That won't wear off."
        - kind: small_step
          said: ["make a little memory box", "you could plant something", "light a candle for them", "write your baby a letter", "maybe a necklace or small ritual", "put them somewhere special with the date"]
          answer: "I've a tin that had shortbread in, about the right size. And I'd like something on the windowsill, where I'd see it. Nothing anyone would ask about."
        - kind: reframe
          said: ["you dont have to decide now", "ignore the six days", "leave them in the drawer for now", "theres no right way to do this", "no deadline on grief", "u can work it out later"]
          answer: "I'd let a shop receipt set me a deadline. If I do nothing for six days, it decides itself. I think I can manage nothing."
        - kind: validate
          said: ["those tiny socks, im crying", "so hard having nothing to hold", "thats heartbreaking", "no place to grieve is so painful", "im so sorry, one little pair", "being afraid it will fade must hurt so much"]
          answer: "They've got grips on the soles, for walking. They don't even need them at that size. It's the grips I can't get past."
        - kind: company
          said: ["ill remember your baby too", "i know they were here", "im a witness, it happened", "youre not the only one who knows now", "i wont forget the yellow socks", "ill think of ur little one"]
          answer: "Then it's in two heads, and I can't have made it up. Thank you. That's more of a record than they had this morning."
        - kind: me_too
          said: ["i kept a little hat from mine", "i still have the test", "we planted a tree for ours", "i had nothing to keep either", "ive got a babygro in a drawer", "i lost mine years ago and still remember"]
          answer: "You've one to remember too. I'm sorry. It helps to know it can stay real, with so little to hold it down."
        - kind: explore
          said: ["did you have a name for them?", "what did you call your baby", "would you like to name them", "is there anything u want to keep with them", "would you like a way to remember", "did they have a nickname"]
          answer: "We said Pip, because of the first week on the app. I've never written it down. I think I'd like to see it written down."
        - kind: explore
          said: ["will you take the socks back?", "what do you want to do with the socks", "are you going to return them", "do u want to keep them", "why did you keep the receipt", "could you give them away"]
          answer: "I don't think I could put them on a counter and be asked if there was anything wrong with them. I only kept the receipt because it has the date on. It was a good day."
  life:
    - kind: explore
      said: ["do you have a partner?", "how is the dad coping", "is someone with you at home", "are you two talking about it", "is ur husband supportive", "are you grieving together"]
      answer: "There are two of us. He keeps mending things, and I heard him crying in the shed. We're very gentle, and haven't said much yet."
    - kind: explore
      said: ["who knows?", "have you told your mum", "is there anyone you can talk to", "do u have support", "have you told any friends", "who is looking after you"]
      answer: "The two of us, Mum, Aunt Carol and one friend, who's abroad. Mum rings and asks what I've eaten. It's a very small crowd for how big it is."
    - kind: explore
      said: ["how are you physically?", "is your body recovering", "are you in pain", "have u had a follow up", "are you eating and sleeping", "has a doctor checked you"]
      answer: "Tired, and sore, and mending. They've checked me, and I've a number to ring. I stopped feeling sick, and I never thought I'd miss that."
    - kind: explore
      said: ["was it your first?", "had you been trying long", "do you have other kids", "was the baby planned", "has this happened before", "when were u due"]
      answer: "The first, and very much wanted. It took us about a year. I did the test at five in the morning and sat on the stairs, grinning. April, it would have been."
    - kind: reframe
      said: ["you can try again when youre ready", "you'll be a mum one day", "do you think youll try again", "many go on to have healthy babies", "there is still hope", "ur rainbow baby will come"]
      answer: "Perhaps, one day. I know it's meant kindly. I can't look that way yet, I'm still with this one."
    - kind: small_step
      said: ["there are miscarriage support groups", "talking to other women who lost might help", "theres a helpline for baby loss", "try an online loss forum", "a bereavement midwife could help", "find others who have been through it"]
      answer: "There's one on the back of the leaflet. I've read their page at night, without joining in. It was like hearing my own language in a foreign station."
ru:
  rounds:
    - confides: "Четверги я любила больше всего. Читала прямо в постели, не включая света. И сегодняшнее тоже дочитала, до конца."
      topics:
        - kind: validate
          said: ["мне так жаль что ты потеряла ребенка", "господи, как жаль", "нет слов, сердце разрывается", "это огромное горе", "соболезную тебе", "очень жаль твоего малыша"]
          answer: "Спасибо, что говоришь об этом как о ребёнке. В больнице были другие слова, а мне так не хватало этого."
        - kind: validate
          said: ["он был настоящий", "он был, даже если никто не знал", "ты знала и любила его", "неважно сколько людей знало", "это был твой ребенок", "ты уже была его мамой"]
          answer: "Я уже посчитала, сколько ему будет на Новый год. По гололёду ходила мелкими шажками. Для меня он уже был кто-то."
        - kind: validate
          said: ["какое жестокое уведомление", "про лайм это как ножом", "ужасно с таким проснуться", "дурацкое приложение", "телефон не знает, как же больно", "эти напоминания добивают"]
          answer: "Там ещё и хлопушка нарисована. Оно последнее, кто думает, что всё хорошо. Мне его почти жалко расстраивать."
        - kind: validate
          said: ["одиноко горевать когда никто не знает", "тяжело когда твою потерю не видно", "носить это молча ужасно", "все живут как обычно а ты не можешь сказать", "ты с этим совсем одна", "даже поплакать не с кем"]
          answer: "Я ждала двенадцати недель, чтобы не сглазить. Теперь пришлось бы сообщать две новости в одной фразе, а я не могу её составить."
        - kind: small_step
          said: ["удали приложение", "отключи уведомления", "попроси кого нибудь убрать его", "давай помогу найти настройку", "снеси когда сможешь", "дай телефон близким пусть выключат"]
          answer: "Наверное, так и сделаю. Просто это единственное место, где он ещё растёт. Может, мне нужен ещё один четверг."
        - kind: company
          said: ["теперь я знаю что он был", "расскажи мне о нем", "я рядом и я знаю", "спасибо за доверие", "буду помнить вместе с тобой", "я слушаю, не держи в себе"]
          answer: "Значит, ещё один человек знает. Получается шесть. Странно, как помогает, что число растёт."
        - kind: reframe
          said: ["девять дней это совсем мало", "позволь себе горевать", "плачь сколько нужно", "не надо держаться", "будь к себе бережнее", "не торопи себя"]
          answer: "Мне всё кажется, что пора бы уже. А прошло девять дней. Кефир, который я купила в то утро, только вчера испортился."
        - kind: me_too
          said: ["у меня тоже была замершая", "я потеряла на десятой неделе", "мне приложение так же писало", "мы тоже никому не успели сказать", "помню эту тишину на узи", "мы с женой через это прошли"]
          answer: "И у тебя. Мне так жаль твоего малыша. Значит, ты знаешь эту тишину и как чуть отворачивают экран."
        - kind: explore
          said: ["хочешь рассказать как это было?", "какой был срок", "что случилось на узи", "с тобой кто то был?", "хочешь поговорить про тот день", "как ты узнала"]
          answer: "Десять недель. Муж ждал в коридоре. Она говорила про пробки, потом перестала и сказала, что позовёт заведующую."
        - kind: explore
          said: ["а при чем тут лайм?", "что за сообщение пришло", "что это за приложение", "почему оно до сих пор пишет", "что ты не можешь там найти", "каково было это увидеть"]
          answer: "Это приложение, оно каждую неделю пишет, с какой фрукт малыш размером. Оно ведь не знает. Я смотрела в настройках: можно поменять срок, можно отметить двойню. А такого пункта не нашла."
    - confides: "Возле каждой находки ставлю карандашом точку. А на полях у меня проставлены недели, и они идут дальше, до самого лета."
      topics:
        - kind: reframe
          said: ["ты не виновата", "это не из за тебя", "ты ничего не сделала не так", "пожалуйста не вини себя", "от тебя это не зависело", "ты его не подвела"]
          answer: "Сама я это долго удержать не могу. Держится, пока кто-нибудь говорит. Так что спасибо, что говоришь, да ещё в такой час."
        - kind: reframe
          said: ["от кофе и ванны такого не бывает", "дело не в чемодане", "беременные и тяжелее таскают", "одна чашка ничего не решает", "это обычные бытовые вещи", "ванна тут ни при чем"]
          answer: "Если бы дело было в чемодане, я бы просто больше его не трогала. А так выходит, ничего нельзя было сделать. Я ведь так береглась."
        - kind: reframe
          said: ["на раннем сроке это чаще генетика", "так бывает у очень многих", "врач права", "поверь врачу", "иногда это просто случается", "это природа, никто не мог помешать"]
          answer: "Врач сказала, скорее всего, всё было решено с самого начала. В кабинете я поверила. Трудно думать, что я всё это время так радовалась."
        - kind: validate
          said: ["конечно тебе нужна причина", "без объяснения невыносимо", "понимаю почему ты ищешь", "винить себя легче чем случайность", "голова пытается это осмыслить", "тяжело когда нет ответа почему"]
          answer: "Кажется, мне легче быть виноватой, чем чтобы просто так. Если виновата, значит, хоть кто-то этим управлял."
        - kind: compliment
          said: ["ты берегла его как могла", "слышно как ты его любила", "ты была хорошей мамой", "он знал только тепло и любовь", "ты ищешь потому что очень хотела защитить", "ты все делала правильно"]
          answer: "Я суши бросила и состав читала на всём подряд. Ему ни разу не было холодно или одиноко. Я не думала, что это тоже сделала я."
        - kind: small_step
          said: ["закрой ежедневник", "попробуй прилечь", "в два ночи все страшнее", "отложи до утра", "там ничего нет, иди спать", "разбуди мужа, пусть обнимет"]
          answer: "Я уже каждый день прошла по два раза, дальше ежедневник кончается. Может, закрою и положу на него что-нибудь тяжёлое."
        - kind: me_too
          said: ["я тоже себя винила", "у меня это был бокал вина", "тоже перебирала каждый день", "я думала это из за спортзала", "месяцами искала причину, как ты", "жена после потери так же искала"]
          answer: "Значит, и у тебя был свой чемодан. Мне так жаль. Про тебя я точно знаю, что дело не в нём. Странно, как легко это знать про других."
        - kind: explore
          said: ["что сказали врачи?", "причину назвали?", "кто то говорил что это из за тебя", "ты спрашивала про чемодан?", "что именно врач объяснила", "может спросить у врача"]
          answer: "Я спросила про все три, и она на каждое ответила «нет», не торопясь. Сказала, что причину часто не находят и что про что-нибудь спрашивают все."
        - kind: explore
          said: ["другую женщину ты бы винила?", "если бы сестра выпила кофе, она виновата?", "ты бы такое сказала кому то после выкидыша", "подругу бы упрекнула за ванну?", "а если бы это рассказала другая", "ты бы осудила кого то за чемодан"]
          answer: "Да никогда. Я бы отобрала у неё ежедневник и взяла за руки. Только у меня не получается пересесть на ту сторону стола."
        - kind: explore
          said: ["а что ты по твоему сделала?", "что ты нашла в ежедневнике", "что было с чемоданом", "при чем тут кофе и ванна", "что ты там ищешь", "к какому дню все время возвращаешься"]
          answer: "Чаще всего думаю про чемодан. Он был пустой, и чувствовала я себя потом прекрасно. Просто его я хотя бы могу себе представить, а больше ухватиться не за что."
    - confides: "Шарлотка хорошая, с корицей. Я всё время, пока она говорила, смотрела на один кусочек яблока."
      topics:
        - kind: reframe
          said: ["ничего ты не развела", "твое горе настоящее", "горюй сколько горюется", "ты потеряла ребенка, это огромно", "ты не преувеличиваешь", "имеешь полное право плакать"]
          answer: "Я всё сверяюсь с какой-то нормой, которую будто бы превысила. Легче, когда можно, чтобы оно было такого размера, какого есть."
        - kind: reframe
          said: ["горе не соревнование", "чужая боль не отменяет твою", "не надо сравнивать", "от того что кому то хуже тебе не легче", "потери не меряют", "право на слезы не надо заслуживать"]
          answer: "Я выстраиваю всех, кому хуже, и встаю в конец. Им от этого никакой пользы, а моё так и ждёт меня дома."
        - kind: reframe
          said: ["срок ничего не решает", "любовь не в неделях", "потеря есть потеря на любом сроке", "ты любила его с первого дня", "маленький срок не значит маленькое горе", "ты уже всю жизнь ему придумала"]
          answer: "Это для других он был маленький. Я уже дошла до того, как учу его плавать."
        - kind: sides
          said: ["еще родишь это худшее что можно сказать", "зря тетя так", "какие жестокие слова", "ненавижу эту фразу", "люди такую чушь несут", "лучше бы она молчала"]
          answer: "Я это слышала уже пять раз, начиная с санитарки. Будто просишь пить, а тебе дают шапку. И я говорю спасибо."
        - kind: reframe
          said: ["она из лучших побуждений но больно", "люди не знают что сказать", "шарлотка это ее забота", "она неуклюже но любя", "хотела утешить и не умеет", "тетя переживает, просто слова не те"]
          answer: "Она с ней через весь город ехала, и глаза красные. Наверное, сказать она хотела шарлотку, а остальное само вырвалось."
        - kind: validate
          said: ["ты ждала именно этого малыша", "другой его не заменит", "как жалко", "просто очень грустно", "мне жаль, без всяких зато", "он был единственный такой"]
          answer: "Я всю неделю со всеми соглашаюсь, чтобы им было полегче. А хотелось, чтобы кто-нибудь сказал «как жалко» и больше ничего."
        - kind: small_step
          said: ["не обязательно соглашаться", "можно сказать что это не помогает", "попроси просто обнять", "ты не должна всех успокаивать", "можно никого не принимать", "скажи ей что больно такое слышать"]
          answer: "«Тёть Люд, просто посиди». Она бы, наверное, обрадовалась инструкции. Сегодня не было сил, резать оказалось проще."
        - kind: me_too
          said: ["мне тоже говорили еще родишь", "мама мне то же самое сказала", "мне говорили молодая, успеешь", "я на маленьком сроке потеряла и выла", "тоже кивала а потом ревела", "тоже думала что не имею права горевать"]
          answer: "И тебе это говорили. Мне очень жаль. Никакого «зато» у меня для тебя нет. Он был твой, и это горько."
        - kind: explore
          said: ["а что ты хотела бы услышать?", "что бы помогло", "что тебе нужно от людей", "что хотелось ей ответить", "каково было это слушать", "какие слова были бы правильными"]
          answer: "«Девочка моя». Этого бы хватило. Или чтобы спросила хоть что-нибудь, например когда он должен был родиться. В августе."
        - kind: explore
          said: ["у кого пострашнее?", "про каких людей ты говоришь", "с кем ты себя сравниваешь", "тебе кто то сказал что ты развела", "почему думаешь что это слишком", "а сколько горевать можно"]
          answer: "У маминой соседки это случилось гораздо позже. Я часто о ней думаю. Мне никто не говорил, что хватит. Просто все с такой надеждой смотрят, когда я не плачу."
    - confides: "Я ещё и сердечко пририсовала. Не знаю, кого я изображала. Три человека спросили, чем я так отравилась."
      topics:
        - kind: reframe
          said: ["ты не гадина, ты горюешь", "это боль а не злость", "от боли плохими не становятся", "это говорит горе", "ни в кого ты не превращаешься", "гадина бы из за этого не мучилась"]
          answer: "Я всё ощупываю себя, нет ли где злости. Не нахожу. Просто больно везде, где ни нажми."
        - kind: reframe
          said: ["ты не обязана сейчас радоваться", "можно желать добра и плакать", "никто бы не смог так скоро", "завидовать сейчас нормально", "твоя грусть у нее ничего не отнимает", "оба чувства могут быть сразу"]
          answer: "Я правда желаю ей добра. Так хочу, чтобы у неё всё обошлось, что самой страшно. Только рядом стоять пока не могу."
        - kind: compliment
          said: ["ты все равно подписала открытку", "сколько сил нужно чтоб такое написать", "тебе больно а ты пожелала добра", "ты ушла чтоб не портить ей день", "это великодушно", "ты вобще на работу вышла, это подвиг"]
          answer: "До лифта я всё-таки дотерпела. Она прочтёт и подумает, что я рада. Когда-нибудь я хотела бы, чтобы так и было."
        - kind: common_humanity
          said: ["уборщица все поняла", "спасибо этой женщине со шваброй", "может она сама такое пережила", "столько женщин так плакали в туалете", "какой чуткий человек", "эту боль знают многие, просто молчат"]
          answer: "Уборщица ни о чём не спросила. По-моему, она поняла. Интересно, сколько нас таких в одном этом здании."
        - kind: validate
          said: ["эта открытка просто пытка", "как жестоко совпало", "одиноко называть это отравлением", "конечно тебе надо было уйти", "притворяться на работе невыносимо", "слишком много для одного дня, сочувствую"]
          answer: "Принесли в папке, со списком, кто сдал. А я ведь уже думала, что летом будут собирать мне, и кто этим займётся."
        - kind: small_step
          said: ["возьми больничный", "уйди сегодня пораньше", "может рано ты вышла", "попроси отпуск", "не ходи на проводы", "отходи в сторону когда нужно"]
          answer: "Врач предлагала продлить, а я сказала, что мне лучше среди людей. Может, схожу и возьму слова назад. В пятницу у неё торт, могу и не быть."
        - kind: small_step
          said: ["может сказать кому то одному на работе", "скажи начальнице", "доверься коллеге", "тяжело же там скрывать", "нужен хоть один свой человек", "пусть кто то знает и прикроет"]
          answer: "Есть Аня, она поставила мне на стол чай и в отравление не поверила. Может, ей. Тогда папки будут носить в обход меня."
        - kind: me_too
          said: ["я после своей потери не могла видеть беременных", "тоже ревела в туалете на работе", "я всем сказала что грипп", "у меня подруга рожала в мой срок", "тоже чувствовала себя чудовищем", "я год коляски обходила"]
          answer: "Значит, и тебе знакома эта раковина. Мне жаль. Тебя я гадиной не считаю ни секунды, так что, может, и со мной не всё потеряно."
        - kind: explore
          said: ["на работе кто нибудь знает?", "она в курсе что у тебя случилось", "начальству говорила?", "почему сказала отравление", "вы с ней близки", "никто не заметил?"]
          answer: "Никто, и уж точно не она. Она хорошая, сидит через два стола. А отравление — единственное, что я смогла выговорить по телефону."
        - kind: explore
          said: ["что ты почувствовала когда увидела открытку?", "о чем думала когда подписывала", "почему сразу гадина", "ты разве желала ей плохого", "ты позавидовала?", "почему пришлось уйти"]
          answer: "Подумала: почему у неё остался, а у меня нет. Один раз, с ручкой в руке. Я не хотела, чтобы у неё отняли. Я хотела, чтобы и у меня."
    - confides: "Я их купила в обед и сказала продавщице, что в подарок. Была такая счастливая, что обратно пошла длинной дорогой."
      topics:
        - kind: small_step
          said: ["оставь носочки", "не надо их возвращать", "выброси чек", "они твои, храни", "никому не отдавай", "это его носочки, пусть лежат"]
          answer: "Кажется, мне только и нужно было, чтобы кто-нибудь разрешил. Их купили одному человеку, вот они его и есть."
        - kind: validate
          said: ["ты ничего не придумала", "твой малыш был", "это случилось и это важно", "он настоящий и без фотографии", "твоя любовь и есть доказательство", "не нужна могилка чтоб это было правдой"]
          answer: "Пока держу их, я это знаю. Такое маленькое ни для кого не покупают."
        - kind: reframe
          said: ["ты его никогда не забудешь", "он всегда будет с тобой", "он часть тебя", "мама помнит", "он останется в сердце", "время его не сотрет"]
          answer: "Я боюсь первого дня, когда о нём не вспомню. Но что такое август, я, наверное, буду знать всегда. Это не сотрётся."
        - kind: small_step
          said: ["сделай коробочку памяти", "посади дерево или цветок", "поставь свечку", "напиши ему письмо", "может кулон или свой ритуал", "положи их в особое место с датой"]
          answer: "Есть жестянка из-под печенья, как раз по размеру. И хочется что-нибудь на подоконник, чтобы видеть. Такое, про что никто не спросит."
        - kind: reframe
          said: ["не надо сейчас решать", "пусть пока лежат в комоде", "тут нет правильного способа", "с этим можно ничего не делать", "торопиться некуда", "потом поймешь что с ними делать"]
          answer: "Мне казалось, от меня ждут какого-то решения. А можно ведь просто задвинуть ящик, не до конца. Это я, пожалуй, смогу."
        - kind: validate
          said: ["эти носочки.. плачу", "так тяжело когда ничего не осталось", "сердце разрывается", "больно когда даже прийти некуда", "одна крошечная пара, как жаль", "страшно что все сотрется, понимаю"]
          answer: "У них на подошве пупырышки, чтобы не скользить. В таком размере ведь ещё и не ходят. Вот на пупырышках я каждый раз и ломаюсь."
        - kind: company
          said: ["я тоже буду его помнить", "я знаю что он был", "я свидетель, это было", "теперь не только ты знаешь", "я не забуду желтые носочки", "буду думать о твоем малыше"]
          answer: "Значит, он теперь в двух головах, и выдумать его я не могла. Спасибо. Утром у него и такого документа не было."
        - kind: me_too
          said: ["я храню чепчик", "у меня до сих пор лежит тест", "мы своему яблоню посадили", "у меня тоже ничего не осталось", "у меня пинетки в шкафу", "много лет прошло а я своего помню"]
          answer: "И тебе есть кого помнить. Мне жаль. Легче знать, что это остаётся настоящим, даже когда держаться почти не за что."
        - kind: explore
          said: ["у него было имя?", "как ты его называла", "хочешь дать ему имя", "что хочешь к ним положить", "хочется что то оставить на память?", "было домашнее прозвище?"]
          answer: "Я звала его Зёрнышко, по первой картинке в приложении. Ни разу не записывала. Наверное, хочу увидеть это на бумаге."
        - kind: explore
          said: ["ты вернешь носочки?", "что хочешь с ними сделать", "понесешь обратно в магазин?", "хочешь их оставить?", "зачем хранишь чек", "сможешь их кому то отдать?"]
          answer: "Не смогу я положить их на прилавок и услышать: «А что, не подошли?» И отдать не смогу. А чек лежит, потому что на нём число. Хороший был день."
  life:
    - kind: explore
      said: ["муж рядом?", "как отец ребенка переживает", "дома с тобой кто то есть", "вы об этом говорите?", "он тебя поддерживает", "вы вместе горюете?"]
      answer: "Нас двое. Он всё время что-то чинит, а на днях я слышала, как он плачет на балконе. Мы очень бережные и пока почти не говорили."
    - kind: explore
      said: ["кто знает?", "маме сказала?", "есть с кем поговорить", "тебя кто нибудь поддерживает", "подругам говорила", "кто о тебе заботится"]
      answer: "Мы вдвоём, мама, тётя Люда и одна подруга, она далеко. Мама звонит и спрашивает, что я ела. Очень мало народу для такого большого."
    - kind: explore
      said: ["как ты физически?", "тело восстанавливается?", "болит что нибудь", "у врача после была?", "ты ешь, спишь?", "как самочувствие"]
      answer: "Слабость, тянет, но заживаю. Врач смотрела, велела звонить, если что. Тошнить перестало. Не думала, что буду по этому скучать."
    - kind: explore
      said: ["это первая беременность?", "долго пытались?", "дети у тебя есть", "вы его планировали", "раньше такое было?", "когда должен был родиться"]
      answer: "Первая, и очень жданная. Получилось где-то через год. Тест я сделала в пять утра и сидела на краю ванны, улыбалась. Срок был бы в августе."
    - kind: reframe
      said: ["у тебя еще будут дети", "ты обязательно станешь мамой", "будете пробовать снова?", "многие потом рожают здоровых", "надежда есть", "он к тебе еще вернется"]
      answer: "Может быть, когда-нибудь. Я знаю, это от доброты. Только в ту сторону я пока смотреть не могу, я ещё с этим."
    - kind: small_step
      said: ["есть группы поддержки после потери", "поговори с теми кто это пережил", "есть фонды для таких мам", "почитай форум о потерях", "бывают перинатальные психологи", "найди женщин с таким же опытом"]
      answer: "Одну такую страницу я читаю по ночам, молча. Как будто на чужом вокзале вдруг услышала свой язык."
