# Model-written.
en:
  rounds:
    - confides: "I sat on the bottom stair in my shoes until it was time to go to work. I'd even checked my pocket for bags."
      topics:
        - kind: validate
          said: ["i'm so sorry about your dog", "sorry for your loss, losing a pet is heartbreaking", "he was part of every day, of course you miss him", "the house must feel so empty", "my condolences, poor old boy", "what a huge hole he's left"]
          answer: "It's so quiet. I never knew how much of the sound of this place was his claws on the floor."
        - kind: validate
          said: ["that moment of remembering must be awful", "shoes on and then it hits you, oh no", "your body still keeps his routine", "fourteen years of habit doesn't just stop", "it's like losing him again every morning", "waking up for a walk that isn't there is so cruel"]
          answer: "There were about two minutes when it was an ordinary Wednesday. I was even a bit cross about the rain. Nobody's told my legs."
        - kind: reframe
          said: ["it's only been two days", "you don't have to do anything with the morning", "it's okay to feel lost, give yourself time", "just let yourself cry", "no need to fill the time yet", "grief is enough to be doing right now"]
          answer: "Only Monday, and it feels like a month. Perhaps a morning can just go by, with me in it. That's about what I can manage."
        - kind: small_step
          said: ["go for the walk anyway", "you could walk his route in his memory", "take yourself out for some air", "your shoes are on, maybe go round the block", "keep the morning stroll for you", "carry the lead in your pocket and go"]
          answer: "I might, one of these days. I've never been down that road without something to hold. I wouldn't know what speed to go."
        - kind: small_step
          said: ["make a cup of tea and sit with his photos", "start with coffee and breakfast", "use that time to remember him", "maybe make a small new morning ritual", "light a candle for him at half six", "write down some memories when you wake"]
          answer: "I could put the kettle on and give him the half hour anyway. It's always been his. I'd have to eat my own crusts."
        - kind: reframe
          said: ["fourteen years, he had a long happy life", "he was lucky to have you", "you gave him thousands of morning walks", "he knew he was loved", "it hurts this much because you loved him so well", "what a good life you gave that dog"]
          answer: "About five thousand mornings, and he was astonished by every one. It was a good long go. I'd still have liked Wednesday."
        - kind: me_too
          said: ["i lost my dog too", "i kept getting up to feed my cat after she died", "same, i still listen for paws", "mornings were the worst when mine went", "my old lab died last year, i know", "i reached for the lead for weeks"]
          answer: "I'm sorry you've had this too. Then you know about listening for them. It helps to be with someone who needs none of it explained."
        - kind: explore
          said: ["what were your mornings like together?", "where did you two walk?", "did he wake you up?", "what was your routine with him?", "did he love his walks?", "where did he like to go?"]
          answer: "He'd stand by the bed and breathe at me. Then left at the gate, a long read of the lamp post, and once round the park. Forty minutes, for half a mile."
        - kind: explore
          said: ["how are you holding up?", "have you been able to cry?", "are you eating anything?", "how have the last two days been?", "what did you do after you remembered?", "what's the hardest time of day?"]
          answer: "I'm all right for a bit, and then I drop some cheese and it just stays there. Mornings are worst, and opening the front door."
        - kind: explore
          said: ["is that his lead by the door?", "what will you do with the lead?", "does it hurt to see the leash?", "are you leaving it on the hook?", "what's his lead like?", "have you touched the lead since?"]
          answer: "It's red, and chewed at my end. I can't take a coat down without it clinking, and he could hear that from anywhere. I've been getting my coat very carefully."
    - confides: "I haven't let anyone clean that window. The marks go up exactly as high as he could reach with his feet on the armrest."
      topics:
        - kind: validate
          said: ["he was family, not just a dog", "there's nothing ridiculous about it", "your grief is real and it counts", "you lost your best friend", "fourteen years of love deserves tears", "losing a pet hurts as much as losing a person"]
          answer: "He saw me through three flats and one very bad year. I spent more time with him than with anybody."
        - kind: validate
          said: ["adults cry too", "cry as much as you need", "there's no age limit on tears", "being grown up doesn't mean not feeling", "let it out, no shame in crying", "crying just shows you have a heart"]
          answer: "I've been saving it for lunch, like a sandwich. He never minded it. He used to come and lean on my foot until I'd finished."
        - kind: common_humanity
          said: ["loads of people grieve this hard for a pet", "anyone who's had a dog would understand", "the toughest men sob at the vet", "it's totally normal to mourn an animal", "every pet owner has cried like that", "lots of people need time off when their dog dies"]
          answer: "The vet does keep a box of tissues on the desk, and it was nearly empty. So it can't only have been me."
        - kind: sides
          said: ["your colleague is an insensitive idiot", "puppies? seriously?", "you can't replace him like a toaster", "what a tactless thing to say", "greg can get lost", "how dare he look relieved"]
          answer: "He had the photos up before I'd finished the sentence. As though I'd a vacancy. It's nice to have someone be cross, I hadn't the strength."
        - kind: reframe
          said: ["he probably meant well but doesn't get it", "some people have never loved an animal", "your coworker just didn't know what to say", "his reaction doesn't measure your loss", "people get awkward and try to fix things", "you don't need him to understand"]
          answer: "Greg's never had so much as a goldfish. He saw something wrong and fetched the nearest thing. Biscuit was a bit like that."
        - kind: validate
          said: ["the nose marks on the window, my heart", "don't wash that glass", "eating alone in the car sounds so lonely", "those little smudges must hurt to see", "it's hard having to hide it at work", "you shouldn't have to nod and hold it in"]
          answer: "I used to moan about that window. Now it's the one place near work where he's been, so that's where I have my lunch."
        - kind: me_too
          said: ["i cried for weeks over my dog", "i'm forty and i bawled when my cat died", "someone told me to just get another one too", "i sobbed in the work toilets over mine", "same, i still tear up years later", "i couldn't clean my car either"]
          answer: "You too. And I don't think it's ridiculous in you at all, I only think how much you must have loved them."
        - kind: explore
          said: ["is there anyone at work who'd understand?", "do you have any dog people to talk to?", "has anyone been kind about it?", "could you tell a different colleague?", "who else knew him?", "does anybody get what he meant to you?"]
          answer: "There's a woman in accounts with a spaniel on her mug. She looked at me this morning as if she knew. I might go and need a stapler."
        - kind: explore
          said: ["what did you want to say to him?", "how did the puppy comment feel?", "what do you wish he'd said?", "what would have helped to hear?", "did it hurt when he looked relieved?", "why did you just nod?"]
          answer: "I'd have liked him to ask the name, that's all. It was the little breath out that hurt. I nodded because my chin had started going."
        - kind: explore
          said: ["why do you feel ridiculous?", "who says you're not allowed to be sad?", "what's ridiculous about crying?", "why shouldn't you grieve for a dog?", "how sad are you allowed to be?", "has anyone told you to get over it?"]
          answer: "Nobody's said so. It's that people here have lost parents and been back in three days, and I went to pieces at a squeaky trolley. There's no box for him on the absence form."
    - confides: "They've spelled his name out under the print, in someone's best handwriting. He hated having his feet touched. He'd have been furious."
      topics:
        - kind: reframe
          said: ["it wasn't your fault", "you couldn't have known", "it's only obvious looking back", "you did your best with what you knew", "hindsight is cruel, you didn't have the ending then", "you didn't fail him"]
          answer: "I watch them knowing about Monday, and the person holding the phone didn't. I can hear myself laughing on one. I'd like to go easier on that person."
        - kind: reframe
          said: ["he was fourteen, it was age", "old dogs do slow down", "anyone would have thought the same", "at that age it was a reasonable guess", "nobody can stop a dog getting old", "noticing sooner might not have changed anything"]
          answer: "The vet said much the same, that at fourteen it all looks alike. I believe her in the daytime."
        - kind: reframe
          said: ["dogs hide it when they're ill", "animals are so good at masking pain", "he couldn't tell you what was wrong", "even vets miss these things", "terriers never let on", "he probably kept wagging just for you"]
          answer: "He never would admit to anything. He once came home with a thorn right through his pad and asked for the ball."
        - kind: reframe
          said: ["he trusted you to love him and you did", "he felt safe and cared for to the end", "you were there for him every day", "he wouldn't blame you", "all he knew was that you were with him", "you looked after him so well"]
          answer: "I carried him up the stairs all winter. At the end he had his chin on my hand, the way he always did."
        - kind: common_humanity
          said: ["guilt is part of grief", "everyone who loses a pet asks what if", "the if onlys come with love", "it's normal to go back looking for signs", "the mind hunts for a way it could have been different", "we all blame ourselves afterwards"]
          answer: "I suppose while I'm looking for the day, there's still something I could do for him. I'm not used to there being nothing."
        - kind: small_step
          said: ["stop searching the videos for clues", "watch a happy one instead", "put the phone away for tonight", "look at the puppy clips, not the last month", "frame the paw print", "try watching just to see him"]
          answer: "Six times, and I only looked at his back legs. I expect the other end was enjoying itself. There's one from the beach I might try."
        - kind: validate
          said: ["that paw print must have undone you", "it hurts so much to wonder", "replaying it at night sounds agonising", "what a painful envelope to open", "missing him and blaming yourself, that's so heavy", "oh, that little inky paw"]
          answer: "It's so small. He always seemed a much bigger dog than that. I opened it in the hall, thinking it was the bill."
        - kind: me_too
          said: ["i blamed myself when my dog died too", "i missed the signs with my cat", "i went through all the old videos as well", "i have a paw print like that", "same, i thought mine was just getting old", "i still wonder if i should have gone to the vet sooner"]
          answer: "So you've sat up with it too. I'm sorry. I wouldn't dream of blaming you, and I notice that."
        - kind: explore
          said: ["what did the vet say?", "could anything have been done?", "did the vet think you missed something?", "what was written in the card?", "have you asked the vet about it?", "would it have made a difference?"]
          answer: "She said it was his heart, and that sooner might have meant a few weeks, or nothing. The card says he was plainly a much loved dog."
        - kind: explore
          said: ["what's in the video?", "what is he doing in that clip?", "why that one six times?", "did he look happy in them?", "what do you see when you watch it?", "was his tail wagging?"]
          answer: "He's coming down the hall because I've opened the fridge. Halfway he stops for a second, then comes on. His tail's going the whole time."
        - kind: explore
          said: ["how was he slowing down?", "what signs were there?", "what do you think you missed?", "what did you notice in the last month?", "did he seem ill?", "what should you have noticed?"]
          answer: "He slept more, and he'd have a sit-down on the way home. There was a small cough in the mornings. But he ate like a horse right up to Sunday, and I went by that."
    - confides: "I don't even know the man's name. He's the greyhound's, and I was Biscuit's. We've said good morning for nine years."
      topics:
        - kind: reframe
          said: ["you didn't need words, he understood", "the cap said it all", "your silence told him everything", "he's a dog person, he knew", "no explanation was needed", "he wasn't waiting for you to speak"]
          answer: "He looked at the place by my knee and he had the whole story. It's the first time I haven't had to say it."
        - kind: validate
          said: ["it's okay that you couldn't speak", "it's too raw, it's not even a week", "grief closes your throat", "choking up shows how much you love him", "you'll say his name when you're ready", "you didn't let him down by going quiet"]
          answer: "I got as far as the B. I've shouted it across that park ten times a day, and it's never been a hard word before."
        - kind: reframe
          said: ["he took off his cap, how lovely", "other people loved your dog too", "that man will miss him as well", "what a respectful gesture", "your boy mattered in that park", "someone else noticed he's gone"]
          answer: "He held it against his chest, as you would for anybody. And Biscuit was rude to that greyhound every day of his life."
        - kind: explore
          said: ["tell me about him", "what was he like?", "what's your favourite memory of him?", "did he have any funny habits?", "i'd love to hear about your dog", "what would you have told the man about him?"]
          answer: "He was afraid of one particular bin. And he greeted every visitor with a sock, though he never let them have it."
        - kind: explore
          said: ["were he and the greyhound friends?", "do you know that man well?", "what did he love about the park?", "did the dogs play together?", "did you meet them every day?", "did he have a favourite spot there?"]
          answer: "We met most mornings by the pond. Biscuit believed he could catch that greyhound, and she was good enough to let him think so."
        - kind: compliment
          said: ["going back to the park was brave", "you made it there, that's a big step", "it took courage to walk that way", "well done for even going", "first time through without him is huge", "be proud you faced that place"]
          answer: "I told myself it was only a short cut. I still stepped aside at the gate to let him through first."
        - kind: small_step
          said: ["you can talk to him another day", "next time tell him, he'd like to listen", "maybe walk a lap with him and the greyhound", "write down what you wanted to say", "try saying the name here or at home first", "go back when you're ready and thank him"]
          answer: "He's there every day, so it will keep. I could try it here, where it's only typing. Biscuit. There."
        - kind: validate
          said: ["the half treat in your pocket, oh", "those little things ambush you", "keep that treat", "finding his biscuit must have hurt", "him looking down by your knee made me cry", "it's the small reminders that break you"]
          answer: "He had the first half last week, for sitting, more or less. I was saving the rest for the way home. It's staying in the coat."
        - kind: me_too
          said: ["i couldn't say my dog's name for months", "i found treats in my pockets too", "i avoided the other dog walkers after mine died", "i burst into tears when a neighbour asked", "same, my voice just went", "i still can't walk our old park"]
          answer: "So yours had a name that stuck in the throat too. I'm sorry. We said them so many times without thinking."
        - kind: explore
          said: ["did the man say anything?", "what did he say to you?", "what happened after he took his cap off?", "did you just walk on?", "did he ask where your dog was?", "what did you do then?"]
          answer: "He said “Ah, no,” quite softly, and that was all. We stood there a bit. The greyhound went round behind me to look for him, and then I had to go."
    - confides: "There's a ring on the lino where it stands, a bit cleaner than the rest. I saw it for about four seconds and that was plenty."
      topics:
        - kind: validate
          said: ["then leave it there", "you don't have to put it away", "there's no deadline, take as long as you need", "it's only been ten days", "the bowl isn't hurting anyone", "you'll know when you're ready"]
          answer: "Then it stays. I'd got the idea that somebody would be round to check. I'm very good at stepping round it by now."
        - kind: reframe
          said: ["he's in your heart, not the bowl", "putting it away isn't forgetting him", "you could never tidy away fourteen years", "the love stays whatever you do with his things", "moving it wouldn't be a betrayal", "he'll always be with you"]
          answer: "I know he isn't in it, really. And he'd be hard to tidy, there's hair in things I bought last week. My hands just haven't heard yet."
        - kind: small_step
          said: ["keep something of his close to you", "carry his tag with you", "put his collar somewhere special", "make a memory box", "choose one keepsake", "set up a little shelf with his photo and lead"]
          answer: "His name tag would fit on my keys. It makes a bit of the noise he used to make."
        - kind: small_step
          said: ["plant something in the bowl", "turn it into a flower pot", "you could fill it for the birds", "use it for your keys one day", "move it to the windowsill instead of a cupboard", "maybe give it a new job in his honour"]
          answer: "Something growing in it might be nice, later on. He dug up everything I ever planted, so it would be the first to get a fair chance."
        - kind: validate
          said: ["it feels like another goodbye", "of course you can't, it's his", "that bowl holds so much", "the empty floor would hurt more", "standing at the sink with it sounds heartbreaking", "seeing it dry must be so sad"]
          answer: "It was the drying out that got me. That was the last water I gave him, and it went a bit each day while I wasn't looking."
        - kind: compliment
          said: ["you picked it up, that was a step", "trying and putting it back is fine", "you listened to yourself", "it's lovely how much you still care for him", "stepping round it is a kind of love", "that tenderness says so much about you"]
          answer: "I very nearly filled it, that's why I was at the sink. I seem to have a lot of looking after left over."
        - kind: me_too
          said: ["i kept my dog's bowl out for months", "my cat's bed is still in the corner", "i still have the collar years later", "i couldn't move his things either", "same, her toys are where she left them", "took me a year to put the lead away"]
          answer: "You kept things too, and nothing terrible happened. I like to think of all the homes with a bit of floor that's still spoken for."
        - kind: explore
          said: ["do you feel you have to put it away?", "is someone telling you to move it?", "what made you pick it up tonight?", "what's the rush?", "what would it mean if it was gone?", "what are you afraid would happen?"]
          answer: "Nobody's said a word. I just thought, ten days, I ought to. But then it would be a kitchen where no dog had ever lived."
        - kind: explore
          said: ["what do you remember when you see it?", "was he a messy drinker?", "has he always had that bowl?", "what does the bowl look like?", "did he love his food?", "what else of his have you kept?"]
          answer: "It's brown and says DOG, in case of confusion. He'd had it since he could stand in it. He drank like a drain and then dried his beard on me."
  life:
    - kind: explore
      said: ["how did he die?", "what happened to him?", "was he ill?", "were you with him at the end?", "did you have to put him to sleep?", "was it peaceful?"]
      answer: "It was his heart. He wouldn't get up on Monday, and the vet said it was time. I was with him, on his own blanket, and it was very quiet."
    - kind: explore
      said: ["how did you get him?", "did you have him from a puppy?", "how old was he?", "what breed was he?", "why that name?", "what did he look like?"]
      answer: "I had him from ten weeks, and he made fourteen. A rough little terrier, the colour of a digestive, with one ear that never made up its mind."
    - kind: explore
      said: ["do you live alone?", "is anyone with you?", "do you have family or friends to lean on?", "have you got other pets?", "who's looking after you?", "have you told anyone close?"]
      answer: "It was just the two of us. My sister rings in the evenings, and she cried too. She used to send him a card and put me in as an afterthought."
    - kind: explore
      said: ["would you get another dog?", "maybe adopt a puppy some day?", "have you thought about a rescue?", "a new pet might help", "could you volunteer at a shelter?", "do you think you'll have a dog again?"]
      answer: "Perhaps one day, I can't see that far. It isn't a dog I'm short of just now. It's him."
    - kind: explore
      said: ["did you get to say goodbye?", "will you bury him somewhere?", "are you getting his ashes?", "have you planned a memorial?", "what would you say to him now?", "how would you like to remember him?"]
      answer: "I told him he was a good boy, which was broadly true. His ashes are coming in a few weeks. I think some should go by the pond."
    - kind: validate
      said: ["he's waiting at the rainbow bridge", "rest in peace, good boy", "he's not in pain any more", "i'm sure he's watching over you", "run free little one", "he's chasing squirrels in dog heaven"]
      answer: "I don't know what I believe, but I like to think of him with his old legs back. If there's a gate, he's barking at it."
ru:
  rounds:
    - confides: "Я так и {просидела|просидел} в прихожей в ботинках, пока не пришло время на работу. Даже пакетики в кармане {успела|успел} проверить."
      topics:
        - kind: validate
          said: ["соболезную, терять собаку очень больно", "мне так жаль твоего пса", "он был в каждом дне, конечно его не хватает", "дома, наверное, страшно пусто", "бедный пёсик, сочувствую утрате", "такая дыра в жизни осталась"]
          answer: "Так тихо. Я и не {замечала|замечал}, что дома всё время было слышно, как он цокает по полу."
        - kind: validate
          said: ["обуться и вспомнить, как это больно", "тело ещё живёт по его расписанию", "привычка четырнадцати лет сразу не уходит", "каждое утро как будто заново теряешь", "самое страшное этот момент, когда доходит", "проснуться на прогулку, которой нет, ужасно"]
          answer: "Минуты две была обычная среда. Я ещё на дождь {успела|успел} поворчать. Ногам ведь никто не сообщил."
        - kind: reframe
          said: ["прошло всего два дня", "не надо никуда девать это утро", "растерянность сейчас нормальна, дай себе время", "просто поплачь", "ничем не нужно заполнять, горюй", "сейчас можно ничего не делать"]
          answer: "Только в понедельник, а кажется, месяц. Может, пусть утро просто пройдёт, а я в нём посижу. На большее меня и не хватит."
        - kind: small_step
          said: ["а ты всё равно выйди погулять", "пройдись вашим маршрутом в память о нём", "раз уж обулась, подыши воздухом", "сделай круг вокруг дома", "оставь утреннюю прогулку для себя", "положи поводок в карман и иди"]
          answer: "Может, на днях. Я по этой улице с пустыми руками и не {ходила|ходил} никогда. Даже не знаю, с какой скоростью идти."
        - kind: small_step
          said: ["завари чай и посмотри его фото", "начни с кофе и завтрака", "пусть это будет время вспоминать его", "придумай маленький утренний ритуал", "зажги утром свечку за него", "записывай по утрам истории про него"]
          answer: "Можно поставить чайник и всё равно отдать эти полчаса ему. Они всегда были его. Только корку от сыра придётся есть {самой|самому}."
        - kind: reframe
          said: ["четырнадцать лет, он прожил долгую счастливую жизнь", "ему с тобой повезло", "ты подарил ему тысячи прогулок", "он знал, что его любят", "так больно, потому что ты сильно любила", "у него был лучший дом"]
          answer: "Тысяч пять утренних прогулок, и каждой он изумлялся. Хорошая жизнь, длинная. А я бы всё равно ещё и среду {взяла|взял}."
        - kind: me_too
          said: ["у меня тоже умерла собака", "я после кошки ещё долго вставала её кормить", "до сих пор слышу, как мой цокает", "у меня тоже по утрам было хуже всего", "сам год назад похоронил пса", "я неделями тянулась за поводком"]
          answer: "Жаль, что и тебе это выпало. Тогда ты знаешь, как всё время прислушиваешься. Легче, когда не надо объяснять."
        - kind: explore
          said: ["какое у вас было утро?", "где вы обычно гуляли?", "он тебя сам будил?", "какой у вас был маршрут?", "он любил гулять?", "куда он тебя тянул?"]
          answer: "Вставал у кровати и дышал. Потом от подъезда налево, долгое чтение столба и круг по скверу. Сорок минут на полкилометра."
        - kind: explore
          said: ["как ты держишься?", "поплакать получается?", "ты хоть ешь?", "как прошли эти два дня?", "что ты сделал, когда вспомнил?", "когда тяжелее всего?"]
          answer: "Вроде ничего, а потом уроню кусок колбасы, и он так и лежит. Хуже всего утром и когда открываешь дверь с работы."
        - kind: explore
          said: ["это его поводок у двери?", "что будешь делать с поводком?", "больно видеть поводок?", "так и оставишь на крючке?", "какой у него был поводок?", "поводок не хочется убрать?"]
          answer: "Красный, с моего конца весь изжёванный. Заденешь курткой, карабин звякает, а он на этот звук прибегал откуда угодно. Я теперь куртку снимаю с вешалки очень осторожно."
    - confides: "Я это стекло мыть не дам. Следы ровно до той высоты, куда он доставал, если встать лапами на подлокотник."
      topics:
        - kind: validate
          said: ["он член семьи, а не просто собака", "тут нечего стыдиться", "это настоящее горе", "ты потеряла лучшего друга", "четырнадцать лет любви стоят слёз", "по питомцу горюют как по родному"]
          answer: "Мы с ним прошли три переезда и один очень плохой год. Я ни с кем столько времени не {проводила|проводил}."
        - kind: validate
          said: ["взрослые тоже плачут", "реви сколько нужно", "у слёз нет возраста", "быть взрослым не значит быть каменным", "не держи в себе, поплачь", "плачешь, потому что у тебя есть сердце"]
          answer: "Я это дело ношу с собой до обеда, как бутерброд. Он-то не стеснялся. Приходил и сидел у меня на ноге, пока не закончу."
        - kind: common_humanity
          said: ["очень многие так же горюют по животным", "любой собачник тебя поймёт", "здоровые мужики в ветклинике рыдают", "это нормально, так у всех хозяев", "все, кто терял питомца, через это прошли", "люди месяцами оплакивают своих зверей"]
          answer: "В клинике на стойке стоят салфетки, и коробка была почти пустая. Не только же я её {извела|извёл}."
        - kind: sides
          said: ["вадим чурбан", "какие ещё щенки, он серьёзно?", "это же не чайник, чтобы заменить", "вот бестактность", "да пошёл он со своей тёщей", "а, собака, ну как так можно"]
          answer: "Он и фотографии уже листал. Как будто у меня вакансия открылась. Хорошо, что хоть кто-то злится, у меня сил не было."
        - kind: reframe
          said: ["он не со зла, просто не понимает", "у кого не было собаки, тому не понять", "коллега не знал, что сказать", "его реакция не мерка твоему горю", "люди теряются и лезут с решениями", "он хотел помочь, как умел"]
          answer: "У Вадима и рыбок никогда не было. Увидел, что человеку плохо, и принёс, что нашёл. Бублик, в общем, поступал так же."
        - kind: validate
          said: ["следы носа на стекле, сердце сжалось", "не мой это окно", "одиноко вот так обедать в машине", "больно видеть эти отпечатки", "тяжело прятать горе на работе", "кивать и держать лицо, когда внутри такое"]
          answer: "Сколько я {ругалась|ругался} из-за этого стекла. А теперь это единственное место возле работы, где он бывал, вот там и обедаю."
        - kind: me_too
          said: ["я по своей собаке неделями ревела", "мне сорок, и я рыдал из-за кота", "мне тоже говорили заведи другую", "я плакала в туалете на работе", "до сих пор слёзы, хотя прошли годы", "я тоже не мог отмыть машину"]
          answer: "И ты тоже. И ведь про тебя мне совсем не кажется, что это стыдно. Думаю только, как же там любили."
        - kind: explore
          said: ["на работе есть кто-то, кто поймёт?", "есть знакомые собачники?", "хоть кто-нибудь посочувствовал?", "может поговорить с другим коллегой?", "кто ещё его знал?", "кто-то понимает, кем он для тебя был?"]
          answer: "В бухгалтерии есть женщина со спаниелем на кружке. Она утром так посмотрела, будто всё знает. Может, схожу к ней за степлером."
        - kind: explore
          said: ["а что хотелось ему ответить?", "каково было услышать про щенков?", "что бы ты хотела услышать вместо этого?", "какие слова помогли бы?", "задело, что он выдохнул?", "почему ты промолчал?"]
          answer: "Спросил бы, как звали, вот и всё. Задел больше всего этот выдох. А киваю я, когда подбородок уже дрожит."
        - kind: explore
          said: ["а почему стыдно?", "кто сказал, что горевать не положено?", "что стыдного в слезах?", "почему по собаке нельзя плакать?", "перед кем тебе стыдно?", "тебе кто-то говорил, что хватит?"]
          answer: "Прямо никто не говорил. Просто люди родителей хоронят и через три дня выходят, а я расклеиваюсь возле полки с кормом. Даже в заявлении на отгул не {знала|знал}, что написать."
    - confides: "На той фотографии он весь из ушей и помещается в тапок. В графе «владелец» моя фамилия, таким старательным почерком."
      topics:
        - kind: reframe
          said: ["ты не виновата", "ты не мог знать", "это только задним числом видно", "ты делала всё, что могла", "тогда ты не знал того, что знаешь сейчас", "ты его не подвела"]
          answer: "Я смотрю и знаю про понедельник, а человек с телефоном не знал. На одном видео слышно, как я смеюсь. Хотелось бы быть к этому человеку помягче."
        - kind: reframe
          said: ["в четырнадцать лет это и правда возраст", "старые собаки все слабеют", "любой бы так подумал", "старость не остановишь", "для собаки это глубокая старость", "даже заметь ты раньше, вряд ли что-то изменилось бы"]
          answer: "Врач примерно так и сказала: в четырнадцать одно от другого не отличишь. Днём я ей верю."
        - kind: reframe
          said: ["собаки скрывают боль", "животные терпят до последнего", "он же не мог сказать, что болит", "такое и ветеринары пропускают", "по ним никогда не видно", "он наверняка бодрился ради тебя"]
          answer: "Он в жизни ни в чём не признавался. Как-то распорол лапу стеклом и принёс мне мячик."
        - kind: reframe
          said: ["он надеялся на твою любовь, и она была", "он до конца чувствовал заботу", "ты была рядом каждый день", "он бы тебя ни за что не винил", "ему главное было, что ты с ним", "ты так хорошо о нём заботился"]
          answer: "Я всю зиму {носила|носил} его на руках на четвёртый этаж. А в конце он положил морду мне на ладонь, как всегда."
        - kind: common_humanity
          said: ["вина всегда приходит с горем", "все, кто терял питомца, думают если бы", "это часть горевания", "искать пропущенные признаки нормально", "голова ищет, как можно было всё изменить", "каждый любящий хозяин себя потом винит"]
          answer: "Наверное, пока я ищу тот день, для него ещё можно что-то сделать. Не {привыкла|привык} я, что уже ничего не надо."
        - kind: small_step
          said: ["не мучай себя этими видео", "включи лучше весёлое", "отложи телефон до утра", "посмотри, где он молодой и носится", "поставь щенячье фото в рамку", "смотри просто на него, а не на походку"]
          answer: "Шесть раз, и всё на задние лапы. А спереди он, наверное, был вполне доволен. Есть одно с речки, может, попробую его."
        - kind: validate
          said: ["щенячья фотография, как же больно", "мучительно всё это перебирать", "ночью такие мысли просто съедают", "наткнуться на паспорт это удар", "и тоска, и вина сразу, тяжело", "сердце разрывается от этих роликов"]
          answer: "Я всего-то квитанцию {искала|искал}. А там все прививки, год за годом, и дальше чистые строчки."
        - kind: me_too
          said: ["я тоже винила себя после смерти собаки", "я у кота тоже проглядел", "сама пересматривала все видео", "у меня тоже лежит его паспорт", "и я думал, что просто стареет", "до сих пор думаю, что надо было раньше к врачу"]
          answer: "Значит, и у тебя были такие ночи. Мне жаль. Тебя мне и в голову не пришло бы винить, и я это замечаю."
        - kind: explore
          said: ["а что сказал ветеринар?", "можно было что-то сделать?", "врач считает, что ты что-то упустила?", "ты спрашивал в клинике?", "это что-то изменило бы?", "какой был диагноз?"]
          answer: "Сказала, сердце. Что приди мы раньше, было бы, может, несколько недель, а может, ничего. И что пёс был очень ухоженный."
        - kind: explore
          said: ["а что на том видео?", "что он там делает?", "почему именно этот ролик?", "он там довольный?", "что ты видишь, когда смотришь?", "хвостом виляет?"]
          answer: "Идёт по коридору, потому что открылся холодильник. На полпути на секунду останавливается и идёт дальше. Хвост работает всё время."
        - kind: explore
          said: ["а как он слабел?", "какие были признаки?", "что ты, по-твоему, пропустила?", "что было заметно в последний месяц?", "он выглядел больным?", "что надо было заметить?"]
          answer: "Спал больше, по дороге домой садился передохнуть. По утрам покашливал. Но ел за троих до самого воскресенья, вот я на это и {смотрела|смотрел}."
    - confides: "Я ведь не знаю, как его зовут. Он «хозяин Найды», а я {«хозяйка Бублика»|«хозяин Бублика»}. Девять лет здороваемся."
      topics:
        - kind: reframe
          said: ["слова были не нужны, он всё понял", "кепка всё сказала", "твоё молчание было понятнее слов", "он собачник, ему не надо объяснять", "он и не ждал ответа", "вы поняли друг друга и так"]
          answer: "Посмотрел туда, где у моей ноги пусто, и всё узнал. Первый раз не пришлось произносить."
        - kind: validate
          said: ["это нормально, что не смогла говорить", "ещё слишком свежо, недели не прошло", "от горя горло перехватывает", "ком в горле это от любви", "выговоришь, когда придёт время", "ты его этим не предал"]
          answer: "Дальше буквы «Б» не пошло. Я это имя на весь сквер по десять раз в день {кричала|кричал}, и никогда оно не было трудным."
        - kind: reframe
          said: ["он снял кепку, как трогательно", "твоего пса любили и другие", "этот человек тоже будет скучать", "какое уважение", "его в сквере помнят", "не только ты заметила, что его нет"]
          answer: "И к груди прижал, как по человеку. А Бублик его овчарке каждый день хамил."
        - kind: explore
          said: ["расскажи о нём", "каким он был?", "какое любимое воспоминание?", "были у него смешные привычки?", "я бы послушала про твоего пса", "что тебе хотелось о нём рассказать?"]
          answer: "Он боялся одной урны, именно одной. А каждому гостю выносил носок, но никогда не отдавал."
        - kind: explore
          said: ["он дружил с той овчаркой?", "ты хорошо знаешь этого мужчину?", "что он любил в сквере?", "собаки вместе играли?", "вы часто там встречались?", "у него было любимое место?"]
          answer: "Виделись почти каждое утро у фонтана. Бублик считал, что он крупнее овчарки, а она по доброте не разубеждала."
        - kind: compliment
          said: ["пойти в сквер было смело", "ты дошла туда, это уже много", "нужно мужество, чтобы там пройти", "молодец, что вообще вышел", "первый раз без него самый трудный", "ты не стала обходить это место, это сила"]
          answer: "Я себе {сказала|сказал}, что так просто короче. А у калитки всё равно {посторонилась|посторонился}, чтобы его вперёд пропустить."
        - kind: small_step
          said: ["поговоришь с ним в другой раз", "подойди потом, он выслушает", "пройдись как-нибудь с ним и овчаркой", "запиши, что хотелось сказать", "попробуй назвать имя здесь или дома", "скажешь ему спасибо, когда сможешь"]
          answer: "Он там каждый день, успеется. Могу попробовать тут, буквами всё-таки легче. Бублик. Вот."
        - kind: validate
          said: ["половинка печенья в кармане, ох", "такие мелочи бьют сильнее всего", "не выбрасывай это печенье", "больно наткнуться на его лакомство", "как он искал его глазами, я аж заплакала", "всё вокруг о нём напоминает"]
          answer: "Первую половину он получил на той неделе, за «сидеть», более или менее. Вторая была на обратную дорогу. Пусть лежит в куртке."
        - kind: me_too
          said: ["я тоже месяцами не могла назвать имя своей", "у меня тоже корм по всем карманам был", "я обходил знакомых собачников стороной", "я разревелась, когда соседка спросила", "у меня так же голос пропадал", "до сих пор не хожу в наш парк"]
          answer: "Значит, и у тебя есть имя, которое застревает. Мне жаль. А сколько раз мы их говорили не задумываясь."
        - kind: explore
          said: ["а он что-нибудь сказал?", "что тебе сказал этот мужчина?", "снял кепку, а дальше что?", "ты просто пошла дальше?", "он спросил, где пёс?", "и что ты сделал?"]
          answer: "Сказал только: «Эх ты ж». Постояли. Овчарка обошла меня кругом, посмотреть, не сзади ли он. И тут мне пришлось уйти."
    - confides: "Под ней на линолеуме кружок, чуть светлее остального. Я его секунды четыре {видела|видел}, и мне хватило."
      topics:
        - kind: validate
          said: ["и не убирай", "пусть стоит, сколько нужно", "никаких сроков тут нет", "прошло всего десять дней", "миска никому не мешает", "уберёшь, когда будешь готова"]
          answer: "Тогда пусть стоит. Мне почему-то казалось, что кто-то придёт и проверит. Обходить я её уже {научилась|научился}."
        - kind: reframe
          said: ["он в твоём сердце, а не в миске", "убрать не значит забыть", "четырнадцать лет никуда не уберёшь", "любовь останется и без вещей", "это не предательство", "он всегда будет с тобой"]
          answer: "Головой понимаю. Да его и не уберёшь, шерсть даже на вещах, купленных на этой неделе. Просто до рук ещё не дошло."
        - kind: small_step
          said: ["оставь что-нибудь на память", "носи с собой его адресник", "положи ошейник в особое место", "собери коробку с его вещами", "выбери одну вещицу и держи рядом", "сделай уголок с фото и поводком"]
          answer: "Его жетон поместится на мои ключи. Он и звякает почти так же, как на ошейнике."
        - kind: small_step
          said: ["посади в неё цветок", "сделай из миски кашпо", "можно поить из неё птиц", "потом отдашь в приют, от него", "переставь на подоконник, а не в шкаф", "пусть послужит чему-то в память о нём"]
          answer: "Может, потом и найдётся ей дело. Цветок бы хорошо. Он выкопал всё, что я {сажала|сажал}, так что у этого впервые был бы шанс."
        - kind: validate
          said: ["это как ещё раз попрощаться", "конечно не можешь, она же его", "в этой миске столько всего", "пустой пол был бы ещё больнее", "стоять с ней над раковиной, сердце рвётся", "как грустно, что вода высохла"]
          answer: "Вот вода меня и добила. Это ведь последняя, что я ему {налила|налил}, и она уходила понемногу каждый день."
        - kind: compliment
          said: ["ты её поднял, это уже шаг", "попробовать и поставить обратно нормально", "ты прислушалась к себе", "как бережно ты к нему относишься", "обходить миску это тоже любовь", "столько нежности в этом"]
          answer: "Я ведь чуть воды не {налила|налил}, потому и раковина. Заботы осталось много, а девать некуда."
        - kind: me_too
          said: ["у меня миска стояла полгода", "лежанка моей кошки до сих пор в углу", "я ошейник храню уже много лет", "тоже не мог трогать его вещи", "у нас игрушки так и лежат", "я поводок убрала только через год"]
          answer: "Значит, и у тебя рука не поднималась, и ничего страшного не случилось. Сколько же домов, где кусочек пола до сих пор занят."
        - kind: explore
          said: ["а разве надо убирать?", "тебя кто-то торопит?", "почему ты сегодня её взяла?", "куда спешить?", "что будет, если её не станет?", "чего ты боишься?"]
          answer: "Никто слова не сказал. Просто подумалось: десять дней, пора бы. Но тогда это будет кухня, где никогда не жила собака."
        - kind: explore
          said: ["что вспоминаешь, когда её видишь?", "он шумно пил?", "эта миска у него с детства?", "какая она?", "он любил поесть?", "что ещё из его вещей осталось?"]
          answer: "Эмалированная, с отбитым краем, щенком он в ней стоял целиком. Пил как насос, а бороду потом вытирал об меня."
  life:
    - kind: explore
      said: ["от чего он умер?", "что с ним случилось?", "он болел?", "ты была с ним в конце?", "пришлось усыпить?", "он не мучился?"]
      answer: "Сердце. В понедельник он не встал, и врач сказала, что пора. Я {была|был} рядом, он лежал на своей подстилке. Всё было очень тихо."
    - kind: explore
      said: ["как он у тебя появился?", "он у тебя со щенка?", "сколько ему было?", "какой он породы?", "почему его так назвали?", "как он выглядел?"]
      answer: "С двух месяцев и до четырнадцати лет, из коробки у рынка. Рыжий, бородатый, породы никакой. Хвост колечком, отсюда и имя."
    - kind: explore
      said: ["ты одна живёшь?", "рядом кто-нибудь есть?", "есть кому тебя поддержать?", "другие животные дома есть?", "близкие знают?", "с кем можешь об этом поговорить?"]
      answer: "Мы жили вдвоём. По вечерам звонит сестра, тоже плакала. Она и раньше сначала спрашивала про него, а потом уж про меня."
    - kind: explore
      said: ["другую собаку не думаешь завести?", "может потом возьмёшь щенка?", "а из приюта кого-нибудь?", "новый питомец мог бы помочь", "может поволонтёрить в приюте?", "будет у тебя ещё собака?"]
      answer: "Может, когда-нибудь, так далеко я не вижу. Мне ведь сейчас не собаки не хватает. Мне не хватает его."
    - kind: explore
      said: ["ты успел попрощаться?", "где его похоронили?", "прах заберёшь?", "как хочешь сохранить память о нём?", "что бы ты ему сейчас сказала?", "вы его как-то проводили?"]
      answer: "Я {сказала|сказал} ему, что он хороший мальчик, и в целом это правда. Прах отдадут через пару недель. Отвезу на речку, он её любил."
    - kind: validate
      said: ["он теперь на радуге", "светлая память хорошему псу", "ему больше не больно", "он смотрит на тебя сверху и виляет хвостом", "беги по облакам, малыш", "все псы попадают в рай"]
      answer: "Не знаю, во что я верю, но приятно думать, что лапы у него опять молодые. Если там есть ворота, он на них лает."
