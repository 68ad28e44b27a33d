# Model-written.
en:
  rounds:
    - confides: "Her picture comes up when you press it. She's squinting, because she was telling me I was holding the phone wrong."
      topics:
        - kind: validate
          said: ["i'm so sorry about your mum", "my condolences, losing a mother is enormous", "i'm so sorry she's gone", "what a terrible loss", "my heart goes out to you", "so sorry, you must miss her terribly"]
          answer: "Thank you. People have mostly stopped saying it now, and it's only just starting to be true."
        - kind: validate
          said: ["it's like losing her all over again", "finding out again each time must be brutal", "that second when you remember is so cruel", "it hits fresh every time", "remembering is like a punch", "how painful to keep getting the news"]
          answer: "There's about two seconds where I've got a mother and a question. I wouldn't mind, only they're such nice seconds."
        - kind: validate
          said: ["it's the little things that hurt most", "you miss her in the ordinary moments", "grief ambushes you over soup", "she was the one you asked", "missing those everyday calls must ache", "such a small question and such a big hole"]
          answer: "It's the small questions. She'd have said \"oh, whenever\", and then talked for forty minutes."
        - kind: common_humanity
          said: ["it's only been five weeks", "reaching for the phone is completely normal", "your heart hasn't caught up yet", "a lifetime of habit doesn't just stop", "so many grieving people do that", "forgetting is part of grief"]
          answer: "I've been ringing her since I could reach a phone. I suppose five weeks isn't long to get word round to my thumb."
        - kind: reframe
          said: ["making her soup keeps her close", "she's there in the recipe", "it shows how much you loved her", "cooking it is a lovely way to remember her", "she's still part of your day", "wanting to call is love with nowhere to go"]
          answer: "The kitchen smells like hers, from about the onions on. I think that's why I forgot. She seemed so nearly in."
        - kind: small_step
          said: ["ask her out loud anyway", "you can still talk to her", "tell her about the soup", "write her a message", "talk to her while you stir", "say what you would have said on the phone"]
          answer: "I did say \"Well, when, then?\" to the extractor fan. It felt less daft than I'd have thought."
        - kind: small_step
          said: ["barley goes in early, it takes ages", "put it in with the stock", "just guess, it'll be fine", "maybe a relative knows the recipe", "did she write it down anywhere?", "give the barley about forty minutes"]
          answer: "Her recipe card says \"barley\", and that's the whole entry. Early's probably right. It's only that I wanted to be told by her."
        - kind: reframe
          said: ["keep her in your favourites", "you don't have to delete her number", "she can stay at the top", "leave her there as long as you like", "she'll always be your favourite", "no need to change anything on your phone"]
          answer: "She's staying. The next one down is the dentist, and he's not earned it."
        - kind: me_too
          said: ["i still go to call my mum", "i did that for a year after my dad died", "i lost my mother too", "my nan's number is still in my phone", "i can't get my mum's recipes right either", "same, i think i must tell her and then remember"]
          answer: "I'm sorry you've got one of those numbers too. It's a comfort not to have to explain about the thumb."
        - kind: explore
          said: ["what soup is it?", "was she a good cook?", "did she teach you to make it?", "was it her special recipe?", "did she make it when you were little?", "what goes in her soup?"]
          answer: "Lamb and barley, thick enough to stand on. She made it whenever anyone had news, good or bad. I watched a hundred times and only ever chatted."
        - kind: explore
          said: ["did you talk to her a lot?", "how often did you ring her?", "what would she have said?", "what did you two talk about?", "were you always on the phone together?", "what were her calls like?"]
          answer: "Most days. She'd not have answered the question, she'd have told me about next door's gutters. I'll never know how the gutters end."
        - kind: explore
          said: ["did you press call?", "did it ring?", "what happened when you remembered?", "how often do you forget?", "does this happen a lot?", "what did you do when you realised?"]
          answer: "Not this time, I stopped with my thumb on it. It's most days, usually over something daft. Then I stand there a bit, and then I stir whatever it is."
    - confides: "I called out \"only me\" when I let myself in. Then I sat in the visitor's chair, because the other one's hers."
      topics:
        - kind: reframe
          said: ["there's no rush with the flat", "the bags can wait", "it's too soon, that's all", "do it when you're ready", "grief has no deadline", "nothing has to be cleared today"]
          answer: "I think I only brought the bags so as to have a reason to go. They can live under her sink for now, with her other bags."
        - kind: reframe
          said: ["leave the glasses where they are", "you don't have to move them", "they can stay on the book", "keep her glasses", "let them be for as long as you need", "maybe take the glasses home with you one day"]
          answer: "There's a thumbprint on the left lens. She never cleaned them, she just blamed the print. They're staying put."
        - kind: reframe
          said: ["you're not useless, you're grieving", "nobody is good at this", "not moving them is love", "this isn't a task you can fail", "it's not tidying, it's saying goodbye", "anyone would freeze there"]
          answer: "I'd put it in the diary like a trip to the tip. I hadn't allowed for every single thing in there being hers."
        - kind: compliment
          said: ["just going there was brave", "you spent two hours with her things, that's enough", "walking in took a lot", "maybe today was just for sitting", "being there was the work", "you made it through the door"]
          answer: "I did water her geranium. And I sat where the sun comes round at three. It was more of a visit, really."
        - kind: validate
          said: ["those glasses would break anyone", "it looks like she's coming back", "the unfinished book is so sad", "moving them would make it real", "her things must still feel like her", "that empty flat must be so hard"]
          answer: "It all looks as if she's gone for milk. If I move them, she won't know where they are. I know. But that's what I thought."
        - kind: small_step
          said: ["take someone with you next time", "don't do it alone", "could a friend help with the flat?", "ask family to come along", "bring somebody to make the tea", "let someone else hold the bags"]
          answer: "My aunt's offered. She'd talk the whole time, which I'd thought was against it. Having heard the quiet, I'm less sure."
        - kind: small_step
          said: ["start with one drawer", "do the easy stuff first, like the fridge", "take photos of how she left it", "just one thing each visit", "begin with things that don't matter", "pick one keepsake and leave the rest"]
          answer: "I might photograph it all first, just as it is. Then perhaps the drawer of dead batteries. I don't think even I can be sentimental about those."
        - kind: explore
          said: ["what was she like?", "tell me about your mum", "what was she reading?", "did she love books?", "what's the book?", "would you like to talk about her?"]
          answer: "She read detective stories and always looked at the last page first. She said she liked to know who to be rude about. So she did know how that one ends."
        - kind: explore
          said: ["what did you do for the two hours?", "how did it feel being there?", "does it still smell of her?", "what's her flat like?", "was it your first time back?", "what did you look at?"]
          answer: "It was my first time back. I mostly opened the wardrobe and breathed. Hand cream and toast. I shut it quickly, so as not to use it up."
        - kind: explore
          said: ["does it have to be cleared soon?", "is there a deadline on the flat?", "is it rented?", "who says it has to be now?", "is anyone pushing you?", "can it wait a while?"]
          answer: "It was her own, so nobody's asking. I just thought that's what you did at five weeks. Only the library wants anything."
        - kind: small_step
          said: ["you could finish the book for her", "read the last chapters", "maybe read her the ending out loud", "renew the library book", "sit and read where she left off", "keep her page marked"]
          answer: "There are about thirty pages. I might read them there, some Saturday, and be rude about the right person. I'll get it renewed."
        - kind: me_too
          said: ["i couldn't clear my mum's things for a year", "my dad's coat is still on the hook", "i've still got her glasses too", "i sat in my gran's house the same way", "it took us months to empty the house", "i couldn't touch anything either"]
          answer: "So you've stood in a room like that. I'm sorry. It doesn't sound like being no use when it's you. It sounds like manners."
    - confides: "It says \"outgoing, three minutes\", and the date. I look at it most nights, as though it might have gone up."
      topics:
        - kind: reframe
          said: ["you couldn't have known", "nobody knows it's the last call", "you thought there'd be another", "it was just a normal day", "don't blame yourself for catching a train", "anyone would have said i'll ring back"]
          answer: "It was a Tuesday, and she sounded like any Tuesday. I know I couldn't. I'd still like to go back and stand on that platform."
        - kind: reframe
          said: ["she knew you loved her", "you didn't need to say it, she knew", "mums know", "your love wasn't in doubt", "she felt it all her life", "nothing was left for her to wonder about"]
          answer: "We weren't sayers. She said it with \"have you got a coat\", and I said it with \"yes, Mum\". I think it got through."
        - kind: reframe
          said: ["one call isn't your whole relationship", "you had years of conversations", "think of all the other calls", "the ordinary days mattered", "the last one doesn't count more than the rest", "your love was in a lifetime of chats"]
          answer: "The last thing she said was \"run, you'll miss it\". We had thousands of calls like that. I wouldn't give up any of them."
        - kind: reframe
          said: ["you talked to her even while running", "she got to hear your voice", "those three minutes mattered to her", "you made time in a rush", "a quick call means you were close", "she was part of your everyday life"]
          answer: "I'd only rung to tell her I'd seen a heron. You don't do that with someone you're not close to, I suppose. She was pleased about the heron."
        - kind: validate
          said: ["of course you wish you'd had longer", "that regret must ache", "there's never enough time", "i'm sorry you didn't get to say goodbye", "never getting to ring back is so painful", "it's awful lying awake with that"]
          answer: "It's the \"I'll ring you back\". I always did, you see. It's still sitting there, like something left on the hob."
        - kind: small_step
          said: ["say it to her now", "write her a letter", "you could still make that call out loud", "tell her what you wanted to", "put it all on paper for her", "go somewhere she loved and talk to her"]
          answer: "I might ring her back, in a way. In the car, probably, where people can't see. I'd start with the heron and work up."
        - kind: small_step
          said: ["put the phone down for now", "don't torture yourself with the call log", "five in the morning makes it worse", "make a warm drink", "look at a happy photo instead", "try to rest a little"]
          answer: "It won't say anything different by six. There's one of her in a paper hat I could look at instead, and then maybe shut my eyes."
        - kind: explore
          said: ["what would you have said?", "what do you wish you'd told her?", "what would have mattered?", "if you had one more call?", "do you want to say it here?", "what would you want her to know?"]
          answer: "Thank you, mostly. And that I liked her, apart from her being my mother. Then I'd have let her talk for as long as she wanted."
        - kind: explore
          said: ["what did you talk about?", "what did she say on that call?", "do you remember her last words?", "how did she sound?", "what was the call about?", "was she cheerful?"]
          answer: "A heron I'd seen, and whether I'd eaten. She sounded well, she had the radio on. Then she said, \"Run, you'll miss it.\""
        - kind: reframe
          said: ["she wouldn't want you blaming yourself", "she'd have told you to catch the train", "she wouldn't hold it against you", "your mum would understand", "she was glad you had a busy life", "what would she say about this?"]
          answer: "She'd be appalled if I'd missed it on her account, with the price of the ticket. I can hear the tut from here."
        - kind: me_too
          said: ["my last call with dad was about nothing", "i never rang back either", "i didn't get to say goodbye to my mum", "our last words were about shopping", "i replay our final conversation too", "i missed her last call"]
          answer: "I'm sorry. You've got one too, then. Maybe most last ones are about nothing, when people thought they had each other for good."
        - kind: explore
          said: ["did you ring her back?", "why didn't you call back?", "when was that call?", "how long before she died was it?", "were you going to ring the next day?", "did you get to speak again?"]
          answer: "It was the evening before. I got in late and thought, she'll be in bed, I'll ring tomorrow. It was a perfectly ordinary thing to think."
        - kind: explore
          said: ["where were you going?", "did you catch the train?", "why were you in a hurry?", "what was the train for?", "did you make it in time?", "where were you rushing to?"]
          answer: "Only home from work. I caught it, too, and got a seat. I remember being pleased about the seat."
    - confides: "I hadn't heard my own laugh for five weeks. It's her laugh, that's the trouble. It came out and I looked round for her."
      topics:
        - kind: reframe
          said: ["there's no proper way to grieve", "you can't do grief wrong", "this is grieving", "there are no rules for it", "everyone mourns differently", "grief doesn't follow a schedule"]
          answer: "I'd expected it to be more dignified, and in order. I've a leaflet with five stages, and none of them is furniture."
        - kind: common_humanity
          said: ["lots of people don't cry at the funeral", "you were in shock then", "numbness is really common at first", "you were holding everything together that day", "the tears often come weeks later", "not crying didn't mean not loving"]
          answer: "I was counting sandwiches, mostly. I remember thinking, I'll feel this when everyone's got a lift. I suppose everyone's home now."
        - kind: reframe
          said: ["it wasn't about the chair", "you're crying for your mum", "laughing opened the door for the tears", "laughter and crying are close together", "your guard dropped for a second", "it had to come out somewhere"]
          answer: "She'd have loved the chair. She'd have had to leave the room. I think that's what set me off."
        - kind: reframe
          said: ["it's ok to laugh", "laughing isn't a betrayal", "she'd be glad you laughed", "you can be sad and find things funny", "don't feel guilty for a happy moment", "joy and grief can sit together"]
          answer: "It did feel like being caught out of uniform. But she got the giggles at her own sister's wedding, so I doubt she'd press charges."
        - kind: common_humanity
          said: ["grief comes in waves", "it hits at the weirdest moments", "it sneaks up on everybody", "people cry in supermarkets over cereal", "the smallest things set it off", "it ambushes you when you least expect"]
          answer: "I brace for the big things, like her birthday, and they go by. Then it comes in through a chair."
        - kind: reframe
          said: ["that glass of water was so kind", "your colleague understands", "people at work care about you", "nobody's judging you", "bless the woman from accounts", "someone noticed and looked after you"]
          answer: "She didn't say a word, just put it down and went. I've a feeling Denise has been on these stairs herself."
        - kind: small_step
          said: ["let yourself cry", "stay on the stairs as long as you need", "drink the water and breathe", "go home early if you can", "don't hold it in", "the meeting can manage without you"]
          answer: "I don't seem to have much say. I'll have the water, and let it run. They've a chair to see to in there anyway."
        - kind: validate
          said: ["going from laughing to sobbing is exhausting", "it must be awful at work", "never knowing when it'll hit is hard", "you miss her so much", "that must have knocked you sideways", "so sorry it caught you like that"]
          answer: "For one second I was just happy, and then I had to come all the way back. It's a long way down, for a second."
        - kind: explore
          said: ["would she have found it funny?", "did she have a good laugh?", "did you want to tell her about it?", "what made her laugh?", "was she a giggler?", "what would she have said about the chair?"]
          answer: "Anyone going slowly out of sight, that was her favourite thing. She wheezed. I'd already started working out how to tell it to her."
        - kind: joke
          said: ["to be fair a sinking chair is hilarious", "i'd have laughed too", "did they just keep talking on the way down", "that chair has great timing", "best meeting ever", "rip to that person's dignity"]
          answer: "He kept presenting. That's what did it. By the end it was just a head, talking about the third quarter."
        - kind: me_too
          said: ["i didn't cry at my dad's funeral either", "i broke down months later in a shop", "i sobbed over a teaspoon", "same, i laughed and then fell apart", "i was numb for weeks too", "i've cried on the work stairs"]
          answer: "So it went like that for you too. I'm sorry. And I don't doubt for a moment that you loved them."
        - kind: explore
          said: ["what was the funeral like?", "why didn't you cry at the funeral?", "how did you feel that day?", "did you have to arrange it all?", "do you remember the funeral?", "were you numb at the service?"]
          answer: "Like running somebody else's event. It was all mine to arrange, so I had a list, and I held on to that. People kept saying how well I was doing. I couldn't feel my feet."
        - kind: explore
          said: ["what do you mean properly?", "what would proper grieving look like?", "how do you think you should be grieving?", "who says there's a right way?", "what did you expect it to be like?", "has someone said you're doing it wrong?"]
          answer: "Crying at the graveside, I suppose, and then a bit less each week. Nobody's said so. I think I got it from films, and she never could stand that sort of film."
    - confides: "She pressed so hard with the pen, you can feel the letters. I keep running my thumb over the S."
      topics:
        - kind: reframe
          said: ["you won't forget her", "she's in you, not in the jar", "your memories don't run out with the jam", "she's part of who you are", "you could never forget your mum", "love doesn't get used up"]
          answer: "I did catch myself folding a carrier bag into a triangle yesterday. She's got in all over the place. I still wish there were two jars."
        - kind: reframe
          said: ["you don't have to open it", "keep it as long as you like", "the jar can stay shut", "no need to decide tonight", "jam keeps for ages", "save it until you're ready"]
          answer: "With the sugar she used, it'll see us all out. It can just sit there for now. It's quite good company."
        - kind: small_step
          said: ["write down the things she used to say", "start a notebook of memories", "record your stories about her", "jot down one thing each day", "make a memory box", "put her sayings somewhere safe"]
          answer: "\"Eat first, worry after.\" I can hear just how she said it. I'll put that on a card by the cooker."
        - kind: small_step
          said: ["keep the lid with her writing", "save the jar afterwards", "take a photo of the label", "you'll still have her handwriting", "use the empty jar for flowers", "frame the lid"]
          answer: "I hadn't thought that the lid doesn't get eaten. PLUM, as if she's shouting it up the stairs. That I can keep."
        - kind: small_step
          said: ["make her jam yourself", "learn the recipe", "buy plums in september and try", "carry on the tradition", "you could refill the jar", "make a batch in her memory"]
          answer: "I've got her big pan. It wouldn't be hers, mine would set. But I might, in September, just to have the smell in the house."
        - kind: reframe
          said: ["she made it to be eaten", "have it on a special day", "share it with someone who loved her", "it's one last gift from her", "enjoy a spoonful and think of her", "open it on her birthday"]
          answer: "She'd be cross to see it made into an ornament. She'd want the jar back, for one thing. Her birthday, maybe. Not yet."
        - kind: validate
          said: ["the last jar, that's heartbreaking", "seeing her handwriting must hurt", "it's like another goodbye", "of course you're scared of forgetting", "it's so much more than jam", "it's hard that there's a last one"]
          answer: "It's the last thing she'll ever make me for tea. And she just did it, one afternoon, with the radio on, thinking there'd be more."
        - kind: company
          said: ["i'll sit with you and the jar", "we can just look at it together", "i'll stay at the table a while", "no need to say anything, i'm here", "let me keep you company tonight", "i'll put the kettle on for us"]
          answer: "Pull up a chair. That's three of us, counting the jam. She'd have wanted to know if you'd eaten."
        - kind: explore
          said: ["what are you afraid of forgetting?", "what do you most want to remember?", "what's your favourite memory of her?", "what did she always say?", "what do you never want to lose?", "can you still hear her voice?"]
          answer: "Her voice, most. How she said my name in two notes when she picked up, as if I were a nice surprise. Every day, she did that."
        - kind: explore
          said: ["did she make jam every year?", "what does it taste like?", "did you ever make it with her?", "where did the plums come from?", "tell me about her jam", "how did she make it?"]
          answer: "Every September, from a neighbour's tree, not entirely with permission. It's sharp and never sets. I did the stones, and was told I was slow."
        - kind: me_too
          said: ["i still have my mum's last jar", "we kept my gran's cooking in the freezer for years", "i was scared of forgetting too", "i keep a note in my dad's handwriting", "it's been years and i still remember everything", "i couldn't use the last of her perfume"]
          answer: "You've had a last one too. I'm sorry. And here you are, still carrying them about with you. That's good to see from here."
  life:
    - kind: explore
      said: ["how did she die?", "was it sudden?", "was she ill?", "what happened to her?", "how old was she?", "were you with her?"]
      answer: "Her heart, at home, in the night. She was seventy-four and had bought a week's shopping. Nobody knew it was coming, her included."
    - kind: explore
      said: ["do you have brothers or sisters?", "is your dad around?", "who's supporting you?", "do you have anyone to talk to?", "are you on your own with this?", "is there other family?"]
      answer: "Dad went years ago, and I'm the only one. There's her sister, and good friends. But the person I'd talk to about a thing like this is Mum."
    - kind: explore
      said: ["were you close?", "what was your relationship like?", "what do you miss most?", "what was her name?", "what kind of mother was she?", "what did you love about her?"]
      answer: "Maureen. We were close in a bickering way. She's the only person who ever wanted to know what I'd had for lunch."
    - kind: explore
      said: ["how are you coping?", "are you eating and sleeping?", "are you back at work?", "did you get time off?", "how are you getting through the days?", "are you looking after yourself?"]
      answer: "I had two weeks off and went back. I eat, because she'd ask. I wake early. The days are all right until about six, when I used to ring."
    - kind: reframe
      said: ["it will get softer with time", "grief is the price of love", "you'll learn to carry it", "it won't always hurt this much", "take all the time you need", "one day the memories will make you smile"]
      answer: "I expect so. I'm not sure I want it to yet, it's the nearest thing to her I've got. But it's good to know there's no hurry."
    - kind: reframe
      said: ["she'd be proud of you", "she's watching over you", "she's always with you", "she was lucky to have you", "she sounds like a wonderful mum", "she loved you so much"]
      answer: "I don't know where she is, but if she can see, she's got views on that pan. I was lucky in her. I like hearing her spoken of."
ru:
  rounds:
    - confides: "Там при вызове её фотография. Щурится, потому что как раз объясняла мне, что я не так держу телефон."
      topics:
        - kind: validate
          said: ["мне очень жаль", "соболезную тебе", "светлая память твоей маме", "потерять маму это огромное горе", "прими мои соболезнования", "царствие небесное, как же тебе её не хватает"]
          answer: "Спасибо. Мне это уже почти перестали говорить, а до меня только начинает доходить."
        - kind: validate
          said: ["как будто каждый раз теряешь заново", "узнавать снова и снова невыносимо", "эта секунда, когда вспоминаешь, самая страшная", "каждый раз как впервые", "как удар под дых", "больно вот так спохватываться"]
          answer: "Секунды две у меня есть мама и вопрос к ней. И такие хорошие эти две секунды."
        - kind: validate
          said: ["больнее всего в мелочах", "её не хватает в самых обычных делах", "горе ловит прямо у плиты", "раньше всегда можно было спросить", "так не хватает этих звонков", "маленький вопрос, а такая пустота"]
          answer: "Больше всего не хватает мелочей. Она бы сказала «да когда хочешь», а потом проговорила бы сорок минут."
        - kind: common_humanity
          said: ["прошло всего пять недель", "тянуться к телефону это нормально", "сердце ещё не привыкло", "привычка всей жизни так не уходит", "так бывает у всех, кто потерял", "ещё и сорока дней нет, конечно забываешь"]
          answer: "Я ей звоню с тех пор, как достаю до телефона. За пять недель до пальца, видимо, ещё не дошло."
        - kind: reframe
          said: ["ты варишь её суп, и она рядом", "она живёт в этом рецепте", "это потому, что ты её очень любишь", "готовить по-маминому это память", "она по-прежнему часть твоего дня", "это любовь ищет, куда деться"]
          answer: "С огурцов начинает пахнуть как у неё. Наверное, потому и {забыла|забыл}. Очень уж было похоже, что она дома."
        - kind: small_step
          said: ["спроси её вслух", "с ней можно разговаривать", "расскажи ей про суп", "напиши ей сообщение", "поговори с ней, пока варишь", "скажи всё, что хотелось по телефону"]
          answer: "Я уже {спросила|спросил} у вытяжки: «Ну и когда?» Вышло не так глупо, как можно подумать."
        - kind: small_step
          said: ["перловку в начале, она долго варится", "клади до картошки и огурцов", "положи наугад, получится", "может, кто из родных знает", "она рецепт не записывала?", "перловке надо минут сорок"]
          answer: "В её тетрадке написано: «перловка». И всё. Наверное, и правда пораньше. Просто хотелось, чтобы сказала она."
        - kind: reframe
          said: ["пусть остаётся в избранном", "номер можно не удалять", "она всегда будет первой", "оставь её там сколько хочешь", "не надо ничего менять в телефоне", "пусть мама так и стоит наверху"]
          answer: "Останется. Следом идёт стоматолог, он такого повышения не заслужил."
        - kind: me_too
          said: ["я тоже до сих пор хочу позвонить маме", "после папы год так делал", "я тоже потеряла маму", "бабушкин номер так и не стёр", "у меня мамины блюда тоже не выходят", "тоже думаю, надо ей рассказать, и вспоминаю"]
          answer: "Мне жаль, что и у тебя есть такой номер. Хорошо, что про палец можно не объяснять."
        - kind: explore
          said: ["какой у неё был рассольник?", "она вкусно готовила?", "она тебя учила его варить?", "это её фирменный?", "в детстве его варила?", "что она туда клала?"]
          answer: "Густой, ложка стоит, огурцы только свои. Варила на любые новости. Я сто раз рядом {сидела|сидел} и только {болтала|болтал}."
        - kind: explore
          said: ["вы часто созванивались?", "что бы она ответила?", "о чём вы обычно говорили?", "каждый день звонил ей?", "долго разговаривали?", "какая она была по телефону?"]
          answer: "Почти каждый день. На вопрос она бы толком не ответила, зато рассказала бы про соседкин балкон. Теперь не узнаю, застеклили или нет."
        - kind: explore
          said: ["ты нажала вызов?", "гудки пошли?", "а что было, когда вспомнил?", "часто так забываешь?", "такое часто бывает?", "что ты сделала, когда поняла?"]
          answer: "В этот раз палец успел остановиться. Так почти каждый день, и всегда из-за какой-нибудь ерунды. Постою немного и иду дальше мешать."
    - confides: "Я с порога {крикнула|крикнул}: «Это я». А потом {села|сел} на табуретку, потому что кресло её."
      topics:
        - kind: reframe
          said: ["с квартирой можно не спешить", "пакеты подождут", "просто ещё рано", "разберёшь, когда сможешь", "у горя нет сроков", "сегодня ничего не надо выносить"]
          answer: "Я, кажется, пакеты {взяла|взял}, только чтобы был повод приехать. Пусть поживут в её пакете с пакетами."
        - kind: reframe
          said: ["пусть очки лежат", "не надо их перекладывать", "оставь их на книге", "сохрани её очки", "пусть будут там сколько нужно", "потом заберёшь очки себе"]
          answer: "На левом стекле отпечаток пальца. Она их никогда не протирала, ругала шрифт. Пусть лежат."
        - kind: reframe
          said: ["ты не бестолковая, ты горюешь", "этого никто не умеет", "рука не поднялась от любви", "тут не нужен толк", "это не уборка, а прощание", "любой бы замер"]
          answer: "У меня это было записано как «разобрать», между химчисткой и рынком. Я не {учла|учёл}, что там каждая вещь её."
        - kind: compliment
          said: ["приехать туда уже смелость", "два часа там это много", "просто войти стоило сил", "может, сегодня надо было просто посидеть", "побыть там тоже дело", "ты смог открыть эту дверь"]
          answer: "Герань я всё-таки {полила|полил}. И {посидела|посидел} там, куда в три приходит солнце. Получилось, что в гости."
        - kind: validate
          said: ["от этих очков сердце разрывается", "как будто она сейчас вернётся", "недочитанная книга это так грустно", "переложить значит признать", "в вещах ещё она", "как тяжело в пустой квартире"]
          answer: "Всё так, будто за хлебом вышла. Переложу, а она потом не найдёт. Я понимаю. Но подумалось именно это."
        - kind: small_step
          said: ["возьми кого-нибудь с собой", "не делай это в одиночку", "может, друг поможет?", "позови родных", "пусть кто-то просто будет рядом", "вдвоём разбирать легче"]
          answer: "Тётя предлагала. Она будет говорить без остановки, и мне это казалось минусом. Послушав тамошнюю тишину, уже не знаю."
        - kind: small_step
          said: ["начни с одного ящика", "сначала что попроще, холодильник", "сфотографируй, как всё лежит", "по одной вещи за раз", "начни с неважного", "возьми одну вещь на память"]
          answer: "Сначала, пожалуй, всё сниму, как есть. А потом можно ящик с севшими батарейками. Над ними даже я не заплачу. Наверное."
        - kind: explore
          said: ["какая она была?", "расскажи про маму", "что она читала?", "она любила детективы?", "а что за книга?", "хочешь поговорить о ней?"]
          answer: "Она в детективах всегда сперва заглядывала в конец. Говорила, надо же знать, кому не верить. Так что чем кончится этот, она знала."
        - kind: explore
          said: ["что ты делала эти два часа?", "каково там быть?", "там ещё пахнет ею?", "какая у неё квартира?", "ты впервые туда приехал?", "на что смотрела?"]
          answer: "Впервые с того дня. В основном {открывала|открывал} шкаф и {дышала|дышал}. Крем для рук и сушёная мята. И сразу {закрывала|закрывал}, чтобы не потратить."
        - kind: explore
          said: ["квартиру надо срочно освободить?", "есть какие-то сроки?", "она съёмная?", "кто сказал, что надо сейчас?", "тебя кто-то торопит?", "это может подождать?"]
          answer: "Квартира её, никто не торопит. Просто кто-то сказал, что к сороковому дню вещи раздают, и я {поехала|поехал}, как по повестке."
        - kind: small_step
          said: ["дочитай книгу за неё", "прочти последние главы", "почитай ей вслух концовку", "забери детектив себе", "сядь и почитай с её места", "заложи её страницу"]
          answer: "Там страниц тридцать. Может, прочту как-нибудь в субботу, прямо там. И буду не верить кому следует."
        - kind: me_too
          said: ["я год не могла разобрать мамины вещи", "папина куртка до сих пор висит", "у меня тоже её очки лежат", "так же сидел в бабушкиной квартире", "мы несколько месяцев собирались", "я тоже ничего не могла тронуть"]
          answer: "Значит, и тебе пришлось стоять в такой комнате. Мне жаль. Про тебя это звучит не как «без толку», а как бережность."
    - confides: "Там написано «исходящий, три минуты» и число. Я почти каждую ночь смотрю, будто могло прибавиться."
      topics:
        - kind: reframe
          said: ["ты не могла знать", "никто не знает, что разговор последний", "ты думал, что ещё перезвонишь", "это был обычный день", "не вини себя за электричку", "любой бы сказал перезвоню"]
          answer: "Был вторник, и голос у неё был вторничный. Знаю, что не {могла|мог}. И всё равно хочется назад на ту платформу."
        - kind: reframe
          said: ["она знала, что ты её любишь", "мамы всё знают без слов", "ей не нужны были особые слова", "она в этом не сомневалась", "она чувствовала это всю жизнь", "важное она и так знала"]
          answer: "У нас такого не говорили. У неё это называлось «шапку надень», у меня «ну мам». По-моему, доходило."
        - kind: reframe
          said: ["один звонок не все ваши отношения", "у вас были годы разговоров", "вспомни остальные звонки", "любовь была в обычных днях", "последний не важнее других", "важное сказано за всю жизнь"]
          answer: "Последнее, что она сказала: «Беги, опоздаешь». У нас таких разговоров были тысячи. Ни одного бы не {отдала|отдал}."
        - kind: reframe
          said: ["ты говорила с ней даже на бегу", "она услышала твой голос", "для неё эти три минуты были важны", "ты нашёл время в спешке", "так звонят только близким", "она была в твоей жизни каждый день"]
          answer: "Я и {звонила|звонил}-то сказать, что на пруду цапля. Чужим с таким не звонят, наверное. Цапле она обрадовалась."
        - kind: validate
          said: ["конечно, хочется, чтобы было больше", "это сожаление так болит", "времени всегда мало", "жаль, что не вышло попрощаться", "больно, что уже не перезвонить", "тяжело лежать с этим под утро"]
          answer: "Это всё «перезвоню». Я ведь всегда {перезванивала|перезванивал}. Так и висит, как невыключенная конфорка."
        - kind: small_step
          said: ["скажи ей это сейчас", "напиши ей письмо", "можно перезвонить вслух", "выговори всё, что хотелось", "съезди к ней и расскажи", "доверь это бумаге"]
          answer: "Может, и перезвоню, по-своему. На той же платформе, там шумно и никто не смотрит. Начну с цапли, а там как пойдёт."
        - kind: small_step
          said: ["отложи пока телефон", "не мучай себя этим списком звонков", "под утро всё больнее", "выпей тёплого", "посмотри лучше хорошее фото", "попробуй ещё полежать"]
          answer: "К шести там ничего не изменится. Есть фотография, где она в мишуре. Посмотрю лучше её и попробую закрыть глаза."
        - kind: explore
          said: ["а что бы ты сказала?", "что хотелось ей сказать?", "что было бы важным?", "если бы ещё один звонок?", "хочешь сказать это здесь?", "что она должна была услышать?"]
          answer: "Спасибо, в основном. И что она мне нравится, отдельно от того, что мама. А потом пусть бы говорила сколько хочет."
        - kind: explore
          said: ["о чём вы говорили?", "что она тогда сказала?", "помнишь её последние слова?", "какой у неё был голос?", "про что был звонок?", "она была весёлая?"]
          answer: "Про цаплю на пруду и {ела|ел} ли я. Голос бодрый, телевизор бубнил. А потом: «Беги, опоздаешь»."
        - kind: reframe
          said: ["она бы не хотела, чтобы ты себя винил", "она бы сама велела бежать", "мама не обиделась", "она бы поняла", "она радовалась, что у тебя своя жизнь", "что бы она сказала на это?"]
          answer: "Пропусти я из-за неё электричку, она бы неделю ахала: следующая же через сорок минут. Прямо слышу."
        - kind: me_too
          said: ["мы с папой в последний раз говорили о ерунде", "я тоже не перезвонила", "я не успел попрощаться с мамой", "наш последний разговор был про хлеб", "тоже прокручиваю тот звонок", "я пропустила её последний вызов"]
          answer: "Мне жаль. Значит, и у тебя такой есть. Может, они почти все о ерунде, когда люди думают, что они друг у друга насовсем."
        - kind: explore
          said: ["ты перезвонила?", "почему не перезвонил?", "когда был этот звонок?", "это было задолго до её смерти?", "на другой день собиралась позвонить?", "больше поговорить не успели?"]
          answer: "Это было накануне вечером. Домой {добралась|добрался} поздно, думаю: легла уже, завтра наберу. Самая обыкновенная была мысль."
        - kind: explore
          said: ["куда ты ехала?", "на электричку успел?", "почему ты так спешила?", "что это была за электричка?", "ты тогда успела?", "куда торопился?"]
          answer: "Просто домой с работы. И ведь {успела|успел}, даже место у окна досталось. Помню, как {радовалась|радовался} этому месту."
    - confides: "Я пять недель своего смеха не {слышала|слышал}. А он у меня мамин, вот в чём дело. Вырвался, и я {оглянулась|оглянулся}."
      topics:
        - kind: reframe
          said: ["правильно горевать невозможно", "тут нет правил", "это и есть горе", "каждый переживает по-своему", "у горя нет расписания", "ты горюешь очень по-людски"]
          answer: "Я {думала|думал}, оно будет как-то солиднее и по порядку. Везде пишут про пять стадий, и ни в одной нет мебели."
        - kind: common_humanity
          said: ["многие на похоронах не плачут", "тогда был шок", "сначала все каменеют", "в тот день надо было держаться", "слёзы часто приходят через недели", "не плакать не значит не любить"]
          answer: "Я там {считала|считал} места в автобусе и блины. {Думала|Думал}: почувствую, когда всех развезут. Вот, видимо, развезли."
        - kind: reframe
          said: ["это не из-за кресла", "ты плачешь по маме", "смех открыл дорогу слезам", "смех и слёзы рядом", "тебя на секунду отпустило, и прорвало", "оно должно было выйти"]
          answer: "Ей бы так понравилось про кресло. Она бы до икоты хохотала. Наверное, от этого меня и прорвало."
        - kind: reframe
          said: ["смеяться можно", "смех не предательство", "мама была бы рада твоему смеху", "можно горевать и смеяться", "не вини себя за весёлую минуту", "радость горю не мешает"]
          answer: "Чувство было, будто меня застукали. Но она сама на свадьбе сестры прыснула прямо в загсе, так что вряд ли в претензии."
        - kind: common_humanity
          said: ["горе накатывает волнами", "накрывает в самых странных местах", "так у всех, внезапно", "люди плачут в магазине над крупой", "любая мелочь может задеть", "оно приходит, когда не ждёшь"]
          answer: "Я готовлюсь к большому, к девяти дням, к кладбищу, и ничего. А оно заходит через кресло."
        - kind: reframe
          said: ["как трогательно со стаканом воды", "коллега всё понимает", "на работе о тебе заботятся", "никто тебя не осуждает", "какая чуткая бухгалтер", "тебя заметили и не полезли с расспросами"]
          answer: "Ни слова не сказала, поставила и ушла. По-моему, Люба на этой лестнице уже бывала."
        - kind: small_step
          said: ["поплачь, не сдерживайся", "посиди там сколько нужно", "выпей воды и подыши", "отпросись домой", "дай слезам выйти", "планёрка обойдётся без тебя"]
          answer: "Меня, похоже, и не спрашивают. Попью и пусть течёт. Им там всё равно начальника поднимать."
        - kind: validate
          said: ["из смеха в слёзы, это выматывает", "тяжело, когда прямо на работе", "страшно не знать, когда накроет", "ты так по ней скучаешь", "тебя прямо сбило с ног", "сочувствую, что так застало"]
          answer: "На секунду стало просто весело, а потом пришлось возвращаться. Далеко падать, за одну-то секунду."
        - kind: explore
          said: ["маме было бы смешно?", "она любила посмеяться?", "захотелось ей рассказать?", "что её смешило?", "она была хохотушка?", "что бы она сказала про кресло?"]
          answer: "Когда кто-то важный медленно исчезает, это был её любимый жанр. Я ведь уже {начала|начал} прикидывать, как ей расскажу."
        - kind: joke
          said: ["ну кресло это правда смешно", "я бы тоже заржал", "начальник пошёл на понижение", "у кресла чувство момента", "лучшая планёрка года", "он так и говорил, пока ехал?"]
          answer: "Он не прервался, вот что меня добило. Под конец над столом была одна голова, и она говорила про квартал."
        - kind: me_too
          said: ["я тоже не плакала на похоронах", "меня прорвало через месяц в магазине", "я ревел из-за чайной ложки", "тоже смеялась и сразу в слёзы", "я неделями был как каменный", "тоже плакала на лестнице на работе"]
          answer: "Значит, и у тебя шло так. Мне жаль. И в твоей любви я ведь ни на секунду не сомневаюсь."
        - kind: explore
          said: ["как прошли похороны?", "почему ты не плакала на похоронах?", "что ты чувствовал в тот день?", "всё пришлось устраивать самой?", "ты помнишь похороны?", "ты тогда как окаменел?"]
          answer: "Как чужое мероприятие, за которое я отвечаю. Всё было на мне, вот я и {держалась|держался} за список. Мне говорили, что я молодец. А я ног не {чувствовала|чувствовал}."
        - kind: explore
          said: ["а по-людски это как?", "как, по-твоему, надо горевать?", "что значит не умею?", "кто сказал, что есть правильный способ?", "а ты как себе это представляла?", "тебя кто-то упрекнул?"]
          answer: "Ну, плакать на кладбище, а потом с каждой неделей поменьше. Никто меня не упрекал. Это я, наверное, из кино {взяла|взял}. Мама такое кино всегда переключала."
    - confides: "Она так давила на ручку, что буквы можно нащупать. Вожу пальцем по «С»."
      topics:
        - kind: reframe
          said: ["ты её не забудешь", "она в тебе, а не в банке", "память не кончится с вареньем", "мама часть тебя", "маму забыть невозможно", "любовь не заканчивается"]
          answer: "Вчера ловлю себя на том, что складываю пакет треугольничком. Она у меня повсюду. А всё равно жаль, что банок не две."
        - kind: reframe
          said: ["можно не открывать", "храни сколько захочешь", "пусть стоит закрытой", "сегодня решать не нужно", "варенье долго не портится", "откроешь, когда будешь готов"]
          answer: "С её количеством сахара оно нас всех переживёт. Пусть пока стоит. С ним как-то не так пусто."
        - kind: small_step
          said: ["запиши её словечки", "заведи тетрадь воспоминаний", "надиктуй истории о ней", "записывай по одной мелочи", "собери коробку памяти", "сохрани её любимые фразы"]
          answer: "«Сначала поешь, потом переживай». Прямо слышу, как она это говорит. Напишу и повешу над плитой."
        - kind: small_step
          said: ["сохрани крышку с её почерком", "оставь потом банку", "сфотографируй надпись", "пластырь останется у тебя", "ставь в эту банку цветы", "почерк можно сберечь"]
          answer: "А ведь пластырь не съедается. «Слива», с завитушкой. Это у меня останется."
        - kind: small_step
          said: ["свари такое же", "научись по её рецепту", "купи осенью слив и попробуй", "продолжи традицию", "наполни эту банку снова", "вари каждый сентябрь в память о ней"]
          answer: "Таз её у меня. Выйдет не то, моё, чего доброго, загустеет. Но в сентябре, может, и попробую. Ради запаха."
        - kind: reframe
          said: ["она варила, чтобы ты ела", "открой в особенный день", "раздели с теми, кто её любил", "это её последний подарок", "съешь ложечку и вспомни её", "открой на её день рождения"]
          answer: "Увидь она, что из варенья сделали памятник, рассердилась бы. И банку велела бы вернуть. Может, в её день рождения. Не сейчас."
        - kind: validate
          said: ["последняя банка, до слёз", "больно видеть её почерк", "это как ещё одно прощание", "конечно, страшно забыть", "это гораздо больше, чем варенье", "тяжело, что другой не будет"]
          answer: "Это последнее, чем она меня угостит. А она просто варила, под телевизор, и думала, что будет ещё."
        - kind: company
          said: ["посижу с тобой и с этой банкой", "давай просто посмотрим на неё вместе", "побуду с тобой за столом", "можно молчать, я тут", "составлю тебе компанию", "поставлю нам чайник"]
          answer: "Бери табуретку. Нас трое, считая варенье. Она бы первым делом спросила, кормили ли тебя."
        - kind: explore
          said: ["что боишься забыть?", "что хочется помнить больше всего?", "какое любимое воспоминание?", "что она часто говорила?", "что самое дорогое?", "ты помнишь её голос?"]
          answer: "Голос. Как она брала трубку и говорила моё имя в две ноты, будто я приятная неожиданность. Каждый день так."
        - kind: explore
          said: ["она каждый год варила?", "какое оно на вкус?", "вы варили вместе?", "откуда были сливы?", "расскажи про её варенье", "как она его делала?"]
          answer: "Каждый сентябрь, с соседской сливы, которая свешивалась к нам. Кислое и жидкое. На мне были косточки, и мне же доставались пенки."
        - kind: me_too
          said: ["у меня тоже стоит мамина банка", "бабушкины огурцы годами не открывали", "я тоже боялась забыть", "храню записку папиным почерком", "прошли годы, а я всё помню", "не могу допользовать её духи"]
          answer: "И у тебя было своё последнее. Мне жаль. А ведь помнишь, носишь с собой. Отсюда на это хорошо смотреть."
  life:
    - kind: explore
      said: ["от чего она умерла?", "это было внезапно?", "она болела?", "что случилось?", "сколько ей было?", "ты был рядом?"]
      answer: "Сердце, дома, ночью. Семьдесят четыре года, продукты на неделю куплены. Никто не ждал, и она тоже."
    - kind: explore
      said: ["братья или сёстры есть?", "а папа?", "кто тебя поддерживает?", "есть с кем поговорить?", "ты одна с этим?", "родные рядом?"]
      answer: "Папы давно нет, я у них {одна|один}. Есть тётя, есть друзья. Но о таком я обычно разговариваю с мамой."
    - kind: explore
      said: ["вы были близки?", "какие у вас были отношения?", "чего не хватает больше всего?", "как её звали?", "какой она была мамой?", "что ты в ней любил?"]
      answer: "Нина Павловна. Близки, с постоянными препирательствами. Больше никому на свете не интересно, что у меня было на обед."
    - kind: explore
      said: ["как ты справляешься?", "ты ешь, спишь?", "уже работаешь?", "отпуск давали?", "как проходят дни?", "о себе заботишься?"]
      answer: "Неделю дали, потом на работу. Ем, а то она бы спросила. Просыпаюсь рано. Днём ничего, а в семь, когда я {звонила|звонил}, плохо."
    - kind: reframe
      said: ["со временем станет мягче", "время лечит", "горе это оборотная сторона любви", "так больно будет не всегда", "горюй сколько нужно", "однажды будешь вспоминать с улыбкой"]
      answer: "Наверное. Я пока не очень и хочу, это самое близкое к ней, что у меня есть. Но хорошо, что не надо торопиться."
    - kind: reframe
      said: ["она бы тобой гордилась", "она смотрит на тебя сверху", "мама всегда с тобой", "ей с тобой повезло", "похоже, она была чудесная", "она тебя очень любила"]
      answer: "Не знаю, где она, но если ей видно, у неё есть замечания по кастрюле. Мне с ней повезло. Люблю, когда о ней говорят."
