# Model-written.
en:
  rounds:
    - confides: "I've read the notice about paper towels six times. Every time the outer door goes, I lift my feet up."
      topics:
        - kind: common_humanity
          said: ["everyone blanks sometimes", "happens to the best speakers", "every person in that room has frozen before", "stage fright is so normal", "even actors forget their lines", "brain freeze happens to all of us"]
          answer: "I know it does, in the way I know people get struck by lightning. I'd just never been the tree before."
        - kind: reframe
          said: ["nobody thinks youre an idiot", "they probably just felt for you", "you cant know what theyre thinking", "most of them were rooting for u", "ppl are kinder than you think", "did you poll all thirty lol"]
          answer: "I haven't actually asked any of them. I've had thirty opinions delivered to a locked cubicle, all in my own voice."
        - kind: reframe
          said: ["freezing is nerves not stupidity", "going blank doesnt make you dumb", "thats just adrenaline", "you still know your stuff", "ur brain panicked, thats all", "one blank moment says nothing about how smart you are"]
          answer: "It's all come back now, of course. I could give slide four beautifully to this coat hook. So it was in there the whole time."
        - kind: reframe
          said: ["theyll have forgotten by tomorrow", "everyone is thinking about lunch already", "people are too wrapped up in themselves", "half of them were on their phones", "itll be old news in a day", "nobody cares as much as u do"]
          answer: "There were sandwiches coming at twelve, and feelings do run high about those. I'd love to be upstaged by an egg and cress."
        - kind: validate
          said: ["oh thats a horrible feeling", "all those faces waiting, ugh", "no wonder you hid in the loo", "that must have been mortifying", "you poor thing, still holding the pointer", "sorry, going blank is so scary"]
          answer: "My knees are still going. I knew it all this morning, I did it perfectly for the bathroom mirror."
        - kind: me_too
          said: ["i froze in a presentation too", "i once forgot my own name in a meeting", "been in that cubicle", "same thing happened to me at uni", "i blanked in my wedding speech", "ive cried in the work toilets as well"]
          answer: "You too? And you came out again at some point, and have a life. That's the first encouraging data I've seen today."
        - kind: small_step
          said: ["take a few breaths before you go out", "splash some cold water on ur face", "stay there a minute till the shaking stops", "get a drink of water", "no rush, let the adrenaline drain", "breathe slow then walk out head up"]
          answer: "I might stay till the red dot stops jiggling on the door. Then the cold tap. That's as far ahead as I can plan."
        - kind: compliment
          said: ["it takes guts to stand up in front of 30 people", "at least you got up there", "most ppl wouldnt even try", "presenting at all is brave", "you did three slides fine", "i couldnt do that, respect"]
          answer: "Slides one to three were rather good, as it happens. There was a joke on two, and somebody breathed out through their nose."
        - kind: explore
          said: ["did anyone actually laugh?", "did someone say something", "what did they do", "how did the room react", "was anybody mean about it", "what happened after u froze"]
          answer: "Nobody laughed. It was very quiet, and a chair creaked. After that it's a blur, I think I said some things and then I was in here."
        - kind: explore
          said: ["how long did you stand there?", "how long was the silence", "what was it like up there", "what went through your head", "how did it feel when u went blank", "what were you meant to say"]
          answer: "It felt like two minutes at least. I could see the bars, and I knew they were bars of something. All I had in my head was my own pulse and the word \"so\"."
    - confides: "I've done the front row twice and I'm starting on the second. There's a man at the end who scratched his ear, and I'm not happy about it."
      topics:
        - kind: reframe
          said: ["the water was kindness", "she was trying to help you", "thats support not pity", "she was on your side", "pouring a glass is a sweet thing to do", "sounds like she's been there herself"]
          answer: "It was only an inch, so as not to make a thing of it. That's quite a delicate inch, when I think about it. I never even drank it."
        - kind: reframe
          said: ["he probably looked down to give you space", "maybe he was reading his notes", "looking away is being polite", "he didnt want to add pressure", "bet he was checking his phone", "could be he was just thinking about numbers"]
          answer: "He does look at tables a great deal. It's more or less his job. And I can't say I'd have liked it better if he'd stared."
        - kind: reframe
          said: ["you cant read minds", "youre guessing, you dont know", "all you saw was a look and a glass", "ur putting your own thoughts in their heads", "faces dont come with subtitles", "thats your story not theirs"]
          answer: "It's odd that they all think in my turn of phrase. The finance director has never said \"pathetic\" in his life. He says \"suboptimal\"."
        - kind: reframe
          said: ["you were panicking, your memory isnt reliable", "everything looks worse at night", "anxiety edits the replay", "it gets worse every time u rerun it", "shame distorts how you remember faces", "you could barely see straight at the time"]
          answer: "It does get worse with each showing. At teatime he only glanced down. By now he's got his head in his hands."
        - kind: small_step
          said: ["stop replaying it and get some rest", "theyre all asleep, you should be too", "put a podcast on", "give the front row the night off", "distract urself with something silly", "youre the only one still in that room"]
          answer: "They'll all be in pyjamas, won't they. I'm the only one still at the meeting. I could try putting the chairs away."
        - kind: small_step
          said: ["thank her for the water", "say thanks to the sales woman tomorrow", "you could just ask her how it came across", "have a chat with her", "ask a colleague what they really thought", "buy that lady a coffee"]
          answer: "I might say \"thanks for the water\" at the kettle, and see what her face does. It'd be the first real evidence in the case."
        - kind: validate
          said: ["the night time replay is the worst", "sounds like torture going face by face", "feeling pitied is horrible", "lying awake cringing, im sorry", "must be exhausting reliving it", "shame really gets loud in the dark"]
          answer: "I keep making a small noise out loud, like a hinge. It happened once, and I've been through it about sixty times."
        - kind: me_too
          said: ["i replay stuff all night too", "i analyse everyones faces as well", "same, still cringing at something from years ago", "i do this after every meeting", "i was sure my boss hated me and he hadnt noticed", "my brain does the 3am reruns too"]
          answer: "So you get the late showing as well. It's some comfort to think of another light on, and somebody else groaning into a pillow."
        - kind: explore
          said: ["what do you think when someone else freezes?", "if you were in the audience what would u feel", "would you judge a colleague for it", "have you ever watched a speaker get stuck", "what would you have done in their seat", "do u think others are idiots when they blank"]
          answer: "\"Come on, you can do it.\" And I look at the table, to give them room. Oh."
        - kind: explore
          said: ["what do you think they were thinking?", "how do you know what they thought", "what did you actually see", "could those faces mean something else", "why do u think she poured the water", "why do you think he looked down"]
          answer: "I've got him down for \"who hired this person\" and her for \"poor thing\". What I actually saw was the top of a head and a glass of water. The words are all mine."
    - confides: "I've watched the gap five times and the rest once. I didn't know I did that with my elbow, either, but one thing at a time."
      topics:
        - kind: reframe
          said: ["14 seconds is nothing", "its only fourteen seconds out of a whole talk", "thats barely a pause", "it felt way longer than it was", "ive waited longer for a page to load", "to them it was a sip of coffee"]
          answer: "I'd have sworn to two minutes in court. I timed the kettle afterwards, and fourteen seconds doesn't even get it murmuring."
        - kind: compliment
          said: ["you recovered and did nine more slides", "you kept going, thats what counts", "finishing after that takes guts", "sorry lost my place is a pro move", "u pulled it back", "they saw someone stumble and carry on"]
          answer: "I've no memory of those nine slides. Whoever that is seems quite competent. If it were anyone else I'd think, well held."
        - kind: reframe
          said: ["people forget that stuff fast", "nobody will remember it next week", "theyre all busy thinking about themselves", "youre the only one counting the seconds", "no one else is even watching the recording", "its the spotlight effect"]
          answer: "It says the recording's had seven views, and I'm five of them. That isn't quite the sensation I'd been picturing."
        - kind: reframe
          said: ["of course they kept listening", "a pause makes ppl pay more attention", "you cant know they tuned out", "they came for the content", "the other nine slides still landed", "bet it woke them up actually"]
          answer: "There's a head at the bottom of the picture that nods at slide seven. And someone writes something down. I'd been too busy looking at me."
        - kind: reframe
          said: ["youre more to them than one pause", "they know you from every other day", "one moment doesnt define you", "colleagues remember how u treat them", "your reputation is years of work", "thats not all you are at that office"]
          answer: "I've been there five years, and I'm the one who can unjam the printer. It'd take more than a silence to shift that, I suppose."
        - kind: validate
          said: ["watching yourself back is excruciating", "ugh they sent the recording round?", "must have felt like forever", "brave of u to even press play", "those seconds must be painful to see", "no wonder you watched through your fingers"]
          answer: "It went to the whole floor, with \"Enjoy!\" on it, as they all do. I watched it standing up, near the door of my own kitchen."
        - kind: me_too
          said: ["my freeze was way shorter on video too", "i hate seeing recordings of myself", "i lost my place once and nobody remembers", "same, i only see my mistakes", "mine was a full minute", "i thought id bombed and it looked fine"]
          answer: "You've had one too. It's strange, isn't it, that it can be so long inside and so small from the back of the room."
        - kind: explore
          said: ["do you remember anyone elses slip ups?", "who stumbled at the last meeting", "can u recall another persons bad moment", "when did a colleague last mess up a talk", "do you remember other peoples pauses", "name one mistake someone else made presenting"]
          answer: "Somebody's video wouldn't play in March. I couldn't tell you whose. I was busy thinking about my own bit."
        - kind: explore
          said: ["how did the rest of it look?", "were the other slides ok", "did it look as bad as it felt", "what would u think if it was a stranger on the video", "did anyone ask questions at the end", "how did you sound afterwards"]
          answer: "A bit fast, then normal. From outside it looks like a person thinking. There's even a question at the end, and I appear to answer it."
    - confides: "I missed my floor. I went all the way up to six and came down again, going over the word \"postage\" for hidden meanings."
      topics:
        - kind: reframe
          said: ["he told you because he knows how it feels", "he was just being kind", "thats empathy not pity", "he was saying me too", "nobody shares a fainting story to mock u", "take it at face value, he gets it"]
          answer: "He did go a bit pink, telling it. It can't be a thing he brings out often. I suppose it cost him something, and I checked it for poison."
        - kind: reframe
          said: ["he asked about slide nine, he was listening", "so he did hear the rest", "he cares about the numbers not the pause", "a real question means he took u seriously", "postage! thats what he remembered", "slide 9 came after the freeze"]
          answer: "He'd got as far as slide nine, so he was listening. And I like him better for the fern. It hadn't struck me it could work that way round."
        - kind: reframe
          said: ["nobody held a meeting about being nice to you", "theres no conspiracy", "theyre too busy to discuss u", "you really think they planned that", "a finance director has better things to do", "youre mind reading again"]
          answer: "It takes that office three weeks to organise a leaving card. A secret kindness campaign by Monday is probably beyond them."
        - kind: common_humanity
          said: ["everyone has a fern story", "he fainted and still became director", "even the bosses have bombed", "see it happens to everybody", "he survived worse and his career is fine", "all of us have frozen somewhere"]
          answer: "He went face down in a plant, and they still gave him the corner office. I'm looking at the whole board differently now."
        - kind: joke
          said: ["into a fern lmao", "at least you stayed upright", "no plants were harmed in your talk", "the fern wins", "hope the fern was ok", "fourteen seconds vs a fern, ur fine"]
          answer: "He said they carried on with the agenda round him. It's true that I stayed vertical throughout. I might put that in my appraisal."
        - kind: reframe
          said: ["if theyre being nice its because they like you", "kindness isnt an insult", "even if they did talk, it means they care", "let people be nice to u", "you turn everything into proof against you", "cold would be bad and kind is bad too?"]
          answer: "If he'd said nothing I'd have taken that as proof as well. I don't seem to have left the poor man any way of getting out of the lift."
        - kind: validate
          said: ["about your talk, my heart would have stopped", "exhausting decoding everything people say", "hard to trust kindness when ur embarrassed", "that lift ride sounds tense", "monday must have been so hard to face", "sorry its still following you around"]
          answer: "When he said \"About your talk\", I looked at the alarm button. It's tiring, hearing everything twice, once as said and once as meant."
        - kind: me_too
          said: ["i fainted at a school play", "i get suspicious when ppl are nice too", "my boss told me his disaster story once", "ive got my own fern moment", "same, i assume everyones talking about me", "i threw up before a pitch once"]
          answer: "So that's you, me and the finance director. It's turning out to be a larger club than I thought, and rather good company."
        - kind: explore
          said: ["so does it include postage?", "what did you tell him", "did u answer his question", "what did you say about the fern", "was the figure right", "how did you reply"]
          answer: "It doesn't include postage, and I told him so straight off, with the amount. To the fern I said \"oh\". I've thought of better since."
        - kind: explore
          said: ["what happened with the fern?", "why did he faint", "what exactly did he say in the lift", "how did he say it", "did he mention you freezing", "did he bring up the pause"]
          answer: "Leeds, a hot room and no breakfast. He told it to the floor numbers, in the same voice as the postage. He never mentioned my silence at all."
        - kind: explore
          said: ["what do you think he really meant?", "why do you think theyve been discussing you", "what hidden meaning", "any evidence they talked about it", "why else might he have told you", "what if he just meant what he said"]
          answer: "I've got it as \"we're all very concerned\". For evidence I have two people who stopped talking by the kettle, and it had just boiled. He may have meant that he fell in a fern."
    - confides: "I've even been practising a croak. It's very convincing. I've put more rehearsal into the throat than the update."
      topics:
        - kind: small_step
          said: ["take a cue card", "write a few bullet points", "have notes in your hand", "jot down key words in case", "keep a cheat sheet with u", "bring something to glance at if you blank"]
          answer: "A card with three words on it. And I could look at the woman from sales. She knows where the water is."
        - kind: small_step
          said: ["dont send the sore throat text", "go and do it, avoiding makes it worse", "get back on the horse", "delete that draft", "if u skip it the next one is scarier", "show up, its only five minutes"]
          answer: "I'd need a new illness every fortnight, and I'd run out by spring. I haven't sent it. It might stay a draft."
        - kind: reframe
          said: ["theyll be thinking about their own updates", "nobody is waiting for you to fail", "most have forgotten already", "you cant know whats in their heads", "theyre thinking about coffee", "ur team is on your side"]
          answer: "When it's someone else's turn I'm generally rehearsing mine, or wondering about lunch. It'd be vain to think I get a better audience."
        - kind: reframe
          said: ["if you blank you know you can recover", "you got through it last time", "worst case its another 14 seconds", "just say lost my place and carry on", "a pause is allowed", "u already survived the worst"]
          answer: "I do have the line ready, and it's been tested on a live audience. I hadn't thought of myself as someone with experience."
        - kind: small_step
          said: ["practise it out loud a few times", "run through it with a friend", "learn your first sentence", "rehearse with a colleague", "keep water nearby and go slow", "take a breath before u start"]
          answer: "The mirror's proved a soft audience. I could try it on someone with a face. If I had the first sentence nailed down, the rest might follow it out."
        - kind: compliment
          said: ["you can do this", "youve got this, nerves and all", "i believe in u", "you can be scared and still do it", "five minutes, youll smash it", "you know your stuff, go show them"]
          answer: "I'd been waiting to stop being nervous first. I suppose I could just bring it along. Five minutes is only a boiled egg."
        - kind: validate
          said: ["of course youre nervous after last time", "the first one back is the hardest", "id want to call in sick too", "that dread is horrible", "makes sense to be scared", "standing up again is a big ask"]
          answer: "I saw my name on the agenda and my knees remembered before I did. It's such a small item, too. It's between Parking and Any Other Business."
        - kind: me_too
          said: ["ive faked sick to dodge a presentation", "i dreaded my next one too and it was fine", "same, i shake before every update", "i always bring notes since i froze", "i have that draft text too", "public speaking terrifies me as well"]
          answer: "You too. I wonder how many of the nation's sore throats are five-minute updates. It helps to have company in the waiting room."
        - kind: explore
          said: ["what would help if you lose your place?", "whats your plan if it happens again", "is there a friendly face you can look at", "what would make it easier", "what do u want to have with you", "who in the room feels safe"]
          answer: "Something to read off, and something to sip, so that a gap looks like thirst. And the woman from sales will be there. I'd aim it at her."
        - kind: explore
          said: ["whats the update about?", "what do you have to say at the meeting", "how many people will be there", "do u know the material", "have you prepared it", "is it the same audience"]
          answer: "Where we've got to with the new box supplier. Eight people, and I know it backwards. I could tell you the whole thing now, so long as I stayed sitting down."
  life:
    - kind: explore
      said: ["what was the presentation about?", "what was on slide four", "what do you do at work", "was it an important talk", "who was it for", "whats ur job"]
      answer: "I do the ordering for an office supplies firm. It was the quarter's packaging costs, for the whole floor. Slide four was envelopes."
    - kind: explore
      said: ["has this happened before?", "do you always get nervous speaking", "do u present often", "was it your first big talk", "are you usually ok in meetings", "have you frozen like that before"]
      answer: "Never like that. I'm fine round a table, but it was only my second time standing up, and the first was to six people."
    - kind: explore
      said: ["why do you think you blanked?", "were you tired", "did u prepare enough", "what threw you off", "did something distract you", "had you slept"]
      answer: "I'd been up till two learning it word for word. Then I changed one word by accident, and the rest were attached to it."
    - kind: explore
      said: ["has anyone mentioned it since?", "what did your boss say", "is anyone teasing you", "are u in trouble at work", "have colleagues treated you differently", "has anybody really laughed"]
      answer: "No one's laughed where I could hear. My manager said \"thanks for that\" and asked for the slides. It's all suspiciously normal."
    - kind: explore
      said: ["have you talked to anyone about it?", "got a friend at work", "who do u have at home", "did you tell anybody", "is there someone you trust there", "what do your friends say"]
      answer: "I told my sister it went \"fine\". There's Dev at the next desk, who I'd normally tell everything, but he was in the third row."
    - kind: reframe
      said: ["youll laugh about this one day", "it will be a funny story eventually", "in a year this wont matter", "the cringe fades i promise", "one bad talk isnt your career", "this too shall pass"]
      answer: "I can just about see it, a long way off: me telling some shaking junior about the envelopes. I'd like to get there soon."
ru:
  rounds:
    - confides: "Объявление про бумажные полотенца я {прочла|прочёл} уже шесть раз. Когда хлопает дверь, перестаю дышать."
      topics:
        - kind: common_humanity
          said: ["с каждым бывает", "все когда нибудь сбивались", "даже артисты текст забывают", "в этом зале каждый так зависал", "ступор на сцене обычное дело", "у лучших спикеров такое случаеться"]
          answer: "Знаю, что бывает. Как знаю, что в деревья бьёт молния. Просто деревом я до сих пор не {была|был}."
        - kind: reframe
          said: ["никто тебя дураком не считает", "они скорее сочувствовали", "ты не знаешь что они думают", "большинство за тебя переживало", "люди добрее чем кажется", "ты что всех тридцать опросила"]
          answer: "Вообще-то я никого не {спрашивала|спрашивал}. Тридцать мнений доставили прямо в кабинку, и все моим голосом."
        - kind: reframe
          said: ["это волнение а не глупость", "забыть слова не значит быть дурой", "просто адреналин", "знания никуда не делись", "мозг запаниковал вот и все", "ступор ничего не говорит про ум"]
          answer: "Сейчас-то всё вернулось. Могу прекрасно доложить четвёртый слайд вот этому крючку. Значит, оно там было."
        - kind: reframe
          said: ["завтра все забудут", "они уже про обед думают", "всем не до тебя", "половина в телефонах сидела", "через день никто не вспомнит", "для них это мелочь"]
          answer: "В столовой сегодня чебуреки, а это у нас событие. Очень надеюсь, что они меня затмят."
        - kind: validate
          said: ["ох какое жуткое чувство", "все смотрят и ждут, кошмар", "понятно что хочется спрятаться", "провалиться хотелось наверно", "бедняга, так с указкой и стоишь", "сочувствую, это правда страшно"]
          answer: "Коленки до сих пор ходят. Утром же всё от зубов отскакивало, зеркало в ванной было в восторге."
        - kind: me_too
          said: ["я тоже так завис на докладе", "я однажды свою фамилию забыла", "сидел я в такой кабинке", "у меня на защите так было", "я тост на свадьбе забыл", "тоже ревела в туалете на работе"]
          answer: "И у тебя было? И потом удалось выйти и как-то жить дальше. Первые обнадёживающие данные за сегодня."
        - kind: small_step
          said: ["подыши немного", "умойся холодной водой", "постой пока не отпустит", "попей водички", "не спеши выходить, приди в себя", "выдохни и выходи спокойно"]
          answer: "Постою, пока красная точка на двери не перестанет прыгать. Потом холодный кран. Дальше я пока не планирую."
        - kind: compliment
          said: ["выйти перед 30 людьми уже смелость", "ты хотя бы выступил", "многие бы вобще не решились", "три слайда то прошли нормально", "я бы так не смогла, уважаю", "молодец что вышла к ним"]
          answer: "Первые три слайда, между прочим, шли неплохо. На втором была шутка, и кто-то даже фыркнул."
        - kind: explore
          said: ["кто нибудь смеялся?", "тебе что то сказали?", "а они что делали", "как зал отреагировал", "кто то съязвил?", "а что было дальше"]
          answer: "Никто не смеялся. Было очень тихо, скрипнул стул. Дальше туман: кажется, я что-то {говорила|говорил}, а потом сразу кафель."
        - kind: explore
          said: ["долго ты так стояла?", "сколько длилась пауза", "каково было там стоять", "что у тебя было в голове", "что ты почувствовал когда все забыл", "а что надо было сказать"]
          answer: "По ощущениям минуты две, не меньше. Вижу столбики и понимаю, что они что-то значат. А в голове только пульс и слово «итак»."
    - confides: "Первый ряд я {прошла|прошёл} дважды, приступаю ко второму. Там с краю один почесал ухо, и мне это не нравится."
      topics:
        - kind: reframe
          said: ["вода это забота", "она хотела помочь", "это поддержка а не жалость", "она была на твоей стороне", "стакан подвинуть это же по доброму", "видно сама так стояла когда то"]
          answer: "И подвинула совсем чуть-чуть, чтобы никто не заметил. Деликатно, если подумать. А я даже не {отпила|отпил}."
        - kind: reframe
          said: ["он отвел глаза чтоб не смущать", "может он бумаги читал", "смотреть в стол это тактичность", "не хотел давить взглядом", "да он в телефон глядел", "может о своем задумался"]
          answer: "В стол он вообще много смотрит, должность такая. И не скажу, что мне было бы легче, если бы он уставился на меня."
        - kind: reframe
          said: ["ты не телепат", "это догадки а не факты", "ты видела только взгляд и стакан", "ты приписываешь им свои мысли", "на лицах субтитров нет", "ты за них додумываеш"]
          answer: "Подозрительно, что все они думают моими словами. Финансовый директор в жизни не говорил «позорище». Он говорит «нецелесообразно»."
        - kind: reframe
          said: ["в панике память врет", "ночью все кажется хуже", "тревога дорисовывает лица", "с каждым прокручиванием страшнее", "стыд все искажает", "ты тогда толком ничего и не видел"]
          answer: "С каждым показом и правда хуже. За ужином он просто опустил глаза. Сейчас уже держится за голову."
        - kind: small_step
          said: ["хватит прокручивать, ложись", "они все спят и ты спи", "включи что нибудь отвлечься", "отпусти первый ряд по домам", "посмотри сериальчик", "ты одна еще сидишь в том зале"]
          answer: "Они ведь все уже в пижамах. На собрании {осталась|остался} только я. Попробую хотя бы стулья убрать."
        - kind: small_step
          said: ["скажи ей спасибо за воду", "поблагодари завтра ту из продаж", "спроси у нее как это выглядело", "поговори с ней", "узнай у коллег что они правда думали", "угости ее шоколадкой"]
          answer: "Может, скажу у кулера «спасибо за воду» и посмотрю, что будет с лицом. Это станет первым настоящим доказательством в деле."
        - kind: validate
          said: ["ночные прокрутки хуже всего", "это же пытка, лицо за лицом", "противно когда кажется что жалеют", "лежишь и сгораешь, сочувствую", "выматывает так переживать заново", "ночью стыд особенно громкий"]
          answer: "Я время от времени вслух мычу. Случилось оно один раз, а {пережила|пережил} я его уже раз шестьдесят."
        - kind: me_too
          said: ["я тоже ночами все прокручиваю", "тоже по лицам гадаю", "до сих пор стыдно за случай десять лет назад", "у меня так после каждого совещания", "думал шеф меня презирает а он не заметил", "мой мозг тоже в три ночи кино крутит"]
          answer: "Значит, у тебя тоже бывают ночные сеансы. Утешает, что где-то ещё кто-то стонет в подушку."
        - kind: explore
          said: ["а ты что думаешь когда другой сбился?", "будь ты в зале что бы чувствовал", "ты бы осудила коллегу?", "видел как другие запинаются?", "что бы ты сделала на их месте", "тебе противно когда кто то забыл слова?"]
          answer: "«Ну давай, давай, миленький». И смотрю в стол, чтобы не смущать. Хм."
        - kind: explore
          said: ["и что они по твоему думали?", "откуда ты знаешь что они думали", "что ты на самом деле видела", "эти лица могли значить что то другое?", "как думаешь зачем она налила воды", "почему он по твоему смотрел в стол"]
          answer: "У него по моей версии: «Кто {её|его} вообще взял». У неё: «Бедняжка». А {видела|видел} я макушку и стакан воды. Озвучка целиком моя."
    - confides: "Паузу я {посмотрела|посмотрел} пять раз, остальное один. Ещё я, оказывается, странно делаю локтем, но не всё сразу."
      topics:
        - kind: reframe
          said: ["14 секунд это ничто", "всего четырнадцать секунд на весь доклад", "это обычная пауза", "изнутри казалось дольше", "у меня страница дольше грузится", "для них это глоток чая"]
          answer: "Я бы под присягой {сказала|сказал}: две минуты. {Засекла|Засёк} потом по чайнику, он за это время даже шуметь не начинает."
        - kind: compliment
          said: ["ты собрался и дорассказал", "еще девять слайдов, вот что важно", "не убежала а закончила, молодец", "простите сбился это по взрослому", "ты вырулил", "все видели как ты справилась"]
          answer: "Этих девяти слайдов я не помню вообще. Человек на экране вроде толковый. Про другого я бы {сказала|сказал}: хорошо удержался."
        - kind: reframe
          said: ["такое быстро забывают", "через неделю никто не вспомнит", "все думают о себе", "секунды считаешь только ты", "эту запись никто и не откроет", "людям не до чужих пауз"]
          answer: "У записи семь просмотров, из них пять моих. На сенсацию, прямо скажем, не тянет."
        - kind: reframe
          said: ["да слушали они дальше", "после паузы слушают даже внимательнее", "откуда ты знаешь что не слушали", "им нужны были цифры", "остальные слайды никуда не делись", "наоборот все проснулись"]
          answer: "Там внизу кадра чей-то затылок кивает на седьмом слайде. И кто-то записывает. Я-то {смотрела|смотрел} только на себя."
        - kind: reframe
          said: ["ты для них не одна пауза", "тебя знают не первый день", "один момент тебя не определяет", "коллеги помнят какой ты человек", "репутация строится годами", "ты больше чем эти секунды"]
          answer: "Я там пять лет, и только я умею договариваться с принтером. Такое одной паузой, пожалуй, не перешибёшь."
        - kind: validate
          said: ["смотреть на себя это мучение", "ужас, еще и в общий чат", "наверно казалось вечностью", "смело что вобще включил", "больно такое пересматривать", "понимаю почему одним глазом"]
          answer: "На весь этаж, с подписью «кто пропустил». Я {смотрела|смотрел} стоя, поближе к выходу из собственной кухни."
        - kind: me_too
          said: ["у меня на видео тоже оказалось короче", "ненавижу себя на записи", "я сбивалась и никто не помнит", "тоже вижу только свои косяки", "я вобще минуту молчал", "думала провал а на записи нормально"]
          answer: "И у тебя было. Удивительно, какое оно длинное изнутри и какое маленькое с заднего ряда."
        - kind: explore
          said: ["а ты чужие заминки помнишь?", "кто сбивался на прошлом собрании", "вспомни хоть один чужой косяк", "когда коллега последний раз запинался", "ты сама чьи то паузы запомнила?", "много чужих провалов помниш"]
          answer: "В марте у кого-то не запускалось видео. У кого, не скажу. Я тогда про свой кусок {думала|думал}."
        - kind: explore
          said: ["а остальное как выглядит?", "дальше нормально рассказал?", "со стороны так же страшно?", "если б на видео был чужой что бы ты подумала", "вопросы в конце были?", "как голос потом звучал"]
          answer: "Сначала быстровато, потом обычно. Со стороны похоже, что человек задумался. В конце даже есть вопрос, и я на него, оказывается, отвечаю."
    - confides: "Свой этаж я {проехала|проехал}. {Доехала|Доехал} до шестого и обратно, всё {искала|искал} второе дно в слове «доставка»."
      topics:
        - kind: reframe
          said: ["он рассказал потому что понимает", "просто по человечески поддержал", "это сочувствие а не насмешка", "он сказал что сам такой", "про свой обморок ради издевки не рассказывают", "не ищи подвоха, он искренне"]
          answer: "Он, кстати, порозовел, пока рассказывал. Вряд ли часто это достаёт. Человек поделился, а я проверяю, не отравлено ли."
        - kind: reframe
          said: ["он спросил про девятый слайд, значит слушал", "выходит дослушал до конца", "ему цифры важны а не пауза", "вопрос по делу, тебя приняли всерьез", "он запомнил доставку а не заминку", "9 слайд был уже после"]
          answer: "До девятого слайда он дослушал, выходит. И после фикуса он мне только симпатичнее. Не {думала|думал}, что это так работает."
        - kind: reframe
          said: ["никто ни о чем не договаривался", "нет никакого заговора", "им некогда тебя обсуждать", "ты правда думаешь они совещание собрали", "у финдира других дел нет?", "опять мысли читаешь"]
          answer: "У нас на подарок три недели скидываются. Тайную операцию поддержки к понедельнику они бы, пожалуй, не потянули."
        - kind: common_humanity
          said: ["у каждого свой фикус", "он в обморок упал и стал директором", "даже начальство позорилось", "видишь, со всеми бывает", "у него было хуже и ничего", "все где нибудь да застывали"]
          answer: "Человек лежал лицом в кадке, и ему всё равно доверили финансы. Я теперь на всё руководство смотрю иначе."
        - kind: joke
          said: ["в фикус ахаха", "ты хотя бы на ногах устоял", "на твоем докладе растения не пострадали", "фикус победил", "надеюсь фикус выжил", "до фикуса тебе еще расти)"]
          answer: "Говорит, регламент из-за него не сдвигали. А я и правда весь доклад {провела|провёл} вертикально. Впишу в годовой отчёт."
        - kind: reframe
          said: ["если подбадривают значит ценят", "доброта не оскорбление", "даже если договорились, это же забота", "позволь людям быть добрыми", "ты все превращаешь в улику", "молчат плохо, поддержали тоже плохо?"]
          answer: "Промолчи он, я бы и это {засчитала|засчитал}. Похоже, я не {оставила|оставил} человеку ни одного приличного способа выйти из лифта."
        - kind: validate
          said: ["насчет вашего доклада, я бы умерла", "тяжело в каждом слове искать смысл", "трудно верить доброте когда стыдно", "ну и поездочка в лифте", "страшно было идти в понедельник наверно", "жаль что тебя до сих пор не отпускает"]
          answer: "На словах «насчёт вашего доклада» я {посмотрела|посмотрел} на кнопку диспетчера. Устаёшь всё слышать дважды: что сказали и что имели в виду."
        - kind: me_too
          said: ["я на линейке в обморок падала", "тоже напрягаюсь когда со мной добры", "мне шеф тоже про свой позор рассказывал", "у меня свой фикус есть", "тоже думаю что все меня обсуждают", "меня перед выступлением вырвало однажды"]
          answer: "Значит, ты, я и финансовый директор. Клуб оказался больше, чем я {думала|думал}, и состав приличный."
        - kind: explore
          said: ["так цифра с доставкой?", "что ты ему ответил", "на вопрос ответила?", "а про фикус что сказал", "цифра то верная была", "и как ты отреагировала"]
          answer: "Без доставки, я сразу {ответила|ответил} и сумму {назвала|назвал}. А на фикус {сказала|сказал} «ой». С тех пор придумались варианты получше."
        - kind: explore
          said: ["а что за история с фикусом?", "почему он упал в обморок", "что именно он сказал в лифте", "каким тоном он это сказал", "он упомянул твою паузу?", "про заминку он что то говорил"]
          answer: "Самара, душный зал, не позавтракал. Рассказывал он это кнопкам лифта, тем же голосом, что про доставку. А про мою паузу не сказал ни слова."
        - kind: explore
          said: ["а что он по твоему имел в виду?", "с чего ты взял что они договорились", "какой тут скрытый смысл", "есть доказательства что тебя обсуждали", "зачем еще он мог это рассказать", "а если он сказал ровно то что думал"]
          answer: "В моём переводе: «Мы все за вас очень переживаем». Из улик — двое замолчали у кулера, правда, они в это время пили. Возможно, он имел в виду, что упал в фикус."
    - confides: "Я уже и сипеть {потренировалась|потренировался}, выходит убедительно. Горло отрепетировано лучше, чем выступление."
      topics:
        - kind: small_step
          said: ["возьми шпаргалку", "напиши тезисы на карточке", "держи листок в руке", "выпиши ключевые слова", "пусть будет план перед глазами", "сделай подсказку на всякий"]
          answer: "Возьму карточку с тремя словами. А смотреть буду на ту, из продаж. Она, если что, нальёт."
        - kind: small_step
          said: ["не отправляй про горло", "иди, а то страх вырастет", "надо снова сесть на коня", "удали это сообщение", "откосишь сейчас, потом будет страшнее", "сходи, всего пять минут"]
          answer: "Планёрки у нас каждую неделю, болезней до весны не хватит. Я пока не {отправила|отправил}. Может, так и полежит в черновиках."
        - kind: reframe
          said: ["они будут думать о своих отчетах", "никто не ждет твоего провала", "все уже забыли", "ты не знаешь что у них в головах", "на планерке все мечтают о кофе", "коллеги за тебя"]
          answer: "Когда выступают другие, я обычно повторяю своё или думаю про обед. Нескромно считать, что мне достанется публика внимательнее."
        - kind: reframe
          said: ["собьешься так выберешься, ты умеешь", "в прошлый раз же справилась", "ну будет еще 14 секунд", "скажешь простите и дальше", "паузы делать можно", "худшее ты уже пережил"]
          answer: "Реплика у меня и правда готова, проверена на живой публике. Я как-то не {считала|считал} себя человеком с опытом."
        - kind: small_step
          said: ["прорепетируй вслух", "прогони с другом", "выучи первую фразу", "расскажи сначала коллеге", "поставь рядом воду и не торопись", "вдохни перед началом"]
          answer: "Зеркало оказалось слишком добрым зрителем. Надо бы попробовать на ком-то с лицом. Если первая фраза выйдет, может, и остальные потянутся."
        - kind: compliment
          said: ["у тебя получится", "ты справишься даже с мандражом", "верю в тебя", "можно бояться и выступать", "пять минут ты вытянешь", "ты знаешь свое дело, вперед"]
          answer: "Я всё {ждала|ждал}, когда перестану волноваться. Видимо, придётся взять волнение с собой. Пять минут — это яйцо в мешочек."
        - kind: validate
          said: ["конечно страшно после такого", "первый раз после самый трудный", "я бы тоже захотела заболеть", "противное ожидание", "понятно что боишься", "снова вставать перед ними тяжело"]
          answer: "Фамилию в повестке первыми узнали коленки. А пункт-то крошечный, между парковкой и «разным»."
        - kind: me_too
          said: ["я тоже болел чтоб не выступать", "боялась следующего раза а прошло норм", "меня перед каждой планеркой трясет", "после своего ступора хожу с бумажкой", "у меня такое сообщение тоже было", "сам выступать боюсь до жути"]
          answer: "И ты. Интересно, сколько ангин по стране — это на самом деле пять минут в повестке. В компании как-то легче."
        - kind: explore
          said: ["что поможет если собьешься?", "какой план если повторится", "есть там кто то на кого можно смотреть", "что бы облегчило задачу", "что хочешь взять с собой", "кто там к тебе по доброму"]
          answer: "Что-нибудь, куда подглядеть, и что-нибудь отпить, чтобы пауза сошла за жажду. И там будет та, из продаж. Ей бы и {рассказывала|рассказывал}."
        - kind: explore
          said: ["а о чем надо рассказать?", "что за пять минут на планерке", "сколько там будет человек", "ты тему знаешь?", "уже подготовилась?", "слушать будут те же?"]
          answer: "Как дела с новым поставщиком коробок. Человек восемь, тему знаю назубок. Тебе хоть сейчас расскажу, при условии, что сидя."
  life:
    - kind: explore
      said: ["о чем был доклад?", "что было на четвертом слайде", "кем ты работаешь", "важное было выступление?", "перед кем выступал", "чем занимаешься на работе"]
      answer: "Я в закупках. Докладывать надо было про расходы на упаковку за квартал, всему этажу. На четвёртом слайде был скотч."
    - kind: explore
      said: ["раньше такое бывало?", "ты всегда волнуешься на публике", "часто выступаешь?", "это первый большой доклад?", "обычно на совещаниях нормально?", "уже случался такой ступор"]
      answer: "Такого не было. За столом я говорю нормально, а стоя это всего второй раз, и в первый слушали шестеро."
    - kind: explore
      said: ["а почему ты сбилась?", "не выспался?", "готовилась?", "что тебя выбило", "отвлекло что то?", "из за чего ступор как думаешь"]
      answer: "До двух ночи {учила|учил} слово в слово. А потом одно слово нечаянно {заменила|заменил}, и оказалось, что остальные держались на нём."
    - kind: explore
      said: ["кто нибудь потом вспоминал?", "что начальник сказал", "тебя подкалывают?", "на работе проблем не будет?", "коллеги стали иначе относиться?", "хоть кто то реально смеялся"]
      answer: "При мне не смеялся никто. Начальница сказала «спасибо» и попросила слайды. Всё подозрительно нормально."
    - kind: explore
      said: ["ты с кем то это обсуждал?", "на работе есть друзья", "дома есть кому рассказать", "кому нибудь говорила?", "есть там кому доверяешь", "что близкие говорят"]
      answer: "Сестре {сказала|сказал}, что прошло нормально. Обычно я всё рассказываю Диме за соседним столом, но он сидел в третьем ряду."
    - kind: reframe
      said: ["потом смеяться будешь над этим", "станет байкой", "через год и не вспомнишь", "стыд пройдет, правда", "один доклад не вся карьера", "и это пройдет"]
      answer: "Где-то вдали я это даже вижу: рассказываю трясущемуся новичку про скотч. Хорошо бы поскорее туда добраться."
