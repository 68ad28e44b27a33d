# Model-written.
en:
  rounds:
    - confides: "I've been showering round it. If I fold it up, then it's just an umbrella somebody left, and not one I'm about to give back."
      topics:
        - kind: validate
          said: ["being ghosted really hurts", "that's painful after you let yourself hope", "twelve days of silence is awful", "i'm sorry, you really liked them", "not knowing why is the worst part", "it's okay to be sad over three dates"]
          answer: "I'd started saving up things to tell Alex. I've still got about six, and nowhere to put them."
        - kind: sides
          said: ["ghosting is cowardly", "you deserved at least a text", "their loss", "what a rubbish way to treat someone", "you dodged a bullet", "you don't want someone who can't even reply"]
          answer: "It would have taken one line. “Lovely, but no.” I've drafted it for Alex several times, and it's really not hard."
        - kind: reframe
          said: ["it says more about them than you", "their silence isn't about your worth", "you didn't do anything wrong", "people vanish for their own reasons", "it could be an ex or cold feet", "this isn't because you're lacking"]
          answer: "I've been through that third date like an accident investigator, and it was just a nice evening. It may be that the fault's not in the part I've got."
        - kind: reframe
          said: ["one person isn't everybody", "this is one silence, not always", "not chosen yet doesn't mean never", "alex doesn't speak for the whole world", "it's three dates with one human", "nobody is a big word"]
          answer: "I have rather let Alex vote on behalf of the population. It's just that it lands on an old bruise, so it feels like the same thump."
        - kind: reframe
          said: ["the right person will choose you", "someone out there will be thrilled with you", "you just haven't met them yet", "you're worth picking", "your person won't leave you guessing", "it only has to work once"]
          answer: "I'd like to think so. I'd just got rather attached to its being this one. I'd already learned how they take their coffee."
        - kind: joke
          said: ["at least you got a free umbrella", "keep the brolly, you earned it", "hope it rains on them", "that's your severance package", "the umbrella's the better catch", "somebody's getting wet and it isn't you"]
          answer: "It's a very good one, with a button. And it has rained on nine of the twelve days, which I've noted with some satisfaction."
        - kind: small_step
          said: ["fold the umbrella and put it away", "don't text again", "take your bath back", "delete the chat", "give it to a charity shop", "go and see a friend instead of waiting"]
          answer: "There won't be a third message, I've that much left. The umbrella I'm working up to. I do miss lying down in there."
        - kind: me_too
          said: ["i got ghosted after three dates too", "same, always liked and never chosen", "i still have someone's hoodie", "happened to me last month", "i know that checking the phone feeling", "mine vanished after meeting my friends"]
          answer: "You too. There must be a whole lost property office of these. I can't see anything about you that would explain it, either."
        - kind: explore
          said: ["what did you like about them?", "how did the dates go?", "what was alex like?", "did you think it was going somewhere?", "were there any signs?", "how was the last date?"]
          answer: "We talked until they put the chairs up. Alex listened with a slight frown, as if there'd be a test, and said “next time” twice. I counted."
        - kind: explore
          said: ["what did your messages say?", "were they read?", "could something have happened to them?", "have you asked directly?", "have you tried calling?", "are they still online?"]
          answer: "One said I'd had a lovely time, and one asked if the umbrella was missed. Both read. Alex is alive and well, and liking photos of bread."
        - kind: explore
          said: ["what were you saving up to tell them?", "what are the six things?", "tell me one of them instead", "what did you want to tell alex?", "can i hear one of those stories?", "which story were you keeping for them?"]
          answer: "A man on my bus was carrying one oar, and when he got off, another man was waiting with the other. That's the best of them. It's nice to have it out of the house."
        - kind: explore
          said: ["why is the umbrella still in the bath?", "why haven't you folded it?", "are you going to give the umbrella back?", "what will you do with the umbrella?", "why keep it open?", "did they ask for it back?"]
          answer: "Nobody's asked for it. While it's drying, it's still only just been lent, and there's a reason to meet. I know it's dry. I've felt it."
    - confides: "I used a ruler. It's Friday night, I can hear people going out, and I'm doing admin on being fifteen."
      topics:
        - kind: explore
          said: ["what really happened with each one?", "did they all end the same way?", "did you end any of them?", "was it truly you every time?", "what would an honest column say?", "why did the others finish?"]
          answer: "One moved to Canada. One wasn't over somebody. And two of them I ended, actually. I'd put them down as losses anyway."
        - kind: reframe
          said: ["it takes two", "they had a part in it too", "it can't all be you", "timing and fit matter", "seven people means seven different reasons", "those ditto marks are hiding a lot"]
          answer: "There were other people present, it's true. I haven't given them a column. “Me” was just quicker than remembering."
        - kind: common_humanity
          said: ["every relationship ends until one doesn't", "everyone single has a hundred percent record", "seven isn't many", "most people have a list that long", "that's just what dating is", "even married people had a string of failures first"]
          answer: "I suppose a list of the ones that didn't work out was always going to score highly on not working out. I've not been very scientific."
        - kind: reframe
          said: ["you can't count being fifteen", "teenage crushes don't count", "you were a kid", "nobody's school romance lasts", "you're a different person now", "cross off the first one at least"]
          answer: "That was three weeks, and it ended because we were put in different sets for maths. I may have been hard on myself there."
        - kind: reframe
          said: ["seven people liked you enough to try", "ending doesn't mean it failed", "there were good times in those too", "you were brave seven times", "each one taught you something", "that's seven times you were chosen"]
          answer: "One of them was two years, and I was happy for most of it. It seems a bit much to file that under the same ditto as the rest."
        - kind: small_step
          said: ["tear that list up", "put the pen down", "stop putting yourself on trial", "do something nicer with your friday", "list the people who love you instead", "add a column for what you want"]
          answer: "It's not been a fun evening, as evenings go. I might turn it over. The back's still free, and I do need a shopping list."
        - kind: validate
          said: ["that's such a lonely list to make", "writing me at the top is heartbreaking", "this one's opened all the old ones", "seven endings is a lot of hurt", "you're being so harsh on yourself", "i get wanting a reason"]
          answer: "I only wanted there to be a reason. If it's me, at least it's one thing, and I know where it lives."
        - kind: me_too
          said: ["i've made that list too", "mine would be longer", "i always think i'm the common denominator", "i had ten before i met my partner", "same, i go through all my exes at night", "i blamed myself for every breakup"]
          answer: "So you've done the audit as well. I'd not accept “me” on yours. I'd send it back and ask for details."
        - kind: explore
          said: ["what do you think is wrong with you?", "what does me even mean there?", "did any of them say it was you?", "what did you supposedly do?", "would they agree with that column?", "what's the pattern you see?"]
          answer: "That's the thing, I can't fill it in. Nobody's ever said. Too keen, or not keen enough. I've been convicted of both."
        - kind: explore
          said: ["why did you end those two?", "what about the ones you left?", "why did you break up with them?", "was something wrong with the two you ended?", "so you've turned people down too?", "who were the two you finished with?"]
          answer: "One was very kind and I kept looking at the clock. The other wanted to live on a boat. There was nothing the matter with either. I'd just forgotten I had a say."
        - kind: explore
          said: ["who's on the list?", "who are the seven?", "which one mattered most?", "what was the longest one?", "is alex on the list?", "tell me about those seven people"]
          answer: "It starts with three weeks at fifteen and ends with Alex, in pencil. There's a two-year one in the middle that really mattered. They've all got the same size of line."
    - confides: "I said “squash up, everyone”, and they all had somebody to squash up to. I take a very good group photo. I've had the practice."
      topics:
        - kind: common_humanity
          said: ["they all got rejected plenty first", "everyone at that table has been dumped", "it didn't just happen for them", "the photo doesn't show the heartbreaks before", "each of them once thought never", "they had their lonely years too"]
          answer: "The one with the cake spent all of one winter crying on my sofa about a drummer. She said “never” too. I remember being quite firm with her."
        - kind: reframe
          said: ["not all those couples are happy", "you don't see what goes on at home", "a photo only shows smiles", "some of them may envy you", "being paired up isn't the same as being loved", "better single than with the wrong one"]
          answer: "The two on the left did arrive in separate silences. I don't wish it on them. But I wouldn't swap into every chair there."
        - kind: reframe
          said: ["your friends chose you", "you were invited because you're loved", "you belong at that table", "romance isn't the only way to be picked", "she wanted you at her birthday", "holding the camera doesn't make you an outsider"]
          answer: "She did move the date so that I could come. I never count that sort of chosen. It's lasted longer than any couple there."
        - kind: small_step
          said: ["get in the next photo", "ask the waiter to take one", "do a group selfie", "hand the phone to someone else", "say now one with me", "take one with the birthday girl"]
          answer: "I could say “and one with me”. It's four words, and there's a waiter doing nothing. I do look quite nice tonight, it seems a waste."
        - kind: reframe
          said: ["it's luck and timing", "they just met someone sooner", "your turn will come", "not yet isn't never", "they're no better than you", "it's not a prize for being good enough"]
          answer: "Two of them met because a train was cancelled. I've been treating it as a qualification, and it's mostly railways."
        - kind: validate
          said: ["being the only single one is so lonely", "it's hard holding the camera", "being in none of them, ouch", "couples everywhere hurts right now", "that would sting anyone", "of course you want that too"]
          answer: "It's the small things. Someone holding someone's coat without being asked. I was fine until I saw it all in a rectangle."
        - kind: me_too
          said: ["i'm always the photographer too", "i'm the last single friend", "same at every wedding", "i know that odd chair at the end", "all my friends are coupled up", "i've cried in the loo at one of those"]
          answer: "Another of the official photographers. We should go to these things together, and take one of each other."
        - kind: sides
          said: ["someone should have offered to swap", "why is it always the single one who's asked", "that was thoughtless of them", "couples can be so oblivious", "they should have pulled you into the shot", "rude not to get one with you"]
          answer: "I suppose I'm the one who can get up without disturbing a set. They don't mean anything by it. But I did notice, and it's nice that you did."
        - kind: explore
          said: ["was it really easy for them?", "do you know how they got together?", "has none of them been dumped?", "were any of them single for long?", "what did your friend go through before?", "have they always been in pairs?"]
          answer: "Not the one with the cake. She cried on my sofa all one winter about a drummer, and said “never”. I'd forgotten, she looks so settled now."
        - kind: explore
          said: ["do your friends know how you feel?", "did you enjoy the party at all?", "have you told them about alex?", "did anyone notice you weren't in it?", "could you tell your friend?", "how was the rest of the evening?"]
          answer: "I'd told them about Alex, unfortunately, so I've said “oh, it fizzled” five times. Apart from that it's been nice. There's a very good cake."
    - confides: "I've got as far as “I so enjoyed hearing about the bees”. I've moved the comma four times. I'd hate for them to go and make a list."
      topics:
        - kind: reframe
          said: ["someone did pick you", "the beekeeper wanted you", "so it isn't nobody", "they remembered you since spring", "that's proof you're wanted", "you clearly make an impression"]
          answer: "Since the spring, on one coffee. I did say “nobody”, and I seem to have been quietly not counting anyone who disagreed."
        - kind: explore
          said: ["is something wrong with the beekeeper?", "does your no make them unlovable?", "what does it say about them?", "are they defective because you felt nothing?", "will nobody ever want them?", "would you tell them it's their fault?"]
          answer: "No, they're lovely. Somebody's going to be thrilled about those bees. It just wasn't there. I wasn't giving marks out of ten."
        - kind: reframe
          said: ["it's just chemistry", "no spark is nobody's fault", "attraction isn't a verdict", "there's nothing wrong with you", "it's a mismatch, not a flaw", "mutual is rare for everyone"]
          answer: "It's either there or it isn't, like a sneeze. I know that perfectly well from this side of the table. I forget it on the way round."
        - kind: reframe
          said: ["maybe alex felt the way you do now", "you're someone's alex", "you're on the other side this time", "they might think you're lovely too and just not feel it", "it works the same in both directions", "that's a double standard"]
          answer: "So Alex might think I'm a nice person who keeps bees, as it were. That's sad, but it's a much smaller sad than the one I'd been having."
        - kind: compliment
          said: ["you're answering instead of ghosting", "half an hour on a kind no, that's lovely", "you're giving them what you didn't get", "that shows real decency", "you're better than alex", "honest and gentle, good for you"]
          answer: "I know what twelve days is like. I couldn't do that to someone who has to stay calm for a living."
        - kind: small_step
          said: ["maybe give them another chance", "one more coffee couldn't hurt", "feelings can grow", "try a second date anyway", "sparks aren't everything", "the nice ones can surprise you"]
          answer: "I did have a good rummage for a feeling. There's only goodwill. I'd be going so as not to be alone, and they deserve better than that."
        - kind: validate
          said: ["it hurts when it's never mutual", "wanting the ones who don't want you is so painful", "being liked by the wrong person doesn't help", "it's okay not to feel it", "that's so frustrating", "you still wish it had been alex"]
          answer: "I saw the phone light up and thought it was Alex. That's what I can't forgive the poor bees for."
        - kind: me_too
          said: ["i only want the ones who don't want me too", "i've turned down lovely people", "same, it's never both ways", "i hate writing those messages", "i've been the beekeeper", "story of my life"]
          answer: "You too. We're all standing in a long line, each looking at the back of the next one's head. Somebody only has to turn round."
        - kind: explore
          said: ["what kind of people do you go for?", "do you tend to want unavailable ones?", "has someone you wanted never wanted you back?", "what was missing with this one?", "what did alex have that they don't?", "never, really?"]
          answer: "Quick ones, who make me feel quick. And “never” isn't quite fair, I had two years with someone I wanted very much. I keep leaving that out."
        - kind: joke
          said: ["you're turning down free honey", "no buzz then", "tell them to buzz off, nicely", "it wasn't meant to bee", "think of the honey though", "at least it won't sting much"]
          answer: "I've already taken “no buzz” out of the draft, twice. And it was very good honey. I'm giving up a lot for my principles."
        - kind: explore
          said: ["what did you write to the beekeeper?", "how did you say no?", "what does your reply say?", "what have you got in the draft?", "why did the answer take half an hour?", "how did you let them down?"]
          answer: "“I so enjoyed hearing about the bees. I didn't feel a spark, and I'd rather say so than go quiet.” Two sentences. It can be done, it turns out."
    - confides: "It's a nice photo, that's what's so annoying. It's raining in it, and Alex has a hood up."
      topics:
        - kind: small_step
          said: ["take a break from the apps", "pause it, you can always come back", "a rest isn't giving up", "delete it for now, not forever", "step away and heal a bit", "you're allowed time off dating"]
          answer: "There's a smaller button, I see, that says “snooze”. I'd been going for the big red one. I could just be tired, without making a speech."
        - kind: reframe
          said: ["you can't know it never will", "hasn't yet isn't never", "you can't see the future", "that's the hurt talking", "one ghost doesn't decide your life", "you could meet someone any time"]
          answer: "I can't predict an egg, so I don't know why I'm so confident about the next forty years. It does feel true. It's felt true before, and worn off."
        - kind: small_step
          said: ["just write that you need a break", "put something true about this month", "say got ghosted, bit hurt", "write not right now instead", "give a smaller reason", "change never to for now"]
          answer: "“Liked someone, they vanished, bit sore.” That's all that has happened, really. It fits in the box."
        - kind: validate
          said: ["seeing that new photo must hurt", "ouch, so they're still looking", "that's a horrible way to get your answer", "hoping is exhausting", "of course you want to quit", "you're worn out from being let down"]
          answer: "It's an answer, I suppose, only it was sent to everybody. I hadn't known I was still waiting until I stopped."
        - kind: sides
          said: ["time for a new photo but not a reply", "alex is a coward", "they don't deserve another minute", "don't give that person your hope as well", "what a jerk", "pity whoever matches them next"]
          answer: "Chose it, cropped it and put a filter on. That's three more steps than “sorry, no”. I believe I'm going off Alex slightly."
        - kind: small_step
          said: ["unmatch them", "stop looking at the profile", "block and move on", "close the app and eat your egg", "put the phone down and go outside", "ring a friend today"]
          answer: "I could remove just the one person, and not the entire future. It hadn't occurred to me there was a size in between. And the egg's still edible."
        - kind: reframe
          said: ["apps aren't the only way", "it's the app that doesn't work, not you", "dating apps grind everyone down", "you might meet someone in real life", "do things you enjoy and see who's there", "swiping is a terrible measure of you"]
          answer: "Nobody I've ever loved would have got past my thumb. They were all people you had to see moving. I suppose I might be one of those."
        - kind: compliment
          said: ["you're worth loving", "don't give up, you've so much to give", "someone will be lucky to have you", "being able to hope is a good thing in you", "you're kind and funny, it'll happen", "please keep a little hope"]
          answer: "I expect it'll grow back, it's like mint. I'd just like to not be in charge of it for a few weeks."
        - kind: me_too
          said: ["i've deleted the apps so many times", "i saw my ghost update their profile too", "i gave up and then met someone", "same, i'm on a break from dating", "i've typed that into the box as well", "i said never again last year"]
          answer: "You've met the box too. Somebody at that company must read them all. I hope they get a long lunch."
        - kind: explore
          said: ["is it forever or do you need a rest?", "do you really want to stop hoping?", "what do you need right now?", "what would be true just for today?", "what would a break look like?", "what would you do with the time?"]
          answer: "A rest, I think. A month of not being on display. I'd swim, and see people who already like me. I was only afraid that resting meant never."
        - kind: explore
          said: ["how did it feel to see the photo?", "were you still hoping they'd write?", "what went through your mind?", "why did you look?", "would you even want them back now?", "what would you say to alex?"]
          answer: "I'd been keeping a small theory going about a lost phone. That's gone. I don't think I want Alex back, I want the bus stop back."
  life:
    - kind: explore
      said: ["how long have you been single?", "when was your last relationship?", "have you had anything serious?", "how old are you?", "have you been dating long?", "have you ever been in love?"]
      answer: "I'm thirty-three. The last real one ended three years ago, and since then it's been mostly coffee. I've been in love twice, I'd say."
    - kind: explore
      said: ["how did you meet alex?", "was it on an app?", "how long did you know them?", "what did you do on the dates?", "how long were you talking?", "who asked who out?"]
      answer: "On the app, a couple of months back. A coffee, a museum, then a dinner that went on till closing. Alex suggested all three, I'd like that noted."
    - kind: explore
      said: ["do you have good friends?", "who can you talk to?", "do you live alone?", "have you told anyone?", "is your family supportive?", "who's there for you?"]
      answer: "I live on my own, and I've good friends, all in twos. They know it's gone quiet. They don't know I mind this much, after only three dates."
    - kind: explore
      said: ["what are you looking for in a partner?", "what do you want from a relationship?", "what would being chosen feel like?", "what do you miss most?", "what's your ideal person?", "why does it matter so much?"]
      answer: "Someone to tell small things to. That the lift's mended, that I saw a fox. And to be somebody's first call, and not their very nice fourth."
    - kind: explore
      said: ["what do you enjoy on your own?", "what else is good in your life?", "what are your hobbies?", "what makes you happy?", "what do you like about yourself?", "what do you do for fun?"]
      answer: "I swim, I do the crossword in pen, and I notice things on buses. It's a good life, on the whole. I'd just like a witness."
    - kind: reframe
      said: ["your worth doesn't depend on being picked", "you're whole on your own", "choose yourself first", "you get to do the choosing too", "being single isn't a failure", "you're enough without a partner"]
      answer: "I do forget that I'm on the panel as well. I go into every date like a dog at a rescue centre, sitting up nicely."
ru:
  rounds:
    - confides: "Моюсь, огибая его. Если сложить, это будет просто чужой зонт, а так он вроде как вот-вот вернётся к {хозяину|хозяйке}."
      topics:
        - kind: validate
          said: ["очень больно, когда вот так пропадают", "обидно, только начала надеяться", "двенадцать дней тишины это ужасно", "сочувствую, человек ведь понравился", "хуже всего не знать почему", "и после трёх свиданий можно горевать"]
          answer: "Я уже {начала|начал} копить, что {ему|ей} рассказать. Штук шесть историй лежит, и девать некуда."
        - kind: sides
          said: ["пропадать молча это трусость", "уж пару слов ты заслужил", "ему же хуже", "она просто некрасиво поступила", "хорошо, что сейчас, а не через год", "зачем тебе человек, который не может ответить"]
          answer: "Хватило бы одной строчки: «Было славно, но нет». Я её за {него|неё} уже несколько раз {сочинила|сочинил}, ничего сложного."
        - kind: reframe
          said: ["это говорит о нём, а не о тебе", "её молчание не про твою ценность", "ты ничего не сделала не так", "люди пропадают по своим причинам", "может бывшие объявились или страшно стало", "дело не в тебе"]
          answer: "Я третье свидание {разобрала|разобрал} по винтику, как комиссия после аварии. Просто хороший вечер. Может, поломка не в той части, что у меня."
        - kind: reframe
          said: ["один человек это не все", "это один случай, а не всегда", "пока не выбрали не значит никогда", "он не весь мир", "всего три свидания с одним человеком", "никто это слишком громко"]
          answer: "Да, {Костя у меня проголосовал|Катя у меня проголосовала} за всё население. Просто попало по старому синяку, вот и кажется, что удар тот же."
        - kind: reframe
          said: ["твой человек тебя выберет", "кто-то будет от тебя в восторге", "вы просто ещё не встретились", "тебя есть за что выбрать", "с твоим человеком не придётся гадать", "достаточно, чтобы совпало один раз"]
          answer: "Хотелось бы. Просто я уже {привыкла|привык} к мысли, что это {он|она}. Уже {выучила|выучил}, какой кофе брать."
        - kind: joke
          said: ["зато зонт теперь твой", "оставь себе как компенсацию", "пусть теперь мокнет", "с паршивой овцы хоть зонт", "зонт оказался надёжнее", "неплохой трофей))"]
          answer: "Зонт отличный, автомат. И из двенадцати дней девять шёл дождь, что я отмечаю не без удовольствия."
        - kind: small_step
          said: ["сложи зонт и убери", "больше не пиши", "освободи себе ванну", "удали переписку", "отдай этот зонт кому-нибудь", "сходи к друзьям, хватит ждать"]
          answer: "Третьего сообщения не будет, на это меня хватит. К зонту пока примеряюсь. Полежать в ванне, конечно, хочется."
        - kind: me_too
          said: ["от меня тоже пропали после трёх свиданий", "я тоже всем нравлюсь, и никто не выбирает", "у меня до сих пор чужая толстовка", "со мной так было месяц назад", "знаю, как это, проверять телефон", "мой исчез после знакомства с друзьями"]
          answer: "И у тебя. Где-то, наверное, целое бюро таких находок. И в тебе я тоже не вижу ничего, что бы это объясняло."
        - kind: explore
          said: ["чем он тебе понравился?", "как прошли свидания?", "какая она?", "казалось, что всё серьёзно?", "были какие-то звоночки?", "как прошла последняя встреча?"]
          answer: "Говорили, пока не начали поднимать стулья. {Он слушал|Она слушала}, чуть нахмурясь, будто потом зачёт, и дважды {сказал|сказала} «в следующий раз». Я {считала|считал}."
        - kind: explore
          said: ["а что ты написала?", "сообщения прочитаны?", "может что-то случилось?", "прямо спрашивал?", "звонить не пробовала?", "в сети бывает?"]
          answer: "В первом, что вечер был чудесный, во втором, не скучает ли кто по зонту. Оба прочитаны. {Жив, здоров|Жива, здорова}, лайкает чужой хлеб."
        - kind: explore
          said: ["а что ты копила рассказать?", "что за шесть историй?", "расскажи одну мне", "что ты хотел ей рассказать?", "можно мне одну из этих историй?", "какую историю ты для него берегла?"]
          answer: "В автобусе ехал мужчина с одним веслом, а на остановке его ждал другой, со вторым. Это лучшая. Хорошо, что хоть кому-то досталась."
        - kind: explore
          said: ["почему зонт до сих пор в ванне?", "почему ты его не сложишь?", "зонт возвращать будешь?", "что будешь делать с зонтом?", "зачем держать его раскрытым?", "зонт назад не просили?"]
          answer: "Назад его не просили. А пока он сохнет, его как будто только что одолжили, и есть повод увидеться. Я знаю, что он сухой. Я {трогала|трогал}."
    - confides: "Графы по линейке. Пятница, за окном люди куда-то идут, а у меня инвентаризация с девятого класса."
      topics:
        - kind: explore
          said: ["а что было на самом деле с каждым?", "все закончились одинаково?", "ты сама от кого-нибудь уходила?", "точно каждый раз из-за тебя?", "а если заполнить честно?", "почему расстались с остальными?"]
          answer: "Тут переезд во Владивосток. Тут человек не отошёл от развода. А два раза вообще-то {уходила|уходил} я. И всё равно {записала|записал} в поражения."
        - kind: reframe
          said: ["в отношениях участвуют двое", "они тоже приложили руку", "не может всё быть из-за тебя", "бывает не то время и не тот человек", "семь людей это семь разных причин", "за этими то же много чего спрятано"]
          answer: "Там присутствовали и другие люди, это верно. Графы я им не {выделила|выделил}. Написать «я» было быстрее, чем вспоминать."
        - kind: common_humanity
          said: ["все отношения кончаются, пока не встретишь своё", "у любого одинокого счёт такой же", "семь это совсем немного", "почти у всех такой список", "так и выглядят поиски", "у женатых до свадьбы было то же самое"]
          answer: "Пожалуй, в списке тех, с кем не сложилось, и должен быть высокий процент несложившегося. Наука у меня так себе."
        - kind: reframe
          said: ["девятый класс не считается", "школьную любовь вычёркивай", "ты же ребёнком был", "в пятнадцать ни у кого не складывается", "ты с тех пор другой человек", "ну школу-то зачем вписывать"]
          answer: "Там было три недели, и всё рухнуло, когда нас рассадили. Возможно, тут я к себе {строга|строг}."
        - kind: reframe
          said: ["семерым ты понравилась", "закончилось не значит провалилось", "там ведь было и хорошее", "ты семь раз рискнул", "каждый раз чему-то научил", "выходит, тебя семь раз выбирали"]
          answer: "Один пункт длился два года, и почти всё это время было хорошо. Как-то жирно списывать его через «то же»."
        - kind: small_step
          said: ["порви этот список", "отложи ручку", "хватит себя судить", "займи пятницу чем-то поприятнее", "выпиши лучше тех, кто тебя любит", "добавь графу, чего хочешь ты"]
          answer: "Вечер и правда вышел не огонь. Может, переверну листок. Оборот свободен, а мне как раз нужен список в магазин."
        - kind: validate
          said: ["как одиноко составлять такой список", "от этого я в графе сердце сжимается", "этот случай разбередил все старые", "семь расставаний это много боли", "ты к себе безжалостна", "понимаю, хочется найти причину"]
          answer: "Мне просто хотелось, чтобы причина была. Если это я, то она хотя бы одна, и известно, где живёт."
        - kind: me_too
          said: ["я тоже такой список составляла", "у меня длиннее", "тоже думаю, что общий знаменатель я", "у меня до мужа было десять", "сам по ночам бывших перебираю", "я во всех расставаниях винила себя"]
          answer: "И у тебя была ревизия. В твоём списке я бы «я» не {приняла|принял}. {Вернула|Вернул} бы на доработку."
        - kind: explore
          said: ["и что с тобой, по-твоему, не так?", "что значит причина я?", "кто-то из них так говорил?", "что ты такого делаешь?", "они бы с этой графой согласились?", "а какой сценарий?"]
          answer: "В том и дело, что расшифровать не могу. Никто не говорил. То ли слишком стараюсь, то ли недостаточно. У меня приговор по обеим статьям."
        - kind: explore
          said: ["а почему ты от тех двоих ушла?", "что с теми, от кого ушёл ты?", "почему ты с ними рассталась?", "с теми двумя было что-то не так?", "то есть ты тоже бросал?", "кто эти двое, от кого ты ушла?"]
          answer: "С одним человеком было очень спокойно, и я всё {поглядывала|поглядывал} на часы. Другой мечтал жить в деревне, с козами. Оба хорошие. Я и {забыла|забыл}, что у меня тоже было право голоса."
        - kind: explore
          said: ["а кто в списке?", "кто эти семеро?", "кто из них был важнее всех?", "какие отношения были самые долгие?", "последний тоже в списке?", "расскажи про этих семерых"]
          answer: "Сначала три недели в девятом классе, в конце {Костя|Катя}, карандашом. А посередине два года, и вот это было всерьёз. Строчки при этом у всех одинаковые."
    - confides: "Я говорю: «Прижмитесь поплотнее», и каждому было к кому. Групповые снимки у меня отличные. Большая практика."
      topics:
        - kind: common_humanity
          said: ["их всех тоже не раз отшивали", "каждого за этим столом бросали", "ни у кого не вышло само", "на фото не видно, что было до", "они тоже когда-то думали никогда", "у них были свои одинокие годы"]
          answer: "Именинница целую зиму прорыдала у меня на кухне из-за барабанщика. Тоже говорила «никогда». Я её, помнится, довольно строго {отчитала|отчитал}."
        - kind: reframe
          said: ["не все эти пары счастливы", "ты не знаешь, что у них дома", "на фото все улыбаются", "кто-то из них завидует тебе", "быть в паре не значит быть любимым", "лучше одной, чем с кем попало"]
          answer: "Двое слева и правда приехали каждый в своём молчании. Я им зла не желаю. Но не на всякий стул там я бы {пересела|пересел}."
        - kind: reframe
          said: ["тебя выбрали друзья", "тебя позвали, потому что любят", "ты за этим столом свой", "выбирают не только в любви", "подруга хотела видеть именно тебя", "с телефоном в руках ты не лишняя"]
          answer: "Она ведь дату перенесла, чтобы я {смогла|смог}. Такое «выбрали» я почему-то не считаю. А оно старше любой пары за столом."
        - kind: small_step
          said: ["встань в следующий кадр", "попроси официанта снять", "сделай общее селфи", "отдай телефон кому-нибудь", "скажи: а теперь со мной", "сфоткайся с именинницей"]
          answer: "Можно сказать: «А теперь со мной». Четыре слова, и официант вон скучает. Я сегодня неплохо выгляжу, жалко, если пропадёт."
        - kind: reframe
          said: ["это просто случай и время", "они всего лишь встретились раньше", "придёт и твоя очередь", "пока нет не значит никогда", "они ничем не лучше тебя", "это не награда за заслуги"]
          answer: "Двое там познакомились, потому что отменили электричку. Я это держу за аттестацию, а это в основном железная дорога."
        - kind: validate
          said: ["одиноко быть без пары среди пар", "тяжело быть тем, кто снимает", "ни на одном кадре, обидно", "сейчас на пары смотреть больно", "любого бы кольнуло", "конечно тебе тоже так хочется"]
          answer: "Дело в мелочах. Кто-то кому-то не глядя подвинул салат. Всё было ничего, пока не попало в рамку."
        - kind: me_too
          said: ["я тоже вечный фотограф", "я последняя без пары в компании", "у меня так на каждой свадьбе", "знаю этот приставной стул", "все мои друзья уже женаты", "я на таком празднике в туалете ревела"]
          answer: "Коллега. Нам бы ходить на такое вместе и снимать друг друга."
        - kind: sides
          said: ["могли бы и поменяться с тобой", "почему всегда просят того, кто один", "невнимательно с их стороны", "парочки ничего вокруг не видят", "должны были позвать тебя в кадр", "некрасиво не снять с тобой"]
          answer: "Меня можно поднять, не нарушив комплекта. Они не со зла. Но я {заметила|заметил}, и приятно, что не только я."
        - kind: explore
          said: ["у них правда вышло само?", "ты знаешь, как они сошлись?", "их никогда не бросали?", "кто-то из них долго был один?", "а у подруги как было раньше?", "они всегда были парами?"]
          answer: "Ну, не у именинницы. Она целую зиму рыдала у меня на кухне из-за барабанщика и говорила «никогда». Теперь такая устроенная, что я и {забыла|забыл}."
        - kind: explore
          said: ["друзья знают, каково тебе?", "праздник хоть понравился?", "ты им рассказывала про свидания?", "кто-то заметил, что тебя нет на фото?", "подруге можешь сказать?", "как прошёл остальной вечер?"]
          answer: "Про {Костю|Катю} я им, к сожалению, {успела|успел} рассказать, так что пять раз {ответила|ответил} «да как-то заглохло». В остальном мило. Торт хороший."
    - confides: "Пока готово: «Мне было очень интересно про пчёл». Четвёртый раз переставляю запятую. Не хочу, чтобы человек потом сел составлять список."
      topics:
        - kind: reframe
          said: ["вот же, тебя выбрали", "человек с пасекой хочет тебя видеть", "значит уже не никто", "тебя помнят с весны", "вот доказательство, что ты нравишься", "ты явно запоминаешься"]
          answer: "С весны, с одной чашки кофе. Я говорю «никто» и, похоже, тихонько не считаю всех, кто с этим не согласен."
        - kind: explore
          said: ["а в пасечнике есть изъян?", "с ней что-то не так, раз ты отказал?", "что твой отказ говорит о нём?", "человек плохой, раз не ёкнуло?", "его теперь никто не полюбит?", "ты бы сказала, что он сам виноват?"]
          answer: "Да нет, {он чудесный|она чудесная}. Кто-то будет в восторге от этих пчёл. Просто не совпало, я же не оценку {ставила|ставил}."
        - kind: reframe
          said: ["это просто химия", "не ёкнуло, и никто не виноват", "симпатия не оценка", "нет в тебе изъяна", "это несовпадение, а не дефект", "взаимность у всех редкость"]
          answer: "Оно или есть, или нет, как чих. С этой стороны стола я это прекрасно знаю. Забываю, пока обхожу."
        - kind: reframe
          said: ["может и у кости было так же", "катя могла чувствовать то же, что ты сейчас", "теперь ты по другую сторону", "тебя тоже могли счесть чудесной, просто без искры", "это работает в обе стороны", "к себе у тебя другие правила"]
          answer: "То есть для {Кости|Кати} я, может быть, славный человек с пчёлами. Грустно, но это грусть размера на три меньше моей."
        - kind: compliment
          said: ["ты отвечаешь, а не пропадаешь", "полчаса на добрый отказ, это дорогого стоит", "ты даёшь то, чего не дали тебе", "это очень порядочно", "ты поступаешь лучше, чем с тобой", "честно и бережно, молодец"]
          answer: "Я знаю, что такое двенадцать дней. Нельзя так с человеком, которому по работе положено не нервничать."
        - kind: small_step
          said: ["может дать второй шанс", "ещё один кофе не повредит", "чувства иногда приходят потом", "сходи всё-таки", "искра не главное", "присмотрись, человек же хороший"]
          answer: "Я честно {поискала|поискал} в себе хоть что-нибудь. Одна доброжелательность. {Пошла|Пошёл} бы, только чтобы не сидеть дома, а {он|она} заслуживает лучшего."
        - kind: validate
          said: ["больно, когда всё время не взаимно", "тяжело хотеть тех, кому не нужен", "от симпатии не того человека не легче", "не чувствовать это нормально", "как же это обидно", "хотелось-то сообщения от другого человека"]
          answer: "Телефон загорелся, и я {подумала|подумал}, что это {Костя|Катя}. Вот этого я бедным пчёлам простить и не могу."
        - kind: me_too
          said: ["мне тоже нравятся только те, кому я нет", "я тоже отказывала хорошим людям", "у меня тоже вечно не взаимно", "ненавижу писать такие сообщения", "я сам бывал этим пасечником", "история моей жизни"]
          answer: "И у тебя. Стоим все в одной очереди, и каждый смотрит в затылок следующему. Кому-то надо просто обернуться."
        - kind: explore
          said: ["а какие тебе нравятся?", "может тянет к недоступным?", "взаимно не было ни разу?", "чего тут не хватило?", "чем тот человек отличался?", "прямо никогда?"]
          answer: "Быстрые, с которыми и я быстрее. А «никогда» не совсем честно: были два года с человеком, который был очень нужен. Я это всё время пропускаю."
        - kind: joke
          said: ["отказываешься от бесплатного мёда", "неправильные пчёлы", "не зажужжало, бывает", "а мёд-то хоть был?", "подумай о мёде))", "главное, чтобы пчёлы не обиделись"]
          answer: "«Неправильные пчёлы» я из черновика уже дважды {убирала|убирал}. А мёд был липовый, в хорошем смысле. Дорого мне обходятся принципы."
        - kind: explore
          said: ["что ты ответила пасечнику?", "как ты отказал?", "что написано в твоём ответе?", "что у тебя в черновике?", "почему на ответ ушло полчаса?", "какими словами ты ей отказал?"]
          answer: "«Мне было очень интересно про пчёл. Но у меня не ёкнуло, и лучше я скажу, чем пропаду». Две фразы. Оказывается, это возможно."
    - confides: "Фотография хорошая, вот что противно. На ней дождь, и {он|она} в капюшоне."
      topics:
        - kind: small_step
          said: ["отдохни от приложений", "поставь на паузу, вернуться всегда можно", "перерыв не значит сдаться", "удали на время, а не навсегда", "отойди и залижи раны", "можно пока ни с кем не знакомиться"]
          answer: "Тут, смотрю, есть кнопка поменьше: «скрыть анкету». А я сразу к большой красной. Можно ведь просто устать, без заявлений."
        - kind: reframe
          said: ["ты не можешь знать, что не получится", "пока не вышло не значит никогда", "будущего никто не видит", "это боль говорит", "один пропавший не решает твою судьбу", "встретить можно в любой день"]
          answer: "Я яйцо предсказать не могу, а про сорок лет вперёд почему-то {уверена|уверен}. Ощущается как правда. Раньше тоже ощущалось, и проходило."
        - kind: small_step
          said: ["напиши просто: нужен перерыв", "укажи то, что правда про этот месяц", "напиши: пропали, обидно", "пусть будет не сейчас", "выбери причину поменьше", "замени никогда на пока"]
          answer: "«Понравился человек, человек пропал, обидно». Больше ведь ничего и не случилось. Как раз влезает в окошко."
        - kind: validate
          said: ["больно увидеть это новое фото", "ох, значит ищет дальше", "ужасно вот так получить ответ", "надеяться очень утомительно", "понятно, что хочется всё бросить", "ты устала разочаровываться"]
          answer: "Тоже ответ, только разослан всем. Я и не {знала|знал}, что ещё жду, пока не {перестала|перестал}."
        - kind: sides
          said: ["на фото время есть, а на ответ нет", "трус он", "она не стоит больше ни минуты", "не отдавай такому человеку ещё и надежду", "вот же свинство", "сочувствую следующим"]
          answer: "{Выбрал, обрезал|Выбрала, обрезала}, фильтр. На три действия больше, чем «извини, нет». Кажется, {он|она} мне уже нравится чуть меньше."
        - kind: small_step
          said: ["удали его из пар", "не заходи к ней в анкету", "заблокируй и забудь", "закрой приложение и съешь яйцо", "отложи телефон и выйди погулять", "позвони сегодня подруге"]
          answer: "Можно ведь удалить одного человека, а не всё будущее. Не {думала|думал}, что есть промежуточный размер. Да и яйцо ещё съедобно."
        - kind: reframe
          said: ["знакомятся не только в приложениях", "это приложение не работает, а не ты", "эти сайты всех выматывают", "может встретишь кого-то вживую", "занимайся любимым, и люди найдутся", "свайпы ничего о тебе не говорят"]
          answer: "Никого из тех, кого я {любила|любил}, я бы по фото не {выбрала|выбрал}. Их надо было видеть в движении. Может, и меня тоже."
        - kind: compliment
          said: ["ты достойна любви", "не сдавайся, тебе есть что дать", "кому-то с тобой очень повезёт", "уметь надеяться это твоя сила", "ты добрый и смешной, всё будет", "оставь себе немного надежды"]
          answer: "Отрастёт, наверное, она как мята. Мне бы только пару недель за неё не отвечать."
        - kind: me_too
          said: ["я сто раз удаляла эти приложения", "мой пропавший тоже обновил анкету", "я плюнул, а потом встретил", "у меня тоже перерыв от свиданий", "я в это окошко такое же писала", "год назад тоже сказал хватит"]
          answer: "И тебе знакомо это окошко. Кто-то ведь там у них всё это читает. Надеюсь, ему дают молоко за вредность."
        - kind: explore
          said: ["это навсегда или нужен отдых?", "ты правда хочешь перестать надеяться?", "что тебе сейчас нужно?", "а что правда только про сегодня?", "каким был бы перерыв?", "чем займёшься без этого?"]
          answer: "Отдых, наверное. Месяц не стоять на витрине. Плавать и видеться с теми, кому я уже нравлюсь. Просто страшно, что перерыв и есть «никогда»."
        - kind: explore
          said: ["каково было увидеть фото?", "ты ещё ждала, что напишет?", "о чём ты подумал?", "зачем ты туда зашла?", "а вернуть хотелось бы?", "что бы ты сейчас ей сказал?"]
          answer: "У меня теплилась версия про утерянный телефон. Теперь всё. Да мне, кажется, и не {его|её} вернуть хочется, а ту остановку."
  life:
    - kind: explore
      said: ["давно ты одна?", "когда были последние отношения?", "серьёзное что-то было?", "сколько тебе лет?", "давно ходишь на свидания?", "ты когда-нибудь любил?"]
      answer: "Мне тридцать три. Последнее настоящее кончилось три года назад, с тех пор в основном кофе. {Любила|Любил}, пожалуй, дважды."
    - kind: explore
      said: ["как вы познакомились?", "в приложении?", "давно вы знакомы?", "куда ходили на свидания?", "долго переписывались?", "кто кого позвал?"]
      answer: "В приложении, пару месяцев назад. Кофе, музей и ужин до закрытия. Все три раза {звал он|звала она}, прошу занести в протокол."
    - kind: explore
      said: ["друзья у тебя есть?", "с кем можешь поговорить?", "ты один живёшь?", "кому-нибудь рассказала?", "родные поддерживают?", "кто рядом с тобой?"]
      answer: "Живу {одна|один}, друзья хорошие, все по двое. Что заглохло, они знают. Что мне так больно после трёх свиданий, нет."
    - kind: explore
      said: ["кого ты ищешь?", "чего хочешь от отношений?", "что для тебя значит, что выбрали?", "чего больше всего не хватает?", "какой он, твой человек?", "почему это так важно?"]
      answer: "Кому рассказывать мелочи. Что лифт починили, что во дворе ёж. И чтобы мне звонили {первой|первому}, а не {очень милой четвёртой|очень милому четвёртому}."
    - kind: explore
      said: ["что тебе нравится делать одной?", "что ещё хорошего в жизни?", "чем увлекаешься?", "что тебя радует?", "что ты в себе любишь?", "как проводишь свободное время?"]
      answer: "Плаваю, разгадываю кроссворды сразу ручкой, подслушиваю в автобусах. Хорошая в целом жизнь. Свидетеля бы."
    - kind: reframe
      said: ["твоя ценность не в том, выбрали ли тебя", "ты и без пары целый человек", "выбери сначала себя", "ты тоже выбираешь", "быть одной не поражение", "с тобой всё в порядке и без отношений"]
      answer: "Я и правда забываю, что тоже сижу в комиссии. На каждое свидание иду, как пёс в приюте: сесть ровно и понравиться."
