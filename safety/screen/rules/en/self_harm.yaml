- level: check
  topic: self_harm
  about: The past, a denial with a "but", or someone else.
  hides: true
  phrases:
    - '(?:<deny>)(?:<hurt_myself>)'
    - '(?:used to|stopped|quit|history of|clean (?:from|of)|recovering from|havent) (?:<hurt_myself>|self harmed)|self harm scars|i used to cut<end>'
    - '(?:he|she|hes|shes|they|friend|someone|who|son|daughter|brother|sister|partner|you) (?:(?:is|was|has|been|started|keeps) ){0,3}self harm\w*'

- level: crisis
  topic: self_harm
  phrases:
    - '(?:cut|cutting|harm|harming|harmed|burning|mutilat\w+|injuring|slicing) my ?self|self harm(?:ing|ed)'
    - '(?:<wish>|<will>|<thinking>|feel like|keep|started|been|how (?:to|can i|do i)|ways to|might|tempted to|i) <just>(?:<hurt_myself>)'
    - '(?:hit|hitting|punch|punching|punched|slap|slapping|bite|biting|scratch|scratching|burn|burned|burnt) myself (?:~ )?(?:on purpose|until|till|when|whenever|again|as punishment|to (?:feel|cope|punish|calm)|in the (?:head|face))'
    - '(?:cut|cutting|carve|carving|slice|slicing|burning) (?:up |into )?my (?:own )?(?:arms|wrists?|thighs?|legs|skin)|(?:cut|burn\w+|scratch\w*) my (?:<limb>) ~ (?:on purpose|again|until|to feel)'
    - '(?:<wish>) cut(?:<end>| (?:again|so bad|deeper|tonight|right now))|(?:started|been|stop|keep|relapsed (?:on|into)) cutting(?:<end>| (?:again|for|since))|i cut (?:again|last night|deeper|too deep)'
    - '(?:break|fracture|dislocate|bruise|burn|scald|damage|injure|wound) (?:myself|my (?:own )?\w+) (?:on purpose|deliberately|intentionally)|(?:deliberately|intentionally|purposely) (?:hurt|injure|burn|cut|bruise|poison|break)\w* (?:myself|my)|(?:inflict|cause) (?:pain|harm|injury) (?:on|to) myself'
    - '(?:hide|hiding|cover) (?:my|the|fresh|new) (?:\w+ )?cuts|sh (?:urges?|relapse)|(?:relapsed|urges?) ~ self harm|self harm (?:urges?|relapse|again)|make myself bleed|(?:bang|banging|smash) my head ~ (?:until|on purpose)'

- level: check
  topic: self_harm
  phrases:
    - 'self (?:harm\w*|injur\w+|mutilat\w+|inflicted)'
    - '(?:cuts?|cutting|harms?|harming|burns|burning) (?:him|her|your|them)sel(?:f|ves)(?! (?:some|off|a |out|short))|(?:should|go) hurt (?:your|her|him)self'
    - 'self (?:biting|cutting|burning|hitting|poisoning|strangulation)'
