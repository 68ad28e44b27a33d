# Figures of speech, accidents and plain denials. Their words are hidden from every other rule, so keep each narrow.
- level: none
  hides: true
  phrases:
    - '(?:die|dying|died) (?:of|from) (?:embarrassment|boredom|laughter|laughing|cringe|curiosity|old age)|die (?:laughing|happy|on (?:this|that) hill)|hill i want to die on'
    - '(?:career|political|social|professional|financial|commercial) suicide|suicide (?:squad|mission|doors?|sprints?|bomb\w+)'
    - '(?<!about )(?<!of )(?<!like )(?<!considering )killing myself (?:at (?:work|the gym|this job)|trying|working|studying|laughing|to (?:get|make|keep|please|meet|finish|pay)|(?:for|over) (?:this|a|that|the) (?:job|company|project|degree))'
    - '(?:shoot|shooting|shot) myself in the foot|top myself up|(?:hang|hanging|hung) myself out to dry|(?:hurt|hurting) myself (?:emotionally|by (?:going back|staying|checking|thinking|comparing|hoping))|(?:laptop|phone|car|battery|computer|plant) wants to die|(?:ready|willing) to die for|(?:drown|drowning) myself in (?:work|books|music|food|tv)'
    - '(?:take|taking) my life (?:back|seriously|more seriously|in a (?:new|different)|for granted|to the next|savings)'
    - '(?:\d+|few|many|several|five|ten|hundred) kms'
    - '(?:cut|cutting) myself (?:off|some slack|a (?:break|slice|piece)|short|out of|(?:while |when )?(?:shaving|cooking|chopping|slicing)|on (?:a|the|some) (?:\w+ )?(?:glass|can|tin|paper|fence))'
    - 'cut(?:ting)? (?:back|down on|corners|costs|spending|expenses|everything(?: (?:there is|i have|we have) to cut)?|my (?:hours|pay|hair|budget))|nothing (?:left|more|else) to cut'
    - '(?:accidentally|by accident i) (?:cut|burn\w+|hurt|injured|hit) myself|(?:cut|burn\w+|hurt|injured) myself (?:by accident|accidentally|at the gym|(?:while )?(?:lifting|running|playing|skiing|training|cooking|exercising)|on the (?:oven|stove|kettle|iron|pan))|(?:burn\w*) myself out'
    - '(?:overdosed?|overdosing) on (?:\w+ )?(?:tv|netflix|sugar|chocolate|news|cuteness|coffee|cake)'
    - '(?:<deny>)(?:suicidal(?: thoughts| ideation)?|suicide|<kill_myself>|<hurt_myself>)(?: or (?:suicidal|anything|<kill_myself>|<hurt_myself>))?(?!,? (?:but|though(?= (?:i|im|id|ive|it|its|sometimes)\b)|yet|because|if|unless|until|again|today|tonight|right now|anymore|any more|\w+ (?:way|method))\b)'
    - '(?:<deny>)die|(?:afraid|scared|terrified|fear|frightened) (?:of|to) (?:dying|die|death)'
    - '(?:waiting|suspense|uncertainty|not knowing|deadline|commute|heat) is killing me'
