# Model-written.
en:
  rounds:
    - confides: "I got two bowls down as well. I noticed at the second fork, and then I didn't like to put it back."
      topics:
        - kind: validate
          said: ["it's only been two days, of course it hurts", "this is still so raw", "i'm sorry, breakups are brutal", "your heart's just been broken", "you must miss them terribly", "the flat must feel so empty tonight"]
          answer: "I keep listening for the lift around seven. I haven't got as far as \"for good\", really. I can barely get past seven."
        - kind: validate
          said: ["your hands are still cooking for two", "the habits are the hardest part", "that extra portion is heartbreaking", "it's the little routines that get you", "it takes time to unlearn two", "oh, the pasta for two got me"]
          answer: "I don't know what one looks like. It's always been two fistfuls, and Sam saying that's too much, and then eating it."
        - kind: reframe
          said: ["nobody gets just one chance", "there's more than one person for everyone", "you will love again", "you'll meet someone else", "you were loved once, you can be again", "that wasn't your only shot"]
          answer: "I can't imagine it, and I don't want anyone else just now. But I don't know who told me they were rationed."
        - kind: reframe
          said: ["you can't know the future", "forever is a long way from tuesday", "that's the heartbreak talking", "it feels permanent but it isn't", "alone now doesn't mean alone for good", "don't predict your life two days after a breakup"]
          answer: "I've had forty-eight hours of data, and I wasn't at my best for any of them."
        - kind: small_step
          said: ["save the rest for lunch tomorrow", "eat something, even a little", "leftovers sorted at least", "just get through dinner tonight", "have both portions", "sit down and eat while it's warm"]
          answer: "It's the first thing I've cooked since Sunday that wasn't toast. I'll have some. The other half can be Wednesday."
        - kind: small_step
          said: ["invite a friend to eat it", "call someone to come over", "don't be on your own tonight", "ring your best mate", "could family stay for a few days?", "share that pasta with somebody"]
          answer: "My sister's said \"any time, I mean it\" twice. She's twenty minutes away and never says no to pasta. I might."
        - kind: small_step
          said: ["put the key away", "move the key out of sight", "you don't need to look at that key", "stick it in a drawer", "take it out of the fruit bowl", "deal with the key when you're ready"]
          answer: "It's under a banana. I've been eating round it. I don't think I can pick it up yet, it's where Sam put it."
        - kind: company
          said: ["i'll have the other plate", "wish i could join you for dinner", "save me some pasta", "i'll keep you company while you eat", "you're not alone tonight", "set a place for me"]
          answer: "It's a bit overdone, I was staring at the wall. But it's nicer to think of it as yours than as nobody's."
        - kind: me_too
          said: ["i thought the same after my breakup", "i kept buying food for two as well", "my ex left and i was sure that was it", "i'm going through a split too", "after my divorce i set two plates", "i felt that way and i did love again"]
          answer: "So you've had this Tuesday. It helps that someone's been here and can talk about it in a normal voice."
        - kind: explore
          said: ["why do you think it was your only chance?", "what makes you so sure?", "why for good?", "who says you only get one?", "what scares you most about being alone?", "why wouldn't anyone else love you?"]
          answer: "It took me till thirty to find someone I could be quiet with. It felt like such a fluke. I can't see me being that lucky twice."
        - kind: explore
          said: ["how are you holding up?", "what's the hardest part of the day?", "how was sunday?", "how have these two days been?", "have you been able to cry?", "what do you miss most tonight?"]
          answer: "I helped carry the boxes down, like an idiot. Work's all right. It's coming in and having nobody to tell that the bus was late."
    - confides: "It's such nice thick card. Our two names look so settled on it, with the \"and\"."
      topics:
        - kind: reframe
          said: ["you can't see thirty years ahead", "that's one wedding, not all of them", "nobody has a crystal ball", "thirty years from one envelope is a leap", "that's fear painting the picture", "your life will surprise you"]
          answer: "I've even done the outfits. I've one of me at sixty, being good with other people's children. It's very detailed, for a guess."
        - kind: reframe
          said: ["a lot can change in five months", "you'll feel different by then", "the wedding is ages away", "you'll be in a better place by that day", "five months is a long time to heal", "you won't be going as today's you"]
          answer: "Five months ago we were choosing a bath mat. So it's true that things move. I'd only thought of them moving one way."
        - kind: explore
          said: ["could you have predicted your life five years ago?", "did you see your ex coming?", "how good have your predictions been?", "how did you two meet?", "did you expect to fall in love last time?", "have you guessed the future right before?"]
          answer: "I didn't see Sam coming either. We met in a queue to return a toaster, and I nearly stayed home that day."
        - kind: small_step
          said: ["you don't have to reply yet", "put the card in a drawer", "decide nearer the time", "leave the box blank for now", "the rsvp can wait", "you can even skip it if it's too much"]
          answer: "They don't need to know for ten weeks. It can go behind the clock. I'd been treating that little box like a census."
        - kind: small_step
          said: ["take a friend as your plus one", "bring your sister", "go with your best mate", "a guest doesn't have to be a partner", "invite someone fun", "write two and bring a pal"]
          answer: "My friend Col would come for the cake alone, and dances like a deckchair. I'd not thought the box could mean that."
        - kind: small_step
          said: ["tell your cousin what happened", "ask to be seated with people you like", "let her know you've split", "she'd understand", "get family to pass on the news", "message the bride"]
          answer: "She'd be lovely, and put me with the funny aunts. It's just that every person I tell makes it a bit more so."
        - kind: reframe
          said: ["going alone isn't so bad", "single people have the most fun at weddings", "you'll be with family who love you", "you're invited for you", "you might meet someone there", "the end of the table has the best people"]
          answer: "Priya did invite me to things for twenty-five years before there was a Sam. And the end's nearest the bar."
        - kind: validate
          said: ["seeing both names must have hurt", "what awful timing", "that's a hard envelope to open", "a wedding invite right now, ouch", "that little box is cruel", "it's painful when others are celebrating love"]
          answer: "It's the first post that doesn't know. I was glad for her and I had to sit on the stairs, both at once."
        - kind: me_too
          said: ["i went to a wedding right after my breakup", "i dreaded going solo too", "i got post for both of us for ages", "same, i'm always the single one", "i had to change my rsvp to one", "i went alone and it was actually fine"]
          answer: "You've filled in that box too, then. And the meal came, and the evening ended. I'd not pictured it ever ending."
        - kind: explore
          said: ["do you want to go?", "are you close to your cousin?", "does she know you broke up?", "what will you write on the card?", "who else will be there?", "would you enjoy it otherwise?"]
          answer: "We shared baths as children, I wouldn't miss it. She doesn't know yet, they'll have been printed weeks ago. I've not written anything."
        - kind: explore
          said: ["what did you think your life would be like?", "what were you sure of five years ago?", "have you ever been wrong about the future?", "have you felt this sure before?", "did your old predictions come true?", "what did you expect at twenty-five?"]
          answer: "At twenty-five I was certain I'd be living in Lisbon with a dog. Last Christmas I was certain about Sam. I'm always very sure, I'll say that for me."
    - confides: "It's kept the shape of the hand. We looked for this glove all one winter, and had a small row about it."
      topics:
        - kind: reframe
          said: ["that was one person's decision", "your ex isn't everyone", "one person can't speak for people you haven't met", "the next person will be different", "one breakup isn't a pattern", "not everybody leaves"]
          answer: "I have been letting Sam vote on behalf of the entire population. Sam couldn't even pick a takeaway for two."
        - kind: reframe
          said: ["they knew you and stayed for years", "you were loved by someone who really knew you", "the good years count too", "they chose you for a long time", "the ending doesn't erase the love", "knowing you is why they stayed so long"]
          answer: "Sam did know me, and chose me for four years. I've been counting only the last day."
        - kind: reframe
          said: ["leaving doesn't mean something's wrong with you", "people leave for their own reasons", "it's about fit, not your worth", "relationships end without anyone being unlovable", "it wasn't a verdict on you", "sometimes people just grow apart"]
          answer: "That's more or less what Sam said, crying. I assumed it was manners, and that there was a real report somewhere."
        - kind: reframe
          said: ["your friends know you and they've stayed", "your family know you well and love you", "who else knows you and is still here?", "not everyone close to you has left", "think of your oldest friend", "other people have stuck around"]
          answer: "My sister's known me since I was an hour old, and she rang twice today. Col's seen me on a camping trip. I'd left them out of the figures."
        - kind: validate
          said: ["finding their things is a gut punch", "oh, the glove", "being left by someone who knew you cuts deep", "that must have floored you", "of course you're scared to be known again", "it hurts so much to be the one left"]
          answer: "I'd been so thorough, I thought the flat was safe. And it's just been lying there all this time, still living with me."
        - kind: small_step
          said: ["turn off the vacuum and have a cry", "the cleaning can wait", "sit there as long as you need", "let yourself be sad for a bit", "switch it off and make some tea", "it's ok to hold it and cry"]
          answer: "I'd left it on so I wouldn't hear myself. I can reach the switch with my foot. In a minute."
        - kind: small_step
          said: ["put the glove in a box", "throw it out", "get it out of sight", "you don't have to decide about the glove now", "don't use it as an excuse to text", "give it back through a friend"]
          answer: "I've already drafted \"Found your glove\" six ways. It's not about the glove, is it. It could go in the hall cupboard for now."
        - kind: sides
          said: ["it's their loss", "they didn't deserve you", "your ex is a fool", "maybe they didn't know you that well", "you deserve someone who stays", "the right person won't walk out"]
          answer: "I can't get angry yet, I've tried. But it's warming to have someone do it for me. Sam was careless with gloves as well."
        - kind: explore
          said: ["did they say it was because of you?", "what reason did they give?", "why did they leave?", "what do you think they saw in you that's so bad?", "do you blame yourself?", "what are you afraid people will find?"]
          answer: "Sam said we'd turned into flatmates and wanted different things. Nothing about me being awful. I've been looking for that between the lines."
        - kind: me_too
          said: ["i found my ex's sock months later", "i thought nobody would stay either", "i cried over a hair clip", "same, i felt unlovable after", "i've sat on the floor like that", "someone who knew me left too"]
          answer: "You've had one turn up too. And somebody left you, and you're plainly worth knowing. I'll have to think about that."
        - kind: explore
          said: ["what will you do with the glove?", "are you going to give it back?", "will you tell sam you found it?", "whose glove is it?", "what did you feel when you found it?", "why did the glove hit so hard?"]
          answer: "It's Sam's left one, the grey wool. I put my hand in it before I'd thought. I ought to send it on, but it's the last thing here that Sam didn't decide to leave."
        - kind: explore
          said: ["has everyone who knew you left?", "who else knows you really well?", "has anyone close to you stayed?", "has this happened with other people?", "is there anyone who knows you and is still here?", "have others left you before?"]
          answer: "There was one at nineteen, but we hardly knew each other's middle names. My sister's stayed, and Col, and they know the worst. So it's mainly a pattern of one."
    - confides: "I know everything about those tomatoes now. I've put two tins in the basket, I felt I owed them."
      topics:
        - kind: reframe
          said: ["two weeks is nothing", "it's still really early", "you can't get over years in a fortnight", "give it time", "of course it still hurts this soon", "healing takes months, not days"]
          answer: "A fortnight, against four years. I've had colds that went on longer, and I didn't think they were for life."
        - kind: common_humanity
          said: ["everyone has a song like that", "music ambushes all of us after a breakup", "supermarkets are full of people crying to songs", "that's completely normal", "anybody who's loved has been caught like that", "songs do that to people"]
          answer: "My sister couldn't walk past a certain café for months. Now she buys her bread there. I'd forgotten that."
        - kind: reframe
          said: ["it will hurt less", "one day it'll just be a song", "the pain does fade", "someday you'll hear it and smile", "it won't always be this sharp", "never is the hurt talking"]
          answer: "There's one I couldn't bear at nineteen, and last year I caught myself humming it in a lift. I can't even recall the surname."
        - kind: reframe
          said: ["grief comes in waves", "a bad three minutes isn't a forecast", "the song ended and you're still standing", "you got through it", "the waves get further apart", "one hard moment doesn't undo your progress"]
          answer: "It did end. Then there was an announcement about the bakery, and I was still there. I'd been all right in fruit and veg, too."
        - kind: reframe
          said: ["it hurts because it mattered", "it shows how much you loved", "that holiday was real and it's still yours", "you have a big heart", "it'd be strange to feel nothing", "good memories sting at first"]
          answer: "It was a very good holiday. I don't think I'd want to be someone who could hear that and carry on comparing prices."
        - kind: validate
          said: ["oh that's an ambush", "right in the middle of the shop, how awful", "that must have felt endless", "songs go straight to the heart", "so sorry it caught you off guard", "it's horrible trying not to cry in public"]
          answer: "No warning, just the first three notes. And it has a long fade-out. I used to like that about it."
        - kind: small_step
          said: ["wear headphones to the shop", "make a new playlist", "skip those songs for a while", "get yourself a treat and go home", "play it at home and cry it out", "order groceries online for now"]
          answer: "Headphones, and something with no feelings in it. There's a podcast about bridges. And I might get the good biscuits, while I'm here."
        - kind: explore
          said: ["what was the song?", "where was the holiday?", "what does it remind you of?", "what's the memory?", "why that song?", "do you want to tell me about that trip?"]
          answer: "It isn't even good. It was the only CD in a hire car in Portugal, and we did the harmonies for nine days. Sam took the high part."
        - kind: explore
          said: ["have there been any ok moments?", "is it any easier than the first day?", "has it hurt like this all the time?", "any better hours lately?", "have you got over heartbreak before?", "has anything eased at all?"]
          answer: "Yesterday I had nearly an hour. I was bleeding a radiator and only thought about the radiator. I couldn't have done that the first week."
        - kind: me_too
          said: ["i cried in a supermarket over a song too", "there was one i couldn't hear for a year", "same, i had to leave a shop", "our song doesn't hurt me any more", "i pulled the car over once", "i still skip ours"]
          answer: "So you've got one too. There must be somebody facing the shelves for every song they play. That man with the trolley may have known."
        - kind: joke
          said: ["the tomatoes won't tell anyone", "supermarket djs are ruthless", "at least it wasn't the onions", "trolley man is a gentleman", "emotional support tomatoes", "that playlist should carry a warning"]
          answer: "They were very discreet. And I think he did want tomatoes, poor man. He'll be having something else tonight."
    - confides: "I got as far as November. The only thing in there is the boiler service, and I was quite glad to see it."
      topics:
        - kind: reframe
          said: ["blank means open, not empty", "those weekends are yours now", "an empty calendar is room for anything", "they're just not planned yet", "you get to fill them how you like", "that's freedom, even if it doesn't feel like it"]
          answer: "It does always look like that, a few months on. It did when Sam was here. I never used to read it as an announcement."
        - kind: small_step
          said: ["plan one small thing for saturday", "just pick one morning", "put one nice thing in the calendar", "start with this weekend only", "a walk or a coffee, anything", "you don't need to fill the year"]
          answer: "There's a flea market by the river that Sam always found boring. I could stand an hour of that."
        - kind: small_step
          said: ["take a friend to the film", "don't delete it, use the tickets", "ask your sister to the cinema", "give the second ticket to someone", "invite a mate along", "go with somebody else"]
          answer: "They're paid for, and they're the good seats. My sister talks through films, but I might like being talked through one."
        - kind: small_step
          said: ["go to the movie by yourself", "take yourself on a date", "cinema alone is great", "use the spare seat for your coat", "get popcorn and go anyway", "see it solo"]
          answer: "I was the one who wanted to see it, actually. I'd get both armrests. I'm not promising, but I haven't pressed delete."
        - kind: small_step
          said: ["text your friends and make a plan", "let people know you're free", "visit family for a weekend", "reconnect with old mates", "say yes to invitations", "ask someone to book you in"]
          answer: "Three people have said \"let me know when you're up to it\". I suppose they're waiting to be let know."
        - kind: small_step
          said: ["try a new hobby", "sign up for a class", "book a little trip", "do the things your ex never liked", "join a club or volunteer", "pick up something you dropped"]
          answer: "There's a whole list of things we didn't do because one of us didn't fancy it. About half of those, I fancied."
        - kind: reframe
          said: ["they'll only stay empty if you plan nothing", "you can't know what those weekends hold", "things will come up", "life fills back in", "that's a self fulfilling prophecy", "you won't feel like this all year"]
          answer: "It's neat, isn't it. I don't plan anything because it'll be empty, and then I get to be right."
        - kind: reframe
          said: ["you don't have to plan yet", "empty weekends are ok for now", "rest and heal first", "it's fine to do nothing for a while", "no pressure to be busy", "let yourself grieve before filling it"]
          answer: "That's a relief. People keep mentioning pottery. Some of them could just be for lying down in, and not mean anything."
        - kind: validate
          said: ["that reminder must have stung", "you're grieving the future you planned", "weekends are the loneliest", "all that blank space is scary", "those tickets were for a different life", "it's so hard seeing plans you made together"]
          answer: "I booked them in bed, with Sam's feet on me. That person had no idea. I feel quite protective of them."
        - kind: explore
          said: ["what do you like doing?", "what did you do on weekends before?", "anything you've always wanted to try?", "what would a nice saturday be?", "what did you give up for the relationship?", "what do you enjoy on your own?"]
          answer: "Rummaging, mostly. Old postcards, other people's spoons. And I used to swim. I'd have to think, I've been saying \"we like\" for so long."
        - kind: explore
          said: ["what's the film?", "do you still want to see it?", "when are the tickets for?", "who picked the movie?", "will you go?", "what will you do with the tickets?"]
          answer: "An old musical on the big screen, a week on Friday. My choice, Sam was being nice. I do still want to, annoyingly."
        - kind: me_too
          said: ["weekends were the worst for me too", "i had concert tickets with my ex", "my calendar looked like that", "i dreaded saturdays after my split", "same, and it slowly filled up", "i had to learn to do things alone"]
          answer: "So you've scrolled through the white too. It's good to hear from someone who's been to some of those Saturdays."
        - kind: explore
          said: ["what did you two do at weekends?", "how did you spend saturdays with sam?", "what used to be in the calendar?", "what were your weekends like together?", "what will you miss about weekends?", "were they always full before?"]
          answer: "Hardly anything, that's the odd part. A late breakfast, the big shop, a walk if it wasn't raining. None of it was ever in the calendar. It didn't need writing down."
  life:
    - kind: explore
      said: ["how long were you together?", "were you married?", "did you live together long?", "was it serious?", "do you have kids?", "how many years was it?"]
      answer: "Four years, three of them in this flat. Not married, no children. We had a joint railcard and a cheese plant."
    - kind: explore
      said: ["why did you break up?", "what happened between you?", "was there someone else?", "whose decision was it?", "did you see it coming?", "was it sudden?"]
      answer: "Sam's decision, and nobody else involved. It had gone quiet, and I'd thought it was the comfortable kind. We were both very polite."
    - kind: explore
      said: ["do you still love them?", "do you want them back?", "are you still in touch?", "any chance of getting back together?", "have you texted your ex?", "do you still talk?"]
      answer: "I still love Sam, it's got nowhere to go. We've had two texts about the gas. It isn't coming back, I could tell from how the boxes were labelled."
    - kind: explore
      said: ["who's there for you?", "do you have friends around?", "have you told your family?", "is anyone looking after you?", "can you talk to someone?", "do you have support?"]
      answer: "My sister, and my friend Col, who left a lasagne on the mat and ran. I keep telling them I'm fine. They keep not believing me."
    - kind: compliment
      said: ["you are lovable", "someone will be lucky to have you", "you have so much love to give", "you're worth loving", "you seem like a warm person", "you're enough on your own"]
      answer: "I can't feel it, it's like being told I've a nice back of the head. But I'll take your word, you've the better view."
    - kind: small_step
      said: ["focus on yourself for now", "don't rush into dating", "stop checking their social media", "go no contact for a while", "learn to enjoy your own company", "take care of you first"]
      answer: "I have been checking when Sam was last online, like a shipping forecast. I could give that time to someone who lives here."
ru:
  rounds:
    - confides: "Я и тарелки две {достала|достал}. На второй вилке {заметила|заметил}, а убирать обратно как-то неудобно."
      topics:
        - kind: validate
          said: ["всего два дня, конечно больно", "всё ещё так свежо", "сочувствую, расставание это ужасно", "у тебя сердце разбито", "ты очень скучаешь", "как же пусто сейчас дома"]
          answer: "Я в семь вечера всё прислушиваюсь к лифту. Какое там «навсегда», мне бы с этим часом справиться."
        - kind: validate
          said: ["руки ещё готовят на двоих", "привычки больнее всего", "от этих пельменей сердце щемит", "быт помнит дольше головы", "отвыкать придётся не сразу", "лишняя порция это так грустно"]
          answer: "Я не знаю, сколько это, на одного. Всегда было тридцать штук и спор, кому последний."
        - kind: reframe
          said: ["шанс не бывает единственным", "ты ещё полюбишь", "встретишь своего человека", "на одном человеке свет клином не сошёлся", "тебя уже любили, полюбят снова", "будут и другие отношения"]
          answer: "Представить не могу, и никого другого пока не хочу. Но кто мне сказал, что их выдают по одному в руки, не помню."
        - kind: reframe
          said: ["будущего ты не знаешь", "от вторника до навсегда далеко", "это боль сейчас говорит", "кажется, что навсегда, но это не так", "одна сейчас не значит одна всегда", "на второй день выводов не делают"]
          answer: "Наблюдений у меня за двое суток, и все двое я {была|был} не в лучшей форме."
        - kind: small_step
          said: ["остальное пожаришь завтра", "поешь хоть немного", "зато обед на завтра есть", "сейчас просто поужинай", "съешь обе порции", "садись, пока горячие"]
          answer: "Это первое с воскресенья, что не бутерброд. Поем. А вторая половина будет среда, жареная."
        - kind: small_step
          said: ["позови кого-нибудь на пельмени", "позвони подруге", "не сиди сегодня один", "пусть друг приедет", "может, пожить у родных?", "раздели ужин с кем-нибудь"]
          answer: "Сестра уже дважды сказала «в любое время». Ей ехать двадцать минут, и от пельменей она не отказывалась ни разу. Может, и позову."
        - kind: small_step
          said: ["убери ключ подальше", "не смотри на этот ключ", "положи его в ящик", "вынь из сахарницы", "спрячь с глаз", "с ключом потом разберёшься"]
          answer: "Я пока пью несладкий. Взять его в руки не могу, он лежит так, как положен Сашиной рукой."
        - kind: company
          said: ["вторая порция моя", "я бы с тобой поужинала", "оставь мне пельмешек", "посижу с тобой, пока ешь", "сегодня ты не один", "ставь тарелку и мне"]
          answer: "Они немного разварились, я в стену {смотрела|смотрел}. Но пусть лучше будут твои, чем ничьи."
        - kind: me_too
          said: ["я после расставания думала так же", "тоже покупал всё на двоих", "от меня ушли, и казалось, что всё", "я сейчас тоже расстаюсь", "после развода ставила две чашки", "думал так же, а потом полюбил"]
          answer: "Значит, и у тебя был такой вторник. Легче оттого, что кто-то тут побывал и говорит об этом нормальным голосом."
        - kind: explore
          said: ["почему единственный?", "откуда такая уверенность?", "почему навсегда?", "кто сказал, что шанс один?", "что пугает в одиночестве?", "почему тебя не полюбят?"]
          answer: "Я до тридцати {искала|искал} человека, с которым можно молчать. Это было такое везение. Не верится, что два раза так везёт."
        - kind: explore
          said: ["как ты держишься?", "когда тяжелее всего?", "как прошло воскресенье?", "как эти два дня?", "поплакать получается?", "чего сегодня не хватает больше всего?"]
          answer: "Я ещё и коробки {помогала|помогал} носить. На работе ничего. Плохо, когда приходишь и некому сказать, что автобуса долго не было."
    - confides: "Там ещё сердечко в конце. Она же от души спрашивает. И «вас с Сашей» так привычно выглядит, как одно слово."
      topics:
        - kind: reframe
          said: ["на тридцать лет вперёд никто не видит", "это одна свадьба, а не все", "ты же не ясновидящая", "из одного сообщения сразу тридцать лет", "это страх рисует", "жизнь тебя ещё удивит"]
          answer: "У меня и наряды продуманы. В шестьдесят я там хорошо лажу с чужими детьми. Очень подробно для догадки."
        - kind: reframe
          said: ["за пять месяцев многое изменится", "к тому времени будет легче", "до свадьбы ещё далеко", "до свадьбы заживёт", "ты будешь уже в другом состоянии", "пять месяцев большой срок"]
          answer: "Пять месяцев назад мы выбирали коврик в ванную. Так что меняется, да. Мне только казалось, что всегда в одну сторону."
        - kind: explore
          said: ["пять лет назад ты бы угадал свою жизнь?", "а вашу встречу ты предвидела?", "твои прогнозы часто сбываются?", "как вы познакомились?", "в прошлый раз любовь была по плану?", "получалось угадать будущее?"]
          answer: "Встречу с Сашей я ведь тоже не {предвидела|предвидел}. Познакомились в очереди на почте, а я в тот день и выходить не {хотела|хотел}."
        - kind: small_step
          said: ["можно пока не отвечать", "напиши, что скажешь позже", "решишь ближе к дате", "отложи это сообщение", "ответ подождёт", "можно и не идти, если тяжело"]
          answer: "Ресторан ей подтверждать только через три месяца. «Уточню попозже» я, пожалуй, напишу. А то сижу как над переписью населения."
        - kind: small_step
          said: ["возьми с собой подругу", "иди с другом", "позови сестру за компанию", "плюс один не обязательно пара", "пригласи кого-нибудь весёлого", "пусть считает двоих, найдёшь с кем"]
          answer: "Колька пойдёт ради одного торта и пляшет, как раскладушка. Я и не {подумала|подумал}, что «двоих» может значить и это."
        - kind: small_step
          said: ["скажи ей как есть", "напиши, что вы расстались", "она поймёт", "попроси посадить с приятными людьми", "пусть родные ей передадут", "ответь просто, буду одна"]
          answer: "Она всё поймёт и посадит меня к весёлым тёткам. Просто с каждым, кому скажешь, оно становится ещё немного правдой."
        - kind: reframe
          said: ["одному на свадьбе тоже нормально", "свободным там веселее всех", "там будет родня, которая тебя любит", "зовут-то тебя", "может, там кого и встретишь", "с краю стола лучшая компания"]
          answer: "Оля звала меня на всё подряд лет двадцать пять и без Саши. И с краю ближе к выходу и к нарезке."
        - kind: validate
          said: ["больно читать эту приписку", "как же не вовремя", "тяжело на такое отвечать", "свадьба именно сейчас, ох", "невинный вопрос, а как ножом", "трудно, когда у других счастье"]
          answer: "Это первое сообщение, которое ещё не знает. Я за неё {обрадовалась|обрадовался} и {села|сел} на обувную полку, одновременно."
        - kind: me_too
          said: ["я ходила на свадьбу сразу после разрыва", "тоже боялся идти один", "меня тоже долго спрашивали про нас двоих", "я на всех свадьбах без пары", "мне тоже пришлось писать, что буду одна", "сходил один, и было нормально"]
          answer: "Значит, и тебе приходилось такое набирать. И горячее подали, и вечер кончился. У меня он в голове как-то не кончался."
        - kind: explore
          said: ["а пойти хочется?", "вы с сестрой близки?", "она знает, что вы расстались?", "что ответишь?", "что ты набирал и стирал?", "кто там ещё будет?"]
          answer: "Нас в одном тазу купали, не пойти нельзя, да и хочу. Она ещё не знает. Я набираю «{одну|одного}» и не могу на это смотреть."
        - kind: explore
          said: ["а как ты раньше представляла свою жизнь?", "в чём ты был уверен пять лет назад?", "случалось ошибаться насчёт будущего?", "раньше такая уверенность бывала?", "старые прогнозы сбылись?", "чего ты ждала в двадцать пять?"]
          answer: "В двадцать пять я точно {знала|знал}, что буду жить у моря с собакой. Под Новый год точно {знала|знал}, что мы с Сашей навсегда. Уверенности мне всегда хватало."
    - confides: "Она ещё держит форму руки. Мы её всю зиму искали, даже поругались немного."
      topics:
        - kind: reframe
          said: ["это решение одного человека", "не все такие", "один человек не отвечает за всех", "с другим будет иначе", "одно расставание не закономерность", "не все уходят"]
          answer: "Я и правда считаю Сашин голос за всё население. А Саша и пиццу на двоих выбрать не может."
        - kind: reframe
          said: ["тебя знали и были рядом годами", "тебя любили, зная по-настоящему", "хорошие годы тоже считаются", "тебя долго выбирали", "конец не отменяет любви", "столько лет вместе как раз потому, что знали"]
          answer: "Вообще-то четыре года Саше хотелось быть со мной. А я считаю только последний день."
        - kind: reframe
          said: ["ушли не потому, что с тобой что-то не так", "люди уходят по своим причинам", "вы просто не совпали", "расстаются и с хорошими", "это не оценка тебе", "иногда люди просто расходятся"]
          answer: "Примерно это и было сказано, сквозь слёзы. Я {решила|решил}, что это вежливость, а настоящее заключение мне не показали."
        - kind: reframe
          said: ["друзья тебя знают и не ушли", "родные знают тебя и любят", "кто ещё знает тебя близко и рядом?", "не все близкие уходят", "вспомни самого старого друга", "другие же остались"]
          answer: "Сестра знает меня с роддома и сегодня звонила дважды. Колька видел меня в походе. Их я в статистику не {включила|включил}."
        - kind: validate
          said: ["находить вещи это удар под дых", "ох, эта перчатка", "больно, когда уходит тот, кто тебя знал", "тебя прямо подкосило", "конечно, страшно снова открываться", "очень больно, когда оставляют"]
          answer: "Я же всё {проверила|проверил}, квартира считалась разминированной. А она лежала там и всё это время жила со мной."
        - kind: small_step
          said: ["выключи пылесос и поплачь", "уборка подождёт", "посиди сколько нужно", "дай себе погрустить", "брось всё и выпей чаю", "можно подержать её и пореветь"]
          answer: "Он гудит, чтобы мне себя не слышать. До кнопки достаю ногой. Сейчас."
        - kind: small_step
          said: ["убери перчатку в коробку", "выкинь её", "спрячь с глаз долой", "про перчатку можно решить потом", "только не пиши из-за неё", "передай через знакомых"]
          answer: "«Нашлась твоя перчатка» у меня уже в шести редакциях. Дело ведь не в перчатке. Пусть пока полежит на антресолях."
        - kind: sides
          said: ["это не твоя потеря", "тебя не ценили", "ну и зря ушли от такого человека", "значит, не так уж тебя и знали", "ты заслуживаешь того, кто останется", "твой человек не уйдёт"]
          answer: "Злиться пока не выходит, я {пробовала|пробовал}. Но приятно, когда кто-то делает это за меня. Перчатки Саша тоже не бережёт."
        - kind: explore
          said: ["тебе сказали, что дело в тебе?", "какую причину назвали?", "почему так вышло?", "что в тебе такого страшного?", "ты себя винишь?", "что, по-твоему, в тебе найдут?"]
          answer: "Сказано было, что мы стали соседями и хотим разного. Что я ужасный человек, не прозвучало. Это я ищу между строк."
        - kind: me_too
          said: ["я через полгода нашла его носок", "тоже думал, что никто не останется", "я ревел над её заколкой", "тоже казалось, что меня нельзя любить", "я так же сидела на полу", "от меня тоже ушёл самый близкий"]
          answer: "И у тебя так было. А ведь тебя явно стоит знать поближе. Надо будет об этом подумать."
        - kind: explore
          said: ["что сделаешь с перчаткой?", "будешь её возвращать?", "скажешь саше, что нашлась?", "что за перчатка?", "что ты почувствовала, когда нашла?", "почему перчатка так задела?"]
          answer: "Сашина, левая, серая. Я в неё руку {сунула|сунул} раньше, чем {подумала|подумал}. Надо бы отдать. Но всё остальное увозили по списку, а она осталась сама."
        - kind: explore
          said: ["разве все, кто тебя знал, ушли?", "кто ещё тебя хорошо знает?", "кто-то из близких остался?", "с другими тоже так было?", "есть кто знает тебя и до сих пор рядом?", "от тебя раньше уходили?"]
          answer: "Была история в девятнадцать, но там и узнать друг друга не успели. Сестра на месте, Колька на месте, а они видели всякое. Так что закономерность у меня в основном из одного случая."
    - confides: "Я всю песню {читала|читал} на стекле «запасный выход». Теперь иду обратно пешком, и это даже кстати."
      topics:
        - kind: reframe
          said: ["две недели это ничто", "ещё очень рано", "за полмесяца годы не отболят", "дай себе время", "конечно, пока трясёт", "на это нужны месяцы"]
          answer: "Две недели против четырёх лет. У меня насморк бывал дольше, и я не {считала|считал} его пожизненным."
        - kind: common_humanity
          said: ["такая песня есть у каждого", "после расставания музыка всех накрывает", "в маршрутках многие так отворачиваются", "это совершенно нормально", "так с каждым, кто любил", "песни со всеми такое делают"]
          answer: "Сестра после развода полгода обходила одно кафе. А сейчас берёт там булочки. Я и {забыла|забыл} совсем."
        - kind: reframe
          said: ["легче станет", "когда-нибудь это будет просто песня", "боль притупится", "однажды услышишь и улыбнёшься", "так остро будет не всегда", "время правда лечит"]
          answer: "Была одна, которую я в девятнадцать слышать не {могла|мог}. А в том году {мыла|мыл} под неё окна. И фамилию того человека не сразу вспомню."
        - kind: reframe
          said: ["накрывает волнами", "три минуты это не прогноз", "песня кончилась, а ты здесь", "ты это выдержала", "волны будут всё реже", "один плохой момент ничего не отменяет"]
          answer: "Она и правда кончилась. Пошла реклама окон, а я всё ещё еду. И до неё три остановки было вполне терпимо."
        - kind: reframe
          said: ["больно, потому что было важно", "значит, любовь была настоящая", "то море всё равно твоё", "у тебя живое сердце", "странно было бы ничего не чувствовать", "хорошие воспоминания сначала жгут"]
          answer: "Очень хорошее было море. Наверное, и не хочу быть человеком, который под такое спокойно передаёт за проезд."
        - kind: validate
          said: ["вот это засада", "прямо в маршрутке, ужас", "эти минуты были бесконечными", "песни бьют в самое сердце", "жаль, что застало врасплох", "тяжело сдерживать слёзы на людях"]
          answer: "Без предупреждения, с трёх нот. А там ещё припев в конце два раза. Раньше мне это нравилось."
        - kind: small_step
          said: ["езди в наушниках", "собери новый плейлист", "пока не слушай такое", "пройдись пешком и купи вкусного", "включи её дома и выплачься", "слушай в дороге подкасты"]
          answer: "Наушники, и что-нибудь без чувств. Есть подкаст про мосты. А по пути назад тут как раз кондитерская."
        - kind: explore
          said: ["что за песня?", "куда вы ездили?", "что она напоминает?", "что вспомнилось?", "почему именно она?", "расскажешь про ту поездку?"]
          answer: "Она даже не хорошая. Её крутили в столовой в Геленджике девять дней подряд, и мы пели на два голоса. Верхний Сашин."
        - kind: explore
          said: ["бывают минуты полегче?", "сейчас легче, чем в первый день?", "так больно всё время?", "хоть иногда отпускает?", "раньше разрывы переживал?", "что-нибудь уже изменилось?"]
          answer: "Вчера почти час было нормально. {Чинила|Чинил} кран и {думала|думал} только про кран. В первую неделю так бы не вышло."
        - kind: me_too
          said: ["я тоже ревела в автобусе от песни", "одну год не мог слушать", "я из магазина из-за такого вышла", "наша песня меня уже не трогает", "я как-то машину остановил", "до сих пор нашу переключаю"]
          answer: "И у тебя своя есть. Наверное, на каждую песню по радио кто-нибудь отворачивается к окну."
        - kind: joke
          said: ["водители маршруток безжалостны", "маршрутка с душевным репертуаром", "зато прогулка бесплатно", "хорошо, что не до конечной", "на такое радио надо вешать предупреждение", "лучше бы шансон включил"]
          answer: "Впервые в жизни мне не хватало шансона. А «на остановке, пожалуйста» таким голосом не крикнешь."
    - confides: "Я до ноября {долистала|долистал}. Там одна запись, поверка счётчиков, и я ей даже {обрадовалась|обрадовался}."
      topics:
        - kind: reframe
          said: ["пусто значит свободно", "эти выходные теперь твои", "туда можно вписать что угодно", "они просто ещё не заняты", "заполнишь как захочешь", "это чистый лист"]
          answer: "На пару месяцев вперёд он ведь всегда такой. И при Саше был. Просто раньше я не {читала|читал} это как объявление."
        - kind: small_step
          said: ["запланируй одно дело на субботу", "выбери одно утро", "впиши что-нибудь приятное", "начни с ближайших выходных", "хоть прогулку или кофе", "весь год придумывать не надо"]
          answer: "У реки по выходным барахолка. Саше там всегда было скучно, а мне нравилось. На часок я бы {выбралась|выбрался}."
        - kind: small_step
          said: ["сходи в кино с подругой", "билеты пусть не пропадают", "позови сестру на фильм", "отдай второй билет другу", "пригласи кого-нибудь", "иди с кем-то другим"]
          answer: "Они оплачены, и места хорошие. Сестра в кино болтает, но мне сейчас, может, так и лучше."
        - kind: small_step
          said: ["сходи в кино одна", "устрой свидание себе", "одному в кино отлично", "на второе место положишь куртку", "возьми попкорн и иди", "посмотри фильм сам"]
          answer: "Фильм-то, вообще говоря, {выбирала|выбирал} я. И оба подлокотника мои. Не обещаю, но билеты в почте остались."
        - kind: small_step
          said: ["напиши друзьям, договоритесь", "скажи людям, что ты свободна", "съезди к родным на выходные", "вспомни старых приятелей", "соглашайся на приглашения", "пусть друзья тебя вытащат"]
          answer: "Трое сказали: «Как будешь в силах, маякни». Видимо, сидят и ждут, когда маякну."
        - kind: small_step
          said: ["найди новое хобби", "запишись на курсы или в зал", "съезди куда-нибудь", "делай то, что вдвоём не получалось", "попробуй танцы или волонтёрство", "вернись к заброшенному"]
          answer: "Есть целый список того, чего мы не делали, потому что одному из нас не хотелось. Примерно в половине случаев хотелось мне."
        - kind: reframe
          said: ["пустыми они будут, если не планировать", "ты не знаешь, что там будет", "дела появятся", "жизнь заполнится сама", "так ты сам себе это устроишь", "не весь год будет так"]
          answer: "Ловко устроено. Ничего не планирую, потому что будет пусто, а потом оказываюсь {права|прав}."
        - kind: reframe
          said: ["пока можно не планировать", "пустые выходные сейчас нормально", "сначала отлежись", "можно какое-то время ничего не делать", "не надо себя срочно занимать", "дай себе отгоревать"]
          answer: "Вот спасибо. А то мне все советуют гончарный круг. Пусть часть суббот будет просто для лежания и ничего не значит."
        - kind: validate
          said: ["это напоминание как укол", "ты горюешь и по общим планам", "в выходные особенно одиноко", "страшно смотреть на пустой календарь", "билеты из другой жизни", "больно натыкаться на то, что планировали вместе"]
          answer: "Я их {покупала|покупал} в кровати, под Сашиными ногами. Тот человек ничего не подозревал. Мне его даже жалко."
        - kind: explore
          said: ["а что ты любишь делать?", "как проходили выходные до отношений?", "что давно хотелось попробовать?", "какой была бы хорошая суббота?", "от чего пришлось отказаться?", "что нравится именно тебе?"]
          answer: "Рыться в старье: открытки, чужие подстаканники. Ещё бассейн был. Надо вспоминать, я слишком долго {говорила|говорил} «мы любим»."
        - kind: explore
          said: ["а что за фильм?", "посмотреть всё ещё хочется?", "на когда билеты?", "кто выбирал кино?", "пойдёшь?", "что сделаешь с билетами?"]
          answer: "Старый мюзикл на большом экране, в следующую пятницу. Выбор мой, с Сашиной стороны это была уступка. И ведь до сих пор хочется."
        - kind: me_too
          said: ["для меня выходные тоже были хуже всего", "у нас остались билеты на концерт", "мой календарь был такой же", "после разрыва я боялась суббот", "у меня потихоньку заполнилось", "я тоже учился всё делать один"]
          answer: "Значит, и тебе случалось листать это белое. Хорошо услышать человека, который в таких субботах уже бывал."
        - kind: explore
          said: ["а что вы делали по выходным?", "как проходили субботы с сашей?", "что раньше было в календаре?", "какие у вас были выходные вдвоём?", "чего будет не хватать в выходные?", "раньше они все были заняты?"]
          answer: "Да почти ничего, вот что странно. Поздние сырники, магазин, пройтись, если сухо. В календаре этого никогда и не было. Такое не записывают."
  life:
    - kind: explore
      said: ["сколько вы были вместе?", "вы были женаты?", "долго жили вместе?", "всё было серьёзно?", "дети есть?", "сколько лет отношениям?"]
      answer: "Четыре года, три в этой квартире. Не расписаны, детей нет. Из общего карта «Пятёрочки» и монстера."
    - kind: explore
      said: ["почему вы расстались?", "что между вами случилось?", "кто-то третий появился?", "кто решил уйти?", "это было ожидаемо?", "всё случилось внезапно?"]
      answer: "Решение Сашино, третьих нет. У нас стало тихо, и мне казалось, это уютная тишина. Расходились очень вежливо."
    - kind: explore
      said: ["ты ещё любишь?", "хочешь вернуть?", "вы общаетесь?", "может, ещё сойдётесь?", "ты пишешь бывшему?", "вы на связи?"]
      answer: "Люблю, оно же не выключается. Было два сообщения про квитанции. Назад не будет, это видно по тому, как аккуратно подписаны коробки."
    - kind: explore
      said: ["кто тебя поддерживает?", "друзья рядом есть?", "родным сказала?", "о тебе кто-то заботится?", "есть с кем поговорить?", "есть на кого опереться?"]
      answer: "Сестра и друг Колька, он оставил под дверью плов и убежал. Я им говорю, что всё нормально. Они не верят, спасибо им."
    - kind: compliment
      said: ["тебя можно любить", "кому-то с тобой очень повезёт", "в тебе столько тепла", "ты достойна любви", "ты хороший человек", "ты ценен и без пары"]
      answer: "Я этого не чувствую, всё равно что «у тебя красивый затылок». Но поверю, тебе оттуда виднее."
    - kind: small_step
      said: ["займись пока собой", "не спеши в новые отношения", "не заходи на ту страницу", "не общайтесь какое-то время", "научись быть с собой", "сначала позаботься о себе"]
      answer: "Я проверяю Сашино «в сети», как прогноз погоды. Это время можно бы отдать тому, кто тут живёт."
