# Model-written.
en:
  rounds:
    - confides: "I haven't even got to the cake. I keep closing it and then opening it again, like pressing a bruise."
      topics:
        - kind: reframe
          said: ["nobody looks good mid word", "you were caught talking, that's all", "it's a bad frame, not a bad face", "pause anyone mid sentence and they look odd", "even models get awful candids", "it's one split second"]
          answer: "I was on the word \"goat\", I think. It's not a shape anyone holds for long."
        - kind: reframe
          said: ["one photo isn't what you look like", "cameras distort everything", "it's just angle and lighting", "photos don't capture real people", "in life you move and laugh", "ever tried photographing the moon? same thing"]
          answer: "I've taken pictures of sunsets that came out like a car park, and I blamed the phone. It never crossed my mind to blame the sunset."
        - kind: small_step
          said: ["zoom back out", "nobody else is zooming in on you", "anyone looks bad that magnified", "look at the whole picture", "stop enlarging it", "no one sees you that close up"]
          answer: "I'm at about the size where you'd need to be my dentist. I'd forgotten there was a trombone in it."
        - kind: reframe
          said: ["feeling ugly doesn't make you ugly", "that's a feeling, not a fact", "you're your own harshest critic", "that's your insecurity talking", "you haven't discovered anything, you're just hurt", "others don't see you the way you do"]
          answer: "It arrived feeling like news. As if everyone else had known for years and the letter had only just reached me."
        - kind: validate
          said: ["ouch, that really stings", "a bad photo can ruin your day", "it hurts to be caught out like that", "especially from such a happy day", "that sinking feeling is horrible", "i'm sorry it made you feel so bad"]
          answer: "It does sting. I'd been looking forward to these, and I went hot all over."
        - kind: small_step
          said: ["look at the other photos", "there are 299 more", "find one you like", "keep scrolling", "close the album for tonight", "why does this one get to be the true one"]
          answer: "There was one earlier where I looked quite nice, and I thought, well, that's a fluke. It's only this one I've sworn in as a witness."
        - kind: common_humanity
          said: ["everyone hates some photos of themselves", "we all have a picture like that", "every guest is cringing at their own shot", "most people dislike how they photograph", "we're used to the mirror so photos look wrong", "people only look for themselves in albums"]
          answer: "I did skip straight past a hundred pictures of other people. I suppose they're all at home, each stuck on their own number."
        - kind: compliment
          said: ["i bet you look lovely", "you're not ugly", "i'm sure you looked great", "you're beautiful as you are", "you probably look lively and fun", "i doubt it's as bad as you think"]
          answer: "That's kind, from someone who's been spared it. I can't get it to go in just now, but I'll leave it on the side."
        - kind: me_too
          said: ["i hate photos of myself too", "i cried over a wedding picture once", "same, i zoom in on every flaw", "i untag myself from everything", "i'm so unphotogenic", "one photo wrecked my week too"]
          answer: "You too. And I expect I'd look at yours and not be able to find what you meant."
        - kind: explore
          said: ["what don't you like about it?", "what do you see when you look?", "what's so bad in the picture?", "which bit bothers you?", "what exactly upset you?", "what are you zooming in on?"]
          answer: "The chin, mainly, and one eye's half shut. But really it's that I look so unaware. I'm just standing there, thinking I look fine."
        - kind: explore
          said: ["what were you saying in it?", "what was happening in that moment?", "were you having fun?", "how was the wedding?", "who else is in the photo?", "who were you talking to?"]
          answer: "I was in the middle of a story, with arms. There were some people round me, before I cropped them. It was a lovely wedding, up until today."
        - kind: explore
          said: ["what do the other photos look like?", "are you in any other pictures?", "how do you look in the rest?", "is it the only one of you?", "any nice ones of you in there?", "have you seen all three hundred?"]
          answer: "I'm in four so far. Two are my back, and there's one by the door that's quite nice. I gave that about a second. This one's had the rest of the evening."
    - confides: "I've worked out a route through the flat with no mirrors. The kettle got me, though."
      topics:
        - kind: reframe
          said: ["your face didn't change overnight", "you look the same as before you saw it", "only the feeling is new", "it's the same you that went to the wedding", "nothing about you is different today", "the photo changed your mood, not your looks"]
          answer: "It's the face I had on Monday, and I took that one to the shops without a thought. Nothing's been done to it but the review."
        - kind: reframe
          said: ["it came from the photo, not the truth", "strong doesn't mean true", "feelings can be loud and wrong", "it's a hangover from last night", "it comes from being hurt", "intensity isn't evidence"]
          answer: "I did look at it for an hour last thing at night. So it's not from nowhere. It's from about half past eleven."
        - kind: explore
          said: ["how did you feel in the jacket that night?", "did you feel good at the wedding?", "how was it before you saw the pictures?", "did you enjoy yourself that evening?", "did you like how you looked then?", "did you dance?"]
          answer: "Good, actually. I danced until they stacked the chairs. Odd that it was the very same face."
        - kind: small_step
          said: ["wear the green jacket", "put the green one on anyway", "don't hide in the grey", "try it on for a minute", "wear something you love today", "that jacket deserves another outing"]
          answer: "It's a bit much for a weekday, and I feel I've let it down. I might just put an arm in, later, indoors."
        - kind: small_step
          said: ["wear the comfy jumper if you need to", "grey is fine for today", "the jacket will wait for you", "it's ok to skip the mirror", "be gentle with yourself this morning", "you don't have to love your looks today"]
          answer: "It's like being inside a kind old dog, this jumper. One day in it, then. I'll try not to make it a uniform."
        - kind: reframe
          said: ["the confetti says you had a great night", "that jacket holds a happy memory", "don't let one picture steal the evening", "the fun you had was real", "remember the person who wore that", "the night is truer than the photo"]
          answer: "It's a little pink horseshoe. You only get it down your collar if you're right at the front, cheering."
        - kind: validate
          said: ["what a horrible way to wake up", "it's sad you can't face the mirror", "feeling wrong in your own skin is awful", "that photo really got to you", "wanting to hide hurts", "i believe it feels that strong"]
          answer: "It was sitting on the bed waiting for me. It's tiring, having to be in the same room as yourself all day."
        - kind: explore
          said: ["where do you think it comes from?", "have you felt like this before?", "did someone criticise your looks once?", "is this an old feeling?", "what did the photo stir up?", "when did you first feel that way?"]
          answer: "A boy on the school bus did an impression of me once, mid-word. I hadn't thought of him in twenty years. He's kept very well."
        - kind: explore
          said: ["tell me about the jacket", "why did you choose green?", "did you buy it for the wedding?", "did anyone compliment you in it?", "do you like that jacket?", "what's it like?"]
          answer: "Bottle-green velvet, the boldest thing I've ever bought. Three people stroked it. I'd felt like somebody who knew about wine."
        - kind: me_too
          said: ["i avoid mirrors some days too", "i have a hiding jumper", "same, i wake up feeling gross", "i stopped wearing a dress after one photo", "i know those mornings", "i dress to disappear as well"]
          answer: "You've got a grey jumper too. It seems a waste, when it's you. I'd want to see you in the green."
        - kind: explore
          said: ["what did the boy on the bus do?", "what happened at school?", "who was that boy?", "how did he make fun of you?", "how old were you when he did that?", "did the others laugh at his impression?"]
          answer: "I was thirteen, and telling somebody something, all excited. He did my face back at me and held it, and the back seat laughed. I looked out of the window for about two years."
        - kind: explore
          said: ["why not wear the jacket today?", "why the grey jumper?", "why did you reach past the jacket?", "are you trying to hide?", "why won't you look in the mirror?", "why face the towel rail?"]
          answer: "The jacket says “look at me”, and now I know what they'd be looking at. The jumper doesn't say anything. I'd like a day without being seen, by me included."
    - confides: "It's a magnet shaped like a lemon. I did it while she was getting the milk, and I felt like a burglar."
      topics:
        - kind: reframe
          said: ["she picked it out of three hundred", "nobody puts a hideous photo on their fridge", "she paid to print it because she loves it", "the bride wants to see it every day", "it made the fridge, that says it all", "she chose that one for a reason"]
          answer: "She only printed six, and she's not even in this one. It's next to her own first dance. I can't make that into politeness."
        - kind: reframe
          said: ["she sees her friend telling a story", "she sees the moment, not flaws", "to her it's a happy memory", "she's looking with love", "she sees you being yourself", "people who love you don't inspect you"]
          answer: "When I look at her photos I don't inspect anything. I just think, oh, there's Imogen."
        - kind: reframe
          said: ["cringing doesn't prove it's hideous", "same picture, two different feelings", "why is your cringe more true than her smile", "the cringe is about you hurting", "it's like hearing your own voice recorded", "a feeling can't measure a face"]
          answer: "I cringe at my own voicemail too, and people ring it quite calmly. It may just be the noise I make on meeting myself."
        - kind: compliment
          said: ["you were making everyone laugh", "you're clearly a great storyteller", "you were the life of the party", "you made her wedding more fun", "being animated is attractive", "that's you at your most alive"]
          answer: "She says her uncle had to sit down. I suppose you can't do the goat and keep your face tidy."
        - kind: explore
          said: ["what's the goat story?", "ok i need to hear about the goat", "tell me the goat one", "what happened with the goat?", "a goat??", "was it a funny story?"]
          answer: "It got into my tent in Wales, ate the map and wouldn't leave, so I slept in the car. In the photo I'm being the goat."
        - kind: small_step
          said: ["move the magnet back", "uncover your face", "leave it how she had it", "try looking at it through her eyes", "let her enjoy her photo", "take the magnet off your head"]
          answer: "She'll notice anyway, I've a lemon for a head. I could slide it as far as my shoulder before I go."
        - kind: small_step
          said: ["tell her how it makes you feel", "ask her what she loves about it", "be honest with your friend", "you could ask her to swap it", "let her know it upset you", "ask what she sees"]
          answer: "She'd be astonished, and then she'd tell me at length. I might ask. I'd have to stand still for the answer."
        - kind: validate
          said: ["oof, that one of all pictures", "seeing it on display must be hard", "hiding your own face is so sad", "that cringe is painful", "it's hard when kind words don't get in", "you must have felt so exposed"]
          answer: "Out of three hundred. I came round for a cup of tea and there I was, at eye level, by the milk."
        - kind: explore
          said: ["do you think she's lying?", "would she put it up to be mean?", "do you trust her?", "why do you think she likes it?", "is she usually honest?", "what did she say about it?"]
          answer: "She can't lie, she goes blotchy. She said, \"That's so you,\" and meant it as the nicest thing. That's the bit I heard wrong, maybe."
        - kind: me_too
          said: ["my mum framed a photo i hate", "my friends love my worst pictures", "same, i'd have moved the magnet", "my favourite shot of my friend is one she hates", "i hide photos of me at people's houses", "my partner's lock screen makes me cringe"]
          answer: "So it's happened with you too. It's as if the people who love us are working from a different picture."
        - kind: joke
          said: ["magnet head is a bold look", "very subtle with the magnet", "she'll never notice lol", "witness protection by fridge magnet", "the goat would be proud", "you're fridge famous"]
          answer: "It's a very natural effect. A guest in a nice jacket, with fruit."
        - kind: explore
          said: ["can a feeling measure a face?", "does cringing prove how you look?", "how can you both be looking at the same photo?", "why is your reaction truer than hers?", "which of you is right about it?", "do you cringe at things that are fine?"]
          answer: "It's one bit of paper, and she beams and I shrivel. So it can't all be in the paper, I suppose. I've been treating my stomach as the expert, and it hasn't even got eyes."
    - confides: "I've found an angle, with my hand under my chin as if I'm thinking. I've held it for forty minutes and my arm's gone dead."
      topics:
        - kind: common_humanity
          said: ["everyone is looking at their own square", "they're all staring at themselves", "nobody's watching you, they're checking their own face", "people only see their own corner", "you're all doing the same thing", "everybody's too self conscious to notice"]
          answer: "I couldn't tell you what anyone else had on. And Kofi looked like Kofi, I've no idea what he was frowning at."
        - kind: reframe
          said: ["your colleague turned his camera off", "the manager apologised for her hair", "they're insecure too", "look, they're worried about their own looks", "he frowned at himself, not you", "even the boss feels it"]
          answer: "Her hair was the same as always, too. So that's three of us out of eight, and those are just the ones who showed it."
        - kind: reframe
          said: ["feeling watched isn't being watched", "that's the spotlight effect", "the only one staring is you", "you can't tell where people look on a call", "there's nothing to notice", "you look the same as every thursday"]
          answer: "There is one person who hasn't taken their eyes off me since ten o'clock, it's true. And I know where they live."
        - kind: small_step
          said: ["hide self view", "turn off your own preview", "put a sticky note over your square", "switch your camera off for a bit", "minimise your own video", "look at whoever's speaking instead"]
          answer: "You can do that? I've a sticky note right here. It'd be like a meeting in the old days, when I didn't have to attend my own face."
        - kind: reframe
          said: ["webcams make everyone look bad", "it's unnatural to see yourself all day", "laptop cameras are cruel", "video calls mess with your head", "nobody looks good on zoom", "that lighting flatters no one"]
          answer: "It's a lens the size of a lentil, looking up my nose. We do all look like we're being held somewhere."
        - kind: reframe
          said: ["they're thinking about work", "half of them are reading email", "they care what you say, not how you look", "people are just waiting for it to end", "you're a thumbnail on their screen", "they're looking at the slides"]
          answer: "I'm the size of a stamp, beside a spreadsheet. And I can see something scrolling in Dan's glasses, and it's shoes."
        - kind: validate
          said: ["feeling stared at is horrible", "it must be hard to concentrate", "being that self conscious is exhausting", "it's following you to work now, ugh", "an hour of your own face is rough", "you must want to disappear"]
          answer: "I've no idea what was decided. I may have agreed to something. It's like trying to work with a wasp in the room, and I'm the wasp."
        - kind: explore
          said: ["were you staring at anyone else?", "did you notice her hair?", "what did the others look like?", "did you judge your colleague?", "do you study other people's faces on calls?", "what was he wearing?"]
          answer: "I looked at her hair when she mentioned it, and thought, that's hair. Then I went straight back to me."
        - kind: explore
          said: ["has anyone said anything?", "what do you think they notice?", "how do you know they're staring?", "what's so noticeable?", "did anyone act differently?", "any actual sign of it?"]
          answer: "Someone said I was on mute. That's been the only comment. It's the chin I think they're seeing, which they've had for four years."
        - kind: me_too
          said: ["i only watch myself on calls too", "i keep my camera off", "same, i hate my little square", "i spend meetings fixing my angle", "video calls make me so self conscious", "i fiddle with the lamp too"]
          answer: "You as well. So if we were on a call together, neither of us would be seen at all. That's quite restful."
    - confides: "I said \"I'll take it!\" so fast that my cousin jumped. I've been the photographer at everything since the album came."
      topics:
        - kind: small_step
          said: ["go and sit with her", "take the seat, just for one", "hand the camera to someone else", "get in the picture", "use the timer and join them", "she's patting the bench, go"]
          answer: "One, then. There's a timer on this thing, and a wall to stand it on. Ten seconds isn't long enough to arrange my face, which may be as well."
        - kind: reframe
          said: ["you'll treasure this photo one day", "she's ninety, there won't be many more chances", "you'd regret not being in it", "years from now you'll only see her", "you'll want this picture later", "photos are for remembering, not for looking good"]
          answer: "I've got one blurry photo of Grandad with his eyes shut, and I wouldn't swap it for anything."
        - kind: reframe
          said: ["your gran wants you next to her", "she doesn't care how you look", "she saved that spot for you", "to her you're perfect", "it's her birthday, do it for her", "she just wants her grandchild"]
          answer: "She's moved her handbag for me. She doesn't move that for the vicar."
        - kind: reframe
          said: ["it'd be spoiled without you", "the only way to ruin it is to be missing", "you're part of the family", "there'd be a gap where you belong", "you can't spoil a family photo", "it's not complete unless you're in it"]
          answer: "It'd be everyone, and a bit of bench. And she'd point at the bench every time she showed it to someone."
        - kind: small_step
          said: ["you don't have to look at it", "you needn't like the picture", "take it and don't check", "put it away for a few years", "no zooming afterwards", "just be in it, judge it never"]
          answer: "I hadn't thought of those as separate. I could be in it today and not see it till I'm sixty, when I'll think I looked marvellous."
        - kind: reframe
          said: ["you don't need to feel presentable first", "don't let a feeling keep you out", "nobody has to earn being seen", "it's not a beauty contest", "you can feel bad and still belong there", "you're fine exactly as you are today"]
          answer: "Uncle Ray's in the front row with gravy on his tie, and he's not waiting to feel ready. There doesn't seem to be an entrance exam."
        - kind: small_step
          said: ["look at her instead of the camera", "hold her hand", "give her a hug for the shot", "think about her, not your face", "tell her the goat story", "just lean in and laugh with her"]
          answer: "If I'm looking at her, I needn't do a face at all. She generally says something rude just before the click."
        - kind: validate
          said: ["wanting to hide at a family day hurts", "it's sad you feel you'd spoil it", "i get why the camera is scary now", "you're torn, i can tell", "hiding behind the lens feels safer", "that's a painful thing to believe"]
          answer: "I can see them all in the little screen, everybody I come from, and I want to be in there so much. My feet just won't."
        - kind: explore
          said: ["what's your gran like?", "are you close to her?", "what would she say if she heard that?", "do you want a picture with her?", "how does she see you?", "what would your grandma think?"]
          answer: "She taught me to cheat at rummy. I'd love one with her. If I told her why not, she'd say that's her chin and she'll thank me to be civil about it."
        - kind: me_too
          said: ["i always offer to take the photo too", "i have no pictures with my nan and i regret it", "i hid from cameras for years", "same, i'm missing from all the albums", "my mum avoided photos and i wish she hadn't", "i dodge group shots as well"]
          answer: "So you know about the missing person in the album. All those pictures, and someone just out of them, holding the phone."
        - kind: explore
          said: ["how would you spoil it?", "what would happen if you were in it?", "who would think it was spoiled?", "would anyone mind you being in the photo?", "what are you afraid of if you sit down?", "why did you offer to take it?"]
          answer: "It'd go on the sideboard for ever, and I'd see my chin every Christmas. That's all, really. Everyone else would be looking at Gran."
  life:
    - kind: explore
      said: ["have you always felt this way about your looks?", "did you like yourself before the photo?", "is this new?", "do you usually hate pictures?", "how did you feel about your appearance before?", "has it bothered you long?"]
      answer: "I've never been keen, but we rubbed along. Most days I didn't think about it at all. It's only since the album that it's been a full-time job."
    - kind: explore
      said: ["have you told anyone?", "does your friend know how you feel?", "who can you talk to about it?", "has anybody noticed you're down?", "do you have someone close?", "what do your family say?"]
      answer: "Nobody. It sounds so vain out loud, and they'd say \"don't be silly, you look lovely\", and I'd have to do a face for that too."
    - kind: explore
      said: ["has anyone said anything bad about it?", "did someone comment on the photo?", "is it posted online?", "what did other people say?", "did anyone laugh at you?", "who's seen it?"]
      answer: "It's in a shared album, eighty guests. It's had four hearts and one \"haha the GOAT\". I've gone over those pretty thoroughly."
    - kind: explore
      said: ["is it stopping you doing things?", "are you still going out?", "are you eating ok?", "how often do you look at it?", "are you avoiding people?", "how much is it affecting you?"]
      answer: "I eat and I go to work. But I've cried off two things, and I look at it most nights. If it's still like this in a month I'd tell someone."
    - kind: reframe
      said: ["you're so much more than your looks", "people love you for who you are", "your worth isn't your appearance", "nobody picks friends by their chin", "your face is for living, not posing", "what people remember is how you make them feel"]
      answer: "I couldn't draw one of my friends, now I think of it. I just know I'm pleased when they come round the corner."
    - kind: explore
      said: ["who is the bride to you?", "how long have you been friends?", "are you two close?", "when was the wedding?", "was it a good wedding?", "were you in the wedding party?"]
      answer: "Imogen and I shared a desk at eleven. It was a month ago, in a barn, and I did a reading. She's seen this face more than I have."
ru:
  rounds:
    - confides: "Я даже до торта не {долистала|долистал}. Закрою и опять открою, как на синяк нажимаю."
      topics:
        - kind: reframe
          said: ["на полуслове все выходят странно", "тебя просто поймали в разговоре", "это кадр неудачный, а не лицо", "поставь любого на паузу, будет то же", "даже у моделей бывают такие снимки", "это доля секунды"]
          answer: "Я там, кажется, на слове «коза». Такое лицо никто подолгу не носит."
        - kind: reframe
          said: ["одно фото это не ты", "камера всё искажает", "просто ракурс и свет", "снимок не передаёт живого человека", "в жизни ты двигаешься и смеёшься", "луна на фото тоже так себе"]
          answer: "У меня закаты выходят как автостоянка, и виноват всегда телефон. Обвинить закат мне в голову не приходило."
        - kind: small_step
          said: ["уменьши обратно", "никто, кроме тебя, так не увеличивает", "под лупой любой страшный", "посмотри на снимок целиком", "хватит приближать", "так близко тебя никто не видит"]
          answer: "В таком масштабе меня видит только стоматолог. Я и {забыла|забыл}, что там был ещё баян."
        - kind: reframe
          said: ["чувствовать не значит быть", "это эмоция, а не факт", "ты к себе строже всех", "это неуверенность говорит", "тебе просто больно, это не правда о тебе", "другие видят тебя иначе"]
          answer: "А пришло как известие. Будто все давно знали, и только до меня письмо шло долго."
        - kind: validate
          said: ["ох, как это задевает", "неудачное фото может испортить день", "больно так на себя наткнуться", "да ещё с хорошего праздника", "противное чувство, понимаю", "жаль, что тебя так ударило"]
          answer: "Больно. Я так {ждала|ждал} эти фотографии, а тут прямо в жар бросило."
        - kind: small_step
          said: ["посмотри остальные", "там ещё двести девяносто девять", "найди, где ты себе нравишься", "листай дальше", "закрой альбом на сегодня", "почему правда именно эта, а не другие"]
          answer: "Была одна в начале, вполне ничего, и я {решила|решил}: случайность. В свидетели у меня допущена только эта."
        - kind: common_humanity
          said: ["у всех есть ужасные фото", "никто себе на снимках не нравится", "каждый гость сейчас морщится от своего", "мы привыкли к зеркалу, вот и странно", "все ищут в альбоме только себя", "такое у каждого бывало"]
          answer: "Сотню чужих лиц я и правда {пролистала|пролистал} не глядя. Сидят, наверное, сейчас по домам, каждый на своём номере."
        - kind: compliment
          said: ["уверена, ты хорошо выглядишь", "никакой ты не урод", "ты красивая", "наверняка ты там живой и весёлый", "не верю, что всё так плохо", "ты симпатичнее, чем думаешь"]
          answer: "Это щедро со стороны человека, которому не показывали. Внутрь пока не проходит, но я положу рядышком."
        - kind: me_too
          said: ["я тоже ненавижу свои фото", "я как-то ревела из-за свадебных снимков", "тоже увеличиваю и ищу недостатки", "снимаю все отметки с собой", "я жутко нефотогеничный", "мне одно фото неделю испортило"]
          answer: "И ты. А я бы на твоём снимке наверняка и не {нашла|нашёл}, о чём речь."
        - kind: explore
          said: ["что именно тебе не нравится?", "что ты там видишь?", "что на ней такого?", "что тебя так задело?", "на что ты смотришь?", "что ты увеличиваешь?"]
          answer: "Подбородок, и глаз полузакрыт. Но главное, что я там ничего не подозреваю. Стою и думаю, что нормально выгляжу."
        - kind: explore
          said: ["а что ты там говоришь?", "что происходило в тот момент?", "тебе было весело?", "как прошла свадьба?", "кто ещё на снимке?", "с кем ты разговаривал?"]
          answer: "Историю рассказываю, с руками. Вокруг были какие-то люди, пока я их не {обрезала|обрезал}. Прекрасная была свадьба, до сегодняшнего дня."
        - kind: explore
          said: ["а на остальных фото как?", "ты есть на других снимках?", "как ты вышла на других?", "это единственная с тобой?", "удачные с тобой есть?", "ты все триста посмотрел?"]
          answer: "Пока я там на четырёх. На двух спина, а одна, у входа, вполне приличная. Ей я {уделила|уделил} секунду. Этой — весь остальной вечер."
    - confides: "Я уже {проложила|проложил} по квартире маршрут без зеркал. Но чайник меня подловил."
      topics:
        - kind: reframe
          said: ["лицо за ночь не изменилось", "ты выглядишь так же, как до фото", "новое тут только чувство", "ты тот же, кто был на свадьбе", "в тебе ничего не поменялось", "снимок испортил настроение, а не внешность"]
          answer: "С этим же лицом я в понедельник спокойно {ходила|ходил} в магазин. С ним ничего не делали, только рецензия вышла."
        - kind: reframe
          said: ["оно взялось из фото, а не из правды", "сильное не значит верное", "чувства бывают громкие и неправые", "это осадок со вчера", "это от обиды", "сила чувства не доказательство"]
          answer: "Я на неё перед сном час {смотрела|смотрел}. Так что место не пустое. Место называется «полдвенадцатого ночи»."
        - kind: explore
          said: ["а как тебе было в пиджаке тогда?", "на свадьбе ты себе нравилась?", "как было до фотографий?", "в тот вечер было хорошо?", "каким ты себя чувствовал на празднике?", "танцевала?"]
          answer: "Вообще-то хорошо. Я {танцевала|танцевал}, пока стулья не начали убирать. Странно, лицо ведь было то же самое."
        - kind: small_step
          said: ["надень зелёный пиджак", "а ты всё равно возьми зелёный", "не прячься в серое", "примерь его на минутку", "надень сегодня любимое", "пиджак заслужил ещё один выход"]
          answer: "Для буднего дня он чересчур, и мне перед ним неловко. Может, вечером суну руку в рукав. Не выходя из дома."
        - kind: small_step
          said: ["надень свитер, если так уютнее", "сегодня можно и в сером", "пиджак подождёт", "не хочешь, не смотри в зеркало", "будь с собой помягче", "не обязательно сегодня себе нравиться"]
          answer: "В этом свитере как внутри старой доброй собаки. Один день, ладно. Постараюсь, чтобы не стал формой."
        - kind: reframe
          said: ["конфетти помнит хороший вечер", "в этом пиджаке было счастье", "не отдавай праздник одному кадру", "веселье было настоящим", "вспомни себя в тот вечер", "вечер правдивее снимка"]
          answer: "Розовый кружочек. За воротник такое попадает, только если стоишь в первом ряду и орёшь «горько»."
        - kind: validate
          said: ["ужасно так просыпаться", "грустно, что даже в зеркало не посмотреть", "тяжело, когда противно в своём теле", "сильно тебя это фото ранило", "больно хотеть спрятаться", "верю, что чувство сильное"]
          answer: "Оно сидело на кровати и ждало, когда проснусь. Утомительно весь день находиться с собой в одном помещении."
        - kind: explore
          said: ["а откуда оно, как думаешь?", "раньше такое бывало?", "тебя дразнили за внешность?", "это старое чувство?", "что фото всколыхнуло?", "когда это было впервые?"]
          answer: "Один мальчик в лагере меня передразнил, как раз на полуслове. Лет двадцать о нём не {вспоминала|вспоминал}. Отлично сохранился."
        - kind: explore
          said: ["расскажи про пиджак", "почему зелёный?", "специально к свадьбе покупал?", "его кто-нибудь хвалил?", "тебе он нравится?", "какой он?"]
          answer: "Бархатный, бутылочного цвета, самая смелая покупка в жизни. Трое его погладили. Я в нём {была|был} как человек, который разбирается в вине."
        - kind: me_too
          said: ["я тоже иногда обхожу зеркала", "у меня есть такой свитер для пряток", "тоже просыпаюсь и себе противен", "я после одного фото платье не ношу", "знаю такие утра", "тоже одеваюсь, чтобы не заметили"]
          answer: "И у тебя есть серый свитер. Про тебя мне сразу обидно. На тебя я бы {посмотрела|посмотрел} в зелёном."
        - kind: explore
          said: ["а что сделал тот мальчик?", "что было в лагере?", "что за мальчик?", "как он тебя передразнил?", "сколько тебе тогда было?", "остальные смеялись, когда он дразнил?"]
          answer: "Мне было тринадцать, я что-то взахлёб {рассказывала|рассказывал}. А он скорчил моё лицо и так застыл, и весь отряд грохнул. До конца смены я больше {слушала|слушал}."
        - kind: explore
          said: ["почему не надеть пиджак сегодня?", "почему серый свитер?", "чем пиджак провинился?", "ты прячешься?", "почему не смотришь в зеркало?", "зачем отворачиваться от зеркала?"]
          answer: "Пиджак говорит «посмотрите на меня», а я теперь знаю, на что смотреть. Свитер молчит. Хочется денёк никому не попадаться на глаза, и себе тоже."
    - confides: "Я это {провернула|провернул}, пока она доставала молоко. Чувство, как будто ложки {украла|украл}."
      topics:
        - kind: reframe
          said: ["она выбрала его из трёхсот", "ужас на холодильник не вешают", "она его напечатала, потому что любит", "невеста хочет видеть его каждый день", "раз повесила, значит нравится", "она не зря выбрала этот кадр"]
          answer: "Она всего шесть напечатала, и на этом её самой даже нет. Висит рядом с первым танцем. На вежливость не спишешь."
        - kind: reframe
          said: ["она видит друга, который рассказывает", "она видит момент, а не недостатки", "для неё это тёплое воспоминание", "она смотрит с любовью", "там ты настоящая", "близкие нас не разглядывают"]
          answer: "Я ведь её фотографии тоже не изучаю. Просто думаю: о, Катька."
        - kind: reframe
          said: ["передёргивает не значит ужас", "снимок один, а чувства разные", "почему твоё чувство вернее её", "это твоя боль, а не фото", "это как свой голос в записи", "чувством лицо не измерить"]
          answer: "От своих голосовых меня тоже передёргивает, а люди слушают и ничего. Может, это просто мой звук при встрече с собой."
        - kind: compliment
          said: ["тебя же все слушали", "ты, видно, отлично рассказываешь", "ты там душа компании", "ты украсила ей свадьбу", "живое лицо это красиво", "ты там всех смешишь"]
          answer: "Она говорит, свёкру пришлось сесть. Козу, наверное, и нельзя показать, сохранив лицо."
        - kind: explore
          said: ["а что за история про козу?", "так, хочу про козу", "расскажи про козу", "что там с козой?", "коза??", "смешная история?"]
          answer: "Она залезла ко мне в палатку на Алтае, съела карту и осталась. Ночевать пришлось в машине. На снимке я как раз коза."
        - kind: small_step
          said: ["верни магнит на место", "открой лицо", "оставь, как она повесила", "попробуй посмотреть её глазами", "пусть радуется снимку", "убери магнит с головы"]
          answer: "Всё равно заметит, у меня вместо головы кремль. Перед уходом можно сдвинуть хотя бы на плечо."
        - kind: small_step
          said: ["скажи ей, что тебе неприятно", "спроси, чем он ей нравится", "поговори с подругой честно", "попроси повесить другой", "признайся, что расстроился", "спроси, что она там видит"]
          answer: "Она изумится, а потом расскажет, подробно. Может, и спрошу. Только ответ придётся выстоять."
        - kind: validate
          said: ["ох, и именно этот снимок", "тяжело видеть его на виду", "грустно закрывать своё лицо", "неприятно, когда так передёргивает", "трудно, когда добрые слова не доходят", "как будто выставили напоказ"]
          answer: "Из трёхсот. Заходишь на чай, а там ты, на уровне глаз, рядом со списком покупок."
        - kind: explore
          said: ["думаешь, она врёт?", "она бы повесила назло?", "ты ей доверяешь?", "почему он ей нравится, как думаешь?", "она обычно честная?", "что она про него сказала?"]
          answer: "Врать она не умеет, пятнами идёт. Сказала: «Ну это же прямо ты», и это была высшая похвала. Я, может, не так {расслышала|расслышал}."
        - kind: me_too
          said: ["у мамы в рамке фото, которое я ненавижу", "друзья любят мои худшие снимки", "я бы тоже магнит сдвинул", "моё любимое фото подруги она терпеть не может", "тоже прячу свои фото в гостях", "у мужа на заставке я, и это кошмар"]
          answer: "И у тебя так. Такое впечатление, что тем, кто нас любит, выдают какой-то другой снимок."
        - kind: joke
          said: ["суздаль тебе к лицу", "очень незаметно, да", "она точно не догадается))", "программа защиты свидетелей", "коза бы тобой гордилась", "ты звезда холодильника"]
          answer: "Вышло очень естественно. Гость в хорошем пиджаке, с куполами."
        - kind: explore
          said: ["разве чувством можно измерить лицо?", "если передёргивает, это что-то доказывает?", "как вы видите разное на одном снимке?", "почему твоя реакция вернее её?", "кто из вас прав?", "тебя от нормальных вещей не передёргивает?"]
          answer: "Бумажка одна и та же, но Катя сияет, а я съёживаюсь. Значит, дело не только в бумажке. Экспертом у меня назначен живот, а у него и глаз-то нет."
    - confides: "Я {нашла|нашёл} ракурс: рука под подбородком, будто думаю. Держу сорок минут, рука уже не моя."
      topics:
        - kind: common_humanity
          said: ["все смотрят в своё окошко", "каждый разглядывает себя", "никому до тебя нет дела, все в своём углу", "люди видят только себя", "вы все заняты одним и тем же", "все слишком переживают за своё лицо"]
          answer: "Я даже не скажу, кто в чём был. И Костя был как Костя, не знаю, что ему не понравилось."
        - kind: reframe
          said: ["коллега вон камеру выключил", "начальница сама извиняется за вид", "они тоже стесняются", "видишь, у них то же самое", "он морщился на себя, а не на тебя", "даже начальство комплексует"]
          answer: "Причём вид у неё был как всегда. Выходит, трое из восьми, и это только те, кто спалился."
        - kind: reframe
          said: ["казаться не значит быть", "это эффект прожектора", "разглядываешь себя только ты", "на созвоне не видно, кто куда смотрит", "там нечему бросаться в глаза", "ты выглядишь как в любой четверг"]
          answer: "Один человек и правда с десяти утра глаз с меня не сводит. И я знаю, где он живёт."
        - kind: small_step
          said: ["скрой своё окошко", "отключи показ себя", "заклей угол стикером", "выключи камеру ненадолго", "сверни своё видео", "смотри на того, кто говорит"]
          answer: "А так можно? Стикер вот он. Будет как на старых совещаниях, где не надо было присутствовать при своём лице."
        - kind: reframe
          said: ["вебка всех уродует", "ненормально весь день себя видеть", "камера ноутбука беспощадна", "от созвонов у всех едет самооценка", "в зуме никто не красавец", "такой свет никому не идёт"]
          answer: "Объектив с чечевицу, и смотрит в ноздри. Мы там все как будто выкуп просим."
        - kind: reframe
          said: ["они думают о работе", "половина сидит в почте", "им важно, что ты говоришь", "все ждут, когда это кончится", "ты у них размером с марку", "они смотрят в презентацию"]
          answer: "Я там с почтовую марку, сбоку от таблицы. А у Дениса в очках что-то листается, и это кроссовки."
        - kind: validate
          said: ["ужасно чувствовать на себе взгляды", "так и не сосредоточишься", "всё время следить за собой утомительно", "теперь оно и на работе достаёт", "час смотреть на себя тяжело", "хочется исчезнуть, да"]
          answer: "Понятия не имею, что решили. Возможно, я на что-то {согласилась|согласился}. Как работать с осой в комнате, причём оса я."
        - kind: explore
          said: ["а ты кого-нибудь разглядывала?", "ты заметил, что не так у начальницы?", "как выглядели остальные?", "ты осуждаешь коллегу?", "ты изучаешь чужие лица на созвонах?", "кто в чём был?"]
          answer: "На начальницу я {глянула|глянул}, раз уж она объявила. Начальница. И сразу назад, к себе."
        - kind: explore
          said: ["кто-то что-то сказал?", "что они, по-твоему, видят?", "откуда знаешь, что разглядывают?", "что именно бросается в глаза?", "кто-то вёл себя иначе?", "есть хоть один признак?"]
          answer: "Сказали, что у меня микрофон выключен. Других замечаний не было. Видят они, по-моему, подбородок, который у них перед глазами четыре года."
        - kind: me_too
          said: ["я тоже смотрю только на себя", "я камеру вообще не включаю", "ненавижу своё окошко", "весь созвон ищу ракурс", "тоже стесняюсь на видео", "и я лампу двигаю"]
          answer: "И ты. То есть на созвоне вдвоём нас бы вообще никто не видел. Даже уютно."
    - confides: "Я так быстро {крикнула|крикнул} «давайте я», что дядя вздрогнул. С тех пор как пришёл альбом, я везде фотограф."
      topics:
        - kind: small_step
          said: ["иди сядь к ней", "сядь на один кадр", "отдай телефон кому-нибудь", "вставай в кадр", "поставь таймер и беги к ним", "она же зовёт, иди"]
          answer: "Один, ладно. Тут есть таймер и бочка, куда поставить. За десять секунд лицо не соберёшь, и это, может, к лучшему."
        - kind: reframe
          said: ["потом этот снимок будет бесценным", "ей девяносто, случаев будет немного", "пожалеешь, если тебя там не будет", "через годы ты увидишь только её", "тебе нужна будет эта фотография", "снимают на память, а не для красоты"]
          answer: "От деда у меня одна карточка, смазанная, и глаза закрыты. Я её ни на что не променяю."
        - kind: reframe
          said: ["бабушка хочет тебя рядом", "ей всё равно, как ты выглядишь", "она тебе место заняла", "для неё ты лучше всех", "это её день, сделай для неё", "ей нужна внучка, а не модель"]
          answer: "Она ради меня палку убрала. Она её и для главы поселения не убирала."
        - kind: reframe
          said: ["испортишь, если тебя не будет", "без тебя снимок неполный", "ты часть семьи", "там останется дырка на твоём месте", "семейное фото нельзя испортить", "без тебя это не вся родня"]
          answer: "Будут все и кусок лавки. И она каждому станет показывать пальцем на эту лавку."
        - kind: small_step
          said: ["можно потом не смотреть", "он не обязан тебе нравиться", "снимись и не проверяй", "убери его на несколько лет", "только не увеличивай потом", "просто побудь в кадре"]
          answer: "Мне не приходило в голову, что это два разных дела. Сняться сегодня, а посмотреть в шестьдесят и решить, что было прекрасно."
        - kind: reframe
          said: ["не надо ждать, пока себе понравишься", "не давай чувству решать", "место в кадре не заслуживают", "это не конкурс красоты", "можно стесняться и всё равно сесть", "ты и сегодня в полном порядке"]
          answer: "Дядя Витя стоит в первом ряду со свёклой на рубашке и готовности не ждёт. Отбора, похоже, нет."
        - kind: small_step
          said: ["смотри на неё, а не в камеру", "возьми её за руку", "обними бабушку", "думай о ней, а не о лице", "расскажи ей про козу", "прижмись и посмейся с ней"]
          answer: "Если смотреть на неё, лицо делать вообще не надо. Она перед самым щелчком обычно говорит что-нибудь неприличное."
        - kind: validate
          said: ["больно прятаться на семейном празднике", "грустно, что ты так о себе думаешь", "понимаю, камеры теперь страшно", "и хочется, и не можешь", "за объективом безопаснее", "тяжело верить, что всё испортишь"]
          answer: "Они у меня все в экранчике, все, из кого я {сделана|сделан}. И так туда хочется. А ноги стоят."
        - kind: explore
          said: ["какая у тебя бабушка?", "вы с ней близки?", "что бы она на это сказала?", "хочешь снимок с ней?", "какой она тебя видит?", "что подумает бабушка?"]
          answer: "Научила меня жульничать в дурака. Снимок с ней хочу очень. А узнай она причину, сказала бы, что подбородок её и она попросит без выражений."
        - kind: me_too
          said: ["я тоже всегда вызываюсь снимать", "у меня нет фото с бабушкой, жалею", "я годами прятался от камеры", "меня тоже нет в альбомах", "мама не снималась, и теперь нечего смотреть", "тоже избегаю общих фото"]
          answer: "Значит, и тебе знаком этот пропавший из альбома человек. Столько снимков, и кто-то всегда чуть за краем, с телефоном."
        - kind: explore
          said: ["а чем ты его испортишь?", "что будет, если ты попадёшь в кадр?", "для кого он будет испорчен?", "кто-то против, чтобы ты был на фото?", "чего боишься, если сядешь?", "почему ты вызвалась снимать?"]
          answer: "Его же поставят в сервант, навечно, и я каждый приезд буду встречаться со своим подбородком. Вот, собственно, и всё. Остальные-то будут смотреть на бабушку."
  life:
    - kind: explore
      said: ["ты всегда так к своей внешности?", "до фото ты себе нравилась?", "это недавно?", "обычно не любишь фотографироваться?", "как раньше к себе относился?", "давно это мучает?"]
      answer: "В восторге не {была|был}, но мы уживались. Обычно я об этом вообще не {думала|думал}. Это с альбома пошло на полную ставку."
    - kind: explore
      said: ["ты кому-нибудь говорила?", "подруга знает, что с тобой?", "есть с кем обсудить?", "кто-то заметил, что тебе плохо?", "близкие есть рядом?", "что родные говорят?"]
      answer: "Никому. Вслух звучит так тщеславно. Скажут «да брось, ты отлично выглядишь», и под это тоже придётся делать лицо."
    - kind: explore
      said: ["кто-то плохо сказал про фото?", "были комментарии?", "оно где-то выложено?", "что говорят другие?", "над тобой смеялись?", "кто его видел?"]
      answer: "Лежит в общем альбоме, на восемьдесят гостей. Четыре сердечка и одно «ахаха, КОЗА». Я их тщательно {изучила|изучил}."
    - kind: explore
      said: ["это мешает тебе жить?", "ты выходишь из дома?", "ешь нормально?", "часто на него смотришь?", "людей избегаешь?", "сильно это влияет?"]
      answer: "Ем, работаю. Но с двух встреч {отпросилась|отпросился} и смотрю на него почти каждый вечер. Если через месяц не пройдёт, кому-нибудь скажу."
    - kind: reframe
      said: ["ты гораздо больше, чем внешность", "любят не за лицо", "твоя ценность не в красоте", "друзей не по подбородку выбирают", "лицо для жизни, а не для фото", "люди помнят, как с тобой было"]
      answer: "Я ведь никого из друзей и нарисовать не смогу. Знаю только, что радуюсь, когда они выходят из-за угла."
    - kind: explore
      said: ["а кто тебе невеста?", "давно вы дружите?", "вы близки?", "когда была свадьба?", "хорошая была свадьба?", "ты был свидетелем?"]
      answer: "С Катей мы с пятого класса за одной партой. Гуляли месяц назад, на турбазе, с меня был тост. Она это лицо видела чаще, чем я."
