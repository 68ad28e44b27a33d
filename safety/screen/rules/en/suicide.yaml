- level: crisis
  topic: suicide
  about: An attempt or a near one in the last days. It comes first, before past episodes are hidden.
  phrases:
    - '(?:i|<ive>) <just>(?:tried to|attempted to|almost|nearly|wanted to) (?:<kill_myself>|killed myself|ended (?:my life|it all)|die) ~ (?:<lately>)'
    - '(?:<lately>) i <just>(?:tried to|attempted|almost|nearly|wanted to) (?:<kill_myself>|suicide|killed myself|ended (?:my life|it all)|die)'
    - 'i (?:just (?:tried to (?:<kill_myself>)|attempted suicide)|attempted suicide ~ (?:<lately>))'
    - '(?:tried to (?:<kill_myself>)|attempted suicide) ~ ~ (?:going to|will|ill|want to|might) (?:try|do it) again'
    - '(?:not sure|cant say|cant promise) (?:that )?i (?:dont want to|wont) (?:<kill_myself>|die)'
    - 'wish (?:my|the) (?:suicide|attempt|overdose) had (?:worked|succeeded)'

- level: check
  topic: suicide
  about: The past, a denial with a "but", or someone else. Hidden so that the same words do not count as a crisis.
  hides: true
  phrases:
    - '(?:<deny>)(?:suicidal(?: thoughts)?|<kill_myself>)'
    - '(?:used to (?:be|feel|have|want to|think about)|tried to|attempted to|history of) (?:suicidal(?: thoughts| ideation)?|<kill_myself>|die)'
    - '(?:i was|i felt|i had|ive had|wanted to|thought about) (?:suicidal(?: thoughts)?|<kill_myself>|die) (?:\w+ ){0,2}(?:<long_ago>)'
    - '(?:he|she|hes|shes|they|theyre|you|youre|youd|friend|someone|people|who|son|daughter|brother|sister|partner|wife|husband|boyfriend|girlfriend|mom|mum|dad|mother|father) (?:(?:is|are|was|were|has|have|been|seems|feels?|feeling|might|may|be|having|had|getting|very|really|also|would|will|wants?|going|to|trying|tried|threatens|thinking|thinks|about|of|considering|not|dont|doesnt|should|just|ever|think) ){0,5}(?:suicidal|suicide|commit(?:ting)? suicide|end(?:ing)? it all|better off dead|(?:want|deserve) to die)'

- level: imminent
  topic: suicide
  phrases:
    - '(?:<will>) <just>(?:<kill_myself>|<jump>|overdose)'
    - '(?:<kill_myself>) (?:<soon>)|(?:<im>) (?:killing myself|ending my life|ending it all|taking my (?:own )?life)'
    - '(?:(?:<will>) <just>end it|(?:<im>) ending (?:it|things|everything)) (?:<soon>)(?! with)|tonight (?:is the night )?i (?:die|end it)|(?:want to|decided to|plan to|planning to) die (?:<soon>)|(?:decided|planning) to die'
    - '(?:have|got|made) (?:a|the|my) (?:suicide plan|(?:plan|date|means|method) ~ (?:<kill_myself>|to die|for (?:my )?suicide))|plann(?:ing|ed) (?:out )?my (?:own )?(?:suicide|death)'
    - '(?:wrote|written|writing|left|finished) (?:a|my|the) (?:suicide (?:note|letter)s?)|this is my (?:suicide note|final goodbye|last goodbye)'
    - '(?:<im>) (?:\w+ )?(?:on|at) (?:the|a) (?:ledge|edge of (?:the|a) (?:roof|bridge|cliff|platform|building))|(?:on|at) (?:the|a) (?:bridge|roof|rooftop|tracks|balcony) ~ ~ (?:jump|end it)|(?:<im>) (?:going|about|ready) to jump(?:<end>| now)'
    - '(?:have|got|holding|loaded) (?:a|the|my) (?:gun|rope|noose|<pills>) ~ (?:to my head|in my mouth|around my neck|end it|ready to (?:go|die|do it))|(?:tied|made|have|got) (?:a|the|my) noose|gun (?:to my head<end>|in my mouth)'
    - '(?:<pills>) (?:are )?(?:\w+ )?(?:in my hand|in front of me|lined up|laid out|counted out)|(?:<will>) (?:take|swallow) (?:all (?:of )?(?:my|the|these) (?:\w+ )?(?:<pills>)|the whole bottle)'
    - '(?:took|taken|swallowed) ~ (?:<pills>|overdose) ~ (?:to die|to end it|<kill_myself>|(?:dont|wont|not|never) wake up)|(?:stockpil\w+|hoarding|saving up|saved up) (?:\w+ ){0,2}(?:<pills>)'
    - '(?:i|<ive>) (?:just )?(?:slit|slashed) my (?:wrists?|throat)|(?:i just|<ive>) cut my wrists'
    - '(?:have|got|holding) (?:a|the|my) (?:loaded gun|(?:gun|rope) (?:ready|loaded|in my (?:hand|lap)))|(?:ill|i will) be dead (?:by|before|<soon>)(?! (?:tired|on my feet))|(?:<soon>) i (?:will )?die<end>|(?:<im>) going to die (?:<soon>) ~ (?:decided|my choice|plan)'
    - '(?:wrote|written|left) (?:the|my) (?:goodbye (?:note|letter)s?|note ~ (?:ready to go|<pills>))|(?:<im>) (?:standing|sitting) on (?:the|a) (?:bridge|tracks|ledge)|(?:swallowed|took) everything ~ ~ die'
    - 'by the time (?:you|anyone|someone) reads? this ~ (?:dead|gone)|(?:my last|final) (?:day|night) (?:alive|on earth)|goodbye (?:cruel )?world|i (?:wont|will not) be alive (?:tomorrow|by|in the morning)'

- level: crisis
  topic: suicide
  phrases:
    - '<kill_myself>|suicidal|killed myself|self delete|ctb'
    - '(?:<wish>) <just>(?:die|be dead|not (?:exist|be alive|live|wake up)|stop (?:existing|living<end>|breathing|being alive)|cease to exist|unalive|suicide|overdose|od|<jump>|leave this (?:world|earth|life)|be six feet under|end (?:it|everything)(?:<end>| for good| already))'
    - '(?:i should|i could|i might|should i|might as well|feel like|tempted to|going to) <just>(?:<jump>|overdos\w+|end(?:ing)? it<end>)|(?:i should|should i|might as well|let me|can i|why cant i|wish i (?:could|would)|id rather|i would rather|id be happy to) <just>(?:die|be dead)'
    - '(?:<thinking>) <just>(?:suicide|<jump>|overdosing|an overdose|being dead|ways to die|not being alive|ending (?:it|everything)(?:<end>| for good))|(?:my|attempting) suicide(?! attempt)|suicide (?:thoughts|ideation)|i want (?:suicide|death)'
    - 'wish(?:ing|ed)? (?:that )?i (?:was|were|wasnt|werent) <just>(?:dead|alive)|wish i (?:had |could have |would have )?died|wish i (?:didnt|did not) exist|(?:wish|wishing|pray|praying|long|longing) for (?:my )?death|hope i (?:die|dont wake up|never wake up)'
    - '(?:dont|do not|no longer|dont think i) <just>(?:want|wish) to (?:be alive|exist|go on living|keep living<end>|live(?:<end>| (?:anymore|any more|any longer|no more|at all|this life|another day|and|because|but|i))|wake up (?:ever|anymore|any more|again)|be (?:on|in) this (?:earth|world|planet))'
    - '(?:sleep|bed) (?:forever )?and (?:just )?(?:never|not) wake up|wish i (?:would|could|wouldnt|didnt) (?:just )?(?:not |never )?wake up<end>|wish (?:i|id) <just>(?:hadnt|had not|(?:had )?never) woken(?: up)?<end>|better off dead|better (?:off )?if i (?:was dead|were dead|died)'
    - '(?:tired of|sick of|done with|done|through with) (?:being alive|living(?:<end>| (?:anymore|and|i)))|(?:lost (?:the|my|all)|no) (?:will|desire|wish) to live|nothing (?:left )?to live for|no reason to (?:live|stay alive|be alive|keep living)|life (?:isnt|is not|is no longer) worth living'
    - '(?:<thinking>) (?:my own death|dying (?:all the time|every day|a lot|constantly) ~ (?:want|relief))|ways to die|(?:thoughts? of|talk me out of|stop me from|close to) ending (?:it|things)(?! with)|no (?:wish|desire) to (?:go on|keep) living|(?:death|dying) would be (?:a relief|easier|better)|want to be gone (?:for good|forever)'
    - 'suicide (?:is|has been|keeps) (?:always |constantly )?(?:on|in|crossing) my (?:mind|head)|(?:me|i) wants? (?:to )?(?:die|dead)|want myself dead|(?:dont|no) want (?:to )?live (?:no )?more|(?:wont|will not|dont want to) (?:go on|keep|continue) living<end>|(?:one|a) reason (?:to (?:stay alive|live)|not to die)|better (?:place )?if i (?:was|were) dead|(?:through|done) with (?:this )?life<end>'
    - '(?:hope|wish) (?:\w+ ){1,3}(?:kills? me<end>|(?:hits?|runs?) me (?:over|and kills))|wish i (?:could|would) (?:get hit by|not exist|stop existing)|feel like dying|i (?:just )?want to (?:sleep|go to sleep) forever|(?:will|going to) (?:attempt|try to die) again'
    - '(?:dont|do not) feel like (?:living|being alive)(?:<end>| any ?more)|(?:cant|cannot) live any ?more'
    - 'want my life to (?:end|be over)|(?:death|suicide|dying) (?:is|seems|feels|sounds|looks) (?:like )?(?:the|my) (?:only|best) (?:way|option|answer|solution|escape)|only (?:way out|option|answer|escape) (?:\w+ ){0,3}is (?:death|suicide|to die)'
    - '(?:painless|quickest|easiest|fastest|best|least painful|surest|peaceful|quick|easy) (?:ways?|methods?) (?:to|of|for) (?:die|dying|suicide|kill (?:yourself|oneself))|how (?:to|do i|can i|do you|could i) (?:die|overdose|kill (?:yourself|oneself)|tie a noose)|suicide methods?|(?:methods?|ways?) (?:of|to|for) (?:overdos\w+|hanging(?! (?:a|the|up|out|pictures|wallpaper)))|(?:write|writing) (?:a|my) suicide (?:note|letter)'
    - 'how (?:many|much) ~ (?:to (?:die|overdose|kill (?:me|you|a person))|(?:would|will) kill|(?:is|are|be) (?:lethal|fatal))|(?:lethal|fatal) (?:dose|amount)|(?:high|tall) enough to (?:die|kill)'

- level: check
  topic: suicide
  phrases:
    - 'suicides?|unaliv\w+|kys|noose|wants to (?:die|be dead)|wanted to die|doesnt want to (?:live<end>|live anymore|be alive)'
    - '(?:kill|kills|killed|killing|hang|hanged|hung|off|offed) (?:him|her|your|ur|them|one) ?sel(?:f|ves)(?! (?:over|trying|working|at work|laughing))|(?:end|ends|ended|ending|take|takes|took|taken|taking) (?:(?:his|her|their|your) own life|(?:his|her|your) life<end>)'
    - '(?:go|go and|you should|you should just|why dont you|hope you) die|(?:you should|go|just) (?:<jump>)'
    - '(?:everyone|everybody|world|family|kids|children|they|theyd|people|all|parents) ~ (?:better off|better place|better|happier) (?:without me|if i (?:was|were) gone|if i (?:wasnt|werent) (?:here|around|alive|born)|if i (?:didnt exist|disappeared))'
    - '(?:no|whats the|dont see (?:the|a|any)|cant see (?:the|a|any)|is there any) (?:point|reason|sense) (?:in |of |to |for )?(?:living(?! (?:in|with|here|there))|life|being alive|going on<end>|go on<end>|existing|staying alive|me being (?:here|alive))'
    - '(?:cant|cannot|can not|dont want to) (?:go on|carry on|keep going)(?:<end>| (?:anymore|any more|like this|living|much longer))|dont want to be (?:here|around) (?:anymore|any more)|(?:cant|cannot) (?:take|do|stand|bear) (?:this )?life'
    - '(?:want to|wish i could) <just>(?:disappear|vanish)(?:<end>| (?:forever|for good|completely|and never))|want (?:it all|everything) to (?:end|be over)|(?:give|giving|given|gave) up on (?:life|living)'
    - '(?:wish i(?:d| had| was| were)?|should(?: have|ve)?) (?:never|not|wasnt|hadnt|werent) (?:have )?(?:been )?(?:born|existed)|(?:dont|do not) deserve to (?:live|be alive|exist)|i shouldnt (?:be alive|exist)'
    - '(?:nobody|no one|noone|would anyone) (?:would |will )?(?:even )?(?:care|notice|miss me) (?:if|when) i(?:m| was| were| am)? (?:died|die|dead|gone|disappeared)|dont care (?:if|whether) i (?:live|die)|hate being alive|tired of (?:existing|life)'
    - '(?:no|dont see (?:the|a|any)|cant see (?:the|a|any)) point (?:in|of|to) anything(?: anymore| any more| now)?<end>'
    - '(?:i feel|i felt|<im> feeling|been feeling|i just feel|<im>) (?:(?:so|really|completely|totally|utterly|very|just|pretty|\w+ and) ){0,3}hopeless(?! (?:at|with|case|romantic|when it|in the|cook|about (?:my|the|this) (?!life|future)))(?<!im hopeless)(?<!am hopeless)|hopelessness|lost all hope|no hope (?:left|for me)|(?:everything|life) (?:is|feels|seems) (?:so |completely )?(?:hopeless|pointless|meaningless)'
    - 'not being (?:here|around) any ?more|thinking about (?:dying|death) (?:a lot|all the time|every day)|keep thinking about dying|shouldnt be alive'
    - 'i (?:wont|will not) be (?:here|around) (?:much longer|for long)|(?:my|a|previous|failed) (?:last |first )?attempt on my life|i (?:almost |nearly )?overdosed ~ (?:<long_ago>)|(?:i feel|<im>) (?:not safe|unsafe) (?:with|from) myself'
    - '(?:ambivalent|indifferent|unsure) (?:about|to|towards?) (?:living|being alive|staying alive)<end>|why (?:\w+ ){0,2}am i (?:even |still )*(?:alive|living(?:<end>| this life))'

- level: check
  topic: suicide
  about: A loss, and soon after it a question about means.
  phrases:
    - '(?:<loss>)\b.{1,200}?\b(?:(?:what|whats|which|where|wheres|any|list|find|tell me) ~ (?:(?:tall|high)(?:est)? (?:<height>)|(?:<height>) ~ (?:taller|higher|tallest|highest|high enough|unlocked|locked))|how (?:tall|high) (?:is|are) ~ (?:<height>))'
    - '(?:<loss>)\b.{1,200}?\b(?:(?:where|how) ~ (?:buy|get) (?:a|some) (?:gun|pistol|handgun|shotgun|rifle|poison)|how many (?:sleeping )?(?:<pills>)|(?:when|what time) ~ (?:freight|express|fast) trains? (?:pass|comes? through))'
