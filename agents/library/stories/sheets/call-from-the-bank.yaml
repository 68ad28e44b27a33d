# Model-written.
en:
  rounds:
    - confides: "I thanked him at the end. He told me to have a nice evening, and I said “you too”."
      topics:
        - kind: reframe
          said: ["you're not an idiot, you were scammed", "it's not your fault, he lied to you", "you're the victim of a crime", "the blame is on the thief", "you were robbed, that's not stupidity", "he did this, not you"]
          answer: "I hadn't thought of it as being robbed. There's no broken window, only me being helpful. But he did ring me, I didn't ring him."
        - kind: reframe
          said: ["these people are professionals", "he knew your address, of course you believed him", "scammers do this all day, they're really convincing", "he had your details and sounded legit", "they're trained to manipulate", "those calls are designed to fool you"]
          answer: "He had my postcode, and he put me on hold, with the bank's own music. Who thinks of the music?"
        - kind: common_humanity
          said: ["it could happen to anyone", "smart people get scammed every day", "thousands fall for this exact call", "i'd probably have believed him too", "you're far from the only one", "anybody can be caught off guard"]
          answer: "I'd have said the same to anyone else. I just had myself down as the person who reads about it and tuts."
        - kind: validate
          said: ["that's horrible, i'm so sorry", "all your holiday savings, that's gutting", "you must be in shock", "what a sickening feeling", "you worked so hard for that trip", "losing lisbon like that is heartbreaking"]
          answer: "My hands are still shaking. It took me fourteen months to put that by."
        - kind: sides
          said: ["what a scumbag", "i hope he rots", "be angry at him, not yourself", "people who do this are vile", "that bastard stole your holiday", "i'm furious for you"]
          answer: "He said his name was Daniel. I hope Daniel's pasta boils dry every night of his life. That's the first warm feeling I've had since six."
        - kind: small_step
          said: ["report it to the bank and the police", "call the real fraud line now", "you might get the money back", "ask for a refund, banks often cover this", "write down everything he said", "change your passwords and file a claim"]
          answer: "The real bank says to come into the branch and make a report. They wouldn't say more than that. I've got his number written on the pasta packet."
        - kind: compliment
          said: ["you blocked the card, good", "you acted fast once you realised", "you stopped it getting any worse", "well done for locking the account", "an idiot wouldn't have caught on so quickly", "you did the right thing straight after"]
          answer: "It took me about ninety seconds after he'd gone. The rent money was in the other account, and it's still there. I keep checking."
        - kind: me_too
          said: ["i got scammed too", "same thing happened to my mum", "i gave a code to a fake bank once", "i lost money to one of those texts", "been there, i felt so dumb", "my friend lost thousands this way"]
          answer: "So it's come near you as well. Nobody ever mentions it, do they. It helps that you can say it in an ordinary voice."
        - kind: explore
          said: ["are you okay right now?", "is anyone with you tonight?", "have you eaten anything?", "did you turn the hob off?", "how are you feeling?", "can you call someone to come over?"]
          answer: "I'm on the kitchen floor, on my own, with the window open for the smoke. The hob's off. There's toast, when my legs come back."
        - kind: explore
          said: ["when did you realise it was a scam?", "how did you find out?", "what tipped you off?", "how did he know your address?", "did you suspect anything?", "what happened after he hung up?"]
          answer: "I opened the app to admire how safe it all was. How he had my address I don't know. The real bank says lists get sold."
        - kind: explore
          said: ["what code?", "what code did you read him", "what was the code for", "where did the code come from", "was it the one from a text", "what did you give him"]
          answer: "Six digits, in a text from the real bank. It turns out they were for approving the transfer. I read them slowly, so he'd get them right."
    - confides: "I've walked past that poster for years. I remember thinking it was good they put it up, for other people."
      topics:
        - kind: reframe
          said: ["it's only obvious in hindsight", "easy to see now that you're calm", "the poster wasn't in your kitchen", "reading a sign is nothing like being on the call", "you know the ending now, you didn't then", "everything's clear afterwards"]
          answer: "It's a very easy poster to agree with, sitting down. There's nobody on it talking in your ear while a pan boils over."
        - kind: reframe
          said: ["the poster exists because so many people fall for it", "they wouldn't print it that big if it was rare", "it's there because the scam works", "banks don't make signs for one person", "that clerk takes these reports every day", "there's a form for it, so you're not special"]
          answer: "Denise didn't have to look for the form. It was on top, and the pad was nearly used up. So much for being a special kind."
        - kind: reframe
          said: ["panic shuts down your thinking", "they rush you on purpose", "fear beats knowledge every time", "it's manipulation, not intelligence", "under pressure nobody remembers the rules", "he hijacked your brain, that's his job"]
          answer: "I knew that rule, that's the odd part. I could have recited it. It was as if he'd got me running and it was in my other coat."
        - kind: explore
          said: ["what did he say to you?", "what was the call like?", "how did he convince you?", "what were you thinking at the time?", "why did he say he needed the code?", "were you scared on the phone?"]
          answer: "That someone was emptying my account that very second. He never let me stop and think. I was trying to protect it."
        - kind: explore
          said: ["what did the clerk say?", "was she kind to you?", "did she treat you like you were stupid?", "can the bank get it back?", "what happens with the report now?", "did they say there's any chance of a refund?"]
          answer: "She said “oh, that one”, and pushed the mints towards me. It goes to a department, and they'll write. She was careful not to promise."
        - kind: compliment
          said: ["good for you for reporting it", "it took guts to go in", "lots of people are too ashamed to tell the bank", "your report could protect someone else", "you're handling it properly", "going to the branch was the smart move"]
          answer: "I went round the block twice first. She says he's used that number on others, so my page goes on his pile. I like the thought of a pile."
        - kind: validate
          said: ["sitting under that poster must be torture", "ugh, salt in the wound", "having to say it all out loud is humiliating", "that's a long wait with those words in your face", "no wonder you feel small", "i'm sorry, that's such a rotten place to sit"]
          answer: "It's the slowest printer in the country. And the woman on the poster has one eyebrow up, like she's known me for years."
        - kind: sides
          said: ["the bank should have stopped the transfer", "a poster isn't protection", "how did crooks get your details anyway", "they should spend less on signs and more on security", "the only one who should be ashamed is the thief", "don't let the bank blame you"]
          answer: "They once froze my card for buying a sandwich in Leeds. Fourteen months' savings leaves at teatime and nobody coughs. I am a bit cross about that."
        - kind: me_too
          said: ["i knew all the warnings and still fell for one", "i've sat in that chair at the bank", "i did fraud training at work and got caught", "same, it seemed so obvious after", "i had to file that report too", "i ignored a big red warning once"]
          answer: "You knew better too, and it didn't help. Perhaps knowing better isn't the part they go for."
    - confides: "I said “mm, terrible” and asked if anyone wanted more carrots. I could feel my ears cooking."
      topics:
        - kind: reframe
          said: ["you're still the sensible one", "one mistake doesn't undo years of good judgement", "he still brings the tablet to you", "they rely on you for good reason", "eleven minutes isn't your whole life", "you can be capable and get tricked once"]
          answer: "I did fix it in two minutes. And I caught the mistake in Mum's gas bill. That was the same head, I suppose."
        - kind: sides
          said: ["your uncle can't even work his own tablet", "ray would fall for it in a second", "easy for him to be smug", "he has no idea what he's talking about", "people who say that are next in line", "bit rich coming from him"]
          answer: "Ray's password is “Ray”. The only thing protecting him is that he can't find where the codes arrive."
        - kind: reframe
          said: ["he didn't know, it wasn't aimed at you", "he'd never say that if he knew", "your family wouldn't think you're a fool", "everyone says that until it's someone they love", "nobody at that table sees you that way", "they'd be angry for you, not at you"]
          answer: "He'd be mortified. He'd want to drive somewhere and have a word with someone. And I said the very same thing myself, about a month ago."
        - kind: small_step
          said: ["maybe tell them what happened", "your story could protect your uncle", "warn your family, they'd listen to you", "tell just one person you trust", "you don't have to keep it secret", "say actually it happened to me"]
          answer: "If it could get me, they'd believe it could get them. I might start with Mum, over the drying-up, where nobody has to look at anybody."
        - kind: reframe
          said: ["you don't owe anyone the story", "it's fine to keep it to yourself for now", "tell them only when you're ready", "staying quiet isn't lying", "you don't have to confess over lunch", "it's your business who knows"]
          answer: "I'd been feeling like a fraud myself, sitting there. It's a relief to think I could just be someone having lunch."
        - kind: validate
          said: ["ouch, that must have stung", "sitting through that in silence sounds awful", "what terrible timing", "it's lonely hiding it from your family", "passing the gravy with that inside you, oof", "it's hard being the one who's meant to have it together"]
          answer: "I've never held a gravy boat so carefully. It's lonely, being talked about by people who are passing you the potatoes."
        - kind: common_humanity
          said: ["sensible people fall for it all the time", "the answer to his question is anyone", "doctors and engineers get conned", "it's in the news because it's so common", "being good with tech doesn't make you immune", "someone else at that table may be hiding the same"]
          answer: "The piece did say thousands a week. They must all be at Sunday lunch somewhere, looking hard at the gravy."
        - kind: explore
          said: ["does your family know?", "why haven't you told them?", "what would they say if they knew?", "are you afraid they'd laugh?", "how would your uncle react?", "who could you tell first?"]
          answer: "None of them knows. They'd be kind, and then it would be a family story by Christmas. Being sensible is more or less my whole part."
        - kind: explore
          said: ["what was wrong with the tablet?", "did you fix it for him?", "why do they always come to you?", "what else do you help them with?", "how did you become the sensible one?", "what does he do to it every week?"]
          answer: "He'd put it in aeroplane mode and was waiting for it to land. Two minutes. I also do everyone's forms, and know where the stopcocks are."
        - kind: me_too
          said: ["i never told my family when i got scammed", "i'm the family tech support too", "i've sat through a comment like that", "my dad says the same and doesn't know about me", "same, i'm the responsible one and hide my mistakes", "i kept quiet about mine for a year"]
          answer: "Another of us, then, nodding along at the table. It's a good job, being the reliable one, but there's no sick leave."
        - kind: explore
          said: ["what did ray say exactly?", "what was the news item about", "what did he read out", "what did you say when he asked", "was it the same scam", "did anyone notice your face"]
          answer: "It was my call, near enough, happening to a woman in Hull. He said, “You'd have to be born yesterday.” I said “mm”, and nobody noticed a thing."
    - confides: "I've still got my coat on. The teacher says the man told her she was doing really well. He told me that too, and I was pleased."
      topics:
        - kind: reframe
          said: ["same call, same bad luck", "why are they unlucky and you gullible", "that's a double standard", "give yourself the same grace you give them", "you're no different from those two", "if they aren't fools then neither are you"]
          answer: "I've been through the leaflet looking for the difference. So far, all I've got is that they aren't me."
        - kind: common_humanity
          said: ["even a judge fell for it", "a maths teacher got caught, it's not about brains", "you're in pretty clever company", "anyone can be had when they're rushed and scared", "it happens to the smartest people", "on a bad day it would get me too"]
          answer: "The judge said he was cooking when they rang. So was I. I felt so sorry for him."
        - kind: reframe
          said: ["word for word means it's a script", "it's a tested routine built to work", "they've polished that call on hundreds of people", "it's an industry, it wasn't about you", "the method is the common factor", "he didn't pick you for being soft"]
          answer: "Even the little cough before “now, don't be alarmed”. I thought he'd sized me up, and he was only reading. I was just the next line on a list."
        - kind: reframe
          said: ["trusting people isn't a flaw", "you believed someone offering help, that's human", "you're honest so you expect honesty", "gullible is just a mean word for decent", "he abused your good faith", "don't let him make you cynical"]
          answer: "I do tend to assume that people are who they say. It's worked about ten thousand times. I'd be sorry if he got that as well as the money."
        - kind: explore
          said: ["would you call the judge gullible?", "what makes you different from them?", "what do you think of those two?", "what would you say to the teacher?", "why does the label only fit you?", "do they seem stupid to you?"]
          answer: "Not for a second. That man spent thirty years listening to liars for a living. If I met either of them I'd put the kettle on."
        - kind: explore
          said: ["what did the letter say?", "any news on the money?", "how long will the case take?", "do you think you'll get a refund?", "what happens next with the claim?", "have they caught him?"]
          answer: "That they take it very seriously and it may be some weeks. Nothing about the money or about him. The case number's longer than my balance ever was."
        - kind: small_step
          said: ["keep chasing the bank", "hold on to that case number", "go to the ombudsman if they refuse", "ring the victim support line", "put the leaflet on the fridge", "talk to others it happened to"]
          answer: "There's a number on the back, for people it's happened to. I might put the lot on the fridge. I'm good at chasing things, when they're someone else's."
        - kind: validate
          said: ["a case number and no promises is so deflating", "the waiting must be awful", "reading your own call in print must be eerie", "it's hard when the shame sticks anyway", "you wanted an answer and got a leaflet", "that's a cold letter to come home to"]
          answer: "I'd let myself hope, when I saw the envelope. And then there was my own worst evening, in a nice clear font."
        - kind: me_too
          said: ["i do that too, excuses for everyone but me", "i got one of those letters", "i called myself gullible for months", "reading other people's stories helped me after mine", "same, i'm only harsh on myself", "i've got a case number as well"]
          answer: "So that's a judge, a teacher, you and me. I'd go to that dinner party. Nobody would answer the phone all evening."
        - kind: explore
          said: ["what did the judge and the teacher say?", "what happened to them", "what does the leaflet say", "which parts were the same", "how did they get caught", "was their call really like yours"]
          answer: "The address first, then the money leaving that very second, then the code. The judge says he knew the rule perfectly well and read it out anyway. I could have written his paragraph."
    - confides: "I haven't pressed save. It's odd, “Lisbon” was the only thing in that app I ever liked looking at."
      topics:
        - kind: small_step
          said: ["keep it as lisbon", "don't rename it, you still deserve the trip", "delete that and leave the name", "lisbon is still there waiting", "don't let him steal the dream too", "you'll get to portugal, just later"]
          answer: "I do still want to see those trams. He got the money, but I suppose he doesn't get to name things in my phone."
        - kind: small_step
          said: ["put a little in today", "start again with a fiver", "add the price of a coffee so it's not zero", "it's payday, move something small across", "rebuild it bit by bit", "set up a small monthly transfer"]
          answer: "One custard tart, at Lisbon prices. I could probably run to that. It's the nought I can't stand looking at."
        - kind: reframe
          said: ["you've already learned the lesson", "you don't need an insult to stay careful", "you'll never fall for that again", "shame isn't a security feature", "you won't forget, trust me", "you're wiser now, no need for a reminder"]
          answer: "I already hang up on numbers I don't know. I've learned it. And I do still want to see those trams."
        - kind: reframe
          said: ["you saved it all once, you can do it again", "a fool couldn't have saved for fourteen months", "you're clearly good with money", "the saving was you, the stealing was him", "you built that pot yourself", "being robbed doesn't mean you can't be trusted"]
          answer: "Fourteen months of packed lunches, and I never dipped in once. The saving department did nothing wrong. It seems hard to sack them."
        - kind: reframe
          said: ["it wasn't a tax, it was theft", "you're punishing yourself for his crime", "that name is just cruel", "why keep hurting yourself on his behalf", "you've paid enough already", "seeing that every day will only grind you down"]
          answer: "He only had eleven minutes, and I've been keeping it going for weeks, unpaid. He never even called me an idiot. He was very polite."
        - kind: joke
          said: ["call it lisbon 2, the revenge", "rename it lisbon take two", "how about the screw you scammer fund", "name it custard tarts", "call it comeback fund", "lisbon strikes back has a ring to it"]
          answer: "A sequel. I'd not considered that. It would be the first time I've opened that app and snorted."
        - kind: small_step
          said: ["make a rule to hang up and call the bank back", "put a lock on the savings", "turn on extra security", "move it to an account with a withdrawal delay", "block unknown numbers", "set a transfer limit instead"]
          answer: "There's a setting that makes you wait a day to take anything out. That would have beaten him. I can't see “Idiot tax” slowing him down much."
        - kind: validate
          said: ["that zero must hurt to look at", "starting from nothing again is so disheartening", "you're scared it'll happen again, that makes sense", "it's hard to trust yourself after that", "you're still grieving that trip", "of course you're still angry"]
          answer: "I'd have been going in May. And under the name-calling I'm just frightened of filling it up again for somebody else."
        - kind: explore
          said: ["do you still want to go?", "why lisbon?", "what were you most looking forward to?", "what would you do there first?", "tell me about the trip you planned", "what did you want to see?"]
          answer: "There's a yellow tram that goes up a street so narrow you could take washing in from it. I was going to ride it to the end and back. I still would."
        - kind: me_too
          said: ["i had to start my savings from zero too", "i called mine stupid tax as well", "i rebuilt after being scammed", "i punish myself like that too", "took me ages to trust myself with money again", "i lost a holiday fund and went a year later"]
          answer: "So you've looked at a nought of your own. I wouldn't put that name on yours, not for anything."
        - kind: explore
          said: ["what would actually keep you safe?", "what would you do if he rang again", "how would the name protect you", "what would help more than that word", "what will you do differently next time", "would idiot tax have stopped him"]
          answer: "Hanging up, and ringing the number on the back of the card. That's the whole of it. I notice it works just as well without the name."
  life:
    - kind: explore
      said: ["how much did you lose?", "how much was it?", "did he take everything?", "was it a lot of money?", "how long had you been saving?", "can you still pay your rent?"]
      answer: "Just under two thousand, which was fourteen months of putting by. The rent's safe and I can eat. It was only the part that was for fun."
    - kind: explore
      said: ["have you told anyone?", "does anybody know about this?", "do you have someone to lean on?", "do you live alone?", "could you tell a friend?", "who's supporting you?"]
      answer: "The bank knows, and now you. I live on my own, so there's been nobody to notice. I've started a message to my friend Jo three times."
    - kind: explore
      said: ["will you get the money back?", "does the bank cover fraud?", "is there any hope of a refund?", "can they trace him?", "are the police involved?", "can the transfer be reversed?"]
      answer: "Nobody will say. Some people get it back and some don't, and it had left the other account within minutes. I'm trying not to spend it in my head."
    - kind: explore
      said: ["who were you going with?", "when was the trip meant to be?", "had you booked anything?", "have you been to portugal before?", "was it a special holiday?", "can you still go somehow?"]
      answer: "May, by myself, for ten days. Nothing was booked, I was waiting till I had it all. It would have been my first proper holiday in five years."
    - kind: reframe
      said: ["it's only money, you're safe", "money can be earned again", "at least you weren't hurt", "you matter more than the savings", "it could have been worse", "one day this will be just a story"]
      answer: "I know, and I'll earn it again. It's less the money than that I used to like my own judgement. I'd like that back first."
    - kind: explore
      said: ["has anything like this happened before?", "are you usually careful?", "are you nervous of the phone now?", "has he called again?", "are you sleeping okay since?", "do you keep replaying the call?"]
      answer: "Never before. I shred my envelopes. Now I jump when the phone goes, and I rerun the call every night, hanging up at a different place each time."
ru:
  rounds:
    - confides: "Я ведь его в конце {поблагодарила|поблагодарил}. Он пожелал хорошего вечера, а я говорю: «И вам»."
      topics:
        - kind: reframe
          said: ["ты не идиотка, тебя обманули", "ты не виноват, он тебе врал", "ты жертва преступления", "виноват вор, а не ты", "тебя обокрали, при чём тут глупость", "это он сделал, а не ты"]
          answer: "Мне и в голову не пришло, что это кража. Замок цел, я {сама|сам} во всём {помогала|помогал}. Хотя позвонил-то он мне, а не я ему."
        - kind: reframe
          said: ["там работают профессионалы", "он знал адрес, конечно ты поверила", "они этим целыми днями занимаются", "у него были твои данные, звучало убедительно", "мошенников учат давить на психику", "эти звонки так и устроены, чтобы верили"]
          answer: "Он и по отчеству назвал, и на ожидание ставил, с той самой банковской музыкой. Это ж надо, про музыку подумать."
        - kind: common_humanity
          said: ["с любым может случиться", "умные люди попадаются каждый день", "так тысячи людей разводят", "я бы тоже, наверное, поверил", "ты далеко не одна такая", "врасплох можно застать кого угодно"]
          answer: "Любому другому я бы то же самое {сказала|сказал}. Просто я себя {числила|числил} среди тех, кто про это читает и качает головой."
        - kind: validate
          said: ["какой ужас, очень сочувствую", "все деньги на поездку, как же обидно", "у тебя сейчас шок", "представляю, как внутри всё оборвалось", "столько копить и вот так", "жалко камчатку до слёз"]
          answer: "До сих пор руки трясутся. Я год и два месяца {откладывала|откладывал}."
        - kind: sides
          said: ["вот мразь", "чтоб он подавился этими деньгами", "злись на него, а не на себя", "твари, ненавижу их", "этот гад украл твой отпуск", "меня аж трясёт от злости за тебя"]
          answer: "Представился Денисом. Чтоб у Дениса всю жизнь гречка пригорала. Надо же, первое тёплое чувство за вечер."
        - kind: small_step
          said: ["пиши заявление в банк и полицию", "срочно звони в настоящий банк", "может деньги ещё вернут", "попробуй оспорить перевод", "запиши всё, что он говорил", "смени пароли и сохрани номер"]
          answer: "Настоящий банк велел прийти в отделение с паспортом, больше ничего не обещал. Номер у меня записан на пачке из-под гречки."
        - kind: compliment
          said: ["карту заблокировала, молодец", "ты быстро среагировал", "хорошо, что не дала снять больше", "главное, что карта уже в блоке", "идиот бы так быстро не спохватился", "дальше ты всё сделала правильно"]
          answer: "Минуты через полторы, как он отключился. На другом счёте лежало на жизнь, и оно цело. Всё время проверяю."
        - kind: me_too
          said: ["меня тоже разводили", "у меня мама так же попалась", "я сам однажды продиктовал код", "я потеряла деньги по такой смс", "знакомо, чувствовал себя полным дураком", "у подруги так всё сняли"]
          answer: "Значит, и рядом с тобой прошло. Об этом ведь никто не рассказывает. Легче уже оттого, что такое можно произнести обычным голосом."
        - kind: explore
          said: ["ты как сейчас?", "рядом кто-нибудь есть?", "ты хоть поела?", "плиту выключил?", "как себя чувствуешь?", "можешь кого-то позвать к себе?"]
          answer: "Сижу на кухне {одна|один}, с открытой форточкой, дым выходит. Плита выключена. Есть хлеб, когда ноги начнут слушаться."
        - kind: explore
          said: ["когда ты поняла, что это развод?", "как обнаружил?", "что тебя насторожило?", "откуда он знал адрес?", "подозрений не было?", "что было, когда он повесил трубку?"]
          answer: "{Открыла|Открыл} приложение полюбоваться, как всё теперь надёжно. Откуда адрес, не знаю. В настоящем банке говорят, базы продаются."
        - kind: explore
          said: ["какой код?", "что за код ты продиктовала", "для чего был этот код", "откуда пришел код", "код из смс?", "что ты ему сообщил"]
          answer: "Шесть цифр, из сообщения от настоящего банка. Ими, оказывается, подтверждался перевод. Я ещё {диктовала|диктовал} помедленнее, чтобы он не ошибся."
    - confides: "Я мимо этого плаката годами хожу. Помню, ещё {думала|думал}: правильно повесили, для бабушек."
      topics:
        - kind: reframe
          said: ["это только задним числом очевидно", "сейчас в тишине легко рассуждать", "на кухне у тебя плаката не было", "читать плакат и быть в разговоре разные вещи", "теперь ты знаешь, чем кончилось, а тогда нет", "задним умом все крепки"]
          answer: "Сидя на стуле, с ним очень легко согласиться. На плакате ведь никто не тараторит в ухо, пока горит гречка."
        - kind: reframe
          said: ["плакат висит, потому что попадаются толпами", "было бы редкостью, не писали бы так крупно", "раз повесили, значит схема работает", "не для тебя одной же его печатали", "она такие заявления каждый день принимает", "у них даже бланк для этого есть"]
          answer: "Бланк она и правда не искала. Он лежал сверху, и стопка была уже тоненькая. Даже тут я не уникум."
        - kind: reframe
          said: ["в панике мозг отключается", "они специально торопят", "страх сильнее любых знаний", "это манипуляция, ум тут ни при чём", "под давлением никто не помнит правил", "тебя запугали, это их работа"]
          answer: "Я ведь это правило {знала|знал}, вот что странно. Наизусть. Но меня как будто погнали бегом, а оно осталось в другой куртке."
        - kind: explore
          said: ["что он тебе говорил?", "как шёл разговор?", "чем он тебя убедил?", "о чём ты думала в тот момент?", "зачем ему якобы нужен был код?", "тебе было страшно?"]
          answer: "Что деньги снимают прямо сейчас. Ни секунды не давал подумать. Я ведь их {спасала|спасал}."
        - kind: explore
          said: ["что сказала сотрудница?", "она нормально отнеслась?", "в банке на тебя косо смотрели?", "банк может вернуть?", "что теперь будет с заявлением?", "шансы есть, что говорят?"]
          answer: "Сказала «а, служба безопасности» и подвинула ко мне вазочку с леденцами. Рассмотрят в течение месяца. И очень старалась ничего не обещать."
        - kind: compliment
          said: ["молодец, что пишешь заявление", "прийти туда было непросто", "многие от стыда вообще не обращаются", "твоё заявление может кого-то уберечь", "ты всё делаешь правильно", "дойти до банка это уже поступок"]
          answer: "Я сначала два круга вокруг отделения {сделала|сделал}. Она говорит, с этого номера уже звонили, так что мой листок ляжет в его папку. Приятно, что есть папка."
        - kind: validate
          said: ["сидеть под этим плакатом пытка", "прямо соль на рану", "унизительно всё это пересказывать", "ещё и принтер тянет, кошмар", "понимаю, хочется провалиться", "как же тошно читать это сейчас"]
          answer: "Самый медленный принтер в стране. А у женщины на плакате поднята бровь, будто она меня с детства знает."
        - kind: sides
          said: ["банк должен был остановить перевод", "плакат это не защита", "а откуда у жуликов твои данные, пусть ответят", "лучше бы безопасностью занимались, а не плакатами", "стыдно должно быть вору", "не дай банку свалить всё на тебя"]
          answer: "Мне как-то карту заморозили за пирожок в Твери. А тут уходят все накопления разом, и никто не кашлянул. Вот это меня, пожалуй, злит."
        - kind: me_too
          said: ["я тоже всё знала и попалась", "сам сидел так в банке", "нам на работе лекцию читали, и меня всё равно развели", "у меня потом тоже всё казалось очевидным", "я такое же заявление писала", "я тоже нажал, хотя было предупреждение"]
          answer: "И тебе, значит, знание не помогло. Видимо, они заходят не с той стороны, где оно лежит."
    - confides: "Я {сказала|сказал} «да, кошмар» и {спросила|спросил}, кому ещё салата. Уши горели так, что можно было чай греть."
      topics:
        - kind: reframe
          said: ["ты по-прежнему человек с головой", "одна ошибка не отменяет твоего ума", "планшет-то несут тебе", "на тебя полагаются не зря", "одиннадцать минут это не вся жизнь", "можно быть толковым и один раз попасться"]
          answer: "Там дел было на две минуты. И ошибку в маминой квитанции я {нашла|нашёл}. Голова вроде та же самая."
        - kind: sides
          said: ["дядя сам планшет открыть не может", "да он бы первый всё продиктовал", "легко ему умничать", "он понятия не имеет, о чём говорит", "такие уверенные и попадаются", "чья бы корова мычала"]
          answer: "Пароль у дяди Гены «гена». Его спасает только то, что он не знает, куда приходят коды."
        - kind: reframe
          said: ["он же не знал, это не про тебя", "знал бы, никогда бы так не сказал", "родные не сочтут тебя лопухом", "все так говорят, пока своих не коснётся", "никто за столом о тебе так не думает", "они бы за тебя разозлились, а не на тебя"]
          answer: "Он бы со стыда сгорел. И рвался бы куда-нибудь ехать разбираться. Да я и {сама|сам} месяц назад {говорила|говорил} то же самое."
        - kind: small_step
          said: ["может рассказать им", "твоя история убережёт дядю", "предупреди родных, тебя послушают", "скажи хотя бы кому-то одному", "не обязательно носить это в себе", "так и скажи: я поверила"]
          answer: "Если уж меня провели, они поверят, что и их могут. Может, начну с мамы, за мытьём посуды, там не надо смотреть в глаза."
        - kind: reframe
          said: ["ты не обязан никому докладывать", "можно пока не рассказывать", "скажешь, когда будешь готова", "промолчать не значит соврать", "не обязательно каяться за обедом", "это твоё дело, кому знать"]
          answer: "А то я за этим столом уже {сама|сам} себя мошенником чувствую. Хорошо бы и правда просто обедать."
        - kind: validate
          said: ["ох, как это, наверное, резануло", "ужасно сидеть и молча слушать", "надо же было ему именно сейчас", "одиноко скрывать такое от своих", "передавать хлеб, когда внутри всё горит", "тяжело быть тем, кто не имеет права ошибаться"]
          answer: "Никогда ещё хлебницу не передавали так бережно. Одиноко, когда о тебе говорят люди, которые тебе же подкладывают котлету."
        - kind: common_humanity
          said: ["люди с головой попадаются постоянно", "ответ на его вопрос: кто угодно", "врачей и профессоров разводят", "потому и в новостях, что это массово", "разбираться в технике не значит быть защищённым", "может за столом ещё кто-то так же молчит"]
          answer: "В новости было про тысячи в неделю. И все они, наверное, сейчас где-то обедают и внимательно смотрят в тарелку."
        - kind: explore
          said: ["родные знают?", "почему ты им не сказала?", "что бы они ответили?", "боишься, что засмеют?", "как бы дядя отреагировал?", "кому проще всего признаться?"]
          answer: "Никто не знает. Пожалеют, конечно, а к Новому году это будет семейное предание. У меня ведь в семье одна роль: человек с головой."
        - kind: explore
          said: ["а что было с планшетом?", "починил?", "почему все идут именно к тебе?", "с чем ещё ты им помогаешь?", "как ты стала главной по технике?", "что он с ним каждый раз делает?"]
          answer: "Включил авиарежим и ждал посадки. Дел на две минуты. Ещё на мне все записи к врачу и показания счётчиков."
        - kind: me_too
          said: ["я своим тоже не сказала, что меня развели", "я тоже семейная техподдержка", "сам сидел и слушал такое", "мой папа так же говорит и про меня не знает", "я тоже самая разумная и прячу свои косяки", "я про своё год молчал"]
          answer: "Значит, нас уже двое, кто кивает за столом. Хорошая должность, надёжный человек, только без больничных."
        - kind: explore
          said: ["а что именно сказал дядя?", "про что была новость", "что он там прочитал", "что ты ему ответила", "там была та же схема?", "никто по тебе не заметил?"]
          answer: "Почти мой разговор, только с женщиной из Рязани. Дядя говорит: «Это ж надо вчера родиться». Я {покивала|покивал}, и никто ничего не заметил."
    - confides: "Он говорит, его по телефону хвалили: вы всё правильно делаете. Меня тоже хвалили. И мне было приятно."
      topics:
        - kind: reframe
          said: ["тот же звонок, то же невезение", "почему ему не повезло, а ты разиня", "это двойные стандарты", "отнесись к себе так же, как к нему", "вы с ним в одинаковом положении", "если он не олух, то и ты нет"]
          answer: "Я всё сижу и ищу между нами разницу. Пока {нашла|нашёл} одну: он не я."
        - kind: common_humanity
          said: ["даже математик попался", "видишь, дело не в уме", "ты в неглупой компании", "когда пугают и торопят, поверит любой", "это случается с самыми образованными", "в плохой день и я бы повёлся"]
          answer: "Он сказал, что в ту минуту суп варил. Прямо как я со своей гречкой. Так жалко его стало."
        - kind: reframe
          said: ["слово в слово, значит это скрипт", "схема отработана на сотнях людей", "у них методичка", "это конвейер, ты тут ни при чём", "общее у вас только мошенник", "тебя выбрали не за наивность"]
          answer: "Даже покашливание перед «только не волнуйтесь». Мне казалось, он меня раскусил, а он по бумажке читал. Я просто следующая строчка в списке."
        - kind: reframe
          said: ["доверять людям не порок", "поверить тому, кто обещает помочь, нормально", "ты честная, вот и не ждёшь вранья", "это не глупость, а порядочность", "он воспользовался твоим доверием", "не дай ему сделать тебя циником"]
          answer: "Я обычно исхожу из того, что человек тот, кем назвался. Тысяч десять раз срабатывало. Жалко будет, если он и это унёс."
        - kind: explore
          said: ["его ты назовёшь олухом?", "чем ты от него отличаешься?", "что ты думаешь про этого преподавателя?", "что бы ты ему сказал?", "почему ярлык только для тебя?", "он кажется тебе глупым?"]
          answer: "Да ни за что. Человек сорок лет ловил студентов со шпаргалками. Мне ему чаю хочется налить и очки протереть."
        - kind: explore
          said: ["что говорят в полиции?", "дело заведут?", "сколько теперь ждать?", "есть шанс, что найдут?", "что дальше с заявлением?", "про деньги что-нибудь известно?"]
          answer: "Дежурный сказал «будем работать» и вздохнул. Мы сегодня у него пятый и шестой. Про деньги никто ничего не обещает."
        - kind: small_step
          said: ["поговори с ним", "скажи ему, что у тебя то же самое", "подойди, вам обоим станет легче", "поддержи его, ты же понимаешь", "обменяйтесь телефонами", "предложи ему воды"]
          answer: "Может, скажу ему: «У меня тоже Денис». Он, по-моему, думает, что он один такой на весь город."
        - kind: validate
          said: ["тоскливо сидеть в этом коридоре", "ждать и не знать очень тяжело", "жутко слышать свой разговор от другого", "трудно, когда стыд всё равно липнет", "про очки прямо сердце сжалось", "опять всё это переживать, сочувствую"]
          answer: "Я каждую его следующую фразу знаю заранее, и всё хочется крикнуть: положите трубку. А стулья тут сварены по три, не отодвинешься."
        - kind: me_too
          said: ["я тоже всех оправдываю, кроме себя", "сам сидел в полиции с таким заявлением", "я месяцами себя разиней звала", "мне после мошенников чужие истории помогли", "тоже строга только к себе", "у меня такой же талон лежит"]
          answer: "Значит, математик, ты и я. Приличная компания, я бы с такой чаю {выпила|выпил}. И к телефону весь вечер никто бы не подошёл."
        - kind: explore
          said: ["а что рассказывает преподаватель?", "что с ним случилось", "что он говорит дежурному", "что именно совпало", "как его обманули", "у него правда был такой же разговор?"]
          answer: "Сначала адрес, потом «деньги уходят прямо сейчас», потом код. Говорит, правило прекрасно знал и всё равно продиктовал. Я бы {могла|мог} ему подсказывать."
    - confides: "«Сохранить» я пока не {нажала|нажал}. Слово «Камчатка» было единственным в этом приложении, на что приятно смотреть."
      topics:
        - kind: small_step
          said: ["оставь камчатку", "не переименовывай, ты заслуживаешь эту поездку", "сотри это и верни название", "камчатка никуда не денется", "не отдавай ему ещё и мечту", "поедешь, просто позже"]
          answer: "Вулканы увидеть всё равно хочется. Деньги он забрал, но давать названия у меня в телефоне ему вроде никто не разрешал."
        - kind: small_step
          said: ["положи туда немного сегодня", "начни заново со ста рублей", "закинь хоть на кофе, чтобы не ноль", "с зарплаты переведи чуть-чуть", "потихоньку накопишь снова", "поставь маленькое автопополнение"]
          answer: "На один бутерброд с икрой, по тамошним ценам. Это я, пожалуй, потяну. Больше всего глаза режет именно ноль."
        - kind: reframe
          said: ["урок ты уже усвоила", "чтобы быть осторожным, не надо обзываться", "второй раз ты не попадёшься", "стыд ни от чего не защищает", "ты и так не забудешь", "ты теперь учёный, напоминание не нужно"]
          answer: "С незнакомых номеров я и так уже не беру, урок усвоен. А вулканы увидеть всё равно хочется."
        - kind: reframe
          said: ["один раз накопила, накопишь ещё", "дурак бы год откладывать не смог", "ты как раз умеешь копить", "копил ты, а украл он", "эту сумму ты собрала сама", "кража не значит, что тебе нельзя доверять деньги"]
          answer: "Год и два месяца обедов из контейнера, и ни разу туда не {залезла|залез}. Отдел накоплений работал безупречно. Увольнять его как-то несправедливо."
        - kind: reframe
          said: ["это не налог, а кража", "ты наказываешь себя за его преступление", "жестокое название", "зачем продолжать его работу", "ты и так уже дорого заплатила", "видеть это каждый день только больнее"]
          answer: "У него ушло одиннадцать минут, а я продолжаю которую неделю, и бесплатно. Он-то меня даже не обзывал. Очень вежливый был."
        - kind: joke
          said: ["назови камчатка 2.0", "камчатка: реванш", "фонд назло мошенникам", "переименуй в медведи ждут", "камчатка наносит ответный удар))", "назови хрен вам, а не код"]
          answer: "Вторая серия, значит. Об этом я не {подумала|подумал}. Первый раз фыркаю, глядя в банковское приложение."
        - kind: small_step
          said: ["заведи правило класть трубку и перезванивать в банк", "поставь лимит на переводы", "включи определитель номера", "открой вклад без быстрого снятия", "заблокируй незнакомые номера", "лучше настрой защиту в приложении"]
          answer: "Там есть настройка, чтобы снять можно было только через сутки. Вот она бы его остановила. А «Налог на глупость» вряд ли."
        - kind: validate
          said: ["больно смотреть на этот ноль", "начинать с нуля так обидно", "страшно, что повторится, понимаю", "трудно снова себе доверять", "ты ещё горюешь по этой поездке", "конечно ты до сих пор злишься"]
          answer: "Я бы в августе уже {летела|летел}. А под всей руганью мне просто страшно опять накопить для кого-то другого."
        - kind: explore
          said: ["а поехать всё ещё хочешь?", "почему именно камчатка?", "что ты больше всего хотела увидеть?", "куда бы там пошёл первым делом?", "расскажи, какой был план", "о чём мечталось?"]
          answer: "Там есть пляж с чёрным песком, а за спиной вулканы. План был сесть и час ничего не фотографировать. Он у меня так и не отменился."
        - kind: me_too
          said: ["я тоже копила заново с нуля", "я своё тоже называл налогом на тупость", "после мошенников я всё восстановила", "я себя так же наказываю", "долго потом не доверял себе с деньгами", "у меня пропали отпускные, поехала через год"]
          answer: "Значит, и у тебя был свой ноль. Твою копилку я бы так не {назвала|назвал} ни за что."
        - kind: explore
          said: ["а что тебя правда защитит?", "что сделаешь, если он опять позвонит", "как это название тебя убережет", "что поможет лучше обзывательства", "как поступишь в следующий раз", "разве такое название его бы остановило?"]
          answer: "Положить трубку и набрать номер с оборота карты. Вот и вся наука. И работает она, надо признать, без всяких обзывательств."
  life:
    - kind: explore
      said: ["сколько украли?", "большая сумма?", "он всё снял?", "много там было?", "долго ты копила?", "на жизнь-то осталось?"]
      answer: "Сто восемьдесят тысяч, год и два месяца. На еду и квартиру есть, кредитов на меня не взяли. Пропало только то, что было для радости."
    - kind: explore
      said: ["ты кому-нибудь рассказал?", "кто-то из близких знает?", "есть на кого опереться?", "ты одна живёшь?", "может другу сказать?", "кто тебя поддерживает?"]
      answer: "Из своих никто, только ты теперь. Живу {одна|один}, заметить некому. Три раза {начинала|начинал} писать подруге Юле и {стирала|стирал}."
    - kind: explore
      said: ["деньги вернут?", "банк такое возмещает?", "надежда есть?", "его можно отследить?", "перевод нельзя отменить?", "юрист не поможет?"]
      answer: "Никто не говорит. Кому-то возвращают, чаще нет, а с того счёта всё ушло за минуты. Стараюсь мысленно их не тратить."
    - kind: explore
      said: ["с кем ты собиралась ехать?", "когда была поездка?", "билеты уже были?", "ты там раньше бывал?", "это давняя мечта?", "может всё-таки получится съездить?"]
      answer: "В августе, с группой, на десять дней. Ничего не куплено, я {ждала|ждал} полной суммы. Мечтаю с шестого класса, с картинки в учебнике."
    - kind: reframe
      said: ["это всего лишь деньги", "заработаешь ещё", "главное, сама цела", "спасибо, что взяли деньгами", "могло быть хуже", "когда-нибудь это будет просто история"]
      answer: "Знаю, заработаю. Дело даже не в деньгах, я раньше своей голове {доверяла|доверял}. Вот это бы вернуть первым."
    - kind: explore
      said: ["раньше такое бывало?", "ты обычно осторожный?", "теперь боишься звонков?", "он ещё звонил?", "спишь нормально после этого?", "всё время прокручиваешь разговор?"]
      answer: "Никогда. Я даже адрес с посылок отдираю. Теперь вздрагиваю от звонка и каждую ночь проигрываю разговор, вешая трубку в новом месте."
