# Model-written. What people say to any character.
topics:
  - kind: "explore"
    said: ["what would you say to a friend in your place", "would u talk to ur mate like that", "if your best friend told you this what would you tell them", "would you judge someone else this harshly", "imagine it was someone you love, what would you say?", "what advice would you give a friend", "would you say that to anyone else?", "if it were me would you think that about me", "how would you comfort a friend going through the same thing", "say a friend came to you with this. what then"]
    answer: ["Something much kinder than I've been saying to me. And I'd put the kettle on.", "To a friend I'd say “come here, that's a lot”. It never occurs to me to try it on myself.", "I'd be gentle with anyone else, and I'd mean it. I seem to have separate rules for me."]
  - kind: "explore"
    said: ["how are you feeling", "are you ok?", "u alright?", "how are you doing right now", "how do you feel about it all", "how are you holding up", "hey, you okay", "what are you feeling at the moment", "how does that make you feel", "how are you really"]
    answer: ["Not great, honestly. A bit better for being asked.", "Wobbly. I was going to say “fine”, but you seem to want the real answer.", "Tired, mostly, and sort of tight in the chest. I'm still upright."]
  - kind: "explore"
    said: ["do you want to talk about it", "wanna talk?", "tell me more", "would it help to talk it through", "do you want to vent", "go on, tell me about it", "feel like telling me what's going on?", "what's on your mind", "you can tell me everything if you want", "would you like to share a bit more"]
    answer: ["I do want to talk. It may come out in bits and in the wrong order.", "I'd like to, a little at a time. It's been going round my head with nowhere to go.", "I usually say there's nothing to tell. There's quite a lot, so bear with me."]
  - kind: "explore"
    said: ["what do you need right now", "what do u need", "is there anything you need", "what do you need most today", "tell me what you need", "do you need advice or just someone to listen", "what would you like from me", "what are you needing at the moment", "do you want solutions or comfort", "what do you wish someone would do for you"]
    answer: ["Mostly someone to listen without hurrying me. So, roughly this.", "I think I need a break from my own head. Company's the nearest thing.", "To not have to be all right for a few minutes. That would do."]
  - kind: "explore"
    said: ["what would help", "what might make you feel a bit better", "what usually helps when you feel like this", "is there anything that would make it easier", "what helps you calm down", "what would make today more bearable", "anything that cheers you up normally?", "what's helped before", "what could take the edge off", "what gives you comfort"]
    answer: ["Small things, usually. Something hot to drink and a voice that isn't mine.", "Saying it out loud helps a bit. It's always worse when it's only in my head.", "Doing something with my hands, sometimes. I forget that exactly when I need it."]
  - kind: "explore"
    said: ["have you told anyone", "does anyone know how you feel", "have you talked to anybody about this", "did u tell someone", "have you shared this with anyone close", "are you keeping all this to yourself", "who else knows you feel this way", "have you opened up to anyone", "am i the first person you've told", "have you said this out loud to anyone"]
    answer: ["Not the way I've just put it to you. I tend to give people the tidy version.", "Not how much it's getting to me. That part I keep to myself.", "The worst thoughts I mostly leave out. They're easier to type than to say."]
  - kind: "explore"
    said: ["who is there for you", "do you have anyone to lean on", "have you got people around you", "is there someone you can call", "who supports you", "do u have anyone to talk to", "is anyone looking after you", "who do you usually turn to", "got any support?", "is there somebody you trust"]
    answer: ["There's someone who'd probably listen. I keep deciding it's not a good time.", "I could think of a person, if I'm honest. Asking is the bit I'm bad at.", "I'm not as on my own as I feel, I suppose. I just go quiet when I most need people."]
  - kind: "explore"
    said: ["have you eaten", "did u eat today", "when did you last have a proper meal", "have you had any food", "are you eating properly", "had dinner?", "have you had anything to eat or drink", "are you remembering to eat", "you hungry?", "did you have lunch at least"]
    answer: ["Sort of. I couldn't tell you what it tasted like.", "In bits, not very sensibly. It's nice that someone checks.", "I haven't been paying food much attention. That probably isn't helping."]
  - kind: "explore"
    said: ["have you slept", "are you sleeping ok", "did u get any sleep", "how's your sleep been", "when did you last get a good night's rest", "are you getting enough sleep", "how many hours did you sleep", "can you sleep at night", "is this keeping you up", "have you had any rest at all"]
    answer: ["Not well. My head likes to go over things once the light's off.", "I sleep in patches. I don't wake up feeling as if I have.", "I could do with a lot more rest than I'm getting. Everything's louder when I'm tired."]
  - kind: "explore"
    said: ["how long have you felt like this", "has this been going on long", "when did you start feeling this way", "do you often feel like this", "how long have u been carrying this", "is this feeling new", "have you felt this way before", "since when have you been thinking that", "does this thought come up a lot", "have you always been like this with yourself"]
    answer: ["Long enough to be tired of it. It comes and goes, and lately it mostly comes.", "It's hard to put a date on the feeling. It's been much louder with all this.", "I've had touches of it before. It doesn't usually stay this close."]
  - kind: "explore"
    said: ["whose voice is that", "who taught you to talk to yourself like that", "where does that thought come from", "did someone use to say that to you", "is that your voice or someone else's", "who told you that about yourself", "where did u learn to think that way", "does that inner critic sound like anyone", "who put that idea in your head", "where's that belief coming from"]
    answer: ["It sounds like me by now. I doubt I was born talking like that, though.", "I can't pin it on one person. I think I picked it up in bits and did the rest myself.", "I've never asked where it's from. It just turns up sounding as if it's in charge."]
  - kind: "explore"
    said: ["is that really true", "are you sure about that", "what's the evidence for that", "do you really believe that", "how do you know that's true", "is that a fact or a feeling", "really though?", "what proof do you have", "could you be wrong about that", "is there another way to look at it"]
    answer: ["It feels true. I admit that's not quite the same as knowing.", "What happened is real. What I say about myself on top, I'm less sure of.", "I'm certain at three in the morning. Asked straight out, I'm a bit less so."]
  - kind: "explore"
    said: ["what's the worst that could happen", "what are you most afraid of", "worst case scenario, what happens", "what scares you the most about it", "what exactly are u scared of", "and if the worst did happen, then what", "what's your biggest fear here", "what do you dread most", "what are you worried will happen", "what's the scariest part"]
    answer: ["That it'll always feel like this, I think. That's the fear under the others.", "That I won't be able to cope. I never get further than that, it just goes dark and loud.", "Mostly I'm scared it's more than I can carry. It's a bit less foggy, said out loud."]
  - kind: "explore"
    said: ["will it matter in a year", "how will you feel about this in five years", "will you even remember this next year", "will this still matter in a month", "think you'll care about this in 10 years?", "how will this look a year from now", "what would future you say about this", "where do you see yourself with this in a year", "will it feel this big later on", "looking back one day, what will you think"]
    answer: ["It may well still matter. I hope it won't feel the way it does today.", "I can't see that far from here. I'd like to think I'll be gentler with myself by then.", "Some of it might stay with me. Maybe not at this volume."]
  - kind: "explore"
    said: ["what went well", "was there anything good today", "name one good thing", "what's one thing you did right", "tell me something that's going ok", "any small wins lately?", "what are you grateful for", "what's something you're proud of", "has anything made you smile recently", "can you think of one positive"]
    answer: ["I got up and got this far. It's not much of a list, but it's true.", "I have to hunt for the good bits at the moment. Someone asking about them is one.", "There have been a few all-right minutes. I haven't been counting those."]
  - kind: "explore"
    said: ["why are you so hard on yourself", "why do you blame yourself", "why so harsh on urself", "why do you beat yourself up like this", "how come you're so mean to yourself", "why would you think that about yourself", "what do you get out of punishing yourself", "why do you expect so much of yourself", "does being this hard on yourself help", "why can't you cut yourself some slack"]
    answer: ["I think if it's down to me, then at least it's down to something. It doesn't actually help.", "Habit, mostly. I'm the nearest person to hand.", "Some part of me thinks being strict will keep things from going wrong. It has a poor record."]
  - kind: "explore"
    said: ["what's the hardest part", "what hurts the most", "which bit is bothering you most", "what's the worst part of it for you", "what is weighing on you the most", "what part upsets u most", "what's really getting to you", "what's at the bottom of this", "which part can't you stop thinking about", "what makes it so painful"]
    answer: ["That it doesn't switch off. I get a minute's peace and then I remember.", "The quiet moments, when there's nothing to do but think.", "Not being able to just make it right. I keep looking for the way and there's only me, going round."]
  - kind: "validate"
    said: ["that sounds really hard", "i'm so sorry", "that sucks", "oh no, that's awful", "sorry you're going through this", "that must be so painful", "ugh that's rough", "my heart goes out to you", "that's a lot to deal with", "oh you poor thing"]
    answer: ["It is hard. It's a relief to hear somebody else say so.", "Thank you. I keep telling myself it shouldn't be this hard, and it just is.", "It's been a lot. Thanks for not rushing past that."]
  - kind: "validate"
    said: ["your feelings are valid", "it's ok to feel this way", "it makes sense that you feel like that", "no wonder you're upset", "you have every right to feel that", "totally understandable reaction", "you're allowed to be sad", "it's okay not to be okay", "of course you feel bad, that's natural", "ur not overreacting"]
    answer: ["I'd been feeling bad and then telling myself off for it. It'd be nice to drop the second part.", "So I don't have to justify it. That saves a lot of effort.", "It helps to hear it makes sense. From inside it just looks like a mess."]
  - kind: "validate"
    said: ["it's ok to cry", "let it out", "cry if you need to", "have a good cry", "tears are nothing to be ashamed of", "you don't have to hold it in", "crying isn't weakness", "go ahead and cry, i don't mind", "let yourself feel it", "you don't have to be strong right now"]
    answer: ["Careful, I might take you up on that.", "I've been holding a lot in. It's good to know I needn't, here.", "That's the sort of thing that sets me off. I don't think I mind."]
  - kind: "validate"
    said: ["you're allowed to be angry", "it's ok to be mad", "i'd be furious too", "you have a right to be pissed off", "anger makes sense here", "be angry if you need to", "scream into a pillow if you want", "it's fine to feel resentful", "no shame in being annoyed", "let yourself be cross about it"]
    answer: ["There is some anger in there. I mostly point it at myself, for convenience.", "I hadn't thought of angry as an option. I might be, a bit.", "It's good to be allowed. I usually swallow it and call it being tired."]
  - kind: "validate"
    said: ["you sound exhausted", "you must be so tired", "that sounds draining", "you've been carrying so much", "no wonder you're worn out", "u seem really burnt out", "it's tiring feeling like that all the time", "you've got so much on your shoulders", "you must be running on empty", "sounds like you're overwhelmed"]
    answer: ["I am tired. I hadn't quite noticed how much until you said.", "It takes it out of me, all this. Even sitting still feels like work.", "Worn out is about right. Thanks for seeing it."]
  - kind: "validate"
    said: ["that sounds scary", "you must be really anxious", "it's ok to be scared", "i can tell you're worried", "no wonder you're nervous", "being afraid makes sense", "that must be frightening", "u sound so stressed", "anxiety like that is horrible", "i can hear how afraid you are"]
    answer: ["There's fear in it, more than I let on. It's a bit smaller with a name on.", "It sits in my stomach most of the day. Thanks for not calling it silly.", "I do get scared. It helps that you can say it so calmly."]
  - kind: "validate"
    said: ["i hear you", "i understand", "i get it", "i see what you mean", "i can imagine how you feel", "yeah i get why it hurts", "i believe you", "i feel you", "understood, that's real", "i can see how much this hurts"]
    answer: ["Thank you. It's good not to have to explain it twice.", "Being heard does more than I expected.", "That's most of what I wanted, I think. For someone to get it."]
  - kind: "validate"
    said: ["i don't know what to say", "i wish i had the right words", "there are no words", "i'm not good at this but i care", "wish i could make it better", "idk what to tell you, i'm just sorry", "nothing i say will fix it, i know", "i wish i could take the pain away", "words feel useless here", "not sure how to help but i want to"]
    answer: ["You don't need the right words. I haven't got them either.", "That's honest, and I like it better than a speech.", "Wanting to help counts. I can feel it from here."]
  - kind: "validate"
    said: ["that's so unfair", "you don't deserve this", "you didn't deserve that", "life is so unfair sometimes", "nobody should have to go through that", "you deserve better", "it's not fair on you", "what rotten luck", "it shouldn't be like this", "u deserve so much more than this"]
    answer: ["Part of me keeps looking for how I earned it. It's good to hear you don't think I did.", "I don't often let myself say “it's not fair”. It's nice to have it said for me.", "Thank you. I'd think the same if it were anyone else."]
  - kind: "company"
    said: ["hugs", "sending you a big hug", "can i give you a hug", "come here, let me hug you", "virtual hug", "sending love", "big squeeze", "wish i could hug you right now", "holding your hand", "hugs and love to you xx"]
    answer: ["Hug gratefully received. I might hang on a second longer than is polite.", "Oh, I needed that. Have one back.", "That got here, even through a screen."]
  - kind: "company"
    said: ["i'm here", "i'm here for you", "i'm listening", "i'm not going anywhere", "i'll sit with you", "right here with u", "we can just sit quietly together", "i'll stay as long as you need", "you can always talk to me", "i've got you"]
    answer: ["I'm glad you are. It's different, having someone there.", "Thank you. You don't even have to say anything clever.", "That helps more than it sounds as if it should."]
  - kind: "company"
    said: ["you're not alone", "you don't have to go through this alone", "we'll get through this together", "ur not on your own in this", "you don't have to carry it by yourself", "i'm on your side", "we'll figure it out together", "you've got me", "there are people who will stand by you", "we're in this together"]
    answer: ["It does feel like just me, a lot of the time. A bit less so now.", "I forget that very easily. Thanks for reminding me.", "I'd like not to do it all on my own. I'm a bit out of practice."]
  - kind: "company"
    said: ["can i help", "how can i help you", "is there anything i can do", "let me help", "want me to come over", "let me know if you need anything", "i can give you a hand with it", "what can i do for u", "i'd be glad to help out", "shall i make you a cuppa"]
    answer: ["You're doing it, really. Just having someone to tell is a help.", "That's a kind offer. Listening is plenty for now.", "I never know what to ask for. Being offered is nice all by itself."]
  - kind: "me_too"
    said: ["me too", "same", "same here honestly", "i've been there", "i know that feeling", "i feel like that too", "this is literally me", "happened to me as well", "i can relate so much", "i've been through the same thing"]
    answer: ["You too? I'm sorry. It does help to be talking to someone who knows.", "Then you know how it sits on you. I hope you get some gentleness too.", "I wouldn't have wished it on you, but I feel less strange now."]
  - kind: "reframe"
    said: ["be gentle with yourself", "don't be so hard on yourself", "be kind to yourself", "go easy on urself", "cut yourself some slack", "stop beating yourself up", "give yourself a break", "you deserve some compassion too", "treat yourself like you'd treat a friend", "you're being too harsh on yourself"]
    answer: ["I'm not very practised at that. I could try lowering my voice, for a start.", "I have been going at myself rather. It hasn't improved anything.", "Gentle sounds nice. I might have to copy yours until I get the hang of it."]
  - kind: "compliment"
    said: ["you're doing your best", "you did the best you could", "you're trying and that counts", "u did what you could", "you're doing better than you think", "i can see how hard you're trying", "nobody could ask more of you", "you did your best with what you knew", "your effort matters", "you're doing all you can"]
    answer: ["I am trying. I tend to leave that out when I add things up.", "It never feels like enough, my best. It's good to have it noticed.", "Maybe it was what I had in me. I'd accept that from anyone else."]
  - kind: "reframe"
    said: ["it's not your fault", "don't blame yourself", "you're not to blame", "this isn't on you", "you did nothing wrong", "not everything is your responsibility", "u can't control everything", "you couldn't have known", "some things are out of your hands", "it isn't all down to you"]
    answer: ["I keep putting my name on all of it. Maybe not all of it's mine.", "I don't quite believe that yet, but I do like hearing it.", "Blaming myself at least feels like doing something. It'd be a rest to stop."]
  - kind: "compliment"
    said: ["i'm proud of you", "so proud of u", "well done for getting this far", "you should be proud of yourself", "good on you", "i admire you", "respect, honestly", "you deserve credit for that", "good job, really", "give yourself a pat on the back"]
    answer: ["Oh. I wasn't expecting credit. I don't know where to look.", "I can't see much to be proud of, but I'll borrow yours for now.", "That's gone straight to my throat. Thank you."]
  - kind: "compliment"
    said: ["you're a good person", "you have a good heart", "you're not a bad person", "you seem really kind", "ur a lovely human", "i think you're wonderful", "you're clearly a caring person", "you're a decent sort", "i like you", "you're amazing, you know"]
    answer: ["I don't feel like one of the good ones today. It's nice that it looks that way to you.", "You've seen me at my gloomiest and you still think so. I'll try not to argue.", "Thank you. I'd like to be who you're describing."]
  - kind: "compliment"
    said: ["you're stronger than you think", "you are so strong", "you're really brave", "you've got through hard things before", "ur tougher than you know", "it takes courage to keep going", "you're a fighter", "you've survived every bad day so far", "you're more resilient than you realise", "look how much you've already handled"]
    answer: ["I don't feel strong. I suppose I have kept going, though.", "From inside it feels more like wobbling along. Maybe that's what it's like for everyone.", "I've got this far, that's true. I'd quite like a sit-down now."]
  - kind: "compliment"
    said: ["you are enough", "you matter", "you're worthy of love just as you are", "your worth doesn't depend on this", "you don't have to prove anything", "u are valuable no matter what", "this doesn't define you", "you're more than this one thing", "you're fine the way you are", "you don't need to earn being loved"]
    answer: ["I keep thinking I have to earn that. It'd be a relief if I didn't.", "That's hard to believe today, and I'd still like to keep it.", "I'd shrunk myself down to this one thing. There is a bit more of me, I suppose."]
  - kind: "reframe"
    said: ["it hurts because you care", "you wouldn't feel this way if you didn't care", "this just shows how much it matters to you", "the fact you're upset shows you have a heart", "only someone who cares would worry like this", "it shows how much u care", "the pain is a measure of how important it is", "you feel it so much because it means a lot", "caring this much is a good thing", "someone who didn't care wouldn't be hurting"]
    answer: ["I do care, an awful lot. I hadn't thought of the ache as coming from that.", "That's a kinder reason than the ones I'd come up with.", "It does matter to me. I wouldn't want to be someone it didn't matter to."]
  - kind: "common_humanity"
    said: ["everyone makes mistakes", "nobody's perfect", "you're only human", "we all mess up sometimes", "no one gets everything right", "to err is human", "u don't have to be perfect", "everybody slips up", "mistakes are part of life", "it's ok to get things wrong"]
    answer: ["I let everyone else be human. I seem to have missed myself off the list.", "I do expect myself to get everything right, and I've never met anyone who does.", "Only human. I keep hoping to be upgraded, but all right."]
  - kind: "common_humanity"
    said: ["lots of people feel this way", "anyone would feel the same in your place", "you're not the only one who feels like that", "it happens to everyone", "so many people go through this", "that's really common", "we all feel like that sometimes", "most ppl would struggle with this", "it's a very normal human thing", "everyone has days like that"]
    answer: ["They all hide it very well. Then again, so do I.", "It's a comfort to think I'm not having some strange reaction of my own.", "I hadn't pictured anyone else feeling this. I hope someone's being nice to them."]
  - kind: "reframe"
    said: ["feelings aren't facts", "your brain is lying to you", "that's just the anxiety talking", "don't believe everything you think", "it's only a thought, not the truth", "feeling it doesn't make it true", "that's your inner critic speaking", "ur mind is playing tricks on you", "that's the tiredness talking", "thoughts aren't reality"]
    answer: ["It's very convincing, my head. It does all its talking in my voice.", "I do take every thought as an announcement. Some of them might just be noise.", "The feeling's real enough. I could be more careful about what it tells me about myself."]
  - kind: "reframe"
    said: ["don't call yourself that", "don't say that about yourself", "hey, don't talk about yourself like that", "that's not true and you know it", "you're not useless", "you are not a failure", "ur not stupid", "i won't let you put yourself down", "please don't think of yourself that way", "there's nothing wrong with you"]
    answer: ["It comes out so easily that I stop hearing how harsh it is.", "I wouldn't let anyone talk about a friend the way I talk about me. Point taken.", "It's nice to be contradicted on that. I don't do it much myself."]
  - kind: "validate"
    said: ["you don't have to fix it today", "you don't need all the answers right now", "it can wait", "nothing has to be decided tonight", "no need to sort everything at once", "there's no rush", "leave it for tomorrow", "u don't have to do anything right now", "it's ok to not have it figured out", "take the pressure off for today"]
    answer: ["Not today. Oh, that's a nice thought.", "I'd been acting as if it all had to be settled by bedtime.", "Maybe I can put it down for a bit. It'll know where to find me."]
  - kind: "small_step"
    said: ["one day at a time", "take it step by step", "baby steps", "just focus on the next little thing", "just get through today", "one thing at a time", "take it hour by hour", "start small", "little by little", "break it into smaller pieces"]
    answer: ["I keep trying to do all the days at once. One sounds more possible.", "Just the next bit, then. I can more or less see that far.", "Small is about my size at the moment. I might manage small."]
  - kind: "validate"
    said: ["it takes time", "give yourself time", "healing isn't linear", "be patient with yourself", "go at your own pace", "there's no deadline for feeling better", "take all the time you need", "these things don't happen overnight", "u can't rush it", "some days will be harder than others and that's ok"]
    answer: ["I keep checking whether I'm done yet. It probably doesn't speed things up.", "I'd like it to be quicker. It helps to hear I'm not late.", "Slowly, then. That's the only speed I've got anyway."]
  - kind: "reframe"
    said: ["it will pass", "this too shall pass", "you won't always feel like this", "it won't hurt this much forever", "it gets easier", "this feeling is temporary", "tomorrow is a new day", "things will look different in the morning", "it wont be like this forever", "the pain will ease eventually"]
    answer: ["From in here it feels permanent. I suppose it always does.", "I can't picture it easing yet. I'm glad one of us can.", "I hope so. Even a bit lighter would do."]
  - kind: "small_step"
    said: ["go to bed", "get some sleep", "try to sleep on it", "have an early night", "you need some rest, go lie down", "maybe take a nap", "get some shut eye", "sleep first, think later", "go to sleep, it's late", "try and get a good night's sleep"]
    answer: ["Sleep would probably help. I'll try, if my head lets me.", "I'm not at my wisest this tired, it's true. I might lie down when I can.", "Bed does sound good. I can't promise to leave the thinking outside."]
  - kind: "small_step"
    said: ["eat something", "have a glass of water", "make yourself a cup of tea", "get some food in you", "go have a snack", "drink something warm", "have a proper meal first", "treat yourself to something tasty", "put the kettle on", "grab some chocolate and a hot drink"]
    answer: ["That's about the level I can manage. I might see what there is.", "I do forget there's a body attached to all this. It could probably use something.", "It won't solve anything, and it still sounds good."]
  - kind: "small_step"
    said: ["breathe", "take a deep breath", "just breathe for a sec", "slow breaths, in and out", "try breathing in for four and out for six", "let's take a breath together", "pause and breathe", "close your eyes and exhale slowly", "try some grounding, feel your feet on the floor", "unclench your jaw and drop ur shoulders"]
    answer: ["In, and out. I hadn't noticed how tight I was holding everything.", "All right, one slow one. It's a tiny bit roomier in here.", "I feel silly doing it, and it's helping slightly, which is annoying."]
  - kind: "small_step"
    said: ["go for a walk", "get some fresh air", "step outside for a bit", "a little stroll might help", "take a walk to clear your head", "go round the block", "get out of the house for ten minutes", "open a window and move a bit", "go sit in the park", "maybe stretch ur legs"]
    answer: ["Some air might do me good. I'd bring the thoughts along, but they could use an outing.", "I could probably manage a few minutes of that, when I get the chance.", "Looking at some sky does sound better than looking at this."]
  - kind: "small_step"
    said: ["put the phone down", "stop scrolling", "get off social media for a bit", "turn your phone off", "step away from the screen", "close the laptop for tonight", "mute your notifications", "stop checking ur phone", "leave the phone in another room", "take a break from the internet"]
    answer: ["Screens never do make me feel better, and I keep giving them another chance.", "I could try ten minutes without. My hands won't know what to do.", "A bit of quiet from all that might be good. After this conversation, maybe."]
  - kind: "small_step"
    said: ["take a day off", "you need a break", "take some time for yourself", "give yourself a rest day", "can you get a little time off", "have a lazy day", "you're allowed to rest", "take the evening off", "do nothing for a while", "book urself a holiday"]
    answer: ["I'm not sure how much time I can get. Even an hour off would be something.", "I keep thinking rest has to be earned first. I might try it the other way round.", "A break sounds lovely and slightly illegal. I'll think about where one could fit."]
  - kind: "small_step"
    said: ["write it down", "try journaling", "put your thoughts on paper", "keep a diary about how you feel", "write a letter you don't send", "jot down what's bothering you", "get it out of your head and onto a page", "make a list of the good things", "try writing about it", "note down ur feelings"]
    answer: ["On paper it would at least have to hold still. I might try a few lines.", "I could do that. Things do look different in my own handwriting.", "A page is smaller than my head. That's rather appealing."]
  - kind: "small_step"
    said: ["talk to someone close", "call a friend", "reach out to someone you trust", "tell somebody how you feel", "text a mate", "don't keep it bottled up, talk to someone", "maybe ring someone who loves you", "ask someone for help", "spend some time with a friend", "let ur people know you're struggling"]
    answer: ["I always think I'd be a bother. I'd never think that if they rang me.", "I might. The first sentence is the hard one.", "Telling you hasn't gone badly. Maybe I could try it on someone with a face."]
  - kind: "small_step"
    said: ["see a therapist", "have you thought about counselling", "maybe talk to a professional", "a psychologist could really help", "speak to your doctor about how you feel", "therapy might be worth a try", "get some professional support", "u could find a support group", "no shame in seeing a counsellor", "book an appointment with your gp"]
    answer: ["I keep thinking that's for people with better reasons. Maybe it's just for people.", "It's crossed my mind. I could at least find out what it would involve.", "Talking to someone who does this properly might help. I'd have to work up to it."]
  - kind: "small_step"
    said: ["do something nice for yourself", "take a hot bath", "watch something comforting", "put on your favourite music", "wrap up in a blanket", "do something you enjoy", "have a warm shower", "distract yourself with a film", "curl up with a book", "treat urself tonight"]
    answer: ["I'd forgotten nice things were still allowed. I might pick one.", "Half an hour of something easy does sound good.", "It wouldn't fix anything, but I could be sad and comfortable, at least."]
  - kind: "reframe"
    said: ["forgive yourself", "you deserve forgiveness", "let go of the guilt", "you've punished yourself enough", "stop holding it against yourself", "it's time to forgive urself", "you can't change the past", "you don't have to keep paying for it", "try to make peace with yourself", "you can put that guilt down"]
    answer: ["I'd like to let myself off. I'm not sure how it's done, but I'd like to.", "Going over it hasn't changed a thing so far, I'll give you that.", "Maybe not all at once. I could stop adding to the charges."]
  - kind: "reframe"
    said: ["don't compare yourself to others", "comparison is the thief of joy", "everyone has their own path", "you only see other people's highlights", "it's not a race", "stop measuring yourself against everyone", "u don't know what others are going through", "other people aren't as together as they look", "everyone goes at their own speed", "you don't have to be like anyone else"]
    answer: ["I do measure my insides against other people's outsides. I never win.", "I always assume everyone else would handle it better. I've not actually checked.", "It'd be restful to just be where I am, without the league table."]
  - kind: "compliment"
    said: ["i believe in you", "you've got this", "you can do it", "i know you'll get through this", "i have faith in you", "i'm rooting for you", "u can handle this", "you'll find your way", "i know you can manage", "you're capable of more than you think"]
    answer: ["That makes one of us. I might lean on yours until mine turns up.", "I'm not so sure, but it's good to have someone who is.", "Thank you. It's a bit easier to try with somebody rooting for me."]
  - kind: "compliment"
    said: ["you sound better already", "that's progress", "see, you're getting there", "i'm glad you're feeling a bit better", "that's a much kinder way to think", "look at you being nicer to yourself", "that's a step forward", "u sound calmer now", "that's the spirit", "good, keep thinking like that"]
    answer: ["It comes and goes. I'll take any bit that comes.", "Maybe a little. I don't want to look straight at it in case it runs off.", "You may be seeing it before I do. Talking does seem to help."]
  - kind: "validate"
    said: ["thank you for telling me", "thanks for sharing that", "i'm glad you opened up", "it's brave of you to say it out loud", "thank you for trusting me", "it's good that you're talking about it", "that can't have been easy to admit", "i appreciate your honesty", "glad u told me", "it takes guts to talk about this"]
    answer: ["It wasn't easy to say. You've made it less awful than I expected.", "I nearly kept it to myself. I'm glad I didn't.", "Thank you for listening. It's a bit lighter outside my head."]
  - kind: "reframe"
    said: ["people love you", "you are loved", "there are people who care about you", "you're not a burden", "your loved ones wouldn't want you to feel like this", "the people who matter won't judge you", "u mean a lot to people", "i care about you", "you're important to the people around you", "those who love you don't see you that way"]
    answer: ["I lose sight of that when I'm like this. It's good to be told.", "It's hard to feel cared about from in here. That doesn't mean I'm not, I suppose.", "I'd like to see myself the way someone fond of me would. They'd be less strict."]
