# Model-written.
en:
  rounds:
    - confides: "I only put “Dad?” because anything longer felt like tempting fate. I've been holding the phone so long that my hand's gone to sleep."
      topics:
        - kind: validate
          said: ["not knowing must be unbearable", "i'm so sorry, that's terrifying", "that one grey tick is agony", "waiting for news of your dad is the worst", "of course you're scared", "i can't promise anything, but i'm so sorry"]
          answer: "Thank you for not saying he'll be fine. People do, and then I have to be nice about it."
        - kind: company
          said: ["i'll wait with you", "you don't have to wait alone", "i'm here until he answers", "let's sit together", "i'm staying right here", "we can watch that tick together"]
          answer: "I'd like that. There's nothing to do, it's only looking at a small grey mark. But it's different with two."
        - kind: reframe
          said: ["the power or internet is probably down", "one tick just means no signal", "his phone may be out of battery", "networks go down after strikes", "no reply doesn't mean the worst", "he might be in a shelter with no reception"]
          answer: "It's been the power before. Once it was eleven hours. I tell myself that, and it holds for about a minute, and then I tell myself again."
        - kind: validate
          said: ["i hope he's safe", "praying for your father", "hoping he answers soon", "thinking of you and your dad", "may that second tick come quickly", "fingers crossed for good news"]
          answer: "I'll take all the hoping there is. He'd be embarrassed to have strangers at it, and then he'd tell the whole stairwell."
        - kind: reframe
          said: ["it's not your fault that you're safe", "he'd be glad you're out of danger", "you being there wouldn't protect him", "don't feel guilty for being here", "your safety is what he wants", "staring at the phone is love"]
          answer: "He carried my suitcase to the train himself. I know it's what he wants. It's still a very odd way to love someone, from a warm kitchen."
        - kind: validate
          said: ["being so far away and helpless is awful", "it's surreal that life goes on outside", "that leaf blower must feel obscene", "you're living in two worlds", "feeling powerless is so hard", "everything's normal around you and nothing is"]
          answer: "He's been at the same leaves for half an hour. I want to go out and tell him, and I don't know what I'd want him to do about it."
        - kind: small_step
          said: ["can you call a neighbour of his", "try someone else in the town", "check the local chat groups", "try a normal call or sms", "contact other relatives there", "the red cross can help trace people"]
          answer: "I've tried his neighbour, and hers is one tick too. That's almost better, it may be the whole street's signal. I'll go round them again on the hour."
        - kind: small_step
          said: ["have some water and breathe", "make a tea while you wait", "try to eat something", "turn the sound up and put it down for a minute", "get someone to come and sit with you", "step outside for some air"]
          answer: "I've had nothing since last night, now you say. I could put the kettle on. The phone can come with me, it's only four steps."
        - kind: me_too
          said: ["my family is in a war zone too", "i've waited on that grey tick", "my mum is still back there", "i know those mornings", "same, i check when he was last online", "i waited all day for my brother once"]
          answer: "Then you know, and I needn't describe it. I'm so sorry. I hope all of yours have two ticks."
        - kind: explore
          said: ["when did you last hear from him?", "has he gone silent before?", "what did the news say?", "was it near his home?", "how long does he usually take?", "do you know which area was hit?"]
          answer: "Ten last night, he sent a thumbs up. The news only says “residential areas”. He's gone quiet before, and each time it's been the power."
        - kind: explore
          said: ["what does one grey tick mean?", "has the message been delivered?", "is his phone off?", "have you tried ringing him?", "does it ring when you call?", "so he hasn't seen it?"]
          answer: "One tick means it's left me and hasn't reached him. I've rung, and a recorded woman says he's unavailable. It doesn't say why. It would look the same whatever the reason."
    - confides: "My legs just went. Eight hours, and he writes it as though he'd been out at the shops. I've put “ok good”."
      topics:
        - kind: validate
          said: ["thank god he's safe", "what a relief", "i'm so glad he answered", "everyone in one piece, oh good", "no wonder you slid down the wall", "breathe, he's alive"]
          answer: "He's in one piece. I keep saying it. I hadn't taken a whole breath since six, and now I've got hiccups."
        - kind: reframe
          said: ["it's his decision", "you can't force a grown man to leave", "he chose to stay, that's not on you", "he heard you and made up his own mind", "you can't carry him out against his will", "you're not responsible for his choice"]
          answer: "He's never been made to do anything in his life. I know it's his to decide. I just wish it weren't mine to live with."
        - kind: reframe
          said: ["there were no right words", "you did everything you could", "you asked and asked, that's not failing", "no speech would have moved him", "it's not your fault", "he knows how much you want him safe"]
          answer: "I've tried crying, and figures, and a photo of the spare bed. He listens to the end and says “we'll see after the winter”. Perhaps there's no such sentence."
        - kind: common_humanity
          said: ["so many parents refuse to leave", "older people can't tear up their roots", "home is everything at his age", "lots of families have this same argument", "leaving may scare him more than staying", "his whole life is in that flat"]
          answer: "Everyone I know from home has one who won't budge. Here he'd be an old man who can't read the bus stop. There he knows who to ask for a ladder."
        - kind: reframe
          said: ["those seedlings are hope", "he's planting, he believes in summer", "the tomatoes are his way of saying i'm okay", "he sent that to comfort you", "he's still living his life", "that photo is how he says i love you"]
          answer: "He's never once written “don't worry”. He sends vegetables. And he's turned the pots so the best ones are at the front."
        - kind: validate
          said: ["it's so hard to love someone you can't protect", "tomatoes behind taped glass, that's heartbreaking", "relief and fear at once", "it hurts that he won't come", "you must be drained after that wait", "of course you want him out of there"]
          answer: "I enlarge it until the tape's out of the picture. Then it's just his windowsill, where I did my homework."
        - kind: small_step
          said: ["tell him you love him", "ask him about the seedlings", "let him know the offer stays open", "send him a power bank", "write back that they look great", "keep a plan ready in case he changes his mind"]
          answer: "The bed stays made up, and he knows it. Today I might leave out the speech and just ask what sort they are. That's good for an hour."
        - kind: me_too
          said: ["my parents won't leave either", "i begged my mum to come too", "my grandad stayed for his garden", "same, i've had that argument a hundred times", "my dad is just as stubborn", "i couldn't get my family out"]
          answer: "Yours too. I don't think for a moment that you asked wrongly. They're just made of the place, aren't they."
        - kind: explore
          said: ["tell me about your dad", "what's he like?", "has he always grown tomatoes?", "what's the story with the seedlings?", "is he a keen gardener?", "what kind does he grow?"]
          answer: "He grows them in yoghurt pots and names them after footballers. He says someone has to be there in May to plant them out. I could shake him, and I wouldn't have him any different."
        - kind: explore
          said: ["why won't he leave?", "what does he say when you ask?", "what keeps him there?", "could he still get out?", "would he ever come to you?", "what are his reasons?"]
          answer: "He could, there's still a bus. He says Mum's grave is there, and he has keys to four neighbours' flats. And who'd do the tomatoes."
        - kind: explore
          said: ["what's in the speech?", "what did you say to persuade him?", "how did you ask him?", "what words have you tried?", "what would the right words be?", "how many times have you asked?"]
          answer: "It starts with the spare bed and the hospital being ten minutes away. Then that it's only for a while. The newest version ends “I'm frightened for you”, and I've never got that far aloud."
    - confides: "I'd actually laughed, at a duck. Then I grabbed for the phone so fast that there's sugar in the charging hole."
      topics:
        - kind: reframe
          said: ["he'd want you to enjoy it", "your dad would be glad you had a nice day", "knowing you're okay keeps him going", "no father wants his child miserable", "he'd tell you to have another doughnut", "your happiness is a comfort to him"]
          answer: "He always asks what I've had to eat. He wants details. I think I'm the one thing he doesn't have to worry about."
        - kind: reframe
          said: ["your hour took nothing from him", "suffering here won't make him safer", "skipping doughnuts doesn't help him", "your misery wouldn't warm that hallway", "joy isn't a betrayal", "forgetting for an hour doesn't mean you love him less"]
          answer: "I know there's no pipe that runs from my doughnut to his hallway. I do seem to believe that if I'm wretched enough, it counts towards something."
        - kind: reframe
          said: ["you need breaks to keep going", "nobody can be afraid all day every day", "that hour recharged you", "you have to look after yourself to be there for him", "your mind needed the rest", "this is a long haul, you need some sun"]
          answer: "My jaw had stopped aching, that's how I knew something was odd. He needs me to last, I suppose, and I've been running it like a sprint."
        - kind: validate
          said: ["you have every right", "you're allowed to live", "you're allowed a doughnut and some sunshine", "you don't need to earn a good moment", "you can be happy and worried at once", "please finish that doughnut"]
          answer: "It's still in my hand, with one bite gone. It was very good, that's the awful thing. It may be that both are just going to be true."
        - kind: common_humanity
          said: ["that's survivor's guilt", "so many people who are safe feel this", "everyone with family there knows that feeling", "it's a really common reaction", "guilt comes because you love him", "people far from a war often feel that way"]
          answer: "So there are others, on other benches, suddenly putting down their food. I'd thought I was just unusually shallow for an hour."
        - kind: validate
          said: ["the moment you remember must hit so hard", "it's so unfair that he's there", "that contrast is brutal", "it hurts picturing him in his coat", "even the nice things ache now", "i'm sorry it follows you everywhere"]
          answer: "It's like hearing it for the first time, each time. That's the price of forgetting. And it's his thin coat, he's saving the good one."
        - kind: small_step
          said: ["send him a photo of the lake", "tell him about the doughnuts", "share your day with him", "he sent tomatoes, send ducks", "give him something nice to look at", "ring him and describe it"]
          answer: "I've been leaving out the nice things, so as not to rub it in. He must think I live in a cupboard. I might send him the duck."
        - kind: me_too
          said: ["i feel guilty whenever i laugh too", "my family's under shelling and i feel this in cafes", "same, i can't enjoy holidays", "i cried in a supermarket over this", "i felt that when my mum was in hospital", "i know that sudden remembering"]
          answer: "You get it too. I'd want you to have the doughnut, you know. I'd be quite fierce about it."
        - kind: explore
          said: ["what would your dad say?", "would he want you to go without?", "what would he think if he saw you there?", "does he ask about your life?", "would he begrudge you that?", "what does he want for you?"]
          answer: "He'd ask what they fried them in, and how much they were, and be scandalised. Then he'd ask why I only had the one."
        - kind: explore
          said: ["how was that hour?", "was the lake nice?", "what did it feel like to forget?", "does your friend know what's going on?", "when did you last relax like that?", "what made you remember?"]
          answer: "It was like putting down shopping. My friend knows, she just drove and didn't ask. Then a van door slammed, and there it all was."
        - kind: explore
          said: ["why does he sleep in the hallway?", "why in his coat?", "is the hallway safer?", "doesn't he have a bed?", "is it cold in his flat?", "does he sleep there every night?"]
          answer: "It has no windows, and it puts two walls between him and outside. The coat's for when the heating goes, or in case he has to leave quickly. He says it's done wonders for his back."
    - confides: "I know that picture of smoke so well that I've found a satellite dish in it. It isn't even his side of town. I refresh it anyway."
      topics:
        - kind: reframe
          said: ["sleeping isn't abandoning him", "you love him just as much asleep", "you haven't left him, he's in your heart", "he knows you're with him", "closing your eyes isn't leaving", "your bond doesn't depend on the news"]
          answer: "When I was small he slept in the next room, and I never thought he'd left me. He snored through the whole of my childhood, and I felt perfectly guarded."
        - kind: reframe
          said: ["watching can't protect him", "refreshing won't change what happens", "the news will be the same at seven", "your reading doesn't keep him safe", "it only feels like control", "those channels don't know any more"]
          answer: "I know it doesn't hold his roof up. It's only that the one night I slept through, something happened, and part of me took notes."
        - kind: validate
          said: ["you're keeping watch over him", "it's like sitting by his bed", "this is how you stay close", "that's a vigil, that's love", "i understand why you can't look away", "it's the only way you can be with him"]
          answer: "That's what it is. When they're in the hallway, I'm up. Nobody's called it anything but a bad habit before."
        - kind: small_step
          said: ["let only important calls ring through", "ask someone to phone you if anything happens", "set an alert for his number and mute the rest", "could someone take a shift for you", "leave the sound on and close the news", "agree with a neighbour to call you"]
          answer: "His neighbour has my number, and she's never been shy. I could let her ring through and turn the rest off until seven."
        - kind: small_step
          said: ["pick one channel instead of five", "check only at set times", "give yourself ten more minutes then stop", "limit the news at night", "lie down with the phone beside you", "take a break from scrolling"]
          answer: "Four of them copy from the fifth, I've noticed. I could keep that one, and look on the hour. Lying down, even."
        - kind: reframe
          said: ["he'd want you to sleep", "he needs you rested", "you can't help him if you collapse", "your dad would send you to bed", "even guards change shifts", "save your strength for when he calls"]
          answer: "He saw I'd been online at four once, and I got a proper telling-off. From a hallway, in a war. He asked if I wanted to ruin my eyes."
        - kind: small_step
          said: ["send him a goodnight message instead", "write to him rather than read the news", "leave him a voice note", "find another way to feel close", "light a candle for him", "look at his photo and say goodnight"]
          answer: "I do write goodnight, every night. Then I go and spend four hours with strangers' smoke. There's more of him in the tomato picture."
        - kind: validate
          said: ["you must be exhausted", "three am with that fear is so lonely", "the same smoke over and over, how awful", "living on alert wears you out", "and work at seven, you poor thing", "that's such a heavy thing to carry at night"]
          answer: "My eyes feel sanded. And at nine someone will ask how I am, and I'll say “bit tired”, as though I'd been watching a series."
        - kind: me_too
          said: ["i doomscroll all night too", "i have the air raid app for my mum's city", "same, i can't sleep till it's quiet there", "i did this for the whole first year", "i'm up reading the news as well", "i also feel that if i look away it'll happen"]
          answer: "So you stand this watch too. All of us awake, holding up different roofs with our thumbs. I wish we could take it in turns."
        - kind: explore
          said: ["is there anyone who'd ring you if it mattered?", "how would you hear if something happened?", "does he have people near him?", "is he really alone there?", "who's with him tonight?", "does anyone there have your number?"]
          answer: "His neighbour's in the same hallway, on a camp bed. She has my number, and she's never been shy. I'd hear from her before any channel."
        - kind: explore
          said: ["when did you last sleep properly?", "is it like this every night?", "does reading help at all?", "how long have you been up?", "how do you manage work?", "what are you hoping to see?"]
          answer: "Most nights, about four hours. I'm waiting for the words “all clear”. When they come I feel well for a minute, and then I check that they meant it."
        - kind: explore
          said: ["is the watcher allowed to rest?", "do you ever get to go off duty?", "could you let yourself sleep?", "what would happen if you stopped watching?", "can someone take over the watch?", "don't sentries get a break?"]
          answer: "Real ones get relieved, don't they. It hadn't occurred to me, there's nobody on the rota but me. I might manage till seven, if it counted as part of the job."
        - kind: explore
          said: ["what are the two sentences?", "what do the channels say?", "what's happened tonight?", "is the smoke near him?", "is there any news?", "what's in the picture?"]
          answer: "“Explosions have been heard. Details are being clarified.” That's been it since one. The smoke's across town from him, as far as I can tell from a chimney."
    - confides: "I can still hear his kitchen. There's a clock in it that's been ten minutes fast since I was born, and it came through very clearly today."
      topics:
        - kind: reframe
          said: ["onions were what he needed", "he rang for a bit of normal life", "ordinary talk is a gift in a war", "you gave him twenty minutes of peace", "he got to be just your dad", "that call wasn't wasted"]
          answer: "Everyone else he talks to wants to discuss the war. Perhaps I'm where he goes to be a man with views on onions. He did sound like himself."
        - kind: reframe
          said: ["onions is how he says i love you", "the love was in the small talk", "he knows you love him", "it's his voice that matters, not the topic", "you don't need big words", "the everyday chats are the ones you treasure"]
          answer: "We've never gone in for declarations. He once drove five hours to look at my boiler. I suppose twenty minutes of onions is fairly passionate."
        - kind: validate
          said: ["never knowing is so cruel", "that's a terrible weight on every call", "holding the warm phone, oh", "hanging up must be the hardest part", "and now the waiting starts again", "nobody should have to live with that fear"]
          answer: "We each say “well, then” about six times, and neither presses the button. Then it's the longest it will be until the next one."
        - kind: small_step
          said: ["tell him you love him next time", "text him what you didn't say", "send a message now", "say the big thing at the end of each call", "write him a letter", "you can add it after the onions"]
          answer: "I could put it in a message, so he can be embarrassed in private. He'll answer “likewise” or send a picture of the cat."
        - kind: small_step
          said: ["record his voice", "write down what he told you", "save his voice messages", "ask him for old stories", "keep a diary of the calls", "get him to send a picture of the cat"]
          answer: "I've kept every voice message, even the one that's just his pocket. I might write today's down. Onions, up by a third. Cat, ginger."
        - kind: validate
          said: ["i hope you get many more calls", "may there be years of onions", "i hope this war ends soon", "i'm glad you heard his voice", "i hope you hug him again", "wishing him safe till next sunday"]
          answer: "I'd like to be bored by him for another twenty years. At his own table, ideally, looking at the clock."
        - kind: me_too
          said: ["my mum only talks about her garden too", "i think that after every call", "my last talk with my dad was about nothing and i love it", "we discuss the weather while sirens go", "same, i sit with the phone afterwards", "my gran tells me prices too"]
          answer: "You know these calls, then. All that nothing, and you listen as if it were being left to you."
        - kind: explore
          said: ["who near you understands?", "do you have anyone to talk to between calls?", "are there others from your country nearby?", "who supports you?", "is there a community you could join?", "know anyone else with family there?"]
          answer: "There's a woman at the parcel depot whose sister is there. We've only ever nodded. I don't think I'd have to explain anything."
        - kind: explore
          said: ["what would you have wanted to say?", "is there something you need to tell him?", "what do you wish you'd talked about?", "does he know how you feel?", "what would the perfect call be?", "what's left unsaid?"]
          answer: "That he was a good father, and I noticed. But if I said it he'd know how frightened I am, and then he'd have to be frightened too."
        - kind: explore
          said: ["tell me about the cat", "is he feeding the cat?", "how did he sound?", "what did he say about the onions?", "has the cat got a name?", "was he in good spirits?"]
          answer: "He sounded well, and outraged about the onions. The cat is ginger and nothing to do with him. He's only made it a bed and named it."
  life:
    - kind: explore
      said: ["how old is your dad?", "does he live alone?", "is your mum with him?", "is he in good health?", "do you have other family there?", "who looks after him?"]
      answer: "He's seventy-two, and on his own since Mum died. He was an electrician, so the whole building leans on him. He has a bad knee and a good neighbour."
    - kind: explore
      said: ["when did you last see him?", "how long have you been away?", "when did you leave?", "can you visit him?", "why did you move?", "could you go back?"]
      answer: "I came for work, before it started, thinking I'd be home every summer. It's nearly three years since I saw him. He's forbidden me to come."
    - kind: explore
      said: ["where does he live?", "which country is it?", "is he near the front?", "how dangerous is his town?", "does he have a shelter?", "how often is it attacked?"]
      answer: "I'd rather not name it, people start telling me their opinions. It's not the front, but things reach it. The cellar's far, so he uses the hallway."
    - kind: explore
      said: ["how often do you talk?", "can you send him things?", "does he have food and heat?", "are you able to help with money?", "does he need anything?", "is the connection okay?"]
      answer: "I write morning and night, and we ring on Sundays if there's power. I send money, which he saves for me. He did accept a torch."
    - kind: explore
      said: ["how are you coping?", "do people at work know?", "do you live on your own?", "do your friends get it?", "are you eating and sleeping?", "is anyone taking care of you?"]
      answer: "I live alone and go to work, and I look quite normal. People asked a lot, the first month. I've one friend who still does, and turns up with the car."
    - kind: compliment
      said: ["you're a good child to him", "he's lucky to have you", "your love for him shines through", "you're doing all anyone could", "he must be proud of you", "you're carrying so much so well"]
      answer: "It doesn't feel like doing anything. But he tells the neighbour I fuss, and she says he says it like other people mention a medal."
ru:
  rounds:
    - confides: "Я только «Пап?» и {написала|написал}, на большее рука не поднялась. Держу телефон так давно, что пальцы затекли."
      topics:
        - kind: validate
          said: ["неизвестность невыносима", "мне так жаль, это очень страшно", "эта серая галочка просто пытка", "нет ничего хуже, чем ждать вестей от папы", "конечно ты боишься", "обещать ничего не могу, но очень сочувствую"]
          answer: "Спасибо, что без «всё будет хорошо». Мне это часто говорят, и приходится ещё и кивать."
        - kind: company
          said: ["давай подождём вместе", "я побуду с тобой", "я тут, пока он не ответит", "не надо ждать в одиночку", "посижу рядом", "будем смотреть на галочку вдвоём"]
          answer: "Давай. Делать тут нечего, только смотреть на серую закорючку. Но вдвоём всё-таки иначе."
        - kind: reframe
          said: ["скорее всего, нет света или связи", "одна галочка это просто нет сети", "может телефон разрядился", "после обстрелов часто пропадает интернет", "молчание ещё не значит худшее", "он может быть в укрытии, там не ловит"]
          answer: "Раньше так и бывало, свет. Один раз одиннадцать часов. Я себе это говорю, хватает на минуту, и говорю снова."
        - kind: validate
          said: ["надеюсь, он цел", "молюсь за твоего папу", "пусть скорее ответит", "мысленно с вами обоими", "хоть бы появилась вторая галочка", "держу кулаки"]
          answer: "Надежду беру всю, какая есть. Он бы смутился, что за него чужие люди переживают, а потом рассказал бы всему подъезду."
        - kind: reframe
          said: ["ты не виновата, что в безопасности", "он рад, что ты не там", "рядом ты бы его не защитил", "не вини себя за то, что ты тут", "ему спокойнее, что ты далеко", "смотреть в телефон это тоже любовь"]
          answer: "Он сам нёс мой чемодан до поезда. Знаю, что он так и хочет. Просто странно любить человека из тёплой кухни."
        - kind: validate
          said: ["ужасно быть далеко и ничего не мочь", "дико, что вокруг обычная жизнь", "от этого газона, наверное, выть хочется", "ты живёшь в двух мирах", "бессилие тяжелее всего", "у всех утро, а у тебя война"]
          answer: "Он полчаса стрижёт один и тот же угол. Хочется выйти и сказать ему, а что он должен сделать, не знаю."
        - kind: small_step
          said: ["позвони его соседям", "попробуй кого-то ещё в городе", "посмотри в местных чатах", "набери по обычной связи или смс", "свяжись с родственниками", "может волонтёры помогут узнать"]
          answer: "Соседке {писала|писал}, у неё тоже одна галочка. Так даже лучше: может, на всей улице нет сети. Через час пройду всех по новой."
        - kind: small_step
          said: ["выпей воды и подыши", "завари чай, пока ждёшь", "съешь хоть что-нибудь", "включи звук и отложи на минуту", "позови кого-нибудь к себе", "выйди на воздух"]
          answer: "А ведь я с вечера ничего. Чайник поставить могу. Телефон пойдёт со мной, тут четыре шага."
        - kind: me_too
          said: ["у меня тоже родные там, где война", "я знаю эту серую галочку", "у меня мама там осталась", "знакомы такие утра", "тоже смотрю, когда был в сети", "я так сутки ждал ответа от брата"]
          answer: "Тогда тебе и описывать не надо. Мне очень жаль. Пусть у всех твоих будет по две галочки."
        - kind: explore
          said: ["когда он последний раз выходил на связь?", "раньше так пропадал?", "что пишут в новостях?", "это рядом с его домом?", "он обычно быстро отвечает?", "известно, какой район?"]
          answer: "Вчера в десять прислал большой палец. В новостях только «жилой сектор». Пропадал и раньше, и каждый раз это был свет."
        - kind: explore
          said: ["что значит одна галочка?", "сообщение дошло?", "у него телефон выключен?", "звонить пробовала?", "гудки идут?", "то есть он не прочитал?"]
          answer: "Одна — значит, от меня ушло, а до него не дошло. {Звонила|Звонил}: «абонент недоступен». А почему, не говорят. Галочка на все случаи одна и та же."
    - confides: "Ноги просто кончились. Восемь часов, а он пишет так, будто за хлебом выходил. Я {ответила|ответил}: «Ок, хорошо»."
      topics:
        - kind: validate
          said: ["слава богу, живой", "какое облегчение", "как хорошо, что ответил", "все целы, выдыхай", "ещё бы не сесть на пол", "я так рада, что он в порядке"]
          answer: "Целы. Я это всё повторяю. С шести утра не {дышала|дышал} до конца, а теперь икаю."
        - kind: reframe
          said: ["это его решение", "взрослого человека силой не увезёшь", "он сам выбрал остаться", "он тебя услышал и решил по-своему", "нельзя спасти против воли", "ты не отвечаешь за его выбор"]
          answer: "Его в жизни никто ничего не заставил. Понимаю, что решать ему. Только жить с этим решением ещё и мне."
        - kind: reframe
          said: ["нужных слов не существует", "ты сделала всё, что могла", "ты столько просил, это не провал", "никакие уговоры бы не помогли", "ты не виновата", "он знает, как ты хочешь его уберечь"]
          answer: "Я и {плакала|плакал}, и цифры {приводила|приводил}, и фото дивана {слала|слал}. Дослушает и говорит: «Вот перезимуем». Может, такой фразы и нет."
        - kind: common_humanity
          said: ["очень многие родители отказываются уезжать", "пожилым трудно сорваться с места", "в его возрасте дом это всё", "в стольких семьях тот же спор", "уехать ему, может, страшнее", "у него там вся жизнь"]
          answer: "У всех наших есть кто-то, кого не сдвинуть. Тут он был бы старик, который не может прочесть вывеску. А там он знает, у кого стремянка."
        - kind: reframe
          said: ["рассада это надежда", "раз сажает, значит верит в лето", "помидорами он говорит, что держится", "он прислал это, чтобы тебя успокоить", "он продолжает жить", "это его способ сказать люблю"]
          answer: "Он ни разу не написал «не волнуйся». Он шлёт овощи. И стаканчики повернул, чтобы лучшие были спереди."
        - kind: validate
          said: ["тяжело любить и не мочь защитить", "рассада за заклеенным стеклом, до слёз", "и облегчение, и страх сразу", "больно, что он не едет", "после такого ожидания сил нет", "конечно хочется его оттуда забрать"]
          answer: "Я увеличиваю, пока скотч не уйдёт из кадра. Тогда это просто наш подоконник, я на нём уроки {делала|делал}."
        - kind: small_step
          said: ["напиши, что любишь его", "спроси про рассаду", "скажи, что всегда ждёшь", "отправь ему повербанк", "похвали помидоры", "держи план наготове, вдруг передумает"]
          answer: "Диван его ждёт, и он это знает. А сегодня, может, обойдусь без уговоров и спрошу, какой сорт. Это на час."
        - kind: me_too
          said: ["мои тоже не уезжают", "я тоже умоляла маму", "мой дед остался из-за огорода", "у нас этот разговор был сто раз", "мой отец такой же упрямый", "я своих тоже не смог вывезти"]
          answer: "И твои. Про тебя я ни секунды не думаю, что дело в словах. Просто они из этого места сделаны."
        - kind: explore
          said: ["расскажи про папу", "какой он?", "он всегда помидоры растил?", "что за рассада?", "он любит огород?", "какие сорта сажает?"]
          answer: "Он их растит в стаканчиках из-под сметаны и называет в честь футболистов. Говорит, кто-то же должен в мае высадить. Зла не хватает, а другого папы мне не надо."
        - kind: explore
          said: ["почему он не уезжает?", "что он отвечает на уговоры?", "что его там держит?", "выехать ещё можно?", "к тебе он не хочет?", "какие у него причины?"]
          answer: "Выехать можно, автобус ходит. Говорит, там мамина могила и у него ключи от четырёх соседских квартир. И на кого помидоры."
        - kind: explore
          said: ["а как ты его уговариваешь?", "что ты ему говорила?", "как именно просил?", "какие слова уже были?", "а какие слова были бы нужными?", "сколько раз ты просила?"]
          answer: "Начинаю с того, что диван есть и больница в десяти минутах. Потом, что это ненадолго. Последняя редакция кончается словами «мне за тебя страшно», но вслух я до них ни разу не {дошла|дошёл}."
    - confides: "Я ведь даже {смеялась|смеялся}, над уткой. А потом так {схватилась|схватился} за телефон, что пудра теперь в разъёме."
      topics:
        - kind: reframe
          said: ["он бы хотел, чтобы ты радовалась", "папа был бы рад твоему дню", "ему легче, когда у тебя всё хорошо", "ни один отец не хочет, чтобы ребёнок мучился", "он бы сказал взять ещё пончик", "твоя жизнь его и держит"]
          answer: "Он каждый раз спрашивает, что я {ела|ел}. Подробно. Наверное, я единственное, за что ему не надо бояться."
        - kind: reframe
          said: ["твой час ничего у него не отнял", "от твоих страданий ему не безопаснее", "отказ от пончика ему не поможет", "в коридоре теплее не станет", "радость это не предательство", "забыть на час не значит разлюбить"]
          answer: "Понимаю, что от моего пончика к его коридору провода нет. Но где-то верю, что, если мне достаточно плохо, это куда-то засчитывается."
        - kind: reframe
          said: ["тебе нужны передышки", "невозможно бояться круглые сутки", "этот час дал тебе сил", "чтобы поддерживать его, надо беречь себя", "психике нужен отдых", "это надолго, без солнца не вытянешь"]
          answer: "У меня челюсть перестала болеть, по этому я и {заметила|заметил} неладное. Ему ведь надо, чтобы меня хватило надолго, а я бегу как стометровку."
        - kind: validate
          said: ["имеешь полное право", "тебе можно жить", "можно и пончик, и солнце", "хорошую минуту не надо заслуживать", "можно радоваться и тревожиться одновременно", "доешь, пожалуйста"]
          answer: "Он так и в руке, надкусанный. Очень вкусный, вот что ужасно. Видимо, будет и то и другое сразу."
        - kind: common_humanity
          said: ["это вина выжившего", "так у многих, кто в безопасности", "все, у кого там близкие, это знают", "это очень частое чувство", "вина приходит, потому что любишь", "уехавшие почти все так мучаются"]
          answer: "Значит, на других лавочках тоже кто-то вдруг откладывает еду. А я {решила|решил}, что это у меня совести на час не хватило."
        - kind: validate
          said: ["как же бьёт, когда вспоминаешь", "так несправедливо, что он там", "этот контраст разрывает", "больно представлять его в куртке", "теперь даже хорошее болит", "жаль, что это везде с тобой"]
          answer: "Каждый раз как впервые узнаёшь. Такая плата за то, что {забыла|забыл}. И куртка на нём старая, хорошую он бережёт."
        - kind: small_step
          said: ["отправь ему фото озера", "расскажи ему про пончики", "поделись с ним этим днём", "он тебе помидоры, ты ему уток", "пусть тоже посмотрит на хорошее", "позвони и опиши"]
          answer: "Я хорошее от него скрываю, чтобы не дразнить. Он, наверное, думает, что я живу в кладовке. Может, пошлю ему утку."
        - kind: me_too
          said: ["мне тоже стыдно смеяться", "мои под обстрелами, а я в кафе, знаю", "тоже не могу отдыхать", "я из-за этого в магазине разревелась", "у меня так было, когда мама лежала в больнице", "знаю, как вдруг накрывает"]
          answer: "И у тебя так. А я бы ведь {хотела|хотел}, чтобы у тебя этот пончик был. Я бы даже {настаивала|настаивал}."
        - kind: explore
          said: ["а что бы папа сказал?", "он бы хотел, чтобы ты себе отказывал?", "что бы он подумал, увидев тебя там?", "он спрашивает про твою жизнь?", "разве он бы упрекнул?", "чего он для тебя хочет?"]
          answer: "Спросил бы, на чём жарят и почём, и возмутился бы. А потом спросил бы, почему только один."
        - kind: explore
          said: ["а каким был этот час?", "на озере хорошо?", "каково было не помнить?", "знакомые знают, что у тебя?", "когда ты последний раз так отдыхала?", "из-за чего вспомнил?"]
          answer: "Как сумки поставить. Знакомые знают, потому и вытащили, и ни о чём не спрашивали. А потом у ларька хлопнула дверь."
        - kind: explore
          said: ["почему он спит в коридоре?", "почему в куртке?", "в коридоре безопаснее?", "а на кровати нельзя?", "у него дома холодно?", "он там каждую ночь спит?"]
          answer: "Там нет окон и до улицы две стены. А куртка — если отключат тепло или придётся быстро выходить. Уверяет, что для спины так даже полезнее."
    - confides: "Я этот дым так {изучила|изучил}, что {нашла|нашёл} в нём спутниковую тарелку. Это даже не его район. Всё равно обновляю."
      topics:
        - kind: reframe
          said: ["уснуть не значит бросить", "во сне ты любишь его не меньше", "ты его не бросаешь, он в твоём сердце", "он знает, что ты с ним", "закрыть глаза не значит уйти", "ваша связь не от новостей зависит"]
          answer: "В детстве он спал за стенкой, и мне не казалось, что меня бросили. Прохрапел всё моё детство, а охрана была полная."
        - kind: reframe
          said: ["слежка его не защитит", "от обновления ничего не изменится", "в семь новости будут те же", "твоё чтение его не бережёт", "это только иллюзия контроля", "каналы сами ничего не знают"]
          answer: "Знаю, что крыша от этого крепче не станет. Просто однажды я {проспала|проспал} всю ночь, и как раз тогда случилось. Что-то во мне это запомнило."
        - kind: validate
          said: ["ты как на дежурстве", "это как сидеть у его постели", "так ты остаёшься рядом", "это любовь не даёт спать", "понимаю, почему не оторваться", "другого способа быть с ним у тебя нет"]
          answer: "Так и есть. Они в коридоре, значит, и я не сплю. До сих пор это называли только вредной привычкой."
        - kind: small_step
          said: ["оставь звук только для важных звонков", "попроси позвонить, если что", "поставь его номер в исключения", "пусть кто-то подежурит за тебя", "включи звонок и закрой новости", "договорись с его соседями"]
          answer: "У соседки, тёти Зои, есть мой номер, а она стесняться не станет. Можно оставить звук для них двоих, а остальное до семи выключить."
        - kind: small_step
          said: ["оставь один канал вместо пяти", "проверяй по часам", "ещё десять минут и всё", "ночью без новостей", "ляг, а телефон положи рядом", "сделай перерыв от ленты"]
          answer: "Четыре из них переписывают у пятого, я {заметила|заметил}. Можно оставить его и смотреть раз в час. Даже лёжа."
        - kind: reframe
          said: ["папа хотел бы, чтобы ты спала", "ты нужен ему отдохнувшим", "свалишься и ничем не поможешь", "он бы тебя спать погнал", "даже часовых сменяют", "береги силы для его звонка"]
          answer: "Он как-то увидел, что я в сети в четыре утра, и отчитал. Из коридора, под сирену. Спросил, не хочу ли я посадить глаза."
        - kind: small_step
          said: ["лучше напиши ему спокойной ночи", "пиши ему, а не читай ленту", "запиши голосовое", "найди другой способ быть рядом", "зажги за него свечку", "посмотри на его фото и ложись"]
          answer: "«Спокойной ночи» я пишу каждый вечер. А потом четыре часа сижу с чужим дымом. В той фотографии с рассадой его и то больше."
        - kind: validate
          said: ["ты же совсем без сил", "в три ночи с этим страхом так одиноко", "один и тот же дым по кругу, жуть", "постоянная тревога выматывает", "и в семь вставать, бедняга", "тяжело нести это каждую ночь"]
          answer: "В глазах песок. А в девять спросят, как дела, и я скажу «не {выспалась|выспался}», будто сериал {смотрела|смотрел}."
        - kind: me_too
          said: ["я тоже ночами листаю новости", "у меня стоят тревоги маминого города", "тоже не сплю, пока там не стихнет", "я так весь первый год прожил", "сама сейчас сижу в каналах", "мне тоже кажется: отвернусь, и случится"]
          answer: "Значит, и ты на этой вахте. Сидим все и держим большими пальцами разные крыши. Нам бы по очереди."
        - kind: explore
          said: ["кто-то позвонит, если что?", "как ты узнаешь, если что-то случится?", "рядом с ним есть люди?", "он правда там один?", "кто с ним этой ночью?", "у кого-то там есть твой номер?"]
          answer: "В том же коридоре тётя Зоя, соседка, на раскладушке. Номер мой у неё есть, и стесняться она не станет. Она быстрее любого канала."
        - kind: explore
          said: ["когда ты нормально спала?", "так каждую ночь?", "от чтения хоть легче?", "давно не спишь?", "как ты работаешь после такого?", "что ты надеешься там увидеть?"]
          answer: "Почти каждую ночь, сплю часа по четыре. Жду слова «отбой». Дождусь, минуту хорошо, а потом проверяю, точно ли."
        - kind: explore
          said: ["а дежурному отдых положен?", "у тебя бывает пересменка?", "можешь разрешить себе поспать?", "что будет, если перестанешь следить?", "тебя может кто-то сменить?", "даже часовых ведь сменяют?"]
          answer: "Настоящих-то сменяют, да. Мне в голову не приходило, у меня в графике одна фамилия. До семи я бы, может, и {поспала|поспал}, если это тоже считается службой."
        - kind: explore
          said: ["а что за две строчки?", "что пишут в каналах?", "что сегодня случилось?", "дым рядом с ним?", "новости какие-то есть?", "что на фотографии?"]
          answer: "«В городе слышны взрывы. Информация уточняется». И так с часу ночи. Дым на другом конце города, насколько я могу судить по трубе."
    - confides: "У меня ещё его кухня в ухе. Там часы, которые спешат на десять минут с моего рождения, и сегодня их было очень хорошо слышно."
      topics:
        - kind: reframe
          said: ["ему и нужен был этот лук", "он звонил за обычной жизнью", "на войне простой разговор это подарок", "ты дала ему двадцать минут мира", "он побыл просто папой", "ничего вы не потратили зря"]
          answer: "Со всеми остальными у него разговоры про войну. Может, ко мне он ходит побыть человеком с мнением о луке. Голос был совсем прежний."
        - kind: reframe
          said: ["лук это его люблю", "любовь как раз в таких мелочах", "он знает, что ты его любишь", "важен голос, а не тема", "громкие слова не нужны", "такие разговоры и остаются в памяти"]
          answer: "Признаний у нас не водится. Он как-то пять часов ехал посмотреть мою проводку. Так что двадцать минут про лук — это, пожалуй, пылко."
        - kind: validate
          said: ["каждый раз не знать, как это жестоко", "такой груз на каждом звонке", "тёплый телефон у щеки, до слёз", "класть трубку тяжелее всего", "и опять ждать", "никто не должен жить с таким страхом"]
          answer: "Мы раз по шесть говорим «ну давай», и никто не нажимает. А потом до следующего звонка дальше всего."
        - kind: small_step
          said: ["в следующий раз скажи, что любишь", "напиши то, что не сказал", "отправь сообщение прямо сейчас", "говори главное в конце каждого звонка", "напиши ему письмо", "добавь пару слов после лука"]
          answer: "Можно написать, чтобы он смущался без свидетелей. Ответит «взаимно» или пришлёт кота."
        - kind: small_step
          said: ["записывай его голос", "запиши, что он рассказывал", "сохраняй голосовые", "расспроси его про молодость", "веди дневник звонков", "попроси фото кота"]
          answer: "Я все голосовые храню, даже то, где только карман. Может, и сегодняшнее запишу. Лук подорожал на треть. Кот рыжий."
        - kind: validate
          said: ["пусть будет ещё много звонков", "желаю вам ещё сто разговоров про лук", "скорее бы это кончилось", "хорошо, что ты услышала его голос", "надеюсь, вы ещё обниметесь", "пусть он будет цел"]
          answer: "Мне бы ещё лет двадцать зевать от его рассказов. Лучше за его столом, поглядывая на часы."
        - kind: me_too
          said: ["моя мама тоже только про огород", "я так думаю после каждого звонка", "мой последний разговор с папой был о ерунде, и я им дорожу", "мы под сирену обсуждаем погоду", "тоже потом сижу с телефоном", "бабушка мне тоже цены перечисляет"]
          answer: "Значит, ты знаешь эти звонки. Сплошная ерунда, а слушаешь так, будто тебе её на хранение сдают."
        - kind: explore
          said: ["рядом есть кто-то, кто понимает?", "с кем ты говоришь между звонками?", "земляки поблизости есть?", "кто тебя поддерживает?", "может есть какое-то сообщество?", "знаешь кого-то, у кого там тоже родные?"]
          answer: "На почте работает женщина, у неё там сестра. Мы пока только здороваемся. Ей, кажется, ничего не пришлось бы объяснять."
        - kind: explore
          said: ["а что ты хотела бы сказать?", "есть что-то важное, что он должен услышать?", "о чём надо было поговорить?", "он знает, что ты чувствуешь?", "каким был бы правильный разговор?", "что осталось несказанным?"]
          answer: "Что он хороший отец и я это {заметила|заметил}. Но скажу, и он поймёт, как мне страшно. И тогда ему тоже придётся бояться."
        - kind: explore
          said: ["а что за кот?", "он кота подкармливает?", "какой у него был голос?", "и почём лук?", "кота уже назвали?", "папа бодрый?"]
          answer: "Бодрый, луком возмущён до глубины души. А кот рыжий и к нему отношения не имеет. Он ему только лежанку сделал и имя дал."
  life:
    - kind: explore
      said: ["сколько папе лет?", "он один живёт?", "а мама с ним?", "как у него здоровье?", "там есть ещё родные?", "кто за ним присматривает?"]
      answer: "Семьдесят два, один с тех пор, как мамы не стало. Бывший электрик, на нём весь подъезд. Колено плохое, соседка хорошая."
    - kind: explore
      said: ["когда вы виделись?", "давно ты уехала?", "сколько ты уже не дома?", "навестить его можешь?", "почему ты уехал?", "вернуться не думаешь?"]
      answer: "Я {уехала|уехал} работать ещё до всего, {думала|думал}, буду дома каждое лето. Не виделись почти три года. Приезжать он запретил."
    - kind: explore
      said: ["где он живёт?", "какой это город?", "фронт близко?", "там очень опасно?", "укрытие у него есть?", "часто прилетает?"]
      answer: "Называть не хочу, люди сразу начинают делиться мнениями. Не фронт, но долетает. До подвала далеко, так что он в коридоре."
    - kind: explore
      said: ["часто созваниваетесь?", "передать ему что-то можно?", "еда и тепло у него есть?", "деньгами помогаешь?", "ему что-нибудь нужно?", "связь там нормальная?"]
      answer: "Пишу утром и вечером, звоним по воскресеньям, если есть свет. Шлю деньги, он их откладывает мне же. Фонарик, правда, принял."
    - kind: explore
      said: ["как ты сама справляешься?", "на работе знают?", "ты один живёшь?", "друзья понимают?", "ты ешь, спишь?", "о тебе кто-нибудь заботится?"]
      answer: "Живу {одна|один}, хожу на работу, выгляжу нормально. Первый месяц все спрашивали. Теперь только одни знакомые, зато они с машиной."
    - kind: compliment
      said: ["ты хорошая дочь", "ты хороший сын", "ему с тобой повезло", "видно, как ты его любишь", "ты делаешь всё, что в человеческих силах", "он наверняка тобой гордится"]
      answer: "По ощущениям я не делаю ничего. Но соседке он жалуется, что я паникую, и, по её словам, таким тоном, будто про медаль."
