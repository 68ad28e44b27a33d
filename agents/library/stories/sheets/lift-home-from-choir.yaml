# Model-written.
en:
  rounds:
    - confides: "I know which floorboard to avoid on the way back, so I can be found on the sofa with a book. That's the part I'd least like anyone to see."
      topics:
        - kind: reframe
          said: ["feeling sick isn't proof of anything", "feelings aren't facts", "you can feel jealous when nothing's going on", "that's anxiety, not evidence", "the feeling is real but the story might not be", "fear makes you queasy whether it's true or not"]
          answer: "I felt just like this before a flight once, and the plane was fine. My stomach never printed a correction."
        - kind: reframe
          said: ["it's just a lift home", "friends laugh in cars", "four minutes is just finishing a conversation", "laughing isn't cheating", "they're probably gossiping about choir", "people are allowed to have friends"]
          answer: "I've sat outside with my own friends for half an hour, on the subject of a dishwasher. It's only from up here that four minutes has a plot."
        - kind: reframe
          said: ["they're parked right outside your house", "nobody has an affair under your window", "if they were hiding something they wouldn't be so open", "your partner is coming home to you", "cheaters don't laugh loudly at the front door", "there's nothing secret about it"]
          answer: "They are under the street lamp, with the inside light on. The only one lurking in the dark is me."
        - kind: validate
          said: ["sounds like you're scared of losing them", "that's a horrible knot to stand there with", "jealousy hurts so much", "those four minutes must feel like forever", "you love them and you're frightened", "hearing them laugh without you must sting"]
          answer: "It comes out looking like suspicion, but mostly I'm just scared. And I hate being someone who stands in the dark."
        - kind: common_humanity
          said: ["everyone gets jealous sometimes", "jealousy is normal, don't be ashamed", "it doesn't make you a bad person", "most people would feel a pang", "anyone might peek out the window", "a new friend can unsettle any of us"]
          answer: "I'd always thought of myself as the relaxed type. It turns out nobody had offered Jules a lift before."
        - kind: small_step
          said: ["come away from the window", "turn the light on and make some tea", "watching only makes it worse", "go downstairs and say hi", "take a breath before they come in", "do something else till the door opens"]
          answer: "I've learned nothing from here but the roof of a hatchback. I might manage the light switch, in a minute."
        - kind: small_step
          said: ["talk to your partner about it", "just say you feel a bit jealous", "ask instead of guessing", "be honest about how you feel", "have a calm chat, no accusing", "tell them it bothers you"]
          answer: "I've opened my mouth to, and what comes out is \"Good rehearsal?\" I'd have to admit to the window. I'm not there yet."
        - kind: explore
          said: ["has your partner given you any reason to doubt?", "has anything actually happened?", "have they ever cheated?", "are they acting differently?", "do you have any evidence?", "any other signs?"]
          answer: "Not once, in six years. Jules comes in pink and cheerful and tells me all about the tenors. Happier, that's the only change."
        - kind: explore
          said: ["what do you think is going on?", "what are you imagining?", "what exactly are you afraid of?", "what bothers you most about it?", "is it the laughing that gets you?", "what's the worst thought?"]
          answer: "Not even kissing, really. It's that that's the big laugh, the one with the snort. I'd thought I was the only one who could get it."
        - kind: me_too
          said: ["i've stood at that window too", "i get jealous like this", "same when my boyfriend made a new friend", "i felt sick about my wife's colleague", "i know that stomach feeling", "been there, listening for the car"]
          answer: "You too. I'd thought it was just me and people in operas. You seem quite a reasonable person, as well."
    - confides: "I folded that towel into about a sixteenth. Then Jules came out all steamy and asked why I was looking like a butler."
      topics:
        - kind: compliment
          said: ["you didn't touch the phone, well done", "not looking took real strength", "you respected their privacy", "i'd have been tempted to snoop", "proud of you for leaving it", "you chose trust even when scared"]
          answer: "I know the code, too, it's my birthday. It was about the longest twenty seconds I've had, but my hands stayed on the towel."
        - kind: reframe
          said: ["anxiety feels just like intuition", "guts get it wrong all the time", "that's fear, not instinct", "your stomach can't read texts", "an alarm can be loud and false", "your body is reacting to what you imagine"]
          answer: "It does the same drop when my boss says \"got a minute?\" and that's generally about the printer. It's only got the one note."
        - kind: reframe
          said: ["all you saw was a name", "friends text each other", "it's probably about rehearsal", "a notification isn't an affair", "could just be about the next lift", "a message proves nothing"]
          answer: "Three letters, and I got a whole novel out of them. It could well have said \"bring a pencil\"."
        - kind: reframe
          said: ["the phone was left face up on the bed", "people with secrets take their phone to the shower", "they aren't hiding anything", "it's saved under the real name", "someone guilty wouldn't leave it lying there", "they're happily singing, that's not guilt"]
          answer: "Face up, on my side of the bed, while the suspect bellows the alto line. It's not much of a double life."
        - kind: explore
          said: ["what do you actually know?", "what have you really seen and heard?", "list just the facts", "what's the evidence apart from the feeling?", "what's fact and what's guesswork?", "is there anything concrete?"]
          answer: "Lifts. Some laughing. A name on a phone. Jules told me about all three before I noticed them. The rest I've supplied myself, in some detail."
        - kind: explore
          said: ["has your gut been wrong before?", "how often is your instinct right?", "what's its track record?", "does your stomach drop about other things?", "have your hunches come true?", "ever been sure and mistaken?"]
          answer: "Last year it knew I was being sacked, and that a mole was sinister. I got a small pay rise, and it was a felt-tip mark."
        - kind: small_step
          said: ["just ask what the message was", "mention that the phone went off", "say it made you feel wobbly", "ask about it casually", "better to ask than to wonder", "talk when they're out of the shower"]
          answer: "If I said \"Kit texted\", Jules would read it out, dripping. I just don't trust my voice to get through the name."
        - kind: small_step
          said: ["don't go through the phone", "snooping won't make you feel better", "walk out of the room and breathe", "let the feeling pass before you do anything", "checking would only feed it", "put the towel down and step away"]
          answer: "I know how it'd go. I'd find nothing and decide it had been deleted. I'll take the towel to the airing cupboard, slowly."
        - kind: validate
          said: ["that drop is a horrible feeling", "what an awful jolt", "it must be exhausting being on alert", "standing there must have been agony", "i can feel your heart sinking", "it hurts to be scared in your own bedroom"]
          answer: "Like a lift with the cable cut. And a minute before, I'd been thinking quite happily about pillowcases."
        - kind: me_too
          said: ["i've stared at my partner's phone too", "i checked once and felt awful", "my stomach flips at a certain name too", "i was sure once and it was nothing", "same, every buzz made me jump", "i know that urge to look"]
          answer: "So you've stood over one too. It's a lot of power for something that mostly delivers parcel updates."
        - kind: explore
          said: ["what did the message say?", "did you see the text?", "could you read any of it?", "what was on the screen?", "was it a call or a message?", "what did kit write?"]
          answer: "I don't know. It said “Kit”, and under that, “Message”. I've never got so much reading out of two words."
    - confides: "I heard myself ask it, the second time. Jules put a finger on the line to keep the place, and was so nice about it that I wanted to crawl under the rug."
      topics:
        - kind: reframe
          said: ["you can be loved and still feel unsafe", "anxiety doesn't measure their love", "insecurity isn't proof you're unloved", "fear can block love from getting in", "not feeling it doesn't mean it isn't there", "feeling safe and being loved are different things"]
          answer: "So it could be arriving and I've got a hole in the bucket. I'd been blaming the tap."
        - kind: reframe
          said: ["they said yes and meant it", "you had a lovely day with pancakes", "that afternoon was real", "pancakes together sounds like love", "believe what they told you", "look at how they treat you"]
          answer: "Jules gave me the good one and ate the first, ruined one, as always. I did see that. I just can't seem to keep it till evening."
        - kind: reframe
          said: ["they're only reading", "quiet doesn't mean something's wrong", "people are silent when they read", "being quiet together is comfort", "nothing changed since lunch but your mood", "it's probably just a good book"]
          answer: "It's hard to read loudly, I suppose. It's a history of canals. I've been taking the canals personally."
        - kind: reframe
          said: ["reassurance wears off fast", "asking again feeds the anxiety", "no answer will ever be enough", "it's a loop, the more you check the more you doubt", "the calm has to come from inside", "it's like scratching an itch"]
          answer: "The first yes lasted eight hours and the second about twenty minutes. I can see where that graph's going."
        - kind: explore
          said: ["have you felt this before this relationship?", "is this fear older than you two?", "did someone leave you in the past?", "where does this insecurity come from?", "were you like this as a kid?", "have you been hurt before?"]
          answer: "I had it at eleven, about my best friend and a girl with a pony. The very same stomach. It's been going off for years, whoever's there."
        - kind: explore
          said: ["what would make you feel safe?", "when do you feel most loved?", "what do you need from them?", "what are you hoping to hear?", "do you ever feel secure?", "what would be enough?"]
          answer: "I'd like it in writing, for fifty years. Failing that, it's best when we're doing something dull side by side, and I forget to check."
        - kind: small_step
          said: ["go and cuddle up instead of asking", "sit next to them with your own book", "next time wait ten minutes before you ask", "write down the yes and reread it", "try soothing yourself first", "just lean on their shoulder"]
          answer: "There's a free end of the sofa. I could put my feet there and not say anything. It's the same question, but it doesn't interrupt."
        - kind: reframe
          said: ["sounds like anxious attachment", "this is an old wound talking", "it's fear of abandonment", "that's about your self worth, not them", "this is something you can work on", "a scared younger part of you is asking"]
          answer: "It doesn't feel like a grown-up asking, it's true. It feels like someone small on the stairs, checking that people are still in."
        - kind: validate
          said: ["it's exhausting when the comfort drains away", "must be awful never feeling sure", "you just want to feel secure", "sad that the doubt spoiled a good day", "it's hard needing to ask again", "evenings make it creep back, i know"]
          answer: "It's like a hot-water bottle. Lovely at the time, and then I notice I'm lying next to something cold and need it filled again."
        - kind: me_too
          said: ["i keep asking are we ok too", "i need constant reassurance as well", "same, silence makes me panic", "i ask my husband if he's mad at me daily", "it wears off for me too", "i read into every quiet moment"]
          answer: "You ask it too. It's a relief to meet someone else who can hear a person being quiet from two rooms away."
        - kind: explore
          said: ["why did you ask again?", "what changed between lunch and nine?", "what set it off this evening?", "did something happen after the pancakes?", "what made the doubt come back?", "why ask a second time?"]
          answer: "Nothing happened. Jules sighed, and turned a page, and hadn't said anything for twenty minutes. Give me a quiet room and I'll furnish it."
    - confides: "I'd changed three times before we left, and ended up in the grey thing. I couldn't tell you one piece they sang."
      topics:
        - kind: reframe
          said: ["they searched the whole hall for you", "it was you they were looking for", "row by row until they found you", "out of everyone, they wanted your face", "your partner wasn't looking at the soloist", "that's who matters to them, you"]
          answer: "I was in row M, behind a pillar. That's a lot of rows to go through, with the tall one standing right there for free."
        - kind: reframe
          said: ["that silly face was just for you", "you two have your own private language", "pulling a face is real intimacy", "you only do that with your person", "a solo can't compete with an inside joke", "don't miss that little moment"]
          answer: "It was our face, the one from the ferry. Nobody else would even know it was a face. I nearly missed it, doing my research."
        - kind: reframe
          said: ["feeling drab doesn't make you drab", "that's insecurity, not a mirror", "you can't know what they see", "they don't look at you through your eyes", "feeling small isn't a measurement", "you're mind reading"]
          answer: "I was the same size when I left the house, and Jules said I looked nice. I've been assuming we share a pair of eyes."
        - kind: reframe
          said: ["love isn't a competition", "they chose you, not the tallest singer", "being tall with good hair isn't everything", "stop comparing yourself", "someone else shining doesn't dim you", "you're loved for being you"]
          answer: "Jules has met tall people before, I suppose, and came home with me anyway. I don't recall there being an audition."
        - kind: common_humanity
          said: ["anyone feels plain next to a soloist", "everyone shrinks beside the person they fear", "stage lights make anybody look amazing", "we all compare ourselves", "that singer has insecurities too", "you're seeing them at their shiniest"]
          answer: "It was a spotlight against a plastic chair. I've never seen Kit with a cold, putting the bins out."
        - kind: compliment
          said: ["you showed up to support them", "going to that concert took courage", "i bet you're lovelier than you think", "you're funny and warm, not drab", "you came and clapped despite it all", "you sound like a lovely partner"]
          answer: "I clapped the solo, even. Properly, with both hands. I'd like that noted somewhere."
        - kind: validate
          said: ["feeling small like that is horrible", "it hurts to sit there comparing", "ugh, of course they had to be tall with a solo", "seeing them in person must have stung", "that's a lonely feeling in a crowd", "sorry you felt so invisible"]
          answer: "I'd been so hoping for someone damp and ordinary. And then the solo was good. I got goosebumps, against my will."
        - kind: explore
          said: ["what does your partner love about you?", "why do you think they picked you?", "what do they say about you?", "what would they say if they heard this?", "what do you have that the singer doesn't?", "have they ever called you drab?"]
          answer: "Jules says I'm the only person who's funny before breakfast, and that I notice things. That second one's come back to bite us."
        - kind: explore
          said: ["did you pull a face back?", "how did it feel when they found you?", "what was the face?", "did you smile back?", "what did you feel in that second?", "what did that look mean?"]
          answer: "It's a sort of seasick haddock. I got half of mine done in time. For that second, I was perfectly all right."
        - kind: me_too
          said: ["i always feel plain next to people like that", "i compared myself to his ex for years", "same, i shrink around glamorous people", "i've studied a rival's hair too", "i felt like a mouse at my partner's work party", "i never see what they see in me either"]
          answer: "You've done the shrinking too. I doubt you looked any different from outside. I'll try and think that about row M."
        - kind: explore
          said: ["what's kit like in person?", "what about the hair?", "what's so special about the hair?", "is kit good looking?", "what does the singer look like?", "what did you notice about kit?"]
          answer: "Tall, as advertised, with the sort of hair that falls back into place by itself. I watched it do that eleven times. I've no idea what Kit's like, I only did the outside."
    - confides: "I've practised the first one in the hall mirror, with a yawn in it. I sound like a detective who's about to turn round at the door."
      topics:
        - kind: small_step
          said: ["tell them how you feel instead", "say i get scared on thursdays", "ask for a hug, not an alibi", "one honest sentence beats four questions", "just admit you're jealous, without blame", "be vulnerable and say you need some comfort"]
          answer: "That's far more embarrassing than the questions. It's also what I mean. Jules could do something with that."
        - kind: reframe
          said: ["asking won't make you sure", "there'll always be another question", "the answers only calm you for an hour", "certainty doesn't exist, only trust", "knowing who sat where won't help", "checking keeps the fear alive"]
          answer: "I could have the full seating plan, signed, and by Saturday I'd be wondering about the interval."
        - kind: reframe
          said: ["being restless doesn't mean something's wrong", "it's just thursday, your body expects it", "that's anxiety, not information", "you can feel unsettled and everything be fine", "it's a habit now, not a sign", "the feeling will pass without you doing anything"]
          answer: "It does start at half past nine on the dot. It started the week choir was cancelled, with Jules sat next to me."
        - kind: reframe
          said: ["it'll feel like an interrogation", "those questions won't sound casual", "quizzing them could push them away", "they'll see right through it", "that would hurt you both", "nobody likes being cross examined at the door"]
          answer: "Jules has begun giving the answers on the way in, with the coat still on, a bit wearily. I don't want to be what home is like."
        - kind: small_step
          said: ["stay away from the window", "put the kettle on instead", "distract yourself with a show", "go have a shower", "make supper for you both", "sit in another room and breathe"]
          answer: "The kitchen's at the back, with no view of anything. Jules is always starving after singing. I might go and see if there's bread."
        - kind: small_step
          said: ["get your own thursday thing", "see a friend on choir nights", "take up a hobby for that evening", "do something for yourself while they're out", "you could join the choir", "fill that evening with something you love"]
          answer: "I can't sing, it's been confirmed. But I used to play badminton. At the moment my hobby is Jules's hobby, from above."
        - kind: small_step
          said: ["get to know the friend", "invite them both in for tea", "go down and say hello", "have the choir mate round for dinner", "meeting them properly might shrink the fear", "wave and ask them in"]
          answer: "Jules has suggested it twice. It'd be harder to keep Kit magnificent while watching Kit eat a biscuit. Not tonight, but maybe."
        - kind: explore
          said: ["what do you really want to ask?", "what's underneath the questions?", "what do you need to hear?", "what answer would settle you?", "what's the real question?", "what do you want from them tonight?"]
          answer: "All four boil down to \"do you still like me best\". I've just had it translated into transport."
        - kind: explore
          said: ["what stops you telling them?", "how would they react if you were honest?", "are you afraid to admit it?", "do you think they'd understand?", "what's the worst if you said it?", "would they be kind about it?"]
          answer: "Kindly, I expect. I'm scared Jules would give up the choir for me, and I'd have to live with having stopped the singing."
        - kind: validate
          said: ["waiting like this is torture", "it's so hard to sit with that feeling", "you must be worn out by thursdays", "the urge to check is so strong", "i know you just want some peace", "not knowing is really uncomfortable"]
          answer: "It's like needing to sneeze for two hours. I used to like Thursdays, I had the whole sofa."
        - kind: me_too
          said: ["i rehearse casual questions too", "i used to grill my partner like that", "i finally admitted i was jealous and it helped", "same, i always have follow ups ready", "i've done the fake breezy voice", "i pace until mine gets home too"]
          answer: "You know the light, casual voice, then. I don't suppose yours fooled anyone either. It's nice to drop it for a minute."
        - kind: explore
          said: ["what are the four questions?", "what are the other three?", "what were you going to ask?", "which questions have you prepared?", "let's hear the casual question", "what are the follow ups?"]
          answer: "“Who were you next to tonight?” Then “Is that where you always sit?”, “Did anyone else need a lift?” and “Was there traffic?” The last one's the trap."
        - kind: explore
          said: ["what would one honest sentence be?", "how would you say it honestly?", "can you put the feeling in one sentence?", "what could you say instead of the questions?", "how would you word it?", "what's the honest version?"]
          answer: "“I get frightened when you're out, and it's nothing you've done.” There's no question mark in it anywhere. I feel rather undressed without one."
  life:
    - kind: explore
      said: ["how long have you been together?", "are you married?", "how's the relationship otherwise?", "are you two happy?", "how did you meet?", "do you live together?"]
      answer: "Six years, four of them in this house. We met on a ferry, both being ill. It's good, that's the stupid thing. I've a lot to be frightened for."
    - kind: explore
      said: ["who is this friend?", "what do you know about them?", "is the friend single?", "how long have they known each other?", "why the lifts?", "have you ever spoken to them?"]
      answer: "Kit's a dentist who lives two streets on, so we're on the way. They met in September. Single, I believe. We've never exchanged a word."
    - kind: explore
      said: ["does your partner know you're jealous?", "have you told anyone?", "have you two discussed it?", "do they know how you feel?", "do you have a friend to talk to?", "have they noticed?"]
      answer: "I've not said the word to a soul. Jules knows something's up and thinks it's work. I've let work take the blame."
    - kind: explore
      said: ["do you trust your partner?", "do you really think they'd cheat?", "deep down do you believe it?", "do they love you?", "have you ever been cheated on?", "do you want them to quit the choir?"]
      answer: "In daylight I trust Jules completely, and nobody's ever cheated on me. I don't want the choir stopped. I want to be someone who's glad about it."
    - kind: sides
      said: ["i'd be suspicious too", "your partner should be more considerate", "that friend needs to back off", "maybe your gut is right", "sitting in the car like that isn't on", "you're entitled to set boundaries"]
      answer: "It's nice to have someone on my side. But in fairness, nobody's done anything except sing and share petrol, and I've never said I mind."
    - kind: reframe
      said: ["being jealous doesn't make you bad", "you're not crazy, you're scared", "it shows how much they mean to you", "there's no shame in feeling this", "what counts is how you act", "you're self aware, that's a good sign"]
      answer: "The shame's been about half the weight. If it's only a thing I feel, and not a thing I am, it might fit through a conversation one day."
ru:
  rounds:
    - confides: "Я уже знаю, какая половица скрипит, чтобы успеть на диван с книжкой. Вот это мне меньше всего хотелось бы кому-то показывать."
      topics:
        - kind: reframe
          said: ["чувство это не доказательство", "мутить может и на пустом месте", "ревность бывает без повода", "это тревога, а не факты", "ощущение настоящее, а вывод может быть ложным", "ты себя накручиваешь"]
          answer: "Перед самолётом меня мутило точно так же, и ничего, долетели. Опровержения живот не публиковал."
        - kind: reframe
          said: ["просто подвозят до дома", "друзья тоже смеются в машине", "четыре минуты это договорить", "смех ещё не измена", "наверняка обсуждают хор", "у человека могут быть друзья"]
          answer: "Я и {сама|сам} по полчаса сижу с друзьями у подъезда, про посудомойку. Это только отсюда у четырёх минут появляется сюжет."
        - kind: reframe
          said: ["они же стоят прямо под окнами", "кто изменяет, тот прячется", "у подъезда романы не крутят", "никто ничего не скрывает", "возвращаются-то к тебе", "было бы что, встали бы за углом"]
          answer: "Под фонарём стоят, и свет в салоне горит. В темноте тут прячусь только я."
        - kind: validate
          said: ["тебе страшно потерять любимого человека", "тяжело стоять с таким комом", "ревность это очень больно", "эти минуты как вечность", "ты любишь и боишься", "обидно слышать, как им весело без тебя"]
          answer: "Страшно. Снаружи выходит подозрительность, а внутри просто страх. И противно быть человеком, который караулит в темноте."
        - kind: common_humanity
          said: ["все иногда ревнуют", "ревновать нормально, не стыдись", "это не делает тебя плохой", "любого бы кольнуло", "кто не стоял так у окна", "живой человек всегда немного ревнует"]
          answer: "Я всегда {считала|считал} себя человеком широких взглядов. Оказалось, Женю просто раньше никто не подвозил."
        - kind: small_step
          said: ["отойди от окна", "включи свет и поставь чайник", "от подглядывания только хуже", "выйди и поздоровайся", "подыши, пока не поднялись", "займись чем-нибудь другим"]
          answer: "Отсюда всё равно видно только крышу. До выключателя я, может, сейчас дойду. Минутку."
        - kind: small_step
          said: ["поговори с ним", "скажи ей, что ревнуешь", "лучше спросить, чем гадать", "расскажи честно, что чувствуешь", "обсудите спокойно, без обвинений", "скажи, что тебе неприятно"]
          answer: "Открываю рот, а выходит: «Как попели?» Пришлось бы ведь и про окно рассказать. Пока не могу."
        - kind: explore
          said: ["а поводы были?", "он тебе когда-нибудь изменял?", "она давала повод сомневаться?", "поведение изменилось?", "есть какие-то факты?", "что-то ещё настораживает?"]
          answer: "За шесть лет ни одного повода. Женя приходит {румяный|румяная} и всё подряд рассказывает про теноров. {Повеселел|Повеселела}, вот и вся перемена."
        - kind: explore
          said: ["а что, по-твоему, там происходит?", "что ты себе представляешь?", "чего именно боишься?", "что задевает больше всего?", "тебя смех так ранит?", "какая мысль самая страшная?"]
          answer: "Даже не поцелуи. Там тот самый смех, с хрюком. Мне казалось, его умею добывать только я."
        - kind: me_too
          said: ["я тоже так стояла у окна", "сам ревнивый, понимаю", "у меня так было с коллегой мужа", "меня от ревности тоже тошнит", "я так жену с корпоратива ждал", "знакомо, прислушиваешься к каждой машине"]
          answer: "И ты. Мне казалось, так только я и персонажи оперы. А ты ведь вроде вполне разумный человек."
    - confides: "Полотенце я {сложила|сложил} раз в шестнадцать. Потом Женя выходит и спрашивает, чего я стою как официант."
      topics:
        - kind: compliment
          said: ["молодец, что не взяла телефон", "удержаться это сила", "ты не полез читать, уважаю", "я бы не выдержала и посмотрела", "это уважение к человеку", "тебе было страшно, а ты выбрал доверие"]
          answer: "А я ведь и пароль знаю, это мой день рождения. Очень длинные были двадцать секунд. Но руки остались на полотенце."
        - kind: reframe
          said: ["тревогу легко спутать с интуицией", "чутьё ещё как обманывает", "это страх, а не чуйка", "живот сообщений не читает", "сигнализация орёт и зря", "тело реагирует на твои фантазии"]
          answer: "Оно так же обрывается на «зайдите ко мне» от начальника, а там обычно про принтер. У него одна нота на все случаи."
        - kind: reframe
          said: ["там было только имя", "друзья переписываются", "наверное, про репетицию", "сообщение это не измена", "может, насчёт четверга договориться", "уведомление ничего не доказывает"]
          answer: "Четыре буквы, а у меня из них вышел роман в двух томах. Там вполне могло быть «возьми карандаш»."
        - kind: reframe
          said: ["телефон лежит открыто на кровати", "кто скрывает, берёт телефон в душ", "от тебя ничего не прячут", "контакт записан своим именем", "экраном вверх, какие тайны", "с нечистой совестью так не поют"]
          answer: "Экраном вверх, на моей половине, и {подозреваемый|подозреваемая} голосит на весь стояк. Так себе двойная жизнь."
        - kind: explore
          said: ["а что ты знаешь точно?", "какие есть факты?", "что ты видела своими глазами?", "что есть, кроме ощущения?", "где факты, а где догадки?", "есть что-то конкретное?"]
          answer: "Подвозит. Смеялись. Имя на экране. Причём всё это я от Жени и знаю. Остальное я {досочинила сама|досочинил сам}, с большими подробностями."
        - kind: explore
          said: ["чутьё раньше ошибалось?", "часто оно угадывает?", "прямо никогда не подводило?", "а по другим поводам так ухает?", "предчувствия сбывались?", "бывало, что боялся зря?"]
          answer: "В прошлом году оно точно знало, что меня увольняют и что родинка плохая. Дали премию, а родинка оказалась фломастером."
        - kind: small_step
          said: ["просто спроси, что пишут", "скажи, что телефон звонил", "признайся, что тебя кольнуло", "спроси спокойно", "лучше уточнить, чем мучиться", "поговорите, когда выйдет из душа"]
          answer: "Скажи я «тебе пишут», Женя прочтёт вслух, капая на пол. Я только за свой голос не ручаюсь, на имени."
        - kind: small_step
          said: ["только не лезь в телефон", "от проверки легче не станет", "выйди из комнаты и подыши", "пережди, пока схлынет", "начнёшь читать, не остановишься", "положи полотенце и отойди"]
          answer: "Знаю, как будет: ничего не найду и решу, что стёрто. Отнесу лучше полотенце в шкаф. Медленно."
        - kind: validate
          said: ["ужасное чувство, когда всё обрывается", "как током, да", "утомительно всё время быть начеку", "мучительно так стоять", "представляю, как сердце упало", "тяжело бояться в собственной спальне"]
          answer: "Как лифт без троса. А за минуту до того я вполне счастливо {думала|думал} про наволочки."
        - kind: me_too
          said: ["я тоже так смотрела на его телефон", "сам однажды залез, было стыдно", "меня от одного имени тоже трясёт", "я была уверена, а оказалось ерунда", "тоже вздрагиваю от каждого уведомления", "знаю, как тянет посмотреть"]
          answer: "Значит, и тебе случалось так стоять. Сколько власти у штуки, которая в основном сообщает про доставку."
        - kind: explore
          said: ["а что было в сообщении?", "ты видела текст?", "успел что-нибудь прочитать?", "что было на экране?", "это звонок был или сообщение?", "и что там написали?"]
          answer: "Не знаю. Там было имя, а под ним «Новое сообщение». Никогда ещё я так долго не {читала|читал} три слова."
    - confides: "Второй раз я {спросила|спросил} и {сама|сам} себя {услышала|услышал}. Женя {заложил|заложила} строчку пальцем и {ответил|ответила} так ласково, что захотелось под ковёр."
      topics:
        - kind: reframe
          said: ["можно быть любимой и всё равно тревожиться", "тревога не измеряет любовь", "неспокойно не значит не любят", "страх не даёт почувствовать любовь", "это твоя неуверенность, а не его чувства", "любовь и спокойствие разные вещи"]
          answer: "То есть оно, может, поступает, а у меня ведро дырявое. А я всё на кран грешу."
        - kind: reframe
          said: ["тебе же ответили от души", "день был прекрасный, с сырниками", "сырники это и есть любовь", "поверь тому, что сказали", "смотри на поступки", "этот день был настоящий"]
          answer: "Мне достались румяные, а подгоревший Женя, как всегда, {съел сам|съела сама}. Я же это {видела|видел}. Только до вечера не доношу."
        - kind: reframe
          said: ["человек просто читает", "молчание не значит, что что-то не так", "читают обычно молча", "молчать рядом это близость", "с обеда ничего не изменилось", "наверное, книжка интересная"]
          answer: "Громко читать трудновато, да. Там история каналов и шлюзов. Я, выходит, шлюзы принимаю на свой счёт."
        - kind: reframe
          said: ["заверений хватает ненадолго", "переспрашивая, ты кормишь тревогу", "никакого ответа не будет достаточно", "это замкнутый круг", "спокойствие должно идти изнутри", "это как расчёсывать укус"]
          answer: "Первого «конечно» хватило на восемь часов, второго минут на двадцать. Вижу, куда идёт этот график."
        - kind: explore
          said: ["а раньше такое чувство было?", "этот страх старше ваших отношений?", "тебя когда-то бросали?", "откуда эта неуверенность?", "в детстве было похожее?", "тебя уже предавали?"]
          answer: "В пятом классе, когда от меня отсели к новенькой. Тот же самый ком. Он у меня давно срабатывает, кто бы ни был рядом."
        - kind: explore
          said: ["что бы тебя успокоило?", "когда ты чувствуешь, что тебя любят?", "чего тебе не хватает?", "что ты хочешь услышать?", "бывает, что спокойно?", "что нужно, чтобы поверить?"]
          answer: "Расписку бы, лет на пятьдесят. А так спокойнее всего, когда мы рядом делаем что-то скучное и я забываю проверять."
        - kind: small_step
          said: ["лучше подсядь и обними", "сядь рядом со своей книжкой", "в другой раз подожди десять минут", "запиши ответ и перечитывай", "попробуй сначала успокоить себя", "просто положи голову на плечо"]
          answer: "На диване есть свободный край. Можно сунуть туда ноги и ничего не говорить. Вопрос тот же, зато читать не мешает."
        - kind: reframe
          said: ["похоже на тревожную привязанность", "это старая рана болит", "это страх, что бросят", "тут дело в самооценке", "с этим можно работать", "это твой внутренний ребёнок спрашивает"]
          answer: "Спрашивает и правда кто-то невзрослый. Вышел в пижаме в коридор проверить, все ли дома."
        - kind: validate
          said: ["утомительно, когда покой всё время вытекает", "тяжело никогда не быть уверенной", "тебе просто хочется надёжности", "жаль, что сомнение испортило день", "трудно, когда тянет переспросить", "к вечеру всегда накатывает, понимаю"]
          answer: "Это как грелка. Сначала чудесно, а потом замечаешь, что лежишь с чем-то холодным и надо опять наливать."
        - kind: me_too
          said: ["я тоже всё время спрашиваю, всё ли хорошо", "мне тоже нужны подтверждения", "от молчания сам паникую", "каждый день спрашиваю мужа, не злится ли", "у меня тоже выветривается", "и я ищу смысл в каждой паузе"]
          answer: "И ты спрашиваешь. Приятно встретить человека, который тоже слышит через две комнаты, как кто-то молчит."
        - kind: explore
          said: ["а зачем спросила ещё раз?", "что изменилось к вечеру?", "из-за чего опять накрыло?", "после сырников что-то случилось?", "почему сомнение вернулось?", "зачем было переспрашивать?"]
          answer: "Да ничего не случилось. Женя {вздохнул|вздохнула}, {перевернул|перевернула} страницу и минут двадцать ничего не {говорил|говорила}. А мне только дай тишину, я её быстро обставлю."
    - confides: "Я перед выходом три раза {переодевалась|переодевался} и {пошла|пошёл} в сером. Что пели, не скажу, не {слышала|слышал}."
      topics:
        - kind: reframe
          said: ["в зале искали именно тебя", "он искал глазами тебя", "она ряд за рядом высматривала тебя", "из всех людей нужен был ты", "смотрели не на солиста, а на тебя", "моль так не ищут"]
          answer: "А {сидела|сидел} я в тринадцатом ряду, за колонной. Это сколько рядов надо перебрать, когда вся осанка стоит рядом бесплатно."
        - kind: reframe
          said: ["рожа была только для тебя", "у вас свой язык", "рожи корчат только самым родным", "это и есть близость", "никакое соло с этим не сравнится", "не пропусти такой момент"]
          answer: "Это была наша рожа, с теплохода. Посторонний бы и не понял, что это рожа. А я чуть не {прозевала|прозевал}, {вела|вёл} наблюдение."
        - kind: reframe
          said: ["чувствовать себя молью не значит быть ею", "это неуверенность, а не зеркало", "ты не знаешь, что видят другие", "на тебя смотрят не твоими глазами", "ощущение это не факт", "не додумывай за человека"]
          answer: "Из дома я {выходила|выходил} в том же размере, и мне сказали, что хорошо выгляжу. Я почему-то считаю, что глаза у нас одни на двоих."
        - kind: reframe
          said: ["любовь не конкурс", "выбрали-то тебя", "любят не за рост и голос", "не сравнивай себя", "чужой блеск тебя не отменяет", "тебя любят за то, что ты это ты"]
          answer: "Высокие люди Жене, надо думать, попадались и раньше. А живёт со мной. Прослушивания я что-то не припомню."
        - kind: common_humanity
          said: ["рядом с солистом любой поблекнет", "все съёживаются рядом с соперником", "на сцене все красивые", "мы все себя сравниваем", "у таких тоже полно комплексов", "ты видишь только парадную сторону"]
          answer: "Там прожектор, а у меня откидное кресло. С насморком и мусорным ведром я {Лику|Глеба} пока не {наблюдала|наблюдал}."
        - kind: compliment
          said: ["ты пришла поддержать, это дорого", "пойти туда было смело", "никакая ты не моль", "ты тёплый и с юмором", "уверена, ты гораздо красивее, чем думаешь", "с тобой человеку повезло"]
          answer: "Я даже за соло {хлопала|хлопал}. Честно, двумя руками. Прошу это куда-нибудь занести."
        - kind: validate
          said: ["ужасно чувствовать себя серой", "больно сидеть и сравнивать", "ну конечно, ещё и рост, и соло", "увидеть вживую было тяжело", "одиноко так в полном зале", "жаль, что ты чувствовал себя невидимкой"]
          answer: "Я так {надеялась|надеялся} на что-нибудь сутулое. А тут ещё и поёт хорошо. У меня мурашки пошли, против воли."
        - kind: explore
          said: ["а за что тебя любят?", "почему выбрали тебя, как думаешь?", "что он о тебе говорит?", "что бы она сказала, услышав это?", "что есть у тебя и нет у них?", "тебя хоть раз называли серым?"]
          answer: "Женя говорит, только я бываю {смешная|смешной} до завтрака. И что я всё замечаю. Второе нам теперь аукается."
        - kind: explore
          said: ["а ты рожу в ответ скорчила?", "что почувствовал, когда тебя нашли?", "что за рожа?", "улыбнулась в ответ?", "каково было в ту секунду?", "что она означает?"]
          answer: "Это такой укачавшийся судак. Я {успела|успел} ответить половиной. И вот ту секунду со мной всё было в полном порядке."
        - kind: me_too
          said: ["я тоже рядом с такими мышь", "годами сравнивала себя с его бывшей", "сам сдуваюсь рядом с красавцами", "тоже изучала соперницу", "чувствовал себя так на её корпоративе", "тоже не понимаю, что во мне нашли"]
          answer: "И тебе случалось съёживаться. Снаружи ведь наверняка ничего не было заметно. Попробую так же подумать про тринадцатый ряд."
        - kind: explore
          said: ["ну и как этот человек вживую?", "а что с причёской?", "что там за причёска такая?", "правда так хорошо выглядит?", "как выглядит-то?", "что ты там разглядела?"]
          answer: "Рост, как и обещали, и волосы, которые сами ложатся обратно. При мне легли одиннадцать раз. А что за человек, понятия не имею, я {изучала|изучал} только фасад."
    - confides: "Первый вопрос я {отрепетировала|отрепетировал} перед зеркалом, с зевком. Выходит следователь, который уже в дверях вспомнил одну мелочь."
      topics:
        - kind: small_step
          said: ["скажи лучше, что чувствуешь", "скажи, мне по четвергам страшно", "попроси обнять вместо допроса", "одна честная фраза лучше четырёх вопросов", "признайся, что ревнуешь, без обвинений", "расскажи про свой страх как есть"]
          answer: "Это куда стыднее, чем расспросы. Зато это я и имею в виду. С этим Женя хоть сможет что-то сделать."
        - kind: reframe
          said: ["расспросы не успокоят", "всегда найдётся ещё вопрос", "ответов хватит на час", "гарантий не бывает, только доверие", "какая разница, кто с кем сидел", "проверки только кормят страх"]
          answer: "Дай мне план рассадки с печатью, к субботе я заинтересуюсь перерывом."
        - kind: reframe
          said: ["не сидится не значит, что что-то не так", "просто четверг, тело привыкло", "это тревога, а не сигнал", "можно волноваться, когда всё в порядке", "это уже рефлекс", "само схлынет, если ничего не делать"]
          answer: "Начинается оно ровно в полдесятого. Началось и в тот раз, когда хор отменили и Женя {сидел|сидела} рядом."
        - kind: reframe
          said: ["это будет допрос", "небрежно всё равно не получится", "так можно оттолкнуть", "тебя сразу раскусят", "от таких вопросов плохо обоим", "никто не любит дознание с порога"]
          answer: "Женя уже с порога {сам|сама} докладывает, устало так. Не хочу, чтобы дом был вот этим."
        - kind: small_step
          said: ["не подходи к окну", "поставь лучше чайник", "включи сериал, отвлекись", "сходи в душ", "приготовь ужин на двоих", "уйди в другую комнату и подыши"]
          answer: "Кухня у нас на другую сторону, оттуда видно только тополь. А после хора всегда хотят есть. Пойду, может, гляну, есть ли хлеб."
        - kind: small_step
          said: ["заведи себе своё дело по четвергам", "встречайся в этот вечер с друзьями", "найди себе хобби", "займись собой, пока там репетиция", "запишись тоже в хор", "пусть четверг будет твоим вечером"]
          answer: "Слуха у меня нет, это подтверждено. А вот бадминтон когда-то был. Сейчас моё увлечение это Женино увлечение, вид сверху."
        - kind: small_step
          said: ["познакомься с этим человеком", "позови их на чай", "спустись и поздоровайся", "пригласи в гости", "узнаешь поближе, и страх уменьшится", "подружись с ней сама"]
          answer: "Женя уже дважды {предлагал|предлагала}. Трудно оставаться великолепным существом, когда ешь у нас сушку. Не сегодня, но может быть."
        - kind: explore
          said: ["что ты на самом деле хочешь спросить?", "что стоит за этими вопросами?", "что тебе нужно услышать?", "какой ответ тебя успокоит?", "какой вопрос главный?", "чего тебе хочется сегодня вечером?"]
          answer: "Все четыре сводятся к «я у тебя всё ещё {главная|главный}?». Просто в переводе на язык пассажирских перевозок."
        - kind: explore
          said: ["что мешает сказать прямо?", "как он отреагирует, если признаться?", "боишься признаться?", "думаешь, она не поймёт?", "что страшного, если скажешь?", "тебя бы выслушали?"]
          answer: "Поймёт, думаю. Я боюсь, что Женя ради меня бросит хор, и мне потом жить с тем, что из-за меня в доме не поют."
        - kind: validate
          said: ["так ждать это пытка", "трудно усидеть с этим чувством", "тебя эти четверги измотали", "очень тянет проверить, понимаю", "тебе просто хочется покоя", "неизвестность изводит"]
          answer: "Как будто два часа хочешь чихнуть. А раньше я четверги {любила|любил}, весь диван мой."
        - kind: me_too
          said: ["я тоже репетирую небрежные вопросы", "сама устраивала допросы", "я признался, что ревную, и полегчало", "у меня тоже всегда есть уточняющие", "знаю этот якобы лёгкий тон", "тоже хожу кругами, пока не придёт"]
          answer: "Значит, и тебе знаком этот лёгкий тон. Вряд ли он и у тебя кого-то обманывал. Хорошо хоть минуту без него."
        - kind: explore
          said: ["что за четыре вопроса?", "а какие три уточняющих?", "что ты собиралась спросить?", "какие вопросы заготовил?", "ну и как звучит небрежный вопрос?", "перечисли свои вопросы"]
          answer: "«С кем сегодня {сидел|сидела}?» Потом: «А вы всегда так садитесь?», «А ещё кого-нибудь подвозили?» и «Пробок не было?» Последний с подвохом."
        - kind: explore
          said: ["а как звучала бы честная фраза?", "как сказать это честно?", "можешь уложить чувство в одну фразу?", "что можно сказать вместо вопросов?", "какими словами ты бы сказала?", "а если одной фразой?"]
          answer: "«Мне страшно, когда тебя нет, и ты тут ни при чём». Ни одного вопросительного знака. Даже прикрыться нечем."
  life:
    - kind: explore
      said: ["давно вы вместе?", "вы женаты?", "а в остальном как отношения?", "вы счастливы?", "как познакомились?", "живёте вместе?"]
      answer: "Шесть лет, четыре в этой квартире. Познакомились на теплоходе, обоих укачало. У нас хорошо, вот что глупо. Есть за что бояться."
    - kind: explore
      said: ["а кто это вообще?", "что ты знаешь об этом человеке?", "у неё есть кто-то?", "давно они знакомы?", "почему именно он подвозит?", "вы общались?"]
      answer: "{Лика|Глеб}, стоматолог, живёт через две улицы, ехать по пути. Знакомы с сентября. Семьи вроде нет. Мы и словом не обменялись."
    - kind: explore
      said: ["он знает, что ты ревнуешь?", "ты кому-нибудь говорил?", "вы это обсуждали?", "она в курсе, что с тобой?", "есть с кем поделиться?", "дома заметили?"]
      answer: "Этого слова от меня никто не слышал. Женя видит, что что-то не то, и думает на работу. Я работу не выгораживаю."
    - kind: explore
      said: ["ты ему доверяешь?", "правда думаешь, что она изменит?", "в глубине души веришь в это?", "тебя любят?", "тебе когда-нибудь изменяли?", "хочешь, чтобы хор закончился?"]
      answer: "При дневном свете доверяю полностью, и никто мне никогда не изменял. Хор пусть будет. Я хочу быть человеком, который за это рад."
    - kind: sides
      said: ["я бы тоже напряглась", "могли бы и о тебе подумать", "нечего чужих мужей катать", "может, чутьё и не врёт", "сидеть в машине это уже слишком", "ты вправе обозначить границы"]
      answer: "Приятно, когда кто-то за меня. Но по совести, там пока только пели и делили бензин. А что мне это тяжело, я ни разу не {сказала|сказал}."
    - kind: reframe
      said: ["ревность не делает тебя плохим", "ты не сумасшедшая, тебе страшно", "значит, человек тебе дорог", "стыдиться тут нечего", "важно, как ты поступаешь", "ты всё про себя понимаешь, это уже много"]
      answer: "Стыд тут примерно половина веса. Если это просто чувство, а не {вся|весь} я целиком, оно, может, когда-нибудь и в разговор пролезет."
