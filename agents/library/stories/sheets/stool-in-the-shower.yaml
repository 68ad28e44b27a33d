# Model-written.
en:
  rounds:
    - confides: "The outfit's still on the back of the door. I put it there on Monday, so as not to waste the energy today."
      topics:
        - kind: reframe
          said: ["she said no worries, maybe she just means no worries", "she put a kiss on it!! thats not an angry text", "u dont know what shes thinking, she never said lazy", "your reading way too much into two words", "sounds like your friend understands tbh", "take her at her word, she isnt mad at u"]
          answer: "I've read it eleven times and the word “lazy” hasn't turned up yet. There is a kiss. She doesn't give those to the plumber."
        - kind: reframe
          said: ["your not lazy your ill", "being sick isnt laziness", "its not ur fault, you didnt choose this illness", "lazy people dont need a stool to shower", "your body ran out of energy thats not a character flaw", "cancelling cos ur unwell is nothing to feel guilty about"]
          answer: "I had to have a rest between the shampoo and the conditioner. I suppose if it were laziness I'd be enjoying it more."
        - kind: validate
          said: ["i believe you", "i dont think ur making it up", "its real even if nobody can see it", "looking healthy doesnt mean you are", "invisible illness is still illness", "the mirror cant show pain, you dont have to prove anything"]
          answer: "I had a whole speech ready, with dates. It's odd being believed before I've started it. The mirror's never once backed me up."
        - kind: compliment
          said: ["you washed your hair, you really tried", "u spent everything you had getting ready for her", "someone faking wouldnt of bothered showering", "six drafts shows how much u care", "you obviously wanted to go", "thats a huge effort, ur a good friend"]
          answer: "The present's wrapped and everything. People think I'm getting out of things, and I'm lying here with clean hair, wanting to be there."
        - kind: validate
          said: ["so sorry you had to miss the party", "thats gutting, all that and you didnt get to go", "must be exhausting when a shower takes the whole day", "ugh cancelling again hurts", "its so unfair your body does that to u", "what a rubbish way to miss a birthday"]
          answer: "At two o'clock I really thought I'd make it. That's the bit that gets me. I'd already picked what I was going to order."
        - kind: small_step
          said: ["tell her how much you wanted to be there", "just be honest with her about whats going on", "text her that u feel awful about cancelling", "maybe ring her tomorrow and explain", "send a voice note saying happy bday", "could you do something smaller with her another day"]
          answer: "Draft four said how badly I wanted to come. I cut it for sounding dramatic. It's still in my notes, so I might get some use out of it."
        - kind: me_too
          said: ["i have a chronic illness too and cancel all the time", "same, showers wipe me out", "ive got fibro, i know this guilt so well", "i bailed on my best mate twice this month cos of migraines", "been there, everyone says i look fine", "i have a shower stool too lol"]
          answer: "You too? Then you know about lying there in a towel, doing sums. There must be a lot of us, all not turning up to the same things."
        - kind: explore
          said: ["has she ever actually called you lazy", "why do u think she doesnt believe you", "what makes you so sure they think that?", "did she say anything else", "how did she react the other times", "any evidence shes annoyed?"]
          answer: "She's never said a cross word about it. The first time she sent a picture of a sloth. Mostly I'm going on there being no exclamation mark."
        - kind: explore
          said: ["what did you write to her", "did u tell her the real reason?", "what did the message say", "does she know about the shower", "how did you explain it", "why did it take 6 drafts"]
          answer: "“So sorry, bit under the weather, have the best night.” The shower was in the first draft. Each one after that got a little healthier."
        - kind: explore
          said: ["what were the other two times", "what else did you cancel?", "what did u miss before this", "what were the other plans you had to drop", "three times? what were the first two", "why did you cancel the last two"]
          answer: "A film in the spring, and then a lunch. For the lunch I got as far as the bus stop, sat on the little bench and let three buses go."
        - kind: explore
          said: ["why do you need a stool", "whats the stool for?", "cant u stand in the shower", "why sit down to wash your hair", "does a shower really take that much out of you", "how long have you had the stool"]
          answer: "Standing in warm water with my arms up is about my whole day's allowance. I bought it three years ago, and told the man in the shop it was for my gran."
    - confides: "There's a gap on the bench near the cake, with coats on it. I keep thinking that's where I'd have been."
      topics:
        - kind: reframe
          said: ["they could be talking about anything", "prob just discussing the cake", "you cant hear a photo", "theres no way to know what theyre saying", "u cant lipread a still picture lol", "bet its pass the salt or whos getting the taxi"]
          answer: "At full zoom one of them does seem to be saying “oo”. It could be “food”. I've built quite a lot on one vowel."
        - kind: reframe
          said: ["thats your own voice not theirs", "your putting words in their mouths", "sounds like ur inner critic talking", "thats the anxiety writing the script", "i think its what you say to yourself", "youre projecting your guilt onto them"]
          answer: "They do both have my accent, now I listen. And they know things I've only ever said to the bathroom ceiling."
        - kind: reframe
          said: ["if they mentioned you its cos they miss you", "maybe theyre saying wish you were here", "i bet they hope ur ok", "friends would be worried not bitching", "they probably said shame you couldnt come", "you were invited, they want u around"]
          answer: "“Shame, isn't it” would fit the same mouths. I hadn't tried that one. It makes me a bit sadder, but in a cleaner way."
        - kind: common_humanity
          said: ["people at parties are busy with themselves", "nobody thinks about us as much as we imagine", "its her birthday, your not the topic", "by 11 theyre all drunk and on about their own lives", "honestly they arent thinking of u at all", "everyones wrapped up in their own stuff"]
          answer: "One of them is having a kitchen put in, and hasn't discussed anything else since spring. I'd have done well to get a mention."
        - kind: small_step
          said: ["put the phone down", "stop zooming in, ur torturing yourself", "get off instagram for tonight", "close the photos and put a film on", "look at them tomorrow instead", "just like the pic and log off"]
          answer: "I've dropped it on my face twice, which may be a sign. I could put it up on the sofa with my feet, where I can't get at it."
        - kind: validate
          said: ["it hurts seeing everyone there without you", "thats so lonely, watching from the floor", "no wonder u feel left out", "fomo on top of pain is brutal", "sorry, you should of been at that table", "seeing the pics must sting"]
          answer: "It's the leaning in. Everybody's touching somebody's shoulder, and I've got a very good view of the underside of the coffee table."
        - kind: me_too
          said: ["i do this with photos too", "same i always think ppl are talking about me", "ive zoomed in on so many group pics", "i cried over party photos when i was stuck in bed", "me every time i miss a night out", "i assume the worst when friends whisper as well"]
          answer: "So there's more than one of us in forensics. I thought everyone else just looked at the cake and went to bed."
        - kind: explore
          said: ["has anyone actually said that to you", "where do those words come from?", "whose voice is that really", "did your friend ever say anything like it", "who told u theres always something", "what has she really said about it"]
          answer: "It was a doctor, years ago. And me, most mornings. What Priya said last time was, “Shall I come to you instead?”"
        - kind: explore
          said: ["who are the two people", "do you even know them?", "are they close friends of urs", "why would they be talking about you", "are they the type to gossip", "have those two been mean before"]
          answer: "Priya's cousin and someone from her old job. I've met them twice, and they were nice both times. I'm not certain the cousin knows my name."
        - kind: explore
          said: ["what did you say when she offered to come", "did u let her come over?", "why didnt you say yes to her visiting", "so did she come to you", "she offered to come round, what did you answer", "why not have her at yours last time"]
          answer: "I said, “Don't be silly, I'll be fine by next week.” Then I lay and looked at the washing-up she'd have seen. I'd wanted to say yes."
        - kind: explore
          said: ["what happened with that doctor", "what did the doctor say to you back then?", "which doctor said that", "a doctor said that?? why", "when did the doctor say it", "do u still see that doctor"]
          answer: "It was my fourth appointment in two months, before any of this had a name. He said it to his screen, quite pleasantly. I've changed doctors since, but I kept the sentence."
    - confides: "I laughed quite loudly, that's what annoys me. Then I went and sat on the stairs for a bit, where nobody goes."
      topics:
        - kind: reframe
          said: ["gwen gave you her chair because she cares", "thats kindness not pity", "nobody swaps chairs for a fraud", "she noticed ur in pain, she believes you", "the chair says shes on your side", "look at what she did, didnt even make a fuss"]
          answer: "She must have noticed how I sit by three o'clock. You don't give up a chair like that for someone you think is pretending."
        - kind: reframe
          said: ["hes one guy, he doesnt speak for everyone", "thats just his opinion", "one idiot isnt the whole office", "you dont know what the rest think", "he doesnt even work on ur floor, he knows nothing", "dont put his words in everyones mouth"]
          answer: "There are forty people in that building, and I've made a spokesman of one I only meet at the microwave. Nobody voted for him."
        - kind: sides
          said: ["what a dick", "that was so rude and ignorant", "screw that guy", "he should try one day in your body", "duvet days?? id have slapped him", "ignore him hes an arse, u didnt deserve that"]
          answer: "It's a relief to have somebody else be cross, I haven't the energy. This is a man who took a week off for a cold and told us about it for two."
        - kind: reframe
          said: ["you are not a fraud", "sick days arent holidays", "ur going to work in pain, thats the opposite of faking", "you dont owe anyone proof", "time off for illness is legit", "your tougher than any of them just showing up"]
          answer: "If it's a fraud, it's badly run. I spend all day pretending to be well, and all evening paying for it."
        - kind: validate
          said: ["that mustve stung", "having to laugh along is the worst", "sorry you had to smile through that", "comments like that stick all day", "ouch, thats humiliating", "it hurts when ppl joke about ur illness"]
          answer: "The laugh was out before I'd even felt it. I felt it at about half past four, in the middle of a spreadsheet."
        - kind: small_step
          said: ["say thanks to her for the chair", "bring gwen a coffee", "maybe open up to your desk neighbour a bit", "u could have an ally there, talk to her", "get that woman some biscuits", "ask her why she swapped"]
          answer: "She'd hate a speech. She does like those ginger biscuits, though. I could leave a packet by her keyboard without a word, in her own language."
        - kind: small_step
          said: ["report him to hr", "next time tell him its not funny", "you dont have to laugh, call him out", "say happy to swap, you get the pain too", "have a word with ur manager", "tell him straight you have a medical condition"]
          answer: "I thought of “You can have the duvet if you take the rest” on the bus home. I might start smaller, by just not laughing."
        - kind: me_too
          said: ["ive had that comment at work too", "my boss said the same about my sick leave", "same, coworkers think im skiving", "i always laugh along aswell and hate it", "got told must be nice after my operation", "theres a guy like that in my office"]
          answer: "You've had one as well? I think they're issued, one to a building. I hope yours came with a Gwen."
        - kind: explore
          said: ["does gwen know youre ill", "whats she like normally?", "has anyone else at work said stuff", "why do u think its pity", "do your colleagues know about the condition", "did she hear what he said"]
          answer: "Only my manager's been told, and nobody else has ever made a remark. Gwen heard him, and typed very hard for a while. She's not a pitying sort of woman."
    - confides: "For about twenty minutes I forgot to check how I felt. I was just somebody with a fern."
      topics:
        - kind: reframe
          said: ["one good day doesnt cancel the bad ones", "chronic illness comes and goes", "symptoms fluctuate thats normal", "feeling ok on sunday doesnt mean u faked the rest", "good days and bad days are part of it", "your still ill even when its a better day"]
          answer: "I don't decide it never rains because Sunday was dry. It's only with me that one afternoon gets to overrule the month."
        - kind: reframe
          said: ["a lazy person wouldnt walk to the market", "first bit of energy and you went straight out", "thats proof ur not lazy", "when you can, you do", "lazy ppl dont lug plants home", "look how much u do when your body lets you"]
          answer: "The minute I've got anything in me, I'm out of the door. That's not really how lazy works, is it?"
        - kind: reframe
          said: ["she was just waving", "a wave only means hello", "your neighbour is probably glad to see u out", "i bet all she thought was nice plant", "shes not keeping tabs on you", "she was being friendly not judging"]
          answer: "It was quite a cheerful wave, to be fair. And from her side of the road I'd have been mostly fern."
        - kind: validate
          said: ["youre allowed to have a good day", "enjoy it, you deserve this", "u dont have to act sick for anyone", "no need to look worse, walk how you like", "dont let guilt steal ur sunday", "you dont owe the neighbours a performance"]
          answer: "I put on a limp. I don't even get a limp. I get about three of these days a month, and I'd like to spend the rest of this one at my own speed."
        - kind: compliment
          said: ["yay you got a fern!", "so glad u had a good day", "made it to the market, thats a win", "ferns are great, good choice", "love that you treated yourself to a plant", "well done getting it home"]
          answer: "It's far too big, and I love it. The man said it droops for no reason and then picks up again, so I felt we'd get on."
        - kind: validate
          said: ["its sad you cant even enjoy a good day", "feeling caught for being ok is awful", "must be tiring always feeling watched", "you cant win, guilty when ill and guilty when not", "that breaks my heart a bit", "horrible to doubt ur own body like that"]
          answer: "On bad days I'm letting people down, and on good days I've been rumbled. I'd love one that was only a Sunday."
        - kind: me_too
          said: ["i feel like a faker on good days too", "same, i hide when im feeling better", "ive done the looking worse thing", "my arthritis is like that and i doubt myself every time", "i got spotted out while off sick and panicked", "omg i do exactly this"]
          answer: "You as well? And I'd never think it of you, not for a second. Funny how obvious it is when it's somebody else's good day."
        - kind: explore
          said: ["did she say anything?", "does the neighbour even know ur ill", "why does it matter what she thinks", "has she ever doubted you", "how well do u know her", "what makes you think shes judging"]
          answer: "She called out “Morning!” and that's the full transcript. She knows I'm ill, she takes my bins out on bad weeks. I think I felt I owed her a refund."
        - kind: explore
          said: ["what are the other days like", "could you have done that on a bad day?", "do u really believe its laziness", "how often do you get good days", "how did it feel before she waved", "whats different on a day like this"]
          answer: "I get about three a month, and it's like putting down heavy shopping. On Thursday I wanted a glass of water for two hours and couldn't go and get it."
    - confides: "I walk past that present every day. I've started dusting it."
      topics:
        - kind: small_step
          said: ["tell her the truth", "delete that and say how it really is", "dont say ur better if you arent", "be honest, say you miss her but youre still rough", "just tell her you hate cancelling and worry how it looks", "let her in, a real friend can handle it"]
          answer: "“Not better, actually, but I miss you.” It's hardly any longer than the lie. I might type it underneath and see how it looks."
        - kind: small_step
          said: ["invite her over to yours", "ask her to come round for a takeaway", "plan something u can do lying down", "pyjamas and a film at home?", "she could visit and get her present", "pick something low key that works on a bad day"]
          answer: "She could come here and eat chips on the floor with me. I wouldn't have to wash my hair. I've never let anyone see that version."
        - kind: reframe
          said: ["shes asking because she wants to see you", "nobody keeps texting out of duty", "she misses u", "three cancellations and shes still asking, thats love", "if she was fed up she wouldnt message", "she reached out first, she clearly cares"]
          answer: "Duty would have said “we must catch up sometime”. She's put “when”. She had three perfectly good chances to drift off, and she's missed them all."
        - kind: reframe
          said: ["you cant know what she thinks unless u ask", "give her a chance", "dont decide for her", "your mind reading again", "she might surprise you", "let her answer for herself"]
          answer: "I've been doing her half of the conversation for months, and I've made her quite nasty. The real one should probably get a turn."
        - kind: reframe
          said: ["if you say ur better youll just have to cancel again", "pretending will cost you more", "she cant understand if you keep saying fine", "that lie sets u up for a crash", "faking well is why people dont get it", "how can she help if she doesnt know"]
          answer: "She'd book somewhere with stairs, and that would be cancellation number four. I do keep telling people I'm fine and then minding when they believe me."
        - kind: validate
          said: ["its scary letting someone see how bad it is", "i get why u typed that", "makes sense youre afraid of being a burden", "so tiring always having to say im fine", "you just dont want to lose her", "hard text to answer"]
          answer: "I liked typing it. For a second I was someone who could do any time. I'm frightened of becoming the friend people visit."
        - kind: me_too
          said: ["i always say im fine too", "i finally told my friend and she was lovely", "same, i hide how ill i am", "ive sent that exact lie", "i was scared to tell my mates about my condition", "my phone autofills much better at this point"]
          answer: "So you know that message from the inside. It's always the exclamation mark that takes the most out of me."
        - kind: explore
          said: ["what do you actually want to say to her", "what would the honest version be", "do u want to see her?", "if you werent scared what would you write", "what do you need from her", "what would u like to happen"]
          answer: "That I want to see her very much, and I can't promise which me she'll get. And that I'd like to go on being asked, even when I say no."
        - kind: explore
          said: ["has she ever reacted like that before", "whats the worst that could happen if u tell her", "why do you think its duty", "is she the kind to roll her eyes?", "has she ever let you down", "how did she take it when you were honest"]
          answer: "The worst would be a little pause, then something polite. She's never done it. The one time I said it hurt, she asked where, and I changed the subject."
        - kind: explore
          said: ["whats the present", "what did you get her?", "what did u buy for her birthday", "whats in the parcel on the hall table", "will she like the gift", "what are you giving her"]
          answer: "A yellow teapot, like the one I broke in our old flat. It took me a month to find. Hunting for things online is one sport I can do lying down."
  life:
    - kind: explore
      said: ["what illness do you have", "whats your condition?", "do u have a diagnosis", "what are the symptoms", "is it chronic fatigue or something", "where does it hurt"]
      answer: "Pain that moves about, and a tiredness that sleep doesn't touch. It has a long name, which took three years to get, and nothing to show for it on the outside."
    - kind: explore
      said: ["how long have you been ill", "when did it start", "has it always been like this?", "how many years has this gone on", "were u healthy before", "what was life like before it"]
      answer: "Six years. I had what seemed like flu one winter, and never quite got up from it. Before that I was the one who booked the table."
    - kind: explore
      said: ["how long have you two been friends", "is she a close friend", "tell me about your friend", "does she know youre ill?", "how did u meet her", "how much does she know"]
      answer: "Twelve years, since we shared a terrible flat. Priya knows the name of it, and that I get tired. She's only ever seen me on days I've saved up for."
    - kind: explore
      said: ["do you live alone", "does anyone help u on bad days", "have you got family nearby", "whos looking after you", "any support at home?", "is there someone who gets it"]
      answer: "It's just me and the hot-water bottle. Mum rings midweek, and I sit up for the call so that my voice sounds right."
    - kind: explore
      said: ["is there any treatment", "what do the doctors say", "does anything help the pain?", "will it get better", "are u under a specialist", "can it be cured"]
      answer: "I've a decent doctor now, who says “manage” and never “cure”. Heat helps, and lying flat, and stopping before I need to, which I'm terrible at."
    - kind: reframe
      said: ["real friends will stick by you ill or not", "you are not a burden", "ur worth more than what you can turn up to", "the people who love you dont need proof", "you can be sick and still be a good friend", "you dont have to apologise for your body"]
      answer: "I do still remember every birthday, and I'm very easy to get on the phone. I forget that any of it counts when it's done lying down."
ru:
  rounds:
    - confides: "Одежда так и висит на дверце шкафа. Я её ещё в понедельник {погладила|погладил}, чтобы сегодня не тратить силы."
      topics:
        - kind: reframe
          said: ["она же написала ничего страшного", "может она правда не обиделась", "ты додумываешь за нее, про лень там ни слова", "откуда тебе знать что она думает", "по моему подруга все поняла", "не накручивай, нормальный ответ"]
          answer: "Я эти два слова {перечитала|перечитал} раз десять, и «лень» там пока не нашлась. Вообще-то, когда Алиса обижается, она пишет «ясно»."
        - kind: reframe
          said: ["это не лень а болезнь", "ты не ленишься, ты болеешь", "ты не виновата что нет сил", "лентяи не моются сидя на табуретке", "ты ж не выбирал болеть", "отменить из за здоровья не стыдно"]
          answer: "Между шампунем и бальзамом мне понадобился перерыв. Наверное, от лени удовольствия было бы побольше."
        - kind: validate
          said: ["я тебе верю", "ничего ты не выдумываешь", "если болезнь не видно это не значит что ее нет", "верю что тебе правда плохо", "зеркало боль не показывает", "выглядеть здоровым и быть здоровым разные вещи"]
          answer: "А у меня уже речь была готова, с датами и выписками. Странно, когда верят сразу. Зеркало вот ни разу не подтвердило."
        - kind: compliment
          said: ["ты же старалась, даже голову помыла", "видно что ты очень хотел пойти", "все силы на сборы ушли, это о многом говорит", "кто отмазывается тот не собирается полдня", "шесть раз переписывать будет только тот кому не пофиг", "ты сделала все что могла"]
          answer: "У меня и подарок упакован. Со стороны кажется, что я отлыниваю, а я лежу с чистой головой и хочу туда."
        - kind: validate
          said: ["как обидно пропустить праздник", "блин собираться и не пойти это ужасно", "жесть когда душ съедает весь день", "сочувствую, опять отменять больно", "так жаль что не получилось на др", "несправедливо что тело так подводит"]
          answer: "В два часа дня ещё казалось, что доеду. Вот это обиднее всего. Я уже и меню {посмотрела|посмотрел}, и салат {выбрала|выбрал}."
        - kind: small_step
          said: ["напиши ей что очень хотела прийти", "объясни честно что с тобой", "позвони завтра и поговори", "запиши голосовое с поздравлением", "скажи как есть она поймет", "предложи отметить потом вдвоем"]
          answer: "В четвёртом варианте было про то, как я туда хочу. Показалось, что слишком жалобно. Он остался в заметках, может, ещё пригодится."
        - kind: me_too
          said: ["у меня тоже хроническое и я вечно все отменяю", "знакомо, после душа лежу пластом", "я с мигренями так же всех кидаю", "мне тоже говорят что по мне не скажешь", "сам так друзей подводил из за спины", "у меня такая же табуретка в ванной"]
          answer: "И у тебя так? Тогда ты знаешь, как лежат в полотенце и считают, на что ещё хватит. Нас, наверное, много, просто мы никуда не доходим."
        - kind: explore
          said: ["она хоть раз называла тебя ленивой", "с чего ты взял что она не верит", "а почему ты думаешь что все так считают", "она что то еще написала?", "как она раньше реагировала", "есть признаки что она злится?"]
          answer: "Ни одного плохого слова от неё не было. В первый раз прислала кота в одеяле. А сегодня нет скобочки, на этом всё обвинение и держится."
        - kind: explore
          said: ["а что ты ей написала", "ты настоящую причину назвал?", "что было в сообщении", "она знает про табуретку", "как ты ей объяснила", "почему аж с шестой попытки"]
          answer: "«Прости, что-то я расклеиваюсь, повеселитесь там». Про ванну было только в первом варианте. С каждым следующим я {становилась|становился} всё здоровее."
        - kind: explore
          said: ["а первые два раза что было", "что ты еще отменяла?", "что до этого пришлось пропустить", "какие встречи сорвались раньше", "третий раз? а те два", "почему в прошлые разы не получилось"]
          answer: "Весной кино, потом обед в кафе. В тот раз я даже {дошла|дошёл} до остановки. {Посидела|Посидел} на лавочке, три автобуса {проводила|проводил} и домой."
        - kind: explore
          said: ["а зачем табуретка", "почему моешься сидя?", "стоя не получается?", "неужели душ столько сил отнимает", "почему так тяжело помыть голову", "давно у тебя табуретка в ванне"]
          answer: "Стоять под горячей водой, да ещё с поднятыми руками, — это у меня весь дневной запас. Табуретке три года. В магазине я {сказала|сказал}, что для бабушки."
    - confides: "Там возле торта стул, на который свалили сумки. Всё думаю, что это был мой."
      topics:
        - kind: reframe
          said: ["да они о чем угодно могут говорить", "может торт обсуждают", "у фотки нет звука", "ты не можешь знать о чем они", "по фото по губам не прочитаешь", "спорим там передай салат"]
          answer: "При полном увеличении один вроде бы говорит «о». Может, и «оливье». Многовато у меня построено на одной гласной."
        - kind: reframe
          said: ["это твои мысли а не их слова", "ты сама за них придумала реплику", "это тревога озвучивает", "похоже это ты себе так говоришь", "внутренний критик разошелся", "ты им свою вину приписываешь"]
          answer: "Если прислушаться, у обоих моя интонация. И знают они то, что слышал только потолок в моей ванной."
        - kind: reframe
          said: ["если и про тебя то что скучают", "может говорят жаль что не пришла", "они скорее переживают за тебя", "тебя там не хватает", "друзья не злословят а волнуются", "тебя же позвали значит хотели видеть"]
          answer: "«Жалко, что не вышло» к этим лицам тоже подходит. Такой вариант я не {примеряла|примерял}. От него грустно, но как-то почище."
        - kind: common_humanity
          said: ["на празднике всем не до тебя", "люди заняты собой", "о нас думают меньше чем кажется", "к одиннадцати все уже пьяные и о своем", "там именинница главная тема", "у каждого свои заботы поверь"]
          answer: "У одного из них ремонт, и с весны он говорит только о плитке. Мне бы ещё пробиться в эту повестку."
        - kind: small_step
          said: ["убери телефон", "хватит разглядывать не мучай себя", "закрой фотки включи сериал", "не лезь сегодня в соцсети", "поставь лайк и выйди", "завтра посмотришь на свежую голову"]
          answer: "Он уже дважды падал мне на лицо, видимо, намекает. Можно закинуть его на диван, к ногам. Оттуда я не достану."
        - kind: validate
          said: ["больно смотреть как все без тебя веселятся", "одиноко вот так на полу", "обидно быть не там", "конечно грустно, все вместе а ты дома", "мало того что болит еще и фотки эти", "как будто жизнь мимо, сочувствую"]
          answer: "Они там все друг к другу прижались, чтобы влезть в кадр. А у меня отличный вид на журнальный столик снизу."
        - kind: me_too
          said: ["я тоже так фотки увеличиваю", "мне тоже вечно кажется что обсуждают меня", "знакомо, ревела над сторис из больницы", "сам так делаю когда не попал на тусу", "жиза, кто шепчется значит про меня", "у меня так же после каждого пропущенного праздника"]
          answer: "Значит, нас в этой экспертизе уже двое. Мне казалось, все остальные просто смотрят на торт и идут спать."
        - kind: explore
          said: ["тебе кто то такое говорил?", "откуда эта фраза", "чьи это слова на самом деле", "подруга хоть раз так сказала?", "от кого ты это слышал", "а что она сама тебе говорила"]
          answer: "Это участковая сказала, давно. Ну и я себе, каждое утро. А Алиса в прошлый раз спросила: «Может, лучше я к тебе?»"
        - kind: explore
          said: ["а кто эти двое", "ты их вообще знаешь?", "это твои друзья", "зачем им тебя обсуждать", "они любят посплетничать?", "вы с ними близко общаетесь"]
          answer: "Алисин брат и её бывший коллега. Виделись дважды, оба раза мило. Не поручусь, что брат помнит, как меня зовут."
        - kind: explore
          said: ["и что ты ответила когда она предложила приехать", "так она приехала?", "почему ты не согласился чтобы она зашла", "ты ее пустила к себе?", "она же сама хотела к тебе, а ты что", "почему не позвал ее в прошлый раз"]
          answer: "«Да брось, через неделю буду как огурчик». А потом {лежала|лежал} и {смотрела|смотрел} на посуду, которую она бы увидела. Хотя согласиться хотелось."
        - kind: explore
          said: ["а что было с той участковой", "что тебе тогда сказала врач?", "какая участковая", "это врач такое сказала?? почему", "когда она это сказала", "ты до сих пор к этой участковой ходишь"]
          answer: "Я {пришла|пришёл} в четвёртый раз за два месяца, диагноза ещё не было. Она и сказала-то не мне, а медсестре, беззлобно. Врача я с тех пор {сменила|сменил}, а фраза осталась."
    - confides: "Главное, смех у меня вышел громче, чем у него. Потом пришлось немного посидеть на лестнице."
      topics:
        - kind: reframe
          said: ["гуля отдала кресло потому что заботится", "это не жалость а поддержка", "симулянтам кресла не уступают", "она видит что тебе больно и верит", "коллега на твоей стороне", "она молча помогла, это дорогого стоит"]
          answer: "Она, видно, заметила, как я сижу к трём часам. Такое кресло не отдают человеку, который притворяется."
        - kind: reframe
          said: ["стас это не все", "он говорит только за себя", "один дурак еще не весь офис", "ты не знаешь что думают остальные", "он вообще из другого отдела, что он понимает", "не суди по нему обо всех"]
          answer: "У нас сорок человек, а говорить за всех у меня назначен тот, кого я вижу только у кулера. Его ведь даже никто не выбирал."
        - kind: sides
          said: ["стас козел", "вот хамло", "да пошел он", "пусть поживет денек в твоем теле", "какая тупая бестактная шутка", "забей на этого придурка"]
          answer: "Приятно, когда кто-то злится за меня, у меня на это сил нет. Между прочим, с насморком он прощался со всем отделом."
        - kind: reframe
          said: ["ты не симулянтка", "больничный это не отпуск", "ты работаешь через боль какой же ты симулянт", "румянец не показатель здоровья", "ты никому не обязана доказывать что болеешь", "ты сильнее их всех раз вообще ходишь на работу"]
          answer: "Если я что и симулирую, то здоровье. С девяти до шести, довольно убедительно, а вечером за это расплачиваюсь."
        - kind: validate
          said: ["неприятно такое слышать", "еще и смеяться пришлось, ужас", "обидно до слез наверное", "такие шуточки потом весь день в голове", "больно когда над болезнью ржут", "сочувствую, это унизительно"]
          answer: "Смех выскочил раньше, чем стало больно. Больно стало в полпятого, посреди таблицы."
        - kind: small_step
          said: ["скажи гуле спасибо", "купи ей шоколадку", "поговори с ней, она похоже своя", "поблагодари за кресло", "спроси почему она поменялась", "позови ее на чай и расскажи немного"]
          answer: "Речей она не выносит, зато любит халву. Можно молча положить ей возле клавиатуры. На её же языке."
        - kind: small_step
          said: ["в следующий раз ответь ему", "скажи что это не смешно", "не надо смеяться вместе с ним", "предложи ему забрать болячку вместе с румянцем", "поставь его на место", "пожалуйся начальнику"]
          answer: "«Забирай, только всё в комплекте» пришло мне в голову уже в маршрутке. Для начала попробую хотя бы не смеяться."
        - kind: me_too
          said: ["мне на работе тоже такое говорили", "у нас есть такой же стас", "начальница так же шутит про мои больничные", "я тоже смеюсь а потом реву", "меня тоже считали симулянтом", "знакомо, слышу это постоянно"]
          answer: "И тебе такое досталось? Их, по-моему, выдают по одному на контору. Надеюсь, Гуля к твоему тоже прилагалась."
        - kind: explore
          said: ["а гуля знает что ты болеешь", "какая она вообще", "кто то еще на работе так говорил?", "почему ты думаешь что это жалость", "коллеги в курсе диагноза?", "она слышала что он сказал"]
          answer: "Знает только начальница, и больше никто ничего не говорил. Гуля его слышала и потом очень громко печатала. Жалостливой её не назовёшь."
    - confides: "Минут двадцать я вообще не {проверяла|проверял}, как себя чувствую. Просто человек с фикусом."
      topics:
        - kind: reframe
          said: ["один хороший день не отменяет плохих", "болезнь идет волнами это нормально", "у хроников так и бывает то лучше то хуже", "сегодня полегче не значит что ты притворялась", "отпустило это еще не выздоровел", "просветы тоже часть болезни"]
          answer: "Я же не решаю, что дождей не бывает, раз в воскресенье сухо. Только со мной один день почему-то перевешивает месяц."
        - kind: reframe
          said: ["ленивый не пошел бы на рынок", "появились силы и ты сразу на улицу", "какая лень ты фикус тащишь", "когда можешь ты делаешь", "это как раз доказывает что дело не в лени", "лентяй бы и в хороший день лежал"]
          answer: "Чуть появятся силы, я уже за дверью. Лень вроде бы не так устроена."
        - kind: reframe
          said: ["она просто помахала", "соседка всего лишь поздоровалась", "может она рада тебя видеть", "да она только фикус и заметила", "никто за тобой не следит", "ничего она не решила у нее свои дела"]
          answer: "Махала она, надо признать, приветливо. Да и с той стороны улицы было видно в основном фикус."
        - kind: validate
          said: ["ты имеешь право на хороший день", "радуйся пока хорошо", "не надо изображать больную", "ты не обязан выглядеть плохо", "иди спокойно и наслаждайся", "не отчитывайся перед соседями за самочувствие"]
          answer: "Я ведь даже {захромала|захромал}, хотя сроду не хромаю. Таких дней штуки три в месяц, и остаток этого хочется пройти своим шагом."
        - kind: compliment
          said: ["фикус это прекрасно", "ура хороший день!", "рада что тебе полегче", "до рынка дойти это победа", "поздравляю с покупкой пусть растет", "круто что ты себя порадовал"]
          answer: "Он огромный, и я его уже люблю. Продавщица сказала, он ни с того ни с сего сбрасывает листья, а потом отходит. Думаю, уживёмся."
        - kind: validate
          said: ["грустно что даже порадоваться нельзя", "тяжело все время жить как под надзором", "и плохо виновата и хорошо виновата", "ужасно стыдиться того что полегчало", "жаль что такой день испортился", "как же выматывает вечно оправдываться"]
          answer: "В плохой день я всех подвожу, в хороший попадаюсь. Хочется хоть раз просто воскресенье."
        - kind: me_too
          said: ["я тоже в хорошие дни чувствую себя обманщицей", "сам так делал на больничном", "знакомо, как отпустит думаю что все выдумал", "у меня с суставами так же", "тоже прячусь от знакомых когда мне лучше", "ой я тоже делаю больное лицо"]
          answer: "И ты тоже? А ведь про тебя у меня бы и мысли такой не возникло. С чужим хорошим днём почему-то всё очевидно."
        - kind: explore
          said: ["она что нибудь сказала?", "а соседка знает что ты болеешь", "какая разница что она подумает", "почему тебе важно ее мнение", "она раньше тебя осуждала?", "вы с ней вообще общаетесь"]
          answer: "Крикнула «Доброе утро», вот и весь протокол. Про болезнь она знает, зимой носила мне хлеб. Кажется, мне стало неловко за тот хлеб."
        - kind: explore
          said: ["а в остальные дни как", "в плохой день ты бы дошла до рынка?", "ты правда веришь что это лень", "часто бывают хорошие дни", "как тебе было до соседки", "чем такой день отличается"]
          answer: "Таких дня три в месяц, и это как поставить тяжёлые сумки. А в четверг я два часа {хотела|хотел} пить и не {могла|мог} дойти до кухни."
    - confides: "Я мимо этого подарка хожу каждый день. Уже пыль с него вытираю."
      topics:
        - kind: small_step
          said: ["напиши правду", "сотри и скажи как есть", "не ври что тебе лучше", "ответь честно что скучаешь но сил мало", "признайся что тебе тошно отменять", "откройся ей, настоящая подруга поймет"]
          answer: "«Мне не лучше, но я скучаю». Даже короче, чем враньё. Попробую набрать и посмотреть, как оно выглядит."
        - kind: small_step
          said: ["позови ее к себе", "пусть сама приедет", "закажите пиццу и валяйтесь", "предложи встречу дома без сборов", "можно же просто кино лежа посмотреть", "пригласи в гости заодно подарок отдашь"]
          answer: "Она могла бы приехать и есть со мной шаурму на полу. И голову мыть не надо. {Такой|Таким} меня ещё никто не видел."
        - kind: reframe
          said: ["она хочет тебя видеть", "из вежливости после трех отмен не пишут", "она скучает", "сама же написала значит ты ей нужна", "надоело бы давно бы пропала", "ты ей дорог вот и спрашивает"]
          answer: "Из вежливости пишут «надо как-нибудь пересечься». А тут «когда». У неё было три отличных повода пропасть, и она все упустила."
        - kind: reframe
          said: ["не решай за нее", "дай ей шанс", "не узнаешь пока не спросишь", "опять мысли читаешь", "она может тебя удивить", "пусть сама ответит что думает"]
          answer: "Я уже полгода разговариваю за нас обоих, и Алиса у меня выходит довольно противная. Пора бы дать слово настоящей."
        - kind: reframe
          said: ["соврешь и придется опять отменять", "притворяться выйдет дороже", "как она поймет если у тебя всегда все нормально", "от вранья только хуже будет", "она поверит и потащит гулять", "она не сможет помочь если не знает"]
          answer: "Она обрадуется, позовёт на набережную, и будет отмена номер четыре. Всем говорю «нормально», а потом обижаюсь, что верят."
        - kind: validate
          said: ["страшно показывать как все на самом деле", "понимаю почему хочется соврать", "ты боишься стать обузой", "тяжело вечно делать вид что все ок", "просто не хочешь ее потерять", "трудно на такое отвечать"]
          answer: "Набирать это было приятно. Секунду я {была|был} человеком, который может когда угодно. Страшно стать тем, кого навещают."
        - kind: me_too
          said: ["я тоже всем говорю что нормально", "я однажды призналась подруге и стало легче", "сам скрываю от друзей что болею", "сто раз такое отправляла", "тоже боюсь показаться нытиком", "знакомо, вру что мне лучше"]
          answer: "Значит, и тебе это сообщение знакомо изнутри. Больше всего сил у меня почему-то уходит на восклицательный знак."
        - kind: explore
          said: ["а что ты хочешь ей сказать на самом деле", "ты сама хочешь увидеться?", "как звучал бы честный ответ", "что бы ты написал если б не боялся", "что тебе от нее нужно", "а как бы тебе хотелось"]
          answer: "Что очень хочу её видеть, но не знаю, в каком буду виде. И чтобы она продолжала звать, даже когда я отказываюсь."
        - kind: explore
          said: ["она когда нибудь так реагировала?", "что самое страшное если расскажешь", "почему думаешь что из вежливости", "она тебя хоть раз подводила", "разве она такой человек", "ты пробовал ей рассказывать?"]
          answer: "Боюсь паузы, а потом чего-нибудь вежливого. Хотя такого не было. Один раз у меня вырвалось, что болит, она спросила где, а я {сменила|сменил} тему."
        - kind: explore
          said: ["а что за подарок", "что ты ей купила?", "что подаришь на день рождения", "что там в прихожей упаковано", "ей понравится подарок?", "что ты для нее выбрал"]
          answer: "Жёлтый заварочный чайник, точно такой я {разбила|разбил} у нас в общежитии. Месяц {искала|искал} по объявлениям. В этом виде спорта можно выступать лёжа."
  life:
    - kind: explore
      said: ["а чем ты болеешь", "что за болезнь", "диагноз есть?", "какие симптомы", "что у тебя болит", "это хроническая усталость или что"]
      answer: "Боль, которая кочует с места на место, и усталость, которую не берёт сон. Название длинное, его искали три года. Снаружи не видно ничего."
    - kind: explore
      said: ["давно это у тебя", "сколько лет болеешь", "когда началось", "всегда так было?", "с чего все началось", "а до болезни как жилось"]
      answer: "Шесть лет. Как-то зимой был вроде бы грипп, и он толком не кончился. А до того это я всех {собирала|собирал} и {вытаскивала|вытаскивал} из дома."
    - kind: explore
      said: ["вы давно дружите", "она близкая подруга?", "расскажи про подругу", "она знает что ты болеешь", "как вы познакомились", "она в курсе насколько все серьезно"]
      answer: "Двенадцать лет, с общежития. Алиса знает название и что я устаю. Но видит меня только в те дни, на которые я заранее коплю силы."
    - kind: explore
      said: ["ты одна живешь?", "тебе кто нибудь помогает", "родные рядом есть", "кто с тобой в плохие дни", "есть кому о тебе позаботиться", "а семья что"]
      answer: "Живём вдвоём с грелкой. Мама в другом городе, звонит по средам, и я на время разговора сажусь, чтобы голос был бодрее."
    - kind: explore
      said: ["это лечится?", "что врачи говорят", "хоть что то помогает", "ты у кого нибудь наблюдаешься", "есть шанс что пройдет", "чем спасаешься от боли"]
      answer: "Врач теперь толковый, но говорит «контролировать», а не «вылечить». Помогает тепло, лежать и останавливаться заранее. Последнее не умею."
    - kind: reframe
      said: ["настоящие друзья останутся рядом", "ты не обуза", "тебя любят не за здоровье", "близким не нужны справки", "можно болеть и быть хорошим другом", "не надо извиняться за свою болезнь"]
      answer: "Я всё-таки помню все дни рождения, и до меня всегда можно дозвониться. Забываю, что лёжа это тоже считается."
