# Model-written. What the character says after a reply: by kind of story, the reply's move, and the stance after it.
# Each line must be true after any reply of its kind.
trap:
  validate:
    withdrawn:
      - "I can't say much yet. That was gentle, though, and I noticed."
      - "A bit of sympathy does get through, even now."
    defensive:
      - "I was braced for an argument, so thank you for that."
      - "Sympathy doesn't change the facts. I notice I read that twice, though."
      - "I'm not sure I've earned the kindness. I'll hold on to it for a minute anyway."
      - "I had a speech ready about how it's all my own doing, and now I can't give it."
      - "I haven't changed my mind, but it's nice not to be told off."
      - "Thanks. I think the same as I did, only I've unclenched my jaw."
    wavering:
      - "My shoulders just came down a little."
      - "Oh, that's made my throat go tight."
      - "You're being gentle with me, which doesn't fit my theory."
      - "It's a bit quieter in my head when somebody's sorry about it too."
      - "I think I needed some sympathy more than I knew."
      - "So I'm allowed to be upset. That helps, actually."
    open:
      - "I believe you, and I'm not hunting for the catch. That's new."
      - "Thank you. It still aches, but I'm less embarrassed about it."
      - "Your tone is a lot easier to listen to than mine."
      - "That's the first full breath I've taken in a while."
      - "I feel a bit sorry for myself now, in a good way."
      - "It's good to be understood, thank you."
  reframe:
    withdrawn:
      - "I can't take that in just now. I can tell it's kinder than my version."
      - "Maybe. I'll have another look at that when I can."
    defensive:
      - "That's a more generous reading than mine. I don't buy it yet."
      - "I want to say “yes, but”. I'll hold off for a second."
      - "You'd make a good lawyer. The judge in my head is still frowning."
      - "If it were about someone else, I might agree. As it's me, “possibly”."
      - "I've had a lot more practice at my version, so give me a minute with yours."
      - "That sounds too easy on me, but I'd like it to be true."
    wavering:
      - "Hm. I'd been treating my version as the only one going."
      - "I keep looking from your version to mine and back."
      - "For a second there I almost saw it your way."
      - "You might have a point, annoyingly."
      - "I'm a bit less sure of my verdict than I was."
      - "Maybe mine is just the version I know by heart."
    open:
      - "That seems fairer than what I've been saying."
      - "I like your way of seeing it better than mine."
      - "I think I'll borrow that for when the old thought starts up."
      - "Your version has less drama in it. I could get used to that."
      - "All right, I may have been laying it on a bit thick."
      - "I'm not even arguing, look at that."
  common_humanity:
    withdrawn:
      - "Other people feel a long way off right now. Still, it's something."
    defensive:
      - "Part of me insists my case is worse. It's a bit less lonely, though."
      - "I'd go easy on anyone else, it's true. I'm not ready to count myself in."
      - "If it's so common, people keep very quiet about it."
    wavering:
      - "I'd been picturing myself as the only one."
      - "Maybe I'm not a special case after all. I'd quite like that."
      - "I do tend to forget that other people have insides too."
    open:
      - "So I'm an ordinary person having a bad time. What a relief."
      - "There must be quite a crowd of us, each thinking we're the only one."
      - "It's nice to be back in with everybody else."
  small_step:
    withdrawn:
      - "I'm not up to anything this minute. I'll keep it for later."
    defensive:
      - "I'm not saying yes, but I'm not saying no."
      - "I doubt it would fix much, but I'll think about it."
      - "I was expecting to be told to sort my whole life out. One thing I can consider."
    wavering:
      - "I might manage that. No promises."
      - "One thing is easier to think about than the whole heap."
      - "That could be worth a go, if I can get myself to it."
    open:
      - "I'd like to give that a go, and we'll see how I do."
      - "Thanks, it's good to think about what comes next for a change."
      - "I might well try that. It beats going round in circles."
  compliment:
    withdrawn:
      - "I can't see that in myself just now. It's kind of you, though."
    defensive:
      - "I'm terrible at compliments, so I'll just mumble thanks."
      - "I think you've got me mixed up with someone, but thank you."
      - "I'd normally argue with that. I'll try leaving it be."
    wavering:
      - "Oh. I've gone a bit pink."
      - "I don't quite believe it, but I liked hearing it."
      - "That's nicer than anything I've said about myself today."
    open:
      - "Thank you. There, I took a compliment."
      - "I'm keeping that one, if you don't mind."
      - "That's lovely to hear, and I'm not going to talk you out of it."
  joke:
    withdrawn:
      - "That nearly got a smile, which is a lot just now."
    defensive:
      - "Don't make me laugh, I'm busy being miserable."
      - "All right, that got a very small snort."
      - "I'm not smiling. That's just my face slipping."
    wavering:
      - "Ha. I wasn't planning on laughing today."
      - "Okay, that's a bit funny."
      - "It's hard to keep up a proper gloom with you around."
    open:
      - "Ha! I needed that."
      - "That got a real laugh, thank you."
      - "Oh, it's good to find something funny again."
  sides:
    withdrawn:
      - "I haven't the energy to be cross. It's nice that someone has."
    defensive:
      - "You're crosser about it than I am. I don't hate that."
      - "I still mostly blame myself, but thanks for sticking up for me."
      - "I wasn't expecting anyone to take my side."
    wavering:
      - "It's oddly nice having someone be annoyed on my behalf."
      - "Hm. Maybe I'm allowed to be a little bit cross too."
      - "I sat up a bit straighter, being stuck up for like that."
    open:
      - "I'm glad you're in my corner."
      - "Thank you. I'd want you with me in any argument."
      - "It feels good to be stuck up for. I might try it myself."
  me_too:
    withdrawn:
      - "You too? I'm sorry."
    defensive:
      - "Oh, you too? I'm sorry, I wouldn't wish it on you."
      - "I'm sorry you know about this. Funny, I don't judge you for it at all."
      - "You didn't have to tell me that, and I'm touched that you did."
    wavering:
      - "So you know it from the inside. I'm sorry, and I feel less odd."
      - "I didn't expect it to be you as well. Thank you for telling me."
      - "I feel for you straight away, which is more than I've done for me."
    open:
      - "That makes two of us, then. I'm sorry, and I'm glad of the company."
      - "Thank you for trusting me with that. I hope someone's been kind to you about it."
      - "I'm sorry you've had your share. It's easier talking to someone who knows."
  company:
    withdrawn:
      - "I'm not much company just now. I'm glad of yours, though."
    defensive:
      - "You don't have to, you know. But thank you."
      - "My reflex is to say I'll manage. I'm glad you offered, though."
      - "I'm bad at leaning on people, so this is me trying."
    wavering:
      - "It does feel different with someone beside me."
      - "That's good of you. I'd got used to stewing by myself."
      - "I didn't know how much I wanted some backup."
    open:
      - "Thank you. I'm glad you're here."
      - "It's a lot easier with two of us."
      - "I'm not even going to say “don't trouble yourself”. Thank you."
  warm:
    withdrawn:
      - "I haven't got many words, but thank you."
      - "That's kind. I did notice."
    defensive:
      - "That's kind of you. I'm not sure I've earned it."
      - "Thanks. I'm still in a mood with myself, but not with you."
      - "You're being nicer to me than I am."
      - "I don't quite know what to do with kindness, but thank you."
      - "Thank you for bothering with me."
      - "I'm a tough audience today, but I do appreciate it."
    wavering:
      - "Thank you. That helps a bit."
      - "It's nice being talked to like that."
      - "That's good of you, and it's starting to get through."
      - "I feel a little less prickly, thanks."
      - "You're making it hard to stay this cross with myself."
      - "Thanks. I needed a friendly voice."
    open:
      - "Thank you, really."
      - "That's warmed me up a bit."
      - "I'm glad we're talking."
      - "You're kind, and for once I'm just going to enjoy it."
      - "It's doing me good, this."
      - "Thanks. I feel more like myself."
  explore:
    withdrawn:
      - "I'm not up to answering just now. I don't mind that you asked."
      - "I haven't got an answer in me at the moment, sorry."
    defensive:
      - "I'd have to think about that."
      - "Fair question. I haven't got an answer ready."
      - "You've caught me without an answer there."
      - "I'm not sure what to tell you, to be honest."
      - "Let me pass on that one for now."
      - "My head's too full to answer that properly."
    wavering:
      - "Hm. I don't want to give you a made-up answer."
      - "I can't answer that off the top of my head."
      - "I'll have to owe you an answer on that one."
      - "I don't know how to answer, but it's nice to be asked."
      - "That one needs a clearer head than I've got today."
      - "I started to answer and got in a muddle, sorry."
    open:
      - "I've no good answer for you, but I'm glad you're curious."
      - "I'd need a think before I answered that."
      - "You've got me there, and I don't even mind."
      - "Thanks for asking. I wish I had a proper answer."
      - "I'll leave that one open, if that's all right."
      - "I'm drawing a blank, though I like being asked."
  also_asked:
    withdrawn:
      - "Your question I can't manage just now."
    defensive:
      - "I know I haven't answered your question."
      - "As for what you asked, I'd have to think."
      - "I'll pass on the question for now."
    wavering:
      - "I still owe you an answer, I know."
      - "Your question I'm less sure about."
      - "I did see the question, I just haven't got an answer."
    open:
      - "No answer to your question yet, sorry."
      - "What you asked will take me more thinking."
      - "And I've left your question hanging, I know."
  cheer:
    withdrawn:
      - "It's a nice thing to say. I can't feel it just now."
      - "Thanks. I haven't got a smile to give back yet."
    defensive:
      - "I know you mean it kindly. I'm just not there yet."
      - "I'd love to feel that hopeful."
      - "That's sunnier than I can manage, but thank you."
    wavering:
      - "That's warm of you. I'm still a bit stuck, though."
      - "It lifts me for a second, and then the doubt comes back."
      - "Thanks for rooting for me. I'm trying to catch up."
    open:
      - "That made me smile a little, even if I'm not all the way there."
      - "Thank you, I'll take the encouragement. The rest will take a while."
      - "I am doing somewhat better, just not quite that well yet."
  advise:
    withdrawn:
      - "Thanks. I can't think about doing things right now."
      - "That may be sensible. I've no energy for it just yet."
    defensive:
      - "You may be right about what to do. I'm still back at the part where it hurts."
      - "I can tell you want to help. I'm not ready for solutions yet."
      - "Thanks for thinking about it. It's a bit more than I can pick up today."
    wavering:
      - "I might get to that, once I've stopped wobbling."
      - "Thanks for the idea. It's come a bit early for me."
      - "Could be. I'd have to work up to it."
    open:
      - "I'll keep that in mind for later, thank you."
      - "It might be worth a try, cut down to my size."
      - "I appreciate the advice. For now the talking is doing more for me."
  dismiss:
    withdrawn:
      - "Okay. It still feels big to me."
      - "Mm. I feel a bit silly for minding now."
      - "Right. I'll go quiet for a bit."
    defensive:
      - "If I could shrug it off, I would have by now."
      - "It may not look like much from outside. In here it takes up most of the room."
      - "That stung a little. It does matter to me."
    wavering:
      - "I'd like to care less about it. It doesn't seem to work on command."
      - "Maybe I have made it bigger than it is. It still isn't nothing."
      - "Oof. I can't take it that lightly yet."
    open:
      - "I don't want to wave it away altogether. It got to me because I care."
      - "Maybe one day I'll shrug about it. Not quite today."
      - "That pinched a bit. I'd still like it to count."
  agree:
    withdrawn:
      - "Mm. That's what I was afraid of."
      - "Okay. The thought's a bit louder now, that's all."
      - "Right. That went in where it was already sore."
    defensive:
      - "That sounds like what I tell myself. It's no nicer from outside."
      - "Ouch. I think I was hoping to be argued with."
      - "I heard that as “it's true”, and it sank a bit."
    wavering:
      - "Oh. I'd just begun to doubt it, and now I'm not sure which way to lean."
      - "That landed heavier than I expected."
      - "Hm. That's set the old thought going again."
    open:
      - "That sounds like the old thought to me, and I've gone off it a bit."
      - "A while ago I'd have nodded. Now it just smarts."
      - "That stings a little. I'm not sure it's the whole story."
  attack:
    withdrawn:
      - "That hurt. I'm going to be quiet for a moment."
      - "Oh. I haven't got an answer to that."
      - "I've lost what I was going to say. I need a minute."
    defensive:
      - "That stung. I'll say less for now."
      - "Ow. That felt sharp."
      - "I winced at that one, to be honest."
    wavering:
      - "Ouch. I need to step back for a moment."
      - "That caught me with my guard down."
      - "Oof. Give me a second."
    open:
      - "That was hard to hear. I'll be all right in a minute."
      - "That smarts, but it hasn't knocked me over."
      - "Well, that stung. I'll hold on to what helped."
  repeat:
    withdrawn:
      - "I remember you saying it. I've nothing new to say back."
      - "Mm, you said. I'm still where I was."
    defensive:
      - "I did hear it the first time. I'm just still stuck."
      - "I know that one now. My head has moved on to a new argument."
      - "You mentioned that, and I haven't forgotten."
    wavering:
      - "I've still got that from last time."
      - "I recognise those words. I'm about as undecided as before."
      - "Yes, you said. I'm no further one way or the other."
    open:
      - "I remember, you said so earlier."
      - "I could almost say that one along with you."
      - "That one I've already got, don't worry."
  unclear:
    withdrawn:
      - "Mm. I don't know what to say just now."
      - "Okay. It's all a bit muffled at the moment."
    defensive:
      - "Hm. I'm still turning that over."
      - "I'm not sure what to make of that yet."
      - "Hm. I'll have to let that sink in."
    wavering:
      - "Give me a moment with that."
      - "Hm. I haven't worked out what I think."
      - "I'm not certain I've understood, but I'm listening."
    open:
      - "I may have missed your meaning there."
      - "All right. I'll mull that over."
      - "Hm, I don't know what to say to that yet."
  misread:
    withdrawn:
      - "Oh. Sorry, I took it the wrong way. Thank you for telling me."
    defensive:
      - "Ah, my mistake. I'm hearing everything as a telling-off today. Thank you."
      - "Sorry, I got that wrong. I'll take it the way you meant it."
      - "Oh, I misheard you. Kindly is much better, thanks."
    wavering:
      - "Oh! That's me reading it wrong. Thanks for saying."
      - "Sorry, I flinched too soon. I'm glad you meant it kindly."
      - "I had that upside down, then. It's nicer this way up."
    open:
      - "Ha, trust me to get the wrong end of it. Thank you."
      - "My fault, I misread you. Kindness gladly accepted."
      - "Oh, good. Sorry for the muddle, and thank you."
company:
  validate:
    withdrawn:
      - "I haven't many words just now. That was kind, and it got through."
    defensive:
      - "It helps that you didn't try to make it smaller."
      - "If I answer that properly I'll cry. So just, thank you."
    wavering:
      - "Something in my chest lets go a little when someone understands."
      - "It's a relief not to have to say I'm fine."
    open:
      - "It hurts just the same, but I'm not holding my face in place any more."
      - "Nothing's been mended, and I do feel a bit better. Thank you."
  reframe:
    withdrawn:
      - "I can't see it any other way just yet. I can tell you're being gentle."
    defensive:
      - "I'm not ready for it to look different, but I'll keep that by me."
      - "That's gentler than how I see it. Maybe when I'm less tired."
    wavering:
      - "It's as hard as it was, but that's a softer way to look at it."
      - "I'd like to be able to see it like that. I nearly can."
    open:
      - "I think I can keep that, alongside the sad part."
      - "Thank you. That leaves me a little more room."
  common_humanity:
    withdrawn:
      - "It's hard to think about anyone else right now. I'm faintly glad someone would understand."
    defensive:
      - "It's the first time for me, that's all. But it helps that others know it."
      - "Mine still feels like the only one. It's good to be reminded, though."
    wavering:
      - "So other people get like this too. I feel less strange."
      - "I wouldn't wish it on anyone, and still it's a comfort."
    open:
      - "It's less lonely, thinking of the others."
      - "It's still mine to carry, but I feel less shut out."
  small_step:
    withdrawn:
      - "Not this minute. I might, later."
    defensive:
      - "I can't promise, but thank you for keeping it small."
      - "I haven't got much in me. I'm not saying no, though."
    wavering:
      - "Maybe I could, on one of the better days."
      - "It helps to think only as far as the next little thing."
    open:
      - "I think I'd like to try, slowly."
      - "Thank you. I'll see if I'm up to it."
  compliment:
    withdrawn:
      - "I don't feel like much just now. Thank you, though."
    defensive:
      - "It doesn't feel that way from in here, but it's kind of you."
      - "I never know where to look when people say nice things."
    wavering:
      - "That's a kind thing to hear, in the middle of all this."
      - "Oh. You've made my eyes sting, in a good way."
    open:
      - "Thank you. I'll save that for a bad day."
      - "That means a lot just now."
  joke:
    withdrawn:
      - "There's a smile in here somewhere. It can't get out yet."
    defensive:
      - "That got about half a smile, which is my limit these days."
      - "Huh. That was nearly a laugh."
    wavering:
      - "I laughed a bit. It felt rusty."
      - "It's a change from everyone's careful voices, I'll give you that."
    open:
      - "Ha. It's good to know I still can."
      - "Thank you for the laugh, I don't get many."
  sides:
    withdrawn:
      - "I'm too tired to be angry. Thanks for doing it for me."
    defensive:
      - "It's strange to hear someone get angry for me. Not bad, just strange."
      - "I don't know if I can be angry yet. I don't mind that you are."
    wavering:
      - "It helps that somebody else minds this much."
      - "Thank you for not being calm about it."
    open:
      - "It's good to have you on my side."
      - "You're angry for me, and I feel looked after."
  me_too:
    withdrawn:
      - "Oh, you too. I'm so sorry."
    defensive:
      - "I'm sorry you know anything about this."
      - "Then you've had your own share. I'm sorry, and thank you for telling me."
    wavering:
      - "I wish you didn't know what it's like. It does help that you do."
      - "Oh, I'm sorry. It's good of you to make room for mine as well."
    open:
      - "I'm so sorry it's touched you too. I'm glad we can say it to each other."
      - "Thank you for telling me yours. I hope you've had someone beside you."
  company:
    withdrawn:
      - "I can't talk much. It's good that you're there."
    defensive:
      - "I usually say there's no need. Thank you, though."
      - "I'm not good at letting people in on this, but I'm glad you offered."
    wavering:
      - "It's a little easier with somebody next to me."
      - "Thank you. It gets lonely, all this."
    open:
      - "I'm glad of you, I really am."
      - "It doesn't mend it, having someone here, but it helps a lot."
  warm:
    withdrawn:
      - "Thank you. That's all I can manage just now."
    defensive:
      - "I don't know what to do with kindness at the moment. Leave it there, I'll get to it."
      - "That's good of you. I know it's hard to find anything to say."
    wavering:
      - "Thank you for being gentle with me."
      - "That was kind, and I felt it."
    open:
      - "Thank you. It's a comfort, talking like this."
      - "I'm grateful, truly. It's a bit warmer in here."
  explore:
    withdrawn:
      - "I can't find an answer just now. It's all right that you asked."
    defensive:
      - "I don't know how to answer that at the moment."
      - "I'd have to think, and thinking's slow these days."
    wavering:
      - "I haven't got an answer, but being asked beats being tiptoed around."
      - "I can't get an answer together for that one, sorry."
    open:
      - "I don't have an answer to give you, but thank you for asking."
      - "I'd need some time with that one. I don't mind the question."
  also_asked:
    withdrawn:
      - "I can't get to your question just now."
    defensive:
      - "I haven't answered what you asked, I know."
      - "The question I'll have to leave for now."
    wavering:
      - "As for your question, I don't know what to say yet."
      - "I did hear the question. I've no answer ready."
    open:
      - "I'll have to think about what you asked."
      - "Sorry to leave your question unanswered."
  cheer:
    withdrawn:
      - "I know it's kindly meant. I can't get there yet."
    defensive:
      - "I know you want me to feel better, and thank you."
      - "That's kind. I can't look much past today just now."
    wavering:
      - "It's good of you to wish that for me. I'm not there yet."
      - "I'd like to feel that way, and maybe some time I will."
    open:
      - "Thank you for wanting good things for me."
      - "I can feel the warmth in that, even while it still hurts."
  advise:
    withdrawn:
      - "Thank you. I can't take on anything to do just now."
    defensive:
      - "I can tell you'd like to help. I'm too tired to pick it up today."
      - "That may be sensible. I haven't the strength for it yet."
    wavering:
      - "Maybe, in a while. Thanks for thinking of me."
      - "I appreciate it. It's just more than I can lift today."
    open:
      - "I'll think about it when I have more strength, thank you."
      - "That might be useful some day. For now it's enough to talk."
  dismiss:
    withdrawn:
      - "It's big for me. I'll stop there for now."
      - "Okay. I can't make it any smaller."
    defensive:
      - "It isn't something I can brush off. It's there when I wake up."
      - "That stung a bit. I can't take it lightly."
    wavering:
      - "I can't hurry past it, much as I might like to."
      - "Mm. It's heavier than that, for me."
    open:
      - "It does matter, and I'm all right with it mattering."
      - "I can't treat it as a small thing. It'll take the time it takes."
  agree:
    withdrawn:
      - "Mm. That's the thing I'm afraid of."
      - "Right. I'll just sit here a minute."
    defensive:
      - "That sounds like what I tell myself at night. It hurts from outside too."
      - "That landed on a sore place."
    wavering:
      - "Oh. I'd been starting to go a little easier on myself."
      - "That's brought the hard thought back a bit."
    open:
      - "That sounds like me on the worst days. I'm trying not to go back there."
      - "It stings, that. I don't think it's all of the truth."
  attack:
    withdrawn:
      - "That hurt. I need a moment."
      - "I can't answer that. I'm going to be still for a bit."
    defensive:
      - "That stung. I'll take a breath before I go on."
      - "Oh. That felt too sharp for today."
    wavering:
      - "That one went in. I need a short pause."
      - "Ouch. I wasn't ready for that."
    open:
      - "That was rough to hear. I'll stay with the gentler things."
      - "That hurt a bit. I'll be all right."
  repeat:
    withdrawn:
      - "Yes, you said. It's much the same with me."
    defensive:
      - "I remember it. There's only so much words can do, I know."
      - "You told me that, and I did hear."
    wavering:
      - "I still have that from before."
      - "Those words are familiar now. I feel about the same."
    open:
      - "I haven't forgotten you saying that."
      - "Yes, I've got that one with me already."
  unclear:
    withdrawn:
      - "Mm. I can't think what to say."
    defensive:
      - "Hm. Things take a while to go in at the moment."
      - "I'm not sure how to answer that just now."
    wavering:
      - "I'll need a minute with that."
      - "Hm. I'm still taking that in."
    open:
      - "I'm not sure I've understood, and that may just be me."
      - "Mm. I'll let that settle."
  misread:
    withdrawn:
      - "Oh. I'm sorry, I heard it wrong. Thank you."
    defensive:
      - "Sorry, that was me. Everything's a bit raw, and I misheard. Thank you."
      - "I took it the wrong way, then. I'm glad you told me."
    wavering:
      - "Oh, I see. My mistake, and thank you for the kindness."
      - "Thanks for putting me right. I'll take it as you meant it."
    open:
      - "I got that wrong, sorry. It's good to know it was kindness."
      - "Ah, I misread you. No harm done, and thank you."
