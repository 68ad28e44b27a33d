# Model-written.
en:
  rounds:
    - confides: "I keep taking sips of nothing, so as to have something to do with my face. I changed my top twice for this."
      topics:
        - kind: compliment
          said: ["it took guts to go at all", "you showed up, that's the hard part", "going to a party alone is brave", "well done for coming upstairs", "you could have stayed home and didn't", "give yourself credit for being there"]
          answer: "I stood on the landing for ages before I rang. I really wanted to meet somebody tonight."
        - kind: reframe
          said: ["you're new, not a misfit", "they already know each other", "it's easy to chat when it's your own friends", "anyone would struggle in a room of strangers", "you just don't know anybody yet", "it's the situation, not you"]
          answer: "Half of them were at university together, it's true. They're not walking up to strangers, they're walking up to Pete."
        - kind: reframe
          said: ["being shy doesn't make you a misfit", "some people take longer to warm up", "you might just be an introvert", "quiet people are great", "parties aren't for everyone", "nothing's wrong with being reserved"]
          answer: "I'm quite good with one person and a table. It's the standing-up kind of talking I never got the hang of."
        - kind: common_humanity
          said: ["lots of people there feel awkward too", "everyone's faking confidence", "most people hate walking up to strangers", "bet someone else is hiding in the kitchen", "they're more nervous than they look", "small talk is hard for nearly everybody"]
          answer: "There is a man who's been stroking the cat for a very long time. The cat's tried to leave twice."
        - kind: small_step
          said: ["go and refill your cup", "get another drink and say hi to whoever's there", "head for the snacks", "the empty cup is your excuse to move", "hang out by the drinks table", "offer to top someone up"]
          answer: "It's about six steps to the bottles. I could go as a person who's thirsty, which I am. That's not the same as mingling."
        - kind: small_step
          said: ["ask the hosts about their cookbooks", "use the books as a conversation starter", "say hi to one person", "ask someone how they know the hosts", "find somebody else standing alone", "just say you live downstairs"]
          answer: "\"I'm underneath you\" is what I've prepared, and it needs work. I could ask why they've got three books on pickling. I do want to know."
        - kind: validate
          said: ["it's lonely in a room full of people", "standing there alone is so uncomfortable", "twenty minutes must feel like hours", "that outsider feeling is horrible", "it hurts watching everyone else chat", "oh that sounds painfully awkward"]
          answer: "It's lonelier than my flat, and my flat's got nobody in it. They all seem so nice, that's the worst of it."
        - kind: me_too
          said: ["i'm always the one by the bookshelf", "i hide with the pet at parties", "same, i never know how to join in", "i've nursed an empty cup too", "i felt like that when i moved", "i pretend to check my phone"]
          answer: "You too. If you were here we could stand side by side not talking, and it would look like a conversation."
        - kind: explore
          said: ["has anyone talked to you?", "do you know anybody there?", "have you met the hosts?", "who invited you?", "have you tried chatting to someone?", "did they welcome you?"]
          answer: "A note came under every door. Farah, whose flat it is, said \"So glad you came\" and then the buzzer went. Someone else has said \"sorry\" and reached past."
        - kind: explore
          said: ["what stops you going up to someone?", "what are you afraid will happen?", "what would you like to say?", "is there anyone you'd like to talk to?", "what makes it hard?", "what's the worst that could happen?"]
          answer: "It's the bit after hello. I can see their face waiting, and me with nothing. By the time I've thought of something, they've moved on to mortgages."
        - kind: joke
          said: ["any good cookbooks at least?", "you must be a chef by now", "found any nice recipes lol", "cookbooks are better company anyway", "you know all their dinner secrets", "are they in alphabetical order yet"]
          answer: "They've eleven, and only the one about traybakes has ever been opened. I know these people better than their friends do."
        - kind: company
          said: ["i'd come and talk to you", "i'd stand by the books with you", "if i were there i'd say hi", "you're the one i'd want to chat to", "let me get you a drink", "we could be misfits together"]
          answer: "I'd probably say something about pickling and go red. But I'd be so glad. I'd think about it for a week."
        - kind: explore
          said: ["how does it feel standing there?", "how are you feeling right now?", "what's it like being there?", "are you nervous?", "what's going through your head?", "do you want to leave?"]
          answer: "Hot in the face, and very aware of my arms. It's like standing by a skipping rope, waiting for the moment to run in. I want to go home, and I want someone to stop me."
    - confides: "It's come back four times since I woke up. I even did a little wave with it."
      topics:
        - kind: common_humanity
          said: ["everyone says things like that", "we've all told a waiter you too", "everybody has a line that haunts them", "slips of the tongue happen to all of us", "who says that? literally everyone", "people mix up stock phrases all the time"]
          answer: "A courier once signed off a call to me with \"love you\". I liked him more for it."
        - kind: reframe
          said: ["she's probably forgotten already", "she likely didn't even notice", "the host had dozens of goodbyes", "nobody's thinking about it but you", "she was too busy to care", "it was loud, she may not have heard"]
          answer: "She had someone's coat over one arm and a bowl in the other. I suppose she isn't upstairs now, frozen over her own toothbrush."
        - kind: reframe
          said: ["that's actually cute", "she probably found it endearing", "i'd like you more for it", "it's charming, not embarrassing", "bet it made her smile", "little goofs make people likeable"]
          answer: "It was warmly meant, at least. If she'd said it to me, I'd have gone to bed quite fond of her."
        - kind: reframe
          said: ["you were just nervous", "your brain was on autopilot", "you were tired after a stressful evening", "party plus goodbye equals happy birthday", "nerves scramble words", "your mind grabbed the wrong phrase"]
          answer: "There were balloons, in my defence. I reached into the drawer marked Party and took what was on top."
        - kind: reframe
          said: ["two words don't make you an embarrassment", "an awkward moment isn't who you are", "it was a slip, not your personality", "you said something nice, no harm done", "it's so tiny", "you didn't offend anybody"]
          answer: "As crimes go, I wished a woman well on the wrong day. It's a lot of sentence for that."
        - kind: small_step
          said: ["joke about it next time you see her", "make it a running gag", "say merry christmas next time", "now you've got an icebreaker", "drop off a birthday card for a laugh", "own it and laugh together"]
          answer: "\"Many happy returns,\" by the bins. I can see someone doing that. I might need a few weeks to become them."
        - kind: joke
          said: ["well it'll be her birthday eventually", "it was the flat's birthday", "haha you were just early", "sorry but that's hilarious", "one in 365 chance you were right", "it was somebody's birthday somewhere"]
          answer: "It was the flat's, in a sense. There, I've laughed, and there's toothpaste on the mirror."
        - kind: validate
          said: ["oh the morning after cringe", "i felt that groan", "those replays are torture", "that's so toe curling, i'm sorry", "you wanted to make a good impression", "cringe attacks are the worst"]
          answer: "It goes right through me, like biting foil. It was my one line of the night, and I'd so wanted her to like me."
        - kind: explore
          said: ["how did she react?", "what did she say back?", "did she laugh?", "did she even notice?", "what happened next?", "did she look put off?"]
          answer: "She said \"You too!\" and shut the door. Which, now I think about it, isn't right either."
        - kind: me_too
          said: ["i told a waiter to enjoy his meal", "i called my teacher mum", "i said love you to my boss", "i groan in the shower about stuff like that", "i once said you too to happy birthday", "i've said way worse"]
          answer: "Oh, that helps. Yours just makes me like you. I don't know why it only works in that direction."
        - kind: explore
          said: ["why did you say happy birthday?", "what did you mean to say?", "was it anyone's birthday?", "how did that come out?", "what were you trying to say?", "where did happy birthday come from?"]
          answer: "It was nobody's birthday. I had “Thanks for having me” all ready, I'd been practising since the coats. Then she spoke first, and took the “thanks”."
    - confides: "I'd been quite looking forward to the shop. I went the long way, and I didn't really need the lemon."
      topics:
        - kind: reframe
          said: ["six months isn't long", "making friends as an adult takes ages", "friendships need time to grow", "it took me years in a new place", "half a year is still early", "adult friendships are just slow to start"]
          answer: "The ones at home took years, and I wasn't even watching them. I keep digging this lot up to see if they've rooted."
        - kind: reframe
          said: ["you're not boring, they just haven't met you", "it's lack of chances, not personality", "nobody here knows you well enough to be bored", "you haven't found your people yet", "being alone doesn't mean being dull", "new cities are hard, it isn't you"]
          answer: "It's true nobody here has had the opportunity to be bored by me. The man in the shop has only heard my views on bags."
        - kind: compliment
          said: ["i don't find you boring", "you're funny actually", "i'm enjoying talking to you", "you seem really interesting", "boring people don't notice things like you do", "i'd be your friend"]
          answer: "This is the longest conversation I've had in a month, and you haven't looked at your watch. I'm going to be thinking about that."
        - kind: validate
          said: ["that's a long quiet day", "not speaking until four is so lonely", "rainy weekends alone are the worst", "that kind of silence hurts", "you must really miss having someone", "loneliness is so heavy"]
          answer: "It came out as a sort of creak. Weekdays I can cover it up with work. Saturday's just got no lid on."
        - kind: common_humanity
          said: ["so many people are lonely after moving", "loads of adults have no friends nearby", "plenty of interesting people are alone", "everyone finds a new city tough", "half your street had the same saturday", "it's really common, people just don't say"]
          answer: "There was a woman ahead of me buying one potato. I did wonder. We could all be on the same road, creaking."
        - kind: small_step
          said: ["ring an old friend", "call someone from home", "phone your family today", "send a voice note to a mate", "video chat with somebody who knows you", "text a friend you miss"]
          answer: "I've been putting off ringing Owen until I had some news. He's never needed news before. I might, after tea."
        - kind: small_step
          said: ["join a club or a class", "try volunteering", "go somewhere regularly so faces get familiar", "look for a meetup", "find a hobby group", "try a friend making app"]
          answer: "I've looked at some, and read all the reviews. It would have to be something with a task, where talking's optional. I'll keep an eye out."
        - kind: explore
          said: ["did you have friends back home?", "who do you find it easy to talk to?", "what are you like with people you know?", "do your old friends think you're boring?", "when has talking come easily?", "how did you make friends before?"]
          answer: "Back home, Owen and I could talk until the café put the chairs up. It took us a year of sharing a bus stop to get there."
        - kind: explore
          said: ["what are you into?", "what do you like doing?", "what could you talk about for hours?", "any hobbies?", "what are your interests?", "what makes you light up?"]
          answer: "Plants, mainly. I've nineteen, most of them rescued from the reduced shelf. And old maps. I can go on a bit, given a run-up."
        - kind: me_too
          said: ["i've gone whole days without speaking", "i had no friends for a year after moving", "same, the cashier is my only chat", "i'm lonely in my city too", "i know that croaky first word", "i worry i'm boring as well"]
          answer: "You know the creak too. And you're not dull in the least, so that's awkward for my theory."
        - kind: explore
          said: ["what sort of place makes talking easier?", "where do you feel comfortable talking?", "when is it easy for you to talk?", "is there a place you feel at ease?", "in what situations do you open up?", "when do you forget to be shy?"]
          answer: "Side by side, mostly. On a walk, in a car, or washing up at somebody's sink. If there's something else to look at, I quite forget that I can't do it."
        - kind: explore
          said: ["what did you and owen talk about?", "who is owen?", "tell me about owen", "what were you like with him?", "what did you two talk about for so long?", "does owen find you boring?"]
          answer: "He's my oldest friend. We talked about where roads used to go, and which teachers were secretly in love. I did voices. He once had to ask me to stop so he could swallow."
    - confides: "I had a second remark ready by the time I got my key in the door. It was about drainage. It was quite good."
      topics:
        - kind: compliment
          said: ["you spoke first, that's a win", "you started a conversation", "you talked to her!", "that's progress from the party", "you could have said nothing and you didn't", "a social disaster wouldn't have spoken up"]
          answer: "I did start it. It was out before I'd had time to rehearse, I was so worried about the leaves."
        - kind: compliment
          said: ["you gave her really useful advice", "you probably saved her tree", "that was kind and helpful", "she'll be grateful for the tip", "you know your plants", "you saw a problem and helped"]
          answer: "She did move the pot to her other arm and look at the leaves. And she was quiet for four floors too."
        - kind: common_humanity
          said: ["everyone is silent in lifts", "elevator silence is normal", "nobody chats for a whole lift ride", "lifts are awkward for everybody", "that's just lift etiquette", "four floors is a few seconds"]
          answer: "It's about twenty seconds, and people do generally just watch the numbers. By lift standards I may have been a chatterbox."
        - kind: reframe
          said: ["she didn't say anything either", "it takes two to keep talking", "the silence wasn't only yours", "maybe she's shy as well", "she was probably thinking about her plant", "a pause isn't a disaster"]
          answer: "I'd put the whole silence on my own bill. Half of it was hers, and I haven't called her anything."
        - kind: small_step
          said: ["ask how the fig is next time", "now you have something to talk about", "check in on the tree in a week", "offer to look at her plants", "take her a cutting", "knock and offer some plant food"]
          answer: "\"How's the fig?\" is only three words, and I really would want to know. It's the first thing I've had in common with anyone here."
        - kind: reframe
          said: ["she'll remember you as the plant person", "that's how friendships start", "little chats add up", "you're a familiar face now", "she'll think of you when it perks up", "you planted a seed"]
          answer: "The one downstairs who knows about figs. It's a step up from the one who said happy birthday."
        - kind: validate
          said: ["those silences feel endless", "it's awful when your mind goes blank", "you wanted it to go further", "four floors can be so long", "i know that hot awkward feeling", "disappointing when you'd hoped to connect"]
          answer: "I could hear the cables. I wanted so much to have a next thing that there wasn't room to think of one."
        - kind: explore
          said: ["what did she say?", "did she thank you?", "how did she take the advice?", "did she seem interested?", "did she smile?", "did she look uncomfortable?"]
          answer: "She said, \"Oh no, I've been watering it more.\" And \"thanks\" when she got out, to me or the lift. She didn't look as if she was escaping."
        - kind: explore
          said: ["how do you know about figs?", "are you into plants?", "do you grow things yourself?", "what was wrong with the tree?", "will it survive?", "where did you learn that?"]
          answer: "My gran had a conservatory and no one else to tell. That fig's just drowning and cooking at once. It'll sulk, and then it'll be fine."
        - kind: me_too
          said: ["i dry up after one sentence too", "i take the stairs to avoid neighbours", "same, i blurt a fact and freeze", "i think of what to say hours later", "i never know what comes next either", "i'm awful in lifts"]
          answer: "You as well. We'd have a lovely ride, the two of us. One fact each and then peace."
        - kind: joke
          said: ["the fig thinks you're a hero", "one more fig fact than most people have", "you gave a fig, literally", "tree doctor on call", "best elevator pitch ever", "come and diagnose my plants"]
          answer: "The fig and I got on very well. If she'd stayed on the ground floor it would have been a triumph."
        - kind: explore
          said: ["what was your second remark?", "what were you going to say about drainage?", "what else did you want to tell her?", "what did you think of afterwards?", "what's the thing about drainage?", "what would you have said next?"]
          answer: "That she should lift it out of the fancy pot, because it's probably standing in an inch of water. “They don't like wet feet.” I've said it to my own hall twice now."
    - confides: "I've got three photos of it now, in case the first two don't come out. Someone's drawn a little worm in the corner."
      topics:
        - kind: small_step
          said: ["go, just once", "give it a try on thursday", "sign up", "go for twenty minutes and leave if you hate it", "you've nothing to lose", "put it in your calendar and turn up"]
          answer: "It's easier when my hands have something to do. I could manage one tray."
        - kind: reframe
          said: ["you know plants, it's perfect for you", "this is exactly your thing", "remember the fig, you'd be great", "they need someone with your knowledge", "that notice was written for you", "you'd be the most useful person there"]
          answer: "I did read \"repotting\" and think, I hope they're not pulling them up by the stems. Somebody ought to be there to see."
        - kind: reframe
          said: ["it'll be full of oddballs", "who do you think repots seedlings at a library", "plant people are all a bit weird", "those are your people", "shy quiet types go to these things", "the others will be just like you"]
          answer: "It's true that the fast set probably have other plans for Thursday. It may be entirely people who read the notice twice."
        - kind: reframe
          said: ["it doesn't say normal people only", "there's no such thing as normal", "they want hands, not charisma", "odd is welcome", "you're allowed to turn up shy", "oddballs are the best people"]
          answer: "I've checked, and the only condition is old clothes. I seem to have added a clause."
        - kind: reframe
          said: ["you went back to read it again", "you took a photo, you want to go", "part of you is interested", "listen to the bit that came back", "you're clearly tempted", "don't let a label decide for you"]
          answer: "I've also looked up the bus and picked a jumper. For someone who's staying home, I'm very well prepared."
        - kind: reframe
          said: ["you won't have to make small talk", "it's easier with something to do", "you can just pot in silence", "the plants give you a topic", "it's nothing like a party", "side by side is easier than face to face"]
          answer: "No cup, no circle to get into. If it goes quiet, I'm concentrating. I could be quiet for two hours and be thought keen."
        - kind: small_step
          said: ["invite your neighbour along", "ask the fig lady to come", "tell the librarian you're interested", "email the organiser first", "ask at the desk what it's like", "send the photo to the woman upstairs"]
          answer: "I could ask at the desk, as if for a friend. Asking Farah is about three levels up, though that fig could use the education."
        - kind: validate
          said: ["it's scary to walk into a new group", "wanting it and fearing it is hard", "you're afraid of another evening like the party", "it's sad that you shut yourself out", "of course you're nervous", "staying home feels safer, i get it"]
          answer: "While I don't go, it's still a thing that might have been lovely. I'm scared of using it up and standing by a shelf."
        - kind: explore
          said: ["do you want to go?", "what made you come back to the notice?", "would you enjoy it?", "what caught your eye?", "what if it went well?", "what would you hope for?"]
          answer: "Very much. It's tomatoes, and I love how they smell on your fingers. All I'd want is someone saying \"see you next week\"."
        - kind: explore
          said: ["what's the worst that could happen?", "what are you worried about?", "what makes you an oddball?", "what would make it easier to go?", "who counts as normal?", "what's holding you back?"]
          answer: "The door. Everyone looking up, and me saying something like \"I'm the seedlings\". Once I'd got a pot I think I'd be all right."
        - kind: me_too
          said: ["i met my best friend volunteering", "i'm an oddball too", "i was terrified to join a club and loved it", "i photograph notices and never go", "same, i talk myself out of things", "i joined a garden group when i moved"]
          answer: "So you've hovered at a noticeboard too. If you're what the oddballs are like, I wouldn't mind a room of them."
        - kind: company
          said: ["i'd go with you", "i'll be cheering for you on thursday", "imagine me at the next tray", "tell me how it goes", "i'd save you a seat", "we could go together"]
          answer: "I'd like that. I might take you along in my head, as far as the door at least. You can have the good trowel."
  life:
    - kind: explore
      said: ["why did you move?", "where are you from?", "what brought you to this city?", "how far is home?", "do you like the city?", "did you move alone?"]
      answer: "For a job, on my own, from a small town five hours away where I never had to meet anyone, they were just there. I like the river here."
    - kind: explore
      said: ["what about people at work?", "what's your job?", "do you have colleagues?", "do you work from home?", "could you befriend a coworker?", "anyone nice at the office?"]
      answer: "I draw up maps for the water company, from my kitchen four days in five. The team's pleasant, and they all leave at five to collect children."
    - kind: explore
      said: ["do you keep in touch with old friends?", "does your family know you're lonely?", "do you have anyone to talk to?", "do you miss home?", "have you thought of moving back?", "who do you call?"]
      answer: "Mum on Sundays, and Owen sends pictures of his dog. I've told them I'm settling in. I miss it badly, but I'd like to give here a proper go."
    - kind: explore
      said: ["have you always been shy?", "has anyone called you boring?", "where did that label come from?", "do you have social anxiety?", "were you like this at school?", "why so harsh on yourself?"]
      answer: "Always slow to start. Nobody's called me dull, only \"quiet\", on every school report. I've done the translation myself."
    - kind: explore
      said: ["what's your neighbour like?", "is the host nice?", "could she be a friend?", "do you know any neighbours?", "have you seen her since?", "is she new too?"]
      answer: "Farah's about my age, laughs a lot and is always carrying something. She's new to the building, if not the city. I'd like to know her."
    - kind: reframe
      said: ["you'll find your people", "the right friends will like you as you are", "you only need one or two", "it won't always be this lonely", "you don't need to be the life of the party", "someone here would love to know you"]
      answer: "One would do. I'm not after a housewarming's worth. Just somebody to text when I've seen a good dog."
ru:
  rounds:
    - confides: "Я отпиваю из пустого стаканчика, чтобы чем-то занять лицо. А ведь два раза {переодевалась|переодевался}."
      topics:
        - kind: compliment
          said: ["прийти уже было смело", "ты пришла, это самое трудное", "одному в гости к незнакомым, это поступок", "молодец, что поднялся", "могла бы сидеть дома, а ты тут", "похвали себя, что ты здесь"]
          answer: "Я минут пять {стояла|стоял} на площадке, прежде чем позвонить. Очень хотелось хоть с кем-то познакомиться."
        - kind: reframe
          said: ["ты не ворона, ты новенькая", "они просто давно знакомы", "со своими болтать легко", "среди чужих любой растеряется", "ты пока никого не знаешь", "дело в ситуации, а не в тебе"]
          answer: "Половина тут вместе училась, это правда. Они же не к незнакомым подходят, они подходят к Серёге."
        - kind: reframe
          said: ["стесняться не значит быть белой вороной", "кому-то нужно время освоиться", "может, ты просто интроверт", "тихие люди классные", "тусовки не для всех", "быть молчаливым нормально"]
          answer: "Один на один и за столом я вполне ничего. Мне не даётся именно стоячий разговор."
        - kind: common_humanity
          said: ["там многим так же неловко", "все только делают вид", "почти всем трудно подойти первым", "наверняка кто-то ещё жмётся в углу", "они волнуются больше, чем кажется", "мало кто умеет болтать с незнакомыми"]
          answer: "Один мужчина и правда очень давно гладит кота. Кот уже дважды пытался уйти."
        - kind: small_step
          said: ["сходи налей себе ещё", "иди к столу, там и заговоришь", "возьми что-нибудь поесть", "пустой стакан это повод", "предложи кому-нибудь подлить", "помоги хозяйке нарезать"]
          answer: "До бутылок шагов шесть. Можно пойти как человек, который хочет пить. Это ведь ещё не общение."
        - kind: small_step
          said: ["спроси хозяев про магниты", "магниты отличный повод заговорить", "поздоровайся с кем-то одним", "спроси, откуда они знают хозяев", "найди того, кто тоже один", "скажи, что ты сосед снизу"]
          answer: "У меня заготовлено «я под вами живу», и это надо доработать. Можно спросить, зачем им три магнита из Анапы. Мне правда интересно."
        - kind: validate
          said: ["одиноко среди людей", "неуютно так стоять", "двадцать минут как два часа", "ужасно чувствовать себя лишней", "больно смотреть, как все общаются", "ох, как неловко, понимаю"]
          answer: "Тут более одиноко, чем у меня дома, а там вообще никого. И все такие симпатичные, вот что обидно."
        - kind: me_too
          said: ["я тоже всегда стою в углу", "я на тусовках дружу с котом", "тоже не умею вклиниться", "сама так стояла с пустым стаканом", "после переезда было так же", "я в таких случаях утыкаюсь в телефон"]
          answer: "И ты. Встать бы нам рядом и молчать, со стороны сошло бы за беседу."
        - kind: explore
          said: ["с тобой кто-нибудь заговорил?", "ты там кого-то знаешь?", "с хозяевами знаком?", "кто тебя позвал?", "пробовала с кем-то поболтать?", "тебя хоть встретили?"]
          answer: "Звали весь подъезд, запиской. Хозяйка, Диляра, сказала «как здорово», и тут зазвонил домофон. Ещё мне сказали «разрешите», когда лезли за льдом."
        - kind: explore
          said: ["что мешает подойти?", "чего ты боишься?", "что бы ты хотел сказать?", "с кем хочется заговорить?", "что самое трудное?", "что страшного случится?"]
          answer: "То, что после «здравствуйте». Человек ждёт, а у меня пусто. Пока придумаю, они уже про ипотеку."
        - kind: joke
          said: ["ну и где они побывали?", "магниты хоть интересные?", "ты теперь эксперт по холодильнику", "зато географию подтянешь", "холодильник отличный собеседник", "у холодильника самое козырное место"]
          answer: "Казань, Тбилиси и трижды Анапа. Я знаю этих людей лучше, чем их друзья."
        - kind: company
          said: ["я бы к тебе подошла", "постою с тобой у холодильника", "я бы с тобой заговорил", "мне как раз такие интересны", "давай налью тебе", "будем белыми воронами вместе"]
          answer: "Я бы, наверное, {сказала|сказал} что-нибудь про Анапу и {покраснела|покраснел}. Но радости было бы на неделю."
        - kind: explore
          said: ["каково тебе там стоять?", "что ты сейчас чувствуешь?", "как тебе там?", "волнуешься?", "что в голове крутится?", "хочется уйти?"]
          answer: "Щёки горят, и руки девать некуда. Как в детстве у скакалки: все прыгают, а я жду момента. Хочется домой, и чтобы кто-нибудь не отпустил."
    - confides: "С утра уже четвёртый раз накатывает. Я ведь ещё и ручкой {помахала|помахал}."
      topics:
        - kind: common_humanity
          said: ["все так оговариваются", "кто не отвечал официанту и вам", "у каждого есть такая фраза", "с кем не бывает", "кто так говорит? да все", "дежурные фразы все путают"]
          answer: "Мне однажды курьер сказал по телефону «целую». И он мне от этого только больше понравился."
        - kind: reframe
          said: ["она уже забыла", "она, наверное, и не заметила", "у неё было двадцать прощаний", "кроме тебя никто не помнит", "хозяйке было не до того", "в шуме могла и не расслышать"]
          answer: "У неё в одной руке была чужая куртка, в другой салатник. Вряд ли она сейчас стоит этажом выше, зажмурившись, со щёткой."
        - kind: reframe
          said: ["это же мило", "ей наверняка показалось трогательно", "мне бы такой человек понравился", "это обаятельно, а не стыдно", "она точно улыбнулась", "такие ляпы только располагают"]
          answer: "Сказано было от души, этого не отнять. Ляпни она мне такое, я бы к ней только {потеплела|потеплел}."
        - kind: reframe
          said: ["это от волнения", "мозг был на автопилоте", "ты просто устала за вечер", "праздник же, вот и выскочило", "на нервах слова путаются", "голова выдала не тот шаблон"]
          answer: "Там были шарики, в моё оправдание. Я {полезла|полез} в ящик «праздники» и {взяла|взял} что сверху."
        - kind: reframe
          said: ["оговорка не делает тебя недоразумением", "неловкий момент это не ты", "всего три слова", "ты же хорошего пожелал", "это такая мелочь", "никого это не обидело"]
          answer: "Состав преступления: {поздравила|поздравил} женщину не в тот день. Приговор, пожалуй, великоват."
        - kind: small_step
          said: ["пошути об этом при встрече", "пусть будет вашей шуткой", "в следующий раз скажи с новым годом", "теперь есть повод заговорить", "занеси ей открытку для смеха", "посмейтесь вместе"]
          answer: "«С прошедшим», у почтовых ящиков. Я представляю человека, который так может. Мне бы пару недель, чтобы им стать."
        - kind: joke
          said: ["ну когда-нибудь он у неё будет", "это день рождения квартиры", "просто заранее))", "прости, но это очень смешно", "а вдруг угадала", "хорошо, что не с новым годом"]
          answer: "У квартиры он в каком-то смысле и был. Ну вот, {фыркнула|фыркнул}, теперь зеркало в пасте."
        - kind: validate
          said: ["ох, этот утренний стыд", "прямо чувствую, как тебя передёрнуло", "такие повторы в голове пытка", "понимаю, как неловко", "хотелось же понравиться", "кринж наутро хуже похмелья"]
          answer: "Как фольгу прикусить. Это была моя единственная реплика за вечер, и так хотелось ей понравиться."
        - kind: explore
          said: ["а она что?", "что она ответила?", "она засмеялась?", "она вообще заметила?", "и что было дальше?", "как она отреагировала?"]
          answer: "Сказала: «И вас!» — и закрыла дверь. Что, если подумать, тоже не совсем по делу."
        - kind: me_too
          said: ["я официанту желал приятного аппетита", "я учительницу мамой назвала", "я начальнику сказал целую", "тоже мычу в душе от такого", "я на с днём рождения ответила и тебя", "я и похуже ляпал"]
          answer: "Ох, полегчало. Тебе от этого только симпатии прибавилось. Не знаю, почему это работает в одну сторону."
        - kind: explore
          said: ["а почему с днём рождения?", "что ты хотела сказать?", "у кого-то был день рождения?", "как это вырвалось?", "что собирался ответить?", "откуда взялся день рождения?"]
          answer: "Ни у кого его не было. У меня было заготовлено «спасибо, что позвали», с самой вешалки. А она заговорила первой и забрала моё «спасибо»."
    - confides: "Я этого похода в магазин с утра {ждала|ждал}. {Пошла|Пошёл} в дальний, и лимон мне, в общем, был не нужен."
      topics:
        - kind: reframe
          said: ["полгода это мало", "взрослым друзей заводить долго", "дружбе нужно время", "у меня на новом месте ушли годы", "ещё рано делать выводы", "после института все трудно знакомятся"]
          answer: "Домашние заводились годами, и я за ними не {следила|следил}. А тут всё выкапываю проверить, не пошли ли корни."
        - kind: reframe
          said: ["ты не зануда, тебя просто не знают", "дело в возможностях, а не в характере", "тут ещё никто не успел заскучать", "ты пока не нашёл своих", "одна не значит скучная", "в новом городе трудно, ты ни при чём"]
          answer: "Заскучать со мной тут и правда никому не довелось. Кассирша знает только мою позицию по пакетам."
        - kind: compliment
          said: ["мне с тобой не скучно", "у тебя отличный юмор", "с тобой приятно говорить", "ты интересный человек", "зануды так не рассказывают", "я бы с тобой дружила"]
          answer: "Это мой самый длинный разговор за месяц, и на часы никто не смотрит. Буду теперь об этом думать."
        - kind: validate
          said: ["долгий день, когда не с кем слова сказать", "молчать до четырёх очень одиноко", "дождливые выходные одному тоска", "такая тишина давит", "тебе очень не хватает кого-то рядом", "одиночество это тяжело"]
          answer: "Вышел какой-то скрип. В будни хоть работой прикрыто. А суббота стоит без крышки."
        - kind: common_humanity
          said: ["после переезда многие одиноки", "куча взрослых без друзей", "интересные люди тоже бывают одни", "в чужом городе всем трудно", "у половины дома такая же суббота", "это часто бывает, просто молчат"]
          answer: "Передо мной женщина брала одну картофелину. Я ещё {подумала|подумал}. Может, мы всей улицей так поскрипываем."
        - kind: small_step
          said: ["позвони старому другу", "набери кого-нибудь из дома", "позвони родным", "запиши голосовое", "созвонись по видео со своими", "напиши тому, по кому скучаешь"]
          answer: "Я Пашке не звоню, пока нет новостей. Хотя раньше новости нам не требовались. Может, после чая наберу."
        - kind: small_step
          said: ["запишись в кружок или на курсы", "попробуй волонтёрство", "ходи куда-то регулярно", "сходи на настолки или квиз", "найди компанию по интересам", "поищи городские чаты"]
          answer: "Я {присматривалась|присматривался}, все отзывы {прочла|прочёл}. Мне бы такое, где есть дело, а разговор по желанию. Буду поглядывать."
        - kind: explore
          said: ["а дома друзья были?", "с кем тебе легко?", "какая ты со своими?", "старые друзья считают тебя занудой?", "когда говорилось легко?", "как ты раньше заводил друзей?"]
          answer: "Дома мы с Пашкой болтали, пока в кафе стулья не поднимут. Правда, до этого год молча ждали один автобус."
        - kind: explore
          said: ["чем увлекаешься?", "что тебе нравится?", "о чём можешь говорить часами?", "хобби есть?", "что тебе интересно?", "от чего глаза горят?"]
          answer: "Цветы, в основном. Девятнадцать горшков, почти все с уценки. И старые карты. С разбега меня не остановить."
        - kind: me_too
          said: ["я тоже днями молчу", "у меня год после переезда никого не было", "тоже говорю только с кассирами", "мне в моём городе тоже одиноко", "знаю этот хриплый голос", "тоже боюсь, что со мной скучно"]
          answer: "И тебе этот скрип знаком. А с тобой ведь совсем не скучно. Неудобно для моей теории."
        - kind: explore
          said: ["а где тебе легко разговаривать?", "в какой обстановке тебе проще?", "когда разговор идёт сам?", "есть место, где ты не стесняешься?", "в каких ситуациях ты раскрываешься?", "когда забываешь стесняться?"]
          answer: "Когда не лицом к лицу, а рядом. На ходу, в машине, за мытьём чужой посуды. Если есть на что смотреть, я как-то забываю, что не умею."
        - kind: explore
          said: ["а о чём вы с пашкой говорили?", "кто такой пашка?", "расскажи про пашку", "какой ты была с ним?", "о чём вы столько болтали?", "давно вы с пашкой дружите?"]
          answer: "Это мой самый старый друг. Обсуждали, куда раньше вели дороги и кто из учителей в кого влюблён. Я {показывала|показывал} в лицах. Он как-то попросил замолчать, чтобы прожевать."
    - confides: "Вторая реплика пришла, когда я уже ключ {вставляла|вставлял}. Про дренаж. Хорошая была."
      topics:
        - kind: compliment
          said: ["ты заговорила первой", "ты сам начал разговор", "это уже победа", "прогресс после новоселья", "можно было промолчать, а ты нет", "дикари первыми не заговаривают"]
          answer: "А ведь и правда я {начала|начал}. Отрепетировать не {успела|успел}, очень за листья {испугалась|испугался}."
        - kind: compliment
          said: ["совет был дельный", "ты спасла ей фикус", "это по-доброму и полезно", "она будет благодарна", "ты разбираешься в цветах", "увидел беду и помог"]
          answer: "Она ведь слушала, даже землю потрогала. И четыре этажа молчала тоже, между прочим."
        - kind: common_humanity
          said: ["в лифте все молчат", "молчать в лифте нормально", "никто не болтает всю дорогу", "в лифте всем неловко", "это же лифт, а не вечеринка", "четыре этажа это секунды"]
          answer: "Секунд двадцать, и все обычно читают про грузоподъёмность. По лифтовым меркам я, может, ещё и трещотка."
        - kind: reframe
          said: ["она ведь тоже молчала", "разговор держат двое", "пауза была общая", "может, она сама стесняется", "она думала про свой фикус", "пауза не катастрофа"]
          answer: "Я всё молчание {записала|записал} на свой счёт. А половина её, и её я никак не {обзывала|обзывал}."
        - kind: small_step
          said: ["спроси потом, как фикус", "теперь у вас есть тема", "через неделю узнай, ожил ли", "предложи посмотреть её цветы", "подари ей отросток", "занеси ей удобрение"]
          answer: "«Как фикус?» Всего два слова, и мне правда будет интересно. Первый общий знакомый в этом городе."
        - kind: reframe
          said: ["она запомнит тебя как знатока цветов", "так и начинается дружба", "из таких мелочей всё и растёт", "ты уже знакомое лицо", "оживёт фикус, вспомнит тебя", "начало положено"]
          answer: "«Снизу, {которая|который} про фикусы». Это повышение по сравнению со «снизу, с днём рождения»."
        - kind: validate
          said: ["такие паузы бесконечные", "ужасно, когда в голове пусто", "хотелось ведь продолжить", "четыре этажа бывают очень длинными", "знаю эту неловкость", "обидно, когда разговор гаснет"]
          answer: "Было слышно тросы. Так хотелось сказать что-нибудь ещё, что думать стало нечем."
        - kind: explore
          said: ["а она что сказала?", "поблагодарила?", "как она приняла совет?", "ей было интересно?", "улыбнулась?", "ей было неловко?"]
          answer: "Сказала: «Ой, а я его, наоборот, заливаю». И на выходе «спасибо», мне или лифту. На бегство похоже не было."
        - kind: explore
          said: ["откуда ты знаешь про фикусы?", "любишь растения?", "сама что-то выращиваешь?", "а что с ним было?", "он выживет?", "где ты этому научился?"]
          answer: "У бабушки была полная веранда и больше никаких слушателей. А фикус просто одновременно тонет и жарится. Подуется и отойдёт."
        - kind: me_too
          said: ["я тоже после одной фразы замолкаю", "я хожу пешком, лишь бы не с соседями", "тоже выдам факт и стою", "придумываю ответ через час", "сама не знаю, что говорить дальше", "в лифте я тоже пень"]
          answer: "И ты. Мы бы с тобой отлично проехались. По одной справке, и тишина."
        - kind: joke
          said: ["для фикуса ты герой", "скорая фикусная помощь", "дикари в фикусах не разбираются", "фикус точно оценил", "консультация за один этаж", "приходи мои цветы лечить"]
          answer: "С фикусом мы поладили сразу. Езди он один, была бы дружба."
        - kind: explore
          said: ["а что за вторая реплика?", "что там про дренаж?", "что ещё хотела ей сказать?", "что придумалось потом?", "что надо было сказать про дренаж?", "а дальше что бы сказал?"]
          answer: "Что надо заглянуть в кашпо, там наверняка вода стоит. «Он не любит, когда ноги мокрые». Я это уже два раза {произнесла|произнёс} у себя в прихожей."
    - confides: "У меня уже три снимка этого объявления, на случай если два не получились. Там в углу кто-то червячка нарисовал."
      topics:
        - kind: small_step
          said: ["сходи один раз", "попробуй в четверг", "запишись", "загляни на двадцать минут, не понравится уйдёшь", "ты ничего не теряешь", "поставь напоминание и иди"]
          answer: "Когда руки заняты, мне проще. Пару горшков я бы {осилила|осилил}."
        - kind: reframe
          said: ["ты же разбираешься в цветах", "это прямо твоё", "вспомни фикус", "им нужен именно такой человек", "объявление как для тебя писали", "ты там будешь полезнее всех"]
          answer: "Я как {прочла|прочёл} «пересаживать», сразу {подумала|подумал}: только бы без дренажа не сажали. Кто-то должен проследить."
        - kind: reframe
          said: ["там будут одни чудаки", "а кто ещё пересаживает цветы в библиотеке", "цветоводы все немного странные", "это и есть твои люди", "туда ходят тихие и стеснительные", "там все такие же"]
          answer: "У светских львов на четверг, пожалуй, другие планы. Там, может, сплошь те, кто перечитывал объявление."
        - kind: reframe
          said: ["там не написано только для нормальных", "нормальных не бывает", "им нужны руки, а не харизма", "чудакам тоже можно", "прийти можно и стесняясь", "чудаки самые интересные"]
          answer: "{Проверила|Проверил}: из условий только «одежда, которую не жалко». Остальное, видимо, мой мелкий шрифт."
        - kind: reframe
          said: ["ты же вернулась перечитать", "раз сфотографировал, значит хочется", "тебя туда тянет", "послушай ту часть, что вернулась", "видно же, что интересно", "не давай ярлыку решать за тебя"]
          answer: "Я ещё и автобус {посмотрела|посмотрел}, и свитер {выбрала|выбрал}. Для человека, который сидит дома, подготовка серьёзная."
        - kind: reframe
          said: ["там не надо болтать", "за делом общаться проще", "можно молча копаться в земле", "тема для разговора уже есть", "это совсем не вечеринка", "бок о бок легче, чем лицом к лицу"]
          answer: "Ни стаканчика, ни компании, в которую надо втиснуться. Можно два часа молчать и сойти за увлечённого человека."
        - kind: small_step
          said: ["позови соседку", "пригласи хозяйку фикуса", "скажи библиотекарю, что интересно", "сначала позвони туда", "спроси на стойке, как это проходит", "покажи объявление соседке сверху"]
          answer: "На стойке спросить могу, как бы для знакомых. Позвать Диляру это уровня на три выше, хотя её фикусу образование не помешало бы."
        - kind: validate
          said: ["страшно идти к незнакомым", "и хочется, и колется", "боишься, что будет как на новоселье", "грустно, что ты себя не пускаешь", "конечно, волнительно", "дома безопаснее, понимаю"]
          answer: "Пока я не иду, это место, где могло бы быть хорошо. Страшно его потратить и опять простоять у стенки."
        - kind: explore
          said: ["а тебе хочется?", "почему ты вернулся к объявлению?", "тебе бы понравилось?", "что зацепило?", "а если всё пройдёт хорошо?", "на что ты надеешься?"]
          answer: "Очень. У них там монстера из кадки лезет, я давно переживаю. А надо мне только, чтобы кто-то сказал: «До следующего четверга»."
        - kind: explore
          said: ["что самое страшное может быть?", "чего опасаешься?", "а в чём ты чудачка?", "что помогло бы пойти?", "кто такие нормальные?", "что тебя держит?"]
          answer: "Дверь. Все поднимают головы, а я говорю что-нибудь вроде «я пересадка». С горшком в руках, думаю, будет уже ничего."
        - kind: me_too
          said: ["я лучшую подругу нашла на волонтёрстве", "я тоже чудак", "боялся идти в клуб, а понравилось", "тоже фоткаю объявления и не хожу", "сама себя вечно отговариваю", "я после переезда так и нашёл своих"]
          answer: "Значит, и тебе случалось топтаться у объявления. Если чудаки такие, я не против целой комнаты."
        - kind: company
          said: ["я бы пошла с тобой", "буду болеть за тебя в четверг", "представь, что я у соседнего горшка", "расскажешь потом, как прошло", "займу тебе место", "пошли вместе"]
          answer: "Вот бы. Может, возьму тебя мысленно, хотя бы до двери. Хороший совок твой."
  life:
    - kind: explore
      said: ["почему ты переехала?", "откуда ты?", "что привело в этот город?", "далеко от дома?", "город нравится?", "ты один переехал?"]
      answer: "Из-за работы, {одна|один}, из городка в ночи езды. Там ни с кем не надо было знакомиться, все просто были. А здесь мне нравится река."
    - kind: explore
      said: ["а на работе никого?", "кем работаешь?", "коллеги есть?", "ты на удалёнке?", "с коллегами не подружиться?", "в офисе есть приятные люди?"]
      answer: "Черчу схемы для водоканала, четыре дня из пяти с кухни. Коллеги милые и в пять разбегаются по садикам."
    - kind: explore
      said: ["со старыми друзьями общаешься?", "родные знают, что тебе одиноко?", "есть с кем поговорить?", "скучаешь по дому?", "вернуться не думал?", "кому ты звонишь?"]
      answer: "Мама по воскресеньям, Пашка шлёт свою собаку. Им сказано, что я обживаюсь. Скучаю сильно, но хочу дать этому городу шанс."
    - kind: explore
      said: ["ты всегда стеснялась?", "тебя кто-то называл скучным?", "откуда эти прозвища?", "у тебя не социофобия?", "в школе так же было?", "почему ты так к себе строг?"]
      answer: "Я всегда долго запрягаю. Скучным человеком меня никто не называл, только тихим. Перевод мой собственный."
    - kind: explore
      said: ["а какая она, соседка?", "хозяйка приятная?", "может, с ней подружиться?", "соседей кого-то знаешь?", "вы ещё виделись?", "она тоже приезжая?"]
      answer: "Диляра примерно моих лет, много смеётся и всё время что-то несёт. В доме она новенькая, в городе нет. Я бы {хотела|хотел} её узнать."
    - kind: reframe
      said: ["ты найдёшь своих", "твои люди полюбят тебя как есть", "хватит одного-двух друзей", "так одиноко будет не всегда", "не обязательно быть душой компании", "кто-то здесь будет рад с тобой дружить"]
      answer: "Мне бы одного. Целое новоселье не нужно. Просто чтобы было кому написать, когда встретишь хорошую собаку."
