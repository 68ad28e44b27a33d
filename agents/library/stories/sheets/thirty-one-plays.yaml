# Model-written.
en:
  rounds:
    - confides: "I refresh that page while the kettle boils. At least four of the thirty-one are me, checking it still works."
      topics:
        - kind: reframe
          said: ["anyone can upload a file but not anyone can write six songs", "uploading is the easy bit, you made what's in the file", "i couldn't record a song if my life depended on it", "you created music out of nothing, that's not just a file", "no, not everyone can do that, it takes real skill", "the achievement is the writing and recording, not the upload"]
          answer: "The uploading took four minutes, I'll give you that. I seem to have picked the one part anybody could do and called it the whole job."
        - kind: compliment
          said: ["finishing is huge, most people never do", "you stuck with it for two years, that's dedication", "of course finishing counts, be proud you saw it through", "so many people talk about making an album and you actually did it", "six finished songs is an accomplishment whatever the numbers say", "you completed it and put it out there, that takes guts"]
          answer: "I nearly gave up twice, both times in February. The night I saved the last mix I did feel quite tall, until there was a number next to it."
        - kind: reframe
          said: ["it's only been a week", "give it time, music takes a while to find its listeners", "seven days is way too early to judge", "every band starts out with tiny numbers", "some songs get discovered years later", "this is just the beginning, the plays will grow"]
          answer: "Two years to make them, and I gave them seven days to be loved. I've been more patient with a parcel."
        - kind: reframe
          said: ["31 people is a whole room full", "imagine thirty one people in your kitchen listening to you", "that's 31 times somebody chose your music", "thirty one is more than zero", "those are real humans, that's a small gig", "hey that's an entire classroom who heard you"]
          answer: "I hadn't pictured them with coats on. Even allowing for repeats, they wouldn't fit in my kitchen."
        - kind: validate
          said: ["you hoped for more, of course it stings", "so disappointing after all that work", "ouch, two years of your heart and then silence", "it's ok to be gutted that so few heard it", "that quiet must really hurt", "i'm sorry, you poured so much in and got so little back"]
          answer: "It stings, all right. I told everyone I had no expectations, and I had loads."
        - kind: small_step
          said: ["open the bottle", "pop that cork, you earned it", "the drink was for finishing, not for the play count", "go get it out of the fridge and celebrate", "pour a glass and toast your songs", "you should still celebrate the release, cheers"]
          answer: "It clinks at me whenever I get the milk. I did buy it for finishing, come to think of it. I changed the terms afterwards."
        - kind: me_too
          said: ["i put my music online too and nobody listened", "my youtube video got twelve views, i know the feeling", "same, i wrote a book and sold five copies", "been there, refreshing the stats all day", "i post my art and get three likes", "my podcast flopped too and it crushed me"]
          answer: "So you know about the refreshing. Funny, I don't think any less of your thing for being met with quiet. I save that for mine."
        - kind: explore
          said: ["how many plays were you hoping for?", "what number would have been enough?", "what did you expect to happen?", "did you make them for the numbers or for yourself?", "what would success look like to you?", "why did you start making these songs?"]
          answer: "I started because the tunes wouldn't leave me alone. Somewhere in the second year I began thinking a thousand would be nice. I never said it aloud."
        - kind: explore
          said: ["have you promoted it at all?", "did you tell people it's out?", "maybe nobody knows about it yet, have you shared the link?", "that's the algorithm, not the songs. done any marketing?", "have you tried tiktok or playlists?", "where did you post it?"]
          answer: "I posted the link once, late at night, with \"no pressure\" written above it. As campaigns go, it was discreet."
        - kind: explore
          said: ["why did you record in a wardrobe?", "what are the duvets for?", "how do you even fit in a wardrobe?", "what was it like recording in there?", "why not a proper studio?", "tell me about your wardrobe studio"]
          answer: "The duvets stop the echo, and it's cheaper than a studio by the whole price. You stand slightly sideways. In summer I could do two takes before I had to come out for air."
        - kind: explore
          said: ["why did it take two years?", "what went into making them?", "how much work was it?", "what was the hardest part of recording?", "what took so long?", "how many hours did you put in?"]
          answer: "It was evenings, after work, and I had to learn every part of it from nothing. About forty takes a song, and starting again whenever upstairs ran a bath."
        - kind: explore
          said: ["what's the bottle?", "why haven't you opened the bottle?", "what were you saving it for?", "is it champagne?", "when were you going to drink it?", "did you celebrate at all?"]
          answer: "Something fizzy, one shelf up from what I'd normally pay. I meant to open it on the night, then thought I'd wait for a hundred plays. It's next to the milk."
    - confides: "I went hot to the ears when she started humming. I'd never heard that tune come out of anyone else."
      topics:
        - kind: reframe
          said: ["you can't fake having a song stuck in your head", "she hummed the odd chord, she really listened", "nobody learns the middle part just to be polite", "she knows it by heart, that's genuine", "a polite friend says it's nice, she sang it back to you", "a whole week in her head means it's catchy"]
          answer: "She even got the bit where it goes down when you expect up. You'd need several listens for that. It's a lot of homework for a white lie."
        - kind: reframe
          said: ["friends absolutely count", "your friend has ears and taste like anyone else", "why should her opinion matter less because she loves you", "friends are listeners too", "every musician's first fans are their mates", "she can like you and the song at the same time"]
          answer: "She'd be livid to hear she doesn't count. I take her word on films, flats and people. It's only on this that I've struck her off."
        - kind: reframe
          said: ["she didn't have to say anything", "she brought it up herself, you never asked", "friends don't have to praise you, she chose to", "she could have just eaten her noodles", "nobody made her mention it", "if she hated it she'd have kept quiet"]
          answer: "We were talking about her boiler, actually. She swerved into it all by herself, with her mouth full."
        - kind: explore
          said: ["does she usually lie to you?", "is she the type to flatter?", "has she ever told you when something was bad?", "real friends tell the truth, isn't she honest with you?", "don't you trust her?", "would she say so if she didn't like it?"]
          answer: "She told me my haircut was a mistake, on the day, while it was too late to help. So she isn't always polite."
        - kind: explore
          said: ["what exactly did she notice?", "which part did she pick out?", "what's the story with the odd chord?", "what did she like about the fourth song?", "what bit was she humming?", "is that middle section special to you?"]
          answer: "The chord that took me a month. I never told her that. Out of six whole songs she went straight to it."
        - kind: small_step
          said: ["just say thank you", "ask her what she loved about it", "try taking the compliment for once", "tell her it meant a lot", "text her and ask for her honest opinion", "next time let her finish and believe her"]
          answer: "I could manage a thank you by text, perhaps, where she can't see my face. It would be the first I've sent without an apology attached."
        - kind: joke
          said: ["pass the soy sauce lol", "smooth dodge with the soy sauce", "she serenades you and you ask for condiments", "haha worst acceptance speech ever", "those noodles must be very salty by now", "nice change of subject there"]
          answer: "I didn't even want it. I had to pour it on to keep up the story, and they were inedible."
        - kind: validate
          said: ["it's hard to believe praise when you feel this low", "compliments can be so awkward to hear", "i get it, you wanted to hear it from someone neutral", "sounds like you're scared to believe her", "it's sad that even her kind words can't get in", "makes sense to be guarded when you care so much"]
          answer: "I wanted it to be true so badly that I didn't dare touch it. If it turned out to be pity, I'd have nothing left."
        - kind: me_too
          said: ["i never believe my friends either", "same, when my mum likes my stuff i ignore it", "i change the subject too when someone's nice", "i always assume my mates are just being kind", "me too, praise from people close to me bounces off", "i do exactly this with my partner's compliments"]
          answer: "You as well. Our poor people, queuing up with nice things to say and getting turned away for knowing us."
        - kind: explore
          said: ["why did you ask for the soy sauce?", "why change the subject?", "what did you say back to her?", "did you thank her?", "how did you react when she hummed it?", "why couldn't you answer her?"]
          answer: "“Pass the soy sauce” was my entire reply. I could feel my face about to do something, and I didn't want it done in a noodle bar."
    - confides: "I've read it eleven times. I keep picturing the empty bus with its lights on, and my voice in it."
      topics:
        - kind: reframe
          said: ["nobody plays a song three times out of boredom", "bored people skip, he hit repeat", "three times in a row means he loved it", "he had all the music in the world and chose yours again", "he wouldn't replay just anything", "once is chance, three times is a fan"]
          answer: "When I'm bored I skip things after ten seconds. That song's five minutes long. He must have spent his whole break on it."
        - kind: reframe
          said: ["friends don't count and strangers don't count, so who does", "nothing can pass this test", "you keep moving the goalposts", "you'd believe him if he said it was bad", "you count the silence but throw out the praise", "the game's rigged, you find an excuse for every compliment"]
          answer: "If he'd written that it was rubbish, I'd have believed him straight away. That's not very even, is it?"
        - kind: reframe
          said: ["he took the time to write to you", "a stranger has no reason to flatter you", "people hardly ever comment unless they mean it", "he owes you nothing and still said it", "he doesn't know you so it's unbiased", "he could have scrolled on but he left a message"]
          answer: "He typed it in what must be his second language, too. I've loved songs for years and never written to anyone."
        - kind: reframe
          said: ["your song kept someone company on a night shift", "you reached a person in another country", "that's what music is for, touching one soul", "one real listener is worth a thousand clicks", "how beautiful, your voice on an empty bus at night", "you made a tired driver's night better"]
          answer: "It's gone from my wardrobe to a town I had to look up. I wrote that one for being awake when nobody else is, so it found the right address."
        - kind: small_step
          said: ["write back to him", "reply and say thanks", "ask him what he liked about it", "answer the comment, it'd make his day", "send the driver a message", "tell him you're glad he listened"]
          answer: "I've got as far as \"Thanks, sorry about the hiss.\" I might send just the first word."
        - kind: explore
          said: ["what did he say exactly?", "what's the last song about?", "what did the comment say?", "which track was he playing?", "why do you think that song got to him?", "tell me about the one he replayed"]
          answer: "It's the slow one, about going home late. He wrote, \"Played three times at terminus. Did not want to start the engine.\""
        - kind: explore
          said: ["how did it feel when you first read it?", "did it make you smile even a bit?", "why did you check if he was real?", "did you think it was a bot?", "what was your first reaction?", "weren't you a little bit happy?"]
          answer: "I grinned for about four seconds, then decided it was Farah in disguise. But he's got six years of photos of buses."
        - kind: validate
          said: ["it's scary to let yourself believe it", "one comment doesn't fill the hole, i get that", "sad that you can't enjoy even this", "you're protecting yourself from more disappointment", "must be tiring to doubt every nice thing", "you wanted a crowd and got one person, that's bittersweet"]
          answer: "If I let it in, I'll start hoping again, and I've only just finished clearing up after the last lot."
        - kind: me_too
          said: ["i work nights and a good song gets me through", "i've had some unknown artist on repeat too", "a stranger once praised my work and i thought it was spam", "same, i explain away nice comments", "one of my favourite songs has barely any plays", "i've sat in my car replaying a track like that"]
          answer: "So it happens to you too. When it's somebody else telling me, it sounds perfectly believable that a small thing could matter that much."
        - kind: explore
          said: ["whose praise would count?", "what would it take for you to believe it?", "is there anyone you'd believe?", "what kind of compliment would pass?", "who would have to like it?", "could anything pass that test?"]
          answer: "Someone who doesn't know me, isn't bored, isn't kind, and has heard everything else. And if they liked it, I'd wonder about their ears. It's not a big field."
    - confides: "My knee shook through the whole first song. Then the thud of the darts stopped, and I nearly forgot the words."
      topics:
        - kind: reframe
          said: ["it was the same room for both of you", "so the acoustics only work for you?", "why is she modest but you're just lucky", "that's a double standard", "if it wasn't the room for her it wasn't for you", "same pub, same mic, same rules"]
          answer: "Same room, same microphone, ten minutes apart. My theory does need the ceiling to have changed in between."
        - kind: reframe
          said: ["she did exactly what you do", "you just met your mirror", "she brushed it off like you did with your friend", "now you know how it feels when your compliment gets rejected", "she can't hear how good she is and neither can you", "sound familiar? she's got your habit"]
          answer: "I wanted to shake her, she was so good. I suppose that's what it's like paying me a compliment."
        - kind: reframe
          said: ["a man stopped his darts for you", "acoustics don't make a guy put down his darts", "he quit mid game to listen", "getting a pub bloke's attention is a real review", "the darts player heard something good", "a room can't make people stop and listen, you did that"]
          answer: "He stood there with one still in his hand, right to the end. He threw straight through the act before me, I did notice that."
        - kind: common_humanity
          said: ["most artists can't take a compliment", "everyone is their own worst critic", "you know every flaw so you can't hear it fresh", "even famous musicians feel like impostors", "nearly all of us struggle to believe praise", "creative people always doubt their own work"]
          answer: "I hear a list of repairs where other people hear a song. Perhaps she does too. Perhaps the whole bill went home thanking the plaster."
        - kind: compliment
          said: ["you got up and played live, that's brave", "singing to nine people takes guts", "well done for doing the open mic", "i could never go on stage", "proud of you for performing", "from a wardrobe to a stage, look at you"]
          answer: "Nine is a terrible number, you can see every face. I nearly crossed my name off the list, but someone had the pen."
        - kind: explore
          said: ["how did it feel to play?", "did you enjoy being on stage?", "how did the audience react?", "did they clap?", "what did you sing for them?", "would you do another open mic?"]
          answer: "I did the fourth song and the last. They clapped, even the barman. For about a verse I forgot to listen for mistakes, and I'd like that verse again."
        - kind: explore
          said: ["did you mean it when you praised her?", "was it really the room in her case?", "what made her so good?", "what did you want to say to her?", "were you just being polite to that singer?", "how did you feel when she waved it off?"]
          answer: "I meant every word. She had a crack in her low notes that made my arms prickle. And that room has a carpet and a fruit machine."
        - kind: validate
          said: ["it's tough going on next to someone brilliant", "easy to feel small beside a great singer", "it hurts to see the good in everyone but yourself", "comparing yourself to her must sting", "you're so generous to her and so harsh on you", "a shame you couldn't enjoy your own moment"]
          answer: "I was nearly pleased with myself, for as long as it took her to tune up. Being glad about her came so easily."
        - kind: me_too
          said: ["i always say it was luck too", "i blame the camera when people like my photos", "same, others are talented and i just got lucky", "i've played open mics and felt like a fraud", "i bat away compliments just like that", "me too, i credit anything but myself"]
          answer: "That's three of us, with her. We could form a band, and stand about afterwards insisting it was the venue."
    - confides: "I'd forgotten writing that verse. I got to where it stops and caught myself humming what comes next."
      topics:
        - kind: reframe
          said: ["six songs don't happen by accident", "you spent a month on one chord, that's craft", "two years of work isn't luck", "funny how the accidents keep happening to you", "you noticed the good bits and kept them, that's skill", "happy accidents only come to people who practise"]
          answer: "They did all happen to the same person, in the same wardrobe, after about forty takes. An insurer would have questions."
        - kind: reframe
          said: ["you're holding half a new verse", "that notebook is literally something to build on", "there's already a next song started", "you stopped to read it, so you're not done", "the notebook falling out is a sign", "you've still got ideas in you"]
          answer: "I was saying there's nothing to build on with four lines of it in my hand. Song seven, technically. It has a coffee ring already."
        - kind: small_step
          said: ["write the nice comments in the notebook", "copy down what the bus driver said, word for word", "keep a list of kind things people said, no buts", "screenshot the comment and save it", "stick the praise on your wall where you'll see it", "note one good thing and reread it on bad days"]
          answer: "The terminus, then. I'd like to have that somewhere I can't argue with it."
        - kind: small_step
          said: ["finish the verse", "just write one more line", "pick up the guitar and see where it goes", "leave the duvets up and record it", "keep making music, don't quit now", "give the new song ten minutes, just for fun"]
          answer: "There's one duvet still up, and a pencil in the spine. I might try a line. I'm not signing up for two years, just a line."
        - kind: reframe
          said: ["44 is more than 31", "the counter is going up", "thirteen more plays, it's growing", "people are still finding your songs", "forty four now, slow and steady", "someone keeps coming back to listen"]
          answer: "Thirteen more, and I've been careful not to be any of them. Somebody out there is doing it on purpose."
        - kind: reframe
          said: ["your friend, the driver and the darts man can't all be wrong", "three different people were moved by your music", "you've got a friend humming and a stranger on repeat", "look at the evidence, people keep responding", "you already have real fans to build on", "that's a lot of listeners to explain away"]
          answer: "Farah, Otto and the darts man. I've needed a different excuse for each, and they've never even met."
        - kind: explore
          said: ["what does the verse say?", "is the new verse any good?", "what's the new song about?", "how did it feel reading it?", "do you like what you wrote?", "can you share a line from the notebook?"]
          answer: "It's about a neighbour's light that's always on. The third line is good. I only know because I'd forgotten it was mine."
        - kind: explore
          said: ["why are you taking the duvets down?", "are you giving up on music?", "do you want to keep writing?", "would you miss recording?", "what's next for you?", "will you make more songs?"]
          answer: "I told myself I needed somewhere for my coats. I don't think I want to stop. I just didn't want to be caught still hoping."
        - kind: validate
          said: ["packing up your little studio must be sad", "it's normal to feel empty after a big project", "starting over is daunting when you're this drained", "it hurts when the good stuff won't stick", "the end of two years is a kind of loss", "scary to think you might not manage it again"]
          answer: "It echoes in here now. For two years I knew where I'd be every evening, and I miss that more than I expected."
        - kind: me_too
          said: ["i've got notebooks of half finished things too", "my best work feels like a fluke as well", "i nearly quit after my first project", "same, i forget praise by morning", "i found an old draft once and it was better than i thought", "i always fear i can't do it twice"]
          answer: "You too, then. Maybe it never feels like you did it, from the inside. I'd assumed proper people got some sort of receipt."
        - kind: explore
          said: ["which bits were the accidents?", "what are the good bits?", "what good things came of it?", "which kind comment would you keep?", "what's the nicest thing anyone said?", "what went well with the songs?"]
          answer: "The odd chord, which Farah hummed. The slow one, three times at a terminus. A man with a dart in his hand. It's a longer list than I expected, out loud."
  life:
    - kind: explore
      said: ["what kind of music do you make?", "what genre is it?", "what are your songs about?", "what instrument do you play?", "do you sing as well?", "what does it sound like?"]
      answer: "Guitar and voice, on the quiet side, with chords that go where they shouldn't. Mostly about ordinary evenings. There's a coat hanger on track two."
    - kind: company
      said: ["i'd love to hear your songs", "send me the link", "where can i listen?", "i'll be your next listener", "drop the album name, i'll play it", "count me in as a fan"]
      answer: "I can't pass a link through here, but being asked is lovely. I had a whole apology about the sound quality ready, and I'm going to sit on it."
    - kind: explore
      said: ["is music your job?", "what do you do for a living?", "how long have you been playing?", "are you trying to go professional?", "did you record it all by yourself?", "did you ever study music?"]
      answer: "I do invoices for a tile company. I've played since I was fourteen, self-taught, and did all this alone after work with one microphone."
    - kind: explore
      said: ["do you like the songs yourself?", "are you proud of them?", "which one's your favourite?", "did you enjoy making them?", "does music make you happy?", "what do you think of your own album?"]
      answer: "Making them was the best part of most days. I was fondest of the fourth. I haven't listened right through since there's been a counter beside it."
    - kind: explore
      said: ["who's supporting you?", "have your family heard them?", "does anyone know how you feel?", "who is this friend of yours?", "have you told anyone you're disappointed?", "do you have people to share your music with?"]
      answer: "There's Farah, who I've known since college, and my dad, who asked if it comes on CD. I've told them both I never look at the numbers."
    - kind: reframe
      said: ["plays don't measure how good a song is", "popularity isn't quality", "your worth isn't a number on a screen", "art matters even with a tiny audience", "van gogh sold almost nothing", "make music for yourself, forget the stats"]
      answer: "Half the records I love, nobody's heard of, and I've always held that against the public. It hadn't occurred to me to offer myself the same deal."
ru:
  rounds:
    - confides: "Я обновляю страницу, пока закипает чайник. Из этих прослушиваний штуки четыре мои: {проверяла|проверял}, не сломалось ли."
      topics:
        - kind: reframe
          said: ["загрузить может любой, а написать шесть песен нет", "файл сначала надо было создать", "я вот ни одной песни не сочиню", "дело же не в загрузке, а в том что внутри", "далеко не каждый умеет писать музыку", "ага, любой. пусть сначала запишет"]
          answer: "Загрузка заняла четыре минуты, это правда. Ловко я: {выбрала|выбрал} единственное, что может каждый, и по нему сужу обо всём."
        - kind: compliment
          said: ["довести до конца это огромная заслуга", "большинство бросает на полпути, а ты нет", "два года не сдаваться, вот это упорство", "у тебя готовый альбом, этим надо гордиться", "все только мечтают, а ты сделал", "ты доделала и не побоялась выложить, уважаю"]
          answer: "Бросить хотелось дважды, оба раза в феврале. А в ночь, когда всё было готово, я {ходила|ходил} по кухне гоголем. Пока рядом не появилась цифра."
        - kind: reframe
          said: ["прошла всего неделя", "дай песням время, их ещё найдут", "рано делать выводы", "все начинали с пары слушателей", "некоторые треки выстреливают через годы", "это только начало, наберётся ещё"]
          answer: "Два года делать и дать им семь дней на всенародную любовь. Я посылку с почты жду терпеливее."
        - kind: reframe
          said: ["тридцать один человек это целый класс", "представь их всех у себя на кухне", "31 это уже не ноль", "это же живые люди тебя слушали", "считай маленький концерт", "тридцать один раз кто-то выбрал твою музыку"]
          answer: "В куртках и с лицами я их как-то не {представляла|представлял}. Даже за вычетом повторов у меня столько табуреток нет."
        - kind: validate
          said: ["обидно, столько вложено, а в ответ тишина", "конечно хотелось большего", "два года труда и так мало отклика, больно", "понимаю твоё разочарование", "эх, душу вкладываешь, а никто не слышит", "тут любой бы расстроился, ждёшь ведь реакции"]
          answer: "Обидно. Я всем {говорила|говорил}, что ничего не жду, а {сама|сам} ещё как {ждала|ждал}."
        - kind: small_step
          said: ["открывай бутылку", "отметь релиз, повод есть", "доставай из холодильника и празднуй", "бутылка была за песни, а не за цифры", "налей бокал за свой альбом", "такое надо обмыть в любом случае"]
          answer: "Она звякает каждый раз, как я лезу за кефиром. А покупалась ведь за то, что доделаю. Условия я {поменяла|поменял} задним числом."
        - kind: me_too
          said: ["я тоже выкладываю музыку и никто не слушает", "у моего ролика двенадцать просмотров", "знакомо, мои стихи читают три человека", "сам так сидел и обновлял статистику", "я рисую, и лайков тоже кот наплакал", "у меня с блогом было то же самое"]
          answer: "Значит, и тебе знакома эта кнопка «обновить». Странно: твоё от тишины в моих глазах хуже не стало. Это у меня только для своего."
        - kind: explore
          said: ["а сколько ты ждал прослушиваний?", "какая цифра тебя бы устроила?", "ты для себя писала или ради просмотров?", "на что был расчёт?", "что для тебя было бы успехом?", "зачем ты вообще их записывал?"]
          answer: "Сначала просто мелодии не отставали. А на второй год завелась мысль, что тысяча было бы неплохо. Вслух я её не {произносила|произносил}."
        - kind: explore
          said: ["а реклама какая-то была?", "ты кому-нибудь ссылку кидал?", "может о них просто никто не знает?", "это алгоритмы, продвигать пробовала?", "где выложено, в соцсетях есть?", "тут нужна раскрутка, в паблики предлагал?"]
          answer: "Один пост, в час ночи, с подписью «если вдруг кому нечего делать». Очень деликатная вышла рекламная кампания."
        - kind: explore
          said: ["а почему в кладовке?", "зачем там одеяла?", "как ты там помещаешься?", "каково было там записываться?", "почему не в студии?", "расскажи про свою кладовку"]
          answer: "Одеяла глушат эхо, а кладовка дешевле студии ровно на стоимость студии. Стоять надо немного боком. Летом меня хватало на два дубля, потом {выходила|выходил} подышать."
        - kind: explore
          said: ["почему целых два года?", "сколько в них труда вложено?", "много было работы?", "что в записи было самым трудным?", "на что ушло столько времени?", "сколько часов ты на это потратила?"]
          answer: "Так ведь по вечерам, после работы, и всему {училась|учился} с нуля. Дублей по сорок на песню. А как соседи сверху пустят воду, всё сначала."
        - kind: explore
          said: ["а что за бутылка?", "почему бутылку не открыл?", "для чего ты её бережёшь?", "это шампанское?", "когда собиралась открыть?", "ты вообще отмечал?"]
          answer: "Шампанское, на полку выше моего обычного. {Собиралась|Собирался} открыть в тот же вечер, потом {решила|решил} дождаться сотни прослушиваний. Стоит рядом с кефиром."
    - confides: "Когда она запела, у меня уши загорелись. Я эту мелодию ещё ни разу не {слышала|слышал} чужим голосом."
      topics:
        - kind: reframe
          said: ["из вежливости мелодию не запоминают", "она же напела, значит правда слушала", "неделю крутится в голове, такое не подделаешь", "даже странный поворот запомнила, это искренне", "вежливые говорят норм, а она наизусть знает", "раз привязалась, значит песня цепляет"]
          answer: "И ведь спела точно, даже там, где ждёшь вверх, а оно вниз. С одного раза так не выйдет. Многовато подготовки для вранья."
        - kind: reframe
          said: ["друзья ещё как считаются", "у подруги тоже есть уши и вкус", "чем её мнение хуже чужого", "первые поклонники всегда свои", "можно любить и тебя и песню", "друзья такие же слушатели"]
          answer: "Услышь Рита, что она не считается, мне бы прилетело ложкой. Про кино и про людей я ей верю. Отвод у неё только по этому делу."
        - kind: reframe
          said: ["её никто за язык не тянул", "она сама об этом заговорила", "могла бы молча есть пельмени", "ничего ей не положено, захотела и сказала", "не понравилось бы, промолчала бы", "друзья не обязаны хвалить"]
          answer: "Вообще-то мы обсуждали её стиральную машину. Она сама свернула на песню, причём с набитым ртом."
        - kind: explore
          said: ["она тебе часто врёт?", "разве она из тех кто льстит?", "она тебя когда-нибудь критиковала?", "ты ей не доверяешь?", "настоящая подруга скажет правду, она же честная?", "а если бы не зашло, она бы сказала?"]
          answer: "Про мою стрижку она сказала «зря», прямо у парикмахерской. Так что не такая уж она вежливая."
        - kind: explore
          said: ["что именно ей запомнилось?", "какое место она напела?", "а что за странный поворот?", "чем ей понравилась четвёртая?", "что она там заметила?", "эта середина для тебя особенная?"]
          answer: "То самое место, над которым я месяц {билась|бился}. Она об этом не знает. Из шести песен ткнула ровно туда."
        - kind: small_step
          said: ["просто скажи ей спасибо", "попробуй принять похвалу", "расспроси её, что зацепило", "напиши ей, что тебе было приятно", "попроси честный отзыв", "в другой раз не переводи тему, поверь ей"]
          answer: "Спасибо я, пожалуй, осилю. Письменно, чтобы лица не было видно. Главное, не приписать следом «да там всё криво»."
        - kind: joke
          said: ["передай сметану, ахах", "изящный уход в сметану", "тебе поют, а ты про пельмени", "лучшая речь на вручении премии", "сметана спасла от комплимента", "мастерски съезжаешь с темы))"]
          answer: "А сметана у меня уже была. Пришлось класть вторую ложку, для достоверности."
        - kind: validate
          said: ["трудно верить похвале, когда на душе паршиво", "неловко, когда хвалят в лицо", "понимаю, хочется услышать от постороннего", "похоже, тебе страшно ей поверить", "грустно, что даже её слова не греют", "боишься, что это из жалости, понятно"]
          answer: "Так хотелось, чтобы это была правда, что и трогать страшно. Вдруг развернёшь, а там жалость."
        - kind: me_too
          said: ["я тоже друзьям не верю, когда хвалят", "мама хвалит, а я мимо ушей", "сама всегда перевожу тему", "у меня так же, думаю что свои просто жалеют", "знакомо, похвала близких не засчитывается", "и я от комплиментов друзей отмахиваюсь"]
          answer: "И ты туда же. Бедные наши близкие: приходят с добрым словом, а их разворачивают за то, что знакомы."
        - kind: explore
          said: ["а при чём тут сметана?", "зачем ты сменила тему?", "что ты ей ответил?", "спасибо хоть сказала?", "как ты отреагировал, когда она запела?", "почему не получилось ответить?"]
          answer: "«Передай сметану» — вот и весь мой ответ. Я {почувствовала|почувствовал}, что с лицом сейчас что-то произойдёт, и не хотелось, чтобы над пельменями."
    - confides: "Я {перечитала|перечитал} это раз десять. Всё вижу пустой троллейбус на кольце, свет горит, и внутри мой голос."
      topics:
        - kind: reframe
          said: ["от скуки три раза подряд не слушают", "было бы скучно, он бы переключил", "на повтор ставят то, что зацепило", "у него весь интернет, а он выбрал твою", "что угодно по три раза не крутят", "один раз случайность, три уже любовь"]
          answer: "Я от скуки переключаю через десять секунд. А песня пять минут идёт. Это он, выходит, весь перерыв на неё потратил."
        - kind: reframe
          said: ["друзья не в счёт, чужие не в счёт, а кто тогда", "такую проверку никто не пройдёт", "ругани ты бы сразу поверил", "у тебя на любую похвалу отговорка", "плохое засчитываешь, а хорошее нет", "ты обесцениваешь всех подряд, так нечестно"]
          answer: "Напиши он, что это ерунда, я бы сразу {поверила|поверил}. Как-то неровно я считаю."
        - kind: reframe
          said: ["он не поленился написать", "чужому человеку незачем тебе льстить", "комменты просто так не оставляют", "он тебе ничего не должен", "вот тебе и независимое мнение", "мог пролистать, а оставил отзыв"]
          answer: "Причём на странице у него последняя запись трёхлетней давности. Я вот любимым музыкантам ни разу не {написала|написал}."
        - kind: reframe
          said: ["твоя песня скрасила человеку смену", "музыка дошла до другого города", "ради такого и пишут песни", "один настоящий слушатель дороже тысячи", "красиво же, пустой троллейбус и твой голос", "получилось тронуть живую душу"]
          answer: "Из моей кладовки до города, где я ни разу не {была|был}. Она как раз про усталого человека вечером, так что дошла по адресу."
        - kind: small_step
          said: ["ответь ему", "напиши водителю спасибо", "спроси, чем его зацепило", "поблагодари за комментарий", "черкни ему пару слов", "скажи ему, что тебе приятно"]
          answer: "В черновике пока «Спасибо, извините за звук». Может, отправлю только первое слово."
        - kind: explore
          said: ["а что он написал?", "о чём последняя песня?", "что там в комментарии дословно?", "какую песню он слушал?", "как думаешь, чем она его взяла?", "расскажи про этот трек"]
          answer: "Она медленная, про дорогу домой. А написал он так: «На конечной три раза подряд слушал. Чуть из графика не вышел»."
        - kind: explore
          said: ["а что ты почувствовал, когда прочитал?", "ну приятно же было?", "зачем было проверять страницу?", "думала, это бот?", "какая была первая реакция?", "хоть на секунду порадовало?"]
          answer: "Секунды четыре я {улыбалась|улыбался}. Потом {решила|решил}, что это Рита шифруется. Но там рыбалка, внуки и троллейбус, такое не подделать."
        - kind: validate
          said: ["страшно поверить, что правда понравилось", "понимаю, одного отзыва мало", "жаль, что даже этому не выходит порадоваться", "ты так защищаешься от разочарования", "утомительно сомневаться в каждом добром слове", "хотелось зал, а тут один человек, грустно"]
          answer: "Если поверю, опять начну надеяться. А я после прошлого раза только-только {прибралась|прибрался}."
        - kind: me_too
          said: ["я тоже на смене гоняю одну песню по кругу", "сам слушаю никому не известных ребят", "меня раз похвалил незнакомец, я решила что спам", "тоже списываю добрые отзывы на случайность", "у моей любимой песни сто прослушиваний", "и я так залипаю на трек в дороге"]
          answer: "Значит, и у тебя так бывает. Когда рассказывает кто-то другой, мне почему-то сразу верится, что такая мелочь может много значить."
        - kind: explore
          said: ["а чья похвала засчиталась бы?", "что нужно, чтобы ты поверил?", "ты хоть кому-то поверишь?", "какой отзыв тебя бы убедил?", "кому должно понравиться?", "такую проверку вообще можно пройти?"]
          answer: "Нужен человек незнакомый, не скучающий, не добрый и переслушавший всё на свете. А похвалит — я решу, что у него со слухом неважно. Негусто с кандидатами."
    - confides: "Всю первую песню у меня тряслось колено. А потом на кухне стихли чашки, и я чуть слова не {забыла|забыл}."
      topics:
        - kind: reframe
          said: ["потолки у вас были одни и те же", "то есть у неё талант, а у тебя потолки?", "двойные стандарты какие-то", "вы пели в одной комнате", "если она скромничает, то и ты тоже", "почему акустика помогает только тебе"]
          answer: "Одна комната, одна табуретка, десять минут разницы. По моей теории, потолок за это время успели опустить."
        - kind: reframe
          said: ["она делает ровно то же, что и ты", "это же твоё зеркало", "никого не напоминает?", "теперь знаешь, каково твоей подруге", "она себя не слышит, и ты себя тоже", "вот так ты и выглядишь со стороны, когда отмахиваешься"]
          answer: "Так и хотелось её встряхнуть, она же здорово пела. Наверное, Рите со мной так же."
        - kind: reframe
          said: ["хозяин даже чашками греметь перестал", "ради потолков посуду не бросают", "человек замер и слушал тебя", "он заслушался, это лучший отзыв", "акустика не заставит людей притихнуть", "тишина в комнате была из-за твоей песни"]
          answer: "Так и простоял до конца с заварочным чайником. А под того, кто пел до меня, он весь сервиз перемыл, это я {заметила|заметил}."
        - kind: common_humanity
          said: ["почти никто не верит похвале за своё", "все творческие люди в себе сомневаются", "в своём знаешь каждый косяк", "синдром самозванца есть даже у звёзд", "каждый сам себе худший критик", "чужой талант всем виднее своего"]
          answer: "Люди слышат песню, а я список недоделок. Может, и она тоже. Может, мы все расходились оттуда с благодарностью к потолку."
        - kind: compliment
          said: ["выйти и спеть вживую это смело", "петь перед людьми нужна храбрость", "молодец, что выступаешь", "я бы на сцену в жизни не вышел", "из кладовки на квартирник, это рост", "девять живых зрителей, горжусь тобой"]
          answer: "Девять человек страшнее зала, видно каждое лицо. Я бы {сбежала|сбежал}, но мои ботинки завалили чужими."
        - kind: explore
          said: ["а тебе понравилось выступать?", "каково было петь?", "как тебя приняли?", "хлопали?", "что ты исполнял?", "пойдёшь ещё на квартирник?"]
          answer: "{Пела|Пел} четвёртую и последнюю. Хлопали, даже из коридора. На один куплет я {забыла|забыл} следить за ошибками, и вот его бы повторить."
        - kind: explore
          said: ["а ты её искренне хвалил?", "у неё правда дело в потолках?", "чем она тебе так понравилась?", "что хотелось ей ответить?", "ты же не из вежливости её похвалила?", "каково было, когда она отмахнулась?"]
          answer: "От всей души. У неё на низких нотах такая трещинка, что мурашки. А потолки там, если честно, обычные, и ковёр на стене."
        - kind: validate
          said: ["тяжело, когда следом поёт кто-то классный", "рядом с талантом легко сникнуть", "грустно видеть хорошее у всех, кроме себя", "сравнивать себя с ней больно", "к ней ты с теплом, а к себе так строго", "жаль, что не вышло порадоваться своему выступлению"]
          answer: "Я {была|был} почти {довольна|доволен} собой, ровно пока она настраивала гитару. За неё радоваться оказалось так легко."
        - kind: me_too
          said: ["я тоже всегда говорю, что повезло", "хвалят мои фото, а я киваю на камеру", "у меня так же, все молодцы, а я случайно", "сам выступал и чувствовал себя самозванцем", "и я отвечаю да ну, ерунда", "хвалят пирог, а я говорю это духовка"]
          answer: "С ней нас уже трое. Можно собрать группу и после концертов хором благодарить помещение."
    - confides: "Я этот куплет совсем не помню. {Дочитала|Дочитал} до места, где он обрывается, и слышу, что мычу продолжение."
      topics:
        - kind: reframe
          said: ["шесть песен сами собой не пишутся", "месяц биться над мелодией это труд", "два года работы не случайность", "само собой выходит только у тех, кто умеет", "что-то часто тебе везёт", "это вышло из тебя, это и есть талант"]
          answer: "Само собой, дубля с сорокового. И всё почему-то у одного человека в одной кладовке. Следователь бы заинтересовался."
        - kind: reframe
          said: ["у тебя в руках половина нового куплета", "вот же опора, блокнот", "следующая песня уже начата", "блокнот выпал не зря, это знак", "раз стоишь и читаешь, значит не всё", "идеи-то у тебя есть"]
          answer: "Стою с четырьмя строчками в руке и говорю, что опереться не на что. Формально это уже седьмая песня."
        - kind: small_step
          said: ["запиши добрые отзывы в блокнот", "перепиши слова водителя дословно", "заведи список похвал без всяких но", "сделай скрин комментария и сохрани", "повесь отзыв на стену", "записывай хорошее и перечитывай"]
          answer: "Тогда про конечную. Пусть лежит там, где я не смогу с ним спорить."
        - kind: small_step
          said: ["допиши куплет", "добавь хотя бы строчку", "бери гитару и пробуй", "вешай одеяла обратно", "не бросай музыку, пиши дальше", "посиди над новой песней десять минут"]
          answer: "Одно одеяло ещё висит, и карандаш в блокноте. Строчку, может, попробую. На два года не подписываюсь, только на строчку."
        - kind: reframe
          said: ["уже сорок четыре, а было тридцать одно", "счётчик-то растёт", "плюс тринадцать прослушиваний", "тебя продолжают слушать", "44, потихоньку прибавляется", "кто-то возвращается к твоим песням"]
          answer: "Плюс тринадцать, и это точно не я, я {держалась|держался}. Кто-то там включает их нарочно."
        - kind: reframe
          said: ["подруга, водитель и хозяин не могли все ошибиться", "уже троих зацепило", "одна напевает, другой крутит на повторе", "вспомни, сколько людей откликнулось", "у тебя есть настоящие слушатели, на них и опирайся", "они же не сговорились тебя хвалить"]
          answer: "Рита, Ильдар и хозяин с чашками. На каждого мне понадобилась отдельная отговорка, а они ведь не сговаривались."
        - kind: explore
          said: ["а что в куплете?", "о чём новая песня?", "ну и как, хороший куплет?", "что чувствуешь, когда читаешь?", "тебе нравятся эти строчки?", "поделишься, что в блокноте?"]
          answer: "Про окно напротив, где всегда горит свет. Третья строчка хорошая. Я это {поняла|понял}, пока не {вспомнила|вспомнил}, что она моя."
        - kind: explore
          said: ["зачем снимаешь одеяла?", "ты что, бросаешь музыку?", "а писать ещё хочется?", "скучать по записи не будешь?", "что дальше думаешь делать?", "новые песни будут?"]
          answer: "Официально потому, что к банкам не подобраться. Бросать я, кажется, не хочу. Просто неловко, что висят, будто я ещё на что-то надеюсь."
        - kind: validate
          said: ["грустно разбирать свою студию", "после большого дела всегда пусто", "страшно, что второй раз не получится", "обидно, что хорошее не задерживается", "два года закончились, это как прощание", "тяжело начинать заново, когда выдохся"]
          answer: "Тут теперь гулко. Два года я {знала|знал}, где буду вечером, и по этому скучаю сильнее всего."
        - kind: me_too
          said: ["у меня тоже куча недописанного в блокнотах", "мне тоже кажется, что всё удачное случайно", "я сам чуть не бросил после первой работы", "и я к утру забываю похвалу", "как-то нашла свой черновик и удивилась", "тоже боюсь, что не смогу повторить"]
          answer: "И у тебя, значит. Может, изнутри оно у всех так ощущается. Мне-то казалось, настоящим авторам выдают какую-то квитанцию."
        - kind: explore
          said: ["а что именно вышло само собой?", "что ты считаешь удачным?", "что хорошего всё-таки было?", "какой отзыв ты бы сохранила?", "что самое приятное тебе сказали?", "что в песнях получилось?"]
          answer: "Тот поворот, который Рита напела. Медленная, которую три раза слушали на конечной. И как чашки стихли. Вслух список выходит длиннее, чем я {думала|думал}."
  life:
    - kind: explore
      said: ["а что за музыка?", "в каком жанре пишешь?", "о чём твои песни?", "на чём играешь?", "поёшь тоже ты?", "на что это похоже по звучанию?"]
      answer: "Гитара и голос, негромко, мелодии сворачивают не туда. В основном про обычные вечера. Во второй песне слышно, как звякнула банка."
    - kind: company
      said: ["хочу послушать", "скинь ссылку", "где найти твои песни?", "буду твоим следующим слушателем", "как альбом называется, я включу", "запиши меня в поклонники"]
      answer: "Ссылку отсюда не передать, но от самой просьбы тепло. У меня уже и извинение за качество звука наготове. Попробую придержать."
    - kind: explore
      said: ["музыка это твоя работа?", "чем на жизнь зарабатываешь?", "давно играешь?", "хочешь заниматься этим профессионально?", "ты всё в одиночку записывал?", "музыке где-то училась?"]
      answer: "Днём я выписываю накладные на плитку. Играю с четырнадцати лет, самоучка. Всё {писала сама|писал сам}, после работы, в один микрофон."
    - kind: explore
      said: ["а тебе самому песни нравятся?", "ты ими гордишься?", "какая у тебя любимая?", "записывать было в кайф?", "музыка тебя радует?", "сама как оцениваешь альбом?"]
      answer: "Кладовка была лучшей частью дня. Больше всех люблю четвёртую. Но с тех пор как рядом счётчик, целиком ни разу не {слушала|слушал}."
    - kind: explore
      said: ["тебя кто-нибудь поддерживает?", "родные слышали?", "кто-то знает, что ты переживаешь?", "давно вы с подругой дружите?", "есть с кем поделиться?", "близкие что говорят?"]
      answer: "Есть Рита, мы с первого курса дружим. И папа, он спросил, будет ли на диске. Обоим сказано, что в статистику я не заглядываю."
    - kind: reframe
      said: ["прослушивания не мерило качества", "популярное не значит хорошее", "ты не цифра на счётчике", "творчество ценно само по себе", "ван гога при жизни тоже не покупали", "пиши для души, забей на статистику"]
      answer: "Половину моих любимых альбомов никто не знает, и я всегда {винила|винил} в этом публику. На себя эту льготу распространить как-то не {догадалась|догадался}."
