# Model-written.
en:
  rounds:
    - confides: "A little girl spotted it first. She sounded it out, and her mother said \"Well done, darling.\""
      topics:
        - kind: validate
          said: ["oh that's mortifying", "with everyone watching too, ouch", "you must want the ground to swallow you", "how embarrassing, i'm so sorry", "having to hold the ladder is just cruel", "no wonder you feel awful right now"]
          answer: "My face is still burning. I think it's mostly this one morning that hurts."
        - kind: common_humanity
          said: ["everyone makes typos", "mistakes happen to all of us", "it's one letter, you're human", "even newspapers misprint things", "anyone could miss that r", "half the world spells library that way"]
          answer: "It's how everybody says it, that's what did for me. Most people's just aren't visible from the bypass."
        - kind: reframe
          said: ["it's not always you", "one banner isn't always", "always is a big word", "think of all the ones you got right", "that's the embarrassment talking", "this one was yours, not every one"]
          answer: "The upside-down calendars were Dev, now you mention it. I'd somehow been taking those on as well."
        - kind: reframe
          said: ["nobody else spotted it either", "didn't the client approve the proof?", "someone should have proofread it", "they hung it up without noticing", "it's not only your fault", "several people saw it before today"]
          answer: "The council signed the proof, and the caretaker tied it up by all four corners. That's a few of us who can't spell it. I did go first."
        - kind: reframe
          said: ["it can be reprinted", "nobody got hurt", "it's only a banner, easy to fix", "the library still opens", "just print a new one and say sorry", "it's not the end of the world"]
          answer: "We can have another done by tomorrow. And the doors did open, people are going in. The books appear to be unaffected."
        - kind: reframe
          said: ["people will forget by next week", "this will be a funny story one day", "they probably just had a giggle", "no one's judging you as hard as you are", "you'll laugh about it later", "the crowd doesn't know it was you"]
          answer: "Most of them think I'm just someone who holds ladders. I can see it being a story. I'd like to skip to that year."
        - kind: joke
          said: ["proves the town needs a library", "a library of all places lol", "at least they have dictionaries inside", "best advert for reading ever", "call it a spelling test for visitors", "the r is out on loan"]
          answer: "The reference section is about ten feet behind it. I almost laughed then, and the ladder wobbled."
        - kind: compliment
          said: ["you stayed and helped take it down", "you owned it, that takes guts", "i'd have run away", "holding the ladder shows character", "good on you for facing it", "you're already putting it right"]
          answer: "I did think about the car. But he's sixty-odd and the ground's uneven, and it seemed the least I could do."
        - kind: me_too
          said: ["i once sent a typo to the whole company", "i misspelled a client's name on a poster", "i've messed up in public too", "same, i got a date wrong on invitations", "i still cringe about my work blunder", "i always feel it's me as well"]
          answer: "You too. And you're walking about, forming sentences. So there is an afterwards."
        - kind: explore
          said: ["how did people react?", "did anyone say anything?", "was the client angry?", "did they laugh?", "did someone blame you?", "what did the librarian say?"]
          answer: "There was a sort of murmur, and one man took a photo. The librarian said \"Oh dear\" and handed round the biscuits early."
        - kind: explore
          said: ["how did it happen?", "were you rushing on monday?", "were you tired when you made it?", "didn't spellcheck catch it?", "was it a busy day?", "how did it slip through?"]
          answer: "I'd turned the letters into shapes so I could fuss with them, and spellcheck doesn't read shapes. I looked at it so hard I stopped reading it."
        - kind: explore
          said: ["how are you feeling?", "how does it feel standing there?", "are you ok up there?", "what's going through your head?", "what was it like when you saw it?", "how did you feel when they noticed?"]
          answer: "Hot, from the collar up. When I saw it my insides went down like a lift. I'm giving this ladder more attention than any ladder has ever had."
    - confides: "I've left a gap at the bottom for more. And I keep getting up to look at the R as it comes out."
      topics:
        - kind: reframe
          said: ["three mistakes in two years is nothing", "that's a really short list", "only three? that's a great record", "you had to go back two years to find one", "i make more than that in a week", "your error rate is tiny"]
          answer: "I did have to think quite hard for the third. I'd turned over a big piece of paper, too."
        - kind: explore
          said: ["how many jobs went fine?", "what about all the other days?", "how many orders do you do a day?", "what happened between those three?", "what about everything you got right?", "can you remember the good ones?"]
          answer: "We get through about ten orders a day. I can't remember the good ones, because people just pick them up and go."
        - kind: small_step
          said: ["now list the ones that went well", "make a second column for successes", "write down five jobs you did right", "that list is one sided, add the good stuff", "start a list of happy customers", "turn it over and note your wins"]
          answer: "It would just be the order book. That's four volumes, and somebody's already written it."
        - kind: small_step
          said: ["tear that list up", "throw it in the bin", "stop keeping score against yourself", "put the pen down and get a tea", "feed it to the shredder", "that list isn't helping you"]
          answer: "We do have a very good guillotine. I'd have to copy the other side first, it's a real delivery note."
        - kind: reframe
          said: ["they'd have fired you if that were true", "you still have the job for a reason", "your boss keeps you on", "customers keep coming back", "never? come on, that can't be right", "you wouldn't have lasted years there"]
          answer: "Gloria once got rid of a paper supplier over a tone of voice. She's kept me five years. She isn't sentimental."
        - kind: reframe
          said: ["the brain only remembers the bad", "mistakes stick and successes don't", "you're cherry picking", "shame digs up old stuff", "anybody looks bad if you list only errors", "good work is invisible"]
          answer: "Nobody's ever rung up to say their business cards were spelled right. I've only kept the ones that came with a phone call."
        - kind: compliment
          said: ["you're fixing it right now", "the reprint is already running", "you sorted it straight away", "putting it right is doing the job properly", "you care about your work, it shows", "a careless person wouldn't even remember those"]
          answer: "I had the file mended before my coat was off. It's got as far as \"Libr\", and I must say it's a lovely R."
        - kind: joke
          said: ["to be fair there are too many newports", "wrong newport is an easy mistake", "blame whoever named two towns the same", "did the other newport enjoy the parcel", "the couple still got married i assume", "that parcel had a nice holiday"]
          answer: "There are at least five Newports, I've since learned. Ours went to the Isle of Wight and came back with sand in it."
        - kind: explore
          said: ["what happened with the menus?", "what was wrong on the wedding menus?", "how did those other two turn out?", "does anyone else remember them?", "did they get fixed?", "was there any real harm?"]
          answer: "They offered \"roast lamp\". We redid them in time, and the bride kept one for her fridge. I don't think anyone else has thought of it since."
        - kind: validate
          said: ["one mistake drags all the old ones up", "you're really hurting to be writing that", "it's awful when they all come flooding back", "you've carried those a long time", "that's a painful list to stare at", "you sound so down on yourself"]
          answer: "They were all just there, fresh as anything, as if they'd been waiting in the corridor with their coats on."
        - kind: me_too
          said: ["i keep a list like that in my head", "i replay my old mistakes too", "same, i remember errors from ten years ago", "i sent a parcel to the wrong place once", "my list would be way longer", "i do this after every slip at work"]
          answer: "You've got one too. I expect I'd read yours and say, is that all? It's only one's own that looks like a charge sheet."
        - kind: explore
          said: ["what happened with the parcel?", "which newport did it go to?", "how did it end up in the wrong town?", "did the parcel arrive in the end?", "what was in the parcel?", "tell me about the wrong newport"]
          answer: "Raffle tickets, for the one in Wales. I picked the first Newport on the list and they had a week on the Isle of Wight. They still got there before the raffle."
    - confides: "I looked in the bag a third time, in case. I'd bought a pineapple. I don't know who I thought I was."
      topics:
        - kind: common_humanity
          said: ["everyone forgets the one thing they went for", "that's the most normal thing ever", "it's a law of supermarkets", "we've all done that", "happens to the best of us", "nobody comes home with what they meant to buy"]
          answer: "There was a man going back in as I came out, saying \"bin bags\" to himself. I thought nothing of it, in him."
        - kind: reframe
          said: ["you're just tired after a rough week", "stress makes you forgetful", "your head is still full of the banner", "that's exhaustion, not a flaw", "your brain's overloaded", "no wonder, after the week you've had"]
          answer: "I haven't slept well since the opening. Any other Saturday I'd have laughed and used shampoo."
        - kind: reframe
          said: ["it's only washing up liquid", "it's just soap, not a verdict", "this has nothing to do with the banner", "forgetting one item isn't everything", "two unrelated slips aren't a pattern", "you're hunting for proof against yourself"]
          answer: "I did have it down as item four before I'd shut the fridge. The only thing they've got in common is that I was there."
        - kind: reframe
          said: ["you got everything else", "you still did the shopping", "you remembered the rest", "there's food in the house", "one thing missing out of a whole bag", "most of the trip went fine"]
          answer: "Fourteen things, and the eggs unbroken. Nobody's put that on a banner."
        - kind: small_step
          said: ["take your coat off and have some tea", "the dishes can wait", "get it tomorrow", "sit down properly and eat something", "leave the washing up and rest", "go lie on the sofa for a bit"]
          answer: "The coat could come off, I suppose. I've been sitting here like someone waiting to be seen. The plates aren't going anywhere."
        - kind: small_step
          said: ["use shampoo for now", "borrow some from a neighbour", "order it online", "write a list next time", "pop to the corner shop", "put a reminder in your phone"]
          answer: "I had a list. It's here on the table, where it's been very safe. There's a corner shop, when I can face a till."
        - kind: joke
          said: ["perfect excuse not to wash up", "the universe says no dishes today", "sounds like takeaway night", "paper plates it is", "at least you spelled nothing wrong", "lucky you, day off from the sink"]
          answer: "It's true I'm now legally unable to do the pan. That's the first break I've had all week."
        - kind: validate
          said: ["it's the last straw, isn't it", "small things hit hard when you're already low", "sitting there in your coat, oh love", "you sound so defeated", "it's ok to cry over soap", "that banner really shook you"]
          answer: "I got through the whole opening without crying, and I'm about to be finished off by lemon fresh."
        - kind: explore
          said: ["have you been sleeping?", "how has your week been?", "what was on your mind in the shop?", "are you still thinking about the banner?", "would this normally upset you?", "are you ok?"]
          answer: "I went round the whole shop proofreading the signs. I wake at five, spelling. So I wasn't really there for the household aisle."
        - kind: me_too
          said: ["i did that yesterday", "i went for milk and came back with everything else", "i forget stuff all the time", "same, i once went back twice", "i've cried over forgetting bread", "i do this every single shop"]
          answer: "You as well, and I don't suppose you held an inquiry. Between us we've probably got one complete shop."
        - kind: explore
          said: ["like this with what else?", "what do you mean everything?", "what else have you got wrong?", "like what exactly?", "do you often forget things?", "really everything?"]
          answer: "Well, there's the washing-up liquid. And a fern died, in the spring. The rent's paid and I've never missed a birthday, but I wasn't going to call those as witnesses."
    - confides: "\"Concert\" has stopped looking like a word. I've looked it up twice, and it looks wrong in the dictionary too."
      topics:
        - kind: small_step
          said: ["ask someone else to proofread it", "get a second pair of eyes", "have your boss glance over it", "show it to a colleague", "send the school a proof to sign off", "you shouldn't be the only checker"]
          answer: "Gloria's only in the back, doing the till. I'd thought asking would be a confession. She has me read hers, come to think of it."
        - kind: small_step
          said: ["read it aloud once", "try reading it backwards", "go letter by letter with a ruler", "print one copy and check on paper", "run spellcheck and be done", "one slow final pass then send"]
          answer: "I do catch things when I read aloud. That's how I spotted the wrong date on the dentist's leaflets."
        - kind: small_step
          said: ["leave it till morning", "look with fresh eyes tomorrow", "go home, it can wait", "take a break and come back", "sleep on it", "step away from the screen for ten minutes"]
          answer: "They're not wanted till Friday. It might turn back into English overnight, if I leave it alone."
        - kind: reframe
          said: ["eleven times is enough", "if there was a mistake you'd have found it", "it's fine, press print", "trust yourself and send it", "more checking won't help", "after that many reads your eyes glaze over"]
          answer: "There are only seven words on it. I've not been reading since about the fourth go, just staring at it until one of us cracks."
        - kind: reframe
          said: ["you missed one letter once, not every time", "you've checked thousands of jobs fine", "you never count the errors you catch", "every time isn't true", "you were good at this before the banner", "one miss doesn't make a rule"]
          answer: "The ones I catch just get fixed and vanish. I mended two this morning without thinking. There's no ladder for those."
        - kind: reframe
          said: ["your boss still trusts you", "she gave you the job, didn't she", "she wouldn't hand you five hundred if she doubted you", "the owner believes in you", "getting new work is a vote of confidence", "borrow her faith in you"]
          answer: "She dropped it in my tray without breaking step. There's another tray. And it's her paper."
        - kind: reframe
          said: ["a typo in a school programme isn't a disaster", "parents only look for their kid's name", "even if you miss something it's fixable", "it doesn't need to be perfect", "worst case you reprint", "nobody can catch everything"]
          answer: "Most of them will be fans by the interval, and then under a chair. I'd survive it. I seem to have survived four metres."
        - kind: validate
          said: ["of course you're nervous after the banner", "it's horrible not trusting your own eyes", "your confidence took a knock", "that checking sounds exhausting", "you're scared of it happening again", "once bitten, i get it"]
          answer: "I used to press that button with a sandwich in my other hand. I miss being that person."
        - kind: explore
          said: ["have you found any mistakes?", "did you spot anything in eleven reads?", "what does the cover say?", "is anything actually wrong with it?", "what are you looking for?", "what would let you feel it's ready?"]
          answer: "Not a thing. It says \"Hillside School Summer Concert\", and the date. Finding nothing only makes me think it's well hidden."
        - kind: me_too
          said: ["i reread emails ten times too", "i got like that after a mistake at work", "same, i can't hit send", "i check the door over and over", "words stop looking real for me too", "i triple check everything now"]
          answer: "So you hover too. It's a lot of work, isn't it, for something that looks from outside like sitting still."
        - kind: explore
          said: ["do you ever catch mistakes?", "have you spotted errors before?", "what have you caught by checking?", "do you really miss something every time?", "has checking ever worked?", "how many typos have you saved people from?"]
          answer: "There was the wrong date on the dentist's leaflets, I caught that. And a phone number last week, with a digit short. Most days there's something. I don't keep those."
    - confides: "I saw her coming through the glass and seriously considered the stockroom. I wrote \"bookmarks\" very, very carefully."
      topics:
        - kind: reframe
          said: ["she came back to order more", "she could have gone to another printer", "a repeat customer means she trusts you", "unhappy clients don't return", "she's giving you more work", "she chose your shop again"]
          answer: "There's a cheaper place by the station, and she walked past it. In the rain. I hadn't put that in the minutes."
        - kind: compliment
          said: ["she wants the same lettering", "she loved your design", "your lettering was good enough to ask for again", "that's a compliment on your work", "she remembered how nice it looked", "one letter was wrong, the rest was beautiful"]
          answer: "She did like the lettering. I spent a whole afternoon on it, and I'd forgotten that was mine as well."
        - kind: reframe
          said: ["she was smiling, it's friendly teasing", "joking means she's forgiven you", "that's an inside joke now", "she isn't angry", "she's telling you it's ok", "people only tease when it's no big deal"]
          answer: "You wouldn't say it to someone you were still cross with, I suppose. You'd be terribly polite. She leaned on the counter."
        - kind: small_step
          said: ["look up and smile", "joke back with her", "say you'll throw in the second r for free", "laugh along", "thank her for coming back", "lift your head, see her face"]
          answer: "\"No charge for the extra R.\" It's come to me now, of course. She's collecting on Thursday, so I might get another go."
        - kind: reframe
          said: ["you made one mistake and fixed it", "you're the one who put it right", "you're more than one typo", "that's not who you are everywhere", "one slip isn't your whole career", "you heard the joke and missed the rest"]
          answer: "Got one word wrong, had it redone by the next day, was asked for bookmarks. It's a duller story, but it does have all the bits in."
        - kind: validate
          said: ["that joke must have stung", "it's still raw, i know", "ouch, too soon", "hard to be reminded when you're ashamed", "no wonder you couldn't look up", "even kind teasing hurts on a sore spot"]
          answer: "It went in like a staple. She meant it nicely, I'm just about a fortnight behind her."
        - kind: explore
          said: ["has this happened at other jobs?", "wherever you work, really?", "what went wrong in your last place?", "where did you get that idea?", "did someone label you like that?", "what would your old bosses say?"]
          answer: "I've had one other job, in a café, where I dropped a tray in my first week and was called Crash for three years. They cried when I left."
        - kind: explore
          said: ["why do you think she came back?", "what else did she say?", "did she seem angry?", "what did she order?", "how did she sound?", "what do you think she meant by it?"]
          answer: "A thousand bookmarks, in the blue. She said people keep admiring the banner. I'd filed that under sarcasm, but she hasn't the face for it."
        - kind: joke
          said: ["two rs, she's got jokes", "bookmarks are a lot smaller at least", "put three rs in to be safe", "you're the library's official speller now", "you'll never misspell it again", "you're a local legend lol"]
          answer: "It's the one word in the language I'm now certain of. And these are only six inches long, so no ladder."
        - kind: me_too
          said: ["i still get teased about my blunder", "i feel like the office screw up too", "same, i only hear the criticism", "my mistake became a running joke and it's fine", "i can't look people in the eye after either", "a client came back to me after i messed up"]
          answer: "You've had it follow you about too. If it can wear down into just a thing people say, I could live with that."
  life:
    - kind: explore
      said: ["how long have you worked there?", "what do you do at the shop?", "do you like your job?", "are you a designer?", "is it a big company?", "how did you get into printing?"]
      answer: "Five years. There are three of us, and I do the layouts. I love it, usually. I like the smell, and things being warm when they come out."
    - kind: explore
      said: ["what did your boss say?", "are you in trouble?", "could you get fired?", "do you have to pay for the reprint?", "was the owner angry?", "is your job safe?"]
      answer: "Gloria shut her eyes for a bit, and said \"Run it again.\" She's not docking me. She once did two thousand leaflets for a Pubic Meeting."
    - kind: explore
      said: ["have you talked to anyone about it?", "do you have someone at home?", "what do your friends say?", "does your family know?", "who's in your corner?", "do you live alone?"]
      answer: "I live on my own. My brother saw the photo and sent it to me, not knowing. I wrote back \"ha, some poor sod\"."
    - kind: explore
      said: ["are you always this hard on yourself?", "who told you it's always you?", "were you blamed a lot as a kid?", "where does that come from?", "have you always felt like this?", "why do you expect to mess up?"]
      answer: "At home, when something smashed in another room, somebody would call my name. It was a family joke. Quite often I was out."
    - kind: reframe
      said: ["a mistake doesn't define you", "you're good at your job", "only people who do nothing make no mistakes", "forgive yourself", "you're allowed to get things wrong", "you're worth more than a missing letter"]
      answer: "There were twenty-two other letters on it, all correct. I might get round to counting those as me too."
    - kind: sides
      said: ["the shop should have a proofreading step", "it's unfair to put it all on you", "whoever signed it off is to blame", "anyone who laughed can get lost", "that's a process failure", "your boss should double check big jobs"]
      answer: "It's kind of you to be cross. There used to be a rule that two people read anything over a metre. We let it slide when we got busy."
ru:
  rounds:
    - confides: "Первой заметила девочка лет восьми. Прочла по слогам, громко, и мама сказала: «Умница»."
      topics:
        - kind: validate
          said: ["ох, как неловко", "да ещё при всех, ужас", "хочется сквозь землю провалиться, да", "представляю, как стыдно", "ещё и стремянку держать, жестоко", "сочувствую, очень обидно"]
          answer: "У меня до сих пор уши горят. Наверное, больнее всего именно от сегодняшнего утра."
        - kind: common_humanity
          said: ["опечатки бывают у всех", "не ошибается тот, кто ничего не делает", "всего одна буква, ты же человек", "даже в газетах ляпы", "глаз замылился, с кем не бывает", "полстраны так пишет"]
          answer: "Оно ведь так и слышится, вот что подло. Просто у остальных это не видно с другого берега."
        - kind: reframe
          said: ["не всегда ты", "один баннер это не всегда", "прямо-таки всегда?", "вспомни, сколько было без ошибок", "это стыд сейчас говорит", "в этот раз ты, но не каждый же"]
          answer: "Календари вверх ногами были Димины, если вспомнить. А я их как-то тоже на себя {записала|записал}."
        - kind: reframe
          said: ["никто же больше не заметил", "заказчик ведь макет утверждал", "а корректор где был", "его повесили и не увидели", "вина не только твоя", "через столько рук прошло"]
          answer: "Макет согласовали в отделе культуры, с печатью. Завхоз за четыре угла привязывал. Нас, выходит, целый коллектив. Но я {первая|первый}."
        - kind: reframe
          said: ["можно перепечатать", "никто не умер", "это просто баннер, поправимо", "библиотека всё равно открылась", "сделаете новый, и всё", "не конец света"]
          answer: "К завтрашнему дню будет новый. И двери открыли, люди заходят. Книги, по предварительным данным, не пострадали."
        - kind: reframe
          said: ["через неделю все забудут", "потом будешь рассказывать как байку", "посмеялись и разошлись", "никто не судит тебя так строго", "ещё сама посмеёшься", "гости и не знают, что это ты"]
          answer: "Большинство думает, что я просто при стремянке. Что это станет байкой, я верю. Можно мне сразу в тот год?"
        - kind: joke
          said: ["сразу видно, библиотека городу нужна", "и именно в этом слове))", "зато внутри есть словари", "лучшая реклама чтения", "это был тест на грамотность", "скажи, что это акция найди ошибку"]
          answer: "Словарь Ожегова стоит метрах в трёх за этой буквой. Ну вот, я {фыркнула|фыркнул}, и стремянка качнулась."
        - kind: compliment
          said: ["ты не сбежала, а помогаешь", "признать ошибку это смело", "я бы удрал", "стоишь и держишь, это характер", "молодец, что не прячешься", "ты уже исправляешь"]
          answer: "Мысль про дворы была. Но завхозу под семьдесят, а крыльцо кривое. Хоть что-то сегодня должно стоять ровно."
        - kind: me_too
          said: ["я однажды разослал опечатку всей фирме", "я в афише фамилию переврала", "тоже позорился на людях", "у меня в приглашениях дата была не та", "до сих пор вспоминаю свой косяк", "мне тоже кажется, что вечно я"]
          answer: "И у тебя было. И ничего, живёшь, разговариваешь. Значит, какое-то «потом» существует."
        - kind: explore
          said: ["а люди что?", "кто-нибудь что-то сказал?", "заказчик ругался?", "смеялись?", "тебя обвиняли?", "как отреагировала заведующая?"]
          answer: "Прошёл такой шелест, один мужчина сфотографировал. Заведующая сказала «батюшки» и пораньше вынесла конфеты."
        - kind: explore
          said: ["как так вышло?", "спешка была?", "ты устала тогда?", "а автопроверка не подчеркнула?", "завал был в тот день?", "как проскочило?"]
          answer: "Буквы были уже в кривых, я их {двигала|двигал} для красоты, а кривые программа не проверяет. Так долго {смотрела|смотрел}, что читать {перестала|перестал}."
        - kind: explore
          said: ["как ты сейчас?", "каково там стоять?", "ты там держишься?", "что у тебя сейчас в голове?", "что почувствовала, когда увидела?", "каково было, когда заметили?"]
          answer: "Жарко, от воротника и выше. Как {увидела|увидел}, внутри всё ухнуло. Так внимательно эту стремянку ещё никто не держал."
    - confides: "Внизу я {оставила|оставил} место, на вырост. И всё бегаю к принтеру смотреть, как выезжает «и»."
      topics:
        - kind: reframe
          said: ["три ошибки за два года это ничто", "короткий какой-то список", "всего три? отличный результат", "пришлось аж в позапрошлый год лезть", "у меня за неделю больше", "процент брака мизерный"]
          answer: "Над третьим пунктом и правда пришлось подумать. А накладную я {взяла|взял} большую."
        - kind: explore
          said: ["а сколько заказов прошло нормально?", "а в остальные дни что было?", "сколько вы делаете за день?", "что было между этими тремя?", "а удачные работы где?", "хорошие помнишь?"]
          answer: "У нас заказов по десять в день. Удачных я и не помню: люди забирают и уходят."
        - kind: small_step
          said: ["теперь напиши, что получилось", "сделай второй столбик, с удачами", "вспомни пять хороших заказов", "список однобокий, допиши хорошее", "составь список довольных клиентов", "запиши рядом свои успехи"]
          answer: "Это выйдет журнал заказов. Четыре тома, и он уже написан."
        - kind: small_step
          said: ["порви этот список", "выкинь его", "хватит вести на себя досье", "отложи ручку, выпей чаю", "в шредер его", "этот список тебе не помогает"]
          answer: "Резак у нас отличный. Только с той стороны настоящая накладная, бухгалтерия не поймёт."
        - kind: reframe
          said: ["тебя бы давно уволили", "тебя же держат на работе", "начальство тобой довольно", "клиенты ведь возвращаются", "ни разу нормально? да не может быть", "столько лет там не продержался бы"]
          answer: "Галина Петровна однажды сменила поставщика за интонацию. А меня держит пять лет. Она не из жалостливых."
        - kind: reframe
          said: ["мозг запоминает только плохое", "косяки помнятся, а удачи нет", "ты выбираешь одни промахи", "стыд вытаскивает всё старое", "так про любого можно список составить", "хорошую работу не видно"]
          answer: "Никто ещё не позвонил сказать, что на визитках всё верно. У меня сохранилось только то, к чему прилагался звонок."
        - kind: compliment
          said: ["ты же уже исправляешь", "новый баннер уже печатается", "сразу взялась переделывать", "исправить это и есть нормально сделать", "видно, что тебе не всё равно", "халтурщик бы такое и не помнил"]
          answer: "Файл я {поправила|поправил}, не сняв куртки. Уже выехало «библи», и, надо сказать, прекрасное «и»."
        - kind: joke
          said: ["а нечего два ростова делать", "с ростовами все путаются", "посылка хоть страну посмотрела", "великий или на дону, поди разбери", "свадьба-то состоялась?", "в том ростове, наверное, порадовались"]
          answer: "Ждали на Дону, уехала в Великий. Вернулась через месяц, посмотрев Золотое кольцо."
        - kind: explore
          said: ["а что было с меню?", "какая там была ошибка?", "чем те случаи кончились?", "кто-то ещё про них помнит?", "их исправили?", "кто-нибудь пострадал?"]
          answer: "Там значился «судак под шафером» вместо шафрана. Успели переделать, невеста один экземпляр забрала на память. Кроме меня, никто не вспоминает."
        - kind: validate
          said: ["одна ошибка тянет за собой все старые", "тебе совсем плохо, раз такое пишешь", "тяжело, когда всё разом всплывает", "долго же ты это носишь", "больно смотреть на такой список", "как же ты себя грызёшь"]
          answer: "Они явились сразу, свеженькие, будто всё это время сидели в коридоре с номерками."
        - kind: me_too
          said: ["у меня такой список в голове", "тоже перебираю старые косяки", "помню ошибки десятилетней давности", "я тоже отправлял не туда", "мой был бы намного длиннее", "сама так после каждого промаха"]
          answer: "И у тебя есть. Прочитай я твой, наверняка {спросила|спросил} бы: и это всё? Только свой выглядит как уголовное дело."
        - kind: explore
          said: ["а что с посылкой?", "в какой ростов она уехала?", "как она попала не в тот город?", "посылка в итоге дошла?", "что было в посылке?", "расскажи про ростов"]
          answer: "Каталоги, их ждали на Дону. А я {ткнула|ткнул} в первый Ростов из списка, и он оказался Великий. Отправили заново, заказчик до сих пор у нас печатается."
    - confides: "Я и в третий раз в пакет {заглянула|заглянул}, мало ли. Там ананас. Не знаю, кем я себя {возомнила|возомнил}."
      topics:
        - kind: common_humanity
          said: ["все забывают то, за чем шли", "это классика", "закон магазина", "со всеми бывает", "да каждый так ходит", "купить всё, кроме нужного, это нормально"]
          answer: "Мне навстречу мужчина возвращался, бормотал «пакеты, пакеты». И про него я ничего такого не {подумала|подумал}."
        - kind: reframe
          said: ["ты просто устала за неделю", "от стресса всё забываешь", "голова ещё занята баннером", "это усталость, а не дефект", "мозг перегружен", "после такой недели неудивительно"]
          answer: "Я с того открытия толком не сплю. В другую субботу {посмеялась|посмеялся} бы и {помыла|помыл} тарелки содой."
        - kind: reframe
          said: ["это всего лишь средство для посуды", "бутылка ничего о тебе не говорит", "баннер тут ни при чём", "одна покупка это не везде", "не вали всё в одну кучу", "ты ищешь улики против себя"]
          answer: "Я его {внесла|внёс} четвёртым пунктом, ещё не закрыв холодильник. А общего у них только то, что я при этом {присутствовала|присутствовал}."
        - kind: reframe
          said: ["зато хлеб и яблоки есть", "остальное же куплено", "в магазин ты всё-таки сходил", "еда дома есть", "из целого пакета одной вещи нет", "поход в целом удался"]
          answer: "Одиннадцать наименований, и яйца целы. Про это почему-то баннеров не вешают."
        - kind: small_step
          said: ["сними куртку и выпей чаю", "посуда подождёт", "завтра купишь", "съешь яблоко и отдохни", "брось всё и полежи", "раздевайся и на диван"]
          answer: "Куртку, пожалуй, можно. А то сижу, как в очереди к зубному. Тарелки не убегут."
        - kind: small_step
          said: ["помой содой или мылом", "попроси у соседей", "закажи доставку", "в другой раз пиши список", "сбегай в ближайший", "ставь напоминалку в телефоне"]
          answer: "Список был. Вот он, на столе, в полной сохранности. Внизу есть ларёк, дойду, когда смогу видеть людей."
        - kind: joke
          said: ["отличный повод не мыть посуду", "вселенная дала выходной от тарелок", "значит, сегодня пицца", "переходи на одноразовую", "зато без опечаток", "повезло, раковина отменяется"]
          answer: "И правда, сковородку я теперь не мою на законных основаниях. Первая удача за неделю."
        - kind: validate
          said: ["это последняя капля, да", "когда и так плохо, мелочь добивает", "прямо в куртке, бедняга", "совсем руки опустились", "из-за такого тоже можно поплакать", "сильно тебя тот баннер выбил"]
          answer: "Всё открытие {простояла|простоял} без единой слезы. А добьёт меня, похоже, «сочный лимон»."
        - kind: explore
          said: ["ты вообще спишь?", "как прошла неделя?", "о чём думал в магазине?", "всё ещё про баннер думаешь?", "обычно тебя такое расстраивает?", "ты как вообще?"]
          answer: "Я весь магазин {вычитывала|вычитывал} ценники. Просыпаюсь в пять и проверяю безударные. Так что в бытовой химии меня, считай, не было."
        - kind: me_too
          said: ["я вчера так же сходила", "пошёл за молоком, принёс всё кроме", "постоянно всё забываю", "я как-то два раза возвращалась", "сам однажды из-за хлеба чуть не ревел", "у меня так каждый раз"]
          answer: "И ты, и вряд ли было следствие. На двоих у нас, наверное, набирается один полный пакет."
        - kind: explore
          said: ["а где ещё так?", "что значит везде?", "что ещё у тебя не так?", "так это как?", "ты часто что-то забываешь?", "прямо во всём?"]
          answer: "Ну вот, средство для посуды. Ещё весной фикус засох. За квартиру, правда, заплачено и дни рождения я помню все, но этих свидетелей я вызывать не {собиралась|собирался}."
    - confides: "«Концерт» перестал быть похож на слово. Я дважды {смотрела|смотрел} в словаре, там он тоже какой-то подозрительный."
      topics:
        - kind: small_step
          said: ["попроси кого-нибудь проверить", "нужен свежий взгляд со стороны", "покажи хозяйке", "дай почитать коллеге", "отправь школе на утверждение", "не надо вычитывать в одиночку"]
          answer: "Галина Петровна за стенкой, кассу снимает. Мне казалось, попросить это как сознаться. А ведь своё она мне читать даёт."
        - kind: small_step
          said: ["прочитай один раз вслух", "попробуй с конца", "пройди по слогам с линейкой", "распечатай одну и проверь на бумаге", "прогони через проверку орфографии", "ещё раз медленно и отправляй"]
          answer: "Вслух я и правда лучше замечаю. Так я однажды {поймала|поймал} неверную дату в листовках для стоматологии."
        - kind: small_step
          said: ["оставь до утра", "завтра глянешь на свежую голову", "иди домой, подождёт", "сделай перерыв", "утро вечера мудренее", "отойди от экрана минут на десять"]
          answer: "Нужны они только к пятнице. Может, за ночь это опять станет русским языком."
        - kind: reframe
          said: ["одиннадцать раз достаточно", "была бы ошибка, уже нашлась бы", "всё там нормально, печатай", "доверься себе и отправь", "дальше проверять бесполезно", "глаз уже замылился"]
          answer: "Там девять слов. Я раза с четвёртого и не читаю, мы просто смотрим друг на друга, кто первый моргнёт."
        - kind: reframe
          said: ["пропущена одна буква один раз", "сотни макетов были без ошибок", "пойманные ошибки ты не считаешь", "не каждый раз, неправда", "до баннера же всё получалось", "один случай не правило"]
          answer: "Пойманные исправляются и исчезают. Я сегодня утром две {убрала|убрал} не глядя. К ним стремянка не полагается."
        - kind: reframe
          said: ["хозяйка тебе доверяет", "заказ-то дали тебе", "сомневалась бы, не поручила", "начальница в тебя верит", "новый заказ это знак доверия", "пятьсот штук кому попало не дают"]
          answer: "Положила мне на стол, не сбавляя шага. А стол у нас не один. И бумага её собственная."
        - kind: reframe
          said: ["опечатка в программке не катастрофа", "родители ищут только своего ребёнка", "даже если пропустишь, поправимо", "идеально не обязательно", "в худшем случае перепечатаете", "всё поймать невозможно"]
          answer: "К антракту ими будут обмахиваться, потом забудут под креслом. Переживу, наверное. Четыре метра же как-то переживаю."
        - kind: validate
          said: ["конечно, страшно после баннера", "тяжело не верить своим глазам", "уверенность пошатнулась", "такие проверки выматывают", "боишься, что повторится", "обжёгшись на молоке, понимаю"]
          answer: "Раньше я эту кнопку {нажимала|нажимал} с бутербродом в другой руке. Скучаю по тому человеку."
        - kind: explore
          said: ["нашлась хоть одна ошибка?", "за одиннадцать раз что-то заметил?", "а что на обложке?", "там правда что-то не так?", "что ты ищешь?", "когда поймёшь, что готово?"]
          answer: "Ни одной. Там «Отчётный концерт», номер школы и дата. Но раз ничего нет, мне кажется, что оно просто хорошо спряталось."
        - kind: me_too
          said: ["я тоже письма по десять раз читаю", "у меня так было после косяка", "сам не могу нажать отправить", "я так утюг проверяю", "у меня тоже слова рассыпаются", "теперь всё трижды перепроверяю"]
          answer: "Значит, и ты зависаешь над кнопкой. Столько труда, а со стороны человек просто сидит."
        - kind: explore
          said: ["а ты когда-нибудь ловишь ошибки?", "раньше замечала опечатки?", "что удавалось поймать при проверке?", "правда каждый раз пропускаешь?", "проверка хоть раз помогала?", "сколько чужих ошибок ты нашёл?"]
          answer: "Неверную дату в листовках для стоматологии {поймала|поймал}. На той неделе телефон без одной цифры. Да почти каждый день что-нибудь. Только этому я счёт не веду."
    - confides: "Я её ещё через витрину {увидела|увидел} и всерьёз {подумала|подумал} про подсобку. Слово «закладки» {выводила|выводил} как в прописях."
      topics:
        - kind: reframe
          said: ["она же пришла снова", "могла уйти в другую типографию", "раз вернулась, значит доверяет", "недовольные не возвращаются", "тебе несут новый заказ", "она опять выбрала вас"]
          answer: "У вокзала дешевле, и она прошла мимо. Под дождём. В протокол у меня это не попало."
        - kind: compliment
          said: ["она просит тот же шрифт", "ей понравился твой дизайн", "за твоей работой пришли ещё раз", "это же комплимент", "она запомнила, как было красиво", "одна буква мимо, остальное отлично"]
          answer: "Шрифт ей и правда понравился. Я его полдня {подбирала|подбирал} и совсем {забыла|забыл}, что это тоже моя работа."
        - kind: reframe
          said: ["она же улыбается, это по-доброму", "раз шутит, значит простила", "теперь это ваша шутка", "она не сердится", "так она говорит, что всё нормально", "это не упрёк"]
          answer: "На кого сердятся, с теми, пожалуй, ужасно вежливы. А она на прилавок облокотилась."
        - kind: small_step
          said: ["подними глаза и улыбнись", "пошути в ответ", "скажи, что буква и в подарок", "посмейся вместе с ней", "поблагодари, что пришла", "посмотри на неё, она не злая"]
          answer: "«Буква за счёт заведения». Вот сейчас пришло, конечно. Она в четверг забирает, может, ещё успею."
        - kind: reframe
          said: ["ошибка была одна, и она исправлена", "ты тот, кто всё переделал", "ты больше, чем одна опечатка", "не везде и не одно и то же", "один промах не вся карьера", "ты услышала только шутку"]
          answer: "{Ошиблась|Ошибся} в одной букве, назавтра {переделала|переделал}, заказали закладки. Скучнее выходит, зато ничего не пропущено."
        - kind: validate
          said: ["шутка всё равно задела", "ещё болит, понимаю", "ой, по больному", "тяжело, когда напоминают", "понятно, почему глаз не поднять", "даже добрая подколка сейчас ранит"]
          answer: "Как скобой от степлера. Она-то по-хорошему, я просто отстаю от неё недели на две."
        - kind: explore
          said: ["на других работах тоже так было?", "прямо везде?", "а что было на прошлом месте?", "с чего ты это взял?", "кто-то на тебя такой ярлык повесил?", "что сказали бы прежние начальники?"]
          answer: "Работа до этой была одна, в кафе. В первую неделю я {уронила|уронил} поднос и три года {звалась|звался} Грохотом. Провожали со слезами."
        - kind: explore
          said: ["как думаешь, почему она вернулась?", "что ещё она сказала?", "она выглядела сердитой?", "что заказала?", "каким тоном?", "что она, по-твоему, имела в виду?"]
          answer: "Тысячу закладок, в том же синем. Говорит, баннер все хвалят. Я это {приняла|принял} за сарказм, но у неё лицо для него не приспособлено."
        - kind: joke
          said: ["а заведующая с юмором", "закладки хоть не четыре метра", "поставь две и, для надёжности", "это слово ты теперь не забудешь", "ты местная знаменитость))", "главное не напиши зокладки"]
          answer: "Это теперь единственное слово в языке, в котором я {уверена|уверен}. И длиной они с ладонь, стремянка не понадобится."
        - kind: me_too
          said: ["мне тоже до сих пор припоминают", "чувствую себя главным косячником в отделе", "тоже слышу только критику", "мой ляп стал общей шуткой, и ничего", "сама потом в глаза смотреть не могу", "ко мне клиент тоже вернулся после ошибки"]
          answer: "И за тобой такое ходило. Если оно со временем стирается просто в присказку, с этим можно жить."
  life:
    - kind: explore
      said: ["давно там работаешь?", "что ты делаешь в типографии?", "работа нравится?", "ты дизайнер?", "большая у вас контора?", "как попал в полиграфию?"]
      answer: "Пять лет. Нас трое, на мне макеты. Вообще-то я это люблю: и запах, и что листы выходят тёплые."
    - kind: explore
      said: ["что сказала начальница?", "тебе попало?", "уволить могут?", "из зарплаты вычтут?", "хозяйка ругалась?", "за чей счёт перепечатка?"]
      answer: "Галина Петровна постояла с закрытыми глазами и сказала: «Печатай заново». Не вычла. У неё самой когда-то вышел «главный бухалтер» на табличке."
    - kind: explore
      said: ["ты с кем-нибудь это обсуждала?", "дома есть кто-то?", "что друзья говорят?", "родные знают?", "тебя кто-то поддерживает?", "ты один живёшь?"]
      answer: "Живу {одна|один}. Брат увидел фото в городском паблике и прислал мне, не зная. Я {ответила|ответил}: «Ха, не повезло кому-то»."
    - kind: explore
      said: ["ты всегда так к себе строг?", "кто сказал, что это всегда ты?", "тебя в детстве часто винили?", "откуда это у тебя?", "давно так о себе думаешь?", "почему ждёшь от себя ошибок?"]
      answer: "Дома, если где-то что-то падало, из кухни сразу кричали моё имя. Семейная шутка. Меня при этом часто и дома не было."
    - kind: reframe
      said: ["ошибка тебя не определяет", "ты хороший специалист", "прости себя", "ошибаться можно", "ты важнее одной буквы", "не казни себя так"]
      answer: "Там было ещё двадцать пять букв, и все правильные. Может, когда-нибудь зачту себе и их."
    - kind: sides
      said: ["в типографии должен быть корректор", "нечестно вешать всё на тебя", "виноват тот, кто утверждал", "кто смеялся, пусть на себя посмотрит", "это система плохо устроена", "начальство должно проверять такие заказы"]
      answer: "Приятно, что кто-то за меня сердится. Было у нас правило: всё, что длиннее метра, читают двое. В сезон как-то рассосалось."
